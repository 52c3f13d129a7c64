no-such-unsubscribe-link = رابط إلغاء الاشتراك هذا غير موجود.
unsubscribe-game-removed = هذه اللعبة غير موجودة.
    .page = أُزيلت تلك اللعبة، فلن تصل عنها رسائل أخرى.
