# Every line of the house way, of the main bet and of each paytable of Pai Gow Poker.
format: 1
game: pai-gow-poker
rounds:
  # The house way, against a dealer's nine high.
  - name: Five aces with kings keep the aces together
    cards: {player: As Ah Ad Ac Joker Ks Kh, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Ks Kh}
    net: 9.50
  - name: Five aces are otherwise split
    cards: {player: As Ah Ad Ac Joker Qs Qh, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: As Ah}
    net: 9.50
  - name: Four of a kind with a pair
    cards: {player: Js Jh Jd Jc 6s 6h Ks, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: 6s 6h}
    net: 9.50
  - name: Four sixes are never split
    cards: {player: 6s 6h 6d 6c Qs Th 2d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Qs Th}
    net: 9.50
  - name: Four tens stay together beside a king
    cards: {player: Ts Th Td Tc Ks Jh 2d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Ks Jh}
    net: 9.50
  - name: Four tens are split beside a queen
    cards: {player: Ts Th Td Tc Qs Jh 2d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Ts Th}
    net: 9.50
  - name: Three of a kind twice
    cards: {player: Qs Qh Qd 6s 6h 6d Ks, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Qs Qh}
    net: 9.50
  - name: A full house with two pairs
    cards: {player: Ks Kh Kd 6s 6h Ts Th, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Ts Th}
    net: 9.50
  - name: Three pair
    cards: {player: Qs Qh Ts Th 6s 6h Ad, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Qs Qh}
    net: 9.50
  - name: Two low pair stay together beside a king
    cards: {player: 6s 6h 3s 3h Kd Jc 9d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Kd Jc}
    net: 9.50
  - name: Tens and sixes stay together beside an ace
    cards: {player: Ts Th 6s 6h Ad Jc 2d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Ad Jc}
    net: 9.50
  - name: Jacks and sixes are split even beside an ace
    cards: {player: Js Jh 6s 6h Ad Qc 2d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: 6s 6h}
    net: 9.50
  - name: A pair of tens with an ace gives up the straight
    cards: {player: Ts Th Jd Qc Kd Ac 2h, dealer: 9c 8c 7c 5d 4d 3d 2s}
    bets: {main: 10}
    choose: house-way
    low: {player: Ac Kd}
    net: 9.50
  - name: A straight with the best low hand that it leaves
    cards: {player: Ks Qd 6h 5c 4d 3s 2h, dealer: 9c 8c 7c 5d 4h 3d 2d}
    bets: {main: 10}
    choose: house-way
    low: {player: Ks Qd}
    net: 9.50
  - name: Three aces give one to the low hand
    cards: {player: As Ah Ad Qc 9d 6s 2h, dealer: 9c 8c 7c 5d 4d 3d 2s}
    bets: {main: 10}
    choose: house-way
    low: {player: As Qc}
    net: 9.50
  - name: Three jacks stay together
    cards: {player: Js Jh Jd Kc 9d 6s 2h, dealer: 9c 8c 7c 5d 4d 3d 2s}
    bets: {main: 10}
    choose: house-way
    low: {player: Kc 9d}
    net: 9.50
  - name: One pair
    cards: {player: 6s 6h Ad Qc Td 8s 2h, dealer: 9c 8c 7c 5d 4d 3d 2s}
    bets: {main: 10}
    choose: house-way
    low: {player: Ad Qc}
    net: 9.50
  - name: With no pair the second and third cards go low
    cards: {player: As Qh Td 8c 6s 4h 2d, dealer: 9c 8d 7c 5c 4d 3d 2h}
    bets: {main: 10}
    choose: house-way
    low: {player: Qh Td}
    net: 9.50

  # The main bet.
  - name: A commission of 35 cents is rounded up to 50
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: Js Td 8c 8d 5s 4h 2d}
    bets: {main: 7}
    choose: low Ks Qd
    low: {dealer: Js Td}
    net: 6.50
  - name: One hand each is a push
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: As Kd 8c 8d 5s 4h 2d}
    bets: {main: 10}
    choose: low Ks Qd
    net: 0
  - name: The dealer wins both
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: As Kd Tc Td 5s 4h 2d}
    bets: {main: 10}
    choose: low Ks Qd
    net: -10
  - name: A copy in the low hand turns a win into a push
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: Kh Qc 8c 8d 5s 4h 2d}
    bets: {main: 10}
    choose: low Ks Qd
    net: 0
  - name: A copy in the low hand turns a push into a loss
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: Kh Qc Tc Td 5s 4h 2d}
    bets: {main: 10}
    choose: low Ks Qd
    net: -10
  - name: The higher pair in the low hand is foul, though both hands would win
    cards: {player: Ks Kd 6c 6d Qs 3h 2c, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: low Ks Kd
    net: -10
  - name: The joker in the low hand is an ace, and fouls a king high
    cards: {player: Joker Kd Jc 9d 6s 3h 2c, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10}
    choose: low Joker 2c
    net: -10
  - name: A-2-3-4-5 beats a king-high straight
    cards: {player: As 2d 3c 4h Joker Qs Jd, dealer: Kh Qc Jh Tc 9d 7s 6s}
    bets: {main: 10}
    choose: low Qs Jd
    net: 9.50

  # Fortune, beside a main bet that wins $9.50.
  - name: Natural seven-card straight flush
    cards: {player: As Ks Qs Js Ts 9s 8s, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 8000}
    net: 8009.50
  - name: Royal flush with royal match
    cards: {player: As Ks Qs Js Ts Kh Qh, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 2000}
    net: 2009.50
  - name: Seven-card straight flush with the joker
    cards: {player: As Ks Joker Js Ts 9s 8s, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 1000}
    net: 1009.50
  - name: Five aces
    cards: {player: As Ah Ad Ac Joker Qs Th, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 400}
    net: 409.50
  - name: Royal flush
    cards: {player: As Ks Qs Js Ts Kh Qd, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 150}
    net: 159.50
  - name: Straight flush with the joker
    cards: {player: 6s 7s Joker 9s Ts Kh Qd, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 50}
    net: 59.50
  - name: Three aces and the joker are only four of a kind
    cards: {player: As Ah Ad Joker Qs 9h 6d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 25}
    net: 34.50
  - name: Full house
    cards: {player: Ks Kh Kd 6s 6h Ts 2d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 5}
    net: 14.50
  - name: Flush
    cards: {player: Js 9s 6s 4s 2s Kh Qd, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 4}
    net: 13.50
  - name: Three of a kind beside a straight
    cards: {player: Ts Th Td Jc Qs Kh 9d, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 3}
    net: 12.50
  - name: Straight
    cards: {player: Ks Qd 6h 5c 4d 3s 2h, dealer: 9c 8c 7c 5d 4h 3d 2d}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: 2}
    net: 11.50
  - name: Three pair is no Fortune hand
    cards: {player: Qs Qh Ts Th 6s 6h Ad, dealer: 9c 8c 7c 5d 4d 3d 2h}
    bets: {main: 10, fortune: 1}
    choose: house-way
    pays: {fortune: -1}
    net: 8.50

  # Insurance, beside a main bet that loses $10 to three pair.
  - name: Nine high
    cards: {player: 9s 8h 7d 5c 4s 3h 2d, dealer: Kc Kd Qc Qd 6c 6d Ac}
    bets: {main: 10, insurance: 1}
    choose: house-way
    pays: {insurance: 100}
    net: 90
  - name: Ten high
    cards: {player: Ts 8h 7d 5c 4s 3h 2d, dealer: Kc Kd Qc Qd 6c 6d Ac}
    bets: {main: 10, insurance: 1}
    choose: house-way
    pays: {insurance: 25}
    net: 15
  - name: Jack high
    cards: {player: Js 8h 7d 5c 4s 3h 2d, dealer: Kc Kd Qc Qd 6c 6d Ac}
    bets: {main: 10, insurance: 1}
    choose: house-way
    pays: {insurance: 15}
    net: 5
  - name: Queen high
    cards: {player: Qs 8h 7d 5c 4s 3h 2d, dealer: Kc Kd Qc Qd 6c 6d Ac}
    bets: {main: 10, insurance: 1}
    choose: house-way
    pays: {insurance: 7}
    net: -3
  - name: King high
    cards: {player: Ks 8h 7d 5c 4s 3h 2d, dealer: Kc Kd Qc Qd 6c 6d Ac}
    bets: {main: 10, insurance: 1}
    choose: house-way
    pays: {insurance: 5}
    net: -5
  - name: Ace high, with the joker as the ace
    cards: {player: Joker Qs Th 8d 7c 3h 2d, dealer: Kc Kd Qc Qd 6c 6d Ac}
    bets: {main: 10, insurance: 1}
    choose: house-way
    pays: {insurance: 3}
    net: -7
  - name: A pair is not insured
    cards: {player: 9s 9h 7d 5c 4s 3h 2d, dealer: Kc Kd Qc Qd 6c 6d Ac}
    bets: {main: 10, insurance: 1}
    choose: house-way
    pays: {insurance: -1}
    net: -11

  # Envy: seat 2 loses its own $5 on Fortune, and is paid for the hand at seat 1.
  - name: Envy of natural seven-card straight flush
    cards: {dealer: 9c 8c 7c 5d 4d 3h 2h}
    seats:
      1: {cards: As Ks Qs Js Ts 9s 8s, bets: {main: 10, fortune: 1}, choose: house-way, net: 8009.50}
      2:
        cards: Jc Jd Tc 8d 6c 3d 2d
        bets: {main: 10, fortune: 5}
        choose: low Tc 8d
        envy: 5000
        net: 5004.50
  - name: Envy of royal flush with royal match
    cards: {dealer: 9c 8c 7c 5d 4d 3h 2h}
    seats:
      1: {cards: As Ks Qs Js Ts Kh Qh, bets: {main: 10, fortune: 1}, choose: house-way, net: 2009.50}
      2:
        cards: Jc Jd Tc 8d 6c 3d 2d
        bets: {main: 10, fortune: 5}
        choose: low Tc 8d
        envy: 1000
        net: 1004.50
  - name: Envy of seven-card straight flush with the joker
    cards: {dealer: 9c 8c 7c 5d 4d 3h 2h}
    seats:
      1: {cards: As Ks Joker Js Ts 9s 8s, bets: {main: 10, fortune: 1}, choose: house-way, net: 1009.50}
      2:
        cards: Jc Jd Tc 8d 6c 3d 2d
        bets: {main: 10, fortune: 5}
        choose: low Tc 8d
        envy: 500
        net: 504.50
  - name: Envy of five aces
    cards: {dealer: 9c 8c 7c 5d 4d 3h 2h}
    seats:
      1: {cards: As Ah Ad Ac Joker Qs Th, bets: {main: 10, fortune: 1}, choose: house-way, net: 409.50}
      2:
        cards: Jc Jd Tc 8d 6c 3d 2d
        bets: {main: 10, fortune: 5}
        choose: low Tc 8d
        envy: 250
        net: 254.50
  - name: Envy of royal flush
    cards: {dealer: 9c 8c 7c 5d 4d 3h 2h}
    seats:
      1: {cards: As Ks Qs Js Ts Kh Qd, bets: {main: 10, fortune: 1}, choose: house-way, net: 159.50}
      2:
        cards: Jc Jd Tc 8d 6c 3d 2d
        bets: {main: 10, fortune: 5}
        choose: low Tc 8d
        envy: 50
        net: 54.50
  - name: Envy of straight flush with the joker
    cards: {dealer: 9c 8c 7c 5d 4d 3h 2h}
    seats:
      1: {cards: 6s 7s Joker 9s Ts Kh Qd, bets: {main: 10, fortune: 1}, choose: house-way, net: 59.50}
      2:
        cards: Jc Jd Tc 8d 6c 3d 2d
        bets: {main: 10, fortune: 5}
        choose: low Tc 8d
        envy: 20
        net: 24.50
  - name: Envy of four of a kind
    cards: {dealer: 9c 8c 7c 5d 4d 3h 2h}
    seats:
      1: {cards: As Ah Ad Joker Qs 9h 6d, bets: {main: 10, fortune: 1}, choose: house-way, net: 34.50}
      2:
        cards: Jc Jd Tc 8d 6c 3d 2d
        bets: {main: 10, fortune: 5}
        choose: low Tc 8d
        envy: 5
        net: 9.50
