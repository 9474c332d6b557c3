format: 1
name: Mississippi Stud
about: Two cards and three shared, with no dealer's hand. Before each shared card, bet or fold.

deck: {decks: 1}

options:
  raise-sizes:
    about: Each street bet, in Antes. Several are written as "1 to 3" or "1 or 3".
    type: sizes
    value: 1 to 3

round:
  - {deal: 2, to: player}
  - decide:
      bet: {bet: third-street, times: $raise-sizes}
      fold: {forfeits: ante}
  - {deal: 1, to: board, face: up, logged-as: community}
  - decide:
      bet: {bet: fourth-street, times: $raise-sizes}
      fold: {forfeits: ante}
  - {deal: 1, to: board, face: up}
  - decide:
      bet: {bet: fifth-street, times: $raise-sizes}
      fold: {forfeits: ante}
  - {deal: 1, to: board, face: up}

hands:
  player: {cards: [player, board], ranking: five-card}

bets:
  ante: {paytable: main}
  third-street: {follows: ante, paytable: main}
  fourth-street: {follows: ante, paytable: main}
  fifth-street: {follows: ante, paytable: main}

paytables:
  main:
    royal flush: 500 to 1
    straight flush: 100 to 1
    four of a kind: 40 to 1
    full house: 10 to 1
    flush: 6 to 1
    straight: 4 to 1
    three of a kind: 3 to 1
    two pair: 2 to 1
    jacks or better: 1 to 1
    sixes to tens: push

wording:
  welcome: There is no dealer to beat. Build a poker hand card by card, and bet as it grows.
  steps:
    - Place your {ante}. You get two cards, and three shared cards will complete your hand.
    - Look at your cards. Put {third-street size} on {third-street}, or fold.
    - One shared card is turned over. Put {fourth-street size} on {fourth-street}, or fold.
    - Another is turned over. Put {fifth-street size} on {fifth-street}, or fold.
    - The last card is turned over. With {lowest ante hand} or better, your {ante} and your three
      street bets are each paid by your hand.
  bets:
    ante: &paid Paid by your two cards and the three shared cards.
    third-street: *paid
    fourth-street: *paid
    fifth-street: *paid
  notes:
    - With a pair of sixes to tens, your {ante} and street bets are returned. Any other hand that
      does not win loses them.
    - If you fold, you give up your {ante} and the street bets that you have made.

procedure:
  order: [fifth-street, fourth-street, third-street, ante]

claims:
  - {bet: ante, house-edge: 4.9149%}
