play-key-n = N
play-key-moves = Jugadas
play-key-tool = Herramienta
play-key-tool-queen = Colocar reinas
play-key-tool-block = Bloquear casillas
play-key-attacked = Sombrear casillas atacadas
play-key-advice = Responder tras cada jugada
play-key-counts = Soluciones en cada casilla
play-undo = Deshacer
play-redo = Rehacer
play-ask-hint = Pista
play-take-hint = Jugar la pista

play-walkthrough-eight = Ocho reinas
play-walkthrough-four = Cuatro reinas
play-walkthrough-six = Seis reinas: ¿por dónde empezar?
play-walkthrough-nauck = El problema de Nauck, de 1850
play-walkthrough-blocked = Casillas bloqueadas
play-tour-goal = Coloca ocho reinas sin que dos compartan fila, columna o diagonal.
play-tour-shade = Una reina descarta todas las casillas sombreadas. La siguiente necesita una casilla libre.
play-tour-clash = Dos reinas en una misma línea están en conflicto. Arrastra una a otro sitio o elígela para retirarla.
play-tour-lost = Sin conflictos y con sitio de sobra, pero la posición está perdida desde la jugada 2.
play-tour-counts = Cada número dice cuántas soluciones quedan si se coloca ahí una reina.
play-tour-hint = Una pista forma parte de una solución completa, así que nunca lleva a un callejón sin salida.
play-tour-guess = En 6×6, ¿qué casillas de la fila superior pierden de inmediato? Adivina y luego pruébalas.

play-legend-hint = pista
play-legend-counts = cifras: soluciones con la casilla
play-legend-clash = conflicto
play-lost-here = se perdió aquí
play-cell-queen = { CAPITAL($cell) }: una reina, no atacada.
play-cell-queen-attacked = { CAPITAL($cell) }: una reina, atacada desde { $short_cells }.
play-cell-attacked = { CAPITAL($cell) }: atacada desde { $short_cells }.
play-cell-blocked = { CAPITAL($cell) }: bloqueada.
play-cell-free = { CAPITAL($cell) }: libre.
play-cell-hint = { CAPITAL($cell) }: libre, y es la pista.
play-cell-counted = { CAPITAL($cell) }: libre, en { $completions ->
    [one] { $completions } solución
   *[other] { $completions } soluciones
}.

play-advice-title = ¿Aún se puede completar?
play-advice-solved-heading = ✓ Completo
play-advice-solved = Es una solución.
play-advice-hidden = La respuesta está oculta para que la deduzcas tú.
play-advice-reveal = Dímelo
play-advice-searching-heading = Buscando…
play-advice-placements = { $placements ->
    [one] { $placements } colocación
   *[other] { $placements } colocaciones
}
play-advice-undecided-heading = Demasiado difícil de saber
play-advice-undecided = Tras { $placements ->
    [one] { $placements } colocación
   *[other] { $placements } colocaciones
}, la búsqueda no ha encontrado una solución ni la ha descartado.
play-advice-yes-heading = ✓ Sí
play-advice-exactly = Se puede completar de exactamente { $ways ->
    [one] { $ways } forma
   *[other] { $ways } formas
}.
play-advice-at-least = Se puede completar de al menos { $ways ->
    [one] { $ways } forma
   *[other] { $ways } formas
}. Contarlas todas sería lento.
play-advice-counting = Se puede completar de al menos { $ways ->
    [one] { $ways } forma
   *[other] { $ways } formas
}. El recuento sigue…
play-advice-counts-later = Las casillas mostrarán sus soluciones cuando se puedan contar todas.
play-advice-no-heading = ✕ No
play-advice-undo-from = Deshacer desde la jugada { $number }
play-advice-continue = Que siga la computadora
play-loss-tracing = Buscando la jugada que perdió la posición…
play-loss-untraced = Una posición anterior es demasiado difícil de decidir, así que no se sabe en qué jugada se perdió.
play-loss-by-move = Se perdió en la jugada { $number }: { $label }.
play-loss-no-solution = { $n }×{ $n } no tiene ninguna solución.
play-loss-from-the-start = Estaba perdida desde el principio: retira una reina o desbloquea una casilla.

