# Every settle line of Free Bet Blackjack, with free stakes and paid ones.
format: 1
game: free-bet-blackjack
rounds:
  - name: A free double wins on both stakes
    cards: {player: 6s 5d 9c, dealer: Th 8c}
    bets: {main: 10}
    choose: double
    net: 20
  - name: A free double loses only the first bet
    cards: {player: 6s 4d 2c, dealer: Th 8c}
    bets: {main: 10}
    choose: double
    net: -10
  - name: A free double pushes
    cards: {player: 5s 4d 9c, dealer: Th 8c}
    bets: {main: 10}
    choose: double
    net: 0
  - name: A double on a soft 19 is paid for
    cards: {player: As 8d 5c, dealer: Th 8c}
    bets: {main: 10}
    choose: double
    net: -20
  - name: A double on a hard 8 is paid for
    cards: {player: 5s 3d 2c, dealer: Th 8c}
    bets: {main: 10}
    choose: double
    net: -20
  - name: A free split wins on both hands
    cards: {player: 9s 9d Tc Kh, dealer: Th 8c}
    bets: {main: 10}
    choose: [split, stand, stand]
    hands: [10, 10]
    net: 20
  - name: The free hand of a split costs nothing
    cards: {player: 7s 7d Tc Kh, dealer: Th 8c}
    bets: {main: 10}
    choose: [split, stand, stand]
    hands: [-10, 0]
    net: -10
  - name: A free hand that busts costs nothing
    cards: {player: 8s 8d Ac 7h Kd, dealer: Th 8c}
    bets: {main: 10}
    choose: [split, stand, hit]
    hands: [10, 0]
    net: 10
  - name: A free hand is doubled free
    cards: {player: 8s 8d 9c 3h Kd, dealer: Th 8c}
    bets: {main: 10}
    choose: [split, stand, double]
    hands: [-10, 20]
    net: 10
  - name: A paid double on a free hand loses only the double
    cards: {player: 4s 4d Tc 3h 2d, dealer: Th 8c}
    bets: {main: 10}
    choose: [split, stand, double]
    hands: [-10, -10]
    net: -20
  - name: Tens are split at the player's cost
    cards: {player: Ks Qd 7c 7h, dealer: Th 8c}
    bets: {main: 10}
    choose: [split, stand, stand]
    hands: [-10, -10]
    net: -20
  - name: Aces are split free, to four hands
    cards: {player: As Ad Ac Ah 9s 5d Kc 7h, dealer: Th 8c}
    bets: {main: 10}
    choose: [split, split, split]
    hands: [10, 0, 10, 0]
    net: 20
  - name: A dealer's 22 pushes
    cards: {player: Ks Qd, dealer: Th 6c 6d}
    bets: {main: 10}
    choose: stand
    net: 0
  - name: A dealer's 22 pushes a 21 after a free double
    cards: {player: 6s 5d Kc, dealer: Th 6c 6d}
    bets: {main: 10}
    choose: double
    net: 0
  - name: A dealer's 23 pays
    cards: {player: Ks 2d, dealer: Th 6c 7d}
    bets: {main: 10}
    choose: stand
    net: 10
  - name: Blackjack is paid though the dealer makes 22
    cards: {player: As Kd, dealer: Th 6c 6d}
    bets: {main: 10}
    net: 15
  - name: A bust loses though the dealer makes 22
    cards: {player: Ks 6d 9c, dealer: Th 6c 6h}
    bets: {main: 10}
    choose: hit
    net: -10
  - name: The dealer hits soft 17
    cards: {player: Ks 8d, dealer: 6h Ac 2d}
    bets: {main: 10}
    choose: stand
    net: -10
  - name: Insurance wins against a blackjack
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
