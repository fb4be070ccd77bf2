journey-annalyn = Annalyn

## The opening

journey-opening-1-title = Dia de colher amoras
journey-opening-1 = Annalyn sai com o cachorro e com a pessoa de quem mais gosta, que logo some na frente, atrás das amoras mais maduras.
journey-opening-2-title = Sequestro!
journey-opening-2 = Um grito, um estalo, um ranger de madeira. Ao anoitecer, *um cavaleiro e um arqueiro* levam uma jaula rumo às montanhas.
journey-opening-3-title = O rastro está fresco
journey-opening-3 = Campo, selva e bosque separam Annalyn do acampamento deles. O cachorro já pegou o cheiro. *Ninguém vai ficar para trás.*

## Setting out

journey-weapon = Arma
journey-class = { $class } · { $hp } HP
journey-warrior-name = Espada
journey-warrior = Forte contra *Magos*: golpes seguidos valem o dobro. Vencer um deles cura bem.
journey-archer-name = Arco
journey-archer = Forte contra *Guerreiros*: costuma se esquivar e causar dano duplo. Vencer um deles cura um pouco.
journey-mage-name = Cajado
journey-mage = Forte contra *Arqueiros*: drena a vida deles e devolve as flechas. Vencer um deles cura muito.
journey-locked = Para abrir esta trilha, vença na { $trail }.
journey-daily = Jornada do dia
journey-daily-about = A data escolhe o mapa: *hoje todo mundo percorre o mesmo*. Tem recordes próprios.
journey-daily-fixed = A jornada do dia já define a trilha e a semente.
journey-seed = Semente
journey-seed-is = Semente { $seed }
journey-seed-about = A mesma semente gera sempre o mesmo mapa.
journey-seed-short = A semente tem seis letras ou números.
journey-seed-foreign = A semente só usa as letras e os números que aparecem aqui.
journey-name = Seu nome nos recordes
journey-story = Como tudo começou
journey-set-out = Partir

## Her pack

journey-status = Pontos *{ $score }*  ·  Semente { $seed }
journey-gems-title = Joias
journey-gems = O dinheiro dela. Ganhe em *duelos*, tire das *ruínas* e gaste com a *mascate*.
journey-clues-title = Pistas
journey-dog-title = O cachorro
journey-dog = Abre opções na estrada, ativa alguns amuletos e pode entrar no *acampamento*.
journey-no-dog-title = Sem o cachorro
journey-no-dog = Opções e amuletos que dependem dele não valem mais, e ela entrará sozinha no *acampamento*.
journey-drink = Beber: { $potion }
journey-drunk = Bebeu: { $potion }

## The road

journey-region = Região { $number } de { $of }
journey-open-map = Ver o mapa
journey-choose-title = Por onde?
journey-choose = Aponte para qualquer parada à frente e veja *o que há nela* e aonde ela leva.
journey-too-far = Uma parada de cada vez: escolha uma das numeradas.
journey-hint-road = Escolha uma parada. *Olhe também mais adiante*: cada estrada abre uns caminhos e fecha outros.
journey-hint-tonic = Annalyn está bem machucada. *Beba uma poção* antes da próxima luta.
journey-hint-charms = Os amuletos agem sozinhos. *Aponte para um* para ler, ou abra a *Ajuda* quando quiser.

journey-fight = Lutar
journey-fight-detail = { $potions ->
        [some] Perder encerra a jornada. Vai uma poção?
       *[none] Perder encerra a jornada.
    }
journey-enter = Entrar
journey-enter-detail = Só é dela o que conseguir trazer para fora.
journey-turn-back = Pensar melhor
journey-turn-back-detail = Volta ao mapa, sem custo.
journey-odds-above = Annalyn leva vantagem e usa habilidades.
journey-odds-below = { $gender ->
        [female] A
       *[male] O
    } rival leva vantagem e usa habilidades.
journey-odds-even = Mesma classe: ninguém usa habilidades.
journey-full-health = { $stakes } (ela já está inteira)
journey-full-clues = { $stakes } (ela já tem todas)

journey-loot-home-title = Sem tempo de fazer a mala
journey-loot-home = Os sequestradores saíram na frente. Annalyn só consegue pegar *um amuleto* a caminho da porta.
journey-loot-prize-title = Quem vence escolhe
journey-loot-prize = Quem perdeu esvazia os bolsos. Annalyn pode ficar com *um amuleto*.
journey-loot-guardian-title = Um presente no portão
journey-loot-guardian = A passagem se abre, e com ela *os tesouros do portão*. Um deles é de Annalyn.

