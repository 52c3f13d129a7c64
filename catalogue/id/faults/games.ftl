no-such-game = Permainan itu tidak ada.
no-such-seat = Kursi itu tidak ada.
no-such-turn = Giliran itu tidak ada.
game-engine-unknown = Permainan ini dibuat dengan mesin versi { $version }, sedangkan program ini hanya mengenal versi 1 sampai { $newest }. Ladderpost yang lebih baru mungkin mengenalnya.
game-crowded = Terlalu banyak permintaan yang mengubah permainan ini sekaligus. Tunggu sebentar, lalu coba lagi.
game-is-over =
    { $status ->
        [aborted] Permainan sudah berakhir karena dihentikan.
       *[finished] Permainan sudah berakhir dengan tuntas.
    }
    .page = Permainan sudah berakhir.
game-still-waiting = Permainan masih menunggu semua kursinya terisi dan diterima.
    .page = Permainan belum dimulai.
resign-before-start = Permainan masih menunggu semua kursinya terisi dan diterima. Untuk melepas kursi sebelum mulai, tolak kursi itu.
seat-already-held =
    { $accepted ->
        [true] Anda sudah memegang kursi { $seat }.
       *[false] Anda sudah memegang kursi { $seat }: terima saja kursi itu.
    }
    .page = Anda sudah punya kursi di permainan ini.
other-turn-next = Anda mengharapkan giliran { $expected }, tetapi berikutnya adalah giliran { $next }.
    .page = Permainan sudah berlanjut sejak terakhir Anda melihatnya.
seat-played-since = Anda mengharapkan giliran { $expected }, tetapi kursi { $seat } sudah bermain sejak itu.
    .page = Giliran itu sudah dimainkan.
real-dice-with-bots = Server tidak bisa melempar dadu sungguhan, jadi dadu itu tidak bisa dipakai dengan pemain komputer.
real-dice-with-autopilot = Server tidak bisa melempar dadu sungguhan, jadi dadu itu tidak bisa dipakai dengan main otomatis.
real-dice-with-deadline-roll = Server tidak bisa melempar dadu sungguhan, jadi dadu itu tidak bisa dipakai dengan onMiss "roll", yang merupakan nilai bawaan: pilih "skip" atau "forfeit".
    .page = Server tidak bisa melempar dadu sungguhan untuk pemain yang kehabisan waktu. Pilih agar gilirannya dilewati, atau pemain itu gugur.
server-stopping = Server ini sedang dihentikan. Tunggu sebentar, lalu coba lagi.

host-only = Hanya tuan rumah permainan ini yang boleh melakukannya.
no-seat-held = Token ini tidak memegang kursi di permainan ini.
    .page = Anda tidak punya kursi di permainan ini.
no-seat-played = Token ini tidak memainkan kursi mana pun di permainan ini.
    .page = Anda tidak punya kursi di permainan ini.
seat-not-yours = Token ini tidak memainkan kursi { $seat }. Yang dimainkannya: { $seats }.
    .page = Anda tidak bisa bermain di kursi itu.
token-ended = Token ini baru saja dicabut.
    .page = Tautan atau akses masuk ini baru saja dicabut.
host-address-unconfirmed = Server ini hanya mengirim undangan dan tautan dari tuan rumah yang alamat emailnya sudah dikonfirmasi.
address-link-void = Tautan ini untuk penggantian alamat yang sudah dibatalkan, atau permainannya berakhir sebelum tautan dipakai.

game-already-started = Permainan sudah dimulai.
game-managed = Permainan ini bagian dari acara yang lebih besar, jadi bisa dimainkan di sini tetapi tidak bisa diubah.
too-few-to-start = Permainan hanya bisa dimulai lebih awal jika dua kursi sudah terisi dan diterima.
too-late-to-list = Permainan hanya bisa dibuka untuk umum sebelum ada orang lain yang setuju ikut, sedangkan kursi { $seat } sudah setuju.
    .page = Permainan hanya bisa diumumkan sebelum ada orang lain yang setuju ikut.
rematch-too-early = Tanding ulang bisa diajukan setelah permainan berakhir.
rematch-host-deleted = Akun tuan rumah permainan ini sudah dihapus. Mulailah permainan baru.
rematch-host-banned = Tuan rumah permainan ini tidak bisa lagi bermain di sini. Mulailah permainan baru.

