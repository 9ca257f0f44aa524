### German. Translated from en.ftl by a language model, and not yet checked by a native speaker.

plugin-left = Links
plugin-right = Rechts
plugin-up = Oben
plugin-down = Unten
plugin-or = oder
plugin-turn = Abbiegen
plugin-now = JETZT
plugin-way-now = { $way } JETZT
plugin-turn-here = hier abbiegen
plugin-wait-for-colours = Warte, bis die Farben gleich sind
plugin-too-early = Zu früh
plugin-wrong-way = Falsche Richtung
plugin-hands-off = Nicht drücken
plugin-missed = Verpasst!
plugin-out-of-lives = Keine Leben mehr
plugin-player = Spieler { $player }
plugin-metres = { $number } m

plugin-either-way = Beide Richtungen
plugin-time-to-turn = Zeit zum Abbiegen
plugin-good-turn = Gut abgebogen
plugin-slip = Ein Fehler
plugin-miss = Kurve verpasst

plugin-keys-left = Links: { $keys }
plugin-keys-right = Rechts: { $keys }
plugin-left-arrow = Pfeil links
plugin-right-arrow = Pfeil rechts
plugin-up-arrow = Pfeil hoch
plugin-down-arrow = Pfeil runter
plugin-any-key = Drücke zum Abbiegen eine beliebige Taste.
plugin-bot = Ein Bot spielt.
plugin-pointer = Tippe oder wische zu einer Seite. Halte für Pause.
plugin-no-sensor = Warte auf den Sensor.
plugin-sensor = Bewege dich zum Abbiegen nach links oder rechts.
plugin-no-board = Warte auf das Board.
plugin-plates = Tritt auf die linke oder rechte Platte.
plugin-no-pad = Schließe ein Gamepad an.
plugin-pad = Lenke mit dem Steuerkreuz oder dem Stick.
plugin-no-microphone = Warte auf das Mikrofon.
plugin-loudness = Mach zum Abbiegen ein Geräusch.
plugin-pitch = Summe tief für links, hoch für rechts.
plugin-words = Sag dein Wort für die jeweilige Richtung.
plugin-untaught = Bring dem Spiel deine Wörter bei mit: headlong calibrate
plugin-no-camera = Warte auf die Kamera.
plugin-camera = Winke zum Abbiegen links oder rechts.

aim-versus = Wer verpasst, verliert ein Leben. Wer übrig bleibt, gewinnt.
aim-coop = Ihr seid ein Team. Genug von euch müssen rechtzeitig sein.
switch-presses = Drücke deinen Taster, wenn es so weit ist.
switch-answers = Drücke deinen Taster, wenn deine Antwort aufleuchtet.
switch-pauses = Für eine Pause drücke ihn dreimal zu früh oder lass eine Kurve aus.
paused = Pause
signal-lost = Das Signal deines Controllers ist weg.
held = Weiter geht es nur mit der Tastatur.
game-over = Spiel vorbei
well-done = Gut gemacht!
best = Rekord: { $score }
new-best = Neuer Rekord!
seed = Startwert { $seed }
start = Start
continue = Weiter
start-again = Neu starten
play-again = Noch mal spielen
settings = Einstellungen
quit = Beenden
back = Zurück
undo = Rückgängig
keep = Behalten
trial = Diese Einstellung behalten?
trial-undoes = Sonst wird sie gleich rückgängig gemacht.
leaving = Spiel beenden?
restarting = Dieses Spiel aufgeben und neu beginnen?
no-speaker = Es gibt keinen Ton. Prüfe den Lautsprecher.
keys-menu = Pfeiltasten bewegen, Eingabetaste wählt.
keys-more = P pausiert, Tab wechselt die Ansicht, Q beendet.
keys-lines = P pausiert, I nennt den Spielstand, Q beendet.
keys-locked = Zum Pausieren oder Beenden tippe: menu
keys-switch = Drücke zum Auswählen deinen Taster.
item-of = { $item }, { $number } von { $all }

