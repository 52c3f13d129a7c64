play-dead-link = इस लिंक पर अब कोई सीट नहीं है। खेलने के लिए इस खेल का सबसे नया मेल खोलें, या मेज़बान से नया लिंक माँगें।
play-offline = खेल से संपर्क टूट गया है। कुछ खोया नहीं है: यह पेज अपने आप ताज़ा हो जाएगा।
play-tab-your-turn = आपकी बारी
play-prompt = अब क्या होगा
play-rolling = { $name } का पासा घूम रहा है…
play-you-host = आप मेज़बान हैं
play-you-watch = आप दर्शक हैं
play-you-are = आप { $name } हैं
play-here = यहाँ { $count } खिलाड़ी
play-restored = यह खेल बैकअप से वापस लाया गया है, और हो सकता है इसके पासों का राज़ किसी ने देख लिया हो। इसलिए खिलाड़ियों के डिवाइस अब पासे नहीं हिलाते, ताकि कोई अपना दाँव न चुन सके।
play-story = क्या-क्या हुआ
play-replay-turns = हर चाल फिर देखें

roll-button = पासा फेंकें
roll-real-dice = आपके पासे पर क्या आया? बोनस वाले दाँव भी लिखें।
roll-wrong-throws = यह एक पूरी चाल नहीं है। हर पासे का अंक लिखें, 1 से { $faces } तक। नियम से मिले सारे बोनस दाँव लिखें, उनसे ज़्यादा नहीं।
roll-for = { $name } का पासा फेंकें
roll-for-question = { $name } की सीट इस स्क्रीन पर नहीं है। फिर भी उनका पासा फेंकें? सबको दिखेगा कि आपने फेंका।
roll-aim =
    { $inRounds ->
        [true] जो सबसे कम चालों में { $goal } पर पहुँचे, जीत उसकी।
       *[false] जो पहले { $goal } पर पहुँचे, जीत उसकी।
    }
roll-round = राउंड { $round }
roll-round-owed =
    { $turns ->
        [one] राउंड { $round } ({ $turns } चाल)
       *[other] राउंड { $round } ({ $turns } चालें)
    }
roll-can-catch = { $names } के पास अब भी { $leader } को पकड़ने का मौका है।
roll-none-can-catch = अब कोई गोटी { $leader } को नहीं पकड़ सकती। आखिरी चालें होते ही जीत उनकी।
roll-time-left = { DURATION($seconds) } बाकी
roll-clock-waits = किसी के चाल चलते ही घड़ी चल पड़ेगी।
roll-time-up = समय खत्म

waiting-seat-lost = इस खेल में अब आपकी सीट नहीं है।
waiting-for-invited =
    { $named ->
        [0] बुलाए गए सभी लोगों के हाँ कहते ही खेल शुरू होगा।
       *[other] { $names } के हाँ कहते ही खेल शुरू होगा।
    }
waiting-for-open =
    { $open ->
        [one] एक और खिलाड़ी के जुड़ते ही खेल शुरू होगा।
       *[other] { $open } और खिलाड़ियों के जुड़ते ही खेल शुरू होगा।
    }
waiting-for-both =
    { $named ->
        [0] बुलाए गए सभी लोगों
       *[other] { $names }
    } के हाँ कहने और { $open ->
        [one] एक और खिलाड़ी
       *[other] { $open } और खिलाड़ियों
    } के जुड़ने पर खेल शुरू होगा।
waiting-share = यह लिंक किसी को भेजें
waiting-leave = यह खेल छोड़ें
waiting-leave-question = इस खेल में अपनी सीट छोड़ दें?
waiting-host-may-close = चाहें तो यह पेज बंद कर दें। { $account } में पता पक्का हो, तो कुछ होने पर आपको मेल आएगा।
waiting-account = आपके खाते
waiting-start = उनके बिना शुरू करें
waiting-start-question = अभी शुरू करें? जो तैयार नहीं हैं, उनके बिना ही खेल होगा।
waiting-invitation =
    { $count ->
        [0] आइए, साँप-सीढ़ी खेलें।
       *[other] { $names } के साथ साँप-सीढ़ी खेलें।
    }
waiting-accept = हाँ, खेलना है
waiting-decline = नहीं, धन्यवाद
waiting-join = जुड़ें
waiting-join-as = { $name } के नाम से जुड़ें
waiting-no-seat = यहाँ अब आपके लिए कोई खाली सीट नहीं है।

