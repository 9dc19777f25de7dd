rules:
  # Book: Emperors Children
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

  - name: Lords of Profligacy
    text: After a shooting attack on a unit whose models all have it, its player may make the unit Stupefied.
    effects:
      - after: being shot at
        onSelf: true
        needs: all
        unless: {unit: {all: Stupefied}}
        then: {do: choose, optional: true, options: [{name: Become Stupefied, then: {do: afflict, rule: Stupefied}}]}

  # Book: World Eaters
  - name: Lost to the Nails
    text: >-
      The unit loses its statuses. Its models have 1 more attack, 1 inch more on a set-up move, and at least 10
      Leadership, Cool and Willpower. It must charge the nearest enemy if it can, and recovers when its Charge sub-phase
      begins with no enemy within 12 inches.
    ruling: If it cannot charge the nearest enemy, it charges no other.
    of: state
    effects:
      - {after: gaining, then: {do: clear-statuses}}
      - {modify: [A, set up distance], add: 1}
      - {modify: [LD, CL, WP], atLeast: 10}
      - {forbid: hold back, for: unit}
      - forbid: charge
        for: unit
        when: {other: {is: on the table}}
        unless: {nearest: true}
        reason: A unit that is Lost to the Nails must charge the nearest enemy.
      - after: start of charges
        when: {ownTurn: true}
        unless: {near: {to: enemies, within: 12}}
        then: {do: lose, name: Lost to the Nails}

  - name: The Nails' Bite
    text: When a unit whose models all have it fails a Leadership check, its player may make it Lost to the Nails.
    effects:
      - after: failed leadership
        needs: all
        unless: {unit: {all: Lost to the Nails}}
        then: {do: choose, optional: true, options: [{name: Become Lost to the Nails, then: {do: afflict,
          rule: Lost to the Nails}}]}

  - name: Shadow of the Conquerer
    text: >-
      In its Start phase, the model may make an Intelligence check to call on the Guns of the Conqueror in the enemy's
      next turn.
    ruling: An army list keeps no detachments, so the model counts as part of the Primary one.
    powers: [Shadow of the Conquerer]
    aliases: [Shadow of the Conqueror]

  # Book: Legiones Astartes
  - name: Exhortation of Butchery
    text: As its Charge sub-phase begins, the model's unit may become Lost to the Nails.
    powers: [Exhortation of Butchery]

  - name: The Legacy of Nikaea
    text: Each Blackshields Sergeant, Champion, Specialist and Command model is a Psyker with the Malignant discipline.
    profile: {is: Blackshields, any: [Sergeant, Champion, Specialist, Command], gain: [Malignant Psyker]}

  - name: Malignant Psyker
    text: The model is a Psyker with the Malignant discipline. The Legacy of Nikaea gives it.
    traits: [Psyker]
    disciplines: [Malignant]

  - name: Master of the Legion
    text: The army has 1 more reaction point in each enemy turn, however many such models it has.
    ruling: An army list keeps no detachments, so the model counts in whichever it was bought.
    aliases: [Golden Exemplar, Champion of the Ruinstorm]
    gain: [Strategist (1)]

  - name: Augurs of Weakness
    text: The model's weapons have Armourbane, so a glance counts as a penetrating hit.
    weapons: [{gain: [Armourbane]}]

  - name: Reaper of Hosts
    text: The model has 1 more attack while its side of the combat is outnumbered, even in a challenge.
    gain: [Underdog (1)]
    effects:
      - {modify: attacks, add: 1, when: {during: challenge, outnumbered: 1}}

  - name: Mastodon Transport Bay
    text: Besides Infantry and Paragons, the transport may carry 4 models of at most Bulky (6), but no vehicle.
    gain: [Transport Bay (4)]

  - name: Thunderhawk Transport Bay
    text: Besides Infantry and Paragons, the transport may carry 2 models of at most Bulky (6), but no vehicle.
    gain: [Transport Bay (2)]

  - name: Stormbird Transport Bay
    text: >-
      Besides Infantry and Paragons, the transport may carry 2 models of at most Bulky (6), and one Rhino, which takes
      12 places.
    gain: [Transport Bay (2)]
    effects:
      - {modify: vehicle bays, base: 1, when: {otherModel: {named: Rhino}}}
      - {modify: bulk, base: 12, for: other, when: {model: {named: Rhino}}}

  - name: True Believers
    text: The model is Malefic.
    subTypes: [Malefic]

  # Book: Dark Angels
  - name: The Angels of Death
    text: >-
      Modifiers do not take a Dark Angels model's Leadership below 6 in a check, and Fear lowers its characteristics by
      at most 1.
    aliases: [The Angel of Death]
    trait: Dark Angels
    gain: [Steadfast (6), Dauntless (1)]

  - name: Artificia Type
    text: The model can gain no Cybertheurgic Status, and Poisoned works against its unit only on a 6.
    aliases: [Artificia Model Type]
    effects:
      - {adjust: Poisoned, set: 6, for: other}

  # Book: Iron Warriors
  - name: The Unfavoured
    aliases: ["Prime: The Unfavoured"]
    text: The model has Expendable (1), so the enemy scores 1 less for destroying a unit of them.
    gain: [Expendable (1)]

  # Book: White Scars
  - name: The Sagyar Mazan
    aliases: [Sagyar Mazan]
    text: The model has Expendable (2), so the enemy scores 2 less for destroying a unit of them.
    gain: [Expendable (2)]

  - name: Invocation of the Razing Tempest
    text: Call of the Wind can target the model's unit from 24 inches, in sight or not.
    effects:
      - {modify: power range, base: 24, when: {reaction: Call of the Wind}}
      - {allow: be targeted unseen, when: {reaction: Call of the Wind}}

  # Book: Salamanders
  - name: Duty Before Death
    text: The model has Feel No Pain (6+).
    gain: [Feel No Pain (6+)]

  - name: Whispers of Isstvan
    text: The model is a Cybertheurgist with the rite Scrap-code Infection.
    traits: [Cybertheurgist]
    powers: [Scrap-code Infection]

  # Book: Sons of Horus
  - name: Master of War
    text: The army has 1 more reaction point in each enemy turn, until the model is a casualty.
    effects:
      - {modify: reaction points, add: 1, for: army, when: {bearer: {minWounds: 1}}}

  - name: Creed of Brutality
    text: >-
      In its Start phase, the model's unit may make a Leadership check to have Impact (S), and is Stunned if it fails.
    powers: [Creed of Brutality]

  # Book: Thousand Sons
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

  - name: Arch-Sorcerer
    text: The model has the Raptora, Pyrae, Pavoni, Corvidae and Athanaean Arcana.
    disciplines: [Raptora, Pyrae, Pavoni, Corvidae, Athanaean]

  - name: Arch-Magister of the Corvidae
    text: The model has the Corvidae Arcana, Thaumaturgy and Divination.
    disciplines: [Corvidae, Thaumaturgy, Divination]

  - name: Magister of Dust
    text: The model has Telepathy and Divination.
    disciplines: [Telepathy, Divination]

  - name: Conduit
    text: The bearer's psychic weapons have 1 more strength.
    ruling: The stave that has the rule is no manifested weapon, so it gains nothing.
    aliases: [Prosperine Spirestave]
    of: [model, ranged, melee]
    effects:
      - {modify: strength, add: 1, when: {weapon: {psychic: true}}, unless: {weapon: {named: Prosperine Spirestave}}}

  - name: Prosperine Sorcery
    text: The model has Biomantic Slam, Wildfire and Immovable Force, and nothing else of their disciplines.
    disciplines: [Prosperine Sorcery]

  - name: Warriors of the Khenetai
    text: The model has the Khenetai Arcana, which are Bladeweaving and Mindsong of Blades.
    traits: [Khenetai]
    disciplines: [Khenetai]

  - name: Unattuned Practitioners
    text: The model has the Unattuned Arcana, which is Aetheric Guidance.
    traits: [Unattuned]
    disciplines: [Unattuned]

  - name: Numerologist Order
    text: The model is a Psyker with Foresight's Blessing and Mind-burst, and counts as a Telepath and a Diviner.
    traits: [Psyker, Telepath, Diviner]
    powers: [Foresight's Blessing, Mind-burst]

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

  # Book: Word Bearers
  - name: Dark Oratory
    text: In its Start phase, the model may rouse a unit of Word Bearers within 6 inches.
    powers: [Dark Oratory]

  - name: Binder of Souls
    text: The model has Soul Binding and Breach the Veil.
    powers: [Soul Binding, Breach the Veil]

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

  # Book: Special Rules
  - name: Fury of the Legion
    text: The model's bolter has Heavy (FP), so it fires 1 more shot if the unit stood still.
    weapons: [{only: {named: Bolter}, gain: [Heavy (FP)]}]

  - name: Drop Transport
    text: The transport may carry one Walker of at most Bulky (6), in place of a unit.
    gain: [Walker Bay (6)]

  - name: Heavy Drop Transport
    text: The transport may carry one Walker of at most Bulky (7), in place of a unit.
    gain: [Walker Bay (7)]

  - name: Heavy Ordnance Crew
    text: The model has Emplaced and Rapier Crew.
    gain: [Emplaced, Rapier Crew]

  - name: Cult Arcana
    text: A Thousand Sons model with it is a Psyker. A roster's profile already has its 1 more Willpower.
    trait: Thousand Sons
    traits: [Psyker]

  - name: Anathemata Discipline
    text: The model has Fear (1) and Void Darts. A Loyalist also has Seal the Veil, and a Traitor has Breach the Veil.
    aliases: [Anathemata]
    disciplines: [Anathemata]
    profile:
      - {is: Loyalist, gain: [Loyalist Anathemata]}
      - {is: Traitor, gain: [Traitor Anathemata]}

  - name: Loyalist Anathemata
    text: A Loyalist Psyker with the Anathemata discipline also has Seal the Veil.
    powers: [Seal the Veil]

  - name: Traitor Anathemata
    text: A Traitor Psyker with the Anathemata discipline also has Breach the Veil.
    powers: [Breach the Veil]

  - name: Titan War Horn
    text: >-
      Once in the battle, the model may sound its horn as one of its End phases begins. Until its next turn, every unit
      within 24 inches has X less Leadership, Cool, Willpower and Intelligence. Of this and Fear, only the worst counts.
    notEnforced: [Only the worst counting of two horns on opposite sides]
    x: number
    effects:
      - after: end effects
        when: {ownTurn: true}
        unless: {unit: {any: War Horn Sounded}}
        then:
          - do: choose
            optional: true
            options:
              - name: Sound the horn
                then:
                  - {do: mark, name: War Horn Sounded, until: battle}
                  - {do: grant, rule: War Horn Blast (X), until: next turn}

  - name: War Horn Blast
    text: >-
      Every unit within 24 inches has X less Leadership, Cool, Willpower and Intelligence, and Fear counts only for what
      it exceeds that by. Titan War Horn gives it.
    x: number
    of: state
    effects:
      - {modify: [LD, CL, WP, IN], add: -X, for: enemies, within: 24}
      - {modify: [LD, CL, WP, IN], add: -X, for: friends, within: 24}
      - {adjust: Fear, add: -X, atLeast: 0, for: enemies, within: 24, unless: {unit: {all: Legio Armsmen}}}
      - {adjust: Fear, add: -X, atLeast: 0, for: friends, within: 24, unless: {unit: {all: Legio Armsmen}}}

  - name: Aegis of Pain
    text: While a unit of Reductor whose models all have it has a Cybertheurgic Status, it has Fear (1).
    effects:
      - gain: Fear (1)
        when: {unit: {all: {is: [Aegis of Pain, Reductor]},
          any: ["Cybertheurgic Status: Quicken", "Cybertheurgic Status: Fortify", "Cybertheurgic Status: Guide",
          "Cybertheurgic Status: Null"]}}
        unless: {unit: {any: Fear}}

  - name: Instil Order
    text: >-
      In its Start phase, a unit of Irregulars with the model may take D3 wounds to check against one of its statuses.
    powers: [Instil Order]

  # Book: Wargear
  - name: Burning Lore
    text: A Word Bearers model with it is a Psyker with the Anathemata discipline.
    trait: Word Bearers
    traits: [Psyker]
    gain: [Anathemata Discipline]

  - name: Artificia Kill-switch
    text: >-
      As any End phase begins, the model may deal D6+2 wounds that nothing can stop to a friendly Artificia model within
      12 inches. If that destroys it, it explodes with no roll if it can explode, and scores nothing for the enemy.
    effects:
      - after: end effects
        then:
          - do: pick
            of: friends
            within: 12
            only: {all: Artificia}
            optional: true
            then:
              - {do: apply, until: sub-phase, effects: [{allow: explode without roll}, {forbid: score when destroyed}]}
              - {do: wounds, wounds: D6+2, damage: 1}
              - {do: lose, name: Artificia Kill-switch}

  # Book: Anathema Psykana
  - name: Divisio Tactica
    text: Every Anathema Psykana model but a vehicle has Anathema.
    profile: {is: Anathema Psykana, isNot: Vehicle, gain: [Anathema]}

  # Book: Knights-Errant
  - name: Echoes of Fate
    text: The model has Telepathy and Divination.
    disciplines: [Telepathy, Divination]

  # Book: Solar Auxilia
  - name: Ritual Healing
    text: The model has Resurrection.
    powers: [Resurrection]

  - name: Navigator’s Arts
    text: The model has the Lidless Stare.
    traits: [Navis Astrologian]
    disciplines: [Navis Astrologis]

  - name: Triage
    text: A unit of Solar Auxilia is Expendable, with an X of the number of its models that have this rule.
    effects:
      - {gain: Expendable (1), for: unit, when: {unit: {all: Solar Auxilia}}}
      - {adjust: Expendable, base: {count: models, only: Triage}, for: unit, when: {unit: {all: Solar Auxilia}}}

  # Book: Daemons of the Ruinstorm
  - name: Desecrators
    text: >-
      As either player's Victory sub-phase begins, a unit whose models all have it may make a Willpower check. On a pass
      it has Line (1) for that sub-phase, or Line (2) if it passed by 2, or Line (3) if by more. On a failure it suffers
      Perils of the Warp.
    ruling: The check is offered only within reach of a marker, since elsewhere it could gain nothing.
    effects:
      - after: start of scoring
        when: {unit: {all: Desecrators, any: {nearMarker: 3}}}
        then:
          - do: choose
            optional: true
            options:
              - name: Desecrate
                then:
                  - do: check
                    stat: WP
                    margins:
                      - {to: 1, then: {do: grant, rule: Line (1), until: sub-phase}}
                      - {from: 2, to: 2, then: {do: grant, rule: Line (2), until: sub-phase}}
                      - {from: 3, then: {do: grant, rule: Line (3), until: sub-phase}}
                    fail: {do: perils}

  - name: Encroaching Ruin
    text: The model has Deep Strike and Desecrators.
    gain: [Deep Strike, Desecrators]

  - name: Heedless Slaughter
    text: The model has Desecrators. No Blessing or Curse can target its unit, or have its Focus there.
    gain: [Desecrators]
    effects:
      - {forbid: [be targeted, manifest], for: unit}

  - name: Putrid Corruption
    text: The model is Heavy, and has Desecrators and Feel No Pain (6+). If it is Bulky, it also has Explodes (5+).
    gain: [Desecrators, Feel No Pain (6+)]
    subTypes: [Heavy]
    profile: {is: Bulky, gain: [Explodes (5+)]}

  - name: Rapturous Sensation
    text: The model has Desecrators, and is Light unless it is Heavy.
    gain: [Desecrators]
    profile: {isNot: Heavy, subTypes: [Light]}

  - name: Formless Distortion
    text: >-
      The model has Desecrators. A unit that charges the model's unit has D3 inches less on its set-up move, but at
      least 1.
    gain: [Desecrators]
    effects:
      - after: facing a charge
        then:
          - do: roll
            results:
              - {from: 1, to: 2, then: {do: apply, until: charge,
                  effects: [{modify: set up distance, add: -1, floor: 1}]}}
              - {from: 3, to: 4, then: {do: apply, until: charge,
                  effects: [{modify: set up distance, add: -2, floor: 1}]}}
              - {from: 5, to: 6, then: {do: apply, until: charge,
                  effects: [{modify: set up distance, add: -3, floor: 1}]}}

  - name: Infernal Tempest
    text: The model has Desecrators and Aflame (1).
    gain: [Desecrators, Aflame (1)]

  - name: Ravenous Dissolution
    text: The model has Desecrators, and Hatred of the Malefic and of Psykers.
    gain: [Desecrators, "Hatred (Malefic, Psyker)"]

  # Book: Mechanicum
  - name: Malefic
    text: The model has the Malefic sub-type.
    subTypes: [Malefic]

  - name: Cybertheurgist
    aliases: [Cybertheurgic Rite, Cybertheurgic Feedback]
    text: The model may be given Cybertheurgic Rites when the list is built. Each of those is an ability.
    ruling: >-
      The catalogue lacks the general rules of rites, so a unit invokes one in its turn, in its Start phase or before it
      shoots, on a target in sight, by an Intelligence check less the Difficulty, and Feedback is a wound on each model
      with no save or mitigation.
    listOnly: true

  - name: Archmagos of the Xanan Dominion
    text: The model has the rites Overcharge Reactors, Cogitator Purge and Scrap-code Infection.
    powers: [Overcharge Reactors, Cogitator Purge, Scrap-code Infection]

  - name: Theurgika Maximus
    text: The model may invoke two rites in its turn, in different phases.
    effects:
      - {modify: group uses, base: 2}

  - name: "Cybertheurgic Status: Quicken"
    text: >-
      A model that can move has 1 more Movement and Initiative, or 3 more Movement if it has no Initiative. It ends when
      the unit next begins its turn on the table, and the unit then suffers Feedback.
    aliases: ["Cybertheugic Status: Quicken"]
    notEnforced: [Its ending while the unit is off the table]
    of: state
    effects:
      - {modify: [M, I], add: 1, when: {model: {atLeast: {M: 1, I: 1}}}}
      - {modify: M, add: 3, when: {model: {atLeast: {M: 1}, atMost: {I: 0}}}}
      - after: gaining
        when: {unit: {any: "Cybertheurgic Status: Null"}}
        then:
          - {do: lose, name: "Cybertheurgic Status: Quicken"}
          - {do: lose, name: "Cybertheurgic Status: Null"}
          - {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}
      - after: turn start
        then: [{do: lose, name: "Cybertheurgic Status: Quicken"}, {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}]

  - name: "Cybertheurgic Status: Fortify"
    text: >-
      The model has 1 more Strength and Toughness. A vehicle has 1 more armour, up to 14, on a facing that its player
      chooses. It ends when the unit next begins its turn on the table, and the unit then suffers Feedback.
    aliases: ["Cybertheugic Status: Fortify"]
    notEnforced: [Its ending while the unit is off the table]
    of: state
    effects:
      - {modify: [S, T], add: 1, when: {model: {atLeast: {S: 1, T: 1}}}}
      - after: gaining
        when: {unit: {all: Vehicle, none: "Cybertheurgic Status: Null"}}
        then:
          - do: choose
            options:
              - name: Front armour
                then:
                  - do: apply
                    until: battle
                    effects: [{modify: armour, add: 1, when: {during: hit on front, model: {atMost: {FRONT: 13}}}}]
              - name: Side armour
                then:
                  - do: apply
                    until: battle
                    effects: [{modify: armour, add: 1, when: {during: hit on side, model: {atMost: {SIDE: 13}}}}]
              - name: Rear armour
                then:
                  - do: apply
                    until: battle
                    effects: [{modify: armour, add: 1, when: {during: hit on rear, model: {atMost: {REAR: 13}}}}]
      - after: gaining
        when: {unit: {any: "Cybertheurgic Status: Null"}}
        then:
          - {do: lose, name: "Cybertheurgic Status: Fortify"}
          - {do: lose, name: "Cybertheurgic Status: Null"}
          - {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}
      - after: turn start
        then: [{do: lose, name: "Cybertheurgic Status: Fortify"}, {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}]

  - name: "Cybertheurgic Status: Guide"
    text: >-
      The model has 1 more Weapon Skill and Ballistic Skill, unless either is 0. It ends when the unit next begins its
      turn on the table, and the unit then suffers Feedback.
    aliases: ["Cybertheugic Status: Guide"]
    notEnforced: [Its ending while the unit is off the table]
    ruling: A vehicle has no Weapon Skill, rather than one of 0, so its Ballistic Skill rises.
    of: state
    effects:
      - {modify: [WS, BS], add: 1, when: {model: {atLeast: {WS: 1, BS: 1}}}}
      - {modify: BS, add: 1, when: {model: {is: Vehicle, atLeast: {BS: 1}, atMost: {WS: 0}}}}
      - after: gaining
        when: {unit: {any: "Cybertheurgic Status: Null"}}
        then:
          - {do: lose, name: "Cybertheurgic Status: Guide"}
          - {do: lose, name: "Cybertheurgic Status: Null"}
          - {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}
      - after: turn start
        then: [{do: lose, name: "Cybertheurgic Status: Guide"}, {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}]

  - name: "Cybertheurgic Status: Null"
    text: >-
      The unit loses its other Cybertheurgic Statuses and suffers Feedback. It suffers Feedback again when Null ends,
      which is just before its next Statuses sub-phase, or in place of the next such status that it would gain.
    aliases: ["Cybertheugic Status: Null"]
    of: state
    effects:
      - after: gaining
        then:
          - {do: lose, name: "Cybertheurgic Status: Quicken"}
          - {do: lose, name: "Cybertheurgic Status: Fortify"}
          - {do: lose, name: "Cybertheurgic Status: Guide"}
          - {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}
      - after: end effects
        when: {ownTurn: true}
        then: [{do: lose, name: "Cybertheurgic Status: Null"}, {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}]

  - name: Interrupted Quicken
    text: >-
      The unit's next reaction costs no point, but ends its Quicken and brings Feedback. Programming Interrupt gives it.
    of: state
    effects:
      - {modify: reaction cost, set: 0, when: {unit: {any: "Cybertheurgic Status: Quicken"}}}
      - after: reacting
        when: {unit: {any: "Cybertheurgic Status: Quicken"}}
        then: [{do: lose, name: "Cybertheurgic Status: Quicken"}, {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}]

  - name: Interrupted Fortify
    text: >-
      The unit's next reaction costs no point, but ends its Fortify and brings Feedback. Programming Interrupt gives it.
    of: state
    effects:
      - {modify: reaction cost, set: 0, when: {unit: {any: "Cybertheurgic Status: Fortify"}}}
      - after: reacting
        when: {unit: {any: "Cybertheurgic Status: Fortify"}}
        then: [{do: lose, name: "Cybertheurgic Status: Fortify"}, {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}]

  - name: Interrupted Guide
    text: >-
      The unit's next reaction costs no point, but ends its Guide and brings Feedback. Programming Interrupt gives it.
    of: state
    effects:
      - {modify: reaction cost, set: 0, when: {unit: {any: "Cybertheurgic Status: Guide"}}}
      - after: reacting
        when: {unit: {any: "Cybertheurgic Status: Guide"}}
        then: [{do: lose, name: "Cybertheurgic Status: Guide"}, {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}]

powers:
  # Book: Thousand Sons
  - name: Clarity
    text: A friendly unit of Thousand Sons within 18 inches loses one status of your choice.
    kind: blessing
    window: start phase
    arcana: true
    target: {range: 18, trait: Thousand Sons}
    effects:
      - {do: remove-status}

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

  - name: Psychometry
    text: The weapons of the Psyker's unit have 1 less Overload for one attack.
    kind: blessing
    window: shooting
    arcana: true
    target: {range: 0}
    effects:
      - {do: impose, condition: cooled weapons, until: attack}

  - name: Machine Empathy
    text: One model of the Psyker's unit regains a wound.
    kind: blessing
    window: start phase
    arcana: true
    target: {range: 0}
    effects:
      - {do: heal, wounds: 1}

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

  - name: Mindsong of Blades
    text: The paired Achea force swords of the Psyker's unit have Precision (5+) for the sub-phase.
    kind: blessing
    window: combat
    arcana: true
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Precision (5+), only: {use: melee, containing: Paired Achea}, until: sub-phase}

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

  # Book: Space Wolves
  - name: Stormwrought
    text: >-
      For the sub-phase, the Psyker's unit can be shot at only with snap shots. Every model of it must be of the Space
      Wolves.
    kind: blessing
    window: shot at
    cost: 1
    target: {range: 0, trait: Space Wolves}
    effects:
      - {do: impose, condition: hard to hit, until: sub-phase}

  # Book: White Scars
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

  # Book: Word Bearers
  - name: Dark Channeling
    text: A unit of Word Bearers within 12 inches has Aflame (1) and Feel No Pain (6+) for the phase.
    kind: blessing
    window: fight
    aliases: [Dark Channelling]
    target: {range: 12, trait: Word Bearers}
    effects:
      - {do: grant, rule: Aflame (1), until: phase}
      - {do: grant, rule: Feel No Pain (6+), until: phase}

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

  # Book: Special Rules
  - name: Warpshield
    text: The Psyker's unit has Shrouded (5+) for the sub-phase.
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (5+), until: sub-phase}

  - name: Breach the Veil
    text: A friendly unit in Reserves whose models all have Demonic Manifestation passes its Reserves roll.
    kind: blessing
    window: reserves
    target: {reserves: true, trait: Demonic Manifestation}
    effects:
      - {do: summon}

  - name: Seal the Veil
    text: >-
      A unit with a Malefic model that charges the Psyker's unit sets up at most 1 inch, and keeps the lower charge die.
    kind: curse
    window: charge declared
    cost: 1
    target: {range: 0, only: {any: Malefic}}
    effects:
      - {do: impose, condition: hindered charge, until: charge}

  - name: Instil Order
    text: >-
      A unit of Irregulars under a status takes D3 wounds with no save, and then checks to shake off one status. It
      checks on Leadership if it is Routed, and otherwise on Cool.
    kind: ability
    window: start phase
    when: {unit: {all: Irregulars, is: under a status}}
    effects:
      - {do: wounds, wounds: D3, ap: 2, damage: 1, saves: mitigation}
      - do: if
        when: {unit: {is: routed}}
        then: {do: check, stat: LD, pass: {do: remove-status}}
        otherwise: {do: check, stat: CL, pass: {do: remove-status}}

  # Book: Sons of Horus
  - name: Creed of Brutality
    text: >-
      The unit makes a Leadership check, for which it may use that of a friendly Sons of Horus model within 6 inches
      that has a Weapon Skill of 5 or more. On a pass it has Impact (S) for the battle turn, and on a failure it is
      Stunned.
    ruling: The best Leadership is always used.
    kind: ability
    window: start phase
    effects:
      - do: apply
        until: sub-phase
        effects: [{allow: borrow for checks, when: {otherModel: {is: Sons of Horus, atLeast: {WS: 5}}, within: 6}}]
      - do: check
        stat: LD
        pass: [{do: lose, name: Creed of Brutality}, {do: grant, rule: Impact (S), until: battle turn}]
        fail: [{do: lose, name: Creed of Brutality}, {do: status, status: stunned}]

  # Book: Legiones Astartes
  - name: Exhortation of Butchery
    text: The unit becomes Lost to the Nails.
    kind: ability
    window: before charges
    unless: {unit: {all: Lost to the Nails}}
    effects:
      - {do: afflict, rule: Lost to the Nails}

  # Book: World Eaters
  - name: Shadow of the Conquerer
    text: >-
      The model makes an Intelligence check. On a pass it may call on the Guns of the Conqueror once in the enemy's next
      turn.
    notEnforced: [Coordinating Aerial Reserves]
    kind: ability
    window: start phase
    effects:
      - {do: check, stat: IN, by: bearer, pass: {do: mark, name: Annihilate, until: next turn}}

  # Book: Mechanicum
  - name: Overcharge Reactors
    text: >-
      A Cybertheurgic Rite of Difficulty 2. A friendly unit within 12 inches of Automata, Walkers, vehicles or
      Cybertheurgists gains Quicken, Fortify or Guide. It cannot be locked in combat, Super-heavy or a Knight.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 12, unlocked: true, only: {all: [Automata, Walker, Vehicle, Cybertheurgist],
      none: [Super-heavy, Knight, Artificia, Cortex Corruption]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 2
        pass:
          - do: choose
            options:
              - {name: Quicken, then: {do: afflict, rule: "Cybertheurgic Status: Quicken"}}
              - {name: Fortify, then: {do: afflict, rule: "Cybertheurgic Status: Fortify"}}
              - {name: Guide, then: {do: afflict, rule: "Cybertheurgic Status: Guide"}}

  - name: Programming Interrupt
    text: >-
      A Cybertheurgic Rite of Difficulty 4. A friendly unit within 18 inches of Automata, vehicles or Cybertheurgists
      gains Quicken, Fortify or Guide. A reaction that it makes in the enemy's next turn costs no point, but ends that
      status and brings Feedback. It cannot be locked in combat, Super-heavy or a Knight.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 18, unlocked: true, only: {all: [Automata, Vehicle, Cybertheurgist],
      none: [Super-heavy, Knight, Artificia, Cortex Corruption]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 4
        pass:
          - do: choose
            options:
              - {name: Quicken, then: [{do: afflict, rule: "Cybertheurgic Status: Quicken"},
                  {do: grant, rule: Interrupted Quicken, until: next turn}]}
              - {name: Fortify, then: [{do: afflict, rule: "Cybertheurgic Status: Fortify"},
                  {do: grant, rule: Interrupted Fortify, until: next turn}]}
              - {name: Guide, then: [{do: afflict, rule: "Cybertheurgic Status: Guide"},
                  {do: grant, rule: Interrupted Guide, until: next turn}]}

  - name: Flesh-knit Protocols
    text: >-
      A Cybertheurgic Rite of Difficulty 2. A friendly unit of Lacrymaerta within 12 inches, not locked in combat, gains
      Quicken or Fortify.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 12, unlocked: true, only: {all: Lacrymaerta, none: [Artificia, Cortex Corruption]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 2
        pass:
          - do: choose
            options:
              - {name: Quicken, then: {do: afflict, rule: "Cybertheurgic Status: Quicken"}}
              - {name: Fortify, then: {do: afflict, rule: "Cybertheurgic Status: Fortify"}}

  - name: Deactivate Limiters
    text: >-
      A Cybertheurgic Rite of Difficulty 3. A friendly unit of Reductor within 24 inches, not locked in combat, gains
      Quicken, Fortify or Guide.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 24, unlocked: true, only: {all: Reductor, none: [Artificia, Cortex Corruption]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 3
        pass:
          - do: choose
            options:
              - {name: Quicken, then: {do: afflict, rule: "Cybertheurgic Status: Quicken"}}
              - {name: Fortify, then: {do: afflict, rule: "Cybertheurgic Status: Fortify"}}
              - {name: Guide, then: {do: afflict, rule: "Cybertheurgic Status: Guide"}}

  - name: Fury of Ages
    text: A Cybertheurgic Rite of Difficulty 2. A friendly unit of Myrmidax within 6 inches gains Fortify or Guide.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 6, only: {all: Myrmidax, none: [Artificia, Cortex Corruption]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 2
        pass:
          - do: choose
            options:
              - {name: Fortify, then: {do: afflict, rule: "Cybertheurgic Status: Fortify"}}
              - {name: Guide, then: {do: afflict, rule: "Cybertheurgic Status: Guide"}}

  - name: Ætheric Amplification
    text: >-
      A Cybertheurgic Rite of Difficulty 2. A friendly, wholly Malefic unit within 6 inches gains Quicken, Fortify or
      Guide.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 6, only: {any: Malefic, all: [Malefic, Damned], none: [Artificia, Cortex Corruption]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 2
        pass:
          - do: choose
            options:
              - {name: Quicken, then: {do: afflict, rule: "Cybertheurgic Status: Quicken"}}
              - {name: Fortify, then: {do: afflict, rule: "Cybertheurgic Status: Fortify"}}
              - {name: Guide, then: {do: afflict, rule: "Cybertheurgic Status: Guide"}}

  - name: Omega Protocols
    text: >-
      A Cybertheurgic Rite of Difficulty 4. A friendly unit of Lacrymaerta within 12 inches that is locked in combat
      loses its Cybertheurgic Statuses, of which it must have one, and suffers Feedback. For each model that it loses
      so, every other unit in the combat takes 2 hits of strength 6 and AP 5.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 12, only: {all: Lacrymaerta, is: locked, none: Cortex Corruption,
      any: ["Cybertheurgic Status: Quicken", "Cybertheurgic Status: Fortify", "Cybertheurgic Status: Guide",
      "Cybertheurgic Status: Null"]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 4
        pass:
          - {do: lose, name: "Cybertheurgic Status: Quicken"}
          - {do: lose, name: "Cybertheurgic Status: Fortify"}
          - {do: lose, name: "Cybertheurgic Status: Guide"}
          - {do: lose, name: "Cybertheurgic Status: Null"}
          - {do: each, of: combat, then: {do: mark, name: Beside the Overload, until: sub-phase}}
          - {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}
          - do: each
            of: everyone
            only: {any: Beside the Overload}
            then: [{do: lose, name: Beside the Overload}, {do: hits, hits: 2, strength: 6, ap: 5, damage: 1,
              per: casualty}]

  - name: Chastise the Machine Spirit
    text: >-
      A Cybertheurgic Rite of Difficulty 4. An enemy within 18 inches is Stunned or Suppressed, as you choose, but if
      the check fails the user's unit suffers Feedback. The enemy cannot be locked in combat, Super-heavy or have a
      Paragon.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 18, enemies: true, unlocked: true, only: {none: [Paragon, Super-heavy]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 4
        pass:
          - do: choose
            options:
              - {name: Stunned, then: {do: status, status: stunned}}
              - {name: Suppressed, then: {do: status, status: suppressed}}
        fail: {do: each, of: own unit, then: {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}}

  - name: Unseal the Portal
    notEnforced: [Unsealing a friendly vehicle or a building]
    text: >-
      A Cybertheurgic Rite of Difficulty 3. The passengers of an enemy vehicle within 6 inches leave it as they would a
      wreck, and it suffers Feedback.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 6, enemies: true, unlocked: true, only: {all: Vehicle, maxModels: 1}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 3
        pass:
          - {do: evacuate}
          - {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}

  - name: Cogitator Purge
    text: >-
      A Cybertheurgic Rite of Difficulty 3. An enemy within 12 inches of Automata, Walkers, vehicles or Cybertheurgists,
      not locked in combat, loses its Cybertheurgic Statuses and suffers Feedback. If it had several, each model takes 2
      wounds.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 12, enemies: true, unlocked: true, only: {all: [Automata, Walker, Vehicle, Cybertheurgist],
      any: ["Cybertheurgic Status: Quicken", "Cybertheurgic Status: Fortify", "Cybertheurgic Status: Guide",
      "Cybertheurgic Status: Null"]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 3
        pass:
          - do: if
            when: {unit: {any: [{is: ["Cybertheurgic Status: Quicken", "Cybertheurgic Status: Fortify"]},
              {is: ["Cybertheurgic Status: Quicken", "Cybertheurgic Status: Guide"]},
              {is: ["Cybertheurgic Status: Fortify", "Cybertheurgic Status: Guide"]}]}}
            then:
              - {do: lose, name: "Cybertheurgic Status: Quicken"}
              - {do: lose, name: "Cybertheurgic Status: Fortify"}
              - {do: lose, name: "Cybertheurgic Status: Guide"}
              - {do: wounds, wounds: 2, ap: 2, damage: 1, per: model}
            otherwise:
              - {do: lose, name: "Cybertheurgic Status: Quicken"}
              - {do: lose, name: "Cybertheurgic Status: Fortify"}
              - {do: lose, name: "Cybertheurgic Status: Guide"}
              - {do: lose, name: "Cybertheurgic Status: Null"}
              - {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}

  - name: Scrap-code Infection
    text: >-
      A Cybertheurgic Rite of Difficulty 3. An enemy within 18 inches that has Quicken, Fortify or Guide, and is not
      locked in combat, gains Null.
    kind: ability
    group: Cybertheurgic Rite
    window: [start phase, before shooting]
    when: {unit: {any: Cybertheurgist}}
    target: {range: 18, enemies: true, unlocked: true, only: {any: ["Cybertheurgic Status: Quicken",
      "Cybertheurgic Status: Fortify", "Cybertheurgic Status: Guide"]}}
    effects:
      - do: check
        stat: IN
        by: bearer
        penalty: 3
        pass:
          - {do: afflict, rule: "Cybertheurgic Status: Null"}

weapons:
  # Book: Special Rules
  - name: Void Darts
    ranged: {R: 18, FP: D6, RS: 5, AP: 4, D: 1, rules: [Shred (5+), Force (D)], traits: [Psychic]}
  # Book: Word Bearers
  - name: Hellfire
    ranged: {R: 12, FP: D3, RS: 7, AP: 4, D: 1, rules: [Breaching (6+), Deflagrate (7), Force (D)], traits: [Psychic]}
  # Book: Thousand Sons
  - name: Emanation of Dread
    ranged: {R: 24, FP: 3, RS: 4, D: 1, rules: [Panic (1)], traits: [Psychic]}
  - name: Bloodboil
    ranged: {R: 12, FP: 1, RS: 4, AP: 2, D: 2, rules: [Poisoned (2+)], traits: [Psychic]}
  - name: Crushing Force
    ranged: {R: 12, FP: 1, RS: 9, AP: 4, D: 2, rules: [Armourbane, Force (D)], traits: [Psychic]}
  - name: Burning Grasp
    melee: {AM: 1, SM: 8, AP: 3, D: 2, rules: [Critical Hit (6+), Breaching (5+), Armourbane], traits: [Psychic]}
  # Book: White Scars
  - name: Unseen Bolt
    ranged: {R: 36, FP: 1, RS: 4, AP: 4, D: 1, rules: [Blast (5), Barrage (2), Stun (2), Force (RS)], traits: [Psychic]}
  # Book: Space Wolves
  - name: Wrath of the Death Wolf
    ranged: {R: Template, FP: 1, RS: 6, AP: 4, D: 1, rules: [Stun (1), Force (D)], traits: [Psychic, Assault]}
  # Book: Legiones Astartes
  - name: Warp Torrent
    ranged:
      - {name: Warp Torrent - Torrent, R: 12, FP: 4, RS: 5, AP: 4, D: 1,
          rules: [Deflagrate (5), Overload (1), Force (FP)], traits: [Psychic, Assault]}
      - {name: Warp Torrent - Malignant, R: 12, FP: 1, RS: 5, AP: 2, D: 2,
          rules: [Deflagrate (5), Overload (2), Force (RS)], traits: [Psychic, Assault]}
  # Book: Solar Auxilia
  - name: Lidless Stare
    ranged: {R: Template, FP: 1, RS: 2, AP: 3, D: 2, rules: [Force (D), Panic (1)], traits: [Psychic]}

disciplines:
  # Book: Special Rules
  - name: Anathemata
    rules: [Fear (1)]
    powers: [Void Darts]
  # Book: Word Bearers
  - name: Diabolism
    rules: [Fear (1)]
    powers: [Dark Channeling, Hellfire]
  # Book: Thousand Sons
  - name: Athanaean
    powers: [Clarity, Emanation of Dread]
  - name: Corvidae
    powers: [Paths of Consequence, Fated Shots]
  - name: Pavoni
    powers: [Stoneform, Bloodboil]
  - name: Pyrae
    powers: [Inferno Shield, Burning Grasp]
  - name: Raptora
    powers: [Kine Shield, Crushing Force]
  - name: Osiraean
    powers: [Psychometry, Machine Empathy]
  - name: Khenetai
    powers: [Bladeweaving, Mindsong of Blades]
  - name: Unattuned
    powers: [Aetheric Guidance]
  - name: Prosperine Sorcery
    powers: [Biomantic Slam, Wildfire, Immovable Force]
  # Book: Space Wolves
  - name: Runecasting
    rules: [Hatred (Psykers)]
    powers: [Stormwrought, Wrath of the Death Wolf]
  # Book: White Scars
  - name: Stormcalling
    powers: [Call of the Wind, Unseen Bolt]
  # Book: Legiones Astartes
  - name: Malignant
    rules: [Malignant]
    powers: [Warp Torrent]
  # Book: Solar Auxilia
  - name: Navis Astrologis
    powers: [Lidless Stare]
