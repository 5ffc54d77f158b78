piece-back = face down
piece-empty = empty
piece-unknown = hidden

players-alike = These names sound the same: { $players }. It may be hard to tell whose turn it is.
