# What cards, foes, charms and potions do is put together from these parts. $who owns the effect.

card-sharp = { $name }+
card-once = *Uma vez* por duelo.
card-wins-ties = *Vence empates*.
card-line-always = *Sempre:* { $effects }
card-line-win = *Vitória:* { $effects }
card-line-tie = *Empate:* { $effects }
card-line-lose = { $who ->
        [foe] *Se perder:*
       *[own] *Derrota:*
    } { $effects }
card-line-held = *Por turno na mão:* { $effects }
card-rarity-starter = Inicial
card-rarity-common = Comum
card-rarity-uncommon = Incomum
card-rarity-rare = Rara
card-rarity-curse = Maldição
card-rarity-foe = Carta do inimigo
card-build = Estilo: { $name }
card-flow = Jogue cartas do mesmo estilo em sequência para entrar *no ritmo*: cada uma rende mais { $percent }%, até +{ $most }%.
card-build-combo = combo
card-build-guard = guarda
card-build-might = força
card-build-poison = veneno
card-build-aim = mira
card-build-dog = cachorro
card-build-counter = revide
card-build-patience = paciência
card-build-sight = vidência

## Effects

effect-hit = { $who ->
        [foe] Causa
       *[own] Cause
    } { $n }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
effect-drain = { $who ->
        [foe] Causa
       *[own] Cause
    } { $n }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    } e { $who ->
        [foe] cura
       *[own] cure
    } metade
effect-sting = { $who ->
        [foe] Você
       *[own] O inimigo
    } perde { $n } de HP
effect-bite = O cão morde{ $n ->
        [0] {""}
       *[other] {" "}e tira { $n }
    }{ $times ->
        [1] {""}
       *[other] {"\u00A0"}×{ $times }
    }
effect-bite-away = Sem cão, sem mordida
effect-heal = { $who ->
        [foe] Cura-se em
       *[own] Cure
    } { $n }
effect-pay = { $who ->
        [foe] Perde
       *[own] Perca
    } { $n } de HP
effect-grow = { $who ->
        [foe] Ganha
       *[own] Ganhe
    } { $n } de HP máximo
effect-gain = { $who ->
        [foe] Ganha
       *[own] Ganhe
    } { $n } de *{ $status }*
effect-gain-exposed = { $who ->
        [foe] Sofre
       *[own] Sofra
    } *brecha* por { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }
effect-gain-weak = { $who ->
        [foe] Sofre
       *[own] Sofra
    } *fraqueza* por { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }
effect-gain-webbed = *Teia* em { $n ->
        [1] 1 carta sua
       *[other] { $n } cartas suas
    }
effect-gain-foresight = *Vidência* por { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }
effect-gain-frenzy = *Frenesi* por { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }
effect-gain-rise = Se cair, { $who ->
        [foe] *renasce*
       *[own] *renasça*
    } uma vez com { $n } de HP
effect-give = { $who ->
        [foe] Aplica
       *[own] Aplique
    } { $n } de *{ $status }*
effect-give-exposed = { $who ->
        [foe] Abre
       *[own] Abra
    } *brecha* por { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }
effect-give-weak = { $who ->
        [foe] Aplica
       *[own] Aplique
    } *fraqueza* por { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }
effect-give-stunned = *Tontura* por { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }
effect-give-webbed = *Teia* em { $n ->
        [1] 1 carta
       *[other] { $n } cartas
    }
effect-lose = { $who ->
        [foe] Fica
       *[own] Fique
    } sem *{ $status }*
effect-strip = { $who ->
        [foe] Destrói a sua *{ $status }*
       *[own] Destrua a *{ $status }* inimiga
    }
effect-cleanse = { $who ->
        [foe] Livra-se
       *[own] Livre-se
    } dos efeitos ruins
effect-gems = { $who ->
        [foe] Rouba
       *[own] Ganhe
    } { $n ->
        [1] 1 joia
       *[other] { $n } joias
    }
effect-curse = Põe { $n ->
        [1] *{ $card }*
       *[other] { $n }× *{ $card }*
    } no seu monte
