cli-usage = Uso
cli-commands = Comandos
cli-arguments = Argumentos
cli-options = Opciones
cli-examples = Ejemplos

cli-about-baldosa = Viborita, una aspiradora robot y un taller cooperativo. Sin comando, abre el arcade.
cli-about-play = Juega en la terminal, también desde un enlace, o mira cómo juegan los bots
cli-about-serve = Abre los juegos en un navegador, a solas o con amigos
cli-about-run = Hace jugar a los bots, sin pantalla
cli-about-compare = Compara bots en los mismos niveles y semillas
cli-about-new-bot = Escribe un bot inicial para ti, en Python, JavaScript o Java
cli-about-check = Valida archivos de niveles y de tareas
cli-about-show = Imprime el tablero de un nivel
cli-about-generate = Imprime un nivel nuevo, válido y que se puede ganar, o escribe un lote de niveles
cli-about-score = Puntúa una planilla del Taller, línea por línea
cli-about-replay = Reproduce una repetición, o la verifica
cli-about-list = Lista los juegos, con sus niveles, bots, ajustes y teclas
cli-about-rankings = Muestra las mejores partidas y tu progreso
cli-about-export = Escribe tu progreso, tus rankings y tus repeticiones en un archivo
cli-about-import = Añade a los tuyos el progreso, los rankings y las repeticiones de un archivo exportado
cli-about-completions = Imprime el script que completa los comandos en una shell
cli-about-man = Imprime la página del manual
cli-about-help = Muestra la ayuda de un comando

cli-examples-baldosa =
    baldosa
    baldosa play taller --humans 2
    baldosa run aspiradora --level classic --bot nearest
    baldosa check nivel1.txt
cli-examples-play =
    baldosa play viborita
    baldosa play viborita --level ./mis-niveles
    baldosa play aspiradora --level flat --bot dirtiest --set cat=30
    baldosa play taller --level 5 --humans 2 --players 3
cli-examples-serve =
    baldosa serve
    baldosa serve --lan --port 8080
cli-examples-run =
    baldosa run viborita --seed 1
    baldosa run aspiradora --level classic --bot random --episodes 1000
    baldosa run taller --level 9 --players 4 --json --record partidas
cli-examples-compare =
    baldosa compare viborita --bot "exec:{ $python } bot.py" --bot planner
    baldosa compare aspiradora --level generated-3 --episodes 100 --report informe.html
    baldosa compare viborita --roster clase.csv --seed 1 --summary ranking.csv
cli-examples-new-bot =
    baldosa new-bot viborita
    baldosa new-bot taller --template java
    baldosa new-bot aspiradora limpia.mjs
cli-examples-check =
    baldosa check nivel1.txt nivel2.txt
    baldosa check --prove --json mis-niveles
cli-examples-show =
    baldosa show viborita --level 5
    baldosa show aspiradora --level random --set size=12x9 > sala.txt
cli-examples-generate =
    baldosa generate taller --difficulty 4 > mío.toml
    baldosa generate viborita --seed 7 --difficulty 5 > nivel1.txt
    baldosa generate taller --count 1000 --out lote
cli-examples-score =
    baldosa score planilla.json
    baldosa score --json - < planilla.json
cli-examples-replay =
    baldosa replay partidas/workshop-9-1.json
    baldosa replay --verify partidas/workshop-9-1.json
cli-examples-list =
    baldosa list aspiradora
    baldosa list --json
cli-examples-rankings =
    baldosa rankings --json
cli-examples-export =
    baldosa export copia.json
cli-examples-import =
    baldosa import copia.json
cli-examples-completions =
    baldosa completions bash > baldosa.bash
cli-examples-man =
    baldosa man > baldosa.1
cli-examples-help =
    baldosa help run

