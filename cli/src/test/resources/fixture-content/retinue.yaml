# Few models with many choices, so that a short battle reaches the rare decisions.
name: Yard Retinue
units:
  - name: Household
    points: 200
    models:
      - name: Marshal
        subTypes: [Command]
        profile: &hero {M: 7, WS: 5, BS: 4, S: 4, T: 4, W: 4, I: 4, A: 2, LD: 9, CL: 9, WP: 9, IN: 8, SAV: 3+}
        traits: [Psyker]
        powers: [Homing Call, Second Wind, Sure Step, Thorn Coat, Mire, Splinters, Force sword]
        rules: [Firestorm]
        weapons: &arms
          - {name: Carbine, ranged: {R: 18, FP: 1, RS: 4, AP: 5, D: 1, traits: [Assault]}}
          - {name: Sabre, melee: {AP: 4, D: 1}}
          - {name: Maul, melee: {IM: -1, SM: +2, D: 1}}
      - {name: Second, subTypes: [Champion], profile: *hero, weapons: *arms}
      - name: Guard
        count: 2
        profile: &guard {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 6, IN: 7, SAV: 4+}
        weapons: *arms
  - name: Runners
    points: 80
    models:
      - {name: Runner, count: 3, subTypes: [Light], profile: *guard, rules: [Deep Strike], weapons: *arms}
  - name: Breakers
    points: 120
    models:
      - name: Breaker Seer
        subTypes: [Champion]
        profile: *hero
        traits: [Psyker]
        disciplines: [Biomancy, Telekinesis]
        weapons: *arms
      - name: Breaker
        count: 2
        profile: *guard
        weapons:
          - {name: Lance, ranged: {R: 24, FP: 2, RS: 8, AP: 2, D: 1, rules: [Shock (Pinned)]}}
          - {name: Charge, melee: {SM: 9, AP: 2, D: 2}}
  - name: Cart
    points: 70
    models:
      - name: Cart
        subTypes: [Transport]
        profile: {M: 12, BS: 4, FRONT: 11, SIDE: 11, REAR: 10, HP: 3, CAPACITY: 6}
        rules: [Auto-repair (2+)]
