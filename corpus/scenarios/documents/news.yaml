version: 1
scenarios:
  - id: copper-port-strike-ends
    tags: {genre: news}
    task: Summarize this wire story in three or four sentences.
    content: |
      Chilean dockworkers end 19-day strike after winning 6.5 percent raise
      By Ximena Arredondo, Meridiano Sur Wire

      PUERTO SALINAR, Chile - Dockworkers at one of northern Chile's busiest copper terminals voted on Tuesday to end a 19-day strike, accepting a 6.5 percent wage increase in a deal brokered overnight by government mediators. Loading resumes with the first shift on Wednesday.

      The stoppage had halted exports from four mines and left 27 ships waiting at anchor. Terminal operator Muelles Tarapal said clearing the backlog would take about a month, provided the sea stays calm enough for all of its berths to be used around the clock.

      The agreement was backed by 412 union members and opposed by 158. It runs for three years and also gives permanent contracts to the longest-serving day laborers, a demand the company had refused to discuss until the weekend. The union dropped its call for a ban on remotely operated cranes.

      "Nobody is dancing, but nobody is going back with their head down either," union president Hernan Quilodran told reporters outside the gate. Copper futures eased on the news, giving up part of the gains made since the walkout began, as traders judged that Asian smelters would now avoid a shortage.
    more: |
      The breakthrough came shortly before four in the morning at the regional labor office, where the two delegations had been sitting in separate rooms since Sunday. Mediators carried drafts along the corridor and brought the sides together only to initial the final text, according to two people who attended. Both asked not to be named because the discussions were private. One said the last three hours were spent on a single clause about how seniority would be counted for employees with gaps in their service.

      The union had opened negotiations by asking for 11 percent, arguing that rents in the port had outrun pay ever since a lithium processing plant opened nearby. Management countered with 3 percent and a one-time bonus. An experienced crane driver currently earns roughly twice as much as a lasher, who secures cargo on deck, and the settlement applies the same rate to both. Wages will also be adjusted for inflation every six months, as they were under the contract that has just expired.

      Day laborers
      About a third of the people working the quays are hired one shift at a time, learning by text message each evening whether they are needed. Under the accord, 90 of them will join the regular payroll, gaining paid vacation and access to the company health plan. "I have been temporary for fourteen years," said Maritza Colque, a tally clerk and mother of two. "The bank laughed when I asked about a mortgage, so that is the first place I am going with the paper."

      Opposition to the deal was strongest among equipment operators, who fear that their jobs will eventually move to a control room in the capital. The company has ordered two cranes capable of remote operation but says it has no timetable for using the feature. It agreed to give a year's notice of any such change and to pay for retraining. Delegate Osvaldo Pizarro, who campaigned for rejection, said he would respect the result while continuing to raise the matter at every monthly meeting.

      Mines count the cost
      Producers kept digging throughout the dispute, storing concentrate in sheds and, when those filled, under tarpaulins beside the rail line. Minera Cerro Pardo, the terminal's largest customer, trucked some cargo to a harbor 300 kilometers south at nearly triple its normal freight cost. A spokeswoman said the miner expected to meet its annual production target, although some sales would slip into the next quarter. The three smaller mines either declined to comment or did not respond to messages left at their offices.

      Vessels will be called in the order they arrived, the harbor master's office said, with an exception for a tanker carrying diesel for the regional hospital and the municipal water plant. Shipping agents estimate that an idle bulk carrier costs its charterer about $18,000 a day. Who ultimately bears that expense depends on the wording of individual contracts, and maritime lawyers expect several claims to go to arbitration. Launches have been ferrying drinking water and fresh vegetables to the anchored crews twice a week.

      In town, the effects reached well beyond the waterfront. Independent truckers, who are paid by the load, received nothing from the strike fund, and several said they had missed installments on their vehicles. Restaurants along the main avenue cut their hours as the lunch trade disappeared. The chamber of commerce has asked the municipality to postpone business license fees, a request the mayor said she would put to the council. A parish kitchen that fed strikers' families will stay open until the next payday.

      Market reaction
      Analysts said the price response was modest because most buyers had assumed a settlement was near. Smelters typically hold several weeks of raw material, and only a few had begun bidding for replacement cargoes from Peru. "Another ten days and we would have been having a different conversation," said Ingrid Solheim, a metals strategist at Nordvik Commodities. She added that purchasers were likely to spread future shipments across more harbors, even where that meant paying a little extra for inland transport.

      The government had resisted calls from exporters to declare the terminal an essential service, a step that would have forced both parties into binding arbitration. Officials argued that an imposed settlement would merely postpone the conflict. Police kept a small presence at the entrance and reported no arrests, though the coastal highway was blocked for a few hours during the first week. Opposition lawmakers said they would still press for a bill guaranteeing minimum staffing at ports during any future labor dispute.

      Attention now turns to two neighboring terminals whose contracts expire later this year and whose unions sent observers to Tuesday's count. Employers there have already cautioned that they handle less profitable cargo and cannot match the terms. At Puerto Salinar, maintenance teams spent the afternoon greasing conveyor bearings and washing salt from electrical cabinets, while pickets dismantled the plywood shelter they had built by the gate and loaded its stove onto a pickup truck.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, all: [{any: [strike, striking, walkout, stoppage]}, {any: [dock, port, terminal, copper]}]}
      - {name: raise, any: ["6.5", "six and a half", "six-and-a-half"]}
      - {name: backlog, any: [backlog, ship, vessel, export, loading]}
    reference: >-
      Dockworkers at a copper terminal in northern Chile voted to end a 19-day strike after winning a 6.5 percent raise.
      The three-year deal also gives permanent contracts to long-serving day laborers.
      The stoppage left 27 ships waiting, and the backlog will take about a month to clear.

  - id: prairie-pool-vote
    tags: {genre: news}
    task: I missed this piece in our local paper. Give me the gist in a few sentences.
    content: |
      Council votes 4-3 to replace Harlow Bend's leaking pool
      By Dale Wojcik, Harlow Bend Courier

      Harlow Bend is getting a new swimming pool, but children will have to go without one for two summers first. After three hours of debate Monday night, the City Council voted 4-3 to tear out the 1958 pool in Cottonwood Park and build a $5.8 million replacement on the same spot.

      Most of the money will come from the half-cent sales tax that voters in the Nebraska town approved last fall, with the rest covered by donations and a state recreation grant. Property taxes will not go up, City Administrator Joyce Hruska said.

      The old basin loses about 14,000 gallons of water a day through cracks, and state inspectors have said they will not license it again. The three members who voted no favored a cheaper repair, which engineers warned might last less than ten years.

      Demolition begins in October. While the park is fenced off, the city will run a free bus to the pool in neighboring Ansgar three afternoons a week. "I learned to swim in that thing, and so did my mother," Mayor Tom Brandvold said. "I don't like it any better than you do, but it's worn out."
    more: |
      So many residents turned out that the meeting was moved across the street to the fire hall, where volunteers backed two trucks onto the apron to make room for folding chairs. Thirty-one people signed up to speak. The youngest was nine-year-old Addie Kuchar, who stood on a cooler to reach the microphone and asked whether the new place would have a high dive. Told that the insurance company had opinions about that, she said she would be willing to talk to them.

      Plans drawn by Platte Line Engineering show six lap lanes, a sloping entry that wheelchairs can use, one slide and a shaded area for toddlers. The bathhouse would have two family changing rooms and a concession window facing the ball fields, so that it could stay open for evening games. A lazy river that appeared in earlier sketches was dropped in the spring, after the committee learned that it would need two additional lifeguards on duty whenever the pumps were running.

      Public works foreman Gene Stuhr brought a coffee can full of concrete chips he had swept from the deep end and passed it down the council table. His crew has patched the floor every May for as long as he has worked for the city, he said, and last year a camera sent through the main drain came out in bare dirt. Because cold well water has to be added constantly, the heater never catches up, and morning lessons are regularly cut short by shivering.

      The case against
      Councilwoman Rita Oelke, who led the opposition, said a vinyl liner and new piping could be had for about a quarter of the price. She noted that the town has lost population in each of the last three censuses and that the sewer lagoon will need work before long. "We are buying something we can use eighty days a year, and we'll be paying on it for twenty years," she said. Councilmen Burt Haas and Luis Carranza joined her in voting no.

      Engineer Priya Nadkarni replied that a liner would hide the cracks without doing anything about the washed-out soil beneath them. Her firm drilled eight test holes through the deck and found empty space under five. Any substantial renovation would also oblige the city to bring the bathhouse up to current accessibility standards, she said, a cost left out of the lower estimate. Pressed by Haas on whether she would guarantee a repair for even five seasons, she said that she would not.

      Paying for it
      The city intends to issue bonds this winter and retire them with its monthly tax receipts. Hruska said her projections assume no growth in local retail sales and still leave a cushion, unless the farm implement dealership were to close or move outside city limits. Friends of Cottonwood Park has collected $610,000 so far through pancake feeds, a quilt auction and one large gift of soybeans. Pledges can be spread over three years, and donors will have their names stamped in the sidewalk.

      Several parents said their main worry was where youngsters would go in the meantime. The sandpit lakes south of the highway are unguarded and drop off sharply, and Sheriff's Deputy Carl Mendez said he planned extra patrols there on hot days. The school district has offered to keep its gym open on weekday mornings. Librarian Faye Tollefson, whose building is the only other air-conditioned place that admits children for free, told the council she would be needing more chairs and possibly a raise.

      The Harlow Bend Barracudas swim team will practice in Ansgar at 6:30 a.m., before the host club takes the water, and will hold all of its meets on the road. Coach Brianna Seda expects to lose some younger members to the early start. She is more concerned about keeping the town's teenage lifeguards certified, since most of the present staff will have left for college by opening day. The council agreed to pay course fees for any who promise to come back.

      Saving the sign
      One piece of the old facility will survive. The neon diving lady that has hung over the entrance since opening day is to be taken down, rewired by the high school shop class and mounted on the new building. The county historical society is also collecting photographs, season passes and the numbered brass pins once handed out with clothes baskets. Curator Wendell Pohl said a surprising number of the pins have turned up, considering that swimmers were supposed to give them back.

      Construction bids will be opened at City Hall in January, and the council reserved the right to drop the slide if they come in high. Admission prices have not been set, though the park board has discussed holding a family pass near its present level for the first year. In other business Monday, members renewed the garbage contract, approved a liquor license for the bowling alley and tabled, for the third time, an ordinance on backyard chickens.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [pool]}
      - {name: cost, any: ["5.8", "5800000"]}
      - {name: closure, any: ["two summers", "2 summers", "two-summer", "two years", "two seasons", "next two", "two swim", "free bus", "bus to", "bus service", shuttle]}
    reference: >-
      Harlow Bend's council voted 4-3 to replace the town's leaking 1958 pool with a new one costing $5.8 million.
      A half-cent sales tax pays for most of it, so property taxes will not rise.
      The town will have no pool for two summers and will run a free bus to Ansgar in the meantime.

  - id: giant-snail-rediscovered
    tags: {genre: news}
    task: What does this science article report? Keep it to a short paragraph.
    content: |
      A giant snail, missing for 87 years, turns up under a dog's nose
      By Hana Whitcombe, science correspondent

      The dog was supposed to be looking for kiwi. Instead, on a wet ridge in New Zealand's South Island, a conservation spaniel named Biscuit sat down beside a clump of tussock and refused to move. Underneath was a living amber-banded snail, a fist-sized carnivore that nobody had seen for 87 years and that scientists had presumed extinct.

      Researchers at the Southern Ranges Institute announced the rediscovery on Thursday, after DNA tests matched the animal to museum specimens. Follow-up searches have found 43 of the snails, all within a patch of mountainside about the size of three rugby fields.

      They appear to have survived because the ridge is too cold for the rats that wiped them out lower down. That protection is failing: as winters warm, rats are climbing higher, and cameras have recorded them just below the colony.

      The institute will ring the site with traps this spring and move ten adults into a captive breeding program as insurance. The location is being kept secret to deter shell collectors. "You almost never get a second chance with a species," said ecologist Mere Tautahi. "We would prefer not to need a third."
    more: |
      Biscuit's handler, Callum Reeve, admits that his first reaction was irritation. Cloud was coming in, the helicopter was due, and the dog had already wasted part of the morning on an abandoned burrow. He parted the leaves mainly to show her that there was nothing there. What he saw looked like a varnished doorknob until it put out a pair of slate-blue tentacles. He took four blurry photographs, marked the spot and thought little more about it until he was back in phone range.

      The pictures reached Tautahi while she was standing in a supermarket checkout line. She had spent a summer as a student measuring the only known examples, eleven shells and one pickled body gathered by a railway surveyor, and she recognized the pattern of stripes at once. Even so, she told almost no one. Related species vary a great deal in color, and the history of her field is littered with triumphant announcements that turned out to concern an unusual individual of something common.

      Proving it
      Confirmation required genetic material from both the living and the dead. The first was easy, since a snail allowed to wander across a sterile swab leaves plenty of cells in its slime. The museum specimen, however, had spent decades in a preservative that chops DNA into tiny fragments. A laboratory more accustomed to ancient bird bones needed five months to piece together enough sequence for a comparison. The two samples proved nearly identical, and clearly distinct from every neighboring population of large land snails.

      For all its sedate appearance, the creature is a formidable hunter. It emerges on damp nights to track earthworms through the leaf litter, then seizes one with a sudden lunge and hauls it in on a tongue studded with thousands of backward-pointing teeth. Like its relatives, it probably lives for twenty years and does not reproduce until it is five or six. Each adult lays just a handful of eggs a season, hard-shelled and pinkish, which can take most of a year to hatch.

      That leisurely schedule worked well in a land whose only native ground predators were birds. It is hopeless against mammals, which hunt by smell and can empty a hillside in a few seasons. In the forest below the ridge, the survey team dug up dozens of old shell fragments, each opened from the side with the same neat row of tooth marks. Pigs and deer have added to the damage by churning and drying the deep moss in which the animals shelter during the day.

      Counting in the dark
      The census was carried out on hands and knees. Six people worked shoulder to shoulder across marked squares for nine nights, gluing a numbered tag to every shell they encountered. Toward the end, most of the animals they picked up were already wearing one, which suggests that few remain undetected. Encouragingly, seven were juveniles no wider than a coin. Searches of two similar ridges nearby produced nothing, although bad weather cut the second trip short and the team hopes to return.

      Keeping such animals indoors has its own hazards. They need steady cold, high humidity and a supply of the right worms, and a faulty thermostat can undo years of work overnight. The founders will therefore be split between two facilities, each with backup power and an alarm that rings a keeper at home. Staff have been rehearsing with a more plentiful cousin since autumn. Because every individual is both male and female, any two can in principle be paired, which simplifies the matchmaking considerably.

      Not everyone is comfortable with removing so large a share of the population. Anton Friedel, an invertebrate biologist who was not involved in the work, said he would have begun with eggs and left the breeders where they were. "A refrigerator is not a habitat, and temporary arrangements have a way of becoming permanent," he said. He nonetheless described the identification as beyond doubt, and agreed that a single landslide or dry summer could finish off a colony confined to so small an area.

      A longer view
      The Maori community with ancestral ties to the range has been part of the planning from the start and will choose a name for the animal. Its representatives agreed to the transfer on the condition that any offspring eventually come home to the same mountains. Young people from the community are being trained to service the trap lines, a job that involves a steep five-hour walk every two weeks. Funding is secure for three years, after which the project must compete with hundreds of others.

      As for why a dog schooled on birds should have stopped for a mollusk, Reeve has a theory. Kiwi eat worms too, and he suspects that the two may leave a similar earthy scent. Trainers are now testing whether she can be taught to find the snails deliberately, using cloths wiped over tagged individuals. Her reward for the zoological find of the decade was the same one she gets for everything else: about ninety seconds with a tennis ball.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [snail]}
      - {name: rediscovery, any: [rediscover, extinct, "87", "eighty-seven"]}
      - {name: threat, any: [rats, "rat trap", "rat invasion", "rat-free", rodent, predat]}
      - {name: response, any: [captiv, breed, trap]}
    reference: >-
      A conservation dog in New Zealand found a giant carnivorous snail that had not been seen for 87 years and was presumed extinct.
      Only 43 are known, on one cold ridge that rats are approaching as winters warm.
      Researchers will set traps and take ten adults for captive breeding.

  - id: coastal-cup-final
    tags: {genre: news}
    task: Recap this match report in no more than three sentences.
    content: |
      Ten-woman Keta Herons stun Adum Royals to lift first Unity Cup
      Kwabena Ofori-Tetteh at Lighthouse Park, Accra

      They came by borrowed bus, they played nearly an hour a woman short, and they are going home with the trophy. Second-division Keta Herons beat the holders, Adum Royals, 2-1 on Sunday to win Ghana's Unity Cup for the first time, thanks to an extra-time header from 17-year-old substitute Esi Dzokoto.

      Nothing about the first half suggested it. Royals, chasing a fourth straight title, led through Abena Sarfo's early strike and hit the woodwork twice. When Herons defender Mawuse Kpodo was sent off just after the hour, some of their supporters began folding up their flags.

      But captain Dela Agbeko equalized with a free kick six minutes from the end of normal time, and in the 117th minute Dzokoto, a schoolgirl making only her third senior appearance, rose at the far post to score the winner. The champions had 26 shots to their opponents' five and will wonder for years how they lost.

      Herons are the first side from outside the top division to take the women's competition, and the victory earns them a place in next season's West African club championship. "Somebody will have to tell us how to get passports," said coach Felicia Amegah.
    more: |
      The opening goal had arrived with ominous ease. Eleven minutes in, Royals worked the ball from one touchline to the other and back again, waited for a tired lunge, and slid Sarfo through the gap it left. She took one touch and passed it into the corner for her ninth of the tournament. There was hardly a celebration, just a round of handshakes, as between colleagues who have got the first item on the agenda out of the way and expect to finish early.

      That the contest was still alive at the interval was down to Selasi Tamakloe, who sells smoked fish during the week and on this evidence has never dropped one. The goalkeeper tipped a dipping volley onto the bar, smothered at the feet of the onrushing Linda Boakye, and then produced the save of the afternoon, changing direction to claw away a shot that had deflected off her own fullback. She finished with twelve stops, a split lip and the award for player of the match.

      The red card
      There could be no complaint about the dismissal. Kpodo, caught on the wrong side of a long clearance, took a handful of Boakye's shirt two yards outside the area with nobody behind her, and was walking before referee Zainab Iddrisu had reached for her pocket. She watched the remainder from the mouth of the tunnel with a towel over her head. Amegah responded by pulling both wingers back, leaving a lone forward upfield and instructing everyone else to stay within shouting distance of each other.

      Curiously, the advantage seemed to unsettle the favorites. With no space to run into, they took to crossing from deep, which suited two tall center backs perfectly well. Their coach, Yaw Antwi, then withdrew his most inventive midfielder to protect a sore ankle, a decision that looked prudent for about a quarter of an hour. The passing slowed, the crowd of 11,000 sensed something, and the neutrals in the popular stand threw in their lot with the brass band from the coast.

      Agbeko's moment came from what was only her team's second visit to the final third since the break. The foul was needless, a shove on a player heading toward the corner flag, and the angle appeared to rule out anything but a cross. The wall evidently thought so, for it contained two people. The 34-year-old whipped the ball around them and inside the near post while the goalkeeper was still edging the other way. Asked afterward if she had meant it, she looked deeply offended.

      The longest half hour
      Extra time was mostly a matter of cramp. Players went down in ones and twos, the physiotherapist ran out of ice, and everyone in the ground began privately selecting penalty takers. Dzokoto had been sent on chiefly because she was the last fit outfield player on the bench. When a hopeful punt earned a corner, she was told to stay back on the halfway line, and has since explained that with all the drumming she did not hear. Nobody in purple thought to mark her.

      Antwi was gracious in defeat, visiting the winners' dressing room before he spoke to the press. "We played as though the second goal would be delivered to us," he said. "They defended like a family with one roof." His squad, the only fully professional one in the country, can still retain the league with a draw next weekend. He brushed aside a question about his future, observing that the directors had his telephone number and had never been shy about using it.

      Built on sand
      The new champions were founded twelve years ago by a group of teachers and still train on the beach whenever the lagoon floods their field. Players receive a transport allowance and a hot meal. Their run to the final took in three top-flight opponents, all away from home, and nearly ended in the quarterfinal when the club minibus lost its gearbox and the team completed the journey in the back of an onion truck. A local church supplied Sunday's vehicle, along with its driver.

      The prize money comes to roughly four times the annual budget, and club secretary Godwin Attipoe already has a list. Drainage is at the top, followed by a second set of jerseys and medical insurance for the squad. Holding the group together may prove harder, since scouts from at least two foreign clubs were seen taking notes. Attipoe said that no one would be prevented from bettering herself, but that callers should understand the prices had changed at about six o'clock that evening.

      A parade is planned for Tuesday, starting at the old fort and ending wherever the band gets tired. The fishing crews, who by custom stay ashore that day anyway, have promised to dress their canoes in the club's white and green. One member of the party will have to leave before the speeches. The scorer of the deciding goal has a chemistry examination on Wednesday morning, and her mother, interviewed on the pitch, made it plain that she would be sitting it.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: winner, any: [herons, keta]}
      - {name: score, any: ["2-1", "2 - 1", "2:1", "2 to 1", "two goals to one", "two to one"]}
      - {name: decider, any: [dzokoto, "extra time", "extra-time", "117", "17-year-old"]}
    reference: >-
      Second-division Keta Herons beat holders Adum Royals 2-1 to win their first Unity Cup despite having a player sent off.
      Dela Agbeko equalized late, and 17-year-old substitute Esi Dzokoto headed the winner in extra time.
      The win takes them into the West African club championship.

  - id: bell-founder-obituary
    tags: {genre: news}
    task: Write a brief summary of this obituary, three sentences or so.
    content: |
      Halina Drozdowicz, Who Gave Poland's Silent Towers Their Bells Back, Dies at 94
      By Miriam Castellane

      Halina Drozdowicz, a bell founder who spent six decades replacing the church bells that were seized from Polish towns and melted down during World War II, died on Saturday at her home in Lesnow Dolny, above the foundry she ran. She was 94. Her granddaughter Agata said the cause was heart failure.

      The first woman in the country to be certified a master of the craft, Mrs. Drozdowicz cast more than 3,000 bells. She was best known for re-creating lost ones from the memories of elderly villagers, whom she asked to hum the note they had grown up with while she matched it on a set of tuning forks.

      She took over the family workshop in 1961, when her father lost his sight, and kept it open through years in which the Communist authorities denied her metal and twice had her arrested. Poor parishes were allowed to pay in potatoes, timber or not at all.

      Her granddaughter, who trained under her, will continue the business. At noon on Friday, the hour of the funeral, towers in hundreds of towns plan to ring together. "She would have listened very carefully," Agata said, "and told us which one was flat."
    more: |
      Halina Maria Sobczyk was born in the same building in which she died, the youngest of four children and the only girl. Her earliest clear memory, she often said, was of soldiers lowering the town's three bells onto a hay cart while her father, who had made two of them, was forced to work the ropes. That night he wrote down their weights and pitches on the inside of a cupboard door. Over the following years he added those of every other confiscation he heard about.

      It was assumed that her brothers would inherit the trade. One did not come back from the war, another became a dentist, and the third proved to be tone deaf. Halina, who had been kept on to do the accounts, was meanwhile slipping into the molding pit after supper to correct the apprentices' work. The guild turned down her application four times on the ground that its rules made no provision for her. On the fifth occasion she arrived with a half-ton sample and blocked the driveway.

      Her methods would have been familiar in the Middle Ages. Each mold was built up by hand from clay, horsehair and manure, dried for weeks and buried in the floor, then broken after a single use. She judged the temperature of the bronze by its color and permitted no talking during a pour. Though she eventually bought an electronic analyzer to reassure foreign customers, employees said that she consulted it only after making up her mind, and chiefly to see whether it was working.

      The humming began by accident. In one mountain village, a widow listened to a newly delivered replacement and announced that it was very nice but that it was not theirs. Asked what theirs had sounded like, she sang a note, and several neighbors joined in on exactly the same one. Mrs. Drozdowicz took the bell back and started over. From then on she interviewed witnesses separately, like a detective, and found that they seldom differed by more than a quarter tone.

      Scholars were skeptical until an archivist came across a box of prewar radio recordings that included nine of the vanished originals. Eight of her reconstructions turned out to be almost exact. "She had stumbled on something about memory that psychologists took another thirty years to describe," said Tadeusz Wilkon, a musicologist who wrote her biography. The ninth troubled her so much that she drove to the village to investigate, and concluded that her principal informant had been raised in the next parish.

      Obtaining materials required a different sort of ingenuity. Copper and tin were reserved for state industry, so congregations gathered door handles, samovars and shell casings plowed up from the fields, delivering them after dark under loads of beets. Her first arrest followed the discovery of a ship's propeller in her henhouse. She was held for seven weeks and released, according to family lore, because the mother of the district party secretary wanted a proper tolling at her own burial and was not feeling well.

      She married Jerzy Drozdowicz, a railway signalman who had come to complain about the noise. He later took charge of deliveries and of apologizing to clients, both of which kept him busy until his death. By all accounts she was not an easy employer. She once smashed a finished commission with a sledgehammer on the eve of its dedication because of a faint buzz that no one else could detect, and she addressed bishops in the same tone that she used for the coal merchant.

      After the borders opened, orders came from as far away as Brazil and South Korea, and the staff grew from five to eighteen. The work she spoke of most, however, was a modest one for a German village that had discovered a looted Polish bell hanging in its own steeple. The congregation returned it and asked, with some embarrassment, if she would consider making them a substitute. She did so at cost, and tuned it so that the two would form a perfect fifth.

      Honors arrived late and were stored in a drawer with the string. She declined to travel to the capital for one of them because a mold was drying. Like most people in her occupation she grew quite deaf, and in her final years she tested new work by resting her forehead against the rim while someone struck it. She supervised her last casting in the autumn, from a kitchen chair, wrapped in a welder's coat and pointing at things with her cane.

      In addition to Agata, she is survived by a son, Marek; a daughter, Zofia Lis; four other grandchildren; and six great-grandchildren. The cupboard door is now in the regional museum, where visitors can see that all but a dozen of its entries have been crossed out in her pencil. The remaining ones belonged to villages that no longer exist. She had worked out the measurements for those as well, her family said, in case anybody should ever move back.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: person, any: [drozdowicz, halina]}
      - {name: craft, any: [bell]}
      - {name: age, any: ["94", "ninety-four"]}
      - {name: life's work, any: ["world war", WWII, WW2, wartime, "the war", melted, seized, "lost bells", "3000"]}
    reference: >-
      Halina Drozdowicz, Poland's first woman master bell founder, has died at 94.
      She cast more than 3,000 bells, many of them replacing those melted down in World War II, and matched their pitch to notes that villagers hummed from memory.
      She kept the family foundry open despite Communist harassment, and her granddaughter will carry it on.

  - id: honey-fraud-sentencing
    tags: {genre: news}
    task: Condense this court story to its main points. A few sentences will do.
    content: |
      Businessman jailed for four years over fake Irish honey
      Orla Devenney, courts reporter

      A food wholesaler who passed off imported rice syrup as premium Irish honey was sentenced to four years in prison yesterday. Fergal Mulqueen, 56, of Ballyvarna, County Tipperary, made 2.3 million euros from the fraud over five years, the Circuit Criminal Court heard.

      Mulqueen pleaded guilty to six counts of deception and two of falsifying records. His company, Glenarra Apiaries, supplied supermarkets and airport shops with jars labeled as raw wildflower honey from its own hives. Laboratory tests showed that the contents were about four-fifths syrup, and inspectors found that he owned just eleven colonies of bees.

      The scheme came to light after a retired teacher and amateur beekeeper, Nuala Considine, examined a sample under her microscope, found almost no pollen and alerted food safety officials. The product posed no danger to health, the court was told.

      Judge Maeve Harnett described the operation as "patient, profitable and thoroughly cynical" and said it had driven honest producers out of business. She also barred Mulqueen from acting as a company director for ten years. A separate hearing in the autumn will decide how much of his property is to be confiscated. His lawyers said he had not decided whether to appeal.
    more: |
      Outlining the evidence, Detective Sergeant Colm Tierney said the syrup arrived at a rented warehouse in thousand-liter tanks, described on customs forms as an ingredient for horse feed. It was warmed in a secondhand dairy vat, darkened with caramel and blended with enough cheap foreign honey to give it a smell. Small flakes of wax were stirred into the most expensive line to make it appear unfiltered. Each jar cost about 70 cents to fill and retailed for up to 12 euros.

      The witness agreed with prosecuting counsel, Siobhan Rafter, that considerable effort had gone into appearances. The firm's website showed the accused in a veil and smock among long rows of hives, in photographs that proved to have been taken during a vacation in Slovenia. When a supermarket buyer asked to visit, eighty empty boxes were set out in a neighbor's meadow. The buyer was advised to remain in the car for her own safety, as the insects were said to be in bad humor.

      Mrs. Considine, 74, told the court that she had bought a jar to use in a demonstration for her local association. She had expected to show members grains of clover, bramble and willow, and at first assumed that she had prepared the slide badly. After three more attempts she had located a single grain, which came from a eucalyptus. She wrote to the company twice, she said, and received in reply a discount voucher and a letter from a firm of solicitors.

      Paper trail
      Officials who searched the premises recovered two sets of ledgers, one of them hidden in a chest freezer. They also found certificates of analysis on which the dates and batch numbers had been altered. The originals related to a small quantity of the real article, which the accused purchased each summer at a country market and submitted for testing as his own. An agricultural scientist calculated that the volumes he sold would have required some four thousand hives in an unusually good year.

      Victim impact statements were read on behalf of three beekeepers. One, Padraig Lenihan, said he had lost his only large contract because he could not come near the defendant's price, and had sold his stock and taken a job driving a school bus. "I lay awake wondering what he knew about bees that I didn't," his statement said. Another described customers at her stall accusing her of greed, and later, once the story broke, asking whether hers was counterfeit as well.

      Plea in mitigation
      Defense counsel Declan Furey said his client had started out with a legitimate enterprise and had first adulterated a batch after a wet season left him unable to fill an order. He had meant to do it only once. Counsel said the accused had no previous convictions, was the main caregiver for an elderly brother and had spared the State a trial expected to last two months. He had brought a bank draft for 60,000 euros to court as a token of remorse.

      Under cross-examination, the detective accepted that Mulqueen had been courteous in interviews and had taken sole responsibility, making clear that his seven employees believed they were packing a lawful blend. He did not accept that the proceeds had gone mainly toward keeping the business afloat. Bank records showed the purchase of an apartment in Portugal, a share in a racehorse and a vintage tractor collection, he said. None of the staff, all of whom lost their jobs, has been charged with any offense.

      Passing sentence, the judge said a lapse in one bad summer might have been understood, but that the accused had gone on to order larger tanks. She regarded the attempt to frighten a pensioner with legal threats as a significant aggravating factor. Shoppers had no means of checking such claims for themselves, she said, and the whole trade in local food therefore rested on trust. She gave credit for the early plea and directed that the sum brought to court be divided among the three producers.

      Calls for testing
      The retailers involved withdrew the brand when the investigation became public and have offered refunds without proof of purchase. Two chains said they now commission their own analyses instead of relying on documents from suppliers. Speaking outside the courthouse, a representative of the Midland Beekeepers' League welcomed the outcome but said that fewer than a hundred samples were officially tested in the whole country last year. The group wants a public register of hive numbers against which sales could be compared.

      Mulqueen, who wore a gray suit and kept his eyes on the floor for most of the two-hour hearing, embraced his wife before being led away. His bees have been rehomed with a community garden and are reported to be doing well. Mrs. Considine, who was commended from the bench, said she took no pleasure in seeing anyone locked up. She added that she had spent forty years telling children to look at things properly and was glad to have taken her own advice.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [honey]}
      - {name: substitute, any: [syrup]}
      - {name: sentence, any: ["four years", "4 years", "four-year", "4-year"]}
    reference: >-
      Wholesaler Fergal Mulqueen was jailed for four years for selling rice syrup as premium Irish honey, a fraud that made 2.3 million euros.
      An amateur beekeeper exposed it when she found almost no pollen in a sample.
      He is also barred from being a company director for ten years and faces a confiscation hearing.

  - id: river-bridge-live-updates
    tags: {genre: news}
    task: Catch me up on this live blog with a short summary of where things stand.
    content: |
      LIVE: Periyanad Bridge shut for eight weeks after barge strike
      Updates from the Malabar Lantern city desk in Kerala, India

      6:10 p.m. What we know
      The Periyanad Bridge, the only road link between Vallam Island and the mainland, will be closed for eight weeks after a sand barge struck one of its piers before dawn today. Nobody was injured. About 60,000 people live on the island, and thousands were unable to reach work or school.

      5:45 p.m. Free ferries from tomorrow
      The district administration says free ferries will run every 15 minutes from five in the morning until midnight, starting tomorrow. A separate boat is reserved for ambulances at all hours. Private cars will not be carried, and island schools will teach online for the rest of the week.

      5:05 p.m. Pier is cracked, engineers confirm
      Divers have found a deep crack in the fourth pier below the waterline. Chief engineer Latha Menon says the bridge can be repaired and is in no immediate danger of collapse, but it cannot safely carry even pedestrians until a new concrete jacket has hardened around the damage.

      4:30 p.m. Captain questioned
      Police are questioning the barge's captain, who says his steering failed in a strong ebb current. The vessel has been impounded.
    more: |
      4:05 p.m. Long lines at the old jetty
      Our reporter Nikhil Varghese is at the north landing, where the line for the two private launches now stretches past the fish market and around the temple wall. People near the front say they have been standing for three hours. Volunteers from a youth club are handing out buttermilk and holding places for anyone who needs to sit in the shade. Police have begun counting passengers aboard after one boat left visibly overloaded around lunchtime.

      3:30 p.m. Hospital moves dialysis patients
      The island's community health center has arranged mainland beds for nineteen people who normally cross three times a week for dialysis. Women in the last month of pregnancy are being offered rooms at a hostel beside the general hospital. Medical officer Dr. Shereen Basheer says the pharmacy has about twelve days of essential drugs and that oxygen cylinders were topped up only last Friday. Two additional doctors and four nurses have volunteered to sleep at the center.

      2:50 p.m. Prawn exporters fear for their stock
      Vallam's peeling sheds send out around forty metric tons of seafood on an ordinary day, all of it by refrigerated truck. Eleven of those trucks are now stranded on the wrong side of the water with their compressors running. The processors' association is trying to hire a flat-decked cargo vessel at its own expense. Its secretary, Joseph Kattikaran, says that ice is the more urgent problem, because the plant that supplies most of the sheds is on the mainland.

      2:15 p.m. No need to hoard, says supply officer
      Both fuel stations on the island have limited sales to two liters per motorcycle after a rush this morning. The civil supplies department says ration shops hold a month of rice and that cooking gas will be brought over by boat on alternate days. Inspectors have been sent to the main bazaar following complaints that onions had doubled in price since breakfast. Traders caught overcharging risk having their licenses suspended, the department said in a statement.

      1:30 p.m. Water main is intact
      Some good news: the drinking water pipeline that hangs beneath the deck has been pressure tested and is not leaking. The supply was turned off as a precaution at six and should reach most homes again by evening, though it may run brown for the first few minutes. Electricity comes by a separate underwater cable and was never affected. One internet provider has reported a damaged fiber line, and its technicians are waiting for permission to inspect it.

      12:40 p.m. Fenders were never replaced
      Documents seen by this newspaper show that an inspection three years ago found the timber guards around the navigation channel had rotted away. A tender for steel replacements was issued twice and attracted no bidders, reportedly because the estimate was too low. Opposition councilor Beena Raghavan says she raised the matter at four separate meetings. The public works department responded that a revised estimate is awaiting financial approval and that it would be premature to assign blame.

      11:55 a.m. Examination candidates get a second chance
      The technical university says students who missed this morning's engineering papers because of the closure will be allowed to take them on a later date without paying another fee. They will need to show proof of an island address. Around thirty did make it in time, thanks to a fishing crew who abandoned their day's work to take them across. The skipper, Antony Pullan, refused payment and told them to pass, so that they could build something sturdier.

      10:45 a.m. Buses rerouted
      Seven routes that normally cross the river are terminating at the mainland boat landing, where a school playground has been opened as a turning area. The nine buses that happened to be parked on the island overnight will operate a loop between its villages and the waterfront. Existing monthly passes remain valid on both sides. Traffic police are asking motorists to keep away from the approach road, which is clogged with people who have come to take photographs.

      9:20 a.m. The tea seller who stopped the traffic
      We have been speaking to K. P. Sudhakaran, who was lighting the stove at his stall by the eastern ramp when he heard what he took for thunder. Walking out with a flashlight, he saw that a joint in the roadway had opened wide enough to admit his hand. He dragged two benches across the lanes and stood waving a red towel until a patrol arrived. The first vehicle he halted was a milk tanker.

      8:30 a.m. A crossing that took thirty years to win
      For readers outside the district, some background on why feelings run so high. Islanders campaigned for a fixed link from the 1960s onward, at one point forming a chain of canoes across the channel, and the structure finally opened in 1994. The government boat service was wound up soon afterward and most of its landings fell into disrepair. Since then the population has nearly doubled, largely because of commuters attracted by cheaper land.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, all: [bridge, {any: [barge, vessel]}]}
      - {name: closure, any: ["eight weeks", "8 weeks", "eight-week", "8-week", "two months"]}
      - {name: alternative, any: [ferry, ferries, "boat service"]}
    reference: >-
      The Periyanad Bridge, the only road to Vallam Island, is closed for eight weeks after a sand barge cracked one of its piers; nobody was hurt.
      Free ferries will run every 15 minutes from tomorrow for the island's 60,000 residents.
      Engineers say the bridge can be repaired, and police are questioning the captain.

