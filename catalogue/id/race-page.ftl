race-page-unnamed = Lomba
race-page-nameless = Seseorang
race-page-status =
    { $status ->
        [waiting] Menunggu dimulai
        [active] Lomba sedang berlangsung
       *[finished] Lomba sudah berakhir
    }
race-page-starts = Lomba dimulai pada { ui-day-and-time }.
race-page-ends = Lomba berakhir pada { ui-day-and-time }.
race-page-over = Lomba ini sudah berakhir.
race-page-joining-closed = Tuan rumah sudah menutup pendaftaran.
race-page-start = Mulai lomba
race-page-entrants =
    { $count ->
        [0] Belum ada peserta
       *[other] { $count } peserta
    }
race-page-standings = Peringkat
race-page-more = Dan { $count } lainnya
race-page-where =
    { $finished ->
        [true] sudah finis
       *[false] ada di kotak { $cell }
    }
race-page-qr = Tautan dalam bentuk kode QR
race-page-fetching = Memuat lomba
race-page-offline = Koneksi terputus. Tidak ada yang hilang, dan halaman ini akan diperbarui sendiri.
race-page-gone = Tautan ini tidak berlaku
race-page-gone-entrant = Anda sudah keluar atau dikeluarkan dari lomba, atau tautannya tidak lengkap. Tuan rumah bisa menunjukkan tautan Anda lagi.
race-page-gone-moderator = Tuan rumah sudah mengganti tautan moderator, atau tautannya tidak lengkap. Mintalah lagi kepada tuan rumah.
race-page-gone-host = Hanya tuan rumah lomba ini yang bisa membuka halaman ini. Jika itu Anda, masuklah dulu di perangkat ini.
race-page-gone-race = Lomba itu sudah dihapus dari server ini, atau tautannya tidak lengkap.

race-page-run = Adakan lomba
race-page-run-hint = Kuis atau tantangan.
race-page-join-by-code = Gabung dengan kode
race-page-join-by-code-hint = Dari tuan rumah lomba.
race-page-yours = Lomba Anda
race-page-you-moderate = Anda moderator
race-page-carry-on = Lanjutkan sebagai { $name }
race-page-forget = Lupakan lomba yang dibuka di sini
race-page-forget-question = Lupakan tautan lomba yang pernah dibuka di perangkat ini? Untuk melanjutkan, Anda perlu meminta tautan Anda kepada tuan rumah.

race-page-join-title = Ikut lomba
race-page-join-code = Kode lomba
race-page-join-stale = Tidak ada lomba dengan kode di tautan ini. Tanyakan kodenya kepada tuan rumah, lalu ketik di sini.
race-page-join-next = Lanjut
race-page-join-name = Nama Anda, atau nama regu
race-page-join-name-hint = Semua yang menonton lomba akan melihatnya.
race-page-join = Gabung

race-page-stage =
    { $stage ->
        [waiting] Anda sudah terdaftar!
        [task] Tugas Anda di kotak { $cell }
        [finished] Anda finis di peringkat { place-ordinal }!
        [over] Anda peringkat { place-ordinal }
       *[roll] Giliran Anda
    }
race-page-place = Peringkat { place-ordinal } dari { $entrants }
race-page-waiting =
    { $entrants ->
        [1] Anda yang pertama di sini. Tombol Lempar muncul saat lomba dimulai.
       *[other] Sudah ada { $entrants } peserta. Tombol Lempar muncul saat lomba dimulai.
    }
race-page-over-why = Lomba berakhir saat Anda di kotak { $cell }. Yang sudah finis ada di urutan atas; sisanya diurutkan menurut kotak, lalu menurut siapa yang tiba lebih dulu.
race-page-answer = Jawaban Anda
race-page-proof =
    { $gate ->
        [approval] Yang Anda kerjakan
       *[other] Catatan untuk tuan rumah (boleh kosong)
    }
race-page-proof-link = Tautan (boleh kosong)
race-page-proof-link-advice = Tempel tautan lengkapnya, yang diawali https://.
race-page-send =
    { $gate ->
        [answer] Periksa jawaban
        [approval] Minta persetujuan
       *[other] Sudah selesai
    }
race-page-pending = Sudah terkirim. Anda boleh melempar lagi setelah disetujui.
race-page-rejected = Belum disetujui. Coba lagi.
race-page-wrong =
    { $tries ->
        [1] Belum tepat. Coba lagi, ya.
       *[other] Masih belum tepat. Coba sekali lagi.
    }
race-page-revealed = Jawabannya “{ $answer }”. Masukkan jawaban itu untuk melanjutkan.
race-page-closed =
    { $how ->
        [correct] Benar!
        [approved] Disetujui!
        [passed] Anda melewati tugas itu.
        [done] Tugas selesai!
       *[other] Tuan rumah menutup tugas itu untuk Anda.
    }
race-page-pass = Lewati tugas ini
race-page-pass-question =
    { $count ->
        [1] Pakai jatah lewat terakhir Anda?
       *[other] Pakai satu dari { $count } jatah lewat Anda?
    }
race-page-share = Tautan Anda, untuk regu atau perangkat lain
race-page-share-about = Siapa pun yang membukanya bisa melempar dan menjawab atas nama Anda.
race-page-own-link = Tautan Anda
race-page-replay = Putar ulang dan periksa dadu
race-page-leave = Keluar dari lomba
race-page-leave-question = Keluar dari lomba? Nama dan semua kiriman Anda akan dihapus, juga bagi semua yang memakai tautan Anda.

race-page-go-to = Buka { $address } lalu ketik
race-page-winner = { $name } menang!
