version: 1
scenarios:
  - id: soapstone-stove-owners-guide
    tags: {genre: manual}
    task: Summarize this owner's guide in three or four sentences.
    content: |
      Kaamos 7 Soapstone Wood Stove
      Owner's Guide, Pielinen Stoveworks, Finland

      Your stove stores heat. One short, bright fire warms the stone, and the stone then warms the room for up to 24 hours. It is not meant to be kept burning all day, and a slow, smoldering fire only makes soot.

      Burn nothing but dry, split firewood with a moisture content below 20 percent. Never use painted wood, household waste or lighter fluid. Use no more than 12 kilograms of wood in one day, because overheating will crack the stone and ends the warranty. Open the damper, stack the logs loosely, put kindling on top and light the pile from above.

      The most important rule concerns the damper. Do not close it until the last embers have gone completely dark. Closing it early sends carbon monoxide into the house. This gas has no smell and can kill people in their sleep, so install an alarm in the same room before you light your first fire.

      Little maintenance is needed. Empty the ash box into a metal bucket when it is half full, and have the chimney swept by a professional once a year. Treated in this way, the stove will outlast the person who bought it, and probably the house.
    more: |
      Breaking in a new stove
      The mortar between the blocks holds several liters of water when the mason leaves. Let the stove stand for a week with its door and flue open so that air can draw through it. Then burn a single armful of kindling each evening for three evenings, and a half load on the fourth. Dark, damp patches may appear along the joints, and there may be a smell like a wet cellar. Both are normal and will be gone within a few days.

      Preparing firewood
      Birch is the traditional choice here, but alder and aspen give nearly the same heat for the same weight. Fell in winter, split in early spring and stack off the ground under a roof with open sides. Pieces should be about as thick as your wrist or a little thicker. Two seasoned logs knocked together make a clear ringing note, while wet ones thud. Bring tomorrow's supply indoors the night before, as frozen fuel catches slowly and chills the firebox.

      Setting the air
      The lever beneath the door has three positions. Push it fully right for lighting, when the flames need all the air they can get. Move it to the middle once every log is alight; this directs air down the glass and over the top of the fuel, where the gases burn. When only coals remain, rake them onto the grate and slide it right again to finish them quickly. The left position shuts off the supply and is for a cold firebox.

      Reading the smoke
      Step outside a quarter of an hour after lighting and look up at your roof. You should see only a shimmer, or in hard frost a white plume that vanishes close to the chimney. Gray or brown smoke that drifts across the yard means that the fuel is damp, packed too tightly or short of air. The inside of the firebox tells the same story the next morning. Pale walls show clean combustion, and black, shiny ones show that something needs to change.

      When the chimney will not draw
      In a cottage that has stood empty, or on a mild and windless day, a plug of cold air can sit in the flue and push smoke back into the room. Turn off the kitchen fan and open a window a little. Remove the round soot hatch at the base, burn a twist of newspaper just inside it, and replace the hatch when you hear the flame begin to pull. After a long absence, first make sure that no bird has nested above.

      Waiting for the warmth
      New owners are often disappointed during the first hour, because the sides remain cool while the fire is at its fiercest. Resist the urge to add more. Heat travels slowly through the blocks, and the surface is warmest some three hours after the flames have died. It helps to think ahead, as you would when baking bread. Light up in the late afternoon for a comfortable evening and morning, and watch the forecast so that you begin before the cold weather arrives.

      Children, pets and furniture
      The outer stone is usually pleasant to lean against, but the glass and its iron frame become hot enough to burn skin instantly. Put up a guard if small children visit. Keep chairs, curtains and the log basket well clear of the front, and leave the metal floor plate in place to catch sparks. Do not dry mittens or ski boots on top, however tempting it may be. Candles left there will melt, and the wax soaks in deeply enough to leave a mark.

      Cooking in the afterglow
      The small upper chamber can be used as an oven once the fire is entirely out. Brush its floor, shut the door and wait for the thermometer to settle. Flatbreads go in first, while it is hottest, followed by loaves and then a covered pot of meat and root vegetables. Barley porridge put in at bedtime is ready for breakfast. Always stand dishes on a tray, since fat that boils over will smell for many evenings before it finally burns away.

      Caring for the surface
      Wipe the stone when it is cool, using water and a drop of dish soap. Soapstone is soft enough to scratch with a key, but for the same reason a scratch is easily removed with fine wet sandpaper. Work over the whole block so that the color stays even. To clean the glass, dip damp paper in a little fine ash, rub in circles and polish dry. Keep liquid away from the rope seal, which hardens if it is soaked.

      At the end of winter
      Close the door on a strip of paper and tug at it in several places. If it slides out freely, the seal has flattened and should be renewed before autumn. Look at the firebox lining too. Hairline marks are harmless, but a panel that has shed pieces needs replacing, which takes a few minutes and no tools. Leave the flue slightly open through the summer so that moisture can escape.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [stove, soapstone]}
      - {name: fuel, any: [dry, seasoned, moisture]}
      - {name: hazard, any: ["carbon monoxide", "carbon-monoxide", "CO alarm", "CO poisoning", "CO detector", damper]}
    reference: >-
      The Kaamos 7 soapstone stove stores the heat of one short, hot fire for up to 24 hours. Burn only dry firewood, at most
      12 kilograms a day, lit from the top. Never close the damper until the embers are dark, because of carbon monoxide,
      and fit an alarm. Empty the ash regularly and have the chimney swept yearly.

  - id: turtle-patrol-handbook
    tags: {genre: manual}
    task: I'm volunteering here next week. Give me the short version of this handbook, just a few sentences.
    content: |
      Night Patrol Handbook
      Playa Almendro Sea Turtle Project, Costa Rica

      Welcome! Your job is to find nesting leatherback turtles and get their eggs to safety before poachers or the tide reach them. Patrols last four hours and go out every night, rain or not. You will always walk with a trained local leader. Never go onto the beach alone after dark.

      Use red light only. White flashlights, phone screens and camera flashes frighten turtles back into the sea, so leave them at the station. Wear dark clothes and skip the insect repellent, which is harmful to eggs.

      When you find a turtle, stay behind her and keep still until she begins to lay. Only then may you measure her and read her tags. Wearing gloves, collect the eggs in a clean bag and carry them to our guarded hatchery, where they must be reburied within two hours. Carry them gently and do not turn them, because rough movement kills the embryos.

      If you meet poachers, do not confront them. Walk away with your group and let your leader radio the coast guard. No nest is worth anyone getting hurt. Some nights you will see nothing but sand, and those nights count too, because our presence alone keeps the beach safer.
    more: |
      Before you set out
      Check the whiteboard after dinner to see which shift and sector you have, then take a nap if you can. Meet at the equipment shed fifteen minutes early. One person signs out the backpack and goes through it against the list on the lid, since a missing pencil is a real disaster three kilometers from home. Bring a full water bottle and wear closed shoes with socks. The driftwood is full of splinters, and wet sandals will rub your feet raw by Wednesday.

      Finding your way
      Numbered posts stand along the edge of the forest, starting from the river mouth in the north. We use them to describe every location, so get into the habit of noticing the last one you passed. Walk in single file on the firm sand just below the high-water line. Your eyes need about twenty minutes to adjust, after which you will be amazed at how much you can see by starlight. Keep well back from the river itself, where crocodiles rest at night.

      Reading tracks
      A leatherback leaves a trail nearly two meters wide that looks as though a tractor has driven out of the ocean. One trail means she is probably still up there, while two mean that she has come and gone. Stop as soon as you see either and let your leader go ahead. Sometimes a female wanders about, dislikes the place and leaves without nesting. We call this a false crawl and write it down anyway, as she will often return the following night.

      What you will see
      She starts by sweeping away the dry surface with her front flippers, throwing sand a surprising distance, so keep your mouth shut. Next she digs a narrow chamber with her back flippers, one delicate scoop at a time. When a flipper comes to rest over the hole, laying is about to start. Expect around eighty eggs the size of billiard balls, followed by some small yolkless ones.

      Filling in the data sheet
      Record the time, the nearest post and the distance to the water before you do anything else. Shell length is taken with the soft tape, alongside the central ridge, and is repeated until two readings agree. Whoever reads a tag says the characters aloud, and the writer says them back. Note any fresh wounds, fishing line or missing pieces of flipper. If you could not get a measurement, put a dash in the box. Please never guess, because researchers will be using these sheets for decades.

      Building the new nest
      The attendant on duty will show you which square to use. Dig straight down to the length of your arm, then widen the bottom so that the hole is shaped like a boot. Keep dry sand from trickling in. Place the full-size eggs first, counting as you go, and put the little ones on top just as their mother did. Cover them with damp sand, press it down lightly and fit a mesh basket over the spot to keep out flies and crabs.

      When the babies come
      After roughly two months a small dip appears on the surface, and within a night or two the whole brood boils up together. We count them, weigh a sample and take them out to a different stretch of shore each time, so that fish do not learn where dinner is served. Set them down several meters above the waves and let them walk. It is hard not to help the slow ones, but the crawl gets their muscles working. Watch where you put your feet!

      Looking after yourself
      Tell your leader if you feel dizzy, sick or simply worn out; nobody will think less of you. Patrols shelter or turn back when lightning is close. Shake out your shoes every time you put them on, and do not sit on a log without looking at it first. In the daytime the sea may look inviting, but the rip currents here are among the worst on the coast, and swimming is not allowed. There is a lovely safe pool upstream of the village.

      Our neighbors
      Families here ate and sold turtle eggs for generations, and several of our best guides learned their skills that way. Please leave any lectures at home. The project survives because the village has chosen to support it, and because your stay provides work for cooks, boat drivers and host families. Greet everyone you pass, try out your Spanish and ask before photographing people. The Sunday soccer game is open to all, although you should be prepared to lose to twelve-year-olds.

      Daytime jobs
      Mornings are for sleeping, and chores begin after lunch. You might be sifting sand, repainting posts or clearing the logs and plastic that block a turtle's path up the shore. A few days after each hatching we also dig out the old nest to count the empty shells and see why any eggs failed. The smell is unforgettable, so wear your oldest shirt. Now and then we find a live straggler at the bottom, which makes the whole afternoon worthwhile.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [turtle, leatherback]}
      - {name: lighting, any: ["red light", "red-light", "red lamp", "red flashlight", "red headlamp", "red torch", "white light"]}
      - {name: eggs, any: [hatchery, rebur, relocat]}
      - {name: safety, any: [poacher, alone]}
    reference: >-
      You will walk four-hour night patrols with a local leader to find nesting leatherback turtles. Use only red light, wear
      dark clothes and stay behind a turtle until she lays. Move the eggs gently to the hatchery within two hours.
      Never go out alone or confront poachers; your leader radios the coast guard.

  - id: paper-guillotine-blade-change
    tags: {genre: manual}
    task: Write a short summary of this service procedure for the shift supervisor.
    content: |
      Reinholt Schneidtechnik, Leipzig
      RS 115 Paper Guillotine: Service Manual
      Chapter 6. Changing the Knife

      INTERVAL. Change the knife every 40 operating hours, or earlier if cut edges become rough. A blunt knife overloads the drive. The change requires two trained persons and takes approximately half an hour.

      DANGER. The knife can sever fingers even when blunt. Before any guard is removed, switch off the main isolator and lock it with a personal padlock. Both persons must wear cut-resistant gloves. Lift the knife only by the two carrying handles supplied. Never attempt to catch a falling knife.

      PROCEDURE. Attach the handles, remove the retaining bolts and lower the old knife directly into its wooden case. Clean the carrier. Fit the sharpened knife, turn the cutting stick to a fresh face, and set the depth by handwheel until a single sheet is cut across the full width. Tighten all bolts to 70 newton meters, working from the center outward.

      RELEASE FOR PRODUCTION. Refit the guards and restore power. Test the light curtain and the two-hand control before the first cut. If either safety device fails its test, the machine must not be operated and an authorized technician must be called. Enter the change in the machine log with both signatures.
    more: |
      6.1 Recognizing wear
      Examine the cut face of a stack under a lamp held at a low angle. A fine diagonal line in the same position on every stack indicates a nick in the edge. Sheets that cling together after cutting, an increase in dust, and a dull thump at the bottom of the stroke all indicate general wear. Recycled board and heavily coated stock are abrasive and shorten edge life considerably. A single staple hidden in a stack is sufficient to ruin a freshly ground edge.

      6.2 Selecting the steel
      Three grades are available. Standard tool steel is inexpensive and tolerates foreign objects best, and is therefore recommended for shops that trim mixed waste or bound material. High-speed steel gives a finer finish on art paper. Carbide inserts produce the cleanest result on long runs of labels, but are brittle and may chip if set down carelessly. Keep at least three knives for each machine: one installed, one ready in the store and one away for grinding. Do not mix bolts between sets.

      6.3 Preparing the area
      Remove all paper from the front and side tables and drive the back gauge to its rear position while power is still available. Mark off the floor with barrier tape so that pallet trucks cannot pass behind the persons working. Sweep up offcuts, which are very slippery on a painted surface. Place the empty case on a cart at table height, with its lid open. Lay out the tools in order of use. Telephones and conversation with bystanders are to be avoided throughout.

      6.4 Inspecting the carrier
      The mounting face must be entirely flat. Remove packed dust and adhesive with a brass scraper, then wipe with a lightly oiled cloth. A fragment no thicker than a postcard will bow the steel and produce a curved cut. Check each threaded hole with a clean bolt, which should turn in by hand without resistance. Discard bolts with rounded sockets or stretched threads. If scoring is visible on the guide surfaces, measure the side play with a feeler gauge and record the result.

      6.5 The cutting stick
      The plastic strip in the table groove receives the edge at the end of each stroke. It offers eight working positions, two on each side, and is discarded when all have been used. Lift it at the left end with the hook provided. Vacuum the groove before reinsertion, and confirm with a straightedge that the strip lies level with the table. A strip that stands proud will catch the bottom sheet.

      6.6 Notes on depth
      Begin with the adjustment fully raised, since a new knife is taller than one that has been ground several times. Failure to do so drives the edge deep into the stick and may break the overload bolt. Lay test sheets at the left, center and right of the table. Lower in small steps until all three separate cleanly. If one side cuts before the other, correct the parallelism at the eccentric on the right-hand pull rod. Additional depth does not improve quality.

      6.7 Regrinding
      Grinding is to be performed wet, on a machine with a magnetic bed, by a specialist firm. Specify a bevel of 24 degrees for general commercial work. Only the bevel may be ground; the rear face must remain untouched. Blue discoloration on a returned knife shows that it has been overheated and has lost its hardness, and it should be rejected. When the height has been reduced to the line etched near the left end, the knife has reached the end of its life.

      6.8 Storage and dispatch
      Coat the steel thinly with acid-free oil and secure it inside the case with both wing nuts. Cases are stored flat on a low shelf in a dry room and are never leaned against a wall. Attach a green tag for sharp or a red tag for used, so that nobody has to open the lid to find out. Strap the case closed before handing it to a courier. Scrap knives are returned in the same packaging and must not be placed loose in a metal bin.

      6.9 Lubrication
      The opportunity should be taken to service points that are otherwise concealed. Apply two strokes of lithium grease to each of the four nipples on the carrier guides and one to each pull rod bearing. Wipe away the excess, which would otherwise drop onto customers' work. Check the hydraulic oil in the sight glass behind the lower door. Milky oil contains water and must be replaced.

      6.10 Faults after fitting
      If the upper sheets of a stack come out longer than the lower ones, the clamp pressure is probably too low for the material. The opposite error suggests that the bevel is too slender and is being deflected. Uncut sheets at the bottom, in one area only, point to a damaged stick or dirt beneath it. A knocking noise at the reversal of the stroke is never normal. In that event stop work, isolate the machine again and verify the seating of every bolt.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [knife, blade, knives]}
      - {name: interval, any: ["40", forty]}
      - {name: isolation, any: [lock, padlock, isolat]}
      - {name: safety test, any: ["light curtain", "light-curtain", "two-hand", "safety device", "safety test", "safety check", "safety system", "safety control", "safety feature"]}
    reference: >-
      The RS 115 guillotine's knife is changed every 40 operating hours by two trained people, taking about half an hour.
      They must lock out the power, wear cut-resistant gloves and use the carrying handles, then set the depth and tighten the
      bolts to 70 newton meters. The light curtain and two-hand control must pass a test before production resumes, and both sign the log.

  - id: ryokan-attendant-manual
    tags: {genre: manual}
    task: Boil this staff training material down to one brief paragraph.
    content: |
      Receiving Our Guests
      A Manual for New Attendants at Tsukikage Ryokan, Ōita Prefecture, Japan

      At our inn, one attendant cares for the same guests from arrival to departure. Meet them at the entrance, help them exchange their shoes for slippers, and lead them to their room. Serve tea before you mention any paperwork.

      While they drink, you must ask about food allergies, even if the booking says there are none. Write the answer down and take it to the chef in person by 4:30 p.m. This is the one duty in which a mistake cannot be mended with an apology.

      Next, explain the hot spring baths. Guests wash thoroughly before entering the water, and swimsuits are not worn. Those with tattoos, or who feel shy, may reserve the private bath without charge. Dinner is served in the dining hall at seven, and while the guests are eating you return to their room and lay out the futons.

      We do not accept tips. Decline warmly, so that the giver is not embarrassed. If a guest is unhappy, listen to the end, apologize without offering excuses, and tell the proprietress at once. In the morning, walk your guests to the gate and remain there, bowing, until they are out of sight.
    more: |
      Before anyone arrives
      Sit for a moment in each of your rooms, on the cushion where the guest will sit. From that height you will notice dust beneath the alcove shelf and fingerprints on the lacquer that cannot be seen while standing. Check that the flower has not dropped its petals and that the scroll suits the month. Open the window long enough to change the air. Shortly before three, sprinkle water on the stones of the front path, which tells travelers that they are expected.

      Your appearance
      The senior attendants will help you dress until you can manage the kimono alone, which takes most people about a month. Keep a spare pair of white socks in your locker and change as soon as the soles look gray. Hair is tied back, and nails are kept short. Please do not wear perfume or use scented laundry products, because they interfere with the aroma of the soup. Rings and watches are removed, as they can chip bowls that are older than any of us.

      Entering a room
      Our doors are made of paper and cannot be knocked upon. Kneel outside, announce yourself softly and wait for an answer. Slide the panel a few centimeters, pause, and then open it the rest of the way; the pause gives those inside time to compose themselves. Step over the threshold and avoid the cloth borders of the mats. If there is no reply after a second call, go away and try later. Many people fall asleep after their first soak.

      Choosing the robe
      Judge each person's height as you walk along the corridor and bring a cotton robe of the right length, so that nobody has to be asked their size. When uncertain, leave two. Visitors from overseas often appreciate being shown that the left side is wrapped over the right. Should you see it worn the other way, which is how we dress the dead, find a private moment to help.

      Reading the guest
      Some people hope to hear the history of the valley, and others have come a long way in order to hear nothing. Offer one remark about the weather and see what is done with it. A couple who answer briefly should be left in peace. Notice small things, such as a person who lifts the cup with the left hand or lowers herself to the floor with difficulty. Turn the chopsticks around, or bring a low chair, without drawing attention to what you have done.

      At the table
      There are nine courses, and each should arrive shortly after the previous one is finished. Learn from the kitchen every afternoon where the fish was landed and which mountain vegetables were gathered, for you will certainly be asked. Set each dish down with both hands, its most beautiful side facing the diner. Describe it in a sentence or two and withdraw while it is still hot. If something is left untouched, remove it without comment and quietly let the cooks know.

      Preparing the bedding
      Work in pairs, and move the low table to the wall without dragging it. The pillows go toward the alcove and never toward the north. Pull the sheet tight enough that no crease remains, then place a lamp and a flask of cold water within reach. Personal belongings are shifted only if they are in the way, and are set down in the same arrangement. For elderly people we use two mattresses, and we leave a clear path to the washroom.

      Watching over the baths
      Our spring leaves the ground very hot and is cooled with stream water, so its temperature changes with the rain. Whoever passes the bathhouse on the hour should read the thermometer and straighten the stools. Count the slippers at the door as well. If the same pair has been there a long time, call in to ask whether all is well. Gently discourage anyone who has been drinking heavily from bathing until morning, and offer to bring tea to the room instead.

      When we have no common language
      Do not let embarrassment make you seem cold. Speak slowly, use short phrases and show with your hands whatever can be shown. Illustrated cards in five languages are kept at the desk, and the translation tablet may be borrowed at any time. For anything concerning health, confirm the meaning in writing. A foreign visitor who breaks one of our customs almost always does so unknowingly and would be mortified to learn it in public, so correct only what would trouble other people.

      After the farewell
      Return to the room straight away and look inside the safe, behind the mirror and among the folds of the bedding. A forgotten charger can often be carried to the station before the train leaves. Then write a few lines in the house book about what your guests enjoyed and what they were celebrating. Some families have been coming to us for three generations. When they next arrive, perhaps years from now, someone will read your note and have the right pillow waiting.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: setting, any: [ryokan, attendant, "japanese inn"]}
      - {name: allergies, contains: allerg}
      - {name: baths, any: [bath, onsen, "hot spring", "hot-spring"]}
    reference: >-
      At Tsukikage Ryokan one attendant looks after the same guests throughout their stay, beginning with a welcome and tea.
      The attendant must ask about food allergies and tell the chef in person by 4:30 p.m., explain bath etiquette and lay out
      futons during dinner. Tips are declined, complaints go to the proprietress, and guests are seen off at the gate.

  - id: library-server-upgrade-guide
    tags: {genre: manual}
    task: Skim this admin documentation and tell me the essentials in a short summary.
    content: |
      Shelfmark Library Server: Administrator's Manual
      Upgrading from version 8 to version 9

      Version 9 stores the catalog in a new format, and the upgrade converts your data in place. The conversion is irreversible. The only way to return to version 8 is to restore a backup, so make a full backup first and confirm that it restores on another machine.

      Check two prerequisites. The server must be running PostgreSQL 15 or later, and it needs free disk space equal to twice the size of the current database. Third-party plugins written for version 8 do not load in the new release and must be disabled before you begin.

      Plan for about three hours of downtime for a typical collection. During that time the public catalog is unavailable, although desks can keep lending books in offline mode. Stop the service, install the new package and run `shelfmark migrate`. Do not interrupt the command, even if it appears to stall. When it finishes, run `shelfmark reindex` to rebuild the search index; searches return nothing until you do.

      The upgrade is free for all installations. Security fixes for version 8 end on December 31, and we strongly advise moving before then. Patron accounts, loans and holds all carry over, and nobody needs to reset a password.
    more: |
      Why the format changed
      Earlier releases kept each bibliographic record as a single block of text and parsed it on every request. That was adequate for a town library but slow for consortia, and it made titles in Arabic, Tamil or Chinese sort unpredictably. Records are now split into fields and normalized when they are saved. As a side effect, different editions and translations of a work can be grouped into one result, and a reader can place a hold on whichever copy comes back first.

      Running the preflight report
      The `shelfmark preflight` command reads your data without modifying it and is safe to use during opening hours. It writes a list of problems, divided into blockers and warnings. Typical blockers are two items sharing a barcode, or a loan attached to a branch that has been deleted. Warnings, such as an impossible publication year, can be left for later. Most sites that have been running for a decade find a few hundred entries, so give your catalogers a couple of weeks to work through them.

      Rehearsing on a copy
      A trial on a spare machine gives you an accurate timing and lets staff explore the new screens. Before starting the copy, set `notices.enabled` to false in its configuration file. Otherwise it will send real overdue reminders to real people, who will then bring them to the front desk. Disconnect it from your payment provider and interlibrary loan partners for the same reason. The copy contains borrowing histories, so protect it as carefully as the original and erase it when you are done.

      Preparing the desks
      On the afternoon before the work, open the circulation client at each branch and choose Download Offline Data. This saves the current list of blocked cards to the workstation. While disconnected, the client records each barcode and timestamp in a local file but cannot show account balances or trap reserved items. Ask staff to set returns aside on a cart instead of shelving them. Self-service kiosks and automated sorters have no equivalent mode and should be switched off and given a sign.

      Following progress
      The converter works through authorities, titles, items and finally transaction history, printing a line as each stage completes. The last stage is by far the longest and produces no output while it builds constraints. To confirm that it is alive, open a second terminal and watch the timestamp on `migrate.log`. If you are connected remotely, start the job inside a terminal multiplexer so that a dropped connection does not end it.

      Configuration changes
      Your existing settings file is translated automatically, and the original is kept beside it with the suffix `.old`. Comments are not preserved. Durations now require a unit, so a bare loan period of `21` becomes `21d`. Mail credentials move to a separate file that only the service account can read. Unknown keys, which used to be ignored silently, now prevent startup and are named in the error message. This occasionally reveals a misspelled option that has been doing nothing for years.

      Themes and saved reports
      Logos, colors and the text of your home page are retained. Custom templates are moved to a holding directory because the page structure has changed to work better with screen readers; compare them with the new defaults before copying anything back. Reports created with the visual builder continue to run. Those written by hand in SQL may refer to tables that have been renamed, and are marked with a yellow triangle until someone opens them, corrects the names and saves them again.

      Checking the result
      Compare the totals printed at the end of the conversion with those in the preflight report. Then sign in as an ordinary staff member and try a complete cycle with a test card: borrow an item, renew it, reserve it from another account and return it. Look up an author whose name contains accents. Finally, visit the public site from a phone outside your network, since a stale proxy cache can hide faults from people in the building.

      Uploading offline transactions
      Once you are satisfied, have every branch upload its local file, and wait until all have done so before choosing Process. The server merges the entries in time order, which matters when a book was returned at one location and borrowed again at another. Anything it cannot apply appears in an exceptions list for a person to resolve. After that, scan the carts of waiting returns with the date set back to the previous day, so that no reader is charged for the delay.

      The first week
      Expect pages to be a little slow on the first morning while caches fill and cover thumbnails are regenerated in the background. Scheduled jobs resume by themselves, but check the next day that reminders actually went out. Partners who harvest your records will see every title as modified and may download the entire collection, so it is polite to warn them. The old tables are dropped during conversion, and the space they occupied is returned after the weekend maintenance task has run.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: subject, any: [upgrad, "version 9", v9]}
      - {name: backup, any: [backup, "back up", "back-up", "backing up", "backed up"]}
      - {name: downtime, any: ["three hours", "3 hours", "three-hour", "3-hour", "3 hrs", "3h", downtime]}
      - {name: prerequisites, any: [postgres, "disk space", "free space", plugin, "plug-in"]}
    reference: >-
      Upgrading Shelfmark from version 8 to 9 is irreversible, so make and test a full backup first. You need PostgreSQL 15 or
      later and free space twice the database size, with old plugins disabled. Allow about three hours of downtime to run the
      migrate and reindex commands. Security fixes for version 8 end on December 31.

  - id: market-board-game-rules
    tags: {genre: manual}
    task: Can you summarize these rules in a few sentences so I can explain them to my friends?
    content: |
      Market Queens of Kumasi
      Rulebook, Adinkra Table Games, Ghana

      You are a trader in the busiest market in West Africa, and you mean to run the place. The game is for two to five players and lasts about an hour. Everyone begins with one stall, ten coins and a great deal of confidence.

      Play runs for six rounds, called market days. On your turn, take exactly two actions, chosen from these: buy goods from the trucks, sell to a customer, build another stall, or haggle with a rival. Prices move as you play. Whatever people buy gets more expensive, and whatever they sell gets cheaper. At the end of each day, any unsold fresh food spoils and is thrown away, while cloth and beads keep.

      Here is the catch: money does not win. The winner is the player with the most reputation when the last day ends. You earn reputation by filling customers' orders and by lending to other traders in need, and you lose it by breaking a promise. Leftover coins only settle a tie.

      Deals may include anything you like, including favors to be repaid later, and nothing forces you to honor them. Just remember that the whole table is watching, and the market never forgets a cheat.
    more: |
      Setting out the market
      Unfold the board and put a wooden marker on the middle space of each price track. Shuffle the customer cards and deal four face up along the main gate. Drop all the goods into the cloth bag, give it a proper shake and load each truck with five pieces drawn without peeking. Everybody chooses a color and takes the matching headscarf tile. Whoever most recently carried something on their head goes first; failing that, the eldest does, as is only right.

      The goods
      Tomatoes are cheap and wanted by nearly everyone, but their price leaps about like a goat. Plantains and yams are steadier. Smoked fish comes from the coast in small amounts and is snapped up quickly. Beads take up no room, so any number may share a single space on your stall. Woven cloth is the grandest item in the bag and ties up most of a beginner's purse, which is fine if a chief comes shopping and tragic if he does not.

      Buying from the trucks
      Choose one truck and take as many pieces of a single kind as you can afford and store. Pay the price currently shown for each, then move that marker up one step, regardless of how many you took. A basic stall holds four pieces. You may not pile the extras on the table and claim that your niece is minding them. Empty trucks drive away and come back full the next morning, so arriving late can leave you with nothing but onions.

      Serving customers
      Every customer card shows a shopping list and a number of stars. Hand over the whole list at once, collect the going price from the bank and keep the card in front of you. Nobody accepts half an order. The schoolteacher wants very little and is easily pleased, whereas the funeral caterer wants practically everything you own. If you later serve a second person from the same neighborhood, they become your regulars, and you may reserve one of their cards by placing your tile on it.

      Choosing a location
      A new stall must go on an empty plot, and its cost is printed on the ground. Plots near the gate are dear because their owners get first look at arriving shoppers. Those by the truck park give a small discount on purchases. The alleys at the back cost almost nothing and are prone to flooding. Two of your stalls standing side by side may share an umbrella, which adds one storage space between them and looks very smart into the bargain.

      How to haggle
      Name the rival you wish to deal with and turn over the sand timer. Until it runs out, the pair of you may offer, plead, flatter and pretend to walk away. Other people may shout advice but cannot make bids. Goods and coins change hands immediately. For anything owed in the future, the debtor gives over a promise token and says aloud what it stands for. If the sand finishes before you agree, the action is spent and you both look foolish.

      Loans and broken words
      A player counts as being in need if she has fewer than three coins at the start of her turn. She may ask the table for help and pick among any offers. The lender gains a star when the money is handed over, though only once per day, so two cousins cannot pass the same coin back and forth. When a promise falls due and is not kept, its holder flips the token to the cracked side and displays it for the rest of the game.

      Morning news
      From the second day onward, turn over one news card before anybody moves. Heavy rain closes the back alleys until noon. A broken axle keeps one truck away, and a big wedding doubles the demand for cloth. When the tax collector appears, everyone pays for each stall they own and complains as loudly as they wish. The back of the next card always shows a small hint of what is coming, and sharp traders learn to glance at it before stocking up.

      Playing as a pair
      With only two at the table, add Auntie Akos, a trader run by her own small deck. After both of you have moved, reveal her top card and do what it says. She generally buys whatever is cheapest and makes off with the customer you were saving up for. You may trade with her at the listed price, but she does not bargain, borrow or forgive. She keeps no score, having been the most respected woman in the market since before you were born.

      Advice for a first game
      Newcomers tend to build too early and then stand proudly behind three empty tables. Fill a couple of small orders first and see what your neighbors are collecting. Late in the day, a rival stuck with ripe tomatoes will accept almost any offer, so keep a little cash in hand. With young children, leave out the news cards and play with all promises binding.
    require:
      - {name: not a copy, copied_words: {max: 120}}
    checks:
      - {name: theme, any: [trader, market, trading]}
      - {name: rounds, any: ["six rounds", "6 rounds", "six market", "6 market", "six days", "6 days", "six-round", "6-round", 'six "market', '6 "market']}
      - {name: turn, any: ["two actions", "2 actions", "two of", "2 of"]}
      - {name: victory, contains: reputation}
    reference: >-
      Two to five players are market traders competing over six rounds. Each turn you take two actions from buying, selling,
      building a stall and haggling, while prices shift and unsold fresh food spoils daily. The most reputation wins: you gain it
      by filling orders and lending to others and lose it by breaking promises, and coins only break ties.

