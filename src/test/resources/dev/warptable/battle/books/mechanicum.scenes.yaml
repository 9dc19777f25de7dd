- rule: Anbaric Claw
  red: {Tank: {type: vehicle, facing: 90, rules: Anbaric Claw}}
  blue: {Foe: {at: [20, 24], W: 9}}
  play: [dice: [3, 6, 6, 6, 6, 6, 4, 3], move: [Tank, 20, 29], finish: phase, wounds: {Foe: 4},
         statuses: {Foe: [stunned]}]
  limits:
    - when: it meets Death or Glory
      blue: {Foe: {S: 10, sword: []}}
      play: [rolls: 6, move: [Tank, 20, 29], take: [Death or Glory], finish: phase, wounds: {Tank: 3}]

- rule: An Endless Servitude
  red: {Magos: {rules: [Battlesmith (2), An Endless Servitude]}, Soldier: {at: [24, 20], W: 4, hurt: 3}}
  blue: {Foe: {}}
  play: [take: [repair, Magos], wounds: {Soldier: 3}]
  limits:
    - {when: the Infantry has only a status, red: {Soldier: {hurt: 0, under: pinned}}, play: [finish: phase]}
    - {when: it is Cavalry, red: {Soldier: {type: Cavalry}}, play: [finish: phase]}

- rule: An Endless Servitude
  red: {Gunner: {count: 3, rifle: []}}
  blue:
    Tech-Thrall Covenant: {count: 5, LD: 10}
    Magos: {at: [20, 31.5], subTypes: Command, joins: Tech-Thrall Covenant,
            rules: [Battlesmith (2), An Endless Servitude, Machinator Array]}
  play: [dice: [4, 4, 4, 4, 4, 4], shoot: [Gunner, Tech-Thrall Covenant], take: [rebuild, Magos],
         models: {Tech-Thrall Covenant: 4}, notOffers: [rebuild]]

- rule: Archimandrite
  red: {Guards: {faction: Auxilia, under: pinned}, Magos: {faction: Mechanicum, rules: Archimandrite, joins: Guards, at: [21.5, 20]}}
  blue: {Foe: {}}
  dice: [4, 3]
  play: [statuses: {Guards: []}]

- rule: Battlefield Orphans
  deploy: true
  red: {Anchor: {}, Orphans: {rules: Battlefield Orphans, WS: 3, count: 2, W: 3}}
  blue: {Foe: {}}
  play:
    - location: {Orphans: reserves}
    - to: move.SELECT
    - rolls: 4
    - take: [arrive, Orphans]
    - stat: [Orphans, WS, 3]
    - stat: [Orphans, T, 4]
    - finish: battle
    - models: {Orphans: 0}
  limits:
    - {when: the last turn has not come, deploy: false, play: [turn: [3, Blue], models: {Orphans: 2}]}

- rule: Carnage and Pandemonium
  redArmy: Carnage and Pandemonium
  red: {First: {rifle: []}, Second: {rifle: [], at: [30, 20]}}
  blue: {Foe: {}, Troops: {rules: Line (1), at: [30, 30]}, Rest: {at: [40, 45]}}
  play: [rolls: 6, shoot: [First, Foe], finish: attack, score: [1, 0], shoot: [Second, Troops], finish: attack,
    score: [3, 0]]
  limits:
    - when: a second unit with no Line falls in the turn
      blue: {Troops: {rules: []}}
      play: [rolls: 6, shoot: [First, Foe], shoot: [Second, Troops], finish: attack, score: [1, 0]]

- rule: Chastise the Machine Spirit
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Chastise the Machine Spirit, W: 3}}
  blue: {Foe: {}}
  play: [take: [Chastise the Machine Spirit, Magos, {target: Foe}], take: choose/suppressed,
    statuses: {Foe: [suppressed]}, wounds: {Magos: 3}]
  limits:
    - {when: the check fails, play: [dice: [4, 3], take: [Chastise the Machine Spirit, Magos, {target: Foe}],
        statuses: {Foe: []}, wounds: {Magos: 2}]}
    - {when: the enemy is a Paragon, blue: {Foe: {type: paragon}}}

