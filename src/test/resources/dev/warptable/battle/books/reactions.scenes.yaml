- rule: Smoke and Mirrors
  red: {Foe: {rifle: [Precision (4+)]}}
  blue: {Legion: {traits: Alpha Legion, powers: Smoke and Mirrors, and: {Chief: {traits: Alpha Legion,
    subTypes: Sergeant}}}}
  play: [rolls: 5, shoot: [Foe, Legion], take: Smoke and Mirrors, finish: attack, wounds: {Chief: 1, Legion: 0}]
  limits:
    - {when: a model is of another Legion, blue: {Legion: {and: {Chief: {traits: null}}}}, play: [shoot: [Foe, Legion]]}
    - when: the hit roll is a 6
      play: [rolls: 6, shoot: [Foe, Legion], take: Smoke and Mirrors, finish: attack, wounds: {Chief: 0}]

- rule: Wrath of Angels
  red: {Foe: {rifle: []}}
  blue: {Angel: {W: 3, traits: Blood Angels, powers: Wrath of Angels}}
  play: [shoot: [Foe, Angel], rolls: 5, take: Wrath of Angels, stands: {Angel: [20, 24]},
    statuses: {Foe: [pinned]}]
  limits:
    - when: it ends over 6 inches away
      blue: {Angel: {at: [20, 34]}}
      play: [shoot: [Foe, Angel], rolls: 5, take: Wrath of Angels, statuses: {Foe: []}]
    - when: it would come within an inch
      blue: {Angel: {at: [20, 25]}}
      play: [shoot: [Foe, Angel], take: Wrath of Angels, stands: {Angel: [20, 22.03]}, locked: {Angel: false}]
    - when: it has been used
      play: [shoot: [Foe, Angel], take: Wrath of Angels, turn: [2, Red], shoot: [Foe, Angel],
        notOffers: [Wrath of Angels]]
    - when: it lacks the trait
      blue: {Angel: {traits: null}}
      play: [shoot: [Foe, Angel], rolls: 5, finish: turn]

- rule: Vengeance of the First Legion
  red: {Foe: {count: 3, W: 2, A: 0}, Reserve: {at: [4, 4]}}
  blue:
    Knight:
      at: [20, 21]
      traits: Dark Angels
      powers: Vengeance of the First Legion
      weapons: [{name: Blade, melee: {D: 1, traits: [Sword of the Order]}}]
  play: [rolls: 6, take: Vengeance of the First Legion, finish: phase, told: Shred]
  limits:
    - when: the first round's dead do not score
      red: {Foe: {W: 1, count: 4}}
      play: [rolls: 4, take: Vengeance of the First Legion, finish: phase, models: {Foe: 2}, told: enemies slain +1]
    - when: it lacks the trait
      blue: {Knight: {traits: null}}
      play: [rolls: 6, finish: turn]

- rule: Barbaran Endurance
  red: {Foe: {rifle: [Pinning (0)]}}
  blue: {Guard: {traits: Death Guard, powers: Barbaran Endurance, under: suppressed}}
  play: [shoot: [Foe, Guard], rolls: 5, take: Barbaran Endurance, finish: phase, wounds: {Guard: 1},
    statuses: {Guard: []}]
  limits:
    - {when: it is a vehicle, blue: {Guard: {type: vehicle, under: null}}, play: [shoot: [Foe, Guard]]}
    - when: it must check for its losses
      blue: {Guard: {count: 2}}
      play: [shoot: [Foe, Guard], rolls: 4, take: Barbaran Endurance, finish: phase, models: {Guard: 1},
        statuses: {Guard: []}]
    - when: it lacks the trait
      blue: {Guard: {traits: null}}
      play: [shoot: [Foe, Guard], rolls: 5, finish: turn]

