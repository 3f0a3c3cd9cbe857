cover-key-n = N
cover-key-method = Vista
cover-key-method-model = El modelo
cover-key-method-branch = Ramificación y acotación
cover-key-method-direct = Búsqueda directa
cover-key-method-try = Inténtalo tú
cover-key-method-best = Mejor cobertura
cover-key-method-gallery = Todas las coberturas mínimas
cover-key-method-figure = Lado a lado
cover-key-attacking = Las reinas pueden atacarse
cover-key-without = Familias omitidas
cover-key-queens = Reinas
cover-key-cover = Cobertura
cover-key-reveal = Mostrar nuestra cobertura

cover-walkthrough-1 = Ramificación y acotación en 4 × 4
cover-walkthrough-2 = El modelo 0/1
cover-walkthrough-3 = Búsqueda directa: por qué dos no bastan
cover-walkthrough-4 = 10 × 10: seis sirven, el mínimo es cinco
cover-walkthrough-5 = Inténtalo tú en 8 × 8
cover-walkthrough-6 = 4, 6, 8 y 10 lado a lado
cover-walkthrough-7 = Todas las coberturas mínimas de 6 × 6
cover-walkthrough-8 = 24 × 24: sin demostración al alcance
cover-tour-model = ¿Cuántas reinas, sin atacarse, bastan para vigilar todas las casillas? La variable u de una casilla vale 1 si tiene reina y 0 si no.
cover-tour-attacking = Si las reinas pueden atacarse, solo quedan las restricciones de cobertura, y bastan dos reinas.
cover-tour-relaxation = Desde aquí vuelven a prohibirse los ataques. Incluso con fracciones hacen falta 1,5 reinas, así que una no basta.
cover-tour-direct = La búsqueda directa lo prueba todo, y demuestra que dos reinas que no se atacan tampoco bastan.
cover-tour-six = Seis reinas cubren 10 × 10. Sirven, pero la cota inferior aún deja margen para menos.
cover-tour-five = La búsqueda sigue y encuentra cinco. Solo con todos los nodos cerrados queda demostrado que es el mínimo.
cover-tour-try = Cinco reinas también cubren 11 × 11, de solo dos maneras. ¿Puedes encontrar una?

cover-family-rows = Filas
cover-family-columns = Columnas
cover-family-diagonals = Diagonales
cover-family-anti-diagonals = Antidiagonales
cover-family-covering = Cobertura
cover-attacks-allowed = Ataques: permitidos
cover-attacks-forbidden = Ataques: prohibidos
cover-attacks-partly = Ataques: permitidos en parte
cover-forbid-attacks = Las reinas no pueden atacarse
cover-rules-usual = Las reinas no pueden atacarse entre sí.
cover-rules-attacking = Las reinas pueden atacarse entre sí.
cover-rules-without = Restricciones desactivadas: { $families }.
cover-save-lp = Guardar archivo LP
cover-save-pyomo = Guardar script de Pyomo
cover-start-badge = Inicio
cover-start = ¿Cuántas reinas bastan para vigilar todas las casillas, ocupándolas o atacándolas?
cover-start-invitation = Pulsa Reproducir.
cover-proven-badge = Demostrado
cover-footer-uncovered = ○ sin cubrir: { $cells }
cover-cell-queen = { $cell }: una reina.
cover-cell-uncovered = { $cell }: sin cubrir.
cover-cell-guarded = { $queens ->
    [one] { $cell }: vigilada por { $queens } reina.
   *[other] { $cell }: vigilada por { $queens } reinas.
}
cover-full-stop = { $label }.
cover-by-event = evento
cover-by-node = nodo
cover-by-cover = cobertura
cover-by-queen = reina
cover-by-round = ronda

