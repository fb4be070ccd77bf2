# Annalyn é "ela". Quem está na jaula não tem gênero: "refém" sem artigo, ou um rodeio.

rescue-annalyn = Annalyn
rescue-knight = O cavaleiro
rescue-the-knight = o cavaleiro
rescue-the-archer = o arqueiro
rescue-the-prisoner = quem está na jaula

## Um arquivo de jogo, narrado

rescue-told-alone = Uma noite de { $watches } turnos. Annalyn vai sozinha.
rescue-told-with-dog = Uma noite de { $watches } turnos. Annalyn leva o cachorro.
rescue-told-awake = Turno { $watch }. De olhos abertos: { $who }.
rescue-told-all-asleep = Turno { $watch }. Todo mundo dorme.
rescue-told-can = Annalyn pode { $deed }
rescue-told-cannot = Annalyn não pode { $deed }: { $why }
rescue-told-lock = Um cadeado cai, mas ainda falta o outro.
rescue-told-knight-beaten = O cavaleiro foi vencido e conta como dormindo até o amanhecer.
rescue-told-fighting = O duelo com o cavaleiro está em andamento.
rescue-told-rescued = Resgate feito! Estrelas: { $stars } de 3.
rescue-told-dawn = Amanhece e o bando levanta acampamento. A noite está perdida.
rescue-told-beaten = O cavaleiro vence o duelo. A noite está perdida.
rescue-told-stopped = Annalyn encerra a sequência aqui.
rescue-deed-fast_attack = fazer um ataque rápido
rescue-deed-spy = espionar
rescue-deed-signal_prisoner = sinalizar para quem está na jaula
rescue-deed-free_prisoner = libertar quem está na jaula
rescue-deed-wait = esperar
rescue-does-fast_attack = Annalyn faz um ataque rápido.
rescue-does-spy = Annalyn espiona.
rescue-does-signal_prisoner = Annalyn sinaliza para quem está na jaula.
rescue-does-free_prisoner = Annalyn abre o cadeado.
rescue-does-wait = Annalyn espera.
rescue-why-knight = o cavaleiro está acordado
rescue-why-archer = o arqueiro está acordado
rescue-why-prisoner = essa pessoa está dormindo
rescue-why-nobody = todo mundo está dormindo
rescue-why-spent = os usos desta noite acabaram
rescue-refusal-over = a noite já terminou
rescue-refusal-fighting = o duelo com o cavaleiro ainda não terminou
rescue-refusal-no-fight = não há duelo em andamento
rescue-refusal-ahead = um turno anterior ainda está sem ação
rescue-refusal-streak = uma sequência só continua depois de um resgate
rescue-refusal-night = não há essa noite nestas regras. Algumas que existem: quiet_moment, endless e, a partir das regras 2, puzzle-1, puzzle-daily, puzzle-easy
rescue-refusal-term = deve ser de { $least } a { $most }

## O acampamento

rescue-watch = Turno
rescue-last-watch = Último turno!
rescue-dawn = Amanheceu
rescue-verb-fast_attack = Ataque rápido
rescue-verb-spy = Espionar
rescue-verb-signal_prisoner = Sinalizar
rescue-verb-free_prisoner = Libertar refém
rescue-verb-wait = Esperar
rescue-skip-ahead = Adiantar
rescue-restart = Recomeçar
rescue-can-fast_attack = Pode atacar
rescue-can-spy = Pode espionar
rescue-can-signal_prisoner = Pode sinalizar
rescue-can-free_prisoner = Pode libertar
rescue-cannot-fast_attack = Não pode atacar
rescue-cannot-spy = Não pode espionar
rescue-cannot-signal_prisoner = Não pode sinalizar
rescue-cannot-free_prisoner = Não pode libertar
rescue-because-fast_attack = O cavaleiro dorme
rescue-because-spy = Há alguém acordado
rescue-because-signal_prisoner = O arqueiro não ouve
rescue-because-free_prisoner = Os guardas dormem
rescue-because-dog = O arqueiro dorme
rescue-blocked-knight = Cavaleiro acordado
rescue-blocked-archer = Arqueiro acordado
rescue-blocked-prisoner = Refém dormindo
rescue-blocked-nobody = Todo mundo dorme
rescue-blocked-spent = Acabou por hoje

