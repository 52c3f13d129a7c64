mail-subject-named = { $name } ({ game-title })
mail-subject-with = { $names } के साथ { game-title }
mail-subject-more = { $count } अन्य
mail-game-name = खेल: “{ $name }”
mail-open-game = खेल खोलें
mail-board-alt = बोर्ड, जिस पर हर गोटी वहीं है जहाँ खिलाड़ियों की सूची में लिखा है।
mail-keep-private = इस मेल से किसी के लिए भी इस सीट की चाल चलना मुमकिन है, इसलिए इसे आगे न भेजें।
mail-check-game = इस खेल को जाँचें
mail-receipt = आपकी रसीद, जिससे खेल में कोई भी हेरफेर पकड़ में आ जाएगा: { $receipt }
mail-unsubscribe = इस खेल के या सभी खेलों के मेल बंद करें
mail-label = { $label }:
mail-time = { DATETIME($time, weekday: "long", day: "numeric", month: "long") }, { DATETIME($time, hour: "numeric", minute: "2-digit", dayPeriod: "short", timeZoneName: "long") }

mail-play-button =
    { $inRounds ->
        [true] यह राउंड खेलें
       *[false] चाल चलें
    }
mail-play-for-guest = इस खेल की मेज़बानी आपकी है। अपने मेहमान की चाल चल दें, या उन्हें बता दें।
mail-dice-ready = पासा आपका इंतज़ार कर रहा है।
mail-round-tap =
    { $turns ->
        [one] राउंड { $round } चालू है। एक टैप में अपनी चाल चलें, किसी का इंतज़ार नहीं करना है।
       *[other] राउंड { $round } चालू है। एक टैप में अपनी { $turns } चालें चलें, किसी का इंतज़ार नहीं करना है।
    }
mail-round-throw =
    { $turns ->
        [one] राउंड { $round } चालू है। अपनी चाल के लिए पासा फेंकें, किसी का इंतज़ार नहीं करना है।
       *[other] राउंड { $round } चालू है। अपनी { $turns } चालों के लिए पासा फेंकें, किसी का इंतज़ार नहीं करना है।
    }
mail-waiting-for-seats = सारी सीटें भरते ही खेल शुरू होगा। आपकी बारी आने पर आपको मेल मिलेगा।
mail-waiting-for = खेल में { $names } का इंतज़ार है।
mail-play-by = { mail-time } तक चाल चलें। बचा समय: { DURATION($seconds) }।
mail-paused-until =
    { $byHost ->
        [true] मेज़बान ने { mail-time } तक खेल में ब्रेक लिया है, पर चाल अब भी चली जा सकती है।
       *[false] { $name } ने { mail-time } तक खेल में ब्रेक लिया है, पर चाल अब भी चली जा सकती है।
    }

mail-own-throws =
    { $isGuest ->
        [true] उनके दाँव
       *[false] आपके दाँव
    }
mail-since-own-turn =
    { $isGuest ->
        [true] उनकी पिछली चाल के बाद
       *[false] आपकी पिछली चाल के बाद
    }
mail-game-so-far = अब तक का खेल
mail-latest-turns = ताज़ा चालें
mail-talk = गपशप
mail-talk-line = { $name }: “{ $text }”
mail-talk-by-host = मेज़बान: “{ $text }”

mail-players = खिलाड़ी
mail-open-seat = खाली सीट
mail-player =
    { $isReader ->
        [true] { $name } (आप): { SERIES($steps) }
       *[false] { $name }: { SERIES($steps) }
    }
mail-note-ladder = सीढ़ी मिली { $from } पर
mail-note-snake = साँप ने काटा { $from } पर
mail-note-bounce = टकराकर वापस { $to } पर
mail-note-special = खास खाना { $from }
mail-note-card = कार्ड निकला { $from } पर
mail-note-bonus-limit = हद से ज़्यादा बोनस
mail-note-late = समय निकल गया
mail-note-lost =
    { $lost ->
        [one] देर होने से एक बारी छूटी
       *[other] देर होने से { $lost } बारियाँ छूटीं
    }
mail-note-skipped = एक बारी छूटी
mail-note-many =
    { $turns ->
        [one] { mail-note-origin } से { $turns } चाल
       *[other] { mail-note-origin } से { $turns } चालें
    }
mail-note-origin =
    { $from ->
        [0] शुरुआत
       *[other] खाना { $from }
    }
mail-note-cell =
    { $cell ->
        [0] शुरुआत पर
       *[other]
            { $hasPlayed ->
                [true] अब { $cell } पर
               *[false] { $cell } पर
            }
    }
