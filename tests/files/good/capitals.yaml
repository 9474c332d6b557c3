Extends: Three Card Poker
Paytables:
  Pair Plus:
    Mini Royal: 1,001 FOR 1
    Three of a Kind: 20/1
    FLUSH: 3-2
Limits:
  Maximum: $2,000.00
Claims:
- Bet: Ante
  House Edge: 3.37 %
