# Every game starts from this file, and may add to it or change it as a variant would.
format: 1

rankings:
  three-card:
    best-of: 3
    ace: high or low
    hands:                                  # best first
      - {name: straight flush, run: 3, suited: true, also-called: [sf]}
      - {name: three of a kind, sets: [3], also-called: [trips, set, 3 of a kind]}
      - {name: straight, run: 3}
      - {name: flush, suited: true}
      - {name: pair, sets: [2], also-called: [one pair]}
      - {name: high card, also-called: [no pair, nothing]}
    specials:                               # paid as its own line only where a paytable lists it
      mini royal: {hand: straight flush, ranks: [A, K, Q], also-called: [royal flush, royal]}

  four-card:
    best-of: 4
    ace: high or low
    hands:
      - {name: four of a kind, sets: [4], also-called: [quads, 4 of a kind]}
      - {name: straight flush, run: 4, suited: true, also-called: [sf]}
      - {name: three of a kind, sets: [3], also-called: [trips, set, 3 of a kind]}
      - {name: flush, suited: true}
      - {name: straight, run: 4}
      - {name: two pair, sets: [2, 2], also-called: [two pairs, 2 pair]}
      - {name: pair, sets: [2], also-called: [one pair]}
      - {name: high card, also-called: [no pair, nothing]}

  five-card:
    best-of: 5
    ace: high or low
    hands:
      - {name: straight flush, run: 5, suited: true, also-called: [sf]}
      - {name: four of a kind, sets: [4], also-called: [quads, 4 of a kind]}
      - {name: full house, sets: [3, 2], also-called: [fh, boat]}
      - {name: flush, suited: true}
      - {name: straight, run: 5}
      - {name: three of a kind, sets: [3], also-called: [trips, set, 3 of a kind]}
      - {name: two pair, sets: [2, 2], also-called: [two pairs, 2 pair]}
      - {name: pair, sets: [2], also-called: [one pair]}
      - {name: high card, also-called: [no pair, nothing]}
    specials:
      royal flush: {hand: straight flush, ranks: [A, K, Q, J, 10], also-called: [royal]}

procedure:
  chips:
    - {value: 0.50, colour: silver}
    - {value: 1, colour: white}
    - {value: 5, colour: red}
    - {value: 25, colour: green}
    - {value: 100, colour: black}
    - {value: 500, colour: purple}
    - {value: 1000, colour: orange}
  words:                                    # what dealers say; a house's own are added to these
    push: [push, pushes, pushed, stand off, even, break even, breaks even, nothing, zero, no bonus,
           tie, ties, égalité, no pay, no action, stays, leave it]
    lose: [lose, loses, lost, loss, loser, take, takes, taken, minus, l, dealer wins, house wins,
           collect, sweep, take it]
    win: [win, wins, won, winner, pay, pays, paid, plus, w]
    tie: [tie, ties, tied, tie hand, tie game, draw, égalité, stand off, copy]
    "yes": ["yes", "y", yeah, yep]
    "no": ["no", "n", nope]
    draw: [draw, draws, hit, hits, card, card for, card to, take a card, takes a card, another card,
           third card, carte]
    stand: [stand, stands, stay, stays, neither, no card, no cards, no more cards, no draw,
            does not draw, both stand]
    qualifies: [qualifies, qualify, qualified, plays, opens, has a hand]
    does-not-qualify: [does not qualify, dnq, not qualified, no qualify, no qualifier, non-qualifier,
                       no hand, has no hand, does not play, no play, does not open]
    none: [none, nobody, no one, no error, no mistake, no winner, no winners, all right, correct,
           all correct, ok]
    zero: [zero, nothing, none, nil, nought, baccarat]
    sides:
      player: [punto]
      banker: [banco, bank, house]
      dealer: [house, bank]
    bets:
      player: [punto]
      banker: [banco, bank]
      tie: [égalité]
      pair-plus: [pairs plus]
    hands:
      straight flush: [running flush]
      four of a kind: [quad, four of kind]
      full house: [full boat]
      three of a kind: [trip, triple, triples, triplets, prial, three of kind]
      straight: [run]
  questions:                                # typical practice: a house should put in its own
    late-bet:
      ask: A customer adds a chip to a bet after betting has closed. What do you do?
      answer: Stop and call the supervisor
      wrong: [Let it stand if the result is not yet known, Pay it only if it wins at even money]
      why: A bet that changes after the close is for the supervisor to rule on.
      typical: true
    disputed-pay:
      ask: A customer says that you have paid a bet short. What do you do?
      answer: Leave everything as it lies and call the supervisor
      wrong: [Pay the difference and carry on, Clear the table and then count the chips]
      why: The round can be checked only while it is still on the table.
      typical: true
    own-mispay:
      ask: You notice that you overpaid a seat in the last round. What do you do?
      answer: Tell the supervisor at once
      wrong: [Take it from the customer's next win, Ask the customer to hand the chips back]
      why: A dealer never corrects a payout alone, since the cameras must be able to follow it.
      typical: true
