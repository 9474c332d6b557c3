# Every paytable line of Four Card Poker, and every settle line that its house rules can reach.
format: 1
game: four-card-poker
rounds:
  - name: Four of a kind beats a straight flush
    cards: {player: 7s 7h 7d 7c 2s, dealer: Ah Kh Qh Jh 3d 4c}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 250, aces-up: 250}
    net: 540
  - name: A suited A-2-3-4 is a straight flush
    cards: {player: Ah 2h 3h 4h 9c, dealer: Ks Kd Kc 8s 6d Jh}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 200, aces-up: 200}
    net: 440
  - name: Three of a kind beats a flush
    cards: {player: 4s 4h 4d 9c Ks, dealer: Ad Jd 8d 6d 2c 3s}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 20, aces-up: 40}
    net: 100
  - name: A full house is only three of a kind
    cards: {player: 9s 9h 9d 2c 2s, dealer: Kc Kd 7s 5h 3d Jc}
    bets: {ante: 10, aces-up: 5}
    choose: play 2x
    pays: {ante: 10, play: 20, ante-bonus: 20, aces-up: 40}
    net: 90
  - name: A flush beats a straight
    cards: {player: Jd 9d 6d 2d Ks, dealer: 5c 6s 7h 8c Qh 2s}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 0, aces-up: 25}
    net: 65
  - name: A straight and a flush from different cards are a flush
    cards: {player: 5h 6h 7h 8c Kh, dealer: Ac Ad 9s 4d 2c Js}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 0, aces-up: 25}
    net: 65
  - name: A-2-3-4 is a straight, and beats two pair
    cards: {player: Ah 2c 3d 4s 9h, dealer: Kc Kd Qs Qh 7d 5c}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 0, aces-up: 20}
    net: 60
  - name: 7-7-2-2 beats 6-6-3-3
    cards: {player: 7s 7h 2d 2c 9s, dealer: 6c 6d 3s 3h Ad Jc}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 0, aces-up: 15}
    net: 55
  - name: A pair of aces pays Aces Up
    cards: {player: As Ah 9d 6c 3s, dealer: Kc Kd 8s 5h 2d Jc}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 0, aces-up: 5}
    net: 45
  - name: A pair of kings wins and Aces Up loses
    cards: {player: Ks Kh 9d 6c 3s, dealer: Qc Qd 8s 5h 2d Jc}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: 10, play: 30, ante-bonus: 0, aces-up: -5}
    net: 35
  - name: The dealer needs no qualifier
    cards: {player: Ks Qh 9d 6c 3s, dealer: Jc 9h 7s 5h 3d 2c}
    bets: {ante: 10, aces-up: 5}
    choose: play 1x
    pays: {ante: 10, play: 10, ante-bonus: 0, aces-up: -5}
    net: 15
  - name: The player wins a tie, and a fifth card does not break it
    cards: {player: 8s 8h Kd Jc 2s, dealer: 8c 8d Ks Jh 9d 5c}
    bets: {ante: 10, aces-up: 5}
    choose: play 1x
    pays: {ante: 10, play: 10, ante-bonus: 0, aces-up: -5}
    net: 15
  - name: The second kicker decides
    cards: {player: 8s 8h Kd 10c 2s, dealer: 8c 8d Ks Jh 4d 5c}
    bets: {ante: 10, aces-up: 5}
    choose: play 1x
    pays: {ante: -10, play: -10, ante-bonus: 0, aces-up: -5}
    net: -25
  - name: A losing three of a kind gets both bonuses
    cards: {player: 4s 4h 4d 9c Ks, dealer: Qd 2c 7s Jh Qs Qc}
    bets: {ante: 10, aces-up: 5}
    choose: play 3x
    pays: {ante: -10, play: -30, ante-bonus: 20, aces-up: 40}
    net: 20
  - name: Q-K-A-2 is no straight
    cards: {player: Qs Kh Ad 2c 7s, dealer: 3c 3d 9s Jh 6d 8c}
    bets: {ante: 10, aces-up: 5}
    choose: play 1x
    pays: {ante: -10, play: -10, ante-bonus: 0, aces-up: -5}
    net: -25
  - name: A fold forfeits the Ante Bonus, but not Aces Up
    cards: {player: 4s 4h 4d 9c Ks, dealer: Qd 2c 7s Jh 8s 5c}
    bets: {ante: 10, aces-up: 5}
    choose: fold
    pays: {ante: -10, ante-bonus: 0, aces-up: 40}
    net: 30
  - name: Aces Up alone has no decision and needs no dealer
    cards: {player: As Ah 9d 9c 3s}
    bets: {aces-up: 15}
    pays: {aces-up: 45}
    net: 45