- rule: Perfect Counter
  red: {Foe: {rules: Impact (S), S: 3, I: 5, sword: []}}
  blue: {Child: {at: [20, 28], traits: Emperor's Children, powers: Perfect Counter, rules: Impact (A), sword: []}}
  play: [charge: [Foe, Child], dice: [6, 6, 4, 4, 4, 1, 4], take: Perfect Counter, finish: phase, models: {Foe: 0}]
  limits:
    - when: its roll falls short
      play: [charge: [Foe, Child], dice: [1, 1], take: Perfect Counter, stands: {Child: [20, 28]},
        statuses: {Child: []}]
    - when: it lacks the trait
      blue: {Child: {traits: null}}
      play: [charge: [Foe, Child], dice: [6, 6, 4, 4, 4, 1, 4], finish: turn]

- rule: Twisted Desire
  red: {Foe: {I: 5, sword: []}}
  blue: {Child: {at: [20, 23], traits: Emperor's Children, powers: Twisted Desire, under: pinned}}
  play: [charge: [Foe, Child], rolls: 5, take: Twisted Desire, finish: phase, wounds: {Child: 1}, stat: [Child, S, 5]]
  limits:
    - {when: it is of another Legion, blue: {Child: {traits: null}}, play: [charge: [Foe, Child]]}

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

- rule: Phalanx Formation
  red: {Foe: {rifle: []}}
  blue: {Wall: {rules: Phalanx Formation, powers: Shieldwall!, rifle: []}}
  play: [shoot: [Foe, Wall], take: Shieldwall!, dice: [4, 4], take: Phalanx Formation, reactionPoints: [0, 2],
    statuses: {Wall: [pinned]}, wounds: {Wall: 1}]
  limits:
    - {when: it makes another reaction, play: [shoot: [Foe, Wall], take: return-fire]}
    - when: its player would rather pay
      play: [shoot: [Foe, Wall], take: Shieldwall!, pass, reactionPoints: [0, 1], statuses: {Wall: []}]

- rule: Spite of the Gorgon
  red: {Foe: {W: 5}}
  blue: {Hand: {W: 5, traits: Iron Hands, powers: Spite of the Gorgon, rifle: []}}
  play: [charge: [Foe, Hand], dice: [3, 1, 4, 4], take: Spite of the Gorgon, finish: charge, wounds: {Foe: 4, Hand: 4}]
  limits:
    - when: its weapon has Overload, and could fire a volley
      blue: {Hand: {rifle: null, weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1, rules: [Overload (1)],
        traits: [Assault]}}]}}
      play: [charge: [Foe, Hand], rolls: 6, dice: [2, 3, 4, 4], take: Spite of the Gorgon, finish: charge,
        wounds: {Foe: 4, Hand: 4}]
    - when: it is a vehicle with a battle gun
      blue: {Hand: {type: vehicle, W: null, rifle: null, facing: 270, weapons: [{name: Gun, ranged: {R: 24, FP: 1,
        RS: 8, D: 1}}]}}
      play: [charge: [Foe, Hand], rolls: 4, take: Spite of the Gorgon, finish: charge, wounds: {Foe: 3}]
    - when: it lacks the trait
      blue: {Hand: {traits: null}}
      play: [charge: [Foe, Hand], dice: [3, 1, 4, 4], finish: turn]

- rule: Bitter Fury
  red: {Foe: {W: 5, rifle: []}}
  blue: {Warrior: {traits: Iron Warriors, powers: Bitter Fury, rifle: []}}
  play: [shoot: [Foe, Warrior], rolls: 4, take: Bitter Fury, finish: attack, wounds: {Foe: 3}, models: {Warrior: 0}]
  limits:
    - when: a hit roll is a 1
      play: [shoot: [Foe, Warrior], dice: [1, 1, 2, 4], take: Bitter Fury, finish: attack, models: {Warrior: 0}]
    - {when: it has no gun, blue: {Warrior: {rifle: null}}, play: [shoot: [Foe, Warrior]]}
    - when: it lacks the trait
      blue: {Warrior: {traits: null}}
      play: [shoot: [Foe, Warrior], rolls: 4, finish: turn]

- rule: Better Part of Valour
  red: {Foe: {}}
  blue: {Lord: {traits: Night Lords, powers: Better Part of Valour}}
  play: [charge: [Foe, Lord], dice: [3], take: Better Part of Valour, stands: {Lord: [20, 37]}, statuses: {Lord: []}]
  limits:
    - {when: it is a vehicle, blue: {Lord: {type: vehicle}}, play: [charge: [Foe, Lord]]}
    - {when: it is Pinned, blue: {Lord: {under: pinned}}, play: [charge: [Foe, Lord]]}
    - when: it lacks the trait
      blue: {Lord: {traits: null}}
      play: [charge: [Foe, Lord], dice: [3], finish: turn]

- rule: Shadow Veil
  red: {Foe: {rifle: []}}
  blue: {Raven: {at: [20, 42], traits: Raven Guard, powers: Shadow Veil}, Other: {at: [30, 30]}}
  play: [shoot: [Foe, Raven], take: Shadow Veil, rolls: 4, take: [sidestep, Raven, {to: [20, 47]}],
    stands: {Raven: [20, 46]}, notOffers: [shoot], wounds: {Raven: 1}]
  limits:
    - when: it stays in range
      play: [shoot: [Foe, Raven], take: Shadow Veil, rolls: 5, pass, finish: attack, wounds: {Raven: 1}]
    - when: it crosses difficult terrain
      terrain: [[light cover, 10, 41, 30, 48]]
      play: [shoot: [Foe, Raven], take: Shadow Veil, take: [sidestep, Raven, {to: [20, 47]}], stands: {Raven: [20, 44]}]
    - when: it lacks the trait
      blue: {Raven: {traits: null}}
      play: [shoot: [Foe, Raven], finish: turn]

- rule: Selfless Burden
  red: {Foe: {at: [20, 19]}}
  blue: {Drake: {count: 2, traits: Salamanders, powers: Selfless Burden}}
  play: [charge: [Foe, Drake], dice: [2, 2, 2, 2, 1, 2], take: Selfless Burden, turn: [1, Blue], models: {Drake: 1}]
  limits:
    - when: the phase is not over
      red: {Other: {at: [24, 22]}}
      play: [charge: [Foe, Drake], take: Selfless Burden, stat: [Drake, WS, 5], stat: [Drake, S, 5], stat: [Drake, A,
        2],
        finish: turn, stat: [Drake, A, 1]]
    - when: a roster calls it Advanced Reaction
      blue: {Drake: {powers: null, wargear: Advanced Reaction}}
      play: [charge: [Foe, Drake], offers: [Selfless Burden]]
    - when: it lacks the trait
      blue: {Drake: {traits: null}}
      play: [charge: [Foe, Drake], dice: [2, 2, 2, 2, 1, 2], finish: turn]

- rule: Warrior Pride
  red: {Foe: {subTypes: Champion}}
  blue: {Son: {at: [20, 21], WS: 5, subTypes: Champion, traits: Sons of Horus, powers: Warrior Pride}}
  play: [take: [challenge, Foe], take: Warrior Pride, notOffers: [accept], finish: phase, notTold: Disgraced]
  limits:
    - {when: the challenger is its equal, red: {Foe: {WS: 5}}, play: [take: [challenge, Foe]]}
    - when: it lacks the trait
      blue: {Son: {traits: null}}
      play: [take: [challenge, Foe], finish: turn]

- rule: Bestial Savagery
  red: {Foe: {rifle: [], A: 0}}
  blue: {Wolf: {at: [20, 23], count: 2, LD: 2, traits: Space Wolves, powers: Bestial Savagery, rules: Impact (A)}}
  play: [shoot: [Foe, Wolf], dice: [4, 4, 4], take: Bestial Savagery, finish: phase, models: {Wolf: 1},
    locked: {Wolf: true}, statuses: {Wolf: []}, told: 2 attacks]
  limits:
    - when: its move falls short
      blue: {Wolf: {at: [20, 30], count: 1}}
      play: [shoot: [Foe, Wolf], rolls: 5, take: Bestial Savagery, wounds: {Wolf: 1}, stands: {Wolf: [20, 25]}]
    - when: it lacks the trait
      blue: {Wolf: {traits: null}}
      play: [shoot: [Foe, Wolf], dice: [4, 4, 4], finish: turn]

- rule: Fortress of the Mind
  red: {Foe: {W: 9, rifle: []}}
  blue: {Son: {W: 9, traits: Thousand Sons, powers: Fortress of the Mind}}
  play: [shoot: [Foe, Son], dice: [3, 3, 4, 4, 3], take: Fortress of the Mind, finish: attack, wounds: {Son: 9, Foe: 9}]
  limits:
    - when: the check fails
      play: [shoot: [Foe, Son], dice: [5, 4, 4, 4, 5, 1, 1, 1, 1, 1, 1], take: Fortress of the Mind, finish: attack,
        wounds: {Son: 3, Foe: 3}]
    - when: the save is no help against the Warp Rupture
      play: [shoot: [Foe, Son], rolls: 5, take: Fortress of the Mind, finish: attack, wounds: {Son: 3, Foe: 3}]
    - when: it lacks the trait
      blue: {Son: {traits: null}}
      play: [shoot: [Foe, Son], dice: [3, 3, 4, 4, 3], finish: turn]

- rule: Retribution Strike
  red: {Foe: {rifle: []}}
  blue:
    Victim: {traits: Ultramarines, powers: Retribution Strike, rifle: []}
    Avenger: {at: [26, 30], traits: Ultramarines, powers: Retribution Strike, rifle: []}
  play: [shoot: [Foe, Victim], notOffers: [Retribution Strike, Victim], rolls: 4, take: [Retribution Strike, Avenger],
    finish: attack, models: {Foe: 0, Victim: 0}]
  limits:
    - {when: the target is of another Legion, blue: {Victim: {traits: null}}, play: [shoot: [Foe, Victim]]}

- rule: Tactical Flexibility
  red: {A: {rifle: []}, B: {at: [22, 20], rifle: []}, C: {at: [24, 20], rifle: []}}
  blue:
    One: {rules: Tactical Flexibility, rifle: []}
    Two: {at: [24, 30], rules: Tactical Flexibility, rifle: []}
    Three: {at: [28, 30], rules: Tactical Flexibility, rifle: []}
  play: [shoot: [A, One], take: return-fire, take: Tactical Flexibility, reactionPoints: [0, 2], shoot: [B, Two],
    take: return-fire, notOffers: [Tactical Flexibility], reactionPoints: [0, 1]]
  limits:
    - when: no point is left, and so it must be used
      play: [shoot: [A, One], take: return-fire, pass, shoot: [B, Two], take: return-fire, pass, shoot: [C, Three],
        take: return-fire, notOffers: [pass], take: Tactical Flexibility, reactionPoints: [0, 0]]
    - {when: a model lacks it, blue: {One: {and: {Ally: {}}}}, play: [shoot: [A, One], take: return-fire]}

- rule: Chasing the Wind
  red: {Foe: {}}
  blue: {Rider: {traits: White Scars, powers: Chasing the Wind}}
  play: [move: [Foe, 20, 21], take: Chasing the Wind, take: [move, Rider, {to: [20, 45]}], stands: {Rider: [20, 36]}]
  limits:
    - {when: the enemy is over 12 inches away, play: [move: [Foe, 20, 16]]}
    - when: it lacks the trait
      blue: {Rider: {traits: null}}
      play: [move: [Foe, 20, 21], finish: turn]

- rule: Glorious Martyrdom
  red: {Foe: {count: 3, rifle: []}}
  blue: {Bearer: {count: 3, traits: Word Bearers, powers: Glorious Martyrdom}}
  play: [shoot: [Foe, Bearer], take: Glorious Martyrdom, rolls: 4, take: [take-wounds, Bearer 2], finish: attack,
    wounds: {Bearer 1: 1, Bearer 2: 0, Bearer 3: 1}]
  limits:
    - when: another fire group follows
      red: {Foe: {and: {Marksman: {BS: 5, rifle: []}}}}
      play: [shoot: [Foe, Bearer], take: Glorious Martyrdom, rolls: 4, pass, finish: attack, models: {Bearer: 1}]
    - when: it lacks the trait
      blue: {Bearer: {traits: null}}
      play: [shoot: [Foe, Bearer], finish: turn]

- rule: Brutal Tide
  red: {Foe: {A: 0, W: 9, weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 2}}]}}
  blue: {Eater: {at: [20, 25], W: 2, traits: World Eaters, powers: Brutal Tide}}
  play: [shoot: [Foe, Eater], dice: [4, 4, 5, 5], take: Brutal Tide, wounds: {Eater: 1}, locked: {Eater: true}]
  limits:
    - when: its roll falls short
      play: [shoot: [Foe, Eater], rolls: 3, take: Brutal Tide, stands: {Eater: [20, 25]}, statuses: {Eater: []}]
    - when: it lacks the trait
      blue: {Eater: {traits: null}}
      play: [shoot: [Foe, Eater], dice: [4, 4, 5, 5], finish: turn]

