race-chat-started = रेस शुरू हो गई है।
race-chat-joined = { $name } ने रेस में नाम लिखाया।
race-chat-task = खाना { $cell } पर { $name } का टास्क: “{ $text }”
race-chat-tried =
    { $status ->
        [pending] { $name } ने खाना { $cell } का सबूत भेजा, अब मॉडरेटर का इंतज़ार है।
        [approved] खाना { $cell } के लिए { $name } का सबूत मंज़ूर हुआ।
        [rejected] खाना { $cell } के लिए { $name } का सबूत मंज़ूर नहीं हुआ।
        [passed] { $name } ने खाना { $cell } पर एक छूट ली।
        [closed] मेज़बान ने खाना { $cell } पर { $name } का टास्क बंद कर दिया।
       *[other] { $name } ने खाना { $cell } का टास्क पूरा किया।
    }
race-chat-finished = { $name } ने रेस पूरी की और { place-ordinal } स्थान पाया!
race-chat-more =
    { $count ->
        [one] … इसके अलावा { $count } खबर और।
       *[other] … इसके अलावा { NUMBER($count) } खबरें और।
    }
race-chat-ended = रेस खत्म हुई।
race-chat-standing =
    { $hasFinished ->
        [true] { place-ordinal } स्थान: { $name }, रेस पूरी
       *[false] { place-ordinal } स्थान: { $name }, खाना { $cell } पर
    }
