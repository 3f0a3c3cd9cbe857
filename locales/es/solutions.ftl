solutions-key-n = N
solutions-key-board = Solución
solutions-key-through = Por las casillas
solutions-key-arrange = Ordenar
solutions-key-arrange-class = Por clase
solutions-key-arrange-found = Según se hallan
solutions-key-heat = Mapa de calor grande
solutions-key-count = N que contar

solutions-walkthrough-1 = Las 92 soluciones de 8 × 8
solutions-walkthrough-2 = 4 6 8 2 7 1 3 5 y su reflejo
solutions-walkthrough-3 = Las dos reflexiones suelen diferir
solutions-walkthrough-4 = Por qué una clase tiene 4 miembros
solutions-walkthrough-5 = Una clase de solo 2, en 5 × 5
solutions-walkthrough-6 = Qué casillas se usan más
solutions-walkthrough-7 = Una reina en la esquina
solutions-walkthrough-8 = Las 14.200 soluciones de 12 × 12
solutions-tour-gallery = La galería reúne las 92 soluciones del tablero de 8 × 8, en 12 clases de parientes.
solutions-tour-turn = Al girar una solución no se alinean dos reinas, así que el resultado también es una solución.
solutions-tour-class = Con tres giros y cuatro reflexiones, una solución forma una clase de ocho. Doce clases así serían 96.
solutions-tour-short-class = Una clase se queda corta: media vuelta devuelve esta misma solución, así que tiene 4 miembros.
solutions-tour-mirror = Su reflejo es 5 3 1 7 2 8 6 4. Aquí la reflexión horizontal y la vertical coinciden.
solutions-tour-heat = Solo 4 soluciones usan una esquina dada. ¿Puedes encontrar una casilla que no use ninguna solución de 6 × 6?

solutions-cell-queen = { $cell }: reina
solutions-cell-empty = { $cell }: vacía
solutions-legend-before = antes
solutions-legend-one-move = un movimiento
solutions-copy = Copiar
solutions-download = Descargar esta solución
solutions-copy-all = Copiar todas ({ $count })
solutions-download-all = Descargar todas ({ $count })
solutions-open-backtrack = Ver en Vuelta atrás, paso { $step }
solutions-gallery-title = { $total ->
    [one] { $classes ->
        [one] { $total } solución en { $classes } clase
       *[other] { $total } solución en { $classes } clases
    }
   *[other] { $classes ->
        [one] { $total } soluciones en { $classes } clase
       *[other] { $total } soluciones en { $classes } clases
    }
}
solutions-gallery-label = { $total ->
    [one] { $classes ->
        [one] Galería de { $total } solución en { $classes } clase
       *[other] Galería de { $total } solución en { $classes } clases
    }
   *[other] { $classes ->
        [one] Galería de { $total } soluciones en { $classes } clase
       *[other] Galería de { $total } soluciones en { $classes } clases
    }
}
solutions-gallery-title-filtered = { $total ->
    [one] { $shown } de { $total } solución
   *[other] { $shown } de { $total } soluciones
}
solutions-gallery-label-filtered = { $total ->
    [one] Galería con { $shown } de { $total } solución
   *[other] Galería con { $shown } de { $total } soluciones
}
solutions-gallery-show-all = Ver todas
solutions-gallery-previous = Anterior
solutions-gallery-next = Siguiente
solutions-gallery-empty = No hay soluciones.
solutions-gallery-empty-filtered = Ninguna solución usa todas estas casillas.
solutions-gallery-limit = La galería y el mapa de calor llegan hasta N = { $most }.
solutions-gallery-class = Clase
solutions-gallery-class-of-4 = Solo 4: media vuelta no cambia nada.
solutions-gallery-class-of-2 = Solo 2: un cuarto de vuelta no cambia nada.
solutions-gallery-tile = Solución { $number }, clase { $class }: { $vector }
solutions-number = n.º { $number }
solutions-none-badge = Sin solución
solutions-none = { $n ->
    [one] { $n } reina nunca cabe en un tablero de { $n } × { $n }.
   *[other] { $n } reinas nunca caben en un tablero de { $n } × { $n }.
}
solutions-unlisted-badge = Solución
solutions-unlisted = Una solución para N = { $n }.
solutions-chosen-badge = { $number } de { $total }
solutions-chosen = { $vector } está en una clase de { $members }.
solutions-chosen-invitation = Pulsa Reproducir para girarla y reflejarla, y ver sus parientes.

