stickers-title = Stickers
stickers-about = Stick one on a piece, tap it on the pad, and say what it is. Each is saved at once, so you can stop and come back.
stickers-tapping = On the pad
stickers-start = Start tapping
stickers-stop = Give the pad back to the game
stickers-idle = The pad is playing the game.
stickers-waiting = Tap a sticker on the pad.
stickers-waiting-for = Tap a sticker on the pad. Next: { $next }.
stickers-no-pad = No pad is working.
stickers-check = Check the devices
stickers-new = A new sticker.
stickers-known = This sticker is known. { $text }.
stickers-what = What is it on?
stickers-choose = Choose a piece
stickers-save = Save
stickers-saved = Saved.
stickers-forget = Forget
stickers-forget-this = Forget this sticker
stickers-forget-row = Forget: { $text }
stickers-forget-sure =
    { $count ->
        [one] Forget this piece’s sticker?
       *[other] Forget this piece’s { $count } stickers?
    }
stickers-forgotten = Forgotten.
stickers-clash = Are you sure?
stickers-move = Move it to this piece
stickers-replace = Forget the old, use this one
stickers-add = Keep old and new
stickers-copies = Molehill cannot tell which copy has lost its sticker, so it forgets none. A lost one does no harm.
stickers-another-player = A player’s token: type the name
stickers-nothing = Nothing in the game
stickers-player-title = The player’s name
stickers-list = The pieces
stickers-missing =
    { $count ->
        [0] Every piece has its sticker.
        [one] One sticker is still to do.
       *[other] { $count } stickers are still to do. Tag only what you will use.
    }
stickers-count = { $done } of { $wanted }
stickers-untagged = No sticker yet
stickers-tagged = Done
stickers-kind-player = Player tokens
stickers-kind-game = Game tokens
stickers-kind-button = Button tokens
stickers-kind-other = Other things
stickers-open = Show the stickers
