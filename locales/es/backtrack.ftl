backtrack-key-n = N
backtrack-key-find = Buscar
backtrack-key-find-first = Buscar una
backtrack-key-find-all = Buscar todas
backtrack-key-order = Orden de las casillas
backtrack-key-order-left = De la primera a la última
backtrack-key-order-middle = Desde el centro
backtrack-key-order-random = Al azar
backtrack-key-order-sweep = Barrido de pizarra
backtrack-key-order-lcv = Valor menos restrictivo
backtrack-key-prune = Poda
backtrack-key-prune-none = Sin poda
backtrack-key-prune-columns = Solo permutaciones
backtrack-key-prune-attacks = Casillas atacadas
backtrack-key-prune-forward = Comprobación hacia delante
backtrack-key-prune-fewest = Mínimos valores restantes
backtrack-key-prune-arc = Consistencia de arcos
backtrack-key-ahead = Parte sin explorar del árbol
backtrack-key-ahead-ghosted = Atenuada
backtrack-key-ahead-hidden = Oculta
backtrack-key-unfold = Ver el test
backtrack-key-mode = Modo
backtrack-key-mode-watch = Observar
backtrack-key-mode-predict = Predecir
backtrack-key-mode-practice = Practicar
backtrack-key-mode-race = Carrera
backtrack-key-mode-estimate = Estimar
backtrack-key-race = Estrategias
backtrack-key-view = Junto al tablero
backtrack-key-view-tree = Árbol de recursión
backtrack-key-view-formulation = Formulación
backtrack-key-view-bits = Máscaras de bits
backtrack-key-view-domains = Dominios
backtrack-key-tree = Estilo del árbol
backtrack-key-tree-auto = Automático
backtrack-key-tree-boards = Tableros
backtrack-key-tree-numbered = Numerado
backtrack-key-tree-path = Camino actual
backtrack-key-tree-map = Mapa
backtrack-key-numbering = Números de los nodos
backtrack-key-numbering-generated = Según se generan, con ×
backtrack-key-numbering-permutation = Como en el árbol de permutaciones, con B
backtrack-key-over = Comparar en el mapa
backtrack-key-over-off = Ninguna otra poda
backtrack-key-branch = Rama
backtrack-textbook = Como en mi libro
backtrack-textbook-none = Ninguno: por filas, desde 1
backtrack-textbook-levitin = Levitin: nodos numerados, con ×
backtrack-textbook-horowitz = Horowitz y Sahni: árbol de permutaciones, con B
backtrack-textbook-geeksforgeeks = GeeksforGeeks: por columnas, desde 0
backtrack-textbook-or-tools = OR-Tools: por columnas, desde 0
backtrack-textbook-sicp = SICP: por columnas, desde 1
backtrack-error-too-large = El tablero es demasiado grande: la vuelta atrás admite tableros de 1×1 a { $most }×{ $most }, no de { $n }×{ $n }.
backtrack-error-no-such-branch = branch vale { $given }, pero esta ejecución nunca coloca esas reinas.
backtrack-error-no-such-strategy = race no tiene la estrategia { $given }. Usa { $known }.
backtrack-error-strategy-count = race debe enumerar de 2 a 4 estrategias, no { $count }.

