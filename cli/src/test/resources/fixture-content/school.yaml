# Psykers who can all counter one another, and one who is frail enough to be possessed.
ruleset: d20
title: The School
map: {width: 40, height: 40, entrances: [{x: 12, y: 12}, {x: 12, y: 22}]}
cast:
  - {character: Tutor, at: {x: 27, y: 12}}
  - {character: Tutor, name: Usher, side: staff, at: {x: 27, y: 22}}
  - {character: Novice, at: {x: 32, y: 32}}
characters:
  - name: Tutor
    abilities: {strength: 8, dexterity: 12, constitution: 12, intelligence: 18, wisdom: 12, charisma: 10}
    hitDice: 7
    hitPoints: 40
    skills: {concentration: 10, powercraft: 15, psychic sense: 15}
    classes: [{class: arcane, level: 7, prepared: [Nullify x2, Haste, Magic Missile x3]}]
  - name: Novice
    abilities: {strength: 8, dexterity: 10, constitution: 3, intelligence: 18, wisdom: 1, charisma: 10}
    hitDice: 7
    hitPoints: 30
    classes: [{class: arcane, level: 7, prepared: [Fire Shield, Haste x3]}]
