page-about-chien-bleu = Remember the way home