# O que Annalyn sussurra quando lhe pedem algo que ela não pode fazer.
rescue-no-fast_attack-knight = Não posso atacar com *o cavaleiro acordado*. Se ele dormir, não terá tempo de pôr a armadura.
rescue-no-spy-nobody = Não posso espionar com *todo mundo dormindo*. Não há o que descobrir.
rescue-no-signal_prisoner-archer = Não posso sinalizar com *o arqueiro acordado*. Arqueiro entende de pio de passarinho.
rescue-no-signal_prisoner-prisoner = Não posso sinalizar: *quem está na jaula dorme* e não ia ouvir.
rescue-no-free_prisoner-archer = Não posso libertar ninguém com *o arqueiro acordado*.
rescue-no-free_prisoner-knight = Sem o cachorro, não posso libertar ninguém com *o cavaleiro acordado*.
rescue-no-free_prisoner-prisoner = Não posso libertar *quem está dormindo*. O susto acordaria o acampamento.
rescue-no-fast_attack-spent = Não posso atacar de novo. *O cavaleiro já foi vencido*.
rescue-no-spy-spent = Não posso mais espionar hoje. *Iam notar* a luneta.
rescue-no-signal_prisoner-spent = Não posso mais sinalizar hoje. *Passarinho demais* dá na vista.

rescue-state-on-watch = De guarda
rescue-state-awake = Alerta
rescue-state-asleep = Dormindo
rescue-state-beaten = Apagado
rescue-state-waking = vai acordar
rescue-state-nodding = vai cochilar

rescue-hint-goal = A jaula só abre com *os dois guardas dormindo* e *refém alerta*. Espere esse turno.
rescue-hint-basics = A jaula só abre com *os dois guardas dormindo* e *refém alerta*. Vai precisar de um sinal na hora certa.
rescue-hint-dog = Com o cachorro, basta *o arqueiro* dormir. Espere esse turno.
rescue-hint-faces = Os rostos entregam *o próximo turno*. Aqui fica o que Annalyn sabe.
rescue-hint-now = *É agora!* Abra a jaula.
rescue-hint-gap = Aqui *os dois guardas dormem*, mas quem está na jaula também. Um sinal espanta o sono.
rescue-hint-too-soon = Ainda não. O sinal dura só *{ $hold } turnos*, e é um só.
rescue-hint-signal = *Sinalize agora*, e quem está na jaula vai estar alerta quando os dois guardas dormirem.
rescue-hint-wasted = A chance passou. *Espere amanhecer* para tentar esta noite de novo.
rescue-hint-key = *A chave* marca um turno em que dá para abrir a jaula. Espere por ele.
rescue-hint-save-spy = A luneta não vê a noite toda. *Espere* até surgir uma chance de sinalizar.
rescue-hint-spy = Dá para sinalizar no próximo turno, mas vale a pena? *Espione* para ver { $reach } turnos à frente.
rescue-hint-spy-now = Será que vale sinalizar? *Espione* para ver os próximos { $reach } turnos.
rescue-hint-spied = O que Annalyn viu *fica aqui*. Sinalize até { $hold } turnos antes de os dois guardas dormirem.
rescue-hint-attack = Vença um duelo e *o cavaleiro apaga até o amanhecer*. Custa uma estrela; perder custa a noite.
rescue-hint-beaten = O cavaleiro apagou. Agora espere um turno com *arqueiro dormindo* e *refém alerta*.

rescue-plan-spy = *Espione no turno { $watch }*: o sussurro acorda quem está na jaula.
rescue-plan-signal_prisoner = *Sinalize no turno { $watch }*, para espantar o sono de quem está na jaula.
rescue-plan-free_prisoner = *Abra a jaula no turno { $watch }*, com os dois guardas dormindo.

