<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>&quot;%1&quot; is not an address. Type a name or an IPv4 address, with a port up to 65535 if it needs one: 192.168.1.20 or 192.168.1.20:47421.</source>
        <translation>„%1“ ist keine Adresse. Gib einen Namen oder eine IPv4-Adresse ein, bei Bedarf mit einem Port bis 65535: 192.168.1.20 oder 192.168.1.20:47421.</translation>
    </message>
    <message>
        <source>FRACAS_INTERFACE names &quot;%1&quot;, but no such interface is up with an IPv4 address.</source>
        <translation>FRACAS_INTERFACE nennt „%1“, aber keine solche Schnittstelle ist mit einer IPv4-Adresse aktiv.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Start Fracas and pick %1 or type %2 (ask for the password)</source>
        <translation>Starte Fracas und wähle %1 oder tippe %2 (frag nach dem Passwort)</translation>
    </message>
    <message>
        <source>Start Fracas and pick %1 or type %2</source>
        <translation>Starte Fracas und wähle %1 oder tippe %2</translation>
    </message>
    <message>
        <source>Join in!</source>
        <translation>Mach mit!</translation>
    </message>
</context>
<context>
    <name>BoothPane</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Click in the library to add something. Drag props on the picture, and waves along the time.</source>
        <translation>Klicke in die Bibliothek, um etwas hinzuzufügen. Ziehe Requisiten im Bild und Wellen auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Add a &amp;Wave</source>
        <translation>&amp;Welle hinzufügen</translation>
    </message>
    <message>
        <source>Adds a wave of the selected target, at the playhead.</source>
        <translation>Fügt an der Abspielposition eine Welle des gewählten Ziels hinzu.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Copies the selected prop, target or wave.</source>
        <translation>Kopiert das gewählte Requisit, Ziel oder die Welle.</translation>
    </message>
    <message>
        <source>&amp;Import a Picture or Sound…</source>
        <translation>Bild oder Klang &amp;importieren…</translation>
    </message>
    <message>
        <source>Copies a file beside the level, and gives it to the selected prop or target.</source>
        <translation>Kopiert eine Datei neben das Level und weist sie dem gewählten Requisit oder Ziel zu.</translation>
    </message>
    <message>
        <source>&amp;Hold the Preview</source>
        <translation>Vorschau &amp;anhalten</translation>
    </message>
    <message>
        <source>Stops and starts the preview&apos;s time.</source>
        <translation>Hält die Zeit der Vorschau an und lässt sie weiterlaufen.</translation>
    </message>
    <message>
        <source>&amp;Other Paths</source>
        <translation>Andere &amp;Flugbahnen</translation>
    </message>
    <message>
        <source>Shows the level with other luck, as each match has.</source>
        <translation>Zeigt das Level mit anderem Zufall, wie ihn jede Partie hat.</translation>
    </message>
    <message>
        <source>Let a &amp;Bot Shoot</source>
        <translation>&amp;Bot schießen lassen</translation>
    </message>
    <message>
        <source>A bot of normal skill plays the preview.</source>
        <translation>Ein Bot normaler Stärke spielt die Vorschau.</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>Plays the preview&apos;s music and effects.</source>
        <translation>Spielt Musik und Effekte der Vorschau.</translation>
    </message>
    <message>
        <source>Pictures, sounds and music (*.%1 *.wav *.mid *.midi)</source>
        <translation>Bilder, Klänge und Musik (*.%1 *.wav *.mid *.midi)</translation>
    </message>
    <message>
        <source>Import a Picture or Sound</source>
        <translation>Bild oder Klang importieren</translation>
    </message>
    <message>
        <source>Gallery levels</source>
        <translation>Schießbuden</translation>
    </message>
    <message>
        <source>Gallery level</source>
        <translation>Schießbude</translation>
    </message>
    <message>
        <source>Scenery, targets and waves for Quickdraw</source>
        <translation>Kulisse, Ziele und Wellen für Quickdraw</translation>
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
        <translation>Eine mitgelieferte Zeichnung oder ein Bild im Ordner des Levels. Ziehe eine Datei ins Fenster, um sie dort abzulegen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>It is played when you choose it.</source>
        <translation>Er wird beim Auswählen abgespielt.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Motto</source>
        <translation>Motto</translation>
    </message>
    <message>
        <source>A line under the title, on the sign that opens the level.</source>
        <translation>Eine Zeile unter dem Titel, auf dem Schild zu Beginn des Levels.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>How many targets must be hit to clear the level.</source>
        <translation>Wie viele Ziele getroffen werden müssen, um das Level zu schaffen.</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, in %2 s</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>For the whole level; 0 is no limit.</source>
        <translation>Für das ganze Level; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Magazin</translation>
    </message>
    <message>
        <source>Shots between two reloads, in Versus too.</source>
        <translation>Schüsse bis zum Nachladen, auch im Duell.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>On winning</source>
        <translation>Bei Sieg</translation>
    </message>
    <message>
        <source>On losing</source>
        <translation>Bei Niederlage</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisit</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Of its middle. The stage is 1280 wide.</source>
        <translation>Der Mitte. Die Bühne ist 1280 breit.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Of its foot. The ground is at 610.</source>
        <translation>Des Fußes. Der Boden liegt bei 610.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Steht still</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>Treibt</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Dreht sich</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>Wippt</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Rollt</translation>
    </message>
    <message>
        <source>A prop that stands still stops shots, and targets hide behind it. One that moves is decoration.</source>
        <translation>Ein stehendes Requisit hält Schüsse auf, und Ziele verstecken sich dahinter. Ein bewegtes ist Dekoration.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Einzelbilder</translation>
    </message>
    <message>
        <source>Side by side in the picture. Of three or more, the last two show it hit and falling.</source>
        <translation>Nebeneinander im Bild. Ab drei zeigen die letzten beiden den Treffer und den Fall.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>In Versus every target is worth one.</source>
        <translation>Im Duell zählt jedes Ziel einen Punkt.</translation>
    </message>
    <message>
        <source>To be</source>
        <translation>Wird</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Abgeschossen</translation>
    </message>
    <message>
        <source>Spared</source>
        <translation>Verschont</translation>
    </message>
    <message>
        <source>Hitting one that is to be spared costs its points.</source>
        <translation>Wer ein zu verschonendes Ziel trifft, verliert dessen Punkte.</translation>
    </message>
    <message>
        <source>On appearing</source>
        <translation>Beim Erscheinen</translation>
    </message>
    <message>
        <source>On being hit</source>
        <translation>Bei Treffer</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Flugbahn</translation>
    </message>
    <message>
        <source>Pops up</source>
        <translation>Taucht auf</translation>
    </message>
    <message>
        <source>Flutters</source>
        <translation>Flattert</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>Im Zickzack</translation>
    </message>
    <message>
        <source>Dives</source>
        <translation>Im Sturzflug</translation>
    </message>
    <message>
        <source>Hides behind props</source>
        <translation>Hinter Requisiten</translation>
    </message>
    <message>
        <source>Is tossed up</source>
        <translation>Wird hochgeworfen</translation>
    </message>
    <message>
        <source>Marches past</source>
        <translation>Marschiert vorbei</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A quicker target is gone sooner.</source>
        <translation>Ein schnelleres Ziel ist früher weg.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>From the end of the countdown.</source>
        <translation>Ab dem Ende des Countdowns.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>On average: the moments vary by chance.</source>
        <translation>Im Schnitt: Die Zeitpunkte schwanken zufällig.</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>Gleichzeitig</translation>
    </message>
</context>
<context>
    <name>CellCursor</name>
    <message>
        <source>Select Next</source>
        <translation>Nächstes auswählen</translation>
    </message>
    <message>
        <source>Select Previous</source>
        <translation>Vorheriges auswählen</translation>
    </message>
    <message>
        <source>The arrows move a cursor, with Shift by five. Enter clicks, Space starts and ends a drag, and Backspace is the right button.</source>
        <translation>Die Pfeiltasten bewegen einen Cursor, mit Umschalt um fünf. Eingabe klickt, die Leertaste beginnt und beendet das Ziehen, die Rücktaste ist die rechte Maustaste.</translation>
    </message>
</context>
<context>
    <name>ClassDocument</name>
    <message>
        <source>Laser damage</source>
        <translation>Laserschaden</translation>
    </message>
    <message>
        <source>Ball damage</source>
        <translation>Kugelschaden</translation>
    </message>
    <message>
        <source>%1 points/s</source>
        <translation>%1 Punkte/s</translation>
    </message>
    <message>
        <source>Lasers drain it in</source>
        <translation>Laser: leer nach</translation>
    </message>
    <message>
        <source>Balls drain it in</source>
        <translation>Kugeln: leer nach</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Duel (F5 flies it, F6 tests it)</source>
        <translation>Duell (F5 fliegt, F6 testet)</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Ships a side</source>
        <translation>Schiffe je Seite</translation>
    </message>
    <message>
        <source>Hawk with %1</source>
        <translation>Hawk mit %1</translation>
    </message>
