# Every paytable line, settle line and drawing rule of Baccarat.
format: 1
game: baccarat
rounds:
  - name: A Player natural stops the draw, and pays the Dragon 1 even by 9
    cards: {player: 4h 5d, banker: Ks Qd}
    bets: {player: 10, banker: 20, tie: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, tie: -5, player-dragon: 5, banker-dragon: -5}
    net: -15
  - name: A Banker natural stops the draw, and pays the Dragon 1 even by 8
    cards: {player: Kh Qd, banker: 3s 5c}
    bets: {player: 10, banker: 20, tie: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, tie: -5, player-dragon: -5, banker-dragon: 5}
    net: 4
  - name: A natural 9 beats a natural 8
    cards: {player: 9h Kd, banker: 9s 9c}
    bets: {player: 10, banker: 20, banker-pair: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, banker-pair: 55, player-dragon: 5, banker-dragon: -5}
    net: 45
  - name: A natural tie pushes both Dragons
    cards: {player: 4h 4d, banker: Ks 8c}
    bets: {player: 10, banker: 20, tie: 5, player-pair: 5, banker-pair: 5, player-dragon: 5,
           banker-dragon: 5}
    pays: {player: 0, banker: 0, tie: 40, player-pair: 55, banker-pair: -5, player-dragon: 0,
           banker-dragon: 0}
    net: 90
  - name: A three-card 9 is no natural, and Player wins by 9
    cards: {player: 2h 3d 4c, banker: Ks Qd Jh}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, player-dragon: 150, banker-dragon: -5}
    net: 135
  - name: Player by 8
    cards: {player: Ah 2d 5c, banker: 10s Qd Kh}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, player-dragon: 50, banker-dragon: -5}
    net: 35
  - name: Player by 7, as Banker 5 draws when Player stands
    cards: {player: 3h 4d, banker: 2s 3c 5h}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, player-dragon: 30, banker-dragon: -5}
    net: 15
  - name: Player by 6, standing on 6
    cards: {player: 2h 4d, banker: Ks 4c 6h}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, player-dragon: 20, banker-dragon: -5}
    net: 5
  - name: Player by 5, as Banker 5 draws against a 5
    cards: {player: 2h 2d 5c, banker: Ks 5d 9h}
    bets: {player: 10, banker: 20, player-pair: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, player-pair: 55, player-dragon: 10, banker-dragon: -5}
    net: 50
  - name: Player by 4, as Banker 4 draws against a 3
    cards: {player: Kh 5d 3c, banker: As 3d Qh}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, player-dragon: 5, banker-dragon: -5}
    net: -10
  - name: Player by 3, as Banker 3 draws against an ace
    cards: {player: 2h 3d Ac, banker: Ks 3c Qd}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: 10, banker: -20, player-dragon: -5, banker-dragon: -5}
    net: -20
  - name: Banker by 9, drawing on 3 against a ten
    cards: {player: Kh Qd 10c, banker: As 2d 6h}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, player-dragon: -5, banker-dragon: 150}
    net: 154
  - name: Banker by 8, drawing on 2 against an 8
    cards: {player: Kh 2d 8c, banker: Qs 2c 6h}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, player-dragon: -5, banker-dragon: 50}
    net: 54
  - name: Banker by 7, standing on 7 against a 7
    cards: {player: Ah 2d 7c, banker: 3s 4d}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, player-dragon: -5, banker-dragon: 30}
    net: 34
  - name: Banker by 6, drawing on 3 against a 9
    cards: {player: Ah Kd 9c, banker: Qs 3d 3h}
    bets: {player: 10, banker: 20, banker-pair: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, banker-pair: -5, player-dragon: -5, banker-dragon: 20}
    net: 19
  - name: Banker by 5, drawing on 6 against a 7
    cards: {player: Kh 3d 7c, banker: 2s 4d 9h}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, player-dragon: -5, banker-dragon: 10}
    net: 14
  - name: Banker by 4, standing on 4 against a 9
    cards: {player: Kh Ad 9c, banker: 2s 2d}
    bets: {player: 10, banker: 20, banker-pair: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, banker-pair: 55, player-dragon: -5, banker-dragon: 5}
    net: 64
  - name: Banker by 3, standing on 3 against an 8
    cards: {player: Kh 2d 8c, banker: As 2c}
    bets: {player: 10, banker: 20, player-dragon: 5, banker-dragon: 5}
    pays: {player: -10, banker: 19, player-dragon: -5, banker-dragon: -5}
    net: -1
  - name: Banker 5 stands against a 3, and a tie without naturals loses both Dragons
    cards: {player: Kh 2d 3c, banker: Qs 5c}
    bets: {player: 10, banker: 20, tie: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: 0, banker: 0, tie: 40, player-dragon: -5, banker-dragon: -5}
    net: 30
  - name: Banker 5 draws against a 4, and a tie of three-card 8s loses both Dragons
    cards: {player: Kh 4d 4c, banker: Qs 5c 3h}
    bets: {player: 10, banker: 20, tie: 5, player-pair: 5, player-dragon: 5, banker-dragon: 5}
    pays: {player: 0, banker: 0, tie: 40, player-pair: -5, player-dragon: -5, banker-dragon: -5}
    net: 25
  - name: Banker 6 stands when Player stands
    cards: {player: Kh 7d, banker: Qs 6c}
    bets: {player: 10, banker: 20}
    pays: {player: 10, banker: -20}
    net: -10
  - name: Banker 4 stands against an ace
    cards: {player: Kh 4d Ac, banker: Qs 4c}
    bets: {player: 10, banker: 20}
    pays: {player: 10, banker: -20}
    net: -10
  - name: Banker 4 draws against a 2, and $3 wins $2.85
    cards: {player: Kh 3d 2c, banker: Qs 4c 3h}
    bets: {banker: 3}
    pays: {banker: 2.85}
    net: 2.85
  - name: Banker 6 draws against a 6, and $37 wins $35.15
    cards: {player: Kh Ad 6c, banker: Qs 6d 2h}
    bets: {banker: 37}
    pays: {banker: 35.15}
    net: 35.15
  - name: Banker 6 stands against a 5, and a king and queen are no pair
    cards: {player: Kh Qd 5c, banker: Js 6c}
    bets: {banker: 15, player-pair: 5}
    pays: {banker: 14.25, player-pair: -5}
    net: 9.25
  - name: The same card twice is a pair
    cards: {player: 8h 8h, banker: 7s Kd}
    bets: {player: 10, banker: 20, player-pair: 5}
    pays: {player: -10, banker: 19, player-pair: 55}
    net: 64
