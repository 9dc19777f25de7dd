- rule: [Lords of Profligacy, Stupefied]
  red: {Foe: {rifle: []}}
  blue: {Kakophoni: {rules: Lords of Profligacy, under: pinned}}
  play: [shoot: [Foe, Kakophoni], take: choose/becomestupefied, statuses: {Kakophoni: []}, stat: [Kakophoni, S, 5]]
  limits:
    - {when: a model lacks the rule, blue: {Kakophoni: {and: {Serf: {}}}}}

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

- rule: [Exhortation of Butchery, Lost to the Nails]
  red: {Butcher: {rules: Exhortation of Butchery, under: suppressed}}
  blue: {Foe: {at: [20, 26]}, Far: {at: [26, 28]}}
  play: [take: Exhortation of Butchery, statuses: {Butcher: []}, stat: [Butcher, A, 2], stat: [Butcher, WP, 10],
    to: charges.SELECT, notOffers: pass, offers: [charge, Butcher, Foe], notOffers: [charge, Butcher, Far],
    charge: [Butcher, Foe], told: Lost to the Nails +1]
  limits:
    - {when: no enemy is within 12 inches, blue: {Foe: {at: [20, 40]}, Far: null},
        play: [take: Exhortation of Butchery, turn: [2, Red], stat: [Butcher, A, 2], until: Lost to the Nails on,
        stat: [Butcher, A, 1]]}

- rule: Lost to the Nails
  red: {Butcher: {rules: Exhortation of Butchery, LD: 11}}
  blue: {Foe: {}}
  play: [take: Exhortation of Butchery, stat: [Butcher, CL, 10], stat: [Butcher, LD, 11]]
  limits:
    - {when: a roster only mentions it, red: {Butcher: {rules: Lost to the Nails}}, play: [stat: [Butcher, A, 1]]}

- rule: The Nails' Bite
  red: {Foe: {rifle: [Panic (6)]}}
  blue: {Eaters: {rules: The Nails' Bite, W: 3}}
  play: [rolls: 5, shoot: [Foe, Eaters], take: choose/becomelosttothenails, statuses: {Eaters: []},
    stat: [Eaters, A, 2], finish: phase, stands: {Eaters: [20, 30]}]
  limits:
    - {when: a model lacks the rule, blue: {Eaters: {and: {Serf: {W: 3}}}}}
    - {when: it fails a Cool check, red: {Foe: {rifle: [Pinning (6)]}}}

- rule: The Nails' Bite
  red: {Foe: {sword: [], I: 5, count: 3}}
  blue: {Eaters: {at: [20, 21], rules: The Nails' Bite, W: 20, S: 1}}
  play: [rolls: 5, take: choose/becomelosttothenails, finish: turn, statuses: {Eaters: []}, locked: {Eaters: true}]

- rule: Shadow of the Conquerer
  red: {Lotara: {rules: Shadow of the Conquerer}}
  blue: {Foe: {}}
  play: [take: Shadow of the Conquerer, told: gains Annihilate]
  limits:
    - {when: the check fails, play: [dice: [6, 5], take: Shadow of the Conquerer, notTold: gains Annihilate]}

- rule: Creed of Brutality
  red: {Reavers: {rules: Creed of Brutality, sword: []}, Captain: {at: [24, 20], traits: Sons of Horus, WS: 5, LD: 10}}
  blue: {Foe: {at: [20, 22], T: 5}}
  play: [dice: [5, 4], take: Creed of Brutality, rolls: 4, charge: [Reavers, Foe], finish: turn, models: {Foe: 0}]
  limits:
    - {when: the Captain is too far, red: {Captain: {at: [28, 20]}}, play: [dice: [5, 4], take: Creed of Brutality,
        statuses: {Reavers: [stunned]}]}
    - {when: his skill is too low, red: {Captain: {WS: 4}}, play: [dice: [5, 4], take: Creed of Brutality,
        statuses: {Reavers: [stunned]}]}

- rule: [Clarity, Athanaean]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Athanaean},
    Squad: {at: [24, 20], traits: Thousand Sons, under: pinned}}
  blue: {Foe: {}}
  play: [take: [Clarity, Seer, {target: Squad}], statuses: {Squad: []}]
  limits:
    - {when: the target is of another Legion, red: {Squad: {traits: null}}}

- rule: [Paths of Consequence, Corvidae]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Corvidae}}
  blue: {Foe: {}}
  play: [dice: [6, 5], take: Paths of Consequence, stat: [Foe, M, 4]]
  limits:
    - {when: it resists, play: [take: Paths of Consequence, stat: [Foe, M, 6]]}

- rule: Fated Shots
  red: {Seer: {traits: [Psyker, Thousand Sons], powers: Fated Shots, rifle: []}}
  blue: {Foe: {T: 9}}
  play: [shoot: [Seer, Foe], dice: [2, 1, 5, 1], take: Fated Shots, finish: attack, models: {Foe: 0}]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: [Aetheric Guidance, Unattuned]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Unattuned, rifle: []}}
  blue: {Foe: {SAV: 3}}
  play: [shoot: [Seer, Foe], dice: [2, 1, 4, 6, 6], take: Aetheric Guidance, finish: attack, models: {Foe: 0}]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: [Stoneform, Pavoni]
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Pavoni}}
  play: [shoot: [Foe, Seer], dice: [2, 1, 4, 5], take: Stoneform, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: not every model is of the Legion, blue: {Seer: {traits: Psyker}}}

