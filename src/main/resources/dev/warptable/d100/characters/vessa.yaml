ruleset: d100
version: 1
name: Vessa
notes: A sanctioned battle psyker who counts every use of her gift.
characteristics:
  weapon skill: 28
  ballistic skill: 31
  strength: 27
  toughness: 35
  agility: 36
  intelligence: 41
  perception: 39
  willpower: 52
  fellowship: 33
skills: {dodge: 0, psyniscience: 10, lore: 0}
wounds: 12
armour: 3
fateThreshold: 2
psyRating: 3
psykerClass: bound
powers: [Smite, Assail, Telekine Shield, Foreboding]
weapons: [Laspistol]
