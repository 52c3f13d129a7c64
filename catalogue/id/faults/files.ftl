at-line = Baris { $line }: { $fault }
add-to-url = Tambahkan ?{ $setting }={ $value } ke URL.
lines-joined = Berkas diterima sebagai satu baris: curl -d membuang pemisah baris, sedangkan --data-binary mempertahankannya.
file-is-code = Ini kode program, dan tidak dijalankan. { send-data-only }
file-is-code-because = Ini kode program, dan tidak dijalankan. { $fault } { send-data-only }
send-data-only = Kirim datanya saja, misalnya snakes = {"{"}16: 6{"}"} dan ladders = {"{"}4: 14{"}"}, atau baris seperti "4 -> 14".
    .page = Sisakan datanya saja, misalnya snakes = {"{"}16: 6{"}"} dan ladders = {"{"}4: 14{"}"}, atau baris seperti "4 -> 14".
file-too-large =
    { $of ->
        [lines] Ada lebih dari { $most } baris, terlalu banyak untuk sebuah papan.
        [line-length] Ada lebih dari { $most } karakter dalam satu baris, terlalu banyak untuk sebuah papan.
        [separators] Ada lebih dari { $most } tanda pemisah, terlalu banyak untuk sebuah papan.
        [columns] Ada lebih dari { $most } kolom, terlalu banyak untuk sebuah papan.
        [key-length] Ada lebih dari { $most } karakter dalam satu kunci, terlalu banyak untuk sebuah papan.
        [workbook] Setelah diekstrak, buku kerja ini lebih dari { $most } bita, terlalu besar untuk sebuah papan.
        [yaml-length] Ada lebih dari { $most } karakter YAML, terlalu banyak untuk sebuah papan.
        [yaml-aliases] Ada lebih dari { $most } karakter YAML beserta aliasnya, terlalu banyak untuk sebuah papan.
        [yaml-tokens] Ada lebih dari { $most } token YAML, terlalu banyak untuk sebuah papan.
       *[values] Ada lebih dari { $most } nilai, terlalu banyak untuk sebuah papan.
    }
file-is-archive = Ini arsip, atau buku kerja yang rusak, terkunci, atau bukan .xlsx. Di aplikasi lembar kerja, simpan sebagai .xlsx atau CSV.
formula-lacks-result = Rumus di { $address } tidak punya hasil yang tersimpan. Buka berkasnya di aplikasi lembar kerja, lalu simpan lagi.
file-is-picture = Ini gambar atau PDF. Tulis lompatannya sebagai baris seperti "4 -> 14".
file-is-rich-text = Ini teks berformat. Simpan sebagai teks biasa, lalu kirim berkas itu.
    .page = Ini teks berformat. Simpan sebagai teks biasa, lalu pilih berkas itu.
file-is-not-text = Ini bukan teks biasa: ada karakter kontrol U+{ $code }.
file-is-empty = Berkasnya kosong. Kirim berkas sebagai isi permintaan.
    .page = Berkasnya kosong.
file-is-markup = XML dan HTML tidak bisa dibaca. Simpan papan sebagai CSV, JSON, atau YAML.
file-lacks-mark = Ini mungkin UTF-16 tanpa tanda urutan bita. Jika benar, tambahkan ?charset=utf-16le atau ?charset=utf-16be.
    .page = Berkas ini tidak menyebutkan cara hurufnya disimpan.
charset-needed = "{ $text }" memuat bita yang bukan teks yang sah. Simpan berkas sebagai .xlsx atau "CSV UTF-8", atau sebutkan pengodeannya, misalnya ?charset=windows-1252.
    .page = Berkas ini tidak menyebutkan cara hurufnya disimpan.
expected-charset = nama pengodean, misalnya windows-1252 atau gbk
form-has-more = Formulir harus berisi satu berkas saja. Opsi ditulis di kueri: ?size=.
jumps-miscounted = Angka { $count } tampaknya menyatakan jumlah lompatan di bawahnya, tetapi yang ada { $found }. Betulkan jumlahnya, atau lompatan yang kehilangan satu kotak; ukuran ditulis size=100.
third-counted-list = Daftar ketiga yang diawali jumlah dimulai di sini. Kirim satu papan saja.
    .page = Daftar ketiga yang diawali jumlah dimulai di sini. Sisakan satu papan saja.