- rule: Furious Charge
  blueArmy: Legiones Hereticus World Eaters
  red: {Foe: {W: 9, A: 0, weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}}
  blue: {Eater: {at: [20, 28], count: 2, traits: World Eaters, powers: Furious Charge}}
  play: [rolls: 6, charge: [Foe, Eater], take: Furious Charge, told: Lost to the Nails, stat: [Eater, A, 2],
    stands: {Foe: [20, 23]}]
  limits:
    - {when: the volleys slay nobody, play: [charge: [Foe, Eater], finish: charge]}
    - when: it lacks the trait
      blue: {Eater: {traits: null}}
      play: [rolls: 6, charge: [Foe, Eater], finish: turn]

- rule: [Guns of the Conqueror, Guns of the Conquerer]
  red: {Foe: {at: [20, 10]}, Near: {at: [28, 30]}}
  blue:
    Captain:
      rules: [Shadow of the Conquerer, Strategist (1)]
      wargear: Guns of the Conqueror
      weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1}}]
  play: [take: Shadow of the Conquerer, to: shooting.SELECT, notOffers: [shoot, Captain, Foe], move: [Foe, 20, 11],
    take: Guns of the Conqueror, dice: [6], pass, told: [0 hits, scatter], reactionPoints: [0, 0]]
  limits:
    - {when: it has not been called on, play: [move: [Foe, 20, 11], notOffers: [Guns of the Conqueror]]}
    - when: a roster gives it the weapon, which it cannot fire in its own turn
      blue:
        Captain:
          weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1}},
            {name: Guns of the Conquerer, ranged: {R: 24, FP: 1, RS: 10, D: 3}}]
      play: [take: Shadow of the Conquerer, to: shooting.SELECT, offers: [shoot, Captain, Near],
        notOffers: [shoot, Captain, Foe]]

