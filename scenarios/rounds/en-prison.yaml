# An even-money bet that meets a zero waits in prison for the next spin.
format: 1
game: ../variants/en-prison.yaml
rounds:
  - name: A zero sends it to prison, and takes a dozen
    events: red=10; dozen 1=5; spin 0
    standing: {red: 10}
    net: -5
  - name: Its own colour frees it without a win
    events: red=10; spin 0; spin 1
    standing: {}
    net: 0
  - name: The other colour takes it
    events: red=10; spin 0; spin 2
    standing: {}
    net: -10
  - name: A second zero takes it
    events: red=10; spin 0; spin 0
    standing: {}
    net: -10
  - name: A bet that is made after the zero is not in prison
    events: odd=10; spin 0; low=5; spin 3
    pays: {odd: push, low: 5}
    net: 5
  - name: With no zero it is settled at once
    spin: 1
    bets: {red: 10, even: 4}
    net: 6
  - name: A new bet stands beside the one in prison
    events: red=10; spin 0; red=25
    standing: {red in prison: 10, red: 25}
    net: 0
  - name: Their colour pays the new bet, and only frees the old
    events: red=10; spin 0; red=25; spin 1
    pays: {red in prison: push, red: 25}
    standing: {}
    net: 25
  - name: A second zero takes the old bet, and sends the new one to prison
    events: red=10; spin 0; red=25; spin 0
    standing: {red: 25}
    net: -10
  - name: The new bet can be pressed and taken down, and the old one stays
    events: red=10; spin 0; red=10; red=20; red=0; spin 2
    net: -10
