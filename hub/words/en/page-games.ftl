page-games-none = No game yet. Each one that you play is kept here.
page-games-older = Older games
page-games-won = has won
page-games-unfinished = unfinished
page-games-on-table = still on the table
page-games-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
page-games-unreadable = A game that cannot be read
page-games-export = Save the record
page-games-delete = Delete
page-games-delete-ask = Delete this game for good?
page-games-deleted = The game is deleted.
