tagline = Duelos, tesouros e um resgate nos Andes
new-game = Novo jogo
quit = Sair
help = Ajuda
settings = Opções
close = Fechar
help-page = { $pages ->
        [1] { help }
       *[other] { help } { $page }/{ $pages }
    }
help-belongings = { $pages ->
        [1] Seus amuletos
       *[other] Seus amuletos { $page }/{ $pages }
    }
pause = Pausar
fullscreen = Tela cheia
prompt-move = Mover
prompt-choose = Escolher
invalid-option = Opção inválida. Aperte { $others ->
        [0] { $last }
       *[other] { $rest } ou { $last }
    }.

key-enter = Enter
key-escape = Esc
key-space = Espaço
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-tab = Tab
key-backspace = Bksp
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-home = Home
key-end = End
key-copy = Ctrl+C
key-paste = Ctrl+V
copied = Copiado: { $text }
seal = Clique no cadeado para esconder sua escolha.

## Choosing a mode

mode-arena-pitch = Dez duelos de pedra, papel e tesoura. Decifre o rival, ataque e encare o campeão.
mode-arena-players = 1 jogador
mode-cave-pitch = No fundo do templo há joias e muito perigo. Avançar ou sair? Escolha em segredo.
mode-cave-players = 2 a 8 jogadores
mode-rescue-pitch = Raptaram alguém que Annalyn adora. Descubra quando cada um dorme e aja antes do amanhecer.
mode-rescue-players = 1 jogador e um cachorro
mode-adventure-pitch = Siga o rastro dos sequestradores entre duelos e ruínas. Cada jornada é diferente.
mode-adventure-players = 1 jogador, uns 30 minutos
saved-game = Jogo salvo
saved-question = Você tem uma partida em andamento neste modo. Se começar outra, ela será substituída.
nothing-saved = Ainda não há partida para continuar.

## Pause

paused = Pausa
pause-resume = Voltar ao jogo
pause-leave = Salvar e sair
pause-abandon = Abandonar partida
abandon-title = Abandonar a partida?
abandon-question = Ela termina aqui, não entra nos recordes e não poderá ser continuada.
abandon-no = Continuar
abandon-yes = Abandonar

## Names

name-about = Digite ou cole um nome, ou escolha as letras.
entry-paste = Colar
entry-full = Cabem no máximo { $most } caracteres.
entry-nothing = Não há texto para colar.
name-erase = Apagar
name-done = Pronto

## Replays

replay-place = Jogada { $at } de { $length }
replay-back = Recuar
replay-forward = Pular
replay-ended = Fim do replay
replay-play = Reproduzir
replay-step = Uma jogada
replay-speed = Ritmo ×{ $times }

## Help

help-new-game-title = Novo jogo
help-new-game = Escolha um modo. Você aprende jogando, e *a ajuda está em todas as telas*.
help-records-title = Records
help-records = Toda partida terminada entra na classificação, com gráficos do seu jeito de jogar. Dá para *rever qualquer uma*.
help-continue-title = Continuar
help-continue = O jogo *salva a cada jogada*. Continuar abre a partida mais recente; as outras ficam em Novo jogo.
help-settings-title = Opções
help-settings = Idioma, volume, velocidade das animações, *menos movimento*, *texto maior* e as teclas que você preferir.
help-keys-title = Teclado e mouse
help-keys = Aperte a *tecla indicada no botão* ou clique nele. As setas e o Tab movem, *Enter* escolhe e *Esc* volta ou pausa.
help-pads-title = Controles
help-pads = Conecte um quando quiser. O direcional ou o analógico move, *A* escolhe, *B* volta ou pausa e *Select* abre a ajuda.
help-mode-arena = Escolha uma classe e vença jogadas para causar dano. *Todo rival tem uma mania* e dá dicas: fique de olho e aguente dez duelos.
help-mode-cave = Cada carta é um tesouro ou um perigo. Saia a tempo de guardar suas joias: *o segundo perigo igual* leva tudo o que você carrega.
help-mode-rescue = O que Annalyn pode fazer depende de *quem está acordado*. Espione, sinalize e espere a hora certa de abrir a jaula.
help-mode-adventure = Os três jogos em uma só jornada. *Escolha o caminho*, junte amuletos e chegue ao acampamento ainda com forças.
help-replay-pause-title = Pausar
help-replay-pause = Pausa o replay após a jogada que está na tela. Aperte de novo para continuar.
help-replay-step-title = Uma jogada
help-replay-step = Mostra a próxima jogada e espera.
help-replay-seek-title = Recuar e pular
help-replay-seek = Cada um salta um décimo da partida. *Clique na barra* para ir a qualquer ponto; nela, as setas andam uma jogada.
help-replay-speed-title = Ritmo
help-replay-speed = Reproduz em velocidade normal, duas ou quatro vezes mais rápido.
