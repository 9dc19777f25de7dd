# Two small bands, in range from the start, that trade powers, shots and reactions.
name: Duel
width: 18
depth: 14
turns: 12
armies: [duellists, duellists]
pointsLimit: 6000
killPoints: 1
deployed: true
holdGround: true
zones:
  - [[0, 0], [18, 0], [18, 5], [0, 5]]
  - [[0, 9], [18, 9], [18, 14], [0, 14]]
