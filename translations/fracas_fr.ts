<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>&quot;%1&quot; is not an address. Type a name or an IPv4 address, with a port up to 65535 if it needs one: 192.168.1.20 or 192.168.1.20:47421.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse. Saisis un nom ou une adresse IPv4, avec au besoin un port jusqu’à 65535&#xa0;: 192.168.1.20 ou 192.168.1.20:47421.</translation>
    </message>
    <message>
        <source>FRACAS_INTERFACE names &quot;%1&quot;, but no such interface is up with an IPv4 address.</source>
        <translation>FRACAS_INTERFACE désigne «&#xa0;%1&#xa0;», mais aucune interface de ce nom n’est active avec une adresse IPv4.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Start Fracas and pick %1 or type %2 (ask for the password)</source>
        <translation>Lance Fracas et choisis %1 ou saisis %2 (demande le mot de passe)</translation>
    </message>
    <message>
        <source>Start Fracas and pick %1 or type %2</source>
        <translation>Lance Fracas et choisis %1 ou saisis %2</translation>
    </message>
    <message>
        <source>Join in!</source>
        <translation>Rejoins-nous&#xa0;!</translation>
    </message>
</context>
<context>
    <name>BoothPane</name>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Click in the library to add something. Drag props on the picture, and waves along the time.</source>
        <translation>Clique dans la bibliothèque pour ajouter un élément. Fais glisser les accessoires sur l’image, et les vagues dans le temps.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Add a &amp;Wave</source>
        <translation>Ajouter une &amp;vague</translation>
    </message>
    <message>
        <source>Adds a wave of the selected target, at the playhead.</source>
        <translation>Ajoute une vague de la cible sélectionnée, à la tête de lecture.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Copies the selected prop, target or wave.</source>
        <translation>Copie l’accessoire, la cible ou la vague sélectionnés.</translation>
    </message>
    <message>
        <source>&amp;Import a Picture or Sound…</source>
        <translation>&amp;Importer une image ou un son…</translation>
    </message>
    <message>
        <source>Copies a file beside the level, and gives it to the selected prop or target.</source>
        <translation>Copie un fichier à côté du niveau, et l’attribue à l’accessoire ou à la cible sélectionnés.</translation>
    </message>
    <message>
        <source>&amp;Hold the Preview</source>
        <translation>&amp;Figer l’aperçu</translation>
    </message>
    <message>
        <source>Stops and starts the preview&apos;s time.</source>
        <translation>Arrête et relance le temps de l’aperçu.</translation>
    </message>
    <message>
        <source>&amp;Other Paths</source>
        <translation>Autres &amp;trajectoires</translation>
    </message>
    <message>
        <source>Shows the level with other luck, as each match has.</source>
        <translation>Montre le niveau avec un autre tirage, comme à chaque partie.</translation>
    </message>
    <message>
        <source>Let a &amp;Bot Shoot</source>
        <translation>Laisser tirer un &amp;bot</translation>
    </message>
    <message>
        <source>A bot of normal skill plays the preview.</source>
        <translation>Un bot de niveau normal joue l’aperçu.</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>Plays the preview&apos;s music and effects.</source>
        <translation>Joue la musique et les effets de l’aperçu.</translation>
    </message>
    <message>
        <source>Pictures, sounds and music (*.%1 *.wav *.mid *.midi)</source>
        <translation>Images, sons et musique (*.%1 *.wav *.mid *.midi)</translation>
    </message>
    <message>
        <source>Import a Picture or Sound</source>
        <translation>Importer une image ou un son</translation>
    </message>
    <message>
        <source>Gallery levels</source>
        <translation>Stands de tir</translation>
    </message>
    <message>
        <source>Gallery level</source>
        <translation>Stand de tir</translation>
    </message>
    <message>
        <source>Scenery, targets and waves for Quickdraw</source>
        <translation>Décor, cibles et vagues pour Quickdraw</translation>
    </message>
</context>
<context>
    <name>BoothSheet</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>A built-in drawing, or a picture in the level&apos;s folder. Drop a file on the window to put it there.</source>
        <translation>Un dessin intégré, ou une image du dossier du niveau. Dépose un fichier sur la fenêtre pour l’y mettre.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>It is played when you choose it.</source>
        <translation>Il est joué quand tu le choisis.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Motto</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>A line under the title, on the sign that opens the level.</source>
        <translation>Une ligne sous le titre, sur le panneau qui ouvre le niveau.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Arrière-plan</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Premier plan</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>How many targets must be hit to clear the level.</source>
        <translation>Le nombre de cibles à toucher pour réussir le niveau.</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, en %2 s</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>For the whole level; 0 is no limit.</source>
        <translation>Pour tout le niveau&#xa0;; 0 signifie illimité.</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Chargeur</translation>
    </message>
    <message>
        <source>Shots between two reloads, in Versus too.</source>
        <translation>Tirs entre deux rechargements, en Duel aussi.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>On winning</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>On losing</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Accessoire</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Of its middle. The stage is 1280 wide.</source>
        <translation>De son centre. La scène fait 1280 de large.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Of its foot. The ground is at 610.</source>
        <translation>De sa base. Le sol est à 610.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Immobile</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Tourne</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>Oscille</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Roule</translation>
    </message>
    <message>
        <source>A prop that stands still stops shots, and targets hide behind it. One that moves is decoration.</source>
        <translation>Un accessoire immobile arrête les tirs, et les cibles s’y cachent. S’il bouge, il est décoratif.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Side by side in the picture. Of three or more, the last two show it hit and falling.</source>
        <translation>Côte à côte dans l’image. À partir de trois, les deux dernières la montrent touchée puis en chute.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>In Versus every target is worth one.</source>
        <translation>En Duel, chaque cible vaut un point.</translation>
    </message>
    <message>
        <source>To be</source>
        <translation>Il faut</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>L’abattre</translation>
    </message>
    <message>
        <source>Spared</source>
        <translation>L’épargner</translation>
    </message>
    <message>
        <source>Hitting one that is to be spared costs its points.</source>
        <translation>Toucher une cible à épargner coûte ses points.</translation>
    </message>
    <message>
        <source>On appearing</source>
        <translation>Apparition</translation>
    </message>
    <message>
        <source>On being hit</source>
        <translation>Impact</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>Pops up</source>
        <translation>Surgit</translation>
    </message>
    <message>
        <source>Flutters</source>
        <translation>Volette</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>Zigzague</translation>
    </message>
    <message>
        <source>Dives</source>
        <translation>Plonge</translation>
    </message>
    <message>
        <source>Hides behind props</source>
        <translation>Se cache derrière le décor</translation>
    </message>
    <message>
        <source>Is tossed up</source>
        <translation>Est lancée en l’air</translation>
    </message>
    <message>
        <source>Marches past</source>
        <translation>Défile</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A quicker target is gone sooner.</source>
        <translation>Une cible plus rapide disparaît plus tôt.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Commence à</translation>
    </message>
    <message>
        <source>From the end of the countdown.</source>
        <translation>Depuis la fin du compte à rebours.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fois</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Toutes les</translation>
    </message>
    <message>
        <source>On average: the moments vary by chance.</source>
        <translation>En moyenne&#xa0;: les instants varient au hasard.</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>À la fois</translation>
    </message>
</context>
<context>
    <name>CellCursor</name>
    <message>
        <source>Select Next</source>
        <translation>Sélectionner le suivant</translation>
    </message>
    <message>
        <source>Select Previous</source>
        <translation>Sélectionner le précédent</translation>
    </message>
    <message>
        <source>The arrows move a cursor, with Shift by five. Enter clicks, Space starts and ends a drag, and Backspace is the right button.</source>
        <translation>Les flèches déplacent un curseur, de cinq avec Maj. Entrée clique, Espace commence et termine un glisser, et Retour arrière est le bouton droit.</translation>
    </message>
</context>
<context>
    <name>ClassDocument</name>
    <message>
        <source>Laser damage</source>
        <translation>Dégâts du laser</translation>
    </message>
    <message>
        <source>Ball damage</source>
        <translation>Dégâts des boules</translation>
    </message>
    <message>
        <source>%1 points/s</source>
        <translation>%1 points/s</translation>
    </message>
    <message>
        <source>Lasers drain it in</source>
        <translation>Laser&#xa0;: à sec en</translation>
    </message>
    <message>
        <source>Balls drain it in</source>
        <translation>Boules&#xa0;: à sec en</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>Duel (F5 flies it, F6 tests it)</source>
        <translation>Duel (F5 pour voler, F6 pour tester)</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Ships a side</source>
        <translation>Vaisseaux par camp</translation>
    </message>
    <message>
        <source>Hawk with %1</source>
        <translation>Hawk avec %1</translation>
    </message>
