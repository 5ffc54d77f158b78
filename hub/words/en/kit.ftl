kit-document = Molehill’s printable kit
kit-scale = This bar must measure { $length } mm. If it does not, print again at 100%, not “fit to page”.
kit-stand-in = stand-in
kit-has-stand-ins = Pieces marked “stand-in” are Molehill’s own: enter yours under My box, then print again.
kit-missing-letters = The font lacks some letters of a name. Each is printed as _, to be written in by hand.
kit-no-easels = No easel has been entered under My box, so these are blank.
kit-no-network = This computer is on no network, so the code will not work on a phone. Connect it, then print again.

kit-part-meadow = Markers and hole numbers
kit-markers-advice = The markers help the camera to find the meadow of Up and Down. Cut along the grey lines, keeping the white edge. Stick each one flat at its corner, as on this plan, clear of the holes and with no shiny tape over it. Then teach the camera.
kit-top-left = { $number }: top left
kit-top-right = { $number }: top right
kit-bottom-right = { $number }: bottom right
kit-bottom-left = { $number }: bottom left
kit-numbers = Hole numbers
kit-numbers-advice = Stick one beside each hole, and teach the holes in the same order. They turn with the box.
kit-home = Home marks
kit-home-advice = Glue a bead or a felt pad on each dot. One goes on the side of the box, at the meadow’s top left corner; the other by tile A1 of Chien Bleu. Places are counted from there.

kit-part-shapes = A shape for each colour
kit-shapes-advice = The discs go on the moles’ tips, never round the shaft: take the size that fits ({ $large } or { $small } mm). The bare shapes match the cards. To be felt, trace them with relief paint, or use them as patterns for thin foam. Check that a marked pair still slides in its hole, then teach the camera.

kit-part-cards = Large-print cards
kit-fold-advice = Cut along the solid lines, fold along the dashes with the print outside, and glue. Slip dark paper inside if the face shows through. Raise the shapes on the face only: a mark on the back would give a card away. A cross means none of that colour.
kit-fronts-advice = Print the cards’ pages, and no others, on both sides of thick card, turning on the long edge, then cut along the lines. Check that the face does not show through. Raise the shapes on the face only: a mark on the back would give a card away. A cross means none of that colour.
kit-backs = Backs of the cards
kit-backs-advice = This page goes behind the one before it. Cut from the other side.

kit-part-easels = Large-print easels
kit-easels-advice = Cut along the lines and glue on cardboard. Four pictures are for playing together, and five for a race. An easel’s sticker goes on its back.
kit-blank-easels-advice = Cut along the lines, and draw or write the pictures of your easels: four for playing together, five for a race.

kit-part-tokens = Tokens for the pad
kit-tokens-advice = Glue on cardboard, cut out, and put a sticker on the back of each. Then enrol them under Settings, Stickers. The four controls differ by their outline. To tell the others by touch, glue on each a different raised shape or texture.

kit-part-tray = Tray for the tiles
kit-tray-sheet = Tray: row { $row } of { $rows }, column { $column } of { $columns }
kit-tray-advice = For tiles of { $tile } mm: try one in a pocket first. Where a page has dashes at its left or top, cut along them, lay it on its neighbour so that the targets meet, and tape. Glue the whole on foam or cardboard a little thicker than a tile. Cut out the pockets with their notches, and glue what is left on a non-slip mat.
kit-strip = Blanking strip. Cut it out of cardboard, and lay it over the last row to play with four rows of five.

kit-part-qr = Players’ QR code
kit-qr-advice = Keep it in the lid of the box. It holds the address alone, without the host’s key, so any guest may scan it. Print it again if the address changes; your router can keep it fixed.
kit-join = Come and play!
kit-join-how = Join the home’s Wi-Fi, then scan this with your phone.
