# A game with both of the dealer's cards down, a five-card trick and no sticking under 15.
format: 1
game: ../variants/pontoon.yaml
rounds:
  - name: A pontoon pays 2 to 1
    cards: {player: As Kd, dealer: 9h 7c}
    bets: {main: 10}
    net: 20
  - name: The dealer's pontoon beats the player's
    cards: {player: As Kd, dealer: Th Ac}
    bets: {main: 10}
    net: -10
  - name: A five-card trick beats the dealer's 21
    cards: {player: 2s 3d 2c 4h 3s, dealer: Th 6c 5d}
    bets: {main: 10}
    choose: [twist, twist, twist]
    net: 20
  - name: A fifth card that busts is no trick
    cards: {player: 2s 3d 5c 4h 9s, dealer: Th 6c}
    bets: {main: 10}
    choose: [twist, twist, twist]
    net: -10
  - name: 15 is the least on which to stick
    cards: {player: Ks 5d, dealer: Th 6c 9d}
    bets: {main: 10}
    choose: stick
    net: 10
  - name: A 14 must twist
    cards: {player: Ks 4d 6c, dealer: Th 9c}
    bets: {main: 10}
    choose: [twist, stick]
    net: 10
  - name: A tie loses
    cards: {player: Ks 9d, dealer: Th 9c}
    bets: {main: 10}
    choose: stick
    net: -10
  - name: A bought card doubles the stake, and the hand may still twist
    cards: {player: 2s 3d 2c 4h 5s, dealer: Th 9c}
    bets: {main: 10}
    choose: [buy, twist, twist]
    net: 40
  - name: A split hand can make a pontoon
    cards: {player: As Ad Kc 7h, dealer: Th 9c}
    bets: {main: 10}
    choose: [split, stick]
    hands: [20, -10]
    net: 10
