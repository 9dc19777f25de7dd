rules:
  - name: Emperor's Children
    text: >-
      A model of this Legion has Flawless Execution, Paragon of Excellence and Perfect Counter. In an army of the
      Legiones Hereticus it has Lords of Profligacy, The Broken Mirror and Twisted Desire instead.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Emperor's Children
            gives: [Flawless Execution, Paragon of Excellence, Perfect Counter]
          - name: Legiones Hereticus Emperor's Children
            gives: [Lords of Profligacy, The Broken Mirror, Twisted Desire]
            mentions: [Stupefied]

  - name: A Brother Betrayed
    text: The model has the Gambit Bite of the Betrayed.
    gain: [Bite of the Betrayed]

  - name: Avatar of Perfection
    text: In its own turn the model must issue a challenge if it can. Its Heroic Intervention is free.
    effects:
      - {forbid: refuse challenges, when: {ownTurn: true}, reason: The Avatar of Perfection must issue a challenge.}
      - {modify: reaction cost, set: 0, when: {reaction: Heroic Intervention}}

  - name: Bite of the Betrayed
    text: >-
      In the first round only, against the Emperor's Children, World Eaters, Sons of Horus or Death Guard. The duellist
      has 1 more Weapon Skill, Strength and Toughness for the whole challenge.
    gambit:
      when:
        model: {duel: first round}
        otherModel: [Emperor's Children, World Eaters, Sons of Horus, Death Guard]
      reason: It can be chosen only in the first round, against one of the four Legions that it names.
      untilEnd:
        - {modify: [WS, S, T], add: 1}

  - name: Designated Quarry
    text: Once in the battle, a unit that has not moved may shoot at a vehicle with 1 more Ballistic Skill.
    powers: [Designated Quarry]
    effects:
      - {modify: BS, add: 1, when: {model: Quarry in Sight}}

  - name: Flawless Execution
    text: After a charge that is not Disordered, the model has 1 more Combat Initiative for the rest of that phase.
    effects:
      - {modify: combat initiative, add: 1, when: {unit: {is: charged, isNot: disordered}}}

  - name: Lords of Profligacy
    text: After a shooting attack on a unit whose models all have it, its player may make the unit Stupefied.
    effects:
      - after: being shot at
        onSelf: true
        needs: all
        unless: {unit: {all: Stupefied}}
        then: {do: choose, optional: true, options: [{name: Become Stupefied, then: {do: afflict, rule: Stupefied}}]}

  - name: Paragon of Excellence
    text: In the first round only. The duellist adds 2 to its Focus roll.
    trait: Emperor's Children
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {modify: focus roll, add: 2}

  - name: Perfection Embodied
    text: >-
      The model's unit rolls three dice to avoid a status. It counts the two lowest in the Morale sub-phase, and the two
      highest when a combat is resolved.
    ruling: At any other time it rolls the usual two.
    effects:
      - {modify: check dice, add: 1, for: unit, when: {during: avoiding status, subPhase: morale}}
      - {modify: check dice, add: -1, for: unit, when: {during: avoiding status, subPhase: resolution}}

  - name: Scion of Corruption
    text: A list cannot have both forms of Fulgrim.
    listOnly: true

  - name: Sire of the Emperor's Children
    text: >-
      Each of the army's units that is all Emperor's Children adds 1 to its side's score in a combat, if none of its
      models is in its own deployment zone.
    effects:
      - {modify: combat points, add: 1, for: army, when: {unit: {all: Emperor's Children, none: {in: own zone}}}}

  - name: Stupefied
    text: >-
      The unit loses its statuses and can gain none. Its models have 1 more Strength and Feel No Pain (6+), but it
      cannot react and fires only snap shots. It recovers by passing a Cool check as one of its End phases begins.
    of: state
    gain: [Feel No Pain (6+)]
    effects:
      - {after: gaining, then: {do: clear-statuses}}
      - {modify: S, add: 1}
      - {forbid: [gain status, react, aim], for: unit}
      - {after: end effects, when: {ownTurn: true}, then: {do: check, stat: CL, pass: {do: lose, name: Stupefied}}}

  - name: Sublime Swordsman
    text: >-
      With the Advantage in a challenge, the model has as many more Attacks as its printed Initiative exceeds its
      opponent's.
    effects:
      - modify: A
        add: {stat: I, less: {stat: I, of: other model}, atLeast: 0}
        when: {model: {duel: advantage}, otherModel: {duel: duelling}}

  - name: The Broken Mirror
    text: The duellist's Outside Support is doubled, and it adds 1 more to its Focus roll if its unit is Stupefied.
    trait: Emperor's Children
    gambit:
      effects:
        - {modify: outside support, times: 2}
        - {modify: focus roll, add: 1, when: {unit: {any: Stupefied}}}

  - name: The Faultless Blade
    text: Paragon of Excellence adds 4 to the model's Focus roll, not 2.
    effects:
      - {modify: focus roll, add: 2, when: {model: {gambit: Paragon of Excellence}}}

  - name: Vengeful Hate
    text: >-
      The model may fight challenges in a combat with Fulgrim, Transfigured or not, and must accept a challenge that he
      issues.
    effects:
      - {allow: duel, when: {combat: {any: {named: [Fulgrim, Fulgrim Transfigured]}}}}
      - forbid: refuse challenges
        when: {otherModel: {named: [Fulgrim, Fulgrim Transfigured]}}
        reason: A model with Vengeful Hate must accept Fulgrim's challenge.

powers:
  - name: Designated Quarry
    text: >-
      Once in the battle, as a unit that has not moved shoots at a vehicle, its models that have this rule gain 1
      Ballistic Skill against it for the phase.
    ruling: Each unit has one use, which it declares once its weapons are chosen.
    kind: ability
    window: shooting
    once: battle
    per: unit
    when: {unit: {is: stood still}, other: {all: Vehicle}}
    reason: The unit must have stood still, and be shooting at a vehicle.
    effects:
      - {do: mark, name: Quarry in Sight, until: phase}

  - name: Perfect Counter
    aliases: ["Advanced Reaction: Perfect Counter"]
    text: >-
      After the enemy's set-up move, a charged Emperor's Children unit makes a charge roll of its own. If it arrives, it
      has charged and the enemy has not.
    kind: reaction
    window: set up ended
    cost: 1
    once: battle
    when: {unit: {all: Emperor's Children}}
    effects:
      - {do: charge}

  - name: Twisted Desire
    aliases: ["Advanced Reaction: Twisted Desire"]
    text: A charged Emperor's Children unit becomes Stupefied, and has Feel No Pain (5+) for the phase.
    kind: reaction
    window: charge declared
    cost: 1
    when: {unit: {all: Emperor's Children}}
    effects:
      - {do: afflict, rule: Stupefied}
      - {do: grant, rule: Feel No Pain (5+), until: phase}
