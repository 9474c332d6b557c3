# Every bet and paytable line of Andar Bahar.
format: 1
game: andar-bahar
rounds:
  - name: The first card matches, and Bahar gets none
    cards:
      middle: 7h
      andar: 7c
    bets: {andar: 10, bahar: 10, first-five: 10, long-deal: 2}
    pays: {andar: 9, bahar: -10, first-five: 25, long-deal: -2}
    net: 22
  - name: The fifth card is still one of the first five
    cards:
      middle: 7h
      andar: 2c 4c 7c
      bahar: 3c 5c
    bets: {andar: 10, bahar: 10, first-five: 10, long-deal: 2}
    pays: {andar: 9, bahar: -10, first-five: 25, long-deal: -2}
    net: 22
  - name: The sixth card is not
    cards:
      middle: 7h
      andar: 2c 4c 6c
      bahar: 3c 5c 7c
    bets: {andar: 10, bahar: 10, first-five: 10, long-deal: 2}
    pays: {andar: -10, bahar: 10, first-five: -10, long-deal: -2}
    net: -12
  - name: 25 cards are too few for a long deal
    cards:
      middle: 7h
      andar: 2c 4c 6c 9c Jc Kc 2d 4d 6d 9d Jd Kd 7c
      bahar: 3c 5c 8c Tc Qc Ac 3d 5d 8d Td Qd Ad
    bets: {andar: 10, bahar: 10, first-five: 10, long-deal: 2}
    pays: {andar: 9, bahar: -10, first-five: -10, long-deal: -2}
    net: -13
  - name: 26 cards
    cards:
      middle: 7h
      andar: 2c 4c 6c 9c Jc Kc 2d 4d 6d 9d Jd Kd 2h
      bahar: 3c 5c 8c Tc Qc Ac 3d 5d 8d Td Qd Ad 7c
    bets: {andar: 10, bahar: 10, first-five: 10, long-deal: 2}
    pays: {andar: -10, bahar: 10, first-five: -10, long-deal: 8}
    net: -2
  - name: 31 cards
    cards:
      middle: 7h
      andar: 2c 4c 6c 9c Jc Kc 2d 4d 6d 9d Jd Kd 2h 4h 6h 7c
      bahar: 3c 5c 8c Tc Qc Ac 3d 5d 8d Td Qd Ad 3h 5h 8h
    bets: {andar: 10, bahar: 10, first-five: 10, long-deal: 2}
    pays: {andar: 9, bahar: -10, first-five: -10, long-deal: 12}
    net: 1
  - name: The longest deal, of 49 cards
    cards:
      middle: 7h
      andar: 2c 4c 6c 9c Jc Kc 2d 4d 6d 9d Jd Kd 2h 4h 6h 9h Jh Kh 2s 4s 6s 9s Js Ks 7c
      bahar: 3c 5c 8c Tc Qc Ac 3d 5d 8d Td Qd Ad 3h 5h 8h Th Qh Ah 3s 5s 8s Ts Qs As
    bets: {andar: 10, bahar: 10, first-five: 10, long-deal: 2}
    pays: {andar: 9, bahar: -10, first-five: -10, long-deal: 50}
    net: 39
