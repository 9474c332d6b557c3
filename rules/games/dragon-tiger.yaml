format: 1
name: Dragon Tiger
about: One card each to Dragon and Tiger, and everyone bets on which is higher. The ace is low.

deck: {decks: 8}

options:
  on-a-tie:
    about: What a tie does to the Dragon and Tiger bets.
    type: pay
    value: loses half

rankings:
  one-card:
    best-of: 1
    ace: low
    hands: [{name: high card}]

round:
  - {deal: 1, to: dragon, face: up}
  - {deal: 1, to: tiger, face: up}

hands:
  dragon: {ranking: one-card}
  tiger: {ranking: one-card}

showdown:
  between: [dragon, tiger]

bets:
  dragon:
    when: dragon wins
    pays: 1 to 1
    unless:
      - {when: tie, pays: $on-a-tie}
  tiger:
    when: tiger wins
    pays: 1 to 1
    unless:
      - {when: tie, pays: $on-a-tie}
  tie: {when: tie, pays: 8 to 1}

wording:
  welcome: Two cards, and nothing to decide. Which side will be higher?
  steps:
    - Bet on {dragon}, on {tiger}, or on a {tie}.
    - Each side gets one card, face up.
    - Kings are high and aces are low.
    - The higher card wins. {dragon} pays {dragon pays}, and {tiger} pays {tiger pays}.
    - If the cards are of the same rank, {tie} pays {tie pays}.
  bets:
    tie: Wins if the two cards are of equal rank.
  notes:
    - say: On a tie, half of a bet on {dragon} or {tiger} is returned.
      if-option: on-a-tie is loses half
    - say: On a tie, bets on {dragon} and {tiger} lose.
      if-option: on-a-tie is loses
    - The game is dealt from {decks}.

claims:
  - {bet: dragon, house-edge: 3.7349%}
  - {bet: tiger, house-edge: 3.7349%}
  - {bet: tie, house-edge: 32.7711%}
