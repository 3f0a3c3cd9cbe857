repair-key-n = N
repair-key-method = Método
repair-key-method-hill = Ascenso de colinas
repair-key-method-repair = Mínimos conflictos
repair-key-method-anneal = Recocido simulado
repair-key-numbers = Mostrar las atacantes de cada casilla
repair-key-pairs = Mostrar los pares en conflicto tras cada movimiento
repair-key-row = Fila
repair-key-col = Columna
repair-key-span = Casillas a lo ancho de la vista
repair-another-start = Otro inicio
repair-other-draws = Otro sorteo
repair-by-event = evento
repair-by-move = movimiento
repair-by-start = inicio

repair-walkthrough-min-conflicts = Mínimos conflictos con ocho reinas
repair-walkthrough-plateau = Vagando por una meseta
repair-walkthrough-stuck = El ascenso de colinas se atasca
repair-walkthrough-annealing = El recocido se enfría
repair-walkthrough-two-hundred = Doscientas reinas
repair-walkthrough-million = Un millón de reinas
repair-walkthrough-classic = El tablero clásico con 17 pares
repair-tour-start = Empieza con una reina en cada fila. Cada número dice cuántas reinas de otras filas atacan esa casilla.
repair-tour-hill-climbing = El ascenso de colinas siempre hace el mejor movimiento. Aquí ninguno ayuda, así que solo puede empezar de nuevo.
repair-tour-min-conflicts = Mínimos conflictos solo mira la fila de una reina atacada. También acepta un movimiento que ni mejora ni empeora, como este.
repair-tour-hot = Mientras está caliente, el recocido acepta incluso movimientos que empeoran las cosas.
repair-tour-cool = Al enfriarse los rechaza y se estabiliza.
repair-tour-scale = Reparar escala bien. A la vuelta atrás le cuestan treinta filas; aquí hay un millón.
repair-tour-guess = ¿Qué método necesita menos movimientos para 20 reinas? Adivina y luego prueba los tres.

repair-conflict-count = { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}
repair-legend-attackers = cifras: atacantes
repair-legend-pairs-left = cifras: pares
repair-legend-when-enlarged = cifras: al ampliar
repair-legend-best = recuadro: mejor
repair-legend-darker-attackers = oscuro: más atacantes
repair-legend-darker-queens = oscuro: más reinas
repair-cell-queen = { CAPITAL($cell) }: una reina con { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}.
repair-cell-best-move = { CAPITAL($cell) }: uno de los mejores movimientos. Deja { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} en conflicto.
repair-cell-pairs = { CAPITAL($cell) }: mover aquí deja { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} en conflicto.
repair-cell-attackers = { CAPITAL($cell) }: { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
} en otras { levels }. Mover aquí { $effect ->
    [fewer] elimina { $conflicts ->
        [one] { $conflicts } conflicto
       *[other] { $conflicts } conflictos
    }
    [more] añade { $conflicts ->
        [one] { $conflicts } conflicto
       *[other] { $conflicts } conflictos
    }
   *[same] no cambia el número de conflictos
}.
repair-off-her-row = Cada fila conserva su única reina, así que esta solo se mueve a izquierda o derecha.
repair-off-her-column = Cada columna conserva su única reina, así que esta solo se mueve arriba o abajo.

repair-conflicts = Conflictos
repair-conflicts-chart = Conflictos en cada paso
repair-temperature = Temperatura
repair-temperature-chart = Temperatura en cada paso
repair-chart-hint = elige un paso para ir a él
repair-chart-pairs = pares de reinas en conflicto
repair-chart-step = paso
repair-chart-restart = reinicio
repair-chart-go-to = Ir al paso { $step }
repair-mark-stuck = atasco
repair-mark-solution = solución
repair-counters-title = Hasta ahora
repair-counter-moves = Movimientos
repair-counter-worse = Peores aceptados
repair-counter-refused = Rechazados
repair-counter-fewest = Mínimo de conflictos
repair-counter-restarts = Reinicios

repair-weighing-title = Atacantes
repair-weighing-hint = { entry } + diagonal + antidiagonal
repair-weighing-from = Desde
repair-weighing-from-cell = Desde { $short_cell }
repair-weighing-to = Hasta
repair-weighing-to-cell = Hasta { $short_cell }
repair-weighing-change = Cambio en conflictos, Δ
repair-best-none = Ningún par se ataca, así que no hace falta mover.
repair-best-counted = El mejor movimiento deja { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} en conflicto, de { $ways ->
    [one] { $ways } forma
   *[other] { $ways } formas
}.
repair-best-listed = El mejor movimiento deja { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} en conflicto, de { $ways ->
    [one] { $ways } forma
   *[other] { $ways } formas
}: { $short_cells }.
repair-too-large-for-pairs = Los pares tras cada movimiento solo se muestran hasta N = { $most }.

