rules:
  - name: Raven Guard
    text: A model of this Legion has Shadow Walkers, Decapitation Strike and Shadow Veil.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Raven Guard
            gives: [Shadow Walkers, Decapitation Strike, Shadow Veil]

  - name: Cameleoline
    text: >-
      Against a unit that shoots from 12 inches or more, the bearer's unit has Shrouded (5+). Shrouded that it has
      anyway is 1 better instead, to at best 4+.
    effects:
      # A 6+ that is then made 1 better gives the 5+, and gives way to any better Shrouded.
      - {gain: Shrouded (6+), for: unit, when: {during: shooting, apart: 12}}
      - {adjust: Shrouded, add: -1, floor: 4, for: unit, when: {during: shooting, apart: 12}}

  - name: Corax’s Shame
    text: Corvus Corax cannot join the unit, and it has 1 less on its Reserves rolls while he is in Reserves too.
    effects:
      - forbid: join
        for: other
        when: {unit: {any: {named: Corvus Corax}}}
        reason: Corvus Corax will not join this unit.
      - {modify: reserves roll, add: -1, when: {army: {any: {named: Corvus Corax, in: reserves}}}}

  - name: Decapitation Strike
    text: >-
      Once in a challenge. With no Focus roll, the duellist makes one of its attacks first. It makes the rest only if
      that one hits and wounds, saved or not.
    ruling: The duellist has the Advantage for the round, with its extra attack.
    trait: Raven Guard
    gambit:
      once: challenge
      effects:
        - {modify: opening attacks, base: 1}
        - {allow: take advantage}
        - {modify: duel attacks, add: -1}
        - {modify: duel attacks, set: 0, unless: {model: {duel: opened with a wound}}}

  - name: Fatal Strike
    text: Once in the battle, a unit that stood still may shoot with 2 more Ballistic Skill.
    powers: [Fatal Strike]
    effects:
      - {modify: BS, add: 2, when: {model: Fatal Aim}}

  - name: Shadow Walkers
    text: An enemy whose nearest model is 18 inches or more from a unit of such models fires only snap shots at it.
    effects:
      - {forbid: aim, for: other, needs: all, when: {apart: 18}}

  - name: Sire of the Raven Guard
    text: In the first battle turn, the army's Raven Guard Infantry have Move Through Cover.
    effects:
      - gain: Move Through Cover
        for: army
        when: {model: {is: [Infantry, Raven Guard]}, untilTurn: 1}

  - name: The Blood Crow
    text: >-
      Except at a Flyer, the model never fires snap shots and no modifier takes its Ballistic Skill below 6. Any
      Shrouded needs a 6 against its shots.
    effects:
      - {allow: always aim, unless: {other: {any: Flyer}}}
      - {modify: BS, floor: 6, unless: {other: {any: Flyer}}}
      - {adjust: Shrouded, set: 6, for: other, when: {during: shooting, otherModel: The Blood Crow}}

  - name: The Shadowed Lord
    text: >-
      The duellist must strike with Talionis, and its lost wounds do not lower its Focus roll. If it hits in its own
      turn, it may end the challenge after the round without the Advantage.
    gambit:
      effects:
        - {forbid: use weapon, when: {during: melee}, unless: {weapon: {named: Talionis}}}
        - {forbid: focus with wounds}
        - {allow: break off, when: {ownTurn: true, model: {duel: hit}}}

  - name: Unchained Conviction
    text: If every model has the rule, a unit that becomes Pinned falls back at once, and is then no longer Pinned.
    ruling: A unit that is locked in combat stays where it is, and still sheds the status.
    effects:
      - {allow: flee pinning, needs: all}

powers:
  - name: Fatal Strike
    text: >-
      Once in the battle, as a unit that stood still shoots, its models that have this rule gain 2 Ballistic Skill for
      the phase.
    ruling: Each unit has one use, which it declares once its weapons are chosen.
    kind: ability
    window: shooting
    once: battle
    per: unit
    when: {unit: {is: stood still, isNot: under a status}}
    reason: The unit must have stood still, and be under no status.
    effects:
      - {do: mark, name: Fatal Aim, until: phase}

  - name: Shadow Veil
    aliases: ["Advanced Reaction: Shadow Veil"]
    text: >-
      A Raven Guard unit that is no vehicle may move up to its Initiative before the shots, and has Shrouded (5+) for
      the phase. Shooters that lose it get no other target.
    kind: reaction
    window: shot at
    cost: 1
    once: battle
    ruling: Difficult terrain slows the move, since it follows the usual rules of movement.
    when: {unit: {all: {is: Raven Guard, isNot: Vehicle}}}
    effects:
      - {do: move, stat: I, slowed: true}
      - {do: grant, rule: Shrouded (5+), until: phase}
