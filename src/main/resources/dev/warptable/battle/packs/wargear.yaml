# Common wargear, and the reactions that come with it.
powers:
  - name: Smokescreen
    kind: reaction
    window: shot at
    cost: 1
    majority: true
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (5+), until: phase}

  - name: Shieldwall!
    kind: reaction
    window: [shot at, charged]
    cost: 1
    majority: true
    target: {range: 0}
    effects:
      - {do: modify, stat: T, by: 1, until: phase}

weapons:
  - name: Frag grenades
    ranged: {R: 6, FP: 1, RS: 3, AP: 6, D: 1, rules: [Blast (3)], traits: [Assault]}
  - name: Krak grenades
    melee: {IM: "-3", AM: 1, SM: 6, AP: 4, D: 2, rules: [Detonation]}

rules:
  - {name: Smokescreen, aliases: [Smoke launchers], powers: [Smokescreen]}
  - {name: Shield, powers: [Shieldwall!]}
  - {name: Cytheron pattern aegis, invulnerable: 5, powers: [Shieldwall!]}
  - {name: Praesidium shield, invulnerable: 5, powers: [Shieldwall!]}
  - {name: Gravis Praesidium shield, invulnerable: 4, powers: [Shieldwall!]}
  - {name: Proteus pattern storm shield, invulnerable: 4, powers: [Shieldwall!]}
  - {name: Boarding shield, invulnerable: 5, subTypes: [Heavy], powers: [Shieldwall!]}
  - {name: Vigil pattern storm shield, invulnerable: 4, subTypes: [Heavy], powers: [Shieldwall!]}
  - {name: Cyber-hawk, gain: [Move Through Cover]}
  - {name: Trophies of Judgement, gain: [Fear (1)]}
  - {name: Vexilla, gain: [Standard (1)]}
  - {name: Company standard, gain: [Standard (1), Following (5)]}
  - {name: Legion standard, gain: [Standard (2), Following (6)]}
  - {name: Nuncio-vox, gain: [Vox]}
  - {name: Command vox relay, gain: [Beacon (1)], notEnforced: [Line or Vanguard by a command vox relay]}
  - {name: Vox-interlink, gain: [Beacon (1)]}
  - {name: Totem of Dominion, gain: [Totem]}
  - {name: Coriolis pattern power shield, gain: [Eternal Warrior (1)], powers: [Shieldwall!]}
  - {name: Combat shield, gain: [Parry (5+), Poise (1)]}
  - {name: Cyber-familiar, gain: [Savant (2)]}
  - {name: Thermal diffraction field, gain: [Diffraction], notEnforced: [A thermal diffraction field against its bearer's Breaching]}
  - {name: Dozer blade, gain: [Trailblazer]}
  - name: Frag grenades
    weapons: [{only: {named: Frag grenades}, gain: [Grenade]}]
