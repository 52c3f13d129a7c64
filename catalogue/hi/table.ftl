table-zoomed = बोर्ड का एक हिस्सा। बाकी देखने के लिए स्क्रॉल करें।
table-zoom-in = बड़ा करें
table-zoom-out = छोटा करें
table-crowd =
    { $cell ->
        [0] शुरुआत
       *[other] { $cell } पर
    }
table-last-throw = पिछला दाँव: { $faces }
table-no-throw = अभी पासा नहीं फेंका गया
table-picture = तस्वीर डाउनलोड करें
