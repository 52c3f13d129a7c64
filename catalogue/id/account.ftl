account-name = Nama Anda
account-key = Kunci pendaftaran
account-key-needed = Server ini khusus untuk yang diundang. Mintalah tautan pendaftaran kepada pengelolanya, atau ketik kuncinya.
account-key-wrong = Itu bukan kunci server ini. Mintalah tautan pendaftaran baru kepada pengelolanya.

account-title = Akun Anda
account-stats = Anda sudah bermain { $played } kali dan menang { $won } kali.
account-email = Email Anda
account-email-optional = Email Anda (boleh kosong)
account-save = Simpan
account-saved = Tersimpan.
account-loses-address = Setelah ini disimpan, Anda tidak menerima email dan tidak bisa masuk lagi sampai ada alamat baru yang dikonfirmasi.

account-no-mail = Server ini tidak mengirim email. Setiap email disimpan di tempat yang hanya bisa dibaca pengelolanya.
account-no-address = Dengan alamat email, Anda dikabari saat giliran Anda tiba dan bisa masuk di perangkat lain.
account-confirmed = Alamat Anda sudah dikonfirmasi.
account-confirmation =
    { $status ->
        [pending] Kami sedang mengirim tautan ke { $email }…
        [sent] Untuk mengonfirmasi alamat Anda, buka tautan yang kami kirim ke { $email }. Anda memintanya pada { DATETIME($askedAt, dateStyle: "long", timeStyle: "short") }.
        [saved] Server ini tidak mengirim email, jadi tidak ada yang dikirim ke { $email }. Untuk mengonfirmasi alamat Anda, mintalah tautan yang tersimpan kepada pengelola server.
        [delayed] Email kami ke { $email } belum sampai. Kami akan terus mencoba.
        [failed] Email kami ke { $email } gagal terkirim. Periksa alamat di atas.
        [withheld] Tidak ada email yang dikirim ke { $email } karena terlalu banyak permintaan dalam sehari.
       *[lapsed] Tautan konfirmasi yang dikirim ke { $email } sudah kedaluwarsa.
    }
account-send-link = Kirim tautan
account-send-link-again = Kirim ulang tautan
account-wait = Email baru tidak dikirim. Anda bisa meminta lagi dalam { DURATION($seconds) }.
account-unproved = Perangkat ini belum membuktikan bahwa { $email } milik Anda, jadi permainan yang mengundang alamat itu belum ditampilkan.
account-prove = Buktikan dengan tautan masuk
account-mail-off = Email Anda nonaktif: Anda sudah berhenti berlangganan semua permainan dan undangan.
account-mail-off-here = Email Anda untuk permainan ini nonaktif.
account-mail-off-some = Email Anda nonaktif untuk { $count } permainan.
account-mail-on = Aktifkan email lagi
account-mail-is-on = Email Anda aktif kembali.
account-mail-needs-proof = Untuk mengaktifkannya, buktikan dulu di perangkat ini bahwa alamat itu milik Anda.
account-mail-prove = Buka akun Anda

account-confirm-title = Konfirmasi alamat Anda
account-confirm-offer = Kami akan mengirim email saat giliran Anda tiba, dan Anda bisa masuk di perangkat mana pun.
account-confirm = Konfirmasi
account-confirm-spent = Tautan ini tidak lengkap atau kedaluwarsa, atau alamatnya sudah berubah. Untuk mendapat yang baru, buka akun Anda di perangkat tempat Anda bermain.
account-confirm-elsewhere = Peramban ini belum masuk sebagai { $name }. Kembalilah ke perangkat tempat Anda bermain, atau masuk juga di sini.
account-to-games = Ke permainan saya
account-to-form = Kembali ke permainan baru Anda
account-sign-in = Masuk
account-sign-in-offer = Permainan Anda akan muncul di perangkat ini, dan Anda tetap masuk di perangkat lain.
account-sign-in-replaces = Akun { $name } akan keluar dari perangkat ini.
account-sign-in-question = { $name } belum punya alamat yang dikonfirmasi, jadi tidak akan bisa masuk lagi di sini. Lanjutkan?
account-sign-in-spent = Tautan ini tidak lengkap, sudah dipakai, atau kedaluwarsa. Mintalah yang baru di sini.
account-signed-in = Anda masuk sebagai { $name }.

