## Aiming the camera

aim-good = L’image est bonne.
aim-too-dark = Il fait trop sombre. Allumez une lampe.
aim-glare = Il semble y avoir un reflet sur le jeu. Décalez la lampe, ou tirez un rideau.
aim-blurred = L’image est floue. Essuyez l’objectif, ou éloignez un peu la caméra.
aim-no-game = Le jeu ne se détache pas. Mettez-le au milieu, sur une nappe d’une autre couleur, avec un peu de table tout autour.
aim-cut-off = Le jeu dépasse de l’image. Glissez-le vers le milieu, ou montez la caméra.
aim-too-small = Le jeu est trop petit. Rapprochez la caméra.

## Photos

photo-heic = Cette photo est au format HEIC. Envoyez-la en JPEG, PNG ou WebP.
photo-corrupt = Ce n’est pas une photo JPEG, PNG ou WebP entière. Reprenez-la.
photo-too-large = Cette photo dépasse { $most } mégapixels. Prenez-la à la taille habituelle du téléphone.
photo-too-small = Cette photo est trop petite pour qu’on y voie les pièces. Prenez-en une autre.
photos-too-many = Il y a déjà { $most } photos. Retirez-en une d’abord.
photo-gone = Cette photo a été remplacée sur un autre appareil. Rechargez la page.
teaching-now = Molehill est en train d’apprendre la boîte. Réessayez dans un instant.

## What teaching makes of the taps

taps-unnamed = Dites ce que sont les pièces signalées.
pairs-odd =
    { $count ->
        [one] Chaque paire a deux couleurs différentes. Vérifiez le trou { $places }.
       *[other] Chaque paire a deux couleurs différentes, et il n’y a pas deux paires pareilles. Vérifiez les trous { $places }.
    }
no-pieces = Aucune taupe n’est marquée. Touchez chacune, et dites sa couleur.
tap-without-slot = Une marque n’a pas de numéro de trou. Retirez-la, et touchez ce trou de nouveau.
tap-outside = Une marque est hors de la photo. Retirez-la, et touchez la pièce de nouveau.
bad-label = Une pièce ne peut pas porter ce nom. Choisissez-en un autre.
slot-tapped-twice = Le trou { $slot } est marqué deux fois. Gardez une seule marque.
taps-conflict = Deux marques se contredisent sur des pièces qui semblent pareilles : « { $piece } » et « { $was } ». Corrigez l’une des deux.
taps-differ = Deux tuiles nommées « { $piece } » ne se ressemblent pas. Les deux sont apprises ; corrigez le nom si c’est une erreur.
board-not-found = Le plateau est introuvable sur une photo. Reprenez-la d’en haut, avec tout le plateau et sans main dessus.
slot-moved = Le trou { $slot } n’est pas le même sur deux photos. Gardez à chaque trou le même numéro partout.
slots-overlap = Les marques { $slot } et { $other } sont sur le même trou. Déplacez l’une des deux.
no-empty = Aucun trou vide n’a été montré. Ajoutez une photo du plateau sans ses taupes.
slots-never-empty = Certains trous n’ont jamais été montrés vides : { $slots }. Une photo du plateau nu les rendra plus sûrs.
one-example = Une seule pièce est marquée « { $piece } ». Une deuxième, sur une autre photo, rendra la lecture plus sûre.
hard-to-tell = Certaines pièces marquées « { $piece } » se distinguent mal des autres. Vérifiez leurs marques, ou éclairez davantage.
no-back = Aucune tuile n’est marquée face cachée. Photographiez les dos, et marquez-les.
no-faces = Aucune image n’est marquée. Photographiez les tuiles face visible, et touchez chacune.
tiles-too-small = Les tuiles sont trop petites pour être apprises. Prenez la photo de plus près, et touchez chaque tuile une seule fois.
no-tile-at-tap = On ne voit pas les bords d’une tuile autour d’une marque (« { $piece } »). Mettez-la au milieu de sa tuile, ou prenez une nappe d’une autre couleur.

