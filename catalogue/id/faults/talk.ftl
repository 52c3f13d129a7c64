not-at-table = Pesan hanya untuk tuan rumah permainan ini dan pemain yang sudah setuju ikut.
too-many-messages = Satu kursi boleh mengirim { $limit } pesan per hari.
no-such-message = Pesan itu tidak ada.
message-not-yours = Hanya penulisnya atau tuan rumah yang boleh menghapus pesan.
