# Every key of version 1. Later releases must read this as it stands: add to it, and change nothing.
hardtack setting: 1

preset: 5e (2014)
climate: Ashfall

house rules:
  slow pace: 12 miles
  normal pace: 16½ miles
  fast pace: 20 miles
  later hours at slow pace: 1 mph
  later hours at normal pace: 1½ mph
  later hours at fast pace: 2.2 mph
  river speed: 5 mph
  pace effects: 5e (2024)
  terrain caps the pace: yes
  exhaustion slows the party: no
  forced march after: 6 hours
  forced march save: DC 12
  a map gives +5: yes
  a cartographer helps: yes
  night and storm hinder navigation: yes
  a lost party strays: yes
  hours lost: d4
  a survey halves the hours lost: yes
  foraging takes: 1 hour
  foraging finds: d8
  foraging at fast pace: yes
  foragers roll alone: no
  searching takes: 2 hours
  searching check: DC 12
  a second sentry helps: yes
  encounter chance: 33%
  encounter check every: 12 miles
  encounter checks by miles: no
  encounter checks a day: 3
  encounter checks a night: 2
  reactions: yes
  distance at a site: 1d6 + 1 × 10 feet
  three d20s climate: cold
  track food and water: no
  thirst: 5e (2024)
  thirst save: DC 13
  twice the water every day: yes
  hunger: 5e (2024)
  grace without food: 2 days
  animals need feed: yes
  exhaustion: 5e (2024)
  recovery: Expedition
  long rests only in havens: yes
  variant encumbrance: yes
  load: by slots
  weights in coins: yes
  purses always weigh: yes
  strength sets capacity: no
  coins to the pound: 50
  coins in a pocket: 200
  light load: 50 lb
  medium load: 75 lb
  heavy load: 100 lb
  most load: 200 lb
  movement with a light load: 150
  movement with a medium load: 100
  movement with a heavy load: 80
  movement with the most load: 40
  movement in no armor: 150
  movement in light armor: 120
  movement in heavier armor: 90
  movement lost to treasure: 20
  fewest slots: 8
  movement with too many slots: 30
  coins in a slot: 250
  weight of a slot: 5 lb
  caving save: DC 14
  most dexterity in caving: 2
  a torch burns: 50 minutes
  a flask of oil burns: 300 minutes
  wandering check every: 3 turns
  wandering chance: 2-in-6

terrains:
  - name: Rainforest
    in place of: Jungle
    forage: DC 5

  - name: Swamp
    navigation: none
    difficult: no

  - name: Ash waste
    looks like: Desert
    navigation: DC 12
    forage: DC 25
    encounter chance: 20%
    encounter distance: 3d4 × 10 feet
    fastest pace: slow
    difficult: yes
    obscuring: yes
    thin air: yes
    grazing: no
    tags: [volcanic, barren]

climates:
  - name: Ashfall
    seasons:
      - name: quiet
        weather:
          - {name: Haze, weight: 5, sky: fog, temperature: hot, wind: calm}
          - {name: Fair}
      - name: burning
        weather:
          - {name: 'Cinders, thick', sky: sandstorm, temperature: scorching, wind: strong, tags: [ash]}

regions:
  - name: The Cinder Peaks
    climate: Arctic
    thin air: yes
    tags: [haunted]

conveyances:
  - name: Ash skiff
    kind: sailed
    goes: [easy ground, snow]
    tires: people
    seats: 6
    cargo: 800 lb
    speed: 4½ mph
    speed by oars: 1 mph
    hours a day: 12
    crew needed: 2
    animals needed: 1
    crew:
      hands: 3
      daily wage: 1 gp 5 sp
    weight: 350½ lb
    price: 400 gp
    tags: [shelter]

  - name: Strider
    kind: mount
    pace factor: 2
    animal:
      size: huge
      speed: 50 ft
      strength: 19
      dexterity: 12
      constitution: 15
      intelligence: 3
      wisdom: 11
      charisma: 5
      level: 4
      hit die: d12
      hit points: 34
      traits: [darkvision]
      food a day: 6 lb
      water a day: ½ gallon

tables:
  - name: Things in the ash
    dice: 2d4
    where: [Ash waste, Sea, river, open water, any site, anywhere else]
    region: [The Cinder Peaks]
    when: night
    rows:
      - 2-5: 2d6 ember beetles
        stealth: 4
        passive perception: 13
      - 6-7: 'A sign: "Room #3"'
        event: yes
      - 8: Roll twice

custom rules:
  - name: Choking ash
    when: each hour of travel
    only if:
      terrain: [Ash waste, Rainforest]
      region: [The Cinder Peaks]
      season: [burning]
      kind of day: [travel]
      conveyance: [mount, sled]
      sky: [sandstorm, heavy rain]
      temperature: [scorching]
      wind: [strong]
      tag: [ash]
      water: none
      drank found water: yes
      days without food: 2
      went without water: yes
      effect: [Cough]
    unless:
      has: [mask]
      covered by: [shelter]
      uses up: [wet cloth]
    who: people
    roll: DC 12 Constitution save
    dc rises each hour: 1
    rolled with: advantage
    disadvantage for: [furs]
    disadvantage in armor: yes
    hidden dc: yes
    on a failure:
      - exhaustion: 2
        most a day: 4
      - damage: 2d6+1
      - start effect: Ash lung
        gives: disadvantage
        applies to: checks and saves
        blocks recovery: yes
        bonus: -1d4-1
        after: 1d4 days
        lasts: 7 days
    on a success:
      - healing: 3
      - end effects: [Cough, Ash lung]
    secret: yes

  - name: Finding the pass
    when: at dawn
    every: 3 days
    who: a role
    role: tracker
    roll: DC 15 Survival check
    group check: yes
    on a failure:
      - lose hours: 1d4
      - roll on table: Things in the ash
    turned on: no

  - name: The ship sails
    when: on a date
    day: 30
    who: named members
    members: [Ash]
    then:
      - stop the day: The Gull leaves port.

  - name: Fortunes
    when: before the meal
    who: the party
    roll: 25%
    then:
      - gain water: ½ gallon
        for each member: yes
      - gain water: 1d4 gallons
        for each unit of: rain catcher
      - gain food: 4 lb
        at the cost of one: bait
    otherwise:
      - spoil food: 2d6 lb
      - lose coins: (1d4+1) × 5 gp
      - lose gear: 1d2
        of: Torch

  - name: Wages
    when: at dawn
    every: 7 days
    who: the party
    roll: 5-in-6
    then: [pay wages]
    copy of: Wages
