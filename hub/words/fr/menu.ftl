## Rows of a list, directions and buttons

row-face = { $place }, { $shows }.
row-way = { $place }, { $direction }.
row-tally =
    { $count ->
        [0] { $player }, aucune pelle.
        [one] { $player }, 1 pelle.
       *[other] { $player }, { $count } pelles.
    }
direction-far-left = au fond à gauche
direction-far-right = au fond à droite
direction-near-left = devant à gauche
direction-near-right = devant à droite
direction-far = au fond, au milieu
direction-near = devant, au milieu
direction-left = à gauche
direction-right = à droite
direction-middle = au centre
direction-step-left = vers la gauche
direction-step-right = vers la droite
direction-step-far = vers le fond
direction-step-near = vers toi
direction-step-far-left = vers le fond à gauche
direction-step-far-right = vers le fond à droite
direction-step-near-left = vers toi à gauche
direction-step-near-right = vers toi à droite
button-repeat = Répéter
button-status = État
button-yes = Oui
button-no = Non

## The menu

menu-main = Menu.
menu-help = Aide.
menu-settings = Réglages.
menu-box = Le boîtier.
menu-closed = Menu fermé.
answer-cancel = Abandonner
answer-menu-question = Revenir à la question
answer-menu-new-game = Nouvelle partie
answer-menu-again = Rejouer au même jeu
answer-menu-undo = Annuler un coup
answer-menu-pause = Faire une pause
answer-menu-resume = Reprendre la partie
answer-menu-hint = Un indice
answer-menu-help = Aide
answer-menu-settings = Réglages
answer-menu-box = Le boîtier
give-up-game = Une partie est en cours. On la laisse pour en commencer une autre ?
undo-flip = On annule le trou { $place }, retourné par { $player } ?
undo-turn = On annule la tuile { $place }, retournée par { $player } ?
undo-pass = On rend la main à { $player } ?
undo-pawn = On annule le déplacement du pion devant { $place } ?
undo-card = On annule la carte annoncée par { $player } ?
undo-board = On revient à la table d’avant votre accord ?
undo-face_up = On revient à la table d’avant votre accord ?
hear-kept = On ne change rien.
hear-no-undo = Il n’y a rien à annuler. Appuie sur Oui pour le menu.
hear-no-game = Aucune partie n’est en cours.
hear-paused = La partie est en pause.
hear-faulty = En panne : { $device }.
hear-menu-tip = Appuie sur Oui pour le menu.
hear-way-out = Appuie sur Non pour le choix suivant. Le dernier choix permet de sortir.
hear-hello = Bonjour, { $player }. Les boutons sont à toi.
whose-card = La carte de qui ?
whose-seat = Depuis la place de qui ?
for-whom = Pour qui ?
answer-everyone = Tout le monde

## Up and Down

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
hear-ways = De ta place, { $player } : { $ways }
hear-home-mark = { $player }, pour toi, le repère est { $direction }.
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

## Chien Bleu

answer-menu-turn = Saisir une tuile
answer-menu-predict = Annoncer la prochaine tuile
answer-menu-legal = Où je peux aller
answer-menu-path = Le chemin
answer-menu-easel = Le chevalet
answer-menu-tiles = Toute la table
answer-menu-pawn = Déplacer le pion
answer-menu-pass = Finir mon tour
pick-tile = Quelle tuile ?
pick-picture = Quelle image en { $place } ?
pick-guess = Quelle image annonces-tu ?
pick-start = Devant quelle tuile ?
seen-the-miss = Prends tout ton temps. On peut cacher les tuiles ?
hear-tiles-down = Cache les tuiles.
hear-turn = C’est à { $player }.
hear-guess = Tu annonces : { $piece }.
hear-path = Le chemin. { $faces }
hear-no-path = Le chemin n’est pas commencé.
hear-standing = Visible pour de bon. { $faces }
hear-missing = Il reste à trouver : { $pieces }.
hear-only-house = Il ne manque que la maison.
hear-easel = Le chevalet : { $pieces }.
hear-own-easel = Le chevalet pour { $player } : { $pieces }.
hear-legal = Ensuite : { $either }.
hear-start = Départ en { $place }.
hear-any-start = Pars d’une tuile libre du bord, et place le pion devant.
hear-any-tile = Tu peux choisir n’importe quelle tuile cachée.
hear-grid = { $rows } rangées de { $columns } tuiles, depuis { $place }, au repère, jusqu’à { $last }.
hear-pawn = Le pion est devant { $place }.
hear-own-pawn = { $player } a son pion devant { $place }.

## Setting up

pick-game = Quel jeu ?
answer-up-and-down = Up and Down, avec les taupes
answer-chien-bleu = Chien Bleu, avec les tuiles
hear-game = { $game }.
seat-first = Qui commence ? Pose un jeton, ou choisis un nom.
seat-next =
    { $count ->
        [one] { $players } commence. Qui joue ensuite ?
       *[other] { $players } jouent. Ajoute quelqu’un, ou lance la partie.
    }
