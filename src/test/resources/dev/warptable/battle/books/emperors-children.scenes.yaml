- rule: Emperor's Children
  red: {Chief: {traits: Emperor's Children, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Paragon of Excellence]
  limits:
    - when: the army is of the Legiones Hereticus
      redArmy: Lords of Profligacy
      play: [take: [challenge, Chief], take: [accept, Foe], offers: The Broken Mirror, notOffers: Paragon of Excellence]

- rule: [A Brother Betrayed, Bite of the Betrayed]
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: A Brother Betrayed}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], traits: Death Guard}}
  play: [take: challenge, take: accept, take: Bite of the Betrayed, dice: [6, 1, 1], take: Seize the Initiative,
    take: again, stat: [Hero, WS, 5], stat: [Hero, S, 5], stat: [Hero, T, 5], until: The combat of, stat: [Hero, T, 4]]
  limits:
    - {when: the opponent is of another Legion, blue: {Foe: {traits: Night Lords}}, play: [take: challenge,
      take: accept, notOffers: Bite of the Betrayed]}
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Bite of the Betrayed]}

- rule: Avatar of Perfection
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Avatar of Perfection}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [to: challenge.ISSUE, notOffers: pass]
  limits:
    - {when: it is the enemy's turn, red: {Hero: {W: 9}}, blue: {Foe: {W: 9}}, play: [turn: [1, Blue], take: challenge,
      offers: refuse]}

- rule: Avatar of Perfection
  red: {Hero: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], rules: Avatar of Perfection}}
  play: [take: Heroic Intervention, reactionPoints: [0, 2]]

- rule: Designated Quarry
  red: {Killer: {rules: Designated Quarry, rifle: []}}
  blue: {Tank: {type: vehicle}, Foe: {at: [28, 30]}}
  play: [shoot: [Killer, Tank], take: [Designated Quarry, Killer], finish: attack, told: "needing 2+"]
  limits:
    - {when: the target is no vehicle, play: [shoot: [Killer, Foe], notOffers: Designated Quarry]}
    - {when: it moved, play: [move: [Killer, 20, 15], shoot: [Killer, Tank], notOffers: Designated Quarry]}
    - when: it has been used
      play:
        - {shoot: [Killer, Tank], take: [Designated Quarry, Killer], turn: [2, Red], forget: true}
        - {shoot: [Killer, Tank], notOffers: Designated Quarry, told: "needing 3+"}

- rule: Flawless Execution
  red: {Child: {rules: Flawless Execution, sword: []}}
  blue: {Foe: {at: [20, 22], sword: []}}
  play: [rolls: 4, charge: [Child, Foe], until: The combat of, models: {Child: 1, Foe: 0}]
  limits:
    - {when: it is charged, play: [turn: [1, Blue], rolls: 4, charge: [Foe, Child], finish: turn]}
    - {when: the charge is Disordered, blue: {Foe: {wargear: Nemesii Grenades}}}

- rule: [Lords of Profligacy, Stupefied]
  red: {Foe: {rifle: []}}
  blue: {Kakophoni: {rules: Lords of Profligacy, under: pinned}}
  play: [shoot: [Foe, Kakophoni], take: choose/becomestupefied, statuses: {Kakophoni: []}, stat: [Kakophoni, S, 5]]
  limits:
    - {when: a model lacks the rule, blue: {Kakophoni: {and: {Serf: {}}}}}

- rule: Paragon of Excellence
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Paragon of Excellence, traits: Emperor's Children}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Paragon of Excellence, dice: [6, 1], take: Test the Foe, told: "= 12."]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Paragon of Excellence]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Paragon of Excellence]}

