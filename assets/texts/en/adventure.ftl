adventure-annalyn = Annalyn
adventure-board-daily = Daily run

## Regions and trails

adventure-region-meadow-name = Berry Meadows
adventure-region-meadow = A spilled basket, two sets of boots, and a road that leads away from home.
adventure-region-jungle-name = Jade Jungle
adventure-region-jungle = The tracks wind between old temples. Everything here is either gold or poisonous.
adventure-region-forest-name = Whispering Wood
adventure-region-forest = Smoke over the pines. The kidnappers have stopped for the night.

adventure-trail-fresh-name = Fresh Trail
adventure-trail-fresh = The footprints are still warm. The journey as it was first told.
adventure-trail-winding-name = Winding Trail
adventure-trail-winding = Rivals, guardians and the archer have *{ $hp } more HP*.
adventure-trail-misty-name = Misty Trail
adventure-trail-misty = As the Winding Trail, with blows *{ $might } harder*, wares *{ $markup } gems dearer* and *mist* at the camp.
adventure-trail-cold-name = Cold Trail
adventure-trail-cold = As the Misty Trail, and every foe is *harder to read*.

## Stops

adventure-stop-duel-name = Duel: { $name }
adventure-stop-guardian-name = Guardian: { $name }
adventure-stop-fight = { $class }, { $hp } HP{ $might ->
        [0] {""}
       *[other] , +{ $might } a blow
    }. { $odds ->
        [prey] *You outrank them.*
        [hunter] *They outrank you.*
       *[even] *An even match.*
    } Prize: { $spoils }.
adventure-stop-ruin-name = Ruin
adventure-stop-ruin = { $others ->
        [one] One other explorer goes
       *[other] { $others } other explorers go
    } in too. Bank gems for *money* and *+{ $growth } max HP* each; the best haul, or the Lost Treasure, wins *a charm*. { $damage ->
        [0] A collapse can't hurt you.
       *[other] A collapse costs *{ $damage } HP*.
    }
adventure-stop-trader-name = Trader
adventure-stop-trader = *Charms and potions* for gems. No refunds, no questions.
adventure-stop-campfire-name = Campfire
adventure-stop-campfire = *Rest*, *train* or *scout ahead*. There is time for one.
adventure-stop-encounter-name = Encounter
adventure-stop-encounter = Somebody, or something, is waiting round the bend. *You will have a choice.*
adventure-stop-camp-name = The kidnappers' camp
adventure-stop-camp = *One night* to free your friend. Your HP, charms and clues come with you.

adventure-with-dog-name = Bring the dog
adventure-with-dog = An easy night: *only the archer* must sleep. But the barking wakes him for *a last duel* ({ $hp } HP, +{ $might } a blow). Worth { $points } points.
adventure-alone-name = Go alone
adventure-alone = *Both guards* must sleep, with your friend awake. Unheard, it is worth *{ $points } points*.
adventure-clues = { $known ->
        [0] No clues yet. Each one shows who sleeps in { $each ->
            [1] *one more watch*
           *[other] *{ $each } watches*
        } of the last night.
        [1] Your clue shows who sleeps in *the first of { $watches } watches* at the camp.
        [12] Your clues show who sleeps *all night long* at the camp.
       *[other] Your clues show who sleeps in *the first { $known } of { $watches } watches* at the camp.
    }

## Gains and losses

adventure-change-hp = { $amount } HP
adventure-change-max-hp = { $amount } max HP
adventure-change-gems = { $amount } { $count ->
        [one] gem
       *[other] gems
    }
adventure-change-clues = { $amount } { $count ->
        [one] clue
       *[other] clues
    }
adventure-change-points = { $amount } points
adventure-change-charm = a charm
adventure-change-dog = the dog leaves
adventure-change-none = nothing gained, nothing lost
adventure-gamble = { $percent }%: { $lucky }. Otherwise { $unlucky }
adventure-drank = Drinks the { $potion }

adventure-score-road = Road walked
adventure-score-duels = Duels won
adventure-score-treasure = Treasure banked
adventure-score-rescue = The rescue
adventure-score-health = Bonus for HP left

## Charms and potions

