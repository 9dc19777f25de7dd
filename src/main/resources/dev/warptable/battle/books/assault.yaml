weapons:
  # Book: Alpha Legion
  - name: The Prophet
    melee: {IM: "-2", AM: "-1", SM: "+3", AP: 2, D: 2, traits: [Power]}

  # Book: Space Wolves
  - name: Dreams of the Death Wolf
    melee: {AM: 1, SM: "+1", AP: 3, D: 1, rules: [Breaching (5+)]}

  # Book: Legio Custodes
  - name: The Blade of Mercy
    melee: {AM: 1, AP: 3, D: 1, rules: [Precision (2+), Breaching (5+), The Blade of Mercy], traits: [Power]}

rules:
  # Book: Dark Angels
  - name: Stasis grenades
    text: >-
      The first charge of the battle that reaches the model's unit leaves the chargers with 2 less Combat Initiative for
      that Assault phase, except in a challenge.
    effects:
      - after: being charged
        when: {bearer: {isNot: Stasis grenades spent}}
        then: {do: apply, until: phase, effects: [{modify: combat initiative, add: -2, unless: {subPhase: challenge}}]}
      - after: being charged
        onSelf: true
        when: {bearer: {isNot: Stasis grenades spent}}
        then: {do: mark, name: Stasis grenades spent, until: battle}

  - name: Order of the Broken Claws
    text: >-
      While its unit is locked in combat with a Walker, an Automata or a Malefic model, the model has 1 more Toughness,
      and nothing lowers its Leadership, Cool, Willpower or Intelligence for a check.
    effects:
      - {modify: T, add: 1, when: {unit: {is: locked}, combat: {any: [Walker, Automata, Malefic]}}}
      - {modify: [LD, CL, WP, IN], floor: 20, when: {unit: {is: locked}, combat: {any: [Walker, Automata, Malefic]}}}
      - {forbid: take mental penalties, when: {unit: {is: locked}, combat: {any: [Walker, Automata, Malefic]}}}

  # Book: Emperors Children
  - name: Flawless Execution
    text: After a charge that is not Disordered, the model has 1 more Combat Initiative for the rest of that phase.
    effects:
      - {modify: combat initiative, add: 1, when: {unit: {is: charged, isNot: disordered}}}

  - name: Sire of the Emperor's Children
    text: >-
      Each of the army's units that is all Emperor's Children adds 1 to its side's score in a combat, if none of its
      models is in its own deployment zone.
    effects:
      - {modify: combat points, add: 1, for: army, when: {unit: {all: Emperor's Children, none: {in: own zone}}}}

  # Book: White Scars
  - name: Proof of Valour
    text: A model whose Weapon Skill is exactly 5 always needs a 4 to hit a unit in melee, if all of that unit has this.
    effects:
      - modify: hit roll
        set: 4
        for: other
        needs: all
        when: {during: melee, model: {atLeast: {WS: 5}, atMost: {WS: 5}, now: true}}

  # Book: Space Wolves
  - name: Ymira class stasis bombs
    text: A charge at the model's unit rolls two dice and keeps the lower, unless that unit is already locked.
    effects:
      - {modify: charge dice, set: 2, for: other, when: {other: {isNot: locked}}}
      - {forbid: keep higher charge die, for: other, when: {other: {isNot: locked}}}

  - name: The Dreams of the Death Wolf
    text: >-
      For each such model that falls before Initiative 1, its side makes one attack at that step against any enemy unit
      of the combat, with 1 more Strength, AP 3 and Breaching (5+). One such model must still be in the combat.
    ruling: A surviving model with the rule makes the attack, on its own Weapon Skill and Strength.
    effects:
      - {after: slain, strike: Dreams of the Death Wolf}
      - {forbid: use weapon, when: {weapon: {named: Dreams of the Death Wolf}}}

  - name: Headstrong
    text: >-
      A unit made up of such models may charge after a Rush. If the roll for that charge fails, it is Stunned and
      Pinned.
    effects:
      - {allow: charge after rush, needs: all}
      - after: failed charge
        onSelf: true
        needs: all
        when: {unit: {is: rushed}}
        then: [{do: status, status: stunned}, {do: status, status: pinned}]

  - name: The Hunter's Strike
    text: The model's set-up move is 2 inches longer, up to 6.
    effects:
      - {modify: set up distance, add: 2, atMost: 6}

  # Book: Imperial Fists
  - name: Templar Assault
    text: In a turn in which it left an Assault Vehicle, and not as a wreck, the model sets up 2 inches further.
    ruling: The longer move is always taken.
    effects:
      - modify: set up distance
        add: 2
        when: {phase: assault, unit: {is: disembarked, isNot: [disordered, bailed out]}}

  # Book: Night Lords
  - name: Cloaked in Murder
    text: A unit made up of such models sets up 1 inch further, up to 6, against a unit already locked in combat.
    effects:
      - {modify: set up distance, add: 1, atMost: 6, needs: all, when: {other: {is: locked}}}

  - name: Unscrupulous Murderers
    text: >-
      After a combat that it won or tied, the unit may choose the Art of Murder. Each model with this rule rolls a die,
      and each 6 is a wound with no AP on a model of your choice, in an enemy unit that Held, Disengaged or Fell Back.
    effects:
      - after: aftermath
        option: {name: The Art of Murder, open: [win, tie], target: [hold, disengage, fall back], perModel: true}
        roll: 6
        then: {do: wounds, wounds: 1, damage: 1, saves: all, picked: true}

  - name: A Talent for Murder
    text: >-
      Once it is locked in a combat in which an enemy unit is under a status, the model has 1 more Weapon Skill for the
      rest of that Assault phase.
    effects:
      - modify: WS
        add: 1
        when: {phase: assault, unit: {is: locked}, combat: {is: under a status}}
        unless: {model: Scent of Weakness}
      - {modify: WS, add: 1, when: {model: Scent of Weakness}}
      - after: combat formed
        when: {unit: {is: locked, none: Scent of Weakness}, combat: {is: under a status}}
        then: {do: mark, name: Scent of Weakness, until: phase}
      - after: initiative step
        when: {unit: {is: locked, none: Scent of Weakness}, combat: {is: under a status}}
        then: {do: mark, name: Scent of Weakness, until: phase}

  # Book: Blood Angels
  - name: Eaters of the Dead
    text: >-
      A unit that wins a combat must choose the Thirst, though one with other models too may first try a Cool check to
      be free of it. Once all have chosen, each enemy unit within 8 inches that was not in the combat makes a Leadership
      check or is Routed.
    effects:
      - after: aftermath
        option: {name: The Thirst, open: win, duty: always, bystanders: 8, last: true}
        needs: all
        then: {do: status, status: routed, check: true}
      - after: aftermath
        option: {name: The Thirst, open: win, duty: unless cool, bystanders: 8, last: true}
        unless: {unit: {all: Eaters of the Dead}}
        then: {do: status, status: routed, check: true}

  # Book: World Eaters
  - name: Bearers of the Blood Hand
    text: Each unit with such a model adds 1 to its side's score in a combat.
    effects:
      - {modify: combat points, add: 1}

  - name: Violence Incarnate
    text: After a charge that is not Disordered, the model has 1 more Attack for the rest of that phase.
    effects:
      - {modify: A, add: 1, when: {phase: assault, unit: {is: charged, isNot: disordered}}}

  # Book: Ultramarines
  - name: The Blade of Wisdom
    text: >-
      Once it is locked in a combat in which an enemy unit is under a status, the model has 1 more Attack for the
      rest of that Assault phase.
    effects:
      - modify: A
        add: 1
        when: {phase: assault, unit: {is: locked}, combat: {is: under a status}}
        unless: {model: Opening Seen}
      - {modify: A, add: 1, when: {model: Opening Seen}}
      - after: combat formed
        when: {unit: {is: locked, none: Opening Seen}, combat: {is: under a status}}
        then: {do: mark, name: Opening Seen, until: phase}
      - after: initiative step
        when: {unit: {is: locked, none: Opening Seen}, combat: {is: under a status}}
        then: {do: mark, name: Opening Seen, until: phase}

  # Book: Death Guard
  - name: Death Cloud
    text: >-
      As the Fight sub-phase begins, each enemy unit locked with the unit takes a hit for each model that has this, at
      strength 1 and AP 5 with Poisoned (3+). Cover and Shrouded are no help.
    effects:
      - after: fight start
        when: {unit: {is: locked}}
        then:
          do: each
          of: opponents
          only: {is: locked}
          then: [{do: hits, hits: 1, per: bearer, strength: 1, ap: 5, damage: 1, rules: [Poisoned (3+)]}]

  # Book: Word Bearers
  - name: The Panoply of Flame
    aliases: [Panoply of Flame]
    text: The model's unit adds 1 to its side's score in a combat.
    effects:
      - {modify: combat points, add: 1}

  - name: Unwavering Conviction
    text: A side with any Word Bearers in a combat adds 1 to its score there, however many units it has.
    effects:
      - {after: fight, when: {side: {any: Word Bearers}}, then: {do: combat-points, by: 1}}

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

  # Book: Salamanders
  - name: Wargear of Heroes
    text: If any such model deals an unsaved wound in a combat, its side adds 1 to its score there in that turn.
    effects:
      - {after: unsaved wounds, onSelf: true, when: {during: melee}, then: {do: combat-points, by: 1}}

  # Book: Alpha Legion
  - name: Thunderstrike
    text: When the weapon scores three or more hits, its bearer makes one more attack in that step, with the Prophet.
    of: melee
    effects:
      - {after: hit rolls, strike: {weapon: The Prophet, minHits: 3}}

  # Book: Legiones Astartes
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

  - name: Icons of Resolve
    text: Once a charge has reached its unit, the model has Leadership 10 for the rest of that Assault phase.
    effects:
      - {after: being charged, onSelf: true, then: {do: mark, name: Resolve, until: phase}}
      - {modify: LD, set: 10, when: {model: Resolve}}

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

  - name: Hunters of Beasts
    text: The model's wounds do 1 more damage while it is locked in combat with an enemy of Toughness 6 or more.
    effects:
      - {modify: damage, add: 1, when: {unit: {is: locked}, combat: {any: {atLeast: {T: 6}, now: true}}}}

  - name: Breakers of Witches
    text: The model adds 1 to its hit and wound rolls while it is locked in combat with a Psyker or a Malefic model.
    effects:
      - modify: [hit roll, wound roll]
        add: 1
        when: {during: melee, unit: {is: locked}, combat: {any: [Malefic, Psyker]}}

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

  - name: The Spoils of Victory
    text: >-
      The model's unit cannot hold or contest a marker, and a Blackshields model gets nothing from Line or Vanguard. It
      has Loot the Dead in their place.
    ruling: The army list gives the model its Loot the Dead, with the X already worked out.
    effects:
      - {forbid: hold markers, for: unit}
      - {ignore: [Line, Vanguard], when: {model: Blackshields}}

  # Book: Special Rules
  - name: Skill Unmatched
    text: >-
      Once the charges are over, a locked unit picks one for the phase. Its models with this rule count 1 more Weapon
      Skill either for their own hit rolls, the Perfect Strike, or for those against them, the Perfect Guard.
    effects:
      - after: combat formed
        when: {unit: {is: locked}}
        then:
          do: choose
          options:
            - {name: The Perfect Strike, then: [{do: mark, name: Perfect Strike, until: phase}]}
            - {name: The Perfect Guard, then: [{do: mark, name: Perfect Guard, until: phase}]}
      - {modify: striking skill, add: 1, when: {model: Perfect Strike}}
      - {modify: defending skill, add: 1, when: {model: Perfect Guard}}

  - name: Ravening Madmen
    text: Enemies strike the model's unit as if its Weapon Skill were 3. Only a model with this rule can join the unit.
    effects:
      - {modify: defending skill, set: 3, for: unit}
      - {forbid: join, for: other, unless: {unit: {all: Ravening Madmen}}, reason: Only Ravening Madmen join them.}

  - name: Loot the Dead
    text: >-
      After a win that leaves no enemy in the combat, one unit made up of such models may Loot and Pillage. It stays
      where it is, scores X victory points and is Pinned.
    ruling: An X that ends in a half is rounded up.
    x: number
    effects:
      - after: aftermath
        option: {name: Loot and Pillage, open: clear field, oneUnit: true}
        needs: all
        then: [{do: score, points: X}, {do: status, status: pinned}]

  - name: Unparalleled Skill
    text: In melee the model always hits on a 4 or more.
    effects:
      - {modify: hit roll, atMost: 4, when: {during: melee}}

  - name: Spirit of Fenris
    text: The model's set-up move is 1 inch longer, up to 6.
    ruling: The longer move is always taken.
    effects:
      - {modify: set up distance, add: 1, atMost: 6}

  - name: Murderous Reputation
    text: If the model's unit slays an enemy in a combat, its side adds 1 to its score there in that turn.
    ruling: A kill in a challenge counts, and one by a volley before the combat does not.
    effects:
      - {after: slaying, for: unit, onSelf: true, when: {during: melee}, then: {do: combat-points, by: 1}}

  - name: Vengeful Blows
    text: In melee the model adds 1 to its wound rolls once its unit has lost a model in that phase.
    effects:
      - {after: slain, for: unit, onSelf: true, when: {phase: assault}, then: {do: mark, name: Vengeful, until: phase}}
      - {modify: wound roll, add: 1, when: {during: melee, model: Vengeful}}

  - name: Frenzied Pursuit
    text: The model's unit Pursues 2 inches further.
    ruling: The longer move is always taken.
    effects:
      - {modify: pursuit roll, add: 2}

  - name: Conjured Illusions
    text: If the model's unit Falls Back from a combat, no enemy of that combat may Pursue.
    effects:
      - {forbid: pursue, for: other}

  - name: Brutal Tradition
    text: The model adds 1 to its hit rolls while its side has fewer models in its combat, counting Bulky ones as X.
    ruling: Vehicles and duellists are not counted, as in any test of who is outnumbered.
    effects:
      - {modify: hit roll, add: 1, when: {during: melee, outnumbered: 1}}

  - name: Zealous Devotion
    text: The model's unit rolls three dice to charge, and keeps the highest.
    effects:
      - {modify: charge dice, add: 1}

  - name: Icon of Authority
    text: >-
      When the weapon is declared in the Fight sub-phase, the Skitarii of its bearer's unit stop being Pinned,
      Suppressed and Stunned.
    ruling: A unit has its statuses as a whole, so it recovers if any of its models is Skitarii.
    of: melee
    effects:
      - after: declaring a weapon
        when: {subPhase: fight, unit: {any: Skitarii, is: under a status, isNot: routed}}
        then: {do: clear-statuses}

  # Book: Wargear
  - name: Rad furnace
    text: >-
      In the Fight sub-phase every model of its combat, friend or enemy, has 1 less Toughness, which does not add to
      Phage. Automata, Cybernetica and models with a furnace are spared. A unit that mostly has furnaces ignores Phage.
    effects:
      - modify: T
        add: -1
        for: combat
        when: {subPhase: fight}
        unless: {model: [Rad furnace, Automata, Cybernetica]}
      - ignore: Weakened
        about: T
        for: combat
        when: {subPhase: fight}
        unless: {model: [Rad furnace, Automata, Cybernetica]}
      - {ignore: Weakened, needs: most}

  - name: Mag-inverter Shield
    text: If most of a unit has these, a charge move at it is 1 inch shorter, but at least 1.
    effects:
      - {modify: charge distance, add: -1, floor: 1, for: other, needs: most}

  - name: Misericordia
    text: >-
      After a combat that it won or tied, the unit may choose the Blade of Mercy. One of its models with a Misericordia
      then makes one attack with that weapon on an enemy unit that Fell Back.
    effects:
      - after: aftermath
        option: {name: The Blade of Mercy, open: [win, tie], target: fall back}
        strike: The Blade of Mercy
      - {forbid: use weapon, when: {weapon: {named: The Blade of Mercy}}}

  - name: Sonic shriekers
    text: A unit that the model's unit charges cannot react until that charge is over.
    ruling: >-
      Its "Charge Move" is the whole charge, as elsewhere in the books, so the ban begins with the declaration and
      covers Overwatch.
    effects:
      - {after: declaring a charge, then: {do: apply, until: charge, effects: [{forbid: react}]}}

  # Book: Legio Custodes
  - name: The Blade of Mercy
    text: >-
      The attack that a Misericordia gives in the aftermath has AP 3, Precision (2+) and Breaching (5+). Its damage is
      the number of models in the unit that have a Misericordia.
    of: [model, melee]
    effects:
      - {modify: damage, set: {count: models, only: Misericordia}, when: {weapon: {named: The Blade of Mercy}}}

  # Book: Cults Abominatio
  - name: Transmutation
    text: With this weapon, the model's Combat Initiative rises to the top printed Initiative of an enemy in its combat.
    ruling: It is used whenever it makes the model strike sooner.
    of: melee
    effects:
      - {modify: combat initiative, atLeast: {stat: I, of: combat}}

  # Book: Divisio Assassinorum
  - name: Reign of Confusion
    text: The target of the model's first charge is Stunned at once, if Polymorphine still hides the model.
    effects:
      - after: declaring a charge
        when: {model: {is: Polymorphine, isNot: [Unmasked, Confusion sown]}}
        then: {do: status, status: stunned}
      - after: declaring a charge
        onSelf: true
        when: {model: {isNot: Confusion sown}}
        then: {do: mark, name: Confusion sown, until: battle}

  - name: Nemesii Grenades
    text: >-
      Unless the model's unit is already locked in combat, a charge at it is Disordered, and every charging model that
      moves tests for dangerous terrain.
    effects:
      - after: facing a charge
        when: {unit: {isNot: locked}}
        then: {do: apply, until: charge, effects: [{forbid: charge in order}, {allow: risk every move}]}

  - name: Autonomic Servo-limbs
    text: The model may Disengage after a combat that it won or tied, as well as after one that it lost.
    ruling: A Routed model must still Fall Back.
    effects:
      - {allow: disengage unbeaten, needs: all}

  # Book: Mechanicum
  - name: Even the Deathless May Know Fear
    text: >-
      An enemy unit within 12 inches that has any Mechanicum model has 1 less Weapon Skill and Ballistic Skill, unless
      it is all Malagra.
    effects:
      - modify: [WS, BS]
        add: -1
        for: enemies
        within: 12
        when:
          unit:
            any: [Mechanicum, Archimandrite, Cybernetica, Lacrymaerta, Myrmidax, Reductor, Malagra, Macrotek, Heterodox]
        unless: {unit: {all: Malagra}}

  # Book: Skitarii Conclaves
  - name: Scourger
    text: A model that is no vehicle sets up 1 inch further, up to 6.
    traits: [Skitarii]
    effects:
      - {modify: set up distance, add: 1, atMost: 6, unless: {model: Vehicle}}

  # Book: Solar Auxilia
  - name: Shock Assault
    text: A unit whose models all have this and Vanguard charges from a Dracosan without being Disordered.
    effects:
      - {allow: launch assault, for: other, needs: all, when: {model: {named: Dracosan}, other: {all: Vanguard}}}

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
