version: 1
scenarios:
  - id: oak-chair-shipment-delay
    tags: {genre: email}
    task: Summarize this supplier's email in two or three sentences.
    content: |
      From: Tran Thi Minh Chau <chau@songlamwood.example>
      To: Freja Lindqvist <freja@nordhem.example>
      Subject: Order 7741: delay to dining chairs, your decision needed

      Dear Ms. Lindqvist,
      I am sorry to bring bad news about your order of 2,400 oak dining chairs. A drying kiln at our Binh Duong factory had a faulty sensor, and the timber left it too wet. Our inspectors found cracks at the leg joints, so we must make the frames again. The full order will ship five weeks late.

      We know you have advertised this model for your autumn campaign. We can therefore send 600 chairs, made from an earlier and sound batch of wood, by air freight at our own cost. These would reach Gothenburg before your launch, and the remainder would follow by sea.

      If you prefer to wait and receive everything together, we will instead give an 8 percent discount on the whole invoice. We regret that we cannot offer both. The sensor has been replaced, and none of the goods you received before are affected.

      Please tell me which option you choose by Friday, because the airline will not hold the space longer. In nine years of working together we have never had to write such a letter, and our director joins me in apologizing.
    more: |
      How the fault was found
      I would like to explain the history fully, so that you can answer your own management. On the third of this month, a worker in the sanding section noticed a fine dark line where the back leg meets the seat rail. She called her team leader, who stopped the line and pulled fifty frames from the rack. Eighteen had the same mark. We then cut several open and measured 15 percent moisture in the center, where your specification allows nine at most.

      The probe in kiln number two had corroded and was reporting that the boards were drier than they really were. The controller believed it and ended the cycle early. Our storekeeper did check the load by hand, but his meter has short pins that read only near the surface, and on thick leg stock the surface was acceptable. This is a weakness in our procedure and not the mistake of one man. Nobody has been punished, and the worker who spoke up has received a bonus.

      Why we will not repair
      Some colleagues proposed filling the lines with resin, and I must be honest that the result would look perfect when it left Vietnam. The difficulty comes later. In a heated Swedish apartment in January the wood would continue to shrink, the tenons would become loose, and your customers would begin to hear a noise when they sit down. We do not want your name or ours on such furniture.

      The new schedule
      Replacement boards are already in our yard, from the same certified forest as before, so your origin documents need only a new lot number. Drying takes the largest part of the time and cannot be hurried without causing other defects. After that we need six days for machining and assembly, four for oiling, and two for packing. We have moved a domestic hotel project to make room, and the staff have agreed to work on two Saturdays with the normal overtime payment.

      About the early quantity
      The good pieces were produced first, from material dried in kiln number one. We have measured every one of them with a deep probe and put twelve through the rocking and drop tests, with no failure. Two-thirds are in the natural finish and one-third in the smoked finish, which is not quite the same proportion as your purchase order. The paper cord seats are already woven. If you want them flown, we will add corner protectors, since cartons are handled more roughly at airports.

      Our forwarder advises that the flight would go through Doha and that customs clearance normally takes one working day. You would receive the goods on pallets and not loose in a container, so your warehouse may need to reserve a different door. Import duty and tax remain for your account as usual. In case the higher transport charge increases the value on which these are calculated, please send me the assessment, and we will refund the difference so that you are not worse off.

      Payment and documents
      Your letter of credit names a latest shipment date that we can no longer meet, and it does not permit partial deliveries. Whichever way you decide, it will need an amendment. Our accountant, Mr. Phuc, has prepared wording for each case and will discuss it with your finance department when you are ready. The bank's fee for the change will be paid by us. The deposit you made in spring stays credited to this order, and no further money is due before the goods are loaded.

      What we have changed
      Each kiln now has three independent probes, and the controller gives an alarm if they disagree. From every load we will also cut sample blocks, weigh them, dry them completely in a laboratory oven and weigh them again. This old method is slow, but it cannot be deceived by electronics. The quality manager must sign the result before any board goes to the saws. A copy of her record will travel with each of your future shipments, together with the packing list.

      Inspection
      You are very welcome to send your own inspector, or the agency you used last year, at any stage and without telling us the day. I suggest the week when assembly begins, because the joints can still be seen before the glue is applied. We will arrange a car from the city. If travel is not convenient, I can walk through the workshop with a video call and measure any piece that you point to, as we did when the first prototypes were approved.

      Your other products
      The benches and extending tables under order 7756 use different timber and are proceeding normally. The sample of the new bar stool was finished yesterday, with the footrest lowered as your designer requested, and I will send photographs separately so that the two subjects do not become mixed. I am at my desk until seven each evening, which is early afternoon for you, and I would be glad to talk through any of these points by telephone.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [chair]}
      - {name: delay, any: ["five weeks", "5 weeks", "five-week", "5-week"]}
      - {name: options, all: [{any: [air, fly, flown]}, {any: [discount, "8%", "8 percent", "eight percent"]}]}
    reference: >-
      The order of 2,400 oak chairs will ship five weeks late because a kiln fault left the wood too wet and the joints cracked.
      The supplier offers either to air freight 600 chairs at its own cost before the launch or to give an 8 percent discount on the whole order.
      It needs a decision by Friday.

  - id: sleep-study-editor-decision
    tags: {genre: email}
    task: My coauthor forwarded this. Tell me briefly what it says, in four sentences at most.
    content: |
      From: Alasdair Penhallow <editor@occupationalrest.example>
      To: Dr. Yetunde Afolabi <y.afolabi@lakeshore-university.example>
      Subject: Decision on manuscript JOR-0418

      Dear Dr. Afolabi,
      Three referees have now read your manuscript, "Scheduled Naps and Charting Errors Among Night-Shift Nurses." I cannot accept it in its present form, but I am pleased to invite a major revision. All three consider the question important and your data unusually good.

      The principal objection is statistical. You assigned whole wards to the nap schedule, yet analyzed the nurses as though each had been assigned independently. The analysis must be redone to account for clustering by ward, and I should warn you that the effect may look considerably less certain afterward. A weaker result will not count against publication, provided it is reported candidly.

      I have two further conditions. The causal language in the abstract and discussion needs to be toned down, and the anonymized data and code must be deposited in a public repository. You need not collect any new data, notwithstanding the second referee's enthusiasm for another trial.

      The revised manuscript is due within 90 days, together with a point-by-point response. It will go back to the same referees, and this invitation is not a promise of acceptance. I do hope you will take it up.
    more: |
      Since the reports run to fourteen pages and contradict one another in places, it may help if I set out how I weigh them. The first referee is a trial methodologist, the second a laboratory physiologist, and the third spent twenty years managing hospital staff before turning to research. Each has, naturally, reviewed the paper that he or she would have written. Where their advice conflicts, you may follow mine and say so in your response, and I will see that nobody holds it against you.

      On the model
      People who work on the same corridor share a supervisor, a patient mix and a coffee machine, and their mistakes tend to rise and fall together. With only twelve units in the trial, you have much less independent information than the 340 participants suggest. The first referee recommends a mixed model with a small-sample correction, supported by a permutation test as a check. That seems right to me. Please report the intraclass correlation too, since anyone planning a similar study will be grateful for it.

      On the outcome
      It is not clear from the methods whether the pharmacists who audited the charts knew which group they were looking at. If they were masked, say how; if they were not, say that, and discuss what might follow. The third referee also observes that your definition of an error runs from a missing initial to an entry in the wrong patient's record. She would like the serious cases tabulated separately. I agree, while recognizing that there may be too few to support a formal comparison.

      On who actually slept
      The wrist monitors indicate that roughly a third of the allotted breaks involved no sleep at all. You presently exclude those shifts from one of the main tables, which undoes the benefit of random assignment, because the nights on which a person cannot get away are presumably also the frantic ones. The primary comparison should include everybody as allocated. The restricted version may stay as a secondary result in the supplement, with a sentence explaining why readers ought to treat it cautiously.

      On grogginess
      The second referee's most valuable point concerns the quarter of an hour after waking, when performance is known to dip. Because your records carry time stamps, you should be able to show whether slips bunch together in that interval. His request for brain recordings, saliva samples and a comparison of three different nap lengths describes an admirable five-year program of research, and you may acknowledge it as such in a line or two under future directions.

      On the registered plan
      Our editorial assistant compared the submission with your trial registration, as she does for every paper. The registration lists sickness absence as a secondary outcome, but I can find no mention of it in the text. Conversely, the job satisfaction scale that occupies much of page nineteen was not registered. A short table of departures from the protocol, giving the reason and approximate date of each, is the usual way to deal with this.

      On missing participants
      Twenty-six people vanish between the first figure and the second. Some will have resigned or moved to day duty, but the reader should not have to guess, particularly as more seem to have been lost from the control arm. It would also be useful to know how agency staff were handled, given that they may have worked under both conditions in the same month and carried their habits, or their resentments, from one to the other.

      On confidentiality
      I appreciate that a small hospital workforce is easy to identify, and that a record of who made which mistake is sensitive. You may group ages into bands, replace dates with study weeks and omit the clinical specialty of each unit. If your ethics committee believes that some variable remains too revealing even then, send me its letter and we will agree on an exception for that column. What I cannot accept is a statement that materials are available on request, which in my experience they seldom are.

      On presentation
      The introduction could lose a third of its length without injury; our subscribers do not need persuading that people are tired at four in the morning. Please give absolute rates alongside the relative ones, and start the vertical axis of the third figure at zero. The two shades of green in that figure were indistinguishable to one referee and to me. The quotations from participants, on the other hand, are excellent, and I would resist the suggestion that you cut them to save space.

      On what happens next
      We need one clean copy and one with the changes marked. Should you bring in a statistician whose contribution merits authorship, every existing author must agree to the addition in writing. Second-round reviews generally take about a month, and I try not to allow fresh objections to material that was there the first time. Finally, I apologize for the slowness of this decision, which was owing to the difficulty of finding referees in summer and was no reflection on the work.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: decision, any: [revis, resubmi]}
      - {name: main objection, any: [cluster, ward, statistic, reanaly, re-analy]}
      - {name: deadline, any: ["90", ninety, "three months", "3 months"]}
    reference: >-
      The editor invites a major revision of the paper on naps and night-shift nurses, without promising acceptance.
      The analysis must be redone to account for clustering by ward, the causal language softened, and the data and code made public.
      No new data are needed, and the revision is due in 90 days.

  - id: payroll-outage-apology
    tags: {genre: email}
    task: TL;DR of this all-staff message, please. Three sentences or so.
    content: |
      From: Marcus Oyelaran <marcus@brightfork.example>
      To: All Staff <everyone@brightfork.example>
      Subject: Why some of you weren't paid today

      Team,
      No warm-up: 312 hourly employees in our Ohio and Indiana restaurants didn't get their paychecks this morning. That's our fault, and I'm sorry. An expired security certificate caused the bank to reject one of our payroll files on Wednesday night, and the warning went to a mailbox nobody was watching. Salaried staff were paid normally.

      We've fixed the certificate and resent the file, and the bank has accepted it. The money will be in your account on Monday morning. Nobody hacked us, no personal information got out, and the company isn't short of cash.

      I know Monday isn't good enough when rent is due today. We'll reimburse every overdraft charge and late fee this causes, and everyone affected gets an extra $75 in the next check whether they had fees or not. If you can't get through the weekend, your general manager can give you a cash advance of up to $300 today, no explanation needed.

      You showed up and did your jobs, and paying you on time is the most basic part of mine. Starting now, two people will confirm with the bank that every pay run has actually gone through.
    more: |
      Here's the longer version for anyone who wants it. Every other Wednesday we send the bank two files, one from the office system and one from the timekeeping system the restaurants use. Each is signed with a sort of digital ID card that proves it came from us. Those IDs last two years. The one on the restaurant side ran out Tuesday at midnight, so the bank did exactly what we'd want it to do with a file it couldn't verify and refused to touch it.

      Our software showed a green check mark anyway, because the green check mark turns out to mean only that the upload finished. The rejection notice arrived eleven minutes later, addressed to a former controller who left last spring. So did three renewal reminders before it. We learned something was wrong at 5:40 this morning, when Denise, who opens the Dayton kitchen, looked at her phone and called her manager. By then we had missed the cutoff for getting deposits through before the weekend.

      Why not wire it?
      Our bank can only do same-day wires one at a time, keyed by hand, and a lot of the prepaid cards and app-based accounts people use can't receive them at all. We looked at paper checks, but they'd have to be driven to fourteen locations, and many banks would put a hold on them until the middle of next week. Resending the deposit and opening the store safes was the quickest combination we could make work for everybody.

      How advances work
      Ask whichever manager is on duty, at any of our locations, even if you're not scheduled today. You'll both sign a slip showing the amount and you'll keep a copy. There's no interest or charge. It comes back out of your next two regular checks in equal halves, and if that pace is a problem, we'll stretch it. Managers have been told to handle this in the office with the door shut, and who asked for what is nobody else's business.

      Getting fees back
      A screenshot or a photo of the notice is all the proof we need, and you're welcome to cover up your balance and anything else on the page. Give it to your manager or to Alma in the people team. Returned payment charges, landlord penalties, utility reconnection costs and daycare late fees all count. Some of these won't show up until your next statement, so we'll keep taking them for as long as they keep turning up.

      If someone's chasing you
      Alma has a signed letter on company letterhead, in English and Spanish, saying that your wages were held up by our error and when they'll arrive. It's often enough to get a landlord or a car lender to back off for a few days. She'll also get on the phone with them if you'd like her to. For those with child support or other court-ordered deductions, we're contacting the agencies ourselves this afternoon so that the gap isn't recorded as something you did.

      This weekend's shifts
      If you can't afford the gas or the bus fare to get in, say so and we'll book you a ride. If you have to miss a shift to sort out a mess we made, it won't count as an absence. Shift meals are free for everybody through Sunday, and you can take a family-size order home each night as well. Card tips, which normally ride along with your deposit, will be paid out in cash at closing for the next three days.

      Your pay stub
      The stub in the employee app is correct, including hours, overtime and withholding, even though it shows today's date. Health coverage hasn't been interrupted, and retirement contributions will be credited as if they'd gone in on schedule. Please don't delete and reenter your direct deposit details in the hope of shaking something loose. A few people have tried it, understandably, but it starts a verification process that could slow down your following check. If you already did, let Alma know and she'll undo it.

      What else is changing
      Bank notices now go to a shared queue that pages whoever is on call in finance. The technology team is listing every certificate, license and contract we have that can expire, with an owner and a backup for each. We're also moving the whole run a day earlier, which leaves room to fail once and still be on time. And when someone leaves the company, we'll trace which automatic messages were going to them before we shut off the lights on their account.

      One last thing
      A couple of people have asked me who's getting fired, and the answer is no one. The two payroll specialists followed the checklist they were given, and I'm the one who approved that checklist. They've been at their desks since six and feel awful, so please be decent to them. If you're angry, bring it to me. I'll be at the Fort Wayne store tomorrow and in Toledo on Sunday, and my cell number, 555-0163, is on the board in every break room.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: cause, any: [cert]}
      - {name: pay date, any: [monday]}
      - {name: remedy, any: [reimburs, overdraft, "late fee", advance, "75"]}
    reference: >-
      An expired security certificate made the bank reject a payroll file, so 312 hourly employees were not paid today.
      The money will arrive on Monday.
      The company will reimburse overdraft and late fees, add $75 to the next check, and offer cash advances of up to $300 in the meantime.

  - id: congress-venue-thread
    tags: {genre: email}
    task: Read this thread and give me a short summary of what was decided and why.
    content: |
      From: Ines Carvalhal <ines@interpreters-guild.example>
      To: Congress Committee <committee@interpreters-guild.example>
      Subject: RE: RE: Lisbon has fallen through

      That's five votes to one, so it's settled: the annual congress moves from Lisbon to Porto, on the same dates, October 14 to 16. I'll sign with the Ribeira Exchange tomorrow. Anyone already registered who can't make the switch gets a full refund. Bram, please have the announcement ready for members by Thursday, and nobody post anything before then.

      Bram Verhoeven wrote:
      Porto gets my vote. The hall seats 450, it has proper interpreting booths, and it comes in 9,000 euros under what we were going to pay. Postponing until spring would cost us both keynote speakers and most of the sponsors. People who have booked flights to Lisbon can take the train up in about three hours.

      Ines Carvalhal wrote:
      Bad news, everyone. A burst water main has flooded our Lisbon venue, and the manager told me this morning that it will be closed for repairs until next year. They are returning our deposit in full. I have called every other suitable hall in the city and all are taken that week. As I see it, we either go to Porto, where one place has had a cancellation, or we postpone. Votes by tonight, please.
    more: |
      Replies from the rest of the committee follow, copied here so that the secretary has everything in one place for the minutes. I have left out the ones that consisted only of a swear word, although I agreed with them and admired the range of languages. Where somebody asked a question that I could answer, my answer comes directly after it.

      Solveig Aune wrote:
      I'll be the lone voice for waiting, and I won't sulk if I lose. We have four months to redo what took us a year, and the same three people will end up doing it. Colleagues coming from Africa and South America have visa applications in progress that name a specific hotel and address. Must those be started again? I would rather disappoint a sponsor than have twenty members turned away at a consulate because of our paperwork.

      Ines Carvalhal answered:
      It's a fair worry, and I rang the lawyer who helped us last time. Since the country and the travel dates are unchanged, she expects that a fresh invitation letter and an updated lodging confirmation will be enough. There are twenty-three people in that position. I will write to each of them personally, ahead of the general announcement if I can, and she has offered to speak to any consulate that makes difficulties. As for the workload, you are right, and I propose we hire help.

      Karim Haddouche wrote:
      Yes from me, with a technical footnote. I worked a medical conference in that building two years ago. The six permanent booths are roomy and have a clear view of the screen, but the ventilation in the two on the left is feeble, so we should rotate teams. The breakout rooms have nothing at all, which means renting portable units or running those workshops in one language. Also, the sign language team will need a lit platform, because the stage is very dark at the edges.

      Mei-Ling Strand wrote:
      Treasurer's view: in favor, but please don't spend the saving twice. Reprinting, extra equipment and a part-time assistant will eat more than half of it. I have read our event insurance, and it covers reasonable relocation expenses above the deductible, so keep every receipt, however small. So far 286 people have paid. My guess is that we lose fifteen of them and pick up a similar number from Galicia, for whom this suddenly becomes a short drive. The budget survives even if I'm wrong by double.

      Bram Verhoeven added:
      On beds, the two hotels holding rooms for us belong to chains with branches up north, and both will transfer reservations at the same rate if guests ask by the end of next month. That leaves the people who rented apartments on their own, for whom we can do little except apologize early. I have also found a university residence ten minutes from the hall with forty single rooms. It is plain, clean and cheap, and I suggest we hold it for students and recent graduates.

      Tomasz Wielgosz wrote:
      Agreed, and sorry to be slow, I was in court all day. The program can move across almost untouched, except that we'll have four side rooms where we had five. I can merge the two panels on remote working, whose speakers were going to say the same things anyway. The real casualty is the visit to the parliament's language service. I know someone at the commercial court who might host a group instead, and failing that, nobody has ever complained about a tour of a wine cellar.

      Karim Haddouche added:
      One thing I forgot about access. The main entrance has a flight of granite steps, and the level route is around the side, past the kitchens. It works, but it isn't signposted and the door was locked when I was there. Could the contract say that it stays open and staffed throughout? The streets down to the river are also steep and cobbled, so we should budget for a minibus to the dinner. At least four of our regulars would otherwise quietly not come.

      Ines Carvalhal replied:
      The side door is now clause eleven, and they accepted it without a murmur. They have also agreed to let us in the evening before for sound checks at no charge. Catering has to come from their own kitchen, which means canceling the family firm we had engaged. I feel bad about that, as they had already done a tasting for us, and I would like to let them keep their small advance. Unless Mei-Ling objects, I'll put it down under goodwill.

      Solveig Aune added:
      Outvoted with dignity, then. Give me the exhibitors, since I know most of them and they will take it better from a familiar voice. The foyer looks narrower than the one we sold them, so I'll redraw the stands before I call. One last matter for the record: five hundred canvas bags with a picture of a yellow Lisbon tram were delivered to my garage on Saturday. I move that we hand them out regardless and describe them as a collector's item.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: new city, any: [porto]}
      - {name: reason, any: [flood, "water main", "water damage", burst]}
      - {name: dates, any: ["same date", "october 14", "14 october", "oct 14", "oct. 14", "14-16", "14 to 16", "original date", unchanged, postpon, "same schedule"]}
    reference: >-
      The committee voted five to one to move the annual congress from Lisbon to Porto because a burst water main flooded the original venue.
      The dates stay October 14 to 16, and the new hall is 9,000 euros cheaper.
      Registrants who cannot switch get a full refund, and Bram will prepare the announcement by Thursday.

  - id: outback-station-destocking
    tags: {genre: email}
    task: Boil this email down to a few sentences for the other owners.
    content: |
      From: Col Rafferty <col@yarrabindi.example>
      To: Judith Ashgrove <judith@ashgrovepastoral.example>
      Subject: Yarrabindi, and it's not good

      Judith,
      Drove the whole place this week and there's no kind way to put it. The wet season failed again, the second year running, and this is now the worst drought I've seen in western Queensland. We have grass for about ten weeks at present numbers. Five of the eight dams are dry.

      I want to sell 1,200 head of cattle this month, which is about half the herd, while they're still strong enough to truck and before everybody else floods the market. We'd keep the best young breeding cows so there's something to rebuild from. Buying hay to carry the lot through to summer would cost more than they're worth.

      I also want to put $85,000 of the proceeds into drilling a new bore in the north paddock. There's dry feed standing up there that we can't use because it's too far from water. With that opened up, I reckon the animals we keep can hold on until the storms come.

      I need the owners' approval for both by Wednesday, or we lose the trucks and the driller. I know your father spent forty years building this herd, and I wouldn't ask if I could see another way.
    more: |
      You'll want the figures behind that. The homestead gauge has caught 96 millimeters since October, against a usual 410 or so, and it came in dribs and drabs that did nothing but settle the dust. One decent storm went through in February and fell almost entirely on the neighbor. I cut and weighed grass at thirty spots, the way the department fellow showed us, and then knocked a bit off for what the kangaroos will take. The seasonal outlook gives no reason to expect anything over winter.

      As for who goes, it would be all the steers first, then any cow over eight years old, then whatever the vet finds isn't in calf. She can come out for two days to test them. That gets us most of the way, and the rest I'd pick on temperament and teeth. I'd let a third of the bulls go too, as there won't be the work for them. The old red line your father was so fond of is well represented among the keepers, I made sure.

      Pete Sandow at the agency has a feedlot down south that will take the steers over the scales at a fixed price, which I prefer to chancing the auction. The older cows would go direct to the meatworks. He says values have slipped every week for the last six and he can't see a floor yet. They're losing roughly half a kilo a day each as it is, so waiting costs us at both ends.

      I did look hard at sending them away to somebody else's grass. Rang eleven places, as far off as the Territory border. The only one with room wanted a year's money in advance, and when I asked a mate to drive past, he said the fences were lying down and the feed was mostly weeds. The stock routes are already eaten bare by mobs that left earlier than us. Even if good country turned up, we'd pay freight both ways and have nobody there to watch them.

      Now the water. The driller is Noreen Batt, who did the one at the shearing shed that has never given a day's trouble. Going by the logs from next door, she expects to strike a good supply at around 240 meters. Her quote takes in casing, a solar pump, two tanks and the troughs, with us doing the pipe laying ourselves. There's always a chance of a dud hole, in which case we'd owe for the drilling only. The permit from your father's time is still valid.

      Meanwhile the dams that have anything left in them are turning to glue around the edges. We pulled four cows out of the mud last week and saved three. I've fenced off the worst one and we're carting to a trough beside it, which takes one man and the old tanker most of every morning. House water is all right for now, though Bev has given up on the garden apart from the lemon tree.

      I'm weaning early, right down to calves of three months. It sounds hard, but a cow with nothing sucking on her needs far less to stay alive, and she's more likely to breed again next year. The little ones are in the house yards on pellets and the last of our own hay, and they're doing better than they were outside. We've got enough lick blocks in the shed to see out the winter, bought before the price jumped, which is the one clever thing I did all year.

      On staff, I'd like to keep both Jarrah and young Sophie. There's more to do in a dry year than a good one, what with checking pumps every day, and if we let them go to the mines we'll never get them back. I won't replace the cook, and we can manage the muster with one helicopter instead of two. While the dams are empty it's also the ideal time to dig the silt out, and Jarrah is handy enough on the dozer to save us a contractor.

      Your accountant should hear about this before the money lands. I understand there are ways to spread the tax on a forced sale over several years, and there may be a state rebate on part of the water works, but that's her department and not mine. I'd ask that whatever is left over be put somewhere it can't be nibbled at. When it does rain, every man and his dog will be trying to buy breeders in the same week, and we'll need it then.

      If any of the family would like to see for themselves, the airstrip is in good order and the spare rooms are made up. It might help your brother, who I gather thinks I'm a pessimist. The country isn't ruined, and the roots are still alive in the tussocks, which is exactly why I want the mouths off it now. Places that hung on too long last time took a decade to come back. Best time to ring is after seven at night, when I'm in.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: cause, any: [drought, "wet season", "failed rain", "lack of rain"]}
      - {name: sale, all: [{any: [sell, sale, sold, destock]}, {any: ["1200", half]}]}
      - {name: water, any: [bore, drill, "new well", "water well", "water source"]}
      - {name: deadline, any: [wednesday]}
    reference: >-
      A second failed wet season has left Yarrabindi in severe drought, with about ten weeks of grass.
      Col wants to sell 1,200 cattle, about half the herd, and spend $85,000 on a new bore to open up the north paddock.
      He needs the owners' approval for both by Wednesday.

  - id: museum-registrar-resignation
    tags: {genre: email}
    task: What are the key points of this message? Answer in one short paragraph.
    content: |
      From: Noor El-Khatib <noor@tidewatermuseum.example>
      To: Gordon MacIsaac <gordon@tidewatermuseum.example>
      Subject: My news, and what comes after

      Dear Gordon,
      I wanted to say this in person, but you are traveling. After twelve years as the museum's registrar, I am resigning. My last day will be June 27. I am moving from Halifax to Montreal to look after my father, whose health has declined, and no change in salary or title would alter that.

      I recommend that you appoint my assistant, Theo Boudreau, as my successor. He has effectively run the department during my absences this winter, the lenders trust him, and I am fairly sure another institution will take him if we spend six months on a search.

      One matter cannot wait for the handover. The insurance on the Dutch navigation instruments we have on loan expires at the end of May, although the exhibition has been extended through September. The renewal needs your signature. Without it, the lender is entitled to take everything back in the middle of our busiest season.

      I have loved this job, even the basement. I will leave thorough notes, and I am happy to answer questions by phone through the autumn. Please let me tell the rest of the staff myself next week.
    more: |
      Since I think best in lists, I have started setting down the things that exist only in my head. What follows is the part a director ought to know; the full version, with shelf numbers, is growing in a green binder on my desk. None of it is alarming. A collection of forty thousand objects always has a few loose threads, and I would simply rather you heard about ours from me than came across them one at a time after I have gone.

      The instruments
      The broker has already prepared the extension, and the additional premium fits within the exhibition budget. The form is in the red folder in your tray. Our contact in Rotterdam, Mrs. van Aalst, is exacting but entirely reasonable so long as she is never surprised. She receives the humidity readings from the display cases on the first of each month. When the show closes she will come over to watch the packing herself, and the original crates, which must not be recycled, are behind the lifeboat.

      More about Theo
      You may know him mainly as the quiet one who carries things. It was he who noticed that the figurehead was being eaten by beetles, and he who talked a customs officer out of drilling into a ship model at two in the morning. He has never managed a budget and dislikes speaking at meetings, both of which can be cured. I have not said a word to him about any of this. If he does move up, his present position will need filling promptly.

      The inventory
      We have now checked about four-fifths of the collection against the catalog, shelf by shelf. What remains is chiefly rope, tools and the contents of the chart cabinets. Some sixty items are recorded but cannot be found, which is respectable for a place of our age, and rather more have been found but were never recorded. The provincial grant that pays for the two students requires a progress report in the fall. I will draft it before leaving, so that only the final numbers need adding.

      The canoe
      Our conversations with the Mi'kmaw community about returning the birchbark canoe have reached a hopeful stage, and this is the work I am sorriest to leave unfinished. The research is complete and the trustees have agreed in principle. What is left is to settle the timing and the ceremony, and on those we should be guided by the elders. They have dealt with me for three years and should not be handed a stranger by email. I would like you to come with me on my next visit.

      The basement
      The northeast corner still takes in water whenever heavy rain coincides with a high tide. Everything there is raised on blocks, and the sensor rings my mobile phone, which will shortly be a thousand kilometers away. We need a new order of names for that alarm. I have asked for a second pump in each of the last four budgets, and I mention it once more, shamelessly, in the belief that it is hard to refuse someone's parting request.

      A delicate donor
      Captain Pruitt's widow intends to leave us his logbooks and photographs, which are wonderful, along with some two hundred ships in bottles, which are not. Nothing has been signed. I have been going to tea every second month and gently preparing her for the idea that we might choose a representative few. Whoever inherits the teas should know that she is sharper than she lets on and that it is unwise to praise the cake insincerely.

      Things people left with us
      There are nineteen objects that were lent decades ago by owners we can no longer trace. We cannot display, conserve or dispose of them with any confidence until their status is resolved. Our lawyer has outlined a process involving registered letters and a newspaper notice, and I have completed the first round for about half. The only one of real value is the marine chronometer, for which I believe I have located a great-niece in Maine.

      Keys and signatures
      I am at present the only person authorized to sign export paperwork, and one of just two who can open the vault. Adding a name with the authorities takes about a month, so that should begin soon, whoever it is to be. The firearms license that covers the signal cannon and the whaling guns is also held in my name and cannot be transferred; someone will have to take the safety course.

      My remaining weeks
      I have nine days of vacation owing and would like to use three of them for a trip to see about my father's apartment, taking the rest as pay. Otherwise I will be here as usual. Please do not organize anything with speeches. If people want to mark the occasion, I should like fish and chips on the wharf with the technicians and the volunteers, and ten minutes alone in the lighthouse gallery with the big lens turned on, which I know is against my own rules.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: departure, all: [{any: [resign, leav, "stepping down", "step down", depart, quit]}, {any: ["june 27", "27 june", "27th of june", "27th june", "jun 27", "late june", "end of june"]}]}
      - {name: successor, any: [theo, boudreau, assistant]}
      - {name: urgent matter, any: [insur]}
    reference: >-
      Noor is resigning as museum registrar, with a last day of June 27, to care for her father in Montreal.
      She recommends her assistant, Theo Boudreau, as her successor.
      Gordon urgently needs to sign the insurance renewal for the loaned Dutch instruments, which expires at the end of May.

  - id: bakery-fire-claim-offer
    tags: {genre: email}
    task: Explain in plain language what this email comes down to. Keep the summary under 100 words.
    content: |
      From: Sipho Mahlangu <claims@karoomutual.example>
      To: Anneke Joubert <anneke@sunrisebakehouse.example>
      Subject: Claim C-20954: outcome of assessment

      Dear Mrs. Joubert,
      We have completed our assessment of the fire at your bakery in Paarl, Western Cape, on March 9. Your claim is accepted in part, and we offer a settlement of 640,000 rand, after deduction of the excess. This covers the ovens and other equipment, repairs to the premises, spoiled stock and lost profit during the closure.

      We must decline the portion relating to your delivery van, which was destroyed in the yard. Section 7 of your commercial property policy excludes licensed road vehicles, wherever they are parked. We suggest that you submit that loss to your motor insurer without delay, and we will make our investigator's report available for the purpose.

      The investigator concluded that the fire was caused by an electrical fault in an extractor fan. There is no suggestion of negligence by you or your employees, and your cover continues on its existing terms until renewal.

      To accept, please sign and return the agreement of loss within 30 days; payment will follow within five business days of receipt. If you disagree with any part of this decision, you may ask for an internal review at no cost. We are sorry for your loss of trade.
    more: |
      1. Basis of the assessment
      Our findings rest on two visits by the appointed loss adjuster, the municipal brigade's incident record, a forensic examination of the ceiling void, and the invoices and financial statements supplied by your bookkeeper. We also interviewed the two bakers who were on duty when the alarm sounded. Their accounts agree with each other and with the physical evidence.

      2. Machinery
      The two deck ovens and the proofing cabinet are beyond economical repair and have been valued at the price of new equivalents, including delivery and installation. The spiral mixer suffered smoke and water damage only. A specialist has confirmed that it can be stripped, rewound and certified for food use, and we have allowed his quotation in full. You are free to purchase larger or more advanced models than those you had, in which event the difference in price would be for your own account.

      3. Premises
      As a tenant, you are insured for the improvements you made, namely the tiling, counters, shelving, lighting and cold room. We have adopted the lower of the two builders' estimates, increased to include a washable ceiling that the health regulations now require. The roof timbers and outer walls belong to your landlord and are being dealt with under his own policy. Our adjuster is in contact with his, so that the two sets of contractors can be scheduled without obstructing one another.

      4. Stock
      All flour, dairy goods, packaging and finished products on the site were condemned by the environmental health officer, including sealed items in the front shop. Because the most recent count sheets were burned, quantities were reconstructed from supplier deliveries over the preceding month. Ingredients are valued at cost and not at the price for which the baked goods would have sold. The margin you would have earned on them has not been overlooked; it forms part of the calculation in the next paragraph.

      5. Interruption of business
      We compared your takings with the same period last year and adjusted them upward to reflect the growth shown in your recent accounts, as well as the Easter trade that you missed. From this we subtracted expenses that stopped during the closure, principally ingredients and electricity. Wages were not subtracted, since you have continued to pay all nine employees. The period allowed runs until the reopening date forecast by your builder, with a further two weeks for customers to find their way back.

      6. Temporary arrangements
      You acted sensibly in renting the church kitchen at night in order to keep supplying your two hotel customers. The rent, the hire of trays and racks, and the additional cleaning charges are included in the offer as costs reasonably incurred to reduce the loss. The income from those sales has been taken into account correspondingly. We have also allowed for the boarding up of the shop front and for the security guard engaged during the first weekend, before the doors could be replaced.

      7. The excluded item
      We have considered your broker's argument that the vehicle was being used for storage at the time and should be treated as contents. We are unable to agree, as it was licensed, roadworthy and driven daily. The exclusion is a standard one and appears in the schedule issued to you at each renewal. It does not extend to loose articles carried inside, however, and the bread crates, trolley and card machine that were lost with it have accordingly been included under equipment.

      8. Salvage
      On settlement, the items for which we have paid replacement value become our property, and a dealer will collect them at a time agreed with you. Kindly do not dispose of anything before then. You mentioned that the cast iron door of the older oven came from your grandmother's shop and that you would like to keep it. We have no objection and have made no deduction. The remains of the fan must stay with the forensic laboratory for the reason given below.

      9. Recovery from others
      The unit that failed was less than two years old, and we are taking advice on whether its manufacturer or installer may be liable. Any such action would be conducted at our expense, although it may be brought in your name and you could be asked for a statement. Should it succeed, your excess would be refunded from the proceeds. In the meantime, we ask that you refer any approach from either company to this office and refrain from signing anything that they may offer.

      10. Review and further assistance
      A review is carried out by a senior assessor who has had no previous involvement, and is ordinarily concluded in fifteen working days. Asking for one does not cause the present offer to be withdrawn, and amounts that are not in dispute can be paid while it proceeds. If you remain dissatisfied afterward, the independent ombud scheme is open to you. Should the builders uncover hidden damage once work begins, that may be submitted as a supplementary item under the same reference.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: event, any: [fire, blaze]}
      - {name: offer, any: ["640000", R640, "640k", "640 000", "640 thousand", ZAR640]}
      - {name: exclusion, any: [van, vehicle]}
    reference: >-
      The insurer accepts most of the bakery's fire claim and offers 640,000 rand for equipment, repairs, stock and lost profit.
      It will not pay for the delivery van, which should be claimed from the motor insurer.
      Mrs. Joubert has 30 days to sign and accept, or she can ask for a free review.