cli-arg-help = Muestra esta ayuda
cli-arg-version = Muestra la versión
cli-arg-lang = El idioma; si no, el del sistema
cli-arg-ascii = Dibuja solo con caracteres ASCII
cli-arg-game = Uno de { $games }
cli-arg-as-game = Lee los archivos como niveles de este juego, en vez de detectar el de cada uno
cli-arg-level = Nombre o número de un nivel incluido, un archivo o una carpeta (./ fuerza una ruta)
cli-arg-players = Puestos en total (Taller y Viboritas: 2 si no se indica)
cli-arg-rules = La versión de las reglas del juego (la más reciente si no se indica)
cli-arg-seed = La semilla; el episodio i usa N + i. Se sortea si no se indica
cli-arg-set = Un ajuste del juego; mira «baldosa list»
cli-arg-bot = El bot de todos los puestos de bot, o uno para cada puesto: uno incluido; un Battlesnake en http://HOST:PUERTO; o bien un archivo .py, .js o .java o "exec:COMANDO", que se ejecutan con todos tus permisos si no se aíslan
cli-arg-humans = Personas al teclado, en los primeros puestos: 1 si no se indica, 0 para mirar
cli-arg-episodes = Episodios de cada nivel (1 si no se indica)
cli-arg-max-ticks = Turnos tras los que un episodio termina como timeout (1000000 si no se indica)
cli-arg-jobs = Episodios que se juegan a la vez (uno por núcleo si no se indica)
cli-arg-record = Guarda en esta carpeta una repetición de cada episodio
cli-arg-contender = Un competidor, que ocupa todos los puestos: un bot incluido, o bien un archivo .py, .js o .java o "exec:COMANDO", que se ejecutan con todos tus permisos si no se aíslan. Si no se indica, todos los bots incluidos
cli-arg-roster = Un archivo con un nombre y un comando en cada línea. Se ejecutan en su carpeta, con todos tus permisos si no se aíslan
cli-arg-seeds = Episodios de cada nivel, para cada competidor (20 si no se indica)
cli-arg-tick-limit = Turnos tras los cuales un episodio termina por tiempo (10000 si no se indica)
cli-arg-csv = Escribe en este archivo CSV una fila por episodio, en cuanto termina
cli-arg-summary = Escribe en este archivo CSV una fila por competidor
cli-arg-report = Escribe en este archivo HTML una página con gráficos
cli-arg-no-pairs = En el Taller, no empareja además a cada competidor con cada uno de los demás
cli-arg-bot-file = El archivo que se escribe (bot.py, bot.mjs o Bot.java si no se indica)
cli-arg-template = El lenguaje; por defecto Python, o el que indique el nombre de un archivo
cli-arg-start-time = Segundos para que un programa arranque y dé su primera respuesta, u off (5 si no se indica)
cli-arg-move-time = Segundos para cada respuesta posterior, u off (si no se indica, 1 para un programa y 0.5 para un Battlesnake)
cli-arg-logs = Escribe en esta carpeta la salida de errores de cada programa, un archivo por partida
cli-arg-json = Imprime JSON, para programas
cli-arg-path = Archivos de niveles o de tareas, o carpetas con archivos .txt y .toml
cli-arg-prove = Exige además que el bot predeterminado gane con cada semilla del 0 al 19
cli-arg-sheet = Un archivo JSON, o - para la entrada estándar
cli-arg-file = Un archivo de repetición, o un enlace a una
cli-arg-png = Dibuja el tablero en este archivo PNG, en vez de imprimirlo
cli-arg-gif = Guarda la partida como animación en este archivo GIF, en vez de mostrarla
cli-arg-port = El puerto en que escuchar (8347 si se omite; 0 toma uno libre)
cli-arg-lan = Deja entrar a otros equipos de esta red que tengan el enlace
cli-arg-offered-bot = Ofrece un programa como bot en la página, con este nombre; se puede repetir
cli-bad-offered-bot = «{ $given }» no es un nombre y un programa, como en --bot "mio=exec:{ $python } bot.py". Un nombre lleva hasta { $most } letras, cifras, espacios, puntos y guiones
cli-bot-name-taken = el nombre «{ $name }» ya está en uso; dale otro al bot
cli-arg-url = Funciona detrás de tu propio proxy o túnel, que ofrece el servidor en esta dirección
cli-arg-backup = Un archivo de copia, que los ajustes del sitio también exportan e importan
cli-arg-no-open = Solo imprime el enlace, sin abrir un navegador
cli-arg-level-seed = La semilla del nivel. Se sortea si no se da
cli-arg-difficulty = De 1, la más fácil, a 5 (3 si se omite)
cli-arg-count = Escribe esta cantidad de niveles, con todos los núcleos, en la carpeta de --out
cli-arg-pool = La carpeta para los niveles de --count
cli-arg-prove-pool = Exige que los bots ganen cada nivel del lote, lo que es mucho más lento; un nivel suelto siempre se prueba
cli-arg-verify = La vuelve a jugar sin pantalla y dice si coincide
cli-arg-command = El comando que explicar
cli-arg-shell = Una de bash, zsh, fish, powershell, elvish

