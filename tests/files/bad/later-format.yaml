# 2:9: needs a later Pitbook
format: 2
extends: three-card-poker
