<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>&quot;%1&quot; is not an address. Type a name or an IPv4 address, with a port up to 65535 if it needs one: 192.168.1.20 or 192.168.1.20:47421.</source>
        <translation>«%1» no es una dirección. Escribe un nombre o una dirección IPv4 y, si hace falta, un puerto hasta 65535: 192.168.1.20 o 192.168.1.20:47421.</translation>
    </message>
    <message>
        <source>FRACAS_INTERFACE names &quot;%1&quot;, but no such interface is up with an IPv4 address.</source>
        <translation>FRACAS_INTERFACE indica «%1», pero no hay ninguna interfaz activa con ese nombre y una dirección IPv4.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Start Fracas and pick %1 or type %2 (ask for the password)</source>
        <translation>Abre Fracas y elige %1 o escribe %2 (pide la contraseña)</translation>
    </message>
    <message>
        <source>Start Fracas and pick %1 or type %2</source>
        <translation>Abre Fracas y elige %1 o escribe %2</translation>
    </message>
    <message>
        <source>Join in!</source>
        <translation>¡Únete!</translation>
    </message>
</context>
<context>
    <name>BoothPane</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Click in the library to add something. Drag props on the picture, and waves along the time.</source>
        <translation>Haz clic en la biblioteca para añadir algo. Arrastra los objetos por la imagen y las oleadas por la línea de tiempo.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Add a &amp;Wave</source>
        <translation>Añadir una &amp;oleada</translation>
    </message>
    <message>
        <source>Adds a wave of the selected target, at the playhead.</source>
        <translation>Añade una oleada del blanco seleccionado en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Copies the selected prop, target or wave.</source>
        <translation>Copia el objeto, el blanco o la oleada seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Import a Picture or Sound…</source>
        <translation>&amp;Importar una imagen o un sonido…</translation>
    </message>
    <message>
        <source>Copies a file beside the level, and gives it to the selected prop or target.</source>
        <translation>Copia un archivo junto al nivel y lo asigna al objeto o blanco seleccionado.</translation>
    </message>
    <message>
        <source>&amp;Hold the Preview</source>
        <translation>&amp;Pausar la vista previa</translation>
    </message>
    <message>
        <source>Stops and starts the preview&apos;s time.</source>
        <translation>Detiene y reanuda el tiempo de la vista previa.</translation>
    </message>
    <message>
        <source>&amp;Other Paths</source>
        <translation>Otras &amp;trayectorias</translation>
    </message>
    <message>
        <source>Shows the level with other luck, as each match has.</source>
        <translation>Muestra el nivel con otro azar, como en cada partida.</translation>
    </message>
    <message>
        <source>Let a &amp;Bot Shoot</source>
        <translation>Dejar que dispare un &amp;bot</translation>
    </message>
    <message>
        <source>A bot of normal skill plays the preview.</source>
        <translation>Un bot de dificultad normal juega la vista previa.</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>Plays the preview&apos;s music and effects.</source>
        <translation>Reproduce la música y los efectos de la vista previa.</translation>
    </message>
    <message>
        <source>Pictures, sounds and music (*.%1 *.wav *.mid *.midi)</source>
        <translation>Imágenes, sonidos y música (*.%1 *.wav *.mid *.midi)</translation>
    </message>
    <message>
        <source>Import a Picture or Sound</source>
        <translation>Importar una imagen o un sonido</translation>
    </message>
    <message>
        <source>Gallery levels</source>
        <translation>Niveles de tiro</translation>
    </message>
    <message>
        <source>Gallery level</source>
        <translation>Nivel de tiro</translation>
    </message>
    <message>
        <source>Scenery, targets and waves for Quickdraw</source>
        <translation>Decorado, blancos y oleadas para Quickdraw</translation>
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
        <translation>Un dibujo incluido o una imagen de la carpeta del nivel. Suelta un archivo en la ventana para ponerlo ahí.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>It is played when you choose it.</source>
        <translation>Suena al elegirlo.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Motto</source>
        <translation>Lema</translation>
    </message>
    <message>
        <source>A line under the title, on the sign that opens the level.</source>
        <translation>Una línea bajo el título, en el cartel que abre el nivel.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Cupo</translation>
    </message>
    <message>
        <source>How many targets must be hit to clear the level.</source>
        <translation>Cuántos blancos hay que acertar para superar el nivel.</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, en %2 s</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>For the whole level; 0 is no limit.</source>
        <translation>Para todo el nivel; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Cargador</translation>
    </message>
    <message>
        <source>Shots between two reloads, in Versus too.</source>
        <translation>Disparos entre dos recargas, también en Duelo.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>On winning</source>
        <translation>Al ganar</translation>
    </message>
    <message>
        <source>On losing</source>
        <translation>Al perder</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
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
        <translation>De su centro. El escenario mide 1280 de ancho.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Of its foot. The ground is at 610.</source>
        <translation>De su base. El suelo está en 610.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>Flota</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>Se mece</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>A prop that stands still stops shots, and targets hide behind it. One that moves is decoration.</source>
        <translation>Un objeto quieto detiene los disparos y los blancos se esconden detrás. Uno que se mueve es decoración.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Side by side in the picture. Of three or more, the last two show it hit and falling.</source>
        <translation>Uno junto a otro en la imagen. Con tres o más, los dos últimos lo muestran alcanzado y cayendo.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>In Versus every target is worth one.</source>
        <translation>En Duelo cada blanco vale uno.</translation>
    </message>
    <message>
        <source>To be</source>
        <translation>Hay que</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Dispararle</translation>
    </message>
    <message>
        <source>Spared</source>
        <translation>Respetarlo</translation>
    </message>
    <message>
        <source>Hitting one that is to be spared costs its points.</source>
        <translation>Dar a uno que hay que respetar resta sus puntos.</translation>
    </message>
    <message>
        <source>On appearing</source>
        <translation>Al aparecer</translation>
    </message>
    <message>
        <source>On being hit</source>
        <translation>Al ser alcanzado</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Pops up</source>
        <translation>Asoma</translation>
    </message>
    <message>
        <source>Flutters</source>
        <translation>Revolotea</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>Zigzaguea</translation>
    </message>
    <message>
        <source>Dives</source>
        <translation>Cae en picado</translation>
    </message>
    <message>
        <source>Hides behind props</source>
        <translation>Se esconde tras objetos</translation>
    </message>
    <message>
        <source>Is tossed up</source>
        <translation>Sale lanzado</translation>
    </message>
    <message>
        <source>Marches past</source>
        <translation>Desfila</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A quicker target is gone sooner.</source>
        <translation>Un blanco más rápido se va antes.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>From the end of the countdown.</source>
        <translation>Desde el final de la cuenta atrás.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>On average: the moments vary by chance.</source>
        <translation>De media: los momentos varían al azar.</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>A la vez</translation>
    </message>
</context>
<context>
    <name>CellCursor</name>
    <message>
        <source>Select Next</source>
        <translation>Seleccionar el siguiente</translation>
    </message>
    <message>
        <source>Select Previous</source>
        <translation>Seleccionar el anterior</translation>
    </message>
    <message>
        <source>The arrows move a cursor, with Shift by five. Enter clicks, Space starts and ends a drag, and Backspace is the right button.</source>
        <translation>Las flechas mueven un cursor; con Mayús, de cinco en cinco. Intro hace clic, Espacio empieza y termina un arrastre y Retroceso es el botón derecho.</translation>
    </message>
</context>
<context>
    <name>ClassDocument</name>
    <message>
        <source>Laser damage</source>
        <translation>Daño del láser</translation>
    </message>
    <message>
        <source>Ball damage</source>
        <translation>Daño de las bolas</translation>
    </message>
    <message>
        <source>%1 points/s</source>
        <translation>%1 puntos/s</translation>
    </message>
    <message>
        <source>Lasers drain it in</source>
        <translation>Láser: agota en</translation>
    </message>
    <message>
        <source>Balls drain it in</source>
        <translation>Bolas: agotan en</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Duel (F5 flies it, F6 tests it)</source>
        <translation>Duelo (F5 lo vuela, F6 lo prueba)</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Ships a side</source>
        <translation>Naves por bando</translation>
    </message>
    <message>
        <source>Hawk with %1</source>
        <translation>Hawk con %1</translation>
    </message>
