designer-title = बोर्ड बनाएँ
designer-fetching = बोर्ड खुल रहा है
designer-no-board = यहाँ कोई बोर्ड नहीं है
designer-no-board-why = बोर्ड इस सर्वर से हटा दिया गया है, या उसका लिंक अधूरा है। जिन्होंने लिंक भेजा था, उनसे पूछें।

designer-edit = बदलें
designer-remove = हटाएँ
designer-cancel = रहने दें
designer-done = हो गया
designer-print = छापें
designer-how-many-cells = कितने खाने
designer-none = कोई नहीं

designer-has-cells = { $count } खाने
designer-has-snakes = { $count } साँप
designer-has-ladders =
    { $count ->
        [one] { $count } सीढ़ी
       *[other] { $count } सीढ़ियाँ
    }
designer-has-specials =
    { $count ->
        [one] { $count } खास खाना
       *[other] { $count } खास खाने
    }
designer-has-cards = { $count } कार्ड
designer-has-labels = { $count } लेबल
designer-has-rules = नियम
designer-has-dice = पासे
designer-contents = { $contents }

designer-tap = साँप या सीढ़ी के लिए दो खानों पर टैप करें, या बदलने के लिए एक पर।
designer-tap-end = { $from } से शुरू। अब दूसरे सिरे पर टैप करें।
designer-undo = पहले जैसा
designer-heat = भीड़ का नक्शा
designer-heat-hint = खाना जितना लाल, गोटी वहाँ उतनी ज़्यादा रुकती है।

designer-more-faults =
    { $count ->
        [one] { $count } गड़बड़ी और है।
       *[other] { $count } गड़बड़ियाँ और हैं।
    }
designer-take-back = वापस लें
designer-remedy-chains = कड़ियाँ जुड़ने दें
designer-remedy-one-jump = एक ही छलाँग लें
designer-remedy-edge = ऐसा होने दें
designer-remedy-bounce = टकराकर लौटने दें
designer-remedy-last-cell = आखिरी खाने को मंज़िल बनाएँ
designer-remedy-start = बोर्ड के बाहर से शुरू करें
designer-remedy-dice = सादे पासे लें
designer-remedy-trim = बोर्ड के बाहर का सब हटाएँ
designer-remedy-remove = इसे हटाएँ

designer-jumps = साँप और सीढ़ियाँ ({ $count })
designer-jump-from = किस खाने से
designer-jump-to = किस खाने तक
designer-jump-add = जोड़ें
designer-jump = { $from } से { $to }
designer-jump-remove =
    { $kind ->
        [snake] { $from } से { $to } वाला साँप हटाएँ
       *[ladder] { $from } से { $to } वाली सीढ़ी हटाएँ
    }

designer-cells = लेबल, खास खाने और ज़हर ({ $count })
designer-cell-number = खाने का नंबर
designer-cell-edit = खाना बदलें
designer-note-label = “{ $text }”
designer-note-poison = ज़हर: { $wait }
designer-cell = खाना { $cell }
designer-cell-label = लेबल: कोई शब्द, सवाल या टास्क
designer-cell-answers = सही जवाब
designer-cell-choices = विकल्प
designer-cell-answers-hint = ये दोनों क्विज़ के लिए हैं। हर लाइन में एक लिखें।
designer-too-long = इसमें { $length } अक्षर हैं, जबकि सीमा { $most } है।
designer-too-many-lines = ज़्यादा से ज़्यादा { $max } लिखें।
designer-too-few-lines = कम से कम { $min } लिखें, या एक भी नहीं।
designer-cell-effect = यहाँ क्या होगा
designer-effect =
    { $kind ->
        [ladder] सीढ़ी
        [snake] साँप
        [forward] आगे जाएँ
        [back] पीछे जाएँ
        [wait] बारी छोड़ें
        [card] कार्ड उठाएँ
       *[nothing] कुछ नहीं
    }
designer-up-to = ऊपर किस खाने तक
designer-down-to = नीचे किस खाने तक
designer-how-many-turns = कितनी बारियाँ
designer-poison = ज़हर: कितनी बारियाँ छूटें

designer-tasks = टास्क ({ $count })
designer-tasks-add-jumps = साँप और सीढ़ियाँ जोड़ें
designer-tasks-repeat =
    { $count ->
        [one] खाली खाने में कोई टास्क दोहराएँ
       *[other] { $count } खाली खानों में टास्क दोहराएँ
    }
designer-tasks-full = गोटी जहाँ भी रुके, उसे टास्क मिलेगा।
designer-tasks-stranded =
    { $count ->
        [one] खाना { $cells } पर कोई गोटी नहीं रुक सकती, इसलिए रेस में उसका टास्क कभी नहीं आएगा।
       *[other] खाना { $cells } पर कोई गोटी नहीं रुक सकती, इसलिए रेस में उनके टास्क कभी नहीं आएँगे।
    }
