table-zoomed = Sebagian papan. Geser untuk melihat sisanya.
table-zoom-in = Perbesar
table-zoom-out = Perkecil
table-crowd =
    { $cell ->
        [0] Awal
       *[other] Di { $cell }
    }
table-last-throw = Lemparan terakhir: { $faces }
table-no-throw = Belum ada lemparan
table-picture = Unduh gambar
