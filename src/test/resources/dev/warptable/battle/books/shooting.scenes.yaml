- rule: False Colours
  red: {Foe: {rifle: [], M: 7}}
  blue: {Spy: {rules: False Colours, rifle: []}, Decoy: {at: [26, 28]}}
  play:
    - {to: shooting.SELECT, offers: [shoot, Foe, Decoy], notOffers: [shoot, Foe, Spy]}
    - {to: charges.SELECT, offers: [charge, Foe, Decoy], notOffers: [charge, Foe, Spy]}
  limits:
    - when: an enemy ends a move near it and passes the check
      play: [move: [Foe, 20, 23.1], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - when: the check fails
      play: [rolls: 4, move: [Foe, 20, 23.1], to: shooting.SELECT, notOffers: [shoot, Foe, Spy]]
    - when: the move ends too far off
      play: [move: [Foe, 20, 22.8], to: shooting.SELECT, notOffers: [shoot, Foe, Spy]]
    - when: it has fired
      play: [shoot: [Spy, Foe], turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - when: its charge has arrived
      red: {Foe: {rifle: []}, Bait: {at: [17, 30]}}
      blue: {Spy: {sword: [], rifle: null, W: 2}}
      play: [rolls: 6, charge: [Spy, Bait], turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - {when: another model is in its unit, blue: {Spy: {and: {Friend: {}}}}, play: [shoot: [Foe, Spy]]}

- rule: Polymorphine
  red: {Foe: {rifle: [], M: 7}}
  blue: {Spy: {rules: Polymorphine, rifle: []}, Decoy: {at: [26, 28]}}
  play:
    - {to: shooting.SELECT, offers: [shoot, Foe, Decoy], notOffers: [shoot, Foe, Spy]}
    - {to: charges.SELECT, offers: [charge, Foe, Decoy], notOffers: [charge, Foe, Spy]}
  limits:
    - when: an enemy ends a move near it and passes the check
      play: [move: [Foe, 20, 26.1], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - when: the check fails
      play: [rolls: 4, move: [Foe, 20, 26.1], to: shooting.SELECT, notOffers: [shoot, Foe, Spy]]
    - when: the move ends too far off
      play: [move: [Foe, 20, 25.8], to: shooting.SELECT, notOffers: [shoot, Foe, Spy]]
    - when: it has fired
      play: [shoot: [Spy, Foe], turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - when: its charge has arrived
      red: {Foe: {rifle: []}, Bait: {at: [17, 30]}}
      blue: {Spy: {sword: [], rifle: null, W: 2}}
      play: [rolls: 6, charge: [Spy, Bait], turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - {when: another model is in its unit, blue: {Spy: {and: {Friend: {}}}}, play: [shoot: [Foe, Spy]]}

- rule: Treacherous Lure
  red: {Foe: {weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}}
  blue: {Lure: {rules: Treacherous Lure, rifle: []}, Decoy: {at: [26, 28]}}
  play: [to: shooting.SELECT, offers: [shoot, Foe, Decoy], notOffers: [shoot, Foe, Lure]]
  limits:
    - {when: it is the second battle turn, play: [turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Lure]]}
    - {when: it is a volley, play: [charge: [Foe, Lure], finish: charge, told: "Pistol, 1 snap shot"]}
    - when: it is a reaction
      play: [shoot: [Lure, Foe], take: [Return Fire, Foe], finish: attack, told: "Pistol, 1 shot"]
    - {when: another model is in its unit, blue: {Lure: {and: {Friend: {}}}}, play: [shoot: [Foe, Lure]]}

- rule: Lies and Obfuscation
  red: {Foe: {at: [20, 10], rifle: []}}
  blue: {Liar: {at: [20, 33.5], rules: Lies and Obfuscation}, Decoy: {at: [26, 28]}}
  play: [to: shooting.SELECT, notOffers: [shoot, Foe, Liar]]
  limits:
    - {when: it is 2 inches inside the range, blue: {Liar: {at: [20, 32.9]}}, play: [shoot: [Foe, Liar]]}
    - {when: a squad-mate without the rule is in range, blue: {Liar: {and: {Friend: {}}}}, play: [shoot: [Foe, Liar]]}

- rule: Lies and Obfuscation
  red: {Foe: {}}
  blue: {Liar: {at: [20, 31.5], rules: Lies and Obfuscation}, Decoy: {at: [26, 28]}}
  play: [to: charges.SELECT, notOffers: [charge, Foe, Liar]]

- rule: Lies and Obfuscation
  red: {Foe: {}}
  blue: {Liar: {at: [20, 24.8], rules: Lies and Obfuscation}}
  play: [rolls: 5, take: [charge, Foe, {target: Liar, set-up: "No"}], told: ["needing 6+", "Lies and Obfuscation"]]

- rule: Lies and Obfuscation
  red: {Liar: {at: [20, 16], rules: Lies and Obfuscation}}
  blue: {Foe: {}}
  play: [move: [Liar, 20, 18], notOffers: [Reposition, Foe]]

- rule: Lies and Obfuscation
  red: {Foe: {weapons: [{name: Melta, ranged: {R: 12, FP: 1, RS: 8, D: 1, rules: [Melta (10)]}}]}}
  blue: {Tank: {type: vehicle, at: [20, 31], rules: Lies and Obfuscation}}
  play: [rolls: 6, shoot: [Foe, Tank], finish: attack, wounds: {Tank: 2}]

- rule: Lies and Obfuscation
  red: {Liar: {at: [1, 2], rules: Lies and Obfuscation}}
  blue:
    Sentry:
      at: [35, 38]
      rules: Automated Fire Protocols
      weapons: [{name: Gun, ranged: {R: 60, FP: 1, RS: 4, D: 1}}]
  play: [move: [Liar, 1, 4], notOffers: Automated Fire]

- rule: Set the Sky Aflame
  red: {Angel: {rules: [Set the Sky Aflame, Deep Strike], reserves: true}, Anchor: {at: [4, 4]}}
  blue: {Far: {at: [20, 34], rifle: []}, Near: {at: [26, 28], rifle: []}}
  play:
    - {turn: [2, Red], rolls: 6, take: [deep-strike, Angel, {to: [20, 20]}]}
    - {offers: [Intercept, Near], notOffers: [Intercept, Far]}
  limits:
    - {when: it is no Intercept, red: {Angel: {reserves: false}}, play: [shoot: [Far, Angel]]}

- rule: Vengeful Rage
  red:
    Beast:
      rules: Vengeful Rage
      W: 8
      hurt: 4
      weapons: [{name: Left, ranged: {R: 24, FP: 1, RS: 4, D: 1}}, {name: Right, ranged: {R: 24, FP: 1, RS: 4, D: 1}}]
    Friend: {at: [25, 20], W: 3, rifle: []}
  blue: {Foe: {}}
  play:
    - {to: shooting.SELECT, offers: [shoot, Beast, Friend], notOffers: [shoot, Beast, Foe]}
    - {rolls: 4, finish: phase, wounds: {Friend: 1}}
  limits:
    - {when: it has 5 wounds left, red: {Beast: {hurt: 3}}, play: [rolls: 4, finish: turn]}
    - when: an enemy is nearest
      red: {Friend: {at: [35, 20]}}
      play: [to: shooting.SELECT, rolls: 4, finish: phase, wounds: {Friend: 3}, models: {Foe: 0}]
    - when: its owner would hold a weapon back
      red: {Beast: {weapons: null, rifle: Limited (1)}}
      play: [shoot: [Beast, Friend], offers: [fire, Beast, Rifle], notOffers: [fire, Beast, Hold fire]]
    - when: the nearest unit cannot see it
      terrain: [[solid, 22, 18, 23, 22]]
      play: [to: shooting.SELECT, offers: [shoot, Beast, Foe], notOffers: [shoot, Beast, Friend]]

- rule: Sire of the Death Guard
  red:
    Squad: {count: 11, traits: Death Guard, rifle: [], at: [12, 20]}
    Sire: {rules: Sire of the Death Guard, reserves: true}
  blue: {Foe: {W: 20}}
  play: [rolls: 4, shoot: [Squad, Foe], finish: phase, statuses: {Foe: pinned}]
  limits:
    - {when: the group has 10 shots, red: {Squad: {count: 10}}, play: [rolls: 4, shoot: [Squad, Foe], finish: phase]}
    - {when: it is turn 2, play: [turn: [2, Red], rolls: 4, shoot: [Squad, Foe], finish: phase]}
    - when: a model is no Death Guard
      red: {Squad: {and: {Ally: {}}}}
      play: [rolls: 4, shoot: [Squad, Foe], finish: phase]

- rule: Remorseless Advance
  red: {Guard: {rules: Remorseless Advance, rifle: Heavy (RS)}}
  blue: {Foe: {T: 5}}
  play: [move: [Guard, 20, 16], rolls: 4, shoot: [Guard, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: it moved further, play: [move: [Guard, 20, 15.8], rolls: 4, shoot: [Guard, Foe], finish: attack]}
    - when: it moved as far in an earlier turn too
      play:
        - {move: [Guard, 20, 16], turn: [2, Red]}
        - {move: [Guard, 20, 12], rolls: 4, shoot: [Guard, Foe], finish: attack, models: {Foe: 0}}
    - when: the weapon is Ordnance
      red: {Guard: {rifle: Ordnance (RS)}}
      play: [move: [Guard, 20, 16], rolls: 4, shoot: [Guard, Foe], finish: attack]
    - when: it is under a status
      red: {Guard: {under: stunned}}
      play: [move: [Guard, 20, 16], rolls: 4, shoot: [Guard, Foe], finish: attack]

- rule: Remorseless Advance
  terrain: [[light cover, 10, 10, 30, 22]]
  red: {Guard: {rules: Remorseless Advance}}
  blue: {Foe: {}}
  play: [move: [Guard, 20, 14], stands: {Guard: [20, 14]}]

- rule: Designated Quarry
  red: {Killer: {rules: Designated Quarry, rifle: []}}
  blue: {Tank: {type: vehicle}, Foe: {at: [28, 30]}}
  play: [shoot: [Killer, Tank], take: [Designated Quarry, Killer], finish: attack, told: "needing 2+"]
  limits:
    - {when: the target is no vehicle, play: [shoot: [Killer, Foe], notOffers: Designated Quarry]}
    - {when: it moved, play: [move: [Killer, 20, 15], shoot: [Killer, Tank], notOffers: Designated Quarry]}
    - when: it has been used
      play:
        - {shoot: [Killer, Tank], take: [Designated Quarry, Killer], turn: [2, Red], forget: true}
        - {shoot: [Killer, Tank], notOffers: Designated Quarry, told: "needing 3+"}

- rule: Supporting Fire
  red: {Fist: {rules: Supporting Fire, rifle: []}}
  blue: {Foe: {W: 3}}
  play: [rolls: 4, shoot: [Fist, Foe], finish: phase, statuses: {Foe: pinned}]
  limits:
    - {when: it moved, play: [move: [Fist, 20, 16], rolls: 4, shoot: [Fist, Foe], finish: phase]}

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

- rule: Omni-scope
  terrain: [[medium cover, 18, 29, 22, 31]]
  red: {Squad: {wargear: Omni-scope, and: {Gunner: {rifle: []}}}}
  blue: {Foe: {}}
  play: [rolls: 6, shoot: [Squad, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - when: they are snap shots
      red: {Squad: {under: suppressed}}
      play: [rolls: 6, shoot: [Squad, Foe], finish: attack]

- rule: Ferrum Occularis
  terrain: [[medium cover, 18, 29, 22, 31]]
  red: {Tyrant: {rules: Ferrum Occularis, rifle: []}}
  blue: {Foe: {W: 3}}
  play: [rolls: 6, shoot: [Tyrant, Foe], finish: attack, wounds: {Foe: 2}]
  limits:
    - {when: it moved, play: [move: [Tyrant, 20, 16], rolls: 6, shoot: [Tyrant, Foe], finish: attack]}
    - when: a squad-mate without the rule fires too
      red: {Tyrant: {and: {Ally: {rifle: []}}}}
      play: [rolls: 6, shoot: [Tyrant, Foe], finish: attack, wounds: {Foe: 2}]

- rule: Cameleoline
  red: {Foe: {rifle: []}}
  blue: {Raven: {at: [20, 33.1], wargear: Cameleoline}}
  play: [rolls: 5, shoot: [Foe, Raven], finish: attack, models: {Raven: 1}, told: Shrouded 5+]
  limits:
    - when: the shooters' nearest model is within 12 inches
      red: {Foe: {at: [17, 20], rifle: null, and: {Gunner: {rifle: []}}}}
      blue: {Raven: {at: [17, 32.95]}}
      play: [rolls: 5, shoot: [Foe, Raven], finish: attack]
    - when: it has Shrouded (5+) anyway
      blue: {Raven: {rules: Shrouded (5+)}}
      play: [rolls: 4, shoot: [Foe, Raven], finish: attack, models: {Raven: 1}]
    - when: it has Shrouded (4+) anyway
      blue: {Raven: {rules: Shrouded (4+)}}
      play: [rolls: 4, shoot: [Foe, Raven], finish: attack]
    - when: it has Shrouded (3+) anyway
      blue: {Raven: {rules: Shrouded (3+)}}
      play: [rolls: 4, shoot: [Foe, Raven], finish: attack]

- rule: The Blood Crow
  red: {Crow: {rules: The Blood Crow, BS: 6, rifle: [], under: suppressed}}
  blue: {Foe: {}}
  play: [shoot: [Crow, Foe], finish: attack, told: "needing 2+"]
  limits:
    - when: the target is a Flyer
      blue: {Foe: {type: vehicle, subTypes: Flyer}}
      play: [shoot: [Crow, Foe], finish: attack]

- rule: The Blood Crow
  red: {Crow: {rules: [The Blood Crow, Weakened (BS)], BS: 6, rifle: []}}
  blue: {Foe: {W: 2}}
  play: [stat: [Crow, BS, 6], rolls: 6, shoot: [Crow, Foe], finish: attack, models: {Foe: 0}]

- rule: The Blood Crow
  red: {Crow: {rules: The Blood Crow, rifle: []}}
  blue: {Foe: {rules: Shrouded (3+)}}
  play: [rolls: 5, shoot: [Crow, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - when: a squad-mate fires
      red: {Crow: {rifle: null, and: {Ally: {rifle: []}}}}
      play: [rolls: 5, shoot: [Crow, Foe], finish: attack]

- rule: Fatal Strike
  red: {Raven: {rules: Fatal Strike, BS: 2, rifle: []}}
  blue: {Foe: {}}
  play: [shoot: [Raven, Foe], take: [Fatal Strike, Raven], finish: attack, told: "needing 3+"]
  limits:
    - {when: it moved, play: [move: [Raven, 20, 15], shoot: [Raven, Foe], notOffers: Fatal Strike]}
    - when: it has been used
      play:
        - {shoot: [Raven, Foe], take: [Fatal Strike, Raven], turn: [2, Red], forget: true}
        - {shoot: [Raven, Foe], notOffers: Fatal Strike, told: "needing 5+"}
    - when: a squad-mate without the rule fires
      red: {Raven: {rifle: null, and: {Ally: {BS: 2, rifle: []}}}}
      play: [shoot: [Raven, Foe], take: [Fatal Strike, Raven], finish: attack, told: "needing 5+"]
    - when: a squad-mate without the rule fires the same weapon beside it
      red: {Raven: {and: {Ally: {BS: 2, rifle: []}}}}
      play: [shoot: [Raven, Foe], take: [Fatal Strike, Raven], finish: attack, told: ["needing 3+", "needing 5+"]]

- rule: Shadow Walkers
  red: {Foe: {rifle: []}}
  blue: {Raven: {at: [20, 39.1], rules: Shadow Walkers}}
  play: [rolls: 4, shoot: [Foe, Raven], finish: attack, models: {Raven: 1}]
  limits:
    - {when: it is nearer, blue: {Raven: {at: [20, 38.9]}}, play: [rolls: 4, shoot: [Foe, Raven], finish: attack]}
    - {when: a model lacks it, blue: {Raven: {and: {Ally: {}}}}, play: [rolls: 4, shoot: [Foe, Raven], finish: attack]}

- rule: Creed of Flame
  red: {Foe: {W: 9}}
  blue:
    Adherent:
      rules: Creed of Flame
      weapons: [{name: Burner, ranged: {R: 12, FP: 1, RS: 4, D: 1, rules: [Limited (1)], traits: [Flame]}}]
  play:
    - {shoot: [Adherent, Foe], finish: attack, forget: true}
    - {charge: [Foe, Adherent], finish: charge, told: "Burner, 1 snap shot"}
  limits:
    - when: it is no Flame weapon
      blue: {Adherent: {weapons: null, rifle: []}}
      play: [charge: [Foe, Adherent], finish: charge]
    - {when: it is no volley, play: [shoot: [Adherent, Foe], turn: [3, Red], turn: [4, Red]]}

- rule: Death Dealers
  red: {Son: {rules: Death Dealers, weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}}
  blue: {Foe: {}}
  play: [rolls: 4, charge: [Son, Foe], finish: charge, models: {Foe: 0}]

- rule: Scouring Tempest
  red:
    Pack:
      rules: Scouring Tempest
      count: 5
      at: [17, 20]
      weapons: [{name: Hand flamer, ranged: {R: Template, FP: 1, RS: 4, D: 1}}]
  blue: {Foe: {at: [20, 25], W: 9, LD: 8}}
  play: [rolls: 4, shoot: [Pack, Foe], turn: [1, Blue], told: is Routed]
  limits:
    - {when: four fire, red: {Pack: {count: 4}}, play: [rolls: 4, shoot: [Pack, Foe], finish: phase]}
    - when: the fifth has more skill, and so a fire group of its own
      red:
        Pack:
          count: 4
          and: {Chief: {BS: 5, weapons: [{name: Hand flamer, ranged: {R: Template, FP: 1, RS: 4, D: 1}}]}}
      play: [rolls: 4, shoot: [Pack, Foe], turn: [1, Blue], told: is Routed]
    - when: they fire other weapons
      red: {Pack: {weapons: null, rifle: []}}
      play: [rolls: 4, shoot: [Pack, Foe], finish: phase]

- rule: Peritarch Targeter
  red: {Squad: {wargear: Peritarch Targeter, rifle: []}}
  blue: {Foe: {rules: Shrouded (4+)}}
  play: [dice: [3, 3, 2, 4, 6], shoot: [Squad, Foe], finish: attack, models: {Foe: 0}, stat: [Squad, BS, 4]]
  limits:
    - {when: the check fails, play: [dice: [4, 4, 2], shoot: [Squad, Foe], finish: attack, told: "needing 3+"]}
    - {when: it moved, play: [move: [Squad, 20, 16], rolls: 4, shoot: [Squad, Foe], finish: attack]}
    - when: a squad-mate without one fires
      red: {Squad: {rifle: null, and: {Ally: {rifle: []}}}}
      play: [dice: [3, 3, 3, 4, 6], shoot: [Squad, Foe], finish: attack, told: "needing 3+", models: {Foe: 0}]

- rule: Harbingers of Truth
  red: {Foe: {W: 5, at: [20, 23]}}
  blue:
    Circle:
      rules: Harbingers of Truth
      weapons: [{name: Akkadic hand flamer, ranged: {R: Template, FP: 1, RS: 4, D: 1, traits: [Assault]}}]
  play: [rolls: 4, take: [charge, Foe, {target: Circle, set-up: "No"}], finish: charge, wounds: {Foe: 3}]
  limits:
    - {when: it is no volley, play: [rolls: 4, shoot: [Circle, Foe], finish: attack]}

- rule: Point Defence
  red: {Foes: {count: 4, at: [18, 23]}}
  blue:
    Tank:
      type: vehicle
      rules: Point Defence
      weapons:
        - {name: Left, ranged: {R: 24, FP: 1, RS: 4, D: 1, traits: [Pintle Mounted]}}
        - {name: Right, ranged: {R: 24, FP: 1, RS: 4, D: 1, traits: [Pintle Mounted]}}
        - {name: Mortar, ranged: {R: 24, FP: 9, RS: 1, D: 1, traits: [Assault, Turret Mounted]}}
  play:
    - {rolls: 5, take: [charge, Foes, {target: Tank, set-up: "No"}], finish: charge}
    - {models: {Foes: 1}, told: "needing 6+ (Point Defence: 1 harder)"}
  limits:
    - when: it slays nobody
      red: {Foes: {W: 5}}
      play: [rolls: 5, take: [charge, Foes, {target: Tank, set-up: "No"}], finish: charge, notTold: "Point Defence"]

- rule: Decurion Sagittar
  red:
    Tank:
      type: vehicle
      rules: Decurion Sagittar
      weapons: [{name: Iliastus assault cannon, ranged: {R: 24, FP: 1, RS: 6, D: 1, traits: [Pintle Mounted]}}]
  blue: {Foe: {rules: Shrouded (4+)}, Jet: {type: vehicle, subTypes: Flyer, at: [30, 30]}}
  play: [rolls: 6, shoot: [Tank, Foe], finish: attack, models: {Foe: 0}, told: for the attacker to allocate]
  limits:
    - {when: the target is a Flyer, play: [shoot: [Tank, Jet], finish: attack, notTold: snap shot]}
    - when: the cannon is on a turret
      red: {Tank: {weapons: [{name: Iliastus assault cannon, ranged: {R: 24, FP: 1, RS: 6, D: 1}}]}}
      play: [shoot: [Tank, Jet], finish: attack]

- rule: Brutal Enforcement
  red:
    Tank:
      type: vehicle
      rules: Brutal Enforcement
      weapons:
        - {name: Banestrike bolt cannon, ranged: {R: 24, FP: 1, RS: 4, D: 1}}
        - {name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1}}
    Cowards: {at: [28, 20], count: 3, under: routed}
    Others: {at: [10, 20]}
  blue: {Foe: {}}
  play:
    - {rolls: 4, take: [shoot-friend, Tank, {target: Cowards}], to: shooting.SELECT}
    - {models: {Cowards: 2}, statuses: {Cowards: []}, offers: [shoot, Tank, Foe]}
    - {turn: [1, Blue], notTold: Leadership}
  limits:
    - {when: the friend is not Routed, red: {Cowards: {under: null}}, play: [notOffers: shoot-friend]}
    - {when: the friend is too far, red: {Cowards: {at: [38, 20]}}, play: [notOffers: shoot-friend]}
    - {when: a unit has moved, play: [move: [Others, 10, 15], notOffers: shoot-friend]}

- rule: Deathstorm
  red:
    Pod:
      type: vehicle
      rules: [Deathstorm, Deep Strike]
      reserves: true
      weapons: [{name: Deathstorm missile launcher, ranged: {R: 18, FP: 1, RS: 6, D: 1}}]
    Anchor: {at: [4, 4], rifle: []}
  blue:
    A: {at: [10, 27], W: 2}
    B: {at: [14, 27]}
    C: {at: [18, 27]}
    D: {at: [22, 27]}
    E: {at: [26, 27]}
    F: {at: [30, 27]}
  play:
    - {turn: [2, Red], rolls: 6, take: [deep-strike, Pod, {to: [20, 20]}]}
    - {shoot: [Pod, A], finish: attack, wounds: {A: 1}, notOffers: [shoot, Pod, A]}
    - shoot: [Pod, B]
    - shoot: [Pod, C]
    - shoot: [Pod, D]
    - {shoot: [Pod, E], finish: attack, models: {E: 0, F: 1}, notOffers: [shoot, Pod]}
  limits:
    - when: its Shooting phase comes
      play:
        - {turn: [2, Red], rolls: 6, take: [deep-strike, Pod, {to: [20, 20]}]}
        - {to: shooting.SELECT, notOffers: [shoot, Pod]}

- rule: Macro-Auspex
  red: {Gunner: {rifle: Macro-Auspex}}
  blue: {Foe: {W: 9}}
  play: [shoot: [Gunner, Foe], finish: attack, told: "needing 5+"]
  limits:
    - {when: it has 10 Wounds, blue: {Foe: {W: 10}}, play: [shoot: [Gunner, Foe], finish: attack]}
    - when: it is a Super-heavy
      blue: {Foe: {W: null, type: vehicle, subTypes: Super-heavy}}
      play: [shoot: [Gunner, Foe], finish: attack]

- rule: Power Hungry
  red:
    Engine:
      type: vehicle
      rules: Independent Fire
      weapons:
        - {name: Cannon, ranged: {R: 24, FP: 1, RS: 6, D: 1, rules: [Power Hungry]}}
        - {name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1}}
  blue: {Foe: {rifle: []}, Other: {at: [28, 30]}}
  play: [shoot: [Engine, Foe], finish: attack, told: ["Cannon, 1 shot", "Gun, 1 snap shot"]]
  limits:
    - when: it was fired at an earlier target
      red:
        Engine:
          weapons:
            - {name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1}}
            - {name: Cannon, ranged: {R: 24, FP: 1, RS: 6, D: 1, rules: [Power Hungry]}}
      play:
        - take: [shoot, Engine, {target: [Other, Foe]}]
        - take: [fire, Engine, {Engine: Hold fire}]
        - {finish: phase, told: ["Cannon, 1 shot", "Gun, 1 snap shot"]}
    - when: another weapon has fired at full skill
      play:
        - take: [shoot, Engine, {target: [Other, Foe]}]
        - take: [fire, Engine, {Engine: Hold fire}]
        - {finish: phase, told: "Gun, 1 shot", notTold: "Cannon, 1"}
    - when: it is a reaction
      play:
        - {shoot: [Foe, Engine], take: [Return Fire, Engine]}
        - {finish: attack, told: "Gun, 1 shot", notTold: "Cannon, 1"}

- rule: Shield-breaker
  red: {Gunner: {weapons: [{name: Missile, ranged: {R: 24, FP: 2, RS: 10, D: 1, rules: [Shield-breaker (2)]}}]}}
  blue: {Tank: {type: vehicle, rules: Void Shields (2)}}
  play: [rolls: 6, shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 2}]

- rule: Shield-breaker
  red: {Gunner: {weapons: [{name: Missile, ranged: {R: 24, FP: 2, RS: 10, D: 1, rules: [Shield-breaker (2)]}}]}}
  blue: {Titan: {type: vehicle, rules: Titan Void Shield Array (2)}}
  play: [rolls: 6, shoot: [Gunner, Titan], finish: attack, wounds: {Titan: 2}]

- rule: Automated Fire Protocols
  red: {Sentry: {rules: Automated Fire Protocols, rifle: []}, Friend: {at: [26, 20], rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [to: shooting.SELECT, notOffers: [shoot, Sentry], shoot: [Foe, Sentry], notOffers: [Return Fire, Sentry]]
  limits:
    - {when: an enemy moves, play: [move: [Foe, 20, 35], offers: [Automated Fire, Sentry]]}
    - when: a vehicle fires Overwatch with a weapon that is not Defensive
      red: {Sentry: {type: vehicle, rifle: null, weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 9, D: 1}}]}}
      play: [charge: [Foe, Sentry], take: [Overwatch, Sentry], finish: charge, told: "Cannon, 1 shot"]

- rule: Devastating Volleys
  red: {Fist: {rules: Devastating Volleys, weapons: [{name: Bolter, ranged: {R: 24, FP: 1, RS: 4, D: 1}}]}}
  blue: {Foe: {}}
  play: [rolls: 6, charge: [Fist, Foe], finish: charge, models: {Foe: 0}]
  limits:
    - when: it is the bolter of a combi-weapon
      red: {Fist: {weapons: [{name: Bolter (Primary), ranged: {R: 24, FP: 1, RS: 4, D: 1}}]}}
      play: [rolls: 6, charge: [Fist, Foe], finish: charge, models: {Foe: 0}]
    - when: it is another weapon
      red: {Fist: {weapons: [{name: Heavy bolter, ranged: {R: 24, FP: 1, RS: 4, D: 1}}]}}
      play: [rolls: 6, charge: [Fist, Foe], finish: charge]

- rule: Methodical Fighters
  red: {Squad: {rules: Methodical Fighters, rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [shoot: [Squad, Foe], take: [Return Fire, Foe], finish: attack, told: "needing 5+"]
  limits:
    - {when: it is no reaction, play: [shoot: [Foe, Squad], finish: attack]}

- rule: Assassination Tactics
  red:
    Killer:
      rules: Assassination Tactics
      weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]
  blue: {Foes: {and: {Chief: {subTypes: Sergeant}}}}
  play: [rolls: 6, charge: [Killer, Foes], finish: charge, wounds: {Chief: 0}]
  limits:
    - {when: the hit roll is a 5, play: [rolls: 5, charge: [Killer, Foes], finish: charge]}
    - {when: it is no volley, play: [rolls: 6, shoot: [Killer, Foes], finish: attack]}

- rule: Annihilation Cascade
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 9, D: 2, rules: [Annihilation Cascade (9)]}}]}}
  blue: {Tank: {type: vehicle, W: 6}}
  play: [rolls: 6, shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 2}]
  limits:
    - {when: it is no vehicle, blue: {Tank: {type: null}}, play: [rolls: 6, shoot: [Gunner, Tank], finish: attack]}

