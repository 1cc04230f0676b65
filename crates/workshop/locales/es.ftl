workshop-name = Taller
workshop-blurb = Traigan piezas y armen el plano entre todos, contra reloj.
workshop-world-world-1 = Mundo 1
workshop-world-world-2 = Mundo 2
workshop-world-world-3 = Mundo 3
workshop-bot-crew = hace todo lo que puede; a tu lado es una ayuda, con ranking aparte y una sola estrella
workshop-bot-mate = hace su parte y te deja la tuya; carga contigo, pisa placas y acude si lo llamas
workshop-bot-novice = como la cuadrilla, al ritmo de un principiante y con algún paso en falso
workshop-bot-idle = no hace nada
workshop-bot-random = actúa al azar
workshop-label-pace = Ritmo
workshop-setting-pace = a ritmo lento se juega a dos tercios de la velocidad
workshop-label-time = Tiempo
workshop-setting-time = con tiempo doble, los puntos siguen contando desde el límite normal
workshop-label-starts = Salidas
workshop-setting-starts = con salidas al azar, cada uno empieza en cualquier lugar de su lado
workshop-outcome-complete = ¡Construido!
workshop-outcome-incomplete = Sin terminar
workshop-key-use = usar
workshop-key-rotate = girar
workshop-key-mirror = reflejar
workshop-key-throw = lanzar
workshop-key-call = llamar
workshop-key-swap = cambiar castor

workshop-scene = { $scene ->
        [forest] Bosque
        [cave] Cueva
        [village] Aldea
        [desert] Desierto
        [volcano] Volcán
        [glacier] Glaciar
        [factory] Fábrica
        [vault] Bóveda
       *[foundry] Fundición
    }
workshop-piece = { $shape ->
        [bar] barra
        [corner] escuadra
        [square] losa
       *[other] { $shape }
    } { $size ->
        [large] grande
       *[small] chica
    } de { $material ->
        [brick] ladrillo
        [metal] metal
       *[wood] madera
    }{ $heavy ->
        [1] , pesada
       *[0] {""}
    }{ $fragile ->
        [1] , frágil
       *[0] {""}
    }{ $key ->
        [1] , clave
       *[0] {""}
    }
workshop-hammer = martillo
workshop-lantern = farol
workshop-tool-uses = { $tool } × { $uses }
workshop-fading = un espejismo
workshop-time-left = Tiempo
workshop-overtime = Prórroga
workshop-blueprint = { $name } { $done }/{ $slots }
workshop-in-hand = En mano ({ $seat })
workshop-climbing = volviendo
workshop-helping = ayuda a { $seat }
workshop-empty-handed = manos libres
workshop-use-help = ayudar a { $seat } con la pieza pesada
workshop-use-stop-helping = sigue a { $seat }; esta tecla suelta la pieza
workshop-use-let-go = pesa demasiado: espera a un compañero, o suéltala
workshop-use-take = tomar una { $piece }
workshop-use-return = devolverla al estante
workshop-use-bin = tirarla a la basura
workshop-use-ring = tocar la campana; dos veces entrega el trabajo
workshop-use-counter = dejarla en el mostrador
workshop-use-pick-up = recoger la { $piece }
workshop-use-lift = levantar la pieza que pisas
workshop-use-drop = soltarla aquí
workshop-use-drop-fragile = soltarla aquí, y se rompe
workshop-use-press = pulsarlo y esperar; repite cuando alguien esté en el otro
workshop-already-nailed = esta ya está clavada
workshop-use-take-tool = tomar el { $tool }
workshop-use-put-back = devolver el { $tool }
workshop-use-nail = clavar la pieza que pisas
workshop-wait-out-mirage = es un espejismo: espera, o prueba otro estante
workshop-on-plate = las puertas se abren cuando dos castores pisan placas
workshop-hammer-due = llega otro martillo en { $seconds } s
workshop-use-set = colocarla
workshop-use-set-exact = colocarla: encaja perfecto
workshop-use-set-rough = colocarla: encaja un { $percent } %
workshop-use-set-wrong-kind = colocarla: la forma es esa, pero no el tipo de pieza
workshop-turn-it = es aquí: ahora gírala o refléjala
workshop-teach-fetch = acércate a uno de los estantes de la pared
workshop-teach-carry = llévala a la obra azul
workshop-teach-return = esta pieza no hace falta: devuélvela a su estante
workshop-teach-aim = párate en la marca del hueco, donde la silueta se rellena
workshop-ring-again = Toca otra vez para entregar el trabajo tal como está.
workshop-needs-help = El castor { $seat } sujeta una pieza pesada: otro debe ir y pulsar «usar».
workshop-waits-on-plate = El castor { $seat } espera en una placa: pisa otra para abrir las puertas.
workshop-waits-at-button = El castor { $seat } espera en un botón: ve a otro y púlsalo.
workshop-offers = El castor { $seat } te trae una pieza: ponte enfrente, con las manos libres.
workshop-mate-share-done = El castor { $seat } hizo su parte: te { $pieces ->
        [one] queda una pieza
       *[other] quedan { $pieces } piezas
    }. Llámalo y te trae una.
