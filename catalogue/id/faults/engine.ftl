game-has-ended = Permainan sudah berakhir.
    .page = Permainan ini sudah berakhir.
seat-has-ended =
    { $status ->
        [finished] Kursi { $seat } sudah finis.
       *[left] Kursi { $seat } sudah keluar.
    }
    .page = Kursi itu tidak lagi ikut bermain.
other-seat-to-play = Sekarang giliran kursi { $current }, bukan kursi { $seat }.
    .page = Sekarang bukan giliran Anda.
round-played =
    { $count ->
       *[other] Kursi { $seat } tidak punya giliran di ronde { $round }, yang masih menunggu kursi { $others }.
    }
    .page = Sekarang bukan giliran Anda.
seat-must-skip = Kursi { $seat } harus melewatkan giliran ini.
    .page = Sekarang bukan giliran Anda.

throws-not-taken = Lemparan hanya bisa dilaporkan dalam permainan dengan dadu sungguhan.
throws-missing = Permainan ini memakai dadu sungguhan: laporkan lemparan Anda di throws, misalnya [[4]].
    .page = Permainan ini memakai dadu sungguhan: sebutkan angka lemparan Anda.
throw-earned-another = Lemparan ke-{ $throw } memberi lemparan tambahan: lempar lagi dan laporkan keduanya.
throws-too-many = Giliran berakhir pada lemparan ke-{ $needed }, tetapi yang dilaporkan ada { $reported }.
throw-miscounted = Lemparan ke-{ $throw } memuat { $listed } dadu, padahal permainan ini memakai { $count }.
throw-impossible = Lemparan ke-{ $throw } memuat angka { $face }, yang tidak mungkin keluar pada dadu permainan ini.

turn-by-wrong-party = Giliran berjenis { $kind } tidak bisa dimainkan oleh { $playedBy }.
abort-with-seat = Penghentian permainan bukan milik kursi mana pun.
seat-not-in-game = Kursi { $seat } tidak ada.
drop-after-start = Tuan rumah hanya bisa mencoret kursi sebelum permainan dimulai.
nothing-to-skip = Kursi { $seat } tidak punya giliran untuk dilewatkan.
too-many-misses = Kursi { $seat } sudah terlalu sering melewatkan giliran, jadi tidak bisa melewatkannya lagi.
real-dice-by-server = Hanya pemain yang bisa melempar dadu sungguhan.

no-such-built-in-board = Tidak ada papan bawaan "{ $id }". Pakai { EITHER($known) }, atau berikan definisi papan.
option-unknown = Isian { $field } tidak dikenal.
option-missing = { $field } belum diisi.
option-not-whole = { $field } harus berupa bilangan bulat, bukan { $received }.
option-invalid = { $field } harus berupa { $expected }, bukan { $received }.
