page-rules-how = How to play
page-rules-rulings = Molehill’s rulings
page-rules-rulings-about = The leaflet in the box leaves these points open. This is how Molehill settles them.

## Hints

page-rules-hints = Hints and second thoughts
page-rules-hints-about = Molehill knows only what the whole table has seen. It gives hints to the players whom you choose, and tells everyone when one is used.
page-rules-undo-about = A move of this turn or the last can be taken back or corrected. Older ones stay out of sight, since remembering them is the game.
