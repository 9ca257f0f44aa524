### Portuguese. Translated from en.ftl by a language model, and not yet checked by a native speaker.

plugin-left = Esquerda
plugin-right = Direita
plugin-up = Cima
plugin-down = Baixo
plugin-or = ou
plugin-turn = Vire
plugin-now = JÁ
plugin-way-now = { $way } JÁ
plugin-turn-here = vire aqui
plugin-wait-for-colours = Espere as cores ficarem iguais
plugin-too-early = Cedo demais
plugin-wrong-way = Lado errado
plugin-hands-off = Não aperte
plugin-missed = Errou!
plugin-out-of-lives = Sem vidas
plugin-player = Jogador { $player }
plugin-metres = { $number } m

plugin-either-way = Qualquer lado
plugin-time-to-turn = Hora de virar
plugin-good-turn = Uma boa curva
plugin-slip = Um deslize
plugin-miss = Uma curva perdida

plugin-keys-left = Esquerda: { $keys }
plugin-keys-right = Direita: { $keys }
plugin-left-arrow = seta para a esquerda
plugin-right-arrow = seta para a direita
plugin-up-arrow = seta para cima
plugin-down-arrow = seta para baixo
plugin-any-key = Aperte qualquer tecla para virar.
plugin-bot = Um robô está jogando.
plugin-pointer = Toque ou deslize para um lado. Segure para pausar.
plugin-no-sensor = Aguardando o sensor.
plugin-sensor = Mova-se para a esquerda ou a direita para virar.
plugin-no-board = Aguardando a placa.
plugin-plates = Pise na plataforma esquerda ou direita.
plugin-no-pad = Conecte um controle.
plugin-pad = Vire com o direcional ou o analógico.
plugin-no-microphone = Aguardando o microfone.
plugin-loudness = Faça um som para virar.
plugin-pitch = Cantarole grave para a esquerda, agudo para a direita.
plugin-words = Diga sua palavra para cada lado.
plugin-untaught = Ensine suas palavras com: headlong calibrate
plugin-no-camera = Aguardando a câmera.
plugin-camera = Acene à esquerda ou à direita para virar.

aim-versus = Quem erra perde uma vida. Vence o último que restar.
aim-coop = Vocês são uma equipe. É preciso gente suficiente, a tempo.
switch-presses = Aperte o acionador na hora certa.
switch-answers = Aperte o acionador quando a sua resposta acender.
switch-pauses = Para pausar, aperte três vezes antes da hora ou deixe passar uma curva.
paused = Pausado
signal-lost = O sinal do seu controle foi perdido.
held = Só é possível continuar pelo teclado.
game-over = Fim de jogo
well-done = Muito bem!
best = Recorde: { $score }
new-best = Novo recorde!
seed = Semente { $seed }
start = Começar
continue = Continuar
start-again = Recomeçar
play-again = Jogar de novo
settings = Configurações
quit = Sair
back = Voltar
undo = Desfazer
keep = Manter
trial = Manter esta configuração?
trial-undoes = Se você não a mantiver, ela será desfeita em instantes.
leaving = Sair do jogo?
restarting = Desistir deste jogo e recomeçar?
no-speaker = Não há som. Verifique o alto-falante.
keys-menu = Setas movem, Enter escolhe.
keys-more = P pausa, Tab troca a visualização, Q sai.
keys-lines = P pausa, I diz a pontuação, Q sai.
keys-locked = Para pausar ou sair, digite: menu
keys-switch = Aperte seu acionador para escolher.
item-of = { $item }, { $number } de { $all }

setting = { $name }: { $value }
on = ligado
off = desligado
percent = { $number }%
seconds = { $number } s
profile = Perfil: { $name }
as-set-up = Predefinido
next-game = Vale a partir da próxima partida.
setting-game = Jogo
setting-difficulty = Dificuldade
setting-view = Visualização
setting-language = Idioma
setting-sight = Visão
setting-text-scale = Tamanho do texto
setting-high-contrast = Alto contraste
setting-color-blind = Cores para daltonismo
setting-reduced-motion = Movimento reduzido
setting-centered-cues = Sinais no centro
setting-sound = Som
setting-previews = Aprenda os sons
setting-volume = Volume
setting-speech = Fala
setting-speech-rate = Velocidade da fala
setting-mono = Mono
setting-latency = Atraso do fone
setting-controls = Controles
setting-one-switch = Um acionador
setting-scan = Tempo de varredura
setting-debounce = Ignorar repetições por
setting-hold = Tempo mínimo de toque
setting-delay = Espera após apertar
setting-on-release = Ativar ao soltar
name-easy = Fácil
name-medium = Média
name-hard = Difícil
name-insane = Insana
name-3d = 3D
name-color-bar = Barra de cores
name-whack-a-mole = Acerte a toupeira
name-text = Texto
name-sound = Somente som

repetitions = Feito: { $done } de { $all }
set = série { $set } de { $all }
time-left = tempo { $clock }
rest-left = Descanso { $clock }
go = Vai!
now = Já!
way-now = { $way } já!
way-in = { $way } em { $seconds } segundos.
good = Boa.
metres-run =
    { $count ->
        [one] { $count } metro.
       *[other] { $count } metros.
    }
missed = Errou.
missed-lives =
    { $count ->
        [one] Errou. Resta { $count } vida.
       *[other] Errou. Restam { $count } vidas.
    }
lives = Vidas: { $count }.
rest-started =
    { $count ->
        [one] Série concluída. Descanse { $count } segundo.
       *[other] Série concluída. Descanse { $count } segundos.
    }
rest-ended = Próxima série. Vai!

lesson-waiting = Aguardando um sinal
lesson-rest = Descanse
lesson-keep-still = Fique imóvel, como entre as curvas.
lesson-now = Agora: { $way }
lesson-move = Faça seu movimento ou som uma vez e volte ao repouso.
lesson-round = Rodada { $number } de { $all }

plugin-up-left = Cima esquerda
plugin-up-right = Cima direita
plugin-down-left = Baixo esquerda
plugin-down-right = Baixo direita
plugin-stop = PARE
plugin-ready = Pronto!
plugin-jump = Pule
plugin-move = Mexa-se
plugin-coin = Uma moeda
plugin-keys-up-down = Cima e baixo: { $keys }
plugin-keys-diagonals = Diagonais: { $keys }
plugin-keys-tap = Aperte { $keys }.
plugin-space = Espaço

plugin-your-name = Seu nome
plugin-join-code = Código de acesso
plugin-join = Entrar
plugin-wrong-code = O código está errado.
plugin-game-full = A partida está cheia.
plugin-waiting-for-start = Aguardando o início
plugin-paused = Pausado
plugin-game-over = Fim de jogo
plugin-reconnecting = Reconectando
plugin-watch = Assistir

name-map = Mapa
name-cards = Cartas
points = Pontuação: { $points }
wins = { $name } venceu!

plugin-keys-brake = Segure { $keys } para frear.
plugin-pointer-steers = Arraste para inclinar, segure para frear, toque no topo para pausar.

plugin-pointer-aims = Aponta com o mouse e clica para disparar.
plugin-pointer-drives = Segura para andar e arrasta para virar.
name-spread = Dispersão
setting-parts = Depuração
way-bearing = { $way }, { $degrees }°, { $metres } m
