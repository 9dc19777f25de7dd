rules:
  # Book: Legiones Astartes
  - name: Battlefield Coordinators
    text: >-
      Once in a turn, the model's unit may make an Intelligence check to take a point off the reaction of a friend
      within 18 inches.
    powers: [Battlefield Coordinators]

  - name: Concealed Positions
    text: A unit whose models all have it may make the Concealed Ambush reaction from Reserves.
    powers: [Concealed Ambush]

  - name: Locus Strike
    text: In Return Fire the model's turret guns count as Defensive, and those that already are hit on 1 better.
    effects:
      - {allow: fire as defensive, when: {during: return fire, weapon: {mount: turret}}}
      - {modify: hit roll, add: 1, when: {during: return fire, weapon: {mount: turret, maxStrength: 6}}}

  # Book: Special Rules
  - name: Command Throne
    text: >-
      The model may make an Intelligence check to take a point off the reaction of a Mechanicum unit, until that works
      once in the turn.
    powers: [Command Throne]

  - name: Interdiction Cadres
    text: The model has Concealed Positions and Expendable (1).
    gain: [Concealed Positions, Expendable (1)]

  # Book: Wargear
  - name: Incursor Pattern Command Array
    text: >-
      A Super-heavy with it may Overwatch or Return Fire against any unit. The model has Auto-repair (4+) while it is
      Suppressed or Stunned.
    effects:
      - {ignore: Super-heavy Sub-Type, about: react, when: {reaction: [Overwatch, Return Fire]}}
      - {gain: Auto-repair (4+), unless: {unit: {isNot: [suppressed, stunned]}}}

  # Book: Imperial Fists
  - name: Phalanx Formation
    text: The model's unit may make the Shieldwall! reaction for nothing, and is then Pinned.
    powers: [Phalanx Formation]

  # Book: Ultramarines
  - name: Tactical Flexibility
    text: Once in a turn, the army may take a point off the reaction of a unit whose models all have it.
    powers: [Tactical Flexibility]

  # Book: World Eaters
  - name: Guns of the Conqueror
    text: The model gives the reaction of this name, and has a weapon that fires for nothing else.
    powers: [Guns of the Conqueror, Guns of the Conquerer]
    effects:
      - forbid: use weapon
        when: {weapon: {containing: Guns of the Conquer}}
        unless: {unit: {any: Annihilate}, ownTurn: false, subPhase: move}

  # Book: Daemons of the Ruinstorm
  - name: Primal Terror
    text: >-
      An enemy must pass a Leadership check to charge the model's unit or to react to it. One that fails is Stunned,
      pays nothing, and can declare no other charge or reaction in that phase.
    ruling: It covers every reaction to something that the unit does, even one that affects only the reacting unit.
    effects:
      - {forbid: act undaunted, for: other}

  # Book: Divisio Assassinorum
  - name: Infocyte
    text: The model gives the Signum Shunt reaction.
    ruling: The model has the Disruptor trait that the reaction needs, which rosters leave out.
    traits: [Disruptor]
    powers: [Signum Shunt]
    notEnforced: [Auspectre]

  # Book: Mechanicum
  - name: Dispersal Field
    text: The model gives the Dispersal reaction.
    powers: [Dispersal]

  # Book: Skitarii Conclaves
  - name: Marshal Effect
    text: The army may make the reaction of this name if a Marshal of its own falls in the enemy's turn.
    powers: [Marshal Effect]
    effects:
      - after: slain
        when: {ownTurn: false, model: {named: [Skitarii Battle-Pilgrym Marshall, Skitarii Battle-Pilgrym Marshal]}}
        then: {do: each, of: army, then: {do: mark, name: Fallen Marshal, until: next turn}}

  # Book: Solar Auxilia
  - name: Coordinated Manoeuvres
    text: >-
      In each Movement, Shooting and Assault phase, the army may take a point off one reaction of a Lasrifle Section.
    aliases: ["Cohort Tactica: Coordinated Manoeuvres"]
    powers: [Coordinated Manoeuvres]

  - name: Disrupting Fire
    text: >-
      If the unit's shots get a wound through, their target's charge is Disordered. The Combined Arms reaction gives it.
    effects:
      - after: unsaved wounds
        when: {during: reaction fire}
        then: {do: apply, until: charge, effects: [{forbid: charge in order}]}

