inbound-mail-off = Server ini tidak menerima email di sini, karena INBOUND_SECRET belum diatur.
inbound-secret-needed = Ini memerlukan header: Authorization: Bearer <INBOUND_SECRET>.
mail-too-large = Ukuran email paling besar { $mebibytes } MiB.
mail-not-handled = Server tidak bisa memproses email ini. Tunggu sebentar, lalu coba lagi.
