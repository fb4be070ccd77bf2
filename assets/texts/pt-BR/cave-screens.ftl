## In the cave

cave-go-on = Avançar
cave-leave = Sair
cave-go-on-detail = { $gems ->
    [0] Você não tem o que perder
   *[other] Arrisque { cave-gems }
}
cave-leave-detail = { $points ->
    [0] Volte de mãos vazias
   *[other] Guarde { cave-points }
}
cave-go-on-idle = Encare mais uma carta
cave-leave-idle = Volte ao acampamento
cave-leave-range = Guarde de { $least } a { $most } pontos
cave-turn = É com você, { $name }
cave-turn-secret = { $name } escolhe em segredo
cave-turn-all = { $count ->
    [one] Falta 1
   *[other] Faltam { $count }
}. Use as suas teclas; o clique vale para { $name }
cave-turn-phones = Escolham no celular. { $count ->
    [one] Falta 1
   *[other] Faltam { $count }
}
cave-time-is-up = Acabou o tempo de { $names }.
cave-pass-to = Agora é a vez de
cave-use-own-keys = Opção inválida. Aperte uma das duas teclas ao lado do seu nome.
cave-use-phones = Opção inválida. Agora a escolha é pelo celular.
cave-pad-has-no-seat = Este controle está sem lugar: há mais controles do que pessoas.
cave-entering = Tochas acesas, todo mundo entra.
cave-hush = Quem tem coragem de avançar?
cave-any-key = Qualquer tecla pula
cave-key-skips = { $key } pula
cave-hurrying = O computador joga depressa. Qualquer tecla encerra o ciclo
cave-exploring = Dentro
cave-at-camp = A salvo
cave-ready = Escolheu
cave-caught = Perdeu
cave-just-arrived = Chegou
cave-carried = Na bolsa
cave-banked = No baú
cave-on-path = No caminho
cave-risk = Risco
cave-pair-ends = O segundo deslizamento encerra o ciclo
cave-card-each = { $each } cada
cave-card-rockslide = Pedras
cave-card-snakes = Cobras
cave-card-mummies = Múmias
cave-card-spiders = Aranhas
cave-card-fire = Fogo

cave-log = Diário
cave-log-place =
    { $cycle }
    carta { $card }
cave-log-page = Página { $page } de { $pages }
cave-log-order = A rodada mais recente vem primeiro.

cave-hint-choice = As joias só são suas depois de *sair* e guardá-las. *Avance* para ganhar mais, com o risco de perder tudo.
cave-hint-hazard = O primeiro é só um aviso. *O segundo do mesmo tipo* leva tudo o que você carrega.
cave-hint-path = As sobras ficam no caminho. *Quem sai* divide essas joias.
cave-hint-lost = Se *só você sair*, ele é seu.

## Help

cave-help-treasure-title = Tesouro
cave-help-treasure = As joias de uma carta são *divididas por igual* entre quem está dentro. O que sobra fica no caminho.
cave-help-choice-title = Avançar ou sair
cave-help-choice = Quem sai *guarda o que carrega*, divide as joias do caminho e espera o ciclo acabar. Os outros encaram mais uma carta.
cave-help-hazard-title = Perigos
cave-help-hazard = O primeiro de cada tipo não faz nada. *O segundo encerra o ciclo*, e quem está dentro perde tudo o que carrega.
cave-help-lost-title = O Tesouro Perdido
cave-help-lost = Fica no caminho até alguém *sair sozinho*. Se vários saem juntos, ninguém leva.
cave-help-in-turn-title = Um de cada vez
cave-help-in-turn = A tela diz de quem é a vez. Escolha sem os outros olharem: *nada muda na imagem nem no som* até a revelação.
cave-help-all-at-once-title = Todos juntos
cave-help-all-at-once = *Aperte* uma das teclas ao lado do seu nome, ou X ou Y no seu controle. Não marcou? Aperte de novo. Dá para *mudar de ideia* até o último escolher.
cave-help-computers-title = Exploradores do computador
cave-help-computers = Eles veem *só o que você vê*: nunca a próxima carta nem a sua escolha. Cada um tem um jeito, que dá para aprender.
cave-help-winning-title = Quem vence
cave-help-winning = Os pontos guardados se somam de um ciclo para o outro, e *vence quem tiver mais*. No empate, a vitória é dividida.
cave-help-deck-title = O baralho do tabuleiro
cave-help-deck = 15 tesouros e três de cada perigo, *sem reposição* no ciclo. O perigo que encerra um ciclo sai do jogo. Tesouros Perdidos desempatam.
cave-help-ruin-choice-title = Avançar ou sair
cave-help-ruin-choice = Quem sai *fica com as joias que carrega* e divide as do caminho. Os outros encaram mais uma carta.
cave-help-ruin-hazard-title = Perigos
cave-help-ruin-hazard = O primeiro de cada tipo não faz nada. *O segundo derruba a ruína*, e quem está dentro perde tudo o que carrega.
cave-help-ruin-lost-title = Tesouro Perdido
cave-help-ruin-lost = Fica com quem *sair sozinho*, e vira joias.
cave-help-seats-title = Lugares
cave-help-seats = Jogam de dois a oito. Abra um lugar para *mudar o nome* ou o visual, ou para entregá-lo ao computador.
cave-help-presets-title = Básico e Completo
cave-help-presets = O *Básico* tem um ciclo e um tipo de perigo. O *Completo* tem cinco de cada, e o Tesouro Perdido. Dá para ligar cada regra separadamente.
cave-help-chart-title = O gráfico
cave-help-chart = Cada linha mostra os *pontos guardados* de alguém depois de cada ciclo. Com um ciclo só, acompanha o tesouro carta a carta.
cave-help-statistics-title = Estatísticas
cave-help-statistics = Quem encarou mais cartas num ciclo, saiu com a maior bolada, perdeu mais joias e levou mais Tesouros Perdidos.
cave-help-records-title = Records
cave-help-records = Os pontos de cada pessoa são *comparados com partidas de mesmas regras e mesmo número de lugares*. As vitórias contam por nome.

