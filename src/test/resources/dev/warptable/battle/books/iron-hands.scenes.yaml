- rule: Iron Hands
  red: {Chief: {traits: Iron Hands, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Legion of One]

- rule: Armatus Necrotechnika
  red: {Tank: {type: vehicle, under: pinned, wargear: Armatus Necrotechnika}, Gunner: {at: [28, 20], rifle: []}}
  blue: {Foe: {count: 5, at: [20, 26]}}
  play: [dice: [4, 4], shoot: [Gunner, Foe], finish: attack, rolls: 4, finish: turn, statuses: {Tank: []}]
  limits:
    - {when: nobody has fallen, play: [rolls: 4, finish: turn, statuses: {Tank: [pinned]}]}
    - {when: "nobody has fallen, and the die shows 5", play: [rolls: 5, finish: turn, statuses: {Tank: []}]}
    - when: the fallen were further off
      blue: {Foe: {at: [20, 34]}}
      play: [dice: [4, 4], shoot: [Gunner, Foe], finish: attack, rolls: 4, finish: turn, statuses: {Tank: [pinned]}]

- rule: Forbidden Augmentations
  red: {Gunner: {rifle: []}}
  blue: {Inductii: {count: 2, rules: Forbidden Augmentations}}
  play: [rolls: 5, shoot: [Gunner, Inductii], take: [Medic!], finish: attack, models: {Inductii: 2}]
  limits:
    - when: the test shows a 4
      play: [rolls: 4, shoot: [Gunner, Inductii], take: [Medic!], finish: attack, models: {Inductii: 1}]
    - when: a model lacks the rule
      blue: {Inductii: {and: {Stranger: {}}}}
      play: [rolls: 5, shoot: [Gunner, Inductii], finish: attack]

- rule: Gorgon Pattern Terminator Armour
  red: {Gunner: {weapons: [{name: Pistol, ranged: [{R: 12, FP: 2, RS: 4, D: 1, traits: [Assault]}]}]}}
  blue: {Gorgon: {at: [20, 28], SAV: 2, W: 3, wargear: Gorgon pattern terminator armour}}
  play: [dice: [6, 6, 6, 6, 6, 6, 6, 6], charge: [Gunner, Gorgon], finish: turn,
         told: "Gunner is Suppressed"]
  limits:
    - {when: it fails its saves, play: [dice: [6, 6, 6, 6, 1, 1, 6, 6], charge: [Gunner, Gorgon], finish: turn]}
    - {when: it is shot outside a charge, play: [rolls: 6, shoot: [Gunner, Gorgon], finish: turn]}

- rule: Legion of One
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Legion of One, traits: Iron Hands, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Legion of One, dice: [6, 1], take: Test the Foe, told: "= 14."]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Legion of One]}

- rule: Legion of One
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Legion of One, traits: Iron Hands}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {count: 6}}}}
  play: [take: challenge, take: accept, take: Legion of One, dice: [6, 1], take: Test the Foe, told: "= 7."]

- rule: Sire of the Iron Hands
  red: {Gunner: {rifle: []}}
  blue: {Sire: {rules: Sire of the Iron Hands, at: [40, 40]}, Sons: {traits: Iron Hands}}
  play: [rolls: 6, shoot: [Gunner, Sons], finish: attack, models: {Sons: 1}]
  limits:
    - {when: they are of another Legion, blue: {Sons: {traits: Ultramarines}}}
    - {when: it is the second turn, play: [turn: [2, Red], rolls: 6, shoot: [Gunner, Sons], finish: attack]}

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

- rule: Tempered by War
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Tempered by War}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], S: 8}}
  play: [take: challenge, take: accept, take: Tempered by War, dice: [1, 6, 6, 6, 4, 3], take: Test the Foe,
    wounds: {Hero: 2}]

- rule: The Gorgon's Scales
  red: {Gunner: {rifle: [], sword: []}}
  blue: {Hand: {rules: The Gorgon's Scales}}
  play: [rolls: 4, shoot: [Gunner, Hand], finish: attack, models: {Hand: 1}]
  limits:
    - {when: a model lacks the rule, blue: {Hand: {and: {Stranger: {}}}}}
    - {when: it is a vehicle, blue: {Hand: {type: vehicle, FRONT: 7, SIDE: 7, REAR: 7}}}
    - {when: it is struck in melee, blue: {Hand: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}
