# 4:1: indented with a tab
extends: three-card-poker
limits:
	minimum: 5
