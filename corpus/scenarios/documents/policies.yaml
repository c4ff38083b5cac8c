version: 1
scenarios:
  - id: college-phone-pouches
    tags: {genre: policy}
    task: My daughter's school just sent this home. Can you sum it up in a few sentences?
    content: |
      Kōwhai Ridge College, Aotearoa New Zealand
      Student Phone Policy: Information for Parents and Whānau

      From the start of Term 2, students may not use mobile phones at any time during the school day, including morning break and lunch. On arrival, each student will seal their phone in a lockable pouch, which stays in their own bag and is unlocked at the gate after the last bell. The school supplies the pouch. The rule covers every year level, seniors included.

      A phone found outside its pouch will be confiscated. The first time, the student can pick it up at the end of the day. After that, a parent or caregiver must come to the office to collect it.

      Students who need a phone for a medical reason, such as monitoring blood sugar, can get an exemption from the school nurse. If you need to reach your child during the day, please call the office and we will take the message to them straight away.

      We know that not everyone will welcome this. Our teachers are losing too much lesson time to screens, and most of the bullying we dealt with last year began with a photo or message sent on school grounds. We want our young people looking at one another again.
    more: |
      How we got here
      For three years we asked students to keep devices switched off and out of sight, and left enforcement to each teacher. The result was a different rule in every room and a great many long trips to the toilet. Last spring one science class kept a tally of its notifications for a single period and passed four hundred. The students themselves were startled. The board then surveyed families, met with the student council and visited two schools that had already made the change.

      The morning routine
      Staff will be at both entrances from eight o'clock to greet students and watch the pouches click shut. It takes about five seconds per person once everyone has the knack. Devices should be turned off first, since a ringing alarm that nobody can reach is a trial for the whole class. Late arrivals will do the same thing at the attendance window when they sign in. If your child never brings a device, send us a note and we will wave them through.

      Watches, earbuds and laptops
      A watch that can send or receive messages goes into the pouch as well, and so do wireless earbuds. Ordinary watches are fine, and we are putting working clocks back in all the classrooms. Laptops will still be used for learning when the teacher asks for them, on the filtered school network. For language listening tasks, please add a cheap pair of wired headphones to the stationery list.

      Buying lunch and catching the bus
      Many students now pay for everything with a tap of their screen, so the canteen has arranged to accept student identity cards instead. You can load money onto these from home or bring cash to the counter. Timetables will be printed and handed out on the first day. We have placed extra unlocking stations beside the bus bay, and the drivers on the valley and coast routes have agreed to wait a few more minutes while everyone gets used to things.

      In an emergency
      This was the worry you raised most often, particularly those of you who remember the earthquakes. In a serious event we need students listening to the adult in front of them, and we need the mobile network clear for rescue services. The school will text every listed caregiver as soon as the roll has been checked. Portable unlocking magnets are packed in each evacuation kit, so that once everybody is safe on the field, your child can speak to you personally.

      Trips, sports and camp
      Day trips count as school time, and the usual arrangements will apply unless the permission slip says otherwise. Teams traveling to away games may have their devices back for the ride home so that they can tell you when to meet the van. Students on work placements should follow their employer's rules. For the outdoor education camp, we ask that electronics be left at home altogether; there is no signal in the valley anyway, and the leaders carry a satellite beacon.

      Something to do at lunchtime
      It would be unfair to take away the main source of entertainment and offer nothing in return. The parents' association has bought four outdoor table tennis tables and a large box of cards and board games. The gym and music rooms will now be open every lunch hour, and the kapa haka group is adding a practice for beginners. For those who find crowds tiring and have used a screen as a place to hide, the library mezzanine will be kept quiet.

      Lost or damaged pouches
      Each pouch is numbered and lent for the year, just like a textbook. We will replace one that wears out or jams through no fault of its owner. If it has been cut, burned or pried open, we will talk with you about a contribution toward a new one, and cost will never keep a student out of class. Yes, we have seen the videos about decoy handsets and strong magnets. Putting a dummy inside is treated the same as not using it.

      Students with responsibilities
      Some of our young people look after a younger sibling or an unwell relative, and others get their work shifts by text. Please let the dean know if that is true in your household. We can arrange a private place and a regular time for checking in. Recent arrivals who rely on translation apps will be lent a dictionary device by the English language department. None of these conversations will be shared with classmates, and nobody has to explain themselves at the gate.

      What the adults will do
      The student council asked, reasonably, whether teachers would be held to any standard themselves. Staff have agreed to keep their own devices out of view in classrooms and corridors, except when marking the roll or calling for help. We would be grateful if visitors did likewise. You can help at home by settling after-school plans over breakfast and by expecting a grumpy first week or two. Other schools tell us that the complaints fade quickly and that the playground gets much louder.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [phone, cellphone, smartphone]}
      - {name: storage, contains: pouch}
      - {name: consequence, any: [confiscat, taken, collect, "pick it up", "picked up", retriev]}
      - {name: exception, any: [medical, health, "blood sugar"]}
    reference: >-
      From Term 2, students can't use phones at any point in the school day and must keep them in a locked pouch.
      A phone found out is confiscated, and a parent must collect it after the first time. Medical exemptions are
      available from the nurse, and you can reach your child through the office.

  - id: lisbon-work-from-abroad
    tags: {genre: policy}
    task: Summarize this HR policy in no more than four sentences, keeping the key limits.
    content: |
      Working From Another Country
      Azulejo Labs team handbook, Lisbon

      Half of us grew up somewhere else, and all of us like to travel. So here's the deal: you can work from outside Portugal for up to 45 working days per calendar year, on your normal salary. Take them in one stretch or split them up. Unused days don't roll over.

      You need your manager's written approval at least three weeks before you leave. You also need the legal right to work wherever you're going, and sorting that out is on you. A tourist stamp often isn't enough. Flights, accommodation and visas come out of your own pocket.

      While you're away, your day has to overlap with Lisbon office hours by at least four hours, so that nobody waits until tomorrow for an answer. Use your company laptop and keep the VPN on. Don't sign contracts on our behalf while abroad, because that can make the company taxable there.

      We're relaxed about most things, but the annual cap is firm. Going over it can create tax and social security bills for both you and us, and your manager can't waive it. If you go without approval or overstay, we'll suspend your system access until you're back, and you may lose the benefit.
    more: |
      What counts as a day
      Any date on which you do real work from foreign soil uses up one day, even if you only put in a morning. Weekends, public holidays and vacation don't count, and neither does glancing at a message in an airport. Trips that we send you on, such as conferences and customer visits, are business travel and have their own page. If you tack a week at your sister's place onto the end of a conference, only that extra week comes off your balance.

      Who can use it
      The benefit opens up once you've finished probation, because your first months go much better with people around you. Part-timers get an allowance in proportion to their hours. A few jobs can't be done from a distance, including running the hardware lab and the front desk, and we offer those colleagues extra flexibility in other ways. Interns are excluded by the terms of their university agreements.

      Making the request
      Open the people portal and give us your dates, the address where you'll be staying and a local emergency contact. Your manager looks at whether the team can cope, and Inês in People Operations looks at the paperwork. You'll usually hear within a few days. Please hold off on buying nonrefundable tickets until you do. If the answer is no, you're entitled to a specific reason, and a vague feeling that people work harder where they can be seen doesn't qualify.

      Places we can't approve
      Some destinations are off the table because of sanctions, serious safety warnings or promises we've made to customers about where their data can be viewed. The current list lives in the portal and changes a couple of times a year. It applies even if you hold that country's passport, which we know is painful for a few of you. Talk to us if that's your situation. We may be able to combine vacation with unpaid leave so you can still get home.

      If you're here on a residence permit
      Time spent outside the country can affect the renewal of your permit or a later application for permanent residence. The authorities count every night away, including the weekends and vacations that we ignore. Travel can also be awkward while a renewal is pending and you're carrying only a receipt. We pay for a short consultation with an immigration lawyer for anyone in this position. Book it before you make plans, and keep your boarding passes afterward in case you're asked for evidence.

      Health and insurance
      Our workplace accident insurance follows you only if we've told the insurer where you are, which is one reason we're fussy about the address. The private health plan covers emergencies overseas but won't pay for routine appointments. Within Europe, take your public health card too. Elsewhere, buy a travel policy and read the exclusions, especially if scooters or surfboards feature in your plans. Should you get sick, report it as you would at home and we'll put those days back in your balance.

      A decent place to work
      You need a door that closes, a chair that won't wreck your back and a connection that can handle video. Ask your host for a speed test before you book. Past experience suggests that camper vans, sailboats and your parents' kitchen during a family reunion are all more difficult than they look. If the internet fails for more than half a day, find a coworking space or take the time as vacation. Confidential calls shouldn't happen in cafés in any country.

      Looking after equipment
      Keep your laptop in your hand luggage and shut it down fully before crossing a border. If an official asks you to unlock it, cooperate, then tell the security team as soon as you're free to do so. Report theft right away, whatever the hour. We can wipe a machine remotely, but shipping a replacement through customs can take longer than your whole trip. Prototypes and test devices stay in the lab, since some contain components that need an export license.

      Holidays and support shifts
      You stay on the Portuguese holiday calendar wherever you happen to be, so you might be working while the town outside has a parade. Put your temporary time zone in your chat profile and watch for the weeks when clocks change on different dates. If you're due on the support rotation, either confirm that you can respond as quickly as usual or arrange a swap. Everybody is expected back in person for the company gathering in the first week of October.

      When life doesn't give notice
      If somebody close to you is seriously ill, get on the plane and message us from the gate. That's compassionate leave, and we'll work out the details with you later. Likewise, if a strike or a volcano strands you at the end of your allowance, close the laptop and call us so that we can cover the gap as time off. Wanting to move away for good is a separate conversation involving a new contract, and it's best started about six months ahead.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [abroad, "outside portugal", "outside of portugal", "another country", "other countries", overseas, international]}
      - {name: annual cap, any: ["45", "forty-five"]}
      - {name: approval, any: [approv, permission, "sign-off", "three weeks", "3 weeks"]}
      - {name: overlap, any: ["four hours", "4 hours", "four-hour", "4-hour", overlap]}
    reference: >-
      Employees may work outside Portugal for up to 45 working days a year, a firm cap with no rollover. They need written
      manager approval three weeks ahead and the right to work at the destination, and they pay their own costs. They must
      overlap four hours with Lisbon, use the VPN and sign no contracts; breaches lead to suspended access.

  - id: desert-town-watering-rules
    tags: {genre: policy}
    task: Give a short plain-English summary of this resolution for a neighborhood newsletter.
    content: |
      Mesa Quemada Water District, New Mexico
      Resolution 31: Stage Three Drought Policy

      WHEREAS storage in Piñon Reservoir has fallen to 28 percent of capacity, and no meaningful snowmelt is forecast, the Board of Directors declares a water shortage and adopts the following restrictions, effective June 1.

      Section 1. Outdoor irrigation shall be limited to one day per week, as assigned by street address, and shall occur only between sunset and sunrise. Trees and vegetable gardens may be watered by hand on any day. No customer shall fill a swimming pool, operate an ornamental fountain, or wash a vehicle except at a commercial facility that recycles its water.

      Section 2. A first violation shall result in a written warning. Each subsequent violation shall carry a fine of $250, to be added to the customer's bill. The District may install a flow restrictor at any property where violations persist.

      Section 3. To assist customers in reducing demand permanently, the District shall pay a rebate of two dollars for each square foot of lawn replaced with desert landscaping. These restrictions apply to all residential, commercial and governmental accounts, and shall remain in force until the reservoir has recovered to half of its capacity and the Board has so certified at a public meeting.
    more: |
      Section 4. Findings. The Board finds that the watershed has received below-normal precipitation in five of the last six winters; that the District's two standby wells are producing less than when they were drilled; and that voluntary appeals made last summer lowered consumption only briefly. The Board further finds that landscape use accounts for more than half of warm-season demand, and that curtailing it is the least burdensome means of preserving an adequate supply for drinking, sanitation and the suppression of fire.

      Section 5. Assignment of days. Premises with even-numbered addresses shall irrigate on the night beginning Tuesday, and those with odd-numbered addresses on the night beginning Thursday. Medians, common areas and parcels having no address shall use the night beginning Monday. A corner lot is governed by the address appearing on its bill. A turn that is missed by reason of absence, equipment failure or rainfall may not be made up later, and no customer may transfer a turn to another property.

      Section 6. Waste prohibited. No person shall allow water to run from a landscaped area onto a sidewalk, street or arroyo, or to pond on a paved surface. Every hose in use shall be fitted with a nozzle that closes when released. Driveways and patios shall be cleaned by sweeping, save where washing is necessary to remove a hazard to health. A broken sprinkler head or leaking service line shall be shut off upon discovery and repaired before it is returned to use.

      Section 7. Businesses. Restaurants shall serve drinking water only upon request. Lodging establishments shall offer guests the choice of reusing towels and linens, and shall display a notice describing the shortage in each room. Plant nurseries may irrigate stock held for sale to the extent needed to keep it alive. Contractors shall obtain reclaimed water from the treatment plant for dust control and soil compaction, and all hydrant meters presently on loan for construction purposes shall be returned to the District yard.

      Section 8. Public grounds. The Town and the school system shall each submit a plan identifying the athletic fields that they consider essential to youth recreation. Such fields may be maintained with reclaimed water delivered by truck or by separate pipe, provided that signs are posted in English and Spanish. Other public turf shall be permitted to go dormant. The Fire Department is requested to postpone hydrant testing and wet drills, but nothing herein limits its use of water in responding to an emergency.

      Section 9. Other sources. This resolution does not regulate rainwater captured from a customer's own roof, or household gray water applied in conformity with state rules. Neither does it affect deliveries made by the community acequia, which remain under the authority of its commissioners and mayordomo. A person irrigating from any such source is encouraged to display a yard sign, available without charge, so as to avoid needless complaints. No private supply shall be connected to piping that is served by the District.

      Section 10. Variances. The General Manager may grant relief upon a written showing that strict compliance would endanger the health of a resident, deprive livestock of necessary water, or prevent the stabilization of a burned slope. A variance shall state its duration and the quantity allowed, and shall be kept at the premises for inspection. The prospective loss of ornamental grass does not constitute hardship, nor does the scheduling of a wedding, an open house or any other social occasion on the property.

      Section 11. Conditions of rebate. An applicant shall obtain an inspection before removing any turf, in order that the area may be measured. The converted ground shall be covered with permeable mulch and planted with species from the approved list, in numbers sufficient to shade a reasonable part of it at maturity. Concrete and artificial grass are ineligible. Existing shade trees shall be preserved wherever practicable. Payment shall be made to the owner of record following a final inspection, in the order in which projects are completed.

      Section 12. Evidence and notice. A violation may be established by the observation of a District employee or by hourly meter data showing a pattern consistent only with prohibited use. A complaint from a member of the public may prompt an inspection but is not alone sufficient. Notice shall be hung on the principal door and mailed to the account holder, stating the date, the conduct observed and the means of contesting it. Employees shall not enter a fenced yard without the consent of an occupant.

      Section 13. Hearings and proceeds. A customer who disputes a notice may, within fifteen days, request a hearing before an officer who had no part in issuing it. Collection shall be stayed until a decision is rendered. All penalties received shall be deposited in a separate fund and spent solely on repairing leaks in the homes of elderly and low-income customers. The General Manager shall report at each regular meeting the sums so collected, the daily production of the system and the level of the reservoir.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: reason, any: [drought, shortage, reservoir]}
      - {name: watering limit, any: ["one day", "1 day", "once a week", "once per week", "once weekly", "once-a-week", "once-weekly", "one night", "1 night", "one assigned", "one designated", "one evening", "assigned day", "assigned night"]}
      - {name: fine, contains: "250"}
    reference: >-
      Because the reservoir is down to 28 percent, outdoor watering is limited to one night a week from June 1, and filling
      pools or washing cars at home is banned. A first violation brings a warning and each later one a $250 fine. The district
      pays two dollars per square foot of lawn removed, and the rules last until the reservoir is half full.

  - id: cape-town-pet-insurance
    tags: {genre: policy}
    task: Briefly summarize what this insurance document says. One paragraph is plenty.
    content: |
      Fynbos Mutual, Cape Town
      Companion Plan for Dogs and Cats: Policy Wording

      What we pay. If your pet is injured or falls ill, we will refund 80 percent of the veterinary bill, up to R60,000 for each pet in each policy year. This includes consultations, surgery, hospital stays, scans and prescribed medicine. You pay the remainder. You may use any registered veterinarian in South Africa.

      When cover starts. Accidents are covered from the day you join. For illness there is a waiting period of 30 days, and we will not pay for a sickness that first shows itself during that time.

      What we do not pay. We never cover pre-existing conditions, meaning anything your pet had, or showed signs of, before the policy began. This is the most common reason that claims are declined, so please consider it carefully before you buy. We also exclude routine care such as vaccinations, sterilization and teeth cleaning, along with breeding and cosmetic procedures.

      Claiming and canceling. Settle the account with the practice, then send us the itemized invoice within two months of treatment. We pay directly into your bank account. Premiums are collected monthly, and you may cancel at any time without a penalty. We will not end your cover because your pet grows old.
    more: |
      Animals we accept. Your pet must be at least eight weeks old, live with you at the address on your schedule and be identifiable by a microchip or tattoo. If you adopted an adult animal and do not know its birthday, a veterinarian's estimate will do. This plan is meant for household companions. It is not available for dogs used in commercial guarding, racing or hunting, or for any animal crossed with a wild species. Guide dogs and other assistance animals are welcome.

      Medical history. When you first claim, we will ask every practice that has seen your pet for its clinical notes, and by joining you give them permission to release these to us. If you would like certainty sooner, ask us for an early assessment. We will read the history and write to tell you of anything we regard as excluded. Where a disorder commonly affects both sides of the body, such as a weak knee ligament, we treat the left and right as one condition.

      Your responsibilities. You must take reasonable care of your pet, which includes providing suitable food, shelter and a secure yard. Keep up the inoculations and tick control that your veterinarian advises. If you do not, we may decline a claim for a disease that they would have prevented, such as parvovirus or biliary fever. Seek attention promptly when something is wrong. We understand that owners sometimes wait a day to see whether a limp improves, and we will not hold that against you.

      Emergencies. You do not need our permission before urgent treatment. Snakebite, poisoning, heatstroke and road injuries can all become fatal within hours, so go to the nearest open clinic and think about the forms afterward. We accept after-hours surcharges when the attending veterinarian confirms that waiting until morning would have caused suffering or put your pet at risk. A house call is treated in the same way if the animal could not safely be moved. Ordinary transport to the clinic is at your own expense.

      Planned operations. For a procedure that is booked ahead, we suggest that you send us the estimate first. We will reply within two working days, showing how much we expect to contribute, so that there is no surprise when you fetch your pet. This confirmation remains valid for six weeks. If the quoted fee is far above what comparable practices charge, we may telephone to ask why. The choice of treatment always remains a matter between you and the person caring for your animal.

      Long-term conditions. Diabetes, epilepsy, arthritis and similar lasting illnesses that begin while you are fully covered remain covered from year to year, provided that there is no break in the policy. Repeat medicine counts toward the limit for the year in which it is dispensed. We ask for a fresh prescription every six months. Special diets are regarded as food, even when sold only by a clinic, and we do not refund them. You may buy medication from a licensed pharmacy if it is cheaper there.

      Rehabilitation. Physiotherapy and hydrotherapy qualify when a veterinarian has referred your pet for recovery from a covered injury or operation. The therapist must be professionally registered and must send a progress note after the sixth visit. We will also contribute to the rental of a recovery crate or the fitting of a mobility cart. Obedience classes, grooming, massage for general well-being and herbal supplements fall outside the plan. Treatment that is still experimental is considered only if we have agreed to it beforehand in writing.

      Missed premiums. If a debit order is returned unpaid, we will send you a text message and try again on the date you choose within the grace period shown on your schedule. Your pet stays protected in the meantime. After two consecutive missed payments the policy lapses. You can apply again, but we will treat it as a new policy, and anything diagnosed in between will count as part of the animal's earlier history. Please speak to us first if money is tight.

      Price changes. We review your premium once a year, on the anniversary of the day you joined. The new amount reflects your pet's age and breed, the area where you live and the general rise in veterinary fees. It does not depend on how often you personally have claimed. We will write to you at least a month before it takes effect. Households with three or more insured animals receive a discount, which we apply automatically to the least expensive of their premiums.

      Saying goodbye. When a veterinarian advises that putting your pet to sleep is the kindest course, we treat the fee like any other covered treatment. Cremation and burial are not included, and the plan does not pay out the animal's purchase price. Let us know when you feel able to, and we will refund any premium collected after the date of death. If instead your pet goes to a new home, the new owner may take over the policy without losing the cover already earned.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [pet, dog, vet]}
      - {name: share paid, any: ["80", eighty]}
      - {name: annual limit, any: ["R60000", "60000", "R60 000", "60 000", R60k, "ZAR60000"]}
      - {name: exclusion, any: ["pre-existing", preexisting, "existing condition", "prior condition", "already had"]}
    reference: >-
      The plan refunds 80 percent of vet bills for a dog's or cat's accidents and illnesses, up to R60,000 per pet each year.
      Accident cover starts at once and illness cover after 30 days. Pre-existing conditions and routine care are excluded.
      Claims are due within two months, and you can cancel at any time.

  - id: newsroom-anonymous-sources
    tags: {genre: policy}
    task: I start at this place on Monday. In three or four sentences, what does this memo require?
    content: |
      The Shannonside Courier, Limerick
      Editorial Standards: Anonymous Sources
      From the editor to all newsroom staff and freelancers

      Readers have no reason to believe someone they cannot see. We name our sources. Anonymity is a last resort, allowed only when the information is of real public importance, cannot be obtained on the record, and comes from a person who would risk their job, liberty or safety by being identified.

      Three rules follow. First, a senior editor must know who the source is and approve their use before publication. Second, every anonymous claim must be confirmed by a second, independent source or by a document we have authenticated. Third, we tell readers why the name is being withheld.

      We grant anonymity for facts. We never grant it for opinion, speculation or personal attacks. A councilor who wants to call a rival a fool can put her own name to it. Nor do we pay for information, in cash or in favors.

      Once given, our promise holds. We will not reveal a confidential source to the police, a court or our own proprietor, and the paper will meet the legal costs of any journalist who keeps that promise. Inventing a source, or misleading an editor about one, means dismissal. If you are unsure, ask before you offer anything.
    more: |
      Why I am writing this down
      Last autumn I went through a month of our papers with a red pen and found fifty-three unnamed insiders, observers and people close to the situation. One was being shielded so that he could say a hurling match had been well attended. None of those stories was false, as far as I know. But each spent a little of the trust we will need on the day we ask the county to take our word for something that really matters.

      Agree on the terms first
      People pick up phrases like off the record from television and mean quite different things by them. Spell it out in ordinary language before the conversation starts. May we use the information, may we quote the words, and how may we describe the speaker? Write the answers in your notebook. A politician or press officer cannot take a remark back after making it. Be gentler with a bereaved parent or anyone else who has never dealt with a reporter before.

      Ask how they know
      There is a great distance between a person who was in the room and a person who had a drink with someone who was. Establish which you have. Ask what they saw, what they heard and what they merely assume. Then ask yourself why they are telling you. A grudge does not make a story untrue, and saints seldom ring newspapers, but you need to know about the grudge. Two people repeating what the same colleague told them amount to one account.

      Describing the person
      Give as much as you safely can. A nurse who works on the ward tells the reader something, whereas a well-placed figure tells them nothing. Do not turn one person into several by using the plural, and never change a sex, age or occupation to lay a false trail. Above all, do not write that somebody declined to comment when that same somebody is quoted without a name three paragraphs down. That is a lie, however traditional it may be in political reporting.

      This is a small place
      In a town with one creamery and one accountant in it, a job description is as good as a photograph. A turn of phrase can give someone away, as can a detail known to only three people. Read the finished piece as their boss would read it. Check the captions and what we posted last week, since separate scraps can be fitted together. Go over the description with the person concerned, who will see dangers that would never occur to you.

      Leaked documents
      Assume that any file handed to you may be forged, and that a genuine one may be marked. Check names, dates, reference numbers and letterheads against examples you know to be real. We retype extracts for publication instead of reproducing the page, because a crease or a printer's faint dots can point to a single desk. Do not forward the original when seeking a response. You may receive what is offered, but you must not ask anyone to steal on your behalf.

      Notes and phones
      Keep identities out of the shared production system, out of your calendar and off your expense claims. Use an encrypted messaging service, and warn your contact against using a work telephone or an office computer. For the most delicate matters, go for a walk together and leave both phones behind. There is a safe in my office for notebooks. Should anyone arrive with a warrant, be polite, obstruct nobody, volunteer nothing and ring me and our lawyer in that order.

      The other side
      Anyone facing an allegation must hear its substance from us in time to give a considered answer. A message left at five to six on press night is not a fair opportunity. Put each point separately, in writing, and keep a copy. The reply belongs high in the story, where it will be read. If it raises a real doubt, we hold the piece for a week and keep digging. I have never lost sleep over being second with something that was right.

      Victims and children
      People who have suffered sexual or domestic violence, and children caught up in court cases, are in a different position from officials with something to leak. The law often forbids us to identify them, and decency often does where the law is silent. Their own experience is theirs to tell without a name attached. We still check what can be checked. If a made-up first name helps the telling, say clearly that it is made up, and choose one that fits nobody in the family.

      Other people's scoops
      When a national paper runs a claim resting on unnamed informants, we have no idea who they are or whether they exist. Try to stand the story up yourself. If it is too important to ignore in the meantime, attribute it plainly to that paper and say that we have not verified it. Should one of our own informants turn out to be wrong, we correct the record as prominently as we made the mistake.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [anonym, unnamed, "confidential source"]}
      - {name: approval, all: [editor, {any: [approv, "sign off", "sign-off", "signs off", know, permission]}]}
      - {name: corroboration, any: [second, independent, corroborat, confirm, verif]}
    reference: >-
      Sources are named, with anonymity a last resort for important facts from people at real risk. A senior editor must know
      and approve the source, the claim needs independent confirmation, and readers must be told why the name is withheld.
      The paper never pays sources or reveals them, and inventing one means dismissal.

  - id: seafood-supplier-recruitment-fees
    tags: {genre: policy}
    task: Produce a concise executive summary of the following corporate policy.
    content: |
      Straits Pearl Seafoods Pte. Ltd., Singapore
      Supplier Policy on the Responsible Recruitment of Migrant Workers

      Purpose and scope. This policy is intended to prevent forced labor and debt bondage in our supply chain. It binds every processing plant, farm and fishing vessel that supplies the Company, together with their labor agents, and forms part of each purchase contract.

      Core requirements. No worker shall pay for a job. All recruitment fees and related costs must be borne by the employer. Where a worker is found to have paid such fees, the supplier must reimburse the full amount within 90 days. Suppliers must not hold workers' passports or other identity documents, even with consent. Every worker must receive a written contract in his or her own language before leaving home, and must be free to resign.

      Verification. Each supplier is subject to at least one unannounced audit per year, including private interviews with workers. An independent, multilingual hotline must be advertised at every site, and retaliation against callers is prohibited.

      Consequences. The Company prefers correction to withdrawal, because abrupt cancellation of orders harms the people this policy exists to protect. However, a supplier that refuses an audit, falsifies records or fails to repay workers on time will have its contract terminated.
    more: |
      Meaning of related costs. The term covers agents' commissions, visa and permit charges, medical examinations, skills tests, compulsory training and travel from the worker's home village to the place of employment. Meals and lodging during that journey are included, as are informal payments demanded by brokers or officials along the way. It makes no difference whether the money was collected in advance, deducted from wages or described as a loan. Renewal charges arising during employment are treated in the same manner as the original expense.

      Selection of agencies. Suppliers should hire directly where the law allows. Any agency used must be licensed in both the sending and the receiving country and must disclose each subagent acting for it, down to village level. The supplier must be able to show invoices proving that it paid a realistic price for the service. An agency offering to provide workers at no charge is almost certainly collecting its income from them, and acceptance of such an offer will be regarded as a failure of due diligence.

      Checks on arrival. Within the first month, each new employee must be interviewed by a person unconnected with the agency, through a competent interpreter. The interview should establish what was promised, what was paid and whether any family land or property was pledged. Recruits are frequently coached to deny having paid anything and may fear being sent home. The conversation must therefore be repeated after six months, when confidence has had time to develop, and the later answer accepted without penalty for the earlier one.

      Calculating repayment. Receipts are rarely issued for improper charges, and their absence is not a ground for refusal. The amount owed may be set by reference to consistent testimony from people who traveled by the same route at about the same time. It must include interest paid to moneylenders. Funds are to be transferred to an account controlled solely by the individual, with an explanatory statement. Reasonable efforts must be made to trace those who left during the preceding year, since they are equally entitled.

      Personal storage. Each resident of employer-provided housing must have an individual locker, fixed in place and accessible at all hours without asking a guard or supervisor. Management may not keep a duplicate key. When an immigration office requires an original document for processing, the owner must be given a dated receipt and a photocopy, and the original must be handed back on the day it is returned. Bank cards and mobile telephones are personal property and are subject to the same protection.

      Wages. Pay must be issued at least monthly, by a traceable method, with a statement showing hours, rates and every deduction. Migrants must receive the same rate as local employees who perform the same work. Compulsory savings schemes, security deposits and fines for slow production are not permitted. Where peeling or filleting is paid by weight, the scale must be visible to the person whose output is being weighed, and total earnings must still reach the legal minimum for the hours spent at the workplace.

      Work at sea. Vessel operators must lodge a crew list before each departure and account for every person on it at the next landing. Crew members may not be transferred between boats on open water, except for rescue or medical evacuation. Position transponders must remain switched on throughout the voyage. Where a trip extends beyond the range of mobile networks, the operator must provide regular private access to satellite messaging. Hours of rest are to be logged daily and countersigned by the fisher concerned.

      Housing and movement. Dormitories must have safe drinking water, adequate ventilation, separate washing facilities for women and men, and exits that open from the inside. Residents are free to come and go outside their shifts and to live elsewhere if they prefer. Guards may be employed to keep intruders out but never to keep occupants in. Any rent must be stated before recruitment and must not exceed the actual cost of provision. Shops on the premises may not extend credit against future earnings.

      Returning home. At the end of the agreed term, the employer must pay for the journey back to the place of origin and settle all outstanding wages before departure. The same applies when employment ends early through illness, injury, mistreatment or closure of the site. Pregnancy is not a permissible reason for dismissal or repatriation. A person who has a complaint or compensation claim pending must not be removed from the country against his or her wishes while it remains undecided.

      The Company's own conduct. We recognize that low prices and sudden changes to orders create pressure for the abuses described above. Our buyers are required to treat the cost of lawful hiring as a separate, nonnegotiable line in every quotation, and to provide volume forecasts a season ahead. Smaller producers that disclose a problem voluntarily may apply for an advance against future deliveries to finance the remedy. Purchasing staff are assessed on the labor performance of their accounts as well as on margin.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [migrant, "forced labor", "forced labour", "debt bondage"]}
      - {name: fees, any: [fee, "recruitment cost", "pay for a job", "hiring cost"]}
      - {name: documents, any: [passport, "identity document", "identification", "ID document", IDs, "identity papers"]}
      - {name: enforcement, any: [audit, terminat]}
    reference: >-
      To prevent forced labor, Straits Pearl requires suppliers to bear all recruitment fees for migrant workers and to repay
      any that workers paid within 90 days. Suppliers may not hold passports and must provide contracts in workers' own languages.
      Compliance is checked by unannounced annual audits and a hotline, and refusal, falsified records or late repayment ends the contract.

