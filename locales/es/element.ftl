failure-too-old = Queens Lab necesita un navegador con WebAssembly SIMD: Chrome 111, Firefox 121, Safari 16.4 o posterior.
failure-forbidden = La Content Security Policy de esta página prohíbe WebAssembly. Añade 'wasm-unsafe-eval' a su script-src para ejecutar Queens Lab.

fault = Queens Lab tuvo un fallo propio y detuvo este componente.
fault-details = Detalles del fallo
fault-retry = Empezar de nuevo
fault-copy = Copiar detalles
fault-no-clipboard = Esta página no puede usar el portapapeles. Copia el texto seleccionado.
copied = Copiado
problem = Problema
dismiss = Cerrar
messages-left-out = Se han omitido algunos mensajes del autor.
messages-more = { $more ->
    [one] Hay un error más.
   *[other] Hay { $more } errores más.
}
undo = Deshacer
redo = Rehacer
offer-undo = Tu trabajo anterior se ha apartado.
offer-redo = Tu trabajo posterior se ha apartado.
offer-hide = Ocultar este aviso

widget-label = Queens Lab: { $lesson }
walkthrough = Ejemplo
walkthroughs = Ejemplos
walkthrough-chosen = Ejemplo: { $name }
more-options = Más opciones
more-options-short = Más
field-decrease = Reducir: { $label }
field-increase = Aumentar: { $label }

zoom-reset = Vista inicial
zoom-out = Alejar
zoom-in = Acercar
picture-keys = { $picture }. Las flechas mueven e Intro elige.
tree-keys = Las flechas mueven, Intro elige, y más y menos acercan y alejan.

transport-label = Reproducción
transport-start = Inicio
transport-back = Atrás
transport-play = Reproducir
transport-pause = Pausa
transport-forward = Adelante
transport-end = Final
transport-pace = Velocidad y tamaño del paso
transport-speed = Velocidad
transport-size = Tamaño del paso
transport-step-by = Paso: { $size }
transport-timeline = Línea de tiempo
transport-marks = Marcas de la ejecución: { $kinds }
transport-place = Paso { $step } de { $total }
transport-place-open = Paso { $step } de al menos { $total }
transport-go-to = Ir al paso
transport-step = Paso
transport-total = de { $total }
transport-total-open = de { $total } o más
transport-stop-seeking = Dejar de buscar
transport-stop-counting = Dejar de contar
transport-count = Seguir contando

tour-start = Visita guiada
tour-start-short = Visita
tour-resume = Seguir la visita
tour-resume-short = Seguir
tour-retake = Repetir
tour-place = Visita { $stop }/{ $stops }
tour-this-stop = Volver a esta parada
tour-previous = Anterior
tour-previous-short = Anterior
tour-next = Siguiente
tour-next-short = Siguiente
tour-skip = Saltar
tour-finish = Terminar
tour-leave = Salir de la visita
tour-authors = En palabras del autor
tour-right = ✓ Correcto
tour-wrong = ✕ No del todo
tour-score = Puntos: { $score } de { $max }
tour-scored = Has obtenido { $score } de { $max }.
tour-still-open = { $open ->
    [one] Queda una pregunta sin responder.
   *[other] Quedan { $open } preguntas sin responder.
}

to-editor = Escribir o pegar
editor-open = Abrir archivo…
editor-clear = Borrar
editor-drop = o suelta aquí un archivo
editor-too-long =
    Se leyeron { $size } caracteres, demasiados para mostrarlos.
    Escribe o pega para reemplazarlos.
source-loading = El editor se está cargando. Ya puedes escribir.
source-plain = Este es un cuadro de texto simple, porque no se pudo cargar el editor.
source-current = La línea actual es la { $line }.
source-suspect = La sospechosa { $rank } es la línea { $line }.
source-suspect-mark = Sospechosa { $rank }
source-run-key = { $modifier }+Intro ejecuta.
keyboard-control = Ctrl
source-tab-key = Tab sangra. Para salir, pulsa Esc y luego Tab.
