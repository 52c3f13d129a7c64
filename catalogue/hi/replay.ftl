replay-tab = रीप्ले
replay-back-to-game = खेल पर लौटें
replay-stops-short = रीप्ले अधूरा है: चाल { $turn } सर्वर पर गायब या खराब है। और जानने के लिए नीचे “जाँचें” दबाएँ।
replay-at-start = शुरुआत
replay-at-turn = { $turns } में से चाल { $turn }
replay-at-turn-in-round = { $turns } में से चाल { $turn }, राउंड { $round }
replay-no-rolls = अभी किसी ने पासा नहीं फेंका।
replay-slider = चाल
replay-turn = चाल { $turn }
replay-back = पीछे
replay-next = आगे
replay-play = चलाएँ
replay-pause = रोकें

odds-title = जीत की संभावना
odds-chart = हर चाल पर हर खिलाड़ी की जीत की संभावना। चुनी हुई चाल के आँकड़े नीचे सूची में हैं।
odds-none-capture = जिस खेल में गोटियाँ कटती हैं, उसमें संभावना का हिसाब नहीं लग सकता।
odds-none-too-many = यहाँ संभावना का हिसाब नहीं लग सकता: यह खेल बहुत सारे मोड़ ले सकता है।
odds-start = शुरुआत
odds-as-of = चाल { $turn } के बाद का हाल।
odds-exactly = { PERCENT($share) }
odds-under = { PERCENT($share) } से कम
odds-over = { PERCENT($share) } से ज़्यादा

luck-title = पासे की किस्मत
luck-about = कौन-सा अंक कितनी बार आया। टूटी रेखा सही पासे का औसत है; एक खेल अक्सर उससे काफ़ी अलग निकलता है।
luck-throws = { NUMBER($throws) } दाँव
luck-jumps =
    { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { NUMBER($ladders) } सीढ़ियाँ
    }, { NUMBER($snakes) } साँप
luck-chart = { $counts }। सही पासे पर हर अंक औसतन { NUMBER($fair, minimumFractionDigits: 1, maximumFractionDigits: 1) } बार आता है।
luck-face = { $face }: { NUMBER($count) } बार

verify-title = क्या पासे सही थे?
verify-about = पहले दाँव से पहले ही पासों पर मुहर लग गई थी। आपका अपना ब्राउज़र हर दाँव को उस मुहर से, और इस पेज को उन दाँवों से मिलाकर जाँच सकता है।
verify-receipt = मेल में मिली रसीद, अगर हो
verify-no-receipt = यह पूरी रसीद नहीं है, इसलिए कुछ नहीं जाँचा गया। रसीद में एक संख्या, एक कोलन (:) और 64 अक्षर व अंक होते हैं। इसे फिर पेस्ट करें, या जगह खाली छोड़ दें।
verify-button = जाँचें
verify-download = रिकॉर्ड डाउनलोड करें
verify-download-csv = स्प्रेडशीट के लिए डाउनलोड करें (CSV)
verify-holds = यह खेल खरा है।
verify-holds-so-far = यह खेल अब तक खरा है।
verify-throws-right =
    हर दाँव मुहर से मिलता है, और हर चाल सही है और वैसी ही है जैसी इस पेज पर ({ $turns ->
        [one] { $turns } चाल
       *[other] { NUMBER($turns) } चालें
    })।
verify-moves-right =
    हर चाल सही है, और वैसी ही है जैसी इस पेज पर ({ $turns ->
        [one] { $turns } चाल
       *[other] { NUMBER($turns) } चालें
    })।
verify-dice-later = पासों की जाँच खेल खत्म होने पर हो सकेगी।
verify-gone-on =
    { $turns ->
        [one] यह पेज खोलने के बाद खेल में { $turns } चाल और हुई है। उसे देखने के लिए पेज फिर खोलें।
       *[other] यह पेज खोलने के बाद खेल में { NUMBER($turns) } चालें और हुई हैं। उन्हें देखने के लिए पेज फिर खोलें।
    }
verify-receipts =
    { $receipts ->
        [0] मिलान के लिए इस ब्राउज़र के पास अपनी कोई रसीद नहीं है।
        [one] यह इस ब्राउज़र में रखी आपके दाँव की { $receipts } रसीद से मिलता है।
       *[other] यह इस ब्राउज़र में रखी आपके दाँवों की { NUMBER($receipts) } रसीदों से मिलता है।
    }
verify-receipt-matches =
    { $turn ->
        [0] खेल की तैयारी की रसीद मिलती है।
       *[other] चाल { $turn } की रसीद मिलती है।
    }