repair-code-scatter = poner una reina al azar por { level }
repair-code-own-start = partir de tu tablero
repair-code-while = mientras haya conflictos:
repair-code-survey = puntuar cada movimiento posible
repair-code-if-no-gain = si ninguno reduce conflictos:
repair-code-if-impatient = si se agota la paciencia:
repair-code-if-cold = si T es casi 0:
repair-code-restart = empezar de nuevo
repair-code-restart-at-random = empezar de nuevo, al azar
repair-code-best-move = si no, hacer uno de los mejores
repair-code-choose = q = una reina atacada al azar
repair-code-consider = contar atacantes en su { level }
repair-code-move-to-fewest = mover q adonde haya menos
repair-code-cool = bajar T un poco
repair-code-propose = c = casilla al azar de su { level }
repair-code-change = Δ = atacantes(c) − atacantes(q)
repair-code-if-accepted = si Δ ≤ 0 o tirada < e^(−Δ/T):
repair-code-accept = mover q a c
repair-code-return = devolver el tablero
repair-idea-hill = Solo sabe mejorar, así que acaba en el primer valle que encuentra.
repair-idea-min-conflicts = Los empates se sortean, así que puede vagar donde el ascenso de colinas se detendría.
repair-idea-annealing = El calor le permite salir de los valles.

repair-badge-start = Inicio
repair-badge-survey = Evaluar
repair-badge-choose = Elegir
repair-badge-consider = Examinar
repair-badge-move = Mover
repair-badge-stay = Se queda
repair-badge-propose = Proponer
repair-badge-accept = Aceptar
repair-badge-refuse = Rechazar
repair-badge-stuck = Atasco
repair-badge-restart = Reinicio
repair-badge-searching = Buscando
repair-badge-solution = Solución
repair-badge-done = Fin
repair-badge-gave-up = Abandono
repair-badge-no-solution = Sin solución
repair-start-random = La reina de cada { level } está en una { entry } al azar, con { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}: pares que se atacan.
repair-start-own = Tu tablero tiene { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}.
repair-start-pairs = El tablero tiene { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} en conflicto. Cada número dice cuántos quedan al mover ahí: { $best } como mínimo.
repair-invite-play = Pulsa Reproducir.
repair-invite-move-or-play = Mueve sus reinas o pulsa Reproducir.
repair-survey-gain = El mejor de los { $moves } movimientos elimina { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}: mira { $ties ->
    [one] la casilla
   *[other] las { $ties } casillas
} con { $boxed ->
    [yes] recuadro
   *[no] círculo
}.
repair-survey-no-gain = Ninguna casilla tiene menos atacantes que la reina de su { level }.
repair-choose = { CAPITAL($queen) } sale al azar entre las { $among } atacadas.
repair-consider-best = La mejor casilla de la { $level } lleva un círculo: tiene { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}.
repair-consider-tie = En la { $level }, { $ties } casillas con círculo empatan con { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}, así que se sortea una.
repair-consider-best-pairs = La mejor casilla de la { $level } lleva un círculo: deja { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} en conflicto.
repair-consider-tie-pairs = En la { $level }, { $ties } casillas con círculo dejan { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
} en conflicto cada una, así que se sortea una.
repair-move = { CAPITAL($queen) } pasa a la { $to_level }, lo que { $effect ->
    [fewer] elimina { $conflicts ->
        [one] { $conflicts } conflicto
       *[other] { $conflicts } conflictos
    }
    [more] añade { $conflicts ->
        [one] { $conflicts } conflicto
       *[other] { $conflicts } conflictos
    }
   *[same] no cambia el número de conflictos
}.
repair-propose = { CAPITAL($queen) } podría pasar a la { $to_level }, lo que { $effect ->
    [fewer] eliminaría { $conflicts ->
        [one] { $conflicts } conflicto
       *[other] { $conflicts } conflictos
    }
    [more] añadiría { $conflicts ->
        [one] { $conflicts } conflicto
       *[other] { $conflicts } conflictos
    }
   *[same] no cambiaría el número de conflictos
}.
repair-stay = { CAPITAL($queen) } se queda: ninguna casilla de su { level } tiene menos atacantes.
repair-accept-no-worse = Δ = { $change }: un movimiento que no empeora se acepta siempre.
repair-gamble = Δ = { $change } a temperatura { $temperature } tiene una probabilidad { $tiny ->
    [yes] inferior a { $chance }
   *[no] de { $chance }
}, y la tirada, { $roll }, { $accepted ->
    [yes] queda por debajo
   *[no] no queda por debajo
}.
repair-stuck-hill = Ningún movimiento logra bajar de { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}: es un mínimo local.
repair-stuck-min-conflicts = Tras { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
} aún { $conflicts ->
    [one] queda { $conflicts } conflicto
   *[other] quedan { $conflicts } conflictos
}, así que se abandona este inicio.
repair-stuck-annealing = El tablero se ha congelado con { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}: está demasiado frío para salir del valle.
repair-restart = Las reinas se reparten de nuevo para el inicio { $start }, con { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}.
repair-best-so-far = El mejor tablero hasta ahora tenía { $conflicts ->
    [one] { $conflicts } conflicto
   *[other] { $conflicts } conflictos
}.
repair-solution = Ninguna reina está atacada, así que es una solución.
repair-done = { $start ->
    [1] El primer inicio
   *[other] El inicio { $start }
} llevó a una solución, sin árbol que recorrer ni nada que deshacer.
repair-gave-up = Los { $starts } inicios se atascaron. Hay soluciones: prueba mínimos conflictos.
repair-no-solution = { $n }×{ $n } no tiene solución. La vuelta atrás lo demuestra; la búsqueda local lo intentaría sin fin.

