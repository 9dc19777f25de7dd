rules:
  - name: Alone and Forgotten
    text: The army's Centurions, in plain, Cataphractii or Tartaros armour, have To Fight and Die Alone.
    ruling: The roster holds their two raised characteristics.
    profile:
      - any: [Centurion, Cataphractii Centurion, Tartaros Centurion]
        gain: [To Fight and Die Alone]

  - name: An Eternity of War
    text: >-
      A unit that is all Blackshields falls back in any direction in its Movement phase, and stops being Routed if that
      takes it into contact with an enemy. From battle turn 2, if it is not locked in combat in its own End phase, it
      makes a Cool check or is Routed.
    effects:
      - {allow: rout anywhere, when: {unit: {all: Blackshields}}}
      - after: end effects
        when: {ownTurn: true, fromTurn: 2, unit: {all: Blackshields, isNot: [locked, routed], none: Vehicle}}
        then: {do: check, stat: CL, fail: [{do: status, status: routed}]}

  - name: Augmetic Transport Bay
    text: The transport has 3 more places, and carries only Blackshields Automata.
    profile: {add: {CAPACITY: 3}}
    effects:
      - {allow: ride, for: other, when: {model: {is: [Automata, Blackshields]}}}
      - forbid: embark
        for: other
        unless: {model: {is: [Automata, Blackshields]}}
        reason: An Augmetic Transport Bay takes only Blackshields Automata.

  - name: Augurs of Weakness
    text: The model's weapons have Armourbane, so a glance counts as a penetrating hit.
    weapons: [{gain: [Armourbane]}]

  - name: Battlefield Coordinators
    text: >-
      Once in a turn, the model's unit may make an Intelligence check to take a point off the reaction of a friend
      within 18 inches.
    powers: [Battlefield Coordinators]

  - name: Breakers of Witches
    text: The model adds 1 to its hit and wound rolls while it is locked in combat with a Psyker or a Malefic model.
    effects:
      - modify: [hit roll, wound roll]
        add: 1
        when: {during: melee, unit: {is: locked}, combat: {any: [Malefic, Psyker]}}

  - name: Brutal Enforcement
    text: >-
      As its Move sub-phase begins, the model may fire its Banestrike bolt cannon at a Routed friend within 12 inches.
      That causes no check, and the friend is no longer Routed.
    ruling: The cannon must be able to fire at the friend, and may still fire in the Shooting phase.
    effects:
      - {allow: shoot friend, when: {within: 12, other: {is: routed}}}
      - forbid: use weapon
        when: {during: shooting a friend}
        unless: {weapon: {containing: Banestrike bolt cannon}}
      - {after: opening fire, when: {during: shooting a friend}, then: {do: clear-statuses}}

  - name: Chain-bonded
    text: >-
      The model has Chain-brothers. Before deployment its player picks another Command unit that is all World
      Eaters, which has it too.
    gain: [Chain-brothers]
    effects:
      - after: mustering
        then:
          do: pick
          of: army
          only: {all: World Eaters, any: {role: Command, isNot: Chain-brothers}}
          then: [{do: afflict, rule: Chain-brothers}]

  - name: Chain-brothers
    text: >-
      In the Assault phase the model adds 1 to its hit rolls while it is within 2 inches of its chain-brother, or fights
      a challenge in the same combat as that model.
    ruling: The one model of a unit that has the rule is its Command model, Champion, Specialist or Sergeant.
    effects:
      - modify: hit roll
        add:
          count: models
          of: friends
          within: 2
          only:
            - {is: [Chain-brothers, Command]}
            - {is: [Chain-brothers, Champion]}
            - {is: [Chain-brothers, Specialist]}
            - {is: [Chain-brothers, Sergeant]}
          number: -1
          atLeast: 0
          atMost: 1
        when: {phase: assault, model: [Command, Champion, Specialist, Sergeant]}
        unless: {during: challenge}
      - modify: hit roll
        add:
          count: models
          of: side
          only:
            - {is: [Chain-brothers, Command]}
            - {is: [Chain-brothers, Champion]}
            - {is: [Chain-brothers, Specialist]}
            - {is: [Chain-brothers, Sergeant]}
          number: -1
          atLeast: 0
          atMost: 1
        when: {during: challenge, model: [Command, Champion, Specialist, Sergeant]}

  - name: Concealed Positions
    text: A unit whose models all have it may make the Concealed Ambush reaction from Reserves.
    powers: [Concealed Ambush]

  - name: Deathstorm
    text: >-
      As it arrives, the model may shoot at up to five different units, as in its Shooting phase. Its Deathstorm missile
      launcher never fires otherwise.
    ruling: It fires before any Intercept, and the checks that it causes wait for the Morale sub-phase.
    effects:
      - {modify: arrival attacks, base: 5}
      - forbid: use weapon
        when: {weapon: {containing: Deathstorm missile launcher}}
        unless: {subPhase: reserves, ownTurn: true}

  - name: Decurion Sagittar
    text: The vehicle has an augury scanner, and its pintle Iliastus assault cannon has Skyfire and Precision (6+).
    gain: [Augury Scanner]
    weapons:
      - {only: {containing: Iliastus assault cannon, mount: pintle}, gain: [Skyfire, Precision (6+)]}

  - name: Echoes of Fate
    text: The model has Telepathy and Divination.
    disciplines: [Telepathy, Divination]

  - name: Exemplars of the Legions
    text: Adds a slot for one Legion's own unit, which has Legion Specialists, when the list is built.
    listOnly: true

  - name: Exhortation of Butchery
    text: As its Charge sub-phase begins, the model's unit may become Lost to the Nails.
    powers: [Exhortation of Butchery]

  - name: Gun Emplacement
    text: Only the turret counts as the hull. A model here has one footprint and no outriggers, so give it the turret's.
    listOnly: true

  - name: Hunters of Beasts
    text: The model's wounds do 1 more damage while it is locked in combat with an enemy of Toughness 6 or more.
    effects:
      - {modify: damage, add: 1, when: {unit: {is: locked}, combat: {any: {atLeast: {T: 6}, now: true}}}}

  - name: Icons of Resolve
    text: Once a charge has reached its unit, the model has Leadership 10 for the rest of that Assault phase.
    effects:
      - {after: being charged, onSelf: true, then: {do: mark, name: Resolve, until: phase}}
      - {modify: LD, set: 10, when: {model: Resolve}}

  - name: In Disgrace all are Equal
    text: >-
      An Oath of Moment by which a detachment has no commanders, and a Petty Warlord in each unit, when the list is
      built.
    listOnly: true

  - name: Linked Cogitator Units
    text: >-
      Automata with this rule can hold and contest markers, but get nothing from Line. A unit with up to four of them
      scores 1 less for a marker, and one with ten or more scores 1 more. A transport with it has an Augmetic Transport
      Bay.
    profile: {is: Transport, gain: Augmetic Transport Bay}
    effects:
      - {ignore: Automata Type, about: hold markers}
      - {ignore: Line, when: {model: Automata}}
      - modify: marker points
        add: {count: models, only: {is: [Automata, Linked Cogitator Units]}, number: -5, atLeast: -1, atMost: 0}
        when: {model: Automata}
      - modify: marker points
        add: {count: models, only: {is: [Automata, Linked Cogitator Units]}, number: -9, atLeast: 0, atMost: 1}

  - name: Locus Strike
    text: In Return Fire the model's turret guns count as Defensive, and those that already are hit on 1 better.
    effects:
      - {allow: fire as defensive, when: {during: return fire, weapon: {mount: turret}}}
      - {modify: hit roll, add: 1, when: {during: return fire, weapon: {mount: turret, maxStrength: 6}}}

  - name: Malignant Psyker
    text: The model is a Psyker with the Malignant discipline. The Legacy of Nikaea gives it.
    traits: [Psyker]
    disciplines: [Malignant]

  - name: Martial Supremacy
    text: The unit's Sergeant is a Champion, and has Duellist's Edge (1).
    ruling: A roster does not say which model has it, so the Sergeant does.
    aliases: [Martial Supremecy]
    profile: {is: Sergeant, subTypes: [Champion], gain: Duellist's Edge (1)}

  - name: Master of the Legion
    text: The army has 1 more reaction point in each enemy turn, however many such models it has.
    ruling: An army list keeps no detachments, so the model counts in whichever it was bought.
    aliases: [Golden Exemplar, Champion of the Ruinstorm]
    gain: [Strategist (1)]

  - name: Mastodon Transport Bay
    text: Besides Infantry and Paragons, the transport may carry 4 models of at most Bulky (6), but no vehicle.
    gain: [Transport Bay (4)]

  - name: Only in Death does Duty End
    text: >-
      In its own End phase, a Routed unit may shed that status and take D3+1 wounds of damage 1, which it can save.
    powers: [Only in Death does Duty End]

  - name: Pack Thegn
    text: One model has 1 more Attack and Weapon Skill. The roster already shows this.
    listOnly: true

  - name: Petty Warlord
    text: >-
      Makes a Sergeant a better fighter and a Champion, and lets the list have one more detachment. The roster already
      shows this.
    listOnly: true

  - name: Point Defence
    text: >-
      When it is charged, the model follows its volley with a second, from one pintle weapon. If that slays a model, the
      charger has 1 less on its charge rolls for the phase.
    ruling: Only the second volley's casualties count, and there is none after Overwatch.
    effects:
      - {allow: volley again}
      - {forbid: fire all weapons, when: {during: second volley}}
      - {forbid: use weapon, when: {during: second volley}, unless: {weapon: {mount: pintle}}}
      - after: shooting casualties
        when: {during: second volley}
        then: {do: apply, until: phase, effects: [{modify: charge bonus, add: -1}]}

  - name: Reaper of Hosts
    text: The model has 1 more attack while its side of the combat is outnumbered, even in a challenge.
    gain: [Underdog (1)]
    effects:
      - {modify: attacks, add: 1, when: {during: challenge, outnumbered: 1}}

  - name: Reapers of Lives
    text: >-
      A Blackshields model gets nothing from Line or Vanguard, and its unit neither holds nor contests markers. The army
      scores D3, less the enemy's Expendable, for each unit that is shot dead by a unit mostly of such models, or that
      is destroyed in a combat with any of them.
    ruling: A unit that runs off the table in its combat's aftermath is destroyed in that combat.
    trait: Blackshields
    effects:
      - {ignore: [Line, Vanguard]}
      - {forbid: hold markers}
      - after: destroying
        needs: most
        when: {during: shooting}
        then: {do: score, dice: D3, points: {rule: Expendable, of: other, times: -1}}
      - after: destroying
        when: {during: melee}
        then: {do: score, dice: D3, points: {rule: Expendable, of: other, times: -1}}

  - name: Slayers of Kings
    text: >-
      In a combat with an enemy of Weapon Skill 6 or more, the unit's models with this rule may drop to 1 Attack, and
      their Terranic greatswords then have Critical Hit (6+).
    ruling: The choice is made for each Assault phase, once the charges are over.
    effects:
      - after: combat formed
        when: {unit: {is: locked}, combat: {any: {atLeast: {WS: 6}, now: true}}}
        then:
          do: choose
          optional: true
          options:
            - {name: 'Make one attack each, with Critical Hit', then: [{do: mark, name: Kingslaying, until: phase}]}
      - {modify: A, set: 1, when: {model: Kingslaying}}
      - {gain: Critical Hit (6+), when: {model: Kingslaying, weapon: {containing: Terranic greatsword}}}

  - name: Stormbird Transport Bay
    text: >-
      Besides Infantry and Paragons, the transport may carry 2 models of at most Bulky (6), and one Rhino, which takes
      12 places.
    gain: [Transport Bay (2)]
    effects:
      - {modify: vehicle bays, base: 1, when: {otherModel: {named: Rhino}}}
      - {modify: bulk, base: 12, for: other, when: {model: {named: Rhino}}}

  - name: Telekine Shift
    text: >-
      A unit of these models may check on Willpower as it sets out to Rush. A pass makes it Antigrav, with Move Through
      Cover, for the phase. After a failure it stays where it is for the phase.
    powers: [Telekine Shift]

  - name: The Blade of the Just
    text: >-
      A Blackshields model gets nothing from Line or Vanguard. It has Doomed Heroics with twice the X of that rule, or
      with 3 if it had neither.
    trait: Blackshields
    profile: {isNot: Doomed Heroics, gain: Doomed Heroics (3)}
    effects:
      - {ignore: [Line, Vanguard]}
      - {adjust: Doomed Heroics, set: {rule: Line, of: unit, times: 2}, when: {unit: {any: Line}}}
      - {adjust: Doomed Heroics, set: {rule: Vanguard, of: unit, times: 2}, when: {unit: {any: Vanguard}}}

  - name: The Broken Helix
    text: A Blackshields model loses Fury of the Legion, Line and Vanguard. Its army chooses Clone or Aberrant for it.
    profile: {is: Blackshields, lose: [Fury of the Legion, Line, Vanguard]}
    effects:
      - {ignore: [Line, Vanguard], when: {model: Blackshields}}

  - name: The Eternal Vendetta
    text: >-
      The model has Hatred (Legiones Astartes), and against an army of the Legions it also adds 1 to its hit rolls in a
      combat with them. Its unit must charge a Legiones Astartes unit whenever it can declare a charge at one.
    ruling: >-
      Any enemy army with a Legiones Astartes model counts as having a Primary Detachment of them, and a target that is
      out of sight binds nobody.
    gain: [Hatred (Legiones Astartes)]
    effects:
      - {modify: hit roll, add: 1, when: {during: melee, combat: {any: Legiones Astartes}}}
      - {forbid: hold back, when: {other: {any: Legiones Astartes}}}

  - name: The Flesh is Weak
    text: >-
      Blackshields Infantry are Automata, with Linked Cogitator Units in place of Bastard Sons of Fate. Their
      transports have it too.
    profile:
      - {is: Blackshields, any: [Infantry, Automata], type: Automata, lose: Bastard Sons of Fate}
      - {is: Blackshields, any: [Infantry, Automata, Transport], gain: Linked Cogitator Units}

  - name: The Legacy of Nikaea
    text: Each Blackshields Sergeant, Champion, Specialist and Command model is a Psyker with the Malignant discipline.
    profile: {is: Blackshields, any: [Sergeant, Champion, Specialist, Command], gain: [Malignant Psyker]}

  - name: The Spoils of Victory
    text: >-
      The model's unit cannot hold or contest a marker, and a Blackshields model gets nothing from Line or Vanguard. It
      has Loot the Dead in their place.
    ruling: The army list gives the model its Loot the Dead, with the X already worked out.
    effects:
      - {forbid: hold markers, for: unit}
      - {ignore: [Line, Vanguard], when: {model: Blackshields}}

  - name: Thunderhawk Transport Bay
    text: Besides Infantry and Paragons, the transport may carry 2 models of at most Bulky (6), but no vehicle.
    gain: [Transport Bay (2)]

  - name: To Fight and Die Alone
    text: >-
      The model cannot join a unit or be joined. When it is its side's only model in a combat, it adds 4 to the score,
      and 1 for each wound that it lost in that fight and survived. If it falls in a fight, its player scores D6+1
      victory points.
    ruling: Wounds and a death in a challenge do not count, as a challenge has no initiative steps.
    effects:
      - {forbid: join, reason: It fights alone.}
      - {forbid: join, for: other, reason: That model fights alone.}
      - {modify: combat points, add: {count: fight wounds, of: model, number: 4}, when: {side: {maxModels: 1}}}
      - {after: slain, onSelf: true, when: {subPhase: fight}, then: {do: score, points: 1, dice: D6}}

  - name: True Believers
    text: The model is Malefic.
    subTypes: [Malefic]

powers:
  - name: Battlefield Coordinators
    text: >-
      The unit makes an Intelligence check, 1 easier if it sees the reacting unit. On a pass that reaction, which must
      be made within 18 inches, costs 1 less.
    kind: reaction
    window: reacting
    once: player turn
    ruling: The army must have the points for the reaction in case the check fails, and has one try in a turn.
    by: {who: any, within: 18}
    effects:
      - {do: check, stat: IN, penalties: [{by: -1, when: {inSight: true}}], pass: {do: discount}}

  - name: Concealed Ambush
    aliases: ["Advanced Reaction: Concealed Ambush", Concealed Ambush Advanced Reaction]
    text: >-
      A unit in Reserves whose models all have Concealed Positions is put down within 6 inches of an enemy that has
      moved, but 5 from all enemies and out of their zone. It then fires snap shots at that enemy, or makes a Disordered
      charge.
    kind: reaction
    window: enemy moved
    cost: 1
    ruling: The charge is a bare charge roll at that enemy, with no volleys.
    by: {who: reserves}
    when: {unit: {all: Concealed Positions}}
    effects:
      - do: ambush
        then:
          do: choose
          options:
            - name: Shoot
              then: [{do: apply, until: sub-phase, effects: [{forbid: aim}]}, {do: fire}]
            - name: Charge
              then: [{do: apply, until: sub-phase, effects: [{forbid: charge in order}]}, {do: charge}]

  - name: Exhortation of Butchery
    text: The unit becomes Lost to the Nails.
    kind: ability
    window: before charges
    unless: {unit: {all: Lost to the Nails}}
    effects:
      - {do: afflict, rule: Lost to the Nails}

  - name: Only in Death does Duty End
    text: The unit is no longer Routed, and takes D3+1 wounds of damage 1, which it can save.
    ruling: It is offered after the unit's own check to rally, since that may make it needless.
    kind: ability
    window: before scoring
    when: {unit: {is: routed}}
    reason: Only a Routed unit can do this.
    effects:
      - {do: clear-statuses}
      - {do: wounds, wounds: D3+1, damage: 1, saves: all}

  - name: Telekine Shift
    text: >-
      The unit checks on Willpower before a Rush. On a pass it can only Rush, and for the phase is Antigrav and has Move
      Through Cover. On a failure it cannot move in the phase.
    kind: ability
    window: selected to move
    when: {unit: {all: Telekine Shift}}
    effects:
      - do: check
        stat: WP
        pass:
          do: apply
          until: phase
          effects:
            - {gain: [Antigrav Sub-Type, Move Through Cover]}
            - {forbid: make moves, unless: [{during: rushing}, {unit: {is: rushed}}], reason: It has set out to Rush.}
        fail: {do: apply, until: phase, effects: [{forbid: make moves}]}

disciplines:
  - name: Malignant
    rules: [Malignant]
    powers: [Warp Torrent]

weapons:
  - name: Warp Torrent
    ranged:
      - {name: Warp Torrent - Torrent, R: 12, FP: 4, RS: 5, AP: 4, D: 1,
          rules: [Deflagrate (5), Overload (1), Force (FP)], traits: [Psychic, Assault]}
      - {name: Warp Torrent - Malignant, R: 12, FP: 1, RS: 5, AP: 2, D: 2,
          rules: [Deflagrate (5), Overload (2), Force (RS)], traits: [Psychic, Assault]}
