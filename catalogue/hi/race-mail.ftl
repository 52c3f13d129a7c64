race-mail-name = रेस: “{ $name }”
race-mail-board-alt = बोर्ड, जिस पर आपकी गोटी है।
race-mail-button = रेस खोलें

race-mail-entered-tag = नाम जुड़ा
race-mail-entered-heading = { $host } ने एक रेस में आपका नाम लिखा है
race-mail-entered = नमस्ते { $name }! “{ $race }” { game-title } की रेस है, जिसमें सब अपनी रफ़्तार से पासा फेंकते हैं। किसी खाते या पासवर्ड की ज़रूरत नहीं।
race-mail-gate =
    { $gate ->
        [honour] कुछ खानों में टास्क है। उसे पूरा करके बताएँ, फिर आगे बढ़ें।
        [approval] कुछ खानों में टास्क है। अपना सबूत भेजें, और मॉडरेटर की मंज़ूरी मिलने पर आगे बढ़ें।
        [answer] कुछ खानों में सवाल है। उसका जवाब दें, फिर आगे बढ़ें।
       *[none] किसी खाने में टास्क हो तो वह आपको दिखेगा, पर रोकेगा नहीं।
    }
race-mail-entered-stop = हिस्सा न लेना हो, तो इस मेल के आखिरी लिंक से इस रेस के सारे मेल बंद कर दें।
race-mail-started-tag = रेस शुरू
race-mail-started-heading = रेस शुरू हो गई है

race-mail-tag =
    { $step ->
        [waiting] थोड़ा इंतज़ार
        [task] आपका टास्क
        [pending] सबूत भेजा
        [finished] रेस पूरी
        [over] नतीजा
       *[roll] आपकी बारी
    }
race-mail-heading =
    { $step ->
        [waiting] रेस अभी शुरू नहीं हुई
        [task] आपके लिए एक टास्क है, { $name }
        [pending] आपके सबूत को मंज़ूरी का इंतज़ार है
        [finished] आपने रेस पूरी कर ली, { $name }!
        [over] रेस खत्म हुई
       *[roll] अब आपकी बारी है, { $name }
    }
race-mail-starts = मेज़बान के रेस शुरू करते ही आपको मेल मिलेगा।
race-mail-starts-at = रेस शुरू होने का समय: { mail-time }। तब आपको मेल मिलेगा।
race-mail-ends-at = रेस खत्म होने का समय: { mail-time }।
race-mail-task = खाना { $cell } पर आपका टास्क: “{ $text }”
race-mail-choice = • { $text }
race-mail-shown-answer = सही जवाब है “{ $answer }”। आगे बढ़ने के लिए यही भेजें।
race-mail-send-again = आपका पिछला सबूत मंज़ूर नहीं हुआ। उसे फिर से भेजें।
race-mail-note = मॉडरेटर ने लिखा: “{ $note }”
race-mail-pending = मॉडरेटर के सबूत देख लेने पर आपको मेल मिलेगा। तब तक पासा नहीं फेंका जा सकता।
race-mail-passes =
    { $passes ->
        [one] आपके पास एक छूट है, जिससे रेस के पेज पर एक टास्क छोड़ा जा सकता है।
       *[other] आपके पास { $passes } छूटें हैं, जिनसे रेस के पेज पर टास्क छोड़े जा सकते हैं।
    }
race-mail-place =
    { $cell ->
        [0] आपकी गोटी शुरुआत पर है, और { $entrants } में आपका { place-ordinal } स्थान है।
       *[other] आपकी गोटी खाना { $cell } पर है, और { $entrants } में आपका { place-ordinal } स्थान है।
    }
race-mail-finished = आपने रेस पूरी की और { $entrants } में { place-ordinal } स्थान पाया।
race-mail-over = रेस खत्म हो गई है, और स्थान पक्के हैं।

race-mail-approved-tag = सबूत मंज़ूर
race-mail-rejected-tag = सबूत नामंज़ूर
race-mail-correct-tag = सही जवाब
race-mail-wrong-tag = फिर कोशिश करें
race-mail-approved = खाना { $cell } का आपका सबूत मंज़ूर हुआ।
race-mail-closed = मेज़बान ने खाना { $cell } का आपका टास्क बंद कर दिया है।
race-mail-correct = आपका जवाब “{ $answer }” सही है।
race-mail-wrong = आपका जवाब “{ $answer }” सही नहीं है।
race-mail-proof = खाना { $cell } का आपका सबूत, जो सिर्फ़ मेज़बान और मॉडरेटरों को दिखेगा: “{ $text }”
race-mail-no-proof = आपने बताया कि खाना { $cell } का टास्क पूरा है। साथ में कोई शब्द या लिंक नहीं था, और साथ लगी फ़ाइलें नहीं रखी जातीं।
race-mail-say-done =
    { $isQuestion ->
        [true] उसमें हमें सवाल का जवाब नहीं मिला। यह मेल एक प्रोग्राम पढ़ता है, इसलिए शुरू में “हो गया” लिखें और उसके बाद अपना जवाब।
       *[false] आपका टास्क अभी बाकी है। यह मेल एक प्रोग्राम पढ़ता है, इसलिए टास्क पूरा होने पर शुरू में “हो गया” लिखें।
    }
race-mail-too-soon = वह गलत जवाब के कुछ ही सेकंड बाद आया, इसलिए गिना नहीं गया। उसे फिर से भेजें।
race-mail-not-kept = आपकी बात रखी नहीं गई, और उसे किसी ने नहीं पढ़ा।
