format: 1
extends: blackjack
name: Free Bet Blackjack
about: The house puts up most doubles and splits, and in return a dealer's 22 pushes.

options:
  soft-17: hit
  resplit-aces: yes

moves:
  double: {free: player has hard 9-11}
  split: {free: player does not have 20}

bets:
  main:
    settle:                                 # for each hand, the first line that fits
      - {when: player busts, pays: loses}
      - {when: dealer has blackjack and dealer wins, pays: loses}
      - {when: player chose surrender, pays: loses half, if-option: surrender is late}
      - {when: player has $charlie cards, pays: 1 to 1, if-option: charlie is not none}
      - {when: dealer has 22 and player does not have blackjack, pays: push}
      - {when: player wins, paytable: main}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}

wording:
  silent-on: [double-after-split, resplit-aces]
  welcome: Get closer to 21 than the dealer, and let the house put up most of your doubles and
    splits.
  steps:
    - Place your bet. You get two cards, and so does the dealer, with one face up.
    - Picture cards count 10, and an ace counts 1 or 11. If your first two cards make 21, that is
      blackjack.
    - Hit to take a card, or stand to keep what you have. Go over 21, and you lose.
    - You may double on two cards, and take just one more. On a hard 9, 10 or 11, the house puts up
      the stake.
    - You may split two cards of the same value. The house puts up the stake, unless they count 10
      each.
    - say: Then the dealer draws to 16, and stands on all 17s.
      if-option: soft-17 is stand
    - say: Then the dealer draws to 16, and also on a soft 17, in which an ace counts 11.
      if-option: soft-17 is hit
    - Beat the dealer to win. The usual pay is {main pays on other hands}, and blackjack pays {main
      pays on blackjack}. But if the dealer busts with exactly 22, your bet is returned, unless you
      have blackjack.
  bets:
    insurance:
      - say: When the dealer shows an ace, you may insure for up to half your bet. It wins if the
          dealer has blackjack.
        if-option: insurance is yes
  notes:
    - A free stake wins as your own does, and costs you nothing if it loses.
    - say: If you tie with the dealer, your bet is returned.
      if-option: ties is push
    - say: If you tie with the dealer, you win.
      if-option: ties is player
    - say: If you tie with the dealer, the dealer wins.
      if-option: ties is dealer
    - A blackjack beats 21 made in any other way. After a split, 21 is not a blackjack.
    - The dealer checks for blackjack before you play.
    - say: You may surrender your first two cards and lose half your bet, unless the dealer has
        blackjack.
      if-option: surrender is late

claims:
  - {bet: main, house-edge: 1.01%}
  - {bet: insurance, house-edge: 7.3955%}
