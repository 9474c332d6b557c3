# Every line of the four side bets, which look at cards as they were dealt.
format: 1
game: blackjack-side-bets
rounds:
  - name: 21+3 on a straight flush
    cards: {player: 9h Th, dealer: Jh 7c}
    bets: {main: 10, 21+3: 5}
    choose: stand
    pays: {main: 10, 21+3: 45}
    net: 55
  - name: 21+3 on three of a kind
    cards: {player: 9h 9d, dealer: 9s 9c}
    bets: {main: 10, 21+3: 5}
    choose: stand
    pays: {main: 0, 21+3: 45}
    net: 45
  - name: 21+3 on a straight, with the ace low
    cards: {player: Ah 2d 5c, dealer: 3s Tc 6d}
    bets: {main: 10, 21+3: 5}
    choose: [hit, stand]
    pays: {main: -10, 21+3: 45}
    net: 35
  - name: 21+3 on a flush stands after a bust
    cards: {player: Kh 6h 9c, dealer: 2h 4c}
    bets: {main: 10, 21+3: 5}
    choose: hit
    pays: {main: -10, 21+3: 45}
    net: 35
  - name: 21+3 does not count the hole card
    cards: {player: Kh 9h, dealer: 8c Qh}
    bets: {main: 10, 21+3: 5}
    choose: stand
    pays: {main: 10, 21+3: -5}
    net: 5
  - name: K-A-2 is no straight
    cards: {player: Kh Ad, dealer: 2c 9h}
    bets: {main: 10, 21+3: 5}
    pays: {main: 15, 21+3: -5}
    net: 10
  - name: A perfect pair is paid though it is split
    cards: {player: 8h 8h Tc Kd, dealer: 7s Th}
    bets: {main: 10, perfect-pairs: 5}
    choose: [split, stand, stand]
    pays: {main: 20, perfect-pairs: 125}
    hands: [10, 10]
    net: 145
  - name: A coloured pair
    cards: {player: 9h 9d, dealer: 7s Th}
    bets: {main: 10, perfect-pairs: 5}
    choose: stand
    pays: {main: 10, perfect-pairs: 60}
    net: 70
  - name: A mixed pair
    cards: {player: 9h 9s, dealer: 9c Th}
    bets: {main: 10, perfect-pairs: 5}
    choose: stand
    pays: {main: -10, perfect-pairs: 30}
    net: 20
  - name: A king and a queen are no pair, but are a 20
    cards: {player: Kh Qs, dealer: 9c Th}
    bets: {main: 10, perfect-pairs: 5, lucky-ladies: 5}
    choose: stand
    pays: {main: 10, perfect-pairs: -5, lucky-ladies: 20}
    net: 25
  - name: Two queens of hearts
    cards: {player: Qh Qh, dealer: 9c Th}
    bets: {main: 10, lucky-ladies: 5}
    choose: stand
    pays: {main: 10, lucky-ladies: 625}
    net: 635
  - name: Two queens of hearts with a dealer's blackjack
    cards: {player: Qh Qh, dealer: Ac Th}
    bets: {main: 10, lucky-ladies: 5}
    choose: insure
    pays: {main: -10, insurance: 10, lucky-ladies: 5000}
    net: 5000
  - name: A matched 20
    cards: {player: Qd Qd, dealer: 9c Th}
    bets: {main: 10, lucky-ladies: 5}
    choose: stand
    pays: {main: 10, lucky-ladies: 95}
    net: 105
  - name: An ace and a nine of one suit are a suited 20
    cards: {player: As 9s, dealer: Ac 8h}
    bets: {main: 10, lucky-ladies: 5}
    choose: [insure, stand]
    pays: {main: 10, insurance: -5, lucky-ladies: 45}
    net: 50
  - name: Lucky Ladies loses on blackjack
    cards: {player: As Ks, dealer: 9c Th}
    bets: {main: 10, lucky-ladies: 5}
    pays: {main: 15, lucky-ladies: -5}
    net: 10
  - name: Lucky Ladies loses on a 20 of three cards
    cards: {player: 5s 5s Ks, dealer: 9c Th}
    bets: {main: 10, lucky-ladies: 5}
    choose: [hit, stand]
    pays: {main: 10, lucky-ladies: -5}
    net: 5
  - name: Buster on 3 cards, after the player's own bust
    cards: {player: Ks 6d 9c, dealer: Th 6c Kd}
    bets: {main: 10, buster: 5}
    choose: hit
    pays: {main: -10, buster: 10}
    net: 0
  - name: Buster on 4 cards, after a blackjack
    cards: {player: As Kd, dealer: 9h 4c 2d Kc}
    bets: {main: 10, buster: 5}
    pays: {main: 15, buster: 10}
    net: 25
  - name: Buster on 5 cards
    cards: {player: Ks 9d, dealer: 2h 3c 4d 6s Kc}
    bets: {main: 10, buster: 5}
    choose: stand
    pays: {main: 10, buster: 20}
    net: 30
  - name: Buster on 6 cards
    cards: {player: Ks 9d, dealer: 2h 3c 4d 2s 5c Kc}
    bets: {main: 10, buster: 5}
    choose: stand
    pays: {main: 10, buster: 60}
    net: 70
  - name: Buster on 7 cards
    cards: {player: Ks 9d, dealer: 2h 3c 2d 2s 3h 4c Kc}
    bets: {main: 10, buster: 5}
    choose: stand
    pays: {main: 10, buster: 250}
    net: 260
  - name: Buster on 8 cards
    cards: {player: Ks 9d, dealer: 2h 2c 2d 2s 3h 3c 2h Kc}
    bets: {main: 10, buster: 5}
    choose: stand
    pays: {main: 10, buster: 1250}
    net: 1260
  - name: Buster loses when the dealer stands
    cards: {player: Ks 9d, dealer: 2h 5c Kd}
    bets: {main: 10, buster: 5}
    choose: stand
    pays: {main: 10, buster: -5}
    net: 5
