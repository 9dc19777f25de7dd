ruleset: d100
version: 1
name: Brandt
notes: A sergeant who has outlived three companies.
characteristics:
  weapon skill: 42
  ballistic skill: 44
  strength: 41
  toughness: 43
  agility: 35
  intelligence: 29
  perception: 34
  willpower: 36
  fellowship: 30
skills: {dodge: 10, parry: 0, awareness: 0, medicae: 0}
wounds: 15
armour: 4
armourAt: {body: 5}
fateThreshold: 2
weapons: [Lasgun, Chainsword]
