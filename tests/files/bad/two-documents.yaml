# 4:1: A second document
extends: three-card-poker
---
name: Other
