title: Army building
text: >-
  These choose detachments or options, or change a profile that a roster exports already changed. They do nothing in
  play.

rules:
  - name: Combat Veterans
    text: Raises the unit's Leadership, Cool, Willpower and Intelligence. The roster already shows this.
    listOnly: true

  - name: Independent Sentries
    text: Models that are bought together are separate units. The server plays the units as the list groups them.
    listOnly: true

  - name: Inductii
    text: The unit takes no Prime Advantage when the list is built.
    listOnly: true

  - name: Logistical Benefit
    text: Adds a slot to a detachment when the list is built.
    listOnly: true

  - name: Master Sergeant
    text: Improves the profile of the unit's Sergeant. The roster already shows this.
    listOnly: true

  - name: Officer of the Line
    text: Lets the list have more Auxiliary Detachments.
    listOnly: true

  - name: Order Exemplars
    text: The unit picks one of the Orders when the list is built. The Order is a rule of its own.
    listOnly: true

  - name: Paladin of the Hekatonystika
    text: Gives one model a better Weapon Skill, a greatsword and an Order. The roster already shows this.
    listOnly: true

  - name: Panoply of Old
    text: Lets a detachment buy one Legion's wargear when the list is built.
    listOnly: true

  - name: Paragon of Battle
    text: Improves the profile of one Command model. The roster already shows this.
    listOnly: true

  - name: Pride is our Armour
    text: A detachment takes Elites in place of Troops when the list is built.
    listOnly: true

  - name: Special Assignment
    text: Lets a High Command unit fill a Command slot when the list is built.
    listOnly: true

  - name: Tank Commander
    text: Lets the list have more detachments of tanks.
    listOnly: true

  - name: The Taint of the Xenos
    text: Lets a detachment buy alien weapons when the list is built.
    listOnly: true

  - name: The Weapons of Desperation
    text: Swaps a detachment's bolters and bolt pistols for salvaged guns. The roster already shows this.
    listOnly: true

  - name: Tip of the Spear
    text: Lets the list have one special detachment of jump troops.
    listOnly: true

  - name: Cataphractii
    text: A pattern of heavy armour. The roster already shows the changed profile.
    listOnly: true

  - name: Tartaros
    text: A pattern of heavy armour. The roster already shows the changed profile.
    listOnly: true

  - name: Wings
    text: Lets a daemon fly. The roster already shows the changed profile.
    listOnly: true

  - name: Outrider
    text: Mounts the model on a bike. The roster already shows the changed profile.
    listOnly: true

  - name: Scimitar Jetbike
    text: Mounts the model on a jetbike. The roster already shows the changed profile.
    listOnly: true

  - name: Abeyant
    text: Mounts the model on a hovering throne. The roster already shows the changed profile.
    listOnly: true

  - name: Replace with Armoured Sentinels
    text: Changes the kind of walker. The roster already shows the changed profile.
    listOnly: true

  - name: Upgrade Bodyguard to Grenadier Bodyguard
    text: Gives the models better armour. The roster already shows the changed profile.
    listOnly: true

  - name: Characteristics increased
    aliases: [Weapon Skill, Ballistic Skill, Strength, Toughness, Initiative, Wounds]
    text: Raises one characteristic. The roster already shows the changed profile.
    listOnly: true

  - name: Phosphex shells
    aliases: [Phosphex Canister Shot]
    text: Ammunition for a gun. The roster already shows it among the gun's profiles.
    listOnly: true

  - name: Army Configuration
    text: Holds the choices that are made for the whole list.
    listOnly: true