mail-note-goal =
    { $turns ->
        [one] { $turns } चाल में मंज़िल पर
       *[other] { $turns } चालों में मंज़िल पर
    }
mail-note-catchers = { $names } के पास अब भी आगे निकलने का मौका
mail-note-place =
    { $place ->
        [1] विजेता
       *[other] { place-ordinal } स्थान
    }
mail-note-invited = न्योता भेजा है
mail-note-autopilot = ऑटोपायलट पर

mail-invitation-tag = न्योता
mail-invitation-heading = { $host } ने आपको { game-title } खेलने बुलाया है
mail-invitation-heading-no-host = आपको { game-title } खेलने का न्योता है
mail-invitation = नमस्ते { $name }! आपके लिए एक सीट रखी है। आपकी बारी आने पर आपको मेल मिलेगा। किसी खाते या पासवर्ड की ज़रूरत नहीं।
mail-invitation-ignore = खेलने का मन न हो तो कुछ न करें: इस खेल का कोई और मेल नहीं आएगा।
mail-invitation-button = न्योता खोलें
mail-link-tag = नया लिंक
mail-link-heading = यह रहा आपका नया लिंक
mail-link = मेज़बान ने इस खेल का आपका लिंक बदल दिया है। पिछले मेल के लिंक अब नहीं चलेंगे।
mail-on-heading = आपके मेल फिर चालू हैं
mail-on-again = यह रहा इस खेल का आपका लिंक। इसी को खोलें, क्योंकि हो सकता है मेल बंद रहने के दौरान मेज़बान ने लिंक बदला हो।
mail-moving-heading = { $name }, क्या यह आपका पता है?
mail-moving-why = इस खेल में आपकी सीट का मेल पहुँच नहीं पाया, इसलिए मेज़बान ने यह पता दिया है।
mail-moving-how = इस लिंक से खेल खोलते ही उसके मेल यहाँ आने लगेंगे और आपका पुराना लिंक बंद हो जाएगा। अगर यह आपके लिए नहीं है, तो कुछ न करें।

mail-turn-tag = आपकी बारी
mail-turn-heading =
    { $isGuest ->
        [true] अब { $name } की बारी है
       *[false] { $name }, अब आपकी बारी है
    }
mail-reminder-tag = याद है न
mail-reminder-heading =
    { $isGuest ->
        [true] अब भी { $name } की बारी है
       *[false] { $name }, अब भी आपकी बारी है
    }
mail-result-tag = नतीजा
mail-result-won =
    { $isReader ->
        [true] आपकी जीत हुई!
       *[false] { $name } की जीत हुई!
    }
mail-result-no-winner = खेल बिना किसी की जीत के खत्म हुआ
mail-result-why =
    { $reason ->
        [last-seat] यह खेल खत्म हुआ, क्योंकि एक ही गोटी खेल में बची थी।
        [host] मेज़बान ने यह खेल बीच में ही खत्म कर दिया।
        [abandoned] सबने यह खेल छोड़ दिया, इसलिए इसे बंद कर दिया गया।
        [turn-limit] एक खेल में जितनी चालें हो सकती हैं, उतनी हो गईं, इसलिए सर्वर ने इसे बंद कर दिया।
       *[finish] यह खेल पूरा हुआ।
    }
mail-result-host-deleted = मेज़बान ने अपना खाता मिटा दिया है, इसलिए यह खेल नहीं होगा।
mail-result-rematch = एक और बाज़ी खेलनी हो तो खेल के पेज पर जाएँ।
mail-result-button = नतीजा देखें

mail-confirm-subject = Ladderpost के लिए अपना पता पक्का करें
mail-confirm-heading = क्या यह आपका पता है?
mail-confirm-why = यह पता { game-title } में “{ $name }” नाम के लिए दिया गया है। इसे पक्का करें, ताकि आपको अपनी बारी की खबर मिले और मेल से साइन इन हो सके।
mail-confirm-button = मेरा पता पक्का करें
mail-confirm-ignore = यह लिंक 7 दिन चलेगा। अगर यह नाम आपका नहीं है, तो कुछ न करें: उनके खेलों का कोई मेल आपको नहीं आएगा।
mail-sign-in-heading = Ladderpost में साइन इन करें
mail-sign-in-how = लिंक एक ही बार चलता है, 15 मिनट तक। इसे उसी डिवाइस पर खोलें जिस पर साइन इन करना है।
mail-sign-in-button = { $name } के नाम से साइन इन करें
mail-sign-in-ignore = अगर आपने यह नहीं माँगा था, तो कुछ न करें। इस लिंक के बिना साइन इन नहीं हो सकता।
