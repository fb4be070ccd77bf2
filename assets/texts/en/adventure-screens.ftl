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
journey-archer-name = Bow
journey-archer = Strong against *Warriors*: she often dodges them, and strikes double. Beating one heals her a little.
journey-mage-name = Staff
journey-mage = Strong against *Archers*: she drains their life and turns their arrows back. Beating one heals her a lot.
journey-locked = To open this trail, win on the { $trail }.
journey-daily = Daily run
journey-daily-about = The date picks the map, so *everybody walks the same one today*. It has its own records.
journey-daily-fixed = The daily run sets its own trail and seed.
journey-seed = Seed
journey-seed-is = Seed { $seed }
journey-seed-about = The same seed always gives the same map.
journey-seed-short = A seed has six letters or digits.
journey-seed-foreign = A seed has only the letters and digits shown here.
journey-name = Your name for the records
journey-story = The story so far
journey-set-out = Set out

## Her pack

journey-status = Score *{ $score }*  ·  Seed { $seed }
journey-gems-title = Gems
journey-gems = Her money. Win them in *duels*, dig them out of *ruins*, and spend them at a *trader*.
journey-clues-title = Clues
journey-dog-title = The dog
journey-dog = It opens choices on the road, works some charms, and can come into *the camp*.
journey-no-dog-title = The dog has gone
journey-no-dog = Choices and charms that need it no longer work, and she will enter *the camp* alone.
journey-drink = Drink: { $potion }
journey-drunk = Drunk: { $potion }

## The road

journey-region = Region { $number } of { $of }
journey-open-map = To the map
journey-choose-title = Which way?
journey-choose = Point at any stop ahead to see *what it holds* and where it leads.
journey-too-far = One stop at a time: choose a numbered one.
journey-hint-road = Choose a stop. *Look further ahead too*: each road opens some ways and closes others.
journey-hint-tonic = Annalyn is badly hurt. *Drink a potion* before the next fight.
journey-hint-charms = Charms work by themselves. *Point at one* to read it, or open *Help* at any time.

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
journey-full-health = { $stakes } (she is unhurt already)
journey-full-clues = { $stakes } (she has them all already)

journey-loot-home-title = No time to pack
journey-loot-home = The kidnappers have a head start. Annalyn grabs *one charm* on her way out.
journey-loot-prize-title = The winner's pick
journey-loot-prize = The loser turns out both pockets. Annalyn may keep *one charm*.
journey-loot-guardian-title = The guardian's gift
journey-loot-guardian = The guardian stands aside, and lays out *the treasures of the gate*. One of them is hers.

journey-trader-greeting = "Fresh from the tombs, hardly cursed! What will it be, dear?"
journey-trader-poor = "Looking is free. For the rest, try a *ruin*: they're full of gems."
journey-trader-thanks = "A fine choice! It suits you. Anything else?"
journey-sold = Sold
journey-move-on = Move on

journey-ruin-bank = { $gems ->
        [0] Go back empty-handed
        [one] Carry out 1 gem
       *[other] Carry out { $gems } gems
    }
journey-ruin-prize = { $cards ->
        [0] Hers, if she gets out
        [one] 1 card deeper
       *[other] { $cards } cards deeper
    }
journey-ruin-rich-title = Daylight!
journey-ruin-rich = Annalyn climbs out with cobwebs in her braid and a bag that clinks.
journey-ruin-empty-title = Out in one piece
journey-ruin-empty = Annalyn comes out no richer than she went in, but she does come out.
journey-ruin-caught-title = A narrow escape
journey-ruin-caught = The ruin comes down behind her. Annalyn crawls out coughing, and counts her ribs.

## The edge of the camp

journey-approach-title = The kidnappers' camp
journey-approach = There is the cage, and she has until dawn. { $clues }

## The score

journey-run = { $trail }  ·  Seed *{ $seed }*
journey-rank = { $of ->
        [1] *The first journey* on this board
       *[other] Place *{ $place }* of { $of } on this board
    }
journey-endings = Endings found: { $seen } of { $of }
journey-unlocked = Now open: { $trail }
journey-same-map = Same map

## Help

help-journey-goal-title = The journey
help-journey-goal = Cross *three regions*, choosing one stop at a time, then free Annalyn's friend from the camp before dawn. The game is saved after every move.
help-journey-health-title = Health
help-journey-health = Her HP *carries from stop to stop*, and at 0 the journey ends. Campfires and potions heal; beating the class that she outranks also adds max HP.
help-journey-charms-title = Charms
help-journey-charms = They work by themselves for the rest of the run. *Point at one* at the top of the screen to read it. In duels, ruins and the camp, *Help* lists them all.
help-journey-potions-title = Potions
help-journey-potions = Her belt holds three. Choose one at the top of the screen to drink it: *any time on the road*, but not inside a duel, a ruin or the camp.
help-journey-clues-title = Clues
help-journey-clues = Each one shows *who sleeps when* in more of the last night, so that she can plan the rescue instead of guessing.
help-journey-seeds-title = Seeds and trails
help-journey-seeds = Type a run's *seed* to walk its map again, or to race a friend. The *daily run* takes its seed from the date. A win opens a harder *trail*.
help-journey-duel-title = Duel
help-journey-duel = A rival's face on the map. Badges show the *gems*, any extra *prize*, and the *class*, with an arrow *up* if she outranks it and *down* if it outranks her.
help-journey-ruin-title = Ruin
help-journey-ruin = One trip into the cave, against other explorers. What she *carries out* is her money. A second hazard of a kind takes it all, and hurts.
help-journey-trader-title = Trader
help-journey-trader = Sells *charms and potions* for gems. Plan a road that passes a ruin or a duel first.
help-journey-campfire-title = Campfire
help-journey-campfire = A safe night. She can *rest* to heal, *train* for more max HP, or *scout* for clues.
help-journey-encounter-title = Encounter
help-journey-encounter = Somebody or something on the road. Each choice shows *its price and its odds*, and some need the dog.
help-journey-guardian-title = Guardian
help-journey-guardian = Closes a region, and *has a habit* to be found out and beaten. After the last region comes *the camp*, where clues pay off.
