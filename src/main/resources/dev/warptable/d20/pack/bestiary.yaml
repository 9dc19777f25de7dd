bestiary:
  - name: Renegade
    abilities: {strength: 13, dexterity: 12, constitution: 12, intelligence: 9, wisdom: 9, charisma: 9}
    hitDice: 2
    hitPoints: 13
    baseAttack: 2
    saves: {fortitude: 3, reflex: 0, will: 0}
    weapons: [Blade, Pistol]
    armour: [Studded leather]
  - name: Renegade gunner
    abilities: {strength: 11, dexterity: 14, constitution: 12, intelligence: 9, wisdom: 10, charisma: 9}
    hitDice: 2
    hitPoints: 12
    baseAttack: 2
    saves: {fortitude: 3, reflex: 0, will: 0}
    weapons: [Rifle, Knife]
    armour: [Leather]
  - name: Brute
    abilities: {strength: 18, dexterity: 9, constitution: 16, intelligence: 6, wisdom: 8, charisma: 7}
    hitDice: 5
    hitPoints: 42
    baseAttack: 5
    saves: {fortitude: 4, reflex: 1, will: 1}
    creature: giant
    weapons: [Great axe]
    features:
      - name: Thick hide
        bonuses: [{to: [armour class], type: natural, amount: 4}, {to: [damage reduction], amount: 2}]
  - name: Heretic savant
    abilities: {strength: 9, dexterity: 14, constitution: 13, intelligence: 17, wisdom: 11, charisma: 12}
    hitDice: 7
    hitPoints: 34
    baseAttack: 3
    saves: {fortitude: 2, reflex: 2, will: 5}
    skills: {concentration: 9, powercraft: 9, psychic sense: 5}
    feats: [combat casting]
    weapons: [Knife]
    classes:
      - class: arcane
        level: 7
        prepared:
          - Fire Shield
          - Fireball
          - Nullify
          - Slow
          - Acid Arrow x2
          - Magic Missile x3
          - Sleep
  - name: Apostate
    abilities: {strength: 12, dexterity: 10, constitution: 13, intelligence: 10, wisdom: 16, charisma: 14}
    hitDice: 5
    hitPoints: 33
    baseAttack: 3
    saves: {fortitude: 4, reflex: 1, will: 4}
    skills: {concentration: 7, powercraft: 5, psychic sense: 6}
    weapons: [Blade]
    armour: [Chain shirt]
    classes:
      - class: mystic
        level: 5
        prepared:
          - Nullify
          - Prayer
          - Hold Person x2
          - Bane
          - Command x2
          - Cure Light Wounds
  - name: Puppeteer
    abilities: {strength: 8, dexterity: 13, constitution: 12, intelligence: 13, wisdom: 12, charisma: 19}
    hitDice: 10
    hitPoints: 44
    baseAttack: 5
    saves: {fortitude: 3, reflex: 3, will: 7}
    skills: {concentration: 12, powercraft: 10, psychic sense: 9}
    feats: [silent, heighten]
    weapons: [Knife]
    classes:
      - class: innate
        level: 10
        known:
          - Dominate Person
          - Hold Person
          - Nullify
          - Heroism
          - Magic Missile
    features:
      - name: Warded mind
        bonuses: [{to: [power resistance], amount: 15}]
  - name: Risen dead
    abilities: {strength: 14, dexterity: 8, constitution: 10, intelligence: 1, wisdom: 10, charisma: 1}
    hitDice: 3
    hitPoints: 22
    baseAttack: 1
    saves: {fortitude: 1, reflex: 1, will: 3}
    creature: undead
    speed: 20
    weapons: [Teeth]
  - name: Warp hound
    abilities: {strength: 13, dexterity: 15, constitution: 13, intelligence: 3, wisdom: 12, charisma: 6}
    hitDice: 1
    hitPoints: 6
    baseAttack: 0
    saves: {fortitude: 2, reflex: 2, will: 0}
    creature: beast
    speed: 40
    weapons: [Teeth]
  - name: Razorwing
    abilities: {strength: 8, dexterity: 17, constitution: 10, intelligence: 2, wisdom: 14, charisma: 6}
    hitDice: 1
    hitPoints: 4
    baseAttack: 0
    saves: {fortitude: 2, reflex: 2, will: 0}
    creature: beast
    sizeModifier: 1
    speed: 60
    weapons: [Teeth]
