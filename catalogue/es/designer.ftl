designer-title = Diseña un tablero
designer-fetching = Cargando el tablero
designer-no-board = Aquí no hay ningún tablero
designer-no-board-why = El tablero se eliminó de este servidor, o al enlace le falta una parte. Pregunta a quien te lo envió.

designer-edit = Editar
designer-remove = Quitar
designer-cancel = Cancelar
designer-done = Listo
designer-print = Imprimir
designer-how-many-cells = Cuántas casillas
designer-none = Ninguno

designer-has-cells = { $count } casillas
designer-has-snakes =
    { $count ->
        [one] { $count } serpiente
       *[other] { $count } serpientes
    }
designer-has-ladders =
    { $count ->
        [one] { $count } escalera
       *[other] { $count } escaleras
    }
designer-has-specials =
    { $count ->
        [one] { $count } casilla especial
       *[other] { $count } casillas especiales
    }
designer-has-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
designer-has-labels =
    { $count ->
        [one] { $count } etiqueta
       *[other] { $count } etiquetas
    }
designer-has-rules = reglas
designer-has-dice = dados
designer-contents = { $contents }

designer-tap = Toca dos casillas para poner una serpiente o una escalera, o una para editarla.
designer-tap-end = Desde la { $from }. Ahora toca donde termina.
designer-undo = Deshacer
designer-heat = Mapa de calor
designer-heat-hint = En las casillas más rojas se cae más veces.

designer-more-faults =
    { $count ->
        [one] Y { $count } error más.
       *[other] Y { $count } errores más.
    }
designer-take-back = Deshacer el cambio
designer-remedy-chains = Permitir cadenas
designer-remedy-one-jump = Dar un solo salto
designer-remedy-edge = Permitirlo
designer-remedy-bounce = Rebotar
designer-remedy-last-cell = Terminar en la última casilla
designer-remedy-start = Empezar fuera del tablero
designer-remedy-dice = Usar dados normales
designer-remedy-trim = Quitar lo que queda fuera del tablero
designer-remedy-remove = Quitar

designer-jumps = Serpientes y escaleras ({ $count })
designer-jump-from = De la casilla
designer-jump-to = A la casilla
designer-jump-add = Añadir
designer-jump = { $from } a { $to }
designer-jump-remove =
    { $kind ->
        [snake] Quitar la serpiente de la { $from } a la { $to }
       *[ladder] Quitar la escalera de la { $from } a la { $to }
    }

designer-cells = Etiquetas, casillas especiales y veneno ({ $count })
designer-cell-number = Número de casilla
designer-cell-edit = Editar la casilla
designer-note-label = «{ $text }»
designer-note-poison = veneno: { $wait }
designer-cell = Casilla { $cell }
designer-cell-label = Etiqueta: una palabra, un cálculo o una tarea
designer-cell-answers = Respuestas correctas
designer-cell-choices = Opciones
designer-cell-answers-hint = Estos dos campos son para un cuestionario. Escribe una en cada línea.
designer-too-long = Son { $length } caracteres, y el máximo es { $most }.
designer-too-many-lines = Escribe { $max } como máximo.
designer-too-few-lines = Escribe al menos { $min }, o ninguna.
designer-cell-effect = Qué pasa aquí
designer-effect =
    { $kind ->
        [ladder] Una escalera
        [snake] Una serpiente
        [forward] Avanzar
        [back] Retroceder
        [wait] Perder turnos
        [card] Sacar una carta
       *[nothing] Nada
    }
designer-up-to = Sube a la casilla
designer-down-to = Baja a la casilla
designer-how-many-turns = Cuántos turnos
designer-poison = Veneno: turnos sin jugar

designer-tasks = Tareas ({ $count })
designer-tasks-add-jumps = Añadir serpientes y escaleras
designer-tasks-repeat =
    { $count ->
        [one] Repetir una tarea en la casilla vacía
       *[other] Repetir las tareas en las { $count } casillas vacías
    }
