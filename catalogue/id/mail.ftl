mail-subject-named = { $name } ({ game-title })
mail-subject-with = { game-title } bersama { $names }
mail-subject-more = { $count } lainnya
mail-game-name = Permainan: “{ $name }”
mail-open-game = Buka permainan
mail-board-alt = Papan permainan, dengan letak pion sesuai daftar pemain.
mail-keep-private = Siapa pun yang memegang email ini bisa bermain di kursi ini, jadi jangan diteruskan.
mail-check-game = Periksa permainan ini
mail-receipt = Resi Anda, untuk mengetahui jika riwayat permainan diubah: { $receipt }
mail-unsubscribe = Hentikan email permainan ini, atau semuanya
mail-label = { $label }:
mail-time = { DATETIME($time, weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", timeZoneName: "short") }

mail-play-button =
    { $inRounds ->
        [true] Mainkan ronde ini
       *[false] Mainkan giliran ini
    }
mail-play-for-guest = Anda tuan rumah permainan ini. Mainkan giliran tamu Anda, atau kabari dia.
mail-dice-ready = Dadu sudah menanti Anda.
mail-round-tap = Ronde { $round } sudah dibuka. Sekali ketuk memainkan { $turns } giliran Anda, tanpa perlu menunggu siapa pun.
mail-round-throw = Ronde { $round } sudah dibuka. Lemparlah dadu untuk { $turns } giliran Anda, tanpa perlu menunggu siapa pun.
mail-waiting-for-seats = Permainan dimulai begitu semua kursi terisi. Anda akan menerima email saat giliran Anda tiba.
mail-waiting-for = Permainan sedang menunggu { $names }.
mail-play-by = Mainkan dalam { DURATION($seconds) }, paling lambat { mail-time }.
mail-paused-until =
    { $byHost ->
        [true] Tuan rumah menjeda permainan sampai { mail-time }, tetapi semua tetap boleh bermain.
       *[false] { $name } menjeda permainan sampai { mail-time }, tetapi semua tetap boleh bermain.
    }

mail-own-throws =
    { $isGuest ->
        [true] Lemparannya
       *[false] Lemparan Anda
    }
mail-since-own-turn =
    { $isGuest ->
        [true] Sejak giliran terakhirnya
       *[false] Sejak giliran terakhir Anda
    }
mail-game-so-far = Permainan sejauh ini
mail-latest-turns = Giliran terbaru
mail-talk = Obrolan
mail-talk-line = { $name }: “{ $text }”
mail-talk-by-host = Tuan rumah: “{ $text }”

mail-players = Pemain
mail-open-seat = Kursi kosong
mail-player =
    { $isReader ->
        [true] { $name } (Anda): { SERIES($steps) }
       *[false] { $name }: { SERIES($steps) }
    }
mail-note-ladder = naik tangga dari { $from }
mail-note-snake = kena ular di { $from }
mail-note-bounce = memantul mundur ke { $to }
mail-note-special = kotak khusus di { $from }
mail-note-card = kartu di { $from }
mail-note-bonus-limit = kebanyakan bonus
mail-note-late = kehabisan waktu
mail-note-lost = hilang { $lost } giliran karena terlambat
mail-note-skipped = satu giliran dilewati
mail-note-many = { $turns } giliran dari { mail-note-origin }
mail-note-origin =
    { $from ->
        [0] titik awal
       *[other] kotak { $from }
    }
mail-note-cell =
    { $cell ->
        [0] di titik awal
       *[other]
            { $hasPlayed ->
                [true] kini di kotak { $cell }
               *[false] di kotak { $cell }
            }
    }
mail-note-goal = finis dalam { $turns } giliran
mail-note-catchers = masih bisa dikalahkan { $names }
mail-note-place =
    { $place ->
        [1] pemenang
       *[other] peringkat { place-ordinal }
    }
mail-note-invited = diundang
mail-note-autopilot = main otomatis

mail-invitation-tag = Undangan
mail-invitation-heading = { $host } mengajak Anda main { game-title }
mail-invitation-heading-no-host = Anda diajak main { game-title }
mail-invitation = Halo, { $name }. Ada kursi untuk Anda. Anda akan menerima email saat giliran Anda tiba, tanpa perlu akun atau kata sandi.
mail-invitation-ignore = Jika tidak ingin ikut, abaikan saja: Anda tidak akan dikabari lagi tentang permainan ini.
mail-invitation-button = Buka undangan
mail-link-tag = Tautan baru
mail-link-heading = Ini tautan baru Anda
mail-link = Tuan rumah mengganti tautan Anda ke permainan ini. Tautan di email sebelumnya tidak berlaku lagi.
mail-on-heading = Email Anda aktif kembali
mail-on-again = Ini tautan Anda ke permainan ini. Pakailah yang ini, siapa tahu tuan rumah menggantinya selagi email Anda nonaktif.
mail-moving-heading = Apakah ini alamat Anda, { $name }?
mail-moving-why = Email tentang kursi Anda di permainan ini gagal terkirim, jadi tuan rumah mengisi alamat ini sebagai gantinya.
mail-moving-how = Begitu Anda membuka permainan lewat tautan ini, emailnya akan dikirim ke sini dan tautan lama Anda tidak berlaku lagi. Jika ini bukan untuk Anda, abaikan saja.

mail-turn-tag = Giliran Anda
mail-turn-heading =
    { $isGuest ->
        [true] Sekarang giliran { $name }
       *[false] Sekarang giliran Anda, { $name }
    }
mail-reminder-tag = Pengingat
mail-reminder-heading =
    { $isGuest ->
        [true] Masih giliran { $name }
       *[false] Masih giliran Anda, { $name }
    }
mail-result-tag = Hasil
mail-result-won =
    { $isReader ->
        [true] Anda menang!
       *[false] { $name } menang!
    }
mail-result-no-winner = Permainan berakhir tanpa pemenang
mail-result-why =
    { $reason ->
        [last-seat] Permainan ini berakhir karena tinggal satu pemain yang masih bermain.
        [host] Tuan rumah mengakhiri permainan ini sebelum tuntas.
        [abandoned] Semua pemain sudah pergi, jadi permainan ini dihentikan.
        [turn-limit] Server menghentikan permainan ini karena sudah mencapai batas jumlah giliran.
       *[finish] Permainan ini sudah berakhir.
    }
mail-result-host-deleted = Tuan rumah menghapus akunnya, jadi permainan ini batal.
mail-result-rematch = Anda bisa mengajak tanding ulang di halaman permainan.
mail-result-button = Lihat hasil

mail-confirm-subject = Konfirmasi alamat Anda untuk Ladderpost
mail-confirm-heading = Apakah ini alamat Anda?
mail-confirm-why = Alamat ini didaftarkan untuk pemain { game-title } bernama “{ $name }”. Konfirmasikan agar Anda dikabari saat giliran Anda tiba dan bisa masuk lewat email.
mail-confirm-button = Konfirmasi alamat saya
mail-confirm-ignore = Tautan ini berlaku 7 hari. Jika pemain itu bukan Anda, abaikan saja: Anda tidak akan menerima email tentang permainannya.
mail-sign-in-heading = Masuk ke Ladderpost
mail-sign-in-how = Tautan hanya bisa dipakai sekali dan berlaku 15 menit. Bukalah di perangkat yang ingin Anda pakai.
mail-sign-in-button = Masuk sebagai { $name }
mail-sign-in-ignore = Jika Anda tidak memintanya, abaikan saja. Tanpa tautan ini, tidak ada yang bisa masuk.
