# The powers and psychic weapons of particular factions.
powers:
  - name: Clarity
    kind: blessing
    window: start phase
    arcana: true
    target: {range: 18}
    effects:
      - {do: remove-status}

  - name: Paths of Consequence
    kind: curse
    window: start phase
    arcana: true
    target: {range: 18}
    effects:
      - {do: modify, stat: M, by: -2, until: next turn}
      - {do: impose, condition: perilous steps, until: next turn}

  - name: Fated Shots
    kind: blessing
    window: shooting
    arcana: true
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Rending (5+), only: {use: ranged, without: blast}, until: attack}

  - name: Stoneform
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    arcana: true
    target: {range: 0}
    effects:
      - {do: modify, stat: T, by: 2, until: sub-phase}

  - name: Kine Shield
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    arcana: true
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (4+), until: sub-phase}

  - name: Warpshield
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    target: {range: 0}
    effects:
      - {do: grant, rule: Shrouded (5+), until: sub-phase}

  - name: Inferno Shield
    kind: blessing
    window: weapons declared
    arcana: true
    target: {range: 0}
    effects:
      - {do: retaliate, hits: D6, strength: 4, until: sub-phase}

  - name: Psychometry
    kind: blessing
    window: shooting
    target: {range: 0}
    effects:
      - {do: impose, condition: cooled weapons, until: attack}

  - name: Machine Empathy
    kind: blessing
    window: start phase
    target: {range: 0}
    effects:
      - {do: heal, wounds: 1}

  - name: Aetheric Guidance
    kind: blessing
    window: shooting
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Breaching (6+), only: {use: ranged, without: blast}, until: attack}

  - name: Mindsong of Blades
    kind: blessing
    window: combat
    target: {range: 0}
    effects:
      - {do: grant-weapons, rule: Precision (5+), only: {use: melee, containing: Achea}, until: sub-phase}

  - name: Bladeweaving
    kind: blessing
    window: charged
    cost: 1
    paidOnPass: true
    target: {range: 0}
    effects:
      - {do: ward, save: 5, until: fight}

  - name: Stormwrought
    kind: blessing
    window: shot at
    cost: 1
    target: {range: 0}
    effects:
      - {do: impose, condition: hard to hit, until: sub-phase}

  - name: Call of the Wind
    kind: blessing
    window: selected to move
    target: {range: 12, free: true, noVehicles: true}
    effects:
      - {do: modify, stat: M, plus: I, until: phase}
      - {do: impose, condition: no rush, until: phase}

  - name: Dark Channeling
    kind: blessing
    window: fight
    aliases: [Dark Channelling]
    target: {range: 12, trait: Word Bearers}
    effects:
      - {do: grant, rule: Aflame (1), until: phase}
      - {do: grant, rule: Feel No Pain (6+), until: phase}

  - name: Breach the Veil
    kind: blessing
    window: reserves
    target: {reserves: true, trait: Demonic Manifestation}
    effects:
      - {do: summon}

  - name: Seal the Veil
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

rules:
  - name: Prosperine Arcana
    aliases: [Emanation of Dread, Bloodboil, Crushing Force, Burning Grasp]
    weapons:
      - {only: {named: Emanation of Dread}, gain: [Arcana]}
      - {only: {named: Bloodboil}, gain: [Arcana]}
      - {only: {named: Crushing Force}, gain: [Arcana]}
      - {only: {named: Burning Grasp}, gain: [Arcana]}

  - name: Master of the Legion
    aliases: [Golden Exemplar, Champion of the Ruinstorm, Master of War]
    gain: [Strategist (1)]

  - name: Fury of the Legion
    weapons: [{only: {named: Bolter}, gain: [Heavy (FP)]}]

  - name: The Angels of Death
    aliases: [The Angel of Death]
    trait: Dark Angels
    gain: [Steadfast (6), Dauntless (1)]

  - name: Augurs of Weakness
    weapons: [{gain: [Armourbane]}]

  - name: Reaper of Hosts
    gain: [Underdog (1)]

  - name: Duty Before Death
    gain: [Feel No Pain (6+)]

  - name: Drop Transport
    gain: [Walker Bay (6)]

  - name: Heavy Drop Transport
    gain: [Walker Bay (7)]

  - {name: Mastodon Transport Bay, gain: [Transport Bay (4)]}
  - {name: Thunderhawk Transport Bay, gain: [Transport Bay (2)]}
  - {name: Stormbird Transport Bay, gain: [Transport Bay (2)], notEnforced: [A Rhino aboard a Stormbird]}
  - {name: True Believers, subTypes: [Malefic]}
  - {name: The Unfavoured, gain: [Expendable (1)]}
  - {name: The Sagyar Mazan, gain: [Expendable (2)]}
  - {name: Heavy Ordnance Crew, gain: [Emplaced, Rapier Crew]}
  - {name: Cult Arcana, trait: Thousand Sons, traits: [Psyker]}
  - {name: Loyalist Anathemata, aliases: [Anathemata], trait: Loyalist, powers: [Seal the Veil]}
  - {name: Traitor Anathemata, aliases: [Anathemata], trait: Traitor, powers: [Breach the Veil]}
