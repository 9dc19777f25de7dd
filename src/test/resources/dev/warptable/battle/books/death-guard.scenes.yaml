- rule: Death Guard
  red: {Chief: {traits: Death Guard, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Steadfast Resilience]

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

- rule: Barbaran Resilience
  red: {Gunner: {rifle: []}}
  blue: {Guard: {count: 3, rules: Barbaran Resilience}}
  play: [rolls: 5, shoot: [Gunner, Guard], finish: turn, models: {Guard: 2}, statuses: {Guard: []}]
  limits:
    - {when: the weapon has Panic, red: {Gunner: {rifle: [Panic (0)]}},
       play: [rolls: 5, shoot: [Gunner, Guard], finish: turn, statuses: {Guard: [routed]}]}

- rule: Death Cloud
  red: {Warden: {rules: Death Cloud, count: 2, and: {Stranger: {}}}}
  blue: {Foe: {at: [20, 22], W: 4, T: 8, SAV: 5}}
  play: [rolls: 3, charge: [Warden, Foe], until: The combat of, wounds: {Foe: 2}]
  limits:
    - when: the enemy is a vehicle and so is not locked
      blue: {Foe: {type: vehicle, at: [20, 24], W: null, T: null, SAV: null}}

- rule: Preternatural Resilience
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Preternatural Resilience}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [Critical Hit (4+)]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 5, 1, 1], take: Test the Foe,
    wounds: {Hero: 3}]
  limits:
    - {when: there is no challenge, play: [rolls: 5, finish: turn]}

- rule: "Prime Advantage: Unnatural Resilience"
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 3}}]}}
  blue: {Captain: {rules: Unnatural Resilience}}
  play: [rolls: 4, shoot: [Gunner, Captain], finish: attack, wounds: {Captain: 1}]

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

- rule: Shadow of the Reaper
  red: {Mortarion: {rules: Shadow of the Reaper}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Mortarion, 20, 40], stands: {Mortarion: [20, 36]}]
  limits:
    - {when: it only moves, play: [move: [Mortarion, 20, 40]]}

- rule: Shadow of the Reaper
  red: {Mortarion: {rules: Shadow of the Reaper}}
  blue: {Foe: {at: [20, 25.9]}}
  play: [rolls: 1, charge: [Mortarion, Foe], finish: charge, told: "5\"", notTold: charge roll]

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

- rule: Steadfast Resilience
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Steadfast Resilience, traits: Death Guard}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], WS: 6}}
  play: [take: challenge, take: accept, take: Steadfast Resilience, dice: [1, 6, 6, 6, 5, 6], take: Test the Foe,
    wounds: {Hero: 2}]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Steadfast Resilience]}

- rule: Steadfast Resilience
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Gambit, traits: Death Guard}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, offers: Steadfast Resilience]
  limits:
    - {when: it is of another Legion, red: {Hero: {traits: Night Lords}}, play: [take: challenge, take: accept,
      notOffers: Steadfast Resilience]}

- rule: Witchblood
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Witchblood}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Witchblood, take: Test the Foe, dice: [1, 2, 6, 1, 4, 1, 1, 1, 2],
    take: choose/makethecheck, told: "4 attacks", wounds: {Foe: 2}]
  limits:
    - {when: the check fails, red: {Hero: {SAV: 2+}}, play: [take: challenge, take: accept, take: Witchblood,
      take: Test the Foe, dice: [6, 6, 6, 1], take: choose/makethecheck, wounds: {Hero: 2}]}
    - {when: it was used in an earlier challenge, red: {Hero: {W: 9}}, blue: {Foe: {W: 9}}, play: [take: challenge,
      take: accept, take: Witchblood, take: Test the Foe, dice: [1, 2, 6, 1], take: choose/makethecheck, turn: [2, Red],
      take: challenge, take: accept, notOffers: Witchblood]}