backtrack-walkthrough-three = Por qué 3×3 no tiene solución
backtrack-walkthrough-four = 4×4 hasta su primera solución
backtrack-walkthrough-whole-tree = El árbol completo de 4×4
backtrack-walkthrough-eight = Ocho reinas
backtrack-walkthrough-twenty = Veinte reinas
backtrack-walkthrough-blackboard = Ocho reinas en la pizarra
backtrack-walkthrough-map = Todo 8×8 de un vistazo
backtrack-walkthrough-estimate = ¿Qué tamaño tiene el árbol?
backtrack-walkthrough-numbered = Un árbol numerado, como en los libros
backtrack-walkthrough-predict = Predice cada jugada
backtrack-walkthrough-practice = Practica una búsqueda a mano
backtrack-walkthrough-formulation = La formulación de los libros
backtrack-walkthrough-bits = Tres máscaras de bits
backtrack-walkthrough-race = Carrera de cuatro estrategias
backtrack-walkthrough-forward-saves = Lo que ahorra la comprobación hacia delante
backtrack-walkthrough-pruning-saves = Lo que ahorra la poda
backtrack-walkthrough-constraint-race = Carrera de los métodos de restricciones
backtrack-tour-one-in-each-row = Dos reinas no pueden compartir fila, así que la búsqueda coloca una en cada fila, empezando por arriba.
backtrack-tour-reject = Una casilla atacada por una reina se descarta de inmediato. Nunca se construye nada por debajo de ella.
backtrack-tour-dead-end = Aquí toda la fila 3 está atacada. Ninguna elección posterior puede arreglarlo: es un callejón sin salida.
backtrack-tour-backtrack = Por eso la búsqueda retrocede: retira la última reina para probar su siguiente casilla.
backtrack-tour-first-queen-moves = Con la esquina han fallado todas las opciones, así que hasta la primera reina tiene que moverse.
backtrack-tour-solution = Desde la segunda columna, cada fila tiene exactamente una casilla libre y el tablero se completa.
backtrack-tour-whole-tree = El árbol completo conserva 17 de los 61 nodos examinados. Sus dos soluciones son reflejo una de la otra.
backtrack-tour-your-turn = Te toca: ¿cuántos callejones sin salida tiene 3×3? Decídelo primero y luego reproduce.

backtrack-edit-in-play = Editar en Jugar
backtrack-skip-subtree = Saltar subárbol
backtrack-by-cell = casilla
backtrack-by-placement = colocación
backtrack-by-dead-end = sin salida
backtrack-by-solution = solución
backtrack-by-queen = reina
backtrack-by-probe = sondeo
backtrack-by-tick = turno
backtrack-by-finish = llegada
backtrack-mark-dead-ends = callejones sin salida
backtrack-mark-failed-boards = tableros fallidos
backtrack-mark-solutions = soluciones
backtrack-mark-finishes = llegadas
backtrack-mark-last-finish = la última llegada
backtrack-legend-rejected = descartada
backtrack-legend-removed = eliminada
backtrack-legend-cost = costo
backtrack-counters-title = Hasta ahora
backtrack-counter-placed = Reinas colocadas
backtrack-counter-rejected = Casillas descartadas
backtrack-counter-checked = Nodos examinados
backtrack-counter-dead-ends = Callejones sin salida
backtrack-counter-failed-boards = Tableros fallidos
backtrack-counter-backtracks = Retrocesos
backtrack-counter-solutions = Soluciones
backtrack-counter-removed = Casillas eliminadas

