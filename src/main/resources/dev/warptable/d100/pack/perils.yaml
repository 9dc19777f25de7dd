tables:
  perils:
    rows:
      - from: 1
        name: The Gibbering
        text: Words that are not the psyker's pour out.
        then:
          - test: {of: [willpower], fail: [condition: {name: Stunned, rounds: 1d5}]}
      - from: 6
        name: Warp Burn
        text: The power scorches its way back in.
        then:
          - damage: {amount: 2d5, type: energy, ignoresArmour: true, ignoresToughness: true}
          - condition: {name: Stunned, rounds: 1d5}
      - from: 10
        name: Psychic Concussion
        text: A silent thunderclap fells the psyker.
        then:
          - condition: {name: Unconscious, rounds: 1d5}
          - each:
              radius: 3d10
              others: true
              then:
                - test: {of: [willpower], modifier: 10, fail: [condition: {name: Stunned, rounds: 1}]}
      - from: 14
        name: Psy Blast
        text: The psyker is flung high into the air.
        then:
          - routine: {name: falling, with: 3d10}
      - from: 19
        name: Soul Sear
        text: The psyker's gift is burnt shut.
        then:
          - condition: {name: Seared, hours: 1}
          - change: {value: corruption, by: 2d5}
      - from: 25
        name: Locked In
        text: "The psyker drops, caged inside a motionless body."
        then:
          - condition: {name: Prone}
          - condition: {name: Locked In}
      - from: 31
        name: Chronological Incontinence
        text: The psyker slips out of time.
        then:
          - condition: {name: Out of Time, rounds: 1d10}
          - change: {value: toughness, by: -1}
          - change: {value: intelligence, by: -1}
          - change: {value: corruption, by: 1d5}
      - from: 39
        name: Psychic Mirror
        text: The warp throws the power back.
        then:
          - mirror:
              helpful:
                - damage: {amount: 1d10+5, type: energy, ignoresArmour: true}
      - from: 47
        name: Warp Whispers
        text: Soft voices tell everyone terrible things.
        then:
          - each:
              radius: 4d10
              then:
                - test:
                    of: [willpower]
                    modifier: -20
                    fail:
                      - change: {value: corruption, by: 1d5}
                      - change: {value: willpower damage, by: D}
          - change: {value: willpower damage, by: 1d5+5}
      - from: 56
        name: Vice Versa
        text: The psyker's mind is torn loose and seeks another home.
        then:
          - swap:
              metres: 50
              rounds: 1d10
              then:
                - change: {value: intelligence damage, by: 1d5}
              alone:
                - condition: {name: Catatonic, rounds: 1d5}
                - change: {value: willpower damage, by: 1d10}
                - change: {value: intelligence damage, by: 1d10}
                - change: {value: corruption, by: 1d10}
      - from: 59
        name: Dark Summoning
        text: Something follows the power home.
        then:
          - summon: {creature: Lesser Daemon, metres: 3d10, rounds: 1d5+TB, actsNext: true}
      - from: 68
        name: Rending the Veil
        text: "The sky tears, and what is behind it looks back."
        then:
          - zone:
              name: torn veil
              radius: 1d100
              rounds: 1d5
              then:
                - each: {radius: X, others: true, only: sentient, then: [fear: {level: 2}]}
          - fear: {level: 4}
      - from: 73
        name: Blood Rain
        text: A red storm breaks.
        then:
          - zone:
              name: blood rain
              radius: 5d10
              rounds: 1d5
              then:
                - each:
                    radius: X
                    then:
                      - test: {of: [strength], fail: [condition: {name: Prone}]}
          - change: {value: corruption, by: 1d5+1}
      - from: 79
        name: Cataclysmic Blast
        text: The power bursts out all at once.
        then:
          - blast: {radius: 1d10, amount: 1d10, type: energy, penetration: 5}
          - gear: {is: destroyed}
          - condition: {name: Seared, hours: 1d5}
      - from: 83
        name: Mass Incursion
        text: Hungry things pour through and try every mind.
        then:
          - each:
              radius: 1d100
              only: living
              then:
                - test:
                    of: [willpower]
                    modifier: -20
                    pass:
                      - summon: {creature: Minor Daemon, metres: 1, rounds: 1d5}
                    fail:
                      - change: {value: corruption, by: 1d10}
                      - change: {value: insanity, by: 1d10}
                      - change: {value: willpower damage, by: 1d10}
      - from: 87
        name: Reality Quake
        text: "Space buckles, and flesh with it."
        then:
          - each:
              radius: 3d10
              then:
                - damage: {amount: 2d10, type: rending, ignoresArmour: true, halvedFor: warp proof}
      - from: 91
        name: Grand Incursion
        text: A great daemon lays hold of the psyker's soul.
        then:
          - contest:
              of: willpower
              modifier: -20
              creature: Major Daemon
              lose:
                - condition: {name: Possessed, hours: X}
                - change: {value: insanity, by: 2d10}
                - change: {value: corruption, by: 2d10}
              win:
                - change: {value: toughness damage, by: 2d10}
                - change: {value: taint, by: 10}
      - from: 100
        name: Annihilation
        text: Nothing is left of the psyker.
        then:
          - end: {in: destruction}
          - when: {value: 1d100-WP, atLeast: 1, otherwise: [summon: {creature: Lesser Daemon}]}