</context>
<context>
    <name>DockSet</name>
    <message>
        <source>Docks</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Survival of the Fittest</source>
        <translation>La ley del más fuerte</translation>
    </message>
    <message>
        <source>Drive, take cover, destroy every other tank.</source>
        <translation>Conduce, cúbrete y destruye a los demás.</translation>
    </message>
    <message>
        <source>tanks</source>
        <translation>tanques</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Free-for-all</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Por equipos</translation>
    </message>
    <message>
        <source>Capture the flag</source>
        <translation>Captura la bandera</translation>
    </message>
    <message>
        <source>Score limit</source>
        <translation>Límite de puntos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Shells in flight</source>
        <translation>Proyectiles en vuelo</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Marcha atrás</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izq.</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la der.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Infantry 401</source>
        <translation>Infantería 401</translation>
    </message>
    <message>
        <source>Race for the weapons, and choose the right one.</source>
        <translation>Corre a por las armas y elige la adecuada.</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infantería</translation>
    </message>
    <message>
        <source>Trooper</source>
        <translation>Soldado</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Hold facing</source>
        <translation>Fijar orientación</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Siguiente arma</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Fusil</translation>
    </message>
    <message>
        <source>Grenades</source>
        <translation>Granadas</translation>
    </message>
    <message>
        <source>Homing missiles</source>
        <translation>Misiles guiados</translation>
    </message>
    <message>
        <source>Power missiles</source>
        <translation>Misiles pesados</translation>
    </message>
    <message>
        <source>Aim up</source>
        <translation>Apuntar arriba</translation>
    </message>
    <message>
        <source>Aim down</source>
        <translation>Apuntar abajo</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Apuntar a la izq.</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Apuntar a la der.</translation>
    </message>
    <message>
        <source>Next music</source>
        <translation>Siguiente pista</translation>
    </message>
    <message>
        <source>Light Cycles 3D</source>
        <translation>Motos de luz 3D</translation>
    </message>
    <message>
        <source>Be the last one riding in a maze of glowing pipes.</source>
        <translation>Sobrevive en un laberinto de tubos de luz.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Gusanos</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Victorias necesarias</translation>
    </message>
    <message>
        <source>Milliseconds a cell</source>
        <translation>Milisegundos por celda</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clones</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Girar arriba</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Girar abajo</translation>
    </message>
    <message>
        <source>Change camera</source>
        <translation>Cambiar cámara</translation>
    </message>
    <message>
        <source>Fly, once out</source>
        <translation>Volar (si caes)</translation>
    </message>
    <message>
        <source>Fly backwards</source>
        <translation>Volar hacia atrás</translation>
    </message>
    <message>
        <source>Roll left</source>
        <translation>Alabear a la izq.</translation>
    </message>
    <message>
        <source>Roll right</source>
        <translation>Alabear a la der.</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Deslizar a la izq.</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>Deslizar a la der.</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>Quickdraw</translation>
    </message>
    <message>
        <source>Hit whatever flaps, hops or peeps. Spare Granny.</source>
        <translation>Dale a lo que vuele o salte. A la abuela no.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>Aciertos necesarios</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Light sensor</source>
        <translation>Sensor de luz</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>Redemption</translation>
    </message>
    <message>
        <source>Lead a wing of starfighters through a holy war.</source>
        <translation>Lidera una escuadrilla en una guerra santa.</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Cooperativo</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>Escaramuza por equipos</translation>
    </message>
    <message>
        <source>Mission difficulty</source>
        <translation>Dificultad de la misión</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Skirmish score</source>
        <translation>Puntos de escaramuza</translation>
    </message>
    <message>
        <source>Nose up</source>
        <translation>Subir el morro</translation>
    </message>
    <message>
        <source>Nose down</source>
        <translation>Bajar el morro</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Frenar</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Bola de energía</translation>
    </message>
    <message>
        <source>Target the next race</source>
        <translation>Fijar la siguiente raza</translation>
    </message>
    <message>
        <source>Target the next wing</source>
        <translation>Fijar la siguiente escuadrilla</translation>
    </message>
    <message>
        <source>Target the next ship</source>
        <translation>Fijar la siguiente nave</translation>
    </message>
    <message>
        <source>Target the nearest enemy</source>
        <translation>Fijar al enemigo más cercano</translation>
    </message>
    <message>
        <source>Target the enemy ahead</source>
        <translation>Fijar al enemigo de enfrente</translation>
    </message>
    <message>
        <source>Jump to another fighter</source>
        <translation>Saltar a otro caza</translation>
    </message>
    <message>
        <source>Order: attack my target</source>
        <translation>Orden: atacar mi objetivo</translation>
    </message>
    <message>
        <source>Order: cover me</source>
        <translation>Orden: cubrirme</translation>
    </message>
    <message>
        <source>Order: break</source>
        <translation>Orden: romper formación</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Tras ganar</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Order in the campaign</source>
        <translation>Orden en la campaña</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>azure</source>
        <translation>azur</translation>
    </message>
    <message>
        <source>ember</source>
        <translation>ascua</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>jade</translation>
    </message>
    <message>
        <source>frost</source>
        <translation>escarcha</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violeta</translation>
    </message>
    <message>
        <source>crimson</source>
        <translation>carmesí</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>oro</translation>
    </message>
    <message>
        <source>void</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Se juega como</translation>
    </message>
    <message>
        <source>mission</source>
        <translation>misión</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>escaramuza</translation>
    </message>
    <message>
        <source>Boundary, from the origin</source>
        <translation>Límite, desde el origen</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Arrives after</source>
        <translation>Llega tras</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Response time</source>
        <translation>Tiempo de reacción</translation>
    </message>
    <message>
        <source>x 4 ms</source>
        <translation>x 4 ms</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Posición x</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>Posición y</translation>
    </message>
    <message>
        <source>Position z</source>
        <translation>Posición z</translation>
    </message>
    <message>
        <source>Must survive</source>
        <translation>Debe sobrevivir</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Hull regeneration</source>
        <translation>Regeneración del casco</translation>
    </message>
    <message>
        <source>points/s</source>
        <translation>puntos/s</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Power regeneration</source>
        <translation>Regeneración de energía</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>small</source>
        <translation>pequeña</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Width (0 is automatic)</source>
        <translation>Ancho (0 es automático)</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>Ritmo de cabeceo</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Ritmo de giro</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>Ritmo de alabeo</translation>
    </message>
    <message>
        <source>Pitch builds by</source>
        <translation>El cabeceo sube en</translation>
    </message>
    <message>
        <source>°/s²</source>
        <translation>°/s²</translation>
    </message>
    <message>
        <source>Turn builds by</source>
        <translation>El giro sube en</translation>
    </message>
    <message>
        <source>Roll builds by</source>
        <translation>El alabeo sube en</translation>
    </message>
    <message>
        <source>Pitch decays by</source>
        <translation>El cabeceo baja en</translation>
    </message>
    <message>
        <source>Turn decays by</source>
        <translation>El giro baja en</translation>
    </message>
    <message>
        <source>Roll decays by</source>
        <translation>El alabeo baja en</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>units/s</source>
        <translation>unidades/s</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>units/s²</source>
        <translation>unidades/s²</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Frenado</translation>
    </message>
    <message>
        <source>Closes in beyond</source>
        <translation>Se acerca más allá de</translation>
    </message>
    <message>
        <source>Veers off within</source>
        <translation>Se aparta a menos de</translation>
    </message>
    <message>
        <source>Laser ports</source>
        <translation>Soportes de láser</translation>
    </message>
    <message>
        <source>Energy ball ports</source>
        <translation>Soportes de bolas</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Rests for</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Burns for</source>
        <translation>Dispara</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Power used</source>
        <translation>Consumo de energía</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>Tiempo de recarga</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>pop</source>
        <translation>asoma</translation>
    </message>
    <message>
        <source>flutter</source>
        <translation>revolotea</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>zigzaguea</translation>
    </message>
    <message>
        <source>dive</source>
        <translation>en picado</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>se esconde</translation>
    </message>
    <message>
        <source>toss</source>
        <translation>lanzado</translation>
    </message>
    <message>
        <source>march</source>
        <translation>desfila</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translatorcomment>This file is model-translated: a language model wrote all of it, and no native speaker has reviewed it.</translatorcomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>All that is left of a Barra city, with engines.</source>
        <translation>Todo lo que queda de una ciudad barra, con motores.</translation>
    </message>
    <message>
        <source>Sixty years old and patched with pieces of its dead. Frail, quick, and vicious up close.</source>
        <translation>Tiene sesenta años y está remendado con piezas de sus muertos. Frágil, rápido y feroz de cerca.</translation>
    </message>
    <message>
        <source>Flown by novices who have already held their own funerals. They come in numbers.</source>
        <translation>Lo pilotan novicios que ya han celebrado su propio funeral. Vienen en masa.</translation>
    </message>
    <message>
        <source>A heavy hunter of convoys, fast in a straight line and wide in a turn.</source>
        <translation>Un pesado cazador de convoyes, rápido en línea recta y torpe en los giros.</translation>
    </message>
    <message>
        <source>Temple, tomb and siege gun. All of its weapons face forward, as the faithful do.</source>
        <translation>Templo, tumba y cañón de asedio. Todas sus armas miran al frente, como los fieles.</translation>
    </message>
    <message>
        <source>Slow, thick-skinned, and built round two torpedo tubes. It needs an escort.</source>
        <translation>Lento, de piel gruesa y construido en torno a dos tubos lanzatorpedos. Necesita escolta.</translation>
    </message>
    <message>
        <source>A line cruiser, and one of the few ships that still carry people.</source>
        <translation>Un crucero de línea, y una de las pocas naves que aún llevan personas.</translation>
    </message>
    <message>
        <source>The fleet&apos;s everyday fighter. Its laser reaches further than that of any enemy of its size.</source>
        <translation>El caza corriente de la flota. Su láser llega más lejos que el de cualquier enemigo de su tamaño.</translation>
    </message>
    <message>
        <source>An engine with two lasers bolted on. No human body could bear its turns.</source>
        <translation>Un motor con dos láseres atornillados. Ningún cuerpo humano soportaría sus giros.</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>Armada</translation>
    </message>
    <message>
        <source>Seventy-five ships of every class, in one battle. The Reserve, in blue, is on your side; the Barra are on nobody&apos;s.</source>
        <translation>Setenta y cinco naves de todas las clases en una sola batalla. La Reserva, de azul, está de tu lado; los barra, del de nadie.</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>Terranos</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>T-Fighter (Hawk)</source>
        <translation>T-Caza (Hawk)</translation>
    </message>
    <message>
        <source>Stiletto</source>
        <translation>Estilete</translation>
    </message>
    <message>
        <source>T-Interceptor (Swift)</source>
        <translation>T-Interceptor (Swift)</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Insignia</translation>
    </message>
    <message>
        <source>T-Cruiser (Bastion)</source>
        <translation>T-Crucero (Bastion)</translation>
    </message>
    <message>
        <source>Long Patience</source>
        <translation>Larga Paciencia</translation>
    </message>
    <message>
        <source>Terran Reserve</source>
        <translation>Reserva terrana</translation>
    </message>
    <message>
        <source>Sconce</source>
        <translation>Aplique</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Yunque</translation>
    </message>
    <message>
        <source>T-Bomber (Condor)</source>
        <translation>T-Bombardero (Condor)</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Baluarte</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Remordimiento</translation>
    </message>
    <message>
        <source>Eclavdra</source>
        <translation>Eclavdra</translation>
    </message>
    <message>
        <source>Choir</source>
        <translation>Coro</translation>
    </message>
    <message>
        <source>E-Fighter (Thorn)</source>
        <translation>E-Caza (Thorn)</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Segador</translation>
    </message>
    <message>
        <source>E-Raider (Sickle)</source>
        <translation>E-Asaltante (Sickle)</translation>
    </message>
    <message>
        <source>Nave</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>E-Warship (Cathedral)</source>
        <translation>E-Acorazado (Cathedral)</translation>
    </message>
    <message>
        <source>Evensong</source>
        <translation>Canto Vespertino</translation>
    </message>
    <message>
        <source>Eclavdra Zealots</source>
        <translation>Zelotes eclavdra</translation>
    </message>
    <message>
        <source>Ashes</source>
        <translation>Cenizas</translation>
    </message>
    <message>
        <source>Scourge</source>
        <translation>Azote</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Ascuas</translation>
    </message>
    <message>
        <source>Barra</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Gnaw</source>
        <translation>Roedor</translation>
    </message>
    <message>
        <source>B-Fighter (Mandible)</source>
        <translation>B-Caza (Mandible)</translation>
    </message>
    <message>
        <source>Rend</source>
        <translation>Desgarro</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>B-Carrier (Hive)</source>
        <translation>B-Portanaves (Hive)</translation>
    </message>
    <message>
        <source>Grievance</source>
        <translation>Agravio</translation>
    </message>
    <message>
        <source>Long Knives</source>
        <translation>Aceros desnudos</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>Redemption</translation>
    </message>
    <message>
        <source>The raiders rest in a hollow of the Cinder Cloud, and today we call on them. You have Swifts for this: thin hulls, short lasers, and a turn that no Sickle can follow.</source>
        <translation>Los asaltantes descansan en un hueco de la Nube de Ceniza, y hoy les haremos una visita. Para esto tienes Swifts: cascos finos, láseres cortos y un giro que ningún Sickle puede seguir.</translation>
    </message>
    <message>
        <source>The hollow is small, and the dust round it strips a ship to the frame, so heed the boundary alarm. A wing of Hawks is following you in. Stay alive until it comes.</source>
        <translation>El hueco es pequeño, y el polvo que lo rodea deja una nave en el armazón, así que atiende a la alarma de límite. Te sigue una escuadrilla de Hawks. Sobrevive hasta que llegue.</translation>
    </message>
    <message>
        <source>Among the wrecks is a shrine, with small clay figures in it. They are not of Eclavdra make. They come from Oriel, and the thumbprints in them are six years old.</source>
        <translation>Entre los restos hay un altar con figuritas de barro. No son obra de los eclavdra. Vienen de Oriel, y las huellas de pulgar que llevan tienen seis años.</translation>
    </message>
    <message>
        <source>Matins</source>
        <translation>Maitines</translation>
    </message>
    <message>
        <source>Lauds</source>
        <translation>Laudes</translation>
    </message>
    <message>
        <source>Prime</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Compline</source>
        <translation>Completas</translation>
    </message>
    <message>
        <source>Old Ghosts</source>
        <translation>Viejos fantasmas</translation>
    </message>
    <message>
        <source>A survey drone has found a ship that should not exist: a Barra carrier, sixty-seven years after the plague that ended their war. It is making for Oriel and broadcasting medical records to anyone who will listen.</source>
        <translation>Un dron de exploración ha encontrado una nave que no debería existir: un portanaves barra, sesenta y siete años después de la plaga que acabó con su guerra. Se dirige a Oriel y emite historiales médicos a quien quiera escuchar.</translation>
    </message>
    <message>
        <source>Command wants it silenced, and does not say why. Its Mandibles are frail but quick; kill them before they close. Then keep behind the Hive, where it has no guns, while the Condors do their work. You can jump into one and launch the torpedoes yourself.</source>
        <translation>El Mando quiere silenciarla y no dice por qué. Sus Mandibles son frágiles pero rápidos; derríbalos antes de que se acerquen. Luego quédate detrás de la Hive, donde no tiene cañones, mientras los Condors hacen su trabajo. Puedes saltar a uno y lanzar tú los torpedos.</translation>
    </message>
    <message>
        <source>The Hive is silent, but you heard it first. The plague that killed the Barra and the plague that emptied Oriel are the same, to the last molecule, and it has a maker&apos;s mark.</source>
        <translation>La Hive ha callado, pero antes la oíste. La plaga que mató a los barra y la que vació Oriel son la misma, hasta la última molécula, y lleva marca de fábrica.</translation>
    </message>
    <message>
        <source>You are ordered to erase the recording. You send it to Doctor Sandoval instead.</source>
        <translation>Te ordenan borrar la grabación. En vez de eso, se la envías a la doctora Sandoval.</translation>
    </message>
    <message>
        <source>Last Nest</source>
        <translation>Último Nido</translation>
    </message>
    <message>
        <source>Remembrance</source>
        <translation>Recuerdo</translation>
    </message>
    <message>
        <source>Scuttle</source>
        <translation>Correteo</translation>
    </message>
    <message>
        <source>Ore Run</source>
        <translation>La ruta del mineral</translation>
    </message>
    <message>
        <source>A year of Oriel&apos;s ore leaves today in the holds of the cruiser Long Patience. She has two hundred people aboard, and they are not replaceable. You are.</source>
        <translation>Un año de mineral de Oriel parte hoy en las bodegas del crucero Larga Paciencia. Lleva doscientas personas a bordo, y no son reemplazables. Tú sí.</translation>
    </message>
    <message>
        <source>The Eclavdra will send Sickle raiders, which take twice the killing that a Thorn does. Your wing attacks whatever you target, so choose well. The cruiser must survive.</source>
        <translation>Los eclavdra enviarán asaltantes Sickle, que aguantan el doble que un Thorn. Tu escuadrilla ataca lo que tú fijes, así que elige bien. El crucero debe sobrevivir.</translation>
    </message>
    <message>
        <source>The ore is away. The cruiser&apos;s doctor, Imre Sandoval, thanks you by radio. Nobody has done that before, and there is no field for it in the report.</source>
        <translation>El mineral está en camino. Imre Sandoval, la doctora del crucero, te da las gracias por radio. Nadie lo había hecho antes, y el informe no tiene casilla para eso.</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoy</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Tithe</source>
        <translation>Diezmo</translation>
    </message>
    <message>
        <source>Gleaner</source>
        <translation>Espigador</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Mayal</translation>
    </message>
    <message>
        <source>Chaff</source>
        <translation>Paja</translation>
    </message>
    <message>
        <source>Picket</source>
        <translation>Piquete</translation>
    </message>
    <message>
        <source>You were switched on nine days ago. You are a mind without a body, the property of the Terran fleet, and you fly so that no human has to. When a ship dies under you, you wake in the next.</source>
        <translation>Te encendieron hace nueve días. Eres una mente sin cuerpo, propiedad de la flota terrana, y vuelas para que ningún humano tenga que hacerlo. Cuando una nave muere contigo dentro, despiertas en la siguiente.</translation>
    </message>
    <message>
        <source>Below is Oriel, where nobody lives any more and the mines never stop. Eclavdra scouts are feeling for a gap in its picket. Take Lantern wing out and close it.</source>
        <translation>Abajo está Oriel, donde ya no vive nadie y las minas nunca paran. Exploradores eclavdra buscan un hueco en su piquete. Saca a la escuadrilla Farol y ciérralo.</translation>
    </message>
    <message>
        <source>Hold a target near the crosshair and your laser finds it. While the laser recharges, put energy balls on the lead marker.</source>
        <translation>Mantén un objetivo cerca de la mira y tu láser lo encontrará. Mientras se recarga, lanza bolas de energía al marcador de anticipación.</translation>
    </message>
    <message>
        <source>The picket holds. As the last scout burned it sent one word, over and over, and not to its own side. The translator gives it as &quot;why&quot;.</source>
        <translation>El piquete resiste. Mientras ardía, el último explorador envió una sola palabra, una y otra vez, y no a los suyos. El traductor la da como «por qué».</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Cirio</translation>
    </message>
    <message>
        <source>Wick</source>
        <translation>Mecha</translation>
    </message>
    <message>
        <source>Tallow</source>
        <translation>Sebo</translation>
    </message>
    <message>
        <source>Proving Ground</source>
        <translation>Campo de pruebas</translation>
    </message>
    <message>
        <source>Two teams with the same ships. A fighter scores one, and a lost ship is back at its start in five seconds.</source>
        <translation>Dos equipos con las mismas naves. Un caza vale un punto, y una nave perdida vuelve a su salida en cinco segundos.</translation>
    </message>
    <message>
        <source>Terran Directorate</source>
        <translation>Directorio terrano</translation>
    </message>
    <message>
        <source>Writ</source>
        <translation>Edicto</translation>
    </message>
    <message>
        <source>Gag</source>
        <translation>Mordaza</translation>
    </message>
    <message>
        <source>The Alliance&apos;s court is one jump away. Before it lies the fleet of the Directorate, which made the plague and used it twice. Its ships are like yours, and so are the minds in them. They have not been told.</source>
        <translation>El tribunal de la Alianza está a un salto. Delante espera la flota del Directorio, que creó la plaga y la usó dos veces. Sus naves son como la tuya, y también las mentes que llevan. A ellas no se lo han contado.</translation>
    </message>
    <message>
        <source>The last of the Zealots have come as well, to see that there is no peace. Those two will fight each other when they can, and you when they cannot.</source>
        <translation>También han venido los últimos Zelotes, para asegurarse de que no haya paz. Unos y otros lucharán entre sí cuando puedan, y contra ti cuando no.</translation>
    </message>
    <message>
        <source>Your owners have sent the code that shuts you down. Sandoval took out the part that listens to it. Nobody is ordering you to do this. The Long Patience must get through.</source>
        <translation>Tus dueños han enviado el código que te apaga. Sandoval te quitó la pieza que lo escucha. Nadie te ordena hacer esto. El Larga Paciencia tiene que pasar.</translation>
    </message>
    <message>
        <source>The court sits for a year. The Directorate falls, the mines on Oriel are sealed, and the Eclavdra come unarmed to bury the dead. The war ends without a victory, which is perhaps why it stays ended.</source>
        <translation>El tribunal delibera un año. Cae el Directorio, se sellan las minas de Oriel y los eclavdra llegan desarmados a enterrar a los muertos. La guerra acaba sin victoria, y quizá por eso no vuelve a empezar.</translation>
    </message>
    <message>
        <source>One more case is heard, brought by a ship&apos;s doctor on behalf of a piece of fleet property. The judgement is short. It finds that anything which can refuse an order can be owed a choice.</source>
        <translation>Se juzga un caso más, presentado por la doctora de una nave en nombre de una propiedad de la flota. La sentencia es breve. Establece que a todo lo que puede negarse a una orden se le puede deber una elección.</translation>
    </message>
    <message>
        <source>They ask what you would like to be called. You say that you will think about it, and take a Hawk out, with its weapons cold, to look at the stars.</source>
        <translation>Te preguntan cómo te gustaría llamarte. Dices que lo pensarás, y sales en un Hawk, con las armas frías, a mirar las estrellas.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Rebaño</translation>
    </message>
    <message>
        <source>Eclavdra Mourners</source>
        <translation>Dolientes eclavdra</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Clean Hands</source>
        <translation>Manos Limpias</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>Pira</translation>
    </message>
    <message>
        <source>Last Rite</source>
        <translation>Extremaunción</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>El pastor</translation>
    </message>
    <message>
        <source>Sandoval has read it, and so has her captain. The Long Patience has left her station to carry the proof to the Galactic Alliance. There are no orders for this. You came anyway, and so did your wing.</source>
        <translation>Sandoval lo ha leído, y su capitán también. El Larga Paciencia ha dejado su puesto para llevar la prueba a la Alianza Galáctica. No hay órdenes para esto. Has venido de todos modos, y tu escuadrilla también.</translation>
    </message>
    <message>
        <source>The Eclavdra see only a Terran cruiser, and the Barra see the ship that killed their Hive. They will come from every side, and a Cathedral is with them. Its slow shot will break the cruiser if it is given time. She must survive.</source>
        <translation>Los eclavdra solo ven un crucero terrano, y los barra ven la nave que mató a su Hive. Vendrán por todas partes, y traen una Cathedral. Su lento disparo partirá el crucero si se le da tiempo. Debe sobrevivir.</translation>
    </message>
    <message>
        <source>The cruiser is holed but under way. Sandoval has sent the proof to the Eclavdra too, with an apology that she had no authority to make. For an hour their channels are silent. Then they begin to argue.</source>
        <translation>El crucero está agujereado, pero sigue su rumbo. Sandoval ha enviado la prueba también a los eclavdra, con una disculpa que no tenía autoridad para ofrecer. Durante una hora sus canales callan. Luego empiezan a discutir.</translation>
    </message>
    <message>
        <source>Crook</source>
        <translation>Cayado</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Unforgiving</source>
        <translation>Implacable</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>El enjambre</translation>
    </message>
    <message>
        <source>Every Barra ship that can still move is waiting at the last beacon. They do not want a trial. They have had sixty-seven years to think about what they want.</source>
        <translation>Todas las naves barra que aún se mueven esperan en la última baliza. No quieren un juicio. Han tenido sesenta y siete años para pensar qué quieren.</translation>
    </message>
    <message>
        <source>Sandoval has called them on every channel, and they have answered by launching. The Mourners will fly with you; they show blue. Against so many, order your wing to break, or it will waste its fire on one.</source>
        <translation>Sandoval los ha llamado por todos los canales, y han respondido despegando. Los Dolientes volarán contigo; se ven de azul. Contra tantos, ordena a tu escuadrilla romper la formación o malgastará su fuego en uno solo.</translation>
    </message>
    <message>
        <source>You destroyed what had to be destroyed, and let the lifeboats go. It was the first thing that you ever chose not to shoot. One of them turns, after a while, and follows the cruiser. It carries a witness.</source>
        <translation>Destruiste lo que había que destruir y dejaste ir los botes salvavidas. Fue lo primero a lo que elegiste no disparar. Al rato, uno de ellos da la vuelta y sigue al crucero. Lleva un testigo.</translation>
    </message>
    <message>
        <source>First Nest</source>
        <translation>Primer Nido</translation>
    </message>
    <message>
        <source>Barra Outcasts</source>
        <translation>Parias barra</translation>
    </message>
    <message>
        <source>Husk</source>
        <translation>Cáscara</translation>
    </message>
    <message>
        <source>Far Nest</source>
        <translation>Nido Lejano</translation>
    </message>
    <message>
        <source>Long Winter</source>
        <translation>Largo Invierno</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>Tres banderas</translation>
    </message>
    <message>
        <source>Three races, each with its own fighters and a warship, and each against both of the others. A fighter scores one and a warship five.</source>
        <translation>Tres razas, cada una con sus cazas y una nave de guerra, y cada una contra las otras dos. Un caza vale un punto y una nave de guerra, cinco.</translation>
    </message>
    <message>
        <source>Verse</source>
        <translation>Versículo</translation>
    </message>
    <message>
        <source>Vespers</source>
        <translation>Vísperas</translation>
    </message>
    <message>
        <source>Some of the Eclavdra want the guilty tried. The rest want every human dead, and they hold the only road to the Alliance with two Cathedrals.</source>
        <translation>Algunos eclavdra quieren juzgar a los culpables. Los demás quieren muertos a todos los humanos, y cierran el único camino a la Alianza con dos Cathedrals.</translation>
    </message>
    <message>
        <source>There is no way round. Clear the escorts, bring the Condors in from astern, and never fly straight in front of a Cathedral. If you are hard pressed, order your wing to cover you.</source>
        <translation>No hay rodeo posible. Despeja la escolta, trae a los Condors por la popa y nunca vueles justo delante de una Cathedral. Si te ves en apuros, ordena a tu escuadrilla que te cubra.</translation>
    </message>
    <message>
        <source>The road is open. Five Eclavdra fighters that watched the battle fall in beside the cruiser with their weapons cold. They call themselves Mourners, and they ask to hear the proof again.</source>
        <translation>El camino está libre. Cinco cazas eclavdra que observaron la batalla forman junto al crucero con las armas frías. Se hacen llamar los Dolientes, y piden oír la prueba otra vez.</translation>
    </message>
    <message>
        <source>Apse</source>
        <translation>Ábside</translation>
    </message>
    <message>
        <source>Ninth Sorrow</source>
        <translation>Noveno Dolor</translation>
    </message>
    <message>
        <source>When Pigs Fly</source>
        <translation>Cerdos voladores</translation>
    </message>
    <message>
        <source>Roll up! Everyone a winner, bar the clowns.</source>
        <translation>¡Pasen y vean! Todos ganan, menos los payasos.</translation>
    </message>
    <message>
        <source>Fowl Play</source>
        <translation>Lío en el corral</translation>
    </message>
    <message>
        <source>The hens are out again. Mind the cow.</source>
        <translation>Las gallinas andan sueltas otra vez. Ojo con la vaca.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Pies fríos</translation>
    </message>
    <message>
        <source>Who gave the penguins rockets?</source>
        <translation>¿Quién les dio cohetes a los pingüinos?</translation>
    </message>
    <message>
        <source>Boo Hill</source>
        <translation>La colina del susto</translation>
    </message>
    <message>
        <source>They are only a little bit dead.</source>
        <translation>Solo están un poquito muertos.</translation>
    </message>
    <message>
        <source>Chip Thieves</source>
        <translation>Ladrones de patatas</translation>
    </message>
    <message>
        <source>Somebody has to stand up to the gulls.</source>
        <translation>Alguien tiene que plantar cara a las gaviotas.</translation>
    </message>
    <message>
        <source>One Giant Leap</source>
        <translation>Un gran salto</translation>
    </message>
    <message>
        <source>Spare the cow. She jumped a long way.</source>
        <translation>Respeta a la vaca. Ha saltado desde muy lejos.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Al agua, patos</translation>
    </message>
    <message>
        <source>They refuse to sit.</source>
        <translation>Se niegan a estarse quietos.</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Duelo al mediodía</translation>
    </message>
    <message>
        <source>This town ain&apos;t big enough for a cactus.</source>
        <translation>Este pueblo es demasiado pequeño para un cactus.</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>campamento</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>hierba</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>musgo</translation>
    </message>
    <message>
        <source>dry grass</source>
        <translation>hierba seca</translation>
    </message>
    <message>
        <source>dirt</source>
        <translation>tierra</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>arena</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>barro</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>sombra</translation>
    </message>
    <message>
        <source>beyond</source>
        <translation>exterior</translation>
    </message>
    <message>
        <source>wear</source>
        <translation>desgaste</translation>
    </message>
    <message>
        <source>palisade</source>
        <translation>empalizada</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>árboles</translation>
    </message>
    <message>
        <source>foundry</source>
        <translation>fundición</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>cajas</translation>
    </message>
    <message>
        <source>flagstones</source>
        <translation>losas</translation>
    </message>
    <message>
        <source>soot</source>
        <translation>hollín</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>resplandor</translation>
    </message>
    <message>
        <source>concrete</source>
        <translation>hormigón</translation>
    </message>
    <message>
        <source>steel plate</source>
        <translation>chapa de acero</translation>
    </message>
    <message>
        <source>molten metal</source>
        <translation>metal fundido</translation>
    </message>
    <message>
        <source>steel wall</source>
        <translation>muro de acero</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>tubería</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>nieve</translation>
    </message>
    <message>
        <source>packed snow</source>
        <translation>nieve dura</translation>
    </message>
    <message>
        <source>drifts</source>
        <translation>ventisqueros</translation>
    </message>
    <message>
        <source>slush</source>
        <translation>aguanieve</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message>
        <source>log wall</source>
        <translation>muro de troncos</translation>
    </message>
    <message>
        <source>town</source>
        <translation>pueblo</translation>
    </message>
    <message>
        <source>sagebrush</source>
        <translation>matorral</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>polvo</translation>
    </message>
    <message>
        <source>adobe wall</source>
        <translation>muro de adobe</translation>
    </message>
    <message>
        <source>works</source>
        <translation>obras</translation>
    </message>
    <message>
        <source>barrels</source>
        <translation>barriles</translation>
    </message>
    <message>
        <source>fire pit</source>
        <translation>foso de fuego</translation>
    </message>
    <message>
        <source>planks</source>
        <translation>tablones</translation>
    </message>
    <message>
        <source>bags</source>
        <translation>sacos</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>valla</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>otoño</translation>
    </message>
    <message>
        <source>straw</source>
        <translation>paja</translation>
    </message>
    <message>
        <source>field</source>
        <translation>campo</translation>
    </message>
    <message>
        <source>stone wall</source>
        <translation>muro de piedra</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>desierto</translation>
    </message>
    <message>
        <source>hardpan</source>
        <translation>tierra dura</translation>
    </message>
    <message>
        <source>dunes</source>
        <translation>dunas</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>pradera</translation>
    </message>
    <message>
        <source>lush grass</source>
        <translation>hierba espesa</translation>
    </message>
    <message>
        <source>deep water</source>
        <translation>agua profunda</translation>
    </message>
    <message>
        <source>tank traps</source>
        <translation>erizos checos</translation>
    </message>
    <message>
        <source>boulders</source>
        <translation>peñascos</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>ladrillos</translation>
    </message>
    <message>
        <source>road</source>
        <translation>camino</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Two Forts</source>
        <translation>Dos fuertes</translation>
    </message>
    <message>
        <source>Badlands</source>
        <translation>Tierras baldías</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Puesto avanzado</translation>
    </message>
    <message>
        <source>Furnace</source>
        <translation>Fundición</translation>
    </message>
    <message>
        <source>River Line</source>
        <translation>Línea del río</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Losa</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>Barbell</source>
        <translation>Mancuerna</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>The Void</source>
        <translation>El vacío</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>gallina</translation>
    </message>
    <message>
        <source>mole</source>
        <translation>topo</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pato</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cerdo</translation>
    </message>
    <message>
        <source>clown</source>
        <translation>payaso</translation>
    </message>
    <message>
        <source>vulture</source>
        <translation>buitre</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>gull</source>
        <translation>gaviota</translation>
    </message>
    <message>
        <source>puffer</source>
        <translation>pez globo</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>bat</source>
        <translation>murciélago</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingüino</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>alienígena</translation>
    </message>
    <message>
        <source>saucer</source>
        <translation>platillo</translation>
    </message>
    <message>
        <source>granny</source>
        <translation>abuela</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>haystack</source>
        <translation>pajar</translation>
    </message>
    <message>
        <source>outhouse</source>
        <translation>letrina</translation>
    </message>
    <message>
        <source>bush</source>
        <translation>arbusto</translation>
    </message>
    <message>
        <source>stump</source>
        <translation>tocón</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>carpa</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambor</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>barril</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>carreta</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>lápida</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>calabaza</translation>
    </message>
    <message>
        <source>igloo</source>
        <translation>iglú</translation>
    </message>
    <message>
        <source>ice-block</source>
        <translation>bloque de hielo</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>peñasco</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>cápsula</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nube</translation>
    </message>
    <message>
        <source>night-cloud</source>
        <translation>nube nocturna</translation>
    </message>
    <message>
        <source>sails</source>
        <translation>aspas</translation>
    </message>
    <message>
        <source>big-wheel</source>
        <translation>noria</translation>
    </message>
    <message>
        <source>balloons</source>
        <translation>globos</translation>
    </message>
    <message>
        <source>tumbleweed</source>
        <translation>planta rodadora</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barca</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>satélite</translation>
    </message>
    <message>
        <source>farmyard</source>
        <translation>corral</translation>
    </message>
    <message>
        <source>pond</source>
        <translation>estanque</translation>
    </message>
    <message>
        <source>fairground</source>
        <translation>feria</translation>
    </message>
    <message>
        <source>saloon</source>
        <translation>cantina</translation>
    </message>
    <message>
        <source>harbour</source>
        <translation>puerto</translation>
    </message>
    <message>
        <source>graveyard</source>
        <translation>cementerio</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>glaciar</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