- rule: Battlefield Coordinators
  red: {Foe: {rifle: []}}
  blue: {Squad: {rifle: []}, Staff: {at: [30, 30], rules: Battlefield Coordinators}}
  play: [shoot: [Foe, Squad], take: return-fire, dice: [4, 4], take: Battlefield Coordinators, reactionPoints: [0, 2]]
  limits:
    - when: it cannot see the unit
      terrain: [[solid, 25, 26, 26, 34]]
      play: [shoot: [Foe, Squad], take: return-fire, dice: [4, 4], take: Battlefield Coordinators, reactionPoints: [0,
        1]]
    - {when: it is over 18 inches away, blue: {Staff: {at: [40, 30]}}, play: [shoot: [Foe, Squad], take: return-fire]}

- rule: [Concealed Ambush, Concealed Positions]
  red: {Foe: {W: 5}}
  blue: {Anchor: {at: [44, 44]}, Lurker: {count: 2, reserves: true, rules: Concealed Positions, rifle: []}}
  play: [move: [Foe, 20, 21], take: Concealed Ambush, take: [ambush, Lurker, {to: [20, 40]}], dice: [4, 6, 4],
    take: [choose/shoot], wounds: {Foe: 4}, stands: {Lurker 1: [20, 27.5]}]
  limits:
    - when: it charges
      play: [move: [Foe, 20, 21], take: Concealed Ambush, pass, dice: [6, 6], take: [choose/charge], told: Disordered,
        locked: {Foe: true}]
    - {when: the enemy is deep in its own zone, red: {Foe: {at: [20, 2]}}, play: [move: [Foe, 20, 3]]}

- rule: Interdiction Cadres
  red: {Foe: {}}
  blue: {Anchor: {at: [44, 44]}, Lurker: {reserves: true, rules: Interdiction Cadres}}
  play: [move: [Foe, 20, 21], offers: [Concealed Ambush, Lurker]]

- rule: Locus Strike
  red: {Foe: {W: 5, rifle: []}}
  blue:
    Tank:
      type: vehicle
      rules: Locus Strike
      weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 1, traits: [Turret Mounted]}}]
  play: [shoot: [Foe, Tank], rolls: 3, take: return-fire, finish: attack, wounds: {Foe: 4}]
  limits:
    - when: the gun is already Defensive
      blue: {Tank: {weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 6, D: 1, traits: [Turret Mounted]}}]}}
      play: [shoot: [Foe, Tank], rolls: 2, take: return-fire, finish: attack, wounds: {Foe: 4}]
    - when: a battle gun needs its usual roll
      play: [shoot: [Foe, Tank], rolls: 2, take: return-fire, finish: attack, wounds: {Foe: 5}]

- rule: Command Throne
  red: {Foe: {rifle: []}}
  blue: {Thrall: {traits: Cybernetica, rifle: []}, Magos: {at: [30, 30], W: 3, rules: Command Throne}}
  play: [shoot: [Foe, Thrall], take: return-fire, dice: [4, 3], take: Command Throne, reactionPoints: [0, 2]]
  limits:
    - when: it is far off, and fails
      blue: {Magos: {at: [40, 30]}}
      play: [shoot: [Foe, Thrall], take: return-fire, dice: [4, 2], take: Command Throne, notOffers: [Command Throne],
        reactionPoints: [0, 1], wounds: {Magos: 2}]
    - when: it cannot see the unit
      terrain: [[solid, 25, 26, 26, 34]]
      play: [shoot: [Foe, Thrall], take: return-fire, dice: [3, 1], take: Command Throne, reactionPoints: [0, 1]]
    - when: it has worked in this turn
      red: {Next: {at: [24, 20], rifle: []}}
      blue: {Second: {at: [24, 30], traits: Cybernetica, rifle: []}}
      play: [shoot: [Foe, Thrall], take: return-fire, take: Command Throne, shoot: [Next, Second], take: return-fire,
        notOffers: [Command Throne]]
    - when: it has only failed in this turn
      red: {Next: {at: [24, 20], rifle: []}}
      blue: {Second: {at: [24, 30], traits: Cybernetica, rifle: []}}
      play: [shoot: [Foe, Thrall], take: return-fire, dice: [6, 5], take: Command Throne, shoot: [Next, Second],
        take: return-fire, offers: [Command Throne]]
    - when: the unit has a vox
      blue: {Thrall: {wargear: Nuncio-vox}}
      play: [shoot: [Foe, Thrall], take: return-fire, dice: [5, 3], take: Command Throne, reactionPoints: [0, 2]]
    - {when: the unit is not Mechanicum, blue: {Thrall: {traits: null}}, play: [shoot: [Foe, Thrall],
        take: return-fire]}

