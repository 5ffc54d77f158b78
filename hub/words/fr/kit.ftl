kit-document = Le kit à imprimer de Molehill
kit-scale = Cette règle doit mesurer { $length } mm. Sinon, réimprimez à 100 %, sans « ajuster à la page ».
kit-stand-in = provisoire
kit-has-stand-ins = Ce qui est marqué « provisoire » vient de Molehill : saisissez vos pièces dans Ma boîte, puis réimprimez.
kit-missing-letters = Certaines lettres d’un nom manquent à la police. Elles sont remplacées par _, à compléter à la main.
kit-no-network = Cet ordinateur n’est sur aucun réseau : le code ne marchera pas sur un téléphone. Connectez-le, puis réimprimez.

kit-part-tokens = Jetons pour le lecteur
kit-tokens-advice = Collez sur du carton, découpez, et mettez un autocollant au dos de chacun. Enregistrez-les ensuite dans Réglages, Autocollants. Les quatre commandes se reconnaissent à leur contour. Pour distinguer les autres au toucher, collez sur chacun une forme en relief ou une matière différente.

kit-part-qr = Code QR des joueurs
kit-qr-advice = À garder dans le couvercle de la boîte. Il ne contient que l’adresse, sans la clé de l’hôte : tous les invités peuvent le scanner. Réimprimez-le si l’adresse change ; votre box peut la rendre fixe.
kit-join = Viens jouer !
kit-join-how = Connecte-toi au Wi-Fi de la maison, puis scanne ce code avec ton téléphone.