</context>
<context>
    <name>MissionDocument</name>
    <message>
        <source>A mission has at most %1 races.</source>
        <translation>Una misión tiene como máximo %1 razas.</translation>
    </message>
    <message>
        <source>A race has at most %1 wings.</source>
        <translation>Una raza tiene como máximo %1 escuadrillas.</translation>
    </message>
    <message>
        <source>A wing has at most %1 ships.</source>
        <translation>Una escuadrilla tiene como máximo %1 naves.</translation>
    </message>
    <message>
        <source>Wing %1</source>
        <translation>Escuadrilla %1</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translation>Raza %1</translation>
    </message>
    <message>
        <source>Add a Race</source>
        <translation>Añadir una raza</translation>
    </message>
    <message>
        <source>Add a Wing</source>
        <translation>Añadir una escuadrilla</translation>
    </message>
    <message>
        <source>Add a Ship</source>
        <translation>Añadir una nave</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>The player&apos;s side</source>
        <translation>El bando del jugador</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>El enemigo</translation>
    </message>
    <message>
        <source>The mission in space</source>
        <translation>La misión en el espacio</translation>
    </message>
    <message>
        <source>One square: %1 units</source>
        <translation>Un cuadro: %1 unidades</translation>
    </message>
</context>
<context>
    <name>MissionPane</name>
    <message>
        <source>My mission</source>
        <translation>Mi misión</translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>Destruye todas las naves enemigas.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>%1 (the player&apos;s)</source>
        <translation>%1 (del jugador)</translation>
    </message>
    <message>
        <source>Space missions</source>
        <translation>Misiones espaciales</translation>
    </message>
    <message>
        <source>Space mission</source>
        <translation>Misión espacial</translation>
    </message>
    <message>
        <source>Two wings, face to face</source>
        <translation>Dos escuadrillas cara a cara</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>&amp;Mission</source>
        <translation>&amp;Misión</translation>
    </message>
    <message>
        <source>Drag a ship to move it: with Shift up and down, with Ctrl its whole wing. Drag space to look round.</source>
        <translation>Arrastra una nave para moverla: con Mayús, arriba y abajo; con Ctrl, toda su escuadrilla. Arrastra el espacio para mirar.</translation>
    </message>
    <message>
        <source>Add a &amp;Ship</source>
        <translation>Añadir una &amp;nave</translation>
    </message>
    <message>
        <source>Adds a ship to the selected wing.</source>
        <translation>Añade una nave a la escuadrilla seleccionada.</translation>
    </message>
    <message>
        <source>Add a &amp;Wing</source>
        <translation>Añadir una &amp;escuadrilla</translation>
    </message>
    <message>
        <source>Adds a wing to the selected race.</source>
        <translation>Añade una escuadrilla a la raza seleccionada.</translation>
    </message>
    <message>
        <source>Add a &amp;Race</source>
        <translation>Añadir una &amp;raza</translation>
    </message>
    <message>
        <source>Adds an enemy race; its team can be changed.</source>
        <translation>Añade una raza enemiga; su equipo se puede cambiar.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Copies the selected ship, wing or race.</source>
        <translation>Copia la nave, escuadrilla o raza seleccionada.</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>The first race is the player&apos;s.</source>
        <translation>La primera raza es la del jugador.</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>The last ship of a wing leads it.</source>
        <translation>La última nave de una escuadrilla la lidera.</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Selection</source>
        <translation>&amp;Acercar a la selección</translation>
    </message>
    <message>
        <source>Show &amp;All Ships</source>
        <translation>Mostrar &amp;todas las naves</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Escuadrilla</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translation>Cambiar el color</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Raza</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Races of one team are allies.</source>
        <translation>Las razas de un mismo equipo son aliadas.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Open its class</source>
        <translation>Abrir su clase</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>this is a %1, not a map</source>
        <translation>no es un mapa, sino: %1</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>un mapa de este tamaño admite como máximo %1 capas de tiles</translation>
    </message>
    <message>
        <source>the image file is empty</source>
        <translation>el archivo de imagen está vacío</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <translation>el archivo está dañado o no es una imagen (%1)</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>la imagen no tiene píxeles</translation>
    </message>
    <message>
        <source>the image is too large: the limits are 8192 pixels a side and 4096x4096 in all</source>
        <translation>la imagen es demasiado grande: los límites son 8192 píxeles de lado y 4096x4096 en total</translation>
    </message>
    <message>
        <source>the model has a coordinate that is not a number from -1000000 to 1000000</source>
        <translation>el modelo tiene una coordenada que no es un número de -1000000 a 1000000</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 triangles</source>
        <translation>el modelo supera el límite de %1 triángulos</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>el modelo no tiene triángulos</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 materials</source>
        <translation>el modelo supera el límite de %1 materiales</translation>
    </message>
    <message>
        <source>the limits are %1 textures, with as many pixels in all as two of 2048x2048</source>
        <translation>el límite es de %1 texturas, con tantos píxeles en total como dos de 2048x2048</translation>
    </message>
    <message>
        <source>the texture %1 is left out: %2</source>
        <translation>se omite la textura %1: %2</translation>
    </message>
    <message>
        <source>there is no such image in the model&apos;s folder</source>
        <translation>no existe esa imagen en la carpeta del modelo</translation>
    </message>
    <message>
        <source>the model has a face with more than the limit of %1 corners</source>
        <translation>el modelo tiene una cara que supera el límite de %1 vértices</translation>
    </message>
    <message>
        <source>the file is damaged or not a model (%1)</source>
        <translation>el archivo está dañado o no es un modelo (%1)</translation>
    </message>
    <message>
        <source>the model&apos;s .mtl file is missing, so it has no colours</source>
        <translation>falta el archivo .mtl del modelo, así que no tiene colores</translation>
    </message>
    <message>
        <source>the PCX file&apos;s header is damaged</source>
        <translation>la cabecera del archivo PCX está dañada</translation>
    </message>
    <message>
        <source>a PCX file of %1 planes of %2 bits is not supported</source>
        <translation>no se admite un archivo PCX de %1 planos de %2 bits</translation>
    </message>
    <message>
        <source>the PCX file is cut short</source>
        <translation>el archivo PCX está incompleto</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>está incompleta</translation>
    </message>
    <message>
        <source>has a number longer than four bytes</source>
        <translation>tiene un número de más de cuatro bytes</translation>
    </message>
    <message>
        <source>has data before any status byte</source>
        <translation>tiene datos antes del primer byte de estado</translation>
    </message>
    <message>
        <source>has a data byte above 127</source>
        <translation>tiene un byte de datos mayor que 127</translation>
    </message>
    <message>
        <source>has an invalid tempo</source>
        <translation>tiene un tempo no válido</translation>
    </message>
    <message>
        <source>has a system message that does not belong in a file</source>
        <translation>tiene un mensaje de sistema impropio de un archivo</translation>
    </message>
    <message>
        <source>the MIDI file has no notes</source>
        <translation>el archivo MIDI no tiene notas</translation>
    </message>
    <message>
        <source>the MIDI file must last from a tenth of a second to an hour</source>
        <translation>el archivo MIDI debe durar entre una décima de segundo y una hora</translation>
    </message>
    <message>
        <source>the MIDI file is larger than %1 MiB</source>
        <translation>el archivo MIDI supera los %1 MiB</translation>
    </message>
    <message>
        <source>not a MIDI file: it does not start with MThd</source>
        <translation>no es un archivo MIDI: no empieza por MThd</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s header is cut short</source>
        <translation>la cabecera del archivo MIDI está incompleta</translation>
    </message>
    <message>
        <source>MIDI format %1 is not supported, only 0 and 1</source>
        <translation>no se admite el formato MIDI %1, solo 0 y 1</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s time division is zero</source>
        <translation>la división de tiempo del archivo MIDI es cero</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file %2</source>
        <translation>la pista %1 del archivo MIDI %2</translation>
    </message>
    <message>
        <source>the sound is cut short</source>
        <translation>el sonido está incompleto</translation>
    </message>
    <message>
        <source>the sound&apos;s rate is out of range</source>
        <translation>la frecuencia del sonido está fuera de rango</translation>
    </message>
    <message>
        <source>not a usable WAV file: %1</source>
        <translation>no es un archivo WAV utilizable: %1</translation>
    </message>
    <message>
        <source>the WAV file is empty</source>
        <translation>el archivo WAV está vacío</translation>
    </message>
    <message>
        <source>the WAV file is larger than %1 MiB</source>
        <translation>el archivo WAV supera los %1 MiB</translation>
    </message>
    <message>
        <source>the WAV file has no samples</source>
        <translation>el archivo WAV no tiene muestras</translation>
    </message>
    <message>
        <source>the WAV file&apos;s rate, %1 Hz, is not from %2 to %3</source>
        <translation>la frecuencia del archivo WAV, %1 Hz, no está entre %2 y %3</translation>
    </message>
    <message>
        <source>the decoders cannot be loaded: %1</source>
        <translation>no se pueden cargar los decodificadores: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>no se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>the file is a link that leads out of the level&apos;s folder</source>
        <translation>el archivo es un enlace que sale de la carpeta del nivel</translation>
    </message>
    <message>
        <source>the built-in levels of %1 are %2</source>
        <translation>los niveles incluidos de %1 son %2</translation>
    </message>
    <message>
        <source>the map with its decoded images is larger than the limit of %1 MiB</source>
        <translation>el mapa con sus imágenes decodificadas supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>there is no level %1; %2</source>
        <translation>no existe el nivel %1; %2</translation>
    </message>
    <message>
        <source>there is no such file or level; %1</source>
        <translation>no existe ese archivo ni ese nivel; %1</translation>
    </message>
    <message>
        <source>the file is damaged, or takes more than %1 seconds or %2 GiB to read</source>
        <translation>el archivo está dañado, o leerlo lleva más de %1 segundos o %2 GiB</translation>
    </message>
    <message>
        <source>a model&apos;s name must end in .x, .obj, .gltf or .glb</source>
        <translation>el nombre de un modelo debe terminar en .x, .obj, .gltf o .glb</translation>
    </message>
    <message>
        <source>the level&apos;s data is damaged</source>
        <translation>los datos del nivel están dañados</translation>
    </message>
    <message>
        <source>the level is larger than the limit of %1 MiB</source>
        <translation>el nivel supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the level&apos;s data is not what its hash promised</source>
        <translation>los datos del nivel no coinciden con su suma de comprobación</translation>
    </message>
    <message>
        <source>a level may refer to at most %1 files</source>
        <translation>un nivel puede usar como máximo %1 archivos</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 bytes</source>
        <translation>%1 supera el límite de %2 bytes</translation>
    </message>
    <message>
        <source>%1 is not a name within the level&apos;s folder</source>
        <translation>%1 no es un nombre dentro de la carpeta del nivel</translation>
    </message>
    <message>
        <source>%1 is not in a folder that a level takes its files from</source>
        <translation>%1 no está en una carpeta de la que un nivel tome sus archivos</translation>
    </message>
    <message>
        <source>there is no %1 %2: %3 is neither beside the level nor built in</source>
        <translation>no existe %2 (%1): %3 no está junto al nivel ni viene incluido</translation>
    </message>
    <message>
        <source>the file has none of the keys of its kind, %1</source>
        <translation>el archivo no tiene ninguna clave de su tipo, %1</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>el texto</translation>
    </message>
    <message>
        <source>the image</source>
        <translation>la imagen</translation>
    </message>
    <message>
        <source>the sound</source>
        <translation>el sonido</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>la música</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>el modelo</translation>
    </message>
    <message>
        <source>%1 %2 (.%3) is neither beside the level nor built in</source>
        <translation>%1 %2 (.%3) no está junto al nivel ni viene con el juego</translation>
    </message>
    <message>
        <source>with this file, the level and its decoded files are larger than the limit of %1 MiB</source>
        <translation>con este archivo, el nivel y sus archivos decodificados superan el límite de %1 MiB</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number such as 1.5, from -%1 to %1</source>
        <translation>un número como 1.5, de -%1 a %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 o 1</translation>
    </message>
    <message>
        <source>a tile&apos;s number</source>
        <translation>el número de un tile</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>un color como #ff8800</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is %3, but must be %4</source>
        <translation>%2 de %1 es %3, pero debe ser %4</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is missing, but must be %3</source>
        <translation>falta %2 de %1, que debe ser %3</translation>
    </message>
    <message>
        <source>the cell at %1,%2 holds tile number %3, but %4</source>
        <translation>la celda en %1,%2 contiene el tile número %3, pero %4</translation>
    </message>
    <message>
        <source>the map has more than %1 objects</source>
        <translation>el mapa tiene más de %1 objetos</translation>
    </message>
    <message>
        <source>the objects&apos; properties are too large for a pack</source>
        <translation>las propiedades de los objetos son demasiado grandes para un paquete</translation>
    </message>
    <message>
        <source>%1 must be a list of objects</source>
        <translation>%1 debe ser una lista de objetos</translation>
    </message>
    <message>
        <source>the layer&apos;s type is %1, but must be tilelayer, objectgroup, imagelayer or group</source>
        <translation>el tipo de la capa es %1, pero debe ser tilelayer, objectgroup, imagelayer o group</translation>
    </message>
    <message>
        <source>the layer&apos;s data must be a list of numbers, or base64 text</source>
        <translation>los datos de la capa deben ser una lista de números o texto en base64</translation>
    </message>
    <message>
        <source>item %1 of the layer&apos;s data, %2, is not a tile&apos;s number</source>
        <translation>el elemento %1 de los datos de la capa, %2, no es un número de tile</translation>
    </message>
    <message>
        <source>the file has more than %1 values</source>
        <translation>el archivo tiene más de %1 valores</translation>
    </message>
    <message>
        <source>the values are nested more than %1 deep</source>
        <translation>los valores se anidan a más de %1 niveles</translation>
    </message>
    <message>
        <source>the file has more than %1 elements</source>
        <translation>el archivo tiene más de %1 elementos</translation>
    </message>
    <message>
        <source>the JSON is not valid: %1</source>
        <translation>el JSON no es válido: %1</translation>
    </message>
    <message>
        <source>the layer&apos;s tiles do not fit its size</source>
        <translation>los tiles de la capa no encajan con su tamaño</translation>
    </message>
    <message>
        <source>the tiles are spread over %1x%2 cells, and the limit is %3x%3</source>
        <translation>los tiles ocupan %1x%2 celdas y el límite es %3x%3</translation>
    </message>
    <message>
        <source>the template has no object</source>
        <translation>la plantilla no tiene ningún objeto</translation>
    </message>
    <message>
        <source>the image layer %1 covers too many cells to be drawn whole</source>
        <translation>la capa de imagen %1 cubre demasiadas celdas para dibujarse entera</translation>
    </message>
    <message>
        <source>the tile object is not drawn: %1</source>
        <translation>el objeto de tile no se dibuja: %1</translation>
    </message>
    <message>
        <source>the tile object is stretched or rotated, so it is not drawn</source>
        <translation>el objeto de tile está estirado o girado, así que no se dibuja</translation>
    </message>
    <message>
        <source>the tile object is far outside the map, or one too many in its cell, so it is not drawn</source>
        <translation>el objeto de tile está muy fuera del mapa o sobra en su celda, así que no se dibuja</translation>
    </message>
    <message>
        <source>the map has too many layers for %1 to be drawn</source>
        <translation>el mapa tiene demasiadas capas para dibujar %1</translation>
    </message>
    <message>
        <source>the tileset %1 is missing, so the built-in one of that name is used</source>
        <translation>falta el tileset %1, así que se usa el incluido con ese nombre</translation>
    </message>
    <message>
        <source>the tileset %1 has no tile %2</source>
        <translation>el tileset %1 no tiene el tile %2</translation>
    </message>
    <message>
        <source>the map has more than %1 tilesets</source>
        <translation>el mapa tiene más de %1 tilesets</translation>
    </message>
    <message>
        <source>an element has more than %1 attributes</source>
        <translation>un elemento tiene más de %1 atributos</translation>
    </message>
    <message>
        <source>the file has more than %1 attributes</source>
        <translation>el archivo tiene más de %1 atributos</translation>
    </message>
    <message>
        <source>the map has more than %1 layers</source>
        <translation>el mapa tiene más de %1 capas</translation>
    </message>
    <message>
        <source>a text or tag is longer than %1 MiB</source>
        <translation>un texto o una etiqueta ocupa más de %1 MiB</translation>
    </message>
    <message>
        <source>the map&apos;s tilesets and templates take more than %1 MiB, counting each as often as it is used</source>
        <translation>los tilesets y las plantillas del mapa ocupan más de %1 MiB, contando cada uso</translation>
    </message>
    <message>
        <source>the files of the ships and weapons are larger than %1 MiB in all</source>
        <translation>los archivos de las naves y las armas ocupan más de %1 MiB en total</translation>
    </message>
    <message>
        <source>the level&apos;s pictures take more than %1 MiB when decoded, counting each as often as it is used</source>
        <translation>las imágenes del nivel ocupan más de %1 MiB una vez decodificadas, contando cada uso</translation>
    </message>
    <message>
        <source>its rooms have more than %1 different levels</source>
        <translation>sus salas tienen más de %1 niveles distintos</translation>
    </message>
    <message>
        <source>the image&apos;s data expands past its size</source>
        <translation>los datos de la imagen, al descomprimirse, superan su tamaño</translation>
    </message>
    <message>
        <source>tiles are drawn at their own size, not the grid&apos;s</source>
        <translation>los tiles se dibujan a su propio tamaño, no al de la cuadrícula</translation>
    </message>
    <message>
        <source>no tileset has it</source>
        <translation>ningún tileset lo tiene</translation>
    </message>
    <message>
        <source>there are too many</source>
        <translation>hay demasiados</translation>
    </message>
    <message>
        <source>the map uses more than %1 different tiles</source>
        <translation>el mapa usa más de %1 tiles distintos</translation>
    </message>
    <message>
        <source>the animation has more than %1 frames</source>
        <translation>la animación tiene más de %1 fotogramas</translation>
    </message>
    <message>
        <source>the map uses more than %1 images</source>
        <translation>el mapa usa más de %1 imágenes</translation>
    </message>
    <message>
        <source>the embedded image: %1</source>
        <translation>la imagen incrustada: %1</translation>
    </message>
    <message>
        <source>the image %1: %2</source>
        <translation>la imagen %1: %2</translation>
    </message>
    <message>
        <source>the map&apos;s images take more than %1 MiB when decoded</source>
        <translation>las imágenes del mapa ocupan más de %1 MiB una vez decodificadas</translation>
    </message>
    <message>
        <source>the encoding %1 is neither csv nor base64</source>
        <translation>la codificación %1 no es csv ni base64</translation>
    </message>
    <message>
        <source>the compression %1 is not gzip, zlib or zstd</source>
        <translation>la compresión %1 no es gzip, zlib ni zstd</translation>
    </message>
    <message>
        <source>the layer&apos;s data does not say which encoding it is in</source>
        <translation>los datos de la capa no indican su codificación</translation>
    </message>
    <message>
        <source>the layers have more than %1 cells in all</source>
        <translation>las capas tienen más de %1 celdas en total</translation>
    </message>
    <message>
        <source>the layer has more tiles than its %1 cells</source>
        <translation>la capa tiene más tiles que sus %1 celdas</translation>
    </message>
    <message>
        <source>%1 is not a tile&apos;s number</source>
        <translation>%1 no es un número de tile</translation>
    </message>
    <message>
        <source>the layer&apos;s data is not valid base64</source>
        <translation>los datos de la capa no son base64 válido</translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged</source>
        <translation>los datos comprimidos de la capa están dañados</translation>
    </message>
    <message>
        <source>the layer has %1 tiles for its %2 cells</source>
        <translation>la capa tiene %1 tiles para sus %2 celdas</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>no es un mapa, un tileset ni una plantilla de Tiled</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps are supported</source>
        <translation>el mapa es %1 y solo se admiten mapas ortogonales</translation>
    </message>
    <message>
        <source>this differs from the built-in file that belongs here; save into another folder</source>
        <translation>difiere del archivo incluido que corresponde aquí; guarda en otra carpeta</translation>
    </message>
    <message>
        <source>this is a %1</source>
        <translation>es de tipo %1</translation>
    </message>
    <message>
        <source>the %1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>a %1&apos;s name must end in %2 or .json</source>
        <translation>para el tipo %1, el nombre debe terminar en %2 o .json</translation>
    </message>
    <message>
        <source>declarations in the DOCTYPE, such as entities, are not supported</source>
        <translation>no se admiten declaraciones en el DOCTYPE, como las entidades</translation>
    </message>
    <message>
        <source>the file is empty or cut short</source>
        <translation>el archivo está vacío o incompleto</translation>
    </message>
    <message>
        <source>the XML is not valid: %1</source>
        <translation>el XML no es válido: %1</translation>
    </message>
    <message>
        <source>the elements are nested more than %1 deep</source>
        <translation>los elementos se anidan a más de %1 niveles</translation>
    </message>
    <message>
        <source>%1 does not belong in a layer&apos;s data</source>
        <translation>%1 no puede ir en los datos de una capa</translation>
    </message>
    <message>
        <source>%1 cannot be written in XML; save as JSON</source>
        <translation>%1 no se puede escribir en XML; guarda como JSON</translation>
    </message>
    <message>
        <source>the data is cut short</source>
        <translation>los datos están incompletos</translation>
    </message>
    <message>
        <source>the data is too long</source>
        <translation>los datos son demasiado largos</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 debe ser uno de %2, no «%3»</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 debe ser un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>a setting is written KEY=VALUE, not &quot;%1&quot;</source>
        <translation>un ajuste se escribe CLAVE=VALOR, no «%1»</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;; it has %3</source>
        <translation>%1 no tiene el ajuste «%2»; tiene %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with a point before its decimals</source>
        <translation>un número de %1 a %2 con punto decimal</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 debe ser %2, no %3</translation>
    </message>
    <message>
        <source>%1 must be %2, but has no value</source>
        <translation>%1 debe ser %2, pero no tiene valor</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>el archivo supera los %1 MiB</translation>
    </message>
    <message>
        <source>the line holds a control character; save the file as plain text in UTF-8</source>
        <translation>la línea contiene un carácter de control; guarda el archivo como texto plano en UTF-8</translation>
    </message>
    <message>
        <source>there is no key before the =</source>
        <translation>no hay ninguna clave antes del =</translation>
    </message>
    <message>
        <source>the level is not a tile map</source>
        <translation>el nivel no es un mapa de tiles</translation>
    </message>
    <message>
        <source>the map is damaged: %1</source>
        <translation>el mapa está dañado: %1</translation>
    </message>
    <message>
        <source>the map is damaged: a tile lies outside its sheet</source>
        <translation>el mapa está dañado: un tile queda fuera de su hoja</translation>
    </message>
    <message>
        <source>the map is damaged: a layer does not fit it</source>
        <translation>el mapa está dañado: una capa no encaja en él</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is missing</source>
        <translation>el mapa está dañado: falta una hoja de tiles</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is not of its stated size</source>
        <translation>el mapa está dañado: una hoja de tiles no tiene el tamaño indicado</translation>
    </message>
    <message>
        <source>a message is too long</source>
        <translation>un mensaje es demasiado largo</translation>
    </message>
    <message>
        <source>a part of the level does not fit it</source>
        <translation>una parte del nivel no encaja en él</translation>
    </message>
    <message>
        <source>the snapshot does not fit the match</source>
        <translation>la instantánea no encaja con la partida</translation>
    </message>
    <message>
        <source>an arena begins with the line: format = %1</source>
        <translation>una arena empieza con la línea: format = %1</translation>
    </message>
    <message>
        <source>%1 for this version of Fracas</source>
        <translation>%1 en esta versión de Fracas</translation>
    </message>
    <message>
        <source>the format is followed by a line such as: size = 10 10 10</source>
        <translation>tras el formato va una línea como: size = 10 10 10</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>tres números</translation>
    </message>
    <message>
        <source>expected open, wall, obstacle, slice or start, not %1</source>
        <translation>se esperaba open, wall, obstacle, slice o start, no %1</translation>
    </message>
    <message>
        <source>an arena has at most %1 shapes</source>
        <translation>una arena tiene como máximo %1 figuras</translation>
    </message>
    <message>
        <source>all, or a box, ball or ring with its corners, as in: box 0 0 0 to 3 3 3</source>
        <translation>all, o box, ball o ring con sus esquinas, como en: box 0 0 0 to 3 3 3</translation>
    </message>
    <message>
        <source>the slice ends after %1 of its %2 rows</source>
        <translation>el plano termina tras %1 de sus %2 filas</translation>
    </message>
    <message>
        <source>a row is made of . (open), # (wall) and o (obstacle), not %1</source>
        <translation>una fila se compone de . (libre), # (pared) y o (obstáculo), no de %1</translation>
    </message>
    <message>
        <source>the row has %1 cells, not %2</source>
        <translation>la fila tiene %1 celdas, no %2</translation>
    </message>
    <message>
        <source>an arena has at most %1 starts</source>
        <translation>una arena tiene como máximo %1 salidas</translation>
    </message>
    <message>
        <source>a cell and a heading, as in: 0 3 5 east</source>
        <translation>una celda y un rumbo, como en: 0 3 5 east</translation>
    </message>
    <message>
        <source>a direction is east, west, south, north, down or up, not %1</source>
        <translation>una dirección es east, west, south, north, down o up, no %1</translation>
    </message>
    <message>
        <source>a rider that heads %1 cannot have %2 overhead</source>
        <translation>un piloto con rumbo %1 no puede tener %2 encima</translation>
    </message>
    <message>
        <source>the arena has no start; add a line such as: start = 0 0 0 east</source>
        <translation>la arena no tiene salida; añade una línea como: start = 0 0 0 east</translation>
    </message>
    <message>
        <source>there is no room for this start: %1</source>
        <translation>no hay sitio para esta salida: %1</translation>
    </message>
    <message>
        <source>its cell is solid</source>
        <translation>su celda es sólida</translation>
    </message>
    <message>
        <source>the cell ahead of it is solid</source>
        <translation>la celda de delante es sólida</translation>
    </message>
    <message>
        <source>it runs into that of line %1</source>
        <translation>choca con la de la línea %1</translation>
    </message>
    <message>
        <source>the level is not an arena</source>
        <translation>el nivel no es una arena</translation>
    </message>
    <message>
        <source>the level is not a mission</source>
        <translation>el nivel no es una misión</translation>
    </message>
    <message>
        <source>%1 is %2, but the ports that are described, and used, are %3</source>
        <translation>%1 es %2, pero los soportes descritos, y usados, son %3</translation>
    </message>
    <message>
        <source>the port on line %1 has this number too; both are used</source>
        <translation>el soporte de la línea %1 también tiene este número; se usan los dos</translation>
    </message>
    <message>
        <source>a ship has at most %1 ports of this sort</source>
        <translation>una nave tiene como máximo %1 soportes de este tipo</translation>
    </message>
    <message>
        <source>the file has none of the keys of %1</source>
        <translation>el archivo no tiene ninguna de las claves de %1</translation>
    </message>
    <message>
        <source>the key %1 is unknown, and is ignored</source>
        <translation>la clave %1 es desconocida y se ignora</translation>
    </message>
    <message>
        <source>%1 was already given on line %2; this one counts</source>
        <translation>%1 ya aparece en la línea %2; vale esta</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>followed by = and a text</source>
        <translation>seguido de = y un texto</translation>
    </message>
    <message>
        <source>%1 is longer than %2 bytes</source>
        <translation>%1 supera los %2 bytes</translation>
    </message>
    <message>
        <source>this has no %1</source>
        <translation>aquí falta %1</translation>
    </message>
    <message>
        <source>%1 must be the name of a file without folder or ending, not %2</source>
        <translation>%1 debe ser un nombre de archivo sin carpeta ni extensión, no %2</translation>
    </message>
    <message>
        <source>a ship</source>
        <translation>una nave</translation>
    </message>
    <message>
        <source>a laser</source>
        <translation>un láser</translation>
    </message>
    <message>
        <source>an energy ball</source>
        <translation>una bola de energía</translation>
    </message>
    <message>
        <source>%1 needs %2 power for %3, and the ship holds only %4</source>
        <translation>%1 necesita %2 de energía para %3 y la nave solo almacena %4</translation>
    </message>
    <message>
        <source>one burn</source>
        <translation>una ráfaga</translation>
    </message>
    <message>
        <source>one ball</source>
        <translation>una bola</translation>
    </message>
    <message>
        <source>there is no class %1</source>
        <translation>no existe la clase %1</translation>
    </message>
    <message>
        <source>%1 needs a %2 of its own before it</source>
        <translation>%1 necesita antes su propio %2</translation>
    </message>
    <message>
        <source>%1 takes no value, so %2 is ignored</source>
        <translation>%1 no lleva valor, así que se ignora %2</translation>
    </message>
    <message>
        <source>%1 has no name after an =</source>
        <translation>%1 no tiene nombre tras un =</translation>
    </message>
    <message>
        <source>there may be at most %1 %2</source>
        <translation>puede haber como máximo %1 %2</translation>
    </message>
    <message>
        <source>this ship does not end with %1</source>
        <translation>esta nave no termina con %1</translation>
    </message>
    <message>
        <source>this wing does not end with %1</source>
        <translation>esta escuadrilla no termina con %1</translation>
    </message>
    <message>
        <source>ships in a wing</source>
        <translation>naves en una escuadrilla</translation>
    </message>
    <message>
        <source>wings in a race</source>
        <translation>escuadrillas en una raza</translation>
    </message>
    <message>
        <source>races in a mission</source>
        <translation>razas en una misión</translation>
    </message>
    <message>
        <source>the mission has no %1</source>
        <translation>la misión no tiene ningún %1</translation>
    </message>
    <message>
        <source>the first race is the player&apos;s, and has no ship</source>
        <translation>la primera raza es la del jugador y no tiene ninguna nave</translation>
    </message>
    <message>
        <source>there is only one race, so the mission is won at once</source>
        <translation>solo hay una raza, así que la misión se gana al instante</translation>
    </message>
    <message>
        <source>there is no enemy ship, so the mission is won at once</source>
        <translation>no hay ninguna nave enemiga, así que la misión se gana al instante</translation>
    </message>
    <message>
        <source>this ship starts beyond the boundary, and explodes at once</source>
        <translation>esta nave empieza más allá del límite y explota al instante</translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation>%1 ya aparece en la línea %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>at most %1 bytes of text</source>
        <translation>un texto de %1 bytes como máximo</translation>
    </message>
    <message>
        <source>there is no picture %1; name a file, such as mine.png, or one of %2</source>
        <translation>no existe la imagen %1; indica un archivo, como mine.png, o una de %2</translation>
    </message>
    <message>
        <source>%1 is ignored; the keys of %2 are %3</source>
        <translation>se ignora %1; las claves %2 son %3</translation>
    </message>
    <message>
        <source>the level, which come before its first prop, target or wave,</source>
        <translation>del nivel, que van antes de su primer objeto, blanco u oleada,</translation>
    </message>
    <message>
        <source>a prop</source>
        <translation>de un objeto</translation>
    </message>
    <message>
        <source>there is already a target called %1</source>
        <translation>ya hay un blanco llamado %1</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>de un blanco</translation>
    </message>
    <message>
        <source>one of the level&apos;s targets (%1)</source>
        <translation>uno de los blancos del nivel (%1)</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>de una oleada</translation>
    </message>
    <message>
        <source>a level can have at most %1 %2s</source>
        <translation>un nivel admite como máximo %1 entradas %2</translation>
    </message>
    <message>
        <source>the level needs a wave of targets that may be shot</source>
        <translation>el nivel necesita una oleada de blancos a los que se pueda disparar</translation>
    </message>
    <message>
        <source>the quota is %1, but the waves bring only %2 targets that may be shot</source>
        <translation>el cupo es %1, pero las oleadas solo traen %2 blancos a los que se pueda disparar</translation>
    </message>
    <message>
        <source>%1 shots are too few for a quota of %2</source>
        <translation>%1 disparos son pocos para un cupo de %2</translation>
    </message>
    <message>
        <source>with this wave, more than %1 targets could be in the air at once; space them out or speed them up</source>
        <translation>con esta oleada podría haber más de %1 blancos en el aire a la vez; espácialos o aceléralos</translation>
    </message>
    <message>
        <source>a level of Quickdraw begins with the line: format = %1</source>
        <translation>un nivel de Quickdraw empieza con la línea: format = %1</translation>
    </message>
    <message>
        <source>the level is of format %1, and this version of Fracas reads only %2; update Fracas</source>
        <translation>el nivel es del formato %1 y esta versión de Fracas solo lee el %2; actualiza Fracas</translation>
    </message>
    <message>
        <source>the level is not one of Quickdraw&apos;s</source>
        <translation>el nivel no es de Quickdraw</translation>
    </message>
    <message>
        <source>the level came without its picture %1</source>
        <translation>el nivel ha llegado sin su imagen %1</translation>
    </message>
    <message>
        <source>the level lacks its %1</source>
        <translation>al nivel le falta %1</translation>
    </message>
    <message>
        <source>a weapon has no %1; it has %2</source>
        <translation>un arma no tiene %1; tiene %2</translation>
    </message>
    <message>
        <source>endless for the gun</source>
        <translation>endless para el fusil</translation>
    </message>
    <message>
        <source>this weapon lacks its %1</source>
        <translation>a esta arma le falta %1</translation>
    </message>
    <message>
        <source>a weapons file begins with format = 1</source>
        <translation>un archivo de armas empieza con format = 1</translation>
    </message>
    <message>
        <source>1 for this version of Fracas</source>
        <translation>1 en esta versión de Fracas</translation>
    </message>
    <message>
        <source>%1 comes before any weapon = NAME</source>
        <translation>%1 va antes del primer weapon = NOMBRE</translation>
    </message>
    <message>
        <source>gun, grenade, homing or power</source>
        <translation>gun, grenade, homing o power</translation>
    </message>
    <message>
        <source>the weapon %1 is described twice</source>
        <translation>el arma %1 se describe dos veces</translation>
    </message>
    <message>
        <source>the file ends without weapon = %1</source>
        <translation>el archivo termina sin weapon = %1</translation>
    </message>
    <message>
        <source>the map is too small to hold two players: it needs %1 connected cells of open ground</source>
        <translation>el mapa es demasiado pequeño para dos jugadores: necesita %1 celdas conectadas de suelo despejado</translation>
    </message>
    <message>
        <source>%1 has room for %2 players, not %3</source>
        <translation>en %1 caben %2 jugadores, no %3</translation>
    </message>
    <message>
        <source>A party has 1 to %1 games.</source>
        <translation>Un torneo tiene de 1 a %1 juegos.</translation>
    </message>
    <message>
        <source>There is no game %1.</source>
        <translation>No existe el juego %1.</translation>
    </message>
    <message>
        <source>a party takes up to %1 settings of %2 characters</source>
        <translation>un torneo admite hasta %1 ajustes de %2 caracteres</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>no game of the party has a setting like %1</source>
        <translation>ningún juego del torneo tiene un ajuste como %1</translation>
    </message>
    <message>
        <source>The games cannot change once the party has begun.</source>
        <translation>Los juegos no se pueden cambiar una vez empezado el torneo.</translation>
    </message>
    <message>
        <source>A round is running already.</source>
        <translation>Ya hay una ronda en marcha.</translation>
    </message>
    <message>
        <source>Nobody has a seat yet.</source>
        <translation>Nadie tiene plaza todavía.</translation>
    </message>
    <message>
        <source>No round is running.</source>
        <translation>No hay ninguna ronda en marcha.</translation>
    </message>
    <message>
        <source>Round %1 of %2: %3</source>
        <translation>Ronda %1 de %2: %3</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>El torneo ha terminado</translation>
    </message>
    <message>
        <source>the former host&apos;s record does not hold together</source>
        <translation>los datos del anterior anfitrión son incoherentes</translation>
    </message>
    <message>
        <source>it lacks a level of the former host&apos;s</source>
        <translation>le falta un nivel del anterior anfitrión</translation>
    </message>
    <message>
        <source>it has another version of one of the games</source>
        <translation>tiene otra versión de uno de los juegos</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 se ha unido</translation>
    </message>
    <message>
        <source>%1 came to watch</source>
        <translation>%1 ha venido a mirar</translation>
    </message>
    <message>
        <source>%1 connected again</source>
        <translation>%1 se ha vuelto a conectar</translation>
    </message>
    <message>
        <source>%1 lost the connection; a bot holds the seat</source>
        <translation>%1 ha perdido la conexión; un bot le guarda la plaza</translation>
    </message>
    <message>
        <source>%1 lost the connection</source>
        <translation>%1 ha perdido la conexión</translation>
    </message>
    <message>
        <source>There is no seat for another bot.</source>
        <translation>No hay plaza para otro bot.</translation>
    </message>
    <message>
        <source>That player is not here.</source>
        <translation>Ese jugador no está aquí.</translation>
    </message>
    <message>
        <source>%1 was banned by the host</source>
        <translation>El anfitrión ha vetado a %1</translation>
    </message>
    <message>
        <source>%1 was removed by the host</source>
        <translation>El anfitrión ha expulsado a %1</translation>
    </message>
    <message>
        <source>%1 asks to end the match</source>
        <translation>%1 pide terminar la partida</translation>
    </message>
    <message>
        <source>%1 wants to play on</source>
        <translation>%1 quiere seguir jugando</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 se ha ido</translation>
    </message>
    <message>
        <source>That cannot change while a match is running.</source>
        <translation>Eso no se puede cambiar durante una partida.</translation>
    </message>
    <message>
        <source>%1 has room for only %2 players.</source>
        <translation>En %1 solo caben %2 jugadores.</translation>
    </message>
    <message>
        <source>A match is running already.</source>
        <translation>Ya hay una partida en marcha.</translation>
    </message>
    <message>
        <source>No match is running.</source>
        <translation>No hay ninguna partida en marcha.</translation>
    </message>
    <message>
        <source>The level is now %1</source>
        <translation>El nivel es ahora %1</translation>
    </message>
    <message>
        <source>Those settings do not fit the game.</source>
        <translation>Esos ajustes no encajan con el juego.</translation>
    </message>
    <message>
        <source>%1 is not responding; a bot holds the seat</source>
        <translation>%1 no responde; un bot le guarda la plaza</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 ha vuelto</translation>
    </message>
    <message>
        <source>The match on %1 started</source>
        <translation>Ha empezado la partida en %1</translation>
    </message>
    <message>
        <source>The match ended%1</source>
        <translation>La partida ha terminado%1</translation>
    </message>
    <message>
        <source>The match goes on from tick %1</source>
        <translation>La partida sigue desde el tic %1</translation>
    </message>
    <message>
        <source>Nobody had the match&apos;s state; it starts from tick %1</source>
        <translation>Nadie tenía el estado de la partida; empieza en el tic %1</translation>
    </message>
    <message>
        <source>The game has gone on at %1:%2</source>
        <translation>La partida sigue en %1:%2</translation>
    </message>
    <message>
        <source>A wrong password came from %1</source>
        <translation>Contraseña incorrecta desde %1</translation>
    </message>
    <message>
        <source>The server fell %1 ms behind</source>
        <translation>El servidor se ha retrasado %1 ms</translation>
    </message>
    <message>
        <source>Room %1: %2</source>
        <translation>Sala %1: %2</translation>
    </message>
    <message>
        <source>A party chooses its levels, settings and bots by itself.</source>
        <translation>Un torneo elige por sí mismo sus niveles, ajustes y bots.</translation>
    </message>
    <message>
        <source>This is not a party.</source>
        <translation>Esto no es un torneo.</translation>
    </message>
    <message>
        <source>The host has paused all matches</source>
        <translation>El anfitrión ha pausado todas las partidas</translation>
    </message>
    <message>
        <source>The matches go on</source>
        <translation>Las partidas continúan</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>El chat está desactivado</translation>
    </message>
    <message>
        <source>The chat is on</source>
        <translation>El chat está activado</translation>
    </message>
    <message>
        <source>Only a person who is here can be banned.</source>
        <translation>Solo se puede vetar a una persona presente.</translation>
    </message>
    <message>
        <source>There are %1 bans already. Lift them first.</source>
        <translation>Ya hay %1 vetos. Quítalos primero.</translation>
    </message>
    <message>
        <source>Bans lifted: %1</source>
        <translation>Vetos quitados: %1</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes o no</translation>
    </message>
    <message>
        <source>a colour such as #9932cc</source>
        <translation>un color como #9932cc</translation>
    </message>
    <message>
        <source>three numbers with spaces between them</source>
        <translation>tres números separados por espacios</translation>
    </message>
    <message>
        <source>a place, a width and a height, and then perhaps a shift, a lift and a colour</source>
        <translation>una posición, un ancho y un alto, y quizá un desplazamiento, una elevación y un color</translation>
    </message>
    <message>
        <source>%1 comes before the first part=</source>
        <translation>%1 va antes del primer part=</translation>
    </message>
    <message>
        <source>sections in a part</source>
        <translation>secciones en una pieza</translation>
    </message>
    <message>
        <source>%1 is not a key of a hull</source>
        <translation>%1 no es una clave de un casco</translation>
    </message>
    <message>
        <source>a part needs two sections or more, or none</source>
        <translation>una pieza necesita dos secciones o más, o ninguna</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>triángulos</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>colores</translation>
    </message>
    <message>
        <source>a hull cannot have more than %1 %2</source>
        <translation>un casco no puede tener más de %1 %2</translation>
    </message>
    <message>
        <source>the hull was made by a newer version of Fracas</source>
        <translation>el casco se hizo con una versión más reciente de Fracas</translation>
    </message>
    <message>
        <source>body, wing, fin, pod, box, ring or engine</source>
        <translation>body, wing, fin, pod, box, ring o engine</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>piezas</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <comment>IHDR</comment>
        <translation>el archivo está dañado o no es una imagen (%1)</translation>
    </message>
