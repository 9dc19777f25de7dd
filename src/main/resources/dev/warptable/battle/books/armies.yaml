rules:
  # Book: Blood Angels
  - name: Encarmine Fury
    text: In a turn in which it has charged, and was not Disordered, the model has 1 more Strength.
    ruling: It is a bonus for charging, so a Disordered charge loses it.
    effects:
      - {modify: S, add: 1, when: {unit: {is: charged, isNot: disordered}}}

  - name: Revenants
    text: The model has Fear (1).
    gain: [Fear (1)]

  # Book: Death Guard
  - name: "Prime Advantage: Unnatural Resilience"
    text: The model has 1 more Wound than its profile shows, and Eternal Warrior (2).
    aliases: [Unnatural Resilience, "Not Yet Implemented: +1 Wound"]
    gain: [Eternal Warrior (2)]
    profile: {add: {W: 1}}

  # Book: Emperor's Children
  - name: Scion of Corruption
    text: A list cannot have both forms of Fulgrim.
    listOnly: true

  # Book: Sons of Horus
  - name: The Warmaster Ascended
    text: A list cannot have both forms of Horus.
    listOnly: true

  # Book: World Eaters
  - name: Lord of Corruption
    text: A list cannot have both forms of Angron.
    listOnly: true

  # Book: Word Bearers
  - name: Harbinger of Chaos
    text: Lets the list have detachments of Daemons without an Esoterist.
    listOnly: true

  - name: Jealous Command
    text: >-
      The model has 1 more Wound and Leadership if it is the only Unique model in the list. The roster already shows
      this.
    listOnly: true

  # Book: Horus Heresy 3rd Edition
  - name: Rewards of Treachery
    text: Adds a slot for another Legion's unit, which becomes Alpha Legion, when the list is built.
    listOnly: true

  - name: Clade Operative
    text: Adds three slots for Assassins when the list is built.
    listOnly: true

  - name: Cult Operative
    text: Adds a slot for an operative of the Cults Abominatio when the list is built.
    listOnly: true

  - name: Logisticae
    text: Adds a slot for a transport with 2 more places. The roster already shows this.
    listOnly: true

  - name: Paragon of Malevolence Prime Advantage
    text: Adds a slot for a unit of the Machina Malefica when the list is built.
    listOnly: true

  # Book: Iron Hands
  - name: The Iron-clad
    text: >-
      Adds a slot for a war engine when the list is built, and makes that unit a Champion. The roster already shows
      this.
    listOnly: true

  - name: Sire of the Iron Hands
    text: In the first battle turn, the army's Iron Hands Infantry have Feel No Pain (6+).
    effects:
      - gain: Feel No Pain (6+)
        for: army
        when: {model: {is: [Infantry, Iron Hands]}, untilTurn: 1}

  # Book: Iron Warriors
  - name: Sire of the Iron Warriors
    text: >-
      In the first battle turn, the army's Iron Warriors Infantry have Expendable (1), or 1 more of it if they have it
      already.
    effects:
      - gain: Expendable (1)
        for: army
        when: {model: {is: [Infantry, Iron Warriors], isNot: Expendable}, untilTurn: 1}
      - adjust: Expendable
        add: 1
        for: army
        when: {unit: {all: {is: [Infantry, Iron Warriors, Expendable]}}, untilTurn: 1}

  # Book: Raven Guard
  - name: Sire of the Raven Guard
    text: In the first battle turn, the army's Raven Guard Infantry have Move Through Cover.
    effects:
      - gain: Move Through Cover
        for: army
        when: {model: {is: [Infantry, Raven Guard]}, untilTurn: 1}

  # Book: Space Wolves
  - name: Sire of the Space Wolves
    text: In the first battle turn, the army's Space Wolves Infantry have Move Through Cover.
    effects:
      - gain: Move Through Cover
        for: army
        when: {model: {is: [Infantry, Space Wolves]}, untilTurn: 1}

  # Book: White Scars
  - name: Sire of the White Scars
    text: In the first battle turn, the army's White Scars Infantry and Paragons have Fast (2).
    effects:
      - gain: Fast (2)
        for: army
        when: {model: [{is: [Infantry, White Scars]}, {is: [Paragon, White Scars]}], untilTurn: 1}

  # Book: World Eaters
  - name: Sire of the World Eaters
    text: In the first battle turn, the army's World Eaters Infantry and Paragons have Fast (2).
    effects:
      - gain: Fast (2)
        for: army
        when: {model: [{is: [Infantry, World Eaters]}, {is: [Paragon, World Eaters]}], untilTurn: 1}

  # Book: Night Lords
  - name: Sire of the Night Lords
    text: The army's Night Lords Terror Squads have Infiltrate (12).
    ruling: A character that joins the squad does not gain it.
    effects:
      - gain: Infiltrate (12)
        for: army
        when: {model: {is: [Infantry, Night Lords]}, unit: {named: Terror Squad}}
        unless: {model: [Command, Specialist, Paragon]}

  # Book: Salamanders
  - name: Sire of the Salamanders
    text: >-
      In the first battle turn, nothing lowers the Leadership, Cool, Willpower or Intelligence of the army's
      Salamanders.
    effects:
      - {forbid: take mental penalties, for: army, when: {model: Salamanders, untilTurn: 1}}
      - ignore: [Panic, Pinning, Stun, Suppressive]
        about: check target
        for: army
        when: {unit: {all: Salamanders}, untilTurn: 1}

  # Book: Sons of Horus
  - name: Sire of the Sons of Horus
    text: In the first battle turn, the army's Sons of Horus have 1 more Movement, but for vehicles.
    ruling: The Movement is never worse to have, so the server always takes it. A model with none gains none.
    effects:
      - modify: M
        add: 1
        for: army
        when: {model: {is: Sons of Horus, isNot: Vehicle, atLeast: {M: 1}}, untilTurn: 1}

  # Book: Thousand Sons
  - name: Sire of the Thousand Sons
    text: In the first battle turn, a unit of Thousand Sons makes a Manifestation Check on three dice, and keeps two.
    ruling: The server keeps two that pass if it can, and of those a pair that is no double if it can.
    effects:
      - modify: check dice
        add: 1
        for: army
        when: {unit: {all: Thousand Sons}, during: manifesting, untilTurn: 1}
      - {allow: avoid doubles, for: army, when: {unit: {all: Thousand Sons}, during: manifesting, untilTurn: 1}}

  # Book: Ultramarines
  - name: Sire of the Ultramarines
    text: In the first battle turn, the army's Ultramarines Infantry hold and contest markers even under a status.
    effects:
      - allow: [hold under status, hold while routed]
        for: army
        when: {unit: {any: {is: [Infantry, Ultramarines]}}, untilTurn: 1}
      - modify: tactical strength
        set: 0
        for: army
        when: {unit: {is: under a status, any: {is: [Infantry, Ultramarines]}}, untilTurn: 1}
        unless: {model: {is: [Infantry, Ultramarines]}}

  # Book: Word Bearers
  - name: Sire of the Word Bearers
    text: In the first battle turn, a unit of Word Bearers passes every Leadership check.
    effects:
      - allow: pass checks
        for: army
        when: {unit: {all: Word Bearers}, during: leadership check, untilTurn: 1}

  # Book: Legio Custodes
  - name: Prefect
    text: >-
      The unit has 1 more Wound on each model, and lets the list have more detachments. The roster already shows this.
    listOnly: true

  - name: Hetaeron Guard
    text: A Custodes Infantry or Cavalry model that has Eternal Warrior has it at 2.
    effects:
      - adjust: Eternal Warrior
        set: 2
        when: {model: [{is: [Legio Custodes, Infantry]}, {is: [Legio Custodes, Cavalry]}]}

  # Book: Legiones Astartes
  - name: Pack Thegn
    text: One model has 1 more Attack and Weapon Skill. The roster already shows this.
    listOnly: true

  - name: Petty Warlord
    text: >-
      Makes a Sergeant a better fighter and a Champion, and lets the list have one more detachment. The roster already
      shows this.
    listOnly: true

  - name: Exemplars of the Legions
    text: Adds a slot for one Legion's own unit, which has Legion Specialists, when the list is built.
    listOnly: true

  - name: In Disgrace all are Equal
    text: >-
      An Oath of Moment by which a detachment has no commanders, and a Petty Warlord in each unit, when the list is
      built.
    listOnly: true

  - name: Martial Supremacy
    text: The unit's Sergeant is a Champion, and has Duellist's Edge (1).
    ruling: A roster does not say which model has it, so the Sergeant does.
    aliases: [Martial Supremecy]
    profile: {is: Sergeant, subTypes: [Champion], gain: Duellist's Edge (1)}

  # Book: Blackshields
  - name: Fangs of the Emperor
    text: >-
      If the army has no other High Command, its Blackshields Infantry units with no Bulky model have Infiltrate (12).
    ruling: The server knows no detachments, so it reaches the whole army.
    effects:
      - gain: Infiltrate (12)
        for: army
        when: {unit: {all: {is: [Blackshields, Infantry], isNot: Bulky}}}
        unless: {army: {any: {role: High Command, isNot: Fangs of the Emperor}}}

  # Book: Special Rules
  - name: Clone
    text: >-
      The model's unit cannot react, and ignores each unsaved wound on a 5+. The roster already shows its lower
      Leadership, Cool, Willpower and Intelligence.
    effects:
      - {forbid: react, for: unit, reason: A unit of clones cannot react.}
      - {modify: mitigation roll, atMost: 5, for: unit}

  # Book: Mechanicum
  - name: "Prime Advantage: Prime Specimens"
    text: Each model has 2 more Strength and 1 more Wound. The roster already shows this.
    aliases: [Prime Specimens]
    listOnly: true

  - name: "Prime Advantage: Thallaxi Principe"
    text: Each model has a 5+ invulnerable save and 1 more Leadership. The roster already shows this.
    aliases: [Thallaxi Principe]
    listOnly: true

  # Book: Questoris Familia
  - name: Baronial Court
    text: Lets the list have a detachment of yeomanry, and more than one Lord Scion.
    listOnly: true

  - name: Servants of the Machine
    text: Lets the list have a detachment of Automata, and more than one Preceptor.
    listOnly: true

  - name: Loyal Retainers
    text: Lets the list have a detachment of Armigers.
    listOnly: true

  - name: Mendicant Knights
    text: Lets each Knight of a Lord of War detachment take a Household Rank when the list is built.
    listOnly: true

  - name: Scion Martial
    text: The plain Household Rank, which changes nothing in a profile. It only fills a Prime slot.
    listOnly: true

  - name: Scion Dolorous
    text: The model has Fear (2).
    gain: [Fear (2)]

  - name: Scion Implacable
    text: The model has Firestorm.
    gain: [Firestorm]

  - name: Scion Uhlan
    text: The model has Fast (2) and Impact (A).
    gain: [Fast (2), Impact (A)]

  - name: Aucteller
    text: The model's melee weapons have Precision (5+).
    weapons: [{only: {use: melee}, gain: [Precision (5+)]}]

  - name: Scion Aspirant
    text: The model has Expendable (1), and its Auto-repair needs 1 less.
    ruling: The book lowers the X of Auto-repair by 1, which makes the roll easier.
    gain: [Expendable (1)]
    effects:
      - {adjust: Auto-repair, add: -1}

  # Book: Solar Auxilia
  - name: Iron over Flesh
    text: The models of a Lasrifle Section have Expendable (1).
    effects:
      - {gain: Expendable (1), when: {unit: {named: Lasrifle Section}}}

  # Book: White Scars
  - name: Swift of Action
    text: >-
      In its player's turns the model has 2 more Movement, unless it has none. A model of the Shattered Legions has
      their lesser benefit of this name instead.
    ruling: The book lets the player decline the Movement, which is never worse to have, so the server always takes it.
    profile: {is: Shattered Legions, gain: "White Scars: Swift of Action"}
    effects:
      - {modify: M, add: 2, when: {ownTurn: true, model: {isNot: Shattered Legions, atLeast: {M: 1}}}}

  # Book: Legio Custodes
  - name: Master of the Golden Legion
    text: >-
      In the first battle turn, the army's Custodes Infantry, Cavalry, Walkers and Paragons have Fear (1). Once in a
      turn, before a Reserves roll for a wholly Custodes unit that can Deep Strike, its player may add 1 to the roll,
      and the unit can then arrive only by Deep Strike.
    effects:
      - gain: Fear (1)
        for: army
        when: [{model: Legio Custodes, untilTurn: 1}, {model: [Infantry, Cavalry, Walker, Paragon]}]
      - {modify: reserves roll, add: 1, for: army, when: {during: guided arrival, unit: {all: Legio Custodes}}}

  # Book: Special Rules
  - name: Aberrant
    text: >-
      The model's unit must charge if it can declare a charge at an enemy within 12 inches. The roster already shows
      its changed characteristics.
    effects:
      - {forbid: hold back, for: unit, when: {within: 12}}

  # Book: Questoris Familia
  - name: Seneschal
    text: >-
      Each penetrating hit does 1 less damage to the model, but at least 1. It counts as High Command for Slay the
      Warlord.
    effects:
      - {modify: damage taken, add: -1}
      - {allow: count as high command}

  # Book: Questoris Familia
  - name: Preceptor
    text: The model has Battlesmith (2), and checks for it on an Intelligence of 8.
    gain: [Battlesmith (2)]
    effects:
      - {modify: IN, base: 8, when: {phase: movement, ownTurn: true}}

  # Book: Mechanicum
  - name: The Deus Machina
    text: A unit with the model and any Automata can hold and contest a marker.
    effects:
      - {ignore: Automata Type, about: hold markers, for: unit, when: {bearer: {isNot: Automata}}}

  # Book: Mechanicum
  - name: "Prime Advantage: Paragon of Metal"
    text: >-
      With its Paragon, which is its Sergeant, a unit of Automata can hold and contest a marker. The roster already
      shows the better profile.
    aliases: [Paragon of Metal]
    effects:
      - {ignore: Automata Type, about: hold markers, for: unit, when: {unit: {any: {is: [Automata, Sergeant]}}}}

  # Book: Mechanicum
  - name: The Engram of Authority
    text: >-
      A mix of factions costs the model's unit no Leadership or Cool, nor Comptroller if the unit is wholly of the
      Mechanicum. The roster already shows the model's better Leadership and Cool.
    effects:
      - {forbid: suffer mixed factions, for: unit}
      - modify: marker points
        add: {rule: Comptroller, of: unit}
        when:
          unit:
            isNot: of one faction
            all: [Mechanicum, Archimandrite, Cybernetica, Lacrymaerta, Macrotek, Malagra, Myrmidax, Reductor]
        unless: {unit: {most: [Command, Specialist, Champion]}}

  # Book: Dark Angels
  - name: Dark Angels
    text: A model of this Legion has The Angels of Death, Sword of the Order and Vengeance of the First Legion.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Dark Angels
            gives: [The Angels of Death, Sword of the Order, Vengeance of the First Legion]
            mentions: [The Angel of Death]

  # Book: Emperor's Children
  - name: Emperor's Children
    text: >-
      A model of this Legion has Flawless Execution, Paragon of Excellence and Perfect Counter. In an army of the
      Legiones Hereticus it has Lords of Profligacy, The Broken Mirror and Twisted Desire instead.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Emperor's Children
            gives: [Flawless Execution, Paragon of Excellence, Perfect Counter]
          - name: Legiones Hereticus Emperor's Children
            gives: [Lords of Profligacy, The Broken Mirror, Twisted Desire]
            mentions: [Stupefied]

  # Book: Iron Warriors
  - name: Iron Warriors
    text: A model of this Legion has The Bitter End, Spiteful Demise and Bitter Fury.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Iron Warriors
            gives: [The Bitter End, Spiteful Demise, Bitter Fury]

  # Book: White Scars
  - name: White Scars
    text: A model of this Legion has Swift of Action, The Path of the Warrior and Chasing the Wind.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes White Scars
            gives: [Swift of Action, The Path of the Warrior, Chasing the Wind]

  # Book: Space Wolves
  - name: Space Wolves
    text: A model of this Legion has The Hunter's Strike, A Saga Woven of Glory, No Prey Escapes and Bestial Savagery.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Space Wolves
            gives: [The Hunter's Strike, A Saga Woven of Glory, No Prey Escapes, Bestial Savagery]

  # Book: Imperial Fists
  - name: Imperial Fists
    text: A model of this Legion has Fire Discipline, A Wall Unyielding and Bastion of Fire.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Imperial Fists
            gives: [Fire Discipline, A Wall Unyielding, Bastion of Fire]

  # Book: Night Lords
  - name: Night Lords
    text: A model of this Legion has A Talent for Murder, Nostraman Courage and Better Part of Valour.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Night Lords
            gives: [A Talent for Murder, Nostraman Courage, Better Part of Valour]

  # Book: Blood Angels
  - name: Blood Angels
    text: A model of this Legion has Encarmine Fury, Thrall of the Red Thirst and Wrath of Angels.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Blood Angels
            gives: [Encarmine Fury, Thrall of the Red Thirst, Wrath of Angels]

  # Book: Iron Hands
  - name: Iron Hands
    text: A model of this Legion has The Gorgon's Scales, Legion of One and Spite of the Gorgon.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Iron Hands
            gives: [The Gorgon's Scales, Legion of One, Spite of the Gorgon]

  # Book: World Eaters
  - name: World Eaters
    text: >-
      A model of this Legion has Violence Incarnate, Violent Overkill and Brutal Tide. In an army of the Legiones
      Hereticus it has The Nails' Bite, Brutal Dismemberment and Furious Charge instead.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes World Eaters
            gives: [Violence Incarnate, Violent Overkill, Brutal Tide]
          - name: Legiones Hereticus World Eaters
            gives: [The Nails' Bite, Brutal Dismemberment, Furious Charge]
            mentions: [Lost to the Nails]

  # Book: Ultramarines
  - name: Ultramarines
    text: A model of this Legion has Tactical Flexibility, Aegis of Wisdom and Retribution Strike.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Ultramarines
            gives: [Tactical Flexibility, Aegis of Wisdom, Retribution Strike]

  # Book: Death Guard
  - name: Death Guard
    text: A model of this Legion has Remorseless Advance, Steadfast Resilience and Barbaran Endurance.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Death Guard
            gives: [Remorseless Advance, Steadfast Resilience, Barbaran Endurance]
            mentions: [Gambit]

  # Book: Thousand Sons
  - name: Thousand Sons
    text: A model of this Legion has Cult Arcana, Prophetic Duellist and Fortress of the Mind.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Thousand Sons
            gives: [Cult Arcana, Prophetic Duellist, Fortress of the Mind]

  # Book: Sons of Horus
  - name: Sons of Horus
    text: A model of this Legion has Death Dealers, Merciless Strike and Warrior Pride.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Sons of Horus
            gives: [Death Dealers, Merciless Strike, Warrior Pride]

  # Book: Word Bearers
  - name: Word Bearers
    text: A model of this Legion has Unwavering Conviction, Beseech the Gods and Glorious Martyrdom.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Word Bearers
            gives: [Unwavering Conviction, Beseech the Gods, Glorious Martyrdom]

  # Book: Salamanders
  - name: Salamanders
    text: A model of this Legion has Promethean Endurance, Duty is Sacrifice, Blood of Fire and Selfless Burden.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Salamanders
            gives: [Promethean Endurance, Duty is Sacrifice, Blood of Fire, Selfless Burden]

  # Book: Raven Guard
  - name: Raven Guard
    text: A model of this Legion has Shadow Walkers, Decapitation Strike and Shadow Veil.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Raven Guard
            gives: [Shadow Walkers, Decapitation Strike, Shadow Veil]

  # Book: Alpha Legion
  - name: Alpha Legion
    text: A model of this Legion has Lies and Obfuscation, I Am Alpharius and Smoke and Mirrors.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Alpha Legion
            gives: [Lies and Obfuscation, I Am Alpharius, Smoke and Mirrors]

  # Book: Shattered Legions
  - name: Shattered Legions
    text: A model of the Shattered Legions has Mutable Tactics, Spiteful Strike and Exact the Price.
    gain: [Mutable Tactics]
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Shattered Legions Rite
            gives: [Spiteful Strike, Exact the Price]
            mentions: [Mutable Tactics, Three Legions]

  # Book: Shattered Legions
  - name: Mutable Tactics
    text: >-
      The model has the benefit of each of the two or three Legions that its army has chosen. With only two, it also
      has Bound in Blood.
    choices:
      - name: Legion
        least: 2
        most: 3
        ifFewest: [Bound in Blood]
        options:
          - {name: Children of Old Night}
          - {name: Unparalleled Skill}
          - {name: Accustomed to Devastation}
          - {name: "White Scars: Swift of Action", mentions: [Swift of Action]}
          - {name: Spirit of Fenris}
          - {name: Devastating Volleys}
          - {name: Murderous Reputation}
          - {name: Vengeful Blows}
          - {name: Iron Resolve}
          - {name: Frenzied Pursuit}
          - {name: Methodical Fighters}
          - {name: Children of Barbarus}
          - {name: Conjured Illusions}
          - {name: Brutal Tradition}
          - {name: Zealous Devotion}
          - {name: Scions of the Flame}
          - {name: Masters of Obfuscation}
          - {name: Assassination Tactics}

  # Book: Special Rules
  - name: Legion Specialists
    text: >-
      The model has only its own Legion's benefit, which its roster lists, in place of all that Mutable Tactics gives.
    profile: {lose: Mutable Tactics}

  # Book: Blackshields
  - name: Blackshields
    text: A Blackshields model has Bastard Sons of Fate, Beholden to None and Oaths of Moment.
    gain: [Oaths of Moment]
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Blackshields Rite
            gives: [Bastard Sons of Fate, Beholden to None]
            mentions: [Oaths of Moment]

  # Book: Blackshields
  - name: Oaths of Moment
    text: The model keeps each of the Oaths that its army has sworn, which are at most two. Allies do not.
    ruling: The server knows no detachments, so all Blackshields of an army have the same Oaths.
    choices:
      - name: Oath
        most: 2
        options:
          - {name: The Eternal Vendetta}
          - {name: Only in Death does Duty End}
          - {name: The Spoils of Victory}
          - {name: An Eternity of War}
          - {name: The Legacy of Nikaea}
          - {name: The Broken Helix}
          - {name: In Disgrace all are Equal}
          - {name: Pride is our Armour}
          - {name: The Taint of the Xenos}
          - {name: The Weapons of Desperation}
          - {name: Reapers of Lives}
          - name: Panoply of Old
            mentions: [I - Dark Angels, III - Emperor's Children, IV - Iron Warriors, V - White Scars,
              VI - Space Wolves, VII - Imperial Fists, VIII - Night Lords, IX - Blood Angels,
              X - Iron Hands, XII - World Eaters, XIII - Ultramarines, XIV - Death Guard,
              XV - Thousand Sons, XVI - Sons of Horus, XVII - Word Bearers, XVIII - Salamanders,
              XIX - Raven Guard, XX - Alpha Legion]
          - name: The Flesh is Weak
            mentions: [Linked Cogitator Units, Augmetic Transport Bay]
          - name: The Blade of the Just
            mentions: [Doomed Heroics]
          - name: Alone and Forgotten
            mentions: [To Fight and Die Alone]
      - name: Strain
        options:
          - {name: Clone}
          - {name: Aberrant}

  # Book: Legiones Astartes
  - name: The Broken Helix
    text: A Blackshields model loses Fury of the Legion, Line and Vanguard. Its army chooses Clone or Aberrant for it.
    profile: {is: Blackshields, lose: [Fury of the Legion, Line, Vanguard]}
    effects:
      - {ignore: [Line, Vanguard], when: {model: Blackshields}}

  # Book: Legiones Astartes
  - name: The Flesh is Weak
    text: >-
      Blackshields Infantry are Automata, with Linked Cogitator Units in place of Bastard Sons of Fate. Their
      transports have it too.
    profile:
      - {is: Blackshields, any: [Infantry, Automata], type: Automata, lose: Bastard Sons of Fate}
      - {is: Blackshields, any: [Infantry, Automata, Transport], gain: Linked Cogitator Units}

  # Book: Legio Custodes
  - name: Legio Custodes
    text: A Custodes model has Only In Death and the four Gambits of the Legio.
    choices:
      - name: Tactica
        least: 1
        options:
          - name: Legio Tactica
            gives: [Only In Death, Heaven's Strike, Raptor's Surge, Stone's Aegis, World Serpent's Bane]

  # Book: Solar Auxilia
  - name: Solar Auxilia
    text: >-
      A Solar Auxilia model has the reactions Fire Support!, Fix Bayonets! and Form Ranks!, the rule of its army's
      Cohort Doctrine, the reaction of its Legiones Auxilia designation, and the Gambit Contemptuous Volley.
    gain: [Contemptuous Volley]
    choices:
      - name: Reactions
        least: 1
        options:
          - name: Auxilia Reactions
            gives: [Fire Support!, Fix Bayonets!, Form Ranks!]
            mentions: [Smokescreen, Evade, Reposition]
      - name: Cohort Doctrine
        options:
          - {name: Ultima Pattern Cohort, gives: [Coordinated Manoeuvres]}
          - {name: Solar Pattern Cohort, gives: [Shock Assault]}
          - {name: Reconnaissance Pattern Cohort, gives: [Strike and Fade]}
          - {name: Mechanised Pattern Cohort, gives: [Rolling Advance]}
          - {name: Iron Pattern Cohort, gives: [Iron over Flesh]}
          - {name: Siege Pattern Cohort, gives: [Ceaseless Bombardment]}
      - name: Designation
        options:
          - {name: Calibanite Jaegers}
          - {name: Archite Palatines, gives: [Redouble]}
          - {name: Seleucid Thorakites, gives: [Weather the Storm]}
          - {name: Chogorian Limitanei}
          - {name: Fenrisian Kaerls, gives: [Hunter's Strike]}
          - {name: Inwit Phalangites, gives: [Steadfast Bulwark]}
          - {name: Nostraman Damnatil, gives: [Combat Haze]}
          - {name: Saiphan Elevatii, gives: [Counter-assault]}
          - {name: Medusan Chainshroud, gives: [Cerebral Augments]}
          - {name: Nagrakal Thraexii, gives: [Butcher's Due]}
          - {name: Ultramar High Guard, gives: [Combined Arms]}
          - {name: Barbaran Ambaxtoi, gives: [Outlast]}
          - {name: Prosperine Spireguard, gives: [Psy-shock]}
          - {name: Cthonian Headhunters}
          - {name: Colchisian Torquatii, gives: [Undying Fanaticism]}
          - {name: Proximan Sacramentii, gives: [Dutiful Endurance]}
          - {name: Therion Velites, gives: [Displacement]}
          - {name: Sparatoi Vindicta, gives: [Diversion]}

  # Book: Imperialis Militia
  - name: Imperialis Militia
    text: A Militia model has its army's Provenances, which are at most two. Allies do not.
    choices:
      - name: Provenance
        most: 2
        options:
          - {name: Abhuman Muster}
          - {name: Alchem-jackers}
          - {name: Armoury of Old Night}
          - {name: Arms of the Omnissiah}
          - {name: Augmented Levy}
          - {name: Cyber Augmetics}
          - {name: Debased Rabble}
          - {name: Feral Warriors}
          - {name: Gene Crafted}
          - {name: Imperialis Provosts}
          - {name: Industrial Levy}
          - {name: Kinfolk Helots}
          - {name: Legacy of the Great Crusade}
          - {name: Ogryn Conscripts}
          - {name: Survivors of the Dark Age}
          - {name: Tainted Flesh}
          - {name: Unending Horde}
          - {name: Voidbourne}
          - {name: Warrior Elite}

  # Book: Mechanicum
  - name: Archimandrite
    text: An Archmagos, Magos or Tech-priest of this sect has The Engram of Authority.
    traits: [Archimandrite]
    profile:
      - any: [Archmagos, Archmagos on Abeyant, Magos, Magos on Abeyant, Tech-priest]
        gain: The Engram of Authority

  # Book: Mechanicum
  - name: Cybernetica
    text: An Archmagos, Magos or Tech-priest of this sect has The Deus Machina.
    traits: [Cybernetica]
    profile:
      - any: [Archmagos, Archmagos on Abeyant, Magos, Magos on Abeyant, Tech-priest]
        gain: The Deus Machina

  # Book: Mechanicum
  - name: Lacrymaerta
    text: An Archmagos, Magos or Tech-priest of this sect has An Endless Servitude.
    traits: [Lacrymaerta]
    profile:
      - any: [Archmagos, Archmagos on Abeyant, Magos, Magos on Abeyant, Tech-priest]
        gain: An Endless Servitude

  # Book: Mechanicum
  - name: Macrotek
    text: An Archmagos, Magos or Tech-priest of this sect has Protector of Iron.
    traits: [Macrotek]
    profile:
      - any: [Archmagos, Archmagos on Abeyant, Magos, Magos on Abeyant, Tech-priest]
        gain: Protector of Iron

  # Book: Mechanicum
  - name: Malagra
    text: >-
      An Archmagos, Magos or Tech-priest of this sect has Even the Deathless May Know Fear. Any of its models has the
      Gambit Power of the Machine Spirit.
    traits: [Malagra]
    gain: [Power of the Machine Spirit]
    profile:
      - any: [Archmagos, Archmagos on Abeyant, Magos, Magos on Abeyant, Tech-priest]
        gain: Even the Deathless May Know Fear

  # Book: Mechanicum
  - name: Myrmidax
    text: >-
      An Archmagos, Magos or Tech-priest of this sect has The Strength of Ages. Any of its models has the Gambit The
      Myrmidon's Path.
    traits: [Myrmidax]
    gain: [The Myrmidon's Path]
    profile:
      - any: [Archmagos, Archmagos on Abeyant, Magos, Magos on Abeyant, Tech-priest]
        gain: The Strength of Ages

  # Book: Mechanicum
  - name: Reductor
    text: An Archmagos, Magos or Tech-priest of this sect has Wall Breaker.
    traits: [Reductor]
    profile:
      - any: [Archmagos, Archmagos on Abeyant, Magos, Magos on Abeyant, Tech-priest]
        gain: Wall Breaker

  # Book: Mechanicum
  - name: The Strength of Ages
    text: >-
      The model is Heavy, and has Battle Meditation, Implacable Advance and Bulky (3). If it is not Command, it is a
      Champion. The roster already shows its extra Wound, and any greater Bulky.
    gain: [Battle Meditation, Implacable Advance, Bulky (3)]
    subTypes: [Heavy]
    profile: {isNot: Command, subTypes: [Champion]}

  # Book: Mechanicum
  - name: Corrupted Programming
    text: >-
      The model has Cortex Corruption, Expendable (1) and Fear (1), and any Explodes that it has is 4+. In each player
      turn in which its unit neither declares a charge nor is in a combat, it suffers Feedback: a wound on each model,
      with no save.
    ruling: The Feedback comes as the End phase begins, and either a charge or a combat avoids it.
    gain: [Cortex Corruption, Expendable (1), Fear (1)]
    effects:
      - {adjust: Explodes, set: 4}
      - {after: declaring a charge, onSelf: true, then: {do: mark, name: Rampaging, until: player turn}}
      - {after: combat formed, then: {do: mark, name: Rampaging, until: player turn}}
      - after: end effects
        unless: {unit: {any: Rampaging}}
        then: {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}

  # Book: Mechanicum
  - name: Malign Influence
    text: >-
      The model has Cortex Corruption and Expendable (1), and adds 1 to its wound rolls in a combat with any enemy
      that is no Automata. If its unit neither shoots nor fights in its own turn, it suffers Feedback: a wound on each
      model, with no save.
    gain: [Cortex Corruption, Expendable (1)]
    notEnforced: [Malign Influence's shooting at friends]
    effects:
      - {modify: wound roll, add: 1, when: {during: melee, combat: {any: {isNot: Automata}}}}
      - {after: taking aim, onSelf: true, then: {do: mark, name: Sated, until: player turn}}
      - {after: fight start, then: {do: mark, name: Sated, until: player turn}}
      - after: end effects
        when: {ownTurn: true}
        unless: {unit: {any: Sated}}
        then: {do: wounds, wounds: 1, ap: 2, damage: 1, per: model}

  # Book: Mechanicum
  - name: Carnage and Pandemonium
    text: In each of its own turns, the army scores 1 if it destroys any unit, and 2 more if one of those had Line.
    ruling: The points come at once, and only for a unit that is destroyed by the army's shots or in a combat.
    effects:
      - after: destroying
        onSelf: true
        when: {ownTurn: true}
        unless: {army: {any: Carnage}}
        then: [{do: score, points: 1}, {do: each, of: army, then: {do: mark, name: Carnage, until: player turn}}]
      - after: destroying
        onSelf: true
        when: {ownTurn: true, other: {any: Line}}
        unless: {army: {any: Pandemonium}}
        then: [{do: score, points: 2}, {do: each, of: army, then: {do: mark, name: Pandemonium, until: player turn}}]

  # Book: Questoris Familia
  - name: Lord Scion
    text: The model makes a second repair roll in each of its End phases.
    effects:
      - {after: end effects, when: {ownTurn: true}, then: {do: repair}}

  # Book: Questoris Familia
  - name: Scion Arbalester
    text: The model keeps the bonus of its Heavy and Ordnance weapons after moving up to half its Movement.
    ruling: Half an odd Movement is rounded down.
    effects:
      - {modify: braced move, base: {stat: M}, halve: down}
      - {allow: fire on the move, when: {during: braced}}