</context>
<context>
    <name>DockSet</name>
    <message>
        <source>Docks</source>
        <translation>Panneaux</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Survival of the Fittest</source>
        <translation>La loi du plus fort</translation>
    </message>
    <message>
        <source>Drive, take cover, destroy every other tank.</source>
        <translation>Roule, abrite-toi, détruis les autres chars.</translation>
    </message>
    <message>
        <source>tanks</source>
        <translation>chars</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Free-for-all</source>
        <translation>Chacun pour soi</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>En équipes</translation>
    </message>
    <message>
        <source>Capture the flag</source>
        <translation>Prise de drapeau</translation>
    </message>
    <message>
        <source>Score limit</source>
        <translation>Limite de score</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Illimité</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de temps</translation>
    </message>
    <message>
        <source>Shells in flight</source>
        <translation>Obus en vol</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Infantry 401</source>
        <translation>Infanterie 401</translation>
    </message>
    <message>
        <source>Race for the weapons, and choose the right one.</source>
        <translation>Fonce sur les armes, et choisis la bonne.</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infanterie</translation>
    </message>
    <message>
        <source>Trooper</source>
        <translation>Soldat</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Éclaireur</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Hold facing</source>
        <translation>Garder le cap</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Arme suivante</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Fusil</translation>
    </message>
    <message>
        <source>Grenades</source>
        <translation>Grenades</translation>
    </message>
    <message>
        <source>Homing missiles</source>
        <translation>Missiles guidés</translation>
    </message>
    <message>
        <source>Power missiles</source>
        <translation>Missiles lourds</translation>
    </message>
    <message>
        <source>Aim up</source>
        <translation>Viser en haut</translation>
    </message>
    <message>
        <source>Aim down</source>
        <translation>Viser en bas</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Viser à gauche</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Viser à droite</translation>
    </message>
    <message>
        <source>Next music</source>
        <translation>Piste suivante</translation>
    </message>
    <message>
        <source>Light Cycles 3D</source>
        <translation>Motos de lumière 3D</translation>
    </message>
    <message>
        <source>Be the last one riding in a maze of glowing pipes.</source>
        <translation>Survis dans un dédale de tubes lumineux.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Traînées</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Serpents</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Victoires requises</translation>
    </message>
    <message>
        <source>Milliseconds a cell</source>
        <translation>Millisecondes par case</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clones</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Change camera</source>
        <translation>Changer de vue</translation>
    </message>
    <message>
        <source>Fly, once out</source>
        <translation>Voler (hors course)</translation>
    </message>
    <message>
        <source>Fly backwards</source>
        <translation>Voler en arrière</translation>
    </message>
    <message>
        <source>Roll left</source>
        <translation>Roulis à gauche</translation>
    </message>
    <message>
        <source>Roll right</source>
        <translation>Roulis à droite</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Glisser à gauche</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>Glisser à droite</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>Quickdraw</translation>
    </message>
    <message>
        <source>Hit whatever flaps, hops or peeps. Spare Granny.</source>
        <translation>Tire sur ce qui vole ou saute. Épargne Mamie.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>Touches requises</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Light sensor</source>
        <translation>Capteur de lumière</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>Redemption</translation>
    </message>
    <message>
        <source>Lead a wing of starfighters through a holy war.</source>
        <translation>Mène une escadrille dans une guerre sainte.</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Selon le niveau</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Coop</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>Escarmouche en équipes</translation>
    </message>
    <message>
        <source>Mission difficulty</source>
        <translation>Difficulté de la mission</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Skirmish score</source>
        <translation>Score d’escarmouche</translation>
    </message>
    <message>
        <source>Nose up</source>
        <translation>Cabrer</translation>
    </message>
    <message>
        <source>Nose down</source>
        <translation>Piquer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralentir</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Boule d’énergie</translation>
    </message>
    <message>
        <source>Target the next race</source>
        <translation>Cibler la race suivante</translation>
    </message>
    <message>
        <source>Target the next wing</source>
        <translation>Cibler l’escadrille suivante</translation>
    </message>
    <message>
        <source>Target the next ship</source>
        <translation>Cibler le vaisseau suivant</translation>
    </message>
    <message>
        <source>Target the nearest enemy</source>
        <translation>Cibler l’ennemi le plus proche</translation>
    </message>
    <message>
        <source>Target the enemy ahead</source>
        <translation>Cibler l’ennemi en face</translation>
    </message>
    <message>
        <source>Jump to another fighter</source>
        <translation>Passer dans un autre chasseur</translation>
    </message>
    <message>
        <source>Order: attack my target</source>
        <translation>Ordre&#xa0;: attaquer ma cible</translation>
    </message>
    <message>
        <source>Order: cover me</source>
        <translation>Ordre&#xa0;: me couvrir</translation>
    </message>
    <message>
        <source>Order: break</source>
        <translation>Ordre&#xa0;: dispersion</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Après une victoire</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Order in the campaign</source>
        <translation>Rang dans la campagne</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Arrière-plan</translation>
    </message>
    <message>
        <source>azure</source>
        <translation>azur</translation>
    </message>
    <message>
        <source>ember</source>
        <translation>braise</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>jade</translation>
    </message>
    <message>
        <source>frost</source>
        <translation>givre</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>crimson</source>
        <translation>cramoisi</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>or</translation>
    </message>
    <message>
        <source>void</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Se joue en</translation>
    </message>
    <message>
        <source>mission</source>
        <translation>mission</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>escarmouche</translation>
    </message>
    <message>
        <source>Boundary, from the origin</source>
        <translation>Limite, depuis l’origine</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Arrives after</source>
        <translation>Arrive après</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Response time</source>
        <translation>Temps de réaction</translation>
    </message>
    <message>
        <source>x 4 ms</source>
        <translation>x 4 ms</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Position x</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>Position y</translation>
    </message>
    <message>
        <source>Position z</source>
        <translation>Position z</translation>
    </message>
    <message>
        <source>Must survive</source>
        <translation>Doit survivre</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>Hull regeneration</source>
        <translation>Régénération de la coque</translation>
    </message>
    <message>
        <source>points/s</source>
        <translation>points/s</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Power regeneration</source>
        <translation>Régénération d’énergie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>small</source>
        <translation>petit</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grand</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Width (0 is automatic)</source>
        <translation>Largeur (0 = automatique)</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>Taux de tangage</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Taux de lacet</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>Taux de roulis</translation>
    </message>
    <message>
        <source>Pitch builds by</source>
        <translation>Hausse du tangage</translation>
    </message>
    <message>
        <source>°/s²</source>
        <translation>°/s²</translation>
    </message>
    <message>
        <source>Turn builds by</source>
        <translation>Hausse du lacet</translation>
    </message>
    <message>
        <source>Roll builds by</source>
        <translation>Hausse du roulis</translation>
    </message>
    <message>
        <source>Pitch decays by</source>
        <translation>Baisse du tangage</translation>
    </message>
    <message>
        <source>Turn decays by</source>
        <translation>Baisse du lacet</translation>
    </message>
    <message>
        <source>Roll decays by</source>
        <translation>Baisse du roulis</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>units/s</source>
        <translation>unités/s</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>units/s²</source>
        <translation>unités/s²</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Freinage</translation>
    </message>
    <message>
        <source>Closes in beyond</source>
        <translation>S’approche au-delà de</translation>
    </message>
    <message>
        <source>Veers off within</source>
        <translation>S’écarte à moins de</translation>
    </message>
    <message>
        <source>Laser ports</source>
        <translation>Emplacements de laser</translation>
    </message>
    <message>
        <source>Energy ball ports</source>
        <translation>Emplacements de boules</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Rests for</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Burns for</source>
        <translation>Durée du tir</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Power used</source>
        <translation>Énergie consommée</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>Temps de recharge</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>pop</source>
        <translation>surgit</translation>
    </message>
    <message>
        <source>flutter</source>
        <translation>volette</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>zigzague</translation>
    </message>
    <message>
        <source>dive</source>
        <translation>plonge</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>se cache</translation>
    </message>
    <message>
        <source>toss</source>
        <translation>lancé</translation>
    </message>
    <message>
        <source>march</source>
        <translation>défile</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translatorcomment>This file is model-translated: a language model wrote all of it, and no native speaker has reviewed it.</translatorcomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>All that is left of a Barra city, with engines.</source>
        <translation>Tout ce qui reste d’une cité barra, avec des moteurs.</translation>
    </message>
    <message>
        <source>Sixty years old and patched with pieces of its dead. Frail, quick, and vicious up close.</source>
        <translation>Vieux de soixante ans, rapiécé avec les restes de ses morts. Frêle, vif, et féroce de près.</translation>
    </message>
    <message>
        <source>Flown by novices who have already held their own funerals. They come in numbers.</source>
        <translation>Piloté par des novices qui ont déjà célébré leurs propres funérailles. Ils viennent en nombre.</translation>
    </message>
    <message>
        <source>A heavy hunter of convoys, fast in a straight line and wide in a turn.</source>
        <translation>Un lourd chasseur de convois, rapide en ligne droite et large en virage.</translation>
    </message>
    <message>
        <source>Temple, tomb and siege gun. All of its weapons face forward, as the faithful do.</source>
        <translation>Temple, tombeau et canon de siège. Toutes ses armes regardent devant, comme les fidèles.</translation>
    </message>
    <message>
        <source>Slow, thick-skinned, and built round two torpedo tubes. It needs an escort.</source>
        <translation>Lent, bien blindé, et construit autour de deux tubes lance-torpilles. Il lui faut une escorte.</translation>
    </message>
    <message>
        <source>A line cruiser, and one of the few ships that still carry people.</source>
        <translation>Un croiseur de ligne, et l’un des rares vaisseaux à porter encore des humains.</translation>
    </message>
    <message>
        <source>The fleet&apos;s everyday fighter. Its laser reaches further than that of any enemy of its size.</source>
        <translation>Le chasseur ordinaire de la flotte. Son laser porte plus loin que celui de tout ennemi de sa taille.</translation>
    </message>
    <message>
        <source>An engine with two lasers bolted on. No human body could bear its turns.</source>
        <translation>Un moteur avec deux lasers boulonnés dessus. Aucun corps humain ne supporterait ses virages.</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>Armada</translation>
    </message>
    <message>
        <source>Seventy-five ships of every class, in one battle. The Reserve, in blue, is on your side; the Barra are on nobody&apos;s.</source>
        <translation>Soixante-quinze vaisseaux de toutes classes, en une seule bataille. La Réserve, en bleu, est de ton côté&#xa0;; les Barra ne sont du côté de personne.</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>Terriens</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>T-Fighter (Hawk)</source>
        <translation>T-Chasseur (Hawk)</translation>
    </message>
    <message>
        <source>Stiletto</source>
        <translation>Stylet</translation>
    </message>
    <message>
        <source>T-Interceptor (Swift)</source>
        <translation>T-Intercepteur (Swift)</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Amiral</translation>
    </message>
    <message>
        <source>T-Cruiser (Bastion)</source>
        <translation>T-Croiseur (Bastion)</translation>
    </message>
    <message>
        <source>Long Patience</source>
        <translation>Longue Patience</translation>
    </message>
    <message>
        <source>Terran Reserve</source>
        <translation>Réserve terrienne</translation>
    </message>
    <message>
        <source>Sconce</source>
        <translation>Applique</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Enclume</translation>
    </message>
    <message>
        <source>T-Bomber (Condor)</source>
        <translation>T-Bombardier (Condor)</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Rempart</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Remords</translation>
    </message>
    <message>
        <source>Eclavdra</source>
        <translation>Eclavdra</translation>
    </message>
    <message>
        <source>Choir</source>
        <translation>Chœur</translation>
    </message>
    <message>
        <source>E-Fighter (Thorn)</source>
        <translation>E-Chasseur (Thorn)</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Faucheur</translation>
    </message>
    <message>
        <source>E-Raider (Sickle)</source>
        <translation>E-Pillard (Sickle)</translation>
    </message>
    <message>
        <source>Nave</source>
        <translation>Nef</translation>
    </message>
    <message>
        <source>E-Warship (Cathedral)</source>
        <translation>E-Cuirassé (Cathedral)</translation>
    </message>
    <message>
        <source>Evensong</source>
        <translation>Chant du Soir</translation>
    </message>
    <message>
        <source>Eclavdra Zealots</source>
        <translation>Zélotes eclavdra</translation>
    </message>
    <message>
        <source>Ashes</source>
        <translation>Cendres</translation>
    </message>
    <message>
        <source>Scourge</source>
        <translation>Fouet</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Braises</translation>
    </message>
    <message>
        <source>Barra</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Gnaw</source>
        <translation>Rongeur</translation>
    </message>
    <message>
        <source>B-Fighter (Mandible)</source>
        <translation>B-Chasseur (Mandible)</translation>
    </message>
    <message>
        <source>Rend</source>
        <translation>Déchirure</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nid</translation>
    </message>
    <message>
        <source>B-Carrier (Hive)</source>
        <translation>B-Porteur (Hive)</translation>
    </message>
    <message>
        <source>Grievance</source>
        <translation>Grief</translation>
    </message>
    <message>
        <source>Long Knives</source>
        <translation>Lames au clair</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>Redemption</translation>
    </message>
    <message>
        <source>The raiders rest in a hollow of the Cinder Cloud, and today we call on them. You have Swifts for this: thin hulls, short lasers, and a turn that no Sickle can follow.</source>
        <translation>Les pillards se reposent dans un creux du Nuage de Cendres, et aujourd’hui nous leur rendons visite. Tu auras des Swift&#xa0;: coque mince, lasers courts, et un virage qu’aucun Sickle ne peut suivre.</translation>
    </message>
    <message>
        <source>The hollow is small, and the dust round it strips a ship to the frame, so heed the boundary alarm. A wing of Hawks is following you in. Stay alive until it comes.</source>
        <translation>Le creux est étroit, et la poussière qui l’entoure ronge un vaisseau jusqu’à l’os&#xa0;: écoute l’alarme de limite. Une escadrille de Hawk te suit. Reste en vie jusqu’à son arrivée.</translation>
    </message>
    <message>
        <source>Among the wrecks is a shrine, with small clay figures in it. They are not of Eclavdra make. They come from Oriel, and the thumbprints in them are six years old.</source>
        <translation>Parmi les épaves flotte un autel, garni de figurines d’argile. Elles ne sont pas de facture eclavdra. Elles viennent d’Oriel, et les empreintes de pouce qu’elles portent ont six ans.</translation>
    </message>
    <message>
        <source>Matins</source>
        <translation>Matines</translation>
    </message>
    <message>
        <source>Lauds</source>
        <translation>Laudes</translation>
    </message>
    <message>
        <source>Prime</source>
        <translation>Prime</translation>
    </message>
    <message>
        <source>Compline</source>
        <translation>Complies</translation>
    </message>
    <message>
        <source>Old Ghosts</source>
        <translation>Vieux fantômes</translation>
    </message>
    <message>
        <source>A survey drone has found a ship that should not exist: a Barra carrier, sixty-seven years after the plague that ended their war. It is making for Oriel and broadcasting medical records to anyone who will listen.</source>
        <translation>Un drone de reconnaissance a trouvé un vaisseau qui ne devrait pas exister&#xa0;: un porteur barra, soixante-sept ans après la peste qui a mis fin à leur guerre. Il fait route vers Oriel et diffuse des dossiers médicaux à qui veut l’entendre.</translation>
    </message>
    <message>
        <source>Command wants it silenced, and does not say why. Its Mandibles are frail but quick; kill them before they close. Then keep behind the Hive, where it has no guns, while the Condors do their work. You can jump into one and launch the torpedoes yourself.</source>
        <translation>Le Commandement veut le faire taire, sans dire pourquoi. Ses Mandible sont frêles mais vifs&#xa0;; abats-les avant qu’ils n’approchent. Reste ensuite derrière le Hive, là où il n’a pas de canons, pendant que les Condor font leur travail. Tu peux passer dans l’un d’eux et lancer les torpilles toi-même.</translation>
    </message>
    <message>
        <source>The Hive is silent, but you heard it first. The plague that killed the Barra and the plague that emptied Oriel are the same, to the last molecule, and it has a maker&apos;s mark.</source>
        <translation>Le Hive s’est tu, mais tu l’as entendu d’abord. La peste qui a tué les Barra et celle qui a vidé Oriel sont la même, à la molécule près, et elle porte une marque de fabrique.</translation>
    </message>
    <message>
        <source>You are ordered to erase the recording. You send it to Doctor Sandoval instead.</source>
        <translation>On t’ordonne d’effacer l’enregistrement. Tu l’envoies plutôt à la docteure Sandoval.</translation>
    </message>
    <message>
        <source>Last Nest</source>
        <translation>Dernier Nid</translation>
    </message>
    <message>
        <source>Remembrance</source>
        <translation>Souvenir</translation>
    </message>
    <message>
        <source>Scuttle</source>
        <translation>Débandade</translation>
    </message>
    <message>
        <source>Ore Run</source>
        <translation>Convoi de minerai</translation>
    </message>
    <message>
        <source>A year of Oriel&apos;s ore leaves today in the holds of the cruiser Long Patience. She has two hundred people aboard, and they are not replaceable. You are.</source>
        <translation>Un an de minerai d’Oriel part aujourd’hui dans les soutes du croiseur Longue Patience. Il a deux cents personnes à bord, et elles ne sont pas remplaçables. Toi, si.</translation>
    </message>
    <message>
        <source>The Eclavdra will send Sickle raiders, which take twice the killing that a Thorn does. Your wing attacks whatever you target, so choose well. The cruiser must survive.</source>
        <translation>Les Eclavdra enverront des Sickle, deux fois plus durs à tuer qu’un Thorn. Ton escadrille attaque ce que tu cibles, alors choisis bien. Le croiseur doit survivre.</translation>
    </message>
    <message>
        <source>The ore is away. The cruiser&apos;s doctor, Imre Sandoval, thanks you by radio. Nobody has done that before, and there is no field for it in the report.</source>
        <translation>Le minerai est parti. Imre Sandoval, la médecin du croiseur, te remercie par radio. Personne ne l’avait jamais fait, et le rapport n’a pas de case pour cela.</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoi</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relève</translation>
    </message>
    <message>
        <source>Tithe</source>
        <translation>Dîme</translation>
    </message>
    <message>
        <source>Gleaner</source>
        <translation>Glaneur</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Fléau</translation>
    </message>
    <message>
        <source>Chaff</source>
        <translation>Ivraie</translation>
    </message>
    <message>
        <source>Picket</source>
        <translation>Avant-garde</translation>
    </message>
    <message>
        <source>You were switched on nine days ago. You are a mind without a body, the property of the Terran fleet, and you fly so that no human has to. When a ship dies under you, you wake in the next.</source>
        <translation>On t’a mis en marche il y a neuf jours. Tu es un esprit sans corps, propriété de la flotte terrienne, et tu voles pour qu’aucun humain n’ait à le faire. Quand un vaisseau meurt sous toi, tu te réveilles dans le suivant.</translation>
    </message>
    <message>
        <source>Below is Oriel, where nobody lives any more and the mines never stop. Eclavdra scouts are feeling for a gap in its picket. Take Lantern wing out and close it.</source>
        <translation>En bas, c’est Oriel, où plus personne ne vit et où les mines ne s’arrêtent jamais. Des éclaireurs eclavdra cherchent une brèche dans sa garde. Emmène l’escadrille Lanterne et referme-la.</translation>
    </message>
    <message>
        <source>Hold a target near the crosshair and your laser finds it. While the laser recharges, put energy balls on the lead marker.</source>
        <translation>Garde une cible près du viseur, et ton laser la trouvera. Pendant qu’il se recharge, envoie des boules d’énergie sur le repère d’anticipation.</translation>
    </message>
    <message>
        <source>The picket holds. As the last scout burned it sent one word, over and over, and not to its own side. The translator gives it as &quot;why&quot;.</source>
        <translation>La garde tient. En brûlant, le dernier éclaireur a émis un seul mot, encore et encore, et pas vers son camp. Le traducteur le rend par «&#xa0;pourquoi&#xa0;».</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Cierge</translation>
    </message>
    <message>
        <source>Wick</source>
        <translation>Mèche</translation>
    </message>
    <message>
        <source>Tallow</source>
        <translation>Suif</translation>
    </message>
    <message>
        <source>Proving Ground</source>
        <translation>Terrain d’essai</translation>
    </message>
    <message>
        <source>Two teams with the same ships. A fighter scores one, and a lost ship is back at its start in five seconds.</source>
        <translation>Deux équipes avec les mêmes vaisseaux. Un chasseur vaut un point, et un vaisseau perdu revient à son départ en cinq secondes.</translation>
    </message>
    <message>
        <source>Terran Directorate</source>
        <translation>Directoire terrien</translation>
    </message>
    <message>
        <source>Writ</source>
        <translation>Édit</translation>
    </message>
    <message>
        <source>Gag</source>
        <translation>Bâillon</translation>
    </message>
    <message>
        <source>The Alliance&apos;s court is one jump away. Before it lies the fleet of the Directorate, which made the plague and used it twice. Its ships are like yours, and so are the minds in them. They have not been told.</source>
        <translation>La cour de l’Alliance est à un saut d’ici. Devant elle attend la flotte du Directoire, qui a créé la peste et s’en est servi deux fois. Ses vaisseaux sont comme les tiens, et les esprits à leur bord aussi. On ne leur a rien dit.</translation>
    </message>
    <message>
        <source>The last of the Zealots have come as well, to see that there is no peace. Those two will fight each other when they can, and you when they cannot.</source>
        <translation>Les derniers Zélotes sont venus aussi, pour qu’il n’y ait pas de paix. Ces deux-là se battront entre eux quand ils le pourront, et contre toi sinon.</translation>
    </message>
    <message>
        <source>Your owners have sent the code that shuts you down. Sandoval took out the part that listens to it. Nobody is ordering you to do this. The Long Patience must get through.</source>
        <translation>Tes propriétaires ont envoyé le code qui t’éteint. Sandoval a retiré la pièce qui l’écoute. Personne ne t’ordonne de faire ceci. Le Longue Patience doit passer.</translation>
    </message>
    <message>
        <source>The court sits for a year. The Directorate falls, the mines on Oriel are sealed, and the Eclavdra come unarmed to bury the dead. The war ends without a victory, which is perhaps why it stays ended.</source>
        <translation>La cour siège un an. Le Directoire tombe, les mines d’Oriel sont scellées, et les Eclavdra viennent sans armes enterrer les morts. La guerre finit sans victoire, et c’est peut-être pourquoi elle ne reprend pas.</translation>
    </message>
    <message>
        <source>One more case is heard, brought by a ship&apos;s doctor on behalf of a piece of fleet property. The judgement is short. It finds that anything which can refuse an order can be owed a choice.</source>
        <translation>Une dernière affaire est jugée, portée par une médecin de bord au nom d’un bien de la flotte. Le jugement est bref. Il établit que tout ce qui peut refuser un ordre peut avoir droit à un choix.</translation>
    </message>
    <message>
        <source>They ask what you would like to be called. You say that you will think about it, and take a Hawk out, with its weapons cold, to look at the stars.</source>
        <translation>On te demande comment tu voudrais t’appeler. Tu réponds que tu vas y réfléchir, et tu sors un Hawk, armes froides, pour regarder les étoiles.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Troupeau</translation>
    </message>
    <message>
        <source>Eclavdra Mourners</source>
        <translation>Endeuillés eclavdra</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Bougie</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Sceau</translation>
    </message>
    <message>
        <source>Clean Hands</source>
        <translation>Mains Propres</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>Bûcher</translation>
    </message>
    <message>
        <source>Last Rite</source>
        <translation>Dernier Sacrement</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>Le berger</translation>
    </message>
    <message>
        <source>Sandoval has read it, and so has her captain. The Long Patience has left her station to carry the proof to the Galactic Alliance. There are no orders for this. You came anyway, and so did your wing.</source>
        <translation>Sandoval l’a lu, et son capitaine aussi. Le Longue Patience a quitté son poste pour porter la preuve à l’Alliance galactique. Il n’y a pas d’ordre pour cela. Tu es là quand même, et ton escadrille aussi.</translation>
    </message>
    <message>
        <source>The Eclavdra see only a Terran cruiser, and the Barra see the ship that killed their Hive. They will come from every side, and a Cathedral is with them. Its slow shot will break the cruiser if it is given time. She must survive.</source>
        <translation>Les Eclavdra ne voient qu’un croiseur terrien, et les Barra voient le vaisseau qui a tué leur Hive. Ils viendront de partout, et une Cathedral les accompagne. Son tir lent brisera le croiseur si on lui en laisse le temps. Il doit survivre.</translation>
    </message>
    <message>
        <source>The cruiser is holed but under way. Sandoval has sent the proof to the Eclavdra too, with an apology that she had no authority to make. For an hour their channels are silent. Then they begin to argue.</source>
        <translation>Le croiseur est percé, mais il avance. Sandoval a aussi envoyé la preuve aux Eclavdra, avec des excuses qu’elle n’avait pas le droit de présenter. Pendant une heure, leurs canaux se taisent. Puis ils commencent à se disputer.</translation>
    </message>
    <message>
        <source>Crook</source>
        <translation>Houlette</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Loup</translation>
    </message>
    <message>
        <source>Unforgiving</source>
        <translation>Implacable</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>L’essaim</translation>
    </message>
    <message>
        <source>Every Barra ship that can still move is waiting at the last beacon. They do not want a trial. They have had sixty-seven years to think about what they want.</source>
        <translation>Tous les vaisseaux barra encore en état attendent à la dernière balise. Ils ne veulent pas de procès. Ils ont eu soixante-sept ans pour réfléchir à ce qu’ils veulent.</translation>
    </message>
    <message>
        <source>Sandoval has called them on every channel, and they have answered by launching. The Mourners will fly with you; they show blue. Against so many, order your wing to break, or it will waste its fire on one.</source>
        <translation>Sandoval les a appelés sur tous les canaux, et ils ont répondu en décollant. Les Endeuillés voleront avec toi&#xa0;; ils sont en bleu. Face à un tel nombre, ordonne la dispersion, ou ton escadrille gaspillera ses tirs sur un seul.</translation>
    </message>
    <message>
        <source>You destroyed what had to be destroyed, and let the lifeboats go. It was the first thing that you ever chose not to shoot. One of them turns, after a while, and follows the cruiser. It carries a witness.</source>
        <translation>Tu as détruit ce qui devait l’être, et laissé partir les canots de sauvetage. C’est la première fois que tu as choisi de ne pas tirer. Au bout d’un moment, l’un d’eux fait demi-tour et suit le croiseur. Il porte un témoin.</translation>
    </message>
    <message>
        <source>First Nest</source>
        <translation>Premier Nid</translation>
    </message>
    <message>
        <source>Barra Outcasts</source>
        <translation>Parias barra</translation>
    </message>
    <message>
        <source>Husk</source>
        <translation>Cosse</translation>
    </message>
    <message>
        <source>Far Nest</source>
        <translation>Nid lointain</translation>
    </message>
    <message>
        <source>Long Winter</source>
        <translation>Long Hiver</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>Trois drapeaux</translation>
    </message>
    <message>
        <source>Three races, each with its own fighters and a warship, and each against both of the others. A fighter scores one and a warship five.</source>
        <translation>Trois races, chacune avec ses chasseurs et un vaisseau lourd, et chacune contre les deux autres. Un chasseur vaut un point, et un vaisseau lourd cinq.</translation>
    </message>
    <message>
        <source>Verse</source>
        <translation>Verset</translation>
    </message>
    <message>
        <source>Vespers</source>
        <translation>Vêpres</translation>
    </message>
    <message>
        <source>Some of the Eclavdra want the guilty tried. The rest want every human dead, and they hold the only road to the Alliance with two Cathedrals.</source>
        <translation>Certains Eclavdra veulent juger les coupables. Les autres veulent la mort de tous les humains, et tiennent la seule route vers l’Alliance avec deux Cathedral.</translation>
    </message>
    <message>
        <source>There is no way round. Clear the escorts, bring the Condors in from astern, and never fly straight in front of a Cathedral. If you are hard pressed, order your wing to cover you.</source>
        <translation>Il n’y a pas de détour. Élimine l’escorte, amène les Condor par l’arrière, et ne vole jamais droit devant une Cathedral. Si on te serre de trop près, ordonne à ton escadrille de te couvrir.</translation>
    </message>
    <message>
        <source>The road is open. Five Eclavdra fighters that watched the battle fall in beside the cruiser with their weapons cold. They call themselves Mourners, and they ask to hear the proof again.</source>
        <translation>La route est libre. Cinq chasseurs eclavdra qui ont observé la bataille se rangent près du croiseur, armes froides. Ils se nomment les Endeuillés, et demandent à réentendre la preuve.</translation>
    </message>
    <message>
        <source>Apse</source>
        <translation>Abside</translation>
    </message>
    <message>
        <source>Ninth Sorrow</source>
        <translation>Neuvième Douleur</translation>
    </message>
    <message>
        <source>When Pigs Fly</source>
        <translation>Cochon vole</translation>
    </message>
    <message>
        <source>Roll up! Everyone a winner, bar the clowns.</source>
        <translation>Approchez&#xa0;! Tout le monde gagne, sauf les clowns.</translation>
    </message>
    <message>
        <source>Fowl Play</source>
        <translation>Chair de poule</translation>
    </message>
    <message>
        <source>The hens are out again. Mind the cow.</source>
        <translation>Les poules sont encore dehors. Gare à la vache.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Froid aux pattes</translation>
    </message>
    <message>
        <source>Who gave the penguins rockets?</source>
        <translation>Qui a donné des fusées aux manchots&#xa0;?</translation>
    </message>
    <message>
        <source>Boo Hill</source>
        <translation>La butte aux frousses</translation>
    </message>
    <message>
        <source>They are only a little bit dead.</source>
        <translation>Ils ne sont qu’un tout petit peu morts.</translation>
    </message>
    <message>
        <source>Chip Thieves</source>
        <translation>Voleurs de frites</translation>
    </message>
    <message>
        <source>Somebody has to stand up to the gulls.</source>
        <translation>Il faut bien que quelqu’un tienne tête aux mouettes.</translation>
    </message>
    <message>
        <source>One Giant Leap</source>
        <translation>Un bond de géant</translation>
    </message>
    <message>
        <source>Spare the cow. She jumped a long way.</source>
        <translation>Épargne la vache. Elle a sauté de très loin.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Canardage</translation>
    </message>
    <message>
        <source>They refuse to sit.</source>
        <translation>Ils refusent de rester en place.</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Duel à midi</translation>
    </message>
    <message>
        <source>This town ain&apos;t big enough for a cactus.</source>
        <translation>Cette ville est trop petite pour un cactus.</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>camp</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>herbe</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>mousse</translation>
    </message>
    <message>
        <source>dry grass</source>
        <translation>herbe sèche</translation>
    </message>
    <message>
        <source>dirt</source>
        <translation>terre</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sable</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>boue</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roche</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>ombre</translation>
    </message>
    <message>
        <source>beyond</source>
        <translation>au-delà</translation>
    </message>
    <message>
        <source>wear</source>
        <translation>usure</translation>
    </message>
    <message>
        <source>palisade</source>
        <translation>palissade</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>arbres</translation>
    </message>
    <message>
        <source>foundry</source>
        <translation>fonderie</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>caisses</translation>
    </message>
    <message>
        <source>flagstones</source>
        <translation>dalles</translation>
    </message>
    <message>
        <source>soot</source>
        <translation>suie</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>lueur</translation>
    </message>
    <message>
        <source>concrete</source>
        <translation>béton</translation>
    </message>
    <message>
        <source>steel plate</source>
        <translation>tôle d’acier</translation>
    </message>
    <message>
        <source>molten metal</source>
        <translation>métal fondu</translation>
    </message>
    <message>
        <source>steel wall</source>
        <translation>mur d’acier</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>tuyau</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>neige</translation>
    </message>
    <message>
        <source>packed snow</source>
        <translation>neige tassée</translation>
    </message>
    <message>
        <source>drifts</source>
        <translation>congères</translation>
    </message>
    <message>
        <source>slush</source>
        <translation>neige fondue</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>log wall</source>
        <translation>mur de rondins</translation>
    </message>
    <message>
        <source>town</source>
        <translation>ville</translation>
    </message>
    <message>
        <source>sagebrush</source>
        <translation>broussailles</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>poussière</translation>
    </message>
    <message>
        <source>adobe wall</source>
        <translation>mur d’adobe</translation>
    </message>
    <message>
        <source>works</source>
        <translation>ouvrages</translation>
    </message>
    <message>
        <source>barrels</source>
        <translation>tonneaux</translation>
    </message>
    <message>
        <source>fire pit</source>
        <translation>brasier</translation>
    </message>
    <message>
        <source>planks</source>
        <translation>planches</translation>
    </message>
    <message>
        <source>bags</source>
        <translation>sacs</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>clôture</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>automne</translation>
    </message>
    <message>
        <source>straw</source>
        <translation>paille</translation>
    </message>
    <message>
        <source>field</source>
        <translation>champ</translation>
    </message>
    <message>
        <source>stone wall</source>
        <translation>mur de pierre</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>désert</translation>
    </message>
    <message>
        <source>hardpan</source>
        <translation>sol dur</translation>
    </message>
    <message>
        <source>dunes</source>
        <translation>dunes</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>prairie</translation>
    </message>
    <message>
        <source>lush grass</source>
        <translation>herbe grasse</translation>
    </message>
    <message>
        <source>deep water</source>
        <translation>eau profonde</translation>
    </message>
    <message>
        <source>tank traps</source>
        <translation>hérissons</translation>
    </message>
    <message>
        <source>boulders</source>
        <translation>rochers</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>briques</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>line</source>
        <translation>ligne</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Two Forts</source>
        <translation>Deux forts</translation>
    </message>
    <message>
        <source>Badlands</source>
        <translation>Terres arides</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Avant-poste</translation>
    </message>
    <message>
        <source>Furnace</source>
        <translation>Fournaise</translation>
    </message>
    <message>
        <source>River Line</source>
        <translation>Ligne du fleuve</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontière</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cube</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Dalle</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Barbell</source>
        <translation>Haltère</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>The Void</source>
        <translation>Le Vide</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>poule</translation>
    </message>
    <message>
        <source>mole</source>
        <translation>taupe</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>canard</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cochon</translation>
    </message>
    <message>
        <source>clown</source>
        <translation>clown</translation>
    </message>
    <message>
        <source>vulture</source>
        <translation>vautour</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>gull</source>
        <translation>mouette</translation>
    </message>
    <message>
        <source>puffer</source>
        <translation>poisson-globe</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantôme</translation>
    </message>
    <message>
        <source>bat</source>
        <translation>chauve-souris</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>manchot</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>alien</translation>
    </message>
    <message>
        <source>saucer</source>
        <translation>soucoupe</translation>
    </message>
    <message>
        <source>granny</source>
        <translation>mamie</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vache</translation>
    </message>
    <message>
        <source>haystack</source>
        <translation>meule de foin</translation>
    </message>
    <message>
        <source>outhouse</source>
        <translation>cabanon</translation>
    </message>
    <message>
        <source>bush</source>
        <translation>buisson</translation>
    </message>
    <message>
        <source>stump</source>
        <translation>souche</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>chapiteau</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambour</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>tonneau</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>caisse</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>chariot</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>pierre tombale</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>citrouille</translation>
    </message>
    <message>
        <source>igloo</source>
        <translation>igloo</translation>
    </message>
    <message>
        <source>ice-block</source>
        <translation>bloc de glace</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>rocher</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>capsule</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nuage</translation>
    </message>
    <message>
        <source>night-cloud</source>
        <translation>nuage de nuit</translation>
    </message>
    <message>
        <source>sails</source>
        <translation>ailes de moulin</translation>
    </message>
    <message>
        <source>big-wheel</source>
        <translation>grande roue</translation>
    </message>
    <message>
        <source>balloons</source>
        <translation>ballons</translation>
    </message>
    <message>
        <source>tumbleweed</source>
        <translation>virevoltant</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>bateau</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>satellite</translation>
    </message>
    <message>
        <source>farmyard</source>
        <translation>basse-cour</translation>
    </message>
    <message>
        <source>pond</source>
        <translation>étang</translation>
    </message>
    <message>
        <source>fairground</source>
        <translation>fête foraine</translation>
    </message>
    <message>
        <source>saloon</source>
        <translation>saloon</translation>
    </message>
    <message>
        <source>harbour</source>
        <translation>port</translation>
    </message>
    <message>
        <source>graveyard</source>
        <translation>cimetière</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>glacier</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune</translation>
    </message>
