ruleset: d20
version: 1
name: Quill
abilities: {strength: 10, dexterity: 13, constitution: 12, intelligence: 15, wisdom: 15, charisma: 11}
hitDice: 6
hitPoints: 33
baseAttack: 3
saves: {fortitude: 4, reflex: 2, will: 6}
skills: {concentration: 8, powercraft: 8, heal: 2, psychic sense: 6}
weapons: [Pistol, Blade]
classes:
  - class: mystic
    level: 3
    prepared:
      - Hold Person
      - Resist Energy
      - Bane
      - Entangle
      - Cure Light Wounds
  - class: arcane
    level: 3
    prepared:
      - Acid Arrow x2
      - Magic Missile x2
      - Enlarge Person
features:
  - name: Focusing crystal
    psychicLevel: 5
    bonuses: [{to: [psychic level], type: enhancement, amount: 1}]
