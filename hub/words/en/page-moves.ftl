## Entering moves

page-which-colour = Which colour shows in hole { $place }?
page-board-check = Check the board. Tap a hole to change it.
page-board-done = That is the board
page-shows-now = Hole { $place }: who came up?
page-flipped-already = Hole { $place } has been flipped this turn. Choose another.
page-not-there = Not { $place }.
page-name-it = What hides under { $place }?
page-name-next = Name the next tile
page-tile-shows = Turn { $place }. What does it show?
page-was-named = { $place }: { $piece }. Was it named?
page-takes-swap = Do you want to swap it?
page-pass = Pass
page-missed = Missed, or pass

## Putting things right

page-undo = Undo
page-more = More
page-pause = Pause
page-resume = Resume
page-mend-board = Correct the board
page-undo-ask = Take this move back?
page-undo-yes = Take it back
page-correct-title = Correct a move
page-correct = Correct
page-move-flip = { $player } flipped hole { $place }.
page-move-card = { $player } entered a card.
page-move-tile = { $player } turned { $place }.
page-move-pass = { $player } passed.
page-move-pawn = { $player } moved the pawn to { $place }.
page-move-table = The table was accepted as it stood.

## Secret cards

page-my-card = My card
page-card-for = Card for { $player }
page-see-card = See my card
page-hide-card = Hide the card
page-only-you = For your eyes only, { $player }
page-for-you = A secret for you, { $player }
page-take-the-phone = Take the phone. Everyone else, look away!
page-show = Show me
page-hide = Hide it
page-claim = { $player }: I have it!
page-claim-title = Which is your card, { $player }?
page-note-card = Enter my card in secret
page-note-title = In secret, { $player }: your card?
page-card-other = Another card

## Hints

page-hint = Hint
page-hint-where = Where is…?
page-hint-which = Which picture are you looking for?
page-hint-more = Tell me more
page-hint-all = That is all
page-hints-give = Allow hints
page-hints-stop = Stop the hints

## The box’s voice and buttons

page-narrator = Sound on this device
page-at-box = Answer on the box. Its Yes button chooses: { $choice }
