### Spanish. Translated from en.ftl by a language model, and not yet checked by a native speaker.

plugin-left = Izquierda
plugin-right = Derecha
plugin-up = Arriba
plugin-down = Abajo
plugin-or = o
plugin-turn = Gira
plugin-now = YA
plugin-way-now = { $way } YA
plugin-turn-here = gira aquí
plugin-wait-for-colours = Espera a que coincidan los colores
plugin-too-early = Muy pronto
plugin-wrong-way = Lado equivocado
plugin-hands-off = No pulses
plugin-missed = ¡Fallaste!
plugin-out-of-lives = Sin vidas
plugin-player = Jugador { $player }
plugin-metres = { $number } m

plugin-either-way = Cualquier lado
plugin-time-to-turn = Momento de girar
plugin-good-turn = Un buen giro
plugin-slip = Un error
plugin-miss = Un giro perdido

plugin-keys-left = Izquierda: { $keys }
plugin-keys-right = Derecha: { $keys }
plugin-left-arrow = flecha izquierda
plugin-right-arrow = flecha derecha
plugin-up-arrow = flecha arriba
plugin-down-arrow = flecha abajo
plugin-any-key = Pulsa cualquier tecla para girar.
plugin-bot = Está jugando un bot.
plugin-pointer = Toca o desliza hacia un lado. Mantén para pausar.
plugin-no-sensor = Esperando el sensor.
plugin-sensor = Muévete a la izquierda o a la derecha para girar.
plugin-no-board = Esperando la placa.
plugin-plates = Pisa la plataforma izquierda o la derecha.
plugin-no-pad = Conecta un mando.
plugin-pad = Gira con la cruceta o la palanca.
plugin-no-microphone = Esperando el micrófono.
plugin-loudness = Haz un sonido para girar.
plugin-pitch = Tararea grave para la izquierda, agudo para la derecha.
plugin-words = Di tu palabra para cada lado.
plugin-untaught = Enséñale tus palabras con: headlong calibrate
plugin-no-camera = Esperando la cámara.
plugin-camera = Mueve la mano a la izquierda o a la derecha para girar.

aim = Gira justo antes de que termine el camino.
switch-turns = Presiona tu pulsador para girar.
switch-answers = Pulsa tu pulsador cuando se ilumine tu respuesta.
switch-pauses = Para pausar, presiónalo tres veces antes de tiempo o deja pasar un giro.
paused = En pausa
signal-lost = Se perdió la señal de tu mando.
held = Solo se puede continuar con el teclado.
game-over = Fin del juego
well-done = ¡Muy bien!
you-ran = Corriste { $metres } m
you-made =
    { $count ->
        [one] Hiciste { $count } giro
       *[other] Hiciste { $count } giros
    }
best = Récord: { $score }
new-best = ¡Nuevo récord!
seed = Semilla { $seed }
start = Empezar
continue = Continuar
start-again = Empezar de nuevo
play-again = Jugar otra vez
settings = Ajustes
quit = Salir
back = Volver
undo = Deshacer
keep = Conservar
trial = ¿Conservar este ajuste?
trial-undoes = Si no lo conservas, se deshará en un momento.
leaving = ¿Salir del juego?
restarting = ¿Dejar esta partida y empezar de nuevo?
no-speaker = No hay sonido. Revisa el altavoz.
keys-menu = Flechas para moverte, Intro para elegir.
keys-more = P pausa, Tab cambia de vista, Q sale.
keys-lines = P pausa, I dice la puntuación, Q sale.
keys-locked = Para pausar o salir, escribe: menu
keys-switch = Presiona tu pulsador para elegir.
item-of = { $item }, { $number } de { $all }

setting = { $name }: { $value }
on = sí
off = no
percent = { $number }%
seconds = { $number } s
profile = Perfil: { $name }
as-set-up = Predefinido
next-game = Se aplica desde la próxima partida.
setting-game = Juego
setting-difficulty = Dificultad
setting-view = Vista
setting-language = Idioma
setting-sight = Visión
setting-text-scale = Tamaño del texto
setting-high-contrast = Alto contraste
setting-color-blind = Colores para daltonismo
setting-reduced-motion = Movimiento reducido
setting-centered-cues = Señales en el centro
setting-sound = Sonido
setting-previews = Aprende los sonidos
setting-volume = Volumen
setting-speech = Voz
setting-speech-rate = Velocidad de la voz
setting-mono = Mono
setting-latency = Retraso de auriculares
setting-controls = Controles
setting-one-switch = Un solo pulsador
setting-scan = Tiempo de barrido
setting-debounce = Ignorar rebotes durante
setting-hold = Pulsación mínima
setting-delay = Espera tras pulsar
setting-on-release = Activar al soltar
name-runner = Corredor
name-easy = Fácil
name-medium = Media
name-hard = Difícil
name-insane = Extrema
name-3d = 3D
name-color-bar = Barra de color
name-whack-a-mole = Golpea al topo
name-text = Texto
name-sound = Solo sonido

repetitions = Llevas { $done } de { $all }
set = serie { $set } de { $all }
time-left = tiempo { $clock }
rest-left = Descanso { $clock }
go = ¡Vamos!
now = ¡Ya!
way-now = ¡{ $way } ya!
way-in = { $way } en { $seconds } segundos.
good = Bien.
metres-run =
    { $count ->
        [one] { $count } metro.
       *[other] { $count } metros.
    }
missed = Fallaste.
missed-lives =
    { $count ->
        [one] Fallaste. Te queda { $count } vida.
       *[other] Fallaste. Te quedan { $count } vidas.
    }
