host = Anfitrião
host-this-screen = Teclado ou controle
host-phone = Celular: { $name }
host-take-back = Desfazer escolha
host-latecomer = Chegou mais alguém
host-seat-guest = Incluir { $name }
host-from-cycle = Entra no ciclo { $cycle }
host-too-late = Este é o último ciclo: não dá mais para entrar.
host-end = Encerrar agora
host-end-question = Quem está dentro sai junto, e a partida acaba aí. Se faltarem ciclos, não vale recorde.
host-end-no = Continuar jogando
host-end-yes = Encerrar

cave-help-hand-on-title = Trocar quem joga
cave-help-hand-on = Passe um lugar para *o computador, o teclado ou um celular*, e pegue de volta depois. Os pontos ficam.
cave-help-latecomer-title = Quem chega depois
cave-help-latecomer = Ganha um lugar novo e *entra no próximo ciclo*, do zero. Pode ler o código com o celular antes.
cave-help-take-back-title = Apertou errado?
cave-help-take-back = Até o último escolher, dá para *desfazer e escolher de novo*. Ninguém vê qual era a escolha.
cave-help-timer-title = Tempo para escolher
cave-help-timer = Quem não escolhe a tempo *sai da caverna*. O relógio para durante a pausa.
cave-help-end-early-title = Encerrar antes do fim
cave-help-end-early = Quem está dentro *guarda o que carrega*, e aparece a classificação final.

evening = Hoje
evening-games = { $games } partidas
evening-matches = Placar de hoje: *{ $left } - { $right }*
