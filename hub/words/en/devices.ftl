device-camera = Camera
device-faulty = { $device }: { $fault } The game goes on without it.
device-back = { $device }: working again.

fault-camera-error = Something went wrong. It will be tried again.
fault-film-missing = The film was not found.
fault-film-corrupt = The film cannot be read.
