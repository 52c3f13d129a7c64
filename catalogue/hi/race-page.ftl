race-page-unnamed = एक रेस
race-page-nameless = एक खिलाड़ी
race-page-status =
    { $status ->
        [waiting] शुरू होने का इंतज़ार
        [active] रेस चल रही है
       *[finished] रेस खत्म हुई
    }
race-page-starts = रेस शुरू होने का समय: { ui-day-and-time }।
race-page-ends = रेस खत्म होने का समय: { ui-day-and-time }।
race-page-over = यह रेस खत्म हो चुकी है।
race-page-joining-closed = मेज़बान ने जुड़ना बंद कर दिया है।
race-page-start = रेस शुरू करें
race-page-entrants =
    { $count ->
        [0] अभी कोई नहीं जुड़ा
       *[other] { $count } खिलाड़ी
    }
race-page-standings = कौन कहाँ
race-page-more = इनके अलावा { $count } और
race-page-where =
    { $finished ->
        [true] रेस पूरी कर ली
       *[false] गोटी { $cell } पर है
    }
race-page-qr = लिंक का QR कोड
race-page-fetching = रेस खुल रही है
race-page-offline = संपर्क टूट गया है। कुछ खोया नहीं है, और यह पेज अपने आप ताज़ा हो जाएगा।
race-page-gone = यह लिंक नहीं चल रहा
race-page-gone-entrant = आपने रेस छोड़ दी है, आपको हटा दिया गया है, या लिंक अधूरा है। मेज़बान से अपना लिंक फिर माँग लें।
race-page-gone-moderator = मेज़बान ने मॉडरेटरों का लिंक बदल दिया है, या यह अधूरा है। मेज़बान से फिर माँग लें।
race-page-gone-host = यह पेज सिर्फ़ इस रेस के मेज़बान के लिए है। अगर मेज़बान आप हैं, तो पहले इस डिवाइस पर साइन इन करें।
race-page-gone-race = रेस इस सर्वर से हटा दी गई है, या उसका लिंक अधूरा है।

race-page-run = रेस कराएँ
race-page-run-hint = क्विज़ या कोई चुनौती।
race-page-join-by-code = कोड से जुड़ें
race-page-join-by-code-hint = कोड मेज़बान से मिलेगा।
race-page-yours = आपकी रेसें
race-page-you-moderate = आप मॉडरेटर हैं
race-page-carry-on = { $name } के नाम से जारी रखें
race-page-forget = यहाँ खोली गई रेसें हटाएँ
race-page-forget-question = इस डिवाइस पर खोले गए रेसों के लिंक हटाएँ? आगे खेलने के लिए मेज़बान से अपना लिंक लेना होगा।

race-page-join-title = रेस में जुड़ें
race-page-join-code = रेस का कोड
race-page-join-stale = इस लिंक का कोड किसी रेस का नहीं है। मेज़बान से कोड पूछकर यहाँ लिखें।
race-page-join-next = आगे
race-page-join-name = आपका या आपकी टीम का नाम
race-page-join-name-hint = यह रेस देखने वाले सभी लोगों को दिखेगा।
race-page-join = जुड़ें

race-page-stage =
    { $stage ->
        [waiting] आपका नाम जुड़ गया!
        [task] { $cell } पर आपका टास्क
        [finished] रेस पूरी, { place-ordinal } स्थान!
        [over] आपको { place-ordinal } स्थान मिला
       *[roll] आपकी बारी
    }
race-page-place = { $entrants } में { place-ordinal } स्थान
race-page-waiting =
    { $entrants ->
        [one] यहाँ सबसे पहला नाम आपका है। रेस शुरू होते ही “पासा फेंकें” बटन दिखेगा।
       *[other] { $entrants } नाम जुड़ चुके हैं। रेस शुरू होते ही “पासा फेंकें” बटन दिखेगा।
    }
race-page-over-why = रेस खत्म होने पर आपकी गोटी { $cell } पर थी। मंज़िल पाने वाली गोटियाँ सबसे आगे हैं; बाकी का स्थान उनके खाने से तय होता है, और फिर इससे कि वहाँ कौन-सी पहले पहुँची।
race-page-answer = आपका जवाब
race-page-proof =
    { $gate ->
        [approval] आपने क्या किया
       *[other] मेज़बान के लिए नोट (ज़रूरी नहीं)
    }
race-page-proof-link = कोई लिंक (ज़रूरी नहीं)
race-page-proof-link-advice = पूरा लिंक पेस्ट करें, जो https:// से शुरू होता है।
race-page-send =
    { $gate ->
        [answer] मेरा जवाब जाँचें
        [approval] मंज़ूरी के लिए भेजें
       *[other] मैंने कर लिया
    }
race-page-pending = भेज दिया गया है। मंज़ूरी मिलने पर फिर पासा फेंकें।
race-page-rejected = मंज़ूरी नहीं मिली। फिर कोशिश करें।
race-page-wrong =
    { $tries ->
        [one] यह सही नहीं है। फिर कोशिश करें।
       *[other] यह भी सही नहीं है। एक बार और कोशिश करें।
    }
race-page-revealed = जवाब है “{ $answer }”। आगे बढ़ने के लिए यही जवाब दें।
race-page-closed =
    { $how ->
        [correct] सही जवाब!
        [approved] मंज़ूरी मिल गई!
        [passed] आपने वह टास्क छोड़ दिया।
        [done] टास्क पूरा!
       *[other] मेज़बान ने आपका वह टास्क बंद कर दिया है।
    }
race-page-pass = यह टास्क छोड़ें
race-page-pass-question =
    { $count ->
        [one] अपनी आखिरी छूट ले लें?
       *[other] अपनी { $count } छूटों में से एक ले लें?
    }
race-page-share = आपका लिंक, टीम या दूसरे डिवाइस के लिए
race-page-share-about = इसे जो भी खोले, उसके दाँव और जवाब आपके माने जाएँगे।
race-page-own-link = आपका लिंक
race-page-replay = फिर देखें और पासे जाँचें
race-page-leave = रेस छोड़ें
race-page-leave-question = रेस छोड़ दें? आपका नाम और भेजा हुआ सब कुछ मिट जाएगा, उन सबके लिए भी जिनके पास आपका लिंक है।

race-page-go-to = { $address } पर जाकर लिखें
race-page-winner = { $name } की जीत हुई!
