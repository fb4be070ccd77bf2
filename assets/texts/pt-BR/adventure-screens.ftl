journey-annalyn = Annalyn

## The opening

journey-opening-1-title = Dia de colher amoras
journey-opening-1 = Annalyn sai com o cachorro e com a pessoa de quem mais gosta, que logo some na frente, atrás das amoras mais maduras.
journey-opening-2-title = Sequestro!
journey-opening-2 = Um grito, um estalo, um ranger de madeira. Ao anoitecer, *um cavaleiro e um arqueiro* levam uma jaula rumo às montanhas.
journey-opening-3-title = O rastro está fresco
journey-opening-3 = Campo, selva e mata separam Annalyn do acampamento deles. O cachorro já pegou o cheiro. *Ninguém vai ficar para trás.*

## Setting out

journey-weapon = Arma
journey-class = { $class } · { $hp } HP
journey-warrior-name = Espada
journey-warrior = Forte contra *Magos*: golpes seguidos valem o dobro. Vencer um deles cura bem.
journey-warrior-cards = Emende *combos*, feche a *guarda* ou pague *força* com sangue. Leva vantagem sobre Magos.
journey-archer-name = Arco
journey-archer = Forte contra *Guerreiros*: costuma se esquivar e causar dano duplo. Vencer um deles cura um pouco.
journey-archer-cards = Acumule *veneno*, capriche na *mira* ou deixe com *o cachorro*. Leva vantagem sobre Guerreiros.
journey-mage-name = Cajado
journey-mage = Forte contra *Arqueiros*: drena a vida deles e devolve as flechas. Vencer um deles cura muito.
journey-mage-cards = *Revide* ao perder, deixe cartas *crescerem na mão* ou use a *vidência*. Leva vantagem sobre Arqueiros.
journey-locked = Para abrir esta trilha, vença na { $trail }.
journey-daily = Jornada do dia
journey-daily-about = A data escolhe o mapa: *hoje todo mundo percorre o mesmo*. Tem recordes próprios.
journey-daily-fixed = A jornada do dia já define a trilha e a semente.
journey-daily-practice = Só a *primeira jornada* do dia vale recorde, e a sua já foi. Esta é *só treino*.
journey-plain = Jogadas simples
journey-plain-about = *Sem baralho*: pedra, papel e tesoura como na Arena. Tem trilhas, sementes e recordes próprios.
journey-plain-throws = *Sem baralho para montar.* Ela tem sempre as mesmas três jogadas, e vence lendo o rival.
journey-first-deck = Baralho inicial
journey-compendium = Compêndio
journey-unlocks = { $locked ->
        [0] Todas as cartas e amuletos estão liberados.
       *[other] As façanhas liberam *mais { $locked }* cartas e amuletos. Tente esta: { $next }
    }
journey-seed = Semente
journey-seed-is = Semente { $seed }
journey-seed-about = A mesma semente gera sempre o mesmo mapa.
journey-seed-short = A semente tem seis letras ou números.
journey-seed-foreign = A semente só usa as letras e os números que aparecem aqui.
journey-name = Seu nome nos recordes
journey-story = Como tudo começou
journey-set-out = Partir
journey-practise = Treinar

## Her pack

journey-status = Pontos *{ $score }*  ·  Semente { $seed }
journey-gems-title = Joias
journey-gems = O dinheiro dela. Ganhe em *duelos*, tire das *ruínas* e gaste com a *mascate*.
journey-gems-cards = Vêm de *duelos* e *ruínas*. Pagam a *mascate* ou uma nova oferta de cartas. As que sobram no fim valem pontos.
journey-deck-title = O baralho dela
journey-deck = É daqui que saem as cartas de cada duelo. *Abra* para ver todas.
journey-clues-title = Pistas
journey-dog-title = O cachorro
journey-dog = Abre opções na estrada, ativa alguns amuletos e pode entrar no *acampamento*.
journey-dog-cards = { $bite } Também abre opções na estrada e pode entrar no *acampamento*.
journey-no-dog-title = Sem o cachorro
journey-no-dog = Opções e amuletos que dependem dele não valem mais, e ela entrará sozinha no *acampamento*.
journey-no-dog-cards = Ele não morde mais nos duelos. Cartas, amuletos e opções ficam sem a ajuda dele, e ela entrará sozinha no *acampamento*.
journey-drink = Beber: { $potion }
journey-drink-in-duel = Para duelos: { $potion }
journey-drunk = Bebeu: { $potion }

