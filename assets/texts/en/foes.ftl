# The card duel's foes. What is missing here is taken from the rival of the same name.

## A creature gives its card away by how it moves

foe-rock-1 = (It gathers all its weight, like a *rock*.)
foe-rock-2 = (It hunches up, round as a *boulder*.)
foe-paper-1 = (It spreads itself out, flat as *paper*.)
foe-paper-2 = (It circles, ready to *wrap* her up.)
foe-scissors-1 = (Something goes snick, like *scissors*.)
foe-scissors-2 = (It eyes the best place to *cut*.)

## Creatures

foe-snake-name = The snake
foe-snake-greeting = Thisss is my sssunny ssspot.
foe-snake-beaten = (It ties itself in a knot, and sulks.)
foe-spider-name = The spider
foe-spider-greeting = Do stay for dinner.
foe-spider-beaten = (It waves eight small white flags.)
foe-mummy-name = The mummy
foe-mummy-greeting = I have been dead before. It didn't take.
foe-mummy-beaten = Very well. Five more centuries.
foe-golem-name = The rockslide
foe-golem-greeting = (The hillside stands up.)
foe-golem-beaten = (It settles down as a rather good path.)
foe-ember-name = The fire spirit
foe-ember-greeting = Come closer! You look cold.
foe-ember-beaten = Pfft.
foe-bats-name = The bat swarm
foe-bats-greeting = (Three hundred small voices say grace.)
foe-bats-beaten = (They remember an appointment.)
foe-condor-name = The condor
foe-condor-greeting = (It has been circling her since breakfast.)
foe-condor-beaten = (It pretends that it meant to land.)
foe-bear-name = The spectacled bear
foe-bear-greeting = (It looks at her over its spectacles. Those were its berries.)
foe-bear-beaten = (It decides that it is winter.)
foe-caiman-name = The caiman
foe-caiman-greeting = (The log that she was about to step on smiles.)
foe-caiman-beaten = (It goes back to being a log.)
foe-jaguar-name = The jaguar
foe-jaguar-greeting = (The spots of sunlight on the path begin to move.)
foe-jaguar-beaten = (It washes a paw, as if nothing had happened.)

## Guardians

foe-inti-greeting = Two men and a cage came by. They paid the toll.
foe-inti-beaten = Go on, then. I shall set slowly, to light your way.
foe-inti-phase-0 = Dawn
foe-inti-phase-1 = High Noon
foe-inti-phase-2 = Sunset
foe-illapa-greeting = This road is closed. Bad weather. Me.
foe-illapa-beaten = Clearing up later. They went that way.
foe-illapa-phase-0 = Gathering Clouds
foe-illapa-phase-1 = Downpour
foe-illapa-phase-2 = Thunderstorm
foe-quilla-greeting = I see all that passes by night. You shall not.
foe-quilla-beaten = Your friend is awake, and looking at me. Hurry.
foe-quilla-phase-0 = Crescent
foe-quilla-phase-1 = Full Moon
foe-quilla-phase-2 = Eclipse
foe-pachamama-name = Pachamama
foe-pachamama-greeting = You have walked on me all day, child, and not wiped your feet.
foe-pachamama-beaten = How you have grown. Take a jumper; it gets cold.
foe-pachamama-rock-1 = I raised *mountains*. I can raise one more.
foe-pachamama-rock-2 = Mind the *stones*, dear.
foe-pachamama-paper-1 = Let me *wrap* you up warm.
foe-pachamama-paper-2 = Time to turn over a new *leaf*.
foe-pachamama-scissors-1 = You could do with *pruning*.
foe-pachamama-scissors-2 = Where did I put my *shears*?
foe-pachamama-phase-0 = Sowing
foe-pachamama-phase-1 = Harvest
foe-pachamama-phase-2 = Earthquake
foe-mamacocha-name = Mama Cocha
foe-mamacocha-greeting = Every river tells me everything. You are late.
foe-mamacocha-beaten = The tide is turning. Go with it.
foe-mamacocha-rock-1 = I shall dash you on the *rocks*.
foe-mamacocha-rock-2 = Sink like a *stone*.
foe-mamacocha-paper-1 = Such a little *paper* boat.
foe-mamacocha-paper-2 = The sea *covers* everything in the end.
foe-mamacocha-scissors-1 = My crabs have brought their *scissors*.
foe-mamacocha-scissors-2 = The sea has *sharp* teeth.
foe-mamacocha-phase-0 = Low Tide
foe-mamacocha-phase-1 = High Tide
foe-mamacocha-phase-2 = Maelstrom
foe-supay-name = Supay
foe-supay-greeting = A friendly game? I never cheat. Ask anybody down here.
foe-supay-beaten = Keep your soul, then. It looked itchy.
foe-supay-rock-1 = *Rock*, on my honour.
foe-supay-rock-2 = I have a heart of *stone*, and here it comes.
foe-supay-paper-1 = Just sign this *paper*.
foe-supay-paper-2 = It is all in the *contract*.
foe-supay-scissors-1 = Let us *cut* a deal.
foe-supay-scissors-2 = *Scissors*. Would I lie?
foe-supay-phase-0 = The Bargain
foe-supay-phase-1 = The Small Print
foe-supay-phase-2 = The Underworld

## The kidnappers

foe-knight-greeting = Not a sound, eh? That is what woke me.
foe-knight-beaten = Tell nobody. Please.
foe-knight-phase-0 = Armoured in Haste
foe-knight-phase-1 = Dented and Furious
foe-knight-unarmoured-greeting = Wha...? Who's there? Where's my armour?
foe-knight-unarmoured-beaten = Five more minutes, Mother...
foe-hooded-archer-greeting = Did you think I'd sleep through all that?
foe-hooded-archer-phase-0 = Taking Aim
foe-hooded-archer-phase-1 = Cornered