lists-go-one-way = Dari dua daftar yang diawali jumlah, satu harus turun dan satu lagi naik. Tulis tiap lompatan dengan kotak asal, lalu kotak tujuan.
jump-or-counts = "{ $a } { $b }" bisa berarti lompatan, atau jumlah baris di bawahnya. Tulis "{ $a } -> { $b }" untuk lompatan, atau letakkan tiap angka di baris tersendiri sebelum daftar yang dihitungnya.
ends-turned-round = "{ $text }" menaruh tujuan sebelum asal. Jadikan judul kolom: "ke,dari".
header-unknown = Judul kolom "{ $text }" tidak dikenali. Namai dua kolom "Dari" dan "Ke", atau "Pertanyaan" dan "Jawaban".
line-is-no-jump = "{ $text }" bukan lompatan. Tulis dua kotak, misalnya "4 -> 14", atau beri judul kolom "Dari" dan "Ke". Untuk tugas, beri judul kolom "Tugas" atau "Pertanyaan,Jawaban".
matrix-is-ragged = Baris matriks ini berisi { $cells } kotak, padahal baris pertama berisi { $width }.
type-unknown = Jenis "{ $text }" bukan "ular" maupun "tangga".
jump-needs-ends = Lompatan memerlukan "dari" dan "ke", "head" dan "tail", atau "top" dan "bottom".
jump-needs-type = Atas { $top } dan bawah { $bottom } bisa berarti ular atau tangga. Sebutkan jenisnya.
not-a-number-of-turns = "{ $text }" bukan jumlah giliran untuk dilewatkan.
not-a-cell = "{ $text }" bukan nomor kotak. Tulis bilangan bulat, misalnya 14.
jump-lacks-cell = Ada lompatan yang kehilangan satu dari dua kotaknya.
file-ends-early = Berkas berakhir padahal seharusnya masih ada { $wanted }.
text-unexpected = Ada "{ $text }" di tempat yang seharusnya berisi { $wanted }.
wanted-line-end = akhir baris
wanted-value = sebuah nilai
wanted-comma = "," atau "{ $closer }"
wanted-colon = ":"
wanted-bracket = kurung tutup
never-closed = Ada kutipan atau komentar yang tidak ditutup, atau "/" yang salah tempat.
call-not-run = Tulis langsung hasil dari "{ $text }".
key-without-value = Ada kunci tanpa nilai, atau nilai tanpa kunci.
escape-invalid = "{ $text }" memuat karakter pelolosan yang tidak sah.
column-unnamed = "{ $text }" ada di kolom yang tidak berjudul. Beri judul kolom itu, atau apit teks yang mengandung koma dengan tanda kutip.
tasks-side-by-side = Ada dua daftar tugas yang bersebelahan. Letakkan yang satu di bawah yang lain.
too-many-answers = Satu tugas boleh punya paling banyak { $most } jawaban.
choices-miscounted = Satu tugas punya { $min } sampai { $max } pilihan, dipisahkan dengan "|", tetapi di sini ada { $count }.
answer-too-long = "{ $text }" terlalu panjang. Jawaban atau pilihan paling banyak { $most } karakter.
jump-above-header = "{ $text }" tampak seperti lompatan, tetapi letaknya di atas judul kolom.
quotation-runs-on = Kutipan yang dimulai di sini berlanjut ke baris lain. Tutup atau hapus tanda kutipnya.
quotation-not-closed = Ada kutipan di baris ini yang tidak ditutup di akhir selnya.
header-quotes-wrong = Tanda kutip di baris judul tidak sesuai dengan kolomnya.
field-given-twice = { $field } ditulis dua kali. Sisakan satu.
second-board = Tampaknya papan kedua dimulai di sini. Kirim satu saja, dengan lompatannya bersebelahan.
    .page = Tampaknya papan kedua dimulai di sini. Sisakan satu saja, dengan lompatannya bersebelahan.
cell-leads-to-list = Kotak { $cell } harus menuju satu kotak, bukan sebuah daftar.
value-is-no-jump = "{ $text }" bukan lompatan. Tulis dua kotak, misalnya [16, 6].
list-is-no-jump = Daftar berisi { $length } nilai bukanlah lompatan. Lompatan adalah pasangan seperti [16, 6], dan matriks adalah baris-baris dengan -1 di tiap kotak kosong.
needs-one-value = "{ $text }" harus berupa satu nilai.
jump-has-key-twice = Ada lompatan yang memuat "{ $text }" dua kali.
jump-in-wrong-list =
    { $kind ->
        [snake] Ada ular di dalam daftar tangga.
       *[ladder] Ada tangga di dalam daftar ular.
    }
file-text-unstorable = Ada teks yang memuat NUL atau separuh karakter, sehingga tidak bisa disimpan.
file-too-deep = Datanya bersarang lebih dari { $most } tingkat.
key-given-twice = "{ $text }" sudah ditulis di baris { $earlier }. Sisakan satu.
yaml-invalid = Ini bukan YAML yang sah: { $message }.
second-yaml-document = Dokumen YAML kedua dimulai. Kirim satu papan saja.
    .page = Dokumen YAML kedua dimulai. Sisakan satu papan saja.
