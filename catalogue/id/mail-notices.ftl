notice-declined-tag = Ditolak
notice-declined-heading = { $name } menolak undangan
notice-declined = Kursinya kini kosong. Anda bisa mengundang orang lain, atau mulai tanpa dia.
notice-joined-tag = Bergabung
notice-joined-heading = { $name } sudah bergabung
notice-joined =
    { $hasBegun ->
        [true] Satu kursi kosong sudah terisi, dan permainan pun dimulai.
       *[false] Satu kursi kosong sudah terisi. Permainan dimulai begitu semua kursi terisi.
    }
notice-unanswered-tag = Belum dijawab
notice-unanswered-heading = Masih menunggu { $names }
notice-unanswered = Undangan belum dijawab selama tiga hari. Anda bisa mengirimnya lagi, mengundang orang lain, atau mulai tanpa menunggu.
notice-failed-tag = Email gagal
notice-failed-heading = Email tidak sampai kepada { $name }
notice-failed = Email tentang permainan ini gagal terkirim ke { $address }.
notice-failed-correct = Tanyakan alamat yang benar kepadanya: Anda bisa membetulkannya di halaman permainan.
notice-failed-stays = Alamatnya tetap, karena alamat hanya bisa diganti jika server email menyatakan alamat itu tidak ada selagi kursinya masih ikut bermain. Email berikutnya akan dikirim seperti biasa.
notice-failed-button = Betulkan alamat
notice-move-failed-heading = Alamat baru { $name } tidak bisa dipakai
notice-move-failed = Email tentang permainan ini gagal terkirim ke sana, atau pemiliknya tidak mau menerima email, jadi penggantian dibatalkan. Anda bisa mengisi alamat lain di halaman permainan.

notice-move-tag = Alamat baru
notice-move-heading = Tuan rumah mengisi alamat baru untuk { $name }
notice-move = Email tentang permainan ini tidak sampai ke alamat lama. Kursinya pindah ke alamat baru begitu tautan yang dikirim ke sana dipakai.
notice-move-cancel =
    { $isReader ->
        [true] Jika alamat baru itu bukan milik Anda, buka permainan lewat tautan di email ini untuk membatalkan penggantian.
       *[false] Sebelum itu, tautan lama masih berlaku, dan memakainya akan membatalkan penggantian.
    }
notice-forfeited-tag = Waktu habis
notice-forfeited-heading =
    { $isGuest ->
        [true] { $name } gugur dari permainan
       *[false] Anda gugur dari permainan
    }
notice-forfeited = Batas waktu terlewat, dan menurut aturan permainan ini, pemain yang terlambat gugur.
notice-forfeited-misses = Batas waktu terlewat tiga kali berturut-turut, dan itu membuat pemain gugur.
notice-removed-tag = Kursi ditarik
notice-removed-heading = Tuan rumah menarik kembali kursi Anda
notice-removed = Anda tidak lagi ikut permainan ini, dan tidak akan dikabari lagi tentangnya.
notice-removed-button = Mulai permainan sendiri
notice-deadline-tag = Batas waktu
notice-deadline-changed = Tuan rumah mengubah batas waktu
notice-deadline-lifted = Tuan rumah menghapus batas waktu
notice-no-host-tag = Tanpa tuan rumah
notice-host-deleted = Tuan rumah menghapus akunnya
notice-host-left = Tuan rumah meninggalkan permainan
notice-no-host = Permainan berlanjut tanpa tuan rumah. Ada batas waktu, supaya permainan bisa berakhir sendiri.
notice-paused-tag = Dijeda
notice-paused-heading =
    { $by ->
        [reader] Anda menjeda permainan
        [host] Tuan rumah menjeda permainan
       *[seat] { $name } menjeda permainan
    }
notice-paused = Batas waktu tidak berjalan sampai { mail-time }, dan tidak ada pengingat. Semua tetap boleh bermain.
notice-resumed-tag = Dilanjutkan
notice-resumed-heading = Jeda sudah berakhir
notice-rematch-tag = Tanding ulang
notice-rematch-heading =
    { $by ->
        [reader] Anda mengajak tanding ulang
        [host] Tuan rumah mengajak tanding ulang
       *[seat] { $name } mengajak tanding ulang
    }
notice-rematch =
    { $isHost ->
        [true] Papan dan aturannya sama. Anda tuan rumahnya, dan permainan dimulai begitu yang lain menerima undangan.
       *[false] Papan dan aturannya sama. Undangan Anda datang lewat email tersendiri.
    }
notice-rematch-button =
    { $isHost ->
        [true] Buka tanding ulang
       *[false] Buka permainan sebelumnya
    }
