ruleset: d100
version: 1
name: Tamsin
notes: A field surgeon who can unmake a body as well as mend it.
characteristics:
  weapon skill: 36
  ballistic skill: 29
  strength: 35
  toughness: 42
  agility: 33
  intelligence: 43
  perception: 34
  willpower: 48
  fellowship: 29
skills: {medicae: 20, parry: 0}
wounds: 13
armour: 3
fateThreshold: 2
psyRating: 3
psykerClass: bound
powers: [Endurance, Iron Arm, Haemorrhage, Enfeeble, Life Leech]
weapons: [Sword]
