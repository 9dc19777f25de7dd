# The powers and psychic weapons of particular factions.
powers:
  - name: Clarity
    text: A friendly unit within 18 inches loses one status of your choice.
    kind: blessing
    window: start phase
    arcana: true
    target: {range: 18}
    effects:
      - {do: remove-status}

  - name: Paths of Consequence
    text: >-
      Until your next turn, an enemy within 18 inches has 2 less Movement, and tests for dangerous terrain when it
      moves.
    kind: curse
    window: start phase
    arcana: true
    target: {range: 18}
    effects:
      - {do: modify, stat: M, by: -2, until: next turn}
      - {do: impose, condition: perilous steps, until: next turn}

  - name: Fated Shots
    text: The ranged weapons of the Psyker's unit have Rending (5+) for one attack, except those with Blast.
    kind: blessing
    window: shooting
    arcana: true
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Rending (5+), only: {use: ranged, without: blast}, until: attack}

  - name: Stoneform
    text: The Psyker's unit has 2 more Toughness for the sub-phase.
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    arcana: true
    target: {range: 0}
    effects:
      - {do: modify, stat: T, by: 2, until: sub-phase}

  - name: Kine Shield
    text: The Psyker's unit has Shrouded (4+) for the sub-phase.
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    arcana: true
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (4+), until: sub-phase}

  - name: Warpshield
    text: The Psyker's unit has Shrouded (5+) for the sub-phase.
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (5+), until: sub-phase}

  - name: Inferno Shield
    text: After each initiative step of this fight, each unit that hit the Psyker's unit takes D6 hits of strength 4.
    kind: blessing
    window: weapons declared
    arcana: true
    target: {range: 0}
    effects:
      - {do: retaliate, hits: D6, strength: 4, until: sub-phase}

  - name: Psychometry
    text: The weapons of the Psyker's unit have 1 less Overload for one attack.
    kind: blessing
    window: shooting
    target: {range: 0}
    effects:
      - {do: impose, condition: cooled weapons, until: attack}

  - name: Machine Empathy
    text: One model of the Psyker's unit regains a wound.
    kind: blessing
    window: start phase
    target: {range: 0}
    effects:
      - {do: heal, wounds: 1}

  - name: Aetheric Guidance
    text: The ranged weapons of the Psyker's unit have Breaching (6+) for one attack, except those with Blast.
    kind: blessing
    window: shooting
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Breaching (6+), only: {use: ranged, without: blast}, until: attack}

  - name: Mindsong of Blades
    text: The Achea melee weapons of the Psyker's unit have Precision (5+) for the sub-phase.
    kind: blessing
    window: combat
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Precision (5+), only: {use: melee, containing: Achea}, until: sub-phase}

  - name: Bladeweaving
    text: The Psyker's unit has a 5+ invulnerable save until the Fight sub-phase ends.
    kind: blessing
    window: charged
    cost: 1
    paidOnPass: true
    target: {range: 0}
    effects:
      - {do: ward, save: 5, until: fight}

  - name: Stormwrought
    text: For the sub-phase, the Psyker's unit can be shot at only with snap shots.
    kind: blessing
    window: shot at
    cost: 1
    target: {range: 0}
    effects:
      - {do: impose, condition: hard to hit, until: sub-phase}

  - name: Call of the Wind
    text: >-
      A friendly unit within 12 inches that has yet to move adds its Initiative to its Movement for the phase, but
      cannot Rush. It cannot be a vehicle.
    kind: blessing
    window: selected to move
    target: {range: 12, free: true, noVehicles: true}
    effects:
      - {do: modify, stat: M, plus: I, until: phase}
      - {do: impose, condition: no rush, until: phase}

  - name: Dark Channeling
    text: A unit of Word Bearers within 12 inches has Aflame (1) and Feel No Pain (6+) for the phase.
    kind: blessing
    window: fight
    aliases: [Dark Channelling]
    target: {range: 12, trait: Word Bearers}
    effects:
      - {do: grant, rule: Aflame (1), until: phase}
      - {do: grant, rule: Feel No Pain (6+), until: phase}

  - name: Breach the Veil
    text: A friendly unit in Reserves whose models all have Demonic Manifestation passes its Reserves roll.
    kind: blessing
    window: reserves
    target: {reserves: true, trait: Demonic Manifestation}
    effects:
      - {do: summon}

  - name: Seal the Veil
    text: A wholly Malefic unit that charges the Psyker's unit sets up at most 1 inch, and keeps the lower charge die.
    kind: curse
    window: charge declared
    cost: 1
    target: {range: 0, trait: Malefic}
    effects:
      - {do: impose, condition: hindered charge, until: charge}