workshop-mate-will-lift = El castor { $seat } hizo su parte: sujeta una pieza pesada y te ayudará.
workshop-mate-giving = El castor { $seat } te trae una pieza: no te muevas y ten las manos libres.
workshop-mate-you-first = El castor { $seat } te mira: coloca una pieza y se pondrá a ayudar.
workshop-mate-passed = El castor { $seat } espera: hay piezas sueltas de tu lado.
workshop-mate-passing = El castor { $seat } quiere pasarte una pieza: despeja un mostrador o ponte enfrente.
workshop-mate-needs-pieces = El castor { $seat } espera que le pases una pieza de tus estantes.
workshop-mate-nothing-to-fetch = El castor { $seat } no tiene nada que buscar: ahora te toca a ti.
workshop-mate-no-hammer = El castor { $seat } espera un martillo.
workshop-mate-blocked = El castor { $seat } espera el momento de pasar.
workshop-bearing = La pieza pesada va entre dos: caminen a no más de dos pasos.
workshop-tidy-up = ¡Todo armado! Lleva lo que sobra a la basura o a su estante.
workshop-mend-it = La pieza con ? está mal. Levántala, llama a un bot o toca la campana.
workshop-nail-them = Las piezas con clavos salidos aún no cuentan: trae un martillo y písalas.
workshop-placed-exactly = Encaja perfecto
workshop-placed-roughly = No quedó del todo bien
workshop-sticks-out = se saldría de la obra
workshop-collides = chocaría con otra pieza
workshop-caught = ¡Atrapada!
workshop-too-heavy = Pesa demasiado para lanzarla
workshop-wasted = Se desperdició una pieza
workshop-shoved = ¡Empujón!
workshop-stolen = Se llevaron una pieza
workshop-fell = ¡Se cayó un castor!
workshop-crushed = ¡Aplastado!
workshop-flung = ¡Por los aires!
workshop-slipped = ¡Resbalón en el aceite!
workshop-lost = Se perdió una pieza
workshop-burnt = Se quemó una pieza
workshop-scrapped = Un autómata desguazó una pieza
workshop-shattered = Se rompió una pieza frágil
workshop-mirage = ¡Era un espejismo!
workshop-nailed = Clavada
workshop-next-stage = ¡Aparece más plano!
workshop-tool-broke = Se rompió el martillo
workshop-doors-open = Se abren las puertas
workshop-gates-switch = Cambian las rejas

workshop-line-structure = Estructura
workshop-line-material = Material
workshop-line-orientation = Orientación
workshop-line-size = Tamaño
workshop-line-cooperation = Cooperación (pesadas)
workshop-line-efficiency = Eficiencia
workshop-line-completeness = Completitud
workshop-line-unfinished = Estructuras incompletas
workshop-line-order = Orden
workshop-line-chaos = Resistencia al caos
workshop-line-time = Tiempo sobrante
workshop-in-time = Dentro del límite
workshop-keys-kept = Sin perder piezas clave
workshop-half-again = × 1,5
workshop-goal-finish = terminar en { $time }
workshop-goal-score = { $score } puntos
workshop-goal-flawless = { $score } puntos: terminar sin fallos
workshop-goal-timed = { $score } puntos: sin fallos en { $time }
workshop-mark = { $stars ->
        [2] ★★
       *[3] ★★★
    } { $score }
workshop-mark-missed = ya no
workshop-mark-within = queda { $time }
workshop-short-of-pieces = { $pieces ->
        [one] Faltó un hueco
       *[other] Faltaron { $pieces } huecos
    } para la primera estrella.
workshop-short-of-points = { $points ->
        [one] Faltó un punto
       *[other] Faltaron { $points } puntos
    } para las { $stars } estrellas.
workshop-cost-of-rough = Las piezas inexactas o sobrantes costaron { $points }.
workshop-cost-of-waste = Desperdiciar una pieza costó { $points }.
workshop-cost-of-loss = Perder una pieza en un peligro costó { $points }.
workshop-cost-of-order = Colocar una pieza donde no iba costó { $points }.
workshop-cost-of-key = Perder una pieza clave costó { $points }.
workshop-cost-of-time = Bastaba con terminar { $seconds } s antes.
workshop-assisted = Con ayuda de la cuadrilla, el nivel da una estrella y va a un ranking aparte.
workshop-sheet-level = { $path }: debe ir de 1 a 27
workshop-sheet-overtime = { $path }: solo el nivel 27 tiene prórroga
workshop-sheet-no-structure = { $path }: una planilla necesita al menos una estructura
workshop-sheet-no-slot = { $path }: una estructura necesita al menos un hueco
workshop-sheet-too-many = { $path }: hay más piezas que huecos
workshop-sheet-precision = { $path }: debe ir de 1 a 100

