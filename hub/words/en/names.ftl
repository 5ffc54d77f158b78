game-up-and-down = Up and Down
game-chien-bleu = Chien Bleu

piece-red = red
piece-green = green
piece-blue = blue
piece-yellow = yellow
piece-black = black
piece-blue-dog = blue dog
piece-night-spirit = night spirit
piece-strawberries = strawberries
piece-cave = cave
piece-campfire = campfire
piece-doll = doll
piece-forest = forest
piece-house = house
piece-shortcut = shortcut
piece-flip-two = flip two
piece-swap = swap
piece-dead-end = dead end
piece-back = face down
piece-empty = empty
piece-unknown = hidden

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
