# The card duel's foes. What is missing here is taken from the rival of the same name.

## A creature gives its card away by how it moves

foe-rock-1 = (Junta todo o peso, feito uma *pedra*.)
foe-rock-2 = (Vira uma bola, feito um *pedregulho*.)
foe-paper-1 = (Estica o corpo, feito uma folha de *papel*.)
foe-paper-2 = (Dá voltas, querendo *embrulhar* Annalyn.)
foe-scissors-1 = (Alguma coisa faz tique-tique, feito *tesoura*.)
foe-scissors-2 = (Procura o melhor lugar para *cortar*.)

## Creatures

foe-snake-name = A cobra
foe-snake-greeting = Esssste lugar ao ssssol é meu.
foe-snake-beaten = (Dá um nó em si mesma e fica emburrada.)
foe-spider-name = A aranha
foe-spider-greeting = Fique para o jantar. Eu insisto.
foe-spider-beaten = (Agita oito bandeirinhas brancas.)
foe-mummy-name = A múmia
foe-mummy-greeting = Já morri uma vez. Não pegou.
foe-mummy-beaten = Está bem. Só mais cinco séculos.
foe-golem-name = O deslizamento
foe-golem-greeting = (A encosta fica de pé.)
foe-golem-beaten = (Assenta e vira uma bela estradinha.)
foe-ember-name = O fogo-fátuo
foe-ember-greeting = Chega mais! Está com frio?
foe-ember-beaten = Pfff.
foe-bats-name = A revoada de morcegos
foe-bats-greeting = (Trezentas vozinhas agradecem pela refeição.)
foe-bats-beaten = (Todos se lembram de um compromisso.)
foe-condor-name = O condor
foe-condor-greeting = (Está rodeando Annalyn desde o café da manhã.)
foe-condor-beaten = (Finge que já ia pousar mesmo.)
foe-bear-name = O urso-de-óculos
foe-bear-greeting = (Olha para ela por cima dos óculos. As amoras eram dele.)
foe-bear-beaten = (Resolve que o inverno chegou.)
foe-caiman-name = O jacaré
foe-caiman-greeting = (O tronco em que ela ia pisar dá um sorriso.)
foe-caiman-beaten = (Volta a ser um tronco.)
foe-jaguar-name = A onça
foe-jaguar-greeting = (As manchas de sol na trilha começam a andar.)
foe-jaguar-beaten = (Lambe a pata, como se nada tivesse acontecido.)

## Guardians

foe-inti-greeting = Passaram dois homens e uma jaula. Eles pagaram o pedágio.
foe-inti-beaten = Pode ir. Vou me pôr devagar, para iluminar seu caminho.
foe-inti-phase-0 = Aurora
foe-inti-phase-1 = Sol a Pino
foe-inti-phase-2 = Poente
foe-illapa-greeting = Estrada fechada. Mau tempo. Eu.
foe-illapa-beaten = Tempo bom no fim do dia. Eles foram por ali.
foe-illapa-phase-0 = Tempo Fechando
foe-illapa-phase-1 = Toró
foe-illapa-phase-2 = Trovoada
foe-quilla-greeting = Vejo tudo o que passa à noite. Você não vai passar.
foe-quilla-beaten = Quem você procura está olhando para mim agora. Corra.
foe-quilla-phase-0 = Crescente
foe-quilla-phase-1 = Lua Cheia
foe-quilla-phase-2 = Eclipse
foe-pachamama-name = Pachamama
foe-pachamama-greeting = Você pisou em mim o dia todo, menina, e nem limpou os pés.
foe-pachamama-beaten = Como você cresceu. Leve um casaco, que vai esfriar.
foe-pachamama-rock-1 = Eu criei *montanhas*. Crio mais uma.
foe-pachamama-rock-2 = Cuidado com as *pedras*, querida.
foe-pachamama-paper-1 = Deixa eu *embrulhar* você bem quentinha.
foe-pachamama-paper-2 = Hora de virar a *página*.
foe-pachamama-scissors-1 = Você está precisando de uma *poda*.
foe-pachamama-scissors-2 = Onde foi que eu pus a *tesoura*?
foe-pachamama-phase-0 = Plantio
foe-pachamama-phase-1 = Colheita
foe-pachamama-phase-2 = Terremoto
foe-mamacocha-name = Mama Cocha
foe-mamacocha-greeting = Os rios me contam tudo. Você está atrasada.
foe-mamacocha-beaten = A maré está virando. Vá com ela.
foe-mamacocha-rock-1 = Vou jogar você nas *pedras*.
foe-mamacocha-rock-2 = Afunde feito *pedra*.
foe-mamacocha-paper-1 = Que barquinho de *papel*.
foe-mamacocha-paper-2 = No fim, o mar *cobre* tudo.
foe-mamacocha-scissors-1 = Meus caranguejos trouxeram as *tesouras*.
foe-mamacocha-scissors-2 = O mar tem dentes *afiados*.
foe-mamacocha-phase-0 = Maré Baixa
foe-mamacocha-phase-1 = Maré Alta
foe-mamacocha-phase-2 = Ressaca
foe-supay-name = Supay
foe-supay-greeting = Uma partidinha? Eu nunca roubo. Pergunte a qualquer um aqui embaixo.
foe-supay-beaten = Fique com a sua alma, então. Deve pinicar.
foe-supay-rock-1 = *Pedra*, palavra de honra.
foe-supay-rock-2 = Tenho coração de *pedra*, e lá vai ele.
foe-supay-paper-1 = É só assinar este *papel*.
foe-supay-paper-2 = Está tudo no *contrato*.
foe-supay-scissors-1 = Vamos *cortar* a conversa.
foe-supay-scissors-2 = *Tesoura*. Eu ia mentir?
foe-supay-phase-0 = O Trato
foe-supay-phase-1 = As Letras Miúdas
foe-supay-phase-2 = O Submundo

## The kidnappers

foe-knight-greeting = Nem um pio, é? Foi isso que me acordou.
foe-knight-beaten = Não conte para ninguém. Por favor.
foe-knight-phase-0 = Armado às Pressas
foe-knight-phase-1 = Amassado e Furioso
foe-knight-unarmoured-greeting = Hã? Quem vem lá? Cadê minha armadura?
foe-knight-unarmoured-beaten = Só mais cinco minutinhos, mãe...
foe-hooded-archer-greeting = Achou que eu ia dormir com essa barulheira?
foe-hooded-archer-phase-0 = Na Mira
foe-hooded-archer-phase-1 = Encurralado