## Reading, and learning from play

bad-grid = La caméra lit des grilles de 2 à 6 rangées et de 2 à 6 colonnes.
label-not-taught = La caméra n’a pas appris cette pièce.
unknown-label = La caméra n’a pas appris cette tuile.
no-such-slot = Cette case n’existe pas sur cette table.
no-board = Le plateau n’est pas dans l’image.
slot-covered = Quelque chose couvrait ce trou : son image ne peut pas être gardée.
no-tile-at-slot = Cette tuile était en partie cachée : son image ne peut pas être gardée.
example-conflict = Cette même image a été apprise sous un autre nom. Refaites l’apprentissage de la boîte.
example-ready = La caméra peut retenir cette correction, dans Ma boîte.
example-gone = Cette pièce n’est plus visible. La correction reviendra ici après la partie.
look-damaged = Ce que la caméra avait appris est abîmé. Restaurez une sauvegarde, ou refaites l’apprentissage.
look-too-new = Cette boîte a été apprise par un Molehill plus récent. Mettez-le à jour, ou refaites l’apprentissage.

## Changes that are refused

not-in-box = Ce n’est plus dans la boîte. Rechargez la page.
box-has-none = Seule une boîte de { $game } en contient.
box-full = Une boîte en contient { $most } au plus. Retirez-en.
box-is-taught = Les éléments provisoires citent des images que votre boîte n’a peut-être pas. Faites d’abord oublier la boîte à la caméra.
tile-twice = La boîte a déjà cette tuile : { $piece }. Modifiez-la d’abord.
tile-name = Donnez à l’image un nom, de { $most } lettres au plus.
tile-name-kept = Ce nom a un autre sens dans le jeu. Choisissez-en un autre.
tile-count = Une boîte contient de 1 à { $most } exemplaires d’une tuile.
tile-sits-out = On ne peut pas écarter plus de tuiles que la boîte n’en contient : { $most }.
tile-in-play = La partie en cours dépend de cette tuile. Changez son rôle ensuite.
easel-size = Un chevalet porte quatre images différentes pour jouer ensemble, ou cinq pour la course.
easel-pictures = Un chevalet ne montre ni la maison ni une tuile spéciale.
easel-lacking = Ces images ne sont pas dans la boîte : { $pieces }.
box-file-foreign = Ce fichier n’est pas une boîte exportée par Molehill. Rien n’a changé.
box-file-damaged = Ce fichier est abîmé. Exportez la boîte de nouveau. Rien n’a changé.
box-file-newer = Ce fichier vient d’un Molehill plus récent. Faites la mise à jour pour l’ouvrir. Rien n’a changé.
box-file-too-large = Ce fichier contient plus de { $most } Mo, bien plus qu’une boîte. Rien n’a changé.
box-file-other-game = C’est une boîte de { $game }. Choisissez ce jeu, puis importez-la.

## The screen of the box

box-title = Ma boîte
box-games = Jeux
box-saved = C’est enregistré.
box-removed = C’est retiré.
box-save = Enregistrer
box-change = Modifier
box-remove = Retirer
box-stand-in = provisoire
box-restore = Revenir aux éléments provisoires
box-restore-sure = Revenir aux éléments provisoires ?
box-restore-about = Ce que vous avez saisi dans cette liste sera perdu.
box-camera = La caméra
box-untaught = La caméra ne connaît pas encore cette boîte. Il lui faut quelques photos et quelques minutes. On peut aussi jouer sans elle.
box-taught = La caméra connaît ces pièces.
box-teach = Montrer la boîte à la caméra
box-teach-again = Refaire l’apprentissage
box-teach-on = Reprendre l’apprentissage
box-check = Voir ce qu’elle lit
box-forget = Oublier cette boîte
box-forget-sure = Faire oublier cette boîte à la caméra ?
box-forget-about = Vos cartes, tuiles, chevalets et autocollants restent.
box-photos-kept = Les photos de l’apprentissage sont gardées sur Molehill.
box-photos-delete = Supprimer les photos
box-corrections = Corrections faites en jeu
box-corrections-about = N’en gardez une que si l’image montre bien ce qui est écrit. La caméra s’en souviendra.
box-correction-picture = Ce que la caméra a vu, corrigé en : { $name }
box-correction-keep = Garder comme « { $name } »
box-correction-drop = Ne pas garder
box-correction-kept = La caméra l’a retenu.
box-cards = Cartes
box-cards-stand-in = Les cartes provisoires sont de notre invention. Inutile de saisir les vôtres : jouez avec, et chacune remplace une carte provisoire dès qu’elle est gagnée.
box-cards-own =
    { $count ->
        [one] { $count } carte est à vous, sur { $all }.
       *[other] { $count } cartes sont à vous, sur { $all }.
    }