## The road

journey-region = Região { $number } de { $of }
journey-open-map = Ver o mapa
journey-choose-title = Por onde?
journey-choose = Aponte para qualquer parada à frente e veja *o que há nela* e aonde ela leva.
journey-too-far = Uma parada de cada vez: escolha uma das numeradas.
journey-hint-first = Toda estrada começa com um duelo. *Escolha um inimigo* e veja aonde o caminho dele leva.
journey-hint-road = Escolha uma parada. *Olhe também mais adiante*: cada estrada abre uns caminhos e fecha outros.
journey-hint-tonic = Annalyn está bem machucada. *Beba uma poção* antes da próxima luta.
journey-hint-charms = Os amuletos agem sozinhos. *Aponte para um* para ler, ou abra a *Ajuda* quando quiser.
journey-hint-deck = Este é o *baralho* dela. Abra quando quiser para ver o que pode vir à mão.
journey-hint-elite = Moldura com espinhos é *elite*: um inimigo mais duro, que carrega *um amuleto*. Sempre dá para desviar.
journey-hint-clues = O acampamento está perto. As *pistas* mostram quem dorme lá, e quando.
journey-hint-points = Cada parada alcançada vale *{ $points } pontos*. Duelos, tesouros e o resgate rendem mais.

journey-fight = Lutar
journey-fight-detail = { $potions ->
        [some] Perder encerra a jornada. Vai uma poção?
       *[none] Perder encerra a jornada.
    }
journey-enter = Entrar
journey-enter-detail = Ela só fica com o que tirar de lá.
journey-turn-back = Pensar melhor
journey-turn-back-detail = Volta ao mapa, sem custo.
journey-odds-above = Annalyn leva vantagem e usa habilidades.
journey-odds-below = { $gender ->
        [female] A
       *[male] O
    } rival leva vantagem e usa habilidades.
journey-odds-even = Mesma classe: ninguém usa habilidades.
journey-odds-cards = { $phases ->
        [1] Aponte uma carta para ler
       *[other] A primeira de { $phases } fases
    }
journey-odds-edge = Annalyn leva vantagem. { $edge }
journey-odds-foes-edge = O inimigo leva vantagem. { $edge }
journey-odds-no-edge = Ninguém leva vantagem.
journey-odds-studied = *Annalyn conhece este inimigo* e saca a mania mais cedo.
journey-odds-no-rule = Este inimigo não tem regra própria: só as cartas e *uma mania* para você descobrir.
journey-full-health = { $stakes } ({ $room ->
        [0] ela já está inteira
       *[other] só faltam { $room }
    })
journey-full-clues = { $stakes } ({ $room ->
        [0] ela já tem todas as pistas
        [one] só falta 1
       *[other] só faltam { $room }
    })
journey-full-belt = { $stakes } ({ $room ->
        [0] o cinto está cheio
       *[other] só cabe { $room } no cinto
    })

journey-loot-home-title = Sem tempo de fazer a mala
journey-loot-home = Os sequestradores saíram na frente. Annalyn só consegue pegar *um amuleto* a caminho da porta.
journey-loot-first-title = Bom garoto!
journey-loot-first = O cachorro andou cavando. Um *amuleto* age sozinho a jornada inteira. Annalyn pode levar *um destes*.
journey-loot-prize-title = Quem vence escolhe
journey-loot-prize = Quem perdeu esvazia os bolsos. Annalyn pode ficar com *um amuleto*.
journey-loot-guardian-title = Um presente no portão
journey-loot-guardian = A passagem se abre, e com ela *os tesouros do portão*. Um deles é de Annalyn.

journey-reward-first-title = A primeira lição
journey-reward-first = Cada vitória rende *uma carta*. Cada uma destas é de um *estilo*, e cartas do mesmo estilo rendem mais em sequência.
journey-reward-duel-title = Vivendo e aprendendo
journey-reward-duel = Annalyn prestou atenção. Ela pode pôr *uma carta* no baralho.
journey-reward-ruin-title = Lá do fundo
journey-reward-ruin = As paredes lá embaixo eram cheias de golpes antigos. Ela se lembra de *um*.
journey-reward-gift-title = Truque novo
journey-reward-gift = Dá tempo de treinar *um* destes golpes.
journey-reward-new = { $rarity } · nova!
journey-reward-held = { $held ->
        [0] { $rarity }
       *[other] { $rarity } · tem { $held }
    }
