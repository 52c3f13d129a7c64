table-zoomed = جزء من اللوحة. يمكنك التمرير لرؤية الباقي.
table-zoom-in = تكبير
table-zoom-out = تصغير
table-crowd =
    { $cell ->
        [0] البداية
       *[other] على { $cell }
    }
table-last-throw = آخر رمية: { $faces }
table-no-throw = لم يُرمَ النرد بعد
table-picture = تنزيل الصورة
