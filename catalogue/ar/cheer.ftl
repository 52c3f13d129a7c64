cheer-pick = اختيار شخصية لقطعة { $name }
cheer-pick-close = إغلاق
cheer-sound = الصوت
cheer-facts = أبرز اللحظات
cheer-comeback =
    يا لها من عودة! كانت قطعة { $name } متأخرة بفارق { $cells ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }.
cheer-climb = أطول صعود: { $name }، من { $from } إلى { $to }.
cheer-slide = أطول انزلاق: { $name }، من { $from } إلى { $to }.
cheer-snakes =
    انزلقت قطعة { $name } على { $count ->
        [one] ثعبان واحد
        [two] ثعبانين
        [few] { $count } ثعابين
        [many] { $count } ثعبانًا
       *[other] { $count } ثعبان
    }.
