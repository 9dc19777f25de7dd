- rule: Word Bearers
  red: {Chief: {traits: Word Bearers, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Beseech the Gods]

- rule: Beseech the Gods
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Beseech the Gods, traits: Word Bearers}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, dice: [1, 2], take: Beseech the Gods, dice: [6, 1, 1],
    take: Seize the Initiative, take: again, stat: [Hero, S, 5], stat: [Hero, A, 2]]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Beseech the Gods]}
    - {when: its own check fails, red: {Hero: {SAV: 2+, INV: 2+, and: {Mate: {WP: 12,
      rules: Beseech the Gods, traits: Word Bearers}}}}, play: [take: challenge, take: accept, dice: [5, 5, 6],
      take: Beseech the Gods, wounds: {Hero: 2, Mate: 1}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Beseech the Gods]}

- rule: Damned
  red: {Diabolist: {subTypes: Command, rules: Damned, W: 5}, Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Diabolist, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}
  limits:
    - {when: the unit is not Malefic, red: {Possessed: {subTypes: null}}}

- rule: Dark Channeling
  red: {Seer: {traits: [Psyker, Word Bearers], disciplines: Diabolism}}
  blue: {Foe: {at: [20, 21], I: 5, sword: []}}
  play: [to: window.FIGHT, dice: [2, 1, 4, 4, 6], take: Dark Channeling, finish: turn, wounds: {Seer: 1},
    told: Feel No Pain]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: Dark Oratory
  red: {Phaeron: {rules: Dark Oratory}, Squad: {at: [24, 20], traits: Word Bearers, sword: []}}
  blue: {Foe: {}}
  play: [take: [Dark Oratory, Phaeron, {target: Squad}], take: choose/threateningentreaties, stat: [Squad, LD, 9],
    turn: [1, Blue], stat: [Squad, CL, 9], turn: [2, Red], stat: [Squad, CL, 7]]
  limits:
    - {when: it is too far, red: {Squad: {at: [28, 20]}}}
    - {when: it is of another Legion, red: {Squad: {traits: null}}}

- rule: Dark Oratory
  red: {Phaeron: {rules: Dark Oratory}, Squad: {at: [24, 20], traits: Word Bearers, sword: []}}
  blue: {Foe: {at: [24, 21], T: 5, I: 1, traits: Loyalist}}
  play: [take: [Dark Oratory, Phaeron, {target: Squad}], rolls: 4, take: choose/cruelinvective, finish: turn,
    models: {Foe: 0}]

- rule: [Empty Vessels, Malefic]
  markers: [[20, 31, 1]]
  red: {Vessels: {rules: [Empty Vessels, Vanguard (1)], count: 3, rifle: [Pinning (6)]}}
  blue: {Foe: {}, Gunner: {at: [26, 30], rifle: [Pinning (6)]}}
  play: [dice: [4, 4, 4, 4, 4, 4, 1], shoot: [Vessels, Foe], turn: [1, Blue], models: {Vessels: 2},
    dice: [4, 4, 6, 6, 5, 1], shoot: [Gunner, Vessels], finish: phase, statuses: {Vessels: []}, told: Feel No Pain]
  limits:
    - {when: it scores nothing, markers: null, play: [rolls: 4, shoot: [Vessels, Foe], finish: turn]}

- rule: Empty Vessels
  red: {Vessels: {rules: Empty Vessels}, Lord: {at: [22, 20], subTypes: Command}}
  blue: {Foe: {}}
  play: [notOffers: [join, Lord]]
  limits:
    - {when: the character is one of them, red: {Lord: {rules: Empty Vessels}}}

- rule: Flesh Harvester
  red:
    Reaper: {rules: Flesh Harvester, sword: []}
    Gleaner: {at: [35, 20], rules: Flesh Harvester, sword: []}
  blue: {Foe: {at: [20, 22], type: paragon}, Prey: {at: [35, 22]}, Far: {at: [5, 45], sword: []}}
  play: [rolls: 4, charge: [Reaper, Foe], charge: [Gleaner, Prey], finish: battle, score: [2, 0]]
  limits:
    - when: the enemy was a Walker
      blue: {Foe: {type: walker}, Prey: null}
      play: [rolls: 4, charge: [Reaper, Foe], finish: battle, score: [0, 0]]
    - when: it has died since
      blue: {Foe: {type: null}, Prey: null, Far: {at: [20, 26], W: 2}}
      play: [rolls: 4, charge: [Reaper, Foe], charge: [Far, Reaper], finish: battle, score: [0, 0]]
    - when: it Pursues
      blue: {Foe: {type: null, count: 2, I: 9}, Prey: null}
      play: [rolls: 4, charge: [Reaper, Foe], take: pursue, notTold: Flesh Harvest]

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

