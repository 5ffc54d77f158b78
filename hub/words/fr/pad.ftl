## Any tap

one-at-a-time = Une seule pièce à la fois sur le lecteur, s’il te plaît.
tap-counted = C’est déjà compté.
tap-waits = Cela comptera dès que la question aura sa réponse.
tap-dropped = La partie a avancé : ce passage sur le lecteur ne compte pas.
pad-disagrees = Le lecteur et la table ne sont pas d’accord sur { $place }.
stickers-unreadable = La liste des autocollants est illisible. Redémarrez le boîtier pour la réparer.
answer-no-move = Ce n’était pas un coup

## A sticker that is met in play

sticker-unknown = Cet autocollant est nouveau. Dites sur quoi il est collé dans Réglages, Autocollants.
sticker-learnt = Cet autocollant est retenu.
sticker-no-part = Cela ne fait pas partie du jeu.
new-sticker = Sur quoi est collé ce nouvel autocollant ?
answer-on-button = Un jeton de bouton
answer-on-player = Un jeton de joueur
answer-on-nothing = Rien qui serve au jeu
answer-sticker-again = Revenir en arrière
sticker-button = Quel bouton remplace-t-il ?
answer-button-repeat = Répéter
answer-button-status = État
answer-button-yes = Le bouton Oui
answer-button-no = Le bouton Non
sticker-player = À qui est ce jeton ?

## What a sticker is on

stuck-on-player = Jeton de joueur : { $player }
stuck-on-game = Jeton de jeu : { $game }
stuck-on-button-repeat = Jeton de bouton : Répéter
stuck-on-button-status = Jeton de bouton : État
stuck-on-button-yes = Jeton de bouton : Oui
stuck-on-button-no = Jeton de bouton : Non
stuck-on-other = Ne fait pas partie du jeu

## Enrolment that changes nothing

sticker-piece = Cette pièce ne peut pas exister. Vérifiez son nom ou ses images.
sticker-taken = Cet autocollant est déjà sur une autre pièce. S’il s’agit d’un autre qui porte le même numéro, prenez-en un neuf.
piece-tagged = Cette pièce a déjà tous les autocollants qu’il lui faut.
card-in-play = Les cartes sont en jeu. Changez cet autocollant après la partie.
no-such-sticker = Cet autocollant est inconnu. Reposez-le sur le lecteur.
