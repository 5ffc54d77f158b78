## Both games

game-started = A new game of { $game } begins.
your-turn = Your turn, { $player }.
game-over = The game is over.
table-accepted = We go on from the table as it stands.
undone = That move is taken back, { $player }.
corrected = The move is corrected.
judged-again = The moves after it have been judged again.
paused = Paused. Nothing counts until you resume.
resumed = Back to the game.

## Up and Down

board-read = The ten moles are in place.
flipped =
    { $left ->
        [one] Hole { $place }: { $shows }. One more flip, { $player }.
       *[other] Hole { $place }: { $shows }. { $left } more flips, { $player }.
    }
same-pair = Hole { $place } has already been flipped this turn. Flip it back to { $was }, then choose another.
card-won =
    { $shovels ->
        [one] Well done, { $player }! You win your card and one shovel.
       *[other] Well done, { $player }! You win your card and { $shovels } shovels.
    }
card-missed = Not this time, { $player }. Keep your card.
turn-ended = That makes three flips, { $player }. If you have your card, say so.
card-noted = Your card is noted, { $player }.
draw-card = Draw a new card, { $player }.
card-dealt = You have a new card, { $player }.
turn-the-box = Give the box a quarter turn, { $player }.
show-your-card = Tap or pick your card, { $player }.
moles-won =
    { $count ->
        [one] The game is over, and { $players } wins! Shovels: { $shovels }.
       *[other] The game is over, and { $players } share the win! Shovels each: { $shovels }.
    }
your-card = Your card: { $moles }.
no-card = Molehill does not know your card.

## Chien Bleu

right = { $place }: { $shows }.
wrong = { $place }: { $shows }. That was not it. Turn the tiles down.
home = { $place }: the house!
too-early = { $place }: the house, but the easel is not complete. Turn the tiles down.
move-pawn = { $place }: { $shows }. A path cannot start here. Move the pawn to another border tile, { $player }.
placed = The pawn now stands at { $place }.
bad-start = The pawn cannot stand at { $place }. Choose another border tile that is free.
move-pawn-first = Move your pawn first, { $player }.
pawn-is-fixed = The pawn stays where it is.
face-up = { $place } is already in play. Choose a tile that is face down.
not-start = Begin with the tile in front of your pawn, { $player }. Turn { $place } down again.
not-adjacent = { $place } does not touch the end of the path. Turn it down again and choose a neighbour.
stuck = { $place }: { $shows }. The path has nowhere left to go. Turn the tiles down.
passed = That ends your turn, { $player }.
free = { $place }: { $shows }. Turn one more.
advanced = { $place }: { $shows }. Both tiles join the path.
peeked = { $place }: { $shows }. Turn those two down again, and go on from flip two.
swap = { $place }: the swap! Everyone looks away while { $player } swaps it with another tile.
dead-end = { $place }: the dead end. It stays face up. Turn the others down.
easel-complete = The easel is complete. Now find the house!
may-jump = The shortcut lets you name any tile next.
may-turn-two = Turn any two tiles, without naming them.
start-blocked = The dead end is on your start, { $player }. Move your pawn.
race-won = { $player } is home first, and wins!
together-won = You are home. Everybody wins!

## Keeping table and game in step

in-step = The table is right again.
pairs-moved = Some pairs seem to have changed holes.
board-lost = The camera cannot see the game. Check the light and its aim; moves can still be entered.
board-found = The camera sees the game again.
what-shows = What can you see at { $place }?
which-first = Several pieces have changed. Which did { $player } play first?
path-end = Which tile did you turn last, { $player }?
step-before = Which tile did you turn just before { $place }, { $player }?
was-it-named = { $place }: { $shows }. Was it named?
takes-swap = Do you want to swap it, { $player }?
did-pass = { $place } is face down. Is your turn over, { $player }?
last-claim = Before we count: did your last turn meet your card, { $player }?
repair-hole = Hole { $place } should show { $piece }. Please put it right.
repair-down = { $place } should be face down. Please turn it.
repair-up = { $place } should be face up. Please turn it.
repair-tile = { $place } should show this picture: { $piece }. Please put it back.
answer-yes = Yes
answer-no = No
answer-accept = Go on from the table as it stands
answer-played = That was a move
answer-misread = It is already right
