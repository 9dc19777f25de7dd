# Wardens of the beacon roads: armoured line troops who hold ground while their seers shield and guide them.
name: The Lantern Guard
units:
  - name: Keeper of the Flame
    points: 170
    role: High Command
    models:
      - name: Keeper of the Flame
        subTypes: [Command]
        profile: {M: 7, WS: 5, BS: 5, S: 4, T: 4, W: 4, I: 5, A: 4, LD: 10, CL: 9, WP: 10, IN: 9, SAV: 2+, INV: 4+}
        traits: [Psyker]
        disciplines: [Thaumaturgy, Telekinesis]
        rules: [Eternal Warrior (1)]
        weapons:
          - name: Beacon staff
            ranged: {R: 24, FP: 2, RS: 6, AP: 3, D: 1, rules: [Force (D)], traits: [Psychic]}
            melee: {SM: +2, AP: 4, D: 1, traits: [Psychic]}

  - name: First Watch
    points: 220
    role: Troops
    models:
      - name: Watch Seer
        subTypes: [Sergeant]
        profile: &seer {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, LD: 8, CL: 8, WP: 8, IN: 8, SAV: 3+, INV: 5+}
        traits: [Psyker]
        disciplines: [Divination]
        rules: [Line (2)]
        weapons:
          - &rifle
            name: Watch rifle
            ranged: {R: 24, FP: 2, RS: 4, AP: 5, D: 1}
          - &sabre
            name: Watch sabre
            melee: {AP: 3, D: 1, rules: [Breaching (6+)]}
      - &watchmen
        name: Watchman
        count: 8
        profile: &watchman {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7, SAV: 3+}
        rules: [Line (2)]
        weapons: [*rifle]
      - &gunner
        name: Watch Gunner
        profile: *watchman
        rules: [Line (2)]
        weapons:
          - name: Drum gun
            ranged: {R: 36, FP: 3, RS: 5, AP: 4, D: 1, rules: [Heavy (FP), Suppressive (1)]}

  - name: Second Watch
    points: 220
    role: Troops
    models:
      - name: Watch Mender
        subTypes: [Sergeant]
        profile: *seer
        traits: [Psyker]
        disciplines: [Thaumaturgy]
        rules: [Line (2)]
        weapons: [*rifle, *sabre]
      - *watchmen
      - *gunner

  - name: Shieldbearers
    points: 300
    role: Heavy Assault
    models:
      - name: Shield Seer
        subTypes: [Sergeant, Champion, Heavy]
        profile: {M: 6, WS: 4, BS: 4, S: 4, T: 5, W: 2, I: 4, A: 3, LD: 9, CL: 8, WP: 9, IN: 8, SAV: 2+, INV: 5+}
        traits: [Psyker]
        disciplines: [Telekinesis]
        rules: [Bulky (2), Deep Strike, Vanguard (2)]
        wargear: [Boarding shield]
        weapons: &shieldArms
          - name: Twin watch rifle
            ranged: {R: 24, FP: 4, RS: 4, AP: 5, D: 1, rules: [Shred (6+)]}
          - name: Gate maul
            melee: {IM: -1, SM: +3, AP: 3, D: 1}
      - name: Shieldbearer
        count: 4
        subTypes: [Heavy]
        profile: {M: 6, WS: 4, BS: 4, S: 4, T: 5, W: 2, I: 4, A: 2, LD: 8, CL: 8, WP: 7, IN: 7, SAV: 2+, INV: 5+}
        rules: [Bulky (2), Deep Strike, Vanguard (2)]
        wargear: [Boarding shield]
        weapons: *shieldArms

  - name: Far Eyes
    points: 190
    role: Recon
    models:
      - name: Road Augur
        subTypes: [Sergeant, Skirmish]
        profile: *seer
        traits: [Psyker]
        disciplines: [Telepathy]
        powers: [Veil Step]
        rules: [Support Unit (1), Infiltrate (9)]
        weapons:
          - &longRifle
            name: Long rifle
            ranged: {R: 48, FP: 1, RS: 5, AP: 4, D: 1, rules: [Precision (5+), Pinning (1), Heavy (RS)]}
      - name: Far Eye
        count: 4
        subTypes: [Skirmish]
        profile: {M: 7, WS: 4, BS: 5, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 8, WP: 7, IN: 8, SAV: 4+}
        rules: [Support Unit (1), Shrouded (6+), Infiltrate (9)]
        weapons: [*longRifle]

  - name: Lamplighters
    points: 230
    role: Support
    models:
      - name: Lamplighter
        count: 5
        profile: *watchman
        rules: [Support Unit (1)]
        weapons:
          - name: Lens cannon
            ranged: {R: 42, FP: 1, RS: 8, AP: 2, D: 1, rules: [Heavy (RS), Melta (12)]}

  - name: Road Wagon
    points: 110
    role: Transport
    models:
      - name: Road Wagon
        subTypes: [Transport]
        profile: {M: 12, BS: 4, FRONT: 12, SIDE: 11, REAR: 10, HP: 5, CAPACITY: 12}
        traits: [Side Access, Rear Access, Smokescreen]
        rules: [Auto-repair (4+), Light Transport]
        weapons:
          - name: Wagon gun
            ranged: {R: 30, FP: 4, RS: 4, AP: 5, D: 1, traits: [Pintle Mounted]}
          - name: Signal rocket
            ranged: {R: 48, FP: 1, RS: 9, AP: 3, D: 3, rules: [Armourbane, Limited (1)], traits: [Turret Mounted]}

  - name: Moving Tower
    points: 260
    role: Armour
    models:
      - name: Moving Tower
        profile: {M: 10, BS: 4, FRONT: 13, SIDE: 12, REAR: 10, HP: 7}
        rules: [Explodes (6+)]
        weapons:
          - name: Tower cannon
            ranged: {R: 48, FP: 2, RS: 8, AP: 3, D: 2, rules: [Ordnance (D), Stun (1)], traits: [Turret Mounted]}
          - &towerGun
            name: Embrasure gun
            ranged: {R: 36, FP: 3, RS: 5, AP: 4, D: 1, traits: [Sponson Mounted]}
          - *towerGun
