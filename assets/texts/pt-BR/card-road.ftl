# The road of a journey with cards.

adventure-board-plain = { $title }, jogadas simples
adventure-score-leftovers = Joias e poções que sobraram

## Trails. Each keeps the hardships of those before it.

adventure-hardship-fresh = As pegadas ainda estão quentes.
adventure-hardship-winding = Demorar custa caro: os inimigos ganham *{ $n } de força* a cada três turnos.
adventure-hardship-misty = Como antes, e a neblina esconde *as cartas do próximo turno* e os rostos no acampamento.
adventure-hardship-cold = Como antes, e sacar a mania leva *o dobro do tempo*. As dicas caem pela metade.
adventure-trail-steep-name = Trilha Íngreme
adventure-hardship-steep = Como antes, e você parte com *Entulho* no baralho.
adventure-trail-hungry-name = Trilha da Fome
adventure-hardship-hungry = Como antes, e os guardiões curam *{ $hunger } a menos*.
adventure-trail-thorny-name = Trilha dos Espinhos
adventure-hardship-thorny = Como antes, e *todo empate* custa { $n } de HP.
adventure-trail-barren-name = Trilha Árida
adventure-hardship-barren = Como antes, com *uma carta a menos* nas recompensas e tudo { $markup ->
        [1] uma joia
       *[other] { $markup } joias
    } mais caro.
adventure-trail-haunted-name = Trilha Assombrada
adventure-hardship-haunted = Como antes, e todo inimigo *se levanta uma vez*, com { $n } de HP.
adventure-trail-stormy-name = Trilha da Tormenta
adventure-hardship-stormy = Como antes, e a carta pesada vem *a cada dois turnos*.

## Stops

adventure-stop-elite-name = Elite: { $name }
adventure-stop-foe = { $hp } de HP. { $rules }Prêmio: { $spoils }.
adventure-stop-ruin-cards = Traga *joias*. Avance { $near } passos para achar *uma carta*, ou { $deep } para *uma rara*; quem trouxer mais ganha *um amuleto*. { $damage ->
        [0] Um desabamento não fere você.
       *[other] Um desabamento custa *{ $damage } de HP* e traz *uma maldição*.
    }
adventure-stop-trader-cards = *Cartas, amuletos e poções* em troca de joias. Também tira uma carta do seu baralho.
adventure-stop-campfire-cards = *Descansar* ou *afiar duas cartas*; perto do acampamento, também *sondar*. Só dá tempo para uma coisa.
adventure-stop-camp-cards = *Uma noite* para o resgate, e depois *o último duelo*. Quanto antes a jaula abrir, melhor você começa.
adventure-with-dog-cards = Noite fácil: *só o arqueiro* precisa dormir. Depois você e o cachorro enfrentam *o arqueiro* ({ $hp } de HP). Vale { $points } pontos.
adventure-alone-cards = Exige *os dois guardas* dormindo e refém alerta. Depois, *o cavaleiro* ({ $hp } de HP), sem o cachorro. Vale *{ $points } pontos*.
adventure-ware-removal-name = Remover uma carta
adventure-ware-removal = Com *menos cartas*, as melhores voltam mais depressa.
adventure-ware-clue-name = Uma pista
adventure-ware-clue = Mostra *quem dorme* em mais turnos da noite.

## Gains and losses

adventure-change-card = a carta { $card }
adventure-change-curse = a maldição { $card }
adventure-change-sharpened = afiada: { $card }
adventure-change-removed = removida: { $card }
adventure-change-offer = { $rarity ->
        [rare] uma carta rara
        [uncommon] uma carta incomum
       *[other] uma carta
    }
adventure-change-sharpen = afiar { $cards ->
        [one] uma carta
       *[other] { $cards } cartas
    }
adventure-change-remove = remover { $cards ->
        [one] uma carta
       *[other] { $cards } cartas
    }
adventure-change-copy = copiar { $cards ->
        [one] uma carta
       *[other] { $cards } cartas
    }

## Feats

adventure-feat-guardian-name = Pedágio Pago
adventure-feat-guardian = Vença um guardião.
adventure-feat-delver-name = Só Mais Uma
adventure-feat-delver = Avance { $depth } passos numa ruína e saia inteira.
adventure-feat-crusher-name = Essa Doeu
adventure-feat-crusher = Tire { $damage } de HP de um inimigo num só turno.
adventure-feat-untouched-name = Sem um Arranhão
adventure-feat-untouched = Vença um elite ou um guardião sem perder HP.
adventure-feat-lean-name = Bagagem Leve
adventure-feat-lean = Remova { $cards } cartas numa só jornada.
adventure-feat-rescue-name = A Tempo do Jantar
adventure-feat-rescue = Complete o resgate.
adventure-feat-warrior-name = Na Ponta da Espada
adventure-feat-warrior = Complete o resgate com a espada.
adventure-feat-archer-name = Tiro Certeiro
adventure-feat-archer = Complete o resgate com o arco.
adventure-feat-mage-name = Num Passe de Mágica
adventure-feat-mage = Complete o resgate com o cajado.
adventure-feat-silent-name = Na Ponta dos Pés
adventure-feat-silent = Abra a jaula sozinha, sem ser ouvida, e vença o cavaleiro.

## Encounters

adventure-campfire-sharpen = Treinar
adventure-campfire-sharpen-done = Ela treina até a fogueira virar brasa e os golpes virarem arte.

