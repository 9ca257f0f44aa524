aim-convoy = L’un conduit, l’autre tire. Atteignez la porte avant qu’elle ne se ferme.
name-convoy = Convoi
plugin-driver = Pilote
plugin-gunner = Tireur
plugin-roles = Gauche pour conduire, droite pour tirer. Tire pour passer.
plugin-trap = Tire sur le frelon !
