## Before a game

page-welcome = À quoi on joue ?
page-invite = Inviter un téléphone
page-invite-code = Code QR de l’adresse de la table
page-invite-how = Pour rejoindre la table avec un téléphone sur le même Wi-Fi, scannez ce code ou tapez :
page-laying = Installer le jeu
page-laid = C’est prêt !
page-lay-pairs = Mélangez les dix paires de taupes et placez-en une dans chaque trou.
page-lay-numbers = Les trous vont de 1 à 10, rangée par rangée, en partant du fond à gauche. Gardez ces numéros toute la partie.
page-lay-pile = Écartez les cartes à 4 pelles. Empilez les autres face cachée : 3 pelles en dessous, puis 2, et 1 sur le dessus.
page-lay-pile-super = Écartez les cartes à 1 pelle. Empilez les autres face cachée : 4 pelles en dessous, puis 3, et 2 sur le dessus.
page-lay-draw = Chaque personne pioche une carte et la garde secrète.
page-lay-shared = Laissez les cartes dans la boîte. Un seul téléphone montre sa carte à qui la demande.
page-lay-phones = Laissez les cartes dans la boîte. Chaque personne ouvre cette page et touche son animal.
page-lay-some =
    { $mode ->
        [race] Prenez { $count } tuiles, dont la maison et toutes les images des chevalets. « Retourne deux » reste dans la boîte.
       *[together] Prenez { $count } tuiles, dont la maison et toutes les images du chevalet. L’échange et l’impasse restent dans la boîte.
    }
page-lay-all = Prenez toutes les tuiles.
page-lay-out = Laissez ces tuiles dans la boîte : { $pieces }.
page-lay-grid = Mélangez-les face cachée et posez-les en { $rows } rangées de { $columns }. A1 est au fond à gauche.
page-lay-pawn-together = Placez le pion devant une tuile du bord. C’est la première à retourner.
page-lay-pawn-race = Chaque personne place son pion devant une tuile du bord différente : ce sera sa tuile de départ.
page-lay-first = C’est { $player } qui commence.

## Whose turn

page-your-turn = À toi, { $player }
page-turn-is = À toi, { $player }.
page-title-setting-up = Qui sort la tête ?
page-title-paused = Pause
page-title-closing = Dernières cartes
page-stage-setting-up = Molehill a besoin de la couleur visible dans chaque trou.
page-stage-paused = La partie est en pause.
page-stage-closing = Reste-t-il une carte réussie, avant de compter ?
page-stage-over = La partie est finie.
page-flips-left =
    { $count ->
        [one] Encore une paire à retourner.
       *[other] { $count } paires à retourner.
    }
page-next-pawn = Choisis une autre tuile du bord pour le pion.
page-next-free = Retourne la tuile de ton choix, sans la nommer.
page-next-any = Nomme et retourne la tuile de ton choix.
page-next-border = Nomme et retourne la tuile du bord, devant le pion.
page-next-marked = Nomme et retourne une des tuiles marquées.
page-next-among =
    { $count ->
        [one] Nomme et retourne { $places }.
       *[other] Nomme et retourne une tuile parmi { $places }.
    }
page-guess-is = Image annoncée : { $piece }.

## The board

page-board = Le plateau
page-board-keys = Déplacez-vous avec les flèches, ou tapez un numéro ou la lettre d’une rangée.
page-edge = Bord.
page-holes = Trous
page-tiles = Tuiles
page-hole = Trou { $place } : { $piece }
page-tile = { $place } : { $piece }
page-not-entered = à saisir
page-is-flipped = déjà retourné à ce tour
page-is-hinted = dans l’indice
page-is-step = étape { $count }
page-is-astray = à cacher
page-is-start = départ
page-is-start-of = départ pour { $player }
page-is-open = peut être retournée
page-is-free-start = libre pour le pion
page-easel = Chevalet
page-easel-found = { $piece } : sur le chemin
page-easel-wanted = { $piece } : à trouver
page-easel-house = puis la maison

## The table, read out

page-now = En ce moment
page-hole-shows = Trou { $place } : { $piece }.
page-tile-is = { $place } : { $piece }.
page-face-up = Tuiles visibles :
page-all-down = Toutes les tuiles sont cachées.
page-pawn-at = Le pion est devant { $place }.
page-missing =
    { $count ->
        [0] Le chevalet est complet.
       *[other] Reste à trouver : { $pieces }.
    }
page-colour-at =
    { $count ->
        [0] Pas de { $piece }.
        [one] En { $piece } : trou { $places }.
       *[other] En { $piece } : trous { $places }.
    }
page-card-was = La carte était : { $card }.
page-score = { $player } : { $shovels }.
page-pile =
    { $count ->
        [0] La pioche est vide.
        [one] Une carte dans la pioche.
       *[other] { $count } cartes dans la pioche.
    }
page-tell = Dis-moi
page-tell-again = Répète
page-tell-turn = À qui le tour
page-tell-board = Le plateau
page-tell-counts = Combien de chaque
page-tell-colours = Où est chaque couleur
page-tell-row = Rangée { $row }

## Players and seats

page-scores = Scores
page-players = Autour de la table
page-cards-of =
    { $count ->
        [one] { $count } carte sur { $total }
       *[other] { $count } cartes sur { $total }
    }
page-cards-won =
    { $count ->
        [0] Aucune carte gagnée
        [one] Une carte gagnée
       *[other] { $count } cartes gagnées
    }
page-is-winner = a gagné
page-has-hints = a droit aux indices
page-is-mine = joue sur cet appareil
page-holds = A en main une carte à { $shovels }.
page-who = Qui es-tu ?
page-which-phone = Quel téléphone montre les cartes ?
page-share-this = Celui-ci
page-just-watch = Je regarde
page-seat-here = Joue sur cet appareil.
page-seat-elsewhere = Joue sur un autre appareil.
page-seat-nowhere = Aucun appareil n’a pris cette place.
page-seat-take = C’est moi
page-seat-leave = Quitter cette place
page-seat-free = Libérer cette place
page-seat-yours = Voici ta place, { $player }.
page-seat-freed = Cette place est libre : { $player }.

## The end

page-winners =
    { $count ->
        [one] { $players } gagne !
       *[other] { $players } gagnent à égalité !
    }
page-all-win = À la maison ! Tout le monde gagne !
page-again = Rejouer

## The demo

page-demo = La démo
page-demo-about = Touchez une pièce : une main simulée la retourne, et Molehill lit l’image.
page-demo-start = Une partie courte : { $game }
page-demo-play = Joue un tour pour moi
page-demo-camera = Ce que voit la caméra
page-demo-frame = La table simulée, vue de dessus
page-demo-mischief = Essayez de tromper l’arbitre
page-demo-hand = Une main
page-demo-shadow = Une ombre
page-demo-wrong-move = Un coup interdit
page-demo-tidy = Cacher les tuiles
page-demo-swap = Faire l’échange
page-demo-rig = Essayer le lecteur et les quatre boutons

## Turning the box

page-turn-map = Tourner le plateau sur cet écran
page-lay-turning = À chaque carte gagnée, tournez la boîte d’un quart de tour, dans le sens des aiguilles d’une montre.
