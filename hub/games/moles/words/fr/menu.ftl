## Rows of a list, and directions

row-tally =
    { $count ->
        [0] { $player }, aucune pelle.
        [one] { $player }, 1 pelle.
       *[other] { $player }, { $count } pelles.
    }
direction-far = au fond, au milieu
direction-near = devant, au milieu
direction-left = à gauche
direction-right = à droite
direction-middle = au centre

## Taking a move back

undo-flip = On annule le trou { $place }, retourné par { $player } ?
undo-card = On annule la carte annoncée par { $player } ?
undo-board = On revient à la table d’avant votre accord ?

## During a game

answer-menu-flip = Saisir un coup
answer-menu-claim = Annoncer une carte réussie
answer-menu-card = Écouter ma carte
answer-menu-note-card = Saisir ma carte en secret
answer-menu-holes = Les dix trous
answer-menu-counts = Le compte des couleurs
answer-menu-scores = Les scores
answer-menu-find-hole = Où sont les trous
pick-hole = Quel trou ?
pick-colour = Quelle couleur au trou { $place }, maintenant ?
card-worth = Combien de pelles sur ta carte, { $player } ?
card-count =
    { $tint ->
        [red] Combien de taupes rouges ?
        [green] Combien de taupes vertes ?
        [blue] Combien de taupes bleues ?
        [yellow] Combien de taupes jaunes ?
       *[black] Combien de taupes noires ?
    }
answer-not-named = Pas sur la carte
card-sure =
    { $shovels ->
        [one] { $moles }, pour 1 pelle. C’est bien ta carte ?
       *[other] { $moles }, pour { $shovels } pelles. C’est bien ta carte ?
    }
hear-no-board = Je ne connais pas encore les dix taupes.
hear-holes = Les trous. { $faces }
hear-claim-again = Si ce n’était pas ta carte, appuie sur Non pour la retirer, puis recommence.
hear-counts =
    En vue : { $red ->
        [one] { $red } rouge
       *[other] { $red } rouges
    }, { $green ->
        [one] { $green } verte
       *[other] { $green } vertes
    }, { $blue ->
        [one] { $blue } bleue
       *[other] { $blue } bleues
    }, { $yellow ->
        [one] { $yellow } jaune
       *[other] { $yellow } jaunes
    }, { $black ->
        [one] { $black } noire
       *[other] { $black } noires
    }.
hear-flips =
    { $left ->
        [one] C’est à { $player }, qui a encore 1 paire à retourner.
       *[other] C’est à { $player }, qui a encore { $left } paires à retourner.
    }
hear-flipped = Déjà joué : { $places }.
hear-scores = { $tallies }
hear-pile =
    { $count ->
        [0] La pioche est vide.
        [one] Il reste 1 carte dans la pioche.
       *[other] Il reste { $count } cartes dans la pioche.
    }
hear-hand =
    { $player } { $won ->
        [0] n’a gagné aucune carte
        [one] a gagné 1 carte
       *[other] a gagné { $won } cartes
    }{ $shovels ->
        [0] .
        [one] , et en tient une qui vaut 1 pelle.
       *[other] , et en tient une qui vaut { $shovels } pelles.
    }
box-turned =
    { $quarters ->
        [1] La boîte a tourné dans le sens des aiguilles d’une montre.
        [3] La boîte a tourné dans le sens inverse des aiguilles d’une montre.
       *[other] La boîte a fait un demi-tour.
    } Les trous gardent leur numéro.
which-way = Dans quel sens la boîte a-t-elle tourné ?
answer-clockwise = Celui des aiguilles d’une montre
answer-anticlockwise = Le sens inverse
answer-not-turned = Elle n’a pas tourné

## Setting up

answer-up-and-down = Up and Down, avec les taupes
answer-option-length = La durée de la partie
answer-option-cards = Le choix des cartes
answer-with-super-fouisseurs = Jouer à Super-fouisseurs, avec des cartes difficiles
answer-without-super-fouisseurs = Jouer sans Super-fouisseurs
answer-with-tourni-taupes = Jouer à Tourni-taupes, où la boîte tourne
answer-without-tourni-taupes = Jouer sans Tourni-taupes
pick-length = Combien de cartes faut-il gagner pour finir la partie ?
answer-whole-pile = Jouer toute la pioche
pick-cards = Quelles cartes ?
answer-dealt = Je les distribue, et je les dis en secret
answer-by-hand = Les cartes de votre boîte
hear-by-hand = Vous piochez les cartes de votre boîte.
hear-dealt = Je distribue les cartes.
hear-length =
    { $count ->
        [one] La partie s’arrête à la première carte gagnée.
       *[other] La partie s’arrête quand quelqu’un a gagné { $count } cartes.
    }
hear-super-fouisseurs = Avec Super-fouisseurs.
hear-tourni-taupes = Avec Tourni-taupes.

## Help and practice

hear-places-up-and-down = Les trous sont numérotés de 1 à 10. Chaque couleur a sa forme : cœur rouge, triangle vert, rond bleu, étoile jaune et carré noir.
hear-mole-piece = Une taupe, côté { $piece }.
hear-rules-up-and-down = Chaque trou abrite deux taupes attachées : l’une est visible, l’autre sous terre. Ta carte secrète demande un nombre exact de taupes de certaines couleurs. À ton tour, retourne trois paires différentes. Si le plateau correspond alors à ta carte, tu gagnes ses pelles et tu en prends une autre. Le meilleur total de pelles l’emporte.

## A first game

lesson-moles-aim = Chaque trou abrite deux taupes attachées, l’une visible et l’autre sous terre. Ta carte secrète demande un nombre exact de taupes de certaines couleurs.
lesson-moles-card = Pour écouter ta carte, pose-la sur le lecteur, ou appuie sur Oui et choisis-la dans le menu.
lesson-moles-flip = Quand tu connais ta carte, soulève une paire, retourne-la, et remets-la dans son trou.
lesson-moles-three = Un tour, c’est trois paires différentes. Essaie de retenir la couleur qui vient de passer sous terre.
lesson-moles-missed = On ne vérifie la carte qu’après la troisième paire. Tu gardes la tienne pour ton prochain tour.
lesson-moles-claim = Si le plateau correspond à ta carte, pose-la sur le lecteur, ou annonce-la dans le menu.
lesson-moles-won = Les pelles sont tes points. Les cartes se compliquent au fil de la partie.