- rule: Subterranean
  terrain: [[medium cover, 18, 29, 22, 31]]
  red: {Gunner: {rifle: Subterranean}}
  blue: {Foe: {rules: Shrouded (4+)}, Jet: {type: vehicle, subTypes: Flyer, at: [30, 30]}}
  play:
    - {to: shooting.SELECT, notOffers: [shoot, Gunner, Jet]}
    - {rolls: 6, shoot: [Gunner, Foe], finish: attack, models: {Foe: 0}}
  limits:
    - when: the target is a vehicle that faces it
      terrain: null
      blue: {Foe: {type: vehicle, facing: 270, SIDE: 9}}
      play: [rolls: 6, shoot: [Gunner, Foe], finish: attack, told: "1 penetrating"]

- rule: Occulix targeting auspex
  red:
    Gunner:
      wargear: Occulix targeting auspex
      weapons: [{name: Left, ranged: {R: 24, FP: 1, RS: 4, D: 1}}, {name: Right, ranged: {R: 24, FP: 1, RS: 4, D: 1}}]
  blue: {Foe: {W: 3}}
  play: [rolls: 4, shoot: [Gunner, Foe], finish: attack, wounds: {Foe: 1}]
  limits:
    - {when: it moved, play: [move: [Gunner, 20, 16], rolls: 4, shoot: [Gunner, Foe], finish: attack]}

