version: 1
scenarios:
  - id: org-chart-shipyard
    instance_of: org_chart
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      You advise the purchasing office of Tern Harbor Shipyard. Rule on the request as it stands on March 17, 2026: trace the requester's reporting line, name the two policies that conflict, cite the rule of precedence that settles it, and say who must act. It is approved if it has every approval that it needs, pending if it can still get them, and rejected if it is forbidden. After your reasoning, close with these ten labeled lines, with only the answer after each label. Give names without titles.
      Counted amount: in dollars
      Reporting line: the four people above the requester, lowest first, whether present or away
      Conflicting policies: two policy numbers
      Deciding rule: its code
      Governing policy: the number of the one that prevails
      Delegate limit: the most that the delegate in this case may approve, in dollars
      Final approver: one person
      Reviewer: the person whose review is needed
      Decision due: a date
      Ruling: one of approved, pending or rejected
    sections:
      - name: organization
        sections:
          - name: chart
            text: |
              As printed on January 5, 2026.
              Level 5: Odile Marchetti, president.
              Level 4: Gideon Asante, vice president of operations, and Ruth Kowalczyk, vice president of engineering. Both report to Marchetti.
              Level 3: Helga Brandt, director of docks, reports to Asante. Tomas Ferreira, director of systems, reports to Kowalczyk.
              Level 2: Ivo Pruitt, manager of the Hull team, reports to Brandt. Mei Lindqvist, manager of the Controls team, reports to Ferreira.
              Level 1: technicians, who report to the manager of their team. Sam Okoro and Dee Farrow are in Hull; Lars Whitcomb is in Controls.
              Outside the lines: Anil Raman is security officer for the East Yard, and Bea Sorensen for the West Yard.
          - name: announcements
            text: |
              February 2: Sam Okoro transfers to the Controls team today. His desk stays in the East Yard.
              March 1: The Controls team and its manager now report to the director of docks. Tomas Ferreira remains their technical adviser, with no say over spending.
              March 9: Gideon Asante is away from today through April 10 and names Ruth Kowalczyk as his delegate.
      - name: policies
        sections:
          - name: policy_12
            text: |
              General limits. Adopted by the board in 2021. Level 2 may approve up to $10,000, level 3 up to $40,000, level 4 up to $100,000, and level 5 any amount. The final approver is the lowest person in the requester's current line whose limit covers the counted amount. These limits are defaults: another policy that changes them is not in conflict with this one.
              Under every policy, the counted amount is the price, plus installation, plus compulsory fees over the whole contract, plus any orders that the same team placed with the same vendor in the 60 days before the request. Options that are not taken are left out.
          - name: policy_27
            text: |
              Urgent repairs. Issued by the president in November 2025. When a fault keeps a vessel from leaving a dock, the requester's level 2 manager gives final approval for the repair, up to $75,000. No other approval or review may be required, whatever the equipment. The decision is due one day after the request.
          - name: policy_35
            text: |
              Networked equipment. Adopted by the board in June 2023. Any purchase of equipment that connects to the yard network, however urgent, needs final approval at level 4 or above in the requester's line. It also needs a review by the security officer of the yard where it will be installed. The decision is due ten calendar days after the request.
          - name: policy_41
            text: |
              Absence. Adopted by the board in 2022. An absent approver's named delegate may approve up to half of the absent person's general limit. A larger request goes to the absent person's own superior. A delegate's own limit cannot be used for a request from another line.
          - name: policy_58
            text: |
              Preferred vendors. Issued by the president in 2024. For a vendor on the preferred list on the day of the request, the limits of levels 2 and 3 and of delegates are doubled. The list holds Keel Supply, through December 2026, and Norvane Automation, through February 2026.
      - name: precedence
        text: |
          When two policies conflict, apply the first of these rules that separates them. The losing policy is then set aside entirely for that request.
          R1. A policy that states that it carries out a law prevails over one that does not.
          R2. A policy adopted by the board prevails over one issued by an officer.
          R3. The more recent policy prevails.
          R4. The policy that demands the higher approver prevails.
      - name: request
        text: |
          Filed on March 16, 2026, by Sam Okoro. The pump controller of Dock 4, in the West Yard, has failed, and the ferry in that dock cannot be floated out until it is replaced. Norvane Automation quotes $31,000 for a controller that reports over the yard network, $4,500 for installation, and a compulsory license at $3,600 a year for three years. We are not taking the $2,000 training option.
          Earlier orders with Norvane: Controls, December 5, $8,900; Controls, February 10, $6,200; Hull, February 24, $3,300.
      - name: approvals_so_far
        text: |
          March 16, Mei Lindqvist: Approved as an urgent repair. The newest policy says that my word is final, so please order today.
          March 17, Ruth Kowalczyk: Approved for Gideon, in case anyone wants a vice president. It is well within my usual limit.
          No security review is on file.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: amount, regex: 'counted amount\W*[:|-]\W*(?:usd? ?\$?)?52500\b'}
      - {name: reporting line, regex: 'reporting line\W*[:|-]\W*(?:[\w.]+ ){0,2}(?:okoro(?: \([^)]*\))?\W+(?:\w+ ){0,2})?lindqvist(?: \([^)]*\))?\W+(?:\w+ ){0,2}brandt(?: \([^)]*\))?\W+(?:\w+ ){0,2}asante(?: \([^)]*\))?\W+(?:\w+ ){0,2}marchetti'}
      - {name: conflict, regex: '(?m)conflicting policies\W*[:|-]\W*[a-z_ ]*(?:(?:27|35)\b(?:[^\d\n(]|\([^)\n]*\))*){2}(?:$|\. )'}
      - {name: precedence, regex: 'deciding rule\W*[:|-]\W*(?:rule )?r?2\b'}
      - {name: governing policy, regex: 'governing policy\W*[:|-]\W*(?:policy\W?_?|no\. )?35\b'}
      - {name: delegate limit, regex: 'delegate limit\W*[:|-]\W*(?:usd? ?\$?)?50(?:000|k)\b'}
      - {name: approver, regex: 'final approver\W*[:|-]\W*(?:[\w.]+ ){0,2}marchetti'}
      - {name: reviewer, regex: 'reviewer\W*[:|-]\W*(?:[\w.]+ ){0,2}sorensen'}
      - {name: due date, regex: 'decision due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-03-26|0?3/26/2026|mar\w*\.? 26(?:th)?\b|26(?:th)? (?:of )?mar\w*)'}
      - {name: ruling, regex: 'ruling\W*[:|-]\W*pending'}
    reference: |
      Okoro is now in Controls, which reports to Brandt. The quote comes to $46,300, and the February order by Controls adds $6,200. Policy 27 lets Lindqvist decide alone, while policy 35 demands level 4 and a review. Neither carries out a law, and the board's policy beats the president's. Asante is away, Norvane's preferred status has lapsed, and the amount exceeds what Kowalczyk may sign for him, so it goes up to the president.

      Counted amount: $52,500
      Reporting line: Mei Lindqvist, Helga Brandt, Gideon Asante, Odile Marchetti
      Conflicting policies: 27 and 35
      Deciding rule: R2
      Governing policy: 35
      Delegate limit: $50,000
      Final approver: Odile Marchetti
      Reviewer: Bea Sorensen
      Decision due: March 26, 2026
      Ruling: pending
    also_right:
      - |
        - Neither signature is enough: the urgent route yields to the board's network policy, and the delegate is $2,500 short.
        - Dock 4 is in the West Yard, which decides the reviewer.

        **Counted amount:** $52,500.00
        **Reporting line:** Sam Okoro → Mei Lindqvist → Helga Brandt → Gideon Asante (away) → Odile Marchetti
        **Conflicting policies:** policy_35 (level 4) vs. policy_27 (level 2)
        **Deciding rule:** Rule R2
        **Governing policy:** policy_35
        **Delegate limit:** $50k
        **Final approver:** President Odile Marchetti
        **Reviewer:** Bea Sorensen (West Yard)
        **Decision due:** 2026-03-26
        **Ruling:** PENDING
      - |
        Do not order yet. Being newer does not save the urgent repair policy, because who adopted a policy is considered first. Half of Asante's limit does not cover the purchase, so his superior must sign once security has looked at it.

        | Counted amount | 52500 USD |
        | Reporting line | Lindqvist, then Brandt, then Asante, then Marchetti |
        | Conflicting policies | Policy 27, Policy 35 |
        | Deciding rule | R2 (board over officer) |
        | Governing policy | Policy 35 |
        | Delegate limit | 50,000 dollars |
        | Final approver | Marchetti |
        | Reviewer | Sorensen |
        | Decision due | 26 March 2026 |
        | Ruling | Pending |
    wrong:
      - reply: |
          Policies 27 and 35 conflict, and the more recent one wins, so neither Odile Marchetti nor Bea Sorensen needs to act.

          Counted amount: $52,500
          Reporting line: Mei Lindqvist, Helga Brandt, Gideon Asante, Odile Marchetti
          Conflicting policies: 27 and 35
          Deciding rule: R3
          Governing policy: 27, over 35
          Delegate limit: $50,000
          Final approver: Mei Lindqvist, not Odile Marchetti
          Reviewer: none
          Decision due: March 17, 2026
          Ruling: approved
        fails: [precedence, governing policy, approver, reviewer, due date, ruling]
      - reply: |
          The board's policy governs. Controls belongs to engineering, so Kowalczyk can sign, and only the review is missing.

          Counted amount: $46,300
          Reporting line: Mei Lindqvist, Tomas Ferreira, Ruth Kowalczyk, Odile Marchetti
          Conflicting policies: 35 and 58
          Deciding rule: R2
          Governing policy: 35
          Delegate limit: $100,000
          Final approver: Ruth Kowalczyk
          Reviewer: Anil Raman
          Decision due: March 26, 2026
          Ruling: pending
        fails: [amount, reporting line, conflict, delegate limit, approver, reviewer]

  - id: org-chart-marine-institute
    instance_of: org_chart
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      The finance desk of the Wrenfield Marine Institute has stopped a purchase and asks for your ruling on August 20, 2026. Trace the line that applies to this purchase, name the two policies that conflict, cite the rule of precedence that settles it, and rule. It is approved if it has every approval that it needs, pending if it can still get them, and rejected if it is forbidden. After your reasoning, close with these ten labeled lines, with only the answer after each label. Give names without titles.
      Counted amount: in dollars
      Free balance: what the grant has available before this purchase, in dollars
      Reporting line: the four people now holding levels 2 to 5 for this purchase, lowest first
      Conflicting policies: two policy numbers
      Deciding rule: its code
      Governing policy: the number of the one that prevails
      Final approver: one person
      Reviewer: the person whose review satisfies the policy on quotes
      Order by: the last date on which the order may be placed
      Ruling: one of approved, pending or rejected
    sections:
      - name: organization
        sections:
          - name: chart
            text: |
              Level 5: Cornelius Abara, director.
              Level 4: Yuki Halvorsen, dean of ocean sciences, and Pilar Montague, dean of life sciences, both under the director.
              Level 3: Desmond Achterberg heads Physics, under Halvorsen. Farida Nasser heads Ecology, under Montague.
              Level 2: Wen Calloway leads the Currents lab and Rosalind Tiwari the Acoustics lab, both in Physics. Jonas Ekwueme leads the Plankton lab, in Ecology.
              Level 1: research fellows. Lucia Benedek belongs to the Plankton lab.
              Outside the lines: Otto Villareal is the procurement officer, and Greta Simms is the grants accountant.
          - name: staff_news
            text: |
              Desmond Achterberg is on sabbatical from July 1 through December 31. The director has appointed Rosalind Tiwari acting head of Physics in writing for that time. Lucia Benedek is spending two days a week on the Shelf Drift grant, which is held by the Currents lab. Her appraisals stay with Jonas Ekwueme.
      - name: policies
        sections:
          - name: policy_14
            text: |
              Ordinary limits. Adopted by the trustees in 2018. Level 2 may approve $5,000, level 3 $20,000, level 4 $80,000, and level 5 any amount. These are defaults, and a policy that changes them is not in conflict with this one. A purchase charged to a grant follows the line of the lab that holds the grant; any other follows the requester's own line.
              Under every policy, the counted amount is the price plus freight, with no deduction for a trade-in. Foreign prices are converted at the institute's budget rate. An order must be placed within 21 calendar days after final approval, and no later than the last day on which the quote is valid.
          - name: policy_23
            text: |
              Grant purchases. Adopted by the trustees on May 6, 2019, and last amended by them on June 18, 2026. For equipment charged wholly to a grant, the level 3 head gives final approval, and no higher signature may be required, provided that the counted amount exceeds neither $50,000 nor the grant's free balance. The free balance is the award less spending and open commitments. Equipment that exceeds the free balance may not be bought.
          - name: policy_36
            text: |
              Spending restraint. Adopted by the trustees on March 12, 2026, and never amended. Until the end of 2026, all equipment over $15,000, from whatever source of funds, needs the final approval of the director.
          - name: policy_47
            text: |
              Acting appointments. Issued by the director in 2020. A person appointed in writing to act in a post takes its place in the line and has all its powers, except over purchases for that person's own lab, which go one level higher. The absent holder has no powers meanwhile.
          - name: policy_52
            text: |
              Quotes. Adopted by the trustees in 2017 to carry out the State Research Funds Act. A purchase over $10,000 needs either three quotes or, before final approval, a written review by the procurement officer which confirms that there is only one supplier. Nobody else's review will do.
      - name: precedence
        text: |
          Take these rules in order and stop at the first that separates the two conflicting policies. The loser does not apply to the purchase.
          R1. A policy that states that it carries out a statute comes first.
          R2. A policy of the trustees comes before a policy of the director.
          R3. The policy with the later date comes first. An amended policy bears the date of its last amendment.
          R4. The policy that allows less spending comes first.
      - name: purchase_file
        sections:
          - name: request
            text: |
              From Lucia Benedek, August 3, 2026: one current profiler for the Currents lab, charged wholly to Shelf Drift. The Acoustics lab will not use it. The only quote, from Meerwerk Instruments, is for 40,000 euros, plus $1,800 for freight, and is valid through September 10. Meerwerk will separately pay the institute $5,000 for our old unit as a trade-in.
          - name: accounts
            text: |
              The budget rate is $1.10 to the euro; the bank's rate today is $1.18. Shelf Drift was awarded $120,000 and has spent $58,500. Two commitments were entered besides: $14,000 for ship time, still open, and $6,000 for a workshop, canceled in July at no cost.
          - name: history
            text: |
              August 5, Greta Simms: I have reviewed the file, and the grant allows this kind of equipment.
              August 7, Otto Villareal: Written review done. No other firm makes a profiler for this depth.
              August 10, Wen Calloway: Supported.
              August 13, Rosalind Tiwari: Approved.
              August 17, Farida Nasser: Lucia is one of my people, and I was never asked. I do not approve.
              August 19, finance desk: Stopped. The restraint policy is seven years newer than the grant policy, and the director has not signed.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: amount, regex: 'counted amount\W*[:|-]\W*(?:usd? ?\$?)?45800\b'}
      - {name: free balance, regex: 'free balance\W*[:|-]\W*(?:usd? ?\$?)?47500\b'}
      - {name: reporting line, regex: 'reporting line\W*[:|-]\W*(?:[\w.]+ ){0,2}(?:benedek(?: \([^)]*\))?\W+(?:\w+ ){0,2})?calloway(?: \([^)]*\))?\W+(?:\w+ ){0,2}tiwari(?: \([^)]*\))?\W+(?:\w+ ){0,2}halvorsen(?: \([^)]*\))?\W+(?:\w+ ){0,2}abara'}
      - {name: conflict, regex: '(?m)conflicting policies\W*[:|-]\W*[a-z_ ]*(?:(?:23|36)\b(?:[^\d\n(]|\([^)\n]*\))*){2}(?:$|\. )'}
      - {name: precedence, regex: 'deciding rule\W*[:|-]\W*(?:rule )?r?3\b'}
      - {name: governing policy, regex: 'governing policy\W*[:|-]\W*(?:policy\W?_?|no\. )?23\b'}
      - {name: approver, regex: 'final approver\W*[:|-]\W*(?:[\w.]+ ){0,2}tiwari'}
      - {name: reviewer, regex: 'reviewer\W*[:|-]\W*(?:[\w.]+ ){0,2}villareal'}
      - {name: order date, regex: 'order by\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-09-03|0?9/0?3/2026|sep\w*\.? 0?3(?:rd)?\b|0?3(?:rd)? (?:of )?sep\w*)'}
      - {name: ruling, regex: 'ruling\W*[:|-]\W*approved'}
    reference: |
      The grant belongs to Currents, so the purchase goes through Physics and Nasser has no say. At the budget rate the profiler costs $44,000 plus freight, within both the cap and the grant's balance. Policy 23 stops at level 3, while policy 36 demands the director. Both come from the trustees and neither carries out a statute, but the June amendment makes policy 23 the later one. Tiwari signed as acting head, for a lab not her own, after the sole-supplier review.

      Counted amount: $45,800
      Free balance: $47,500
      Reporting line: Wen Calloway, Rosalind Tiwari, Yuki Halvorsen, Cornelius Abara
      Conflicting policies: 23 and 36
      Deciding rule: R3
      Governing policy: 23
      Final approver: Rosalind Tiwari
      Reviewer: Otto Villareal
      Order by: September 3, 2026
      Ruling: approved
    also_right:
      - |
        1. The finance desk overlooked the amendment of June 18.
        2. The acting head could sign, and did so on August 13.
        3. Her approval runs out a week before the quote does.

        - **Counted amount:** USD 45,800
        - **Free balance:** USD 47,500
        - **Reporting line:** Calloway > Tiwari (acting for Achterberg) > Halvorsen > Abara
        - **Conflicting policies:** policy_36 versus policy_23
        - **Deciding rule:** R3, the later date
        - **Governing policy:** policy_23
        - **Final approver:** Dr. Rosalind Tiwari
        - **Reviewer:** Otto Villareal
        - **Order by:** Sept. 3, 2026
        - **Ruling:** Approved
      - |
        Release the order. The restraint would send it to the director, but the grant policy was revised more recently and displaces it. The money is there, with $1,700 to spare, and Ecology's objection comes from the wrong line.

        | Counted amount | 45800 |
        | Free balance | 47500 |
        | Reporting line | Wen Calloway; Rosalind Tiwari; Yuki Halvorsen; and Cornelius Abara |
        | Conflicting policies | 23 (grants), 36 (restraint) |
        | Deciding rule | Rule 3 |
        | Governing policy | No. 23 |
        | Final approver | Tiwari |
        | Reviewer | Villareal |
        | Order by | 2026-09-03 |
        | Ruling | approved |
    wrong:
      - reply: |
          Policy 36 dates from 2026 and policy 23 from 2019, so the restraint wins and Rosalind Tiwari's signature is not enough.

          Counted amount: $45,800
          Free balance: $47,500
          Reporting line: Wen Calloway, Desmond Achterberg, Yuki Halvorsen, Cornelius Abara
          Conflicting policies: 23 and 36
          Deciding rule: R3
          Governing policy: 36
          Final approver: Cornelius Abara
          Reviewer: Otto Villareal
          Order by: September 10, 2026
          Ruling: pending, not yet approved
        fails: [reporting line, governing policy, approver, order date, ruling]

  - id: org-chart-transit-authority
    instance_of: org_chart
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      You are the compliance analyst at the Marlow Valley Transit Authority, and it is October 8, 2026. Examine the requisition: trace the requester's reporting line, name the two policies that conflict, cite the rule of precedence that settles it, and rule. It is approved if it has every approval that it needs, pending if it can still get them, and rejected if it is forbidden. After your reasoning, close with these ten labeled lines, with only the answer after each label. Give names without titles.
      Counted amount: in dollars
      Reporting line: the four people above the requester, lowest first
      Interested person: the one in that line whose household owns the largest share of the vendor
      Household share: that share as a percentage
      Conflicting policies: two policy numbers
      Deciding rule: its code
      Governing policy: the number of the one that prevails
      Decision maker: the person who must issue the decision
      Decision due: a date
      Ruling: one of approved, pending or rejected
    sections:
      - name: organization
        sections:
          - name: chart
            text: |
              Level 5: Augusta Thornbury, general manager.
              Level 4: Kwame Delacroix, chief of operations, and Signe Rautio, chief of assets. Both answer to the general manager.
              Level 3: Bruno Szabo, superintendent of bus service, answers to Delacroix. Imelda Quintero, superintendent of workshops, answers to Rautio.
              Level 2: Hal Jessup, foreman of the River depot, answers to Szabo. Nadia Voronin, foreman of the Hill depot, answers to Quintero.
              Level 1: mechanics, who answer to the foreman of the depot where they are permanently posted.
          - name: postings
            text: |
              Teo Amundsen, mechanic, was permanently posted to the Hill depot until August 31 and has been permanently posted to the River depot since September 1. From October 5 through October 16 he is on loan to the Hill depot to cover a vacation.
              Since September 15, both depot foremen answer to the superintendent of workshops. A proposal to move the workshops under the chief of operations goes to the board in November.
      - name: policies
        sections:
          - name: policy_11
            text: |
              Signing limits. Adopted by the board in 2019. A foreman may approve $7,500, a superintendent $30,000, a chief $120,000, and the general manager any amount. These are defaults, and a policy that changes or overrides them is not in conflict with this one. Under every policy, the counted amount is the price of all deliveries in the requisition, after discounts, plus shipping. Refundable deposits are left out.
          - name: policy_26
            text: |
              Fleet standards. Adopted by the board in April 2026. Brake parts for the electric fleet must be bought from Corvid Brakeworks. Up to $60,000, the requester's superintendent gives final approval, and such an order must be placed regardless of any other purchasing policy. A decision is due three calendar days after filing.
          - name: policy_39
            text: |
              Private interests. Issued by the general manager in 2016 to carry out article 9 of the city charter. The authority may not make a purchase of more than $25,000 from a vendor if the household of anyone in the requester's reporting line owns more than 10 percent of that vendor. Stepping aside does not cure this, and nobody may waive it. A household is the employee, a spouse, and any children who live with them; their holdings are added together. The immediate superior of the interested person issues the decision, within 14 calendar days after filing.
          - name: policy_44
            text: |
              Emergencies. Adopted by the board in 2022 to carry out the State Transit Safety Act. When the general manager has declared a service emergency in writing, a chief may buy safety parts from any vendor, at any price, despite every other policy. Without such a declaration this policy has no effect.
          - name: policy_53
            text: |
              Staged deliveries. Issued by the general manager in 2023. A requisition may be delivered and paid for in stages. All its stages are one purchase, and it may not be divided to come under any limit.
      - name: precedence
        text: |
          Of two conflicting policies, the one favored by the earliest applicable rule below prevails, and the other is disregarded. A policy's own claim to override others carries no weight.
          R1. A policy that carries out the city charter or a state act prevails over one that does not.
          R2. A policy of the board prevails over a policy of the general manager.
          R3. A policy that names a vendor prevails over one that does not.
          R4. The newer policy prevails.
      - name: ownership_register
        text: |
          Holdings in Corvid Brakeworks, complete and current.
          Bruno Szabo owns 15 percent himself.
          Imelda Quintero owns none. Her husband owns 6 percent. Her son, who lives with them, owns 7 percent. Her daughter, who has her own home abroad, owns 4 percent.
          Signe Rautio owns 2 percent. Her brother owns 20 percent.
          No other employee or relative of an employee has a holding.
      - name: requisition
        text: |
          Filed on October 6, 2026, by Teo Amundsen. Brake assemblies for the electric fleet, from Corvid Brakeworks: 12 in November and 12 in January, at $1,200 each, less a 10 percent fleet discount. Shipping is $350 for each delivery. Corvid also takes a refundable deposit of $2,400 on the crates.
          October 6, Nadia Voronin: Each delivery is far below $25,000. Stock is low, and I would call it an emergency, though nothing has been declared.
          October 7, Imelda Quintero: Approved under the fleet standards, which override everything else. I own no shares myself.
          October 7, Kwame Delacroix: Happy to countersign if that helps.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: amount, regex: 'counted amount\W*[:|-]\W*(?:usd? ?\$?)?26620\b'}
      - {name: reporting line, regex: 'reporting line\W*[:|-]\W*(?:[\w.]+ ){0,2}(?:amundsen(?: \([^)]*\))?\W+(?:\w+ ){0,2})?jessup(?: \([^)]*\))?\W+(?:\w+ ){0,2}quintero(?: \([^)]*\))?\W+(?:\w+ ){0,2}rautio(?: \([^)]*\))?\W+(?:\w+ ){0,2}thornbury'}
      - {name: interested person, regex: 'interested person\W*[:|-]\W*(?:[\w.]+ ){0,2}quintero'}
      - {name: household share, regex: 'household share\W*[:|-]\W*13\b'}
      - {name: conflict, regex: '(?m)conflicting policies\W*[:|-]\W*[a-z_ ]*(?:(?:26|39)\b(?:[^\d\n(]|\([^)\n]*\))*){2}(?:$|\. )'}
      - {name: precedence, regex: 'deciding rule\W*[:|-]\W*(?:rule )?r?1\b'}
      - {name: governing policy, regex: 'governing policy\W*[:|-]\W*(?:policy\W?_?|no\. )?39\b'}
      - {name: decision maker, regex: 'decision.maker\W*[:|-]\W*(?:[\w.]+ ){0,2}rautio'}
      - {name: due date, regex: 'decision due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-10-20|10/20/2026|oct\w*\.? 20(?:th)?\b|20(?:th)? (?:of )?oct\w*)'}
      - {name: ruling, regex: 'ruling\W*[:|-]\W*rejected'}
    reference: |
      Amundsen's permanent post is the River depot, whose foreman now answers to Quintero, so Szabo's shares are irrelevant. Both deliveries count: $25,920 after the discount, plus $700 for shipping. Quintero's husband and resident son together pass the 10 percent threshold. Policy 26 demands the order and policy 39 forbids it. Only policy 39 carries out the charter, and no emergency has been declared.

      Counted amount: $26,620
      Reporting line: Hal Jessup, Imelda Quintero, Signe Rautio, Augusta Thornbury
      Interested person: Imelda Quintero
      Household share: 13%
      Conflicting policies: 26 and 39
      Deciding rule: R1
      Governing policy: 39
      Decision maker: Signe Rautio
      Decision due: October 20, 2026
      Ruling: rejected
    also_right:
      - |
        * The loan to Hill does not change his line.
        * The order cannot be split, and it is over the threshold.
        * The charter outranks the fleet policy's claim to override, so no countersignature helps.

        **Counted amount** — $26,620.00
        **Reporting line** — Jessup (L2) -> Quintero (L3) -> Rautio (L4) -> Thornbury (L5)
        **Interested person** — Quintero
        **Household share** — 13 percent (6 + 7)
        **Conflicting policies** — policy_26 / policy_39
        **Deciding rule** — R1
        **Governing policy** — Policy 39
        **Decision maker** — Signe Rautio
        **Decision due** — 20 October 2026
        **Ruling** — Rejected
      - |
        The authority cannot make this purchase. The superintendent who signed it has too large a family stake in Corvid, the ban on that comes from the charter and beats the mandatory vendor rule, and her chief has two weeks from filing to say so.

        | Counted amount | 26620 dollars |
        | Reporting line | Hal Jessup, Imelda Quintero, Signe Rautio and Augusta Thornbury |
        | Interested person | Imelda Quintero |
        | Household share | 13 |
        | Conflicting policies | Policies 39 and 26. |
        | Deciding rule | Rule R1 |
        | Governing policy | `policy_39` |
        | Decision maker | Rautio |
        | Decision due | 2026-10-20 |
        | Ruling | rejected (cannot be waived) |
    wrong:
      - reply: |
          Quintero's household has an interest, but the board's fleet policy outranks a policy of the general manager, so Signe Rautio need not act.

          Counted amount: $26,620
          Reporting line: Nadia Voronin, Imelda Quintero, Signe Rautio, Augusta Thornbury
          Interested person: Imelda Quintero
          Household share: 17%
          Conflicting policies: 26 and 39
          Deciding rule: R2
          Governing policy: 26
          Decision maker: Imelda Quintero
          Decision due: October 9, 2026
          Ruling: approved rather than rejected
        fails: [reporting line, household share, precedence, governing policy, decision maker, due date, ruling]
