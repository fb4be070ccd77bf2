adventure-annalyn = Annalyn
adventure-board-daily = Jornada do dia

## Regions and trails

adventure-region-meadow-name = Campos das Amoras
adventure-region-meadow = Um cesto caído, dois pares de botas e uma estrada que leva para longe de casa.
adventure-region-jungle-name = Selva de Jade
adventure-region-jungle = As pegadas serpenteiam entre templos antigos. Aqui, o que não é de ouro é venenoso.
adventure-region-forest-name = Mata dos Sussurros
adventure-region-forest = Fumaça sobre os pinheiros. Os sequestradores pararam para passar a noite.

adventure-trail-fresh-name = Trilha Fresca
adventure-trail-fresh = As pegadas ainda estão quentes. A jornada como foi contada da primeira vez.
adventure-trail-winding-name = Trilha Sinuosa
adventure-trail-winding = Rivais, guardiões e o arqueiro têm *{ $hp } de HP a mais*.
adventure-trail-misty-name = Trilha da Neblina
adventure-trail-misty = Como a Sinuosa, com golpes *+{ $might }*, tudo *{ $markup } joias mais caro* e *neblina* no acampamento.
adventure-trail-cold-name = Trilha Fria
adventure-trail-cold = Como a da Neblina, e todo adversário é *mais difícil de ler*.

## Stops

adventure-stop-duel-name = Duelo: { $name }
adventure-stop-guardian-name = { $gender ->
        [female] Guardiã
       *[male] Guardião
    }: { $name }
adventure-stop-fight = { $class }, { $hp } de HP{ $might ->
        [0] {""}
       *[other] , +{ $might } por golpe
    }. { $odds ->
        [prey] *A vantagem é sua.*
        [hunter] *A vantagem é { $gender ->
            [female] da
           *[male] do
        } rival.*
       *[even] *De igual para igual.*
    } Vale: { $spoils }.
adventure-stop-ruin-name = Ruína
adventure-stop-ruin = { $others ->
        [one] Mais um explorador entra
       *[other] Mais { $others } exploradores entram
    } com você. Cada joia guardada é sua e dá *+{ $growth } de HP máximo*; o maior saque, ou o Tesouro Perdido, vale *um amuleto*. { $damage ->
        [0] Um desabamento não machuca você.
       *[other] Um desabamento custa *{ $damage } de HP*.
    }
adventure-stop-trader-name = Mascate
adventure-stop-trader = *Amuletos e poções* em troca de joias. Fiado, só amanhã.
adventure-stop-campfire-name = Fogueira
adventure-stop-campfire = *Descansar*, *treinar* ou *sondar o caminho*. Só dá tempo para um.
adventure-stop-encounter-name = Encontro
adventure-stop-encounter = Alguém, ou alguma coisa, espera depois da curva. *A escolha será sua.*
adventure-stop-camp-name = O acampamento
adventure-stop-camp = *Uma noite* para o resgate. Seu HP, seus amuletos e suas pistas vão com você.

adventure-with-dog-name = Levar o cachorro
adventure-with-dog = Noite fácil: *basta o arqueiro* dormir. Mas os latidos o acordam para *um último duelo* ({ $hp } de HP, +{ $might } por golpe). Vale { $points } pontos.
adventure-alone-name = Ir sozinha
adventure-alone = Precisa dos *dois guardas* dormindo e de refém alerta. Sem barulho, vale *{ $points } pontos*.
adventure-clues = { $known ->
        [0] Nenhuma pista ainda. Cada uma mostra quem dorme em { $each ->
            [1] *mais um turno*
           *[other] *{ $each } turnos*
        } da última noite.
        [1] Sua pista mostra quem dorme no *primeiro dos { $watches } turnos* no acampamento.
        [12] Suas pistas mostram quem dorme *a noite inteira* no acampamento.
       *[other] Suas pistas mostram quem dorme nos *{ $known } primeiros dos { $watches } turnos* no acampamento.
    }

## Gains and losses

adventure-change-hp = { $amount } de HP
adventure-change-max-hp = { $amount } de HP máximo
adventure-change-gems = { $amount } { $count ->
        [0] joias
        [one] joia
       *[other] joias
    }
adventure-change-clues = { $amount } { $count ->
        [one] pista
       *[other] pistas
    }
