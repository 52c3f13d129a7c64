inbound-mail-off = यह सर्वर यहाँ मेल नहीं लेता, क्योंकि INBOUND_SECRET सेट नहीं है।
inbound-secret-needed = इसके लिए यह हेडर चाहिए: Authorization: Bearer <INBOUND_SECRET>।
mail-too-large = मेल ज़्यादा से ज़्यादा { $mebibytes } MiB का हो सकता है।
mail-not-handled = सर्वर यह मेल नहीं संभाल पाया। थोड़ी देर में फिर कोशिश करें।
