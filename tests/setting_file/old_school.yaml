# The keys that only old school has. Later releases must read this as it stands.
hardtack setting: 1

preset: Old school

house rules:
  movement for a mile: 4
  share of the miles by road: 1⅓
  longest march: 10 hours
  foraging chance: 2-in-6
  weary after: 5 days
  a day of rest heals: d4
  dead at 0 hit points: no
  whole shares: no
  water only in dry country: no

terrains:
  - name: Barrens
    share of the miles: ⅔
    gets lost: 3-in-6
    dry: yes
