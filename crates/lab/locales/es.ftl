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
