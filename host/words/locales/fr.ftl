### French. Translated from en.ftl by a language model, and not yet checked by a native speaker.

plugin-left = Gauche
plugin-right = Droite
plugin-up = Haut
plugin-down = Bas
plugin-or = ou
plugin-turn = Tournez
plugin-now = MAINTENANT
plugin-way-now = { $way } MAINTENANT
plugin-turn-here = tournez ici
plugin-wait-for-colours = Attendez que les couleurs soient les mêmes
plugin-too-early = Trop tôt
plugin-wrong-way = Mauvais côté
plugin-hands-off = N’appuyez pas
plugin-missed = Raté !
plugin-out-of-lives = Plus de vies
plugin-player = Joueur { $player }
plugin-metres = { $number } m

plugin-either-way = Un côté ou l’autre
plugin-time-to-turn = Le moment de tourner
plugin-good-turn = Un virage réussi
plugin-slip = Une erreur
plugin-miss = Un virage raté

plugin-keys-left = Gauche : { $keys }
plugin-keys-right = Droite : { $keys }
plugin-left-arrow = flèche gauche
plugin-right-arrow = flèche droite
plugin-up-arrow = flèche haut
plugin-down-arrow = flèche bas
plugin-any-key = Appuyez sur n’importe quelle touche pour tourner.
plugin-bot = Un robot joue.
plugin-pointer = Touchez ou balayez d’un côté. Maintenez pour la pause.
plugin-no-sensor = En attente du capteur.
plugin-sensor = Bougez à gauche ou à droite pour tourner.
plugin-no-board = En attente de la carte.
plugin-plates = Posez le pied sur la plaque gauche ou droite.
plugin-no-pad = Connectez une manette.
plugin-pad = Tournez avec la croix ou le stick.
plugin-no-microphone = En attente du micro.
plugin-loudness = Faites un son pour tourner.
plugin-pitch = Fredonnez grave pour la gauche, aigu pour la droite.
plugin-words = Dites votre mot pour chaque côté.
plugin-untaught = Apprenez-lui vos mots avec : headlong calibrate
plugin-no-camera = En attente de la caméra.
plugin-camera = Agitez la main à gauche ou à droite pour tourner.

aim = Tournez juste avant la fin du chemin.
switch-turns = Appuyez sur votre contacteur pour tourner.
switch-answers = Appuie sur ton contacteur quand ta réponse s’allume.
switch-pauses = Pour faire une pause, appuyez trois fois trop tôt ou laissez passer un virage.
paused = Pause
signal-lost = Le signal de votre manette a été perdu.
held = Seul le clavier permet de continuer.
game-over = Partie terminée
well-done = Bravo !
you-ran = Vous avez couru { $metres } m
you-made =
    { $count ->
        [one] Vous avez réussi { $count } virage
       *[other] Vous avez réussi { $count } virages
    }
best = Record : { $score }
new-best = Nouveau record !
seed = Graine { $seed }
start = Jouer
continue = Continuer
start-again = Recommencer
play-again = Rejouer
settings = Paramètres
quit = Quitter
back = Retour
undo = Annuler
keep = Garder
trial = Garder ce réglage ?
trial-undoes = Il sera annulé dans un instant si vous ne le gardez pas.
leaving = Quitter le jeu ?
restarting = Abandonner cette partie et recommencer ?
no-speaker = Il n’y a pas de son. Vérifiez le haut-parleur.
keys-menu = Flèches pour naviguer, Entrée pour choisir.
keys-more = P met en pause, Tab change de vue, Q quitte.
keys-lines = P met en pause, I donne le score, Q quitte.
keys-locked = Pour faire une pause ou quitter, tape : menu
keys-switch = Appuyez sur votre contacteur pour choisir.
item-of = { $item }, { $number } sur { $all }

setting = { $name } : { $value }
on = oui
off = non
percent = { $number } %
seconds = { $number } s
profile = Profil : { $name }
as-set-up = Prédéfini
next-game = S’applique dès la prochaine partie.
setting-game = Jeu
setting-difficulty = Difficulté
setting-view = Vue
setting-language = Langue
setting-sight = Vision
setting-text-scale = Taille du texte
setting-high-contrast = Contraste élevé
setting-color-blind = Couleurs pour daltoniens
setting-reduced-motion = Animations réduites
setting-centered-cues = Repères au centre
setting-sound = Son
setting-previews = Découvrir les sons
setting-volume = Volume
setting-speech = Voix
setting-speech-rate = Débit de la voix
setting-mono = Mono
setting-latency = Latence du casque
setting-controls = Commandes
setting-one-switch = Un seul contacteur
setting-scan = Temps de défilement
setting-debounce = Ignorer les rebonds pendant
setting-hold = Appui minimal
setting-delay = Délai après un appui
setting-on-release = Agir au relâchement
name-runner = Course
name-easy = Facile
name-medium = Moyenne
name-hard = Difficile
name-insane = Extrême
name-3d = 3D
name-color-bar = Barre de couleur
name-whack-a-mole = Tape-taupe
name-text = Texte
name-sound = Son uniquement

repetitions = Fait : { $done } sur { $all }
set = série { $set } sur { $all }
time-left = temps { $clock }
rest-left = Repos { $clock }
go = Partez !
now = Maintenant !
way-now = { $way }, maintenant !
way-in = { $way } dans { $seconds } secondes.
good = Bien.
metres-run =
    { $count ->
        [one] { $count } mètre.
       *[other] { $count } mètres.
    }
