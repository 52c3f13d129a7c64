chat-ping = Ini pesan uji dari Ladderpost. Permainan Ular Tangga Anda akan dikabarkan di sini.
chat-started = Permainan Ular Tangga dimulai: { $names }.
chat-more-turns = … { $count } giliran lagi …
chat-waiting = Menunggu { $names }.
chat-won = Permainan berakhir: { $name } menang.
chat-ended =
    { $reason ->
        [host] Tuan rumah mengakhiri permainan.
        [abandoned] Permainan berakhir karena semua pemain pergi.
        [turn-limit] Permainan dihentikan karena mencapai batas jumlah giliran.
       *[other] Permainan berakhir.
    }
chat-watch = Tonton: { $link }
