## Choosing a class

arena-choose-class = Escolha sua classe
arena-hp = { $hp } HP
arena-outranks = Supera
arena-fears = Superado por
arena-against = Contra um { $class }
arena-on-a-win = Ao vencer
arena-reward = { $max ->
        [0] Cura *{ $percent }%* do HP máximo.
       *[other] HP máximo *+{ $max }* e cura *{ $percent }%*.
    }
arena-no-reward = Sem cura.
arena-best = Melhor: { $score }
arena-your-name = Seu nome
arena-hint-name = Seu nome, para os recordes
arena-level-luck = Sorte
arena-level-easy-about = *Fácil:* os rivais não largam as manias, dão muitas dicas e nunca percebem que foram decifrados.
arena-level-normal-about = *Normal:* os rivais quase sempre seguem as manias. Do terceiro duelo em diante, percebem quando você as explora.
arena-level-hard-about = *Difícil:* os rivais fogem das manias, falam pouco e sacam o seu jogo desde o primeiro duelo.
arena-level-classic-about = *Clássico:* um desafiante sorteado, jogadas ao acaso e nenhuma dica. Não tem níveis, e os recordes são à parte.

## Challengers and duels

arena-call = Duelo { $duel }: escolha quem enfrentar
arena-call-champion = Duelo { $duel }: escolha o campeão
arena-call-classic = Duelo { $duel }: { $gender ->
        [female] sua
       *[male] seu
    } desafiante
arena-score = { $score } pontos
arena-points = +{ $points } pontos
arena-odds-good = *Você supera essa classe:* suas habilidades valem.
arena-odds-even = *Duelo parelho:* nenhuma habilidade vale.
arena-odds-bad = *Supera você:* { $class ->
        [archer] esquiva de 50% e pode causar dano duplo.
        [mage] drena HP e devolve 40% dos ataques.
       *[warrior] o segundo golpe seguido causa 200.
    }
arena-fight = Lutar!
arena-rematch = De volta, com outra mania
arena-prey-rests = {" "}A classe some por { $duels ->
        [one] um duelo
       *[other] { $duels } duelos
    }.
arena-outwitted = Você virou o jogo!
arena-back-to-habit = De volta à mania.
arena-prey-away = O próximo { $class } vem no *duelo { $duel }*. Até lá, vencer não cura.
arena-hint-challengers = Seu HP segue de um duelo para o outro. Vencer a classe que você supera *cura*; as outras *valem mais pontos*.
arena-duel-of = Duelo { $duel } de { $duels }
arena-final = O duelo final
arena-at-stake = *{ $points } pontos* em jogo.
arena-healed = +{ $hp } HP
arena-duels-left = { $left ->
        [0] A Arena é sua!
        [1] Só falta o campeão.
       *[other] Faltam { $left } duelos.
    }

## The journal

arena-journal = Diário
arena-clue-habit = Mania
arena-clue-habits = { $habits ->
        [one] Mania
       *[other] Uma destas manias
    }
arena-clue-which-habit = { $habits ->
        [one] Mania
       *[other] Qual mania?
    }
arena-clue-beaten = { $clue } · { $proofs }/{ $needed } acertos
arena-clue-habit-today = A mania de hoje
arena-clue-reaction = Quando saca você
arena-clue-tell = Pista
arena-clue-tell-unknown = Vença uma jogada depois de uma dica ou provocação.
arena-found-habit = Mania descoberta!
arena-found-tell = Pista decifrada!
arena-found-reaction = Reação descoberta!
arena-lost-to = A mania de quem venceu
arena-clues-found = Descobertas: { $found } de { $all }
arena-tally = Você venceu { $wins } e perdeu { $losses }
arena-unmet = Você ainda não enfrentou { $gender ->
        [female] esta
       *[male] este
    } rival. Quem fica mais à direita aparece mais tarde na campanha.
arena-unmet-champion = { $gender ->
        [female] Uma campeã
       *[male] Um campeão
    }, à espera de quem vencer nove duelos.

## What the champion read

arena-readings = O que { $gender ->
        [female] a campeã
       *[male] o campeão
    } percebeu
arena-read-you = Vi todas as suas { $throws } jogadas. Você também tem *manias*.
arena-read-nothing = Vi todas as suas { $throws } jogadas, e você *não entregou nada*.
arena-no-readings = Você não mostrou nenhuma mania clara.
arena-chance-mark = A marca em cada barra é um terço: o que daria o puro acaso.
arena-reading = { $when }, você { $did } { $times } vezes em { $of }.
arena-when-always = No geral
arena-when-won = Depois de vencer
arena-when-lost = Depois de perder
arena-when-tied = Depois de empatar
arena-when-threw = Depois de jogar { $throw }
arena-did-throw = jogou *{ $throw }*
arena-did-step-0 = *repetiu a jogada*
arena-did-step-1 = trocou para *o que vence a sua anterior*
arena-did-step-2 = trocou para *o que perde da sua anterior*

## The end of a run

arena-result-victory = Vitória!
arena-result-defeat = Derrota
arena-rank = { $place }º lugar de { $of }
arena-rank-best = Novo recorde! { $place }º lugar de { $of }
arena-figure-duels = Duelos vencidos
arena-figure-throws = Jogadas
arena-figure-won-lost = Ganhas e perdidas
arena-change-class = Trocar classe
arena-watch = Ver replay


## Help

help-arena-run-title = A campanha
help-arena-run = Vença *dez duelos* seguidos. Seu HP segue de um para o outro, cada rival chega inteiro, e uma derrota encerra a campanha.
help-arena-levels-title = Dificuldade
help-arena-levels = Muda o quanto os rivais seguem as manias, falam e desconfiam, *nunca o HP nem o dano*. Cada nível tem os seus recordes.
help-arena-classic-title = Clássico
help-arena-classic = Pura sorte: um desafiante sorteado por vez, que *joga ao acaso* e não dá dicas.
help-arena-journal-title = O diário
help-arena-journal = Vença *três jogadas* contra a mania num só duelo, ou três contra a pista ou a reação, e o diário guarda a explicação.
help-arena-stakes-title = Pontos
help-arena-stakes = A vitória vale *100* contra a classe que você supera, *150* contra a sua e *200* contra a classe que supera a sua.
help-arena-champion-title = O campeão
help-arena-champion = O décimo rival não tem mania. Os campeões *assistem à campanha inteira* e jogam contra as suas manias, mas também dão pistas.
help-arena-habits-title = Manias
help-arena-habits = Cada rival sorteia *uma de três manias* para o duelo. A nota traz as três charadas. *Compare as duas fileiras* para saber qual é.
help-arena-wary-title = Sacou você
help-arena-wary = Se perde muito, o rival *muda o jogo* e se cala, até você vencer mais duas jogadas. Cada um tem sua reação: *jogue a isca*.
help-arena-prey-title = Cura
help-arena-prey = Você só se cura ao vencer a classe que supera, e aí ela *some* por um tempo. Com HP alto, deixe-a para depois.
help-arena-tells-title = Pistas
help-arena-tells = O rival escolhe antes de você e pode se entregar *numa fala* ou *provocação*. Os primeiros são sinceros; depois vêm blefes, cada um com sua regra.
help-arena-rank-title = Classificação
help-arena-rank = Cada classe e dificuldade tem seu ranking. Em caso de empate, fica na frente a campanha com *menos jogadas*.
help-arena-readings-title = Suas manias
help-arena-readings = São os padrões das suas jogadas que *mais fugiram do acaso*. Sem eles, o campeão tem menos o que explorar.