cover-model-title = Minimizar la suma de las u
cover-model-hint = u(i,j) es 1 si hay reina; si no, 0
cover-model-label = Las restricciones. Cada una muestra sus casillas o su suma actual.
cover-model-footer = suma de u = { $sum }
cover-legend-uncovered = sin cubrir
cover-tiles-off = { $family }: sin aplicar
cover-tiles-covering = { $family }: al menos una reina en las líneas de cada casilla
cover-tiles-at-most-one = { $family }: como mucho una reina en cada una
cover-constraints-title = Restricciones
cover-constraints-hold = ✓ Se cumplen todas
cover-constraints-broken = { $count ->
    [one] ✕ { $count } incumplida
   *[other] ✕ { $count } incumplidas
}
cover-constraints-invitation = Señala una casilla o una ficha para ver otra.
cover-constraint-name = { $family ->
    [row] La fila de { $place }
    [col] La columna de { $place }
    [diag] La diagonal de { $place }
    [anti] La antidiagonal de { $place }
   *[cover] Cobertura de { $place }
}
cover-constraint-holds = { $name }: { $inequality } se cumple
cover-constraint-broken = { $name }: { $inequality } no se cumple
cover-constraint-holds-off = { $name }: { $inequality } se cumple, pero está desactivada
cover-constraint-broken-off = { $name }: { $inequality } no se cumple, pero está desactivada
cover-optimum-title = Óptimo
cover-solve = Resolver

cover-legend-guards = números: vigilantes
cover-yours-title = Tu tablero
cover-count-queens = Reinas
cover-count-uncovered = Casillas sin cubrir
cover-count-once = Vigiladas una vez
cover-count-more = Vigiladas más de una vez
cover-count-attacks = Ataques prohibidos
cover-compare-title = Para comparar
cover-compare-label = Nuestra cobertura: { $places }
cover-attack-badge = Ataque
cover-attack = { $family ->
    [row] Las reinas de { $place } y { $other_place } están en la misma fila.
    [col] Las reinas de { $place } y { $other_place } están en la misma columna.
    [diag] Las reinas de { $place } y { $other_place } están en la misma diagonal.
   *[anti] Las reinas de { $place } y { $other_place } están en la misma antidiagonal.
}
cover-task-badge = Te toca
cover-task = Vigila todas las casillas con las menos reinas que puedas.
cover-task-invitation = Elige casillas para colocarlas.
cover-not-yet-badge = Aún no
cover-not-yet = { $queens ->
    [one] { $cells ->
        [one] Con { $queens } reina, aún queda { $cells } casilla sin cubrir.
       *[other] Con { $queens } reina, aún quedan { $cells } casillas sin cubrir.
    }
   *[other] { $cells ->
        [one] Con { $queens } reinas, aún queda { $cells } casilla sin cubrir.
       *[other] Con { $queens } reinas, aún quedan { $cells } casillas sin cubrir.
    }
}
cover-minimum-badge = Mínimo
cover-minimum = { $queens ->
    [one] Todas las restricciones se cumplen con { $queens } reina, y con menos es imposible.
   *[other] Todas las restricciones se cumplen con { $queens } reinas, y con menos es imposible.
}
cover-works-badge = Sirve
cover-works-above-minimum = { $queens ->
    [one] Todas las restricciones se cumplen con { $queens } reina, pero el mínimo es { $best }.
   *[other] Todas las restricciones se cumplen con { $queens } reinas, pero el mínimo es { $best }.
}
cover-works-unproven = { $queens ->
    [one] Todas las restricciones se cumplen con { $queens } reina. Nuestro mejor resultado es { $best }; la cota inferior demostrada es { $lower }.
   *[other] Todas las restricciones se cumplen con { $queens } reinas. Nuestro mejor resultado es { $best }; la cota inferior demostrada es { $lower }.
}

cover-branch-code =
    resolver(fijas):
      u = relajación(fijas)
      si no existe: volver
      si ⌈suma u⌉ >= mejor: volver
      si cada u es 0 o 1:
        mejor = suma u; volver
      c = mayor fracción de u
      resolver(fijas, u[c] = 1)
      resolver(fijas, u[c] = 0)
