# A hand wins $4,000 at most, and the table $6,000. The smallest chip is $1.
game: ../variants/table-caps.yaml
rounds:
  - name: The cut comes off the largest win
    cards: {player: 9h Th Jh, dealer: Ks 7d 2c}
    bets: {ante: 100, pair-plus: 100}
    choose: play
    pays: {ante: 100, play: 100, ante-bonus: 500, pair-plus: 3300}
    net: 4000

  - name: Losing bets make no room under the cap
    cards: {player: 2h 3h 4h, dealer: Qs Ks As}
    bets: {ante: 100, pair-plus: 100}
    choose: play
    pays: {ante: -100, play: -100, ante-bonus: 500, pair-plus: 3500}
    net: 3800

  # The seats claim $4,000, $3,600 and $30. Their shares of $6,000 are $3,145.48, $2,830.93 and
  # $23.59, so the two odd dollars go to seats 2 and 3.
  - name: Three winners share the table's cap, and a loser takes no part
    cards: {dealer: Ks 7d 2c}
    seats:
      1:
        cards: 9h Th Jh
        bets: {ante: 100, pair-plus: 100}
        choose: play
        pays: {ante: 100, play: 100, ante-bonus: 500, pair-plus: 2445}
        net: 3145
      2: {cards: 5s 5h 5d, bets: {ante: 100, pair-plus: 100}, choose: play, net: 2831}
      3: {cards: 8s 8h 3d, bets: {ante: 10, pair-plus: 10}, choose: play, net: 24}
      4: {cards: 9s 4h 2d, bets: {ante: 25}, choose: fold, net: -25}

  # Each share is $2,993.26 or $13.47, and the odd dollar goes to the seat that lost most.
  - name: The cap on a hand comes first
    cards: {dealer: Ks 7d 2c}
    seats:
      1: {cards: 9h Th Jh, bets: {ante: 100, pair-plus: 100}, choose: play, net: 2993}
      2: {cards: 3s 4s 5s, bets: {pair-plus: 100}, net: 2993}
      3: {cards: 8s 8h 3d, bets: {pair-plus: 18}, net: 14}