- rule: Cognis-signum
  terrain: [[solid, 10, 24, 22, 26]]
  red:
    Spotter: {at: [30, 20], wargear: Cognis-signum, rifle: []}
    Mortar: {at: [18, 20], rifle: [Barrage (1), Blast (3)]}
    Second: {at: [15, 20], rifle: [Barrage (1), Blast (3)]}
  blue: {Foe: {at: [19, 34], W: 5}}
  play:
    - {take: [Cognis-signum, Spotter], to: shooting.SELECT, notOffers: [shoot, Spotter]}
    - {rolls: 4, shoot: [Mortar, Foe], finish: attack, wounds: {Foe: 4}}
    - {shoot: [Second, Foe], finish: attack, wounds: {Foe: 4}, told: scatters}
  limits:
    - when: the check fails
      play: [rolls: 4, take: [Cognis-signum, Spotter], shoot: [Mortar, Foe], finish: attack, wounds: {Foe: 5}]
    - when: a squad-mate has a gun
      red: {Spotter: {and: {Ally: {rifle: []}}}}
      play: [take: [Cognis-signum, Spotter], shoot: [Spotter, Foe], finish: attack, told: "Rifle, 1 shot"]
    - when: no friend has a Barrage weapon
      red: {Mortar: {rifle: []}, Second: {rifle: []}}
      play: [finish: turn]

