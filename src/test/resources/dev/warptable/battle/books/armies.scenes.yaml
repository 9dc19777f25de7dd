- rule: Encarmine Fury
  red: {Angel: {rules: Encarmine Fury, sword: []}}
  blue: {Foe: {at: [20, 22], T: 5}}
  play: [rolls: 4, charge: [Angel, Foe], finish: turn, models: {Foe: 0}]
  limits:
    - {when: it did not charge, blue: {Foe: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}
    - {when: it is Disordered, red: {Angel: {under: suppressed}}}

- rule: Revenants
  red: {Dread: {rules: Revenants}}
  blue: {Foe: {under: pinned}}
  play: [dice: [4, 3], turn: [2, Red], statuses: {Foe: pinned}]

- rule: "Prime Advantage: Unnatural Resilience"
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 3}}]}}
  blue: {Captain: {rules: Unnatural Resilience}}
  play: [rolls: 4, shoot: [Gunner, Captain], finish: attack, wounds: {Captain: 1}]

- rule: Sire of the Iron Hands
  red: {Gunner: {rifle: []}}
  blue: {Sire: {rules: Sire of the Iron Hands, at: [40, 40]}, Sons: {traits: Iron Hands}}
  play: [rolls: 6, shoot: [Gunner, Sons], finish: attack, models: {Sons: 1}]
  limits:
    - {when: they are of another Legion, blue: {Sons: {traits: Ultramarines}}}
    - {when: it is the second turn, play: [turn: [2, Red], rolls: 6, shoot: [Gunner, Sons], finish: attack]}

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

- rule: Sire of the Raven Guard
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Sire: {rules: Sire of the Raven Guard, at: [40, 5]}, Sons: {traits: Raven Guard}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Sons, 20, 30], stands: {Sons: [20, 26]}]
  limits:
    - {when: they are of another Legion, red: {Sons: {traits: Ultramarines}}}
    - {when: it is the second turn, play: [turn: [2, Red], move: [Sons, 20, 30]]}

- rule: Sire of the Space Wolves
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Sire: {rules: Sire of the Space Wolves, at: [40, 5]}, Sons: {traits: Space Wolves}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Sons, 20, 30], stands: {Sons: [20, 26]}]
  limits:
    - {when: they are of another Legion, red: {Sons: {traits: Ultramarines}}}
    - {when: it is the second turn, play: [turn: [2, Red], move: [Sons, 20, 30]]}

- rule: Sire of the White Scars
  red: {Sire: {rules: Sire of the White Scars, at: [40, 5]}, Sons: {traits: White Scars}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Sons, 20, 45], stands: {Sons: [20, 34]}]
  limits:
    - {when: they are Cavalry, red: {Sons: {type: cavalry}}}
    - {when: it is the second turn, play: [turn: [2, Red], rush: [Sons, 20, 45]]}

- rule: Sire of the World Eaters
  red: {Sire: {rules: Sire of the World Eaters, at: [40, 5]}, Sons: {traits: World Eaters}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Sons, 20, 45], stands: {Sons: [20, 32]}]
  limits:
    - {when: they are Cavalry, red: {Sons: {type: cavalry}}}
    - {when: it is the second turn, play: [turn: [2, Red], rush: [Sons, 20, 45]]}

- rule: Sire of the Night Lords
  deploy: true
  dice: [6, 1]
  red: {Sire: {rules: Sire of the Night Lords}, Terror Squad: {traits: Night Lords}}
  blue: {Foe: {}}
  play: [take: [infiltrate, Terror Squad, {to: [20, 20]}], stands: {Terror Squad: [20, 20]}]
  limits:
    - {when: they are of another Legion, red: {Terror Squad: {traits: Ultramarines}}}
    - when: a Specialist has joined them
      red: {Medic: {traits: Night Lords, subTypes: Specialist}}
      play: [take: [join, Medic, {unit: Terror Squad}], take: [deploy, Sire, {to: [5, 5]}],
        offers: [deploy, Terror Squad], notOffers: [infiltrate, Terror Squad]]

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

