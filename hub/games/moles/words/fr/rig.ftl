rig-pair = Retourner la paire du trou { $place }