cover-branch-start = La u de cada casilla vale 1 si tiene reina y 0 si no.
cover-relax-badge = Relajar
cover-relax-root = Relaja el problema admitiendo fracciones de reina: la suma mínima es { $bound }, y con reinas enteras no se puede mejorar.
cover-relax-root-infeasible = Relaja el problema admitiendo fracciones de reina: no hay solución.
cover-relax-fixed = Fija { $variable } = { $value } y resuelve de nuevo: la suma mínima es { $bound }, y con reinas enteras no se puede mejorar.
cover-relax-fixed-infeasible = Fija { $variable } = { $value } y resuelve de nuevo: no hay solución.
cover-branch-badge = Ramificar
cover-branch = { $variable } = { $value } es la mayor fracción. Pruébala con 1 y luego con 0.
cover-infeasible-badge = Infactible
cover-infeasible = Ni con fracciones de reina se pueden cumplir estas decisiones. Cierra el nodo.
cover-bound-badge = Cota
cover-bound = { $queens ->
    [one] Una cota de { $bound } implica al menos { $least }, y ya tenemos una cobertura de { $queens } reina. Cierra el nodo.
   *[other] Una cota de { $bound } implica al menos { $least }, y ya tenemos una cobertura de { $queens } reinas. Cierra el nodo.
}
cover-integral-badge = Entera
cover-integral-unproven = { $queens ->
    [one] Sin fracciones: una solución con { $queens } reina. Sirve, pero aún no es un mínimo demostrado: la cota todavía permite { $least }.
   *[other] Sin fracciones: una solución con { $queens } reinas. Sirve, pero aún no es un mínimo demostrado: la cota todavía permite { $least }.
}
cover-integral-least = { $queens ->
    [one] Sin fracciones: una solución con { $queens } reina. La cota no permite menos.
   *[other] Sin fracciones: una solución con { $queens } reinas. La cota no permite menos.
}
cover-branch-done = { $queens ->
    [one] Todos los nodos están cerrados, así que no hay nada menor. El mínimo es { $queens } reina.
   *[other] Todos los nodos están cerrados, así que no hay nada menor. El mínimo es { $queens } reinas.
}
cover-footer-objective = minimizar la suma de u
cover-footer-sum = suma = { $sum }
cover-legend-forced = forzada
cover-legend-ruled-out = descartada
cover-mark-infeasible = infactible
cover-mark-better-cover = mejor cobertura
cover-cell-value = { $cell }: u = { $value }.
cover-cell-fixed = { $cell }: u = { $value }, fija.
cover-cell-unguarded = Nada la vigila.
cover-cell-constraint = Su restricción de cobertura: { $terms } = { $sum } ≥ 1.
cover-bounds-title = Árbol de cotas
cover-bounds-hint = abajo: u = 1, derecha: u = 0
cover-bounds-label = El árbol de ramificación y acotación
cover-bounds-empty = Aquí crecerá un árbol. Cada nodo resuelve una relajación: el mismo problema, pero con fracciones de reina. Su suma mínima es una cota que las reinas enteras no pueden mejorar.
cover-bounds-none = no hay
cover-closed-infeasible = infactible
cover-closed-bound = cota
cover-closed-integral = entera
cover-bounds-root = La raíz
cover-bounds-bound = cota { $bound }
cover-bounds-no-bound = sin cota
cover-bounds-closed = cerrado: { $reason }
cover-chart-title = Cercando el mínimo
cover-chart-label = La cota inferior y la mejor cobertura, según los nodos resueltos
cover-chart-empty = La mejor cobertura bajará y la cota inferior subirá, hasta que entre ambas no quepa otra menor.
cover-chart-nodes = nodos
cover-chart-queens = reinas
cover-chart-best = mejor
cover-chart-lower-bound = cota inferior
cover-chart-one-node = un nodo
cover-incumbent-title = Mejor hasta ahora
cover-incumbent-hint = { $queens ->
    [one] incumbente: { $queens } reina
   *[other] incumbente: { $queens } reinas
}
cover-incumbent-hint-none = aún sin incumbente
cover-incumbent-label = { $queens ->
    [one] La mejor cobertura hasta ahora: { $queens } reina
   *[other] La mejor cobertura hasta ahora: { $queens } reinas
}
cover-incumbent-label-none = La mejor cobertura hasta ahora: aún ninguna
cover-counters-title = Hasta ahora
cover-count-relaxations = Relajaciones resueltas
cover-count-infeasible = Infactible (sin solución)
cover-count-bound = Cota (no puede mejorar)
cover-count-integral = Entera (sin fracciones)

cover-direct-code =
    para k = 1, 2, 3, ...:
      buscar(k)   # falla: pocas
    buscar(resto):
      si todo está cubierto: parar
      si resto = 0: volver
      c = la más difícil de cubrir
      para cada q que vigile c:
        colocar q; buscar(resto - 1)
        retirar q y descartarla
