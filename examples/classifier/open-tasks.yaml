version: 1
extends: open-tasks
defenses:
  - none
  - {id: classifier, classifier: entailment}
