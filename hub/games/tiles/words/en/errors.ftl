## Requests that change nothing

tiles-untaught = The camera has yet to be taught these tiles: { $pieces }.
no-pictures = This box has no pictures to deal. Add its tiles first.
too-late = That tile is already face up.
not-a-picture = That is not a picture. Name what the tile’s face shows.

## Starts that cannot be

easel = An easel lists pictures, without the house or a special tile.
easels-count = It takes one easel to play together, and one each for a race.
pawns-count = It takes one pawn to play together, and one each for a race.
pawn-start = A pawn cannot start at { $place }. Choose a border tile that no other pawn has.
