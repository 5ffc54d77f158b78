## Before a game

page-welcome = What shall we play?
page-invite = Invite a phone
page-invite-code = QR code of the table’s address
page-invite-how = To join from a phone on the same Wi-Fi, scan this or type:
page-laying = Lay the table
page-laid = Ready!
page-lay-pairs = Mix the ten pairs of moles, and stand one in each hole.
page-lay-numbers = The holes count from 1 to 10, row by row from the far left. Keep the same numbers all game.
page-lay-pile = Put the 4-shovel cards aside. Pile the rest face down: 3 shovels at the bottom, then 2, and 1 on top.
page-lay-pile-super = Put the 1-shovel cards aside. Pile the rest face down: 4 shovels at the bottom, then 3, and 2 on top.
page-lay-draw = Everyone draws a card and keeps it secret.
page-lay-shared = Leave the cards in the box. One phone shows each player’s card when asked.
page-lay-phones = Leave the cards in the box. Everyone opens this page and taps their animal.
page-lay-some =
    { $mode ->
        [race] Take { $count } tiles, with the house and every picture of the easels. Flip two stays in the box.
       *[together] Take { $count } tiles, with the house and every picture of the easel. The swap and the dead end stay in the box.
    }
page-lay-all = Take all the tiles.
page-lay-out = Leave these tiles in the box: { $pieces }.
page-lay-grid = Mix them face down, and lay them in { $rows } rows of { $columns }. A1 is at the far left.
page-lay-pawn-together = Stand the pawn in front of any tile on the border. That is the first tile to turn.
page-lay-pawn-race = Everyone stands a pawn in front of a different border tile. That is their first tile to turn.
page-lay-first = { $player } begins.

## Whose turn

page-your-turn = Your turn, { $player }
page-turn-is = Your turn, { $player }.
page-title-setting-up = Who is showing?
page-title-paused = Paused
page-title-closing = Last cards
page-stage-setting-up = Molehill needs the colour that shows in each hole.
page-stage-paused = The game is paused.
page-stage-closing = Any last cards to claim, before we count?
page-stage-over = The game is over.
page-flips-left =
    { $count ->
        [one] One more pair to flip.
       *[other] { $count } pairs to flip.
    }
page-next-pawn = Choose a new border tile for the pawn.
page-next-free = Turn any tile, without naming it.
page-next-any = Name and turn any tile.
page-next-border = Name and turn the border tile in front of the pawn.
page-next-marked = Name and turn one of the marked tiles.
page-next-among =
    { $count ->
        [one] Name and turn { $places }.
       *[other] Name and turn one of { $places }.
    }
page-guess-is = The guess is: { $piece }.

## The board

page-board = The board
page-board-keys = Move with the arrow keys, or type a number or a row’s letter.
page-edge = Edge.
page-holes = Holes
page-tiles = Tiles
page-hole = Hole { $place }: { $piece }
page-tile = { $place }: { $piece }
page-not-entered = not entered
page-is-flipped = flipped this turn
page-is-hinted = in the hint
page-is-step = step { $count }
page-is-astray = to be turned down
page-is-start = the start
page-is-start-of = start for { $player }
page-is-open = can be turned
page-is-free-start = free for the pawn
page-easel = Easel
page-easel-found = { $piece }: crossed
page-easel-wanted = { $piece }: still to find
page-easel-house = then the house

## The table, read out

page-now = Now
page-hole-shows = Hole { $place }: { $piece }.
page-tile-is = { $place }: { $piece }.
page-face-up = Face up now:
page-all-down = All the tiles are face down.
page-pawn-at = The pawn is at { $place }.
page-missing =
    { $count ->
        [0] The easel is complete.
       *[other] Still to find: { $pieces }.
    }
page-colour-at =
    { $count ->
        [0] No { $piece }.
        [one] One { $piece }: hole { $places }.
       *[other] { $count } { $piece }: holes { $places }.
    }
page-card-was = The card was: { $card }.
page-score = { $player }: { $shovels }.
page-pile =
    { $count ->
        [0] The pile is empty.
        [one] One card in the pile.
       *[other] { $count } cards in the pile.
    }
page-tell = Tell me
page-tell-again = Say it again
page-tell-turn = Whose turn
page-tell-board = The board
page-tell-counts = How many of each
page-tell-colours = Where each colour is
page-tell-row = Row { $row }

## Players and seats

page-scores = Scores
page-players = Players
page-cards-of =
    { $count ->
        [one] { $count } card of { $total }
       *[other] { $count } cards of { $total }
    }
page-cards-won =
    { $count ->
        [0] No card won yet
        [one] One card won
       *[other] { $count } cards won
    }
page-is-winner = has won
page-has-hints = has hints
page-is-mine = plays on this device
page-holds = Holds a card worth { $shovels }.
page-who = Who are you?
page-which-phone = Which phone shows the cards?
page-share-this = This one
page-just-watch = Just watching
page-seat-here = Plays on this device.
page-seat-elsewhere = Plays on another device.
page-seat-nowhere = No device holds this seat.
page-seat-take = That’s me
page-seat-leave = Leave this seat
page-seat-free = Free this seat
page-seat-yours = This is your seat, { $player }.
page-seat-freed = This seat is free: { $player }.

## The end

page-winners =
    { $count ->
        [one] { $players } wins!
       *[other] { $players } share the win!
    }
page-all-win = Home! Everybody wins!
page-again = Play again

## The demo

page-demo = The demo
page-demo-about = Tap a piece: a simulated hand turns it, and Molehill reads the picture.
page-demo-start = A short game of { $game }
page-demo-play = Play a turn for me
page-demo-camera = What the camera sees
page-demo-frame = The simulated table, seen from above
page-demo-mischief = Try to fool the referee
page-demo-hand = A hand
page-demo-shadow = A shadow
page-demo-wrong-move = A wrong move
page-demo-tidy = Turn the tiles down
page-demo-swap = Swap it
page-demo-rig = Try the pad and the four buttons

## Turning the box

page-turn-map = Turn the board on this screen
page-lay-turning = Whoever wins a card gives the box a quarter turn, clockwise.
