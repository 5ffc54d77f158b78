page-rules-how = Comment on joue
page-rules-variants = Variantes
page-rules-modes = Deux façons de jouer
page-rules-specials = Les tuiles spéciales
page-rules-shapes = À chaque couleur sa forme
page-rules-rulings = Les décisions de Molehill
page-rules-rulings-about = La notice de la boîte ne tranche pas ces points. Voici ce que Molehill a décidé.

## Up and Down

page-rules-moles-who = Pour 2 à 6 personnes, dès 5 ans.
page-rule-pairs = Les taupes vivent à deux par trou : l’une met le nez dehors, l’autre se cache dessous. Deux trous n’ont jamais les deux mêmes couleurs.
page-rule-card = Ta carte secrète réclame des taupes, par exemple trois vertes et une rouge. Il en faut juste ce nombre, ni plus ni moins. Les autres couleurs sont libres.
page-rule-turn = L’enfant le plus jeune ouvre le jeu. À ton tour, retourne trois paires : toujours trois, et jamais deux fois la même.
page-rule-check = C’est seulement là que ta carte compte. Si le pré lui correspond, ses pelles sont à toi et tu repioches. Sinon, garde-la cachée pour le prochain tour.
page-rule-end = Quand il faut une carte et que la pioche est vide, on compte les pelles gagnées. Le plus gros total l’emporte.
page-rule-short = Partie courte : on s’arrête dès qu’une personne a le nombre de cartes convenu. Ce sont toujours les pelles qui départagent.
page-rule-super = Super-fouisseurs : les cartes les plus faciles restent dans la boîte, et celles à quatre pelles entrent en jeu.
page-rule-turning = Tourni-taupes : après chaque carte gagnée, la boîte pivote d’un quart de tour. Chaque trou garde son numéro.
page-shape-red = cœur rouge
page-shape-green = triangle vert
page-shape-blue = rond bleu
page-shape-yellow = étoile jaune
page-shape-black = carré noir
page-ruling-tie = À égalité de pelles, on gagne ensemble.
page-ruling-quarter = Molehill rappelle le quart de tour, mais la partie continue si on l’oublie.
page-ruling-claim = Avec les vraies cartes, tu peux dire « j’ai réussi » tant que tu n’as pas rejoué. Ta carte est comparée au pré tel que tu l’as laissé.
page-ruling-deck = Tant que vous n’avez pas saisi vos cartes, Molehill distribue des cartes provisoires de son invention.

## Chien Bleu

page-rules-tiles-who = Pour 2 à 4 personnes, dès 4 ans. Le plus bel aboiement donne le droit de commencer ; à défaut, honneur au plus jeune âge.
page-rule-easel = Le chevalet montre les images que ton chemin doit visiter avant la maison. L’ordre est libre.
page-rule-start = Chaque tour repart du même endroit : la tuile devant le pion.
page-rule-name = Dis ce qui se cache sous la tuile, puis regarde. C’est juste ? Laisse-la visible et tente sa voisine de côté, du dessus ou du dessous.
page-rule-miss = C’est raté ? Tout le monde regarde bien, on recache tout le chemin, et c’est à la personne suivante.
page-rule-home = Visite tout le chevalet puis annonce la maison, dans le même tour : c’est gagné.
page-rule-together = Ensemble : 4 rangées de 5 tuiles, un pion et quatre images à trouver. Tout le monde gagne en même temps.
page-rule-race = La course : 5 rangées de 5. Chaque personne a son pion et cinq images ; la première à la maison gagne.
page-rule-shortcut = Raccourci : saute sur n’importe quelle tuile cachée, qu’il faut quand même annoncer. Il sert une fois par tour.
page-rule-flip-two = Retourne deux, quand on joue ensemble : regarde deux tuiles sans les annoncer. Ensuite elle reste visible, et le chemin peut la traverser librement.
page-rule-swap = Échange, dans la course : à l’abri des regards, fais-lui prendre la place d’une tuile cachée. Molehill ne dit jamais où elle est passée.
page-rule-dead-end = Impasse, dans la course : une fois trouvée elle reste visible, et tous les chemins doivent la contourner.
page-ruling-unjudged = Si vous ne saisissez pas vos annonces, c’est vous qui jugez : Molehill tient la tuile pour bien annoncée, et vous passez quand elle ne l’était pas.
page-ruling-early = Arriver à la maison avant d’avoir tout le chevalet met fin au tour.
page-ruling-pawn = Si la maison est sous ton départ, recache-la, place le pion devant une autre tuile libre du bord, hors impasse, et continue. Sinon, les pions ne bougent pas.
page-ruling-stuck = Un chemin qui n’a plus de tuile à retourner met fin au tour. Tu peux aussi passer ton tour.
page-ruling-named = Une tuile spéciale n’agit que si elle a été annoncée, sauf l’impasse. Une règle maison les fait toutes agir dès qu’on les voit.
page-ruling-in-line = Après « retourne deux », les deux tuiles rejoignent le chemin si la première touche « retourne deux » et la seconde touche la première. Sinon on les recache, et le chemin repart de « retourne deux ».
page-ruling-line-house = Dans cette file, la maison fait gagner aussitôt si le chevalet est complet. Sinon, les deux tuiles ont seulement été regardées.
page-ruling-line-shortcut = Dans cette file, le raccourci agit s’il vient en second ; en premier, c’est une simple étape.
page-ruling-spent = « Retourne deux » a servi dès qu’elle est annoncée, même si tu passes avant d’avoir retourné les deux tuiles.
page-ruling-swap = L’échange met fin au tour. Une règle maison permet de le refuser et de continuer comme sur une tuile ordinaire.
page-ruling-dead-end = Trouver l’impasse met fin au tour. Si elle est sous ton propre départ, tu déplaces ton pion et tu continues ; si c’est le départ d’une autre personne, elle déplace le sien à son tour.

## Hints

page-rules-hints = Indices et retours en arrière
page-rules-hints-about = Molehill ne sait que ce que toute la table a vu. Il donne des indices aux personnes que vous choisissez, et le dit à tout le monde quand l’une en demande.
page-rules-undo-about = Un coup de ce tour ou du précédent peut être retiré ou corrigé. Les plus anciens restent cachés : s’en souvenir, c’est tout le jeu.
