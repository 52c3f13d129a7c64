replay-tab = Putar ulang
replay-back-to-game = Kembali ke permainan
replay-stops-short = Putar ulang terhenti: giliran ke-{ $turn } hilang atau rusak di server. Tekan Periksa di bawah untuk keterangannya.
replay-at-start = Awal
replay-at-turn = Giliran { $turn } dari { $turns }
replay-at-turn-in-round = Giliran { $turn } dari { $turns }, ronde { $round }
replay-no-rolls = Belum ada yang melempar.
replay-slider = Giliran
replay-turn = Giliran { $turn }
replay-back = Mundur
replay-next = Maju
replay-play = Putar
replay-pause = Jeda

odds-title = Peluang menang
odds-chart = Peluang menang tiap pemain, giliran demi giliran. Daftar di bawah memuat angka untuk giliran yang dipilih.
odds-none-capture = Peluang tidak bisa dihitung jika pion bisa saling memulangkan.
odds-none-too-many = Peluang tidak bisa dihitung di sini: kemungkinan jalannya permainan terlalu banyak.
odds-start = Awal
odds-as-of = Keadaan setelah giliran ke-{ $turn }.
odds-exactly = { PERCENT($share) }
odds-under = di bawah { PERCENT($share) }
odds-over = di atas { PERCENT($share) }

luck-title = Keberuntungan dadu
luck-about = Seberapa sering tiap angka keluar. Garis putus-putus adalah rata-rata untuk dadu yang adil; satu permainan sering jauh berbeda darinya.
luck-throws = { NUMBER($throws) } lemparan
luck-jumps = { NUMBER($ladders) } tangga, { NUMBER($snakes) } ular
luck-chart = { $counts }. Dadu yang adil memberi { NUMBER($fair, minimumFractionDigits: 1, maximumFractionDigits: 1) } kali untuk tiap angka.
luck-face = { $face }: { NUMBER($count) } kali

verify-title = Apakah dadunya adil?
verify-about = Dadu disegel sebelum lemparan pertama. Peramban Anda sendiri bisa mencocokkan tiap lemparan dengan segel itu, dan halaman ini dengan lemparannya.
verify-receipt = Resi dari email, jika ada
verify-no-receipt = Resi itu tidak lengkap, jadi belum ada yang diperiksa. Resi terdiri atas sebuah bilangan, titik dua, lalu 64 huruf dan angka. Tempel lagi, atau kosongkan isiannya.
verify-button = Periksa
verify-download = Unduh rekaman
verify-download-csv = Unduh untuk lembar kerja (CSV)
verify-holds = Permainan ini sah.
verify-holds-so-far = Sejauh ini permainan ini sah.
verify-throws-right = Semua lemparan sesuai dengan segel, dan semua langkah benar serta sama dengan yang tampil di halaman ini ({ NUMBER($turns) } giliran).
verify-moves-right = Semua langkah benar dan sama dengan yang tampil di halaman ini ({ NUMBER($turns) } giliran).
verify-dice-later = Dadunya bisa diperiksa setelah permainan berakhir.
verify-gone-on = Permainan sudah berlanjut { NUMBER($turns) } giliran sejak Anda membuka halaman ini. Muat ulang untuk melihatnya.
verify-receipts =
    { $receipts ->
        [0] Peramban ini tidak menyimpan resi untuk dibandingkan.
       *[other] Cocok dengan { NUMBER($receipts) } resi lemparan Anda yang disimpan peramban ini.
    }
verify-receipt-matches =
    { $turn ->
        [0] Resi untuk susunan awal cocok.
       *[other] Resi untuk giliran ke-{ $turn } cocok.
    }
verify-no-audit = Pemeriksaan server atas datanya sendiri tidak memberi jawaban.
verify-caveat-loaded = Dadunya berat sebelah: ada angka yang lebih mudah keluar.
verify-caveat-scripted = Dadunya sudah diatur: tuan rumah memilih semua lemparan sebelumnya.
verify-caveat-manual = Dadunya sungguhan: pemain melempar sendiri, jadi tiap lemparan mengikuti laporan mereka.

verify-choices = Adakah yang bisa memilih lemparannya?
verify-could-not-pick =
    { $sentSeeds ->
        [true] { $name } tidak mungkin memilih lemparan setelah lemparan pertamanya.
       *[false] { $name } tidak mungkin memilih lemparan.
    }
verify-could-pick = { $name } punya kesempatan memilih lemparan pada { NUMBER($count) } giliran setelah lemparan pertamanya.
verify-no-accusation = Punya kesempatan bukan berarti memakainya. Bermain lewat email, di perangkat lain, atau dengan program lain juga tampak seperti ini.
verify-first-roll = Pada lemparan pertama selalu ada kesempatan memilih. Pengaruhnya bertahan sampai pemain di perangkat lain ikut mengacak dadu dengan sesuatu yang rahasia.
verify-no-other-stirred = Tidak ada pemain lain yang mengacak dadu setelah lemparan pertama { $name }, jadi satu pilihan itu bisa saja menentukan semua lemparan sesudahnya.
verify-nobody-stirred = Tidak ada pemain yang ikut mengacak dadu, jadi pengelola server bisa saja mengetahui, atau memilih, semua lemparan sejak awal.
verify-who-gains = Hanya orang yang bisa membaca data server yang dapat diuntungkan oleh pilihan seperti itu.
verify-other-choices = Bagi orang yang bisa membaca data server, hal-hal ini juga merupakan pilihan:
verify-left-to-autopilot = { NUMBER($count) } giliran { $name } dimainkan otomatis.
verify-left-to-deadline = { $name } melewati batas waktu pada { NUMBER($count) } giliran.
verify-round-order = Di tiap ronde, pemain memilih kapan melempar, dan urutannya mengubah hasil lemparan.
verify-luck = Seberapa beruntung pemenangnya?
verify-finished-in = { $name } finis dalam { NUMBER($count) } giliran.
verify-chance = Dengan keberuntungan saja, pemain finis secepat itu atau lebih cepat dalam sekitar { PERCENT($chance) } permainan.
verify-chance-one-in = Dengan keberuntungan saja, pemain finis secepat itu atau lebih cepat dalam sekitar 1 dari { NUMBER($games, maximumSignificantDigits: 2) } permainan.
verify-chance-tiny = Dengan keberuntungan saja, pemain finis secepat itu atau lebih cepat dalam kurang dari 1 per satu miliar permainan.