</context>
<context>
    <name>DockSet</name>
    <message>
        <source>Docks</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Survival of the Fittest</source>
        <translation>Der Stärkste überlebt</translation>
    </message>
    <message>
        <source>Drive, take cover, destroy every other tank.</source>
        <translation>Fahr, geh in Deckung, zerstöre alle anderen.</translation>
    </message>
    <message>
        <source>tanks</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Free-for-all</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Capture the flag</source>
        <translation>Flaggenjagd</translation>
    </message>
    <message>
        <source>Score limit</source>
        <translation>Punktelimit</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Shells in flight</source>
        <translation>Geschosse im Flug</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Infantry 401</source>
        <translation>Infanterie 401</translation>
    </message>
    <message>
        <source>Race for the weapons, and choose the right one.</source>
        <translation>Schnapp dir die Waffen und wähle die richtige.</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Trooper</source>
        <translation>Soldat</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Hold facing</source>
        <translation>Blick halten</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Nächste Waffe</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Gewehr</translation>
    </message>
    <message>
        <source>Grenades</source>
        <translation>Granaten</translation>
    </message>
    <message>
        <source>Homing missiles</source>
        <translation>Lenkraketen</translation>
    </message>
    <message>
        <source>Power missiles</source>
        <translation>Schwere Raketen</translation>
    </message>
    <message>
        <source>Aim up</source>
        <translation>Oben zielen</translation>
    </message>
    <message>
        <source>Aim down</source>
        <translation>Unten zielen</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Links zielen</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Rechts zielen</translation>
    </message>
    <message>
        <source>Next music</source>
        <translation>Nächste Musik</translation>
    </message>
    <message>
        <source>Light Cycles 3D</source>
        <translation>Lichtrenner 3D</translation>
    </message>
    <message>
        <source>Be the last one riding in a maze of glowing pipes.</source>
        <translation>Überlebe im Labyrinth leuchtender Röhren.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Würmer</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Nötige Siege</translation>
    </message>
    <message>
        <source>Milliseconds a cell</source>
        <translation>Millisekunden je Feld</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Klone</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Change camera</source>
        <translation>Kamera wechseln</translation>
    </message>
    <message>
        <source>Fly, once out</source>
        <translation>Fliegen (wenn raus)</translation>
    </message>
    <message>
        <source>Fly backwards</source>
        <translation>Rückwärts fliegen</translation>
    </message>
    <message>
        <source>Roll left</source>
        <translation>Links rollen</translation>
    </message>
    <message>
        <source>Roll right</source>
        <translation>Rechts rollen</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Links gleiten</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>Rechts gleiten</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Steigen</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Sinken</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>Quickdraw</translation>
    </message>
    <message>
        <source>Hit whatever flaps, hops or peeps. Spare Granny.</source>
        <translation>Triff, was flattert oder hüpft. Verschone Oma.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>Nötige Treffer</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>Light sensor</source>
        <translation>Lichtsensor</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>Redemption</translation>
    </message>
    <message>
        <source>Lead a wing of starfighters through a holy war.</source>
        <translation>Führe eine Jägerstaffel durch einen heiligen Krieg.</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Koop</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>Teamgefecht</translation>
    </message>
    <message>
        <source>Mission difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Skirmish score</source>
        <translation>Punkte im Gefecht</translation>
    </message>
    <message>
        <source>Nose up</source>
        <translation>Nase hoch</translation>
    </message>
    <message>
        <source>Nose down</source>
        <translation>Nase runter</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Energiekugel</translation>
    </message>
    <message>
        <source>Target the next race</source>
        <translation>Ziel: nächstes Volk</translation>
    </message>
    <message>
        <source>Target the next wing</source>
        <translation>Ziel: nächste Staffel</translation>
    </message>
    <message>
        <source>Target the next ship</source>
        <translation>Ziel: nächstes Schiff</translation>
    </message>
    <message>
        <source>Target the nearest enemy</source>
        <translation>Ziel: Feind in der Nähe</translation>
    </message>
    <message>
        <source>Target the enemy ahead</source>
        <translation>Ziel: Feind voraus</translation>
    </message>
    <message>
        <source>Jump to another fighter</source>
        <translation>In anderen Jäger springen</translation>
    </message>
    <message>
        <source>Order: attack my target</source>
        <translation>Befehl: mein Ziel angreifen</translation>
    </message>
    <message>
        <source>Order: cover me</source>
        <translation>Befehl: Deckung geben</translation>
    </message>
    <message>
        <source>Order: break</source>
        <translation>Befehl: ausschwärmen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Nach einem Sieg</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Order in the campaign</source>
        <translation>Platz in der Kampagne</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>azure</source>
        <translation>Azur</translation>
    </message>
    <message>
        <source>ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>Jade</translation>
    </message>
    <message>
        <source>frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>crimson</source>
        <translation>Karmesin</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>void</source>
        <translation>Leere</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Gespielt als</translation>
    </message>
    <message>
        <source>mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>Gefecht</translation>
    </message>
    <message>
        <source>Boundary, from the origin</source>
        <translation>Grenze, vom Ursprung</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Arrives after</source>
        <translation>Trifft ein nach</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Response time</source>
        <translation>Reaktionszeit</translation>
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
        <translation>Muss überleben</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Hull regeneration</source>
        <translation>Rumpfregeneration</translation>
    </message>
    <message>
        <source>points/s</source>
        <translation>Punkte/s</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Power regeneration</source>
        <translation>Energieregeneration</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>large</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width (0 is automatic)</source>
        <translation>Breite (0 = automatisch)</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>Nickrate</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Gierrate</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>Rollrate</translation>
    </message>
    <message>
        <source>Pitch builds by</source>
        <translation>Nicken steigt um</translation>
    </message>
    <message>
        <source>°/s²</source>
        <translation>°/s²</translation>
    </message>
    <message>
        <source>Turn builds by</source>
        <translation>Gieren steigt um</translation>
    </message>
    <message>
        <source>Roll builds by</source>
        <translation>Rollen steigt um</translation>
    </message>
    <message>
        <source>Pitch decays by</source>
        <translation>Nicken sinkt um</translation>
    </message>
    <message>
        <source>Turn decays by</source>
        <translation>Gieren sinkt um</translation>
    </message>
    <message>
        <source>Roll decays by</source>
        <translation>Rollen sinkt um</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>units/s</source>
        <translation>Einheiten/s</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>units/s²</source>
        <translation>Einheiten/s²</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Bremsen</translation>
    </message>
    <message>
        <source>Closes in beyond</source>
        <translation>Nähert sich ab</translation>
    </message>
    <message>
        <source>Veers off within</source>
        <translation>Dreht ab unter</translation>
    </message>
    <message>
        <source>Laser ports</source>
        <translation>Laserplätze</translation>
    </message>
    <message>
        <source>Energy ball ports</source>
        <translation>Kugelplätze</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Rests for</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Burns for</source>
        <translation>Feuert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Power used</source>
        <translation>Energieverbrauch</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>Nachladezeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>pop</source>
        <translation>taucht auf</translation>
    </message>
    <message>
        <source>flutter</source>
        <translation>flattert</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>dive</source>
        <translation>Sturzflug</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>versteckt</translation>
    </message>
    <message>
        <source>toss</source>
        <translation>geworfen</translation>
    </message>
    <message>
        <source>march</source>
        <translation>marschiert</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translatorcomment>This file is model-translated: a language model wrote all of it, and no native speaker has reviewed it.</translatorcomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>All that is left of a Barra city, with engines.</source>
        <translation>Alles, was von einer Stadt der Barra übrig ist, mit Triebwerken.</translation>
    </message>
    <message>
        <source>Sixty years old and patched with pieces of its dead. Frail, quick, and vicious up close.</source>
        <translation>Sechzig Jahre alt und mit Teilen seiner Toten geflickt. Zerbrechlich, flink und aus der Nähe bösartig.</translation>
    </message>
    <message>
        <source>Flown by novices who have already held their own funerals. They come in numbers.</source>
        <translation>Geflogen von Novizen, die ihre eigene Beerdigung schon hinter sich haben. Sie kommen in Scharen.</translation>
    </message>
    <message>
        <source>A heavy hunter of convoys, fast in a straight line and wide in a turn.</source>
        <translation>Ein schwerer Konvoijäger, schnell auf der Geraden und träge in der Kurve.</translation>
    </message>
    <message>
        <source>Temple, tomb and siege gun. All of its weapons face forward, as the faithful do.</source>
        <translation>Tempel, Grab und Belagerungsgeschütz. Alle Waffen blicken nach vorn, wie die Gläubigen.</translation>
    </message>
    <message>
        <source>Slow, thick-skinned, and built round two torpedo tubes. It needs an escort.</source>
        <translation>Langsam, dickhäutig und um zwei Torpedorohre herum gebaut. Er braucht Geleitschutz.</translation>
    </message>
    <message>
        <source>A line cruiser, and one of the few ships that still carry people.</source>
        <translation>Ein Linienkreuzer und eines der wenigen Schiffe, die noch Menschen an Bord haben.</translation>
    </message>
    <message>
        <source>The fleet&apos;s everyday fighter. Its laser reaches further than that of any enemy of its size.</source>
        <translation>Der Standardjäger der Flotte. Sein Laser reicht weiter als der jedes Feindes seiner Größe.</translation>
    </message>
    <message>
        <source>An engine with two lasers bolted on. No human body could bear its turns.</source>
        <translation>Ein Triebwerk mit zwei angeschraubten Lasern. Kein menschlicher Körper hielte seine Kurven aus.</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>Armada</translation>
    </message>
    <message>
        <source>Seventy-five ships of every class, in one battle. The Reserve, in blue, is on your side; the Barra are on nobody&apos;s.</source>
        <translation>Fünfundsiebzig Schiffe aller Klassen in einer Schlacht. Die Reserve, in Blau, ist auf deiner Seite; die Barra sind auf niemandes Seite.</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>Terraner</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>T-Fighter (Hawk)</source>
        <translation>T-Jäger (Hawk)</translation>
    </message>
    <message>
        <source>Stiletto</source>
        <translation>Stilett</translation>
    </message>
    <message>
        <source>T-Interceptor (Swift)</source>
        <translation>T-Abfangjäger (Swift)</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>T-Cruiser (Bastion)</source>
        <translation>T-Kreuzer (Bastion)</translation>
    </message>
    <message>
        <source>Long Patience</source>
        <translation>Lange Geduld</translation>
    </message>
    <message>
        <source>Terran Reserve</source>
        <translation>Terranische Reserve</translation>
    </message>
    <message>
        <source>Sconce</source>
        <translation>Leuchter</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Amboss</translation>
    </message>
    <message>
        <source>T-Bomber (Condor)</source>
        <translation>T-Bomber (Condor)</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Bollwerk</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Späte Zweifel</translation>
    </message>
    <message>
        <source>Eclavdra</source>
        <translation>Eclavdra</translation>
    </message>
    <message>
        <source>Choir</source>
        <translation>Chor</translation>
    </message>
    <message>
        <source>E-Fighter (Thorn)</source>
        <translation>E-Jäger (Thorn)</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Schnitter</translation>
    </message>
    <message>
        <source>E-Raider (Sickle)</source>
        <translation>E-Plünderer (Sickle)</translation>
    </message>
    <message>
        <source>Nave</source>
        <translation>Langhaus</translation>
    </message>
    <message>
        <source>E-Warship (Cathedral)</source>
        <translation>E-Kriegsschiff (Cathedral)</translation>
    </message>
    <message>
        <source>Evensong</source>
        <translation>Abendgebet</translation>
    </message>
    <message>
        <source>Eclavdra Zealots</source>
        <translation>Eclavdra-Eiferer</translation>
    </message>
    <message>
        <source>Ashes</source>
        <translation>Asche</translation>
    </message>
    <message>
        <source>Scourge</source>
        <translation>Geißel</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Barra</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Gnaw</source>
        <translation>Nager</translation>
    </message>
    <message>
        <source>B-Fighter (Mandible)</source>
        <translation>B-Jäger (Mandible)</translation>
    </message>
    <message>
        <source>Rend</source>
        <translation>Reißer</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>B-Carrier (Hive)</source>
        <translation>B-Träger (Hive)</translation>
    </message>
    <message>
        <source>Grievance</source>
        <translation>Groll</translation>
    </message>
    <message>
        <source>Long Knives</source>
        <translation>Blanke Klingen</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>Redemption</translation>
    </message>
    <message>
        <source>The raiders rest in a hollow of the Cinder Cloud, and today we call on them. You have Swifts for this: thin hulls, short lasers, and a turn that no Sickle can follow.</source>
        <translation>Die Plünderer rasten in einer Höhlung der Aschewolke, und heute statten wir ihnen einen Besuch ab. Dafür bekommst du Swifts: dünne Rümpfe, kurze Laser und eine Kurve, der keine Sickle folgen kann.</translation>
    </message>
    <message>
        <source>The hollow is small, and the dust round it strips a ship to the frame, so heed the boundary alarm. A wing of Hawks is following you in. Stay alive until it comes.</source>
        <translation>Die Höhlung ist klein, und der Staub ringsum schleift ein Schiff bis aufs Gerippe ab, also achte auf den Grenzalarm. Eine Staffel Hawks folgt dir. Bleib am Leben, bis sie kommt.</translation>
    </message>
    <message>
        <source>Among the wrecks is a shrine, with small clay figures in it. They are not of Eclavdra make. They come from Oriel, and the thumbprints in them are six years old.</source>
        <translation>Zwischen den Wracks treibt ein Schrein mit kleinen Tonfiguren. Sie sind nicht von den Eclavdra. Sie stammen von Oriel, und die Daumenabdrücke darin sind sechs Jahre alt.</translation>
    </message>
    <message>
        <source>Matins</source>
        <translation>Mette</translation>
    </message>
    <message>
        <source>Lauds</source>
        <translation>Laudes</translation>
    </message>
    <message>
        <source>Prime</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Compline</source>
        <translation>Komplet</translation>
    </message>
    <message>
        <source>Old Ghosts</source>
        <translation>Alte Geister</translation>
    </message>
    <message>
        <source>A survey drone has found a ship that should not exist: a Barra carrier, sixty-seven years after the plague that ended their war. It is making for Oriel and broadcasting medical records to anyone who will listen.</source>
        <translation>Eine Erkundungsdrohne hat ein Schiff gefunden, das es nicht geben dürfte: einen Träger der Barra, siebenundsechzig Jahre nach der Seuche, die ihren Krieg beendete. Er hält auf Oriel zu und funkt Krankenakten an jeden, der zuhören will.</translation>
    </message>
    <message>
        <source>Command wants it silenced, and does not say why. Its Mandibles are frail but quick; kill them before they close. Then keep behind the Hive, where it has no guns, while the Condors do their work. You can jump into one and launch the torpedoes yourself.</source>
        <translation>Das Kommando will ihn zum Schweigen bringen und sagt nicht, warum. Seine Mandibles sind zerbrechlich, aber flink; schieß sie ab, bevor sie heran sind. Bleib dann hinter der Hive, wo sie keine Geschütze hat, während die Condors ihre Arbeit tun. Du kannst in einen springen und die Torpedos selbst abfeuern.</translation>
    </message>
    <message>
        <source>The Hive is silent, but you heard it first. The plague that killed the Barra and the plague that emptied Oriel are the same, to the last molecule, and it has a maker&apos;s mark.</source>
        <translation>Die Hive schweigt, aber du hast sie vorher gehört. Die Seuche, die die Barra tötete, und die Seuche, die Oriel leerte, sind dieselbe, bis aufs letzte Molekül, und sie trägt ein Herstellerzeichen.</translation>
    </message>
    <message>
        <source>You are ordered to erase the recording. You send it to Doctor Sandoval instead.</source>
        <translation>Du erhältst den Befehl, die Aufnahme zu löschen. Stattdessen schickst du sie an Doktor Sandoval.</translation>
    </message>
    <message>
        <source>Last Nest</source>
        <translation>Letztes Nest</translation>
    </message>
    <message>
        <source>Remembrance</source>
        <translation>Gedenken</translation>
    </message>
    <message>
        <source>Scuttle</source>
        <translation>Krabbler</translation>
    </message>
    <message>
        <source>Ore Run</source>
        <translation>Erztransport</translation>
    </message>
    <message>
        <source>A year of Oriel&apos;s ore leaves today in the holds of the cruiser Long Patience. She has two hundred people aboard, and they are not replaceable. You are.</source>
        <translation>Das Erz eines ganzen Jahres verlässt Oriel heute in den Laderäumen des Kreuzers Lange Geduld. Zweihundert Menschen sind an Bord, und sie sind nicht ersetzbar. Du schon.</translation>
    </message>
    <message>
        <source>The Eclavdra will send Sickle raiders, which take twice the killing that a Thorn does. Your wing attacks whatever you target, so choose well. The cruiser must survive.</source>
        <translation>Die Eclavdra werden Sickles schicken, die doppelt so viel einstecken wie ein Thorn. Deine Staffel greift an, was du anvisierst, also wähle gut. Der Kreuzer muss überleben.</translation>
    </message>
    <message>
        <source>The ore is away. The cruiser&apos;s doctor, Imre Sandoval, thanks you by radio. Nobody has done that before, and there is no field for it in the report.</source>
        <translation>Das Erz ist unterwegs. Imre Sandoval, die Ärztin des Kreuzers, dankt dir über Funk. Das hat noch nie jemand getan, und im Bericht gibt es kein Feld dafür.</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Konvoi</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Entsatz</translation>
    </message>
    <message>
        <source>Tithe</source>
        <translation>Zehnt</translation>
    </message>
    <message>
        <source>Gleaner</source>
        <translation>Ährenleser</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Flegel</translation>
    </message>
    <message>
        <source>Chaff</source>
        <translation>Spreu</translation>
    </message>
    <message>
        <source>Picket</source>
        <translation>Vorpostenkette</translation>
    </message>
    <message>
        <source>You were switched on nine days ago. You are a mind without a body, the property of the Terran fleet, and you fly so that no human has to. When a ship dies under you, you wake in the next.</source>
        <translation>Du wurdest vor neun Tagen eingeschaltet. Du bist ein Geist ohne Körper, Eigentum der terranischen Flotte, und du fliegst, damit kein Mensch es muss. Stirbt ein Schiff unter dir, erwachst du im nächsten.</translation>
    </message>
    <message>
        <source>Below is Oriel, where nobody lives any more and the mines never stop. Eclavdra scouts are feeling for a gap in its picket. Take Lantern wing out and close it.</source>
        <translation>Unter dir liegt Oriel, wo niemand mehr lebt und die Minen nie stillstehen. Späher der Eclavdra tasten nach einer Lücke in der Vorpostenkette. Führe Staffel Laterne hinaus und schließe sie.</translation>
    </message>
    <message>
        <source>Hold a target near the crosshair and your laser finds it. While the laser recharges, put energy balls on the lead marker.</source>
        <translation>Halte ein Ziel nahe am Fadenkreuz, dann findet dein Laser es. Während er auflädt, setze Energiekugeln auf die Vorhaltemarke.</translation>
    </message>
    <message>
        <source>The picket holds. As the last scout burned it sent one word, over and over, and not to its own side. The translator gives it as &quot;why&quot;.</source>
        <translation>Die Kette hält. Als der letzte Späher verglühte, sendete er ein einziges Wort, wieder und wieder, und nicht an die eigene Seite. Der Übersetzer gibt es mit „warum“ wieder.</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Wachslicht</translation>
    </message>
    <message>
        <source>Wick</source>
        <translation>Docht</translation>
    </message>
    <message>
        <source>Tallow</source>
        <translation>Talg</translation>
    </message>
    <message>
        <source>Proving Ground</source>
        <translation>Testgelände</translation>
    </message>
    <message>
        <source>Two teams with the same ships. A fighter scores one, and a lost ship is back at its start in five seconds.</source>
        <translation>Zwei Teams mit denselben Schiffen. Ein Jäger zählt einen Punkt, und ein verlorenes Schiff ist nach fünf Sekunden wieder am Start.</translation>
    </message>
    <message>
        <source>Terran Directorate</source>
        <translation>Terranisches Direktorat</translation>
    </message>
    <message>
        <source>Writ</source>
        <translation>Erlass</translation>
    </message>
    <message>
        <source>Gag</source>
        <translation>Knebel</translation>
    </message>
    <message>
        <source>The Alliance&apos;s court is one jump away. Before it lies the fleet of the Directorate, which made the plague and used it twice. Its ships are like yours, and so are the minds in them. They have not been told.</source>
        <translation>Das Gericht der Allianz ist einen Sprung entfernt. Davor liegt die Flotte des Direktorats, das die Seuche erschuf und zweimal einsetzte. Seine Schiffe sind wie deine, und die Geister darin auch. Man hat es ihnen nicht gesagt.</translation>
    </message>
    <message>
        <source>The last of the Zealots have come as well, to see that there is no peace. Those two will fight each other when they can, and you when they cannot.</source>
        <translation>Auch die letzten Eiferer sind gekommen, damit es keinen Frieden gibt. Die beiden bekämpfen einander, wenn sie können, und dich, wenn nicht.</translation>
    </message>
    <message>
        <source>Your owners have sent the code that shuts you down. Sandoval took out the part that listens to it. Nobody is ordering you to do this. The Long Patience must get through.</source>
        <translation>Deine Besitzer haben den Code gesendet, der dich abschaltet. Sandoval hat das Teil ausgebaut, das darauf hört. Niemand befiehlt dir das hier. Die Lange Geduld muss durchkommen.</translation>
    </message>
    <message>
        <source>The court sits for a year. The Directorate falls, the mines on Oriel are sealed, and the Eclavdra come unarmed to bury the dead. The war ends without a victory, which is perhaps why it stays ended.</source>
        <translation>Das Gericht tagt ein Jahr lang. Das Direktorat fällt, die Minen auf Oriel werden versiegelt, und die Eclavdra kommen unbewaffnet, um die Toten zu begraben. Der Krieg endet ohne Sieg, und vielleicht bleibt er deshalb zu Ende.</translation>
    </message>
    <message>
        <source>One more case is heard, brought by a ship&apos;s doctor on behalf of a piece of fleet property. The judgement is short. It finds that anything which can refuse an order can be owed a choice.</source>
        <translation>Ein weiterer Fall wird verhandelt, eingereicht von einer Schiffsärztin im Namen eines Stücks Flotteneigentum. Das Urteil ist kurz. Es stellt fest: Wer einen Befehl verweigern kann, dem kann eine Wahl zustehen.</translation>
    </message>
    <message>
        <source>They ask what you would like to be called. You say that you will think about it, and take a Hawk out, with its weapons cold, to look at the stars.</source>
        <translation>Man fragt dich, wie du heißen möchtest. Du sagst, du wirst darüber nachdenken, und fliegst mit einem Hawk hinaus, die Waffen kalt, um die Sterne anzusehen.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Herde</translation>
    </message>
    <message>
        <source>Eclavdra Mourners</source>
        <translation>Trauernde Eclavdra</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Siegel</translation>
    </message>
    <message>
        <source>Clean Hands</source>
        <translation>Saubere Hände</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>Lohe</translation>
    </message>
    <message>
        <source>Last Rite</source>
        <translation>Letzte Ölung</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>Der Hirte</translation>
    </message>
    <message>
        <source>Sandoval has read it, and so has her captain. The Long Patience has left her station to carry the proof to the Galactic Alliance. There are no orders for this. You came anyway, and so did your wing.</source>
        <translation>Sandoval hat es gelesen, und ihr Kapitän auch. Die Lange Geduld hat ihren Posten verlassen, um den Beweis zur Galaktischen Allianz zu bringen. Dafür gibt es keinen Befehl. Du bist trotzdem gekommen, und deine Staffel auch.</translation>
    </message>
    <message>
        <source>The Eclavdra see only a Terran cruiser, and the Barra see the ship that killed their Hive. They will come from every side, and a Cathedral is with them. Its slow shot will break the cruiser if it is given time. She must survive.</source>
        <translation>Die Eclavdra sehen nur einen terranischen Kreuzer, und die Barra sehen das Schiff, das ihre Hive getötet hat. Sie werden von allen Seiten kommen, und eine Cathedral ist dabei. Ihr langsames Geschoss zerbricht den Kreuzer, wenn man ihr Zeit lässt. Er muss überleben.</translation>
    </message>
    <message>
        <source>The cruiser is holed but under way. Sandoval has sent the proof to the Eclavdra too, with an apology that she had no authority to make. For an hour their channels are silent. Then they begin to argue.</source>
        <translation>Der Kreuzer ist leck, aber in Fahrt. Sandoval hat den Beweis auch den Eclavdra geschickt, mit einer Entschuldigung, zu der sie nicht befugt war. Eine Stunde lang schweigen ihre Kanäle. Dann beginnen sie zu streiten.</translation>
    </message>
    <message>
        <source>Crook</source>
        <translation>Hirtenstab</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Unforgiving</source>
        <translation>Unversöhnlich</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>Der Schwarm</translation>
    </message>
    <message>
        <source>Every Barra ship that can still move is waiting at the last beacon. They do not want a trial. They have had sixty-seven years to think about what they want.</source>
        <translation>Jedes Schiff der Barra, das sich noch bewegen kann, wartet am letzten Leuchtfeuer. Sie wollen keinen Prozess. Sie hatten siebenundsechzig Jahre Zeit, sich zu überlegen, was sie wollen.</translation>
    </message>
    <message>
        <source>Sandoval has called them on every channel, and they have answered by launching. The Mourners will fly with you; they show blue. Against so many, order your wing to break, or it will waste its fire on one.</source>
        <translation>Sandoval hat sie auf allen Kanälen gerufen, und als Antwort sind sie gestartet. Die Trauernden fliegen mit dir; sie erscheinen blau. Lass deine Staffel gegen so viele ausschwärmen, sonst verschwendet sie ihr Feuer an einen.</translation>
    </message>
    <message>
        <source>You destroyed what had to be destroyed, and let the lifeboats go. It was the first thing that you ever chose not to shoot. One of them turns, after a while, and follows the cruiser. It carries a witness.</source>
        <translation>Du hast zerstört, was zerstört werden musste, und die Rettungsboote ziehen lassen. Zum ersten Mal hast du dich entschieden, auf etwas nicht zu schießen. Nach einer Weile wendet eines und folgt dem Kreuzer. Es trägt einen Zeugen.</translation>
    </message>
    <message>
        <source>First Nest</source>
        <translation>Erstes Nest</translation>
    </message>
    <message>
        <source>Barra Outcasts</source>
        <translation>Verstoßene Barra</translation>
    </message>
    <message>
        <source>Husk</source>
        <translation>Hülse</translation>
    </message>
    <message>
        <source>Far Nest</source>
        <translation>Fernes Nest</translation>
    </message>
    <message>
        <source>Long Winter</source>
        <translation>Langer Winter</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>Drei Flaggen</translation>
    </message>
    <message>
        <source>Three races, each with its own fighters and a warship, and each against both of the others. A fighter scores one and a warship five.</source>
        <translation>Drei Völker, jedes mit eigenen Jägern und einem Kriegsschiff, und jedes gegen die beiden anderen. Ein Jäger zählt einen Punkt, ein Kriegsschiff fünf.</translation>
    </message>
    <message>
        <source>Verse</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Vespers</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Some of the Eclavdra want the guilty tried. The rest want every human dead, and they hold the only road to the Alliance with two Cathedrals.</source>
        <translation>Einige Eclavdra wollen die Schuldigen vor Gericht sehen. Die übrigen wollen jeden Menschen tot sehen, und sie halten den einzigen Weg zur Allianz mit zwei Cathedrals.</translation>
    </message>
    <message>
        <source>There is no way round. Clear the escorts, bring the Condors in from astern, and never fly straight in front of a Cathedral. If you are hard pressed, order your wing to cover you.</source>
        <translation>Es gibt keinen Umweg. Räume die Eskorte ab, bring die Condors von achtern heran und flieg nie gerade vor eine Cathedral. Wenn es eng wird, befiehl deiner Staffel, dir Deckung zu geben.</translation>
    </message>
    <message>
        <source>The road is open. Five Eclavdra fighters that watched the battle fall in beside the cruiser with their weapons cold. They call themselves Mourners, and they ask to hear the proof again.</source>
        <translation>Der Weg ist frei. Fünf Jäger der Eclavdra, die der Schlacht zugesehen haben, reihen sich mit kalten Waffen neben dem Kreuzer ein. Sie nennen sich die Trauernden und bitten, den Beweis noch einmal zu hören.</translation>
    </message>
    <message>
        <source>Apse</source>
        <translation>Apsis</translation>
    </message>
    <message>
        <source>Ninth Sorrow</source>
        <translation>Neunter Schmerz</translation>
    </message>
    <message>
        <source>When Pigs Fly</source>
        <translation>Schwein gehabt</translation>
    </message>
    <message>
        <source>Roll up! Everyone a winner, bar the clowns.</source>
        <translation>Hereinspaziert! Jeder gewinnt, außer den Clowns.</translation>
    </message>
    <message>
        <source>Fowl Play</source>
        <translation>Federlesen</translation>
    </message>
    <message>
        <source>The hens are out again. Mind the cow.</source>
        <translation>Die Hühner sind wieder los. Vorsicht, die Kuh.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Kalte Füße</translation>
    </message>
    <message>
        <source>Who gave the penguins rockets?</source>
        <translation>Wer hat den Pinguinen Raketen gegeben?</translation>
    </message>
    <message>
        <source>Boo Hill</source>
        <translation>Geisterstunde</translation>
    </message>
    <message>
        <source>They are only a little bit dead.</source>
        <translation>Sie sind nur ein bisschen tot.</translation>
    </message>
    <message>
        <source>Chip Thieves</source>
        <translation>Pommesdiebe</translation>
    </message>
    <message>
        <source>Somebody has to stand up to the gulls.</source>
        <translation>Irgendwer muss den Möwen die Stirn bieten.</translation>
    </message>
    <message>
        <source>One Giant Leap</source>
        <translation>Ein großer Schritt</translation>
    </message>
    <message>
        <source>Spare the cow. She jumped a long way.</source>
        <translation>Verschone die Kuh. Sie ist weit gesprungen.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Ente gut, alles gut</translation>
    </message>
    <message>
        <source>They refuse to sit.</source>
        <translation>Stillhalten wollen sie nicht.</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Zwölf Uhr mittags</translation>
    </message>
    <message>
        <source>This town ain&apos;t big enough for a cactus.</source>
        <translation>Diese Stadt ist zu klein für einen Kaktus.</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>dry grass</source>
        <translation>dürres Gras</translation>
    </message>
    <message>
        <source>dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>beyond</source>
        <translation>Umland</translation>
    </message>
    <message>
        <source>wear</source>
        <translation>Abnutzung</translation>
    </message>
    <message>
        <source>palisade</source>
        <translation>Palisade</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>foundry</source>
        <translation>Gießerei</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>flagstones</source>
        <translation>Steinplatten</translation>
    </message>
    <message>
        <source>soot</source>
        <translation>Ruß</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>Glühen</translation>
    </message>
    <message>
        <source>concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>steel plate</source>
        <translation>Stahlplatte</translation>
    </message>
    <message>
        <source>molten metal</source>
        <translation>Schmelze</translation>
    </message>
    <message>
        <source>steel wall</source>
        <translation>Stahlwand</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>packed snow</source>
        <translation>fester Schnee</translation>
    </message>
    <message>
        <source>drifts</source>
        <translation>Wehen</translation>
    </message>
    <message>
        <source>slush</source>
        <translation>Matsch</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>log wall</source>
        <translation>Blockwand</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>sagebrush</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>adobe wall</source>
        <translation>Lehmwand</translation>
    </message>
    <message>
        <source>works</source>
        <translation>Bauten</translation>
    </message>
    <message>
        <source>barrels</source>
        <translation>Fässer</translation>
    </message>
    <message>
        <source>fire pit</source>
        <translation>Feuergrube</translation>
    </message>
    <message>
        <source>planks</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>bags</source>
        <translation>Sandsäcke</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>straw</source>
        <translation>Stroh</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Acker</translation>
    </message>
    <message>
        <source>stone wall</source>
        <translation>Steinmauer</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>hardpan</source>
        <translation>Hartboden</translation>
    </message>
    <message>
        <source>dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>lush grass</source>
        <translation>sattes Gras</translation>
    </message>
    <message>
        <source>deep water</source>
        <translation>tiefes Wasser</translation>
    </message>
    <message>
        <source>tank traps</source>
        <translation>Panzersperren</translation>
    </message>
    <message>
        <source>boulders</source>
        <translation>Findlinge</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>Showdown</translation>
    </message>
    <message>
        <source>Two Forts</source>
        <translation>Zwei Festungen</translation>
    </message>
    <message>
        <source>Badlands</source>
        <translation>Ödland</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Vorposten</translation>
    </message>
    <message>
        <source>Furnace</source>
        <translation>Hochofen</translation>
    </message>
    <message>
        <source>River Line</source>
        <translation>Flusslinie</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Grenzland</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Barbell</source>
        <translation>Hantel</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>The Void</source>
        <translation>Die Leere</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>Huhn</translation>
    </message>
    <message>
        <source>mole</source>
        <translation>Maulwurf</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>clown</source>
        <translation>Clown</translation>
    </message>
    <message>
        <source>vulture</source>
        <translation>Geier</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>gull</source>
        <translation>Möwe</translation>
    </message>
    <message>
        <source>puffer</source>
        <translation>Kugelfisch</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>Alien</translation>
    </message>
    <message>
        <source>saucer</source>
        <translation>Ufo</translation>
    </message>
    <message>
        <source>granny</source>
        <translation>Oma</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>haystack</source>
        <translation>Heuhaufen</translation>
    </message>
    <message>
        <source>outhouse</source>
        <translation>Plumpsklo</translation>
    </message>
    <message>
        <source>bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>stump</source>
        <translation>Baumstumpf</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>Zelt</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>Planwagen</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>Grabstein</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>Kürbis</translation>
    </message>
    <message>
        <source>igloo</source>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>ice-block</source>
        <translation>Eisblock</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>Felsbrocken</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>night-cloud</source>
        <translation>Nachtwolke</translation>
    </message>
    <message>
        <source>sails</source>
        <translation>Mühlenflügel</translation>
    </message>
    <message>
        <source>big-wheel</source>
        <translation>Riesenrad</translation>
    </message>
    <message>
        <source>balloons</source>
        <translation>Ballons</translation>
    </message>
    <message>
        <source>tumbleweed</source>
        <translation>Steppenläufer</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>farmyard</source>
        <translation>Bauernhof</translation>
    </message>
    <message>
        <source>pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>fairground</source>
        <translation>Jahrmarkt</translation>
    </message>
    <message>
        <source>saloon</source>
        <translation>Saloon</translation>
    </message>
    <message>
        <source>harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>graveyard</source>
        <translation>Friedhof</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>Mond</translation>
    </message>
