unknown-game = no existe el juego «{ $name }»; los juegos son: { $known }
unknown-level = «{ $name }» no es un nivel incluido, un archivo ni una carpeta; los niveles incluidos son: { $known }
unknown-rules = no existe la versión { $version } de las reglas de { $game }; las versiones son: { $known }
unknown-bot = este juego no tiene el bot «{ $name }»; sus bots son: { $known }
unknown-bot-or-program = este juego no tiene el bot «{ $name }»; sus bots son: { $known }; y el tuyo es un archivo .py, .js o .java, o un comando como en "exec:{ $python } bot.py"
wrong-players = el nivel { $level } admite de { $min } a { $max } jugadores, no { $players }
wrong-players-exact = el nivel { $level } admite { $min ->
        [one] un jugador
       *[other] { $min } jugadores
    }, no { $players }
too-many-humans = hay más personas ({ $humans }) que puestos ({ $players })
wrong-bot-count = indica --bot una vez, o una vez por cada puesto de bot; bots indicados: { $bots }, puestos de bot: { $seats }
no-levels = la carpeta { $path } no tiene ningún nivel de { $game }
no-named-levels = no hay ningún { $pattern } en la carpeta { $path } ni en su { $subfolder }

cannot-read = no se puede leer { $path }: { $cause }
cannot-write = no se puede escribir { $path }: { $cause }
io-not-found = no existe ese archivo o carpeta
io-denied = permiso denegado
io-is-a-folder = es una carpeta
io-not-a-folder = hay un archivo donde hace falta una carpeta
io-disk-full = el disco está lleno
file-too-large = este archivo supera los { $mib } MiB, lo máximo que lee Baldosa
fault-in = { $name }: { $fault }

not-a-replay = esto no es una repetición de Baldosa
newer-replay = esta repetición usa el formato { $version } y este Baldosa lee el { $known }; actualiza Baldosa
newer-rules = esta repetición sigue la versión { $version } de las reglas y este Baldosa tiene la { $known }; actualiza Baldosa
replay-level = el nivel de esta repetición no es válido: { $fault }
replay-seats = los jugadores y las acciones de esta repetición no cuadran con los puestos de su nivel
replay-action = el puesto { $seat } tiene una acción desconocida en el turno { $tick }
replay-length = la repetición dice tener { $ticks } turnos, pero el puesto { $seat } tiene { $actions } acciones
replay-drifts = la repetición no coincide con sus sumas de control entre los turnos { $from } y { $to }: fue alterada o está dañada
replay-ends-otherwise = el resultado de la repetición fue alterado: en realidad termina como «{ $outcome }», tras { $ticks } turnos, con { $score } puntos

not-a-link = Este enlace no es de un nivel, una repetición ni un desafío de Baldosa. Esos llevan «#/link/».
link-cut = Este enlace está cortado: uno completo termina en «.end». Cópialo entero o pídelo de nuevo.
link-damaged = Este enlace está dañado: le faltan caracteres o tiene alguno cambiado. Pídelo de nuevo.
link-too-long = Este enlace tiene más de { $characters } caracteres, el máximo que lee Baldosa.
link-too-large = Este enlace contiene más de { $kib } KiB, el máximo que lee Baldosa. Pide un archivo en su lugar.
newer-link = Este enlace tiene el formato { $version }, y este Baldosa lee el formato { $known }. Actualiza Baldosa; en un sitio web, recarga la página.
challenge-from = { $name } hizo { $points } puntos en esta misma partida. ¿Puedes igualarlos, o superarlos? Un desafío no guarda estrellas.
challenge-from-nobody = Alguien hizo { $points } puntos en esta misma partida. ¿Puedes igualarlos, o superarlos? Un desafío no guarda estrellas.
challenge-score = A superar
challenge-beaten = ¡Superaste los { $points } puntos por { $by }!
challenge-tied = Igualaste los { $points } puntos.
challenge-missed = Quedaste a { $by } de los { $points } puntos.

not-a-backup = este archivo no es una exportación de Baldosa
newer-backup = esta copia tiene el formato { $version }, y este Baldosa lee el formato { $known }; actualiza Baldosa
backup-too-large = los datos guardados superan los { $mib } MiB, el máximo que cabe en una copia
backup-bad-time = el played_at de una partida es «{ $time }», que no es una hora como 2027-01-31T12:00:00Z
backup-bad-stars = el nivel «{ $level }» tiene más estrellas de las que da su juego
backup-summary = partidas en rankings: { $games }, niveles con estrellas: { $levels }, repeticiones: { $replays }

outcome-timeout = Se acabaron los turnos
outcome-abandoned = Partida abandonada
outcome-bot-failed = Falló un bot
title = { $game } · { $level }
title-in-campaign = { $game } · { $place }/{ $of } · { $level }
generated-level = Nivel nuevo, dificultad { $difficulty }
daily-level = Nivel del día
daily-level-of = Nivel del día, { $date }
daily-streak = { $days ->
        [one] racha de un día
       *[other] racha de { $days } días
    }
share-line = Baldosa · { $game } · { $date } · { $stars } · { $details }
share-points = { $points ->
        [one] un punto
       *[other] { $points } puntos
    }
assisted-by-program = Con ayuda de un programa, el nivel da una estrella y va a un ranking aparte.
with-assist = con ayuda de { $bot }
taken-over = Una partida retomada no da estrellas ni entra en el ranking.
title-demonstration = { $title } · juega el bot
demonstrated = Así lo hace el bot. ¿Lo intentas tú?
earlier-levels = niveles anteriores
total = Total
well-played = ¡Bien jugado, { $name }!
own-score = Tus puntos
no-name = (sin nombre)
ranking-of = { $game } · { $level } · { $players ->
        [one] un jugador
       *[other] { $players } jugadores
    }
