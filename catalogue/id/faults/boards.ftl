the-jump = { $kind ->
        [snake] ular
        [ladder] tangga
       *[jump] lompatan
    } dari { $from } ke { $to }

jump-off-board = Ada { the-jump } yang memakai kotak { $cell }, padahal papan seukuran ini hanya punya kotak 1 sampai { $size }.
jump-goes-nowhere = Ada { the-jump } yang tidak menuju ke mana pun.
jump-wrongly-marked =
    { $kind ->
        [snake] Ada { the-jump } yang ditandai sebagai tangga, padahal ular itu turun dan tangga itu naik.
       *[other] Ada { the-jump } yang ditandai sebagai ular, padahal ular itu turun dan tangga itu naik.
    }
poisonous-ladder = Ada skipTurns pada { the-jump }, padahal hanya ular yang bisa beracun.
    .page = Ada { the-jump } yang menghilangkan giliran, padahal hanya ular yang bisa beracun.
jump-from-last-cell = Pangkal { the-jump } ada di kotak terakhir, padahal tidak boleh ada yang berawal di sana.
jump-from-first-cell = Pangkal { the-jump } ada di kotak 1; atur edges ke "open" untuk mengizinkannya.
    .page = Pangkal { the-jump } ada di kotak 1.
jump-to-edge = Ujung { the-jump } ada di kotak pertama atau terakhir; atur edges ke "no-start" atau "open" untuk mengizinkannya.
    .page = Ujung { the-jump } ada di kotak pertama atau terakhir.
jumps-in-circle = Lompatan berputar tanpa akhir: { $cells }. Atur chains ke "once" agar hanya satu lompatan yang diikuti.
    .page = Lompatan berputar tanpa akhir: { $cells }.
jumps-in-chain = Ujung { the-jump } menjadi pangkal { $next }. Atur chains ke "follow" atau "once" untuk mengizinkannya.
    .page = Ujung { the-jump } menjadi pangkal { $next }.
chain-too-long = Rantai yang diawali { the-jump } berisi { $length } lompatan, padahal batasnya { $most }. Atur chains ke "once" agar hanya satu lompatan yang diikuti.
    .page = Rantai yang diawali { the-jump } berisi { $length } lompatan, padahal batasnya { $most }.
two-jumps-on-cell = Kotak { $cell } menjadi pangkal { $first } sekaligus { $second }.
jump-and-special-on-cell = Kotak { $cell } menjadi pangkal { $first } sekaligus kotak khusus.
two-specials-on-cell = Kotak { $cell } dijadikan kotak khusus dua kali.

special-off-board = Kotak khusus { $cell } ada di luar papan, yang hanya punya kotak 1 sampai { $size }.
special-on-last-cell = Kotak khusus { $cell } adalah kotak terakhir, padahal tidak boleh ada yang berawal di sana.
special-needs-one-effect = Kotak khusus { $cell } memerlukan tepat satu dari move, skipTurns, dan card.
deck-empty = Kotak khusus { $cell } menyuruh mengambil kartu, tetapi tumpukan kartunya kosong.
    .page = Kotak khusus { $cell } menyuruh mengambil kartu, tetapi tumpukan kartunya kosong. Tulis satu di “Kartu”.
label-off-board = Label di kotak { $cell } ada di luar papan, yang hanya punya kotak 1 sampai { $size }.
two-labels-on-cell = Kotak { $cell } punya dua label. Sisakan satu.

goal-off-board = winningCell bernilai { $cell }, padahal di papan seukuran ini harus dari 2 sampai { $size }.
    .page = Finis diatur di kotak { $cell }, padahal di papan seukuran ini harus dari 2 sampai { $size }.
entry-rolls-on-board = entryRolls memasukkan pion ke papan, jadi startCell harus 0.
    .page = Perlu angka tertentu untuk mulai, padahal pion sudah mulai di kotak 1.
rounds-with-capture = Ronde tidak bisa dipakai dengan aturan menimpa pion: siapa memulangkan siapa akan bergantung pada siapa yang main lebih dulu.
rounds-with-script = Ronde tidak bisa dipakai dengan dadu yang sudah diatur: siapa mendapat lemparan mana akan bergantung pada siapa yang main lebih dulu.
weights-miscounted = Ada { $weights } bobot untuk { $faces } sisi. Berikan satu untuk tiap sisi, atau null.
    .page = Ada { $weights } bobot untuk { $faces } sisi. Berikan satu untuk tiap sisi.
weights-all-zero = Setidaknya satu sisi harus berbobot lebih dari 0.
script-missing = Dadu yang diatur memerlukan urutan berisi setidaknya satu angka.
script-unused = Dadu { $source } tidak memakai script. Atur source ke "scripted" untuk memainkannya.
    .page = Dadu ini tidak memakai urutan yang diatur.
