game-up-and-down = Up and Down

piece-red = red
piece-green = green
piece-blue = blue
piece-yellow = yellow
piece-black = black

moles-red =
    { $count ->
        [one] { $count } red mole
       *[other] { $count } red moles
    }
moles-green =
    { $count ->
        [one] { $count } green mole
       *[other] { $count } green moles
    }
moles-blue =
    { $count ->
        [one] { $count } blue mole
       *[other] { $count } blue moles
    }
moles-yellow =
    { $count ->
        [one] { $count } yellow mole
       *[other] { $count } yellow moles
    }
moles-black =
    { $count ->
        [one] { $count } black mole
       *[other] { $count } black moles
    }