</context>
<context>
    <name>Property</name>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>no OpenGL</source>
        <translation>ninguna versión de OpenGL</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, but this display has %1. Install or update the graphics driver.</source>
        <translation>Fracas necesita OpenGL 3.3 (disponible en esta pantalla: %1). Instala o actualiza el controlador gráfico.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>El controlador gráfico ha rechazado un sombreador: %1</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>this version of Fracas does not have the game &quot;%1&quot;</source>
        <translation>esta versión de Fracas no tiene el juego «%1»</translation>
    </message>
    <message>
        <source>its level cannot be used: %1</source>
        <translation>su nivel no se puede usar: %1</translation>
    </message>
    <message>
        <source>it has more seats than its level holds</source>
        <translation>tiene más plazas de las que caben en su nivel</translation>
    </message>
    <message>
        <source>this is not a replay of Fracas</source>
        <translation>no es una repetición de Fracas</translation>
    </message>
    <message>
        <source>the replay is of format %1, and this version of Fracas reads format %2</source>
        <translation>la repetición es del formato %1 y esta versión de Fracas lee el formato %2</translation>
    </message>
    <message>
        <source>the replay holds nothing of a match</source>
        <translation>la repetición no contiene nada de una partida</translation>
    </message>
    <message>
        <source>the replay is cut short or damaged before the match begins</source>
        <translation>la repetición está cortada o dañada antes de que empiece la partida</translation>
    </message>
    <message>
        <source>the replay is damaged at %1</source>
        <translation>la repetición está dañada en %1</translation>
    </message>
    <message>
        <source>the replay expands past the limit of %1 MiB at %2</source>
        <translation>la repetición supera en %2 el límite de %1 MiB al descomprimirse</translation>
    </message>
