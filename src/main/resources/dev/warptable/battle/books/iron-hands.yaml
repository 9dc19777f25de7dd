rules:
  - name: Iron Hands
    text: A model of this Legion has The Gorgon's Scales, Legion of One and Spite of the Gorgon.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Iron Hands
            gives: [The Gorgon's Scales, Legion of One, Spite of the Gorgon]

  - name: Armatus Necrotechnika
    text: >-
      The vehicle has Auto-repair (5+). It adds 1 to a repair roll if a unit of either side within 6 inches has lost
      models in this turn.
    gain: [Auto-repair (5+)]
    effects:
      - {modify: repair roll, add: 1, when: {near: {to: friends, within: 6, unit: {is: lost models}}}}
      - modify: repair roll
        add: 1
        when: {near: {to: enemies, within: 6, unit: {is: lost models}}}
        unless: {near: {to: friends, within: 6, unit: {is: lost models}}}

  - name: Forbidden Augmentations
    text: A unit in which every model has this rule can use Medic! with no Medic, and recovers on a 5+.
    powers: [Medic!]
    effects:
      - {modify: recovery roll, set: 5, needs: all}

  - name: Gorgon Pattern Terminator Armour
    text: >-
      If the model passes an armour or invulnerable save against a unit's shots during a charge, that unit checks on
      Cool once the volleys are over, and is Suppressed if it fails.
    effects:
      - after: passed save
        when: {during: shooting, subPhase: charge}
        then:
          do: apply
          until: charge
          effects: [{after: end of volleys, then: {do: status, status: suppressed, check: true}}]

  - name: Legion of One
    text: The duellist's Outside Support is doubled, and its opponent's is at most 2.
    trait: Iron Hands
    gambit:
      effects:
        - {modify: outside support, times: 2}
        - {modify: outside support, atMost: 2, for: other}

  - name: Sire of the Iron Hands
    text: In the first battle turn, the army's Iron Hands Infantry have Feel No Pain (6+).
    effects:
      - gain: Feel No Pain (6+)
        for: army
        when: {model: {is: [Infantry, Iron Hands]}, untilTurn: 1}

  - name: Tempered by War
    aliases: ["Gambit: Tempered by War"]
    text: The duellist has Toughness 8 for the round.
    gambit:
      effects:
        - {modify: T, set: 8}

  - name: The Gorgon's Scales
    text: Shots have 1 less strength to wound a unit in which every model has this rule. Armour penetration is as usual.
    effects:
      - modify: strength
        add: -1
        for: other
        needs: all
        when: {during: shooting, weapon: {use: ranged}, other: {none: Vehicle}}

  - name: The Iron-clad
    text: >-
      Adds a slot for a war engine when the list is built, and makes that unit a Champion. The roster already shows
      this.
    listOnly: true

powers:
  - name: Spite of the Gorgon
    aliases: ["Advanced Reaction: Spite of the Gorgon"]
    text: >-
      Before the set-up move, a charged Iron Hands unit shoots the charger at full skill with any weapons, which have 1
      more Firepower and 1 more Overload. It then fires no volley.
    kind: reaction
    window: charge declared
    cost: 1
    once: battle
    when: {unit: {all: Iron Hands}}
    effects:
      - do: apply
        until: charge
        effects:
          - {modify: firepower, add: 1}
          - {gain: Overload (1), when: {weapon: {without: Overload}}}
          - {adjust: Overload, add: 1, when: {weapon: {with: Overload}}}
          - {allow: [fire as defensive, always aim]}
          - {forbid: volley}
      - {do: fire}