- rule: [Cogitator Purge, Archmagos of the Xanan Dominion]
  red: {Magos: {traits: Cybertheurgist, IN: 10, rules: Archmagos of the Xanan Dominion}}
  blue: {Enemy: {at: [20, 30], traits: Cybertheurgist, IN: 10, W: 5, powers: Overcharge Reactors}}
  play: [take: [Overcharge Reactors, Enemy], take: choose/fortify, turn: [2, Red],
    take: [Cogitator Purge, Magos, {target: Enemy}], stat: [Enemy, T, 4], wounds: {Enemy: 4}]
  limits:
    - {when: it has no such status, play: [notOffers: Cogitator Purge]}
    - {when: it has two, blue: {Enemy: {rules: Theurgika Maximus}},
        play: [take: [Overcharge Reactors, Enemy], take: choose/guide, take: [Overcharge Reactors, Enemy],
        take: choose/fortify, turn: [2, Red], take: [Cogitator Purge, Magos, {target: Enemy}], wounds: {Enemy: 3}]}

- rule: Corrupted Programming
  red: {Rogue: {rules: Corrupted Programming, W: 3}}
  blue: {Foe: {at: [20, 28]}}
  play: [turn: [2, Red], wounds: {Rogue: 1}]
  limits:
    - {when: it declares a charge in one of the two turns, play: [charge: [Rogue, Foe], turn: [2, Red], wounds: {Rogue: 2}]}
    - when: it stays locked
      blue: {Foe: {at: [20, 21]}}
      play: [rolls: 1, turn: [2, Red], locked: {Rogue: true}, wounds: {Rogue: 3}]

- rule: Cybernetica
  markers: [[20, 22, 3]]
  red: {Maniple: {type: automata, rules: Cybernetica, and: {Magos: {rules: Cybernetica}}}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: no Magos leads them, red: {Maniple: {and: {Magos: null, Thrall: {rules: Cybernetica}}}}}

- rule: "Cybertheurgic Status: Fortify"
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Bots: {at: [24, 20], type: automata, count: 2, W: 3}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/fortify, stat: [Bots, S, 5],
    stat: [Bots, T, 5], turn: [2, Red], stat: [Bots, T, 4], wounds: {Bots 1: 2}]

- rule: "Cybertheurgic Status: Fortify"
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Tank: {at: [26, 20], type: vehicle, facing: 90}}
  blue: {Foe: {at: [26, 32], weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 8, D: 1}}]}}
  play: [take: [Overcharge Reactors, Magos, {target: Tank}], take: choose/fortify, take: choose/frontarmour,
    turn: [1, Blue], rolls: 5, shoot: [Foe, Tank], finish: attack, wounds: {Tank: 3}]
  limits:
    - {when: another facing is hit, play: [take: [Overcharge Reactors, Magos, {target: Tank}], take: choose/fortify,
        take: choose/reararmour, turn: [1, Blue], rolls: 5, shoot: [Foe, Tank], finish: attack, wounds: {Tank: 2}]}
    - {when: it has ended, play: [take: [Overcharge Reactors, Magos, {target: Tank}], take: choose/fortify,
        take: choose/frontarmour, turn: [2, Blue], wounds: {Tank: 2}, rolls: 5, shoot: [Foe, Tank], finish: attack,
        wounds: {Tank: 1}]}

- rule: "Cybertheurgic Status: Guide"
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Bots: {at: [24, 20], type: automata, count: 2, W: 3}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/guide, stat: [Bots, WS, 5],
    stat: [Bots, BS, 5], turn: [2, Red], stat: [Bots, BS, 4], wounds: {Bots 1: 2}]
  limits:
    - {when: it has no Ballistic Skill, red: {Bots: {BS: 0}}, play: [take: [Overcharge Reactors, Magos, {target: Bots}],
        take: choose/guide, stat: [Bots, WS, 4]]}

- rule: Deactivate Limiters
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Deactivate Limiters}, Cohort: {at: [24, 20], traits: Reductor}}
  blue: {Foe: {}}
  play: [take: [Deactivate Limiters, Magos, {target: Cohort}], take: choose/guide, stat: [Cohort, BS, 5]]
  limits:
    - {when: they are of another kind, red: {Cohort: {traits: null}}}

