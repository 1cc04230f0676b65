snake-name = Viborita
snake-blurb = Cómete todo el tablero. Cuidado con las paredes y con tu cola.
snake-bot-random = gira al azar
snake-bot-greedy = va por el camino más corto al consumible más cercano
snake-bot-planner = se guarda una salida y ordena sus bocados por puntos y luego por tiempo
snake-label-endless = Sin fin
snake-setting-endless = lo comido reaparece, hasta que la víbora llena el tablero
snake-label-pace = Ritmo
snake-setting-pace = turnos por segundo; si no se fija, sube de 6 a 10 en la campaña
snake-outcome-cleared = Nivel superado
snake-outcome-crashed = Choque
snake-level-nivel1 = El huerto
snake-level-nivel2 = El molinete
snake-level-nivel3 = Cuatro jardines
snake-level-nivel4 = La mariposa
snake-level-nivel5 = La ciudadela

snake-strawberry = frutilla
snake-banana = banana
snake-avocado = palta
snake-pear = pera
snake-cherry = cereza
snake-hamburger = hamburguesa
snake-paint-can = lata de pintura
snake-swan = cisne
snake-effect-slow = Reloj lento
snake-effect-double = Puntos dobles
snake-effect-cross = Cruza tu cuerpo
snake-length = Largo
snake-items-left = Por comer
snake-meals = { $item } × { $count }
snake-paint-bonus = duplicado por la pintura
snake-ate = +{ $points }
snake-hit-wall = La víbora chocó con una pared
snake-hit-body = La víbora chocó con su cuerpo

snake-walls = paredes
snake-foods = alimentos
snake-power-ups = powerups
snake-line-as = la línea { $line } como { $list }
snake-blank-skipped = se saltó esta línea en blanco; un nivel tiene solo tres líneas
snake-blank-as-empty = esta línea en blanco se tomó como una lista vacía de { $list }{ $count ->
        [0] {""}
       *[other] , y { $others }
    }; escribe «;» para una lista vacía
snake-drawn-grid = esto es un dibujo del tablero, y un nivel enumera sus casillas en tres líneas: las paredes como fila,columna, y luego los alimentos y los powerups como tipo,fila,columna, con «;» entre entradas; puedes pintar uno en el editor de niveles de «baldosa serve»
snake-stray-line = un nivel tiene tres líneas (paredes, alimentos, powerups) y este archivo tiene { $count }; la línea { $line } parece sobrar, y los títulos y comentarios también cuentan
snake-too-few-lines = un nivel tiene tres líneas (paredes, alimentos, powerups) y este archivo tiene { $count }; escribe «;» para una lista vacía
snake-wall-syntax = «{ $entry }» no es una pared; escribe dos enteros, fila,columna, y «;» entre paredes
snake-item-syntax = «{ $entry }» no es un consumible; escribe tres enteros, tipo,fila,columna, y «;» entre consumibles
snake-bad-row = no existe la fila { $value }; las filas van de 0 a 19
snake-bad-column = no existe la columna { $value }; las columnas van de 0 a 19
snake-kind = { $number } { $name }
snake-unknown-kind = en esta línea no existe el tipo { $kind }; admite: { $known }
snake-duplicate-wall = la pared de { $row },{ $col } aparece dos veces
snake-item-on-wall = el consumible de { $row },{ $col } ({ $item }) está sobre una pared
snake-item-on-item = el consumible de { $row },{ $col } ({ $item }) está sobre otro
snake-unreachable-item = el consumible de { $row },{ $col } ({ $item }) queda aislado del área de juego
snake-no-consumables = no hay nada que comer; agrega un alimento o un powerup
snake-dead-end = camino sin salida: pasando { $row },{ $col } la víbora no puede dar la vuelta; abre otra salida, ensánchalo o tápalo
snake-single-door = la única entrada y salida de esta zona es { $row },{ $col }
snake-sealed-area = { $cells ->
        [one] una casilla de piso queda aislada
       *[other] { $cells } casillas de piso quedan aisladas
    } del área de juego
snake-cramped-start = no hay seis casillas en línea donde empezar, así que la víbora empieza con una sola
snake-no-start = el área de juego no tiene ninguna casilla libre donde empezar

snake-floor = pasto
snake-wall = pared
snake-worth = Da { $points } puntos, y hace crecer { $growth } casillas.
