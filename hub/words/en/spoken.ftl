## Fitting any sentence for the ear

spoken-numbers = zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
# The nouns before which a number that ends in one is feminine.
spoken-feminine = { "" }
spoken-feminine-number = { $number }
# Words that the voice misreads, each as word=sound.
spoken-respelt = { "" }
spoken-dot = dot
spoken-colon = colon
spoken-hole = Hole { $place }
spoken-offer = { $choice }?

## Spoken in place of what is shown. $detail is brief, normal or full; an empty variant is left unsaid.
## $site says whether $place is a numbered hole, or a slot in a grid.

say-your-turn =
    { $detail ->
        [brief] { $player }.
       *[other] Your turn, { $player }.
    }
say-paused = The game is paused.
say-hear-menu-tip =
    { $detail ->
        [brief] { "" }
       *[other] Press Yes for the menu.
    }
say-undone = Taken back, { $player }.
say-what-shows =
    { $site ->
        [hole] Which colour is in hole { $place }?
       *[slot] Which picture is at { $place }?
    }
say-hear-place =
    { $site ->
        [hole] Hole { $place }.
       *[slot] { $place }.
    }
say-aim-towards =
    Part of the game is out of the picture. Aim more towards { $site ->
        [hole] hole { $place }
       *[slot] { $place }
    }, or raise the camera.

say-flip =
    { $nth ->
        [1] { $player }:{" "}
       *[other] { "" }
    }{ $detail ->
        [brief] { $place } { $shows }.
        [normal] { $place }, { $shows }.
       *[full] { $place }, { $shows }, was { $was }.
    }
say-card-missed =
    { $detail ->
        [brief] Not yet.
       *[other] Not this time, { $player }.
    }
say-card-won =
    { $detail ->
        [brief] { $player } wins { $shovels }.
       *[other] Well done, { $player }! { $shovels ->
            [one] 1 shovel.
           *[other] { $shovels } shovels.
        }
    }
say-turn-ended =
    { $detail ->
        [brief] Done.
        [normal] That makes three.
       *[full] That makes three. If you have your card, { $player }, claim it.
    }
say-card-dealt =
    { $detail ->
        [full] You have a new card, { $player }.
       *[other] { "" }
    }
say-tap-pair =
    { $place ->
        [1] Lift the pair in hole 1, touch its lower end to the pad, and put it back. Or say which colour shows.
       *[other] Now hole { $place }.
    }
say-pair-placed = { $place }, { $shows }.
say-voice-wait = { "" }
say-pick-your-card = { "" }
say-turn-the-box = { $player }, give the box a quarter turn, clockwise.
say-show-your-card = { $player }, tap your card on the pad. Or press Status, and claim it in the menu.
say-moles-won =
    { $count ->
        [one] The game is over, and { $players } wins!
       *[other] The game is over, and { $players } share the win!
    }
card-shown = The card was: { $moles }.
shovels-in-all = That makes { $shovels } shovels in all.
now-showing = Check the board. { $faces }
flips-left =
    { $left ->
        [1] 1 flip left.
        [2] 2 flips left.
       *[other] { "" }
    }

say-right =
    { $detail ->
        [brief] { $place } { $shows }.
       *[other] { $place }, { $shows }.
    }
say-wrong =
    { $detail ->
        [brief] { $place } { $shows }. Missed.
       *[other] { $place }, { $shows }. Not this time. Turn the tiles down.
    }
wrong-stays = { $place }, { $shows }. Not this time.
stray-tile = { $place }, { $shows }.
say-passed =
    { $detail ->
        [brief] Turn the tiles down.
       *[other] That ends your turn, { $player }. Turn the tiles down.
    }
say-too-early =
    { $detail ->
        [brief] { $place } house. Too early.
       *[other] { $place }, house. But the easel is not complete. Turn the tiles down.
    }
say-stuck =
    { $detail ->
        [brief] { $place } { $shows }. No way on.
       *[other] { $place }, { $shows }. The path has nowhere left to go. Turn the tiles down.
    }
say-dead-end =
    { $detail ->
        [brief] { $place } dead end.
       *[other] { $place }, dead end. It stays face up. Turn the others down.
    }
say-move-pawn =
    { $detail ->
        [brief] { $place } { $shows }. Move the pawn.
       *[other] { $place }, { $shows }. A path cannot start here. Move the pawn to another border tile, { $player }.
    }
