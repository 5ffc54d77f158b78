stickers-another-card = Une carte : saisir sa face
stickers-card-title = La face de la carte
stickers-kind-mole = Taupes
stickers-kind-card = Cartes