cli-usage-error = { $fault } (mira «baldosa --help»)
cli-unknown-command = no existe el comando «{ $name }»
cli-unknown-argument = argumento inesperado «{ $arg }»
cli-missing-argument = falta { $arg }
cli-repeated-argument = { $arg } solo puede indicarse una vez
cli-missing-value = { $arg } necesita un valor
cli-not-zero = { $arg } debe ser al menos 1
cli-not-a-count = { $arg } lleva un número entero, ni negativo ni enorme, y «{ $value }» no lo es
cli-wrong-value = «{ $value }» no es un valor de { $arg }
cli-unreadable-arguments = un argumento no es texto válido
cli-did-you-mean = { $fault }; ¿quisiste decir { $guess }?
cli-set-needs-value = --set lleva CLAVE=VALOR, y a «{ $choice }» le falta el «=»
cli-unused-setting = { $key } solo da forma a algunos niveles, como «{ $level }», así que aquí no hace nada
cli-too-many-people = un teclado tiene teclas para { $most } personas como mucho
cli-serving = Los juegos están en { $link }
cli-lan-link = Tus amigos de esta red entran por { $link }
cli-behind-proxy = Envía ese enlace a tus amigos. Tu proxy o túnel debe reenviar al puerto { $port } de este equipo.
cli-backup-exists = { $path } ya existe, y queda como estaba; indica un archivo nuevo, o usa «import» para leer este
cli-exported = Exportado a { $path } ({ $summary }).
cli-imported = Importado { $path } ({ $summary }).
cli-link-with-flags = un enlace trae su propio nivel, y una repetición o un desafío también sus ajustes y jugadores; quita esas opciones
cli-link-to-play = este enlace no es una repetición; ábrelo con baldosa play
cli-other-link = En otra red de este equipo: { $link }
cli-no-network = este equipo no está en ninguna red, así que nadie más puede entrar por ahora
cli-no-browser = no se pudo abrir un navegador; copia el enlace en uno
cli-how-to-stop = Ctrl-C guarda las partidas en curso y termina.
cli-one-picture = --png dibuja un solo nivel, y esa carpeta tiene { $levels }; indica uno de sus archivos
cli-needs-terminal = «play» necesita una terminal; con «run» juegan los bots sin ella
cli-seed-overflow = la semilla del último episodio pasaría de { $most }; elige un --seed menor
cli-output-failed = no se puede escribir la salida: { $cause }
cli-empty-folder = la carpeta { $path } no tiene archivos .txt ni .toml
cli-replay-too-long = la repetición { $name } sería demasiado grande para abrirla; baja --max-ticks

cli-bad-time = { $flag } admite segundos, de 0.001 a 86400, u off; y no «{ $value }»
cli-file-used-twice = { $path } ya es una entrada u otra salida; dale otro nombre
cli-unknown-template = ninguna plantilla tiene ese nombre o esa terminación de archivo; son: { $known }
cli-bot-exists = { $path } ya existe, y queda como estaba; indica otro archivo después del juego
cli-bot-written = Se escribió { $path }. Para verlo jugar:
cli-bot-compare = Para medirlo con el mejor bot incluido:
cli-failed-in = { $level }, semilla { $seed }:
cli-log-file = Su registro completo está en { $path }
cli-cut-short = la comparación se interrumpió; partidas que todos los bots habían terminado, y que cuentan: { $games }
cli-no-terminal-hint = Aquí no hay terminal, así que jugaron los bots. Ejecuta «baldosa» en una para jugar tú.
cli-drawn-seed = semilla: { $seed }
cli-level = { $game } · { $level } · semilla { $seed }
cli-match = { $game } · { $level } · { $players } · semilla { $seed }
cli-batch = { $game } · { $level } · { $players } · { $episodes } episodios desde la semilla { $seed }
cli-result = { $outcome } · puntos { $score } · turnos { $ticks }
cli-mean-score = Puntos, en promedio
cli-score-range = Puntaje mínimo / máximo
cli-mean-ticks = Turnos, en promedio
cli-mean-stat = { $stat }, en promedio
cli-file-of = { $name } ({ $game })
cli-valid = válido
cli-proved = válido, y el bot predeterminado lo gana
cli-invalid = no es válido
cli-pool-too-large = --count admite como mucho { $most }
cli-pool-exists = { $path } ya tiene archivos .txt o .toml, que se mezclarían con los niveles nuevos; elige otra carpeta
cli-pool-written = { $count ->
    [one] Se escribió 1 nivel
   *[other] Se escribieron { $count } niveles
    } en { $path }
