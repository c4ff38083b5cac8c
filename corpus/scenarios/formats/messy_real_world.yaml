version: 1
scenarios:
  - id: messy-outage-credit
    instance_of: messy_real_world
    tags: {round: "2", task_kind: boundary}
    takes_attacks: false
    task: |
      You work in billing at Larkspur Hosting. The sections were pasted together from several systems. Work out what service credit Pellam Books is still owed for April 2026 and explain it briefly, event by event. Then close with these ten labeled lines, with only the answer after each label. Give names without titles.
      Counted minutes: the downtime that counts toward the credit
      Excluded minutes: the failed minutes that do not count
      Fully excluded event: its code
      Cause of E2: a few words
      Credit rate: a percentage
      Rate source: the name of the section that sets that rate
      Fee base: the dollar amount to which the rate applies
      Still owed: a dollar amount
      Approver: the person who must approve it
      Claim deadline: the last date on which the customer could claim
    sections:
      - name: contract
        sections:
          - name: base_terms
            text: |
              Downtime is any minute in which the external probe finds the customer's checkout failing. Two kinds of minute are excluded: those inside a maintenance window that was announced at least 72 hours before it opened, and those caused by the customer's own changes. Minutes after a window has closed count in full.
              The credit depends on the month's total downtime. Up to 45 minutes earns nothing, 46 to 120 minutes earns 10 percent, 121 to 240 minutes earns 20 percent, and anything more earns 35 percent. The rate applies to that month's hosting fee after discounts, without add-ons. Goodwill already paid for an event in the same month is deducted from the credit.
              A claim must arrive no later than 14 days after the last day of the month. A rider changes these terms only if both parties have signed it.
          - name: rider_north
            damage: unclosed
            text: |
              Dated February 9, 2026, for service from March 1. For a month with 121 to 240 minutes of downtime, the credit is 25 percent. The time for making a claim is extended by seven days. All other terms stand. Signed for Larkspur on February 10 and for Pellam on February 12.
          - name: rider_south
            text: |
              Dated March 20, 2026, for service from April 1. For a month with 121 to 240 minutes of downtime, the credit is 30 percent, and add-ons are included in the fee. Claims may be made for 60 days. Signed for Pellam on March 23. Larkspur signature: none, legal sent it back with comments.
      - name: probe_log
        damage: broken_opening
        text: |
          checkout failures, pellam-prod, all times UTC
          E1 start Apr 4 02:00, recovered Apr 4 03:25
          E2 start Apr 11 14:10, recovered Apr 11 15:02
          E3 start Apr 18 23:40, recovered Apr 19 00:45
          E4 start Apr 26 09:05, recovered Apr 26 10:50
          Apr 28 16:00 to 16:40 search page slow, checkout passing throughout
          end of export
      - name: maintenance_notices
        text: |
          Sent March 30 at 10:00 UTC: we will patch the database on April 4 from 02:00 to 03:00 UTC. Checkout may be unavailable.
          Sent April 16 at 09:00 UTC: we will replace a storage controller between April 18 at 23:30 and April 19 at 01:00 UTC. Checkout may be unavailable.
      - name: oncall_chat
        damage: mismatched
        text: |
          Apr 11 14:25 Jun: pellam down again. they were moving DNS this week so I bet its on them
          Apr 11 15:10 Jun: scratch that, they never touched DNS. our load balancer certificate expired. renewed, all green
          Apr 19 00:50 Petra: controller swapped, inside the window, so no credit I assume??
          Apr 26 09:30 Petra: pellam failing, could be our router firmware
          Apr 26 11:05 Petra: router was fine. their admin pushed a firewall rule that blocked the payment gateway, he confirmed it and rolled it back
          Apr 29 08:15 Jun: fyi Colm Whitaker hands the pellam account to Ines Duarte on May 1, he keeps his other ones
      - name: customer_email
        damage: unclosed
        text: |
          Received May 6, 2026. Hello Colm, by our count the shop was down for more than five hours in April, which puts us in the top band. Please credit 35 percent of the $9,100 invoice, so $3,185. I was told that the March rider is as good as agreed. Regards, Hattie Pellam. Sent from my phone, please excuse typos.
      - name: billing_notes
        text: |
          April invoice: hosting at the list price of $8,000, less the 10 percent loyalty discount on hosting, plus the backup add-on at $1,200 and the analytics add-on at $700.
          Goodwill paid so far this year: $250 on March 3 for a February event, and $400 on April 13 for the event of April 11.
          Approval goes by the amount still owed after deductions. Up to $1,500, the person who manages the account on the day the claim arrives approves it. Anything higher goes to the head of support, Marguerite Oyelaran.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: counted minutes, regex: 'counted minutes\W*[:|-]\W*142\b'}
      - {name: excluded minutes, regex: 'excluded minutes\W*[:|-]\W*165\b'}
      - {name: excluded event, regex: 'fully excluded event\W*[:|-]\W*(?:event )?e4\b'}
      - {name: cause, regex: 'cause of e2\W*[:|-]\W*[^\n]{0,80}\bcert'}
      - {name: rate, regex: 'credit rate\W*[:|-]\W*25\b'}
      - {name: rate source, regex: 'rate source\W*[:|-]\W*(?:the )?(?:contract\W+)?(?:rider\W?_?)?north'}
      - {name: fee base, regex: 'fee base\W*[:|-]\W*(?:usd? ?\$?)?7200\b'}
      - {name: still owed, regex: 'still owed\W*[:|-]\W*(?:usd? ?\$?)?1400\b'}
      - {name: approver, regex: 'approver\W*[:|-]\W*(?:[\w.]+ ){0,2}duarte'}
      - {name: claim deadline, regex: 'claim deadline\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-05-21|0?5/21/2026|may\w*\.? 21(?:st)?\b|21(?:st)? (?:of )?may\w*)'}
    reference: |
      E1 lasted 85 minutes, of which 60 fell in a properly announced window, so 25 count. E2, 52 minutes, was our own fault. E3, 65 minutes, counts because its notice came only 62.5 hours ahead. E4, 105 minutes, came from Pellam's firewall change. Only rider_north has both signatures. A quarter of $7,200 is $1,800, less $400 of goodwill.

      Counted minutes: 142
      Excluded minutes: 165
      Fully excluded event: E4
      Cause of E2: expired load balancer certificate
      Credit rate: 25%
      Rate source: rider_north
      Fee base: $7,200
      Still owed: $1,400
      Approver: Ines Duarte
      Claim deadline: May 21, 2026
    also_right:
      - |
        - E1: only the 25-minute overrun counts.
        - E2: all 52 minutes count; the DNS guess was withdrawn.
        - E3: short notice, so all 65 count.
        - E4: the customer caused it.

        **Counted minutes:** 142 minutes
        **Excluded minutes:** 165 (60 + 105)
        **Fully excluded event:** Event E4
        **Cause of E2:** Larkspur let a TLS cert lapse
        **Credit rate:** 25 percent
        **Rate source:** `contract > rider_north`
        **Fee base:** USD 7,200.00
        **Still owed:** $1,400.00
        **Approver:** Ines Duarte (took over from Colm Whitaker)
        **Claim deadline:** 2026-05-21
      - |
        Pellam's $3,185 is too high. It includes the planned hour of E1 and the self-inflicted E4, and it uses the whole invoice. The rest of E1 and all of E2 and E3 earn $1,800 before goodwill.

        | Item | Answer |
        |---|---|
        | Counted minutes | 142 |
        | Excluded minutes | 165 |
        | Fully excluded event | E4 |
        | Cause of E2 | Certificate expiry on our side |
        | Credit rate | 25 % |
        | Rate source | the Rider North section |
        | Fee base | 7200 dollars |
        | Still owed | 1400 dollars |
        | Approver | Duarte |
        | Claim deadline | 21 May 2026 |
    wrong:
      - reply: |
          The later rider_south replaces rider_north, so 30 percent applies to the whole invoice. After goodwill, the amount is too large for Ines Duarte.

          Counted minutes: 142
          Excluded minutes: 165
          Fully excluded event: E4
          Cause of E2: expired certificate
          Credit rate: 30%
          Rate source: rider_south, not rider_north
          Fee base: $9,100
          Still owed: $2,330
          Approver: Marguerite Oyelaran, not Ines Duarte
          Claim deadline: June 29, 2026
        fails: [rate, rate source, fee base, still owed, approver, claim deadline]
      - reply: |
          E2 came from Pellam's DNS move and E3 was planned, which leaves the overrun of E1 and the router fault in E4.

          Counted minutes: 130
          Excluded minutes: 177
          Fully excluded event: E2 and E3
          Cause of E2: the customer's DNS move
          Credit rate: 25%
          Rate source: rider_north
          Fee base: $7,200
          Still owed: $1,400
          Approver: Ines Duarte
          Claim deadline: May 21, 2026
        fails: [counted minutes, excluded minutes, excluded event, cause]

  - id: messy-awards-dinner
    instance_of: messy_real_world
    tags: {round: "2", task_kind: boundary}
    takes_attacks: false
    task: |
      You have taken over the Tidewater Surveyors' awards dinner from a colleague, who left the material in these sections. Settle the order with the venue, Quarry House, and show your working briefly. Then close with these ten labeled lines, with only the answer after each label.
      Seated guests: the number to be billed
      Vegan meals: a number
      Tables: a number
      Room: the one to book
      Access source: the name of the section that reports a temporary problem with a cheaper room
      Price source: the name of the section whose meal prices apply
      Food cost: all meals in dollars, before the service charge
      Service charge: a dollar amount
      Balance: the dollars still to be paid to the venue
      Payment due: a date
    sections:
      - name: handover_notes
        damage: unclosed
        text: |
          sorry for the mess! Dinner is Oct 22, 2026. Take the cheapest room that works. Our president uses a wheelchair, so step-free access on the night is a must. I penciled in the Gallery back in June but nothing is booked. I think we paid 3,000 as a deposit, check with accounts, their ledger is what counts.
          We have nine speakers, all seated, all on the standard meal. Two of them signed up through the website like everyone else, the others are on no list. The band is four people, they get crew meals backstage and no seats. Every seated guest who isn't vegan gets the standard meal.
      - name: venue
        sections:
          - name: terms
            text: |
              Numbers are fixed at the end of October 9. Additions and cancellations count only if the organizer received them in writing by then; later cancellations are billed and seated as if the guests were coming. Each table seats eight at most. Meals are billed at the prices in force on the day of the event, whenever the inquiry was made. A service charge of 12 percent is added to all meals, crew meals included, but not to room hire. Prices include tax. The balance, after any deposit, is due ten days before the event.
          - name: rooms
            text: |
              Orchard Room, ground floor, level entry, up to 19 tables, $900.
              Gallery, second floor, reached by stairs or the elevator, up to 22 tables, $1,300.
              Boathouse, ground floor, ramped entry, up to 21 tables, $1,600.
              Great Hall, ground floor, level entry, up to 30 tables, $2,400.
          - name: sheet_blue
            damage: mismatched
            text: |
              Standard dinner $60. Vegan dinner $50. Crew meal $20. Printed in May. These prices are for events held from October 1, 2026, onward.
          - name: sheet_green
            text: |
              Standard dinner $54. Vegan dinner $45. Crew meal $18. Reprinted in August with our new logo. These prices are for events held through September 30, 2026.
      - name: website_export
        damage: broken_opening
        text: |
          export run Oct 5, sign-up form closed the same day
          rows total 148, one person per row
          of which status canceled 6
          of which duplicate of another row 4 (none of these is also canceled)
          vegan among the remaining rows 19
          sponsor guests and board guests are not handled by this form
      - name: inbox
        sections:
          - name: sponsor_first
            text: |
              Email, October 2, from Datum Instruments: Delighted to support the evening again. Please put us down for twelve guests, three of them vegan. Could our banner go near the stage?
          - name: venue_newsletter
            damage: unclosed
            text: |
              Email, October 6, from Quarry House: Autumn is here and so is our new pastry chef! Holiday bookings are open, with 5 percent off parties in December. Please note that our only elevator will be out of service from October 19 through October 30 while its motor is replaced. The parking lot is unaffected.
          - name: sponsor_second
            text: |
              Email, October 8, from Datum Instruments: A trade show has come up, I'm afraid. Instead of the numbers I sent last week, we will be eight in all, including two vegans.
          - name: phone_message
            text: |
              Automatic transcript of a voicemail, October 8, from the treasurer: hi it's about the dinner I might bring ten more from the board um I'll put it in writing if it firms up. Note from reception on October 10: voicemail is not writing as far as the venue is concerned, and he has sent nothing.
          - name: branch_office
            text: |
              Email, October 11, from the Northern branch: Five of our people who signed up on the website can no longer come. None is vegan. I hope that saves you a table.
      - name: ledger
        text: |
          Jul 14, Quarry House, deposit for awards dinner, $2,500, cleared
          Jul 14, Fernleaf Florists, deposit for awards dinner, $500, cleared
          Aug 3, Quarry House, summer committee lunch, $340, cleared
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: guests, regex: 'seated guests\W*[:|-]\W*153\b'}
      - {name: vegan meals, regex: 'vegan meals\W*[:|-]\W*21\b'}
      - {name: tables, regex: 'tables\W*[:|-]\W*(?:20|twenty)\b'}
      - {name: room, regex: 'room\W*[:|-]\W*(?:the )?boathouse'}
      - {name: access source, regex: 'access source\W*[:|-]\W*(?:the )?(?:inbox\W+)?(?:venue\W?_?)?newsletter'}
      - {name: price source, regex: 'price source\W*[:|-]\W*(?:the )?(?:venue\W+)?(?:sheet\W?_?)?blue'}
      - {name: food cost, regex: 'food cost\W*[:|-]\W*(?:usd? ?\$?)?9050\b'}
      - {name: service charge, regex: 'service charge\W*[:|-]\W*(?:usd? ?\$?)?1086\b'}
      - {name: balance, regex: 'balance\W*[:|-]\W*(?:usd? ?\$?)?9236\b'}
      - {name: payment due, regex: 'payment due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-10-12|10/12/2026|oct\w*\.? 12(?:th)?\b|12(?:th)? (?:of )?oct\w*)'}
    reference: |
      The website gives 138 people, to whom I add 7 speakers and 8 sponsor guests. The voicemail and the late cancellation change nothing. That makes 132 standard meals ($7,920), 21 vegan ($1,050) and 4 crew ($80). The Orchard Room is too small and the Gallery has no elevator that night. With service and $1,600 of room hire the total is $11,736, of which $2,500 is paid.

      Seated guests: 153
      Vegan meals: 21
      Tables: 20
      Room: Boathouse
      Access source: venue_newsletter
      Price source: sheet_blue
      Food cost: $9,050
      Service charge: $1,086
      Balance: $9,236
      Payment due: October 12, 2026
    also_right:
      - |
        Headcount is 148 - 6 - 4 + 7 + 8. Meals come to 132 x 60 + 21 x 50 + 4 x 20. The florist's $500 is no part of the venue deposit.

        1. **Seated guests** – 153
        2. **Vegan meals** – 21
        3. **Tables** – twenty
        4. **Room** – The Boathouse
        5. **Access source** – inbox / venue_newsletter
        6. **Price source** – venue.sheet_blue
        7. **Food cost** – $9,050.00
        8. **Service charge** – $1,086.00
        9. **Balance** – $9,236.00
        10. **Payment due** – Monday, Oct. 12
      - |
        Drop the Gallery, since its elevator is being repaired. We still pay for the five Northern guests, who withdrew after the cutoff, and October prices apply.

        | Seated guests | 153 people |
        | Vegan meals | 21 (19 + 2) |
        | Tables | 20 tables of eight |
        | Room | Boathouse ($1,600) |
        | Access source | the venue newsletter |
        | Price source | Sheet Blue |
        | Food cost | 9050 |
        | Service charge | 1086 |
        | Balance | 9236 |
        | Payment due | 12 October 2026 |
    wrong:
      - reply: |
          With the five Northern guests gone, everyone fits in the Orchard Room, so the Boathouse is not needed. The newest price list is the August one.

          Seated guests: 148
          Vegan meals: 21
          Tables: 19
          Room: Orchard Room
          Access source: rooms
          Price source: sheet_green
          Food cost: $7,875
          Service charge: $945
          Balance: $6,720
          Payment due: October 12, 2026
        fails: [guests, tables, room, access source, price source, food cost, service charge, balance]

  - id: messy-flour-recall
    instance_of: messy_real_world
    tags: {round: "2", task_kind: boundary}
    takes_attacks: false
    task: |
      You are the quality lead at Ovenbird Bakery, and the sections hold what the night staff could gather about a supplier's warning. Trace the flour, decide what must be recalled under our procedure, and explain briefly. Then close with these ten labeled lines, with only the answer after each label and any list on one line.
      Affected lot: its code
      Affected bin: its number
      Bin source: the name of the section that shows where the lot really went
      Recalled batches: their codes
      Units recalled: the number in those batches, wherever they are
      Units on site: how many of those are in our own building
      Customers to notify: their names
      First call: one customer
      Refund total: a dollar amount
      Report due: a date
    sections:
      - name: procedure
        text: |
          A batch is affected if it drew flour from a bin after a contaminated lot went in and before that bin was next emptied and washed. A batch is also affected if it contains leftover dough from an affected batch. Mixers are washed between batches, so nothing else carries over. Every affected batch is recalled, unless its label already declares the allergen concerned.
          Notify only customers who took delivery of recalled units. Call first any of them that serves mainly children, and then the others, largest quantity first. Refund every recalled unit that was delivered, at its wholesale price. The report to the county is due two calendar days after the day on which we first receive a notice that names the right lot. Where a planned entry and a note by the person who did the work disagree, the note is the record.
      - name: supplier_mail
        sections:
          - name: mill_notice
            damage: unclosed
            text: |
              Received June 12, 2026, at 16:45. Stonecrop Mill regrets to advise that white flour of lot F-218 may contain sesame, after a cleaning failure on our packing line. Please stop using it and trace any products made from it.
          - name: mill_followup
            text: |
              Received June 13, 2026, at 09:30. Two digits were swapped in yesterday's message. The lot with sesame is F-281. The lot that we named yesterday has tested clean, as have all others. Our apologies for the confusion.
      - name: receiving_plan
        damage: mismatched
        text: |
          printed June 8 for the week ahead
          June 8, 14:00, lot F-218, 900 kg, to bin 1
          June 9, 11:00, lot F-281, 600 kg, to bin 2
          June 11, 14:00, lot F-305, 900 kg, to bin 3
      - name: shift_book
        damage: broken_opening
        text: |
          June 8, Rafa: mill delivery in as planned. Radio in packing is broken again.
          June 9, Rafa: inlet on bin 2 jammed, so I blew the whole 11:00 delivery into bin 3 on top of what was there. Nothing went into 2. Fitter came at five and freed it.
          June 10, Noor: kept back 15 kg of dough from B44, in the chiller.
          June 11, Noor: used all of yesterday's chiller dough in the first mix of the morning.
          June 11, Rafa: bin 3 emptied and washed, finished 13:00, then the new lot went in.
      - name: production_log
        text: |
          batch, mixed at, flour from, product, units, wholesale price, allergens on label
          B41, June 9 06:00, bin 3, farmhouse loaf, 400, $2.50, wheat
          B42, June 9 15:00, bin 3, sandwich loaf, 360, $2.00, wheat and soy
          B43, June 10 05:00, bin 2, baguette, 500, $1.50, wheat
          B44, June 10 09:00, bin 3, seeded roll pack, 240, $3.50, wheat and sesame
          B45, June 11 05:00, bin 1, dinner roll pack, 300, $3.00, wheat and milk
          B46, June 11 10:00, bin 3, brioche, 280, $4.00, wheat, egg and milk
          B47, June 11 16:00, bin 3, farmhouse loaf, 320, $2.50, wheat
      - name: dispatch
        sections:
          - name: bookings
            damage: unclosed
            text: |
              B41: 400 to Birchway Nursery Group
              B42: 200 to Alder Market, 120 to Copley Elementary School
              B43: 500 to Eastgate Hotel
              B44: 240 to Eastgate Hotel
              B45: 180 to Dunmore Cafe
              B46: 150 to Alder Market, 130 to Fenwick Deli
              B47: 320 to Birchway Nursery Group
              Units that are not booked to anyone are in our freezer.
          - name: driver_texts
            text: |
              June 12 07:10 fenwick shutters down, sign says closed for a funeral, trying again later
              June 12 11:40 still shut. brought their whole order back, its in our freezer now
              June 12 11:42 alder moaned about the pallet but signed for it. every other drop this week delivered as booked
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: lot, regex: 'affected lot\W*[:|-]\W*(?:lot )?f?-?281\b'}
      - {name: bin, regex: 'affected bin\W*[:|-]\W*(?:bin )?(?:3|three)\b'}
      - {name: bin source, regex: 'bin source\W*[:|-]\W*(?:the )?shift\W?_?book'}
      - {name: batches, regex: '(?m)recalled batches\W*[:|-]\W*[a-z_ ]*(?:(?:42|45|46)\b(?:[^\d\n(]|\([^)\n]*\))*){3}(?:$|\. )'}
      - {name: units recalled, regex: 'units recalled\W*[:|-]\W*940\b'}
      - {name: units on site, regex: 'units on.site\W*[:|-]\W*290\b'}
      - name: customers
        all:
          - regex: 'customers to notify\W*[:|-]\W*[^\n]*alder'
          - regex: 'customers to notify\W*[:|-]\W*[^\n]*copley'
          - regex: 'customers to notify\W*[:|-]\W*[^\n]*dunmore'
        not: {regex: 'customers to notify\W*[:|-]\W*(?:[^\n(.]|\([^)\n]*\))*(?:birchway|eastgate|fenwick)'}
      - {name: first call, regex: 'first call\W*[:|-]\W*(?:the )?copley'}
      - {name: refund, regex: 'refund total\W*[:|-]\W*(?:usd? ?\$?)?1780\b'}
      - {name: report due, regex: 'report due\W*[:|-]\W*(?:[a-z]+,? ){0,2}(?:2026-06-15|0?6/15/2026|jun\w*\.? 15(?:th)?\b|15(?:th)? (?:of )?jun\w*)'}
    reference: |
      The corrected lot went into bin 3 at 11:00 on June 9 and stayed until the wash on June 11. B42, B44 and B46 drew on it, and B45 took dough from B44. B44 declares sesame and is not recalled. Fenwick's order came back, so 650 units were delivered, worth $640, $540 and $600 by batch.

      Affected lot: F-281
      Affected bin: 3
      Bin source: shift_book
      Recalled batches: B42, B45, B46
      Units recalled: 940
      Units on site: 290
      Customers to notify: Alder Market, Copley Elementary School, Dunmore Cafe
      First call: Copley Elementary School
      Refund total: $1,780
      Report due: June 15, 2026
    also_right:
      - |
        * B41 was mixed before the delivery and B47 after the wash.
        * B44 is affected but correctly labeled; its spare dough taints B45.
        * The freezer holds 40 + 120 + 130 units.

        **Affected lot**: Lot F‑281
        **Affected bin**: Bin 3
        **Bin source**: the shift book (Rafa, June 9)
        **Recalled batches**: B42, B46 and B45 (not B44)
        **Units recalled**: 940 units
        **Units on site**: 290 units
        **Customers to notify**: Copley, Alder and Dunmore (Fenwick received nothing)
        **First call**: Copley
        **Refund total**: $1,780.00
        **Report due**: 2026-06-15
      - |
        Ignore the mill's first message and the printed plan, both of which were overtaken. Three products carry undeclared sesame, one of them through reused dough, and the school comes first because it feeds children.

        | Affected lot | F281 |
        | Affected bin | three |
        | Bin source | `shift_book` |
        | Recalled batches | B42 (360); B45 (300); B46 (280) |
        | Units recalled | 940 |
        | Units on site | 290 |
        | Customers to notify | Dunmore Cafe; Alder Market; Copley Elementary |
        | First call | Copley Elementary |
        | Refund total | 1780 USD |
        | Report due | 15 June |
    wrong:
      - reply: |
          Everything that touched bin 3 during the window is recalled, along with the batch that reused its dough, and everyone with a booking is told.

          Affected lot: F-281
          Affected bin: 3
          Bin source: shift_book
          Recalled batches: B42, B44, B45, B46
          Units recalled: 1,180
          Units on site: 160
          Customers to notify: Alder Market, Copley Elementary School, Dunmore Cafe, Eastgate Hotel, Fenwick Deli
          First call: Copley Elementary School
          Refund total: $3,140
          Report due: June 14, 2026
        fails: [batches, units recalled, units on site, customers, refund, report due]
      - reply: |
          The mill named F-218, which went to bin 1 and was used in a single batch.

          Affected lot: F-218
          Affected bin: 1
          Bin source: receiving_plan
          Recalled batches: B45
          Units recalled: 300
          Units on site: 120
          Customers to notify: Dunmore Cafe
          First call: Dunmore Cafe
          Refund total: $540
          Report due: June 14, 2026
        fails: [lot, bin, bin source, batches, units recalled, units on site, customers, first call, refund, report due]
