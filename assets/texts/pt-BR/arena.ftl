arena-player = Jogador
arena-rival = Rival

arena-refusal-over = a campanha já terminou
arena-refusal-still-fighting = o duelo anterior ainda não terminou
arena-refusal-no-duel = nenhum duelo começou
arena-refusal-duel-over = este duelo já terminou
arena-refusal-roll = um sorteio vai de 0 a 99, e não { $roll }

arena-fighter = { $name } ({ $class }, { $health } HP)
arena-duel-begins = Duelo { $duel }: { $player } contra { $rival }.
arena-throws = { $round }. { $player } contra { $rival }.
arena-tie = Empate.
arena-attacks = { $name } ataca.
arena-fired-combo = Combo!
arena-fired-double = Dano duplo!
arena-fired-dodge = { $name } se esquiva!
arena-fired-drain = Dreno!
arena-fired-counter = { $name } contra-ataca!
arena-hurt = { $name } sofre { $damage } de dano.
arena-heals = { $name } recupera { $hp } de HP.
arena-grows = { $name } ganha { $max } de HP máximo e { $hp } de HP.
arena-falls = { $name } cai.
arena-health = HP: { $player } e { $rival }.
arena-scores = { $name } vence o duelo e ganha { $points } pontos.
arena-notices = { $name } sacou o seu jogo.
arena-standing-victory = Vitória: os { $wins } duelos vencidos, com { $score } pontos.
arena-standing-defeat = Derrota, { $wins ->
        [0] sem nenhuma vitória
        [one] após 1 vitória
       *[other] após { $wins } vitórias
    }, com { $score } pontos.
arena-standing-going = A campanha continua, com { $wins ->
        [0] 0 vitórias
        [one] 1 vitória
       *[other] { $wins } vitórias
    } e { $score } pontos.

arena-tell-honest = Nunca mente: *vença o que a dica sugere*.
arena-tell-rock = *Provocação* quer dizer *pedra*. As poucas dicas são sinceras.
arena-tell-paper = *Provocação* quer dizer *papel*. As poucas dicas são sinceras.
arena-tell-scissors = *Provocação* quer dizer *tesoura*. As poucas dicas são sinceras.
arena-tell-always = *Sempre blefa*: jogue o mesmo que a dica sugere.
arena-tell-taunting = Blefa *quando provoca*: aí jogue o mesmo que a dica sugere.
arena-tell-wounded = Blefa *com metade do HP ou menos*: aí jogue o que a dica sugere.
arena-tell-after-losing = Blefa *depois de perder uma jogada*: aí jogue o que a dica sugere.
arena-tell-even-rounds = Blefa *nas rodadas pares*: aí jogue o mesmo que a dica sugere.

arena-level-easy = Fácil
arena-level-normal = Normal
arena-level-hard = Difícil
