# Every settle line of Blackjack, and the cases that dealers practise.
format: 1
game: blackjack
rounds:
  - name: The higher total wins
    cards: {player: Ks 9d, dealer: Th 8c}
    bets: {main: 25}
    choose: stand
    net: 25
  - name: The lower total loses
    cards: {player: Ks 7d, dealer: Th 8c}
    bets: {main: 25}
    choose: stand
    net: -25
  - name: Equal totals push, soft or hard
    cards: {player: As 8d, dealer: Th 9c}
    bets: {main: 25}
    choose: stand
    net: 0
  - name: A bust is taken at once, and the dealer need not draw
    cards: {player: Ks 6d 9c, dealer: Th 4c}
    bets: {main: 25}
    choose: hit
    net: -25
  - name: A bust loses even if the dealer busts
    cards: {player: Ks 6d 9c, dealer: Th 4c Qd}
    bets: {main: 25}
    choose: hit
    net: -25
  - name: A dealer's bust pays a 12
    cards: {player: Ks 2d, dealer: 6h Tc 6d}
    bets: {main: 25}
    choose: stand
    net: 25
  - name: 5-A-A-5 is 12, and loses to 17
    cards: {player: 5s Ad Ah 5c, dealer: Th 7c}
    bets: {main: 10}
    choose: [hit, hit, stand]
    net: -10
  - name: A-A-A-6 is soft 19, and beats 18
    cards: {player: As Ad Ah 6c, dealer: Th 8c}
    bets: {main: 10}
    choose: [hit, hit, stand]
    net: 10
  - name: The dealer stands on A-2-4, a soft 17
    cards: {player: Ks 8d, dealer: 2h Ac 4d}
    bets: {main: 10}
    choose: stand
    net: 10
  - name: The dealer stands on 6-9-A-A, a hard 17
    cards: {player: Ks 7d, dealer: 6h 9c Ad As}
    bets: {main: 10}
    choose: stand
    net: 0
  - name: A dealer's 14 draws though it is ahead
    cards: {player: Ks 3d, dealer: Th 4c 9d}
    bets: {main: 10}
    choose: stand
    net: 10
  - name: A dealer's soft 16 turns hard and draws again
    cards: {player: Ks 9d, dealer: 5h Ac Td 4s}
    bets: {main: 10}
    choose: stand
    net: -10
  - name: Blackjack on $35 pays $52.50
    cards: {player: As Kd, dealer: 9h 7c}
    bets: {main: 35}
    net: 52.50
  - name: Blackjack on $85 pays $127.50
    cards: {player: Js Ad, dealer: Th Qc}
    bets: {main: 85}
    net: 127.50
  - name: Blackjack beats a 21 of three cards
    cards: {player: As Kd, dealer: 9h 7c 5d}
    bets: {main: 10}
    net: 15
  - name: Two blackjacks push
    cards: {player: As Kd, dealer: Th Ac}
    bets: {main: 25}
    net: 0
  - name: The peek finds a blackjack, so an 11 makes no move
    cards: {player: 6s 5d, dealer: Th Ac}
    bets: {main: 25}
    net: -25
  - name: $25 insured for $10 loses $5 to a blackjack
    cards: {player: Ks 9d, dealer: Ah Qc}
    bets: {main: 25}
    choose: insure 10
    pays: {main: -25, insurance: 20}
    net: -5
  - name: Insurance in full saves the bet
    cards: {player: Ks 9d, dealer: Ah Qc}
    bets: {main: 25}
    choose: insure
    pays: {main: -25, insurance: 25}
    net: 0
  - name: Insurance is taken, and the hand plays on
    cards: {player: Ks 9d, dealer: Ah 7c}
    bets: {main: 25}
    choose: [insure, stand]
    pays: {main: 25, insurance: -12.50}
    net: 12.50
  - name: Insurance loses to a 21 of three cards
    cards: {player: Ks 9d, dealer: Ah 5c 5d}
    bets: {main: 20, insurance: 10}
    choose: stand
    pays: {main: -20, insurance: -10}
    net: -30
  - name: Even money, and the dealer has blackjack
    cards: {player: As Kd, dealer: Ah Qc}
    bets: {main: 30}
    choose: even money
    pays: {main: 0, insurance: 30}
    net: 30
  - name: Even money, and the dealer does not
    cards: {player: As Kd, dealer: Ah 8c}
    bets: {main: 30}
    choose: even money
    pays: {main: 45, insurance: -15}
    net: 30
  - name: A double wins on both stakes
    cards: {player: 6s 5d 9c, dealer: 6h Tc 2d}
    bets: {main: 25}
    choose: double
    net: 50
  - name: $25 doubled for $15 wins $40
    cards: {player: 6s 5d 9c, dealer: 6h Tc 2d}
    bets: {main: 25}
    choose: double 15
    net: 40
  - name: A double loses both stakes
    cards: {player: 6s 4d 2c, dealer: 9h Tc}
    bets: {main: 25}
    choose: double
    net: -50
  - name: A doubled 12 busts
    cards: {player: Ts 2d Kc, dealer: 6h Tc}
    bets: {main: 25}
    choose: double
    net: -50
  - name: 21 pushes 21 after a double
    cards: {player: 6s 5d Kc, dealer: 6h Tc 5s}
    bets: {main: 25}
    choose: double
    net: 0
  - name: Each split hand is settled alone
    cards: {player: 8c 8d 6h Ks Ac, dealer: 9s Th}
    bets: {main: 10}
    choose: [split, hit, stand]
    hands: [-10, 0]
    net: -10
  - name: A split 21 is no blackjack
    cards: {player: As Ad Kc 5h, dealer: 9s Th}
    bets: {main: 10}
    choose: split
    hands: [10, -10]
    net: 0
  - name: A split 21 pushes a dealer's 21
    cards: {player: Ks Qd Ac 9h, dealer: 6s 5h Td}
    bets: {main: 10}
    choose: [split, stand]
    hands: [0, -10]
    net: -10
  - name: Split aces that draw an ace are not split again
    cards: {player: As Ad Ac 9h, dealer: 6s Th 2d}
    bets: {main: 10}
    choose: split
    hands: [-10, 10]
    net: 0
  - name: Four hands, one of them doubled
    cards: {player: 8c 8d 8h 8s 3c 9d Th 5s Kd Ac, dealer: 7s Jh}
    bets: {main: 10}
    choose: [split, split, split, double, stand, hit, stand]
    hands: [20, 10, -10, 10]
    net: 30
  - name: One split hand busts before the dealer does
    cards: {player: 7c 7d 9h Ks Qc, dealer: 6s Th 8d}
    bets: {main: 15}
    choose: [split, hit, stand]
    hands: [-15, 15]
    net: 0
