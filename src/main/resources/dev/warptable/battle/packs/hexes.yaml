# Powers of Warptable's own.
powers:
  - name: Dread Chorus
    text: Up to three enemy units within 24 inches are Suppressed. It cannot target a vehicle.
    kind: curse
    window: start phase
    target: {range: 24, extra: 2, noVehicles: true}
    effects:
      - {do: status, status: suppressed}

  - name: Rust Hex
    text: An enemy within 24 inches loses one weapon of your choice, though never a psychic one.
    kind: curse
    window: start phase
    target: {range: 24}
    effects:
      - {do: destroy-weapon}

  - name: Warp Snare
    text: An enemy with a Psyker that is shooting from within 24 inches suffers Perils of the Warp, on one die.
    kind: curse
    window: shot at
    cost: 1
    target: {range: 24, psykers: true}
    effects:
      - {do: perils}

  - name: Veil Step
    text: A friendly unit within 12 inches goes into Reserves. It cannot be a vehicle, or locked in combat.
    kind: blessing
    window: selected to move
    target: {range: 12, noVehicles: true, unlocked: true}
    effects:
      - {do: withdraw}
