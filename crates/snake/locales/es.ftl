snake-name = Viborita
snake-blurb = Cómete todo el tablero. Cuidado con las paredes y con tu cola.
snake-bot-random = gira al azar
snake-bot-greedy = va por el camino más corto al consumible más cercano
snake-bot-planner = se guarda una salida y ordena sus bocados por puntos y luego por tiempo
snake-label-endless = Sin fin
snake-setting-endless = lo comido reaparece, hasta que la víbora llena el tablero
snake-label-pace = Ritmo
snake-setting-pace = turnos por segundo; si no se fija, sube de 6 a 10 en la campaña
snake-label-variant = Variante
snake-setting-variant = original se juega como el proyecto del curso: un consumible a la vez, sin efectos y a cinco turnos por segundo
snake-outcome-cleared = Nivel superado
snake-outcome-crashed = Choque
snake-level-nivel1 = El huerto
snake-level-nivel2 = El molinete
snake-level-nivel3 = Cuatro jardines
snake-level-nivel4 = La mariposa
snake-level-nivel5 = La ciudadela
snake-level-nivel6 = La pincelada
snake-level-nivel7 = La paleta
snake-level-nivel8 = El arcoíris
snake-level-nivel9 = El caracol
snake-level-nivel10 = La galería
snake-level-nivel11 = El ocho
snake-level-nivel12 = El cisne
snake-level-nivel13 = Los puentes
snake-level-nivel14 = Los muelles
snake-level-nivel15 = La encrucijada
snake-level-nivel16 = Cuatro torres
snake-level-nivel17 = El banquete
snake-level-nivel18 = El torreón
snake-level-nivel19 = Las bodegas
snake-level-nivel20 = Las nueve cámaras
snake-level-endless = Sin fin
snake-world-campaign = El jardín
snake-world-studio = El taller del pintor
snake-world-lake = El lago de los cisnes
snake-world-castle = El castillo
snake-region-campaign = Los primeros bocados
snake-region-studio = Haz rendir la pintura
snake-region-lake = Cruza tu propio camino
snake-region-castle = Cada sala a su tiempo

snake-start = Pulsa una dirección para empezar
snake-hint-nivel1 = Cómetelo todo. Con menos pasos ganas más estrellas.
snake-hint-nivel2 = La lata de pintura duplica tus puntos durante 40 pasos.
snake-hint-nivel3 = Guarda las cerezas para cuando tengas la pintura.
snake-hint-nivel4 = Toma primero la pintura, y luego la mejor fruta.
snake-hint-nivel5 = Hay dos latas: deja que se acabe una antes de tomar la otra.
snake-hint-nivel6 = Toma la pintura y sigue la fruta de un solo trazo.
snake-hint-nivel7 = Una lata alcanza para una vuelta, sin perder un paso.
snake-hint-nivel8 = Cada arco empieza en una lata: ve por uno y vuelve por el otro.
snake-hint-nivel9 = Entra sin comer, toma la pintura y come al salir.
snake-hint-nivel10 = Cuatro cuadros y dos latas: pinta dos con cada una.
snake-hint-nivel11 = Con el cisne puedes cruzar tu cuerpo durante 40 pasos.
snake-hint-nivel12 = Entra bajo el ala, y acorta camino cruzándote como cisne.
snake-hint-nivel13 = Las dos latas están en la isla. Toma una para cada orilla.
snake-hint-nivel14 = Tu cuerpo tapará el canal. Guarda un cisne para cruzarlo.
snake-hint-nivel15 = Toma una lata, y vuelve por la otra como cisne.
snake-hint-nivel16 = Entra a cada torre por una puerta y sal por la otra.
snake-hint-nivel17 = Toma una lata para cada lado del salón.
snake-hint-nivel18 = Hay una lata en cada puerta. Piensa el orden de los patios.
snake-hint-nivel19 = Baja por un lado del pasillo y sube por el otro.
snake-hint-nivel20 = Tu cuerpo cierra cada puerta. Busca una ruta por las nueve.
snake-hint-endless = Lo que comes reaparece. ¿Cuánto puedes crecer?
snake-hint-original = Un bocado a la vez. Los powerups solo cambian tu aspecto.

snake-goal-clear = comerlo todo
snake-goal-score = { $score } puntos
snake-goal-moves = { $moves } pasos como máximo
snake-goal-both = { $score } puntos en { $moves } pasos como máximo
snake-goal-route = hasta un { $percent } % más de pasos que la ruta más corta, y otros { $spare }
snake-missed-items = La primera estrella pide comerlo todo: { $count ->
        [one] faltó un bocado
       *[other] faltaron { $count } bocados
    }.
snake-missed-score = Para { $stars } estrellas faltaron { $count } puntos. Come más mientras dure la pintura.
snake-missed-moves = Para { $stars } estrellas { $count ->
        [one] sobró un paso
       *[other] sobraron { $count } pasos
    }.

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
snake-eaten = Bocados
snake-points = Meta
snake-moves = Pasos
snake-moves-and-length = Pasos: { $moves }. Largo: { $length }.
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

