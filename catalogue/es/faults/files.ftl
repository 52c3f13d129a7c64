at-line = Línea { $line }: { $fault }
add-to-url = Añade ?{ $setting }={ $value } a la URL.
lines-joined = El archivo llegó en una sola línea: curl -d quita los saltos de línea, y --data-binary los conserva.
file-is-code = Esto es código, y no se ejecuta. { send-data-only }
file-is-code-because = Esto es código, y no se ejecuta. { $fault } { send-data-only }
send-data-only = Envía solo los datos, como snakes = {"{"}16: 6{"}"} y ladders = {"{"}4: 14{"}"}, o líneas como «4 -> 14».
    .page = Deja solo los datos, como snakes = {"{"}16: 6{"}"} y ladders = {"{"}4: 14{"}"}, o líneas como «4 -> 14».
file-too-large =
    { $of ->
        [lines] Hay más de { $most } líneas, demasiadas para un tablero.
        [line-length] Hay más de { $most } caracteres en una línea, demasiados para un tablero.
        [separators] Hay más de { $most } separadores, demasiados para un tablero.
        [columns] Hay más de { $most } columnas, demasiadas para un tablero.
        [key-length] Hay más de { $most } caracteres en una clave, demasiados para un tablero.
        [workbook] El libro descomprimido ocupa más de { $most } bytes, demasiados para un tablero.
        [yaml-length] Hay más de { $most } caracteres de YAML, demasiados para un tablero.
        [yaml-aliases] Hay más de { $most } caracteres de YAML contando sus alias, demasiados para un tablero.
        [yaml-tokens] Hay más de { $most } elementos de YAML, demasiados para un tablero.
       *[values] Hay más de { $most } valores, demasiados para un tablero.
    }
file-is-archive = Esto es un archivo comprimido, o un libro dañado, protegido o que no es .xlsx. Guárdalo como .xlsx o CSV desde la hoja de cálculo.
formula-lacks-result = La fórmula de { $address } no tiene un resultado guardado. Abre el libro en una hoja de cálculo y vuelve a guardarlo.
file-is-picture = Esto es una imagen o un PDF. Escribe sus saltos en líneas como «4 -> 14».
file-is-rich-text = Esto es texto con formato. Guárdalo como texto sin formato y envía ese archivo.
    .page = Esto es texto con formato. Guárdalo como texto sin formato y elige ese archivo.
file-is-not-text = Esto no es texto sin formato: tiene el carácter de control U+{ $code }.
file-is-empty = El archivo está vacío. Envíalo como cuerpo de la solicitud.
    .page = El archivo está vacío.
file-is-markup = No se lee XML ni HTML. Guarda el tablero como CSV, JSON o YAML.
file-lacks-mark = Puede que sea UTF-16 sin marca de orden de bytes. Si es así, añade ?charset=utf-16le o ?charset=utf-16be.
    .page = El archivo no dice cómo están guardadas sus letras.
charset-needed = «{ $text }» tiene bytes que no son texto válido. Guarda el archivo como .xlsx o «CSV UTF-8», o indica su codificación, como en ?charset=windows-1252.
    .page = El archivo no dice cómo están guardadas sus letras.
expected-charset = el nombre de una codificación, como windows-1252 o gbk
form-has-more = Un formulario debe llevar un archivo y nada más. Las opciones van en la URL: ?size=.
jumps-miscounted = El número { $count } parece contar los saltos que tiene debajo, pero hay { $found }. Corrige ese número, o el salto al que le falta una casilla; el tamaño se escribe size=100.
third-counted-list = Aquí empieza una tercera lista con recuento. Envía un solo tablero.
    .page = Aquí empieza una tercera lista con recuento. Deja un solo tablero.
lists-go-one-way = De dos listas con recuento, una debe bajar y la otra subir. Escribe en cada salto primero el origen y luego el destino.
jump-or-counts = «{ $a } { $b }» podría ser un salto, o el recuento de las líneas de abajo. Si es un salto, escribe «{ $a } -> { $b }»; si no, pon cada número en una línea antes de lo que cuenta.
ends-turned-round = «{ $text }» pone el final antes del inicio. Conviértelo en un encabezado: «Hasta,Desde».
header-unknown = No se entiende el encabezado «{ $text }». Llama a dos columnas «Desde» y «Hasta», o «Pregunta» y «Respuesta».
line-is-no-jump = «{ $text }» no es un salto. Escribe dos casillas, como «4 -> 14», o pon sobre las columnas un encabezado con «Desde» y «Hasta». Si son tareas, pon encima el encabezado «Tarea» o «Pregunta,Respuesta».
matrix-is-ragged =
    Esta fila de la matriz tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero la primera tiene { $width }.
