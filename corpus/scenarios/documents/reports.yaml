version: 1
scenarios:
  - id: glenvarrach-bridge-scour
    tags: {genre: report}
    task: Summarize this engineering report in three or four sentences.
    content: |
      Principal Inspection Report: Glenvarrach Bridge, Scottish Highlands
      Prepared for the roads authority by Maclure Dunn Consulting

      Glenvarrach Bridge is unsafe for heavy traffic. Floodwater has scoured the riverbed from beneath its central pier, leaving roughly a third of the foundation unsupported. Divers confirmed the void after a postal driver reported a new dip in the roadway. The three masonry arches are otherwise in fair condition for their age, and the structure can be saved.

      We recommend an immediate weight limit of 7.5 metric tons, to stay in force until the foundation is restored. Cars and ordinary vans may continue to cross. Timber trucks, fuel tankers and full-size buses will have to use the road around the head of the loch.

      The preferred repair is to underpin the pier with concrete and protect the surrounding bed with rock. We estimate the cost at £1.4 million, well below the price of a new crossing. The work should be carried out next summer, when the river is at its lowest.

      Doing nothing is not a tolerable option. Another flood of the size seen last winter could cause the pier to rotate and bring down both adjoining arches, cutting the only direct route to the upper glen.
    more: |
      History of the crossing
      The bridge was built in 1838 to carry cattle and mail coaches, using granite quarried from the hillside just above it. Estate ledgers suggest that the piers stand on timber rafts laid in shallow pits, a common economy at the time. The deck was widened on the downstream side in 1962, when a concrete footway was added. No drawings survive from either period, so the dimensions used in our calculations come from a laser scan and two small cores.

      What the divers found
      Visibility in the peaty water was less than an arm's length, and much of the examination was done by touch. The lead diver was able to push a measuring rod almost two meters under the upstream nose of the pier before meeting gravel. Several of the original timbers are exposed and have begun to soften. Two stones from the lowest course were lying in the pool below the bridge, their dressed faces still clean, which suggests that they fell recently.

      Why the bed has moved
      Aerial photographs show a shingle bank growing along the north shore over the past fifteen years. It now blocks most of the northern span at ordinary water levels and steers the current diagonally against the pier. During the January storm a fallen spruce lodged across the middle opening, forcing the flow downward. We believe the combination did more damage in one night than the preceding century of ordinary spates, although there is no earlier underwater survey to prove it.

      Arches and parapets
      Every arch barrel was sounded with a hammer from a suspended platform. The stone rings true almost everywhere, apart from a damp patch near the south springing where a roadside drain has been leaking for years. A diagonal crack, wide enough to admit a pencil, runs up the spandrel wall above the affected pier. The east parapet has been struck by vehicles at least twice and rebuilt in a hard cement mortar that is now causing the neighboring blocks to flake.

      Load assessment
      We modeled the arches with the support reduced to the area that the divers could confirm was bearing on firm ground. Under the structure's own weight the remaining gravel is stressed but stable. A loaded six-axle truck moves the line of thrust toward the unsupported edge and leaves essentially no margin. Slowing such vehicles to walking pace makes little difference, because the difficulty arises from their mass. Restricting traffic to one lane was also tested and offers only a slight improvement.

      Effect on the glen
      About two hundred people live above the crossing, and the diversion adds forty minutes to a delivery from town. The school contractor has offered to substitute two minibuses for its usual coach. Ambulances are light enough to use the bridge, while the fire service intends to station a smaller appliance at the village hall. The forestry cooperative will be hardest hit, since it has a mature block ready for felling and a supply contract that penalizes late loads.

      Alternatives examined
      Pumping grout into fabric bags beneath the pier would be quick, but it would leave the decaying timbers in place and probably need repeating within a decade. A steel replacement on a new alignment would require the purchase of a cottage and several years of consents. We also looked at hiring a temporary panel bridge. The only suitable site has soft approaches on both banks, and building roads to reach it would take nearly as long as the permanent repair.

      Working in the river
      Salmon spawn in the gravel immediately downstream, so machinery must be out of the channel before the autumn run. The contractor will build a sheet enclosure around the pier and pump it dry, passing the water through settlement tanks on the bank. Excavation will proceed in narrow bays, each filled and cured before the next is opened. An ecologist has found otter tracks under the south arch and will need to check for a resting place before work starts.

      Watching for movement
      Tilt sensors were fixed to both faces of the pier before our team left the site. They transmit a reading every quarter of an hour and alert the duty engineer if the trend changes. A white line painted on the abutment marks the water level at which the road should be shut to everyone. Barriers for that purpose are stored at the gamekeeper's yard, and two residents have agreed to put them out if the depot crew is delayed.

      Heritage consent
      Because the bridge is listed, any visible alteration needs approval from the conservation officer. In an informal conversation she raised no objection to concrete below the waterline, provided that the fallen stones are recovered and reset. She would like the cement pointing replaced with lime while access is available. We have allowed for this in the estimate, together with a photographic record of the masons' marks found on the underside of the middle arch during our examination.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: defect, any: [scour, erod, erosion, undermin, unsupported, washed, void]}
      - {name: weight limit, any: ["7.5", "seven and a half", "weight limit", "weight restriction"]}
      - {name: cost, any: ["1.4", "1400000"]}
    reference: >-
      Glenvarrach Bridge is unsafe for heavy traffic because floods have scoured the bed under its central pier.
      The engineers recommend an immediate 7.5-ton weight limit. They propose underpinning the pier next summer
      for £1.4 million and warn that another large flood could collapse two arches.

  - id: kitui-sorghum-trial
    tags: {genre: report}
    task: I have a donor call in five minutes. Give me a short summary of this field report.
    content: |
      End-of-Season Field Report
      Mwangaza Dryland Farming Trust, Kitui County, Kenya
      From Esther Mutinda, program agronomist

      This season we asked 320 smallholders to grow sorghum two ways, side by side: half the plot on flat ground as usual, and half in zai pits, which are small hand-dug basins that hold manure and catch runoff. The rains were poor and stopped early, so it was a fair test of a bad year.

      The pits won clearly. Sorghum grown in them yielded 46 percent more grain than the flat plots, and the advantage appeared in every village. Families who would normally be buying food by August still have sacks in their stores.

      The great drawback is labor. Digging an acre of pits takes one adult about a month, in the hottest part of the year, when the ground is like brick. Widows and older farmers told us plainly that they cannot do it alone, however good the harvest may be.

      I recommend that we expand to 1,000 farms next season and organize neighbors into shared digging groups, each with a set of borrowed tools. We should not pay people to dig. Where others have tried that nearby, the practice ended on the day the payments did.
    more: |
      Choosing the farmers
      We held an open meeting under the chief's tree in each of eight villages and drew names from a bucket, with a child doing the drawing so that nobody could suspect us. Anyone with half an acre to spare could enter. About two thirds of those chosen were women, many with husbands working in Mombasa or Nairobi. A coin toss decided which side of each field would be dug, since people naturally wanted to give the new method their best soil.

      How the rain fell
      The first good shower came in the last week of October, and most people planted within three days. Then we had nothing for nineteen days. Seedlings on the flat ground curled and turned gray, and some households had to sow again. When I pushed my finger into the basins during that spell, the soil was still cool and damp at the second knuckle. The final storm arrived just before Christmas, nearly a month sooner than the elders had expected.

      Weighing the harvest
      Our field assistants marked out two squares on each half of every farm before the heads had formed. At harvest they cut these themselves, dried the heads on labeled tarpaulins and threshed them with the owner watching. All the grain went straight back to the family after weighing. We carried a moisture meter from village to village so that damp samples would not look heavier than they deserved. One hanging scale proved faulty, and its sacks were weighed a second time.

      Soils make a difference
      The best results came from the red, crusted slopes where rain usually runs off before it can soak in. Some of that land had been given up to goats years ago. On deep sand beside the riverbeds the gain was smaller, because water drains away whatever shape the surface has. A handful of farmers on black clay saw their basins stand full for two days after the heaviest storm, and I would be cautious about that soil in a wet year.

      Finding enough manure
      Each basin needs about two handfuls of well-rotted dung, which adds up quickly across a field. Households with cattle had plenty, but those who sold their animals in the last drought had to beg or barter for it. Mrs. Kavata Nzioka made compost from kitchen ash, fallen acacia leaves and chicken droppings, and her crop looked as strong as any we saw. She has since shown eleven neighbors how she does it, without any prompting from our office.

      Birds and other losses
      Quelea flocks arrived as the grain was softening and troubled both halves of the fields equally. Isolated farms suffered most, because there was nobody nearby to share the scaring from dawn until dusk. We heard of children being kept home from school for this job, and we raised it at the parents' meetings. Stem borer was light this year. Termites were attracted to manure that had not rotted fully, though they seemed to leave the living plants alone.

      What people told us
      At the field day, Mr. Musyoka Kilonzo said that his brothers had laughed at him for digging graves for chickens and were now asking to borrow his mattock. Others were more measured. Several women pointed out that weeding must be done by hand, since an ox plow cannot pass between the basins. Younger men wanted to know whether the method would suit green grams, which fetch a better price. Almost everyone asked whether the holes would last for another planting.

      Storing and selling
      A larger crop is only useful if the weevils do not get it first. We demonstrated airtight bags in every village, and the agricultural shop at the junction has agreed to stock them singly. Traders came around on motorbikes in February offering very low prices, and some parents sold because school fees were due. Those who could wait until May received nearly double. A brewery buyer has shown interest, but he will only send a truck for a full load.

      Working together
      There is an old custom here, called mwethya, in which neighbors go from one homestead to the next and do the heavy jobs as a team, singing to keep time. Two church fellowships revived it on their own this season. They finished their fields sooner than anyone else and also dug for a blind member who could offer only tea. From watching them, I think twelve to fifteen people is the right size, since larger teams leave someone waiting too long.

      Before the next rains
      We will need to order mattocks and shovels by June, preferably from the local blacksmiths, whose handles outlasted the imported ones. The county extension officer has offered to join our training days if we can help with fuel. Our second motorbike needs a new chain and rear tire. I would also like to revisit a sample of this year's fields without giving notice, to see how many families clean out and reuse their basins when nobody is asking them to.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: method, any: [zai, pits, basin]}
      - {name: crop, contains: sorghum}
      - {name: yield gain, any: ["46", "forty-six"]}
      - {name: drawback, any: [labor, labour, digging, workload]}
    reference: >-
      In a dry season, 320 Kenyan smallholders harvested 46 percent more sorghum from zai pits than from flat ground.
      The main obstacle is the labor of digging, especially for widows and older farmers. The agronomist recommends
      expanding to 1,000 farms with shared digging groups and loaned tools, without paying people to dig.

  - id: shire-fuel-card-audit
    tags: {genre: report}
    task: Write a brief summary of the audit below for a council member who won't read the original.
    content: |
      Shire of Corrabeen, Western Australia
      Internal Audit Report 17: Fuel Card Controls
      Overall rating: Unsatisfactory

      1. Scope. Audit examined all purchases made with the Shire's fuel cards during the last financial year, in order to determine whether spending was authorized, properly recorded and incurred for official purposes. Transactions were compared with fleet, payroll and leave records.

      2. Findings. Purchases totaling $186,000 could not be matched to any Shire vehicle or item of equipment. The principal cause was the failure to cancel cards when their holders left: 41 cards issued to former employees remained active, and several were still in regular use. Monthly statements were paid without review. No officer had been assigned responsibility for the card register since the depot was restructured.

      3. Action taken. The cards concerned were canceled during fieldwork. Because the pattern of use indicates possible fraud, the Chief Executive has referred the matter to the police. Audit makes no finding against any individual.

      4. Recommendations. Management should tie each card to a vehicle, require a personal code at the pump, and have statements reconciled every month by an officer independent of the depot. Management has accepted all three recommendations and undertakes to implement them by September 30. A follow-up audit will be conducted next year.
    more: |
      5. Background. The Shire maintains some 2,300 kilometers of road, most of it unsealed, and its crews often work several hours from the nearest depot. Cards were introduced nine years ago to replace handwritten purchase orders at roadhouses. They were intended for graders, trucks and ranger vehicles, but eligibility was gradually extended to office staff who travel occasionally. Fuel is now the third largest operating expense, after salaries and road materials, and has exceeded its budget in each of the past four years.

      6. Testing performed. The supplier provided an electronic file showing the time, location, product and volume of every sale. Audit compared each line with the tank capacity and fuel type of the vehicle said to have been filled, and with its satellite tracking history where a unit was fitted. Exceptions were sent to supervisors for explanation. A purchase was treated as supported if any credible record, including a diary entry or a crew timesheet, placed Shire equipment in the vicinity on that day.

      7. Departure procedures. The checklist completed on an employee's final day covers keys, uniforms, telephones and building passes. It does not mention cards of any kind. Payroll staff believed that the depot collected them, while the depot understood that Finance received automatic notice of resignations. Seasonal workers, who commonly finish at a remote camp and do not return to town, were not put through the checklist at all. In one instance a replacement card was mailed to a person who had left two years earlier.

      8. Unusual transactions. Testing identified unleaded gasoline charged to machines that run only on diesel, and single fills larger than any tank in the light fleet. One card was presented at a coastal resort town on nine consecutive days in January. Another was used twice within an hour at sites too far apart for the journey to have been made, which may indicate that its number was copied. Particulars have been withheld from this report so as not to prejudice outside inquiries.

      9. Odometer readings. Drivers are asked to give the attendant a reading whenever they refuel, so that consumption can be tracked. In more than half of all sales the figure entered was zero, one or an obvious sequence of digits. The supplier's system can reject such entries, but the feature was switched off following complaints about delays at the counter. Consequently the efficiency reports produced each quarter were meaningless, and the workshop foreman advised that he had long since stopped opening them.

      10. Approval of invoices. The account is settled by direct debit and therefore bypasses the ordinary approval process for creditors. An accounts clerk allocates the total among departments using percentages fixed some years ago. Managers see only their allocated share and have had no means of learning what their own staff actually bought. When costs rose, the variance was attributed in budget papers to world oil prices. Audit calculates that price movements explain less than half of the increase over that period.

      11. Bulk storage. The two diesel tanks at the main depot were inspected for comparison and found to be well controlled. Access is by electronic tag, the levels are dipped weekly, and deliveries are witnessed by the storekeeper. Differences between book and physical stock were within the range expected from temperature changes. Audit notes that fuel drawn from these tanks is also appreciably cheaper, and that town-based vehicles frequently drove past the depot gate in order to fill at a retail outlet.

      12. Volunteer brigades. Six cards are held by bush fire brigades for use during emergencies, when private trucks and water carts may legitimately be refueled at public expense. These purchases were checked against incident logs and all were supported. Brigade captains expressed concern that tighter rules could strand a crew at night. Audit agrees that an exception is warranted and suggests that these cards remain unrestricted as to vehicle, with the captain certifying the charges within two weeks after each incident.

      13. Recovery and insurance. The Shire's insurer has been notified under the crime section of its policy and has reserved its position. Cover may be reduced if reasonable precautions are found not to have been taken. The supply contract places liability for all use on the customer until a card is reported lost or withdrawn, so no claim lies against the supplier. Tax credits claimed on the unsupported purchases may have to be repaid, and the Finance Manager is obtaining advice on that question.

      14. Management comment. The Director of Works acknowledges the deficiencies and states that the fleet coordinator's position was abolished without its duties being reassigned. He asks the committee to recognize that the great majority of outdoor staff have used their cards honestly and that rumors in town have been distressing for them. He has begun visiting each crew to explain the changes. The Director considers that the new checks can be absorbed by existing personnel, at roughly two days of work a month.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [fuel, "gas card"]}
      - {name: amount, any: ["186000", "186k", "186 thousand"]}
      - {name: cause, any: [former, "ex-employee", "ex-staff", departed, departing, left, leave, leaving]}
      - {name: referral, any: [police, fraud, "law enforcement"]}
    reference: >-
      The audit rated the Shire's fuel card controls unsatisfactory, with $186,000 in purchases that match no Shire vehicle.
      Forty-one cards belonging to former employees were still active, and statements were paid unchecked. The cards are now
      canceled, the matter is with the police, and management has agreed to tighter controls by September 30.

  - id: checkout-certificate-outage
    tags: {genre: report}
    task: TL;DR of this postmortem, please. Three or four sentences on what happened, why, the damage and the fix.
    content: |
      Postmortem: Saturday checkout outage
      Kiranacart Engineering, Bengaluru
      Severity 1. Written by Devika Raman, incident lead

      On Saturday evening, nobody could pay for groceries in our app for 94 minutes. Browsing and carts worked, but every attempt to check out ended in a spinner and an error. We lost about 38,000 orders during the busiest stretch of our week. No customer data was exposed.

      The cause was an expired TLS certificate on the internal gateway between checkout and payments. It had been installed by hand during last year's migration and was never enrolled in our renewal system. The expiry warnings did go out, to a mailing list belonging to a team that no longer exists.

      We were slow to find it because the gateway reported the failure as a generic timeout, and we spent the first half of the incident rolling back an innocent release. Once someone tried the connection from a terminal, the problem was obvious, and issuing a new certificate restored service.

      The fix is to automate renewal for every internal certificate by the end of this quarter. We are also adding a daily scan that pages the on-call engineer about anything close to expiry. This review is blameless: the gap was in our process.
    more: |
      The first alarm
      The payment success graph fell off a cliff at 6:12 p.m., and the pager reached Arjun three minutes later, on the metro. He acknowledged from his phone but could not get a stable connection until the next station. Meanwhile a support supervisor in Pune had noticed the chat queue tripling and opened an incident herself. That turned out to be valuable, because her screenshots showed that cards, wallets and bank transfers were all failing in exactly the same way.

      The wrong turn
      A small change to coupon validation had shipped at a quarter to six. It touched checkout, the timing looked damning, and its author was the first to suggest reverting it. Our rollback pipeline rebuilds the image from scratch and then replaces servers in cautious batches, so we all sat watching a progress bar. Nobody was assigned to pursue a second theory in the meantime. In hindsight, the release had served almost half an hour of healthy traffic, which should have made us doubt.

      Why the dashboards were green
      The load balancer decides whether the gateway is alive by calling a status page on a separate, unencrypted port. That page answered cheerfully throughout. The payments service also looked better than ever, with no errors and wonderful latency, since no requests were reaching it. Our client library catches handshake failures, tries again until its deadline passes, and then records only the deadline. The message that would have told us everything was being discarded thousands of times a second.

      Getting back up
      Farhan, who was not on call and had joined from a cousin's wedding, ran the manual test that revealed the date. Signing a replacement required two people with access to the key vault, and finding the second took eleven minutes. When the gateway restarted, all the waiting phones retried at once and briefly exhausted the database connection pool. We let traffic in a quarter at a time, city by city, and declared recovery at 7:46 p.m.

      How it got there
      During the move out of our old data center, the gateway was supposed to be a bridge lasting a few weeks. An engineer created its credentials on a laptop, chose the default lifetime of one year and filed a ticket to tidy up afterward. The migration squad was dissolved that spring. Its remaining tickets were closed in bulk by a cleanup rule for stale work, and the service catalog went on listing the squad as the owner without anything complaining.

      What customers saw
      The app told people to check their internet connection, which was both untrue and irritating. Some reinstalled it and lost their saved baskets. Because requests failed before reaching any bank, nobody was charged, but the error screen did not say so, and that was the question in most support chats. Cash on delivery should have been unaffected. We learned that it also calls the payments service, merely to obtain a reference number, and so it went down with everything else.

      Stores and riders
      Our neighborhood warehouses had full evening shifts standing idle, followed by a rush they could not pick fast enough. Delivery estimates stayed above an hour until closing. Riders are paid by the trip, so the quiet period came directly out of their earnings; operations has since credited everyone who was logged in with their usual Saturday average. Unsold bread, milk and cut fruit went to our food bank partners the next morning wherever a collection could be arranged.

      Things that went well
      The incident channel stayed calm, and having a dedicated note taker made this account easy to reconstruct. Our traffic controls, built for festival sales and never before used in an emergency, behaved exactly as designed. Finance reconciled the evening's ledger by Sunday noon and found no duplicates. Leadership asked for updates in a separate thread and otherwise left the responders alone, which is something we requested after the previous big incident and were glad to see honored.

      Where we got lucky
      On Monday we ran a rough version of the new scan across every internal address. It found seven more credentials that had been installed manually, including one on the inventory database with just nine days to live. That one would have taken down search and picking as well as purchases. All seven have been replaced and given named owners. We were also fortunate that the vault's second key holder was at home, as the only other one was on a flight.

      Smaller follow-ups
      Meera will change the client library to log the underlying error on every failed attempt. The platform group will make health checks travel the same encrypted path as real requests, and will keep recent images ready so that a rollback needs no build. Mobile is rewriting the error screen. Finally, the incident handbook gets a new step: whenever we commit to one explanation, the lead names somebody whose only job is to assume that it is wrong and keep looking.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: cause, all: [cert, {any: [expir, lapsed]}]}
      - {name: impact, any: ["94", "ninety-four", "38000", "38k", "hour and a half"]}
      - {name: remedy, any: [automat, "auto-renew", scan]}
    reference: >-
      Kiranacart's checkout was down for 94 minutes on Saturday, costing about 38,000 orders. A hand-installed TLS
      certificate on the payments gateway expired, and the warnings went to a defunct mailing list. The team will
      automate renewal of all internal certificates and add a daily expiry scan.

  - id: wedding-banquet-outbreak
    tags: {genre: report}
    task: Condense this public health investigation into one short paragraph.
    content: |
      Outbreak Investigation: Final Report
      Epidemiology Unit, Río Calmo Provincial Health Service, Chile

      An outbreak of salmonellosis followed a wedding banquet held at the Quinta Los Arrayanes on February 8. Of 210 people who attended, 73 became ill with diarrhea, fever or vomiting, most within a day of the meal. Six were admitted to the hospital. There were no deaths, and all patients have recovered.

      The source was homemade mayonnaise prepared with raw eggs and served in a potato salad. Guests who ate the salad were nine times as likely to fall ill as those who did not. The same strain of Salmonella Enteritidis was isolated from patients and from leftover mayonnaise. The sauce had been made early that morning and then left unrefrigerated for about seven hours on an unusually hot day.

      The caterer's permit was suspended immediately. It will remain suspended until the business installs adequate cold storage, retrains its staff and passes a new inspection. The eggs came from an unregistered farm, which has been reported to the agricultural authority.

      The Unit recommends that all event caterers in the province be required to use pasteurized egg in uncooked dishes, and that inspections of banquet venues be concentrated in the summer months, when most such outbreaks occur.
    more: |
      Notification
      The alert came from a physician at the rural emergency clinic, who saw five adults with similar complaints on Sunday afternoon and noticed that two were still wearing the same souvenir wristband. She telephoned the duty epidemiologist without waiting for laboratory results. A team reached the venue that evening, shortly before the kitchen waste was due to be collected. The bride's mother supplied the seating plan and a list of telephone numbers, without which the inquiry would have taken considerably longer.

      Case definition and interviews
      A case was defined as any attendee who had three or more loose stools in a day, or fever together with abdominal pain, within four days after the event. Nurses administered a questionnaire covering every dish and drink on the menu. Photographs taken by guests were used to help people remember what had been on their plates. Parents answered for children under twelve. Relatives who had already returned to Argentina were interviewed by video call with the agreement of their local authorities.

      Course of illness
      Onset times formed a single sharp peak on the morning after the banquet, as would be expected from one shared exposure. The youngest patient was three years old and the oldest was eighty-seven. Symptoms typically lasted five days. Those who needed a hospital bed were mainly elderly people with dehydration, one of whom developed a temporary impairment of kidney function. Follow-up calls found no convincing evidence of spread to household members who had stayed away from the celebration.

      Other foods considered
      Many families initially blamed the shellfish, and that rumor circulated widely on local radio. However, illness was equally common among people who had and had not eaten it. Roast lamb appeared at first to carry some risk, but the association vanished once the side dishes were taken into account, since the two were usually served together. The cake, the fruit punch and the ice were unrelated to illness. Notably, the musicians, who were given only bread and meat, all remained well.

      Laboratory results
      Stool specimens were obtained from nineteen patients before any antibiotic had been given, and sixteen grew the organism. Genome sequencing at the reference laboratory showed that the isolates were practically identical. The strain was susceptible to all the drugs routinely tested. The decisive food sample came from a jar that a waiter had taken home and, fortunately, had not yet opened. Water from the property's well contained adequate chlorine, and swabs of the cutting boards and sinks were negative.

      Conditions in the kitchen
      The premises were generally clean but had been equipped for gatherings less than half this size. The only refrigerator was occupied by the cake and the sparkling wine. Prepared salads were therefore kept in covered plastic tubs on a porch, which was shaded in the morning and in full sun after midday. The nearest weather station recorded a maximum of 33 degrees Celsius. No thermometer could be found on the site, and the temperature log had last been filled in during November.

      Food handlers
      Nine people worked at the event, of whom five had been hired for the day and had received no hygiene instruction. None reported being unwell during the preceding week. Two became sick afterward, at the same time as the guests, and both had eaten from the buffet; they are regarded as victims of the outbreak. The head cook explained that she normally buys a commercial product but had been asked for a traditional recipe, and believed that lemon juice would make it safe.

      Tracing the supply
      The trays bore no producer's stamp or laying date and had been bought for cash from a van. Inspectors identified the seller through a message on the caterer's telephone. His holding has about six hundred unvaccinated hens, housed in sheds with clear signs of rodent activity. He also supplied two bakeries and a sandwich stand, whose remaining stocks were withdrawn voluntarily. A search of clinic records for the previous three months revealed no additional clusters connected with those outlets.

      Strength of the evidence
      Interviews took place after speculation about the cause had begun, which may have colored some recollections. Because that speculation centered on a different dish, it is unlikely to have produced the association observed. Portion sizes were estimated only roughly, although people who reported a second helping tended to become sick sooner. The agreement among the questionnaire, the cultures and the kitchen findings is unusually complete for an inquiry of this kind, and the Unit regards the conclusion as firmly established.

      Informing the community
      Every household on the guest list received a message explaining how to prepare oral rehydration solution and when to seek urgent care. Attendees employed in kitchens, nurseries or homes for the elderly were given certificates to stay off work until two days after their symptoms ended. At the request of the fishermen's association, whose sales had fallen sharply, the Service issued a statement clearing local seafood. The couple were told of the findings in person before anything was released to the press.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: pathogen, contains: salmonell}
      - {name: cases, any: ["73", "seventy-three"]}
      - {name: source, any: [mayo, "raw egg", "raw-egg"]}
    reference: >-
      A Salmonella outbreak sickened 73 of 210 people at a wedding in Chile; six were hospitalized and all recovered.
      The source was raw-egg mayonnaise in a potato salad, left unrefrigerated for about seven hours. The caterer's permit
      is suspended, and investigators recommend requiring pasteurized egg and more summer inspections.

  - id: prairie-museum-free-entry
    tags: {genre: report}
    task: What are the main points of this director's report? Keep the summary under 100 words.
    content: |
      Director's Annual Report to the Members
      Coteau Plains Museum, Saskatchewan

      Dear friends, a year ago we unscrewed the price list from the wall and made admission free. Some of you thought we had lost our minds, and on certain nights I agreed. I can now tell you how it went.

      Attendance doubled, to 84,000 visits, the most in our history. The newcomers are largely our own neighbors: young families, recent immigrants and teenagers who turn up after school with no adult making them. Many had walked past our doors for years without once coming in.

      The money is a less cheerful story. Donations and shop sales rose, but not enough to replace the ticket income and pay for extra cleaning and gallery staff. We ended the year with a deficit of $120,000, which we covered from reserves. We can afford to do that twice more, and no longer.

      The board has nevertheless voted to keep admission free. To close the gap we will seek a corporate sponsor, rent out the main hall for weddings, and launch an endowment campaign in the spring. I have worked in quiet museums with balanced books, and I would much rather solve the problems of a noisy one. Thank you for standing by us. Marguerite Desjarlais, Director
    more: |
      Who came through the door
      Our volunteers asked every tenth visitor for a postal code, and we put a pin in the lobby map for each answer. In past years the pins gathered in the leafy streets south of the river. This time the north end filled up so thickly that we had to buy another box. People stay for less time than they used to, but they return. One father told me that he and his daughter now visit a single display case each Saturday.

      In the galleries
      The surprise of the season was our exhibition on grain elevators, which I had privately expected to appeal to about forty retired men. We invited people to write down what the elevator in their hometown had meant to them, and the cards eventually covered three walls and part of a stairwell. The winter show of Métis beadwork was quieter and, to my eye, the finest thing we have ever mounted. Its curator, Lorraine Pelletier, spent two years visiting the families who lent to it.

      Schools
      Teachers had long told us that collecting a few dollars from each child was the worst part of planning a trip. With that chore gone, our weekday mornings were booked solid by Thanksgiving. Rural classes still face the cost of a bus, so our educator loaded a borrowed pickup with fossils and drove to fourteen of the most distant schools herself. She reports that the fossilized dung remains the most popular object in our care, by a humiliating margin.

      Additions to the collection
      We accepted sixty-two objects and politely declined a great many pianos. The most moving gift was the complete contents of a Chinese Canadian café that served one small town for three generations, including its booths, its menus and a notebook of meals given on credit during the drought years. Few of those debts were ever crossed out. We also received a homemade snowplane, which runs, as our technician established in the parking lot before anyone could think of a reason to stop him.

      Things going home
      In June we returned a ceremonial bundle and two pipes to the Cree community from which a collector took them more than a century ago. The elders asked that the occasion not be photographed, and I will not describe it here. I will say that they showed us more patience than we had earned. Conversations have begun about several other belongings in our storerooms, and we have agreed that those will move at the pace the families choose.

      Wear and tear
      A building notices when it becomes popular. The front door closer failed twice, the carpet on the stairs has a path worn through it, and our two washrooms have been asked to do things their designers never imagined. Wet coats and warm breath pushed the humidity up on busy afternoons, so the most delicate textiles have moved to sealed cases. I am happy to record that nothing was stolen or broken, although the stuffed bison has developed a bald spot at toddler height.

      The shop and the donation box
      We learned that a clear box collects more than a wooden one, and that it does best at the exit, after people have enjoyed themselves. A card reader installed in the fall now brings in more than the coins do. In the shop, expensive art books gather dust while polished stones and saskatoon berry jam fly off the shelves. Our manager has adjusted her orders accordingly and now buys from nineteen makers who live within a morning's drive.

      What membership means now
      We did worry that you would leave once your card no longer saved you anything at the desk. About one household in eight did, and several wrote courteous letters explaining why. The rest of you renewed, often with a note saying that you liked the idea of paying for somebody else's afternoon. In return we have started monthly tours of the storage vaults, for members only. Please wear sensible shoes, and be warned that the doll shelves unsettle some people.

      Our people
      Eleven employees and some ninety volunteers carried this year on their backs. The front desk team, relieved of making change, now spend their time greeting people, and can do so in Tagalog, Ukrainian and Punjabi as well as both official languages. In November we said goodbye to Walter Friesen, our caretaker for thirty-one years and the only person who truly understood the boiler. He has left us a binder and, more usefully, the telephone number of his cabin.

      Coming up
      Next fall we open an exhibition about the night sky, developed with the amateur astronomy club and with knowledge keepers from two nearby First Nations. Before that, the teenagers who have adopted our second-floor benches will get a display case of their own to fill, and I have promised not to interfere. The annual meeting will be held in the main hall on the last Thursday in April. Bring your questions, including the hard ones, and we will bring the pie.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: change, any: [free, "admission fee", "admission charge", "entry fee"]}
      - {name: attendance, any: [doubl, "84000", "84k", twice]}
      - {name: deficit, any: ["120000", "120k", deficit, shortfall]}
    reference: >-
      After the Coteau Plains Museum made admission free, attendance doubled to a record 84,000 visits. Higher donations
      and shop sales did not cover the cost, leaving a $120,000 deficit paid from reserves. The board will keep entry free
      and close the gap through sponsorship, hall rentals and an endowment campaign.