say-placed =
    { $detail ->
        [brief] Pawn at { $place }.
       *[other] The pawn now stands at { $place }.
    }
say-free =
    { $detail ->
        [brief] { $place } { $shows }.
       *[other] { $place }, { $shows }. Turn one more.
    }
say-advanced =
    { $detail ->
        [brief] { $place } { $shows }. In line.
       *[other] { $place }, { $shows }. Both tiles join the path.
    }
say-peeked =
    { $detail ->
        [brief] { $place } { $shows }. Those two go down.
       *[other] { $place }, { $shows }. Turn those two down again, and go on from flip two.
    }
say-swap =
    { $detail ->
        [brief] { $place } swap. Look away.
       *[other] { $place }, swap. Everyone looks away while { $player } swaps it with another tile. Then turn the tiles down.
    }

## Private words, and what the speaker says in their place

take-earpiece = { $player }, put on the earpiece, then press Yes.
earpiece-private = This is the earpiece, { $player }. Are you the only one who can hear me?
kept-secret = Then I will not read it, { $player }. It stays secret.
no-earpiece = { $player }, that is secret, and I have no earpiece. Plug it in, or take your seat on a phone.
on-your-phone = { $player }, that is on your phone.
on-your-screen = { $player }, that is secret, so it is only on your screen.
private-question = There is a private question for { $player }. Press Repeat to take the earpiece.
phone-took-seat = { $player }, a phone has taken your seat, and can see your card.
swap-done = { $player }, swap it while the music plays, then press Yes.
swap-over = The swap is done. Everyone may look.

## The box

box-ready = Molehill is ready.
box-needs-test = Molehill is ready. To choose the speaker, press the Repeat button.
carry-on = A game of { $game } is under way, with { $players }. Shall we carry on?
answer-menu-address = The address of the page
hear-address = On a phone that is on the same Wi-Fi, open this address: { $address }
hear-no-network = The box is on no network. You can still play with the buttons.
answer-menu-shut-down = Switch the box off
shut-down-sure = The game is saved. Shall I switch off?
answer-menu-aim = Aim the camera
aiming = Move the camera slowly, and I will guide you. Press Yes when you have finished.
aim-towards = Part of the game is out of the picture. Aim more towards { $place }, or raise the camera.
hear-covered = Your hand covers { $places }.
sample = This is my voice. Hole 7, green.
sample-for = Your turn, { $player }. Hole 7, green.

## The sound test and the volumes

answer-menu-sound-test = Choose the speaker and the earpiece
sound-listen = Output { $number } of { $count }. Listen.
sound-sample = Hello, here I am!
from-speaker = Did that hello come from the loudspeaker?
from-earpiece = Did that hello come from the earpiece, and nowhere else?
has-earpiece = Is there an earpiece, for secret cards? If so, put it on, and press Yes.
speaker-not-found = No speaker was found. Check its plug and its volume knob, then press Repeat.
sound-both = The speaker and the earpiece are ready.
sound-speaker-only = The speaker is ready. With no earpiece, secret cards go only to phones.
answer-menu-volume = The volume
pick-volume = Which volume?
answer-volume-speaker = The speaker
answer-volume-earpiece = The earpiece
answer-volume-effects = The short sounds
listen-in-earpiece = Put on the earpiece.
volume-is = Volume { $level } of { $most }.
answer-louder = Louder
answer-softer = Softer

## Faults and refusals

device-voice = Voice
device-speaker = Speaker
device-earpiece = Earpiece
fault-sound-unplugged = It is unplugged. Plug it back into the same socket.
fault-sound-failed = It plays nothing. Unplug it and plug it in again.
fault-sound-unchosen = It has not been chosen. Run the spoken test under Settings, Voice.
fault-aplay-missing = The software that plays sound is missing. Run the installer again.
fault-voice-missing = No voice is installed. Run the installer again.
fault-voice-failed = The voice does not work. Run the installer again.
fault-piper-missing = A Piper voice was found, but Piper is not installed. The usual voice speaks instead.
fault-piper-failed = The Piper voice does not work. The usual voice speaks instead.
no-sound-card = The box has no sound card. Plug in a USB speaker, or let the page speak.
too-many-voices = Too many pages are speaking. Silence one of them.
bad-name = Give a name of 1 to 60 characters.
players-full = { $most } players have settings already. Forget one first.
no-such-player = Nobody of that name has settings.