adventure-charm-thorn-name = Cactus Thorn
adventure-charm-thorn = Every *tie* deals { $amount } damage to your rival.
adventure-charm-sling-name = Gem Sling
adventure-charm-sling = Your *first hit* in a duel deals { $amount } more for each gem that you carry, up to { $most }.
adventure-charm-mirror-name = Obsidian Mirror
adventure-charm-mirror = A rival's hint *never lies*.
adventure-charm-poncho-name = Alpaca Poncho
adventure-charm-poncho = The *first blow* of each duel hurts you { $amount } less.
adventure-charm-stone-name = River Stone
adventure-charm-stone = Your hits with *rock* deal { $amount } more.
adventure-charm-shears-name = Golden Shears
adventure-charm-shears = Each hit with *scissors* snips { $amount ->
        [one] a gem
       *[other] { $amount } gems
    } from your rival's purse.
adventure-charm-bandage-name = Mummy's Bandage
adventure-charm-bandage = Each hit with *paper* heals you by { $amount }.
adventure-charm-drum-name = War Drum
adventure-charm-drum = A hit *straight after a hit* deals { $amount } more.
adventure-charm-feather-name = Condor Feather
adventure-charm-feather = *Once*, when you fall in a duel, you get up with { $amount } HP.
adventure-charm-collar-name = Spiked Collar
adventure-charm-collar = After a duel's first throw, *the dog bites* for { $amount }.
adventure-charm-claw-name = Puma Claw
adventure-charm-claw = Your hits on the class that *outranks you* deal { $amount } more.
adventure-charm-flute-name = Pan Flute
adventure-charm-flute = Rivals can't help humming along, and *hint more often*.
adventure-charm-bone-name = Old Bone
adventure-charm-bone = In a ruin, *the dog growls* when the next card is a hazard.
adventure-charm-rope-name = Climber's Rope
adventure-charm-rope = A *collapse* doesn't hurt you, and you keep { $amount }% of your haul.
adventure-charm-lamp-name = Miner's Lamp
adventure-charm-lamp = You bring { $amount }% *more gems* out of every ruin.
adventure-charm-idol-name = Jade Frog
adventure-charm-idol = Each gem that you *bring out of a ruin* adds { $amount } more max HP.
adventure-charm-scales-name = Honest Scales
adventure-charm-scales = *Traders* ask { $amount }% less, and sulk.
adventure-charm-kettle-name = Copper Kettle
adventure-charm-kettle = Every *campfire* adds { $amount } to your max HP, whatever you do there.
adventure-charm-sandals-name = Runner's Sandals
adventure-charm-sandals = You heal by { $amount } as you *leave each stop*.
adventure-charm-quipu-name = Knotted Quipu
adventure-charm-quipu = Every duel won on the road gives *a clue* about the camp.
adventure-charm-spyglass-name = Brass Spyglass
adventure-charm-spyglass = At the camp you can *spy once more*, and see { $amount } watches further.
adventure-charm-whistle-name = Clay Whistle
adventure-charm-whistle = Mighty foes deal *{ $amount } less*, and at the camp you can *signal { $second } more times*.

adventure-potion-tonic-name = Berry Tonic
adventure-potion-tonic = *Heals* { $amount } HP. Tastes of home.
adventure-potion-fury-name = Chilli Brew
adventure-potion-fury = In your *next duel*, every hit deals { $amount } more.
adventure-potion-clarity-name = Mint Tea
adventure-potion-clarity = Your *next rival* hints before most throws, and never lies.

## Guardians, and the archer. Only a hint has stars.

adventure-inti-habit = *Rock* at first, *paper* with a third of his HP gone, *scissors* at two thirds.
adventure-inti-greeting = Two men and a cage came by. They paid the toll.
adventure-inti-beaten = Go on, then. I shall set slowly, to light your way.
adventure-illapa-habit = Strikes the tallest tree: he beats *the throw that you have made most*.
adventure-illapa-greeting = This road is closed. Bad weather. Me.
adventure-illapa-beaten = Clearing up later. They went that way.
adventure-quilla-habit = Has phases of three throws: *paper*, then *rock*, then *scissors*.
adventure-quilla-greeting = I see all that passes by night. You shall not.
adventure-quilla-beaten = Your friend is awake, and looking at me. Hurry.

