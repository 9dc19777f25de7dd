- rule: Imperial Fists
  red: {Chief: {traits: Imperial Fists, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: A Wall Unyielding]

- rule: A Wall Unyielding
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: A Wall Unyielding, traits: Imperial Fists}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, weapons: [{name: Axe, melee: {D: 2}}]}}
  play: [take: challenge, take: accept, take: A Wall Unyielding, dice: [4, 1, 6, 1, 6], take: Test the Foe,
    told: "Blue Foe strikes first", wounds: {Hero: 2}]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: A Wall Unyielding]}
    - when: the blow comes before the Focus roll
      blue: {Foe: {rules: Decapitation Strike, traits: Raven Guard}}
      play: [take: challenge, take: accept, take: A Wall Unyielding, dice: [6, 6, 1], take: Decapitation Strike,
        wounds: {Hero: 1}]

- rule: Bastion of Fire
  red: {Foe: {at: [20, 18]}}
  blue: {Fist: {traits: Imperial Fists, powers: Bastion of Fire, rifle: []}}
  play: [move: [Foe, 20, 20], rolls: 4, take: Bastion of Fire, models: {Foe: 0}]
  limits:
    - {when: the enemy is over 10 inches away, play: [move: [Foe, 20, 18.5]]}
    - {when: it is a vehicle, blue: {Fist: {type: vehicle}}, play: [move: [Foe, 20, 20]]}
    - when: it lacks the trait
      blue: {Fist: {traits: null}}
      play: [move: [Foe, 20, 20], rolls: 4, finish: turn]

- rule: Bulwark of the Imperium
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Bulwark of the Imperium}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], S: 10}}
  play: [take: challenge, take: accept, take: Bulwark of the Imperium, dice: [1, 6, 6, 6, 4, 5], take: Test the Foe,
    wounds: {Hero: 2}]

- rule: Death's Champion
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Death's Champion}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Death's Champion, dice: [6, 1, 5, 1], take: Test the Foe,
    wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1,
      5, 1, 1], take: Test the Foe, wounds: {Foe: 3}]}

- rule: Executioner's Tax
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Executioner's Tax}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Executioner's Tax, dice: [6, 3, 1, 6, 1], take: Test the Foe,
    told: "= 7.", wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1,
      6, 1, 1], take: Test the Foe, wounds: {Foe: 3}]}

- rule: Fire Discipline
  red:
    Fists:
      rules: Fire Discipline
      count: 3
      weapons: [{name: Gun, ranged: {R: 24, FP: 2, RS: 4, D: 1, traits: [Bolt]}}]
  blue: {Foe: {}}
  play: [rolls: 2, shoot: [Fists, Foe], finish: attack, told: 6 hits]
  limits:
    - when: the group has five shots
      red: {Fists: {count: 5, weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1, traits: [Auto]}}]}}
      play: [rolls: 2, shoot: [Fists, Foe], finish: attack]
    - when: the weapon has neither trait
      red: {Fists: {count: 6, weapons: null, rifle: []}}
      play: [rolls: 2, shoot: [Fists, Foe], finish: attack]
    - when: a model lacks the rule
      red: {Fists: {and: {Ally: {}}}}
      play: [rolls: 2, shoot: [Fists, Foe], finish: attack]

- rule: Hammerblow
  red: {Hero: {subTypes: Command, W: 3, sword: [], weapons: [{name: Hammerblow, melee: {AM: 1, SM: 10, D: 3}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 4, sword: []}}
  play: [take: challenge, take: accept, take: Hammerblow, dice: [6, 1, 4, 1, 2], take: Test the Foe, wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1],
      take: Test the Foe, told: "Hero strikes at Initiative 4 with Sword"]}

- rule: Phalanx Formation
  red: {Foe: {rifle: []}}
  blue: {Wall: {rules: Phalanx Formation, powers: Shieldwall!, rifle: []}}
  play: [shoot: [Foe, Wall], take: Shieldwall!, dice: [4, 4], take: Phalanx Formation, reactionPoints: [0, 2],
    statuses: {Wall: [pinned]}, wounds: {Wall: 1}]
  limits:
    - {when: it makes another reaction, play: [shoot: [Foe, Wall], take: return-fire]}
    - when: its player would rather pay
      play: [shoot: [Foe, Wall], take: Shieldwall!, pass, reactionPoints: [0, 1], statuses: {Wall: []}]

- rule: Shield Master
  red: {Hero: {subTypes: [Command, Heavy], W: 3, sword: [], rules: Shield Master}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [4, 3], take: Test the Foe,
    told: "Red Hero strikes first", told: "= 8."]

