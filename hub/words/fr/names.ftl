piece-back = face cachée
piece-empty = vide
piece-unknown = masqué