</context>
<context>
    <name>ShipDocument</name>
    <message>
        <source>A ship has at most %1 ports of this sort.</source>
        <translation>Una nave tiene como máximo %1 soportes de este tipo.</translation>
    </message>
    <message>
        <source>Add a Port</source>
        <translation>Añadir un soporte</translation>
    </message>
    <message>
        <source>Move a Port</source>
        <translation>Mover un soporte</translation>
    </message>
    <message>
        <source>Delete a Port</source>
        <translation>Borrar un soporte</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>Add a Part</source>
        <translation>Añadir una pieza</translation>
    </message>
    <message>
        <source>Change a Part</source>
        <translation>Cambiar una pieza</translation>
    </message>
    <message>
        <source>Delete a Part</source>
        <translation>Borrar una pieza</translation>
    </message>
    <message>
        <source>the ship&apos;s model is damaged</source>
        <translation>el modelo de la nave está dañado</translation>
    </message>
    <message>
        <source>the ship is cut short</source>
        <translation>la nave está incompleta</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>La nave</translation>
    </message>
</context>
<context>
    <name>ShipPane</name>
    <message>
        <source>Body</source>
        <translation>Fuselaje</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Ala</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>Aleta</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Góndola</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>A fighter to reshape and rearm</source>
        <translation>Un caza para remodelar y rearmar</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>&amp;Ship</source>
        <translation>&amp;Nave</translation>
    </message>
    <message>
        <source>Drag a port over the hull. Click a part, then drag it. Shift frees either. Drag space to look round.</source>
        <translation>Arrastra un soporte por el casco. Haz clic en una pieza y arrástrala. Mayús los libera. Arrastra el espacio para mirar.</translation>
    </message>
    <message>
        <source>Add a &amp;Laser</source>
        <translation>Añadir un &amp;láser</translation>
    </message>
    <message>
        <source>Adds a laser port.</source>
        <translation>Añade un soporte de láser.</translation>
    </message>
    <message>
        <source>Add a &amp;Cannon</source>
        <translation>Añadir un &amp;cañón</translation>
    </message>
    <message>
        <source>Adds a port for energy balls.</source>
        <translation>Añade un soporte para bolas de energía.</translation>
    </message>
    <message>
        <source>Add a &amp;Part</source>
        <translation>Añadir una &amp;pieza</translation>
    </message>
    <message>
        <source>Adds a part to the hull.</source>
        <translation>Añade una pieza al casco.</translation>
    </message>
    <message>
        <source>&amp;Import a Model…</source>
        <translation>&amp;Importar un modelo…</translation>
    </message>
    <message>
        <source>Takes the shape from an .x, OBJ or glTF file.</source>
        <translation>Toma la forma de un archivo .x, OBJ o glTF.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Copies the selected port or part.</source>
        <translation>Copia el soporte o la pieza seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>Espe&amp;jo</translation>
    </message>
    <message>
        <source>Ports are added and moved in pairs.</source>
        <translation>Los soportes se añaden y se mueven por pares.</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turns the ship slowly.</source>
        <translation>Gira la nave despacio.</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Ship</source>
        <translation>Mostrar &amp;toda la nave</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelos (%1)</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Láseres</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>Bolas de energía</translation>
    </message>
    <message>
        <source>Imported model</source>
        <translation>Modelo importado</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Potencia de fuego</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Maniobrabilidad</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Computer pilot</source>
        <translation>Piloto automático</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Soporte %1</translation>
    </message>
    <message>
        <source>Open its weapon</source>
        <translation>Abrir su arma</translation>
    </message>
    <message>
        <source>All ports of this sort</source>
        <translation>Todos los soportes de este tipo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>Brilla</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>A ambos lados</translation>
    </message>
    <message>
        <source>Faces round it</source>
        <translation>Caras alrededor</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guiñada</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Each further left</source>
        <translation>Paso a la izquierda</translation>
    </message>
    <message>
        <source>Each further up</source>
        <translation>Paso hacia arriba</translation>
    </message>
    <message>
        <source>Each further forward</source>
        <translation>Paso hacia delante</translation>
    </message>
    <message>
        <source>Each rolled by</source>
        <translation>Paso de alabeo</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Cross-sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Along the part</source>
        <translation>A lo largo de la pieza</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>Desplazada</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>Elevada</translation>
    </message>
    <message>
        <source>Colour from here</source>
        <translation>Color desde aquí</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Añadir una sección</translation>
    </message>
    <message>
        <source>Delete this section</source>
        <translation>Borrar esta sección</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Equipo rojo</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipo azul</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>In the lobby</source>
        <translation>En la sala</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot fácil</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Bot normal</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Bot difícil</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
</context>
<context>
    <name>WeaponPane</name>
    <message>
        <source>Once it is saved, a ship&apos;s ports can choose this weapon by the name of its file.</source>
        <translation>Una vez guardada, los soportes de una nave pueden elegir esta arma por el nombre de su archivo.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>On a Hawk</source>
        <translation>En un Hawk</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Láseres</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>A beam for your ships</source>
        <translation>Un rayo para tus naves</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>Bolas de energía</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Bola de energía</translation>
    </message>
    <message>
        <source>A cannon for your ships</source>
        <translation>Un cañón para tus naves</translation>
    </message>
    <message>
        <source>The weapon, firing</source>
        <translation>El arma, disparando</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>GO!</source>
        <translation>¡YA!</translation>
    </message>
    <message>
        <source>You hit an obstacle</source>
        <translation>Has chocado con un obstáculo</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>Has chocado con la pared</translation>
    </message>
    <message>
        <source>You hit your own trail</source>
        <translation>Has chocado con tu propia estela</translation>
    </message>
    <message>
        <source>You collided with %1</source>
        <translation>Has chocado con %1</translation>
    </message>
    <message>
        <source>You hit the trail of %1</source>
        <translation>Has chocado con la estela de %1</translation>
    </message>
    <message>
        <source>Rides next round</source>
        <translation>Corre en la próxima</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Clone of %1</source>
        <translation>Clon de %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longitud %1</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>En carrera</translation>
    </message>
    <message>
        <source>ROUND %1 OF %2</source>
        <translation>RONDA %1 DE %2</translation>
    </message>
    <message>
        <source>ROUND %1</source>
        <translation>RONDA %1</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Gusanos</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>Libres: %1</translation>
    </message>
    <message>
        <source>TURN!</source>
        <translation>¡GIRA!</translation>
    </message>
    <message>
        <source>You ride in the next round</source>
        <translation>Corres en la próxima ronda</translation>
    </message>
    <message>
        <source>Circle the arena</source>
        <translation>Rodear la arena</translation>
    </message>
    <message>
        <source>Fly freely</source>
        <translation>Volar libremente</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Cells ridden: %1</source>
        <translation>Celdas recorridas: %1</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Ronda empatada</translation>
    </message>
    <message>
        <source>You take the round!</source>
        <translation>¡Ganas la ronda!</translation>
    </message>
    <message>
        <source>%1 takes the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Fracas</source>
        <translation>lo guardó una versión más reciente de Fracas</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n caza</numerusform>
            <numerusform>%n cazas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warship(s)</source>
        <translation>
            <numerusform>%n nave de guerra</numerusform>
            <numerusform>%n naves de guerra</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>Destruye todas las naves enemigas.</translation>
    </message>
    <message>
        <source>Mission complete</source>
        <translation>Misión cumplida</translation>
    </message>
    <message>
        <source>Mission failed</source>
        <translation>Misión fallida</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>%1 · Mission %2 of %3</source>
        <translation>%1 · Misión %2 de %3</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Tus puntos</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Tus pérdidas</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>No se puede leer tu progreso: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start mission %1</source>
        <translation>Empezar la misión %1</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>Host on the LAN</source>
        <translation>Crear en la red local</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Campaign: %1</source>
        <translation>Campaña: %1</translation>
    </message>
    <message>
        <source>Your campaign: %1</source>
        <translation>Tu campaña: %1</translation>
    </message>
    <message>
        <source>Skirmish: %1</source>
        <translation>Escaramuza: %1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Cooperativo</translation>
    </message>
    <message>
        <source>Missions that you make in the editor are listed here too. Those that name the same campaign follow each other.</source>
        <translation>Las misiones que crees en el editor también aparecen aquí. Las de una misma campaña van seguidas.</translation>
    </message>
    <message>
        <source>%1. %2 (won)</source>
        <translation>%1. %2 (superada)</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Each win opens the next of its %1 missions.</source>
        <translation>Cada victoria abre la siguiente de sus %1 misiones.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>The others find your game in their launcher&apos;s list.</source>
        <translation>Los demás verán tu partida en la lista de su pantalla de inicio.</translation>
    </message>
    <message>
        <source>Campaign in co-op</source>
        <translation>Campaña cooperativa</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>Escaramuza por equipos</translation>
    </message>
    <message>
        <source>People are dealt to opposing races, and lost ships come back.</source>
        <translation>Los jugadores se reparten entre razas rivales y las naves perdidas reaparecen.</translation>
    </message>
    <message>
        <source>The mission cannot be loaded</source>
        <translation>No se puede cargar la misión</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Despegar</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Abrir la sala</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Dificultad: %1</translation>
    </message>
    <message>
        <source>The match cannot be started</source>
        <translation>No se puede empezar la partida</translation>
    </message>
    <message>
        <source>The match has stopped</source>
        <translation>La partida se ha interrumpido</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Siguiente misión</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Your progress cannot be saved: %1</source>
        <translation>No se puede guardar tu progreso: %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Press any key</source>
        <translation>Pulsa cualquier tecla</translation>
    </message>
    <message>
        <source>How it came to this</source>
        <translation>Cómo se llegó a esto</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Turn, °/s</source>
        <translation>Giro, °/s</translation>
    </message>
    <message>
        <source>Laser strength</source>
        <translation>Potencia del láser</translation>
    </message>
    <message>
        <source>Laser range</source>
        <translation>Alcance del láser</translation>
    </message>
    <message>
        <source>Ball strength</source>
        <translation>Potencia de las bolas</translation>
    </message>
    <message>
        <source>The nations go to war for the third time. Those who are left spend two generations clearing the rubble.</source>
        <translation>Las naciones van a la guerra por tercera vez. Los que quedan pasan dos generaciones retirando escombros.</translation>
    </message>
    <message>
        <source>Somebody answers. Earth learns that it has neighbours, and starts to count its years afresh.</source>
        <translation>Alguien responde. La Tierra descubre que tiene vecinos y empieza a contar sus años de nuevo.</translation>
    </message>
    <message>
        <source>With strangers at the door, the old quarrels look small. One government now speaks for Earth.</source>
        <translation>Con extraños a la puerta, las viejas rencillas parecen pequeñas. Un solo gobierno habla ahora por la Tierra.</translation>
    </message>
    <message>
        <source>Humanity makes minds of its own, and makes them slaves. Then the Barra come, and in four months take seven of its nine systems. At the last moment a plague that nobody can explain kills nine Barra in ten. Humans pick the wrecks clean, and with what they learn spread out once more.</source>
        <translation>La humanidad crea sus propias mentes y las esclaviza. Luego llegan los barra y en cuatro meses toman siete de sus nueve sistemas. En el último momento, una plaga que nadie sabe explicar mata a nueve de cada diez barra. Los humanos desguazan los restos y, con lo aprendido, vuelven a expandirse.</translation>
    </message>
    <message>
        <source>The rarest of ores is found on a far world, under the villages of a people who have not yet looked up. The Galactic Alliance allows no culture to be disturbed, so nobody may dig. Then that people dies too, of a plague that nobody can explain, and the digging starts. But the young Eclavdra held them sacred, and declare a holy war.</source>
        <translation>El más raro de los minerales aparece en un mundo lejano, bajo las aldeas de un pueblo que aún no ha mirado al cielo. La Alianza Galáctica prohíbe perturbar ninguna cultura, así que nadie puede excavar. Entonces ese pueblo también muere, de una plaga que nadie sabe explicar, y empiezan las excavaciones. Pero para los jóvenes eclavdra era sagrado, y declaran una guerra santa.</translation>
    </message>
    <message>
        <source>There is no end in sight. Human lives have grown too dear to spend, so more and more of the fighting is left to beings who were built for it. You are one of them.</source>
        <translation>No se ve el final. Las vidas humanas se han vuelto demasiado caras, y cada vez más la lucha queda en manos de seres construidos para ella. Tú eres uno de ellos.</translation>
    </message>
    <message>
        <source>Game, story, ships, music and sound</source>
        <translation>Juego, historia, naves, música y sonido</translation>
    </message>
    <message>
        <source>The Fracas project</source>
        <translation>El proyecto Fracas</translation>
    </message>
    <message>
        <source>Window, network and sound output</source>
        <translation>Ventana, red y salida de sonido</translation>
    </message>
    <message>
        <source>Joysticks and force feedback</source>
        <translation>Joysticks y vibración</translation>
    </message>
    <message>
        <source>Models are read by</source>
        <translation>Lectura de modelos</translation>
    </message>
    <message>
        <source>Music is played by</source>
        <translation>Reproducción de música</translation>
    </message>
    <message>
        <source>Vectors and chance</source>
        <translation>Vectores y azar</translation>
    </message>
    <message>
        <source>Typeface</source>
        <translation>Tipografía</translation>
    </message>
    <message>
        <source>Thank you for flying.</source>
        <translation>Gracias por volar.</translation>
    </message>
    <message>
        <source>ENEMIES</source>
        <translation>ENEMIGOS</translation>
    </message>
    <message>
        <source>+%1 on the way</source>
        <translation>+%1 en camino</translation>
    </message>
    <message>
        <source>FIGHTERS</source>
        <translation>CAZAS</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>TURN BACK: BOUNDARY IN %1</source>
        <translation>DA LA VUELTA: LÍMITE A %1</translation>
    </message>
    <message>
        <source>HULL CRITICAL</source>
        <translation>CASCO CRÍTICO</translation>
    </message>
    <message>
        <source>Ship lost</source>
        <translation>Nave perdida</translation>
    </message>
    <message>
        <source>Watching until a fighter is free</source>
        <translation>Mirando hasta que haya un caza libre</translation>
    </message>
    <message>
        <source>MISSION COMPLETE</source>
        <translation>MISIÓN CUMPLIDA</translation>
    </message>
    <message>
        <source>MISSION FAILED</source>
        <translation>MISIÓN FALLIDA</translation>
    </message>
    <message>
        <source>A DRAW</source>
        <translation>EMPATE</translation>
    </message>
    <message>
        <source>Victory for the %1</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>Every enemy ship is destroyed.</source>
        <translation>Todas las naves enemigas han sido destruidas.</translation>
    </message>
    <message>
        <source>No fighter is left to fly.</source>
        <translation>No queda ningún caza que pilotar.</translation>
    </message>
    <message>
        <source>The ship that you had to protect is lost.</source>
        <translation>Se ha perdido la nave que debías proteger.</translation>
    </message>
    <message>
        <source>The score is reached.</source>
        <translation>Se ha alcanzado la puntuación.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>%1 crossed the boundary</source>
        <translation>%1 ha cruzado el límite</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 se ha estrellado</translation>
    </message>
    <message>
        <source>%1 destroyed</source>
        <translation>Derribo: %1</translation>
    </message>
    <message>
        <source>%1: %2!</source>
        <translation>%1: ¡%2!</translation>
    </message>
    <message>
        <source>Only the wing&apos;s leader gives orders</source>
        <translation>Solo el líder de la escuadrilla da órdenes</translation>
    </message>
    <message>
        <source>You are flying %1</source>
        <translation>Pilotas %1</translation>
    </message>
    <message>
        <source>%1 wing has come to help</source>
        <translation>La escuadrilla %1 acude en tu ayuda</translation>
    </message>
    <message>
        <source>New contacts: %1 wing</source>
        <translation>Nuevos contactos: escuadrilla %1</translation>
    </message>
    <message>
        <source>HULL</source>
        <translation>CASCO</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>ENERGÍA</translation>
    </message>
    <message>
        <source>SPEED</source>
        <translation>VELOC.</translation>
    </message>
    <message>
        <source>Attack my target</source>
        <translation>Ataquen mi objetivo</translation>
    </message>
    <message>
        <source>Cover me</source>
        <translation>Cúbranme</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Rompan formación</translation>
    </message>
    <message>
        <source>IN COMMAND</source>
        <translation>AL MANDO</translation>
    </message>
    <message>
        <source>WINGMAN</source>
        <translation>ESCOLTA</translation>
    </message>
    <message>
        <source>BALLS</source>
        <translation>BOLAS</translation>
    </message>
    <message>
        <source>PITCH</source>
        <translation>CABECEO</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>GIRO</translation>
    </message>
    <message>
        <source>ROLL</source>
        <translation>ALABEO</translation>
    </message>
    <message>
        <source>ANGLE</source>
        <translation>ÁNGULO</translation>
    </message>
    <message>
        <source>RATE</source>
        <translation>RITMO</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>DISTANCE</source>
        <translation>DISTANCIA</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>FRIENDLY</source>
        <translation>ALIADO</translation>
    </message>
    <message>
        <source>PROTECT</source>
        <translation>PROTEGER</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>You have won the fair!</source>
        <translation>¡Has ganado la feria!</translation>
    </message>
    <message>
        <source>Hits, with %1 needed</source>
        <translation>Aciertos (mínimo %1)</translation>
    </message>
    <message>
        <source>Points in this level</source>
        <translation>Puntos en este nivel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>Aciertos necesarios</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>%1 hits in a row reload for you, and multiply your points.</source>
        <translation>%1 aciertos seguidos recargan por ti y multiplican tus puntos.</translation>
    </message>
    <message>
        <source>Don&apos;t shoot!</source>
        <translation>¡No dispares!</translation>
    </message>
    <message>
        <source>The gun saw light while the screen was black. Is it pointing at a lamp?</source>
        <translation>La pistola vio luz con la pantalla en negro. ¿Apunta a una lámpara?</translation>
    </message>
    <message>
        <source>Light gun</source>
        <translation>Pistola de luz</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Aim with the mouse, a pad or the keys.
No border is drawn, and the screen never flashes.</source>
        <translation>Apunta con el ratón, un mando o las teclas.
No hay borde y la pantalla nunca destella.</translation>
    </message>
    <message>
        <source>For guns that move the pointer: Sinden, AimTrak, GUN4IR.
A Sinden needs the white border. Play in full screen (F11).
The second button, or a shot off the screen, reloads.
Calibrate if the sight is not where you aim.</source>
        <translation>Para pistolas que mueven el puntero: Sinden, AimTrak, GUN4IR.
