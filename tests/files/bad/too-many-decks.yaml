# 3:15: from 1 to 100
extends: three-card-poker
deck: {decks: 101}
