## Requests that change nothing

tiles-untaught = La caméra doit encore apprendre ces tuiles : { $pieces }.
no-pictures = Cette boîte n’a aucune image à distribuer. Ajoutez d’abord ses tuiles.
too-late = Cette tuile est déjà retournée.