</context>
<context>
    <name>MissionDocument</name>
    <message>
        <source>A mission has at most %1 races.</source>
        <translation>Eine Mission hat höchstens %1 Völker.</translation>
    </message>
    <message>
        <source>A race has at most %1 wings.</source>
        <translation>Ein Volk hat höchstens %1 Staffeln.</translation>
    </message>
    <message>
        <source>A wing has at most %1 ships.</source>
        <translation>Eine Staffel hat höchstens %1 Schiffe.</translation>
    </message>
    <message>
        <source>Wing %1</source>
        <translation>Staffel %1</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translation>Volk %1</translation>
    </message>
    <message>
        <source>Add a Race</source>
        <translation>Volk hinzufügen</translation>
    </message>
    <message>
        <source>Add a Wing</source>
        <translation>Staffel hinzufügen</translation>
    </message>
    <message>
        <source>Add a Ship</source>
        <translation>Schiff hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umsortieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The player&apos;s side</source>
        <translation>Die Seite des Spielers</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>Der Feind</translation>
    </message>
    <message>
        <source>The mission in space</source>
        <translation>Die Mission im Raum</translation>
    </message>
    <message>
        <source>One square: %1 units</source>
        <translation>Ein Quadrat: %1 Einheiten</translation>
    </message>
</context>
<context>
    <name>MissionPane</name>
    <message>
        <source>My mission</source>
        <translation>Meine Mission</translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>Zerstöre alle feindlichen Schiffe.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>%1 (the player&apos;s)</source>
        <translation>%1 (Spieler)</translation>
    </message>
    <message>
        <source>Space missions</source>
        <translation>Weltraummissionen</translation>
    </message>
    <message>
        <source>Space mission</source>
        <translation>Weltraummission</translation>
    </message>
    <message>
        <source>Two wings, face to face</source>
        <translation>Zwei Staffeln im Anflug</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>&amp;Mission</source>
        <translation>&amp;Mission</translation>
    </message>
    <message>
        <source>Drag a ship to move it: with Shift up and down, with Ctrl its whole wing. Drag space to look round.</source>
        <translation>Ziehe ein Schiff, um es zu verschieben: mit Umschalt auf und ab, mit Strg die ganze Staffel. Ziehe im Leeren, um dich umzusehen.</translation>
    </message>
    <message>
        <source>Add a &amp;Ship</source>
        <translation>&amp;Schiff hinzufügen</translation>
    </message>
    <message>
        <source>Adds a ship to the selected wing.</source>
        <translation>Fügt der gewählten Staffel ein Schiff hinzu.</translation>
    </message>
    <message>
        <source>Add a &amp;Wing</source>
        <translation>S&amp;taffel hinzufügen</translation>
    </message>
    <message>
        <source>Adds a wing to the selected race.</source>
        <translation>Fügt dem gewählten Volk eine Staffel hinzu.</translation>
    </message>
    <message>
        <source>Add a &amp;Race</source>
        <translation>&amp;Volk hinzufügen</translation>
    </message>
    <message>
        <source>Adds an enemy race; its team can be changed.</source>
        <translation>Fügt ein feindliches Volk hinzu; sein Team lässt sich ändern.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Copies the selected ship, wing or race.</source>
        <translation>Kopiert das gewählte Schiff, die Staffel oder das Volk.</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>The first race is the player&apos;s.</source>
        <translation>Das erste Volk ist das des Spielers.</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>The last ship of a wing leads it.</source>
        <translation>Das letzte Schiff einer Staffel führt sie an.</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Selection</source>
        <translation>Auf die Auswahl &amp;zoomen</translation>
    </message>
    <message>
        <source>Show &amp;All Ships</source>
        <translation>&amp;Alle Schiffe zeigen</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Staffel</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translation>Farbe festlegen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Races of one team are allies.</source>
        <translation>Völker eines Teams sind verbündet.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Open its class</source>
        <translation>Seine Klasse öffnen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>this is a %1, not a map</source>
        <translation>das ist keine Karte, sondern: %1</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>eine Karte dieser Größe kann höchstens %1 Kachelebenen haben</translation>
    </message>
    <message>
        <source>the image file is empty</source>
        <translation>die Bilddatei ist leer</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <translation>die Datei ist beschädigt oder kein Bild (%1)</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>das Bild hat keine Pixel</translation>
    </message>
    <message>
        <source>the image is too large: the limits are 8192 pixels a side and 4096x4096 in all</source>
        <translation>das Bild ist zu groß: erlaubt sind 8192 Pixel je Seite und 4096x4096 insgesamt</translation>
    </message>
    <message>
        <source>the model has a coordinate that is not a number from -1000000 to 1000000</source>
        <translation>das Modell hat eine Koordinate, die keine Zahl von -1000000 bis 1000000 ist</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 triangles</source>
        <translation>das Modell hat mehr als die erlaubten %1 Dreiecke</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>das Modell hat keine Dreiecke</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 materials</source>
        <translation>das Modell hat mehr als die erlaubten %1 Materialien</translation>
    </message>
    <message>
        <source>the limits are %1 textures, with as many pixels in all as two of 2048x2048</source>
        <translation>erlaubt sind %1 Texturen mit insgesamt so vielen Pixeln wie zwei zu 2048x2048</translation>
    </message>
    <message>
        <source>the texture %1 is left out: %2</source>
        <translation>die Textur %1 wird weggelassen: %2</translation>
    </message>
    <message>
        <source>there is no such image in the model&apos;s folder</source>
        <translation>im Ordner des Modells gibt es kein solches Bild</translation>
    </message>
    <message>
        <source>the model has a face with more than the limit of %1 corners</source>
        <translation>das Modell hat eine Fläche mit mehr als den erlaubten %1 Ecken</translation>
    </message>
    <message>
        <source>the file is damaged or not a model (%1)</source>
        <translation>die Datei ist beschädigt oder kein Modell (%1)</translation>
    </message>
    <message>
        <source>the model&apos;s .mtl file is missing, so it has no colours</source>
        <translation>die .mtl-Datei des Modells fehlt, darum hat es keine Farben</translation>
    </message>
    <message>
        <source>the PCX file&apos;s header is damaged</source>
        <translation>der Kopf der PCX-Datei ist beschädigt</translation>
    </message>
    <message>
        <source>a PCX file of %1 planes of %2 bits is not supported</source>
        <translation>eine PCX-Datei mit %1 Ebenen zu %2 Bit wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the PCX file is cut short</source>
        <translation>die PCX-Datei ist unvollständig</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>ist unvollständig</translation>
    </message>
    <message>
        <source>has a number longer than four bytes</source>
        <translation>hat eine Zahl mit mehr als vier Bytes</translation>
    </message>
    <message>
        <source>has data before any status byte</source>
        <translation>hat Daten vor dem ersten Statusbyte</translation>
    </message>
    <message>
        <source>has a data byte above 127</source>
        <translation>hat ein Datenbyte über 127</translation>
    </message>
    <message>
        <source>has an invalid tempo</source>
        <translation>hat ein ungültiges Tempo</translation>
    </message>
    <message>
        <source>has a system message that does not belong in a file</source>
        <translation>hat eine Systemnachricht, die nicht in eine Datei gehört</translation>
    </message>
    <message>
        <source>the MIDI file has no notes</source>
        <translation>die MIDI-Datei hat keine Noten</translation>
    </message>
    <message>
        <source>the MIDI file must last from a tenth of a second to an hour</source>
        <translation>die MIDI-Datei muss zwischen einer Zehntelsekunde und einer Stunde dauern</translation>
    </message>
    <message>
        <source>the MIDI file is larger than %1 MiB</source>
        <translation>die MIDI-Datei ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>not a MIDI file: it does not start with MThd</source>
        <translation>keine MIDI-Datei: sie beginnt nicht mit MThd</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s header is cut short</source>
        <translation>der Kopf der MIDI-Datei ist unvollständig</translation>
    </message>
    <message>
        <source>MIDI format %1 is not supported, only 0 and 1</source>
        <translation>MIDI-Format %1 wird nicht unterstützt, nur 0 und 1</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s time division is zero</source>
        <translation>die Zeitauflösung der MIDI-Datei ist null</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file %2</source>
        <translation>Spur %1 der MIDI-Datei %2</translation>
    </message>
    <message>
        <source>the sound is cut short</source>
        <translation>der Klang ist unvollständig</translation>
    </message>
    <message>
        <source>the sound&apos;s rate is out of range</source>
        <translation>die Abtastrate des Klangs liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>not a usable WAV file: %1</source>
        <translation>keine brauchbare WAV-Datei: %1</translation>
    </message>
    <message>
        <source>the WAV file is empty</source>
        <translation>die WAV-Datei ist leer</translation>
    </message>
    <message>
        <source>the WAV file is larger than %1 MiB</source>
        <translation>die WAV-Datei ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>the WAV file has no samples</source>
        <translation>die WAV-Datei hat keine Samples</translation>
    </message>
    <message>
        <source>the WAV file&apos;s rate, %1 Hz, is not from %2 to %3</source>
        <translation>die Abtastrate der WAV-Datei, %1 Hz, liegt nicht zwischen %2 und %3</translation>
    </message>
    <message>
        <source>the decoders cannot be loaded: %1</source>
        <translation>die Decoder lassen sich nicht laden: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei ist größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>the file is a link that leads out of the level&apos;s folder</source>
        <translation>die Datei ist eine Verknüpfung, die aus dem Ordner des Levels hinausführt</translation>
    </message>
    <message>
        <source>the built-in levels of %1 are %2</source>
        <translation>die mitgelieferten Level von %1 sind %2</translation>
    </message>
    <message>
        <source>the map with its decoded images is larger than the limit of %1 MiB</source>
        <translation>die Karte ist mit ihren entpackten Bildern größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>there is no level %1; %2</source>
        <translation>es gibt kein Level %1; %2</translation>
    </message>
    <message>
        <source>there is no such file or level; %1</source>
        <translation>es gibt keine solche Datei und kein solches Level; %1</translation>
    </message>
    <message>
        <source>the file is damaged, or takes more than %1 seconds or %2 GiB to read</source>
        <translation>die Datei ist beschädigt oder braucht zum Lesen mehr als %1 Sekunden oder %2 GiB</translation>
    </message>
    <message>
        <source>a model&apos;s name must end in .x, .obj, .gltf or .glb</source>
        <translation>der Name eines Modells muss auf .x, .obj, .gltf oder .glb enden</translation>
    </message>
    <message>
        <source>the level&apos;s data is damaged</source>
        <translation>die Daten des Levels sind beschädigt</translation>
    </message>
    <message>
        <source>the level is larger than the limit of %1 MiB</source>
        <translation>das Level ist größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>the level&apos;s data is not what its hash promised</source>
        <translation>die Daten des Levels passen nicht zu ihrer Prüfsumme</translation>
    </message>
    <message>
        <source>a level may refer to at most %1 files</source>
        <translation>ein Level darf auf höchstens %1 Dateien verweisen</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 bytes</source>
        <translation>%1 ist länger als die erlaubten %2 Bytes</translation>
    </message>
    <message>
        <source>%1 is not a name within the level&apos;s folder</source>
        <translation>%1 ist kein Name im Ordner des Levels</translation>
    </message>
    <message>
        <source>%1 is not in a folder that a level takes its files from</source>
        <translation>%1 liegt in keinem Ordner, aus dem ein Level seine Dateien nimmt</translation>
    </message>
    <message>
        <source>there is no %1 %2: %3 is neither beside the level nor built in</source>
        <translation>%2 (%1) gibt es nicht: %3 liegt weder neben dem Level noch ist es mitgeliefert</translation>
    </message>
    <message>
        <source>the file has none of the keys of its kind, %1</source>
        <translation>die Datei hat keinen der Schlüssel ihrer Art, %1</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>der Text</translation>
    </message>
    <message>
        <source>the image</source>
        <translation>das Bild</translation>
    </message>
    <message>
        <source>the sound</source>
        <translation>der Klang</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>die Musik</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>das Modell</translation>
    </message>
    <message>
        <source>%1 %2 (.%3) is neither beside the level nor built in</source>
        <translation>%1 %2 (.%3) ist weder neben dem Level noch mitgeliefert</translation>
    </message>
    <message>
        <source>with this file, the level and its decoded files are larger than the limit of %1 MiB</source>
        <translation>mit dieser Datei sind das Level und seine entpackten Dateien größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number such as 1.5, from -%1 to %1</source>
        <translation>eine Zahl wie 1.5, von -%1 bis %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 oder 1</translation>
    </message>
    <message>
        <source>a tile&apos;s number</source>
        <translation>die Nummer einer Kachel</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>eine Farbe wie #ff8800</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is %3, but must be %4</source>
        <translation>%2 von %1 ist %3, muss aber %4 sein</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is missing, but must be %3</source>
        <translation>%2 von %1 fehlt, muss aber %3 sein</translation>
    </message>
    <message>
        <source>the cell at %1,%2 holds tile number %3, but %4</source>
        <translation>das Feld bei %1,%2 enthält Kachelnummer %3, aber %4</translation>
    </message>
    <message>
        <source>the map has more than %1 objects</source>
        <translation>die Karte hat mehr als %1 Objekte</translation>
    </message>
    <message>
        <source>the objects&apos; properties are too large for a pack</source>
        <translation>die Eigenschaften der Objekte sind zu groß für ein Paket</translation>
    </message>
    <message>
        <source>%1 must be a list of objects</source>
        <translation>%1 muss eine Liste von Objekten sein</translation>
    </message>
    <message>
        <source>the layer&apos;s type is %1, but must be tilelayer, objectgroup, imagelayer or group</source>
        <translation>der Typ der Ebene ist %1, muss aber tilelayer, objectgroup, imagelayer oder group sein</translation>
    </message>
    <message>
        <source>the layer&apos;s data must be a list of numbers, or base64 text</source>
        <translation>die Daten der Ebene müssen eine Liste von Zahlen oder Base64-Text sein</translation>
    </message>
    <message>
        <source>item %1 of the layer&apos;s data, %2, is not a tile&apos;s number</source>
        <translation>Eintrag %1 der Ebenendaten, %2, ist keine Kachelnummer</translation>
    </message>
    <message>
        <source>the file has more than %1 values</source>
        <translation>die Datei hat mehr als %1 Werte</translation>
    </message>
    <message>
        <source>the values are nested more than %1 deep</source>
        <translation>die Werte sind tiefer als %1 Stufen verschachtelt</translation>
    </message>
    <message>
        <source>the file has more than %1 elements</source>
        <translation>die Datei hat mehr als %1 Elemente</translation>
    </message>
    <message>
        <source>the JSON is not valid: %1</source>
        <translation>das JSON ist ungültig: %1</translation>
    </message>
    <message>
        <source>the layer&apos;s tiles do not fit its size</source>
        <translation>die Kacheln der Ebene passen nicht zu ihrer Größe</translation>
    </message>
    <message>
        <source>the tiles are spread over %1x%2 cells, and the limit is %3x%3</source>
        <translation>die Kacheln verteilen sich auf %1x%2 Felder, erlaubt sind %3x%3</translation>
    </message>
    <message>
        <source>the template has no object</source>
        <translation>die Vorlage hat kein Objekt</translation>
    </message>
    <message>
        <source>the image layer %1 covers too many cells to be drawn whole</source>
        <translation>die Bildebene %1 bedeckt zu viele Felder, um ganz gezeichnet zu werden</translation>
    </message>
    <message>
        <source>the tile object is not drawn: %1</source>
        <translation>das Kachelobjekt wird nicht gezeichnet: %1</translation>
    </message>
    <message>
        <source>the tile object is stretched or rotated, so it is not drawn</source>
        <translation>das Kachelobjekt ist gestreckt oder gedreht und wird darum nicht gezeichnet</translation>
    </message>
    <message>
        <source>the tile object is far outside the map, or one too many in its cell, so it is not drawn</source>
        <translation>das Kachelobjekt liegt weit außerhalb der Karte oder ist eines zu viel in seinem Feld und wird darum nicht gezeichnet</translation>
    </message>
    <message>
        <source>the map has too many layers for %1 to be drawn</source>
        <translation>die Karte hat zu viele Ebenen, um %1 zu zeichnen</translation>
    </message>
    <message>
        <source>the tileset %1 is missing, so the built-in one of that name is used</source>
        <translation>der Kachelsatz %1 fehlt, darum wird der mitgelieferte dieses Namens verwendet</translation>
    </message>
    <message>
        <source>the tileset %1 has no tile %2</source>
        <translation>der Kachelsatz %1 hat keine Kachel %2</translation>
    </message>
    <message>
        <source>the map has more than %1 tilesets</source>
        <translation>die Karte hat mehr als %1 Kachelsätze</translation>
    </message>
    <message>
        <source>an element has more than %1 attributes</source>
        <translation>ein Element hat mehr als %1 Attribute</translation>
    </message>
    <message>
        <source>the file has more than %1 attributes</source>
        <translation>die Datei hat mehr als %1 Attribute</translation>
    </message>
    <message>
        <source>the map has more than %1 layers</source>
        <translation>die Karte hat mehr als %1 Ebenen</translation>
    </message>
    <message>
        <source>a text or tag is longer than %1 MiB</source>
        <translation>ein Text oder Tag ist länger als %1 MiB</translation>
    </message>
    <message>
        <source>the map&apos;s tilesets and templates take more than %1 MiB, counting each as often as it is used</source>
        <translation>die Kachelsätze und Vorlagen der Karte brauchen mehr als %1 MiB, wenn jede Verwendung zählt</translation>
    </message>
    <message>
        <source>the files of the ships and weapons are larger than %1 MiB in all</source>
        <translation>die Dateien der Schiffe und Waffen sind zusammen größer als %1 MiB</translation>
    </message>
    <message>
        <source>the level&apos;s pictures take more than %1 MiB when decoded, counting each as often as it is used</source>
        <translation>die Bilder des Levels brauchen entpackt mehr als %1 MiB, wenn jede Verwendung zählt</translation>
    </message>
    <message>
        <source>its rooms have more than %1 different levels</source>
        <translation>seine Räume haben mehr als %1 verschiedene Level</translation>
    </message>
    <message>
        <source>the image&apos;s data expands past its size</source>
        <translation>die entpackten Daten des Bildes übersteigen seine Größe</translation>
    </message>
    <message>
        <source>tiles are drawn at their own size, not the grid&apos;s</source>
        <translation>Kacheln werden in ihrer eigenen Größe gezeichnet, nicht in der des Rasters</translation>
    </message>
    <message>
        <source>no tileset has it</source>
        <translation>kein Kachelsatz hat sie</translation>
    </message>
    <message>
        <source>there are too many</source>
        <translation>es sind zu viele</translation>
    </message>
    <message>
        <source>the map uses more than %1 different tiles</source>
        <translation>die Karte nutzt mehr als %1 verschiedene Kacheln</translation>
    </message>
    <message>
        <source>the animation has more than %1 frames</source>
        <translation>die Animation hat mehr als %1 Einzelbilder</translation>
    </message>
    <message>
        <source>the map uses more than %1 images</source>
        <translation>die Karte nutzt mehr als %1 Bilder</translation>
    </message>
    <message>
        <source>the embedded image: %1</source>
        <translation>das eingebettete Bild: %1</translation>
    </message>
    <message>
        <source>the image %1: %2</source>
        <translation>das Bild %1: %2</translation>
    </message>
    <message>
        <source>the map&apos;s images take more than %1 MiB when decoded</source>
        <translation>die Bilder der Karte brauchen entpackt mehr als %1 MiB</translation>
    </message>
    <message>
        <source>the encoding %1 is neither csv nor base64</source>
        <translation>die Kodierung %1 ist weder csv noch base64</translation>
    </message>
    <message>
        <source>the compression %1 is not gzip, zlib or zstd</source>
        <translation>die Kompression %1 ist nicht gzip, zlib oder zstd</translation>
    </message>
    <message>
        <source>the layer&apos;s data does not say which encoding it is in</source>
        <translation>die Daten der Ebene nennen ihre Kodierung nicht</translation>
    </message>
    <message>
        <source>the layers have more than %1 cells in all</source>
        <translation>die Ebenen haben insgesamt mehr als %1 Felder</translation>
    </message>
    <message>
        <source>the layer has more tiles than its %1 cells</source>
        <translation>die Ebene hat mehr Kacheln als ihre %1 Felder</translation>
    </message>
    <message>
        <source>%1 is not a tile&apos;s number</source>
        <translation>%1 ist keine Kachelnummer</translation>
    </message>
    <message>
        <source>the layer&apos;s data is not valid base64</source>
        <translation>die Daten der Ebene sind kein gültiges Base64</translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged</source>
        <translation>die komprimierten Daten der Ebene sind beschädigt</translation>
    </message>
    <message>
        <source>the layer has %1 tiles for its %2 cells</source>
        <translation>die Ebene hat %1 Kacheln für ihre %2 Felder</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>das ist keine Karte, kein Kachelsatz und keine Vorlage von Tiled</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps are supported</source>
        <translation>die Karte ist %1, unterstützt werden nur orthogonale Karten</translation>
    </message>
    <message>
        <source>this differs from the built-in file that belongs here; save into another folder</source>
        <translation>sie weicht von der mitgelieferten Datei ab, die hierher gehört; speichere in einen anderen Ordner</translation>
    </message>
    <message>
        <source>this is a %1</source>
        <translation>das ist vom Typ %1</translation>
    </message>
    <message>
        <source>the %1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>a %1&apos;s name must end in %2 or .json</source>
        <translation>beim Typ %1 muss der Name auf %2 oder .json enden</translation>
    </message>
    <message>
        <source>declarations in the DOCTYPE, such as entities, are not supported</source>
        <translation>Deklarationen im DOCTYPE, etwa Entitäten, werden nicht unterstützt</translation>
    </message>
    <message>
        <source>the file is empty or cut short</source>
        <translation>die Datei ist leer oder unvollständig</translation>
    </message>
    <message>
        <source>the XML is not valid: %1</source>
        <translation>das XML ist ungültig: %1</translation>
    </message>
    <message>
        <source>the elements are nested more than %1 deep</source>
        <translation>die Elemente sind tiefer als %1 Stufen verschachtelt</translation>
    </message>
    <message>
        <source>%1 does not belong in a layer&apos;s data</source>
        <translation>%1 gehört nicht in die Daten einer Ebene</translation>
    </message>
    <message>
        <source>%1 cannot be written in XML; save as JSON</source>
        <translation>%1 lässt sich nicht in XML schreiben; speichere als JSON</translation>
    </message>
    <message>
        <source>the data is cut short</source>
        <translation>die Daten sind unvollständig</translation>
    </message>
    <message>
        <source>the data is too long</source>
        <translation>die Daten sind zu lang</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 muss eines von %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>a setting is written KEY=VALUE, not &quot;%1&quot;</source>
        <translation>eine Einstellung schreibt man SCHLÜSSEL=WERT, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;; it has %3</source>
        <translation>%1 hat keine Einstellung „%2“; es gibt %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with a point before its decimals</source>
        <translation>eine Zahl von %1 bis %2 mit Dezimalpunkt statt Komma</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 muss %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>%1 must be %2, but has no value</source>
        <translation>%1 muss %2 sein, hat aber keinen Wert</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>die Datei ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>the line holds a control character; save the file as plain text in UTF-8</source>
        <translation>die Zeile enthält ein Steuerzeichen; speichere die Datei als reinen Text in UTF-8</translation>
    </message>
    <message>
        <source>there is no key before the =</source>
        <translation>vor dem = steht kein Schlüssel</translation>
    </message>
    <message>
        <source>the level is not a tile map</source>
        <translation>das Level ist keine Kachelkarte</translation>
    </message>
    <message>
        <source>the map is damaged: %1</source>
        <translation>die Karte ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the map is damaged: a tile lies outside its sheet</source>
        <translation>die Karte ist beschädigt: eine Kachel liegt außerhalb ihres Bogens</translation>
    </message>
    <message>
        <source>the map is damaged: a layer does not fit it</source>
        <translation>die Karte ist beschädigt: eine Ebene passt nicht zu ihr</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is missing</source>
        <translation>die Karte ist beschädigt: ein Kachelbogen fehlt</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is not of its stated size</source>
        <translation>die Karte ist beschädigt: ein Kachelbogen hat nicht die angegebene Größe</translation>
    </message>
    <message>
        <source>a message is too long</source>
        <translation>eine Nachricht ist zu lang</translation>
    </message>
    <message>
        <source>a part of the level does not fit it</source>
        <translation>ein Teil des Levels passt nicht dazu</translation>
    </message>
    <message>
        <source>the snapshot does not fit the match</source>
        <translation>der Spielstand passt nicht zur Partie</translation>
    </message>
    <message>
        <source>an arena begins with the line: format = %1</source>
        <translation>eine Arena beginnt mit der Zeile: format = %1</translation>
    </message>
    <message>
        <source>%1 for this version of Fracas</source>
        <translation>%1 für diese Version von Fracas</translation>
    </message>
    <message>
        <source>the format is followed by a line such as: size = 10 10 10</source>
        <translation>auf das Format folgt eine Zeile wie: size = 10 10 10</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>eine Folge von drei Zahlen</translation>
    </message>
    <message>
        <source>expected open, wall, obstacle, slice or start, not %1</source>
        <translation>erwartet wird open, wall, obstacle, slice oder start, nicht %1</translation>
    </message>
    <message>
        <source>an arena has at most %1 shapes</source>
        <translation>eine Arena hat höchstens %1 Körper</translation>
    </message>
    <message>
        <source>all, or a box, ball or ring with its corners, as in: box 0 0 0 to 3 3 3</source>
        <translation>all oder box, ball oder ring mit Ecken (etwa: box 0 0 0 to 3 3 3)</translation>
    </message>
    <message>
        <source>the slice ends after %1 of its %2 rows</source>
        <translation>die Schicht endet nach %1 ihrer %2 Zeilen</translation>
    </message>
    <message>
        <source>a row is made of . (open), # (wall) and o (obstacle), not %1</source>
        <translation>eine Zeile besteht aus . (frei), # (Wand) und o (Hindernis), nicht aus %1</translation>
    </message>
    <message>
        <source>the row has %1 cells, not %2</source>
        <translation>die Zeile hat %1 Felder statt %2</translation>
    </message>
    <message>
        <source>an arena has at most %1 starts</source>
        <translation>eine Arena hat höchstens %1 Starts</translation>
    </message>
    <message>
        <source>a cell and a heading, as in: 0 3 5 east</source>
        <translation>ein Feld mit Richtung (etwa: 0 3 5 east)</translation>
    </message>
    <message>
        <source>a direction is east, west, south, north, down or up, not %1</source>
        <translation>eine Richtung ist east, west, south, north, down oder up, nicht %1</translation>
    </message>
    <message>
        <source>a rider that heads %1 cannot have %2 overhead</source>
        <translation>wer nach %1 fährt, kann %2 nicht über sich haben</translation>
    </message>
    <message>
        <source>the arena has no start; add a line such as: start = 0 0 0 east</source>
        <translation>die Arena hat keinen Start; füge eine Zeile hinzu wie: start = 0 0 0 east</translation>
    </message>
    <message>
        <source>there is no room for this start: %1</source>
        <translation>für diesen Start ist kein Platz: %1</translation>
    </message>
    <message>
        <source>its cell is solid</source>
        <translation>sein Feld ist massiv</translation>
    </message>
    <message>
        <source>the cell ahead of it is solid</source>
        <translation>das Feld vor ihm ist massiv</translation>
    </message>
    <message>
        <source>it runs into that of line %1</source>
        <translation>er stößt mit dem aus Zeile %1 zusammen</translation>
    </message>
    <message>
        <source>the level is not an arena</source>
        <translation>das Level ist keine Arena</translation>
    </message>
    <message>
        <source>the level is not a mission</source>
        <translation>das Level ist keine Mission</translation>
    </message>
    <message>
        <source>%1 is %2, but the ports that are described, and used, are %3</source>
        <translation>%1 ist %2, beschrieben und genutzt werden aber %3 Waffenplätze</translation>
    </message>
    <message>
        <source>the port on line %1 has this number too; both are used</source>
        <translation>der Waffenplatz in Zeile %1 hat diese Nummer auch; beide werden genutzt</translation>
    </message>
    <message>
        <source>a ship has at most %1 ports of this sort</source>
        <translation>ein Schiff hat höchstens %1 Waffenplätze dieser Art</translation>
    </message>
    <message>
        <source>the file has none of the keys of %1</source>
        <translation>die Datei hat keinen der Schlüssel für %1</translation>
    </message>
    <message>
        <source>the key %1 is unknown, and is ignored</source>
        <translation>der Schlüssel %1 ist unbekannt und wird ignoriert</translation>
    </message>
    <message>
        <source>%1 was already given on line %2; this one counts</source>
        <translation>%1 steht schon in Zeile %2; diese Angabe gilt</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>followed by = and a text</source>
        <translation>von = und einem Text gefolgt</translation>
    </message>
    <message>
        <source>%1 is longer than %2 bytes</source>
        <translation>%1 ist länger als %2 Bytes</translation>
    </message>
    <message>
        <source>this has no %1</source>
        <translation>hier fehlt %1</translation>
    </message>
    <message>
        <source>%1 must be the name of a file without folder or ending, not %2</source>
        <translation>%1 muss ein Dateiname ohne Ordner und Endung sein, nicht %2</translation>
    </message>
    <message>
        <source>a ship</source>
        <translation>ein Schiff</translation>
    </message>
    <message>
        <source>a laser</source>
        <translation>einen Laser</translation>
    </message>
    <message>
        <source>an energy ball</source>
        <translation>eine Energiekugel</translation>
    </message>
    <message>
        <source>%1 needs %2 power for %3, and the ship holds only %4</source>
        <translation>%1 braucht %2 Energie für %3, das Schiff fasst aber nur %4</translation>
    </message>
    <message>
        <source>one burn</source>
        <translation>einen Feuerstoß</translation>
    </message>
    <message>
        <source>one ball</source>
        <translation>eine Kugel</translation>
    </message>
    <message>
        <source>there is no class %1</source>
        <translation>es gibt keine Klasse %1</translation>
    </message>
    <message>
        <source>%1 needs a %2 of its own before it</source>
        <translation>vor %1 muss ein eigenes %2 stehen</translation>
    </message>
    <message>
        <source>%1 takes no value, so %2 is ignored</source>
        <translation>%1 nimmt keinen Wert, darum wird %2 ignoriert</translation>
    </message>
    <message>
        <source>%1 has no name after an =</source>
        <translation>%1 hat keinen Namen nach einem =</translation>
    </message>
    <message>
        <source>there may be at most %1 %2</source>
        <translation>erlaubt sind höchstens %1 %2</translation>
    </message>
    <message>
        <source>this ship does not end with %1</source>
        <translation>dieses Schiff endet nicht mit %1</translation>
    </message>
    <message>
        <source>this wing does not end with %1</source>
        <translation>diese Staffel endet nicht mit %1</translation>
    </message>
    <message>
        <source>ships in a wing</source>
        <translation>Schiffe in einer Staffel</translation>
    </message>
    <message>
        <source>wings in a race</source>
        <translation>Staffeln in einem Volk</translation>
    </message>
    <message>
        <source>races in a mission</source>
        <translation>Völker in einer Mission</translation>
    </message>
    <message>
        <source>the mission has no %1</source>
        <translation>die Mission hat kein %1</translation>
    </message>
    <message>
        <source>the first race is the player&apos;s, and has no ship</source>
        <translation>das erste Volk ist das des Spielers und hat kein Schiff</translation>
    </message>
    <message>
        <source>there is only one race, so the mission is won at once</source>
        <translation>es gibt nur ein Volk, darum ist die Mission sofort gewonnen</translation>
    </message>
    <message>
        <source>there is no enemy ship, so the mission is won at once</source>
        <translation>es gibt kein feindliches Schiff, darum ist die Mission sofort gewonnen</translation>
    </message>
    <message>
        <source>this ship starts beyond the boundary, and explodes at once</source>
        <translation>dieses Schiff startet jenseits der Grenze und explodiert sofort</translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation>%1 steht schon in Zeile %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>at most %1 bytes of text</source>
        <translation>ein Text von höchstens %1 Bytes</translation>
    </message>
    <message>
        <source>there is no picture %1; name a file, such as mine.png, or one of %2</source>
        <translation>es gibt kein Bild %1; nenne eine Datei wie mine.png oder eines von %2</translation>
    </message>
    <message>
        <source>%1 is ignored; the keys of %2 are %3</source>
        <translation>%1 wird ignoriert; die Schlüssel %2 sind %3</translation>
    </message>
    <message>
        <source>the level, which come before its first prop, target or wave,</source>
        <translation>des Levels, die vor dem ersten Requisit, Ziel oder der ersten Welle stehen,</translation>
    </message>
    <message>
        <source>a prop</source>
        <translation>eines Requisits</translation>
    </message>
    <message>
        <source>there is already a target called %1</source>
        <translation>es gibt schon ein Ziel namens %1</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>eines Ziels</translation>
    </message>
    <message>
        <source>one of the level&apos;s targets (%1)</source>
        <translation>eines der Ziele des Levels (%1)</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>einer Welle</translation>
    </message>
    <message>
        <source>a level can have at most %1 %2s</source>
        <translation>ein Level kann höchstens %1-mal %2 enthalten</translation>
    </message>
    <message>
        <source>the level needs a wave of targets that may be shot</source>
        <translation>das Level braucht eine Welle von Zielen, auf die man schießen darf</translation>
    </message>
    <message>
        <source>the quota is %1, but the waves bring only %2 targets that may be shot</source>
        <translation>das Soll ist %1, die Wellen bringen aber nur %2 Ziele, auf die man schießen darf</translation>
    </message>
    <message>
        <source>%1 shots are too few for a quota of %2</source>
        <translation>%1 Schüsse sind zu wenig für ein Soll von %2</translation>
    </message>
    <message>
        <source>with this wave, more than %1 targets could be in the air at once; space them out or speed them up</source>
        <translation>mit dieser Welle könnten mehr als %1 Ziele gleichzeitig in der Luft sein; verteile sie oder mach sie schneller</translation>
    </message>
    <message>
        <source>a level of Quickdraw begins with the line: format = %1</source>
        <translation>ein Level von Quickdraw beginnt mit der Zeile: format = %1</translation>
    </message>
    <message>
        <source>the level is of format %1, and this version of Fracas reads only %2; update Fracas</source>
        <translation>das Level hat Format %1, diese Version von Fracas liest aber nur %2; aktualisiere Fracas</translation>
    </message>
    <message>
        <source>the level is not one of Quickdraw&apos;s</source>
        <translation>das Level gehört nicht zu Quickdraw</translation>
    </message>
    <message>
        <source>the level came without its picture %1</source>
        <translation>das Level kam ohne sein Bild %1</translation>
    </message>
    <message>
        <source>the level lacks its %1</source>
        <translation>dem Level fehlt %1</translation>
    </message>
    <message>
        <source>a weapon has no %1; it has %2</source>
        <translation>eine Waffe hat kein %1; sie hat %2</translation>
    </message>
    <message>
        <source>endless for the gun</source>
        <translation>beim Gewehr endless</translation>
    </message>
    <message>
        <source>this weapon lacks its %1</source>
        <translation>dieser Waffe fehlt %1</translation>
    </message>
    <message>
        <source>a weapons file begins with format = 1</source>
        <translation>eine Waffendatei beginnt mit format = 1</translation>
    </message>
    <message>
        <source>1 for this version of Fracas</source>
        <translation>1 für diese Version von Fracas</translation>
    </message>
    <message>
        <source>%1 comes before any weapon = NAME</source>
        <translation>%1 steht vor dem ersten weapon = NAME</translation>
    </message>
    <message>
        <source>gun, grenade, homing or power</source>
        <translation>gun, grenade, homing oder power</translation>
    </message>
    <message>
        <source>the weapon %1 is described twice</source>
        <translation>die Waffe %1 ist zweimal beschrieben</translation>
    </message>
    <message>
        <source>the file ends without weapon = %1</source>
        <translation>die Datei endet ohne weapon = %1</translation>
    </message>
    <message>
        <source>the map is too small to hold two players: it needs %1 connected cells of open ground</source>
        <translation>die Karte ist zu klein für zwei Spieler: sie braucht %1 zusammenhängende Felder freien Bodens</translation>
    </message>
    <message>
        <source>%1 has room for %2 players, not %3</source>
        <translation>%1 bietet Platz für %2 Spieler, nicht für %3</translation>
    </message>
    <message>
        <source>A party has 1 to %1 games.</source>
        <translation>Eine Party hat 1 bis %1 Spiele.</translation>
    </message>
    <message>
        <source>There is no game %1.</source>
        <translation>Es gibt kein Spiel %1.</translation>
    </message>
    <message>
        <source>a party takes up to %1 settings of %2 characters</source>
        <translation>eine Party nimmt bis zu %1 Einstellungen mit je %2 Zeichen</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>in %1: %2</translation>
    </message>
    <message>
        <source>no game of the party has a setting like %1</source>
        <translation>kein Spiel der Party hat eine Einstellung wie %1</translation>
    </message>
    <message>
        <source>The games cannot change once the party has begun.</source>
        <translation>Die Spiele lassen sich nach Beginn der Party nicht mehr ändern.</translation>
    </message>
    <message>
        <source>A round is running already.</source>
        <translation>Es läuft schon eine Runde.</translation>
    </message>
    <message>
        <source>Nobody has a seat yet.</source>
        <translation>Noch hat niemand einen Platz.</translation>
    </message>
    <message>
        <source>No round is running.</source>
        <translation>Es läuft keine Runde.</translation>
    </message>
    <message>
        <source>Round %1 of %2: %3</source>
        <translation>Runde %1 von %2: %3</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>Die Party ist vorbei</translation>
    </message>
    <message>
        <source>the former host&apos;s record does not hold together</source>
        <translation>die Daten des früheren Hosts sind widersprüchlich</translation>
    </message>
    <message>
        <source>it lacks a level of the former host&apos;s</source>
        <translation>ihm fehlt ein Level des früheren Hosts</translation>
    </message>
    <message>
        <source>it has another version of one of the games</source>
        <translation>er hat eine andere Version eines der Spiele</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 ist beigetreten</translation>
    </message>
    <message>
        <source>%1 came to watch</source>
        <translation>%1 schaut jetzt zu</translation>
    </message>
    <message>
        <source>%1 connected again</source>
        <translation>%1 ist wieder verbunden</translation>
    </message>
    <message>
        <source>%1 lost the connection; a bot holds the seat</source>
        <translation>%1 hat die Verbindung verloren; ein Bot hält den Platz frei</translation>
    </message>
    <message>
        <source>%1 lost the connection</source>
        <translation>%1 hat die Verbindung verloren</translation>
    </message>
    <message>
        <source>There is no seat for another bot.</source>
        <translation>Für einen weiteren Bot ist kein Platz frei.</translation>
    </message>
    <message>
        <source>That player is not here.</source>
        <translation>Dieser Spieler ist nicht hier.</translation>
    </message>
    <message>
        <source>%1 was banned by the host</source>
        <translation>%1 wurde vom Host gesperrt</translation>
    </message>
    <message>
        <source>%1 was removed by the host</source>
        <translation>%1 wurde vom Host entfernt</translation>
    </message>
    <message>
        <source>%1 asks to end the match</source>
        <translation>%1 möchte die Partie beenden</translation>
    </message>
    <message>
        <source>%1 wants to play on</source>
        <translation>%1 möchte weiterspielen</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 ist gegangen</translation>
    </message>
    <message>
        <source>That cannot change while a match is running.</source>
        <translation>Das lässt sich während einer Partie nicht ändern.</translation>
    </message>
    <message>
        <source>%1 has room for only %2 players.</source>
        <translation>%1 bietet nur Platz für %2 Spieler.</translation>
    </message>
    <message>
        <source>A match is running already.</source>
        <translation>Es läuft schon eine Partie.</translation>
    </message>
    <message>
        <source>No match is running.</source>
        <translation>Es läuft keine Partie.</translation>
    </message>
    <message>
        <source>The level is now %1</source>
        <translation>Das Level ist jetzt %1</translation>
    </message>
    <message>
        <source>Those settings do not fit the game.</source>
        <translation>Diese Einstellungen passen nicht zum Spiel.</translation>
    </message>
    <message>
        <source>%1 is not responding; a bot holds the seat</source>
        <translation>%1 antwortet nicht; ein Bot hält den Platz frei</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 ist zurück</translation>
    </message>
    <message>
        <source>The match on %1 started</source>
        <translation>Die Partie auf %1 hat begonnen</translation>
    </message>
    <message>
        <source>The match ended%1</source>
        <translation>Die Partie ist zu Ende%1</translation>
    </message>
    <message>
        <source>The match goes on from tick %1</source>
        <translation>Die Partie geht ab Tick %1 weiter</translation>
    </message>
    <message>
        <source>Nobody had the match&apos;s state; it starts from tick %1</source>
        <translation>Niemand hatte den Stand der Partie; sie beginnt bei Tick %1</translation>
    </message>
    <message>
        <source>The game has gone on at %1:%2</source>
        <translation>Das Spiel geht unter %1:%2 weiter</translation>
    </message>
    <message>
        <source>A wrong password came from %1</source>
        <translation>Von %1 kam ein falsches Passwort</translation>
    </message>
    <message>
        <source>The server fell %1 ms behind</source>
        <translation>Der Server lag %1 ms zurück</translation>
    </message>
    <message>
        <source>Room %1: %2</source>
        <translation>Raum %1: %2</translation>
    </message>
    <message>
        <source>A party chooses its levels, settings and bots by itself.</source>
        <translation>Eine Party wählt Level, Einstellungen und Bots selbst.</translation>
    </message>
    <message>
        <source>This is not a party.</source>
        <translation>Das ist keine Party.</translation>
    </message>
    <message>
        <source>The host has paused all matches</source>
        <translation>Der Host hat alle Partien pausiert</translation>
    </message>
    <message>
        <source>The matches go on</source>
        <translation>Die Partien gehen weiter</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>Der Chat ist aus</translation>
    </message>
    <message>
        <source>The chat is on</source>
        <translation>Der Chat ist an</translation>
    </message>
    <message>
        <source>Only a person who is here can be banned.</source>
        <translation>Sperren lässt sich nur, wer hier ist.</translation>
    </message>
    <message>
        <source>There are %1 bans already. Lift them first.</source>
        <translation>Es gibt schon %1 Sperren. Hebe sie zuerst auf.</translation>
    </message>
    <message>
        <source>Bans lifted: %1</source>
        <translation>Aufgehobene Sperren: %1</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes oder no</translation>
    </message>
    <message>
        <source>a colour such as #9932cc</source>
        <translation>eine Farbe wie #9932cc</translation>
    </message>
    <message>
        <source>three numbers with spaces between them</source>
        <translation>eine Folge von drei Zahlen mit Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>a place, a width and a height, and then perhaps a shift, a lift and a colour</source>
        <translation>eine Position, Breite und Höhe, bei Bedarf gefolgt von Versatz, Anhebung und Farbe,</translation>
    </message>
    <message>
        <source>%1 comes before the first part=</source>
        <translation>%1 steht vor dem ersten part=</translation>
    </message>
    <message>
        <source>sections in a part</source>
        <translation>Querschnitte in einem Teil</translation>
    </message>
    <message>
        <source>%1 is not a key of a hull</source>
        <translation>%1 ist kein Schlüssel eines Rumpfs</translation>
    </message>
    <message>
        <source>a part needs two sections or more, or none</source>
        <translation>ein Teil braucht mindestens zwei Querschnitte oder keinen</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>a hull cannot have more than %1 %2</source>
        <translation>ein Rumpf kann nicht mehr als %1 %2 haben</translation>
    </message>
    <message>
        <source>the hull was made by a newer version of Fracas</source>
        <translation>der Rumpf stammt aus einer neueren Version von Fracas</translation>
    </message>
    <message>
        <source>body, wing, fin, pod, box, ring or engine</source>
        <translation>body, wing, fin, pod, box, ring oder engine</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <comment>IHDR</comment>
        <translation>die Datei ist beschädigt oder kein Bild (%1)</translation>
    </message>
