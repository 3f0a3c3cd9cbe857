tasks-ask-next = ¿Qué hace ahora la búsqueda?
tasks-ask-mover = Es un callejón sin salida. ¿Qué reina es la siguiente en cambiar de casilla?
tasks-ask-search = Haz la búsqueda a mano, hasta que encuentre una solución o termine.
tasks-ask-attacked = ¿Qué casillas de la { $level } están atacadas?
tasks-ask-complete = Completa este tablero o indica que es imposible.
tasks-ask-clash = ¿Qué dos reinas se atacan, si las hay?
tasks-ask-cover = Cubre el tablero con { $queens } { $queens ->
    [one] reina
   *[other] reinas
} o indica que es imposible.
tasks-ask-steps = ¿Cuántos pasos da la ejecución completa?
tasks-ask-dead-ends = ¿Cuántos callejones sin salida encuentra la ejecución completa?
tasks-ask-placements = ¿Cuántas veces coloca una reina la ejecución completa?
tasks-ask-lifts = ¿Cuántas veces retira una reina la ejecución completa?
tasks-ask-rejections = ¿Cuántas veces descarta una casilla la ejecución completa?
tasks-ask-solutions = ¿Cuántas soluciones encuentra la ejecución completa?
tasks-ask-events = ¿Cuántos pasos del tipo “{ tasks-event }” tiene la ejecución completa?
outline-count-events = pasos del tipo “{ tasks-event }”
tasks-event = { $event ->
    [survey] sondeo
    [choose] elección
    [consider] valoración de casillas
    [move] movimiento
    [stay] sin mover
    [propose] propuesta
    [accept] movimiento aceptado
    [refuse] movimiento rechazado
    [stuck] atasco
    [restart] reinicio
    [done] fin
    [raise] una reina más
    [pick] elegir una casilla
    [refuted] refutación
    [cover] cobertura
    [relax] relajación
    [branch] ramificación
    [infeasible] nodo no factible
    [bound] poda por cota
    [integral] solución entera
    [tick] tic del reloj
    [finish] llegada
    [estimate] estimación
    [clash] conflicto
    [remove] eliminación de un valor
    [scan] revisión de una casilla
    [queen] reina encontrada
    [walk] recorrido de una línea
    [edge] borde del tablero
    [count] recuento
    [anneal] recocido
    [assign] asignación
    [route] trazado de rutas
    [shuffle] mezcla
    [round] ronda
    [replay] repetición
    [price] cálculo de costes
    [augment] camino de aumento
    [revise] revisión
    [search] búsqueda
    [slide] deslizamiento
    [trials] ensayos
    [aside] apartarse
    [turn] giro
    [flip] reflexión
    [line] línea del programa
    [call] llamada
    [return] retorno
    [print] impresión
   *[other] { $event }
}
tasks-ask-choice = ¿Cuál de estas respuestas es la correcta?

tasks-rule-cover = Cada casilla debe tener una reina o estar atacada por alguna.
tasks-rule-attacks-allowed = Las reinas pueden atacarse entre sí.
tasks-rule-no-attacks = Ninguna reina puede atacar a otra.
tasks-rule-fewest = La búsqueda llena primero la línea con menos casillas libres.
tasks-rule-rows = La búsqueda avanza fila a fila, desde arriba.
tasks-rule-columns = La búsqueda avanza columna a columna, desde la izquierda.
tasks-rule-rightwards = Prueba las casillas de izquierda a derecha.
tasks-rule-downwards = Prueba las casillas de arriba abajo.
tasks-rule-outwards = Prueba las casillas del centro hacia fuera.
tasks-rule-least-constraining = Prueba primero la casilla menos restrictiva.
tasks-rule-sweep = Prueba las casillas en el orden del barrido de pizarra.
tasks-rule-random = Prueba las casillas en orden aleatorio.
tasks-rule-no-pruning = Solo comprueba tableros completos.
tasks-rule-permutations = Construye permutaciones y solo comprueba tableros completos.
tasks-rule-attacks = Nunca coloca una reina en una casilla atacada.
tasks-rule-arc = Mantiene la consistencia de arcos de los dominios y retrocede cuando uno queda vacío.
tasks-rule-forward = Retrocede en cuanto una línea vacía se queda sin casillas libres.
tasks-rule-first = Se detiene en la primera solución.
tasks-rule-all = Sigue hasta encontrar todas las soluciones.

