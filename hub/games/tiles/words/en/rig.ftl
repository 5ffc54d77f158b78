rig-tile = Turn the tile at { $place }
