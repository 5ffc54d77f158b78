## Both games

game-started = Une nouvelle partie commence : { $game }.
your-turn = À toi, { $player }.
game-over = La partie est finie.
table-accepted = On continue avec la table telle qu’elle est.
undone = Ce coup est annulé, { $player }.
corrected = Le coup est corrigé.
judged-again = Les coups suivants ont été rejugés.
paused = Pause. Rien ne compte avant la reprise.
resumed = On reprend la partie.

## Up and Down

board-read = Les dix taupes sont en place.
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
show-your-card = Pose ta carte sur le lecteur ou choisis-la, { $player }.
moles-won =
    { $count ->
        [one] La partie est finie : { $players } gagne ! Pelles : { $shovels }.
       *[other] La partie est finie : { $players } gagnent à égalité ! Pelles par personne : { $shovels }.
    }
your-card = Ta carte : { $moles }.
no-card = Molehill ne connaît pas ta carte.

## Chien Bleu

right = { $place } : { $shows }.
wrong = { $place } : { $shows }. Ce n’était pas ça. Cache les tuiles.
home = { $place } : la maison !
too-early = { $place } : la maison, mais le chevalet n’est pas complet. Cache les tuiles.
move-pawn = { $place } : { $shows }. On ne peut pas partir d’ici. Place le pion devant une autre tuile du bord, { $player }.
placed = Le pion est maintenant devant { $place }.
bad-start = Le pion ne peut pas aller devant { $place }. Choisis une autre tuile libre du bord.
move-pawn-first = Déplace d’abord ton pion, { $player }.
pawn-is-fixed = Le pion reste où il est.
face-up = { $place } est déjà en jeu. Choisis une tuile face cachée.
not-start = Commence par la tuile devant ton pion, { $player }. Cache de nouveau { $place }.
not-adjacent = { $place } ne touche pas le bout du chemin. Cache-la de nouveau et choisis une voisine.
stuck = { $place } : { $shows }. Le chemin ne peut plus continuer. Cache les tuiles.
passed = Ton tour s’arrête là, { $player }.
free = { $place } : { $shows }. Retournes-en encore une.
advanced = { $place } : { $shows }. Les deux tuiles rejoignent le chemin.
peeked = { $place } : { $shows }. Cache ces deux tuiles, et repars de la tuile Retourne deux.
swap = { $place } : l’échange ! Personne ne regarde pendant que { $player } l’échange avec une autre tuile.
dead-end = { $place } : l’impasse. Elle reste visible. Cache les autres.
easel-complete = Le chevalet est complet. Il ne manque que la maison !
may-jump = Avec le raccourci, tu peux annoncer n’importe quelle tuile.
may-turn-two = Retourne deux tuiles au choix, sans les annoncer.
start-blocked = L’impasse bloque ton départ, { $player }. Déplace ton pion.
race-won = { $player } arrive à la maison avant les autres et gagne !
together-won = Vous êtes à la maison. Tout le monde a gagné !

## Keeping table and game in step

in-step = La table est de nouveau en ordre.
pairs-moved = Des paires semblent avoir changé de trou.
board-lost = La caméra ne voit plus le jeu. Vérifiez la lumière et le cadrage ; on peut toujours saisir les coups.
board-found = La caméra voit de nouveau le jeu.
what-shows = Que voit-on en { $place } ?
which-first = Plusieurs pièces ont changé. Par laquelle as-tu commencé, { $player } ?
path-end = Quelle tuile as-tu retournée en dernier, { $player } ?
step-before = Quelle tuile as-tu retournée juste avant { $place }, { $player } ?
was-it-named = { $place } : { $shows }. Était-ce annoncé ?
takes-swap = Veux-tu l’échanger, { $player } ?
did-pass = { $place } est face cachée. Ton tour est-il fini, { $player } ?
last-claim = Avant de compter : as-tu réussi ta carte à ton dernier tour, { $player } ?
repair-hole = Le trou { $place } devrait être côté { $piece }. Merci de le remettre.
repair-down = { $place } devrait être face cachée. Merci de la retourner.
repair-up = { $place } devrait être face visible. Merci de la retourner.
repair-tile = { $place } devrait montrer cette image : { $piece }. Merci de la remettre.
answer-yes = Oui
answer-no = Non
answer-accept = Continuer avec la table telle quelle
answer-played = C’était un coup
answer-misread = C’est déjà le cas
