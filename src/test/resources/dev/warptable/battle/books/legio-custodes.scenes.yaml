- rule: Legio Custodes
  red: {Chief: {traits: Legio Custodes, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Raptor's Surge]

- rule: Arae-shrike
  red:
    Anchor: {}
    Guard: {traits: Legio Custodes, reserves: true}
    Captain: {traits: Legio Custodes, wargear: Arae-shrike, reserves: true, joins: Guard}
  blue: {Foe: {}}
  play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, offers: [deep-strike, Guard]]
  limits:
    - {when: the unit is not of Custodes, red: {Guard: {traits: null}}}

- rule: Arae-shrike
  red: {Captain: {wargear: Arae-shrike}, Tribune: {wargear: Arae-shrike, at: [10, 20]}}
  blue: {Foe: {}, First: {reserves: true}, Second: {reserves: true}}
  play: [rolls: 3, take: [reserves-roll, Second], offers: [arrive, First], notOffers: [arrive, Second]]
  limits:
    - {when: two pass their checks, play: [rolls: 3, to: reserves.FIRST_ROLL, rolls: 4, pass, offers: [arrive, First]]}
    - when: the checks fail
      play: [dice: [6, 5, 6, 5, 3, 3], to: reserves.ENTER, offers: [arrive, First], offers: [arrive, Second]]

- rule: Heaven's Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [Critical Hit (6+)], rules: Heaven's Strike, A: 5}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Heaven's Strike, dice: [6, 1, 5, 1, 1], take: Test the Foe,
    told: "3 attacks", wounds: {Foe: 1}]
  limits:
    - {when: its weapon has another Critical Hit, red: {Hero: {sword: [Critical Hit (4+)]}}, play: [take: challenge,
      take: accept, take: Heaven's Strike, dice: [6, 1], take: Test the Foe, told: "6 attacks"]}

- rule: Hetaeron Guard
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 3}}]}}
  blue: {Guard: {rules: [Hetaeron Guard, Eternal Warrior (1)], traits: Legio Custodes, W: 2}}
  play: [rolls: 4, shoot: [Gunner, Guard], finish: attack, wounds: {Guard: 1}]
  limits:
    - {when: it has no Eternal Warrior, blue: {Guard: {rules: Hetaeron Guard}}}

- rule: Magisterium Vexilla
  markers: [[20, 18, 3]]
  red: {Squad: {rules: Line (2)}}
  blue: {Bearer: {at: [20, 28], wargear: Magisterium Vexilla}}
  play: [rolls: 5, finish: turn, score: [1, 0]]
  limits:
    - {when: it passes, play: [finish: turn, score: [5, 0]]}
    - {when: it is over 8 inches away, blue: {Bearer: {at: [20, 30]}}, play: [rolls: 5, finish: turn]}
    - {when: it is out of sight, terrain: [[solid, 10, 23, 30, 25]], play: [rolls: 5, finish: turn]}

- rule: Master of the Golden Legion
  red: {Lord: {rules: Master of the Golden Legion, at: [40, 5]}, Guard: {traits: Legio Custodes}}
  blue: {Foe: {under: pinned}}
  play: [dice: [4, 3], turn: [2, Red], statuses: {Foe: pinned}]
  limits:
    - {when: it is the second turn, play: [turn: [2, Red], stat: [Foe, LD, 7]]}
    - {when: the model is no Custodian, red: {Guard: {traits: Solar Auxilia}}}

- rule: Master of the Golden Legion
  red: {Lord: {rules: Master of the Golden Legion}, Guard: {traits: Legio Custodes, rules: Deep Strike, reserves: true}}
  blue: {Foe: {}}
  play: [turn: [2, Red], rolls: 2, take: [guide, Guard], offers: [deep-strike, Guard], notOffers: [arrive, Guard]]

- rule: Only In Death
  red: {Mob: {count: 2}, Mate: {at: [5, 5]}}
  blue: {Custodian: {at: [20, 21], LD: 5, rules: Only In Death}}
  play: [rolls: 3, finish: turn, statuses: {Custodian: [stunned]}]
  limits:
    - when: a squad-mate lacks it
      red: {Mob: {count: 3}}
      blue: {Custodian: {and: {Serf: {LD: 5}}}}
      play: [rolls: 3, finish: turn]

- rule: Only In Death
  red: {Mob: {count: 2}, Mate: {at: [5, 5]}}
  blue: {Custodian: {at: [20, 21], subTypes: Antigrav, rules: Only In Death}}
  play: [to: resolution.AFTERMATH, offers: [disengage, Custodian], notOffers: [fall-back, Custodian]]
  limits:
    - when: it is not Antigrav
      blue: {Custodian: {subTypes: null}}
      play: [to: resolution.AFTERMATH, notOffers: [disengage, Custodian], offers: [hold]]

- rule: Raptor's Surge
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Raptor's Surge}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {count: 6}}}}
  play: [take: challenge, take: accept, take: Raptor's Surge, dice: [1, 6], take: Test the Foe, told: "4 attacks"]

- rule: Stone's Aegis
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Stone's Aegis, S: 8, traits: Shield}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Stone's Aegis, dice: [6, 1, 4, 4, 2, 3, 4, 4], take: Test the Foe,
    wounds: {Foe: 2, Hero: 3}]
  limits:
    - {when: it has no shield, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Stone's Aegis]}

- rule: The Blade of Mercy
  red: {Guard: {wargear: Misericordia, count: 2}}
  blue: {Foe: {at: [20, 22], W: 5}}
  play: [charge: [Guard, Foe], take: [fall-back, Foe], rolls: 4, take: The Blade of Mercy, wounds: {Foe: 3}]
  limits:
    - when: the model has the rule, and strikes with another weapon
      red: {Guard: {rules: The Blade of Mercy, sword: []}}
      play: [rolls: 4, charge: [Guard, Foe], until: The combat of, wounds: {Foe: 3}]

- rule: World Serpent's Bane
  red: {Hero: {subTypes: Command, W: 4, sword: [], rules: World Serpent's Bane, hurt: 1}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 5, sword: []}}
  play: [take: challenge, take: accept, take: World Serpent's Bane, dice: [6, 1, 4, 4], take: Test the Foe,
    told: "1 attack ", wounds: {Foe: 2}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1,
      4, 1, 4], take: Test the Foe, wounds: {Foe: 4}]}
