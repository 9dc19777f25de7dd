- rule: Shattered Legions
  red: {Chief: {traits: Shattered Legions, subTypes: Command, sword: [], W: 2, hurt: 1}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Spiteful Strike]

- rule: Exact the Price
  red: {Foe: {W: 9, A: 0, T: 5}}
  blue:
    Exile: {at: [20, 26], traits: Shattered Legions, rules: Strategist (1), powers: Exact the Price, sword: []}
  play: [rolls: 4, charge: [Foe, Exile], take: Exact the Price, stat: [Exile, T, 5], take: spend, take: spend,
    finish: phase, wounds: {Foe: 7}]
  limits:
    - when: only two points are paid
      play: [rolls: 4, charge: [Foe, Exile], take: Exact the Price, take: spend, pass, reactionPoints: [0, 1],
        finish: phase, wounds: {Foe: 9}]
    - when: it lacks the trait
      blue: {Exile: {traits: null}}
      play: [rolls: 4, charge: [Foe, Exile], finish: turn]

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

- rule: Spiteful Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Spiteful Strike, hurt: 1}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: []}}
  play: [take: challenge, take: accept, take: Spiteful Strike, dice: [3, 3], take: Test the Foe, models: {Foe: 0},
    wounds: {Hero: 2}, notTold: makes a Focus]
  limits:
    - {when: it is unhurt, red: {Hero: {hurt: 0}}, play: [take: challenge, take: accept, notOffers: Spiteful Strike]}
    - {when: the opponent lives, blue: {Foe: {W: 2}}, play: [take: challenge, take: accept, take: Spiteful Strike,
      dice: [3, 3], take: Test the Foe, models: {Hero: 0}, told: "Blue Foe wins"]}
