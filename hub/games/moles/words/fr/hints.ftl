## Hints that cannot be given

hint-needs-card = Pour un indice, il me faut ta carte, { $player }. Saisis-la d’abord.
hint-no-layout = Les dix paires ne peuvent pas montrer ce plateau. Corrigez d’abord les derniers coups.
hint-no-pictures = Il n’y a pas d’image à chercher dans ce jeu.

## For the card’s owner alone

hint-card-sure = Tu peux gagner ta carte à ce tour, à coup sûr !
hint-card-open = Ta carte est à ta portée. En jouant au mieux, tu as { $percent } % de chances.
hint-card-none = Ta carte est hors de portée à ce tour. Profites-en pour voir ce qui se cache sous terre.
hint-colour = Regarde les trous qui montrent du { $piece }.
hint-flip-sure = Retourne la paire du trou { $place }. Ensuite, tu peux gagner à coup sûr.
hint-flip-open = Retourne la paire du trou { $place }. Tu as { $percent } % de chances de gagner ta carte.
hint-flip-none = Retourne la paire du trou { $place }, et retiens bien sa couleur. Ta carte attendra un autre tour.