## Surpresas

rescue-twist-light_sleeper-title = Sono leve
rescue-twist-light_sleeper = O sinal também *acorda o cavaleiro* pelos 2 turnos seguintes.
rescue-twist-lullaby-title = Canção de ninar
rescue-twist-lullaby = O sinal *faz o cavaleiro dormir* no terceiro turno depois dele.
rescue-twist-dry_leaves-title = Folhas secas
rescue-twist-dry_leaves = Espionar *acorda o arqueiro* no turno seguinte.
rescue-twist-whisper-title = Sussurro
rescue-twist-whisper = Espionar *acorda quem está na jaula* no turno seguinte.
rescue-twist-clockwork-title = Reloginho
rescue-twist-clockwork = Nada revela os cochilos do cavaleiro, mas eles *se repetem a cada 4 turnos*.
rescue-twist-mist-title = Neblina
rescue-twist-mist = Os rostos *não entregam o próximo turno*. Só espionando.
rescue-twist-two_locks-title = Dois cadeados
rescue-twist-two_locks = Annalyn precisa *libertar duas vezes*, um cadeado de cada vez.
rescue-twist-clouds-title = Nuvens
rescue-twist-clouds = Espionar *não revela* os turnos marcados com uma nuvem.

## Ajuda

rescue-help-free-title = Libertar refém
rescue-help-free = Sozinha, Annalyn pode libertar com *os dois guardas dormindo* e *refém alerta*. Com o cachorro, basta *o arqueiro dormir*. O prazo é o amanhecer.
rescue-help-signal-title = Sinalizar
rescue-help-signal = Annalyn pode sinalizar com *refém alerta* e *arqueiro dormindo*. Quem está na jaula fica sem dormir pelos { $hold } turnos seguintes.
rescue-help-spy-title = Espionar
rescue-help-spy = Annalyn pode espionar quando *há alguém acordado*. Isso mostra quem dorme nos próximos { $reach } turnos. Como toda ação, gasta um turno.
rescue-help-attack-title = Ataque rápido
rescue-help-attack = Annalyn pode atacar quando *o cavaleiro dorme*. Se vencer o duelo, ele apaga até o amanhecer. Se perder, perde a noite.
rescue-help-timeline-title = A linha do tempo
rescue-help-timeline = Uma fileira para cada um: *olho* é alerta, *Zzz* é dormindo. Os rostos entregam o próximo turno. A *chave* marca quando dá para abrir a jaula.
rescue-help-stars-title = Estrelas
rescue-help-stars = Uma pelo *resgate*, uma por *não lutar* e uma por *deixar o cachorro em casa*. Toda noite pode ser vencida com as três.
rescue-help-map-title = A trilha
rescue-help-map = Cada resgate *abre a noite seguinte*. Volte a qualquer noite para buscar as estrelas que faltam ou vencer em *menos turnos*.
rescue-help-endless-title = Noites sem fim
rescue-help-endless = Noites novas enquanto você aguentar. *Cada estrela perdida custa um coração*, e perder a noite custa os três. As estrelas são os pontos.
rescue-help-dog-title = O cachorro
rescue-help-dog = O cavaleiro tem medo do cachorro: com ele, *basta o arqueiro* dormir. A noite fica bem mais fácil e vale *uma estrela a menos*.
rescue-help-solution-title = Depois de perder
rescue-help-solution = *Tente a mesma noite de novo*, ou veja como dava para vencer. Depois disso, os resgates dessa noite ficam *marcados com um olho*.

## A abertura

rescue-story-1 = Numa manhã de sol, *a pessoa de quem Annalyn mais gosta* saiu para colher amoras.
rescue-story-2 = Do bosque saíram um *cavaleiro poderoso* e um *arqueiro astuto*.
rescue-story-3 = Annalyn e seu *cachorro bravo e fiel* seguiram o rastro até escurecer.
rescue-story-4 = Lá está o acampamento. *Eles partem ao amanhecer*, mas até sequestrador precisa dormir.
rescue-story = História
rescue-story-next = Avançar