## Setting up

cave-person = Pessoa
cave-computer = Computador
cave-add = Adicionar
cave-seat = Lugar { $number }
cave-seat-keys = { $go_on } e { $leave }, ou controle { $pad }
cave-played-by = Quem joga
cave-look = Visual
cave-temperament = Temperamento
cave-strength = Nível
cave-remove = Remover
cave-too-few = Uma expedição precisa de dois exploradores.
cave-look-0 = Tocha
cave-look-1 = Lampião
cave-look-2 = Picareta
cave-look-3 = Lupa
cave-look-4 = Rede
cave-look-5 = Pá
cave-look-6 = Cajado
cave-look-7 = Mapa
cave-scoring = Pontuação
cave-choosing = Escolhas
cave-timer = Tempo
cave-seconds = { $seconds ->
    [0] Sem limite
   *[other] { $seconds } segundos
}
cave-show-odds = Mostrar o risco
cave-hide-banked = Esconder os baús
cave-keep-log = Diário da partida
cave-enter = Entrar no templo

cave-about-basic = Um ciclo e um tipo de perigo: uma partida de um ou dois minutos.
cave-about-full = Cinco ciclos, cinco tipos de perigo e o Tesouro Perdido.
cave-about-custom = A sua mistura das três regras, com recordes à parte.
cave-about-board-game = Como o Completo, mas com baralho fixo: dá para contar as cartas.
cave-about-cycles = Entre na caverna cinco vezes e some os pontos, ou entre uma vez só.
cave-about-hazards = Com cinco tipos, o par demora mais a sair. Com um só, sai depressa.
cave-about-lost = Um ídolo para quem sair sozinho: vale 5, e 10 a partir do quarto ciclo.
cave-about-classic = Os três primeiros Tesouros Perdidos levados *valem 5*; os seguintes, *10*.
cave-about-printed = Os Tesouros Perdidos *valem 5, 7, 8, 10 e 12*, na ordem em que entram no baralho.
cave-about-in-turn = Cada pessoa escolhe na sua vez, sem as outras olharem.
cave-about-all-at-once = Cada pessoa tem duas teclas ou um controle, e todas escolhem juntas.
cave-about-odds = O baralho mostra a chance de a próxima carta encerrar o ciclo.
cave-about-timer = Quem não escolhe a tempo sai da caverna.
cave-about-hide = Os pontos só aparecem no fim. Faça as contas, se conseguir.
cave-about-log = Dá para consultar todas as cartas e revelações durante a partida.
cave-about-person = É só digitar um nome. Ele entra nos recordes, com as suas vitórias.
cave-recent-guests = Digite um nome, ou escolha quem já jogou:
cave-about-timid = Dá meia-volta no primeiro susto.
cave-about-greedy = Só sai de bolsa cheia.
cave-about-calculating = Faz as contas.
cave-about-daring = Ri do perigo.
cave-about-sly = Sai de fininho com o que ficou no caminho.
cave-about-moody = Faz o que dá na telha.
cave-about-novice = Erra bastante.
cave-about-seasoned = Conhece a caverna.
cave-about-master = É difícil de vencer.

## Between cycles, and at the end

cave-cycle-over = Fim do ciclo { $cycle }
cave-next-cycle = Ir para o ciclo { $cycle }
cave-place = { $place }º
cave-chart = Pontos por ciclo
cave-chart-cards = Tesouro carta a carta
cave-honours = { $place }º de { $of } nos recordes · { $wins ->
    [0] 0 vitórias
    [one] 1 vitória
   *[other] { $wins } vitórias
}
cave-nobody = Ninguém
cave-change-table = Mudar a mesa
