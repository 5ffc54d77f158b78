## Entering moves

page-not-there = Not { $place }.
page-name-it = What hides under { $place }?
page-name-next = Name the next tile
page-tile-shows = Turn { $place }. What does it show?
page-was-named = { $place }: { $piece }. Was it named?
page-takes-swap = Do you want to swap it?
page-pass = Pass
page-missed = Missed, or pass

## Putting things right

page-move-tile = { $player } turned { $place }.
page-move-pass = { $player } passed.
page-move-pawn = { $player } moved the pawn to { $place }.

## Hints

page-hint-where = Where is…?
page-hint-which = Which picture are you looking for?
