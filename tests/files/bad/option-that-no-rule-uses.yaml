# 4:11: changes nothing
extends: three-card-poker
showdown: {ties: push}
options: {ties: player}
