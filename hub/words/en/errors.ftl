## Requests that change nothing

bad-request = That could not be done.
needs-key = This takes the host’s key.
no-game-yet = No game has been started.
is-paused = The game is paused. Resume it first.
board-unread = First say which colour shows in each hole.
moved-on = The game has moved on. Look again.
too-old = Only a move of this turn or the last can be changed.
question-closed = That question has been settled.
seat-taken = Another device holds the seat of { $player }. The host can free it.
not-your-seat = Take this seat first: { $player }.
cards-are-dealt = Molehill deals the cards in this game.
not-saved = Nothing could be saved: the disk is full or locked. Free some space.
stopping = Molehill is stopping.
no-picture = The camera gives no picture.
look-away = No looking during a swap!
not-taught = The camera has not been taught this box yet, so enter the moves.

## Starts that cannot be

player-count = This game takes 2 to { $most } players.
player-unnamed = Give every player a name.
player-twice = Two players have the same name: { $player }.
