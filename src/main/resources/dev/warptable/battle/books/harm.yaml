rules:
  # Book: Alpha Legion
  - name: The Pythian Scales
    text: Feel No Pain (4+) against Poisoned weapons.
    effects:
      - {gain: Feel No Pain (4+), when: {weapon: {with: [Poisoned, Poison]}}}

  # Book: Blood Angels
  - name: The Ghost of Saiph
    text: The first time that the model falls in a battle, it stays in play with 1 wound on a 4+.
    ruling: The die is rolled once the group of wounds that felled it is used up, so later groups can wound it again.
    effects:
      - {modify: survival roll, atMost: 4}
      - {modify: survival rolls, set: 1}

  # Book: Imperial Fists
  - name: Sire of the Imperial Fists
    text: >-
      In the first battle turn, the army's Imperial Fists Infantry have a 5+ cover save while they stand in their own
      deployment zone.
    effects:
      - modify: cover save
        base: 5
        for: army
        when: {untilTurn: 1, model: {is: [Imperial Fists, Infantry], in: own zone}}

  # Book: Iron Hands
  - name: Forbidden Augmentations
    text: A unit in which every model has this rule can use Medic! with no Medic, and recovers on a 5+.
    powers: [Medic!]
    effects:
      - {modify: recovery roll, set: 5, needs: all}

  - name: The Gorgon's Scales
    text: Shots have 1 less strength to wound a unit in which every model has this rule. Armour penetration is as usual.
    effects:
      - modify: strength
        add: -1
        for: other
        needs: all
        when: {during: shooting, weapon: {use: ranged}, other: {none: Vehicle}}

  # Book: Iron Warriors
  - name: Karceri Battle Shield
    text: The model loses only half the damage of a wound, rounded up.
    effects:
      - {modify: damage taken, halve: up}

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

  # Book: Salamanders
  - name: Drakenscale Armour
    aliases: [Drakenscale]
    text: A wound from a Flame, Plasma, Melta or Volkite weapon costs the model only 1 wound, whatever its damage.
    effects:
      - {modify: damage taken, set: 1, when: {weapon: {traits: [Flame, Plasma, Melta, Volkite]}}}

  - name: Promethean Endurance
    text: >-
      Against a unit in which every model has this rule, a wound roll of a natural 1 or 2 fails, whatever the strength
      or the weapon's rules. Armour penetration is as usual.
    effects:
      - {modify: failing wound roll, base: 2, for: other, needs: all}

  # Book: Sons of Horus
  - name: Born Survivor
    text: Each time that the model falls, it stays in play with 1 wound on a 4+.
    ruling: The die is always rolled, once the group of wounds that felled it is used up.
    effects:
      - {modify: survival roll, atMost: 4}

  # Book: Special Rules
  - name: Iron Resolve
    text: Feel No Pain (4+) against volleys.
    effects:
      - {gain: Feel No Pain (4+), when: {during: volley}}

  - name: Masters of Obfuscation
    text: A model that moves in its Movement phase has Shrouded (6+) until its player's next turn.
    effects:
      - {gain: Shrouded (6+), unless: {unit: {is: stood still}}}

  - name: Reinforced Structure
    text: A weapon's hit does X less damage to the model, but at least 1. Strategic and Ordnance weapons do it all.
    x: number
    effects:
      - modify: damage taken
        add: -X
        when: {weapon: {without: Ordnance}}
        unless: {weapon: {traits: Strategic}}

  - name: Repair Automata
    text: >-
      Once in its Movement phase, one of the unit's models with this rule works as a Battlesmith. Its X is 1 for up to
      four such models, 2 for five to eight, and 3 for more.
    effects:
      - {modify: repairs, base: 1}
      - {modify: [wounds mended, statuses mended], base: 1}
      - modify: [wounds mended, statuses mended]
        base: {count: models, only: Repair Automata, number: -3, atMost: 2}
      - modify: [wounds mended, statuses mended]
        base: {count: models, only: Repair Automata, number: -6, atMost: 3}

  # Book: Wargear
  - name: Argyrum pattern boarding shield
    text: >-
      A 5+ invulnerable save, or 4+ against melee weapons, but the model is Heavy. It gives the Shield trait, and so
      the Shieldwall! reaction.
    invulnerable: 5
    subTypes: [Heavy]
    traits: [Shield]
    powers: [Shieldwall!]
    effects:
      - {modify: invulnerable save, base: 4, when: {weapon: {use: melee}}}

  - name: Assault Shield
    text: >-
      A 6+ invulnerable save, or 5+ against volleys and Overwatch, but the model is Heavy. It gives the Shield trait,
      and so the Shieldwall! reaction.
    invulnerable: 6
    subTypes: [Heavy]
    traits: [Shield]
    powers: [Shieldwall!]
    effects:
      - {modify: invulnerable save, base: 5, when: {during: [volley, overwatch]}}

  - name: Eclipse Shield
    text: After an attack that penetrates the vehicle, it has Shrouded (5+).
    notEnforced: [losing Shrouded on a return to Aerial Reserves]
    effects:
      - {after: wounds, for: other, when: {other: {any: Vehicle}}, then: {do: afflict, rule: Shrouded (5+)}}

  - name: Ion Gauntlet Shield
    text: A 5+ invulnerable save against melee weapons. In a combat the model can save glancing hits too.
    effects:
      - {modify: invulnerable save, base: 5, when: {weapon: {use: melee}}}
      - {allow: save glances, when: {during: melee}}

  - name: Ion Shield
    text: >-
      An invulnerable save against shooting, of 5+ from the front and 6+ from the rear. It stops glancing hits too.
    ruling: A Knight has no side facing, so a hit on the side counts as one on the front.
    effects:
      - {modify: invulnerable save, base: 6, when: {during: shooting}}
      - {modify: invulnerable save, base: 5, when: {during: shooting}, unless: {during: hit on rear}}
      - {allow: save glances, when: {during: shooting}}

  - name: Ionic Flare Shield
    text: As an Ion Shield, and Armourbane does not work against the model.
    gain: [Ion Shield]
    effects:
      - {ignore: Armourbane, for: other}

  - name: Tarsus Buckler
    text: Volleys and Overwatch have 1 less strength to wound a unit in which any model has one.
    effects:
      - modify: strength
        add: -1
        for: other
        when: {during: [volley, overwatch], weapon: {use: ranged}, other: {none: Vehicle}}

  # Book: Divisio Assassinorum
  - name: Bypass
    text: No save or mitigation roll stops a wound whose die shows X. It does nothing to a vehicle.
    x: face
    of: [ranged, melee]
    effects:
      - forbid: [use armour save, use invulnerable save, use cover save, mitigate]
        for: other
        when: {woundRoll: X, model: {isNot: Vehicle}}

  - name: Etherium
    text: Each wound from shooting does 1 less damage to the model, but at least 1.
    effects:
      - {modify: damage taken, add: -1, when: {during: shooting}}

  - name: Murderous
    text: Eternal Warrior does not lessen a wound whose die shows X. It does nothing to a vehicle.
    x: face
    of: [ranged, melee]
    effects:
      - {ignore: Eternal Warrior, for: other, when: {woundRoll: X, model: {isNot: Vehicle}}}

  - name: Unnatural Conditioning
    text: Phage and Poisoned do nothing against the model's unit.
    effects:
      - {ignore: [Phage, Poisoned], for: other}

  # Book: Mechanicum
  - name: "Prime Advantage: Prime Conveyor"
    aliases: [Prime Conveyor]
    text: The roster's profile already has the vehicle's added armour, hull points and places.
    listOnly: true

  - name: Wall Breaker
    text: >-
      The unit's hits have 1 more strength against a Building, a Fortification or a vehicle that stood still. A unit
      that it shoots at cannot answer with Shieldwall!.
    effects:
      - {modify: strength, add: 1, for: unit, when: {other: {any: [Building, Fortification]}}}
      - modify: strength
        add: 1
        for: unit
        when: {other: {any: Vehicle, none: [Building, Fortification], is: stood still}}
      - forbid: react
        for: other
        when: {reaction: Shieldwall!, phase: shooting}
        reason: Shieldwall! cannot answer the shots of a Wall Breaker's unit.

  # Book: Solar Auxilia
  - name: Flare Launchers
    text: A 5+ invulnerable save against Intercept.
    effects:
      - {modify: invulnerable save, base: 5, when: {during: intercept}}

  - name: Hold the Line
    text: >-
      In friendly units within 18 inches, Veletaris Tercio Infantry with Vanguard have Feel No Pain (5+) against
      volleys and reaction fire.
    effects:
      - gain: Feel No Pain (5+)
        for: friends
        within: 18
        when: {during: [volley, reaction fire], model: {is: [Veletaris Tercio, Vanguard, Infantry]}}

  - name: Medicae Support
    text: The orderlies are one entry of the list, but each deploys, acts and scores as a unit of one model.
    separate: true

  - name: Rapier Section
    text: Shots wound the unit's gun carriages first, and melee its gunners. Each is rolled against their Toughness.
    ruling: The carriages are the unit's tougher models, and an attacker who allocates a wound still chooses freely.
    effects:
      - {allow: take wounds first, for: unit, when: {during: shooting, model: {is: Rapier Section, toughest: true}}}
      - allow: take wounds first
        for: unit
        when: {during: melee, model: Rapier Section}
        unless: {model: {toughest: true}}

  - name: Surgical Suite
    text: >-
      On a roll of its Medic's X, a unit that is not locked in combat adds 2 to its first check after being shot at.
      The model is removed if it is ever the last of its unit.
    ruling: The test is always made, and before the first check.
    effects:
      - {modify: recovery bonus, base: 2}
      - {forbid: stand alone, when: {unit: {maxModels: 1}}}

  # Book: Blood Angels
  - name: The Blood is Forever
    text: >-
      The model has Feel No Pain (5+) while it is locked in a combat with more enemy models than its unit has with this
      rule, or Feel No Pain (4+) with more than twice as many.
    ruling: Every model counts as one, whatever its bulk.
    notEnforced: [The Blood is Forever against stray shots]
    effects:
      - gain: Feel No Pain (5+)
        when:
          unit: {is: locked}
          positive: {count: models, of: combat, less: {count: models, only: The Blood is Forever}}
        unless: {during: shooting}
      - gain: Feel No Pain (4+)
        when:
          unit: {is: locked}
          positive: {count: models, of: combat, less: {count: models, only: The Blood is Forever, times: 2}}
        unless: {during: shooting}

  # Book: Iron Hands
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

  # Book: Night Lords
  - name: Dark Dreams
    text: >-
      In his Start phase the model may roll a D6. Until his next, a 5 or 6 gives him Feel No Pain (5+), and a 1 makes
      him a Specialist in place of a Command model.
    ruling: The Effects sub-phase that is meant is that of the Start phase.
    notEnforced: [other rules that look for a Command model still find him after a 1]
    powers: [Dark Dreams]

  # Book: Word Bearers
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

  # Book: Special Rules
  - name: Repair Crew
    text: As its player's turn begins, the model regains X hull points, up to its own.
    ruling: It is always used, since that costs nothing.
    x: dice
    notEnforced: [a Titan's separate profiles, and their being Crippled]
    effects:
      - {after: turn start, then: {do: heal, wounds: X}}

  - name: Titan Void Shield Array
    text: >-
      X shields of armour 13 take all hits from shooting, and each hit that glances or penetrates collapses one. In
      its own End phase each comes back on a 6, or for a Senioris, Majoris or Ultima crew on a 5+, 4+ or 3+.
    x: number
    effects:
      - {modify: shields, base: X, when: {during: shooting}}
      - {modify: shield armour, set: 13}
      - after: end effects
        when: {ownTurn: true, model: {isNot: [Senioris, Majoris, Ultima]}}
        then: {do: raise-shields, "on": 6}
      - {after: end effects, when: {ownTurn: true, model: Senioris}, then: {do: raise-shields, "on": 5}}
      - {after: end effects, when: {ownTurn: true, model: Majoris}, then: {do: raise-shields, "on": 4}}
      - {after: end effects, when: {ownTurn: true, model: Ultima}, then: {do: raise-shields, "on": 3}}

  # Book: Wargear
  - name: Atomantic Pavise
    text: Models of either side that are wholly within 3 inches have a 5+ invulnerable save against shooting.
    ruling: The bearer has the save too.
    effects:
      - {modify: invulnerable save, base: 5, when: {during: shooting}}
      - modify: invulnerable save
        base: 5
        for: friends
        within: 3
        when: {during: shooting, near: {to: friends, from: model, within: 3, wholly: true, model: Atomantic Pavise}}
      - modify: invulnerable save
        base: 5
        for: enemies
        within: 3
        when: {during: shooting, near: {to: enemies, from: model, within: 3, wholly: true, model: Atomantic Pavise}}

  - name: Breacher charges
    text: >-
      A melee weapon for a combat against nothing but Buildings and Fortifications. Its one attack comes after all
      others and hits with no roll, at strength 10 and with no AP, for D6 damage.
    ruling: A Building or a Fortification is a model with that trait.
    effects:
      - forbid: use weapon
        when: {weapon: {named: Breacher charges}}
        unless: {combat: {all: [Building, Fortification]}}
        reason: Breacher charges work only against Buildings and Fortifications.
      - {allow: [hit automatically, roll for damage], when: {weapon: {named: Breacher charges}}}
      - {modify: combat initiative, set: 0, when: {weapon: {named: Breacher charges}}}
      - {modify: attacks, set: 1, when: {weapon: {named: Breacher charges}}}

  # Book: Divisio Assassinorum
  - name: The Venum
    text: >-
      A model that the weapon hurts tests its Toughness in each later Morale sub-phase of its own player. Each failure
      costs it a wound that nothing can stop.
    ruling: The turns that are meant are the victim's, and a vehicle has no Toughness to test.
    of: [ranged, melee]
    effects:
      - {allow: leave festering wounds}

  # Book: Horus Heresy 3rd Edition
  - name: Hardened Systems
    text: The vehicle makes a repair roll in its Start phase, as well as in its End phase.
    ruling: The End phase's roll is the usual one, and not a third.
    effects:
      - {after: turn start, then: {do: repair}}

  # Book: Mechanicum
  - name: An Endless Servitude
    text: >-
      The Battlesmith can restore the wounds of Infantry too. In a Tech-Thrall Covenant it may instead bring X fallen
      thralls back beside itself, once in a turn for each unit.
    notEnforced: [more Tech-thralls than the unit began with]
    effects:
      - {allow: be mended, for: other, when: {model: Infantry, otherModel: An Endless Servitude}}
      - {modify: statuses mended, set: 0, when: {otherModel: Infantry}}
      - {modify: models rebuilt, base: {rule: Battlesmith}, when: {unit: {named: Tech-Thrall Covenant}}}

  - name: Tech-thralls
    text: An Endless Servitude rebuilds this unit as it does a Tech-Thrall Covenant.
    effects:
      - {modify: models rebuilt, base: {rule: Battlesmith}, for: unit, when: {model: An Endless Servitude}}

  - name: Anbaric Claw
    text: >-
      A unit that the vehicle drives through takes D3+3 hits, and checks on Cool less 1 or is Stunned. The vehicle has
      a 6+ invulnerable save against Death or Glory.
    ruling: The check for Stun is made at once, since these hits belong to no Shooting phase.
    effects:
      - {modify: ram hits, halve: up, add: 3}
      - {after: ram, then: {do: status, status: stunned, check: true, penalty: 1}}
      - {modify: invulnerable save, base: 6, when: {during: ramming}}

  - name: Protector of Iron
    text: >-
      As each phase begins, its player picks one friendly vehicle within 3 inches that is not Super-heavy. For that
      phase it has a 6+ invulnerable save while the two stay so near.
    ruling: A vehicle that comes near during a phase waits for the next.
    effects:
      - after: phase start
        then:
          do: pick
          of: friends
          within: 3
          only: {all: {is: Vehicle, isNot: Super-heavy}}
          then:
            do: apply
            until: phase
            effects:
              - modify: invulnerable save
                base: 6
                when: {near: {to: other friends, within: 3, model: {is: Protector of Iron, isNot: Vehicle}}}

powers:
  # Book: Night Lords
  - name: Dark Dreams
    text: On a 5 or 6 he has Feel No Pain (5+) until his next turn. On a 1 he is a Specialist, not a Command model.
    kind: ability
    window: start phase
    effects:
      - do: roll
        results:
          - to: 1
            then:
              do: apply
              until: next turn
              effects:
                - {ignore: Command Sub-Type, when: {model: {is: [Dark Dreams, Command]}}}
                - {gain: Specialist Sub-Type, when: {model: {is: [Dark Dreams, Command]}}}
          - from: 5
            then: {do: apply, until: next turn, effects: [{gain: Feel No Pain (5+), when: {model: Dark Dreams}}]}

weapons:
  # Book: Wargear
  - name: Breacher charges
    melee: [{IM: 1, AM: 1, SM: 10, D: 1}]