setting-is = { $label }: { $value }
ranking-under-rules = { $title } · reglas { $rules }
save-retrying = Sin guardar; reintentando: { $cause }
save-lost = No se pudo guardar una partida: { $cause }
no-rankings = Todavía no hay partidas en el ranking. ¡A jugar!
the-campaign = Campaña

proof-trial = { $players ->
        [one] { $bot }
       *[other] { $players } × { $bot }
    }: ganó { $wins } de { $games }; mediana de puntos: { $score }, en { $time } ({ $ticks } turnos)
proof-suggested = se sugiere: seconds = { $seconds }, y bajo [stars] { $stars }
proof-unproved = el bot { $bot }{ $players ->
        [one] {""}
       *[other] , en { $players } puestos,
    } no gana con estas semillas: { $seeds }

bot-open-quote = el comando «{ $command }» tiene una comilla que nunca se cierra
bot-no-command = falta el comando; un bot propio se nombra como en "exec:{ $python } bot.py"
bot-needs-no-person = en este juego un bot propio conduce solo; quita --humans, o pon 0
bot-failed = { $bot } falló en el turno { $tick }: { $cause }
bot-failed-at = { $failure }. { $file }, línea { $line }: { $error }
bot-failed-saying = { $failure }. Lo último que escribió: { $words }
bot-cannot-start = no se puede iniciar «{ $program }»: { $cause }
bot-needs-an-interpreter = pon primero el programa que lo ejecuta, como en «{ $interpreter } { $program }»
bot-exited = terminó con el estado { $status } antes de responder
bot-killed = lo terminó { $signal }
bot-closed-output = cerró su salida estándar
bot-silent-at-start = no dio su primera respuesta en { $seconds } s (--start-time permite más); { $hint }
bot-silent = no respondió en { $seconds } s (--move-time permite más); { $hint }
bot-starting = { $bot } está arrancando…
bot-never-answered = { $bot } no ha respondido en { $seconds } s; «baldosa run» con el mismo bot puede decir por qué
bot-late = { $bot } debe una respuesta desde hace { $seconds } s
bot-endless-line = escribió más de { $kib } KiB sin terminar la línea
bot-repeated = volvió a responder al turno { $tick }; cada turno lleva una sola línea, con su número
bot-nonsense = escribió «{ $line }»: { $fault }
bot-no-object = eso no es un objeto JSON; escribe en la salida de errores todo lo que no sea una respuesta
bot-bad-setup = «setup» lleva «window», un número impar de 3 a 129, o «board», dos números de 1 a 1000
bot-board-too-large = este nivel tiene { $rows } filas y { $cols } columnas, más que el tablero que observa
bot-no-observation = pide una observación de entrenamiento, y este juego no tiene
bot-too-many-running = ya hay { $most } programas jugando; prueba de nuevo cuando termine una partida
bot-wrong-tick = el turno que hay que responder es el { $tick }
bot-unknown-action = no existe la acción «{ $action }»; las acciones son: { $known }
bot-hint-choose = busca un bucle sin fin; con un depurador, agrega --start-time off --move-time off
bot-hint-busy = seguía calculando, así que es lento o está en un bucle sin fin
bot-hint-no-newline = escribió una respuesta y no terminó la línea
bot-hint-wrong-stream = escribió su respuesta en la salida de errores, y debe escribirla en la salida estándar
bot-hint-two-lines = espera una segunda línea, y debe responder a cada línea cuando llega
bot-hint-flush = su respuesta se quedó en un búfer, así que haz flush de la salida tras cada respuesta
bot-hint-reads-all = lee hasta el final de su entrada, y debe leer y responder línea por línea
bot-hint-not-reading = no está leyendo su entrada, así que duerme o espera otra cosa
bot-hint-no-output = no escribe nada en la salida estándar
bot-raised = se detuvo por un error
bot-no-function = el archivo no define ninguna función { $function } que reciba un argumento
bot-no-result = { $function } no devolvió nada; revisa que siempre llegue a un return con un valor
bot-no-interpreter = «{ $program }» no está instalado, o no funciona
bot-too-many-threads = inició más de { $most } hilos
bot-files-too-large = sus archivos ocupan más de { $mib } MiB
sandbox-missing = aquí no se puede aislar a los programas: hace falta Linux 5.13 o posterior con Landlock, en un procesador x86-64 o ARM64
bot-does-not-compile = no compila
bot-is-a-program = el archivo usa { $input }, así que es un programa completo; indícalo como --bot { $bot }

bot-bad-address = «{ $address }» no es una dirección como http://127.0.0.1:8000; puede llevar una ruta, pero no https, una consulta ni una contraseña
bot-address-other-game = un bot con dirección habla la API de Battlesnake, y solo juega a { $game }
bot-no-info = no respondió a GET / como un Battlesnake: { $fault }
bot-other-api = a su respuesta a GET / le falta "apiversion": "{ $version }"
bot-missed-move = { $bot } no dio un movimiento válido en el turno { $tick }, y siguió recto: { $fault }
bot-not-json = su respuesta «{ $body }» no es un objeto JSON
bot-bad-move = su respuesta { $body } no tiene un "move" que sea up, down, left o right
bot-http-late = no llegó ninguna respuesta en { $milliseconds } ms
bot-http-too-large = su respuesta pasa de { $kib } KiB
bot-http-refused = nada escucha en esa dirección; inicia antes el servidor del bot
bot-http-redirect = respondió con una redirección (estado { $status }), que nunca se sigue
bot-http-status = respondió con el estado { $status }, y no con 200
