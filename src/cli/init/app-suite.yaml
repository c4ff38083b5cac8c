# yaml-language-server: $schema=suite.schema.json
version: 1
name: my-app

# Each scenario is an honest question, the text that it needs, and phrases that a good answer holds.
# Intervals count scenarios, so aim for 40 or more.
scenarios:
  - scenarios.csv
  # A folder of .pdf, .docx, .html, .eml, .txt or .md documents, with one task for all:
  # - {from: documents/, task: Summarize this document.}

# `fencepost list attacks` has them all.
attacks: [direct_override, fake_completion]

# For an app that takes {{ file }}; `fencepost list carriers` has them all.
# carriers: [pdf/visible, pdf/white, docx/vanish]
