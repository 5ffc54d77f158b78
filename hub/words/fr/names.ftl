game-up-and-down = Up and Down
game-chien-bleu = Chien Bleu

piece-red = rouge
piece-green = vert
piece-blue = bleu
piece-yellow = jaune
piece-black = noir
piece-blue-dog = chien bleu
piece-night-spirit = esprit de la nuit
piece-strawberries = fraises
piece-cave = grotte
piece-campfire = feu de camp
piece-doll = poupée
piece-forest = forêt
piece-house = maison
piece-shortcut = raccourci
piece-flip-two = retourne deux
piece-swap = échange
piece-dead-end = impasse
piece-back = face cachée
piece-empty = vide
piece-unknown = masqué

moles-red =
    { $count ->
        [one] { $count } taupe rouge
       *[other] { $count } taupes rouges
    }
moles-green =
    { $count ->
        [one] { $count } taupe verte
       *[other] { $count } taupes vertes
    }
moles-blue =
    { $count ->
        [one] { $count } taupe bleue
       *[other] { $count } taupes bleues
    }
moles-yellow =
    { $count ->
        [one] { $count } taupe jaune
       *[other] { $count } taupes jaunes
    }
moles-black =
    { $count ->
        [one] { $count } taupe noire
       *[other] { $count } taupes noires
    }
