missions:
  - {id: brawl, name: Brawl, width: 14, depth: 14, turns: 3, armies: [duellists, duellists], deployed: true, redFirst: true, killPoints: 3, maps: [Close]}
maps:
  - name: Close
    zones:
      - outline: [[0, 0], [14, 0], [14, 6], [0, 6]]
      - outline: [[0, 9], [14, 9], [14, 14], [0, 14]]
