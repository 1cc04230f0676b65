vacuum-name = Aspiradora
vacuum-blurb = Una simulación: mira cómo un robot limpia por su cuenta, o guíalo.
vacuum-bot-random = se mueve en una dirección elegida al azar
vacuum-bot-dirtiest = percibe la casilla más sucia, la marca y va hacia ella
vacuum-bot-nearest = va a la suciedad más cercana
vacuum-bot-planner = planea todo el recorrido, y de nuevo si el gato lo estropea
vacuum-label-battery = Batería
vacuum-setting-battery = pasos que da la batería; en automático, cinco veces el piso
vacuum-label-bag = Bolsa
vacuum-setting-bag = unidades de suciedad que caben en la bolsa
vacuum-label-empty-bag = Bolsa llena
vacuum-setting-empty-bag = la bolsa llena se vacía sola, te espera o termina la partida
vacuum-label-cat = Turnos entre gatos
vacuum-setting-cat = turnos entre visitas del gato, en promedio
vacuum-label-cat-visit = Turnos de cada visita
vacuum-setting-cat-visit = turnos que se queda el gato
vacuum-label-directions = Direcciones
vacuum-setting-directions = con 4, nada se mueve en diagonal
vacuum-label-cleaning = Limpieza
vacuum-setting-cleaning = una casilla se limpia al entrar en ella, o solo con una acción aparte
vacuum-label-sight = Vista
vacuum-setting-sight = casillas que la aspiradora percibe a su alrededor
vacuum-label-size = Habitación al azar
vacuum-setting-size = el tamaño de la habitación al azar
vacuum-outcome-clean = Todo limpio
vacuum-outcome-battery-empty = Sin batería
vacuum-outcome-bag-full = Bolsa llena
vacuum-level-classic = La habitación clásica
vacuum-level-random = Una habitación al azar
vacuum-level-studio = El estudio
vacuum-level-flat = El departamento
vacuum-level-house = La casa
vacuum-key-diagonal = diagonales
vacuum-key-empty = vaciar
vacuum-key-pick = ir a una casilla
vacuum-key-switch = piloto

vacuum-steps = Pasos
vacuum-dirt-left = Suciedad
vacuum-trace = Suciedad
vacuum-battery = Batería
vacuum-bag = Bolsa
vacuum-unlimited = sin límite
vacuum-dirt-level = suciedad, nivel { $level }
vacuum-vacuum = aspiradora
vacuum-cat = gato
vacuum-furniture = mueble
vacuum-emptying = La bolsa está llena y se está vaciando…
vacuum-full-bag = La bolsa está llena: vacíala
vacuum-driven-by = Piloto: el bot «{ $bot }», y tú lo guías
vacuum-about-to-drive = El bot «{ $bot }» va a conducir; si lo hace, no hay estrella
vacuum-driven-by-hand = Piloto: tú
vacuum-how-to-guide = Guíalo a la suciedad, o cambia de piloto hasta que seas tú
vacuum-clean-here = Limpia esta casilla
vacuum-picked-furniture = La aspiradora no puede subirse a un mueble
vacuum-picked-unreachable = No hay camino hasta esa casilla
vacuum-cleaned = +{ $points }
vacuum-bag-emptied = Bolsa vaciada
vacuum-cat-came = ¡Entró el gato!
vacuum-dirt-points = Suciedad, de { $start } a { $left }
vacuum-step-points = Pasos: { $steps }
vacuum-bumps-and-bags = Choques: { $bumps }; vaciados: { $bags }
vacuum-cat-visits = Visitas del gato: { $visits }; ensució: { $dirt }
vacuum-no-star = Sin estrella: condujo el bot «{ $bot }», que encuentra la suciedad por sí mismo.
vacuum-star-goal = limpiar la habitación tú, o con el paseo al azar
vacuum-flat = El paseo al azar agotó la batería en { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }.
vacuum-flat-on-classic = Aquí necesita unos { $needed } pasos, incluso sin gato.
vacuum-flat-remedy = Con batería sin límite y sin gato, acaba terminando.
vacuum-retry-unlimited = Probar con batería sin límite

