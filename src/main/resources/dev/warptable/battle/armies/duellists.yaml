# Both sides of the duel mission: five pairs of psykers who trade curses, blessings and rifle fire.
name: The Duellists
units:
  - name: Amber Pair
    points: 120
    models:
      - name: Amber Duellist
        count: 2
        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 3, I: 4, A: 2, LD: 9, CL: 8, WP: 9, IN: 8, SAV: 3+}
        traits: [Psyker]
        powers: [Tranquillity, Force Barrier]
        weapons:
          - &rifle
            name: Duelling rifle
            ranged: {R: 24, FP: 2, RS: 4, AP: 5, D: 1}

  - name: Jet Pair
    points: 120
    models:
      - name: Jet Duellist
        count: 2
        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 3, I: 4, A: 2, LD: 9, CL: 8, WP: 8, IN: 8, SAV: 3+}
        traits: [Psyker]
        powers: [Mind-burst, Foresight's Blessing]
        weapons: [*rifle]

  - name: Pearl Pair
    points: 120
    models:
      - name: Pearl Duellist
        count: 2
        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 3, I: 4, A: 2, LD: 9, CL: 8, WP: 8, IN: 8, SAV: 3+}
        traits: [Psyker]
        powers: [Tranquillity, Foresight's Blessing]
        weapons: [*rifle]

  - name: Garnet Pair
    points: 120
    models:
      - name: Garnet Duellist
        count: 2
        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 3, I: 4, A: 2, LD: 9, CL: 8, WP: 7, IN: 8, SAV: 3+}
        traits: [Psyker]
        powers: [Mind-burst, Force Barrier]
        weapons: [*rifle]

  - name: Slate Pair
    points: 120
    models:
      - name: Slate Duellist
        count: 2
        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 3, I: 4, A: 2, LD: 9, CL: 8, WP: 7, IN: 8, SAV: 3+}
        traits: [Psyker]
        powers: [Tranquillity]
        weapons: [*rifle]