effect-redraw = { $who ->
        [foe] Troca a sua mão toda
       *[own] Troque a mão toda
    }
effect-age = Sua mão cresce { $n ->
        [1] 1 turno
       *[other] { $n } turnos
    }

# After "+40".
measure-combo = {" "}por *combo*
measure-held = {" "}por turno na mão
measure-kin = {" "}por { $throw } a mais na mão
measure-gems = {" "}por joia que você tem
measure-turn = {" "}por turno do duelo
measure-losses = {" "}por jogada perdida no duelo
measure-known = {" "}com vidência ou tontura
measure-bloodied = {" "}se o inimigo tiver até 50% do HP
measure-fatal = {" "}se isto vencer o duelo
measure-guard = % da sua *guarda*
measure-poison = % do *veneno* dele
measure-wounds = % do seu HP perdido
measure-blow = % do golpe do inimigo
measure-bite = % da mordida
measure-throw-rock = pedra
measure-throw-paper = papel
measure-throw-scissors = tesoura
measure-more = { $effect }, { $times ->
        [1] +{ $more }
       *[other] cada golpe +{ $more }
    }

# In brackets after a number that already includes so much.
measure-combo-now = { $n } do *combo*
measure-held-now = { $n } da espera
measure-kin-now = { $n } da sua mão
measure-gems-now = { $n } das joias
measure-turn-now = { $n } dos turnos
measure-losses-now = { $n } das derrotas
measure-known-now = { $n } de bônus
measure-bloodied-now = { $n } de bônus
measure-guard-now = { $n } pela *guarda*
measure-poison-now = { $n } do *veneno*
measure-wounds-now = { $n } das feridas
measure-bite-now = { $n } da mordida

## Triggers

when-start = No início
when-every = { $n ->
        [1] A cada turno
       *[other] A cada { $n } turnos
    }
when-before-heavy = Antes da carta pesada{ $who ->
        [foe] {""}
       *[own] {" "}do inimigo
    }
when-win = { $who ->
        [foe] Quando vence
       *[own] Ao vencer
    } uma jogada
when-tie = No empate
when-loss = { $who ->
        [foe] Quando perde
       *[own] Ao perder
    } uma jogada
when-win-with = { $who ->
        [foe] Quando vence
       *[own] Ao vencer
    } com { $throw }
when-streak = { $who ->
        [foe] Quando vence
       *[own] Ao vencer
    } duas seguidas
when-plays = Quando você joga { $throw }
when-repeat = Quando você repete a última jogada
when-all-three = Quando suas três últimas jogadas são diferentes
when-curse = Quando você joga uma maldição
when-answered = { $when }, o inimigo { $effects }

## Rules

rule-bigger-hand = Você tem *uma carta a mais* na mão.
rule-smaller-hand = Você tem *uma carta a menos* na mão.
rule-nothing-spent = Cartas “*Uma vez*” voltam ao baralho.
rule-rock-wins-ties = Sua *pedra vence empates*.
rule-scissors-never-lose = Sua *tesoura empata* com pedra.
rule-paper-ties-in-full = No empate, seu *papel vale inteiro*.
rule-habits-known = Você conhece a *mania* de todo inimigo desde o início.
rule-more-tells = Os inimigos *deixam escapar a jogada* muito mais vezes.
rule-double-potions = No duelo, *as poções valem o dobro*.
rule-lasting-poison = O *veneno* do inimigo *nunca diminui*.
rule-lasting-combo = Perder uma jogada não acaba com o seu *combo*.
rule-lasting-flow = Cartas sem estilo não quebram o seu *ritmo*.
rule-fast-ageing = Cada *turno na mão* conta como dois.
rule-lies = Fala muito e *sempre mente*.
rule-no-tells = *Nunca deixa escapar nada*.
rule-ties-in-full = No empate, a carta *do inimigo vale inteira*.
rule-restless = A carta pesada vem *a cada dois turnos*.
rule-hides-next = *Esconde as cartas do próximo turno*.
rule-wary = A mania leva *o dobro do tempo* a aparecer, e as dicas caem pela metade.

