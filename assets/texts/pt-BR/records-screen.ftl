records-board = { $title }  ·  { $index }/{ $count }
records-size = { $seats } jogadores
records-any-size = Todas as mesas
records-page = Página { $page } de { $pages }
records-go-newest = Última partida
records-new = Novo
records-empty-title = O primeiro lugar está vago
records-play = Jogar agora
records-cannot-watch = Não dá para assistir a esta partida: { $cause }
records-games = Partidas
records-wins = Vitórias
records-mean = Média

chart-throws = Suas jogadas
chart-match-ups = Duelos vencidos, por confronto
chart-you-and-rival = Você \ rival
chart-names = Vitórias por nome
chart-cycles = Como seus ciclos acabaram
chart-safe = Saiu a tempo
chart-caught = Ficou lá dentro
chart-idols = Tesouro Perdido
chart-trail = Estrelas ganhas
chart-stars = Como suas noites acabaram
chart-star-count = { $stars ->
        [0] Sem resgate
        [one] 1 estrela
       *[other] { $stars } estrelas
    }
chart-company = Noites vencidas
chart-with-dog = Com o cachorro
chart-alone = Sozinha
chart-weapons = Vitórias por arma
chart-sword = Espada
chart-bow = Arco
chart-staff = Cajado

help-records-boards-title = Rankings
help-records-boards = Só entram no mesmo ranking partidas *em condições iguais*. A linha de cima troca o ranking e, na caverna, o tamanho da mesa; a roda do mouse ou PgUp e PgDn viram as páginas.
help-records-watch-title = Assista a uma partida
help-records-watch = Clique em um recorde, ou aperte Enter nele, para *rever a partida*, com pausa, passo a passo e velocidade.
help-records-charts-title = Gráficos
help-records-charts = Eles somam *todas as partidas do modo*. Na tabela da Arena, a sua classe fica à esquerda e a do rival, em cima.