designer-tasks-full = Hay una tarea en cada casilla donde puede quedarse una ficha.
designer-tasks-stranded =
    { $count ->
        [one] Ninguna ficha puede quedarse en la casilla { $cells }, así que su tarea nunca saldría en una carrera.
       *[other] Ninguna ficha puede quedarse en las casillas { $cells }, así que sus tareas nunca saldrían en una carrera.
    }
designer-tasks-move = Mover las tareas más adelante
designer-tasks-cut =
    { $count ->
        [one] La etiqueta de la casilla { $cells } sale cortada con «…» en el dibujo. Al jugar y al imprimir se lee entera.
       *[other] Las etiquetas de las casillas { $cells } salen cortadas con «…» en el dibujo. Al jugar y al imprimir se leen enteras.
    }
designer-more-cells = { $count } más

designer-cards = Cartas ({ $count })
designer-cards-unused = Aún no hay casillas de carta. Toca una casilla, luego «Editar», y elige «Sacar una carta».
designer-cards-full = En un mazo caben hasta { $most } cartas.
designer-card = Carta { $number }
designer-card-add = Añadir una carta
designer-card-edit = Editar la carta { $number }
designer-card-remove = Quitar la carta { $number }
designer-card-text = Qué dice
designer-card-piece = La ficha
designer-card-stays = Se queda donde está
designer-card-forward = Avanza
designer-card-back = Retrocede
designer-card-turns = Turnos sin jugar

designer-generator = Hazme uno
designer-generate = Generar
designer-generate-kind = Tipo de tablero
designer-difficulty =
    { $kind ->
        [easy] Fácil
        [hard] Difícil
        [length] De duración fija
       *[medium] Medio
    }
designer-generate-turns = Turnos en promedio
designer-generate-keep = Conservar mis serpientes y escaleras
designer-generate-keep-hint = Las etiquetas, las casillas especiales, las cartas y los ajustes se conservan siempre.
designer-generated = Ahora el tablero tiene { $contents }.
designer-generated-nothing = Ahora el tablero no tiene saltos.
designer-generated-undo = Con «Deshacer» recuperas lo que tenía: { $contents }.

designer-import = Importar preguntas o un tablero
designer-import-file = Elige un archivo, como una hoja con las columnas Pregunta y Respuesta
designer-import-paste = O pega una lista, o celdas de una hoja de cálculo
designer-import-example =
    Pregunta,Respuesta
    ¿Cuánto es 2 x 7?,14
designer-import-read = Leer
designer-imported = Se leyó el tablero: { $contents }.
designer-imported-undo = Con «Deshacer» recuperas lo que había: { $contents }.
designer-import-more = Y { $count } más.
designer-import-allow = { $remedy } y volver a leer
designer-import-size = ¿Cuántas casillas en total?
designer-import-again = Volver a leer
designer-import-ask = ¿Reemplazar lo que tienes?
designer-import-loses = El tablero tendría { $contents }, y perdería { $lost }.
designer-import-replace = Reemplazar
designer-import-charset = ¿Cuál de estos está bien escrito?
designer-charset-windows-1252 = Europa occidental
designer-charset-windows-1250 = Europa central
designer-charset-windows-1251 = Cirílico
designer-charset-windows-1256 = Árabe
designer-charset-gbk = Chino simplificado
designer-charset-big5 = Chino tradicional
designer-charset-shift-jis = Japonés
designer-charset-euc-kr = Coreano
designer-charset-windows-1253 = Griego
designer-charset-windows-1254 = Turco
designer-charset-windows-1255 = Hebreo
designer-charset-windows-1257 = Báltico
designer-charset-windows-1258 = Vietnamita
designer-charset-windows-874 = Tailandés
designer-charset-macintosh = Occidental, de Mac
designer-charset-utf-16le = Unicode, byte bajo primero
designer-charset-utf-16be = Unicode, byte alto primero