ending-places = स्थान
ending-replay = फिर देखें और पासे जाँचें
ending-host-gone = मेज़बान ने इसे रद्द कर दिया, या अपना खाता मिटा दिया।
ending-stopped = मेज़बान ने इसे बंद कर दिया।
ending-called-off = मेज़बान ने इसे शुरू होने से पहले रद्द कर दिया।
ending-abandoned = खेलने के लिए कोई नहीं बचा।
ending-turn-limit = एक खेल में जितनी चालें हो सकती हैं, उतनी हो गईं।
ending-last-seat = खेलने के लिए और कोई नहीं बचा।
ending-play-again = फिर खेलें
ending-enter-rematch = नई बाज़ी पर जाएँ
ending-watch-rematch = नई बाज़ी देखें

farewell-declined = आपने मना कर दिया है
farewell-left = आपने खेल छोड़ दिया है
farewell-erased = आपकी जानकारी मिटा दी गई है
farewell-seat-free = आपकी सीट अब किसी और के लिए खाली है, और यह मेज़बान को दिख रहा है। चाहें तो यह पेज बंद कर दें।
farewell-all-gone = इस खेल से आपका नाम, पता और लिंक हट गए हैं। चाहें तो यह पेज बंद कर दें।
farewell-home = खेलों पर जाएँ
farewell-look = खेल देखें

seats-title = खिलाड़ी
seats-computer = कंप्यूटर
seats-autopilot = ऑटोपायलट
seats-remove = { $name } को हटाएँ
seats-remove-question = { $name } को इस खेल से हटाएँ? यह सीट उन सबके लिए खुल जाएगी जिनके पास खेल का लिंक है।
seats-free = खाली
seats-invited = न्योता भेजा है
seats-not-reached = मेल नहीं पहुँचा
seats-ready = तैयार
seats-out =
    { $why ->
        [taken-out] मेज़बान ने बाहर किया
        [deadline] बाहर: समय निकल गया
        [misses] बाहर: लगातार तीन बार समय निकला
        [absent] बाहर: शुरुआत में मौजूद नहीं
       *[resigned] खेल छोड़ दिया
    }
seats-winner = विजेता
seats-placed = { place-ordinal } स्थान
seats-at-goal = मंज़िल पर
seats-on-cell =
    { $cell ->
        [0] शुरुआत पर
       *[other] { $cell } पर
    }
seats-to-play = बारी है
seats-yet-to-roll = चाल बाकी
seats-misses =
    { $turns ->
        [one] { $turns } बारी छूटेगी
       *[other] { $turns } बारियाँ छूटेंगी
    }
seats-can-win = जीत अब भी मुमकिन
seats-cannot-win = अब जीत मुमकिन नहीं

chatter-title = गपशप
chatter-earlier = पुराने संदेश दिखाएँ
chatter-host = मेज़बान
chatter-who = किसकी ओर से
chatter-say = कुछ कहें
chatter-send = भेजें
chatter-delete = मिटाएँ
chatter-delete-question = “{ $text }” सबके लिए मिटाएँ? जो मेल जा चुके हैं, उनमें यह रहेगा।
chatter-enough = एक खिलाड़ी को दिन में इतने ही संदेश भेजने की छूट है।

links-title = बाँटने के लिए लिंक
links-title-with-guests = किसे कहाँ खेलना है
links-invite = खाली सीट पर किसी को बुलाएँ
links-to-join = खेल में जुड़ने के लिए
links-to-watch = खेल देखने के लिए
links-plays-here = { $name } की चाल इसी स्क्रीन से
links-for-guest = { $name } के लिए, कहीं और से खेलने को
links-code = { $name } के लिंक का QR कोड
links-hand-out = हर मेहमान को उनका लिंक भेजें, या उसका कोड स्कैन करने दें।
links-done = बोर्ड पर जाएँ
links-renew = { $name } का नया लिंक बनाएँ
links-renew-question = { $name } का नया लिंक बनाएँ? पुराना लिंक बंद हो जाएगा।
links-take-out = { $name } को बाहर करें

