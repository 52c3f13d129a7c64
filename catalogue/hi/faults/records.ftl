seed-not-committed = सर्वर का सीड वह नहीं है जिस पर मुहर लगी थी।
turn-out-of-place = जहाँ चाल { $wanted } होनी चाहिए, वहाँ चाल { $found } है।
impossible-client-seed = इस चाल का क्लाइंट सीड किसी खिलाड़ी का भेजा हुआ नहीं हो सकता।
throw-differs = दाँव { $number } में { $field } { $found } है, पर दोबारा खेलने पर { $wanted } आता है।
throw-count-differs = इस चाल में दाँवों की गिनती { $found } है, पर दोबारा खेलने पर { $wanted } आती है।
hash-differs =
    { $first ->
        [true] यह हैश इस चाल और खेल की तैयारी से नहीं बनता।
       *[false] यह हैश इस चाल और पिछली चाल के हैश से नहीं बनता।
    }
hash-differs-by-time = { hash-differs } इसका playedAt बदला गया है, शायद किसी JSON टूल से: फ़ाइल को वैसे ही जाँचें जैसी सर्वर ने दी थी।
receipt-differs = रसीद नहीं मिलती: ये वे चालें नहीं हैं जो खिलाड़ी को दिखाई गई थीं।
receipt-past-the-end = इस चाल की रसीद है, पर रिकॉर्ड चाल { $last } पर रुक जाता है।
stored-engine-differs = खेल इंजन के वर्शन { $found } के साथ दर्ज है, पर उसके नियम वर्शन { $wanted } के हैं।
stored-turns-stop = खेल चाल { $reached } तक पहुँचा है, पर दर्ज चालें { $last } पर रुक जाती हैं।
stored-turn-damaged = चाल { $turn } सर्वर पर खराब है। ब्योरा खेल के ऑडिट में है।
stored-turn-stray = चाल { $turn } दर्ज है, पर खेल वहाँ तक पहुँचा नहीं है।
stored-turn-differs =
    { $field ->
        [landedCell] एक दाँव के landedCell
        [effects] एक दाँव के effects की सूची
       *[other] चाल के { $field }
    } में { $found } दर्ज है, पर दोबारा खेलने पर { $wanted } आता है।
stored-game-differs =
    { $field ->
        [pieces] खेल की गोटियों की गिनती
        [lastHash] खेल के आखिरी हैश
       *[other] खेल के { $field }
    } में { $found } दर्ज है, पर दोबारा खेलने पर { $wanted } आता है।
stored-piece-differs = सीट { $seat } की गोटी के लिए { $found } दर्ज है, पर दोबारा खेलने पर { $wanted } आता है।
