# Hold the crossing and the two shrines. The table looks the same from both sides.
name: Crossroads
width: 72
depth: 48
turns: 4
armies: [lantern-guard, hollow-choir]
zones:
  - [[0, 0], [72, 0], [72, 12], [0, 12]]
  - [[0, 36], [72, 36], [72, 48], [0, 48]]
objectives:
  - {at: [36, 24], value: 3}
  - {at: [16, 22], value: 1}
  - {at: [56, 26], value: 1}
terrain:
  - {name: North wood, kind: medium cover, outline: [[46, 11], [53, 10], [56, 15], [52, 19], [46, 17]]}
  - {name: South wood, kind: medium cover, outline: [[26, 37], [19, 38], [16, 33], [20, 29], [26, 31]]}
  - {name: West shrine, kind: light cover, outline: [[13, 19], [19, 19], [19, 25], [13, 25]]}
  - {name: East shrine, kind: light cover, outline: [[59, 29], [53, 29], [53, 23], [59, 23]]}
  - {name: North ruin, kind: heavy cover, outline: [[4, 12], [10, 12], [10, 17], [4, 17]]}
  - {name: South ruin, kind: heavy cover, outline: [[68, 36], [62, 36], [62, 31], [68, 31]]}
  - {name: North tower, kind: solid, outline: [[27, 16], [30, 16], [30, 19], [27, 19]]}
  - {name: South tower, kind: solid, outline: [[45, 32], [42, 32], [42, 29], [45, 29]]}
  - {name: West rift, kind: dangerous, outline: [[2, 27], [8, 26], [9, 30], [3, 31]]}
  - {name: East rift, kind: dangerous, outline: [[70, 21], [64, 22], [63, 18], [69, 17]]}