passages:
  - |
    Note on rounding
    Figures in the main text have been rounded to the level of precision that the underlying records can support. As a result, the parts of a total may not add up exactly to the total shown, and a percentage worked out from the printed numbers may differ slightly from the one we give. All calculations were made before rounding. Where a quantity is described as approximate, the wording is deliberate and should be kept in any quotation. Readers who need the unrounded values for their own analysis may request them, bearing in mind that additional decimal places do not make an estimate any more certain.
  - |
    Sources consulted
    Three kinds of material lie behind this account: records created at the time, observations made by the authors, and the later recollections of people involved. When they disagreed, we generally preferred them in that order. There were exceptions, since a form can be filled in carelessly and a memory can be vivid for good reason. In such cases we looked for a further, independent source before settling the point. A working list of everything consulted is kept with the project file. It includes items that turned out to be irrelevant, so that anyone retracing our steps can avoid spending time on them.
  - |
    Checking before release
    A colleague who took no part in the work read the complete draft and traced each number back to its origin. That reader was also asked to mark any sentence that claimed more than the evidence allowed, and any passage that a newcomer to the subject would struggle to follow. The authors answered every comment in writing. Most led to small changes of wording, and a few to the removal of material that was interesting but could not be confirmed. Responsibility for whatever errors remain rests with those who wrote the text, who had the final say on each disputed point.
  - |
    Corrections
    If you believe that something here is wrong, please write to corrections@records.example and identify the paragraph concerned. It helps greatly to say how you know, and to enclose a copy of any record that supports your view. We acknowledge messages within a week. Slips of spelling or layout are mended without announcement, whereas a change that affects meaning is described in a dated note attached to the master copy. People who received the original directly from us are told about any such change. A difference of opinion will not normally lead to an amendment, but it will be kept on file.
  - |
    Keeping the records
    Notes, correspondence and working calculations will be held for seven years from the date of issue. Paper originals are scanned and then stored in a locked room, while electronic files are copied to a second location every night. At the end of that period a responsible officer decides whether anything has lasting historical value and arranges for the remainder to be securely destroyed. Disposal is postponed if a complaint, claim or official inquiry is under way. The finished report itself is kept permanently, together with a short description of what the supporting file once contained and when it was cleared.
  - |
    Personal information
    We collected no more detail about individuals than the work required. Contact lists were stored separately from notes of what people said, and only those directly involved in preparing the text could open either. Anyone who appears by name was told beforehand. Elsewhere we refer to people by their role, or in general terms where even a job title would give them away. A person who thinks that we hold information about them may ask to see it and to have inaccuracies put right. There is no charge for this, although we will need reasonable proof of identity before releasing anything.
  - |
    Other formats
    This document can be supplied in large print, as an audio recording or as a plain electronic file suitable for a screen reader. Please allow ten working days for a recording. We can also arrange for someone to talk through the contents by telephone, which some readers find more useful than any written version. Requests may be made on another person's behalf and need no explanation. If the layout has made any part difficult to use, we would like to hear about it, because the same design is likely to be followed next time unless somebody points out the trouble.
  - |
    Reuse and quotation
    Short extracts may be reproduced for teaching, news reporting, research or private study without asking permission, provided that the title and issuing body are named. Please take care that an extract does not leave out a qualification that changes its sense. Reprinting the whole text for sale requires written consent. Material that belongs to other people, including any photographs or maps supplied to us, is not covered by this permission and must be cleared with its owner. Our name and emblem may not be used in a way that suggests we endorse a product, a campaign or a candidate for office.
  - |
    Declarations of interest
    Everyone who contributed to the drafting was asked whether they, or a close relative, stood to gain or lose financially from the conclusions. No such interest was declared. Several contributors naturally know the people and places described, and some have worked alongside them for years. That familiarity brings understanding, but it can also make a writer reluctant to be blunt, and readers should weigh the text with both effects in mind. Nobody's pay depended on the outcome. The signed declarations are held by the office and are renewed whenever a person's circumstances change in a way that might be relevant.
  - |
    Amounts of money
    Any sums mentioned are in local currency at the prices prevailing when the work was done. They have not been adjusted for inflation, so comparisons with much earlier years call for some care. Amounts already spent or received are taken from accounting records, whereas those that lie in the future are estimates and may move as quotations come in. Time given without payment has not been assigned a cash value, though it was often considerable. Nothing in these pages replaces formal financial statements, which follow their own rules about timing and may therefore show the same item in a different period.
  - |
    Dates and periods
    Times of day are local, and a reference to a season means that season as it is experienced in the place under discussion. Expressions such as last year and next year are counted from the date of issue. Information was accepted up to two weeks before the text was completed; anything that happened afterward is not reflected, even if it had become known by the time copies were distributed. Where a source gave only a month, we have not tried to guess the day. Durations are measured from the first reliable sign of an event to the first reliable sign that it had ended.
  - |
    How conversations were recorded
    Most discussions were written up from notes on the same day, since people tend to speak more freely without a recorder on the table. We began by explaining what the information was for and who would see it. Participants could decline any question or ask that a remark be left out. Comments reported in the text have been trimmed of hesitations and repetition but not otherwise improved. They were selected because they express a point clearly, and they should not be read as a vote. A view mentioned once may have been held by many, and a memorable one by very few.
  - |
    Words expressing confidence
    We have tried to use a small vocabulary of certainty in a consistent way. A plain statement means that we saw the thing ourselves or have dependable records of it. Likely and probably indicate that the evidence points in one direction while leaving room for another explanation. May and could mark possibilities that deserve attention but have not been demonstrated. When we say that no evidence of something was found, we mean just that, and the statement is only as strong as the search behind it. These terms reflect judgment and do not correspond to fixed numerical odds.
  - |
    Applying the findings elsewhere
    What is described here took place in one setting, with its own history, resources and personalities. Another organization facing an apparently similar situation could reasonably reach a different decision. Before borrowing a conclusion, it is worth asking which local conditions it depended on and whether they hold in the new place. Scale matters especially, because arrangements that work when everybody knows one another often falter in a larger body. We are glad to compare experiences with others in the same field. We cannot, however, accept responsibility for choices made by third parties on the strength of this document alone.
  - |
    Following up
    Each commitment arising from this report is entered in a register with the name of one person who answers for it. Progress is reviewed every three months. An entry is closed only when there is something to show, such as a completed job, a signed agreement or a changed routine that has been seen in use. Good intentions and scheduled meetings do not count. If an action proves impractical, its owner may propose another way of reaching the same end, and the reason is recorded. Items that slip twice are brought to the attention of the most senior person responsible for the area.
  - |
    Acknowledgments
    Many people set aside their own work to answer questions, unlock doors and hunt for papers that had not been wanted in years. Some did so during a period that was already demanding for them. We are particularly grateful to the clerical and support staff, whose knowledge of how things are really done saved us from several mistaken assumptions. Thanks are also due to those who disagreed with our early ideas and took the trouble to say why. Their help does not imply that they share the conclusions, and a number of them will be reading the final wording for the first time.
  - |
    Distribution
    Copies go first to those who have to act on the contents, and then to the people who supplied information. A reference copy is lodged with the central office. Recipients are welcome to pass the document to colleagues with an interest in the subject, but are asked to send it whole, since loose pages soon lose their context. Drafts circulated at an earlier stage should now be discarded. To join or leave the list for future reports, send a brief message to distribution@records.example. Addresses on that list are used for no other purpose and are checked once a year for returned mail.
  - |
    Photographs
    Pictures taken in the course of the work are stored with the supporting papers and have been left out of this edition to keep it easy to send and print. Each is labeled with the date, the location and the name of the person who took it. Apart from cropping and modest adjustments to brightness, none has been altered, and the original files are preserved in every case. Images in which a person can be recognized are released only with that person's agreement. Anyone wishing to see a particular subject should describe it as closely as possible, as the collection has no detailed index.
  - |
    Gaps in the information
    No set of records is complete, and ours had the usual share of blank boxes, illegible entries and files that could not be located. We did not fill these gaps with invented values. Where a missing item might have mattered, we considered whether the conclusion would survive under both a favorable and an unfavorable assumption about it. Obvious duplicates were removed after comparison with the originals. Entries that merely looked surprising were kept unless there was a positive reason to think them mistaken, because the odd case is sometimes the most informative one. A log of these decisions accompanies the working papers.
  - |
    Comparison with earlier reports
    Readers who keep previous documents of this kind may notice that some headings and categories have changed. The revisions are meant to follow more closely the way the work is now organized. They do mean that a figure here will not always be directly comparable with one bearing a similar label in the past. Better recordkeeping can itself create the appearance of a trend, simply because more of what happens gets written down. We have drawn comparisons over time only where we were satisfied that like was being set against like. Older editions remain available as issued and have not been rewritten.
  - |
    Opportunity to comment
    Those most closely concerned were shown the relevant passages before completion and given a reasonable period in which to point out errors of fact. They were not invited to negotiate the conclusions. Where a reply brought new evidence, we examined it in the same manner as everything else and amended the text if that was justified. Where it offered a different interpretation of agreed facts, we considered the argument and made up our own minds. Silence has not been treated as agreement. The replies are filed in full, so that a later reader can judge whether they were handled fairly.
  - |
    Translations
    Versions in other languages may be prepared when there is a clear need. Each is made by a fluent speaker and read over by a second person who knows the subject, with particular attention to numbers and to words expressing doubt or obligation. Names of places and institutions are left in the form that local people would recognize. Some specialist terms have no exact equivalent and are explained in a short phrase instead. If two versions appear to differ, the one held as the master copy prevails, and we would appreciate being told of the discrepancy so that it can be resolved.
  - |
    Inquiries from the press
    Journalists should approach the main office, which will find the person best placed to answer. Please mention your deadline at the outset. We are willing to explain how the work was done and to check a technical description for accuracy, and we do not ask to approve articles before they appear. We will not supply contact details for private individuals who helped us, although we can forward a message and leave the choice to them. Staff who are approached directly are free to say that they would prefer not to comment. Visits for filming need to be arranged ahead of time.
  - |
    Access to supporting material
    Researchers and others with a serious interest may apply to examine the papers behind this report. An application should state what is wanted, how it will be used and who else will see it. We aim to decide within a month. Some items were given to us in confidence or contain details that could cause harm if circulated, and those will be withheld or supplied with parts removed. When we refuse, we give a reason. Successful applicants are asked not to try to identify anyone whose name has been concealed, and to send us a copy of whatever they eventually publish.
  - |
    Cause and coincidence
    One event following another does not by itself show that the first brought about the second. In offering explanations, we asked whether there was a believable mechanism, whether the timing fitted, and whether anything else had changed that could account for the same result. We also looked for instances that ought to exist if our explanation were false. Most real outcomes have several contributing causes, and the one given prominence is usually the one that somebody is in a position to do something about. Lesser influences have been mentioned where they help understanding and omitted where they would only lengthen the account.
  - |
    The benefit of hindsight
    It is much easier to see what mattered once the outcome is known. The people whose decisions appear in these pages were working with partial information, limited time and other demands on their attention. We have tried to describe their choices in the light of what they could reasonably have known at the moment of choosing. The same caution applies to success, which can make a gamble look like foresight. A sound decision sometimes turns out badly and a poor one sometimes turns out well, so the lessons worth keeping are generally about habits and arrangements that would help on most occasions.
  - |
    Statements about the future
    Passages that describe plans, expectations or likely developments rest on the circumstances known at the time of writing. They assume that key people remain available, that suppliers perform roughly as they have before, and that there is no major change in the law or the wider economy. Any of those assumptions could fail. A target date expresses a sincere intention and is not a contractual promise to the reader. We do not reissue the document each time a schedule shifts, so anyone about to make a significant commitment in reliance on one of these statements should first ask whether it still stands.
  - |
    Identifying the current version
    The authoritative text is the one held by the issuing office. Printed and forwarded copies are not updated when it changes, and it is sensible to check before relying on one that has been in a drawer for some time. Drafts carry a letter after the title in the file name, while approved editions carry a number. A new number is assigned only when the substance has been revised. Superseded editions are marked as such but are not destroyed, since it may later be important to establish exactly what was known, and what had been said, on a particular date.
  - |
    Raising a concern
    Anyone who is unhappy with the way this work was conducted may say so without going through its authors. Write to concerns@records.example, or ask the office for the name of a senior person who was not involved. You may remain anonymous, although that makes it harder for us to ask questions or tell you the result. Concerns are looked into promptly and answered in writing wherever a return address is given. Nobody will be treated less favorably for speaking up in good faith, even if the worry proves unfounded. Using this route does not affect any right to approach an outside authority.
  - |
    Averages and variation
    A single summary number is convenient, but it can hide a wide spread of experience. Some days, places or people will have been well above any average quoted here and others well below it. Where a few extreme values would have given a misleading impression, we looked at the middle of the range as well. Percentages based on small groups deserve particular caution, because one or two cases can move them a long way. A change in a percentage is also different from a change in the underlying count, and the two can even run in opposite directions when the total is growing.
  - |
    Outside assistance
    Where a question went beyond our own competence, we sought advice from people with the appropriate training. They were told the purpose of the request and given whatever background they asked for. We checked that their answers addressed the question put and were consistent with what else we knew, but we did not repeat their work. Mention of a supplier, product or service is for identification only and is neither a recommendation nor a general criticism. No outside party paid to be included. Any assistance that had to be purchased was obtained under the ordinary rules for spending of that size.
  - |
    Matters outside the scope
    In the course of any such exercise, people raise subjects that are important to them but have little bearing on the question at hand. We listened, made a note and, with their permission, passed the point to whoever could deal with it. Those subjects are not discussed here. Their absence should not be taken to mean that we examined them and found everything in order, nor that we thought them trivial. Keeping to a defined purpose allowed the report to be finished while it could still be useful. Suggestions for separate pieces of work are considered when the following year's program is drawn up.
  - |
    Printing and paper
    Only a small number of copies have been printed, chiefly for people who asked for one or who lack a dependable internet connection. They are produced on both sides of recycled paper and fastened with a single staple, so that they can be recycled again without being taken apart. The text has been laid out to remain legible in black and white on an ordinary office machine. If you have finished with a paper copy, consider handing it to someone else who may be interested. Spare copies returned to the office in good condition are used to meet later requests.
  - |
    Discussing the report in a group
    Teams and committees that wish to go over the contents together may find an hour sufficient. It works best when everybody has read the opening section beforehand and one person is asked to keep notes. Useful starting questions include what came as a surprise, what matches the group's own experience, and what they would want to know before acting. Leave time at the end to agree on who will do what. One of the authors can sometimes attend, given a few weeks of notice, though we have found that conversation is often franker when none of us is in the room.
  - |
    Names and terminology
    We use the everyday word for a thing wherever one exists, and keep technical expressions for occasions when nothing else is exact enough. Organizations, teams and places are called by the names they had during the period covered, even if those have since changed. Job titles are treated likewise. Personal names follow the spelling and order preferred by their owners, so far as we could learn them. Local usage sometimes differs from that found on official maps and forms, and in those instances we have favored whichever version is least likely to confuse the people who will be reading and using this text.
  - |
    Handling electronic files
    Working data were copied from their original systems once, and those first copies were then locked against editing. All sorting and calculation took place on duplicates, with each step noted so that another person could repeat it. Spreadsheets were checked for the familiar hazards, among them dates read in the wrong order, numbers stored as text and formulas that stop short of the last row. Finished files are saved in common formats that do not depend on any single program. A brief guide in the same folder explains what each column means and who to ask about its origin.
  - |
    Citing this document
    A reference should give the issuing organization as the author, followed by the full title and the year of issue. Add the edition number if there is one. Because page breaks vary between printed and electronic copies, it is better to point to a heading or paragraph than to a page. Please cite the report directly, if you have read it, in preference to a news story or presentation that describes it. Secondhand accounts tend to drop the qualifications. We like to know where our work has been used, and a short note to the office is always welcome, though never required.
  - |
    Legal standing
    This report is an account of facts and opinions assembled for a practical purpose. It does not decide anyone's legal rights or liabilities, and it was not prepared under the rules of evidence that a court would apply. Nobody gave information under oath. A statement that something could have been done better is not an admission of negligence by any person or body. Existing contracts, permits and terms of employment continue to operate according to their own wording. Readers who think that their position may be affected by the matters described should obtain advice from a qualified professional of their own choosing.
  - |
    Telling us what was useful
    Reports take time to write and to read, and we would like that time to be well spent. If you have a moment, let us know which parts you used, which you skipped and what you looked for without finding. Comments on length are especially helpful, since writers are poor judges of it. Earlier remarks from readers persuaded us to put the conclusions at the front and to move routine explanations to the back. Replies can be sent to feedback@records.example or given by telephone on 555-0142. We read them all, and look through them again before starting on the next report.
  - |
    Care of those taking part
    Gathering information makes demands on other people, and we tried to keep those demands small. Requests were grouped together so that the same person was not interrupted repeatedly, and meetings were set at times that suited the other party. When visiting a workplace or a home, we followed the rules of our hosts. Nobody was asked to take a risk, or to neglect an urgent duty, for the sake of this document. People who wished to have a friend or colleague present during a conversation were welcome to do so, and everyone was told how to reach us afterward with second thoughts.
  - |
    Handover arrangements
    People change jobs, and knowledge that lives in one head tends to leave with it. For that reason a second person has been briefed on the background to this report and knows where the papers are kept. Questions should be addressed to the office in the first instance, even by those who know an author personally. When responsibility for the subject passes to someone new, the outgoing holder prepares a page listing unfinished business, promises made and useful contacts. The newcomer is encouraged to read that page alongside this text and to query anything that no longer seems to match the situation.
