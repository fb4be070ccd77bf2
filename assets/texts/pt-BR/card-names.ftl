## Sword

card-follow-up-name = Repique
card-feint-name = Finta
card-flurry-name = Rajada
card-rising-cut-name = Corte Alto
card-pommel-name = Cacetada
card-sword-dance-name = Dança da Espada
card-finisher-name = Golpe Final
card-momentum-name = Embalo
card-shield-up-name = Erguer Escudo
card-shield-bash-name = Escudada
card-parry-name = Aparar
card-brace-name = Pé Firme
card-spiked-shield-name = Escudo de Cravos
card-stone-wall-name = Muralha
card-fortress-name = Fortaleza
card-landslide-name = Avalanche
card-war-cry-name = Grito de Guerra
card-reckless-name = Golpe Cego
card-cleave-name = Rachar
card-blood-oath-name = Pacto de Sangue
card-whirlwind-name = Redemoinho
card-second-wind-name = Novo Fôlego
card-last-stand-name = Última Cartada

## Bow

card-dart-name = Dardo
card-nettle-name = Urtiga
card-frog-arrow-name = Flecha de Sapo
card-volley-name = Saraivada
card-spores-name = Esporos
card-venom-tips-name = Curare
card-viper-shot-name = Tiro de Víbora
card-fester-name = Infecção
card-take-aim-name = Mirar
card-long-shot-name = Tiro Longo
card-sidestep-name = Ginga
card-hunters-mark-name = Alvo Marcado
card-tumble-name = Cambalhota
card-pin-down-name = Prender
card-bullseye-name = Na Mosca
card-vanish-name = Chá de Sumiço
card-fetch-name = Busca!
card-sic-em-name = Pega!
card-good-dog-name = Bom Garoto
card-growl-name = Rosnado
card-guard-dog-name = Cão de Guarda
card-treat-name = Petisco
card-pack-hunt-name = Matilha
card-howl-name = Uivo

## Staff

card-ward-name = Proteção
card-backlash-name = Ricochete
card-bramble-name = Espinheiro
card-willow-name = Salgueiro
card-reflect-name = Reflexo
card-grudge-name = Rancor
card-reckoning-name = Acerto de Contas
card-kindle-name = Fogo Lento
card-icicle-name = Ponta de Gelo
card-glacier-name = Geleira
card-storm-cloud-name = Nuvem Negra
card-moonstone-name = Pedra da Lua
card-hourglass-name = Ampulheta
card-comet-name = Cometa
card-spark-name = Faísca
card-scry-name = Espelho d’Água
card-prophecy-name = Profecia
card-hypnosis-name = Hipnose
card-fate-name = Destino
card-third-eye-name = Terceiro Olho
card-siphon-name = Drenar
card-wither-name = Murchar
card-soul-feast-name = Banquete

## Shared

card-stone-name = Pedrada
card-leaf-name = Folha
card-snip-name = Tesourada
card-boulder-name = Pedregulho
card-headbutt-name = Cabeçada
card-sand-name = Areia nos Olhos
card-gem-toss-name = Joia na Testa
card-rock-pile-name = Pilha de Pedras
card-snowball-name = Bola de Neve
card-earthquake-name = Terremoto
card-paper-cut-name = Corte de Papel
card-stalemate-name = Cabo de Guerra
card-berries-name = Amoras
card-fresh-start-name = Página em Branco
card-origami-name = Origami
card-herbs-name = Ervas
card-sun-disc-name = Disco Solar
card-trump-name = Decreto Real
card-clip-name = Picote
card-crossed-blades-name = Facas Cruzadas
card-taunt-name = Careta
card-all-in-name = Tudo ou Nada
card-pickpocket-name = Mão Leve
card-thousand-cuts-name = Mil Cortes
card-llama-spit-name = Cuspe de Lhama
card-condor-dive-name = Voo Rasante

## Curses

card-rubble-name = Entulho
card-cobweb-name = Teia Velha
card-snakebite-name = Picada
card-hex-name = Mau-Olhado
card-cinder-name = Brasa

## Foes' cards

foe-card-smash-name = Pancada
foe-card-slash-name = Talho
foe-card-charge-name = Investida
foe-card-shield-name = Escudo
foe-card-rally-name = Brado
foe-card-arrow-name = Flecha
foe-card-arrows-name = Chuva de Flechas
foe-card-net-name = Rede
foe-card-steal-name = Furto
foe-card-bolt-name = Feitiço
foe-card-jinx-name = Praga
foe-card-mist-name = Névoa
foe-card-mend-name = Cura
foe-card-bite-name = Mordida
foe-card-fangs-name = Presas
foe-card-coil-name = Aperto
foe-card-web-name = Teia
foe-card-bandage-name = Atadura
foe-card-rockfall-name = Desabamento
foe-card-flame-name = Labareda
foe-card-swarm-name = Enxame
foe-card-screech-name = Guincho
foe-card-talons-name = Garras
foe-card-gust-name = Ventania
foe-card-maul-name = Patada
foe-card-tail-name = Golpe de Cauda
foe-card-pounce-name = Bote
foe-card-lurk-name = Tocaia
foe-card-rain-name = Aguaceiro
foe-card-wave-name = Onda
foe-card-sunbeam-name = Raio de Sol
foe-card-moonbeam-name = Luar
foe-card-lightning-name = Relâmpago
foe-card-roots-name = Raízes
foe-card-bloom-name = Florada
foe-card-shadow-name = Sombra

## Charms

adventure-charm-satchel-name = Bolsa de Lã
adventure-charm-quill-name = Pena de Arara
adventure-charm-whetstone-name = Pedra de Amolar
adventure-charm-tupu-name = Alfinete de Prata
adventure-charm-fan-name = Leque de Plumas
adventure-charm-mask-name = Máscara de Ouro
adventure-charm-basket-name = Cesta de Amoras
adventure-charm-loom-name = Tear de Cintura
adventure-charm-anvil-name = Bigorna de Bolso
adventure-charm-gourd-name = Cabaça Entalhada
adventure-charm-doll-name = Boneca de Pano
adventure-charm-chakana-name = Cruz Andina
adventure-charm-spindle-name = Fuso de Fiar
adventure-charm-conch-name = Trombeta de Búzio
adventure-charm-kero-name = Copo Pintado
adventure-charm-tumi-name = Faca Meia-Lua
adventure-charm-orchid-name = Orquídea Negra
adventure-charm-gauntlet-name = Manopla de Bronze
adventure-charm-candle-name = Vela de Duas Pontas

## Potions

adventure-potion-venom-name = Suco de Sapo
adventure-potion-bark-name = Chá de Casca
adventure-potion-smoke-name = Frasco de Fumaça
adventure-potion-thunder-name = Trovão Engarrafado
adventure-potion-breeze-name = Ar da Serra
