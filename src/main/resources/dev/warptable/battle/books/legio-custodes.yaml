rules:
  - name: Legio Custodes
    text: A Custodes model has Only In Death and the four Gambits of the Legio.
    choices:
      - name: Tactica
        least: 1
        options:
          - name: Legio Tactica
            gives: [Only In Death, Heaven's Strike, Raptor's Surge, Stone's Aegis, World Serpent's Bane]

  - name: Arae-shrike
    text: >-
      The model has Deep Strike, and so does a wholly Legio Custodes unit that it has joined. In its End phase on the
      table it checks on Intelligence, and a pass takes 1 from the enemy's first Reserves roll of the next turn. Several
      passes still take only 1.
    ruling: The check can do no harm, so it is made whenever the enemy has a unit in Reserves.
    gain: [Deep Strike]
    effects:
      - {gain: Deep Strike, for: unit, when: {unit: {all: Legio Custodes}}}
      - after: end effects
        when: {ownTurn: true, enemyArmy: {is: in reserves}}
        then:
          do: check
          stat: IN
          by: bearer
          pass:
            do: each
            of: enemy army
            only: {is: in reserves}
            then:
              do: apply
              until: next turn
              effects: [{modify: reserves roll, add: -1, when: {during: first reserves roll}}]

  - name: Heaven's Strike
    text: With a weapon that has Critical Hit (6+), the duellist has Critical Hit (5+) and half its Attacks.
    ruling: The half is rounded down, as any characteristic is.
    gambit:
      effects:
        - {adjust: Critical Hit, set: 5, when: {during: melee, weapon: {with: Critical Hit (6+)}}}
        - {modify: A, halve: down, when: {during: melee, weapon: {with: Critical Hit (6+)}}}

  - name: Hetaeron Guard
    text: A Custodes Infantry or Cavalry model that has Eternal Warrior has it at 2.
    effects:
      - adjust: Eternal Warrior
        set: 2
        when: {model: [{is: [Legio Custodes, Infantry]}, {is: [Legio Custodes, Cavalry]}]}

  - name: Magisterium Vexilla
    text: >-
      An enemy unit that is within 8 inches of the bearer and in its sight checks on Leadership when it scores a marker.
      If it fails, it scores only 1, whatever its rules.
    effects:
      - forbid: score unchecked
        for: enemies
        when: {near: {to: enemies, within: 8, model: Magisterium Vexilla, inSight: true}}

  - name: Master of the Golden Legion
    text: >-
      In the first battle turn, the army's Custodes Infantry, Cavalry, Walkers and Paragons have Fear (1). Once in a
      turn, before a Reserves roll for a wholly Custodes unit that can Deep Strike, its player may add 1 to the roll,
      and the unit can then arrive only by Deep Strike.
    effects:
      - gain: Fear (1)
        for: army
        when: [{model: Legio Custodes, untilTurn: 1}, {model: [Infantry, Cavalry, Walker, Paragon]}]
      - {modify: reserves roll, add: 1, for: army, when: {during: guided arrival, unit: {all: Legio Custodes}}}

  - name: Only In Death
    text: >-
      If every model has the rule, a unit that fails its check for losing a combat is Stunned and not Routed. It never
      chooses to Fall Back after a combat, nor to Disengage unless all of it is Antigrav.
    effects:
      - {allow: stand stunned, needs: all, when: {subPhase: resolution}}
      - {forbid: fall back by choice, needs: all, reason: "Only In Death: it does not Fall Back."}
      - forbid: disengage
        needs: all
        unless: {unit: {all: Antigrav}}
        reason: "Only In Death: it does not Disengage."

  - name: Prefect
    text: >-
      The unit has 1 more Wound on each model, and lets the list have more detachments. The roster already shows this.
    listOnly: true

  - name: Raptor's Surge
    text: The duellist has as many more Attacks as its opponent's Outside Support exceeds its own, up to 3.
    gambit:
      effects:
        - modify: A
          add:
            {count: outside support, of: other model, less: {count: outside support, of: model}, atLeast: 0, atMost: 3}

  - name: Stone's Aegis
    text: Only with a shield. The duellist has 1 more Toughness, but its wound rolls of 1 and 2 always fail.
    gambit:
      when: {model: Shield}
      reason: The model needs the trait Shield.
      effects:
        - {modify: T, add: 1}
        - {modify: failing wound roll, base: 2}

  - name: The Blade of Mercy
    text: >-
      The attack that a Misericordia gives in the aftermath has AP 3, Precision (2+) and Breaching (5+). Its damage is
      the number of models in the unit that have a Misericordia.
    of: [model, melee]
    effects:
      - {modify: damage, set: {count: models, only: Misericordia}, when: {weapon: {named: The Blade of Mercy}}}

  - name: World Serpent's Bane
    text: The duellist makes only one attack, whose damage is the number of wounds that the duellist has left.
    gambit:
      effects:
        - {modify: duel attacks, atMost: 1}
        - {modify: damage, set: {stat: W, now: true}, when: {during: melee}}

weapons:
  - name: The Blade of Mercy
    melee: {AM: 1, AP: 3, D: 1, rules: [Precision (2+), Breaching (5+), The Blade of Mercy], traits: [Power]}
