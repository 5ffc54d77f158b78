page-rules-how = How to play
page-rules-variants = Variants
page-rules-modes = Two ways to play
page-rules-specials = Special tiles
page-rules-shapes = Each colour has a shape
page-rules-rulings = Molehill’s rulings
page-rules-rulings-about = The leaflet in the box leaves these points open. This is how Molehill settles them.

## Up and Down

page-rules-moles-who = For 2 to 6 players, aged 5 and up.
page-rule-pairs = The moles live two to a hole: one looks out, the other hides below. No two holes have the same two colours.
page-rule-card = Your secret card asks for moles, such as three green and one red. You need just that many, no more and no fewer. Colours that it does not show are free.
page-rule-turn = The youngest goes first. On your turn, flip three pairs: always three, and never the same one twice.
page-rule-check = Only then does your card count. If the meadow matches, its shovels are yours and you draw again. If not, keep it hidden for next time.
page-rule-end = When somebody needs a card and the pile is empty, count the shovels that each has won. The highest count wins.
page-rule-short = Short game: stop once a player has won the agreed number of cards. It is still shovels that decide.
page-rule-super = Super diggers: the easiest cards stay in the box, and those worth four shovels come in.
page-rule-turning = Dizzy moles: after each card won, the box gets a quarter turn. Every hole keeps its number.
page-shape-red = red heart
page-shape-green = green triangle
page-shape-blue = blue circle
page-shape-yellow = yellow star
page-shape-black = black square
page-ruling-tie = Players with equal shovels win together.
page-ruling-quarter = Molehill reminds you of the quarter turn, but play goes on if you forget.
page-ruling-claim = With the real cards, you may say “I have it” until your next flip. Your card is checked against the meadow as your turn left it.
page-ruling-deck = Until you enter your own cards, those that Molehill deals are stand-ins of its own making.

## Chien Bleu

page-rules-tiles-who = For 2 to 4 players, aged 4 and up. The best barker goes first, or else the youngest.
page-rule-easel = The easel shows the pictures that your path must visit on its way to the house. Their order is up to you.
page-rule-start = Every turn sets out from the same place: the tile in front of the pawn.
page-rule-name = Say what is under the tile, then look. Were you right? Leave it showing, and try one beside it, above it or below it.
page-rule-miss = Were you wrong? Everyone has a good look, the whole path is hidden again, and the next player sets out.
page-rule-home = Visit the whole easel, then name the house, all in one turn: that wins.
page-rule-together = Together: 4 rows of 5 tiles, one pawn and four pictures to find. You all win at once.
page-rule-race = A race: 5 rows of 5. Each player has a pawn and five pictures, and the first one home wins.
page-rule-shortcut = Shortcut: jump to any hidden tile, which you must still name. It works once in each turn.
page-rule-flip-two = Flip two, when playing together: look at two tiles without naming them. From then on it stays showing, and a path may cross it for free.
page-rule-swap = Swap, in a race: nobody watches while you make it change places with a hidden tile. Molehill never tells where it went.
page-rule-dead-end = Dead end, in a race: once found it stays showing, and every path must go round it.
page-ruling-unjudged = Unless you enter your guesses, you are the judges: Molehill takes a tile as named, and you pass when it was not.
page-ruling-early = Reaching the house before the easel is complete ends the turn.
page-ruling-pawn = If the house is under your start, hide it again, move the pawn to another free border tile that is not the dead end, and play on. Otherwise pawns stay put.
page-ruling-stuck = A path with no tile left to turn ends the turn. You may also give a turn up.
page-ruling-named = A special tile acts only if it was named, except the dead end. A house rule lets them all act on sight.
page-ruling-in-line = After flip two, the two tiles join the path if the first touches flip two and the second touches the first. If not, they are hidden again and the path goes on from flip two.
page-ruling-line-house = The house in that line wins at once if the easel is complete. If it is not, the two tiles were only a look.
page-ruling-line-shortcut = A shortcut in that line acts if it comes second, and is a plain step if it comes first.
page-ruling-spent = Flip two is used up as soon as it is named, even if you pass before turning both tiles.
page-ruling-swap = Swapping ends the turn. A house rule lets you decline, and walk on as over any tile.
page-ruling-dead-end = Finding the dead end ends the turn. If it is under your own start, you move your pawn and play on; anyone else who starts there moves when their turn comes.

## Hints

page-rules-hints = Hints and second thoughts
page-rules-hints-about = Molehill knows only what the whole table has seen. It gives hints to the players whom you choose, and tells everyone when one is used.
page-rules-undo-about = A move of this turn or the last can be taken back or corrected. Older ones stay out of sight, since remembering them is the game.
