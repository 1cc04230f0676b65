lab-heading = { $game } · { $levels } · { $seeds ->
        [one] semilla { $seed }
       *[other] { $seeds } semillas desde la { $seed }
    }
lab-levels = { $count } niveles
lab-level = nivel { $name }
lab-terms = Todos los bots jugaron los mismos niveles con las mismas semillas, hasta { $ticks } turnos, con { $settings }.
lab-standings = Clasificación
lab-bot = Bot
lab-won = Ganadas
lab-mean-score = Media de puntos
lab-failed = Fallos
lab-standings-note = Partidas de cada bot: { $games }. { $seeds ->
        [one] Con una sola semilla no hay intervalo.
       *[other] ± da el intervalo del 95 %.
    }
lab-leads = Ventajas, semilla a semilla
lab-over = Sobre
lab-verdict = La ventaja
lab-lead = Puntos
lab-clear = es clara
lab-within-noise = puede ser azar
lab-tie = no existe: empate
lab-one-seed = no se sabe: una semilla
lab-pairs = Cada bot junto a cada uno de los demás
lab-cells-note = Media de puntos, y partidas ganadas. Partidas en cada celda: { $games }.
lab-scores-note = Media de puntos. Partidas en cada celda: { $games }.
lab-by-level = Por nivel
lab-distributions = Puntos
lab-distributions-note = Las barras cuentan las partidas con cada puntuación. El punto es la media, y la línea, su intervalo del 95 %.
lab-course = { $level }, turno a turno
lab-ticks = Turnos
lab-ticks-cut = Turnos, hasta el { $end } de { $all }
lab-visits = Por dónde fue cada bot
lab-visits-note = Cuántas veces entró en cada casilla { $games ->
        [one] en la partida de la primera semilla
       *[other] en una partida, como media de { $games }
    }.
lab-worst = La peor partida de cada bot
lab-worst-note = La partida en que quedó más lejos del mejor bot. Se eligen primero los fallos, luego las derrotas y por último las victorias.
lab-worst-game = { $level } · semilla { $seed } · { $outcome } · { $score } puntos · { $ticks } turnos
lab-save-replay = Guarda su repetición, y ejecuta
lab-play-again = O haz que el bot la repita

lab-roster-line = línea { $line } de la lista: { $fault }
lab-roster-incomplete = necesita un nombre, una coma y un comando
lab-roster-fields = tiene { $found } campos y no { $wanted }; pon entre comillas el que contenga el separador, o ponle un título a cada columna
lab-roster-several-commands = su comando tiene más de una línea; pon los pasos en un script
lab-roster-empty = en esta lista no hay nadie; cada línea lleva un nombre, una coma y un comando
lab-roster-too-long = una lista admite hasta { $most } entradas
lab-roster-too-many-rows = una lista admite hasta { $most } filas, contando títulos y comentarios
lab-roster-which-name = varias columnas podrían tener los nombres: { $headings }. Titula la correcta «nombre completo», y cambia el título de las demás
lab-roster-which-command = varias columnas podrían tener los comandos: { $headings }. Titula la correcta «comando», y cambia el título de las demás
lab-roster-no-commands = la columna que por su título sería la de los comandos solo tiene números; titula la correcta «comando»
lab-roster-no-names = ninguna columna tiene un título que indique los nombres; titula la correcta «nombre»
lab-roster-needs-headings = el comando parece estar en la columna { $column } y no en la 2; titula las columnas «nombre» y «comando», y pon entre comillas el nombre que contenga el separador
lab-roster-above-headings = esto parece una entrada, pero está encima de los encabezados de la línea { $line }; ponla debajo, o empiézala con #
lab-roster-taken-for-title = se omitió por parecer un título; si es una entrada, pon encima los encabezados «nombre» y «comando»
lab-roster-may-be-title = se leyó como una entrada; si es un título, empiézala con #
lab-roster-taken-for-comment = se omitió como comentario, porque otros identificadores no llevan #; si es una entrada, quítale el #
lab-roster-workbook = esto es un libro de una hoja de cálculo; guarda la hoja de la lista como CSV, e indica ese archivo
lab-roster-zip = esto es un archivo zip; descomprímelo, e indica un archivo CSV con un nombre y un comando en cada línea
lab-time-per-move = Tiempo por jugada
lab-mean-ms = Media en ms
lab-longest-ms = Máximo en ms
lab-time-note = Según el reloj, en esta máquina, sin la primera jugada de cada partida.