yaml-alias-unknown = Ada alias yang tidak merujuk ke jangkar mana pun sebelumnya.
yaml-key-invalid = Kunci harus berupa kata atau angka.
yaml-merge-invalid = Hanya pemetaan yang bisa digabung dengan <<.
too-many-jumps = Jumlah lompatan melebihi jumlah kotak pada papan terbesar ({ $most }).
measure-invalid =
    { $measure ->
        [rows] Jumlah baris harus bilangan bulat di atas 0, bukan "{ $text }".
        [columns] Jumlah kolom harus bilangan bulat di atas 0, bukan "{ $text }".
       *[size] Ukuran harus bilangan bulat di atas 0, bukan "{ $text }".
    }
measure-differs =
    { $measure ->
        [rows] Baris { $line } menyebut jumlah baris { $earlier }, bukan { $value }.
        [columns] Baris { $line } menyebut jumlah kolom { $earlier }, bukan { $value }.
       *[size] Baris { $line } menyebut ukuran { $earlier }, bukan { $value }.
    }
no-jumps-found = Tidak ditemukan ular, tangga, maupun tugas. Tulis baris seperti "4 -> 14" untuk tiap lompatan, atau beri judul kolom "Tugas" atau "Pertanyaan,Jawaban" di atas daftar tugas.
and-also = { $fault } { $next }
size-too-small = Ukurannya { $size }, tetapi kotak { $cell } dipakai. Sebutkan jumlah kotak dengan ?size=.
    .page = Ukurannya { $size }, tetapi kotak { $cell } dipakai.
size-against-grid = Ukurannya { $size }, tetapi baris dan kolomnya menghasilkan { $cells } kotak. Tentukan yang benar dengan ?size=.
    .page = Ukurannya { $size }, tetapi baris dan kolomnya menghasilkan { $cells } kotak.
rows-without-columns = Berkas menyebut jumlah baris, tetapi tanpa jumlah kolom. Sebutkan jumlah kotak dengan ?size=.
    .page = Berkas menyebut jumlah baris, tetapi tanpa jumlah kolom.
size-missing = Kotak { $cell } ada di luar papan { $size } kotak, dan berkas tidak menyebut ukuran. Sebutkan dengan ?size=.
    .page = Kotak { $cell } ada di luar papan { $size } kotak, dan berkas tidak menyebut ukuran.

edges-opened = ada lompatan yang berawal di kotak 1, jadi edges diatur ke "open".
    .page = ada lompatan yang berawal di kotak 1, jadi hal itu kini diizinkan di papan ini.
size-taken-as-side = Ukuran { $size } dianggap panjang sisi, karena kotak { $cell } dipakai: papan ini berisi { $cells } kotak.
size-overridden = ukuran { $stated } digantikan oleh ?size={ $size }.
    .page = ukuran { $stated } diganti dengan pilihan Anda, { $size }.
size-assumed = ada jumlah kolom tetapi tanpa ukuran, jadi dipakai { $size }.
size-grown = Papan ini berisi { $size } kotak, agar muat { $count } tugas.
sheet-unread = Lembar "{ $text }" tidak dibaca.
pairs-read-as-tasks = daftar dibaca sebagai soal hitungan. Jika itu lompatan, tulis seperti "4 -> 14".
label-has-error = "{ $text }" tampak seperti pesan kesalahan lembar kerja.
answer-not-offered = jawaban untuk "{ $text }" tidak ada di antara pilihannya.
part-unread = "{ $text }" tidak dibaca.
more-parts-unread = { $count } bagian lain dari berkas tidak dibaca.
label-too-long = label "{ $text }" tidak dipakai: panjangnya { $length } karakter, padahal batasnya { $most }.
label-has-no-cell = label "{ $text }" tidak dipakai: papan tidak punya kotak { $cell }.
label-is-second = label "{ $text }" tidak dipakai: kotak { $cell } sudah punya label.
count-disagrees =
    { $of ->
        [snake] berkas menyebut { NUMBER($count) } ular, tetapi memuat { $found }.
        [ladder] berkas menyebut { NUMBER($count) } tangga, tetapi memuat { $found }.
       *[jump] berkas menyebut { NUMBER($count) } lompatan, tetapi memuat { $found }.
    }
sides-read-as-jump =
    { $kind ->
        [snake] "{ $text }" dibaca sebagai ular. Jika maksudnya { $rows } baris berisi { $columns } kotak, tulis "{ $rows } x { $columns }".
       *[ladder] "{ $text }" dibaca sebagai tangga. Jika maksudnya { $rows } baris berisi { $columns } kotak, tulis "{ $rows } x { $columns }".
    }
taken-as-sides = "{ $text }" dianggap ukuran sisi papan: { $rows } baris berisi { $columns } kotak.
jump-taken-as-sides = { taken-as-sides } Untuk lompatan, tulis "{ $rows } -> { $columns }".
odd-line-read =
    { $kind ->
        [snake] "{ $text }" dibaca sebagai ular, meski penulisannya berbeda dari baris lain. Hapus jika itu bukan lompatan.
       *[ladder] "{ $text }" dibaca sebagai tangga, meski penulisannya berbeda dari baris lain. Hapus jika itu bukan lompatan.
    }
