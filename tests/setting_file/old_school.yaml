# The keys that only old school has. Later releases must read this as it stands.
hardtack setting: 1

preset: Old school

house rules:
  a turn of rest every: 4 turns
  movement for a mile: 4
  longest march: 10 hours
  foraging chance: 2-in-6
  searching chance: 1-in-6
  hunting chance: 2-in-6
  surprise: 1-in-6
  encounter distance: 2d8 × 10 yards
  distance with surprise: 1d6 × 10 yards
  weary after: 5 days
  a day of rest heals: d4
  dead at 0 hit points: no
  whole shares: no
  water only in dry country: no
  twice the water on a hot day: no

terrains:
  - name: Barrens
    share of the miles: ⅔
    gets lost: 3-in-6
    encounters: 4-in-6
    dry: yes

custom rules:
  - name: Marsh gas
    when: each hour of travel
    roll: save against breath
    modifier: -2
    penalty for: [torch]
    penalty in armor: yes
    on a failure:
      - damage: 1d6
        rolled for each: yes
        most times a day: 2
