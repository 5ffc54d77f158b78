# The demo’s pad and panel.

rig-title = The pad and the buttons
rig-about = They are simulated chips, read by the drivers that a Raspberry Pi uses.
rig-piece = Piece to tap
rig-tap = Tap it on the pad
rig-unplug = Unplug the pad
rig-repeat = Repeat
rig-status = Status
rig-yes = Yes
rig-no = No / Undo
rig-light-off = Light: off
rig-light-red = Light: red, a fault
rig-light-green = Light: green, ready
rig-light-blue = Light: blue, a question
rig-light-yellow = Light: yellow, something to put right
rig-light-white = Light: white, starting
rig-group-cards = Cards
rig-group-table = On the table
rig-group-tokens = Tokens
rig-group-trouble = Trouble
rig-card = The card in the hand of { $player }
rig-blank = A brand-new sticker
rig-two = Two stickers at once
rig-no-library = The pad needs one more library. Run this, then start the demo again: { $command }
rig-no-piece = That piece is not on the table now.
rig-busy = Several pieces are waiting for the pad. Give it a moment.