## What a charm does on the road

bonus-nose = Nas ruínas, *o cachorro rosna* quando a próxima carta é um perigo.
bonus-shelter = Um *desabamento* não fere nem amaldiçoa você.
bonus-salvage = No desabamento, você fica com { $n }% do que carrega.
bonus-yield = Você tira { $n }% *mais joias* de cada ruína.
bonus-growth-per-gem = Cada joia *tirada de uma ruína* dá { $n } de HP máximo.
bonus-discount = A *mascate* cobra { $n }% a menos, de cara feia.
bonus-growth-per-campfire = Toda *fogueira* dá { $n } de HP máximo, faça o que fizer.
bonus-healing-per-stop = Cura { $n } de HP ao *sair de cada parada*.
bonus-clues-per-duel = Cada duelo vencido dá { $n ->
        [1] *uma pista*
       *[other] *{ $n } pistas*
    } do acampamento.
bonus-spies = No acampamento, dá para *espionar* mais { $n ->
        [1] uma vez
       *[other] { $n } vezes
    }.
bonus-spy-reach = A espiada alcança mais { $n } turnos da noite.
bonus-signals = No acampamento, você pode *sinalizar* mais { $n ->
        [1] uma vez
       *[other] { $n } vezes
    }.
bonus-wider-rewards = As recompensas oferecem { $n ->
        [1] *uma carta*
       *[other] *{ $n } cartas*
    } a mais.
bonus-sharp-rewards = Em cada recompensa, { $n ->
        [1] uma carta já vem *afiada*
       *[other] { $n } cartas já vêm *afiadas*
    }.
bonus-growth-per-skip = *Recusar as cartas* de uma recompensa dá { $n } de HP máximo.
bonus-sharpen-per-elite = Ao vencer um elite ou um guardião, { $n ->
        [1] *afie uma carta*
       *[other] *afie { $n } cartas*
    }.
charm-breaks = Depois disso, some.

## Statuses. Each text is said of whoever has it.

status-guard-name = guarda
status-guard = Absorve os próximos { $n } de dano no lugar do HP. Dura o duelo todo.
status-guard-any = Absorve dano no lugar do HP. Dura o duelo todo.
status-poison-name = veneno
status-poison = Perde { $n } de HP após cada turno, mesmo com guarda. Depois diminui { $fade }.
status-poison-any = Tira esse tanto de HP após cada turno, mesmo com guarda. Depois diminui { $fade }.
status-might-name = força
status-might = Cada golpe causa { $n } a mais.
status-might-any = Soma-se ao dano de cada golpe.
status-exposed-name = brecha
status-exposed = Sofre 50% a mais de golpes e mordidas, por { $n ->
        [1] um turno
       *[other] { $n } turnos
    }.
status-exposed-any = Sofre 50% a mais de golpes e mordidas.
status-weak-name = fraqueza
status-weak = Os golpes causam metade, por { $n ->
        [1] um turno
       *[other] { $n } turnos
    }.
status-weak-any = Os golpes causam metade.
status-thorns-name = espinhos
status-thorns = Cada golpe sofrido devolve { $n } de dano.
status-thorns-any = Cada golpe sofrido devolve esse tanto de dano.
status-stunned-name = tontura
status-stunned = Só tem a primeira carta, que nunca é a pesada, por { $n ->
        [1] um turno
       *[other] { $n } turnos
    }.
status-stunned-any = Só tem a primeira carta, que nunca é a pesada.
status-webbed-name = teia
status-webbed = { $n ->
        [1] Uma carta da mão fica presa
       *[other] Até { $n } cartas da mão ficam presas
    }. Uma se solta por turno.
status-webbed-any = Prende cartas da mão, que não podem ser jogadas. Uma se solta por turno.
status-combo-name = combo
status-combo = Algumas cartas causam mais dano a cada ponto. Zera se você *perder uma jogada*.
status-dodge-name = esquiva
status-dodge = { $n ->
        [1] O próximo golpe erra
       *[other] Os próximos { $n } golpes erram
    }.
