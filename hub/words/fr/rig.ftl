# The demo’s pad and panel.

rig-title = Le lecteur et les boutons
rig-about = Ce sont des puces simulées, lues par les pilotes qu’utilise un Raspberry Pi.
rig-piece = Pièce à poser
rig-tap = La poser sur le lecteur
rig-unplug = Débrancher le lecteur
rig-repeat = Répéter
rig-status = État
rig-yes = Oui
rig-no = Non / Annuler
rig-light-off = Voyant : éteint
rig-light-red = Voyant : rouge, une panne
rig-light-green = Voyant : vert, prêt
rig-light-blue = Voyant : bleu, une question
rig-light-yellow = Voyant : jaune, à remettre en ordre
rig-light-white = Voyant : blanc, démarrage
rig-group-cards = Cartes
rig-group-table = Sur la table
rig-group-tokens = Jetons
rig-group-trouble = Imprévus
rig-card = La carte que tient { $player }
rig-blank = Un autocollant tout neuf
rig-two = Deux autocollants à la fois
rig-no-library = Il manque une bibliothèque au lecteur. Lancez ceci, puis relancez la démo : { $command }
rig-no-piece = Cette pièce n’est pas sur la table en ce moment.
rig-busy = Plusieurs pièces attendent déjà le lecteur. Patientez un instant.