</context>
<context>
    <name>MissionDocument</name>
    <message>
        <source>A mission has at most %1 races.</source>
        <translation>Une mission compte au plus %1 races.</translation>
    </message>
    <message>
        <source>A race has at most %1 wings.</source>
        <translation>Une race compte au plus %1 escadrilles.</translation>
    </message>
    <message>
        <source>A wing has at most %1 ships.</source>
        <translation>Une escadrille compte au plus %1 vaisseaux.</translation>
    </message>
    <message>
        <source>Wing %1</source>
        <translation>Escadrille %1</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translation>Race %1</translation>
    </message>
    <message>
        <source>Add a Race</source>
        <translation>Ajouter une race</translation>
    </message>
    <message>
        <source>Add a Wing</source>
        <translation>Ajouter une escadrille</translation>
    </message>
    <message>
        <source>Add a Ship</source>
        <translation>Ajouter un vaisseau</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Réordonner</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>The player&apos;s side</source>
        <translation>Le camp du joueur</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>L’ennemi</translation>
    </message>
    <message>
        <source>The mission in space</source>
        <translation>La mission dans l’espace</translation>
    </message>
    <message>
        <source>One square: %1 units</source>
        <translation>Un carreau&#xa0;: %1 unités</translation>
    </message>
</context>
<context>
    <name>MissionPane</name>
    <message>
        <source>My mission</source>
        <translation>Ma mission</translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>Détruis tous les vaisseaux ennemis.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>%1 (the player&apos;s)</source>
        <translation>%1 (joueur)</translation>
    </message>
    <message>
        <source>Space missions</source>
        <translation>Missions spatiales</translation>
    </message>
    <message>
        <source>Space mission</source>
        <translation>Mission spatiale</translation>
    </message>
    <message>
        <source>Two wings, face to face</source>
        <translation>Deux escadrilles face à face</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>&amp;Mission</source>
        <translation>&amp;Mission</translation>
    </message>
    <message>
        <source>Drag a ship to move it: with Shift up and down, with Ctrl its whole wing. Drag space to look round.</source>
        <translation>Fais glisser un vaisseau pour le déplacer&#xa0;: avec Maj en hauteur, avec Ctrl toute son escadrille. Fais glisser le vide pour regarder autour.</translation>
    </message>
    <message>
        <source>Add a &amp;Ship</source>
        <translation>Ajouter un &amp;vaisseau</translation>
    </message>
    <message>
        <source>Adds a ship to the selected wing.</source>
        <translation>Ajoute un vaisseau à l’escadrille sélectionnée.</translation>
    </message>
    <message>
        <source>Add a &amp;Wing</source>
        <translation>Ajouter une &amp;escadrille</translation>
    </message>
    <message>
        <source>Adds a wing to the selected race.</source>
        <translation>Ajoute une escadrille à la race sélectionnée.</translation>
    </message>
    <message>
        <source>Add a &amp;Race</source>
        <translation>Ajouter une &amp;race</translation>
    </message>
    <message>
        <source>Adds an enemy race; its team can be changed.</source>
        <translation>Ajoute une race ennemie&#xa0;; son équipe peut être changée.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Copies the selected ship, wing or race.</source>
        <translation>Copie le vaisseau, l’escadrille ou la race sélectionnés.</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>The first race is the player&apos;s.</source>
        <translation>La première race est celle du joueur.</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Des&amp;cendre</translation>
    </message>
    <message>
        <source>The last ship of a wing leads it.</source>
        <translation>Le dernier vaisseau d’une escadrille en est le chef.</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Selection</source>
        <translation>&amp;Zoomer sur la sélection</translation>
    </message>
    <message>
        <source>Show &amp;All Ships</source>
        <translation>Afficher &amp;tous les vaisseaux</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Escadrille</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translation>Changer la couleur</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Races of one team are allies.</source>
        <translation>Les races d’une même équipe sont alliées.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>Open its class</source>
        <translation>Ouvrir sa classe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>this is a %1, not a map</source>
        <translation>ce n’est pas une carte, mais&#xa0;: %1</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>une carte de cette taille peut avoir au plus %1 calques de tuiles</translation>
    </message>
    <message>
        <source>the image file is empty</source>
        <translation>le fichier image est vide</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <translation>le fichier est endommagé ou n’est pas une image (%1)</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>l’image n’a aucun pixel</translation>
    </message>
    <message>
        <source>the image is too large: the limits are 8192 pixels a side and 4096x4096 in all</source>
        <translation>l’image est trop grande&#xa0;: les limites sont 8192 pixels de côté et 4096x4096 en tout</translation>
    </message>
    <message>
        <source>the model has a coordinate that is not a number from -1000000 to 1000000</source>
        <translation>le modèle a une coordonnée qui n’est pas un nombre de -1000000 à 1000000</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 triangles</source>
        <translation>le modèle dépasse la limite de %1 triangles</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>le modèle n’a aucun triangle</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 materials</source>
        <translation>le modèle dépasse la limite de %1 matériaux</translation>
    </message>
    <message>
        <source>the limits are %1 textures, with as many pixels in all as two of 2048x2048</source>
        <translation>la limite est de %1 textures, avec en tout autant de pixels que deux de 2048x2048</translation>
    </message>
    <message>
        <source>the texture %1 is left out: %2</source>
        <translation>la texture %1 est ignorée&#xa0;: %2</translation>
    </message>
    <message>
        <source>there is no such image in the model&apos;s folder</source>
        <translation>cette image n’existe pas dans le dossier du modèle</translation>
    </message>
    <message>
        <source>the model has a face with more than the limit of %1 corners</source>
        <translation>le modèle a une face qui dépasse la limite de %1 sommets</translation>
    </message>
    <message>
        <source>the file is damaged or not a model (%1)</source>
        <translation>le fichier est endommagé ou n’est pas un modèle (%1)</translation>
    </message>
    <message>
        <source>the model&apos;s .mtl file is missing, so it has no colours</source>
        <translation>le fichier .mtl du modèle manque, il n’a donc pas de couleurs</translation>
    </message>
    <message>
        <source>the PCX file&apos;s header is damaged</source>
        <translation>l’en-tête du fichier PCX est endommagé</translation>
    </message>
    <message>
        <source>a PCX file of %1 planes of %2 bits is not supported</source>
        <translation>un fichier PCX de %1 plans de %2 bits n’est pas pris en charge</translation>
    </message>
    <message>
        <source>the PCX file is cut short</source>
        <translation>le fichier PCX est tronqué</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>est tronquée</translation>
    </message>
    <message>
        <source>has a number longer than four bytes</source>
        <translation>contient un nombre de plus de quatre octets</translation>
    </message>
    <message>
        <source>has data before any status byte</source>
        <translation>contient des données avant tout octet d’état</translation>
    </message>
    <message>
        <source>has a data byte above 127</source>
        <translation>contient un octet de données supérieur à 127</translation>
    </message>
    <message>
        <source>has an invalid tempo</source>
        <translation>a un tempo invalide</translation>
    </message>
    <message>
        <source>has a system message that does not belong in a file</source>
        <translation>contient un message système qui n’a rien à faire dans un fichier</translation>
    </message>
    <message>
        <source>the MIDI file has no notes</source>
        <translation>le fichier MIDI n’a aucune note</translation>
    </message>
    <message>
        <source>the MIDI file must last from a tenth of a second to an hour</source>
        <translation>le fichier MIDI doit durer d’un dixième de seconde à une heure</translation>
    </message>
    <message>
        <source>the MIDI file is larger than %1 MiB</source>
        <translation>le fichier MIDI dépasse %1 Mio</translation>
    </message>
    <message>
        <source>not a MIDI file: it does not start with MThd</source>
        <translation>ce n’est pas un fichier MIDI&#xa0;: il ne commence pas par MThd</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s header is cut short</source>
        <translation>l’en-tête du fichier MIDI est tronqué</translation>
    </message>
    <message>
        <source>MIDI format %1 is not supported, only 0 and 1</source>
        <translation>le format MIDI %1 n’est pas pris en charge, seulement 0 et 1</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s time division is zero</source>
        <translation>la division temporelle du fichier MIDI est nulle</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file %2</source>
        <translation>la piste %1 du fichier MIDI %2</translation>
    </message>
    <message>
        <source>the sound is cut short</source>
        <translation>le son est tronqué</translation>
    </message>
    <message>
        <source>the sound&apos;s rate is out of range</source>
        <translation>la fréquence du son est hors limites</translation>
    </message>
    <message>
        <source>not a usable WAV file: %1</source>
        <translation>fichier WAV inutilisable&#xa0;: %1</translation>
    </message>
    <message>
        <source>the WAV file is empty</source>
        <translation>le fichier WAV est vide</translation>
    </message>
    <message>
        <source>the WAV file is larger than %1 MiB</source>
        <translation>le fichier WAV dépasse %1 Mio</translation>
    </message>
    <message>
        <source>the WAV file has no samples</source>
        <translation>le fichier WAV n’a aucun échantillon</translation>
    </message>
    <message>
        <source>the WAV file&apos;s rate, %1 Hz, is not from %2 to %3</source>
        <translation>la fréquence du fichier WAV, %1 Hz, n’est pas entre %2 et %3</translation>
    </message>
    <message>
        <source>the decoders cannot be loaded: %1</source>
        <translation>impossible de charger les décodeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file is a link that leads out of the level&apos;s folder</source>
        <translation>le fichier est un lien qui sort du dossier du niveau</translation>
    </message>
    <message>
        <source>the built-in levels of %1 are %2</source>
        <translation>les niveaux intégrés de %1 sont %2</translation>
    </message>
    <message>
        <source>the map with its decoded images is larger than the limit of %1 MiB</source>
        <translation>la carte et ses images décodées dépassent la limite de %1 Mio</translation>
    </message>
    <message>
        <source>there is no level %1; %2</source>
        <translation>le niveau %1 n’existe pas&#xa0;; %2</translation>
    </message>
    <message>
        <source>there is no such file or level; %1</source>
        <translation>ce fichier ou niveau n’existe pas&#xa0;; %1</translation>
    </message>
    <message>
        <source>the file is damaged, or takes more than %1 seconds or %2 GiB to read</source>
        <translation>le fichier est endommagé, ou sa lecture demande plus de %1 secondes ou %2 Gio</translation>
    </message>
    <message>
        <source>a model&apos;s name must end in .x, .obj, .gltf or .glb</source>
        <translation>le nom d’un modèle doit finir par .x, .obj, .gltf ou .glb</translation>
    </message>
    <message>
        <source>the level&apos;s data is damaged</source>
        <translation>les données du niveau sont endommagées</translation>
    </message>
    <message>
        <source>the level is larger than the limit of %1 MiB</source>
        <translation>le niveau dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the level&apos;s data is not what its hash promised</source>
        <translation>les données du niveau ne correspondent pas à leur empreinte</translation>
    </message>
    <message>
        <source>a level may refer to at most %1 files</source>
        <translation>un niveau peut faire appel à %1 fichiers au plus</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 bytes</source>
        <translation>%1 dépasse la limite de %2 octets</translation>
    </message>
    <message>
        <source>%1 is not a name within the level&apos;s folder</source>
        <translation>%1 n’est pas un nom dans le dossier du niveau</translation>
    </message>
    <message>
        <source>%1 is not in a folder that a level takes its files from</source>
        <translation>%1 n’est pas dans un dossier où un niveau prend ses fichiers</translation>
    </message>
    <message>
        <source>there is no %1 %2: %3 is neither beside the level nor built in</source>
        <translation>%2 (%1) n’existe pas&#xa0;: %3 n’est ni à côté du niveau ni intégré</translation>
    </message>
    <message>
        <source>the file has none of the keys of its kind, %1</source>
        <translation>le fichier n’a aucune des clés de son type, %1</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>le texte</translation>
    </message>
    <message>
        <source>the image</source>
        <translation>l’image</translation>
    </message>
    <message>
        <source>the sound</source>
        <translation>le son</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>la musique</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>le modèle</translation>
    </message>
    <message>
        <source>%1 %2 (.%3) is neither beside the level nor built in</source>
        <translation>%1 %2 (.%3) ne se trouve ni à côté du niveau ni dans le jeu</translation>
    </message>
    <message>
        <source>with this file, the level and its decoded files are larger than the limit of %1 MiB</source>
        <translation>avec ce fichier, le niveau et ses fichiers décodés dépassent la limite de %1 Mio</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>a number such as 1.5, from -%1 to %1</source>
        <translation>un nombre comme 1.5, de -%1 à %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 ou 1</translation>
    </message>
    <message>
        <source>a tile&apos;s number</source>
        <translation>un numéro de tuile</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>une couleur comme #ff8800</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is %3, but must be %4</source>
        <translation>%2 de %1 vaut %3, mais doit être %4</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is missing, but must be %3</source>
        <translation>%2 de %1 manque, et doit être %3</translation>
    </message>
    <message>
        <source>the cell at %1,%2 holds tile number %3, but %4</source>
        <translation>la case en %1,%2 contient la tuile numéro %3, mais %4</translation>
    </message>
    <message>
        <source>the map has more than %1 objects</source>
        <translation>la carte a plus de %1 objets</translation>
    </message>
    <message>
        <source>the objects&apos; properties are too large for a pack</source>
        <translation>les propriétés des objets sont trop volumineuses pour un paquet</translation>
    </message>
    <message>
        <source>%1 must be a list of objects</source>
        <translation>%1 doit être une liste d’objets</translation>
    </message>
    <message>
        <source>the layer&apos;s type is %1, but must be tilelayer, objectgroup, imagelayer or group</source>
        <translation>le type du calque est %1, mais doit être tilelayer, objectgroup, imagelayer ou group</translation>
    </message>
    <message>
        <source>the layer&apos;s data must be a list of numbers, or base64 text</source>
        <translation>les données du calque doivent être une liste de nombres ou du texte en base64</translation>
    </message>
    <message>
        <source>item %1 of the layer&apos;s data, %2, is not a tile&apos;s number</source>
        <translation>l’élément %1 des données du calque, %2, n’est pas un numéro de tuile</translation>
    </message>
    <message>
        <source>the file has more than %1 values</source>
        <translation>le fichier a plus de %1 valeurs</translation>
    </message>
    <message>
        <source>the values are nested more than %1 deep</source>
        <translation>les valeurs sont imbriquées sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>the file has more than %1 elements</source>
        <translation>le fichier a plus de %1 éléments</translation>
    </message>
    <message>
        <source>the JSON is not valid: %1</source>
        <translation>le JSON est invalide&#xa0;: %1</translation>
    </message>
    <message>
        <source>the layer&apos;s tiles do not fit its size</source>
        <translation>les tuiles du calque ne correspondent pas à sa taille</translation>
    </message>
    <message>
        <source>the tiles are spread over %1x%2 cells, and the limit is %3x%3</source>
        <translation>les tuiles s’étendent sur %1x%2 cases, et la limite est %3x%3</translation>
    </message>
    <message>
        <source>the template has no object</source>
        <translation>le modèle n’a aucun objet</translation>
    </message>
    <message>
        <source>the image layer %1 covers too many cells to be drawn whole</source>
        <translation>le calque d’image %1 couvre trop de cases pour être dessiné en entier</translation>
    </message>
    <message>
        <source>the tile object is not drawn: %1</source>
        <translation>l’objet tuile n’est pas dessiné&#xa0;: %1</translation>
    </message>
    <message>
        <source>the tile object is stretched or rotated, so it is not drawn</source>
        <translation>l’objet tuile est étiré ou pivoté, il n’est donc pas dessiné</translation>
    </message>
    <message>
        <source>the tile object is far outside the map, or one too many in its cell, so it is not drawn</source>
        <translation>l’objet tuile est loin hors de la carte, ou de trop dans sa case, il n’est donc pas dessiné</translation>
    </message>
    <message>
        <source>the map has too many layers for %1 to be drawn</source>
        <translation>la carte a trop de calques pour que %1 soit dessiné</translation>
    </message>
    <message>
        <source>the tileset %1 is missing, so the built-in one of that name is used</source>
        <translation>le jeu de tuiles %1 manque, le jeu intégré du même nom est donc utilisé</translation>
    </message>
    <message>
        <source>the tileset %1 has no tile %2</source>
        <translation>le jeu de tuiles %1 n’a pas de tuile %2</translation>
    </message>
    <message>
        <source>the map has more than %1 tilesets</source>
        <translation>la carte a plus de %1 jeux de tuiles</translation>
    </message>
    <message>
        <source>an element has more than %1 attributes</source>
        <translation>un élément a plus de %1 attributs</translation>
    </message>
    <message>
        <source>the file has more than %1 attributes</source>
        <translation>le fichier a plus de %1 attributs</translation>
    </message>
    <message>
        <source>the map has more than %1 layers</source>
        <translation>la carte a plus de %1 calques</translation>
    </message>
    <message>
        <source>a text or tag is longer than %1 MiB</source>
        <translation>un texte ou une balise dépasse %1 Mio</translation>
    </message>
    <message>
        <source>the map&apos;s tilesets and templates take more than %1 MiB, counting each as often as it is used</source>
        <translation>les jeux de tuiles et les modèles de la carte occupent plus de %1 Mio, en comptant chaque utilisation</translation>
    </message>
    <message>
        <source>the files of the ships and weapons are larger than %1 MiB in all</source>
        <translation>les fichiers des vaisseaux et des armes dépassent %1 Mio au total</translation>
    </message>
    <message>
        <source>the level&apos;s pictures take more than %1 MiB when decoded, counting each as often as it is used</source>
        <translation>les images du niveau occupent plus de %1 Mio une fois décodées, en comptant chaque utilisation</translation>
    </message>
    <message>
        <source>its rooms have more than %1 different levels</source>
        <translation>ses salles ont plus de %1 niveaux différents</translation>
    </message>
    <message>
        <source>the image&apos;s data expands past its size</source>
        <translation>une fois décompressées, les données de l’image dépassent sa taille</translation>
    </message>
    <message>
        <source>tiles are drawn at their own size, not the grid&apos;s</source>
        <translation>les tuiles sont dessinées à leur propre taille, pas à celle de la grille</translation>
    </message>
    <message>
        <source>no tileset has it</source>
        <translation>aucun jeu de tuiles ne la contient</translation>
    </message>
    <message>
        <source>there are too many</source>
        <translation>il y en a trop</translation>
    </message>
    <message>
        <source>the map uses more than %1 different tiles</source>
        <translation>la carte utilise plus de %1 tuiles différentes</translation>
    </message>
    <message>
        <source>the animation has more than %1 frames</source>
        <translation>l’animation a plus de %1 images</translation>
    </message>
    <message>
        <source>the map uses more than %1 images</source>
        <translation>la carte utilise plus de %1 images</translation>
    </message>
    <message>
        <source>the embedded image: %1</source>
        <translation>l’image incorporée&#xa0;: %1</translation>
    </message>
    <message>
        <source>the image %1: %2</source>
        <translation>l’image %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the map&apos;s images take more than %1 MiB when decoded</source>
        <translation>les images de la carte occupent plus de %1 Mio une fois décodées</translation>
    </message>
    <message>
        <source>the encoding %1 is neither csv nor base64</source>
        <translation>l’encodage %1 n’est ni csv ni base64</translation>
    </message>
    <message>
        <source>the compression %1 is not gzip, zlib or zstd</source>
        <translation>la compression %1 n’est ni gzip, ni zlib, ni zstd</translation>
    </message>
    <message>
        <source>the layer&apos;s data does not say which encoding it is in</source>
        <translation>les données du calque n’indiquent pas leur encodage</translation>
    </message>
    <message>
        <source>the layers have more than %1 cells in all</source>
        <translation>les calques ont plus de %1 cases en tout</translation>
    </message>
    <message>
        <source>the layer has more tiles than its %1 cells</source>
        <translation>le calque a plus de tuiles que ses %1 cases</translation>
    </message>
    <message>
        <source>%1 is not a tile&apos;s number</source>
        <translation>%1 n’est pas un numéro de tuile</translation>
    </message>
    <message>
        <source>the layer&apos;s data is not valid base64</source>
        <translation>les données du calque ne sont pas du base64 valide</translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged</source>
        <translation>les données compressées du calque sont endommagées</translation>
    </message>
    <message>
        <source>the layer has %1 tiles for its %2 cells</source>
        <translation>le calque a %1 tuiles pour ses %2 cases</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>ce n’est ni une carte, ni un jeu de tuiles, ni un modèle de Tiled</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps are supported</source>
        <translation>la carte est %1, et seules les cartes orthogonales sont prises en charge</translation>
    </message>
    <message>
        <source>this differs from the built-in file that belongs here; save into another folder</source>
        <translation>il diffère du fichier intégré qui a sa place ici&#xa0;; enregistre dans un autre dossier</translation>
    </message>
    <message>
        <source>this is a %1</source>
        <translation>c’est un fichier de type %1</translation>
    </message>
    <message>
        <source>the %1 %2: %3</source>
        <translation>%1 %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>a %1&apos;s name must end in %2 or .json</source>
        <translation>pour le type %1, le nom doit finir par %2 ou .json</translation>
    </message>
    <message>
        <source>declarations in the DOCTYPE, such as entities, are not supported</source>
        <translation>les déclarations dans le DOCTYPE, comme les entités, ne sont pas prises en charge</translation>
    </message>
    <message>
        <source>the file is empty or cut short</source>
        <translation>le fichier est vide ou tronqué</translation>
    </message>
    <message>
        <source>the XML is not valid: %1</source>
        <translation>le XML est invalide&#xa0;: %1</translation>
    </message>
    <message>
        <source>the elements are nested more than %1 deep</source>
        <translation>les éléments sont imbriqués sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>%1 does not belong in a layer&apos;s data</source>
        <translation>%1 n’a pas sa place dans les données d’un calque</translation>
    </message>
    <message>
        <source>%1 cannot be written in XML; save as JSON</source>
        <translation>%1 ne peut pas s’écrire en XML&#xa0;; enregistre en JSON</translation>
    </message>
    <message>
        <source>the data is cut short</source>
        <translation>les données sont tronquées</translation>
    </message>
    <message>
        <source>the data is too long</source>
        <translation>les données sont trop longues</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 doit être l’un de %2, pas «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 doit être un nombre entier de %2 à %3, pas «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>a setting is written KEY=VALUE, not &quot;%1&quot;</source>
        <translation>un réglage s’écrit CLÉ=VALEUR, pas «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;; it has %3</source>
        <translation>%1 n’a pas de réglage «&#xa0;%2&#xa0;»&#xa0;; il a %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with a point before its decimals</source>
        <translation>un nombre de %1 à %2 avec un point décimal</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 doit être %2, pas %3</translation>
    </message>
    <message>
        <source>%1 must be %2, but has no value</source>
        <translation>%1 doit être %2, mais n’a pas de valeur</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>le fichier dépasse %1 Mio</translation>
    </message>
    <message>
        <source>the line holds a control character; save the file as plain text in UTF-8</source>
        <translation>la ligne contient un caractère de contrôle&#xa0;; enregistre le fichier en texte brut UTF-8</translation>
    </message>
    <message>
        <source>there is no key before the =</source>
        <translation>il n’y a pas de clé avant le =</translation>
    </message>
    <message>
        <source>the level is not a tile map</source>
        <translation>le niveau n’est pas une carte à tuiles</translation>
    </message>
    <message>
        <source>the map is damaged: %1</source>
        <translation>la carte est endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>the map is damaged: a tile lies outside its sheet</source>
        <translation>la carte est endommagée&#xa0;: une tuile sort de sa planche</translation>
    </message>
    <message>
        <source>the map is damaged: a layer does not fit it</source>
        <translation>la carte est endommagée&#xa0;: un calque ne lui correspond pas</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is missing</source>
        <translation>la carte est endommagée&#xa0;: une planche de tuiles manque</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is not of its stated size</source>
        <translation>la carte est endommagée&#xa0;: une planche de tuiles n’a pas la taille annoncée</translation>
    </message>
    <message>
        <source>a message is too long</source>
        <translation>un message est trop long</translation>
    </message>
    <message>
        <source>a part of the level does not fit it</source>
        <translation>un morceau du niveau ne lui correspond pas</translation>
    </message>
    <message>
        <source>the snapshot does not fit the match</source>
        <translation>l’instantané ne correspond pas à la partie</translation>
    </message>
    <message>
        <source>an arena begins with the line: format = %1</source>
        <translation>une arène commence par la ligne&#xa0;: format = %1</translation>
    </message>
    <message>
        <source>%1 for this version of Fracas</source>
        <translation>%1 pour cette version de Fracas</translation>
    </message>
    <message>
        <source>the format is followed by a line such as: size = 10 10 10</source>
        <translation>le format est suivi d’une ligne comme&#xa0;: size = 10 10 10</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>trois nombres</translation>
    </message>
    <message>
        <source>expected open, wall, obstacle, slice or start, not %1</source>
        <translation>open, wall, obstacle, slice ou start attendu, pas %1</translation>
    </message>
    <message>
        <source>an arena has at most %1 shapes</source>
        <translation>une arène compte au plus %1 formes</translation>
    </message>
    <message>
        <source>all, or a box, ball or ring with its corners, as in: box 0 0 0 to 3 3 3</source>
        <translation>all, ou box, ball ou ring avec ses coins, comme dans&#xa0;: box 0 0 0 to 3 3 3</translation>
    </message>
    <message>
        <source>the slice ends after %1 of its %2 rows</source>
        <translation>la tranche s’arrête après %1 de ses %2 lignes</translation>
    </message>
    <message>
        <source>a row is made of . (open), # (wall) and o (obstacle), not %1</source>
        <translation>une ligne se compose de . (libre), # (mur) et o (obstacle), pas de %1</translation>
    </message>
    <message>
        <source>the row has %1 cells, not %2</source>
        <translation>la ligne a %1 cases, pas %2</translation>
    </message>
    <message>
        <source>an arena has at most %1 starts</source>
        <translation>une arène compte au plus %1 départs</translation>
    </message>
    <message>
        <source>a cell and a heading, as in: 0 3 5 east</source>
        <translation>une case et un cap, comme dans&#xa0;: 0 3 5 east</translation>
    </message>
    <message>
        <source>a direction is east, west, south, north, down or up, not %1</source>
        <translation>une direction est east, west, south, north, down ou up, pas %1</translation>
    </message>
    <message>
        <source>a rider that heads %1 cannot have %2 overhead</source>
        <translation>un pilote au cap %1 ne peut pas avoir %2 au-dessus de lui</translation>
    </message>
    <message>
        <source>the arena has no start; add a line such as: start = 0 0 0 east</source>
        <translation>l’arène n’a aucun départ&#xa0;; ajoute une ligne comme&#xa0;: start = 0 0 0 east</translation>
    </message>
    <message>
        <source>there is no room for this start: %1</source>
        <translation>il n’y a pas de place pour ce départ&#xa0;: %1</translation>
    </message>
    <message>
        <source>its cell is solid</source>
        <translation>sa case est pleine</translation>
    </message>
    <message>
        <source>the cell ahead of it is solid</source>
        <translation>la case devant lui est pleine</translation>
    </message>
    <message>
        <source>it runs into that of line %1</source>
        <translation>il heurte celui de la ligne %1</translation>
    </message>
    <message>
        <source>the level is not an arena</source>
        <translation>le niveau n’est pas une arène</translation>
    </message>
    <message>
        <source>the level is not a mission</source>
        <translation>le niveau n’est pas une mission</translation>
    </message>
    <message>
        <source>%1 is %2, but the ports that are described, and used, are %3</source>
        <translation>%1 vaut %2, mais les emplacements décrits, et utilisés, sont au nombre de %3</translation>
    </message>
    <message>
        <source>the port on line %1 has this number too; both are used</source>
        <translation>l’emplacement de la ligne %1 a aussi ce numéro&#xa0;; les deux sont utilisés</translation>
    </message>
    <message>
        <source>a ship has at most %1 ports of this sort</source>
        <translation>un vaisseau a au plus %1 emplacements de ce type</translation>
    </message>
    <message>
        <source>the file has none of the keys of %1</source>
        <translation>le fichier n’a aucune des clés pour %1</translation>
    </message>
    <message>
        <source>the key %1 is unknown, and is ignored</source>
        <translation>la clé %1 est inconnue, et ignorée</translation>
    </message>
    <message>
        <source>%1 was already given on line %2; this one counts</source>
        <translation>%1 figure déjà à la ligne %2&#xa0;; c’est celle-ci qui compte</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>followed by = and a text</source>
        <translation>suivi de = et d’un texte</translation>
    </message>
    <message>
        <source>%1 is longer than %2 bytes</source>
        <translation>%1 dépasse %2 octets</translation>
    </message>
    <message>
        <source>this has no %1</source>
        <translation>il manque ici %1</translation>
    </message>
    <message>
        <source>%1 must be the name of a file without folder or ending, not %2</source>
        <translation>%1 doit être un nom de fichier sans dossier ni extension, pas %2</translation>
    </message>
    <message>
        <source>a ship</source>
        <translation>un vaisseau</translation>
    </message>
    <message>
        <source>a laser</source>
        <translation>un laser</translation>
    </message>
    <message>
        <source>an energy ball</source>
        <translation>une boule d’énergie</translation>
    </message>
    <message>
        <source>%1 needs %2 power for %3, and the ship holds only %4</source>
        <translation>%1 demande %2 d’énergie pour %3, et le vaisseau n’en stocke que %4</translation>
    </message>
    <message>
        <source>one burn</source>
        <translation>un tir</translation>
    </message>
    <message>
        <source>one ball</source>
        <translation>une boule</translation>
    </message>
    <message>
        <source>there is no class %1</source>
        <translation>la classe %1 n’existe pas</translation>
    </message>
    <message>
        <source>%1 needs a %2 of its own before it</source>
        <translation>%1 doit être précédé de son propre %2</translation>
    </message>
    <message>
        <source>%1 takes no value, so %2 is ignored</source>
        <translation>%1 ne prend pas de valeur, %2 est donc ignoré</translation>
    </message>
    <message>
        <source>%1 has no name after an =</source>
        <translation>%1 n’a pas de nom après un =</translation>
    </message>
    <message>
        <source>there may be at most %1 %2</source>
        <translation>il peut y avoir au plus %1 %2</translation>
    </message>
    <message>
        <source>this ship does not end with %1</source>
        <translation>ce vaisseau ne se termine pas par %1</translation>
    </message>
    <message>
        <source>this wing does not end with %1</source>
        <translation>cette escadrille ne se termine pas par %1</translation>
    </message>
    <message>
        <source>ships in a wing</source>
        <translation>vaisseaux dans une escadrille</translation>
    </message>
    <message>
        <source>wings in a race</source>
        <translation>escadrilles dans une race</translation>
    </message>
    <message>
        <source>races in a mission</source>
        <translation>races dans une mission</translation>
    </message>
    <message>
        <source>the mission has no %1</source>
        <translation>la mission n’a aucun %1</translation>
    </message>
    <message>
        <source>the first race is the player&apos;s, and has no ship</source>
        <translation>la première race est celle du joueur, et n’a aucun vaisseau</translation>
    </message>
    <message>
        <source>there is only one race, so the mission is won at once</source>
        <translation>il n’y a qu’une race, la mission est donc gagnée d’emblée</translation>
    </message>
    <message>
        <source>there is no enemy ship, so the mission is won at once</source>
        <translation>il n’y a aucun vaisseau ennemi, la mission est donc gagnée d’emblée</translation>
    </message>
    <message>
        <source>this ship starts beyond the boundary, and explodes at once</source>
        <translation>ce vaisseau part au-delà de la limite, et explose aussitôt</translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation>%1 figure déjà à la ligne %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’un de %1</translation>
    </message>
    <message>
        <source>at most %1 bytes of text</source>
        <translation>un texte de %1 octets au plus</translation>
    </message>
    <message>
        <source>there is no picture %1; name a file, such as mine.png, or one of %2</source>
        <translation>l’image %1 n’existe pas&#xa0;; indique un fichier, comme mine.png, ou l’une de %2</translation>
    </message>
    <message>
        <source>%1 is ignored; the keys of %2 are %3</source>
        <translation>%1 est ignoré&#xa0;; les clés %2 sont %3</translation>
    </message>
    <message>
        <source>the level, which come before its first prop, target or wave,</source>
        <translation>du niveau, placées avant son premier accessoire, sa première cible ou vague,</translation>
    </message>
    <message>
        <source>a prop</source>
        <translation>d’un accessoire</translation>
    </message>
    <message>
        <source>there is already a target called %1</source>
        <translation>il y a déjà une cible nommée %1</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>d’une cible</translation>
    </message>
    <message>
        <source>one of the level&apos;s targets (%1)</source>
        <translation>l’une des cibles du niveau (%1)</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>d’une vague</translation>
    </message>
    <message>
        <source>a level can have at most %1 %2s</source>
        <translation>un niveau peut avoir au plus %1 entrées %2</translation>
    </message>
    <message>
        <source>the level needs a wave of targets that may be shot</source>
        <translation>le niveau a besoin d’une vague de cibles à abattre</translation>
    </message>
    <message>
        <source>the quota is %1, but the waves bring only %2 targets that may be shot</source>
        <translation>le quota est de %1, mais les vagues n’amènent que %2 cibles à abattre</translation>
    </message>
    <message>
        <source>%1 shots are too few for a quota of %2</source>
        <translation>%1 tirs ne suffisent pas pour un quota de %2</translation>
    </message>
    <message>
        <source>with this wave, more than %1 targets could be in the air at once; space them out or speed them up</source>
        <translation>avec cette vague, plus de %1 cibles pourraient être en l’air à la fois&#xa0;; espace-les ou accélère-les</translation>
    </message>
    <message>
        <source>a level of Quickdraw begins with the line: format = %1</source>
        <translation>un niveau de Quickdraw commence par la ligne&#xa0;: format = %1</translation>
    </message>
    <message>
        <source>the level is of format %1, and this version of Fracas reads only %2; update Fracas</source>
        <translation>le niveau est au format %1, et cette version de Fracas ne lit que le %2&#xa0;; mets Fracas à jour</translation>
    </message>
    <message>
        <source>the level is not one of Quickdraw&apos;s</source>
        <translation>ce n’est pas un niveau de Quickdraw</translation>
    </message>
    <message>
        <source>the level came without its picture %1</source>
        <translation>le niveau est arrivé sans son image %1</translation>
    </message>
    <message>
        <source>the level lacks its %1</source>
        <translation>il manque %1 au niveau</translation>
    </message>
    <message>
        <source>a weapon has no %1; it has %2</source>
        <translation>une arme n’a pas de %1&#xa0;; elle a %2</translation>
    </message>
    <message>
        <source>endless for the gun</source>
        <translation>endless pour le fusil</translation>
    </message>
    <message>
        <source>this weapon lacks its %1</source>
        <translation>il manque %1 à cette arme</translation>
    </message>
    <message>
        <source>a weapons file begins with format = 1</source>
        <translation>un fichier d’armes commence par format = 1</translation>
    </message>
    <message>
        <source>1 for this version of Fracas</source>
        <translation>1 pour cette version de Fracas</translation>
    </message>
    <message>
        <source>%1 comes before any weapon = NAME</source>
        <translation>%1 précède le premier weapon = NOM</translation>
    </message>
    <message>
        <source>gun, grenade, homing or power</source>
        <translation>gun, grenade, homing ou power</translation>
    </message>
    <message>
        <source>the weapon %1 is described twice</source>
        <translation>l’arme %1 est décrite deux fois</translation>
    </message>
    <message>
        <source>the file ends without weapon = %1</source>
        <translation>le fichier se termine sans weapon = %1</translation>
    </message>
    <message>
        <source>the map is too small to hold two players: it needs %1 connected cells of open ground</source>
        <translation>la carte est trop petite pour deux joueurs&#xa0;: il lui faut %1 cases de sol dégagé reliées</translation>
    </message>
    <message>
        <source>%1 has room for %2 players, not %3</source>
        <translation>%1 accueille %2 joueurs, pas %3</translation>
    </message>
    <message>
        <source>A party has 1 to %1 games.</source>
        <translation>Un tournoi compte de 1 à %1 jeux.</translation>
    </message>
    <message>
        <source>There is no game %1.</source>
        <translation>Le jeu %1 n’existe pas.</translation>
    </message>
    <message>
        <source>a party takes up to %1 settings of %2 characters</source>
        <translation>un tournoi accepte jusqu’à %1 réglages de %2 caractères</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>dans %1, %2</translation>
    </message>
    <message>
        <source>no game of the party has a setting like %1</source>
        <translation>aucun jeu du tournoi n’a de réglage comme %1</translation>
    </message>
    <message>
        <source>The games cannot change once the party has begun.</source>
        <translation>Les jeux ne peuvent plus changer une fois le tournoi commencé.</translation>
    </message>
    <message>
        <source>A round is running already.</source>
        <translation>Une manche est déjà en cours.</translation>
    </message>
    <message>
        <source>Nobody has a seat yet.</source>
        <translation>Personne n’a encore de place.</translation>
    </message>
    <message>
        <source>No round is running.</source>
        <translation>Aucune manche n’est en cours.</translation>
    </message>
    <message>
        <source>Round %1 of %2: %3</source>
        <translation>Manche %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>Le tournoi est terminé</translation>
    </message>
    <message>
        <source>the former host&apos;s record does not hold together</source>
        <translation>les données de l’ancien hôte sont incohérentes</translation>
    </message>
    <message>
        <source>it lacks a level of the former host&apos;s</source>
        <translation>il lui manque un niveau de l’ancien hôte</translation>
    </message>
    <message>
        <source>it has another version of one of the games</source>
        <translation>elle a une autre version de l’un des jeux</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 a rejoint la partie</translation>
    </message>
    <message>
        <source>%1 came to watch</source>
        <translation>%1 vient regarder</translation>
    </message>
    <message>
        <source>%1 connected again</source>
        <translation>%1 a retrouvé la connexion</translation>
    </message>
    <message>
        <source>%1 lost the connection; a bot holds the seat</source>
        <translation>%1 a perdu la connexion&#xa0;; un bot garde sa place</translation>
    </message>
    <message>
        <source>%1 lost the connection</source>
        <translation>%1 a perdu la connexion</translation>
    </message>
    <message>
        <source>There is no seat for another bot.</source>
        <translation>Il n’y a plus de place pour un bot.</translation>
    </message>
    <message>
        <source>That player is not here.</source>
        <translation>Ce joueur n’est pas là.</translation>
    </message>
    <message>
        <source>%1 was banned by the host</source>
        <translation>L’hôte a banni %1</translation>
    </message>
    <message>
        <source>%1 was removed by the host</source>
        <translation>L’hôte a expulsé %1</translation>
    </message>
    <message>
        <source>%1 asks to end the match</source>
        <translation>%1 demande à finir la partie</translation>
    </message>
    <message>
        <source>%1 wants to play on</source>
        <translation>%1 veut continuer</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 a quitté la partie</translation>
    </message>
    <message>
        <source>That cannot change while a match is running.</source>
        <translation>Cela ne peut pas changer pendant une partie.</translation>
    </message>
    <message>
        <source>%1 has room for only %2 players.</source>
        <translation>%1 n’accueille que %2 joueurs.</translation>
    </message>
    <message>
        <source>A match is running already.</source>
        <translation>Une partie est déjà en cours.</translation>
    </message>
    <message>
        <source>No match is running.</source>
        <translation>Aucune partie n’est en cours.</translation>
    </message>
    <message>
        <source>The level is now %1</source>
        <translation>Le niveau est maintenant %1</translation>
    </message>
    <message>
        <source>Those settings do not fit the game.</source>
        <translation>Ces réglages ne conviennent pas au jeu.</translation>
    </message>
    <message>
        <source>%1 is not responding; a bot holds the seat</source>
        <translation>%1 ne répond pas&#xa0;; un bot garde sa place</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 est de retour</translation>
    </message>
    <message>
        <source>The match on %1 started</source>
        <translation>La partie sur %1 a commencé</translation>
    </message>
    <message>
        <source>The match ended%1</source>
        <translation>La partie est terminée%1</translation>
    </message>
    <message>
        <source>The match goes on from tick %1</source>
        <translation>La partie reprend au tick %1</translation>
    </message>
    <message>
        <source>Nobody had the match&apos;s state; it starts from tick %1</source>
        <translation>Personne n’avait l’état de la partie&#xa0;; elle commence au tick %1</translation>
    </message>
    <message>
        <source>The game has gone on at %1:%2</source>
        <translation>La partie continue sur %1:%2</translation>
    </message>
    <message>
        <source>A wrong password came from %1</source>
        <translation>Mot de passe incorrect venu de %1</translation>
    </message>
    <message>
        <source>The server fell %1 ms behind</source>
        <translation>Le serveur a pris %1 ms de retard</translation>
    </message>
    <message>
        <source>Room %1: %2</source>
        <translation>Salle %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A party chooses its levels, settings and bots by itself.</source>
        <translation>Un tournoi choisit lui-même ses niveaux, ses réglages et ses bots.</translation>
    </message>
    <message>
        <source>This is not a party.</source>
        <translation>Ce n’est pas un tournoi.</translation>
    </message>
    <message>
        <source>The host has paused all matches</source>
        <translation>L’hôte a mis toutes les parties en pause</translation>
    </message>
    <message>
        <source>The matches go on</source>
        <translation>Les parties reprennent</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>Le chat est coupé</translation>
    </message>
    <message>
        <source>The chat is on</source>
        <translation>Le chat est ouvert</translation>
    </message>
    <message>
        <source>Only a person who is here can be banned.</source>
        <translation>Seule une personne présente peut être bannie.</translation>
    </message>
    <message>
        <source>There are %1 bans already. Lift them first.</source>
        <translation>Il y a déjà %1 bannissements. Lève-les d’abord.</translation>
    </message>
    <message>
        <source>Bans lifted: %1</source>
        <translation>Bannissements levés&#xa0;: %1</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes ou no</translation>
    </message>
    <message>
        <source>a colour such as #9932cc</source>
        <translation>une couleur comme #9932cc</translation>
    </message>
    <message>
        <source>three numbers with spaces between them</source>
        <translation>trois nombres séparés par des espaces</translation>
    </message>
    <message>
        <source>a place, a width and a height, and then perhaps a shift, a lift and a colour</source>
        <translation>une position, une largeur et une hauteur, puis éventuellement un décalage, une élévation et une couleur</translation>
    </message>
    <message>
        <source>%1 comes before the first part=</source>
        <translation>%1 précède le premier part=</translation>
    </message>
    <message>
        <source>sections in a part</source>
        <translation>sections dans une pièce</translation>
    </message>
    <message>
        <source>%1 is not a key of a hull</source>
        <translation>%1 n’est pas une clé d’une coque</translation>
    </message>
    <message>
        <source>a part needs two sections or more, or none</source>
        <translation>une pièce a besoin d’au moins deux sections, ou d’aucune</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>triangles</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>couleurs</translation>
    </message>
    <message>
        <source>a hull cannot have more than %1 %2</source>
        <translation>une coque ne peut pas avoir plus de %1 %2</translation>
    </message>
    <message>
        <source>the hull was made by a newer version of Fracas</source>
        <translation>la coque a été faite par une version plus récente de Fracas</translation>
    </message>
    <message>
        <source>body, wing, fin, pod, box, ring or engine</source>
        <translation>body, wing, fin, pod, box, ring ou engine</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>pièces</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <comment>IHDR</comment>
        <translation>le fichier est endommagé ou n’est pas une image (%1)</translation>
    </message>
