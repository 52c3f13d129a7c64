picture-summary = Papan { $size } kotak dengan { $snakes } ular dan { $ladders } tangga
picture-titled = { $title }. { $summary }
picture-start = MULAI
picture-start-on-1 = MULAI DI 1

standing-left = sudah keluar
standing-start = di awal
standing-cell = di { $cell }
standing-placed =
    { $place ->
        [1] { $where }, menang
       *[other] { $where }, juara { $place }
    }
standing-at-goal = { $where }, finis
standing-to-play = { $where }, gilirannya
standing-held = { $where }, hilang { $turns } giliran

push-forward = maju { $cells }
push-back = mundur { $cells }
push-wait = hilang { $turns } giliran
push-both = { $move }, { $wait }
push-nothing = tanpa akibat
push-card = ambil kartu

key-ladder = Tangga
key-ladder-does = naik sampai puncak
key-snake = Ular
key-snake-does = turun dari kepala ke ekor
key-poison = Ular beracun
key-poison-does = turun, hilang giliran
key-arrow = Panah
key-arrow-does = pindah sekian kotak
key-hourglass = Jam pasir
key-hourglass-does = hilang sekian giliran
key-card = Kartu
key-card-does = ambil satu secara acak
key-goal = Finis: { $cell }
key-goal-does =
    { $overshoot ->
        [bounce] jika lebih, mundur
        [win] capai atau lewati
       *[stay] angka harus pas
    }
key-card-line = Kartu { $number } ({ $push }) { $text }
key-more-cards = … dan { $count } kartu lagi, ada di versi teks papan ini.

terminal-players = Pemain
terminal-ladders = Tangga (^)
terminal-snakes = Ular (v)
terminal-specials = Kotak khusus
terminal-cards = Kartu (?)
terminal-labels = Label
terminal-rules = Aturan
terminal-goal = FIN
terminal-start = Awal: [{ $pieces }]
terminal-refolded = Ditampilkan { $shown } per baris, bukan { $columns }, agar muat di terminal.
terminal-poison = { $from } -> { $to } (! racun: { $wait })

rules-one-die =
    { $loaded ->
        [true] Bergantian lempar satu dadu { $faces } sisi yang berat sebelah, lalu maju sesuai angkanya.
       *[false] Bergantian lempar satu dadu { $faces } sisi, lalu maju sesuai angkanya.
    }
rules-dice =
    Bergantian lempar { $count } dadu { $loaded ->
        [true] { $faces } sisi yang berat sebelah
       *[false] { $faces } sisi
    }, lalu maju sesuai { $combine ->
        [max] angka terbesar
        [min] angka terkecil
       *[sum] jumlahnya
    }.
rules-rolls = { EITHER($rolls) }
rules-many-rolls = { EITHER($rolls) } (dan { $more } lainnya)
rules-doubles = angka kembar
rules-entry = Jika dapat { $rolls }, pion masuk ke kotak 1.
rules-bonus =
    { $ending ->
        [forfeit-turn] Lempar lagi jika dapat { EITHER($causes) }, tetapi jika { $limit } kali berturut-turut, giliran hangus.
        [restart] Lempar lagi jika dapat { EITHER($causes) }, tetapi jika { $limit } kali berturut-turut, kembali ke awal.
       *[end-turn] Lempar lagi jika dapat { EITHER($causes) }, paling banyak { $limit } lemparan per giliran.
    }
rules-chains-follow = Jika ular atau tangga berujung di pangkal yang lain, ikuti juga.
rules-chains-once = Hanya satu ular atau tangga per lemparan.
rules-capture = Pion yang ditimpa pion lain kembali ke awal.
rules-goal =
    { $playUntil ->
        [all] Yang pertama sampai di { $goal } menang; sisanya lanjut berebut peringkat.
       *[other] Yang pertama sampai di { $goal } menang.
    }
rules-goal-in-rounds =
    { $playUntil ->
        [all] Yang sampai di { $goal } dengan giliran paling sedikit menang; sisanya lanjut berebut peringkat. Jika seri, kursi yang lebih awal unggul.
       *[other] Yang sampai di { $goal } dengan giliran paling sedikit menang. Jika seri, kursi yang lebih awal unggul.
    }

picture-undrawn = Gambar di email dan berkas PNG menampilkan “?” sebagai ganti { $characters }. Halaman ini tetap menampilkan label seperti yang Anda tulis.
picture-undrawn-cells =
    { $count ->
       *[other] Label kotak { $cells } memuat karakter yang tampil sebagai “?” pada gambar di email dan PNG.
    }
