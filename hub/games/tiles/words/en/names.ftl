game-chien-bleu = Chien Bleu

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
