debug-key-source = Programa o registro
debug-key-language = Lenguaje
debug-automatic = Automático
debug-key-language-log = Registro
debug-key-n = N
debug-key-size = Tamaño mostrado
debug-key-variable = Variable
debug-key-tree = Estilo del árbol
debug-key-tree-boards = Tableros
debug-key-tree-path = Camino actual
debug-key-tree-map = Mapa
debug-key-view = Bajo el veredicto
debug-key-view-tree = El árbol
debug-key-view-stack = Todas las llamadas y variables
debug-key-view-printed = Toda la salida

debug-walkthrough-one-diagonal = No se comprueba una diagonal
debug-walkthrough-not-lifted = Una reina nunca se retira
debug-walkthrough-stale-set = Un conjunto nunca se vacía
debug-walkthrough-same-board = Se guarda el mismo tablero
debug-walkthrough-short-loop = A un bucle le falta una vuelta
debug-walkthrough-index-error = Un índice fuera de rango
debug-walkthrough-endless = Un bucle que nunca termina
debug-walkthrough-java-log = Un error en el registro de un programa en Java
debug-walkthrough-right-python = Un programa correcto en Python
debug-walkthrough-right-javascript = Un programa correcto en JavaScript
debug-walkthrough-right-leetcode = Una clase de LeetCode correcta
debug-tour-1 = Un programa en Java ha impreso la fila y la columna de cada reina que colocó, desde 0. Con eso basta para reproducirlo.
debug-tour-2 = Sus elecciones forman un árbol. Hasta aquí actúa como un programa correcto y retrocede en un callejón sin salida.
debug-tour-3 = Este es el primer paso que ningún programa correcto daría. Lo que sigue es solo la consecuencia.
debug-tour-4 = Mucho después, el programa imprime un tablero incorrecto. Sin la reproducción, solo habrías visto eso.
debug-tour-5 = Python y JavaScript no necesitan registro. Te toca: ¿qué línea de este programa falla? Decide y pulsa Ejecutar.

debug-by-placement = colocación
debug-by-cell = casilla
debug-by-line = línea
debug-by-solution = solución
debug-mark-dead-ends = sin salida
debug-mark-solutions = soluciones
debug-mark-fault = error

debug-your-program = Tu programa
debug-your-log = Tu registro
debug-placeholder-program = Escribe, pega o suelta aquí tu programa de las N reinas, tal como lo ejecutarías.
debug-placeholder-log =
    Pega lo que imprime tu programa, por ejemplo
    queen 0 0
    queen 1 2
debug-run = Ejecutar
debug-stop = Detener
debug-sizes-several = Probar varios
debug-size-of-log = Según el registro
debug-prints-title = La línea que añadir
debug-prints-hint = justo tras colocar una reina
debug-copy = Copiar
debug-copy-for = Copiar para { $language }
debug-for-language = Para { $language }
debug-nothing-to-run = No hay nada que ejecutar. Escribe o pega primero un programa.
debug-program-too-long = El programa ocupa { $bytes } bytes y el límite es { $most }.
debug-compiled-language = Java, C y C++ no se ejecutan aquí. Añade la línea que imprime cada reina y pega la salida de tu programa.
debug-log-no-placement = Ninguna línea tiene solo una fila y una columna, como “queen 0 2”. Imprime una por cada reina colocada.
debug-log-too-long = El registro supera el límite de { $most } líneas. Prueba con un N menor.
debug-log-off-board = La línea { $line } indica la fila { $y } y la columna { $x }, pero las del tablero de { $n }×{ $n } van de { $first } a { $last }.

