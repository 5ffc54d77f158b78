piece-back = face down
piece-empty = empty
piece-unknown = hidden