- rule: Suspensor Web Stabilisers
  red: {Gunner: {rules: Suspensor Web Stabilisers, rifle: Heavy (RS)}}
  blue: {Foe: {T: 5}}
  play: [move: [Gunner, 20, 14], rolls: 4, shoot: [Gunner, Foe], finish: attack, models: {Foe: 0}]

- rule: Deadshot
  red: {Sniper: {rules: Deadshot, rifle: []}}
  blue: {Foe: {W: 3, rules: [Hard to Hit, Shrouded (4+)]}}
  play: [dice: [3, 4, 6], shoot: [Sniper, Foe], finish: attack, wounds: {Foe: 2}]
  limits:
    - when: it moved
      play:
        - {move: [Sniper, 20, 16], dice: [5, 4, 6], shoot: [Sniper, Foe]}
        - {finish: attack, told: snap, wounds: {Foe: 3}}
    - {when: it takes Shred, play: [rolls: 5, shoot: [Sniper, Foe], finish: attack, wounds: {Foe: 1}]}

- rule: Deadshot
  red: {Sniper: {rules: Deadshot, weapons: [{name: Long rifle, ranged: {R: 24, FP: 1, RS: 4, D: 2}}]}}
  blue: {Foe: {W: 3, rules: Eternal Warrior (1)}}
  play:
    - {rolls: 5, shoot: [Sniper, Foe], take: [fire, Sniper, {Deadshot: Murderous (5+)}]}
    - {finish: attack, wounds: {Foe: 1}}

