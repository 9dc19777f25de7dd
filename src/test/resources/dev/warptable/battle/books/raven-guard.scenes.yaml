- rule: Raven Guard
  red: {Chief: {traits: Raven Guard, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Decapitation Strike]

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

- rule: Corax’s Shame
  red: {Deliverers: {rules: Corax’s Shame}, Corvus Corax: {type: paragon, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Corvus Corax]]

- rule: Corax’s Shame
  dice: [3, 3]
  red:
    Anchor: {}
    Deliverers: {rules: Corax’s Shame, reserves: true}
    Squad: {reserves: true}
    Corvus Corax: {reserves: true, joins: Squad}
  blue: {Foe: {}}
  play: [offers: [arrive, Squad], notOffers: [arrive, Deliverers]]
  limits:
    - {when: Corax is on the table, red: {Corvus Corax: {reserves: false, joins: null, at: [5, 5]}}}

- rule: Decapitation Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Decapitation Strike, traits: Raven Guard, A: 2}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], SAV: 4+}}
  play: [take: challenge, take: accept, take: Decapitation Strike, dice: [4, 4, 6, 4, 1, 4, 1], take: Test the Foe,
    wounds: {Foe: 2}, notTold: makes a Focus, told: "2 attacks"]
  limits:
    - {when: the first attack fails to wound, play: [take: challenge, take: accept, take: Decapitation Strike, dice: [4,
      1, 1, 6, 6], take: Test the Foe, notTold: 2 attacks, wounds: {Foe: 3}]}
    - {when: it was chosen before, play: [take: challenge, take: accept, take: Decapitation Strike,
      take: Seize the Initiative, take: again, notOffers: Decapitation Strike]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Decapitation Strike]}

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

- rule: Shadow Walkers
  red: {Foe: {rifle: []}}
  blue: {Raven: {at: [20, 39.1], rules: Shadow Walkers}}
  play: [rolls: 4, shoot: [Foe, Raven], finish: attack, models: {Raven: 1}]
  limits:
    - {when: it is nearer, blue: {Raven: {at: [20, 38.9]}}, play: [rolls: 4, shoot: [Foe, Raven], finish: attack]}
    - {when: a model lacks it, blue: {Raven: {and: {Ally: {}}}}, play: [rolls: 4, shoot: [Foe, Raven], finish: attack]}

- rule: Sire of the Raven Guard
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Sire: {rules: Sire of the Raven Guard, at: [40, 5]}, Sons: {traits: Raven Guard}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Sons, 20, 30], stands: {Sons: [20, 26]}]
  limits:
    - {when: they are of another Legion, red: {Sons: {traits: Ultramarines}}}
    - {when: it is the second turn, play: [turn: [2, Red], move: [Sons, 20, 30]]}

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

- rule: The Shadowed Lord
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Shadowed Lord, hurt: 1, weapons: [{name: Talionis,
    melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Shadowed Lord, dice: [1, 6, 1, 1, 4, 1], take: Test the Foe,
    told: "= 5.", told: "with Talionis", take: break-off, told: "The challenge ends"]
  limits:
    - {when: it does not hit, play: [take: challenge, take: accept, take: The Shadowed Lord, dice: [1, 6],
      take: Test the Foe, notOffers: break-off, offers: again]}
    - {when: it is the enemy's turn, red: {Hero: {W: 9}}, blue: {Foe: {W: 9}}, play: [turn: [1, Blue], take: challenge,
      take: accept, take: Test the Foe, dice: [6, 1, 1, 1, 4, 1], take: The Shadowed Lord, notOffers: break-off,
      offers: again]}

- rule: Unchained Conviction
  red: {Gunner: {rifle: [Pinning (0)]}}
  blue: {Raven: {W: 2, rules: Unchained Conviction}}
  play: [rolls: 5, shoot: [Gunner, Raven], finish: turn, statuses: {Raven: []}, stands: {Raven: [20, 39]}]
  limits:
    - when: a squad-mate lacks it
      blue: {Raven: {and: {Serf: {W: 2}}}}
      play: [rolls: 5, shoot: [Gunner, Raven], finish: turn]