rival-hooded-archer-name = The archer
rival-hooded-archer-title = Light Sleeper
rival-hooded-archer-rumour = He aims at where you last stood, and lies once he is cornered.
rival-hooded-archer-greeting = Did you think I'd sleep through that barking?
rival-hooded-archer-rock-1 = This arrow has a *stone* tip.
rival-hooded-archer-rock-2 = I can hit a *pebble* at ninety paces.
rival-hooded-archer-paper-1 = I had just finished the ransom *letter*!
rival-hooded-archer-paper-2 = Don't move. I have you *covered*.
rival-hooded-archer-scissors-1 = I *trim* my own feathers, you know.
rival-hooded-archer-scissors-2 = I'll *cut* you off at the trees.
rival-hooded-archer-ouch = Call off the dog!
rival-hooded-archer-gloat = Bullseye.
rival-hooded-archer-beaten = It was all the knight's idea.
rival-hooded-archer-triumph = Two ransoms. How thoughtful.

## Encounters: the scene, then each option and what came of it

adventure-encounter-campfire-name = Campfire
adventure-encounter-campfire = The fire catches at the third try. There is an hour of quiet, and more than one use for it.
adventure-campfire-rest = Rest
adventure-campfire-rest-done = She only means to close one eye. She wakes feeling like a new heroine.
adventure-campfire-train = Train
adventure-campfire-train-done = She spars with a tree until the tree gives up.
adventure-campfire-scout = Scout ahead
adventure-campfire-scout-done = She finds the kidnappers' last camp, and reads their night in the flattened grass.

adventure-encounter-basket-name = The Berry Trail
adventure-encounter-basket = A basket lies in the grass, and berries lead away from it in a tidy line. Her friend has been dropping them on purpose.
adventure-basket-eat = Eat the evidence
adventure-basket-eat-done = Her friend always did pick the ripest ones. Annalyn feels guilty, and much better.
adventure-basket-study = Read the pattern
adventure-basket-study-done = Three berries, a gap, two berries. It is the guards' timetable, in fruit.

adventure-encounter-llama-name = The Llama
adventure-encounter-llama = A llama stands across the road with bulging saddlebags and no owner. It chews, and looks through her.
adventure-llama-shove = Shove it aside
adventure-llama-shove-done = The llama steps away at the last moment, out of spite. Its saddlebag stays in her hands.
adventure-llama-shove-failed = One end of a llama spits. She has chosen the other.
adventure-llama-bark = Let the dog explain
adventure-llama-bark-done = The talks are brief. The llama leaves at a gallop, and a small hot bottle falls off.
adventure-llama-nap = Wait it out
adventure-llama-nap-done = She dozes off against the wool. It is the best pillow that ever hated her.

adventure-encounter-shrine-name = The Golden Idol
adventure-encounter-shrine = An idol sits among heaps of offerings. Its plinth reads: "Give, and be given. Take, and be sorry."
adventure-shrine-kneel = Offer your strength
adventure-shrine-kneel-done = Something warm leaves her, and something small drops into her lap.
adventure-shrine-rob = Take the offerings
adventure-shrine-rob-done = Darts fly from the walls. She is sorry, as promised, and also rich.
adventure-shrine-dust = Dust the poor thing
adventure-shrine-dust-done = Nobody has done that in five hundred years. The idol seems to smile.

adventure-encounter-dig-name = Something Buried
adventure-encounter-dig = The dog is digging like a mad thing, and has struck the corner of a chest. Something in the hole is hissing.
adventure-dig-dig = Reach in
adventure-dig-dig-done = The snake is only a lodger, and minds its own business. The chest opens.
adventure-dig-dig-failed = The chest is empty, apart from the snake's larger sister.
adventure-dig-fetch = Throw a stick instead
adventure-dig-fetch-done = Ten minutes of fetch do them both a world of good.

adventure-encounter-herder-name = The Old Herder
adventure-encounter-herder = "Forty llamas, forty directions," sighs the herder. "What I'd give for a dog like yours, just until tomorrow."
adventure-herder-lend = Lend the dog
adventure-herder-lend-done = The dog has found its calling, and hardly looks back. The herder empties her pockets.
adventure-herder-chase = Chase them yourself
adventure-herder-chase-done = She is trodden on forty times, and paid by the head.
adventure-herder-wave = Wish her luck
adventure-herder-wave-done = "Forty-one," says a voice behind her. "There's a new one."

adventure-encounter-shells-name = Three Cups
adventure-encounter-shells = Atoq the Fox shuffles three cups on a rock. "Find the pebble, friend. A child could do it. Children often lose."
adventure-shells-bet = Place a bet
adventure-shells-bet-done = She points at the left sleeve. Atoq pays up without a word.
adventure-shells-bet-failed = The pebble was in her own ear all along.
adventure-shells-sniff = Let the dog choose
adventure-shells-sniff-done = The dog sits down in front of Atoq's boot. It is agreed that this never happened.
adventure-shells-watch = Just watch
adventure-shells-watch-done = Atoq is so glad of an audience that there is tea. It makes every lie look obvious.

