course-newer-format = esta tarea está en el formato { $version }, y este Baldosa solo lee el formato { $known }; actualiza Baldosa
course-wants-id = aquí va un nombre entre comillas, de hasta { $most } letras sin tilde, dígitos y guiones
course-wants-function = aquí va el nombre de una función entre comillas, con letras sin tilde, dígitos y guiones bajos
course-wants-condition = aquí va una condición como "won", "bumps = 0" o "steps <= 1.5 * planner + 2"; las comparaciones son <=, >=, = y !=
course-repeated-step = ya hay un paso anterior llamado «{ $id }»
course-too-many-games = una tarea puede tener hasta { $most } partidas en total, contando cada nivel una vez por semilla
course-no-search = solo el juego { $game } tiene búsquedas
course-bad-level = línea { $line } de este nivel: { $fault }
course-unknown-level = no existe el nivel «{ $name }»; usa un nombre que muestre «baldosa list { $game }», o pega el archivo entero de un nivel entre ''' y '''
course-board-too-large = los tableros de una tarea pueden tener hasta { $most } casillas
course-too-many-states = una búsqueda puede tener hasta { $most } estados; usa una habitación más pequeña, o menos dirty_cells
course-unknown-step = no existe el paso «{ $id }»; los pasos son: { $known }
course-unknown-measure = en este paso no se mide nada llamado «{ $name }»; las medidas son: { $known }
course-not-a-number = «{ $name }» no es un número; compáralo con una palabra, mediante = o !=
course-unknown-reference = aquí «{ $name }» no da un número con el que comparar; usa un número, o uno de estos: { $known }
course-search-references = optimum para moves y cost; breadth-first o uniform-cost para nodes
course-idle-passes = un programa que no hace nada supera este paso en { $level }, con la semilla { $seed }; agrega una prueba que no supere, como "won"

course-place = { $level }, semilla { $seed }
course-on-tick = En el turno { $tick }, { $fault }
course-first-on-tick = { $fault } La primera vez fue en el turno { $tick }.
course-ended = La partida terminó tras { $ticks } turnos: { $outcome }.
course-with-dirt-left = { $ended } Suciedad restante: { $dirt }.
course-strict-fault = { $fault } Una sola partida así deja este paso sin puntos.
course-own-level = Un nivel propio de este paso
course-idle = Tu programa solo esperó.
course-out-of-time = había agotado los { $seconds } s que permite una partida, así que no se jugó el resto de este paso. Busca un bucle sin fin, una espera, o trabajo que se repite sin necesidad.
course-never-answers = no se llamó a { $function }, porque nunca respondió en los pasos anteriores.
course-too-high = { $measure }: { $value }. El máximo permitido es { $bound }.
course-too-low = { $measure }: { $value }. Debe ser al menos { $bound }.
course-not-equal = { $measure }: { $value }. Debe ser { $bound }.
course-equal = { $measure }: { $value }. No debe ser { $bound }.
course-never = nunca se alcanzó
course-measure-ticks = Turnos jugados
course-measure-score = Puntaje
course-measure-stars = Estrellas
course-measure-steps = Pasos dados
course-measure-bumps = Choques
course-measure-dirt-left = Suciedad restante
course-measure-dirt-collected = Suciedad recogida
course-measure-bags-emptied = Bolsas vaciadas
course-measure-ticks-to-dirtiest = Turnos hasta la casilla más sucia
course-measure-eaten = Comidas
course-measure-length = Largo
course-measure-sheet-wrong-placements = Piezas mal colocadas
course-measure-moves = Movimientos del camino
course-measure-cost = Costo del camino
course-measure-nodes = Nodos expandidos
course-measure-repeats = Expansiones de un estado ya expandido

course-not-depth-first = La búsqueda no es en profundidad: justo después de encontrar estados nuevos, siguió desde otro lugar.
course-not-breadth-first = La búsqueda no es en anchura: expandió un estado después de otro que está a más movimientos del inicio.
course-not-cheapest-first = La búsqueda no es de costo uniforme: expandió un estado después de otro al que cuesta más llegar.
course-endless-search = llamó a successors { $nodes } veces, y solo hay { $states } estados, así que no se jugó el resto de este paso. Guarda en un conjunto los estados que ya expandiste, y no expandas ninguno dos veces.
course-unknown-state = expandió un estado que el problema no le había dado.
course-bad-answer = escribió algo que no es una respuesta.
course-path-not-a-list = debe devolver una lista de acciones, como ["up", "left"].
course-path-empty = devolvió un camino vacío, y el inicio no es una meta.
course-path-reversed = devolvió el camino al revés. Su primera acción debe ser la que sale del inicio.
course-path-blocked = la acción { $number } de su camino, «{ $action }», no se puede hacer ahí. Cada estado necesita su propio camino: copia una lista antes de agregarle algo.
course-path-not-actions = el elemento { $number } de su camino es «{ $item }», que no es una acción. Devuelve la acción de cada sucesor, y no su estado.
course-path-short = su camino de { $moves } movimientos no termina en una meta. Comprueba que incluya también la última acción.
course-in-search = La búsqueda falló: { $fault }

course-advice-whole-move = Devolviste el movimiento entero. Devuelve solo su acción, como en `movimiento.action`.
course-advice-indentation = La sangría de esa línea no coincide con la de las anteriores. Usa cuatro espacios por cada bloque.
course-advice-syntax = No se puede leer tu programa. Mira si en esa línea, o en la anterior, falta un paréntesis, una comilla o los dos puntos.
course-advice-no-value-yet = Lees una variable que aún no tiene valor. Si se lo das en un bucle o en un `if`, puede que esa parte no se haya ejecutado: ¿hay una lista vacía? En Python, para cambiar una variable de fuera de la función, nómbrala después de `global`.
course-advice-unknown-name = Ese nombre no existe aquí. Revisa cómo se escribe, las mayúsculas, y que lo hayas definido o importado.
course-advice-none = Falta un valor. ¿Alguna función tuya termina sin `return`, o buscaste algo en una lista vacía?
course-advice-undefined = Falta un valor. ¿Leíste de una lista vacía, o más allá de su final? ¿Alguna función tuya termina sin `return`?
course-advice-unknown-part = Ese valor no tiene nada con ese nombre. Compara cómo se escribe con el enunciado, e imprime el valor para ver qué es.
course-advice-position = La lista no tiene ese elemento. Sus posiciones van de 0 a su largo menos 1. ¿Puede estar vacía?
course-advice-key = Esa clave no está en el diccionario. Pregunta antes con `in`, o léela con `get`.

course-marking = Puntos: { $points }. Partidas: { $games }. Si superas { $needed }, ganas todos los puntos; con menos, una parte.
course-how-to-work =
    ## Cómo trabajar

    Escribe tu código en `{ $file }`, y compruébalo cuantas veces quieras. En una terminal, entra con
    `cd` en la carpeta donde está, y ejecuta:

    ```sh
    baldosa grade { $assignment } { $file } --lang es
    baldosa grade { $assignment } { $file } --lang es --step { $step }
    ```

    La segunda forma comprueba un solo paso. En Windows y macOS, agrega `--no-sandbox`: solo Linux puede
    aislar tu programa de tus demás archivos.

    Por cada paso que falle recibes el motivo, un consejo, lo que imprimiste y una repetición para mirar.
    En la carpeta `baldosa-feedback` queda además una página con imágenes. Los puntos que se ven en una
    repetición son del juego, y no tu nota. Entrega `{ $file }`.
