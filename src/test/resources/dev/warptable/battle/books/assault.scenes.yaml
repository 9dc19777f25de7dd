- rule: Stasis grenades
  red: {Foe: {sword: []}}
  blue: {Angel: {at: [20, 22], wargear: Stasis grenades, sword: []}}
  play: [rolls: 4, charge: [Foe, Angel], until: The combat of, models: {Foe: 0, Angel: 1}]
  limits:
    - when: they were used on an earlier charge
      red: {Scout: {at: [22, 22], A: 0}}
      play: [rolls: 4, charge: [Scout, Angel], charge: [Foe, Angel], until: The combat of, models: {Angel: 0}]
    - when: the charger fights a challenge
      red: {Foe: {subTypes: Command, I: 5}}
      blue: {Angel: {subTypes: Command}}
      play: [rolls: 4, charge: [Foe, Angel], take: challenge, until: The combat of, models: {Angel: 0, Foe: 1}]

- rule: Order of the Broken Claws
  red: {Knight: {rules: Order of the Broken Claws}}
  blue: {Foe: {at: [20, 22], type: walker, sword: []}}
  play: [rolls: 4, charge: [Knight, Foe], until: The combat of, models: {Knight: 1}]
  limits:
    - {when: the enemy is Infantry, blue: {Foe: {type: null}}}

- rule: Order of the Broken Claws
  red: {Knight: {rules: Order of the Broken Claws, count: 3, LD: 10, A: 0}}
  blue: {Foe: {at: [20, 22], type: automata, sword: [], A: 2, rules: Fear (1)}}
  play: [rolls: 5, charge: [Knight, Foe], to: resolution.AFTERMATH, statuses: {Knight: []}]

- rule: Flawless Execution
  red: {Child: {rules: Flawless Execution, sword: []}}
  blue: {Foe: {at: [20, 22], sword: []}}
  play: [rolls: 4, charge: [Child, Foe], until: The combat of, models: {Child: 1, Foe: 0}]
  limits:
    - {when: it is charged, play: [turn: [1, Blue], rolls: 4, charge: [Foe, Child], finish: turn]}
    - {when: the charge is Disordered, blue: {Foe: {wargear: Nemesii Grenades}}}

