device-camera = Caméra
device-faulty = { $device } : { $fault } La partie continue sans.
device-back = { $device } : tout refonctionne.

fault-camera-error = Un problème est survenu. Un nouvel essai va être fait.
fault-film-missing = Le film est introuvable.
fault-film-corrupt = Le film est illisible.
