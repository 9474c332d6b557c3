# 3:1: no pay for 20 points and 21 points
extends: three-card-rummy
options:
  qualifier: 22
