ruleset: d100
version: 1
name: Wick
notes: An unsanctioned fire-starter, one mistake from the pyre.
characteristics:
  weapon skill: 30
  ballistic skill: 33
  strength: 30
  toughness: 36
  agility: 42
  intelligence: 32
  perception: 36
  willpower: 47
  fellowship: 35
skills: {dodge: 10, stealth: 10, deceive: 0}
wounds: 11
armour: 2
fateThreshold: 3
psyRating: 3
psykerClass: unbound
powers: [Spontaneous Combustion, Sunburst, Inferno, Molten Beam]
weapons: [Knife]