journey-replaces = Substitui { $card }
journey-reward-skip = Nenhuma
journey-reward-skip-detail = Uma carta de outro estilo quebra o ritmo.
journey-reward-reroll = Ver outras
journey-look-first = Escolha primeiro: vá até a opção que você quer.

journey-work-now = Agora
journey-work-then = Depois
journey-work-sharpen = Carta afiada fica *mais forte para sempre*. O que muda está em vermelho.
journey-work-remove = A carta *sai do baralho de vez*, e as outras voltam mais depressa.
journey-work-copy = O baralho ganha *mais uma*, igualzinha.
journey-work-paid = Remover uma carta por { $price } joias
journey-work-none = Deixar como está
journey-work-skip = Pular esta
journey-work-second = { $work ->
        [sharpen] Afiar
        [remove] Remover
       *[copy] Copiar
    } mais uma carta
journey-remove-title = Remover esta carta?
journey-remove = { $card } sai do baralho de vez{ $price ->
        [0] .
       *[other] , por { $price } joias.
    }
journey-remove-no = Manter
journey-remove-yes = Remover

journey-trader-greeting = "Direto da tumba, quase sem maldição! O que vai ser, meu bem?"
journey-trader-jungle = "Cuidado com as formigas, meu bem. Essas não estão à venda."
journey-trader-forest = "Passou um cavaleiro com uma jaula. Não comprou nada, o pão-duro."
journey-trader-poor = "Olhar é de graça, meu bem. O resto custa *joias*."
journey-trader-thanks = "Ótima escolha! É a sua cara. Mais alguma coisa?"
journey-trader-last = "Psiu! *Última barraca* antes dos bandidos. Peça baixinho."
journey-sold = Vendido
journey-belt-full = Cinto cheio
journey-all-known = Ela já sabe tudo
journey-deck-thin = Baralho no mínimo
journey-move-on = Seguir viagem

journey-ruin-risk = Risco: { $gems ->
        [0] { $hp } HP
        [one] 1 joia, { $hp } HP
       *[other] { $gems } joias, { $hp } HP
    } e maldição

journey-ruin-bank = { $gems ->
        [0] Volte sem joias
        [one] Saia com 1 joia
       *[other] Saia com { $gems } joias
    }
journey-ruin-prize = { $cards ->
        [0] É dela, se conseguir sair
        [one] Falta 1 passo
       *[other] Faltam { $cards } passos
    }
journey-ruin-prize-out = { $cards ->
        [0] É dela
       *[other] Ficou para trás
    }
journey-ruin-prize-bettered = Trocada pela rara
journey-ruin-prize-buried = Ficou soterrada
journey-ruin-range = Saia com { $least } a { $most } joias
journey-ruin-on-idle = Dê mais um passo
journey-ruin-out-idle = Volte para a estrada
journey-ruin-outside = A salvo
journey-ruin-hurrying = Os outros seguem depressa. Qualquer tecla pula
journey-ruin-warned = { $hazard }! Se esse perigo se repetir, a ruína desaba.
journey-ruin-lost = Um Tesouro Perdido! Vale { cave-gems } para quem sair sozinho.
journey-ruin-left = { $count ->
        [one] { $names } sai com { cave-gems }.
       *[other] { $names } saem com { cave-gems } cada.
    }
journey-ruin-left-with-lost = { $names } sai com { cave-gems }, contando o Tesouro Perdido!
journey-ruin-rich-title = Ar puro!
journey-ruin-rich = Annalyn sai com teias na trança e a bolsa tilintando.
journey-ruin-empty-title = Sã e salva
journey-ruin-empty = Annalyn sai sem uma joia sequer, mas pelo menos sai.
journey-ruin-caught-title = Por um triz
journey-ruin-caught = A ruína desaba atrás dela. Annalyn sai se arrastando, tosse e confere as costelas.

## The edge of the camp