verify-no-audit = सर्वर की अपने डेटा की जाँच से कोई जवाब नहीं मिला।
verify-caveat-loaded = पासे एकतरफ़ा थे: कुछ अंक बाकी से ज़्यादा आसानी से आते थे।
verify-caveat-scripted = पासे पहले से तय थे: हर दाँव मेज़बान ने चुन रखा था।
verify-caveat-manual = पासे असली थे: खिलाड़ियों ने खुद फेंके, इसलिए हर दाँव वही है जो उन्होंने बताया।

verify-choices = क्या किसी के पास अपने दाँव चुनने का मौका था?
verify-could-not-pick =
    { $sentSeeds ->
        [true] पहले दाँव के बाद { $name } के पास दाँव चुनने का मौका नहीं था।
       *[false] { $name } के पास दाँव चुनने का मौका नहीं था।
    }
verify-could-pick =
    { $count ->
        [one] पहले दाँव के बाद { $name } के पास { $count } चाल में दाँव चुनने का मौका था।
       *[other] पहले दाँव के बाद { $name } के पास { NUMBER($count) } चालों में दाँव चुनने का मौका था।
    }
verify-no-accusation = मौका होने का यह मतलब नहीं कि किसी ने उसका फ़ायदा उठाया। मेल से, दूसरे डिवाइस से या दूसरे प्रोग्राम से खेलने पर भी ऐसा ही दिखता है।
verify-first-roll = पहले दाँव में चुनने का मौका हमेशा होता है। उसका असर तब तक रहता है, जब तक किसी और खिलाड़ी का डिवाइस पासों में कुछ गुप्त मिलाकर उन्हें हिला न दे।
verify-no-other-stirred = { $name } के पहले दाँव के बाद किसी और ने पासे नहीं हिलाए, इसलिए उस एक चुनाव से आगे के सारे दाँव तय हो सकते थे।
verify-nobody-stirred = किसी खिलाड़ी ने पासे नहीं हिलाए, इसलिए सर्वर चलाने वालों के लिए शुरू से हर दाँव जानना या चुनना मुमकिन था।
verify-who-gains = ऐसे चुनाव का फ़ायदा सिर्फ़ उसे हो सकता है जिसकी पहुँच सर्वर के डेटा तक हो।
verify-other-choices = जिसकी पहुँच सर्वर के डेटा तक हो, उसके लिए ये भी चुनने के मौके हैं:
verify-left-to-autopilot =
    { $count ->
        [one] ऑटोपायलट ने { $name } की { $count } चाल चली।
       *[other] ऑटोपायलट ने { $name } की { NUMBER($count) } चालें चलीं।
    }
verify-left-to-deadline =
    { $count ->
        [one] { $count } चाल में { $name } का समय निकल गया।
       *[other] { NUMBER($count) } चालों में { $name } का समय निकल गया।
    }
verify-round-order = हर राउंड में खिलाड़ियों ने खुद चुना कि पासा कब फेंकना है, और उनके क्रम से दाँव बदल जाते हैं।
verify-luck = विजेता की किस्मत कितनी अच्छी थी?
verify-finished-in =
    { $count ->
        [one] { $name } ने { $count } चाल में मंज़िल पाई।
       *[other] { $name } ने { NUMBER($count) } चालों में मंज़िल पाई।
    }
verify-chance = सिर्फ़ किस्मत से, इतनी या इससे भी जल्दी मंज़िल करीब { PERCENT($chance) } खेलों में मिलती है।
verify-chance-one-in = सिर्फ़ किस्मत से, इतनी या इससे भी जल्दी मंज़िल करीब { NUMBER($games, maximumSignificantDigits: 2) } में से 1 खेल में मिलती है।
verify-chance-tiny = सिर्फ़ किस्मत से, इतनी या इससे भी जल्दी मंज़िल एक अरब खेलों में 1 बार से भी कम मिलती है।

verify-imposed = कोई रिकॉर्ड नहीं बता सकता कि ये फ़ैसले जायज़ थे:
verify-open-seat = खाली रह गई सीट
verify-skipped =
    समय-सीमा की वजह से { $name } की { $count ->
        [one] यह बारी छूटी
       *[other] ये बारियाँ छूटीं
    }: चाल { $turns }।
verify-put-out =
    { $byHost ->
        [true] चाल { $turns } पर मेज़बान ने { $name } को खेल से बाहर किया।
       *[false] चाल { $turns } पर समय-सीमा की वजह से { $name } को खेल से बाहर किया गया।
    }