box-cards-ours =
    { $count ->
        [one] { $count } carte provisoire
       *[other] { $count } cartes provisoires
    }
box-card = Une carte
box-card-add = Ajouter une carte
box-tiles = Tuiles
box-tiles-stand-in = Les tuiles provisoires sont une supposition. Montrer la boîte à la caméra les remplace par les vôtres ; vous pouvez aussi les modifier ici.
box-tiles-laid = { $mode } : { $laid } tuiles en jeu, pour une grille de { $needed }.
box-tiles-laid-odd = Ouvrez une tuile pour dire combien il y en a, et combien restent de côté. Cela n’empêche pas de jouer.
box-mode-together = Ensemble
box-mode-race = Course
box-tile-add = Ajouter une tuile
box-tile-times = × { $count }
box-tile-name-en = Nom en anglais
box-tile-name-fr = Nom en français
box-tile-names-about = Un seul nom suffit : il sert dans les deux langues.
box-tile-role = Rôle dans les règles
box-tile-role-picture = image ordinaire
box-tile-count = Combien dans la boîte
box-tile-out-together = Combien restent de côté pour jouer ensemble
box-tile-out-race = Combien restent de côté pour la course
box-easels = Chevalets
box-easels-about = Un chevalet est retenu dès que vous le recopiez, au début d’une partie.
box-easel = Un chevalet
box-easel-add = Ajouter un chevalet
box-easel-how = Touchez ses images : quatre pour jouer ensemble, cinq pour la course.
box-file = La boîte dans un fichier
box-file-about = Pour en garder une copie, ou la porter sur un autre Molehill. Les photos de l’apprentissage n’y sont pas.
box-export = Exporter
box-import = Importer
box-import-sure = Remplacer cette boîte par le fichier ?
box-import-about = Ses listes et ce que la caméra a appris seront remplacés. Une partie suivie par la caméra est mise en pause.
box-imported = La boîte est importée.

## The screens of teaching