passages:
  - |
    Periodic review
    This policy is examined at least once every two years, and sooner if the law changes or experience shows that part of it is not working. The review considers the questions people have asked, the disputes that have arisen and any effects that nobody intended. It may conclude that the text should be kept, revised or withdrawn altogether. A review that runs late does not cause the existing provisions to expire. Suggestions can be submitted at any point in the cycle and are saved for the next occasion, so there is no need to wait for a formal invitation before sending one.
  - |
    Notice of amendments
    When a change is approved, those affected are told what is different, why it was thought necessary and when it will begin. Ordinarily there will be an interval long enough for people to adjust their arrangements. A shorter period may be used where safety or a legal deadline demands it. Amendments do not reach backward, so conduct is always judged by the wording in force when it took place. Corrections to spelling, numbering and contact details may be made without announcement, provided that they leave everyone's rights and obligations exactly as they were before the correction was made.
  - |
    Relationship to the law
    Nothing in this document removes a right that legislation gives to any person, or excuses anyone from a legal duty. Where the law sets a stricter standard than the one described here, the stricter standard must be met. Where this document asks for more than the law does, it is meant to do so. Anyone who believes that following a provision would require them to act unlawfully should say so promptly and identify the rule that concerns them. Advice will be obtained, and the person will not be treated as being in breach while the question is under genuine consideration.
  - |
    If one provision fails
    A court or regulator may occasionally decide that a particular clause cannot be enforced. Should that happen, the clause is set aside only to the extent of the decision, and the remaining text continues to apply. If a narrower reading would make the clause valid while still serving its original purpose, that reading is to be adopted. Replacement wording will be prepared through the normal approval process as soon as is practical. Decisions previously made under the affected clause will be looked at again on request, where the person asking can show that the outcome might otherwise have been different.
  - |
    Reading the text
    Headings are there to help readers find their way and do not limit the paragraphs beneath them. Examples illustrate a rule without listing every situation in which it applies. The singular includes the plural unless the sense plainly requires otherwise. Must and shall express an obligation, should expresses a strong expectation from which there may be good reason to depart, and may expresses a choice. Words that have not been given a special definition carry their everyday meaning. When two readings are possible, the one that better serves the stated purpose is preferred over one that depends on a technicality.
  - |
    Counting time for responses
    Where a person is given a period in which to reply to a letter or challenge a decision, counting starts on the day after they receive it. If the final day is one on which our office is closed, the period runs until the end of the next day that it is open. A reply is in time if it was sent before the deadline, even though it arrives afterward. Late responses may still be accepted when the delay was caused by illness, bereavement or something similarly outside the sender's control. This paragraph concerns correspondence only and does not lengthen any other limit.
  - |
    Asking for clarification
    No written rule can foresee every circumstance, and a question asked early usually prevents a dispute later. Inquiries may be sent to policy@office.example or made by telephone on 555-0117 during ordinary business hours. Describe the actual situation as fully as you can, since answers to hypothetical cases are necessarily cautious. A written reply may be relied on by the person who received it, so long as the facts they supplied were accurate and complete. Questions that come up repeatedly are taken as a sign that the wording needs attention and are passed to whoever is preparing the next edition.
  - |
    Making a complaint
    A person who is dissatisfied with how these provisions have been applied should first raise the matter with whoever made the decision, as many difficulties turn out to be misunderstandings. If that is uncomfortable or does not help, a complaint can be made in writing to the main office. It should say what happened, when it happened and what would put things right. Receipt will be confirmed within five working days, along with the name of the person handling it. There is no fee, no special form is required, and help with putting the complaint into words is available on request.
  - |
    Second opinions on decisions
    A decision that goes against someone may be reconsidered by a person of at least equal seniority who has had no earlier involvement. The grounds are that a relevant fact was overlooked, that the procedure was unfair, or that the result was out of proportion to the circumstances. Simple disagreement with the policy is not enough. The person reconsidering may confirm the outcome, vary it or send it back to be decided afresh, and must give reasons in writing. That concludes the internal process, although it leaves untouched any right to take the matter to an ombudsman, tribunal or court.
  - |
    Protection for those who speak up
    Nobody is to be disadvantaged for asking a question, making an honest complaint or giving information to an inquiry under this policy. The protection applies whether or not the concern is eventually upheld. Disadvantage includes subtle treatment, such as being ignored, delayed or spoken of unfavorably, as well as formal penalties. Anyone who believes that they are being punished for coming forward should report it at once, and it will be examined as a separate matter. An accusation that its maker knows to be false is not protected, but being mistaken is a very different thing from being dishonest.
  - |
    Use of personal details
    Administering these rules sometimes involves recording names, contact information and the circumstances of an individual case. Such details are used for that purpose alone and are seen only by people whose duties require it. They are never sold or handed over for advertising. Disclosure to an outside body occurs only with permission or under a legal obligation, and is subject to any stronger promise of confidence made elsewhere in this document. Individuals may ask for a copy of what is held about them and may have mistakes corrected. Particularly sensitive material, including anything concerning health, is stored apart from general correspondence.
  - |
    Retention of case files
    Papers relating to a request, decision or dispute are kept for as long as they might reasonably be needed to explain what was done. The period for each type of file is set out in a schedule maintained by the office. When it ends, paper is shredded and electronic copies are erased, including those in backup storage as it is recycled. Files connected with unresolved proceedings are preserved until those proceedings are over. Statistics from which no individual can be recognized may be kept indefinitely, because they allow the long-term effect of the rules to be studied and compared.
  - |
    Equal treatment
    These provisions are to be applied without regard to race, ethnicity, religion, sex, disability, family circumstances or any other characteristic protected by law. Nor does a person's prominence, or their friendship with someone in authority, entitle them to a more lenient reading. Treating people equally does not always mean treating them identically, and a procedure may be adapted where it would otherwise place someone at an unfair disadvantage. Decisions are sampled from time to time to see whether any group is faring noticeably worse than others. If such a pattern appears, its cause is investigated and the findings are reported to senior management.
  - |
    Accessible copies
    Anyone who has difficulty reading this document in its present form may ask for large print, an audio version or a simplified explanation. A member of staff can also go through it in person or over the telephone. There is no need to provide proof of a disability. Once a preference has been noted, later letters on the same subject will be sent in the same format without a further request. Time spent waiting for a usable copy is not counted against a person who needs it in order to respond to a decision, and no charge is made for preparing one.
  - |
    Language assistance
    Translations are provided where a significant number of the people concerned would otherwise be unable to understand what is expected of them. For less common languages, an interpreter can be arranged for any important conversation. Children should not be asked to interpret for adults in a dispute, and neither should anyone who has a stake in its result. Every effort is made to keep the different versions consistent. If a discrepancy is discovered, the originally approved text governs, but a person who acted reasonably on the strength of an official translation will not be penalized for an error that it contained.
  - |
    Conflicts of interest
    A person must not decide a case involving a relative, a close friend, a business associate or someone with whom they have a personal quarrel. The test is whether a fair-minded outsider who knew the facts would doubt their impartiality. Anyone in that position should declare it and hand the matter to a colleague. Making such a declaration is a routine step and implies no wrongdoing. In a small organization or community some acquaintance is unavoidable, so where nobody entirely unconnected can be found, the connection is recorded and a second person checks the decision before it is communicated.
  - |
    Gifts and favors
    Those who administer this policy may not accept money, hospitality or services from anyone who has a request or dispute awaiting their decision. A card or a note of thanks afterward is always appreciated and is quite sufficient. Items that cannot be refused without causing offense are recorded and passed to a charity. No payment will move an application up the line or improve its prospects. If anybody suggests otherwise, or claims to be able to influence the outcome in return for a fee, please inform the main office, whether or not you went along with the suggestion at the time.
  - |
    Delegation
    A responsibility assigned to a particular officeholder may be carried out by a deputy during absence or vacancy, provided that the arrangement has been recorded in writing. The deputy must have enough knowledge and seniority for the task and may not pass it on again. The original holder remains answerable for seeing that it is properly done. If a position is renamed or merged with another, references to it are read as references to whichever role has inherited its duties. A current list of authorized people is available to anyone who wants to confirm that a decision was made by the right person.
  - |
    Earlier versions
    This text replaces all previous statements on the same subject, including letters, notices and informal understandings that may have grown up over the years. Old copies should be removed from bulletin boards and shared folders to prevent confusion. A matter that was already being dealt with when the new wording took effect will be completed under the former procedure, unless everyone involved prefers otherwise. One copy of each superseded edition is preserved in the archive with the dates during which it applied. Anyone needing to know what the position was at some earlier time may ask to consult it.
  - |
    Past leniency
    The fact that a requirement was overlooked or relaxed on one occasion does not mean that it has been abandoned. Likewise, an allowance made for one person in unusual circumstances creates no entitlement for others whose circumstances differ. Those making decisions are nevertheless expected to be consistent, and to be able to explain why two apparently similar cases ended differently. If it emerges that a provision has gone unenforced for a long time, a reminder will normally be issued before enforcement resumes. A rule that is routinely ignored by sensible people will also be examined to see whether it deserves to remain.
  - |
    Formal communications
    Letters and notices are sent to the most recent postal or electronic address that we have been given. It is therefore important to tell us when those details change. An email is treated as received on the next working day unless it is returned as undeliverable, and a letter after the usual time for delivery has passed. Anything with serious consequences will be sent by more than one route where possible. Comments left on social media are not monitored for this purpose and do not count as notice to us, even when they appear on a page that carries our name.
  - |
    Recognizing genuine messages
    Dishonest people sometimes imitate official correspondence in order to obtain money or personal details. We will never ask for a password, or demand immediate payment by gift card or a similar untraceable method. Be cautious about any message that announces new bank details or insists that there is no time to check. If in doubt, contact us using a number that you already have, and avoid any number or link supplied in the message itself. Nobody here will be offended by being asked to prove who they are. Reports of attempted impersonation help us to warn others who may be approached.
  - |
    Training for those who apply the rules
    People who make decisions under this policy receive an introduction to it before handling their first case. The training covers the reasons behind each requirement, the limits of their own authority and how to explain an unwelcome answer with courtesy. It uses realistic examples, including some on which experienced colleagues disagree. A refresher follows any substantial amendment. Newcomers have their early decisions looked over by someone more practiced, and are encouraged to seek a second view whenever they feel uncertain. Attendance is recorded so that gaps can be noticed and filled when staff move between roles or return from extended leave.
  - |
    Monitoring results
    Once a year, the person responsible for this policy prepares a short account of how it has operated. The account gives the number of inquiries, disputes and departures from the rules, together with the time taken to deal with them. It also asks whether the original problem has actually diminished, since perfect compliance with an ineffective rule achieves nothing. Individuals are not identified. A low number of complaints is not automatically taken as good news, because it can mean that people do not know how to complain or doubt that it would help. The governing body considers the account and records its response.
  - |
    Disruption beyond anyone's control
    Severe weather, a widespread power failure, an epidemic or a similar event may make it impossible to follow the usual administrative steps. In that situation the safety of people comes first. Temporary arrangements may be announced for submitting forms, holding meetings and communicating decisions, and they will last no longer than the disruption requires. Anyone who has had to improvise should make a note of what they did and why, and send it in when conditions allow. Ordinary pressure of work, or a difficulty that reasonable planning would have avoided, is not an event of the kind this paragraph describes.
  - |
    Acting through a representative
    A person may ask a relative, adviser or other trusted individual to deal with us on their behalf. We will need a signed note or equivalent confirmation before discussing anything private, and the authority can be withdrawn at any time. A companion is also welcome at any meeting held to resolve a disagreement. The companion may take notes, ask questions and request a break, though factual questions are best answered by the person who knows the facts. Each side bears the cost of its own advisers unless another provision says otherwise. The procedures are designed to be usable without a lawyer.
  - |
    Establishing the facts
    When there is doubt about whether a requirement has been met, the person concerned is told what the doubt is and given a chance to answer. Relevant records are gathered, including those that favor their account. The question is then decided according to what is more likely than not to have happened. Rumor is not evidence, and an unexplained suspicion is not a finding. Inquiries are to be completed as quickly as fairness permits, because a matter left hanging is stressful for everybody. If one takes longer than a month, those involved receive an update and an expected date of completion.
  - |
    Giving reasons
    Every refusal or adverse decision should come with an explanation that the recipient can understand without specialist knowledge. It should identify the provision relied on, the facts that were accepted and the way in which the one led to the other. Merely quoting a paragraph number is insufficient. Where something was missing from a request, the explanation should say what it was and whether it can still be supplied. Information about other people may have to be left out to protect their privacy. In that event the recipient is told that something has been omitted and, in general terms, why.
  - |
    When the mistake is ours
    We will sometimes give wrong information, lose a document or take longer than we should. When that comes to light, our aim is to admit it, apologize and put the person as nearly as possible in the position they would otherwise have occupied. We will also check whether anyone else was affected in the same way, without waiting for them to notice. Staff are encouraged to report their own errors and can expect a constructive response when they do. Recurring mistakes usually point to a confusing form or an overloaded process, and the remedy is sought there before blame is considered.
  - |
    Courtesy in both directions
    People dealing with us are entitled to be listened to and addressed with respect, including when the answer is no. We ask for the same in return. Frustration is understandable, and firm or persistent disagreement is not misconduct. Threats, discriminatory remarks and personal abuse are another matter, and a member of staff may end a conversation in which they occur. If such behavior continues, further contact may be limited to writing or to one named person. A restriction of that kind is reviewed after six months and has no bearing on how the underlying request or complaint is decided.
  - |
    Consultation on major changes
    Before a substantial revision is adopted, a draft is normally shared with a cross section of those who would have to live with it. The invitation explains which points are open to influence and which are fixed by law or by resources. Comments are weighed for their reasoning as well as their number, and particular effort is made to hear from people who seldom attend meetings. Afterward a brief response describes the main themes and what was altered as a result. Consultation is not a ballot, and the final decision remains with the body that is accountable for its consequences.
  - |
    Guidance notes and forms
    Checklists, posters, answers to common questions and other aids may be issued to help people put this policy into practice. They can be updated without formal approval, since they create no new obligations. Being brief, they inevitably leave out some of the detail. If one of them seems to conflict with the full text, the full text is the one to follow, and the office would be glad to hear about the inconsistency. A request will not be rejected solely because it was made on an outdated form, provided that it contains the information needed to reach a proper decision.
  - |
    Overlap with other policies
    A single event can fall under more than one set of rules, such as those on privacy, safety or financial control. Where that happens, one person is chosen to coordinate the response so that nobody has to give the same account several times. The more specific provision generally takes priority over the more general one. Any immediate risk of harm is attended to before questions of procedure. If two documents truly cannot both be obeyed, the conflict should be referred to the main office, which will give a written ruling for the case at hand and arrange for the texts to be reconciled.
  - |
    Work done by others on our behalf
    Some administrative tasks, including mailing, translation and the storage of electronic records, may be performed by outside providers. Each is bound by a written agreement to observe the same standards of care and confidentiality that apply to our own staff. They receive only the information that their task requires and must return or destroy it when the work ends. Using a provider does not shift our responsibility. Anyone who has a problem with the conduct of such a firm may bring it directly to us and will not be told to take it up with the contractor instead.
  - |
    Electronic signatures and copies
    Where something must be in writing, an email or a completed online form is acceptable unless the law insists on paper. A typed name or a recorded click can serve as a signature if it is clear who made it and what they were agreeing to. Legible scans and photographs of supporting papers are usually sufficient, although we may ask to see an original when there is a specific reason. Please keep your own copy of whatever you send. People who cannot or prefer not to use a computer may continue to deal with us by mail or in person.
  - |
    Accuracy of information supplied
    Much of this policy operates on trust, and most statements made to us are accepted without further proof. In return, those who supply information are expected to take care that it is true and not misleading by omission. If circumstances change, or you realize that something you told us was wrong, let us know as soon as you can. An innocent slip that is promptly corrected will be treated as just that. A decision obtained through deliberate deception may be reversed, however much time has passed, once the person concerned has been given an opportunity to explain what happened.
  - |
    Role of automated systems
    Software is used to log correspondence, issue reminders and draw attention to records that may need a closer look. It does not have the final word on any disputed matter. A person who receives a standard message that seems not to fit their circumstances may ask for the case to be examined by a member of staff with power to change the result. The settings used by such systems are checked whenever the policy is amended. If a technical fault prevents someone from submitting a form, a screenshot or a note of the time will be accepted as evidence of the attempt.
  - |
    Informal resolution
    Where a disagreement has become stuck, either side may suggest a meeting guided by a neutral person. Taking part is voluntary, and declining will not be held against anyone. The neutral person does not impose a result but helps those present to understand each other and look for a workable arrangement. What is said there is not used in any later formal proceeding. An agreement reached in this way is written down and signed before the meeting ends. It may settle how the rules will be carried out in the particular case, though it cannot set aside a requirement that is mandatory.
  - |
    Independent checks
    From time to time, someone outside the responsible team examines a selection of completed files to see whether the stated procedures were followed. The examiner chooses the sample and may speak to the staff involved. The purpose is to test the system, and closed cases are not reopened to anyone's disadvantage unless dishonesty is uncovered. Findings go directly to the most senior level of the organization, with a reply from the team attached. Weaknesses are assigned to a named person for correction. The next examination begins by confirming that the improvements promised on the previous occasion were actually made.
  - |
    Sharing this document
    This policy is not confidential. It may be copied, forwarded or shown to an adviser by anyone whom it affects. Other organizations are welcome to draw on it when writing their own, but should remove our name and consider carefully whether the provisions suit their circumstances and local law. We cannot advise on such adaptations. When quoting a passage in correspondence with us, please mention its heading so that we can find it quickly. Because saved copies can fall out of date, it is wise to ask the office for the current edition before making an important decision that depends on the wording.
  - |
    Approval and custody
    The signed original of this document is held with the organization's official records, together with the note of the meeting or decision at which it was adopted. One senior person is designated as its custodian. That person keeps the text current, makes sure that it can be found by those who need it, and maintains a list of the interpretations given in difficult cases. The custodian has no power to alter the substance alone. When the role changes hands, the outgoing and incoming holders go through any open matters together, so that nobody who is waiting for an answer has to start again.
  - |
    Keeping paperwork proportionate
    We try to ask only for information that will actually be used, and to ask for it once. Before a new form or reporting step is introduced, its sponsor must estimate how long it will take people to complete and explain why existing records will not do. Simple matters should be settled in a single exchange wherever possible. If you are asked for something that you have already provided, or that seems unrelated to your situation, you are welcome to query the request. Several steps in earlier procedures were dropped because somebody asked what they were for and nobody could remember.
