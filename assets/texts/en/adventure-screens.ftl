journey-annalyn = Annalyn

## The opening

journey-opening-1-title = A fine day for berries
journey-opening-1 = Annalyn, her best friend and her dog set out to fill one basket. Her friend wanders ahead to where the ripest ones grow.
journey-opening-2-title = Taken!
journey-opening-2 = A cry, a clang, a creak of wood. By dusk *a knight and an archer* are hauling a cage towards the mountains.
journey-opening-3-title = The trail is fresh
journey-opening-3 = Meadow, jungle and wood lie between Annalyn and their camp. The dog has the scent. *They are going to bring her friend home.*

## Setting out

journey-weapon = Weapon
journey-class = { $class } · { $hp } HP
journey-warrior-name = Sword
journey-warrior = Strong against *Mages*: hits in a row strike double. Beating one heals her well.
journey-warrior-cards = Climb a *combo*, wall up behind *guard*, or buy *might* with blood. Has the edge on Mages.
journey-archer-name = Bow
journey-archer = Strong against *Warriors*: she often dodges them, and strikes double. Beating one heals her a little.
journey-archer-cards = Pile on *poison*, take *aim* for one great shot, or let *the dog* do it. Has the edge on Warriors.
journey-mage-name = Staff
journey-mage = Strong against *Archers*: she drains their life and turns their arrows back. Beating one heals her a lot.
journey-mage-cards = *Counter* when she loses, let cards *grow in her hand*, or *foresee* the foe. Has the edge on Archers.
journey-locked = To open this trail, win on the { $trail }.
journey-daily = Daily run
journey-daily-about = The date picks the map, so *everybody walks the same one today*. It has its own records.
journey-daily-fixed = The daily run sets its own trail and seed.
journey-daily-practice = Only a day's *first run* is ranked, and you have had it. This one is *for practice*.
journey-plain = Plain throws
journey-plain-about = *No deck*: rock, paper and scissors as in the Arena. It has its own trails, seeds and records.
journey-plain-throws = *No deck to build.* She has the same three throws in every turn, and wins by reading her rival.
journey-first-deck = Starting deck
journey-compendium = Compendium
journey-unlocks = { $locked ->
        [0] Every card and charm is unlocked.
       *[other] Feats will unlock *{ $locked } more* cards and charms. Try this: { $next }
    }
journey-seed = Seed
journey-seed-is = Seed { $seed }
journey-seed-about = The same seed always gives the same map.
journey-seed-short = A seed has six letters or digits.
journey-seed-foreign = A seed has only the letters and digits shown here.
journey-name = Your name for the records
journey-story = The story so far
journey-set-out = Set out
journey-practise = Practise

## Her pack

journey-status = Score *{ $score }*  ·  Seed { $seed }
journey-gems-title = Gems
journey-gems = Her money. Win them in *duels*, dig them out of *ruins*, and spend them at a *trader*.
journey-gems-cards = Won in *duels* and *ruins*. They buy a *trader's* wares, or a new choice of cards. Those left at the end score.
journey-deck-title = Her deck
journey-deck = The cards that she draws from in every duel. *Open it* to look through them.
journey-clues-title = Clues
journey-dog-title = The dog
journey-dog = It opens choices on the road, works some charms, and can come into *the camp*.
journey-dog-cards = { $bite } It also opens choices on the road, and can come into *the camp*.
journey-no-dog-title = The dog has gone
journey-no-dog = Choices and charms that need it no longer work, and she will enter *the camp* alone.
journey-no-dog-cards = It no longer bites in duels. Cards, charms and choices that need it do without, and she will enter *the camp* alone.
journey-drink = Drink: { $potion }
journey-drink-in-duel = For a duel: { $potion }
journey-drunk = Drunk: { $potion }

## The road

journey-region = Region { $number } of { $of }
journey-open-map = To the map
journey-choose-title = Which way?
journey-choose = Point at any stop ahead to see *what it holds* and where it leads.
journey-too-far = One stop at a time: choose a numbered one.
journey-hint-first = Every road begins with a duel. *Choose a foe*, and see where its road leads.
journey-hint-road = Choose a stop. *Look further ahead too*: each road opens some ways and closes others.
journey-hint-tonic = Annalyn is badly hurt. *Drink a potion* before the next fight.
journey-hint-charms = Charms work by themselves. *Point at one* to read it, or open *Help* at any time.
journey-hint-deck = Here is her *deck*. Open it at any time to see what she may draw.
journey-hint-elite = A spiked frame marks an *elite*: a harder foe, who carries *a charm*. There is always a way round.
journey-hint-clues = The camp is near. *Clues* show who will be asleep there, and when.
journey-hint-points = Each stop that she reaches scores *{ $points } points*. Duels, treasure and the rescue add more.