vacuum-no-frame = no hay marco; una habitación empieza y termina con una línea como +---------+
vacuum-no-bottom = a este marco le falta el borde inferior; ciérralo con una línea como esta
vacuum-too-large = esta habitación mide { $width } por { $height } casillas; el máximo es { $most } por lado
vacuum-odd-width = el marco mide { $width } caracteres por dentro, y cada casilla ocupa tres
vacuum-unequal-edges = el borde superior mide { $top } caracteres por dentro, y el inferior { $bottom }
vacuum-row-below = esta fila está debajo del borde inferior del marco
vacuum-no-left-border = dentro del marco, cada fila empieza con «|»
vacuum-no-right-border = esta fila necesita { $width } caracteres y luego «|»
vacuum-touching-text = hay texto pegado al borde derecho; acorta la fila o deja un espacio antes de la nota
vacuum-tab = hay una tabulación en esta fila; usa espacios, tres caracteres por casilla
vacuum-unknown-cell = «{ $cell }» no es una casilla; usa « · », { $dirt }, (O), "^" o tres de # [ ] + - |, o nómbrala en una leyenda
vacuum-cat-or-vacuum = «{ $cell }» puede ser el gato o la aspiradora; dibuja también la aspiradora, como (O), o añade bajo el marco una línea como «{ $cell } gato»
vacuum-mixed-scales = «{ $cell }» es suciedad de la otra escala; esta habitación usa { $scale }, { $reason }
vacuum-read-on-scale = La suciedad se leyó con { $scale }, { $reason }.
vacuum-scale-older = la escala antigua ({ $levels })
vacuum-scale-newer = la escala nueva ({ $levels })
vacuum-scale-by-legend = como dice su leyenda
vacuum-scale-by-dots = porque tiene una casilla «...»
vacuum-scale-by-frame = porque su marco está dibujado con «=»
vacuum-scale-by-default = porque ninguna leyenda dice otra cosa
vacuum-read-as-textbook = Se leyó como el mundo de la aspiradora de los libros de texto: cuatro direcciones, limpieza con una acción aparte, y sin gato, bolsa ni batería.
vacuum-unknown-symbol = «{ $cell }» no es una casilla; usa _ para el piso, # para una pared, * para la suciedad y @ para el robot
vacuum-sides-swapped = primero va el número de columnas y después el de filas; esta cuadrícula necesita { $cols } y luego { $rows }
vacuum-row-count = la cuadrícula debería tener { $stated } filas, como dice su segundo número, y tiene { $found }
vacuum-row-length = esta fila debería tener { $stated } casillas, como dice el primer número, y tiene { $found }
vacuum-two-vacuums = una habitación tiene una aspiradora como mucho
vacuum-two-cats = una habitación tiene un gato como mucho
vacuum-no-floor = no hay piso libre para la aspiradora
vacuum-unreachable-dirt = la aspiradora no puede entrar en { $cells ->
        [one] esta casilla sucia
       *[other] estas { $cells } casillas sucias
    }; no atraviesa muebles ni pasa entre dos esquinas
vacuum-unreachable-dirt-straight = el robot no puede llegar a { $cells ->
        [one] esta casilla sucia
       *[other] estas { $cells } casillas sucias
    }; no atraviesa paredes ni se mueve en diagonal
vacuum-unreachable-cat = el gato está aislado de la zona de la aspiradora

vacuum-floor = piso limpio
vacuum-wall = pared
vacuum-table = mesa
vacuum-sofa = sofá
vacuum-cabinet = armario
vacuum-dirt = suciedad
vacuum-movers = aspiradora y gato
vacuum-size = tamaño
vacuum-not-in-textbook = Un mundo de libro de texto solo tiene piso, paredes, un nivel de suciedad y el robot.
vacuum-not-in-legend = La leyenda de esta habitación no deja forma de escribir ese nivel de suciedad.
vacuum-width = Ancho
vacuum-height = Alto

vacuum-puzzle-name = Acertijos de aspiradora
vacuum-puzzle-blurb = Limpia cada habitación con el mínimo de pasos. Sin prisa: puedes deshacer.
vacuum-puzzle-bot-random = se mueve en una dirección elegida al azar
vacuum-puzzle-bot-nearest = va a la suciedad más cercana
vacuum-puzzle-bot-solver = sigue un recorrido mínimo, y así logra el par
vacuum-puzzle-outcome-clean = Todo limpio
vacuum-puzzle-outcome-out-of-moves = No quedan pasos
vacuum-puzzle-key-undo = deshacer
vacuum-puzzle-key-restart = reiniciar
vacuum-puzzle-trace = Suciedad

