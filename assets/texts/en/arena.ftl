arena-player = Player
arena-rival = Rival

arena-refusal-over = the run is already over
arena-refusal-still-fighting = the duel before this one is not finished
arena-refusal-no-duel = no duel has begun
arena-refusal-duel-over = this duel is already over
arena-refusal-roll = a roll is 0 to 99, not { $roll }

arena-fighter = { $name } ({ $class }, { $health } HP)
arena-duel-begins = Duel { $duel }: { $player } against { $rival }.
arena-throws = { $round }. { $player } against { $rival }.
arena-tie = A tie.
arena-attacks = { $name } attacks.
arena-fired-combo = Combo!
arena-fired-double = Double damage!
arena-fired-dodge = { $name } dodges!
arena-fired-drain = Drain!
arena-fired-counter = { $name } counters!
arena-hurt = { $name } takes { $damage } damage.
arena-heals = { $name } recovers { $hp } HP.
arena-grows = { $name } gains { $max } max HP and { $hp } HP.
arena-falls = { $name } falls.
arena-health = HP: { $player } and { $rival }.
arena-scores = { $name } wins the duel and { $points } points.
arena-notices = { $name } is on to you.
arena-standing-victory = Victory: all { $wins } duels won, with { $score } points.
arena-standing-defeat = Defeat, after { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }, with { $score } points.
arena-standing-going = The run goes on, with { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } and { $score } points.

arena-tell-honest = Never lies: *beat what is hinted*.
arena-tell-rock = A *taunt* means *rock*. The few hints are true.
arena-tell-paper = A *taunt* means *paper*. The few hints are true.
arena-tell-scissors = A *taunt* means *scissors*. The few hints are true.
arena-tell-always = *Always bluffs*: throw the very thing hinted.
arena-tell-taunting = Bluffs *when taunting*: then throw the very thing hinted.
arena-tell-wounded = Bluffs *at half HP or less*: then throw the very thing hinted.
arena-tell-after-losing = Bluffs *after losing a throw*: then throw the very thing hinted.
arena-tell-even-rounds = Bluffs *in even rounds*: then throw the very thing hinted.

arena-level-easy = Easy
arena-level-normal = Normal
arena-level-hard = Hard