- rule: Sire of the Imperial Fists
  red: {Gunner: {rifle: []}}
  blue: {Fist: {at: [20, 40], traits: Imperial Fists}, Dorn: {reserves: true, rules: Sire of the Imperial Fists}}
  play: [rolls: 5, shoot: [Gunner, Fist], finish: attack, models: {Fist: 1}]
  limits:
    - {when: it is outside its zone, blue: {Fist: {at: [20, 30]}}}
    - {when: it is no Imperial Fist, blue: {Fist: {traits: null}}}
    - {when: it is no Infantry, blue: {Fist: {type: Cavalry}}}
    - {when: it is the second turn, play: [turn: [2, Red], rolls: 5, shoot: [Gunner, Fist], finish: attack]}

- rule: Slayer of Kings
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Slayer of Kings, and: {Mate: {subTypes: Champion,
    rules: Never Back Down}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Second: {subTypes: Champion}}}}
  play: [to: challenge.ISSUE, notOffers: pass, notOffers: [challenge, Mate], take: challenge, take: [call-out, Foe],
    notOffers: refuse, notOffers: [accept, Second], offers: accept]
  limits:
    - {when: it is the enemy's turn, red: {Hero: {W: 9, and: null}}, blue: {Foe: {W: 9}}, play: [turn: [1, Blue],
      take: challenge, offers: refuse]}

- rule: Slayer of Kings
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Slayer of Kings}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], rules: Broken in Body,
    and: {Second: {subTypes: Champion}}}}
  play: [take: challenge, take: [call-out, Foe], take: stand-aside, told: "scores 3 points", offers: [accept, Second]]

- rule: Supporting Fire
  red: {Fist: {rules: Supporting Fire, rifle: []}}
  blue: {Foe: {W: 3}}
  play: [rolls: 4, shoot: [Fist, Foe], finish: phase, statuses: {Foe: pinned}]
  limits:
    - {when: it moved, play: [move: [Fist, 20, 16], rolls: 4, shoot: [Fist, Foe], finish: phase]}

- rule: Templar Assault
  red:
    Raider: {type: vehicle, rules: Assault Vehicle}
    Templar: {rules: Templar Assault, aboard: Raider}
  blue: {Foe: {at: [20, 36]}}
  play:
    - take: [disembark, Templar, {to: [20, 25]}]
    - charge: [Templar, Foe]
    - finish: charge
    - stands: {Templar: [20, 30]}
  limits:
    - when: it was on foot
      red: {Templar: {aboard: null, at: [20, 25]}}
      play: [charge: [Templar, Foe], finish: charge]
    - when: it left a wreck
      red: {Raider: {at: [20, 26], hurt: 2}}
      terrain: [[dangerous, 15, 27, 25, 29]]
      play: [dice: [1], move: [Raider, 20, 30], charge: [Templar, Foe], finish: charge, notTold: Templar Assault]

- rule: The Line Unbroken
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Line Unbroken}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Line Unbroken, dice: [1, 6], take: Test the Foe, told: "3 attacks"]
  limits:
    - {when: it has the Advantage, play: [take: challenge, take: accept, take: The Line Unbroken, dice: [6, 1],
      take: Test the Foe, told: "Sword, 2 attacks"]}

- rule: The Tyrant's Regalia
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Tyrant's Regalia}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 6, 1, 6, 5], take: Test the Foe,
    wounds: {Hero: 3}]
  limits:
    - {when: there is no challenge, play: [rolls: 6, finish: turn]}

- rule: Void Commander
  red:
    Anchor: {at: [5, 5]}
    Breacher Squad: {reserves: true}
    Polux: {rules: [Void Commander, Deep Strike], reserves: true, joins: Breacher Squad}
  blue: {Foe: {rifle: []}}
  play:
    - turn: [1, Blue]
    - rolls: 6
    - take: [deep-strike, Breacher Squad, {to: [20, 24]}]
    - take: [intercept, Foe]
    - finish: attack
    - models: {Breacher Squad: 1, Polux: 1}
    - turn: [2, Blue]
    - shoot: [Foe, Breacher Squad]
    - finish: attack
    - wounds: {Polux: 0}
  limits:
    - when: it has joined another unit
      red: {Breacher Squad: null, Squad: {reserves: true}, Polux: {joins: Squad}}
      play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, notOffers: [deep-strike, Squad]]
    - when: it walks on
      play: [turn: [1, Blue], rolls: 6, take: [arrive, Breacher Squad], notTold: Void Commander]

- rule: Ætos Praetoria
  deploy: true
  red:
    Dios: {type: vehicle, subTypes: Super-heavy, rules: Ætos Praetoria}
    Rogal Dorn: {type: paragon}
    Guard: {}
  blue: {Foe: {}}
  play:
    - location: {Rogal Dorn: embarked, Guard: undeployed}
    - take: [embark, Guard, {transport: Dios}]
    - take: [join, Rogal Dorn, {unit: Guard}]
    - location: {Rogal Dorn: joined}
  limits:
    - {when: the Paragon is another, red: {Rogal Dorn: null, Lord: {type: paragon}}, play: [turn: [1, Red]]}
