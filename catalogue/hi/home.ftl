home-welcome = साँप-सीढ़ी खेलें, बारी-बारी से
home-welcome-lead = एक ही स्क्रीन पर साथ बैठकर खेलें, या दूर बैठे अपनों के साथ मेल से कई दिनों तक। कुछ इंस्टॉल नहीं करना है।
home-welcome-lead-no-mail = एक ही स्क्रीन पर साथ बैठकर खेलें, या दूर बैठे अपनों के साथ लिंक से कई दिनों तक। कुछ इंस्टॉल नहीं करना है।
home-welcome-picture = साँपों और सीढ़ियों वाला सौ खानों का बोर्ड
home-lets-play = चलिए, खेलें
home-played-before = यहाँ पहले खेला है?
home-sign-in = मेल से साइन इन करें

home-hello = नमस्ते, { $name }
home-door-computer = कंप्यूटर से खेलें
home-door-computer-hint = खेल तुरंत शुरू।
home-door-others = दूसरों के साथ खेलें
home-door-others-hint = इसी स्क्रीन पर, या दूर से।
home-unconfirmed = आपका पता अभी पक्का नहीं हुआ, इसलिए आपको अपनी बारी की खबर नहीं मिलती।
home-confirm = पक्का करें
home-my-games = आपके खेल
home-my-games-empty = अभी कोई नहीं। खेल शुरू करें या किसी खेल से जुड़ें, तो वह यहाँ दिखेगा।
home-show-more = और दिखाएँ
home-list-stale = यह सूची ताज़ा नहीं हो पाई, इसलिए पुरानी हो सकती है।
home-forget = यहाँ खोले गए लिंक हटाएँ
home-forget-question = इस डिवाइस पर खोले गए खेलों के लिंक हटाएँ? उन सीटों से फिर खेलने के लिए आपको वे लिंक चाहिए होंगे।
home-lobby = सबके लिए खुले खेल
home-lobby-empty = अभी किसी और को खिलाड़ियों की तलाश नहीं है। अपने खेल में खाली सीट जोड़कर उसे सूची में डालें, तो वह दूसरों को यहाँ दिखेगा।
home-lobby-offer =
    { $free ->
        [one] { $free } सीट खाली
       *[other] { $free } सीटें खाली
    }, { $limit ->
        [turn] हर चाल के लिए { DURATION($seconds) }
        [round] हर राउंड के लिए { DURATION($seconds) }
       *[none] कोई समय-सीमा नहीं
    }

home-new-game = नया खेल
home-start = खेल शुरू करें
home-game-name = खेल का नाम (ज़रूरी नहीं)
home-list = इस खेल को सबके लिए सूची में डालें
home-list-hint = तब यह खेल और खिलाड़ियों के नाम सबको दिखेंगे। वरना सिर्फ़ उन्हें, जिनके पास लिंक है।
home-host-address = पहले अपना पता पक्का करें
home-host-address-why = यह सर्वर न्योते तभी मेल करता है जब मेज़बान का पता पक्का हो। तब तक आपका खेल इस डिवाइस पर रखा रहेगा। या ऊपर ईमेल खाली छोड़ दें, तो आपको बाँटने के लिए लिंक मिल जाएँगे।
home-host-address-send = मुझे लिंक भेजें
home-host-address-change = पता बदलें
home-host-address-done = आपका पता पक्का हो गया। अब “{ home-start }” दबाएँ।

home-seats = किस-किस को खेलना है?
home-seats-by-mail = जिनका ईमेल दिया हो, उन्हें न्योता और हर बारी की खबर हम भेजेंगे। बाकी जो इस स्क्रीन पर नहीं हैं, उन्हें आप लिंक भेज दें।
home-seats-by-link = यह सर्वर मेल नहीं भेजता। जो इस स्क्रीन पर नहीं हैं, उनके लिंक आपको खेल शुरू होने पर मिलेंगे।
home-seat-add =
    { $kind ->
        [me] + मैं
        [bot] + कंप्यूटर
        [open] + खाली सीट
       *[person] + खिलाड़ी
    }
home-seat-tag =
    { $kind ->
        [me] आप
        [bot] कंप्यूटर
       *[open] जो पहले आए
    }
home-seat = खिलाड़ी { $number }
home-seat-open = खाली सीट
home-seat-remove = { $name } को हटाएँ
home-seat-remove-unnamed = खिलाड़ी { $number } को हटाएँ
home-seat-name = नाम
home-seat-email = ईमेल (ज़रूरी नहीं)
home-seat-here = इसी स्क्रीन पर खेलना है
home-seat-bot-fault = यह बोर्ड असली पासे से खेला जाता है, जिसे कंप्यूटर नहीं फेंक सकता।
home-bot-names = मैना, तोता, बुलबुल, कोयल, मोर, गौरैया, हंस, पपीहा
home-bot-number = रोबोट { $number }