- rule: Harbingers of Truth
  red: {Foe: {W: 5, at: [20, 23]}}
  blue:
    Circle:
      rules: Harbingers of Truth
      weapons: [{name: Akkadic hand flamer, ranged: {R: Template, FP: 1, RS: 4, D: 1, traits: [Assault]}}]
  play: [rolls: 4, take: [charge, Foe, {target: Circle, set-up: "No"}], finish: charge, wounds: {Foe: 3}]
  limits:
    - {when: it is no volley, play: [rolls: 4, shoot: [Circle, Foe], finish: attack]}

- rule: [Hellfire, Diabolism]
  red: {Seer: {traits: Psyker, disciplines: Diabolism}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: Lord of the Blessed
  red:
    Erebus: {subTypes: Command, rules: Lord of the Blessed, W: 5}
    Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Erebus, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}

- rule: Sire of the Word Bearers
  red: {Gunner: {rifle: []}}
  blue: {Sire: {rules: Sire of the Word Bearers, at: [40, 40]}, Sons: {traits: Word Bearers, count: 2}}
  play: [rolls: 6, shoot: [Gunner, Sons], finish: phase, statuses: {Sons: []}]
  limits:
    - {when: it is the second turn, play: [turn: [2, Red], rolls: 6, shoot: [Gunner, Sons], finish: phase]}

- rule: [Soul Binding, Binder of Souls]
  red: {Layak: {traits: Psyker, rules: Binder of Souls, I: 1}}
  blue: {Foe: {at: [20, 21], I: 2, and: {Brute: {I: 5, sword: []}}}}
  play: [to: window.COMBAT, dice: [6, 5, 4, 4], take: Soul Binding, take: [control, Brute], finish: phase,
    wounds: {Foe: 0, Brute: 1, Layak: 1}]
  limits:
    - {when: every Willpower is over 7, blue: {Foe: {WP: 8, and: {Brute: {WP: 8}}}}}
    - {when: the Psyker is in no combat, red: {Layak: {at: [20, 16]}, Squad: {}}}

- rule: The Panoply of Flame
  red: {Bearer: {wargear: The Panoply of Flame}}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Bearer, Foe], until: The combat of, told: "goes to Red, 1 to 0"]

- rule: The Power of the Word
  red:
    Lorgar: {subTypes: Command, rules: The Power of the Word, W: 5}
    Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Lorgar, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}

- rule: Unwavering Conviction
  red:
    Bearer: {rules: Unwavering Conviction, traits: Word Bearers}
    Zealot: {at: [22, 22], rules: Unwavering Conviction, traits: Word Bearers}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Bearer, Foe], charge: [Zealot, Foe], until: The combat of, told: "goes to Red, 2 to 0"]
  limits:
    - {when: no model is a Word Bearer, red: {Bearer: {traits: null}, Zealot: {traits: null}}}

- rule: [Warpfire Mantle, Kindled Warpfire]
  red: {Gunner: {W: 4, SAV: 2, rifle: []}}
  blue: {Anointed: {at: [20, 28], SAV: 2, wargear: Warpfire Mantle}, Friend: {at: [24, 28], W: 4}}
  play: [rolls: 4, shoot: [Gunner, Anointed], finish: phase, wounds: {Gunner: 1, Friend: 1, Anointed: 1}]
  limits:
    - when: they are further off, or have mantles
      red: {Gunner: {at: [20, 18]}}
      blue: {Friend: {wargear: Warpfire Mantle}}
    - when: they pass the check
      play: [dice: [4, 4, 4], shoot: [Gunner, Anointed], finish: phase, wounds: {Gunner: 4, Friend: 4}]
    - {when: it has no save to pass, blue: {Anointed: {SAV: null, W: 2}}}