- rule: [Dispersal, Dispersal Field]
  red:
    Foe:
      weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 3}}]
      and: {Second: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 4, D: 3}}]}}
  blue: {Engine: {W: 9, rules: Dispersal Field}}
  play: [shoot: [Foe, Engine], rolls: 4, take: Dispersal, finish: attack, wounds: {Engine: 5}]
  limits:
    - {when: it has no field, blue: {Engine: {rules: null, powers: Dispersal}}, play: [shoot: [Foe, Engine]]}

- rule: Even the Deathless May Know Fear
  red: {Adept: {traits: Reductor, and: {Stranger: {}}}}
  blue: {Magos: {at: [20, 22], rules: Even the Deathless May Know Fear}}
  play: [stat: [Adept, WS, 3], stat: [Adept, BS, 3], charge: [Adept, Magos], until: The combat of]
  limits:
    - {when: it is further than 12 inches, blue: {Magos: {at: [20, 34]}}, play: [stat: [Adept, WS, 4]]}
    - {when: it is all Malagra, red: {Adept: {traits: Malagra, and: null}}, play: [stat: [Adept, WS, 4]]}
    - {when: it is not of the Mechanicum, red: {Adept: {traits: null}}, play: [stat: [Adept, WS, 4]]}

- rule: Flesh-knit Protocols
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Flesh-knit Protocols},
    Cohort: {at: [24, 20], traits: Lacrymaerta}}
  blue: {Foe: {}}
  play: [take: [Flesh-knit Protocols, Magos, {target: Cohort}], take: choose/fortify, stat: [Cohort, T, 5]]
  limits:
    - {when: they are of another kind, red: {Cohort: {traits: null}}}

- rule: Fury of Ages
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Fury of Ages}, Cohort: {at: [24, 20], traits: Myrmidax}}
  blue: {Foe: {}}
  play: [take: [Fury of Ages, Magos, {target: Cohort}], take: choose/guide, stat: [Cohort, WS, 5]]
  limits:
    - {when: they are of another kind, red: {Cohort: {traits: null}}}

- rule: Interrupted Fortify
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Programming Interrupt},
    Bots: {at: [24, 20], traits: Cybertheurgist, W: 3, rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/fortify, shoot: [Foe, Bots],
    take: return-fire, reactionPoints: [2, 0], stat: [Bots, T, 4], wounds: {Bots: 2}]
  limits:
    - {when: it makes no reaction, play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/fortify,
        shoot: [Foe, Bots], finish: attack, wounds: {Bots: 3}]}

- rule: Interrupted Guide
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Programming Interrupt},
    Bots: {at: [24, 20], traits: Cybertheurgist, W: 3, rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/guide, shoot: [Foe, Bots],
    take: return-fire, reactionPoints: [2, 0], stat: [Bots, BS, 4], wounds: {Bots: 2}]
  limits:
    - {when: it makes no reaction, play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/guide,
        shoot: [Foe, Bots], finish: attack, wounds: {Bots: 3}]}

- rule: Lacrymaerta
  red: {Magos: {rules: [Lacrymaerta, Battlesmith (1)]}, Brute: {W: 2, hurt: 1, at: [22, 20]}}
  blue: {Foe: {at: [40, 40]}}
  play: [take: [repair, Magos], wounds: {Brute: 2}]