- rule: Sire of the Emperor's Children
  red:
    Child: {traits: Emperor's Children}
    Fulgrim: {at: [5, 5], rules: Sire of the Emperor's Children}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Child, Foe], until: The combat of, told: "goes to Red, 1 to 0"]
  limits:
    - {when: it is in its own zone, red: {Child: {at: [20, 9]}}, blue: {Foe: {at: [20, 11]}}}
    - {when: it has a model of another Legion, red: {Child: {and: {Stranger: {}}}}}

- rule: Proof of Valour
  red: {Foe: {WS: 5, sword: [], S: 6}}
  blue: {Scar: {at: [20, 22], rules: Proof of Valour}}
  play: [rolls: 3, charge: [Foe, Scar], until: The combat of, models: {Scar: 1}]
  limits:
    - {when: the attacker has Weapon Skill 6, red: {Foe: {WS: 6}}}
    - {when: a charge has raised its Weapon Skill to 6, red: {Foe: {rules: Impact (WS)}}}
    - {when: a model of the unit lacks it, blue: {Scar: {and: {Stranger: {}}}}}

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

- rule: The Hunter's Strike
  red: {Wolf: {rules: The Hunter's Strike}}
  blue: {Foe: {at: [20, 32]}}
  play: [charge: [Wolf, Foe], finish: charge, stands: {Wolf: [20, 25]}]
  limits:
    - {when: it already sets up 6 inches, red: {Wolf: {M: 16}}}

- rule: Templar Assault
  red:
    Raider: {type: vehicle, rules: Assault Vehicle}
    Templar: {rules: Templar Assault, aboard: Raider}
  blue: {Foe: {at: [20, 36]}}
  play:
    - take: [disembark, Templar, {to: [20, 25]}]
    - charge: [Templar, Foe]
    - finish: charge
    - stands: {Templar: [20, 30]}
  limits:
    - when: it was on foot
      red: {Templar: {aboard: null, at: [20, 25]}}
      play: [charge: [Templar, Foe], finish: charge]
    - when: it left a wreck
      red: {Raider: {at: [20, 26], hurt: 2}}
      terrain: [[dangerous, 15, 27, 25, 29]]
      play: [dice: [1], move: [Raider, 20, 30], charge: [Templar, Foe], finish: charge, notTold: Templar Assault]

- rule: Cloaked in Murder
  red: {Lord: {rules: Cloaked in Murder}, Scout: {at: [22, 32]}}
  blue: {Foe: {at: [20, 32]}}
  play: [charge: [Scout, Foe], charge: [Lord, Foe], finish: charge, stands: {Lord: [20, 24]}]
  limits:
    - {when: the target is not locked, play: [charge: [Lord, Foe], finish: charge]}
    - {when: a model of the unit lacks it, red: {Lord: {and: {Stranger: {}}}}}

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

- rule: Bearers of the Blood Hand
  red: {Hand: {rules: Bearers of the Blood Hand}, Fist: {at: [22, 22], rules: Bearers of the Blood Hand}}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Hand, Foe], charge: [Fist, Foe], until: The combat of, told: "goes to Red, 3 to 0"]

- rule: Violence Incarnate
  red: {Eater: {rules: Violence Incarnate, sword: []}}
  blue: {Foe: {at: [20, 22], W: 2}}
  play: [rolls: 4, charge: [Eater, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: it is charged, play: [turn: [1, Blue], rolls: 4, charge: [Foe, Eater], finish: turn]}
    - {when: the charge is Disordered, red: {Eater: {under: suppressed}}}

- rule: The Blade of Wisdom
  red: {Sage: {rules: The Blade of Wisdom, sword: []}}
  blue: {Foe: {at: [20, 22], W: 2, under: pinned}}
  play: [rolls: 4, charge: [Sage, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: no enemy is under a status, blue: {Foe: {under: null}}}
    - when: the enemy recovers before the blows fall
      blue: {Foe: {traits: Skitarii, sword: [Icon of Authority], A: 0}}
      play: [rolls: 4, charge: [Sage, Foe], until: The combat of, models: {Foe: 0}]

- rule: Death Cloud
  red: {Warden: {rules: Death Cloud, count: 2, and: {Stranger: {}}}}
  blue: {Foe: {at: [20, 22], W: 4, T: 8, SAV: 5}}
  play: [rolls: 3, charge: [Warden, Foe], until: The combat of, wounds: {Foe: 2}]
  limits:
    - when: the enemy is a vehicle and so is not locked
      blue: {Foe: {type: vehicle, at: [20, 24], W: null, T: null, SAV: null}}

- rule: The Panoply of Flame
  red: {Bearer: {wargear: The Panoply of Flame}}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Bearer, Foe], until: The combat of, told: "goes to Red, 1 to 0"]

- rule: Unwavering Conviction
  red:
    Bearer: {rules: Unwavering Conviction, traits: Word Bearers}
    Zealot: {at: [22, 22], rules: Unwavering Conviction, traits: Word Bearers}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Bearer, Foe], charge: [Zealot, Foe], until: The combat of, told: "goes to Red, 2 to 0"]
  limits:
    - {when: no model is a Word Bearer, red: {Bearer: {traits: null}, Zealot: {traits: null}}}

- rule: Wargear of Heroes
  red: {Drake: {rules: Wargear of Heroes, sword: [], A: 2}}
  blue: {Foe: {at: [20, 22], W: 3}}
  play: [rolls: 4, charge: [Drake, Foe], until: The combat of, told: "goes to Red, 1 to 0"]
  limits:
    - {when: its wounds are saved, blue: {Foe: {SAV: 3}}}
    - {when: only a squad-mate wounds, red: {Drake: {A: 0, and: {Stranger: {sword: []}}}}}

- rule: [Thunderstrike, The Prophet]
  red: {Hydra: {sword: [Thunderstrike], A: 3}}
  blue: {Foe: {at: [20, 22], W: 6}}
  play: [rolls: 4, charge: [Hydra, Foe], until: The combat of, wounds: {Foe: 1}]
  limits:
    - {when: it hits only twice, red: {Hydra: {A: 2}}}

