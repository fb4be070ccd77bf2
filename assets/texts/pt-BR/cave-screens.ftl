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
cave-leave-range = Guarde { $least }; até { $most } se sair só
cave-turn = É com você, { $name }
cave-turn-secret = { $name } escolhe em segredo
cave-turn-all = Aperte uma tecla da sua placa. { $count ->
    [one] Falta 1
   *[other] Faltam { $count }
}
cave-pass-to = Passe a vez para
cave-use-own-keys = Opção inválida. Aperte uma das duas teclas da sua placa.
cave-pad-has-no-seat = Este controle está sem lugar: há mais controles do que pessoas.
cave-entering = Tochas acesas, todo mundo entra.
cave-hush = Quem tem coragem de avançar?
cave-any-key = Qualquer tecla pula
cave-hurrying = O computador segue depressa. Qualquer tecla encerra o ciclo
cave-exploring = Dentro
cave-at-camp = A salvo
cave-ready = Escolheu
cave-caught = Fugiu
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
cave-help-all-at-once = *Aperte* uma tecla da sua placa, ou X ou Y no seu controle. Não marcou? Aperte de novo. Dá para *mudar de ideia* até o último escolher.
cave-help-computers-title = Exploradores do computador
cave-help-computers = Eles veem *só o que você vê*: nunca a próxima carta nem a sua escolha. Cada um tem um jeito, que dá para aprender.
cave-help-winning-title = Quem vence
cave-help-winning = Os pontos guardados se somam de um ciclo para o outro, e *vence quem tiver mais*. No empate, a vitória é dividida.
cave-help-deck-title = O baralho do tabuleiro
cave-help-deck = 15 tesouros e três de cada perigo, *sem reposição* no ciclo. O perigo que encerra um ciclo sai do jogo. Vence quem tiver mais pontos.
