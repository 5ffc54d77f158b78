kit-document = Molehill’s printable kit
kit-scale = This bar must measure { $length } mm. If it does not, print again at 100%, not “fit to page”.
kit-stand-in = stand-in
kit-has-stand-ins = Pieces marked “stand-in” are Molehill’s own: enter yours under My box, then print again.
kit-missing-letters = The font lacks some letters of a name. Each is printed as _, to be written in by hand.
kit-no-network = This computer is on no network, so the code will not work on a phone. Connect it, then print again.

kit-part-tokens = Tokens for the pad
kit-tokens-advice = Glue on cardboard, cut out, and put a sticker on the back of each. Then enrol them under Settings, Stickers. The four controls differ by their outline. To tell the others by touch, glue on each a different raised shape or texture.

kit-part-qr = Players’ QR code
kit-qr-advice = Keep it in the lid of the box. It holds the address alone, without the host’s key, so any guest may scan it. Print it again if the address changes; your router can keep it fixed.
kit-join = Come and play!
kit-join-how = Join the home’s Wi-Fi, then scan this with your phone.
