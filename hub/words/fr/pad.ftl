## Any tap

one-at-a-time = Une seule pièce à la fois sur le lecteur, s’il te plaît.
tap-counted = C’est déjà compté.
tap-waits = Cela comptera dès que la question aura sa réponse.
tap-dropped = La partie a avancé : ce passage sur le lecteur ne compte pas.
pad-disagrees = Le lecteur et la table ne sont pas d’accord sur { $place }.
stickers-unreadable = La liste des autocollants est illisible. Redémarrez le boîtier pour la réparer.
answer-no-move = Ce n’était pas un coup

## Moles

tap-pair = Trou { $place } : soulève sa paire, pose le bout du bas sur le lecteur, puis remets-la. Ou dis quelle couleur est visible.
answer-tap-again = Reprendre au trou 1
pair-placed = Trou { $place } : { $shows }.
pair-twice = Cette paire a déjà son trou. Prends celle du trou { $place }.
board-is-watched = Pas besoin du lecteur : mets les dix paires dans leurs trous.
which-hole = Dans quel trou est cette paire ?
flip-unseen = Une paire est passée sur le lecteur, mais rien ne semble retourné. Quel trou as-tu retourné ?
pair-misfit = Cette paire ne correspond à aucun trou. Vérifie le plateau, et les autocollants de cette paire.

## Cards. No sentence here may depend on a card’s face.

whose-tapped-card = À qui est cette carte ?
answer-nobodys = À personne
card-no-game = C’est une carte de Up and Down. Pour t’en servir, lance une partie avec tes propres cartes.
card-waits = Cette carte sera notée quand les taupes seront en place.
card-is-won = Tu as déjà gagné cette carte, { $player }.
card-is-new = Molehill ne connaît pas encore cette carte, { $player }. Garde-la secrète, et pose-la sur le lecteur après un tour qui la réussit.
pick-your-card = Tu peux aussi saisir ta carte sur ton téléphone. Son autocollant sera retenu.
card-is-met = Ton dernier tour a-t-il réussi cette carte, { $player } ?
card-colour = Ton tour a laissé { $moles } en vue. Que demande ta carte, { $player } ?
answer-as-shown = Exactement ce nombre
answer-not-on-card = Cette couleur n’y est pas
answer-other-count = Un autre nombre
card-kept = Pas cette fois, { $player }. Garde ta carte.
card-shovels-asked = Combien de pelles y a-t-il au dos, { $player } ?
answer-shovels-1 = Une pelle
answer-shovels-2 = Deux pelles
answer-shovels-3 = Trois pelles
answer-shovels-4 = Quatre pelles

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

sticker-unknown = Cet autocollant est nouveau. Dites sur quoi il est collé dans Réglages, Autocollants.
sticker-learnt = Cet autocollant est retenu.
sticker-no-part = Cela ne fait pas partie du jeu.
new-sticker-card = Un nouvel autocollant. S’il est sur une carte, à qui est-elle ?
answer-not-a-card = Ce n’est pas une carte
new-sticker = Sur quoi est collé ce nouvel autocollant ?
answer-on-mole = Une taupe
answer-on-tile = Une tuile
answer-on-easel = Un chevalet
answer-on-picture = Un jeton d’image
answer-on-button = Un jeton de bouton
answer-on-player = Un jeton de joueur
answer-on-nothing = Rien qui serve au jeu
sticker-end = De quelle couleur est la taupe que tu as posée sur le lecteur ?
sticker-other-end = Et la taupe de l’autre bout ?
sticker-shows = Quelle est son image ? Si elle manque, ajoutez-la dans Ma boîte.
answer-sticker-again = Revenir en arrière
sticker-easel = Quelle est l’image numéro { $count } du chevalet ?
answer-that-is-all = C’est tout
sticker-button = Quel bouton remplace-t-il ?
answer-button-repeat = Répéter
answer-button-status = État
answer-button-yes = Le bouton Oui
answer-button-no = Le bouton Non
sticker-player = À qui est ce jeton ?

## What a sticker is on

stuck-on-mole = Taupe : bout { $shows }, lié au { $was }
stuck-on-card = Carte, face non précisée
stuck-on-this-card =
    { $shovels ->
        [one] Carte : { $moles }, pour une pelle
       *[other] Carte : { $moles }, pour { $shovels } pelles
    }
stuck-on-tile = Tuile : { $pieces }
stuck-on-picture = Jeton d’image : { $pieces }
stuck-on-easel = Chevalet : { $pieces }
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
sticker-no-tile = La boîte n’a pas cette tuile : { $piece }. Ajoutez-la dans Ma boîte.