- rule: To Fight and Die Alone
  red: {Wolf: {rules: To Fight and Die Alone, W: 3}}
  blue: {Foe: {at: [20, 22], sword: [], A: 2}}
  play: [rolls: 4, charge: [Wolf, Foe], until: The combat of, told: "goes to Red, 6 to 0"]
  limits:
    - when: a friend is in the combat
      red: {Scout: {at: [22, 22]}}
      play: [charge: [Wolf, Foe], charge: [Scout, Foe], finish: turn]

- rule: To Fight and Die Alone
  red: {Wolf: {rules: To Fight and Die Alone}, Scout: {at: [5, 5]}}
  blue: {Foe: {at: [20, 22], sword: [], rifle: []}}
  play: [rolls: 4, charge: [Wolf, Foe], finish: turn, score: [5, 0]]
  limits:
    - {when: it is shot dead, play: [rolls: 4, shoot: [Foe, Wolf], finish: attack, models: {Wolf: 0}, score: [0, 0]]}

- rule: To Fight and Die Alone
  red:
    Wolf: {rules: To Fight and Die Alone, subTypes: Specialist}
    Priest: {at: [22, 20], subTypes: Command}
    Pack: {at: [21, 22]}
  blue: {Foe: {at: [20, 40]}}
  play: [notOffers: [join, Wolf], offers: [join, Priest, Pack], notOffers: [join, Priest, Wolf]]

