## Glosarium. Pembaca disapa "Anda".
## game: permainan; seat: kursi; host: tuan rumah; turn: giliran; roll: lempar, lemparan; round: ronde;
## board: papan; cell: kotak; goal: finis; piece: pion; snake: ular; ladder: tangga; jump: lompatan;
## race: lomba; entrant: peserta; task: tugas; pass: jatah lewat; place: peringkat; deadline: batas waktu;
## seed: benih; seal: segel; record: rekaman; receipt: resi; autopilot: main otomatis; mail: email; link: tautan.

language-name = Bahasa Indonesia
language-locale = id-ID
language-direction = ltr

game-title = Ular Tangga
seat-number = Pemain { $number }
place-ordinal = ke-{ $place }
