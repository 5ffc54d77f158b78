## Rows of a list, directions and buttons

row-face = { $place }, { $shows }.
row-way = { $place }, { $direction }.
row-tally =
    { $count ->
        [0] { $player }, no shovels.
        [one] { $player }, 1 shovel.
       *[other] { $player }, { $count } shovels.
    }
direction-far-left = far left
direction-far-right = far right
direction-near-left = near left
direction-near-right = near right
direction-far = far middle
direction-near = near middle
direction-left = on the left
direction-right = on the right
direction-middle = in the middle
direction-step-left = to the left
direction-step-right = to the right
direction-step-far = away from you
direction-step-near = towards you
direction-step-far-left = away and to the left
direction-step-far-right = away and to the right
direction-step-near-left = nearer and to the left
direction-step-near-right = nearer and to the right
button-repeat = Repeat
button-status = Status
button-yes = Yes
button-no = No

## The menu

menu-main = Menu.
menu-help = Help.
menu-settings = Settings.
menu-box = The box.
menu-closed = Menu closed.
answer-cancel = Cancel
answer-menu-question = Back to the question
answer-menu-new-game = New game
answer-menu-again = Play the same game again
answer-menu-undo = Undo
answer-menu-pause = Pause
answer-menu-resume = Resume the game
answer-menu-hint = A hint
answer-menu-help = Help
answer-menu-settings = Settings
answer-menu-box = The box
give-up-game = A game is under way. Give it up for a new one?
undo-flip = Take back the flip of hole { $place }, by { $player }?
undo-turn = Take back the turning of { $place }, by { $player }?
undo-pass = Give the turn back to { $player }?
undo-pawn = Take back the move of the pawn to { $place }?
undo-card = Take back the claim by { $player }?
undo-board = Go back to the table as it was before you accepted it?
undo-face_up = Go back to the table as it was before you accepted it?
hear-kept = Nothing is taken back.
hear-no-undo = There is nothing to take back. Press Yes for the menu.
hear-no-game = No game is under way.
hear-paused = The game is paused.
hear-faulty = Not working: { $device }.
hear-menu-tip = Press Yes for the menu.
hear-way-out = Press No for the next choice. The last choice is the way out.
hear-hello = Hello, { $player }. The buttons are yours.
whose-card = Whose card?
whose-seat = For whose seat?
for-whom = For whom?
answer-everyone = Everyone

## Up and Down

answer-menu-flip = Enter a flip
answer-menu-claim = Claim a card
answer-menu-card = Hear my card
answer-menu-note-card = Enter my card in private
answer-menu-holes = The ten holes
answer-menu-counts = The counts
answer-menu-scores = The scores
answer-menu-find-hole = Where the holes are
pick-hole = Which hole?
pick-colour = What does hole { $place } show now?
card-worth = How many shovels are on your card, { $player }?
card-count =
    { $tint ->
        [red] How many red moles?
        [green] How many green moles?
        [blue] How many blue moles?
        [yellow] How many yellow moles?
       *[black] How many black moles?
    }
answer-not-named = Not on the card
card-sure =
    { $shovels ->
        [one] { $moles }, for 1 shovel. Is that your card?
       *[other] { $moles }, for { $shovels } shovels. Is that your card?
    }
hear-no-board = The ten moles have not been read yet.
hear-holes = The holes. { $faces }
hear-counts = Showing: { $red } red, { $green } green, { $blue } blue, { $yellow } yellow, { $black } black.
hear-flips =
    { $left ->
        [one] { $player } to play, with 1 flip left.
       *[other] { $player } to play, with { $left } flips left.
    }
hear-flipped = Already flipped: { $places }.
hear-scores = { $tallies }
hear-pile =
    { $count ->
        [0] The pile is empty.
        [one] 1 card is left in the pile.
       *[other] { $count } cards are left in the pile.
    }
hear-hand =
    { $player } has won { $won ->
        [0] no cards
        [one] 1 card
       *[other] { $won } cards
    }{ $shovels ->
        [0] .
        [one] , and holds one worth 1 shovel.
       *[other] , and holds one worth { $shovels } shovels.
    }
hear-ways = From your seat, { $player }: { $ways }
hear-home-mark = { $player }, the home mark is at your { $direction } corner.
box-turned =
    { $quarters ->
        [1] The box has turned clockwise.
        [3] The box has turned anticlockwise.
       *[other] The box has turned half way round.
    } The holes keep their numbers.
which-way = Which way has the box turned?
answer-clockwise = Clockwise
answer-anticlockwise = Anticlockwise
answer-not-turned = It has not turned

## Chien Bleu