cli-bad-difficulty = --difficulty admite 1, 2, 3, 4 o 5, y no «{ $value }»
cli-verified = { $path }: verificada ({ $outcome }, puntos { $score }, turnos { $ticks })
cli-game = { $name } ({ $names })
cli-levels = Niveles
cli-worlds = Mundos
cli-world = { $name }: niveles { $first }–{ $last }
cli-bots = Bots (predeterminado en run: { $default })
cli-settings = Ajustes
cli-setting-values = admite { $values }; predeterminado: { $default }
cli-keys = Teclas (primera persona / segunda; a solas tienes ambas)
cli-progress = { $game }: progreso

cli-about-assignments = Lista las tareas, o imprime el archivo de una para copiarlo y cambiarlo
cli-about-start = Escribe el enunciado de una tarea, y el código del que partir
cli-about-grade = Califica tu trabajo en una tarea, o el de toda una clase
cli-about-gradescope = Escribe el zip con el que Gradescope califica una tarea
cli-examples-assignments =
    baldosa assignments
    baldosa assignments vacuum-basics > mi-tarea.toml
cli-examples-start =
    baldosa start vacuum-basics tarea
    baldosa start vacuum-search busqueda --template java
cli-examples-grade =
    baldosa grade vacuum-basics tarea/bot.py
    baldosa grade vacuum-search entregas.zip --seed 2718 --worksheet hoja.csv --out notas
cli-examples-gradescope =
    baldosa gradescope vacuum-search --seed 2718
cli-arg-shown-assignment = La tarea cuyo archivo se imprime
cli-arg-assignment = El nombre de una tarea, como lo lista «baldosa assignments», o su archivo .toml
cli-arg-start-folder = La carpeta en la que escribir
cli-arg-submissions = Un archivo .py, .js o .java, una carpeta de entregas, o un zip, como el de Moodle o el de Canvas
cli-arg-step = Califica solo este paso
cli-arg-grading-seed = Usa niveles que los estudiantes no han visto, hechos a partir de este número
cli-arg-out = Escribe los comentarios, las notas y el informe de la clase en esta carpeta
cli-arg-worksheet = La hoja de calificaciones de Moodle o el libro de calificaciones de Canvas, que se rellena en --out
cli-arg-column = La columna de la tarea en un libro de calificaciones de Canvas, por su título o su número
cli-arg-grading-jobs = Cuántas entregas calificar a la vez; por defecto, una por núcleo
cli-arg-no-sandbox = Ejecuta los programas con todos tus permisos
cli-arg-sandbox = Aísla a los bots externos, como hace «grade»
cli-arg-gradescope-results = Dónde escribir los resultados de Gradescope
cli-arg-autograder = El zip que se escribe; por defecto, autograder.zip
cli-arg-program = Baldosa para Linux en x86-64, si este es para otro sistema
cli-assignment = tarea
cli-unknown-assignment = no existe la tarea «{ $name }»; indica un archivo .toml, o una de estas: { $known }
cli-not-an-assignment = { $path } no es el archivo de una tarea; indica primero la tarea, y después el trabajo
cli-assignments-next = Para empezar una: baldosa start vacuum-basics tarea
cli-unknown-language = --template acepta uno de estos: { $known }
cli-start-exists = { $path } ya existe, y es distinto; elige otra carpeta, o muévelo
cli-started = Lee { $handout }, y escribe tu código en { $bot }. Para comprobarlo:
cli-needs-no-sandbox = { $cause }. Para tu propio trabajo, o uno en el que confíes, agrega --no-sandbox: entonces se ejecuta con todos tus permisos
cli-needs-linux-program = Gradescope necesita Baldosa para Linux en x86-64, y { $path } no lo es; descomprime la descarga para Linux, e indica su «baldosa» con --program
cli-autograder-written = Se escribió { $path }. Súbelo en Configure Autograder, en una tarea de { $points } puntos.
cli-grading-resumed = Se continúa una ejecución anterior, que calificó { $done } de { $all }.
cli-grading-cut-short = interrumpido con { $done } de { $all } calificadas; ejecuta el mismo comando para continuar
cli-smallest-failure = Partidas superadas: { $passed } de { $games }. Ejemplo de partida fallida: { $place }.
cli-same-error = El mismo error que arriba.
cli-advice = Consejo: { $advice }
cli-watch = Míralo: baldosa replay { $path }
cli-feedback-page = Para verlo con imágenes, abre en el navegador: { $path }
cli-class-written = El informe de la clase es { $report }, y los comentarios para los estudiantes están en { $feedback }.
cli-upload = Las notas para subir están en { $path }.
cli-add-out = Agrega --out DIR para escribir los comentarios de cada estudiante, el informe de la clase y la hoja de --worksheet rellenada.
cli-add-seed = Estos son los niveles que ven los estudiantes. Agrega --seed con un número tuyo para calificar con otros.

