records-none = Ainda não há records. Termine um jogo para marcar o primeiro.
records-date = { $day }/{ $month }/{ $year }
records-won = Vitória
records-lost = Derrota

records-board-classic = Clássico
records-board-basic = Básico
records-board-full = Completo
records-board-custom = Personalizado
records-board-board-game = Tabuleiro
