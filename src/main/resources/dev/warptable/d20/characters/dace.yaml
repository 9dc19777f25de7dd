ruleset: d20
version: 1
name: Dace
abilities: {strength: 10, dexterity: 15, constitution: 13, intelligence: 12, wisdom: 10, charisma: 18}
hitDice: 6
hitPoints: 30
baseAttack: 3
saves: {fortitude: 2, reflex: 2, will: 5}
skills: {concentration: 9, powercraft: 6, psychic sense: 4}
feats: [empower, still]
weapons: [Pistol, Knife]
armour: [Leather]
classes:
  - class: innate
    level: 6
    known:
      - Fireball
      - Acid Arrow
      - Magic Missile
      - Reduce Person
      - Summon Monster I
      - Ray of Frost