adventure-change-points = { $amount } pontos
adventure-change-charm = um amuleto
adventure-change-dog = o cachorro vai embora
adventure-change-none = não ganha nem perde
adventure-gamble = { $percent }%: { $lucky }. Senão, { $unlucky }
adventure-drank = Bebe: { $potion }

adventure-score-road = Caminho percorrido
adventure-score-duels = Duelos vencidos
adventure-score-treasure = Tesouro guardado
adventure-score-rescue = O resgate
adventure-score-health = Bônus pelo HP que sobrou

## Charms and potions

adventure-charm-thorn-name = Espinho de Cacto
adventure-charm-thorn = Todo *empate* causa { $amount } de dano ao rival.
adventure-charm-sling-name = Funda de Joias
adventure-charm-sling = Seu *primeiro acerto* no duelo causa { $amount } a mais por joia que você carrega, até { $most }.
adventure-charm-mirror-name = Espelho de Obsidiana
adventure-charm-mirror = A dica do rival *nunca mente*.
adventure-charm-poncho-name = Poncho de Alpaca
adventure-charm-poncho = O *primeiro golpe* que você leva em cada duelo tira { $amount } a menos.
adventure-charm-stone-name = Pedra de Rio
adventure-charm-stone = Seus acertos com *pedra* causam { $amount } a mais.
adventure-charm-shears-name = Tesoura de Ouro
adventure-charm-shears = Cada acerto com *tesoura* tira { $amount ->
        [one] uma joia
       *[other] { $amount } joias
    } da bolsa do rival.
adventure-charm-bandage-name = Atadura de Múmia
adventure-charm-bandage = Cada acerto com *papel* cura { $amount } de HP.
adventure-charm-drum-name = Tambor de Guerra
adventure-charm-drum = Um acerto *logo depois de outro* causa { $amount } a mais.
adventure-charm-feather-name = Pena de Condor
adventure-charm-feather = *Uma vez*, ao cair num duelo, você se levanta com { $amount } de HP.
adventure-charm-collar-name = Coleira de Cravos
adventure-charm-collar = Após a primeira jogada do duelo, *o cachorro morde* e tira { $amount }.
adventure-charm-claw-name = Garra de Puma
adventure-charm-claw = Seus acertos na classe que *supera a sua* causam { $amount } a mais.
adventure-charm-flute-name = Flauta de Pã
adventure-charm-flute = Os rivais saem cantarolando e *dão mais dicas* do que vão jogar.
adventure-charm-bone-name = Osso Velho
adventure-charm-bone = Nas ruínas, *o cachorro rosna* quando a próxima carta é um perigo.
adventure-charm-rope-name = Corda de Escalada
adventure-charm-rope = O *desabamento* não machuca, e você salva { $amount }% do que carrega.
adventure-charm-lamp-name = Lampião de Mineiro
adventure-charm-lamp = Você sai de cada ruína com { $amount }% *mais joias*.
adventure-charm-idol-name = Sapo de Jade
adventure-charm-idol = Cada joia *trazida de uma ruína* dá mais { $amount } de HP máximo.
adventure-charm-scales-name = Balança Honesta
adventure-charm-scales = A *mascate* cobra { $amount }% a menos, de cara feia.
adventure-charm-kettle-name = Chaleira de Cobre
adventure-charm-kettle = Toda *fogueira* dá { $amount } de HP máximo, seja qual for a sua escolha.
adventure-charm-sandals-name = Sandálias de Mensageiro
adventure-charm-sandals = Você recupera { $amount } de HP ao *sair de cada parada*.
adventure-charm-quipu-name = Quipo Inca
adventure-charm-quipu = Cada duelo vencido na estrada dá *uma pista* sobre o acampamento.
adventure-charm-spyglass-name = Luneta de Latão
adventure-charm-spyglass = No acampamento, você *espiona mais uma vez* e vê { $amount } turnos a mais.
adventure-charm-whistle-name = Apito de Barro
adventure-charm-whistle = A *força* dos rivais cai { $amount }, e você *sinaliza mais { $second } vezes* no acampamento.

