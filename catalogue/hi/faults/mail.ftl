no-such-unsubscribe-link = मेल बंद करने का ऐसा कोई लिंक नहीं है।
unsubscribe-game-removed = ऐसा कोई खेल नहीं है।
    .page = वह खेल हटा दिया गया है, इसलिए अब उसका कोई मेल नहीं आएगा।
