unit-lecture = Vuelta atrás: una clase
unit-lecture-1 = Coloca cuatro reinas de modo que ninguna comparta fila, columna ni diagonal con otra. Hay 1820 formas de elegir cuatro casillas, y miraremos muy pocas.
unit-lecture-2 = Cada fila necesita exactamente una reina, así que la búsqueda hace una elección por fila, desde arriba. Toma la primera casilla libre.
unit-lecture-3 = Una casilla se ataca por una columna o una diagonal. En este tablero más grande, ¿qué casillas de la fila 3 están atacadas?
unit-lecture-4 = Volvemos al 4×4. Una casilla atacada se descarta de inmediato. Ninguno de los tableros que habrían salido de ella llega a construirse. Esto es la poda.
unit-lecture-5 = Hay dos reinas colocadas. ¿Qué hace ahora la búsqueda?
unit-lecture-5-why = Las cuatro casillas de la fila 3 están atacadas. Ninguna elección en la fila 4 podría arreglarlo, así que la búsqueda no mira allí.
unit-lecture-6 = Es un callejón sin salida. La búsqueda vuelve a su última elección y toma allí la siguiente casilla libre. Esto es la vuelta atrás.
unit-lecture-7 = Otro callejón sin salida, en la fila 4. ¿Qué reina es la siguiente en cambiar de casilla?
unit-lecture-7-why = Un callejón sin salida puede deshacer varias elecciones. Cada llamada retorna cuando no le quedan casillas, hasta llegar a una que sí tenga.
unit-lecture-8 = La esquina ha fallado de todas las formas, así que se mueve incluso la primera reina. La pila de llamadas recuerda por dónde iba cada fila.
unit-lecture-9 = Desde la segunda columna, cada fila tiene exactamente una casilla libre y el tablero se llena. Una búsqueda de una sola solución se detiene aquí.
unit-lecture-10 = El árbol conserva 17 de los 61 nodos examinados, frente a 1820 tableros. Sus dos soluciones son reflejo una de la otra.
unit-lecture-11 = Ahora el 3×3, que no tiene solución. ¿Cuántos callejones sin salida encuentra la búsqueda antes de saberlo?
unit-lecture-11-why = Una búsqueda que vuelve de todas las ramas ha demostrado que no hay solución.
unit-lecture-12 = ¿Por qué construye tan pocos tableros esta búsqueda?
unit-lecture-12-a = Prueba primero las casillas más prometedoras.
unit-lecture-12-b = Nunca sigue a partir de una reina atacada.
unit-lecture-12-c = Recuerda todos los tableros que ha visto.
unit-lecture-12-d = Se salta el reflejo de cada tablero.
unit-lecture-12-why = Un solo descarte elimina todo un subárbol. La búsqueda no necesita más memoria que las reinas del tablero.

unit-practice = Vuelta atrás: práctica

unit-mend = Vuelta atrás: corrige el programa
unit-mend-1 = Este programa imprime tableros que no son soluciones. Encuentra el error y corrígelo.
unit-mend-1-why = La línea 4 solo comprueba una diagonal. Con abs(col - c) == row - r comprueba las dos.
unit-mend-2 = Este programa se salta soluciones. Encuentra el error y corrígelo.
unit-mend-2-why = La reina nunca se retira. Tras la línea 15 falta queens.pop(), que deshace la línea 14.

unit-worksheet = Vuelta atrás a mano
unit-worksheet-7 = Todas las casillas de la fila 3 están atacadas. ¿Qué hace una búsqueda con vuelta atrás?
unit-worksheet-7-a = Prueba la fila 4 en su lugar.
unit-worksheet-7-b = Empieza de nuevo con el tablero vacío.
unit-worksheet-7-c = Retira la última reina y prueba su siguiente casilla libre.
unit-worksheet-7-d = Informa de que no hay solución.