adventure-potion-tonic-name = Tônico de Amora
adventure-potion-tonic = *Cura* { $amount } de HP. Tem gosto de casa.
adventure-potion-fury-name = Caldo de Pimenta
adventure-potion-fury = No *próximo duelo*, cada acerto causa { $amount } a mais.
adventure-potion-clarity-name = Chá de Hortelã
adventure-potion-clarity = O *próximo rival* dá dica em quase toda jogada, e nunca mente.

## Guardians, and the archer. Only a hint has stars.

adventure-inti-habit = *Pedra* no início, *papel* ao perder um terço do HP, *tesoura* aos dois terços.
adventure-inti-greeting = Passaram dois homens e uma jaula. Pagaram o pedágio.
adventure-inti-beaten = Pois vá. Hoje me ponho devagar, para iluminar seu caminho.
adventure-illapa-habit = Cai na árvore mais alta: joga o que vence *a sua jogada mais usada*.
adventure-illapa-greeting = Estrada fechada. Mau tempo. Eu.
adventure-illapa-beaten = O tempo vai abrir. Eles foram por ali.
adventure-quilla-habit = Tem fases de três jogadas: *papel*, depois *pedra*, depois *tesoura*.
adventure-quilla-greeting = Vejo tudo o que passa à noite. Você não passa.
adventure-quilla-beaten = Quem você procura está olhando para mim. Corra.

rival-hooded-archer-name = O arqueiro
rival-hooded-archer-title = Sono Leve
rival-hooded-archer-rumour = Mira onde você estava, e mente quando se vê acuado.
rival-hooded-archer-greeting = Achou que eu ia dormir com essa latição?
rival-hooded-archer-rock-1 = Esta flecha tem ponta de *pedra*.
rival-hooded-archer-rock-2 = Acerto um *pedregulho* a noventa passos.
rival-hooded-archer-paper-1 = Eu tinha acabado de escrever a *carta* de resgate!
rival-hooded-archer-paper-2 = Vou te *embrulhar* para viagem.
rival-hooded-archer-scissors-1 = Eu mesmo *aparo* as penas das flechas.
rival-hooded-archer-scissors-2 = Vou *cortar* seu caminho no bosque.
rival-hooded-archer-ouch = Segura esse cachorro!
rival-hooded-archer-gloat = Na mosca.
rival-hooded-archer-beaten = Foi tudo ideia do cavaleiro.
rival-hooded-archer-triumph = Dois resgates. Quanta gentileza.

## Encounters: the scene, then each option and what came of it

adventure-encounter-campfire-name = Fogueira
adventure-encounter-campfire = O fogo pega na terceira tentativa. Sobra uma hora de sossego, e não falta o que fazer com ela.
adventure-campfire-rest = Descansar
adventure-campfire-rest-done = Era só um cochilinho. Ela acorda nova em folha.
adventure-campfire-train = Treinar
adventure-campfire-train-done = Ela luta com uma árvore até a árvore desistir.
adventure-campfire-scout = Sondar o caminho
adventure-campfire-scout-done = Ela acha o último pouso dos sequestradores e lê a noite deles no capim amassado.

adventure-encounter-basket-name = O Rastro de Amoras
adventure-encounter-basket = Há um cesto caído no capim, e dele sai uma fileira caprichada de amoras. Alguém anda deixando cair de propósito.
adventure-basket-eat = Comer as provas
adventure-basket-eat-done = Só as mais maduras, como sempre. Annalyn se sente culpada, e muito melhor.
adventure-basket-study = Decifrar a fileira
adventure-basket-study-done = Três amoras, um espaço, duas amoras. É a escala dos guardas, em fruta.

adventure-encounter-llama-name = A Lhama
adventure-encounter-llama = Uma lhama empacou no meio da estrada, de alforje cheio e sem dono. Ela mastiga e finge que não vê ninguém.
adventure-llama-shove = Empurrar
adventure-llama-shove-done = A lhama sai da frente no último instante, só de birra. O alforje fica na mão de Annalyn.
adventure-llama-shove-failed = Lhama cospe de um lado. Annalyn escolheu o outro.
adventure-llama-bark = O cachorro explica
adventure-llama-bark-done = A conversa é curta. A lhama sai a galope e deixa cair uma garrafinha quente.
adventure-llama-nap = Esperar sentada
adventure-llama-nap-done = Ela cochila encostada na lã. O travesseiro a odeia, mas é macio.