journey-trader-greeting = "Direto da tumba, quase sem maldição! O que vai ser, meu bem?"
journey-trader-poor = "Olhar é de graça. Para o resto, tente uma *ruína*: é joia que não acaba."
journey-trader-thanks = "Ótima escolha! É a sua cara. Mais alguma coisa?"
journey-sold = Vendido
journey-move-on = Seguir viagem

journey-ruin-bank = { $gems ->
        [0] Volte de mãos vazias
        [one] Saia com 1 joia
       *[other] Saia com { $gems } joias
    }
journey-ruin-prize = { $cards ->
        [0] É dela, se conseguir sair
        [one] Falta 1 carta
       *[other] Faltam { $cards } cartas
    }
journey-ruin-rich-title = A luz do dia!
journey-ruin-rich = Annalyn sai com teias na trança e a bolsa tilintando.
journey-ruin-empty-title = Sã e salva
journey-ruin-empty = Annalyn sai tão pobre quanto entrou, mas pelo menos sai.
journey-ruin-caught-title = Por um triz
journey-ruin-caught = A ruína desaba atrás dela. Annalyn sai se arrastando, tosse e confere as costelas.

## The edge of the camp

journey-approach-title = O acampamento
journey-approach = Lá está a jaula, e ela tem até o amanhecer. { $clues }

## The score

journey-run = { $trail }  ·  Semente *{ $seed }*
journey-rank = { $of ->
        [1] *A primeira jornada* desta lista
       *[other] *{ $place }º lugar* de { $of } nesta lista
    }
journey-endings = Finais descobertos: { $seen } de { $of }
journey-unlocked = Liberada: { $trail }
journey-same-map = Mesmo mapa

## Help

help-journey-goal-title = A jornada
help-journey-goal = Cruze *três regiões*, uma parada por vez, e abra a jaula do acampamento antes do amanhecer. O jogo é salvo a cada jogada.
help-journey-health-title = Vida
help-journey-health = O HP *passa de uma parada à outra*; em 0, a jornada acaba. Fogueiras e poções curam; vencer a classe que ela supera também dá HP máximo.
help-journey-charms-title = Amuletos
help-journey-charms = Agem sozinhos até o fim da jornada. *Aponte para um* no alto da tela para ler o que faz. Em duelos, ruínas e no acampamento, a *Ajuda* mostra todos.
help-journey-potions-title = Poções
help-journey-potions = Cabem três no cinto. Escolha uma no alto da tela para beber: *a qualquer hora na estrada*, mas não no meio de duelo, ruína ou acampamento.
help-journey-clues-title = Pistas
help-journey-clues = Cada uma revela *quem dorme quando* em mais um trecho da última noite, para planejar o resgate em vez de chutar.
help-journey-seeds-title = Sementes e trilhas
help-journey-seeds = Digite a *semente* para repetir um mapa ou desafiar alguém. A *jornada do dia* tira a semente da data. Vencer abre uma *trilha* mais difícil.
help-journey-duel-title = Duelo
help-journey-duel = O rosto de um rival no mapa. Os selos mostram as *joias*, algum *prêmio* extra e a *classe*: seta *para cima* se ela leva vantagem, *para baixo* se é o rival.
help-journey-ruin-title = Ruína
help-journey-ruin = Uma ida à caverna, contra outros exploradores. O que ela *traz para fora* vira dinheiro. Um perigo repetido leva tudo e machuca.
help-journey-trader-title = Mascate
help-journey-trader = Troca *amuletos e poções* por joias. Planeje passar antes por uma ruína ou um duelo.
help-journey-campfire-title = Fogueira
help-journey-campfire = Uma noite segura. Ela pode *descansar* para se curar, *treinar* para ter mais HP ou *sondar o caminho* atrás de pistas.
help-journey-encounter-title = Encontro
help-journey-encounter = Alguém ou alguma coisa no caminho. Cada opção mostra *o preço e as chances*, e algumas precisam do cachorro.
help-journey-guardian-title = Guardião
help-journey-guardian = Fecha uma região e *tem uma mania* que dá para explorar. Depois da última região vem *o acampamento*, onde as pistas valem ouro.