setting = { $name }: { $value }
on = an
off = aus
percent = { $number } %
seconds = { $number } s
profile = Profil: { $name }
as-set-up = Wie voreingestellt
next-game = Das gilt ab dem nächsten Spiel.
setting-game = Spiel
setting-difficulty = Schwierigkeit
setting-view = Ansicht
setting-language = Sprache
setting-sight = Sehen
setting-text-scale = Textgröße
setting-high-contrast = Hoher Kontrast
setting-color-blind = Farben bei Farbsehschwäche
setting-reduced-motion = Bewegung reduzieren
setting-centered-cues = Hinweise in der Mitte
setting-sound = Ton
setting-previews = Töne kennenlernen
setting-volume = Lautstärke
setting-speech = Sprachausgabe
setting-speech-rate = Sprechtempo
setting-mono = Mono
setting-latency = Kopfhörer-Verzögerung
setting-controls = Steuerung
setting-one-switch = Ein Taster
setting-scan = Zeit pro Eintrag
setting-debounce = Entprellzeit
setting-hold = Mindesthaltedauer
setting-delay = Wartezeit nach dem Drücken
setting-on-release = Beim Loslassen auslösen
name-easy = Leicht
name-medium = Mittel
name-hard = Schwer
name-insane = Extrem
name-3d = 3D
name-color-bar = Farbbalken
name-whack-a-mole = Hau den Maulwurf
name-text = Text
name-sound = Nur Ton

repetitions = { $done } von { $all } geschafft
set = Satz { $set } von { $all }
time-left = Zeit { $clock }
rest-left = Pause { $clock }
go = Los!
now = Jetzt!
way-now = Jetzt { $way }!
way-in = { $way } in { $seconds } Sekunden.
good = Gut.
metres-run =
    { $count ->
        [one] { $count } Meter.
       *[other] { $count } Meter.
    }
missed = Verpasst.
missed-lives =
    { $count ->
        [one] Verpasst. Noch { $count } Leben.
       *[other] Verpasst. Noch { $count } Leben.
    }
lives = Leben: { $count }.
rest-started =
    { $count ->
        [one] Satz geschafft. { $count } Sekunde Pause.
       *[other] Satz geschafft. { $count } Sekunden Pause.
    }
rest-ended = Nächster Satz. Los!

lesson-waiting = Warte auf ein Signal
lesson-rest = Ruhe
lesson-keep-still = Halte still, so wie zwischen den Kurven.
lesson-now = Jetzt: { $way }
lesson-move = Mach deine Bewegung oder deinen Laut einmal und komm wieder zur Ruhe.
lesson-round = Runde { $number } von { $all }

plugin-up-left = Oben links
plugin-up-right = Oben rechts
plugin-down-left = Unten links
plugin-down-right = Unten rechts
plugin-stop = STOPP
plugin-ready = Bereit!
plugin-jump = Springen
plugin-move = Beweg dich
plugin-coin = Eine Münze
plugin-keys-up-down = Oben und unten: { $keys }
plugin-keys-diagonals = Diagonal: { $keys }
plugin-keys-tap = Drücke { $keys }.
plugin-space = Leertaste

plugin-your-name = Dein Name
plugin-join-code = Spielcode
plugin-join = Mitspielen
plugin-wrong-code = Der Code ist falsch.
plugin-game-full = Das Spiel ist voll.
plugin-waiting-for-start = Warte auf den Start
plugin-paused = Pause
plugin-game-over = Spiel vorbei
plugin-reconnecting = Verbinde neu
plugin-watch = Zuschauen

name-map = Landkarte
name-cards = Karten
points = Punkte: { $points }
wins = { $name } gewinnt!

plugin-keys-brake = Halte { $keys }, um zu bremsen.
plugin-pointer-steers = Ziehen neigt, Halten bremst, oben tippen pausiert.

plugin-pointer-aims = Ziele mit der Maus und klicke zum Feuern.
plugin-pointer-drives = Halte zum Fahren und ziehe zum Lenken.
name-spread = Streuung
setting-parts = Debug
way-bearing = { $way }, { $degrees }°, { $metres } m
