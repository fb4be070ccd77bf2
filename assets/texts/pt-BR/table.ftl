## Piles

table-deck = Baralho ({ $n })
table-no-cards = Nenhuma carta aqui.