- rule: [Kine Shield, Raptora]
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Raptora}}
  play: [shoot: [Foe, Seer], dice: [2, 1, 4, 4, 4], take: Kine Shield, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: not every model is of the Legion, blue: {Seer: {traits: Psyker}}}

- rule: Warpshield
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: [Psyker, Thousand Sons], powers: Warpshield}}
  play: [shoot: [Foe, Seer], dice: [2, 1, 4, 4, 5], take: Warpshield, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: it is no Psyker, blue: {Seer: {traits: null}}}

- rule: [Stormwrought, Runecasting]
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: [Psyker, Space Wolves], disciplines: Runecasting}}
  play: [shoot: [Foe, Seer], dice: [2, 1, 4, 4], take: Stormwrought, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: not every model is of the Legion, blue: {Seer: {traits: Psyker}}}

- rule: Runecasting
  red: {Seer: {traits: Psyker, disciplines: Runecasting, sword: [], I: 5}}
  blue: {Foe: {at: [20, 21], T: 5, traits: Psyker}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]

- rule: [Inferno Shield, Pyrae]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Pyrae, W: 9}}
  blue: {Foe: {at: [20, 21], I: 5}}
  play: [to: window.WEAPONS_DECLARED, rolls: 4, dice: [2, 1, 4, 4, 4, 4], take: Inferno Shield, finish: turn,
    told: Inferno Shield rolls]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: [Psychometry, Osiraean]
  red: {Seer: {traits: [Psyker, Thousand Sons], disciplines: Osiraean, rifle: [Overload (1)]}}
  blue: {Foe: {}}
  play: [shoot: [Seer, Foe], dice: [2, 1, 1, 6], take: Psychometry, finish: attack, wounds: {Seer: 1}]
  limits:
    - {when: it fails, play: [shoot: [Seer, Foe], dice: [6, 5, 1, 6], take: Psychometry, finish: attack,
        models: {Seer: 0}]}

- rule: Machine Empathy
  red: {Seer: {traits: [Psyker, Thousand Sons], powers: Machine Empathy, W: 3, hurt: 2}}
  blue: {Foe: {}}
  play: [take: Machine Empathy, wounds: {Seer: 2}]
  limits:
    - {when: it rolls a double, red: {Seer: {W: 9}}, play: [dice: [6, 6, 1], take: Machine Empathy, wounds: {Seer: 6}]}

