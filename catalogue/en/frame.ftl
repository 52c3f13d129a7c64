## What stands round every screen of the page. The server writes these into its HTML.

frame-description = Snakes and Ladders with family and friends, a turn at a time.
# For screen readers: the links at the top.
frame-navigation = Site
frame-games = Games
frame-design = Design
frame-footer = Snakes and Ladders, a turn at a time.
frame-api = API for developers
frame-needs-script = This page needs JavaScript. Switch it on, then reload.
frame-not-loaded = The page did not load
frame-check-connection = Check your connection, then try again.