solutions-mark-turn = giro
solutions-mark-flip = reflexión
solutions-symmetry-identity = Sin cambio
solutions-symmetry-quarter-turn = Cuarto de vuelta
solutions-symmetry-half-turn = Media vuelta
solutions-symmetry-three-quarter-turn = Tres cuartos de vuelta
solutions-symmetry-left-right = Reflexión izquierda–derecha
solutions-symmetry-top-bottom = Reflexión arriba–abajo
solutions-symmetry-diagonal = Reflexión diagonal
solutions-symmetry-anti-diagonal = Reflexión antidiagonal
solutions-relatives-title = Giros y reflexiones
solutions-relatives-hint = { $count ->
    [one] { $count } distinta
   *[other] { $count } distintas
}
solutions-relatives-label = Las ocho imágenes de la solución elegida
solutions-relative = { $symmetry }: { $vector }
solutions-relative-repeated = { $symmetry }: { $vector }, igual que: { $earlier }
solutions-caption-identity = tal cual
solutions-caption-left-right = izq.–der.
solutions-caption-top-bottom = arr.–abajo
solutions-caption-diagonal = diagonal
solutions-caption-anti-diagonal = antidiag.
solutions-caption-left-right-short = I–D
solutions-caption-top-bottom-short = Ar–Ab
solutions-caption-diagonal-short = diag.
solutions-caption-anti-diagonal-short = anti
solutions-caption-repeat = repetida
solutions-move-turn = El tablero gira { $degrees }° en sentido horario: { $vector }.
solutions-move-half-turn = La lista se refleja y se invierte: { $vector }.
solutions-move-left-right = Cada x pasa a ser { $sum } − x: { $vector }.
solutions-move-left-right-chess = Cada columna se refleja: { $vector }.
solutions-move-top-bottom = La lista se invierte: { $vector }.
solutions-move-diagonal = Las filas pasan a ser columnas: { $vector }.
solutions-move-anti-diagonal = Las filas pasan a ser columnas, contadas desde el otro extremo: { $vector }.
solutions-outcome-same = Cada reina cae sobre una reina, así que es la misma solución.
solutions-outcome-flips-agree = Es otra reflexión, pero aquí coincide con la de izquierda–derecha, porque media vuelta no cambia nada.
solutions-outcome-flips-differ = No es lo que dio la reflexión izquierda–derecha.
solutions-outcome-as-quarter-turn = El cuarto de vuelta ya la dio.
solutions-outcome-as-left-right = La reflexión izquierda–derecha ya la dio.
solutions-outcome-as-diagonal = La reflexión diagonal ya la dio.
solutions-outcome-mirror = Es su reflejo.
solutions-outcome-mirror-numbered = Es su reflejo, la número { $number }.
solutions-outcome-another = Es otra solución.
solutions-outcome-another-numbered = Es otra solución, la número { $number }.
solutions-class-badge = { $members ->
    [one] { $members } miembro
   *[other] { $members } miembros
}
solutions-class-of-8 = Ningún giro ni reflexión deja igual esta solución, así que las ocho imágenes son distintas.
solutions-class-of-4 = Media vuelta deja igual esta solución, así que sus ocho imágenes coinciden por parejas: 8 ÷ 2 = 4.
solutions-class-of-2 = Todos los giros dejan igual esta solución, así que solo una reflexión da otra: 8 ÷ 4 = 2.
solutions-class-of-1 = Una reina sola se ve igual tras cualquier giro o reflexión.

solutions-heat-title = Mapa de calor
solutions-heat-label = Mapa de calor del tablero de { $n } por { $n }
solutions-heat-shrink = Reducir
solutions-heat-enlarge = Ampliar
solutions-heat = Cada casilla muestra cuántas soluciones tienen una reina en ella.
solutions-heat-invitation = Elige una casilla para quedarte solo con esas.
solutions-heat-even = { $most ->
    [one] { $most } solución por casilla
   *[other] { $most } soluciones por casilla
}
solutions-heat-range = { $most ->
    [one] de { $least } a { $most } solución por casilla
   *[other] de { $least } a { $most } soluciones por casilla
}
solutions-heat-cell = { $shown ->
    [one] { $cell }: usada en { $used } de { $shown } solución
   *[other] { $cell }: usada en { $used } de { $shown } soluciones
}
solutions-heat-cell-in-filter = { $cell }: en el filtro. Elígela para quitarla
solutions-filter-badge = Filtro
solutions-filter-clash = Las reinas en { $place } y { $other_place } se atacan, así que ninguna solución usa ambas casillas.
solutions-filter-none = Ninguna solución usa { $places }.
solutions-filter = { $count ->
    [one] Solo { $count } solución usa { $places }.
   *[other] { $count } soluciones usan { $places }.
}
solutions-filter-invitation = Vuelve a elegir una casilla del filtro para quitarla.

solutions-count-title = Tableros mayores
solutions-count-start = Contar
solutions-count-cancel = Cancelar
solutions-count-cancelled = Se canceló el recuento para N = { $n }.
solutions-count-progress = N = { $n }: { $done }, { $left }
solutions-left-unknown = calculando el tiempo restante
solutions-left-seconds = { $count ->
    [one] queda cerca de { $count } segundo
   *[other] quedan unos { $count } segundos
}
solutions-left-minutes = { $count ->
    [one] queda cerca de { $count } minuto
   *[other] quedan unos { $count } minutos
}
solutions-left-hours = { $count ->
    [one] queda cerca de { $count } hora
   *[other] quedan unas { $count } horas
}
solutions-left-days = { $count ->
    [one] queda cerca de { $count } día
   *[other] quedan unos { $count } días
}
solutions-left-years = { $count ->
    [one] queda cerca de { $count } año
   *[other] quedan unos { $count } años
}
solutions-count-total = Soluciones
solutions-count-unique = Únicas
solutions-count-time = { $cores ->
    [one] N = { $n }, en { $seconds } s con { $cores } núcleo
   *[other] N = { $n }, en { $seconds } s con { $cores } núcleos
}

solutions-error-too-large = board es de { $n } × { $n }, y esta lección llega hasta { $most } × { $most }.
solutions-error-attack = board no es una solución: las reinas de { $place } y { $other_place } se atacan.
solutions-error-queen-count = { $queens ->
    [one] board no es una solución: tiene { $queens } reina y necesita { $n }.
   *[other] board no es una solución: tiene { $queens } reinas y necesita { $n }.
}
solutions-error-through = through debe indicar filas y columnas desde 1, como 1,1/2,5, no { $given }.
solutions-error-uncountable = Para contar soluciones, N debe estar entre 1 y { $most }, no ser { $n }