lives = Vidas: { $count }.
rest-started =
    { $count ->
        [one] Serie terminada. Descansa { $count } segundo.
       *[other] Serie terminada. Descansa { $count } segundos.
    }
rest-ended = Siguiente serie. ¡Vamos!

lesson-waiting = Esperando una señal
lesson-rest = Descansa
lesson-keep-still = No te muevas, igual que entre giros.
lesson-now = Ahora: { $way }
lesson-move = Haz tu movimiento o sonido una vez y vuelve al reposo.
lesson-round = Ronda { $number } de { $all }

plugin-up-left = Arriba izquierda
plugin-up-right = Arriba derecha
plugin-down-left = Abajo izquierda
plugin-down-right = Abajo derecha
plugin-stop = ALTO
plugin-ready = ¡Listo!
plugin-look-out = Cuidado
plugin-jump = Salta
plugin-double-jump = Salto doble
plugin-jump-again = Salta otra vez
plugin-slide = Deslízate
plugin-flap = Aletea
plugin-move = Muévete
plugin-keep-still = No te muevas
plugin-do-each = Haz cada uno
plugin-like = Me gusta
plugin-no = No
plugin-coin = Una moneda
plugin-keys-up-down = Arriba y abajo: { $keys }
plugin-keys-diagonals = Diagonales: { $keys }
plugin-keys-tap = Pulsa { $keys }.
plugin-space = Espacio
plugin-red = Rojo
plugin-blue = Azul
plugin-yellow = Amarillo
plugin-green = Verde
plugin-orange = Naranja
plugin-purple = Morado
plugin-pink = Rosa
plugin-white = Blanco
plugin-circle = Círculo
plugin-square = Cuadrado
plugin-triangle = Triángulo
plugin-star = Estrella
plugin-diamond = Rombo
plugin-fox = Zorro
plugin-owl = Búho
plugin-frog = Rana
plugin-cat = Gato
plugin-panda = Panda
plugin-robot = Robot
plugin-whale = Ballena
plugin-bee = Abeja

plugin-your-name = Tu nombre
plugin-join-code = Código de acceso
plugin-join = Unirse
plugin-wrong-code = El código es incorrecto.
plugin-game-full = La partida está llena.
plugin-waiting-for-start = Esperando el inicio
plugin-paused = En pausa
plugin-game-over = Fin del juego
plugin-reconnecting = Reconectando
plugin-watch = Mirar

aim-temple = Salta, deslízate y cambia de carril. Gira antes de que termine el camino.
aim-quiz = Gira hacia el lado de la respuesta correcta.
aim-flappy = Aletea para pasar por cada hueco.
aim-red-light = Muévete en verde. No te muevas en rojo.
aim-circuit = Haz cada ejercicio una vez, en cualquier orden.
aim-favourites = Derecha si te gusta la carta, izquierda si no. Te quedas con la última.
name-flappy = Aleteo
name-red-light = Luz roja, luz verde
name-circuit = Circuito
name-favourites = Favoritos
name-map = Mapa
name-cards = Cartas
points = Puntuación: { $points }
you-keep = Te quedas con: { $card }
wins = ¡Gana { $name }!
coins = monedas { $number }
players-ready = Listos: { $done } de { $all }
aim-versus = Quien falle un giro pierde una vida. Gana quien quede al final.
aim-coop = Cada giro necesita que suficientes giren a tiempo.

plugin-bank = Inclina
plugin-keys-brake = Mantén { $keys } para frenar.
plugin-pointer-steers = Arrastra para inclinar, mantén para frenar, toca arriba para pausar.
aim-flight = Vuela entre los árboles. La inclinación sigue hasta que la corrijas.
name-flight = Vuelo
you-flew = Has volado { $metres } m

plugin-go = Avanza
plugin-halt = Para
plugin-fire = Dispara
plugin-target = Objetivo
plugin-way = Camino
plugin-driver = Piloto
plugin-gunner = Artillero
plugin-sprint = Correr
plugin-crouch = Agacharse
plugin-sights = Mira
plugin-reload = Recargar
plugin-weapon = Arma
plugin-command = Mando
plugin-no-ammo = Sin munición
plugin-pointer-aims = Apunta con el ratón y haz clic para disparar.
plugin-pointer-drives = Mantén para avanzar y arrastra para girar.
plugin-roles = Izquierda para conducir, derecha para disparar. Dispara para omitir.
plugin-trap = ¡Dispara al avispón!
plugin-commanding = Disparar selecciona. La mira envía.
aim-convoy = Uno conduce y otro dispara. Hay que llegar a la puerta antes de que se cierre.
aim-arena = Despeja cada sala para abrir su puerta y llega a la salida.
name-arena = Arena
name-convoy = Convoy
name-spread = Dispersión
setting-parts = Depuración
call-checkpoint = ¡Punto de control!
plugin-try-again = Inténtalo otra vez.
call-gate = La puerta está abierta.
way-bearing = { $way }, { $degrees }°, { $metres } m
health = Salud: { $number }.
level-time = Tiempo: { $clock }
level-accuracy = Precisión: { $percent } % ({ $hits } de { $shots })
ammo = Munición: { $number }.
name-rifle = Fusil
name-pistol = Pistola
name-knife = Cuchillo
switch-acts = Pulsa tu pulsador para girar, avanzar o disparar, según haga falta.
switch-rests = Para pausar, púlsalo tres veces cuando no haya nada que hacer.