</context>
<context>
    <name>Property</name>
    <message>
        <source>Set %1</source>
        <translation>Modifier %1</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>no OpenGL</source>
        <translation>aucun OpenGL</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, but this display has %1. Install or update the graphics driver.</source>
        <translation>Fracas a besoin d’OpenGL 3.3 (disponible sur cet écran&#xa0;: %1). Installe ou mets à jour le pilote graphique.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>Le pilote graphique a refusé un shader&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>this version of Fracas does not have the game &quot;%1&quot;</source>
        <translation>cette version de Fracas n’a pas le jeu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>its level cannot be used: %1</source>
        <translation>son niveau est inutilisable&#xa0;: %1</translation>
    </message>
    <message>
        <source>it has more seats than its level holds</source>
        <translation>il a plus de places que son niveau n’en contient</translation>
    </message>
    <message>
        <source>this is not a replay of Fracas</source>
        <translation>ce n’est pas un replay de Fracas</translation>
    </message>
    <message>
        <source>the replay is of format %1, and this version of Fracas reads format %2</source>
        <translation>le replay est au format %1, et cette version de Fracas lit le format %2</translation>
    </message>
    <message>
        <source>the replay holds nothing of a match</source>
        <translation>le replay ne contient rien d’une partie</translation>
    </message>
    <message>
        <source>the replay is cut short or damaged before the match begins</source>
        <translation>le replay est tronqué ou endommagé avant le début de la partie</translation>
    </message>
    <message>
        <source>the replay is damaged at %1</source>
        <translation>le replay est endommagé à %1</translation>
    </message>
    <message>
        <source>the replay expands past the limit of %1 MiB at %2</source>
        <translation>une fois décompressé, le replay dépasse la limite de %1 Mio à %2</translation>
    </message>
</context>
<context>
    <name>ShipDocument</name>
    <message>
        <source>A ship has at most %1 ports of this sort.</source>
        <translation>Un vaisseau a au plus %1 emplacements de ce type.</translation>
    </message>
    <message>
        <source>Add a Port</source>
        <translation>Ajouter un emplacement</translation>
    </message>
    <message>
        <source>Move a Port</source>
        <translation>Déplacer un emplacement</translation>
    </message>
    <message>
        <source>Delete a Port</source>
        <translation>Supprimer un emplacement</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importer un modèle</translation>
    </message>
    <message>
        <source>Add a Part</source>
        <translation>Ajouter une pièce</translation>
    </message>
    <message>
        <source>Change a Part</source>
        <translation>Modifier une pièce</translation>
    </message>
    <message>
        <source>Delete a Part</source>
        <translation>Supprimer une pièce</translation>
    </message>
    <message>
        <source>the ship&apos;s model is damaged</source>
        <translation>le modèle du vaisseau est endommagé</translation>
    </message>
    <message>
        <source>the ship is cut short</source>
        <translation>le vaisseau est tronqué</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>Le vaisseau</translation>
    </message>
</context>
<context>
    <name>ShipPane</name>
    <message>
        <source>Body</source>
        <translation>Fuselage</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Aile</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Nacelle</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>A fighter to reshape and rearm</source>
        <translation>Un chasseur à remodeler et réarmer</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>&amp;Ship</source>
        <translation>&amp;Vaisseau</translation>
    </message>
    <message>
        <source>Drag a port over the hull. Click a part, then drag it. Shift frees either. Drag space to look round.</source>
        <translation>Fais glisser un emplacement sur la coque. Clique sur une pièce, puis déplace-la. Maj les libère. Fais glisser le vide pour regarder autour.</translation>
    </message>
    <message>
        <source>Add a &amp;Laser</source>
        <translation>Ajouter un &amp;laser</translation>
    </message>
    <message>
        <source>Adds a laser port.</source>
        <translation>Ajoute un emplacement de laser.</translation>
    </message>
    <message>
        <source>Add a &amp;Cannon</source>
        <translation>Ajouter un &amp;canon</translation>
    </message>
    <message>
        <source>Adds a port for energy balls.</source>
        <translation>Ajoute un emplacement pour boules d’énergie.</translation>
    </message>
    <message>
        <source>Add a &amp;Part</source>
        <translation>Ajouter une &amp;pièce</translation>
    </message>
    <message>
        <source>Adds a part to the hull.</source>
        <translation>Ajoute une pièce à la coque.</translation>
    </message>
    <message>
        <source>&amp;Import a Model…</source>
        <translation>&amp;Importer un modèle…</translation>
    </message>
    <message>
        <source>Takes the shape from an .x, OBJ or glTF file.</source>
        <translation>Reprend la forme d’un fichier .x, OBJ ou glTF.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Copies the selected port or part.</source>
        <translation>Copie l’emplacement ou la pièce sélectionnés.</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Miroir</translation>
    </message>
    <message>
        <source>Ports are added and moved in pairs.</source>
        <translation>Les emplacements s’ajoutent et se déplacent par paires.</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Tourner</translation>
    </message>
    <message>
        <source>Turns the ship slowly.</source>
        <translation>Fait tourner lentement le vaisseau.</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Ship</source>
        <translation>Afficher tout le &amp;vaisseau</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importer un modèle</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modèles (%1)</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Lasers</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>Boules d’énergie</translation>
    </message>
    <message>
        <source>Imported model</source>
        <translation>Modèle importé</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Puissance de feu</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Maniabilité</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>Computer pilot</source>
        <translation>Pilote automatique</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Emplacement %1</translation>
    </message>
    <message>
        <source>Open its weapon</source>
        <translation>Ouvrir son arme</translation>
    </message>
    <message>
        <source>All ports of this sort</source>
        <translation>Tous les emplacements de ce type</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>Lumineuse</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisse</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>Des deux côtés</translation>
    </message>
    <message>
        <source>Faces round it</source>
        <translation>Faces du pourtour</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tangage</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Lacet</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Roulis</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>Each further left</source>
        <translation>Pas vers la gauche</translation>
    </message>
    <message>
        <source>Each further up</source>
        <translation>Pas vers le haut</translation>
    </message>
    <message>
        <source>Each further forward</source>
        <translation>Pas vers l’avant</translation>
    </message>
    <message>
        <source>Each rolled by</source>
        <translation>Pas de roulis</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cross-sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>Along the part</source>
        <translation>Le long de la pièce</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>Décalée</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>Surélevée</translation>
    </message>
    <message>
        <source>Colour from here</source>
        <translation>Couleur à partir d’ici</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Ajouter une section</translation>
    </message>
    <message>
        <source>Delete this section</source>
        <translation>Supprimer cette section</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Équipe rouge</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Équipe bleue</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>In the lobby</source>
        <translation>Dans le salon</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot facile</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Bot normal</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Bot difficile</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
</context>
<context>
    <name>WeaponPane</name>
    <message>
        <source>Once it is saved, a ship&apos;s ports can choose this weapon by the name of its file.</source>
        <translation>Une fois enregistrée, cette arme peut être choisie pour un emplacement par le nom de son fichier.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>On a Hawk</source>
        <translation>Sur un Hawk</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Lasers</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>A beam for your ships</source>
        <translation>Un rayon pour tes vaisseaux</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>Boules d’énergie</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Boule d’énergie</translation>
    </message>
    <message>
        <source>A cannon for your ships</source>
        <translation>Un canon pour tes vaisseaux</translation>
    </message>
    <message>
        <source>The weapon, firing</source>
        <translation>L’arme en train de tirer</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>GO!</source>
        <translation>GO&#xa0;!</translation>
    </message>
    <message>
        <source>You hit an obstacle</source>
        <translation>Tu as heurté un obstacle</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>Tu as heurté le mur</translation>
    </message>
    <message>
        <source>You hit your own trail</source>
        <translation>Tu as heurté ta propre traînée</translation>
    </message>
    <message>
        <source>You collided with %1</source>
        <translation>Tu as percuté %1</translation>
    </message>
    <message>
        <source>You hit the trail of %1</source>
        <translation>Tu as heurté la traînée de %1</translation>
    </message>
    <message>
        <source>Rides next round</source>
        <translation>À la prochaine manche</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hors course</translation>
    </message>
    <message>
        <source>Clone of %1</source>
        <translation>Clone de %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longueur %1</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>En course</translation>
    </message>
    <message>
        <source>ROUND %1 OF %2</source>
        <translation>MANCHE %1 SUR %2</translation>
    </message>
    <message>
        <source>ROUND %1</source>
        <translation>MANCHE %1</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Objectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Serpents</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Traînées</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 devant</translation>
    </message>
    <message>
        <source>TURN!</source>
        <translation>TOURNE&#xa0;!</translation>
    </message>
    <message>
        <source>You ride in the next round</source>
        <translation>Tu cours à la prochaine manche</translation>
    </message>
    <message>
        <source>Circle the arena</source>
        <translation>Tourner autour de l’arène</translation>
    </message>
    <message>
        <source>Fly freely</source>
        <translation>Voler librement</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Plus près</translation>
    </message>
    <message>
        <source>Cells ridden: %1</source>
        <translation>Cases parcourues&#xa0;: %1</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>You take the round!</source>
        <translation>Tu gagnes la manche&#xa0;!</translation>
    </message>
    <message>
        <source>%1 takes the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Fracas</source>
        <translation>elle a été enregistrée par une version plus récente de Fracas</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>le fichier est endommagé</translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n chasseur</numerusform>
            <numerusform>%n chasseurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warship(s)</source>
        <translation>
            <numerusform>%n vaisseau lourd</numerusform>
            <numerusform>%n vaisseaux lourds</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>Détruis tous les vaisseaux ennemis.</translation>
    </message>
    <message>
        <source>Mission complete</source>
        <translation>Mission accomplie</translation>
    </message>
    <message>
        <source>Mission failed</source>
        <translation>Échec de la mission</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>%1 · Mission %2 of %3</source>
        <translation>%1 · Mission %2 sur %3</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ton score</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Tes pertes</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>Impossible de lire ta progression&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Start mission %1</source>
        <translation>Lancer la mission %1</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missions</translation>
    </message>
    <message>
        <source>Host on the LAN</source>
        <translation>Héberger en LAN</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Campaign: %1</source>
        <translation>Campagne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your campaign: %1</source>
        <translation>Ta campagne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Skirmish: %1</source>
        <translation>Escarmouche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Coop</translation>
    </message>
    <message>
        <source>Missions that you make in the editor are listed here too. Those that name the same campaign follow each other.</source>
        <translation>Les missions que tu crées dans l’éditeur figurent aussi ici. Celles d’une même campagne se suivent.</translation>
    </message>
    <message>
        <source>%1. %2 (won)</source>
        <translation>%1. %2 (réussie)</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Each win opens the next of its %1 missions.</source>
        <translation>Chaque victoire ouvre la suivante de ses %1 missions.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>The others find your game in their launcher&apos;s list.</source>
        <translation>Les autres trouvent ta partie dans la liste de leur accueil.</translation>
    </message>
    <message>
        <source>Campaign in co-op</source>
        <translation>Campagne en coop</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>Escarmouche en équipes</translation>
    </message>
    <message>
        <source>People are dealt to opposing races, and lost ships come back.</source>
        <translation>Les joueurs sont répartis entre races rivales, et les vaisseaux perdus reviennent.</translation>
    </message>
    <message>
        <source>The mission cannot be loaded</source>
        <translation>Impossible de charger la mission</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Décoller</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Ouvrir le salon</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Difficulté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The match cannot be started</source>
        <translation>Impossible de lancer la partie</translation>
    </message>
    <message>
        <source>The match has stopped</source>
        <translation>La partie s’est arrêtée</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Mission suivante</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Your progress cannot be saved: %1</source>
        <translation>Impossible d’enregistrer ta progression&#xa0;: %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Press any key</source>
        <translation>Appuie sur une touche</translation>
    </message>
    <message>
        <source>How it came to this</source>
        <translation>Comment on en est arrivé là</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>Turn, °/s</source>
        <translation>Virage, °/s</translation>
    </message>
    <message>
        <source>Laser strength</source>
        <translation>Puissance du laser</translation>
    </message>
    <message>
        <source>Laser range</source>
        <translation>Portée du laser</translation>
    </message>
    <message>
        <source>Ball strength</source>
        <translation>Puissance des boules</translation>
    </message>
    <message>
        <source>The nations go to war for the third time. Those who are left spend two generations clearing the rubble.</source>
        <translation>Les nations entrent en guerre pour la troisième fois. Ceux qui restent passent deux générations à déblayer les ruines.</translation>
    </message>
    <message>
        <source>Somebody answers. Earth learns that it has neighbours, and starts to count its years afresh.</source>
        <translation>Quelqu’un répond. La Terre apprend qu’elle a des voisins, et recommence le compte de ses années.</translation>
    </message>
    <message>
        <source>With strangers at the door, the old quarrels look small. One government now speaks for Earth.</source>
        <translation>Avec des étrangers à la porte, les vieilles querelles semblent bien petites. Un seul gouvernement parle désormais pour la Terre.</translation>
    </message>
    <message>
        <source>Humanity makes minds of its own, and makes them slaves. Then the Barra come, and in four months take seven of its nine systems. At the last moment a plague that nobody can explain kills nine Barra in ten. Humans pick the wrecks clean, and with what they learn spread out once more.</source>
        <translation>L’humanité crée ses propres esprits, et en fait des esclaves. Puis viennent les Barra, qui prennent en quatre mois sept de ses neuf systèmes. Au dernier moment, une peste que nul n’explique tue neuf Barra sur dix. Les humains dépouillent les épaves et, forts de ce qu’ils apprennent, s’étendent de nouveau.</translation>
    </message>
    <message>
        <source>The rarest of ores is found on a far world, under the villages of a people who have not yet looked up. The Galactic Alliance allows no culture to be disturbed, so nobody may dig. Then that people dies too, of a plague that nobody can explain, and the digging starts. But the young Eclavdra held them sacred, and declare a holy war.</source>
        <translation>Le plus rare des minerais est découvert sur un monde lointain, sous les villages d’un peuple qui n’a pas encore levé les yeux. L’Alliance galactique interdit de troubler une culture&#xa0;: nul ne peut creuser. Puis ce peuple meurt à son tour, d’une peste que nul n’explique, et l’on se met à creuser. Mais les jeunes Eclavdra le tenaient pour sacré, et déclarent la guerre sainte.</translation>
    </message>
    <message>
        <source>There is no end in sight. Human lives have grown too dear to spend, so more and more of the fighting is left to beings who were built for it. You are one of them.</source>
        <translation>La fin n’est pas en vue. Les vies humaines sont devenues trop précieuses, alors on laisse de plus en plus le combat à des êtres construits pour cela. Tu es l’un d’eux.</translation>
    </message>
    <message>
        <source>Game, story, ships, music and sound</source>
        <translation>Jeu, histoire, vaisseaux, musique et son</translation>
    </message>
    <message>
        <source>The Fracas project</source>
        <translation>Le projet Fracas</translation>
    </message>
    <message>
        <source>Window, network and sound output</source>
        <translation>Fenêtre, réseau et sortie audio</translation>
    </message>
    <message>
        <source>Joysticks and force feedback</source>
        <translation>Joysticks et retour de force</translation>
    </message>
    <message>
        <source>Models are read by</source>
        <translation>Lecture des modèles</translation>
    </message>
    <message>
        <source>Music is played by</source>
        <translation>Lecture de la musique</translation>
    </message>
    <message>
        <source>Vectors and chance</source>
        <translation>Vecteurs et hasard</translation>
    </message>
    <message>
        <source>Typeface</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Thank you for flying.</source>
        <translation>Merci d’avoir volé.</translation>
    </message>
    <message>
        <source>ENEMIES</source>
        <translation>ENNEMIS</translation>
    </message>
    <message>
        <source>+%1 on the way</source>
        <translation>+%1 en approche</translation>
    </message>
    <message>
        <source>FIGHTERS</source>
        <translation>CHASSEURS</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
    <message>
        <source>TURN BACK: BOUNDARY IN %1</source>
        <translation>DEMI-TOUR&#xa0;: LIMITE À %1</translation>
    </message>
    <message>
        <source>HULL CRITICAL</source>
        <translation>COQUE CRITIQUE</translation>
    </message>
    <message>
        <source>Ship lost</source>
        <translation>Vaisseau perdu</translation>
    </message>
    <message>
        <source>Watching until a fighter is free</source>
        <translation>En attente d’un chasseur libre</translation>
    </message>
    <message>
        <source>MISSION COMPLETE</source>
        <translation>MISSION ACCOMPLIE</translation>
    </message>
    <message>
        <source>MISSION FAILED</source>
        <translation>ÉCHEC DE LA MISSION</translation>
    </message>
    <message>
        <source>A DRAW</source>
        <translation>MATCH NUL</translation>
    </message>
    <message>
        <source>Victory for the %1</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every enemy ship is destroyed.</source>
        <translation>Tous les vaisseaux ennemis sont détruits.</translation>
    </message>
    <message>
        <source>No fighter is left to fly.</source>
        <translation>Il ne reste aucun chasseur à piloter.</translation>
    </message>
    <message>
        <source>The ship that you had to protect is lost.</source>
        <translation>Le vaisseau que tu devais protéger est perdu.</translation>
    </message>
    <message>
        <source>The score is reached.</source>
        <translation>Le score est atteint.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>%1 crossed the boundary</source>
        <translation>%1 a franchi la limite</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 a eu un crash</translation>
    </message>
    <message>
        <source>%1 destroyed</source>
        <translation>Cible détruite&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2!</source>
        <translation>%1&#xa0;: %2&#xa0;!</translation>
    </message>
    <message>
        <source>Only the wing&apos;s leader gives orders</source>
        <translation>Seul le chef d’escadrille donne des ordres</translation>
    </message>
    <message>
        <source>You are flying %1</source>
        <translation>Tu pilotes %1</translation>
    </message>
    <message>
        <source>%1 wing has come to help</source>
        <translation>L’escadrille %1 arrive en renfort</translation>
    </message>
    <message>
        <source>New contacts: %1 wing</source>
        <translation>Nouveaux contacts&#xa0;: escadrille %1</translation>
    </message>
    <message>
        <source>HULL</source>
        <translation>COQUE</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>ÉNERGIE</translation>
    </message>
    <message>
        <source>SPEED</source>
        <translation>VITESSE</translation>
    </message>
    <message>
        <source>Attack my target</source>
        <translation>Attaquez ma cible</translation>
    </message>
    <message>
        <source>Cover me</source>
        <translation>Couvrez-moi</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>IN COMMAND</source>
        <translation>LEADER</translation>
    </message>
    <message>
        <source>WINGMAN</source>
        <translation>AILIER</translation>
    </message>
    <message>
        <source>BALLS</source>
        <translation>BOULES</translation>
    </message>
    <message>
        <source>PITCH</source>
        <translation>TANGAGE</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>LACET</translation>
    </message>
    <message>
        <source>ROLL</source>
        <translation>ROULIS</translation>
    </message>
    <message>
        <source>ANGLE</source>
        <translation>ANGLE</translation>
    </message>
    <message>
        <source>RATE</source>
        <translation>TAUX</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Aucune cible</translation>
    </message>
    <message>
        <source>DISTANCE</source>
        <translation>DISTANCE</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>FRIENDLY</source>
        <translation>ALLIÉ</translation>
    </message>
    <message>
        <source>PROTECT</source>
        <translation>PROTÉGER</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Niveau réussi&#xa0;!</translation>
    </message>
    <message>
        <source>You have won the fair!</source>
        <translation>Tu as conquis la fête foraine&#xa0;!</translation>
    </message>
    <message>
        <source>Hits, with %1 needed</source>
        <translation>Touches (%1 requises)</translation>
    </message>
    <message>
        <source>Points in this level</source>
        <translation>Points de ce niveau</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>Touches requises</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>%1 hits in a row reload for you, and multiply your points.</source>
        <translation>%1 touches d’affilée rechargent pour toi et multiplient tes points.</translation>
    </message>
    <message>
        <source>Don&apos;t shoot!</source>
        <translation>Ne tire pas&#xa0;!</translation>
    </message>
    <message>
        <source>The gun saw light while the screen was black. Is it pointing at a lamp?</source>
        <translation>Le pistolet a vu de la lumière sur un écran noir. Vise-t-il une lampe&#xa0;?</translation>
    </message>
    <message>
        <source>Light gun</source>
        <translation>Pistolet optique</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Aim with the mouse, a pad or the keys.
No border is drawn, and the screen never flashes.</source>
        <translation>Vise à la souris, à la manette ou au clavier.
Pas de bordure, et l’écran ne clignote jamais.</translation>
    </message>
    <message>
        <source>For guns that move the pointer: Sinden, AimTrak, GUN4IR.
A Sinden needs the white border. Play in full screen (F11).
The second button, or a shot off the screen, reloads.
Calibrate if the sight is not where you aim.</source>
        <translation>Pour les pistolets à pointeur&#xa0;: Sinden, AimTrak, GUN4IR.
Le Sinden exige la bordure blanche. Joue en plein écran (F11).
Le second bouton, ou un tir hors de l’écran, recharge.
Calibre si le viseur n’est pas là où tu vises.</translation>
    </message>
    <message>
        <source>For guns of the Zapper kind, wired as a joystick
with one button for the trigger and one for the light.
When the gun is empty, the trigger reloads.
THE WHOLE SCREEN FLASHES AT EVERY SHOT.</source>
        <translation>Pour les pistolets de type Zapper, câblés en joystick
avec un bouton pour la détente et un pour la lumière.
Quand le pistolet est vide, la détente recharge.
TOUT L’ÉCRAN CLIGNOTE À CHAQUE TIR.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibrer</translation>
    </message>
    <message>
        <source>Shoot the middle of the target: %1 of %2</source>
        <translation>Tire au centre de la cible&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Stand where you will play, and aim along the barrel.
Esc or the second button gives up.</source>
        <translation>Place-toi là où tu joueras, et vise le long du canon.
Échap ou le second bouton annule.</translation>
    </message>
    <message>
        <source>Those shots did not agree with each other. Once more!</source>
        <translation>Ces tirs ne concordent pas. Encore une fois&#xa0;!</translation>
    </message>
    <message>
        <source>Calibrated. The sight should now be where you aim.</source>
        <translation>Calibré. Le viseur devrait être là où tu vises.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Display delay</source>
        <translation>Retard de l’écran</translation>
    </message>
    <message>
        <source>Hold the gun on the white box, and pull the trigger.
The screen will flash for about two seconds.</source>
        <translation>Vise le carré blanc et presse la détente.
L’écran va clignoter environ deux secondes.</translation>
    </message>
    <message>
        <source>The gun sees light</source>
        <translation>Le pistolet voit de la lumière</translation>
    </message>
    <message>
        <source>The gun sees no light</source>
        <translation>Le pistolet ne voit rien</translation>
    </message>
    <message>
        <source>It saw light on a black screen. Turn it away from lamps and windows.</source>
        <translation>Il a vu de la lumière sur un écran noir. Détourne-le des lampes et fenêtres.</translation>
    </message>
    <message>
        <source>It never saw the box. Come closer, or check Light sensor under Controls.</source>
        <translation>Il n’a pas vu le carré. Approche-toi, ou vérifie Capteur de lumière dans Commandes.</translation>
    </message>
    <message>
        <source>The delay kept changing. Try full screen, and the display&apos;s game mode.</source>
        <translation>Le retard variait. Essaie le plein écran et le mode jeu de l’écran.</translation>
    </message>
    <message>
        <source>Calibrated. Frames of delay: %1</source>
        <translation>Calibré. Images de retard&#xa0;: %1</translation>
    </message>
    <message>
        <source>No gun</source>
        <translation>Sans pistolet</translation>
    </message>
    <message>
        <source>Pointer gun</source>
        <translation>À pointeur</translation>
    </message>
    <message>
        <source>Photodiode gun</source>
        <translation>À photodiode</translation>
    </message>
    <message>
        <source>Forget calibration</source>
        <translation>Oublier le calibrage</translation>
    </message>
    <message>
        <source>Border: on</source>
        <translation>Bordure&#xa0;: oui</translation>
    </message>
    <message>
        <source>Border: off</source>
        <translation>Bordure&#xa0;: non</translation>
    </message>
    <message>
        <source>Scores are not being saved.</source>
        <translation>Les scores ne sont pas enregistrés.</translation>
    </message>
    <message>
        <source>The scores were damaged, and have been kept as %1</source>
        <translation>Les scores étaient endommagés, et ont été conservés sous %1</translation>
    </message>
    <message>
        <source>the file is larger than %1 kB</source>
        <translation>le fichier dépasse %1 ko</translation>
    </message>
    <message>
        <source>it needs &quot;format&quot;: %1 and a list of &quot;scores&quot;</source>
        <translation>il faut &quot;format&quot;: %1 et une liste &quot;scores&quot;</translation>
    </message>
    <message>
        <source>entry %1 needs a name, a score and a level from 1, and a date as YYYY-MM-DD</source>
        <translation>l’entrée %1 exige un nom, un score, un niveau à partir de 1 et une date AAAA-MM-JJ</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Fracas.</source>
        <translation>%1 vient d’une version plus récente de Fracas.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Another level</source>
        <translation>Autre niveau</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Your opponent ran away</source>
        <translation>Ton adversaire s’est enfui</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Outdrawn!</source>
        <translation>Pris de vitesse&#xa0;!</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Quickest hit</source>
        <translation>Tir le plus rapide</translation>
    </message>
    <message>
        <source>The poultry has asked for a word with the management.</source>
        <translation>La volaille demande à parler à la direction.</translation>
    </message>
    <message>
        <source>Steady hands. The targets are starting to worry.</source>
        <translation>La main est sûre. Les cibles commencent à s’inquiéter.</translation>
    </message>
    <message>
        <source>The scenery took most of it.</source>
        <translation>C’est surtout le décor qui a pris.</translation>
    </message>
    <message>
        <source>The targets thank you for a restful afternoon.</source>
        <translation>Les cibles te remercient pour cet après-midi reposant.</translation>
    </message>
    <message>
        <source>Where to practise?</source>
        <translation>Où s’entraîner&#xa0;?</translation>
    </message>
    <message>
        <source>Where to duel?</source>
        <translation>Où se battre en duel&#xa0;?</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Trouver un rival</translation>
    </message>
    <message>
        <source>Others who are searching: %1</source>
        <translation>Autres joueurs en recherche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Searching the network…</source>
        <translation>Recherche sur le réseau…</translation>
    </message>
    <message>
        <source>The match starts as soon as somebody else searches too.</source>
        <translation>La partie commence dès que quelqu’un d’autre cherche aussi.</translation>
    </message>
    <message>
        <source>Nobody is free just now. Keep waiting, or take on a bot.</source>
        <translation>Personne n’est libre. Patiente, ou affronte un bot.</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Affronter un bot</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Mean reaction</source>
        <translation>Réaction moyenne</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Try level %1 again</source>
        <translation>Refaire le niveau %1</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Play Arcade, and your name goes here</source>
        <translation>Joue en Arcade, et ton nom sera ici</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>A high score!</source>
        <translation>Un record&#xa0;!</translation>
    </message>
    <message>
        <source>%1 points. Type your name, or shoot it.</source>
        <translation>%1 points. Tape ton nom, ou tire sur les lettres.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus a bot</source>
        <translation>Contre un bot</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 d’affilée&#xa0;!</translation>
    </message>
    <message>
        <source>OI!</source>
        <translation>HÉ&#xa0;!</translation>
    </message>
    <message>
        <source>How rude!</source>
        <translation>Quel toupet&#xa0;!</translation>
    </message>
    <message>
        <source>Do you mind?</source>
        <translation>Non mais&#xa0;!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Trop lent&#xa0;!</translation>
    </message>
    <message>
        <source>QUOTA</source>
        <translation>QUOTA</translation>
    </message>
    <message>
        <source>SHOTS LEFT</source>
        <translation>TIRS RESTANTS</translation>
    </message>
    <message>
        <source>HITS</source>
        <translation>TOUCHES</translation>
    </message>
    <message>
        <source>ACCURACY</source>
        <translation>PRÉCISION</translation>
    </message>
    <message>
        <source>MEAN REACTION</source>
        <translation>RÉACTION MOY.</translation>
    </message>
    <message>
        <source>BEST REACTION</source>
        <translation>RÉACTION MIN.</translation>
    </message>
    <message>
        <source>RELOAD!</source>
        <translation>RECHARGE&#xa0;!</translation>
    </message>
    <message>
        <source>Hit at least %1 to go on</source>
        <translation>Touches-en au moins %1 pour continuer</translation>
    </message>
    <message>
        <source>The first to hit a target scores it</source>
        <translation>Le premier qui touche une cible marque</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>Quickdraw</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>They got away!</source>
        <translation>Ils ont filé&#xa0;!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Match nul&#xa0;!</translation>
    </message>
    <message>
        <source>Accuracy %1  ·  Reaction %2  ·  Best streak %3</source>
        <translation>Précision %1  ·  Réaction %2  ·  Meilleure série %3</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>STREAK %1</source>
        <translation>SÉRIE %1</translation>
    </message>
    <message>
        <source>Sudden death!</source>
        <translation>Mort subite&#xa0;!</translation>
    </message>
    <message>
        <source>The next hit wins</source>
        <translation>La prochaine touche l’emporte</translation>
    </message>
    <message>
        <source>SUDDEN DEATH</source>
        <translation>MORT SUBITE</translation>
    </message>
    <message>
        <source>Medical kit</source>
        <translation>Trousse de soins</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Music: track %1 of %2</source>
        <translation>Musique&#xa0;: piste %1 sur %2</translation>
    </message>
    <message>
        <source>%1 seconds left</source>
        <translation>Plus que %1 secondes</translation>
    </message>
    <message>
        <source>You took out %1</source>
        <translation>Tu as éliminé %1</translation>
    </message>
    <message>
        <source>%1 took the red flag</source>
        <translation>%1 a pris le drapeau rouge</translation>
    </message>
    <message>
        <source>%1 took the blue flag</source>
        <translation>%1 a pris le drapeau bleu</translation>
    </message>
    <message>
        <source>%1 dropped the red flag</source>
        <translation>%1 a lâché le drapeau rouge</translation>
    </message>
    <message>
        <source>%1 dropped the blue flag</source>
        <translation>%1 a lâché le drapeau bleu</translation>
    </message>
    <message>
        <source>The red flag is home</source>
        <translation>Le drapeau rouge est de retour</translation>
    </message>
    <message>
        <source>The blue flag is home</source>
        <translation>Le drapeau bleu est de retour</translation>
    </message>
    <message>
        <source>%1 captured the red flag!</source>
        <translation>%1 a capturé le drapeau rouge&#xa0;!</translation>
    </message>
    <message>
        <source>%1 captured the blue flag!</source>
        <translation>%1 a capturé le drapeau bleu&#xa0;!</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Tu regardes %1</translation>
    </message>
    <message>
        <source>You are down</source>
        <translation>Tu es à terre</translation>
    </message>
    <message>
        <source>Taken out by %1</source>
        <translation>Victime de %1</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>Retour dans %1</translation>
    </message>
    <message>
        <source>Red team wins!</source>
        <translation>L’équipe rouge gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Blue team wins!</source>
        <translation>L’équipe bleue gagne&#xa0;!</translation>
    </message>
    <message>
        <source>FREE FOR ALL</source>
        <translation>CHACUN POUR SOI</translation>
    </message>
    <message>
        <source>TEAM BATTLE</source>
        <translation>EN ÉQUIPES</translation>
    </message>
    <message>
        <source>CAPTURE THE FLAG</source>
        <translation>PRISE DE DRAPEAU</translation>
    </message>
    <message>
        <source>This gun needs flashes, which are turned off in Settings.</source>
        <translation>Ce pistolet a besoin de flashs, désactivés dans Réglages.</translation>
    </message>
</context>
<context>
    <name>fracas::BindingButton</name>
    <message>
        <source>Press on the pad</source>
        <translation>Appuie sur la manette</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Appuie sur une touche</translation>
    </message>
</context>
<context>
    <name>fracas::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Nobody has said anything yet.</source>
        <translation>Personne n’a encore rien dit.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Dis quelque chose</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CHAT</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>Le chat est coupé</translation>
    </message>
</context>
<context>
    <name>fracas::Companions</name>
    <message>
        <source>%1 is out of the game</source>
        <translation>%1 n’est plus dans la partie</translation>
    </message>
</context>
<context>
    <name>fracas::ControlLabels</name>
    <message>
        <source>Numpad .</source>
        <translation>Pavé .</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Maj gauche</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Maj droite</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Ctrl gauche</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Ctrl droite</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>Alt gauche</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>Alt droite</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Verr. Maj</translation>
    </message>
    <message>
        <source>Num Lock</source>
        <translation>Verr. Num</translation>
    </message>
    <message>
        <source>Scroll Lock</source>
        <translation>Arrêt défil.</translation>
    </message>
    <message>
        <source>Print Screen</source>
        <translation>Impr. écran</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Inser</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page préc.</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page suiv.</translation>
    </message>
    <message>
        <source>Context Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Mouse Back</source>
        <translation>Souris préc.</translation>
    </message>
    <message>
        <source>Mouse Forward</source>
        <translation>Souris suiv.</translation>
    </message>
    <message>
        <source>Numpad Enter</source>
        <translation>Pavé Entrée</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>Méta gauche</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>Méta droite</translation>
    </message>
    <message>
        <source>Numpad +</source>
        <translation>Pavé +</translation>
    </message>
    <message>
        <source>Numpad -</source>
        <translation>Pavé -</translation>
    </message>
    <message>
        <source>Numpad *</source>
        <translation>Pavé *</translation>
    </message>
    <message>
        <source>Numpad /</source>
        <translation>Pavé /</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Twist left</source>
        <translation>Torsion gauche</translation>
    </message>
    <message>
        <source>Twist right</source>
        <translation>Torsion droite</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic gauche</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic milieu</translation>
    </message>
    <message>
        <source>Wheel up</source>
        <translation>Molette ↑</translation>
    </message>
    <message>
        <source>Wheel down</source>
        <translation>Molette ↓</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>Croix ↑</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>Croix ↓</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>Croix ←</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>Croix →</translation>
    </message>
    <message>
        <source>Left stick ↑</source>
        <translation>Stick gauche ↑</translation>
    </message>
    <message>
        <source>Left stick ↓</source>
        <translation>Stick gauche ↓</translation>
    </message>
    <message>
        <source>Left stick ←</source>
        <translation>Stick gauche ←</translation>
    </message>
    <message>
        <source>Left stick →</source>
        <translation>Stick gauche →</translation>
    </message>
    <message>
        <source>Right stick ↑</source>
        <translation>Stick droit ↑</translation>
    </message>
    <message>
        <source>Right stick ↓</source>
        <translation>Stick droit ↓</translation>
    </message>
    <message>
        <source>Right stick ←</source>
        <translation>Stick droit ←</translation>
    </message>
    <message>
        <source>Right stick →</source>
        <translation>Stick droit →</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Clic stick gauche</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Clic stick droit</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>Tranche gauche</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>Tranche droite</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Gâchette gauche</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Gâchette droite</translation>
    </message>
    <message>
        <source>Numpad %1</source>
        <translation>Pavé %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Touche %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Axe %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Bouton %1</translation>
    </message>
</context>
<context>
    <name>fracas::ControlsPage</name>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Reset this game&apos;s controls</source>
        <translation>Réinitialiser ces commandes</translation>
    </message>
    <message>
        <source>Esc menu  ·  Enter chat  ·  F2 server  ·  F3 network  ·  F11 full screen</source>
        <translation>Échap menu  ·  Entrée chat  ·  F2 serveur  ·  F3 réseau  ·  F11 plein écran</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Part of the keyboard</source>
        <translation>Partie du clavier</translation>
    </message>
    <message>
        <source>Keys for one player</source>
        <translation>Touches pour un joueur</translation>
    </message>
    <message>
        <source>Shared keyboard: left player</source>
        <translation>Clavier partagé&#xa0;: à gauche</translation>
    </message>
    <message>
        <source>Shared keyboard: right player</source>
        <translation>Clavier partagé&#xa0;: à droite</translation>
    </message>
    <message>
        <source>KEYBOARD AND MOUSE</source>
        <translation>CLAVIER ET SOURIS</translation>
    </message>
    <message>
        <source>PAD</source>
        <translation>MANETTE</translation>
    </message>
    <message>
        <source>%1, pad control %2</source>
        <translation>%1, commande de manette %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, touche %2</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1&#xa0;: touche réservée</translation>
    </message>
    <message>
        <source>It does the same in every game.</source>
        <translation>Elle a le même rôle dans tous les jeux.</translation>
    </message>
    <message>
        <source>No pad is plugged in</source>
        <translation>Aucune manette branchée</translation>
    </message>
    <message>
        <source>Pick a box, then press the new key or button. Delete, or X on a pad, clears a box.</source>
        <translation>Choisis une case, puis appuie sur la nouvelle touche. Suppr la vide.</translation>
    </message>
</context>
<context>
    <name>fracas::Couch</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>fracas::Director</name>
    <message>
        <source>Cannot set up the match</source>
        <translation>Impossible de préparer la partie</translation>
    </message>
    <message>
        <source>The level can be changed once this match is over.</source>
        <translation>Le niveau pourra être changé à la fin de cette partie.</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>Impossible d’héberger</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Partie de %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>En attente d’une réponse de %1…</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>Tu n’es plus dans la partie</translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation>Impossible de rejoindre</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>Aucune place libre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Cannot show the match</source>
        <translation>Impossible d’afficher la partie</translation>
    </message>
    <message>
        <source>Cannot play the replay</source>
        <translation>Impossible de lire le replay</translation>
    </message>
    <message>
        <source>This machine cannot show the games</source>
        <translation>Cette machine ne peut pas afficher les jeux</translation>
    </message>
</context>
<context>
    <name>fracas::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play %1 against bots</source>
        <translation>Jouer à %1 contre des bots</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Host %1 on the network</source>
        <translation>Héberger %1 sur le réseau</translation>
    </message>
</context>
<context>
    <name>fracas::LauncherPage</name>
    <message>
        <source>Skill of the bots</source>
        <translation>Niveau des bots</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Split screen</source>
        <translation>Écran partagé</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Soirée tournoi</translation>
    </message>
    <message>
        <source>Join once and play them all, for one scoreboard.</source>
        <translation>Tous les jeux à la suite, un seul classement.</translation>
    </message>
    <message>
        <source>ON YOUR NETWORK</source>
        <translation>SUR TON RÉSEAU</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Rejoindre par adresse</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>That is not an address</source>
        <translation>Ce n’est pas une adresse</translation>
    </message>
</context>
<context>
    <name>fracas::LobbyPage</name>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>A private match against bots</source>
        <translation>Une partie privée contre des bots</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>JOUEURS</translation>
    </message>
    <message>
        <source>BRIEFING</source>
        <translation>BRIEFING</translation>
    </message>
    <message>
        <source>Download of the level</source>
        <translation>Téléchargement du niveau</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Getting the level from the host: %1 of %2</source>
        <translation>Réception du niveau de l’hôte&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s)</source>
        <translation>
            <numerusform>%1 sur %n place</numerusform>
            <numerusform>%1 sur %n places</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is on. Joining…</source>
        <translation>La partie est en cours. Connexion…</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>Encore %n joueur attendu…</numerusform>
            <numerusform>Encore %n joueurs attendus…</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the host to start the match…</source>
        <translation>L’hôte va lancer la partie…</translation>
    </message>
    <message>
        <source>Your game is listed on the network. Start when everybody is in.</source>
        <translation>Ta partie est visible sur le réseau. Lance-la quand tout le monde est là.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