- rule: [Mindsong of Blades, Khenetai, Warriors of the Khenetai]
  red: {Seer: {traits: [Psyker, Thousand Sons], rules: Warriors of the Khenetai, I: 5,
    weapons: [{name: Paired Achea force swords, melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], count: 2}}
  play: [to: window.COMBAT, dice: [2, 1, 5, 5], take: Mindsong of Blades, finish: turn, told: Precision]
  limits:
    - {when: it has another sword, red: {Seer: {weapons: null, sword: []}},
        play: [to: window.COMBAT, dice: [2, 1, 5, 5], take: Mindsong of Blades, finish: turn, notTold: Precision]}

- rule: Bladeweaving
  red: {Foe: {sword: [], I: 5}}
  blue: {Seer: {at: [20, 26], traits: [Psyker, Thousand Sons], powers: Bladeweaving}}
  play: [charge: [Foe, Seer], dice: [2, 1, 5, 5, 5, 5, 5], take: Bladeweaving, finish: turn, locked: {Seer: true},
    wounds: {Seer: 1}, told: invulnerable save]
  limits:
    - {when: it fails, play: [charge: [Foe, Seer], dice: [6, 5], take: Bladeweaving, finish: turn,
        notTold: invulnerable save]}

- rule: [Emanation of Dread, Athanaean]
  red: {Seer: {traits: Psyker, disciplines: Athanaean}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Bloodboil, Pavoni]
  red: {Seer: {traits: Psyker, disciplines: Pavoni}}
  blue: {Foe: {at: [20, 26], T: 9}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Crushing Force, Raptora]
  red: {Seer: {traits: Psyker, disciplines: Raptora}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Void Darts, Anathemata]
  red: {Seer: {traits: Psyker, disciplines: Anathemata}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Hellfire, Diabolism]
  red: {Seer: {traits: Psyker, disciplines: Diabolism}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Unseen Bolt, Stormcalling]
  red: {Seer: {traits: Psyker, disciplines: Stormcalling}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Wrath of the Death Wolf, Runecasting]
  red: {Seer: {traits: Psyker, disciplines: Runecasting}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Lidless Stare, Navis Astrologis, Navigator’s Arts]
  red: {Seer: {traits: Psyker, rules: Navigator’s Arts}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 6, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: [Burning Grasp, Pyrae]
  red: {Seer: {traits: Psyker, disciplines: Pyrae, I: 5}}
  blue: {Foe: {at: [20, 21], T: 8}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]

- rule: Prosperine Arcana
  red: {Seer: {traits: Psyker, powers: Bloodboil, count: 2}}
  blue: {Foe: {at: [20, 26], count: 2}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 1}]
  limits:
    - {when: the weapon is no Arcanum, red: {Seer: {powers: Wildfire}}}

- rule: Arch-Sorcerer
  red: {Seer: {traits: [Psyker, Thousand Sons], rules: Arch-Sorcerer}}
  blue: {Foe: {}}
  play: [offers: Paths of Consequence, shoot: [Seer, Foe], to: window.SHOOTING, offers: Fated Shots]

- rule: Arch-Magister of the Corvidae
  red: {Seer: {traits: [Psyker], rules: Arch-Magister of the Corvidae, rifle: []}}
  blue: {Foe: {traits: Psyker}}
  play: [offers: Paths of Consequence, offers: Tranquillity, shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: Magister of Dust
  red: {Seer: {traits: [Psyker], rules: Magister of Dust}}
  blue: {Foe: {}}
  play: [offers: Mind-burst, stat: [Foe, LD, 6], shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: Echoes of Fate
  red: {Seer: {traits: [Psyker], rules: Echoes of Fate}}
  blue: {Foe: {}}
  play: [offers: Mind-burst, stat: [Foe, LD, 6], shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: Numerologist Order
  red: {Seer: {rules: Numerologist Order, rifle: []}}
  blue: {Foe: {}}
  play: [offers: Mind-burst, stat: [Foe, LD, 7], shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: Prosperine Sorcery
  red: {Seer: {traits: [Psyker], rules: Prosperine Sorcery}}
  blue: {Foe: {}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: Unattuned Practitioners
  red: {Seer: {traits: [Psyker, Thousand Sons], rules: Unattuned Practitioners, rifle: []}}
  blue: {Foe: {}}
  play: [shoot: [Seer, Foe], offers: Aetheric Guidance]

- rule: Cult Arcana
  red: {Seer: {traits: Thousand Sons, rules: Cult Arcana, powers: Paths of Consequence}}
  blue: {Foe: {}}
  play: [offers: Paths of Consequence]
  limits:
    - {when: it is of another Legion, red: {Seer: {traits: null}}}

- rule: Conduit
  red: {Seer: {traits: Psyker, powers: Emanation of Dread, weapons: [{name: Prosperine Spirestave, melee: {D: 1,
    rules: [Conduit], traits: [Psychic]}}]}}
  blue: {Foe: {T: 5}}
  play: [rolls: 4, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: the weapon is not psychic, red: {Seer: {powers: null, rifle: []}}}
    - {when: it strikes with the stave, blue: {Foe: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}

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

- rule: Life Wards
  red: {Foe: {rifle: [Precision (2+)]}}
  blue: {Numerologist: {subTypes: Sergeant, and: {Ward: {rules: Life Wards}}}}
  play: [rolls: 5, shoot: [Foe, Numerologist], finish: attack, wounds: {Ward: 0}]
  limits:
    - {when: the shot has no Precision, red: {Foe: {rifle: []}}}

- rule: Call of the Wind
  red: {Seer: {traits: [Psyker, White Scars], disciplines: Stormcalling}}
  blue: {Foe: {}}
  play: [take: Call of the Wind, stat: [Seer, M, 12], notOffers: [rush, Seer]]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: Invocation of the Razing Tempest
  terrain: [[solid, 30, 10, 32, 30]]
  red: {Seer: {traits: [Psyker, White Scars], disciplines: Stormcalling},
    Riders: {at: [42, 20], traits: White Scars, rules: Invocation of the Razing Tempest}}
  blue: {Foe: {}}
  play: [take: [Call of the Wind, Seer, {target: Riders}], stat: [Riders, M, 12]]
  limits:
    - {when: it is beyond 24 inches, red: {Riders: {at: [46, 20]}}}
    - {when: it is another power, red: {Seer: {powers: Clarity}, Riders: {traits: Thousand Sons, under: pinned}}}

- rule: Dark Channeling
  red: {Seer: {traits: [Psyker, Word Bearers], disciplines: Diabolism}}
  blue: {Foe: {at: [20, 21], I: 5, sword: []}}
  play: [to: window.FIGHT, dice: [2, 1, 4, 4, 6], take: Dark Channeling, finish: turn, wounds: {Seer: 1},
    told: Feel No Pain]
  limits:
    - {when: not every model is of the Legion, red: {Seer: {traits: Psyker}}}

- rule: [Soul Binding, Binder of Souls]
  red: {Layak: {traits: Psyker, rules: Binder of Souls, I: 1}}
  blue: {Foe: {at: [20, 21], I: 2, and: {Brute: {I: 5, sword: []}}}}
  play: [to: window.COMBAT, dice: [6, 5, 4, 4], take: Soul Binding, take: [control, Brute], finish: phase,
    wounds: {Foe: 0, Brute: 1, Layak: 1}]
  limits:
    - {when: every Willpower is over 7, blue: {Foe: {WP: 8, and: {Brute: {WP: 8}}}}}
    - {when: the Psyker is in no combat, red: {Layak: {at: [20, 16]}, Squad: {}}}

- rule: Dark Oratory
  red: {Phaeron: {rules: Dark Oratory}, Squad: {at: [24, 20], traits: Word Bearers, sword: []}}
  blue: {Foe: {}}
  play: [take: [Dark Oratory, Phaeron, {target: Squad}], take: choose/threateningentreaties, stat: [Squad, LD, 9],
    turn: [1, Blue], stat: [Squad, CL, 9], turn: [2, Red], stat: [Squad, CL, 7]]
  limits:
    - {when: it is too far, red: {Squad: {at: [28, 20]}}}
    - {when: it is of another Legion, red: {Squad: {traits: null}}}

- rule: Dark Oratory
  red: {Phaeron: {rules: Dark Oratory}, Squad: {at: [24, 20], traits: Word Bearers, sword: []}}
  blue: {Foe: {at: [24, 21], T: 5, I: 1, traits: Loyalist}}
  play: [take: [Dark Oratory, Phaeron, {target: Squad}], rolls: 4, take: choose/cruelinvective, finish: turn,
    models: {Foe: 0}]

- rule: [Empty Vessels, Malefic]
  markers: [[20, 31, 1]]
  red: {Vessels: {rules: [Empty Vessels, Vanguard (1)], count: 3, rifle: [Pinning (6)]}}
  blue: {Foe: {}, Gunner: {at: [26, 30], rifle: [Pinning (6)]}}
  play: [dice: [4, 4, 4, 4, 4, 4, 1], shoot: [Vessels, Foe], turn: [1, Blue], models: {Vessels: 2},
    dice: [4, 4, 6, 6, 5, 1], shoot: [Gunner, Vessels], finish: phase, statuses: {Vessels: []}, told: Feel No Pain]
  limits:
    - {when: it scores nothing, markers: null, play: [rolls: 4, shoot: [Vessels, Foe], finish: turn]}

- rule: Empty Vessels
  red: {Vessels: {rules: Empty Vessels}, Lord: {at: [22, 20], subTypes: Command}}
  blue: {Foe: {}}
  play: [notOffers: [join, Lord]]
  limits:
    - {when: the character is one of them, red: {Lord: {rules: Empty Vessels}}}

- rule: [Breach the Veil, Traitor Anathemata, Anathemata Discipline, Burning Lore]
  red: {Seer: {traits: [Word Bearers, Traitor], wargear: Burning Lore},
    Daemons: {reserves: true, traits: Demonic Manifestation}}
  blue: {Foe: {}}
  play: [take: Breach the Veil, notTold: Reserves roll, offers: [arrive, Daemons]]
  limits:
    - {when: the unit is no Demonic Manifestation, red: {Daemons: {traits: null}}}
    - {when: he is a Loyalist, red: {Seer: {traits: [Word Bearers, Loyalist]}}}

- rule: Burning Lore
  red: {Seer: {traits: Word Bearers, wargear: Burning Lore}}
  blue: {Foe: {}}
  play: [stat: [Foe, LD, 6], rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: he is of another Legion, red: {Seer: {traits: null}}}

- rule: [Seal the Veil, Loyalist Anathemata]
  red: {Daemons: {subTypes: Malefic, and: {Thrall: {}}}}
  blue: {Seer: {at: [20, 27], traits: [Psyker, Loyalist], disciplines: Anathemata}}
  play: [charge: [Daemons, Seer], dice: [6, 5, 6, 1], take: Seal the Veil, finish: charge, locked: {Seer: false}]
  limits:
    - {when: the charger is not Malefic, red: {Daemons: {subTypes: null}}}

- rule: [The Legacy of Nikaea, Malignant Psyker, Malignant, Warp Torrent]
  red: {Seer: {traits: Blackshields, subTypes: Sergeant, rules: The Legacy of Nikaea}}
  blue: {Foe: {}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: he leads nobody, red: {Seer: {subTypes: null}}}

- rule: Master of the Legion
  red: {Foe: {}}
  blue: {Lord: {traits: Master of the Legion}}
  play: [reactionPoints: [0, 3]]

- rule: Master of War
  red: {Foe: {rifle: []}}
  blue: {Horus: {rules: Master of War}, Guard: {at: [40, 40]}}
  play: [reactionPoints: [0, 3]]
  limits:
    - {when: he has fallen, play: [rolls: 4, shoot: [Foe, Horus], turn: [2, Red], reactionPoints: [0, 2]]}

- rule: Fury of the Legion
  red: {Squad: {rules: Fury of the Legion, weapons: [{name: Bolter, ranged: {R: 24, FP: 1, RS: 4, D: 1}}]}}
  blue: {Foe: {count: 3}}
  play: [rolls: 4, shoot: [Squad, Foe], finish: attack, models: {Foe: 1}]
  limits:
    - {when: it has another gun, red: {Squad: {weapons: null, rifle: []}}}

- rule: The Angels of Death
  red: {Angel: {traits: Dark Angels, rules: The Angels of Death, under: pinned}}
  blue: {Foe: {rules: Fear (3)}}
  play: [stat: [Angel, WP, 6], dice: [4, 2], finish: turn, statuses: {Angel: []}]
  limits:
    - {when: it is of another Legion, red: {Angel: {traits: null}}}

- rule: Augurs of Weakness
  red: {Squad: {rules: Augurs of Weakness, weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 8, D: 1}}]}}
  blue: {Tank: {type: vehicle}}
  play: [rolls: 4, shoot: [Squad, Tank], finish: attack, wounds: {Tank: 2}]

- rule: Reaper of Hosts
  red: {Knight: {rules: Reaper of Hosts, I: 5, W: 9, sword: []}}
  blue: {Foe: {at: [20, 21], count: 3}}
  play: [rolls: 4, until: removes, models: {Foe: 1}]
  limits:
    - {when: the sides are even, blue: {Foe: {count: 1, W: 3}}}

- rule: Reaper of Hosts
  red: {Knight: {subTypes: Command, W: 3, sword: [], rules: Reaper of Hosts}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 9, sword: [], and: {Guard: {count: 3}}}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 4, 4, 4, 4, 4, 4],
    take: Test the Foe, wounds: {Foe: 6}]

- rule: Duty Before Death
  red: {Foe: {rifle: []}}
  blue: {Squad: {rules: Duty Before Death}}
  play: [rolls: 6, shoot: [Foe, Squad], finish: attack, wounds: {Squad: 1}]

- rule: Drop Transport
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Drop Transport},
    Walker: {at: [20, 23], type: walker, rules: Bulky (6)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (7)}}}

