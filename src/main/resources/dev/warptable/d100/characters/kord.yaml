ruleset: d100
version: 1
name: Kord
notes: A gaoler with an iron jaw and a borrowed arm.
characteristics:
  weapon skill: 45
  ballistic skill: 36
  strength: 46
  toughness: 45
  agility: 31
  intelligence: 31
  perception: 33
  willpower: 38
  fellowship: 24
skills: {parry: 10, intimidate: 10, athletics: 0}
wounds: 16
armour: 5
fateThreshold: 2
traits: [implants]
weapons: [Maul, Autopistol]