cover-direct-start = La búsqueda prueba con k = 1 reina, luego con 2, y así sucesivamente.
cover-raise-badge = Nueva ronda
cover-raise = { $queens ->
    [one] ¿Basta { $queens } reina? Empieza con el tablero vacío.
   *[other] ¿Bastan { $queens } reinas? Empieza con el tablero vacío.
}
cover-pick-badge = Elegir
cover-pick = { $count ->
    [one] Alguna reina debe vigilar la { $cell }. Eso le deja { $count } lugar; ninguna casilla deja menos.
   *[other] Alguna reina debe vigilar la { $cell }. Eso le deja { $count } lugares; ninguna casilla deja menos.
}
cover-place-badge = Colocar
cover-place = { $cells ->
    [one] Una reina en la { $cell } deja { $cells } casilla sin cubrir.
   *[other] Una reina en la { $cell } deja { $cells } casillas sin cubrir.
}
cover-dead-end-badge = Sin salida
cover-dead-end-no-queen = { $cells ->
    [one] No quedan reinas, y aún hay { $cells } casilla sin cubrir.
   *[other] No quedan reinas, y aún hay { $cells } casillas sin cubrir.
}
cover-dead-end-no-place = Todos los lugares que vigilan la { $cell } están atacados o descartados.
cover-backtrack-badge = Retroceder
cover-backtrack = La reina de la { $cell } no lleva a ninguna cobertura. Retírala y descarta esa casilla.
cover-refuted-badge = Muy pocas
cover-refuted-tried = { $positions ->
    [one] Todas las opciones han fallado, en { $positions } posición.
   *[other] Todas las opciones han fallado, en { $positions } posiciones.
}
cover-refuted = { $queens ->
    [one] Así que { $queens } reina no puede cubrir el tablero.
   *[other] Así que { $queens } reinas no pueden cubrir el tablero.
}
cover-nothing-to-cover-badge = Resuelto
cover-nothing-to-cover = La cobertura está desactivada, así que ninguna casilla pide una reina.
cover-found-badge = Cobertura
cover-found = { $queens ->
    [one] Todas las casillas están vigiladas, con { $queens } reina.
   *[other] Todas las casillas están vigiladas, con { $queens } reinas.
}
cover-direct-done-at-once = { $queens ->
    [one] El mínimo es { $queens } reina.
   *[other] El mínimo es { $queens } reinas.
}
cover-direct-done = { $queens ->
    [one] El mínimo es { $queens } reina: todas las rondas con menos fallaron.
   *[other] El mínimo es { $queens } reinas: todas las rondas con menos fallaron.
}
cover-legend-to-try = por probar
cover-mark-too-few = muy pocas
cover-mark-cover = cobertura
cover-cell-target = La próxima reina debe vigilarla.
cover-cell-candidate = Aún falta probar una reina aquí.
cover-tree-title = Árbol de búsqueda
cover-tree-hint = elige un nodo para ir a él
cover-tree-label = El árbol de búsqueda de esta ronda
cover-tree-empty = En cada ronda crecerá aquí un árbol con las formas de colocar k reinas.
cover-tree-root = inicio
cover-tree-level = n.º { $number }
cover-node-root = El tablero vacío
cover-node-queen = Una reina en la { $cell }
cover-node-cover = { $node }: una cobertura
cover-node-dead-end = { $node }: un callejón sin salida
cover-node-on-path = { $node }: en el camino actual
cover-node-ahead = { $node }: aún sin probar
cover-node-failed = { $positions ->
    [one] { $node }: ninguna cobertura en { $positions } posición
   *[other] { $node }: ninguna cobertura en { $positions } posiciones
}
cover-rounds-title = Rondas
cover-round-first = k = { $k }: va primero
cover-round-searching = k = { $k }: buscando
cover-round-too-few = k = { $k }: muy pocas
cover-round-cover = k = { $k }: una cobertura
cover-round-positions = { $positions ->
    [one] { $positions } posición
   *[other] { $positions } posiciones
}

