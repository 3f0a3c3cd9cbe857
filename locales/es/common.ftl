name-row = fila { $label }
name-column = columna { $label }
name-short-column = col. { $label }
name-rank = fila { $label }
name-file = columna { $label }
name-cell = casilla ({ $y }, { $x })
name-square = casilla { $square }
name-queen-on = la reina de { $square }
name-queen-in = la reina de la { $level }

level = { $axis ->
    [columns] columna
   *[rows] fila
}
levels = { $axis ->
    [columns] columnas
   *[rows] filas
}
entry = { $axis ->
    [columns] fila
   *[rows] columna
}
entries = { $axis ->
    [columns] filas
   *[rows] columnas
}

board-label = Tablero de { $n } por { $n }
board-unreadable = No se puede leer el tablero: { $cause }
board-clear = Vaciar tablero
counted-from-one = Aquí las filas y las columnas se cuentan desde 1, empezando arriba a la izquierda.
board-other-size = n vale { $n }, pero el tablero es de { $size }×{ $size }. Omite n.
legend-free = libre
legend-attacked = atacada
legend-blocked = bloqueada
legend-tried = probada
notation-vector = Columnas desde 1
notation-vector-zero = Columnas desde 0
notation-rows = Filas desde 1
notation-rows-zero = Filas desde 0
notation-grid = Cuadrícula de Q y .
notation-lab = N y luego 0 y 1
notation-strings = Cadenas de LeetCode
notation-pairs = Pares (fila, columna)
notation-algebraic = Casillas de ajedrez
code-title = Código
pseudocode-title = Pseudocódigo
at-speed-badge = A toda marcha
at-speed = Los pasos van demasiado rápido para leerlos. Haz una pausa y se explicará cada uno.
code-save = Guardar

backtrack-title = Vuelta atrás
backtrack-purpose = Mira cómo una búsqueda se atasca y retrocede.
play-title = Jugar
play-purpose = Coloca reinas y mira si aún caben las demás.
solutions-title = Soluciones
solutions-purpose = Mira todas las soluciones, con sus giros y reflexiones.
check-title = Comprobar
check-purpose = Encuentra el error de tu tablero o de tu programa.
debug-title = Depurar
debug-purpose = Ejecuta tu propio programa y encuentra la línea que falla.
cover-title = Cubrir
cover-purpose = Halla el mínimo de reinas que vigilan todas las casillas.
repair-title = Reparar
repair-purpose = Mueve las reinas hasta que ninguna ataque.
rearrange-title = Reordenar
rearrange-purpose = Separa reinas de colores con el menor coste.
