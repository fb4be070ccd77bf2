records-none = No records yet. Finish a game to set one.
records-date = { $year }-{ $month }-{ $day }
records-won = Victory
records-lost = Defeat

records-board-classic = Classic
records-board-basic = Basic
records-board-full = Full
records-board-custom = Custom
records-board-board-game = Board game
