page-rules-how = Comment on joue
page-rules-rulings = Les décisions de Molehill
page-rules-rulings-about = La notice de la boîte ne tranche pas ces points. Voici ce que Molehill a décidé.

## Hints

page-rules-hints = Indices et retours en arrière
page-rules-hints-about = Molehill ne sait que ce que toute la table a vu. Il donne des indices aux personnes que vous choisissez, et le dit à tout le monde quand l’une en demande.
page-rules-undo-about = Un coup de ce tour ou du précédent peut être retiré ou corrigé. Les plus anciens restent cachés : s’en souvenir, c’est tout le jeu.