missed = Raté.
missed-lives =
    { $count ->
        [one] Raté. Il reste { $count } vie.
       *[other] Raté. Il reste { $count } vies.
    }
lives = Vies : { $count }.
rest-started =
    { $count ->
        [one] Série terminée. Reposez-vous { $count } seconde.
       *[other] Série terminée. Reposez-vous { $count } secondes.
    }
rest-ended = Série suivante. Partez !

lesson-waiting = En attente d’un signal
lesson-rest = Repos
lesson-keep-still = Restez immobile, comme entre deux virages.
lesson-now = Maintenant : { $way }
lesson-move = Faites votre mouvement ou votre son une fois, puis revenez au repos.
lesson-round = Tour { $number } sur { $all }

plugin-up-left = Haut gauche
plugin-up-right = Haut droite
plugin-down-left = Bas gauche
plugin-down-right = Bas droite
plugin-stop = STOP
plugin-ready = Prêt !
plugin-look-out = Attention
plugin-jump = Sautez
plugin-double-jump = Double saut
plugin-jump-again = Sautez encore
plugin-slide = Glissez
plugin-flap = Volez
plugin-move = Bougez
plugin-keep-still = Ne bougez pas
plugin-do-each = Faites-les tous
plugin-like = J’aime
plugin-no = Non
plugin-coin = Une pièce
plugin-keys-up-down = Haut et bas : { $keys }
plugin-keys-diagonals = Diagonales : { $keys }
plugin-keys-tap = Appuyez sur { $keys }.
plugin-space = Espace
plugin-red = Rouge
plugin-blue = Bleu
plugin-yellow = Jaune
plugin-green = Vert
plugin-orange = Orange
plugin-purple = Violet
plugin-pink = Rose
plugin-white = Blanc
plugin-circle = Cercle
plugin-square = Carré
plugin-triangle = Triangle
plugin-star = Étoile
plugin-diamond = Losange
plugin-fox = Renard
plugin-owl = Hibou
plugin-frog = Grenouille
plugin-cat = Chat
plugin-panda = Panda
plugin-robot = Robot
plugin-whale = Baleine
plugin-bee = Abeille

plugin-your-name = Votre nom
plugin-join-code = Code d’accès
plugin-join = Rejoindre
plugin-wrong-code = Ce code est incorrect.
plugin-game-full = La partie est complète.
plugin-waiting-for-start = En attente du départ
plugin-paused = Pause
plugin-game-over = Partie terminée
plugin-reconnecting = Reconnexion
plugin-watch = Regarder

aim-temple = Sautez, glissez et changez de voie. Tournez avant la fin du chemin.
aim-quiz = Tournez du côté de la bonne réponse.
aim-flappy = Battez des ailes pour passer par chaque ouverture.
aim-red-light = Bougez au vert. Restez immobile au rouge.
aim-circuit = Faites chaque exercice une fois, dans n’importe quel ordre.
aim-favourites = À droite si la carte vous plaît, à gauche sinon. Vous gardez la dernière.
name-flappy = Envol
name-red-light = Un, deux, trois, soleil
name-circuit = Circuit
name-favourites = Favoris
name-map = Plan
name-cards = Cartes
points = Score : { $points }
you-keep = Vous gardez : { $card }
wins = { $name } gagne !
coins = pièces { $number }
players-ready = Prêts : { $done } sur { $all }
aim-versus = Qui rate un virage perd une vie. Le dernier en jeu gagne.
aim-coop = À chaque virage, il faut être assez nombreux à tourner à temps.

plugin-bank = Inclinez
plugin-keys-brake = Maintenez { $keys } pour ralentir.
plugin-pointer-steers = Glissez pour incliner, maintenez pour ralentir, touchez le haut pour la pause.
aim-flight = Volez entre les arbres. L’avion reste incliné jusqu’à ce que vous le redressiez.
name-flight = Rase-mottes
you-flew = Vous avez volé { $metres } m

plugin-go = Avance
plugin-halt = Arrête
plugin-fire = Tire
plugin-target = Cible
plugin-way = Chemin
plugin-driver = Pilote
plugin-gunner = Tireur
plugin-sprint = Sprint
plugin-crouch = S’accroupir
plugin-sights = Viser
plugin-reload = Recharger
plugin-weapon = Arme
plugin-command = Commander
plugin-no-ammo = Plus de munitions
plugin-pointer-aims = Vise à la souris et clique pour tirer.
plugin-pointer-drives = Maintiens pour rouler et glisse pour tourner.
plugin-roles = Gauche pour conduire, droite pour tirer. Tire pour passer.
plugin-trap = Tire sur le frelon !
plugin-commanding = Tirer sélectionne. Viser envoie.
aim-convoy = L’un conduit, l’autre tire. Atteignez la porte avant qu’elle ne se ferme.
aim-arena = Vide chaque salle pour ouvrir sa porte, et atteins la sortie.
name-arena = Arène
name-convoy = Convoi
name-spread = Dispersion
setting-parts = Débogage
call-checkpoint = Point de passage !
plugin-try-again = Essaie encore.
call-gate = La porte est ouverte.
way-bearing = { $way }, { $degrees }°, { $metres } m
health = Santé : { $number }.
level-time = Temps : { $clock }
level-accuracy = Précision : { $percent } % ({ $hits } sur { $shots })
ammo = Munitions : { $number }.
name-rifle = Fusil
name-pistol = Pistolet
name-knife = Couteau
switch-acts = Appuie sur ton contacteur pour tourner, avancer ou tirer, selon le besoin.
switch-rests = Pour faire une pause, appuie trois fois quand il n’y a rien à faire.