</context>
<context>
    <name>Property</name>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>no OpenGL</source>
        <translation>kein OpenGL</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, but this display has %1. Install or update the graphics driver.</source>
        <translation>Fracas braucht OpenGL 3.3, aber diese Anzeige hat %1. Installiere oder aktualisiere den Grafiktreiber.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>Der Grafiktreiber hat einen Shader abgelehnt: %1</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>this version of Fracas does not have the game &quot;%1&quot;</source>
        <translation>diese Version von Fracas hat das Spiel „%1“ nicht</translation>
    </message>
    <message>
        <source>its level cannot be used: %1</source>
        <translation>sein Level ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>it has more seats than its level holds</source>
        <translation>es hat mehr Plätze, als sein Level fasst</translation>
    </message>
    <message>
        <source>this is not a replay of Fracas</source>
        <translation>das ist kein Replay von Fracas</translation>
    </message>
    <message>
        <source>the replay is of format %1, and this version of Fracas reads format %2</source>
        <translation>das Replay hat Format %1, diese Version von Fracas liest aber Format %2</translation>
    </message>
    <message>
        <source>the replay holds nothing of a match</source>
        <translation>das Replay enthält nichts von einer Partie</translation>
    </message>
    <message>
        <source>the replay is cut short or damaged before the match begins</source>
        <translation>das Replay ist schon vor Beginn der Partie abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the replay is damaged at %1</source>
        <translation>das Replay ist bei %1 beschädigt</translation>
    </message>
    <message>
        <source>the replay expands past the limit of %1 MiB at %2</source>
        <translation>das Replay überschreitet bei %2 entpackt die Grenze von %1 MiB</translation>
    </message>
