list-and = { $rest } and { $last }
thousands-separator = ,

mode-arena = Arena
mode-cave = Cave expedition
mode-rescue = Rescue
mode-adventure = Adventure

class-warrior = Warrior
class-archer = Archer
class-mage = Mage
class-warrior-female = Warrior
class-archer-female = Archer
class-mage-female = Mage

throw-rock = Rock
throw-paper = Paper
throw-scissors = Scissors

ability-combo = Combo
ability-double = Double damage
ability-dodge = Dodge
ability-drain = Drain
ability-counter = Counter

back = Back
continue = Continue
play-again = Play again
main-menu = Main menu
records = Records
score = Score
start = Start
skip = Skip
on = On
off = Off

refusal-late = That choice came too late: the game has moved on.
refusal-not-asked = It isn't your turn to choose.
refusal-not-legal = That isn't one of the choices now.
