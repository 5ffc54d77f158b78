page-games-together = together
page-games-race = a race
