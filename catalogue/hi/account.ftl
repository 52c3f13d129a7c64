account-name = आपका नाम
account-key = साइन-अप कोड
account-key-needed = यह सर्वर सिर्फ़ बुलाए गए लोगों के लिए है। इसे चलाने वालों से साइन-अप लिंक माँगें, या इसका कोड लिखें।
account-key-wrong = यह इस सर्वर का कोड नहीं है। इसे चलाने वालों से नया साइन-अप लिंक माँगें।

account-title = आपका खाता
account-stats =
    { $played ->
        [one] आपने { $played } खेल खेला है और { $won } में जीत पाई है।
       *[other] आपने { $played } खेल खेले हैं और { $won } में जीत पाई है।
    }
account-email = आपका ईमेल
account-email-optional = आपका ईमेल (ज़रूरी नहीं)
account-save = सेव करें
account-saved = सेव हो गया।
account-loses-address = इसे सेव करने के बाद, नया पता पक्का होने तक न आपको मेल आएगा, न दोबारा साइन इन हो पाएगा।

account-no-mail = यह सर्वर मेल नहीं भेजता। हर मेल ऐसी जगह सेव होता है जहाँ वह सिर्फ़ सर्वर चलाने वालों को दिखता है।
account-no-address = ईमेल पता देने से आपको अपनी बारी की खबर मिलेगी, और दूसरे डिवाइस पर भी साइन इन हो सकेगा।
account-confirmed = आपका पता पक्का हो गया है।
account-confirmation =
    { $status ->
        [pending] { $email } पर लिंक भेजा जा रहा है…
        [sent] पता पक्का करने के लिए { $email } पर भेजा गया लिंक खोलें। आपने इसे माँगा था: { DATETIME($askedAt, day: "numeric", month: "long", year: "numeric", hour: "numeric", minute: "2-digit", dayPeriod: "short") }।
        [saved] यह सर्वर मेल नहीं भेजता, इसलिए { $email } पर कुछ नहीं गया। पता पक्का करने के लिए सर्वर चलाने वालों से सेव हुआ लिंक माँगें।
        [delayed] { $email } पर हमारा मेल अभी नहीं पहुँचा। हम कोशिश करते रहेंगे।
        [failed] { $email } पर हमारा मेल नहीं पहुँच पाया। ऊपर लिखा पता जाँच लें।
        [withheld] { $email } पर मेल नहीं गया, क्योंकि एक दिन में बहुत सारे मेल माँगे गए।
       *[lapsed] { $email } पर भेजा गया लिंक पुराना हो चुका है, उससे पता पक्का नहीं होगा।
    }
account-send-link = लिंक भेजें
account-send-link-again = लिंक दोबारा भेजें
account-wait = नया मेल नहीं भेजा गया। { DURATION($seconds) } रुककर फिर माँगें।
account-unproved = इस डिवाइस पर अभी साबित नहीं हुआ कि { $email } आपका है, इसलिए उस पते पर आए न्योतों के खेल यहाँ नहीं दिखते।
account-prove = साइन-इन लिंक से साबित करें
account-mail-off = आपके मेल बंद हैं: आपने सभी खेलों और न्योतों के मेल बंद किए हैं।
account-mail-off-here = इस खेल के आपके मेल बंद हैं।
account-mail-off-some =
    { $count ->
        [one] { $count } खेल के आपके मेल बंद हैं।
       *[other] { $count } खेलों के आपके मेल बंद हैं।
    }
account-mail-on = मेल फिर चालू करें
account-mail-is-on = आपके मेल फिर चालू हैं।
account-mail-needs-proof = मेल चालू करने के लिए पहले इस डिवाइस पर साबित करें कि पता आपका है।
account-mail-prove = अपने खाते पर जाएँ

account-confirm-title = अपना पता पक्का करें
account-confirm-offer = आपकी बारी आने पर हम मेल भेजेंगे, और किसी भी डिवाइस पर साइन इन हो सकेगा।
account-confirm = पक्का करें
account-confirm-spent = यह लिंक अधूरा या बहुत पुराना है, या पता बदल चुका है। नए लिंक के लिए अपने खेलने वाले डिवाइस पर अपना खाता खोलें।
account-confirm-elsewhere = इस ब्राउज़र में { $name } के नाम से साइन इन नहीं है। अपने खेलने वाले डिवाइस पर लौटें, या यहाँ भी साइन इन करें।
account-to-games = मेरे खेलों पर जाएँ
account-to-form = अपने नए खेल पर लौटें
account-sign-in = साइन इन करें
account-sign-in-offer = आपके खेल इस डिवाइस पर आ जाएँगे, और बाकी डिवाइसों पर भी साइन इन बना रहेगा।
account-sign-in-replaces = इससे यहाँ { $name } का साइन-इन हट जाएगा।
account-sign-in-question = { $name } का कोई पक्का पता नहीं है, इसलिए उनका साइन इन यहाँ दोबारा नहीं हो पाएगा। आगे बढ़ें?
account-sign-in-spent = यह लिंक अधूरा है, इस्तेमाल हो चुका है या बहुत पुराना है। यहाँ नया माँगें।
account-signed-in = आपने { $name } के नाम से साइन इन किया है।

