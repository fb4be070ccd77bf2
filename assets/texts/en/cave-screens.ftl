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
cave-go-on-idle = Face another card
cave-leave-idle = Go back to camp
cave-leave-range = Bank { $least }, up to { $most } if alone
cave-turn = Your call, { $name }
cave-turn-secret = { $name } chooses in secret
cave-turn-all = Waiting for { $count }. Use your keys; a click is for { $name }
cave-turn-phones = Choose on your phones. Waiting for { $count }
cave-time-is-up = Time is up for { $names }.
cave-pass-to = Pass it on to
cave-use-own-keys = Invalid option. Tap one of the two keys beside your name.
cave-use-phones = Invalid option. These choices come from the phones.
cave-pad-has-no-seat = This pad has no seat: there are more pads than people.
cave-entering = Torches are lit, and everyone steps inside.
cave-hush = Who dares go on?
cave-any-key = Any key skips
cave-key-skips = { $key } skips
cave-hurrying = The computer explorers hurry on. Any key ends the cycle
cave-exploring = Inside
cave-at-camp = At camp
cave-ready = Ready
cave-caught = Caught
cave-just-arrived = Just in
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
cave-help-all-at-once = *Tap* a key beside your name, or X or Y on your pad. No tick? Tap again. You can *change your mind* until the last choice is in.
cave-help-computers-title = Computer explorers
cave-help-computers = They see *only what you see*, never the next card or your choice. Each has a temperament that you can learn to read.
cave-help-winning-title = Winning
cave-help-winning = Banked points add up over the cycles, and *the most points wins*. A tie is a shared win.
cave-help-deck-title = The board-game deck
cave-help-deck = 15 treasures and three of each hazard, *not put back* within a cycle. A hazard that ends a cycle leaves the game. A tie goes to more Lost Treasures.
cave-help-ruin-choice-title = Go on or leave
cave-help-ruin-choice = Leavers *keep the gems that they carry*, and split those on the path. The rest face another card.
cave-help-ruin-hazard-title = Hazards
cave-help-ruin-hazard = The first of a kind does nothing. *The second brings the ruin down*, and those inside lose all that they carry.
cave-help-ruin-lost-title = Lost Treasure
cave-help-ruin-lost = Whoever is *the only one to leave* takes it, and its worth in gems.
cave-help-seats-title = Seats
cave-help-seats = Two to eight play. Open a seat to *rename it*, change its look, or give it to the computer.
cave-help-presets-title = Basic and Full
cave-help-presets = *Basic* is one cycle with one kind of hazard. *Full* has five of each, and the Lost Treasure. Each of the three has its own switch.
cave-help-chart-title = The chart
cave-help-chart = Each line is an explorer's *banked points* after each cycle. In a game of one cycle, it follows their treasure card by card.
cave-help-statistics-title = Statistics
cave-help-statistics = Who faced the most cards in one cycle, banked most at once, lost most gems to hazards, and carried out most Lost Treasures.
cave-help-records-title = Records
cave-help-records = Each person's score is *ranked among games with the same rules and as many seats*, and wins are counted by name.

## Setting up

cave-person = Person
cave-computer = Computer
cave-add = Add
cave-seat = Seat { $number }
cave-seat-keys = { $go_on } and { $leave }, or pad { $pad }
cave-played-by = Played by
cave-look = Look
cave-temperament = Temperament
cave-strength = Strength
cave-remove = Remove
cave-too-few = An expedition needs two explorers.
cave-look-0 = Torch
cave-look-1 = Lantern
cave-look-2 = Pickaxe
cave-look-3 = Lens
cave-look-4 = Net
cave-look-5 = Shovel
cave-look-6 = Crook
cave-look-7 = Map
cave-scoring = Scoring
cave-choosing = Choosing
cave-timer = Time to choose
cave-seconds = { $seconds ->
    [0] No limit
   *[other] { $seconds } seconds
}
cave-show-odds = Show the risk
cave-hide-banked = Hide banked treasure
cave-keep-log = Log of the game
cave-enter = Enter the temple

cave-about-basic = One cycle and one kind of hazard: a game of a minute or two.
cave-about-full = Five cycles, five kinds of hazard and the Lost Treasure.
cave-about-custom = Your own mix of the three rules. It has its own records.
cave-about-board-game = As Full, with a fixed deck whose cards you can count.
cave-about-cycles = Enter the cave five times and add up the points, or only once.
cave-about-hazards = With five kinds, a pair takes longer to come. With one, it comes fast.
cave-about-lost = An idol for whoever leaves alone: worth 5, and 10 from the fourth cycle.
cave-about-classic = The first three Lost Treasures carried out are *worth 5*, and later ones *10*.
cave-about-printed = The Lost Treasures are *worth 5, 7, 8, 10 and 12*, in the order in which they join the deck.
cave-about-in-turn = People choose one after another, while the others look away.
cave-about-all-at-once = Each person has two keys or a pad, and all choose together.
cave-about-odds = The deck shows the chance that the next card ends the cycle.
cave-about-timer = Whoever lets the time run out leaves the cave.
cave-about-hide = Nobody's points show until the end, so keep count if you can.
cave-about-log = Every card and reveal so far can be looked up while you play.
cave-about-person = Just type a name. It goes into the records, with its wins.
cave-recent-guests = Type a name, or pick a recent guest:
cave-about-timid = Turns back at the first scare.
cave-about-greedy = Won't leave without a full bag.
cave-about-calculating = Weighs the odds.
cave-about-daring = Laughs at hazards.
cave-about-sly = Slips out alone with what lies on the path.
cave-about-moody = Acts on a whim.
cave-about-novice = Often misjudges.
cave-about-seasoned = Knows the cave.
cave-about-master = Is hard to beat.

## Between cycles, and at the end

cave-cycle-over = Cycle { $cycle } is over
cave-next-cycle = On to cycle { $cycle }
cave-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
cave-chart = Points by cycle
cave-chart-cards = Treasure card by card
cave-honours = No. { $place } of { $of } on record · { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}
cave-nobody = Nobody
cave-change-table = New table