repair-own-open = Partir de tu propio tablero
repair-own-title = Tu inicio
repair-own-close = Inicio al azar
repair-own-placeholder-rows =
    Escribe la columna de cada fila,
    como 5 6 7 4 5 6 7 6, pega una
    cuadrícula o elige casillas.
repair-own-placeholder-columns =
    Escribe la fila de cada columna,
    como 5 6 7 4 5 6 7 6, pega una
    cuadrícula o elige casillas.
repair-unfit-title = Qué falla
repair-unfit-heading = Aún no hay inicio
repair-unfit-badge = Sin inicio
repair-unfit-no-board = No hay tablero que mostrar
repair-unfit-size = Tu inicio puede tener hasta { $most } filas, y este tiene { $n }. El método para tableros mayores construye el suyo.
repair-unfit-blocked = La { $cell } está bloqueada, y estos métodos no admiten casillas bloqueadas.
repair-unfit-level = La { $level } tiene { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
}, pero un inicio necesita exactamente una en cada { level }.
repair-unfit-invite-rows = Elige una casilla para poner ahí la única reina de su fila.
repair-unfit-invite-columns = Elige una casilla para poner ahí la única reina de su columna.
repair-unfit-other-axis = Este tablero tiene una reina en cada { level }.
repair-unfit-change-axis = Mover las reinas por { levels }
repair-unfit-cell-queen = { CAPITAL($cell) }: una reina.
repair-unfit-cell-blocked = { CAPITAL($cell) }: bloqueada.
repair-unfit-cell-empty = { CAPITAL($cell) }: vacía.

repair-plot-label = Gráfico de { $n ->
    [1000000] { $n } de reinas
    [one] { $n } reina
   *[other] { $n } reinas
}
repair-plot-all = { $n ->
    [1000000] { $n } de reinas
    [one] { $n } reina
   *[other] { $n } reinas
}
repair-plot-in-sight = { $queens } de { $n } a la vista
repair-large-placing = Colocando { $n ->
    [1000000] { $n } de reinas
    [one] { $n } reina
   *[other] { $n } reinas
}.
repair-large-verifying-badge = Verificando
repair-large-verifying = Comprobando cada { entry } y cada diagonal.
repair-large-verified-badge = Verificada
repair-large-verified = { $n ->
    [1000000] { $n } de reinas
    [one] { $n } reina
   *[other] { $n } reinas
}, y una comprobación aparte no halló dos en la misma { entry } o diagonal.
repair-large-failed-badge = Fallo
repair-large-failed = La respuesta no superó la comprobación. Prueba otro inicio.
repair-result-title = Resultado
repair-result-placing = Colocando reinas
repair-result-verified = ✓ Verificada
repair-result-failed = ✕ No verificada
repair-result-drawn = Por sorteo
repair-result-traded = Por intercambio
repair-result-time = Tiempo, con verificación
repair-result-seconds = { $seconds } s
repair-result-download = Descargar la solución
repair-find-title = Buscar una reina
repair-find-marked = El anillo marca la reina de la { $cell }.
repair-find-not-yet = Aún no hay solución en la que buscar.
repair-find-off-board = El tablero solo es de { $n }×{ $n }.
repair-find-span = { $axis ->
    [columns] Columnas visibles a su alrededor:
   *[rows] Filas visibles a su alrededor:
}
repair-unsolvable = Este tablero no se puede reparar.

repair-large-code-title = Método de Sosič y Gu
repair-large-code-entries = { entries } = 1, 2, …, N
repair-large-code-for-draws = repetir { $factor } × N veces:
repair-large-code-draw = sortear una { entry } sin usar
repair-large-code-if-free = si sus diagonales están libres:
repair-large-code-settle = fijar ahí la siguiente { level }
repair-large-code-for-rest = para cada { level } restante:
repair-large-code-trade = permutar con una { level } al azar
repair-large-code-until = hasta que ambas estén a salvo
repair-large-code-verify = comprobar de nuevo cada línea
repair-large-code-note = Con más de { $most } { levels }, todos los métodos dan paso a este. Los sorteos dejan solo unas decenas de { levels } por reparar, por grande que sea el tablero.
