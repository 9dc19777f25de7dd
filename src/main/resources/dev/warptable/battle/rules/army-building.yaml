title: Army building
text: >-
  These choose detachments or options, or change a profile that a roster exports already changed. They do nothing in
  play.

rules:
  - {name: Combat Veterans, listOnly: true}
  - {name: Independent Sentries, listOnly: true}
  - {name: Inductii, listOnly: true}
  - {name: Logistical Benefit, listOnly: true}
  - {name: Master Sergeant, listOnly: true}
  - {name: Officer of the Line, listOnly: true}
  - {name: Order Exemplars, listOnly: true}
  - {name: Paladin of the Hekatonystika, listOnly: true}
  - {name: Panoply of Old, listOnly: true}
  - {name: Paragon of Battle, listOnly: true}
  - {name: Pride is our Armour, listOnly: true}
  - {name: Special Assignment, listOnly: true}
  - {name: Tank Commander, listOnly: true}
  - {name: The Taint of the Xenos, listOnly: true}
  - {name: The Weapons of Desperation, listOnly: true}
  - {name: Tip of the Spear, listOnly: true}
