# A small table, and a power for each window that the bundled armies never open.
powers:
  - {name: Homing Call, kind: blessing, window: reserves, target: {reserves: true}, effects: [{do: summon}]}
  - {name: Second Wind, kind: blessing, window: fight, target: {range: 0}, effects: [{do: modify, stat: A, by: 1, until: fight}]}
  - {name: Sure Step, kind: blessing, window: combat, target: {range: 0}, effects: [{do: modify, stat: WS, by: 1, until: fight}]}
  - {name: Thorn Coat, kind: blessing, window: weapons declared, target: {range: 0}, effects: [{do: retaliate, hits: D3, strength: 3, until: fight}]}
  - name: Mire
    kind: curse
    window: charge declared
    cost: 1
    target: {range: 18}
    effects: [{do: impose, condition: hindered charge, until: charge}]
  - name: Splinters
    kind: curse
    window: start phase
    target: {range: 24, extra: 1}
    effects: [{do: hits, hits: D3, strength: 5, damage: 1}]
missions:
  - {id: yard, name: The Yard, width: 30, depth: 22, turns: 3, pointsLimit: 6000, killPoints: 1,
     armies: [duellists, duellists], maps: [Two gates], layouts: [Cinders], objectives: [{at: [15, 11], value: 2}]}
maps:
  - name: Two gates
    zones:
      - outline: [[0, 0], [30, 0], [30, 8], [0, 8]]
      - outline: [[0, 14], [30, 14], [30, 22], [0, 22]]
layouts:
  - name: Cinders
    terrain:
      - {name: Ash pit, kind: dangerous, outline: [[3, 9], [8, 9], [8, 13], [3, 13]]}