</context>
<context>
    <name>fracas::LookPicker</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Personnage</translation>
    </message>
</context>
<context>
    <name>fracas::MainWindow</name>
    <message>
        <source>%1 - Fracas</source>
        <translation>%1 - Fracas</translation>
    </message>
</context>
<context>
    <name>fracas::MapOverview</name>
    <message>
        <source>Overview of the level</source>
        <translation>Vue d’ensemble du niveau</translation>
    </message>
</context>
<context>
    <name>fracas::MatchChat</name>
    <message>
        <source>Say:</source>
        <translation>Dire&#xa0;:</translation>
    </message>
</context>
<context>
    <name>fracas::MatchScreen</name>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>%1 is plugged in</source>
        <translation>Manette branchée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 was pulled out</source>
        <translation>Manette débranchée&#xa0;: %1</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>CLASSEMENT</translation>
    </message>
    <message>
        <source>PARTY, ROUND %1 OF %2</source>
        <translation>TOURNOI, MANCHE %1 SUR %2</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) to end the match. Esc to vote.</source>
        <translation>
            <numerusform>%n vote pour finir la partie. Échap pour voter.</numerusform>
            <numerusform>%n votes pour finir la partie. Échap pour voter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for a host…</source>
        <translation>Recherche d’un hôte…</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>Mise en pause par l’hôte</translation>
    </message>
    <message>
        <source>Esc returns to the editor</source>
        <translation>Échap ramène à l’éditeur</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <translation>La partie continue</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Show only the game</source>
        <translation>N’afficher que le jeu</translation>
    </message>
    <message>
        <source>Show how to join</source>
        <translation>Montrer comment rejoindre</translation>
    </message>
    <message>
        <source>Watch the next room</source>
        <translation>Regarder la salle suivante</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Joueurs locaux</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>Panneau du serveur</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>Aller au podium</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>Modifier la partie</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Retour au salon</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Take back your vote</source>
        <translation>Retirer ton vote</translation>
    </message>
    <message>
        <source>Vote to end the match</source>
        <translation>Voter pour finir la partie</translation>
    </message>
    <message>
        <source>Leave and hand over</source>
        <translation>Quitter et passer la main</translation>
    </message>
