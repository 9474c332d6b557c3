format: 1
game: caribbean-stud-progressive
rounds:
  - name: a royal flush takes the meter though the dealer does not qualify
    meter: 150,000
    cards: {player: Ah Kh Qh Jh 10h, dealer: 2c 5d 7s 9c Jd}
    bets: {ante: 5, progressive: 1}
    choose: raise
    pays: {ante: 5, raise: 0, progressive: 149999}
    net: 150004
  - name: a tenth of the meter is rounded down to the cent
    meter: 123,456.78
    cards: {player: 5h 6h 7h 8h 9h, dealer: 2c 2d 7s 9c Jd}
    bets: {ante: 5, progressive: 1}
    choose: raise
    pays: {ante: 5, raise: 500, progressive: 12344.67}
    net: 12849.67
  - name: four of a kind
    cards: {player: 5h 5c 5d 5s 9h, dealer: 2c 2d 7s 9c Jd}
    bets: {ante: 5, progressive: 1}
    choose: raise
    pays: {raise: 200, progressive: 499}
    net: 704
  - name: a full house is paid though it loses to the dealer's
    cards: {player: 5h 5c 5d 9s 9h, dealer: Kc Kd Ks 2c 2d}
    bets: {ante: 5, progressive: 1}
    choose: raise
    pays: {ante: -5, raise: -10, progressive: 99}
    net: 84
  - name: a flush is paid after a fold
    cards: {player: 2h 5h 7h 9h Kh, dealer: 2c 2d 7s 9c Jd}
    bets: {ante: 5, progressive: 1}
    choose: fold
    pays: {ante: -5, progressive: 49}
    net: 44
  - name: a straight wins no prize
    cards: {player: 5h 6c 7h 8h 9h, dealer: 2c 2d 7s 9c Jd}
    bets: {ante: 5, progressive: 1}
    choose: raise
    pays: {raise: 40, progressive: -1}
    net: 44
  - name: two straight flushes are paid in turn, from the dealer's right
    meter: 100,000
    cards: {dealer: 2c 4d 7s 9c Jd}
    seats:
      2: {cards: 5h 6h 7h 8h 9h, bets: {ante: 5, progressive: 1}, choose: raise, net: 9004}
      5: {cards: 2s 3s 4s 5s 6s, bets: {ante: 5, progressive: 1}, choose: raise, net: 10004}
  - name: a second royal flush gets the seed
    meter: 100,000
    cards: {dealer: 2c 4d 7s 9c Jd}
    seats:
      2: {cards: Ah Kh Qh Jh 10h, bets: {ante: 5, progressive: 1}, choose: raise, net: 10004}
      5: {cards: As Ks Qs Js 10s, bets: {ante: 5, progressive: 1}, choose: raise, net: 100004}
  - name: the meter is at its seed where no reading is given
    cards: {player: Ah Kh Qh Jh 10h, dealer: 2c 2d 7s 9c Jd}
    bets: {ante: 5, progressive: 1}
    choose: raise
    pays: {ante: 5, raise: 1000, progressive: 9999}
    net: 11004
  - name: the lowest straight flush wins a tenth too
    cards: {player: Ah 2h 3h 4h 5h, dealer: 2c 5d 7s 9c Jd}
    bets: {ante: 5, progressive: 1}
    choose: raise
    pays: {progressive: 999}
    net: 1004