debug-guide-program = Encuentra la línea que falla
debug-guide-run = Pulsa Ejecutar para ver qué hace este programa. Puedes cambiarlo y ejecutarlo cuantas veces quieras.
debug-guide-paste-program = Pega tal cual tu programa de las N reinas, en Python o JavaScript, y pulsa Ejecutar.
debug-guide-replay = Su búsqueda se reproduce en el tablero, y vas directo a su primer paso erróneo.
debug-guide-privacy = Se ejecuta en tu navegador y no se envía a ningún sitio. Para Java, C o C++, elige el lenguaje “Registro”.
debug-guide-log = Reproduce un programa desde su registro
debug-guide-print = Haz que tu programa imprima una línea por cada reina que coloque y ejecútalo con un N pequeño.
debug-guide-paste-log = Pega toda su salida en el cuadro. Se reproduce y se evalúa al instante.
debug-log-unreadable = No se puede leer este registro
debug-badge-unreadable = Ilegible
debug-badge-loading = Cargando
debug-badge-running = Ejecutando
debug-badge-reading = Leyendo
debug-badge-needs-log = Falta el registro
debug-badge-ready = Listo
debug-waiting-python = Python se está iniciando. La primera vez tarda un poco.
debug-waiting-program = Se está ejecutando y observando el programa.
debug-waiting-log = Se está leyendo el registro.
debug-invite-log = Pega la salida de tu programa, con una línea por cada reina que coloca.
debug-invite-program = Escribe, pega o suelta tu programa en Python o JavaScript, o el registro de uno en cualquier lenguaje.
debug-invite-example = Este ejemplo tiene un error. Pulsa Ejecutar para encontrarlo, o pega tu propio programa en su lugar.
debug-invite-run = Pulsa Ejecutar para ver cómo busca este programa y evaluarlo.
debug-progress-variable = Siguiendo la variable elegida
debug-progress-log = Leyendo el registro
debug-progress-python = Cargando Python
debug-progress-starting = Iniciando el programa
debug-progress-again = Ejecutando de nuevo, con N = { $n }
debug-progress-lines = { $lines ->
    [one] Ejecutando: { $lines } línea hasta ahora
   *[other] Ejecutando: { $lines } líneas hasta ahora
}
debug-progress-judging = Evaluando la ejecución

debug-badge-start = Inicio
debug-badge-end = Fin
debug-badge-searching = Buscando
debug-badge-line = Línea
debug-badge-call = Llamada
debug-badge-return = Retorno
debug-badge-print = Imprimir
debug-badge-place = Colocar
debug-badge-refuse = Descartar
debug-badge-backtrack = Retroceder
debug-badge-dead-end = Sin salida
debug-badge-solution = Solución
debug-step-start = Aún no ha pasado nada. Reproduce o avanza un paso para ver la búsqueda.
debug-step-cut = La grabación se llena aquí, y el resto de la ejecución no se muestra.
debug-step-done = La ejecución ha terminado. Ha colocado { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} y ha llegado a { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
}.
debug-step-fast = Hasta ahora ha colocado { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} y ha llegado a { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
}.
debug-step-line = Se va a ejecutar la línea { $line }.
debug-step-call = La línea { $line } llama a `{ $call }`.
debug-step-called = Se llama a `{ $call }`.
debug-step-called-unnamed = Se llama a una función.
debug-step-return = `{ $function }` devuelve { $value } en la línea { $line }.
debug-step-return-unnamed = La llamada termina en la línea { $line }.
debug-step-unwind = Una excepción interrumpe `{ $function }` en la línea { $line }.
debug-step-print = La línea { $line } imprime, y ahora la salida termina en { $text }.
debug-step-print-empty = La línea { $line } imprime una línea vacía.
debug-step-print-log = La línea { $line } del registro dice { $text }.
debug-step-place = La línea { $line } coloca una reina en la { $cell }.
debug-step-refuse = En la línea { $line }, el programa descarta la { $cell }.
debug-step-backtrack = En la línea { $line }, el programa abandona la reina de la { $cell }.
debug-step-dead-end = En la línea { $line }, el programa retrocede sin haber añadido ninguna reina a este tablero.
debug-step-solution = La línea { $line } ha completado el tablero. Es la solución { $number }.

