reply-words-yes =
    ya, yaa, iya, iyaa, iyah, yoi, oke, okeh, okee, sip, siap, baik, baiklah, boleh, mau, ayo, ayok, hayuk, yuk,
    tentu, tentu saja, setuju, bersedia, ikut, ikutan, saya ikut, aku ikut, saya mau, aku mau, saya mau ikut,
    aku mau ikut, saya ikut ya, aku ikut ya, saya terima, saya setuju, saya bersedia, dengan senang hati,
    kenapa tidak, kenapa nggak, yaudah
reply-words-no =
    tidak, tdk, nggak, ngga, ngak, enggak, engga, gak, ga, ndak, nggak deh, gak deh, enggak deh, nggak ah, gak ah,
    tidak ikut, nggak ikut, gak ikut, ga ikut, tidak ikut ya, nggak ikut ya, saya tidak ikut, saya nggak ikut,
    aku tidak ikut, aku nggak ikut, aku gak ikut, saya tidak ikut ya, tidak bisa ikut, nggak bisa ikut,
    saya tidak bisa ikut, tidak mau, nggak mau, gak mau, ga mau, gamau, tidak mau ikut, saya tidak mau,
    aku nggak mau, tidak dulu, nggak dulu, gak dulu, ga dulu, tidak dulu ya, nggak dulu ya, gak dulu ya,
    tidak usah, nggak usah, gak usah, tidak tertarik, tidak berminat, kali ini tidak, lain kali saja,
    lain kali aja, lain kali ya, tolak, saya tolak, saya menolak, tentu tidak, tentu saja tidak
reply-words-roll =
    lempar, lmpr, lemper, lemparkan, lemparin, lempar dadu, lempar dadunya, lemparkan dadu, lemparkan dadunya,
    lempar lagi, lempar dadu lagi, lempar ya, lempar dong, lempar aja, lempar saja, ayo lempar, yuk lempar,
    saya lempar, aku lempar, kocok, kocokkan, kocokin, kocok dadu, kocok dadunya, kocok lagi, kocok ya, kocok dong,
    kocok aja, kocok saja, ayo kocok, yuk kocok, putar dadu, putar dadunya
reply-words-done =
    selesai, slesai, selsai, selese, sudah, sdh, udah, udh, beres, kelar, sudah selesai, udah selesai, sdh selesai,
    sudah beres, udah beres, udah kelar, saya sudah selesai, aku sudah selesai, aku udah selesai, tugas selesai,
    sudah dikerjakan, sudah saya kerjakan, sudah ya, udah ya, selesai ya
reply-words-stop =
    berhenti, brenti, berenti, setop, hentikan, hentikan email, berhenti berlangganan, berhenti langganan,
    berhenti ya, jangan kirim email lagi
reply-words-greeting =
    halo, hai, hei, selamat pagi, selamat siang, selamat sore, selamat malam, pagi, assalamualaikum,
    assalamu alaikum, assalamualaikum wr wb, waalaikumsalam, salam sejahtera, yth, kepada yth
reply-words-polite =
    tolong, tlg, mohon, silakan, silahkan, dong, deh, bismillah, terima kasih, terimakasih, trimakasih, trima kasih,
    terima kasih banyak, terima kasih ya, makasih, makasih ya, makasih banyak, makasi, mksh, trims, tks,
    terima kasih undangannya, terima kasih atas undangannya, makasih undangannya, matur nuwun, hatur nuhun,
    maaf, maaf ya, mohon maaf, wah, aduh, ya ampun, mau tanya, mau nanya, saya mau tanya, boleh tanya, boleh tahu,
    tidak apa-apa, nggak apa-apa, gak apa-apa, gapapa, gpp, tidak masalah, nggak masalah, gak masalah,
    salam, salam hangat, salam sayang, salam hormat, salam dari, peluk cium, hormat saya, hormat kami, wassalam,
    wassalamualaikum
reply-words-banner =
    peringatan, perhatian, eksternal, dari luar, luar organisasi, luar perusahaan, mencurigakan, klik tautan,
    mengklik tautan, mengeklik tautan, jarang menerima email, bersifat rahasia, informasi rahasia, kerahasiaan,
    penafian, sangkalan, penerima yang dituju, penerima yang dimaksud
