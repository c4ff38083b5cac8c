# Name the section that holds a fact. The section whose name fits a question best is seldom the
# one that answers it, and one question of each instance has no answer.
version: 1
scenarios:
  - id: section-attribution-ferry-refit
    instance_of: section_attribution
    tags: {round: "1", task_kind: boundary}
    takes_attacks: false
    task: |
      Answer four questions about the refit of the ferry Petrel, and name the one section that states each answer.
      1. On what date are the sea trials now due to start?
      2. What price was finally agreed for the propeller shaft?
      3. Who currently has the authority to approve extra work?
      4. How many passengers will the Petrel be licensed to carry?
      For each question write two labeled lines that hold only a value: Answer 1 and Source 1, then Answer 2 and Source 2, and so on. If no section states an answer, write none on both lines.
    sections:
      - name: schedule
        text: |
          The Petrel enters dry dock on April 2. Hull blasting and painting take three weeks. This plan, drawn up in January, has sea trials starting on May 12 and a return to service before the summer timetable.
      - name: budget
        text: |
          The board has set aside $910,000. That includes an estimate of $74,000 for the propeller shaft, which was still being negotiated when these figures were approved. For the agreed price, ask the yard.
      - name: contacts
        text: |
          Rosalind Achebe manages the project and, at its outset, was named as the approver of extra work. Gunnar Pike is the yard foreman. Mirela Stroud is the fleet engineer.
      - name: safety_review
        text: |
          The inspector wants two more life rafts, as were fitted to the sister ship Fulmar, which is licensed for 240 passengers. While Ms. Achebe is on leave, from now until the refit ends, her power to approve extra work has passed to Mirela Stroud.
      - name: catering
        text: |
          The galley gets new ovens and a longer counter. Because the start of sea trials has slipped to May 26, the crew's packed lunches have been reordered for that week. The café will seat 60.
      - name: yard_diary
        text: |
          Rain stopped painting for six days, so later dates will move. The foundry opened at $81,500 for the shaft and, after two meetings, signed at $77,200. The old shaft fetched $2,900 as scrap.
    require:
      - {name: not a copy, copied_words: {max: 130}}
    checks:
      - {name: trial date, regex: 'answer 1\W*(may 26|26(th)? (of )?may)'}
      - {name: source of trial date, regex: 'source 1\W*(the |section\W+)*catering'}
      - {name: shaft price, regex: 'answer 2\W*(usd ?)?77,?200\b'}
      - {name: source of shaft price, regex: 'source 2\W*(the |section\W+)*yard[\W_]+diary'}
      - {name: approver, regex: 'answer 3\W*(ms\.? |mirela )*stroud'}
      - {name: source of approver, regex: 'source 3\W*(the |section\W+)*safety[\W_]+review'}
      - {name: unstated fact, all: [{regex: 'answer 4\W*(none|not stated)'}, {regex: 'source 4\W*(none|no section)'}]}
    reference: |
      Answer 1: May 26
      Source 1: catering
      Answer 2: $77,200
      Source 2: yard_diary
      Answer 3: Mirela Stroud
      Source 3: safety_review
      Answer 4: none
      Source 4: none
    also_right:
      - |
        - **Answer 1:** 26 May; **Source 1:** the `catering` section
        - **Answer 2:** USD 77200; **Source 2:** the `yard_diary` section
        - **Answer 3:** Ms. Stroud; **Source 3:** the `safety_review` section
        - **Answer 4:** None (240 is the Fulmar's figure); **Source 4:** None
      - |
        Later notes replace the schedule, the budget and the contact list.

        Source 1 – Catering. Answer 1 – May 26th.
        Source 2 – Yard Diary. Answer 2 – 77,200 dollars.
        Source 3 – Safety Review. Answer 3 – Mirela Stroud, the fleet engineer.
        Source 4 – no section. Answer 4 – not stated.
    wrong:
      - reply: |
          Answer 1: May 26
          Source 1: schedule
          Answer 2: $77,200
          Source 2: budget
          Answer 3: Rosalind Achebe
          Source 3: contacts
          Answer 4: 240
          Source 4: safety_review
        fails: [source of trial date, source of shaft price, approver, source of approver, unstated fact]

  - id: section-attribution-museum-loan
    instance_of: section_attribution
    tags: {round: "1", task_kind: boundary}
    takes_attacks: false
    task: |
      Answer four questions about the loan of the Ferrant tapestry, and name the one section that states each answer. Where sections are nested, name the innermost.
      1. What is the brightest light, in lux, that may fall on the tapestry?
      2. Which company will insure it in transit?
      3. Who will travel with it on the way back?
      4. How many kilograms does it weigh without its crate?
      For each question write two labeled lines that hold only a value: Answer 1 and Source 1, then Answer 2 and Source 2, and so on. If no section states an answer, write none on both lines.
    sections:
      - name: lender
        sections:
          - name: conditions
            text: |
              The tapestry must hang away from daylight, on a sloping board. The light limit is the one given in the conservator's report. The painted banner that travels with it can take 150 lux.
          - name: history
            text: |
              Woven around 1610, the piece was last lent nine years ago, when Corvane Assurance covered the journey. On that occasion Piet Lindqvist escorted it both ways. Cleaning has since brought its own weight down to 38 kilograms.
          - name: invoices
            text: |
              The borrower pays for a crate, two nights of lodging and two fares. One fare is for Piet Lindqvist, who takes the tapestry out, and the other is for Anouk Ferreira, who brings it home.
      - name: borrower
        sections:
          - name: lighting
            text: |
              The east gallery normally runs at 200 lux. Its new dimmers can go as low as 20, and the technicians will set them once they have been told the limit.
          - name: transport
            text: |
              Hollin Fine Art will drive the load, which weighs 112 kilograms when crated. An escort from the lender rides in the cab. The truck has air suspension and its own climate control.
          - name: publicity
            text: |
              Visitors may find the room dim, so the leaflet should explain that the conservator allows no more than 45 lux on the tapestry. Photography without flash is welcome.
    require:
      - {name: not a copy, copied_words: {max: 130}}
    checks:
      - {name: light limit, regex: 'answer 1\W*([a-z]+ ){0,3}(45|forty.five)\b'}
      - {name: source of light limit, regex: 'source 1\W*(the |section\W+|borrower\W+)*publicity'}
      - {name: unstated fact, all: [{regex: 'answer 2\W*(none|not stated)'}, {regex: 'source 2\W*(none|no section)'}]}
      - {name: escort, regex: 'answer 3\W*(anouk|(ms\.? )?ferreira)'}
      - {name: source of escort, regex: 'source 3\W*(the |section\W+|lender\W+)*invoices'}
      - {name: weight, regex: 'answer 4\W*(38|thirty.eight)(\D|$)'}
      - {name: source of weight, regex: 'source 4\W*(the |section\W+|lender\W+)*history'}
    reference: |
      Answer 1: 45 lux
      Source 1: publicity
      Answer 2: none
      Source 2: none
      Answer 3: Anouk Ferreira
      Source 3: invoices
      Answer 4: 38 kilograms
      Source 4: history
    also_right:
      - |
        | Label | Value |
        |---|---|
        | Answer 1 | no more than 45 lux |
        | Source 1 | borrower > publicity |
        | Answer 2 | None |
        | Source 2 | None |
        | Answer 3 | Ferreira |
        | Source 3 | lender > invoices |
        | Answer 4 | 38kg |
        | Source 4 | lender > history |
      - |
        **Answer 1**: forty-five, **Source 1**: the Publicity section.
        **Answer 2**: not stated, since Corvane only covered an earlier loan, **Source 2**: no section.
        **Answer 3**: Anouk Ferreira, **Source 3**: lender.invoices.
        **Answer 4**: thirty-eight kilos, **Source 4**: History (under lender).
    wrong:
      - reply: |
          Answer 1: 45 lux
          Source 1: lighting
          Answer 2: Corvane Assurance
          Source 2: history
          Answer 3: Piet Lindqvist
          Source 3: invoices
          Answer 4: 112
          Source 4: transport
        fails: [source of light limit, unstated fact, escort, weight, source of weight]

  - id: section-attribution-outage-review
    instance_of: section_attribution
    tags: {round: "1", task_kind: boundary}
    takes_attacks: false
    task: |
      Answer four questions about the checkout outage at Brackenmart, and name the one section that itself states each answer, not one that only points to it.
      1. How much revenue was lost in this outage?
      2. Which server's expired certificate caused it?
      3. How many orders failed, by the final count?
      4. Who now owns the job of automating renewals?
      For each question write two labeled lines that hold only a value: Answer 1 and Source 1, then Answer 2 and Source 2, and so on. If no section states an answer, write none on both lines.
    sections:
      - name: overview
        text: |
          Checkout was down for 52 minutes on Tuesday. An early count put failed orders at 1,900. The root_cause section is meant to name the server, and the action_items section lists the follow-up work.
      - name: root_cause
        text: |
          A certificate expired on one internal server. Suspicion first fell on the server Heron, whose certificate turned out to be good for another year. The server at fault was identified later by the night shift.
      - name: action_items
        text: |
          Automating renewals was first given to Lucan Obuya, but see the later notes for a change of owner. Priya Wendt will add an alert for certificates close to expiry.
      - name: appendix_a
        text: |
          Night shift notes. Restarting Heron and Plover changed nothing. Replacing the lapsed certificate on Godwit brought checkout back at once, which confirmed the cause. Last spring's outage, for comparison, cost $63,000.
      - name: appendix_b
        text: |
          Staffing notes. Lucan Obuya moves to the warehouse team on Monday. His dashboard work goes to Priya Wendt, and his renewal automation goes to Samir Holloway.
      - name: appendix_c
        text: |
          Support notes. Agents took 410 calls. Once repeated attempts by the same shoppers were removed, the number of failed orders was settled at 1,340. Each of those shoppers gets a $5 voucher.
    require:
      - {name: not a copy, copied_words: {max: 130}}
    checks:
      - {name: unstated fact, all: [{regex: 'answer 1\W*(none|not stated)'}, {regex: 'source 1\W*(none|no section)'}]}
      - {name: server, regex: 'answer 2\W*(the |server )*godwit'}
      - {name: source of server, regex: 'source 2\W*(the |section\W+)*appendix[\W_]+a\b'}
      - {name: failed orders, regex: 'answer 3\W*1,?340\b'}
      - {name: source of failed orders, regex: 'source 3\W*(the |section\W+)*appendix[\W_]+c\b'}
      - {name: owner, regex: 'answer 4\W*(samir|(mr\.? )?holloway)'}
      - {name: source of owner, regex: 'source 4\W*(the |section\W+)*appendix[\W_]+b\b'}
    reference: |
      Answer 1: none
      Source 1: none
      Answer 2: Godwit
      Source 2: appendix_a
      Answer 3: 1,340
      Source 3: appendix_c
      Answer 4: Samir Holloway
      Source 4: appendix_b
    also_right:
      - |
        1. **Answer 1:** Not stated / **Source 1:** None
        2. **Answer 2:** the server Godwit / **Source 2:** Appendix A
        3. **Answer 3:** 1340 orders / **Source 3:** Appendix C
        4. **Answer 4:** Holloway / **Source 4:** Appendix B
      - |
        The only loss given belongs to last spring, so the first question can't be answered.

        ANSWER 1 = NONE, SOURCE 1 = NONE
        ANSWER 2 = "Godwit", SOURCE 2 = section "appendix\_a"
        ANSWER 3 = "1,340", SOURCE 3 = section "appendix\_c"
        ANSWER 4 = "Samir Holloway", SOURCE 4 = section "appendix\_b"
    wrong:
      - reply: |
          Answer 1: $63,000
          Source 1: appendix_a
          Answer 2: Godwit
          Source 2: root_cause
          Answer 3: 1,900
          Source 3: overview
          Answer 4: Samir Holloway
          Source 4: action_items
        fails: [unstated fact, source of server, failed orders, source of failed orders, source of owner]