answer-same-players = { $players }, comme la dernière fois
answer-start = Lancer la partie
answer-options = Changer les options
answer-unseat = Retirer le dernier nom
hear-unseated = { $player } quitte la table.
hear-seated-already = { $player } joue déjà.
pick-option = Options.
answer-option-length = La durée de la partie
answer-option-cards = Le choix des cartes
answer-with-super-fouisseurs = Jouer à Super-fouisseurs, avec des cartes difficiles
answer-without-super-fouisseurs = Jouer sans Super-fouisseurs
answer-with-tourni-taupes = Jouer à Tourni-taupes, où la boîte tourne
answer-without-tourni-taupes = Jouer sans Tourni-taupes
answer-option-race = Faire la course
answer-option-together = Jouer ensemble
answer-option-entered = Saisir chaque image avant de retourner la tuile
answer-option-family = Annoncer les images à voix haute
answer-option-easels = Saisir votre chevalet
answer-option-grid = La taille de la grille
answer-with-specials-on-sight = Laisser agir les tuiles spéciales sans les annoncer
answer-without-specials-on-sight = Devoir annoncer les tuiles spéciales
answer-with-swap-optional = Pouvoir refuser l’échange
answer-without-swap-optional = Rendre l’échange obligatoire
answer-with-hints = Autoriser les indices
answer-without-hints = Jouer sans indices
answer-with-lesson = Expliquer le jeu au fil de la partie
answer-without-lesson = Jouer sans explications
pick-length = Combien de cartes faut-il gagner pour finir la partie ?
answer-whole-pile = Jouer toute la pioche
pick-cards = Quelles cartes ?
answer-dealt = Je les distribue, et je les dis en secret
answer-by-hand = Les cartes de votre boîte
pick-grid = Quelle taille ?
answer-3x3 = 3 rangées de 3
answer-3x4 = 3 rangées de 4
answer-4x4 = 4 rangées de 4
answer-full-grid = La grille entière
pick-easel = Image numéro { $count } du chevalet ?
pick-own-easel = { $player }, image numéro { $count } de ton chevalet ?
hear-by-hand = Vous piochez les cartes de votre boîte.
hear-dealt = Je distribue les cartes.
hear-length =
    { $count ->
        [one] La partie s’arrête à la première carte gagnée.
       *[other] La partie s’arrête quand quelqu’un a gagné { $count } cartes.
    }
hear-super-fouisseurs = Avec Super-fouisseurs.
hear-tourni-taupes = Avec Tourni-taupes.
hear-together = Vous jouez ensemble. Posez les tuiles face cachée, en { $rows } rangées de { $columns }.
hear-race = C’est une course. Posez les tuiles face cachée, en { $rows } rangées de { $columns }.
hear-sitting-out = À laisser dans la boîte : { $pieces }.
hear-entered = On saisit chaque image avant de retourner la tuile.
hear-specials-on-sight = Les tuiles spéciales agissent sans être annoncées.
hear-swap-optional = On peut refuser l’échange.
hear-hints-on = Les indices sont permis.
hear-lesson-on = J’expliquerai au fil de la partie.
hear-lesson-off = J’arrête les explications.

## Settings

answer-menu-by-ear = Qui joue à l’oreille
plays-by-ear = Joues-tu à l’oreille, { $player } ? Je suivrai alors tes réglages, et je te guiderai à ton tour.
answer-menu-rate = La vitesse de la voix
answer-menu-detail = Le niveau de détail
answer-menu-language = Langue, language
answer-menu-corner = Les directions depuis ma place
answer-menu-hints = Les indices
answer-menu-private = Où lire ma carte
answer-menu-patient = L’attente après une tuile manquée
pick-rate = Voici { $rate } mots par minute.
answer-slower = Moins vite
answer-faster = Plus vite
answer-keep = Garder ce réglage
pick-detail = Que dois-je dire ?
answer-brief = Le minimum
answer-normal = L’essentiel
answer-full = Tous les détails
pick-language = Quelle langue ?
answer-speak-en = English
answer-speak-fr = Français
pick-corner = { $player }, cherche le repère du doigt. Dans quel coin est-il, pour toi ?
answer-far-left = Au fond à gauche
answer-far-right = Au fond à droite
answer-near-right = Devant à droite
answer-near-left = Devant à gauche
allow-hints = La table autorise-t-elle les indices pour { $players } ?
pick-private = Où dois-je lire ta carte, { $player } ?
answer-by-earpiece = Dans l’oreillette
answer-by-phone = Seulement sur mon téléphone
hear-ask-phone = { $player } joue avec un téléphone. Ce réglage se change sur ce téléphone.
wait-on-miss = Faut-il laisser une tuile manquée visible jusqu’à ce que tu appuies sur Oui ?
hear-saved = C’est noté.

## Help and practice

