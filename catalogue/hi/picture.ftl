picture-summary =
    { $size } खानों का बोर्ड: { $snakes } साँप और { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    }
picture-titled = { $title }। { $summary }
picture-start = शुरू
picture-start-on-1 = 1 से शुरू

standing-left = खेल छोड़ा
standing-start = शुरुआत पर
standing-cell = { $cell } पर
standing-placed =
    { $place ->
        [1] { $where }, विजेता
       *[other] { $where }, स्थान { $place }
    }
standing-at-goal = { $where }, मंज़िल पर
standing-to-play = { $where }, बारी है
standing-held =
    { $turns ->
        [one] { $where }, 1 बारी छूटेगी
       *[other] { $where }, { $turns } बारियाँ छूटेंगी
    }

push-forward = { $cells } आगे
push-back = { $cells } पीछे
push-wait =
    { $turns ->
        [one] 1 बारी छोड़ें
       *[other] { $turns } बारियाँ छोड़ें
    }
push-both = { $move }, { $wait }
push-nothing = कुछ नहीं होता
push-card = कार्ड उठाएँ

key-ladder = सीढ़ी
key-ladder-does = नीचे से ऊपर चढ़ें
key-snake = साँप
key-snake-does = मुँह से पूँछ तक फिसलें
key-poison = ज़हरीला साँप
key-poison-does = फिसलें और बारी छोड़ें
key-arrow = तीर
key-arrow-does = उतने खाने चलें
key-hourglass = रेत-घड़ी
key-hourglass-does = उतनी बारियाँ छोड़ें
key-card = कार्ड
key-card-does = बिना देखे एक उठाएँ
key-goal = मंज़िल: { $cell }
key-goal-does =
    { $overshoot ->
        [bounce] ज़्यादा आए तो लौटें
        [win] पहुँचें या पार करें
       *[stay] ठीक इसी पर पहुँचें
    }
key-card-line = कार्ड { $number } ({ $push }) { $text }
key-more-cards = … बाकी { $count } कार्ड बोर्ड के लिखित रूप में देखें।

terminal-players = खिलाड़ी
terminal-ladders = सीढ़ियाँ (^)
terminal-snakes = साँप (v)
terminal-specials = खास खाने
terminal-cards = कार्ड (?)
terminal-labels = लेबल
terminal-rules = नियम
terminal-goal = ***
terminal-start = शुरुआत: [{ $pieces }]
terminal-refolded = टर्मिनल में समाने के लिए हर कतार में { $columns } की जगह { $shown } खाने हैं।
terminal-poison = { $from } -> { $to } (! ज़हर: { $wait })

rules-one-die =
    { $loaded ->
        [true] बारी-बारी से { $faces } पहलू वाला एकतरफ़ा पासा फेंकें, और जितना आए उतने खाने चलें।
       *[false] बारी-बारी से { $faces } पहलू वाला पासा फेंकें, और जितना आए उतने खाने चलें।
    }
rules-dice =
    बारी-बारी से { $faces } पहलू वाले { $count } { $loaded ->
        [true] एकतरफ़ा पासे
       *[false] पासे
    } फेंकें, और { $combine ->
        [max] सबसे बड़े अंक
        [min] सबसे छोटे अंक
       *[sum] उनके जोड़
    } जितने खाने चलें।
rules-rolls = { EITHER($rolls) }
rules-many-rolls = { EITHER($rolls) } (और { $more } अन्य)
rules-doubles = एक जैसे अंक
rules-entry = { $rolls } आने पर गोटी खुलकर खाना 1 पर आती है।
rules-bonus =
    { $ending ->
        [forfeit-turn] { EITHER($causes) } आने पर फिर फेंकें, पर लगातार { $limit } बार आने पर चाल रद्द।
        [restart] { EITHER($causes) } आने पर फिर फेंकें, पर लगातार { $limit } बार आने पर गोटी वापस शुरुआत पर।
       *[end-turn] { EITHER($causes) } आने पर फिर फेंकें, एक बारी में { $limit } दाँव तक।
    }
rules-chains-follow = साँप या सीढ़ी के सिरे पर एक और मिले, तो उस पर भी चलें।
rules-chains-once = एक दाँव में एक ही साँप या सीढ़ी लें।
rules-capture = दूसरी गोटियों पर रुकने से वे कटकर शुरुआत पर लौट जाती हैं।
rules-goal =
    { $playUntil ->
        [all] जो पहले { $goal } पर पहुँचे, जीत उसकी; बाकी अगले स्थानों के लिए खेलें।
       *[other] जो पहले { $goal } पर पहुँचे, जीत उसकी।
    }
rules-goal-in-rounds =
    { $playUntil ->
        [all] जो सबसे कम चालों में { $goal } पर पहुँचे, जीत उसकी; बाकी अगले स्थानों के लिए खेलें। बराबरी पर पहले वाली सीट आगे।
       *[other] जो सबसे कम चालों में { $goal } पर पहुँचे, जीत उसकी। बराबरी पर पहले वाली सीट आगे।
    }

picture-undrawn = ईमेल की तस्वीरों और PNG फ़ाइलों में { $characters } की जगह “?” दिखेगा। पेज पर लेबल वैसा ही दिखेगा जैसा आपने लिखा है।
picture-undrawn-cells =
    { $count ->
        [one] खाना { $cells } के लेबल के कुछ अक्षरों की जगह ईमेल और PNG की तस्वीरों में “?” दिखेगा।
       *[other] खाना { $cells } के लेबलों के कुछ अक्षरों की जगह ईमेल और PNG की तस्वीरों में “?” दिखेगा।
    }
