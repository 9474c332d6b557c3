# 4:8: year first
# 6:9: above the maximum
jurisdiction: X
dated: 01/02/2026
source: Y
return: {minimum: 99%, maximum: 90%}
