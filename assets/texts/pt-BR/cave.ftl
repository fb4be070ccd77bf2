# Shared by the window, the terminal and replays.

cave-hazard-rockslide = Deslizamento de pedra
cave-hazard-snakes = Cobras
cave-hazard-mummies = Múmias
cave-hazard-spiders = Aranhas
cave-hazard-fire = Fogo
cave-lost-treasure = Tesouro Perdido
cave-gems = { $gems ->
    [0] 0 joias
    [one] 1 joia
   *[other] { $gems } joias
}
cave-points = { $points ->
    [0] 0 pontos
    [one] 1 ponto
   *[other] { $points } pontos
}
cave-cycle = Ciclo { $cycle } de { $cycles }
cave-default-name = Jogador { $number }

cave-rules-basic = Básico
cave-rules-full = Completo
cave-rules-custom = Personalizado
cave-rules-board-game = Tabuleiro
cave-rule-cycles = 5 ciclos
cave-rule-hazards = 5 perigos
cave-scoring-classic = Clássica
cave-scoring-printed = Impressa

# Each has one form, so that it suits an explorer of any gender.
cave-temperament-timid = Prudente
cave-temperament-greedy = Voraz
cave-temperament-calculating = Calculista
cave-temperament-daring = Audaz
cave-temperament-sly = Sagaz
cave-temperament-moody = Volúvel
cave-strength-novice = Iniciante
cave-strength-seasoned = Experiente
cave-strength-master = Mestre

cave-found-alone = { $name } encontra { cave-gems } e fica com tudo.
cave-found-even = { cave-gems }: { $each } para cada um.
cave-found-remainder = { cave-gems }: { $each } para cada um, e { $remainder ->
    [one] 1 fica
   *[other] { $remainder } ficam
} no caminho.
cave-found-too-few = { cave-gems }, não dá para dividir: { $gems ->
    [one] fica
   *[other] ficam
} no caminho.
cave-found-lost = O Tesouro Perdido! Vale { $worth } para quem sair sozinho.
cave-warned-rockslide = Deslizamento de pedra! Mais um encerra o ciclo.
cave-warned-snakes = Cobras! Se elas voltarem, o ciclo acaba.
cave-warned-mummies = Múmias! Se elas voltarem, o ciclo acaba.
cave-warned-spiders = Aranhas! Se elas voltarem, o ciclo acaba.
cave-warned-fire = Fogo! Mais um incêndio encerra o ciclo.
cave-warned-last = { $hazard }! Era a última carta dessas no baralho.
cave-collapsed-rockslide = Outro deslizamento!
cave-collapsed-snakes = Cobras de novo!
cave-collapsed-mummies = Múmias de novo!
cave-collapsed-spiders = Aranhas de novo!
cave-collapsed-fire = Fogo de novo!
cave-fled = { $count ->
    [one] { $names } foge e perde { cave-gems }.
   *[other] { $names } fogem e perdem { cave-gems } cada.
}
cave-fled-empty = { $count ->
    [one] { $names } foge, sem nada a perder.
   *[other] { $names } fogem, sem nada a perder.
}
cave-card-removed = Essa carta sai do jogo.

cave-all-go-on = Todos na caverna avançam.
cave-one-goes-on = Só { $name } avança.
cave-left = { $count ->
    [one] { $names } sai e guarda { $points }.
   *[other] { $names } saem e guardam { $points } cada.
}
cave-left-empty-handed = { $count ->
    [one] { $names } sai de mãos vazias.
   *[other] { $names } saem de mãos vazias.
}
cave-left-with-path = { $count ->
    [one] { $names } sai e guarda { $points }, sendo { $path } do caminho.
   *[other] { $names } saem e guardam { $points } cada, sendo { $path } do caminho.
}
cave-left-with-lost = Só { $names } sai, leva { $lost ->
    [one] o Tesouro Perdido
   *[other] { $lost } Tesouros Perdidos
} e guarda { $points }!
cave-left-quietly = { $count ->
    [one] { $names } sai.
   *[other] { $names } saem.
}
cave-left-quietly-with-lost = Só { $names } sai, e leva o Tesouro Perdido!
cave-lost-unclaimed = Ninguém leva o Tesouro Perdido.
cave-cave-empty = A caverna ficou vazia.
cave-wins = { $count ->
    [one] { $names } vence com { cave-points }!
   *[other] { $names } dividem a vitória, com { cave-points } cada!
}
cave-nobody-wins = Ninguém levou nada. O tesouro continua no templo.
cave-ended-early = O anfitrião encerra a partida aqui.
cave-wins-tie-break = No desempate, ganha quem levou mais Tesouros Perdidos.
cave-standing = { $place }º { $name }: { cave-points }
cave-odds = Chance de a próxima carta encerrar o ciclo: { $percent }%

cave-statistic-deepest = Foi mais fundo
cave-statistic-most-lost = Perdeu mais
cave-statistic-lost-treasures = Tesouros Perdidos
cave-statistic-best-haul = Maior bolada
cave-cards = { $cards ->
    [0] 0 cartas
    [one] 1 carta
   *[other] { $cards } cartas
}

cave-fault-explorers = uma expedição tem de 2 a 8 jogadores, e não { $count }
cave-fault-over = o jogo já acabou
cave-fault-choices-due = os exploradores ainda não escolheram
cave-fault-card-due = não há o que escolher antes de sair uma carta
cave-fault-no-entry = ninguém pode entrar no ciclo { $cycle }
cave-fault-not-inside = o lugar { $seat } não está dentro da caverna
cave-fault-not-in-rules = estas regras não têm esta carta: { $card }
cave-fault-not-in-deck = esta carta não pode mais sair neste ciclo: { $card }
cave-fault-value-due = na pontuação impressa, um tesouro perdido precisa de "value"
cave-fault-mixed-rules = o baralho do tabuleiro e "scoring" só valem juntos, e com 5 ciclos, 5 perigos e tesouros perdidos
cave-fault-leaves-twice = o lugar { $seat } aparece duas vezes
cave-fault-leaves-after-collapse = esta carta encerrou o ciclo, então ninguém pode sair depois dela

cave-story = No fundo da montanha, um templo esquecido ainda guarda seu tesouro. Até onde você tem coragem de ir?
cave-intro-treasure = As joias são divididas por igual entre quem está dentro. A sobra fica no caminho.
cave-intro-choice = A cada carta, escolha em segredo: avançar, ou sair e guardar suas joias. Quem sai divide as sobras.
cave-intro-hazard = O segundo perigo do mesmo tipo encerra o ciclo. Quem está dentro perde tudo o que carrega.
cave-intro-lost = O Tesouro Perdido só vai para quem sair sozinho.
cave-standings-after = Classificação após o ciclo { $cycle }
cave-final-standings = Classificação final