vacuum-puzzle-level-first-sweep = Primera pasada
vacuum-puzzle-lesson-first-sweep = Pasa por toda la suciedad. El par es el mínimo de pasos para lograrlo.
vacuum-puzzle-level-diagonals = Diagonales
vacuum-puzzle-lesson-diagonals = Una diagonal es un solo paso: elige una casilla en diagonal.
vacuum-puzzle-level-short-side = El lado corto
vacuum-puzzle-lesson-short-side = Lo más cercano puede esperar. No hace falta volver, así que termina lejos.
vacuum-puzzle-level-double-pass = Doble pasada
vacuum-puzzle-lesson-double-pass = La suciedad gruesa pide dos pasadas. Entre ambas, limpia una vecina.
vacuum-puzzle-level-corners = Esquinas
vacuum-puzzle-lesson-corners = Puedes pasar junto a una esquina, pero no colarte entre dos.
vacuum-puzzle-level-dead-ends = Sin salida
vacuum-puzzle-lesson-dead-ends = Cada pasillo sin salida se recorre dos veces, salvo el último.
vacuum-puzzle-level-table = La vuelta a la mesa
vacuum-puzzle-lesson-table = Retroceder un poco puede ahorrarte el tramo limpio más largo de la vuelta.
vacuum-puzzle-level-way-back = El camino de vuelta
vacuum-puzzle-lesson-way-back = Si de todos modos vas a volver, deja algo de suciedad para la vuelta.
vacuum-puzzle-level-stain = La mancha rebelde
vacuum-puzzle-lesson-stain = Pide cuatro pasadas. Guarda sus vecinas para limpiarlas entre medio.
vacuum-puzzle-level-three-rooms = Tres cuartos
vacuum-puzzle-lesson-three-rooms = Elige en qué cuarto terminar, y de ahí sale el orden de los demás.
vacuum-puzzle-level-two-doors = Dos puertas
vacuum-puzzle-lesson-two-doors = Sal por una puerta y vuelve por la otra.
vacuum-puzzle-level-whole-house = Limpieza general
vacuum-puzzle-lesson-whole-house = Úsalo todo: dónde terminar, qué dejar para después y qué alternar.
vacuum-puzzle-aim = Limpia la habitación con el mínimo de pasos.

vacuum-puzzle-moves = Pasos
vacuum-puzzle-three-stars = Par, 3 estrellas
vacuum-puzzle-two-stars = 2 estrellas
vacuum-puzzle-passes = { $passes ->
        [one] una pasada
       *[other] { $passes } pasadas
    }
vacuum-puzzle-hint-start = Muévete, o elige una casilla en línea recta
vacuum-puzzle-hint-undo = Deshacer te devuelve el paso
vacuum-puzzle-hint-undo-restart = Deshacer recupera tu recorrido
vacuum-puzzle-hint-over-par = Ya no logras el par: reinicia, deshaz o termina igual
vacuum-puzzle-not-in-line = Elige una casilla en una fila, columna o diagonal despejada
vacuum-bumped = ¡Pum!
vacuum-too-narrow = ¡No cabe!
vacuum-undone = Deshecho
vacuum-restarted = Desde el principio

vacuum-puzzle-goal-clean = Limpia la habitación
vacuum-puzzle-goal-moves = { $moves } pasos o menos
vacuum-puzzle-goal-par = Par: { $moves ->
        [one] un paso
       *[other] { $moves } pasos
    }
vacuum-puzzle-move-points = Pasos: { $moves } (par { $par })
vacuum-puzzle-made-par = Es el par: no hay recorrido más corto.
vacuum-puzzle-missed-third = { $extra ->
        [one] Sobró un paso
       *[other] Sobraron { $extra } pasos
    } para la tercera estrella. El par es { $par }.
vacuum-puzzle-missed-second = { $extra ->
        [one] Sobró un paso
       *[other] Sobraron { $extra } pasos
    } para la segunda estrella. El par es { $par }.
vacuum-puzzle-watch = Ver un recorrido mínimo

vacuum-puzzle-start = salida
vacuum-puzzle-textbook-world = un mundo de libro de texto tiene sus propias reglas; dibuja el acertijo en un marco como +---------+
vacuum-puzzle-has-cat = en un acertijo no hay gato; quítalo
vacuum-puzzle-no-vacuum = el par depende de dónde empieza la aspiradora; dibújala, como (O)
vacuum-puzzle-no-dirt = no hay nada que limpiar; añade suciedad
vacuum-puzzle-too-much-dirt = hay demasiada suciedad para demostrar un par; suma 1 al nivel de cada casilla sucia y multiplícalos, sin pasar de { $most }, como con 15 casillas de nivel 1 o 9 de nivel 2
