# 3:17: could mean one spade or the whole rank
extends: three-card-poker
deck: {remove: [2s, 3s]}
