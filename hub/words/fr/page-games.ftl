page-games-none = Aucune partie pour l’instant. Toutes celles que vous jouerez seront gardées ici.
page-games-older = Parties plus anciennes
page-games-won = a gagné
page-games-unfinished = inachevée
page-games-on-table = encore sur la table
page-games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
page-games-unreadable = Partie illisible
page-games-export = Exporter
page-games-delete = Supprimer
page-games-delete-ask = Supprimer cette partie pour de bon ?
page-games-deleted = La partie est supprimée.
