## Entering moves

page-not-there = Pas { $place }.
page-name-it = Qu’est-ce qui se cache en { $place } ?
page-name-next = Annoncer la tuile
page-tile-shows = Retourne { $place }. Que vois-tu ?
page-was-named = { $place } : { $piece }. C’était l’image annoncée ?
page-takes-swap = Veux-tu l’échanger ?
page-pass = Passer
page-missed = Raté, ou je passe
page-name-change = Changer l’image annoncée
page-skip-ask = { $player } passe son tour ?
page-skip-about = C’est déjà à { $player } de jouer, et aucune tuile n’a été retournée.
page-skip-yes = Passer ce tour
page-skip-no = Continuer à jouer

## Putting things right

page-move-tile = { $player } a retourné { $place }.
page-move-pass = { $player } a passé son tour.
page-move-pawn = { $player } a placé le pion devant { $place }.

## Hints

page-hint-where = Où est… ?
page-hint-which = Quelle image cherches-tu ?
