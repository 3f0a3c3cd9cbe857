rearrange-key-n = N
rearrange-key-colours = Colores
rearrange-key-walls = Muros %
rearrange-key-rounds = Rondas
rearrange-key-method = Método
rearrange-key-method-pipeline = Método: por fases
rearrange-key-method-best = Método: recocido conjunto
rearrange-key-mode = Actividad
rearrange-key-mode-watch = Ver la búsqueda
rearrange-key-mode-compare = Comparar los métodos
rearrange-key-mode-hand = Mover a mano
rearrange-key-mode-list = Puntuar una lista
rearrange-key-mode-edit = Editar o pegar un tablero
rearrange-key-moves = Lista de movimientos
rearrange-key-counts = Número de ataques
rearrange-key-brush = Pincel

rearrange-walkthrough-phases = Cinco fases en un tablero pequeño
rearrange-walkthrough-joint = Recocido conjunto: destinos y rutas
rearrange-walkthrough-aside = Una reina que estorba se aparta
rearrange-walkthrough-compare = Los dos métodos en 12×12
rearrange-walkthrough-hand = Gana a la máquina
rearrange-walkthrough-contest = Un tablero de concurso
rearrange-tour-rules = Las reinas de un mismo color no deben compartir línea. Las casillas oscuras son muros: impiden el paso, pero nunca los ataques.
rearrange-tour-anneal = 1 Recocer. Un destino (marca hueca) es una casilla donde debe acabar una reina. Solo se mueven los destinos; las reinas esperan.
rearrange-tour-temperature = La temperatura fija la probabilidad de aceptar un movimiento que añade ataques. Baja con cada intento; este se rechaza.
rearrange-tour-assign = 2 Asignar. Un camino de aumento da destino a una reina más, mediante una cadena de reinas en la que cada una cede el suyo a la anterior.
rearrange-tour-route = 3 Enrutar. La frontera de Dijkstra crece rodeando a las demás reinas hasta alcanzar el destino.
rearrange-tour-shuffle = 4 Barajar. Quién mueve primero decide quién estorba, así que se prueban las rutas en otros órdenes.
rearrange-tour-repeat = 5 Repetir. Cada ronda empieza de cero con destinos nuevos, y se conserva el mejor plan de todas.
rearrange-tour-compare = Esos destinos se eligieron sin mirar su coste. El recocido conjunto valora también las rutas, y lo hace mucho mejor.
rearrange-tour-aside = El recocido conjunto también deja que una reina se aparte y vuelva.
rearrange-tour-hand = Te toca: ¿puedes igualar a mano la puntuación de la máquina?

rearrange-colour = { $colour ->
    [blue] azul
    [orange] naranja
    [green] verde
    [purple] morado
    [red] rojo
    [teal] turquesa
    [olive] oliva
   *[grey] gris
}
rearrange-shape = { $colour ->
    [blue] círculo
    [orange] triángulo
    [green] cuadrado
    [purple] rombo
    [red] estrella
    [teal] cuña
    [olive] cruz
   *[grey] reloj de arena
}
rearrange-coloured-queen = reina { $colour ->
    [purple] morada
    [red] roja
   *[other] { rearrange-colour }
}
rearrange-name-queen = la { rearrange-coloured-queen } de { $square }
rearrange-colour-choice = { $number } { rearrange-colour } ({ rearrange-shape })

rearrange-by-event = evento
rearrange-by-slide = movimiento
rearrange-by-phase = fase
rearrange-by-round = ronda
rearrange-mark-anneal = recocer
rearrange-mark-assign = asignar
rearrange-mark-route = enrutar
rearrange-mark-shuffle = barajar
rearrange-mark-round = fin de ronda
rearrange-mark-final-plan = plan final
rearrange-marks-note = La línea de tiempo marca el inicio de 1 a 4, y ✓ el plan final.
rearrange-chip-anneal = 1 Recocer
rearrange-chip-assign = 2 Asignar
rearrange-chip-route = 3 Enrutar
rearrange-chip-shuffle = 4 Barajar
rearrange-chip-repeat = 5 Repetir

