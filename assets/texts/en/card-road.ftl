# The road of a journey with cards.

adventure-board-plain = { $title }, plain throws
adventure-score-leftovers = Gems and potions left

## Trails. Each keeps the hardships of those before it.

adventure-hardship-fresh = The footprints are still warm.
adventure-hardship-winding = Long duels turn against you: foes gain *{ $n } might* every third turn.
adventure-hardship-misty = As before, and mist hides *next turn's cards*, and the faces at the camp.
adventure-hardship-cold = As before, and habits take *twice as long to read*. Foes say half as much.
adventure-trail-steep-name = Steep Trail
adventure-hardship-steep = As before, and you set out with *Rubble* in your deck.
adventure-trail-hungry-name = Hungry Trail
adventure-hardship-hungry = As before, and guardians heal you by *{ $hunger } less*.
adventure-trail-thorny-name = Thorny Trail
adventure-hardship-thorny = As before, and *every tie* costs you { $n } HP.
adventure-trail-barren-name = Barren Trail
adventure-hardship-barren = As before, with *one card fewer* in a reward, and wares { $markup ->
        [1] a gem
       *[other] { $markup } gems
    } dearer.
adventure-trail-haunted-name = Haunted Trail
adventure-hardship-haunted = As before, and every foe *gets up once*, with { $n } HP.
adventure-trail-stormy-name = Stormy Trail
adventure-hardship-stormy = As before, and the heavy card comes *every second turn*.

## Stops

adventure-stop-elite-name = Elite: { $name }
adventure-stop-foe = { $hp } HP. { $rules }Prize: { $spoils }.
adventure-stop-ruin-cards = Bring out *gems*. Go { $near } steps deep for *a card*, or { $deep } for *a rare one*; the best haul wins *a charm*. { $damage ->
        [0] A collapse can't hurt you.
       *[other] A collapse costs *{ $damage } HP* and adds *a curse*.
    }
adventure-stop-trader-cards = *Cards, charms and potions* for gems. Will also take a card off your hands.
adventure-stop-campfire-cards = *Rest* or *sharpen two cards*; near the camp, also *scout*. There is time for one thing.
adventure-stop-camp-cards = *One night* to free your friend, and then *a last duel*. The sooner the cage opens, the better your start in it.
adventure-with-dog-cards = An easy night: *only the archer* must sleep. Then you and the dog fight *the archer* ({ $hp } HP). Worth { $points } points.
adventure-alone-cards = *Both guards* must sleep, with your friend awake. Then you fight *the knight* ({ $hp } HP) with no dog. Worth *{ $points } points*.
adventure-ware-removal-name = Remove a card
adventure-ware-removal = A *thinner deck* brings your best cards round sooner.
adventure-ware-clue-name = A clue
adventure-ware-clue = Shows *who sleeps* in more of the night's watches.

## Gains and losses

adventure-change-card = the card { $card }
adventure-change-curse = the curse { $card }
adventure-change-sharpened = sharpened: { $card }
adventure-change-removed = removed: { $card }
adventure-change-offer = { $rarity ->
        [rare] a rare card
        [uncommon] an uncommon card
       *[other] a card
    }
adventure-change-sharpen = sharpen { $cards ->
        [one] a card
       *[other] { $cards } cards
    }
adventure-change-remove = remove { $cards ->
        [one] a card
       *[other] { $cards } cards
    }
adventure-change-copy = copy { $cards ->
        [one] a card
       *[other] { $cards } cards
    }

## Feats

adventure-feat-guardian-name = Toll Paid
adventure-feat-guardian = Beat a guardian.
adventure-feat-delver-name = Just One More
adventure-feat-delver = Go { $depth } steps into a ruin, and come out.
adventure-feat-crusher-name = That Will Leave a Mark
adventure-feat-crusher = Take { $damage } HP off a foe in one turn.
adventure-feat-untouched-name = Not a Scratch
adventure-feat-untouched = Beat an elite or a guardian without losing any HP.
adventure-feat-lean-name = Travelling Light
adventure-feat-lean = Remove { $cards } cards in one journey.
adventure-feat-rescue-name = Home for Supper
adventure-feat-rescue = Rescue your friend.
adventure-feat-warrior-name = By the Sword
adventure-feat-warrior = Rescue your friend with the sword.
adventure-feat-archer-name = Straight and True
adventure-feat-archer = Rescue your friend with the bow.
adventure-feat-mage-name = As If by Magic
adventure-feat-mage = Rescue your friend with the staff.
adventure-feat-silent-name = On Tiptoe
adventure-feat-silent = Open the cage alone and unheard, and beat the knight.

## Encounters

adventure-campfire-sharpen = Practise
adventure-campfire-sharpen-done = She practises until the fire is ash and the moves are art.

