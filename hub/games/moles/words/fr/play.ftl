## Playing

flipped =
    { $left ->
        [one] Trou { $place } : { $shows }. Encore une paire, { $player }.
       *[other] Trou { $place } : { $shows }. Encore { $left } paires, { $player }.
    }
same-pair = Le trou { $place } a déjà été retourné à ce tour. Remets-le côté { $was }, puis choisis-en un autre.
card-won =
    { $shovels ->
        [one] Bravo, { $player } ! Tu gagnes ta carte et une pelle.
       *[other] Bravo, { $player } ! Tu gagnes ta carte et { $shovels } pelles.
    }
card-missed = Pas cette fois, { $player }. Garde ta carte.
turn-ended = Ça fait trois paires, { $player }. Si tu as réussi ta carte, dis-le.
card-noted = Ta carte est notée, { $player }.
draw-card = Pioche une nouvelle carte, { $player }.
card-dealt = Tu as une nouvelle carte, { $player }.
turn-the-box = Tourne la boîte d’un quart de tour, { $player }.
moles-won =
    { $count ->
        [one] La partie est finie : { $players } gagne ! Pelles : { $shovels }.
       *[other] La partie est finie : { $players } gagnent à égalité ! Pelles par personne : { $shovels }.
    }
your-card = Ta carte : { $moles }.
no-card = Molehill ne connaît pas ta carte.

## Keeping table and game in step

pairs-moved = Des paires semblent avoir changé de trou.
repair-hole = Le trou { $place } devrait être côté { $piece }. Merci de le remettre.