designer-tasks-move = टास्क आगे खिसकाएँ
designer-tasks-cut =
    { $count ->
        [one] खाना { $cells } का लेबल तस्वीर में “…” से कटा है। खिलाड़ियों को वह पूरा दिखेगा, और छापने पर सूची में आएगा।
       *[other] खाना { $cells } के लेबल तस्वीर में “…” से कटे हैं। खिलाड़ियों को वे पूरे दिखेंगे, और छापने पर सूची में आएँगे।
    }
designer-more-cells = { $count } अन्य

designer-cards = कार्ड ({ $count })
designer-cards-unused = अभी किसी खाने पर कार्ड नहीं उठता। किसी खाने पर टैप करें, “बदलें” दबाएँ और “कार्ड उठाएँ” चुनें।
designer-cards-full = गड्डी में ज़्यादा से ज़्यादा { $most } कार्ड आते हैं।
designer-card = कार्ड { $number }
designer-card-add = कार्ड जोड़ें
designer-card-edit = कार्ड { $number } बदलें
designer-card-remove = कार्ड { $number } हटाएँ
designer-card-text = इस पर क्या लिखा हो
designer-card-piece = गोटी
designer-card-stays = वहीं रहे
designer-card-forward = आगे जाए
designer-card-back = पीछे जाए
designer-card-turns = कितनी बारियाँ छूटें

designer-generator = मेरे लिए बना दें
designer-generate = बनाएँ
designer-generate-kind = कैसा बोर्ड
designer-difficulty =
    { $kind ->
        [easy] आसान
        [hard] मुश्किल
        [length] तय लंबाई का
       *[medium] बीच का
    }
designer-generate-turns = औसतन कितनी चालें
designer-generate-keep = मेरे साँप और सीढ़ियाँ रहने दें
designer-generate-keep-hint = लेबल, खास खाने, कार्ड और सेटिंग हमेशा बने रहते हैं।
designer-generated = अब बोर्ड पर: { $contents }।
designer-generated-nothing = अब बोर्ड पर कोई साँप या सीढ़ी नहीं है।
designer-generated-undo = “{ designer-undo }” दबाने से यह सब लौट आएगा: { $contents }।

designer-import = सवाल या बोर्ड लाएँ
designer-import-file = कोई फ़ाइल चुनें, जैसे “सवाल” और “जवाब” कॉलम वाली शीट
designer-import-paste = या कोई सूची, या स्प्रेडशीट के सेल पेस्ट करें
designer-import-example =
    सवाल,जवाब
    2 x 7 कितना होता है?,14
designer-import-read = पढ़ें
designer-imported = बोर्ड पढ़ लिया: { $contents }।
designer-imported-undo = “{ designer-undo }” दबाने से यह सब लौट आएगा: { $contents }।
designer-import-more = इनके अलावा { $count } और।
designer-import-allow = { $remedy }, और फिर पढ़ें
designer-import-size = कुल कितने खाने?
designer-import-again = फिर पढ़ें
designer-import-ask = जो बना है, उसे बदल दें?
designer-import-loses = बोर्ड पर यह होगा: { $contents }। और यह हट जाएगा: { $lost }।
designer-import-replace = बदल दें
designer-import-charset = इनमें से कौन-सा सही लिखा है?
designer-charset-windows-1252 = पश्चिमी यूरोपीय
designer-charset-windows-1250 = मध्य यूरोपीय
designer-charset-windows-1251 = सिरिलिक
designer-charset-windows-1256 = अरबी
designer-charset-gbk = सरल चीनी
designer-charset-big5 = पारंपरिक चीनी
designer-charset-shift-jis = जापानी
designer-charset-euc-kr = कोरियाई
designer-charset-windows-1253 = यूनानी
designer-charset-windows-1254 = तुर्की
designer-charset-windows-1255 = हिब्रू
designer-charset-windows-1257 = बाल्टिक
designer-charset-windows-1258 = वियतनामी
designer-charset-windows-874 = थाई
designer-charset-macintosh = पश्चिमी, मैक से
designer-charset-utf-16le = यूनिकोड, छोटी बाइट पहले
designer-charset-utf-16be = यूनिकोड, बड़ी बाइट पहले

