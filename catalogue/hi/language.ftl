# Glossary: game खेल, seat सीट, host मेज़बान, turn बारी (to come, or missed) and चाल (played, or counted),
# roll पासा फेंकना, throw दाँव, round राउंड, board बोर्ड, cell खाना, piece गोटी, goal मंज़िल, place स्थान,
# snake साँप, ladder सीढ़ी, jump छलाँग, race रेस, task टास्क, proof सबूत, seed सीड, receipt रसीद,
# autopilot ऑटोपायलट, deadline समय-सीमा, pause ब्रेक, invitation न्योता.
# No verb agrees with a person, not even after आप: use ने, an imperative, a passive, or the गोटी as subject.

language-name = हिन्दी
language-locale = hi-IN
language-direction = ltr

game-title = साँप-सीढ़ी
seat-number = खिलाड़ी { $number }
place-ordinal =
    { $place ->
        [1] पहला
        [2] दूसरा
        [3] तीसरा
        [4] चौथा
        [6] छठा
       *[other] { $place }वाँ
    }
