no-such-unsubscribe-link = Tautan berhenti berlangganan itu tidak ada.
unsubscribe-game-removed = Permainan itu tidak ada.
    .page = Permainan itu sudah dihapus, jadi tidak mengirim email lagi.
