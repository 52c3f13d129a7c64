more-faults =
    { $count ->
        [one] 1 गड़बड़ी और है: errors देखें।
       *[other] { $count } गड़बड़ियाँ और हैं: errors देखें।
    }

server-failed = सर्वर पर कुछ गड़बड़ हो गई। रिक्वेस्ट की id { $requestId } है।
    .page = सर्वर पर कुछ गड़बड़ हो गई। थोड़ी देर में फिर कोशिश करें।
no-such-route = ऐसा कोई रूट नहीं है। सबकी सूची /docs पर है।
method-not-taken = इस पाथ पर सिर्फ़ ये चलते हैं: { $allow }।
not-http = रिक्वेस्ट सही HTTP नहीं है, बहुत धीरे आई, या उसके हेडर 16 KiB से बड़े हैं।
metrics-closed = मेट्रिक्स सिर्फ़ सर्वर की अपनी मशीन के लिए हैं, या उस रिक्वेस्ट के लिए जिसका Bearer टोकन METRICS_TOKEN हो।
body-too-large = बॉडी ज़्यादा से ज़्यादा { $bytes } बाइट ({ $mebibytes } MiB) की हो सकती है।
    .page = यह बहुत बड़ा है: सीमा { $mebibytes } MiB है।
request-malformed = URL, हेडर या बॉडी की लंबाई सही ढंग से नहीं दी गई।
player-just-deleted = इस काम के लिए जिस खिलाड़ी की ज़रूरत है, उनका खाता अभी-अभी मिटा है।
request-collided = बीच में दूसरी रिक्वेस्ट आ गई, और कुछ सेव नहीं हुआ। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
server-busy = सर्वर व्यस्त है। थोड़ी देर में फिर कोशिश करें।
too-many-streams = यह सर्वर और स्ट्रीम नहीं ले सकता। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
too-many-requests = सर्वर के पास बहुत सारी रिक्वेस्ट हैं। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
database-behind = डेटाबेस पिछड़ रहा है। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
database-full = डेटाबेस की डिस्क भर गई है। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
database-read-only = डेटाबेस अभी सिर्फ़ पढ़ा जा सकता है। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
database-slow = डेटाबेस ने बहुत देर लगाई। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
database-unreachable = डेटाबेस से संपर्क नहीं हो रहा। थोड़ी देर में फिर कोशिश करें।
    .page = { server-busy }
key-length = Idempotency-Key में 1 से { $most } अक्षर होने चाहिए।
key-reused = यह Idempotency-Key दूसरी बॉडी के साथ इस्तेमाल हो चुकी है। नई रिक्वेस्ट के लिए नई कुंजी लें।
quota-players = एक नेटवर्क पते से एक घंटे में नए खिलाड़ियों की सीमा { $limit } है।
quota-invitations = एक मेज़बान के लिए एक दिन में न्योतों की सीमा { $limit } है।
quota-recipient = एक पते पर एक दिन में न्योतों की सीमा { $limit } है।
quota-games = एक मेज़बान के लिए एक दिन में नए खेलों की सीमा { $limit } है।
quota-boards = एक खिलाड़ी के लिए एक दिन में नए बोर्डों की सीमा { $limit } है।
quota-bot-turns = एक मेज़बान के खेलों में एक दिन में अपने आप चलने वाली चालों की सीमा { $limit } है।

body-not-json = बॉडी UTF-8 में लिखा JSON नहीं है।
body-goes-wrong = बॉडी UTF-8 में लिखा JSON नहीं है: गड़बड़ी स्थान { $position } पर है।
body-not-object = बॉडी JSON ऑब्जेक्ट होनी चाहिए।
part-not-object = { $pointer } में JSON ऑब्जेक्ट चाहिए।
text-unstorable = टेक्स्ट में NUL या आधी सरोगेट जोड़ी नहीं हो सकती।
too-many-values = बॉडी में { $most } मान तक हो सकते हैं।
nested-too-deep = बॉडी में एक के अंदर एक { $most } परतें तक हो सकती हैं।
too-many-keys = ऑब्जेक्ट में { $most } कुंजियाँ तक हो सकती हैं।
field-unknown = "{ $field }" नाम की कोई फ़ील्ड नहीं है। फ़ील्ड ये हैं: { $known }।
field-not-taken = "{ $field }" नाम की कोई फ़ील्ड नहीं है। यहाँ कोई फ़ील्ड नहीं ली जाती।
field-read-only = { $field } को यहाँ बदला नहीं जा सकता, और उसका मान आपके भेजे से अलग है। उसे न भेजें।
field-invalid = { $field } में यह चाहिए: { $expected }।
    .page = यहाँ यह चाहिए: { $expected }।
field-missing = { $field } नहीं दिया गया। उसमें यह चाहिए: { $expected }।
    .page = इसे भरना ज़रूरी है। यहाँ यह चाहिए: { $expected }।

expected-flag = true या false
expected-choice = { $choices } में से एक
expected-text = टेक्स्ट
expected-text-of-length = { $min } से { $max } अक्षरों का टेक्स्ट
expected-name = 1 से { $max } अक्षरों का टेक्स्ट, जो पूरा खाली या अदृश्य न हो और जिसमें कंट्रोल अक्षर न हों
expected-email = ada@example.org जैसा एक ईमेल पता, जिसमें दिशा के छिपे निशान न हों
expected-id = एक UUID
expected-object = एक ऑब्जेक्ट
expected-integer =
    { $bounds ->
        [both] { $min } से { $max } तक की पूरी संख्या
        [min] { $min } या उससे बड़ी पूरी संख्या
        [max] { $max } तक की पूरी संख्या
       *[none] पूरी संख्या
    }
expected-number =
    { $bounds ->
        [both] { $min } से { $max } तक की संख्या
        [min] { $min } या उससे बड़ी संख्या
        [max] { $max } तक की संख्या
       *[none] संख्या
    }
expected-list = एक सूची (हर चीज़: { $item })
expected-list-of-length = { $min } से { $max } चीज़ों की सूची (हर चीज़: { $item })