- rule: Heavy Drop Transport
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Heavy Drop Transport},
    Walker: {at: [20, 23], type: walker, rules: Bulky (7)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (8)}}}

- rule: Mastodon Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Mastodon Transport Bay},
    Walker: {at: [20, 23], type: walker, rules: Bulky (6)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (7)}}}

- rule: Thunderhawk Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Thunderhawk Transport Bay},
    Walker: {at: [20, 23], type: walker, rules: Bulky (6)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (7)}}}

- rule: Stormbird Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Stormbird Transport Bay},
    Walker: {at: [20, 23], type: walker, rules: Bulky (6)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (7)}}}

- rule: Stormbird Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Stormbird Transport Bay}, Rhino: {at: [20, 24], type: vehicle}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Rhino]]
  limits:
    - {when: fewer than 12 places are left, red: {Carrier: {CAPACITY: 11}}}

- rule: True Believers
  red: {Foe: {rifle: [Pinning (6)]}}
  blue: {Squad: {rules: True Believers, W: 9}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: phase, statuses: {Squad: []}]

- rule: The Unfavoured
  secondaries: 4
  red: {Foe: {rifle: []}}
  blue: {Squad: {rules: The Unfavoured, role: High Command}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: attack, score: [6, 0]]

- rule: The Sagyar Mazan
  secondaries: 4
  red: {Foe: {rifle: []}}
  blue: {Squad: {rules: The Sagyar Mazan, role: High Command}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: attack, score: [4, 0]]

