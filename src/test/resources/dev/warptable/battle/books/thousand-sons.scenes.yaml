- rule: Thousand Sons
  red: {Chief: {traits: Thousand Sons, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Prophetic Duellist]

- rule: [Aetheric Guidance, Unattuned]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Unattuned, rifle: []}}
  blue: {Foe: {SAV: 3}}
  play: [shoot: [Seer, Foe], dice: [2, 1, 4, 6, 6], take: Aetheric Guidance, finish: attack, models: {Foe: 0}]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: Arch-Magister of the Corvidae
  red: {Seer: {traits: [Psyker], rules: Arch-Magister of the Corvidae, rifle: []}}
  blue: {Foe: {traits: Psyker}}
  play: [offers: Paths of Consequence, offers: Tranquillity, shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: Arch-Sorcerer
  red: {Seer: {traits: [Psyker, Thousand Sons], rules: Arch-Sorcerer}}
  blue: {Foe: {}}
  play: [offers: Paths of Consequence, shoot: [Seer, Foe], to: window.SHOOTING, offers: Fated Shots]

- rule: Battle of the Wills
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Battle of the Wills, WP: 10}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Battle of the Wills, dice: [6, 1], take: Test the Foe, told: "= 13."]

- rule: Bladeweaving
  red: {Foe: {sword: [], I: 5}}
  blue: {Seer: {at: [20, 26], traits: [Psyker, Thousand Sons], powers: Bladeweaving}}
  play: [charge: [Foe, Seer], dice: [2, 1, 5, 5, 5, 5, 5], take: Bladeweaving, finish: turn, locked: {Seer: true},
    wounds: {Seer: 1}, told: invulnerable save]
  limits:
    - {when: it fails, play: [charge: [Foe, Seer], dice: [6, 5], take: Bladeweaving, finish: turn,
        notTold: invulnerable save]}

- rule: [Bloodboil, Pavoni]
  red: {Seer: {traits: Psyker, disciplines: Pavoni}}
  blue: {Foe: {at: [20, 26], T: 9}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Burning Grasp, Pyrae]
  red: {Seer: {traits: Psyker, disciplines: Pyrae, I: 5}}
  blue: {Foe: {at: [20, 21], T: 8}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]

- rule: [Clarity, Athanaean]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Athanaean},
    Squad: {at: [24, 20], traits: Thousand Sons, under: pinned}}
  blue: {Foe: {}}
  play: [take: [Clarity, Seer, {target: Squad}], statuses: {Squad: []}]
  limits:
    - {when: the target is of another Legion, red: {Squad: {traits: null}}}

- rule: Conduit
  red: {Seer: {traits: Psyker, powers: Emanation of Dread, weapons: [{name: Prosperine Spirestave, melee: {D: 1,
    rules: [Conduit], traits: [Psychic]}}]}}
  blue: {Foe: {T: 5}}
  play: [rolls: 4, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: the weapon is not psychic, red: {Seer: {powers: null, rifle: []}}}
    - {when: it strikes with the stave, blue: {Foe: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}

- rule: [Crushing Force, Raptora]
  red: {Seer: {traits: Psyker, disciplines: Raptora}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Emanation of Dread, Athanaean]
  red: {Seer: {traits: Psyker, disciplines: Athanaean}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: Fated Shots
  red: {Seer: {traits: [Psyker, Thousand Sons], powers: Fated Shots, rifle: []}}
  blue: {Foe: {T: 9}}
  play: [shoot: [Seer, Foe], dice: [2, 1, 5, 1], take: Fated Shots, finish: attack, models: {Foe: 0}]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: Fortress of the Mind
  red: {Foe: {W: 9, rifle: []}}
  blue: {Son: {W: 9, traits: Thousand Sons, powers: Fortress of the Mind}}
  play: [shoot: [Foe, Son], dice: [3, 3, 4, 4, 3], take: Fortress of the Mind, finish: attack, wounds: {Son: 9, Foe: 9}]
  limits:
    - when: the check fails
      play: [shoot: [Foe, Son], dice: [5, 4, 4, 4, 5, 1, 1, 1, 1, 1, 1], take: Fortress of the Mind, finish: attack,
        wounds: {Son: 3, Foe: 3}]
    - when: the save is no help against the Warp Rupture
      play: [shoot: [Foe, Son], rolls: 5, take: Fortress of the Mind, finish: attack, wounds: {Son: 3, Foe: 3}]
    - when: it lacks the trait
      blue: {Son: {traits: null}}
      play: [shoot: [Foe, Son], dice: [3, 3, 4, 4, 3], finish: turn]

- rule: [Inferno Shield, Pyrae]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Pyrae, W: 9}}
  blue: {Foe: {at: [20, 21], I: 5}}
  play: [to: window.WEAPONS_DECLARED, rolls: 4, dice: [2, 1, 4, 4, 4, 4], take: Inferno Shield, finish: turn,
    told: Inferno Shield rolls]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: [Kine Shield, Raptora]
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Raptora}}
  play: [shoot: [Foe, Seer], dice: [2, 1, 4, 4, 4], take: Kine Shield, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: not every model is of the Legion, blue: {Seer: {traits: Psyker}}}