passages:
  - |
    Confidentiality notice
    This message was written for the people named in its address lines and may contain private or commercially sensitive information. Mistakes in addressing do happen, and we are grateful to anyone who lets the sender know that a message has gone astray. Receiving it by accident does not give a person the right to publish it or to make use of what it says. Any legal privilege attaching to the contents is not lost through an error in transmission. These conditions apply equally to attachments and to earlier correspondence quoted beneath the main text, whether or not those parts carry a notice of their own.
  - |
    Working hours
    The people we correspond with keep many different schedules, and some of us write early in the morning or late at night because that is when the day allows it. The hour at which a message arrives says nothing about when an answer is expected. Where a reply is needed by a particular date, the sender will have said so in the text. Nobody here is required to watch an inbox during evenings, rest days or vacations. For matters that truly cannot wait, a telephone call remains the dependable method, since it is the only one that tells the caller whether anybody has heard.
  - |
    How long correspondence is kept
    Routine email is held in our system for three years and then removed automatically. Messages that record a contract, a payment, an employment matter or a formal decision are filed separately and kept for as long as the relevant law requires, which is commonly seven years and occasionally much longer. Deleted items remain in backup copies for a few months before being overwritten. When a dispute or an official inquiry is in prospect, removal is suspended for everything connected with it. A small selection of correspondence with lasting historical interest is preserved permanently, with access restricted during the lifetimes of the people concerned.
  - |
    Size limits on attachments
    Our mail server accepts messages of up to twenty megabytes. Encoding adds about a third to the size of a file, so an attachment that looks comfortably small on a desktop can still be refused. Photographs taken on a recent phone are the usual cause, and most mail programs offer to reduce them before sending. A refused message produces an automatic notice to its author but none to the intended reader, who will be unaware that anything was attempted. For drawings, video and large sets of scans, the person handling the matter can provide an upload folder that stays open for two weeks.
  - |
    A note on payment fraud
    Criminals sometimes imitate the email of organizations like ours in order to divert payments. Their messages can be convincing, with the right logo, a familiar name and details lifted from a real exchange. Our banking arrangements very seldom change, and we would never announce a change by email alone or press anyone to act on it the same day. Our own bookkeepers confirm new account details by calling a number they already hold, and we are never offended when others do the same to us. Anyone who suspects that money has gone to the wrong place has the best chance of recovery by contacting the bank immediately.
  - |
    Personal information
    When someone writes to us, we keep their name, contact details and whatever else they choose to include, and we use that information to deal with the matter they raised. It is seen by the staff who need it and by the contractors who operate our computer systems under a duty of confidence. We do not sell or rent it. Individuals may ask what we hold about them, have errors corrected and, in many circumstances, have the record erased. We may need proof of identity before responding to such a request. There is normally no charge, and we aim to answer within one month.
  - |
    Other formats
    Anything we send can be supplied in large print, as plain text suitable for a screen reader, or on paper by ordinary mail. Braille and audio versions take a little longer because they are prepared by an outside service. No reason needs to be given, and once a preference has been noted we will try to follow it without being reminded. People who find long written messages difficult are welcome to have the contents talked through by phone instead. We know that some of our older forms are scanned images that assistive software cannot read, and we are replacing them as they come up for revision.
  - |
    When a colleague is away
    Staff who expect to be absent for more than two working days set an automatic reply naming someone who can help in the meantime. Their mail is not ordinarily read by others while they are gone, so a question sent to them will wait unless it is also put to the substitute. In the case of sudden illness, a manager may authorize limited access to find a specific item, and the owner of the mailbox is told afterward. Automatic replies go out only once to each correspondent. The lack of a second one should therefore not be taken to mean that the person has returned.
  - |
    Dates and times
    Because numerical dates are read differently from one country to the next, we try to spell out the name of the month. Times of day refer to the sender's location unless another zone is stated. Clocks change for daylight saving on different weekends around the world, and in many places not at all, so the gap between two offices can shift by an hour without either noticing. A calendar invitation generally makes the conversion correctly and is the safer guide if it disagrees with the text. References to working days leave out weekends and any public holidays observed at the office from which the message was sent.
  - |
    Scanning for harmful software
    Incoming and outgoing mail passes through a filter that looks for known viruses and suspicious file types. Programs, documents containing macros and archives locked with a password are held back for a person to examine, which can delay them by up to a day. No filter catches everything, and we cannot guarantee that a message remains unaltered after it has left our network. Recipients are responsible for protecting their own equipment. If something apparently from us seems out of character, the supposed author would much rather receive a quick call about it than learn later that it was opened out of politeness.
  - |
    Visiting us
    Visitors are welcome by arrangement, and a day or two of notice helps us make sure that the right person is on hand. Everyone signs in on arrival so that we know who is present in an emergency. Some working areas require closed shoes or an escort, and the host will mention this beforehand. We can advise on step-free routes, parking and the easiest way to make the journey, which is not always the one suggested by navigation apps. Assistance animals may accompany their owners. Anyone who wakes up unwell on the day of an appointment is encouraged to rebook, and we will do likewise.
  - |
    Signing documents electronically
    For most purposes we accept an electronic signature or a clear scan of a page signed by hand. The complete document should come back to us, and not merely its last sheet, so that there is no doubt about which version was agreed. Alterations written in the margin count only when both sides have initialed them. A few kinds of instrument still require ink, a witness or a notary, and we will point this out where it applies. Each party receives a copy of the finished document. Anyone who prefers paper may use it without disadvantage, apart from the time it spends in the mail.
  - |
    Raising a complaint
    Most problems are settled fastest by the person already dealing with the matter, but nobody is obliged to start there. A complaint can be made in writing or by phone to any manager, and it need not use that word to be treated as one. We acknowledge it promptly, say who is looking into it and give a date by which we expect to respond. The answer will explain what we found and what we intend to do. Complaining has no effect on how a person is treated in other dealings with us. Twice a year we look over all the cases together in search of patterns.
  - |
    Invoices from suppliers
    Bills are processed most quickly when they arrive as a single PDF showing the supplier's legal name, tax number, a description of the work and the name of whoever ordered it. Statements and reminders are useful for checking but cannot be paid from. We make payments once a week, and a remittance note goes out on the same day. If we question one line of an invoice, we say so promptly and settle the remainder as usual. Sole traders and very small firms for whom our normal terms would cause hardship can ask for earlier payment, and such requests are usually granted.
  - |
    Language and translation
    We correspond mainly in English but are glad to receive messages in other languages. Where no colleague can read the original, we obtain a translation, which may add a day or two to our response. Short practical notes are sometimes translated by software, while anything with legal or financial consequences goes to a qualified person. If two versions of a document differ, the one in which it was first drawn up prevails unless the parties have agreed otherwise. Nobody should hesitate to write for fear of imperfect grammar. We try to avoid idioms and abbreviations ourselves and are happy to rephrase anything that is unclear.
  - |
    Video meetings
    Invitations to online meetings include a telephone number for those with a poor connection or no wish to install anything. Cameras are optional. Automatic captions can be switched on by any participant, although they cope badly with names and technical terms. We do not record a call without saying so at the start and giving people the chance to object, and recordings are erased once the notes have been agreed. When some attendees share a room and others join remotely, the chair is asked to hear from the remote ones first. Meetings are scheduled to finish five minutes before the hour wherever that is practical.
  - |
    Gifts and favors
    We value our working relationships and prefer that they not be expressed in presents. Staff may accept a modest meal or something small that can be shared with colleagues, such as a box of sweets at the end of the year. Cash, vouchers and personal discounts are always declined, as is anything at all offered while a decision affecting the giver is pending. Where refusing would cause real offense, the item is accepted on behalf of the organization and entered in a register. The same limits govern what we give to others. A note of thanks, copied to the person's manager, is always appreciated.
  - |
    Paper and printing
    We have stopped producing paper copies of routine correspondence, and the electronic version is our official record. For readers who do like to print, our messages are laid out to fit either of the common page sizes and remain legible in black and white. Long chains of earlier replies account for most wasted sheets, so choosing a page range is worthwhile. Printed material containing personal details is shredded when we have finished with it, and the rest is recycled. Our remaining stock of old letterhead is being used up as notepads, which explains why an outdated logo may occasionally appear on a handwritten note.
  - |
    Messages that go missing
    Legitimate email is occasionally mistaken for junk, both by our system and by other people's. The risk is greatest for a first message from a new address, or for one that consists of little more than a link. We look through our quarantine folder each working morning. A correspondent who has heard nothing after a week should assume a technical mishap before assuming rudeness, and is welcome to try again or to call. Some providers also sort our mail into a secondary tab where it is easily overlooked. Replies to an existing conversation almost always get through, since the filters recognize the earlier exchange.
  - |
    Reimbursement of travel
    People who travel at our request can reclaim reasonable costs, provided the trip was agreed beforehand. We pay for standard class fares, ordinary lodging and meals, and for use of a private car at the published rate per distance driven. Photographs of receipts are sufficient. Amounts in another currency are converted at the rate shown on the traveler's card statement. Additional costs arising from a disability or from caring responsibilities are considered sympathetically and in confidence. Claims are easiest to process within two months of the journey. Anyone who would find it difficult to pay first and wait for repayment can ask us to make the booking.
  - |
    Authority to make commitments
    Everyday arrangements made by email are honored in the ordinary way. Certain larger undertakings, including leases, guarantees, loans and agreements lasting several years, bind the organization only when they have been approved under its internal rules and signed by an authorized person. Drafts exchanged along the way are for discussion, even if they are not marked as such. Remarks on subjects outside a writer's responsibilities are that writer's own views. Anyone unsure whether a particular colleague can agree to something is entitled to ask, and will be given a straight answer along with the name of the person who can, if that is somebody else.
  - |
    Sending sensitive details
    Ordinary email is a poor place for identity documents, medical information or full card numbers, because copies linger on every device and server that a message passes through. When we need such material, we explain why and offer a more protected way of providing it. Often it is enough for us to see a document without keeping it. If sensitive details reach us unrequested, we move them to restricted storage and remove them from the text before replying. No member of our staff has any reason to ask for another person's password, and that includes the people who look after our computers.
  - |
    Holiday closures
    Our office observes local public holidays and works with reduced staffing during the last week of December. Mail received on those days is dealt with in order of arrival once we are back, and the first morning tends to be slow. Colleagues also take leave for religious and cultural festivals that do not appear on the official calendar. We try to keep track of the main holidays in the places where our correspondents live, and we appreciate being told when a proposed date is a bad one. Essential duties, including the care of premises and equipment, are covered by a roster throughout the year.
  - |
    Courtesy
    We aim to be polite, honest and reasonably prompt, including when the news is unwelcome. We understand that people who write to us are sometimes worried or annoyed, and plain speaking will never be held against them. Threats, slurs and persistent personal abuse are another matter. A colleague who receives them may end the conversation and pass it to a manager, who can require that further contact go through a single named person. Such restrictions are rare, are explained in writing and are reconsidered after six months. Anyone who feels that we have fallen short of our own standard is invited to tell us.
  - |
    Shared mailboxes
    Addresses that name a function instead of a person are read by several colleagues in rotation. They are the better choice for new inquiries, since they do not depend on any individual being at work that day. Whoever answers will sign with their own name and will normally see the matter through to its end. Writing to several of our addresses at once does not speed things up and sometimes results in two people each believing that the other has replied. Because these mailboxes have more than one reader, something meant for a particular person's eyes is better sent to that person directly.
  - |
    Keeping contact details current
    Our address book is only as good as what people tell us. A brief note is enough to record a new phone number, a change of name or a different person taking over a role. We update the main record within a few days, although an old address may survive for a while in the memory of someone's mail program. When messages bounce repeatedly, we try one other means of contact before marking the entry as inactive. Organizations that deal with us regularly may find it useful to give us a second name, so that correspondence does not stall when the usual person moves on.
  - |
    Speaking up about wrongdoing
    Employees, contractors and outsiders who believe that something dishonest or unsafe is being done in our name can report it in confidence to a designated person outside the usual chain of management. Proof is not required, only an honest concern. Reports may be anonymous, though that makes it harder to ask follow-up questions or to share the outcome. Retaliation against someone who has spoken up is treated as serious misconduct, even where the concern turns out to be mistaken. Nothing in any agreement with us prevents a person from going to a regulator or the police, or from seeking independent legal advice first.
  - |
    Links to shared files
    Documents that several people need to edit are usually shared by link, so that everyone sees the same version. Access is granted to named addresses, which means a link passed to someone else will not open until the owner adds them. Links for people outside the organization lapse after a set period and can be renewed on request. The service keeps a history of changes, and an accidental deletion can nearly always be undone. Comments left in the margin are visible to every reader of the file. Once a document is final, we issue a fixed copy that recipients can keep in their own records.
  - |
    Deliveries and mail
    Parcels are received on weekdays during normal hours and should be marked with the name of the person expecting them. Our postal address and our delivery entrance are not necessarily the same, so it is worth checking before booking a courier. Heavy or bulky consignments need to be arranged in advance, as someone must be free to unload them. A signature at the door confirms only that a package arrived, and not that its contents were complete or undamaged. Original certificates and other irreplaceable papers are best sent by a tracked service. We return them the same way once they have been copied.
  - |
    If our systems are down
    Storms, power cuts and equipment failures occasionally interrupt our email. Messages sent during an outage are seldom lost, because the sending server keeps trying for several days, but they may arrive late and out of order. If a disruption lasts beyond a few hours, we put a recorded announcement on the main telephone line and contact anyone with whom we have urgent business. Key records are copied nightly to a second location, and restoring them is rehearsed twice a year. Staff do not switch to personal accounts at such times, since correspondents would have no good way of telling those from an impostor's.
  - |
    Inquiries from the press
    Journalists are asked to direct their questions to the main office, which will find the person best able to answer. It helps to know the subject, the outlet and the real deadline. We do not discuss the affairs of individual employees, clients or partners without their agreement, even when those affairs have been reported elsewhere. Filming and photography on our premises need prior permission, chiefly for reasons of safety and the privacy of people in the background. Correspondence such as this is not written as a public statement. Colleagues remain free to speak in a personal capacity on matters unconnected with their work.
  - |
    Read receipts and tracking
    Our everyday messages contain no hidden images or other devices for reporting when and where they were opened. For the same reason, our mail program does not load remote pictures automatically, so a heavily designed message may reach us looking rather bare. Requests for read receipts are left to the discretion of each colleague, and many have them turned off. The absence of a receipt therefore proves nothing, and its presence shows only that a message was displayed for a moment. Where it matters that something has been received and understood, we ask for a short reply from the person, and we gladly give one in return.
  - |
    Acting through a representative
    A person may ask a relative, adviser or colleague to deal with us on their behalf. Before discussing anything private, we need the person's own confirmation, which can be given in a short signed note or during a call that both of them attend. The permission can be limited to one subject and withdrawn at any time. Those acting under a formal legal appointment will be asked for a copy of the document. Unless told otherwise, we continue to send important notices to both parties. Being copied on an earlier message does not by itself make someone a representative in our records.
  - |
    Conflicts of interest
    Our field is a small one, and it is not unusual for a colleague to have a friend, relative or former employer on the other side of a piece of business. Such connections are not improper, but they must be declared. The usual remedy is for someone else to make the decision, with a note on the file explaining why. Senior staff renew their declarations annually and whenever circumstances change. We ask those who work with us to mention any link of this kind that they know about. An early disclosure is nearly always a minor administrative matter, whereas a late discovery seldom is.
  - |
    Subject lines and references
    Our filing depends heavily on the subject line, and keeping it intact allows a reply to be stored with the rest of the conversation. Where a reference number has been assigned, quoting it saves a search, particularly for people with common surnames. A new topic is best given a new message, since a question added to the bottom of an old exchange is easily missed. If a thread has wandered far from its title, one of us may rename it and note the former wording in brackets. Marking a message as high priority has no effect on the order in which our system presents it.
  - |
    Telephone calls
    The main line is answered by a person during office hours and by voicemail at other times. Messages that include a name, a number and a few words about the subject are usually returned by the end of the next working day. Outgoing calls may display our general number instead of the caller's own extension. We do not routinely record conversations, but after one in which something was agreed we often send a short written note so that any misunderstanding comes to light early. Calls made through a relay service are welcome, and we allow extra time for them as a matter of course.
  - |
    Use of our name and materials
    Photographs, drawings and documents that we enclose with correspondence are provided for the purpose under discussion and remain the property of their owners. Some belong to third parties who have allowed us only limited use. We are generally happy to agree to reproduction for teaching or other noncommercial ends when asked. Our name and logo should not appear in advertising, or in a list of clients or supporters, without written consent. We extend the same courtesy to material that others send to us. Unsolicited proposals are read in good faith, although we may already be working on something similar and cannot promise otherwise.
  - |
    Choosing suppliers
    For purchases above a modest threshold we seek more than one quotation and compare them on quality, reliability and lifetime cost as well as price. We favor goods that can be repaired and firms that treat their own workers properly. Small and local businesses are encouraged to bid, and we try to keep the paperwork in proportion to the size of the job. Unsuccessful bidders can ask for a brief explanation, though we do not reveal a competitor's figures. Standing arrangements are looked at afresh every few years. Sales approaches made by mass email are not kept on file and do not usually receive an answer.
  - |
    Group messages
    When we write to many people who do not know one another, we conceal the list of addresses to protect their privacy. Smaller working groups are addressed openly, so that everyone can see who is taking part. By our convention, those in the main address line are being asked to do or decide something, while those copied are simply being kept informed. A colleague who adds a new person to a conversation says so at the top and first checks that the earlier messages are suitable for them to read. Anyone who no longer needs to follow an exchange may ask to be dropped from it.
  - |
    Requests for references
    We are sometimes asked to vouch for a former employee, contractor or business partner. With that party's consent, we will confirm the dates and general nature of the relationship in writing. Fuller comments are given at the discretion of someone who knew the work firsthand, and must be accurate, fair and capable of being supported from our records. A brief reference reflects our usual practice and should not be read as a hidden criticism. We do not provide opinions on anyone's finances or health. Requests relating to the distant past may take longer, since the files are in storage and the people who remember may have retired.
  - |
    About these notes
    The standing information at the foot of our correspondence is maintained by the office and added to outgoing mail automatically. It is general in nature and has not been tailored to the message above it. Where the two appear to differ, what the sender actually wrote takes precedence, as do the terms of any signed agreement. The wording is reviewed once a year, and we remove whatever no longer earns its place. Nothing here limits rights that a person has under the law of their own country. Suggestions for making these paragraphs clearer or shorter are welcome and can be given to any member of staff.
