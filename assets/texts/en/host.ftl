host = Host
host-this-screen = Keyboard or pad
host-phone = Phone: { $name }
host-take-back = Take back
host-latecomer = Seat a latecomer
host-seat-guest = Seat { $name }
host-from-cycle = Plays from cycle { $cycle }
host-too-late = No cycle is left for a latecomer to join.
host-end = End early
host-end-question = Those inside leave together, and the standings are final. With cycles unplayed, it sets no record.
host-end-no = Play on
host-end-yes = End it

cave-help-hand-on-title = Handing a seat on
cave-help-hand-on = Give a seat to *the computer, the keyboard or a phone*, and take it back later. It keeps its points.
cave-help-latecomer-title = Latecomers
cave-help-latecomer = A new seat *plays from the next cycle*, starting on 0. Its guest may scan the code first.
cave-help-take-back-title = A slip
cave-help-take-back = Until the last choice is in, one can be *taken back and made again*. Nobody sees what it was.
cave-help-timer-title = The timer
cave-help-timer = Whoever stays silent until it runs out *leaves the cave*. It stops while the game is paused.
cave-help-end-early-title = Ending early
cave-help-end-early = Those inside *bank what they carry*, and the final standings show.

evening = Tonight
evening-games = { $games } games
evening-matches = Matches tonight: *{ $left } - { $right }*