- rule: Legacy of Cunning
  secondaries: 2
  red: {Draykavac: {rules: Legacy of Cunning, role: High Command}, Anchor: {at: [5, 5]}}
  blue: {Foe: {}}
  play:
    - dice: [3, 3]
    - take: [Legacy of Cunning, Draykavac]
    - location: {Draykavac: destroyed}
    - score: [0, 0]
  limits:
    - when: two enemy units are near
      blue: {Other: {at: [25, 25]}}
      play: [dice: [3, 3], take: [Legacy of Cunning, Draykavac], location: {Draykavac: table}]
    - when: it is Pinned
      red: {Draykavac: {under: pinned}}
      play: [dice: [3, 3], take: [Legacy of Cunning, Draykavac], location: {Draykavac: table}]
    - when: it is Routed
      red: {Draykavac: {under: routed, at: [20, 30]}}
      blue: {Foe: {at: [45, 45]}}
      play: [dice: [1, 5, 4], take: [Legacy of Cunning, Draykavac], location: {Draykavac: destroyed}]
    - when: it has joined a unit, which stays
      red: {Draykavac: {joins: Anchor, at: [6.5, 5]}}
      play: [take: [Legacy of Cunning, Draykavac], location: {Draykavac: destroyed, Anchor: table}]
    - {when: it is locked, blue: {Foe: {at: [20, 21]}}}

- rule: Liquifractor Onslaught
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Liquifractor Onslaught, weapons: [{name: Liquifractor,
    ranged: {R: 1, FP: 3, RS: 4, D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Liquifractor Onslaught, dice: [6, 1, 3, 6, 6, 1, 6, 6],
    take: Test the Foe, told: "Blue Foe strikes first", wounds: {Foe: 1}]
  limits:
    - {when: there is no challenge, red: {Hero: {weapons: [{name: Liquifractor, ranged: {R: 24, FP: 3, RS: 4, D: 1}}]}},
      blue: {Foe: {at: [20, 30]}}, play: [finish: turn, notTold: Liquifractor, turn: [2, Red], to: move.SELECT, pass,
      notOffers: shoot]}

- rule: Macro-drill Transport Bay
  deploy: true
  red:
    Drill: {type: vehicle, CAPACITY: 40, rules: Macro-drill Transport Bay}
    Four: {type: automata, count: 4, rules: Bulky (6)}
    Squad: {}
    Fifth: {type: walker}
  blue: {Foe: {}}
  play: [take: [embark, Four, {transport: Drill}], offers: [embark, Squad], notOffers: [embark, Fifth]]
  limits:
    - when: a model is too bulky, or has 10 Wounds
      red: {Squad: {rules: Bulky (7)}, Fifth: {W: 10}}
      play: [to: deployment.DECLARE, offers: [embark, Four], notOffers: [embark, Squad], notOffers: [embark, Fifth]]

- rule: Macrotek
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 10, D: 1}}]}}
  blue: {Tank: {type: vehicle}, Magos: {rules: Macrotek, at: [24, 30]}}
  play: [to: shooting.SELECT, dice: [4, 6, 6], shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 3}]

- rule: Malagra
  red: {Chief: {traits: Mechanicum, subTypes: Command, sword: [], rules: Malagra}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Power of the Machine Spirit]

- rule: Malefic
  red: {Foe: {rifle: [Pinning (6)]}}
  blue: {Magos: {rules: Malefic, W: 9}}
  play: [rolls: 4, shoot: [Foe, Magos], finish: phase, statuses: {Magos: []}]

- rule: Malign Influence
  red: {Rogue: {rules: Malign Influence, W: 3, rifle: []}}
  blue: {Foe: {}}
  play: [turn: [2, Red], wounds: {Rogue: 2}]
  limits:
    - {when: it shoots, play: [shoot: [Rogue, Foe], finish: turn, wounds: {Rogue: 3}]}

- rule: Malign Influence
  red: {Rogue: {rules: Malign Influence, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], T: 5, A: 0}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}, wounds: {Rogue: 3}]
  limits:
    - {when: the enemy is Automata, blue: {Foe: {type: automata}}}

- rule: Misplaced Reinforcements
  deploy: true
  red: {Lost: {rules: Misplaced Reinforcements, W: 3}, Anchor: {}}
  blue: {Foe: {}}
  play:
    - take: [deploy, Foe, {to: [20, 38]}]
    - notOffers: [deploy, Lost]
    - take: [infiltrate, Lost, {to: [20, 20]}]
    - to: move.SELECT
    - wounds: {Lost: 2}
    - stat: [Lost, WS, 2]
  limits:
    - when: an enemy is within 12 inches
      play:
        - take: [deploy, Foe, {to: [20, 38]}]
        - take: [infiltrate, Lost, {to: [20, 26]}]
        - to: move.SELECT
        - wounds: {Lost: 3}
    - when: it would be held in Reserves
      play: [offers: [reserve, Anchor], notOffers: [reserve, Lost]]

