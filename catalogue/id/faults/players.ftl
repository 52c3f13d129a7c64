route-closed = Rute ini tidak menyebutkan siapa yang boleh memanggilnya, jadi tidak ada yang boleh.
token-missing = Ini memerlukan token, dalam header: Authorization: Bearer <token>. Token didapat dari POST /players.
    .page = Anda perlu masuk dulu.
token-unknown = Token tidak dikenal, atau sudah diganti atau dicabut. Token ditulis dalam header: Authorization: Bearer <token>.
    .page = Tautan atau akses masuk ini tidak berlaku lagi. Muat ulang halaman untuk melihat apa yang bisa Anda lakukan.
player-token-needed = Ini memerlukan token pemain, bukan token kursi.
    .page = Ini tidak bisa dilakukan dengan tautan permainan. Masuklah dulu.
rate-limit-reached = Batasnya { $most } permintaan per menit.
    .page = Terlalu banyak sekaligus. Tunggu satu menit, lalu coba lagi.

no-such-player = Pemain itu tidak ada.
signup-key-missing = Server ini hanya menerima pemain baru dengan signupKey, yang belum diisi. Tanyakan kepada pengelolanya.
    .page = Server ini hanya menerima pemain baru dengan kunci pendaftaran. Tanyakan kepada pengelolanya.
signup-key-wrong = Server ini hanya menerima pemain baru dengan signupKey, dan yang diberikan tidak cocok. Tanyakan kepada pengelolanya.
    .page = Itu bukan kunci pendaftaran server ini. Tanyakan kepada pengelolanya.
confirmation-link-void = Tautan ini tidak lengkap atau sudah lebih dari 7 hari, atau alamatnya sudah berubah. POST /players/me/confirmation mengirim tautan baru.
    .page = Tautan ini tidak lengkap atau sudah lebih dari 7 hari, atau alamatnya sudah berubah.
nothing-to-confirm = Anda tidak punya alamat yang menunggu konfirmasi.
confirmation-quota = Email tidak dikirim: hari ini terlalu banyak permintaan konfirmasi.
sign-in-link-void = Tautan ini tidak lengkap, sudah dipakai, atau sudah lebih dari 15 menit. Mintalah yang baru.
address-not-proved = Hanya token yang sudah membuktikan alamat Anda yang bisa mengaktifkan emailnya. POST /players/recover mengirim tautan untuk mendapat token itu.
    .page = Perangkat ini belum membuktikan alamat Anda. Buka dulu tautan masuk di perangkat ini.

expected-all-or-game = "all", atau id sebuah permainan
expected-metadata-filter = metadata.<key>=<value>, sekali untuk tiap kunci
expected-date-or-time = tanggal atau waktu, misalnya 2026-09-01 atau 2026-09-01T08:00:00Z
