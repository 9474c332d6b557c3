# 2:10: Did you mean "three-card-poker"?
extends: three-card-pokr
