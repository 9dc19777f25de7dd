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

  - name: Medic!
    kind: reaction
    window: casualties
    cost: 1
    target: {range: 0}
    effects:
      - {do: recover}

rules:
  - {name: Smokescreen, aliases: [Smoke launchers], powers: [Smokescreen]}
  - {name: Shield, powers: [Shieldwall!]}
  - {name: Medic, powers: [Medic!]}
  - {name: Cytheron pattern aegis, invulnerable: 5, powers: [Shieldwall!]}
  - {name: Praesidium shield, invulnerable: 5, powers: [Shieldwall!]}
  - {name: Gravis Praesidium shield, invulnerable: 4, powers: [Shieldwall!]}
  - {name: Proteus pattern storm shield, invulnerable: 4, powers: [Shieldwall!]}
  - {name: Boarding shield, invulnerable: 5, subTypes: [Heavy], powers: [Shieldwall!]}
  - {name: Vigil pattern storm shield, invulnerable: 4, subTypes: [Heavy], powers: [Shieldwall!]}
  - {name: Cyber-hawk, gain: [Move Through Cover]}
  - {name: Trophies of Judgement, gain: [Fear (1)]}
  - {name: Vexilla, gain: [Standard (1)]}
  - {name: Dozer blade, gain: [Trailblazer]}
  - name: Frag grenades
    weapons: [{only: {named: Frag grenades}, gain: [Grenade]}]
