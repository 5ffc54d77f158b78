stickers-another-card = A card: enter its face
stickers-card-title = The card’s face
stickers-kind-mole = Moles
stickers-kind-card = Cards
