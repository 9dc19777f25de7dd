- rule: White Scars
  red: {Chief: {traits: White Scars, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: The Path of the Warrior]

- rule: Call of the Wind
  red: {Seer: {traits: [Psyker, White Scars], disciplines: Stormcalling}}
  blue: {Foe: {}}
  play: [take: Call of the Wind, stat: [Seer, M, 12], notOffers: [rush, Seer]]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: Chasing the Wind
  red: {Foe: {}}
  blue: {Rider: {traits: White Scars, powers: Chasing the Wind}}
  play: [move: [Foe, 20, 21], take: Chasing the Wind, take: [move, Rider, {to: [20, 45]}], stands: {Rider: [20, 36]}]
  limits:
    - {when: the enemy is over 12 inches away, play: [move: [Foe, 20, 16]]}
    - when: it lacks the trait
      blue: {Rider: {traits: null}}
      play: [move: [Foe, 20, 21], finish: turn]

- rule: Chosen of the Khagan
  red:
    Anchor: {}
    Qin Xa: {rules: Chosen of the Khagan, reserves: true}
    Squad: {traits: White Scars, reserves: true}
  blue: {Foe: {}}
  play: [take: [Chosen of the Khagan, Qin Xa, {target: Squad}], offers: [arrive, Squad], notOffers: [arrive, Qin Xa]]
  limits:
    - {when: the unit is not of White Scars, red: {Squad: {traits: null}}}
    - when: it has been used
      play:
        - take: [Chosen of the Khagan, Qin Xa, {target: Squad}]
        - take: [pass]
        - turn: [2, Red]
        - notOffers: [Chosen of the Khagan]

- rule: Death by a Thousand Cuts
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Death by a Thousand Cuts}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], hurt: 1}}
  play: [take: challenge, take: accept, take: Death by a Thousand Cuts, dice: [1, 6, 6, 1, 4], take: Test the Foe,
    wounds: {Hero: 3}]
  limits:
    - {when: its opponent is unhurt, blue: {Foe: {hurt: 0}}, play: [take: challenge, take: accept,
      take: Death by a Thousand Cuts, dice: [1, 6, 6, 1, 4], take: Test the Foe, wounds: {Hero: 2}]}

- rule: Invocation of the Razing Tempest
  terrain: [[solid, 30, 10, 32, 30]]
  red: {Seer: {traits: [Psyker, White Scars], disciplines: Stormcalling},
    Riders: {at: [42, 20], traits: White Scars, rules: Invocation of the Razing Tempest}}
  blue: {Foe: {}}
  play: [take: [Call of the Wind, Seer, {target: Riders}], stat: [Riders, M, 12]]
  limits:
    - {when: it is beyond 24 inches, red: {Riders: {at: [46, 20]}}}
    - {when: it is another power, red: {Seer: {powers: Clarity}, Riders: {traits: Thousand Sons, under: pinned}}}

- rule: Proof of Valour
  red: {Foe: {WS: 5, sword: [], S: 6}}
  blue: {Scar: {at: [20, 22], rules: Proof of Valour}}
  play: [rolls: 3, charge: [Foe, Scar], until: The combat of, models: {Scar: 1}]
  limits:
    - {when: the attacker has Weapon Skill 6, red: {Foe: {WS: 6}}}
    - {when: a charge has raised its Weapon Skill to 6, red: {Foe: {rules: Impact (WS)}}}
    - {when: a model of the unit lacks it, blue: {Scar: {and: {Stranger: {}}}}}

- rule: Seeker of Atonement
  red: {Hero: {subTypes: Command, W: 1, sword: [], rules: Seeker of Atonement}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Seeker of Atonement, dice: [1, 6, 6, 1, 6, 4], take: Test the Foe,
    wounds: {Hero: 1}, told: "Red Hero takes the Advantage"]
  limits:
    - {when: it rolls a 3, play: [take: challenge, take: accept, take: Seeker of Atonement, dice: [1, 6, 6, 1, 6, 3],
      take: Test the Foe, models: {Hero: 0}]}
    - {when: it is not felled, red: {Hero: {W: 2}}, play: [take: challenge, take: accept, take: Seeker of Atonement,
      dice: [1, 6, 6, 1, 6], take: Test the Foe, notTold: takes the Advantage]}

- rule: Sire of the White Scars
  red: {Sire: {rules: Sire of the White Scars, at: [40, 5]}, Sons: {traits: White Scars}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Sons, 20, 45], stands: {Sons: [20, 34]}]
  limits:
    - {when: they are Cavalry, red: {Sons: {type: cavalry}}}
    - {when: it is the second turn, play: [turn: [2, Red], rush: [Sons, 20, 45]]}

- rule: Swift of Action
  red: {Rider: {rules: Swift of Action}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Rider, 20, 40], stands: {Rider: [20, 28]}]
  limits:
    - {when: it is the other player's turn, play: [turn: [1, Blue], stat: [Rider, M, 6]]}

- rule: The Path of the Warrior
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Path of the Warrior, traits: White Scars, hurt: 2}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Path of the Warrior, take: Test the Foe, dice: [4, 1],
    take: choose/strikehigh, told: "= 8."]
  limits:
    - {when: it calls high and rolls low, play: [take: challenge, take: accept, take: The Path of the Warrior,
      take: Test the Foe, dice: [2, 1], take: choose/strikehigh, told: "= 4."]}
    - {when: it calls low and rolls high, play: [take: challenge, take: accept, take: The Path of the Warrior,
      take: Test the Foe, dice: [4, 1], take: choose/strikelow, told: "= 6."]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: The Path of the Warrior]}

- rule: The Path of the Warrior
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Path of the Warrior, traits: White Scars, hurt: 2}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Path of the Warrior, take: Test the Foe, dice: [3, 1],
    take: choose/strikelow, told: "= 7."]

- rule: The Sagyar Mazan
  secondaries: 4
  red: {Foe: {rifle: []}}
  blue: {Squad: {rules: The Sagyar Mazan, role: High Command}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: attack, score: [4, 0]]

- rule: [Unseen Bolt, Stormcalling]
  red: {Seer: {traits: Psyker, disciplines: Stormcalling}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]
