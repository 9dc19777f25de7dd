rules:
  - name: Solar Auxilia
    text: >-
      A Solar Auxilia model has the reactions Fire Support!, Fix Bayonets! and Form Ranks!, the rule of its army's
      Cohort Doctrine, the reaction of its Legiones Auxilia designation, and the Gambit Contemptuous Volley.
    gain: [Contemptuous Volley]
    choices:
      - name: Reactions
        least: 1
        options:
          - name: Auxilia Reactions
            gives: [Fire Support!, Fix Bayonets!, Form Ranks!]
            mentions: [Smokescreen, Evade, Reposition]
      - name: Cohort Doctrine
        options:
          - {name: Ultima Pattern Cohort, gives: [Coordinated Manoeuvres]}
          - {name: Solar Pattern Cohort, gives: [Shock Assault]}
          - {name: Reconnaissance Pattern Cohort, gives: [Strike and Fade]}
          - {name: Mechanised Pattern Cohort, gives: [Rolling Advance]}
          - {name: Iron Pattern Cohort, gives: [Iron over Flesh]}
          - {name: Siege Pattern Cohort, gives: [Ceaseless Bombardment]}
      - name: Designation
        options:
          - {name: Calibanite Jaegers}
          - {name: Archite Palatines, gives: [Redouble]}
          - {name: Seleucid Thorakites, gives: [Weather the Storm]}
          - {name: Chogorian Limitanei}
          - {name: Fenrisian Kaerls, gives: [Hunter's Strike]}
          - {name: Inwit Phalangites, gives: [Steadfast Bulwark]}
          - {name: Nostraman Damnatil, gives: [Combat Haze]}
          - {name: Saiphan Elevatii, gives: [Counter-assault]}
          - {name: Medusan Chainshroud, gives: [Cerebral Augments]}
          - {name: Nagrakal Thraexii, gives: [Butcher's Due]}
          - {name: Ultramar High Guard, gives: [Combined Arms]}
          - {name: Barbaran Ambaxtoi, gives: [Outlast]}
          - {name: Prosperine Spireguard, gives: [Psy-shock]}
          - {name: Cthonian Headhunters}
          - {name: Colchisian Torquatii, gives: [Undying Fanaticism]}
          - {name: Proximan Sacramentii, gives: [Dutiful Endurance]}
          - {name: Therion Velites, gives: [Displacement]}
          - {name: Sparatoi Vindicta, gives: [Diversion]}

  - name: Access Points
    text: Says where a transport's doors are. The roster's profile already shows this.
    listOnly: true

  - name: Auxilia vexilla
    text: The bearer's unit checks for heavy losses only when one shooting attack costs it half its models.
    effects:
      - {modify: loss threshold, set: 50, for: unit}

  - name: Ceaseless Bombardment
    aliases: ["Cohort Tactica: Ceaseless Bombardment"]
    text: The X of Pinning is 1 more on the model's Barrage weapons.
    effects:
      - {adjust: Pinning, add: 1, when: {weapon: {with: Barrage}}}

  - name: Close Order
    text: >-
      A unit has 1 more Line while one of its Infantry Tercio models, of the Infantry type, sees the bearer within 18
      inches.
    effects:
      - adjust: Line
        add: 1
        for: friends
        when:
          near: {to: friends, within: 18, model: Close Order, inSight: true, by: {is: [Infantry Tercio, Infantry]}}

  - name: Cohorts vexilla
    text: >-
      The bearer's unit checks for heavy losses only when one shooting attack costs it half its models. A friendly unit
      all of Solar Auxilia that falls back to within 12 inches of the bearer's unit is no longer Routed.
    ruling: The bearer's own unit counts as a friendly unit.
    effects:
      - {modify: loss threshold, set: 50, for: unit}
      - after: falling back
        for: friends
        when: {unit: {all: Solar Auxilia, is: routed}, near: {to: friends, within: 12, unit: {any: Cohorts vexilla}}}
        then: {do: clear-statuses}

  - name: Command Vox and vox interlocks
    text: The model has both a Command Vox and a Vox Interlock. A roster names the one that it has.
    gain: [Command Vox, Vox Interlock]

  - name: Contemptuous Volley
    aliases: ["Gambit: Contemptuous Volley"]
    text: The duellist may shoot its opponent with a Pistol at once. If the opponent lives, it has the Advantage.
    ruling: >-
      The catalogue gives it to nobody, so every Solar Auxilia model has it. No marker can be placed in a duel, so a
      Pistol that is a Blast or a Template cannot fire.
    gambit:
      effects:
        - {allow: fire in face off, when: {weapon: {with: Pistol}}}
        - {allow: take advantage, for: other}

  - name: Coordinated Manoeuvres
    text: >-
      In each Movement, Shooting and Assault phase, the army may take a point off one reaction of a Lasrifle Section.
    aliases: ["Cohort Tactica: Coordinated Manoeuvres"]
    powers: [Coordinated Manoeuvres]

  - name: Demolition Vehicle
    text: >-
      The vehicle may charge. If the roll fails, it is destroyed and explodes with no roll. If it arrives, then once
      weapons are declared every unit in the combat takes a hit for each of its models, at strength 8 and damage 2 with
      Armourbane, and the vehicle is removed without exploding.
    ruling: A set-up move into contact counts as arriving, and several such vehicles in a combat go off together.
    effects:
      - {ignore: Vehicle Type, about: charge}
      - {ignore: Explodes, when: {model: Detonating}}
      - after: failed charge
        onSelf: true
        then:
          - do: apply
            until: sub-phase
            effects: [{allow: explode without roll}, {modify: explosion roll, atMost: 6}]
          - {do: wounds, wounds: 1, damage: 20}
      - after: weapons declared
        when: {unit: {is: charged}}
        then:
          - {do: mark, name: Detonating, until: phase}
          - do: each
            of: combat
            only: {none: Primed}
            then: [{do: hits, hits: 1, per: model, strength: 8, damage: 2, rules: [Armourbane]}]
          - {do: wounds, wounds: 1, damage: 20}
      - {after: charge move, onSelf: true, then: {do: mark, name: Primed, until: phase}}

  - name: Disrupting Fire
    text: >-
      If the unit's shots get a wound through, their target's charge is Disordered. The Combined Arms reaction gives it.
    effects:
      - after: unsaved wounds
        when: {during: reaction fire}
        then: {do: apply, until: charge, effects: [{forbid: charge in order}]}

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

  - name: Iron over Flesh
    text: The models of a Lasrifle Section have Expendable (1).
    effects:
      - {gain: Expendable (1), when: {unit: {named: Lasrifle Section}}}

  - name: Medicae Support
    text: The orderlies are one entry of the list, but each deploys, acts and scores as a unit of one model.
    separate: true

  - name: Navigator’s Arts
    text: The model has the Lidless Stare.
    traits: [Navis Astrologian]
    disciplines: [Navis Astrologis]

  - name: Precision Bombardment
    text: >-
      An Artillery Tercio model whose unit is within 18 inches of this friend takes its Ballistic Skill off the inches
      that its shots scatter.
    effects:
      - modify: scatter correction
        add: {stat: BS, now: true}
        for: friends
        within: 18
        when: {model: Artillery Tercio}

  - name: Pre-emptive Strike
    text: Scout Tercio models have Firestorm while their unit is within 18 inches of this friend.
    effects:
      - {gain: Firestorm, for: friends, within: 18, when: {model: Scout Tercio}}

  - name: Rapier Section
    text: Shots wound the unit's gun carriages first, and melee its gunners. Each is rolled against their Toughness.
    ruling: The carriages are the unit's tougher models, and an attacker who allocates a wound still chooses freely.
    effects:
      - {allow: take wounds first, for: unit, when: {during: shooting, model: {is: Rapier Section, toughest: true}}}
      - allow: take wounds first
        for: unit
        when: {during: melee, model: Rapier Section}
        unless: {model: {toughest: true}}

  - name: Ritual Healing
    text: The model has Resurrection.
    powers: [Resurrection]

  - name: Rolling Advance
    aliases: ["Cohort Tactica: Rolling Advance"]
    text: >-
      In its own turn, a vehicle other than a Flyer keeps the bonus of its Heavy weapons after moving up to 4 inches, if
      that was no Rush.
    ruling: Any status still denies the bonus, as it does to a model that stood still.
    effects:
      - modify: braced move
        base: 4
        when: {model: {is: Vehicle, isNot: Flyer}, ownTurn: true}
        unless: {unit: {is: rushed}}

  - name: Shock Assault
    text: A unit whose models all have this and Vanguard charges from a Dracosan without being Disordered.
    effects:
      - {allow: launch assault, for: other, needs: all, when: {model: {named: Dracosan}, other: {all: Vanguard}}}

  - name: Strike and Fade
    aliases: ["Cohort Tactica: Strike and Fade"]
    text: Being Cavalry does not stop the model from holding a marker.
    effects:
      - {ignore: Cavalry Type, about: hold markers}
    notEnforced: [The longer Evade of Strike and Fade]

  - name: Surgical Suite
    text: >-
      On a roll of its Medic's X, a unit that is not locked in combat adds 2 to its first check after being shot at.
      The model is removed if it is ever the last of its unit.
    ruling: The test is always made, and before the first check.
    effects:
      - {modify: recovery bonus, base: 2}
      - {forbid: stand alone, when: {unit: {maxModels: 1}}}

  - name: Triage
    text: A unit of Solar Auxilia is Expendable, with an X of the number of its models that have this rule.
    effects:
      - {gain: Expendable (1), for: unit, when: {unit: {all: Solar Auxilia}}}
      - {adjust: Expendable, base: {count: models, only: Triage}, for: unit, when: {unit: {all: Solar Auxilia}}}

  - name: Ætherlabe Staff
    aliases: [Aetherlabe Staff]
    text: No model of either side can land by Deep Strike within 8 inches of the bearer.
    effects:
      - {modify: deep strike exclusion, base: 8}

powers:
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

disciplines:
  - name: Navis Astrologis
    powers: [Lidless Stare]

weapons:
  - name: Lidless Stare
    ranged: {R: Template, FP: 1, RS: 2, AP: 3, D: 2, rules: [Force (D), Panic (1)], traits: [Psychic]}
