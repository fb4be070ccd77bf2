mode-versus = Versus
mode-versus-pitch = Duas pessoas, uma tela. Escolham as classes em segredo e disputem uma melhor de três.
mode-versus-players = 2 pessoas
help-mode-versus = Desafie alguém. Até *as classes são escolhidas em segredo*, porque cada uma supera outra.

versus-player = Jogador { $number }
versus-pitch = Antes de cada duelo, vocês *escolhem a classe em segredo*. Só a classe que supera a outra usa habilidades: o blefe começa antes da primeira jogada.
versus-best-of = Melhor de { $duels }
versus-start = Começar
versus-duel = Duelo { $duel }
versus-duels-won = Duelos vencidos
versus-outranks = *{ $class }* supera { $prey }
versus-pick = Cada um *escolhe a classe em segredo*. Nada aparece até os dois escolherem.
versus-hp = { $hp } HP
versus-winner = { $name } venceu a partida!
versus-rematch = Revanche

help-versus-title = Versus
help-versus = Duas pessoas duelam na mesma tela. *Classes e jogadas ficam ocultas* até as duas escolherem. Quem vencer mais duelos leva a partida.
help-versus-keys-title = Teclado e mouse
help-versus-keys = Cada lado aperta *a tecla da sua carta*: deixe três dedos ali e cubra-os. Com o mouse, a outra pessoa olha para o lado.
help-versus-pads-title = Controles
help-versus-pads = Com um controle para cada, *X* é pedra, *Y* é papel e *A* é tesoura. Com um só, o lado esquerdo usa *esquerda*, *cima* e *direita*.

versus-standing = Duelos vencidos: { $left }; { $right }.
versus-refusal-over = a partida já terminou
versus-refusal-fighting = o duelo anterior ainda não terminou
