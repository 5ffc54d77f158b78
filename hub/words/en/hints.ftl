## The table agrees to hints

hints-agreed = Hints are on for { $players }.
hints-ended = Hints are off for everyone.
predictions-family = From now on, the family judges whether a tile was named.
predictions-entered = From now on, enter each picture before its tile is turned.
hint-used = A hint for { $player }.
hints-off = The table has not agreed to hints for { $player }.

## Past games

game-is-on = Records wait until this game is over, since they could give it away.
game-on-table = That game is still on the table. Start another first.
no-such-game = That game is not in the list.
never-began = That game never began, so it has no record.

## The demo

demo-busy = The demo’s players are still moving. One moment!
demo-unwatched = The demo’s camera is not following this game. Start a short game, or teach the box again.
demo-lacks = The demo’s table cannot show these tiles: { $pieces }. Enter the moves, or start a short game.
demo-no-place = There is nothing at { $place } on this table.
demo-stuck = The demo’s players cannot go on from here. Tidy the table, or start a short game.