passages:
  - |
    Getting the most from these pages
    Read the opening section all the way through before trying anything, even if you have done something similar elsewhere. It contains the points that matter most, and the later sections assume that you know them. After that, feel free to skip around. Most people remember little from a first reading and a great deal from looking something up at the moment they need it, so the headings have been chosen to be easy to scan. If a paragraph makes no sense in the abstract, come back to it when you have the real situation in front of you and it will probably be clearer.
  - |
    Where to keep your copy
    Instructions are of little use in a drawer in another building. Keep this copy close to the place where it will be needed, protected from damp and direct sunlight, and put it back after lending it out. A clear plastic sleeve will extend its life considerably. If you rely on an electronic version, save it to the device itself so that it can be opened without a network connection. When someone else takes over from you, hand the document on along with any notes you have added. A replacement for a lost or ruined copy can be requested at any time.
  - |
    About this edition
    The text was checked against current practice shortly before it was issued. Small improvements are made continually, however, and you may come across a detail that differs from the description. Where a loose sheet of amendments has been supplied, it takes precedence over the main pages and should be kept with them. Editions are identified by the month and year of issue. Please quote that date whenever you ask a question, since headings are sometimes rearranged and the person answering may be looking at a different version. Older editions are best recycled once you have copied across any personal notes.
  - |
    Words used for emphasis
    Must, never and do not introduce firm requirements, which hold even when the reason is not spelled out. Should indicates the approach that works best in most circumstances, though an experienced person may occasionally have grounds to do otherwise. May and can describe choices that are entirely up to you. We have tried to reserve strong language for the places where it is deserved, so that it still attracts attention when it appears. The absence of a prohibition does not make every imaginable action sensible, and ordinary good judgment is assumed throughout, as it would be in any other part of life.
  - |
    Asking for help
    If you are stuck, write to help@guides.example or call 555-0163 during normal working hours. Tell us what you were trying to achieve, what you did and what happened instead. The exact wording of anything you saw or were told is more useful than a general impression, and a picture is often better still. Mention what you have already tried, so that we do not suggest it again. Most questions are answered within two working days. There is no such thing as one that is too basic, and a good many of the paragraphs here began as replies to somebody who was hesitant to ask.
  - |
    Reporting an error in the text
    Despite careful proofreading, mistakes do find their way into print. If you notice a step that seems to be missing, a number that looks wrong or two statements that disagree, please let us know which heading it falls under. Until you hear back, follow whichever reading is the more cautious. Confirmed errors are corrected in the electronic version first and in paper copies at the next printing. We are equally interested in sentences that are technically accurate but easy to misunderstand, because those cause just as much trouble and are far harder for the people who wrote them to spot.
  - |
    Teaching someone else
    Begin by showing the whole activity once at normal speed, so that the learner knows what they are aiming for. Go through it again slowly, saying what you are doing and why. Then change places and let them try while you watch, keeping your hands to yourself unless something is about to go seriously wrong. Finish by asking them to explain it back to you. People will nearly always say yes when asked whether they understand, so their explanation is the better test. Save the rare exceptions and clever shortcuts for another day, when the basic pattern has had time to settle.
  - |
    Allowing enough time
    Any durations given here describe someone who knows the routine and has everything ready. On a first attempt, expect to take noticeably longer, and avoid starting just before you have to be somewhere else. Hurrying is behind a large share of the difficulties that people report to us. Speed comes by itself with repetition, mostly because you stop having to pause and think about what follows. If you find that something regularly takes far more time than suggested, mention it to a more experienced person. There may be a simple knack that you have missed, or our estimate may need revising.
  - |
    If you are interrupted
    It is surprisingly easy to lose your place after a knock at the door or a telephone call. Where you can, finish the step you are on before turning away, and leave yourself an obvious reminder of what comes next. On returning, do not trust the feeling that you had probably done something. Go back to the last point you are sure of and check forward from there. When more than one person is involved, say aloud where things stand before the break and again afterward. Steps that come just after an interruption are the ones most often skipped or done twice.
  - |
    Units and numbers
    Quantities are given in the units most commonly used where this document was prepared. If you convert them, do the arithmetic once, have it checked and write the result in the margin, instead of working it out afresh each time. Round in the cautious direction when a figure is a limit. A period is used as the decimal mark, and commas separate thousands, which is the reverse of the custom in many countries. Words such as about and roughly signal that a little variation does no harm. A number stated without any such qualification is meant to be taken as written.
  - |
    Left, right, front and back
    Unless the text says otherwise, directions are given from the viewpoint of a person in the usual position, facing whatever is being described. Someone standing opposite will see everything reversed, which is a frequent source of confusion when two people are cooperating. In that situation it helps to refer to a landmark, such as the side nearest the window. Clockwise means as seen from that same viewpoint. Left-handed readers may swap hands wherever that feels more natural and makes no difference to the result, but should keep to the stated order of steps, which does not depend on which hand is used.
  - |
    Translated editions
    This guide may be available in languages other than the one you are reading. Translations are prepared by people familiar with the subject and are tried out on native speakers before release, but they can lag a few months behind the original. Names and labels that you will meet in practice are generally left unchanged, with an explanation alongside, so that you can recognize them. Be careful with automatic translation of important passages, since it sometimes drops a negative or chooses the wrong sense of a technical word. If your language is not offered, tell us, as requests determine which one is added next.
  - |
    Large print and audio
    A version with bigger type and wider spacing is available free of charge, as is a plain text file that works well with screen readers and braille displays. We can also provide a recording divided into short tracks by heading. Nothing essential in these pages is conveyed by color or layout alone. If a disability makes any of the described methods awkward for you, get in touch and explain where the difficulty lies. There is often another way of reaching the same result, and we would prefer to help you find a sound one than leave you to improvise without support.
  - |
    Making copies
    You may photocopy or print these pages for your own use and for the people you are teaching or working with. Please copy complete sections, because a step separated from its accompanying caution can mislead. Write the date on each copy so that it can be recognized as old when a new edition appears. Selling the text, or publishing it under another name, requires our written permission. If you would like to include an extract in a course, a newsletter or a video, a brief message describing the intended use is normally all that is needed for us to agree.
  - |
    Keeping a notebook
    A few lines written at the time are worth more than a page reconstructed from memory. Note the date, what you did, anything unusual and how it turned out. Over several months these entries reveal patterns that no general guide could tell you about, because they belong to your own circumstances. They are also very helpful to anyone whom you later ask for advice. Record the occasions when things went well, too, as otherwise there is nothing to compare the bad ones against. A cheap notebook that is always within reach will serve better than an elaborate system that you never open.
  - |
    Working out what went wrong
    When the result is not what you expected, start with the simplest explanations. Check that nothing was left out and that the steps were taken in the order given. Ask what has changed since the last time everything went smoothly, however unrelated it may seem. Try one remedy at a time, since altering three things at once leaves you unable to tell which of them mattered. If two or three careful attempts bring no improvement, stop and seek advice. Describing the problem aloud to another person often reveals the answer before they have had a chance to say anything in reply.
  - |
    Advice from other sources
    You will find plenty of tips from friends, discussion groups and online videos, and some of them are excellent. Others relate to a different edition, a different setting or a person who has simply been lucky so far. Before adopting a suggestion, consider whether its author explains why it works and whether it conflicts with anything stated firmly here. Confidence and good lighting are not evidence of expertise. We cannot check everything that is published elsewhere, but we are happy to give an opinion on a specific idea, and we have borrowed several good ones over the years with their originators' blessing.
  - |
    Making your own checklist
    Once you are familiar with the full explanation, a short reminder card can be handier than the whole document. Limit it to the handful of points that are both important and easy to forget, arranged in the order you meet them. Use your own words and keep each line brief enough to take in at a glance. Try the card out a few times and strike anything that you never need. It is a prompt for someone who already understands, so do not give it to a beginner in place of proper instruction. Compare it with the source whenever a new edition arrives.
  - |
    Coming back after a long gap
    Skills fade faster than confidence does. If several months have passed since you last did any of this, reread the first section before starting, and take the first occasion slowly. The broad outline usually returns at once, while particular numbers and the order of small steps are the things that slip. Check as well whether anything has been revised in your absence. There is no shame in asking someone who has kept in practice to look over your shoulder for a few minutes. Most people find that they are back to their former standard by the second or third time through.
  - |
    Local rules and customs
    This document cannot take account of every regulation, building rule or established custom that may apply where you are. It is your responsibility to find out about those that affect you. If an official requirement is stricter than our advice, follow the requirement. If it appears to demand something that we specifically warn against, ask for clarification before going ahead, because one of the two has probably been misunderstood. Consideration for the people around you is a good guide in matters that nobody has written down, particularly where noise, shared space or the use of other people's belongings is concerned.
  - |
    How these instructions were tested
    Drafts were given to people with no previous experience, who were asked to follow them while an observer watched in silence. Every hesitation, wrong turn and puzzled look was noted. We then rewrote the passages responsible and repeated the exercise with someone new. Experienced readers checked the result for accuracy, although they proved less good at noticing omissions, since they filled the gaps without realizing it. The process explains why certain points that may strike you as obvious are stated anyway. Each of them tripped up at least one intelligent person who was paying attention and doing their best.
  - |
    Situations not covered
    Sooner or later you will meet a case that these pages do not mention. Look first for the nearest situation that is described, and think about the purpose behind the advice given there. Prefer a course that can be undone over one that cannot. Where other people are affected, agree with them on how to proceed before acting, and apply the same solution consistently until you can get a definite answer. Afterward, please tell us what came up and what you decided. Unusual cases reported by several readers are added to the following edition, so your puzzle may spare someone else the same uncertainty.
  - |
    Names and trademarks
    Any product, company or organization names that appear in this text belong to their respective owners and are used only to make the meaning clear. Their appearance does not imply sponsorship in either direction. Where we mention a general type of item, any make of reasonable quality will do unless a particular one is specified. People and incidents used as examples have been chosen to illustrate a point, and identifying details may have been altered. The design and wording of the document remain the property of its publisher, whose permission is needed for uses beyond those described in these closing notes.
  - |
    Hearing about revisions
    To be told when this document changes, send a short message to updates@guides.example giving its title. We write only when there is something of substance to report, which is seldom more than twice a year. Each announcement lists the affected headings and explains in a sentence what is different, so that you need not reread everything. Your address is kept for this purpose alone and is removed as soon as you ask. If you look after copies used by other people, please pass the news along and replace the outdated pages, since they are unlikely to have signed up themselves.
  - |
    Tiredness and attention
    Nobody follows instructions well when exhausted, hungry or upset. Warning signs include reading the same line several times, losing things that were in your hand a moment ago and feeling unreasonably annoyed by small setbacks. When you notice them, pause at the next sensible stopping point and have something to drink. Ten minutes away often saves an hour of putting things right. Keep an eye on companions as well, because people are generally slower to recognize fatigue in themselves than in others. Learning something new is more tiring than it looks, so plan on shorter stretches during the early days.
  - |
    Handing over to another person
    When someone else is going to carry on from where you stop, tell them what has been done, what remains and whether anything seemed out of the ordinary. Do this face to face if possible, and give them a chance to ask questions. A written note is the next best thing, provided that it is dated and left where it cannot be missed. Avoid vague assurances that everything is more or less finished. The person taking over should repeat the main points in their own words, which takes only a moment and catches most misunderstandings while they are still easy to fix.
  - |
    Leaving things ready for next time
    The last few minutes of one occasion determine how pleasantly the next one begins. Put whatever you have used back where you found it, and make a note of anything that is missing, worn or running low while you still remember. Resist the temptation to leave a small muddle for later, since later usually arrives when you are in a hurry. If others share the same things, they will judge you more by this habit than by your skill. A photograph of everything in its proper place makes a useful reference for people who are not yet sure where it all belongs.
  - |
    Printing at home
    The electronic edition is laid out to fit both of the common office paper sizes without losing any text at the edges. Choose the option that fits the page to the printable area, and print on both sides if your machine allows it. Black ink is sufficient. Number the sheets or fasten them together straight away, as loose pages have a habit of getting out of order. Ink from many home printers runs when wet, so laminate any page that will be handled often or kept near drinks. Think about whether you need the closing notes on paper before printing the entire file.
  - |
    Why the order matters
    Steps are presented in the sequence that has proved most reliable, and the reason for that sequence is not always visible at the time. An early action may exist only to make a later one easier, or to ensure that a mistake is discovered while it can still be corrected cheaply. For this reason, read to the end of a paragraph before acting on its first sentence. Where the order makes no difference, the text generally presents the items as a set of choices. If you think you have found a better arrangement, we would be pleased to hear about it and try it ourselves.
  - |
    Limits of this guidance
    We have taken care to make the information here accurate and practical, but a written guide cannot see your particular circumstances. It is offered on the understanding that readers will stay alert and use common sense. Results vary with conditions and experience, and descriptions of what usually happens are not guarantees. We cannot be responsible for consequences that follow from ignoring a clear warning or from using the advice for a purpose it was never meant to serve. Nothing in this note takes away any right that you have under the law of your country, or under a separate written agreement with us.
  - |
    Unfamiliar words
    Every activity collects its own vocabulary, and those who use it daily forget that it was ever strange. We have tried to explain special terms where they first appear or to make their meaning plain from the surrounding sentence. The same thing is called by the same name wherever possible, even at the cost of some repetition. You may hear other people use different expressions, especially if they learned in another region or an earlier decade. When a word puzzles you, ask about it right away. Nodding along is a habit that becomes more awkward to break with every week that passes.
  - |
    Owning up to mistakes
    Everyone who is now good at this was once bad at it, and most can tell you a story to prove it. If you realize that you have done something incorrectly, say so promptly to anyone who may be affected. A slip that is mentioned at once is usually simple to deal with, whereas one that is concealed tends to grow. Those hearing such an admission should respond with thanks, whatever they feel privately. Once matters have been put right, spend a minute considering what made the error easy to commit, and see whether a small change of habit would prevent a repeat.
  - |
    Our thanks
    This guide has been improved by many people who wrote in with questions, pointed out muddles or let us watch while they learned. Some sent several pages of thoughtful comments, and others a single exasperated line that was just as valuable. We are also indebted to the old hands who explained things they had never before had to put into words. There are too many to list, and several asked not to be named. Any faults that remain are our own. If you have contributed a suggestion and cannot find it here, it may be waiting in the folder for the next revision.
  - |
    What happens to your messages
    When you contact us with a question, we keep the correspondence long enough to deal with it and to recognize the background if you write again. It is read only by the people who need to answer. We may use the substance of a question, stripped of anything that could identify you, to improve future editions. Please avoid sending passwords, payment details or private information about other people, none of which we need in order to help. Look over any picture before attaching it, in case it shows more than you intended. You can ask for your messages to be deleted whenever you like.
  - |
    Reading on a small screen
    On a phone or tablet, the search function is usually the quickest route to what you want. Try a single plain word, and if that fails, think of another name for the same thing. Remember to scroll a little above and below the match, since a relevant condition may sit just out of view. Lengthening the time before the display goes dark will save you from unlocking it repeatedly while your hands are busy. In places where devices are unwelcome or impractical, read the necessary section beforehand or bring it on paper. Bookmarks may need to be set again after a new edition is downloaded.
  - |
    Learning in a group
    When several people are starting together, it is rarely effective for one of them to read the whole text aloud. Give a brief outline of the aim, let everyone look at the opening section and then walk through an example together. Make sure that the quietest person gets a turn, as the most confident will otherwise do everything and be the only one who learns. Questions that can wait should be jotted down and looked up afterward. Groups of three or four tend to work best. With more than that, split up and compare experiences at the end, when everybody has something to report.
  - |
    Habits that drift
    With familiarity, people gradually trim and rearrange what they were taught, usually without noticing. Some of these changes are real improvements, while others remove a precaution whose purpose only becomes apparent on a bad day. The altered method is then passed to the next beginner as though it were the original. Once a year or so, it is worth reading these pages again as if for the first time and comparing them with what you actually do. Long-standing practitioners are often surprised by at least one difference. Newcomers who ask why practice departs from the text deserve a considered answer.
  - |
    Adding your own notes
    You are encouraged to write in the margins. Local names, useful telephone numbers and reminders of what caught you out last time all make a copy more valuable. Use pencil for anything likely to change, and add your initials and the date if the copy is shared. Take care that additions can be told apart from the printed text and do not cover any of it. Never cross out a caution simply because it has not yet proved necessary. When a fresh edition comes, go through the old one page by page and carry over whichever remarks are still true.
  - |
    Checking your understanding
    A good way to discover whether you have absorbed a section is to close the document and describe it from memory, then open it and see what you left out. This feels harder than rereading, and that effort is the reason it works. Try again the following day and once more a week later. Pay special attention to figures and to anything introduced by the words before or until, since those are the details most often remembered incorrectly. Nobody expects you to learn everything by heart. Knowing that a point is covered, and roughly where to find it, is enough for most purposes.
  - |
    Talking through a problem by telephone
    If you call for advice, have this document with you and choose a spot where you can hear clearly. Describe what you can actually see before offering your theory about it, because the person at the other end has only your words to go on. Wait until a suggestion is complete before acting on it, and say when you have done so. Read back any numbers that you are given. At the end, ask for the name of the person who helped and make a short note of what was agreed, so that a second call need not begin from the beginning.
  - |
    Paper and recycling
    Printed copies of this guide are made from responsibly sourced paper and have no plastic coating, so they can go into an ordinary recycling collection when they are no longer wanted. Remove any clips or sleeves first, along with pages on which you have written private details. We print in small batches to avoid discarding stock whenever the text is revised, which means that the shade of the paper may vary from one copy to another. If you have received more copies than you can use, pass the spares to someone who is just starting out or send them back to us.
  - |
    Further learning
    These pages cover what most people need most of the time, and deliberately stop short of the finer points. Once the basics feel comfortable, the best next step is usually to spend time alongside someone who has been at it for years and to ask what they are paying attention to. Much of their knowledge will never have been written down. Libraries and local associations can often suggest books or introductions for those who want more background. Be patient with your own progress, which tends to come in bursts separated by stretches when nothing seems to improve, and try to enjoy the process.