verify-imposed = Rekaman tidak bisa menunjukkan apakah hal-hal ini adil:
verify-open-seat = Kursi yang tidak terisi
verify-skipped =
    { $count ->
       *[other] { $name } dilewati karena batas waktu pada giliran { $turns }.
    }
verify-put-out =
    { $byHost ->
        [true] { $name } dikeluarkan oleh tuan rumah pada giliran { $turns }.
       *[false] { $name } gugur karena batas waktu pada giliran { $turns }.
    }
verify-unreadable = Rekaman tidak bisa dibaca, jadi tidak ada yang diperiksa.
verify-invalid = Rekaman ini tidak sah.
verify-different = Halaman ini tidak sesuai dengan permainan dalam rekaman.
verify-audit-fails = Rekamannya sah, tetapi pemeriksaan server sendiri menemukan bahwa data yang disimpannya telah diubah.
verify-more-differences = Dan { NUMBER($count) } perbedaan lagi.
verify-advice = Unduh rekamannya dan tunjukkan kepada pengelola server ini.
verify-technical = Yang perlu disampaikan
verify-at-turn = Giliran { $turn }: { $finding }
verify-found-bad-setup = Tidak mungkin ada permainan dengan papan dan aturan ini.
verify-found-bad-seed = Dadunya bukan yang disegel.
verify-found-missing-turn = Tidak ada dalam rekaman.
verify-found-illegal-turn = Tidak diizinkan oleh aturan.
verify-found-wrong-dice = Lemparan atau kartunya berbeda dari hasil dadu.
verify-found-wrong-move = Ada pion yang melangkah tidak sesuai lemparannya.
verify-found-wrong-hash = Telah diubah setelah dimainkan.
verify-found-wrong-state = Pemenang atau posisi yang tersimpan tidak sesuai dengan hasil semua giliran.
verify-found-wrong-receipt = Resinya tidak cocok. Resi itu berasal dari permainan lain, atau riwayat permainan ini telah diubah.

differs-game = Rekaman itu milik permainan lain.
differs-seal = Segel dadu di sini berbeda dari yang ada di rekaman.
differs-seed = Permainan sudah berakhir, tetapi rekaman tidak membuka segel dadunya.
differs-players = Halaman ini menampilkan { $shown } pemain, tetapi di rekaman ada { $recorded }.
differs-board = Papan di halaman ini berbeda dari yang ada di rekaman.
differs-rules = Aturan di halaman ini berbeda dari yang ada di rekaman.
differs-dice = Dadu di halaman ini berbeda dari yang ada di rekaman.
differs-winner = Menurut halaman ini { $shown } menang, tetapi menurut rekaman pemenangnya { $recorded }.
differs-no-winner-shown = Menurut halaman ini tidak ada yang menang, tetapi menurut rekaman pemenangnya { $recorded }.
differs-no-winner-recorded = Menurut halaman ini { $shown } menang, tetapi menurut rekaman tidak ada pemenang.
differs-over = Menurut halaman ini permainan sudah berakhir, tetapi rekaman terhenti sebelum akhirnya.
differs-not-over = Menurut halaman ini permainan masih berjalan, tetapi menurut rekaman sudah berakhir.
differs-ending = Cara permainan berakhir di rekaman berbeda dari di halaman ini.
differs-to-play = Menurut halaman ini sekarang giliran { $name }, tetapi menurut rekaman bukan.
differs-length = Menurut halaman ini ada { $shown } giliran, tetapi di rekaman ada { $recorded }.
differs-cells = Giliran ke-{ $turn } di sini berjalan dari kotak { $shownFrom } ke { $shownTo }, tetapi di rekaman dari { $from } ke { $to }.
differs-throws = Lemparan atau langkah pada giliran ke-{ $turn } di sini berbeda dari rekaman.
differs-receipt = Resi atau waktu giliran ke-{ $turn } di sini berbeda dari rekaman.
differs-place =
    Di sini { $name } { $shown ->
        [0] tanpa peringkat
       *[other] berperingkat { $shown }
    }, tetapi di rekaman { $recorded ->
        [0] tanpa peringkat
       *[other] berperingkat { $recorded }
    }.
differs-cell = Di sini { $name } ada di kotak { $shown }, tetapi menurut rekaman di kotak { $recorded }.
differs-status = Halaman ini dan rekaman berbeda soal apakah { $name } masih bermain.
differs-skips = Di sini { $name } harus melewatkan { $shown } giliran, tetapi menurut rekaman { $recorded }.
differs-name = { $name } memakai nama lain di rekaman.
differs-odds = Peluang menang setelah giliran ke-{ $turn } tidak sesuai dengan rekaman.
