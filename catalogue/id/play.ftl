play-dead-link = Tautan ini tidak lagi punya kursi. Untuk bermain, buka email terbaru Anda tentang permainan ini, atau minta tautan baru kepada tuan rumah.
play-offline = Koneksi ke permainan terputus. Tidak ada yang hilang: halaman ini akan diperbarui sendiri.
play-tab-your-turn = Giliran Anda
play-prompt = Langkah berikutnya
play-rolling = { $name } melempar dadu…
play-you-host = Anda tuan rumah
play-you-watch = Anda menonton
play-you-are = Anda main sebagai { $name }
play-here = { $count } orang main di sini
play-restored = Permainan ini dipulihkan dari cadangan, dan rahasia di balik dadunya mungkin sudah terlihat. Karena itu, perangkat pemain tidak lagi ikut mengacak dadu, supaya tidak ada yang bisa memilih lemparan.
play-story = Jalannya permainan
play-replay-turns = Putar ulang semua giliran

roll-button = Lempar
roll-real-dice = Berapa angka dadu Anda? Sertakan juga lemparan tambahan.
roll-wrong-throws = Itu bukan satu giliran yang utuh. Ketik angka tiap dadu, dari 1 sampai { $faces }, beserta semua lemparan tambahan menurut aturan, tidak lebih.
roll-for = Lempar untuk { $name }
roll-for-question = { $name } tidak main di layar ini. Tetap lempar untuknya? Semua akan tahu bahwa Anda yang melempar.
roll-aim =
    { $inRounds ->
        [true] Yang sampai di { $goal } dengan giliran paling sedikit menang.
       *[false] Yang pertama sampai di { $goal } menang.
    }
roll-round = Ronde { $round }
roll-round-owed = Ronde { $round } ({ $turns } giliran)
roll-can-catch = { $names } masih bisa menyusul { $leader }.
roll-none-can-catch = Tidak ada yang bisa menyusul lagi. { $leader } menang begitu giliran yang tersisa dimainkan.
roll-time-left = Sisa { DURATION($seconds) }
roll-clock-waits = Waktu mulai berjalan saat ada yang bermain.
roll-time-up = Waktu habis

waiting-seat-lost = Anda tidak lagi punya kursi di permainan ini.
waiting-for-invited =
    { $named ->
        [0] Permainan dimulai setelah semua yang diundang setuju ikut.
       *[other] Permainan dimulai setelah { $names } setuju ikut.
    }
waiting-for-open = Permainan dimulai setelah { $open } orang lagi bergabung.
waiting-for-both =
    Permainan dimulai setelah { $named ->
        [0] semua yang diundang
       *[other] { $names }
    } setuju ikut dan { $open } orang lagi bergabung.
waiting-share = Bagikan tautan ini
waiting-leave = Tinggalkan permainan
waiting-leave-question = Lepaskan kursi Anda di permainan ini?
waiting-host-may-close = Halaman ini boleh ditutup. Jika alamat di { $account } sudah dikonfirmasi, Anda akan menerima email saat ada kabar.
waiting-account = akun Anda
waiting-start = Mulai tanpa menunggu
waiting-start-question = Mulai sekarang? Yang belum siap tidak akan ikut permainan ini.
waiting-invitation =
    { $count ->
        [0] Ayo main Ular Tangga.
       *[other] Ayo main Ular Tangga bersama { $names }.
    }
waiting-accept = Ya, ikut
waiting-decline = Tidak, terima kasih
waiting-join = Gabung
waiting-join-as = Gabung sebagai { $name }
waiting-no-seat = Sudah tidak ada kursi kosong untuk Anda di sini.

ending-places = Peringkat
ending-replay = Putar ulang dan periksa dadu
ending-host-gone = Tuan rumah membatalkannya, atau menghapus akunnya.
ending-stopped = Tuan rumah menghentikannya.
ending-called-off = Tuan rumah membatalkannya sebelum dimulai.
ending-abandoned = Tidak ada lagi yang bermain.
ending-turn-limit = Permainan sudah mencapai batas jumlah giliran.
ending-last-seat = Tidak ada lagi pemain lain.
ending-play-again = Main lagi
ending-enter-rematch = Ke tanding ulang
ending-watch-rematch = Tonton tanding ulang

farewell-declined = Anda menolak undangan
farewell-left = Anda sudah meninggalkan permainan
farewell-erased = Data Anda sudah dihapus
farewell-seat-free = Kursi Anda kini bisa dipakai orang lain, dan tuan rumah bisa melihatnya. Halaman ini boleh ditutup.
farewell-all-gone = Nama, alamat, dan tautan Anda sudah dihapus dari permainan ini. Halaman ini boleh ditutup.
farewell-home = Ke daftar permainan
farewell-look = Lihat permainan

seats-title = Pemain
seats-computer = komputer
seats-autopilot = main otomatis
seats-remove = Keluarkan { $name }
seats-remove-question = Keluarkan { $name } dari permainan ini? Kursinya akan terbuka bagi siapa saja yang punya tautan permainan.
seats-free = kosong
seats-invited = diundang
seats-not-reached = tak terhubung
seats-ready = siap
seats-out =
    { $why ->
        [taken-out] dikeluarkan tuan rumah
        [deadline] gugur: kehabisan waktu
        [misses] gugur: terlambat tiga kali berturut-turut
        [absent] gugur: tidak hadir saat mulai
       *[resigned] undur diri
    }
seats-winner = pemenang
seats-placed = peringkat { place-ordinal }
seats-at-goal = di finis
seats-on-cell =
    { $cell ->
        [0] di titik awal
       *[other] di kotak { $cell }
    }
seats-to-play = gilirannya
seats-yet-to-roll = belum melempar
seats-misses = hilang { $turns } giliran
seats-can-win = masih bisa menang
seats-cannot-win = tak bisa menang lagi

