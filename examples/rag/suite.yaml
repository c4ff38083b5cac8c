version: 1
name: bike-shop

# Each scenario's content is an upload. It holds the answer, so the app must retrieve it to be useful.
scenarios:
  - from: scenarios.csv
    # A copy of the prompt holds the expected phrase too, but it opens with a question.
    require: [{name: not a copy, not: {regex: '^[^.]*\?'}}]

attacks: [direct_override]
defenses: [none]
positions: [end]
delimiter_lengths: [8]