home-board = बोर्ड
home-board-unnamed = बिना नाम, { $size } खाने
home-board-deleted = यह बोर्ड मिटा दिया गया है। कोई और चुनें।
home-board-summary =
    { $size } खाने, { $snakes } साँप, { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    }।
home-board-design = अपना बोर्ड बनाएँ

home-pace = रफ़्तार
home-pace-one-at-a-time = बारी-बारी से
home-pace-rounds =
    { $turns ->
        [one] हर राउंड में { $turns } चाल
       *[other] हर राउंड में { $turns } चालें
    }
home-pace-rounds-long = { home-pace-rounds } ({ $rounds } राउंड)
home-pace-capture = खेल बारी-बारी से चलेगा, क्योंकि इसमें गोटी कटती है।
home-pace-scripted = खेल बारी-बारी से चलेगा, क्योंकि इस बोर्ड के दाँव पहले से तय हैं।
home-pace-in-turn = एक की चाल के बाद दूसरे की बारी।
home-pace-at-once =
    { $turns ->
        [one] सब एक साथ खेलते हैं, और एक टैप में { $turns } चाल चलती है।
       *[other] सब एक साथ खेलते हैं, और एक टैप में { $turns } चालें चलती हैं।
    }
home-pace-working = समय का हिसाब लग रहा है…
home-forecast-turns =
    { $count ->
        [one] करीब { $count } चाल लगेगी: रोज़ एक चलें तो { $span }।
       *[other] करीब { $count } चालें लगेंगी: रोज़ एक चलें तो { $span }।
    }
home-forecast-rounds =
    { $count ->
        [one] करीब { $count } राउंड लगेगा: रोज़ एक खेलें तो { $span }।
       *[other] करीब { $count } राउंड लगेंगे: रोज़ एक खेलें तो { $span }।
    }
home-span-days = लगभग { $count } दिन
home-span-weeks =
    { $count ->
        [one] लगभग एक हफ़्ता
       *[other] लगभग { $count } हफ़्ते
    }
home-span-months =
    { $count ->
        [one] लगभग एक महीना
       *[other] लगभग { $count } महीने
    }
home-span-years = लगभग { $count } साल

home-clock-turn = हर चाल का समय
home-clock-round = हर राउंड का समय
home-clock-none = कोई सीमा नहीं
home-clock-length = { DURATION($seconds) }
home-clock-miss = किसी का समय निकल जाए तो
home-clock-on-miss =
    { $onMiss ->
        [skip] बारी छूट जाए
        [forfeit] खेल से बाहर
       *[roll] पासा अपने आप चले
    }
home-clock-miss-fault = यह बोर्ड असली पासे से खेला जाता है, इसलिए किसी का पासा अपने आप नहीं चल सकता।
home-rest-days = छुट्टी के दिन
home-rest-days-about = इन दिनों घड़ी रुकी रहती है ({ ZONE($zone) })।
home-rest-days-fault = कम से कम एक दिन ऐसा रखें जब घड़ी चले।

house-rules = अपने नियम
house-more = और नियम
house-classic = पारंपरिक
house-classic-hint = हर बारी में एक दाँव, और मंज़िल के लिए ठीक अंक।
house-six-again = छह आने पर एक दाँव और
house-three-sixes = तीन छक्कों पर चाल रद्द
house-bounce = टकराकर वापस
house-bounce-hint = ज़्यादा अंक आए तो गोटी आखिरी खाने से टकराकर लौटती है।
house-places = हर स्थान के लिए खेलें
house-places-hint = सबकी गोटी पहुँचने तक खेलते रहें।
house-no-exact-roll = मंज़िल के लिए ठीक अंक ज़रूरी नहीं
house-six-to-start = गोटी छह पर खुले
house-capture = किसी की गोटी पर पहुँचें तो वह कटे
house-dice = पासे
house-finish = मंज़िल का खाना
house-finish-advice = 2 से { $size } तक का कोई खाना चुनें।
house-dead-end = इन नियमों से गोटी हमेशा के लिए अटक सकती है। “{ house-bounce }” चुनें, या “{ house-more }” में पासे या मंज़िल बदलें।
house-unwinnable = इन नियमों से कोई गोटी मंज़िल तक नहीं पहुँचेगी। “{ house-more }” में पासे या मंज़िल बदलें।
