kit-no-easels = No easel has been entered under My box, so these are blank.

kit-part-easels = Large-print easels
kit-easels-advice = Cut along the lines and glue on cardboard. Four pictures are for playing together, and five for a race. An easel’s sticker goes on its back.
kit-blank-easels-advice = Cut along the lines, and draw or write the pictures of your easels: four for playing together, five for a race.

kit-part-tray = Tray for the tiles
kit-tray-sheet = Tray: row { $row } of { $rows }, column { $column } of { $columns }
kit-tray-advice = For tiles of { $tile } mm: try one in a pocket first. Where a page has dashes at its left or top, cut along them, lay it on its neighbour so that the targets meet, and tape. Glue the whole on foam or cardboard a little thicker than a tile. Cut out the pockets with their notches, and glue what is left on a non-slip mat.
kit-strip = Blanking strip. Cut it out of cardboard, and lay it over the last row to play with four rows of five.
