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

aim-versus = Quien falla pierde una vida. Gana el último que quede.
aim-coop = Sois un equipo. Hacen falta suficientes, a tiempo.
switch-presses = Pulsa tu pulsador cuando sea el momento.
switch-answers = Pulsa tu pulsador cuando se ilumine tu respuesta.
switch-pauses = Para pausar, presiónalo tres veces antes de tiempo o deja pasar un giro.
paused = En pausa
signal-lost = Se perdió la señal de tu mando.
held = Solo se puede continuar con el teclado.
game-over = Fin del juego
well-done = ¡Muy bien!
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
plugin-jump = Salta
plugin-move = Muévete
plugin-coin = Una moneda
plugin-keys-up-down = Arriba y abajo: { $keys }
plugin-keys-diagonals = Diagonales: { $keys }
plugin-keys-tap = Pulsa { $keys }.
plugin-space = Espacio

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

name-map = Mapa
name-cards = Cartas
points = Puntuación: { $points }
wins = ¡Gana { $name }!

plugin-keys-brake = Mantén { $keys } para frenar.
plugin-pointer-steers = Arrastra para inclinar, mantén para frenar, toca arriba para pausar.

plugin-pointer-aims = Apunta con el ratón y haz clic para disparar.
plugin-pointer-drives = Mantén para avanzar y arrastra para girar.
name-spread = Dispersión
setting-parts = Depuración
way-bearing = { $way }, { $degrees }°, { $metres } m