adventure-encounter-last-campfire-name = Fogueira
adventure-encounter-last-campfire = Ela faz um fogo baixo. Há outra fumaça sobre os pinheiros, e está perto.
adventure-last-campfire-rest = Descansar
adventure-last-campfire-rest-done = Ela dorme de botas e sonha com amoras.
adventure-last-campfire-sharpen = Treinar
adventure-last-campfire-sharpen-done = Ela treina sem dar um pio.
adventure-last-campfire-scout = Sondar o caminho
adventure-last-campfire-scout-done = Ela acha o último pouso dos sequestradores e lê a noite deles no capim amassado.

adventure-encounter-weaver-name = A Tecelã
adventure-encounter-weaver = A velha está tecendo a jornada inteira de Annalyn, e vai um pouco na frente. "Este pedaço ficou feio", diz ela. "Posso mudar."
adventure-weaver-unpick = Desfazer um fio
adventure-weaver-unpick-done = Um puxão, e Annalyn nunca teve aquela mania.
adventure-weaver-copy = Repetir um desenho
adventure-weaver-copy-done = "O que dá certo se faz duas vezes", diz a tecelã, duas vezes.
adventure-weaver-wind = Enrolar a lã
adventure-weaver-wind-done = Annalyn tenta espiar o final, e ganha para parar.

adventure-encounter-smith-name = O Ferreiro
adventure-encounter-smith = "Eu afio qualquer coisa", diz o ferreiro. "Espada, colher, língua. Mas o menino do fole fugiu."
adventure-smith-bellows = Bombear o fole
adventure-smith-bellows-done = Ela perde as duas sobrancelhas e entende o menino.
adventure-smith-pay = Pagar um serviço rápido
adventure-smith-pay-done = Ele testa o fio num cabelo. O cabelo é dela.
adventure-smith-warm = Esquentar as mãos
adventure-smith-warm-done = O calor é de graça, mas dá para ver que ele pensou em cobrar.

adventure-encounter-chasqui-name = O Mensageiro
adventure-encounter-chasqui = Um mensageiro real corre sem sair do lugar. "Peixe urgente para o rei! Não posso parar! Aposto meu melhor truque numa corrida!"
adventure-chasqui-race = Apostar corrida
adventure-chasqui-race-done = Ela ganha por um triz. Ele põe a culpa no peixe.
adventure-chasqui-race-failed = Ela toma uma volta. Numa estrada reta.
adventure-chasqui-carry = Levar o peixe um pouco
adventure-chasqui-carry-done = O pagamento é de rei. O cheiro também.
adventure-chasqui-water = Dar água a ele
adventure-chasqui-water-done = Ele bebe sem parar de correr e deixa o fôlego reserva para ela.

adventure-encounter-ekeko-name = O Boneco da Fartura
adventure-encounter-ekeko = Um boneco de barro sorri sob uma carga de saquinhos. "Peça o que quiser", diz a placa. Em letras miúdas, diz outra coisa.
adventure-ekeko-wish = Fazer um pedido
adventure-ekeko-wish-done = Ela ganha o que pediu. E as letras miúdas também.
adventure-ekeko-offer = Deixar uma oferenda
adventure-ekeko-offer-done = De repente, duas das garrafinhas ficam de tamanho normal.
adventure-ekeko-nod = Só dar bom-dia
adventure-ekeko-nod-done = Ninguém nunca dá só bom-dia. Um saquinho cai da carga.

adventure-encounter-healer-name = A Raizeira
adventure-encounter-healer = "A língua", pede a raizeira, e olha. "Ih. Você anda carregando coisa demais."
adventure-healer-purge = Tomar o purgante
adventure-healer-purge-done = A hora seguinte fica fora da história. Ela se sente bem mais leve.
adventure-healer-brew = Comprar a garrafada
adventure-healer-brew-done = Tem gosto de bota. Ela seria capaz de derrubar um muro.
adventure-healer-sniff = "E aquele ali?"
adventure-healer-sniff-done = "Esse não é de beber. Leve, antes que eu esqueça de novo."

adventure-encounter-glyphs-name = O Paredão Entalhado
adventure-encounter-glyphs = O primeiro duelo do mundo está entalhado aqui, jogada por jogada. Os melhores golpes ficam lá no alto.
adventure-glyphs-study = Escalar até o alto
adventure-glyphs-study-done = Os joelhos nunca vão perdoar. Mas agora ela pegou o jeito.
adventure-glyphs-trace = Ler a fileira de baixo
adventure-glyphs-trace-done = É o curso para iniciantes, e ela tinha perdido uma aula.
adventure-glyphs-dig = Deixar o cachorro cavar
adventure-glyphs-dig-done = O primeiro duelo do mundo tinha aposta. Ninguém veio buscar.

adventure-encounter-cuys-name = A Corte dos Preás
adventure-encounter-cuys = Duzentos preás fazem silêncio. O rei usa um anel como coroa. Uma coisa comprida e escamosa guarda o trono.
adventure-cuys-bow = Fazer reverência
adventure-cuys-bow-done = Ela é sagrada cavaleira com uma cenoura. Sai de lá até mais alta.
adventure-cuys-crown = Roubar a coroa
adventure-cuys-crown-done = A coroa não sai, e ela se contenta com o tesouro. A guarda real não leva na esportiva.
adventure-cuys-feast = Apresentar o cachorro
adventure-cuys-feast-done = A corte se rende na hora e manda servir salada.

## Refusals

adventure-refusal-only-in-duel = Essa poção só serve em duelo
adventure-refusal-cant-sharpen = Essa carta não pode ser afiada
adventure-refusal-smallest-deck = O baralho precisa de { $count } cartas
adventure-refusal-all-known = Ela já conhece a noite toda
adventure-refusal-no-such-card = Ela não tem essa carta na mão
adventure-refusal-webbed = Essa carta está presa na teia
adventure-flaw-foreign = cita algo que pertence a outro conjunto de regras
