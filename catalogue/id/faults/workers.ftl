too-much-heavy-work = Server sedang menangani terlalu banyak pekerjaan berat. Tunggu sebentar, lalu coba lagi.
work-took-too-long = Server tidak sempat menyelesaikan pekerjaan ini. Tunggu sebentar, lalu coba lagi.
work-failed = Server gagal menyelesaikan pekerjaan ini. Tunggu sebentar, lalu coba lagi.
work-needs-too-much-memory = Ini memerlukan lebih dari { $megabytes } MB, batas untuk satu permintaan.