- rule: Chain-brothers
  red:
    Eater: {rules: Chain-brothers, subTypes: Command, sword: [], S: 6, I: 6}
    Brother: {at: [18, 20], rules: Chain-brothers, subTypes: Command}
  blue: {Foe: {at: [20, 22]}}
  play: [rolls: 3, charge: [Eater, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: they are apart, red: {Brother: {at: [15, 20]}}}

- rule: Chain-brothers
  red:
    Eater: {rules: Chain-brothers, subTypes: Command, sword: [], S: 6, I: 6}
    Brother: {at: [26.5, 22], rules: Chain-brothers, subTypes: Command, A: 0}
  blue: {Foe: {at: [20, 22], subTypes: Command, and: {Guard: {count: 3}}}}
  play:
    - {rolls: 3, charge: [Eater, Foe]}
    - {charge: [Brother, Foe], take: [challenge, Eater], until: The combat of, wounds: {Foe: 0}}

- rule: Chain-bonded
  deploy: true
  red:
    Eater: {rules: Chain-bonded, subTypes: Command, role: Command, traits: World Eaters, sword: [], S: 6}
    Brother: {subTypes: Command, role: Command, traits: World Eaters}
  blue: {Foe: {M: 24}}
  play:
    - take: [deploy, Foe, {to: [20, 37]}]
    - take: [deploy, Eater, {to: [20, 11]}]
    - take: [deploy, Brother, {to: [18, 11]}]
    - {move: [Foe, 20, 14], rolls: 3, charge: [Foe, Eater], until: The combat of, models: {Foe: 0}}
  limits:
    - {when: the other is no World Eater, red: {Brother: {traits: null}}}
    - {when: the other has another role, red: {Brother: {role: Troops}}}
    - when: the other joins a squad, whose Sergeant is no brother of his
      red: {Brother: {sword: [], S: 6}, Squad: {subTypes: Sergeant, traits: World Eaters, A: 0}}
      play:
        - take: [join, Brother, {unit: Squad}]
        - take: [deploy, Foe, {to: [20, 37]}]
        - take: [deploy, Eater, {to: [5, 5]}]
        - take: [deploy, Squad, {to: [20, 10]}]
        - {move: [Foe, 20, 14], rolls: 3, charge: [Foe, Squad], until: The combat of, models: {Foe: 1}}

- rule: Icons of Resolve
  red: {Foe: {count: 2}}
  blue: {Knight: {at: [20, 22], rules: [Order Exemplars, Icons of Resolve], T: 6}}
  play: [rolls: 4, charge: [Foe, Knight], to: resolution.AFTERMATH, statuses: {Knight: []}]
  limits:
    - {when: it charges, play: [turn: [1, Blue], rolls: 4, charge: [Knight, Foe], finish: turn]}

- rule: Slayers of Kings
  red:
    Knight:
      rules: [Order Exemplars, Slayers of Kings]
      A: 3
      weapons: [{name: Terranic greatsword, melee: {D: 2}}]
  blue: {Foe: {at: [20, 22], WS: 6, W: 8, A: 0}}
  play:
    - rolls: 6
    - charge: [Knight, Foe]
    - take: choose/makeoneattackeachwithcriticalhit
    - until: The combat of
    - wounds: {Foe: 5}
  limits:
    - {when: no enemy has Weapon Skill 6, blue: {Foe: {WS: 5}}, play: [charge: [Knight, Foe], finish: turn]}
    - {when: it declines, play: [rolls: 6, charge: [Knight, Foe], until: The combat of, wounds: {Foe: 2}]}

- rule: Hunters of Beasts
  red: {Knight: {rules: Hunters of Beasts, sword: []}}
  blue: {Foe: {at: [20, 22], T: 6, W: 3, A: 0}}
  play: [rolls: 6, charge: [Knight, Foe], until: The combat of, wounds: {Foe: 1}]
  limits:
    - {when: no enemy has Toughness 6, blue: {Foe: {T: 5}}}

- rule: Breakers of Witches
  red: {Knight: {rules: Breakers of Witches, sword: []}}
  blue: {Foe: {at: [20, 22], traits: Psyker}}
  play: [rolls: 3, charge: [Knight, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: no enemy is a Psyker or Malefic, blue: {Foe: {traits: null}}}

- rule: The Eternal Vendetta
  red: {Scout: {at: [28, 22]}, Shield: {rules: The Eternal Vendetta, sword: []}}
  blue: {Mortal: {at: [17, 20]}, Foe: {at: [20, 23], traits: Legiones Astartes}}
  play:
    - {to: charges.SELECT, notOffers: [pass]}
    - {notOffers: [charge, Shield, Mortal], rolls: 3, until: The combat of, models: {Foe: 0}}
  limits:
    - {when: no enemy is of the Legions, blue: {Foe: {traits: null}}}
    - {when: they are more than 12 inches away, blue: {Foe: {at: [20, 34]}}}

- rule: The Spoils of Victory
  markers: [[20, 20, 1]]
  red: {Shield: {rules: [The Spoils of Victory, Line (2)], traits: Blackshields}}
  blue: {Foe: {at: [20, 40]}}
  play: [finish: turn, score: [0, 0]]

- rule: The Spoils of Victory
  markers: [[22.5, 22, 1]]
  red: {Shield: {rules: [The Spoils of Victory, Vanguard (2)], traits: Blackshields, sword: []}}
  blue: {Foe: {at: [20, 22]}, Far: {at: [40, 40]}}
  play: [rolls: 4, charge: [Shield, Foe], finish: turn, score: [0, 0]]
  limits:
    - when: the model is no Blackshield
      red: {Shield: {traits: null}}
      play: [rolls: 4, charge: [Shield, Foe], finish: turn, score: [2, 0]]

- rule: Skill Unmatched
  red: {Child: {rules: Skill Unmatched, sword: [], S: 6}}
  blue: {Foe: {at: [20, 22], W: 2, S: 8}}
  play: [rolls: 3, charge: [Child, Foe], take: The Perfect Strike, until: The combat of, wounds: {Foe: 1}]
  limits:
    - when: the Perfect Strike is no guard
      play: [rolls: 4, charge: [Child, Foe], take: The Perfect Strike, until: The combat of, models: {Child: 0}]
    - when: the Perfect Guard does not help it to hit
      play: [rolls: 3, charge: [Child, Foe], take: The Perfect Guard, until: The combat of, wounds: {Foe: 2}]
    - when: a model of the unit lacks the rule
      red: {Child: {A: 0, and: {Stranger: {sword: [], S: 6}}}}
      play: [rolls: 3, charge: [Child, Foe], take: The Perfect Strike, until: The combat of, wounds: {Foe: 2}]

- rule: Skill Unmatched
  red: {Child: {rules: Skill Unmatched}}
  blue: {Foe: {at: [20, 22], sword: []}}
  play: [rolls: 4, charge: [Child, Foe], take: The Perfect Guard, until: The combat of, models: {Child: 1}]

- rule: Ravening Madmen
  red: {Foe: {sword: [], S: 6}}
  blue: {Madman: {at: [20, 22], rules: Ravening Madmen, WS: 5, and: {Stranger: {WS: 5, count: 2}}}}
  play: [rolls: 3, charge: [Foe, Madman], until: The combat of, models: {Madman: 2}]

- rule: Ravening Madmen
  red: {Madman: {rules: Ravening Madmen}, Captain: {at: [22, 20], subTypes: Command}}
  blue: {Foe: {at: [20, 40]}}
  play: [notOffers: [join, Captain]]
  limits:
    - {when: the character has it too, red: {Captain: {rules: Ravening Madmen}}}

- rule: Loot the Dead
  red: {Shield: {rules: Loot the Dead (2), sword: []}, Thief: {at: [22, 22], rules: Loot the Dead (1)}}
  blue: {Foe: {at: [20, 22]}, Far: {at: [40, 40]}}
  play:
    - {rolls: 4, charge: [Shield, Foe]}
    - {charge: [Thief, Foe], take: [Loot and Pillage, Shield]}
    - {score: [2, 0], statuses: {Shield: pinned}, notOffers: [Loot and Pillage]}
  limits:
    - when: a roster gives it half a Vanguard
      red: {Shield: {rules: Loot the Dead (0.5*)}}
      play: [rolls: 4, charge: [Shield, Foe], take: Loot and Pillage, score: [1, 0]]
    - {when: the loser Holds, play: [charge: [Shield, Foe], charge: [Thief, Foe], finish: turn]}
    - when: a model of the unit lacks it
      red: {Shield: {and: {Stranger: {}}}}
      play: [rolls: 4, charge: [Shield, Foe], finish: turn]

- rule: Unparalleled Skill
  red: {Child: {rules: Unparalleled Skill, sword: []}}
  blue: {Foe: {at: [20, 22], WS: 8}}
  play: [rolls: 4, charge: [Child, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: it shoots, red: {Child: {BS: 2, rifle: []}}, play: [rolls: 4, shoot: [Child, Foe], finish: attack]}

- rule: Spirit of Fenris
  red: {Wolf: {rules: Spirit of Fenris}}
  blue: {Foe: {at: [20, 32]}}
  play: [charge: [Wolf, Foe], finish: charge, stands: {Wolf: [20, 24]}]
  limits:
    - {when: it already sets up 6 inches, red: {Wolf: {M: 16}}}

- rule: Murderous Reputation
  red: {Lord: {rules: Murderous Reputation, A: 0, and: {Stranger: {sword: [], A: 2}}}}
  blue: {Foe: {at: [20, 22], count: 4}}
  play: [rolls: 4, charge: [Lord, Foe], until: The combat of, told: "goes to Red, 3 to 0"]
  limits:
    - {when: it only wounds, blue: {Foe: {W: 3}}}

- rule: Vengeful Blows
  red: {Angel: {rules: Vengeful Blows, count: 2}}
  blue: {Foe: {at: [20, 22], sword: [], I: 5}}
  play: [rolls: 4, charge: [Angel, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: the unit has lost nobody yet, blue: {Foe: {I: 4}}}

- rule: Frenzied Pursuit
  red: {Eater: {rules: Frenzied Pursuit, count: 2}}
  blue: {Foe: {at: [20, 22], I: 5}}
  play: [charge: [Eater, Foe], rolls: 2, take: [fall-back, Foe], take: [pursue, Eater], notTold: fails to catch]

- rule: Conjured Illusions
  red: {Foe: {count: 2}}
  blue: {Son: {at: [20, 22], rules: Conjured Illusions}}
  play: [charge: [Foe, Son], take: [fall-back, Son], offers: [consolidate], notOffers: [pursue]]

- rule: Brutal Tradition
  red: {Son: {rules: Brutal Tradition, sword: [], S: 6}}
  blue: {Foe: {at: [20, 22], rules: Bulky (2)}}
  play: [rolls: 3, charge: [Son, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: the sides are equal, blue: {Foe: {rules: null}}}

- rule: Zealous Devotion
  red: {Bearer: {rules: Zealous Devotion}}
  blue: {Foe: {at: [20, 29]}}
  play: [dice: [1, 2, 6], charge: [Bearer, Foe], told: strikes home]

- rule: Icon of Authority
  red: {Foe: {sword: [], I: 3}}
  blue: {Marshal: {at: [20, 22], traits: Skitarii, sword: [Icon of Authority], under: [pinned, stunned]}}
  play: [rolls: 4, charge: [Foe, Marshal], until: The combat of, models: {Foe: 0}, statuses: {Marshal: []}]
  limits:
    - {when: the unit is not Skitarii, blue: {Marshal: {traits: null}}}
    - {when: it is Routed, blue: {Marshal: {under: routed}}}

- rule: Rad furnace
  red: {Bearer: {wargear: Rad furnace}, Friend: {at: [23.5, 22]}}
  blue: {Foe: {at: [20, 22], count: 2, I: 5, W: 2}}
  play:
    - {rolls: 4, charge: [Bearer, Foe]}
    - {charge: [Friend, Foe], until: The combat of, models: {Bearer: 1, Friend: 0}, wounds: {Foe 2: 1}}
  limits:
    - when: the others are Automata or Cybernetica
      red: {Friend: {traits: Cybernetica}}
      blue: {Foe: {type: automata}}
    - when: Phage has already lowered the Toughness
      blue: {Foe: {count: 1, T: 5, rules: Weakened (T)}}
      play: [rolls: 4, charge: [Bearer, Foe], until: The combat of, wounds: {Foe: 2}]

- rule: Rad furnace
  red: {Foe: {rifle: [Phage (T)]}, Gunner: {at: [25, 20], rifle: []}}
  blue: {Bearer: {wargear: Rad furnace, W: 3}}
  play: [rolls: 4, shoot: [Foe, Bearer], shoot: [Gunner, Bearer], finish: phase, stat: [Bearer, T, 4]]
  limits:
    - {when: only half of the unit has one, blue: {Bearer: {and: {Stranger: {W: 3}}}}}

- rule: Mag-inverter Shield
  red: {Foe: {}}
  blue: {Guard: {at: [20, 27.5], wargear: Mag-inverter Shield}}
  play: [rolls: 4, charge: [Foe, Guard], told: falls short]
  limits:
    - {when: only half of the unit has one, blue: {Guard: {and: {Stranger: {}}}}}
    - when: 1 inch is enough
      blue: {Guard: {at: [20, 24.5]}}
      play: [rolls: 1, charge: [Foe, Guard], told: strikes home]

- rule: [Misericordia, The Blade of Mercy]
  red: {Guard: {wargear: Misericordia, count: 3, and: {Stranger: {}}}}
  blue: {Foe: {at: [20, 22], W: 5, SAV: 3}}
  play: [charge: [Guard, Foe], take: [fall-back, Foe], rolls: 4, take: The Blade of Mercy, wounds: {Foe: 2}]
  limits:
    - {when: the enemy Holds, play: [charge: [Guard, Foe], finish: turn]}

- rule: The Blade of Mercy
  red: {Guard: {wargear: Misericordia, count: 2}}
  blue: {Foe: {at: [20, 22], W: 5}}
  play: [charge: [Guard, Foe], take: [fall-back, Foe], rolls: 4, take: The Blade of Mercy, wounds: {Foe: 3}]
  limits:
    - when: the model has the rule, and strikes with another weapon
      red: {Guard: {rules: The Blade of Mercy, sword: []}}
      play: [rolls: 4, charge: [Guard, Foe], until: The combat of, wounds: {Foe: 3}]

- rule: Sonic shriekers
  red: {Child: {wargear: Sonic shriekers}}
  blue: {Foe: {rifle: []}}
  play: [charge: [Child, Foe], notOffers: [overwatch]]
  limits:
    - when: another unit charges afterwards
      red: {Scout: {at: [24, 20]}}
      play: [charge: [Child, Foe], charge: [Scout, Foe], offers: [overwatch]]

- rule: Transmutation
  red: {Beast: {sword: [Transmutation], I: 2}}
  blue: {Foe: {at: [20, 22], sword: [], I: 5}}
  play: [rolls: 4, charge: [Beast, Foe], finish: turn, models: {Foe: 0}]

- rule: Nemesii Grenades
  red: {Foe: {W: 2}}
  blue: {Assassin: {at: [20, 23], wargear: Nemesii Grenades}}
  play: [dice: [6, 6, 1], charge: [Foe, Assassin], told: is Disordered, wounds: {Foe: 1}]
  limits:
    - when: the unit is already locked
      red: {Scout: {at: [21, 23]}}

- rule: Autonomic Servo-limbs
  red: {Assassin: {rules: Autonomic Servo-limbs}}
  blue: {Foe: {at: [20, 22]}}
  play: [charge: [Assassin, Foe], take: [disengage, Assassin], locked: {Assassin: false}]
  limits:
    - when: a model of its unit lacks it
      red: {Assassin: {and: {Stranger: {}}}}
      play: [charge: [Assassin, Foe], finish: turn]

- rule: Even the Deathless May Know Fear
  red: {Adept: {traits: Reductor, and: {Stranger: {}}}}
  blue: {Magos: {at: [20, 22], rules: Even the Deathless May Know Fear}}
  play: [stat: [Adept, WS, 3], stat: [Adept, BS, 3], charge: [Adept, Magos], until: The combat of]
  limits:
    - {when: it is further than 12 inches, blue: {Magos: {at: [20, 34]}}, play: [stat: [Adept, WS, 4]]}
    - {when: it is all Malagra, red: {Adept: {traits: Malagra, and: null}}, play: [stat: [Adept, WS, 4]]}
    - {when: it is not of the Mechanicum, red: {Adept: {traits: null}}, play: [stat: [Adept, WS, 4]]}

- rule: Scourger
  red: {Pilgrym: {traits: Scourger}}
  blue: {Foe: {at: [20, 32]}}
  play: [charge: [Pilgrym, Foe], finish: charge, stands: {Pilgrym: [20, 24]}]
  limits:
    - {when: it already sets up 6 inches, red: {Pilgrym: {M: 16}}}

- rule: Shock Assault
  red:
    Dracosan: {type: vehicle}
    Veletaris: {rules: [Shock Assault, Vanguard (1)], aboard: Dracosan}
  blue: {Foe: {at: [20, 30]}}
  play: [take: [disembark, Veletaris, {to: [20, 25]}], charge: [Veletaris, Foe], notTold: Disordered]
  limits:
    - {when: it lacks Vanguard, red: {Veletaris: {rules: Shock Assault}}}
    - {when: the transport is another, red: {Dracosan: null, Aurox: {type: vehicle}, Veletaris: {aboard: Aurox}}}

- rule: Demolition Vehicle
  red: {Cyclops: {type: vehicle, rules: [Demolition Vehicle, Explodes (4+)]}, Far: {at: [5, 5]}}
  blue: {Foe: {at: [20, 25], count: 3, W: 2}, Near: {at: [16, 25]}}
  play: [rolls: 4, charge: [Cyclops, Foe], finish: turn, models: {Cyclops: 0, Foe: 0, Near: 1}]
  limits:
    - when: it is charged
      play: [turn: [1, Blue], rolls: 4, charge: [Foe, Cyclops], until: The combat of, models: {Cyclops: 1, Foe: 3}]

- rule: Demolition Vehicle
  red:
    Cyclops: {type: vehicle, rules: Demolition Vehicle}
    Twin: {at: [20, 30], type: vehicle, rules: Demolition Vehicle}
    Far: {at: [5, 5]}
  blue: {Foe: {at: [20, 25], W: 6}}
  play:
    - {rolls: 4, charge: [Cyclops, Foe]}
    - {charge: [Twin, Foe], finish: turn, models: {Cyclops: 0, Twin: 0}, wounds: {Foe: 2}}

- rule: Demolition Vehicle
  red: {Cyclops: {type: vehicle, rules: Demolition Vehicle}, Far: {at: [5, 5]}}
  blue: {Foe: {at: [20, 25], sword: [], weapons: [{name: Maul, melee: {D: 1}}]}}
  play:
    - {rolls: 4, charge: [Cyclops, Foe], to: fight.REACTIVE_WEAPONS, models: {Cyclops: 1, Foe: 1}}
    - {finish: turn, models: {Cyclops: 0, Foe: 0}}

- rule: Demolition Vehicle
  red: {Cyclops: {type: vehicle, rules: [Demolition Vehicle, Explodes (6+)]}, Far: {at: [5, 5]}}
  blue: {Foe: {at: [20, 30], count: 4}}
  play: [rolls: 2, charge: [Cyclops, Foe], finish: charge, models: {Cyclops: 0, Foe: 1, Far: 1}]

- rule: Flesh Harvester
  red:
    Reaper: {rules: Flesh Harvester, sword: []}
    Gleaner: {at: [35, 20], rules: Flesh Harvester, sword: []}
  blue: {Foe: {at: [20, 22], type: paragon}, Prey: {at: [35, 22]}, Far: {at: [5, 45], sword: []}}
  play: [rolls: 4, charge: [Reaper, Foe], charge: [Gleaner, Prey], finish: battle, score: [2, 0]]
  limits:
    - when: the enemy was a Walker
      blue: {Foe: {type: walker}, Prey: null}
      play: [rolls: 4, charge: [Reaper, Foe], finish: battle, score: [0, 0]]
    - when: it has died since
      blue: {Foe: {type: null}, Prey: null, Far: {at: [20, 26], W: 2}}
      play: [rolls: 4, charge: [Reaper, Foe], charge: [Far, Reaper], finish: battle, score: [0, 0]]
    - when: it Pursues
      blue: {Foe: {type: null, count: 2, I: 9}, Prey: null}
      play: [rolls: 4, charge: [Reaper, Foe], take: pursue, notTold: Flesh Harvest]

- rule: An Eternity of War
  red: {Shield: {rules: An Eternity of War, traits: Blackshields, under: routed}}
  blue: {Foe: {at: [20, 25]}}
  play: [rolls: 2, take: [run-at, Shield], locked: {Shield: true}, statuses: {Shield: []}]
  limits:
    - {when: it runs another way, play: [rolls: 2, take: [run, Shield, {heading: 0}], stands: {Shield: [26, 20]}]}
    - {when: a model is no Blackshield, red: {Shield: {and: {Stranger: {}}}}, play: [finish: turn]}

- rule: An Eternity of War
  red: {Shield: {rules: An Eternity of War, traits: Blackshields}}
  blue: {Foe: {}}
  play: [rolls: 4, turn: [2, Red], statuses: {Shield: []}, finish: turn, statuses: {Shield: routed}]
  limits:
    - when: it is locked in combat
      blue: {Foe: {at: [20, 22]}}
      play: [rolls: 4, charge: [Shield, Foe], turn: [3, Red]]

- rule: Reign of Confusion
  red: {Assassin: {rules: [Reign of Confusion, Polymorphine]}}
  blue: {Foe: {at: [20, 33]}}
  play: [move: [Assassin, 20, 21], charge: [Assassin, Foe], finish: charge, statuses: {Foe: stunned}]
  limits:
    - when: it has charged before
      play:
        - {move: [Assassin, 20, 21], charge: [Assassin, Foe], turn: [2, Red]}
        - {charge: [Assassin, Foe], finish: charge, statuses: {Foe: []}}
    - {when: it has no Polymorphine, red: {Assassin: {rules: Reign of Confusion}}}
    - when: it has fired
      red: {Assassin: {rifle: []}}
      play: [move: [Assassin, 20, 21], shoot: [Assassin, Foe], charge: [Assassin, Foe], finish: charge]
