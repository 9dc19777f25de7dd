rules:
  - name: Ultramarines
    text: A model of this Legion has Tactical Flexibility, Aegis of Wisdom and Retribution Strike.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Ultramarines
            gives: [Tactical Flexibility, Aegis of Wisdom, Retribution Strike]

  - name: Aegis of Wisdom
    text: >-
      In place of Outside Support, the duellist adds 1 to its Focus roll for each other Ultramarines Command model of
      its side on the table.
    trait: Ultramarines
    gambit:
      effects:
        - {modify: outside support, set: 0}
        - modify: focus roll
          add:
            count: models
            of: friends
            only: {is: [Command, Ultramarines]}
            less: {count: models, of: model, only: Command}

  - name: Calculating Swordsman
    text: The duellist adds the number of the battle turn to its Focus roll, up to 4.
    gambit:
      effects:
        - {modify: focus roll, add: {count: battle turns, atMost: 4}}

  - name: Certainty and Resolve
    text: >-
      If every model has the rule, a unit that falls back to its table edge is Suppressed in place of Routed, with no
      check. In the Statuses sub-phase it rolls three dice to shake off Routed, and counts the two lowest.
    effects:
      - {allow: pass checks, needs: all, when: {during: rallying at edge}}
      - modify: check dice
        add: 1
        needs: all
        when: [{during: ending status, subPhase: statuses}, {during: leadership check}]

  - name: Icon of Calth
    text: Each Ultramarines model in the bearer's unit counts as one more model at a marker.
    effects:
      - {modify: tactical strength, add: 1, for: unit, when: {model: Ultramarines}}

  - name: Lords of Ultramar
    text: >-
      While the model is under no status, a friendly unit within 12 inches that is no vehicle may use its printed
      Leadership or Cool, with no modifier, to shake off a status in the Statuses sub-phase.
    ruling: It is the model that must be free of statuses, and the better value is always used.
    effects:
      - modify: check target
        atLeast: {stat: LD, of: bearer}
        for: friends
        within: 12
        when:
          - {during: leadership check, subPhase: statuses, unit: {none: Vehicle}}
          - during: ending status
            near: {to: friends, within: 12, model: Lords of Ultramar, unit: {isNot: under a status}}
      - modify: check target
        atLeast: {stat: CL, of: bearer}
        for: friends
        within: 12
        when:
          - {during: cool check, subPhase: statuses, unit: {none: Vehicle}}
          - during: ending status
            near: {to: friends, within: 12, model: Lords of Ultramar, unit: {isNot: under a status}}

  - name: Peritarch Targeter
    text: >-
      If the unit stood still, Shrouded does not work against its shots, and it checks on Intelligence as it takes aim.
      On a pass, the bearers have 1 more Ballistic Skill for that attack.
    ruling: The check too needs the unit to have stood still, and is always made.
    effects:
      - {ignore: Shrouded, for: other, when: {during: stationary}}
      - after: taking aim
        onSelf: true
        when: {during: stationary}
        then: {do: check, stat: IN, pass: {do: mark, name: Target Lock, until: attack}}
      - {modify: BS, add: 1, when: {model: Target Lock}}

  - name: Sire of the Ultramarines
    text: In the first battle turn, the army's Ultramarines Infantry hold and contest markers even under a status.
    effects:
      - allow: [hold under status, hold while routed]
        for: army
        when: {unit: {any: {is: [Infantry, Ultramarines]}}, untilTurn: 1}
      - modify: tactical strength
        set: 0
        for: army
        when: {unit: {is: under a status, any: {is: [Infantry, Ultramarines]}}, untilTurn: 1}
        unless: {model: {is: [Infantry, Ultramarines]}}

  - name: Tactical Flexibility
    text: Once in a turn, the army may take a point off the reaction of a unit whose models all have it.
    powers: [Tactical Flexibility]

  - name: The Blade of Wisdom
    text: >-
      Once it is locked in a combat in which an enemy unit is under a status, the model has 1 more Attack for the
      rest of that Assault phase.
    effects:
      - modify: A
        add: 1
        when: {phase: assault, unit: {is: locked}, combat: {is: under a status}}
        unless: {model: Opening Seen}
      - {modify: A, add: 1, when: {model: Opening Seen}}
      - after: combat formed
        when: {unit: {is: locked, none: Opening Seen}, combat: {is: under a status}}
        then: {do: mark, name: Opening Seen, until: phase}
      - after: initiative step
        when: {unit: {is: locked, none: Opening Seen}, combat: {is: under a status}}
        then: {do: mark, name: Opening Seen, until: phase}

powers:
  - name: Retribution Strike
    aliases: ["Advanced Reaction: Retribution Strike"]
    text: >-
      When an Ultramarines unit is shot at, another that sees the shooters fires at them before the casualties are
      removed.
    kind: reaction
    window: shot at
    cost: 1
    once: battle
    by: {who: another, friend: {all: Ultramarines}}
    when: {unit: {all: Ultramarines}, inSight: true}
    effects:
      - {do: wait, for: shots rolled, then: {do: fire}}

  - name: Tactical Flexibility
    text: The reaction of a unit whose models all have the rule costs 1 less.
    kind: reaction
    window: reacting
    once: player turn
    when: {unit: {all: Tactical Flexibility}}
    effects:
      - {do: discount}