rearrange-phase-anneal = Recocer
rearrange-phase-assign = Asignar
rearrange-phase-route = Enrutar
rearrange-phase-shuffle = Barajar
rearrange-phase-repeat = Repetir
rearrange-phase-measure = Medir
rearrange-phase-reheat = Recalentar
rearrange-phase-replay = Reproducir

rearrange-badge-start = Inicio
rearrange-badge-done = Fin
rearrange-badge-accept = Aceptar
rearrange-badge-refuse = Rechazar
rearrange-badge-price = Tasar
rearrange-badge-augment = Aumentar
rearrange-badge-revise = Reasignar
rearrange-badge-search = Buscar
rearrange-badge-wait = Esperar
rearrange-badge-found = Hallada
rearrange-badge-slide = Deslizar
rearrange-badge-routed = Rutas hechas
rearrange-badge-aside = Apartarse
rearrange-badge-illegal = Ilegal
rearrange-badge-unreadable = Ilegible
rearrange-badge-picked = En la mano
rearrange-badge-win = Ganas
rearrange-badge-tie = Empate
rearrange-badge-searching = Buscando
rearrange-badge-compared = Comparados
rearrange-badge-edit = Editar

rearrange-start = Desliza las reinas hasta que no se ataquen dos del mismo color. Recorrer d casillas cuesta √d; cada ataque que quede cuesta { $n }.
rearrange-start-replay = Los movimientos se hacen de uno en uno.
rearrange-invite-play = Pulsa Reproducir.
rearrange-done = Tras { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}, la puntuación es { $total }, sin ningún ataque.
rearrange-done-attacked = Tras { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}, la puntuación es { $total }: { $cost } por los movimientos y { $pairs ->
    [one] { $n } por el par que aún se ataca
   *[other] { $n } por cada uno de los { $pairs } pares que aún se atacan
}.
rearrange-round-best = La ronda { $round } obtuvo { $score }. Es la mejor hasta ahora, así que se conserva su plan.
rearrange-round-worse = La ronda { $round } obtuvo { $score }, así que el plan anterior, con { $least }, sigue siendo el mejor.
rearrange-begin-anneal = Primero se decide dónde deben acabar las reinas. Sus destinos empiezan bajo ellas y saltan libremente.
rearrange-begin-assign = Cada reina puede tomar cualquier destino de su color. El flujo de coste mínimo halla el emparejamiento más barato.
rearrange-begin-route = Ahora las reinas se mueven de verdad, primero la más barata, y cada una rodea a las demás donde estén.
rearrange-begin-shuffle = Barajado { $shuffle } de { $shuffles }: se enruta de nuevo con ruido en el orden, por si otro orden sale más barato.
rearrange-begin-measure = El algoritmo de Dijkstra calcula cuánto le costaría cada casilla a cada reina.
rearrange-begin-cool = Se recuece un plan entero, partiendo de cero movimientos. Un destino solo cuenta si hay una ruta legal hasta él.
rearrange-begin-reheat = Se vuelve al mejor plan de esta ronda y se recuece de nuevo el color { rearrange-colour }; los demás conservan sus destinos.
rearrange-begin-replay = La búsqueda ha terminado. Este es su mejor plan, movimiento a movimiento.

rearrange-anneal-taken = Todas las casillas muestreadas para el destino { rearrange-colour } de { $from } están ocupadas, así que no se mueve.
rearrange-anneal-try = Intento { $number }.
rearrange-anneal-choice = En la muestra, el destino { rearrange-colour } de { $from } es el más atacado, y la casilla { $to }, la menos.
rearrange-anneal-removes = { $attacks ->
    [one] Moverlo allí elimina { $attacks } ataque.
   *[other] Moverlo allí elimina { $attacks } ataques.
}
rearrange-anneal-level = Moverlo allí no añade ataques.
rearrange-anneal-let-through = Moverlo allí añade { $attacks ->
    [one] { $attacks } ataque
   *[other] { $attacks } ataques
}, pero se acepta, con probabilidad { $chance } a temperatura { $temperature }.
rearrange-anneal-refused = Moverlo allí añadiría { $attacks ->
    [one] { $attacks } ataque
   *[other] { $attacks } ataques
}; con probabilidad { $chance } de pasar (temperatura { $temperature }), se rechaza.
rearrange-anneal-solved = No queda ninguno.
rearrange-anneal-spent = Se agotaron los intentos.