adventure-encounter-shrine-name = O Ídolo de Ouro
adventure-encounter-shrine = Um ídolo repousa entre montes de oferendas. No pedestal está escrito: "Quem dá, recebe. Quem tira, se arrepende."
adventure-shrine-kneel = Oferecer sua força
adventure-shrine-kneel-done = Ela sente as pernas bambas, e algo pequeno cai no seu colo.
adventure-shrine-rob = Levar as oferendas
adventure-shrine-rob-done = Voam dardos das paredes. Ela sai arrependida, como prometido, e rica.
adventure-shrine-dust = Tirar o pó do coitado
adventure-shrine-dust-done = Ninguém fazia isso há quinhentos anos. O ídolo parece sorrir.

adventure-encounter-dig-name = Coisa Enterrada
adventure-encounter-dig = O cachorro cava feito doido e já achou a quina de um baú. Alguma coisa sibila lá no buraco.
adventure-dig-dig = Enfiar a mão
adventure-dig-dig-done = A cobra é só inquilina e não se mete. O baú se abre.
adventure-dig-dig-failed = O baú está vazio, tirando a irmã mais velha da cobra.
adventure-dig-fetch = Jogar um graveto
adventure-dig-fetch-done = Dez minutos de brincadeira fazem um bem danado aos dois.

adventure-encounter-herder-name = A Velha Pastora
adventure-encounter-herder = "Quarenta lhamas, quarenta direções", suspira a pastora. "O que eu não dava por um cachorro desses, só até amanhã."
adventure-herder-lend = Emprestar o cachorro
adventure-herder-lend-done = O cachorro descobriu sua vocação e mal olha para trás. A pastora esvazia os bolsos.
adventure-herder-chase = Correr atrás delas
adventure-herder-chase-done = Ela leva quarenta pisões e recebe por cabeça.
adventure-herder-wave = Desejar boa sorte
adventure-herder-wave-done = "Quarenta e uma", diz a pastora lá atrás. "Nasceu mais uma."

adventure-encounter-shells-name = Três Copos
adventure-encounter-shells = Atoq, a Raposa, embaralha três copos sobre uma pedra. "Ache a bolinha! Até criança consegue. Criança perde muito."
adventure-shells-bet = Apostar
adventure-shells-bet-done = Ela aponta para a manga esquerda. Atoq paga sem dar um pio.
adventure-shells-bet-failed = A bolinha estava na orelha dela o tempo todo.
adventure-shells-sniff = O cachorro escolhe
adventure-shells-sniff-done = O cachorro senta na frente da bota de Atoq. Fica combinado que isso nunca aconteceu.
adventure-shells-watch = Só olhar
adventure-shells-watch-done = Atoq gosta tanto de plateia que serve um chá. Com ele, toda mentira fica na cara.

adventure-encounter-spring-name = A Fonte Termal
adventure-encounter-spring = Sobe vapor de um poço com cheiro de amora e ovo velho. Um sapo entra mancando e sai em disparada.
adventure-spring-bathe = Tomar banho
adventure-spring-bathe-done = Os roxos vão embora com a água. O cheiro de ovo fica por uns dias.
adventure-spring-bottle = Engarrafar
adventure-spring-bottle-done = Ela aperta bem a rolha e tenta não pensar no sapo.

adventure-encounter-mummy-name = A Múmia Educada
adventure-encounter-mummy = "Desculpe o incômodo", diz a múmia. "Parece que eu desenrolei, e não alcanço as costas."
adventure-mummy-wrap = Enrolar de novo
adventure-mummy-wrap-done = "Um laço! Que moderno." Ela faz questão de dar uma lembrancinha da tumba.
adventure-mummy-wrap-failed = Apertou demais. A múmia roga uma praga por reflexo e passa uma hora se desculpando.
adventure-mummy-pull = Puxar a ponta solta
adventure-mummy-pull-done = A múmia gira feito pião, espalha joias e acerta uma cotovelada a cada volta.
adventure-mummy-ask = Pedir informação
adventure-mummy-ask-done = "Dormiram aqui. O grandão ronca de acordar defunto. Olha eu aqui."

