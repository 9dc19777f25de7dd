rules:
  - name: Salamanders
    text: A model of this Legion has Promethean Endurance, Duty is Sacrifice, Blood of Fire and Selfless Burden.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Salamanders
            gives: [Promethean Endurance, Duty is Sacrifice, Blood of Fire, Selfless Burden]

  - name: Blood of Fire
    text: If every model has the rule, the Panic of a Flame weapon does nothing to the unit.
    effects:
      - {ignore: Panic, for: other, needs: all, when: {weapon: {traits: Flame}}}

  - name: Creed of Flame
    text: The model can fire its Flame weapons in a volley, where Limited neither stops them nor counts the use.
    effects:
      - {allow: fire in volley, when: {weapon: {traits: Flame}}}
      - {ignore: Limited, when: {during: volley, weapon: {traits: Flame}}}

  - name: Drakenscale Armour
    aliases: [Drakenscale]
    text: A wound from a Flame, Plasma, Melta or Volkite weapon costs the model only 1 wound, whatever its damage.
    effects:
      - {modify: damage taken, set: 1, when: {weapon: {traits: [Flame, Plasma, Melta, Volkite]}}}

  - name: Duty Before Death
    text: The model has Feel No Pain (6+).
    gain: [Feel No Pain (6+)]

  - name: Duty is Sacrifice
    text: >-
      The duellist adds 1, 2 or 3 to its Focus roll, as its player likes. When its opponent strikes, it also takes that
      many wounds of AP 5 and damage 1, with its usual saves.
    ruling: It takes none if the opponent is slain before striking.
    trait: Salamanders
    gambit:
      effects:
        - after: focus start
          onSelf: true
          then:
            do: choose
            options:
              - name: Add 1
                then:
                  do: apply
                  until: round
                  effects:
                    - {modify: focus roll, add: 1}
                    - after: opponents strikes
                      onSelf: true
                      then: {do: wounds, wounds: 1, ap: 5, damage: 1, saves: all}
              - name: Add 2
                then:
                  do: apply
                  until: round
                  effects:
                    - {modify: focus roll, add: 2}
                    - after: opponents strikes
                      onSelf: true
                      then: {do: wounds, wounds: 2, ap: 5, damage: 1, saves: all}
              - name: Add 3
                then:
                  do: apply
                  until: round
                  effects:
                    - {modify: focus roll, add: 3}
                    - after: opponents strikes
                      onSelf: true
                      then: {do: wounds, wounds: 3, ap: 5, damage: 1, saves: all}

  - name: Promethean Endurance
    text: >-
      Against a unit in which every model has this rule, a wound roll of a natural 1 or 2 fails, whatever the strength
      or the weapon's rules. Armour penetration is as usual.
    effects:
      - {modify: failing wound roll, base: 2, for: other, needs: all}

  - name: Sire of the Salamanders
    text: >-
      In the first battle turn, nothing lowers the Leadership, Cool, Willpower or Intelligence of the army's
      Salamanders.
    effects:
      - {forbid: take mental penalties, for: army, when: {model: Salamanders, untilTurn: 1}}
      - ignore: [Panic, Pinning, Stun, Suppressive]
        about: check target
        for: army
        when: {unit: {all: Salamanders}, untilTurn: 1}

  - name: The Undying Fire
    text: Nothing but Initiative raises the duellist's Focus roll. If it survives the round, it regains D3 wounds.
    gambit:
      effects:
        - {forbid: focus with bonuses}
        - {after: duel round, onSelf: true, when: {model: {wounded: true}}, then: {do: heal, wounds: D3}}

  - name: Wargear of Heroes
    text: If any such model deals an unsaved wound in a combat, its side adds 1 to its score there in that turn.
    effects:
      - {after: unsaved wounds, onSelf: true, when: {during: melee}, then: {do: combat-points, by: 1}}

  - name: Whispers of Isstvan
    text: The model is a Cybertheurgist with the rite Scrap-code Infection.
    traits: [Cybertheurgist]
    powers: [Scrap-code Infection]

powers:
  - name: Selfless Burden
    aliases: ["Advanced Reaction: Selfless Burden", Advanced Reaction]
    text: >-
      A charged Salamanders unit that is no vehicle has 1 more Weapon Skill, Strength and Attacks for the phase. In the
      Statuses sub-phase it rolls a die for each model, and takes a wound, with all saves, for each 1.
    kind: reaction
    window: charge declared
    cost: 1
    once: battle
    when: {unit: {all: {is: Salamanders, isNot: Vehicle}}}
    effects:
      - {do: apply, until: phase, effects: [{modify: [WS, S, A], add: 1}]}
      - do: wait
        for: statuses
        then: {do: roll, perModel: true, results: [{to: 1, then: {do: wounds, wounds: 1, damage: 1, saves: all}}]}