- rule: Perfect Counter
  red: {Foe: {rules: Impact (S), S: 3, I: 5, sword: []}}
  blue: {Child: {at: [20, 28], traits: Emperor's Children, powers: Perfect Counter, rules: Impact (A), sword: []}}
  play: [charge: [Foe, Child], dice: [6, 6, 4, 4, 4, 1, 4], take: Perfect Counter, finish: phase, models: {Foe: 0}]
  limits:
    - when: its roll falls short
      play: [charge: [Foe, Child], dice: [1, 1], take: Perfect Counter, stands: {Child: [20, 28]},
        statuses: {Child: []}]
    - when: it lacks the trait
      blue: {Child: {traits: null}}
      play: [charge: [Foe, Child], dice: [6, 6, 4, 4, 4, 1, 4], finish: turn]

- rule: Perfection Embodied
  red: {Gunner: {rifle: [Pinning (0)]}}
  blue: {Child: {W: 2, rules: Perfection Embodied}, Rear: {at: [44, 44]}}
  play: [dice: [4, 4, 6, 3, 3], shoot: [Gunner, Child], finish: turn, statuses: {Child: []}]
  limits:
    - {when: it shakes a status off, blue: {Child: {under: stunned}}, play: [dice: [6, 3, 3], turn: [2, Red]]}

- rule: Perfection Embodied
  red: {Mob: {count: 2}, Mate: {at: [5, 5]}}
  blue: {Child: {at: [20, 21], rules: Perfection Embodied}, Rear: {at: [44, 44]}}
  play: [dice: [1, 1, 1, 1, 3, 6], finish: turn, statuses: {Child: [routed]}]

- rule: Sire of the Emperor's Children
  red:
    Child: {traits: Emperor's Children}
    Fulgrim: {at: [5, 5], rules: Sire of the Emperor's Children}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Child, Foe], until: The combat of, told: "goes to Red, 1 to 0"]
  limits:
    - {when: it is in its own zone, red: {Child: {at: [20, 9]}}, blue: {Foe: {at: [20, 11]}}}
    - {when: it has a model of another Legion, red: {Child: {and: {Stranger: {}}}}}

- rule: Stupefied
  red: {Foe: {rifle: []}, Second: {at: [24, 20], rifle: [Pinning (6)]}}
  blue: {Kakophoni: {rules: Lords of Profligacy, rifle: []}}
  play: [shoot: [Foe, Kakophoni], take: choose/becomestupefied, rolls: 6, shoot: [Second, Kakophoni],
    notOffers: return-fire, finish: phase, wounds: {Kakophoni: 1}, statuses: {Kakophoni: []}]
  limits:
    - {when: a roster only mentions it, blue: {Kakophoni: {rules: Stupefied}}, play: [stat: [Kakophoni, S, 4]]}

- rule: Stupefied
  red: {Foe: {rifle: []}}
  blue: {Kakophoni: {rules: Lords of Profligacy, rifle: []}}
  play: [shoot: [Foe, Kakophoni], take: choose/becomestupefied, turn: [1, Blue], rolls: 4, shoot: [Kakophoni, Foe],
    finish: attack, models: {Foe: 1}, told: Stupefied, turn: [2, Red], stat: [Kakophoni, S, 5]]
  limits:
    - {when: it passes its Cool check, play: [shoot: [Foe, Kakophoni], take: choose/becomestupefied, turn: [1, Blue],
        stat: [Kakophoni, S, 5], turn: [2, Red], stat: [Kakophoni, S, 4]]}

- rule: Sublime Swordsman
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Sublime Swordsman, I: 6}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1], take: Test the Foe,
    told: "4 attacks"]
  limits:
    - {when: it lacks the Advantage, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6],
      take: Test the Foe, told: "Sword, 1 attack "]}

- rule: The Broken Mirror
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Broken Mirror, traits: Emperor's Children,
    and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Broken Mirror, dice: [6, 1], take: Test the Foe, told: "= 14."]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: The Broken Mirror]}

- rule: The Broken Mirror
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Broken Mirror, traits: [Emperor's Children, Stupefied]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Broken Mirror, dice: [6, 1], take: Test the Foe, told: "= 11."]

- rule: The Faultless Blade
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: [The Faultless Blade, Paragon of Excellence],
    traits: Emperor's Children}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Paragon of Excellence, dice: [1, 4], take: Test the Foe,
    told: "Red Hero strikes first", told: "= 9."]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1],
      take: Test the Foe, told: "= 10."]}

- rule: Twisted Desire
  red: {Foe: {I: 5, sword: []}}
  blue: {Child: {at: [20, 23], traits: Emperor's Children, powers: Twisted Desire, under: pinned}}
  play: [charge: [Foe, Child], rolls: 5, take: Twisted Desire, finish: phase, wounds: {Child: 1}, stat: [Child, S, 5]]
  limits:
    - {when: it is of another Legion, blue: {Child: {traits: null}}, play: [charge: [Foe, Child]]}

- rule: Vengeful Hate
  red: {Hero: {W: 9, sword: [], rules: Vengeful Hate}}
  blue: {Fulgrim: {at: [20, 21], subTypes: Champion, W: 9, sword: []}}
  play: [to: challenge.ISSUE, offers: [challenge, Hero], offers: pass, turn: [1, Blue], take: challenge,
    notOffers: refuse]
  limits:
    - {when: the enemy is another, blue: {Fulgrim: null, Foe: {at: [20, 21], subTypes: Champion}}, play: [finish: turn]}
