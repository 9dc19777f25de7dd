weapons:
  - {name: Lasgun, range: 100, semiAuto: 3, damage: 1d10+3, type: energy}
  - {name: Laspistol, range: 30, pistol: true, semiAuto: 2, damage: 1d10+2, type: energy}
  - {name: Autopistol, range: 30, pistol: true, fullAuto: 6, damage: 1d10+2, type: impact}
  - {name: Sword, damage: 1d10, type: rending}
  - {name: Chainsword, damage: 1d10+2, type: rending, penetration: 2, qualities: {tearing: 0}}
  - {name: Knife, damage: 1d5, type: rending}
  - {name: Maul, damage: 1d10+1, type: impact, qualities: {concussive: 0}}
  - {name: Unarmed, damage: 1d5-3, type: impact}
