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

## Starts that cannot be

player-count = Ce jeu se joue de 2 à { $most }.
player-unnamed = Donnez un nom à chaque personne.
player-twice = Deux personnes ont le même nom : { $player }.
