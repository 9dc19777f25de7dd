ruleset: d100
version: 1
title: An Empty Room
introduction: The game master sets the scene.
exploring: true
map:
  width: 60
  height: 40
  entrances:
    - {x: 6, y: 17}
    - {x: 6, y: 19}
    - {x: 6, y: 21}
    - {x: 6, y: 23}
    - {x: 4, y: 17}
    - {x: 4, y: 19}
    - {x: 4, y: 21}
    - {x: 4, y: 23}