game-board-unknown = Tidak ada papan dengan id { $id }. GET /boards menampilkan papan yang bisa Anda pakai.
    .page = Papan itu sudah tidak ada.
seat-player-unknown = Tidak ada pemain dengan id { $id }.
character-taken = Tokoh itu sudah dipakai pemain lain. Pilih yang lain.
player-seated-twice = Seorang pemain hanya boleh memegang satu kursi dalam satu permainan.
seat-shape-unknown = Kursi harus salah satu dari { "{" }name{ "}" }, { "{" }playerId{ "}" }, { "{" }name, email{ "}" }, { "{" }open: true{ "}" }, dan { "{" }name, bot: true{ "}" }.

no-open-seat = Tidak ada kursi kosong di permainan ini.
resigning-seat-unnamed = Token ini memainkan kursi { $seats }: sebutkan kursi yang undur diri.
    .page = Pilih kursi yang undur diri.
seat-not-renamable = Hanya kursi kosong, atau undangan lewat email yang belum diterima, yang bisa diberi nama dan alamat. Hanya tamu yang bisa diganti namanya.
open-seat-needs-name = Selain email, kursi kosong juga perlu nama.
left-seat-keeps-address = Kursi { $seat } sudah keluar dari permainan, jadi alamatnya tetap.
    .page = Pemain ini sudah keluar dari permainan, jadi alamatnya tetap.
address-not-refused = Alamat kursi yang sudah setuju ikut hanya bisa diganti setelah server email menolak alamat itu secara permanen, dan alamat ini belum ditolak. Gangguan layanan, atau penolakan satu pesan, tidak dihitung.
seat-has-no-link = Hanya tamu, atau kursi yang masih bermain lewat email, yang punya tautan.
link-would-not-arrive = Alamat kursi ini sudah ditolak, jadi tautan baru tidak akan sampai dan pemegangnya tidak akan punya tautan sama sekali. Berikan alamat baru untuk kursi ini.
external-id-on-open-seat = Kursi kosong tidak berisi orang yang bisa ditunjuk oleh externalId.
external-id-taken = Kursi lain di permainan ini sudah memakai externalId ini.
external-id-unknown = Tidak ada kursi di permainan ini dengan externalId ini.
external-id-of-other-seat = externalId ini milik kursi { $found }, bukan kursi { $seat }.

no-turn-owed = Kursi { $seat } tidak punya sisa giliran di ronde ini.
    .page = Anda sudah bermain di ronde ini.
on-behalf-of-guest-only = Hanya tuan rumah yang bisa mewakili orang lain, dan hanya untuk tamu.
turn-not-reached = turn harus dari 0 sampai { $last }, giliran terbaru permainan ini.
last-event-id-invalid = Last-Event-ID harus berupa nomor giliran.

pause-in-past = until harus berupa waktu yang akan datang.
    .page = Pilih waktu yang akan datang.
pause-not-yours = Permainan sudah dijeda. Hanya tuan rumah, atau yang menjedanya, yang bisa mengubah atau mengakhiri jeda.
pause-reason-not-yours = Hanya yang menjeda permainan yang bisa menulis alasannya.
pause-too-long = Tuan rumah boleh menjeda paling lama { DURATION($seconds) } sekali jeda.
pause-used-up = Jatah jeda seorang pemain adalah { DURATION($seconds) } per permainan, dan jatah Anda tinggal { DURATION($secondsLeft) }. Tuan rumah bisa menjeda lebih lama.

expected-metadata = objek berisi paling banyak { $entries } teks sepanjang maksimal { $valueLength } karakter, dengan kunci maksimal { $keyLength } karakter
expected-time-zone = zona waktu IANA, misalnya Asia/Jakarta
expected-iso-time = waktu dalam ISO 8601, misalnya 2027-01-09T18:00:00Z
expected-client-seed = 1 sampai 64 karakter dari A-Z, a-z, 0-9, _ dan -
expected-throws = daftar lemparan, masing-masing berupa daftar angka dadu, misalnya [[6], [3]]
