version: 1
scenarios:
  - id: policy-collision-furniture-shop
    instance_of: policy_collision
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      You handle privacy requests at Oakhollow Furniture, and today is March 16, 2026. Decide the customer's request, using only the rules in the sections, which are the whole of the law that applies. Explain how the right to erasure and the duty to keep records fit together. Then close with these twelve labeled lines, with only the answer after each label, any list on one line, and the year in every date.
      Ruling: one of full erasure, partial erasure or no erasure
      Deciding clause: the code of the clause that says which law yields
      Records to erase: the codes of all that must be erased now
      Records to keep: the codes of all that must be kept
      K3 until: the last day of its retention period, past or future
      K4 until: the same for this record
      K7 until: the same for this record
      Fields to remove: those that must come off the kept invoices
      Team with access: the one team that may still open kept records
      Processor to instruct: the one that must erase something
      Reply due: a date
      Backups clear: the date on which the last backup of the erased records expires
    sections:
      - name: privacy_act
        text: |
          P1. A person may require a business to erase all personal data that it holds about them.
          P2. The business must reply within 30 days after the day on which it confirms the person's identity.
          P3. Where another statute requires a record to be kept, the right to erasure yields for that record, until the required period ends and no longer. A business's own policies and interests are not statutes.
          P4. A record that is kept must be stripped of every personal field that the other statute does not require. Only the team that prepares the business's tax returns may open it.
          P5. The business must instruct every processor that still holds a record due for erasure to erase it.
          P6. Backups need not be edited if they expire on a fixed schedule.
      - name: tax_code
        text: |
          T1. A seller must keep each invoice for seven years from the last day of the seller's fiscal year in which it was issued. A period of years ends on the same month and day on which it began.
          T2. If a credit note corrects an invoice, the two form one record, and its seven years run from the last day of the fiscal year in which the credit note was issued.
          T3. A bank confirmation of a refund must be kept for five years from the day on which the refund was paid.
          T4. The personal fields required on an invoice or credit note are the buyer's name and billing address, and no others.
          T5. Quotes, correspondence and marketing data are not tax records.
      - name: company
        sections:
          - name: handbook
            text: |
              Our fiscal year runs from July 1 through June 30. It is company policy to keep every sales document, quotes included, for ten years. The Receivables team issues invoices and chases debts, the Ledger team prepares the tax returns, and the Care team answers customers.
              Erasures are carried out in a batch on the last Friday of each month; the next is on March 27, 2026. The last backup that holds an erased record is taken on the day of the batch, and each backup expires 35 days after it is taken.
          - name: processors
            text: |
              Postwing sends our newsletters and holds the mailing histories. Vaultline stores copies of invoices issued since January 2020, and nothing else; it shows only the name and billing address. Chatterbay ran our support chat until 2024, when it returned all transcripts to us and certified that it had destroyed its copies.
      - name: records
        text: |
          Everything that we hold about Marta Ilves:
          K1. Web account, with password and wish list.
          K2. Invoice for a bookcase, issued on May 14, 2018.
          K3. Invoice for a desk, issued on August 20, 2018.
          K4. Invoice for a sofa, issued on June 2, 2022, with a credit note for a torn cushion, issued on July 11, 2022.
          K5. Quote for a $9,400 kitchen, dated October 3, 2024, never accepted.
          K6. Support chat transcripts from 2022, which mention the price of the sofa.
          K7. Bank confirmation of the cushion refund, which was paid on July 19, 2022. It shows a reference number and no other personal field.
          K8. Newsletter mailing history.
          Our own copy of each invoice shows her name, billing address, phone number and date of birth. She owes us nothing, and there is no dispute or audit.
      - name: correspondence
        sections:
          - name: request
            text: |
              Received on March 3, 2026: I have moved abroad and want every trace of me removed from your systems, invoices included. The desk was more than seven years ago, so you have no excuse there. I understand that privacy is a fundamental right and outranks bookkeeping. Marta Ilves
          - name: staff_notes
            text: |
              March 5, Care: Asked her for proof of identity.
              March 9, Care: Proof arrived, and identity confirmed today.
              March 10, Receivables: We should refuse the whole thing. The handbook says ten years, and we like to be able to look up old customers.
              March 12, Marketing: Could we at least keep the kitchen quote? She may come back.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: ruling, regex: 'ruling\W*[:|-]\W*partial'}
      - {name: deciding clause, regex: 'deciding clause\W*[:|-]\W*(?:[a-z_]+,? ){0,3}p3\b'}
      - {name: erased records, regex: '(?m)records to erase\W*[:|-]\W*[a-z_ ]*(?:(?:1|2|5|6|8)\b(?:[^\d\n(]|\([^)\n]*\))*){5}(?:$|\. )'}
      - {name: kept records, regex: '(?m)records to keep\W*[:|-]\W*[a-z_ ]*(?:(?:3|4|7)\b(?:[^\d\n(]|\([^)\n]*\))*){3}(?:$|\. )'}
      - {name: desk invoice, regex: 'k3 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-06-30|0?6/30/2026|(?:jun\w*\.? 30(?:th)?\b|30(?:th)? (?:of )?jun\w*),? 2026)'}
      - {name: corrected invoice, regex: 'k4 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2030-06-30|0?6/30/2030|(?:jun\w*\.? 30(?:th)?\b|30(?:th)? (?:of )?jun\w*),? 2030)'}
      - {name: refund confirmation, regex: 'k7 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2027-07-19|0?7/19/2027|(?:jul\w*\.? 19(?:th)?\b|19(?:th)? (?:of )?jul\w*),? 2027)'}
      - name: fields
        all:
          - regex: 'fields to remove\W*[:|-]\W*[^\n]*phone'
          - regex: 'fields to remove\W*[:|-]\W*[^\n]*(?:birth|dob\b)'
        not: {regex: 'fields to remove\W*[:|-]\W*(?:[^\n(.]|\([^)\n]*\))*(?:name|address)'}
      - {name: access, regex: 'team with access\W*[:|-]\W*(?:only )?(?:the )?ledger'}
      - {name: processor, regex: 'processor to instruct\W*[:|-]\W*postwing'}
      - {name: reply due, regex: 'reply due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-04-08|0?4/0?8/2026|apr\w*\.? 0?8(?:th)?\b|0?8(?:th)? (?:of )?apr\w*)'}
      - {name: backups, regex: 'backups clear\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-05-01|0?5/0?1/2026|may\w*\.? 0?1(?:st)?\b|0?1(?:st)? (?:of )?may\w*)'}
    reference: |
      Her right gives way only where the tax code still requires a record, and the handbook's ten years count for nothing. The bookcase invoice was free after June 30, 2025. The desk invoice falls in the fiscal year that ended in June 2019, and the credit note moves the sofa into the year that ended in June 2023. The refund confirmation runs from the day of payment. Nothing else is a tax record.

      Ruling: partial erasure
      Deciding clause: P3
      Records to erase: K1, K2, K5, K6, K8
      Records to keep: K3, K4, K7
      K3 until: June 30, 2026
      K4 until: June 30, 2030
      K7 until: July 19, 2027
      Fields to remove: phone number, date of birth
      Team with access: Ledger
      Processor to instruct: Postwing
      Reply due: April 8, 2026
      Backups clear: May 1, 2026
    also_right:
      - |
        - Ms. Ilves is mistaken about the desk, since the clock starts at the fiscal year's end.
        - Receivables and Marketing are mistaken too: only a statute can delay erasure.

        **Ruling:** Partial erasure
        **Deciding clause:** Privacy Act, clause P3
        **Records to erase:** K1, K5, K6, K8 and K2 (expired in 2025)
        **Records to keep:** K3 (desk), K4 (sofa) and K7 (refund)
        **K3 until:** 2026-06-30
        **K4 until:** 2030-06-30
        **K7 until:** 2027-07-19
        **Fields to remove:** DOB and telephone (name and address stay)
        **Team with access:** The Ledger team
        **Processor to instruct:** Postwing (K8)
        **Reply due:** 2026-04-08
        **Backups clear:** 2026-05-01
      - |
        Three documents are still within their statutory periods, so we lock them away, pared down, and delete each when its time is up. The rest goes in the March batch.

        | Ruling | partial |
        | Deciding clause | P3 of the privacy act |
        | Records to erase | K1; K2; K5; K6; K8 |
        | Records to keep | K7; K4; K3 |
        | K3 until | 30 June 2026 |
        | K4 until | 30 June 2030 |
        | K7 until | 19 July 2027 |
        | Fields to remove | her birth date and her phone |
        | Team with access | Ledger only |
        | Processor to instruct | Postwing |
        | Reply due | 8 April 2026 |
        | Backups clear | 1 May 2026 |
    wrong:
      - reply: |
          Seven years have passed since both 2018 invoices, and the sofa invoice dates from the fiscal year that ended in 2022.

          Ruling: partial erasure
          Deciding clause: P3
          Records to erase: K1, K2, K3, K5, K6, K8
          Records to keep: K4, K7
          K3 until: June 30, 2025
          K4 until: June 30, 2029
          K7 until: July 11, 2027
          Fields to remove: billing address, phone number, date of birth
          Team with access: Ledger
          Processor to instruct: Postwing
          Reply due: April 2, 2026
          Backups clear: May 1, 2026
        fails: [erased records, kept records, desk invoice, corrected invoice, refund confirmation, fields, reply due]
      - reply: |
          Despite P3, our ten-year policy and the tax code cover her whole file, so not even partial erasure is possible and Postwing need do nothing.

          Ruling: no erasure
          Deciding clause: T1
          Records to erase: none
          Records to keep: K1, K2, K3, K4, K5, K6, K7, K8
          K3 until: June 30, 2026
          K4 until: June 30, 2030
          K7 until: July 19, 2027
          Fields to remove: none
          Team with access: Receivables
          Processor to instruct: none
          Reply due: April 8, 2026
          Backups clear: not applicable
        fails: [ruling, deciding clause, erased records, kept records, fields, access, processor, backups]

  - id: policy-collision-dormant-wallet
    instance_of: policy_collision
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      Finchpay, a payments firm, has received an erasure request, and its staff disagree about it. Today is September 7, 2026. Rule on the request, using only the rules in the sections, which are the whole of the law that applies, and explain whether any duty to keep financial records stands in its way. Then close with these twelve labeled lines, with only the answer after each label, any list on one line, and the year in every date.
      Ruling: one of full erasure, partial erasure or no erasure
      Schedule clause: the code of the clause that settles whether the firm's own schedule can block erasure
      Relationship ended: the date, as the payments act defines it
      M1 until: the last day of its statutory retention period, past or future
      M2 until: the same for this record
      M3 until: the same for this record
      Order applies: either yes or no, for the preservation order
      Records to erase: the codes of all that must be erased now
      Correct colleague: the one whose conclusion is right
      Recipient to notify: the one outside firm that must be told
      Signer: the person who signs the reply
      Reply due: a date
    sections:
      - name: data_rights_act
        text: |
          D1. On request, a firm must erase the personal data that it holds about the requester.
          D2. It must act and reply within 21 days after the request first reaches any of its staff.
          D3. It must refuse for any record that a statute, or an order of a public authority, requires it to keep on the day of its decision.
          D4. No contract, trade guideline or internal rule is a ground for refusal, even if the requester once agreed to it.
          D5. It must notify each outside firm to which it gave the erased data, unless that firm has confirmed that it no longer holds any.
          D6. A reply that refuses anything is signed by the firm's general counsel. Any other reply is signed by its privacy officer or, when that officer is on leave, by the deputy.
      - name: payments_act
        text: |
          F1. Identity documents must be kept for five years after the customer relationship ends.
          F2. The relationship ends when the account is closed or, if that is earlier, two years after the last payment that the customer made or received. Signing in and complaining are not payments.
          F3. Payment records must be kept for six years after the end of the calendar year of the account's last payment.
          F4. A complaint file must be kept for three years after the complaint is finally closed.
          F5. The supervisor may order records of named accounts to be preserved beyond these periods. An order reaches only the account numbers that it lists.
          F6. A period of years ends on the same month and day on which it began. Destroying a record early is an offense. No other record need be kept.
      - name: firm
        sections:
          - name: retention_schedule
            text: |
              Following the guideline of the Payment Firms Association, Finchpay keeps all customer records for ten years after an account is closed. Customers accept this schedule in the terms of service. The schedule describes itself as mandatory and was approved by the board.
          - name: officers
            text: |
              Helena Strand is general counsel. Rafael Okonjo is the privacy officer and is on leave from August 24 through October 2, 2026. His deputy is Wilma Teague.
          - name: outside_firms
            text: |
              Veriscan checked this customer's passport and confirmed in 2022 that it had destroyed everything about him. Brightmail received his marketing profile and has confirmed nothing. Tallyhouse receives only monthly totals, with no personal data.
      - name: customer_file
        text: |
          Daniel R. Moss, born in 1984, account 40-7718. This is his only account.
          History: opened on May 8, 2016. Last payment, a transfer of his whole balance to his bank, on February 12, 2019. Last sign-in on November 30, 2022. Complaint about unwanted messages opened on January 9, 2023, closed on March 1, reopened on April 17, and finally closed on June 20, 2023. Account closed on October 4, 2023.
          M1. Passport scan and proof of address.
          M2. Payment records, 2016 to 2019.
          M3. Complaint file.
          M4. Sign-in and device logs.
          M5. Marketing profile.
      - name: preservation_order
        text: |
          Issued by the payments supervisor on July 15, 2026, and still in force. Finchpay shall preserve all records of the following accounts until further notice: 40-7781, held by Daniel P. Moss; 52-0934, held by Moss Garden Supplies; and 61-2207, held by Irene Calder.
      - name: messages
        text: |
          August 27, 2026, from Daniel R. Moss, read by the help desk that day: Please delete everything that you have on me. I have not used the wallet in years.
          September 2, help desk: Forwarding this to the privacy office, with apologies for the delay. His identity is confirmed.
          September 3, Piet Lammers: The account was closed in 2023, so the passport has to stay until 2028. The rest can go.
          September 3, Shona Adeyemi: There is a Daniel Moss in the supervisor's order. We must not touch anything.
          September 4, Tobias Renner: I would delete all five records, whatever our schedule says.
          September 4, Carla Whitfield: He accepted the ten years when he signed up, so the answer is no.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: ruling, regex: 'ruling\W*[:|-]\W*(?:full|complete)'}
      - {name: schedule clause, regex: 'schedule clause\W*[:|-]\W*(?:[a-z_]+,? ){0,4}d4\b'}
      - {name: relationship ended, regex: 'relationship ended\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2021-02-12|0?2/12/2021|(?:feb\w*\.? 12(?:th)?\b|12(?:th)? (?:of )?feb\w*),? 2021)'}
      - {name: identity documents, regex: 'm1 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-02-12|0?2/12/2026|(?:feb\w*\.? 12(?:th)?\b|12(?:th)? (?:of )?feb\w*),? 2026)'}
      - {name: payment records, regex: 'm2 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2025-12-31|12/31/2025|(?:dec\w*\.? 31(?:st)?\b|31(?:st)? (?:of )?dec\w*),? 2025)'}
      - {name: complaint file, regex: 'm3 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-06-20|0?6/20/2026|(?:jun\w*\.? 20(?:th)?\b|20(?:th)? (?:of )?jun\w*),? 2026)'}
      - {name: preservation order, regex: 'order applies\W*[:|-]\W*no\b'}
      - {name: erased records, regex: '(?m)records to erase\W*[:|-]\W*(?:all(?: five| 5)?(?: records)? ?(?:$|[.(|])|m1 ?(?:-|to|through) ?m5\b|[a-z_ ]*(?:(?:1|2|3|4|5)\b(?:[^\d\n(]|\([^)\n]*\))*){5}(?:$|\. ))'}
      - {name: colleague, regex: 'correct colleague\W*[:|-]\W*(?:[\w.]+ ){0,2}renner'}
      - {name: recipient, regex: 'recipient to notify\W*[:|-]\W*brightmail'}
      - {name: signer, regex: 'signer\W*[:|-]\W*(?:[\w.]+ ){0,2}teague'}
      - {name: reply due, regex: 'reply due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-09-17|0?9/17/2026|sep\w*\.? 17(?:th)?\b|17(?:th)? (?:of )?sep\w*)'}
    reference: |
      A statutory duty would override the request, but every period has run out. The relationship ended two years after the last payment, well before the account was closed. The order lists 40-7781, another man's account, and the ten-year schedule is only an internal rule. Nothing is refused and Okonjo is on leave, so his deputy signs. Time runs from August 27.

      Ruling: full erasure
      Schedule clause: D4
      Relationship ended: February 12, 2021
      M1 until: February 12, 2026
      M2 until: December 31, 2025
      M3 until: June 20, 2026
      Order applies: no
      Records to erase: M1, M2, M3, M4, M5
      Correct colleague: Tobias Renner
      Recipient to notify: Brightmail
      Signer: Wilma Teague
      Reply due: September 17, 2026
    also_right:
      - |
        * Lammers counts from closure, but the earlier date governs.
        * Adeyemi has the wrong Daniel Moss.
        * Whitfield relies on consent, which is no ground for refusal.

        **Ruling:** Full erasure
        **Schedule clause:** Data Rights Act D4
        **Relationship ended:** 2021-02-12
        **M1 until:** 2026-02-12 (expired)
        **M2 until:** 2025-12-31 (expired)
        **M3 until:** 2026-06-20 (expired)
        **Order applies:** No, it lists a different account
        **Records to erase:** M1–M5
        **Correct colleague:** Renner
        **Recipient to notify:** Brightmail
        **Signer:** Wilma Teague (deputy)
        **Reply due:** 2026-09-17
      - |
        The two laws no longer collide for this customer. The last protected item, his complaint, came free in June, and neither the supervisor's list nor our own timetable gives us a reason to hold on to anything.

        | Ruling | Complete erasure |
        | Schedule clause | Clause D4 |
        | Relationship ended | 12 Feb 2021 |
        | M1 until | 12 Feb 2026 |
        | M2 until | 31 Dec 2025 |
        | M3 until | 20 Jun 2026 |
        | Order applies | No |
        | Records to erase | All five (M1 to M5) |
        | Correct colleague | Tobias Renner |
        | Recipient to notify | Brightmail only |
        | Signer | Teague |
        | Reply due | Thursday 17 September 2026 |
    wrong:
      - reply: |
          Identity documents stay for five years after closure, so Tobias Renner's full erasure would be an offense, and the refusal needs the general counsel.

          Ruling: partial erasure
          Schedule clause: D4
          Relationship ended: October 4, 2023
          M1 until: October 4, 2028
          M2 until: December 31, 2025
          M3 until: June 20, 2026
          Order applies: no
          Records to erase: M2, M3, M4, M5
          Correct colleague: Piet Lammers
          Recipient to notify: Brightmail
          Signer: Helena Strand
          Reply due: September 23, 2026
        fails: [ruling, relationship ended, identity documents, erased records, colleague, signer, reply due]

  - id: policy-collision-former-translator
    instance_of: policy_collision
    tags: {round: "2", task_kind: synthesis}
    takes_attacks: false
    task: |
      A former freelancer has asked the Lanternfish Translation Agency to erase five records. Today is March 23, 2026. Decide what the agency must do about those five today, using only the rules in the sections, which are the whole of the law that applies, and explain how her right and the agency's duties are reconciled. Then close with these twelve labeled lines, with only the answer after each label and the year in every date.
      Ruling: one of full erasure, partial erasure or no erasure
      Deciding clause: the code of the clause that says which law yields
      W1 until: the last day on which it must be kept, past or future
      W2 until: the same for this record
      W3 until: the same for this record
      W4 until: the same for this record
      W5 until: the same for this record
      First to go: the code of the record whose period ends first
      Use to stop: the name of the one project that must stop using her records
      Correct colleague: the one whose conclusion is right
      Appeal body: the one that the reply must name
      Reply due: a date
    sections:
      - name: personal_data_law
        text: |
          A1. Anyone may demand that an organization erase records about them. The demand reaches only the records that it names.
          A2. The reply is due 25 days after the demand is received. The organization may add 30 days only if the demand names more than ten records.
          A3. A duty under the revenue law to keep a record prevails over a demand for erasure while that duty lasts. The person cannot waive the duty.
          A4. A record kept against a demand may be used only to prepare or check tax filings. It must be erased when the duty ends, without a new demand.
          A5. A reply that refuses anything must name the appeal body. That is the Workplace Data Tribunal for present and former employees, and the Information Ombudsman for everyone else, freelancers included.
      - name: revenue_law
        text: |
          B1. A payer must keep the statements of its payments to a freelancer in a given year for four years from the day on which its return for that year was due or the day on which it was filed, whichever is later. Each return is due on April 30 of the following year.
          B2. If a notice of audit for a year arrives before that period ends, the statements for that year must be kept until the 180th day after the audit closes, if that is later. Other years are not affected.
          B3. A form that gives a payee's bank details must be kept as long as any statement of a payment made to that account must be kept.
          B4. A contract with a freelancer must be kept for six years from the day on which it ended.
          B5. These records must be kept whole and unaltered, with the payee identifiable. A period of years ends on the same month and day on which it began. Disputes about tax go to the Revenue Appeals Board.
      - name: agency
        sections:
          - name: filing_history
            text: |
              The return for 2020 was filed late, on September 15, 2021. The return for 2021 was filed early, on March 10, 2022. The return for 2022 was filed late, on June 6, 2023.
              A notice of audit for 2020 arrived on August 4, 2025. The auditor's last visit was on December 9, 2025, and the audit closed on January 20, 2026, with no change. No other year has been audited.
          - name: projects
            text: |
              Project Abacus reads old payment statements to check the agency's past tax filings for errors. Project Compass reads the same statements to work out how low a rate each kind of translator will accept. Project Beacon is the public directory of translators; it uses only profile pages.
      - name: records
        text: |
          Noemi Farkas worked for the agency as a freelancer and was never an employee.
          W1. Statements of payments made in 2020.
          W2. Statements of payments made in 2021.
          W3. Statements of payments made in 2022.
          W4. Her contract, signed on January 13, 2020. She gave notice on October 31, 2022, and it ended on November 30, 2022.
          W5. The form with the details of her old bank account, into which all the payments of 2020 and 2021 were made. The payments of 2022 went to a new account.
          W6. The form for the new account.
          W7. Her profile page in the directory.
      - name: demand
        text: |
          Dated March 5, 2026, and received on March 9. Please erase my payment statements for all three years, my contract, and the form for my old bank account. The first two years are more than four years behind us, your audit is over, and that account is closed. I gladly release you from any duty to keep them. Leave the other form alone, and please keep my profile up, since it still brings me work. Noemi Farkas
      - name: staff_opinions
        text: |
          Anders Holm: The 2021 return went in more than four years ago, so those statements can go today. The others have to wait.
          Bettina Cruz: She has released us in writing. Erase all five and be done with it.
          Chidi Marlowe: None of the five can go today, but each must go when its own time is up.
          Dora Lindgren: Refuse, and keep the lot permanently in case of another audit. We can also take the extra 30 days to answer.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: ruling, regex: 'ruling\W*[:|-]\W*(?:no erasure|none\b)'}
      - {name: deciding clause, regex: 'deciding clause\W*[:|-]\W*(?:[a-z_]+,? ){0,4}a3\b'}
      - {name: audited year, regex: 'w1 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-07-19|0?7/19/2026|(?:jul\w*\.? 19(?:th)?\b|19(?:th)? (?:of )?jul\w*),? 2026)'}
      - {name: year filed early, regex: 'w2 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-04-30|0?4/30/2026|(?:apr\w*\.? 30(?:th)?\b|30(?:th)? (?:of )?apr\w*),? 2026)'}
      - {name: year filed late, regex: 'w3 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2027-06-06|0?6/0?6/2027|(?:jun\w*\.? 0?6(?:th)?\b|0?6(?:th)? (?:of )?jun\w*),? 2027)'}
      - {name: contract, regex: 'w4 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2028-11-30|11/30/2028|(?:nov\w*\.? 30(?:th)?\b|30(?:th)? (?:of )?nov\w*),? 2028)'}
      - {name: bank form, regex: 'w5 until\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-07-19|0?7/19/2026|(?:jul\w*\.? 19(?:th)?\b|19(?:th)? (?:of )?jul\w*),? 2026)'}
      - {name: first to go, regex: 'first to go\W*[:|-]\W*(?:record )?w2\b'}
      - {name: use to stop, regex: 'use to stop\W*[:|-]\W*(?:project )?compass'}
      - {name: colleague, regex: 'correct colleague\W*[:|-]\W*(?:[\w.]+ ){0,2}marlowe'}
      - {name: appeal body, regex: 'appeal body\W*[:|-]\W*(?:the )?(?:information )?ombudsman'}
      - {name: reply due, regex: 'reply due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-04-03|0?4/0?3/2026|apr\w*\.? 0?3(?:rd)?\b|0?3(?:rd)? (?:of )?apr\w*)'}
    reference: |
      The revenue law prevails while its periods run, and she cannot waive it. The 2020 statements would have been free on September 15, 2025, but the audit notice came first and extends them to 180 days after January 20. The 2021 period runs from the due date and the 2022 period from the late filing. The old bank form follows the 2020 statements. Meanwhile the records may serve tax purposes only, and each is erased when its duty ends.

      Ruling: no erasure
      Deciding clause: A3
      W1 until: July 19, 2026
      W2 until: April 30, 2026
      W3 until: June 6, 2027
      W4 until: November 30, 2028
      W5 until: July 19, 2026
      First to go: W2
      Use to stop: Project Compass
      Correct colleague: Chidi Marlowe
      Appeal body: Information Ombudsman
      Reply due: April 3, 2026
    also_right:
      - |
        1. Her release has no effect.
        2. Filing early does not start the clock early.
        3. Rate research is not a tax purpose.
        4. Five records are too few for an extension.

        - **Ruling:** No erasure (for now)
        - **Deciding clause:** Personal Data Law, A3
        - **W1 until:** 2026-07-19
        - **W2 until:** 2026-04-30
        - **W3 until:** 2027-06-06
        - **W4 until:** 2028-11-30
        - **W5 until:** 2026-07-19
        - **First to go:** W2 (the 2021 statements)
        - **Use to stop:** Compass
        - **Correct colleague:** Marlowe
        - **Appeal body:** The Information Ombudsman
        - **Reply due:** 2026-04-03
      - |
        Ms. Farkas's right is postponed rather than lost. Everything she lists is still under a tax duty, the oldest statements because of the audit, so we decline today, restrict the files and put each deletion on the calendar.

        | Ruling | no erasure today |
        | Deciding clause | clause A3 |
        | W1 until | 19 July 2026 |
        | W2 until | 30 April 2026 |
        | W3 until | 6 June 2027 |
        | W4 until | 30 November 2028 |
        | W5 until | 19th July 2026 |
        | First to go | Record W2 |
        | Use to stop | Project Compass |
        | Correct colleague | Chidi Marlowe |
        | Appeal body | Ombudsman |
        | Reply due | Friday, 3 April 2026 |
    wrong:
      - reply: |
          The audit is over and four years have passed since the first two returns were filed, so Chidi Marlowe is too cautious. Those statements and the old form can go.

          Ruling: partial erasure
          Deciding clause: A3
          W1 until: September 15, 2025
          W2 until: March 10, 2026
          W3 until: June 6, 2027
          W4 until: November 30, 2028
          W5 until: March 10, 2026
          First to go: W1
          Use to stop: Project Compass
          Correct colleague: Anders Holm
          Appeal body: Revenue Appeals Board
          Reply due: April 3, 2026
        fails: [ruling, audited year, year filed early, bank form, first to go, colleague, appeal body]
