- rule: Space Wolves
  red: {Chief: {traits: Space Wolves, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: A Saga Woven of Glory]

- rule: A Saga Woven of Glory
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: A Saga Woven of Glory, traits: Space Wolves, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: [], and: {Guard: {}}}}
  play: [take: challenge, take: accept, take: A Saga Woven of Glory, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    told: "Bare hands, 2 attacks"]
  limits:
    - {when: it wins without a kill, blue: {Foe: {W: 2}}, play: [take: challenge, take: accept,
      take: A Saga Woven of Glory, dice: [6, 1, 6, 1, 6], take: Test the Foe, until: The combat of,
      notTold: "Bare hands, 2 attacks"]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: A Saga Woven of Glory]}

- rule: Bestial Savagery
  red: {Foe: {rifle: [], A: 0}}
  blue: {Wolf: {at: [20, 23], count: 2, LD: 2, traits: Space Wolves, powers: Bestial Savagery, rules: Impact (A)}}
  play: [shoot: [Foe, Wolf], dice: [4, 4, 4], take: Bestial Savagery, finish: phase, models: {Wolf: 1},
    locked: {Wolf: true}, statuses: {Wolf: []}, told: 2 attacks]
  limits:
    - when: its move falls short
      blue: {Wolf: {at: [20, 30], count: 1}}
      play: [shoot: [Foe, Wolf], rolls: 5, take: Bestial Savagery, wounds: {Wolf: 1}, stands: {Wolf: [20, 25]}]
    - when: it lacks the trait
      blue: {Wolf: {traits: null}}
      play: [shoot: [Foe, Wolf], dice: [4, 4, 4], finish: turn]

- rule: Headstrong
  red: {Claw: {rules: Headstrong}}
  blue: {Foe: {at: [20, 32]}}
  play: [rush: [Claw, 20, 30], charge: [Claw, Foe], told: strikes home]
  limits:
    - {when: a model of the unit lacks it, red: {Claw: {and: {Stranger: {}}}}}
    - {when: a charge fails with no Rush, play: [charge: [Claw, Foe], finish: turn]}

- rule: Headstrong
  red: {Claw: {rules: Headstrong}, Scout: {at: [30, 40]}}
  blue: {Foe: {at: [20, 40]}}
  play: [rush: [Claw, 20, 30], charge: [Claw, Foe], finish: charge, statuses: {Claw: [stunned, pinned]}]

- rule: Head-taker
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Head-taker}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {}}}}
  play: [take: challenge, take: accept, take: Head-taker, dice: [2, 1], take: Test the Foe,
    told: "Red Hero strikes first"]

- rule: Howl of the Death Wolf
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Howl of the Death Wolf}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Howl of the Death Wolf, dice: [1, 1, 1, 4, 1, 4],
    take: Seize the Initiative, told: "= 10.", take: again, dice: [2, 1, 1], take: Seize the Initiative, told: "= 11.",
    take: again, offers: [Guard Up, Hero], notOffers: Howl of the Death Wolf]
  limits:
    - {when: it deals no wound, play: [take: challenge, take: accept, take: Howl of the Death Wolf,
      take: Seize the Initiative, take: again, offers: [Guard Up, Hero]]}

- rule: Lordsbane
  red: {Thegn: {subTypes: Command, W: 3, sword: [], rules: Lordsbane, and: {Varagyr: {count: 5, rules: Lordsbane}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1], take: Test the Foe, pass,
    until: The combat of, told: "scores 4 points"]
  limits:
    - {when: it is slain, red: {Thegn: {W: 1}}, play: [take: challenge, take: accept, take: Feint and Riposte, pass,
      dice: [1, 6, 6, 1, 6], take: Test the Foe, wounds: {Thegn: 0}, notTold: scores]}
    - {when: fewer are left, red: {Thegn: {and: {Varagyr: {count: 2}}}}, play: [take: challenge, take: accept,
      take: Feint and Riposte, pass, dice: [6, 1], take: Test the Foe, pass, told: "scores 2 points"]}

- rule: No Prey Escapes
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: No Prey Escapes, traits: Space Wolves}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: No Prey Escapes, dice: [1, 6], take: Withdraw, offers: [Guard Up, Foe],
    take: Seize the Initiative, dice: [1, 6, 6], take: Guard Up, offers: [Guard Up, Foe]]
  limits:
    - {when: it has the Advantage, play: [take: challenge, take: accept, take: No Prey Escapes, dice: [6, 1],
      take: Test the Foe, offers: again]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: No Prey Escapes]}

- rule: Runecasting
  red: {Seer: {traits: Psyker, disciplines: Runecasting, sword: [], I: 5}}
  blue: {Foe: {at: [20, 21], T: 5, traits: Psyker}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]