- rule: Sire of the Sons of Horus
  red: {Sire: {rules: Sire of the Sons of Horus, at: [40, 5]}, Sons: {traits: Sons of Horus}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Sons, 20, 40], stands: {Sons: [20, 27]}]
  limits:
    - {when: they are Cavalry, red: {Sons: {type: cavalry}}, play: [move: [Sons, 20, 40], stands: {Sons: [20, 27]}]}
    - {when: it is a vehicle, red: {Sons: {type: vehicle}}}
    - {when: it is the second turn, play: [turn: [2, Red], move: [Sons, 20, 40]]}

- rule: Sire of the Thousand Sons
  red: {Sire: {rules: Sire of the Thousand Sons, at: [40, 5]}, Seer: {traits: [Thousand Sons, Psyker], powers: Machine Empathy, W: 2, hurt: 1}}
  blue: {Foe: {}}
  play: [dice: [6, 4, 1], take: [Machine Empathy, Seer], finish: phase, wounds: {Seer: 2}]
  limits:
    - {when: it is the second turn, play: [turn: [2, Red], dice: [6, 4, 1], take: [Machine Empathy, Seer], finish: phase]}
    - when: the lowest two are a double, and another pair passes
      play: [dice: [2, 2, 5], take: [Machine Empathy, Seer], finish: phase, wounds: {Seer: 2}, notTold: Perils]
    - when: only the double passes
      play: [dice: [2, 2, 6], take: [Machine Empathy, Seer], finish: phase, told: Perils]

- rule: Sire of the Ultramarines
  markers: [[20, 22, 3]]
  red: {Sire: {rules: Sire of the Ultramarines, at: [40, 5]}, Sons: {traits: Ultramarines, under: suppressed}}
  blue: {Foe: {at: [40, 40]}}
  play: [rolls: 6, finish: turn, score: [3, 0]]
  limits:
    - {when: it is the second turn, play: [rolls: 6, turn: [2, Blue], score: [3, 0]]}
    - when: a Paragon has joined them
      red: {Sire: {type: paragon, traits: Ultramarines, joins: Sons, at: [21.5, 20]}}
      play: [rolls: 6, finish: turn, score: [3, 0]]
    - when: only the Paragon is at the marker
      markers: [[24.5, 20, 3]]
      red: {Sire: {type: paragon, traits: Ultramarines, joins: Sons, at: [22, 20]}}
      play: [rolls: 6, finish: turn, score: [0, 0]]
    - when: they are Routed, and fall back to the marker
      markers: [[21.5, 10, 3]]
      red: {Sons: {under: routed}}
      play: [rolls: 6, finish: turn, statuses: {Sons: routed}, score: [3, 0]]

- rule: Sire of the Word Bearers
  red: {Gunner: {rifle: []}}
  blue: {Sire: {rules: Sire of the Word Bearers, at: [40, 40]}, Sons: {traits: Word Bearers, count: 2}}
  play: [rolls: 6, shoot: [Gunner, Sons], finish: phase, statuses: {Sons: []}]
  limits:
    - {when: it is the second turn, play: [turn: [2, Red], rolls: 6, shoot: [Gunner, Sons], finish: phase]}

- rule: Hetaeron Guard
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 3}}]}}
  blue: {Guard: {rules: [Hetaeron Guard, Eternal Warrior (1)], traits: Legio Custodes, W: 2}}
  play: [rolls: 4, shoot: [Gunner, Guard], finish: attack, wounds: {Guard: 1}]
  limits:
    - {when: it has no Eternal Warrior, blue: {Guard: {rules: Hetaeron Guard}}}

- rule: Martial Supremacy
  red: {Chief: {rules: Martial Supremacy, subTypes: Sergeant}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], offers: [accept, Foe]]

- rule: Fangs of the Emperor
  deploy: true
  dice: [6, 1]
  red: {Haar: {rules: Fangs of the Emperor, role: High Command}, Fangs: {traits: Blackshields}}
  blue: {Foe: {}}
  play: [take: [infiltrate, Fangs, {to: [20, 20]}], stands: {Fangs: [20, 20]}]
  limits:
    - {when: they are Bulky, red: {Fangs: {rules: Bulky (2)}}}
    - {when: the army has another High Command, red: {Rival: {role: High Command}}}

- rule: Clone
  red: {Gunner: {rifle: []}}
  blue: {Copy: {rules: Clone, rifle: []}}
  play: [rolls: 5, shoot: [Gunner, Copy], notOffers: return-fire, finish: attack, models: {Copy: 1}]

