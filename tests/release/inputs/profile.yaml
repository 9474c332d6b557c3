# AN EXAMPLE ONLY. This jurisdiction does not exist, and these are no real regulator's rules.
format: 1
jurisdiction: Example Gaming Board (fictional)
dated: 2026-01-01
source: Made up to show the format. A real profile cites the regulation and its section.

return: {minimum: 85%, maximum: 100%}
least-cap: 5,000

bets:
  ante-bonus:
    least-odds:
      straight flush: 4 to 1
      three of a kind: 3 to 1
      straight: 1 to 1
  pair-plus:
    return: {minimum: 92%}
    approved:
      Table A: {straight flush: 40, three of a kind: 30, straight: 6, flush: 4, pair: 1}
      Table B: {straight flush: 40, three of a kind: 30, straight: 6, flush: 3, pair: 1}
      Table C: {mini royal: 200, straight flush: 40, three of a kind: 30, straight: 6, flush: 3, pair: 1}