- rule: Scouring Tempest
  red:
    Pack:
      rules: Scouring Tempest
      count: 5
      at: [17, 20]
      weapons: [{name: Hand flamer, ranged: {R: Template, FP: 1, RS: 4, D: 1}}]
  blue: {Foe: {at: [20, 25], W: 9, LD: 8}}
  play: [rolls: 4, shoot: [Pack, Foe], turn: [1, Blue], told: is Routed]
  limits:
    - {when: four fire, red: {Pack: {count: 4}}, play: [rolls: 4, shoot: [Pack, Foe], finish: phase]}
    - when: the fifth has more skill, and so a fire group of its own
      red:
        Pack:
          count: 4
          and: {Chief: {BS: 5, weapons: [{name: Hand flamer, ranged: {R: Template, FP: 1, RS: 4, D: 1}}]}}
      play: [rolls: 4, shoot: [Pack, Foe], turn: [1, Blue], told: is Routed]
    - when: they fire other weapons
      red: {Pack: {weapons: null, rifle: []}}
      play: [rolls: 4, shoot: [Pack, Foe], finish: phase]

- rule: Sire of the Space Wolves
  terrain: [[light cover, 15, 21, 25, 24]]
  red: {Sire: {rules: Sire of the Space Wolves, at: [40, 5]}, Sons: {traits: Space Wolves}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Sons, 20, 30], stands: {Sons: [20, 26]}]
  limits:
    - {when: they are of another Legion, red: {Sons: {traits: Ultramarines}}}
    - {when: it is the second turn, play: [turn: [2, Red], move: [Sons, 20, 30]]}

- rule: [Stormwrought, Runecasting]
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: [Psyker, Space Wolves], disciplines: Runecasting}}
  play: [shoot: [Foe, Seer], dice: [2, 1, 4, 4], take: Stormwrought, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: not every model is of the Legion, blue: {Seer: {traits: Psyker}}}

- rule: [The Dreams of the Death Wolf, Dreams of the Death Wolf]
  red: {Wolf: {rules: The Dreams of the Death Wolf, count: 3, S: 3, I: 1, A: 1}}
  blue: {Foe: {at: [20, 22], sword: [], A: 2, W: 4}}
  play: [rolls: 4, charge: [Wolf, Foe], until: The combat of, models: {Wolf: 1}, wounds: {Foe: 2}]
  limits:
    - {when: they fall at Initiative 1, blue: {Foe: {I: 1}}}
    - {when: none of them is left, blue: {Foe: {A: 3}}, red: {Wolf: {and: {Stranger: {W: 5, A: 0}}}}}

- rule: The Dreams of the Death Wolf
  red: {Foe: {sword: []}, Scout: {at: [23.5, 22], A: 0}}
  blue: {Wolf: {at: [20, 22], rules: The Dreams of the Death Wolf, count: 2, S: 3, I: 1}}
  play:
    - {rolls: 4, charge: [Foe, Wolf]}
    - {charge: [Scout, Wolf], to: fight.FOR_THE_FALLEN}
    - {take: [strike, {For Wolf 2 of Wolf: Scout}], until: The combat of, models: {Scout: 0, Foe: 1}}

- rule: The Hunter's Strike
  red: {Wolf: {rules: The Hunter's Strike}}
  blue: {Foe: {at: [20, 32]}}
  play: [charge: [Wolf, Foe], finish: charge, stands: {Wolf: [20, 25]}]
  limits:
    - {when: it already sets up 6 inches, red: {Wolf: {M: 16}}}

- rule: Wolf-kin of Russ
  red: {Wolves: {rules: Wolf-kin of Russ}, Lord: {type: paragon, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Lord]]
  limits:
    - {when: it is Leman Russ, red: {Lord: null, Leman Russ: {type: paragon, at: [22, 20]}}, play: []}

- rule: [Wrath of the Death Wolf, Runecasting]
  red: {Seer: {traits: Psyker, disciplines: Runecasting}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: Ymira class stasis bombs
  red: {Foe: {}}
  blue: {Wolf: {at: [20, 27], wargear: Ymira class stasis bombs}}
  play: [dice: [6, 1], charge: [Foe, Wolf], told: falls short]
  limits:
    - when: the charger would roll three dice
      red: {Foe: {rules: Zealous Devotion}}
      play: [dice: [6, 6, 1], charge: [Foe, Wolf], told: strikes home]
    - when: the unit is already locked
      red: {Scout: {at: [22, 27]}}
      play: [charge: [Scout, Wolf], dice: [6, 1], charge: [Foe, Wolf]]
