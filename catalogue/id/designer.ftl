designer-title = Rancang papan
designer-fetching = Memuat papan
designer-no-board = Tidak ada papan di sini
designer-no-board-why = Papan itu sudah dihapus dari server ini, atau tautannya tidak lengkap. Tanyakan kepada pengirim tautan.

designer-edit = Ubah
designer-remove = Hapus
designer-cancel = Batal
designer-done = Selesai
designer-print = Cetak
designer-how-many-cells = Berapa kotak
designer-none = Tidak ada

designer-has-cells = { $count } kotak
designer-has-snakes = { $count } ular
designer-has-ladders = { $count } tangga
designer-has-specials = { $count } kotak khusus
designer-has-cards = { $count } kartu
designer-has-labels = { $count } label
designer-has-rules = aturan
designer-has-dice = dadu
designer-contents = { $contents }

designer-tap = Ketuk dua kotak untuk membuat ular atau tangga, atau satu kotak untuk mengubahnya.
designer-tap-end = Dari { $from }. Sekarang ketuk ujungnya.
designer-undo = Urungkan
designer-heat = Peta panas
designer-heat-hint = Makin merah, makin sering kotak itu ditempati.

designer-more-faults = Dan { $count } kesalahan lagi.
designer-take-back = Batalkan
designer-remedy-chains = Izinkan berantai
designer-remedy-one-jump = Satu lompatan saja
designer-remedy-edge = Izinkan
designer-remedy-bounce = Memantul mundur
designer-remedy-last-cell = Finis di kotak terakhir
designer-remedy-start = Mulai dari luar papan
designer-remedy-dice = Pakai dadu biasa
designer-remedy-trim = Hapus semua yang di luar papan
designer-remedy-remove = Hapus

designer-jumps = Ular dan tangga ({ $count })
designer-jump-from = Dari kotak
designer-jump-to = Ke kotak
designer-jump-add = Tambah
designer-jump = { $from } ke { $to }
designer-jump-remove =
    { $kind ->
        [snake] Hapus ular { $from } ke { $to }
       *[ladder] Hapus tangga { $from } ke { $to }
    }

designer-cells = Label, kotak khusus, dan racun ({ $count })
designer-cell-number = Nomor kotak
designer-cell-edit = Ubah kotak
designer-note-label = “{ $text }”
designer-note-poison = racun: { $wait }
designer-cell = Kotak { $cell }
designer-cell-label = Label: kata, soal hitungan, atau tugas
designer-cell-answers = Jawaban benar
designer-cell-choices = Pilihan
designer-cell-answers-hint = Kedua isian ini untuk kuis. Tulis satu per baris.
designer-too-long = Panjangnya { $length } karakter, padahal batasnya { $most }.
designer-too-many-lines = Isi paling banyak { $max }.
designer-too-few-lines = Isi paling sedikit { $min }, atau kosongkan.
designer-cell-effect = Yang terjadi di sini
designer-effect =
    { $kind ->
        [ladder] Tangga
        [snake] Ular
        [forward] Maju
        [back] Mundur
        [wait] Hilang giliran
        [card] Ambil kartu
       *[nothing] Tidak ada
    }
designer-up-to = Naik ke kotak
designer-down-to = Turun ke kotak
designer-how-many-turns = Berapa giliran
designer-poison = Racun: giliran yang hilang

designer-tasks = Tugas ({ $count })
designer-tasks-add-jumps = Tambah ular dan tangga
designer-tasks-repeat = Ulangi tugas di { $count } kotak kosong
designer-tasks-full = Di mana pun pion berhenti, selalu ada tugas.
designer-tasks-stranded =
    { $count ->
       *[other] Pion tidak bisa berhenti di kotak { $cells }, jadi tugasnya tidak akan muncul dalam lomba.
    }
designer-tasks-move = Geser tugasnya
designer-tasks-cut =
    { $count ->
       *[other] Label kotak { $cells } terpotong dengan “…” pada gambar. Pemain tetap membacanya utuh, dan Cetak memuat teks lengkapnya.
    }
designer-more-cells = { $count } lainnya

designer-cards = Kartu ({ $count })
designer-cards-unused = Belum ada kotak untuk mengambil kartu. Ketuk sebuah kotak, tekan Ubah, lalu pilih “Ambil kartu”.
designer-cards-full = Satu tumpukan berisi paling banyak { $most } kartu.
designer-card = Kartu { $number }
designer-card-add = Tambah kartu
designer-card-edit = Ubah kartu { $number }
designer-card-remove = Hapus kartu { $number }
designer-card-text = Tulisannya
designer-card-piece = Pion
designer-card-stays = Tetap di tempat
designer-card-forward = Maju
designer-card-back = Mundur
designer-card-turns = Giliran yang hilang

designer-generator = Buatkan untuk saya
designer-generate = Buatkan
designer-generate-kind = Jenis papan
designer-difficulty =
    { $kind ->
        [easy] Mudah
        [hard] Sulit
        [length] Tentukan lamanya
       *[medium] Sedang
    }
designer-generate-turns = Rata-rata giliran
designer-generate-keep = Pertahankan ular dan tangga saya
designer-generate-keep-hint = Label, kotak khusus, kartu, dan pengaturan selalu tetap.
designer-generated = Papan kini berisi { $contents }.
designer-generated-nothing = Papan kini tanpa ular dan tangga.
designer-generated-undo = Urungkan akan mengembalikan { $contents } yang tadi ada.

designer-import = Masukkan pertanyaan atau papan
designer-import-file = Pilih berkas, misalnya lembar kerja dengan kolom Pertanyaan dan Jawaban
designer-import-paste = Atau tempel daftar, atau sel dari lembar kerja
designer-import-example =
    Pertanyaan,Jawaban
    Berapa 2 x 7?,14
