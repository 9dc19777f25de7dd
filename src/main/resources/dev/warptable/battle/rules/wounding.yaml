title: Wounding

rules:
  - name: Armour-breaker
    text: Each penetrating hit on a vehicle does 1 more damage, on a further roll of X.
    x: face
    of: [model, ranged, melee]
    effects:
      - {modify: extra damage roll, atMost: X}

  - name: Armourbane
    text: A glance counts as a penetrating hit.
    of: [ranged, melee]
    effects:
      - {allow: penetrate on glance}

  - name: Breaching
    text: A wound on a roll of X has AP 2.
    x: face
    of: [ranged, melee]
    effects:
      - {modify: AP, atMost: 2, when: {woundRoll: X}}

  - name: Deflagrate
    text: Each wound that is not stopped gives the unit another hit, of strength X and damage 1, with no AP.
    x: number
    of: [ranged, melee]
    effects:
      - {after: unsaved wounds, then: {do: hits, hits: 1, strength: X, damage: 1}}

  - name: Force
    text: >-
      The bearer may check on its Willpower first. A pass doubles the weapon's characteristic X, and a double is
      Perils of the Warp.
    x: weapon stat
    of: [ranged, melee]
    effects:
      - {allow: channel}
      - {modify: X, times: 2, when: {during: channelling}}

  - name: Melta
    text: Against a vehicle within X inches, the weapon has Armourbane and double damage.
    x: number
    of: ranged
    effects:
      - {modify: damage, times: 2, when: {within: X, other: {any: Vehicle}}}
      - {gain: Armourbane, when: {within: X, other: {any: Vehicle}}}

  - name: Phage
    text: >-
      A unit that fails to stop a wound has 1 less of characteristic X for the rest of the battle. This does not add
      up.
    x: model stat
    of: [model, ranged, melee]
    effects:
      - {after: unsaved wounds, then: {do: afflict, rule: Weakened (X)}}

  - name: Poisoned
    text: >-
      A wound roll of X wounds whatever the Toughness. Against Walkers and Automata it needs a 6, and it does nothing
      to a vehicle.
    x: face
    of: [ranged, melee]
    aliases: [Poison]
    effects:
      - {modify: wound roll, atMost: X}

  - name: Psy-Shock
    text: If the weapon wounds a unit with a Psyker or a Malefic model, that unit suffers Warp Rupture.
    of: [model, ranged]
    effects:
      - after: wounds
        when: {during: shooting, other: {any: [Psyker, Malefic]}}
        then: {do: perils, rupture: true}

  - name: Shock
    aliases: [Shocked]
    text: >-
      A hit roll of 5 or 6 gives a vehicle or a Walker the status X, with no check, but not in a volley or reaction
      fire.
    x: status
    of: [ranged, melee]
    effects:
      - after: hit rolls
        when: {hitRoll: 5, other: {any: [Vehicle, Walker]}}
        then: {do: status, status: X}

  - name: Shred
    text: A wound on a roll of X does 1 more damage, except to a vehicle.
    x: face
    of: [ranged, melee]
    effects:
      - {modify: damage, add: 1, when: {woundRoll: X}, unless: {other: {any: Vehicle}}}
