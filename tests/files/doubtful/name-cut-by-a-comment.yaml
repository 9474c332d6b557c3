# 3:7: Put the name in quotes
extends: three-card-poker
name: Table #4 Poker