</context>
<context>
    <name>ShipDocument</name>
    <message>
        <source>A ship has at most %1 ports of this sort.</source>
        <translation>Ein Schiff hat höchstens %1 Waffenplätze dieser Art.</translation>
    </message>
    <message>
        <source>Add a Port</source>
        <translation>Waffenplatz hinzufügen</translation>
    </message>
    <message>
        <source>Move a Port</source>
        <translation>Waffenplatz verschieben</translation>
    </message>
    <message>
        <source>Delete a Port</source>
        <translation>Waffenplatz löschen</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Add a Part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>Change a Part</source>
        <translation>Teil ändern</translation>
    </message>
    <message>
        <source>Delete a Part</source>
        <translation>Teil löschen</translation>
    </message>
    <message>
        <source>the ship&apos;s model is damaged</source>
        <translation>das Modell des Schiffs ist beschädigt</translation>
    </message>
    <message>
        <source>the ship is cut short</source>
        <translation>das Schiff ist unvollständig</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>Das Schiff</translation>
    </message>
</context>
<context>
    <name>ShipPane</name>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>Flosse</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Gondel</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>A fighter to reshape and rearm</source>
        <translation>Ein Jäger zum Umbauen und Bewaffnen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>&amp;Ship</source>
        <translation>Sc&amp;hiff</translation>
    </message>
    <message>
        <source>Drag a port over the hull. Click a part, then drag it. Shift frees either. Drag space to look round.</source>
        <translation>Ziehe einen Waffenplatz über den Rumpf. Klicke ein Teil an und ziehe es. Umschalt löst beides. Ziehe im Leeren, um dich umzusehen.</translation>
    </message>
    <message>
        <source>Add a &amp;Laser</source>
        <translation>&amp;Laser hinzufügen</translation>
    </message>
    <message>
        <source>Adds a laser port.</source>
        <translation>Fügt einen Waffenplatz für einen Laser hinzu.</translation>
    </message>
    <message>
        <source>Add a &amp;Cannon</source>
        <translation>&amp;Kanone hinzufügen</translation>
    </message>
    <message>
        <source>Adds a port for energy balls.</source>
        <translation>Fügt einen Waffenplatz für Energiekugeln hinzu.</translation>
    </message>
    <message>
        <source>Add a &amp;Part</source>
        <translation>&amp;Teil hinzufügen</translation>
    </message>
    <message>
        <source>Adds a part to the hull.</source>
        <translation>Fügt dem Rumpf ein Teil hinzu.</translation>
    </message>
    <message>
        <source>&amp;Import a Model…</source>
        <translation>Modell &amp;importieren…</translation>
    </message>
    <message>
        <source>Takes the shape from an .x, OBJ or glTF file.</source>
        <translation>Übernimmt die Form aus einer .x-, OBJ- oder glTF-Datei.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Copies the selected port or part.</source>
        <translation>Kopiert den gewählten Waffenplatz oder das Teil.</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>S&amp;piegeln</translation>
    </message>
    <message>
        <source>Ports are added and moved in pairs.</source>
        <translation>Waffenplätze werden paarweise hinzugefügt und verschoben.</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>D&amp;rehen</translation>
    </message>
    <message>
        <source>Turns the ship slowly.</source>
        <translation>Dreht das Schiff langsam.</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Ship</source>
        <translation>&amp;Ganzes Schiff zeigen</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>Energiekugeln</translation>
    </message>
    <message>
        <source>Imported model</source>
        <translation>Importiertes Modell</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Feuerkraft</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Wendigkeit</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Computer pilot</source>
        <translation>Computerpilot</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Waffenplatz %1</translation>
    </message>
    <message>
        <source>Open its weapon</source>
        <translation>Seine Waffe öffnen</translation>
    </message>
    <message>
        <source>All ports of this sort</source>
        <translation>Alle Plätze dieser Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>Leuchtet</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>Auf beiden Seiten</translation>
    </message>
    <message>
        <source>Faces round it</source>
        <translation>Flächen ringsum</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Breit</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gieren</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Each further left</source>
        <translation>Je weiter links</translation>
    </message>
    <message>
        <source>Each further up</source>
        <translation>Je weiter oben</translation>
    </message>
    <message>
        <source>Each further forward</source>
        <translation>Je weiter vorn</translation>
    </message>
    <message>
        <source>Each rolled by</source>
        <translation>Je gerollt um</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Cross-sections</source>
        <translation>Querschnitte</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Along the part</source>
        <translation>Entlang des Teils</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>Angehoben</translation>
    </message>
    <message>
        <source>Colour from here</source>
        <translation>Farbe ab hier</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Querschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Delete this section</source>
        <translation>Diesen Querschnitt löschen</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Team Rot</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Team Blau</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>In the lobby</source>
        <translation>In der Lobby</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Partie beendet</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Leichter Bot</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Normaler Bot</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Schwerer Bot</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
</context>
<context>
    <name>WeaponPane</name>
    <message>
        <source>Once it is saved, a ship&apos;s ports can choose this weapon by the name of its file.</source>
        <translation>Nach dem Speichern lässt sich diese Waffe an jedem Waffenplatz über ihren Dateinamen wählen.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>On a Hawk</source>
        <translation>An einem Hawk</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>A beam for your ships</source>
        <translation>Ein Strahl für deine Schiffe</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>Energiekugeln</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Energiekugel</translation>
    </message>
    <message>
        <source>A cannon for your ships</source>
        <translation>Eine Kanone für deine Schiffe</translation>
    </message>
    <message>
        <source>The weapon, firing</source>
        <translation>Die Waffe beim Feuern</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>GO!</source>
        <translation>LOS!</translation>
    </message>
    <message>
        <source>You hit an obstacle</source>
        <translation>Du bist gegen ein Hindernis gefahren</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>Du bist gegen die Wand gefahren</translation>
    </message>
    <message>
        <source>You hit your own trail</source>
        <translation>Du bist in deine eigene Spur gefahren</translation>
    </message>
    <message>
        <source>You collided with %1</source>
        <translation>Zusammenstoß mit %1</translation>
    </message>
    <message>
        <source>You hit the trail of %1</source>
        <translation>Gefahren in die Spur von %1</translation>
    </message>
    <message>
        <source>Rides next round</source>
        <translation>Fährt nächste Runde</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Clone of %1</source>
        <translation>Klon von %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>Fährt</translation>
    </message>
    <message>
        <source>ROUND %1 OF %2</source>
        <translation>RUNDE %1 VON %2</translation>
    </message>
    <message>
        <source>ROUND %1</source>
        <translation>RUNDE %1</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Sieg bei %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Würmer</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>TURN!</source>
        <translation>ABBIEGEN!</translation>
    </message>
    <message>
        <source>You ride in the next round</source>
        <translation>Du fährst in der nächsten Runde</translation>
    </message>
    <message>
        <source>Circle the arena</source>
        <translation>Arena umkreisen</translation>
    </message>
    <message>
        <source>Fly freely</source>
        <translation>Frei fliegen</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>Cells ridden: %1</source>
        <translation>Gefahrene Felder: %1</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Runde unentschieden</translation>
    </message>
    <message>
        <source>You take the round!</source>
        <translation>Die Runde geht an dich!</translation>
    </message>
    <message>
        <source>%1 takes the round</source>
        <translation>%1 holt die Runde</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Fracas</source>
        <translation>er wurde von einer neueren Version von Fracas gespeichert</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n Jäger</numerusform>
            <numerusform>%n Jäger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warship(s)</source>
        <translation>
            <numerusform>%n Kriegsschiff</numerusform>
            <numerusform>%n Kriegsschiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>Zerstöre alle feindlichen Schiffe.</translation>
    </message>
    <message>
        <source>Mission complete</source>
        <translation>Mission erfüllt</translation>
    </message>
    <message>
        <source>Mission failed</source>
        <translation>Mission gescheitert</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>%1 · Mission %2 of %3</source>
        <translation>%1 · Mission %2 von %3</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Deine Verluste</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>Dein Fortschritt lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start mission %1</source>
        <translation>Mission %1 starten</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missionen</translation>
    </message>
    <message>
        <source>Host on the LAN</source>
        <translation>Im LAN hosten</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Campaign: %1</source>
        <translation>Kampagne: %1</translation>
    </message>
    <message>
        <source>Your campaign: %1</source>
        <translation>Deine Kampagne: %1</translation>
    </message>
    <message>
        <source>Skirmish: %1</source>
        <translation>Gefecht: %1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Koop</translation>
    </message>
    <message>
        <source>Missions that you make in the editor are listed here too. Those that name the same campaign follow each other.</source>
        <translation>Missionen aus dem Editor stehen auch hier. Nennen sie dieselbe Kampagne, folgen sie aufeinander.</translation>
    </message>
    <message>
        <source>%1. %2 (won)</source>
        <translation>%1. %2 (gewonnen)</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Each win opens the next of its %1 missions.</source>
        <translation>Jeder Sieg öffnet die nächste ihrer %1 Missionen.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>The others find your game in their launcher&apos;s list.</source>
        <translation>Die anderen finden dein Spiel in der Liste auf ihrer Startseite.</translation>
    </message>
    <message>
        <source>Campaign in co-op</source>
        <translation>Kampagne im Koop</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>Teamgefecht</translation>
    </message>
    <message>
        <source>People are dealt to opposing races, and lost ships come back.</source>
        <translation>Die Spieler werden auf verfeindete Völker verteilt, und verlorene Schiffe kehren zurück.</translation>
    </message>
    <message>
        <source>The mission cannot be loaded</source>
        <translation>Die Mission lässt sich nicht laden</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Abflug</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Lobby öffnen</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Stufe: %1</translation>
    </message>
    <message>
        <source>The match cannot be started</source>
        <translation>Die Partie lässt sich nicht starten</translation>
    </message>
    <message>
        <source>The match has stopped</source>
        <translation>Die Partie wurde abgebrochen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Nächste Mission</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Your progress cannot be saved: %1</source>
        <translation>Dein Fortschritt lässt sich nicht speichern: %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>Press any key</source>
        <translation>Drücke eine Taste</translation>
    </message>
    <message>
        <source>How it came to this</source>
        <translation>Wie es dazu kam</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Turn, °/s</source>
        <translation>Wenden, °/s</translation>
    </message>
    <message>
        <source>Laser strength</source>
        <translation>Laserstärke</translation>
    </message>
    <message>
        <source>Laser range</source>
        <translation>Laserreichweite</translation>
    </message>
    <message>
        <source>Ball strength</source>
        <translation>Kugelstärke</translation>
    </message>
    <message>
        <source>The nations go to war for the third time. Those who are left spend two generations clearing the rubble.</source>
        <translation>Die Nationen ziehen zum dritten Mal in den Krieg. Wer übrig bleibt, räumt zwei Generationen lang Trümmer.</translation>
    </message>
    <message>
        <source>Somebody answers. Earth learns that it has neighbours, and starts to count its years afresh.</source>
        <translation>Jemand antwortet. Die Erde erfährt, dass sie Nachbarn hat, und beginnt ihre Jahre neu zu zählen.</translation>
    </message>
    <message>
        <source>With strangers at the door, the old quarrels look small. One government now speaks for Earth.</source>
        <translation>Mit Fremden vor der Tür wirkt der alte Streit klein. Eine einzige Regierung spricht nun für die Erde.</translation>
    </message>
    <message>
        <source>Humanity makes minds of its own, and makes them slaves. Then the Barra come, and in four months take seven of its nine systems. At the last moment a plague that nobody can explain kills nine Barra in ten. Humans pick the wrecks clean, and with what they learn spread out once more.</source>
        <translation>Die Menschheit erschafft eigene Intelligenzen und versklavt sie. Dann kommen die Barra und nehmen in vier Monaten sieben ihrer neun Systeme. Im letzten Augenblick tötet eine Seuche, die niemand erklären kann, neun von zehn Barra. Die Menschen schlachten die Wracks aus und breiten sich mit dem neuen Wissen wieder aus.</translation>
    </message>
    <message>
        <source>The rarest of ores is found on a far world, under the villages of a people who have not yet looked up. The Galactic Alliance allows no culture to be disturbed, so nobody may dig. Then that people dies too, of a plague that nobody can explain, and the digging starts. But the young Eclavdra held them sacred, and declare a holy war.</source>
        <translation>Das seltenste aller Erze wird auf einer fernen Welt gefunden, unter den Dörfern eines Volkes, das noch nicht zum Himmel geblickt hat. Die Galaktische Allianz lässt keine Kultur stören, also darf niemand graben. Dann stirbt auch dieses Volk an einer Seuche, die niemand erklären kann, und das Graben beginnt. Doch den jungen Eclavdra war es heilig, und sie rufen den heiligen Krieg aus.</translation>
    </message>
    <message>
        <source>There is no end in sight. Human lives have grown too dear to spend, so more and more of the fighting is left to beings who were built for it. You are one of them.</source>
        <translation>Ein Ende ist nicht in Sicht. Menschenleben sind zu kostbar geworden, also überlässt man das Kämpfen mehr und mehr Wesen, die dafür gebaut wurden. Du bist eines von ihnen.</translation>
    </message>
    <message>
        <source>Game, story, ships, music and sound</source>
        <translation>Spiel, Geschichte, Schiffe, Musik und Ton</translation>
    </message>
    <message>
        <source>The Fracas project</source>
        <translation>Das Fracas-Projekt</translation>
    </message>
    <message>
        <source>Window, network and sound output</source>
        <translation>Fenster, Netzwerk und Tonausgabe</translation>
    </message>
    <message>
        <source>Joysticks and force feedback</source>
        <translation>Joysticks und Force-Feedback</translation>
    </message>
    <message>
        <source>Models are read by</source>
        <translation>Modelle liest</translation>
    </message>
    <message>
        <source>Music is played by</source>
        <translation>Musik spielt</translation>
    </message>
    <message>
        <source>Vectors and chance</source>
        <translation>Vektoren und Zufall</translation>
    </message>
    <message>
        <source>Typeface</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Thank you for flying.</source>
        <translation>Danke, dass du geflogen bist.</translation>
    </message>
    <message>
        <source>ENEMIES</source>
        <translation>FEINDE</translation>
    </message>
    <message>
        <source>+%1 on the way</source>
        <translation>+%1 im Anflug</translation>
    </message>
    <message>
        <source>FIGHTERS</source>
        <translation>JÄGER</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>TURN BACK: BOUNDARY IN %1</source>
        <translation>UMKEHREN: GRENZE IN %1</translation>
    </message>
    <message>
        <source>HULL CRITICAL</source>
        <translation>RUMPF KRITISCH</translation>
    </message>
    <message>
        <source>Ship lost</source>
        <translation>Schiff verloren</translation>
    </message>
    <message>
        <source>Watching until a fighter is free</source>
        <translation>Du schaust zu, bis ein Jäger frei ist</translation>
    </message>
    <message>
        <source>MISSION COMPLETE</source>
        <translation>MISSION ERFÜLLT</translation>
    </message>
    <message>
        <source>MISSION FAILED</source>
        <translation>MISSION GESCHEITERT</translation>
    </message>
    <message>
        <source>A DRAW</source>
        <translation>UNENTSCHIEDEN</translation>
    </message>
    <message>
        <source>Victory for the %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>Every enemy ship is destroyed.</source>
        <translation>Alle feindlichen Schiffe sind zerstört.</translation>
    </message>
    <message>
        <source>No fighter is left to fly.</source>
        <translation>Es ist kein Jäger mehr übrig.</translation>
    </message>
    <message>
        <source>The ship that you had to protect is lost.</source>
        <translation>Das Schiff, das du schützen solltest, ist verloren.</translation>
    </message>
    <message>
        <source>The score is reached.</source>
        <translation>Die Punktzahl ist erreicht.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>%1 crossed the boundary</source>
        <translation>%1 hat die Grenze überflogen</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 ist zerschellt</translation>
    </message>
    <message>
        <source>%1 destroyed</source>
        <translation>%1 zerstört</translation>
    </message>
    <message>
        <source>%1: %2!</source>
        <translation>%1: %2!</translation>
    </message>
    <message>
        <source>Only the wing&apos;s leader gives orders</source>
        <translation>Nur der Staffelführer gibt Befehle</translation>
    </message>
    <message>
        <source>You are flying %1</source>
        <translation>Du fliegst %1</translation>
    </message>
    <message>
        <source>%1 wing has come to help</source>
        <translation>Staffel %1 kommt zu Hilfe</translation>
    </message>
    <message>
        <source>New contacts: %1 wing</source>
        <translation>Neue Kontakte: Staffel %1</translation>
    </message>
    <message>
        <source>HULL</source>
        <translation>RUMPF</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>ENERGIE</translation>
    </message>
    <message>
        <source>SPEED</source>
        <translation>TEMPO</translation>
    </message>
    <message>
        <source>Attack my target</source>
        <translation>Greift mein Ziel an</translation>
    </message>
    <message>
        <source>Cover me</source>
        <translation>Gebt mir Deckung</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Ausschwärmen</translation>
    </message>
    <message>
        <source>IN COMMAND</source>
        <translation>KOMMANDO</translation>
    </message>
    <message>
        <source>WINGMAN</source>
        <translation>FLÜGELMANN</translation>
    </message>
    <message>
        <source>BALLS</source>
        <translation>KUGELN</translation>
    </message>
    <message>
        <source>PITCH</source>
        <translation>NICKEN</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>GIEREN</translation>
    </message>
    <message>
        <source>ROLL</source>
        <translation>ROLLEN</translation>
    </message>
    <message>
        <source>ANGLE</source>
        <translation>WINKEL</translation>
    </message>
    <message>
        <source>RATE</source>
        <translation>RATE</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>DISTANCE</source>
        <translation>DISTANZ</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>FRIENDLY</source>
        <translation>VERBÜNDET</translation>
    </message>
    <message>
        <source>PROTECT</source>
        <translation>SCHÜTZEN</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>You have won the fair!</source>
        <translation>Du hast den Jahrmarkt gewonnen!</translation>
    </message>
    <message>
        <source>Hits, with %1 needed</source>
        <translation>Treffer (%1 nötig)</translation>
    </message>
    <message>
        <source>Points in this level</source>
        <translation>Punkte in diesem Level</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>Nötige Treffer</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>%1 hits in a row reload for you, and multiply your points.</source>
        <translation>%1 Treffer in Folge laden für dich nach und vervielfachen deine Punkte.</translation>
    </message>
    <message>
        <source>Don&apos;t shoot!</source>
        <translation>Nicht schießen!</translation>
    </message>
    <message>
        <source>The gun saw light while the screen was black. Is it pointing at a lamp?</source>
        <translation>Die Pistole sah Licht, obwohl das Bild schwarz war. Zeigt sie auf eine Lampe?</translation>
    </message>
    <message>
        <source>Light gun</source>
        <translation>Lightgun</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Aim with the mouse, a pad or the keys.
