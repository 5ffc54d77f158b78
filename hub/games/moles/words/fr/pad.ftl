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

## A sticker that is met in play

new-sticker-card = Un nouvel autocollant. S’il est sur une carte, à qui est-elle ?
answer-not-a-card = Ce n’est pas une carte
answer-on-mole = Une taupe
sticker-end = De quelle couleur est la taupe que tu as posée sur le lecteur ?
sticker-other-end = Et la taupe de l’autre bout ?

## What a sticker is on

stuck-on-mole = Taupe : bout { $shows }, lié au { $was }
stuck-on-card = Carte, face non précisée
stuck-on-this-card =
    { $shovels ->
        [one] Carte : { $moles }, pour une pelle
       *[other] Carte : { $moles }, pour { $shovels } pelles
    }