journey-fight = Fight
journey-fight-detail = { $potions ->
        [some] To lose ends the journey. A potion first?
       *[none] To lose ends the journey.
    }
journey-enter = Go in
journey-enter-detail = Only what she carries out is hers.
journey-turn-back = Think again
journey-turn-back-detail = Back to the map, at no cost.
journey-odds-above = She outranks this rival: her abilities work.
journey-odds-below = This rival outranks her, and can use abilities.
journey-odds-even = The same class: nobody has abilities.
journey-odds-cards = { $phases ->
        [1] Point at a card to read it
       *[other] The first of { $phases } phases
    }
journey-odds-edge = Annalyn has the edge. { $edge }
journey-odds-foes-edge = The foe has the edge. { $edge }
journey-odds-no-edge = Neither has the edge on the other.
journey-odds-no-rule = This foe has no rule of its own: only its cards, and *a habit* to be read.
journey-odds-studied = *Annalyn knows this foe*, and will read its habit sooner.
journey-full-health = { $stakes } ({ $room ->
        [0] she is unhurt already
       *[other] she lacks only { $room }
    })
journey-full-clues = { $stakes } ({ $room ->
        [0] she has them all already
       *[other] she lacks only { $room }
    })
journey-full-belt = { $stakes } ({ $room ->
        [0] her belt is full
       *[other] only { $room } fits her belt
    })

journey-loot-home-title = No time to pack
journey-loot-home = The kidnappers have a head start. Annalyn grabs *one charm* on her way out.
journey-loot-first-title = Good dog!
journey-loot-first = The dog has been digging. A *charm* works by itself for the whole journey. Annalyn may take *one of these*.
journey-loot-prize-title = The winner's pick
journey-loot-prize = The loser turns out both pockets. Annalyn may keep *one charm*.
journey-loot-guardian-title = The guardian's gift
journey-loot-guardian = The guardian stands aside, and lays out *the treasures of the gate*. One of them is hers.

journey-reward-first-title = A first lesson
journey-reward-first = Every win teaches her *one card*. Each of these is of another *style*, and cards of one style do more in a row.
journey-reward-duel-title = Something learnt
journey-reward-duel = Annalyn was paying attention. She may add *one card* to her deck.
journey-reward-ruin-title = Out of the deep
journey-reward-ruin = The walls down there were carved with old moves. She remembers *one*.
journey-reward-gift-title = A new trick
journey-reward-gift = She has time to practise *one* of these.
journey-reward-new = { $rarity } · new!
journey-reward-held = { $held ->
        [0] { $rarity }
       *[other] { $rarity } · has { $held }
    }
journey-replaces = Replaces { $card }
journey-reward-skip = Take none
journey-reward-skip-detail = A card of another style breaks your flow.
journey-reward-reroll = See others
journey-look-first = Choose first: move to the one that you want.

journey-work-now = Now
journey-work-then = Afterwards
journey-work-sharpen = A sharpened card is *stronger for good*. What changes is in red.
journey-work-remove = The card *leaves her deck for good*, so the others come round sooner.
journey-work-copy = Her deck gains *a second one*, just like the first.
journey-work-paid = Remove a card for { $price } gems
journey-work-none = Change nothing
journey-work-skip = Skip this one
journey-work-second = { $work ->
        [sharpen] Sharpen
        [remove] Remove
       *[copy] Copy
    } one more card
journey-remove-title = Remove this card?
journey-remove = { $card } will leave her deck for good{ $price ->
        [0] .
       *[other] , for { $price } gems.
    }
journey-remove-no = Keep it
journey-remove-yes = Remove it

journey-trader-greeting = "Fresh from the tombs, hardly cursed! What will it be, dear?"
journey-trader-jungle = "Mind the ants, dear. They're not for sale, and they know it."
journey-trader-forest = "A knight came by with a cage. Didn't buy a thing, the brute."
journey-trader-poor = "Looking is free, dear. Everything else costs *gems*."
journey-trader-thanks = "A fine choice! It suits you. Anything else?"
journey-trader-last = "Psst! *Last stall* before the kidnappers. Whisper your order."
journey-sold = Sold
journey-belt-full = Her belt is full
journey-all-known = She knows it all
journey-deck-thin = Deck too thin
journey-move-on = Move on

journey-ruin-risk = Risk { $gems ->
        [0] { $hp } HP
        [one] 1 gem, { $hp } HP
       *[other] { $gems } gems, { $hp } HP
    } and a curse