adventure-encounter-spring-name = The Hot Spring
adventure-encounter-spring = Steam curls over a pool that smells of berries and old eggs. A frog with a sprained leg hops in, and sprints out.
adventure-spring-bathe = Bathe
adventure-spring-bathe-done = Her bruises float away. The smell of eggs will stay for some days.
adventure-spring-bottle = Bottle it for later
adventure-spring-bottle-done = She corks it tight, and tries not to think about the frog.

adventure-encounter-mummy-name = A Polite Mummy
adventure-encounter-mummy = "So sorry to trouble you," says the mummy. "I seem to have come undone, and I can't reach the back."
adventure-mummy-wrap = Wrap it up again
adventure-mummy-wrap-done = "A bow! How modern." It insists that she take a little something from the tomb.
adventure-mummy-wrap-failed = Too tight. It curses her by reflex, and apologises for an hour.
adventure-mummy-pull = Pull the loose end
adventure-mummy-pull-done = It spins like a top, spraying gems, and catches her with an elbow on every turn.
adventure-mummy-ask = Ask about the kidnappers
adventure-mummy-ask-done = "They slept here. The big one snores fit to wake the dead. Hence me."

adventure-encounter-web-name = Caught in the Web
adventure-encounter-web = A scout hangs upside down in a web. "I've seen the camp! I'll tell you everything!" A purse lies below. The spider is laying the table.
adventure-web-cut = Cut the scout free
adventure-web-cut-done = The spider takes it personally. The scout talks all the way out.
adventure-web-purse = Go for the purse
adventure-web-purse-done = The tug brings down web, scout and all. She calls it a plan, and keeps the fee.
adventure-web-purse-failed = The purse was bait. The scout slips away while the spider is busy with her.
adventure-web-shout = Shout "Bird!" and run
adventure-web-shout-done = The spider hides, the scout wriggles loose, and all three leave by different doors.

adventure-encounter-cook-name = The Runaway Cook
adventure-encounter-cook = "Nine years I cooked for those two, and not one thank you. I know when they eat and when they nod off. Stew?"
adventure-cook-pay = Pay for the gossip
adventure-cook-pay-done = The cook draws the whole night's watch in the gravy.
adventure-cook-growl = Let the dog stare
adventure-cook-growl-done = The cook remembers one useful thing very fast, and tips the dog.
adventure-cook-stew = Have the stew
adventure-cook-stew-done = She says thank you. The cook weeps, and fills the bowl again.

adventure-encounter-scent-name = The Pink Ribbon
adventure-encounter-scent = The dog has found her friend's ribbon on a thorn, and quivers from nose to tail. It could be at the camp hours before her.
adventure-scent-send = "Go! Find!"
adventure-scent-send-done = The dog is gone like an arrow. It will stay by the cage, and dig a mark for every nap.
adventure-scent-keep = "Stay with me"
adventure-scent-keep-done = She ties the ribbon round her wrist. They walk on together, a little taller.

adventure-encounter-bridge-name = The Rope Bridge
adventure-encounter-bridge = Somebody's pack dangles from the middle of the bridge. There is no sign of the somebody.
adventure-bridge-climb = Climb down for it
adventure-bridge-climb-done = She hooks it with one foot, and does not look down until much later.
adventure-bridge-climb-failed = She finds out where the somebody went. It is a long climb back.
adventure-bridge-look = Take in the view
adventure-bridge-look-done = Far off, a knight is taking off his boots. She notes the hour.

adventure-encounter-drill-name = The Drill Yard
adventure-encounter-drill = "You there!" roars Captain Sisa. "Call that a posture? Give me one hour and I'll give you a spine!"
adventure-drill-join = Fall in
adventure-drill-join-done = Everything hurts, including muscles that she did not have this morning.
adventure-drill-bribe = Visit the canteen
adventure-drill-bribe-done = The recruit on duty sells her the Captain's own breakfast.
adventure-drill-salute = Salute and march on
adventure-drill-salute-done = "Sloppy!" The word follows her for a mile.

## Endings

