records-none = No records yet. Finish a game to set one.
records-date = { $year }-{ $month }-{ $day }
records-won = Victory
records-lost = Defeat

records-board-classic = Classic