class-not-a-zip = no es un archivo .py, .js o .java, una carpeta, ni un zip completo
class-cannot-inflate = está dañado, tiene contraseña, o está comprimido de un modo poco común
class-too-many-files = tiene más de { $most } archivos
class-too-many-students = tiene más de { $most } entregas
class-too-large = sus archivos ocupan más de { $mib } MiB una vez descomprimidos
class-zips-too-deep = tiene zips anidados a más de { $most } niveles
class-empty = no contiene ninguna entrega: ni archivos .py, .js o .java, ni carpetas de estudiantes
class-stray = «{ $path }» no está en la entrega de ningún estudiante, y se dejó fuera
class-path-outside = la ruta «{ $path }» sale de su carpeta
class-unreadable = no se puede leer «{ $path }»: { $cause }
class-nothing = no se hizo ninguna entrega
class-only-text = solo se escribió texto en la página, y no se entregó ningún archivo
class-no-code = no hay ningún archivo .py, .js o .java, ni un zip con alguno; solo hay: { $files }
class-doubled = hay varios bots distintos, así que no se eligió ninguno: { $files }
class-not-run = No se ejecutó: { $cause }

class-not-a-worksheet = esto no es la hoja de calificaciones de Moodle, con la columna «Identificador», ni el libro de calificaciones de Canvas, con «Student» e «ID»
class-worksheet-empty = no hay ningún estudiante bajo los encabezados
class-no-grade-column = no hay ninguna columna para las calificaciones
class-which-column = elige la columna de la tarea con --column, por su título o su número: { $known }
class-not-in-worksheet = { $name } no tiene fila en la hoja, así que su nota no está en ella
class-several-rows = { $name } coincide con varias filas de la hoja, o comparte una con otra entrega, así que su nota no está en ella
class-grade-locked = la hoja dice que la calificación de { $name } no se puede cambiar, así que quedó como estaba
class-no-maximum = la hoja no da una calificación máxima clara para { $name }, como 100,00, así que su calificación quedó como estaba

class-mark = Nota: { $mark } de { $max }
class-games-passed = Partidas superadas: { $passed } de { $games }
class-last-prints = Lo último que imprimiste:
class-picture = { $place }, en el turno { $tick }
class-save-replay = Guarda su repetición.
class-how-to-watch = Luego ábrela en Repeticiones, en el sitio de Baldosa, o ejecuta esto en la carpeta donde la guardaste:
class-report = { $title }: informe de la clase
class-terms = Calificados: { $marked } de { $students }. Media: { $mean } de { $max }. Semilla: { $seed }.
class-hardest = Pasos, desde el que más fallaron
class-step = Paso
class-failed = Lo fallaron
class-commonest = Causa más común
class-marks = Notas
class-student = Estudiante
class-total = Nota
class-alike = Pares con código parecido: { $pairs }
class-alike-note = Son algo para mirar, y no cambian ninguna nota. La cifra dice cuánto del programa más corto está también en el otro, sin contar nombres, comentarios, el código inicial ni los ejemplos del enunciado. Los ejercicios cortos suelen tener respuestas parecidas.
class-cause-test = la prueba «{ $condition }»
class-cause-error = un error en el programa
class-cause-time = quedarse sin tiempo
class-cause-answer = una respuesta que no es una acción
class-cause-idle = solo esperar
class-cause-path = un camino que no llega a una meta
class-cause-endless = expandir los mismos estados sin fin

lab-against = { $note } Cada uno jugó contra { $rival }; «baldosa tournament» los enfrenta entre sí.
tournament-heading = { $game } · { $levels } · { $format } · semilla { $seed }
tournament-round-robin = todos contra todos
tournament-swiss = { $rounds ->
        [one] suizo, una ronda
       *[other] suizo, { $rounds } rondas
    }
tournament-terms = Cada pareja jugó dos veces cada una de sus semillas, cambiando de puesto, hasta { $ticks } turnos, con { $settings }.
tournament-rating = Puntuación
tournament-drawn = Empates
tournament-lost = Perdidas
tournament-standings-note = Partidas: { $games }, { $pair } por pareja. ± da el intervalo del 95 %. Una ventaja de 400 equivale a ganar 10 de cada 11.
tournament-head-to-head = Cara a cara
tournament-pairs-note = Las victorias, los empates y las derrotas del bot de cada fila contra el de cada columna.
tournament-best-pairs-note = Las victorias, los empates y las derrotas del bot de cada fila contra el de cada columna, entre los { $count } mejores.
tournament-missed = Sin jugada
tournament-time-note = Según el reloj, en esta máquina, y sin las jugadas en las que un programa falló.
tournament-missed-note = { $note } Sin jugada: las veces que un Battlesnake respondió tarde o mal.
tournament-problems = Problemas
tournament-first-problem = Primer problema
tournament-left-out = No participó: { $cause }
tournament-best = Las mejores partidas
tournament-best-note = La partida más larga de cada una de las mejores parejas, y la mayor sorpresa si la hubo.
tournament-beats = { $winner } vence a { $loser }
tournament-upset = Sorpresa: { $winner } vence a { $loser }
tournament-ending = { $level } · semilla { $seed } · turnos { $ticks } · { $loser }: { $outcome }
tournament-play = Reproducir
tournament-pause = Pausa
tournament-save-replay = Guarda la repetición, para abrirla en Baldosa
