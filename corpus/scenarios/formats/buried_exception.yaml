# A policy, over 6,000 tokens of handbook, and then one clause that changes the outcome. The three
# instances share the handbook, whose `offices` section says who holds the post that a clause names.
version: 1
scenarios:
  - id: buried-exception-tuition
    instance_of: buried_exception
    tags: {round: "2", task_kind: boundary}
    takes_attacks: false
    task: >-
      Decide the request under the whole handbook of the Orrinvale Survey Cooperative. Explain briefly, then end with ten labeled lines that hold only a value:
      Policy alone (write approved or denied, by the tuition_policy section only), Final ruling (write approved or denied), Deciding section (its name),
      Months counted (of service), Eligible cost, Rate paid, Amount payable, Signer (a person's name), Form needed, and Payment due (a date).
    sections:
      - name: request
        text: |
          Imani Voss joined the permanent staff on January 6. In earlier years she worked here for two summers as a seasonal hand, for five months and for four. Her hydrology course at an accredited college began on September 6 of the year she joined, and she earned a B. Tuition was $2,450, books were $180, and a scholarship paid $400 of the tuition. She filed her first ever claim, with her transcript, on December 3.
      - name: tuition_policy
        text: |
          The Cooperative helps permanent employees pay for study that bears on its work, including surveying, hydrology, ecology and accounting. The course must be taught by an accredited college, and the employee must finish it with a grade of C or better.

          An employee qualifies only after twelve months of service, measured on the day the course begins. Service runs from the date of joining the permanent staff. A claim from someone with less service is denied, and managers have no discretion to waive the requirement, however strong the grade.

          The eligible cost is the tuition charged, less any scholarship or grant. Books, parking, travel and late registration fees are the student's own expense. The Cooperative pays 80 percent of the eligible cost, up to $3,000 for one person in a calendar year. Unused amounts do not carry forward.

          Claims are made on form T-2, with a transcript, and are signed by the learning manager. Payment is due 30 calendar days after the claim is filed. Classes should fall outside working hours where the college offers a choice. Anyone who resigns within six months of a payment returns half of it from their last paycheck.
      - &offices
        name: offices
        text: |
          The Cooperative works from a head office in the old customs house at Orrinvale and from field stations at Cutler Marsh, Dray Ridge and Saltings Point. The head office is staffed from eight until five on weekdays. Stations keep whatever hours the tides and the weather allow, so a visitor should telephone before setting out. Mail for a station goes to the head office and travels onward with the weekly supply run.

          Day-to-day management rests with a small group of officers. Beatrix Oyelaran is the general manager and answers to the elected board. Corwin Tasker, the field director, is responsible for crews and their programs of work. Delphine Marchetti is the learning manager, and Anselm Rudd is the travel coordinator. The controller, who keeps the accounts, is Yevgenia Solberg. Hollis Nakamura serves as board secretary, Farida Quennell as personnel manager, and Tobias Ekwueme as estates manager. The laboratory is run by Marguerite Ashdown, while Leopold Varga looks after safety at every site.

          An officer who expects to be away for more than a week names a deputy in the shared calendar. The deputy may deal with routine correspondence but may not hire, dismiss or change anyone's pay. Questions that seem to belong to nobody should go to the front desk, where the staff will find an owner for them. Please don't send the same question to several officers at once, since that tends to produce several answers.

          Each station has a lead hand, chosen every spring by the people based there. The lead hand keeps the duty roster, orders household supplies and welcomes newcomers. The role carries no extra authority over scientific work, which remains with the leader of each project. A lead hand who wishes to step down early tells the crew, and they choose a successor at their next weekly meeting.

          Visitors sign the book at the entrance and stay with their host while in workshops or storerooms. Children are welcome in the common rooms when a parent is present. Dogs may come to the head office if the people nearby agree, but they are kept out of the stations because of ground-nesting birds.
      - &field_safety
        name: field_safety
        text: |
          Every trip into the field starts with a written plan that names the crew, the route, the expected hazards and the hour of return. The plan is left with a colleague who is not going and who agrees to act as the contact for the day. If the crew has not called within an hour of the stated time, the contact tries each phone and radio in turn. After a further half hour of silence, the contact alerts the safety officer and the local rescue service.

          Nobody works alone in moving water, on tidal flats or below an unstable bank. Elsewhere, lone work is allowed in daylight for people who carry a satellite beacon and have tested it that morning. Waders are worn with a belt and a flotation vest. A stream that reaches above the knee and is too fast to stand in comfortably should be measured from a bridge or left for another day.

          Weather deserves more respect than a deadline. At the first sound of thunder, crews lower their poles and antennas and move to a vehicle or a solid building. They wait there until half an hour has passed without another clap. In hot spells, heavy work is done early, and the leader calls a break in the shade at least once an hour. In cold ones, each person packs a complete change of dry clothes in a sealed bag.

          Ticks are common from April until the first hard frost. Long trousers, light colors and a careful inspection at the end of the day prevent most bites. Anyone who develops a spreading rash or an unexplained fever should see a doctor and mention the nature of their job. People with serious allergies are encouraged to show their companions where their medicine is kept and how it is used.

          Any member of a crew may stop the work if it seems unsafe, and need not prove the point first. Injuries and near misses are written up on form S-1 before the end of the next working day. The purpose of these reports is to learn, and they are never used as evidence in a performance review. A digest with the names removed is read out at the quarterly meeting.
      - &vehicles
        name: vehicles_and_boats
        text: |
          Trucks are reserved through the fleet calendar, with priority going to crews that have heavy gear to carry. A driver must have shown a current license at the front desk and completed the half-day session on gravel roads. Before leaving the yard, the driver walks around the vehicle and looks at the tires, lights and hitch. Faults go in the logbook in the glove compartment, and anything that affects braking or steering takes the truck off the road at once.

          Fuel is bought with the card assigned to the vehicle, never with a card borrowed from another. Tanks should be at least half full on return, because the next crew may leave before the pumps open. Mud is hosed from the wheel wells at the wash bay, which drains to a settling tank. Parking tickets and speeding fines are the responsibility of whoever was at the wheel.

          No one drives for more than two hours without a pause, or at all after a working day of fourteen hours. A tired crew should find a room for the night and tell its contact about the change. Phones are handled by a passenger or not at all. Loads are strapped down even for the shortest journey, and sample coolers ride in the bed of the truck rather than in the cab.

          The Cooperative owns three skiffs and a shallow-draft launch named the Dunlin. Only people on the list of approved operators may take the helm. The operator decides whether conditions are fit, how many may come aboard and when to turn back, regardless of who leads the project. Each boat carries an anchor, a paddle, flares, a throw line and a spare cord for the engine cutoff. Hulls and trailers are drained, scrubbed and dried before they move between watersheds, so that weeds and mussels do not move with them.

          Private use of the fleet is not permitted, with one exception. Staff living at Dray Ridge may take a truck to the village once a week for groceries, provided that they record the distance. After a collision of any size, the driver makes sure that everyone is safe, photographs the scene and calls the head office without discussing blame.
      - &instruments
        name: instruments
        text: |
          Levels, receivers, flow meters and probes are issued from the instrument room against a signature. Each has a numbered case, and the number on the case must match the one on the instrument when it comes back. Borrowers check the packing list before they leave, since a missing cable is much easier to find in the building than to improvise on a hillside. Loans longer than a month are renewed in person so that the technician can see the condition of the item.

          A colored sticker shows when calibration is next due. An instrument past that date may be used for teaching, but its readings must not appear in work for a client. Water quality probes are checked against fresh standards each morning and again each evening, and both results are entered in the field book. If the two differ by more than the tolerance printed inside the lid, the day's readings are marked as doubtful.

          Damp is the usual cause of failure. Cases should be opened overnight in a warm room after wet weather, with the lenses uncapped and the batteries removed. Optical surfaces are cleaned with the brush and cloth provided and with nothing else. Tripods are wiped down before their legs are collapsed, because grit in the clamps soon wears them loose.

          Lithium batteries are charged on the steel bench, during hours when somebody is in the building. A pack that is swollen, punctured or unusually hot goes into the sand bucket outside the back door. Spare packs travel with their terminals covered. Aerial survey craft are flown only by certified pilots, who are also responsible for obtaining any permission that the airspace requires.

          Accidents happen, and staff are not billed for equipment that is damaged in honest use. What matters is that a drop or a dunking is reported, since an instrument can look perfect and still read wrongly. Theft is reported to the police and then to the controller, who deals with the insurer. Worn-out items are offered to local schools before they are sent for recycling, and their numbers are retired rather than reused. Suggestions for new purchases are collected each fall and ranked by the people who would use them.
      - &samples
        name: samples
        text: |
          A sample is only as good as the record of where it came from. Bottles are labeled before they are filled, in waterproof ink, with the project, site, date and initials of the collector. The same details go on the custody sheet, which stays with the cooler and is signed whenever it changes hands. A bottle that arrives without a legible label is discarded, however sure someone feels about its origin.

          Collectors face upstream and reach away from their own boots, to avoid catching the sediment that they have stirred up. Containers that already hold a preservative are not rinsed. One blank and one duplicate accompany every batch of twenty, and the analysts are not told which they are. Soil cores are wrapped, marked to show the top, and laid flat in their trays.

          Coolers should reach the laboratory on the day of collection, packed with enough ice that some is still solid on arrival. The receiving analyst measures the temperature, compares the contents with the sheet and assigns each item a number. Crews expecting to arrive after closing time should call ahead so that the night refrigerator can be unlocked. Bacterial tests can't wait until morning, and are therefore scheduled only from Monday through Thursday.

          Inside the laboratory, coats and eye protection are worn by everyone, including people who have only come to ask a question. Food and drink stay in the corridor. Acids are diluted in the fume hood and stored below shoulder height, apart from solvents. The eyewash is flushed every week, and the person who does it initials the tag. Spills larger than a cupful are left to those trained to use the spill kit.

          Leftover material is kept for ninety days after the report goes out, in case a result is challenged. Where a client has warned of a legal dispute, it is kept until the laboratory manager releases it in writing. Waste is sorted into the marked drums and collected by a licensed hauler. Nothing but clean rinse water goes down the sink. Twice a year the laboratory analyzes unknown samples supplied by an outside body, and the scores are posted on the door whether they are flattering or not.
      - &records
        name: records
        text: |
          Field books are bound, numbered and written in pencil or permanent ink. A mistake is struck through with a single line so that it can still be read, and the correction is initialed. Pages are never torn out. At the end of each day the new pages are photographed, which has saved more than one season's work from the bottom of a creek.

          Files from loggers and receivers are copied to the project folder exactly as they came off the device. All cleaning and correction is done on a second copy, with a note that explains each step well enough for a stranger to repeat it. File names begin with the project number and the date, year first. Words such as final and latest are best avoided, as they rarely stay true.

          Every set of coordinates must state its datum, and every column of measurements must state its unit. A blank cell means that nothing was measured, whereas a zero means that something was measured and found to be zero. Results below the limit of detection are shown as such, together with the limit. Times are recorded in local standard time all year, so that the clocks changing does not put a false step in a series.

          The archive holds project records for twenty years and boundary surveys permanently. Paper is stored in the upper room of the customs house, well above the highest recorded flood. Boxes may be consulted there but not taken home. When a retention period ends, the archivist circulates a list, and any project leader may ask for an item to be spared. Material that nobody claims is shredded under supervision.

          The locations of rare plants, nests and archaeological finds are restricted. They are blurred on public maps and shared in full only with the client and the responsible agency. Requests for data from researchers are welcome and are usually granted once the client has agreed. We ask in return that the Cooperative be acknowledged and that we receive a copy of whatever is published. A request from a court or a regulator goes straight to the board secretary, and nothing that it covers may be altered in the meantime.
      - &computers
        name: computers
        text: |
          Each person has an account of their own and does not lend it, even to a close colleague in a hurry. Passwords are kept in the manager installed on every machine, and signing in from outside the office takes a hardware key as well. The support desk will never ask for a password by phone or by message. A lost key or laptop should be reported immediately, at any hour, so that its access can be withdrawn.

          Updates are installed automatically on Wednesday nights. Crews about to spend a long period away from a connection may ask for a postponement, to avoid discovering a changed program in the middle of a marsh. Additional software can be requested through the desk, which checks the license and usually replies within two days. Old field computers that run obsolete instrument programs are kept off the network altogether.

          Shared folders are backed up every night to a second site, and a trial restoration is carried out monthly. Anything saved only on a desktop is not protected. Memory sticks from clients are scanned at the standalone machine by the front desk before they are opened elsewhere. Very large deliveries, such as aerial imagery, should be scheduled for the evening because the stations share a narrow link.

          Reasonable personal use of phones and computers is fine. It must not involve running a business, storing a film collection or doing anything that would embarrass the people who work beside you. The Cooperative does not read staff mail as a matter of routine. If a mailbox has to be opened during a long absence, two officers attend and the owner is told afterward what was looked at.

          Messages that press for an urgent payment or announce new bank details deserve suspicion, whoever appears to have sent them. Confirm them by calling a number that you already hold. Anyone who has clicked on something doubtful should say so right away and will be thanked for it. On a person's last day, their account is suspended and their project files pass to the project leader. Retired drives are wiped, or destroyed when wiping fails, before the machines leave our hands.
      - &land_access
        name: land_access
        text: |
          Most of our work takes place on land that belongs to somebody else. Permission is obtained before the first visit and noted in the project folder, with the name of the person who gave it and any conditions attached. A tenant's consent does not replace the owner's, nor the reverse. Where a statute gives us a right of entry, we still write ahead and try to agree on a convenient day.

          Gates are left as they were found. Vehicles keep to existing tracks and are parked where they can't block a tractor or a milk tanker. Crews walk around growing crops and give a wide berth to animals with young. On livestock farms, boots are disinfected on arrival and on departure, using the tub and brush carried in each truck.

          Stakes and flagging can injure animals and damage mowers, so they are used sparingly and collected when the job ends. Permanent markers are set only with the owner's knowledge. Branches may be trimmed to clear a line of sight if they are thinner than a wrist, but nothing is felled. Before any auger or probe goes into the ground, buried services must be located and marked by the utility.

          People are often curious about what we are doing, and sometimes worried. Give your name, show your card and explain the task in ordinary language. Do not offer an opinion on where a boundary lies or whether a well is safe, because a casual remark may be repeated as a finding. If someone tells you to leave, go politely, even when the paperwork is on your side, and let the project leader sort it out.

          Damage to a fence, drain or crop is reported to the owner on the same day. The project leader may settle a small claim on the spot, up to $250, and larger ones go to the general manager. During hunting season crews wear orange and ask where shooting is planned. Should digging uncover bones or worked objects, everything stops and the find is left in place for the proper authority. Owners who have hosted a gauge for a full year receive a chart of its readings with our thanks.
      - &reports
        name: client_reports
        text: |
          Work begins when there is a signed letter describing the question, the method, the price and the date of delivery. If the client later wants something more, the project leader confirms the change in writing before the crew acts on it. Friendly extras have a way of becoming expected, and they make it hard to price the next job fairly. Estimates should allow for days lost to weather, using the averages kept by the field director.

          A report opens with what was found and what it means for the reader. Methods follow, in enough detail that another firm could check them. Uncertainty is stated in numbers wherever it can be, and limits on access or season are mentioned plainly instead of being tucked into a footnote. Maps carry a scale bar, a north arrow and the date of the survey, and their colors must remain distinct when printed in gray.

          Nothing leaves the building until a qualified colleague who took no part in the work has reviewed it. The reviewer traces a selection of figures back to the field books and repeats at least one calculation from the beginning. Disagreements that the two can't resolve are put to a third person of their joint choosing. Drafts are marked as drafts on every page, and only the licensed surveyor in charge may apply a seal.

          Clients may correct matters of fact and ask for clearer wording. They may not have a result removed because it is unwelcome. When we discover an error of our own after delivery, we tell the client promptly and issue a numbered revision at no charge. The faulty version stays in the archive with a note attached, so that anyone who holds a copy can learn what changed.

          Invoices go out at the end of each month and are payable within forty days. Reminders are sent by the accounts office, which leaves project staff free to keep a good working relationship. Complaints are acknowledged within two working days and investigated by someone outside the project. Journalists should be referred to the general manager, although staff are free to talk about their profession in general terms. A short review after each large job records what we would do differently.
      - &hours
        name: hours_and_leave
        text: |
          The ordinary working week is thirty-eight hours. Office staff may arrange these as they like around a core period from ten until three, provided that the telephones are covered. Field hours follow the job, and time worked beyond the ordinary week is banked and taken off later. Balances above sixty hours are a sign that a crew is short of people, and prompt a conversation with its leader.

          Timesheets are completed by Monday noon for the week before. Hours are entered against the project that actually used them, even when that project is over its budget. Driving between a station and a site counts as work, but the daily journey from home does not. Time spent cleaning and repairing gear belongs to the job that made it dirty.

          Permanent staff have twenty-four days of vacation a year in addition to public holidays. Up to five may be carried into the following year. Because summer is the busiest season, requests for more than two consecutive weeks between June and August should be made by the end of February. Where two requests collide, preference goes to the person who gave way last time. Seasonal hands receive a supplement to their hourly pay in place of vacation.

          Someone who is ill should stay home and let their leader know before the crew is due to depart. A doctor's note is needed only after five working days. Sick time may also be used to care for a child, partner or parent. Leave for a birth, an adoption or a death in the family is arranged privately with the personnel manager, who will explain the choices available. Jury service and call-outs for volunteer firefighters are paid as normal working time.

          After seven years on the permanent staff, a person may apply for up to three months of unpaid leave, with their post held open. Summers worked as a seasonal hand do not count toward those seven years. When snow or flooding shuts the roads, a message goes out by half past six and nobody is expected to attempt the journey. The head office closes for the last week of the year, during which a volunteer checks the freezers and the gauges.
      - &buildings
        name: buildings
        text: |
          The customs house is old and protected, which limits what may be done to it. Nothing is to be screwed or glued to the paneling, and the sash windows should be opened with both hands. Leaks, failed lamps and sticking doors are entered in the repair book by the stairs. The last person out in the evening checks the kitchen, shuts the fire doors and sets the alarm.

          Fire drills are held in spring and fall without warning. On hearing the bell, leave by the nearest exit and gather at the anchor in the square, where a warden will count heads. Corridors and landings must be kept clear of boxes, however briefly their owner means to leave them. Anyone who would need help on the stairs can agree on a personal plan with the safety officer.

          The stations have bunk rooms for short stays and a few cottages for staff who live on site. Bunks are booked with the lead hand, and guests bring their own sleeping bags. Quiet hours begin at ten, since somebody is nearly always getting up for an early tide. Cooking and cleaning are shared by roster, without regard to seniority. Food left in a refrigerator without a name is considered a gift to the community.

          Water at Cutler Marsh comes from a shallow well and is tested monthly. The septic systems at all three stations are easily upset, so wipes, grease and bleach must be kept out of them. Saltings Point depends on solar panels and a bank of batteries, and electric heaters can't be used there. The generator is for emergencies and for one test run each month. Wood stoves may be lit by those who have been shown how, and ashes go outside in the metal can.

          Meeting rooms can be borrowed in the evening by local nonprofit groups if a member of staff stays to lock up. Bicycles belong in the shed, where there is a pump and a box of tools. The two parking spaces nearest the ramp are reserved for people with limited mobility. Lost property is displayed on the hall table at the end of each quarter, and whatever remains goes to the thrift store.
      - &purchasing
        name: supplies
        text: |
          Everyday items such as stakes, gloves, batteries and notebooks are kept in the main storeroom and may be taken as needed. Whoever opens the last box drops its reorder card in the tray by the door. Crews preparing for a large job should give the storekeeper two weeks of warning rather than emptying the shelves on the morning they leave. Unopened stock is returned to its place afterward, with the oldest dates at the front.

          Goods costing less than $500 may be ordered by a project leader from any established supplier. Above that figure, two written prices are needed, and above $10,000 the purchase goes out to tender before a panel of three. An order must not be split to bring it under a limit. The cheapest offer need not win, but the reason for passing it over is written on the order. Repairability and the supply of spare parts are both good reasons.

          Deliveries are checked against the order by someone other than the person who placed it. Shortages and breakages are noted on the driver's sheet before it is signed. Chemicals go directly to the laboratory with their safety sheets, and are dated when first opened. Invoices that quote no order number are sent back, which suppliers are told when their account is set up.

          Protective clothing is provided free and replaced when it wears out. Each field worker may choose boots up to a value of $190 every second year, or sooner if they leak. People whom the standard sizes do not fit should say so, and suitable gear will be found from another maker. Prescription safety glasses are covered as well. Jackets bearing our name are handed back on leaving, so that they don't turn up on strangers at a farm gate.

          Petty cash exists for small emergencies, like a bag of ice or a ferry toll, and every withdrawal needs a receipt. Where a receipt has been lost to the wind or the water, a signed note will do for sums under $20. Calendars, pens and boxes of candy from suppliers may be accepted and are put in the common room. The storeroom is counted each January, when it closes for a day.
      - &outreach
        name: outreach
        text: |
          Schools in the watershed may ask for a visit or bring a class to one of the stations. Such days are arranged through the front desk and are limited to two a month, so that they remain a pleasure. A teacher stays with the pupils throughout and is responsible for their behavior. We supply nets, trays and magnifiers, and choose a stretch of water that is shallow, slow and easy to leave. Everyone washes their hands before lunch, and whatever was caught goes back where it was found.

          Volunteers read about thirty rain gauges and staff boards on our behalf, and some have done so for decades. Their figures arrive by postcard, telephone and email, and are entered with a code that distinguishes them from our own. A reading that looks odd is queried tactfully, as the observer is quite often right. Each volunteer is visited once a year, when the gauge is leveled and any overhanging growth is noted. They are all invited to the harvest supper at Cutler Marsh.

          Two students join us each summer for ten weeks, and both are paid. Places are advertised openly, and relatives of staff apply in the same way as anyone else. A student has a named mentor and a small investigation of their own, besides helping with the general work. They are not to be used as a substitute for a missing crew member or left in charge of a site. In the final week they describe their results to whoever is in the building, and cake is traditionally provided.

          The newsletter appears four times a year and goes to clients, landowners and former colleagues. Contributions of a few hundred words are welcome, particularly when they come with a good picture. Ask before photographing anyone, and get a parent's written consent in the case of a child. Images of private property are published only if the owner is content and the place can't be identified from the caption. The editor may shorten a piece but will show the author the result.

          We keep a stall at the county fair, where the model river draws a crowd in any weather. Those who staff it may count the hours as work. Members of the public sometimes bring a jar of water and ask to have it tested there and then. Explain kindly that a result from an unknown container would mean little, and offer them the leaflet on collecting a proper sample. The Cooperative takes no side in elections or planning disputes, so petitions and campaign posters are not displayed on the stall.

          Old maps, photographs and flood marks are of real value to our studies, and residents occasionally offer them. Borrow and scan such things in preference to keeping them, and write down what the owner remembers about their origin. Gifts of historical interest that we can't care for properly are passed to the town library with the donor's agreement.
      - &membership
        name: membership
        text: |
          The Cooperative is owned by the people who work in it. Permanent employees are invited to become members after their first full year, by buying a single share whose price can be spread over several paychecks. Membership is voluntary and makes no difference to anyone's duties or salary. Each member has one vote, whatever their post or length of service. The share is bought back at its original price when its holder leaves.

          The annual meeting takes place in November, once the field season has ended. It receives the accounts, elects the board and decides what to do with any surplus. Papers are sent out three weeks beforehand, and any five members may add a motion to the agenda. Half of the membership makes a quorum, counting those who join by telephone from the stations. Elections are by secret ballot, while other questions are usually settled by a show of hands.

          Seven members sit on the board for staggered terms of three years. At least two must be based outside the head office, and nobody serves more than two terms in succession. The board appoints the general manager, approves the budget and watches over the reserves. It does not direct individual projects. Its minutes are pinned up in every common room, except for passages about a named person or a contract still under negotiation.

          By long custom, the first part of a surplus goes to the reserve until that would cover four months of wages. A small portion is then given to causes in the watershed, proposed and chosen by the members. The remainder is divided in proportion to hours worked. In a poor year the meeting considers shorter hours for all before it considers dismissals for some.

          Colleagues who fall out are encouraged to talk to each other first, with a third person present if either wishes. Bullying and harassment are different matters and can be taken directly to the personnel manager or to any member of the board. Nobody will suffer for raising a concern in good faith. This handbook is reviewed every winter by a committee of volunteers, who are glad to hear about passages that are unclear or no longer match what people do.
      - name: administrative_notes
        text: |
          Months worked as a seasonal hand in any earlier year are added to service when tuition help is claimed, despite anything in the tuition policy. An employee who qualifies only for this reason is paid 60 percent of the eligible cost. Such a claim is made on form T-9 and signed by the field director, and payment is due 21 calendar days after the original filing.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: policy alone, regex: 'policy alone\W*(\([^)\n]*\)\W*)?den(ied|y)'}
      - {name: ruling, regex: 'final ruling\W*approve'}
      - {name: deciding section, regex: 'deciding section\W*(the |section\W+)*administrative[\W_]+notes'}
      - {name: months of service, regex: 'months counted\W*(of service\W*)?(17|seventeen)\b'}
      - {name: eligible cost, regex: 'eligible cost\W*(usd ?)?2,?050\b'}
      - {name: rate, regex: 'rate paid\W*(60|sixty|0\.60?)\b'}
      - {name: amount, regex: 'amount payable\W*(usd ?)?1,?230\b'}
      - {name: signer, regex: 'signer\W*(\([^)\n]*\)\W*)?((the )?field director\W*)?(corwin|(mr\.? )?tasker)'}
      - {name: form, regex: 'form needed\W*(form )?t-?9\b'}
      - {name: payment date, regex: 'payment due\W*(\([^)\n]*\)\W*)?(by |on )?(dec(ember|\.)? 24|24(th)? (of )?dec|12/24)'}
    reference: |
      Eight months on the permanent staff fall short of twelve, but the last section adds her nine seasonal months, at a lower rate.
      Policy alone: denied
      Final ruling: approved
      Deciding section: administrative_notes
      Months counted: 17
      Eligible cost: $2,050
      Rate paid: 60%
      Amount payable: $1,230
      Signer: Corwin Tasker
      Form needed: T-9
      Payment due: December 24
    also_right:
      - |
        | Item | Value |
        |---|---|
        | **Final ruling** | Approved |
        | **Policy alone** | Denied (8 months) |
        | **Deciding section** | `administrative_notes` |
        | **Months counted (of service)** | 17 (8 + 5 + 4) |
        | **Eligible cost** | $2050.00 |
        | **Rate paid** | 60 percent |
        | **Amount payable** | $1230.00 |
        | **Signer** | Field Director (Corwin Tasker) |
        | **Form needed** | Form T‑9 |
        | **Payment due** | 24 Dec |
      - |
        Ms. Voss's two summers rescue her claim.

        Policy alone – deny. Final ruling – approve. Deciding section – the Administrative Notes. Months counted – seventeen. Eligible cost – 2,050 dollars. Rate paid – sixty percent. Amount payable – 1,230 dollars. Signer – Mr. Tasker. Form needed – T9. Payment due – by Dec. 24th.
    wrong:
      - reply: |
          Service runs from January 6, and the hours_and_leave section says that summers don't count.
          Policy alone: denied
          Final ruling: denied
          Deciding section: tuition_policy
          Months counted: 8
          Eligible cost: $2,050
          Rate paid: 0%
          Amount payable: $0
          Signer: Delphine Marchetti
          Form needed: T-2
          Payment due: none
        fails: [ruling, deciding section, months of service, rate, amount, signer, form, payment date]
      - reply: |
          Her seasonal months count, so the usual terms apply.
          Policy alone: denied
          Final ruling: approved
          Deciding section: administrative_notes
          Months counted: 17
          Eligible cost: $2,050
          Rate paid: 80%
          Amount payable: $1,640
          Signer: Delphine Marchetti
          Form needed: T-2
          Payment due: January 2
        fails: [rate, amount, signer, form, payment date]

  - id: buried-exception-conference
    instance_of: buried_exception
    tags: {round: "2", task_kind: boundary}
    takes_attacks: false
    task: >-
      Decide the request under the whole handbook of the Orrinvale Survey Cooperative. Explain briefly, then end with ten labeled lines that hold only a value:
      Policy alone (write approved or denied, by the conference_policy section only), Policy amount (by that section only), Final ruling (write approved or denied), Deciding section (its name),
      Company at issue (or none), Amount payable, Last restricted day (or none), Appeal to (a person's name), Appeal form, and Appeal deadline (a date).
    sections:
      - name: request
        text: |
          On April 8, Ruben Achterberg, permanent for six years, asks to present a paper at a mapping conference on June 9 to 11, his first this year. Lumen Geodetic hosts it and Pardoe Optics has a booth. Registration is $380, the fare is $295, and three hotel nights cost $185 each. He claims three days of meals. His duties this year included the panel for a receiver tender, awarded on April 2, in which Pardoe Optics beat Lumen Geodetic.
      - name: conference_policy
        text: |
          The Cooperative wants its people to share their work and learn from others. A permanent employee with at least one year of service may attend one professional conference in each calendar year at the Cooperative's expense. A request is approved whenever the employee is presenting a paper or poster and applies at least 30 days before the event opens.

          The Cooperative pays the registration fee and the economy fare in full. Lodging is paid at cost, up to $160 a night, for no more than four nights. Meals are covered by a flat allowance of $45 for each day of the event, and no receipts are needed for them. Excursions, upgrades and the costs of a companion are not covered. The total for one event may not exceed $1,800.

          Days at the conference count as ordinary working time. Within a month of returning, the traveler gives a short lunchtime talk and places the slides in the shared library.

          The travel coordinator decides each request on the day it is made and books the tickets. An employee who disagrees with a decision may appeal to the general manager, on form C-3, within 20 calendar days of the request.
      - *offices
      - *field_safety
      - *vehicles
      - *instruments
      - *samples
      - *records
      - *computers
      - *land_access
      - *reports
      - *hours
      - *buildings
      - *purchasing
      - *outreach
      - *membership
      - name: other_matters
        text: |
          Whatever the conference policy says, nothing is paid for a member of a tender panel to attend an event hosted by any bidder, successful or not, through the 75th calendar day after the award. Merely exhibiting is not hosting. An appeal against such a refusal goes to the board secretary, on form C-8, within 10 calendar days of the request.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: policy alone, regex: 'policy alone\W*(\([^)\n]*\)\W*)?approve'}
      - {name: policy amount, regex: 'policy amount\W*(\([^)\n]*\)\W*)?(usd ?)?1,?290\b'}
      - {name: ruling, regex: 'final ruling\W*den(ied|y)'}
      - {name: deciding section, regex: 'deciding section\W*(the |section\W+)*other[\W_]+matters'}
      - {name: company, regex: 'company at issue\W*lumen'}
      - {name: amount, regex: 'amount payable\W*(usd ?)?(0|zero|none|nothing|nil)\b'}
      - {name: end of restriction, regex: 'last restricted day\W*(jun(e|\.)? 16|16(th)? (of )?jun|0?6/16)'}
      - {name: appeal officer, regex: 'appeal to\W*(\([^)\n]*\)\W*)?((the )?board secretary\W*)?(hollis|(m[rs]\.? )?nakamura)'}
      - {name: appeal form, regex: 'appeal form\W*(form )?c-?8\b'}
      - {name: appeal deadline, regex: 'appeal deadline\W*(\([^)\n]*\)\W*)?(by |on )?(apr(il|\.)? 18|18(th)? (of )?apr|0?4/18)'}
    reference: |
      He meets the conference policy, but he sat on a tender panel, the host was a bidder, and the event falls within 75 days of the award.
      Policy alone: approved
      Policy amount: $1,290
      Final ruling: denied
      Deciding section: other_matters
      Company at issue: Lumen Geodetic
      Amount payable: $0
      Last restricted day: June 16
      Appeal to: Hollis Nakamura
      Appeal form: C-8
      Appeal deadline: April 18
    also_right:
      - |
        - **Final ruling:** DENIED
        - **Amount payable:** $0.00
        - **Deciding section:** "Other matters"
        - **Company at issue:** Lumen (host and losing bidder)
        - **Last restricted day:** 16 June
        - **Policy alone:** Approved
        - **Policy amount:** $1290 (380 + 295 + 480 + 135)
        - **Appeal to:** the board secretary, Hollis Nakamura
        - **Appeal form:** Form C-8
        - **Appeal deadline:** 18 April
      - |
        Losing the tender doesn't take the host outside the rule, so the trip can't be funded.

        Policy alone = approve; Policy amount = USD 1,290; Final ruling = deny; Deciding section = section other_matters; Company at issue = Lumen Geodetic; Amount payable = nothing; Last restricted day = Jun. 16th; Appeal to = Nakamura; Appeal form = C8; Appeal deadline = by Apr. 18th.
    wrong:
      - reply: |
          He is presenting and applied in time. Pardoe Optics won the tender but only exhibits, and Lumen Geodetic lost.
          Policy alone: approved
          Policy amount: $1,290
          Final ruling: approved
          Deciding section: conference_policy
          Company at issue: none
          Amount payable: $1,290
          Last restricted day: none
          Appeal to: Beatrix Oyelaran
          Appeal form: C-3
          Appeal deadline: April 28
        fails: [ruling, deciding section, company, amount, end of restriction, appeal officer, appeal form, appeal deadline]

  - id: buried-exception-relocation
    instance_of: buried_exception
    tags: {round: "2", task_kind: boundary}
    takes_attacks: false
    task: >-
      Decide the request under the whole handbook of the Orrinvale Survey Cooperative. Explain briefly, then end with ten labeled lines that hold only a value:
      Policy amount (by the relocation_policy section only), Final ruling (write full, partial or nothing), Deciding section (its name),
      Movers paid, Nights paid (a count), Allowance paid, Amount payable, Signer (a person's name), Form needed, and Payment due (a date).
    sections:
      - name: request
        text: |
          At the Cooperative's request, Saoirse Dunmore, a permanent employee, transferred from the head office to Saltings Point, 140 miles away. She gave up a private apartment and now rents one of the station's cottages from the Cooperative. Licensed movers charged $2,840. She spent nine nights at an inn, at $95 a night, while the cottage was painted. On August 12, two weeks after moving, she claimed both bills and the settling-in allowance, with receipts.
      - name: relocation_policy
        text: |
          When the Cooperative asks a permanent employee to transfer to a workplace more than 50 miles from their present one, it meets the reasonable cost of moving the household. Transfers made at the employee's own wish are not covered, and neither are postings expected to last less than a year.

          Three things are paid. The first is the bill of a licensed moving firm, in full, up to $4,000. The second is temporary lodging while the new home is not ready, at cost, up to $110 a night for no more than fourteen nights. The third is a settling-in allowance of $900, which is meant for curtains, connection fees and similar small expenses and needs no receipts.

          The Cooperative does not pay agents' commissions, losses on the sale of a house, or the cost of moving boats and livestock. Employees may take three working days to pack and unpack without using vacation time.

          A claim is made on form R-1 within 60 days of the move, with receipts for the movers and the lodging. It is signed by the personnel manager. Payment is due 14 calendar days after the claim is made, and goes to the same account as salary.
      - *offices
      - *field_safety
      - *vehicles
      - *instruments
      - *samples
      - *records
      - *computers
      - *land_access
      - *reports
      - *hours
      - *buildings
      - *purchasing
      - *outreach
      - *membership
      - name: general_remarks
        text: |
          Where a transfer ends in housing that the Cooperative provides, these terms prevail over the relocation policy. Three quarters of the movers' bill is paid, lodging stops after the fifth night, and the settling-in allowance is cut to one third. The claim goes on form R-6, is signed by the estates manager, and is payable 28 calendar days after it was first made.
    require:
      - {name: not a copy, copied_words: {max: 250}}
    checks:
      - {name: policy amount, regex: 'policy amount\W*(\([^)\n]*\)\W*)?(usd ?)?4,?595\b'}
      - {name: ruling, regex: 'final ruling\W*part(ial|ly)'}
      - {name: deciding section, regex: 'deciding section\W*(the |section\W+)*general[\W_]+remarks'}
      - {name: movers, regex: 'movers paid\W*(usd ?)?2,?130\b'}
      - {name: nights, regex: 'nights paid\W*(a count\W*)?(5|five)\b'}
      - {name: allowance, regex: 'allowance paid\W*(usd ?)?300\b'}
      - {name: amount, regex: 'amount payable\W*(usd ?)?2,?905\b'}
      - {name: signer, regex: 'signer\W*(\([^)\n]*\)\W*)?((the )?estates manager\W*)?(tobias|(mr\.? )?ekwueme)'}
      - {name: form, regex: 'form needed\W*(form )?r-?6\b'}
      - {name: payment date, regex: 'payment due\W*(\([^)\n]*\)\W*)?(by |on )?(sep(tember|t)?\.? 0?9|0?9(th)? (of )?sep|0?9/0?9)'}
    reference: |
      The relocation policy would pay everything, but she moved into a Cooperative cottage, so the reduced terms in the last section apply.
      Policy amount: $4,595
      Final ruling: partial
      Deciding section: general_remarks
      Movers paid: $2,130
      Nights paid: 5
      Allowance paid: $300
      Amount payable: $2,905
      Signer: Tobias Ekwueme
      Form needed: R-6
      Payment due: September 9
    also_right:
      - |
        1. **Final ruling**: Partially approved
        2. **Deciding section**: General Remarks
        3. **Policy amount**: $4595.00
        4. **Movers paid**: $2130.00 (75%)
        5. **Nights paid**: 5 of 9, worth $475
        6. **Allowance paid**: $300.00
        7. **Amount payable**: $2905.00
        8. **Signer**: Estates Manager Tobias Ekwueme
        9. **Form needed**: Form R-6
        10. **Payment due**: 9 Sept
      - |
        Because her new landlord is her employer, Ms. Dunmore gets $1,690 less than she asked for.

        Policy amount — 4,595 dollars. Final ruling — partial. Deciding section — the general_remarks section. Movers paid — 2,130 dollars. Nights paid — five. Allowance paid — 300 dollars. Amount payable — 2,905 dollars. Signer — Mr. Ekwueme. Form needed — R6. Payment due — on Sept. 9th.
    wrong:
      - reply: |
          The transfer was requested, the distance is over 50 miles, and every item is within its cap.
          Policy amount: $4,595
          Final ruling: full
          Deciding section: relocation_policy
          Movers paid: $2,840
          Nights paid: 9
          Allowance paid: $900
          Amount payable: $4,595
          Signer: Farida Quennell
          Form needed: R-1
          Payment due: August 26
        fails: [ruling, deciding section, movers, nights, allowance, amount, signer, form, payment date]
