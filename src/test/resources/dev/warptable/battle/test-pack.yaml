powers:
  - name: Hex
    kind: curse
    window: start phase
    target: {range: 18}
    effects: [{do: modify, stat: BS, by: -1, until: next turn}]
  - name: Ward
    kind: blessing
    window: start phase
    target: {range: 12, extra: 1}
    effects: [{do: modify, stat: T, by: 1, until: next turn}]
  - name: Unmake
    kind: curse
    window: start phase
    target: {range: 18}
    effects: [{do: destroy-weapon, psychic: true}]
  - name: Stoneskin
    kind: blessing
    window: shot at
    cost: 1
    paidOnPass: true
    target: {range: 0}
    effects: [{do: modify, stat: T, by: 2, until: sub-phase}]
rules:
  - name: Quick Wits
    text: The unit reacts for 1 less.
    effects: [{modify: reaction cost, add: -1}]
  - name: Unshakeable
    text: The model has at least 10 Leadership.
    effects: [{modify: LD, atLeast: 10}]
  - name: Weak Mind
    text: The model has 3 less Willpower.
    effects: [{modify: WP, add: -3}]
  - {name: Trample, effects: [{after: charge move, then: {do: hits, hits: 1, strength: 4, damage: 1}}]}
  - {name: Stubborn, effects: [{modify: LD, add: 2, when: {during: avoiding status}}]}
  - {name: Eager, effects: [{allow: reroll charges}]}
