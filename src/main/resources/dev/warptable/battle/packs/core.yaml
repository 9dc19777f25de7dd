# The six core disciplines.
powers:
  - name: Foresight's Blessing
    kind: blessing
    window: shooting
    target: {range: 18}
    effects:
      - {do: grant-weapons, rule: Precision (5+), until: attack}

  - name: Mind-burst
    kind: curse
    window: selected to move
    halts: true
    target: {range: 18, noVehicles: true}
    effects:
      - {do: clear-statuses}
      - {do: fall-back}
      - {do: status, status: routed, check: true, unmodified: true}

  - name: Tranquillity
    aliases: [Tranquility]
    kind: curse
    window: start phase
    target: {range: 18, psykers: true}
    effects:
      - {do: modify, stat: WP, by: -2, manifesting: true, until: next turn}
      - {do: modify-weapons, strength: -1, psychic: true, until: next turn}

  - name: Force Barrier
    kind: blessing
    window: shot at
    cost: 1
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (3+), until: sub-phase}

  - name: Resurrection
    kind: blessing
    window: casualties
    cost: 1
    target: {range: 0}
    effects:
      - {do: restore, "on": 4}

disciplines:
  - name: Biomancy
    rules: [Impact (S)]
    notEnforced: [Biomantic Rage, Biomantic Slam]

  - name: Pyromancy
    rules: [Explodes (4+)]
    weapons:
      - name: Wildfire
        ranged: {R: 18, FP: 1, RS: 4, AP: 4, D: 1, rules: [Panic (1), Blast (5), Force (RS)], traits: [Psychic]}
    notEnforced: [Conflagration]

  - name: Telekinesis
    rules: [Shrouded (4+)]
    weapons:
      - name: Immovable Force
        ranged: {R: 18, FP: 3, RS: 6, AP: 4, D: 1, rules: [Pinning (2), Force (FP)], traits: [Psychic]}
    powers: [Force Barrier]

  - name: Divination
    rules: [Duellist's Edge (2)]
    powers: [Foresight's Blessing]
    notEnforced: [Every Strike Foreseen]

  - name: Telepathy
    rules: [Fear (1)]
    weapons:
      - name: Cursed Whispers
        ranged: {R: 18, FP: 2D6, RS: 3, D: 1, rules: [Stun (0)], traits: [Psychic]}
    powers: [Mind-burst]

  - name: Thaumaturgy
    rules: [Hatred (Psykers)]
    powers: [Tranquillity, Resurrection]
