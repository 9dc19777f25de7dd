rules:
  - name: Thousand Sons
    text: A model of this Legion has Cult Arcana, Prophetic Duellist and Fortress of the Mind.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Thousand Sons
            gives: [Cult Arcana, Prophetic Duellist, Fortress of the Mind]

  - name: Arch-Magister of the Corvidae
    text: The model has the Corvidae Arcana, Thaumaturgy and Divination.
    disciplines: [Corvidae, Thaumaturgy, Divination]

  - name: Arch-Sorcerer
    text: The model has the Raptora, Pyrae, Pavoni, Corvidae and Athanaean Arcana.
    disciplines: [Raptora, Pyrae, Pavoni, Corvidae, Athanaean]

  - name: Battle of the Wills
    text: The duellist adds to its Focus roll as much as its printed Willpower exceeds its opponent's.
    gambit:
      effects:
        - {modify: focus roll, add: {stat: WP, less: {stat: WP, of: other model}, atLeast: 0}}

  - name: Conduit
    text: The bearer's psychic weapons have 1 more strength.
    ruling: The stave that has the rule is no manifested weapon, so it gains nothing.
    aliases: [Prosperine Spirestave]
    of: [model, ranged, melee]
    effects:
      - {modify: strength, add: 1, when: {weapon: {psychic: true}}, unless: {weapon: {named: Prosperine Spirestave}}}

  - name: Life Wards
    text: While the model stands, no wound of a shot with Precision can fall on its unit's Numerologist.
    effects:
      - forbid: take wounds
        for: unit
        when: {model: {named: Numerologist}, during: shooting, weapon: {with: Precision}}
        unless: {bearer: {named: Numerologist}}
      - forbid: take wounds
        for: unit
        when: [{model: {named: Numerologist}, during: shooting}, {during: picked wounds}]
        unless: {bearer: {named: Numerologist}}

  - name: Magister of Dust
    text: The model has Telepathy and Divination.
    disciplines: [Telepathy, Divination]

  - name: Numerologist Order
    text: The model is a Psyker with Foresight's Blessing and Mind-burst, and counts as a Telepath and a Diviner.
    traits: [Psyker, Telepath, Diviner]
    powers: [Foresight's Blessing, Mind-burst]

  - name: Prophetic Duellist
    aliases: [Prophetic Duelist]
    text: The duellist's Focus roll comes to at least its Willpower.
    ruling: The Willpower is used whenever it is the higher.
    trait: Thousand Sons
    gambit:
      effects:
        - {modify: focus total, atLeast: {stat: WP, now: true}}

  - name: Prosperine Arcana
    text: >-
      Only one model of a unit may use Emanation of Dread, Bloodboil, Crushing Force or Burning Grasp, and their Perils
      are D3 wounds.
    aliases: [Emanation of Dread, Bloodboil, Crushing Force, Burning Grasp]
    weapons:
      - {only: {named: Emanation of Dread}, gain: [Arcana]}
      - {only: {named: Bloodboil}, gain: [Arcana]}
      - {only: {named: Crushing Force}, gain: [Arcana]}
      - {only: {named: Burning Grasp}, gain: [Arcana]}

  - name: Prosperine Sorcery
    text: The model has Biomantic Slam, Wildfire and Immovable Force, and nothing else of their disciplines.
    disciplines: [Prosperine Sorcery]

  - name: Psychic Conduit
    text: >-
      When Perils of the Warp strike a friendly unit with a Thousand Sons model within 6 inches, its player may divert
      them to this model's unit. That takes one wound, with no save or mitigation, in place of being Stunned by Perils.
    ruling: >-
      The range is to the nearest model of the unit, and a diverted Warp Rupture is reckoned from the Willpower of the
      unit that suffers it.
    effects:
      - {allow: take perils, when: {other: {any: Thousand Sons}, within: 6}}
      - {modify: feedback wounds, base: 1}

  - name: Sire of the Thousand Sons
    text: In the first battle turn, a unit of Thousand Sons makes a Manifestation Check on three dice, and keeps two.
    ruling: The server keeps two that pass if it can, and of those a pair that is no double if it can.
    effects:
      - modify: check dice
        add: 1
        for: army
        when: {unit: {all: Thousand Sons}, during: manifesting, untilTurn: 1}
      - {allow: avoid doubles, for: army, when: {unit: {all: Thousand Sons}, during: manifesting, untilTurn: 1}}

  - name: Unattuned Practitioners
    text: The model has the Unattuned Arcana, which is Aetheric Guidance.
    traits: [Unattuned]
    disciplines: [Unattuned]

  - name: Warriors of the Khenetai
    text: The model has the Khenetai Arcana, which are Bladeweaving and Mindsong of Blades.
    traits: [Khenetai]
    disciplines: [Khenetai]

powers:
  - name: Aetheric Guidance
    text: >-
      The ranged weapons of the Psyker's unit have Breaching (6+) for one attack, except those with Blast. Every model
      of it must be of the Thousand Sons.
    kind: blessing
    window: shooting
    arcana: true
    target: {range: 0, trait: Thousand Sons}
    effects:
      - {do: grant-weapons, rule: Breaching (6+), only: {use: ranged, without: blast}, until: attack}

  - name: Bladeweaving
    text: The Psyker's unit has a 5+ invulnerable save until the Fight sub-phase ends.
    kind: blessing
    window: charged
    cost: 1
    paidOnPass: true
    arcana: true
    target: {range: 0}
    effects:
      - {do: ward, save: 5, until: fight}

  - name: Clarity
    text: A friendly unit of Thousand Sons within 18 inches loses one status of your choice.
    kind: blessing
    window: start phase
    arcana: true
    target: {range: 18, trait: Thousand Sons}
    effects:
      - {do: remove-status}

  - name: Fated Shots
    text: >-
      The ranged weapons of the Psyker's unit have Rending (5+) for one attack, except those with Blast. Every model of
      it must be of the Thousand Sons.
    kind: blessing
    window: shooting
    arcana: true
    target: {range: 0, trait: Thousand Sons}
    effects:
      - {do: grant-weapons, rule: Rending (5+), only: {use: ranged, without: blast}, until: attack}

  - name: Fortress of the Mind
    aliases: ["Advanced Reaction: Fortress of the Mind"]
    text: >-
      A Thousand Sons unit with no vehicle makes a Willpower check. On a pass it has a 3+ invulnerable save against the
      attack. On a failure it has a 5+, and afterwards both it and the shooters suffer Warp Rupture.
    kind: reaction
    window: aimed at
    cost: 1
    once: battle
    when: {unit: {all: {is: Thousand Sons, isNot: Vehicle}}}
    effects:
      - do: check
        stat: WP
        pass: {do: ward, save: 3, until: attack}
        fail:
          - {do: ward, save: 5, until: attack}
          - do: wait
            for: attack ended
            then:
              - {do: lose, name: Fortress of the Mind}
              - {do: perils, rupture: true}
              - {do: each, of: other, then: {do: perils, rupture: true}}

  - name: Inferno Shield
    text: >-
      After each initiative step of this fight, each unit that hit the Psyker's unit takes D6 hits of strength 4. Every
      model of it must be of the Thousand Sons.
    kind: blessing
    window: weapons declared
    arcana: true
    target: {range: 0, trait: Thousand Sons}
    effects:
      - {do: retaliate, hits: D6, strength: 4, until: sub-phase}

  - name: Kine Shield
    text: The Psyker's unit has Shrouded (4+) for the sub-phase. Every model of it must be of the Thousand Sons.
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    arcana: true
    target: {range: 0, trait: Thousand Sons}
    effects:
      - {do: grant, rule: Shrouded (4+), until: sub-phase}

  - name: Machine Empathy
    text: One model of the Psyker's unit regains a wound.
    kind: blessing
    window: start phase
    arcana: true
    target: {range: 0}
    effects:
      - {do: heal, wounds: 1}

  - name: Mindsong of Blades
    text: The paired Achea force swords of the Psyker's unit have Precision (5+) for the sub-phase.
    kind: blessing
    window: combat
    arcana: true
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Precision (5+), only: {use: melee, containing: Paired Achea}, until: sub-phase}

  - name: Paths of Consequence
    text: >-
      Until your next turn, an enemy within 18 inches has 2 less Movement, and tests for dangerous terrain when it
      moves.
    kind: curse
    window: start phase
    arcana: true
    target: {range: 18}
    effects:
      - {do: modify, stat: M, by: -2, until: next turn}
      - {do: impose, condition: perilous steps, until: next turn}

  - name: Psychometry
    text: The weapons of the Psyker's unit have 1 less Overload for one attack.
    kind: blessing
    window: shooting
    arcana: true
    target: {range: 0}
    effects:
      - {do: impose, condition: cooled weapons, until: attack}

  - name: Stoneform
    text: The Psyker's unit has 2 more Toughness for the sub-phase. Every model of it must be of the Thousand Sons.
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    arcana: true
    target: {range: 0, trait: Thousand Sons}
    effects:
      - {do: modify, stat: T, by: 2, until: sub-phase}