- rule: Triage
  secondaries: 4
  red: {Foe: {rifle: [], count: 3}}
  blue: {Squad: {traits: Solar Auxilia, role: High Command, and: {Medic: {count: 2, traits: Solar Auxilia,
    rules: Triage}}}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: attack, score: [4, 0]]
  limits:
    - {when: a model is no Auxiliary, blue: {Squad: {traits: null}}}

- rule: Heavy Ordnance Crew
  red: {Crew: {rules: Heavy Ordnance Crew, under: routed}, Other: {at: [10, 20]}}
  blue: {Foe: {}}
  play: [finish: turn, models: {Crew: 0}]

- rule: Ritual Healing
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: Psyker, rules: Ritual Healing, and: {Squad: {}}}}
  play: [dice: [4, 4], shoot: [Foe, Seer], to: window.CASUALTIES, dice: [2, 1, 4], take: Resurrection,
    models: {Seer: 2}]

- rule: Divisio Tactica
  red: {Seer: {traits: Psyker, powers: Paths of Consequence}}
  blue: {Sister: {traits: Anathema Psykana, rules: Divisio Tactica}}
  play: [notOffers: Paths of Consequence]
  limits:
    - {when: it is a vehicle, blue: {Sister: {type: vehicle}}}

- rule: Instil Order
  red: {Levy: {rules: [Instil Order, Irregulars], count: 4, under: pinned}}
  blue: {Foe: {}}
  play: [dice: [2], take: Instil Order, to: move.SELECT, models: {Levy: 2}, statuses: {Levy: []}]
  limits:
    - {when: they are regulars, red: {Levy: {rules: Instil Order}}}
    - {when: it is Routed and fails on Leadership, red: {Levy: {under: routed, LD: 2}},
        play: [dice: [2], take: Instil Order, until: Leadership check, statuses: {Levy: [routed]}]}

- rule: [Titan War Horn, War Horn Blast]
  red: {Titan: {rules: Titan War Horn (2)}, Dread: {at: [24, 24], rules: Fear (1)}}
  blue: {Foe: {}, Far: {at: [40, 46]}}
  play: [take: choose/soundthehorn, stat: [Foe, LD, 5], stat: [Dread, CL, 5], stat: [Far, LD, 7], turn: [2, Red],
    stat: [Foe, LD, 6]]
  limits:
    - {when: it has sounded, play: [take: choose/soundthehorn, turn: [2, Red], forget, turn: [2, Blue],
        stat: [Foe, LD, 6], notTold: Sound the horn]}

- rule: War Horn Blast
  red: {Titan: {rules: Titan War Horn (1)}, Dread: {at: [24, 24], rules: Fear (3)}}
  blue: {Foe: {}, Near: {at: [6, 24], under: pinned}}
  play: [take: choose/soundthehorn, stat: [Foe, LD, 4], dice: [4, 3], turn: [2, Red], statuses: {Near: [pinned]}]
  limits:
    - {when: a roster only mentions it, red: {Titan: {rules: War Horn Blast (1)}}, play: [stat: [Near, LD, 7]]}

- rule: Artificia Kill-switch
  secondaries: 4
  red: {Master: {wargear: Artificia Kill-switch}, Excindio: {at: [30, 20], rules: [Artificia Type, Explodes (6+)], W: 3,
    role: High Command}}
  blue: {Foe: {at: [30, 24]}, Other: {at: [40, 40]}}
  play: [to: effects.NEXT, dice: [1, 2, 2, 2], take: [pick, Excindio], models: {Excindio: 0, Foe: 0},
    notTold: Blue scores]
  limits:
    - {when: it is too far, red: {Excindio: {at: [36, 20]}}}

- rule: Artificia Type
  red: {Foe: {rifle: [Poisoned (2+)]}}
  blue: {Excindio: {rules: Artificia Type, T: 7}}
  play: [rolls: 5, shoot: [Foe, Excindio], finish: attack, wounds: {Excindio: 1}]