rearrange-assign-price = Para { $queen }, un destino cuesta el camino hasta él, más 0,5 por cada reina que estorbe o lo ocupe.
rearrange-assign-path-direct = El camino de aumento más barato va de { $queen } directamente a { $own ->
    [yes] su propia casilla
   *[no] { $target }
}, un destino aún libre.
rearrange-assign-path-chain = El camino de aumento más barato va de { $queen } a { $own ->
    [yes] su propia casilla
   *[no] { $target }
}, un destino ya asignado. Deshace { $others ->
    [one] { $others } asignación anterior
   *[other] { $others } asignaciones anteriores
} y acaba en el destino libre { $free_target }.
rearrange-assign-revised = { CAPITAL($queen) } toma { $own ->
    [yes] su propia casilla
   *[no] { $target }
}, y { $others ->
    [one] cambia { $others } asignación anterior
   *[other] cambian { $others } asignaciones anteriores
} para hacerle sitio: es lo más barato en conjunto.
rearrange-assign-taken = { CAPITAL($queen) } toma { $own ->
    [yes] su propia casilla
   *[no] { $target }
}. Ninguna otra tiene que cambiar.

rearrange-route-first = { CAPITAL($queen) } busca un camino a { $target }. Las casillas a un movimiento forman la primera frontera.
rearrange-route-search = { CAPITAL($queen) } busca { $target }. Las casillas que cuestan hasta { $cost } están cerradas; a un movimiento de ellas está la frontera.
rearrange-route-found = { CAPITAL($queen) } alcanza su destino { $target } por { $cost }. Ninguna otra puede llegar por menos.
rearrange-route-blocked = { CAPITAL($queen) } no puede llegar a { $target } mientras las demás sigan donde están.
rearrange-route-detour = { CAPITAL($queen) } solo llega a { $target } dando un rodeo, por { $cost }. Otra puede salir más barata, así que espera.
rearrange-route-slide = { CAPITAL($queen) } se desliza a { $to } por { $cost }, camino de { $target }.
rearrange-route-arrived = { CAPITAL($queen) } se desliza a { $to } por { $cost }, y ya ha llegado.
rearrange-route-over = { $stuck ->
    [0] Han llegado todas.
    [one] Ninguna puede moverse y ninguna se aparta: { $stuck } reina atascada.
   *[other] Ninguna puede moverse y ninguna se aparta: { $stuck } reinas atascadas.
}
rearrange-route-score = { $pairs ->
    [0] Este orden obtiene { $total }, sin ningún ataque.
    [one] Este orden obtiene { $total }: { $cost } por los movimientos y { $n } por el par que aún se ataca.
   *[other] Este orden obtiene { $total }: { $cost } por los movimientos y { $n } por cada uno de los { $pairs } pares que aún se atacan.
}

rearrange-joint-measure = Dijkstra calcula cuánto le costaría cada casilla a { $queen } si solo la estorbaran los muros.
rearrange-joint-accept = { CAPITAL($queen) } acaba ahora en { $target }. El coste de los movimientos pasa de { $old_cost } a { $cost }, y los ataques, de { $old_attacks } a { $attacks }.
rearrange-joint-aside = { CAPITAL($blocking_queen) } estorbaba a { $queen }. Se le pidió apartarse, y su ruta tiene un movimiento más.
rearrange-joint-batch = Tras una tanda de pruebas así, los movimientos cuestan { $cost } y dejan { $pairs ->
    [one] { $pairs } par que se ataca
   *[other] { $pairs } pares que se atacan
}. La multa por ataque ha subido a { $fine }.
rearrange-replay-slide = Movimiento { $number }: { $queen } se desliza a { $to } por { $cost }.
rearrange-replay-aside = Movimiento { $number }: { $queen } se aparta a { $to } por { $cost }. Luego volverá.