answer-menu-turn = Enter a tile
answer-menu-predict = Name the next tile
answer-menu-legal = Where I can go
answer-menu-path = The path
answer-menu-easel = The easel
answer-menu-tiles = The whole table
answer-menu-pawn = Move the pawn
answer-menu-pass = End my turn
pick-tile = Which tile?
pick-picture = What does { $place } show?
pick-guess = Which picture do you expect?
pick-start = In front of which tile?
seen-the-miss = Leave the tiles up as long as you like. Ready to turn them down?
hear-tiles-down = Turn the tiles down.
hear-turn = { $player } to play.
hear-guess = You name: { $piece }.
hear-path = The path. { $faces }
hear-no-path = The path has not begun.
hear-standing = Face up for good. { $faces }
hear-missing = Still to find: { $pieces }.
hear-only-house = Only the house is left to find.
hear-easel = The easel: { $pieces }.
hear-own-easel = The easel of { $player }: { $pieces }.
hear-legal = Next: { $either }.
hear-start = Start at { $place }.
hear-any-start = Start at any free tile on the border, and stand the pawn there.
hear-any-tile = Any face-down tile may come next.
hear-grid = { $rows } rows of { $columns } tiles, from { $place } at the home mark to { $last }.
hear-pawn = The pawn is at { $place }.
hear-own-pawn = The pawn of { $player } is at { $place }.

## Setting up

pick-game = Which game?
answer-up-and-down = Up and Down, with the moles
answer-chien-bleu = Chien Bleu, with the tiles
hear-game = { $game }.
seat-first = Who plays first? Tap a token, or choose a name.
seat-next =
    { $count ->
        [one] { $players } plays first. Who is next?
       *[other] { $players } are playing. Add a player, or start.
    }
answer-same-players = { $players }, as last time
answer-start = Start the game
answer-options = Change the options
answer-unseat = Remove the last player
hear-unseated = { $player } leaves the table.
hear-seated-already = { $player } is already playing.
pick-option = Options.
answer-option-length = The length of the game
answer-option-cards = Which cards to use
answer-with-super-fouisseurs = Play Super-fouisseurs, with harder cards
answer-without-super-fouisseurs = Play without Super-fouisseurs
answer-with-tourni-taupes = Play Tourni-taupes, where the box turns
answer-without-tourni-taupes = Play without Tourni-taupes
answer-option-race = Race against each other
answer-option-together = Play together
answer-option-entered = Enter each picture before its tile is turned
answer-option-family = Name the pictures aloud
answer-option-easels = Enter your own easel
answer-option-grid = The size of the grid
answer-with-specials-on-sight = Let special tiles act without being named
answer-without-specials-on-sight = Make special tiles need naming
answer-with-swap-optional = Let a swap be declined
answer-without-swap-optional = Make the swap compulsory
answer-with-hints = Allow hints
answer-without-hints = Play without hints
answer-with-lesson = Explain the game as we play
answer-without-lesson = Play without explanations
pick-length = How many cards must someone win to end the game?
answer-whole-pile = Play the whole pile
pick-cards = Which cards?
answer-dealt = Molehill deals them, and tells each player in private
answer-by-hand = The cards from your box
pick-grid = Which size?
answer-3x3 = 3 rows of 3
answer-3x4 = 3 rows of 4
answer-4x4 = 4 rows of 4
answer-full-grid = The full grid
pick-easel = Picture { $count } of the easel?
pick-own-easel = { $player }, picture { $count } of your easel?
hear-by-hand = You draw the cards from your box.
hear-dealt = Molehill deals the cards.
hear-length =
    { $count ->
        [one] The game ends when someone wins a card.
       *[other] The game ends when someone has won { $count } cards.
    }
hear-super-fouisseurs = With Super-fouisseurs.
hear-tourni-taupes = With Tourni-taupes.
hear-together = You play together. Lay the tiles face down, in { $rows } rows of { $columns }.
hear-race = It is a race. Lay the tiles face down, in { $rows } rows of { $columns }.
hear-sitting-out = These stay in the box: { $pieces }.
hear-entered = Each picture is entered before its tile is turned.
hear-specials-on-sight = Special tiles act without being named.
hear-swap-optional = A swap may be declined.
hear-hints-on = Hints are allowed.
hear-lesson-on = I will explain as we play.
hear-lesson-off = I will stop explaining.

## Settings

