## Piles

table-deck = Deck ({ $n })
table-draw-pile = Draw pile ({ $n })
table-discards = Discards ({ $n })
table-spent = Used up ({ $n })
table-draw = Draw
table-discard = Discards
table-no-draws = Empty: the discards will be shuffled in.
table-no-cards = No cards here.

## The foe

table-enter-duel = Duel!
table-enter-elite = Elite!
table-enter-guardian = Guardian!
table-enter-kidnapper = For her friend!
table-next = Next turn
table-next-heavy = Heavy card next!
table-or = or
table-chosen = Chosen!
table-claimed = So it says
table-why-brutal = Hits harder
table-why-sly = Hits softer
table-why-proud = Beats the other
table-why-humble = Loses to the other
table-why-answers = Answers you
table-why-copies = Copies you
table-why-stubborn = Repeats itself
table-why-fickle = A new throw
table-due = { $turns ->
        [0] (*This turn!*)
       *[other] (*In { $turns }*)
    }
table-rule = Rule
table-habit = Habit
table-habit-unread = Not read yet. It must show { $n ->
        [1] *once* more
       *[other] *{ $n }* more times
    }.
table-habit-read = Habit read!
table-habit-tip = When its habit prefers one of its two cards, it plays that one *{ $percent }%* of the time. Otherwise it is a coin toss.
table-no-history = Past throws will show here.
table-it-played = It chose { $card }
table-passed-over = Not { $card }
table-played-win = { $card } won
table-played-tie = { $card } tied
table-played-loss = { $card } lost

## A turn

table-verdict-win = You win the throw
table-verdict-tie = Tie: half each
table-verdict-loss = You lose the throw
table-preview-win = You win
table-preview-tie = Tie
table-preview-loss = You lose
table-preview-fells = Knockout!
table-preview-falls = You fall!
table-preview-potion = Takes no turn
table-flow = Flow +{ $percent }%
table-rises = Up again! +{ $hp }
table-dog-waits = { $turns ->
        [0] Bites now!
       *[other] Bites in { $turns }
    }
table-turn = Turn { $turn }

## Explanations

table-once-title = Once
table-once = After you play it, it is gone for the rest of the duel.
table-heavy-title = Heavy
table-heavy = The foe's strongest card. It comes round at a steady beat, so keep an answer.
table-hidden-title = Hidden
table-hidden = This foe hides next turn's cards.
table-edge = { $who ->
        [foe] It outranks you
       *[own] You outrank it
    }
table-fatigue = Fatigue (now turn { $turn })

## A first duel

table-hint-pair = It has secretly chosen *one of these*. Be ready for both.
table-hint-preview = Point at your cards: *the boxes below* show how each turn would end.
table-hint-tell = It has let something slip! The card that it will play is *marked*.
table-hint-claim = It has named a card. Before you believe it, *read its rule*.
table-hint-habit = You have read its habit: its *likelier card* is marked.
table-hint-heavy = Look up: a *heavy card* comes next turn. Keep an answer.
table-hint-flow = *Flow!* A flame marks a card of the style just played.
table-hint-potion = A *potion* takes no turn.
table-hint-status = This effect lasts. *Point at anything* to read what it does.
table-hint-phase = Damage stops at each *crown*, where its cards and rule change.
table-hint-piles = See what is left in your *draw pile*.

help-table-turn-title = A turn
help-table-turn = The foe plays one of its two cards, and you one of yours. *Rock* breaks scissors, *scissors* cut paper, *paper* wraps rock. The winner acts; in a tie, both at half.
help-table-preview-title = No surprises
help-table-preview = The card in focus shows how *the whole turn* would end against each of the foe's, with poison, charms and the dog counted in.
help-table-habit-title = Reading a foe
help-table-habit = Each foe has a *habit*, new for every journey. Point at a past turn to see what it passed over. Now and then it gives its card away.
help-table-heavy-title = Next turn
help-table-heavy = The small cards come next, unless a stun or a new phase changes them. A skull marks the *heavy* one: keep an answer to it.
help-table-deck-title = Your deck
help-table-deck = You draw a card for each one played; when none is left, the *discards* are shuffled in. A *potion* takes no turn. Any key skips the blows.
help-table-flow-title = Flow
help-table-flow = The orange badge is a card's *style*. Play cards of one style in a row, and each is *stronger than the last*. Costs and turns stay the same. Any other card ends the run.

## The compendium

compendium = Compendium
compendium-cards = Cards { $found }/{ $all }
compendium-charms = Items { $found }/{ $all }
compendium-foes = Foes { $found }/{ $all }
compendium-endings = Endings { $found }/{ $all }
compendium-feats = Feats { $found }/{ $all }
compendium-unfound = Not found yet
compendium-unmet = Not met yet
compendium-unseen = Not seen yet
compendium-on-the-road = It is waiting somewhere along the road.
compendium-another-end = A journey can also end in another way.
compendium-locked = Needs a feat: { $feat }
compendium-for-warrior = Sword only
compendium-for-archer = Bow only
compendium-for-mage = Staff only
compendium-for-all = Any weapon
compendium-charm = Charm
compendium-potion = Potion
compendium-rank-duel = Foe
compendium-rank-elite = Elite
compendium-rank-guardian = Guardian
compendium-rank-kidnapper = Kidnapper
compendium-hp = { $hp } HP
compendium-rescue = A rescue
compendium-setback = A setback
compendium-done = Done
compendium-to-do = Still to do
compendium-unlocks = Unlocks
compendium-unlocks-count = { $n ->
        [1] *One* card or charm
       *[other] *{ $n }* cards and charms
    } for later journeys.