journey-approach-title = O acampamento
journey-approach = Lá está a jaula, e ela tem até o amanhecer. { $clues }
journey-approach-cards = Abrir a jaula dá início ao último duelo. Ela começa com *{ $guard } de guarda* por turno da noite que sobrar e *{ $turns } turnos de vidência* por espiada não usada.
journey-approach-dog = { $cards ->
        [one] *1 carta* do baralho depende
       *[other] *{ $cards } cartas* do baralho dependem
    } do cachorro.
journey-to-the-stall = A barraca
journey-night-foe = Último duelo: { $name }, { $hp } de HP, valendo { $points } pontos.
journey-night-start-title = Vantagem: { $guard }
journey-night-start = Abrir agora rende *{ $guard } de guarda* e *{ $turns } turnos de vidência*. Cada turno da noite custa { $watch } de guarda; cada espiada, { $spy } de vidência. { $foe }
journey-night-attack-title = Ataque rápido
journey-night-attack = Ela enfrenta na hora o cavaleiro, ainda zonzo de sono ({ $hp } de HP). { $foe }
journey-attack-title = Atacar o cavaleiro?
journey-attack = Ela enfrenta o cavaleiro agora, e perder encerra a jornada.
journey-attack-cards = Ela enfrenta o cavaleiro agora ({ $hp } de HP) e, ao abrir a jaula, o arqueiro ({ $archer } de HP).
journey-attack-cost = O final muda: { $now } pontos em vez de { $before }.
journey-attack-no = Ficar escondida
journey-attack-yes = Atacar
journey-stand-title = O último duelo
journey-stand-silent = O cadeado cede sem um pio. Aí uma sombra alta põe o elmo. *O cavaleiro* só estava descansando os olhos.
journey-stand-duel = O cavaleiro apagou e a jaula está aberta. *O arqueiro* conta os amigos que restam, engole em seco e arma o arco.
journey-stand-dog = A jaula se abre, e o cachorro fica tão feliz que avisa todo mundo. *O arqueiro* levanta de flecha na mão.
journey-stand-guard = { $n } de guarda
journey-stand-guard-why = { $n ->
        [0] Não sobrou nada da noite
        [one] Sobrou 1 turno da noite
       *[other] Sobraram { $n } turnos da noite
    }
journey-stand-foresight = { $n } turnos de vidência
journey-stand-foresight-why = { $n ->
        [0] Ela gastou as espiadas
        [one] Sobrou 1 espiada
       *[other] Sobraram { $n } espiadas
    }
journey-ending-silent-cards = O arqueiro dorme o tempo todo. De manhã, encontra a jaula bem fechada, com o cavaleiro dentro. A dupla já está no meio do caminho, aumentando a história.

## The score

journey-rank = { $of ->
        [1] *A primeira jornada* do ranking
       *[other] *{ $place }º lugar* de { $of } no ranking
    }
journey-endings = Finais descobertos: { $seen } de { $of }
journey-unlocked = Liberada: { $trail }
journey-same-map = Mesmo mapa
journey-run = { $weapon }  ·  { $trail }  ·  Semente *{ $seed }*
journey-unranked = *Treino:* só a primeira do dia vale recorde
journey-deck-size = { $cards } cartas
journey-no-deck = Sem baralho
journey-charm-count = { $charms ->
        [0] Sem amuletos
        [one] 1 amuleto
       *[other] { $charms } amuletos
    }
journey-charms = Amuletos e poções
journey-charms-feats = Amuletos, poções e façanhas
journey-watch = Assistir
journey-feat = Façanha: { $feat }
journey-feats = { $feats ->
        [one] Uma nova façanha
       *[other] { $feats } novas façanhas
    }
journey-feat-unlocks = { $count ->
        [0] Fica registrada no *compêndio*.
       *[other] A partir da próxima jornada, ela pode encontrar *isto* também.
    }{ $feats ->
        [one] {""}
       *[other] {" "}Aponte para outra façanha e veja o que ela libera.
    }

## Help

