chat-ping = यह Ladderpost का जाँच वाला संदेश है। आपके साँप-सीढ़ी के खेलों का हाल यहाँ आएगा।
chat-started = साँप-सीढ़ी का खेल शुरू: { $names }।
chat-more-turns =
    { $count ->
        [one] … { $count } चाल और …
       *[other] … { $count } चालें और …
    }
chat-waiting = { $names } का इंतज़ार है।
chat-won = खेल खत्म: { $name } की जीत हुई।
chat-ended =
    { $reason ->
        [host] मेज़बान ने खेल खत्म कर दिया।
        [abandoned] सबने खेल छोड़ दिया, इसलिए वह खत्म हो गया।
        [turn-limit] चालों की सीमा पूरी होने पर खेल बंद कर दिया गया।
       *[other] खेल खत्म हुआ।
    }
chat-watch = देखें: { $link }
