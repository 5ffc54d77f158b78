## Tiles and easels

which-slot = Où se trouve cette tuile ?
tile-unseen = Une tuile est passée sur le lecteur, mais la caméra ne l’a pas vue. Où se trouve-t-elle ?
answer-elsewhere = Ailleurs
tile-elsewhere = Cette tuile ne peut pas être retournée maintenant, { $player }. Remets-la face cachée.
turn-is-over = Ton tour est-il fini, { $player } ?
easel-shared = Le chevalet : { $pieces }.
easel-of = Ton chevalet, { $player } : { $pieces }.
easels-fixed = Ce chevalet n’est pas dans cette partie, et il est trop tard pour en changer.
easel-unlaid = Ce chevalet demande une tuile absente de cette partie : { $pieces }.

## A sticker that is met in play

answer-on-tile = Une tuile
answer-on-easel = Un chevalet
answer-on-picture = Un jeton d’image
sticker-shows = Quelle est son image ? Si elle manque, ajoutez-la dans Ma boîte.
sticker-easel = Quelle est l’image numéro { $count } du chevalet ?
answer-that-is-all = C’est tout

## What a sticker is on

stuck-on-tile = Tuile : { $pieces }
stuck-on-picture = Jeton d’image : { $pieces }
stuck-on-easel = Chevalet : { $pieces }

## Enrolment that changes nothing

sticker-no-tile = La boîte n’a pas cette tuile : { $piece }. Ajoutez-la dans Ma boîte.