- rule: Malefic
  red: {Foe: {rifle: [Pinning (6)]}}
  blue: {Magos: {rules: Malefic, W: 9}}
  play: [rolls: 4, shoot: [Foe, Magos], finish: phase, statuses: {Magos: []}]

- rule: Desecrators
  markers: [[20, 20, 1]]
  red: {Daemons: {rules: Desecrators}}
  blue: {Foe: {}}
  play: [to: effects.NEXT, dice: [3, 1], take: choose/desecrate, score: [4, 0]]
  limits:
    - {when: it passes by 2, play: [to: effects.NEXT, dice: [2, 3], take: choose/desecrate, score: [3, 0]]}
    - {when: it passes by 0, play: [to: effects.NEXT, dice: [4, 3], take: choose/desecrate, score: [2, 0]]}
    - {when: it fails, play: [to: effects.NEXT, dice: [6, 5, 3], take: choose/desecrate,
        statuses: {Daemons: [stunned]}]}
    - {when: a model lacks it, red: {Daemons: {and: {Thrall: {}}}}}
    - {when: no marker is in reach, markers: [[30, 20, 1]]}

- rule: Desecrators
  markers: [[20, 22, 1]]
  red: {Foe: {count: 2}}
  blue: {Daemons: {at: [20, 24], rules: Desecrators}}
  play: [take: choose/desecrate, turn: [1, Blue], score: [0, 0]]

- rule: Encroaching Ruin
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Encroaching Ruin}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Heedless Slaughter
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Heedless Slaughter}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Putrid Corruption
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Putrid Corruption}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Rapturous Sensation
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Rapturous Sensation}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Formless Distortion
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Formless Distortion}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Infernal Tempest
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Infernal Tempest}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Ravenous Dissolution
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Ravenous Dissolution}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Encroaching Ruin
  red: {Daemons: {traits: Encroaching Ruin, reserves: true}, Other: {}}
  blue: {Foe: {}}
  play: [rolls: 6, take: [deep-strike, Daemons], location: {Daemons: table}]

- rule: Heedless Slaughter
  red: {Seer: {traits: Psyker, powers: Paths of Consequence}}
  blue: {Daemons: {traits: Heedless Slaughter}}
  play: [notOffers: Paths of Consequence]

- rule: Heedless Slaughter
  red: {Seer: {traits: Psyker, powers: Paths of Consequence, and: {Daemon: {traits: Heedless Slaughter}}}}
  blue: {Foe: {}}
  play: [notOffers: Paths of Consequence]

- rule: Putrid Corruption
  red: {Foe: {rifle: [], at: [20, 26]}}
  blue: {Daemons: {traits: Putrid Corruption, rules: Bulky (3)}}
  play: [dice: [4, 4, 1, 5, 2], shoot: [Foe, Daemons], finish: attack, told: Feel No Pain, models: {Foe: 0}]
  limits:
    - {when: it is not Bulky, blue: {Daemons: {rules: null}}, play: [dice: [4, 4, 1, 5, 2], shoot: [Foe, Daemons],
        finish: attack, models: {Foe: 1}]}

- rule: Putrid Corruption
  red: {Daemons: {traits: Putrid Corruption}}
  blue: {Foe: {}}
  play: [notOffers: [rush, Daemons]]

- rule: Rapturous Sensation
  red: {Daemons: {traits: Rapturous Sensation}}
  blue: {Foe: {}}
  play: [rush: [Daemons, 40, 20], stands: {Daemons: [32, 20]}]
  limits:
    - {when: it is Heavy, red: {Daemons: {subTypes: Heavy}}, play: [notOffers: [rush, Daemons]]}

- rule: Formless Distortion
  red: {Foe: {M: 10}}
  blue: {Daemons: {traits: Formless Distortion}}
  play: [dice: [3], charge: [Foe, Daemons], told: Formless Distortion -2]
  limits:
    - {when: the move is short, red: {Foe: {M: 4}}, play: [dice: [6], charge: [Foe, Daemons], told: Red Foe is 1]}

- rule: Infernal Tempest
  red: {Daemons: {traits: Infernal Tempest, sword: [], I: 5, W: 9}}
  blue: {Foe: {at: [20, 21], count: 2, S: 1}}
  play: [rolls: 4, until: Aflame -1, told: Aflame -1]

- rule: Ravenous Dissolution
  red: {Daemons: {traits: Ravenous Dissolution, sword: [], I: 5}}
  blue: {Foe: {at: [20, 21], T: 5, traits: Psyker}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]

- rule: [Overcharge Reactors, "Cybertheurgic Status: Quicken"]
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Bots: {at: [24, 20], type: automata, count: 2, W: 3}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/quicken, stat: [Bots, M, 7],
    stat: [Bots, I, 5], notOffers: Overcharge Reactors, turn: [2, Red], stat: [Bots, M, 6],
    wounds: {Bots 1: 2, Bots 2: 2}]
  limits:
    - {when: the check fails by the Difficulty, play: [dice: [5, 4], take: [Overcharge Reactors, Magos, {target: Bots}],
        stat: [Bots, M, 6]]}
    - {when: they are Infantry, red: {Bots: {type: infantry}}, play: [notOffers: [Overcharge Reactors, Magos, Bots]]}
    - {when: they are too far, red: {Bots: {at: [34, 20]}}, play: [notOffers: [Overcharge Reactors, Magos, Bots]]}
    - {when: they are Artificia, red: {Bots: {rules: Artificia Type}}, play: [notOffers: [Overcharge Reactors, Magos,
        Bots]]}
    - {when: their cortex is corrupt, red: {Bots: {rules: Cortex Corruption}},
        play: [notOffers: [Overcharge Reactors, Magos, Bots]]}
    - {when: a roster only mentions the status, red: {Bots: {rules: ["Cybertheugic Status: Quicken"]}},
        play: [stat: [Bots, M, 6], turn: [2, Red], wounds: {Bots 1: 3}]}
    - {when: the user is no Cybertheurgist, red: {Magos: {traits: null}}}
    - {when: they are a vehicle, red: {Bots: {type: vehicle, count: 1, at: [26, 20]}},
        play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/quicken, stat: [Bots, M, 13]]}