- rule: Misplaced Reinforcements
  red: {Lost: {rules: Misplaced Reinforcements, rifle: []}}
  blue: {Foe: {}}
  play:
    - stat: [Lost, BS, 3]
    - shoot: [Lost, Foe]
    - turn: [2, Red]
    - stat: [Lost, BS, 4]
    - turn: [3, Red]
    - stat: [Lost, WS, 4]

- rule: Myrmidax
  red: {Chief: {traits: Mechanicum, subTypes: Command, sword: [], rules: Myrmidax}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: The Myrmidon's Path]

- rule: Omega Protocols
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: [Omega Protocols]},
    Priest: {at: [16, 20], traits: Cybertheurgist, IN: 10, powers: Fury of Ages},
    Thralls: {at: [18, 24], count: 2, traits: [Lacrymaerta, Myrmidax]}}
  blue: {Foe: {at: [18, 25], W: 9}}
  play: [take: [Fury of Ages, Priest, {target: Thralls}], take: choose/guide, dice: [2, 1, 2, 2, 2, 2, 2],
    take: [Omega Protocols, Magos, {target: Thralls}], models: {Thralls: 0}, wounds: {Foe: 5, Magos: 1}]
  limits:
    - {when: it has no such status, play: [notOffers: Omega Protocols]}

- rule: [Overcharge Reactors, "Cybertheurgic Status: Quicken"]
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Bots: {at: [24, 20], type: automata, count: 2, W: 3}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/quicken, stat: [Bots, M, 7],
    stat: [Bots, I, 5], notOffers: Overcharge Reactors, turn: [2, Red], stat: [Bots, M, 6],
    wounds: {Bots 1: 2, Bots 2: 2}]
  limits:
    - {when: the check fails by the Difficulty, play: [dice: [5, 4], take: [Overcharge Reactors, Magos, {target: Bots}],
        stat: [Bots, M, 6]]}
    - {when: they are Infantry, red: {Bots: {type: infantry}}, play: [notOffers: [Overcharge Reactors, Magos, Bots]]}
    - {when: they are too far, red: {Bots: {at: [34, 20]}}, play: [notOffers: [Overcharge Reactors, Magos, Bots]]}
    - {when: they are Artificia, red: {Bots: {rules: Artificia Type}}, play: [notOffers: [Overcharge Reactors, Magos,
        Bots]]}
    - {when: their cortex is corrupt, red: {Bots: {rules: Cortex Corruption}},
        play: [notOffers: [Overcharge Reactors, Magos, Bots]]}
    - {when: a roster only mentions the status, red: {Bots: {rules: ["Cybertheugic Status: Quicken"]}},
        play: [stat: [Bots, M, 6], turn: [2, Red], wounds: {Bots 1: 3}]}
    - {when: the user is no Cybertheurgist, red: {Magos: {traits: null}}}
    - {when: they are a vehicle, red: {Bots: {type: vehicle, count: 1, at: [26, 20]}},
        play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/quicken, stat: [Bots, M, 13]]}

- rule: Power of the Machine Spirit
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: [Power of the Machine Spirit, Battlesmith (3)],
    traits: Malagra}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Power of the Machine Spirit, dice: [1, 2], take: Test the Foe,
    notOffers: share/a3, dice: [6, 1], take: share/a2i1, told: "= 11.", told: "4 attacks", wounds: {Hero: 2}]
  limits:
    - {when: the check fails, play: [take: challenge, take: accept, take: Power of the Machine Spirit, dice: [6, 6, 6,
      1], take: Test the Foe, told: "= 10.", wounds: {Hero: 2}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Power of the Machine Spirit]}

- rule: "Prime Advantage: Paragon of Metal"
  markers: [[20, 22, 3]]
  red: {Maniple: {type: automata, rules: Paragon of Metal, and: {Paragon: {type: automata, subTypes: Sergeant}}}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: the Paragon is gone, red: {Maniple: {and: null}}}

