cave-terminal-invalid = Invalid option. Type { $valid }.
cave-terminal-valid-number = a number from { $low } to { $high }
cave-terminal-valid-yes-no = y or n
# The words that count as each answer.
cave-terminal-yes = y yes
cave-terminal-no = n no
cave-terminal-valid-choice = 1 or 2, then Enter
cave-terminal-yes-by-default = Type y or n (Enter for yes):
cave-terminal-no-by-default = Type y or n (Enter for no):

cave-terminal-saved-game = There is a saved expedition. Type c to continue it; a new game replaces it.
cave-terminal-players = How many players? Type 2 to 8 (Enter for 2):
cave-terminal-computers = For a computer explorer, type stars as the name: * novice, ** seasoned, *** master.
cave-terminal-guests = For a recent guest, type their number: { $guests }.
cave-terminal-guest-sits = { $name } takes the seat.
cave-terminal-guest-seated = { $name } already has a seat.
cave-terminal-name = Name of player { $number } (Enter for { $name }):
cave-terminal-name-cut = A name has at most { $limit } letters, so this one is { $name }.
cave-terminal-joins = The computer plays { $name } ({ $temperament }, { $strength }).
cave-terminal-basic = Basic: one cycle, one kind of hazard
cave-terminal-full = Full: 5 cycles, 5 hazards and the Lost Treasure
cave-terminal-custom = Custom: those three one by one
cave-terminal-board-game = Board game: as Full, with a fixed deck
cave-terminal-helps = First set the helps and variants
cave-terminal-rules = Which rules? Type 1 to 5 (Enter for { $default }):
cave-terminal-five-cycles = Play 5 cycles?
cave-terminal-five-hazards = Use 5 kinds of hazard?
cave-terminal-lost-treasure = Use the Lost Treasure?
cave-terminal-classic = Classic: the first three Lost Treasures carried out are worth 5, later ones 10
cave-terminal-printed = Printed: they are worth 5, 7, 8, 10 and 12
cave-terminal-scoring = Which scoring? Type 1 or 2 (Enter for { $default }):
cave-terminal-show-odds = Show the chance that the next card ends the cycle?
cave-terminal-hide-banked = Hide banked treasure until the end?

cave-terminal-goal = Rules: { $rules }. The most points after { $cycles ->
    [one] one cycle
   *[other] { $cycles } cycles
} wins. Your choices don't show as you type.
cave-terminal-card = Card { $number }. { $what }
cave-terminal-inside = Inside: { $names }, carrying { cave-gems }{ $count ->
    [one] .
   *[other] {" "}each.
}
cave-terminal-path = On the path: { cave-gems }{ $lost ->
    [0] .
   *[other] , and Lost Treasure worth { $lost }.
}
cave-terminal-hazards = { $count ->
    [0] No hazards so far.
   *[other] Hazards seen: { $hazards }.
}
cave-terminal-banked = Banked: { $banked }.
cave-terminal-choose = { $name }, type 1 to go on or 2 to leave:
cave-terminal-standings-hidden = Cycle { $cycle } is over. The standings stay hidden until the end.
cave-terminal-rank = { $name } is number { $place } of { $of } in the records.
cave-terminal-again = Play again with the same table?
cave-terminal-goodbye = Goodbye!
