# 3:7: tags are not allowed
extends: three-card-poker
name: !!python/object/apply:os.getcwd []