- rule: [Programming Interrupt, Interrupted Quicken]
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Programming Interrupt},
    Bots: {at: [24, 20], traits: Cybertheurgist, W: 3, rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/quicken, shoot: [Foe, Bots],
    take: return-fire, reactionPoints: [2, 0], stat: [Bots, M, 6], wounds: {Bots: 2}]
  limits:
    - {when: it makes no reaction, play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/quicken,
        shoot: [Foe, Bots], finish: attack, wounds: {Bots: 3}]}

- rule: Protector of Iron
  red: {Gunner: {rifle: []}}
  blue:
    Tank: {type: vehicle, FRONT: 8, SIDE: 8, REAR: 8}
    Magos: {at: [24, 30], rules: Protector of Iron}
  play: [rolls: 6, shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 3}]
  limits:
    - {when: he is further off, blue: {Magos: {at: [28, 30]}}}
    - {when: it is Super-heavy, blue: {Tank: {subTypes: Super-heavy}}}
    - when: he looks after another vehicle
      blue: {Other: {type: vehicle, at: [28, 30]}}
      play: [take: [pick, Other], take: [pick, Other], take: [pick, Other], rolls: 6, shoot: [Gunner, Tank],
             finish: attack, wounds: {Tank: 2}]

- rule: Reductor
  red: {Magos: {rules: Reductor, weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 7, D: 1}}]}}
  blue: {Tank: {type: vehicle}}
  play: [rolls: 5, shoot: [Magos, Tank], finish: attack, wounds: {Tank: 2}]

- rule: [Scrap-code Infection, Whispers of Isstvan, "Cybertheurgic Status: Null"]
  red: {Magos: {IN: 10, rules: Whispers of Isstvan}}
  blue: {Enemy: {at: [20, 30], traits: Cybertheurgist, IN: 10, W: 5, powers: Overcharge Reactors}}
  play: [take: [Overcharge Reactors, Enemy], take: choose/fortify, turn: [2, Red],
    take: [Scrap-code Infection, Magos, {target: Enemy}], stat: [Enemy, T, 4], wounds: {Enemy: 4}, turn: [3, Red],
    wounds: {Enemy: 3}]
  limits:
    - {when: it has no such status, play: [notOffers: Scrap-code Infection]}
    - {when: it would gain another, play: [take: [Overcharge Reactors, Enemy], take: choose/fortify, turn: [2, Red],
        take: [Scrap-code Infection, Magos, {target: Enemy}], take: [Overcharge Reactors, Enemy], take: choose/fortify,
        stat: [Enemy, T, 4], wounds: {Enemy: 3}, turn: [3, Red], wounds: {Enemy: 3}]}

- rule: Tech-thralls
  red: {Gunner: {count: 3, rifle: []}}
  blue:
    Thrall: {count: 5, LD: 10, rules: Tech-thralls}
    Magos: {at: [20, 31.5], subTypes: Command, joins: Thrall, rules: [Battlesmith (2), An Endless Servitude]}
  play: [dice: [4, 4, 4, 4, 4, 4], shoot: [Gunner, Thrall], take: [rebuild, Magos], models: {Thrall: 4}]
  limits:
    - when: the Battlesmith lacks An Endless Servitude
      blue: {Magos: {rules: Battlesmith (2)}}
      play: [dice: [4, 4, 4, 4, 4, 4], shoot: [Gunner, Thrall], turn: [1, Blue], notOffers: [rebuild]]

- rule: The Deus Machina
  markers: [[20, 22, 3]]
  red: {Maniple: {type: automata, and: {Magos: {rules: The Deus Machina}}}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: the Magos is not in the unit, red: {Maniple: {and: null}, Magos: {rules: The Deus Machina, at: [40, 5]}}}

- rule: The Engram of Authority
  red: {Guards: {faction: Solar Auxilia, under: pinned}, Magos: {faction: Mechanicum, rules: The Engram of Authority, subTypes: Command, joins: Guards, at: [21.5, 20]}}
  blue: {Foe: {}}
  dice: [4, 3]
  play: [statuses: {Guards: []}]

