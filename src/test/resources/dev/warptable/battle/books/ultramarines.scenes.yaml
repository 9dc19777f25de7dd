- rule: Ultramarines
  red: {Chief: {traits: Ultramarines, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Aegis of Wisdom]

- rule: Aegis of Wisdom
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Aegis of Wisdom, traits: Ultramarines, and: {Mate: {}}},
    Lords: {at: [5, 5], count: 2, subTypes: Command, traits: Ultramarines}, Ally: {at: [40, 5], subTypes: Command}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Aegis of Wisdom, dice: [6, 1], take: Test the Foe, told: "= 12."]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Aegis of Wisdom]}

- rule: Calculating Swordsman
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Calculating Swordsman}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [turn: [2, Red], take: challenge, take: accept, take: Calculating Swordsman, dice: [6, 1], take: Test the Foe,
    told: "= 12."]

- rule: Certainty and Resolve
  red: {Squad: {at: [20, 4], under: routed, rules: Certainty and Resolve}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [rolls: 5, finish: turn, models: {Squad: 1}, statuses: {Squad: [suppressed]}]
  limits:
    - {when: a squad-mate lacks it, red: {Squad: {and: {Serf: {}}}}, play: [rolls: 5, finish: turn]}

- rule: Certainty and Resolve
  red: {Squad: {under: routed, rules: Certainty and Resolve}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [dice: [1, 6, 3, 3], finish: turn, statuses: {Squad: []}]
  limits:
    - {when: it is Pinned, red: {Squad: {under: pinned}}, play: [dice: [6, 3, 3], finish: turn]}

- rule: Icon of Calth
  markers: [[20, 22, 2]]
  red: {Squad: {traits: Ultramarines, wargear: Icon of Calth}}
  blue: {Foe: {at: [20, 24]}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: it is of another Legion, red: {Squad: {traits: null}}, play: [finish: turn]}

- rule: Lords of Ultramar
  red: {Squad: {under: pinned}, Lord: {at: [20, 10], CL: 10, rules: Lords of Ultramar}, Mate: {at: [5, 5]}}
  blue: {Foe: {rules: Fear (2)}}
  play: [rolls: 5, finish: turn, statuses: {Squad: []}]
  limits:
    - {when: he is over 12 inches away, red: {Lord: {at: [20, 5]}}, play: [rolls: 5, finish: turn]}
    - {when: he is under a status, red: {Lord: {under: stunned}}, play: [rolls: 5, finish: turn]}

- rule: Lords of Ultramar
  red: {Squad: {at: [20, 28], under: routed}, Lord: {at: [16, 12], LD: 10, rules: Lords of Ultramar}}
  blue: {Foe: {at: [40, 40]}}
  play: [rolls: 5, finish: turn, statuses: {Squad: []}]

- rule: Peritarch Targeter
  red: {Squad: {wargear: Peritarch Targeter, rifle: []}}
  blue: {Foe: {rules: Shrouded (4+)}}
  play: [dice: [3, 3, 2, 4, 6], shoot: [Squad, Foe], finish: attack, models: {Foe: 0}, stat: [Squad, BS, 4]]
  limits:
    - {when: the check fails, play: [dice: [4, 4, 2], shoot: [Squad, Foe], finish: attack, told: "needing 3+"]}
    - {when: it moved, play: [move: [Squad, 20, 16], rolls: 4, shoot: [Squad, Foe], finish: attack]}
    - when: a squad-mate without one fires
      red: {Squad: {rifle: null, and: {Ally: {rifle: []}}}}
      play: [dice: [3, 3, 3, 4, 6], shoot: [Squad, Foe], finish: attack, told: "needing 3+", models: {Foe: 0}]

- rule: Retribution Strike
  red: {Foe: {rifle: []}}
  blue:
    Victim: {traits: Ultramarines, powers: Retribution Strike, rifle: []}
    Avenger: {at: [26, 30], traits: Ultramarines, powers: Retribution Strike, rifle: []}
  play: [shoot: [Foe, Victim], notOffers: [Retribution Strike, Victim], rolls: 4, take: [Retribution Strike, Avenger],
    finish: attack, models: {Foe: 0, Victim: 0}]
  limits:
    - {when: the target is of another Legion, blue: {Victim: {traits: null}}, play: [shoot: [Foe, Victim]]}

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

- rule: Tactical Flexibility
  red: {A: {rifle: []}, B: {at: [22, 20], rifle: []}, C: {at: [24, 20], rifle: []}}
  blue:
    One: {rules: Tactical Flexibility, rifle: []}
    Two: {at: [24, 30], rules: Tactical Flexibility, rifle: []}
    Three: {at: [28, 30], rules: Tactical Flexibility, rifle: []}
  play: [shoot: [A, One], take: return-fire, take: Tactical Flexibility, reactionPoints: [0, 2], shoot: [B, Two],
    take: return-fire, notOffers: [Tactical Flexibility], reactionPoints: [0, 1]]
  limits:
    - when: no point is left, and so it must be used
      play: [shoot: [A, One], take: return-fire, pass, shoot: [B, Two], take: return-fire, pass, shoot: [C, Three],
        take: return-fire, notOffers: [pass], take: Tactical Flexibility, reactionPoints: [0, 0]]
    - {when: a model lacks it, blue: {One: {and: {Ally: {}}}}, play: [shoot: [A, One], take: return-fire]}

- rule: The Blade of Wisdom
  red: {Sage: {rules: The Blade of Wisdom, sword: []}}
  blue: {Foe: {at: [20, 22], W: 2, under: pinned}}
  play: [rolls: 4, charge: [Sage, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: no enemy is under a status, blue: {Foe: {under: null}}}
    - when: the enemy recovers before the blows fall
      blue: {Foe: {traits: Skitarii, sword: [Icon of Authority], A: 0}}
      play: [rolls: 4, charge: [Sage, Foe], until: The combat of, models: {Foe: 0}]
