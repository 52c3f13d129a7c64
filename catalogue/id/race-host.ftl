race-host-new = Adakan lomba
race-host-purpose = Untuk apa lomba ini?
race-host-gate =
    { $gate ->
        [honour] Tantangan
        [approval] Acara beregu
        [answer] Kuis
       *[none] Seru-seruan saja
    }
race-host-gate-hint =
    { $gate ->
        [honour] Peserta melapor sendiri saat tugas selesai, lalu melempar lagi.
        [approval] Anda atau moderator menyetujui tiap tugas.
        [answer] Jawab dengan benar untuk melempar lagi.
       *[none] Tugas hanya ditampilkan, tanpa menahan siapa pun.
    }
race-host-mean = Perlu sekitar { $count } tugas sampai finis.
race-host-no-tasks = Papan ini tidak punya tugas.
race-host-add-tasks = Buat papan dari daftar tugas atau pertanyaan Anda
race-host-no-answers = Papan ini tidak punya jawaban yang bisa Anda pakai, jadi tidak ada yang bisa dinilai. Kuis memerlukan papan milik Anda sendiri, lengkap dengan jawaban.
race-host-name = Nama lomba
race-host-more = Jadwal, jatah lewat, dan aturan
race-host-time =
    { $name ->
        [startsAt] Mulai otomatis pada (boleh kosong)
       *[endsAt] Berakhir otomatis pada (boleh kosong)
    }
race-host-passes = Tugas yang boleh dilewati tiap peserta
race-host-exact = Angka harus pas untuk finis
race-host-exact-hint = Jika angkanya lebih, pion memantul mundur.
race-host-accents = Abaikan tanda aksen pada jawaban
race-host-create = Buat lomba

race-host-code = Kode untuk bergabung:
race-host-screen = Buka layar besar
race-host-end =
    { $started ->
        [true] Akhiri lomba
       *[false] Batalkan lomba
    }
race-host-end-question = Akhiri lomba untuk semua peserta? Setelah itu tidak ada yang bisa melempar, dan peringkat tidak berubah lagi.
race-host-joining = Pendaftaran
race-host-join-link = Tautan untuk bergabung
race-host-toggle-joining =
    { $open ->
        [true] Tutup pendaftaran
       *[false] Buka pendaftaran
    }
race-host-replace =
    { $secret ->
        [joinCode] Ganti kode
       *[moderatorToken] Ganti tautan moderator
    }
race-host-replace-question =
    { $secret ->
        [joinCode] Ganti kode? Kode lama dan tautannya tidak akan berlaku lagi. Yang sudah bergabung tetap ikut.
       *[moderatorToken] Ganti tautan? Semua moderator akan memerlukan tautan baru.
    }
race-host-moderators = Moderator
race-host-moderators-about = Pemegang tautan ini bisa melihat kiriman peserta, lalu menyetujui atau menolaknya.
race-host-moderator-link = Tautan moderator
race-host-name-and-times = Nama dan jadwal
race-host-correct = Betulkan tugas
race-host-correct-about = Tugas hanya berubah di lomba ini, bukan di papan Anda.
race-host-which-task = Tugas yang akan dibetulkan
race-host-task-field =
    { $name ->
        [answers] Jawaban benar, dipisahkan dengan |
        [choices] Pilihan, dipisahkan dengan |
       *[text] Tulisannya
    }
race-host-chat-about = Kabarkan jalannya lomba ini di sebuah saluran.
race-host-chat-tells = Mengabarkan satu lomba.
race-host-chat-remove-question = Berhenti mengabarkan lomba di saluran ini?
race-host-save = Simpan
race-host-saved = Tersimpan.

race-host-add-title = Tambah peserta atau regu
race-host-add = Tambah
race-host-email = Email (boleh kosong)
race-host-added =
    { $byMail ->
        [true] { $name } sudah terdaftar dan akan main lewat email.
       *[false] { $name } sudah terdaftar. Berikan tautan ini kepadanya.
    }
race-host-search = Cari nama
race-host-stuck = { $count } kali salah
race-host-open-task = Kotak { $cell }: { $text }
race-host-close = Tutup tugas ini
race-host-close-question = Izinkan { $name } melempar lagi tanpa mengerjakan tugas ini?
race-host-tasks-done = { $count } tugas selesai.
race-host-try =
    { $status ->
        [pending] Menunggu
        [approved] Disetujui
        [rejected] Ditolak
        [done] Selesai
        [correct] Benar
        [wrong] Salah
        [passed] Dilewati
        [closed] Anda tutup
       *[unreviewed] Tidak diperiksa
    }
race-host-try-note = Catatan: { $note }
race-host-show-link = Lihat tautannya
race-host-link-of = Tautan untuk { $name }
race-host-new-name = Namanya
race-host-rename = Ganti nama
race-host-remove-question = Keluarkan { $name }? Tautannya tidak akan berlaku lagi, dan nama serta semua kirimannya akan dihapus.

race-host-queue =
    { $count ->
        [0] Tidak ada yang perlu diperiksa
       *[other] { $count } perlu diperiksa
    }
race-host-queue-about = Kiriman peserta muncul sendiri di sini.
race-host-sent = { $name }, di kotak { $cell }
race-host-note = Catatan untuk peserta (boleh kosong)
race-host-approve = Setujui
race-host-reject = Tolak
race-host-reviewed =
    { $approved ->
        [true] Anda menyetujui kiriman { $name }.
       *[false] Anda menolak kiriman { $name }.
    }
race-host-reviewed-already = Kiriman { $name } sudah diputuskan sebelumnya, jadi tidak ada yang berubah.

race-host-results-so-far = Hasil sementara
race-host-missed = Tugas yang paling sering gagal
race-host-missed-none = Tidak ada tugas yang gagal.
race-host-misses = Kotak { $cell }: gagal { $misses } dari { $tries } percobaan
race-host-csv = Unduh semua percobaan (CSV)
race-host-picture = Unduh gambar