mailed-invited = { $name } का न्योता { $email } के लिए है।
mailed-plays = { $name } का खेल { $email } पर मेल से चलता है।
mailed-status-pending = सबसे नया मेल अभी गया नहीं है।
mailed-status-sent = पिछला मेल चला गया।
mailed-status-saved = यह सर्वर मेल नहीं भेजता।
mailed-status-delayed = पिछला मेल अटका हुआ है।
mailed-status-failed = पिछला मेल नहीं पहुँच पाया।
mailed-status-unsubscribed = उस पते पर मेल भेजने से मना किया गया है।
mailed-address-changing = { $email } पर भेजा लिंक खुलते ही वह { $name } का पता हो जाएगा। तब तक पुराना लिंक चलेगा।
mailed-use-link = { $name } को लिंक से बुलाएँ
mailed-use-link-question = { $name } की सीट उन सबके लिए खोल दें जिनके पास खेल का लिंक है? फिर वह लिंक आप खुद उन्हें भेज दें।
mailed-change-address = पता बदलें
mailed-correct = नाम या पता सुधारें
mailed-invite-again = { $name } को फिर न्योता भेजें
mailed-new-link = { $name } को नया लिंक भेजें
mailed-new-link-question = { $name } को नया लिंक मेल करें? पुराना लिंक बंद हो जाएगा।
mailed-new-link-pending = { $email } पर नया लिंक भेजें? वहाँ भेजा गया पिछला लिंक बंद हो जाएगा।
mailed-new-link-unsubscribed = { $name } ने मेल बंद कर रखे हैं, इसलिए उनके चालू करने तक कुछ नहीं भेजा जा सकता। उनका इकलौता लिंक अभी बंद हो जाएगा। आगे बढ़ें?
mailed-send-invitation = न्योता भेजें
mailed-send-link = इस पते पर लिंक भेजें
mailed-same-address = इसी पते पर तो मेल नहीं पहुँचा था। कोई और पता लिखें।
mailed-seat-taken = यह सीट अभी-अभी भर गई है, या खेल से बाहर है।
mailed-address-works = यह पता फिर चलने लगा है, या इसकी सीट खेल से बाहर है।

how-title = कैसे खेलें
how-overshoot-stay = मंज़िल पर पहुँचने के लिए ठीक अंक चाहिए।
how-overshoot-bounce = ज़्यादा अंक आए तो गोटी मंज़िल से टकराकर लौटती है।
how-overshoot-win = मंज़िल पर पहुँचने के लिए ठीक अंक ज़रूरी नहीं।
how-jump = { $from } से { $to }
how-each-ladder =
    { $count ->
        [0] कोई सीढ़ी नहीं है।
       *[other] सीढ़ियाँ ऊपर ले जाती हैं: { $jumps }।
    }
how-each-snake =
    { $count ->
        [0] कोई साँप नहीं है।
       *[other] साँप नीचे ले आते हैं: { $jumps }।
    }

pausing-title = ब्रेक लें
pausing-title-paused = घड़ी रुकी हुई है
pausing-about = कहीं जाना है? ब्रेक में न किसी का समय खत्म होता है, न याद दिलाया जाता है, और पासा फिर भी फेंका जा सकता है। सबको इसकी खबर मिलेगी।
pausing-may-roll = पासा अब भी फेंका जा सकता है।
pausing-used-up = इस खेल में आपके पास एक दिन से कम का ब्रेक बचा है। ब्रेक के लिए मेज़बान से कहें।
pausing-why = वजह (ज़रूरी नहीं, सिर्फ़ खिलाड़ियों को दिखेगी)
pausing-how-long = कितने समय के लिए
pausing-length = { DURATION($seconds) }
pausing-start = ब्रेक लें
pausing-end = ब्रेक खत्म करें
pausing-end-question =
    { $timed ->
        [true] ब्रेक अभी खत्म करें? जिसकी बारी है, उसे फिर से पूरा समय मिलेगा।
       *[false] ब्रेक अभी खत्म करें?
    }

options-for-player = ऑटोपायलट या खेल छोड़ना
options-for-host = खेल रद्द करें
options-for-link = आपकी जानकारी
options-autopilot-on = ऑटोपायलट चालू करें
options-autopilot-off = ऑटोपायलट बंद करें
options-autopilot-question = ऑटोपायलट बंद होने तक { $name } का पासा अपने आप फेंका जाए?
options-autopilot-alone = और किसी को खुद पासा नहीं फेंकना है, इसलिए ऑटोपायलट यह खेल तुरंत आखिर तक खेल देगा। आगे बढ़ें?
options-resign = खेल छोड़ें
options-resign-question = { $name } को इस खेल से हमेशा के लिए बाहर करें?
options-erase = मेरा नाम और पता मिटाएँ
options-erase-question = यह खेल छोड़कर इसमें से अपना नाम और पता हमेशा के लिए मिटाएँ?
options-stop = खेल सबके लिए बंद करें
options-stop-question = यह खेल सबके लिए बंद करें? यह फिर शुरू नहीं हो पाएगा।