status-dodge-any = Cada ponto faz um golpe errar.
status-aim-name = mira
status-aim = { $n ->
        [1] A próxima carta que golpear causa
       *[other] As próximas { $n } cartas que golpearem causam
    } o dobro.
status-aim-any = Cada ponto dobra todos os golpes de uma carta.
status-mending-name = regeneração
status-mending = Cura { $n } após cada turno. Depois diminui { $fade }.
status-mending-any = Cura esse tanto após cada turno. Depois diminui { $fade }.
status-foresight-name = vidência
status-foresight = Vê a carta que o inimigo escolheu, por { $n ->
        [1] um turno
       *[other] { $n } turnos
    }.
status-foresight-any = Vê a carta que o inimigo escolheu.
status-shell-name = carapaça
status-shell = Cada golpe sofrido causa { $n } a menos. Veneno e mordidas passam.
status-shell-any = Reduz o dano de cada golpe sofrido. Veneno e mordidas passam.
status-rise-name = renascer
status-rise = Ao cair, renasce uma vez com { $n } de HP.
status-rise-any = Ao cair, renasce uma vez com esse tanto de HP.
status-fierce-name = ferocidade
status-fierce = A mordida causa { $n } a mais.
status-fierce-any = Soma-se à mordida do cachorro.
status-frenzy-name = frenesi
status-frenzy = O cachorro morde a cada turno, por { $n ->
        [1] um turno
       *[other] { $n } turnos
    }.
status-frenzy-any = O cachorro morde a cada turno.
status-counter-name = revide
status-counter = Cada jogada perdida tira antes { $n } de HP de quem venceu, mesmo com guarda.
status-counter-any = Cada jogada perdida tira antes esse tanto de HP de quem venceu, mesmo com guarda.
status-venom-name = peçonha
status-venom = Cada golpe também aplica { $n } de veneno.
status-venom-any = Cada golpe também aplica esse tanto de veneno.
status-bulwark-name = baluarte
status-bulwark = Ganha { $n } de guarda após cada turno.
status-bulwark-any = Ganha esse tanto de guarda após cada turno.

## Habits

card-habit-brutal = Prefere a carta que *bate mais forte*.
card-habit-sly = Prefere a carta que *bate mais fraco*.
card-habit-proud = Prefere a carta que *venceria a outra*.
card-habit-humble = Prefere a carta que *perderia para a outra*.
card-habit-answers = Prefere o que se sai melhor contra *sua última jogada*.
card-habit-copies = *Copia sua última jogada* quando pode.
card-habit-stubborn = *Repete a própria jogada* quando pode.
card-habit-fickle = *Evita repetir* a própria jogada.

## A duel as it is told

cards-dog = O cachorro
cards-dog-rule = O cão morde e tira { $n } a cada { $turns } turnos.
cards-trail = A trilha
cards-edge = Vantagem: { $name }
cards-fatigue-name = Fadiga
cards-fatigue = A partir do turno { $turn }, os dois perdem { $n } de HP, depois o dobro, e assim por diante.
cards-told-win = { $card } vence { $foe }.
cards-told-tie = { $card } empata com { $foe }.
cards-told-loss = { $card } perde para { $foe }.
cards-told-hurt = { $name } perde { $hp } de HP.
cards-told-blocked = { $name } bloqueia { $guard } e perde { $hp } de HP.
cards-told-dodged = { $name } se esquiva.
cards-told-healed = { $name } recupera { $hp }.
cards-told-grew = { $name } ganha { $hp } de HP máximo.
cards-told-status = { $name }: { $status } { $now }.
cards-told-gems-won = Annalyn ganha { $n ->
        [1] 1 joia
       *[other] { $n } joias
    }.
cards-told-gems-lost = Annalyn perde { $n ->
        [1] 1 joia
       *[other] { $n } joias
    }.
cards-told-cursed = { $card } vai para o monte dela.
cards-told-rose = { $name } se levanta com { $hp } de HP.
cards-told-phase = { $name } muda: { $phase }.
cards-told-fell = { $name } cai.
cards-told-habit = Ela sacou a mania: { $habit }