- rule: "Cybertheurgic Status: Guide"
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Bots: {at: [24, 20], type: automata, count: 2, W: 3}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/guide, stat: [Bots, WS, 5],
    stat: [Bots, BS, 5], turn: [2, Red], stat: [Bots, BS, 4], wounds: {Bots 1: 2}]
  limits:
    - {when: it has no Ballistic Skill, red: {Bots: {BS: 0}}, play: [take: [Overcharge Reactors, Magos, {target: Bots}],
        take: choose/guide, stat: [Bots, WS, 4]]}

- rule: "Cybertheurgic Status: Fortify"
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Bots: {at: [24, 20], type: automata, count: 2, W: 3}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Bots}], take: choose/fortify, stat: [Bots, S, 5],
    stat: [Bots, T, 5], turn: [2, Red], stat: [Bots, T, 4], wounds: {Bots 1: 2}]

- rule: "Cybertheurgic Status: Fortify"
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors},
    Tank: {at: [26, 20], type: vehicle, facing: 90}}
  blue: {Foe: {at: [26, 32], weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 8, D: 1}}]}}
  play: [take: [Overcharge Reactors, Magos, {target: Tank}], take: choose/fortify, take: choose/frontarmour,
    turn: [1, Blue], rolls: 5, shoot: [Foe, Tank], finish: attack, wounds: {Tank: 3}]
  limits:
    - {when: another facing is hit, play: [take: [Overcharge Reactors, Magos, {target: Tank}], take: choose/fortify,
        take: choose/reararmour, turn: [1, Blue], rolls: 5, shoot: [Foe, Tank], finish: attack, wounds: {Tank: 2}]}
    - {when: it has ended, play: [take: [Overcharge Reactors, Magos, {target: Tank}], take: choose/fortify,
        take: choose/frontarmour, turn: [2, Blue], wounds: {Tank: 2}, rolls: 5, shoot: [Foe, Tank], finish: attack,
        wounds: {Tank: 1}]}

- rule: Flesh-knit Protocols
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Flesh-knit Protocols},
    Cohort: {at: [24, 20], traits: Lacrymaerta}}
  blue: {Foe: {}}
  play: [take: [Flesh-knit Protocols, Magos, {target: Cohort}], take: choose/fortify, stat: [Cohort, T, 5]]
  limits:
    - {when: they are of another kind, red: {Cohort: {traits: null}}}

- rule: Deactivate Limiters
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Deactivate Limiters}, Cohort: {at: [24, 20], traits: Reductor}}
  blue: {Foe: {}}
  play: [take: [Deactivate Limiters, Magos, {target: Cohort}], take: choose/guide, stat: [Cohort, BS, 5]]
  limits:
    - {when: they are of another kind, red: {Cohort: {traits: null}}}

- rule: Fury of Ages
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Fury of Ages}, Cohort: {at: [24, 20], traits: Myrmidax}}
  blue: {Foe: {}}
  play: [take: [Fury of Ages, Magos, {target: Cohort}], take: choose/guide, stat: [Cohort, WS, 5]]
  limits:
    - {when: they are of another kind, red: {Cohort: {traits: null}}}

- rule: Ætheric Amplification
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Ætheric Amplification},
    Cohort: {at: [24, 20], subTypes: Malefic}}
  blue: {Foe: {}}
  play: [take: [Ætheric Amplification, Magos, {target: Cohort}], take: choose/quicken, stat: [Cohort, M, 7]]
  limits:
    - {when: they are of another kind, red: {Cohort: {subTypes: null}}}

- rule: [Programming Interrupt, Interrupted Quicken]
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Programming Interrupt},
    Bots: {at: [24, 20], traits: Cybertheurgist, W: 3, rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/quicken, shoot: [Foe, Bots],
    take: return-fire, reactionPoints: [2, 0], stat: [Bots, M, 6], wounds: {Bots: 2}]
  limits:
    - {when: it makes no reaction, play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/quicken,
        shoot: [Foe, Bots], finish: attack, wounds: {Bots: 3}]}

- rule: Interrupted Fortify
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Programming Interrupt},
    Bots: {at: [24, 20], traits: Cybertheurgist, W: 3, rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/fortify, shoot: [Foe, Bots],
    take: return-fire, reactionPoints: [2, 0], stat: [Bots, T, 4], wounds: {Bots: 2}]
  limits:
    - {when: it makes no reaction, play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/fortify,
        shoot: [Foe, Bots], finish: attack, wounds: {Bots: 3}]}

- rule: Interrupted Guide
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Programming Interrupt},
    Bots: {at: [24, 20], traits: Cybertheurgist, W: 3, rifle: []}}
  blue: {Foe: {rifle: []}}
  play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/guide, shoot: [Foe, Bots],
    take: return-fire, reactionPoints: [2, 0], stat: [Bots, BS, 4], wounds: {Bots: 2}]
  limits:
    - {when: it makes no reaction, play: [take: [Programming Interrupt, Magos, {target: Bots}], take: choose/guide,
        shoot: [Foe, Bots], finish: attack, wounds: {Bots: 3}]}

