## Hints

hint-way-seen = Tu as déjà vu toutes les tuiles qu’il faut pour rentrer à la maison !
hint-step-seen = La meilleure tuile à retourner, tu l’as déjà vue.
hint-step-new = C’est le moment d’essayer une tuile que personne ne connaît.
hint-stir = Pour l’instant, aucun chemin ne mène à la maison, mais ça peut changer.
hint-row = Cherche dans la rangée { $row }.
hint-name = Annonce cette image, puis retourne { $place } : { $piece }.
hint-guess = Essaie { $place }. Le meilleur pari, c’est cette image : { $piece }.
hint-free = Retourne { $place }. Pas besoin de l’annoncer.
hint-keep-swap = Annonce l’échange et retourne { $place }, mais laisse la tuile à sa place.
hint-pawn = Place le pion devant { $place }.
hint-pass = Ce chemin ne mène à rien de nouveau. Passe ton tour.
hint-no-way = Avec ces tuiles, aucun chemin ne peut gagner depuis ce départ. Mélangez-les et rejouez.
hint-unseen = Personne ne sait où se cache cette image : { $piece }.
hint-face-up = Cette image est déjà retournée en { $place } : { $piece }.
hint-seen = Tu as déjà vu cette image : { $piece }.
hint-seen-row = Cherche cette image dans la rangée { $row } : { $piece }.
hint-seen-place = { $place } cache cette image : { $piece }.

## The demo

demo-no-swap = Personne n’a de tuile à échanger.
demo-swap-where = Échange-la avec une autre tuile face cachée.
demo-names = { $player } annonce : { $piece }.
demo-missed = Ce n’est pas ce qu’avait annoncé { $player } : on cache les tuiles.
demo-swapped = L’échange est fait.