## O mapa

rescue-map = Mapa
rescue-map-title = No rastro do bando
rescue-night = Noite { $number }
rescue-endless = Noites sem fim
rescue-endless-night = Sem fim, noite { $number }
rescue-endless-blurb = Outros bandos, outros acampamentos, o mesmo plano. Cada estrela perdida custa um dos três corações.
rescue-practice = Treino
rescue-practice-blurb = A mesma noite outra vez, sem valer recorde.
rescue-solution = Como vencer
rescue-locked = Vença antes a noite { $number }.
rescue-no-best = Nenhum resgate ainda
rescue-best = Melhor: resgate no turno { $watches }
rescue-best-streak = Melhor: { $stars ->
        [1] 1 estrela
       *[other] { $stars } estrelas
    } em { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    }
rescue-nights = { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    }
rescue-name = Nome para os recordes

rescue-night-quiet_moment = Um instante de paz
rescue-night-quiet_moment-blurb = Os sequestradores estão exaustos da estrada. Talvez baste ter paciência.
rescue-night-bird_call = Pio de passarinho
rescue-night-bird_call-blurb = De volta à jaula, como planejado. Annalyn ouviu os guardas combinarem os turnos: só falta espantar o sono.
rescue-night-spyglass = A luneta
rescue-night-spyglass-blurb = Hoje ela não ouviu nada. Vai ter de ver com os próprios olhos.
rescue-night-cold_steel = Na marra
rescue-night-cold_steel-blurb = O cavaleiro cochila longe da espada. É tentador, mas há um jeito mais discreto.
rescue-night-false_hopes = Alarme falso
rescue-night-false_hopes-blurb = Várias chances de sinalizar, e só uma dá em alguma coisa.
rescue-night-midsummer = Noite de verão
rescue-night-midsummer-blurb = A noite mais curta do ano. Só dá tempo de uma espiada.
rescue-night-light_sleeper = Sono leve
rescue-night-light_sleeper-blurb = O cavaleiro está com dor de dente e acorda com qualquer pio.
rescue-night-relay = Revezamento
rescue-night-relay-blurb = Na jaula, o sono está pesado. Talvez um pio tenha de puxar o outro.
rescue-night-dry_leaves = Folhas secas
rescue-night-dry_leaves-blurb = Cada passo estala, e o arqueiro tem bom ouvido.
rescue-night-clockwork = Feito um relógio
rescue-night-clockwork-blurb = O cavaleiro não deixa transparecer nada, mas é muito metódico.
rescue-night-lullaby = Canção de ninar
rescue-night-lullaby-blurb = O cavaleiro jurou não dormir. Mas canto de passarinho sempre foi o fraco dele.
rescue-night-whisper = Um sussurro
rescue-night-whisper-blurb = A jaula está tão perto da moita que dá para sussurrar entre as grades.
rescue-night-thick_mist = Cerração
rescue-night-thick_mist-blurb = A neblina esconde os rostos, e nuvens passam pela lua.
rescue-night-two_locks = Dois cadeados
rescue-night-two_locks-blurb = Os sequestradores enfim aprenderam alguma coisa.
rescue-night-longest_night = A noite mais longa
rescue-night-longest_night-blurb = Pleno inverno, no último acampamento antes da serra. Annalyn vai precisar de tudo o que sabe.

## Antes da noite

rescue-term-watches = { $count } turnos até o amanhecer
rescue-term-spies = { $count ->
        [1] 1 espiada
       *[other] { $count } espiadas
    }, { $reach } turnos à frente
rescue-term-signals = { $count ->
        [1] 1 sinal, que dura
       *[other] { $count } sinais, que duram
    } { $hold } turnos