script-face-impossible = Urutannya memuat angka { $face }, yang tidak mungkin keluar pada dadu ini.
manual-dice-with-cards = Dadu sungguhan tidak bisa dipakai dengan kotak kartu: pemain tidak akan tahu lemparan apa saja yang diperlukan dalam satu giliran.

goal-unreachable = Dengan aturan dan dadu ini, tidak ada jalan dari kotak { $start } ke kotak { $goal }; giliran paling jauh hanya bisa dimulai di kotak { $furthest }.
dead-end =
    { $count ->
        [1] Pion bisa sampai di kotak { $cells }, dan dari sana tidak akan pernah mencapai kotak { $goal }.
       *[other]
            { $more ->
                [true] Pion bisa sampai di kotak { $cells } serta kotak lain, dan dari sana tidak akan pernah mencapai kotak { $goal }.
               *[false] Pion bisa sampai di kotak { $cells }, dan dari sana tidak akan pernah mencapai kotak { $goal }.
            }
    }
dead-end-by-goal = { dead-end } Atur overshoot ke "bounce" atau "win" agar lemparan boleh melewati finis.
    .page = { dead-end }

too-many-steps = Ini memerlukan lebih dari { NUMBER($steps) } langkah perhitungan. Kurangi kotak, dadu, sisi, atau kartu, atau turunkan bonusLimit.
    .page = Ini memerlukan lebih dari { NUMBER($steps) } langkah perhitungan. Kurangi kotak, dadu, sisi, atau kartu.
recipe-has-two-aims = Berikan salah satu saja: difficulty, jumlah snakes dan ladders, atau targetMeanTurns.
count-below-given =
    { $kind ->
        [snake] Jumlah ular yang diminta { $wanted }, tetapi jumps sudah memuat { $placed }.
       *[ladder] Jumlah tangga yang diminta { $wanted }, tetapi jumps sudah memuat { $placed }.
    }
no-room-for-jumps = Di sini papan { $size } kotak hanya muat { $room } lompatan, bukan { $wanted }. Kurangi jumlahnya, atau perbesar papan.
    .page = Di sini papan { $size } kotak hanya muat { $room } lompatan, bukan { $wanted }. Perbesar papan.
jumps-did-not-fit = Tidak ditemukan susunan yang selalu bisa diselesaikan dengan aturan dan dadu ini. Lompatannya tidak muat; kurangi jumlahnya, atau perbesar papan.
    .page = Tidak ditemukan susunan yang selalu bisa diselesaikan dengan aturan dan dadu ini. Lompatannya tidak muat; perbesar papan.
no-layout-finishes = Tidak ditemukan susunan yang selalu bisa diselesaikan dengan aturan dan dadu ini. Pada percobaan terakhir: { $fault }
target-not-reached = Tidak ditemukan papan { $size } kotak dengan rata-rata { $target } giliran (toleransi { PERCENT($tolerance) }). Coba ukuran lebih kecil, dadu lain, atau seed lain.
    .page = Tidak ditemukan papan { $size } kotak dengan rata-rata { $target } giliran (toleransi { PERCENT($tolerance) }). Coba ukuran lebih kecil atau dadu lain.
target-too-low = Tidak ditemukan papan { $size } kotak dengan rata-rata { $target } giliran (toleransi { PERCENT($tolerance) }); yang terdekat { $nearest }. Coba ukuran lebih kecil, dadu lain, atau seed lain.
    .page = Tidak ditemukan papan { $size } kotak dengan rata-rata { $target } giliran (toleransi { PERCENT($tolerance) }); yang terdekat { $nearest }. Coba ukuran lebih kecil atau dadu lain.
target-too-high = Tidak ditemukan papan { $size } kotak dengan rata-rata { $target } giliran (toleransi { PERCENT($tolerance) }); yang terdekat { $nearest }. Coba ukuran lebih besar, dadu lain, atau seed lain.
    .page = Tidak ditemukan papan { $size } kotak dengan rata-rata { $target } giliran (toleransi { PERCENT($tolerance) }); yang terdekat { $nearest }. Coba ukuran lebih besar atau dadu lain.

no-such-board = Papan itu tidak ada.
not-your-board = Hanya pemain yang menyimpan papan yang bisa menghapusnya.
move-of-zero = Langkah sebanyak 0 tidak berpengaruh: hilangkan, atau berikan angka lain.
expected-board-id = id sebuah papan
expected-board-seed = teks sepanjang 1 sampai { $max } karakter, atau bilangan bulat
