rules:
  # Book: Alpha Legion
  - name: False Colours
    text: >-
      A unit of such models cannot be shot at or charged until it is unmasked. That happens for good when it fires, when
      its charge arrives, or when an enemy ends a move within 6 inches and passes an Intelligence check.
    ruling: The enemy always checks, after each move of its Move sub-phase, and one pass unmasks all who are that near.
    effects:
      - forbid: [be shot at, be charged]
        needs: all
        unless: {unit: {any: Unmasked}}
        reason: False Colours hide it until it is unmasked.
      - after: move
        for: enemies
        within: 6
        unless: {bearer: Unmasked}
        then:
          do: check
          stat: IN
          pass:
            do: each
            of: enemies
            within: 6
            only: {any: False Colours, none: Unmasked}
            then: {do: mark, name: Unmasked, until: battle}
      - {after: opening fire, onSelf: true, unless: {model: Unmasked}, then: {do: mark, name: Unmasked, until: battle}}
      - {after: charge move, onSelf: true, unless: {model: Unmasked}, then: {do: mark, name: Unmasked, until: battle}}

  - name: Treacherous Lure
    text: In the first battle turn, only volleys and reactions can shoot at a unit made up of such models.
    effects:
      - forbid: be shot at
        needs: all
        when: {untilTurn: 1}
        unless: {during: [volley, reaction fire]}
        reason: Treacherous Lure keeps it from being shot at in the first battle turn.

  - name: Lies and Obfuscation
    text: The enemy adds 2 inches to every range to the model, for a shot, a charge or a reaction.
    ruling: A charge roll must cover the 2 inches too, but a Template and a set-up move go by where the model stands.
    effects:
      - {modify: apparent distance, add: 2}

  # Book: Blood Angels
  - name: Set the Sky Aflame
    text: When the model's unit arrives by Deep Strike, only enemy models within 12 inches of it can fire to Intercept.
    ruling: The 12 inches are measured to the unit's nearest model.
    effects:
      - {forbid: use weapon, for: other, when: {during: intercept, other: {is: deep struck}}, unless: {within: 12}}

  # Book: Dark Angels
  - name: Vengeful Rage
    text: >-
      Once it is down to 4 wounds, the model must shoot in each of its Shooting phases at the nearest unit that sees it,
      friend or enemy, with every weapon that reaches.
    ruling: Units that cannot be shot at are passed over, and a model that cannot shoot, as after a Rush, does not.
    effects:
      - {forbid: choose target, when: {during: shooting phase, model: {maxWounds: 4}}}
      - {allow: fire all weapons, when: {during: shooting phase, model: {maxWounds: 4}}}

  # Book: Death Guard
  - name: Sire of the Death Guard
    text: >-
      In the first battle turn, a fire group of 11 or more shots has Pinning (0), if it is from a unit of the army that
      is all Death Guard.
    effects:
      - gain: Pinning (0)
        for: army
        when: {during: shooting, untilTurn: 1, unit: {all: Death Guard}, minShots: 11}

  - name: Remorseless Advance
    text: >-
      The model keeps the bonus of its Heavy weapons after moving up to 4 inches, if that was no Rush. Difficult terrain
      does not slow it.
    ruling: Any status still denies the bonus, and a unit keeps to the pace of any model that the terrain slows.
    effects:
      - {modify: braced move, base: 4, unless: {unit: {is: rushed}}}
      - {forbid: be slowed, needs: all}

  # Book: Emperors Children
  - name: Designated Quarry
    text: Once in the battle, a unit that has not moved may shoot at a vehicle with 1 more Ballistic Skill.
    powers: [Designated Quarry]
    effects:
      - {modify: BS, add: 1, when: {model: Quarry in Sight}}

  # Book: Imperial Fists
  - name: Supporting Fire
    text: In its own Shooting phase, the model's shots have Pinning (0) if its unit stood still.
    effects:
      - {gain: Pinning (0), when: [{during: shooting phase}, {during: stationary}]}

  - name: Fire Discipline
    text: A unit of such models adds 1 to the hit rolls of each Bolt or Auto fire group that has six or more shots.
    effects:
      - modify: hit roll
        add: 1
        needs: all
        when: {during: shooting, weapon: {traits: [Bolt, Auto]}, minShots: 6}

  # Book: Iron Warriors
  - name: Omni-scope
    text: The unit's shots allow no cover save, except its snap shots.
    effects:
      - {forbid: use cover save, for: other, when: {during: shooting}, unless: {during: snap shots}}

  - name: Ferrum Occularis
    text: The model's own shots allow no cover save if its unit stood still.
    effects:
      - {forbid: use cover save, for: other, when: {during: stationary, otherModel: Ferrum Occularis}}

  # Book: Raven Guard
  - name: Cameleoline
    text: >-
      Against a unit that shoots from 12 inches or more, the bearer's unit has Shrouded (5+). Shrouded that it has
      anyway is 1 better instead, to at best 4+.
    effects:
      # A 6+ that is then made 1 better gives the 5+, and gives way to any better Shrouded.
      - {gain: Shrouded (6+), for: unit, when: {during: shooting, apart: 12}}
      - {adjust: Shrouded, add: -1, floor: 4, for: unit, when: {during: shooting, apart: 12}}

  - name: The Blood Crow
    text: >-
      Except at a Flyer, the model never fires snap shots and no modifier takes its Ballistic Skill below 6. Any
      Shrouded needs a 6 against its shots.
    effects:
      - {allow: always aim, unless: {other: {any: Flyer}}}
      - {modify: BS, floor: 6, unless: {other: {any: Flyer}}}
      - {adjust: Shrouded, set: 6, for: other, when: {during: shooting, otherModel: The Blood Crow}}

  - name: Fatal Strike
    text: Once in the battle, a unit that stood still may shoot with 2 more Ballistic Skill.
    powers: [Fatal Strike]
    effects:
      - {modify: BS, add: 2, when: {model: Fatal Aim}}

  - name: Shadow Walkers
    text: An enemy whose nearest model is 18 inches or more from a unit of such models fires only snap shots at it.
    effects:
      - {forbid: aim, for: other, needs: all, when: {apart: 18}}

  # Book: Salamanders
  - name: Creed of Flame
    text: The model can fire its Flame weapons in a volley, where Limited neither stops them nor counts the use.
    effects:
      - {allow: fire in volley, when: {weapon: {traits: Flame}}}
      - {ignore: Limited, when: {during: volley, weapon: {traits: Flame}}}

  # Book: Sons of Horus
  - name: Death Dealers
    text: The model fires its volleys at full skill.
    ruling: Anything else that forces snap shots, such as being Suppressed, still does.
    effects:
      - {allow: aim volley}

  # Book: Space Wolves
  - name: Scouring Tempest
    text: The unit's hand flamers have Panic (1) in an attack in which five or more models fire them.
    effects:
      - after: opening fire
        for: unit
        onSelf: true
        when: {weapon: {containing: hand flamer}, minFirers: 5}
        then: {do: apply, until: attack, effects: [{gain: Panic (1), when: {weapon: {containing: hand flamer}}}]}

  # Book: Ultramarines
  - name: Peritarch Targeter
    text: >-
      If the unit stood still, Shrouded does not work against its shots, and it checks on Intelligence as it takes aim.
      On a pass, the bearers have 1 more Ballistic Skill for that attack.
    ruling: The check too needs the unit to have stood still, and is always made.
    effects:
      - {ignore: Shrouded, for: other, when: {during: stationary}}
      - after: taking aim
        onSelf: true
        when: {during: stationary}
        then: {do: check, stat: IN, pass: {do: mark, name: Target Lock, until: attack}}
      - {modify: BS, add: 1, when: {model: Target Lock}}

  # Book: Word Bearers
  - name: Harbingers of Truth
    text: The model's Akkadic hand flamer has 1 more shot in a volley.
    effects:
      - {modify: firepower, add: 1, when: {during: volley, weapon: {containing: Akkadic hand flamer}}}

  # Book: Legiones Astartes
  - name: Gun Emplacement
    text: Only the turret counts as the hull. A model here has one footprint and no outriggers, so give it the turret's.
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

  - name: Decurion Sagittar
    text: The vehicle has an augury scanner, and its pintle Iliastus assault cannon has Skyfire and Precision (6+).
    gain: [Augury Scanner]
    weapons:
      - {only: {containing: Iliastus assault cannon, mount: pintle}, gain: [Skyfire, Precision (6+)]}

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

  # Book: Special Rules
  - name: Macro-Auspex
    aliases: [Macros-auspex]
    text: >-
      The weapon fires snap shots, unless every model of the target is a Titan, a Knight or a Super-heavy, or is printed
      with 10 or more Wounds.
    of: ranged
    effects:
      - {forbid: aim, unless: {other: {all: [Titan, Knight, Super-heavy, {isNot: Vehicle, atLeast: {W: 10}}]}}}

  - name: Power Hungry
    text: >-
      In a phase in which the model fires the weapon, its other weapons fire snap shots. The weapon cannot fire once
      another has at full skill in that phase, or in a reaction.
    of: ranged
    effects:
      - {forbid: aim other weapons}
      - {forbid: use weapon, when: {during: reaction fire}}

  - name: Shield-breaker
    text: Where a hit of the weapon would bring down one void shield, it brings down X.
    x: number
    of: ranged
    effects:
      - {modify: shields collapsed, base: X}

  - name: Automated Fire Protocols
    text: >-
      The model does not shoot in its Shooting phase, and its only reactions are Overwatch, Intercept and Automated
      Fire. In those it may fire any of its weapons, Defensive or not.
    powers: [Automated Fire]
    effects:
      - {forbid: shoot, reason: Automated Fire Protocols let it shoot only in the enemy's turn.}
      - forbid: react
        unless: {reaction: [Overwatch, Intercept, Automated Fire]}
        reason: Automated Fire Protocols allow only Overwatch, Intercept and Automated Fire.
      - {allow: fire as defensive}

  - name: Devastating Volleys
    aliases: ["Imperial Fists: Devastating Volleys"]
    text: The model can fire a bolter in a volley.
    ruling: That is the weapon called just Bolter, and the bolter of a combi-weapon.
    effects:
      - {allow: fire in volley, when: {weapon: {named: Bolter}}}
      - {allow: fire in volley, when: {weapon: {named: Bolter (Primary)}}}

  - name: Methodical Fighters
    aliases: ["Ultramarines: Methodical Fighters"]
    text: An enemy that shoots at the model's unit as a reaction fires snap shots.
    effects:
      - {forbid: aim, for: other, when: {during: reaction fire}}

  - name: Assassination Tactics
    aliases: ["Alpha Legion: Assassination Tactics"]
    text: In a volley, the model's shots have Precision (6+).
    ruling: It works although a volley is of snap shots, since it would otherwise do nothing.
    effects:
      - {allow: pick casualty, when: {during: volley, hitRoll: 6}, unless: {weapon: {with: [Blast, Barrage]}}}

  - name: Annihilation Cascade
    text: >-
      For each hull point that the weapon's penetrating hits take, the vehicle takes a further hit of strength X and
      damage 1, with no AP and no rules.
    ruling: A hull point that a glance costs gives no further hit.
    x: number
    of: [ranged, melee]
    effects:
      - {after: losses, when: {other: {any: Vehicle}}, then: {do: hits, hits: 1, strength: X, damage: 1}}

  - name: Subterranean
    text: >-
      The weapon allows no cover save and no Shrouded, strikes a vehicle on its side, and cannot fire at a Flyer. It
      hits only models on the lowest level of terrain.
    of: ranged
    effects:
      - {forbid: use cover save, for: other}
      - {ignore: Shrouded, for: other}
      - {allow: strike side}
      - {forbid: use weapon, when: {other: {any: Flyer}}}
    notEnforced: [Subterranean's limit to the lowest level of terrain]

  # Book: Wargear
  - name: Occulix targeting auspex
    text: The model has Firing Protocols (2) if its unit stood still.
    effects:
      - {gain: Firing Protocols (2), when: {during: stationary}}

  - name: Cognis-signum
    text: The bearer may give up its shots to spot for Barrage weapons.
    powers: [Cognis-signum]
    effects:
      - {forbid: use weapon, when: {model: Spotting}}

  # Book: Horus Heresy 3rd Edition
  - name: Suspensor Web Stabilisers
    text: The model has the bonus of its Heavy weapons however it moved.
    ruling: Any status still denies the bonus, as it does to a model that stood still.
    effects:
      - {modify: braced move, base: 200}

  # Book: Divisio Assassinorum
  - name: Deadshot
    text: >-
      In its own Shooting phase, a model that stood still never fires snap shots, and Shrouded does not work against it.
      For any attack, its owner gives its weapons Murderous (5+), Shred (5+), or Shock that Pins and Suppresses.
    ruling: Under a status it gains nothing from standing still, as the core rules have it.
    effects:
      - {allow: always aim, when: [{during: shooting phase}, {during: stationary}]}
      - {ignore: Shrouded, for: other, when: [{during: shooting phase, otherModel: Deadshot}, {during: stationary}]}
      - {choose: [Shred (5+), Murderous (5+), Double Shock]}

  - name: Double Shock
    text: The weapon has Shock (Pinned) and Shock (Suppressed). Deadshot gives it.
    of: ranged
    effects:
      - {gain: [Shock (Pinned), Shock (Suppressed)]}

  - name: Polymorphine
    text: >-
      A unit of such models cannot be shot at or charged until it is unmasked. That happens for good when it fires, when
      its charge arrives, or when an enemy ends a move within 3 inches and passes an Intelligence check.
    ruling: The enemy always checks, after each move of its Move sub-phase, and one pass unmasks all who are that near.
    effects:
      - forbid: [be shot at, be charged]
        needs: all
        unless: {unit: {any: Unmasked}}
        reason: Polymorphine hides it until it is unmasked.
      - after: move
        for: enemies
        within: 3
        unless: {bearer: Unmasked}
        then:
          do: check
          stat: IN
          pass:
            do: each
            of: enemies
            within: 3
            only: {any: Polymorphine, none: Unmasked}
            then: {do: mark, name: Unmasked, until: battle}
      - {after: opening fire, onSelf: true, unless: {model: Unmasked}, then: {do: mark, name: Unmasked, until: battle}}
      - {after: charge move, onSelf: true, unless: {model: Unmasked}, then: {do: mark, name: Unmasked, until: battle}}

  - name: Nemesis
    text: >-
      A unit of such models can be shot at only with snap shots, unless it is the shooter's nearest enemy. Volleys and
      weapons with Precision are not affected.
    effects:
      - forbid: aim
        for: other
        needs: all
        unless: [{nearest: true}, {during: volley}, {weapon: {with: Precision}}, {model: Precision}]

  # Book: Skitarii Conclaves
  - name: Vindictor
    text: The X of the model's Deflagrate is 1 more, unless it is a vehicle.
    traits: [Skitarii]
    effects:
      - {adjust: Deflagrate, add: 1, unless: {model: Vehicle}}

  # Book: Solar Auxilia
  - name: Pre-emptive Strike
    text: Scout Tercio models have Firestorm while their unit is within 18 inches of this friend.
    effects:
      - {gain: Firestorm, for: friends, within: 18, when: {model: Scout Tercio}}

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

  - name: Ceaseless Bombardment
    aliases: ["Cohort Tactica: Ceaseless Bombardment"]
    text: The X of Pinning is 1 more on the model's Barrage weapons.
    effects:
      - {adjust: Pinning, add: 1, when: {weapon: {with: Barrage}}}

powers:
  # Book: Emperors Children
  - name: Designated Quarry
    text: >-
      Once in the battle, as a unit that has not moved shoots at a vehicle, its models that have this rule gain 1
      Ballistic Skill against it for the phase.
    ruling: Each unit has one use, which it declares once its weapons are chosen.
    kind: ability
    window: shooting
    once: battle
    per: unit
    when: {unit: {is: stood still}, other: {all: Vehicle}}
    reason: The unit must have stood still, and be shooting at a vehicle.
    effects:
      - {do: mark, name: Quarry in Sight, until: phase}

  # Book: Raven Guard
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

  # Book: Wargear
  - name: Cognis-signum
    text: >-
      The bearer fires nothing in this phase, and checks on Intelligence. On a pass it marks an enemy that it sees: the
      phase's next attack on it with Barrage weapons rolls to hit as usual, even from out of sight.
    ruling: The check comes before any unit shoots, and every bearer in the unit gives up its shots.
    kind: ability
    window: before shooting
    when: {unit: {isNot: [rushed, locked]}, near: {to: friends, model: {armed: {with: Barrage}}}}
    reason: The unit must be free to shoot, and a friend on the table must have a Barrage weapon.
    effects:
      - {do: mark, name: Spotting, until: phase}
      - do: check
        stat: IN
        by: bearer
        pass:
          do: pick
          of: enemies
          inSight: true
          then:
            do: apply
            until: phase
            effects:
              - {allow: aim indirect fire, for: other, when: {weapon: {with: Barrage}}}
              - after: opening fire
                for: other
                when: {weapon: {with: Barrage}}
                then: {do: lose, name: Cognis-signum}