workshop-newer-format = este nivel usa el formato { $version } y este Baldosa lee el { $known }; actualiza Baldosa
workshop-wants-picture = aquí va un dibujo: filas de símbolos entre ''' y '''
workshop-wants-stars = aquí van dos puntajes, para dos y tres estrellas, el menor primero, como [400, 450]
workshop-picture-too-large = un dibujo tiene como mucho { $cols } columnas y { $rows } filas
workshop-sites-too-large = las obras suman más de { $most } casillas
workshop-too-many = un mapa admite como mucho { $most } de «{ $symbol }»
workshop-rack-key = «{ $key }» no sirve para nombrar un estante; usa una letra de la a a la z
workshop-undefined-rack = «{ $symbol }» no está entre los [racks]
workshop-unknown-symbol = «{ $symbol }» no es un símbolo del mapa; los símbolos son: { $known }
workshop-duplicate-start = el castor { $seat } ya tiene salida
workshop-missing-start = el castor { $seat } no tiene salida; numera las salidas desde 1, sin saltos
workshop-too-few-starts = la cuadrilla mínima (min_crew) es de { $crew }, pero el mapa tiene salidas para { $starts }
workshop-no-site = el mapa no tiene la obra { $site }
workshop-empty-site = en la obra { $site } no se construye ninguna estructura
workshop-no-slots = este plano no tiene ningún hueco
workshop-slots-overlap = la obra { $site } ya tiene una estructura, y sus huecos se solaparían
workshop-no-such-slot = el plano no tiene el hueco «{ $symbol }»
workshop-two-stages = el hueco «{ $symbol }» ya está en una etapa anterior
workshop-no-material = anota el hueco «{ $symbol }» en uno solo de wood, brick y metal
workshop-unknown-shape = el hueco «{ $symbol }» no tiene la forma de ninguna pieza; los huecos que se tocan llevan letras distintas
workshop-slot-off-site = el hueco «{ $symbol }» se sale de la obra { $site }
workshop-unsupplied-slot = ningún estante del mapa surte este hueco: { $piece }
workshop-hazard-needs = un mapa con «{ $symbol }» necesita al menos { $least } de: { $wanted }
workshop-platform-adrift = una plataforma es un rectángulo de M en un extremo de una vía de -, de su mismo ancho
workshop-stray-track = dos plataformas comparten esta vía, y chocarían
workshop-doors-need-two = ningún castor puede llegar a este hueco; hacen falta dos para abrir una puerta o una reja
workshop-unused-table = [{ $name }] no hace nada, porque el mapa no tiene ninguno de: { $symbols }
workshop-empty-name = este nombre está vacío, así que no se verá ninguno al jugar
workshop-no-way-back = un castor puede acabar aquí y no volver nunca a su salida
workshop-unreachable-hammer = ningún castor puede traer un martillo a este hueco
workshop-hammer-slips = todos los caminos a este hueco tienen un resbalón en aceite que hace soltar el martillo
workshop-unreachable-rack = ningún castor puede llegar a este estante
workshop-unreachable-site = ningún castor puede llegar a este hueco
workshop-no-way-to-site = la pieza de este hueco no se puede llevar, pasar ni lanzar hasta aquí desde su estante: { $piece }
workshop-crew-too-small = una cuadrilla de { $crew } no puede traer la pieza de este hueco: { $piece }

workshop-edit-eraser = goma
workshop-edit-eraser-about = Quita un hueco o, si no lo hay, deja piso liso.
workshop-edit-wall = pared
workshop-edit-floor = piso
workshop-edit-obstacle = obstáculo
workshop-edit-pit = pozo
workshop-edit-outside = exterior
workshop-edit-counter = mostrador
workshop-edit-bin = basura
workshop-edit-bell = campana
workshop-edit-places = salidas y obras
workshop-edit-start = inicio del castor { $seat }
workshop-edit-site = obra { $site }
workshop-edit-slots = huecos del plano
workshop-edit-slot = hueco: { $piece }
workshop-edit-slot-about = Se suma a la obra que toca, o empieza otra.
workshop-edit-needed = estantes que faltan
workshop-edit-racks = estantes
workshop-edit-rack = estante: { $piece }
workshop-edit-own-rack = estante { $symbol }: { $piece }
workshop-edit-hazards = peligros
workshop-edit-everywhere = peligros de todo el mapa
workshop-edit-unused = guardados, pero fuera del mapa
workshop-edit-level = nivel
workshop-edit-stars = puntos para las estrellas
workshop-edit-has-stars = dar dos y tres estrellas
workshop-edit-star = { $stars } estrellas, equipo de { $crew }
workshop-edit-in = { $label }, en { $language ->
        [es] español
       *[en] inglés
    }
