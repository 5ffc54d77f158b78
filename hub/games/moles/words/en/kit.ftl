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
