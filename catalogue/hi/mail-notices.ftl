notice-declined-tag = मना किया
notice-declined-heading = { $name } ने मना कर दिया
notice-declined = उनकी सीट खाली है। किसी और को बुला लें, या उनके बिना शुरू करें।
notice-joined-tag = सीट भरी
notice-joined-heading = { $name } ने सीट ले ली
notice-joined =
    { $hasBegun ->
        [true] उन्होंने खाली सीट ले ली, और खेल शुरू हो गया है।
       *[false] उन्होंने खाली सीट ले ली। सारी सीटें भरते ही खेल शुरू होगा।
    }
notice-unanswered-tag = जवाब नहीं आया
notice-unanswered-heading = अब भी { $names } का इंतज़ार है
notice-unanswered = तीन दिन से न्योते का जवाब नहीं आया। उसे दोबारा भेजें, किसी और को बुला लें, या उनके बिना शुरू करें।
notice-failed-tag = मेल नहीं पहुँचा
notice-failed-heading = { $name } तक मेल नहीं पहुँच रहा
notice-failed = इस खेल का एक मेल { $address } पर नहीं पहुँच पाया।
notice-failed-correct = उनसे पता पूछ लें: उसे खेल के पेज पर सुधारा जा सकता है।
notice-failed-stays = पता यही रहेगा। वह तभी बदला जा सकता है जब सीट खेल में हो और मेल सर्वर कहे कि ऐसा पता है ही नहीं। अगला मेल हमेशा की तरह भेजा जाएगा।
notice-failed-button = पता सुधारें
notice-move-failed-heading = { $name } का नया पता नहीं चल रहा
notice-move-failed = उस पर इस खेल का मेल नहीं पहुँचा, या वहाँ मेल के लिए मना किया गया है, इसलिए पता नहीं बदला। खेल के पेज पर कोई और पता दें।

notice-move-tag = नया पता
notice-move-heading = मेज़बान ने { $name } का नया पता दिया है
notice-move = पुराने पते पर इस खेल का मेल नहीं पहुँचा। नए पते पर भेजा गया लिंक खुलते ही सीट उस पते की हो जाएगी।
notice-move-cancel =
    { $isReader ->
        [true] अगर नया पता आपका नहीं है, तो इस मेल के लिंक से खेल खोलें। इससे बदलाव रद्द हो जाएगा।
       *[false] तब तक पुराना लिंक चलेगा, और उसे खोलने से बदलाव रद्द हो जाएगा।
    }
notice-forfeited-tag = समय निकल गया
notice-forfeited-heading =
    { $isGuest ->
        [true] { $name } की गोटी खेल से बाहर है
       *[false] आपकी गोटी खेल से बाहर है
    }
notice-forfeited = समय निकल गया, और इस खेल के नियम से ऐसा होने पर गोटी बाहर हो जाती है।
notice-forfeited-misses = लगातार तीन बार समय निकल गया, और ऐसा होने पर गोटी बाहर हो जाती है।
notice-removed-tag = सीट वापस ली
notice-removed-heading = मेज़बान ने आपकी सीट वापस ले ली है
notice-removed = अब आप इस खेल में नहीं हैं, और इसका कोई और मेल नहीं आएगा।
notice-removed-button = अपना खेल शुरू करें
notice-deadline-tag = समय-सीमा
notice-deadline-changed = मेज़बान ने समय-सीमा बदल दी है
notice-deadline-lifted = मेज़बान ने समय-सीमा हटा दी है
notice-no-host-tag = मेज़बान नहीं
notice-host-deleted = मेज़बान ने अपना खाता मिटा दिया है
notice-host-left = मेज़बान ने खेल छोड़ दिया है
notice-no-host = खेल मेज़बान के बिना चलता रहेगा। इसमें समय-सीमा है, ताकि यह अपने आप पूरा हो सके।
notice-paused-tag = ब्रेक
notice-paused-heading =
    { $by ->
        [reader] आपने खेल में ब्रेक लिया है
        [host] मेज़बान ने खेल में ब्रेक लिया है
       *[seat] { $name } ने खेल में ब्रेक लिया है
    }
notice-paused = { mail-time } तक घड़ी रुकी रहेगी और किसी को याद नहीं दिलाया जाएगा। चाल अब भी चली जा सकती है।
notice-resumed-tag = फिर शुरू
notice-resumed-heading = ब्रेक खत्म हुआ
notice-rematch-tag = एक और बाज़ी
notice-rematch-heading =
    { $by ->
        [reader] आपने एक और बाज़ी के लिए कहा है
        [host] मेज़बान ने एक और बाज़ी के लिए कहा है
       *[seat] { $name } ने एक और बाज़ी के लिए कहा है
    }
notice-rematch =
    { $isHost ->
        [true] बोर्ड और नियम वही हैं। मेज़बानी आपकी है, और सबके हाँ कहते ही बाज़ी शुरू होगी।
       *[false] बोर्ड और नियम वही हैं। आपका न्योता अलग मेल में आएगा।
    }
notice-rematch-button =
    { $isHost ->
        [true] नई बाज़ी खोलें
       *[false] पिछला खेल खोलें
    }
