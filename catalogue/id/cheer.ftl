cheer-pick = Pilih tokoh untuk { $name }
cheer-pick-close = Tutup
cheer-sound = Suara
cheer-facts = Momen seru
cheer-comeback = Hebat, bisa menyusul! { $name } sempat tertinggal { $cells } kotak.
cheer-climb = Naik paling jauh: { $name }, dari { $from } ke { $to }.
cheer-slide = Merosot paling jauh: { $name }, dari { $from } ke { $to }.
cheer-snakes = { $name } kena ular { $count } kali.