snake-versus-name = Viboritas
snake-versus-blurb = De dos a cuatro víboras, y gana la última que queda. Contra amigos o bots.
snake-versus-bot-random = hace cualquier movimiento al que sobreviva ese turno
snake-versus-bot-greedy = va por el camino más corto a la comida más cercana
snake-versus-bot-flood-fill = va por comida, pero se guarda sitio para su cuerpo y evita las cabezas más largas
snake-versus-bot-search = mira unos turnos adelante y les quita espacio a sus rivales
snake-versus-label-rounds = Al mejor de
snake-versus-setting-rounds = cuántas rondas se juegan como mucho; si no se fija, 5 cuando juegan personas
snake-versus-label-pace = Ritmo
snake-versus-setting-pace = turnos por segundo
snake-versus-label-size = Tamaño
snake-versus-setting-size = el ancho y el alto del tablero estándar
snake-versus-label-shrink = Encoger
snake-versus-setting-shrink = cada tantos turnos, un lado del tablero se vuelve zona de peligro
snake-versus-world-arenas = Arenas
snake-versus-level-standard = Estándar
snake-versus-level-pillars = Cuatro pilares
snake-versus-level-crossroads = El cruce
snake-versus-level-pinwheel = El molino
snake-versus-level-ring = La rotonda
snake-versus-level-lanes = Tres carriles
snake-versus-level-courtyard = El patio

snake-versus-outcome-decided = Hay ganadora
snake-versus-outcome-draw = Empate
snake-versus-outcome-won = Victoria
snake-versus-outcome-lost = Derrota
snake-versus-outcome-starved = Murió de hambre
snake-versus-outcome-hazard = Murió en la zona de peligro
snake-versus-outcome-hit-wall = Chocó con una pared
snake-versus-outcome-hit-self = Chocó consigo misma
snake-versus-outcome-hit-rival = Chocó con una rival
snake-versus-outcome-head-on = Perdió un choque de frente
snake-versus-ate = Ñam
snake-versus-starved = ¡Murió de hambre!
snake-versus-hazard = ¡Murió en la zona de peligro!
snake-versus-hit-wall = ¡Contra la pared!
snake-versus-hit-self = ¡Contra sí misma!
snake-versus-hit-rival = ¡Contra una rival!
snake-versus-head-on = ¡De frente!
snake-versus-death-starved = La víbora { $number } murió de hambre
snake-versus-death-hazard = La víbora { $number } murió en la zona de peligro
snake-versus-death-hit-wall = La víbora { $number } chocó con una pared
snake-versus-death-hit-self = La víbora { $number } chocó consigo misma
snake-versus-death-hit-rival = La víbora { $number } chocó con la { $rival }
snake-versus-death-head-on = La víbora { $number } chocó de frente con la { $rival }, más larga
snake-versus-death-head-on-equal = Las víboras { $numbers } y { $last }, igual de largas, chocaron de frente
snake-versus-snake = Víbora { $number }
snake-versus-survived = Sobrevivió
snake-versus-standing = { $rounds }, { $points } pts
snake-versus-sentences = { $first }. { $next }
snake-versus-news = { $deaths }.
snake-versus-round-won = { $deaths }. ¡La víbora { $number } gana la ronda!
snake-versus-round-drawn = { $deaths }. Nadie gana la ronda.
snake-versus-ready = Ronda { $round } de { $rounds }: elige tu primer movimiento… { $count }
snake-versus-hint = Come, o morirás de hambre. De frente, gana la más larga.
snake-versus-wins = La víbora { $number } gana la partida.
snake-versus-wins-on-points = La víbora { $number } gana la partida por puntos, porque sobrevivió a más rivales.
snake-versus-long = largo { $length }
snake-versus-out-starved = hambre
snake-versus-out-hazard = peligro
snake-versus-out-hit-wall = pared
snake-versus-out-hit-self = su cuerpo
snake-versus-out-hit-rival = una rival
snake-versus-out-head-on = de frente
snake-versus-own = Tú: { $label }
snake-versus-rounds-won = { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }
snake-versus-round = Ronda
snake-versus-turn = Turno
snake-versus-shrinks-in = Encoge en
snake-versus-score-legend = +1 por rival caída
snake-versus-food-legend = salud llena, largo +1
snake-versus-hazard-legend = −{ $damage } de salud por turno

snake-versus-start = salida
snake-versus-start-about = Marca cuatro salidas. Si no hay ninguna, las víboras salen de las esquinas o de los lados.
snake-versus-width = Ancho
snake-versus-height = Alto
snake-versus-not-an-arena = una arena empieza con la línea «snake-versus», y sigue con sus filas de . y #; también sirve un nivel de Viborita, de tres líneas
snake-versus-bad-symbol = «{ $symbol }» no es un símbolo de una arena; usa . para el suelo, # para una pared y S para una salida
snake-versus-ragged = esta fila tiene { $found } casillas, y la primera tiene { $wanted }
snake-versus-bad-size = esta arena mide { $width }x{ $height }; cada lado admite de { $min } a { $max } casillas
snake-versus-too-small = las víboras tendrían { $cells } casillas de suelo, y necesitan al menos { $least }
snake-versus-sealed-area = { $cells ->
        [one] una casilla de suelo queda aislada, y cuenta como pared
       *[other] { $cells } casillas de suelo quedan aisladas, y cuentan como paredes
    }
snake-versus-bad-starts = marca { $wanted } salidas comunicadas entre sí, o ninguna; esta arena marca { $found }
snake-versus-setup-size = cada lado del tablero debe tener de 1 a { $most } casillas
snake-versus-setup-cells = cada víbora necesita un cuerpo, y cada casilla debe estar en el tablero