rearrange-in-hand = Tienes en la mano la reina de { $square }.
rearrange-invite-slide = Elige la casilla a la que se desliza.
rearrange-invite-drag = Arrastra una reina, o elígela y luego elige una casilla.
rearrange-you-score = { $pairs ->
    [0] Obtienes { $total }, sin ningún ataque.
    [one] Obtienes { $total }: { $cost } por los movimientos y { $n } por el par que aún se ataca.
   *[other] Obtienes { $total }: { $cost } por los movimientos y { $n } por cada uno de los { $pairs } pares que aún se atacan.
}
rearrange-computer-searching = La máquina sigue buscando.
rearrange-computer-beaten = Eso mejora el { $score } de la máquina.
rearrange-computer-equalled = Eso iguala el { $score } de la máquina.
rearrange-computer-ahead = La máquina obtiene { $score }, y menos es mejor.
rearrange-compare-searching = Los dos métodos están buscando en este tablero, con el mismo número de rondas.
rearrange-compare-joint-wins = El método por fases obtiene { $pipeline } y el recocido conjunto, { $joint }: un { $saving } menos.
rearrange-compare-tie = Los dos métodos obtienen { $score } en este tablero.
rearrange-compare-pipeline-wins = El método por fases obtiene { $pipeline }, y esta vez mejora el { $joint } del recocido conjunto.
rearrange-compare-note = El método por fases elige destinos sin mirar su coste, y una reina bloqueada solo puede dar un rodeo. El recocido conjunto elige a la vez destinos y rutas, y deja que se aparte quien estorba.
rearrange-edit-summary = Este tablero tiene { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} y { $pairs ->
    [one] { $pairs } par que se ataca
   *[other] { $pairs } pares que se atacan
}.
rearrange-invite-leave-editor = Cuando esté listo, elige “{ rearrange-key-mode-watch }” o “{ rearrange-key-mode-hand }”.

rearrange-new-board = Otro tablero
rearrange-save-board = Guardar tablero
rearrange-save-moves = Guardar lista
rearrange-final-plan = Plan final
rearrange-put-back = Soltar
rearrange-watch = Ver
rearrange-undo = Deshacer
rearrange-start-again = Reiniciar
rearrange-replay = Reproducir
rearrange-brush-wall = muro
rearrange-counts-latest = color del último intento
rearrange-counts-none = ninguno

rearrange-method-pipeline = Por fases
rearrange-method-joint = Recocido conjunto
rearrange-method-plan = { $method }: su plan
rearrange-pane-anneal = Recocido
rearrange-pane-assign = Flujo de coste mínimo
rearrange-pane-route = A quién le toca
rearrange-pane-joint = Recocido de un plan
rearrange-pane-replay = El mejor plan
rearrange-pane-rounds = Puntuación por ronda
rearrange-pane-rounds-compared = Puntuación por ronda de los dos métodos
rearrange-pane-counters = Hasta ahora
rearrange-pane-moves = Tus movimientos
rearrange-pane-computer = Puntuaciones de la máquina
rearrange-pane-brush = Elige una casilla para poner o quitar
rearrange-pane-generator = Generar
rearrange-pane-text = Tablero en texto
rearrange-your-score = Tu puntuación
rearrange-no-score = Sin puntuación
rearrange-round-of = ronda { $round } de { $rounds }
rearrange-moves-hint = filas y columnas desde 0
rearrange-price-note = Precio: √d por movimiento + 0,5 por reina al paso o en el destino.
rearrange-placeholder-moves =
    El número de movimientos y luego
    r1 c1 r2 c2 para cada uno, desde 0:

    2
    0 3 1 2
    4 0 4 3
rearrange-placeholder-board =
    Pega N, el número de colores y N×N
    números: -1 muro, 0 vacía, de 1 a 8
    una reina. O dibuja las filas:

    1.#.
    {"."}2..
    {"."}.1#
    2...

