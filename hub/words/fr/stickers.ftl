stickers-title = Autocollants
stickers-about = Collez-en un sur une pièce, posez-la sur le lecteur, et dites ce que c’est. Chacun est enregistré aussitôt : vous pouvez vous arrêter et reprendre plus tard.
stickers-tapping = Sur le lecteur
stickers-start = Commencer
stickers-stop = Rendre le lecteur au jeu
stickers-idle = Le lecteur sert au jeu.
stickers-waiting = Posez un autocollant sur le lecteur.
stickers-waiting-for = Posez un autocollant sur le lecteur. À suivre : { $next }.
stickers-no-pad = Aucun lecteur ne fonctionne.
stickers-check = Vérifier les appareils
stickers-new = Un nouvel autocollant.
stickers-known = Cet autocollant est connu. { $text }.
stickers-what = Sur quoi est-il collé ?
stickers-choose = Choisissez une pièce
stickers-save = Enregistrer
stickers-saved = Enregistré.
stickers-forget = Oublier
stickers-forget-this = Oublier cet autocollant
stickers-forget-row = Oublier : { $text }
stickers-forget-sure =
    { $count ->
        [one] Oublier l’autocollant de cette pièce ?
       *[other] Oublier les { $count } autocollants de cette pièce ?
    }
stickers-forgotten = Oublié.
stickers-clash = Faut-il continuer ?
stickers-move = Le mettre sur cette pièce
stickers-replace = Oublier l’ancien, garder celui-ci
stickers-add = Garder l’ancien et le nouveau
stickers-copies = Molehill ne sait pas quel exemplaire a perdu le sien, et n’en oublie donc aucun. En avoir un de trop ne gêne pas.
stickers-another-player = Un jeton de joueur : saisir le nom
stickers-nothing = Rien qui serve au jeu
stickers-player-title = Le nom du joueur ou de la joueuse
stickers-list = Les pièces
stickers-missing =
    { $count ->
        [0] Toutes les pièces ont leur autocollant.
        [one] Il reste un autocollant à faire.
       *[other] Il reste { $count } autocollants à faire. Ne faites que ceux qui vous serviront.
    }
stickers-count = { $done } sur { $wanted }
stickers-untagged = Pas encore d’autocollant
stickers-tagged = Fait
stickers-kind-player = Jetons de joueur
stickers-kind-game = Jetons de jeu
stickers-kind-button = Jetons de bouton
stickers-kind-other = Autres objets
stickers-open = Afficher les autocollants
