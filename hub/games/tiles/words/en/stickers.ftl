stickers-another-easel = An easel: pick its pictures
stickers-easel-title = The easel’s pictures
stickers-kind-tile = Tiles
stickers-kind-picture = Picture tokens
stickers-kind-easel = Easels
