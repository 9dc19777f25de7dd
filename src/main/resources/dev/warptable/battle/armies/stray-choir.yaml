# The other side in First Light: it curses at the start of every turn, and its pilgrims resist poorly.
name: The Stray Choir
units:
  - name: Ashen Penitents
    points: 90
    role: Elites
    models:
      - name: Penitent
        count: 3
        profile: {M: 7, WS: 4, BS: 3, S: 4, T: 4, W: 2, I: 3, A: 2, LD: 8, CL: 8, WP: 5, IN: 5, SAV: 4+}
        weapons:
          - name: Censer gun
            ranged: {R: 18, FP: 2, RS: 5, AP: 4, D: 1}
          - name: Censer
            melee: {SM: +1, AP: 4, D: 1}

  - name: Grey Pilgrims
    points: 100
    role: Troops
    models:
      - &pilgrims
        name: Pilgrim
        count: 8
        profile: {M: 7, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 4, IN: 6, SAV: 5+}
        rules: [Line (1)]
        weapons:
          - name: Briar musket
            ranged: {R: 24, FP: 2, RS: 4, AP: 5, D: 1}

  - name: The Lost Cantor
    points: 130
    role: Command
    models:
      - name: The Lost Cantor
        subTypes: [Command]
        profile: {M: 7, WS: 4, BS: 4, S: 3, T: 4, W: 4, I: 4, A: 2, LD: 9, CL: 9, WP: 8, IN: 8, SAV: 3+, INV: 4+}
        traits: [Psyker]
        powers: [Dread Chorus]
        weapons:
          - name: Cracked bell
            ranged: {R: 24, FP: 2, RS: 5, AP: 3, D: 1, traits: [Psychic]}

  - name: Pale Pilgrims
    points: 100
    role: Troops
    models:
      - *pilgrims
