## Aiming the camera

aim-good = The picture is good.
aim-too-dark = Too dark. Switch on a lamp.
aim-glare = There seems to be a reflection on the game. Move the lamp to one side, or draw a curtain.
aim-blurred = The picture is blurred. Wipe the lens, or move the camera a little further away.
aim-no-game = The game does not stand out. Put it in the middle, on a cloth of another colour, with some table showing all round.
aim-cut-off = The game is cut off. Slide it to the middle, or raise the camera.
aim-too-small = The game is too small. Bring the camera closer.

## Photos

photo-heic = This photo is in HEIC form. Send it as JPEG, PNG or WebP.
photo-corrupt = This is not a whole JPEG, PNG or WebP photo. Take it again.
photo-too-large = This photo has more than { $most } megapixels. Take it at the phone’s usual size.
photo-too-small = This photo is too small to show the pieces. Take another.
photos-too-many = There are { $most } photos already. Remove one first.
photo-gone = That photo has been replaced on another device. Load the page again.
teaching-now = Molehill is learning the box. Try again in a moment.

## What teaching makes of the taps

taps-unnamed = Say what the marked pieces are.
pairs-odd =
    { $count ->
        [one] Every pair has two different colours. Check hole { $places }.
       *[other] Every pair has two different colours, and no two pairs are alike. Check holes { $places }.
    }
no-pieces = No mole is marked. Tap each one, and say its colour.
tap-without-slot = A mark has no hole number. Remove it, and tap that hole again.
tap-outside = A mark lies outside the photo. Remove it, and tap the piece again.
bad-label = A piece cannot have that name. Choose another.
slot-tapped-twice = Hole { $slot } is marked twice. Keep one mark.
taps-conflict = Two marks disagree about what looks like one kind of piece: “{ $piece }” and “{ $was }”. Correct one of them.
taps-differ = Two tiles called “{ $piece }” look different. Both were learnt; correct the name if that is a slip.
board-not-found = The board was not found in one photo. Take it again from above, with the whole board in view and no hand over it.
slot-moved = Hole { $slot } is not the same hole in two photos. Give each hole one number throughout.
slots-overlap = Marks { $slot } and { $other } are on the same hole. Move one of them.
no-empty = No empty hole was shown. Add a photo of the board without its moles.
slots-never-empty = Some holes were never shown empty: { $slots }. A photo of the bare board makes them surer.
one-example = Only one piece is marked “{ $piece }”. A second, in another photo, makes it surer.
hard-to-tell = Some pieces marked “{ $piece }” are hard to tell from others. Check their marks, or add light.
no-back = No tile is marked face down. Photograph the backs, and mark them.
no-faces = No picture is marked. Photograph the tiles face up, and tap each.
tiles-too-small = The tiles are too small to learn. Take the photo from closer, and tap each tile only once.
no-tile-at-tap = No tile’s edges show around a mark (“{ $piece }”). Move it to the middle of its tile, or use a cloth of another colour.

## Reading, and learning from play

bad-grid = The camera reads grids of 2 to 6 rows and 2 to 6 columns.
label-not-taught = The camera was not taught that piece.
unknown-label = The camera was not taught that tile.
no-such-slot = There is no such place on this table.
no-board = The board is not in the picture.
slot-covered = Something was covering that hole, so its picture cannot be kept.
no-tile-at-slot = That tile was partly hidden, so its picture cannot be kept.
example-conflict = This very picture was taught under another name. Teach the box again.
example-ready = The camera can learn from that correction, in My box.
example-gone = That piece no longer shows. The correction comes back here once the game is over.
look-damaged = What the camera had learnt is damaged. Restore a backup, or teach the box again.
look-too-new = A newer Molehill taught this box. Upgrade, or teach it again.

## Changes that are refused

