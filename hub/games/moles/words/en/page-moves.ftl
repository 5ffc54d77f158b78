## Entering moves

page-which-colour = Which colour shows in hole { $place }?
page-board-check = Check the board. Tap a hole to change it.
page-board-done = That is the board
page-shows-now = Hole { $place }: who came up?
page-flipped-already = Hole { $place } has been flipped this turn. Choose another.

## Putting things right

page-mend-board = Correct the board
page-mend-since = Were the moles already like this when the turn of { $player } ended?
page-move-flip = { $player } flipped hole { $place }.
page-move-card = { $player } entered a card.

## Secret cards

page-my-card = My card
page-card-for = Card for { $player }
page-see-card = See my card
page-hide-card = Hide the card
page-claim = { $player }: I have it!
page-claim-title = Which is your card, { $player }?
page-note-card = Enter my card in secret
page-note-title = In secret, { $player }: your card?
page-card-other = Another card
page-claim-again = That is not my card: enter it again
page-claim-board = The board on this screen is wrong
