home-welcome = Ular Tangga, giliran demi giliran
home-welcome-lead = Main bersama di satu layar, atau berhari-hari lewat email dengan orang yang jauh. Tidak perlu memasang apa pun.
home-welcome-lead-no-mail = Main bersama di satu layar, atau berhari-hari lewat tautan dengan orang yang jauh. Tidak perlu memasang apa pun.
home-welcome-picture = Papan seratus kotak dengan ular dan tangga
home-lets-play = Ayo main
home-played-before = Pernah main di sini?
home-sign-in = Masuk lewat email

home-hello = Halo, { $name }
home-door-computer = Lawan komputer
home-door-computer-hint = Langsung mulai.
home-door-others = Main bersama
home-door-others-hint = Di layar ini, atau dari jauh.
home-unconfirmed = Alamat Anda belum dikonfirmasi, jadi Anda tidak dikabari saat giliran Anda tiba.
home-confirm = Konfirmasi
home-my-games = Permainan Anda
home-my-games-empty = Belum ada. Permainan yang Anda mulai atau ikuti akan muncul di sini.
home-show-more = Lihat lainnya
home-list-stale = Daftar ini gagal diperbarui, jadi mungkin bukan yang terbaru.
home-forget = Lupakan tautan yang dibuka di sini
home-forget-question = Lupakan tautan permainan yang pernah dibuka di perangkat ini? Untuk bermain lagi di kursi itu, Anda akan memerlukan tautannya.
home-lobby = Terbuka untuk umum
home-lobby-empty = Saat ini tidak ada orang lain yang mencari teman main. Tambahkan kursi kosong ke permainan Anda dan umumkan, agar orang lain menemukannya di sini.
home-lobby-offer =
    { $free } kursi kosong, { $limit ->
        [turn] { DURATION($seconds) } per giliran
        [round] { DURATION($seconds) } per ronde
       *[none] tanpa batas waktu
    }

home-new-game = Permainan baru
home-start = Mulai permainan
home-game-name = Nama permainan (boleh kosong)
home-list = Umumkan agar siapa saja bisa ikut
home-list-hint = Siapa saja bisa melihat permainan ini dan nama pemainnya. Jika tidak diumumkan, hanya yang punya tautannya.
home-host-address = Konfirmasi dulu alamat Anda sendiri
home-host-address-why = Server ini hanya mengirim undangan dari tuan rumah yang alamatnya sudah dikonfirmasi. Sementara itu, permainan Anda disimpan di perangkat ini. Atau kosongkan email di atas, dan Anda mendapat tautan untuk dibagikan.
home-host-address-send = Kirimi saya tautannya
home-host-address-change = Ganti alamat
home-host-address-done = Alamat Anda sudah dikonfirmasi. Sekarang tekan “{ home-start }”.

home-seats = Siapa yang main?
home-seats-by-mail = Jika emailnya diisi, kami mengundang pemain itu dan mengabarinya tiap giliran. Pemain lain yang tidak di layar ini mendapat tautan dari Anda.
home-seats-by-link = Server ini tidak mengirim email. Begitu permainan dimulai, Anda mendapat tautan untuk tiap pemain yang tidak di layar ini.
home-seat-add =
    { $kind ->
        [me] + Saya
        [bot] + Komputer
        [open] + Kursi kosong
       *[person] + Orang
    }
home-seat-tag =
    { $kind ->
        [me] Anda
        [bot] komputer
       *[open] siapa cepat
    }
home-seat = Pemain { $number }
home-seat-open = Kursi kosong
home-seat-remove = Hapus { $name }
home-seat-remove-unnamed = Hapus pemain { $number }
home-seat-name = Nama
home-seat-email = Email (boleh kosong)
home-seat-here = Main di layar ini
home-seat-bot-fault = Papan ini memakai dadu sungguhan, yang tidak bisa dilempar komputer.
home-bot-names = Kutilang, Pipit, Kenari, Jalak, Merpati, Nuri, Gelatik, Murai
home-bot-number = Robot { $number }

home-board = Papan
home-board-unnamed = Tanpa nama, { $size } kotak
home-board-deleted = Papan ini sudah dihapus. Pilih yang lain.
home-board-summary = { $size } kotak, { $snakes } ular, { $ladders } tangga.
home-board-design = Rancang sendiri

home-pace = Tempo
home-pace-one-at-a-time = Bergantian satu per satu
home-pace-rounds = { $turns } giliran per ronde
home-pace-rounds-long = { home-pace-rounds } ({ $rounds } ronde)
home-pace-capture = Pemain jalan bergantian, karena pion yang ditimpa harus kembali ke awal.
home-pace-scripted = Pemain jalan bergantian, karena lemparan di papan ini sudah diatur sebelumnya.
home-pace-in-turn = Tiap pemain menunggu pemain sebelumnya.
home-pace-at-once = Semua main bersamaan, dan sekali ketuk memainkan { $turns } giliran.
home-pace-working = Menghitung lamanya…
home-forecast-turns = Perlu sekitar { $count } giliran: { $span } jika sehari satu giliran.
home-forecast-rounds = Perlu sekitar { $count } ronde: { $span } jika sehari satu ronde.
home-span-days = kira-kira { $count } hari
home-span-weeks = kira-kira { $count } minggu
home-span-months = kira-kira { $count } bulan
home-span-years = kira-kira { $count } tahun

home-clock-turn = Waktu per giliran
home-clock-round = Waktu per ronde
home-clock-none = Tanpa batas
home-clock-length = { DURATION($seconds) }
home-clock-miss = Jika waktu pemain habis
home-clock-on-miss =
    { $onMiss ->
        [skip] Lewati gilirannya
        [forfeit] Pemain itu gugur
       *[roll] Lemparkan dadunya
    }
home-clock-miss-fault = Papan ini memakai dadu sungguhan, jadi lemparan tidak bisa diwakilkan.
home-rest-days = Hari libur
home-rest-days-about = Waktu tidak berjalan pada hari-hari ini ({ ZONE($zone) }).
home-rest-days-fault = Sisakan setidaknya satu hari yang bukan hari libur.

house-rules = Aturan main
house-more = Aturan lainnya
house-classic = Klasik
house-classic-hint = Satu lemparan per giliran, dan angka harus pas untuk finis.
house-six-again = Dapat enam, lempar lagi
house-three-sixes = Tiga kali enam, giliran hangus
house-bounce = Memantul mundur
house-bounce-hint = Jika angkanya lebih, pion mundur lagi dari kotak terakhir.
house-places = Berebut peringkat
house-places-hint = Main terus sampai semua finis.
house-no-exact-roll = Finis tanpa angka pas
house-six-to-start = Harus enam untuk mulai
house-capture = Pion yang ditimpa kembali ke awal
house-dice = Dadu
house-finish = Finis di kotak
house-finish-advice = Pilih kotak dari 2 sampai { $size }.
house-dead-end = Dengan aturan ini, pion bisa terjebak selamanya. Centang “{ house-bounce }”, atau ubah dadu atau finis di “{ house-more }”.
house-unwinnable = Dengan aturan ini, tidak ada yang bisa mencapai finis. Ubah dadu atau finis di “{ house-more }”.
