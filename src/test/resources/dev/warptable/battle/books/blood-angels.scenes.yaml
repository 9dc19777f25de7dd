- rule: Blood Angels
  red: {Chief: {traits: Blood Angels, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Thrall of the Red Thirst]

- rule: Angelic Descent
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Angelic Descent}}
  blue: {Foe: {at: [20, 24], subTypes: Champion, W: 3, sword: [], rules: Bulky (3)}}
  play: [rolls: 6, charge: [Hero, Foe], take: challenge, take: accept, take: Angelic Descent, dice: [6, 1],
    take: Test the Foe, told: "= 13."]
  limits:
    - {when: it did not charge, blue: {Foe: {at: [20, 21]}}, play: [take: challenge, take: accept,
      notOffers: Angelic Descent]}
    - {when: it is the second round, play: [rolls: 6, charge: [Hero, Foe], rolls: 1, take: challenge, take: accept,
      take: Taunt and Bait, dice: [6, 1, 1], take: Seize the Initiative, take: again, notOffers: Angelic Descent]}

- rule: Archein of Wisdom
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Archein of Wisdom}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], A: 3}}
  play: [take: challenge, take: accept, take: Feint and Riposte, take: bar/withdraw, dice: [6, 1, 1, 1, 1, 6, 6, 1, 1,
    1], take: Seize the Initiative, take: again, take: Archein of Wisdom, dice: [6, 1], take: Test the Foe,
    told: "= 12."]

- rule: Eaters of the Dead
  red: {Eater: {rules: Eaters of the Dead, sword: []}}
  blue: {Foe: {at: [20, 22]}, Near: {at: [28, 22]}, Far: {at: [8, 22]}}
  play: [rolls: 4, charge: [Eater, Foe], finish: turn, told: Near is Routed, statuses: {Far: []}]
  limits:
    - {when: it did not win, play: [charge: [Eater, Foe], finish: turn]}
    - when: a unit with other models passes its Cool check
      red: {Eater: {and: {Stranger: {}}}}
      play:
        - {rolls: 4, charge: [Eater, Foe], to: resolution.AFTERMATH, notOffers: [consolidate]}
        - {dice: [1, 2], take: resist, offers: [consolidate], finish: turn, notTold: Near is Routed}
    - when: it fails that check
      red: {Eater: {and: {Stranger: {}}}}
      play: [rolls: 4, charge: [Eater, Foe], take: resist, told: Near is Routed]

- rule: Encarmine Fury
  red: {Angel: {rules: Encarmine Fury, sword: []}}
  blue: {Foe: {at: [20, 22], T: 5}}
  play: [rolls: 4, charge: [Angel, Foe], finish: turn, models: {Foe: 0}]
  limits:
    - {when: it did not charge, blue: {Foe: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}
    - {when: it is Disordered, red: {Angel: {under: suppressed}}}

- rule: Incaendius Boost Pack
  terrain: [[impassable, 10, 22, 30, 24]]
  red: {Dreadnought: {type: walker, rules: Incaendius Boost Pack}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Dreadnought, 20, 26], stands: {Dreadnought: [20, 26]}]
  limits:
    - {when: it only moves, play: [move: [Dreadnought, 20, 26]]}

- rule: Revenants
  red: {Dread: {rules: Revenants}}
  blue: {Foe: {under: pinned}}
  play: [dice: [4, 3], turn: [2, Red], statuses: {Foe: pinned}]

- rule: Set the Sky Aflame
  red: {Angel: {rules: [Set the Sky Aflame, Deep Strike], reserves: true}, Anchor: {at: [4, 4]}}
  blue: {Far: {at: [20, 34], rifle: []}, Near: {at: [26, 28], rifle: []}}
  play:
    - {turn: [2, Red], rolls: 6, take: [deep-strike, Angel, {to: [20, 20]}]}
    - {offers: [Intercept, Near], notOffers: [Intercept, Far]}
  limits:
    - {when: it is no Intercept, red: {Angel: {reserves: false}}, play: [shoot: [Far, Angel]]}