- rule: Incursor Pattern Command Array
  red: {Foe: {rifle: []}}
  blue: {Tank: {type: vehicle, subTypes: Super-heavy, facing: 270, wargear: Incursor Pattern Command Array, rifle: []}}
  play: [shoot: [Foe, Tank], offers: [return-fire, Tank]]
  limits:
    - when: it is Suppressed
      blue: {Tank: {under: suppressed}}
      play: [rolls: 4, turn: [2, Red], statuses: {Tank: []}]
    - {when: it is only Pinned, blue: {Tank: {under: pinned}}, play: [rolls: 4, turn: [2, Red]]}

- rule: Primal Terror
  red: {Daemon: {rules: Primal Terror, rifle: []}}
  blue: {Squad: {rifle: []}}
  play: [shoot: [Daemon, Squad], dice: [5, 4], take: return-fire, statuses: {Squad: [stunned]}, reactionPoints: [0, 2]]
  limits:
    - when: the check is passed
      play: [shoot: [Daemon, Squad], take: return-fire, statuses: {Squad: []}, reactionPoints: [0, 1]]
    - when: a charger fails it
      play: [turn: [1, Blue], rolls: 5, charge: [Squad, Daemon], stands: {Squad: [20, 30]},
        statuses: {Squad: [stunned]}]

- rule: Automated Fire
  red: {Foe: {W: 2}, Next: {at: [4, 4]}}
  blue: {Turret: {rules: Automated Fire Protocols, powers: Automated Fire, rifle: []}}
  play: [move: [Foe, 20, 15], rolls: 4, take: Automated Fire, wounds: {Foe: 1}, reactionPoints: [0, 2]]
  limits:
    - {when: a model lacks the protocols, blue: {Turret: {and: {Crew: {}}}}, play: [move: [Foe, 20, 15]]}

- rule: [Signum Shunt, Infocyte]
  red: {Anchor: {at: [44, 4]}, Foe: {reserves: true}}
  blue: {Spy: {at: [20, 14], rules: Infocyte}}
  dice: [6]
  play: [take: [arrive, Foe, {to: [20, 4]}], take: Signum Shunt, take: [choose/pinned], statuses: {Foe: [pinned]},
    reactionPoints: [0, 2]]
  limits:
    - {when: it arrives over 12 inches away, play: [take: [arrive, Foe, {to: [36, 2]}]]}
    - when: it lacks the trait
      blue: {Spy: {rules: null, powers: Signum Shunt}}
      play: [take: [arrive, Foe, {to: [20, 4]}], finish: turn]

- rule: Tactical Displacement
  red: {Foe: {rifle: []}}
  blue: {Killer: {at: [20, 40], traits: Divisio Assassinorum, powers: Tactical Displacement}, Other: {at: [30, 30]}}
  play: [shoot: [Foe, Killer], take: Tactical Displacement, take: [displace, Killer, {to: [20, 47.5]}],
    stands: {Killer: [20, 47]}, offers: [shoot, Foe, Other]]
  limits:
    - when: it stays in range
      play: [shoot: [Foe, Killer], take: Tactical Displacement, pass, finish: attack, notOffers: [shoot]]
    - when: it lacks the trait
      blue: {Killer: {traits: null}}
      play: [shoot: [Foe, Killer], finish: turn]

- rule: [Dispersal, Dispersal Field]
  red:
    Foe:
      weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 3}}]
      and: {Second: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 4, D: 3}}]}}
  blue: {Engine: {W: 9, rules: Dispersal Field}}
  play: [shoot: [Foe, Engine], rolls: 4, take: Dispersal, finish: attack, wounds: {Engine: 5}]
  limits:
    - {when: it has no field, blue: {Engine: {rules: null, powers: Dispersal}}, play: [shoot: [Foe, Engine]]}

- rule: Joust!
  red: {Foe: {W: 9}}
  blue: {Squad: {}, Lancer: {at: [25, 23], subTypes: Knight, powers: Joust!}}
  play: [charge: [Foe, Squad], dice: [6, 6], take: Joust!, locked: {Lancer: true, Squad: false}]
  limits:
    - {when: it is the target, blue: {Lancer: {at: [28, 23]}}, play: [charge: [Foe, Lancer]]}

- rule: Rad Purge
  red: {Foe: {count: 4, A: 0}}
  blue: {Lancer: {at: [20, 21], A: 0, subTypes: Knight, traits: Questoris Mechanicum, powers: Rad Purge}}
  play: [to: window.FIGHT_ENDED, dice: [2, 2, 1, 1], take: Rad Purge, pass, models: {Foe: 2}]
  limits:
    - {when: it is of another house, blue: {Lancer: {traits: null}}, play: [finish: turn]}

- rule: Rallying Cry
  markers: [[20, 20, 1]]
  red: {Foe: {}}
  blue: {Lancer: {type: vehicle, subTypes: Knight, traits: Questoris Imperialis, powers: Rallying Cry, under: pinned}}
  play: [rolls: 6, take: Rallying Cry, statuses: {Lancer: []}]
  limits:
    - {when: the enemy scores nothing, markers: null, play: [finish: turn]}
    - when: it lacks the trait
      blue: {Lancer: {traits: null}}
      play: [rolls: 6, finish: turn]

- rule: Rotate Ion Shields
  red:
    Foe: {weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 10, D: 1}}]}
    Next: {at: [21.5, 20], weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 10, D: 1}}]}
  blue: {Lancer: {type: vehicle, subTypes: Knight, facing: 270, INV: 5, powers: Rotate Ion Shields}}
  play: [shoot: [Foe, Lancer], rolls: 4, take: Rotate Ion Shields, wounds: {Lancer: 3}, rolls: 5, shoot: [Next, Lancer],
    finish: attack, wounds: {Lancer: 2}]
  limits:
    - when: it is hit from behind
      blue: {Lancer: {facing: 90}}
      play: [shoot: [Foe, Lancer], rolls: 4, take: Rotate Ion Shields, wounds: {Lancer: 2}]

