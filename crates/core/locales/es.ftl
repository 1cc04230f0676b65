not-text = esto no es texto plano; guárdalo como UTF-8 (UTF-16 necesita su marca de orden de bytes)
text-too-large = un archivo de este tipo admite hasta { $kib } KiB
pasted-character = esta línea tiene una comilla curva o un espacio raro ({ $code }), que el formato no admite aquí; vuelve a escribirla
pasted-fence = esta línea es una marca de bloque de código copiada de una página o un chat; bórrala
json-cut = el texto se corta antes de que termine el documento JSON
json-syntax = esto no es JSON válido ({ $detail })
unknown-key = clave desconocida «{ $key }»; aquí las claves son: { $known }
missing-key = falta la clave «{ $key }»
repeated-key = la clave «{ $key }» aparece dos veces
in-field = «{ $field }»: { $fault }
wants-count = aquí va un número entero, de 0 en adelante y no enorme
wants-integer = aquí va un número entero
wants-flag = aquí va true o false
wants-text = aquí va un texto entre comillas
wants-list = aquí va una lista entre corchetes
wants-object = aquí van claves y valores entre llaves
toml-syntax = esto no es TOML válido ({ $detail })
wants-number = aquí va un número entero de { $min } a { $max }
wants-line = aquí va una línea de texto entre comillas, de hasta { $most } caracteres
wants-word = aquí va uno de estos, entre comillas: { $known }
wants-items = aquí va una lista que no esté vacía; en una lista de tablas, cada una empieza con [[su clave]]
wants-wording = aquí van los dos idiomas, como en { "{" } en = "The shed", es = "El cobertizo" { "}" }
key-too-low = «{ $key }» es de todo el archivo; mueve su línea arriba de la primera [tabla]

unknown-setting = ajuste desconocido «{ $key }»; los ajustes son: { $known }
bad-setting = «{ $value }» no es un valor de { $key }; admite: { $known }
form-number = un número de { $min } a { $max }
form-size = ANCHOxALTO, cada uno de { $min } a { $max }

control-move = mover
score = Puntos
time = Tiempo
part-of = { $part }/{ $whole }
key-space = Espacio
key-enter = Intro
bot-name = { $name ->
        [random] al azar
        [greedy] voraz
        [flood-fill] relleno
        [search] búsqueda
        [planner] planificador
        [nearest] cercano
        [dirtiest] lo más sucio
        [crew] cuadrilla
        [mate] compañero
        [solver] resolutor
        [novice] aprendiz
        [idle] quieto
        [person] persona
        [agent] agente
        [program] un programa
       *[other] { $name }
    }
setting-word = { $word ->
        [on] sí
        [off] no
        [standard] estándar
        [all] todo
        [unlimited] sin límite
        [stop] terminar
        [slow] lento
        [double] doble
        [fixed] fijas
        [random] al azar
        [auto] automático
       *[other] { $word }
    }

edit-ground = terreno
edit-unknown = En este nivel no hay nada que se llame «{ $name }».
edit-unreadable = No se puede leer un tablero en el texto. Corrige su primer error, o deshaz el cambio.
edit-wants-number = «{ $label }» admite un número entero de { $min } a { $max }.
