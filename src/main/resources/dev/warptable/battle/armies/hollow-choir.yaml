# Pilgrims who heard something in the dark and learned to sing it: frail, many, and thick with curses.
name: The Hollow Choir
units:
  - name: First Voice
    points: 180
    role: High Command
    models:
      - name: First Voice
        subTypes: [Command]
        profile: {M: 7, WS: 4, BS: 5, S: 3, T: 4, W: 4, I: 5, A: 3, LD: 9, CL: 10, WP: 10, IN: 9, SAV: 4+, INV: 4+}
        traits: [Psyker]
        disciplines: [Telepathy]
        powers: [Dread Chorus]
        rules: [Shrouded (5+)]
        weapons:
          - name: The Last Note
            ranged: {R: 24, FP: D3, RS: 6, AP: 2, D: 1, rules: [Force (FP), Panic (1)], traits: [Psychic]}
          - name: Tuning fork
            melee: {IM: +1, SM: +2, AP: 3, D: 1, rules: [Duellist's Edge (1)]}

  - name: Dusk Procession
    points: 200
    role: Troops
    models:
      - name: Dusk Cantor
        subTypes: [Sergeant, Light]
        profile: &cantor {M: 7, WS: 3, BS: 4, S: 3, T: 3, W: 2, I: 4, A: 2, LD: 8, CL: 8, WP: 9, IN: 8, SAV: 4+, INV: 5+}
        traits: [Psyker]
        disciplines: [Telepathy]
        powers: [Warp Snare]
        rules: &procession [Line (2), Feel No Pain (6+)]
        weapons:
          - &thornRifle
            name: Thorn rifle
            ranged: {R: 30, FP: 2, RS: 3, AP: 5, D: 1, rules: [Poisoned (4+)]}
          - &flail
            name: Thorn flail
            melee: {SM: +1, AP: 4, D: 1, rules: [Poisoned (4+), Reaping Blow (1)]}
      - &pilgrims
        name: Pilgrim
        count: 13
        subTypes: [Light]
        profile: &pilgrim {M: 7, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 6, SAV: 4+}
        rules: *procession
        weapons: [*thornRifle]

  - name: Midnight Procession
    points: 200
    role: Troops
    models:
      - name: Midnight Cantor
        subTypes: [Sergeant, Light]
        profile: *cantor
        traits: [Psyker]
        disciplines: [Thaumaturgy]
        rules: *procession
        weapons: [*thornRifle, *flail]
      - *pilgrims

  - name: Inner Choir
    points: 280
    role: Elites
    models:
      - name: Precentor
        subTypes: [Sergeant]
        profile: *cantor
        traits: [Psyker]
        disciplines: [Thaumaturgy, Telekinesis]
        rules: [Deep Strike]
        weapons:
          - &keening
            name: Keening
            ranged: {R: 24, FP: 2, RS: 5, AP: 3, D: 1, rules: [Stun (1)], traits: [Psychic]}
      - name: Chorister
        count: 5
        profile: {M: 7, WS: 3, BS: 4, S: 3, T: 3, W: 2, I: 4, A: 1, LD: 8, CL: 8, WP: 8, IN: 7, SAV: 4+, INV: 5+}
        traits: [Psyker]
        rules: [Deep Strike]
        weapons: [*keening]

  - name: Listeners
    points: 200
    role: Recon
    models:
      - name: Blind Oracle
        subTypes: [Sergeant, Skirmish]
        profile: *cantor
        traits: [Psyker]
        disciplines: [Divination]
        rules: &listener [Shrouded (5+), Support Unit (1), Infiltrate (9)]
        weapons:
          - &hushRifle
            name: Hush rifle
            ranged: {R: 42, FP: 1, RS: 6, AP: 3, D: 1, rules: [Critical Hit (6+), Pinning (1), Heavy (RS)]}
      - name: Listener
        count: 5
        subTypes: [Skirmish]
        profile: *pilgrim
        rules: *listener
        weapons: [*hushRifle]

  - name: Bell Effigies
    points: 270
    role: Heavy Assault
    models:
      - name: Bell Effigy
        count: 3
        type: Automata
        profile: {M: 6, WS: 3, BS: 4, S: 6, T: 6, W: 3, I: 2, A: 2, LD: 10, CL: 10, WP: 6, IN: 4, SAV: 3+, INV: 5+}
        rules: [Fear (1), Bulky (4)]
        weapons:
          - name: Great bell
            ranged:
              - {name: Great bell (peal), R: 30, FP: 3, RS: 5, AP: 4, D: 1, rules: [Suppressive (1)]}
              - {name: Great bell (knell), R: 36, FP: 1, RS: 9, AP: 2, D: 2, rules: [Armourbane]}
          - name: Clapper
            melee: {SM: +1, AP: 3, D: 2}

  - name: Drifting Bier
    points: 150
    role: Transport
    models:
      - name: Drifting Bier
        subTypes: [Transport, Antigrav]
        profile: {M: 14, BS: 4, FRONT: 11, SIDE: 11, REAR: 10, HP: 5, CAPACITY: 14}
        rules: [Light Transport]
        weapons:
          - name: Dirge horn
            ranged: {R: 30, FP: 4, RS: 5, AP: 4, D: 1, rules: [Panic (0)], traits: [Pintle Mounted]}

  - name: Great Organ
    points: 220
    role: Armour
    models:
      - name: Great Organ
        subTypes: [Antigrav]
        profile: {M: 10, BS: 4, FRONT: 12, SIDE: 12, REAR: 10, HP: 6}
        weapons:
          - name: Bass pipes
            ranged: {R: 48, FP: 1, RS: 7, AP: 3, D: 1, rules: [Blast (5), Barrage (2), Ordnance (D), Stun (0)], traits: [Hull (Front) Mounted]}
          - name: Wind chest
            ranged: {R: Template, FP: 1, RS: 4, AP: 5, D: 1, traits: [Pintle Mounted]}
