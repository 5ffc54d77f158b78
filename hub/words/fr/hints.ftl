## The table agrees to hints

hints-agreed = Les indices sont permis pour { $players }.
hints-ended = Plus d’indices pour personne.
predictions-family = Désormais, la famille juge si la tuile a été bien annoncée.
predictions-entered = Désormais, on choisit l’image avant de retourner la tuile.
hint-used = Un indice pour { $player }.
hints-off = La table n’a pas permis les indices pour { $player }.
hint-needs-card = Pour un indice, il me faut ta carte, { $player }. Saisis-la d’abord.
hint-no-layout = Les dix paires ne peuvent pas montrer ce plateau. Corrigez d’abord les derniers coups.
hint-no-pictures = Il n’y a pas d’image à chercher dans ce jeu.

## Up and Down, for the card’s owner alone

hint-card-sure = Tu peux gagner ta carte à ce tour, à coup sûr !
hint-card-open = Ta carte est à ta portée. En jouant au mieux, tu as { $percent } % de chances.
hint-card-none = Ta carte est hors de portée à ce tour. Profites-en pour voir ce qui se cache sous terre.
hint-colour = Regarde les trous qui montrent du { $piece }.
hint-flip-sure = Retourne la paire du trou { $place }. Ensuite, tu peux gagner à coup sûr.
hint-flip-open = Retourne la paire du trou { $place }. Tu as { $percent } % de chances de gagner ta carte.
hint-flip-none = Retourne la paire du trou { $place }, et retiens bien sa couleur. Ta carte attendra un autre tour.

## Chien Bleu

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
hint-seen = Tu as déjà vu cette image : { $piece }.
hint-seen-row = Cherche cette image dans la rangée { $row } : { $piece }.
hint-seen-place = { $place } cache cette image : { $piece }.

## Past games

game-is-on = Les parties s’exportent une fois celle-ci terminée, pour ne rien en dévoiler.
game-on-table = Cette partie est encore sur la table. Commencez-en d’abord une autre.
no-such-game = Cette partie n’est pas dans la liste.
never-began = Cette partie n’a jamais commencé : il n’y a rien à exporter.

## The demo

demo-busy = Les mains de la démo sont encore en train de jouer. Un instant !
demo-unwatched = La caméra de la démo ne suit pas cette partie. Lancez une partie courte, ou réapprenez-lui la boîte.
demo-lacks = La table de la démo ne sait pas montrer ces tuiles : { $pieces }. Saisissez les coups, ou lancez une partie courte.
demo-no-swap = Personne n’a de tuile à échanger.
demo-swap-where = Échange-la avec une autre tuile face cachée.
demo-no-place = Il n’y a rien en { $place } sur cette table.
demo-stuck = La démo ne sait pas continuer. Rangez la table, ou lancez une partie courte.
demo-names = { $player } annonce : { $piece }.
demo-missed = Ce n’est pas ce qu’avait annoncé { $player } : on cache les tuiles.