rearrange-row-moves = Movimientos
rearrange-row-moves-cost = Su coste
rearrange-row-pairs = Pares que se atacan
rearrange-row-score = Puntuación
rearrange-row-best-score = Mejor puntuación
rearrange-row-temperature = Temperatura
rearrange-row-assigned = Reinas asignadas
rearrange-row-flow-cost = Coste de este flujo
rearrange-row-cost-so-far = Coste acumulado
rearrange-row-orders = Órdenes
rearrange-no-orders = aún ninguno
rearrange-row-trials = Pruebas
rearrange-row-accepted = Aceptadas
rearrange-row-moves-made = Movimientos hechos
rearrange-row-pairs-left = Pares que aún se atacan
rearrange-row-final-attacks = Ataques al final
rearrange-score-pending = buscando…

rearrange-code-round = repetir y guardar el mejor plan:
rearrange-code-anneal = mientras haya ataques:
rearrange-code-pick-target = q = destino muy atacado
rearrange-code-pick-cell = c = casilla poco atacada
rearrange-code-move-target = mover q a c, o rechazar
rearrange-code-assign = para cada color:
rearrange-code-price = tasar los destinos
rearrange-code-augment = hallar camino de aumento
rearrange-code-revise = reasignar a lo largo de él
rearrange-code-route = mientras alguna pueda moverse:
rearrange-code-search = Dijkstra: ¿la más barata?
rearrange-code-slide = llevarla a su destino
rearrange-code-shuffle = enrutar de nuevo, con ruido
rearrange-code-replay = ejecutar el mejor plan
rearrange-code-measure = medir todas las distancias
rearrange-code-cool = enfriar todo, luego por color:
rearrange-code-trial = elegir reina y destino
rearrange-code-trial-route = llevarla rodeando al resto
rearrange-code-if-blocked = si otras estorban:
rearrange-code-aside = pedirles que se aparten
rearrange-code-keep =
    aceptar si coste + multas
      sube lo bastante poco

rearrange-caption-attacks = líneas punteadas: ataques
rearrange-caption-targets = marcas huecas: destinos
rearrange-caption-frontier = color: cerradas · puntos: frontera
rearrange-caption-measured = marco: la reina que se mide
rearrange-caption-costs = números: su coste a cada casilla
rearrange-caption-reach = color: a su alcance
rearrange-caption-count-numbers = números: ataques del color { rearrange-colour }
rearrange-caption-count-shading = sombreado: ataques del color { rearrange-colour }

rearrange-chart-no-rounds = Cada ronda añadirá aquí su puntuación. Menos es mejor.
rearrange-chart-no-plan = Una vez medidas todas las distancias, aquí se verán el coste del plan y sus ataques.
rearrange-chart-round = ronda
rearrange-chart-score = puntos
rearrange-chart-this-round = esta ronda
rearrange-chart-best = la mejor
rearrange-chart-tries = intentos
rearrange-chart-pairs = pares que se atacan
rearrange-chart-step = paso
rearrange-chart-moves-cost = coste de mover
rearrange-chart-attacks = ataques
rearrange-chart-moves = movimientos
rearrange-chart-cost-so-far = coste acumulado
rearrange-flow-source = fuente
rearrange-flow-queens = reinas
rearrange-flow-targets = destinos
rearrange-flow-sink = sumidero
rearrange-queue-empty = han llegado todas las reinas
rearrange-queue-by-cost = reinas en espera, por su coste mínimo posible
rearrange-queue-by-noise = en espera, por coste mínimo + ruido (claro)
rearrange-queue-blocked = bloqueada

rearrange-cell-queen = { CAPITAL($cell) }: { rearrange-coloured-queen } ({ rearrange-shape }), atacada por { $attackers }.
rearrange-cell-wall = { CAPITAL($cell) }: muro.
rearrange-cell-empty = { CAPITAL($cell) }: vacía.
rearrange-cell-target = Un destino { rearrange-colour }.
rearrange-cell-attacks = { $attacks ->
    [one] { $attacks } ataque de destinos de color { rearrange-colour }.
   *[other] { $attacks } ataques de destinos de color { rearrange-colour }.
}

