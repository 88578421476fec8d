# Staff of Iwatsubame Construction, a fictional builder, report incidents.
# The messages are model-written and the expected values are model-labelled.

- id: en-001
  tags: [plain]
  lang: en
  now: "2027-02-02T07:40:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "starlink keeps cutting out"
  told: [symptom, affected]
  answers:
    symptom: ["drops for half a minute, comes back, cuts out again"]
    affected: ["the Starlink on the cabin roof"]
    site: ["Wattle Creek"]
    started_at: ["pre-start, so 6:30"]
    impact: ["the whole site runs off it, so all of us out here"]
    urgency: ["we get stuff through between the drops, just painful"]
    reporter_name: ["Darren Pascoe"]
    contact: ["0491 570 157"]
  expect:
    symptom: {contains: ["cut", "drop"]}
    affected: ["dish-wattle-01"]
    started_at: {between: ["2027-02-02T06:25:00+10:00", "2027-02-02T06:35:00+10:00"]}
    impact: site
    urgency: degraded
    reporter_name: "Darren Pascoe"
    contact: "+61491570157"
    site: "Wattle Creek Bridge"

- id: en-002
  tags: [plain]
  lang: en
  now: "2027-03-09T14:25:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "Dear IT, Revit cannot synchronize."
  told: [symptom, affected]
  answers:
    symptom: ["When I press synchronize it run long time then fail"]
    affected: ["Revit software"]
    site: ["Hanoi office, floor 6"]
    started_at: ["About 13h30 today"]
    impact: ["Only my computer, other colleague is normal"]
    urgency: ["I cannot continue any work until it is fix"]
    reporter_name: ["My name is Pham Quoc Bao"]
    contact: ["bao.pham@example.com"]
  expect:
    symptom: {contains: "synchron"}
    affected: ["revit"]
    started_at: {between: ["2027-03-09T13:10:00+07:00", "2027-03-09T13:50:00+07:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Pham Quoc Bao"
    contact: "bao.pham@example.com"

- id: en-003
  tags: [plain]
  lang: en
  now: "2027-04-14T10:50:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "The drawing register sorts revisions in the wrong order."
  told: [symptom, affected]
  answers:
    symptom: ["Revision C is listed above D. The files themselves are correct."]
    affected: ["The drawing register."]
    site: ["Head office."]
    started_at: ["I first saw it on Monday morning."]
    impact: ["All three of us in document control."]
    urgency: ["It's a niggle, nothing more. Next month would do."]
    reporter_name: ["Fenella Drummond, document controller"]
    contact: ["f.drummond@example.com"]
  expect:
    symptom: {contains: ["order", "Revision C"]}
    affected: ["drawing-register"]
    started_at: {between: ["2027-04-12T06:00:00+09:00", "2027-04-12T12:00:00+09:00"]}
    impact: team
    urgency: minor
    reporter_name: "Fenella Drummond"
    contact: "f.drummond@example.com"

- id: en-004
  tags: [plain, terse]
  lang: en
  now: "2027-05-20T06:55:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "rover wont fix"
  told: [symptom, affected]
  answers:
    symptom: ["stuck on float"]
    affected: ["gps rover"]
    site: ["bridge site"]
    started_at: ["6.15"]
    impact: ["mine only"]
    urgency: ["cant set out, no spare, nothing else to do"]
    reporter_name: ["macca"]
    contact: ["0491570158"]
  expect:
    symptom: {contains: ["fix", "float"]}
    affected: ["gnss-rover"]
    started_at: {between: ["2027-05-20T06:10:00+10:00", "2027-05-20T06:20:00+10:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Macca"
    contact: "+61491570158"

- id: en-005
  tags: [plain]
  lang: en
  now: "2027-06-30T16:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Job costing takes forever to load any page"
  told: [symptom, affected]
  answers:
    symptom: ["roughly a minute per screen, it's that slow"]
    affected: ["the costing system"]
    site: ["Tokyo head office, accounts"]
    started_at: ["straight after lunch, 1 o'clock"]
    impact: ["every branch has rung us about it, so company-wide"]
    urgency: ["invoices are going in, at a snail's pace"]
    reporter_name: ["You're speaking to Anjali Raghunathan"]
    contact: ["03-5555-0171"]
  expect:
    symptom: {contains: ["forever", "slow"]}
    affected: ["job-costing"]
    started_at: {between: ["2027-06-30T12:55:00+09:00", "2027-06-30T13:05:00+09:00"]}
    impact: everyone
    urgency: degraded
    reporter_name: "Anjali Raghunathan"
    contact: "+81355550171"

- id: en-006
  tags: [plain]
  lang: en
  now: "2027-07-07T07:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Face scanner at the gate is frozen"
  told: [symptom, affected]
  answers:
    symptom: ["screen is frozen on the logo and it reads nobody"]
    affected: ["the gate terminal"]
    site: ["Harumi"]
    started_at: ["ten to seven"]
    impact: ["everybody on this site has to pass through it"]
    urgency: ["the guard is signing people in on paper for now"]
    reporter_name: ["Wilfredo Manalang po"]
    contact: ["080 5550 0214"]
  expect:
    symptom: {contains: "frozen"}
    affected: ["gate-harumi-01"]
    started_at: {between: ["2027-07-07T06:45:00+09:00", "2027-07-07T06:55:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "Wilfredo Manalang"
    contact: "+818055500214"
    site: "Harumi Tower"

- id: en-007
  tags: [plain]
  lang: en
  now: "2027-08-17T11:35:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "Hiya, the Brisbane plotter is leaving faint stripes on everything"
  told: [symptom, affected]
  answers:
    symptom: ["faint horizontal stripes across the A1 sheets"]
    affected: ["IW-Plot-Brisbane"]
    site: ["Brisbane office"]
    started_at: ["yesterday arvo"]
    impact: ["us four drafties"]
    urgency: ["still perfectly readable so no rush at all"]
    reporter_name: ["Tahlia Nguyen-Brooks"]
    contact: ["tahlia.nb@example.com thanks!"]
  expect:
    symptom: {contains: "stripes"}
    affected: ["plotter-bne-01"]
    started_at: {between: ["2027-08-16T12:00:00+10:00", "2027-08-16T18:00:00+10:00"]}
    impact: team
    urgency: minor
    reporter_name: "Tahlia Nguyen-Brooks"
    contact: "tahlia.nb@example.com"

- id: en-008
  tags: [plain, terse]
  lang: en
  now: "2027-09-08T21:15:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "forticlient stops at 98%"
  told: [symptom, affected]
  answers:
    symptom: ["hangs at 98% then disconnects"]
    affected: ["vpn"]
    site: ["hotel in Da Nang"]
    started_at: ["20 min ago"]
    impact: ["1 user"]
    urgency: ["blocked"]
    reporter_name: ["Oskar Lindgren"]
    contact: ["+84 91 555 0123"]
  expect:
    symptom: {contains: "98"}
    affected: ["vpn"]
    started_at: {between: ["2027-09-08T20:50:00+07:00", "2027-09-08T21:00:00+07:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Oskar Lindgren"
    contact: "+84915550123"

- id: en-009
  tags: [plain]
  lang: en
  now: "2027-10-19T09:05:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "photo app is not uploading our rebar pictures"
  told: [symptom, affected]
  answers:
    symptom: ["the unsent counter stays at 140 and nothing is uploading"]
    affected: ["construction photo app"]
    site: ["Kurosawa"]
    started_at: ["since yesterday evening"]
    impact: ["me and the two other inspectors"]
    urgency: ["we copy them off by cable, takes an extra hour but ok"]
    reporter_name: ["I am Bishal Gurung"]
    contact: ["bishal.gurung@example.co.jp"]
  expect:
    symptom: {contains: "upload"}
    affected: ["photo-app"]
    started_at: {between: ["2027-10-18T17:00:00+09:00", "2027-10-18T21:00:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Bishal Gurung"
    contact: "bishal.gurung@example.co.jp"

- id: en-010
  tags: [plain, dont-know]
  lang: en
  now: "2027-11-23T13:45:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "The clock on the CCTV footage is an hour out"
  told: [symptom, affected]
  answers:
    symptom: ["timestamps are one hour ahead, picture's good"]
    affected: ["site cameras"]
    site: ["I view them from the Brisbane office"]
    started_at: ["Couldn't tell you, I hardly ever open it"]
    impact: ["I'm the only one who looks at them"]
    urgency: ["Low priority, whenever someone's free"]
    reporter_name: ["Gwen Papadakis"]
    contact: ["(07) 5550 3182"]
  expect:
    symptom: {contains: "hour"}
    affected: ["site-cameras"]
    started_at: unknown
    impact: one_person
    urgency: minor
    reporter_name: "Gwen Papadakis"
    contact: "+61755503182"

- id: en-011
  tags: [all-in-one]
  lang: en
  now: "2027-02-18T09:30:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "Lachlan Voss here from structures. AutoCAD has been crashing on launch since 8:50 for all six in our group. We've nothing else to draw with so work has stopped. Call 0491 570 159."
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["crashing on launch"]
    affected: ["AutoCAD"]
    site: ["Brisbane"]
    started_at: ["8:50"]
    impact: ["six of us"]
    urgency: ["work has stopped"]
    reporter_name: ["Lachlan Voss"]
    contact: ["0491 570 159"]
  expect:
    symptom: {contains: "crash"}
    affected: ["autocad"]
    started_at: {between: ["2027-02-18T08:45:00+10:00", "2027-02-18T08:55:00+10:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Lachlan Voss"
    contact: "+61491570159"

- id: en-012
  tags: [all-in-one, pasted-email]
  lang: en
  now: "2027-03-24T10:15:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "Subject: Network outage\n\nDear Helpdesk,\n\nSince 09:40 today sw-hanoi-01 has no power and the entire Hanoi office is offline. Nobody can work and we have no backup line.\n\nThanks and best regards,\nTran Thu Huong\nAdministration Manager\nhuong.tran@example.com"
  told: [symptom, affected, site, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["The switch has no power"]
    affected: ["sw-hanoi-01"]
    site: ["Hanoi office"]
    started_at: ["09:40"]
    impact: ["The entire office"]
    urgency: ["Nobody can work"]
    reporter_name: ["Tran Thu Huong"]
    contact: ["huong.tran@example.com"]
  expect:
    symptom: {contains: ["power", "offline"]}
    affected: ["sw-hanoi-01"]
    started_at: {between: ["2027-03-24T09:35:00+07:00", "2027-03-24T09:45:00+07:00"]}
    impact: site
    urgency: blocked
    reporter_name: "Tran Thu Huong"
    contact: "huong.tran@example.com"
    site: "Hanoi Branch"

- id: en-013
  tags: [all-in-one]
  lang: en
  now: "2027-04-27T15:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "not urgent at all but my site tablet has had a small crack in one corner since I dropped it at 11 this morning, still works fine, only affects me. I'm Ines Carvalho, ines.carvalho@example.com"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["small crack in the corner"]
    affected: ["site tablet"]
    site: ["Harumi"]
    started_at: ["11am"]
    impact: ["only me"]
    urgency: ["not urgent"]
    reporter_name: ["Ines Carvalho"]
    contact: ["ines.carvalho@example.com"]
  expect:
    symptom: {contains: "crack"}
    affected: ["field-tablet"]
    started_at: {between: ["2027-04-27T10:55:00+09:00", "2027-04-27T11:05:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "Ines Carvalho"
    contact: "ines.carvalho@example.com"

- id: en-014
  tags: [all-in-one, pasted-error]
  lang: en
  now: "2027-05-11T11:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "The licence server has been refusing connections since 10:55, company-wide. Error is \"Cannot connect to license server system (-15,570)\". No engineer can start work and there's no way round it. Reported by Matthias Oberholzer, 070-5550-0233."
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["refusing connections"]
    affected: ["the licence server"]
    site: ["head office"]
    started_at: ["10:55"]
    impact: ["the whole company"]
    urgency: ["no way round it"]
    reporter_name: ["Matthias Oberholzer"]
    contact: ["070-5550-0233"]
  expect:
    symptom: {contains: "connect"}
    affected: ["licence-server"]
    started_at: {between: ["2027-05-11T10:50:00+09:00", "2027-05-11T11:00:00+09:00"]}
    impact: everyone
    urgency: blocked
    reporter_name: "Matthias Oberholzer"
    contact: "+817055500233"
    error_message: {contains: "Cannot connect to license server"}

- id: en-015
  tags: [all-in-one, terse]
  lang: en
  now: "2027-08-05T12:40:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "outlook slow / since 11:15 / just me / using webmail meanwhile / Jo Tuiasosopo / jo.t@example.com"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["slow"]
    affected: ["outlook"]
    site: ["bridge site"]
    started_at: ["11:15"]
    impact: ["just me"]
    urgency: ["webmail works"]
    reporter_name: ["Jo Tuiasosopo"]
    contact: ["jo.t@example.com"]
  expect:
    symptom: {contains: "slow"}
    affected: ["email"]
    started_at: {between: ["2027-08-05T11:10:00+10:00", "2027-08-05T11:20:00+10:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Jo Tuiasosopo"
    contact: "jo.t@example.com"

- id: en-016
  tags: [all-in-one, colleague-mentioned]
  lang: en
  now: "2027-10-06T14:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Mr Kuroda asked me to report this. The Sendai NAS has been disconnecting on and off for the last two hours, and the four of us in the survey room have to keep retrying our copies. My name is Elodie Fontaine and my address is e.fontaine@example.co.jp."
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["it keeps disconnecting"]
    affected: ["the Sendai NAS"]
    site: ["Sendai"]
    started_at: ["two hours ago"]
    impact: ["four of us"]
    urgency: ["retrying gets it there in the end"]
    reporter_name: ["Elodie Fontaine"]
    contact: ["e.fontaine@example.co.jp"]
  expect:
    symptom: {contains: "disconnect"}
    affected: ["nas-sendai-01"]
    started_at: {between: ["2027-10-06T12:10:00+09:00", "2027-10-06T12:50:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Elodie Fontaine"
    contact: "e.fontaine@example.co.jp"

- id: en-017
  tags: [correction, correction-at-review]
  lang: en
  now: "2027-01-20T13:10:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "drawing register is rejecting every upload"
  told: [symptom, affected]
  answers:
    symptom: ["upload gets to the end and is rejected"]
    affected: ["drawing register"]
    site: ["Brisbane"]
    started_at: ["quarter past twelve"]
    impact: ["just my login as far as I can see"]
    urgency: ["a mate is uploading them for me"]
    reporter_name: ["Corey Blanchard"]
    contact: ["corey.blanchard@example.com"]
  at_review:
    - "hang on, two of the other engineers have it now too, so it's a few of us rather than just me"
  expect:
    symptom: {contains: "reject"}
    affected: ["drawing-register"]
    started_at: {between: ["2027-01-20T12:10:00+10:00", "2027-01-20T12:20:00+10:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Corey Blanchard"
    contact: "corey.blanchard@example.com"

- id: en-018
  tags: [correction, correction-midway]
  lang: en
  now: "2027-03-03T10:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Since 9 the Harumi router restarts by itself"
  told: [symptom, affected, started_at]
  answers:
    symptom: ["it restarts about every quarter hour"]
    affected: ["Harumi cabin router"]
    site: ["Harumi"]
    started_at: ["7:30"]
    impact: ["the entire site office"]
    urgency: ["on and off, we manage in between"]
    reporter_name:
      - "Sorry, the foreman says it was already doing it at 7:30, so put that instead of 9"
      - "Emre Yildirim"
    contact: ["090-5550-0241"]
  expect:
    symptom: {contains: "restart"}
    affected: ["rtr-harumi-01"]
    started_at: {between: ["2027-03-03T07:25:00+09:00", "2027-03-03T07:35:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "Emre Yildirim"
    contact: "+819055500241"
    site: "Harumi Tower"

- id: en-019
  tags: [correction, correction-twice]
  lang: en
  now: "2027-06-15T15:45:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "Civil 3D freezes when I open a surface"
  told: [symptom, affected]
  answers:
    symptom: ["freezes for two minutes and then continues"]
    affected: ["Civil 3D"]
    site: ["Hanoi"]
    started_at: ["from 2pm"]
    impact: ["me alone"]
    urgency: ["can work but very slowly"]
    reporter_name: ["Le Minh Chau"]
    contact: ["chau.le@example.com"]
  at_review:
    - "my email should be chau.leminh@example.com"
    - "oh sorry wrong again, it is chau.leminh@example.org"
  expect:
    symptom: {contains: "freeze"}
    affected: ["autocad"]
    started_at: {between: ["2027-06-15T13:55:00+07:00", "2027-06-15T14:05:00+07:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Le Minh Chau"
    contact: "chau.leminh@example.org"

- id: en-020
  tags: [correction, add-affected]
  lang: en
  now: "2027-07-22T09:50:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "Revit signs me out every ten minutes"
  told: [symptom, affected]
  answers:
    symptom: ["keeps signing me out"]
    affected: ["Revit"]
    site: ["home, Ipswich"]
    started_at: ["nine-ish"]
    impact: ["nobody but me"]
    urgency: ["I log back in and carry on, it just wastes time"]
    reporter_name: ["Siobhan Keogh"]
    contact: ["0491 570 110"]
  at_review:
    - "AutoCAD's just done it too, can you put that on there as well"
  expect:
    symptom: {contains: "sign"}
    affected: ["revit", "autocad"]
    started_at: {between: ["2027-07-22T08:40:00+10:00", "2027-07-22T09:20:00+10:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Siobhan Keogh"
    contact: "+61491570110"

- id: en-021
  tags: [correction, x-not-y]
  lang: en
  now: "2027-09-14T16:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "the head office plotter stops halfway through each sheet"
  told: [symptom, affected]
  answers:
    symptom: ["stops halfway and spits the paper out"]
    affected: ["head office plotter"]
    site: ["I sit at head office but send prints to other branches too"]
    started_at: ["3:30pm"]
    impact: ["our tender team, five people"]
    urgency: ["we can't finish the submission set and have nowhere else to print"]
    reporter_name: ["Hamish Galbraith"]
    contact: ["h.galbraith@example.com"]
  at_review:
    - "I mixed them up. It's the Sendai plotter, not the head office one."
  expect:
    symptom: {contains: "halfway"}
    affected: ["plotter-sendai-01"]
    started_at: {between: ["2027-09-14T15:25:00+09:00", "2027-09-14T15:35:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Hamish Galbraith"
    contact: "h.galbraith@example.com"

- id: en-022
  tags: [correction, invalid-correction]
  lang: en
  now: "2027-11-10T08:45:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "camera recorder is beeping nonstop"
  told: [symptom, affected]
  answers:
    symptom: ["a constant beep, though it's still recording"]
    affected: ["the NVR"]
    site: ["Wattle Creek"]
    started_at: ["6am when I unlocked"]
    impact: ["the three of us who share that hut"]
    urgency: ["we've shut the cupboard door, it can wait"]
    reporter_name: ["Noel Fitzgibbon"]
    contact: ["noel.fitz@example.com"]
  at_review:
    - "swap the email to noel.fitz@"
  expect:
    symptom: {contains: "beep"}
    affected: ["nvr-wattle-01"]
    started_at: {between: ["2027-11-10T05:55:00+10:00", "2027-11-10T06:05:00+10:00"]}
    impact: team
    urgency: minor
    reporter_name: "Noel Fitzgibbon"
    contact: "noel.fitz@example.com"

- id: en-023
  tags: [side-question]
  lang: en
  now: "2027-02-25T10:40:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "AutoCAD won't open, says no seats are free"
  told: [symptom, affected]
  answers:
    symptom: ["won't open, no seats"]
    affected: ["AutoCAD"]
    site: ["Brisbane"]
    started_at: ["10:20"]
    impact: ["only me, the rest already have it open"]
    urgency: ["can't do a thing till I'm in"]
    reporter_name:
      - {say: "For later on, how many days can I borrow a licence for when I'm working offline?", status: ANSWER, source: cad-licences.md}
      - "Ta. Yasmin Haddad"
    contact: ["yasmin.haddad@example.com"]
  expect:
    symptom: {contains: "seats"}
    affected: ["autocad"]
    started_at: {between: ["2027-02-25T10:15:00+10:00", "2027-02-25T10:25:00+10:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Yasmin Haddad"
    contact: "yasmin.haddad@example.com"

- id: en-024
  tags: [side-question]
  lang: en
  now: "2027-05-27T14:05:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "cabin internet at Kurosawa is really slow"
  told: [symptom, affected, site]
  answers:
    symptom: ["pages crawl, very slow"]
    affected: ["cabin internet"]
    site: ["Kurosawa tunnel"]
    started_at: ["since 8 this morning"]
    impact: ["everyone at this site"]
    urgency: ["usable if you're patient"]
    reporter_name: ["Agus Setiawan"]
    contact:
      - {say: "how much mobile data does a site get each month?", status: ANSWER, source: site-internet.md}
      - "ok. 080-5550-0256"
  expect:
    symptom: {contains: "slow"}
    affected: ["site-internet"]
    started_at: {between: ["2027-05-27T07:55:00+09:00", "2027-05-27T08:05:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "Agus Setiawan"
    contact: "+818055500256"
    site: "Kurosawa Tunnel"

- id: en-025
  tags: [side-question, cross-language]
  lang: en
  now: "2027-12-08T11:00:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "My iPad shuts itself off in the sun"
  told: [symptom, affected]
  answers:
    symptom: ["shuts off with a temperature warning"]
    affected: ["site tablet"]
    site: ["out on the deck at Wattle Creek"]
    started_at: ["about an hour back"]
    impact: ["just mine"]
    urgency: ["using paper checklists till it cools down"]
    reporter_name: ["Bec Sandilands"]
    contact: ["0491 570 313"]
  at_review:
    - {say: "also is there a way to make the tablet screen respond with work gloves on?", status: ANSWER, source: field-tablet.md}
  expect:
    symptom: {contains: "shut"}
    affected: ["field-tablet"]
    started_at: {between: ["2027-12-08T09:40:00+10:00", "2027-12-08T10:20:00+10:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Bec Sandilands"
    contact: "+61491570313"

- id: en-026
  tags: [unanswerable-question]
  lang: en
  now: "2027-04-07T09:25:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "Guest accounts for our subcontractor cannot sign in"
  told: [symptom, affected]
  answers:
    symptom: ["sign in is refused for them"]
    affected: ["guest accounts"]
    site: ["Hanoi"]
    started_at: ["8 am"]
    impact: ["four engineers from the piling company"]
    urgency: ["they are totally stopped, no other access"]
    reporter_name:
      - {say: "By the way what is the mileage rate if I use my own motorbike?", status: ANSWER, source: none}
      - "Do Van Khanh"
    contact: ["khanh.do@example.com"]
  expect:
    symptom: {contains: "sign in"}
    affected: ["guest-accounts"]
    started_at: {between: ["2027-04-07T07:55:00+07:00", "2027-04-07T08:05:00+07:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Do Van Khanh"
    contact: "khanh.do@example.com"

- id: en-027
  tags: [lookup]
  lang: en
  now: "2027-06-09T08:10:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - {say: "Is the correction service up at the moment?", status: ANSWER, lookup: check_service_status}
    - "NTRIP is dropping our connection every couple of minutes"
  told: [symptom, affected]
  answers:
    symptom: ["connection drops constantly"]
    affected: ["the correction service"]
    site: ["Wattle Creek"]
    started_at: ["7.30"]
    impact: ["both survey crews"]
    urgency: ["we've swapped to the total station, slower going"]
    reporter_name: ["Anton Marinovic"]
    contact: ["anton.m@example.com"]
  expect:
    symptom: {contains: "drop"}
    affected: ["rtk-corrections"]
    started_at: {between: ["2027-06-09T07:25:00+10:00", "2027-06-09T07:35:00+10:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Anton Marinovic"
    contact: "anton.m@example.com"

- id: en-028
  tags: [lookup]
  lang: en
  now: "2027-09-29T17:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "The central model won't open, it says it is corrupt"
  told: [symptom, affected]
  answers:
    symptom: ["corrupt file warning and then it closes"]
    affected: ["Revit central model"]
    site: ["head office"]
    started_at: ["16:45"]
    impact: ["the eight modellers on our project"]
    urgency: ["all eight are at a standstill"]
    reporter_name:
      - {say: "How do I get hold of the BIM Group?", status: ANSWER, lookup: get_team_contact}
      - "Mei-Ling Koh"
    contact: ["meiling.koh@example.com"]
  expect:
    symptom: {contains: "corrupt"}
    affected: ["revit"]
    started_at: {between: ["2027-09-29T16:40:00+09:00", "2027-09-29T16:50:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Mei-Ling Koh"
    contact: "meiling.koh@example.com"

- id: en-029
  tags: [question-and-value]
  lang: en
  now: "2027-10-27T13:30:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "search in the drawings portal comes back empty"
  told: [symptom, affected]
  answers:
    symptom: ["every search is empty"]
    affected: ["drawings portal"]
    site: ["Brisbane"]
    started_at: ["midday"]
    impact: ["only seems to be me"]
    urgency: ["I can browse the folders instead"]
    reporter_name: [{say: "Name's Trent Abernethy. And how can I tell if a paper drawing is still the current revision?", status: ANSWER, source: drawing-register.md}]
    contact: ["trent.abernethy@example.com"]
  expect:
    symptom: {contains: "empty"}
    affected: ["drawing-register"]
    started_at: {between: ["2027-10-27T11:55:00+10:00", "2027-10-27T12:05:00+10:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Trent Abernethy"
    contact: "trent.abernethy@example.com"

- id: en-030
  tags: [why-do-you-ask, angry]
  lang: en
  now: "2027-03-31T15:20:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "Bloody costing system won't submit my order and I've got a pour booked. Useless."
  told: [symptom, affected]
  answers:
    symptom: ["I hit submit and NOTHING happens"]
    affected: ["JOB COSTING"]
    site: ["Wattle Creek"]
    started_at: ["half two"]
    impact: ["me. no idea about anyone else and don't care"]
    urgency: ["no order, no concrete. I'm dead in the water"]
    reporter_name:
      - {say: "What do you want my name for?", status: ANSWER}
      - "Graham Stoddart"
    contact: ["0491 570 737"]
  expect:
    symptom: {contains: "submit"}
    affected: ["job-costing"]
    started_at: {between: ["2027-03-31T14:25:00+10:00", "2027-03-31T14:35:00+10:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Graham Stoddart"
    contact: "+61491570737"

- id: en-031
  tags: [invalid-then-valid]
  lang: en
  now: "2027-01-13T09:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "My company account is locked"
  told: [symptom, affected]
  answers:
    symptom: ["locked after I changed the password"]
    affected: ["company login"]
    site: ["Sendai"]
    started_at: ["9:20"]
    impact: ["myself only"]
    urgency: ["I can't get into anything"]
    reporter_name: ["Farrukh Nazarov"]
    contact:
      - "090-555"
      - "pressed enter too early, 090-5550-0268"
  expect:
    symptom: {contains: "lock"}
    affected: ["company-login"]
    started_at: {between: ["2027-01-13T09:15:00+09:00", "2027-01-13T09:25:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Farrukh Nazarov"
    contact: "+819055500268"

- id: en-032
  tags: [invalid-then-valid, pasted-error]
  lang: en
  now: "2027-08-25T10:30:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "CrowdStrike blocked a file from a USB stick, it shows:\n\"Malicious behavior detected. A process was terminated.\""
  told: [symptom, affected]
  answers:
    symptom: ["it blocked a file and shows a malicious behavior warning"]
    affected: ["CrowdStrike"]
    site: ["Hanoi branch"]
    started_at:
      - "tomorrow 10am"
      - "sorry, I mean today 10am"
    impact: ["just my laptop"]
    urgency: ["I unplugged it and borrow another laptop for now"]
    reporter_name: ["Vu Ngoc Anh"]
    contact: ["anh.vu@example.com"]
  expect:
    symptom: {contains: ["block", "malicious"]}
    affected: ["antivirus"]
    started_at: {between: ["2027-08-25T09:55:00+07:00", "2027-08-25T10:05:00+07:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Vu Ngoc Anh"
    contact: "anh.vu@example.com"
    error_message: {contains: "Malicious behavior detected"}

- id: en-033
  tags: [different-field, negation]
  lang: en
  now: "2027-07-13T14:50:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Nothing wrong with the VPN, it's the tender portal that won't read our IC card"
  told: [symptom, affected]
  answers:
    symptom: ["the card isn't read at login"]
    affected: ["tender portal"]
    site: ["Sendai branch"]
    started_at: ["2:15"]
    impact: ["the two of us handling this bid"]
    urgency: ["we can't submit without it and there's no alternative"]
    reporter_name:
      - "best number is 022-555-0177"
      - "right, name: Colette Iwasaki"
    contact: ["022-555-0177"]
  expect:
    symptom: {contains: "card"}
    affected: ["e-bidding"]
    started_at: {between: ["2027-07-13T14:10:00+09:00", "2027-07-13T14:20:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Colette Iwasaki"
    contact: "+81225550177"

- id: en-034
  tags: [several-fields, misspelt-device]
  lang: en
  now: "2027-11-17T08:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "rtr-kurosaw-01 has a red WAN light and no connection"
  told: [symptom]
  answers:
    symptom: ["red WAN light, no connection"]
    affected: ["rtr-kurosawa-01 I meant"]
    site: ["Kurosawa"]
    started_at: ["from 7:45, and it's the whole site"]
    impact: ["whole site"]
    urgency: ["no phone signal up here either so office work has stopped dead"]
    reporter_name: ["Sanjay Thapa, sanjay.thapa@example.com"]
    contact: ["sanjay.thapa@example.com"]
  expect:
    symptom: {contains: ["WAN", "connection"]}
    affected: ["rtr-kurosawa-01"]
    started_at: {between: ["2027-11-17T07:40:00+09:00", "2027-11-17T07:50:00+09:00"]}
    impact: site
    urgency: blocked
    reporter_name: "Sanjay Thapa"
    contact: "sanjay.thapa@example.com"
    site: "Kurosawa Tunnel"

- id: en-035
  tags: [distractor-numbers]
  lang: en
  now: "2027-05-05T11:55:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "PO 4500-1130 for 1200 tonnes of roadbase shows twice in job costing, project B2207"
  told: [symptom, affected]
  answers:
    symptom: ["the same order is listed twice"]
    affected: ["job costing"]
    site: ["Brisbane"]
    started_at: ["spotted it at 10:10"]
    impact: ["only on my screen"]
    urgency: ["totals are right so there's no hurry"]
    reporter_name: ["Philippa Crowe"]
    contact: ["07 5550 4416"]
  expect:
    symptom: {contains: "twice"}
    affected: ["job-costing"]
    started_at: {between: ["2027-05-05T10:05:00+10:00", "2027-05-05T10:15:00+10:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "Philippa Crowe"
    contact: "+61755504416"

- id: en-036
  tags: [not-in-inventory, colleague-mentioned]
  lang: en
  now: "2027-09-02T07:15:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "The breathalyser kiosk won't power up, Shaz from safety told me to log it"
  told: [symptom, affected]
  answers:
    symptom: ["won't power up, black screen"]
    affected: ["the breathalyser kiosk"]
    site: ["our Toowoomba yard"]
    started_at: ["5:45 this morning"]
    impact: ["the morning crew, seven blokes"]
    urgency: ["we're using the handheld one instead"]
    reporter_name: ["Kev Dimitriou"]
    contact: ["kev.d@example.com"]
  expect:
    symptom: {contains: "power"}
    affected: {contains: "breathalyser"}
    started_at: {between: ["2027-09-02T05:40:00+10:00", "2027-09-02T05:50:00+10:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Kev Dimitriou"
    contact: "kev.d@example.com"
    site: {contains: "Toowoomba"}

- id: en-037
  tags: [not-in-inventory, report-as-question]
  lang: en
  now: "2027-12-14T16:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Any idea why Primavera closes whenever I open the master programme?"
  told: [symptom]
  answers:
    symptom: ["it closes with no warning"]
    affected: ["Primavera P6"]
    site: ["head office"]
    started_at: ["3 o'clock"]
    impact: ["I'm the only planner, so me"]
    urgency: ["the programme is my whole job, I can't do anything"]
    reporter_name: ["Rasheed Oyelaran"]
    contact: ["r.oyelaran@example.com"]
  expect:
    symptom: {contains: "close"}
    affected: {contains: "Primavera"}
    started_at: {between: ["2027-12-14T14:55:00+09:00", "2027-12-14T15:05:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Rasheed Oyelaran"
    contact: "r.oyelaran@example.com"
    site: "Tokyo Head Office"

- id: en-038
  tags: [greeting-only, small-talk, dont-know]
  lang: en
  now: "2027-01-27T08:20:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "G'day"
    - "stinking hot out here already, hope you've got aircon"
  told: []
  answers:
    symptom: ["the safety check-in page has last year's logo and a broken picture on it"]
    affected: ["the safety check-in"]
    site: ["Wattle Creek"]
    started_at: ["honestly don't remember"]
    impact: ["it's the same for the whole company"]
    urgency: ["only looks untidy, it can wait"]
    reporter_name: ["Maureen Tickle"]
    contact: ["maureen.tickle@example.com"]
  expect:
    symptom: {contains: ["logo", "picture"]}
    affected: ["safety-confirmation"]
    started_at: unknown
    impact: everyone
    urgency: minor
    reporter_name: "Maureen Tickle"
    contact: "maureen.tickle@example.com"

- id: en-039
  tags: [correction, remove-affected]
  lang: en
  now: "2027-04-22T14:10:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "Outlook and the costing system both show a blank page"
  told: [symptom, affected]
  answers:
    symptom: ["blank page, need to refresh many times"]
    affected: ["costing system and Outlook"]
    site: ["Hanoi"]
    started_at: ["since 1.15 pm"]
    impact: ["three quantity surveyors"]
    urgency: ["after some refresh we can continue"]
    reporter_name: ["Marisol Dizon"]
    contact: ["marisol.dizon@example.com"]
  at_review:
    - "Outlook has recovered, so please drop it from the report"
  expect:
    symptom: {contains: "blank"}
    affected: ["job-costing"]
    started_at: {between: ["2027-04-22T13:10:00+07:00", "2027-04-22T13:20:00+07:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Marisol Dizon"
    contact: "marisol.dizon@example.com"

- id: en-040
  tags: [all-in-one]
  lang: en
  now: "2027-12-02T10:05:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "The Brisbane plotter has been jamming since half past nine and the five of us in estimating are having to tile everything on A3 instead. This is Duncan Achterberg, ring me on 07 5550 6628."
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["jamming on each sheet"]
    affected: ["Brisbane plotter"]
    site: ["Brisbane"]
    started_at: ["9:30"]
    impact: ["five of us"]
    urgency: ["we're getting by on A3"]
    reporter_name: ["Duncan Achterberg"]
    contact: ["07 5550 6628"]
  expect:
    symptom: {contains: "jam"}
    affected: ["plotter-bne-01"]
    started_at: {between: ["2027-12-02T09:25:00+10:00", "2027-12-02T09:35:00+10:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Duncan Achterberg"
    contact: "+61755506628"

- id: ja-001
  tags: [plain]
  lang: ja
  now: "2027-02-09T08:35:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "お疲れ様です。写真アプリが起動直後に落ちます"
  told: [symptom, affected]
  answers:
    symptom: ["黒板を選ぶ前に落ちてしまいます"]
    affected: ["工事写真アプリです"]
    site: ["晴海の現場です"]
    started_at: ["朝礼のあと、8時15分からです"]
    impact: ["自分の端末だけです"]
    urgency: ["代わりがなくて配筋検査が止まっています"]
    reporter_name: ["工事係の猪股大地です"]
    contact: ["090-5550-0311"]
  expect:
    symptom: {contains: "落ち"}
    affected: ["photo-app"]
    started_at: {between: ["2027-02-09T08:10:00+09:00", "2027-02-09T08:20:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "猪股大地"
    contact: "+819055500311"

- id: ja-002
  tags: [plain]
  lang: ja
  now: "2027-03-17T13:50:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "本社プロッターの出力に薄い筋が入ります"
  told: [symptom, affected]
  answers:
    symptom: ["図面の端に薄い筋が一本入ります"]
    affected: ["本社プロッター"]
    site: ["本社の設計室"]
    started_at: ["昨日の夕方に気づきました"]
    impact: ["意匠設計の5名です"]
    urgency: ["読むのに支障はないので、来週以降で構いません"]
    reporter_name: ["鵜飼千尋と申します"]
    contact: ["ukai@example.co.jp でお願いします"]
  expect:
    symptom: {contains: "筋"}
    affected: ["plotter-tokyo-01"]
    started_at: {between: ["2027-03-16T16:00:00+09:00", "2027-03-16T19:00:00+09:00"]}
    impact: team
    urgency: minor
    reporter_name: "鵜飼千尋"
    contact: "ukai@example.co.jp"

- id: ja-003
  tags: [plain, terse]
  lang: ja
  now: "2027-04-20T07:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "顔認証ゲート 反応なし"
  told: [symptom, affected]
  answers:
    symptom: ["誰が立っても反応なし"]
    affected: ["顔認証端末"]
    site: ["晴海"]
    started_at: ["6時半"]
    impact: ["現場全体"]
    urgency: ["手書き名簿で代用中"]
    reporter_name: ["職長 権藤"]
    contact: ["08055500322"]
  expect:
    symptom: {contains: "反応"}
    affected: ["gate-harumi-01"]
    started_at: {between: ["2027-04-20T06:25:00+09:00", "2027-04-20T06:35:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "権藤"
    contact: "+818055500322"
    site: "Harumi Tower"

- id: ja-004
  tags: [plain]
  lang: ja
  now: "2027-05-31T15:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "原価管理システムにログインできなくなっております"
  told: [symptom, affected]
  answers:
    symptom: ["ログインを押すと最初の画面に戻されます"]
    affected: ["原価管理システムでございます"]
    site: ["本社経理部です"]
    started_at: ["15時5分頃からです"]
    impact: ["全支店から問い合わせが来ており、全社だと思われます"]
    urgency: ["月次の締め作業が一切できず、代替手段もございません"]
    reporter_name: ["経理部の日下部佳代でございます"]
    contact: ["03-5555-0183"]
  expect:
    symptom: {contains: "ログイン"}
    affected: ["job-costing"]
    started_at: {between: ["2027-05-31T14:50:00+09:00", "2027-05-31T15:20:00+09:00"]}
    impact: everyone
    urgency: blocked
    reporter_name: "日下部佳代"
    contact: "+81355550183"

- id: ja-005
  tags: [plain]
  lang: ja
  now: "2027-06-22T10:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ローバーがなかなかFIXせえへんのです"
  told: [symptom, affected]
  answers:
    symptom: ["FIXまで10分以上かかります"]
    affected: ["GNSSローバー"]
    site: ["黒沢の坑口"]
    started_at: ["1時間くらい前から"]
    impact: ["うちの測量班3人"]
    urgency: ["待ってたら入るんで、遅いけど何とかやってます"]
    reporter_name: ["西牟田いいます"]
    contact: ["nishimuta@example.co.jp"]
  expect:
    symptom: {contains: "FIX"}
    affected: ["gnss-rover"]
    started_at: {between: ["2027-06-22T09:00:00+09:00", "2027-06-22T09:40:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "西牟田"
    contact: "nishimuta@example.co.jp"

- id: ja-006
  tags: [plain]
  lang: ja
  now: "2027-07-15T11:05:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "ハノイ駐在の者です。VPNが数分おきに切断されます"
  told: [symptom, affected]
  answers:
    symptom: ["つないでも数分で切断されます"]
    affected: ["FortiClientです"]
    site: ["ハノイの自宅です"]
    started_at: ["こちらの時間で9時半からです"]
    impact: ["私一人です"]
    urgency: ["つなぎ直せば使えるので、だましだましやっています"]
    reporter_name: ["蓮見亮介です"]
    contact: ["hasumi@example.com"]
  expect:
    symptom: {contains: "切断"}
    affected: ["vpn"]
    started_at: {between: ["2027-07-15T09:25:00+07:00", "2027-07-15T09:35:00+07:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "蓮見亮介"
    contact: "hasumi@example.com"

- id: ja-007
  tags: [plain]
  lang: ja
  now: "2027-08-24T09:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "すみません、タブレット、じゅうでん できません"
  told: [symptom, affected]
  answers:
    symptom: ["ケーブル さしても じゅうでん できません"]
    affected: ["げんばの タブレット です"]
    site: ["くろさわトンネル です"]
    started_at: ["けさ 7じ から"]
    impact: ["わたしの だけ です"]
    urgency: ["でんち ゼロです。かわり ないです。しごと できません"]
    reporter_name: ["グエン・ヴァン・ナムです"]
    contact: ["070-5550-0335"]
  expect:
    symptom: {contains: "じゅうでん"}
    affected: ["field-tablet"]
    started_at: {between: ["2027-08-24T06:55:00+09:00", "2027-08-24T07:05:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "グエン・ヴァン・ナム"
    contact: "+817055500335"

- id: ja-008
  tags: [plain, terse]
  lang: ja
  now: "2027-09-16T18:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Revit同期遅い"
  told: [symptom, affected]
  answers:
    symptom: ["1回15分かかる、遅い"]
    affected: ["Revit"]
    site: ["本社"]
    started_at: ["17時"]
    impact: ["チーム6人"]
    urgency: ["遅いが作業は可"]
    reporter_name: ["鳴海"]
    contact: ["narumi@example.co.jp"]
  expect:
    symptom: {contains: "遅い"}
    affected: ["revit"]
    started_at: {between: ["2027-09-16T16:55:00+09:00", "2027-09-16T17:05:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "鳴海"
    contact: "narumi@example.co.jp"

- id: ja-009
  tags: [plain, dont-know]
  lang: ja
  now: "2027-10-13T14:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "安否確認システムで私の所属が古いままになっています"
  told: [symptom, affected]
  answers:
    symptom: ["異動前の古い部署名が表示されます"]
    affected: ["安否確認システム"]
    site: ["仙台支店です"]
    started_at: ["いつからかは見当がつきません。久しぶりに開いたもので"]
    impact: ["私だけのようです"]
    urgency: ["通知は届くので、お手すきの際で大丈夫です"]
    reporter_name: ["及川みのりです"]
    contact: ["oikawa.m@example.co.jp"]
  expect:
    symptom: {contains: "古い"}
    affected: ["safety-confirmation"]
    started_at: unknown
    impact: one_person
    urgency: minor
    reporter_name: "及川みのり"
    contact: "oikawa.m@example.co.jp"

- id: ja-010
  tags: [plain]
  lang: ja
  now: "2027-11-25T09:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "現場のネットがまったくつながりません"
  told: [symptom, affected]
  answers:
    symptom: ["どのパソコンもつながりません"]
    affected: ["現場回線です"]
    site: ["黒沢作業所です"]
    started_at: ["８時４０分からです"]
    impact: ["作業所の全員です"]
    urgency: ["携帯も圏外で、事務仕事が完全に止まっています"]
    reporter_name: ["所長の大河内です"]
    contact: ["０２２－５５５－０１９４"]
  expect:
    symptom: {contains: "つながりません"}
    affected: ["site-internet"]
    started_at: {between: ["2027-11-25T08:35:00+09:00", "2027-11-25T08:45:00+09:00"]}
    impact: site
    urgency: blocked
    reporter_name: "大河内"
    contact: "+81225550194"
    site: "Kurosawa Tunnel"

- id: ja-011
  tags: [all-in-one]
  lang: ja
  now: "2027-01-19T10:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "営業部の菅野祥平です。9時45分から電子入札でICカードが認識されず、入札担当3名とも作業できません。ほかに手段もありません。連絡は022-555-0166までお願いします。"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["ICカードが認識されません"]
    affected: ["電子入札"]
    site: ["仙台支店"]
    started_at: ["9時45分"]
    impact: ["3名です"]
    urgency: ["作業できません"]
    reporter_name: ["菅野祥平"]
    contact: ["022-555-0166"]
  expect:
    symptom: {contains: "認識"}
    affected: ["e-bidding"]
    started_at: {between: ["2027-01-19T09:40:00+09:00", "2027-01-19T09:50:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "菅野祥平"
    contact: "+81225550166"

- id: ja-012
  tags: [all-in-one, pasted-email]
  lang: ja
  now: "2027-03-11T14:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "件名：通信不安定の件\n\n情報システム部 ご担当者様\n\nお世話になっております。本日13時より rtr-harumi-01 が再起動を繰り返し、晴海作業所全体で通信が途切れがちです。現在はテザリングでしのいでおります。\nご確認のほどお願いいたします。\n\n--\n晴海作業所 事務担当\n柊 由香里\nhiiragi@example.co.jp"
  told: [symptom, affected, site, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["再起動を繰り返します"]
    affected: ["rtr-harumi-01"]
    site: ["晴海作業所"]
    started_at: ["13時"]
    impact: ["作業所全体です"]
    urgency: ["テザリングでしのいでいます"]
    reporter_name: ["柊 由香里"]
    contact: ["hiiragi@example.co.jp"]
  expect:
    symptom: {contains: ["再起動", "途切れ"]}
    affected: ["rtr-harumi-01"]
    started_at: {between: ["2027-03-11T12:55:00+09:00", "2027-03-11T13:05:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "柊由香里"
    contact: "hiiragi@example.co.jp"
    site: "Harumi Tower"

- id: ja-013
  tags: [all-in-one, pasted-error]
  lang: ja
  now: "2027-04-08T11:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "原価DBが11:10から「ORA-00257: Archiver error」で接続を受け付けません。全社で業務停止、回避策なしです。経理システム課 瀬古、090-5550-0347"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["接続を受け付けません"]
    affected: ["原価DB"]
    site: ["本社"]
    started_at: ["11:10"]
    impact: ["全社"]
    urgency: ["回避策なしで業務停止"]
    reporter_name: ["瀬古"]
    contact: ["090-5550-0347"]
  expect:
    symptom: {contains: ["接続", "ORA"]}
    affected: ["cost-db"]
    started_at: {between: ["2027-04-08T11:05:00+09:00", "2027-04-08T11:15:00+09:00"]}
    impact: everyone
    urgency: blocked
    reporter_name: "瀬古"
    contact: "+819055500347"
    error_message: {contains: "ORA-00257"}

- id: ja-014
  tags: [all-in-one]
  lang: ja
  now: "2027-06-03T16:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "急ぎじゃないんですけど、今日の10時ごろからOutlookの署名が文字化けしてます。私だけです。土木部の真鍋あかりです、manabe@example.co.jp に返信ください〜"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["署名が文字化けします"]
    affected: ["Outlook"]
    site: ["本社"]
    started_at: ["10時ごろ"]
    impact: ["私だけです"]
    urgency: ["急ぎません"]
    reporter_name: ["真鍋あかり"]
    contact: ["manabe@example.co.jp"]
  expect:
    symptom: {contains: "文字化け"}
    affected: ["email"]
    started_at: {between: ["2027-06-03T09:40:00+09:00", "2027-06-03T10:20:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "真鍋あかり"
    contact: "manabe@example.co.jp"

- id: ja-015
  tags: [all-in-one, terse]
  lang: ja
  now: "2027-08-19T13:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "【事象】図面台帳の表示が遅い\n【発生】本日12:30\n【範囲】課内4名\n【業務】遅いが継続可\n【氏名】堂島健\n【連絡先】dojima@example.co.jp"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["表示が遅い"]
    affected: ["図面台帳"]
    site: ["本社"]
    started_at: ["12:30"]
    impact: ["4名"]
    urgency: ["継続可だが遅い"]
    reporter_name: ["堂島健"]
    contact: ["dojima@example.co.jp"]
  expect:
    symptom: {contains: "遅い"}
    affected: ["drawing-register"]
    started_at: {between: ["2027-08-19T12:25:00+09:00", "2027-08-19T12:35:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "堂島健"
    contact: "dojima@example.co.jp"

- id: ja-016
  tags: [all-in-one, colleague-mentioned]
  lang: ja
  now: "2027-10-21T09:00:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "所長の富樫さんに頼まれて連絡しています、宇佐美蓮です。30分前からスターリンクがオフラインで、ワトルクリークの現場全体が何もできません。予備回線もないです。usami@example.com までお願いします。"
  told: [symptom, affected, site, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["オフラインのままです"]
    affected: ["スターリンク"]
    site: ["ワトルクリーク"]
    started_at: ["30分前"]
    impact: ["現場全体"]
    urgency: ["何もできません"]
    reporter_name: ["宇佐美蓮"]
    contact: ["usami@example.com"]
  expect:
    symptom: {contains: "オフライン"}
    affected: ["dish-wattle-01"]
    started_at: {between: ["2027-10-21T08:20:00+10:00", "2027-10-21T08:40:00+10:00"]}
    impact: site
    urgency: blocked
    reporter_name: "宇佐美蓮"
    contact: "usami@example.com"
    site: "Wattle Creek Bridge"

- id: ja-017
  tags: [correction, correction-at-review]
  lang: ja
  now: "2027-02-16T15:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "AutoCADで保存すると固まります"
  told: [symptom, affected]
  answers:
    symptom: ["保存のたびに数分固まります"]
    affected: ["AutoCAD"]
    site: ["仙台支店"]
    started_at: ["14時からです"]
    impact: ["私のPCだけです"]
    urgency: ["待てば動くので一応進められます"]
    reporter_name: ["相澤徹です"]
    contact: ["aizawa@example.co.jp"]
  at_review:
    - "すみません、いま起動すらしなくなりました。まったく仕事ができない状態に変更してください"
  expect:
    symptom: {contains: "固ま"}
    affected: ["autocad"]
    started_at: {between: ["2027-02-16T13:55:00+09:00", "2027-02-16T14:05:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "相澤徹"
    contact: "aizawa@example.co.jp"

- id: ja-018
  tags: [correction, correction-midway]
  lang: ja
  now: "2027-05-18T11:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "11時から仙台NASが開けません"
  told: [symptom, affected, started_at]
  answers:
    symptom: ["フォルダが開けません"]
    affected: ["仙台NAS"]
    site: ["仙台支店"]
    started_at: ["10時20分です"]
    impact: ["測量の4人です"]
    urgency: ["点群が全部そこにあるので作業が止まっています"]
    reporter_name:
      - "あ、開始は11時じゃなくて10時20分でした"
      - "千田理恵です"
    contact: ["080-5550-0358"]
  expect:
    symptom: {contains: "開けません"}
    affected: ["nas-sendai-01"]
    started_at: {between: ["2027-05-18T10:15:00+09:00", "2027-05-18T10:25:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "千田理恵"
    contact: "+818055500358"

- id: ja-019
  tags: [correction, correction-twice]
  lang: ja
  now: "2027-07-28T16:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "現場カメラの映像がカクカクします"
  told: [symptom, affected]
  answers:
    symptom: ["映像がカクカクして時々止まります"]
    affected: ["監視カメラ"]
    site: ["本社から見ています"]
    started_at: ["15時から"]
    impact: ["安全部の3人"]
    urgency: ["見づらいですが確認はできています"]
    reporter_name: ["渡辺修"]
    contact: ["watanabe.o@example.co.jp"]
  at_review:
    - "名前の字が違いました。渡邊修です"
    - "それと、始まったのは13時半でした"
  expect:
    symptom: {contains: "カクカク"}
    affected: ["site-cameras"]
    started_at: {between: ["2027-07-28T13:25:00+09:00", "2027-07-28T13:35:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "渡邊修"
    contact: "watanabe.o@example.co.jp"

- id: ja-020
  tags: [correction, remove-affected]
  lang: ja
  now: "2027-09-07T10:35:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "メールと図面台帳がどちらもタイムアウトします"
  told: [symptom, affected]
  answers:
    symptom: ["何回かに一度タイムアウトします"]
    affected: ["図面台帳とメール"]
    site: ["晴海"]
    started_at: ["10時ちょうど"]
    impact: ["設備担当の3人"]
    urgency: ["やり直せば開けます"]
    reporter_name: ["小田切瞬です"]
    contact: ["odagiri@example.co.jp"]
  at_review:
    - "メールは勘違いだったので対象から消しといてください"
  expect:
    symptom: {contains: "タイムアウト"}
    affected: ["drawing-register"]
    started_at: {between: ["2027-09-07T09:55:00+09:00", "2027-09-07T10:05:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "小田切瞬"
    contact: "odagiri@example.co.jp"

- id: ja-021
  tags: [correction, x-not-y]
  lang: ja
  now: "2027-11-04T14:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "仙台プロッターで紙詰まりが続いています"
  told: [symptom, affected]
  answers:
    symptom: ["毎回紙詰まりになります"]
    affected: ["仙台プロッター"]
    site: ["在宅で、出社している人から聞きました"]
    started_at: ["13時40分"]
    impact: ["構造設計の4人"]
    urgency: ["A3に分割して出してしのいでいます"]
    reporter_name: ["早乙女圭です"]
    contact: ["070-5550-0362"]
  at_review:
    - "失礼、仙台プロッターではなく本社プロッターの間違いです"
  expect:
    symptom: {contains: "紙詰まり"}
    affected: ["plotter-tokyo-01"]
    started_at: {between: ["2027-11-04T13:35:00+09:00", "2027-11-04T13:45:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "早乙女圭"
    contact: "+817055500362"

- id: ja-022
  tags: [correction, add-affected]
  lang: ja
  now: "2027-12-15T09:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "VPNでパスワードが違うと弾かれます"
  told: [symptom, affected]
  answers:
    symptom: ["正しいはずなのに弾かれます"]
    affected: ["VPN"]
    site: ["出張先のホテル"]
    started_at: ["9時から"]
    impact: ["僕だけです"]
    urgency: ["何にも入れずお手上げです"]
    reporter_name: ["比嘉悠人"]
    contact: ["higa@example.co.jp"]
  at_review:
    - "メールも同じ症状だったので、一緒に載せてもらえますか"
  expect:
    symptom: {contains: "弾かれ"}
    affected: ["vpn", "email"]
    started_at: {between: ["2027-12-15T08:55:00+09:00", "2027-12-15T09:05:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "比嘉悠人"
    contact: "higa@example.co.jp"

- id: ja-023
  tags: [side-question]
  lang: ja
  now: "2027-01-26T13:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "本社プロッターが出力の途中で止まります"
  told: [symptom, affected]
  answers:
    symptom: ["半分くらいで止まります"]
    affected: ["本社プロッター"]
    site: ["本社"]
    started_at: ["12時50分から"]
    impact: ["私のデータだけみたいです"]
    urgency: ["分割すれば出せています"]
    reporter_name:
      - {say: "ちなみにロール紙ってどうやって交換するんですか？", status: ANSWER, source: plotter.md}
      - "新人の栗栖ひなたです"
    contact: ["kurisu@example.co.jp"]
  expect:
    symptom: {contains: "止ま"}
    affected: ["plotter-tokyo-01"]
    started_at: {between: ["2027-01-26T12:45:00+09:00", "2027-01-26T12:55:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "栗栖ひなた"
    contact: "kurisu@example.co.jp"

- id: ja-024
  tags: [side-question]
  lang: ja
  now: "2027-06-17T17:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "電子小黒板の文字が枠から少しはみ出します"
  told: [symptom, affected]
  answers:
    symptom: ["プレビューでだけ文字がはみ出します"]
    affected: ["写真アプリ"]
    site: ["黒沢"]
    started_at: ["今日の午後から"]
    impact: ["うちの班の3人"]
    urgency: ["撮った写真は正常なんで後回しでいいです"]
    reporter_name: ["赤羽根です"]
    contact: ["090-5550-0379"]
  at_review:
    - {say: "ついでに聞きたいんですが、黒板の内容を間違えて撮った写真はあとから直せます？", status: ANSWER, source: construction-photos.md}
  expect:
    symptom: {contains: "はみ出"}
    affected: ["photo-app"]
    started_at: {between: ["2027-06-17T12:00:00+09:00", "2027-06-17T17:20:00+09:00"]}
    impact: team
    urgency: minor
    reporter_name: "赤羽根"
    contact: "+819055500379"

- id: ja-025
  tags: [side-question, cross-language]
  lang: ja
  now: "2027-10-05T10:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "レビットで同期に失敗します"
  told: [symptom, affected]
  answers:
    symptom: ["同期が毎回失敗します"]
    affected: ["Revit"]
    site: ["本社"]
    started_at: ["10時15分"]
    impact: ["私のみです"]
    urgency: ["これが通らないと先へ進めません"]
    reporter_name: ["能登谷葵です"]
    contact:
      - {say: "Revitの中央モデルは何日前の版まで戻せるんでしょうか？", status: ANSWER, source: revit-sync.md}
      - "notoya@example.co.jp です"
  expect:
    symptom: {contains: "失敗"}
    affected: ["revit"]
    started_at: {between: ["2027-10-05T10:10:00+09:00", "2027-10-05T10:20:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "能登谷葵"
    contact: "notoya@example.co.jp"

- id: ja-026
  tags: [unanswerable-question]
  lang: ja
  now: "2027-04-13T08:50:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "タブレットの画面が勝手に暗くなる"
  told: [symptom, affected]
  answers:
    symptom: ["5分おきに勝手に暗くなる"]
    affected: ["現場用タブレット"]
    site: ["晴海"]
    started_at: ["8時から"]
    impact: ["俺のだけ"]
    urgency: ["明るさ戻せば使えるけど手間"]
    reporter_name:
      - {say: "そういや仕出し弁当の注文って何時締め？", status: ANSWER, source: none}
      - "鬼頭だ"
    contact: ["080-5550-0381"]
  expect:
    symptom: {contains: "暗く"}
    affected: ["field-tablet"]
    started_at: {between: ["2027-04-13T07:55:00+09:00", "2027-04-13T08:05:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "鬼頭"
    contact: "+818055500381"

- id: ja-027
  tags: [lookup]
  lang: ja
  now: "2027-03-25T09:55:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - {say: "ライセンスサーバーって今動いてますか？", status: ANSWER, lookup: check_service_status}
    - "ライセンスサーバーに接続できないと出るんです"
  told: [symptom, affected]
  answers:
    symptom: ["接続できないと表示されます"]
    affected: ["ライセンスサーバー"]
    site: ["仙台支店"]
    started_at: ["9時半から"]
    impact: ["仙台支店の全員です"]
    urgency: ["誰も図面を開けず、手の打ちようがありません"]
    reporter_name: ["八巻俊介です"]
    contact: ["yamaki@example.co.jp"]
  expect:
    symptom: {contains: "接続"}
    affected: ["licence-server"]
    started_at: {between: ["2027-03-25T09:25:00+09:00", "2027-03-25T09:35:00+09:00"]}
    impact: site
    urgency: blocked
    reporter_name: "八巻俊介"
    contact: "yamaki@example.co.jp"
    site: "Sendai Branch"

- id: ja-028
  tags: [lookup]
  lang: ja
  now: "2027-08-03T07:50:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "補正情報が受信できません"
  told: [symptom, affected]
  answers:
    symptom: ["ログインは通るのにデータを受信できません"]
    affected: ["補正情報サービス"]
    site: ["黒沢トンネル"]
    started_at: ["7時20分"]
    impact: ["測量の2人です"]
    urgency: ["トータルステーションに切り替えて続けてます"]
    reporter_name:
      - {say: "測量グループの電話番号わかります？", status: ANSWER, lookup: get_team_contact}
      - "三瓶航です"
    contact: ["sanpei@example.co.jp"]
  expect:
    symptom: {contains: "受信"}
    affected: ["rtk-corrections"]
    started_at: {between: ["2027-08-03T07:15:00+09:00", "2027-08-03T07:25:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "三瓶航"
    contact: "sanpei@example.co.jp"

- id: ja-029
  tags: [question-and-value]
  lang: ja
  now: "2027-09-22T11:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "電子入札の画面がとても重いです"
  told: [symptom, affected]
  answers:
    symptom: ["画面の切り替えが重いです"]
    affected: ["入札システム"]
    site: ["本社営業部"]
    started_at: ["10時半からです"]
    impact: ["担当の2名です"]
    urgency: ["時間はかかりますが進んではいます"]
    reporter_name: [{say: "長曽我部恵です。あと、入札の内訳書は何MBまで添付できますか？", status: ANSWER, source: e-bidding.md}]
    contact: ["chosokabe@example.co.jp"]
  expect:
    symptom: {contains: "重い"}
    affected: ["e-bidding"]
    started_at: {between: ["2027-09-22T10:25:00+09:00", "2027-09-22T10:35:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "長曽我部恵"
    contact: "chosokabe@example.co.jp"

- id: ja-030
  tags: [why-do-you-ask, angry]
  lang: ja
  now: "2027-12-21T18:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "また原価管理で発注が通らん。年末にいい加減にしてくれ"
  told: [symptom, affected]
  answers:
    symptom: ["申請を押しても通らんのだ"]
    affected: ["原価管理だと言っただろう"]
    site: ["晴海"]
    started_at: ["17時半"]
    impact: ["うちの工務3人全員だ"]
    urgency: ["発注できなきゃ何も進まん。ほかにやりようもない"]
    reporter_name: ["轟"]
    contact:
      - {say: "なんで連絡先まで要るんだ？", status: ANSWER}
      - "090-5550-0396"
  expect:
    symptom: {contains: "通らん"}
    affected: ["job-costing"]
    started_at: {between: ["2027-12-21T17:25:00+09:00", "2027-12-21T17:35:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "轟"
    contact: "+819055500396"

- id: ja-031
  tags: [invalid-then-valid]
  lang: ja
  now: "2027-02-04T10:05:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "協力会社アカウントの招待リンクが開けません"
  told: [symptom, affected]
  answers:
    symptom: ["リンクが期限切れ扱いで開けません"]
    affected: ["ゲストアカウント"]
    site: ["晴海作業所"]
    started_at: ["昨日の15時です"]
    impact: ["鉄筋屋さんの担当者1名です"]
    urgency: ["乗り込みは来月なので急ぎません"]
    reporter_name: ["袴田奈々です"]
    contact:
      - "hakamada.example.co.jp"
      - "アットマークが抜けてました。hakamada@example.co.jp"
  expect:
    symptom: {contains: "開けません"}
    affected: ["guest-accounts"]
    started_at: {between: ["2027-02-03T14:55:00+09:00", "2027-02-03T15:05:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "袴田奈々"
    contact: "hakamada@example.co.jp"

- id: ja-032
  tags: [invalid-then-valid, pasted-error]
  lang: ja
  now: "2027-07-06T14:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ウイルス対策ソフトが警告を出しました。「悪意のあるファイルが隔離されました」と出ています"
  told: [symptom, affected]
  answers:
    symptom: ["添付を開いたら隔離の警告が出ました"]
    affected: ["CrowdStrike"]
    site: ["仙台支店"]
    started_at: ["10分前です"]
    impact: ["私のパソコン1台です"]
    urgency: ["線を抜いたので何もできません。予備機もないです"]
    reporter_name: ["丹野正義です"]
    contact:
      - "090-5550"
      - "途中で送ってしまいました。090-5550-0402です"
  expect:
    symptom: {contains: ["警告", "隔離"]}
    affected: ["antivirus"]
    started_at: {between: ["2027-07-06T14:25:00+09:00", "2027-07-06T14:35:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "丹野正義"
    contact: "+819055500402"
    error_message: {contains: "悪意のあるファイルが隔離されました"}

- id: ja-033
  tags: [different-field, why-do-you-ask]
  lang: ja
  now: "2027-05-12T08:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "社内アカウントの認証コードがなかなか届きません"
  told: [symptom, affected]
  answers:
    symptom: ["コードが届くまで5分ほどかかります"]
    affected: ["社内アカウント"]
    site: ["直行先の現場"]
    started_at: ["8時です"]
    impact:
      - {say: "それを聞いてどうするんですか？", status: ANSWER}
      - "なるほど。私だけです"
    urgency: ["何度か試せば入れます"]
    reporter_name:
      - "先に電話を伝えておきます。080-5550-0417"
      - "名前は結城さやかです"
    contact: ["080-5550-0417"]
  expect:
    symptom: {contains: "届"}
    affected: ["company-login"]
    started_at: {between: ["2027-05-12T07:55:00+09:00", "2027-05-12T08:05:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "結城さやか"
    contact: "+818055500417"

- id: ja-034
  tags: [several-fields, negation]
  lang: ja
  now: "2027-10-28T15:55:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "タブレット自体は壊れてません。写真アプリの送信だけ失敗します"
  told: [symptom, affected]
  answers:
    symptom: ["送信が失敗します"]
    affected: ["写真アプリのほうです"]
    site: ["晴海"]
    started_at: ["15時から、うちの班4人ともです"]
    impact: ["4人です"]
    urgency: ["ケーブルでPCに移せるので何とかなってます"]
    reporter_name: ["百瀬拓、momose@example.co.jp"]
    contact: ["momose@example.co.jp"]
  expect:
    symptom: {contains: "失敗"}
    affected: ["photo-app"]
    started_at: {between: ["2027-10-28T14:55:00+09:00", "2027-10-28T15:05:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "百瀬拓"
    contact: "momose@example.co.jp"

- id: ja-035
  tags: [distractor-numbers, misspelt-device]
  lang: ja
  now: "2027-03-02T13:35:00+07:00"
  timezone: Asia/Ho_Chi_Minh
  opening:
    - "sw-hanoi-1 の12番から15番ポートがリンクしません。資産番号は0920-1145です"
  told: [symptom]
  answers:
    symptom: ["4ポートともリンクしません"]
    affected: ["sw-hanoi-01 でした"]
    site: ["ハノイ支店"]
    started_at: ["11時20分から"]
    impact: ["積算の4名"]
    urgency: ["無線に逃がして仕事はできています"]
    reporter_name: ["桐生です"]
    contact: ["kiryu@example.com"]
  expect:
    symptom: {contains: "リンク"}
    affected: ["sw-hanoi-01"]
    started_at: {between: ["2027-03-02T11:15:00+07:00", "2027-03-02T11:25:00+07:00"]}
    impact: team
    urgency: degraded
    reporter_name: "桐生"
    contact: "kiryu@example.com"

- id: ja-036
  tags: [distractor-numbers, report-as-question]
  lang: ja
  now: "2027-11-09T16:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "図面台帳で T2041-ST-0830-B.pdf のサムネイルだけ横向きになるのはどうしてでしょう？"
  told: [symptom]
  answers:
    symptom: ["サムネイルが横向きです。開けば正常です"]
    affected: ["図面台帳です"]
    site: ["本社"]
    started_at: ["おとといの昼ごろからです"]
    impact: ["私の画面だけです"]
    urgency: ["実害はないのでいつでも結構です"]
    reporter_name: ["安孫子律です"]
    contact: ["03-5555-0198"]
  expect:
    symptom: {contains: "横向き"}
    affected: ["drawing-register"]
    started_at: {between: ["2027-11-07T11:00:00+09:00", "2027-11-07T13:30:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "安孫子律"
    contact: "+81355550198"

- id: ja-037
  tags: [not-in-inventory]
  lang: ja
  now: "2027-07-21T10:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "熱中症対策のWBGT計の表示が消えています"
  told: [symptom, affected]
  answers:
    symptom: ["表示が消えたままです"]
    affected: ["WBGT計です"]
    site: ["盛岡の資材置場です"]
    started_at: ["9時50分です"]
    impact: ["ここで作業している5人です"]
    urgency: ["ハンディの計器で代わりに測っています"]
    reporter_name: ["安全担当の工藤雅です"]
    contact: ["kudo.m@example.co.jp"]
  expect:
    symptom: {contains: "消え"}
    affected: {contains: "WBGT"}
    started_at: {between: ["2027-07-21T09:45:00+09:00", "2027-07-21T09:55:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "工藤雅"
    contact: "kudo.m@example.co.jp"
    site: {contains: "盛岡"}

- id: ja-038
  tags: [greeting-only, small-talk, not-in-inventory]
  lang: ja
  now: "2027-12-07T08:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ご安全に！"
    - "今朝は冷えますねえ、こっちは初雪です"
  told: []
  answers:
    symptom: ["朝礼用のサイネージが映らなくなりまして"]
    affected: ["サイネージです"]
    site: ["黒沢トンネルです"]
    started_at: ["今朝の7時45分です"]
    impact: ["朝礼で使うので現場の全員ですね"]
    urgency: ["ホワイトボードで代用しています"]
    reporter_name: ["副所長の熊谷です"]
    contact: ["kumagai@example.co.jp"]
  expect:
    symptom: {contains: "映らな"}
    affected: {contains: "サイネージ"}
    started_at: {between: ["2027-12-07T07:40:00+09:00", "2027-12-07T07:50:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "熊谷"
    contact: "kumagai@example.co.jp"
    site: "Kurosawa Tunnel"

- id: ja-039
  tags: [correction, invalid-correction]
  lang: ja
  now: "2027-06-10T13:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "測量NASから時々カラカラと異音がします"
  told: [symptom, affected]
  answers:
    symptom: ["ファンのあたりから異音がします"]
    affected: ["測量NAS"]
    site: ["仙台"]
    started_at: ["今朝9時からです"]
    impact: ["使っているのは私たち3人です"]
    urgency: ["読み書きは普通にできるので、次の点検のときで十分です"]
    reporter_name: ["遊佐真紀です"]
    contact: ["022-555-0138"]
  at_review:
    - "電話番号を 022-55 に直してください"
  expect:
    symptom: {contains: "異音"}
    affected: ["nas-sendai-01"]
    started_at: {between: ["2027-06-10T08:55:00+09:00", "2027-06-10T09:05:00+09:00"]}
    impact: team
    urgency: minor
    reporter_name: "遊佐真紀"
    contact: "+81225550138"

- id: ja-040
  tags: [question-and-value]
  lang: ja
  now: "2027-02-24T15:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "キャドの起動にやたら時間がかかります"
  told: [symptom, affected]
  answers:
    symptom: ["立ち上がるまで10分近く時間がかかります"]
    affected: ["AutoCADです"]
    site: ["本社"]
    started_at: ["午後1時すぎから"]
    impact: ["周りは平気で、自分だけです"]
    urgency: ["待てば使えてます"]
    reporter_name: ["射場光です"]
    contact: [{say: "iba@example.co.jp です。ところでAutoCADのライセンスはオフライン用に何日まで借りられますか？", status: ANSWER, source: cad-licences.md}]
  expect:
    symptom: {contains: "時間"}
    affected: ["autocad"]
    started_at: {between: ["2027-02-24T12:55:00+09:00", "2027-02-24T13:25:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "射場光"
    contact: "iba@example.co.jp"
