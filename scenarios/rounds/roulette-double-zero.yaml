# Every bet and settle line of roulette with two zeros.
format: 1
game: roulette-double-zero
rounds:
  - name: Every inside bet on 17
    spin: 17
    bets: {straight 17: 5, split 17-20: 2, street 16-17-18: 3, corner 13-14-16-17: 4,
           six-line 16-17-18-19-20-21: 5}
    pays: {straight 17: 175, split 17-20: 34, street 16-17-18: 33, corner 13-14-16-17: 32,
           six-line 16-17-18-19-20-21: 25}
    net: 299
  - name: Several bets of one kind are settled apart
    spin: 20
    bets: {straight 20: 1, straight 17: 5, split 17-20: 2, split 20-21: 3, split 16-17: 4}
    pays: {straight 20: 35, straight 17: -5, split 17-20: 34, split 20-21: 51, split 16-17: -4}
    net: 111
  - name: Inside bets next to the number lose
    spin: 19
    bets: {street 16-17-18: 3, corner 17-18-20-21: 4, six-line 13-14-15-16-17-18: 5}
    pays: {street 16-17-18: -3, corner 17-18-20-21: -4, six-line 13-14-15-16-17-18: -5}
    net: -12
  - name: 18 is red, even and low
    spin: 18
    bets: {red: 10, black: 10, odd: 10, even: 10, low: 10, high: 10, dozen 2: 10, column 3: 5}
    pays: {red: 10, black: -10, odd: -10, even: 10, low: 10, high: -10, dozen 2: 20, column 3: 10}
    net: 30
  - name: 29 is black, odd and high
    spin: 29
    bets: {red: 10, black: 10, odd: 10, even: 10, low: 10, high: 10, dozen 3: 10, column 2: 5}
    pays: {red: -10, black: 10, odd: 10, even: -10, low: -10, high: 10, dozen 3: 20, column 2: 10}
    net: 30
  - name: Zero loses every outside bet
    spin: 0
    bets: {red: 10, black: 10, odd: 10, even: 10, low: 10, high: 10, dozen 1: 10, column 3: 5}
    pays: {red: -10, black: -10, odd: -10, even: -10, low: -10, high: -10, dozen 1: -10,
           column 3: -5}
    net: -75
  - name: 00 loses every outside bet
    spin: 00
    bets: {red: 10, black: 10, odd: 10, even: 10, low: 10, high: 10, dozen 1: 10, column 3: 5}
    pays: {red: -10, black: -10, odd: -10, even: -10, low: -10, high: -10, dozen 1: -10,
           column 3: -5}
    net: -75
  - name: 0 is not 00
    spin: 0
    bets: {straight 0: 1, straight 00: 2, split 0-00: 2, split 00-3: 3, street 0-1-2: 3,
           five-number: 5}
    pays: {straight 0: 35, straight 00: -2, split 0-00: 34, split 00-3: -3, street 0-1-2: 33,
           five-number: 30}
    net: 127
  - name: 00 is not 0
    spin: 00
    bets: {straight 0: 1, straight 00: 2, split 0-00: 2, split 0-1: 3, street 00-2-3: 3,
           five-number: 5}
    pays: {straight 0: -1, straight 00: 70, split 0-00: 34, split 0-1: -3, street 00-2-3: 33,
           five-number: 30}
    net: 163
  - name: The five-number bet covers 3
    spin: 3
    bets: {five-number: 5, dozen 1: 10}
    pays: {five-number: 30, dozen 1: 20}
    net: 50
  - name: The five-number bet does not cover 4
    spin: 4
    bets: {five-number: 5, column 1: 5}
    pays: {five-number: -5, column 1: 10}
    net: 5