rescue-dog-question = O cachorro vai junto hoje?
rescue-alone = Ir sozinha
rescue-alone-rule = Só dá com *os dois guardas dormindo* e *refém alerta*.
rescue-with-dog = Levar o cachorro
rescue-with-dog-rule = O cavaleiro tem medo dele: basta *o arqueiro* dormir.

## Depois da noite

rescue-end-alone-title = De volta para casa
rescue-end-alone = Nem um graveto estalou, e mais um saco de prata volta para casa. Amanhã tem captura de novo, e de propósito.
rescue-end-plan-title = Livre, e com um plano
rescue-end-plan = A carroça do bando leva toda a prata roubada do vale. O plano: deixar-se capturar noite após noite, e sair cada vez com um saco.
rescue-end-fought-title = De volta para casa
rescue-end-fought = O cavaleiro vai ter muito o que explicar, e um saco a menos. Amanhã tem captura de novo, e de propósito.
rescue-end-dog-title = Bom garoto!
rescue-end-dog = Um rosnado, e o poderoso cavaleiro entrega um saco de prata. Amanhã tem captura de novo, e de propósito.
rescue-end-dawn-title = Amanheceu
rescue-end-dawn = O sol nasceu e o acampamento se foi. Mas o rastro está fresco, e outra noite virá.
rescue-end-beaten-title = Derrotada
rescue-end-beaten = Mesmo sem armadura, o cavaleiro foi forte demais. Annalyn vai precisar de um plano mais discreto.
rescue-end-finale-title = Livre de vez
rescue-end-finale = O último saco voltou para casa, e o bando foge pela serra. Amanhã tem torta de amora e o caderno de enigmas escrito na jaula.
rescue-star-rescue = Resgate
rescue-star-no-fight = Sem luta
rescue-star-no-dog = Sem cachorro
rescue-freed-in = Resgate no turno { $watch } de { $watches }
rescue-streak = { $nights ->
        [1] 1 resgate
       *[other] { $nights } resgates
    }, { $stars ->
        [1] 1 estrela
       *[other] { $stars } estrelas
    }
rescue-rank = { $rank }º lugar de { $of } nos recordes
rescue-winnable = Dá para vencer esta noite com 3 estrelas.
rescue-unwinnable = Não dá para vencer esta noite sem lutar ou sem o cachorro.
rescue-hearts = Corações: { $hearts }
rescue-spoil-title = Apagado
rescue-spoil = O cavaleiro conta como *dormindo* até o amanhecer.
rescue-new-best = Novo recorde!
rescue-seen-answer = Resgate depois de ver a resposta
rescue-leave-streak = A sequência termina aqui. As estrelas ganhas até agora entram nos recordes.
rescue-next-night = Próxima noite
rescue-retry = Tentar de novo
rescue-see-solution = Ver como vencer
rescue-end-streak = Encerrar sequência
rescue-new-streak = Nova sequência

## O cavaleiro no duelo. Só as dicas têm *asteriscos*.

rival-knight-name = O cavaleiro
rival-knight-title = Acordado no Susto
rival-knight-rumour = Tem orgulho da lâmina e pavio curto.
rival-knight-habit = Joga *tesoura*, mas *pedra* logo depois de perder uma jogada.
rival-knight-greeting = Hã? Quem vem lá? Cadê minha armadura?
rival-knight-rock-1 = Meu *punho* dispensa manopla!
rival-knight-rock-2 = Vou te *esmagar* e voltar para a cama!
rival-knight-paper-1 = Vou te *embrulhar* no meu cobertor!
rival-knight-paper-2 = Você vai para o próximo *bilhete* de resgate!
rival-knight-scissors-1 = Vou *picotar* essa sua trança!
rival-knight-scissors-2 = Vamos *cortar* a conversa. Estou com sono.
rival-knight-ouch = Ai! De armadura isso não dói!
rival-knight-gloat = Rá! E olha que estou meio dormindo!
rival-knight-beaten = Só mais cinco minutinhos, mãe...
rival-knight-triumph = E me deixe dormir!
