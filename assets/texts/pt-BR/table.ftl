## Piles

table-deck = Baralho ({ $n })
table-draw-pile = Monte ({ $n })
table-discards = Descarte ({ $n })
table-spent = Gastas ({ $n })
table-draw = Monte
table-discard = Descarte
table-no-draws = Vazio: o descarte será embaralhado e volta para cá.
table-no-cards = Nenhuma carta aqui.

## The foe

table-enter-duel = Duelo!
table-enter-elite = Elite!
table-enter-guardian = { $gender ->
        [female] Guardiã!
       *[male] Guardião!
    }
table-enter-kidnapper = Pelo resgate!
table-next = Próximo turno
table-next-heavy = Vem carta pesada!
table-or = ou
table-chosen = Escolhida!
table-claimed = É o que diz
table-why-brutal = Bate mais
table-why-sly = Bate menos
table-why-proud = Ganha da outra
table-why-humble = Perde da outra
table-why-answers = Responde à sua
table-why-copies = Imita você
table-why-stubborn = Repete a jogada
table-why-fickle = Muda a jogada
table-due = { $turns ->
        [0] (*Neste turno!*)
       *[other] (*Em { $turns }*)
    }
table-rule = Regra
table-habit = Mania
table-habit-unread = Ainda oculta. Precisa aparecer mais { $n ->
        [1] *uma vez*
       *[other] *{ $n } vezes*
    }.
table-habit-read = Descobriu!
table-habit-tip = Quando a mania favorece uma das duas cartas, essa sai em *{ $percent }%* das vezes. Senão, é cara ou coroa.
table-no-history = As jogadas de vocês vão aparecer aqui.
table-it-played = Escolheu { $card }
table-passed-over = E não { $card }
table-played-win = { $card } venceu
table-played-tie = { $card } empatou
table-played-loss = { $card } perdeu

## A turn

table-verdict-win = Sua carta vence
table-verdict-tie = Empate: metade
table-verdict-loss = Sua carta perde
table-preview-win = Você vence
table-preview-tie = Empate
table-preview-loss = Você perde
table-preview-fells = Nocaute!
table-preview-falls = Você cai!
table-preview-potion = Não gasta turno
table-flow = No ritmo: +{ $percent }%
table-rises = De pé! +{ $hp }
table-dog-waits = { $turns ->
        [0] Morde já!
       *[other] Morde em { $turns }
    }
table-turn = Turno { $turn }

## Explanations

table-once-title = Uma vez
table-once = Depois de jogada, fica fora pelo resto do duelo.
table-heavy-title = Pesada
table-heavy = A carta mais forte do inimigo. Volta sempre no mesmo ritmo: guarde uma resposta.
table-hidden-title = Oculta
table-hidden = Este inimigo esconde as cartas do próximo turno.
table-edge = { $who ->
        [foe] Vantagem do inimigo
       *[own] Vantagem sua
    }
table-fatigue = Fadiga (turno { $turn })

## A first duel

table-hint-pair = O inimigo vai jogar *uma destas*. Pense nas duas.
table-hint-preview = Aponte para suas cartas: *os quadros abaixo* mostram o resultado.
table-hint-tell = Deixou escapar! A carta que vai sair está *marcada*.
table-hint-claim = O inimigo anunciou uma carta. Antes de acreditar, *leia a regra dele*.
table-hint-habit = Mania descoberta! A carta marcada é a *mais provável*.
table-hint-heavy = Lá em cima: vem *carta pesada*. Guarde uma resposta.
table-hint-flow = *No ritmo!* A chama marca quem repete o estilo.
table-hint-potion = Tomar *poção* não gasta o turno.
table-hint-status = Este efeito dura. *Aponte para qualquer coisa* e veja o que faz.
table-hint-phase = Cada *coroa* segura o dano e muda as cartas e a regra.
table-hint-piles = Veja o que resta no seu *monte*.

help-table-turn-title = Um turno
help-table-turn = O inimigo joga uma das duas cartas, e você, uma das suas. *Pedra* quebra tesoura, *tesoura* corta papel, *papel* embrulha pedra. Vale a que vence; no empate, metade de cada.
help-table-preview-title = Sem surpresas
help-table-preview = A carta em foco mostra como *o turno inteiro* terminaria contra cada carta do inimigo, já contando veneno, amuletos e o cachorro.
help-table-habit-title = Ler o inimigo
help-table-habit = Cada inimigo tem uma *mania*, que muda a cada jornada. Aponte para um turno passado e veja o que ele deixou de jogar. Às vezes ele entrega a carta.
help-table-heavy-title = Próximo turno
help-table-heavy = As cartinhas vêm em seguida, a não ser que uma tontura ou uma nova fase as troque. A caveira marca a *pesada*: guarde uma resposta.
help-table-deck-title = Seu baralho
help-table-deck = Você compra uma carta a cada jogada; quando o monte acaba, o *descarte* volta embaralhado. *Poção* não gasta turno. Qualquer tecla pula os golpes.
help-table-flow-title = Ritmo
help-table-flow = O selo laranja é o *estilo* da carta. Jogue cartas do mesmo estilo em seguida, e cada uma sai *mais forte que a anterior*. Custos e durações não mudam. Qualquer outra quebra o ritmo.

## The compendium

compendium = Compêndio
compendium-cards = Cartas { $found }/{ $all }
compendium-charms = Itens { $found }/{ $all }
compendium-foes = Inimigos { $found }/{ $all }
compendium-endings = Finais { $found }/{ $all }
compendium-feats = Façanhas { $found }/{ $all }
compendium-unfound = Falta encontrar
compendium-unmet = Falta enfrentar
compendium-unseen = Falta ver
compendium-on-the-road = Está à sua espera em algum ponto da estrada.
compendium-another-end = Uma jornada também pode acabar de outro jeito.
compendium-locked = Exige a façanha { $feat }
compendium-for-warrior = Só com a espada
compendium-for-archer = Só com o arco
compendium-for-mage = Só com o cajado
compendium-for-all = Qualquer arma
compendium-charm = Amuleto
compendium-potion = Poção
compendium-rank-duel = { $gender ->
        [female] Inimiga
       *[male] Inimigo
    }
compendium-rank-elite = Elite
compendium-rank-guardian = { $gender ->
        [female] Guardiã
       *[male] Guardião
    }
compendium-rank-kidnapper = { $gender ->
        [female] Sequestradora
       *[male] Sequestrador
    }
compendium-hp = { $hp } HP
compendium-rescue = Um resgate
compendium-setback = Um revés
compendium-done = Feita
compendium-to-do = Falta fazer
compendium-unlocks = Libera
compendium-unlocks-count = { $n ->
        [1] *Uma* carta ou amuleto
       *[other] *{ $n }* cartas e amuletos
    } para as próximas jornadas.
