turn-on-behalf = { $name } का पासा मेज़बान ने फेंका।
turn-aborted = मेज़बान ने खेल खत्म कर दिया।
turn-resigned = { $name } ने खेल छोड़ दिया।
turn-taken-out = मेज़बान ने { $name } को खेल से बाहर कर दिया।
turn-missed-too-many = लगातार तीन बार समय निकल गया, इसलिए { $name } की गोटी खेल से बाहर है।
turn-skipped =
    { $missed ->
        [true]
            { $lost ->
                [one] समय निकल गया और { $name } की एक बारी छूट गई।
               *[other] समय निकल गया और { $name } की { $lost } बारियाँ छूट गईं।
            }
       *[false] { $name } को एक बारी छोड़नी पड़ी।
    }
turn-forfeited =
    { $missed ->
        [true] समय निकल गया, इसलिए { $name } की गोटी खेल से बाहर है।
       *[false] खेल { $name } के बिना शुरू हो गया।
    }
turn-label = खाना { $cell } पर लिखा है: “{ $text }”।
turn-can-catch = { $catchers } के पास अब भी { $name } को पकड़ने का मौका है।
turn-placed =
    { $place ->
        [1] { $name } की जीत हुई।
       *[other] { $name } को { place-ordinal } स्थान मिला।
    }

turn-throw =
    { $by ->
        [autopilot] { $name } की चाल, ऑटोपायलट से: { $steps }।
        [deadline] { $name } की चाल, समय निकल जाने पर: { $steps }।
       *[other] { $name } की चाल: { $steps }।
    }
turn-next-throw = { $name } का अगला दाँव: { $steps }।

step-rolled = पासे पर { $roll } आया
step-rolled-dice = पासों पर { $roll } आया ({ $faces })
step-moved = गोटी { $cell } पर पहुँची
step-snake = साँप के काटने से गोटी { $from } से { $to } पर आ गई
step-ladder = गोटी सीढ़ी चढ़कर { $from } से { $to } पर पहुँची
step-overshoot = गोटी { $cell } पर ही रही, क्योंकि ठीक { $needed } चाहिए
step-bounce = गोटी { $from } से टकराकर { $to } पर लौटी
step-enter = गोटी खुलकर { $to } पर आई
step-no-entry = गोटी नहीं खुली
step-special =
    { $way ->
        [forward] गोटी { $from } से आगे { $to } पर भेजी गई
        [back] गोटी { $from } से पीछे { $to } पर भेजी गई
       *[none] गोटी खास खाने { $from } पर रुकी
    }
step-card =
    { $way ->
        [forward] { $from } पर निकले कार्ड “{ $text }” से गोटी आगे { $to } पर पहुँची
        [back] { $from } पर निकले कार्ड “{ $text }” से गोटी पीछे { $to } पर लौटी
       *[none] { $from } पर कार्ड “{ $text }” निकला
    }
step-hold =
    { $turns ->
        [one] एक बारी छोड़नी होगी
       *[other] { $turns } बारियाँ छोड़नी होंगी
    }
step-capture = { $captured } की गोटी कटकर शुरुआत पर लौट गई
step-bonus = एक दाँव और मिला
step-bonus-limit =
    { $ending ->
        [forfeit-turn]
            { $cell ->
                [0] हद से ज़्यादा बोनस आने पर पूरी चाल रद्द होकर गोटी शुरुआत पर लौटी
               *[other] हद से ज़्यादा बोनस आने पर पूरी चाल रद्द होकर गोटी { $cell } पर लौटी
            }
        [restart] हद से ज़्यादा बोनस आने पर गोटी शुरुआत पर लौटी
       *[end-turn] कोई दाँव नहीं बचा
    }
step-finish =
    { $place ->
        [1] जीत हो गई
       *[other] { place-ordinal } स्थान मिला
    }
step-at-goal = मंज़िल मिल गई
step-goal =
    { $turns ->
        [one] 1 चाल में मंज़िल मिल गई
       *[other] { NUMBER($turns) } चालों में मंज़िल मिल गई
    }