- rule: Valorous End
  red: {Foe: {at: [20, 25], weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 10, D: 3}}]}}
  blue: {Lancer: {type: vehicle, subTypes: Knight, traits: Questoris Mendicant, rules: Explodes (6+),
    powers: Valorous End}}
  play: [rolls: 4, shoot: [Foe, Lancer], take: Valorous End, models: {Foe: 0}]
  limits:
    - {when: it cannot explode, blue: {Lancer: {rules: null}}, play: [rolls: 4, shoot: [Foe, Lancer]]}
    - when: it lacks the trait
      blue: {Lancer: {traits: null}}
      play: [rolls: 4, shoot: [Foe, Lancer], finish: turn]

- rule: Exact the Price
  red: {Foe: {W: 9, A: 0, T: 5}}
  blue:
    Exile: {at: [20, 26], traits: Shattered Legions, rules: Strategist (1), powers: Exact the Price, sword: []}
  play: [rolls: 4, charge: [Foe, Exile], take: Exact the Price, stat: [Exile, T, 5], take: spend, take: spend,
    finish: phase, wounds: {Foe: 7}]
  limits:
    - when: only two points are paid
      play: [rolls: 4, charge: [Foe, Exile], take: Exact the Price, take: spend, pass, reactionPoints: [0, 1],
        finish: phase, wounds: {Foe: 9}]
    - when: it lacks the trait
      blue: {Exile: {traits: null}}
      play: [rolls: 4, charge: [Foe, Exile], finish: turn]