answer-menu-by-ear = Who plays by ear
plays-by-ear = Do you play by ear, { $player }? I will then follow your settings, and tell you more on your turn.
answer-menu-rate = The speed of the voice
answer-menu-detail = How much I say
answer-menu-language = Language, langue
answer-menu-corner = Directions from my seat
answer-menu-hints = Hints
answer-menu-private = Where my card is read
answer-menu-patient = Waiting after a missed tile
pick-rate = This is { $rate } words a minute.
answer-slower = Slower
answer-faster = Faster
answer-keep = Keep it like this
pick-detail = How much shall I say?
answer-brief = The least
answer-normal = The usual
answer-full = Everything
pick-language = Which language?
answer-speak-en = English
answer-speak-fr = Français
pick-corner = { $player }, feel for the home mark. At which corner is it, for you?
answer-far-left = Far left
answer-far-right = Far right
answer-near-right = Near right
answer-near-left = Near left
allow-hints = Does the table allow hints for { $players }?
pick-private = Where shall I read your card, { $player }?
answer-by-earpiece = In the earpiece
answer-by-phone = Only on my phone
hear-ask-phone = A phone holds the seat of { $player }. Change this on that phone.
wait-on-miss = Shall a missed tile stay up until you press Yes?
hear-saved = Saved.

## Help and practice

answer-menu-learn-buttons = Learn the buttons
answer-menu-rules = The rules
answer-menu-practice = Practise with the pieces
try-button = Find the { $button } button, and press it.
hear-other-button = That one is { $button }.
hear-button-repeat = Good. Repeat says the last thing again.
hear-button-status = Good. Status says how the game stands, and closes a menu.
hear-button-no = Good. No moves on to the next choice. In a game it ends a wrong path, or offers to undo.
hear-button-yes = Good. Yes takes a choice, or opens the menu. You know all four buttons.
practise = Nothing counts now. Cover a piece, lift it, turn it, or tap it on the pad, and I will name it. Have you finished?
hear-practice-over = The practice is over.
hear-places-up-and-down = The holes are numbered 1 to 10. Each colour has a shape: a red heart, a green triangle, a blue circle, a yellow star and a black square.
hear-places-chien-bleu = A tile is called by its row and its number, counted from the home mark. The rows are { row-A }, { row-B }, { row-C }, { row-D } and { row-E }.
hear-place = { $place }.
hear-place-shows = { $place }, { $shows }.
hear-not-named = During a game, I name a piece only when it is played.
hear-player-token = The token of { $player }.
hear-game-token = The token for { $game }.
hear-mole-piece = A mole: { $piece }.
hear-tile-piece = A tile: { $piece }.
hear-picture-piece = A picture token: { $piece }.
hear-rules-up-and-down = Each hole holds two moles, joined: one shows, and one is underground. Your secret card asks for exact numbers of some colours. On your turn, flip three different pairs. If the board then matches your card, you win its shovels and take another. The most shovels wins.
hear-rules-chien-bleu = The tiles lie face down. Start in front of your pawn. Name a picture, then turn the tile. If you were right, go on to a tile that shares a side with it. If not, all the tiles go down, and the next player starts. Cross every picture of the easel, then reach the house, to win.
row-A = Albert
row-B = Bruno
row-C = Caesar
row-D = Dora
row-E = Emil
row-F = Felix

## A first game

lesson-moles-aim = Each hole holds two joined moles, one showing and one underground. Your secret card asks for exact numbers of some colours.
lesson-moles-card = To hear your card, tap it on the pad, or press Yes and choose it in the menu.
lesson-moles-flip = Once you know your card, lift any pair, turn it over, and put it back in its hole.
lesson-moles-three = A turn is three different pairs. Try to remember the colour that has just gone under.
lesson-moles-missed = A card is checked only after the third flip. You keep yours for your next turn.
lesson-moles-claim = If the board matches your card, tap the card on the pad, or claim it in the menu.
lesson-moles-won = The shovels are your points. The cards get harder as the game goes on.
lesson-tiles-aim = Cross every picture of the easel, in any order, and then reach the house. Tiles are called by row and number. The row at the home mark is { row-A }, then come { row-B } and { row-C }.
lesson-tiles-name =
    { $naming ->
        [entered] Tap the token of the picture that you expect, then turn your first tile.
       *[family] Say aloud the picture that you expect, then turn your first tile.
    } At first, it can only be a guess.
lesson-tiles-judge =
    { $naming ->
        [entered] You were right, so go on to a tile that shares a side with this one.
       *[family] If that is what you said, go on to a tile that shares a side with it. If not, press No.
    }
lesson-tiles-remember = Every tile stays in its place, so remember what you heard. Each turn begins again at the pawn.
lesson-buttons = At any time, press Status to hear how things stand, or Repeat to hear me again. Three low notes mean that I am behind, so wait for me.
special-shortcut = The shortcut, once named, lets you jump to any tile, which you must name too.
special-flip-two = Flip two, once named, lets you turn two tiles without naming them. If they run in line from it, they join the path. It then stays face up for good.
special-swap = Whoever names the swap exchanges it in secret with another face-down tile, which ends their turn.
special-dead-end = Nobody can cross the dead end, and it stays face up for good.
