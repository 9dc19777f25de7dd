tables:
  phenomena:
    rows:
      - {from: 1, name: Dark Foreboding, text: Everyone is briefly sure that something has gone wrong.}
      - {from: 4, name: Warp Echo, text: "For a moment every sound comes back, a little late."}
      - {from: 6, name: Unholy Stench, text: The air turns rank.}
      - from: 9
        name: Mind Warp
        text: Old doubts crowd the psyker's thoughts.
        then:
          - condition: {name: Unsettled, until: next turn starts}
      - {from: 12, name: Hoarfrost, text: Ice creeps over everything nearby.}
      - from: 15
        name: Aura of Taint
        text: "Beasts panic, and the psyker stands out to any second sight."
        then:
          - prompt: {text: "animals within 1d100 m are agitated, and Psyniscience can pick out the psyker."}
      - {from: 18, name: Memory Worm, text: All who look on forget some small thing.}
      - from: 21
        name: Spoilage
        text: Food rots and drink sours.
        then:
          - prompt: {text: provisions within 5d10 m are ruined.}
      - {from: 24, name: Haunting Breeze, text: A wind from nowhere circles the psyker.}
      - from: 27
        name: Veil of Darkness
        text: The light drains away.
        then:
          - zone: {name: darkness, radius: 3d10, rounds: 1}
      - {from: 30, name: Distorted Reflections, text: Every bright surface shows the wrong thing.}
      - from: 33
        name: Breath Leech
        text: The air is pulled from every chest.
        then:
          - each:
              radius: 3d10
              then:
                - condition: {name: Breathless, rounds: 1}
      - from: 36
        name: Daemonic Mask
        text: Something else wears the psyker's face.
        then:
          - condition: {name: Fearsome, amount: 1, until: next turn starts}
          - change: {value: corruption, by: 1}
      - from: 39
        name: Unnatural Decay
        text: Green things blacken.
        then:
          - prompt: {text: plants within 3d10 m die.}
      - from: 42
        name: Spectral Gale
        text: A howling gust tears at everyone's footing.
        then:
          - each:
              radius: 4d10
              then:
                - test: {of: [agility, strength], modifier: 30, fail: [condition: {name: Prone}]}
      - {from: 45, name: Bloody Tears, text: Walls and pictures weep red.}
      - from: 48
        name: The Earth Protests
        text: The ground heaves.
        then:
          - each:
              radius: 5d10
              then:
                - test: {of: [agility], modifier: 10, fail: [condition: {name: Prone}]}
      - from: 51
        name: Actinic Discharge
        text: Sparks crawl over every wire.
        then:
          - prompt: {text: unshielded electronics within 5d10 m fail. Decide which.}
      - from: 54
        name: Warp Ghosts
        text: The shapes of the dead rush past.
        then:
          - each: {radius: 3d10, others: true, then: [fear: {level: 1}]}
      - from: 57
        name: Falling Upwards
        text: "Everything rises, hangs, and drops."
        then:
          - each: {radius: 2d10, then: [routine: {name: falling, with: 1d10}]}
      - from: 60
        name: Banshee Howl
        text: A shriek splits the air.
        then:
          - each:
              only: hearing
              then:
                - test: {of: [toughness], fail: [condition: {name: Deafened, rounds: 1d10}]}
      - from: 63
        name: The Furies
        text: Unseen claws hurl the psyker down.
        then:
          - condition: {name: Prone}
          - damage: {amount: 1d5, type: impact, ignoresArmour: true}
          - fear: {level: 2}
      - from: 66
        name: Shadow of the Warp
        text: For an instant everyone sees what lies behind the world.
        then:
          - each:
              radius: 1d100
              then:
                - test: {of: [willpower], modifier: -10, fail: [change: {value: corruption, by: 1d5}]}
      - from: 69
        name: Tech Scorn
        text: Machines rebel against their owners.
        then:
          - each:
              radius: 5d10
              then:
                - gear: {is: jammed}
                - when:
                    is: implanted
                    then:
                      - test:
                          of: [toughness]
                          modifier: 10
                          fail:
                            - damage: {amount: 1d5, type: rending, ignoresArmour: true, ignoresToughness: true}
      - from: 72
        name: Warp Madness
        text: A red rage washes outward.
        then:
          - each:
              radius: 2d10
              others: true
              then:
                - test:
                    of: [willpower]
                    modifier: -10
                    fail:
                      - change: {value: corruption, by: 1d5}
                      - condition: {name: Frenzied, rounds: 1}
      - from: 75
        name: Perils of the Warp
        text: The barrier gives way.
        then:
          - table: {name: perils}
