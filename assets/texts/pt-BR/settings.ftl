language-name = Português

settings-language = Idioma
settings-language-about = *Português do Brasil* ou *English*. Muda na hora, até no meio de uma partida.
settings-fullscreen = Tela cheia
settings-fullscreen-about = Ocupa a tela inteira, na resolução dela. *F11* faz o mesmo em qualquer lugar.
settings-speed = Velocidade das animações
settings-speed-about = O ritmo dos golpes, das cartas e dos turnos. Em qualquer velocidade, *uma tecla pula* a animação.
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-motion = Menos movimento
settings-motion-about = *Nada treme, pisca ou se mexe à toa.* A tela fica parada enquanto espera você, o que também poupa bateria.
settings-text = Texto maior
settings-text-about = Deixa cada texto *do maior tamanho que couber*.
settings-music = Música
settings-music-about = Flauta de pã, cordas e tambor. Em *0%*, não toca música.
settings-effects = Efeitos sonoros
settings-effects-about = Escolhas, golpes e cartas. Tudo o que um som avisa *também aparece na tela*.
settings-silence = Mudo em segundo plano
settings-silence-about = Sem som enquanto você usa *outra janela*.
settings-keys = Suas teclas
settings-keys-about = Escolha *a tecla que quiser* para cada ação, como letras para as jogadas ou WASD no lugar das setas.
settings-hints = Mostrar as dicas de novo
settings-hints-about = A próxima partida de cada modo volta a *dar dicas*, como a primeira.
hints-waiting = As dicas vão aparecer nas suas próximas partidas.

keys-standard = Padrão
keys-own = Sua
keys-reset = Limpar teclas
keys-none = Você ainda não escolheu nenhuma tecla.
keys-press-or-clear = Aperte a tecla que você quer usar, ou { $key } para limpar a sua.
keys-taken = Essa tecla já tem função. Tente uma letra, de 6 a 0, ou Espaço.
keys-everywhere = No jogo todo
keys-cave = Na caverna
keys-note = A sua tecla funciona *junto* com a padrão, e os botões mostram a sua. Se uma tela já usa essa tecla, eles mostram a padrão.
keys-cave-note = Quando todos escolhem *ao mesmo tempo*, cada pessoa tem um par de teclas, na ordem dos lugares. A tecla nova substitui a antiga.
keys-person = Pessoa { $person }
keys-press-or-delete = Aperte a tecla que você quer usar, ou Del para limpar a sua.
keys-moved = { $key } era a tecla de “{ $other }”, que { $swapped ->
        [0] ficou só com a padrão
       *[1] agora usa { $now }
    }.
keys-shared = Quando a caverna usa pares de teclas, { $key } continua com “{ $other }”.
keys-shared-with-action = Quando a caverna usa pares de teclas, “{ $other }” abre mão de { $key }.
keys-numbered = Nas telas com opção { $key }, ela continua escolhendo essa opção.
keys-bad-action = settings.json: keys: a ação “{ $name }” não existe, e a tecla dela foi ignorada.
keys-bad-key = settings.json: keys: “{ $name }” tem uma tecla que não pode ser escolhida e voltou ao padrão.
keys-bad-twice = settings.json: keys: “{ $name }” tem uma tecla que já está em uso e voltou ao padrão.
bind-pair = Pessoa { $person }, { $side ->
        [0] avançar
       *[1] sair
    }
bind-choice-1 = Opção 1, pedra, avançar
bind-choice-2 = Opção 2, papel, sair
bind-choice-3 = Opção 3, tesoura
bind-choice-4 = Opção 4
bind-choice-5 = Opção 5
bind-help = Ajuda
bind-confirm = Confirmar
bind-back = Voltar e pausar
bind-up = Cima
bind-down = Baixo
bind-left = Esquerda
bind-right = Direita

help-options-change-title = Como mudar uma opção
help-options-change = Clique nela, aperte o número dela ou use as setas para os lados. *Toda mudança é salva na hora.*
help-options-comfort-title = Conforto
help-options-comfort = Menos movimento, texto maior e animações mais lentas *nunca mudam as regras* nem a sua pontuação.
help-options-keys-title = Suas teclas
help-options-keys = Escolha uma ação e aperte uma tecla para ela. *A tecla padrão continua valendo*, então você nunca fica sem saída.
