## Hints that cannot be given

hint-needs-card = A hint needs your card, { $player }. Enter it first.
hint-no-layout = The ten pairs cannot show this board. Correct the last flips first.
hint-no-pictures = This game has no pictures to look for.

## For the card’s owner alone

hint-card-sure = You can win your card this turn, for certain!
hint-card-open = You could win your card this turn. Your best chance is { $percent }%.
hint-card-none = Your card is out of reach this turn. Use your flips to learn what is underground.
hint-colour = Look at the holes that show { $piece }.
hint-flip-sure = Flip hole { $place }. From there, your card is certain.
hint-flip-open = Flip hole { $place }. From there, your chance is { $percent }%.
hint-flip-none = Flip hole { $place }, and remember what comes up. No flip wins your card this turn.
