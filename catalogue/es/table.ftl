table-zoomed = Parte del tablero. Desplázate para ver el resto.
table-zoom-in = Acercar
table-zoom-out = Alejar
table-crowd =
    { $cell ->
        [0] Salida
       *[other] En la { $cell }
    }
table-last-throw = Última tirada: { $faces }
table-no-throw = Aún no hay tiradas
table-picture = Descargar la imagen