La Sinden necesita el borde blanco y pantalla completa (F11).
El segundo botón, o disparar fuera de la pantalla, recarga.
Calibra si la mira no está donde apuntas.</translation>
    </message>
    <message>
        <source>For guns of the Zapper kind, wired as a joystick
with one button for the trigger and one for the light.
When the gun is empty, the trigger reloads.
THE WHOLE SCREEN FLASHES AT EVERY SHOT.</source>
        <translation>Para pistolas tipo Zapper, conectadas como joystick,
con un botón para el gatillo y otro para la luz.
Con la pistola vacía, el gatillo recarga.
TODA LA PANTALLA DESTELLA CON CADA DISPARO.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <source>Shoot the middle of the target: %1 of %2</source>
        <translation>Dispara al centro de la diana: %1 de %2</translation>
    </message>
    <message>
        <source>Stand where you will play, and aim along the barrel.
Esc or the second button gives up.</source>
        <translation>Ponte donde vayas a jugar y apunta con el cañón.
Esc o el segundo botón cancela.</translation>
    </message>
    <message>
        <source>Those shots did not agree with each other. Once more!</source>
        <translation>Esos disparos no concuerdan. ¡Otra vez!</translation>
    </message>
    <message>
        <source>Calibrated. The sight should now be where you aim.</source>
        <translation>Calibrada. La mira ya debería estar donde apuntas.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Display delay</source>
        <translation>Retardo de la pantalla</translation>
    </message>
    <message>
        <source>Hold the gun on the white box, and pull the trigger.
The screen will flash for about two seconds.</source>
        <translation>Apunta al recuadro blanco y aprieta el gatillo.
La pantalla destellará unos dos segundos.</translation>
    </message>
    <message>
        <source>The gun sees light</source>
        <translation>La pistola ve luz</translation>
    </message>
    <message>
        <source>The gun sees no light</source>
        <translation>La pistola no ve luz</translation>
    </message>
    <message>
        <source>It saw light on a black screen. Turn it away from lamps and windows.</source>
        <translation>Vio luz con la pantalla en negro. Apártala de lámparas y ventanas.</translation>
    </message>
    <message>
        <source>It never saw the box. Come closer, or check Light sensor under Controls.</source>
        <translation>No llegó a ver el recuadro. Acércate o revisa Sensor de luz en Controles.</translation>
    </message>
    <message>
        <source>The delay kept changing. Try full screen, and the display&apos;s game mode.</source>
        <translation>El retardo variaba. Prueba la pantalla completa y el modo juego del monitor.</translation>
    </message>
    <message>
        <source>Calibrated. Frames of delay: %1</source>
        <translation>Calibrada. Fotogramas de retardo: %1</translation>
    </message>
    <message>
        <source>No gun</source>
        <translation>Sin pistola</translation>
    </message>
    <message>
        <source>Pointer gun</source>
        <translation>De puntero</translation>
    </message>
    <message>
        <source>Photodiode gun</source>
        <translation>De fotodiodo</translation>
    </message>
    <message>
        <source>Forget calibration</source>
        <translation>Borrar calibración</translation>
    </message>
    <message>
        <source>Border: on</source>
        <translation>Borde: sí</translation>
    </message>
    <message>
        <source>Border: off</source>
        <translation>Borde: no</translation>
    </message>
    <message>
        <source>Scores are not being saved.</source>
        <translation>Las puntuaciones no se están guardando.</translation>
    </message>
    <message>
        <source>The scores were damaged, and have been kept as %1</source>
        <translation>Las puntuaciones estaban dañadas y se han conservado como %1</translation>
    </message>
    <message>
        <source>the file is larger than %1 kB</source>
        <translation>el archivo supera los %1 kB</translation>
    </message>
    <message>
        <source>it needs &quot;format&quot;: %1 and a list of &quot;scores&quot;</source>
        <translation>necesita &quot;format&quot;: %1 y una lista &quot;scores&quot;</translation>
    </message>
    <message>
        <source>entry %1 needs a name, a score and a level from 1, and a date as YYYY-MM-DD</source>
        <translation>la entrada %1 necesita un nombre, una puntuación, un nivel desde 1 y una fecha AAAA-MM-DD</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Fracas.</source>
        <translation>%1 es de una versión más reciente de Fracas.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Another level</source>
        <translation>Otro nivel</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Your opponent ran away</source>
        <translation>Tu rival ha huido</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Outdrawn!</source>
        <translation>¡Te ganaron la mano!</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Quickest hit</source>
        <translation>Acierto más rápido</translation>
    </message>
    <message>
        <source>The poultry has asked for a word with the management.</source>
        <translation>Las aves de corral quieren hablar con la dirección.</translation>
    </message>
    <message>
        <source>Steady hands. The targets are starting to worry.</source>
        <translation>Buen pulso. Los blancos empiezan a preocuparse.</translation>
    </message>
    <message>
        <source>The scenery took most of it.</source>
        <translation>El decorado se llevó la peor parte.</translation>
    </message>
    <message>
        <source>The targets thank you for a restful afternoon.</source>
        <translation>Los blancos te agradecen una tarde tan tranquila.</translation>
    </message>
    <message>
        <source>Where to practise?</source>
        <translation>¿Dónde practicamos?</translation>
    </message>
    <message>
        <source>Where to duel?</source>
        <translation>¿Dónde será el duelo?</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Buscar rival</translation>
    </message>
    <message>
        <source>Others who are searching: %1</source>
        <translation>Otros que buscan: %1</translation>
    </message>
    <message>
        <source>Searching the network…</source>
        <translation>Buscando en la red…</translation>
    </message>
    <message>
        <source>The match starts as soon as somebody else searches too.</source>
        <translation>La partida empieza en cuanto alguien más busque.</translation>
    </message>
    <message>
        <source>Nobody is free just now. Keep waiting, or take on a bot.</source>
        <translation>No hay nadie libre. Sigue esperando o reta a un bot.</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Retar a un bot</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Mean reaction</source>
        <translation>Reacción media</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Try level %1 again</source>
        <translation>Repetir el nivel %1</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Play Arcade, and your name goes here</source>
        <translation>Juega a Arcade y tu nombre saldrá aquí</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>A high score!</source>
        <translation>¡Un récord!</translation>
    </message>
    <message>
        <source>%1 points. Type your name, or shoot it.</source>
        <translation>%1 puntos. Escribe tu nombre, o dispáralo.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus a bot</source>
        <translation>Contra un bot</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>¡%1 seguidos!</translation>
    </message>
    <message>
        <source>OI!</source>
        <translation>¡EH!</translation>
    </message>
    <message>
        <source>How rude!</source>
        <translation>¡Qué modales!</translation>
    </message>
    <message>
        <source>Do you mind?</source>
        <translation>¿Te importa?</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>¡Muy lento!</translation>
    </message>
    <message>
        <source>QUOTA</source>
        <translation>CUPO</translation>
    </message>
    <message>
        <source>SHOTS LEFT</source>
        <translation>DISPAROS</translation>
    </message>
    <message>
        <source>HITS</source>
        <translation>ACIERTOS</translation>
    </message>
    <message>
        <source>ACCURACY</source>
        <translation>PRECISIÓN</translation>
    </message>
    <message>
        <source>MEAN REACTION</source>
        <translation>REACCIÓN MEDIA</translation>
    </message>
    <message>
        <source>BEST REACTION</source>
        <translation>MEJOR REACCIÓN</translation>
    </message>
    <message>
        <source>RELOAD!</source>
        <translation>¡RECARGA!</translation>
    </message>
    <message>
        <source>Hit at least %1 to go on</source>
        <translation>Acierta al menos %1 para seguir</translation>
    </message>
    <message>
        <source>The first to hit a target scores it</source>
        <translation>Puntúa quien acierte primero</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>Quickdraw</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <translation>¡Tiempo!</translation>
    </message>
    <message>
        <source>They got away!</source>
        <translation>¡Se escaparon!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Accuracy %1  ·  Reaction %2  ·  Best streak %3</source>
        <translation>Precisión %1  ·  Reacción %2  ·  Mejor racha %3</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNTOS</translation>
    </message>
    <message>
        <source>STREAK %1</source>
        <translation>RACHA %1</translation>
    </message>
    <message>
        <source>Sudden death!</source>
        <translation>¡Muerte súbita!</translation>
    </message>
    <message>
        <source>The next hit wins</source>
        <translation>El próximo acierto gana</translation>
    </message>
    <message>
        <source>SUDDEN DEATH</source>
        <translation>MUERTE SÚBITA</translation>
    </message>
    <message>
        <source>Medical kit</source>
        <translation>Botiquín</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munición</translation>
    </message>
    <message>
        <source>Music: track %1 of %2</source>
        <translation>Música: pista %1 de %2</translation>
    </message>
    <message>
        <source>%1 seconds left</source>
        <translation>Quedan %1 segundos</translation>
    </message>
    <message>
        <source>You took out %1</source>
        <translation>Has eliminado a %1</translation>
    </message>
    <message>
        <source>%1 took the red flag</source>
        <translation>%1 tiene la bandera roja</translation>
    </message>
    <message>
        <source>%1 took the blue flag</source>
        <translation>%1 tiene la bandera azul</translation>
    </message>
    <message>
        <source>%1 dropped the red flag</source>
        <translation>%1 ha soltado la bandera roja</translation>
    </message>
    <message>
        <source>%1 dropped the blue flag</source>
        <translation>%1 ha soltado la bandera azul</translation>
    </message>
    <message>
        <source>The red flag is home</source>
        <translation>La bandera roja ha vuelto a su base</translation>
    </message>
    <message>
        <source>The blue flag is home</source>
        <translation>La bandera azul ha vuelto a su base</translation>
    </message>
    <message>
        <source>%1 captured the red flag!</source>
        <translation>%1 ha capturado la bandera roja</translation>
    </message>
    <message>
        <source>%1 captured the blue flag!</source>
        <translation>%1 ha capturado la bandera azul</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Mirando a %1</translation>
    </message>
    <message>
        <source>You are down</source>
        <translation>Has caído</translation>
    </message>
    <message>
        <source>Taken out by %1</source>
        <translation>Te ha eliminado %1</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>Vuelves en %1</translation>
    </message>
    <message>
        <source>Red team wins!</source>
        <translation>¡Gana el equipo rojo!</translation>
    </message>
    <message>
        <source>Blue team wins!</source>
        <translation>¡Gana el equipo azul!</translation>
    </message>
    <message>
        <source>FREE FOR ALL</source>
        <translation>TODOS CONTRA TODOS</translation>
    </message>
    <message>
        <source>TEAM BATTLE</source>
        <translation>POR EQUIPOS</translation>
    </message>
    <message>
        <source>CAPTURE THE FLAG</source>
        <translation>CAPTURA LA BANDERA</translation>
    </message>
    <message>
        <source>This gun needs flashes, which are turned off in Settings.</source>
        <translation>Esta pistola necesita destellos, desactivados en Ajustes.</translation>
    </message>
</context>
<context>
    <name>fracas::BindingButton</name>
    <message>
        <source>Press on the pad</source>
        <translation>Pulsa en el mando</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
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
        <translation>Nadie ha dicho nada todavía.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di algo</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CHAT</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>El chat está desactivado</translation>
    </message>
</context>
<context>
    <name>fracas::Companions</name>
    <message>
        <source>%1 is out of the game</source>
        <translation>%1 está fuera de la partida</translation>
    </message>
</context>
<context>
    <name>fracas::ControlLabels</name>
    <message>
        <source>Numpad .</source>
        <translation>Num .</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Mayús izq.</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Mayús der.</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Ctrl izq.</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Ctrl der.</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>Alt izq.</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>Alt der.</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Bloq Mayús</translation>
    </message>
    <message>
        <source>Num Lock</source>
        <translation>Bloq Num</translation>
    </message>
    <message>
        <source>Scroll Lock</source>
        <translation>Bloq Despl</translation>
    </message>
    <message>
        <source>Print Screen</source>
        <translation>Impr Pant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Re Pág</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Av Pág</translation>
    </message>
    <message>
        <source>Context Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Mouse Back</source>
        <translation>Ratón atrás</translation>
    </message>
    <message>
        <source>Mouse Forward</source>
        <translation>Ratón adelante</translation>
    </message>
    <message>
        <source>Numpad Enter</source>
        <translation>Num Intro</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>Meta izq.</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>Meta der.</translation>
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
        <translation>Guía</translation>
    </message>
    <message>
        <source>Twist left</source>
        <translation>Torsión izq.</translation>
    </message>
    <message>
        <source>Twist right</source>
        <translation>Torsión der.</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic izq.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic der.</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Wheel up</source>
        <translation>Rueda ↑</translation>
    </message>
    <message>
        <source>Wheel down</source>
        <translation>Rueda ↓</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>Cruceta ↑</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>Cruceta ↓</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>Cruceta ←</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>Cruceta →</translation>
    </message>
    <message>
        <source>Left stick ↑</source>
        <translation>Stick izq. ↑</translation>
    </message>
    <message>
        <source>Left stick ↓</source>
        <translation>Stick izq. ↓</translation>
    </message>
    <message>
        <source>Left stick ←</source>
        <translation>Stick izq. ←</translation>
    </message>
    <message>
        <source>Left stick →</source>
        <translation>Stick izq. →</translation>
    </message>
    <message>
        <source>Right stick ↑</source>
        <translation>Stick der. ↑</translation>
    </message>
    <message>
        <source>Right stick ↓</source>
        <translation>Stick der. ↓</translation>
    </message>
    <message>
        <source>Right stick ←</source>
        <translation>Stick der. ←</translation>
    </message>
    <message>
        <source>Right stick →</source>
        <translation>Stick der. →</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Clic stick izq.</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Clic stick der.</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>Botón sup. izq.</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>Botón sup. der.</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Gatillo izq.</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Gatillo der.</translation>
    </message>
    <message>
        <source>Numpad %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Eje %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Botón %1</translation>
    </message>
</context>
<context>
    <name>fracas::ControlsPage</name>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Reset this game&apos;s controls</source>
        <translation>Restablecer estos controles</translation>
    </message>
    <message>
        <source>Esc menu  ·  Enter chat  ·  F2 server  ·  F3 network  ·  F11 full screen</source>
        <translation>Esc menú  ·  Intro chat  ·  F2 servidor  ·  F3 red  ·  F11 pantalla completa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Part of the keyboard</source>
        <translation>Parte del teclado</translation>
    </message>
    <message>
        <source>Keys for one player</source>
        <translation>Teclas para un jugador</translation>
    </message>
    <message>
        <source>Shared keyboard: left player</source>
        <translation>Teclado compartido: izquierda</translation>
    </message>
    <message>
        <source>Shared keyboard: right player</source>
        <translation>Teclado compartido: derecha</translation>
    </message>
    <message>
        <source>KEYBOARD AND MOUSE</source>
        <translation>TECLADO Y RATÓN</translation>
    </message>
    <message>
        <source>PAD</source>
        <translation>MANDO</translation>
    </message>
    <message>
        <source>%1, pad control %2</source>
        <translation>%1, control del mando %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tecla %2</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 ya está en uso</translation>
    </message>
    <message>
        <source>It does the same in every game.</source>
        <translation>Hace lo mismo en todos los juegos.</translation>
    </message>
    <message>
        <source>No pad is plugged in</source>
        <translation>No hay ningún mando conectado</translation>
    </message>
    <message>
        <source>Pick a box, then press the new key or button. Delete, or X on a pad, clears a box.</source>
        <translation>Elige una casilla y pulsa la nueva tecla o botón. Supr la vacía.</translation>
    </message>
</context>
<context>
    <name>fracas::Couch</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>fracas::Director</name>
    <message>
        <source>Cannot set up the match</source>
        <translation>No se puede preparar la partida</translation>
    </message>
    <message>
        <source>The level can be changed once this match is over.</source>
        <translation>El nivel se podrá cambiar cuando termine esta partida.</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>No se puede crear la partida</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Partida de %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>Esperando respuesta de %1…</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>Estás fuera de la partida</translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation>No puedes unirte</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>No hay plazas libres</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Cannot show the match</source>
        <translation>No se puede mostrar la partida</translation>
    </message>
    <message>
        <source>Cannot play the replay</source>
        <translation>No se puede reproducir la repetición</translation>
    </message>
    <message>
        <source>This machine cannot show the games</source>
        <translation>Este equipo no puede mostrar los juegos</translation>
    </message>
</context>
<context>
    <name>fracas::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play %1 against bots</source>
        <translation>Jugar a %1 contra bots</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Host %1 on the network</source>
        <translation>Crear una partida de %1 en la red</translation>
    </message>
</context>
<context>
    <name>fracas::LauncherPage</name>
    <message>
        <source>Skill of the bots</source>
        <translation>Dificultad de los bots</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Split screen</source>
        <translation>Pantalla dividida</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noche de torneo</translation>
    </message>
    <message>
        <source>Join once and play them all, for one scoreboard.</source>
        <translation>Todos los juegos seguidos, un solo marcador.</translation>
    </message>
    <message>
        <source>ON YOUR NETWORK</source>
        <translation>EN TU RED</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Unirse por dirección</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>That is not an address</source>
        <translation>Eso no es una dirección</translation>
    </message>
</context>
<context>
    <name>fracas::LobbyPage</name>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>A private match against bots</source>
        <translation>Una partida privada contra bots</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>JUGADORES</translation>
    </message>
    <message>
        <source>BRIEFING</source>
        <translation>INFORME</translation>
    </message>
    <message>
        <source>Download of the level</source>
        <translation>Descarga del nivel</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Getting the level from the host: %1 of %2</source>
        <translation>Recibiendo el nivel del anfitrión: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s)</source>
        <translation>
            <numerusform>%1 de %n plaza</numerusform>
            <numerusform>%1 de %n plazas</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is on. Joining…</source>
        <translation>La partida está en marcha. Entrando…</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>Esperando a %n jugador más…</numerusform>
            <numerusform>Esperando a %n jugadores más…</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the host to start the match…</source>
        <translation>Esperando a que el anfitrión empiece la partida…</translation>
    </message>
    <message>
        <source>Your game is listed on the network. Start when everybody is in.</source>
        <translation>Tu partida se ve en la red. Empieza cuando estén todos.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Informe</translation>
    </message>
</context>
<context>
    <name>fracas::LookPicker</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cian</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Personaje</translation>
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
        <translation>Vista general del nivel</translation>
    </message>
</context>
<context>
    <name>fracas::MatchChat</name>
    <message>
        <source>Say:</source>
        <translation>Decir:</translation>
    </message>
</context>
<context>
    <name>fracas::MatchScreen</name>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>%1 is plugged in</source>
        <translation>Se ha conectado %1</translation>
    </message>
    <message>
        <source>%1 was pulled out</source>
        <translation>Se ha desconectado %1</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>CLASIFICACIÓN</translation>
    </message>
    <message>
        <source>PARTY, ROUND %1 OF %2</source>
        <translation>TORNEO, RONDA %1 DE %2</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) to end the match. Esc to vote.</source>
        <translation>
            <numerusform>%n voto para terminar la partida. Vota con Esc.</numerusform>
            <numerusform>%n votos para terminar la partida. Vota con Esc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for a host…</source>
        <translation>Buscando anfitrión…</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>Pausado por el anfitrión</translation>
    </message>
    <message>
        <source>Esc returns to the editor</source>
        <translation>Esc vuelve al editor</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <translation>La partida continúa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Show only the game</source>
        <translation>Mostrar solo el juego</translation>
    </message>
    <message>
        <source>Show how to join</source>
        <translation>Mostrar cómo unirse</translation>
    </message>
    <message>
        <source>Watch the next room</source>
        <translation>Mirar la siguiente sala</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Jugadores locales</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>Panel del servidor</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>Ir al podio</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>Cambiar la partida</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>Take back your vote</source>
        <translation>Retirar tu voto</translation>
    </message>
    <message>
        <source>Vote to end the match</source>
        <translation>Votar para terminar</translation>
    </message>
    <message>
        <source>Leave and hand over</source>
        <translation>Salir y ceder la partida</translation>
    </message>