- rule: Chastise the Machine Spirit
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Chastise the Machine Spirit, W: 3}}
  blue: {Foe: {}}
  play: [take: [Chastise the Machine Spirit, Magos, {target: Foe}], take: choose/suppressed,
    statuses: {Foe: [suppressed]}, wounds: {Magos: 3}]
  limits:
    - {when: the check fails, play: [dice: [4, 3], take: [Chastise the Machine Spirit, Magos, {target: Foe}],
        statuses: {Foe: []}, wounds: {Magos: 2}]}
    - {when: the enemy is a Paragon, blue: {Foe: {type: paragon}}}

- rule: Unseal the Portal
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Unseal the Portal}}
  blue: {Tank: {at: [20, 26], type: vehicle, rules: Explodes (2+)}, Foe: {aboard: Tank}}
  play: [take: [Unseal the Portal, Magos, {target: Tank}], to: move.SELECT, location: {Foe: table}, wounds: {Tank: 2},
    notTold: explode]
  limits:
    - {when: it is too far, blue: {Tank: {at: [20, 32]}}}

- rule: [Cogitator Purge, Archmagos of the Xanan Dominion]
  red: {Magos: {traits: Cybertheurgist, IN: 10, rules: Archmagos of the Xanan Dominion}}
  blue: {Enemy: {at: [20, 30], traits: Cybertheurgist, IN: 10, W: 5, powers: Overcharge Reactors}}
  play: [take: [Overcharge Reactors, Enemy], take: choose/fortify, turn: [2, Red],
    take: [Cogitator Purge, Magos, {target: Enemy}], stat: [Enemy, T, 4], wounds: {Enemy: 4}]
  limits:
    - {when: it has no such status, play: [notOffers: Cogitator Purge]}
    - {when: it has two, blue: {Enemy: {rules: Theurgika Maximus}},
        play: [take: [Overcharge Reactors, Enemy], take: choose/guide, take: [Overcharge Reactors, Enemy],
        take: choose/fortify, turn: [2, Red], take: [Cogitator Purge, Magos, {target: Enemy}], wounds: {Enemy: 3}]}

- rule: [Scrap-code Infection, Whispers of Isstvan, "Cybertheurgic Status: Null"]
  red: {Magos: {IN: 10, rules: Whispers of Isstvan}}
  blue: {Enemy: {at: [20, 30], traits: Cybertheurgist, IN: 10, W: 5, powers: Overcharge Reactors}}
  play: [take: [Overcharge Reactors, Enemy], take: choose/fortify, turn: [2, Red],
    take: [Scrap-code Infection, Magos, {target: Enemy}], stat: [Enemy, T, 4], wounds: {Enemy: 4}, turn: [3, Red],
    wounds: {Enemy: 3}]
  limits:
    - {when: it has no such status, play: [notOffers: Scrap-code Infection]}
    - {when: it would gain another, play: [take: [Overcharge Reactors, Enemy], take: choose/fortify, turn: [2, Red],
        take: [Scrap-code Infection, Magos, {target: Enemy}], take: [Overcharge Reactors, Enemy], take: choose/fortify,
        stat: [Enemy, T, 4], wounds: {Enemy: 3}, turn: [3, Red], wounds: {Enemy: 3}]}

- rule: Theurgika Maximus
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Overcharge Reactors, rules: Theurgika Maximus}}
  blue: {Foe: {}}
  play: [take: [Overcharge Reactors, Magos, {target: Magos}], take: choose/guide, notOffers: Overcharge Reactors,
    to: window.BEFORE_SHOOTING, take: [Overcharge Reactors, Magos, {target: Magos}], take: choose/fortify,
    stat: [Magos, T, 5], stat: [Magos, BS, 5]]

- rule: Omega Protocols
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: [Omega Protocols]},
    Priest: {at: [16, 20], traits: Cybertheurgist, IN: 10, powers: Fury of Ages},
    Thralls: {at: [18, 24], count: 2, traits: [Lacrymaerta, Myrmidax]}}
  blue: {Foe: {at: [18, 25], W: 9}}
  play: [take: [Fury of Ages, Priest, {target: Thralls}], take: choose/guide, dice: [2, 1, 2, 2, 2, 2, 2],
    take: [Omega Protocols, Magos, {target: Thralls}], models: {Thralls: 0}, wounds: {Foe: 5, Magos: 1}]
  limits:
    - {when: it has no such status, play: [notOffers: Omega Protocols]}

- rule: Aegis of Pain
  red: {Magos: {traits: Cybertheurgist, IN: 10, powers: Deactivate Limiters},
    Thallax: {at: [24, 24], traits: Reductor, rules: Aegis of Pain}}
  blue: {Foe: {under: pinned}}
  play: [stat: [Foe, LD, 7], take: [Deactivate Limiters, Magos, {target: Thallax}], take: choose/guide, dice: [4, 3],
    turn: [2, Red], statuses: {Foe: [pinned]}]
  limits:
    - {when: it already has Fear, red: {Thallax: {rules: [Aegis of Pain, Fear (1)]}},
        play: [take: [Deactivate Limiters, Magos, {target: Thallax}], take: choose/guide, stat: [Foe, LD, 6]]}
