piece-back = face cachée
piece-empty = vide
piece-unknown = masqué

players-alike = Ces prénoms se prononcent pareil : { $players }. On risque de ne pas savoir à qui est le tour.
