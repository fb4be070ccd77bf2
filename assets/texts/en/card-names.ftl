## Sword

card-follow-up-name = Follow-Up
card-feint-name = Feint
card-flurry-name = Flurry
card-rising-cut-name = Rising Cut
card-pommel-name = Pommel
card-sword-dance-name = Sword Dance
card-finisher-name = Finisher
card-momentum-name = Momentum
card-shield-up-name = Shield Up
card-shield-bash-name = Shield Bash
card-parry-name = Parry
card-brace-name = Brace
card-spiked-shield-name = Spiked Shield
card-stone-wall-name = Stone Wall
card-fortress-name = Fortress
card-landslide-name = Landslide
card-war-cry-name = War Cry
card-reckless-name = Reckless Swing
card-cleave-name = Cleave
card-blood-oath-name = Blood Oath
card-whirlwind-name = Whirlwind
card-second-wind-name = Second Wind
card-last-stand-name = Last Stand

## Bow

card-dart-name = Dart
card-nettle-name = Nettle
card-frog-arrow-name = Frog Arrow
card-volley-name = Volley
card-spores-name = Spores
card-venom-tips-name = Venom Tips
card-viper-shot-name = Viper Shot
card-fester-name = Fester
card-take-aim-name = Take Aim
card-long-shot-name = Long Shot
card-sidestep-name = Sidestep
card-hunters-mark-name = Hunter's Mark
card-tumble-name = Tumble
card-pin-down-name = Pin Down
card-bullseye-name = Bullseye
card-vanish-name = Vanish
card-fetch-name = Fetch
card-sic-em-name = Sic 'Em
card-good-dog-name = Good Dog
card-growl-name = Growl
card-guard-dog-name = Guard Dog
card-treat-name = Treat
card-pack-hunt-name = Pack Hunt
card-howl-name = Howl

## Staff

card-ward-name = Ward
card-backlash-name = Backlash
card-bramble-name = Bramble
card-willow-name = Willow
card-reflect-name = Reflect
card-grudge-name = Grudge
card-reckoning-name = Reckoning
card-kindle-name = Kindle
card-icicle-name = Icicle
card-glacier-name = Glacier
card-storm-cloud-name = Storm Cloud
card-moonstone-name = Moonstone
card-hourglass-name = Hourglass
card-comet-name = Comet
card-spark-name = Spark
card-scry-name = Scry
card-prophecy-name = Prophecy
card-hypnosis-name = Hypnosis
card-fate-name = Fate
card-third-eye-name = Third Eye
card-siphon-name = Siphon
card-wither-name = Wither
card-soul-feast-name = Soul Feast

## Shared

card-stone-name = Stone
card-leaf-name = Leaf
card-snip-name = Snip
card-boulder-name = Boulder
card-headbutt-name = Headbutt
card-sand-name = Sand
card-gem-toss-name = Gem Toss
card-rock-pile-name = Rock Pile
card-snowball-name = Snowball
card-earthquake-name = Earthquake
card-paper-cut-name = Paper Cut
card-stalemate-name = Stalemate
card-berries-name = Berries
card-fresh-start-name = Fresh Start
card-origami-name = Origami
card-herbs-name = Herbs
card-sun-disc-name = Sun Disc
card-trump-name = Royal Decree
card-clip-name = Clip
card-crossed-blades-name = Crossed Blades
card-taunt-name = Taunt
card-all-in-name = All In
card-pickpocket-name = Pickpocket
card-thousand-cuts-name = Thousand Cuts
card-llama-spit-name = Llama Spit
card-condor-dive-name = Condor Dive

## Curses

card-rubble-name = Rubble
card-cobweb-name = Cobweb
card-snakebite-name = Snakebite
card-hex-name = Hex
card-cinder-name = Cinder

## Foes' cards

foe-card-smash-name = Smash
foe-card-slash-name = Slash
foe-card-charge-name = Charge
foe-card-shield-name = Shield
foe-card-rally-name = Rally
foe-card-arrow-name = Arrow
foe-card-arrows-name = Arrow Rain
foe-card-net-name = Net
foe-card-steal-name = Steal
foe-card-bolt-name = Bolt
foe-card-jinx-name = Jinx
foe-card-mist-name = Mist
foe-card-mend-name = Mend
foe-card-bite-name = Bite
foe-card-fangs-name = Fangs
foe-card-coil-name = Squeeze
foe-card-web-name = Web
foe-card-bandage-name = Bandage
foe-card-rockfall-name = Rockfall
foe-card-flame-name = Flame
foe-card-swarm-name = Swarm
foe-card-screech-name = Screech
foe-card-talons-name = Talons
foe-card-gust-name = Gust
foe-card-maul-name = Maul
foe-card-tail-name = Tail
foe-card-pounce-name = Pounce
foe-card-lurk-name = Lurk
foe-card-rain-name = Rain
foe-card-wave-name = Wave
foe-card-sunbeam-name = Sunbeam
foe-card-moonbeam-name = Moonbeam
foe-card-lightning-name = Lightning
foe-card-roots-name = Roots
foe-card-bloom-name = Bloom
foe-card-shadow-name = Shadow

## Charms

adventure-charm-satchel-name = Woven Satchel
adventure-charm-quill-name = Macaw Quill
adventure-charm-whetstone-name = Whetstone
adventure-charm-tupu-name = Silver Pin
adventure-charm-fan-name = Feather Fan
adventure-charm-mask-name = Golden Mask
adventure-charm-basket-name = Berry Basket
adventure-charm-loom-name = Little Loom
adventure-charm-anvil-name = Pocket Anvil
adventure-charm-gourd-name = Carved Gourd
adventure-charm-doll-name = Worry Doll
adventure-charm-chakana-name = Stepped Cross
adventure-charm-spindle-name = Drop Spindle
adventure-charm-conch-name = Conch Trumpet
adventure-charm-kero-name = Painted Cup
adventure-charm-tumi-name = Half-Moon Knife
adventure-charm-orchid-name = Black Orchid
adventure-charm-gauntlet-name = Bronze Gauntlet
adventure-charm-candle-name = Two-Ended Candle

## Potions

adventure-potion-venom-name = Frog Juice
adventure-potion-bark-name = Bark Tea
adventure-potion-smoke-name = Smoke Flask
adventure-potion-thunder-name = Bottled Thunder
adventure-potion-breeze-name = Mountain Air
