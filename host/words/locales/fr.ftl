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

aim-versus = Qui rate perd une vie. Le dernier en jeu gagne.
aim-coop = Vous êtes une équipe. Il faut être assez nombreux, à temps.
switch-presses = Appuie sur ton contacteur au bon moment.
switch-answers = Appuie sur ton contacteur quand ta réponse s’allume.
switch-pauses = Pour faire une pause, appuyez trois fois trop tôt ou laissez passer un virage.
paused = Pause
signal-lost = Le signal de votre manette a été perdu.
held = Seul le clavier permet de continuer.
game-over = Partie terminée
well-done = Bravo !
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
plugin-jump = Sautez
plugin-move = Bougez
plugin-coin = Une pièce
plugin-keys-up-down = Haut et bas : { $keys }
plugin-keys-diagonals = Diagonales : { $keys }
plugin-keys-tap = Appuyez sur { $keys }.
plugin-space = Espace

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

name-map = Plan
name-cards = Cartes
points = Score : { $points }
wins = { $name } gagne !

plugin-keys-brake = Maintenez { $keys } pour ralentir.
plugin-pointer-steers = Glissez pour incliner, maintenez pour ralentir, touchez le haut pour la pause.

plugin-pointer-aims = Vise à la souris et clique pour tirer.
plugin-pointer-drives = Maintiens pour rouler et glisse pour tourner.
name-spread = Dispersion
setting-parts = Débogage
way-bearing = { $way }, { $degrees }°, { $metres } m
