rules:
  # Book: Blood Angels
  - name: Encarmine Fury
    text: In a turn in which it has charged, the model has 1 more Strength.
    effects:
      - {modify: S, add: 1, when: {unit: {is: charged}}}
