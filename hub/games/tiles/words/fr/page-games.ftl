page-games-together = ensemble
page-games-race = la course
