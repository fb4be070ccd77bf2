## Piles

table-deck = Deck ({ $n })
table-no-cards = No cards here.
