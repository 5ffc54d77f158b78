## Putting things right

page-undo = Undo
page-more = More
page-pause = Pause
page-resume = Resume
page-undo-ask = Take this move back?
page-undo-yes = Take it back
page-correct-title = Correct a move
page-correct = Correct
page-move-table = The table was accepted as it stood.

## Secrets

page-only-you = For your eyes only, { $player }
page-for-you = A secret for you, { $player }
page-take-the-phone = Take the phone. Everyone else, look away!
page-show = Show me
page-hide = Hide it

## Hints

page-hint = Hint
page-hint-more = Tell me more
page-hint-all = That is all
page-hints-give = Allow hints
page-hints-stop = Stop the hints

## The box’s voice and buttons

page-narrator = Sound on this device
page-at-box = Answer on the box. Its Yes button chooses: { $choice }
