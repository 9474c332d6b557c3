format: 1
game: three-card-poker-progressive
rounds:
  - name: the whole meter, at its seed
    cards: {player: As Ks Qs, dealer: Qd 7c 2h}
    bets: {ante: 10, progressive: 1}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 50, progressive: 999}
    net: 1069
  - name: the whole meter is paid to the cent
    meter: 12,345.67
    cards: {player: Qs As Ks, dealer: Jd 7c 2h}
    bets: {ante: 10, progressive: 1}
    choose: play
    pays: {ante: 10, play: 0, ante-bonus: 50, progressive: 12344.67}
    net: 12404.67
  - name: another suited A-K-Q is $500 in place of the stake, whatever the meter
    meter: 20,000
    cards: {player: Ah Kh Qh, dealer: Qd 7c 2h}
    bets: {ante: 5, pair-plus: 5, progressive: 1}
    choose: play
    pays: {pair-plus: 200, progressive: 499}
    net: 734
  - name: a straight flush is paid though the dealer's is higher
    cards: {player: 4d 5d 6d, dealer: 9c 10c Jc}
    bets: {ante: 5, progressive: 1}
    choose: play
    pays: {ante: -5, play: -5, ante-bonus: 25, progressive: 99}
    net: 114
  - name: the bet stays live after a fold
    cards: {player: 8s 8h 8d, dealer: Qd 7c 2h}
    bets: {ante: 5, progressive: 1}
    choose: fold
    pays: {ante: -5, progressive: 89}
    net: 84
  - name: A-K-Q of mixed suits wins no prize
    cards: {player: As Ks Qh, dealer: Qd 7c 2h}
    bets: {ante: 5, progressive: 1}
    choose: play
    pays: {progressive: -1}
    net: 14
  - name: envy goes to each other bettor, for each hand
    meter: 5,000
    cards: {dealer: Jd 7c 2h}
    seats:
      1: {cards: As Ks Qs, bets: {ante: 5, progressive: 1}, choose: play, envy: 25, net: 5054}
      2: {cards: Ah Kh Qh, bets: {ante: 5, progressive: 1}, choose: play, envy: 100, net: 629}
      3: {cards: 9c 5d 3h, bets: {ante: 5, progressive: 1}, choose: fold, envy: 125, net: 119}
      4: {cards: 9d 5h 3c, bets: {ante: 5}, choose: fold, envy: 0, net: -5}
  - name: a hand earns no envy if its own seat did not make the bet
    cards: {dealer: Jd 7c 2h}
    seats:
      1: {cards: As Ks Qs, bets: {ante: 5}, choose: play, net: 30}
      2: {cards: 9c 5d 3h, bets: {ante: 5, progressive: 1}, choose: fold, envy: 0, net: -6}