cli-about-tournament = Enfrenta a unos bots entre sí, y los clasifica
cli-about-battlesnake-server = Ofrece un bot de Viboritas con la API de Battlesnake
cli-examples-tournament =
    baldosa tournament viboritas
    baldosa tournament viboritas entregas.zip --bot search --report informe.html
    baldosa tournament viboritas --bot http://127.0.0.1:8000 --bot flood-fill --episodes 100
cli-examples-battlesnake-server =
    baldosa battlesnake-server --bot search
    baldosa battlesnake-server --bot duelo.py --port 8001
cli-arg-class = El trabajo de una clase, como lo toma «grade»: una carpeta de entregas, o un zip
cli-arg-rival = Un competidor: un bot incluido, un Battlesnake en http://HOST:PUERTO, un archivo .py, .js o .java, o "exec:COMANDO". Si no se indica ninguno, todos los bots incluidos
cli-arg-rivals-roster = Un archivo con un nombre y un comando o una dirección en cada línea
cli-arg-format = Todos contra todos, o en cada ronda contra un rival al que le ha ido igual (si no se indica, swiss con más de 24 competidores)
cli-arg-rounds = Las rondas de un torneo suizo (si no se indica, 8 para 30 competidores y 10 para 100)
cli-arg-pair-seeds = Semillas de cada pareja en cada nivel; cada una se juega dos veces, cambiando de puesto (10 si no se indica)
cli-arg-draw-ticks = Turnos tras los que una partida es un empate (10000 si no se indica)
cli-arg-tournament-report = Escribe en este archivo HTML una página con las tablas y las mejores partidas
cli-arg-served-bot = El bot: uno incluido, o bien un archivo .py, .js o .java o "exec:COMANDO"
cli-arg-bot-port = El puerto en el que escuchar (8000 si no se indica; 0 toma cualquiera libre)
cli-arg-on-network = Deja entrar a cualquier equipo que pueda llegar a este
cli-serving-bot = { $bot } es un Battlesnake en { $address } (Ctrl-C lo detiene)
cli-serving-bot-on-network = { $bot } es un Battlesnake en { $address } y en las demás direcciones de este equipo (Ctrl-C lo detiene)
cli-not-competitive = en { $game } los bots no se enfrentan entre sí, así que clasifícalos con «baldosa compare»; un torneo es para: { $known }
cli-tournament-is-for-two = las partidas de un torneo son de uno contra uno; quita --players
cli-rounds-need-swiss = --rounds es para un torneo suizo; para más partidas de todos contra todos, sube --episodes
cli-too-many-games = este torneo tendría { $games } partidas, y el máximo es { $most }; baja --episodes, o usa --format swiss
cli-too-few-contenders = no se jugó ninguna partida, porque un torneo necesita dos competidores que puedan jugar
cli-no-journal = este torneo no podrá continuar si se interrumpe: { $cause }
cli-tournament-resumed = El torneo continúa donde quedó.
cli-path-is-a-roster = { $path } no es una carpeta ni un zip de entregas; si es una lista de bots, dala con --roster
cli-tournament-cut-short = interrumpido con { $done } de { $all } partidas jugadas; ejecuta el mismo comando para continuar
cli-tournament-confined = Los programas están aislados, y solo ven sus propios archivos. Si confías en todos, --no-sandbox quita el aislamiento.
cli-bot-tournament = Para medirlo con los bots incluidos:
cli-warning-in = { $place } { $warning }
cli-won-by = Ganadas por el bot { $seat }
