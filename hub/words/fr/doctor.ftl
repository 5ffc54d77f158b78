doctor-title = Appareils
doctor-check = Vérifier à nouveau
doctor-checking = Vérification en cours. La première prend quelques secondes.
doctor-well = Tout ce qui est installé fonctionne.
doctor-faults =
    { $count ->
        [one] Un point est à réparer.
       *[other] { $count } points sont à réparer.
    }
doctor-blind = Aucune caméra ni aucun lecteur ne fonctionne : les coups se saisissent sur la page.
doctor-level-ok = En marche
doctor-level-absent = Pas en service
doctor-level-warning = À surveiller
doctor-level-fault = À réparer
doctor-detail = Détail technique, en anglais
doctor-forget = Cet appareil a été retiré pour de bon
doctor-forgotten = Son absence ne sera plus signalée.
