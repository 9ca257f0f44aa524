aim-red-light = Bougez au vert. Restez immobile au rouge.
name-red-light = Un, deux, trois, soleil
plugin-keep-still = Ne bougez pas
