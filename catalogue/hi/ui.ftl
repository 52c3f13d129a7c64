ui-yes = हाँ
ui-no = नहीं, रहने दें
ui-copy = कॉपी करें
ui-copied = कॉपी हो गया
ui-remove = हटाएँ
ui-name = नाम
ui-email = ईमेल
ui-loading = खुल रहा है…
ui-try-again = फिर कोशिश करें
ui-new-game = नया खेल शुरू करें
ui-day-and-time = { DATETIME($time, weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", dayPeriod: "short") }
ui-fetching-game = खेल खुल रहा है
ui-no-game = यहाँ कोई खेल नहीं है
ui-no-game-why = खेल इस सर्वर से हटा दिया गया है, या उसका लिंक अधूरा है। जिन्होंने लिंक भेजा था, उनसे पूछें।

ui-advice-text = एक लाइन में कुछ ऐसा लिखें जो पढ़ा जा सके।
ui-advice-email = एक पूरा पता लिखें, जैसे ada@example.org।
ui-advice-datetime-local = यह समय यहाँ नहीं चलेगा।
ui-advice-number = यह संख्या यहाँ नहीं चलेगी।

ui-unreachable = सर्वर से संपर्क नहीं हुआ। अपना इंटरनेट देखें, फिर दोबारा कोशिश करें।
ui-no-storage = यह ब्राउज़र आपको याद नहीं रखेगा। इसे इस साइट का डेटा रखने दें, फिर दोबारा कोशिश करें।
ui-try-later = बाद में फिर कोशिश करें।

ui-open-seat = खाली सीट
ui-invited-seat = एक खिलाड़ी
ui-game-of = { $name } का खेल
ui-game-among = { $names }
ui-other-names = { $count } अन्य
ui-started-with-open-seat = खेल शुरू हुआ तब एक सीट खाली रह गई थी।

headline-waiting = खिलाड़ियों का इंतज़ार है
headline-invited = आपको न्योता मिला है
headline-your-turn = { $name }, आपकी बारी
headline-waiting-for = { $names } का इंतज़ार है
headline-paused = ब्रेक है, और { $names } का इंतज़ार है
headline-computer = कंप्यूटर पासा फेंक रहा है
headline-all-done = यहाँ किसी की चाल बाकी नहीं
headline-out = आप इस खेल से बाहर हैं
headline-at-goal = आपने मंज़िल पा ली
headline-placed = आपको { place-ordinal } स्थान मिला
headline-stopped = यह खेल बंद कर दिया गया
headline-you-won = { $name }, आपकी जीत हुई!
headline-won = { $name } की जीत हुई

absence-paused = { $name } ने { ui-day-and-time } तक घड़ी रोकी है।
absence-paused-by-host = मेज़बान ने { ui-day-and-time } तक घड़ी रोकी है।
absence-reason = वजह: “{ $reason }”
absence-autopilot =
    { $count ->
        [one] { $names } की गोटी ऑटोपायलट पर है।
       *[other] { $names } की गोटियाँ ऑटोपायलट पर हैं।
    }

host-news-failed = { $name } तक मेल नहीं पहुँच पाया।
host-news-saved = यह सर्वर मेल नहीं भेजता, इसलिए { $name } को कोई मेल नहीं मिलता।
host-news-delayed = { $name } का मेल अटका है, उसे दोबारा भेजा जाएगा।
host-news-unsubscribed = { $name } ने मेल बंद कर रखे हैं, इसलिए उन्हें इस खेल की खबर नहीं मिलती।
host-news-declined = { $name } ने खेलने से मना किया है।
ui-download-picture = तस्वीर डाउनलोड करें
ui-board-version = { $name } ({ $number })
ui-board-standard = आम बोर्ड
ui-board-milton-bradley = मिल्टन ब्रैडली
