rules:
  # Book: Alpha Legion
  - name: Hydra's Wail
    text: >-
      An enemy unit within 12 inches rolls three dice for a check on Cool or Intelligence, and counts the two highest.
    effects:
      - {modify: check dice, add: -1, for: enemies, within: 12, when: {during: [cool check, intelligence check]}}

  # Book: Blackshields
  - name: Bastard Sons of Fate
    text: >-
      A Blackshields model has 1 more Strength and Toughness while it is Pinned, Suppressed or Stunned, and 2 more under
      two or three of those.
    trait: Blackshields
    effects:
      - {modify: [S, T], add: {count: statuses, atMost: 2}, when: {unit: {is: under a status, isNot: routed}}}

  # Book: Dark Angels
  - name: Marked for Death
    text: >-
      Before the first turn, the army marks one enemy unit. The first time that a unit with this rule scores by Vanguard
      against that enemy, the army scores X more.
    ruling: The mark is placed once both armies have deployed, and always, since it costs nothing.
    x: number
    effects:
      - after: battle start
        then:
          - do: if
            unless: {enemyArmy: {any: Death Mark}}
            then: [{do: pick, of: enemy army, then: [{do: mark, name: Death Mark, until: battle}]}]
      - after: clearing
        when: {other: {any: Death Mark}}
        unless: {army: {any: Death Mark Claimed}}
        then: [{do: score, points: X}, {do: mark, name: Death Mark Claimed, until: battle}]

  # Book: Death Guard
  - name: Barbaran Resilience
    text: However many models one shooting attack costs the model's unit, it makes no check for heavy losses.
    effects:
      - {forbid: check for losses, for: unit}

  # Book: Emperors Children
  - name: Perfection Embodied
    text: >-
      The model's unit rolls three dice to avoid a status. It counts the two lowest in the Morale sub-phase, and the two
      highest when a combat is resolved.
    ruling: At any other time it rolls the usual two.
    effects:
      - {modify: check dice, add: 1, for: unit, when: {during: avoiding status, subPhase: morale}}
      - {modify: check dice, add: -1, for: unit, when: {during: avoiding status, subPhase: resolution}}

  # Book: Horus Heresy 3rd Edition
  - name: Iron Tercio
    text: >-
      Automata of this tercio do not stop their unit from holding or contesting a marker while a Tech-Priest is in it.
    trait: Iron Tercio
    effects:
      - {ignore: Automata Type, about: hold markers, for: unit, when: {unit: {any: {named: Tech-Priest}}}}

  # Book: Imperialis Militia
  - name: Abhuman Muster
    text: Irregulars have Impact (LD). Their 1 more Strength and 1 less Ballistic Skill are in the roster's profiles.
    profile: {is: Irregulars, gain: Impact (LD)}

  - name: Alchem-jackers
    text: A unit of nothing but Irregulars checks against Panic, Pinning, Stun and Suppressive without their X.
    effects:
      - {ignore: [Panic, Pinning, Stun, Suppressive], about: check target, when: {unit: {all: Irregulars}}}

  - name: Armoury of Old Night
    text: >-
      Irregulars of the Infantry type have Slow and Purposeful. Their better armour save is in the roster's profiles.
    profile: {is: [Irregulars, Infantry], gain: Slow and Purposeful}

  - name: Arms of the Omnissiah
    text: Irregulars of the Infantry type have Implacable Advance.
    profile: {is: [Irregulars, Infantry], gain: Implacable Advance}

  - name: Augmented Levy
    text: Irregulars of the Infantry type have the Rite of Pure Thought.
    profile: {is: [Irregulars, Infantry], gain: Rite of Pure Thought}

  - name: Cyber Augmetics
    text: >-
      Irregulars of the Infantry type have Eternal Warrior (1). Their 1 more Intelligence is in the roster's profiles.
    profile: {is: [Irregulars, Infantry], gain: Eternal Warrior (1)}

  - name: Debased Rabble
    text: It opens a weapon option, and the roster's profiles already hold its 1 more Cool and 1 less Intelligence.
    listOnly: true

  - name: Feral Warriors
    text: >-
      Irregulars have Impact (WS). As its Charge sub-phase begins, a unit with any of them that could charge, and has an
      enemy within 8 inches, checks on Intelligence. If it fails, it must charge.
    profile: {is: Irregulars, gain: Impact (WS)}
    effects:
      - after: start of charges
        when:
          ownTurn: true
          unit: {any: Irregulars, isNot: [locked, rushed, pinned, routed]}
          near: {to: enemies, within: 8}
        then: {do: check, stat: IN, fail: [{do: apply, until: sub-phase, effects: [{forbid: hold back}]}]}

  - name: Gene Crafted
    text: Irregulars of the Infantry type are Light. Those that were Heavy, Exo-riggers too, are neither.
    profile:
      - {is: [Irregulars, Infantry], isNot: Heavy, subTypes: [Light]}
      - {is: [Irregulars, Infantry, Heavy], lose: Heavy}
      - {is: Bulky, any: [Grenadier, Grenadier Sergeant], lose: [Heavy, Light]}

  - name: Imperialis Provosts
    text: >-
      The side has 2 more points in a combat's resolution if it has Irregulars there that are not Expendable, and an
      enemy there is under a status.
    effects:
      - after: fight
        when: {unit: {any: {is: Irregulars, isNot: Expendable}}, combat: {is: under a status}}
        then: {do: combat-points, by: 2}

  - name: Industrial Levy
    text: Irregulars have Move Through Cover.
    profile: {is: Irregulars, gain: Move Through Cover}

  - name: Kinfolk Helots
    text: >-
      Exo-riggers are Heavy. The roster holds the rest of that upgrade, and the 1 more Toughness and 1 less Initiative
      and Movement of Irregulars of the Infantry type.
    ruling: An imported roster does not name the upgrade, so Exo-riggers are the Grenadiers that are Bulky.
    profile: {is: Bulky, any: [Grenadier, Grenadier Sergeant], subTypes: [Heavy]}

  - name: Legacy of the Great Crusade
    text: It opens weapon options, and the roster's profiles already hold its 1 more Ballistic Skill.
    listOnly: true

  - name: Ogryn Conscripts
    text: An Ogryn Brute Troop is not Heedless while a model with Instil Order is in it.
    effects:
      - {ignore: Heedless, when: {unit: {named: Ogryn Brute Troop, any: Instil Order}}}

  - name: Survivors of the Dark Age
    text: Vehicles of the Imperialis Militia have Auto-repair (5+).
    profile: {is: [Vehicle, Imperialis Militia], gain: Auto-repair (5+)}

  - name: Tainted Flesh
    text: Irregulars have Aflame (1) and Impact (I).
    profile: {is: Irregulars, gain: [Aflame (1), Impact (I)]}

  - name: Unending Horde
    text: Infantry Troops and Levy Troops have Endless Horde (4+).
    effects:
      - {gain: Endless Horde (4+), when: {unit: {named: [Infantry Troop, Levy Troop]}}}

  - name: Voidbourne
    text: >-
      Irregulars that are neither Bulky nor Expendable have Infiltrate (18). Voidjumpers are Antigrav, and the roster
      holds the rest of that upgrade.
    ruling: >-
      An imported roster does not name the upgrade, so Voidjumpers are the Irregulars with Bulky, Deep Strike and
      Firestorm.
    profile:
      - {is: Irregulars, isNot: [Bulky, Expendable], gain: Infiltrate (18)}
      - {is: [Irregulars, Bulky, Deep Strike, Firestorm], subTypes: [Antigrav]}

  - name: Warrior Elite
    text: It opens a wargear option, and the roster's profiles already hold its 1 more Leadership.
    listOnly: true

  # Book: Iron Warriors
  - name: The Bitter End
    text: >-
      If most of its models have the rule, the unit checks against Panic, Pinning, Stun and Suppressive without their X.
    effects:
      - {ignore: [Panic, Pinning, Stun, Suppressive], about: check target, needs: most}

  # Book: Legio Custodes
  - name: Magisterium Vexilla
    text: >-
      An enemy unit that is within 8 inches of the bearer and in its sight checks on Leadership when it scores a marker.
      If it fails, it scores only 1, whatever its rules.
    effects:
      - forbid: score unchecked
        for: enemies
        when: {near: {to: enemies, within: 8, model: Magisterium Vexilla, inSight: true}}

  - name: Only In Death
    text: >-
      If every model has the rule, a unit that fails its check for losing a combat is Stunned and not Routed. It never
      chooses to Fall Back after a combat, nor to Disengage unless all of it is Antigrav.
    effects:
      - {allow: stand stunned, needs: all, when: {subPhase: resolution}}
      - {forbid: fall back by choice, needs: all, reason: "Only In Death: it does not Fall Back."}
      - forbid: disengage
        needs: all
        unless: {unit: {all: Antigrav}}
        reason: "Only In Death: it does not Disengage."

  # Book: Legiones Astartes
  - name: Only in Death does Duty End
    text: >-
      In its own End phase, a Routed unit may shed that status and take D3+1 wounds of damage 1, which it can save.
    powers: [Only in Death does Duty End]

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

  # Book: Questoris Familia
  - name: Vow of Alacrity
    text: First Strike scores 2 more if the model's attack destroys the unit, or drives it off the table.
    effects:
      - {modify: first strike points, add: 2}

  - name: Vow of Belligerence
    text: The army scores 2 if the model is in the first combat that the army wins.
    effects:
      - {modify: winning points, add: 2, when: {during: first win}}

  - name: Vow of Dominion
    text: The first time that the model scores by Vanguard, it scores 2 more.
    effects:
      - after: clearing
        unless: {unit: {any: Dominion Fulfilled}}
        then: [{do: score, points: 2}, {do: mark, name: Dominion Fulfilled, until: battle}]

  - name: Vow of Execution
    text: Slay the Warlord scores 2 more if the model's attack fells the last model of the High Command unit.
    effects:
      - {modify: slay the warlord points, add: 2, when: {other: {any: {role: High Command}}}}

  - name: Vow of Obeisance
    text: The first marker that a friendly unit scores within 12 inches of the model is worth 2 more for that once.
    ruling: It is once in the battle for the army, however many models have the vow.
    effects:
      - {modify: marker points, add: 2, for: friends, within: 12, unless: {army: {any: Obeisance Fulfilled}}}
      - after: scoring a marker
        for: friends
        within: 12
        unless: {army: {any: Obeisance Fulfilled}}
        then: {do: mark, name: Obeisance Fulfilled, until: battle}

  - name: Vow of Resolve
    text: Last Man Standing scores 2 more if the model is on the table as the battle ends.
    effects:
      - {modify: last man standing points, add: 2}

  - name: Vow of Slaying
    text: Giant Killer scores 2 more if the model's attack fells the last model of the Lord of War or Warlord.
    effects:
      - {modify: giant killer points, add: 2}

  # Book: Raven Guard
  - name: Unchained Conviction
    text: If every model has the rule, a unit that becomes Pinned falls back at once, and is then no longer Pinned.
    ruling: A unit that is locked in combat stays where it is, and still sheds the status.
    effects:
      - {allow: flee pinning, needs: all}

  # Book: Salamanders
  - name: Blood of Fire
    text: If every model has the rule, the Panic of a Flame weapon does nothing to the unit.
    effects:
      - {ignore: Panic, for: other, needs: all, when: {weapon: {traits: Flame}}}

  # Book: Skitarii Conclaves
  - name: Acquisitor
    text: A model with this trait is Skitarii, and has Line (1) unless it is a vehicle.
    trait: Acquisitor
    traits: [Skitarii]
    profile: {isNot: Vehicle, gain: Line (1)}

  - name: Expurgator
    aliases: [Expugator]
    text: A model with this trait is Skitarii, and has Vanguard (3) unless it is a vehicle.
    traits: [Skitarii]
    profile: {any: [Expurgator, Expugator], isNot: Vehicle, gain: Vanguard (3)}

  - name: Zealous Followers
    text: >-
      If every model has the rule, the unit may check on the printed characteristic of a friendly Skitarii model whose
      unit is not Routed, and is within 6 inches and in sight. Its own modifiers still apply.
    ruling: The best characteristic is always used.
    effects:
      - allow: borrow for checks
        needs: all
        when: {otherModel: Skitarii, other: {isNot: routed}, within: 6, inSight: true}

  # Book: Solar Auxilia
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

  - name: Auxilia vexilla
    text: The bearer's unit checks for heavy losses only when one shooting attack costs it half its models.
    effects:
      - {modify: loss threshold, set: 50, for: unit}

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

  # Book: Sons of Horus
  - name: Icon of the Warmaster
    text: Each model of the bearer's unit has 1 more in any Line or Vanguard that it has.
    effects:
      - {adjust: Line, add: 1, for: unit}
      - {adjust: Vanguard, add: 1, for: unit}

  # Book: Special Rules
  - name: Mobile Command Vehicle
    text: The model may check on the printed characteristic of a model that it carries.
    ruling: The best characteristic is always used.
    effects:
      - {allow: borrow for checks, when: {carrying: true}}

  - name: Legio Armsmen
    text: >-
      The model has 1 more Leadership while a friendly Titan is on the table, and when one is destroyed its unit checks
      on Leadership or is Routed. A unit of nothing else takes no penalty from a Titan War Horn.
    effects:
      - {ignore: War Horn Blast, needs: all}
      - {modify: LD, add: 1, when: {near: {to: friends, model: Titan}}}
      - after: losing a friend
        onSelf: true
        when: {other: {any: Titan}}
        then: {do: status, status: routed, check: true}

  - name: Consul-Delegatus
    text: Destroying the model achieves Slay the Warlord, as if it were High Command.
    effects:
      - {allow: count as high command}

  - name: Doomed Heroics
    text: >-
      The army scores X for winning a combat with a unit mostly of such models, if as the fight began the enemy had over
      twice the models, more Command models, a Paragon, or mostly a higher Weapon Skill than most of its own side. Only
      the highest X in the combat counts.
    ruling: Models are counted by the head, without Bulky, and Weapon Skill is as printed.
    x: number
    effects:
      - {modify: winning points, base: X, when: {during: against the odds, unit: {most: Doomed Heroics}}}

  - name: Children of Old Night
    text: Fear affects the model only when its unit is within 6 inches of the cause, not 12.
    effects:
      - {ignore: Fear, beyond: 6}

  - name: Accustomed to Devastation
    text: In the Morale sub-phase, the unit passes any Leadership check on which it rolls 9 or less.
    effects:
      - {modify: check target, atLeast: 9, for: unit, when: {during: leadership check, subPhase: morale}}

  - name: Scions of the Flame
    text: The Panic of a Flame weapon does nothing to the model's unit.
    effects:
      - {ignore: Panic, for: other, when: {weapon: {traits: Flame}}}

  - name: Bound in Blood
    text: The model has 1 more Leadership and Cool in the second and third battle turns, and 2 more from the fourth.
    effects:
      - {modify: [LD, CL], add: 1, when: {fromTurn: 2, untilTurn: 3}}
      - {modify: [LD, CL], add: 2, when: {fromTurn: 4}}

  - name: Command Vehicle
    text: >-
      Once in each player turn while the model is on the table, another friendly unit with a nuncio-vox, a command vox
      or a vox interlock checks on X in place of its Leadership or Cool.
    ruling: The check's modifiers apply to X.
    x: number
    notEnforced: ["Choosing the check that a Command Vehicle helps: it is the first that it improves"]
    effects:
      - {modify: lent nerve, base: X, for: friends, when: {unit: {any: [Vox, Command Vox, Vox Interlock]}}}

  - name: Armoured Warfare
    text: A friendly Armour Tercio model within 18 inches has Auto-repair (4+).
    effects:
      - {gain: Auto-repair (4+), for: friends, within: 18, when: {model: Armour Tercio}}

  # Book: Ultramarines
  - name: Lords of Ultramar
    text: >-
      While the model is under no status, a friendly unit within 12 inches that is no vehicle may use its printed
      Leadership or Cool, with no modifier, to shake off a status in the Statuses sub-phase.
    ruling: It is the model that must be free of statuses, and the better value is always used.
    effects:
      - modify: check target
        atLeast: {stat: LD, of: bearer}
        for: friends
        within: 12
        when:
          - {during: leadership check, subPhase: statuses, unit: {none: Vehicle}}
          - during: ending status
            near: {to: friends, within: 12, model: Lords of Ultramar, unit: {isNot: under a status}}
      - modify: check target
        atLeast: {stat: CL, of: bearer}
        for: friends
        within: 12
        when:
          - {during: cool check, subPhase: statuses, unit: {none: Vehicle}}
          - during: ending status
            near: {to: friends, within: 12, model: Lords of Ultramar, unit: {isNot: under a status}}

  - name: Icon of Calth
    text: Each Ultramarines model in the bearer's unit counts as one more model at a marker.
    effects:
      - {modify: tactical strength, add: 1, for: unit, when: {model: Ultramarines}}

  - name: Certainty and Resolve
    text: >-
      If every model has the rule, a unit that falls back to its table edge is Suppressed in place of Routed, with no
      check. In the Statuses sub-phase it rolls three dice to shake off Routed, and counts the two lowest.
    effects:
      - {allow: pass checks, needs: all, when: {during: rallying at edge}}
      - modify: check dice
        add: 1
        needs: all
        when: [{during: ending status, subPhase: statuses}, {during: leadership check}]

  # Book: Wargear
  - name: Militia Vexilla
    text: The bearer's unit rolls one more die to fall back, and its player discards any one.
    effects:
      - {allow: pick fall back die, for: unit}

  - name: Militia Vox
    text: >-
      In the Statuses sub-phase, the bearer's unit rolls three dice to shake off a status and counts the two lowest, if
      it sees a friendly Command model of the Imperialis Militia that is under no status.
    effects:
      - modify: check dice
        add: 1
        for: unit
        when:
          during: ending status
          subPhase: statuses
          near: {to: friends, model: {is: [Command, Imperialis Militia]}, unit: {isNot: under a status}, inSight: true}

  - name: Militia Standard
    text: >-
      A friendly unit all of the Imperialis Militia that falls back to within 12 inches of the bearer's unit is no
      longer Routed.
    ruling: The bearer's own unit counts as a friendly unit.
    effects:
      - after: falling back
        for: friends
        when:
          unit: {all: Imperialis Militia, is: routed}
          near: {to: friends, within: 12, unit: {any: Militia Standard}}
        then: {do: clear-statuses}

  # Book: World Eaters
  - name: Level-headed
    text: >-
      In its Start phase, the model's unit may check on the model's Cool to shake off one status, or on its Leadership
      to shake off Routed.
    powers: [Level-headed]

powers:
  # Book: Legiones Astartes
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

  # Book: World Eaters
  - name: Level-headed
    text: The unit checks on this model's Cool to shake off one status, or on its Leadership to shake off Routed.
    kind: ability
    window: start phase
    when: {unit: {is: under a status}}
    reason: The unit is under no status.
    effects:
      - do: if
        when: {unit: {is: routed}}
        then: [{do: check, stat: LD, by: bearer, pass: [{do: clear-statuses}]}]
        otherwise: [{do: check, stat: CL, by: bearer, pass: [{do: remove-status}]}]
