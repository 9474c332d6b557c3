# Every settle line and every bonus of Spanish 21.
format: 1
game: spanish-21
rounds:
  - name: The higher total wins
    cards: {player: Ks 9d, dealer: Jh 8c}
    bets: {main: 10}
    choose: stand
    net: 10
  - name: The lower total loses
    cards: {player: Ks 7d, dealer: Jh 8c}
    bets: {main: 10}
    choose: stand
    net: -10
  - name: Equal totals under 21 push
    cards: {player: Ks Qd, dealer: Jh Qc}
    bets: {main: 10}
    choose: stand
    net: 0
  - name: A bust loses
    cards: {player: Ks 6d 9c, dealer: Jh 4c}
    bets: {main: 10}
    choose: hit
    net: -10
  - name: The dealer hits soft 17
    cards: {player: Ks 8d, dealer: 6h Ac 2d}
    bets: {main: 10}
    choose: stand
    net: -10
  - name: A dealer's blackjack beats 20
    cards: {player: Ks Qd, dealer: Jh Ac}
    bets: {main: 10}
    net: -10
  - name: A player's blackjack beats the dealer's
    cards: {player: As Kd, dealer: Jh Ac}
    bets: {main: 10}
    net: 15
  - name: A player's 21 beats the dealer's
    cards: {player: Ks 5d 6c, dealer: Jh 4c 7d}
    bets: {main: 10}
    choose: hit
    net: 10
  - name: A 21 is paid at once, and the dealer need not draw
    cards: {player: Ks 5d 6c, dealer: Jh 4c}
    bets: {main: 10}
    choose: hit
    net: 10
  - name: A 21 of four cards has no bonus
    cards: {player: 5s 4d 3c 9h, dealer: Jh 8c}
    bets: {main: 10}
    choose: [hit, hit]
    net: 10
  - name: A five-card 21
    cards: {player: 2s 3d 4c 5h 7s, dealer: Jh 8c}
    bets: {main: 10}
    choose: [hit, hit, hit]
    net: 15
  - name: A six-card 21
    cards: {player: 2s 3d 4c 5h 2d 5s, dealer: Jh 8c}
    bets: {main: 10}
    choose: [hit, hit, hit, hit]
    net: 20
  - name: A seven-card 21
    cards: {player: 2s 3d 2c 3h 2d 4s 5c, dealer: Jh 8c}
    bets: {main: 10}
    choose: [hit, hit, hit, hit, hit]
    net: 30
  - name: Eight cards pay as seven do
    cards: {player: 2s 3d 2c 3h 2d 4s 2h 3c, dealer: Jh 8c}
    bets: {main: 10}
    choose: [hit, hit, hit, hit, hit, hit]
    net: 30
  - name: Five cards that make 20 have no bonus
    cards: {player: 2s 3d 4c 5h 6s, dealer: Jh 8c}
    bets: {main: 10}
    choose: [hit, hit, hit, stand]
    net: 10
  - name: A mixed 6-7-8, in any order
    cards: {player: 8s 6d 7c, dealer: Jh 8c}
    bets: {main: 10}
    choose: hit
    net: 15
  - name: A suited 6-7-8
    cards: {player: 6h 7h 8h, dealer: Jh 8c}
    bets: {main: 10}
    choose: hit
    net: 20
  - name: 6-7-8 in spades
    cards: {player: 6s 7s 8s, dealer: Jh 8c}
    bets: {main: 10}
    choose: hit
    net: 30
  - name: A mixed 7-7-7
    cards: {player: 7s 7s 7c, dealer: Jh 8c}
    bets: {main: 10}
    choose: hit
    net: 15
  - name: A suited 7-7-7
    cards: {player: 7d 7d 7d, dealer: Jh 8c}
    bets: {main: 10}
    choose: hit
    net: 20
  - name: 7-7-7 in spades
    cards: {player: 7s 7s 7s, dealer: Jh 8c}
    bets: {main: 10}
    choose: hit
    net: 30
  - name: A double has no bonus
    cards: {player: 6s 7s 8s, dealer: Jh 8c}
    bets: {main: 10}
    choose: double
    net: 20
  - name: A split hand keeps its bonus
    cards: {player: 7s 7d 6s 8s Kc, dealer: Jh 8c}
    bets: {main: 10}
    choose: [split, hit, stand]
    hands: [30, -10]
    net: 20
  - name: A double on three cards
    cards: {player: 2s 4d 5c 9h, dealer: Jh 8c}
    bets: {main: 10}
    choose: [hit, double, stand]
    net: 20
  - name: A doubled hand is given up for the first bet
    cards: {player: 6s 5d 2c, dealer: Jh 8c}
    bets: {main: 25}
    choose: [double, surrender]
    net: -25
  - name: A hand doubled for less is given up for the same
    cards: {player: 6s 5d 2c, dealer: Jh 8c}
    bets: {main: 25}
    choose: [double 10, surrender]
    net: -25
  - name: A doubled hand that busts loses both stakes
    cards: {player: 9s 5d Kc, dealer: Jh 8c}
    bets: {main: 25}
    choose: double
    net: -50
  - name: Late surrender
    cards: {player: Ks 6d, dealer: Jh 8c}
    bets: {main: 25}
    choose: surrender
    net: -12.50
  - name: Split aces are hit and doubled
    cards: {player: As Ad 2c 7h 5s 3d, dealer: Jh 8c}
    bets: {main: 10}
    choose: [split, hit, stand, double, stand]
    hands: [10, 20]
    net: 30
  - name: A split ace and king wins, but is no blackjack
    cards: {player: As Ad Kc Qh, dealer: Jh 4c}
    bets: {main: 10}
    choose: split
    hands: [10, 10]
    net: 20
  - name: Insurance wins
    cards: {player: Ks 9d, dealer: Ah Qc}
    bets: {main: 20}
    choose: insure
    pays: {main: -20, insurance: 20}
    net: 0
  - name: Insurance loses
    cards: {player: Ks 9d, dealer: Ah 7c}
    bets: {main: 20}
    choose: [insure, stand]
    pays: {main: 20, insurance: -10}
    net: 10