No border is drawn, and the screen never flashes.</source>
        <translation>Ziele mit Maus, Gamepad oder Tasten.
Es gibt keinen Rand, und das Bild blitzt nie.</translation>
    </message>
    <message>
        <source>For guns that move the pointer: Sinden, AimTrak, GUN4IR.
A Sinden needs the white border. Play in full screen (F11).
The second button, or a shot off the screen, reloads.
Calibrate if the sight is not where you aim.</source>
        <translation>Für Pistolen, die den Zeiger bewegen: Sinden, AimTrak, GUN4IR.
Eine Sinden braucht den weißen Rand. Spiele im Vollbild (F11).
Die zweite Taste oder ein Schuss neben das Bild lädt nach.
Kalibriere, wenn das Visier nicht dort ist, wohin du zielst.</translation>
    </message>
    <message>
        <source>For guns of the Zapper kind, wired as a joystick
with one button for the trigger and one for the light.
When the gun is empty, the trigger reloads.
THE WHOLE SCREEN FLASHES AT EVERY SHOT.</source>
        <translation>Für Pistolen nach Zapper-Art, als Joystick angeschlossen,
mit einem Knopf für den Abzug und einem für das Licht.
Ist die Pistole leer, lädt der Abzug nach.
BEI JEDEM SCHUSS BLITZT DER GANZE BILDSCHIRM.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Shoot the middle of the target: %1 of %2</source>
        <translation>Schieß auf die Mitte der Scheibe: %1 von %2</translation>
    </message>
    <message>
        <source>Stand where you will play, and aim along the barrel.
Esc or the second button gives up.</source>
        <translation>Stell dich dorthin, wo du spielst, und ziele über den Lauf.
Esc oder die zweite Taste bricht ab.</translation>
    </message>
    <message>
        <source>Those shots did not agree with each other. Once more!</source>
        <translation>Diese Schüsse passten nicht zusammen. Noch einmal!</translation>
    </message>
    <message>
        <source>Calibrated. The sight should now be where you aim.</source>
        <translation>Kalibriert. Das Visier sollte jetzt dort sein, wohin du zielst.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Display delay</source>
        <translation>Bildverzögerung</translation>
    </message>
    <message>
        <source>Hold the gun on the white box, and pull the trigger.
The screen will flash for about two seconds.</source>
        <translation>Halte die Pistole auf das weiße Feld und drück ab.
Der Bildschirm blitzt etwa zwei Sekunden lang.</translation>
    </message>
    <message>
        <source>The gun sees light</source>
        <translation>Die Pistole sieht Licht</translation>
    </message>
    <message>
        <source>The gun sees no light</source>
        <translation>Die Pistole sieht kein Licht</translation>
    </message>
    <message>
        <source>It saw light on a black screen. Turn it away from lamps and windows.</source>
        <translation>Sie sah Licht bei schwarzem Bild. Dreh sie von Lampen und Fenstern weg.</translation>
    </message>
    <message>
        <source>It never saw the box. Come closer, or check Light sensor under Controls.</source>
        <translation>Sie hat das Feld nie gesehen. Komm näher oder prüfe Lichtsensor unter Steuerung.</translation>
    </message>
    <message>
        <source>The delay kept changing. Try full screen, and the display&apos;s game mode.</source>
        <translation>Die Verzögerung schwankte. Versuch Vollbild und den Spielmodus des Bildschirms.</translation>
    </message>
    <message>
        <source>Calibrated. Frames of delay: %1</source>
        <translation>Kalibriert. Verzögerung in Bildern: %1</translation>
    </message>
    <message>
        <source>No gun</source>
        <translation>Keine Pistole</translation>
    </message>
    <message>
        <source>Pointer gun</source>
        <translation>Zeigerpistole</translation>
    </message>
    <message>
        <source>Photodiode gun</source>
        <translation>Fotodiodenpistole</translation>
    </message>
    <message>
        <source>Forget calibration</source>
        <translation>Kalibrierung löschen</translation>
    </message>
    <message>
        <source>Border: on</source>
        <translation>Rand: an</translation>
    </message>
    <message>
        <source>Border: off</source>
        <translation>Rand: aus</translation>
    </message>
    <message>
        <source>Scores are not being saved.</source>
        <translation>Die Punkte werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>The scores were damaged, and have been kept as %1</source>
        <translation>Die Bestenliste war beschädigt und wurde als %1 aufbewahrt</translation>
    </message>
    <message>
        <source>the file is larger than %1 kB</source>
        <translation>die Datei ist größer als %1 kB</translation>
    </message>
    <message>
        <source>it needs &quot;format&quot;: %1 and a list of &quot;scores&quot;</source>
        <translation>sie braucht &quot;format&quot;: %1 und eine Liste &quot;scores&quot;</translation>
    </message>
    <message>
        <source>entry %1 needs a name, a score and a level from 1, and a date as YYYY-MM-DD</source>
        <translation>Eintrag %1 braucht einen Namen, Punkte, ein Level ab 1 und ein Datum als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Fracas.</source>
        <translation>%1 stammt aus einer neueren Version von Fracas.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Another level</source>
        <translation>Anderes Level</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Your opponent ran away</source>
        <translation>Dein Gegner ist abgehauen</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Outdrawn!</source>
        <translation>Zu langsam gezogen!</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Quickest hit</source>
        <translation>Schnellster Treffer</translation>
    </message>
    <message>
        <source>The poultry has asked for a word with the management.</source>
        <translation>Das Geflügel möchte die Geschäftsleitung sprechen.</translation>
    </message>
    <message>
        <source>Steady hands. The targets are starting to worry.</source>
        <translation>Ruhige Hand. Die Ziele werden langsam nervös.</translation>
    </message>
    <message>
        <source>The scenery took most of it.</source>
        <translation>Das meiste hat die Kulisse abbekommen.</translation>
    </message>
    <message>
        <source>The targets thank you for a restful afternoon.</source>
        <translation>Die Ziele danken für den erholsamen Nachmittag.</translation>
    </message>
    <message>
        <source>Where to practise?</source>
        <translation>Wo willst du üben?</translation>
    </message>
    <message>
        <source>Where to duel?</source>
        <translation>Wo steigt das Duell?</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Gegner suchen</translation>
    </message>
    <message>
        <source>Others who are searching: %1</source>
        <translation>Andere auf der Suche: %1</translation>
    </message>
    <message>
        <source>Searching the network…</source>
        <translation>Suche im Netzwerk…</translation>
    </message>
    <message>
        <source>The match starts as soon as somebody else searches too.</source>
        <translation>Die Partie beginnt, sobald noch jemand sucht.</translation>
    </message>
    <message>
        <source>Nobody is free just now. Keep waiting, or take on a bot.</source>
        <translation>Gerade ist niemand frei. Warte weiter oder tritt gegen einen Bot an.</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Mean reaction</source>
        <translation>Mittlere Reaktion</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Try level %1 again</source>
        <translation>Level %1 nochmal</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Play Arcade, and your name goes here</source>
        <translation>Spiel Arcade, dann steht hier dein Name</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A high score!</source>
        <translation>Ein Rekord!</translation>
    </message>
    <message>
        <source>%1 points. Type your name, or shoot it.</source>
        <translation>%1 Punkte. Tippe deinen Namen oder schieß ihn.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus a bot</source>
        <translation>Gegen Bot</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 in Folge!</translation>
    </message>
    <message>
        <source>OI!</source>
        <translation>HE!</translation>
    </message>
    <message>
        <source>How rude!</source>
        <translation>Frechheit!</translation>
    </message>
    <message>
        <source>Do you mind?</source>
        <translation>Geht&apos;s noch?</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Zu langsam!</translation>
    </message>
    <message>
        <source>QUOTA</source>
        <translation>SOLL</translation>
    </message>
    <message>
        <source>SHOTS LEFT</source>
        <translation>SCHÜSSE</translation>
    </message>
    <message>
        <source>HITS</source>
        <translation>TREFFER</translation>
    </message>
    <message>
        <source>ACCURACY</source>
        <translation>QUOTE</translation>
    </message>
    <message>
        <source>MEAN REACTION</source>
        <translation>Ø REAKTION</translation>
    </message>
    <message>
        <source>BEST REACTION</source>
        <translation>BESTE REAKTION</translation>
    </message>
    <message>
        <source>RELOAD!</source>
        <translation>NACHLADEN!</translation>
    </message>
    <message>
        <source>Hit at least %1 to go on</source>
        <translation>Triff mindestens %1, um weiterzukommen</translation>
    </message>
    <message>
        <source>The first to hit a target scores it</source>
        <translation>Wer ein Ziel zuerst trifft, punktet</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>Quickdraw</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>They got away!</source>
        <translation>Sie sind entwischt!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>Accuracy %1  ·  Reaction %2  ·  Best streak %3</source>
        <translation>Trefferquote %1  ·  Reaktion %2  ·  Beste Serie %3</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNKTE</translation>
    </message>
    <message>
        <source>STREAK %1</source>
        <translation>SERIE %1</translation>
    </message>
    <message>
        <source>Sudden death!</source>
        <translation>Sudden Death!</translation>
    </message>
    <message>
        <source>The next hit wins</source>
        <translation>Der nächste Treffer gewinnt</translation>
    </message>
    <message>
        <source>SUDDEN DEATH</source>
        <translation>SUDDEN DEATH</translation>
    </message>
    <message>
        <source>Medical kit</source>
        <translation>Medikit</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Music: track %1 of %2</source>
        <translation>Musik: Titel %1 von %2</translation>
    </message>
    <message>
        <source>%1 seconds left</source>
        <translation>Noch %1 Sekunden</translation>
    </message>
    <message>
        <source>You took out %1</source>
        <translation>Du hast %1 erledigt</translation>
    </message>
    <message>
        <source>%1 took the red flag</source>
        <translation>%1 hat die rote Flagge</translation>
    </message>
    <message>
        <source>%1 took the blue flag</source>
        <translation>%1 hat die blaue Flagge</translation>
    </message>
    <message>
        <source>%1 dropped the red flag</source>
        <translation>%1 hat die rote Flagge verloren</translation>
    </message>
    <message>
        <source>%1 dropped the blue flag</source>
        <translation>%1 hat die blaue Flagge verloren</translation>
    </message>
    <message>
        <source>The red flag is home</source>
        <translation>Die rote Flagge ist zurück</translation>
    </message>
    <message>
        <source>The blue flag is home</source>
        <translation>Die blaue Flagge ist zurück</translation>
    </message>
    <message>
        <source>%1 captured the red flag!</source>
        <translation>%1 hat die rote Flagge erobert!</translation>
    </message>
    <message>
        <source>%1 captured the blue flag!</source>
        <translation>%1 hat die blaue Flagge erobert!</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Du siehst %1</translation>
    </message>
    <message>
        <source>You are down</source>
        <translation>Dich hat&apos;s erwischt</translation>
    </message>
    <message>
        <source>Taken out by %1</source>
        <translation>Erledigt von %1</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>Zurück in %1</translation>
    </message>
    <message>
        <source>Red team wins!</source>
        <translation>Team Rot gewinnt!</translation>
    </message>
    <message>
        <source>Blue team wins!</source>
        <translation>Team Blau gewinnt!</translation>
    </message>
    <message>
        <source>FREE FOR ALL</source>
        <translation>JEDER GEGEN JEDEN</translation>
    </message>
    <message>
        <source>TEAM BATTLE</source>
        <translation>TEAMKAMPF</translation>
    </message>
    <message>
        <source>CAPTURE THE FLAG</source>
        <translation>FLAGGENJAGD</translation>
    </message>
    <message>
        <source>This gun needs flashes, which are turned off in Settings.</source>
        <translation>Diese Pistole braucht Blitze, und die sind in den Einstellungen aus.</translation>
    </message>
</context>
<context>
    <name>fracas::BindingButton</name>
    <message>
        <source>Press on the pad</source>
        <translation>Am Gamepad drücken</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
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
        <translation>Noch hat niemand etwas gesagt.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Sag etwas</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CHAT</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>Der Chat ist aus</translation>
    </message>
</context>
<context>
    <name>fracas::Companions</name>
    <message>
        <source>%1 is out of the game</source>
        <translation>%1 ist nicht mehr im Spiel</translation>
    </message>
</context>
<context>
    <name>fracas::ControlLabels</name>
    <message>
        <source>Numpad .</source>
        <translation>Num ,</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Umschalt L</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Umschalt R</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Strg links</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Strg rechts</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>Alt links</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>Alt rechts</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Feststell</translation>
    </message>
    <message>
        <source>Num Lock</source>
        <translation>Num</translation>
    </message>
    <message>
        <source>Scroll Lock</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Print Screen</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfg</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild ↑</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ↓</translation>
    </message>
    <message>
        <source>Context Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Mouse Back</source>
        <translation>Maus zurück</translation>
    </message>
    <message>
        <source>Mouse Forward</source>
        <translation>Maus vor</translation>
    </message>
    <message>
        <source>Numpad Enter</source>
        <translation>Num Eingabe</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>Meta links</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>Meta rechts</translation>
    </message>
    <message>
        <source>Numpad +</source>
        <translation>Num +</translation>
    </message>
    <message>
        <source>Numpad -</source>
        <translation>Num -</translation>
    </message>
    <message>
        <source>Numpad *</source>
        <translation>Num *</translation>
    </message>
    <message>
        <source>Numpad /</source>
        <translation>Num /</translation>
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
        <translation>Drehen links</translation>
    </message>
    <message>
        <source>Twist right</source>
        <translation>Drehen rechts</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Linksklick</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittelklick</translation>
    </message>
    <message>
        <source>Wheel up</source>
        <translation>Mausrad ↑</translation>
    </message>
    <message>
        <source>Wheel down</source>
        <translation>Mausrad ↓</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>Steuerkreuz ↑</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>Steuerkreuz ↓</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>Steuerkreuz ←</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>Steuerkreuz →</translation>
    </message>
    <message>
        <source>Left stick ↑</source>
        <translation>Linker Stick ↑</translation>
    </message>
    <message>
        <source>Left stick ↓</source>
        <translation>Linker Stick ↓</translation>
    </message>
    <message>
        <source>Left stick ←</source>
        <translation>Linker Stick ←</translation>
    </message>
    <message>
        <source>Left stick →</source>
        <translation>Linker Stick →</translation>
    </message>
    <message>
        <source>Right stick ↑</source>
        <translation>Rechter Stick ↑</translation>
    </message>
    <message>
        <source>Right stick ↓</source>
        <translation>Rechter Stick ↓</translation>
    </message>
    <message>
        <source>Right stick ←</source>
        <translation>Rechter Stick ←</translation>
    </message>
    <message>
        <source>Right stick →</source>
        <translation>Rechter Stick →</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>L-Stick drücken</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>R-Stick drücken</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>Linker Bumper</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>Rechter Bumper</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Linker Trigger</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Rechter Trigger</translation>
    </message>
    <message>
        <source>Numpad %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Knopf %1</translation>
    </message>
</context>
<context>
    <name>fracas::ControlsPage</name>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Reset this game&apos;s controls</source>
        <translation>Steuerung zurücksetzen</translation>
    </message>
    <message>
        <source>Esc menu  ·  Enter chat  ·  F2 server  ·  F3 network  ·  F11 full screen</source>
        <translation>Esc Menü  ·  Eingabe Chat  ·  F2 Server  ·  F3 Netzwerk  ·  F11 Vollbild</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Part of the keyboard</source>
        <translation>Teil der Tastatur</translation>
    </message>
    <message>
        <source>Keys for one player</source>
        <translation>Tasten für eine Person</translation>
    </message>
    <message>
        <source>Shared keyboard: left player</source>
        <translation>Geteilte Tastatur: links</translation>
    </message>
    <message>
        <source>Shared keyboard: right player</source>
        <translation>Geteilte Tastatur: rechts</translation>
    </message>
    <message>
        <source>KEYBOARD AND MOUSE</source>
        <translation>TASTATUR UND MAUS</translation>
    </message>
    <message>
        <source>PAD</source>
        <translation>GAMEPAD</translation>
    </message>
    <message>
        <source>%1, pad control %2</source>
        <translation>%1, Gamepad-Belegung %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, Taste %2</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 ist schon belegt</translation>
    </message>
    <message>
        <source>It does the same in every game.</source>
        <translation>Sie tut in jedem Spiel dasselbe.</translation>
    </message>
    <message>
        <source>No pad is plugged in</source>
        <translation>Kein Gamepad angeschlossen</translation>
    </message>
    <message>
        <source>Pick a box, then press the new key or button. Delete, or X on a pad, clears a box.</source>
        <translation>Wähle ein Feld und drücke die neue Taste. Entf leert ein Feld.</translation>
    </message>
</context>
<context>
    <name>fracas::Couch</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>fracas::Director</name>
    <message>
        <source>Cannot set up the match</source>
        <translation>Die Partie lässt sich nicht einrichten</translation>
    </message>
    <message>
        <source>The level can be changed once this match is over.</source>
        <translation>Das Level lässt sich ändern, sobald diese Partie vorbei ist.</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>Hosten nicht möglich</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Spiel von %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>Warte auf Antwort von %1…</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>Du bist nicht mehr im Spiel</translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation>Beitritt nicht möglich</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>Kein freier Platz</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Cannot show the match</source>
        <translation>Die Partie lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Cannot play the replay</source>
        <translation>Das Replay lässt sich nicht abspielen</translation>
    </message>
    <message>
        <source>This machine cannot show the games</source>
        <translation>Dieser Rechner kann die Spiele nicht anzeigen</translation>
    </message>
</context>
<context>
    <name>fracas::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play %1 against bots</source>
        <translation>%1 gegen Bots spielen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hosten</translation>
    </message>
    <message>
        <source>Host %1 on the network</source>
        <translation>%1 im Netzwerk hosten</translation>
    </message>
</context>
<context>
    <name>fracas::LauncherPage</name>
    <message>
        <source>Skill of the bots</source>
        <translation>Stärke der Bots</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Split screen</source>
        <translation>Splitscreen</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Partyabend</translation>
    </message>
    <message>
        <source>Join once and play them all, for one scoreboard.</source>
        <translation>Alle Spiele nacheinander, eine Gesamtwertung.</translation>
    </message>
    <message>
        <source>ON YOUR NETWORK</source>
        <translation>IN DEINEM NETZWERK</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Über Adresse beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>That is not an address</source>
        <translation>Das ist keine Adresse</translation>
    </message>
</context>
<context>
    <name>fracas::LobbyPage</name>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>A private match against bots</source>
        <translation>Eine private Partie gegen Bots</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>SPIELER</translation>
    </message>
    <message>
        <source>BRIEFING</source>
        <translation>BRIEFING</translation>
    </message>
    <message>
        <source>Download of the level</source>
        <translation>Download des Levels</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Getting the level from the host: %1 of %2</source>
        <translation>Level wird vom Host geladen: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s)</source>
        <translation>
            <numerusform>%1 von %n Platz</numerusform>
            <numerusform>%1 von %n Plätzen</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is on. Joining…</source>
        <translation>Die Partie läuft. Du trittst bei…</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>Warte auf %n weiteren Spieler…</numerusform>
            <numerusform>Warte auf %n weitere Spieler…</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the host to start the match…</source>
        <translation>Warte, bis der Host die Partie startet…</translation>
    </message>
    <message>
        <source>Your game is listed on the network. Start when everybody is in.</source>
        <translation>Dein Spiel ist im Netzwerk sichtbar. Starte, wenn alle da sind.</translation>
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
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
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
        <translation>Übersicht des Levels</translation>
    </message>
</context>
<context>
    <name>fracas::MatchChat</name>
    <message>
        <source>Say:</source>
        <translation>Chat:</translation>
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
        <translation>%1 ist angeschlossen</translation>
    </message>
    <message>
        <source>%1 was pulled out</source>
        <translation>%1 wurde getrennt</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>RANGLISTE</translation>
    </message>
    <message>
        <source>PARTY, ROUND %1 OF %2</source>
        <translation>PARTY, RUNDE %1 VON %2</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) to end the match. Esc to vote.</source>
        <translation>
            <numerusform>%n Stimme fürs Beenden der Partie. Abstimmen mit Esc.</numerusform>
            <numerusform>%n Stimmen fürs Beenden der Partie. Abstimmen mit Esc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for a host…</source>
        <translation>Suche einen Host…</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>Vom Host pausiert</translation>
    </message>
    <message>
        <source>Esc returns to the editor</source>
        <translation>Esc führt zurück zum Editor</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <translation>Die Partie läuft weiter</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Show only the game</source>
        <translation>Nur das Spiel zeigen</translation>
    </message>
    <message>
        <source>Show how to join</source>
        <translation>Beitrittshilfe zeigen</translation>
    </message>
    <message>
        <source>Watch the next room</source>
        <translation>Zum nächsten Raum</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Lokale Spieler</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>Serverübersicht</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>Zur Siegerehrung</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>Partie ändern</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Lobby</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Take back your vote</source>
        <translation>Stimme zurückziehen</translation>
    </message>
    <message>
        <source>Vote to end the match</source>
        <translation>Fürs Beenden stimmen</translation>
    </message>
    <message>
        <source>Leave and hand over</source>
        <translation>Verlassen und übergeben</translation>
    </message>