adventure-encounter-web-name = Na Teia
adventure-encounter-web = Alguém grita de cabeça para baixo na teia: "Eu vi o acampamento! Conto tudo!" Há uma bolsa no chão. A aranha está pondo a mesa.
adventure-web-cut = Cortar a teia
adventure-web-cut-done = A aranha leva para o lado pessoal. O ex-jantar fala sem parar até a saída.
adventure-web-purse = Pegar a bolsa
adventure-web-purse-done = O puxão derruba a teia com gente e tudo. Ela diz que era o plano e cobra pelo serviço.
adventure-web-purse-failed = A bolsa era isca. O jantar foge enquanto a aranha se ocupa de Annalyn.
adventure-web-shout = Gritar "Passarinho!"
adventure-web-shout-done = A aranha se esconde, o jantar se solta, e cada um sai por uma porta.

adventure-encounter-cook-name = O Cozinheiro Fujão
adventure-encounter-cook = "Nove anos cozinhando para aqueles dois, e nem um obrigado. Sei a hora em que comem e a hora em que cochilam. Vai um ensopado?"
adventure-cook-pay = Pagar pela fofoca
adventure-cook-pay-done = O cozinheiro desenha a escala da noite inteira no molho.
adventure-cook-growl = O cachorro encara
adventure-cook-growl-done = O cozinheiro se lembra rapidinho de uma coisa útil e ainda dá gorjeta ao cachorro.
adventure-cook-stew = Aceitar o ensopado
adventure-cook-stew-done = Ela diz obrigada. O cozinheiro chora e enche a tigela de novo.

adventure-encounter-scent-name = A Fita Cor-de-Rosa
adventure-encounter-scent = O cachorro achou num espinho uma fita bem conhecida e treme do focinho ao rabo. Ele chegaria ao acampamento horas antes dela.
adventure-scent-send = "Vai! Procura!"
adventure-scent-send-done = Ele parte como uma flecha. Vai ficar perto da jaula e cavar um buraco a cada cochilo dos guardas.
adventure-scent-keep = "Fica comigo"
adventure-scent-keep-done = Ela amarra a fita no pulso. Os dois seguem juntos, de cabeça erguida.

adventure-encounter-bridge-name = A Ponte de Corda
adventure-encounter-bridge = A mochila de alguém está pendurada no meio da ponte. Do alguém, nem sinal.
adventure-bridge-climb = Descer para pegar
adventure-bridge-climb-done = Ela fisga a mochila com o pé e só olha para baixo bem depois.
adventure-bridge-climb-failed = Ela descobre onde o alguém foi parar. A subida é longa.
adventure-bridge-look = Apreciar a vista
adventure-bridge-look-done = Lá longe, um cavaleiro tira as botas. Ela anota a hora.

adventure-encounter-drill-name = O Pátio de Treino
adventure-encounter-drill = "Você aí!", berra a Capitã Sisa. "Isso lá é postura? Em uma hora eu ponho você na linha!"
adventure-drill-join = Entrar em forma
adventure-drill-join-done = Dói tudo, até músculos que ela não tinha hoje cedo.
adventure-drill-bribe = Passar na cantina
adventure-drill-bribe-done = O recruta de plantão vende a ela o café da manhã da própria Capitã.
adventure-drill-salute = Bater continência
adventure-drill-salute-done = "Molenga!" O grito a acompanha por uma légua.

## Endings

adventure-ending-silent-name = Nem um Graveto Estalou
adventure-ending-silent = De manhã, os sequestradores acham a jaula bem fechada, com uma amora dentro. A dupla já está no meio do caminho, aumentando a história.
adventure-ending-duel-name = Pesadelo de Cavaleiro
adventure-ending-duel = O cavaleiro vai jurar que eram doze. A dupla sai pela frente do acampamento e o deixa amarrado com a própria corda.
adventure-ending-dog-name = Noite de Cão
adventure-ending-dog = O cavaleiro subiu numa árvore e o arqueiro ficou sem flechas. O cachorro ainda late umas verdades e nunca mais vai levar bronca.
adventure-ending-dawn-name = Cinzas Mornas
adventure-ending-dawn = O sol nasce sobre uma clareira vazia. Mas na beira dela há uma amora, e mais adiante, outra. Annalyn aperta os cadarços.
adventure-ending-captured-name = Cabe Mais Uma
adventure-ending-captured = Não era o reencontro que ela planejava. Mas a dupla está junta de novo, e alguém ali tem um grampo de cabelo.
adventure-ending-fallen-name = Estirada na Estrada
adventure-ending-fallen = Ela vai acordar na carroça de um lavrador, indo para o lado errado. Por hoje, o rastro se perdeu. Haverá outro.
adventure-ending-buried-name = Foi Longe Demais
adventure-ending-buried = Os outros exploradores a desenterram lá pela quinta-feira. "Só mais uma", ela tinha dito. Mandaram gravar na entrada.

