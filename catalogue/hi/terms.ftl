terms-no-deadline = जब फ़ुरसत हो, तब अपनी चाल चलें।
terms-time-allowed =
    { $inRounds ->
        [true] हर राउंड के लिए आपका समय: { DURATION($seconds) }।
       *[false] हर चाल के लिए आपका समय: { DURATION($seconds) }।
    }
terms-miss-roll = उसके बाद आपका पासा अपने आप फेंक दिया जाएगा।
terms-miss-skip =
    { $inRounds ->
        [true] उसके बाद उस राउंड की आपकी बारियाँ छूट जाएँगी, और लगातार तीन बार चूकने पर आप खेल से बाहर।
       *[false] उसके बाद आपकी बारी छूट जाएगी, और लगातार तीन बार चूकने पर आप खेल से बाहर।
    }
terms-miss-forfeit = उसके बाद आपकी गोटी खेल से बाहर हो जाएगी।
terms-rest-days = हर { $days } को घड़ी रुकी रहती है ({ ZONE($zone) })।
terms-every-weekday =
    { $day ->
        [monday] सोमवार
        [tuesday] मंगलवार
        [wednesday] बुधवार
        [thursday] गुरुवार
        [friday] शुक्रवार
        [saturday] शनिवार
       *[sunday] रविवार
    }
terms-rounds =
    { $turns ->
        [one] खेल राउंड में चलता है: हर राउंड में सबको { $turns } चाल मिलती है, चाहे कोई भी पहले चले।
       *[other] खेल राउंड में चलता है: हर राउंड में सबको { $turns } चालें मिलती हैं, चाहे कोई भी पहले चले।
    }
terms-fewest-turns = राउंड वाले खेल में जीत उसकी है जो सबसे कम चालों में मंज़िल पाए, चाहे पहले कोई भी पहुँचे। बराबरी पर जीत उसकी, जिसकी सीट पहले है।
terms-beaten =
    { $turns ->
        [one] { $name } की गोटी { $rival } से पहले मंज़िल पर पहुँची, पर उसे { $turns } चाल लगी और { $rival } को { $rivalTurns }।
       *[other] { $name } की गोटी { $rival } से पहले मंज़िल पर पहुँची, पर उसे { $turns } चालें लगीं और { $rival } को { $rivalTurns }।
    }
terms-beaten-on-tie =
    { $turns ->
        [one] { $name } की गोटी { $rival } से पहले मंज़िल पर पहुँची, पर दोनों को { $turns } चाल लगी, और { $rival } की सीट पहले है।
       *[other] { $name } की गोटी { $rival } से पहले मंज़िल पर पहुँची, पर दोनों को { $turns } चालें लगीं, और { $rival } की सीट पहले है।
    }
terms-dice-loaded = पासे एकतरफ़ा हैं: कुछ अंक बाकी से ज़्यादा आते हैं।
terms-dice-scripted = पासे पहले से तय हैं: हर दाँव मेज़बान ने चुन रखा है।
terms-dice-manual = पासे असली हैं: खिलाड़ी खुद पासा फेंककर बताते हैं कि क्या आया।
terms-public = यह खेल सबके लिए खुला है: सीट लेने के बाद आपका नाम और यह खेल सबको दिखेगा।

weekday-monday = सोमवार
weekday-tuesday = मंगलवार
weekday-wednesday = बुधवार
weekday-thursday = गुरुवार
weekday-friday = शुक्रवार
weekday-saturday = शनिवार
weekday-sunday = रविवार
