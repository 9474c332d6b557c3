# 2:1: A variant starts with "extends"
name: Harbour
paytables: {pair-plus: {flush: 3}}