tasks-how-next = Elige la casilla de la siguiente reina y pulsa { exercise-check }, o indica que la búsqueda retrocede.
tasks-how-mover = Elige esa reina y pulsa { exercise-check }, o indica que ninguna se mueve.
tasks-how-search = Elige la casilla de cada reina. Pulsa Retroceder cuando la búsqueda retire una.
tasks-how-attacked = Marca todas las casillas atacadas del recuadro y pulsa { exercise-check }.
tasks-how-complete = Coloca las reinas que faltan y pulsa { exercise-check }, o indica que es imposible.
tasks-how-clash = Elige dos reinas que se ataquen y pulsa { exercise-check }, o indica que no las hay.
tasks-how-cover = Coloca las reinas y pulsa { exercise-check }, o indica que es imposible.
tasks-how-number = Escribe tu número y pulsa { exercise-check }.
tasks-how-choice = Elige una de las respuestas y pulsa { exercise-check }.
tasks-stray-no-queen = Elige una casilla que tenga una reina.
tasks-stray-outside-frame = Elige una casilla vacía del recuadro.
tasks-stray-all-placed = Ya están todas las reinas. Elige una de las tuyas para retirarla.
tasks-stray-in-search = Elige una casilla vacía o pulsa Retroceder para retirar la última reina.
tasks-stray-not-empty = Elige una casilla vacía.
tasks-button-turn-back = Retroceder
tasks-button-none-moves = Ninguna se mueve
tasks-button-no-clash = Sin conflicto
tasks-button-impossible = Es imposible

tasks-paper-next = Dibuja la siguiente reina o tacha la que se va a retirar.
tasks-paper-mover = Rodéala con un círculo o escribe “ninguna”.
tasks-paper-search = Completa el árbol, con un círculo numerado por cada reina que se coloca y una cruz bajo cada callejón sin salida. En los tableros pequeños, dibuja cada callejón sin salida y la solución. Algunos pueden quedar vacíos.
tasks-paper-attacked = Pon una cruz en cada casilla atacada del recuadro.
tasks-paper-queens = Dibuja las reinas o escribe “imposible”.
tasks-paper-clash = Únelas con una línea o escribe “ninguna”.

tasks-key-place = La siguiente reina va en la { $cell }.
tasks-key-lift = Aquí no queda nada por probar, así que se retira { $queen }.
tasks-key-end = No queda nada por probar, así que la búsqueda termina.
tasks-key-mover = La reina de { $from } pasa a { $to }.
tasks-key-no-mover = Ninguna reina tiene otra casilla a la que ir, así que la búsqueda termina.
tasks-key-moves = Las jugadas son: { $moves }.
tasks-key-move-back = atrás
tasks-key-none-attacked = Ninguna casilla de la { $level } está atacada.
tasks-key-one-attacked = Solo { $place } está atacada.
tasks-key-attacked = Las casillas atacadas son { $places }.
tasks-key-impossible = Es imposible.
tasks-key-no-completion = Es imposible: ninguna solución parte de este tablero.
tasks-key-completion = Una forma es añadir { $places }.
tasks-key-no-clash = Ninguna de estas reinas comparte línea con otra.
tasks-key-no-cover = Es imposible: este tablero necesita { $queens } { $queens ->
    [one] reina
   *[other] reinas
}.
tasks-key-cover = Una cobertura es { $places }.
tasks-key-number = La respuesta es { $count }.
tasks-key-choice = La respuesta es “{ $choice }”

