# 2:10: in a loop
extends: loop.yaml
