rules:
  - name: Blood Angels
    text: A model of this Legion has Encarmine Fury, Thrall of the Red Thirst and Wrath of Angels.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Blood Angels
            gives: [Encarmine Fury, Thrall of the Red Thirst, Wrath of Angels]

  - name: Angelic Descent
    text: >-
      In the first round only, in the turn of a successful charge. The duellist adds the X of its opponent's Bulky to
      its Focus roll.
    ruling: A Disordered charge does not count.
    gambit:
      when: {model: {duel: first round}, unit: {is: charged, isNot: disordered}}
      reason: It can be chosen only in the first round, after a charge.
      effects:
        - {modify: focus roll, add: {rule: Bulky, of: other model}}

  - name: Archein of Wisdom
    text: The duellist adds 1 to its Focus roll for each hit that its opponent scored in the last round.
    gambit:
      effects:
        - {modify: focus roll, add: {count: hits, of: other model}}

  - name: Eaters of the Dead
    text: >-
      A unit that wins a combat must choose the Thirst, though one with other models too may first try a Cool check to
      be free of it. Once all have chosen, each enemy unit within 8 inches that was not in the combat makes a Leadership
      check or is Routed.
    effects:
      - after: aftermath
        option: {name: The Thirst, open: win, duty: always, bystanders: 8, last: true}
        needs: all
        then: {do: status, status: routed, check: true}
      - after: aftermath
        option: {name: The Thirst, open: win, duty: unless cool, bystanders: 8, last: true}
        unless: {unit: {all: Eaters of the Dead}}
        then: {do: status, status: routed, check: true}

  - name: Encarmine Fury
    text: In a turn in which it has charged, and was not Disordered, the model has 1 more Strength.
    ruling: It is a bonus for charging, so a Disordered charge loses it.
    effects:
      - {modify: S, add: 1, when: {unit: {is: charged, isNot: disordered}}}

  - name: Incaendius Boost Pack
    text: The model is Antigrav while it Rushes, and for the rest of that Movement phase.
    effects:
      - {gain: Antigrav Sub-Type, when: {during: rushing}}
      - {gain: Antigrav Sub-Type, when: {phase: movement, unit: {is: rushed}}}

  - name: Revenants
    text: The model has Fear (1).
    gain: [Fear (1)]

  - name: Set the Sky Aflame
    text: When the model's unit arrives by Deep Strike, only enemy models within 12 inches of it can fire to Intercept.
    ruling: The 12 inches are measured to the unit's nearest model.
    effects:
      - {forbid: use weapon, for: other, when: {during: intercept, other: {is: deep struck}}, unless: {within: 12}}

  - name: Sire of the Blood Angels
    text: >-
      Once in a turn, before a Reserves roll for a wholly Blood Angels unit that can Deep Strike, its player may add 1
      to the roll. The unit can then arrive only by Deep Strike.
    effects:
      - {modify: reserves roll, add: 1, for: army, when: {during: guided arrival, unit: {all: Blood Angels}}}

  - name: The Blood is Forever
    text: >-
      The model has Feel No Pain (5+) while it is locked in a combat with more enemy models than its unit has with this
      rule, or Feel No Pain (4+) with more than twice as many.
    ruling: Every model counts as one, whatever its bulk.
    notEnforced: [The Blood is Forever against stray shots]
    effects:
      - gain: Feel No Pain (5+)
        when:
          unit: {is: locked}
          positive: {count: models, of: combat, less: {count: models, only: The Blood is Forever}}
        unless: {during: shooting}
      - gain: Feel No Pain (4+)
        when:
          unit: {is: locked}
          positive: {count: models, of: combat, less: {count: models, only: The Blood is Forever, times: 2}}
        unless: {during: shooting}

  - name: The Ghost of Saiph
    text: The first time that the model falls in a battle, it stays in play with 1 wound on a 4+.
    ruling: The die is rolled once the group of wounds that felled it is used up, so later groups can wound it again.
    effects:
      - {modify: survival roll, atMost: 4}
      - {modify: survival rolls, set: 1}

  - name: Thrall of the Red Thirst
    text: >-
      Lost wounds do not lower the duellist's Focus roll, and its wounds do 1 more damage, but it has no Outside
      Support.
    trait: Blood Angels
    gambit:
      effects:
        - {forbid: focus with wounds}
        - {modify: damage, add: 1}
        - {modify: outside support, set: 0}

powers:
  - name: Wrath of Angels
    aliases: ["Advanced Reaction: Wrath of Angels"]
    text: >-
      After the attack, a Blood Angels unit makes its full move straight at the shooters. If it ends within 6 inches,
      they make a Cool check in the Morale sub-phase or are Pinned.
    kind: reaction
    window: aimed at
    cost: 1
    once: battle
    when: {unit: {all: Blood Angels}}
    effects:
      - do: wait
        for: attack ended
        then:
          - {do: move, stat: M, toward: must}
          - do: if
            when: {within: 6}
            then: {do: each, of: other, then: {do: status, status: pinned, check: true, afterShooting: true}}