verify-unreadable = रिकॉर्ड पढ़ा नहीं जा सका, इसलिए कुछ नहीं जाँचा गया।
verify-invalid = यह रिकॉर्ड खरा नहीं है।
verify-different = इस पेज पर वह खेल नहीं है जो रिकॉर्ड में है।
verify-audit-fails = रिकॉर्ड खरा है, पर सर्वर की अपनी जाँच कहती है कि उसका रखा हुआ डेटा बदला गया है।
verify-more-differences = इनके अलावा { NUMBER($count) } फ़र्क और।
verify-advice = रिकॉर्ड डाउनलोड करके इस सर्वर को चलाने वालों को दिखाएँ।
verify-technical = उन्हें क्या बताएँ
verify-at-turn = चाल { $turn }: { $finding }
verify-found-bad-setup = इस बोर्ड और इन नियमों के साथ कोई खेल हो ही नहीं सकता था।
verify-found-bad-seed = ये वे पासे नहीं हैं जिन पर मुहर लगी थी।
verify-found-missing-turn = यह रिकॉर्ड से गायब है।
verify-found-illegal-turn = यह नियमों के खिलाफ़ है।
verify-found-wrong-dice = इसके दाँव या कार्ड वे नहीं हैं जो पासों से निकलते हैं।
verify-found-wrong-move = एक गोटी वहाँ नहीं गई जहाँ दाँव से जानी थी।
verify-found-wrong-hash = इसे चलने के बाद बदला गया है।
verify-found-wrong-state = दर्ज विजेता या गोटियों की जगह वह नहीं है जो चालों से निकलती है।
verify-found-wrong-receipt = रसीद नहीं मिलती। या तो वह किसी और खेल की है, या इस खेल में बाद में हेरफेर हुआ है।

differs-game = रिकॉर्ड किसी और खेल का है।
differs-seal = पासों की मुहर यहाँ कुछ और है, रिकॉर्ड में कुछ और।
differs-seed = खेल खत्म हो चुका है, पर रिकॉर्ड उसके पासों की मुहर नहीं खोलता।
differs-players = खिलाड़ियों की गिनती इस पेज पर { $shown } है, पर रिकॉर्ड में { $recorded }।
differs-board = इस पेज का बोर्ड रिकॉर्ड वाला नहीं है।
differs-rules = इस पेज के नियम रिकॉर्ड वाले नहीं हैं।
differs-dice = इस पेज के पासे रिकॉर्ड वाले नहीं हैं।
differs-winner = इस पेज पर जीत { $shown } की है, पर रिकॉर्ड में { $recorded } की।
differs-no-winner-shown = इस पेज पर जीत किसी की नहीं है, पर रिकॉर्ड में { $recorded } की है।
differs-no-winner-recorded = इस पेज पर जीत { $shown } की है, पर रिकॉर्ड में किसी की नहीं।
differs-over = इस पेज पर खेल खत्म हो चुका है, पर रिकॉर्ड उससे पहले ही रुक जाता है।
differs-not-over = इस पेज पर खेल चल रहा है, पर रिकॉर्ड में खत्म हो चुका है।
differs-ending = खेल रिकॉर्ड में एक तरह से खत्म हुआ है और इस पेज पर दूसरी तरह से।
differs-to-play = इस पेज पर { $name } की बारी है, पर रिकॉर्ड में नहीं।
differs-length = चालों की गिनती इस पेज पर { $shown } है, पर रिकॉर्ड में { $recorded }।
differs-cells = चाल { $turn } यहाँ खाना { $shownFrom } से { $shownTo } तक जाती है, पर रिकॉर्ड में { $from } से { $to } तक।
differs-throws = चाल { $turn } के दाँव या कदम यहाँ रिकॉर्ड से अलग हैं।
differs-receipt = चाल { $turn } की रसीद या समय यहाँ रिकॉर्ड से अलग है।
differs-place =
    यहाँ { $name } का { $shown ->
        [0] कोई स्थान नहीं
       *[other] स्थान { $shown }
    } है, पर रिकॉर्ड में { $recorded ->
        [0] कोई स्थान नहीं
       *[other] स्थान { $recorded }
    } है।
differs-cell = { $name } की गोटी यहाँ खाना { $shown } पर है, पर रिकॉर्ड में { $recorded } पर।
differs-status = { $name } की गोटी अब भी खेल में है या नहीं, इस पर यह पेज और रिकॉर्ड अलग हैं।
differs-skips =
    { $shown ->
        [one] यहाँ { $name } को { $shown } बारी छोड़नी है, पर रिकॉर्ड में { $recorded }।
       *[other] यहाँ { $name } को { $shown } बारियाँ छोड़नी हैं, पर रिकॉर्ड में { $recorded }।
    }
differs-name = रिकॉर्ड में { $name } का नाम कुछ और है।
differs-odds = चाल { $turn } के बाद जीत की संभावनाएँ वे नहीं हैं जो रिकॉर्ड से निकलती हैं।