- rule: Scion Dolorous
  red: {Dread: {rules: Scion Dolorous}}
  blue: {Foe: {under: pinned}}
  play: [dice: [4, 2], turn: [2, Red], statuses: {Foe: pinned}]

- rule: Scion Implacable
  red: {Scion: {rules: Scion Implacable, weapons: [{name: Carbine, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}}
  blue: {Foe: {at: [20, 28]}}
  play: [rolls: 4, charge: [Scion, Foe], finish: charge, models: {Foe: 0}]

- rule: Scion Uhlan
  red: {Scion: {rules: Scion Uhlan}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Scion, 20, 45], stands: {Scion: [20, 32]}]

- rule: Aucteller
  red: {Scion: {rules: Aucteller, sword: [], I: 5}}
  blue: {Foes: {at: [20, 21], and: {Chief: {subTypes: Sergeant}}}}
  play: [rolls: 5, until: wound, finish: phase, wounds: {Chief: 0}]
  limits:
    - {when: it shoots, red: {Scion: {rifle: []}}, blue: {Foes: {at: [20, 30]}}, play: [rolls: 5, shoot: [Scion, Foes], finish: attack]}

- rule: Scion Aspirant
  red: {Scion: {type: vehicle, rules: [Scion Aspirant, Auto-repair (5+)], under: stunned}}
  blue: {Foe: {}}
  play: [rolls: 4, turn: [1, Blue], statuses: {Scion: []}]

- rule: Iron over Flesh
  secondaries: 4
  red: {Gunner: {rifle: []}}
  blue: {Lasrifle Section: {rules: Iron over Flesh}, Others: {at: [30, 30], rules: Iron over Flesh}}
  play: [rolls: 6, shoot: [Gunner, Lasrifle Section], finish: attack, score: [3, 0]]
  limits:
    - {when: the unit is another, play: [rolls: 6, shoot: [Gunner, Others], finish: attack]}

- rule: Swift of Action
  red: {Rider: {rules: Swift of Action}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Rider, 20, 40], stands: {Rider: [20, 28]}]
  limits:
    - {when: it is the other player's turn, play: [turn: [1, Blue], stat: [Rider, M, 6]]}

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

- rule: Aberrant
  red: {Brutes: {rules: Aberrant}}
  blue: {Foe: {}}
  play: [finish: turn, told: charges]
  limits:
    - {when: the enemy is further off, blue: {Foe: {at: [20, 34]}}}

- rule: Seneschal
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 10, D: 3}}]}}
  blue: {Scion: {type: vehicle, rules: Seneschal}}
  play: [rolls: 4, shoot: [Gunner, Scion], finish: attack, wounds: {Scion: 1}]

- rule: Seneschal
  secondaries: 2
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 10, D: 6}}]}}
  blue: {Scion: {type: vehicle, rules: Seneschal}, Squire: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Gunner, Scion], finish: attack, score: [4, 0]]

- rule: Preceptor
  red: {Scion: {type: vehicle, rules: Preceptor}, Tank: {type: vehicle, at: [26, 20], hurt: 2}}
  blue: {Foe: {at: [40, 40]}}
  play: [dice: [4, 4], take: [repair, Scion], wounds: {Tank: 3}]
  limits:
    - {when: it is another phase, play: [turn: [1, Blue], notTold: mends]}

- rule: The Deus Machina
  markers: [[20, 22, 3]]
  red: {Maniple: {type: automata, and: {Magos: {rules: The Deus Machina}}}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: the Magos is not in the unit, red: {Maniple: {and: null}, Magos: {rules: The Deus Machina, at: [40, 5]}}}

- rule: "Prime Advantage: Paragon of Metal"
  markers: [[20, 22, 3]]
  red: {Maniple: {type: automata, rules: Paragon of Metal, and: {Paragon: {type: automata, subTypes: Sergeant}}}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: the Paragon is gone, red: {Maniple: {and: null}}}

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

