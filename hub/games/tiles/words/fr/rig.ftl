rig-tile = Retourner la tuile en { $place }
