# A special hand is paid before its class, and only by the table that lists it.
format: 1
game: ../variants/harbour.yaml
rounds:
  - name: Mini royal
    cards: {player: As Ks Qs, dealer: Qh 9d 2c}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 50, pair-plus: 2000}
    net: 2070
  - name: Any other straight flush
    cards: {player: Ks Qs Js, dealer: Qh 9d 2c}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 50, pair-plus: 400}
    net: 470
