extends: three-card-poker
paytables: {pair-plus: {mini royal: 1,000 to 1, trips: 20:1, flush: 1,5}}
limits: {maximum: $2,000}
claims: [{bet: ante, house-edge: 3,37%}]
