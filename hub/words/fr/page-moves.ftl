## Entering moves

page-which-colour = Quelle couleur voit-on dans le trou { $place } ?
page-board-check = Vérifie le plateau. Touche un trou pour le changer.
page-board-done = C’est bien ce plateau
page-shows-now = Trou { $place } : qui est sorti ?
page-flipped-already = Le trou { $place } a déjà été retourné à ce tour. Choisis-en un autre.
page-not-there = Pas { $place }.
page-name-it = Qu’est-ce qui se cache en { $place } ?
page-name-next = Annoncer la tuile
page-tile-shows = Retourne { $place }. Que vois-tu ?
page-was-named = { $place } : { $piece }. C’était l’image annoncée ?
page-takes-swap = Veux-tu l’échanger ?
page-pass = Passer
page-missed = Raté, ou je passe

## Putting things right

page-undo = Annuler
page-more = Plus
page-pause = Faire une pause
page-resume = Reprendre
page-mend-board = Corriger le plateau
page-undo-ask = Revenir sur ce coup ?
page-undo-yes = Retirer ce coup
page-correct-title = Corriger un coup
page-correct = Corriger
page-move-flip = { $player } a retourné le trou { $place }.
page-move-card = { $player } a saisi une carte.
page-move-tile = { $player } a retourné { $place }.
page-move-pass = { $player } a passé son tour.
page-move-pawn = { $player } a placé le pion devant { $place }.
page-move-table = La table a été acceptée telle quelle.

## Secret cards

page-my-card = Ma carte
page-card-for = Carte pour { $player }
page-see-card = Voir ma carte
page-hide-card = Cacher la carte
page-only-you = Rien que pour toi, { $player }
page-for-you = Un secret pour toi, { $player }
page-take-the-phone = Prends le téléphone. Les autres, ne regardez pas !
page-show = Montre-moi
page-hide = Cacher
page-claim = { $player } : j’ai réussi !
page-claim-title = Quelle est ta carte, { $player } ?
page-note-card = Saisir ma carte en secret
page-note-title = En secret, { $player } : ta carte ?
page-card-other = Une autre carte

## Hints

page-hint = Indice
page-hint-where = Où est… ?
page-hint-which = Quelle image cherches-tu ?
page-hint-more = Encore un indice
page-hint-all = C’est tout
page-hints-give = Autoriser les indices
page-hints-stop = Arrêter les indices

## The box’s voice and buttons

page-narrator = Le son sur cet appareil
page-at-box = Répondez sur le boîtier. Son bouton Oui choisit : { $choice }
