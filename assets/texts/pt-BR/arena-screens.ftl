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
arena-hint-name = Coloque *seu nome* aqui, para os recordes.
arena-level-luck = Sorte
arena-level-easy-about = *Fácil:* os rivais não largam as manias e dão muitas pistas.
arena-level-normal-about = *Normal:* os rivais quase sempre seguem as manias e dão pistas em metade das jogadas.
arena-level-hard-about = *Difícil:* os rivais fogem das manias e falam pouco. O campeão não dá trégua.
arena-level-classic-about = *Clássico:* um desafiante sorteado, jogadas ao acaso e nenhuma pista. Não tem níveis, e os recordes são à parte.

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
arena-odds-bad = *Essa classe supera a sua:* só as habilidades dela valem.
arena-fight = Lutar!
arena-hint-challengers = Seu HP segue de um duelo para o outro. Vencer a classe que você supera *cura*; as outras *valem mais pontos*.
arena-duel-of = Duelo { $duel } de { $duels }
arena-duel-number = Duelo { $duel }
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
arena-clue-tell = Pista
arena-clue-habit-unknown = Vença a mania para anotá-la.
arena-clue-tell-unknown = Decifre uma fala ou um gesto.
arena-found-habit = Mania descoberta!
arena-found-tell = Pista decifrada!
arena-found = { $clues ->
        [one] Uma nova descoberta
       *[other] { $clues } novas descobertas
    } sobre { $name }.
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
arena-no-readings = Nenhuma mania sua se destacou do acaso.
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
arena-result-unfinished = Inacabada
arena-rank = { $place }º lugar de { $of }
arena-rank-best = Novo recorde! { $place }º lugar de { $of }
arena-figure-duels = Duelos vencidos
arena-figure-throws = Jogadas
arena-figure-won-lost = Ganhas e perdidas
arena-change-class = Trocar classe
arena-watch = Ver replay

## Versus

arena-versus = Versus
arena-player-number = Jogador { $number }
arena-odds-versus = *{ $class } supera { $prey }*: só o { $class } usa habilidades.
arena-rematch = Revanche
arena-end-match = Encerrar

## Help

help-arena-run-title = A campanha
help-arena-run = Vença *dez duelos* seguidos. Seu HP segue de um para o outro, cada rival chega inteiro, e uma derrota encerra a campanha.
help-arena-levels-title = Dificuldade
help-arena-levels = Muda o quanto os rivais seguem as manias e o quanto falam, *nunca o HP nem o dano*. Cada nível tem os seus recordes.
help-arena-classic-title = Clássico
help-arena-classic = Pura sorte: um desafiante sorteado por vez, que *joga ao acaso* e não dá pistas.
help-arena-journal-title = O diário
help-arena-journal = Vença *cinco jogadas* contra a mania de um rival, ou *três* contra a pista, e o diário a explica nas próximas campanhas.
help-arena-versus-title = Versus
help-arena-versus = Duas pessoas duelam na mesma tela. *As jogadas ficam ocultas* até as duas escolherem, e o placar continua a cada revanche.
help-arena-stakes-title = Pontos
help-arena-stakes = A vitória vale *100* contra a classe que você supera, *150* contra a sua e *200* contra a classe que supera a sua.
help-arena-champion-title = O campeão
help-arena-champion = O décimo rival não tem mania. Os campeões *assistem à campanha inteira* e jogam contra as suas manias, mas também dão pistas.
help-arena-habits-title = Manias
help-arena-habits = Um rival prefere uma jogada, outro segue uma ordem, outro copia você. *Compare as duas fileiras* de jogadas para descobrir.
help-arena-tells-title = Pistas
help-arena-tells = O rival escolhe antes de você e pode se entregar *numa fala* ou *provocação*. Os primeiros são sinceros; depois vêm blefes, cada um com sua regra.
help-arena-rank-title = Classificação
help-arena-rank = Cada classe e dificuldade tem a sua lista. Em caso de empate, fica na frente a campanha com *menos jogadas*.
help-arena-readings-title = Suas manias
help-arena-readings = São os padrões das suas jogadas que *mais fugiram do acaso*. Sem eles, o campeão tem menos em que se apoiar.
