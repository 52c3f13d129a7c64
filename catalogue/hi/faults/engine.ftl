game-has-ended = खेल खत्म हो चुका है।
    .page = खेल पहले ही खत्म हो चुका है।
seat-has-ended =
    { $status ->
        [finished] सीट { $seat } मंज़िल पा चुकी है।
       *[left] सीट { $seat } खेल छोड़ चुकी है।
    }
    .page = वह सीट अब खेल में नहीं है।
other-seat-to-play = बारी सीट { $current } की है, सीट { $seat } की नहीं।
    .page = अभी आपकी बारी नहीं है।
round-played =
    { $count ->
        [one] राउंड { $round } में सीट { $seat } की कोई चाल बाकी नहीं है। इस सीट का इंतज़ार है: { $others }।
       *[other] राउंड { $round } में सीट { $seat } की कोई चाल बाकी नहीं है। इन सीटों का इंतज़ार है: { $others }।
    }
    .page = अभी आपकी बारी नहीं है।
seat-must-skip = सीट { $seat } को यह बारी छोड़नी है।
    .page = अभी आपकी बारी नहीं है।

throws-not-taken = दाँव सिर्फ़ असली पासों वाले खेल में बताए जा सकते हैं।
throws-missing = यह खेल असली पासों से चलता है: जो आया उसे throws में बताएँ, जैसे [[4]]।
    .page = यह खेल असली पासों से चलता है: बताएँ कि क्या आया।
throw-earned-another = दाँव { $throw } पर एक दाँव और मिला: फिर फेंकें और दोनों बताएँ।
throws-too-many = चाल दाँव { $needed } पर खत्म हो गई, पर { $reported } दाँव बताए गए।
throw-miscounted = दाँव { $throw } में पासों की गिनती { $listed } है, पर इस खेल में { $count }।
throw-impossible = दाँव { $throw } में { $face } है, जो इस खेल के पासों पर आ नहीं सकता।

turn-by-wrong-party = { $kind } तरह की चाल { $playedBy } की ओर से नहीं चली जा सकती।
abort-with-seat = खेल रद्द करना किसी सीट की चाल नहीं है।
seat-not-in-game = सीट { $seat } है ही नहीं।
drop-after-start = मेज़बान को सीट हटाने का हक खेल शुरू होने से पहले ही है।
nothing-to-skip = सीट { $seat } के पास छोड़ने को कोई बारी नहीं है।
too-many-misses = सीट { $seat } की इतनी बारियाँ छूट चुकी हैं कि एक और नहीं छूट सकती।
real-dice-by-server = असली पासे सिर्फ़ खिलाड़ी ही फेंक सकते हैं।

no-such-built-in-board = "{ $id }" नाम का कोई बना-बनाया बोर्ड नहीं है। { EITHER($known) } लें, या बोर्ड का ब्योरा दें।
option-unknown = { $field } नाम की कोई फ़ील्ड नहीं है।
option-missing = { $field } नहीं दिया गया।
option-not-whole = { $field } में पूरी संख्या चाहिए, { $received } नहीं।
option-invalid = { $field } में { $expected } चाहिए, { $received } नहीं।
