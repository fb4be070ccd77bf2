records-none = Ainda não há recordes. Termine um jogo para marcar o primeiro.
records-date = { $day }/{ $month }/{ $year }
records-won = Vitória
records-lost = Derrota

records-board-classic = Clássico
