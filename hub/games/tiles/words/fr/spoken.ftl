## Spoken in place of what is shown. $detail is brief, normal or full.

say-right =
    { $detail ->
        [brief] { $place }, { $shows }.
       *[other] { $place }, { $shows }.
    }
say-wrong =
    { $detail ->
        [brief] { $place }, { $shows }. Manqué.
       *[other] { $place }, { $shows }. Pas cette fois. Cache les tuiles.
    }
wrong-stays = { $place }, { $shows }. Pas cette fois.
stray-tile = { $place }, { $shows }.
say-passed =
    { $detail ->
        [brief] Cache les tuiles.
       *[other] Ton tour s’arrête là, { $player }. Cache les tuiles.
    }
say-too-early =
    { $detail ->
        [brief] { $place }, maison. Trop tôt.
       *[other] { $place }, maison. Mais le chevalet n’est pas complet. Cache les tuiles.
    }
say-stuck =
    { $detail ->
        [brief] { $place }, { $shows }. Sans issue.
       *[other] { $place }, { $shows }. Le chemin est sans issue. Cache les tuiles.
    }
say-dead-end =
    { $detail ->
        [brief] { $place }, impasse.
       *[other] { $place }, impasse. Elle reste visible. Cache les autres.
    }
say-move-pawn =
    { $detail ->
        [brief] { $place }, { $shows }. Déplace le pion.
       *[other] { $place }, { $shows }. On ne peut pas partir d’ici. Place le pion devant une autre tuile du bord, { $player }.
    }
say-placed =
    { $detail ->
        [brief] Pion en { $place }.
       *[other] Le pion est maintenant devant { $place }.
    }
say-free =
    { $detail ->
        [brief] { $place }, { $shows }.
       *[other] { $place }, { $shows }. Encore une.
    }
say-advanced =
    { $detail ->
        [brief] { $place }, { $shows }. On avance.
       *[other] { $place }, { $shows }. Les deux tuiles rejoignent le chemin.
    }
say-peeked =
    { $detail ->
        [brief] { $place }, { $shows }. Cache ces deux-là.
       *[other] { $place }, { $shows }. Cache ces deux tuiles, et repars de la tuile Retourne deux.
    }
say-swap =
    { $detail ->
        [brief] { $place }, échange. On ne regarde pas.
       *[other] { $place }, échange. Personne ne regarde pendant que { $player } l’échange avec une autre tuile. Ensuite, cache les tuiles.
    }

## The swap

swap-done = { $player }, fais l’échange pendant la musique, puis appuie sur Oui.
swap-over = L’échange est fait. Tout le monde peut regarder.