not-in-box = That is no longer in the box. Load the page again.
box-has-none = Only a box of { $game } has these.
box-full = A box holds at most { $most } of these. Remove some.
box-is-taught = The stand-ins name pictures that your box may lack. Have the camera forget the box first.
tile-twice = The box already has this tile: { $piece }. Change that one first.
tile-name = Give the picture a name, of at most { $most } letters.
tile-name-kept = That name means something else in the game. Choose another.
tile-count = A box holds 1 to { $most } of a tile.
tile-sits-out = No more tiles can sit out than the box holds: { $most }.
tile-in-play = The game under way depends on this tile. Change its role afterwards.
easel-size = An easel has four different pictures for playing together, or five for a race.
easel-pictures = An easel shows neither the house nor a special tile.
easel-lacking = These are not among the box’s pictures: { $pieces }.
box-file-foreign = This file is not a box exported by Molehill. Nothing has changed.
box-file-damaged = This file is damaged. Export the box again. Nothing has changed.
box-file-newer = A newer Molehill made this file. Upgrade to open it. Nothing has changed.
box-file-too-large = This file holds more than { $most } MB, far more than a box. Nothing has changed.
box-file-other-game = This is a box of { $game }. Choose that game, then import it.

## The screen of the box

box-title = My box
box-games = Games
box-saved = Saved.
box-removed = Removed.
box-save = Save
box-change = Change
box-remove = Remove
box-stand-in = stand-in
box-restore = Bring back the stand-ins
box-restore-sure = Bring back the stand-ins?
box-restore-about = What you entered in this list will be lost.
box-camera = The camera
box-untaught = The camera does not know this box yet. Teaching it takes a few photos and a few minutes. You can also play without it.
box-taught = The camera knows these pieces.
box-teach = Teach the camera
box-teach-again = Teach it again
box-teach-on = Go on teaching
box-check = See what it reads
box-forget = Forget this box
box-forget-sure = Have the camera forget this box?
box-forget-about = Your cards, tiles, easels and stickers stay.
box-photos-kept = The teaching photos are kept on Molehill.
box-photos-delete = Delete the photos
box-corrections = Corrections made in play
box-corrections-about = Keep one only if the picture shows what it says. The camera then learns from it.
box-correction-picture = What the camera saw, corrected to: { $name }
box-correction-keep = Keep as “{ $name }”
box-correction-drop = Do not keep
box-correction-kept = The camera has learnt it.
box-cards = Cards
box-cards-stand-in = Stand-ins are cards that we made up. There is no need to type yours in: play with them, and each takes a stand-in’s place once it is won.
box-cards-own =
    { $count ->
        [one] { $count } card is yours, out of { $all }.
       *[other] { $count } cards are yours, out of { $all }.
    }
box-cards-ours =
    { $count ->
        [one] { $count } stand-in
       *[other] { $count } stand-ins
    }
box-card = A card
box-card-add = Add a card
box-tiles = Tiles
box-tiles-stand-in = Stand-ins are our guess at the tiles. Teaching the camera replaces them with yours; or change them here.
box-tiles-laid = { $mode }: { $laid } tiles in play, for a grid of { $needed }.
box-tiles-laid-odd = Open a tile to say how many there are, and how many sit out. You can play meanwhile.
box-mode-together = Together
box-mode-race = Race
box-tile-add = Add a tile
box-tile-times = × { $count }
box-tile-name-en = Name in English
box-tile-name-fr = Name in French
box-tile-names-about = One name is enough: it serves in both languages.
box-tile-role = Role in the rules
box-tile-role-picture = ordinary picture
box-tile-count = How many in the box
box-tile-out-together = How many sit out when playing together
box-tile-out-race = How many sit out in a race
box-easels = Easels
box-easels-about = An easel is remembered when you first copy it, at the start of a game.
box-easel = An easel
box-easel-add = Add an easel
box-easel-how = Tap its pictures: four for playing together, five for a race.
box-file = The box as a file
box-file-about = To keep a copy, or to move it to another Molehill. The teaching photos are left out.
box-export = Export
box-import = Import
box-import-sure = Replace this box with the file?
box-import-about = Its lists and what the camera has learnt will be replaced. A game that the camera follows is paused.
box-imported = The box is imported.

## The screens of teaching

