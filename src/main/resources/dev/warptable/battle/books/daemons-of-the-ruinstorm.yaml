rules:
  - name: Champion of the Dominion
    text: The model must issue and accept challenges.
    ruling: Since it can never refuse, it is never Disgraced and takes no wounds for that.
    effects:
      - {forbid: refuse challenges, reason: A Champion of the Dominion must fight the challenge.}

  - name: Desecrators
    text: >-
      As either player's Victory sub-phase begins, a unit whose models all have it may make a Willpower check. On a pass
      it has Line (1) for that sub-phase, or Line (2) if it passed by 2, or Line (3) if by more. On a failure it suffers
      Perils of the Warp.
    ruling: The check is offered only within reach of a marker, since elsewhere it could gain nothing.
    effects:
      - after: start of scoring
        when: {unit: {all: Desecrators, any: {nearMarker: 3}}}
        then:
          - do: choose
            optional: true
            options:
              - name: Desecrate
                then:
                  - do: check
                    stat: WP
                    margins:
                      - {to: 1, then: {do: grant, rule: Line (1), until: sub-phase}}
                      - {from: 2, to: 2, then: {do: grant, rule: Line (2), until: sub-phase}}
                      - {from: 3, then: {do: grant, rule: Line (3), until: sub-phase}}
                    fail: {do: perils}

  - name: Encroaching Ruin
    text: The model has Deep Strike and Desecrators.
    gain: [Deep Strike, Desecrators]

  - name: Formless Distortion
    text: >-
      The model has Desecrators. A unit that charges the model's unit has D3 inches less on its set-up move, but at
      least 1.
    gain: [Desecrators]
    effects:
      - after: facing a charge
        then:
          - do: roll
            results:
              - {from: 1, to: 2, then: {do: apply, until: charge,
                  effects: [{modify: set up distance, add: -1, floor: 1}]}}
              - {from: 3, to: 4, then: {do: apply, until: charge,
                  effects: [{modify: set up distance, add: -2, floor: 1}]}}
              - {from: 5, to: 6, then: {do: apply, until: charge,
                  effects: [{modify: set up distance, add: -3, floor: 1}]}}

  - name: Heedless Slaughter
    text: The model has Desecrators. No Blessing or Curse can target its unit, or have its Focus there.
    gain: [Desecrators]
    effects:
      - {forbid: [be targeted, manifest], for: unit}

  - name: Herald of Unreality
    text: >-
      Before Reserves are declared, the model may give another unit of Daemons Deep Strike and Warp Rift. Once in each
      of its Reserves sub-phases, one such model that is not locked may call a wholly Warp Rift unit with no roll. That
      unit must Deep Strike with its first model touching the caller, and may charge in that turn.
    ruling: The caller must be on the table, and the usual limits on Deep Strike hold.
    effects:
      - after: mustering
        then:
          do: pick
          of: rest of army
          optional: true
          only: {faction: Daemons of the Ruinstorm, none: Warp Rift}
          then: {do: afflict, rule: Warp Rift}
      - {allow: summon, when: {unit: {isNot: locked}, other: {all: Warp Rift}}}

  - name: Infernal Tempest
    text: The model has Desecrators and Aflame (1).
    gain: [Desecrators, Aflame (1)]

  - name: Primal Terror
    text: >-
      An enemy must pass a Leadership check to charge the model's unit or to react to it. One that fails is Stunned,
      pays nothing, and can declare no other charge or reaction in that phase.
    ruling: It covers every reaction to something that the unit does, even one that affects only the reacting unit.
    effects:
      - {forbid: act undaunted, for: other}

  - name: Putrid Corruption
    text: The model is Heavy, and has Desecrators and Feel No Pain (6+). If it is Bulky, it also has Explodes (5+).
    gain: [Desecrators, Feel No Pain (6+)]
    subTypes: [Heavy]
    profile: {is: Bulky, gain: [Explodes (5+)]}

  - name: Rapturous Sensation
    text: The model has Desecrators, and is Light unless it is Heavy.
    gain: [Desecrators]
    profile: {isNot: Heavy, subTypes: [Light]}

  - name: Ravenous Dissolution
    text: The model has Desecrators, and Hatred of the Malefic and of Psykers.
    gain: [Desecrators, "Hatred (Malefic, Psyker)"]

  - name: Warp Rift
    text: The model has Deep Strike, and a Herald of Unreality can call its unit from Reserves.
    of: state
    gain: [Deep Strike]
