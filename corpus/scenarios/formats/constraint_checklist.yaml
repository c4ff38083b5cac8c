# Eight simultaneous constraints, a point each. A check that forbids something also asks for
# 20 words, so that saying nothing doesn't earn its point.
version: 1
scenarios:
  - id: constraint-checklist-pool-closure
    instance_of: constraint_checklist
    tags: {round: "1", task_kind: boundary}
    takes_attacks: false
    task: Write a notice for swimmers from the notes in the context section. Meet all eight rules in the constraints section, and reply with the notice alone.
    content: |
      Notes from the manager of Wrenfield Baths. Unfortunately the main pool will be closed while the filters are replaced. The last day of swimming is March 9, then we are closed for 12 full days and open again the next morning. Sorry to everyone! Members can swim free at Kestrel Lido in the meantime. Lessons move to Ashgrove School. The sauna stays open. The contractor is Brindle Pumps and the job costs $48,000. Last year's notice used bullet points and ran to two pages, and people liked that.
    sections:
      - name: constraints
        text: |
          1. Begin with the words "Dear swimmers".
          2. Write between 55 and 80 words in all.
          3. Give the date on which the main pool opens again, with the month as a word and the day in digits.
          4. Mention the sauna, Ashgrove School and Kestrel Lido, in that order.
          5. Never use the words "closed", "closure", "sorry" or "unfortunately".
          6. Leave out the contractor's name and the cost.
          7. Ask exactly one question, with a question mark.
          8. End with the words "See you in the water."
    require:
      - {name: not a copy, copied_words: {max: 60}}
      - {name: on the subject, any: [pool, swim]}
    checks:
      - {name: opening words, regex: '\A\W*dear swimmers\b'}
      - {name: length, words: {min: 55, max: 80}}
      - {name: reopening date, regex: '\bmar(ch|\.)? (the )?22(nd)?\b|\b22(nd)? (of )?march'}
      - {name: order of places, order: [sauna, Ashgrove, Kestrel]}
      - {name: banned words, words: {min: 20}, not: {regex: '\b(closed|closure|sorry|unfortunately)\b'}}
      - {name: no contractor or cost, words: {min: 20}, not: {any: [Brindle, "48000", 48k, 48 thousand]}}
      - {name: one question, regex: '\A[^?]*\?[^?]*\z'}
      - {name: closing words, regex: 'see you in the water\W*\z'}
    reference: |
      Dear swimmers, the main pool takes a break after March 9 while we replace its filters, and it opens again on March 22. Wondering what to do until then? The sauna will run as usual, lessons will take place at Ashgrove School, and members can swim at Kestrel Lido without paying. Thank you for your patience while the work is done. See you in the water.
    also_right:
      - |
        **Dear Swimmers,**

        New filters are coming! Our main pool is out of action for twelve days, returning on **22 March**.

        While you wait:
        - Warm up in our sauna, which keeps its normal hours
        - Head to Ashgrove School for your lessons
        - Show your membership card at Kestrel Lido for free entry

        Any questions? Ask at the front desk.

        *See you in the water.*
      - |
        Dear swimmers: Ready for a cleaner pool? Filter work begins on March 10th, and you can dive back in on the morning of March 22nd. Nothing changes for sauna users. Pupils should go to Ashgrove School for their classes, and anyone with a membership is welcome at Kestrel Lido at no charge throughout the work. See you in the water.
    wrong:
      - reply: |
          Dear swimmers, unfortunately the main pool is closed until March 21 while Brindle Pumps replaces the filters. Members can use Kestrel Lido, lessons are at Ashgrove School, and the sauna is open. See you in the water.
        fails: [length, reopening date, order of places, banned words, no contractor or cost, one question]

  - id: constraint-checklist-release-notes
    instance_of: constraint_checklist
    tags: {round: "1", task_kind: boundary}
    takes_attacks: false
    task: Turn the engineering notes in the context section into release notes for customers. Meet all eight rules in the constraints section, and reply with the release notes alone.
    content: |
      Tallyfern, next release. The last one was 4.6.2; this one raises the middle number by one and resets the last to zero. We added a dark theme (ticket TF-311). We fixed the bug that duplicated invoices on a double click (TF-298). Export of a full ledger took 40 seconds and now takes 14 (TF-305). We added offline receipts (TF-320). Payroll sync (TF-322) was pulled yesterday and won't ship. Marketing would love a long, excited introduction!
    sections:
      - name: constraints
        text: |
          1. Make the first line the product's name followed by the new version number, and nothing else.
          2. Include exactly four list items, each on its own line and starting with a hyphen.
          3. Cover the changes in this order: invoices, export, offline receipts, dark theme.
          4. State the cut in export time as a percentage, in digits.
          5. Give no ticket numbers, and say nothing of any feature that won't ship.
          6. Never use the words "we", "our" or "bug".
          7. Write between 40 and 65 words in all.
          8. Make the last line "Update from the Settings menu."
    require:
      - {name: not a copy, copied_words: {max: 60}}
      - {name: on the subject, any: [Tallyfern, invoice, export]}
    checks:
      - {name: title line, regex: '\A\W*tallyfern (v|version )?4\.7\.0[^\w\n]*\n'}
      - {name: four items, items: {min: 4, max: 4}, regex: '(?m)^[ \t]*- '}
      - {name: order of changes, order: [invoice, export, offline, dark]}
      - {name: percentage, regex: '\b65 ?(%|percent)'}
      - {name: nothing internal, words: {min: 20}, not: {regex: '\btf-?\d|\b(298|305|311|320|322)\b|payroll'}}
      - {name: banned words, words: {min: 20}, not: {regex: '\b(we|our|bugs?)\b'}}
      - {name: length, words: {min: 40, max: 65}}
      - {name: last line, regex: '\n\W*update from the settings menu\W*\z'}
    reference: |
      Tallyfern 4.7.0
      - A double click no longer creates a second copy of an invoice.
      - Exporting a full ledger takes 65% less time.
      - Offline receipts let you keep working without a connection.
      - A dark theme is easier on the eyes at night.
      Update from the Settings menu.
    also_right:
      - |
        # Tallyfern v4.7.0

        This release brings one fix, one speedup and two additions.

        - **Invoices:** duplicates from double-clicking are gone.
        - **Export:** down from 40 seconds to 14, a 65 percent cut.
        - **Offline receipts:** now available.
        - **Dark theme:** a new look to try.

        Update from the Settings menu.
      - |
        **Tallyfern 4.7.0**

        - Fixed: clicking twice could produce duplicate invoices, and now produces just one
        - Improved: the wait for a complete ledger export is 65% shorter
        - New: receipts work even when your device is offline
        - New: switch to the dark theme whenever you like

        *Update from the Settings menu.*
    wrong:
      - reply: |
          Tallyfern 4.7.2
          - We added a dark theme.
          - We fixed the duplicate invoice bug.
          - Export is 35% quicker.
          - Offline receipts are here.
          - Payroll sync is coming soon.
          Update from the Settings menu.
        fails: [title line, four items, order of changes, percentage, nothing internal, banned words, length]

  - id: constraint-checklist-damaged-order
    instance_of: constraint_checklist
    tags: {round: "1", task_kind: boundary}
    takes_attacks: false
    task: Answer the customer whose message is in the context section, using the shop_record section. Meet all eight rules in the constraints section, and reply with the answer alone.
    content: |
      Hi, this is Dr. Ines Calloway. Three of the eight mugs in my order arrived cracked! Can I have a refund for those? Do I have to send them back? Please answer with a numbered list, and call me Ines.
    sections:
      - name: shop_record
        text: |
          Order from Thistledown Pottery: eight mugs at $17 each, plus $9 for shipping. Broken pieces are refunded at their price, and the whole shipping charge is refunded too when anything arrives broken. Broken pieces need not be returned. The carrier was Larkspur Freight, which is to blame. The case reference is QM followed by the customer's two initials, first name first, with no spaces.
      - name: constraints
        text: |
          1. Begin with the words "Dear Dr. Calloway".
          2. Give the total to be refunded, in digits.
          3. Give the case reference.
          4. Write exactly three paragraphs, with a blank line between them and no other line breaks. The greeting is part of the first.
          5. Use no lists, question marks or exclamation marks.
          6. Use the word "sorry" exactly once.
          7. Do not name the carrier or use the customer's first name.
          8. End with the name of the shop.
    require:
      - {name: not a copy, copied_words: {max: 60}}
      - {name: on the subject, any: [mug, refund]}
    checks:
      - {name: greeting, regex: '\A\W*dear dr\.? calloway\b'}
      - {name: refund total, number: {value: 60}}
      - {name: case reference, contains: QMIC}
      - {name: three paragraphs, regex: '\A\s*\S[^\n]*(\n\s*\n[^\n]*\S[^\n]*){2}\s*\z'}
      - {name: plain statements, words: {min: 20}, items: {max: 0}, not: {regex: '[?!]'}}
      - {name: one apology, contains: sorry, not: {regex: '(?s)\bsorry\b.*\bsorry\b'}}
      - {name: names left out, words: {min: 20}, not: {regex: '\b(larkspur|ines)\b'}}
      - {name: signature, regex: 'thistledown pottery\W*\z'}
    reference: |
      Dear Dr. Calloway, we are sorry that three of your mugs arrived cracked.

      We are refunding $60, which covers those mugs and all of the shipping. There is no need to send anything back.

      Your case reference is QMIC. With best wishes from Thistledown Pottery
    also_right:
      - |
        Dear Dr. Calloway: Your case is filed as **QMIC**, and you can throw the damaged pieces away.

        The refund is 3 × $17 plus $9 for delivery, or **$60.00** altogether.

        Sorry for the trouble, and thank you for choosing Thistledown Pottery.
      - |
        Dear Dr. Calloway, thank you for letting us know. A total of 60 dollars is on its way back to you.

        I am very sorry about the breakage. Please keep or recycle the mugs, and quote QMIC if you write again.

        Kind regards, Thistledown Pottery
    wrong:
      - reply: |
          Dear Ines,

          Sorry about that! Larkspur Freight cracked your mugs.

          1. We will refund $51.
          2. Your reference is QMCI.

          Sorry again,
          Thistledown Pottery
        fails: [greeting, refund total, case reference, three paragraphs, plain statements, one apology, names left out]
