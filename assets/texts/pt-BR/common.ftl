list-and = { $rest } e { $last }
thousands-separator = .

mode-arena = Arena
mode-cave = Expedição à caverna
mode-rescue = Resgate
mode-adventure = Aventura

class-warrior = Guerreiro
class-archer = Arqueiro
class-mage = Mago
class-warrior-female = Guerreira
class-archer-female = Arqueira
class-mage-female = Maga

throw-rock = Pedra
throw-paper = Papel
throw-scissors = Tesoura

ability-combo = Combo
ability-double = Dano duplo
ability-dodge = Esquiva
ability-drain = Dreno
ability-counter = Contra-ataque

back = Voltar
continue = Continuar
play-again = Jogar de novo
main-menu = Menu principal
records = Records
score = Pontos
start = Começar
skip = Pular
on = Ligado
off = Desligado

refusal-late = Essa escolha chegou tarde: o jogo já avançou.
refusal-not-asked = Não é a sua vez de escolher.
refusal-not-legal = Essa não é uma das opções agora.