adventure-encounter-last-campfire-name = Campfire
adventure-encounter-last-campfire = She keeps the fire small. There is other smoke over the pines, and it is close.
adventure-last-campfire-rest = Rest
adventure-last-campfire-rest-done = She sleeps with her boots on, and dreams of berries.
adventure-last-campfire-sharpen = Practise
adventure-last-campfire-sharpen-done = She practises very, very quietly.
adventure-last-campfire-scout = Scout ahead
adventure-last-campfire-scout-done = She finds the kidnappers' last camp, and reads their night in the flattened grass.

adventure-encounter-weaver-name = The Weaver
adventure-encounter-weaver = The old woman is weaving Annalyn's whole journey, and is a little ahead of her. "That bit's ugly," she says. "I could change it."
adventure-weaver-unpick = Unpick a thread
adventure-weaver-unpick-done = One tug, and Annalyn has never had that bad habit.
adventure-weaver-copy = Repeat a pattern
adventure-weaver-copy-done = "If it works, do it twice," says the weaver, twice.
adventure-weaver-wind = Wind her wool
adventure-weaver-wind-done = Annalyn tries to peek at the ending, and is paid to stop.

adventure-encounter-smith-name = The Smith
adventure-encounter-smith = "I can put an edge on anything," says the smith. "Swords. Spoons. Remarks. But my bellows boy has run off."
adventure-smith-bellows = Work the bellows
adventure-smith-bellows-done = She loses both eyebrows, and understands the boy.
adventure-smith-pay = Pay for a quick job
adventure-smith-pay-done = He tests the edge on a hair. It is one of hers.
adventure-smith-warm = Warm your hands
adventure-smith-warm-done = The heat is free, though he clearly thinks about it.

adventure-encounter-chasqui-name = The Runner
adventure-encounter-chasqui = A royal runner jogs on the spot. "Urgent fish for the king! Can't stop! Race you to the ridge for my best trick!"
adventure-chasqui-race = Race him
adventure-chasqui-race-done = She wins by a nose. He says that the fish was dragging.
adventure-chasqui-race-failed = He laps her. On a straight road.
adventure-chasqui-carry = Carry the fish a mile
adventure-chasqui-carry-done = The pay is royal. So is the smell.
adventure-chasqui-water = Give him water
adventure-chasqui-water-done = He drinks without stopping, and leaves her his second wind.

adventure-encounter-ekeko-name = The Luck Doll
adventure-encounter-ekeko = A clay doll grins under a load of tiny sacks. "Ask for anything," says the sign. In much smaller letters it says something else.
adventure-ekeko-wish = Make a wish
adventure-ekeko-wish-done = She gets her wish. She also gets the smaller letters.
adventure-ekeko-offer = Leave an offering
adventure-ekeko-offer-done = Two of the tiny bottles are suddenly not tiny.
adventure-ekeko-nod = Just say hello
adventure-ekeko-nod-done = Nobody ever just says hello. A small sack falls off.

adventure-encounter-healer-name = The Herbalist
adventure-encounter-healer = "Tongue," says the herbalist, and looks. "Oh dear. You are carrying far too much."
adventure-healer-purge = Take the purge
adventure-healer-purge-done = The next hour is left out of the story. She feels much lighter.
adventure-healer-brew = Buy the strong brew
adventure-healer-brew-done = It tastes of boots. She could kick down a wall.
adventure-healer-sniff = Ask what that one is
adventure-healer-sniff-done = "Not for drinking. Take it, before I forget again."

adventure-encounter-glyphs-name = The Carved Cliff
adventure-encounter-glyphs = The first duel ever fought is carved here, throw by throw. The best moves are at the very top.
adventure-glyphs-study = Climb to the top
adventure-glyphs-study-done = Her knees will never forgive her. But so that is how it is done.
adventure-glyphs-trace = Read the bottom row
adventure-glyphs-trace-done = It is the beginners' course, and she had missed a lesson.
adventure-glyphs-dig = Let the dog dig
adventure-glyphs-dig-done = The first duel ever fought had a bet on it. Nobody collected.

adventure-encounter-cuys-name = The Guinea Pig Court
adventure-encounter-cuys = Two hundred guinea pigs fall silent. Their king wears a ring for a crown. Something long and scaly guards the throne.
adventure-cuys-bow = Bow to the king
adventure-cuys-bow-done = She is knighted with a carrot. It does wonders for her posture.
adventure-cuys-crown = Snatch the crown
adventure-cuys-crown-done = The crown will not come off, so she takes the treasury. The royal guard does not take it well.
adventure-cuys-feast = Present the dog
adventure-cuys-feast-done = The court surrenders at once, and lays on a salad.

## Refusals

adventure-refusal-only-in-duel = That potion works only in a duel
adventure-refusal-cant-sharpen = That card can't be sharpened
adventure-refusal-smallest-deck = A deck needs { $count } cards
adventure-refusal-all-known = She knows the whole night
adventure-refusal-no-such-card = She holds no such card
adventure-refusal-webbed = That card is webbed
adventure-flaw-foreign = it names something that belongs to another ruleset
