records-board = { $title }  ·  { $index }/{ $count }
records-size = { $seats } players
records-any-size = All tables
records-page = Page { $page } of { $pages }
records-go-newest = Latest game
records-new = New
records-empty-title = The first place is free
records-play = Play now
records-cannot-watch = This game can't be watched: { $cause }
records-games = Games
records-wins = Wins
records-mean = Mean score

chart-throws = Your throws
chart-match-ups = Duels won, by match-up
chart-you-and-rival = You \ rival
chart-names = Wins by name
chart-cycles = How your cycles ended
chart-safe = Left in time
chart-caught = Caught inside
chart-idols = Lost Treasure
chart-trail = Stars earned
chart-stars = How your nights ended
chart-star-count = { $stars ->
        [0] No rescue
        [one] 1 star
       *[other] { $stars } stars
    }
chart-company = Nights won
chart-with-dog = With the dog
chart-alone = Alone
chart-weapons = Wins by weapon
chart-sword = Sword
chart-bow = Bow
chart-staff = Staff

help-records-boards-title = Boards
help-records-boards = Only games played *on equal terms* are ranked together. The top row changes the board, and in the cave the size of the table; the wheel or PgUp and PgDn turn its pages.
help-records-watch-title = Watch a game
help-records-watch = Click a record, or press Enter on it, to *see that game again*, with pause, step and speed.
help-records-charts-title = Charts
help-records-charts = They sum *every game of the mode*. In the Arena's table, your class is on the left and the rival's on top.
