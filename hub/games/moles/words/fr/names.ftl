game-up-and-down = Up and Down

piece-red = rouge
piece-green = vert
piece-blue = bleu
piece-yellow = jaune
piece-black = noir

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
