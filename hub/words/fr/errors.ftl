## Requests that change nothing

bad-request = Cela n’a pas pu être fait.
needs-key = Il faut la clé de l’hôte.
no-game-yet = Aucune partie n’est commencée.
is-paused = La partie est en pause. Reprenez-la d’abord.
board-unread = Dites d’abord quelle couleur on voit dans chaque trou.
moved-on = La partie a avancé. Regardez de nouveau.
too-old = Seul un coup de ce tour ou du précédent peut être changé.
question-closed = Cette question est déjà réglée.
seat-taken = Un autre appareil occupe cette place : { $player }. L’hôte peut la libérer.
not-your-seat = Prenez d’abord cette place : { $player }.
cards-are-dealt = Dans cette partie, c’est Molehill qui distribue les cartes.
not-saved = Rien n’a pu être enregistré : le disque est plein ou verrouillé. Libérez de la place.
stopping = Molehill s’arrête.
no-picture = La caméra ne donne pas d’image.
look-away = On ne regarde pas pendant l’échange !
not-taught = La caméra n’a pas encore appris cette boîte : saisissez les coups.
holes-untaught = Apprenez à la caméra les trous, numérotés de 1 à 10.
colours-untaught = La caméra doit encore apprendre ces couleurs : { $pieces }.
tiles-untaught = La caméra doit encore apprendre ces tuiles : { $pieces }.
no-pictures = Cette boîte n’a aucune image à distribuer. Ajoutez d’abord ses tuiles.

## Starts, boards and cards that cannot be

player-count = Ce jeu se joue de 2 à { $most }.
player-unnamed = Donnez un nom à chaque personne.
player-twice = Deux personnes ont le même nom : { $player }.
impossible-board = Les dix paires ne peuvent pas montrer ces couleurs. Vérifiez chaque trou.
card-blank = Une carte demande au moins une couleur.
card-shovels = Une carte vaut de 1 à 4 pelles.
card-too-many = Il n’y a que quatre taupes de chaque couleur.
card-impossible = Aucun plateau ne peut montrer cette carte, car deux couleurs partagent toujours une paire. Vérifiez les nombres.
pile-short = Il faut au moins une carte par personne.
too-late = Cette tuile est déjà retournée.
