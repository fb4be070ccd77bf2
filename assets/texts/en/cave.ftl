# Shared by the window, the terminal and replays.

cave-hazard-rockslide = Rockslide
cave-hazard-snakes = Snakes
cave-hazard-mummies = Mummies
cave-hazard-spiders = Spiders
cave-hazard-fire = Fire
cave-lost-treasure = Lost Treasure
cave-gems = { $gems ->
    [one] 1 gem
   *[other] { $gems } gems
}
cave-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
cave-cycle = Cycle { $cycle } of { $cycles }
cave-default-name = Player { $number }

cave-rules-basic = Basic
cave-rules-full = Full
cave-rules-custom = Custom
cave-rules-board-game = Board game
cave-rule-cycles = 5 cycles
cave-rule-hazards = 5 hazards
cave-scoring-classic = Classic
cave-scoring-printed = Printed

cave-temperament-timid = Timid
cave-temperament-greedy = Greedy
cave-temperament-calculating = Calculating
cave-temperament-daring = Daring
cave-temperament-sly = Sly
cave-temperament-moody = Moody
cave-strength-novice = Novice
cave-strength-seasoned = Seasoned
cave-strength-master = Master

cave-found-alone = { $name } finds { cave-gems } and keeps the lot.
cave-found-even = { cave-gems }: { $each } each.
cave-found-remainder = { cave-gems }: { $each } each, and { $remainder ->
    [one] 1 stays
   *[other] { $remainder } stay
} on the path.
cave-found-too-few = { cave-gems }, too few to share: { $gems ->
    [one] it stays
   *[other] they stay
} on the path.
cave-found-lost = The Lost Treasure! It is worth { $worth } to whoever leaves alone.
cave-warned-rockslide = A rockslide! Another one will end the cycle.
cave-warned-snakes = Snakes! If they come again, the cycle ends.
cave-warned-mummies = Mummies! If they come again, the cycle ends.
cave-warned-spiders = Spiders! If they come again, the cycle ends.
cave-warned-fire = Fire! Another one will end the cycle.
cave-warned-last = { $hazard }! No more of these are left in the deck.
cave-collapsed-rockslide = A second rockslide!
cave-collapsed-snakes = Snakes again!
cave-collapsed-mummies = Mummies again!
cave-collapsed-spiders = Spiders again!
cave-collapsed-fire = Fire again!
cave-fled = { $count ->
    [one] { $names } flees and loses { cave-gems }.
   *[other] { $names } flee and lose { cave-gems } each.
}
cave-fled-empty = { $count ->
    [one] { $names } flees, with nothing to lose.
   *[other] { $names } flee, with nothing to lose.
}
cave-card-removed = That card leaves the game.

cave-all-go-on = Everyone inside goes on.
cave-one-goes-on = { $name } goes on alone.
cave-left = { $count ->
    [one] { $names } leaves and banks { $points }.
   *[other] { $names } leave and bank { $points } each.
}
cave-left-empty-handed = { $count ->
    [one] { $names } leaves empty-handed.
   *[other] { $names } leave empty-handed.
}
cave-left-with-path = { $count ->
    [one] { $names } leaves and banks { $points }, with { $path } from the path.
   *[other] { $names } leave and bank { $points } each, with { $path } from the path.
}
cave-left-with-lost = { $names } leaves alone with { $lost ->
    [one] the Lost Treasure
   *[other] { $lost } Lost Treasures
} and banks { $points }!
cave-left-quietly = { $count ->
    [one] { $names } leaves.
   *[other] { $names } leave.
}
cave-left-quietly-with-lost = { $names } leaves alone with the Lost Treasure!
cave-lost-unclaimed = Nobody takes the Lost Treasure.
cave-cave-empty = The cave is empty.
cave-wins = { $count ->
    [one] { $names } wins with { cave-points }!
   *[other] { $names } share the win, with { cave-points } each!
}
cave-nobody-wins = Nobody brought anything out. The temple keeps its treasure.
cave-ended-early = The host ends the game here.
cave-wins-tie-break = The tie goes to whoever carried out more Lost Treasures.
cave-standing = { $place }. { $name }: { cave-points }
cave-odds = Chance that the next card ends the cycle: { $percent }%

cave-statistic-deepest = Deepest dive
cave-statistic-most-lost = Most lost
cave-statistic-lost-treasures = Lost Treasures
cave-statistic-best-haul = Best haul
cave-cards = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}

cave-fault-explorers = an expedition has 2 to 8 players, not { $count }
cave-fault-over = the game is already over
cave-fault-choices-due = the explorers have yet to choose
cave-fault-card-due = there is nothing to choose until a card is drawn
cave-fault-no-entry = no latecomer can join in cycle { $cycle }
cave-fault-not-inside = seat { $seat } is not inside the cave
cave-fault-not-in-rules = these rules have no such card: { $card }
cave-fault-not-in-deck = this card is not left to draw in this cycle: { $card }
cave-fault-value-due = under printed scoring a lost treasure needs its "value"
cave-fault-mixed-rules = the board-game deck and a "scoring" go only together, and with 5 cycles, 5 hazards and lost treasures
cave-fault-leaves-twice = seat { $seat } is listed twice
cave-fault-leaves-after-collapse = this card ended the cycle, so nobody can leave after it

cave-story = Deep under the mountain, a forgotten temple still guards its treasure. How far dare you go?
cave-intro-treasure = Gems are shared evenly among those inside. What is left over stays on the path.
cave-intro-choice = After each card, choose in secret: go on, or leave and bank your gems. Leavers split the path.
cave-intro-hazard = A second hazard of one kind ends the cycle. Those inside lose all that they carry.
cave-intro-lost = The Lost Treasure goes only to somebody who leaves alone.
cave-standings-after = Standings after cycle { $cycle }
cave-final-standings = Final standings
