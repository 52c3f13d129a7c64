reply-words-yes =
    हाँ, हां, हा, हाँजी, हांजी, हाँ जी, हां जी, जी हाँ, जी हां, हाँ ना, हां ना, ठीक है, ठीक हैं, चलो ठीक है, ओके, यस,
    ज़रूर, जरुर, बिल्कुल, बिलकुल, क्यों नहीं, क्यों नही, क्यूँ नहीं, मंज़ूर, मंज़ूर है, स्वीकार है, मैं तैयार हूँ, मैं तैयार हूं,
    खेलते हैं, चलो खेलते हैं, चलो खेलें, खेलूँगा, खेलूंगा, खेलूँगी, खेलूंगी, मैं खेलूँगा, मैं खेलूंगा, मैं खेलूँगी, मैं खेलूंगी,
    haan, haa, haaan, han, hanji, haanji, haan ji, han ji, ha ji, ji haan, ji han, ji ha, theek hai, thik hai,
    thik h, theek h, thik he, chalo theek hai, chalo thik hai, zaroor, zarur, jaroor, jarur, bilkul, kyun nahi,
    kyu nahi, kyon nahi, kyun nahin, manzoor, manjur, khelte hain, khelte hai, chalo khelte hain, chalo khelte hai,
    khelunga, khelungi, main khelunga, main khelungi
reply-words-no =
    नहीं, नही, नहि, नहीँ, ना, जी नहीं, जी नही, बिल्कुल नहीं, बिल्कुल नही, बिलकुल नहीं, बिलकुल नही, इस बार नहीं, इस बार नही,
    नहीं खेलना, नही खेलना, मुझे नहीं खेलना, मुझे नही खेलना, मन नहीं है, रहने दो, रहने दें, रहने दीजिए,
    नहीं खेलूँगा, नहीं खेलूंगा, नहीं खेलूँगी, नहीं खेलूंगी, मैं नहीं खेलूँगा, मैं नहीं खेलूंगा, मैं नहीं खेलूँगी, मैं नहीं खेलूंगी,
    nahi, nahin, nahee, nahii, nhi, nhin, naa, ji nahi, ji nahin, bilkul nahi, bilkul nahin, bilkul nhi,
    is baar nahi, is bar nahi, nahi khelna, nhi khelna, mujhe nahi khelna, mujhe nhi khelna, rehne do, rahne do,
    nahi khelunga, nahi khelungi, main nahi khelunga, main nahi khelungi
reply-words-roll =
    फेंको, फेको, फैंको, फेँको, फेंकें, फेंकिए, फेंकिये, फेंक दो, फेक दो, पासा फेंको, पासा फेको, पांसा फेंको, पासा फेंकें,
    पासा फेंकिए, पासा फेंक दो, पासा डालो, चलो, चलो फेंको, चाल चलो, चाल चलें, मेरी चाल चलो, रोल, रोल करो,
    pheko, phenko, fenko, feko, faiko, phenk do, phek do, fek do, fenk do, pasa pheko, pasa phenko, pasa feko,
    pasa fenko, paasa pheko, paasa phenko, paasa feko, paasa fenko, chalo, chlo, chalo pheko, chalo feko,
    chaal chalo, chal chalo, roll karo, roll kro, roll kar do
reply-words-done =
    हो गया, होगया, हो गया है, हो गई, हो गयी, कर लिया, कर लिया है, कर दिया, कर दिया है, पूरा हुआ, पूरा हो गया, डन,
    ho gaya, hogaya, ho gya, hogya, ho gaya hai, ho gayi, kar liya, kr liya, kar diya, kr diya, pura hua,
    pura ho gaya, poora ho gaya
reply-words-stop =
    बंद करो, बन्द करो, बंद करें, बन्द करें, बंद कीजिए, बंद कर दो, मेल बंद करो, मेल बंद करें, मेल मत भेजो, मेल न भेजें,
    स्टॉप, अनसब्सक्राइब, band karo, bandh karo, band kro, band karen, band kijiye, band kar do, mail band karo,
    mail mat bhejo
reply-words-greeting =
    नमस्ते, नमस्कार, प्रणाम, राम राम, सलाम, आदाब, सत श्री अकाल, सुप्रभात, हैलो, हेलो, हाय, प्रिय,
    namaste, namaskar, pranam, ram ram, salaam, aadab, sat sri akal, suprabhat
reply-words-polite =
    जी, कृपया, प्लीज़, धन्यवाद, बहुत धन्यवाद, बहुत बहुत धन्यवाद, शुक्रिया, बहुत शुक्रिया, थैंक्स, थैंक यू, सॉरी, माफ़ करना,
    माफ़ कीजिए, माफ़ करें, अरे, भाई, यार, बेटा, बुलाने के लिए धन्यवाद, बुलाने के लिए शुक्रिया, कोई बात नहीं, कोई बात नही,
    कोई दिक्कत नहीं, सादर, सप्रेम, ढेर सारा प्यार, आशीर्वाद, शुभकामनाएँ, शुभकामनाएं, 🙏,
    ji, kripya, kripaya, dhanyavad, dhanyavaad, dhanyawad, shukriya, maaf karna, maaf kijiye, bhai, yaar,
    koi baat nahi, koi baat nahin, koi baat nhi
reply-words-banner =
    चेतावनी, बाहरी ईमेल, बाहरी प्रेषक, संगठन के बाहर, संगठन से बाहर, फ़िशिंग, संदिग्ध, गोपनीय, गोपनीयता, अस्वीकरण,
    इच्छित प्राप्तकर्ता