weapons:
  - name: Void Darts
    ranged: {R: 18, FP: D6, RS: 5, AP: 4, D: 1, rules: [Shred (5+), Force (D)], traits: [Psychic]}
  - name: Hellfire
    ranged: {R: 12, FP: D3, RS: 7, AP: 4, D: 1, rules: [Breaching (6+), Deflagrate (7), Force (D)], traits: [Psychic]}
  - name: Emanation of Dread
    ranged: {R: 24, FP: 3, RS: 4, D: 1, rules: [Panic (1)], traits: [Psychic]}
  - name: Bloodboil
    ranged: {R: 12, FP: 1, RS: 4, AP: 2, D: 2, rules: [Poisoned (2+)], traits: [Psychic]}
  - name: Crushing Force
    ranged: {R: 12, FP: 1, RS: 9, AP: 4, D: 2, rules: [Armourbane, Force (D)], traits: [Psychic]}
  - name: Unseen Bolt
    ranged: {R: 36, FP: 1, RS: 4, AP: 4, D: 1, rules: [Blast (5), Barrage (2), Stun (2), Force (RS)], traits: [Psychic]}
  - name: Wrath of the Death Wolf
    ranged: {R: Template, FP: 1, RS: 6, AP: 4, D: 1, rules: [Stun (1), Force (D)], traits: [Psychic]}
  - name: Burning Grasp
    melee: {AM: 1, SM: 8, AP: 3, D: 2, rules: [Critical Hit (6+), Breaching (5+), Armourbane], traits: [Psychic]}

disciplines:
  - {name: Anathemata, rules: [Fear (1)], powers: [Void Darts]}
  - {name: Diabolism, rules: [Fear (1)], powers: [Dark Channeling, Hellfire]}
  - {name: Athanaean, powers: [Clarity]}
  - {name: Corvidae, powers: [Paths of Consequence, Fated Shots]}
  - {name: Pavoni, powers: [Stoneform]}
  - {name: Pyrae, powers: [Inferno Shield]}
  - {name: Raptora, powers: [Kine Shield]}
  - {name: Osiraean, powers: [Psychometry, Machine Empathy]}
  - {name: Runecasting, rules: [Hatred (Psykers)], powers: [Stormwrought, Wrath of the Death Wolf]}
  - {name: Stormcalling, powers: [Call of the Wind, Unseen Bolt]}

rules:
  - name: Prosperine Arcana
    text: >-
      Only one model of a unit may use Emanation of Dread, Bloodboil, Crushing Force or Burning Grasp, and their
      Perils are D3 wounds.
    aliases: [Emanation of Dread, Bloodboil, Crushing Force, Burning Grasp]
    weapons:
      - {only: {named: Emanation of Dread}, gain: [Arcana]}
      - {only: {named: Bloodboil}, gain: [Arcana]}
      - {only: {named: Crushing Force}, gain: [Arcana]}
      - {only: {named: Burning Grasp}, gain: [Arcana]}

  - name: Master of the Legion
    text: The army has 1 more reaction point in each enemy turn.
    aliases: [Golden Exemplar, Champion of the Ruinstorm, Master of War]
    gain: [Strategist (1)]

  - name: Fury of the Legion
    text: The model's bolter has Heavy (FP), so it fires 1 more shot if the unit stood still.
    weapons: [{only: {named: Bolter}, gain: [Heavy (FP)]}]

  - name: The Angels of Death
    text: >-
      Modifiers do not take a Dark Angels model's Leadership below 6 in a check, and Fear lowers its characteristics
      by at most 1.
    aliases: [The Angel of Death]
    trait: Dark Angels
    gain: [Steadfast (6), Dauntless (1)]

  - name: Augurs of Weakness
    text: The model's weapons have Armourbane, so a glance counts as a penetrating hit.
    weapons: [{gain: [Armourbane]}]

  - name: Reaper of Hosts
    text: The model has 1 more attack while its side of the combat is outnumbered.
    gain: [Underdog (1)]

  - name: Duty Before Death
    text: The model has Feel No Pain (6+).
    gain: [Feel No Pain (6+)]

  - name: Drop Transport
    text: The transport may carry one Walker of at most Bulky (6).
    gain: [Walker Bay (6)]

  - name: Heavy Drop Transport
    text: The transport may carry one Walker of at most Bulky (7).
    gain: [Walker Bay (7)]

  - name: Mastodon Transport Bay
    text: The transport may carry 4 models that are not Infantry, each of at most Bulky (6).
    gain: [Transport Bay (4)]

  - name: Thunderhawk Transport Bay
    text: The transport may carry 2 models that are not Infantry, each of at most Bulky (6).
    gain: [Transport Bay (2)]

  - name: Stormbird Transport Bay
    text: The transport may carry 2 models that are not Infantry, each of at most Bulky (6).
    gain: [Transport Bay (2)]
    notEnforced: [A Rhino aboard a Stormbird]

  - name: True Believers
    text: The model is Malefic.
    subTypes: [Malefic]

  - name: The Unfavoured
    aliases: ["Prime: The Unfavoured"]
    text: The model has Expendable (1), so the enemy scores 1 less for destroying a unit of them.
    gain: [Expendable (1)]

  - name: The Sagyar Mazan
    text: The model has Expendable (2), so the enemy scores 2 less for destroying a unit of them.
    gain: [Expendable (2)]

  - name: Heavy Ordnance Crew
    text: The model has Emplaced and Rapier Crew.
    gain: [Emplaced, Rapier Crew]

  - name: Cult Arcana
    text: A Thousand Sons model with it is a Psyker.
    trait: Thousand Sons
    traits: [Psyker]

  - name: Loyalist Anathemata
    text: A Loyalist Psyker with the Anathemata discipline also has Seal the Veil.
    aliases: [Anathemata]
    trait: Loyalist
    powers: [Seal the Veil]

  - name: Traitor Anathemata
    text: A Traitor Psyker with the Anathemata discipline also has Breach the Veil.
    aliases: [Anathemata]
    trait: Traitor
    powers: [Breach the Veil]
