race-chat-started = Lomba sudah dimulai.
race-chat-joined = { $name } ikut lomba.
race-chat-task = Tugas untuk { $name } di kotak { $cell }: “{ $text }”
race-chat-tried =
    { $status ->
        [pending] { $name } mengirim bukti untuk kotak { $cell }, dan kini menunggu moderator.
        [approved] Bukti dari { $name } untuk kotak { $cell } disetujui.
        [rejected] Bukti dari { $name } untuk kotak { $cell } tidak disetujui.
        [passed] { $name } memakai jatah lewat di kotak { $cell }.
        [closed] Tuan rumah menutup tugas { $name } di kotak { $cell }.
       *[other] { $name } menyelesaikan tugas di kotak { $cell }.
    }
race-chat-finished = { $name } finis di peringkat { place-ordinal }!
race-chat-more = … dan { NUMBER($count) } kabar lainnya.
race-chat-ended = Lomba sudah berakhir.
race-chat-standing =
    { $hasFinished ->
        [true] Peringkat { place-ordinal }: { $name }, sudah finis
       *[false] Peringkat { place-ordinal }: { $name }, di kotak { $cell }
    }
