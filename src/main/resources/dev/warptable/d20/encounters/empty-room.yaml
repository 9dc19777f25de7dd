ruleset: d20
version: 1
title: An Empty Room
introduction: A bare floor, for the game master to fill.
exploring: true
map:
  width: 100
  height: 100
  entrances:
    - {x: 12, y: 32}
    - {x: 12, y: 37}
    - {x: 12, y: 42}
    - {x: 12, y: 47}
    - {x: 12, y: 52}
    - {x: 12, y: 57}
    - {x: 12, y: 62}
    - {x: 12, y: 67}
