race-host-new = रेस कराएँ
race-host-purpose = रेस किसलिए है?
race-host-gate =
    { $gate ->
        [honour] चुनौती
        [approval] टीमों का मुकाबला
        [answer] क्विज़
       *[none] बस मज़े के लिए
    }
race-host-gate-hint =
    { $gate ->
        [honour] सब खुद बताते हैं कि टास्क हो गया, और आगे बढ़ते हैं।
        [approval] हर टास्क को आपकी या आपके मॉडरेटरों की मंज़ूरी चाहिए।
        [answer] सही जवाब पर अगला दाँव मिलता है।
       *[none] टास्क दिखते हैं, पर किसी को रोकते नहीं।
    }
race-host-mean =
    { $count ->
        [one] मंज़िल तक करीब { $count } टास्क आता है।
       *[other] मंज़िल तक करीब { $count } टास्क आते हैं।
    }
race-host-no-tasks = इस बोर्ड पर कोई टास्क नहीं है।
race-host-add-tasks = अपने टास्क या सवालों की सूची से बोर्ड बनाएँ
race-host-no-answers = इस बोर्ड पर आपके काम के कोई जवाब नहीं हैं, इसलिए कुछ जाँचा नहीं जा सकता। क्विज़ के लिए आपका अपना, जवाबों वाला बोर्ड चाहिए।
race-host-name = रेस का नाम
race-host-more = समय, छूट और नियम
race-host-time =
    { $name ->
        [startsAt] अपने आप कब शुरू हो (ज़रूरी नहीं)
       *[endsAt] अपने आप कब खत्म हो (ज़रूरी नहीं)
    }
race-host-passes = हर एक को कितने टास्क छोड़ने की छूट
race-host-exact = मंज़िल के लिए ठीक अंक चाहिए
race-host-exact-hint = ज़्यादा अंक आए तो गोटी टकराकर लौटती है।
race-host-accents = जवाबों में é जैसे अक्षरों के निशान न गिनें
race-host-create = रेस बनाएँ

race-host-code = जुड़ने का कोड है
race-host-screen = बड़ी स्क्रीन खोलें
race-host-end =
    { $started ->
        [true] रेस खत्म करें
       *[false] रद्द करें
    }
race-host-end-question = रेस सबके लिए खत्म करें? इसके बाद पासा नहीं फेंका जा सकेगा, और स्थान पक्के हो जाएँगे।
race-host-joining = रेस में जुड़ना
race-host-join-link = जुड़ने का लिंक
race-host-toggle-joining =
    { $open ->
        [true] जुड़ना बंद करें
       *[false] जुड़ना चालू करें
    }
race-host-replace =
    { $secret ->
        [joinCode] कोड बदलें
       *[moderatorToken] मॉडरेटरों का लिंक बदलें
    }
race-host-replace-question =
    { $secret ->
        [joinCode] कोड बदलें? पुराना कोड और उसका लिंक बंद हो जाएगा। जो लोग जुड़ चुके हैं, वे बने रहेंगे।
       *[moderatorToken] लिंक बदलें? हर मॉडरेटर को नया लिंक चाहिए होगा।
    }
race-host-moderators = मॉडरेटर
race-host-moderators-about = इस लिंक से खिलाड़ियों का भेजा सब दिखता है, और उसे मंज़ूर या नामंज़ूर किया जा सकता है।
race-host-moderator-link = मॉडरेटरों का लिंक
race-host-name-and-times = नाम और समय
race-host-correct = टास्क सुधारें
race-host-correct-about = टास्क सिर्फ़ इस रेस में बदलेगा, आपके बोर्ड पर नहीं।
race-host-which-task = कौन-सा टास्क सुधारना है
race-host-task-field =
    { $name ->
        [answers] सही जवाब, बीच में | लगाकर
        [choices] विकल्प, बीच में | लगाकर
       *[text] क्या लिखा हो
    }
race-host-chat-about = इस रेस का हाल साथ-साथ किसी चैनल में पाएँ।
race-host-chat-tells = इसमें एक रेस का हाल आता है।
race-host-chat-remove-question = इस चैनल में रेस का हाल भेजना बंद करें?
race-host-save = सेव करें
race-host-saved = सेव हो गया।

race-host-add-title = खिलाड़ी या टीम जोड़ें
race-host-add = जोड़ें
race-host-email = ईमेल (ज़रूरी नहीं)
race-host-added =
    { $byMail ->
        [true] { $name } का नाम जुड़ गया। उनका खेल मेल से चलेगा।
       *[false] { $name } का नाम जुड़ गया। उन्हें यह लिंक दे दें।
    }
race-host-search = नाम से खोजें
race-host-stuck = { $count } गलत
race-host-open-task = खाना { $cell }: { $text }
race-host-close = यह टास्क बंद करें
race-host-close-question = { $name } को यह टास्क किए बिना आगे बढ़ने दें?
race-host-tasks-done =
    { $count ->
        [one] { $count } टास्क पूरा।
       *[other] { $count } टास्क पूरे।
    }
race-host-try =
    { $status ->
        [pending] इंतज़ार में
        [approved] मंज़ूर
        [rejected] नामंज़ूर
        [done] हो गया
        [correct] सही
        [wrong] गलत
        [passed] छूट ली
        [closed] आपने बंद किया
       *[unreviewed] जाँचा नहीं गया
    }
race-host-try-note = नोट: { $note }
race-host-show-link = उनका लिंक दिखाएँ
race-host-link-of = { $name } का लिंक
race-host-new-name = उनका नाम
race-host-rename = नाम बदलें
race-host-remove-question = { $name } को हटाएँ? उनका लिंक बंद हो जाएगा, और उनका नाम और भेजा हुआ सब कुछ मिट जाएगा।

race-host-queue =
    { $count ->
        [0] जाँचने को कुछ नहीं
       *[other] { $count } की जाँच बाकी
    }
race-host-queue-about = खिलाड़ी जो भेजेंगे, वह अपने आप यहाँ दिखेगा।
race-host-sent = { $name }, { $cell } पर
race-host-note = उनके लिए नोट (ज़रूरी नहीं)
race-host-approve = मंज़ूर करें
race-host-reject = नामंज़ूर करें
race-host-reviewed =
    { $approved ->
        [true] आपने { $name } का सबूत मंज़ूर किया।
       *[false] आपने { $name } का सबूत नामंज़ूर किया।
    }
race-host-reviewed-already = { $name } के सबूत पर पहले ही फ़ैसला हो चुका था, इसलिए कुछ नहीं बदला।

race-host-results-so-far = अब तक के नतीजे
race-host-missed = सबसे ज़्यादा चूक वाले टास्क
race-host-missed-none = किसी टास्क में चूक नहीं हुई।
race-host-misses =
    { $tries ->
        [one] खाना { $cell }: एक ही कोशिश हुई, उसमें चूक
       *[other] खाना { $cell }: { $tries } में से { $misses } बार चूक
    }
race-host-csv = सारी कोशिशें डाउनलोड करें (CSV)
race-host-picture = तस्वीर डाउनलोड करें
