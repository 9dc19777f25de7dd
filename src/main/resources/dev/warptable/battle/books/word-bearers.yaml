rules:
  - name: Word Bearers
    text: A model of this Legion has Unwavering Conviction, Beseech the Gods and Glorious Martyrdom.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Word Bearers
            gives: [Unwavering Conviction, Beseech the Gods, Glorious Martyrdom]

  - name: Beseech the Gods
    text: >-
      In the first round only. If the duellist passes a Willpower check, it has 1 more Strength and Attack for the whole
      challenge. If it fails, it loses a wound with no save.
    trait: Word Bearers
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - after: choosing a gambit
          onSelf: true
          then:
            do: check
            stat: WP
            by: bearer
            pass: {do: apply, until: challenge, effects: [{modify: [S, A], add: 1}]}
            fail: {do: wounds, wounds: 1, ap: 2, damage: 1}

  - name: Binder of Souls
    text: The model has Soul Binding and Breach the Veil.
    powers: [Soul Binding, Breach the Veil]

  - name: Damned
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    effects:
      - {ignore: Malefic Sub-Type, about: join, when: {other: {any: Malefic}}}
      - {gain: Malefic Sub-Type, when: {unit: {any: Malefic}}}

  - name: Dark Oratory
    text: In its Start phase, the model may rouse a unit of Word Bearers within 6 inches.
    powers: [Dark Oratory]

  - name: Empty Vessels
    text: >-
      Only models with this rule can join the unit. The first time that it scores for clearing a marker, it takes D3
      wounds with no save, and is then Malefic and has Feel No Pain (6+) for the rest of the battle.
    effects:
      - forbid: join
        for: other
        unless: {unit: {all: Empty Vessels}}
        reason: Only Empty Vessels can join Empty Vessels.
      - after: clearing
        then:
          - do: if
            unless: {unit: {any: Possessed}}
            then:
              - {do: mark, name: Possessed, until: battle}
              - {do: wounds, wounds: D3, ap: 2, damage: 1, saves: mitigation}
              - {do: afflict, rule: Malefic}
              - {do: afflict, rule: Feel No Pain (6+)}

  - name: Flesh Harvester
    text: >-
      Each time its unit Consolidates after a combat with Infantry or Cavalry, the model gains a Flesh Harvest point, or
      2 if a Paragon fell there. When the battle ends, the surviving model with the most scores them as victory points.
    ruling: A winner that stays where it is has Consolidated, and the Paragon must be an enemy.
    effects:
      - after: consolidating
        onSelf: true
        when: {other: {any: [Infantry, Cavalry, {is: Paragon, maxWounds: 0}]}}
        then: {do: mark, name: Flesh Harvest, counts: true, until: battle}
      - after: consolidating
        onSelf: true
        when: {other: {any: {is: Paragon, maxWounds: 0}}}
        then: {do: mark, name: Flesh Harvest, counts: true, until: battle}
      - {modify: final points, add: {mark: Flesh Harvest}}

  - name: Harbinger of Chaos
    text: Lets the list have detachments of Daemons without an Esoterist.
    listOnly: true

  - name: Harbingers of Truth
    text: The model's Akkadic hand flamer has 1 more shot in a volley.
    effects:
      - {modify: firepower, add: 1, when: {during: volley, weapon: {containing: Akkadic hand flamer}}}

  - name: Jealous Command
    text: >-
      The model has 1 more Wound and Leadership if it is the only Unique model in the list. The roster already shows
      this.
    listOnly: true

  - name: Kindled Warpfire
    text: >-
      A Warpfire Mantle has flared. Once the phase's attacks are made, each unit within 8 inches that has no mantle
      checks on Toughness or takes D3 wounds with no save.
    of: state
    effects:
      - after: end of attacks
        then:
          do: each
          of: everyone
          within: 8
          only: {none: [Warpfire Mantle, Vehicle]}
          then: {do: check, stat: T, fail: {do: wounds, wounds: D3, ap: 2, damage: 1, saves: mitigation}}

  - name: Lord of the Blessed
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    gain: [Damned]

  - name: Sire of the Word Bearers
    text: In the first battle turn, a unit of Word Bearers passes every Leadership check.
    effects:
      - allow: pass checks
        for: army
        when: {unit: {all: Word Bearers}, during: leadership check, untilTurn: 1}

  - name: The Panoply of Flame
    aliases: [Panoply of Flame]
    text: The model's unit adds 1 to its side's score in a combat.
    effects:
      - {modify: combat points, add: 1}

  - name: The Power of the Word
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    gain: [Damned]

  - name: Unwavering Conviction
    text: A side with any Word Bearers in a combat adds 1 to its score there, however many units it has.
    effects:
      - {after: fight, when: {side: {any: Word Bearers}}, then: {do: combat-points, by: 1}}

  - name: Warpfire Mantle
    text: >-
      If the model passes an armour or invulnerable save against shots in a Shooting phase, then once all attacks are
      made each unit within 8 inches of its own, friends too, checks on Toughness unless it has a mantle. One that
      fails takes D3 wounds of damage 1, with no save.
    ruling: The check is two dice against the majority's Toughness, vehicles make none, and mitigation rolls apply.
    effects:
      - after: passed save
        onSelf: true
        when: {during: shooting, phase: shooting}
        then: {do: grant, rule: Kindled Warpfire, until: phase}

powers:
  - name: Dark Channeling
    text: A unit of Word Bearers within 12 inches has Aflame (1) and Feel No Pain (6+) for the phase.
    kind: blessing
    window: fight
    aliases: [Dark Channelling]
    target: {range: 12, trait: Word Bearers}
    effects:
      - {do: grant, rule: Aflame (1), until: phase}
      - {do: grant, rule: Feel No Pain (6+), until: phase}

  - name: Dark Oratory
    text: >-
      Until your next turn, a friendly unit of Word Bearers within 6 inches has either Hatred (Loyalist), or 2 more
      Leadership and Cool.
    ruling: It is used in the Effects sub-phase of the Start phase, and lasts to the next of those.
    kind: ability
    window: start phase
    target: {range: 6, unseen: true, trait: Word Bearers}
    effects:
      - do: choose
        options:
          - {name: Cruel Invective, then: {do: grant, rule: Hatred (Loyalist), until: next turn}}
          - {name: Threatening Entreaties, then: {do: apply, until: next turn, effects: [{modify: [LD, CL], add: 2}]}}

  - name: Glorious Martyrdom
    aliases: ["Advanced Reaction: Glorious Martyrdom"]
    text: >-
      A Word Bearers unit picks one model to take every wound of the next fire group. Wounds that are left when it falls
      are lost.
    kind: reaction
    window: fire group
    cost: 1
    once: battle
    when: {unit: {all: Word Bearers}}
    effects:
      - {do: take-wounds}

  - name: Soul Binding
    text: >-
      In this fight, one model of an enemy unit in the Psyker's combat, with a Willpower of 7 or less, strikes its own
      side. You choose it and its weapon.
    ruling: >-
      The bound model strikes the unit of the nearest model of its side, and neither side strikes it; a duellist cannot
      be bound.
    kind: curse
    window: combat
    effects:
      - {do: control, only: {atMost: {WP: 7}}}

disciplines:
  - name: Diabolism
    rules: [Fear (1)]
    powers: [Dark Channeling, Hellfire]

weapons:
  - name: Hellfire
    ranged: {R: 12, FP: D3, RS: 7, AP: 4, D: 1, rules: [Breaching (6+), Deflagrate (7), Force (D)], traits: [Psychic]}
