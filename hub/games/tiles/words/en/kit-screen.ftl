kit-tile = Side of a tile, in millimetres
