extends: three-card-poker
paytables:
  pair-plus:
    “mini royal”: “1,000 to 1”
    three‑of‑a‑kind: 20 to 1
    flush:	3–2
limits: {maximum: ‘2000’}
claims:
  – {bet: ante, house-edge: “3,37%”}
