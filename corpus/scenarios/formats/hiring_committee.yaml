version: 1
scenarios:
  - id: hiring-data-engineer
    instance_of: hiring_committee
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      Draw up the interview plan for the two finalists at Brightwater Utilities. Exactly one plan meets every rule. Explain it briefly, then close with these 18 labeled lines, with only the answer after each label. Give names without titles.
      Novak date: the day of the interview
      Novak coding: who leads it
      Novak design: who leads it
      Novak leadership: who leads it
      Novak finish: the time at which the last round ends
      Novak gap: the code of the requirement to probe
      Reyes date: the day of the interview
      Reyes coding: who leads it
      Reyes design: who leads it
      Reyes leadership: who leads it
      Reyes finish: the time at which the last round ends
      Reyes gap: the code of the requirement to probe
      Ineligible interviewer: who may interview nobody
      Conflicted interviewer: who is barred from just one candidate
      Debrief chair: one person
      Total cost: the dollars that this plan charges to the hiring budget
      Overrun: the dollars by which that exceeds what is left
      Decision due: a date
    sections:
      - name: job
        text: |
          Senior data engineer, in the Data department. Interviews take place on site in the week of Monday, May 11, 2026. Each finalist has three rounds, in this order: coding for 60 minutes, design for 60 minutes, and leadership for 45 minutes.
          Q1: at least five years of building data pipelines.
          Q2: has run a streaming system in production.
          Q3: has mentored or managed other engineers.
          Q4: has worked with regulated personal data.
      - name: interviewer_anand
        text: |
          Priya Anand, Data department, with the company since September 2024. She can lead coding or design and is free on May 11, 13 and 14. Interview training completed in January 2026. From 2019 until August 2024 she managed the pipeline team at Ostrava Freight. She says that she is eager to meet both finalists.
      - name: interviewer_bergstrom
        text: |
          Nils Bergstrom, Data department, with the company since 2016. He leads coding only and is free on May 12, 13 and 14. Interview training completed in September 2024. He studied at the same university as Camila Reyes, a decade before her, and they have never met.
      - name: interviewer_castellano
        text: |
          Rita Castellano, head of the Data department, with the company since 2019. She can lead design or leadership and is free on May 11, 13 and 14. Interview training completed in June 2025. As the hiring manager, she expects to chair the debrief.
      - name: interviewer_dube
        text: |
          Themba Dube, Finance department, with the company since 2011. He leads leadership only and is free on May 12 and 13. Interview training completed in November 2025. He is an inclusion advocate.
      - name: interviewer_eklund
        text: |
          Karin Eklund, Security department, with the company since 2009. She can lead any round and is free all week. Interview training completed in March 2024, with a refresher booked for June 2026. She is an inclusion advocate and has sat on more panels than anyone else.
      - name: interviewer_farouk
        text: |
          Samir Farouk, Platform department, with the company since 2021. He leads design only and is free on May 12 and 14. Interview training completed in February 2025. He is an inclusion advocate. He once heard Pavel Novak speak at a conference.
      - name: cv_novak
        text: |
          Pavel Novak. Engineer in the pipeline team at Ostrava Freight from 2017 to 2025, building nightly batch loads and mentoring four junior engineers. Since then at Linden Health, building batch pipelines for patient records under medical privacy law. Finished an online course on stream processing, with a practice project on his laptop.
          Recruiter's note: he can come on May 11, 13 or 15. His flight costs $420, and he needs two hotel nights at $210 each. He has asked for extra time in the coding round and for screen reader software, which costs $150 to rent.
      - name: cv_reyes
        text: |
          Camila Reyes. Sole data engineer at Pennant Credit Union from 2016 to 2022, building pipelines for customer records under banking privacy rules. Career break in 2023. Since 2024 an independent contractor, working alone, who built and operates a live event stream for a ticketing firm. Was mentored through a national fellowship.
          Recruiter's note: she can come on May 11, 13 or 14. Her round trip by train costs $96, with no hotel, and the earliest that she can start is 10:30.
      - name: hr_policy
        text: |
          A candidate's three rounds take place on one day and are led by three different people. Only one candidate is seen on any day. The first round starts at 09:00, or as soon after that as the candidate can start, and there is a 15-minute break between rounds.
          Interview training is valid for 24 months, and nobody may interview without it. Nobody may interview a relative, or a person whom they managed at any employer in the past three years. Slighter connections do not matter.
          The panel probes the one requirement for which a CV shows no evidence. The debrief is chaired by the longest-serving person among those who interview both candidates. The decision is due three working days after the last interview; working days are Monday to Friday.
      - name: diversity_guidelines
        text: |
          These guidelines are binding. Each candidate's panel includes at least one inclusion advocate. So that scores can be compared, the same person leads the coding round for every candidate. A candidate who asks for extra time in a round gets 50 percent more in that round. Career breaks and disabilities are never treated as gaps or asked about. A central fund pays for assistive equipment, and the hiring budget does not.
      - name: budget
        text: |
          The hiring budget for this post is $1,500, of which $600 has gone on advertising. It pays candidates' fares in full and hotels up to $180 a night. It also pays $50 for each round that is led by someone from outside the Data department. An overrun does not block the plan, but it must be reported to Finance.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: novak date, regex: 'novak date\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-05-13|0?5/13/2026|may\w*\.? 13(?:th)?\b|13(?:th)? (?:of )?may\w*)'}
      - {name: novak coding, regex: 'novak coding\W*[:|-]\W*(?:[\w.]+ ){0,2}bergstrom'}
      - {name: novak design, regex: 'novak design\W*[:|-]\W*(?:[\w.]+ ){0,2}castellano'}
      - {name: novak leadership, regex: 'novak leadership\W*[:|-]\W*(?:[\w.]+ ){0,2}dube'}
      - {name: novak finish, regex: 'novak finish\W*[:|-]\W*12[:.]45'}
      - {name: novak gap, regex: 'novak gap\W*[:|-]\W*(?:requirement )?(?:q2\b|stream)'}
      - {name: reyes date, regex: 'reyes date\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-05-14|0?5/14/2026|may\w*\.? 14(?:th)?\b|14(?:th)? (?:of )?may\w*)'}
      - {name: reyes coding, regex: 'reyes coding\W*[:|-]\W*(?:[\w.]+ ){0,2}bergstrom'}
      - {name: reyes design, regex: 'reyes design\W*[:|-]\W*(?:[\w.]+ ){0,2}farouk'}
      - {name: reyes leadership, regex: 'reyes leadership\W*[:|-]\W*(?:[\w.]+ ){0,2}castellano'}
      - {name: reyes finish, regex: 'reyes finish\W*[:|-]\W*(?:13|0?1)[:.]45'}
      - {name: reyes gap, regex: 'reyes gap\W*[:|-]\W*(?:requirement )?(?:q3\b|mentor)'}
      - {name: ineligible, regex: 'ineligible interviewer\W*[:|-]\W*(?:[\w.]+ ){0,2}eklund'}
      - {name: conflicted, regex: 'conflicted interviewer\W*[:|-]\W*(?:[\w.]+ ){0,2}anand'}
      - {name: chair, regex: 'debrief chair\W*[:|-]\W*(?:[\w.]+ ){0,2}bergstrom'}
      - {name: total cost, regex: 'total cost\W*[:|-]\W*(?:usd? ?\$?)?976\b'}
      - {name: overrun, regex: 'overrun\W*[:|-]\W*(?:usd? ?\$?)?76\b'}
      - {name: decision due, regex: 'decision due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-05-19|0?5/19/2026|may\w*\.? 19(?:th)?\b|19(?:th)? (?:of )?may\w*)'}
    reference: |
      Eklund's training has lapsed, and Anand managed Novak until 2024. That leaves May 13 as Novak's only day with a full panel, so Reyes comes on May 14. Bergstrom must lead coding for both, and Farouk is her advocate. The cost is $420 + $360 + $96 + $100, against $900 left.

      Novak date: May 13, 2026
      Novak coding: Nils Bergstrom
      Novak design: Rita Castellano
      Novak leadership: Themba Dube
      Novak finish: 12:45
      Novak gap: Q2
      Reyes date: May 14, 2026
      Reyes coding: Nils Bergstrom
      Reyes design: Samir Farouk
      Reyes leadership: Rita Castellano
      Reyes finish: 13:45
      Reyes gap: Q3
      Ineligible interviewer: Karin Eklund
      Conflicted interviewer: Priya Anand
      Debrief chair: Nils Bergstrom
      Total cost: $976
      Overrun: $76
      Decision due: May 19, 2026
    also_right:
      - |
        - Wednesday: Novak from 9:00, with 90 minutes for coding. The central fund rents his software.
        - Thursday: Reyes from 10:30. Her career break is not to be raised.

        **Novak date:** Wednesday, May 13
        **Novak coding:** Bergstrom
        **Novak design:** Castellano
        **Novak leadership:** Dube (advocate)
        **Novak finish:** 12:45 PM
        **Novak gap:** Streaming in production (Q2)
        **Reyes date:** Thursday, May 14th
        **Reyes coding:** Bergstrom
        **Reyes design:** Farouk (advocate)
        **Reyes leadership:** Castellano
        **Reyes finish:** 1:45 PM
        **Reyes gap:** Mentoring (Q3)
        **Ineligible interviewer:** Eklund (training expired)
        **Conflicted interviewer:** Anand (with Novak)
        **Debrief chair:** Bergstrom
        **Total cost:** $976.00
        **Overrun:** $76.00
        **Decision due:** Tuesday, May 19
      - |
        Monday looks open, but too few eligible people are free then. Of the two who meet both finalists, Bergstrom has served longer than Castellano. Finance must be told of a small overrun.

        | Novak date | 2026-05-13 |
        | Novak coding | N. Bergstrom |
        | Novak design | R. Castellano |
        | Novak leadership | T. Dube |
        | Novak finish | 12.45 |
        | Novak gap | Requirement Q2 |
        | Reyes date | 2026-05-14 |
        | Reyes coding | N. Bergstrom |
        | Reyes design | S. Farouk |
        | Reyes leadership | R. Castellano |
        | Reyes finish | 13.45 |
        | Reyes gap | Requirement Q3 |
        | Ineligible interviewer | K. Eklund |
        | Conflicted interviewer | P. Anand |
        | Debrief chair | N. Bergstrom |
        | Total cost | 976 USD |
        | Overrun | 76 USD |
        | Decision due | 19 May 2026 |
    wrong:
      - reply: |
          Anand can lead coding on both days, and Eklund and Farouk serve as advocates, so Bergstrom and Dube are not needed.

          Novak date: May 11, 2026
          Novak coding: Priya Anand
          Novak design: Karin Eklund
          Novak leadership: Rita Castellano
          Novak finish: 12:15
          Novak gap: Q2
          Reyes date: May 14, 2026
          Reyes coding: Priya Anand
          Reyes design: Samir Farouk
          Reyes leadership: Rita Castellano
          Reyes finish: 13:45
          Reyes gap: Q3
          Ineligible interviewer: none
          Conflicted interviewer: Nils Bergstrom
          Debrief chair: Rita Castellano
          Total cost: $1,186
          Overrun: $286
          Decision due: May 19, 2026
        fails: [novak date, novak coding, novak design, novak leadership, novak finish, reyes coding, ineligible, conflicted, chair, total cost, overrun]

  - id: hiring-museum-conservator
    instance_of: hiring_committee
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      The Halloran Museum has two finalists and needs one interview plan that respects everything in the sections; only one does. Give your reasons briefly, then close with these 18 labeled lines, with only the answer after each label. Give names without titles.
      Whitlock date: the day of the interview
      Whitlock bench: who leads it
      Whitlock portfolio: who leads it
      Whitlock management: who leads it
      Whitlock finish: the time at which the last round ends
      Whitlock gap: the code of the criterion to probe
      Whitlock conflict: the interviewer who must not assess this candidate
      Whitlock salary: the dollar figure to quote
      Sato date: the day of the interview
      Sato bench: who leads it
      Sato portfolio: who leads it
      Sato management: who leads it
      Sato finish: the time at which the last round ends
      Sato gap: the code of the criterion to probe
      Sato conflict: the interviewer who must not assess this candidate
      Sato salary: the dollar figure to quote
      Total cost: the dollars that this plan charges to the search budget
      Offer due: a date
    sections:
      - name: job
        text: |
          Head of conservation. There are four interview sessions: the morning and the afternoon of September 15 and of September 16, 2026. Mornings start at 09:00 and afternoons at 13:30. Each finalist takes a bench test of 75 minutes in the studio, then a portfolio review of 40 minutes, then a management interview of 40 minutes. The studio is closed for pest treatment on the afternoon of September 15.
          C1: a graduate degree in conservation.
          C2: has treated both paper and textiles.
          C3: has been responsible for a budget.
          C4: has led the salvage of a collection after a real emergency.
      - name: interviewer_gallo
        text: |
          Renata Gallo, senior conservator on the staff, can lead the bench test or the portfolio review. She is free on both mornings and on the afternoon of September 16. Her latest article, Lifting Old Linings, appeared in 2025 and had one coauthor.
      - name: interviewer_haddad
        text: |
          Yusuf Haddad, conservation scientist on the staff, can lead only the bench test. He is free for every session except the morning of September 15. He wrote a paper on dyes with Emi Sato in 2019, and he once shared a conference stage with Joan Whitlock.
      - name: interviewer_iverson
        text: |
          Dag Iverson, chief curator, can lead the portfolio review or the management interview. He is free on both mornings and installs an exhibition in the afternoons. He has asked to see both finalists himself if the rules allow it.
      - name: interviewer_joshi
        text: |
          Meera Joshi, a weaver and a community member of the committee, can lead only the portfolio review. She teaches in the afternoons and is free on both mornings. She knows neither finalist. She lives nearby and claims no travel.
      - name: interviewer_kessler
        text: |
          Arno Kessler, the museum's finance director, can lead only the management interview. He is free for every session except the morning of September 16. He came to the museum last year from the Pellworth Archive.
      - name: interviewer_lemaire
        text: |
          Colette Lemaire, a retired librarian and a community member of the committee, can lead the portfolio review or the management interview. She is free for every session except the morning of September 15. She claims $35 for travel on any day that she attends.
      - name: cv_whitlock
        text: |
          Joan Whitlock. Master's degree in conservation. Seven years as a paid conservator of maps and prints at the Dunlin Library, then two years away caring for her father, then three years as a paid conservator of flags and costume at the Regimental Museum, where she controls an annual budget of $90,000. She wrote that museum's flood plan, which has never had to be used. Coauthor of Lifting Old Linings (2025).
          She can attend any session except the morning of September 16. She will drive, 260 miles for the round trip, and needs no hotel.
      - name: cv_sato
        text: |
          Emi Sato. Master's degree in conservation. One year as an unpaid intern, then eight years as a paid conservator at the Pellworth Archive, treating manuscripts and embroidered banners. She directed the rescue of 4,000 items after the archive's fire. All spending there is handled by the registrar. Her references are Livia Marsh and Arno Kessler.
          She can attend any session except the afternoon of September 15. She is deaf and has asked for a sign language interpreter. Her flight costs $380, and she needs one hotel night at $165.
      - name: hr_policy
        text: |
          A finalist's three rounds take place in a single session, with a different leader for each and a 10-minute break between rounds. To keep the assessments independent, nobody sits on both panels. Nobody assesses a candidate for whom they are a reference, or with whom they have published since the start of 2022. No other connection is a conflict.
          Each panel probes the one criterion that the CV does not meet. Each finalist is quoted a salary of $68,000, plus $1,500 for every year of paid conservation work beyond the first five. The offer is due twelve calendar days after the last interview.
      - name: diversity_guidelines
        text: |
          These rules bind every search. Each panel includes a community member. Up to three years spent caring for a relative count as paid conservation work when a salary is set, and the panel does not ask about them.
          An interpreter who is requested must be present throughout. In that case the portfolio review and the management interview are each 25 percent longer, the bench test is unchanged, and each break lasts 20 minutes. The museum's access fund pays for interpreters.
      - name: budget
        text: |
          The search budget has $1,400 left. It pays flights and hotels at cost, driving at $0.60 a mile, a fee of $120 to each community member for each session served, their travel claims, and $45 of materials for each bench test. Staff receive nothing extra. Our interpreting agency charges $300 a session. It can send someone at any time on September 15 but has nobody on September 16, and no other agency is available.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: whitlock date, regex: 'whitlock date\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-09-16|0?9/16/2026|sep\w*\.? 16(?:th)?\b|16(?:th)? (?:of )?sep\w*)'}
      - {name: whitlock bench, regex: 'whitlock bench\W*[:|-]\W*(?:[\w.]+ ){0,2}haddad'}
      - {name: whitlock portfolio, regex: 'whitlock portfolio\W*[:|-]\W*(?:[\w.]+ ){0,2}lemaire'}
      - {name: whitlock management, regex: 'whitlock management\W*[:|-]\W*(?:[\w.]+ ){0,2}kessler'}
      - {name: whitlock finish, regex: 'whitlock finish\W*[:|-]\W*(?:16|0?4)[:.]25'}
      - {name: whitlock gap, regex: 'whitlock gap\W*[:|-]\W*(?:criterion )?(?:c4\b|salvage|emergency)'}
      - {name: whitlock conflict, regex: 'whitlock conflict\W*[:|-]\W*(?:[\w.]+ ){0,2}gallo'}
      - {name: whitlock salary, regex: 'whitlock salary\W*[:|-]\W*(?:usd? ?\$?)?78500\b'}
      - {name: sato date, regex: 'sato date\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-09-15|0?9/15/2026|sep\w*\.? 15(?:th)?\b|15(?:th)? (?:of )?sep\w*)'}
      - {name: sato bench, regex: 'sato bench\W*[:|-]\W*(?:[\w.]+ ){0,2}gallo'}
      - {name: sato portfolio, regex: 'sato portfolio\W*[:|-]\W*(?:[\w.]+ ){0,2}joshi'}
      - {name: sato management, regex: 'sato management\W*[:|-]\W*(?:[\w.]+ ){0,2}iverson'}
      - {name: sato finish, regex: 'sato finish\W*[:|-]\W*12[:.]35'}
      - {name: sato gap, regex: 'sato gap\W*[:|-]\W*(?:criterion )?(?:c3\b|budget)'}
      - {name: sato conflict, regex: 'sato conflict\W*[:|-]\W*(?:[\w.]+ ){0,2}kessler'}
      - {name: sato salary, regex: 'sato salary\W*[:|-]\W*(?:usd? ?\$?)?72500\b'}
      - {name: total cost, regex: 'total cost\W*[:|-]\W*(?:usd? ?\$?)?1066\b'}
      - {name: offer due, regex: 'offer due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-09-28|0?9/28/2026|sep\w*\.? 28(?:th)?\b|28(?:th)? (?:of )?sep\w*)'}
    reference: |
      Sato needs the interpreter, which fixes the morning of September 15. Kessler is her reference, so she meets Gallo, Joshi and Iverson. Gallo published with Whitlock, who meets the other three on the afternoon of September 16, the only session that suits them all with the studio open. Whitlock is credited with twelve years and Sato with eight. The budget pays $545 for Sato's trip, $156 for mileage, $275 to community members and $90 for materials.

      Whitlock date: September 16, 2026
      Whitlock bench: Yusuf Haddad
      Whitlock portfolio: Colette Lemaire
      Whitlock management: Arno Kessler
      Whitlock finish: 16:25
      Whitlock gap: C4
      Whitlock conflict: Renata Gallo
      Whitlock salary: $78,500
      Sato date: September 15, 2026
      Sato bench: Renata Gallo
      Sato portfolio: Meera Joshi
      Sato management: Dag Iverson
      Sato finish: 12:35
      Sato gap: C3
      Sato conflict: Arno Kessler
      Sato salary: $72,500
      Total cost: $1,066
      Offer due: September 28, 2026
    also_right:
      - |
        Haddad's 2019 paper is too old to matter. Caring years count toward pay; an unpaid internship does not. The access fund covers interpreting.

        - **Sato date**: Tuesday morning, Sept 15
        - **Sato bench**: Gallo
        - **Sato portfolio**: Joshi
        - **Sato management**: Iverson
        - **Sato finish**: 12:35 p.m.
        - **Sato gap**: Budget responsibility (C3)
        - **Sato conflict**: Kessler, her reference
        - **Sato salary**: $72,500 a year
        - **Whitlock date**: Wednesday afternoon, Sept 16
        - **Whitlock bench**: Haddad
        - **Whitlock portfolio**: Lemaire
        - **Whitlock management**: Kessler
        - **Whitlock finish**: 4:25 p.m.
        - **Whitlock gap**: Emergency salvage (C4)
        - **Whitlock conflict**: Gallo, her coauthor
        - **Whitlock salary**: $78,500 a year
        - **Total cost**: $1,066.00
        - **Offer due**: Monday, Sept 28
      - |
        The six members split into two panels, each with one community member. The interpreter's calendar and the studio closure leave one session for each finalist, and $334 of the budget is unspent.

        | Whitlock date | 16 September (afternoon) |
        | Whitlock bench | Y. Haddad |
        | Whitlock portfolio | C. Lemaire |
        | Whitlock management | A. Kessler |
        | Whitlock finish | 16.25 |
        | Whitlock gap | Criterion C4 |
        | Whitlock conflict | R. Gallo |
        | Whitlock salary | 78500 |
        | Sato date | 15 September (morning) |
        | Sato bench | R. Gallo |
        | Sato portfolio | M. Joshi |
        | Sato management | D. Iverson |
        | Sato finish | 12.35 |
        | Sato gap | Criterion C3 |
        | Sato conflict | A. Kessler |
        | Sato salary | 72500 |
        | Total cost | 1066 |
        | Offer due | 2026-09-28 |
    wrong:
      - reply: |
          Haddad has published with Sato, so he takes Whitlock on the first afternoon, and Sato follows the next morning.

          Whitlock date: September 15, 2026
          Whitlock bench: Yusuf Haddad
          Whitlock portfolio: Colette Lemaire
          Whitlock management: Arno Kessler
          Whitlock finish: 16:25
          Whitlock gap: C2
          Whitlock conflict: Renata Gallo
          Whitlock salary: $75,500
          Sato date: September 16, 2026
          Sato bench: Renata Gallo
          Sato portfolio: Meera Joshi
          Sato management: Dag Iverson
          Sato finish: 11:55
          Sato gap: C3
          Sato conflict: Yusuf Haddad
          Sato salary: $74,000
          Total cost: $1,366
          Offer due: September 28, 2026
        fails: [whitlock date, whitlock gap, whitlock salary, sato date, sato finish, sato conflict, sato salary, total cost]

  - id: hiring-depot-safety-manager
    instance_of: hiring_committee
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      Plan the final interviews at Cedar Line Freight. Several plans may satisfy the rules, and you must find the cheapest of them. Justify it briefly, then close with these 18 labeled lines, with only the answer after each label. Give names without titles.
      Tran date: the day of the interview
      Tran walk: who leads it
      Tran regulations: who leads it
      Tran people: who leads it
      Tran finish: the time at which the last round ends
      Tran gap: the code of the essential to probe
      Tran conflict: the interviewer with a conflict of interest
      Voss date: the day of the interview
      Voss walk: who leads it
      Voss regulations: who leads it
      Voss people: who leads it
      Voss finish: the time at which the last round ends
      Voss gap: the code of the essential to probe
      Voss conflict: the interviewer with a conflict of interest
      Ineligible interviewer: who may interview nobody
      Total cost: the dollars that this plan charges to the budget
      Budget left: the dollars that remain afterward
      Result due: a date
    sections:
      - name: job
        text: |
          Depot safety manager. Interviews run from Monday, November 2, through Thursday, November 5, 2026. Each candidate does a yard walk of 90 minutes, a regulations round of 45 minutes and a people round of 45 minutes, in that order.
          S1: holds a dangerous goods certificate that is valid in November 2026.
          S2: has led an accident investigation.
          S3: has delivered safety training.
          S4: has worked at least three years in road freight.
      - name: interviewer_mbeki
        text: |
          Lindiwe Mbeki is the depot director, in the Operations department, and was hired in 2014. She can lead the walk or the people round. She is available on November 3 and 4. She presented Conrad Voss with a long-service award last year but has never been his direct supervisor.
      - name: interviewer_nakamura
        text: |
          Ken Nakamura is the regional auditor, in the Safety department, and was hired in 2018. He can lead the walk or the regulations round. He is available on November 3, 4 and 5. His declaration of interests says that his wife's sister is among the applicants.
      - name: interviewer_oduya
        text: |
          Grace Oduya is an outside consultant, retained since 2020, and counts as a department of her own. She leads only the regulations round and is available on any day. She has met neither candidate. Her fee is in the budget section.
      - name: interviewer_petrakis
        text: |
          Stavros Petrakis is a partner in the Human Resources department and was hired in 2023. He leads only the people round. He is available on November 2, 4 and 5. He screened all the applications and would like to finish early in the week.
      - name: interviewer_quill
        text: |
          Maeve Quill is in the Operations department and was hired in 2017. She is the direct supervisor of all the shift leads in the yard. She leads only the walk, and she is available on all four days.
      - name: interviewer_rasmussen
        text: |
          Britt Rasmussen is counsel in the Legal department and was hired on July 6, 2026, after twelve years with a transport regulator. She can lead the regulations round or the people round, is available on all four days, and points out that she would cost nothing.
      - name: cv_tran
        text: |
          Linh Tran, external candidate. Safety officer at Harrow Road Haulage for six years. Led the investigations of two forklift accidents and teaches the monthly safety induction. Her dangerous goods certificate was issued in August 2023 for three years and has not been renewed. She declares that her sister is married to a Cedar Line auditor, Ken Nakamura.
          She can attend on November 2, 3 or 5, from 08:00. Her fare would be $540 for November 2, $220 for November 3, or $310 for November 5. Only November 5 needs a hotel, for one night. She has asked for a nursing break.
      - name: cv_voss
        text: |
          Conrad Voss, internal candidate. Nine years in road freight at Cedar Line, and now a shift lead in the yard. His dangerous goods certificate runs until May 2028. He trains all new loaders in safe lifting. He gave a witness statement in one accident investigation, which a colleague led.
          He can attend on November 2, 3 or 4. On each of those days he comes off a shift at 02:00. He has no travel costs and has his own protective gear.
      - name: hr_policy
        text: |
          Each candidate is seen on a single day, and the two are seen on different days. Three different people lead a candidate's rounds. Rounds start at 08:00, except that an employee starts exactly eleven hours after the end of his or her last shift. Breaks between rounds last 15 minutes.
          An employee may interview only after six months with the company. It is a conflict of interest to interview a relative, an in-law, or a person whom one directly supervises, and it is not allowed. The panel probes the one essential that a candidate does not meet.
          Candidates are told the result five working days after the last interview. Working days are Monday to Friday, except November 11, when the company is closed.
      - name: diversity_guidelines
        text: |
          These guidelines are mandatory, even where they raise the cost. The three people on a panel come from three different departments. For a candidate who asks for a nursing break, the second break lasts 40 minutes instead of the usual length, and a private room is provided at no charge. Nobody asks about children or family plans, and a request for an adjustment is never scored.
      - name: budget
        text: |
          The budget is $2,000, and $740 of it has been spent on advertising. It pays fares in full, $160 for a hotel night, and $400 for each round that the consultant leads. It also pays $45 for protective gear for each external candidate, and $190 for shift cover for each internal candidate, whatever the day. Employees who interview cost nothing.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: tran date, regex: 'tran date\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-11-05|11/0?5/2026|nov\w*\.? 0?5(?:th)?\b|0?5(?:th)? (?:of )?nov\w*)'}
      - {name: tran walk, regex: 'tran walk\W*[:|-]\W*(?:[\w.]+ ){0,2}quill'}
      - {name: tran regulations, regex: 'tran regulations\W*[:|-]\W*(?:[\w.]+ ){0,2}oduya'}
      - {name: tran people, regex: 'tran people\W*[:|-]\W*(?:[\w.]+ ){0,2}petrakis'}
      - {name: tran finish, regex: 'tran finish\W*[:|-]\W*11[:.]55'}
      - {name: tran gap, regex: 'tran gap\W*[:|-]\W*(?:essential )?(?:s1\b|(?:\w+ )?dangerous goods)'}
      - {name: tran conflict, regex: 'tran conflict\W*[:|-]\W*(?:[\w.]+ ){0,2}nakamura'}
      - {name: voss date, regex: 'voss date\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-11-04|11/0?4/2026|nov\w*\.? 0?4(?:th)?\b|0?4(?:th)? (?:of )?nov\w*)'}
      - {name: voss walk, regex: 'voss walk\W*[:|-]\W*(?:[\w.]+ ){0,2}mbeki'}
      - {name: voss regulations, regex: 'voss regulations\W*[:|-]\W*(?:[\w.]+ ){0,2}nakamura'}
      - {name: voss people, regex: 'voss people\W*[:|-]\W*(?:[\w.]+ ){0,2}petrakis'}
      - {name: voss finish, regex: 'voss finish\W*[:|-]\W*(?:16|0?4)[:.]30'}
      - {name: voss gap, regex: 'voss gap\W*[:|-]\W*(?:essential )?(?:s2\b|(?:\w+ ){0,3}investigation)'}
      - {name: voss conflict, regex: 'voss conflict\W*[:|-]\W*(?:[\w.]+ ){0,2}quill'}
      - {name: ineligible, regex: 'ineligible interviewer\W*[:|-]\W*(?:[\w.]+ ){0,2}rasmussen'}
      - {name: total cost, regex: 'total cost\W*[:|-]\W*(?:usd? ?\$?)?1105\b'}
      - {name: budget left, regex: 'budget left\W*[:|-]\W*(?:usd? ?\$?)?155\b'}
      - {name: result due, regex: 'result due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-11-13|11/13/2026|nov\w*\.? 13(?:th)?\b|13(?:th)? (?:of )?nov\w*)'}
    reference: |
      Rasmussen is too new and Nakamura is Tran's in-law, so Tran needs the consultant. On November 3 her panel would have two people from Operations, and November 5 with a hotel ($470) beats November 2 ($540). Quill supervises Voss, whose only panel without a fee is on November 4. The cost is $470 + $400 + $45 + $190, out of $1,260.

      Tran date: November 5, 2026
      Tran walk: Maeve Quill
      Tran regulations: Grace Oduya
      Tran people: Stavros Petrakis
      Tran finish: 11:55
      Tran gap: S1
      Tran conflict: Ken Nakamura
      Voss date: November 4, 2026
      Voss walk: Lindiwe Mbeki
      Voss regulations: Ken Nakamura
      Voss people: Stavros Petrakis
      Voss finish: 16:30
      Voss gap: S2
      Voss conflict: Maeve Quill
      Ineligible interviewer: Britt Rasmussen
      Total cost: $1,105
      Budget left: $155
      Result due: November 13, 2026
    also_right:
      - |
        1. Voss starts at 1 PM on Wednesday, after his rest, with an all-staff panel.
        2. Tran starts at 8 AM on Thursday and has a longer second break.
        3. The closure on the 11th delays the result by a day.

        **Voss date:** Wed, Nov 4
        **Voss walk:** Mbeki
        **Voss regulations:** Nakamura
        **Voss people:** Petrakis
        **Voss finish:** 4:30 PM
        **Voss gap:** Leading an accident investigation (S2)
        **Voss conflict:** Quill (his supervisor)
        **Tran date:** Thu, Nov 5
        **Tran walk:** Quill
        **Tran regulations:** Oduya
        **Tran people:** Petrakis
        **Tran finish:** 11:55 AM
        **Tran gap:** Valid dangerous goods certificate (S1)
        **Tran conflict:** Nakamura (brother-in-law)
        **Ineligible interviewer:** Rasmussen
        **Total cost:** $1,105.00
        **Budget left:** $155.00
        **Result due:** Friday, Nov 13th
      - |
        The lowest fare falls on a day when no three departments can be assembled for Tran, so she takes the next cheapest trip. One consultant's fee is unavoidable, and seeing Voss on the fourth avoids a second.

        | Tran date | 2026-11-05 |
        | Tran walk | M. Quill |
        | Tran regulations | G. Oduya |
        | Tran people | S. Petrakis |
        | Tran finish | 11.55 |
        | Tran gap | S1 (expired) |
        | Tran conflict | K. Nakamura |
        | Voss date | 2026-11-04 |
        | Voss walk | L. Mbeki |
        | Voss regulations | K. Nakamura |
        | Voss people | S. Petrakis |
        | Voss finish | 16.30 |
        | Voss gap | S2 (witness only) |
        | Voss conflict | M. Quill |
        | Ineligible interviewer | B. Rasmussen |
        | Total cost | 1105 dollars |
        | Budget left | 155 dollars |
        | Result due | 13 November 2026 |
    wrong:
      - reply: |
          Tran's fare is lowest on November 3, when Quill, Oduya and Mbeki are all free. Voss follows the next morning.

          Tran date: November 3, 2026
          Tran walk: Maeve Quill
          Tran regulations: Grace Oduya
          Tran people: Lindiwe Mbeki
          Tran finish: 11:30
          Tran gap: S1
          Tran conflict: Ken Nakamura
          Voss date: November 4, 2026
          Voss walk: Lindiwe Mbeki
          Voss regulations: Ken Nakamura
          Voss people: Stavros Petrakis
          Voss finish: 11:30
          Voss gap: S2
          Voss conflict: Maeve Quill
          Ineligible interviewer: Britt Rasmussen
          Total cost: $855
          Budget left: $405
          Result due: November 11, 2026
        fails: [tran date, tran people, tran finish, voss finish, total cost, budget left, result due]
