battle-round = Rodada { $round }
battle-verdict-rock = Pedra quebra tesoura
battle-verdict-paper = Papel embrulha pedra
battle-verdict-scissors = Tesoura corta papel
battle-verdict-tie = Empate
battle-taunt = Provocando!
battle-suspicious = { $gender ->
        [female] Desconfiada
       *[male] Desconfiado
    }
battle-wary = Sacou você!
battle-mark-true = Sugeriu { $throw }: *verdade*.
battle-mark-bluff = Sugeriu { $throw }: *blefe*.
battle-mark-taunt = *Provocou* antes.
battle-mark-wary = Tinha *sacado você*.
battle-mark-habit = Seguiu *a mania*.
battle-mark-slip = *Um deslize*, ao acaso.
battle-ready = Já jogou
battle-max-hp = HP máximo +{ $hp }
battle-victory = Vitória!
battle-defeat = Derrota
battle-wins = { $name } venceu!

battle-fired-combo = Combo! ×2
battle-fired-double = Dano duplo!
battle-fired-dodge = Esquiva!
battle-fired-drain = Dreno!
battle-fired-counter = Contra-ataque!

battle-ability-of = { $ability } · { $name }
battle-combo = Um golpe logo após outro causa *200*.
battle-combo-ready = *Pronto!* Mais uma vitória causa *200*.
battle-double = *30%* dos ataques causam 200 e curam 200.
battle-dodge = Ignora *50%* dos ataques.
battle-drain = Cada golpe dá *100* de HP e de HP máximo.
battle-counter = Devolve *40%* dos ataques, causando 100.

battle-hint-throw = Escolha uma carta. Quem vence a jogada *causa 100 de dano*.
battle-hint-secret = Cada um aperta a tecla de uma carta. *Nada aparece até os dois jogarem.*
battle-hint-tell = O outro lado já escolheu, e *as palavras em destaque dão a dica*. Jogue o que ganha disso!
battle-hint-habit = Todo rival tem *uma mania*. Qual das anotadas combina com estas jogadas?
battle-hint-wary = Você venceu demais, e agora há *uma armadilha* para a sua resposta. A fala sugere qual. Vença duas vezes para desarmá-la!
battle-hint-marks = Descobriu! *O livro* marca a mania, e *o dado*, um deslize.

help-duel-throws-title = Jogadas
help-duel-throws = *Pedra* quebra tesoura, *tesoura* corta papel, *papel* embrulha pedra. Quem vence causa 100 de dano; empate não faz nada. Qualquer tecla pula o golpe.
help-duel-ranks-title = Quem supera quem
help-duel-ranks = *Guerreiro* supera Mago, *Mago* supera Arqueiro, *Arqueiro* supera Guerreiro. As habilidades só valem contra a classe que você supera.
help-duel-history-title = Últimas jogadas
help-duel-history = As últimas sete jogadas, *a mais nova à direita*; a estrela marca a vencedora. Na Arena, aponte para as do rival para ler as marcas.
