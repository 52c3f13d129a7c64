seed-not-committed = Benih server bukan yang dijanjikan oleh komitmennya.
turn-out-of-place = Giliran { $found } berada di tempat giliran { $wanted }.
impossible-client-seed = Giliran ini memuat benih klien yang tidak mungkin dikirim pemain.
throw-differs = Lemparan ke-{ $number } memuat { $field } { $found }, tetapi jika dimainkan ulang hasilnya { $wanted }.
throw-count-differs = Giliran ini memuat { $found } lemparan, tetapi jika dimainkan ulang hasilnya { $wanted }.
hash-differs =
    { $first ->
        [true] Hash tidak sesuai dengan giliran ini dan susunan awal.
       *[false] Hash tidak sesuai dengan giliran ini dan hash giliran sebelumnya.
    }
hash-differs-by-time = { hash-differs } Nilai playedAt telah ditulis ulang, mungkin oleh alat JSON: periksa berkas asli dari server.
receipt-differs = Resi tidak cocok: ini bukan riwayat yang dulu ditunjukkan kepada pemain.
receipt-past-the-end = Ada resi untuk giliran ini, tetapi rekaman berhenti di giliran { $last }.
stored-engine-differs = Permainan disimpan dengan mesin versi { $found }, tetapi aturannya milik versi { $wanted }.
stored-turns-stop = Permainan sudah mencapai giliran { $reached }, tetapi giliran yang tersimpan berhenti di { $last }.
stored-turn-damaged = Giliran { $turn } rusak di server. Audit permainan menjelaskan kerusakannya.
stored-turn-stray = Giliran { $turn } tersimpan, tetapi keadaan permainan belum sampai ke sana.
stored-turn-differs =
    { $field ->
        [landedCell] Nilai landedCell sebuah lemparan
        [effects] Daftar efek sebuah lemparan
       *[other] Nilai { $field } giliran ini
    } tersimpan sebagai { $found }, tetapi jika permainan dimainkan ulang hasilnya { $wanted }.
stored-game-differs =
    { $field ->
        [pieces] Jumlah pion
        [lastHash] Hash terakhir
       *[other] Nilai { $field }
    } permainan ini tersimpan sebagai { $found }, tetapi jika dimainkan ulang hasilnya { $wanted }.
stored-piece-differs = Pion kursi { $seat } tersimpan sebagai { $found }, tetapi jika permainan dimainkan ulang hasilnya { $wanted }.