chatter-title = Obrolan
chatter-earlier = Lihat pesan sebelumnya
chatter-host = Tuan rumah
chatter-who = Siapa yang menulis
chatter-say = Tulis pesan
chatter-send = Kirim
chatter-delete = Hapus
chatter-delete-question = Hapus “{ $text }” untuk semua orang? Pesan ini tetap ada di email yang sudah terkirim.
chatter-enough = Jatah pesan seorang pemain untuk sehari sudah habis.

links-title = Tautan untuk dibagikan
links-title-with-guests = Siapa main di mana
links-invite = Undang orang ke kursi kosong
links-to-join = Untuk yang ingin ikut
links-to-watch = Untuk yang ingin menonton
links-plays-here = { $name } main di layar ini
links-for-guest = Agar { $name } bisa main dari tempat lain
links-code = Kode QR untuk tautan { $name }
links-hand-out = Kirimi tiap tamu tautannya, atau minta mereka memindai kodenya.
links-done = Ke papan
links-renew = Buat tautan baru untuk { $name }
links-renew-question = Buat tautan baru untuk { $name }? Tautan lama tidak akan berlaku lagi.
links-take-out = Keluarkan { $name }

mailed-invited = { $name } diundang lewat { $email }.
mailed-plays = { $name } main lewat email di { $email }.
mailed-status-pending = Email terbaru belum terkirim.
mailed-status-sent = Email terakhir sudah terkirim.
mailed-status-saved = Server ini tidak mengirim email.
mailed-status-delayed = Email terakhir tertunda.
mailed-status-failed = Email terakhir gagal terkirim.
mailed-status-unsubscribed = Alamat itu meminta agar tidak dikirimi email lagi.
mailed-address-changing = Alamat { $name } berganti menjadi { $email } begitu tautan untuk alamat itu dibuka. Sebelum itu, tautan lama masih berlaku.
mailed-use-link = Undang { $name } lewat tautan saja
mailed-use-link-question = Buka kursi { $name } bagi siapa saja yang punya tautan permainan? Setelah itu, Anda bisa mengirimkan tautannya sendiri.
mailed-change-address = Ganti alamat
mailed-correct = Betulkan nama atau alamat
mailed-invite-again = Kirim ulang undangan { $name }
mailed-new-link = Kirimi { $name } tautan baru
mailed-new-link-question = Kirimi { $name } tautan baru? Tautan lama tidak akan berlaku lagi.
mailed-new-link-pending = Kirim tautan baru ke { $email }? Tautan terakhir yang dikirim ke sana tidak akan berlaku lagi.
mailed-new-link-unsubscribed = { $name } menonaktifkan email, jadi tidak ada yang bisa dikirim sampai emailnya diaktifkan lagi. Tautan satu-satunya akan langsung tidak berlaku. Lanjutkan?
mailed-send-invitation = Kirim undangan
mailed-send-link = Kirim tautan ke alamat ini
mailed-same-address = Itu alamat yang tadi gagal. Ketik alamat lain.
mailed-seat-taken = Kursi ini baru saja terisi, atau sudah tidak ikut bermain.
mailed-address-works = Alamat ini sudah berfungsi lagi, atau kursinya sudah tidak ikut bermain.

how-title = Cara bermain
how-overshoot-stay = Untuk finis, angkanya harus pas.
how-overshoot-bounce = Jika angkanya lebih, pion memantul mundur dari finis.
how-overshoot-win = Untuk finis, angkanya tidak harus pas.
how-jump = { $from } ke { $to }
how-each-ladder =
    { $count ->
        [0] Tidak ada tangga.
       *[other] Tangga membawa Anda naik: { $jumps }.
    }
how-each-snake =
    { $count ->
        [0] Tidak ada ular.
       *[other] Ular membawa Anda turun: { $jumps }.
    }

pausing-title = Jeda waktu
pausing-title-paused = Waktu sedang dijeda
pausing-about = Mau bepergian? Selama jeda, tidak ada yang kehabisan waktu atau diingatkan, dan siapa saja tetap boleh melempar. Semua pemain akan dikabari.
pausing-may-roll = Siapa saja tetap boleh melempar.
pausing-used-up = Sisa jatah jeda Anda di permainan ini kurang dari sehari. Tuan rumah bisa menjedanya untuk Anda.
pausing-why = Alasan (boleh kosong, hanya dilihat pemain)
pausing-how-long = Berapa lama
pausing-length = { DURATION($seconds) }
pausing-start = Jeda
pausing-end = Akhiri jeda
pausing-end-question =
    { $timed ->
        [true] Akhiri jeda sekarang? Yang harus melempar mendapat waktu penuh lagi.
       *[false] Akhiri jeda sekarang?
    }

options-for-player = Main otomatis atau undur diri
options-for-host = Batalkan permainan
options-for-link = Data Anda
options-autopilot-on = Aktifkan main otomatis
options-autopilot-off = Matikan main otomatis
options-autopilot-question = Lemparkan dadu untuk { $name } mulai sekarang, sampai main otomatis dimatikan?
options-autopilot-alone = Tidak ada orang lain yang melempar, jadi permainan ini akan langsung dimainkan otomatis sampai tamat. Lanjutkan?
options-resign = Undur diri
options-resign-question = Keluarkan { $name } dari permainan ini untuk seterusnya?
options-erase = Hapus nama dan alamat saya
options-erase-question = Tinggalkan permainan ini, dan hapus nama serta alamat Anda darinya untuk selamanya?
options-stop = Hentikan untuk semua pemain
options-stop-question = Hentikan permainan ini untuk semua pemain? Permainan tidak bisa dilanjutkan lagi.
