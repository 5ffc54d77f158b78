stickers-another-easel = Un chevalet : choisir ses images
stickers-easel-title = Les images du chevalet
stickers-kind-tile = Tuiles
stickers-kind-picture = Jetons d’image
stickers-kind-easel = Chevalets