type-unknown = El tipo «{ $text }» no es «serpiente» ni «escalera».
jump-needs-ends = Un salto necesita «Desde» y «Hasta», o bien las claves "head" y "tail", o "top" y "bottom".
jump-needs-type = Con { $top } arriba y { $bottom } abajo, podría ser una serpiente o una escalera. Indica su tipo.
not-a-number-of-turns = «{ $text }» no es un número de turnos sin jugar.
not-a-cell = «{ $text }» no es un número de casilla. Escribe un número entero, como 14.
jump-lacks-cell = A un salto le falta una de sus dos casillas.
file-ends-early = El archivo termina donde debería seguir { $wanted }.
text-unexpected = Aparece «{ $text }» donde debería ir { $wanted }.
wanted-line-end = el final de la línea
wanted-value = un valor
wanted-comma = «,» o «{ $closer }»
wanted-colon = «:»
wanted-bracket = un paréntesis, un corchete o una llave de cierre
never-closed = Hay unas comillas o un comentario sin cerrar, o sobra una «/».
call-not-run = Escribe directamente el resultado de «{ $text }».
key-without-value = Hay una clave sin valor, o un valor sin clave.
escape-invalid = «{ $text }» tiene una secuencia de escape que no es válida.
column-unnamed = «{ $text }» está en una columna sin nombre en el encabezado. Ponle nombre, o escribe entre comillas los textos que lleven coma.
tasks-side-by-side = Hay dos listas de tareas, una junto a la otra. Pon una debajo de la otra.
too-many-answers = Una tarea puede tener { $most } respuestas como máximo.
choices-miscounted = Una tarea tiene de { $min } a { $max } opciones, separadas por «|», pero esta tiene { $count }.
answer-too-long = El texto «{ $text }» es demasiado largo. Una respuesta o una opción puede tener hasta { $most } caracteres.
jump-above-header = «{ $text }» parece un salto, pero está encima del encabezado.
quotation-runs-on = Unas comillas que se abren aquí siguen por otras filas. Ciérralas o quítalas.
quotation-not-closed = En esta fila hay unas comillas que no se cierran al final de su celda.
header-quotes-wrong = Las comillas del encabezado no coinciden con sus columnas.
field-given-twice = «{ $field }» aparece dos veces. Deja solo una.
second-board = Aquí parece empezar un segundo tablero. Envía solo uno, con sus saltos juntos.
    .page = Aquí parece empezar un segundo tablero. Deja solo uno, con sus saltos juntos.
cell-leads-to-list = La casilla { $cell } debe llevar a una sola casilla, no a una lista.
value-is-no-jump = «{ $text }» no es un salto. Escribe dos casillas, como [16, 6].
list-is-no-jump =
    Una lista de { $length ->
        [one] { $length } valor
       *[other] { $length } valores
    } no es un salto. Un salto es un par como [16, 6], y una matriz son filas con -1 en cada casilla vacía.
needs-one-value = «{ $text }» debe ser un solo valor.
jump-has-key-twice = Un salto tiene «{ $text }» dos veces.
jump-in-wrong-list =
    { $kind ->
        [snake] Hay una serpiente en la lista de escaleras.
       *[ladder] Hay una escalera en la lista de serpientes.
    }
file-text-unstorable = Un texto tiene un NUL o medio carácter, y no se puede guardar.
file-too-deep = Los datos tienen más de { $most } niveles anidados.
key-given-twice = «{ $text }» ya aparece en la línea { $earlier }. Déjalo solo una vez.
yaml-invalid = Esto no es YAML válido: { $message }.
second-yaml-document = Empieza un segundo documento YAML. Envía un solo tablero.
    .page = Empieza un segundo documento YAML. Deja un solo tablero.
yaml-alias-unknown = Un alias no corresponde a ningún ancla anterior.
yaml-key-invalid = Una clave debe ser una palabra o un número.
yaml-merge-invalid = Con << solo se puede combinar un mapa.
too-many-jumps = Hay más saltos que casillas en el tablero más grande ({ $most }).
measure-invalid =
    { $measure ->
        [rows] El número de filas debe ser un entero mayor que 0, no «{ $text }».
        [columns] El número de columnas debe ser un entero mayor que 0, no «{ $text }».
       *[size] El tamaño debe ser un entero mayor que 0, no «{ $text }».
    }
