rules:
  - name: White Scars
    text: A model of this Legion has Swift of Action, The Path of the Warrior and Chasing the Wind.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes White Scars
            gives: [Swift of Action, The Path of the Warrior, Chasing the Wind]

  - name: Chosen of the Khagan
    text: Once in the battle, a wholly White Scars unit of the model's army needs no Reserves roll.
    powers: [Chosen of the Khagan]

  - name: Death by a Thousand Cuts
    text: If the opponent has lost a wound, its attacks have 1 less strength, but at least 1.
    gambit:
      effects:
        - {modify: strength, add: -1, floor: 1, for: other, when: {model: {duel: duelling, wounded: true}}}

  - name: Invocation of the Razing Tempest
    text: Call of the Wind can target the model's unit from 24 inches, in sight or not.
    effects:
      - {modify: power range, base: 24, when: {reaction: Call of the Wind}}
      - {allow: be targeted unseen, when: {reaction: Call of the Wind}}

  - name: Proof of Valour
    text: A model whose Weapon Skill is exactly 5 always needs a 4 to hit a unit in melee, if all of that unit has this.
    effects:
      - modify: hit roll
        set: 4
        for: other
        needs: all
        when: {during: melee, model: {atLeast: {WS: 5}, atMost: {WS: 5}, now: true}}

  - name: Seeker of Atonement
    aliases: [Seeker of Atonment]
    text: If its opponent fells the duellist, on a 4+ it fights on with 1 wound and takes the Advantage.
    ruling: It takes the Advantage once both have struck, so it gains no attack by it.
    gambit:
      effects:
        - {modify: survival roll, atMost: 4, when: {during: challenge}}
        - {allow: regain advantage, when: {model: {duel: cheated death}}}

  - name: Sire of the White Scars
    text: In the first battle turn, the army's White Scars Infantry and Paragons have Fast (2).
    effects:
      - gain: Fast (2)
        for: army
        when: {model: [{is: [Infantry, White Scars]}, {is: [Paragon, White Scars]}], untilTurn: 1}

  - name: Swift of Action
    text: >-
      In its player's turns the model has 2 more Movement, unless it has none. A model of the Shattered Legions has
      their lesser benefit of this name instead.
    ruling: The book lets the player decline the Movement, which is never worse to have, so the server always takes it.
    profile: {is: Shattered Legions, gain: "White Scars: Swift of Action"}
    effects:
      - {modify: M, add: 2, when: {ownTurn: true, model: {isNot: Shattered Legions, atLeast: {M: 1}}}}

  - name: The Path of the Warrior
    aliases: [Path of the Warrior]
    text: >-
      The duellist calls its Focus die low (1 to 3) or high (4 to 6). If it is right, nothing lowers that Focus roll.
    ruling: The catalogue's unused Path of the Warrior is this Gambit, misprinted with the text of Swift of Action.
    trait: White Scars
    gambit:
      effects:
        - after: focus start
          onSelf: true
          then:
            do: choose
            options:
              - name: Strike High
                then: {do: apply, until: round, effects: [{forbid: focus with penalties, when: {hitRoll: 4}}]}
              - name: Strike Low
                then: {do: apply, until: round, effects: [{forbid: focus with penalties, unless: {hitRoll: 4}}]}

  - name: The Sagyar Mazan
    aliases: [Sagyar Mazan]
    text: The model has Expendable (2), so the enemy scores 2 less for destroying a unit of them.
    gain: [Expendable (2)]

powers:
  - name: Call of the Wind
    text: >-
      A friendly unit of White Scars within 12 inches that has yet to move adds its Initiative to its Movement for the
      phase, but cannot Rush. It cannot be a vehicle.
    kind: blessing
    window: selected to move
    target: {range: 12, free: true, noVehicles: true, trait: White Scars}
    effects:
      - {do: modify, stat: M, plus: I, until: phase}
      - {do: impose, condition: no rush, until: phase}

  - name: Chasing the Wind
    aliases: ["Advanced Reaction: Chasing the Wind"]
    text: >-
      A White Scars unit makes an ordinary move, with no Rush, when an enemy ends a move within 12 inches and in sight.
    kind: reaction
    window: enemy moved
    cost: 1
    when: {unit: {all: White Scars}}
    target: {range: 12}
    effects:
      - {do: move, stat: M}

  - name: Chosen of the Khagan
    text: Once in the battle, as its Reserves sub-phase begins, a wholly White Scars unit passes its Reserves roll.
    ruling: The model may use it from the table, from a transport or from Reserves.
    kind: ability
    window: reserves
    once: battle
    target: {reserves: true, only: {all: White Scars}}
    effects:
      - {do: summon}

disciplines:
  - name: Stormcalling
    powers: [Call of the Wind, Unseen Bolt]

weapons:
  - name: Unseen Bolt
    ranged: {R: 36, FP: 1, RS: 4, AP: 4, D: 1, rules: [Blast (5), Barrage (2), Stun (2), Force (RS)], traits: [Psychic]}
