turn-on-behalf = Tuan rumah melempar dadu untuk { $name }.
turn-aborted = Tuan rumah mengakhiri permainan.
turn-resigned = { $name } mengundurkan diri.
turn-taken-out = Tuan rumah mengeluarkan { $name } dari permainan.
turn-missed-too-many = { $name } kehabisan waktu tiga kali berturut-turut dan gugur dari permainan.
turn-skipped =
    { $missed ->
        [true] { $name } kehabisan waktu dan kehilangan { $lost } giliran.
       *[false] { $name } harus melewatkan satu giliran.
    }
turn-forfeited =
    { $missed ->
        [true] { $name } kehabisan waktu dan gugur dari permainan.
       *[false] Permainan dimulai tanpa { $name }.
    }
turn-label = Di kotak { $cell } tertulis “{ $text }”.
turn-can-catch = { $catchers } masih bisa menyusul { $name }.
turn-placed =
    { $place ->
        [1] { $name } menang.
       *[other] { $name } finis di peringkat ke-{ $place }.
    }

turn-throw =
    { $by ->
        [autopilot] { $name }, yang main otomatis, { $steps }.
        [deadline] { $name }, yang kehabisan waktu, { $steps }.
       *[other] { $name } { $steps }.
    }
turn-next-throw = Lalu { $name } { $steps }.

step-rolled = mendapat angka { $roll }
step-rolled-dice = mendapat angka { $roll } ({ $faces })
step-moved = maju ke kotak { $cell }
step-snake = merosot karena ular dari { $from } ke { $to }
step-ladder = naik tangga dari { $from } ke { $to }
step-overshoot = tetap di kotak { $cell } karena perlu pas { $needed }
step-bounce = memantul mundur dari { $from } ke { $to }
step-enter = masuk papan di kotak { $to }
step-no-entry = belum bisa masuk papan
step-special =
    { $way ->
        [forward] disuruh maju dari { $from } ke { $to }
        [back] disuruh mundur dari { $from } ke { $to }
       *[none] berhenti di kotak khusus { $from }
    }
step-card =
    { $way ->
        [forward] mengambil kartu “{ $text }” di kotak { $from } sehingga maju ke { $to }
        [back] mengambil kartu “{ $text }” di kotak { $from } sehingga mundur ke { $to }
       *[none] mengambil kartu “{ $text }” di kotak { $from }
    }
step-hold = harus melewatkan { $turns } giliran
step-capture = memulangkan { $captured } ke titik awal
step-bonus = boleh melempar lagi
step-bonus-limit =
    { $ending ->
        [forfeit-turn]
            { $cell ->
                [0] kembali ke titik awal karena gilirannya hangus akibat kebanyakan bonus
               *[other] kembali ke kotak { $cell } karena gilirannya hangus akibat kebanyakan bonus
            }
        [restart] kembali ke titik awal karena kebanyakan bonus
       *[end-turn] kehabisan jatah lemparan
    }
step-finish =
    { $place ->
        [1] menang
       *[other] finis di peringkat ke-{ $place }
    }
step-at-goal = sampai di finis
step-goal = sampai di finis dalam { NUMBER($turns) } giliran