adventure-ending-silent-name = Not a Twig Snapped
adventure-ending-silent = At dawn the kidnappers find the cage neatly shut, with one berry inside. The two friends are halfway home, and already improving the story.
adventure-ending-duel-name = The Knight's Bad Night
adventure-ending-duel = The knight will say that there were twelve of them. The two friends walk out by the front of the camp, and leave him tied up with his own rope.
adventure-ending-dog-name = Every Dog Has Its Night
adventure-ending-dog = The knight is up a tree and the archer is out of arrows. The dog has a few last words for them both, and will never be told off again.
adventure-ending-dawn-name = Warm Ashes
adventure-ending-dawn = The sun comes up on an empty clearing. But at its edge lies a berry, and a little further on another. Annalyn tightens her laces.
adventure-ending-captured-name = Room for Two
adventure-ending-captured = It is not the reunion that she had planned. But the friends are together, and one of them has a hairpin.
adventure-ending-fallen-name = Flat on the Road
adventure-ending-fallen = She will wake in a farmer's cart, going the wrong way. The trail is lost for today. There will be another.
adventure-ending-buried-name = One Chamber Too Many
adventure-ending-buried = The other explorers dig her out by Thursday. "Just one more," she had said. They have it carved over the door.

## Refusals

adventure-refusal-over = The journey is already over
adventure-refusal-not-now = That can't be done at this point of the journey
adventure-refusal-no-road = No road leads there from here
adventure-refusal-not-offered = That is not on offer
adventure-refusal-too-dear = Annalyn needs { $count ->
        [one] 1 more gem
       *[other] { $count } more gems
    }
adventure-refusal-too-weak = Annalyn is too weak to risk that
adventure-refusal-no-dog = The dog is not with her
adventure-refusal-no-potion = Annalyn has no such potion
adventure-refusal-belt-full = Her belt holds only { $count } potions
adventure-refusal-unhurt = Annalyn is at full health
adventure-refusal-already-drunk = That potion is already at work
adventure-refusal-naps = the night has { $count } watches, and "naps" must list each of them

adventure-flaw-length = a map has { $steps } steps
adventure-flaw-width = a step has 1 to { $lanes } stops, and a region's last step has one
adventure-flaw-misplaced = a guardian closes each of the first two regions and the camp the third; neither stands anywhere else
adventure-flaw-numbers = a rival's rank is 1 to { $rank }, and a ruin has 2 to { $explorers } explorers
adventure-flaw-roads = every stop but the camp leads to one or more lanes of the next step, listed in rising order
adventure-flaw-charm = this charm is in the deck twice

## A journey told in a terminal

adventure-told-sets-out = Annalyn sets out with her { $weapon ->
        [warrior] sword
        [archer] bow
       *[mage] staff
    } on the { $trail }. Seed: { $seed }.
adventure-told-step = Step { $step }, { $region }. { $place }.
adventure-told-explorer = Explorer { $seat }
adventure-told-fight = Annalyn ({ $own } HP) against { $name } ({ $class }, { $theirs } HP).
adventure-told-over = { $title }. { $story } Score: { $score }.
adventure-told-going = The journey goes on, with { $health } HP and a score of { $score }.

## In the duel, the ruin and the camp

adventure-bout-stop = Stop
adventure-bout-stop-of = { $step } of { $steps }
adventure-bout-duel = Duel!
adventure-bout-guardian = Guardian!
adventure-bout-knight = Fast attack!
adventure-bout-archer = The archer wakes!
adventure-bout-habit = Habit
adventure-bout-rumour = Rumour
adventure-bout-spoils = Spoils
adventure-bout-recovery = Second wind
adventure-bout-score = Score
adventure-bout-points = { $points }, and { $road } for getting here
adventure-bout-damage = +{ $amount } damage
adventure-bout-softened = Blow softened
adventure-bout-coaxed = It has *drawn out this hint*.
adventure-bout-vouched = This hint is *true*.
adventure-bout-might = Might
adventure-might = Each blow deals *{ $might } more*.
adventure-bout-faded = Keeps +{ $kept } of the max HP drained
adventure-ruin-risk = Risk { $gems ->
        [0] { $hp } HP
        [one] 1 gem and { $hp } HP
       *[other] { $gems } gems and { $hp } HP
    }
adventure-night-title = The last night
adventure-ruin-title = Ruin · { $hp } HP
adventure-ruin-growl = Grrr! A *hazard* lies ahead.
adventure-ruin-wag = The tail wags: *no hazard* ahead.
adventure-clues-name = Clues
