ruleset: d20
version: 1
name: Harl
abilities: {strength: 17, dexterity: 14, constitution: 15, intelligence: 10, wisdom: 11, charisma: 9}
hitDice: 6
hitPoints: 52
baseAttack: 6
saves: {fortitude: 5, reflex: 2, will: 2}
skills: {heal: 3}
feats: [combat reflexes]
weapons: [Great axe, Rifle]
armour: [Chainmail]
