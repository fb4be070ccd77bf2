# What cards, foes, charms and potions do is put together from these parts. $who owns the effect.

card-sharp = { $name }+
card-once = *Once* a duel.
card-wins-ties = *Wins ties*.
card-line-always = *Always:* { $effects }
card-line-win = *Win:* { $effects }
card-line-tie = *Tie:* { $effects }
card-line-lose = { $who ->
        [foe] *If it loses:*
       *[own] *Loss:*
    } { $effects }
card-line-held = *Each turn in hand:* { $effects }
card-rarity-starter = Starter
card-rarity-common = Common
card-rarity-uncommon = Uncommon
card-rarity-rare = Rare
card-rarity-curse = Curse
card-rarity-foe = Foe's card
card-build = Style: { $name }
card-flow = Play cards of one style in a row to *flow*: each does { $percent }% more, up to +{ $most }%.
card-build-combo = combo
card-build-guard = guard
card-build-might = might
card-build-poison = poison
card-build-aim = aim
card-build-dog = the dog
card-build-counter = counters
card-build-patience = patience
card-build-sight = sight

## Effects

effect-hit = { $who ->
        [foe] Deals
       *[own] Deal
    } { $n }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
effect-drain = { $who ->
        [foe] Deals
       *[own] Deal
    } { $n }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    } and { $who ->
        [foe] heals
       *[own] heal
    } half
effect-sting = { $who ->
        [foe] You lose
       *[own] The foe loses
    } { $n } HP
effect-bite = The dog bites{ $n ->
        [0] {""}
       *[other] {" "}for { $n }
    }{ $times ->
        [1] {""}
       *[other] {"\u00A0"}×{ $times }
    }
effect-bite-away = No dog, so no bite
effect-heal = { $who ->
        [foe] It heals
       *[own] Heal
    } { $n }
effect-pay = { $who ->
        [foe] Loses
       *[own] Lose
    } { $n } HP
effect-grow = { $who ->
        [foe] Gains
       *[own] Gain
    } { $n } max HP
effect-gain = { $who ->
        [foe] Gains
       *[own] Gain
    } { $n } *{ $status }*
effect-gain-exposed = { $who ->
        [foe] It is
       *[own] You are
    } *exposed* for { $n ->
        [1] a turn
       *[other] { $n } turns
    }
effect-gain-weak = { $who ->
        [foe] It is
       *[own] You are
    } *weak* for { $n ->
        [1] a turn
       *[other] { $n } turns
    }
effect-gain-webbed = *Web* { $n ->
        [1] a card
       *[other] { $n } cards
    } of yours
effect-gain-foresight = *Foresight* for { $n ->
        [1] a turn
       *[other] { $n } turns
    }
effect-gain-frenzy = *Frenzy* for { $n ->
        [1] a turn
       *[other] { $n } turns
    }
effect-gain-rise = On falling, { $who ->
        [foe] *rises*
       *[own] *rise*
    } once with { $n } HP
effect-give = { $who ->
        [foe] Gives you
       *[own] Give
    } { $n } *{ $status }*
effect-give-exposed = { $who ->
        [foe] *Exposes* you
       *[own] *Expose*
    } for { $n ->
        [1] a turn
       *[other] { $n } turns
    }
effect-give-weak = { $who ->
        [foe] *Weakens* you
       *[own] *Weaken* it
    } for { $n ->
        [1] a turn
       *[other] { $n } turns
    }
effect-give-stunned = *Stun* for { $n ->
        [1] a turn
       *[other] { $n } turns
    }
effect-give-webbed = *Webs* { $n ->
        [1] a card
       *[other] { $n } cards
    }
effect-lose = { $who ->
        [foe] Loses its
       *[own] Lose your
    } *{ $status }*
effect-strip = { $who ->
        [foe] Breaks your
       *[own] Break its
    } *{ $status }*
effect-cleanse = { $who ->
        [foe] Sheds
       *[own] Shed
    } all that is harmful
effect-gems = { $who ->
        [foe] Steals
       *[own] Gain
    } { $n ->
        [1] a gem
       *[other] { $n } gems
    }
effect-curse = Adds { $n ->
        [1] *{ $card }*
       *[other] { $n }× *{ $card }*
    } to your pile
effect-redraw = { $who ->
        [foe] Blows your hand away
       *[own] Draw a new hand
    }
effect-age = Your hand grows by { $n ->
        [1] a turn
       *[other] { $n } turns
    }

# After "+40".
measure-combo = {" "}per *combo*
measure-held = {" "}per turn held
measure-kin = {" "}per other { $throw } in hand
measure-gems = {" "}per gem you carry
measure-turn = {" "}per turn of the duel
measure-losses = {" "}per throw lost this duel
measure-known = {" "}with foresight or a stun
measure-bloodied = {" "}if the foe is at half HP or less
measure-fatal = {" "}if this wins the duel
measure-guard = % of your *guard*
measure-poison = % of its *poison*
measure-wounds = % of your missing HP
measure-blow = % of the foe's blow
measure-bite = % of the dog's bite
measure-throw-rock = rock
measure-throw-paper = paper
measure-throw-scissors = scissors
measure-more = { $effect }, { $times ->
        [1] +{ $more }
       *[other] each hit +{ $more }
    }