box-back = Retour à Ma boîte
box-needs-key = L’apprentissage montre l’image de la caméra : il faut la clé de l’hôte.
box-retry = Réessayer
box-pauses = Une partie est en cours. Elle sera mise en pause, pour que déplacer les pièces ne compte pas. Remettez-les comme avant pour la reprendre.
box-pause-and-teach = Mettre en pause et commencer
box-steps = Étapes
box-step-bare = Trous
box-step-pairs = Taupes
box-step-flipped = Autres bouts
box-step-backs = Dos
box-step-faces = Images
box-step-more = Photo en plus
box-step-check = Vérifier
box-step-done = fait
box-step-trouble = à revoir
box-lay-bare = Retirez toutes les taupes, et mettez le plateau sous la caméra.
box-lay-pairs = Mettez les dix paires en place, dans n’importe quel sens.
box-lay-flipped = Retournez chaque paire, sans la changer de trou.
box-lay-backs = Posez vingt tuiles face cachée, en quatre rangées de cinq, écartées d’un doigt.
box-lay-faces = Posez toutes les tuiles face visible, en rangées, écartées d’un doigt.
box-lay-more = Montrez les pièces qui manquaient, ou montrez-les sous un autre éclairage.
box-live = Ce que la caméra voit en ce moment
box-live-waiting = La caméra se réveille…
box-no-camera = Molehill n’a pas de caméra pour le moment. Prenez la photo avec ce téléphone, bien au-dessus du jeu.
box-snap = Prendre la photo
box-upload = Utiliser une photo de cet appareil
box-keep-photo = Garder la photo d’avant
box-retake = Reprendre la photo
box-photo-remove = Retirer cette photo
box-photo = La photo, avec une marque sur chaque pièce
box-tap-hole = Touchez le trou { $slot }. L’ordre que vous choisissez donne leur numéro aux trous.
box-tap-holes-done = Les dix trous sont marqués.
box-tap-mole = Touchez la taupe du trou { $slot }.
box-tap-colour = Quelle taupe est dans le trou { $slot } ?
box-tap-colours-done = Vérifiez les dix couleurs. Touchez une marque pour la changer.
box-tap-corner =
    { $count ->
        [one] Touchez la dernière tuile de coin.
       *[other] Touchez les quatre tuiles des coins : encore { $count }.
    }
box-tap-backs-done = Vérifiez que chaque marque est sur une tuile.
box-tap-faces = Touchez toutes les tuiles qui portent une même image, puis dites laquelle.
box-tap-faces-name =
    { $count ->
        [one] Quelle est cette tuile ? Touchez d’abord celles qui sont pareilles.
       *[other] Quelles sont ces { $count } tuiles ?
    }
box-tap-faces-more =
    { $count ->
        [one] { $count } tuile est nommée. Touchez l’image suivante, jusqu’à la dernière.
       *[other] { $count } tuiles sont nommées. Touchez l’image suivante, jusqu’à la dernière.
    }
box-grid = Rangées et colonnes sur la photo
box-palette = Ce que c’est
box-other-picture = une autre image
box-other-name = Son nom
box-mark-hole = Trou { $slot } : { $name }
box-mark-tile = Tuile { $number } : { $name }
box-mark-unnamed = pas encore de nom
box-mark-at = à { $across } % de la gauche, { $down } % du haut
box-mark-add = Ajouter une marque
box-mark-remove = Retirer cette marque
box-marks-clear = Retirer toutes les marques
box-marks-adjust = Ajuster les marques
box-marks-keys = Les flèches déplacent une marque, plus loin avec Maj. Entrée passe à la suite, et Suppr la retire.
box-move-left = Déplacer à gauche
box-move-right = Déplacer à droite
box-move-up = Déplacer vers le haut
box-move-down = Déplacer vers le bas
box-zoom = Agrandir la photo
box-next = Suivant
box-learn = Apprendre ma boîte
box-learning = Molehill apprend votre boîte…
box-learnt = Molehill a appris votre boîte.
box-show-me = Montrez-moi
box-show-other = Voir l’autre photo
box-add-photo = Ajouter une photo
box-check-up-and-down = Retournez quelques paires, et voyez si les marques suivent.
box-check-chien-bleu = Posez les tuiles comme pour jouer, retournez-en quelques-unes, et voyez si les marques suivent.
box-check-playing = Une partie est en cours : une pièce retournée maintenant compte comme un coup.
box-check-no-camera = Branchez une caméra pour voir ce qu’elle lit.
box-read-all = Toutes les cases sont lues.
box-read-some =
    { $count ->
        [one] { $count } case est cachée ou incertaine.
       *[other] { $count } cases sont cachées ou incertaines.
    }
box-read-none = Le jeu est introuvable dans l’image.
box-read-list = Ce que montre chaque case
box-keep-photos = Garder ces photos sur Molehill, pour modifier les marques plus tard
box-finish = Terminé
box-give-up = Arrêter, et jeter ces photos
box-give-up-sure = Jeter ces photos et leurs marques ?
box-give-up-yes = Jeter
