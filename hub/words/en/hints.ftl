## The table agrees to hints

hints-agreed = Hints are on for { $players }.
hints-ended = Hints are off for everyone.
predictions-family = From now on, the family judges whether a tile was named.
predictions-entered = From now on, enter each picture before its tile is turned.
hint-used = A hint for { $player }.
hints-off = The table has not agreed to hints for { $player }.
hint-needs-card = A hint needs your card, { $player }. Enter it first.
hint-no-layout = The ten pairs cannot show this board. Correct the last flips first.
hint-no-pictures = This game has no pictures to look for.

## Up and Down, for the card’s owner alone

hint-card-sure = You can win your card this turn, for certain!
hint-card-open = You could win your card this turn. Your best chance is { $percent }%.
hint-card-none = Your card is out of reach this turn. Use your flips to learn what is underground.
hint-colour = Look at the holes that show { $piece }.
hint-flip-sure = Flip hole { $place }. From there, your card is certain.
hint-flip-open = Flip hole { $place }. From there, your chance is { $percent }%.
hint-flip-none = Flip hole { $place }, and remember what comes up. No flip wins your card this turn.

## Chien Bleu

hint-way-seen = You have seen every tile that you need to get home!
hint-step-seen = Your best next tile is one that you have seen before.
hint-step-new = It is time to try a tile that is new to everyone.
hint-stir = There is no way home as things lie, but that can change.
hint-row = Look in row { $row }.
hint-name = Name this picture, then turn { $place }: { $piece }.
hint-guess = Try { $place }. Your best guess is this picture: { $piece }.
hint-free = Turn { $place }. You need not name it.
hint-keep-swap = Name the swap and turn { $place }, but leave it where it is.
hint-pawn = Stand the pawn at { $place }.
hint-pass = This path leads to nothing new. End your turn.
hint-no-way = The tiles lie so that no path from this start can win. Shuffle them and play again.
hint-unseen = Nobody knows where to find this picture face down: { $piece }.
hint-seen = You have seen this picture: { $piece }.
hint-seen-row = Look in row { $row } for this picture: { $piece }.
hint-seen-place = { $place } hides this picture: { $piece }.

## Past games

game-is-on = Records wait until this game is over, since they could give it away.
game-on-table = That game is still on the table. Start another first.
no-such-game = That game is not in the list.
never-began = That game never began, so it has no record.

## The demo

demo-busy = The demo’s players are still moving. One moment!
demo-unwatched = The demo’s camera is not following this game. Start a short game, or teach the box again.
demo-lacks = The demo’s table cannot show these tiles: { $pieces }. Enter the moves, or start a short game.
demo-no-swap = Nobody has a tile to swap.
demo-swap-where = Swap it with another tile that is face down.
demo-no-place = There is nothing at { $place } on this table.
demo-stuck = The demo’s players cannot go on from here. Tidy the table, or start a short game.
demo-names = { $player } says: { $piece }.
demo-missed = That is not what { $player } said, so the tiles go down.