- rule: [Double Shock, Deadshot]
  red: {Sniper: {rules: Deadshot, rifle: []}}
  blue: {Tank: {type: vehicle}}
  play:
    - {rolls: 5, shoot: [Sniper, Tank], take: [fire, Sniper, {Deadshot: Double Shock}]}
    - {finish: attack, statuses: {Tank: [pinned, suppressed]}}

- rule: Nemesis
  red: {Foe: {rifle: []}}
  blue: {Killer: {rules: Nemesis}, Decoy: {at: [24, 27]}}
  play: [shoot: [Foe, Killer], finish: attack, told: "needing 5+"]
  limits:
    - {when: it is nearest, blue: {Decoy: {at: [24, 33]}}, play: [shoot: [Foe, Killer], finish: attack]}
    - when: the weapon has Precision
      red: {Foe: {rifle: Precision (5+)}}
      play: [shoot: [Foe, Killer], finish: attack]
    - {when: a model lacks it, blue: {Killer: {and: {Ally: {}}}}, play: [shoot: [Foe, Killer], finish: attack]}
    - when: it is a volley at full skill
      red: {Foe: {rules: Firestorm, weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}}
      blue: {Decoy: {at: [16, 22]}}
      play: [charge: [Foe, Killer], finish: charge]

- rule: Vindictor
  red: {Gunner: {traits: Vindictor, rifle: Deflagrate (3)}}
  blue: {Foe: {W: 3}}
  play: [rolls: 4, shoot: [Gunner, Foe], finish: attack, wounds: {Foe: 1}]
  limits:
    - {when: it is a vehicle, red: {Gunner: {type: vehicle}}, play: [rolls: 4, shoot: [Gunner, Foe], finish: attack]}