journey-ruin-bank = { $gems ->
        [0] Go back with no gems
        [one] Carry out 1 gem
       *[other] Carry out { $gems } gems
    }
journey-ruin-prize = { $cards ->
        [0] Hers, if she gets out
        [one] 1 step deeper
       *[other] { $cards } steps deeper
    }
journey-ruin-prize-out = { $cards ->
        [0] Hers
       *[other] Left behind
    }
journey-ruin-prize-bettered = Swapped for the rare
journey-ruin-prize-buried = Lost in the collapse
journey-ruin-range = Carry out { $least } to { $most } gems
journey-ruin-on-idle = Take another step
journey-ruin-out-idle = Go back to the road
journey-ruin-outside = Outside
journey-ruin-hurrying = The others hurry on. Any key skips
journey-ruin-warned = { $hazard }! One more like it brings the ruin down.
journey-ruin-lost = A Lost Treasure, worth { cave-gems } to whoever leaves alone!
journey-ruin-left = { $count ->
        [one] { $names } leaves with { cave-gems }.
       *[other] { $names } leave with { cave-gems } each.
    }
journey-ruin-left-with-lost = { $names } leaves with { cave-gems }, Lost Treasure included!
journey-ruin-rich-title = Fresh air!
journey-ruin-rich = Annalyn climbs out with cobwebs in her braid and a bag that clinks.
journey-ruin-empty-title = Out in one piece
journey-ruin-empty = Annalyn comes out without a single gem, but she does come out.
journey-ruin-caught-title = A narrow escape
journey-ruin-caught = The ruin comes down behind her. Annalyn crawls out coughing, and counts her ribs.

## The edge of the camp

journey-approach-title = The kidnappers' camp
journey-approach = There is the cage, and she has until dawn. { $clues }
journey-approach-cards = Opening the cage starts the last duel. She begins it with *{ $guard } guard* for each watch left before dawn, and *{ $turns } turns of foresight* for each spy not used.
journey-approach-dog = { $cards ->
        [one] *1 card* in her deck counts
       *[other] *{ $cards } cards* in her deck count
    } on the dog being there.
journey-to-the-stall = The stall
journey-night-foe = Last duel: { $name }, { $hp } HP, for { $points } points.
journey-night-start-title = Head start: { $guard }
journey-night-start = Open the cage now for *{ $guard } guard* and *{ $turns } turns of foresight*. Each watch costs { $watch } guard, and each spy { $spy } turns. { $foe }
journey-night-attack-title = A fast attack
journey-night-attack = She fights the knight at once, still half asleep ({ $hp } HP). { $foe }
journey-attack-title = Attack the knight?
journey-attack = She fights the knight at once, and to lose ends the journey.
journey-attack-cards = She fights the knight now ({ $hp } HP), and the archer ({ $archer } HP) once the cage opens.
journey-attack-cost = The ending changes: { $now } points instead of { $before }.
journey-attack-no = Stay hidden
journey-attack-yes = Attack
journey-stand-title = The last duel
journey-stand-silent = The lock gives without a sound. Then a tall shadow puts on its helmet. *The knight* was only resting his eyes.
journey-stand-duel = The knight is out cold and the cage is open. *The archer* counts his friends, gulps, and strings his bow.
journey-stand-dog = The cage swings open, and the dog is so glad that it says so. *The archer* sits up with an arrow ready.
journey-stand-guard = { $n } guard
journey-stand-guard-why = { $n ->
        [0] No watch was left before dawn
        [one] For 1 watch left before dawn
       *[other] For { $n } watches left before dawn
    }
journey-stand-foresight = { $n } turns of foresight
journey-stand-foresight-why = { $n ->
        [0] She used up her spying
        [one] For 1 spy not used
       *[other] For { $n } spies not used
    }
journey-ending-silent-cards = The archer sleeps through all of it. At dawn he finds the cage neatly shut, with the knight inside. The two friends are halfway home, and already improving the story.

## The score

journey-rank = { $of ->
        [1] *The first journey* on this board
       *[other] Place *{ $place }* of { $of } on this board
    }
journey-endings = Endings found: { $seen } of { $of }
journey-unlocked = Now open: { $trail }
journey-same-map = Same map
journey-run = { $weapon }  ·  { $trail }  ·  Seed *{ $seed }*
journey-unranked = *Practice:* only a day's first run is ranked
journey-deck-size = { $cards } cards
journey-no-deck = No deck
journey-charm-count = { $charms ->
        [0] No charms
        [one] 1 charm
       *[other] { $charms } charms
    }