designer-import-read = Baca
designer-imported = Papan berhasil dibaca: { $contents }.
designer-imported-undo = Urungkan akan mengembalikan { $contents } yang tergantikan.
designer-import-more = Dan { $count } lainnya.
designer-import-allow = { $remedy }, lalu baca lagi
designer-import-size = Berapa kotak seluruhnya?
designer-import-again = Baca lagi
designer-import-ask = Ganti yang sudah ada?
designer-import-loses = Papan akan berisi { $contents }, dan kehilangan { $lost }.
designer-import-replace = Ganti
designer-import-charset = Mana yang tulisannya benar?
designer-charset-windows-1252 = Eropa Barat
designer-charset-windows-1250 = Eropa Tengah
designer-charset-windows-1251 = Sirilik
designer-charset-windows-1256 = Arab
designer-charset-gbk = Tionghoa Sederhana
designer-charset-big5 = Tionghoa Tradisional
designer-charset-shift-jis = Jepang
designer-charset-euc-kr = Korea
designer-charset-windows-1253 = Yunani
designer-charset-windows-1254 = Turki
designer-charset-windows-1255 = Ibrani
designer-charset-windows-1257 = Baltik
designer-charset-windows-1258 = Vietnam
designer-charset-windows-874 = Thai
designer-charset-macintosh = Barat, dari Mac
designer-charset-utf-16le = Unicode, bita rendah dahulu
designer-charset-utf-16be = Unicode, bita tinggi dahulu

designer-settings = Ukuran dan pengaturan
designer-size = Ukuran
designer-shape = Bentuk
designer-shape-offer = Jumlah kotak lain, atau bentuk lain
designer-shape-change = { $columns } kotak per baris. Ubah bentuk
designer-shape-cells = Jumlah kotak
designer-shape-columns = Kotak per baris
designer-chains = Berantai: ujung yang satu menjadi pangkal yang lain
designer-chains-choice =
    { $chains ->
        [follow] Ikuti sampai habis
        [once] Yang pertama saja
       *[reject] Tidak boleh
    }
designer-edges = Kotak ujung
designer-edges-choice =
    { $edges ->
        [open] Bebas: tangga boleh mulai di kotak 1
        [strict] Kosongkan kotak pertama dan terakhir
       *[no-start] Tidak boleh mulai di kotak 1
    }
designer-clear = Kosongkan papan
designer-rules = Aturan dan dadu
designer-faces = Jumlah sisi dadu
designer-special-dice = Papan ini memakai dadu khusus. Jadikan dadu biasa

designer-report = Lama permainan
designer-report-faulty = Ini bisa dihitung setelah papan bebas dari kesalahan.
designer-report-endless = Giliran dalam satu permainan bisa terlalu banyak untuk dihitung.
designer-report-capture = Angka ini untuk pion yang main sendirian. Jika pion bisa dipulangkan pemain lain, permainan jadi lebih lama.
designer-report-scripted = Dadu papan ini sudah diatur urutannya. Angka di sini untuk dadu yang dilempar acak.
designer-figure-mean = { $figure } giliran rata-rata
designer-figure-fewest =
    { $count ->
       *[other] { $figure } lemparan paling cepat
    }
designer-figure-most =
    { $count ->
       *[other] { $figure } giliran cukup untuk 9 dari 10 permainan
    }
designer-chart = Peluang seorang pemain mencapai finis pada tiap giliran.
designer-chart-median = { designer-chart } Separuhnya sudah finis pada giliran ke-{ $turn }.
designer-chart-axis = giliran seorang pemain sampai finis

designer-finish = Kalau sudah siap
designer-name = Nama papan
designer-play-it = Mainkan
designer-race = Adakan lomba
designer-race-named = Adakan lomba di { $name }
designer-sheet = Unduh sebagai CSV
designer-save = Simpan
designer-faulty = Papan yang masih salah tidak bisa disimpan, dimainkan, atau dicetak. Untuk sementara, drafnya ada di perangkat ini.
designer-saved = Tersimpan di “{ designer-boards }”.
designer-saved-beside = Tersimpan di “{ designer-boards }”, bersama papan asalnya.
designer-delete-earlier = Hapus yang lama
designer-sign-up = Lanjut untuk menyimpan atau bermain

designer-boards = Papan saya
designer-boards-counted = { designer-boards } ({ $count })
designer-boards-empty = Papan yang Anda simpan akan muncul di sini.
designer-new = Buat papan baru
designer-unnamed = Papan tanpa nama
designer-unsaved = belum disimpan
designer-copy-name = Salinan { $name }
designer-copy-unnamed = Salinan papan
designer-play = Main
designer-play-named = Mainkan { $name }
designer-open = Buka
designer-open-named = Buka { $name }
designer-open-draft-named = Buka draf { $name }
designer-copy = Salin
designer-copy-named = Salin { $name }
designer-print-named = Cetak { $name }
designer-delete = Hapus
designer-delete-named = Hapus { $name }
designer-delete-question = Hapus “{ $name }”? Permainan baru tidak bisa memakainya lagi. Permainan yang sudah memakainya tetap berlanjut.
designer-discard = Buang
designer-discard-named = Buang draf { $name }
designer-discard-question = Buang “{ $name }”? Papan ini belum disimpan dan tidak bisa dikembalikan.

designer-print-faulty = Ada kesalahan di papan ini. Perbaiki dulu, lalu cetak.
designer-print-labels = Label lengkap
designer-print-choices = ({ EITHER($choices) })
designer-print-cards = Kartu untuk digunting
designer-print-cards-how = Di kotak kartu, ambil satu, ikuti perintahnya, lalu kembalikan dan kocok.