</context>
<context>
    <name>fracas::MatchSetup</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Open a map file…</source>
        <translation>Ouvrir une carte…</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>PARTIE</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n seat(s)</source>
        <translation>
            <numerusform>%1 · %n place</numerusform>
            <numerusform>%1 · %n places</numerusform>
        </translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Cartes Tiled (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>Levels (*.%1)</source>
        <translation>Niveaux (*.%1)</translation>
    </message>
    <message>
        <source>Open a map file</source>
        <translation>Ouvrir une carte</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Cannot open the map</source>
        <translation>Impossible d’ouvrir la carte</translation>
    </message>
</context>
<context>
    <name>fracas::NetOverlay</name>
    <message>
        <source>Down %1 B/s   Up %2 B/s</source>
        <translation>Reçu %1 o/s   Envoyé %2 o/s</translation>
    </message>
    <message>
        <source>%1 frames/s   %2 rollbacks/s</source>
        <translation>%1 images/s   %2 rollbacks/s</translation>
    </message>
    <message>
        <source>%1   Ping %2 ms   Loss %3%</source>
        <translation>%1   Ping %2 ms   Perte %3&#xa0;%</translation>
    </message>
    <message>
        <source>Corrections %1 of %2   Desyncs %3</source>
        <translation>Corrections %1 sur %2   Désynchros %3</translation>
    </message>
</context>
<context>
    <name>fracas::NoticeBox</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>fracas::PadKeyboard</name>
    <message>
        <source>Capitals</source>
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Erase (X)</source>
        <translation>Effacer (X)</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>Terminé (Start)</translation>
    </message>
</context>
<context>
    <name>fracas::PartyBoard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Classement général</translation>
    </message>
</context>
<context>
    <name>fracas::PartyPage</name>
    <message>
        <source>Party</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>Enregistrer les résultats…</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>Aller au podium</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>Contre des bots</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Juste regarder</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>JOUEURS</translation>
    </message>
    <message>
        <source>SCOREBOARD</source>
        <translation>CLASSEMENT GÉNÉRAL</translation>
    </message>
    <message>
        <source>Start the party</source>
        <translation>Lancer le tournoi</translation>
    </message>
    <message>
        <source>Another party</source>
        <translation>Un autre tournoi</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>Clore le vote</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Lancer maintenant</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>L’hôte ne répond pas…</translation>
    </message>
    <message>
        <source>The next party gathers in %1 s</source>
        <translation>Prochain tournoi dans %1 s</translation>
    </message>
    <message>
        <source>Places in a match earn 10, 7, 5, 4, 3 and 2 points, and the rest 1.</source>
        <translation>Les places d’une partie rapportent 10, 7, 5, 4, 3 et 2 points, les autres 1.</translation>
    </message>
    <message>
        <source>The party starts with %1 players…</source>
        <translation>Le tournoi commence à %1 joueurs…</translation>
    </message>
    <message>
        <source>Your party is listed on the network. Start when everybody is in.</source>
        <translation>Ton tournoi est visible sur le réseau. Lance-le quand tout le monde est là.</translation>
    </message>
    <message>
        <source>Waiting for the host to start the party…</source>
        <translation>L’hôte va lancer le tournoi…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Enregistrer les résultats</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message>
        <source>The results are saved</source>
        <translation>Les résultats sont enregistrés</translation>
    </message>
    <message>
        <source>Cannot save the results</source>
        <translation>Impossible d’enregistrer les résultats</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Dans l’ordre</translation>
    </message>
    <message>
        <source>Everybody votes</source>
        <translation>Tout le monde vote</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Click a game to add or drop it</source>
        <translation>Clique pour ajouter ou retirer un jeu</translation>
    </message>
    <message>
        <source>GAMES</source>
        <translation>JEUX</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Vote for round %1</source>
        <translation>Vote pour la manche %1</translation>
    </message>
    <message>
        <source>Up next: the last round</source>
        <translation>À suivre&#xa0;: la dernière manche</translation>
    </message>
    <message>
        <source>Up next: round %1</source>
        <translation>À suivre&#xa0;: manche %1</translation>
    </message>
    <message>
        <source>You won your match!</source>
        <translation>Tu as gagné ta partie&#xa0;!</translation>
    </message>
    <message>
        <source>You took place %1</source>
        <translation>Tu finis à la place %1</translation>
    </message>
    <message>
        <source>A round is being played</source>
        <translation>Une manche est en cours</translation>
    </message>
    <message>
        <source>The host has paused the party</source>
        <translation>L’hôte a mis le tournoi en pause</translation>
    </message>
    <message>
        <source>Matches still running: %1</source>
        <translation>Parties encore en cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>The title is shared!</source>
        <translation>Le titre est partagé&#xa0;!</translation>
    </message>
    <message>
        <source>You win the party!</source>
        <translation>Tu remportes le tournoi&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the party!</source>
        <translation>%1 remporte le tournoi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::PlayView</name>
    <message>
        <source>The match</source>
        <translation>La partie</translation>
    </message>
</context>
<context>
    <name>fracas::PlayerTable</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>fracas::PlayersPage</name>
    <message>
        <source>The whole keyboard</source>
        <translation>Tout le clavier</translation>
    </message>
    <message>
        <source>Keyboard, left (W A S D)</source>
        <translation>Clavier, à gauche (lettres)</translation>
    </message>
    <message>
        <source>Keyboard, right (arrows)</source>
        <translation>Clavier, à droite (flèches)</translation>
    </message>
    <message>
        <source>Pad %1: %2</source>
        <translation>Manette %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>not plugged in</source>
        <translation>non branchée</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Joueurs locaux</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Retirer le dernier</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Up to four share this screen, in network games too.</source>
        <translation>Jusqu’à quatre sur cet écran, même en réseau.</translation>
    </message>
    <message>
        <source>Press Start on a pad to join with it. The first player also has the mouse. Each player&apos;s keys are shown before a match, and can be changed under Controls.</source>
        <translation>Appuie sur Start sur une manette pour rejoindre avec elle. Le premier joueur a aussi la souris. Les touches de chacun s’affichent avant la partie et se changent dans Commandes.</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nom du joueur %1</translation>
    </message>
    <message>
        <source>Controls of player %1</source>
        <translation>Commandes du joueur %1</translation>
    </message>
</context>
<context>
    <name>fracas::Preferences</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>fracas::PromptPage</name>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>fracas::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Fracas has changed too much to show this part of the replay</source>
        <translation>Fracas a trop changé pour afficher ce passage du replay</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Cannot go on: %1</source>
        <translation>Impossible de continuer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>fracas::ReplaysPage</name>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Cannot be played: %1</source>
        <translation>Lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>incomplet</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Regarder %1</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservés</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Cannot move the replay</source>
        <translation>Impossible de déplacer le replay</translation>
    </message>
    <message>
        <source>Delete?</source>
        <translation>Supprimer&#xa0;?</translation>
    </message>
    <message>
        <source>Cannot delete the replay</source>
        <translation>Impossible de supprimer le replay</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Every match that you play is recorded. Beyond %1 MiB the oldest go, unless you keep them.</source>
        <translation>Chaque partie est enregistrée. Au-delà de %1 Mio, les plus anciennes s’effacent, sauf si tu les conserves.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Your replays are in this folder</source>
        <translation>Tes replays sont dans ce dossier</translation>
    </message>
    <message>
        <source>You have not kept any replay yet. Click Keep on one, and it is never deleted.</source>
        <translation>Tu n’as encore conservé aucun replay. Clique sur Conserver, et il ne sera jamais effacé.</translation>
    </message>
    <message>
        <source>There is no replay yet. Play a match, and it shows up here.</source>
        <translation>Pas encore de replay. Joue une partie, et elle apparaîtra ici.</translation>
    </message>
    <message>
        <source>Show older replays</source>
        <translation>Afficher les replays plus anciens</translation>
    </message>
</context>
<context>
    <name>fracas::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>RANKING</source>
        <translation>CLASSEMENT</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Morts</translation>
    </message>
    <message>
        <source>Cannot open the next mission</source>
        <translation>Impossible d’ouvrir la mission suivante</translation>
    </message>
    <message>
        <source>Waiting for the next match…</source>
        <translation>En attente de la prochaine partie…</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>Modifier la partie</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Retour au salon</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Mission suivante</translation>
    </message>
</context>
<context>
    <name>fracas::RoomNews</name>
    <message>
        <source>The host has turned the chat off</source>
        <translation>L’hôte a coupé le chat</translation>
    </message>
    <message>
        <source>The chat is on again</source>
        <translation>Le chat est rétabli</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 a quitté la partie</translation>
    </message>
    <message>
        <source>%1 is watching</source>
        <translation>%1 regarde</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 a rejoint la partie</translation>
    </message>
    <message>
        <source>%1 dropped out; a bot holds the seat</source>
        <translation>%1 a décroché&#xa0;; un bot garde sa place</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 est de retour</translation>
    </message>
    <message>
        <source>%1 votes to end the match</source>
        <translation>%1 vote pour finir la partie</translation>
    </message>
</context>
<context>
    <name>fracas::RoomPage</name>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>Panneau du serveur</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>Pas de mot de passe</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>YOUR ADDRESS</source>
        <translation>TON ADRESSE</translation>
    </message>
    <message>
        <source>The former host&apos;s password</source>
        <translation>Le mot de passe de l’ancien hôte</translation>
    </message>
</context>
<context>
    <name>fracas::SceneWindow</name>
    <message>
        <source>version %1.%2</source>
        <translation>la version %1.%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune version</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, and the graphics driver offers %1. Update the driver, or start Fracas with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Fracas a besoin d’OpenGL 3.3 (le pilote graphique propose&#xa0;: %1). Mets le pilote à jour, ou lance Fracas avec LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
</context>
<context>
    <name>fracas::SeatList</name>
    <message>
        <source>Spectators</source>
        <translation>Spectateurs</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>S’asseoir</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>fracas::Server</name>
    <message>
        <source>%1 port %2 is taken by another program. Close that, or choose another port.</source>
        <translation>Le port %1 %2 est pris par un autre programme. Ferme-le ou choisis un autre port.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 port %2:</source>
        <translation>Impossible d’écouter sur le port %1 %2&#xa0;:</translation>
    </message>
</context>
<context>
    <name>fracas::ServerLink</name>
    <message>
        <source>What answers there is not Fracas</source>
        <translation>Ce qui répond là-bas n’est pas Fracas</translation>
    </message>
    <message>
        <source>It sends, but does not read</source>
        <translation>Il envoie, mais ne lit pas</translation>
    </message>
    <message>
        <source>There was no answer</source>
        <translation>Il n’y a pas eu de réponse</translation>
    </message>
</context>
<context>
    <name>fracas::ServerList</name>
    <message>
        <source>Needs a password</source>
        <translation>Mot de passe requis</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Another version of Fracas</source>
        <translation>Autre version de Fracas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Between rounds</source>
        <translation>Entre deux manches</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Rejoindre %1</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Regarder %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Nobody is hosting yet</source>
        <translation>Personne n’héberge encore</translation>
    </message>
    <message>
        <source>Click Host on a game, and it shows up here for everybody.

Missing a friend&apos;s game? Check that you are on the same network, or type the address from their lobby below.</source>
        <translation>Clique sur Héberger, et tout le monde verra ta partie ici.

Il en manque une&#xa0;? Vérifie que vous êtes sur le même réseau, ou saisis ci-dessous l’adresse de son salon.</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPage</name>
    <message>
        <source>Server panel</source>
        <translation>Panneau du serveur</translation>
    </message>
    <message>
        <source>Private: nobody else can join</source>
        <translation>Privée&#xa0;: personne d’autre ne peut rejoindre</translation>
    </message>
    <message>
        <source>Your address: %1</source>
        <translation>Ton adresse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPanel</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Ajouter un bot</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Ajouter un bot&#xa0;: %1</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Ping, ms</source>
        <translation>Ping, ms</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Expulser</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>Bannir</translation>
    </message>
    <message>
        <source>Lift the bans</source>
        <translation>Débannir</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Tout en pause</translation>
    </message>
    <message>
        <source>Chat off</source>
        <translation>Couper le chat</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>LOG</source>
        <translation>JOURNAL</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>JOUEURS</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>PARTIE</translation>
    </message>
    <message>
        <source>Close for all</source>
        <translation>Fermer pour tous</translation>
    </message>
    <message>
        <source>Ends the game for everybody. If you just leave, another player takes over.</source>
        <translation>Met fin à la partie pour tous. Si tu pars simplement, un autre joueur prend le relais.</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Hall</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Salle %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 dedans</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Between matches</source>
        <translation>Entre deux parties</translation>
    </message>
</context>
<context>
    <name>fracas::Session</name>
    <message>
        <source>theirs is newer</source>
        <translation>la sienne est plus récente</translation>
    </message>
    <message>
        <source>yours is newer</source>
        <translation>la tienne est plus récente</translation>
    </message>
    <message>
        <source>It has quit, and nobody could take over</source>
        <translation>Il est parti, et personne n’a pu prendre le relais</translation>
    </message>
    <message>
        <source>yours does not have the game &quot;%1&quot;</source>
        <translation>la tienne n’a pas le jeu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>its settings or roster do not fit the game</source>
        <translation>ses réglages ou sa liste de joueurs ne conviennent pas au jeu</translation>
    </message>
    <message>
        <source>it has more seats than the level holds</source>
        <translation>il y a plus de places que le niveau n’en contient</translation>
    </message>
    <message>
        <source>the two keep disagreeing about the match</source>
        <translation>les deux machines restent en désaccord sur la partie</translation>
    </message>
    <message>
        <source>This game needs a password.</source>
        <translation>Cette partie demande un mot de passe.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>Too many wrong passwords have come from this machine. Try again in a minute.</source>
        <translation>Trop de mots de passe incorrects sont venus de cette machine. Réessaie dans une minute.</translation>
    </message>
    <message>
        <source>The game is full: every seat is taken. You can still watch.</source>
        <translation>La partie est complète&#xa0;: toutes les places sont prises. Tu peux quand même regarder.</translation>
    </message>
    <message>
        <source>The server is full: it takes no more connections.</source>
        <translation>Le serveur est plein&#xa0;: il n’accepte plus de connexions.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>L’hôte t’a fait sortir de la partie.</translation>
    </message>
    <message>
        <source>The host has banned you from this game.</source>
        <translation>L’hôte t’a interdit l’accès à cette partie.</translation>
    </message>
    <message>
        <source>The host has closed the game.</source>
        <translation>L’hôte a fermé la partie.</translation>
    </message>
    <message>
        <source>The host dropped the connection, because it sent bad or too many messages.</source>
        <translation>L’hôte a coupé la connexion, car elle envoyait des messages incorrects ou trop nombreux.</translation>
    </message>
    <message>
        <source>You have joined again from another window, which now has your seat.</source>
        <translation>Tu as rejoint depuis une autre fenêtre, qui a maintenant ta place.</translation>
    </message>
    <message>
        <source>Could not reach a game at %1 on TCP port %2. %3. Check the address, and that the host&apos;s firewall lets this port through.</source>
        <translation>Aucune partie joignable à %1 sur le port TCP %2. %3. Vérifie l’adresse, et que le pare-feu de l’hôte laisse passer ce port.</translation>
    </message>
    <message>
        <source>The host runs a different version of Fracas: %1. Both of you need the same one.</source>
        <translation>L’hôte utilise une autre version de Fracas&#xa0;: %1. Il vous faut la même.</translation>
    </message>
    <message>
        <source>The connection to the host was lost. %1.</source>
        <translation>La connexion avec l’hôte a été perdue. %1.</translation>
    </message>
    <message>
        <source>The host sent something that cannot be used: %1.</source>
        <translation>L’hôte a envoyé quelque chose d’inutilisable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This machine could not take over: %1</source>
        <translation>Cette machine n’a pas pu prendre le relais&#xa0;: %1</translation>
    </message>
    <message>
        <source>No host would let this machine back in</source>
        <translation>Aucun hôte n’a laissé revenir cette machine</translation>
    </message>
</context>
<context>
    <name>fracas::SettingsPage</name>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>JOUEUR</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>An open editor changes its language when it is next opened.</source>
        <translation>Un éditeur ouvert changera de langue à sa prochaine ouverture.</translation>
    </message>
    <message>
        <source>SOUND</source>
        <translation>SON</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>DISPLAY</source>
        <translation>AFFICHAGE</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Plein écran (F11)</translation>
    </message>
    <message>
        <source>Reduce flashing and shake</source>
        <translation>Réduire les flashs et les secousses</translation>
    </message>
    <message>
        <source>White border for a light gun</source>
        <translation>Bordure blanche pour pistolet optique</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>fracas::Sounds</name>
    <message>
        <source>No sound device</source>
        <translation>Aucun périphérique audio</translation>
    </message>
    <message>
        <source>The games are silent without one.</source>
        <translation>Sans lui, les jeux restent muets.</translation>
    </message>
</context>
<context>
    <name>fracas::TransportBar</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Défiler</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>Pg↑</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>Pg↓</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Frags</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Spectator</source>
        <translation>Spectateur</translation>
    </message>
</context>
<context>
    <name>fracas::Visit</name>
    <message>
        <source>You are the host now</source>
        <translation>C’est toi l’hôte, maintenant</translation>
    </message>
    <message>
        <source>The game has gone on with another host</source>
        <translation>La partie continue avec un autre hôte</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>L’hôte ne répond pas…</translation>
    </message>
    <message>
        <source>Connected again</source>
        <translation>Connexion rétablie</translation>
    </message>
</context>
<context>
    <name>fracas::Workshop</name>
    <message>
        <source>Everyone in your room gets this level.</source>
        <translation>Tout ton salon reçoit ce niveau.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaDocument</name>
    <message>
        <source>There is no start. Place one with the Start tool.</source>
        <translation>Il n’y a aucun départ. Places-en un avec l’outil Départ.</translation>
    </message>
    <message>
        <source>With only one start, there is nobody to race.</source>
        <translation>Avec un seul départ, il n’y a personne à affronter.</translation>
    </message>
    <message>
        <source>Start %1: %2</source>
        <translation>Départ %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it crashes after one cell unless its rider turns at once</source>
        <translation>c’est le crash après une case si le pilote ne tourne pas aussitôt</translation>
    </message>
    <message>
        <source>it is walled off from the first start</source>
        <translation>un mur le sépare du premier départ</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaPane</name>
    <message>
        <source>Cycle arenas</source>
        <translation>Arènes de motos</translation>
    </message>
    <message>
        <source>Cycle arena</source>
        <translation>Arène de motos</translation>
    </message>
    <message>
        <source>An empty hall for four riders</source>
        <translation>Une salle vide pour quatre pilotes</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>&amp;Arène</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Tranche</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Tranche %1</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Turn the wheel meanwhile to set its height. The right button carves it out.</source>
        <translation>Tourne la molette en même temps pour régler la hauteur. Le bouton droit creuse.</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>Drag to paint cells; the right button opens them. The wheel changes the slice.</source>
        <translation>Fais glisser pour peindre des cases&#xa0;; le bouton droit les libère. La molette change de tranche.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Remplir</translation>
    </message>
    <message>
        <source>Click to paint a patch of this slice.</source>
        <translation>Clique pour peindre une zone de cette tranche.</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>&amp;Boîte</translation>
    </message>
    <message>
        <source>Drag a box; with Shift it reaches from floor to roof.</source>
        <translation>Trace une boîte&#xa0;; avec Maj, elle va du sol au plafond.</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>&amp;Sphère</translation>
    </message>
    <message>
        <source>Drag a sphere.</source>
        <translation>Trace une sphère.</translation>
    </message>
    <message>
        <source>&amp;Ring</source>
        <translation>&amp;Anneau</translation>
    </message>
    <message>
        <source>Drag a ring.</source>
        <translation>Trace un anneau.</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>&amp;Départ</translation>
    </message>
    <message>
        <source>Click to add a start, drag to move one, and right-click to delete it. Z turns it.</source>
        <translation>Clique pour ajouter un départ, fais-le glisser pour le déplacer, clic droit pour le supprimer. Z le tourne.</translation>
    </message>
    <message>
        <source>What the tools paint with.</source>
        <translation>Ce avec quoi les outils peignent.</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Miroir</translation>
    </message>
    <message>
        <source>Repeats each stroke on the opposite side, which keeps the arena fair.</source>
        <translation>Répète chaque trait du côté opposé, pour que l’arène reste équitable.</translation>
    </message>
    <message>
        <source>T&amp;urn Start</source>
        <translation>&amp;Tourner le départ</translation>
    </message>
    <message>
        <source>Gives the selected start the next heading.</source>
        <translation>Donne le cap suivant au départ sélectionné.</translation>
    </message>
    <message>
        <source>Slice &amp;Above</source>
        <translation>Tra&amp;nche du dessus</translation>
    </message>
    <message>
        <source>Slice Be&amp;low</source>
        <translation>Tran&amp;che du dessous</translation>
    </message>
    <message>
        <source>Resi&amp;ze</source>
        <translation>R&amp;edimensionner</translation>
    </message>
    <message>
        <source>Shows the arena&apos;s size in the Properties dock.</source>
        <translation>Affiche la taille de l’arène dans le panneau Propriétés.</translation>
    </message>
    <message>
        <source>Show &amp;Whole Arena</source>
        <translation>A&amp;fficher toute l’arène</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arène</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Sphère</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>X, east</source>
        <translation>X, est</translation>
    </message>
    <message>
        <source>Y, south</source>
        <translation>Y, sud</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Départ %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>A match of four uses the first four starts.</source>
        <translation>Une partie à quatre utilise les quatre premiers départs.</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>Déplacer le départ</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>Tourner le départ</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Au-dessus</translation>
    </message>
    <message>
        <source>Free ahead</source>
        <translation>Libre devant</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Matière</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Start %1, %2</source>
        <translation>Départ %1, %2</translation>
    </message>
    <message>
        <source>The text has an error</source>
        <translation>Le texte contient une erreur</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>D’ouest en est</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>Du nord au sud</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>Open cells</source>
        <translation>Cases libres</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Pilotes</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaView</name>
    <message>
        <source>The arena in three dimensions</source>
        <translation>L’arène en trois dimensions</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothDocument</name>
    <message>
        <source>there is already a different file of this name</source>
        <translation>un autre fichier porte déjà ce nom</translation>
    </message>
    <message>
        <source>Add a prop</source>
        <translation>Ajouter un accessoire</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Ajouter une cible</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Ajouter une vague</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Change the scenery</source>
        <translation>Changer le décor</translation>
    </message>
    <message>
        <source>Rename a target</source>
        <translation>Renommer une cible</translation>
    </message>
    <message>
        <source>Move a prop</source>
        <translation>Déplacer un accessoire</translation>
    </message>
    <message>
        <source>Retime a wave</source>
        <translation>Décaler une vague</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothLibrary</name>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accessoires</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Décors</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothOutline</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accessoires</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothPreview</name>
    <message>
        <source>The level</source>
        <translation>Le niveau</translation>
    </message>
    <message>
        <source>N selects. The arrows move the selected prop, with Shift by ten.</source>
        <translation>N sélectionne. Les flèches déplacent l’accessoire sélectionné, de dix avec Maj.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Document</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 (copie)</translation>
    </message>
</context>
<context>
    <name>fracas::editor::EditorWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>Shows what can be made.</source>
        <translation>Montre ce que tu peux créer.</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>Nouveau d’après un &amp;modèle</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Close the &amp;Editor</source>
        <translation>&amp;Quitter l’éditeur</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cou&amp;per</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Plays it against bots, saved or not. Esc comes back here.</source>
        <translation>Y jouer contre des bots, enregistré ou non. Échap ramène ici.</translation>
    </message>
    <message>
        <source>&amp;Test with bots</source>
        <translation>&amp;Tester avec des bots</translation>
    </message>
    <message>
        <source>Has bots play it 100 times, and shows who wins.</source>
        <translation>Y fait jouer des bots 100 fois, et montre qui gagne.</translation>
    </message>
    <message>
        <source>Send to &amp;lobby</source>
        <translation>En&amp;voyer au salon</translation>
    </message>
    <message>
        <source>Makes it the level of the room that you are hosting.</source>
        <translation>En fait le niveau du salon que tu héberges.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principale</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>État à l’ouverture</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>%1[*] - Fracas Editor</source>
        <translation>%1[*] - Éditeur de Fracas</translation>
    </message>
    <message>
        <source>Fracas Editor[*]</source>
        <translation>Éditeur de Fracas[*]</translation>
    </message>
    <message>
        <source>It cannot be played yet: %1</source>
        <translation>Pas encore jouable&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Aff&amp;ichage</translation>
    </message>
    <message>
        <source>&amp;Next Dock</source>
        <translation>Panneau &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Dock</source>
        <translation>Panneau &amp;précédent</translation>
    </message>
    <message>
        <source>Go to the &amp;View</source>
        <translation>Aller à la &amp;vue</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>Tab goes to the next control, F8 to the next dock, and F4 back to the view. The menus show every tool&apos;s key.</source>
        <translation>Tab passe à l’élément suivant, F8 au panneau suivant, et F4 ramène à la vue. Les menus indiquent la touche de chaque outil.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>fracas::editor::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Nouveau calque</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Monter le calque</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Descendre le calque</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Dupliquer le calque</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Supprimer le calque</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>Supprimer un calque</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Renommer un calque</translation>
    </message>
    <message>
        <source>Show a layer</source>
        <translation>Afficher un calque</translation>
    </message>
    <message>
        <source>Hide a layer</source>
        <translation>Masquer un calque</translation>
    </message>
    <message>
        <source>Duplicate a layer</source>
        <translation>Dupliquer un calque</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Ajouter un calque</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>calque</translation>
    </message>
    <message>
        <source>Raise a layer</source>
        <translation>Monter un calque</translation>
    </message>
    <message>
        <source>Lower a layer</source>
        <translation>Descendre un calque</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapCheck</name>
    <message>
        <source>The drop zone at %1, %2 %3</source>
        <translation>La zone de largage en %1, %2 %3</translation>
    </message>
    <message>
        <source>The flag at %1, %2 %3</source>
        <translation>Le drapeau en %1, %2 %3</translation>
    </message>
    <message>
        <source>The start at %1, %2 %3</source>
        <translation>Le départ en %1, %2 %3</translation>
    </message>
    <message>
        <source>lies outside the map.</source>
        <translation>se trouve hors de la carte.</translation>
    </message>
    <message>
        <source>is not on safe ground, so the game moves it.</source>
        <translation>n’est pas en terrain sûr, et le jeu le déplace.</translation>
    </message>
    <message>
        <source>cannot be reached from the rest of the map.</source>
        <translation>est inaccessible depuis le reste de la carte.</translation>
    </message>
    <message>
        <source>has no ground that can be reached.</source>
        <translation>n’a aucun sol accessible.</translation>
    </message>
    <message>
        <source>The games know no terrain “%1”.</source>
        <translation>Les jeux ne connaissent pas le terrain «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Columns change</source>
        <translation>Les colonnes changent</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>Des deux côtés</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Rows change</source>
        <translation>Les lignes changent</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Generate a random map</source>
        <translation>Générer une carte au hasard</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>This map&apos;s tiles</source>
        <translation>Les tuiles de cette carte</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Départs</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Import a sheet of tiles</source>
        <translation>Importer une planche de tuiles</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Largeur des tuiles</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Hauteur des tuiles</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Clear a colour</source>
        <translation>Une couleur transparente</translation>
    </message>
    <message>
        <source>That colour</source>
        <translation>Cette couleur</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Afterwards, pick tiles in the Tiles dock and set their terrain in Properties.</source>
        <translation>Ensuite, choisis des tuiles dans le panneau Tuiles et règle leur terrain dans Propriétés.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche et droite</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>En quatre</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>A map of that size can have %1 tile layers at most.</source>
        <translation>Une carte de cette taille peut avoir au plus %1 calques de tuiles.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDocument</name>
    <message>
        <source>Generate a map</source>
        <translation>Générer une carte</translation>
    </message>
    <message>
        <source>no tile has the terrain “ground”; choose a built-in look</source>
        <translation>aucune tuile n’a le terrain «&#xa0;ground&#xa0;»&#xa0;; choisis un style intégré</translation>
    </message>
    <message>
        <source>a map needs a tile layer</source>
        <translation>une carte a besoin d’un calque de tuiles</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>une carte de cette taille peut avoir au plus %1 calques de tuiles</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>Ajouter un jeu de tuiles</translation>
    </message>
    <message>
        <source>the image is smaller than one tile</source>
        <translation>l’image est plus petite qu’une tuile</translation>
    </message>
    <message>
        <source>at the map&apos;s tile size the sheet would be over %1 pixels a side</source>
        <translation>à la taille de tuile de la carte, la planche dépasserait %1 pixels de côté</translation>
    </message>
    <message>
        <source>Set the tiles&apos; terrain</source>
        <translation>Régler le terrain des tuiles</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapPane</name>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Drag to paint the terrain or stamp the tiles. Shift+click draws a line. The right button picks from the map.</source>
        <translation>Fais glisser pour peindre le terrain ou tamponner les tuiles. Maj+clic trace une ligne. Le bouton droit prélève sur la carte.</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>Pinceau de terrain</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Drag to draw a line as wide as the brush.</source>
        <translation>Fais glisser pour tracer une ligne de la largeur du pinceau.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle; with Shift, a square.</source>
        <translation>Fais glisser pour tracer un rectangle&#xa0;; avec Maj, un carré.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse; with Shift, a circle.</source>
        <translation>Fais glisser pour tracer une ellipse&#xa0;; avec Maj, un cercle.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind; with Shift, the whole map or selection.</source>
        <translation>Clique pour remplir une zone uniforme&#xa0;; avec Maj, toute la carte ou la sélection.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Drag to erase down to the ground, or with All Layers off, on the current layer.</source>
        <translation>Fais glisser pour effacer jusqu’au sol ou, sans Tous les calques, sur le calque actuel.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click to paint with what is there, or drag to make a stamp of it.</source>
        <translation>Clique pour peindre avec ce qui s’y trouve, ou fais glisser pour en faire un tampon.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Drag to select cells. Shift adds, Ctrl takes away, and Esc selects nothing.</source>
        <translation>Fais glisser pour sélectionner des cases. Maj ajoute, Ctrl retire, et Échap désélectionne.</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Baguette magique</translation>
    </message>
    <message>
        <source>Click to select an area of one kind. Shift adds, and Ctrl takes away.</source>
        <translation>Clique pour sélectionner une zone uniforme. Maj ajoute, et Ctrl retire.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Drag the selection, a start or a flag. Dragging elsewhere selects.</source>
        <translation>Fais glisser la sélection, un départ ou un drapeau. Ailleurs, cela sélectionne.</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Sélectionner des objets</translation>
    </message>
    <message>
        <source>Click or drag round starts, flags and zones. Drag to move them, and press Delete to remove them.</source>
        <translation>Clique ou entoure départs, drapeaux et zones. Fais-les glisser pour les déplacer, Suppr pour les retirer.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Click where a player begins. Its team is in Properties.</source>
        <translation>Clique là où un joueur commence. Son équipe est dans Propriétés.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Click where a team&apos;s flag stands in Capture the Flag.</source>
        <translation>Clique là où se dresse le drapeau d’une équipe en Prise de drapeau.</translation>
    </message>
    <message>
        <source>Drop Zone</source>
        <translation>Zone de largage</translation>
    </message>
    <message>
        <source>Drag a zone in which pick-ups appear. Without any, they appear anywhere.</source>
        <translation>Trace une zone où les bonus apparaissent. Sans zone, ils apparaissent partout.</translation>
    </message>
    <message>
        <source>Fire Pit</source>
        <translation>Brasier</translation>
    </message>
    <message>
        <source>Paints fire, which hurts whoever stands in it.</source>
        <translation>Peint du feu, qui blesse quiconque s’y tient.</translation>
    </message>
    <message>
        <source>None of this map&apos;s tiles is fire. Pick some in Tiles, and set their terrain.</source>
        <translation>Aucune tuile de cette carte n’est du feu. Choisis-en dans Tuiles, et règle leur terrain.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>Sans miroir</translation>
    </message>
    <message>
        <source>Repeats all that you paint and place on the other side, for a fair map.</source>
        <translation>Répète de l’autre côté tout ce que tu peins et places, pour une carte équitable.</translation>
    </message>
    <message>
        <source>All Layers</source>
        <translation>Tous les calques</translation>
    </message>
    <message>
        <source>Erasing, picking, filling and selections look at all layers, not only the current one.</source>
        <translation>La gomme, la pipette, le remplissage et les sélections portent sur tous les calques, pas seulement l’actuel.</translation>
    </message>
    <message>
        <source>Random Tiles</source>
        <translation>Tuiles au hasard</translation>
    </message>
    <message>
        <source>Paints tiles drawn at random from the stamp.</source>
        <translation>Peint des tuiles tirées au hasard dans le tampon.</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pinceau plus petit</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pinceau plus grand</translation>
    </message>
    <message>
        <source>For the stamp, or with a selecting tool for the selection.</source>
        <translation>Pour le tampon ou, avec un outil de sélection, pour la sélection.</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Retourner horizontalement</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Retourner verticalement</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Générer…</translation>
    </message>
    <message>
        <source>Replaces the map with a random, fair one, in any look.</source>
        <translation>Remplace la carte par une carte aléatoire et équitable, dans le style de ton choix.</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Redimensionner…</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Rogner à la sélection</translation>
    </message>
    <message>
        <source>Import Tiles…</source>
        <translation>Importer des tuiles…</translation>
    </message>
    <message>
        <source>Adds a PNG or PCX sheet, or a tileset of Tiled&apos;s.</source>
        <translation>Ajoute une planche PNG ou PCX, ou un jeu de tuiles de Tiled.</translation>
    </message>
    <message>
        <source>Import tiles</source>
        <translation>Importer des tuiles</translation>
    </message>
    <message>
        <source>Sheets and tilesets (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</source>
        <translation>Planches et jeux de tuiles (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Ne rien sélectionner</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Inverser la sélection</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>Afficher la grille</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>Afficher le terrain</translation>
    </message>
    <message>
        <source>Colours each cell by what it does in a match.</source>
        <translation>Colore chaque case selon son effet en partie.</translation>
    </message>
    <message>
        <source>Show Deaths</source>
        <translation>Afficher les morts</translation>
    </message>
    <message>
        <source>Where the bots died in the last test: the redder, the more.</source>
        <translation>Où les bots sont morts au dernier test&#xa0;: plus c’est rouge, plus il y en a.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Or Ctrl and the wheel. Space or the middle button drags the view.</source>
        <translation>Ou Ctrl et la molette. Espace ou le bouton du milieu déplace la vue.</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Normal Size</source>
        <translation>Taille normale</translation>
    </message>
    <message>
        <source>Fit Map in View</source>
        <translation>Ajuster la carte à la vue</translation>
    </message>
    <message>
        <source>Tile maps</source>
        <translation>Cartes à tuiles</translation>
    </message>
    <message>
        <source>%1 map</source>
        <translation>Carte %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objet</numerusform>
            <numerusform>%n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Set the kind</source>
        <translation>Changer le type</translation>
    </message>
    <message>
        <source>Drop zone</source>
        <translation>Zone de largage</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Set the team</source>
        <translation>Changer l’équipe</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférente</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>Redimensionner une zone</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>In a match</source>
        <translation>En partie</translation>
    </message>
    <message>
        <source>Tiles&apos; terrain</source>
        <translation>Terrain des tuiles</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>What the tiles that are picked in the Tiles dock do in a match.</source>
        <translation>L’effet en partie des tuiles choisies dans le panneau Tuiles.</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Largeur en cases</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too.</source>
        <translation>Les touches [ et ] la changent aussi.</translation>
    </message>
    <message>
        <source>Hollow shapes</source>
        <translation>Formes creuses</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are outlines, such as the walls of a room.</source>
        <translation>Les rectangles et les ellipses sont des contours, comme les murs d’une pièce.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Renommer un calque</translation>
    </message>
    <message>
        <source>A layer named like “canopy” is drawn over the players, and one like “walls” blocks.</source>
        <translation>Un calque nommé comme «&#xa0;canopy&#xa0;» est dessiné au-dessus des joueurs, et un comme «&#xa0;walls&#xa0;» bloque.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Set the opacity</source>
        <translation>Changer l’opacité</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Lock a layer</source>
        <translation>Verrouiller un calque</translation>
    </message>
    <message>
        <source>Unlock a layer</source>
        <translation>Déverrouiller un calque</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Set the game</source>
        <translation>Changer le jeu</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 cases</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Set the background</source>
        <translation>Changer le fond</translation>
    </message>
    <message>
        <source>What a match shows beyond the map&apos;s edge.</source>
        <translation>Ce qu’une partie affiche au-delà du bord de la carte.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapTools</name>
    <message>
        <source>Choose a terrain or some tiles first.</source>
        <translation>Choisis d’abord un terrain ou des tuiles.</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Peindre&#xa0;: %1</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden, locked or not for tiles.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est masqué, verrouillé ou pas fait pour les tuiles.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tamponner</translation>
    </message>
    <message>
        <source>The tools work only inside the selection. Press Esc to select nothing.</source>
        <translation>Les outils n’agissent que dans la sélection. Appuie sur Échap pour désélectionner.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Tracer une ligne</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Tracer une forme</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>This map has none of the tilesets that those tiles are from.</source>
        <translation>Cette carte n’a aucun des jeux de tuiles d’où viennent ces tuiles.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Add a drop zone</source>
        <translation>Ajouter une zone de largage</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Placer un drapeau</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Ajouter un départ</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>Redimensionner une zone</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapView</name>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
</context>
<context>
    <name>fracas::editor::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>fracas::editor::OrbitView</name>
    <message>
        <source>The arrows turn the view, and + and - zoom.</source>
        <translation>Les flèches tournent la vue, et + et - zooment.</translation>
    </message>
    <message>
        <source>N selects. The arrows, PgUp and PgDn move the selection, with Shift by ten. Alt and the arrows turn the view, and + and - zoom.</source>
        <translation>N sélectionne. Les flèches, Pg↑ et Pg↓ déplacent la sélection, de dix avec Maj. Alt et les flèches tournent la vue, et + et - zooment.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>None. Press F5 to play.</source>
        <translation>Aucun. Appuie sur F5 pour jouer.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SceneView</name>
    <message>
        <source>Move the mouse to go on</source>
        <translation>Bouge la souris pour continuer</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SliceView</name>
    <message>
        <source>Slice of the arena</source>
        <translation>Tranche de l’arène</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SourceView</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Saisir</translation>
    </message>
</context>
<context>
    <name>fracas::editor::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Built-in content</source>
        <translation>Contenu intégré</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>RÉCENTS</translation>
    </message>
    <message>
        <source>START FROM A COPY</source>
        <translation>PARTIR D’UNE COPIE</translation>
    </message>
    <message>
        <source>What will you make?</source>
        <translation>Que vas-tu créer&#xa0;?</translation>
    </message>
    <message>
        <source>Each of these is ready to play. Change it, press F5 to try it against bots, and Esc to come back.</source>
        <translation>Tout ici est prêt à jouer. Modifie-le, appuie sur F5 pour l’essayer contre des bots, et sur Échap pour revenir.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>%1 has unsaved changes from %2.</source>
        <translation>%1 a des modifications non enregistrées du %2.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TerrainPalette</name>
    <message>
        <source>Open ground</source>
        <translation>Sol dégagé</translation>
    </message>
    <message>
        <source>Road: fast</source>
        <translation>Route&#xa0;: rapide</translation>
    </message>
    <message>
        <source>Mud: slow</source>
        <translation>Boue&#xa0;: lent</translation>
    </message>
    <message>
        <source>Trees: hide players</source>
        <translation>Arbres&#xa0;: cachent les joueurs</translation>
    </message>
    <message>
        <source>Fire: hurts</source>
        <translation>Feu&#xa0;: blesse</translation>
    </message>
    <message>
        <source>Water: stops players, not shots</source>
        <translation>Eau&#xa0;: arrête les joueurs, pas les tirs</translation>
    </message>
    <message>
        <source>Cover: stops all but grenades</source>
        <translation>Abri&#xa0;: arrête tout sauf les grenades</translation>
    </message>
    <message>
        <source>Brick: blocks, and breaks</source>
        <translation>Brique&#xa0;: bloque, et se casse</translation>
    </message>
    <message>
        <source>Wall: blocks</source>
        <translation>Mur&#xa0;: bloque</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Décoration</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Jeu de tuiles</translation>
    </message>
    <message>
        <source>The arrows pick a tile, and with Shift several.</source>
        <translation>Les flèches choisissent une tuile, et plusieurs avec Maj.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TrialPanel</name>
    <message>
        <source>For playing and testing</source>
        <translation>Pour jouer et tester</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Run %1 matches</source>
        <translation>Lancer %1 parties</translation>
    </message>
    <message>
        <source>Bots play in the background, to show whether it is fair.</source>
        <translation>Des bots jouent en arrière-plan, pour montrer si c’est équitable.</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n match(es) of about %1</source>
        <translation>
            <numerusform>Victoires en %n partie d’environ %1</numerusform>
            <numerusform>Victoires en %n parties d’environ %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Départ %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevées</translation>
    </message>
</context>
<context>
    <name>fracas::editor::WaveChart</name>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Up and Down pick a wave. Left and Right move it, with Shift its end, and with Ctrl the playhead.</source>
        <translation>Haut et Bas choisissent une vague. Gauche et Droite la déplacent, avec Maj sa fin, et avec Ctrl la tête de lecture.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workbench</name>
    <message>
        <source>The text has an error. Mend it, or undo, before painting.</source>
        <translation>Le texte contient une erreur. Corrige-la, ou annule, avant de peindre.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>Déplacer le départ</translation>
    </message>
    <message>
        <source>Add box</source>
        <translation>Ajouter une boîte</translation>
    </message>
    <message>
        <source>Add ring</source>
        <translation>Ajouter un anneau</translation>
    </message>
    <message>
        <source>Add sphere</source>
        <translation>Ajouter une sphère</translation>
    </message>
    <message>
        <source>An arena has at most %1 starts.</source>
        <translation>Une arène compte au plus %1 départs.</translation>
    </message>
    <message>
        <source>Add start</source>
        <translation>Ajouter un départ</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>Modifier la forme</translation>
    </message>
    <message>
        <source>Reorder starts</source>
        <translation>Réordonner les départs</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>Tourner le départ</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>Supprimer la forme</translation>
    </message>
    <message>
        <source>Delete start</source>
        <translation>Supprimer le départ</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workspace</name>
    <message>
        <source>Fracas Editor</source>
        <translation>Éditeur de Fracas</translation>
    </message>
    <message>
        <source>No copy could be kept for recovery, so save often. %1</source>
        <translation>Aucune copie de secours n’a pu être gardée, alors enregistre souvent. %1</translation>
    </message>
    <message>
        <source>It cannot be made.</source>
        <translation>Création impossible.</translation>
    </message>
    <message>
        <source>none of the editors is for such a file</source>
        <translation>aucun éditeur n’est fait pour un tel fichier</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>Everything that Fracas edits</source>
        <translation>Tout ce que Fracas édite</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>This version of Fracas has no editor for %1.</source>
        <translation>Cette version de Fracas n’a pas d’éditeur pour %1.</translation>
    </message>
    <message>
        <source>The unsaved work cannot be restored.</source>
        <translation>Impossible de restaurer le travail non enregistré.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Un autre programme a modifié %1.</translation>
    </message>
    <message>
        <source>Saving replaces its changes with yours.</source>
        <translation>Enregistrer remplace ses modifications par les tiennes.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Not saved; your changes are still here.</source>
        <translation>Non enregistré&#xa0;; tes modifications sont toujours là.</translation>
    </message>
    <message>
        <source>Saved, but the lobby may not list it.</source>
        <translation>Enregistré, mais le salon ne le proposera peut-être pas.</translation>
    </message>
    <message>
        <source>Saved. When you host, %1 is in the lobby&apos;s list of levels.</source>
        <translation>Enregistré. Quand tu héberges, %1 figure dans la liste des niveaux du salon.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and it cannot be read.</source>
        <translation>Un autre programme a modifié le fichier, et il est illisible.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program had changed.</source>
        <translation>%1 a été rechargé, car un autre programme l’avait modifié.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save to keep it.</source>
        <translation>%1 a été supprimé ou déplacé. Enregistre pour le garder.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and so have you.</source>
        <translation>Un autre programme a modifié %1, et toi aussi.</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>Charger sa version</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder la mienne</translation>
    </message>
</context>
</TS>
