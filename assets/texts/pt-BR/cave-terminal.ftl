cave-terminal-invalid = Opção inválida. Digite { $valid }.
cave-terminal-valid-number = um número de { $low } a { $high }
cave-terminal-valid-yes-no = s ou n
cave-terminal-yes = s sim
cave-terminal-no = n não nao
cave-terminal-valid-choice = 1 ou 2 e tecle Enter
cave-terminal-yes-by-default = Digite s ou n (Enter para sim):
cave-terminal-no-by-default = Digite s ou n (Enter para não):

cave-terminal-saved-game = Há uma expedição salva. Digite c para continuar; um jogo novo a substitui.
cave-terminal-players = Quantos jogadores? Digite de 2 a 8 (Enter para 2):
cave-terminal-computers = Para o computador jogar, digite asteriscos como nome: * iniciante, ** experiente, *** mestre.
cave-terminal-guests = Para chamar quem jogou há pouco, digite o número: { $guests }.
cave-terminal-guest-sits = { $name } entra na mesa.
cave-terminal-guest-seated = { $name } já está na mesa.
cave-terminal-name = Nome do jogador { $number } (Enter para { $name }):
cave-terminal-name-cut = Um nome tem no máximo { $limit } letras, então ficou { $name }.
cave-terminal-joins = O computador joga como { $name } ({ $temperament }, { $strength }).
cave-terminal-basic = Básico: um ciclo, um tipo de perigo
cave-terminal-full = Completo: 5 ciclos, 5 perigos e o Tesouro Perdido
cave-terminal-custom = Personalizado: essas três regras, uma a uma
cave-terminal-board-game = Tabuleiro: como o Completo, com um baralho fixo
cave-terminal-helps = Antes, escolher ajudas e variantes
cave-terminal-rules = Quais regras? Digite de 1 a 5 (Enter para { $default }):
cave-terminal-five-cycles = Jogar 5 ciclos?
cave-terminal-five-hazards = Usar 5 tipos de perigo?
cave-terminal-lost-treasure = Usar o Tesouro Perdido?
cave-terminal-classic = Clássica: os três primeiros Tesouros Perdidos levados valem 5, os outros 10
cave-terminal-printed = Impressa: eles valem 5, 7, 8, 10 e 12
cave-terminal-scoring = Qual pontuação? Digite 1 ou 2 (Enter para { $default }):
cave-terminal-show-odds = Mostrar a chance de a próxima carta encerrar o ciclo?
cave-terminal-hide-banked = Esconder o tesouro guardado até o fim?

cave-terminal-goal = Regras: { $rules }. Vence quem tiver mais pontos após { $cycles ->
    [one] um ciclo
   *[other] { $cycles } ciclos
}. As escolhas não aparecem ao digitar.
cave-terminal-card = Carta { $number }. { $what }
cave-terminal-inside = Na caverna: { $names }, com { cave-gems }{ $count ->
    [one] .
   *[other] {" "}cada.
}
cave-terminal-path = No caminho: { cave-gems }{ $lost ->
    [0] .
   *[other] , e Tesouro Perdido valendo { $lost }.
}
cave-terminal-hazards = { $count ->
    [0] Nenhum perigo até agora.
   *[other] Perigos vistos: { $hazards }.
}
cave-terminal-banked = Guardado: { $banked }.
cave-terminal-choose = { $name }, digite 1 para avançar ou 2 para sair:
cave-terminal-standings-hidden = Fim do ciclo { $cycle }. A classificação fica em segredo até o final.
cave-terminal-rank = { $name } ficou em { $place }º lugar de { $of } nos recordes.
cave-terminal-again = Jogar de novo com a mesma turma?
cave-terminal-goodbye = Até a próxima!
