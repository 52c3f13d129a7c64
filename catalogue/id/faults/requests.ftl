more-faults = Ada { $count } kesalahan lagi: lihat errors.

server-failed = Terjadi kesalahan di server. Id permintaannya { $requestId }.
    .page = Terjadi kesalahan di server. Tunggu sebentar, lalu coba lagi.
no-such-route = Rute itu tidak ada. Semua rute tercantum di /docs.
method-not-taken = Jalur ini menerima { $allow }.
not-http = Permintaan ini bukan HTTP yang benar, datang terlalu lambat, atau header-nya lebih dari 16 KiB.
metrics-closed = Metrik hanya untuk mesin server sendiri, atau permintaan dengan METRICS_TOKEN sebagai token Bearer.
body-too-large = Isi permintaan paling besar { $bytes } bita ({ $mebibytes } MiB).
    .page = Ukurannya terlalu besar: batasnya { $mebibytes } MiB.
request-malformed = Format URL, header, atau panjang isi permintaan tidak benar.
player-just-deleted = Pemain yang diperlukan permintaan ini baru saja dihapus.
request-collided = Permintaan ini bertabrakan dengan permintaan lain, dan tidak ada yang disimpan. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
server-busy = Server sedang sibuk. Tunggu sebentar, lalu coba lagi.
too-many-streams = Server ini tidak bisa menerima aliran lagi. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
too-many-requests = Server sedang menangani terlalu banyak permintaan. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
database-behind = Basis data kewalahan. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
database-full = Ruang penyimpanan basis data penuh. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
database-read-only = Basis data hanya bisa dibaca. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
database-slow = Basis data terlalu lama menjawab. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
database-unreachable = Basis data tidak bisa dihubungi. Tunggu sebentar, lalu coba lagi.
    .page = { server-busy }
key-length = Idempotency-Key harus sepanjang 1 sampai { $most } karakter.
key-reused = Idempotency-Key ini sudah dipakai dengan isi lain. Pakai kunci baru untuk permintaan baru.
quota-players = Kuotanya { $limit } pemain baru per jam dari satu alamat jaringan.
quota-invitations = Kuotanya { $limit } undangan per hari dari satu tuan rumah.
quota-recipient = Kuotanya { $limit } undangan per hari ke satu alamat.
quota-games = Kuotanya { $limit } permainan baru per hari untuk satu tuan rumah.
quota-boards = Kuotanya { $limit } papan baru per hari untuk satu pemain.
quota-bot-turns = Kuotanya { $limit } giliran otomatis per hari di semua permainan satu tuan rumah.

body-not-json = Isi permintaan bukan JSON dalam UTF-8.
body-goes-wrong = Isi permintaan bukan JSON dalam UTF-8: kesalahannya di posisi { $position }.
body-not-object = Isi permintaan harus berupa objek JSON.
part-not-object = { $pointer } harus berupa objek JSON.
text-unstorable = Teks tidak boleh memuat NUL atau separuh pasangan surogat.
too-many-values = Isi permintaan boleh memuat paling banyak { $most } nilai.
nested-too-deep = Isi permintaan boleh bersarang paling dalam { $most } tingkat.
too-many-keys = Satu objek boleh punya paling banyak { $most } kunci.
field-unknown = Isian "{ $field }" tidak dikenal. Yang dikenal adalah { $known }.
field-not-taken = Isian "{ $field }" tidak dikenal. Di sini tidak ada isian yang diterima.
field-read-only = { $field } tidak bisa diubah di sini, dan nilainya berbeda dari yang Anda kirim. Jangan sertakan.
field-invalid = { $field } harus berupa { $expected }.
    .page = Ini harus berupa { $expected }.
field-missing = { $field } belum diisi: { $field } harus berupa { $expected }.
    .page = Ini wajib diisi, dan harus berupa { $expected }.

expected-flag = true atau false
expected-choice = salah satu dari { $choices }
expected-text = teks
expected-text-of-length = teks sepanjang { $min } sampai { $max } karakter
expected-name = teks sepanjang 1 sampai { $max } karakter, bukan hanya spasi atau karakter tak terlihat, dan tanpa karakter kontrol
expected-email = satu alamat email, misalnya ani@example.org, tanpa tanda arah tulisan yang tersembunyi
expected-id = UUID
expected-object = objek
expected-integer =
    { $bounds ->
        [both] bilangan bulat dari { $min } sampai { $max }
        [min] bilangan bulat paling kecil { $min }
        [max] bilangan bulat paling besar { $max }
       *[none] bilangan bulat
    }
expected-number =
    { $bounds ->
        [both] bilangan dari { $min } sampai { $max }
        [min] bilangan paling kecil { $min }
        [max] bilangan paling besar { $max }
       *[none] bilangan
    }
expected-list = daftar, masing-masing berupa { $item }
expected-list-of-length = daftar berisi { $min } sampai { $max } butir, masing-masing berupa { $item }