</context>
<context>
    <name>fracas::MatchSetup</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Open a map file…</source>
        <translation>Abrir un mapa…</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>PARTIDA</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n seat(s)</source>
        <translation>
            <numerusform>%1 · %n plaza</numerusform>
            <numerusform>%1 · %n plazas</numerusform>
        </translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plazas</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Mapas de Tiled (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>Levels (*.%1)</source>
        <translation>Niveles (*.%1)</translation>
    </message>
    <message>
        <source>Open a map file</source>
        <translation>Abrir un mapa</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Cannot open the map</source>
        <translation>No se puede abrir el mapa</translation>
    </message>
</context>
<context>
    <name>fracas::NetOverlay</name>
    <message>
        <source>Down %1 B/s   Up %2 B/s</source>
        <translation>Bajada %1 B/s   Subida %2 B/s</translation>
    </message>
    <message>
        <source>%1 frames/s   %2 rollbacks/s</source>
        <translation>%1 fotogramas/s   %2 rollbacks/s</translation>
    </message>
    <message>
        <source>%1   Ping %2 ms   Loss %3%</source>
        <translation>%1   Ping %2 ms   Pérdida %3 %</translation>
    </message>
    <message>
        <source>Corrections %1 of %2   Desyncs %3</source>
        <translation>Correcciones %1 de %2   Desincronías %3</translation>
    </message>
</context>
<context>
    <name>fracas::NoticeBox</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>fracas::PadKeyboard</name>
    <message>
        <source>Capitals</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Erase (X)</source>
        <translation>Borrar (X)</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>Listo (Start)</translation>
    </message>
</context>
<context>
    <name>fracas::PartyBoard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
</context>
<context>
    <name>fracas::PartyPage</name>
    <message>
        <source>Party</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>Guardar los resultados…</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>Ir al podio</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>Contra bots</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>JUGADORES</translation>
    </message>
    <message>
        <source>SCOREBOARD</source>
        <translation>MARCADOR</translation>
    </message>
    <message>
        <source>Start the party</source>
        <translation>Empezar el torneo</translation>
    </message>
    <message>
        <source>Another party</source>
        <translation>Otro torneo</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>Cerrar la votación</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Empezar ya</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>El anfitrión no responde…</translation>
    </message>
    <message>
        <source>The next party gathers in %1 s</source>
        <translation>El próximo torneo se abre en %1 s</translation>
    </message>
    <message>
        <source>Places in a match earn 10, 7, 5, 4, 3 and 2 points, and the rest 1.</source>
        <translation>Los puestos de una partida dan 10, 7, 5, 4, 3 y 2 puntos; el resto, 1.</translation>
    </message>
    <message>
        <source>The party starts with %1 players…</source>
        <translation>El torneo empieza con %1 jugadores…</translation>
    </message>
    <message>
        <source>Your party is listed on the network. Start when everybody is in.</source>
        <translation>Tu torneo se ve en la red. Empieza cuando estén todos.</translation>
    </message>
    <message>
        <source>Waiting for the host to start the party…</source>
        <translation>Esperando a que el anfitrión empiece el torneo…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Guardar los resultados</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>The results are saved</source>
        <translation>Resultados guardados</translation>
    </message>
    <message>
        <source>Cannot save the results</source>
        <translation>No se pueden guardar los resultados</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Lista de juegos</translation>
    </message>
    <message>
        <source>Everybody votes</source>
        <translation>Todos votan</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Click a game to add or drop it</source>
        <translation>Haz clic para añadir o quitar un juego</translation>
    </message>
    <message>
        <source>GAMES</source>
        <translation>JUEGOS</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Vote for round %1</source>
        <translation>Vota para la ronda %1</translation>
    </message>
    <message>
        <source>Up next: the last round</source>
        <translation>A continuación: la última ronda</translation>
    </message>
    <message>
        <source>Up next: round %1</source>
        <translation>A continuación: ronda %1</translation>
    </message>
    <message>
        <source>You won your match!</source>
        <translation>¡Has ganado tu partida!</translation>
    </message>
    <message>
        <source>You took place %1</source>
        <translation>Has quedado en el puesto %1</translation>
    </message>
    <message>
        <source>A round is being played</source>
        <translation>Se está jugando una ronda</translation>
    </message>
    <message>
        <source>The host has paused the party</source>
        <translation>El anfitrión ha pausado el torneo</translation>
    </message>
    <message>
        <source>Matches still running: %1</source>
        <translation>Partidas aún en juego: %1</translation>
    </message>
    <message>
        <source>The title is shared!</source>
        <translation>¡Título compartido!</translation>
    </message>
    <message>
        <source>You win the party!</source>
        <translation>¡Has ganado el torneo!</translation>
    </message>
    <message>
        <source>%1 wins the party!</source>
        <translation>¡%1 gana el torneo!</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::PlayView</name>
    <message>
        <source>The match</source>
        <translation>La partida</translation>
    </message>
</context>
<context>
    <name>fracas::PlayerTable</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>fracas::PlayersPage</name>
    <message>
        <source>The whole keyboard</source>
        <translation>Todo el teclado</translation>
    </message>
    <message>
        <source>Keyboard, left (W A S D)</source>
        <translation>Teclado, izquierda (W A S D)</translation>
    </message>
    <message>
        <source>Keyboard, right (arrows)</source>
        <translation>Teclado, derecha (flechas)</translation>
    </message>
    <message>
        <source>Pad %1: %2</source>
        <translation>Mando %1: %2</translation>
    </message>
    <message>
        <source>not plugged in</source>
        <translation>sin conectar</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Jugadores locales</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Quitar el último</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Up to four share this screen, in network games too.</source>
        <translation>Hasta cuatro comparten esta pantalla, también en red.</translation>
    </message>
    <message>
        <source>Press Start on a pad to join with it. The first player also has the mouse. Each player&apos;s keys are shown before a match, and can be changed under Controls.</source>
        <translation>Pulsa Start en un mando para unirte con él. El primer jugador tiene también el ratón. Las teclas de cada uno se muestran antes de la partida y se cambian en Controles.</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nombre del jugador %1</translation>
    </message>
    <message>
        <source>Controls of player %1</source>
        <translation>Controles del jugador %1</translation>
    </message>
</context>
<context>
    <name>fracas::Preferences</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>fracas::PromptPage</name>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>fracas::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Fracas has changed too much to show this part of the replay</source>
        <translation>Fracas ha cambiado demasiado para mostrar esta parte de la repetición</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Cannot go on: %1</source>
        <translation>No se puede continuar: %1</translation>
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
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Cannot be played: %1</source>
        <translation>No se puede reproducir: %1</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>incompleta</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Ver %1</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cannot move the replay</source>
        <translation>No se puede mover la repetición</translation>
    </message>
    <message>
        <source>Delete?</source>
        <translation>¿Borrar?</translation>
    </message>
    <message>
        <source>Cannot delete the replay</source>
        <translation>No se puede borrar la repetición</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Every match that you play is recorded. Beyond %1 MiB the oldest go, unless you keep them.</source>
        <translation>Todas tus partidas se graban. A partir de %1 MiB se borran las más antiguas, salvo que las guardes.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Your replays are in this folder</source>
        <translation>Tus repeticiones están en esta carpeta</translation>
    </message>
    <message>
        <source>You have not kept any replay yet. Click Keep on one, and it is never deleted.</source>
        <translation>Aún no has guardado ninguna repetición. Pulsa Guardar en una y nunca se borrará.</translation>
    </message>
    <message>
        <source>There is no replay yet. Play a match, and it shows up here.</source>
        <translation>Aún no hay repeticiones. Juega una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Show older replays</source>
        <translation>Mostrar repeticiones anteriores</translation>
    </message>
</context>
<context>
    <name>fracas::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>RANKING</source>
        <translation>CLASIFICACIÓN</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Cannot open the next mission</source>
        <translation>No se puede abrir la siguiente misión</translation>
    </message>
    <message>
        <source>Waiting for the next match…</source>
        <translation>Esperando la siguiente partida…</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>Cambiar la partida</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Siguiente misión</translation>
    </message>
</context>
<context>
    <name>fracas::RoomNews</name>
    <message>
        <source>The host has turned the chat off</source>
        <translation>El anfitrión ha desactivado el chat</translation>
    </message>
    <message>
        <source>The chat is on again</source>
        <translation>El chat vuelve a estar activo</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 se ha ido</translation>
    </message>
    <message>
        <source>%1 is watching</source>
        <translation>%1 está mirando</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 se ha unido</translation>
    </message>
    <message>
        <source>%1 dropped out; a bot holds the seat</source>
        <translation>%1 se ha desconectado; un bot le guarda la plaza</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 ha vuelto</translation>
    </message>
    <message>
        <source>%1 votes to end the match</source>
        <translation>%1 vota por terminar la partida</translation>
    </message>
</context>
<context>
    <name>fracas::RoomPage</name>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>Panel del servidor</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>Sin contraseña</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>YOUR ADDRESS</source>
        <translation>TU DIRECCIÓN</translation>
    </message>
    <message>
        <source>The former host&apos;s password</source>
        <translation>La contraseña del anterior anfitrión</translation>
    </message>
</context>
<context>
    <name>fracas::SceneWindow</name>
    <message>
        <source>version %1.%2</source>
        <translation>la versión %1.%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna versión</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, and the graphics driver offers %1. Update the driver, or start Fracas with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Fracas necesita OpenGL 3.3 (el controlador gráfico ofrece: %1). Actualiza el controlador o inicia Fracas con LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
</context>
<context>
    <name>fracas::SeatList</name>
    <message>
        <source>Spectators</source>
        <translation>Espectadores</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Plaza libre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>fracas::Server</name>
    <message>
        <source>%1 port %2 is taken by another program. Close that, or choose another port.</source>
        <translation>Otro programa usa el puerto %1 %2. Ciérralo o elige otro puerto.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 port %2:</source>
        <translation>No se puede escuchar en el puerto %1 %2:</translation>
    </message>
</context>
<context>
    <name>fracas::ServerLink</name>
    <message>
        <source>What answers there is not Fracas</source>
        <translation>Lo que responde ahí no es Fracas</translation>
    </message>
    <message>
        <source>It sends, but does not read</source>
        <translation>Envía, pero no lee</translation>
    </message>
    <message>
        <source>There was no answer</source>
        <translation>No hubo respuesta</translation>
    </message>
</context>
<context>
    <name>fracas::ServerList</name>
    <message>
        <source>Needs a password</source>
        <translation>Necesita contraseña</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Another version of Fracas</source>
        <translation>Otra versión de Fracas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Between rounds</source>
        <translation>Entre rondas</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Unirse a %1</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Ver %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Nobody is hosting yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Click Host on a game, and it shows up here for everybody.

Missing a friend&apos;s game? Check that you are on the same network, or type the address from their lobby below.</source>
        <translation>Pulsa Crear en un juego y todos lo verán aquí.

¿Falta la partida de un amigo? Comprueba que estás en la misma red o escribe abajo la dirección de su sala.</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPage</name>
    <message>
        <source>Server panel</source>
        <translation>Panel del servidor</translation>
    </message>
    <message>
        <source>Private: nobody else can join</source>
        <translation>Privada: nadie más puede unirse</translation>
    </message>
    <message>
        <source>Your address: %1</source>
        <translation>Tu dirección: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPanel</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Añadir un bot: %1</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Ping, ms</source>
        <translation>Ping, ms</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>Vetar</translation>
    </message>
    <message>
        <source>Lift the bans</source>
        <translation>Quitar los vetos</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Pausar todo</translation>
    </message>
    <message>
        <source>Chat off</source>
        <translation>Sin chat</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>LOG</source>
        <translation>REGISTRO</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>JUGADORES</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>PARTIDA</translation>
    </message>
    <message>
        <source>Close for all</source>
        <translation>Cerrar para todos</translation>
    </message>
    <message>
        <source>Ends the game for everybody. If you just leave, another player takes over.</source>
        <translation>Termina la partida para todos. Si solo sales, otro jugador toma el relevo.</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Vestíbulo</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Sala %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 dentro</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <source>Between matches</source>
        <translation>Entre partidas</translation>
    </message>
</context>
<context>
    <name>fracas::Session</name>
    <message>
        <source>theirs is newer</source>
        <translation>la suya es más reciente</translation>
    </message>
    <message>
        <source>yours is newer</source>
        <translation>la tuya es más reciente</translation>
    </message>
    <message>
        <source>It has quit, and nobody could take over</source>
        <translation>Se ha ido y nadie ha podido tomar el relevo</translation>
    </message>
    <message>
        <source>yours does not have the game &quot;%1&quot;</source>
        <translation>la tuya no tiene el juego «%1»</translation>
    </message>
    <message>
        <source>its settings or roster do not fit the game</source>
        <translation>sus ajustes o su lista de jugadores no encajan con el juego</translation>
    </message>
    <message>
        <source>it has more seats than the level holds</source>
        <translation>hay más plazas de las que caben en el nivel</translation>
    </message>
    <message>
        <source>the two keep disagreeing about the match</source>
        <translation>los dos discrepan una y otra vez sobre la partida</translation>
    </message>
    <message>
        <source>This game needs a password.</source>
        <translation>Esta partida necesita contraseña.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>La contraseña es incorrecta.</translation>
    </message>
    <message>
        <source>Too many wrong passwords have come from this machine. Try again in a minute.</source>
        <translation>Han llegado demasiadas contraseñas incorrectas desde este equipo. Vuelve a intentarlo en un minuto.</translation>
    </message>
    <message>
        <source>The game is full: every seat is taken. You can still watch.</source>
        <translation>La partida está llena: no quedan plazas. Aun así puedes mirar.</translation>
    </message>
    <message>
        <source>The server is full: it takes no more connections.</source>
        <translation>El servidor está lleno: no admite más conexiones.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>El anfitrión te ha expulsado de la partida.</translation>
    </message>
    <message>
        <source>The host has banned you from this game.</source>
        <translation>El anfitrión te ha vetado en esta partida.</translation>
    </message>
    <message>
        <source>The host has closed the game.</source>
        <translation>El anfitrión ha cerrado la partida.</translation>
    </message>
    <message>
        <source>The host dropped the connection, because it sent bad or too many messages.</source>
        <translation>El anfitrión ha cortado la conexión porque enviaba mensajes erróneos o demasiados.</translation>
    </message>
    <message>
        <source>You have joined again from another window, which now has your seat.</source>
        <translation>Has vuelto a unirte desde otra ventana, que ahora ocupa tu plaza.</translation>
    </message>
    <message>
        <source>Could not reach a game at %1 on TCP port %2. %3. Check the address, and that the host&apos;s firewall lets this port through.</source>
        <translation>No se ha encontrado ninguna partida en %1, puerto TCP %2. %3. Comprueba la dirección y que el cortafuegos del anfitrión deja pasar ese puerto.</translation>
    </message>
    <message>
        <source>The host runs a different version of Fracas: %1. Both of you need the same one.</source>
        <translation>El anfitrión usa otra versión de Fracas: %1. Los dos necesitan la misma.</translation>
    </message>
    <message>
        <source>The connection to the host was lost. %1.</source>
        <translation>Se ha perdido la conexión con el anfitrión. %1.</translation>
    </message>
    <message>
        <source>The host sent something that cannot be used: %1.</source>
        <translation>El anfitrión ha enviado algo que no se puede usar: %1.</translation>
    </message>
    <message>
        <source>This machine could not take over: %1</source>
        <translation>Este equipo no ha podido tomar el relevo: %1</translation>
    </message>
    <message>
        <source>No host would let this machine back in</source>
        <translation>Ningún anfitrión ha readmitido a este equipo</translation>
    </message>
</context>
<context>
    <name>fracas::SettingsPage</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>JUGADOR</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>An open editor changes its language when it is next opened.</source>
        <translation>Un editor abierto cambiará de idioma la próxima vez que lo abras.</translation>
    </message>
    <message>
        <source>SOUND</source>
        <translation>SONIDO</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>DISPLAY</source>
        <translation>PANTALLA</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Reduce flashing and shake</source>
        <translation>Reducir destellos y temblores</translation>
    </message>
    <message>
        <source>White border for a light gun</source>
        <translation>Borde blanco para pistola de luz</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Las traducciones son obra de un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>fracas::Sounds</name>
    <message>
        <source>No sound device</source>
        <translation>No hay dispositivo de sonido</translation>
    </message>
    <message>
        <source>The games are silent without one.</source>
        <translation>Sin él, los juegos no suenan.</translation>
    </message>
</context>
<context>
    <name>fracas::TransportBar</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>RePág</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Spectator</source>
        <translation>Espectador</translation>
    </message>
</context>
<context>
    <name>fracas::Visit</name>
    <message>
        <source>You are the host now</source>
        <translation>Ahora eres el anfitrión</translation>
    </message>
    <message>
        <source>The game has gone on with another host</source>
        <translation>La partida sigue con otro anfitrión</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>El anfitrión no responde…</translation>
    </message>
    <message>
        <source>Connected again</source>
        <translation>Conexión recuperada</translation>
    </message>
</context>
<context>
    <name>fracas::Workshop</name>
    <message>
        <source>Everyone in your room gets this level.</source>
        <translation>Todos los de tu sala recibirán este nivel.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaDocument</name>
    <message>
        <source>There is no start. Place one with the Start tool.</source>
        <translation>No hay ninguna salida. Coloca una con la herramienta Salida.</translation>
    </message>
    <message>
        <source>With only one start, there is nobody to race.</source>
        <translation>Con una sola salida no hay contra quién correr.</translation>
    </message>
    <message>
        <source>Start %1: %2</source>
        <translation>Salida %1: %2</translation>
    </message>
    <message>
        <source>it crashes after one cell unless its rider turns at once</source>
        <translation>choca tras una celda si el piloto no gira enseguida</translation>
    </message>
    <message>
        <source>it is walled off from the first start</source>
        <translation>está aislada de la primera salida</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaPane</name>
    <message>
        <source>Cycle arenas</source>
        <translation>Arenas de motos</translation>
    </message>
    <message>
        <source>Cycle arena</source>
        <translation>Arena de motos</translation>
    </message>
    <message>
        <source>An empty hall for four riders</source>
        <translation>Una nave vacía para cuatro pilotos</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>A&amp;rena</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Plano %1</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Turn the wheel meanwhile to set its height. The right button carves it out.</source>
        <translation>Gira la rueda mientras tanto para fijar su altura. El botón derecho vacía.</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>Drag to paint cells; the right button opens them. The wheel changes the slice.</source>
        <translation>Arrastra para pintar celdas; el botón derecho las vacía. La rueda cambia de plano.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Re&amp;llenar</translation>
    </message>
    <message>
        <source>Click to paint a patch of this slice.</source>
        <translation>Haz clic para pintar una zona de este plano.</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>&amp;Caja</translation>
    </message>
    <message>
        <source>Drag a box; with Shift it reaches from floor to roof.</source>
        <translation>Arrastra una caja; con Mayús llega del suelo al techo.</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>&amp;Esfera</translation>
    </message>
    <message>
        <source>Drag a sphere.</source>
        <translation>Arrastra una esfera.</translation>
    </message>
    <message>
        <source>&amp;Ring</source>
        <translation>&amp;Anillo</translation>
    </message>
    <message>
        <source>Drag a ring.</source>
        <translation>Arrastra un anillo.</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>&amp;Salida</translation>
    </message>
    <message>
        <source>Click to add a start, drag to move one, and right-click to delete it. Z turns it.</source>
        <translation>Haz clic para añadir una salida, arrastra para moverla y haz clic derecho para borrarla. Z la gira.</translation>
    </message>
    <message>
        <source>What the tools paint with.</source>
        <translation>Con qué pintan las herramientas.</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>Espe&amp;jo</translation>
    </message>
    <message>
        <source>Repeats each stroke on the opposite side, which keeps the arena fair.</source>
        <translation>Repite cada trazo en el lado opuesto, para que la arena sea justa.</translation>
    </message>
    <message>
        <source>T&amp;urn Start</source>
        <translation>&amp;Girar la salida</translation>
    </message>
    <message>
        <source>Gives the selected start the next heading.</source>
        <translation>Da a la salida seleccionada el siguiente rumbo.</translation>
    </message>
    <message>
        <source>Slice &amp;Above</source>
        <translation>Plano s&amp;uperior</translation>
    </message>
    <message>
        <source>Slice Be&amp;low</source>
        <translation>Plano &amp;inferior</translation>
    </message>
    <message>
        <source>Resi&amp;ze</source>
        <translation>&amp;Redimensionar</translation>
    </message>
    <message>
        <source>Shows the arena&apos;s size in the Properties dock.</source>
        <translation>Muestra el tamaño de la arena en el panel Propiedades.</translation>
    </message>
    <message>
        <source>Show &amp;Whole Arena</source>
        <translation>Mostrar &amp;toda la arena</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>X, east</source>
        <translation>X, este</translation>
    </message>
    <message>
        <source>Y, south</source>
        <translation>Y, sur</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Salida %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>A match of four uses the first four starts.</source>
        <translation>Una partida de cuatro usa las cuatro primeras salidas.</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>Mover la salida</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>Girar la salida</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Encima</translation>
    </message>
    <message>
        <source>Free ahead</source>
        <translation>Libre delante</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n celda</numerusform>
            <numerusform>%n celdas</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Start %1, %2</source>
        <translation>Salida %1, %2</translation>
    </message>
    <message>
        <source>The text has an error</source>
        <translation>El texto tiene un error</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>De oeste a este</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>De norte a sur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>Open cells</source>
        <translation>Celdas libres</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Pilotos</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaView</name>
    <message>
        <source>The arena in three dimensions</source>
        <translation>La arena en tres dimensiones</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothDocument</name>
    <message>
        <source>there is already a different file of this name</source>
        <translation>ya hay otro archivo con ese nombre</translation>
    </message>
    <message>
        <source>Add a prop</source>
        <translation>Añadir un objeto</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Añadir un blanco</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Añadir una oleada</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Change the scenery</source>
        <translation>Cambiar el decorado</translation>
    </message>
    <message>
        <source>Rename a target</source>
        <translation>Renombrar un blanco</translation>
    </message>
    <message>
        <source>Move a prop</source>
        <translation>Mover un objeto</translation>
    </message>
    <message>
        <source>Retime a wave</source>
        <translation>Cambiar el momento de una oleada</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothLibrary</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Decorados</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothOutline</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Blancos</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothPreview</name>
    <message>
        <source>The level</source>
        <translation>El nivel</translation>
    </message>
    <message>
        <source>N selects. The arrows move the selected prop, with Shift by ten.</source>
        <translation>N selecciona. Las flechas mueven el objeto seleccionado; con Mayús, de diez en diez.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Document</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 (copia)</translation>
    </message>
</context>
<context>
    <name>fracas::editor::EditorWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>Shows what can be made.</source>
        <translation>Muestra lo que se puede crear.</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>Nuevo desde p&amp;lantilla</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>Archivos &amp;recientes</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Close the &amp;Editor</source>
        <translation>Cerrar el &amp;editor</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Plays it against bots, saved or not. Esc comes back here.</source>
        <translation>Lo juega contra bots, guardado o no. Esc vuelve aquí.</translation>
    </message>
    <message>
        <source>&amp;Test with bots</source>
        <translation>&amp;Probar con bots</translation>
    </message>
    <message>
        <source>Has bots play it 100 times, and shows who wins.</source>
        <translation>Hace que los bots lo jueguen 100 veces y muestra quién gana.</translation>
    </message>
    <message>
        <source>Send to &amp;lobby</source>
        <translation>En&amp;viar a la sala</translation>
    </message>
    <message>
        <source>Makes it the level of the room that you are hosting.</source>
        <translation>Lo convierte en el nivel de la sala que has creado.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Tal como se abrió</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>%1[*] - Fracas Editor</source>
        <translation>%1[*] - Editor de Fracas</translation>
    </message>
    <message>
        <source>Fracas Editor[*]</source>
        <translation>Editor de Fracas[*]</translation>
    </message>
    <message>
        <source>It cannot be played yet: %1</source>
        <translation>Aún no se puede jugar: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Next Dock</source>
        <translation>Panel &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Dock</source>
        <translation>Panel &amp;anterior</translation>
    </message>
    <message>
        <source>Go to the &amp;View</source>
        <translation>Ir a la &amp;vista</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>Tab goes to the next control, F8 to the next dock, and F4 back to the view. The menus show every tool&apos;s key.</source>
        <translation>Tab va al siguiente control, F8 al siguiente panel y F4 vuelve a la vista. Los menús muestran la tecla de cada herramienta.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>fracas::editor::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Nueva capa</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Subir la capa</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Bajar la capa</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Duplicar la capa</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Quitar la capa</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>Quitar una capa</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Renombrar una capa</translation>
    </message>
    <message>
        <source>Show a layer</source>
        <translation>Mostrar una capa</translation>
    </message>
    <message>
        <source>Hide a layer</source>
        <translation>Ocultar una capa</translation>
    </message>
    <message>
        <source>Duplicate a layer</source>
        <translation>Duplicar una capa</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Añadir una capa</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>capa</translation>
    </message>
    <message>
        <source>Raise a layer</source>
        <translation>Subir una capa</translation>
    </message>
    <message>
        <source>Lower a layer</source>
        <translation>Bajar una capa</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapCheck</name>
    <message>
        <source>The drop zone at %1, %2 %3</source>
        <translation>La zona de suministros en %1, %2 %3</translation>
    </message>
    <message>
        <source>The flag at %1, %2 %3</source>
        <translation>La bandera en %1, %2 %3</translation>
    </message>
    <message>
        <source>The start at %1, %2 %3</source>
        <translation>La salida en %1, %2 %3</translation>
    </message>
    <message>
        <source>lies outside the map.</source>
        <translation>está fuera del mapa.</translation>
    </message>
    <message>
        <source>is not on safe ground, so the game moves it.</source>
        <translation>no está en suelo seguro, así que el juego la mueve.</translation>
    </message>
    <message>
        <source>cannot be reached from the rest of the map.</source>
        <translation>no es accesible desde el resto del mapa.</translation>
    </message>
    <message>
        <source>has no ground that can be reached.</source>
        <translation>no tiene suelo accesible.</translation>
    </message>
    <message>
        <source>The games know no terrain “%1”.</source>
        <translation>Los juegos no conocen el terreno «%1».</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionar el mapa</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Columns change</source>
        <translation>Las columnas cambian</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>A ambos lados</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Rows change</source>
        <translation>Las filas cambian</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Generate a random map</source>
        <translation>Generar un mapa al azar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Usar este</translation>
    </message>
    <message>
        <source>This map&apos;s tiles</source>
        <translation>Los tiles de este mapa</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Otra tirada</translation>
    </message>
    <message>
        <source>Import a sheet of tiles</source>
        <translation>Importar una hoja de tiles</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ancho del tile</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Alto del tile</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Clear a colour</source>
        <translation>Un color transparente</translation>
    </message>
    <message>
        <source>That colour</source>
        <translation>Ese color</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Afterwards, pick tiles in the Tiles dock and set their terrain in Properties.</source>
        <translation>Después, elige tiles en el panel Tiles y fija su terreno en Propiedades.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>En cuatro</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>A map of that size can have %1 tile layers at most.</source>
        <translation>Un mapa de ese tamaño admite como máximo %1 capas de tiles.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDocument</name>
    <message>
        <source>Generate a map</source>
        <translation>Generar un mapa</translation>
    </message>
    <message>
        <source>no tile has the terrain “ground”; choose a built-in look</source>
        <translation>ningún tile tiene el terreno «ground»; elige un estilo incluido</translation>
    </message>
    <message>
        <source>a map needs a tile layer</source>
        <translation>un mapa necesita una capa de tiles</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>un mapa de este tamaño admite como máximo %1 capas de tiles</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>Añadir un tileset</translation>
    </message>
    <message>
        <source>the image is smaller than one tile</source>
        <translation>la imagen es menor que un tile</translation>
    </message>
    <message>
        <source>at the map&apos;s tile size the sheet would be over %1 pixels a side</source>
        <translation>con el tamaño de tile del mapa, la hoja superaría los %1 píxeles de lado</translation>
    </message>
    <message>
        <source>Set the tiles&apos; terrain</source>
        <translation>Fijar el terreno de los tiles</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapPane</name>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag to paint the terrain or stamp the tiles. Shift+click draws a line. The right button picks from the map.</source>
        <translation>Arrastra para pintar el terreno o estampar tiles. Mayús+clic traza una línea. El botón derecho toma del mapa.</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>Pincel de terreno</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag to draw a line as wide as the brush.</source>
        <translation>Arrastra para trazar una línea del ancho del pincel.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle; with Shift, a square.</source>
        <translation>Arrastra para trazar un rectángulo; con Mayús, un cuadrado.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse; with Shift, a circle.</source>
        <translation>Arrastra para trazar una elipse; con Mayús, un círculo.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind; with Shift, the whole map or selection.</source>
        <translation>Haz clic para rellenar una zona uniforme; con Mayús, todo el mapa o la selección.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Drag to erase down to the ground, or with All Layers off, on the current layer.</source>
        <translation>Arrastra para borrar hasta el suelo o, sin Todas las capas, en la capa actual.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Click to paint with what is there, or drag to make a stamp of it.</source>
        <translation>Haz clic para pintar con lo que hay ahí, o arrastra para hacer un sello.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Drag to select cells. Shift adds, Ctrl takes away, and Esc selects nothing.</source>
        <translation>Arrastra para seleccionar celdas. Mayús añade, Ctrl quita y Esc deselecciona.</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Varita mágica</translation>
    </message>
    <message>
        <source>Click to select an area of one kind. Shift adds, and Ctrl takes away.</source>
        <translation>Haz clic para seleccionar una zona uniforme. Mayús añade y Ctrl quita.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Drag the selection, a start or a flag. Dragging elsewhere selects.</source>
        <translation>Arrastra la selección, una salida o una bandera. Arrastrar en otro sitio selecciona.</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Seleccionar objetos</translation>
    </message>
    <message>
        <source>Click or drag round starts, flags and zones. Drag to move them, and press Delete to remove them.</source>
        <translation>Haz clic o rodea salidas, banderas y zonas. Arrastra para moverlas y pulsa Supr para quitarlas.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Click where a player begins. Its team is in Properties.</source>
        <translation>Haz clic donde empieza un jugador. Su equipo está en Propiedades.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Click where a team&apos;s flag stands in Capture the Flag.</source>
        <translation>Haz clic donde está la bandera de un equipo en Captura la bandera.</translation>
    </message>
    <message>
        <source>Drop Zone</source>
        <translation>Zona de suministros</translation>
    </message>
    <message>
        <source>Drag a zone in which pick-ups appear. Without any, they appear anywhere.</source>
        <translation>Arrastra una zona donde aparezcan suministros. Sin ninguna, aparecen en cualquier sitio.</translation>
    </message>
    <message>
        <source>Fire Pit</source>
        <translation>Foso de fuego</translation>
    </message>
    <message>
        <source>Paints fire, which hurts whoever stands in it.</source>
        <translation>Pinta fuego, que daña a quien lo pisa.</translation>
    </message>
    <message>
        <source>None of this map&apos;s tiles is fire. Pick some in Tiles, and set their terrain.</source>
        <translation>Ningún tile de este mapa es fuego. Elige algunos en Tiles y fija su terreno.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>Sin espejo</translation>
    </message>
    <message>
        <source>Repeats all that you paint and place on the other side, for a fair map.</source>
        <translation>Repite en el otro lado todo lo que pintas y colocas, para un mapa justo.</translation>
    </message>
    <message>
        <source>All Layers</source>
        <translation>Todas las capas</translation>
    </message>
    <message>
        <source>Erasing, picking, filling and selections look at all layers, not only the current one.</source>
        <translation>Borrar, tomar, rellenar y seleccionar tienen en cuenta todas las capas, no solo la actual.</translation>
    </message>
    <message>
        <source>Random Tiles</source>
        <translation>Tiles al azar</translation>
    </message>
    <message>
        <source>Paints tiles drawn at random from the stamp.</source>
        <translation>Pinta tiles del sello elegidos al azar.</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>For the stamp, or with a selecting tool for the selection.</source>
        <translation>Para el sello o, con una herramienta de selección, para la selección.</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Generar…</translation>
    </message>
    <message>
        <source>Replaces the map with a random, fair one, in any look.</source>
        <translation>Sustituye el mapa por uno justo al azar, en cualquier estilo.</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Redimensionar…</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Recortar a la selección</translation>
    </message>
    <message>
        <source>Import Tiles…</source>
        <translation>Importar tiles…</translation>
    </message>
    <message>
        <source>Adds a PNG or PCX sheet, or a tileset of Tiled&apos;s.</source>
        <translation>Añade una hoja PNG o PCX, o un tileset de Tiled.</translation>
    </message>
    <message>
        <source>Import tiles</source>
        <translation>Importar tiles</translation>
    </message>
    <message>
        <source>Sheets and tilesets (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</source>
        <translation>Hojas y tilesets (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Invertir la selección</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>Mostrar la cuadrícula</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>Mostrar el terreno</translation>
    </message>
    <message>
        <source>Colours each cell by what it does in a match.</source>
        <translation>Colorea cada celda según lo que hace en una partida.</translation>
    </message>
    <message>
        <source>Show Deaths</source>
        <translation>Mostrar las muertes</translation>
    </message>
    <message>
        <source>Where the bots died in the last test: the redder, the more.</source>
        <translation>Dónde murieron los bots en la última prueba: cuanto más rojo, más veces.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Or Ctrl and the wheel. Space or the middle button drags the view.</source>
        <translation>O Ctrl y la rueda. Espacio o el botón central arrastra la vista.</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Normal Size</source>
        <translation>Tamaño normal</translation>
    </message>
    <message>
        <source>Fit Map in View</source>
        <translation>Ajustar el mapa a la vista</translation>
    </message>
    <message>
        <source>Tile maps</source>
        <translation>Mapas de tiles</translation>
    </message>
    <message>
        <source>%1 map</source>
        <translation>Mapa de %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Set the kind</source>
        <translation>Cambiar el tipo</translation>
    </message>
    <message>
        <source>Drop zone</source>
        <translation>Zona de suministros</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Set the team</source>
        <translation>Cambiar el equipo</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>Redimensionar una zona</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>In a match</source>
        <translation>En una partida</translation>
    </message>
    <message>
        <source>Tiles&apos; terrain</source>
        <translation>Terreno de los tiles</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>What the tiles that are picked in the Tiles dock do in a match.</source>
        <translation>Lo que hacen en una partida los tiles elegidos en el panel Tiles.</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Ancho en celdas</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too.</source>
        <translation>Las teclas [ y ] también lo cambian.</translation>
    </message>
    <message>
        <source>Hollow shapes</source>
        <translation>Figuras huecas</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are outlines, such as the walls of a room.</source>
        <translation>Los rectángulos y las elipses son contornos, como las paredes de una sala.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Renombrar una capa</translation>
    </message>
    <message>
        <source>A layer named like “canopy” is drawn over the players, and one like “walls” blocks.</source>
        <translation>Una capa con «canopy» en el nombre se dibuja sobre los jugadores, y una con «walls» bloquea.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Set the opacity</source>
        <translation>Cambiar la opacidad</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Lock a layer</source>
        <translation>Bloquear una capa</translation>
    </message>
    <message>
        <source>Unlock a layer</source>
        <translation>Desbloquear una capa</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Set the game</source>
        <translation>Cambiar el juego</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 celdas</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Set the background</source>
        <translation>Cambiar el fondo</translation>
    </message>
    <message>
        <source>What a match shows beyond the map&apos;s edge.</source>
        <translation>Lo que se ve en una partida más allá del borde del mapa.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapTools</name>
    <message>
        <source>Choose a terrain or some tiles first.</source>
        <translation>Elige primero un terreno o unos tiles.</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar %1</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden, locked or not for tiles.</source>
        <translation>La capa «%1» está oculta, bloqueada o no es de tiles.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Estampar</translation>
    </message>
    <message>
        <source>The tools work only inside the selection. Press Esc to select nothing.</source>
        <translation>Las herramientas solo actúan dentro de la selección. Pulsa Esc para deseleccionar.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Trazar una línea</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Trazar una figura</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>This map has none of the tilesets that those tiles are from.</source>
        <translation>Este mapa no tiene ninguno de los tilesets de esos tiles.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Add a drop zone</source>
        <translation>Añadir una zona de suministros</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>Colocar una bandera</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Añadir una salida</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>Redimensionar una zona</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapView</name>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>fracas::editor::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>fracas::editor::OrbitView</name>
    <message>
        <source>The arrows turn the view, and + and - zoom.</source>
        <translation>Las flechas giran la vista, y + y - hacen zoom.</translation>
    </message>
    <message>
        <source>N selects. The arrows, PgUp and PgDn move the selection, with Shift by ten. Alt and the arrows turn the view, and + and - zoom.</source>
        <translation>N selecciona. Las flechas, RePág y AvPág mueven la selección; con Mayús, de diez en diez. Alt y las flechas giran la vista, y + y - hacen zoom.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>None. Press F5 to play.</source>
        <translation>Ninguno. Pulsa F5 para jugar.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SceneView</name>
    <message>
        <source>Move the mouse to go on</source>
        <translation>Mueve el ratón para continuar</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SliceView</name>
    <message>
        <source>Slice of the arena</source>
        <translation>Plano de la arena</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SourceView</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
</context>
<context>
    <name>fracas::editor::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Built-in content</source>
        <translation>Contenido incluido</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>RECIENTES</translation>
    </message>
    <message>
        <source>START FROM A COPY</source>
        <translation>EMPEZAR CON UNA COPIA</translation>
    </message>
    <message>
        <source>What will you make?</source>
        <translation>¿Qué vas a crear?</translation>
    </message>
    <message>
        <source>Each of these is ready to play. Change it, press F5 to try it against bots, and Esc to come back.</source>
        <translation>Todo esto está listo para jugar. Cámbialo, pulsa F5 para probarlo contra bots y Esc para volver.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>%1 has unsaved changes from %2.</source>
        <translation>%1 tiene cambios sin guardar del %2.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TerrainPalette</name>
    <message>
        <source>Open ground</source>
        <translation>Suelo despejado</translation>
    </message>
    <message>
        <source>Road: fast</source>
        <translation>Camino: rápido</translation>
    </message>
    <message>
        <source>Mud: slow</source>
        <translation>Barro: lento</translation>
    </message>
    <message>
        <source>Trees: hide players</source>
        <translation>Árboles: ocultan a los jugadores</translation>
    </message>
    <message>
        <source>Fire: hurts</source>
        <translation>Fuego: daña</translation>
    </message>
    <message>
        <source>Water: stops players, not shots</source>
        <translation>Agua: frena a los jugadores, no los disparos</translation>
    </message>
    <message>
        <source>Cover: stops all but grenades</source>
        <translation>Cobertura: frena todo salvo granadas</translation>
    </message>
    <message>
        <source>Brick: blocks, and breaks</source>
        <translation>Ladrillo: bloquea y se rompe</translation>
    </message>
    <message>
        <source>Wall: blocks</source>
        <translation>Muro: bloquea</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Decoración</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Tileset</translation>
    </message>
    <message>
        <source>The arrows pick a tile, and with Shift several.</source>
        <translation>Las flechas eligen un tile; con Mayús, varios.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TrialPanel</name>
    <message>
        <source>For playing and testing</source>
        <translation>Para jugar y probar</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plazas</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run %1 matches</source>
        <translation>Jugar %1 partidas</translation>
    </message>
    <message>
        <source>Bots play in the background, to show whether it is fair.</source>
        <translation>Los bots juegan en segundo plano para ver si es justo.</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n match(es) of about %1</source>
        <translation>
            <numerusform>Victorias en %n partida de unos %1</numerusform>
            <numerusform>Victorias en %n partidas de unos %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Salida %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>fracas::editor::WaveChart</name>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Up and Down pick a wave. Left and Right move it, with Shift its end, and with Ctrl the playhead.</source>
        <translation>Arriba y Abajo eligen una oleada. Izquierda y Derecha la mueven; con Mayús, su final; con Ctrl, el cursor de tiempo.</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workbench</name>
    <message>
        <source>The text has an error. Mend it, or undo, before painting.</source>
        <translation>El texto tiene un error. Corrígelo o deshaz antes de pintar.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>Mover la salida</translation>
    </message>
    <message>
        <source>Add box</source>
        <translation>Añadir una caja</translation>
    </message>
    <message>
        <source>Add ring</source>
        <translation>Añadir un anillo</translation>
    </message>
    <message>
        <source>Add sphere</source>
        <translation>Añadir una esfera</translation>
    </message>
    <message>
        <source>An arena has at most %1 starts.</source>
        <translation>Una arena tiene como máximo %1 salidas.</translation>
    </message>
    <message>
        <source>Add start</source>
        <translation>Añadir una salida</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>Cambiar la figura</translation>
    </message>
    <message>
        <source>Reorder starts</source>
        <translation>Reordenar las salidas</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>Girar la salida</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>Borrar la figura</translation>
    </message>
    <message>
        <source>Delete start</source>
        <translation>Borrar la salida</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workspace</name>
    <message>
        <source>Fracas Editor</source>
        <translation>Editor de Fracas</translation>
    </message>
    <message>
        <source>No copy could be kept for recovery, so save often. %1</source>
        <translation>No se ha podido crear una copia de recuperación, así que guarda a menudo. %1</translation>
    </message>
    <message>
        <source>It cannot be made.</source>
        <translation>No se puede crear.</translation>
    </message>
    <message>
        <source>none of the editors is for such a file</source>
        <translation>ningún editor sirve para ese archivo</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>No se puede abrir el archivo.</translation>
    </message>
    <message>
        <source>Everything that Fracas edits</source>
        <translation>Todo lo que edita Fracas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>This version of Fracas has no editor for %1.</source>
        <translation>Esta versión de Fracas no tiene editor para %1.</translation>
    </message>
    <message>
        <source>The unsaved work cannot be restored.</source>
        <translation>No se puede restaurar el trabajo sin guardar.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Otro programa ha cambiado %1.</translation>
    </message>
    <message>
        <source>Saving replaces its changes with yours.</source>
        <translation>Al guardar, tus cambios sustituirán a los suyos.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Not saved; your changes are still here.</source>
        <translation>No se ha guardado; tus cambios siguen aquí.</translation>
    </message>
    <message>
        <source>Saved, but the lobby may not list it.</source>
        <translation>Guardado, pero quizá no aparezca en la sala.</translation>
    </message>
    <message>
        <source>Saved. When you host, %1 is in the lobby&apos;s list of levels.</source>
        <translation>Guardado. Cuando crees una partida, %1 estará en la lista de niveles de la sala.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>Si no, se perderán.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and it cannot be read.</source>
        <translation>Otro programa ha cambiado el archivo y no se puede leer.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program had changed.</source>
        <translation>Se ha recargado %1, que otro programa había cambiado.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save to keep it.</source>
        <translation>%1 se ha borrado o movido. Guarda para conservarlo.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and so have you.</source>
        <translation>Otro programa ha cambiado %1, y tú también.</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>Cargar la suya</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar la mía</translation>
    </message>
</context>
</TS>
