- rule: Salamanders
  red: {Chief: {traits: Salamanders, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Duty is Sacrifice]

- rule: Blood of Fire
  red: {Gunner: {weapons: [{name: Torch, ranged: [{R: 24, FP: 1, RS: 4, D: 1, rules: [Panic (1)], traits: [Flame]}]}]}}
  blue: {Drake: {W: 2, rules: Blood of Fire}}
  play: [rolls: 5, shoot: [Gunner, Drake], finish: turn, statuses: {Drake: []}]
  limits:
    - when: a squad-mate lacks it
      blue: {Drake: {and: {Serf: {W: 2}}}}
      play: [rolls: 5, shoot: [Gunner, Drake], finish: turn]
    - when: the weapon is no Flame weapon
      red: {Gunner: {weapons: null, rifle: [Panic (1)]}}
      play: [rolls: 5, shoot: [Gunner, Drake], finish: turn]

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

- rule: Drakenscale Armour
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 8, D: 3, traits: [Plasma]}]}]}}
  blue: {Drake: {W: 4, wargear: Drakenscale}}
  play: [rolls: 4, shoot: [Gunner, Drake], finish: attack, wounds: {Drake: 3}]
  limits:
    - when: the weapon has another trait
      red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 8, D: 3, traits: [Las]}]}]}}

- rule: Duty Before Death
  red: {Foe: {rifle: []}}
  blue: {Squad: {rules: Duty Before Death}}
  play: [rolls: 6, shoot: [Foe, Squad], finish: attack, wounds: {Squad: 1}]

- rule: Duty is Sacrifice
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Duty is Sacrifice, traits: Salamanders, SAV: 4+}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Duty is Sacrifice, take: Test the Foe, dice: [6, 1, 1, 1, 1, 4, 1, 1],
    take: choose/add3, told: "= 13.", wounds: {Hero: 1}]
  limits:
    - {when: it slays its opponent first, blue: {Foe: {W: 1}}, play: [take: challenge, take: accept,
      take: Duty is Sacrifice, take: Test the Foe, dice: [6, 1, 6, 1, 6], take: choose/add3, wounds: {Hero: 3}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Duty is Sacrifice]}

- rule: Duty is Sacrifice
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Duty is Sacrifice, traits: Salamanders, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Duty is Sacrifice, take: Test the Foe, dice: [6, 1],
    take: choose/add2, wounds: {Hero: 1, Mate: 1}]

- rule: Promethean Endurance
  red: {Gunner: {rifle: [Poisoned (2+)]}}
  blue: {Salamander: {T: 2, rules: Promethean Endurance}}
  play: [dice: [4, 2], shoot: [Gunner, Salamander], finish: attack, models: {Salamander: 1}]
  limits:
    - when: the die shows 3
      play: [dice: [4, 3], shoot: [Gunner, Salamander], finish: attack, models: {Salamander: 0}]
    - {when: a model lacks the rule, blue: {Salamander: {and: {Stranger: {T: 2}}}}}
    - {when: it is a vehicle, blue: {Salamander: {type: vehicle, T: null, FRONT: 5, SIDE: 5, REAR: 5}}}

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

- rule: Sire of the Salamanders
  red: {Sire: {rules: Sire of the Salamanders, at: [40, 5]}, Sons: {traits: Salamanders, under: pinned}}
  blue: {Foe: {rules: Fear (2)}}
  play: [dice: [4, 3], finish: turn, statuses: {Sons: []}]
  limits:
    - {when: it is the second turn, play: [turn: [2, Red], stat: [Sons, LD, 5]]}

- rule: Sire of the Salamanders
  red: {Gunner: {rifle: [Pinning (2)]}}
  blue: {Sire: {rules: Sire of the Salamanders, at: [40, 40]}, Sons: {traits: Salamanders, W: 2}}
  play: [dice: [4, 4, 4, 3], shoot: [Gunner, Sons], finish: phase, statuses: {Sons: []}]

- rule: The Undying Fire
  red: {Hero: {subTypes: Command, W: 5, sword: [], rules: The Undying Fire, hurt: 2, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Undying Fire, dice: [6, 1, 1, 1, 6, 6, 2], take: Test the Foe,
    told: "= 8.", wounds: {Hero: 4}, pass, told: "Blue Foe wins the challenge, for 1"]
  limits:
    - {when: it is slain, red: {Hero: {W: 3}}, play: [take: challenge, take: accept, take: The Undying Fire, dice: [6,
      1, 1, 1, 6, 6, 6], take: Test the Foe, wounds: {Hero: 0}]}

- rule: Wargear of Heroes
  red: {Drake: {rules: Wargear of Heroes, sword: [], A: 2}}
  blue: {Foe: {at: [20, 22], W: 3}}
  play: [rolls: 4, charge: [Drake, Foe], until: The combat of, told: "goes to Red, 1 to 0"]
  limits:
    - {when: its wounds are saved, blue: {Foe: {SAV: 3}}}
    - {when: only a squad-mate wounds, red: {Drake: {A: 0, and: {Stranger: {sword: []}}}}}
