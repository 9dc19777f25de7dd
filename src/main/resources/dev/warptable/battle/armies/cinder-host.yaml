# Foundry clans who burn whatever they cannot carry off: fast, hard-hitting, and a danger to themselves.
name: The Cinder Host
units:
  - name: Furnace Queen
    points: 250
    role: High Command
    models:
      - name: Furnace Queen
        type: Paragon
        profile: {M: 8, WS: 6, BS: 5, S: 5, T: 5, W: 5, I: 5, A: 5, LD: 10, CL: 10, WP: 9, IN: 8, SAV: 2+, INV: 4+}
        traits: [Psyker]
        disciplines: [Pyromancy, Telepathy]
        rules: [Bulky (3), Eternal Warrior (1)]
        weapons:
          - name: Crucible glaive
            ranged: {R: 24, FP: 3, RS: 6, AP: 3, D: 1, rules: [Force (RS), Deflagrate (5)], traits: [Psychic]}
            melee: {SM: +2, AP: 2, D: 2, traits: [Psychic]}

  - name: Ash Band
    points: 210
    role: Troops
    models:
      - name: Ember Priest
        subTypes: [Sergeant]
        profile: &priest {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, LD: 9, CL: 7, WP: 8, IN: 7, SAV: 3+, INV: 5+}
        traits: [Psyker]
        disciplines: [Pyromancy]
        rules: [Line (1)]
        weapons:
          - &carbine
            name: Ember carbine
            ranged: {R: 24, FP: 2, RS: 4, AP: 5, D: 1, rules: [Deflagrate (4)]}
          - &poker
            name: Red poker
            melee: {SM: +1, AP: 3, D: 1, rules: [Aflame (1)]}
      - &raiders
        name: Ash Raider
        count: 9
        profile: &raider {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 2, LD: 8, CL: 6, WP: 6, IN: 6, SAV: 4+}
        rules: [Line (1)]
        weapons:
          - *carbine
          - name: Cleaver
            melee: {AP: 5, D: 1, rules: [Shred (6+)]}

  - name: Soot Band
    points: 210
    role: Troops
    models:
      - name: Smoke Caller
        subTypes: [Sergeant]
        profile: *priest
        traits: [Psyker]
        disciplines: [Telepathy]
        rules: [Line (1)]
        weapons: [*carbine, *poker]
      - *raiders

  - name: Slag Gunners
    points: 250
    role: Support
    models:
      - name: Rust Witch
        subTypes: [Sergeant]
        profile: *priest
        traits: [Psyker]
        disciplines: [Thaumaturgy]
        powers: [Rust Hex]
        weapons:
          - &sparkPistol
            name: Spark pistol
            ranged: {R: 12, FP: 1, RS: 6, AP: 4, D: 1, rules: [Pistol, Breaching (6+)]}
          - *sparkPistol
      - name: Slag Gunner
        count: 5
        profile: *raider
        weapons:
          - name: Slag gun
            ranged:
              - {name: Slag gun (banked), R: 24, FP: 2, RS: 6, AP: 4, D: 1, rules: [Breaching (6+)]}
              - {name: Slag gun (stoked), R: 24, FP: 2, RS: 7, AP: 4, D: 1, rules: [Breaching (5+), Overload (1)]}

  - name: The Tempered
    points: 240
    role: Heavy Assault
    models:
      - name: Flesh Smith
        subTypes: [Sergeant, Champion, Heavy]
        profile: {M: 6, WS: 4, BS: 4, S: 5, T: 5, W: 3, I: 3, A: 3, LD: 9, CL: 9, WP: 8, IN: 6, SAV: 3+, INV: 5+}
        traits: [Psyker]
        disciplines: [Biomancy]
        rules: &tempered [Bulky (2), Feel No Pain (5+), Vanguard (3)]
        weapons: &temperedArms
          - name: Rivet cannon
            ranged: {R: 30, FP: 2, RS: 6, AP: 4, D: 1, rules: [Rending (6+)]}
          - name: Drop hammer
            melee: {IM: -2, SM: +3, AP: 2, D: 2}
      - name: Tempered
        count: 3
        subTypes: [Heavy]
        profile: {M: 6, WS: 4, BS: 3, S: 5, T: 5, W: 3, I: 3, A: 3, LD: 8, CL: 9, WP: 6, IN: 5, SAV: 3+}
        rules: *tempered
        weapons: *temperedArms

  - name: Spark Riders
    points: 170
    role: Fast Attack
    models:
      - name: Spark Rider
        count: 4
        type: Cavalry
        subTypes: [Antigrav]
        profile: {M: 14, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, LD: 8, CL: 7, WP: 6, IN: 6, SAV: 4+}
        rules: [Outflank, Vanguard (1)]
        weapons:
          - name: Flare launcher
            ranged: {R: 24, FP: 3, RS: 5, AP: 5, D: 1, rules: [Panic (0)]}
          - name: Fire lance
            melee: {IM: +1, SM: +1, AP: 4, D: 1, rules: [Impact (D)]}

  - name: Kiln Strider
    points: 220
    role: War-engine
    models:
      - name: Kiln Strider
        type: Walker
        profile: {M: 8, WS: 4, BS: 4, S: 7, T: 7, W: 6, I: 3, A: 3, LD: 10, CL: 10, WP: 7, IN: 5, SAV: 2+, INV: 5+}
        rules: [Explodes (5+)]
        weapons:
          - name: Clinker mortar
            ranged: {R: 36, FP: 1, RS: 6, AP: 4, D: 1, rules: [Blast (3), Barrage (2), Pinning (0)]}
          - name: Tapping lance
            ranged: {R: 24, FP: 2, RS: 9, AP: 2, D: 2, rules: [Melta (8)]}
          - name: Ladle fist
            melee: {SM: +2, AP: 2, D: 2}

  - name: Ore Hauler
    points: 150
    role: Heavy Transport
    models:
      - name: Ore Hauler
        subTypes: [Transport]
        profile: {M: 12, BS: 4, FRONT: 12, SIDE: 12, REAR: 10, HP: 6, CAPACITY: 14}
        traits: [Front Access, Side Access]
        rules: [Explodes (5+), Auto-repair (5+), Assault Vehicle]
        weapons:
          - name: Scrap thrower
            ranged: {R: 30, FP: D6, RS: 6, AP: 4, D: 1, rules: [Shred (5+)], traits: [Turret Mounted]}
          - name: Slag spout
            ranged: {R: Template, FP: 1, RS: 5, AP: 4, D: 1, rules: [Panic (1)], traits: [Hull (Front) Mounted]}