designer-settings = आकार और सेटिंग
designer-size = आकार
designer-shape = बनावट
designer-shape-offer = खानों की गिनती या बनावट बदलें
designer-shape-change = हर कतार में { $columns }। बनावट बदलें
designer-shape-cells = कुल खाने
designer-shape-columns = एक कतार में खाने
designer-chains = कड़ियाँ: जहाँ एक खत्म, वहीं दूसरा शुरू
designer-chains-choice =
    { $chains ->
        [follow] आखिर तक चलें
        [once] सिर्फ़ पहली छलाँग लें
       *[reject] मना है
    }
designer-edges = किनारे
designer-edges-choice =
    { $edges ->
        [open] खुले: खाना 1 से सीढ़ी शुरू हो सकती है
        [strict] पहला और आखिरी खाना खाली रखें
       *[no-start] खाना 1 से कुछ शुरू न हो
    }
designer-clear = बोर्ड साफ़ करें
designer-rules = नियम और पासे
designer-faces = पासे के पहलू
designer-special-dice = इस बोर्ड के पासे खास हैं। उन्हें सादा करें

designer-report = खेल कितना लंबा चलेगा
designer-report-faulty = बोर्ड की गड़बड़ी ठीक होने पर ही इसका हिसाब लगेगा।
designer-report-endless = खेल में अनगिनत चालें लग सकती हैं।
designer-report-capture = ये आँकड़े अकेली गोटी के हैं। गोटी कटने से खेल लंबा हो जाता है।
designer-report-scripted = इस बोर्ड के दाँव पहले से तय हैं। ये आँकड़े सादे ढंग से फेंके गए पासों के हैं।
designer-figure-mean = { $figure } चालें औसतन
designer-figure-fewest = { $figure } { $count ->
        [one] दाँव तो लगेगा ही
       *[other] दाँव तो लगेंगे ही
    }
designer-figure-most =
    { $count ->
        [one] { $figure } चाल में 10 में से 9 खेल पूरे
       *[other] { $figure } चालों में 10 में से 9 खेल पूरे
    }
designer-chart = किस चाल पर एक गोटी के मंज़िल पाने की कितनी संभावना है।
designer-chart-median = { designer-chart } चाल { $turn } तक आधी गोटियाँ पहुँच जाती हैं।
designer-chart-axis = एक गोटी को मंज़िल तक लगी चालें

designer-finish = जब तैयार हो जाए
designer-name = बोर्ड का नाम
designer-play-it = इस पर खेलें
designer-race = रेस कराएँ
designer-race-named = { $name } पर रेस कराएँ
designer-sheet = CSV डाउनलोड करें
designer-save = सेव करें
designer-faulty = गड़बड़ी वाला बोर्ड न सेव होगा, न खेला या छापा जा सकेगा। तब तक वह इस डिवाइस पर रखा रहेगा।
designer-saved = सेव हो गया। यह “{ designer-boards }” में है।
designer-saved-beside = सेव हो गया। यह “{ designer-boards }” में है, और जिस बोर्ड से यह बना वह भी।
designer-delete-earlier = पुराना वाला मिटाएँ
designer-sign-up = सेव करने या खेलने के लिए आगे बढ़ें

designer-boards = मेरे बोर्ड
designer-boards-counted = { designer-boards } ({ $count })
designer-boards-empty = आपके सेव किए बोर्ड यहाँ दिखेंगे।
designer-new = नया बोर्ड बनाएँ
designer-unnamed = बिना नाम का बोर्ड
designer-unsaved = सेव नहीं हुआ
designer-copy-name = { $name } की कॉपी
designer-copy-unnamed = बोर्ड की कॉपी
designer-play = खेलें
designer-play-named = { $name } पर खेलें
designer-open = खोलें
designer-open-named = { $name } खोलें
designer-open-draft-named = ड्राफ़्ट { $name } खोलें
designer-copy = कॉपी करें
designer-copy-named = { $name } कॉपी करें
designer-print-named = { $name } छापें
designer-delete = मिटाएँ
designer-delete-named = { $name } मिटाएँ
designer-delete-question = “{ $name }” मिटाएँ? इस पर नया खेल नहीं हो पाएगा। जो खेल चल रहे हैं, वे चलते रहेंगे।
designer-discard = हटा दें
designer-discard-named = ड्राफ़्ट { $name } हटा दें
designer-discard-question = “{ $name }” हटा दें? यह सेव नहीं हुआ है, और वापस नहीं आएगा।

designer-print-faulty = इस बोर्ड में गड़बड़ी है। उसे ठीक करके छापें।
designer-print-labels = पूरे लेबल
designer-print-choices = ({ EITHER($choices) })
designer-print-cards = काटने के लिए कार्ड
designer-print-cards-how = कार्ड वाले खाने पर एक कार्ड उठाएँ, जो लिखा है वह करें, और उसे वापस गड्डी में फेंट दें।