workshop-edit-in-the-way = «{ $key }» tiene en el texto un valor de otra clase. Arréglalo primero.
workshop-edit-no-letter = No quedan letras para otro más.
workshop-edit-no-site = Un nivel tiene cuatro obras como mucho. Pon el hueco sobre una de ellas, o al lado.
workshop-edit-no-map = Un mapa necesita al menos una casilla.
workshop-edit-wants-name = «{ $label }» no puede quedar vacío.
workshop-edit-trait = { $word ->
        [shape] forma
        [bar] barra
        [corner] escuadra
        [square] losa
        [size] tamaño
        [small] chica
        [large] grande
        [wood] madera
        [brick] ladrillo
        [turns] cuartos de giro
        [heavy] pesada
        [fragile] frágil
        [key] pieza clave
       *[other] { $word }
    }
workshop-edit-setting = { $key ->
        [name] nombre
        [hint] pista
        [scene] escenario
        [seconds] tiempo límite (s)
        [min_crew] equipo mínimo
        [scoring] puntúa como el nivel
        [outline] dibujar los huecos
        [teach] enseñar las teclas
        [billow_seconds] humea durante (s)
        [blows] clavos por martillo
        [burn_seconds] una pieza suelta dura (s)
        [calm_seconds] pausa antes de embestir (s)
        [charge_cells] embisten desde (casillas)
        [crack_seconds] cruje durante (s)
        [dock_seconds] espera en cada punta (s)
        [fling_cells] lanzan a (casillas)
        [flood_seconds] inunda durante (s)
        [freeze_seconds] vuelve a helarse en (s)
        [light_cells] alumbra (casillas)
        [open_seconds] quedan abiertas (s)
        [replace_seconds] llega otro en (s)
        [rest_seconds] descanso (s)
        [reverse_seconds] se invierten cada (s)
        [ripple_ticks] desfase entre casillas (pasos)
        [scent_cells] huelen una pieza a (casillas)
        [shimmer_seconds] el espejismo dura (s)
        [shut_seconds] quedan abajo (s)
        [sight_cells] los castores ven (casillas)
        [step_ticks] octavos de segundo por casilla
        [window_seconds] margen entre botones (s)
       *[other] { $key }
    }
workshop-edit-symbol = { $part ->
        [plate] placa
        [door] puerta
        [up] cinta hacia arriba
        [down] cinta hacia abajo
        [left] cinta hacia la izquierda
        [right] cinta hacia la derecha
        [button] botón
        [x] reja X
        [y] reja Y
        [track] vía de plataforma
       *[other] { workshop-hazard }
    }
workshop-hazard = { $name ->
        [wanderers] cabras
        [mirages] espejismos
        [sand] arena
        [heat] calor
        [geysers] géiseres
        [hammers] martillos
        [ice] hielo
        [thin_ice] hielo fino
        [doors] puertas
        [belts] cintas
        [gates] rejas
        [presses] prensas
        [darkness] oscuridad
        [lantern] farol
        [hidden_obstacles] obstáculos ocultos
        [automatons] autómatas
        [platforms] plataformas
        [smoke] humo
        [oil] aceite
       *[other] { $name }
    }
workshop-hazard-does = { $name ->
        [wanderers] Estorban, embisten y se llevan las piezas sueltas.
        [sand] Deja a un castor a la mitad de su velocidad.
        [lava] Inunda cada tanto, y se lleva a quien esté encima.
        [geysers] Lanzan a un castor hacia donde mira.
        [hammers] Con uno en el mapa, las piezas solo cuentan una vez clavadas.
        [ice] Los castores resbalan hasta que algo los frena.
        [thin_ice] Se derrite después de pisarlo, y vuelve a helarse.
        [doors] Las puertas se abren un rato cuando dos castores pisan dos placas.
        [belts] Llevan castores y piezas sueltas, y se invierten.
        [gates] Dos botones pulsados a la vez cambian cuál está abierta, X o Y.
        [presses] Bajan cada tanto, y aplastan lo que tengan debajo.
        [lantern] Alumbra en la oscuridad, que está entre los ajustes.
        [hidden_obstacles] Solo se ven desde la casilla de al lado.
        [automatons] Patrullan, y desguazan las piezas sueltas.
        [platforms] Un rectángulo de plataforma recorre una vía de su mismo ancho.
        [smoke] Mientras sale, frena a los castores y oculta las cosas.
       *[oil] Resbala como el hielo, y quien choca al resbalar suelta su pieza.
    }
