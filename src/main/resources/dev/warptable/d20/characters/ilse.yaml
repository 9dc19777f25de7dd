ruleset: d20
version: 1
name: Ilse
abilities: {strength: 8, dexterity: 14, constitution: 14, intelligence: 17, wisdom: 12, charisma: 10}
hitDice: 7
hitPoints: 38
baseAttack: 3
saves: {fortitude: 2, reflex: 2, will: 5}
skills: {concentration: 9, powercraft: 10, psychic sense: 7}
feats: [combat casting, empower]
weapons: [Pistol, Knife]
classes:
  - class: arcane
    level: 7
    prepared:
      - Fire Shield
      - Fireball
      - Nullify
      - Haste
      - Acid Arrow x2
      - Magic Missile x3
      - Mage Armor
      - Sleep
      - Ray of Frost x2
