title: Surviving

rules:
  - name: Anathema
    text: >-
      No Blessing or Curse can target the unit. The model takes no wounds from psychic weapons or Perils, and an
      Immaterial weapon wounds a unit of such models only on a 5 or 6.
    effects:
      - {forbid: be targeted, reason: No Blessing or Curse can target a unit with Anathema.}
      - {forbid: take wounds, when: {during: [psychic harm, perils]}}
      - {modify: failing wound roll, base: 4, for: other, needs: all, when: {weapon: {traits: Immaterial}}}

  - name: Companions
    text: While the model stands, shots with Precision cannot pick out its unit's Command or Paragon models.
    effects:
      - forbid: take wounds
        for: unit
        when: {during: picked wounds, model: [Command, Paragon]}
        unless: [{during: melee}, {bearer: [Command, Paragon]}]

  - name: Eternal Warrior
    text: Each wound does X less damage to the model, but at least 1.
    x: number
    effects:
      - {modify: damage taken, add: -X}

  - name: Ex Oblivio
    text: >-
      The model may Nullify a Curse on a unit within 12 inches, without being a Psyker. After each fight that it is
      in, every unit there with a Psyker or a Malefic model suffers Warp Rupture, friends too.
    effects:
      - {allow: nullify, when: {within: 12}}
      - after: fight
        for: combat
        when: {unit: {any: [Psyker, Malefic]}}
        then: {do: perils, rupture: true}

  - name: Explodes
    text: >-
      When the model is destroyed, on a roll of X each unit within 6 inches takes a hit of strength 8 for each of the
      model's Wounds or hull points. Cover applies, and a vehicle is hit on its side.
    x: face
    effects:
      - {modify: explosion roll, atMost: X}

  - name: Feel No Pain
    text: >-
      A mitigation roll: on X, a wound that was not saved is ignored. It does not work against Perils or dangerous
      terrain.
    x: face
    effects:
      - {modify: mitigation roll, atMost: X}

  - name: Malignant
    text: The unit's Willpower counts as 5 for Warp Rupture.
    effects:
      - {modify: WP, set: 5, for: unit, when: {during: perils}}

  - name: Medic
    text: The unit has the Medic! reaction, which heals on a roll of X.
    x: face
    powers: [Medic!]
    effects:
      - {modify: recovery roll, atMost: X}
      - {forbid: recover}

  - name: Phased Refractor Shields
    text: The model's invulnerable save is 1 better against shooting, to at best 2+.
    effects:
      - {modify: invulnerable save, add: 1, when: {during: shooting}}

  - name: Rapier Crew
    text: >-
      Shots wound the unit's gun carriages first, and melee its crew. The carriages are lost with the last of the
      crew.
    effects:
      - {allow: take wounds first, for: unit, when: {during: shooting, model: {is: Rapier Crew, toughest: true}}}
      - allow: take wounds first
        for: unit
        when: {during: melee}
        unless: {model: {is: Rapier Crew, toughest: true}}
      - {forbid: stand alone, when: {model: {toughest: true}}}

  - name: Shrouded
    text: >-
      A mitigation roll of X, against misfires and shooting other than Overwatch. A model with Feel No Pain too rolls
      only the better.
    x: face
    effects:
      - {modify: mitigation roll, atMost: X, when: {during: [shooting, misfire]}, unless: {during: overwatch}}

  - name: Void Shields
    text: The vehicle ignores the battle's first X penetrating hits from shooting.
    x: number
    effects:
      - {modify: wounds ignored, base: X, when: {during: shooting, model: Vehicle}}

powers:
  - name: Medic!
    text: >-
      Each model that the attack hurt, but for a Medic, regains a wound on a roll of the Medic's X. That cannot save a
      model that was slain with damage to spare.
    kind: reaction
    window: casualties
    cost: 1
    effects:
      - {do: recover}