- rule: Bring It Down!
  red: {Foe: {rules: Bulky (3), I: 9, sword: []}}
  blue: {Squad: {at: [20, 29], traits: Solar Auxilia, powers: Calibanite Jaegers, sword: [Detonation]}}
  play: [rolls: 4, charge: [Foe, Squad], take: Bring It Down!, models: {Foe: 0, Squad: 1}]
  limits:
    - {when: the charger is smaller, red: {Foe: {rules: Bulky (2)}}, play: [rolls: 4, charge: [Foe, Squad]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, charge: [Foe, Squad], finish: turn]

- rule: Butcher's Due
  red: {Foe: {count: 2, A: 0, LD: 2}, Reserve: {at: [4, 4]}}
  blue:
    Brawler: {at: [20, 21], sword: []}
    Squad: {at: [30, 20], traits: Solar Auxilia, powers: Butcher's Due, rifle: []}
  play: [rolls: 4, take: Butcher's Due, models: {Foe: 0}]
  limits:
    - {when: the enemy stands its ground, red: {Foe: {LD: 10}}, play: [rolls: 4, finish: turn]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, finish: turn]

- rule: Cerebral Augments
  red: {Foe: {rifle: []}}
  blue: {Squad: {count: 4, SAV: 4, traits: Solar Auxilia, powers: Cerebral Augments}}
  play: [dice: [4, 4, 1, 6, 5], shoot: [Foe, Squad], to: window.CHECK_FAILED, rolls: 2, take: Cerebral Augments,
    finish: phase, models: {Squad: 1}, statuses: {Squad: []}]
  limits:
    - {when: it is Bulky, blue: {Squad: {rules: Bulky (2)}}, play: [dice: [4, 4, 1, 6, 5], shoot: [Foe, Squad],
        finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [dice: [4, 4, 1, 6, 5], shoot: [Foe, Squad], finish: turn]

- rule: Chosen Ground
  markers: [[20, 23, 1]]
  red: {Foe: {sword: []}, Reserve: {at: [4, 4]}}
  blue: {Squad: {at: [20, 21], count: 2, A: 0, traits: Solar Auxilia, powers: Chogorian Limitanei}}
  play: [rolls: 5, take: Chosen Ground, notOffers: [disengage], statuses: {Squad: []}, locked: {Squad: true}]
  limits:
    - {when: no marker is near, markers: null, play: [rolls: 5, finish: turn]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 5, finish: turn]

- rule: Combat Haze
  markers: [[21, 30, 1]]
  red: {Foe: {rifle: []}}
  blue: {Squad: {count: 2, traits: Solar Auxilia, rules: Line (2), powers: Combat Haze}}
  play: [rolls: 5, shoot: [Foe, Squad], take: Combat Haze, statuses: {Squad: []}, turn: [2, Red], score: [0, 0]]
  limits:
    - when: the check is against Pinning
      red: {Foe: {rifle: [Pinning (0)]}}
      blue: {Squad: {W: 2}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: phase]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: turn]

- rule: [Combined Arms, Disrupting Fire]
  red: {Foe: {W: 2}}
  blue: {Squad: {}, Support: {at: [26, 26], traits: Solar Auxilia, powers: Combined Arms, rifle: []}}
  play: [charge: [Foe, Squad], rolls: 4, take: Combined Arms, wounds: {Foe: 1}, stands: {Foe: [20, 20]}]
  limits:
    - when: no wound gets through
      play: [charge: [Foe, Squad], take: Combined Arms, stands: {Foe: [20, 23]}]
    - when: it lacks the trait
      blue: {Support: {traits: null}}
      play: [charge: [Foe, Squad], rolls: 4, finish: turn]

- rule: Coordinated Manoeuvres
  red: {A: {rifle: []}}
  blueArmy: [Coordinated Manoeuvres]
  blue: {Lasrifle Section: {rifle: []}, Veterans: {at: [26, 30], rifle: []}}
  play: [shoot: [A, Lasrifle Section], take: return-fire, take: Coordinated Manoeuvres, reactionPoints: [0, 2]]
  limits:
    - {when: another unit reacts, play: [shoot: [A, Veterans], take: return-fire]}

- rule: Counter-assault
  red: {Foe: {}}
  blue: {Squad: {traits: Solar Auxilia, powers: Counter-assault}}
  play: [move: [Foe, 20, 25], dice: [5, 5], take: Counter-assault, locked: {Foe: true}]
  limits:
    - {when: the enemy is over 6 inches away, play: [move: [Foe, 20, 22]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [move: [Foe, 20, 25], dice: [5, 5], finish: turn]

- rule: Displacement
  red: {Foe: {W: 3}}
  blue: {Squad: {traits: Solar Auxilia, powers: Displacement, rifle: []}}
  play: [charge: [Foe, Squad], take: Displacement, rolls: 6, take: [reposition, Squad, {to: [20, 40]}], finish: charge,
    stands: {Squad: [20, 34]}, wounds: {Foe: 2}]
  limits:
    - {when: it is Cavalry, blue: {Squad: {type: cavalry}}, play: [charge: [Foe, Squad]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [charge: [Foe, Squad], finish: turn]

- rule: Diversion
  red: {Foe: {rifle: []}}
  blue: {Prize: {}, Decoy: {at: [26, 30], traits: Solar Auxilia, powers: Diversion}}
  play: [shoot: [Foe, Prize], rolls: 4, take: Diversion, models: {Prize: 1, Decoy: 0}]
  limits:
    - when: the shooters pass
      play: [shoot: [Foe, Prize], dice: [3, 3, 4, 4], take: Diversion, models: {Prize: 1, Decoy: 1}]
    - {when: it is out of range, blue: {Prize: {at: [20, 40]}, Decoy: {at: [20, 46]}}, play: [shoot: [Foe, Prize]]}
    - when: it lacks the trait
      blue: {Decoy: {traits: null}}
      play: [shoot: [Foe, Prize], rolls: 4, finish: turn]

- rule: Dutiful Endurance
  red: {Foe: {rifle: []}}
  blue: {Squad: {traits: Solar Auxilia, powers: Dutiful Endurance}}
  play: [shoot: [Foe, Squad], rolls: 5, take: Dutiful Endurance, wounds: {Squad: 1}, statuses: {Squad: [pinned]}]
  limits:
    - {when: it is Bulky, blue: {Squad: {rules: Bulky (2)}}, play: [shoot: [Foe, Squad]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [shoot: [Foe, Squad], rolls: 5, finish: turn]

- rule: Fire Support!
  red: {Foe: {W: 5, rifle: []}}
  blue:
    Squad: {traits: Solar Auxilia, powers: Fire Support!, rifle: []}
    Mortar: {at: [26, 32], count: 2, traits: Solar Auxilia, rifle: [Barrage (1)]}
  play: [shoot: [Foe, Squad], take: Fire Support!, take: [reposition, Squad, {to: [20, 32]}], notOffers: [pick, Squad],
    rolls: 4, take: [pick, Mortar], finish: attack, wounds: {Foe: 4}]
  limits:
    - when: the guns are over 12 inches away
      blue: {Mortar: {at: [36, 32]}}
      play: [shoot: [Foe, Squad], take: Fire Support!, pass, notOffers: [pick]]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [shoot: [Foe, Squad], finish: turn]

- rule: Fix Bayonets!
  red: {Foe: {count: 2, A: 0}}
  blue:
    Squad:
      at: [20, 27]
      traits: Solar Auxilia
      powers: Fix Bayonets!
      weapons: [{name: Bayonet, melee: {D: 1, traits: [Bayonet]}}]
  play: [rolls: 4, charge: [Foe, Squad], to: window.CHARGE_ROLLED, dice: [4, 4, 1], take: Fix Bayonets!, finish: phase,
    models: {Foe: 1}, told: enemies slain]
  limits:
    - {when: the charge fails, play: [charge: [Foe, Squad], finish: charge]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, charge: [Foe, Squad], finish: turn]

- rule: Form Ranks!
  red: {Foe: {rifle: []}}
  blue: {Squad: {count: 7, traits: Solar Auxilia, powers: Form Ranks!}}
  play: [move: [Foe, 20, 21], take: Form Ranks!, take: form-ranks, rolls: 5, shoot: [Foe, Squad], finish: attack,
    models: {Squad: 7}]
  limits:
    - when: its models do not each touch two
      play: [move: [Foe, 20, 21], take: Form Ranks!, pass, rolls: 5, shoot: [Foe, Squad], finish: attack,
        models: {Squad: 6}]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [move: [Foe, 20, 21], finish: turn]

- rule: Hunter's Strike
  red: {Anchor: {at: [44, 4]}, Foe: {reserves: true}}
  blue: {Squad: {at: [20, 14], traits: Solar Auxilia, powers: Hunter's Strike}}
  dice: [6]
  play: [take: [arrive, Foe, {to: [20, 4]}], take: Hunter's Strike, dice: [4, 4], take: advance, locked: {Foe: true},
    reactionPoints: [0, 2]]
  limits:
    - {when: it cannot see the enemy, terrain: [[solid, 10, 8, 30, 9]], play: [take: [arrive, Foe, {to: [20, 4]}]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [take: [arrive, Foe, {to: [20, 4]}], finish: turn]

- rule: Outlast
  red: {Foe: {rifle: []}, Other: {at: [26, 20]}}
  blue: {Squad: {count: 2, traits: Solar Auxilia, powers: Outlast, rifle: []}}
  play: [rolls: 6, shoot: [Foe, Squad], take: Outlast, shoot: [Squad, Other], told: snap, finish: phase,
    models: {Other: 0}, statuses: {Squad: []}]
  limits:
    - {when: its losses are light, blue: {Squad: {count: 5}}, play: [rolls: 6, shoot: [Foe, Squad], finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 6, shoot: [Foe, Squad], finish: turn]

- rule: Psy-shock
  red: {Foe: {W: 9, rifle: []}}
  blue: {Squad: {count: 4, WP: 12, traits: Solar Auxilia, powers: Psy-shock}}
  play: [dice: [4, 4], shoot: [Foe, Squad], take: Psy-shock, finish: attack, wounds: {Foe: 3}, models: {Squad: 2}]
  limits:
    - {when: its losses are light, blue: {Squad: {count: 5}}, play: [dice: [4, 4], shoot: [Foe, Squad], finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [dice: [4, 4], shoot: [Foe, Squad], finish: turn]

- rule: Redouble
  red: {Foe: {rifle: [Pinning (0)]}}
  blue:
    Squad: {W: 2, traits: Solar Auxilia, powers: Redouble}
    Friend: {at: [28, 34], traits: Solar Auxilia}
    Far: {at: [44, 34], traits: Solar Auxilia}
  play: [dice: [4, 4], shoot: [Foe, Squad], take: Redouble, take: [move, Squad, {to: [20, 45]}],
    take: [reposition, Friend, {to: [28, 45]}], notOffers: [reposition], stands: {Squad: [20, 36], Friend: [28, 38]}]
  limits:
    - {when: it fails the check, play: [rolls: 5, shoot: [Foe, Squad], finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [dice: [4, 4], shoot: [Foe, Squad], finish: turn]

- rule: Steadfast Bulwark
  terrain: [[light cover, 18, 28, 22, 32]]
  red: {Foe: {rifle: []}, Next: {at: [24, 20], rifle: []}}
  blue: {Squad: {T: 3, traits: Solar Auxilia, powers: Steadfast Bulwark}}
  play: [shoot: [Foe, Squad], take: Steadfast Bulwark, stat: [Squad, T, 4]]
  limits:
    - {when: it is in the open, terrain: null, play: [shoot: [Foe, Squad]]}
    - {when: it has Toughness 4, blue: {Squad: {T: 4}}, play: [shoot: [Foe, Squad], take: Steadfast Bulwark,
        stat: [Squad, T, 4]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [shoot: [Foe, Squad], finish: turn]

- rule: Undying Fanaticism
  red: {Foe: {count: 3, I: 5, sword: []}, Reserve: {at: [4, 4]}}
  blue: {Squad: {at: [21.5, 21], traits: Solar Auxilia, powers: Undying Fanaticism, sword: []}}
  play: [rolls: 4, take: Undying Fanaticism, finish: phase, models: {Foe: 0, Squad: 0}]
  limits:
    - {when: a model still stands, blue: {Squad: {W: 9}}, play: [rolls: 4, finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, finish: turn]

- rule: Warmaster's Spite
  red: {Foe: {under: routed}}
  blue:
    Squad: {at: [20, 34], traits: Solar Auxilia, powers: Cthonian Headhunters}
    Friend: {at: [30, 20], traits: Solar Auxilia}
    Far: {at: [44, 20], traits: Solar Auxilia}
  play: [take: [Warmaster's Spite, Squad], take: [advance, Squad], take: [advance, Friend], notOffers: [advance],
    stands: {Squad: [20, 28], Friend: [26, 20]}]
  limits:
    - {when: the enemy is not Routed, red: {Foe: {under: null}}, play: [finish: turn]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [finish: turn]

- rule: Weather the Storm
  red: {Foe: {rifle: [Pinning (0)]}}
  blue: {Squad: {W: 2, traits: Solar Auxilia, powers: Weather the Storm}}
  play: [rolls: 5, shoot: [Foe, Squad], take: Weather the Storm, statuses: {Squad: []}]
  limits:
    - {when: it would be Routed, blue: {Squad: {W: 1, count: 2}}, play: [rolls: 5, shoot: [Foe, Squad], finish: phase]}
    - when: it is out of coherency
      blue: {Squad: {count: 2, spaced: 5}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: phase]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: turn]

- rule: Marshal Effect
  blueArmy: Marshal Effect
  red: {Foe: {rifle: []}}
  blue:
    Skitarii Battle-Pilgrym Marshall: {traits: Skitarii}
    Skitarii Ordinatus: {at: [30, 30], traits: Skitarii, sword: [], and: {Pilgrym: {traits: Skitarii}}}
  play: [rolls: 4, shoot: [Foe, Skitarii Battle-Pilgrym Marshall], take: Marshal Effect, turn: [2, Red],
    stat: [Skitarii Ordinatus, WS, 5], stat: [Skitarii Ordinatus, A, 2], stat: [Skitarii Ordinatus, LD, 8]]
  limits:
    - {when: the Marshal lives, play: [shoot: [Foe, Skitarii Battle-Pilgrym Marshall], finish: turn]}
    - when: another model falls
      play: [rolls: 4, shoot: [Foe, Skitarii Ordinatus], finish: turn]
    - when: the Ordinator may issue a challenge, as a Command model
      red: {Brute: {at: [30, 27], W: 9, A: 0, subTypes: Champion}}
      play: [rolls: 4, shoot: [Foe, Skitarii Battle-Pilgrym Marshall], take: Marshal Effect, turn: [1, Blue],
        charge: [Skitarii Ordinatus, Brute], finish: charge, offers: [challenge, Skitarii Ordinatus],
        notOffers: [challenge, Pilgrym]]
    - when: the Ordinator fights with the icon, and another unit declares it
      red: {Brute: {at: [30, 29], W: 9, A: 0, LD: 10}}
      blue: {Skitarii Ordinatus: {under: pinned}, Anchor: {at: [44, 44]}}
      play: [rolls: 4, shoot: [Foe, Skitarii Battle-Pilgrym Marshall], take: [Marshal Effect, Anchor], forget,
        until: Icon of Authority, statuses: {Skitarii Ordinatus: []}]
