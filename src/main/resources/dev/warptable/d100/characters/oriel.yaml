ruleset: d100
version: 1
name: Oriel
notes: A diviner who answers questions before they are asked.
characteristics:
  weapon skill: 26
  ballistic skill: 34
  strength: 26
  toughness: 32
  agility: 33
  intelligence: 44
  perception: 48
  willpower: 45
  fellowship: 38
skills: {psyniscience: 10, awareness: 10, scrutiny: 0}
wounds: 10
armour: 3
fateThreshold: 3
psyRating: 3
psykerClass: bound
powers: [Prescience, Forewarning, Misfortune, Precognitive Dodge, Foreboding]
weapons: [Autopistol]