designer-settings = Tamaño y ajustes
designer-size = Tamaño
designer-shape = Forma
designer-shape-offer = Otro número de casillas, u otra forma
designer-shape-change = En filas de { $columns }. Cambiar la forma
designer-shape-cells = Casillas en total
designer-shape-columns = Casillas por fila
designer-chains = Cadenas: un salto termina donde empieza otro
designer-chains-choice =
    { $chains ->
        [follow] Seguirlas hasta el final
        [once] Dar solo el primer salto
       *[reject] No se permiten
    }
designer-edges = Extremos
designer-edges-choice =
    { $edges ->
        [open] Libres: puede salir una escalera de la 1
        [strict] Nada en la primera casilla ni en la última
       *[no-start] Nada puede salir de la casilla 1
    }
designer-clear = Vaciar el tablero
designer-rules = Reglas y dados
designer-faces = Caras del dado
designer-special-dice = Este tablero trae dados especiales. Cambiarlos por normales

designer-report = Cuánto dura una partida
designer-report-faulty = Se podrá calcular cuando el tablero no tenga errores.
designer-report-endless = Una partida puede durar más turnos de los que se pueden contar.
designer-report-capture = Estas cifras son para una sola ficha. Si otras la mandan a la salida, la partida dura más.
designer-report-scripted = Los dados de este tablero están programados. Las cifras son para dados tirados al azar.
designer-figure-mean = { $figure } turnos en promedio
designer-figure-fewest =
    { $count ->
        [one] { $figure } tirada como mínimo
       *[other] { $figure } tiradas como mínimo
    }
designer-figure-most =
    { $count ->
        [one] { $figure } turno basta en 9 de cada 10 partidas
       *[other] { $figure } turnos bastan en 9 de cada 10 partidas
    }
designer-chart = La probabilidad de que una persona termine en cada turno.
designer-chart-median = { designer-chart } En el turno { $turn } ya ha terminado la mitad.
designer-chart-axis = turnos para que una persona termine

designer-finish = Cuando esté listo
designer-name = Nombre del tablero
designer-play-it = Jugar
designer-race = Crear una carrera
designer-race-named = Crear una carrera en { $name }
designer-sheet = Descargar en CSV
designer-save = Guardar
designer-faulty = Un tablero con errores no se puede guardar, jugar ni imprimir. Mientras tanto, se conserva en este dispositivo.
designer-saved = Guardado. Está en «{ designer-boards }».
designer-saved-beside = Guardado. Está en «{ designer-boards }», junto al tablero del que salió.
designer-delete-earlier = Eliminar el anterior
designer-sign-up = Continuar para guardarlo o jugar

designer-boards = Mis tableros
designer-boards-counted = { designer-boards } ({ $count })
designer-boards-empty = Aquí estarán los tableros que guardes.
designer-new = Empezar otro tablero
designer-unnamed = Tablero sin nombre
designer-unsaved = sin guardar
designer-copy-name = Copia de { $name }
designer-copy-unnamed = Copia de un tablero
designer-play = Jugar
designer-play-named = Jugar en { $name }
designer-open = Abrir
designer-open-named = Abrir { $name }
designer-open-draft-named = Abrir el borrador { $name }
designer-copy = Copiar
designer-copy-named = Copiar { $name }
designer-print-named = Imprimir { $name }
designer-delete = Eliminar
designer-delete-named = Eliminar { $name }
designer-delete-question = ¿Eliminar «{ $name }»? No se podrá usar en partidas nuevas. Las que ya lo usan seguirán.
designer-discard = Descartar
designer-discard-named = Descartar el borrador { $name }
designer-discard-question = ¿Descartar «{ $name }»? No está guardado y no se podrá recuperar.

designer-print-faulty = Este tablero tiene un error. Corrígelo antes de imprimirlo.
designer-print-labels = Etiquetas completas
designer-print-choices = ({ EITHER($choices) })
designer-print-cards = Cartas para recortar
designer-print-cards-how = En una casilla de carta, saca una, haz lo que diga, devuélvela al mazo y baraja.
