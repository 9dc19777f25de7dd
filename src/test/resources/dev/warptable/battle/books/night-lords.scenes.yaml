- rule: Night Lords
  red: {Chief: {traits: Night Lords, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Nostraman Courage]

- rule: A Death Long Foreseen
  red: {Hero: {subTypes: Command, W: 3, rules: A Death Long Foreseen, weapons: [{name: Mercy and Forgiveness,
    melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, dice: [5], take: accept, dice: [1, 2, 1, 2, 1, 2], take: A Death Long Foreseen, dice: [6, 1,
    1, 1, 1, 6, 6, 5], take: Test the Foe, told: "= 12.", told: "3 attacks", wounds: {Hero: 3}]
  limits:
    - {when: the roll is a 4, play: [take: challenge, dice: [4], take: accept, notOffers: A Death Long Foreseen]}
    - {when: the checks fail, play: [take: challenge, dice: [5], take: accept, dice: [6, 6, 6, 6, 6, 6],
      take: A Death Long Foreseen, dice: [6, 1, 1, 1, 6, 6, 5], take: Test the Foe, told: "= 10.", wounds: {Hero: 2}]}

- rule: A Talent for Murder
  red: {Lord: {rules: A Talent for Murder, sword: [], S: 6}}
  blue: {Foe: {at: [20, 22], under: pinned}}
  play: [rolls: 3, charge: [Lord, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: no enemy is under a status, blue: {Foe: {under: null}}}
    - when: it is another unit of the combat that is under one
      blue: {Foe: {under: null, at: [20, 21]}, Coward: {at: [21, 20], under: pinned, W: 3}}
      red: {Scout: {at: [20, 23], A: 0}}
      play: [rolls: 3, charge: [Scout, Foe], until: The combat of, models: {Foe: 0}]
    - when: the enemy recovers before the blows fall
      blue: {Foe: {traits: Skitarii, sword: [Icon of Authority]}}
      play: [rolls: 3, charge: [Lord, Foe], until: The combat of, models: {Foe: 0}]

- rule: Better Part of Valour
  red: {Foe: {}}
  blue: {Lord: {traits: Night Lords, powers: Better Part of Valour}}
  play: [charge: [Foe, Lord], dice: [3], take: Better Part of Valour, stands: {Lord: [20, 37]}, statuses: {Lord: []}]
  limits:
    - {when: it is a vehicle, blue: {Lord: {type: vehicle}}, play: [charge: [Foe, Lord]]}
    - {when: it is Pinned, blue: {Lord: {under: pinned}}, play: [charge: [Foe, Lord]]}
    - when: it lacks the trait
      blue: {Lord: {traits: null}}
      play: [charge: [Foe, Lord], dice: [3], finish: turn]

- rule: Cloaked in Murder
  red: {Lord: {rules: Cloaked in Murder}, Scout: {at: [22, 32]}}
  blue: {Foe: {at: [20, 32]}}
  play: [charge: [Scout, Foe], charge: [Lord, Foe], finish: charge, stands: {Lord: [20, 24]}]
  limits:
    - {when: the target is not locked, play: [charge: [Lord, Foe], finish: charge]}
    - {when: a model of the unit lacks it, red: {Lord: {and: {Stranger: {}}}}}

- rule: Dark Dreams
  red: {Sevatar: {subTypes: Command, rules: Dark Dreams}}
  blue: {Gunner: {rifle: []}}
  play: [rolls: 5, take: [Dark Dreams], shoot: [Gunner, Sevatar], finish: attack, models: {Sevatar: 1}]
  limits:
    - when: he rolls a 4
      play: [rolls: 4, take: [Dark Dreams], rolls: 5, shoot: [Gunner, Sevatar], finish: attack, models: {Sevatar: 0}]
    - when: he rolls a 1, and so fights no challenge
      blue: {Gunner: {at: [20, 21], subTypes: Command}}
      play: [dice: [1], take: [Dark Dreams], notOffers: [challenge, Sevatar]]
    - when: he rolls a 2, and so fights one
      blue: {Gunner: {at: [20, 21], subTypes: Command}}
      play: [dice: [2], take: [Dark Dreams], offers: [challenge, Sevatar]]

- rule: Dirty Fighter
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Dirty Fighter, A: 1}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Dirty Fighter, dice: [4, 4, 6, 1, 4, 1, 4], take: Test the Foe,
    wounds: {Foe: 1}]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Dirty Fighter]}

- rule: Nostraman Courage
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Nostraman Courage, traits: Night Lords, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Guard: {}}}}
  play: [take: challenge, take: accept, take: Nostraman Courage, take: Test the Foe, dice: [1, 6, 6, 1, 6],
    take: [stand-in, Mate], wounds: {Hero: 3}, models: {Hero: 1}, until: The combat of, told: "Red Hero strikes at"]
  limits:
    - {when: it was chosen before, play: [take: challenge, take: accept, take: Nostraman Courage,
      take: Seize the Initiative, dice: [6, 1, 1], take: pass, take: again, notOffers: Nostraman Courage]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Nostraman Courage]}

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

- rule: Sworn Loyalty
  red: {Gunner: {rifle: []}}
  blue: {Atramentar: {rules: Sworn Loyalty, count: 2}, Sevatar: {LD: 10, at: [40, 40]}}
  play:
    - dice: [6, 6, 5, 4]
    - shoot: [Gunner, Atramentar]
    - finish: phase
    - statuses: {Atramentar: []}
    - told: Leadership
  limits:
    - {when: Sevatar is in Reserves, blue: {Sevatar: {reserves: true}}}

- rule: Unscrupulous Murderers
  red: {Lord: {rules: Unscrupulous Murderers, count: 3}}
  blue: {Foe: {at: [20, 22], and: {Sergeant: {W: 3}}}}
  play:
    - {charge: [Lord, Foe], to: resolution.AFTERMATH}
    - {pass: 1, dice: [6, 5, 6], take: The Art of Murder}
    - {take: [allocate, {order: Sergeant}]}
    - {take: [allocate, {order: Sergeant}], wounds: {Sergeant: 1, Foe: 1}}
  limits:
    - {when: it lost, blue: {Foe: {count: 4}}, play: [charge: [Lord, Foe], finish: turn]}