journey-charms = Charms and potions
journey-charms-feats = Charms, potions and feats
journey-watch = Watch it
journey-feat = Feat: { $feat }
journey-feats = { $feats ->
        [one] A new feat
       *[other] { $feats } new feats
    }
journey-feat-unlocks = { $count ->
        [0] It goes in the *compendium*.
        [one] From her next journey on, she may find *this* too.
       *[other] From her next journey on, she may find *these* too.
    }{ $feats ->
        [one] {""}
       *[other] {" "}Point at another feat to see what it unlocks.
    }

## Help

help-journey-goal-title = The journey
help-journey-goal = Cross *three regions*, choosing one stop at a time, then free Annalyn's friend from the camp before dawn. The game is saved after every move.
help-journey-deck-title = The deck
help-journey-deck-cards = Wins add *cards*, which replace a plain one of their throw while any is left. Keep to a *style*, and hold some of each throw. *Curses* only get in the way.
help-journey-gems-title = Gems
help-journey-gems-cards = They buy *cards, charms and potions*, or a new choice of cards after a win. There is a last stall at the camp, and what is left *scores*.
help-journey-feats-title = Feats
help-journey-feats-cards = Each *unlocks cards and charms* for later journeys. The *compendium* lists them. A daily run or a typed seed has everything unlocked.
help-journey-health-title = Health
help-journey-health = Her HP *carries from stop to stop*, and at 0 the journey ends. Campfires and potions heal; beating the class that she outranks also adds max HP.
help-journey-health-cards = Her HP *carries from stop to stop*, and at 0 the journey ends. Campfires, tonics and beaten guardians heal her.
help-journey-charms-title = Charms
help-journey-charms = They work by themselves for the rest of the run. *Point at one* at the top of the screen to read it. In duels, ruins and the camp, *Help* lists them all.
help-journey-potions-title = Potions
help-journey-potions = Her belt holds three. Choose one at the top of the screen to drink it: *any time on the road*, but not inside a duel, a ruin or the camp.
help-journey-potions-cards = Her belt holds three. She drinks them *in a duel*, where it takes no turn. One that heals can be drunk *on the road* too.
help-journey-clues-title = Clues
help-journey-clues = Each one shows *who sleeps when* in more of the last night, so that she can plan the rescue instead of guessing.
help-journey-seeds-title = Seeds and trails
help-journey-seeds = Type a run's *seed* to walk its map again, or to race a friend. The *daily run* takes its seed from the date. A win opens a harder *trail*.
help-journey-duel-title = Duel
help-journey-duel = A rival's face on the map. Badges show the *gems*, any extra *prize*, and the *class*, with an arrow *up* if she outranks it and *down* if it outranks her.
help-journey-duel-cards = A win brings *gems and a card*. Badges show any extra *prize*, and the *class*, with an arrow *up* if she has the edge and *down* if the foe has.
help-journey-elite-title = Elite
help-journey-elite-cards = A harder foe with *a rule of its own*, for *a charm* and a better card. No road forces one.
help-journey-camp-title = The camp
help-journey-camp-cards = Open the cage before dawn, then win *the last duel*. Watches left give *guard*, unused spies *foresight*. A *fast attack* leaves only the archer, for fewer points.
help-journey-ruin-title = Ruin
help-journey-ruin = One trip into the cave, against other explorers. What she *carries out* is her money. A second hazard of a kind takes it all, and hurts.
help-journey-ruin-cards = One trip into the cave, for *gems*. *Cards* lie deep, and rare ones deeper. A second hazard of a kind takes it all, hurts, and *curses her deck*.
help-journey-trader-title = Trader
help-journey-trader = Sells *charms and potions* for gems. Plan a road that passes a ruin or a duel first.
help-journey-trader-cards = Sells *cards, charms and potions*, and will *remove* one card from her deck. Plan a road that passes a ruin or a duel first.
help-journey-campfire-title = Campfire
help-journey-campfire = A safe night. She can *rest* to heal, *train* for more max HP, or *scout* for clues.
help-journey-campfire-cards = A safe night. She can *rest* to heal, or *sharpen* two cards for good. Near the camp she can *scout* for clues instead.
help-journey-encounter-title = Encounter
help-journey-encounter = Somebody or something on the road. Each choice shows *its price and its odds*, and some need the dog.
help-journey-guardian-title = Guardian
help-journey-guardian = Closes a region, and *has a habit* to be found out and beaten. After the last region comes *the camp*, where clues pay off.
help-journey-guardian-cards = Closes a region, and *changes its cards and rules* as it weakens. A win heals her, and brings *a rare card* and *a charm*.
