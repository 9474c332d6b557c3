# Every line of the Six Card Bonus, bet alone.
format: 1
game: three-card-poker-six-card-bonus
rounds:
  - name: Royal flush
    cards: {player: As Ks 2d, dealer: Qs Js 10s}
    bets: {six-card-bonus: 5}
    net: 5000
  - name: Straight flush, from the ace up
    cards: {player: Ah 2h 3h, dealer: 4h 5h Kc}
    bets: {six-card-bonus: 5}
    net: 1000
  - name: Four of a kind
    cards: {player: 9s 9h 2d, dealer: 9d 9c Kc}
    bets: {six-card-bonus: 5}
    net: 250
  - name: Two sets of three make a full house
    cards: {player: 8s 8h 8d, dealer: 3s 3h 3c}
    bets: {six-card-bonus: 5}
    net: 125
  - name: A straight and a flush from different cards are a flush
    cards: {player: 5h 6h 7h, dealer: 8h 9c Kh}
    bets: {six-card-bonus: 5}
    net: 100
  - name: A-2-3-4-5 is a straight
    cards: {player: Ah 2c 3d, dealer: 4s 5h 9c}
    bets: {six-card-bonus: 5}
    net: 50
  - name: Three of a kind, all the dealer's
    cards: {player: Ah 9c 2d, dealer: 6s 6h 6c}
    bets: {six-card-bonus: 5}
    net: 25
  - name: Three pairs lose
    cards: {player: Ah Ac 9d, dealer: 9s 6h 6c}
    bets: {six-card-bonus: 5}
    net: -5
  - name: Q-K-A-2-3 is no straight
    cards: {player: Qh Kc Ad, dealer: 2s 3h 8c}
    bets: {six-card-bonus: 5}
    net: -5
