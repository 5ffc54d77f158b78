rig-pair = Flip the pair in hole { $place }