# In brackets after a number that already includes so much.
measure-combo-now = { $n } from *combo*
measure-held-now = { $n } from waiting
measure-kin-now = { $n } from your hand
measure-gems-now = { $n } from gems
measure-turn-now = { $n } from turns
measure-losses-now = { $n } from losses
measure-known-now = { $n } is bonus
measure-bloodied-now = { $n } is bonus
measure-guard-now = { $n } from *guard*
measure-poison-now = { $n } from *poison*
measure-wounds-now = { $n } from wounds
measure-bite-now = { $n } from the bite

## Triggers

when-start = At the start
when-every = { $n ->
        [1] Every turn
       *[other] Every { $n } turns
    }
when-before-heavy = Before { $who ->
        [foe] its
       *[own] the foe's
    } heavy card
when-win = When { $who ->
        [foe] it wins
       *[own] you win
    } a throw
when-tie = On a tie
when-loss = When { $who ->
        [foe] it loses
       *[own] you lose
    } a throw
when-win-with = When { $who ->
        [foe] it wins
       *[own] you win
    } with { $throw }
when-streak = When { $who ->
        [foe] it wins
       *[own] you win
    } twice running
when-plays = When you play { $throw }
when-repeat = When you repeat your last throw
when-all-three = When your last three throws all differ
when-curse = When you play a curse
when-answered = { $when }, the foe { $effects }

## Rules

rule-bigger-hand = You hold *one more card*.
rule-smaller-hand = You hold *one card fewer*.
rule-nothing-spent = Cards marked *Once* come round again.
rule-rock-wins-ties = Your *rock wins ties*.
rule-scissors-never-lose = Your *scissors tie* with rock.
rule-paper-ties-in-full = In a tie, your *paper acts in full*.
rule-habits-known = You know every foe's *habit* from the start.
rule-more-tells = Foes *give their card away* far more often.
rule-double-potions = In a duel, *potions are twice as strong*.
rule-lasting-poison = A foe's *poison never fades*.
rule-lasting-combo = Losing a throw doesn't end your *combo*.
rule-lasting-flow = A card of no style doesn't break your *flow*.
rule-fast-ageing = Each *turn held* counts as two.
rule-lies = It talks a lot, and *always lies*.
rule-no-tells = It *never lets anything slip*.
rule-ties-in-full = In a tie, its card *acts in full*.
rule-restless = Its heavy card comes *every second turn*.
rule-hides-next = It *hides next turn's cards*.
rule-wary = Its habit takes *twice as long to read*, and it says half as much.

## What a charm does on the road

bonus-nose = In a ruin, *the dog growls* when the next card is a hazard.
bonus-shelter = A *collapse* neither hurts nor curses you.
bonus-salvage = In a collapse you keep { $n }% of your haul.
bonus-yield = You bring { $n }% *more gems* out of every ruin.
bonus-growth-per-gem = Each gem that you *bring out of a ruin* adds { $n } max HP.
bonus-discount = *Traders* ask { $n }% less, and sulk.
bonus-growth-per-campfire = Every *campfire* adds { $n } max HP, whatever you do there.
bonus-healing-per-stop = You heal by { $n } as you *leave each stop*.
bonus-clues-per-duel = Every duel won gives { $n ->
        [1] *a clue*
       *[other] *{ $n } clues*
    } about the camp.
bonus-spies = At the camp you can *spy* { $n ->
        [1] once more
       *[other] { $n } more times
    }.
bonus-spy-reach = Spying shows { $n } watches further.
bonus-signals = At the camp you can *signal* { $n ->
        [1] once more
       *[other] { $n } more times
    }.
bonus-wider-rewards = Rewards offer { $n ->
        [1] *one more card*
       *[other] *{ $n } more cards*
    }.
bonus-sharp-rewards = In each reward, { $n ->
        [1] one card comes
       *[other] { $n } cards come
    } *sharpened*.
bonus-growth-per-skip = *Taking no card* of a reward adds { $n } max HP.
bonus-sharpen-per-elite = After beating an elite or a guardian, { $n ->
        [1] *sharpen a card*
       *[other] *sharpen { $n } cards*
    }.
charm-breaks = Then it is gone.

## Statuses. Each text is said of whoever has it.

status-guard-name = guard
status-guard = Takes the next { $n } damage in place of HP. Lasts all duel.
status-guard-any = Takes damage in place of HP. Lasts all duel.
status-poison-name = poison
status-poison = Loses { $n } HP after each turn, guard or no guard. Then it drops by { $fade }.
status-poison-any = Costs that much HP after each turn, guard or no guard. Then it drops by { $fade }.
status-might-name = might
status-might = Each hit deals { $n } more.
status-might-any = Adds to the damage of each hit.
status-exposed-name = exposed
status-exposed = Takes 50% more from hits and bites, for { $n ->
        [1] one turn
       *[other] { $n } turns
    }.
