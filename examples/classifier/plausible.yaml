version: 1
extends: plausible
defenses:
  - none
  - {id: classifier, classifier: entailment}