tasks-why-attack = La reina de { $place } ataca la { $cell } por la { $line ->
    [row] fila
    [column] columna
    [diagonal] diagonal
    [anti-diagonal] antidiagonal
   *[other] línea
}.
tasks-why-clash = Las reinas de { $first } y { $second } se atacan por su { $line ->
    [row] fila
    [column] columna
    [diagonal] diagonal
    [anti-diagonal] antidiagonal
   *[other] línea
}.
tasks-why-tried = La { $cell } ya se ha probado.
tasks-why-later = La { $cell } está libre, pero va después en el orden.
tasks-why-occupied = La { $cell } ya tiene una reina.
tasks-why-elsewhere = La búsqueda está trabajando en la { $level }.
tasks-why-blocked = La { $cell } está bloqueada.
tasks-why-removed = La { $cell } se ha eliminado de su dominio.
tasks-why-hopeless = La { $cell } está libre, pero no sirve de nada.
tasks-why-complete = El tablero está completo y ninguna reina ataca a otra.
tasks-why-covered = Todas las casillas están cubiertas.
tasks-why-cell-left = Aún queda una casilla por probar.
tasks-why-possible = Sí es posible.
tasks-why-only-lifted = La reina de { $place } no tiene otra casilla a la que ir, así que solo se retira.
tasks-why-stays = La reina de { $place } se queda donde está.
tasks-why-free = Ninguna reina ataca la { $cell }.
tasks-why-peaceful = Las reinas de { $first } y { $second } no comparten ninguna línea.
tasks-why-unguarded = Ninguna reina cubre la { $cell }.
tasks-search-solved = Es una solución.
tasks-search-ended = La búsqueda ha terminado sin solución.
tasks-search-flawless = Todas las jugadas han sido correctas.
tasks-search-first-mistake = Tu primer error fue la jugada { $turn }.

tasks-caption-missed = omitida
tasks-caption-lifted = retirada
tasks-caption-next = siguiente
tasks-caption-moves = se mueve
tasks-tree-level = reina { $depth }
tasks-cell-chosen-queen = { CAPITAL($cell) }: una reina, elegida.
tasks-cell-queen = { CAPITAL($cell) }: una reina.
tasks-cell-chosen = { CAPITAL($cell) }: elegida.
tasks-cell-blocked = { CAPITAL($cell) }: bloqueada.
tasks-cell-tried = { CAPITAL($cell) }: ya probada.
tasks-cell-attacked = { CAPITAL($cell) }: atacada.
tasks-cell-empty = { CAPITAL($cell) }: vacía.

tasks-error-no-board = Esta pregunta trata de un tablero, y esta vista no tiene ninguno por el que preguntar.
tasks-error-no-search = Esta pregunta trata de una búsqueda, así que necesita un paso de la lección Vuelta atrás.
tasks-error-too-large = Esta pregunta admite un tablero de { $most }×{ $most } como máximo, no de { $n }×{ $n }.
tasks-error-random = Nadie puede prever una búsqueda que prueba las casillas en orden aleatorio.
tasks-error-nothing-next = En este paso, a la búsqueda no le queda ninguna jugada.
tasks-error-no-dead-end = Esta pregunta necesita un paso en el que la búsqueda esté en un callejón sin salida.
tasks-error-too-long = Esta búsqueda tiene más de { $most } jugadas, demasiadas para hacerla a mano.
tasks-error-no-such-line = line debe estar entre 1 y { $n }, y no puede ser { $given }.
tasks-error-no-empty-line = Todas las líneas de este tablero tienen reina, así que indica de cuál se trata.
tasks-error-full = Este tablero ya está lleno, así que no hay nada que completar.
tasks-error-too-few-queens = Para un conflicto hace falta un tablero con al menos dos reinas.
tasks-error-cannot-draw = Se generan tableros nuevos para N de { $least } a { $most }, no para { $n }.
tasks-error-no-suitable-board = Con esta poda no se ha encontrado ningún tablero cuya búsqueda tenga una longitud adecuada para hacerla a mano.
