# 5:10: For "flush", write lines
extends: three-card-poker
paytables:
  pair-plus:
  flush: 3
