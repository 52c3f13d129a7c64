ui-yes = Ya
ui-no = Tidak jadi
ui-copy = Salin
ui-copied = Tersalin
ui-remove = Hapus
ui-name = Nama
ui-email = Email
ui-loading = Memuat…
ui-try-again = Coba lagi
ui-new-game = Mulai permainan baru
ui-day-and-time = { DATETIME($time, weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
ui-fetching-game = Memuat permainan
ui-no-game = Tidak ada permainan di sini
ui-no-game-why = Permainan itu sudah dihapus dari server ini, atau tautannya tidak lengkap. Tanyakan kepada pengirim tautan.

ui-advice-text = Ketik sesuatu yang bisa dibaca, dalam satu baris.
ui-advice-email = Ketik satu alamat lengkap, misalnya ani@example.org.
ui-advice-datetime-local = Waktu itu tidak bisa dipakai di sini.
ui-advice-number = Angka itu tidak bisa dipakai di sini.

ui-unreachable = Server tidak bisa dihubungi. Periksa koneksi Anda, lalu coba lagi.
ui-no-storage = Peramban ini tidak akan mengingat Anda. Izinkan peramban menyimpan data situs ini, lalu coba lagi.
ui-try-later = Coba lagi nanti.

ui-open-seat = Kursi kosong
ui-invited-seat = Seseorang
ui-game-of = Permainan { $name }
ui-game-among = { $names }
ui-other-names = { $count } lainnya
ui-started-with-open-seat = Permainan dimulai dengan kursi yang tidak terisi.

headline-waiting = Menunggu pemain
headline-invited = Anda diundang
headline-your-turn = Giliran Anda, { $name }
headline-waiting-for = Menunggu { $names }
headline-paused = Dijeda, menunggu { $names }
headline-computer = Komputer sedang melempar
headline-all-done = Giliran semua pemain di sini sudah habis
headline-out = Anda tidak lagi ikut permainan ini
headline-at-goal = Anda sampai di finis
headline-placed = Anda peringkat { place-ordinal }
headline-stopped = Permainan ini dihentikan
headline-you-won = Anda menang, { $name }!
headline-won = { $name } menang

absence-paused = { $name } menjeda waktu sampai { ui-day-and-time }.
absence-paused-by-host = Tuan rumah menjeda waktu sampai { ui-day-and-time }.
absence-reason = Alasan: “{ $reason }”
absence-autopilot =
    { $count ->
       *[other] { $names } sedang main otomatis.
    }

host-news-failed = Email untuk { $name } gagal terkirim.
host-news-saved = Server ini tidak mengirim email, jadi { $name } tidak menerimanya.
host-news-delayed = Email untuk { $name } tertunda, dan akan dicoba lagi.
host-news-unsubscribed = { $name } menonaktifkan email, jadi tidak dikabari tentang permainan ini.
host-news-declined = { $name } tidak ikut bermain.
ui-download-picture = Unduh gambar
ui-board-version = { $name } ({ $number })
ui-board-standard = Standar
ui-board-milton-bradley = Milton Bradley
