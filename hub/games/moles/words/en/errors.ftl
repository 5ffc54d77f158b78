## Requests that change nothing

holes-untaught = Teach the camera the holes, numbered 1 to 10.
colours-untaught = The camera has yet to be taught these colours: { $pieces }.

## Starts, boards and cards that cannot be

impossible-board = The ten pairs cannot show these colours. Check each hole.
card-blank = A card needs at least one colour.
card-shovels = A card is worth 1 to 4 shovels.
card-too-many = There are only four moles of each colour.
card-impossible = No board can show this card, because every two colours share one pair. Check the counts.
pile-short = The deck needs at least one card for each player.
card-colour-twice = A colour is named twice on this card. Keep one.
board-missing = Say which colour shows in each hole.
hole-missing = Say which colour shows in hole { $place }.
pile-or-hand = Choose between real cards and cards that Molehill deals.
stop-at = A game is played to at least one card.
drawn = The cards that were drawn do not match the pile.