account-recover = मुझे साइन-इन लिंक भेजें
account-recover-again = फिर माँगें
account-recover-sent = अगर { $email } यहाँ पक्का किया हुआ पता है, तो उस पर लिंक भेजा जा रहा है। उसे इसी डिवाइस पर खोलें। कुछ न आए तो पते के अक्षर और स्पैम फ़ोल्डर देख लें।
account-recover-saved = अगर { $email } यहाँ पक्का किया हुआ पता है, तो एक लिंक सेव हो गया है। उसे सर्वर चलाने वालों से माँगें।
account-recover-wait = मेल नहीं भेजा गया: इस पते के लिए बहुत बार लिंक माँगा गया है। अपना सबसे नया लिंक खोलें, या { DURATION($seconds) } रुककर फिर माँगें।
account-never-confirmed = यहाँ कभी पता पक्का नहीं किया?
account-start-with-name = नाम लिखकर शुरू करें
account-signed-out = इस डिवाइस पर अब { $name } का साइन इन नहीं है। कहीं और से साइन आउट किया गया है, या खाता बंद हो गया है।
account-sign-in-again = फिर साइन इन करें

account-devices = डिवाइस
account-one-device = आपने सिर्फ़ इसी डिवाइस पर साइन इन किया है।
account-other-devices =
    { $count ->
        [one] आपने इस डिवाइस पर और { $count } दूसरे डिवाइस पर साइन इन किया है।
       *[other] आपने इस डिवाइस पर और { $count } दूसरे डिवाइसों पर साइन इन किया है।
    }
account-sign-out = साइन आउट करें
account-sign-out-question = पक्के पते के बिना दोबारा साइन इन नहीं हो पाएगा। फिर भी साइन आउट करें?
account-sign-out-others = बाकी सबसे साइन आउट करें
account-sign-out-others-question =
    { $count ->
        [one] { $count } दूसरे डिवाइस से साइन आउट करें? जिस प्रोग्राम के पास आपका टोकन है, वह भी साइन आउट हो जाएगा।
       *[other] { $count } दूसरे डिवाइसों से साइन आउट करें? जिस प्रोग्राम के पास आपका टोकन है, वह भी साइन आउट हो जाएगा।
    }

account-chat = Slack और Discord
account-chat-about = अपने खेलों का हाल किसी चैनल में पाएँ। वहाँ खेल सबको दिखेगा, पर आपकी चाल आपके ही हाथ में रहेगी।
account-chat-channel = { $service } चैनल …{ $ending }
account-chat-tells-all = इसमें आपके सभी खेलों का हाल आता है।
account-chat-tells-one = इसमें एक खेल का हाल आता है: { $game }
account-chat-open-game = खेल खोलें
account-chat-standing =
    { $standing ->
        [disabled] सेवा यह पता नहीं मान रही, इसलिए कुछ नहीं भेजा जाता। इसे हटाकर नया जोड़ें।
        [accepted] जाँच का संदेश चला गया। उसे चैनल में देखें।
        [unreached] जाँच नाकाम रही: इस पते पर संपर्क नहीं हुआ। फिर जाँचें, या इसे हटाकर पूरा पता दोबारा पेस्ट करें।
        [refused] जाँच नाकाम रही: सेवा से जवाब आया { $status }। फिर जाँचें, या इसे हटाकर पूरा पता दोबारा पेस्ट करें।
        [failing] संदेश नहीं पहुँच रहे। वे रखे हुए हैं और दोबारा भेजे जाएँगे।
       *[working] संदेश पहुँच रहे हैं।
    }
account-chat-reason = सेवा ने कहा: “{ $reason }”
account-chat-test = भेजकर जाँचें
account-chat-remove = हटाएँ
account-chat-remove-question = इस चैनल में आपके खेलों का हाल भेजना बंद करें?
account-chat-service = सेवा
account-chat-where =
    { $service ->
        [slack] Slack में चैनल के लिए इनकमिंग वेबहुक जोड़ें और उसका पता कॉपी करें।
       *[discord] Discord में चैनल की सेटिंग खोलें, फिर इंटीग्रेशन और वेबहुक में जाकर किसी वेबहुक का पता कॉपी करें।
    }
account-chat-address = वेबहुक का पता
account-chat-address-advice = पूरा पता पेस्ट करें, जो https:// से शुरू होता है।
account-chat-duplicate = इस चैनल में उन खेलों का हाल पहले से आता है।
account-chat-games = किन खेलों का हाल
account-chat-all-games = मेरे सभी खेल
account-chat-add = जोड़ें और जाँचें
account-chat-full = इस सर्वर पर इससे ज़्यादा नहीं जुड़ सकते। जगह बनाने के लिए एक हटाएँ।

account-data = आपका डेटा
account-download-results = मेरे नतीजे डाउनलोड करें
account-download-all = मेरा सारा डेटा डाउनलोड करें
account-delete = मेरा खाता मिटाएँ
account-delete-question = अपना खाता हमेशा के लिए मिटाएँ? आपके खेल छूट जाएँगे, और आपका नाम और पता मिट जाएगा। आपकी मेज़बानी वाले खेल आपके बिना चलेंगे, और जो शुरू नहीं हुए वे बंद हो जाएँगे।
account-delete-proved = आपके पते पर न्योते से मिली सीटें भी हट जाएँगी, बशर्ते किसी और खिलाड़ी ने वह पता पक्का न किया हो। आपने मेल बंद किए हैं, तो वे बंद ही रहेंगे।
account-delete-unproved = आपके पते पर न्योते से मिली सीटें वैसी ही रहेंगी, क्योंकि इस डिवाइस पर वह पता साबित नहीं हुआ है। आपने मेल बंद किए हैं, तो वे बंद ही रहेंगे।
