## Any tap

one-at-a-time = One piece on the pad at a time, please.
tap-counted = That one is already counted.
tap-waits = That will count once the question is answered.
tap-dropped = The game has moved on, so that tap does not count.
pad-disagrees = The pad and the table do not agree about { $place }.
stickers-unreadable = The list of stickers cannot be read. Restart the box to mend it.
answer-no-move = It was no move

## Moles

tap-pair = Hole { $place }: lift its pair, touch the lower end to the pad, and put it back. Or say which colour shows.
answer-tap-again = Start again from hole 1
pair-placed = Hole { $place }: { $shows }.
pair-twice = That pair has its hole already. Tap the one in hole { $place }.
board-is-watched = No need to tap: put all ten pairs in their holes.
which-hole = Which hole is that pair in?
flip-unseen = A pair was tapped, but no flip was seen. Which hole did you flip?
pair-misfit = That pair fits no hole. Check the board, and that pair’s stickers.

## Cards. No sentence here may depend on a card’s face.

whose-tapped-card = Whose card is that?
answer-nobodys = Nobody’s
card-no-game = That is a card of Up and Down. Start a game with your own cards to use it.
card-waits = That card will be noted once the moles are in place.
card-is-won = You have already won that card, { $player }.
card-is-new = Molehill does not know that card yet, { $player }. Keep it secret, and tap it after a turn that meets it.
pick-your-card = Or enter your card on your phone now. Its sticker will be remembered.
card-is-met = Did your last turn meet that card, { $player }?
card-colour = Your turn left { $moles } showing. What does your card ask for, { $player }?
answer-as-shown = Just that many
answer-not-on-card = That colour is not on it
answer-other-count = Another number
card-kept = Not this time, { $player }. Keep your card.
card-shovels-asked = How many shovels are on its back, { $player }?
answer-shovels-1 = One shovel
answer-shovels-2 = Two shovels
answer-shovels-3 = Three shovels
answer-shovels-4 = Four shovels

## Tiles and easels

which-slot = Where does that tile lie?
tile-unseen = A tile was tapped, but the camera did not see it come up. Where does it lie?
answer-elsewhere = Somewhere else
tile-elsewhere = That tile cannot be turned now, { $player }. Put it back face down.
turn-is-over = Is your turn over, { $player }?
easel-shared = The easel: { $pieces }.
easel-of = Your easel, { $player }: { $pieces }.
easels-fixed = That easel is not in this game, and it is too late to change.
easel-unlaid = That easel needs a tile that is not in this game: { $pieces }.

## A sticker that is met in play

sticker-unknown = That sticker is new. Say what it is on under Settings, Stickers.
sticker-learnt = That sticker is remembered.
sticker-no-part = That is no part of the game.
new-sticker-card = A new sticker. If it is on a card, whose?
answer-not-a-card = It is not a card
new-sticker = What is that new sticker on?
answer-on-mole = A mole
answer-on-tile = A tile
answer-on-easel = An easel
answer-on-picture = A picture token
answer-on-button = A button token
answer-on-player = A player’s token
answer-on-nothing = Nothing in the game
sticker-end = What colour is the mole that you tapped?
sticker-other-end = And the mole at the other end?
sticker-shows = Which picture is it? One that is not listed is added under My box.
answer-sticker-again = Go back
sticker-easel = What is picture { $count } on the easel?
answer-that-is-all = That is all
sticker-button = Which button does it stand for?
answer-button-repeat = Repeat
answer-button-status = Status
answer-button-yes = The Yes button
answer-button-no = The No button
sticker-player = Whose token is it?

## What a sticker is on

stuck-on-mole = Mole: { $shows } end, joined to { $was }
stuck-on-card = Card, face not given
stuck-on-this-card =
    { $shovels ->
        [one] Card: { $moles }, for one shovel
       *[other] Card: { $moles }, for { $shovels } shovels
    }
stuck-on-tile = Tile: { $pieces }
stuck-on-picture = Picture token: { $pieces }
stuck-on-easel = Easel: { $pieces }
stuck-on-player = Player token: { $player }
stuck-on-game = Game token: { $game }
stuck-on-button-repeat = Button token: Repeat
stuck-on-button-status = Button token: Status
stuck-on-button-yes = Button token: Yes
stuck-on-button-no = Button token: No
stuck-on-other = No part of the game

## Enrolment that changes nothing

sticker-piece = There can be no such piece. Check its name or its pictures.
sticker-taken = This sticker is already on another piece. If it is a different sticker with the same number, use a new one.
piece-tagged = That piece already has all the stickers it needs.
card-in-play = The cards are in play. Change this sticker once the game is over.
no-such-sticker = No such sticker is known. Tap it again.
sticker-no-tile = The box has no such tile: { $piece }. Add it under My box.
