- rule: Sons of Horus
  red: {Chief: {traits: Sons of Horus, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Merciless Strike]

- rule: Born Survivor
  red: {First: {rifle: []}, Second: {at: [24, 20], rifle: []}}
  blue: {Loken: {rules: Born Survivor}}
  play: [rolls: 4, shoot: [First, Loken], finish: attack, shoot: [Second, Loken], finish: attack, wounds: {Loken: 1}]
  limits:
    - {when: he rolls a 3, play: [dice: [4, 4, 3], shoot: [First, Loken], finish: attack, models: {Loken: 0}]}

- rule: Broken in Body
  red: {Hero: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], rules: Broken in Body}}
  play: [take: challenge, take: stand-aside, notTold: Disgraced, until: The combat of, notTold: Focus]

- rule: Creed of Brutality
  red: {Reavers: {rules: Creed of Brutality, sword: []}, Captain: {at: [24, 20], traits: Sons of Horus, WS: 5, LD: 10}}
  blue: {Foe: {at: [20, 22], T: 5}}
  play: [dice: [5, 4], take: Creed of Brutality, rolls: 4, charge: [Reavers, Foe], finish: turn, models: {Foe: 0}]
  limits:
    - {when: the Captain is too far, red: {Captain: {at: [28, 20]}}, play: [dice: [5, 4], take: Creed of Brutality,
        statuses: {Reavers: [stunned]}]}
    - {when: his skill is too low, red: {Captain: {WS: 4}}, play: [dice: [5, 4], take: Creed of Brutality,
        statuses: {Reavers: [stunned]}]}

- rule: Death Dealers
  red: {Son: {rules: Death Dealers, weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}}
  blue: {Foe: {}}
  play: [rolls: 4, charge: [Son, Foe], finish: charge, models: {Foe: 0}]

- rule: Eyes of the Warmaster
  red: {Gunner: {rifle: [Pinning (0)]}}
  blue:
    Squad: {faction: Auxilia, W: 2}
    Guest: {rules: Eyes of the Warmaster, faction: Legion, joins: Squad, at: [22, 30], W: 2}
  play: [stat: [Squad, LD, 7], dice: [4, 4, 4, 3], shoot: [Gunner, Squad], finish: phase, statuses: {Squad: []}]

- rule: Haunted
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Haunted}}
  blue: {Garviel Loken: {at: [20, 21], subTypes: Champion, W: 1, sword: []}, Far: {at: [40, 40]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    score: [2, 0]]
  limits:
    - {when: he lives, blue: {Garviel Loken: {W: 2}}, play: [take: challenge, take: accept, take: Feint and Riposte,
      pass, dice: [6, 1, 6, 1, 6], take: Test the Foe, pass, score: [0, 0]]}
    - {when: another is slain, blue: {Garviel Loken: null, Foe: {at: [20, 21], subTypes: Champion}}}

- rule: Honour Above All
  red: {Hero: {subTypes: Command, W: 3, sword: [], joins: Guard}, Guard: {at: [21.5, 20], rules: Honour Above All,
    sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {}}}}
  play: [take: [challenge, Hero], take: accept, take: Feint and Riposte, pass, take: Test the Foe, dice: [4, 3], pass,
    wounds: {Mate: 0}]
  limits:
    - {when: there is no challenge, play: [rolls: 4, finish: turn]}
    - {when: the duellist is one of the unit's own, red: {Hero: null, Guard: {at: [20, 20], count: 2,
      subTypes: Champion}}, play: [take: challenge, take: accept, rolls: 4, finish: turn]}

- rule: Icon of the Warmaster
  markers: [[20, 22, 1]]
  red: {Squad: {count: 2, rules: Line (1), and: {Equerry: {wargear: Icon of the Warmaster}}}}
  blue: {Foe: {}}
  play: [finish: turn, score: [3, 0]]

- rule: Icon of the Warmaster
  markers: [[20, 32, 1]]
  red: {Squad: {count: 2, rules: Vanguard (2), rifle: [], and: {Equerry: {wargear: Icon of the Warmaster}}}}
  blue: {Foe: {}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Squad, Foe], finish: attack, score: [3, 0]]

- rule: Master of the Justaerin
  red:
    Anchor: {at: [5, 5]}
    Justaerin Terminator Squad: {reserves: true}
    Abaddon: {rules: [Master of the Justaerin, Deep Strike], reserves: true, joins: Justaerin Terminator Squad}
  blue: {Foe: {rifle: []}}
  play:
    - turn: [1, Blue]
    - rolls: 6
    - take: [deep-strike, Justaerin Terminator Squad, {to: [20, 24]}]
    - take: [intercept, Foe]
    - finish: attack
    - models: {Justaerin Terminator Squad: 1, Abaddon: 1}
  limits:
    - when: it has joined another unit
      red: {Justaerin Terminator Squad: null, Squad: {reserves: true}, Abaddon: {joins: Squad}}
      play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, notOffers: [deep-strike, Squad]]

- rule: Master of War
  red: {Foe: {rifle: []}}
  blue: {Horus: {rules: Master of War}, Guard: {at: [40, 40]}}
  play: [reactionPoints: [0, 3]]
  limits:
    - {when: he has fallen, play: [rolls: 4, shoot: [Foe, Horus], turn: [2, Red], reactionPoints: [0, 2]]}

- rule: Merciless Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Merciless Strike, traits: Sons of Horus}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Merciless Strike, dice: [6, 1, 4, 1, 4], take: Test the Foe, stat: [Foe,
    T, 3]]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Merciless Strike]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Merciless Strike]}

- rule: Sire of the Sons of Horus
  red: {Sire: {rules: Sire of the Sons of Horus, at: [40, 5]}, Sons: {traits: Sons of Horus}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Sons, 20, 40], stands: {Sons: [20, 27]}]
  limits:
    - {when: they are Cavalry, red: {Sons: {type: cavalry}}, play: [move: [Sons, 20, 40], stands: {Sons: [20, 27]}]}
    - {when: it is a vehicle, red: {Sons: {type: vehicle}}}
    - {when: it is the second turn, play: [turn: [2, Red], move: [Sons, 20, 40]]}

- rule: The Spreading Corruption
  red:
    Horus: {subTypes: Command, rules: The Spreading Corruption, W: 5}
    Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Horus, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}

- rule: Warrior Pride
  red: {Foe: {subTypes: Champion}}
  blue: {Son: {at: [20, 21], WS: 5, subTypes: Champion, traits: Sons of Horus, powers: Warrior Pride}}
  play: [take: [challenge, Foe], take: Warrior Pride, notOffers: [accept], finish: phase, notTold: Disgraced]
  limits:
    - {when: the challenger is its equal, red: {Foe: {WS: 5}}, play: [take: [challenge, Foe]]}
    - when: it lacks the trait
      blue: {Son: {traits: null}}
      play: [take: [challenge, Foe], finish: turn]
