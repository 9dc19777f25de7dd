powers:
  - name: Smite
    text: Arcs of lightning, more of them the better the focus.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    aim: foes
    range: 20P
    hit: {shape: barrage, damage: 1d10+P, type: energy, penetration: 4}

  - name: Assail
    text: Hurls debris hard enough to knock a foe flying.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    difficulty: 10
    aim: foes
    range: 20P
    hit: {shape: bolt, damage: 1d10+P, type: impact, penetration: 2}
    then:
      - when: {value: DoS, atLeast: 3, then: [push: {metres: 1d5}, condition: {name: Prone}]}

  - name: Spontaneous Combustion
    text: Sets one foe alight from within.
    action: half
    subtypes: [attack]
    test: willpower
    difficulty: 10
    aim: foes
    range: 20P
    hit: {shape: bolt, damage: 1d10+2+2P, type: energy, qualities: {flame: 0}}

  - name: Sunburst
    text: A spray of burning darts.
    action: half
    subtypes: [attack]
    test: willpower
    aim: foes
    range: 20P
    hit: {shape: storm, damage: 1d10+2+2P, type: energy, qualities: {flame: 0}}

  - name: Inferno
    text: A pillar of fire that spares nobody near it.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    difficulty: -10
    aim: foes
    range: 10P
    hit: {shape: blast, radius: P, damage: 2d10+3P, type: energy, qualities: {flame: 0}}

  - name: Molten Beam
    text: A short lance of heat that runs through armour.
    action: half
    subtypes: [attack]
    test: willpower
    aim: foes
    range: 5P
    hit: {shape: bolt, damage: 1d10+5+3P, type: energy, penetration: 2P, qualities: {melta: 0}}

  - name: Shockwave
    text: Batters and throws back everyone round the psyker.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    aim: self
    hit: {shape: blast, radius: P, damage: 1d10+P, type: explosive}
    then:
      - push: {metres: P}

  - name: Crush
    text: An unseen fist closes on a foe and holds on.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    aim: foes
    range: 10P
    opposedBy: toughness
    hit: {shape: grip, damage: 1d10+P, type: impact, penetration: 2, qualities: {snare: P/2 down}}

  - name: Haemorrhage
    text: Boils a foe's blood. After a kill it can leap 5 m to another.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    difficulty: -10
    aim: foes
    range: 10P
    opposedBy: toughness
    then:
      - damage: {amount: P+DoF, type: energy, ignoresArmour: true, ignoresToughness: true}
      - when:
          is: dead
          then:
            - condition: {name: Bloodletting, onSource: true, about: subject, amount: 5, until: this turn ends}

  - name: Enfeeble
    text: Stuns a foe, who then tires with every double rolled.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    aim: foes
    range: 20P
    opposedBy: toughness
    sustain: half
    then:
      - condition: {name: Stunned, rounds: 1}
      - condition: {name: Enfeebled, until: dropped}

  - name: Life Leech
    text: Drains a foe's Toughness into the psyker.
    action: full
    subtypes: [attack, concentration]
    test: willpower
    difficulty: -10
    aim: foes
    range: 10P
    opposedBy: toughness
    sustain: free
    then:
      - change: {value: toughness damage, by: 1d10+P}
      - condition: {name: Gorged, onSource: true, amount: 1+D/5 down, until: dropped}

  - name: Dominate
    text: Makes foes spend their next turn on one order.
    action: full
    subtypes: [concentration]
    test: willpower
    aim: foes
    range: 5P
    targets: P/2
    opposedBy: willpower
    order: true
    then:
      - condition: {name: Dominated, until: next turn ends}

  - name: Terrify
    text: Shows a foe their worst fear.
    action: half
    subtypes: [concentration]
    test: willpower
    difficulty: -10
    aim: foes
    range: 10P
    opposedBy: willpower
    then:
      - table: {name: shock, plus: 10P}

  - name: Misfortune
    text: Finds the gaps in a foe's armour, and jams their guns.
    action: half
    subtypes: [attack, concentration]
    test: willpower
    difficulty: -10
    aim: foes
    range: 20P
    opposedBy: willpower
    sustain: free
    then:
      - condition: {name: Luckless, until: dropped}

  - name: Endurance
    text: Closes the wounds of the psyker and allies, once in 12 hours.
    action: half
    subtypes: [concentration]
    test: willpower
    difficulty: -10
    aim: allies
    range: 3P
    targets: P
    recharge: 12
    then:
      - change: {value: damage, by: -P/2}
      - lift: {condition: Pinned}

  - name: Iron Arm
    text: Turns flesh to slow, strong metal.
    action: half
    subtypes: [concentration]
    test: willpower
    difficulty: -20
    aim: self
    sustain: free
    then:
      - condition: {name: Iron Arm, until: dropped}

  - name: Telekine Shield
    text: A shell of force that wears away as it is hit.
    action: half
    subtypes: [concentration]
    test: willpower
    difficulty: 20
    aim: self
    sustain: free
    then:
      - condition: {name: Shielded, until: dropped}

  - name: Prescience
    text: The psyker and allies nearby see where to strike.
    action: half
    subtypes: [concentration]
    test: psyniscience
    aim: allies
    range: 3P
    targets: P
    sustain: half
    then:
      - condition: {name: Prescient, until: dropped}

  - name: Forewarning
    text: The psyker and allies nearby see blows coming.
    action: half
    subtypes: [concentration]
    test: psyniscience
    aim: allies
    range: 3P
    targets: P
    sustain: free
    then:
      - condition: {name: Forewarned, until: dropped}

  - name: Foreboding
    text: The psyker is already elsewhere. It stands in for an Evasion test.
    action: reaction
    subtypes: [concentration]
    test: perception
    difficulty: -10
    aim: self

  - name: Precognitive Dodge
    text: The psyker steps between shots not yet fired.
    action: free
    subtypes: [concentration]
    test: psyniscience
    aim: self
    then:
      - condition: {name: Elusive, until: next turn ends}