- rule: Sire of the Blood Angels
  red:
    Sanguinius: {rules: Sire of the Blood Angels}
    First: {traits: Blood Angels, rules: Deep Strike, reserves: true}
    Second: {traits: Blood Angels, rules: Deep Strike, reserves: true}
  blue: {Foe: {}}
  play:
    - turn: [2, Red]
    - rolls: 2
    - take: [guide, First]
    - offers: [deep-strike, First]
    - notOffers: [arrive, First]
    - notOffers: [deep-strike, Second]
  limits:
    - {when: neither unit qualifies, red: {First: {traits: null}, Second: {rules: null}}}
    - when: one unit has been guided in this turn
      play: [turn: [2, Red], rolls: 1, take: [guide, First], notOffers: [guide, Second]]

- rule: The Blood is Forever
  red: {Foe: {count: 2, A: 0, and: {Killer: {sword: []}}}}
  blue: {Paladin: {count: 2, at: [21.5, 21], A: 0, rules: [The Blood is Forever, Bulky (2)]}}
  play: [rolls: 5, until: "Feel No Pain 5+", models: {Paladin: 2}]
  limits:
    - {when: the numbers are even, red: {Foe: {count: 1}}, play: [rolls: 5, finish: turn]}
    - when: the enemy is just twice as many
      red: {Foe: {count: 3}}
      play: [rolls: 5, until: "Feel No Pain 5+", models: {Paladin: 2}]
    - when: the enemy is more than twice as many
      red: {Foe: {count: 4}}
      play: [rolls: 4, until: "Feel No Pain 4+", models: {Paladin: 2}]
    - when: a character has joined, who does not count
      blue: {Lord: {at: [20, 21], A: 0, subTypes: Specialist, joins: Paladin, traits: Psyker}}
      play: [rolls: 5, until: "Feel No Pain 5+", models: {Paladin: 2}]

- rule: The Blood is Forever
  red: {Foe: {count: 2, A: 0, W: 9}, Gunner: {at: [30, 20], rifle: []}}
  blue:
    Paladin: {at: [20, 21], A: 0, rules: The Blood is Forever}
    Tank: {type: vehicle, at: [22, 27], W: 1, FRONT: 8, SIDE: 8, REAR: 8, rules: Explodes (2+)}
  play: [rolls: 5, shoot: [Gunner, Tank], finish: phase, models: {Paladin: 1, Tank: 0}]
  limits:
    - {when: it is in no combat, blue: {Paladin: {at: [17, 24]}}}

- rule: The Ghost of Saiph
  red: {First: {rifle: []}, Second: {at: [24, 20], rifle: []}}
  blue: {Crohne: {rules: The Ghost of Saiph}}
  play: [rolls: 4, shoot: [First, Crohne], finish: attack, wounds: {Crohne: 1}]
  limits:
    - when: he falls again
      play: [rolls: 4, shoot: [First, Crohne], finish: attack, shoot: [Second, Crohne], finish: attack,
             models: {Crohne: 0}]
    - {when: he rolls a 3, play: [dice: [4, 4, 3], shoot: [First, Crohne], finish: attack, models: {Crohne: 0}]}

- rule: Thrall of the Red Thirst
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Thrall of the Red Thirst, traits: Blood Angels, hurt: 2,
    and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Thrall of the Red Thirst, dice: [6, 1, 4, 1, 4], take: Test the Foe,
    told: "= 10.", wounds: {Foe: 1}]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Thrall of the Red Thirst]}

- rule: Wrath of Angels
  red: {Foe: {rifle: []}}
  blue: {Angel: {W: 3, traits: Blood Angels, powers: Wrath of Angels}}
  play: [shoot: [Foe, Angel], rolls: 5, take: Wrath of Angels, stands: {Angel: [20, 24]},
    statuses: {Foe: [pinned]}]
  limits:
    - when: it ends over 6 inches away
      blue: {Angel: {at: [20, 34]}}
      play: [shoot: [Foe, Angel], rolls: 5, take: Wrath of Angels, statuses: {Foe: []}]
    - when: it would come within an inch
      blue: {Angel: {at: [20, 25]}}
      play: [shoot: [Foe, Angel], take: Wrath of Angels, stands: {Angel: [20, 22.03]}, locked: {Angel: false}]
    - when: it has been used
      play: [shoot: [Foe, Angel], take: Wrath of Angels, turn: [2, Red], shoot: [Foe, Angel],
        notOffers: [Wrath of Angels]]
    - when: it lacks the trait
      blue: {Angel: {traits: null}}
      play: [shoot: [Foe, Angel], rolls: 5, finish: turn]
