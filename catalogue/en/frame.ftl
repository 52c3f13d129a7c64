## What stands round every screen of the page.

frame-description = Snakes and Ladders with family and friends, a turn at a time.
# For screen readers: the links at the top.
frame-navigation = Site
frame-games = Games
frame-design = Design
# The switch, and a field beside someone's address.
frame-language = Language
# $language is a language's name in itself.
frame-mail-language = The language of your mail: { $language }
frame-time-zone = Time zone for your mail
frame-footer = Snakes and Ladders, a turn at a time.
frame-api = API for developers
frame-needs-script = This page needs JavaScript. Switch it on, then reload.
frame-not-loaded = The page did not load
frame-check-connection = Check your connection, then try again.
