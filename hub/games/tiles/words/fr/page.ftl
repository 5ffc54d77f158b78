page-about-chien-bleu = Retrouve le chemin de la maison