- rule: Dark Angels
  red: {Chief: {traits: Dark Angels, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Sword of the Order]

- rule: Emperor's Children
  red: {Chief: {traits: Emperor's Children, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Paragon of Excellence]
  limits:
    - when: the army is of the Legiones Hereticus
      redArmy: Lords of Profligacy
      play: [take: [challenge, Chief], take: [accept, Foe], offers: The Broken Mirror, notOffers: Paragon of Excellence]

- rule: Iron Warriors
  red: {Chief: {traits: Iron Warriors, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Spiteful Demise]

- rule: White Scars
  red: {Chief: {traits: White Scars, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: The Path of the Warrior]

- rule: Space Wolves
  red: {Chief: {traits: Space Wolves, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: A Saga Woven of Glory]

- rule: Imperial Fists
  red: {Chief: {traits: Imperial Fists, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: A Wall Unyielding]

- rule: Night Lords
  red: {Chief: {traits: Night Lords, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Nostraman Courage]

- rule: Blood Angels
  red: {Chief: {traits: Blood Angels, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Thrall of the Red Thirst]

- rule: Iron Hands
  red: {Chief: {traits: Iron Hands, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Legion of One]

- rule: World Eaters
  red: {Chief: {traits: World Eaters, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Violent Overkill]
  limits:
    - when: the army is of the Legiones Hereticus
      redArmy: The Nails' Bite
      play: [take: [challenge, Chief], take: [accept, Foe], offers: Brutal Dismemberment, notOffers: Violent Overkill]

- rule: Ultramarines
  red: {Chief: {traits: Ultramarines, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Aegis of Wisdom]

- rule: Death Guard
  red: {Chief: {traits: Death Guard, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Steadfast Resilience]

- rule: Thousand Sons
  red: {Chief: {traits: Thousand Sons, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Prophetic Duellist]

- rule: Sons of Horus
  red: {Chief: {traits: Sons of Horus, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Merciless Strike]

- rule: Word Bearers
  red: {Chief: {traits: Word Bearers, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Beseech the Gods]

- rule: Salamanders
  red: {Chief: {traits: Salamanders, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Duty is Sacrifice]

- rule: Raven Guard
  red: {Chief: {traits: Raven Guard, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Decapitation Strike]

- rule: Alpha Legion
  red: {Chief: {traits: Alpha Legion, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: I Am Alpharius]

- rule: Shattered Legions
  red: {Chief: {traits: Shattered Legions, subTypes: Command, sword: [], W: 2, hurt: 1}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Spiteful Strike]

- rule: Mutable Tactics
  redArmy: [Children of Barbarus, Iron Resolve]
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Band: {traits: Shattered Legions, under: pinned}}
  blue: {Foe: {at: [40, 40]}}
  dice: [6, 6, 4, 4]
  play: [turn: [2, Blue], statuses: {Band: []}]
  limits:
    - when: three Legions are chosen
      redArmy: [Children of Barbarus, Iron Resolve, Brutal Tradition]
      play: [turn: [2, Red], stat: [Band, LD, 7]]

- rule: Legion Specialists
  redArmy: [Children of Barbarus, Iron Resolve]
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Band: {traits: Shattered Legions, rules: Legion Specialists}, Chief: {traits: Shattered Legions, at: [40, 5]}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Band, 20, 30], stands: {Band: [20, 24]}]

- rule: Blackshields
  red: {Chief: {traits: Blackshields, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: [Command, Unique], at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Beholden to None]

- rule: Oaths of Moment
  blueArmy: Clone
  red: {Gunner: {rifle: []}}
  blue: {Copy: {traits: Blackshields}, Ally: {at: [30, 30]}}
  play: [rolls: 5, shoot: [Gunner, Ally], finish: attack, models: {Ally: 0}, turn: [2, Red], shoot: [Gunner, Copy],
    finish: attack, models: {Copy: 1}]

- rule: Oaths of Moment
  redArmy: [Alone and Forgotten, To Fight and Die Alone]
  red:
    Squad: {traits: Blackshields}
    Centurion: {traits: Blackshields, subTypes: Command, at: [22, 20]}
    Praetor: {traits: Blackshields, subTypes: Command, at: [18, 20]}
  blue: {Foe: {}}
  play: [to: move.SELECT, offers: [join, Praetor], notOffers: [join, Centurion]]

- rule: The Broken Helix
  redArmy: The Broken Helix
  markers: [[20, 22, 1]]
  red: {Band: {traits: Blackshields, rules: Line (2)}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [1, 0]]
  limits:
    - {when: the unit is an ally, red: {Band: {traits: Ultramarines}}}

- rule: The Flesh is Weak
  redArmy: The Flesh is Weak
  markers: [[20, 22, 3]]
  red: {Band: {traits: Blackshields}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: they are Cavalry, red: {Band: {type: cavalry}}}

- rule: Legio Custodes
  red: {Chief: {traits: Legio Custodes, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Raptor's Surge]

- rule: Solar Auxilia
  secondaries: 4
  blueArmy: Iron Pattern Cohort
  red: {Gunner: {rifle: []}}
  blue: {Lasrifle Section: {traits: Solar Auxilia}, Others: {at: [30, 30]}}
  play: [rolls: 6, shoot: [Gunner, Lasrifle Section], finish: attack, score: [3, 0]]

- rule: Imperialis Militia
  redArmy: Industrial Levy
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Ally: {rules: Irregulars}, Levy: {traits: Imperialis Militia, rules: Irregulars, at: [23, 20]}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Ally, 20, 30], move: [Levy, 23, 30], stands: {Ally: [20, 24], Levy: [23, 26]}]

- rule: Archimandrite
  red: {Guards: {faction: Auxilia, under: pinned}, Magos: {faction: Mechanicum, rules: Archimandrite, joins: Guards, at: [21.5, 20]}}
  blue: {Foe: {}}
  dice: [4, 3]
  play: [statuses: {Guards: []}]

- rule: Cybernetica
  markers: [[20, 22, 3]]
  red: {Maniple: {type: automata, rules: Cybernetica, and: {Magos: {rules: Cybernetica}}}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: no Magos leads them, red: {Maniple: {and: {Magos: null, Thrall: {rules: Cybernetica}}}}}

- rule: Lacrymaerta
  red: {Magos: {rules: [Lacrymaerta, Battlesmith (1)]}, Brute: {W: 2, hurt: 1, at: [22, 20]}}
  blue: {Foe: {at: [40, 40]}}
  play: [take: [repair, Magos], wounds: {Brute: 2}]

- rule: Macrotek
  red: {Gunner: {weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 10, D: 1}}]}}
  blue: {Tank: {type: vehicle}, Magos: {rules: Macrotek, at: [24, 30]}}
  play: [to: shooting.SELECT, dice: [4, 6, 6], shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 3}]

- rule: Malagra
  red: {Chief: {traits: Mechanicum, subTypes: Command, sword: [], rules: Malagra}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Power of the Machine Spirit]

- rule: Myrmidax
  red: {Chief: {traits: Mechanicum, subTypes: Command, sword: [], rules: Myrmidax}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: The Myrmidon's Path]

- rule: Reductor
  red: {Magos: {rules: Reductor, weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 7, D: 1}}]}}
  blue: {Tank: {type: vehicle}}
  play: [rolls: 5, shoot: [Magos, Tank], finish: attack, wounds: {Tank: 2}]

- rule: The Strength of Ages
  red: {Priest: {rules: The Strength of Ages}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Priest], offers: [accept, Foe]]

- rule: Corrupted Programming
  red: {Rogue: {rules: Corrupted Programming, W: 3}}
  blue: {Foe: {at: [20, 28]}}
  play: [turn: [2, Red], wounds: {Rogue: 1}]
  limits:
    - {when: it declares a charge in one of the two turns, play: [charge: [Rogue, Foe], turn: [2, Red], wounds: {Rogue: 2}]}
    - when: it stays locked
      blue: {Foe: {at: [20, 21]}}
      play: [rolls: 1, turn: [2, Red], locked: {Rogue: true}, wounds: {Rogue: 3}]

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

- rule: Lord Scion
  red: {Scion: {type: vehicle, rules: Lord Scion, under: [stunned, suppressed]}}
  blue: {Foe: {}}
  play: [rolls: 6, turn: [1, Blue], statuses: {Scion: []}]
  limits:
    - when: it is the other player's turn
      play: [turn: [1, Blue], rolls: 6, to: move.SELECT, finish: turn, statuses: {Scion: [stunned, suppressed]}]

- rule: Scion Arbalester
  red: {Scion: {rules: Scion Arbalester, weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 1, rules: [Ordnance (D)]}}]}}
  blue: {Foe: {W: 2, at: [20, 40]}}
  play: [move: [Scion, 20, 23], rolls: 4, shoot: [Scion, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: it moves further, play: [move: [Scion, 20, 24], rolls: 4, shoot: [Scion, Foe], finish: attack]}
