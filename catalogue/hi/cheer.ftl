cheer-pick = { $name } की गोटी चुनें
cheer-pick-close = बंद करें
cheer-sound = आवाज़
cheer-facts = खास पल
cheer-comeback =
    { $cells ->
        [one] क्या वापसी की! { $name } की गोटी { $cells } खाना पीछे थी।
       *[other] क्या वापसी की! { $name } की गोटी { $cells } खाने पीछे थी।
    }
cheer-climb = सबसे लंबी चढ़ाई: { $name }, { $from } से { $to } तक।
cheer-slide = सबसे लंबी फिसलन: { $name }, { $from } से { $to } तक।
cheer-snakes = { $name } की गोटी को { $count } बार साँप ने काटा।