- rule: The Engram of Authority
  markers: [[20, 22, 1]]
  red:
    Thralls: {faction: Lacrymaerta, traits: Lacrymaerta, count: 2}
    Magos: {faction: Archimandrite, traits: Mechanicum, rules: [The Engram of Authority, Comptroller (2)],
      subTypes: Command, joins: Thralls, at: [23, 20]}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: the unit is not of the Mechanicum, red: {Thralls: {traits: null}}, play: [finish: turn, score: [1, 0]]}
    - {when: they are of one faction, red: {Thralls: {faction: Archimandrite}}, play: [finish: turn, score: [3, 0]]}

- rule: The Myrmidon's Path
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Myrmidon's Path, traits: Myrmidax, rifle: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Myrmidon's Path, dice: [6, 1, 3, 6, 6], take: Test the Foe,
    told: "Blue Foe strikes first", wounds: {Foe: 2}]
  limits:
    - {when: its weapon has Blast (3), red: {Hero: {rifle: [Blast (3)]}}, play: [take: challenge, take: accept,
      take: The Myrmidon's Path, dice: [6, 1, 3], take: Test the Foe, notTold: shoots at]}
    - {when: its weapon has Barrage (1), red: {Hero: {rifle: [Barrage (1)]}}, play: [take: challenge, take: accept,
      take: The Myrmidon's Path, dice: [6, 1, 3], take: Test the Foe, notTold: shoots at]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: The Myrmidon's Path]}

- rule: The Strength of Ages
  red: {Priest: {rules: The Strength of Ages}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Priest], offers: [accept, Foe]]

- rule: Theurgika Maximus
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors, rules: Theurgika Maximus}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Magos}], take: choose/guide, notOffers: Overcharge Reactors,
    to: window.BEFORE_SHOOTING, take: [Overcharge Reactors, Magos, {target: Magos}], take: choose/fortify,
    stat: [Magos, T, 5], stat: [Magos, BS, 5]]

- rule: Unseal the Portal
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Unseal the Portal}}
  blue: {Tank: {at: [20, 26], type: vehicle, rules: Explodes (2+)}, Foe: {aboard: Tank}}
  play: [take: [Unseal the Portal, Magos, {target: Tank}], to: move.SELECT, location: {Foe: table}, wounds: {Tank: 2},
    notTold: explode]
  limits:
    - {when: it is too far, blue: {Tank: {at: [20, 32]}}}

- rule: Wall Breaker
  red: {Gunner: {rifle: [], and: {Magos: {rules: Wall Breaker}}}}
  blue: {Tank: {type: vehicle, FRONT: 9, SIDE: 9, REAR: 9}}
  play: [rolls: 5, shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 2}]
  limits:
    - {when: the vehicle moved, play: [move: [Tank, 20, 32], rolls: 5, shoot: [Gunner, Tank], finish: attack]}
    - {when: it is no vehicle, blue: {Tank: {type: null, T: 6, FRONT: null, SIDE: null, REAR: null}}}
    - when: it is a Fortification, which counts only once
      blue: {Tank: {traits: Fortification, FRONT: 10, SIDE: 10, REAR: 10}}
      play: [rolls: 5, shoot: [Gunner, Tank], finish: attack, told: "0 penetrating, 1 glancing"]

- rule: Wall Breaker
  red: {Gunner: {rifle: [], and: {Magos: {rules: Wall Breaker}}}}
  blue: {Breacher: {at: [20, 28], wargear: Boarding shield, rifle: []}}
  play: [shoot: [Gunner, Breacher], offers: [Return Fire], notOffers: [Shieldwall!]]
  limits:
    - {when: it charges, play: [charge: [Gunner, Breacher], offers: [Shieldwall!]]}

- rule: Ætheric Amplification
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Ætheric Amplification},
    Cohort: {at: [24, 20], subTypes: Malefic}}
  blue: {Foe: {}}
  play: [take: [Ætheric Amplification, Magos, {target: Cohort}], take: choose/quicken, stat: [Cohort, M, 7]]
  limits:
    - {when: they are of another kind, red: {Cohort: {subTypes: null}}}