- rule: Life Wards
  red: {Foe: {rifle: [Precision (2+)]}}
  blue: {Numerologist: {subTypes: Sergeant, and: {Ward: {rules: Life Wards}}}}
  play: [rolls: 5, shoot: [Foe, Numerologist], finish: attack, wounds: {Ward: 0}]
  limits:
    - {when: the shot has no Precision, red: {Foe: {rifle: []}}}

- rule: Machine Empathy
  red: {Seer: {traits: [Psyker, Thousand Sons], powers: Machine Empathy, W: 3, hurt: 2}}
  blue: {Foe: {}}
  play: [take: Machine Empathy, wounds: {Seer: 2}]
  limits:
    - {when: it rolls a double, red: {Seer: {W: 9}}, play: [dice: [6, 6, 1], take: Machine Empathy, wounds: {Seer: 6}]}

- rule: Magister of Dust
  red: {Seer: {traits: [Psyker], rules: Magister of Dust}}
  blue: {Foe: {}}
  play: [offers: Mind-burst, stat: [Foe, LD, 6], shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: [Mindsong of Blades, Khenetai, Warriors of the Khenetai]
  red: {Seer: {traits: [Psyker, Thousand Sons], rules: Warriors of the Khenetai, I: 5,
    weapons: [{name: Paired Achea force swords, melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], count: 2}}
  play: [to: window.COMBAT, dice: [2, 1, 5, 5], take: Mindsong of Blades, finish: turn, told: Precision]
  limits:
    - {when: it has another sword, red: {Seer: {weapons: null, sword: []}},
        play: [to: window.COMBAT, dice: [2, 1, 5, 5], take: Mindsong of Blades, finish: turn, notTold: Precision]}

- rule: Numerologist Order
  red: {Seer: {rules: Numerologist Order, rifle: []}}
  blue: {Foe: {}}
  play: [offers: Mind-burst, stat: [Foe, LD, 7], shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: [Paths of Consequence, Corvidae]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Corvidae}}
  blue: {Foe: {}}
  play: [dice: [6, 5], take: Paths of Consequence, stat: [Foe, M, 4]]
  limits:
    - {when: it resists, play: [take: Paths of Consequence, stat: [Foe, M, 6]]}

- rule: Prophetic Duellist
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Prophetic Duellist, traits: Thousand Sons, WP: 9}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Prophetic Duellist, dice: [1, 4], take: Test the Foe, told: "= 9.",
    told: "Red Hero strikes first"]
  limits:
    - {when: the roll is higher, play: [take: challenge, take: accept, take: Prophetic Duellist, dice: [6, 1],
      take: Test the Foe, told: "= 10."]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Prophetic Duellist]}

- rule: Prosperine Arcana
  red: {Seer: {traits: Psyker, powers: Bloodboil, count: 2}}
  blue: {Foe: {at: [20, 26], count: 2}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 1}]
  limits:
    - {when: the weapon is no Arcanum, red: {Seer: {powers: Wildfire}}}

- rule: Prosperine Sorcery
  red: {Seer: {traits: [Psyker], rules: Prosperine Sorcery}}
  blue: {Foe: {}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: Psychic Conduit
  red: {Seer: {traits: [Psyker, Thousand Sons], powers: Tranquillity}, Castellax: {at: [25, 20], rules: Psychic Conduit,
    W: 9}}
  blue: {Foe: {traits: Psyker}}
  play: [dice: [3, 3], take: Tranquillity, take: [divert, Castellax], statuses: {Seer: [], Castellax: []},
    wounds: {Castellax: 8}]
  limits:
    - {when: it is too far, red: {Castellax: {at: [28, 20]}}}
    - {when: the Psyker is of another Legion, red: {Seer: {traits: Psyker}}}
    - {when: its player declines, play: [dice: [3, 3], take: Tranquillity, pass, statuses: {Seer: [stunned]}]}

- rule: Psychic Conduit
  red: {Seer: {traits: [Psyker, Thousand Sons], powers: Tranquillity}, Castellax: {at: [25, 20], rules: Psychic Conduit,
    W: 9}}
  blue: {Foe: {traits: Psyker}}
  play: [dice: [1, 1], take: Tranquillity, take: [divert, Castellax], wounds: {Seer: 1, Castellax: 3}]

- rule: [Psychometry, Osiraean]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Osiraean, rifle: [Overload (1)]}}
  blue: {Foe: {}}
  play: [shoot: [Seer, Foe], dice: [2, 1, 1, 6], take: Psychometry, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: it fails, play: [shoot: [Seer, Foe], dice: [6, 5, 1, 6], take: Psychometry, finish: attack,
        models: {Seer: 0}]}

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

- rule: [Stoneform, Pavoni]
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Pavoni}}
  play: [shoot: [Foe, Seer], dice: [2, 1, 4, 5], take: Stoneform, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: not every model is of the Legion, blue: {Seer: {traits: Psyker}}}

- rule: Unattuned Practitioners
  red: {Seer: {traits: [Psyker, Thousand Sons], rules: Unattuned Practitioners, rifle: []}}
  blue: {Foe: {}}
  play: [shoot: [Seer, Foe], offers: Aetheric Guidance]