play-counters-title = En el tablero
play-counter-queens = Reinas
play-counter-queens-value = { $queens } de { $n }
play-counter-clashes = Conflictos
play-counter-free = Casillas libres
play-counter-blocked = Casillas bloqueadas
play-moves-hint = elige una para ir a ella
play-moves-start = Inicio
play-moves-item = { $number }. { $label }
play-moves-undone = deshecha
play-move-place = Colocar en { $short_cell }
play-move-lift = Retirar de { $short_cell }
play-move-shift = Mover de { $from_short_cell } a { $to_short_cell }
play-move-block = Bloquear { $short_cell }
play-move-unblock = Desbloquear { $short_cell }
play-help-title = Cómo jugar
play-help = Elige una casilla para colocar o retirar una reina. Arrástrala para moverla.

play-badge-turn = Te toca
play-badge-refused = No jugada
play-badge-solved = Resuelto
play-badge-hint = Pista
play-badge-clash = Conflicto
play-badge-dead-end = Sin salida
play-badge-lost = Perdida
play-goal = Coloca { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} sin que haya dos que se ataquen.
play-goal-more = Coloca { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} más sin que haya dos que se ataquen.
play-about-counts = El número de una casilla cuenta las soluciones con una reina en ella.
play-about-blocking = Los ataques atraviesan las casillas bloqueadas.
play-invite-place = Elige una casilla para colocar una.
play-invite-block = Elige una casilla para bloquearla.
play-moved = { $kind ->
    [lift] Retiraste la reina de la { $cell }
    [shift] Moviste una reina a la { $cell }
    [block] Bloqueaste la { $cell }
    [unblock] Desbloqueaste la { $cell }
   *[place] Colocaste una reina en la { $cell }
}, lo que deja { $counted ->
    [yes] { $free ->
        [one] { $free } casilla libre
       *[other] { $free } casillas libres
    } y { $completions ->
        [one] { $completions } solución posible
       *[other] { $completions } soluciones posibles
    }
   *[no] { $free ->
        [one] { $free } casilla libre
       *[other] { $free } casillas libres
    }
}.
play-refused-blocked = La { $cell } está bloqueada. Elige “{ play-key-tool-block }” para desbloquearla.
play-refused-taken = Ya hay una reina en la { $cell }.
play-solved = { $n ->
    [one] { $n } reina
   *[other] { $n } reinas
} en el tablero, y no hay dos en la misma línea.
play-clash = Las reinas de { $short_cell } y { $other_short_cell } se atacan por su { $line ->
    [column] columna
    [diagonal] diagonal
    [anti-diagonal] antidiagonal
   *[row] fila
}.
play-dead-end = La { $level } necesita una reina y no tiene casillas libres.
play-lost = { $free ->
    [one] La única casilla libre no permite
   *[other] Las { $free } casillas libres no permiten
} completar este tablero.
play-hint-counted = Coloca una reina en la { $cell }. Eso deja { $completions ->
    [one] { $completions } solución posible
   *[other] { $completions } soluciones posibles
}.
play-hint-uncounted = Coloca una reina en la { $cell }. Eso deja al menos una solución posible.
play-hint-lost = Ninguna casilla puede salvar esta posición.
play-hint-undecided = La búsqueda no halló a tiempo ninguna solución, así que no puede ofrecer una casilla segura.
play-hint-searching = Buscando una solución de la que sacar la pista…

play-error-size = Jugar admite tableros de 1×1 a { $most }×{ $most }, no de { $n }×{ $n }.
play-error-impossible-move = La jugada { $number }, { $given }, no se puede hacer en este tablero, así que la partida se detiene antes.
play-error-not-a-move = La jugada { $number }, { $given }, no tiene la forma 2,3 o -2,3 o 2,3-2,5 o x2,3, así que la partida se detiene antes.