rearrange-error-alone = { CAPITAL($cause) }.
rearrange-error-board-unreadable = No se puede leer el tablero: { $cause }.
rearrange-error-moves-unreadable = No se puede leer la lista de movimientos: { $cause }.
rearrange-error-foul = No puede ir ahí: { $cause }.
rearrange-error-mend-board = Primero corrige o borra el texto del tablero.
rearrange-error-mend-moves = No puede ir ahí: primero corrige la lista de movimientos, o reinicia.
rearrange-error-as-listed =
    En la lista, que cuenta desde 0, es
    { $numbers }

rearrange-puzzle-size = N debe estar entre 1 y { $most }, no ser { $given }
rearrange-puzzle-colours = el número de colores debe estar entre 1 y { $most }, no ser { $given }
rearrange-puzzle-queens = en un tablero caben como máximo { $most } reinas
rearrange-puzzle-crowded = { $n ->
    [one] { $colours } colores de { $n } reina no caben en { $n }×{ $n } casillas; usa como máximo { $n } color
   *[other] { $colours } colores de { $n } reinas no caben en { $n }×{ $n } casillas; usa como máximo { $n } colores
}
rearrange-puzzle-walls = el porcentaje de muros debe estar entre 0 y 100, no ser { $given }
rearrange-text-at-line = línea { $line }: { $cause }
rearrange-text-no-board = aquí no hay un tablero; se esperaba N, el número de colores y luego N×N casillas
rearrange-text-no-moves = aquí no hay una lista de movimientos; se esperaba su número y luego r1 c1 r2 c2 para cada uno
rearrange-text-too-long = el texto ocupa más de { $megabytes } MB
rearrange-text-not-a-number = se esperaba un número entero, pero hay { $given }
rearrange-text-no-colours = falta el número de colores después de N
rearrange-text-bad-value = la casilla { $square } vale { $given }; se esperaba -1 para un muro, 0 para una casilla vacía o un color de 1 a { $colours }
rearrange-text-few-cells = { $cells ->
    [one] el tablero termina antes de su única casilla
   *[other] el tablero termina tras { $found } de sus { $cells } casillas
}
rearrange-text-extra-cells = { $cells ->
    [one] hay más datos tras la única casilla del tablero; revisa N
   *[other] hay más datos tras la última de las { $cells } casillas del tablero; revisa N
}
rearrange-text-bad-symbol = { $given } no es una casilla; se esperaba . para una casilla vacía, # para un muro o un color de 1 a { $colours }
rearrange-text-ragged = la fila { $number } tiene longitud { $found }, pero la primera tiene { $expected }
rearrange-text-negative = { $given } es negativo; las cantidades y las coordenadas empiezan en 0
rearrange-text-many-moves = la lista anuncia { $moves } movimientos, y ningún tablero admite más de { $most }
rearrange-text-few-moves = la lista anuncia { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}, pero termina sin completar el movimiento { $number }
rearrange-text-extra-moves = { $moves ->
    [one] hay más datos tras el único movimiento que anuncia la lista
   *[other] hay más datos tras los { $moves } movimientos que anuncia la lista
}
rearrange-foul-in-list = el movimiento { $number }, de { $from } a { $to }, es ilegal: { $cause }
rearrange-foul-off-board = { $square } está fuera del tablero
rearrange-foul-no-queen = no hay ninguna reina en { $square }
rearrange-foul-still = la reina no sale de su casilla
rearrange-foul-crooked = las dos casillas no comparten fila, columna ni diagonal
rearrange-foul-wall = el muro de { $square } impide el paso
rearrange-foul-queen = la reina de { $square } impide el paso
rearrange-foul-too-many = este tablero admite como máximo { $most } movimientos
rearrange-pane-phases = Fases
rearrange-pane-all-rounds = Rondas
