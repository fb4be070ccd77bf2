tagline = Duels, treasure and a rescue in the Andes
new-game = New game
quit = Quit
help = Help
settings = Settings
close = Close
help-page = { $pages ->
        [1] { help }
       *[other] { help } { $page }/{ $pages }
    }
help-belongings = { $pages ->
        [1] Your charms
       *[other] Your charms { $page }/{ $pages }
    }
pause = Pause
fullscreen = Fullscreen
prompt-move = Move
prompt-choose = Choose
invalid-option = Invalid option. Press { $others ->
        [0] { $last }
       *[other] { $rest } or { $last }
    }.

key-enter = Enter
key-escape = Esc
key-space = Space
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-tab = Tab
key-backspace = Bksp
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-home = Home
key-end = End
key-copy = Ctrl+C
key-paste = Ctrl+V
copied = Copied: { $text }
seal = Now click the lock, to keep your choice secret.

## Choosing a mode

mode-arena-pitch = Ten duels of rock, paper, scissors. Read your rival, strike, and face the champion.
mode-arena-players = 1 player
mode-cave-pitch = Gems lie deeper in the temple, and so does ruin. Go on or leave? Choose in secret.
mode-cave-players = 2 to 8 players
mode-rescue-pitch = Annalyn's best friend is caged in a camp. Learn who sleeps when, and act before dawn.
mode-rescue-players = 1 player and a dog
mode-adventure-pitch = Follow the kidnappers' trail through duels and ruins. No two journeys are alike.
mode-adventure-players = 1 player, about 30 minutes
saved-game = Saved game
saved-question = You have a game under way in this mode. Starting a new one replaces it.
nothing-saved = There is no game to continue yet.

## Pause

paused = Paused
pause-resume = Resume
pause-leave = Save and leave
pause-abandon = Abandon game
abandon-title = Abandon the game?
abandon-question = It will end here, with no record, and you won't be able to continue it.
abandon-no = Keep playing
abandon-yes = Abandon

## Names

name-about = Type or paste a name, or pick its letters.
entry-paste = Paste
entry-full = There is room for { $most } characters at most.
entry-nothing = There is no text to paste.
name-erase = Erase
name-done = Done

## Replays

replay-place = Move { $at } of { $length }
replay-back = Rewind
replay-forward = Skip
replay-ended = End of replay
replay-play = Play
replay-step = One move
replay-speed = Speed ×{ $times }

## Help

help-new-game-title = New game
help-new-game = Pick a mode. Each teaches itself as you play, and *help is here on every screen*.
help-records-title = Records
help-records = Every finished game is ranked here, with charts of how you play. You can *watch any of them* again.
help-continue-title = Continue
help-continue = Games are *saved after every move*. Continue opens the latest; the others wait under New game.
help-settings-title = Settings
help-settings = Language, volume, animation speed, *less motion*, *larger text* and your own keys.
help-keys-title = Keyboard and mouse
help-keys = Press the *key shown on a button*, or click it. Arrows and Tab move, *Enter* chooses, and *Esc* goes back or pauses.
help-pads-title = Pads
help-pads = Plug one in at any time. The d-pad or stick moves, *A* chooses, *B* goes back or pauses, and *Select* opens help.
help-mode-arena = Pick a class and win throws to deal damage. *Every rival has a habit* and gives hints: find them out to last ten duels.
help-mode-cave = Each card is treasure or a hazard. Leave in time to bank your gems: *the second hazard of a kind* takes all that you carry.
help-mode-rescue = What Annalyn can do depends on *who is awake*. Spy, signal and wait for the one watch in which the cage can be opened.
help-mode-adventure = All three games in one journey. *Choose your route*, gather charms, and reach the camp with enough strength left.
help-replay-pause-title = Pause
help-replay-pause = Holds the replay after the move on screen. Press it again to go on.
help-replay-step-title = One move
help-replay-step = Plays the next move, then waits.
help-replay-seek-title = Rewind and skip
help-replay-seek = Each leaps a tenth of the game. *Click the bar* to go anywhere; on it, left and right go one move.
help-replay-speed-title = Speed
help-replay-speed = Plays at normal, double or four times the speed.
