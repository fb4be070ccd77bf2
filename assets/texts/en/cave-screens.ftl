## In the cave

cave-go-on = Go on
cave-leave = Leave
cave-go-on-detail = { $gems ->
    [0] You have nothing to lose
   *[other] Risk your { cave-gems }
}
cave-leave-detail = { $points ->
    [0] Go back empty-handed
   *[other] Bank { cave-points }
}
cave-leave-range = Bank { $least }, up to { $most } if alone
cave-turn = Your call, { $name }
cave-turn-secret = { $name } chooses in secret
cave-turn-all = Tap a key on your plate. Waiting for { $count }
cave-pass-to = Pass it on to
cave-use-own-keys = Invalid option. Tap one of the two keys on your plate.
cave-pad-has-no-seat = This pad has no seat: there are more pads than people.
cave-entering = Torches are lit, and everyone steps inside.
cave-hush = Who dares go on?
cave-any-key = Any key skips
cave-hurrying = The computer explorers hurry on. Any key ends the cycle
cave-exploring = Inside
cave-at-camp = At camp
cave-ready = Ready
cave-caught = Caught
cave-carried = Carried
cave-banked = Banked
cave-on-path = On the path
cave-risk = Risk
cave-pair-ends = A second rockslide ends the cycle
cave-card-each = { $each } each
cave-card-rockslide = Rocks
cave-card-snakes = Snakes
cave-card-mummies = Mummies
cave-card-spiders = Spiders
cave-card-fire = Fire

cave-log = Log
cave-log-place =
    { $cycle }
    card { $card }
cave-log-page = Page { $page } of { $pages }
cave-log-order = The newest round comes first.

cave-hint-choice = Gems are only yours once you *leave* and bank them. *Go on* for more, at the risk of losing them.
cave-hint-hazard = One is a warning. *A second of the same kind* takes all that you carry.
cave-hint-path = Leftover gems stay on the path. *Those who leave* split them.
cave-hint-lost = Be the *only one to leave*, and it is yours.

## Help

cave-help-treasure-title = Treasure
cave-help-treasure = A card's gems are *shared evenly* among those inside. What can't be shared stays on the path.
cave-help-choice-title = Go on or leave
cave-help-choice = Leavers *bank what they carry*, split the path's gems, and sit out the cycle. The rest face another card.
cave-help-hazard-title = Hazards
cave-help-hazard = The first of a kind does nothing. *The second ends the cycle*, and those inside lose all that they carry.
cave-help-lost-title = The Lost Treasure
cave-help-lost = It waits on the path for somebody who *leaves alone*. If several leave together, none of them takes it.
cave-help-in-turn-title = Pass the keyboard
cave-help-in-turn = The screen says whose turn it is. Choose while the others look away: *nothing shows or sounds different* until the reveal.
cave-help-all-at-once-title = All at once
cave-help-all-at-once = *Tap* a key on your plate, or X or Y on your pad. No tick? Tap again. You can *change your mind* until the last choice is in.
cave-help-computers-title = Computer explorers
cave-help-computers = They see *only what you see*, never the next card or your choice. Each has a temperament that you can learn to read.
cave-help-winning-title = Winning
cave-help-winning = Banked points add up over the cycles, and *the most points wins*. A tie is a shared win.
cave-help-deck-title = The board-game deck
cave-help-deck = 15 treasures and three of each hazard, *not put back* within a cycle. A hazard that ends a cycle leaves the game. Most points wins.
