ruleset: d20
version: 1
name: Maren
abilities: {strength: 14, dexterity: 10, constitution: 14, intelligence: 10, wisdom: 17, charisma: 13}
hitDice: 6
hitPoints: 45
baseAttack: 4
saves: {fortitude: 5, reflex: 2, will: 5}
skills: {concentration: 8, powercraft: 5, heal: 6, psychic sense: 7}
feats: [combat casting]
weapons: [Blade, Pistol]
armour: [Breastplate, Heavy shield]
classes:
  - class: mystic
    level: 6
    prepared:
      - Nullify
      - Prayer
      - Hold Person x2
      - Bear's Endurance
      - Bless
      - Command
      - Cure Light Wounds x3
      - Shield of Faith
