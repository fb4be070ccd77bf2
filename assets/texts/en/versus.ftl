mode-versus = Versus
mode-versus-pitch = Two people, one screen. Pick your classes in secret, then duel for the best of three.
mode-versus-players = 2 people
help-mode-versus = Duel a friend. Even *the classes are picked in secret*, as they too beat each other in a circle.

versus-player = Player { $number }
versus-pitch = Before each duel you both *pick a class in secret*. Only the class that outranks the other has abilities, so the guessing starts before the first throw.
versus-best-of = Best of { $duels }
versus-start = Start
versus-duel = Duel { $duel }
versus-duels-won = Duels won
versus-outranks = *{ $class }* outranks { $prey }
versus-pick = Each of you *picks a class in secret*. Nothing shows until both are in.
versus-hp = { $hp } HP
versus-winner = { $name } wins the match!
versus-rematch = Rematch

help-versus-title = Versus
help-versus = Two people duel at one screen. *Classes and throws stay hidden* until both are in. Whoever wins most of the duels wins the match.
help-versus-keys-title = Keys and mouse
help-versus-keys = Each side presses *the key on its card*: rest three fingers there and cover them. With the mouse, the other player looks away.
help-versus-pads-title = Pads
help-versus-pads = With a pad each, *X* is rock, *Y* paper and *A* scissors. A single pad is shared: the left side has *left*, *up* and *right*.

versus-standing = Duels won: { $left }; { $right }.
versus-refusal-over = the match is already over
versus-refusal-fighting = the duel before it is not finished
