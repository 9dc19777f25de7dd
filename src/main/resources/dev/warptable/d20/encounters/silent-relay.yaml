ruleset: d20
version: 1
title: The Silent Relay
introduction: >-
  The relay station stopped answering nine days ago. In its signal hall a savant and an apostate priest are tuning
  the great mast to something that is not a star, and their guards have heard the door.
map:
  width: 100
  height: 60
  walls:
    - {from: {x: 45, y: 0}, to: {x: 45, y: 15}}
    - {from: {x: 45, y: 45}, to: {x: 45, y: 60}}
    - {from: {x: 80, y: 10}, to: {x: 90, y: 10}}
  entrances:
    - {x: 12, y: 32}
    - {x: 22, y: 27}
    - {x: 12, y: 17}
    - {x: 22, y: 37}
    - {x: 12, y: 42}
    - {x: 7, y: 22}
    - {x: 7, y: 37}
    - {x: 2, y: 32}
cast:
  - {character: Heretic savant, name: Savant Orrec, at: {x: 87, y: 27}}
  - {character: Apostate, name: Father Voss, at: {x: 67, y: 42}}
  - {character: Renegade, at: {x: 52, y: 22}}
  - {character: Renegade, at: {x: 52, y: 37}}
  - {character: Renegade gunner, at: {x: 72, y: 17}}