disciplines:
  - name: Athanaean
    powers: [Clarity, Emanation of Dread]

  - name: Corvidae
    powers: [Paths of Consequence, Fated Shots]

  - name: Khenetai
    powers: [Bladeweaving, Mindsong of Blades]

  - name: Osiraean
    powers: [Psychometry, Machine Empathy]

  - name: Pavoni
    powers: [Stoneform, Bloodboil]

  - name: Prosperine Sorcery
    powers: [Biomantic Slam, Wildfire, Immovable Force]

  - name: Pyrae
    powers: [Inferno Shield, Burning Grasp]

  - name: Raptora
    powers: [Kine Shield, Crushing Force]

  - name: Unattuned
    powers: [Aetheric Guidance]

weapons:
  - name: Bloodboil
    ranged: {R: 12, FP: 1, RS: 4, AP: 2, D: 2, rules: [Poisoned (2+)], traits: [Psychic]}

  - name: Burning Grasp
    melee: {AM: 1, SM: 8, AP: 3, D: 2, rules: [Critical Hit (6+), Breaching (5+), Armourbane], traits: [Psychic]}

  - name: Crushing Force
    ranged: {R: 12, FP: 1, RS: 9, AP: 4, D: 2, rules: [Armourbane, Force (D)], traits: [Psychic]}

  - name: Emanation of Dread
    ranged: {R: 24, FP: 3, RS: 4, D: 1, rules: [Panic (1)], traits: [Psychic]}
