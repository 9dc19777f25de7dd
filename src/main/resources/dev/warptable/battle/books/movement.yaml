rules:
  # Book: Alpha Legion
  - name: Harrowmaster
    text: As it deploys, the model's whole unit has Infiltrate (12), provided that nobody in it is Bulky.
    effects:
      - {gain: Infiltrate (12), for: unit, when: {phase: deployment, unit: {none: Bulky}}}

  - name: Lone Killer
    text: No character can join the model.
    ruling: The model may itself join a unit, which no other character can then join.
    effects:
      - {forbid: join, for: other, reason: Nobody joins a Lone Killer.}

  - name: Sire of the Alpha Legion
    text: A wholly Alpha Legion unit of the army whose Reserves roll is 5 or more may arrive by Outflank in that turn.
    ruling: Modifiers count toward the 5, and a unit that makes no roll does not qualify.
    effects:
      - {modify: outflank roll, base: 5, for: army, when: {unit: {all: Alpha Legion}}}

  - name: Everywhere and Nowhere
    text: >-
      Once both armies have deployed, the model may be taken up, out of any unit, and deployed again within its zone:
      alone, with another unit, or aboard a transport there that has room for it.
    ruling: It cannot be taken up from Reserves, nor while other characters are joined to it as their unit.
    effects:
      - {allow: redeploy}

  # Book: Blood Angels
  - name: Sire of the Blood Angels
    text: >-
      Once in a turn, before a Reserves roll for a wholly Blood Angels unit that can Deep Strike, its player may add 1
      to the roll. The unit can then arrive only by Deep Strike.
    effects:
      - {modify: reserves roll, add: 1, for: army, when: {during: guided arrival, unit: {all: Blood Angels}}}

  - name: Incaendius Boost Pack
    text: The model is Antigrav while it Rushes, and for the rest of that Movement phase.
    effects:
      - {gain: Antigrav Sub-Type, when: {during: rushing}}
      - {gain: Antigrav Sub-Type, when: {phase: movement, unit: {is: rushed}}}

  # Book: Daemons of the Ruinstorm
  - name: Herald of Unreality
    text: >-
      Before Reserves are declared, the model may give another unit of Daemons Deep Strike and Warp Rift. Once in each
      of its Reserves sub-phases, one such model that is not locked may call a wholly Warp Rift unit with no roll. That
      unit must Deep Strike with its first model touching the caller, and may charge in that turn.
    ruling: The caller must be on the table, and the usual limits on Deep Strike hold.
    effects:
      - after: mustering
        then:
          do: pick
          of: rest of army
          optional: true
          only: {faction: Daemons of the Ruinstorm, none: Warp Rift}
          then: {do: afflict, rule: Warp Rift}
      - {allow: summon, when: {unit: {isNot: locked}, other: {all: Warp Rift}}}

  - name: Warp Rift
    text: The model has Deep Strike, and a Herald of Unreality can call its unit from Reserves.
    of: state
    gain: [Deep Strike]

  # Book: Dark Angels
  - name: Sire of the Dark Angels
    text: The army adds 1 to the Reserves rolls of its wholly Dark Angels Outrider and Scimitar Jetbike Squadrons.
    effects:
      - modify: reserves roll
        add: 1
        for: army
        when: {unit: {named: [Outrider Squadron, Scimitar Jetbike Squadron], all: Dark Angels}}

  - name: Ancient of War
    text: If the model's unit is wholly Dark Angels, all of it has Hatred (Traitor).
    effects:
      - {gain: Hatred (Traitor), for: unit, when: {unit: {all: Dark Angels}}}

  # Book: Death Guard
  - name: Shadow of the Reaper
    text: For a Rush or a set-up move, the model's Movement counts as 12.
    ruling: Other modifiers to Movement apply on top of the 12.
    effects:
      - {modify: M, base: 12, when: {during: [rushing, setting up]}}

  # Book: Horus Heresy 3rd Edition
  - name: Teleport Transponders
    text: The unit has Deep Strike.
    gain: [Deep Strike]

  - name: Master of Automata
    text: The character may join Automata, and a mix of factions then costs that unit no Leadership or Cool.
    effects:
      - {allow: join, when: {other: {any: Automata}}}
      - {forbid: suffer mixed factions, for: unit, when: {unit: {any: Automata}}}

  - name: Lord of Automata
    text: The character may join Automata, and a mix of factions then costs that unit no Leadership or Cool.
    gain: [Master of Automata]

  - name: Legiones Thallaxes
    text: Adds two slots for Thallax when the list is built. The roster already shows their changed trait and rules.
    listOnly: true

  # Book: Imperial Fists
  - name: Void Commander
    text: >-
      A Breacher Squad that the model has joined has Deep Strike. When the model arrives by Deep Strike, its unit has
      Feel No Pain (5+) until the End phase of that turn.
    ruling: The next Effects sub-phase is that of the same turn's End phase.
    effects:
      - {gain: Deep Strike, for: unit, when: {unit: {named: Breacher Squad}}}
      - after: entering play
        when: {unit: {is: deep struck}}
        then: {do: grant, rule: Feel No Pain (5+), until: player turn}

  - name: Ætos Praetoria
    aliases: [Aetos Praetoria]
    text: Rogal Dorn starts the battle aboard this transport.
    ruling: He is put aboard first, and may then join a unit that embarks with him.
    effects:
      - {forbid: start apart, for: other, when: {unit: {any: {named: Rogal Dorn}}}}

  # Book: Iron Warriors
  - name: Those Once Honoured
    text: Perturabo cannot join the unit.
    effects:
      - forbid: join
        for: other
        when: {unit: {any: {named: Perturabo}}}
        reason: Perturabo never joins Those Once Honoured.

  - name: Lair of the Iron Tyrant
    text: The transport carries Perturabo and Domitar-ferrum, and nobody else.
    ruling: Domitar-ferrum may ride in it although they are Automata.
    effects:
      - {allow: ride, for: other, when: {model: {named: Domitar-ferrum}}}
      - forbid: embark
        for: other
        unless: {model: {named: [Perturabo, Domitar-ferrum]}}
        reason: It carries only Perturabo and Domitar-ferrum.

  # Book: Legio Custodes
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

  # Book: Legiones Astartes
  - name: Telekine Shift
    text: >-
      A unit of these models may check on Willpower as it sets out to Rush. A pass makes it Antigrav, with Move Through
      Cover, for the phase. After a failure it stays where it is for the phase.
    powers: [Telekine Shift]

  - name: Augmetic Transport Bay
    text: The transport has 3 more places, and carries only Blackshields Automata.
    profile: {add: {CAPACITY: 3}}
    effects:
      - {allow: ride, for: other, when: {model: {is: [Automata, Blackshields]}}}
      - forbid: embark
        for: other
        unless: {model: {is: [Automata, Blackshields]}}
        reason: An Augmetic Transport Bay takes only Blackshields Automata.

  # Book: Mechanicum
  - name: Legacy of Cunning
    text: >-
      In its End phase, unless it is locked, the model may check on Cool to leave the battle. It is then no casualty,
      and scores nothing for either side.
    powers: [Legacy of Cunning]

  - name: Macro-drill Transport Bay
    text: >-
      The transport carries several units, of any type but vehicles, with at most 4 models that are neither Infantry nor
      Paragons. It takes no model above Bulky (6), nor one with 10 or more Wounds.
    effects:
      - {allow: carry several units}
      - {modify: bay places, base: 4}
      - {modify: bay bulk, base: 6, unless: {otherModel: Vehicle}}
      - forbid: embark
        for: other
        unless: {model: {maxBulk: 6, atMost: {W: 9}}}
        reason: It takes no model above Bulky (6), nor one with 10 or more Wounds.
    notEnforced: [Passengers of a macro-drill that has been fired or destroyed]

  - name: Battlefield Orphans
    text: >-
      The unit starts in Reserves, with Cortex Corruption and Expendable (1). In the battle's last End phase, its models
      become casualties. The roster already shows its changed Toughness, Weapon Skill and Ballistic Skill.
    ruling: Only a unit on the table is lost.
    gain: [Cortex Corruption, Expendable (1)]
    effects:
      - {forbid: deploy}
      - {after: end effects, when: {lastTurn: true}, then: {do: wounds, wounds: 1, damage: 20, per: model}}

  - name: Misplaced Reinforcements
    text: >-
      The unit has Cortex Corruption, Expendable (1) and Infiltrate (9), and must Infiltrate, or go into Reserves if it
      cannot. Each model loses a wound if the unit deploys more than 12 inches from every enemy. Its Weapon Skill and
      Ballistic Skill start at 2, and rise by 1 in each of its Start phases on the table, up to 4.
    ruling: The 12 inches are measured once both armies have deployed, and one-Wound models spare their unit the loss.
    gain: [Cortex Corruption, Expendable (1), Infiltrate (9)]
    profile: {set: {WS: 2, BS: 2}}
    effects:
      - {forbid: forgo infiltration, reason: Misplaced Reinforcements must Infiltrate.}
      - after: battle start
        when: {unit: {is: on the table, all: {minWounds: 2}}}
        unless: {near: {to: enemies, within: 12}}
        then: {do: wounds, wounds: 1, damage: 1, per: model}
      - after: turn start
        unless: {unit: {any: Regrouped}}
        then:
          do: if
          when: {unit: {any: Regrouping}}
          then: {do: mark, name: Regrouped, until: battle}
          otherwise: {do: mark, name: Regrouping, until: battle}
      - {modify: [WS, BS], add: 1, when: {model: Regrouping}}
      - {modify: [WS, BS], add: 1, when: {model: Regrouped}}

  # Book: Night Lords
  - name: Sworn Loyalty
    text: While Sevatar is on the table, the unit may make its Leadership checks on his printed Leadership.
    ruling: The better value is taken, a check's modifiers apply on top, and Sevatar may be of any detachment.
    effects:
      - modify: LD
        base: {stat: LD, of: friends, only: {named: Sevatar}}
        for: unit
        when: {during: leadership check}

  # Book: Raven Guard
  - name: Corax’s Shame
    text: Corvus Corax cannot join the unit, and it has 1 less on its Reserves rolls while he is in Reserves too.
    effects:
      - forbid: join
        for: other
        when: {unit: {any: {named: Corvus Corax}}}
        reason: Corvus Corax will not join this unit.
      - {modify: reserves roll, add: -1, when: {army: {any: {named: Corvus Corax, in: reserves}}}}

  # Book: Solar Auxilia
  - name: Access Points
    text: Says where a transport's doors are. The roster's profile already shows this.
    listOnly: true

  - name: Ætherlabe Staff
    aliases: [Aetherlabe Staff]
    text: No model of either side can land by Deep Strike within 8 inches of the bearer.
    effects:
      - {modify: deep strike exclusion, base: 8}

  - name: Strike and Fade
    aliases: ["Cohort Tactica: Strike and Fade"]
    text: Being Cavalry does not stop the model from holding a marker.
    effects:
      - {ignore: Cavalry Type, about: hold markers}
    notEnforced: [The longer Evade of Strike and Fade]

  # Book: Sons of Horus
  - name: Master of the Justaerin
    text: >-
      A Justaerin Terminator Squad that the model has joined has Deep Strike. When the model arrives by Deep Strike, its
      unit has Feel No Pain (5+) until the End phase of that turn.
    ruling: The next Effects sub-phase is that of the same turn's End phase.
    effects:
      - {gain: Deep Strike, for: unit, when: {unit: {named: Justaerin Terminator Squad}}}
      - after: entering play
        when: {unit: {is: deep struck}}
        then: {do: grant, rule: Feel No Pain (5+), until: player turn}

  - name: Eyes of the Warmaster
    text: A mix of factions costs the model's unit no Leadership or Cool.
    effects:
      - {forbid: suffer mixed factions, for: unit}

  - name: The Spreading Corruption
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    gain: [Damned]

  # Book: Space Wolves
  - name: Wolf-kin of Russ
    text: No character but Leman Russ can join the unit.
    effects:
      - forbid: join
        for: other
        unless: {unit: {all: {named: Leman Russ}}}
        reason: Only Leman Russ joins the Wolf-kin.

  # Book: Special Rules
  - name: Master of Descent
    text: If the model's unit is wholly Antigrav Infantry, it may use its Deep Strike in the first battle turn.
    effects:
      - {allow: deep strike early, when: {unit: {all: {is: [Infantry, Antigrav]}}}}

  - name: Master of Auxilia
    text: A mix of factions costs no Leadership or Cool in a Solar Auxilia unit that the model has joined.
    effects:
      - {forbid: suffer mixed factions, for: unit, when: {unit: {any: Solar Auxilia}}}

  - name: Wraiths
    text: >-
      After a unit of these models Rushes, it may check on Willpower. On a pass, every charge at it in the enemy's next
      turn is Disordered. On a failure it is Stunned.
    effects:
      - after: move
        needs: all
        when: {unit: {is: rushed}}
        then:
          do: choose
          optional: true
          options:
            - name: Check on Willpower
              then:
                do: check
                stat: WP
                pass: {do: apply, until: next turn, effects: [{forbid: charge in order, for: other}]}
                fail: {do: status, status: stunned}

  - name: Limited Autonomy
    text: >-
      Without a Command model or a Sergeant, the unit cannot move in its Movement phase, shoot in the Shooting phase or
      charge. It still fights in a combat.
    ruling: It may still arrive from Reserves, and must still fall back.
    effects:
      - forbid: [make moves, shoot, charge]
        for: unit
        when: {unit: {none: [Command, Sergeant]}}
        reason: With Limited Autonomy, it needs a Command model or a Sergeant.
      - forbid: use weapon
        for: unit
        when: {phase: shooting, unit: {none: [Command, Sergeant]}}
        reason: With Limited Autonomy, it needs a Command model or a Sergeant.

  - name: Auxiliary Transport Bays
    text: Besides its passengers, the transport carries up to two Rhinos, or one Land Raider Carrier or Explorator.
    effects:
      - {modify: vehicle bays, base: 2, when: {otherModel: {named: Rhino}}}
      - {modify: vehicle bays, base: 1, when: {otherModel: {named: [Land Raider Carrier, Land Raider Explorator]}}}

  - name: Among the Ranks
    text: The models are bought together, but each plays as a unit of its own.
    separate: true

  - name: Endless Horde
    text: >-
      When the unit is destroyed, a D6 of X or more puts a fresh copy of it in Reserves, without any character that had
      joined it. The enemy scores for each copy as usual.
    ruling: >-
      The roll is always made, since the copy may stay in Reserves, and waits for its player's next Reserves sub-phase.
    x: face
    effects:
      - {modify: replacement roll, base: X}

  - name: "White Scars: Swift of Action"
    text: A unit in which every model has this benefit has 1 more Initiative for a Rush or a set-up move.
    effects:
      - {modify: I, add: 1, needs: all, when: {during: [rushing, setting up]}}

  - name: Children of Barbarus
    aliases: ["Death Guard: Children of Barbarus"]
    text: The model passes every dangerous terrain test with no roll, and difficult terrain does not slow it.
    ruling: A unit keeps together, so one that includes a model without the benefit is slowed as a whole.
    effects:
      - {forbid: fail terrain tests}
      - {forbid: be slowed, needs: all}

  - name: Cortex Corruption
    text: No character can join the unit, and no friendly Cybertheurgic Rite can target it.
    effects:
      - {forbid: join, for: other, reason: Nobody joins a unit with Cortex Corruption.}

  - name: Command Transport
    text: The transport carries only a unit that includes a Command model.
    effects:
      - forbid: embark
        for: other
        when: {unit: {none: Command}}
        reason: It carries only a unit with a Command model.

  # Book: Wargear
  - name: Strato-vox
    text: >-
      The bearer's unit needs no Reserves roll. While the bearer is on the table, its player may let a unit that can
      Deep Strike pass its Reserves roll, and that unit can then arrive only by Deep Strike.
    ruling: >-
      It guides one unit in a turn, since only one may Deep Strike. A transport that carries the bearer rolls as usual.
    effects:
      - {allow: skip reserves roll}
      - {allow: skip reserves roll, for: friends, when: {during: guided arrival}}

  - name: Saturnine teleportation transponder
    text: The model has Deep Strike, and so do the Terminators of a Saturnine Terminator Squad that it has joined.
    gain: [Deep Strike]
    effects:
      - gain: Deep Strike
        for: unit
        when:
          unit: {named: Saturnine Terminator Squad}
          model: {named: [Saturnine Terminator, Saturnine Terminator Sergeant]}

  - name: Corvid Pattern Jump Pack
    text: The model has Movement 14, is Bulky (3), and passes every dangerous terrain test with no roll.
    profile: {set: {M: 14}, lose: Bulky, gain: Bulky (3)}
    effects:
      - {forbid: fail terrain tests}

  - name: Ætheric Juncture Splicer
    aliases: [Aetheric Juncture Splicer]
    text: >-
      The model has Deep Strike, and so does a unit that it has joined if that is wholly Legiones Astartes Infantry of
      at most Bulky (2). Its unit is Suppressed by any unsaved wound from an Intercept.
    gain: [Deep Strike]
    effects:
      - {gain: Deep Strike, for: unit, when: {unit: {all: {is: [Legiones Astartes, Infantry], maxBulk: 2}}}}
      - {after: entering play, when: {phase: movement}, then: {do: grant, rule: Half-materialised, until: sub-phase}}

  - name: Half-materialised
    text: Any unsaved wound from an Intercept Suppresses the unit. An ætheric juncture splicer gives it on arrival.
    of: state
    effects:
      - after: unsaved wounds
        for: other
        when: {during: intercept}
        onSelf: true
        then: {do: each, of: other, then: {do: status, status: suppressed}}

  - name: Saturnine Teleport Synchroniser
    text: The model has Deep Strike while its unit includes a model with a Saturnine teleportation transponder.
    ruling: A transponder that was bought in the same unit counts as one that has joined it.
    effects:
      - {gain: Deep Strike, when: {unit: {any: Saturnine teleportation transponder}}}

  # Book: White Scars
  - name: Chosen of the Khagan
    text: Once in the battle, a wholly White Scars unit of the model's army needs no Reserves roll.
    powers: [Chosen of the Khagan]

  # Book: Word Bearers
  - name: The Power of the Word
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    gain: [Damned]

  - name: Lord of the Blessed
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    gain: [Damned]

  - name: Damned
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    effects:
      - {ignore: Malefic Sub-Type, about: join, when: {other: {any: Malefic}}}
      - {gain: Malefic Sub-Type, when: {unit: {any: Malefic}}}

powers:
  # Book: Legiones Astartes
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

  # Book: Mechanicum
  - name: Legacy of Cunning
    text: >-
      The model checks on Cool, 1 worse for each enemy unit within 12 inches and for each status but Routed, which makes
      it 2 better. On a pass it leaves the battle, as no casualty and for no victory points.
    kind: ability
    window: end phase
    target: {unlocked: true}
    effects:
      - do: apply
        until: sub-phase
        effects:
          - {modify: check target, add: {count: units, of: enemies, within: 12, times: -1}}
          - {modify: check target, add: {count: statuses, times: -1}}
          # Routed was counted as 1 worse above.
          - {modify: check target, add: 3, when: {unit: {is: routed}}}
      - {do: check, stat: CL, by: bearer, pass: {do: depart}}
      - {do: lose, name: Legacy of Cunning}

  # Book: White Scars
  - name: Chosen of the Khagan
    text: Once in the battle, as its Reserves sub-phase begins, a wholly White Scars unit passes its Reserves roll.
    ruling: The model may use it from the table, from a transport or from Reserves.
    kind: ability
    window: reserves
    once: battle
    target: {reserves: true, only: {all: White Scars}}
    effects:
      - {do: summon}
