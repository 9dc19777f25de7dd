rules:
  - name: Iron Warriors
    text: A model of this Legion has The Bitter End, Spiteful Demise and Bitter Fury.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Iron Warriors
            gives: [The Bitter End, Spiteful Demise, Bitter Fury]

  - name: Ferrum Occularis
    text: The model's own shots allow no cover save if its unit stood still.
    effects:
      - {forbid: use cover save, for: other, when: {during: stationary, otherModel: Ferrum Occularis}}

  - name: Karceri Battle Shield
    text: The model loses only half the damage of a wound, rounded up.
    effects:
      - {modify: damage taken, halve: up}

  - name: Lair of the Iron Tyrant
    text: The transport carries Perturabo and Domitar-ferrum, and nobody else.
    ruling: Domitar-ferrum may ride in it although they are Automata.
    effects:
      - {allow: ride, for: other, when: {model: {named: Domitar-ferrum}}}
      - forbid: embark
        for: other
        unless: {model: {named: [Perturabo, Domitar-ferrum]}}
        reason: It carries only Perturabo and Domitar-ferrum.

  - name: Omni-scope
    text: The unit's shots allow no cover save, except its snap shots.
    effects:
      - {forbid: use cover save, for: other, when: {during: shooting}, unless: {during: snap shots}}

  - name: Sire of the Iron Warriors
    text: >-
      In the first battle turn, the army's Iron Warriors Infantry have Expendable (1), or 1 more of it if they have it
      already.
    effects:
      - gain: Expendable (1)
        for: army
        when: {model: {is: [Infantry, Iron Warriors], isNot: Expendable}, untilTurn: 1}
      - adjust: Expendable
        add: 1
        for: army
        when: {unit: {all: {is: [Infantry, Iron Warriors, Expendable]}}, untilTurn: 1}

  - name: Spiteful Demise
    aliases: ["Gambit: Spiteful Demise"]
    text: >-
      If its opponent slays the duellist in the round, it takes a hit of strength 6, AP 4 and damage 2, with Breaching
      (5+).
    ruling: The hit is always made, since it can only help.
    trait: Iron Warriors
    gambit:
      effects:
        - after: slain
          when: {during: challenge}
          then: {do: hits, hits: 1, strength: 6, ap: 4, damage: 2, rules: [Breaching (5+)]}

  - name: The Bitter End
    text: >-
      If most of its models have the rule, the unit checks against Panic, Pinning, Stun and Suppressive without their X.
    effects:
      - {ignore: [Panic, Pinning, Stun, Suppressive], about: check target, needs: most}

  - name: The Breaker
    text: >-
      In the first round only. The duellist makes no attacks. Instead one Iron Warriors unit that is not locked, within
      12 inches of an enemy in the combat, may fire snap shots at its opponent, with no Blasts or Templates.
    ruling: The unit needs range and sight to the opponent's unit, and shoots when the duellist would strike.
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {modify: duel attacks, set: 0}
        - {allow: fire into duel, for: friends, when: {within: 12, unit: {all: Iron Warriors, isNot: locked}}}
        - {forbid: aim, for: friends, when: {during: into duel}}
        - {forbid: use weapon, for: friends, when: {during: into duel, weapon: {with: [Blast, Template]}}}
        - {forbid: take wounds, for: enemies, when: {during: into duel}, unless: {model: {duel: duelling}}}

  - name: The Shield of the Iron Tyrant
    text: >-
      Iron Warriors Paragons and Command models can join the unit, and nobody else can. Shots with Precision cannot
      pick out an Iron Warriors Paragon in it.
    ruling: Those characters may join although the unit is of another type.
    effects:
      - allow: join
        for: other
        when: {unit: {all: [{is: [Iron Warriors, Paragon]}, {is: [Iron Warriors, Command]}]}}
      - forbid: join
        for: other
        unless: {unit: {all: [{is: [Iron Warriors, Paragon]}, {is: [Iron Warriors, Command]}]}}
        reason: Only an Iron Warriors Paragon or Command model can join this unit.
      - forbid: take wounds
        for: unit
        when: [{during: picked wounds}, {during: shooting, model: {is: [Iron Warriors, Paragon]}}]

  - name: The Unfavoured
    aliases: ["Prime: The Unfavoured"]
    text: The model has Expendable (1), so the enemy scores 1 less for destroying a unit of them.
    gain: [Expendable (1)]

  - name: Those Once Honoured
    text: Perturabo cannot join the unit.
    effects:
      - forbid: join
        for: other
        when: {unit: {any: {named: Perturabo}}}
        reason: Perturabo never joins Those Once Honoured.

powers:
  - name: Bitter Fury
    aliases: ["Advanced Reaction: Bitter Fury"]
    text: >-
      An Iron Warriors unit shoots back before its casualties are removed, with 1 more Firepower and 1 more Overload on
      each weapon.
    kind: reaction
    window: shot at
    cost: 1
    once: battle
    when: {unit: {all: Iron Warriors}}
    effects:
      - do: wait
        for: shots rolled
        then:
          - do: apply
            until: attack
            effects:
              - {modify: firepower, add: 1}
              - {gain: Overload (1), when: {weapon: {without: Overload}}}
              - {adjust: Overload, add: 1, when: {weapon: {with: Overload}}}
          - {do: fire}
