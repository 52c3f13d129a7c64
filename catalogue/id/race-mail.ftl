race-mail-name = Lomba: “{ $name }”
race-mail-board-alt = Papan permainan, dengan pion Anda di atasnya.
race-mail-button = Buka lomba

race-mail-entered-tag = Terdaftar
race-mail-entered-heading = { $host } mendaftarkan Anda ke sebuah lomba
race-mail-entered = Halo, { $name }. “{ $race }” adalah lomba { game-title }, dan tiap peserta melempar dadu dengan temponya sendiri. Anda tidak perlu akun atau kata sandi.
race-mail-gate =
    { $gate ->
        [honour] Beberapa kotak berisi tugas. Kabari kami setelah mengerjakannya, lalu Anda boleh melempar lagi.
        [approval] Beberapa kotak berisi tugas. Kirim bukti Anda, lalu Anda boleh melempar lagi setelah moderator menyetujuinya.
        [answer] Beberapa kotak berisi pertanyaan. Jawablah, lalu Anda boleh melempar lagi.
       *[none] Jika sebuah kotak berisi tugas, tugas itu ditampilkan, tetapi tidak menahan Anda.
    }
race-mail-entered-stop = Jika tidak ingin ikut, tautan terakhir di email ini menghentikan semua email tentang lomba ini.
race-mail-started-tag = Dimulai
race-mail-started-heading = Lomba sudah dimulai

race-mail-tag =
    { $step ->
        [waiting] Belum mulai
        [task] Tugas Anda
        [pending] Bukti terkirim
        [finished] Finis
        [over] Hasil
       *[roll] Giliran Anda
    }
race-mail-heading =
    { $step ->
        [waiting] Lomba belum dimulai
        [task] Ada tugas untuk Anda, { $name }
        [pending] Bukti Anda menunggu persetujuan
        [finished] Anda sampai di finis, { $name }!
        [over] Lomba sudah berakhir
       *[roll] Sekarang giliran Anda, { $name }
    }
race-mail-starts = Anda akan menerima email saat tuan rumah memulai lomba.
race-mail-starts-at = Lomba dimulai pada { mail-time }. Anda akan menerima email saat itu.
race-mail-ends-at = Lomba berakhir pada { mail-time }.
race-mail-task = Tugas Anda di kotak { $cell }: “{ $text }”
race-mail-choice = • { $text }
race-mail-shown-answer = Jawaban yang benar adalah “{ $answer }”. Kirimkan jawaban itu untuk melanjutkan.
race-mail-send-again = Bukti terakhir Anda tidak disetujui. Silakan kirim lagi.
race-mail-note = Catatan moderator: “{ $note }”
race-mail-pending = Anda akan menerima email setelah moderator memeriksa bukti Anda. Sebelum itu, Anda belum bisa melempar.
race-mail-passes = Anda punya { $passes } jatah lewat, untuk melewati tugas di halaman lomba.
race-mail-place =
    { $cell ->
        [0] Anda di titik awal, peringkat { place-ordinal } dari { $entrants } peserta.
       *[other] Anda di kotak { $cell }, peringkat { place-ordinal } dari { $entrants } peserta.
    }
race-mail-finished = Anda finis di peringkat { place-ordinal } dari { $entrants } peserta.
race-mail-over = Lomba sudah berakhir, dan peringkat tidak berubah lagi.

race-mail-approved-tag = Disetujui
race-mail-rejected-tag = Belum disetujui
race-mail-correct-tag = Benar
race-mail-wrong-tag = Coba lagi
race-mail-approved = Bukti Anda untuk kotak { $cell } disetujui.
race-mail-closed = Tuan rumah menutup tugas Anda di kotak { $cell }.
race-mail-correct = Jawaban Anda, “{ $answer }”, benar.
race-mail-wrong = Jawaban Anda, “{ $answer }”, belum tepat.
race-mail-proof = Bukti Anda untuk kotak { $cell }, yang hanya bisa dibaca tuan rumah dan moderator: “{ $text }”
race-mail-no-proof = Anda melaporkan bahwa tugas di kotak { $cell } sudah selesai. Laporan itu tanpa tulisan atau tautan, dan lampiran tidak disimpan.
race-mail-say-done =
    { $isQuestion ->
        [true] Kami tidak menemukan jawaban di dalamnya. Email ini dibaca oleh program, jadi mohon awali dengan “selesai”, lalu tulis jawaban Anda.
       *[false] Tugas Anda masih terbuka. Email ini dibaca oleh program, jadi mohon awali dengan “selesai” setelah Anda mengerjakannya.
    }
race-mail-too-soon = Balasan itu datang hanya beberapa detik setelah jawaban yang salah, jadi tidak dihitung. Silakan kirim lagi.
race-mail-not-kept = Tulisan Anda tidak disimpan, dan tidak ada yang membacanya.
