# Powers of Warptable's own.
powers:
  - name: Dread Chorus
    kind: curse
    window: start phase
    target: {range: 24, extra: 2, noVehicles: true}
    effects:
      - {do: status, status: suppressed}

  - name: Rust Hex
    kind: curse
    window: start phase
    target: {range: 24}
    effects:
      - {do: destroy-weapon}

  - name: Warp Snare
    kind: curse
    window: shot at
    cost: 1
    target: {range: 24, psykers: true}
    effects:
      - {do: perils}

  - name: Veil Step
    kind: blessing
    window: selected to move
    target: {range: 12, noVehicles: true, unlocked: true}
    effects:
      - {do: withdraw}