- rule: Pre-emptive Strike
  red:
    Scout: {traits: Scout Tercio, weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}
    Officer: {at: [20, 10], rules: Pre-emptive Strike}
  blue: {Foe: {}}
  play: [rolls: 4, charge: [Scout, Foe], finish: charge, models: {Foe: 0}]
  limits:
    - {when: it is too far, red: {Officer: {at: [20, 2]}}, play: [rolls: 4, charge: [Scout, Foe], finish: charge]}
    - {when: it is no scout, red: {Scout: {traits: null}}, play: [rolls: 4, charge: [Scout, Foe], finish: charge]}

- rule: Precision Bombardment
  red: {Gun: {traits: Artillery Tercio, rifle: Blast (3)}, Officer: {at: [20, 10], rules: Precision Bombardment}}
  blue: {Foe: {}}
  play: [dice: [1, 5, 6, 4], shoot: [Gun, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - when: it is too far
      red: {Officer: {at: [2, 2]}}
      play: [dice: [1, 5, 6, 4], shoot: [Gun, Foe], finish: attack]
    - when: it is no artillery
      red: {Gun: {traits: null}}
      play: [dice: [1, 5, 6, 4], shoot: [Gun, Foe], finish: attack]

- rule: Rolling Advance
  red: {Tank: {type: vehicle, facing: 90, rules: Rolling Advance, rifle: Heavy (RS)}}
  blue: {Foe: {T: 5, at: [20, 40]}}
  play: [move: [Tank, 20, 24], rolls: 4, shoot: [Tank, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: it moved further, play: [move: [Tank, 20, 24.5], rolls: 4, shoot: [Tank, Foe], finish: attack]}
    - when: it fires a volley in the enemy's turn
      red:
        Tank:
          rifle: null
          weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1, rules: [Heavy (FP)], traits: [Pintle Mounted]}}]
      blue: {Foe: {at: [20, 34]}}
      play: [move: [Tank, 20, 24], charge: [Foe, Tank], finish: charge, told: "Gun, 1 snap shot"]
    - when: it is no vehicle
      red: {Tank: {type: null}}
      play: [move: [Tank, 20, 24], rolls: 4, shoot: [Tank, Foe], finish: attack]

- rule: Ceaseless Bombardment
  red: {Gun: {rules: Ceaseless Bombardment, rifle: [Barrage (1), Pinning (1)]}}
  blue: {Foe: {W: 3, CL: 9}}
  play: [rolls: 4, shoot: [Gun, Foe], turn: [1, Blue], told: is Pinned]
  limits:
    - when: it is no Barrage weapon
      red: {Gun: {rifle: Pinning (1)}}
      play: [rolls: 4, shoot: [Gun, Foe], finish: phase]
