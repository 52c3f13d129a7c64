inbound-mail-off = لا يستقبل هذا الخادم البريد هنا، لأن INBOUND_SECRET غير مضبوط.
inbound-secret-needed = يحتاج هذا إلى ترويسة: { "Authorization: Bearer <INBOUND_SECRET>" }.
mail-too-large = أقصى حجم للرسالة { $mebibytes } ميبيبايت.
mail-not-handled = لم يستطع الخادم معالجة هذه الرسالة. يُرجى المحاولة بعد قليل.