backtrack-nodes = { $nodes ->
    [one] { $nodes } nodo
   *[other] { $nodes } nodos
}
backtrack-steps = { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
backtrack-probes = { $probes ->
    [one] { $probes } sondeo
   *[other] { $probes } sondeos
}
backtrack-placements = { $placements ->
    [one] { $placements } colocación
   *[other] { $placements } colocaciones
}
backtrack-solutions = { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
}
backtrack-cost = { $cost ->
    [one] { $cost } casilla
   *[other] { $cost } casillas
}

backtrack-badge-start = Inicio
backtrack-badge-place = Colocar
backtrack-badge-reject = Descartar
backtrack-badge-remove = Eliminar
backtrack-badge-dead-end = Sin salida
backtrack-badge-backtrack = Retroceder
backtrack-badge-clash = Conflicto
backtrack-badge-solution = Solución
backtrack-badge-no-solution = Sin solución
backtrack-badge-done = Fin
backtrack-badge-searching = Buscando

backtrack-start = { $n ->
    [1] Hay que colocar una reina en un tablero de una sola casilla.
   *[other] Hay que colocar { $n } reinas sin que dos compartan fila, columna ni diagonal.
}
backtrack-start-pinned = { $pinned ->
    [one] Con { $pinned } reina fija, la búsqueda llena las demás { levels }.
   *[other] Con { $pinned } reinas fijas, la búsqueda llena las demás { levels }.
}
backtrack-start-invitation = Pulsa Reproducir para ver la búsqueda.
backtrack-at-speed = { $settled ->
    [0] Todas las reinas se mueven
    [1] La primera reina sigue quieta
   *[other] Las primeras { $settled } reinas siguen quietas
}; { $solutions ->
    [0] cuanto más oscura es una casilla, más se prueba.
   *[other] cuanto más oscura es una casilla, más se prueba. Por ahora hay { backtrack-solutions }.
}
backtrack-place-safe = La { $cell } no está atacada, así que se coloca ahí una reina.
backtrack-place-forward = La { $cell } está libre, así que se coloca ahí una reina y se comprueba si queda sitio en las { levels } siguientes.
backtrack-place-arc = La { $cell } sigue en su dominio, así que se coloca ahí una reina y se revisan los demás dominios.
backtrack-place-untested = No se comprueba nada hasta llenar el tablero, así que se coloca una reina en la { $cell }.
backtrack-place-unused = Se coloca una reina en la { $cell }, porque esa { entry } está sin usar; las diagonales se comprueban después.
backtrack-place-fewest = Ninguna línea tiene menos casillas libres que la { $level }, así que se coloca una reina en la { $cell }: { backtrack-pick }.
backtrack-place-ordered = Se coloca una reina en la { $cell }: { backtrack-pick }.
backtrack-pick = de las { backtrack-pick-among }, { $pick ->
    [top] es la que está más arriba
    [left] es la que está más a la izquierda
    [shuffled] es la primera en el orden aleatorio
    [cheapest] es la que menos quita a las demás { levels } ({ backtrack-cost })
    [onward] es la más cercana a la última reina { backtrack-pick-onward }
    [wrapped] es la más cercana a un borde, pues no queda ninguna { backtrack-pick-onward }
    [broken] es la más cercana a un borde, pues las reinas ya no avanzan en escalera { backtrack-pick-onward }
    [edge] es la más cercana a un borde
   *[centre] es la más cercana al centro
}
backtrack-pick-among = { $among ->
    [untried] casillas sin probar
    [unused] casillas sin probar en { entries } sin usar
    [untried-free] casillas libres sin probar
   *[free] casillas libres
}
backtrack-pick-onward = { $axis ->
    [columns] hacia abajo
   *[rows] hacia la derecha
}
backtrack-remove = La { $cell } no tiene soporte en la { $level }: { $count ->
    [1] ataca a { $others }, la única casilla que queda allí.
   *[other] ataca a { $others }, todas las casillas que quedan allí.
}
backtrack-attacked = { $line ->
    [row] atacada en su fila por { $queen }
    [column] atacada en su columna por { $queen }
    [anti-diagonal] atacada en su antidiagonal por { $queen }
   *[diagonal] atacada en su diagonal por { $queen }
}
backtrack-reject-attacked = La { $cell } está { backtrack-attacked }.
backtrack-reject-blocked = La { $cell } está bloqueada, así que ahí no puede ir ninguna reina.
backtrack-reject-used = Se salta la { $cell }, porque { $queen } ya ocupa esa { entry }.
backtrack-reject-removed = La { $cell } no está atacada, pero salió de su dominio tras colocar { $queen }.
backtrack-dead-end = { backtrack-dead-end-cause }, así que hay que retroceder y mover { $queen }.
backtrack-dead-end-at-start = { backtrack-dead-end-cause }, así que no hay forma de seguir.
backtrack-dead-end-cause = { $ahead ->
    [yes] Al mirar hacia delante se ve que todas las casillas de la { $level }
   *[no] Todas las casillas de la { $level }
} { $cause ->
    [ruled-out] están descartadas
    [blocked] están atacadas o bloqueadas
   *[attacked] están atacadas
}
backtrack-queen-on = la reina de la { $cell }
backtrack-lift-after-solution = Esa solución queda anotada, así que se retira { $queen } para buscar otra.
backtrack-lift-after-clash = Ese tablero no superó la prueba, así que se retira { $queen }.
backtrack-lift-after-dead-end = { CAPITAL($queen) } llevó a un callejón sin salida, así que se retira.
backtrack-lift-after-subtree = Ya se ha probado todo lo que parte de { $queen }, así que se retira.
backtrack-clash-pinned = Las reinas fijas de { backtrack-clash-pair }, así que este tablero no se puede completar.
backtrack-clash-full = El tablero está lleno, así que por fin se comprueba, y falla: { backtrack-clash-pair }.
backtrack-clash-pair = { $line ->
    [row] { $first } y { $second } comparten fila
    [column] { $first } y { $second } comparten columna
    [anti-diagonal] { $first } y { $second } comparten antidiagonal
   *[diagonal] { $first } y { $second } comparten diagonal
}
backtrack-solution-alone = La única { level } tiene su reina y nada puede atacarla: es una solución.
backtrack-solution-listed = Cada { level } tiene una reina y ninguna ataca a otra, así que { $vector } es la solución { $number }.
backtrack-solution-unlisted = Cada { level } tiene una reina y ninguna ataca a otra, así que esta es la solución { $number }.
backtrack-end-all-clash = { $empty ->
    [yes] Todos los tableros comprobados tienen un conflicto, así que { $n }×{ $n } no tiene solución.
   *[no] Todos los tableros comprobados tienen un conflicto, así que este tablero no se puede completar.
}
backtrack-end-all-dead = { $empty ->
    [yes] Todas las ramas son callejones sin salida, así que { $n }×{ $n } no tiene solución.
   *[no] Todas las ramas son callejones sin salida, así que este tablero no se puede completar.
}
backtrack-end-first-listed = { $empty ->
    [yes] La búsqueda se detiene en su primera solución, { $vector }, tras { backtrack-end-work }.
   *[no] La búsqueda se detiene en la primera forma de completar el tablero, { $vector }, tras { backtrack-end-work }.
}
backtrack-end-first-unlisted = { $empty ->
    [yes] La búsqueda se detiene en su primera solución tras { backtrack-end-work }.
   *[no] La búsqueda se detiene en la primera forma de completar el tablero tras { backtrack-end-work }.
}
backtrack-end-work = { backtrack-placements } y { $backtracks ->
    [one] { $backtracks } retroceso
   *[other] { $backtracks } retrocesos
}
backtrack-end-counted = { $empty ->
    [yes] Se han explorado todas las ramas, así que { $n }×{ $n } tiene exactamente { backtrack-solutions }.
   *[no] Se han explorado todas las ramas, así que este tablero se puede completar exactamente de { $solutions ->
        [one] { $solutions } forma
       *[other] { $solutions } formas
    }.
}

backtrack-cell = { CAPITAL($cell) }: { $facts }.
backtrack-cell-queen = una reina
backtrack-cell-pinned = una reina fija
backtrack-cell-blocked = bloqueada
backtrack-cell-empty = vacía
backtrack-cell-free = libre
backtrack-cell-free-at-cost = libre, a costa de { backtrack-cost } de los demás dominios
backtrack-cell-removed = eliminada de su dominio
backtrack-cell-safe-but-removed = no atacada, pero eliminada de su dominio

backtrack-code-place = colocar
backtrack-code-level = { $axis ->
    [columns] col
   *[rows] fila
}
backtrack-code-entry = { $axis ->
    [columns] fila
   *[rows] col
}
backtrack-code-define-attacked = atacada(casilla):
backtrack-code-define-used = usada(casilla):
backtrack-code-blocked = si está bloqueada: sí
backtrack-code-each-earlier-queen = para cada reina anterior:
backtrack-code-each-queen = para cada reina del tablero:
backtrack-code-same-level = si está en su { level }: sí
backtrack-code-same-entry = si está en su { entry }: sí
backtrack-code-same-diagonal = si está en su diagonal: sí
backtrack-code-same-anti-diagonal = si está en su antidiagonal: sí
backtrack-code-otherwise = en otro caso: no
backtrack-code-define-clash = hay conflicto:
backtrack-code-each-pair = para cada par de reinas:
backtrack-code-pair-entry = si comparten { entry }: sí
backtrack-code-pair-diagonal = si comparten diagonal: sí
backtrack-code-pair-anti-diagonal = si comparten antidiagonal: sí
backtrack-code-define-place = { backtrack-code-place }({ backtrack-code-level }):
backtrack-code-define-place-anywhere = { backtrack-code-place }():
backtrack-code-full = si cada { level } tiene reina:
backtrack-code-clash = si hay conflicto: volver
backtrack-code-record = anotar la solución
backtrack-code-record-and-stop = anotar la solución; parar
backtrack-code-return = volver
backtrack-code-pinned = si { backtrack-code-level } tiene una reina fija:
backtrack-code-pass-on = devolver { backtrack-code-place }({ backtrack-code-level } + 1)
backtrack-code-unsupported =
    mientras una casilla
        no tenga soporte:
backtrack-code-remove = eliminarla de su dominio
backtrack-code-empty-domain = si un dominio está vacío:
backtrack-code-no-room = si una { level } no tiene sitio:
backtrack-code-choose-line =
    línea = la fila o columna con
            menos casillas libres
backtrack-code-empty-line = si no tiene ninguna: volver
backtrack-code-each-in-line = para cada casilla de línea:
backtrack-code-each-cell = { $order ->
    [middle] para cada casilla, desde el centro:
    [random] para cada casilla, al azar:
    [sweep] para cada casilla, en barrido:
   *[left] para cada casilla de { backtrack-code-level }:
}
backtrack-code-each-cell-by-cost =
    para cada casilla, desde
        la menos restrictiva:
backtrack-code-skip-blocked = si está bloqueada: saltarla
backtrack-code-skip-used = si su { entry } se usa: saltarla
backtrack-code-skip-used-or-blocked = si usada o bloqueada: saltarla
backtrack-code-skip-attacked = si está atacada: saltarla
backtrack-code-skip-attacked-or-blocked = si atacada o bloqueada: saltarla
backtrack-code-skip-removed = si fue eliminada: saltarla
backtrack-code-put = poner una reina en ella
backtrack-code-lift = retirar esa reina
backtrack-code-exhausted = volver: no quedan casillas
backtrack-stack-title = Pila de llamadas
backtrack-stack-too-fast = cambia demasiado rápido
backtrack-stack-empty = todas las llamadas han terminado
backtrack-stack-outer = { $calls ->
    [one] { $calls } llamada anterior
   *[other] { $calls } llamadas anteriores
}

backtrack-tree-numbered-title = Árbol de estados
backtrack-tree-map-title = Mapa del árbol
backtrack-tree-boards-hint = elige un tablero para ir a él
backtrack-tree-numbered-hint = elige un nodo para ir a él
backtrack-tree-path-hint = cada triángulo indica sus nodos
backtrack-tree-map-hint = elige una rama para ir a ella
backtrack-tree-too-large = Esta ejecución tiene más de { backtrack-nodes }, demasiados para dibujarlos con ese estilo.
backtrack-tree-over-impossible = Esta poda elige sus propias líneas, así que no se puede superponer otra a su árbol.
backtrack-tree-over-saves-nothing = La poda con la que se compara visita todas las ramas de este árbol.
backtrack-tree-step-of-all = Paso { $step } de la búsqueda de todas las soluciones.
backtrack-node-start = El nodo { $number } es el inicio.
backtrack-node-placed = El nodo { $number } tiene una reina en la { $cell }. Paso { $step }.
backtrack-node-killed = El nodo { $number }, con una reina en la { $cell }, se poda en el paso { $step }.
backtrack-node-solution = El nodo { $number }, con una reina en la { $cell }, es una solución. Paso { $step }.
backtrack-node-rejected = En el paso { $step } se descarta la { $cell }.
backtrack-node-tried = En el paso { $step } se prueba la { $cell }.
backtrack-strip-label = Soluciones encontradas hasta ahora
backtrack-strip-found = { $found ->
    [0] aún ninguna
    [one] { $found } hallada
   *[other] { $found } halladas
}
backtrack-strip-page = { $first }–{ $last } de { $found }
backtrack-strip-solution = Solución { $number }: { $vector }
backtrack-strip-earlier = Soluciones anteriores
backtrack-strip-later = Soluciones siguientes

backtrack-formulation-goal = Hallar x = ({ $first }, …, { $last }), donde xᵢ es la { entry } de la reina de la { level } i.
backtrack-formulation-explicit = Restricción explícita, sobre cada xᵢ por separado
backtrack-formulation-implicit = Restricciones implícitas, sobre cada par de { levels } i ≠ j
backtrack-formulation-two-values = ✕ { $variable } no puede valer { $first } y { $second } a la vez
backtrack-formulation-unsupported = ✕ { $assignment } no tiene soporte en { $variable }
backtrack-formulation-removed = ✕ { $assignment } se ha eliminado
backtrack-formulation-blocked = ✕ { $assignment } está bloqueado
backtrack-formulation-holds = ✓ se cumple
backtrack-formulation-holds-for-all = ✓ se cumple siempre
backtrack-space-title = Cómo se reduce el espacio
backtrack-space-hint = escala logarítmica
backtrack-space-any = Casillas cualesquiera: { $formula }
backtrack-space-vectors = Una reina por { level }: { $formula }
backtrack-space-permutations = Y una por { entry }: { $formula }
backtrack-space-tree = Vuelta atrás: nodos
backtrack-space-more-than = más de { $nodes }
backtrack-space-size = { $space }, { $size }.

backtrack-bits-title = Tres máscaras
backtrack-bits-hint = q es el bit de la nueva reina
backtrack-bits-unavailable = Las máscaras se desplazan de cada { level } a la siguiente, así que las { levels } deben llenarse en orden: sin reinas fijas y con cualquier poda salvo mínimos valores restantes.
backtrack-bits-label = En la { level } actual, { $name } vale { $straight }, diag vale { $diag } y anti vale { $anti }.
backtrack-bits-heading = { CAPITAL($level) }: { $formula }

backtrack-domains-hint = las { entries } que quedan para cada { level }
backtrack-domains-rule = { $prune ->
    [none] Sin poda, una reina no quita nada a los demás dominios.
    [columns] Una reina solo quita su propio valor a los demás dominios.
    [forward] Al comprobar hacia delante, se retrocede si un dominio se vacía.
    [fewest] La búsqueda sigue por la fila o columna con menos casillas.
    [arc] También sale un valor que ataca todo lo que queda en otro dominio.
   *[attacks] La vuelta atrás simple solo ve un dominio vacío al llegar a él.
}
backtrack-domains-legend-open = permitido
backtrack-domains-legend-lost = recién perdido
backtrack-domains-legend-back = recuperado
backtrack-domains-legend-queen = reina
backtrack-domains-filled = { $count ->
    [one] { $count } { level } ya tiene reina
   *[other] { $count } { levels } ya tienen reina
}
backtrack-domain-assigned = La { $level } tiene su reina en { $value }.
backtrack-domain-empty = A la { $level } no le queda ningún valor.
backtrack-domain-size = { $count ->
    [one] A la { $level } le queda { $count } valor.
   *[other] A la { $level } le quedan { $count } valores.
}
backtrack-domain-values = La { $level } puede tomar { $values }.
backtrack-domain-lost = Acaba de perder { $values }.
backtrack-domain-regained = Acaba de recuperar { $values }.

backtrack-predict-badge = Predice
backtrack-predict-question = { $lead ->
    [left] La búsqueda prueba las casillas desde la izquierda: ¿qué
    [top] La búsqueda prueba las casillas desde arriba: ¿qué
    [cheapest] La búsqueda prueba la casilla menos restrictiva: ¿qué
    [now] Y ahora, ¿qué
   *[none] ¿Qué
} { $framed ->
    [yes] casilla de la { $level } sigue?
   *[no] casilla sigue?
} { $returned ->
    [yes] ¿O no queda ninguna?
   *[no] ¿O es un callejón sin salida?
}
backtrack-predict-choose = Elige en el tablero.
backtrack-predict-choose-in-frame = Elige en la { level } enmarcada.
backtrack-predict-dead-end = Sin salida
backtrack-predict-none-left = No queda ninguna
backtrack-predict-go-on = Seguir
backtrack-predict-start-again = Empezar de nuevo
backtrack-predict-scored = { $correct ->
    [yes] Bien · { $right } de { $asked }
   *[no] No es eso · { $right } de { $asked }
}
backtrack-predict-unscored = { $correct ->
    [yes] Bien · ya visto
   *[no] No es eso · ya visto
}
backtrack-predict-lifted = No queda ninguna casilla libre sin probar, así que se retira { $queen }.
backtrack-predict-placed = La reina va en la { $cell }.
backtrack-predict-still-free = Aún queda una casilla libre.
backtrack-predict-title = Predicciones
backtrack-predict-reset = Reiniciar
backtrack-predict-score = { $right ->
    [one] { $right } acierto
   *[other] { $right } aciertos
} de { $asked }
backtrack-predict-streak = Aciertos seguidos

backtrack-race-order = { $order ->
    [random] al azar
    [sweep] barrido de pizarra
    [lcv] valor menos restrictivo
   *[middle] desde el centro
}
backtrack-race-prune = { $prune ->
    [none] sin poda
    [columns] solo permutaciones
    [forward] comprobación hacia delante
    [fewest] mínimos valores restantes
    [arc] consistencia de arcos
   *[attacks] vuelta atrás simple
}
backtrack-race-strategy = { $order ->
    [left] { backtrack-race-prune }
   *[other] { $prune ->
        [attacks] { backtrack-race-order }
       *[other] { backtrack-race-prune }, { backtrack-race-order }
    }
}
backtrack-race-card = { CAPITAL(backtrack-race-strategy) }
backtrack-race-name = { $letter } ({ backtrack-race-strategy })
backtrack-race-menu = { $letter }: { $pruning }
backtrack-race-drop = Quitar { $letter }
backtrack-race-add = Añadir una estrategia
backtrack-race-badge-ready = Preparados
backtrack-race-badge-racing = En carrera
backtrack-race-badge-finish = Meta
backtrack-race-badge-tie = Empate
backtrack-race-start = En cada turno, cada estrategia da un paso.
backtrack-race-invitation = Pulsa Reproducir para ver cuál necesita menos.
backtrack-race-running = Todas las estrategias siguen buscando, a un paso por turno.
backtrack-race-finish = { $finishing ->
    [one] { $finishers } ha terminado tras { backtrack-steps }.
   *[other] { $finishers } han terminado tras { backtrack-steps }.
}
backtrack-race-won = { $winning ->
    [one] { $winners } ganó en { backtrack-steps }
   *[other] { $winners } ganaron en { backtrack-steps }
}
backtrack-race-decided = { backtrack-race-won }; { $running ->
    [one] { $running } estrategia sigue buscando.
   *[other] { $running } estrategias siguen buscando.
}
backtrack-race-over = { backtrack-race-won }; { $finishing ->
    [one] { $finishers } necesitó { $most }, es decir, { $times } veces esa cifra.
   *[other] { $finishers } necesitaron { $most }, es decir, { $times } veces esa cifra.
}
backtrack-race-tie = Todas las estrategias necesitaron { backtrack-steps }.
backtrack-race-standing = { $done ->
    [yes] { $name }: terminada, { backtrack-steps }, { backtrack-placements }.
   *[no] { $name }: en marcha, { backtrack-steps }, { backtrack-placements }.
}
backtrack-race-result = Resultado
backtrack-race-steps = Pasos
backtrack-race-place = { $place ->
    [0] en marcha
   *[other] { $place }.ª
}
backtrack-race-chart-title = Trabajo según N
backtrack-race-chart-hint = tableros vacíos, escala logarítmica
backtrack-race-chart-label = Gráfico de barras de los pasos de cada estrategia para cada N
backtrack-race-chart-note = Un paso prueba o elimina una casilla, o retira una reina. El resto del trabajo cuesta tiempo, pero no pasos.
backtrack-race-chart-axis = pasos
backtrack-race-chart-limit = cortada en { $steps }
backtrack-race-bar = { $state ->
    [cut-off] N = { $n }, { $name }: cortada, sin terminar tras { backtrack-steps }.
    [running] N = { $n }, { $name }: aún en marcha.
   *[finished] N = { $n }, { $name }: { backtrack-steps }.
}

backtrack-estimate-badge-probing = Sondeando
backtrack-estimate-badge-choose = Elegir
backtrack-estimate-badge-estimate = Estimación
backtrack-estimate-start = ¿Qué tamaño tiene el árbol? Un sondeo baja por él una vez al azar y supone que todas las ramas son como la suya.
backtrack-estimate-at-speed = Tras { backtrack-probes }, la estimación media es de { backtrack-nodes }.
backtrack-estimate-forced = La reina solo puede ir en la { $cell }, así que se supone que este nivel tiene { backtrack-nodes }, como el anterior.
backtrack-estimate-chosen = De { $among } casillas posibles, el azar elige la { $cell }. Este nivel es entonces { $among } veces el anterior: { backtrack-nodes }.
backtrack-estimate-probe-ends = Este sondeo no puede seguir, y sus niveles suman { backtrack-nodes }. La media de { backtrack-probes } es { $mean }.
backtrack-estimate-end-counted = La media de { backtrack-probes } es de { backtrack-nodes }, y el árbol tiene exactamente { $exact }.
backtrack-estimate-end-uncounted = La media de { backtrack-probes } es de { backtrack-nodes }. Ningún sondeo acierta por sí solo, pero su media tiende al valor real.
backtrack-estimate-counters-title = Nodos del árbol
backtrack-estimate-counter-probes = Sondeos terminados
backtrack-estimate-counter-latest = Según este sondeo
backtrack-estimate-counter-mean = Según su media
backtrack-estimate-counter-exact = Exactamente
backtrack-estimate-no-mean = aún no hay
backtrack-estimate-counting = contando
backtrack-estimate-out-of-reach = inalcanzable
backtrack-estimate-chart-title = La estimación hasta ahora
backtrack-estimate-chart-hint = sondeos en escala logarítmica
backtrack-estimate-chart-label = Gráfico de líneas de la estimación media tras cada sondeo
backtrack-estimate-chart-empty = Aún no ha terminado ningún sondeo.
backtrack-estimate-chart-probes = sondeos
backtrack-estimate-chart-nodes = nodos (punto = sondeo)
backtrack-estimate-chart-scaled-nodes = nodos (unidad: { $unit })
backtrack-estimate-chart-mean = media
backtrack-estimate-chart-exact = exacto
backtrack-estimate-levels-title = Nodos por profundidad
backtrack-estimate-levels-label = Nodos por profundidad, según la media de los sondeos: { $counts }
backtrack-estimate-levels-empty = Cada sondeo estima cuántos nodos hay a cada profundidad.
backtrack-estimate-levels-key = { $exact ->
    [yes] Barra: estimación. Marca: valor real.
   *[no] Cada barra es una estimación.
}
backtrack-pane-solutions = Soluciones