debug-cell-has-queen = Hay una reina en la { $cell }.
debug-cell-is-empty = La { $cell } está vacía.
debug-cell-taken = La ocupa una reina.
debug-cell-safe = Ninguna reina la ataca.
debug-cell-attacked = { CAPITAL($queen) } la ataca { debug-along }.
debug-along = { $along ->
    [row] por la fila
    [column] por la columna
    [diagonal] por la diagonal
    [anti-diagonal] por la antidiagonal
   *[other] en línea recta
}
debug-footer-queens = { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
}
debug-footer-unfollowed = No se sigue la búsqueda.
debug-footer-reported = El tablero que presenta
debug-footer-last-solution = La última solución que halló
debug-tag-lifted = retirada
debug-tag-still-here = sigue aquí

debug-tree-title = Su árbol
debug-tree-label = El árbol de búsqueda del programa
debug-tree-boards-hint = elige un tablero para ir allí
debug-tree-path-hint = cada cuña cuenta sus nodos
debug-tree-too-large = Esta ejecución tiene demasiados nodos para dibujarlos como tableros.
debug-map-title = Mapa de su árbol
debug-map-hint = elige una rama para ir allí
debug-show-all = Ver todo
debug-show-less = Ver menos
debug-stack-title = Llamadas y variables
debug-stack-too-fast = Cambian demasiado rápido para mostrarlas.
debug-stack-not-started = El programa no ha empezado.
debug-stack-top-level = nivel global
debug-stack-outer-calls = { $calls ->
    [one] { $calls } llamada externa
   *[other] { $calls } llamadas externas
}
debug-stack-line = línea { $line }
debug-variable-likeliest = La variable más probable
debug-variable-of-function = { $name } de { $function }
debug-printed-title = Salida hasta ahora
debug-printed-hint = las últimas { $lines } líneas

debug-correct = Correcto
debug-wrong = Incorrecto
debug-undecided = Sin veredicto
debug-correct-for = Correcto para N = { $n }
debug-wrong-for = Incorrecto para N = { $n }
debug-undecided-for = Sin veredicto para N = { $n }
debug-go-to-fault = Ir al error
debug-suspect = Mira la línea { $line }.
debug-suspects = Mira primero la línea { $line }; después, { $others }.
debug-other-suspect = la línea { $line }
debug-smallest-failure = El menor N con el que se ha visto fallar es { $n }.
debug-advice-silent = Pero no imprime nada, así que eso se ha leído de sus variables. Imprime el resultado para verlo.
debug-advice-curly-quotes = Esa línea tiene comillas curvas, como las que escribe un teléfono. Un programa necesita comillas rectas.
debug-advice-wide-sign = Esa línea tiene el signo ancho `{ $wide }`. Un programa necesita `{ $narrow }`.

debug-right-all = { $solutions ->
    [1] Para N = { $n } encuentra la única solución.
    [2] Para N = { $n } encuentra las dos soluciones.
   *[other] Para N = { $n } encuentra las { $solutions } soluciones.
}
debug-right-count = { $solutions ->
    [one] Para N = { $n } cuenta { $solutions } solución, y es correcto.
   *[other] Para N = { $n } cuenta { $solutions } soluciones, y es correcto.
}
debug-right-first = Para N = { $n } da una solución, y ese tablero es correcto.
debug-right-some = { $solutions ->
    [one] Para N = { $n } selecciona { $solutions } solución, y es correcta.
   *[other] Para N = { $n } selecciona { $solutions } soluciones, y son correctas.
}
debug-right-none = Para N = { $n } no encuentra ninguna solución, y no la hay.