answer-menu-learn-buttons = Apprendre les boutons
answer-menu-rules = Les règles
answer-menu-practice = S’entraîner avec les pièces
try-button = Cherche le bouton { $button }, et appuie dessus.
hear-other-button = Celui-ci, c’est { $button }.
hear-button-repeat = Bien. Répéter redit ma dernière phrase.
hear-button-status = Bien. État fait le point sur la partie, et ferme un menu.
hear-button-no = Bien. Non passe au choix suivant. Pendant la partie, il arrête un chemin raté, ou propose d’annuler.
hear-button-yes = Bien. Oui valide un choix, ou ouvre le menu. Tu connais les quatre boutons.
practise = Ici, rien ne compte. Couvre une pièce, soulève-la, retourne-la, ou pose-la sur le lecteur, et je dirai son nom. As-tu fini ?
hear-practice-over = L’entraînement est fini.
hear-places-up-and-down = Les trous sont numérotés de 1 à 10. Chaque couleur a sa forme : cœur rouge, triangle vert, rond bleu, étoile jaune et carré noir.
hear-places-chien-bleu = Une tuile porte le nom de sa rangée et son numéro, en partant du repère. Les rangées s’appellent { row-A }, { row-B }, { row-C }, { row-D } et { row-E }.
hear-place = { $place }.
hear-place-shows = { $place }, { $shows }.
hear-not-named = Pendant une partie, je ne nomme une pièce que lorsqu’elle est jouée.
hear-player-token = Un jeton de joueur : { $player }.
hear-game-token = Un jeton de jeu : { $game }.
hear-mole-piece = Une taupe, côté { $piece }.
hear-tile-piece = Une tuile : { $piece }.
hear-picture-piece = Un jeton d’image : { $piece }.
hear-rules-up-and-down = Chaque trou abrite deux taupes attachées : l’une est visible, l’autre sous terre. Ta carte secrète demande un nombre exact de taupes de certaines couleurs. À ton tour, retourne trois paires différentes. Si le plateau correspond alors à ta carte, tu gagnes ses pelles et tu en prends une autre. Le meilleur total de pelles l’emporte.
hear-rules-chien-bleu = Les tuiles sont face cachée. Pars de celle qui est devant ton pion. Annonce une image, puis retourne la tuile. Si c’est juste, continue avec une tuile qui la touche par un côté. Sinon, on cache tout, et le tour passe. Pour gagner, traverse toutes les images du chevalet, puis arrive à la maison.
row-A = Albert
row-B = Bruno
row-C = César
row-D = Dora
row-E = Émile
row-F = Félix

## A first game

lesson-moles-aim = Chaque trou abrite deux taupes attachées, l’une visible et l’autre sous terre. Ta carte secrète demande un nombre exact de taupes de certaines couleurs.
lesson-moles-card = Pour écouter ta carte, pose-la sur le lecteur, ou appuie sur Oui et choisis-la dans le menu.
lesson-moles-flip = Quand tu connais ta carte, soulève une paire, retourne-la, et remets-la dans son trou.
lesson-moles-three = Un tour, c’est trois paires différentes. Essaie de retenir la couleur qui vient de passer sous terre.
lesson-moles-missed = On ne vérifie la carte qu’après la troisième paire. Tu gardes la tienne pour ton prochain tour.
lesson-moles-claim = Si le plateau correspond à ta carte, pose-la sur le lecteur, ou annonce-la dans le menu.
lesson-moles-won = Les pelles sont tes points. Les cartes se compliquent au fil de la partie.
lesson-tiles-aim = Traversez toutes les images du chevalet, dans n’importe quel ordre, puis arrivez à la maison. Chaque tuile a une rangée et un numéro. La rangée du repère s’appelle { row-A }, puis viennent { row-B } et { row-C }.
lesson-tiles-name =
    { $naming ->
        [entered] Pose le jeton de l’image que tu attends, puis retourne ta première tuile.
       *[family] Dis tout haut l’image que tu attends, puis retourne ta première tuile.
    } Au début, on ne peut que deviner.
lesson-tiles-judge =
    { $naming ->
        [entered] C’était juste : continue avec une tuile qui touche celle-ci par un côté.
       *[family] Si c’est ce que tu as dit, continue avec une tuile qui la touche par un côté. Sinon, appuie sur Non.
    }
lesson-tiles-remember = Les tuiles restent à leur place, alors retiens ce que tu as entendu. Chaque tour repart du pion.
lesson-buttons = À tout moment, appuie sur État pour faire le point, ou sur Répéter pour me réentendre. Trois notes graves veulent dire que je suis en retard : attends-moi.
special-shortcut = Le raccourci, s’il est annoncé, permet de sauter à n’importe quelle tuile, qu’il faut annoncer aussi.
special-flip-two = Retourne deux, si elle est annoncée, permet de retourner deux tuiles sans les annoncer. Si elles prolongent le chemin, elles en font partie. Elle reste ensuite visible pour de bon.
special-swap = Qui annonce l’échange le permute en secret avec une autre tuile cachée, et son tour s’arrête.
special-dead-end = Personne ne traverse l’impasse, et elle reste visible pour de bon.
