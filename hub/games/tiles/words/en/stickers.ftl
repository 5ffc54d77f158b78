stickers-another-easel = An easel: pick its pictures
stickers-easel-title = The easel’s pictures
stickers-easel-odd = An easel has four pictures, or five for a race. This one will not go into My box.
stickers-kind-tile = Tiles
stickers-kind-picture = Picture tokens
stickers-kind-easel = Easels