debug-fault-attacked = La línea { $line } coloca una reina en la { $cell }, pero { $queen } la ataca { debug-along }.
debug-fault-refused = Ninguna reina ataca la { $cell }, pero el programa la descarta.
debug-fault-lifted-at-once = Ninguna reina ataca a la de la { $cell }, pero el programa la retira sin continuar.
debug-fault-untried = Ninguna reina ataca la { $cell }, pero la búsqueda retrocede sin probarla.
debug-fault-answer = `{ $function }` devolvió { $value } en la línea { $line }.
debug-fault-unanswered = Nunca se coloca una reina. La línea { $line } llama a `{ $function }`, que termina sin un `return` y por eso da { $value }.
debug-fault-stale-mark = Antes hubo una reina en la { $cell }, y quizá quede alguna marca suya.
debug-fault-not-lifted = La búsqueda ha abandonado la reina de la { $cell }, pero esta sigue en el tablero. Nada la retira.
debug-fault-lifted-too-soon = La línea { $line } retira la reina de la { $cell }, pero la búsqueda que parte de ella no ha terminado.
debug-fault-level-missed = La línea { $line } coloca una reina en la { $cell }, pero la { $level } aún no tiene ninguna, y el tablero nunca se completa.
debug-fault-stops-early = La búsqueda se detiene tras hallar { $found } de las { $solutions } soluciones. No ha probado la { $cell }, que está libre.
debug-fault-off-board = La línea { $line } llega hasta { $index }, que queda fuera del tablero de { $n }×{ $n }, y el programa presenta tableros con una reina allí.
debug-fault-too-few-queens = La búsqueda da este tablero por terminado, pero solo tiene { $queens } de sus { $n } reinas.
debug-fault-shared-rows = La línea { $line } cambia una fila, pero todas cambian con ella, porque son la misma lista. Crea cada fila por separado.
debug-fault-shared-board = La línea { $line } guarda el propio tablero y no una copia, así que la solución guardada cambia cuando la búsqueda continúa.
debug-fault-exception = La línea { $line } lanza { $name }.
debug-fault-exception-saying = La línea { $line } lanza { $name }: { $message }.
debug-fault-endless-calls = Las llamadas se anidan cada vez más sin llegar nunca a un tablero nuevo.
debug-fault-endless-loop = Desde aquí el programa da vueltas sin fin, cerca de la línea { $line }, y nunca llega a un tablero nuevo.

debug-search-is-right = La búsqueda es correcta.
debug-result-queens = { $queens ->
    [one] El programa presenta un tablero con { $queens } reina, y una solución tiene { $n }.
   *[other] El programa presenta un tablero con { $queens } reinas, y una solución tiene { $n }.
}
debug-result-clash = El programa presenta un tablero en el que las reinas de { $first } y { $second } se atacan.
debug-result-damaged = Lo que imprime la línea { $line } no es un tablero completo de { $n }×{ $n }.
debug-result-none = El programa no presenta ninguna solución, pero N = { $n } tiene { $solutions }.
debug-result-too-few = El programa solo presenta { $reported } de las { $solutions } soluciones.
debug-result-repeated = { $solutions ->
    [1] El programa presenta la misma solución { $reported } veces.
   *[other] El programa presenta { $reported } tableros, pero solo { $solutions } distintos.
}
debug-result-miscounted = { $said ->
    [one] El programa cuenta { $said } solución, pero N = { $n } tiene { $solutions }.
   *[other] El programa cuenta { $said } soluciones, pero N = { $n } tiene { $solutions }.
}

debug-syntax = No se puede leer el programa: { $message }.
debug-syntax-on-line = No se puede leer la línea { $line }: { $message }.
debug-too-nested = No se puede leer el programa: tiene demasiados niveles de anidamiento.
debug-missing = La línea { $line } necesita `{ $name }`, que no está disponible. Un programa tiene la biblioteca estándar de su lenguaje, pero no otros módulos, archivos ni ventanas.
debug-needs-input = La línea { $line } pide algo más que N, que es lo único que recibe aquí un programa. Escribe los demás valores en el código.
debug-old-python = La línea { $line } usa `{ $name }`, que es de Python 2. Aquí los programas se ejecutan con Python 3.
debug-stopped = El programa se detuvo antes de terminar. Puedes ver lo que hizo hasta entonces.
debug-nothing-seen = El programa ha terminado, y no se ha hallado en él ninguna búsqueda ni resultado. Llama a tu función e imprime lo que encuentre.
debug-unread-output = No se ha podido leer ningún tablero ni recuento en la salida, así que el resultado no se evalúa.
debug-unlucky = El programa busca al azar, y esta vez no ha encontrado ninguna solución. Eso no basta para que sea incorrecto.
debug-too-many-solutions = Este tablero tiene demasiadas soluciones para compararlas con las del programa. Prueba con un N menor.
debug-untested-boards = El registro llena tableros enteros sin comprobar nada por el camino, y no muestra cuáles se aceptan. Imprime también las soluciones.
debug-limit-time = El programa se detuvo tras { $seconds } segundos.
debug-limit-output = El programa se detuvo tras imprimir { $characters } caracteres.
debug-limit-depth = El programa se detuvo al llegar a { $depth } llamadas anidadas.
debug-limit-memory = El programa se detuvo al necesitar más de { $megabytes } MB.
debug-limit-advice = Puedes ver lo que se grabó. Prueba con un N menor.

