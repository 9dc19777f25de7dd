# The six core disciplines.
meleeHits: {twice: 2, higher: 3, equal: 4, lower: 5, half: 6}

powers:
  - name: Biomantic Rage
    text: >-
      A charging friendly unit within 18 inches has 2 more Strength and Toughness for the phase, and fires no volley.
    kind: blessing
    window: charging
    target: {range: 18}
    effects:
      - {do: modify, stat: S, by: 2, until: phase}
      - {do: modify, stat: T, by: 2, until: phase}
      - {do: impose, condition: no volley, until: phase}

  - name: Foresight's Blessing
    text: The weapons of a friendly unit within 18 inches have Precision (5+) for one shooting attack.
    kind: blessing
    window: shooting
    target: {range: 18}
    effects:
      - {do: grant-weapons, rule: Precision (5+), until: attack}

  - name: Mind-burst
    text: >-
      An enemy within 18 inches loses its statuses and falls back, then makes an unmodified Leadership check or is
      Routed. It cannot target a vehicle or a unit locked in combat, and using it ends your unit's movement.
    kind: curse
    window: selected to move
    halts: true
    target: {range: 18, noVehicles: true, unlocked: true}
    effects:
      - {do: clear-statuses}
      - {do: fall-back}
      - {do: status, status: routed, check: true, unmodified: true}

  - name: Tranquillity
    text: >-
      Until your next turn, an enemy with a Psyker within 18 inches has 2 less Willpower for Manifestation Checks, and
      its psychic weapons have 1 less strength.
    aliases: [Tranquility]
    kind: curse
    window: start phase
    target: {range: 18, psykers: true}
    effects:
      - {do: modify, stat: WP, by: -2, manifesting: true, until: next turn}
      - {do: modify-weapons, strength: -1, only: {psychic: true}, until: next turn}

  - name: Force Barrier
    text: The Psyker's unit has Shrouded (3+) for the sub-phase.
    kind: blessing
    window: [shot at, charged]
    cost: 1
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (3+), until: sub-phase}

  - name: Resurrection
    text: On a 4+, one model of the Psyker's unit that the attack has slain gets up again.
    kind: blessing
    window: casualties
    cost: 1
    target: {range: 0}
    effects:
      - {do: restore, "on": 4}

weapons:
  - name: Biomantic Slam
    melee: {IM: "-3", AM: 1, SM: 12, AP: 2, D: 2, rules: [Armourbane, Force (D)], traits: [Psychic]}
  - name: Conflagration
    melee: {IM: "-1", AM: 6+D3, SM: 5, AP: 4, D: 1, rules: [Deflagrate (5)], traits: [Psychic]}
  - name: Wildfire
    ranged: {R: 18, FP: 1, RS: 4, AP: 4, D: 1, rules: [Panic (1), Blast (5), Force (RS)], traits: [Psychic]}
  - name: Immovable Force
    ranged: {R: 18, FP: 3, RS: 6, AP: 4, D: 1, rules: [Pinning (2), Force (FP)], traits: [Psychic]}
  - name: Cursed Whispers
    ranged: {R: 18, FP: 2D6, RS: 3, D: 1, rules: [Stun (0)], traits: [Psychic]}
  - name: Force sword
    melee: {SM: "+1", AP: 3, D: 1, rules: [Force (D)], traits: [Psychic]}
  - name: Force axe
    melee: {IM: "-1", SM: "+2", AP: 2, D: 1, rules: [Force (D)], traits: [Psychic]}
  - name: Force maul
    melee: {IM: "-1", SM: "+3", AP: 3, D: 1, rules: [Force (D)], traits: [Psychic]}
  - name: Force staff
    melee: {IM: "+1", SM: "+2", AP: 4, D: 1, rules: [Force (D)], traits: [Psychic]}

disciplines:
  - {name: Biomancy, rules: [Impact (S)], powers: [Biomantic Rage, Biomantic Slam]}
  - {name: Pyromancy, rules: [Explodes (4+)], powers: [Wildfire, Conflagration]}
  - {name: Telekinesis, rules: [Shrouded (4+)], powers: [Force Barrier, Immovable Force]}
  - {name: Divination, rules: [Duellist's Edge (2), Every Strike Foreseen], powers: [Foresight's Blessing]}
  - {name: Telepathy, rules: [Fear (1)], powers: [Mind-burst, Cursed Whispers]}
  - {name: Thaumaturgy, rules: [Hatred (Psykers)], powers: [Tranquillity, Resurrection]}