box-back = Back to My box
box-needs-key = Teaching shows the camera’s picture, so it takes the host’s key.
box-retry = Try again
box-pauses = A game is under way. It will be paused, so that moving the pieces counts for nothing. Put them back as they were before you resume it.
box-pause-and-teach = Pause it and teach
box-steps = Steps
box-step-bare = Holes
box-step-pairs = Moles
box-step-flipped = Other ends
box-step-backs = Backs
box-step-faces = Pictures
box-step-more = Extra photo
box-step-check = Check
box-step-done = done
box-step-trouble = needs a look
box-lay-bare = Take all the moles out, and put the board under the camera.
box-lay-pairs = Put the ten pairs in, any way up.
box-lay-flipped = Turn every pair over, each in its own hole.
box-lay-backs = Lay twenty tiles face down, in four rows of five, a finger apart.
box-lay-faces = Lay all the tiles face up, in rows, a finger apart.
box-lay-more = Show the pieces that were missing, or show them in another light.
box-live = What the camera sees now
box-live-waiting = Waking the camera…
box-no-camera = Molehill has no camera now. Take the photo with this phone, from straight above.
box-snap = Take the photo
box-upload = Use a photo from this device
box-keep-photo = Keep the photo that I had
box-retake = Take it again
box-photo-remove = Remove this photo
box-photo = The photo, with a mark on each piece
box-tap-hole = Tap hole { $slot }. The order that you choose gives the holes their numbers.
box-tap-holes-done = All ten holes are marked.
box-tap-mole = Tap the mole in hole { $slot }.
box-tap-colour = Which mole is in hole { $slot }?
box-tap-colours-done = Check the ten colours. Tap a mark to change it.
box-tap-corner =
    { $count ->
        [one] Tap the last corner tile.
       *[other] Tap the four corner tiles: { $count } to go.
    }
box-tap-backs-done = Check that each mark is on a tile.
box-tap-faces = Tap all the tiles that show one same picture, then say what it is.
box-tap-faces-name =
    { $count ->
        [one] What is this tile? Tap any others like it first.
       *[other] What are these { $count } tiles?
    }
box-tap-faces-more =
    { $count ->
        [one] { $count } tile is named. Tap the next picture, until none is left.
       *[other] { $count } tiles are named. Tap the next picture, until none is left.
    }
box-grid = Rows and columns in the photo
box-palette = What it is
box-other-picture = another picture
box-other-name = Its name
box-mark-hole = Hole { $slot }: { $name }
box-mark-tile = Tile { $number }: { $name }
box-mark-unnamed = not named yet
box-mark-at = { $across }% across, { $down }% down
box-mark-add = Add a mark
box-mark-remove = Remove this mark
box-marks-clear = Remove all the marks
box-marks-adjust = Adjust the marks
box-marks-keys = Arrow keys move a mark, further with Shift. Enter goes on, and Delete removes it.
box-move-left = Move left
box-move-right = Move right
box-move-up = Move up
box-move-down = Move down
box-zoom = Enlarge the photo
box-next = Next
box-learn = Learn my box
box-learning = Molehill is learning your box…
box-learnt = Molehill has learnt your box.
box-show-me = Show me
box-show-other = Show the other photo
box-add-photo = Add a photo
box-check-up-and-down = Flip a few pairs, and see that the marks follow.
box-check-chien-bleu = Lay the tiles as for a game, turn a few, and see that the marks follow.
box-check-playing = A game is under way: a piece that you turn now counts as a move.
box-check-no-camera = Plug a camera in to see the box read back.
box-read-all = Every place is read.
box-read-some =
    { $count ->
        [one] { $count } place is hidden or unclear.
       *[other] { $count } places are hidden or unclear.
    }
box-read-none = The game has not been found in the picture.
box-read-list = What each place shows
box-keep-photos = Keep these photos on Molehill, to change the marks later
box-finish = Done
box-give-up = Stop, and discard these photos
box-give-up-sure = Discard these photos and their marks?
box-give-up-yes = Discard
