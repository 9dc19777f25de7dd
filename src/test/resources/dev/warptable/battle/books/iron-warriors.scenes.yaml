- rule: Iron Warriors
  red: {Chief: {traits: Iron Warriors, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Spiteful Demise]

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

- rule: Karceri Battle Shield
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 8, D: 3}]}]}}
  blue: {Domitar: {W: 4, wargear: Karceri battle shield}}
  play: [rolls: 4, shoot: [Gunner, Domitar], finish: attack, wounds: {Domitar: 2}]

- rule: Lair of the Iron Tyrant
  deploy: true
  red:
    Tormentor: {type: vehicle, rules: Lair of the Iron Tyrant}
    Domitar-ferrum: {type: automata}
    Squad: {}
  blue: {Foe: {}}
  play: [to: deployment.DECLARE, offers: [embark, Domitar-ferrum], notOffers: [embark, Squad]]
  limits:
    - when: Perturabo embarks
      red: {Perturabo: {type: paragon}}
      play: [take: [embark, Perturabo, {transport: Tormentor}], location: {Perturabo: embarked}]

- rule: Omni-scope
  terrain: [[medium cover, 18, 29, 22, 31]]
  red: {Squad: {wargear: Omni-scope, and: {Gunner: {rifle: []}}}}
  blue: {Foe: {}}
  play: [rolls: 6, shoot: [Squad, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - when: they are snap shots
      red: {Squad: {under: suppressed}}
      play: [rolls: 6, shoot: [Squad, Foe], finish: attack]

- rule: Sire of the Iron Warriors
  secondaries: 4
  red: {Gunner: {rifle: []}}
  blue: {Sire: {rules: Sire of the Iron Warriors, at: [40, 40]}, Sons: {traits: Iron Warriors}}
  play: [rolls: 6, shoot: [Gunner, Sons], finish: attack, score: [3, 0]]
  limits:
    - when: they were Expendable already
      blue: {Sons: {rules: Expendable (1)}}
      play: [rolls: 6, shoot: [Gunner, Sons], finish: attack, score: [2, 0]]
    - {when: they are Cavalry, blue: {Sons: {type: cavalry}}}

- rule: Spiteful Demise
  red: {Hero: {subTypes: Command, W: 1, sword: [], rules: Spiteful Demise, traits: Iron Warriors}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], SAV: 2+, and: {Mate: {}}}}
  play: [take: challenge, take: accept, take: Spiteful Demise, dice: [1, 6, 6, 1, 6, 5, 6], take: Test the Foe,
    wounds: {Foe: 1, Mate: 1}]
  limits:
    - {when: it survives, red: {Hero: {W: 2}}, play: [take: challenge, take: accept, take: Spiteful Demise, dice: [1, 6,
      6, 1, 6, 1, 1], take: Test the Foe, wounds: {Foe: 3}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Spiteful Demise]}

- rule: Spiteful Demise
  red: {Hero: {subTypes: Command, W: 1, sword: [], rules: Spiteful Demise, traits: Iron Warriors}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {count: 3, T: 10}}}}
  play: [take: challenge, take: accept, take: Spiteful Demise, dice: [1, 6, 6, 1, 6, 2], take: Test the Foe,
    wounds: {Foe: 1}]

- rule: The Bitter End
  red: {Gunner: {rifle: [Panic (2)]}}
  blue: {Warrior: {W: 2, rules: The Bitter End}, Rear: {at: [44, 44]}}
  play: [dice: [4, 4, 4, 3], shoot: [Gunner, Warrior], finish: turn, statuses: {Warrior: []},
    told: "against 7 (Panic -2, The Bitter End +2)"]
  limits:
    - when: only half have it
      blue: {Warrior: {and: {Serf: {W: 2}}}}
      play: [dice: [4, 4, 4, 3], shoot: [Gunner, Warrior], finish: turn]
    - when: Fear lowers it
      red: {Gunner: {rules: Fear (1)}}
      play: [dice: [4, 4, 4, 3], shoot: [Gunner, Warrior], finish: turn, statuses: {Warrior: [routed]}]

- rule: The Breaker
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Breaker}, Guns: {at: [20, 28], count: 2,
    traits: Iron Warriors, rifle: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {T: 9}}}}
  play: [take: challenge, take: accept, take: The Breaker, dice: [6, 1], take: Test the Foe, dice: [6, 5, 4],
    take: [call-fire, Guns], wounds: {Foe: 2, Mate: 1}, told: "snap", notTold: Red Hero strikes at]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: The Breaker]}
    - {when: the unit is too far, red: {Guns: {at: [20, 35]}}, play: [take: challenge, take: accept, take: The Breaker,
      dice: [6, 1], take: Test the Foe, notOffers: call-fire]}
    - {when: the unit is of another Legion, red: {Guns: {traits: null}}, play: [take: challenge, take: accept,
      take: The Breaker, dice: [6, 1], take: Test the Foe, notOffers: call-fire]}
    - {when: it has only Blasts, red: {Guns: {rifle: [Blast (3)]}}, play: [take: challenge, take: accept,
      take: The Breaker, dice: [6, 1], take: Test the Foe, notOffers: call-fire]}
    - {when: it has only Templates, red: {Guns: {at: [20, 25], rifle: null, weapons: [{name: Flamer,
      ranged: {R: Template, FP: 1, RS: 4, D: 1}}]}}, play: [take: challenge, take: accept, take: The Breaker, dice: [6,
      1], take: Test the Foe, notOffers: call-fire]}

- rule: The Shield of the Iron Tyrant
  red:
    Circle: {type: Automata, rules: The Shield of the Iron Tyrant}
    Lord: {at: [22, 20], subTypes: Command, traits: Iron Warriors}
  blue: {Foe: {}}
  play: [offers: [join, Lord, Circle]]
  limits:
    - when: he is no Iron Warrior
      red: {Circle: {type: Infantry}, Lord: {traits: null}}
      play: [notOffers: [join, Lord, Circle]]
    - when: he is only a Specialist
      red: {Circle: {type: Infantry}, Lord: {subTypes: Specialist}}
      play: [notOffers: [join, Lord, Circle]]

- rule: The Shield of the Iron Tyrant
  red: {Sniper: {rifle: [Precision (2+)]}}
  blue:
    Circle: {W: 3, rules: The Shield of the Iron Tyrant}
    Perturabo: {at: [21.5, 30], W: 3, type: Paragon, traits: Iron Warriors, joins: Circle}
  play: [rolls: 4, shoot: [Sniper, Circle], finish: attack, wounds: {Perturabo: 3, Circle: 2}]
  limits:
    - {when: the character is no Paragon, blue: {Perturabo: {type: Infantry, subTypes: Command}}}

- rule: The Unfavoured
  secondaries: 4
  red: {Foe: {rifle: []}}
  blue: {Squad: {rules: The Unfavoured, role: High Command}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: attack, score: [6, 0]]

- rule: Those Once Honoured
  red: {Dominators: {rules: Those Once Honoured}, Perturabo: {type: paragon, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Perturabo]]
  limits:
    - {when: the character is another, red: {Perturabo: null, Lord: {type: paragon, at: [22, 20]}}, play: []}
