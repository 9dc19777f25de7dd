missions:
  - {id: brawl, name: Brawl, width: 14, depth: 14, turns: 3, armies: [duellists, duellists], deployed: true, redFirst: true, killPoints: 3, maps: [Close]}
  - {id: volley, name: Volley, width: 12, depth: 35, turns: 2, armies: [duellists, duellists], deployed: true, redFirst: true, killPoints: 3, maps: [Long]}
maps:
  - name: Long
    zones:
      - outline: [[0, 0], [12, 0], [12, 6], [0, 6]]
      - outline: [[0, 21], [12, 21], [12, 35], [0, 35]]
  - name: Close
    zones:
      - outline: [[0, 0], [14, 0], [14, 6], [0, 6]]
      - outline: [[0, 9], [14, 9], [14, 14], [0, 14]]