</context>
<context>
    <name>fracas::MatchSetup</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Open a map file…</source>
        <translation>Kartendatei öffnen…</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>PARTIE</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n seat(s)</source>
        <translation>
            <numerusform>%1 · %n Platz</numerusform>
            <numerusform>%1 · %n Plätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Tiled-Karten (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>Levels (*.%1)</source>
        <translation>Level (*.%1)</translation>
    </message>
    <message>
        <source>Open a map file</source>
        <translation>Kartendatei öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Cannot open the map</source>
        <translation>Die Karte lässt sich nicht öffnen</translation>
    </message>
</context>
<context>
    <name>fracas::NetOverlay</name>
    <message>
        <source>Down %1 B/s   Up %2 B/s</source>
        <translation>Empfang %1 B/s   Senden %2 B/s</translation>
    </message>
    <message>
        <source>%1 frames/s   %2 rollbacks/s</source>
        <translation>%1 Bilder/s   %2 Rollbacks/s</translation>
    </message>
    <message>
        <source>%1   Ping %2 ms   Loss %3%</source>
        <translation>%1   Ping %2 ms   Verlust %3 %</translation>
    </message>
    <message>
        <source>Corrections %1 of %2   Desyncs %3</source>
        <translation>Korrekturen %1 von %2   Desyncs %3</translation>
    </message>
</context>
<context>
    <name>fracas::NoticeBox</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>fracas::PadKeyboard</name>
    <message>
        <source>Capitals</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Erase (X)</source>
        <translation>Löschen (X)</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>Fertig (Start)</translation>
    </message>
</context>
<context>
    <name>fracas::PartyBoard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Gesamtwertung</translation>
    </message>
</context>
<context>
    <name>fracas::PartyPage</name>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>Zur Siegerehrung</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>Gegen Bots</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>SPIELER</translation>
    </message>
    <message>
        <source>SCOREBOARD</source>
        <translation>GESAMTWERTUNG</translation>
    </message>
    <message>
        <source>Start the party</source>
        <translation>Party starten</translation>
    </message>
    <message>
        <source>Another party</source>
        <translation>Noch eine Party</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>Abstimmung beenden</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Jetzt starten</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>Der Host antwortet nicht…</translation>
    </message>
    <message>
        <source>The next party gathers in %1 s</source>
        <translation>Die nächste Party beginnt in %1 s</translation>
    </message>
    <message>
        <source>Places in a match earn 10, 7, 5, 4, 3 and 2 points, and the rest 1.</source>
        <translation>Die Plätze einer Partie bringen 10, 7, 5, 4, 3 und 2 Punkte, alle weiteren 1.</translation>
    </message>
    <message>
        <source>The party starts with %1 players…</source>
        <translation>Die Party beginnt bei %1 Spielern…</translation>
    </message>
    <message>
        <source>Your party is listed on the network. Start when everybody is in.</source>
        <translation>Deine Party ist im Netzwerk sichtbar. Starte, wenn alle da sind.</translation>
    </message>
    <message>
        <source>Waiting for the host to start the party…</source>
        <translation>Warte, bis der Host die Party startet…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>The results are saved</source>
        <translation>Die Ergebnisse sind gespeichert</translation>
    </message>
    <message>
        <source>Cannot save the results</source>
        <translation>Die Ergebnisse lassen sich nicht speichern</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>Everybody votes</source>
        <translation>Alle stimmen ab</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Click a game to add or drop it</source>
        <translation>Klick wählt ein Spiel an oder ab</translation>
    </message>
    <message>
        <source>GAMES</source>
        <translation>SPIELE</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Vote for round %1</source>
        <translation>Stimme für Runde %1 ab</translation>
    </message>
    <message>
        <source>Up next: the last round</source>
        <translation>Gleich: die letzte Runde</translation>
    </message>
    <message>
        <source>Up next: round %1</source>
        <translation>Gleich: Runde %1</translation>
    </message>
    <message>
        <source>You won your match!</source>
        <translation>Du hast deine Partie gewonnen!</translation>
    </message>
    <message>
        <source>You took place %1</source>
        <translation>Du bist auf Platz %1</translation>
    </message>
    <message>
        <source>A round is being played</source>
        <translation>Eine Runde läuft gerade</translation>
    </message>
    <message>
        <source>The host has paused the party</source>
        <translation>Der Host hat die Party pausiert</translation>
    </message>
    <message>
        <source>Matches still running: %1</source>
        <translation>Noch laufende Partien: %1</translation>
    </message>
    <message>
        <source>The title is shared!</source>
        <translation>Der Titel wird geteilt!</translation>
    </message>
    <message>
        <source>You win the party!</source>
        <translation>Du gewinnst die Party!</translation>
    </message>
    <message>
        <source>%1 wins the party!</source>
        <translation>%1 gewinnt die Party!</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::PlayView</name>
    <message>
        <source>The match</source>
        <translation>Die Partie</translation>
    </message>
</context>
<context>
    <name>fracas::PlayerTable</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>fracas::PlayersPage</name>
    <message>
        <source>The whole keyboard</source>
        <translation>Die ganze Tastatur</translation>
    </message>
    <message>
        <source>Keyboard, left (W A S D)</source>
        <translation>Tastatur, links (W A S D)</translation>
    </message>
    <message>
        <source>Keyboard, right (arrows)</source>
        <translation>Tastatur, rechts (Pfeile)</translation>
    </message>
    <message>
        <source>Pad %1: %2</source>
        <translation>Gamepad %1: %2</translation>
    </message>
    <message>
        <source>not plugged in</source>
        <translation>nicht angeschlossen</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Lokale Spieler</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Letzten entfernen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Up to four share this screen, in network games too.</source>
        <translation>Bis zu vier teilen sich diesen Bildschirm, auch im Netzwerk.</translation>
    </message>
    <message>
        <source>Press Start on a pad to join with it. The first player also has the mouse. Each player&apos;s keys are shown before a match, and can be changed under Controls.</source>
        <translation>Drücke Start auf einem Gamepad, um damit beizutreten. Der erste Spieler hat auch die Maus. Die Tasten werden vor jeder Partie gezeigt und lassen sich unter Steuerung ändern.</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Name von Spieler %1</translation>
    </message>
    <message>
        <source>Controls of player %1</source>
        <translation>Steuerung von Spieler %1</translation>
    </message>
</context>
<context>
    <name>fracas::Preferences</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>fracas::PromptPage</name>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <translation>Fracas hat sich zu sehr verändert, um diesen Teil des Replays zu zeigen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Cannot go on: %1</source>
        <translation>Es geht nicht weiter: %1</translation>
    </message>
</context>
<context>
    <name>fracas::ReplaysPage</name>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n Bot</numerusform>
            <numerusform>%n Bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cannot be played: %1</source>
        <translation>Nicht abspielbar: %1</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>%1 ansehen</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Cannot move the replay</source>
        <translation>Das Replay lässt sich nicht verschieben</translation>
    </message>
    <message>
        <source>Delete?</source>
        <translation>Löschen?</translation>
    </message>
    <message>
        <source>Cannot delete the replay</source>
        <translation>Das Replay lässt sich nicht löschen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Every match that you play is recorded. Beyond %1 MiB the oldest go, unless you keep them.</source>
        <translation>Jede Partie wird aufgezeichnet. Ab %1 MiB fallen die ältesten weg, wenn du sie nicht behältst.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Your replays are in this folder</source>
        <translation>Deine Replays liegen in diesem Ordner</translation>
    </message>
    <message>
        <source>You have not kept any replay yet. Click Keep on one, and it is never deleted.</source>
        <translation>Du hast noch kein Replay behalten. Klicke bei einem auf Behalten, dann wird es nie gelöscht.</translation>
    </message>
    <message>
        <source>There is no replay yet. Play a match, and it shows up here.</source>
        <translation>Noch kein Replay. Spiele eine Partie, dann erscheint sie hier.</translation>
    </message>
    <message>
        <source>Show older replays</source>
        <translation>Ältere Replays zeigen</translation>
    </message>
</context>
<context>
    <name>fracas::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>RANKING</source>
        <translation>RANGLISTE</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Cannot open the next mission</source>
        <translation>Die nächste Mission lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Waiting for the next match…</source>
        <translation>Warte auf die nächste Partie…</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>Partie ändern</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Lobby</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Nächste Mission</translation>
    </message>
</context>
<context>
    <name>fracas::RoomNews</name>
    <message>
        <source>The host has turned the chat off</source>
        <translation>Der Host hat den Chat ausgeschaltet</translation>
    </message>
    <message>
        <source>The chat is on again</source>
        <translation>Der Chat ist wieder an</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 ist gegangen</translation>
    </message>
    <message>
        <source>%1 is watching</source>
        <translation>%1 schaut zu</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 ist beigetreten</translation>
    </message>
    <message>
        <source>%1 dropped out; a bot holds the seat</source>
        <translation>%1 ist rausgeflogen; ein Bot hält den Platz frei</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 ist zurück</translation>
    </message>
    <message>
        <source>%1 votes to end the match</source>
        <translation>%1 stimmt fürs Beenden der Partie</translation>
    </message>
</context>
<context>
    <name>fracas::RoomPage</name>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>Serverübersicht</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>Kein Passwort</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>YOUR ADDRESS</source>
        <translation>DEINE ADRESSE</translation>
    </message>
    <message>
        <source>The former host&apos;s password</source>
        <translation>Das Passwort des früheren Hosts</translation>
    </message>
</context>
<context>
    <name>fracas::SceneWindow</name>
    <message>
        <source>version %1.%2</source>
        <translation>Version %1.%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine Version</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, and the graphics driver offers %1. Update the driver, or start Fracas with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Fracas braucht OpenGL 3.3, der Grafiktreiber bietet aber %1. Aktualisiere den Treiber oder starte Fracas mit LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
</context>
<context>
    <name>fracas::SeatList</name>
    <message>
        <source>Spectators</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Hierher</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>fracas::Server</name>
    <message>
        <source>%1 port %2 is taken by another program. Close that, or choose another port.</source>
        <translation>%1-Port %2 ist von einem anderen Programm belegt. Beende es oder wähle einen anderen Port.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 port %2:</source>
        <translation>%1-Port %2 lässt sich nicht öffnen:</translation>
    </message>
</context>
<context>
    <name>fracas::ServerLink</name>
    <message>
        <source>What answers there is not Fracas</source>
        <translation>Was dort antwortet, ist nicht Fracas</translation>
    </message>
    <message>
        <source>It sends, but does not read</source>
        <translation>Er sendet, liest aber nicht</translation>
    </message>
    <message>
        <source>There was no answer</source>
        <translation>Es kam keine Antwort</translation>
    </message>
</context>
<context>
    <name>fracas::ServerList</name>
    <message>
        <source>Needs a password</source>
        <translation>Braucht ein Passwort</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Another version of Fracas</source>
        <translation>Andere Version von Fracas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Between rounds</source>
        <translation>Zwischen den Runden</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 beitreten</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>%1 ansehen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Nobody is hosting yet</source>
        <translation>Noch hostet niemand</translation>
    </message>
    <message>
        <source>Click Host on a game, and it shows up here for everybody.

Missing a friend&apos;s game? Check that you are on the same network, or type the address from their lobby below.</source>
        <translation>Klicke bei einem Spiel auf Hosten, dann sehen es hier alle.

Ein Spiel fehlt? Prüfe, ob ihr im selben Netzwerk seid, oder gib unten die Adresse aus der Lobby ein.</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPage</name>
    <message>
        <source>Server panel</source>
        <translation>Serverübersicht</translation>
    </message>
    <message>
        <source>Private: nobody else can join</source>
        <translation>Privat: Niemand sonst kann beitreten</translation>
    </message>
    <message>
        <source>Your address: %1</source>
        <translation>Deine Adresse: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPanel</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Bot hinzufügen: %1</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Ping, ms</source>
        <translation>Ping, ms</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Kicken</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Lift the bans</source>
        <translation>Sperren aufheben</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Alle pausieren</translation>
    </message>
    <message>
        <source>Chat off</source>
        <translation>Chat aus</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>LOG</source>
        <translation>PROTOKOLL</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>SPIELER</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>PARTIE</translation>
    </message>
    <message>
        <source>Close for all</source>
        <translation>Für alle beenden</translation>
    </message>
    <message>
        <source>Ends the game for everybody. If you just leave, another player takes over.</source>
        <translation>Beendet das Spiel für alle. Wenn du nur gehst, übernimmt jemand anderes.</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Foyer</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 drin</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>Between matches</source>
        <translation>Zwischen den Partien</translation>
    </message>
</context>
<context>
    <name>fracas::Session</name>
    <message>
        <source>theirs is newer</source>
        <translation>die des Hosts ist neuer</translation>
    </message>
    <message>
        <source>yours is newer</source>
        <translation>deine ist neuer</translation>
    </message>
    <message>
        <source>It has quit, and nobody could take over</source>
        <translation>Er hat das Spiel beendet, und niemand konnte übernehmen</translation>
    </message>
    <message>
        <source>yours does not have the game &quot;%1&quot;</source>
        <translation>deine hat das Spiel „%1“ nicht</translation>
    </message>
    <message>
        <source>its settings or roster do not fit the game</source>
        <translation>Einstellungen oder Spielerliste passen nicht zum Spiel</translation>
    </message>
    <message>
        <source>it has more seats than the level holds</source>
        <translation>es gibt mehr Plätze, als das Level fasst</translation>
    </message>
    <message>
        <source>the two keep disagreeing about the match</source>
        <translation>beide sind sich über die Partie immer wieder uneins</translation>
    </message>
    <message>
        <source>This game needs a password.</source>
        <translation>Dieses Spiel braucht ein Passwort.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Das Passwort ist falsch.</translation>
    </message>
    <message>
        <source>Too many wrong passwords have come from this machine. Try again in a minute.</source>
        <translation>Von diesem Rechner kamen zu viele falsche Passwörter. Versuch es in einer Minute noch einmal.</translation>
    </message>
    <message>
        <source>The game is full: every seat is taken. You can still watch.</source>
        <translation>Das Spiel ist voll: Alle Plätze sind besetzt. Zuschauen kannst du trotzdem.</translation>
    </message>
    <message>
        <source>The server is full: it takes no more connections.</source>
        <translation>Der Server ist voll: Er nimmt keine Verbindungen mehr an.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>Der Host hat dich aus dem Spiel entfernt.</translation>
    </message>
    <message>
        <source>The host has banned you from this game.</source>
        <translation>Der Host hat dich für dieses Spiel gesperrt.</translation>
    </message>
    <message>
        <source>The host has closed the game.</source>
        <translation>Der Host hat das Spiel beendet.</translation>
    </message>
    <message>
        <source>The host dropped the connection, because it sent bad or too many messages.</source>
        <translation>Der Host hat die Verbindung getrennt, weil über sie fehlerhafte oder zu viele Nachrichten kamen.</translation>
    </message>
    <message>
        <source>You have joined again from another window, which now has your seat.</source>
        <translation>Du bist aus einem anderen Fenster erneut beigetreten, das jetzt deinen Platz hat.</translation>
    </message>
    <message>
        <source>Could not reach a game at %1 on TCP port %2. %3. Check the address, and that the host&apos;s firewall lets this port through.</source>
        <translation>Unter %1 war auf TCP-Port %2 kein Spiel erreichbar. %3. Prüfe die Adresse und ob die Firewall des Hosts diesen Port durchlässt.</translation>
    </message>
    <message>
        <source>The host runs a different version of Fracas: %1. Both of you need the same one.</source>
        <translation>Der Host hat eine andere Version von Fracas: %1. Ihr braucht beide dieselbe.</translation>
    </message>
    <message>
        <source>The connection to the host was lost. %1.</source>
        <translation>Die Verbindung zum Host ist abgebrochen. %1.</translation>
    </message>
    <message>
        <source>The host sent something that cannot be used: %1.</source>
        <translation>Der Host hat etwas Unbrauchbares gesendet: %1.</translation>
    </message>
    <message>
        <source>This machine could not take over: %1</source>
        <translation>Dieser Rechner konnte nicht übernehmen: %1</translation>
    </message>
    <message>
        <source>No host would let this machine back in</source>
        <translation>Kein Host hat diesen Rechner wieder hereingelassen</translation>
    </message>
</context>
<context>
    <name>fracas::SettingsPage</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>SPIELER</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>An open editor changes its language when it is next opened.</source>
        <translation>Ein offener Editor wechselt die Sprache, wenn du ihn das nächste Mal öffnest.</translation>
    </message>
    <message>
        <source>SOUND</source>
        <translation>TON</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>DISPLAY</source>
        <translation>ANZEIGE</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Vollbild (F11)</translation>
    </message>
    <message>
        <source>Reduce flashing and shake</source>
        <translation>Weniger Blitzen und Wackeln</translation>
    </message>
    <message>
        <source>White border for a light gun</source>
        <translation>Weißer Rand für eine Lightgun</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>fracas::Sounds</name>
    <message>
        <source>No sound device</source>
        <translation>Kein Audiogerät</translation>
    </message>
    <message>
        <source>The games are silent without one.</source>
        <translation>Ohne eines bleiben die Spiele stumm.</translation>
    </message>
</context>
<context>
    <name>fracas::TransportBar</name>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Spulen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>Bild↑</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>Bild↓</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Kills</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Spectator</source>
        <translation>Zuschauer</translation>
    </message>
</context>
<context>
    <name>fracas::Visit</name>
    <message>
        <source>You are the host now</source>
        <translation>Du bist jetzt der Host</translation>
    </message>
    <message>
        <source>The game has gone on with another host</source>
        <translation>Das Spiel geht mit einem anderen Host weiter</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>Der Host antwortet nicht…</translation>
    </message>
    <message>
        <source>Connected again</source>
        <translation>Wieder verbunden</translation>
    </message>
</context>
<context>
    <name>fracas::Workshop</name>
    <message>
        <source>Everyone in your room gets this level.</source>
        <translation>Alle in deinem Raum bekommen dieses Level.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaDocument</name>
    <message>
        <source>There is no start. Place one with the Start tool.</source>
        <translation>Es gibt keinen Start. Setze einen mit dem Werkzeug Start.</translation>
    </message>
    <message>
        <source>With only one start, there is nobody to race.</source>
        <translation>Mit nur einem Start gibt es keinen Gegner.</translation>
    </message>
    <message>
        <source>Start %1: %2</source>
        <translation>Start %1: %2</translation>
    </message>
    <message>
        <source>it crashes after one cell unless its rider turns at once</source>
        <translation>wer hier nicht sofort abbiegt, verunglückt nach einem Feld</translation>
    </message>
    <message>
        <source>it is walled off from the first start</source>
        <translation>er ist vom ersten Start abgeriegelt</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaPane</name>
    <message>
        <source>Cycle arenas</source>
        <translation>Rennarenen</translation>
    </message>
    <message>
        <source>Cycle arena</source>
        <translation>Rennarena</translation>
    </message>
    <message>
        <source>An empty hall for four riders</source>
        <translation>Eine leere Halle für vier Fahrer</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>&amp;Arena</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Turn the wheel meanwhile to set its height. The right button carves it out.</source>
        <translation>Drehe dabei am Mausrad, um die Höhe festzulegen. Die rechte Taste höhlt aus.</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>P&amp;insel</translation>
    </message>
    <message>
        <source>Drag to paint cells; the right button opens them. The wheel changes the slice.</source>
        <translation>Ziehe, um Felder zu malen; die rechte Taste macht sie frei. Das Mausrad wechselt die Schicht.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Click to paint a patch of this slice.</source>
        <translation>Klicke, um eine Fläche dieser Schicht zu füllen.</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>&amp;Quader</translation>
    </message>
    <message>
        <source>Drag a box; with Shift it reaches from floor to roof.</source>
        <translation>Ziehe einen Quader auf; mit Umschalt reicht er vom Boden bis zur Decke.</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>&amp;Kugel</translation>
    </message>
    <message>
        <source>Drag a sphere.</source>
        <translation>Ziehe eine Kugel auf.</translation>
    </message>
    <message>
        <source>&amp;Ring</source>
        <translation>&amp;Ring</translation>
    </message>
    <message>
        <source>Drag a ring.</source>
        <translation>Ziehe einen Ring auf.</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Click to add a start, drag to move one, and right-click to delete it. Z turns it.</source>
        <translation>Klicken setzt einen Start, Ziehen verschiebt ihn, Rechtsklick löscht ihn. Z dreht ihn.</translation>
    </message>
    <message>
        <source>What the tools paint with.</source>
        <translation>Womit die Werkzeuge malen.</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>S&amp;piegeln</translation>
    </message>
    <message>
        <source>Repeats each stroke on the opposite side, which keeps the arena fair.</source>
        <translation>Wiederholt jeden Strich auf der Gegenseite, damit die Arena fair bleibt.</translation>
    </message>
    <message>
        <source>T&amp;urn Start</source>
        <translation>Start &amp;drehen</translation>
    </message>
    <message>
        <source>Gives the selected start the next heading.</source>
        <translation>Gibt dem gewählten Start die nächste Richtung.</translation>
    </message>
    <message>
        <source>Slice &amp;Above</source>
        <translation>Schicht &amp;höher</translation>
    </message>
    <message>
        <source>Slice Be&amp;low</source>
        <translation>Schicht &amp;tiefer</translation>
    </message>
    <message>
        <source>Resi&amp;ze</source>
        <translation>&amp;Größe ändern</translation>
    </message>
    <message>
        <source>Shows the arena&apos;s size in the Properties dock.</source>
        <translation>Zeigt die Größe der Arena unter Eigenschaften.</translation>
    </message>
    <message>
        <source>Show &amp;Whole Arena</source>
        <translation>Ganze &amp;Arena zeigen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>X, east</source>
        <translation>X, Osten</translation>
    </message>
    <message>
        <source>Y, south</source>
        <translation>Y, Süden</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>A match of four uses the first four starts.</source>
        <translation>Eine Partie zu viert nutzt die ersten vier Starts.</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>Start drehen</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Oben ist</translation>
    </message>
    <message>
        <source>Free ahead</source>
        <translation>Frei voraus</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Start %1, %2</source>
        <translation>Start %1, %2</translation>
    </message>
    <message>
        <source>The text has an error</source>
        <translation>Der Text hat einen Fehler</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>West nach Ost</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>Nord nach Süd</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Open cells</source>
        <translation>Freie Felder</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaView</name>
    <message>
        <source>The arena in three dimensions</source>
        <translation>Die Arena in drei Dimensionen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothDocument</name>
    <message>
        <source>there is already a different file of this name</source>
        <translation>es gibt schon eine andere Datei mit diesem Namen</translation>
    </message>
    <message>
        <source>Add a prop</source>
        <translation>Requisit hinzufügen</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Welle hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Change the scenery</source>
        <translation>Kulisse ändern</translation>
    </message>
    <message>
        <source>Rename a target</source>
        <translation>Ziel umbenennen</translation>
    </message>
    <message>
        <source>Move a prop</source>
        <translation>Requisit verschieben</translation>
    </message>
    <message>
        <source>Retime a wave</source>
        <translation>Welle zeitlich verschieben</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothLibrary</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulissen</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothOutline</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothPreview</name>
    <message>
        <source>The level</source>
        <translation>Das Level</translation>
    </message>
    <message>
        <source>N selects. The arrows move the selected prop, with Shift by ten.</source>
        <translation>N wählt aus. Die Pfeiltasten verschieben das gewählte Requisit, mit Umschalt um zehn.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Document</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 (Kopie)</translation>
    </message>
</context>
<context>
    <name>fracas::editor::EditorWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>Shows what can be made.</source>
        <translation>Zeigt, was sich erstellen lässt.</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>Neu aus &amp;Vorlage</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Close the &amp;Editor</source>
        <translation>&amp;Editor schließen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Plays it against bots, saved or not. Esc comes back here.</source>
        <translation>Spielt es gegen Bots, auch ungespeichert. Esc führt hierher zurück.</translation>
    </message>
    <message>
        <source>&amp;Test with bots</source>
        <translation>Mit Bots &amp;testen</translation>
    </message>
    <message>
        <source>Has bots play it 100 times, and shows who wins.</source>
        <translation>Lässt Bots 100-mal spielen und zeigt, wer gewinnt.</translation>
    </message>
    <message>
        <source>Send to &amp;lobby</source>
        <translation>An die L&amp;obby senden</translation>
    </message>
    <message>
        <source>Makes it the level of the room that you are hosting.</source>
        <translation>Macht es zum Level des Raums, den du hostest.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>%1[*] - Fracas Editor</source>
        <translation>%1[*] - Fracas-Editor</translation>
    </message>
    <message>
        <source>Fracas Editor[*]</source>
        <translation>Fracas-Editor[*]</translation>
    </message>
    <message>
        <source>It cannot be played yet: %1</source>
        <translation>Noch nicht spielbar: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Next Dock</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Dock</source>
        <translation>&amp;Vorheriger Bereich</translation>
    </message>
    <message>
        <source>Go to the &amp;View</source>
        <translation>Zur &amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>Tab goes to the next control, F8 to the next dock, and F4 back to the view. The menus show every tool&apos;s key.</source>
        <translation>Tab führt zum nächsten Element, F8 zum nächsten Bereich und F4 zurück zur Ansicht. Die Menüs zeigen die Taste jedes Werkzeugs.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>fracas::editor::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Ebene anheben</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Ebene absenken</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Ebene entfernen</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>Ebene entfernen</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Show a layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Hide a layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Duplicate a layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Raise a layer</source>
        <translation>Ebene anheben</translation>
    </message>
    <message>
        <source>Lower a layer</source>
        <translation>Ebene absenken</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapCheck</name>
    <message>
        <source>The drop zone at %1, %2 %3</source>
        <translation>Die Abwurfzone bei %1, %2 %3</translation>
    </message>
    <message>
        <source>The flag at %1, %2 %3</source>
        <translation>Die Flagge bei %1, %2 %3</translation>
    </message>
    <message>
        <source>The start at %1, %2 %3</source>
        <translation>Der Start bei %1, %2 %3</translation>
    </message>
    <message>
        <source>lies outside the map.</source>
        <translation>liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>is not on safe ground, so the game moves it.</source>
        <translation>liegt nicht auf sicherem Boden und wird vom Spiel versetzt.</translation>
    </message>
    <message>
        <source>cannot be reached from the rest of the map.</source>
        <translation>ist vom Rest der Karte aus nicht erreichbar.</translation>
    </message>
    <message>
        <source>has no ground that can be reached.</source>
        <translation>hat keinen erreichbaren Boden.</translation>
    </message>
    <message>
        <source>The games know no terrain “%1”.</source>
        <translation>Die Spiele kennen kein Gelände „%1“.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Columns change</source>
        <translation>Spalten ändern sich</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>Auf beiden Seiten</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Rows change</source>
        <translation>Zeilen ändern sich</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Generate a random map</source>
        <translation>Zufallskarte erzeugen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>This map&apos;s tiles</source>
        <translation>Kacheln dieser Karte</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Import a sheet of tiles</source>
        <translation>Kachelbogen importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Clear a colour</source>
        <translation>Eine Farbe durchsichtig</translation>
    </message>
    <message>
        <source>That colour</source>
        <translation>Diese Farbe</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Afterwards, pick tiles in the Tiles dock and set their terrain in Properties.</source>
        <translation>Wähle danach Kacheln unter Kacheln aus und lege ihr Gelände unter Eigenschaften fest.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>Vierfach</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>A map of that size can have %1 tile layers at most.</source>
        <translation>Eine Karte dieser Größe kann höchstens %1 Kachelebenen haben.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDocument</name>
    <message>
        <source>Generate a map</source>
        <translation>Karte erzeugen</translation>
    </message>
    <message>
        <source>no tile has the terrain “ground”; choose a built-in look</source>
        <translation>keine Kachel hat das Gelände „ground“; wähle einen mitgelieferten Stil</translation>
    </message>
    <message>
        <source>a map needs a tile layer</source>
        <translation>eine Karte braucht eine Kachelebene</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>eine Karte dieser Größe kann höchstens %1 Kachelebenen haben</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>the image is smaller than one tile</source>
        <translation>das Bild ist kleiner als eine Kachel</translation>
    </message>
    <message>
        <source>at the map&apos;s tile size the sheet would be over %1 pixels a side</source>
        <translation>bei der Kachelgröße der Karte hätte der Bogen über %1 Pixel je Seite</translation>
    </message>
    <message>
        <source>Set the tiles&apos; terrain</source>
        <translation>Gelände der Kacheln festlegen</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapPane</name>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint the terrain or stamp the tiles. Shift+click draws a line. The right button picks from the map.</source>
        <translation>Ziehe, um Gelände zu malen oder Kacheln zu stempeln. Umschalt+Klick zieht eine Linie. Die rechte Taste nimmt von der Karte auf.</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>Geländepinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag to draw a line as wide as the brush.</source>
        <translation>Ziehe eine Linie in Pinselbreite.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle; with Shift, a square.</source>
        <translation>Ziehe ein Rechteck auf; mit Umschalt ein Quadrat.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse; with Shift, a circle.</source>
        <translation>Ziehe eine Ellipse auf; mit Umschalt einen Kreis.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind; with Shift, the whole map or selection.</source>
        <translation>Klicke, um eine gleichartige Fläche zu füllen; mit Umschalt die ganze Karte oder Auswahl.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to erase down to the ground, or with All Layers off, on the current layer.</source>
        <translation>Ziehe, um bis zum Boden zu radieren, oder ohne Alle Ebenen nur auf der aktuellen Ebene.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click to paint with what is there, or drag to make a stamp of it.</source>
        <translation>Klicke, um mit dem zu malen, was dort ist, oder ziehe, um einen Stempel daraus zu machen.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag to select cells. Shift adds, Ctrl takes away, and Esc selects nothing.</source>
        <translation>Ziehe, um Felder auszuwählen. Umschalt fügt hinzu, Strg nimmt weg, Esc hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Click to select an area of one kind. Shift adds, and Ctrl takes away.</source>
        <translation>Klicke, um eine gleichartige Fläche auszuwählen. Umschalt fügt hinzu, Strg nimmt weg.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag the selection, a start or a flag. Dragging elsewhere selects.</source>
        <translation>Ziehe die Auswahl, einen Start oder eine Flagge. Ziehen an anderer Stelle wählt aus.</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Objekte auswählen</translation>
    </message>
    <message>
        <source>Click or drag round starts, flags and zones. Drag to move them, and press Delete to remove them.</source>
        <translation>Klicke oder umrahme Starts, Flaggen und Zonen. Ziehen verschiebt sie, Entf entfernt sie.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click where a player begins. Its team is in Properties.</source>
        <translation>Klicke, wo ein Spieler beginnt. Das Team steht unter Eigenschaften.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Click where a team&apos;s flag stands in Capture the Flag.</source>
        <translation>Klicke, wo bei der Flaggenjagd die Flagge eines Teams steht.</translation>
    </message>
    <message>
        <source>Drop Zone</source>
        <translation>Abwurfzone</translation>
    </message>
    <message>
        <source>Drag a zone in which pick-ups appear. Without any, they appear anywhere.</source>
        <translation>Ziehe eine Zone auf, in der Nachschub erscheint. Ohne Zone erscheint er überall.</translation>
    </message>
    <message>
        <source>Fire Pit</source>
        <translation>Feuergrube</translation>
    </message>
    <message>
        <source>Paints fire, which hurts whoever stands in it.</source>
        <translation>Malt Feuer, das jeden verletzt, der darin steht.</translation>
    </message>
    <message>
        <source>None of this map&apos;s tiles is fire. Pick some in Tiles, and set their terrain.</source>
        <translation>Keine Kachel dieser Karte ist Feuer. Wähle welche unter Kacheln und lege ihr Gelände fest.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>Nicht spiegeln</translation>
    </message>
    <message>
        <source>Repeats all that you paint and place on the other side, for a fair map.</source>
        <translation>Wiederholt alles, was du malst und setzt, auf der anderen Seite, für eine faire Karte.</translation>
    </message>
    <message>
        <source>All Layers</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>Erasing, picking, filling and selections look at all layers, not only the current one.</source>
        <translation>Radieren, Aufnehmen, Füllen und Auswählen wirken auf alle Ebenen, nicht nur die aktuelle.</translation>
    </message>
    <message>
        <source>Random Tiles</source>
        <translation>Zufällige Kacheln</translation>
    </message>
    <message>
        <source>Paints tiles drawn at random from the stamp.</source>
        <translation>Malt zufällig gewählte Kacheln aus dem Stempel.</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>For the stamp, or with a selecting tool for the selection.</source>
        <translation>Für den Stempel oder, mit einem Auswahlwerkzeug, für die Auswahl.</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Erzeugen…</translation>
    </message>
    <message>
        <source>Replaces the map with a random, fair one, in any look.</source>
        <translation>Ersetzt die Karte durch eine faire Zufallskarte in beliebigem Stil.</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Größe ändern…</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Auf Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Import Tiles…</source>
        <translation>Kacheln importieren…</translation>
    </message>
    <message>
        <source>Adds a PNG or PCX sheet, or a tileset of Tiled&apos;s.</source>
        <translation>Fügt einen PNG- oder PCX-Bogen oder einen Kachelsatz aus Tiled hinzu.</translation>
    </message>
    <message>
        <source>Import tiles</source>
        <translation>Kacheln importieren</translation>
    </message>
    <message>
        <source>Sheets and tilesets (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</source>
        <translation>Bögen und Kachelsätze (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>Raster zeigen</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>Gelände zeigen</translation>
    </message>
    <message>
        <source>Colours each cell by what it does in a match.</source>
        <translation>Färbt jedes Feld nach seiner Wirkung in einer Partie.</translation>
    </message>
    <message>
        <source>Show Deaths</source>
        <translation>Tode zeigen</translation>
    </message>
    <message>
        <source>Where the bots died in the last test: the redder, the more.</source>
        <translation>Wo die Bots im letzten Test starben: je röter, desto öfter.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Or Ctrl and the wheel. Space or the middle button drags the view.</source>
        <translation>Oder Strg und Mausrad. Leertaste oder mittlere Maustaste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Normal Size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Fit Map in View</source>
        <translation>Ganze Karte zeigen</translation>
    </message>
    <message>
        <source>Tile maps</source>
        <translation>Kachelkarten</translation>
    </message>
    <message>
        <source>%1 map</source>
        <translation>%1-Karte</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Set the kind</source>
        <translation>Art festlegen</translation>
    </message>
    <message>
        <source>Drop zone</source>
        <translation>Abwurfzone</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Set the team</source>
        <translation>Team festlegen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>Zonengröße ändern</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>In a match</source>
        <translation>In einer Partie</translation>
    </message>
    <message>
        <source>Tiles&apos; terrain</source>
        <translation>Gelände der Kacheln</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>What the tiles that are picked in the Tiles dock do in a match.</source>
        <translation>Was die unter Kacheln gewählten Kacheln in einer Partie bewirken.</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Breite in Feldern</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too.</source>
        <translation>Auch die Tasten [ und ] ändern sie.</translation>
    </message>
    <message>
        <source>Hollow shapes</source>
        <translation>Hohle Formen</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are outlines, such as the walls of a room.</source>
        <translation>Rechtecke und Ellipsen sind Umrisse, etwa die Wände eines Raums.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>A layer named like “canopy” is drawn over the players, and one like “walls” blocks.</source>
        <translation>Eine Ebene mit „canopy“ im Namen liegt über den Spielern, eine mit „walls“ blockiert.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Set the opacity</source>
        <translation>Deckkraft festlegen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Lock a layer</source>
        <translation>Ebene sperren</translation>
    </message>
    <message>
        <source>Unlock a layer</source>
        <translation>Ebene entsperren</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Set the game</source>
        <translation>Spiel festlegen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Felder</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Set the background</source>
        <translation>Hintergrund festlegen</translation>
    </message>
    <message>
        <source>What a match shows beyond the map&apos;s edge.</source>
        <translation>Was eine Partie jenseits des Kartenrands zeigt.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapTools</name>
    <message>
        <source>Choose a terrain or some tiles first.</source>
        <translation>Wähle zuerst ein Gelände oder Kacheln.</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>%1 malen</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden, locked or not for tiles.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet, gesperrt oder nicht für Kacheln.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>The tools work only inside the selection. Press Esc to select nothing.</source>
        <translation>Die Werkzeuge wirken nur in der Auswahl. Esc hebt sie auf.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Linie zeichnen</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Form zeichnen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>This map has none of the tilesets that those tiles are from.</source>
        <translation>Diese Karte hat keinen der Kachelsätze, aus denen diese Kacheln stammen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Add a drop zone</source>
        <translation>Abwurfzone hinzufügen</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Flagge setzen</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Start hinzufügen</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>Zonengröße ändern</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapView</name>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>fracas::editor::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>fracas::editor::OrbitView</name>
    <message>
        <source>The arrows turn the view, and + and - zoom.</source>
        <translation>Die Pfeiltasten drehen die Ansicht, + und - zoomen.</translation>
    </message>
    <message>
        <source>N selects. The arrows, PgUp and PgDn move the selection, with Shift by ten. Alt and the arrows turn the view, and + and - zoom.</source>
        <translation>N wählt aus. Pfeiltasten, Bild↑ und Bild↓ verschieben die Auswahl, mit Umschalt um zehn. Alt und die Pfeiltasten drehen die Ansicht, + und - zoomen.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>None. Press F5 to play.</source>
        <translation>Keine. Drücke F5 zum Spielen.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SceneView</name>
    <message>
        <source>Move the mouse to go on</source>
        <translation>Bewege die Maus, damit es weitergeht</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SliceView</name>
    <message>
        <source>Slice of the arena</source>
        <translation>Schicht der Arena</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SourceView</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tippen</translation>
    </message>
</context>
<context>
    <name>fracas::editor::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Built-in content</source>
        <translation>Mitgelieferte Inhalte</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>ZULETZT</translation>
    </message>
    <message>
        <source>START FROM A COPY</source>
        <translation>MIT EINER KOPIE BEGINNEN</translation>
    </message>
    <message>
        <source>What will you make?</source>
        <translation>Was baust du?</translation>
    </message>
    <message>
        <source>Each of these is ready to play. Change it, press F5 to try it against bots, and Esc to come back.</source>
        <translation>Alles hier ist sofort spielbar. Ändere es, probiere es mit F5 gegen Bots aus und kehre mit Esc zurück.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>%1 has unsaved changes from %2.</source>
        <translation>%1 hat ungespeicherte Änderungen vom %2.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TerrainPalette</name>
    <message>
        <source>Open ground</source>
        <translation>Freier Boden</translation>
    </message>
    <message>
        <source>Road: fast</source>
        <translation>Straße: schnell</translation>
    </message>
    <message>
        <source>Mud: slow</source>
        <translation>Schlamm: langsam</translation>
    </message>
    <message>
        <source>Trees: hide players</source>
        <translation>Bäume: verbergen Spieler</translation>
    </message>
    <message>
        <source>Fire: hurts</source>
        <translation>Feuer: verletzt</translation>
    </message>
    <message>
        <source>Water: stops players, not shots</source>
        <translation>Wasser: stoppt Spieler, keine Schüsse</translation>
    </message>
    <message>
        <source>Cover: stops all but grenades</source>
        <translation>Deckung: stoppt alles außer Granaten</translation>
    </message>
    <message>
        <source>Brick: blocks, and breaks</source>
        <translation>Ziegel: blockiert und zerbricht</translation>
    </message>
    <message>
        <source>Wall: blocks</source>
        <translation>Mauer: blockiert</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Dekoration</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Gelände</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>The arrows pick a tile, and with Shift several.</source>
        <translation>Die Pfeiltasten wählen eine Kachel, mit Umschalt mehrere.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TrialPanel</name>
    <message>
        <source>For playing and testing</source>
        <translation>Zum Spielen und Testen</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run %1 matches</source>
        <translation>%1 Partien spielen</translation>
    </message>
    <message>
        <source>Bots play in the background, to show whether it is fair.</source>
        <translation>Bots spielen im Hintergrund und zeigen, ob es fair ist.</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n match(es) of about %1</source>
        <translation>
            <numerusform>Siege in %n Partie von etwa %1</numerusform>
            <numerusform>Siege in %n Partien von etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
</context>
<context>
    <name>fracas::editor::WaveChart</name>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Up and Down pick a wave. Left and Right move it, with Shift its end, and with Ctrl the playhead.</source>
        <translation>Auf und Ab wählen eine Welle. Links und Rechts verschieben sie, mit Umschalt ihr Ende, mit Strg die Abspielposition.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workbench</name>
    <message>
        <source>The text has an error. Mend it, or undo, before painting.</source>
        <translation>Der Text hat einen Fehler. Behebe ihn oder mach rückgängig, bevor du malst.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Add box</source>
        <translation>Quader hinzufügen</translation>
    </message>
    <message>
        <source>Add ring</source>
        <translation>Ring hinzufügen</translation>
    </message>
    <message>
        <source>Add sphere</source>
        <translation>Kugel hinzufügen</translation>
    </message>
    <message>
        <source>An arena has at most %1 starts.</source>
        <translation>Eine Arena hat höchstens %1 Starts.</translation>
    </message>
    <message>
        <source>Add start</source>
        <translation>Start hinzufügen</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>Körper ändern</translation>
    </message>
    <message>
        <source>Reorder starts</source>
        <translation>Starts umsortieren</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>Start drehen</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>Körper löschen</translation>
    </message>
    <message>
        <source>Delete start</source>
        <translation>Start löschen</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workspace</name>
    <message>
        <source>Fracas Editor</source>
        <translation>Fracas-Editor</translation>
    </message>
    <message>
        <source>No copy could be kept for recovery, so save often. %1</source>
        <translation>Es ließ sich keine Kopie zur Wiederherstellung anlegen, also speichere oft. %1</translation>
    </message>
    <message>
        <source>It cannot be made.</source>
        <translation>Es lässt sich nicht erstellen.</translation>
    </message>
    <message>
        <source>none of the editors is for such a file</source>
        <translation>keiner der Editoren ist für eine solche Datei</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Everything that Fracas edits</source>
        <translation>Alles, was Fracas bearbeitet</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>This version of Fracas has no editor for %1.</source>
        <translation>Diese Version von Fracas hat keinen Editor für %1.</translation>
    </message>
    <message>
        <source>The unsaved work cannot be restored.</source>
        <translation>Die ungespeicherte Arbeit lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Saving replaces its changes with yours.</source>
        <translation>Speichern ersetzt dessen Änderungen durch deine.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Not saved; your changes are still here.</source>
        <translation>Nicht gespeichert; deine Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Saved, but the lobby may not list it.</source>
        <translation>Gespeichert, aber die Lobby listet es vielleicht nicht auf.</translation>
    </message>
    <message>
        <source>Saved. When you host, %1 is in the lobby&apos;s list of levels.</source>
        <translation>Gespeichert. Wenn du hostest, steht %1 in der Levelliste der Lobby.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and it cannot be read.</source>
        <translation>Ein anderes Programm hat die Datei geändert, und sie ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program had changed.</source>
        <translation>%1 wurde neu geladen, weil ein anderes Programm es geändert hat.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save to keep it.</source>
        <translation>%1 wurde gelöscht oder verschoben. Speichere, um es zu behalten.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and so have you.</source>
        <translation>Ein anderes Programm hat %1 geändert, und du auch.</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>Andere Fassung laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
</context>
</TS>
