stickers-another-easel = Un chevalet : choisir ses images
stickers-easel-title = Les images du chevalet
stickers-easel-odd = Un chevalet a quatre images, ou cinq pour une course. Celui-ci n’ira pas dans Ma boîte.
stickers-kind-tile = Tuiles
stickers-kind-picture = Jetons d’image
stickers-kind-easel = Chevalets