## Refusals

adventure-refusal-over = A jornada já terminou
adventure-refusal-not-now = Não dá para fazer isso neste ponto da jornada
adventure-refusal-no-road = Nenhuma estrada leva daqui até lá
adventure-refusal-not-offered = Isso não está entre as opções
adventure-refusal-too-dear = { $count ->
        [one] Falta 1 joia
       *[other] Faltam { $count } joias
    }
adventure-refusal-too-weak = Annalyn está fraca demais para arriscar
adventure-refusal-no-dog = O cachorro não está com ela
adventure-refusal-no-potion = Annalyn não tem essa poção
adventure-refusal-belt-full = No cinto só cabem { $count } poções
adventure-refusal-unhurt = Annalyn está com o HP cheio
adventure-refusal-already-drunk = Essa poção já está fazendo efeito
adventure-refusal-naps = a noite tem { $count } turnos, e "naps" deve listar todos

adventure-flaw-length = um mapa tem { $steps } passos
adventure-flaw-width = um passo tem de 1 a { $lanes } paradas, e o último de cada região tem uma só
adventure-flaw-misplaced = um guardião fecha cada uma das duas primeiras regiões, e o acampamento, a terceira; nenhum deles fica em outro lugar
adventure-flaw-numbers = o nível de um rival vai de 1 a { $rank }, e uma ruína tem de 2 a { $explorers } exploradores
adventure-flaw-roads = toda parada, menos o acampamento, leva a uma ou mais faixas do passo seguinte, em ordem crescente
adventure-flaw-charm = este amuleto aparece duas vezes no baralho

## A journey told in a terminal

adventure-told-sets-out = Annalyn parte com { $weapon ->
        [warrior] sua espada
        [archer] seu arco
       *[mage] seu cajado
    } pela { $trail }. Semente: { $seed }.
adventure-told-step = Passo { $step }, { $region }. { $place }.
adventure-told-explorer = Explorador { $seat }
adventure-told-fight = Annalyn ({ $own } HP) contra { $name } ({ $class }, { $theirs } HP).
adventure-told-over = { $title }. { $story } Pontos: { $score }.
adventure-told-going = A jornada continua, com { $health } HP e { $score } pontos.

## In the duel, the ruin and the camp

adventure-bout-stop = Parada
adventure-bout-stop-of = { $step } de { $steps }
adventure-bout-duel = Duelo!
adventure-bout-guardian = { $gender ->
        [female] Guardiã!
       *[male] Guardião!
    }
adventure-bout-knight = Ataque rápido!
adventure-bout-archer = O arqueiro acordou!
adventure-bout-habit = Mania
adventure-bout-rumour = Boato
adventure-bout-spoils = Prêmio
adventure-bout-recovery = Novo fôlego
adventure-bout-score = Pontos
adventure-bout-points = { $points }, e { $road } por chegar aqui
adventure-bout-damage = +{ $amount } de dano
adventure-bout-softened = Golpe amortecido
adventure-bout-coaxed = Foi o que *arrancou esta dica*.
adventure-bout-vouched = Esta dica é *verdadeira*.
adventure-bout-might = Força
adventure-might = Cada golpe causa *{ $might } a mais*.
adventure-bout-faded = Do HP máx. drenado, ficam +{ $kept }
adventure-ruin-risk = Arrisque { $gems ->
        [0] { $hp } de HP
        [one] 1 joia e { $hp } de HP
       *[other] { $gems } joias e { $hp } de HP
    }
adventure-night-title = A última noite
adventure-ruin-title = Ruína · { $hp } HP
adventure-ruin-growl = Grrr! Tem *perigo* à frente.
adventure-ruin-wag = Rabo abanando: *sem perigo* à frente.
adventure-clues-name = Pistas