help-journey-goal-title = A jornada
help-journey-goal = Cruze *três regiões*, uma parada por vez, e abra a jaula do acampamento antes do amanhecer. O jogo é salvo a cada jogada.
help-journey-deck-title = O baralho
help-journey-deck-cards = Vitórias dão *cartas*, que substituem uma básica da mesma jogada enquanto houver. Aposte num *estilo* e tenha um pouco de cada jogada. *Maldições* só atrapalham.
help-journey-gems-title = Joias
help-journey-gems-cards = Compram *cartas, amuletos e poções*, ou outra oferta de cartas após uma vitória. Há uma última barraca no acampamento, e o que sobra *vale pontos*.
help-journey-feats-title = Façanhas
help-journey-feats-cards = Cada uma *libera cartas e amuletos* para as próximas jornadas. O *compêndio* mostra todas. Na jornada do dia ou com semente digitada, vem tudo liberado.
help-journey-health-title = Vida
help-journey-health = O HP *passa de uma parada à outra*; em 0, a jornada acaba. Fogueiras e poções curam; vencer a classe que ela supera também dá HP máximo.
help-journey-health-cards = O HP *passa de uma parada à outra*; em 0, a jornada acaba. Fogueiras, tônicos e guardiões vencidos curam.
help-journey-charms-title = Amuletos
help-journey-charms = Agem sozinhos até o fim da jornada. *Aponte para um* no alto da tela para ler o que faz. Em duelos, ruínas e no acampamento, a *Ajuda* mostra todos.
help-journey-potions-title = Poções
help-journey-potions = Cabem três no cinto. Escolha uma no alto da tela para beber: *a qualquer hora na estrada*, mas não no meio de duelo, ruína ou acampamento.
help-journey-potions-cards = Cabem três no cinto. Ela bebe *durante o duelo*, sem gastar o turno. As que curam também servem *na estrada*.
help-journey-clues-title = Pistas
help-journey-clues = Cada uma revela *quem dorme quando* em mais um trecho da última noite, para planejar o resgate em vez de chutar.
help-journey-seeds-title = Sementes e trilhas
help-journey-seeds = Digite a *semente* para repetir um mapa ou desafiar alguém. A *jornada do dia* tira a semente da data. Vencer abre uma *trilha* mais difícil.
help-journey-duel-title = Duelo
help-journey-duel = O rosto de um rival no mapa. Os selos mostram as *joias*, algum *prêmio* extra e a *classe*: seta *para cima* se ela leva vantagem, *para baixo* se é o rival.
help-journey-duel-cards = Vencer rende *joias e uma carta*. Os selos mostram algum *prêmio* extra e a *classe*: seta *para cima* se ela leva vantagem, *para baixo* se é o inimigo.
help-journey-elite-title = Elite
help-journey-elite-cards = Um inimigo mais forte, com *regra própria*, que rende *um amuleto* e uma carta melhor. Sempre dá para desviar.
help-journey-camp-title = O acampamento
help-journey-camp-cards = Abra a jaula e vença *o último duelo*. Turnos de sobra dão *guarda*; espiadas, *vidência*. Com o *ataque rápido*, sobra só o arqueiro, que vale menos.
help-journey-ruin-title = Ruína
help-journey-ruin = Uma ida à caverna, contra outros exploradores. O que ela *tira de lá* vira dinheiro. Um perigo repetido leva tudo e machuca.
help-journey-ruin-cards = Uma ida à caverna atrás de *joias*. No fundo há *cartas*, e mais fundo, raras. Um perigo repetido leva tudo, machuca e *amaldiçoa o baralho*.
help-journey-trader-title = Mascate
help-journey-trader = Troca *amuletos e poções* por joias. Planeje passar antes por uma ruína ou um duelo.
help-journey-trader-cards = Vende *cartas, amuletos e poções* e *remove* uma carta do baralho. Planeje passar antes por uma ruína ou um duelo.
help-journey-campfire-title = Fogueira
help-journey-campfire = Uma noite segura. Ela pode *descansar* para se curar, *treinar* para ter mais HP ou *sondar o caminho* atrás de pistas.
help-journey-campfire-cards = Uma noite segura. Ela pode *descansar* para se curar ou *afiar* duas cartas para sempre. Perto do acampamento, também pode *sondar* atrás de pistas.
help-journey-encounter-title = Encontro
help-journey-encounter = Alguém ou alguma coisa no caminho. Cada opção mostra *o preço e as chances*, e algumas precisam do cachorro.
help-journey-guardian-title = Guardião
help-journey-guardian = Fecha uma região e *tem uma mania* que dá para explorar. Depois da última região vem *o acampamento*, onde as pistas valem ouro.
help-journey-guardian-cards = Fecha uma região e *troca de cartas e de regras* conforme enfraquece. Vencer cura e rende *uma carta rara* e *um amuleto*.
