- rule: Imperialis Militia
  redArmy: Industrial Levy
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Ally: {rules: Irregulars}, Levy: {traits: Imperialis Militia, rules: Irregulars, at: [23, 20]}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Ally, 20, 30], move: [Levy, 23, 30], stands: {Ally: [20, 24], Levy: [23, 26]}]

- rule: Abhuman Muster
  redArmy: Abhuman Muster
  red: {Levy: {rules: Irregulars, LD: 5}}
  blue: {Foe: {at: [20, 22], count: 2}}
  play: [charge: [Levy, Foe], rolls: 1, until: Leadership check, told: against 5]

- rule: Alchem-jackers
  blueArmy: Alchem-jackers
  red: {Gunner: {rifle: [Pinning (2)]}}
  blue: {Levy: {W: 2, rules: Irregulars}, Rear: {at: [44, 44]}}
  play: [dice: [4, 4, 4, 3], shoot: [Gunner, Levy], finish: turn, statuses: {Levy: []}]
  limits:
    - when: it is no Irregular
      blue: {Levy: {rules: null}}
      play: [dice: [4, 4, 4, 3], shoot: [Gunner, Levy], finish: turn]

- rule: Armoury of Old Night
  redArmy: Armoury of Old Night
  red: {Levy: {count: 2, rules: Irregulars}}
  blue: {Foe: {at: [20, 21], LD: 2}}
  play: [rolls: 3, to: resolution.AFTERMATH, notOffers: [pursue, Levy]]

- rule: Arms of the Omnissiah
  redArmy: Arms of the Omnissiah
  red: {Levy: {rules: Irregulars, rifle: []}}
  blue: {Foe: {at: [20, 31]}}
  play: [rolls: 5, charge: [Levy, Foe], finish: charge, models: {Foe: 0}]

- rule: Augmented Levy
  blueArmy: Augmented Levy
  red: {Gunner: {rifle: []}}
  blue: {Levy: {count: 3, rules: Irregulars}}
  play: [rolls: 5, shoot: [Gunner, Levy], finish: turn, models: {Levy: 2}, statuses: {Levy: []}]

- rule: Cyber Augmetics
  blueArmy: Cyber Augmetics
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 4, D: 2}]}]}}
  blue: {Levy: {W: 3, rules: Irregulars}}
  play: [rolls: 4, shoot: [Gunner, Levy], finish: attack, wounds: {Levy: 2}]

- rule: Feral Warriors
  redArmy: Feral Warriors
  red: {Levy: {W: 9, rules: Irregulars}}
  blue: {Foe: {at: [20, 25], W: 9}}
  play: [rolls: 6, finish: turn, locked: {Levy: true}]
  limits:
    - {when: it passes, play: [finish: turn, locked: {Levy: false}]}
    - {when: the enemy is over 8 inches away, blue: {Foe: {at: [20, 30]}}, play: [rolls: 6, finish: turn]}

- rule: Feral Warriors
  redArmy: Feral Warriors
  red: {Levy: {rules: Irregulars, sword: []}}
  blue: {Foe: {at: [20, 22], T: 3}}
  play: [rolls: 3, charge: [Levy, Foe], finish: turn, models: {Foe: 0}]

- rule: Gene Crafted
  redArmy: Gene Crafted
  red: {Levy: {rules: Irregulars}, Hulk: {at: [30, 20], subTypes: Heavy, rules: Irregulars}}
  blue: {Foe: {}}
  play: [rush: [Levy, 20, 8], rush: [Hulk, 30, 10], stands: {Levy: [20, 8], Hulk: [30, 10]}]

- rule: Imperialis Provosts
  redArmy: Imperialis Provosts
  red: {Provost: {rules: Irregulars}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [20, 21], LD: 6, under: suppressed}, Rear: {at: [44, 44]}}
  play: [rolls: 3, finish: turn, statuses: {Foe: [routed]}]
  limits:
    - {when: the enemy is under no status, blue: {Foe: {under: null}}, play: [rolls: 3, finish: turn]}
    - when: it is Expendable
      red: {Provost: {rules: [Irregulars, Expendable (1)]}}
      play: [rolls: 3, finish: turn]

- rule: Industrial Levy
  redArmy: Industrial Levy
  terrain: [[light cover, 10, 21, 30, 24]]
  red: {Levy: {rules: Irregulars}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Levy, 20, 26], stands: {Levy: [20, 26]}]

- rule: Kinfolk Helots
  redArmy: Kinfolk Helots
  red: {Grenadier: {traits: Imperialis Militia, rules: [Irregulars, Bulky (2)]}}
  blue: {Foe: {}}
  play: [notOffers: [rush, Grenadier]]
  limits:
    - {when: it is no Exo-rigger, red: {Grenadier: {rules: Irregulars}}, play: [offers: [rush, Grenadier]]}
    - when: it is also Gene Crafted, and so neither Heavy nor Light
      redArmy: [Kinfolk Helots, Gene Crafted]
      play: [stat: [Grenadier, I, 4], rush: [Grenadier, 20, 10], stands: {Grenadier: [20, 10]}]

- rule: Ogryn Conscripts
  redArmy: Ogryn Conscripts
  markers: [[20, 22, 2]]
  red: {Ogryn Brute Troop: {rules: Heedless, and: {Master: {rules: Instil Order}}}}
  blue: {Foe: {}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: nobody keeps order, red: {Ogryn Brute Troop: {and: null}}, play: [finish: turn, score: [0, 0]]}

- rule: Survivors of the Dark Age
  redArmy: Survivors of the Dark Age
  red: {Tank: {type: vehicle, traits: Imperialis Militia, under: stunned}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [rolls: 5, finish: turn, statuses: {Tank: []}]

- rule: Tainted Flesh
  redArmy: Tainted Flesh
  red: {Levy: {rules: Irregulars, sword: []}}
  blue: {Foe: {at: [20, 22], count: 2, LD: 9, S: 1}, Rear: {at: [44, 44]}}
  play: [rolls: 4, charge: [Levy, Foe], finish: turn, told: Initiative 5, statuses: {Foe: [routed]}]

- rule: Unending Horde
  blueArmy: Unending Horde
  red: {Gunner: {rifle: []}}
  blue: {Levy Troop: {}, Other: {at: [30, 30]}}
  play: [rolls: 4, shoot: [Gunner, Levy Troop], turn: [1, Blue], told: Endless Horde]
  limits:
    - {when: it is another kind of unit, play: [rolls: 4, shoot: [Gunner, Other], turn: [1, Blue]]}

- rule: Voidbourne
  redArmy: Voidbourne
  deploy: true
  red: {Levy: {rules: Irregulars}}
  blue: {Foe: {}}
  play: [take: [infiltrate, Levy, {to: [20, 18]}], stands: {Levy: [20, 18]}]
  limits:
    - {when: it is Bulky, red: {Levy: {rules: [Irregulars, Bulky (2)]}}, play: [finish: turn]}
    - when: it has a better Infiltrate of its own
      red: {Levy: {rules: [Irregulars, Infiltrate (9)]}}
      play: [take: [deploy, Foe, {to: [20, 40]}], take: [infiltrate, Levy, {to: [20, 28]}],
        stands: {Levy: [20, 28]}]

- rule: Voidbourne
  redArmy: Voidbourne
  terrain: [[impassable, 10, 21, 30, 23]]
  red: {Jumper: {traits: Imperialis Militia, rules: [Irregulars, Bulky (2), Deep Strike, Firestorm]}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Jumper, 20, 25], stands: {Jumper: [20, 25]}]
