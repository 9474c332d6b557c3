format: 1
name: Let It Ride
about: Three cards and two shared, with no dealer's hand. Two of three equal bets can be taken back.

deck: {decks: 1}

round:
  - {deal: 3, to: player}
  - decide:
      ride: {}
      pull: {pulls: first}
  - {deal: 1, to: board, face: up, logged-as: community}
  - decide:
      ride: {}
      pull: {pulls: second}
  - {deal: 1, to: board, face: up}

hands:
  player: {cards: [player, board], ranking: five-card}

bets:
  main: {paytable: main}                    # the $ spot, which always rides
  first: {beside: main, paytable: main}
  second: {beside: main, paytable: main}

paytables:
  main:
    royal flush: 1,000 to 1
    straight flush: 200 to 1
    four of a kind: 50 to 1
    full house: 11 to 1
    flush: 8 to 1
    straight: 5 to 1
    three of a kind: 3 to 1
    two pair: 2 to 1
    tens or better: 1 to 1

wording:
  welcome: There is no dealer to beat. Just make a good poker hand, and choose how much to let ride.
  steps:
    - Place three equal bets, on {first}, {second} and {main}.
    - You get three cards. Two shared cards will complete your five-card hand.
    - Look at your cards. Take back your {first} bet, or let it ride.
    - One shared card is turned over. Take back your {second} bet, or let it ride.
    - The last card is turned over. With {lowest main hand} or better, each bet still riding is paid
      by your hand. With less, they lose.
  bets:
    main: This bet always rides.
    first: You may take it back once you have seen your three cards.
    second: You may take it back once you have seen one shared card.
  notes:
    - You may take back your {second} bet whatever you did with your {first} bet.

procedure:
  order: [first, second, main]

claims:
  - {bet: main, house-edge: 3.5057%}
