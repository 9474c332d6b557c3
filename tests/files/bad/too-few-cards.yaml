# 3:7: a round deals 6
extends: three-card-poker
deck: {cards: [Ah, Kh]}
