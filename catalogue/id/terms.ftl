terms-no-deadline = Mainkan tiap giliran kapan saja Anda sempat.
terms-time-allowed =
    { $inRounds ->
        [true] Anda punya waktu { DURATION($seconds) } untuk tiap ronde.
       *[false] Anda punya waktu { DURATION($seconds) } untuk tiap giliran.
    }
terms-miss-roll = Lewat dari itu, dadu dilemparkan untuk Anda.
terms-miss-skip =
    { $inRounds ->
        [true] Lewat dari itu, giliran Anda di ronde itu hilang. Jika terlambat tiga kali berturut-turut, Anda gugur.
       *[false] Lewat dari itu, giliran Anda hilang. Jika terlambat tiga kali berturut-turut, Anda gugur.
    }
terms-miss-forfeit = Lewat dari itu, Anda gugur dari permainan.
terms-rest-days = Setiap hari { $days }, waktu tidak berjalan ({ ZONE($zone) }).
terms-every-weekday =
    { $day ->
        [monday] Senin
        [tuesday] Selasa
        [wednesday] Rabu
        [thursday] Kamis
        [friday] Jumat
        [saturday] Sabtu
       *[sunday] Minggu
    }
terms-rounds = Permainan dibagi dalam ronde: tiap pemain mendapat { $turns } giliran per ronde, dengan urutan bebas.
terms-fewest-turns = Dalam permainan ronde, pemenangnya adalah yang finis dengan giliran paling sedikit, bukan yang sampai lebih dulu. Jika seri, kursi yang lebih awal unggul.
terms-beaten = { $name } finis sebelum { $rival }, tetapi perlu { $turns } giliran, sedangkan { $rival } hanya { $rivalTurns }.
terms-beaten-on-tie = { $name } finis sebelum { $rival }, tetapi keduanya sama-sama perlu { $turns } giliran, dan kursi { $rival } lebih awal.
terms-dice-loaded = Dadunya berat sebelah: ada angka yang lebih sering keluar.
terms-dice-scripted = Dadunya sudah diatur: tuan rumah menentukan semua lemparan sebelumnya.
terms-dice-manual = Dadunya sungguhan: pemain melempar sendiri dan melaporkan angkanya.
terms-public = Permainan ini terbuka untuk umum: begitu Anda ikut, siapa saja bisa menemukannya dan melihat nama Anda.

weekday-monday = Senin
weekday-tuesday = Selasa
weekday-wednesday = Rabu
weekday-thursday = Kamis
weekday-friday = Jumat
weekday-saturday = Sabtu
weekday-sunday = Minggu
