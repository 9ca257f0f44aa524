### English, which the other languages follow message for message.

## Phrases for plugins, which look them up by this text. Keep them short: most are drawn large.

plugin-left = Left
plugin-right = Right
plugin-up = Up
plugin-down = Down
# Between two ways, or two keys.
plugin-or = or
# A verb: change direction.
plugin-turn = Turn
plugin-now = NOW
plugin-way-now = { $way } NOW
plugin-turn-here = turn here
plugin-wait-for-colours = Wait for the colours to match
plugin-too-early = Too early
plugin-wrong-way = Wrong way
# The keys are locked for a moment after a slip.
plugin-hands-off = Hands off
plugin-missed = Missed!
plugin-out-of-lives = Out of lives
plugin-player = Player { $player }
plugin-metres = { $number } m

## The names of the sounds, in the menu that previews them.

plugin-either-way = Either way
plugin-time-to-turn = Time to turn
plugin-good-turn = A good turn
plugin-slip = A slip
plugin-miss = A miss

## How to play with each input.

plugin-keys-left = Left: { $keys }
plugin-keys-right = Right: { $keys }
plugin-left-arrow = left arrow
plugin-right-arrow = right arrow
plugin-up-arrow = up arrow
plugin-down-arrow = down arrow
plugin-any-key = Press any key to turn.
plugin-bot = A bot is playing.
plugin-pointer = Tap or swipe to a side. Hold to pause.
plugin-no-sensor = Waiting for the sensor.
plugin-sensor = Move left or right to turn.
plugin-no-board = Waiting for the board.
plugin-plates = Step on the left or right plate.
plugin-no-pad = Connect a gamepad.
plugin-pad = Steer with the pad or the stick.
plugin-no-microphone = Waiting for the microphone.
plugin-loudness = Make a sound to turn.
plugin-pitch = Hum low for left, high for right.
plugin-words = Say your word for each way.
plugin-untaught = Teach it your words with: headlong calibrate
plugin-no-camera = Waiting for the camera.
plugin-camera = Wave on the left or the right to turn.

## The title, the pause and the end.

aim-versus = Whoever misses loses a life. The last one left wins.
aim-coop = You are one team. It takes enough of you, in time.
switch-presses = Press your switch when it is time.
switch-answers = Press your switch when your answer lights up.
switch-pauses = To pause, press it three times early, or let a turn go by.
paused = Paused
signal-lost = The signal from your controller was lost.
held = Only the keyboard can continue.
game-over = Game over
well-done = Well done!
best = Best: { $score }
new-best = A new best!
# The number that the track was made from.
seed = Seed { $seed }
start = Start
continue = Continue
start-again = Start again
play-again = Play again
settings = Settings
quit = Quit
back = Back
undo = Undo
keep = Keep it
trial = Keep this setting?
trial-undoes = It is undone in a moment unless you keep it.
leaving = Quit the game?
restarting = Give up this game, and start again?
no-speaker = There is no sound. Check the speaker.
keys-menu = Arrows move, Enter chooses.
keys-more = P pauses, Tab shows the next view, Q quits.
keys-lines = P pauses, I tells the score, Q quits.
# The word "menu" is typed as it stands, in every language.
keys-locked = To pause or quit, type: menu
keys-switch = Press your switch to choose.
# Read out: an item of a menu, and its place in the list.
item-of = { $item }, { $number } of { $all }

## Settings.

setting = { $name }: { $value }
on = on
off = off
percent = { $number }%
# Seconds.
seconds = { $number } s
profile = Profile: { $name }
# What the teacher or the config file chose.
as-set-up = As set up
next-game = This applies from the next game.
setting-game = Game
setting-difficulty = Difficulty
setting-view = View
setting-language = Language
setting-sight = Sight
setting-text-scale = Text size
setting-high-contrast = High contrast
setting-color-blind = Colour-blind colours
setting-reduced-motion = Reduced motion
setting-centered-cues = Cues in the middle
setting-sound = Sound
setting-previews = Learn the sounds
setting-volume = Volume
setting-speech = Speech
setting-speech-rate = Speech speed
setting-mono = Mono
setting-latency = Headphone delay
setting-controls = Controls
# A switch is one large accessibility button.
setting-one-switch = One switch
setting-scan = Time on each item
setting-debounce = Ignore bounces for
setting-hold = Minimum hold
setting-delay = Wait after a press
setting-on-release = Act on release
name-easy = Easy
name-medium = Medium
name-hard = Hard
name-insane = Insane
name-3d = 3D
name-color-bar = Colour bar
name-whack-a-mole = Whack-a-mole
name-text = Text
name-sound = Sound only

## During a game: shown, written as lines, or spoken.

repetitions = { $done } of { $all } done
# A set of exercise repetitions.
set = set { $set } of { $all }
time-left = time { $clock }
rest-left = Rest { $clock }
go = Go!
now = Now!
way-now = Now { $way }!
way-in = { $way } in { $seconds } seconds.
good = Good.
metres-run =
    { $count ->
        [one] { $count } metre.
       *[other] { $count } metres.
    }
missed = Missed.
missed-lives =
    { $count ->
        [one] Missed. { $count } life left.
       *[other] Missed. { $count } lives left.
    }
lives = Lives: { $count }.
rest-started =
    { $count ->
        [one] Set done. Rest for { $count } second.
       *[other] Set done. Rest for { $count } seconds.
    }
rest-ended = Next set. Go!

## Calibration: the player shows each movement to the computer.

lesson-waiting = Waiting for a signal
lesson-rest = Rest
lesson-keep-still = Keep still, as you will between turns.
lesson-now = Now: { $way }
lesson-move = Make your movement or sound once, and come back to rest.
lesson-round = Round { $number } of { $all }

## More phrases for plugins: keep them short.

plugin-up-left = Up left
plugin-up-right = Up right
plugin-down-left = Down left
plugin-down-right = Down right
plugin-stop = STOP
# This player has answered, and waits for the others.
plugin-ready = Ready!
plugin-jump = Jump
plugin-move = Move
plugin-coin = A coin
plugin-keys-up-down = Up and down: { $keys }
plugin-keys-diagonals = Diagonals: { $keys }
plugin-keys-tap = Press { $keys }.
plugin-space = Space

## The page that phones join on.

plugin-your-name = Your name
plugin-join-code = Join code
plugin-join = Join
plugin-wrong-code = That code is wrong.
plugin-game-full = The game is full.
plugin-waiting-for-start = Waiting for the start
plugin-paused = Paused
plugin-game-over = Game over
plugin-reconnecting = Reconnecting
# Be a second display, without playing.
plugin-watch = Watch

## More menus and lines.

name-map = Map
name-cards = Cards
points = Score: { $points }
wins = { $name } wins!

## Steering.

plugin-keys-brake = Hold { $keys } to slow down.
plugin-pointer-steers = Drag to bank, hold to slow, tap the top to pause.

## Aiming and driving.

plugin-pointer-aims = Aim with the mouse, and click to fire.
plugin-pointer-drives = Hold to drive, and drag to steer.
name-spread = Spread
setting-parts = Debug
way-bearing = { $way }, { $degrees }°, { $metres } m
