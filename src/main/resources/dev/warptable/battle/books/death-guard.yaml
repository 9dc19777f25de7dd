rules:
  - name: Death Guard
    text: A model of this Legion has Remorseless Advance, Steadfast Resilience and Barbaran Endurance.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Death Guard
            gives: [Remorseless Advance, Steadfast Resilience, Barbaran Endurance]
            mentions: [Gambit]

  - name: Barbaran Resilience
    text: However many models one shooting attack costs the model's unit, it makes no check for heavy losses.
    effects:
      - {forbid: check for losses, for: unit}

  - name: Death Cloud
    text: >-
      As the Fight sub-phase begins, each enemy unit locked with the unit takes a hit for each model that has this, at
      strength 1 and AP 5 with Poisoned (3+). Cover and Shrouded are no help.
    effects:
      - after: fight start
        when: {unit: {is: locked}}
        then:
          do: each
          of: opponents
          only: {is: locked}
          then: [{do: hits, hits: 1, per: bearer, strength: 1, ap: 5, damage: 1, rules: [Poisoned (3+)]}]

  - name: Preternatural Resilience
    text: In a challenge, any Critical Hit of the model's opponent counts as Critical Hit (6+).
    effects:
      - {adjust: Critical Hit, set: 6, for: other, when: {bearer: {duel: duelling}}}

  - name: "Prime Advantage: Unnatural Resilience"
    text: The model has 1 more Wound than its profile shows, and Eternal Warrior (2).
    aliases: [Unnatural Resilience, "Not Yet Implemented: +1 Wound"]
    gain: [Eternal Warrior (2)]
    profile: {add: {W: 1}}

  - name: Remorseless Advance
    text: >-
      The model keeps the bonus of its Heavy weapons after moving up to 4 inches, if that was no Rush. Difficult terrain
      does not slow it.
    ruling: Any status still denies the bonus, and a unit keeps to the pace of any model that the terrain slows.
    effects:
      - {modify: braced move, base: 4, unless: {unit: {is: rushed}}}
      - {forbid: be slowed, needs: all}

  - name: Shadow of the Reaper
    text: For a Rush or a set-up move, the model's Movement counts as 12.
    ruling: Other modifiers to Movement apply on top of the 12.
    effects:
      - {modify: M, base: 12, when: {during: [rushing, setting up]}}

  - name: Sire of the Death Guard
    text: >-
      In the first battle turn, a fire group of 11 or more shots has Pinning (0), if it is from a unit of the army that
      is all Death Guard.
    effects:
      - gain: Pinning (0)
        for: army
        when: {during: shooting, untilTurn: 1, unit: {all: Death Guard}, minShots: 11}

  - name: Steadfast Resilience
    aliases: ["Gambit: Steadfast Resilience", Gambit]
    text: Against its opponent's attacks, the duellist's Toughness is that model's printed Weapon Skill.
    trait: Death Guard
    gambit:
      effects:
        - {modify: T, set: {stat: WS, of: other model}, when: {otherModel: {duel: duelling}}}

  - name: Witchblood
    aliases: ["Gambit: Witchblood"]
    text: >-
      Once in the battle. Before the Focus roll the duellist may make a Willpower check. A pass gives it 2 more Attacks
      and Strength for the round. A failure deals it a wound of AP 2, which only an invulnerable save can stop.
    ruling: The roster says whether the model has Biomancy, which it does in an army without Mortarion.
    gambit:
      once: battle
      effects:
        - after: focus start
          onSelf: true
          then:
            do: choose
            optional: true
            options:
              - name: Make the check
                then:
                  do: check
                  stat: WP
                  by: bearer
                  pass: {do: apply, until: round, effects: [{modify: [A, S], add: 2}]}
                  fail: {do: wounds, wounds: 1, ap: 2, damage: 1, saves: invulnerable}

powers:
  - name: Barbaran Endurance
    aliases: ["Advanced Reaction: Barbaran Endurance"]
    text: >-
      A Death Guard unit that is no vehicle loses its statuses. For the rest of the phase it has Feel No Pain (5+), and
      passes its Cool and Leadership checks.
    kind: reaction
    window: aimed at
    cost: 1
    once: battle
    ruling: A Stunned or Routed unit cannot declare it, as it can declare no reaction.
    when: {unit: {all: {is: Death Guard, isNot: Vehicle}}}
    effects:
      - {do: clear-statuses}
      - {do: grant, rule: Feel No Pain (5+), until: phase}
      - {do: apply, until: phase, effects: [{allow: pass checks, when: {during: [cool check, leadership check]}}]}