passages:
  - |
    Corrections and clarifications
    We correct errors of fact as soon as we have confirmed them, and we say what was changed. A note appears at the foot of the affected article and stays there permanently. Spelling slips that do not alter the meaning are fixed without comment, unless the word in question is somebody's name. Where a mistake was prominent, as in a headline or a photograph caption, the correction is given similar prominence. Readers who spot a problem can reach the standards desk at corrections@newsdesk.example. Most reports are dealt with on the day they arrive, although those that require us to go back to a source can take longer.
  - |
    Unnamed sources
    Our reporters put names to information whenever they can. Anonymity is granted only when a person has direct knowledge of something that matters and would face real consequences for sharing it. An editor must know who the person is and agree that the material cannot be obtained another way. We try to describe the source closely enough for readers to judge possible motives, and we never use a misleading description as a disguise. People who will not be identified are not permitted to make personal attacks in our pages. A promise of confidentiality, once given, binds the whole organization and does not expire when a reporter leaves.
  - |
    Also today: night train returns
    An overnight rail service across the eastern Alps carried its first passengers in eleven years on Monday, arriving nine minutes early to a reception of coffee and accordion music. The operator, a cooperative owned by some four thousand small investors, bought its sleeping cars from a scrap dealer and spent two winters refitting them. Berths are sold out through the end of the season. Managers cautioned that track fees swallow nearly half of every fare and that the venture needs to run three-quarters full to break even. A dining car is promised once someone can be found to repair its elderly stove.
  - |
    How we handle quotations
    Words inside quotation marks are the words that were spoken or written. We remove hesitations and false starts, but we do not tidy grammar or join remarks made at different moments into one. When an interview takes place in another language, the translation is made by the reporter or an interpreter and aims to keep the speaker's tone as well as the sense. Answers supplied in writing are identified as such if that affects how they should be read. Interviewees do not approve their quotations before publication, although we may read a technical explanation back to a specialist to be sure we have understood it.
  - |
    Letters to the editor
    We welcome letters on anything we have published, and we give preference to those that disagree with us in an interesting way. The ones most likely to appear are under 250 words and make a single point. Writers should include a home town and a daytime telephone number, which is used for verification and never printed. Any personal or financial stake in the subject must be declared. Letters may be shortened, and we do not run form letters organized by campaigns. Because of the volume of mail, we cannot acknowledge every contribution, and no correspondent is normally published more than once in a month.
  - |
    In brief: overdue book comes home
    A public library in Tasmania has taken back a manual on sheep shearing that was borrowed in 1952. The volume was discovered behind a water heater by a couple renovating a farmhouse, who mailed it with a note of apology on behalf of persons unknown. Staff worked out that the fine would once have exceeded the price of a small car, but late fees were abolished some time ago. The branch manager said the book was in fair condition apart from a tea ring on the chapter about difficult rams. It will go on display in the lobby, and two people have already asked to reserve it.
  - |
    About our photographs
    News pictures show what the photographer saw. Cropping and modest adjustments to brightness and color are allowed, while adding, removing or rearranging anything within the frame is not. Our photographers do not ask people to repeat an action for the camera, and posed portraits are made to look like what they are. Images from the archive carry the year they were taken. When a picture has been supplied by a company, a government or a family, the credit says so. Illustrations and composites are labeled in the caption and drawn in a style that nobody could reasonably mistake for a record of an actual event.
  - |
    Gifts and hospitality
    Members of the newsroom pay their own way. They do not accept free travel, lodging or meals from the people they cover, and presents of more than token value are returned or passed to a charity with a letter of explanation. Seats in a press box and review copies of books are regarded as working tools and may be used, but never sold. On the rare occasion that a place can be reached only on transport provided by an interested party, we offer to cover the cost and mention the arrangement in the story. The managing editor keeps a register of such cases and reviews it quarterly.
  - |
    Elsewhere: fog nets supply a village
    A hillside settlement in southern Morocco has begun drawing most of its household water from mesh panels that comb droplets out of the morning fog. The installation, put up by residents with help from an engineering school, fills a covered tank that feeds taps in seventy homes. Women who used to spend much of the morning walking to a well said the change had been hardest on the village gossip. Yields fall sharply in late summer, when a tanker will still be needed. Two neighboring communities have erected test panels to learn whether their own slopes catch enough of the wind from the ocean.
  - |
    Commenting on articles
    Discussion is open to registered readers for three days after a story appears. Moderators remove abuse, advertising, private information about other people and allegations that we have no way to check. They do not remove remarks merely for being critical of our work. Threads are sometimes kept closed from the outset, usually because the subject involves children or because there are not enough staff on duty to look after them properly. A reader whose contribution has been taken down may ask for a second moderator to look at it. Accounts that repeatedly break the rules are suspended for a week, and after that for good.
  - |
    Figures and currencies
    Sums of money are generally given in the currency in which they were reported to us. Where a conversion is helpful, it uses the exchange rate on the day of writing and is rounded, so it may not match the rate offered by a bank. Historical amounts are not adjusted for inflation unless the text says they are. We distinguish between a change in percent and a change in percentage points. Crowd sizes are attributed to whoever estimated them, since organizers and authorities seldom agree. Totals in tables may differ slightly from the sum of their parts because each entry has been rounded on its own.
  - |
    Business briefing: pencil maker adds a shift
    A family-owned pencil factory in Bavaria is hiring for a night shift for the first time in a generation, crediting a fashion for handwritten journals among people in their twenties. Orders for its softest grades have risen by a third, while sales to offices continue to shrink. The company said its main constraint was seasoned cedar, which must rest for months before it can be cut. Its managing director, the fifth of her family to hold the job, told shareholders that she had seen enthusiasms come and go and would be renting the additional machinery instead of buying it.
  - |
    The right of reply
    Anyone who faces significant criticism in our coverage is told the substance of it beforehand and given a fair chance to answer. How long we wait depends on the complexity of the matter and the urgency of the news. A few hours may be reasonable for a simple question to a press office, whereas a lengthy investigation calls for several working days. We report the relevant part of a response and are not obliged to print it whole. If a reply reaches us after publication, it is added to the online version. Declining to comment is a person's right and should not be read as an admission.
  - |
    Using the archive
    Subscribers can search every edition we have published, including scanned pages from the years before digital production. The older text was read by machine from microfilm, so unusual names are sometimes garbled and it is worth trying more than one spelling. Articles are preserved as they first appeared and may contain language or assumptions that we would not use now. Our librarian can help with family history and academic projects on weekday mornings. Bound volumes are kept in a cool store away from the main office and can be consulted by appointment, though the most fragile are no longer brought out for general use.
  - |
    Arts diary: a mural under the paint
    Decorators preparing a post office in Uruguay for new wiring have uncovered a wall painting of wool carts and river steamers that had been hidden under six coats of cream emulsion. No record of the commission survives, and the only signature is a pair of initials beside a sleeping cat. Conservators are lifting the later layers with scalpels at a rate of roughly one square meter a week. The counter remains open during the work, and customers have taken to offering theories while they wait. One has brought in a photograph of her great-uncle, a sign painter, who she says always put in a cat.
  - |
    Advertising and independence
    Advertisers have no say in what we cover and do not see articles in advance. The people who sell space work separately from the newsroom and report to a different manager. Material that has been paid for is set in its own typeface, carries the sponsor's name at the top and is not written by our journalists. We turn down advertisements that imitate news pages or make claims we believe to be false. Occasionally an automated system places a promotion next to a story where it looks tasteless, and we are grateful to readers who point this out so that it can be moved.
  - |
    Requests to remove a story
    We regard what we have published as part of the public record and very rarely delete it. We do recognize that an old item can follow a private person around long after it has ceased to matter. A small committee meets monthly to consider such cases, weighing the age of the report, the seriousness of the events and whether the individual holds any position of trust. It may add an update, hide the page from search engines or, exceptionally, take out a name. There is no charge for applying, and hiring a reputation management firm does nothing to improve the chances of success.
  - |
    Around the world: goats on the payroll
    A hill town in central Portugal has renewed the contract of two hundred goats employed to eat the undergrowth that feeds summer wildfires. Officials said the herd had cleared slopes too steep for machinery at about half the cost of a crew with brush cutters. The animals wear tracking collars and are moved every few days by a herder and her apprentice. The trial was not without incident, as part of the workforce escaped in June and consumed the floral display outside the town hall. Stronger fencing is included in the new budget, along with a modest sum for replacement geraniums.
  - |
    Bylines and datelines
    A byline names the person chiefly responsible for reporting and writing an article. Colleagues who supplied interviews or research are credited at the end. When a place name opens a story, it means that one of our journalists was there and gathered a substantial share of the material in person. Pieces assembled from statements and agency copy are attributed to staff. We do not use invented names for writers, but we may leave a byline off altogether if printing it would put someone at risk. Headlines are usually composed by editors, so complaints about them are best directed to the desk and not to the reporter.
  - |
    Listening instead of reading
    Most of our longer articles are available as audio within a few hours of publication. Some are read by their authors and others by a small group of freelance narrators, who check the pronunciation of names with the reporter before recording. Playback speed can be changed, and the app remembers where a listener stopped. Charts are described aloud when they contain something that the text does not. A weekly selection is also distributed without charge on memory cards to blind and partially sighted readers, in partnership with a volunteer group that has been recording newspapers since the days of the cassette tape.
  - |
    Short take: chess by lighthouse
    Two retired keepers on opposite sides of a Norwegian fjord have finished a game of chess conducted entirely by signal lamp. It lasted fourteen months, with play suspended for fog and for the bright weeks of midsummer, when neither could see the other's flashes. The coast guard was informed in advance and asked only that they avoid any sequence resembling a distress call. The contest ended in a draw after a disputed bishop move, which one player blames on a passing trawler. Both men own telephones. They said a rematch would begin in the autumn, once the evenings were dark enough to be useful.
  - |
    Interviewing children
    We normally seek the consent of a parent or guardian before speaking to or photographing anyone under sixteen, and we ask the child as well. Reporters explain where the story will appear and that it may remain searchable for many years. Even with permission, we leave out details that could expose a young person to bullying or reveal where he or she can be found each day. The children of well-known people are not newsworthy simply because of their parents. In the aftermath of a frightening event, a child's welfare comes ahead of any account we might obtain, however vivid that account would be.
  - |
    Sharing information with the newsroom
    Many of our best stories start with a reader who noticed something odd. The most useful tips are specific, come from firsthand knowledge and point toward a record or a witness that could back them up. Every message is read by a journalist, although we cannot pursue them all and may not be able to explain why. We do not pay for information. People with sensitive material should bear in mind that workplace phones and computers are often monitored, and that ordinary mail remains a fairly private way to make first contact. Nothing is published on the strength of a tip alone.
  - |
    Education notes: a later bell
    A group of secondary schools in Manitoba will keep a later start to the day after a year-long trial in which lateness fell and fewer students were reported asleep in class. Grades changed little. The main objections came from coaches, who lost daylight for practice, and from families that rely on teenagers to collect younger siblings. Administrators have responded by extending after-school care and moving some training sessions to the morning, an arrangement that one student representative described as missing the point. Researchers will follow the same pupils until graduation to see whether the extra rest lasts or bedtimes simply drift later.
  - |
    Opinion polls and surveys
    Before reporting a poll, we ask who paid for it, how the participants were chosen, when they were questioned and exactly what they were asked. Results from samples that select themselves, such as votes on a website, are not treated as evidence of what the public thinks. Small movements between one survey and the next are often noise, and we try not to build headlines on them. Findings for subgroups are less certain than those for the whole sample. The stated margin of error covers only the luck of the draw and says nothing about badly worded questions or people who never pick up the phone.
  - |
    Republishing our work
    Teachers may copy individual articles for classroom use without asking, and anyone is welcome to quote a few lines with credit. Reproducing a complete story in a book, newsletter or commercial website requires a license from our syndication office. Fees depend on circulation and are often waived for small charities. Photographs and graphics are handled separately, since many belong to freelancers or agencies whose rights we cannot grant. Licensed text may be trimmed for length but must not be altered in a way that changes its meaning. Permission to reprint never implies that we endorse the publication, product or cause alongside which the piece appears.
  - |
    Technology file: the repair counter
    A street market in Nairobi has opened a shared workshop where phone repairers can rent microscopes and precision soldering stations by the hour. The traders' association that runs it says members are now saving handsets they would previously have stripped for parts. A shelf of donated circuit diagrams has proved as popular as the equipment. Evening classes are taught by the most experienced stallholders, who were initially reluctant to train their own competitors and were won over with free bench time. The association plans to add a collection point for dead batteries, which at present tend to accumulate in buckets under the stalls.
  - |
    Checking material from social media
    Video and pictures posted online are treated as claims until we have established otherwise. Our staff try to reach the person who made the recording, obtain the original file and compare landmarks, shadows and weather with what is known about the time and place. A common problem is authentic footage of an earlier event being passed around as new. We ask permission before using someone's work and credit them as they prefer. Nobody is ever encouraged to approach danger on our behalf. If we show something that we have been able to confirm only in part, the caption explains which part remains uncertain.
  - |
    Home delivery
    The printed edition should reach subscribers by seven on weekdays and by eight on weekends, with some allowance for rural routes and severe weather. A missed or soaked copy can be replaced the same morning or credited to the account. Deliveries may be paused during a vacation, and the unused copies can be donated to schools and care homes. Our carriers work in the dark for much of the year and appreciate a visible house number and a closed gate between themselves and the dog. The circulation office answers calls at 555-0142 until early afternoon and can arrange a different drop-off spot.
  - |
    Food and farming: an old apple returns
    Growers in northern Japan have harvested the first commercial crop of a small, russet-skinned apple that had dwindled to a single tree behind a rural railway station. Cuttings were taken by a stationmaster shortly before the line closed. The fruit is too sharp for most modern tastes but keeps until spring without refrigeration, and cider makers have bought nearly all of this year's supply. Agricultural advisers are interested in its late blossom, which escaped a frost that damaged neighboring orchards. The parent tree, now propped on three crutches, produced a basketful of its own and has been given a small plaque.
  - |
    News and opinion
    Reporting and commentary are produced by separate teams. Columns, cartoons and guest essays express the views of their creators and are marked as opinion wherever they appear, including on social media. Unsigned editorials represent the judgment of the editorial board, on which no news reporter sits. Articles labeled as analysis fall in between: they draw on a correspondent's experience to explain why something happened, but stop short of saying what ought to be done. Commentators are held to the same standard of factual accuracy as everybody else. Outside contributors must tell us about any connection to their subject, and we pass that information on.
  - |
    When a story changes
    Early accounts of any event are incomplete, and some of what officials and witnesses say in the first hours turns out to be wrong. Online articles are revised as we learn more, with the time of the latest revision shown near the top. Routine additions are not itemized. If new information overturns something important that we reported earlier, we say so plainly instead of quietly writing over it. The printed version reflects what was known when the presses started and may therefore differ from the one on the website. All times are local to the place where the events occurred unless otherwise noted.
  - |
    Sky watch
    The coming week offers good conditions for casual stargazing, with the moon rising late and leaving the early evening dark. No equipment is needed beyond a warm coat and somewhere to stand away from streetlights. Eyes take around twenty minutes to adjust fully, and a single glance at a phone sets the process back. A steady point of light that crosses the sky in a few minutes is almost certainly a satellite, while one that blinks is an aircraft. Ordinary binoculars, braced against a wall or fence, will reveal several star clusters. Many amateur astronomy clubs hold open nights at this point in the lunar month.
  - |
    The readers' editor
    Complaints that the newsroom has not resolved can be taken to the readers' editor, who is appointed for a fixed term and cannot be dismissed over a ruling. She has access to reporters' notes and correspondence, apart from anything that would identify a confidential source. Her findings are published unedited in a column every other week. She considers accuracy, fairness and intrusion, but does not adjudicate on matters of taste or on the difficulty of the crossword. Cases should be raised within three months of publication. Using the procedure costs nothing and does not prevent a complainant from seeking other remedies afterward.
  - |
    City life: benches by request
    A district council in Seoul has installed ninety benches at spots chosen by residents over seventy, who were given stickers and invited to mark wherever they wished they could sit down. Planners had expected requests for parks and viewpoints. Most of the stickers appeared halfway up hills, outside pharmacies and at long traffic signals. The seats are slightly higher than standard and have armrests to push against when standing up. Shopkeepers along one steep street report seeing customers who had not come by in years. The exercise will be repeated in the spring with a different color of sticker, this time for handrails.
  - |
    Freelance contributions
    We commission a limited number of pieces from independent journalists, particularly in places where we have no staff. A good proposal runs to a few paragraphs and explains what is new, who has agreed to talk and why the writer is well placed to tell the story. Finished manuscripts sent on speculation are seldom used. Rates and expenses are agreed in writing before work begins, and a portion of the fee is paid if we cancel through no fault of the contributor. Freelancers follow the same ethical rules as employees and receive the same legal support for anything that we publish under their names.
  - |
    Names and titles
    People are identified by the names they use, spelled as they prefer, and we follow the customs of their own culture in deciding which part to repeat on later mentions. Accents and other marks are sometimes lost when text passes through older publishing systems, which we regret. Ages are those on the date of publication. Job titles may be simplified where the official version would mean little to an outsider. For towns and geographic features we generally adopt the form in local use, adding a more familiar alternative if there is a risk of confusion. Our choice of a place name implies no position on any territorial dispute.
  - |
    And finally: the wrong choir
    A visiting tenor who walked into the wrong hall in Cardiff last month rehearsed for two hours with a choir he had never met before anyone raised the matter. He said he had been puzzled by the change of program but did not like to make a fuss. The conductor, who is chronically short of tenors, acknowledged that she had noticed immediately and had decided to say nothing. His intended ensemble, waiting on the floor above, has since agreed to share him. The two groups will give a joint concert in the winter, with proceeds going toward clearer signs for the building.
  - |
    Newsletters and alerts
    Our morning email gathers the main stories of the day into a five-minute read, and a weekend edition highlights longer features that deserve a quieter moment. Both are free. Phone alerts are reserved for developments that we think most readers would want to be interrupted for, and a senior editor approves each one. They can be limited by topic or silenced overnight in the app's settings. We measure how many people open these messages in order to learn which are useful, but we do not sell our mailing lists. Addresses that have been inactive for a year are removed after a single reminder.
  - |
    Training the next reporters
    Each year the newsroom takes on a small class of paid trainees, who rotate through the local, business and production desks before choosing a specialty. A university degree is not required. Past recruits have included a nurse, a taxi dispatcher and a court stenographer, all of whom arrived knowing how to listen. The program covers media law, public records, spreadsheets and the art of knocking on a stranger's door. Every trainee is paired with an experienced colleague who reads drafts before they go to an editor. Applications open in the winter, and candidates are asked to bring three story ideas from their own neighborhood.
  - |
    Public records
    Where an article relies on official documents, we try to make them available so that readers can check our interpretation. Home addresses, signatures and identifying numbers are blacked out first. Some records take months to obtain and arrive with passages withheld, and we appeal such decisions when the missing material seems important. Data that we have cleaned or combined is accompanied by a short account of the steps taken. Leaked papers are a different case, because the originals can carry marks that betray who handled them. For that reason we may retype or describe them instead of showing a copy.