powers:
  # Book: Alpha Legion
  - name: Smoke and Mirrors
    aliases: ["Advanced Reaction: Smoke and Mirrors"]
    text: An Alpha Legion unit that is shot at suffers Precision only from hit rolls of 6 in that attack.
    kind: reaction
    window: shot at
    cost: 1
    when: {unit: {all: Alpha Legion}}
    effects:
      - {do: apply, until: attack, effects: [{adjust: Precision, atLeast: 6, for: other}]}

  # Book: Blood Angels
  - name: Wrath of Angels
    aliases: ["Advanced Reaction: Wrath of Angels"]
    text: >-
      After the attack, a Blood Angels unit makes its full move straight at the shooters. If it ends within 6 inches,
      they make a Cool check in the Morale sub-phase or are Pinned.
    kind: reaction
    window: aimed at
    cost: 1
    once: battle
    when: {unit: {all: Blood Angels}}
    effects:
      - do: wait
        for: attack ended
        then:
          - {do: move, stat: M, toward: must}
          - do: if
            when: {within: 6}
            then: {do: each, of: other, then: {do: status, status: pinned, check: true, afterShooting: true}}

  # Book: Dark Angels
  - name: Vengeance of the First Legion
    aliases: ["Advanced Reaction: Vengeance of the First Legion"]
    text: >-
      A Dark Angels unit has its combat fought a second time, with Shred (6+) on its Swords of the Order. The first
      round's dead score nothing, though a challenge still does.
    kind: reaction
    window: strikes ended
    cost: 1
    once: battle
    when: {unit: {all: Dark Angels}}
    effects:
      - {do: grant-weapons, rule: Shred (6+), only: {traits: Sword of the Order}, until: fight}
      - {do: fight-again}

  # Book: Death Guard
  - name: Barbaran Endurance
    aliases: ["Advanced Reaction: Barbaran Endurance"]
    text: >-
      A Death Guard unit that is no vehicle loses its statuses. For the rest of the phase it has Feel No Pain (5+), and
      passes its Cool and Leadership checks.
    kind: reaction
    window: aimed at
    cost: 1
    once: battle
    ruling: A Stunned or Routed unit cannot declare it, as it can declare no reaction.
    when: {unit: {all: {is: Death Guard, isNot: Vehicle}}}
    effects:
      - {do: clear-statuses}
      - {do: grant, rule: Feel No Pain (5+), until: phase}
      - {do: apply, until: phase, effects: [{allow: pass checks, when: {during: [cool check, leadership check]}}]}

  # Book: Emperors Children
  - name: Perfect Counter
    aliases: ["Advanced Reaction: Perfect Counter"]
    text: >-
      After the enemy's set-up move, a charged Emperor's Children unit makes a charge roll of its own. If it arrives, it
      has charged and the enemy has not.
    kind: reaction
    window: set up ended
    cost: 1
    once: battle
    when: {unit: {all: Emperor's Children}}
    effects:
      - {do: charge}

  - name: Twisted Desire
    aliases: ["Advanced Reaction: Twisted Desire"]
    text: A charged Emperor's Children unit becomes Stupefied, and has Feel No Pain (5+) for the phase.
    kind: reaction
    window: charge declared
    cost: 1
    when: {unit: {all: Emperor's Children}}
    effects:
      - {do: afflict, rule: Stupefied}
      - {do: grant, rule: Feel No Pain (5+), until: phase}

  # Book: Imperial Fists
  - name: Bastion of Fire
    aliases: ["Advanced Reaction: Bastion of Fire"]
    text: An Imperial Fists unit that is no vehicle shoots at an enemy that ends a move within 10 inches and in sight.
    kind: reaction
    window: enemy moved
    cost: 1
    once: battle
    when: {unit: {all: {is: Imperial Fists, isNot: Vehicle}}}
    target: {range: 10}
    action: fire

  - name: Phalanx Formation
    text: The unit's Shieldwall! costs no point, and it is Pinned.
    kind: reaction
    window: reacting
    ruling: It is Pinned as soon as the Shieldwall! takes effect.
    when: {reaction: Shieldwall!}
    effects:
      - {do: discount}
      - {do: status, status: pinned}

  # Book: Iron Hands
  - name: Spite of the Gorgon
    aliases: ["Advanced Reaction: Spite of the Gorgon"]
    text: >-
      Before the set-up move, a charged Iron Hands unit shoots the charger at full skill with any weapons, which have 1
      more Firepower and 1 more Overload. It then fires no volley.
    kind: reaction
    window: charge declared
    cost: 1
    once: battle
    when: {unit: {all: Iron Hands}}
    effects:
      - do: apply
        until: charge
        effects:
          - {modify: firepower, add: 1}
          - {gain: Overload (1), when: {weapon: {without: Overload}}}
          - {adjust: Overload, add: 1, when: {weapon: {with: Overload}}}
          - {allow: [fire as defensive, always aim]}
          - {forbid: volley}
      - {do: fire}

  # Book: Iron Warriors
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

  # Book: Night Lords
  - name: Better Part of Valour
    aliases: ["Advanced Reaction: Better Part of Valour"]
    text: Before the volleys, a charged Night Lords unit falls back, and is not Routed.
    kind: reaction
    window: charged
    cost: 1
    ruling: >-
      A vehicle or a Pinned unit cannot declare it, and a unit that reaches the table's edge stops there with no check.
    when: {unit: {all: Night Lords, isNot: pinned}}
    unless: {unit: {any: Vehicle}}
    effects:
      - {do: fall-back}

  # Book: Raven Guard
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

  # Book: Salamanders
  - name: Selfless Burden
    aliases: ["Advanced Reaction: Selfless Burden", Advanced Reaction]
    text: >-
      A charged Salamanders unit that is no vehicle has 1 more Weapon Skill, Strength and Attacks for the phase. In the
      Statuses sub-phase it rolls a die for each model, and takes a wound, with all saves, for each 1.
    kind: reaction
    window: charge declared
    cost: 1
    once: battle
    when: {unit: {all: {is: Salamanders, isNot: Vehicle}}}
    effects:
      - {do: apply, until: phase, effects: [{modify: [WS, S, A], add: 1}]}
      - do: wait
        for: statuses
        then: {do: roll, perModel: true, results: [{to: 1, then: {do: wounds, wounds: 1, damage: 1, saves: all}}]}

  # Book: Sons of Horus
  - name: Warrior Pride
    aliases: ["Advanced Reaction: Warrior Pride"]
    text: >-
      A Sons of Horus unit ignores a challenge, and nobody is Disgraced. Each of its models that could accept must have
      more printed Weapon Skill than the challenger.
    kind: reaction
    window: challenged
    cost: 1
    ruling: It ends the Challenge sub-phase of that combat only.
    when: {unit: {all: Sons of Horus}}
    effects:
      - {do: spurn}

  # Book: Space Wolves
  - name: Bestial Savagery
    aliases: ["Advanced Reaction: Bestial Savagery"]
    text: >-
      A Space Wolves unit has Feel No Pain (5+) for the phase, and after the attack makes a set-up move at the shooters.
      If that reaches them it has charged, and passes its checks in the Morale sub-phase.
    kind: reaction
    window: shot at
    cost: 1
    once: battle
    when: {unit: {all: Space Wolves}}
    effects:
      - {do: grant, rule: Feel No Pain (5+), until: phase}
      - do: wait
        for: attack ended
        then:
          do: charge
          setUp: true
          arrived: {do: apply, until: phase, effects: [{allow: pass checks, when: {subPhase: morale}}]}

  # Book: Thousand Sons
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

  # Book: Ultramarines
  - name: Retribution Strike
    aliases: ["Advanced Reaction: Retribution Strike"]
    text: >-
      When an Ultramarines unit is shot at, another that sees the shooters fires at them before the casualties are
      removed.
    kind: reaction
    window: shot at
    cost: 1
    once: battle
    by: {who: another, friend: {all: Ultramarines}}
    when: {unit: {all: Ultramarines}, inSight: true}
    effects:
      - {do: wait, for: shots rolled, then: {do: fire}}

  - name: Tactical Flexibility
    text: The reaction of a unit whose models all have the rule costs 1 less.
    kind: reaction
    window: reacting
    once: player turn
    when: {unit: {all: Tactical Flexibility}}
    effects:
      - {do: discount}

  # Book: White Scars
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

  # Book: Word Bearers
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

  # Book: World Eaters
  - name: Brutal Tide
    aliases: ["Advanced Reaction: Brutal Tide"]
    text: >-
      A World Eaters unit that is no vehicle has Eternal Warrior (1) for the phase, and after the attack makes a charge
      roll at the shooters.
    kind: reaction
    window: aimed at
    cost: 1
    once: battle
    when: {unit: {all: {is: World Eaters, isNot: Vehicle}}}
    effects:
      - {do: grant, rule: Eternal Warrior (1), until: phase}
      - {do: wait, for: attack ended, then: {do: charge}}

  - name: Furious Charge
    aliases: ["Advanced Reaction: Furious Charge"]
    text: >-
      After volleys that caused casualties, a charged World Eaters unit becomes Lost to the Nails and makes a charge
      roll of its own.
    kind: reaction
    window: volley losses
    cost: 1
    ruling: >-
      The reacting unit is the one that is Lost to the Nails, as the summary has it, and losses on either side count.
    when: {unit: {all: World Eaters}}
    effects:
      - {do: afflict, rule: Lost to the Nails}
      - {do: charge}

  - name: Guns of the Conqueror
    aliases: ["Advanced Reaction: Guns of the Conqueror"]
    text: >-
      Once Shadow of the Conquerer has called on it, the unit fires the weapon of this name at an enemy that ends a
      move within 24 inches and in sight. The shot always misses, and so scatters.
    kind: reaction
    window: enemy moved
    cost: 3
    once: player turn
    when: {unit: {any: Annihilate}}
    target: {range: 24}
    effects:
      - do: apply
        until: sub-phase
        effects:
          - {forbid: use weapon, unless: {weapon: {containing: Guns of the Conquer}}}
          - {modify: hit roll, atLeast: 7}
      - {do: fire}

  # Book: Legiones Astartes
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

  # Book: Special Rules
  - name: Command Throne
    text: >-
      For the reaction of a unit that is mostly Mechanicum, the model makes an Intelligence check: 4 harder if it cannot
      see the unit, 2 harder beyond 12 inches, and 1 easier if that has a vox. A pass takes a point off the cost. A
      failure gives the model's unit Cybertheurgic Feedback.
    kind: reaction
    window: reacting
    once: player turn
    ruling: The army must have the points in case the check fails, and what the model's unit sees, the model does.
    paidOnPass: true
    by: {who: any}
    when:
      other:
        most: [Mechanicum, Archimandrite, Cybernetica, Lacrymaerta, Macrotek, Malagra, Myrmidax, Reductor, Heterodox]
    effects:
      - do: check
        stat: IN
        by: bearer
        penalties:
          - {by: 4, unless: {inSight: true}}
          - {by: 2, unless: {within: 12}}
          - {by: -1, when: {other: {any: [Nuncio-vox, Command vox relay]}}}
        pass: {do: discount}
        fail: {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}

  # Book: Horus Heresy 3rd Edition
  - name: Automated Fire
    aliases: ["Advanced Reaction: Automated Fire", Automated Fire Advanced Reaction]
    text: A unit whose models all have Automated Fire Protocols shoots at an enemy that ends a move within 48 inches.
    kind: reaction
    window: enemy moved
    when: {unit: {all: Automated Fire Protocols}, within: 48}
    effects:
      - {do: fire}

  # Book: Divisio Assassinorum
  - name: Signum Shunt
    aliases: ["Advanced Reaction: Signum Shunt"]
    text: >-
      A Disruptor unit makes an Intelligence check when an enemy arrives within 12 inches and in sight. On a pass the
      enemy is Pinned or Suppressed, as the Disruptor's player chooses.
    kind: reaction
    window: enemy arrived
    once: battle
    by: {who: any}
    when: {unit: {any: Disruptor}}
    target: {range: 12}
    effects:
      - do: check
        stat: IN
        pass:
          do: each
          of: other
          then:
            do: choose
            options:
              - {name: Suppressed, then: {do: status, status: suppressed}}
              - {name: Pinned, then: {do: status, status: pinned}}

  - name: Tactical Displacement
    aliases: ["Advanced Reaction: Tactical Displacement"]
    text: >-
      A Divisio Assassinorum unit may move up to its Intelligence before the shots. Shooters that lose it may pick
      another target.
    kind: reaction
    window: shot at
    cost: 1
    when: {unit: {all: Divisio Assassinorum, isNot: pinned}}
    effects:
      - {do: move, stat: IN}
      - {do: free-attacker}

  # Book: Mechanicum
  - name: Dispersal
    aliases: ["Advanced Reaction: Dispersal"]
    text: Each hit of the next fire group does 1 damage to a unit with a Dispersal Field.
    kind: reaction
    window: fire group
    cost: 1
    ruling: >-
      It is declared and paid for at the fire group that it is to affect, which is never worse than doing so earlier.
    when: {unit: {any: Dispersal Field}}
    effects:
      - {do: apply, until: fire group, effects: [{modify: damage taken, atMost: 1}]}

  # Book: Questoris Familia
  - name: Joust!
    aliases: ["Advanced Reaction: Joust!"]
    text: >-
      A Knight within 12 inches of a charger that is after another unit makes a charge roll at it. If it arrives, it has
      charged and the enemy has not.
    kind: reaction
    window: set up ended
    cost: 1
    by: {who: another}
    when: {unit: {all: Knight}, within: 12}
    effects:
      - {do: charge}

  - name: Rad Purge
    aliases: ["Advanced Reaction: Rad Purge"]
    text: >-
      After a combat, each enemy that touches a Questoris Mechanicum Knight takes a hit for each model engaged with it,
      of strength 2 and AP 5, with Phage (T) and Poisoned (2+). The dead score in the combat.
    kind: reaction
    window: fight ended
    cost: 1
    when: {unit: {all: {is: [Knight, Questoris Mechanicum]}}}
    effects:
      - do: each
        of: opponents
        then: {do: hits, hits: 1, per: engaged model, strength: 2, ap: 5, damage: 1, rules: [Phage (T), Poisoned (2+)]}

  - name: Rallying Cry
    aliases: ["Advanced Reaction: Rallying Cry"]
    text: A Questoris Imperialis Knight has every friendly Knight make a repair roll.
    kind: reaction
    window: enemy scored
    cost: 1
    once: battle
    when:
      unit: {all: {is: [Knight, Questoris Imperialis]}}
      near: {to: friends, unit: {all: Knight, is: under a status}}
    effects:
      - {do: each, of: friends, only: {all: Knight}, then: {do: repair}}

  - name: Rotate Ion Shields
    aliases: ["Advanced Reaction: Rotate Ion Shields"]
    text: >-
      A Knight's invulnerable save against shots at its front is 1 better in this attack, and 1 worse for the rest of
      the turn.
    kind: reaction
    window: shot at
    when: {unit: {all: Knight}}
    effects:
      - do: apply
        until: attack
        effects: [{modify: invulnerable save, add: 1, when: [{during: shooting}, {during: hit on front}]}]
      - do: wait
        for: attack ended
        then:
          do: apply
          until: player turn
          effects: [{modify: invulnerable save, add: -1, when: [{during: shooting}, {during: hit on front}]}]

  - name: Valorous End
    aliases: ["Advanced Reaction: Valorous End"]
    text: A Questoris Mendicant Knight that has lost its last hull point explodes with no roll.
    kind: reaction
    window: [casualties, last stand]
    cost: 1
    notEnforced: [A last hull point lost to a glancing hit]
    when: {unit: {all: {is: [Knight, Questoris Mendicant, Explodes], maxWounds: 0}}}
    effects:
      - {do: apply, until: sub-phase, effects: [{allow: explode without roll}]}

  # Book: Shattered Legions
  - name: Exact the Price
    aliases: ["Advanced Reaction: Exact the Price"]
    text: >-
      After the charge roll, a charged Shattered Legions unit has 1 more Toughness for the phase. A second point adds 1
      to its Attacks against the charger, and a third 1 to its Strength against it.
    kind: reaction
    window: charge rolled
    cost: 1
    once: battle
    when: {unit: {all: Shattered Legions}}
    effects:
      - {do: modify, stat: T, by: 1, until: phase}
      - do: spend
        then:
          - {do: each, of: other, then: {do: mark, name: Debtor, until: phase}}
          - {do: apply, until: phase, effects: [{modify: A, add: 1, when: {other: {any: Debtor}}}]}
          - do: spend
            then: {do: apply, until: phase, effects: [{modify: S, add: 1, when: {other: {any: Debtor}}}]}

  # Book: Skitarii Conclaves
  - name: Marshal Effect
    aliases: ["Advanced Reaction: Marshal Effect"]
    text: >-
      At the end of the turn in which a Marshal fell, one Skitarii Ordinator takes over. For the rest of the battle it
      is a Command model with 1 more Weapon Skill, Attacks and Leadership, and Icon of Authority on its melee weapon.
    kind: reaction
    window: statuses
    cost: 1
    once: battle
    ruling: >-
      Any unit that can still react declares it in the End phase, and the Ordinator is the model that rosters call an
      Ordinatus.
    notEnforced: [Counting as Command for other rules]
    by: {who: any}
    when:
      unit: {any: Fallen Marshal}
      near: {to: friends, model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}
    effects:
      - do: pick
        of: friends
        only: {any: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}
        then:
          do: apply
          until: battle
          effects:
            - {modify: [WS, A, LD], add: 1, when: {model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}}
            - {gain: Command Sub-Type, when: {model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}}
            - {gain: Icon of Authority, when: {model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}}

  # Book: Solar Auxilia
  - name: Bring It Down!
    aliases: [Calibanite Jaegers, "Advanced Reaction: Bring It Down!"]
    text: >-
      When a Walker, an Automaton, a Malefic model or one of Bulky (3) or more reaches it on a charge roll, a Solar
      Auxilia unit strikes at once with its Detonation weapons. The dead score in the combat.
    kind: reaction
    window: charge rolled
    cost: 1
    when: {unit: {all: Solar Auxilia}, other: {is: charged}}
    unless: {other: {all: {isNot: [Walker, Automata, Malefic], maxBulk: 2}}}
    effects:
      - {do: strike, only: {with: Detonation}}

  - name: Butcher's Due
    aliases: ["Advanced Reaction: Butcher's Due"]
    text: A Solar Auxilia unit shoots at an enemy that it sees disengage or fall back from a combat.
    kind: reaction
    window: enemy left combat
    cost: 1
    ruling: The units of that combat count as locked until its aftermath is over.
    when: {unit: {all: Solar Auxilia}, inSight: true}
    effects:
      - {do: fire}

  - name: Cerebral Augments
    aliases: ["Advanced Reaction: Cerebral Augments"]
    text: >-
      Solar Auxilia Infantry that are not Bulky take D3 wounds in place of being Routed by a failed check. Only
      invulnerable saves and mitigation rolls stop them.
    kind: reaction
    window: check failed
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}, during: routing}
    effects:
      - {do: steady}
      - {do: wounds, wounds: D3, ap: 2, damage: 1, saves: all}

  - name: Chosen Ground
    aliases: [Chogorian Limitanei, "Advanced Reaction: Chosen Ground"]
    text: >-
      Solar Auxilia Infantry that are not Bulky, with a model within 3 inches of a marker, are not Routed by losing a
      combat, and must Hold.
    kind: reaction
    window: check failed
    once: battle
    when:
      unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}, any: {nearMarker: 3}}
      subPhase: resolution
    effects:
      - {do: steady}
      - {do: apply, until: sub-phase, effects: [{forbid: [disengage, fall back by choice], reason: The unit must Hold.}]}

  - name: Combat Haze
    aliases: ["Advanced Reaction: Combat Haze"]
    text: >-
      Solar Auxilia Infantry that are not Bulky are not Routed by a failed check after shooting. For the rest of the
      battle they have Heedless and Impact (A), and lose Line.
    kind: reaction
    window: check failed
    cost: 1
    notEnforced: [Losing the Tercio traits]
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}, during: routing, subPhase: morale}
    effects:
      - {do: steady}
      - {do: afflict, rule: Heedless}
      - {do: afflict, rule: Impact (A)}
      - {do: apply, until: battle, effects: [{ignore: Line}]}

  - name: Combined Arms
    aliases: ["Advanced Reaction: Combined Arms"]
    text: >-
      Before the set-up move, a Solar Auxilia unit within 12 inches and in sight of a charger shoots at it. If a wound
      gets through, the charge is Disordered.
    kind: reaction
    window: charge declared
    cost: 1
    by: {who: any}
    when: {unit: {all: Solar Auxilia}}
    target: {range: 12}
    effects:
      - {do: grant, rule: Disrupting Fire, until: charge}
      - {do: fire}

  - name: Coordinated Manoeuvres
    text: The reaction of a Lasrifle Section costs 1 less.
    kind: reaction
    window: reacting
    once: phase
    when: {unit: {named: Lasrifle Section}, phase: [movement, shooting, assault]}
    effects:
      - {do: discount}

  - name: Counter-assault
    aliases: ["Advanced Reaction: Counter-assault"]
    text: >-
      Solar Auxilia Infantry that are not Bulky make a charge roll at an enemy that ends a move within 6 inches and in
      sight.
    kind: reaction
    window: enemy moved
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    target: {range: 6}
    effects:
      - {do: charge}

  - name: Displacement
    aliases: ["Advanced Reaction: Displacement"]
    text: >-
      Charged Solar Auxilia Infantry that are not Bulky may move up to their Initiative. They then fire their volley
      first, with any weapons.
    kind: reaction
    window: charged
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    effects:
      - {do: move, stat: I}
      - {do: apply, until: charge, effects: [{allow: fire in volley}]}
      - {do: fire, volley: true}
      - {do: impose, condition: no volley, until: charge}

  - name: Diversion
    aliases: ["Advanced Reaction: Diversion"]
    text: >-
      Solar Auxilia Infantry that are not Bulky distract the shooters at a friend within 12 inches, if they are in sight
      and in range of every declared weapon. The shooters make a Cool check: on a pass they fire snap shots, and on a
      failure they fire at these instead.
    kind: reaction
    window: aimed at
    cost: 1
    ruling: Shooters that turn to the new target fire the weapons that they had declared.
    by: {who: another, within: 12}
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    effects:
      - do: each
        of: other
        then:
          do: check
          stat: CL
          pass: {do: apply, until: attack, effects: [{forbid: aim}]}
          fail: {do: each, of: own unit, then: {do: draw-fire}}

  - name: Dutiful Endurance
    aliases: ["Advanced Reaction: Dutiful Endurance"]
    text: >-
      Solar Auxilia Infantry that are not Bulky have Feel No Pain (5+) for the phase, and are Pinned after the attack.
    kind: reaction
    window: shot at
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    effects:
      - {do: grant, rule: Feel No Pain (5+), until: phase}
      - {do: wait, for: attack ended, then: {do: status, status: pinned}}

  - name: Fire Support!
    aliases: ["Advanced Reaction: Fire Support!"]
    text: >-
      Solar Auxilia Infantry that are not Bulky may move up to their Initiative before the shots. One Solar Auxilia
      model within 12 inches may then fire one Barrage weapon at the shooters, as its unit's reaction.
    kind: reaction
    window: shot at
    cost: 1
    notEnforced: [A vehicle's pivot]
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    effects:
      - {do: move, stat: I}
      - do: apply
        until: attack
        effects:
          - {forbid: use weapon, for: army, when: {during: reaction fire}, unless: {weapon: {with: Barrage}}}
          - {forbid: share weapon, for: army, when: {during: reaction fire}}
          - {forbid: fire all weapons, for: army}
          - {allow: fire as defensive, for: army}
      - {do: pick, of: friends, within: 12, only: {any: Solar Auxilia}, optional: true, then: {do: fire}}
      - {do: lose, name: Fire Support!}

  - name: Fix Bayonets!
    aliases: ["Advanced Reaction: Fix Bayonets!"]
    text: >-
      When an enemy reaches it on a charge roll, a Solar Auxilia unit strikes at once with its Bayonets. The dead score
      in the combat.
    kind: reaction
    window: charge rolled
    cost: 1
    when: {unit: {all: Solar Auxilia}, other: {is: charged}}
    effects:
      - {do: strike, only: {traits: Bayonet}}

  - name: Form Ranks!
    aliases: ["Advanced Reaction: Form Ranks!"]
    text: >-
      Solar Auxilia Infantry that are not Bulky may move up to their Initiative when an enemy ends a move within 12
      inches and in sight. If each model then touches two others, they have a 5+ invulnerable save against shooting for
      the turn.
    kind: reaction
    window: enemy moved
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}, minModels: 3}}
    target: {range: 12}
    effects:
      - do: move
        stat: I
        inRanks:
          do: apply
          until: player turn
          effects: [{modify: invulnerable save, base: 5, when: {during: shooting}}]

  - name: Hunter's Strike
    aliases: ["Advanced Reaction: Hunter's Strike"]
    text: >-
      Solar Auxilia Infantry that are not Bulky may move straight at an enemy that they see arrive, and then make a
      charge roll at it.
    kind: reaction
    window: enemy arrived
    once: battle
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}, isNot: pinned}, inSight: true}
    effects:
      - {do: move, stat: M, toward: may}
      - {do: charge}

  - name: Outlast
    aliases: ["Advanced Reaction: Outlast"]
    text: >-
      Solar Auxilia Infantry that are not Bulky make no check for their heavy losses, and fire snap shots at any enemy.
    kind: reaction
    window: heavy losses
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    effects:
      - {do: steady}
      - {do: apply, until: attack, effects: [{forbid: aim}]}
      - {do: fire, anyTarget: true}

  - name: Psy-shock
    aliases: ["Advanced Reaction: Psy-shock"]
    text: Solar Auxilia Infantry that are not Bulky suffer Warp Rupture after heavy losses, and then so do the shooters.
    kind: reaction
    window: heavy losses
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    effects:
      - {do: perils, rupture: true}
      - {do: each, of: other, then: {do: perils, rupture: true}}

  - name: Redouble
    aliases: ["Advanced Reaction: Redouble"]
    text: >-
      Solar Auxilia Infantry that are not Bulky may make an ordinary move after passing a check. Each Solar Auxilia unit
      within 12 inches, but for vehicles, may then move up to its Initiative as its own reaction.
    kind: reaction
    window: check passed
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}}}
    effects:
      - {do: move, stat: M}
      - do: each
        of: friends
        within: 12
        only: {all: {is: Solar Auxilia, isNot: Vehicle}}
        then: {do: move, stat: I}

  - name: Steadfast Bulwark
    aliases: ["Advanced Reaction: Steadfast Bulwark"]
    text: Solar Auxilia Infantry that are not Bulky, and mostly in cover, have 1 more Toughness for the phase, up to 4.
    kind: reaction
    window: shot at
    cost: 1
    when: {unit: {all: {is: [Solar Auxilia, Infantry], isNot: Bulky}, most: {in: cover}}}
    effects:
      - {do: apply, until: phase, effects: [{modify: T, add: 1, when: {model: {atMost: {T: 3}}}}]}

  - name: Undying Fanaticism
    aliases: ["Advanced Reaction: Undying Fanaticism"]
    text: >-
      The last model of a Solar Auxilia Infantry unit strikes as it falls, with as many Attacks as there are enemies
      left in the combat.
    kind: reaction
    window: last stand
    cost: 1
    ruling: Of several models that fall together, the unit's first is the last to go.
    when: {unit: {all: {is: [Solar Auxilia, Infantry]}}}
    effects:
      - {do: apply, until: fight, effects: [{modify: A, set: {count: models, of: combat}}]}
      - {do: strike}

  - name: Warmaster's Spite
    aliases: [Cthonian Headhunters, "Advanced Reaction: Warmaster's Spite"]
    text: >-
      A Solar Auxilia unit may move straight at a Routed enemy within 18 inches and in sight, before that falls back.
      Each other within 12 inches of the enemy may then move up to its Initiative at it, as its own reaction.
    kind: reaction
    window: enemy falling back
    cost: 1
    when: {unit: {all: Solar Auxilia}}
    target: {range: 18}
    effects:
      - {do: move, stat: M, toward: may}
      - do: each
        of: friends
        only: {all: Solar Auxilia}
        then: {do: move, stat: I, toward: may, within: 12}

  - name: Weather the Storm
    aliases: ["Advanced Reaction: Weather the Storm"]
    text: >-
      Solar Auxilia Infantry or Cavalry in coherency are not Pinned, Stunned or Suppressed by a failed check after
      shooting.
    kind: reaction
    window: check failed
    cost: 1
    when: {unit: {all: [{is: [Solar Auxilia, Infantry]}, {is: [Solar Auxilia, Cavalry]}]}, subPhase: morale}
    unless: {during: [routing, scattered]}
    effects:
      - {do: steady}

weapons:
  # Book: World Eaters
  - name: Guns of the Conquerer
    ranged: {R: 24, FP: 1, RS: 10, AP: 3, D: 3, rules: [Barrage (2), Blast (7), Breaching (5+)], traits: [Assault]}