account-recover = Kirimi saya tautan masuk
account-recover-again = Minta lagi
account-recover-sent = Jika { $email } sudah dikonfirmasi di sini, kami mengirim tautan ke sana. Bukalah di perangkat ini. Jika tidak ada yang datang, periksa ejaannya dan folder spam Anda.
account-recover-saved = Jika { $email } sudah dikonfirmasi di sini, tautannya sudah disimpan. Mintalah kepada pengelola server ini.
account-recover-wait = Email tidak dikirim: permintaan untuk alamat itu terlalu sering. Pakai tautan terbaru yang Anda punya, atau minta lagi dalam { DURATION($seconds) }.
account-never-confirmed = Belum pernah mengonfirmasi alamat di sini?
account-start-with-name = Mulai dengan nama saja
account-signed-out = Perangkat ini tidak lagi masuk sebagai { $name }. Perangkat ini dikeluarkan dari tempat lain, atau akunnya sudah ditutup.
account-sign-in-again = Masuk lagi

account-devices = Perangkat
account-one-device = Anda hanya masuk di perangkat ini.
account-other-devices = Anda masuk di perangkat ini dan di { $count } perangkat lain.
account-sign-out = Keluar
account-sign-out-question = Tanpa alamat yang dikonfirmasi, Anda tidak bisa masuk lagi. Tetap keluar?
account-sign-out-others = Keluar di perangkat lain
account-sign-out-others-question = Keluar di { $count } perangkat lain? Program yang memegang token Anda juga ikut dikeluarkan.

account-chat = Slack dan Discord
account-chat-about = Kabarkan permainan Anda di sebuah saluran. Semua orang di sana bisa menonton, tetapi tidak bisa bermain untuk Anda.
account-chat-channel = Saluran { $service } …{ $ending }
account-chat-tells-all = Mengabarkan semua permainan Anda.
account-chat-tells-one = Mengabarkan satu permainan: { $game }
account-chat-open-game = buka permainan
account-chat-standing =
    { $standing ->
        [disabled] Layanan itu tidak menerima alamat ini, jadi tidak ada yang dikirim. Hapus, lalu tambahkan yang baru.
        [accepted] Pesan uji diterima. Silakan lihat di saluran.
        [unreached] Uji gagal: alamat ini tidak bisa dihubungi. Uji lagi, atau hapus lalu tempel ulang alamat lengkapnya.
        [refused] Uji gagal: layanan itu menjawab { $status }. Uji lagi, atau hapus lalu tempel ulang alamat lengkapnya.
        [failing] Pesan belum bisa terkirim. Pesan disimpan dan akan dicoba lagi.
       *[working] Pesan terkirim dengan lancar.
    }
account-chat-reason = Jawaban layanan: “{ $reason }”
account-chat-test = Kirim pesan uji
account-chat-remove = Hapus
account-chat-remove-question = Berhenti mengabarkan permainan Anda di saluran ini?
account-chat-service = Layanan
account-chat-where =
    { $service ->
        [slack] Di Slack, tambahkan webhook masuk untuk saluran itu, lalu salin alamatnya.
       *[discord] Di Discord, buka pengaturan saluran, pilih Integrasi dan Webhook, lalu salin alamat sebuah webhook.
    }
account-chat-address = Alamat webhook
account-chat-address-advice = Tempel alamat lengkapnya, yang diawali https://.
account-chat-duplicate = Saluran ini sudah menerima kabar permainan itu.
account-chat-games = Permainan yang dikabarkan
account-chat-all-games = Semua permainan saya
account-chat-add = Tambah dan uji
account-chat-full = Jumlahnya sudah mencapai batas server ini. Hapus satu agar ada tempat.

account-data = Data Anda
account-download-results = Unduh hasil saya
account-download-all = Unduh semua data saya
account-delete = Hapus akun saya
account-delete-question = Hapus akun Anda untuk selamanya? Anda undur diri dari semua permainan, lalu nama dan alamat Anda dihapus. Permainan yang Anda adakan berlanjut tanpa Anda, atau dihentikan jika belum dimulai.
account-delete-proved = Kursi yang diundang lewat alamat Anda ikut dihapus, kecuali pemain lain sudah mengonfirmasi alamat itu. Jika Anda sudah berhenti berlangganan, itu tetap berlaku.
account-delete-unproved = Kursi yang diundang lewat alamat Anda tetap ada, karena perangkat ini belum membuktikan alamat itu. Jika Anda sudah berhenti berlangganan, itu tetap berlaku.
