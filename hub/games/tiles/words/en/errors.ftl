## Requests that change nothing

tiles-untaught = The camera has yet to be taught these tiles: { $pieces }.
no-pictures = This box has no pictures to deal. Add its tiles first.
too-late = That tile is already face up.