debug-file-missing = No se pudo cargar el archivo { $url }. Colócalo allí o indica su carpeta en el atributo “assets”.
debug-file-forbidden = La Content Security Policy de esta página prohíbe { $url }. Permite ese archivo en su { $directive }.
debug-no-frame = El marco del entorno aislado no se inició. Si esta página tiene una Content Security Policy, su script-src necesita 'unsafe-inline' o el nonce del script de Queens Lab, y no debe exigir Trusted Types.
debug-no-worker = El entorno aislado no pudo iniciar un worker. La Content Security Policy de esta página necesita blob: en su worker-src.
debug-no-script = El entorno aislado no pudo cargar un script. La Content Security Policy de esta página necesita blob: en su script-src.
debug-no-start = No se pudo iniciar el lenguaje: { $cause }
debug-slow-start = El lenguaje no se inició en dos minutos.
debug-crashed = El intérprete falló mientras se ejecutaba el programa. La próxima ejecución lo reiniciará.
debug-no-recording = El entorno aislado envió algo que no es una grabación, así que se detuvo el programa.
debug-disturbed = El programa ha alterado su propia grabación.
debug-runner-raised = La ejecución falló con { $name }. Inténtalo de nuevo.

debug-style-unseen = Ninguna variable muestra reinas colocadas una a una, como ocurre con máscaras de bits o búsqueda local. Solo se evalúa la salida.
debug-style-none-seen = Ninguna variable muestra una reina: o no se coloca ninguna, o el tablero se guarda en máscaras de bits.
debug-style-whole-boards = Llena tableros enteros y solo entonces los comprueba.
debug-style-tests-before = Avanza { level } a { level } y comprueba la casilla antes de colocar una reina.
debug-style-tests-after = Avanza { level } a { level } y coloca la reina antes de comprobarla.
debug-style-own-order = Prueba las casillas en un orden propio.
debug-style-first = Se detiene en la primera solución.
debug-style-half = Explora una mitad del tablero, ya que la otra es su reflejo.
debug-style-cut = Solo se muestra el principio de su búsqueda: como mucho { $lines } líneas y { $placements } colocaciones.
debug-style-same-work = { $queens ->
    [one] Coloca { $queens } reina, igual que nuestra búsqueda.
   *[other] Coloca { $queens } reinas, tantas como nuestra búsqueda.
}
debug-style-other-work = { $queens ->
    [one] Coloca { $queens } reina, mientras que nuestra búsqueda coloca { $ours }.
   *[other] Coloca { $queens } reinas, mientras que nuestra búsqueda coloca { $ours }.
}

debug-reading-grid = `{ $name }` se lee como una cuadrícula en la que { $value } es una reina, contando desde { $first }.
debug-reading-grid-positive = `{ $name }` se lee como una cuadrícula en la que un número mayor que 0 es una reina, contando desde { $first }.
debug-reading-pairs = `{ $name }` se lee como las filas y columnas de las reinas, contando desde { $first }.
debug-reading-each-call = `{ $name }` se lee en cada llamada en curso como la { entry } de su reina, contando desde { $first }.
debug-reading-vector = `{ $name }` se lee como la { entry } de cada { level }, contando desde { $first }.
debug-reading-reversed = Crece por el principio.
debug-reading-written = Los elementos posteriores al último asignado no cuentan.
debug-reading-before = Solo cuentan los elementos anteriores a `{ $bound }`.
debug-pane-verdict = Veredicto