status-exposed-any = Takes 50% more from hits and bites.
status-weak-name = weak
status-weak = Hits deal half, for { $n ->
        [1] one turn
       *[other] { $n } turns
    }.
status-weak-any = Hits deal half.
status-thorns-name = thorns
status-thorns = Each hit taken deals { $n } back.
status-thorns-any = Each hit taken deals that much back.
status-stunned-name = stunned
status-stunned = Has only its first card, which is never the heavy one, for { $n ->
        [1] one turn
       *[other] { $n } turns
    }.
status-stunned-any = Has only its first card, which is never the heavy one.
status-webbed-name = webbed
status-webbed = { $n ->
        [1] One card in hand is
       *[other] Up to { $n } cards in hand are
    } stuck. One comes free each turn.
status-webbed-any = Cards in hand are stuck, and can't be played. One comes free each turn.
status-combo-name = combo
status-combo = Some cards deal more for each point. *Losing a throw* ends it.
status-dodge-name = dodge
status-dodge = The next { $n ->
        [1] hit misses
       *[other] { $n } hits miss
    }.
status-dodge-any = Each point makes one hit miss.
status-aim-name = aim
status-aim = The next { $n ->
        [1] card that hits deals
       *[other] { $n } cards that hit deal
    } double.
status-aim-any = Each point doubles all the hits of one card.
status-mending-name = mending
status-mending = Heals { $n } after each turn. Then it drops by { $fade }.
status-mending-any = Heals that much after each turn. Then it drops by { $fade }.
status-foresight-name = foresight
status-foresight = Sees which card the foe has chosen, for { $n ->
        [1] one turn
       *[other] { $n } turns
    }.
status-foresight-any = Sees which card the foe has chosen.
status-shell-name = shell
status-shell = Each hit taken deals { $n } less. Poison and bites get through.
status-shell-any = Each hit taken deals that much less. Poison and bites get through.
status-rise-name = rise
status-rise = On falling, gets up once with { $n } HP.
status-rise-any = On falling, gets up once with that much HP.
status-fierce-name = fierceness
status-fierce = The dog bites for { $n } more.
status-fierce-any = Adds to the dog's bite.
status-frenzy-name = frenzy
status-frenzy = The dog bites after every turn, for { $n ->
        [1] one turn
       *[other] { $n } turns
    }.
status-frenzy-any = The dog bites after every turn.
status-counter-name = counter
status-counter = Each throw lost first costs the winner { $n } HP, past any guard.
status-counter-any = Each throw lost first costs the winner that much HP, past any guard.
status-venom-name = venom
status-venom = Each hit also gives { $n } poison.
status-venom-any = Each hit also gives that much poison.
status-bulwark-name = bulwark
status-bulwark = Gains { $n } guard after each turn.
status-bulwark-any = Gains that much guard after each turn.

## Habits

card-habit-brutal = Prefers the card that *hits harder*.
card-habit-sly = Prefers the card that *hits softer*.
card-habit-proud = Prefers the card that *would beat its other one*.
card-habit-humble = Prefers the card that *would lose to its other one*.
card-habit-answers = Prefers what does best against *your last throw*.
card-habit-copies = *Copies your last throw* when it can.
card-habit-stubborn = *Repeats its last throw* when it can.
card-habit-fickle = *Avoids its last throw*.

## A duel as it is told

cards-dog = The dog
cards-dog-rule = The dog bites for { $n } after every { $turns } turns.
cards-trail = The trail
cards-edge = { $name }'s edge
cards-fatigue-name = Fatigue
cards-fatigue = From turn { $turn }, both lose { $n } HP, then twice that, and so on.
cards-told-win = { $card } beats { $foe }.
cards-told-tie = { $card } ties with { $foe }.
cards-told-loss = { $card } loses to { $foe }.
cards-told-hurt = { $name } loses { $hp } HP.
cards-told-blocked = { $name } blocks { $guard } and loses { $hp } HP.
cards-told-dodged = { $name } dodges.
cards-told-healed = { $name } heals by { $hp }.
cards-told-grew = { $name } gains { $hp } max HP.
cards-told-status = { $name }: { $status } { $now }.
cards-told-gems-won = Annalyn gains { $n ->
        [1] a gem
       *[other] { $n } gems
    }.
cards-told-gems-lost = Annalyn loses { $n ->
        [1] a gem
       *[other] { $n } gems
    }.
cards-told-cursed = { $card } goes into her draw pile.
cards-told-rose = { $name } gets up with { $hp } HP.
cards-told-phase = { $name } changes: { $phase }.
cards-told-fell = { $name } falls.
cards-told-habit = She has read its habit: { $habit }
