# The player's side in First Light: a strong-willed captain, and troops who need her to Nullify for them.
name: The Dawn Patrol
units:
  - name: Road Wardens
    points: 110
    role: Troops
    models:
      - name: Warden
        count: 6
        profile: &warden {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 8, CL: 8, WP: 4, IN: 7, SAV: 3+}
        rules: [Line (1)]
        weapons:
          - &rifle
            name: Patrol rifle
            ranged: {R: 24, FP: 2, RS: 4, AP: 5, D: 1}

  - name: Captain Aurel
    points: 140
    role: Command
    models:
      - name: Captain Aurel
        subTypes: [Command]
        profile: {M: 7, WS: 5, BS: 5, S: 4, T: 4, W: 6, I: 5, A: 3, LD: 10, CL: 9, WP: 9, IN: 9, SAV: 2+, INV: 4+}
        traits: [Psyker]
        powers: [Dread Chorus]
        weapons:
          - name: Sunlance
            ranged: {R: 24, FP: 2, RS: 6, AP: 3, D: 1, traits: [Psychic]}
            melee: {SM: +2, AP: 3, D: 1, traits: [Psychic]}

  - name: Gate Wardens
    points: 110
    role: Troops
    models:
      - name: Warden
        count: 6
        profile: *warden
        rules: [Line (1)]
        weapons: [*rifle]

  - name: Lamp Bearers
    points: 140
    role: Elites
    models:
      - name: Lamp Seer
        subTypes: [Sergeant]
        profile: &bearer {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, LD: 8, CL: 8, WP: 8, IN: 8, SAV: 3+, INV: 5+}
        traits: [Psyker]
        weapons:
          - &carbine
            name: Lens carbine
            ranged: {R: 24, FP: 1, RS: 7, AP: 3, D: 1}
      - name: Lamp Bearer
        count: 2
        profile: *bearer
        weapons: [*carbine]
