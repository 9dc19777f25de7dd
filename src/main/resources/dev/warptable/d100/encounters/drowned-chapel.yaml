ruleset: d100
version: 1
title: The Drowned Chapel
introduction: >-
  The trail ends under the old pumping station, in a chapel that the river has half reclaimed. The chanting stops.
  At the far end of the nave, a woman in sodden robes turns from the altar and smiles.
map:
  width: 30
  height: 18
  walls:
    - {from: {x: 11, y: 0}, to: {x: 11, y: 4}}
    - {from: {x: 11, y: 14}, to: {x: 11, y: 18}}
    - {from: {x: 18, y: 3}, to: {x: 21, y: 3}}
    - {from: {x: 18, y: 15}, to: {x: 21, y: 15}}
  entrances:
    - {x: 5, y: 9}
    - {x: 7, y: 7}
    - {x: 6, y: 12}
    - {x: 3, y: 7}
    - {x: 3, y: 11}
    - {x: 8, y: 10}
    - {x: 2, y: 9}
    - {x: 5, y: 5}
cast:
  - {character: Mother Sedge, at: {x: 24, y: 9}}
  - {character: Brute, name: The Sexton, at: {x: 14, y: 9}}
  - {character: Cultist, at: {x: 17, y: 6}}
  - {character: Cultist, at: {x: 18, y: 7}}
characters:
  - name: Mother Sedge
    notes: She wants them alive, and would rather turn a gun than break it.
    characteristics:
      weapon skill: 27
      ballistic skill: 24
      strength: 28
      toughness: 36
      agility: 33
      intelligence: 38
      perception: 41
      willpower: 49
      fellowship: 43
    skills: {dodge: 0, psyniscience: 10}
    wounds: 13
    armour: 2
    psyRating: 3
    psykerClass: unbound
    powers: [Assail, Crush, Dominate, Terrify]
    weapons: [Knife]