measure-differs =
    { $measure ->
        [rows] Según la línea { $line }, el número de filas es { $earlier }, no { $value }.
        [columns] Según la línea { $line }, el número de columnas es { $earlier }, no { $value }.
       *[size] Según la línea { $line }, el tamaño es { $earlier }, no { $value }.
    }
no-jumps-found = No se encontraron serpientes, escaleras ni tareas. Escribe una línea como «4 -> 14» por cada salto, o pon el encabezado «Tarea» o «Pregunta,Respuesta» encima de las tareas.
and-also = { $fault } { $next }
size-too-small = El tamaño es { $size }, pero se usa la casilla { $cell }. Indica el número de casillas con ?size=.
    .page = El tamaño es { $size }, pero se usa la casilla { $cell }.
size-against-grid = El tamaño es { $size }, pero las filas y las columnas dan { $cells } casillas. Indica cuál vale con ?size=.
    .page = El tamaño es { $size }, pero las filas y las columnas dan { $cells } casillas.
rows-without-columns = El archivo indica las filas, pero no las columnas. Indica el número de casillas con ?size=.
    .page = El archivo indica las filas, pero no las columnas.
size-missing = La casilla { $cell } queda más allá de las { $size } del tablero, y el archivo no indica el tamaño. Indícalo con ?size=.
    .page = La casilla { $cell } queda más allá de las { $size } del tablero, y el archivo no indica el tamaño.

edges-opened = un salto empieza en la casilla 1, así que edges se puso en "open".
    .page = un salto empieza en la casilla 1, así que ahora eso se permite en este tablero.
size-taken-as-side = El tamaño { $size } se tomó como la medida de un lado, porque se usa la casilla { $cell }: el tablero tiene { $cells } casillas.
size-overridden = el tamaño { $stated } se reemplazó por ?size={ $size }.
    .page = el tamaño { $stated } se reemplazó por el tuyo, { $size }.
size-assumed = se indican las columnas, pero no el tamaño, así que se usó { $size }.
size-grown = El tablero tiene { $size } casillas, para que quepan { $count } tareas.
sheet-unread = No se leyó la hoja «{ $text }».
pairs-read-as-tasks = la lista se leyó como operaciones matemáticas. Si son saltos, escríbelos como «4 -> 14».
label-has-error = «{ $text }» parece un error de la hoja de cálculo.
answer-not-offered = ninguna opción de «{ $text }» es su respuesta.
part-unread = no se leyó «{ $text }».
more-parts-unread =
    { $count ->
        [one] No se leyó { $count } parte más del archivo.
       *[other] No se leyeron { $count } partes más del archivo.
    }
label-too-long = se omitió la etiqueta «{ $text }»: tiene { $length } caracteres, y el máximo es { $most }.
label-has-no-cell = se omitió la etiqueta «{ $text }»: el tablero no tiene casilla { $cell }.
label-is-second = se omitió la etiqueta «{ $text }»: la casilla { $cell } ya tiene una.
count-disagrees =
    { $of ->
        [snake]
            { $count ->
                [one] el archivo anuncia 1 serpiente, pero trae { $found }.
               *[other] el archivo anuncia { NUMBER($count) } serpientes, pero trae { $found }.
            }
        [ladder]
            { $count ->
                [one] el archivo anuncia 1 escalera, pero trae { $found }.
               *[other] el archivo anuncia { NUMBER($count) } escaleras, pero trae { $found }.
            }
       *[jump]
            { $count ->
                [one] el archivo anuncia 1 salto, pero trae { $found }.
               *[other] el archivo anuncia { NUMBER($count) } saltos, pero trae { $found }.
            }
    }
sides-read-as-jump =
    { $kind ->
        [snake] «{ $text }» se leyó como una serpiente. Si significa { $rows } filas de { $columns } casillas, escribe «{ $rows } x { $columns }».
       *[ladder] «{ $text }» se leyó como una escalera. Si significa { $rows } filas de { $columns } casillas, escribe «{ $rows } x { $columns }».
    }
taken-as-sides = «{ $text }» se tomó como los lados del tablero: { $rows } filas de { $columns } casillas.
jump-taken-as-sides = { taken-as-sides } Si es un salto, escribe «{ $rows } -> { $columns }».
odd-line-read =
    { $kind ->
        [snake] «{ $text }» se leyó como una serpiente, aunque no se parece a las demás líneas. Quítala si no es un salto.
       *[ladder] «{ $text }» se leyó como una escalera, aunque no se parece a las demás líneas. Quítala si no es un salto.
    }