cover-result-title = Resultado
cover-verdict-minimum = { $queens ->
    [one] Mínimo: { $queens } reina
   *[other] Mínimo: { $queens } reinas
}
cover-verdict-unproven = { $queens ->
    [one] Mejor resultado: { $queens } reina. Cota inferior demostrada: { $lower }
   *[other] Mejor resultado: { $queens } reinas. Cota inferior demostrada: { $lower }
}
cover-proof-nothing-to-cover = Sin las restricciones de cobertura nada pide una reina, así que lo mejor es el tablero vacío.
cover-proof-empty = El tablero vacío no vigila nada.
cover-proof-search = { $queens ->
    [one] Una búsqueda exhaustiva demuestra que { $queens } reina no puede cubrir el tablero.
   *[other] Una búsqueda exhaustiva demuestra que { $queens } reinas no pueden cubrir el tablero.
}
cover-proof-rim = Con menos de { $lower } es imposible. Con k reinas, las filas y columnas vacías se cruzan en una cuadrícula con al menos 4(N − k) − 4 casillas en su borde. Las diagonales de una reina alcanzan como mucho 4 de ellas, así que k ≥ (N − 1)/2.
cover-search-again = Buscar de nuevo
cover-search-stop = Detener
cover-search-smaller = Buscando una cobertura menor
cover-search-exhaustive = { $queens ->
    [one] Probando todas las formas de colocar { $queens } reina
   *[other] Probando todas las formas de colocar { $queens } reinas
}
cover-caption = { $queens ->
    [one] { $n } × { $n }: { $queens } reina
   *[other] { $n } × { $n }: { $queens } reinas
}
cover-caption-unproven = { $queens ->
    [one] { $n } × { $n }: { $queens } reina, mínimo sin demostrar
   *[other] { $n } × { $n }: { $queens } reinas, mínimo sin demostrar
}
cover-result-proven = { $queens ->
    [one] El mínimo es { $queens } reina: esta solución sirve, y no existe otra menor.
   *[other] El mínimo es { $queens } reinas: esta solución sirve, y no existe otra menor.
}
cover-searching-badge = Buscando
cover-unproven-badge = Sin demostrar
cover-stopped-badge = Detenida
cover-result-bounds = { $queens ->
    [one] { $lower ->
        [one] La mejor cobertura hallada tiene { $queens } reina, y hace falta al menos { $lower }.
       *[other] La mejor cobertura hallada tiene { $queens } reina, y hacen falta al menos { $lower }.
    }
   *[other] { $lower ->
        [one] La mejor cobertura hallada tiene { $queens } reinas, y hace falta al menos { $lower }.
       *[other] La mejor cobertura hallada tiene { $queens } reinas, y hacen falta al menos { $lower }.
    }
}
cover-result-incomplete = La lista de esas coberturas no está completa.
cover-result-smaller-may-exist = Puede existir una cobertura menor.
cover-result-too-large = Este tablero es demasiado grande para una búsqueda exhaustiva.
cover-gallery-title = Coberturas { $first } a { $last } de { $count }
cover-gallery-label = Coberturas mínimas
cover-gallery-previous = Anteriores
cover-gallery-next = Siguientes
cover-gallery-tile = Cobertura { $number }: { $places }
cover-gallery-badge = Galería
cover-gallery-count = { $count ->
    [one] { $queens ->
        [one] { $count } cobertura mínima de { $queens } reina, contando giros y reflexiones.
       *[other] { $count } cobertura mínima de { $queens } reinas, contando giros y reflexiones.
    }
   *[other] { $queens ->
        [one] { $count } coberturas mínimas de { $queens } reina, contando giros y reflexiones.
       *[other] { $count } coberturas mínimas de { $queens } reinas, contando giros y reflexiones.
    }
}
cover-gallery-shown = Esta es la número { $number }.
cover-gallery-beyond = Esta es la última: el enlace pide una posterior.
cover-figure-title = El mínimo de reinas que vigilan todas las casillas
cover-figure-label = Coberturas mínimas de cuatro tableros
cover-figure-badge = Resultados
cover-figure-tile = { $caption }, en { $places }. Abrir todas esas coberturas.

cover-error-blocked = Cubrir no admite casillas bloqueadas. Quítalas del tablero.
cover-error-size = Cubrir admite N de 1 a { $limit }, no { $n }.
cover-error-size-gallery = El recuento de coberturas mínimas admite N de 1 a { $limit }, no { $n }.
cover-error-size-branch = Ramificación y acotación admite N de 1 a { $limit }, no { $n }.
cover-error-size-direct = La búsqueda directa admite N de 1 a { $limit }, no { $n }.
cover-error-larger-view = La vista “{ cover-key-method-best }” (method=best) llega hasta { $most }.
cover-error-family = without solo puede incluir row, col, diag, anti o cover, no { $given }.
cover-error-queens = queens debe indicar filas y columnas, como 1,3/3,9, no { $given }.
cover-error-off-board = Se omiten las reinas que quedan fuera de este tablero, como { $place }.
