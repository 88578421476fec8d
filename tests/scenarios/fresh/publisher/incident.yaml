# Staff of Aobato Press, a fictional publisher, report incidents. Model-written and model-labelled.

- id: en-001
  tags: [plain]
  lang: en
  now: "2027-02-02T09:50:00+00:00"
  timezone: Europe/London
  opening:
    - "indesign keeps crashing"
  told: [symptom, affected]
  answers:
    symptom: ["it crashes the second I place an image"]
    affected: ["InDesign"]
    site: ["Edinburgh, upstairs"]
    started_at: ["twenty past nine"]
    impact: ["the other typesetters are fine, it's only my Mac"]
    urgency: ["can't lay out a single page and I've nothing else to be getting on with"]
    reporter_name: ["Morag Drummond"]
    contact: ["morag.drummond@example.com"]
  expect:
    symptom: {contains: "crash"}
    affected: ["indesign"]
    started_at: {between: ["2027-02-02T09:15:00+00:00", "2027-02-02T09:25:00+00:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Morag Drummond"
    contact: "morag.drummond@example.com"

- id: en-002
  tags: [plain]
  lang: en
  now: "2027-03-09T14:30:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "Picture library very slow today leh"
  told: [symptom, affected]
  answers:
    symptom: ["each search is slow, one minute plus"]
    affected: ["the picture library"]
    site: ["Singapore office"]
    started_at: ["around 11am"]
    impact: ["me and the two other picture researchers"]
    urgency: ["still can use, just must wait lor"]
    reporter_name: ["Tan Wei Ling"]
    contact: ["6555 0142"]
  expect:
    symptom: {contains: "slow"}
    affected: ["photo-archive"]
    started_at: {between: ["2027-03-09T10:40:00+08:00", "2027-03-09T11:20:00+08:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Tan Wei Ling"
    contact: "+6565550142"

- id: en-003
  tags: [plain]
  lang: en
  now: "2027-04-14T07:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Magazine website is giving 503s"
  told: [symptom, affected]
  answers:
    symptom: ["503 on every article and on the front page"]
    affected: ["the magazine site"]
    site: ["on the train in"]
    started_at: ["first alert was 06:58"]
    impact: ["all our readers"]
    urgency: ["totally offline, there's no cached version either"]
    reporter_name: ["Callum Reyes speaking"]
    contact: ["080-5550-0231"]
  expect:
    symptom: {contains: "503"}
    affected: ["magazine-sites"]
    started_at: {between: ["2027-04-14T06:53:00+09:00", "2027-04-14T07:03:00+09:00"]}
    impact: everyone
    urgency: blocked
    reporter_name: "Callum Reyes"
    contact: "+818055500231"

- id: en-004
  tags: [plain]
  lang: en
  now: "2027-05-13T11:10:00+01:00"
  timezone: Europe/London
  opening:
    - "Good morning. The royalty system prints an outdated logo on my statements."
  told: [symptom, affected]
  answers:
    symptom: ["The old logo appears at the head of each statement; the figures are correct."]
    affected: ["The royalty system."]
    site: ["I work from home in Peebles."]
    started_at: ["I first saw it on Tuesday."]
    impact: ["Only my own template, I gather."]
    urgency: ["It is of no great consequence and may be left until you have a quiet week."]
    reporter_name: ["My name is Philippa Wren."]
    contact: ["p.wren@example.org"]
  expect:
    symptom: {contains: "logo"}
    affected: ["royalties"]
    started_at: {between: ["2027-05-11T00:00:00+01:00", "2027-05-11T23:59:00+01:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "Philippa Wren"
    contact: "p.wren@example.org"

- id: en-005
  tags: [plain]
  lang: en
  now: "2027-06-16T13:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "wireless keeps cutting out"
  told: [symptom, affected]
  answers:
    symptom: ["cutting out every few mins then back"]
    affected: ["wifi"]
    site: ["kyoto"]
    started_at: ["since lunch"]
    impact: ["everybody in this building"]
    urgency: ["we tether to phones so ok-ish"]
    reporter_name: ["jonas"]
    contact: ["jonas.brekke@example.com"]
  expect:
    symptom: {contains: "cutting out"}
    affected: ["wifi"]
    started_at: {between: ["2027-06-16T11:30:00+09:00", "2027-06-16T13:30:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "Jonas"
    contact: "jonas.brekke@example.com"
    site: "Kyoto Branch"

- id: en-006
  tags: [plain]
  lang: en
  now: "2027-07-08T16:20:00-04:00"
  timezone: America/New_York
  opening:
    - "FortiClient gets stuck at 48%"
  told: [symptom, affected]
  answers:
    symptom: ["stuck at 48 percent and never connects"]
    affected: ["FortiClient"]
    site: ["a hotel in Boston"]
    started_at: ["45 minutes ago"]
    impact: ["I'm the only one on this trip, so me"]
    urgency: ["all my contracts are on the other side of it, I can't do a thing"]
    reporter_name: ["You're talking to Desmond Achebe"]
    contact: ["(617) 555-0128"]
  expect:
    symptom: {contains: "stuck"}
    affected: ["vpn"]
    started_at: {between: ["2027-07-08T15:20:00-04:00", "2027-07-08T15:50:00-04:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Desmond Achebe"
    contact: "+16175550128"

- id: en-007
  tags: [plain]
  lang: en
  now: "2027-08-19T10:05:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Colour proofer is putting stripes on everything"
  told: [symptom, affected]
  answers:
    symptom: ["magenta stripes across the sheet"]
    affected: ["the Epson colour proofer"]
    site: ["head office"]
    started_at: ["yesterday evening"]
    impact: ["the art department, we are seven"]
    urgency: ["we're sending proofs to a bureau for now, costs a bit but it works"]
    reporter_name: ["Inês Carvalho"]
    contact: ["ines.carvalho@example.co.jp"]
  expect:
    symptom: {contains: "stripes"}
    affected: ["proofer-tokyo-01"]
    started_at: {between: ["2027-08-18T17:00:00+09:00", "2027-08-18T21:00:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Inês Carvalho"
    contact: "ines.carvalho@example.co.jp"

- id: en-008
  tags: [plain]
  lang: en
  now: "2027-09-21T15:15:00+01:00"
  timezone: Europe/London
  opening:
    - "office phones aren't ringing"
  told: [symptom, affected]
  answers:
    symptom: ["calls go straight to voicemail without ringing"]
    affected: ["the Teams phone"]
    site: ["Edinburgh"]
    started_at: ["ten to three"]
    impact: ["every extension in this office"]
    urgency: ["we're the order line and can't take a single call, no other way for them to reach us"]
    reporter_name: ["it's Hamish, Hamish Baird"]
    contact: ["not the desk line, obviously. hamish.baird@example.com"]
  expect:
    symptom: {contains: "ringing"}
    affected: ["telephones"]
    started_at: {between: ["2027-09-21T14:45:00+01:00", "2027-09-21T14:55:00+01:00"]}
    impact: site
    urgency: blocked
    reporter_name: "Hamish Baird"
    contact: "hamish.baird@example.com"
    site: "Edinburgh Office"

- id: en-009
  tags: [plain]
  lang: en
  now: "2027-10-07T09:35:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "the thing where authors send in their manuscripts sorts my list backwards"
  told: [symptom]
  answers:
    symptom: ["oldest on top, it's sorted backwards"]
    affected: ["submissions portal, that's the name"]
    site: ["home, in Tampines"]
    started_at: ["2 days ago"]
    impact: ["nobody but me"]
    urgency: ["mildly annoying, zero rush"]
    reporter_name: ["Nurul Aisyah"]
    contact: ["nurul.aisyah@example.com thanks"]
  expect:
    symptom: {contains: "backwards"}
    affected: ["submissions"]
    started_at: {between: ["2027-10-05T00:00:00+08:00", "2027-10-05T23:59:00+08:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "Nurul Aisyah"
    contact: "nurul.aisyah@example.com"

- id: en-010
  tags: [plain]
  lang: en
  now: "2027-11-10T17:40:00+01:00"
  timezone: Europe/Paris
  opening:
    - "Hello, the rights database does not answer more"
  told: [symptom, affected]
  answers:
    symptom: ["I have a timeout at each request, it does not answer"]
    affected: ["rights database"]
    site: ["I am in Lyon, teleworking"]
    started_at: ["since 16h30"]
    impact: ["we are four in foreign rights, all the same"]
    urgency: ["impossible to work, we have no copy of the contracts"]
    reporter_name: ["I am Maëlle Fournier"]
    contact: ["+33 1 99 00 41 27"]
  expect:
    symptom: {contains: ["answer", "timeout"]}
    affected: ["rights-db"]
    started_at: {between: ["2027-11-10T16:25:00+01:00", "2027-11-10T16:35:00+01:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Maëlle Fournier"
    contact: "+33199004127"

- id: en-011
  tags: [all-in-one]
  lang: en
  now: "2027-01-19T11:30:00+00:00"
  timezone: Europe/London
  opening:
    - "Euan Petrie here from production. The prepress portal has rejected every PDF since 10:45. All three of us on the desk are hit and we've no other way of getting pages out, so we're at a halt. Reach me on 0131 496 0571."
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["every PDF is rejected"]
    affected: ["prepress portal"]
    site: ["Edinburgh"]
    started_at: ["10:45"]
    impact: ["three of us"]
    urgency: ["at a halt"]
    reporter_name: ["Euan Petrie"]
    contact: ["0131 496 0571"]
  expect:
    symptom: {contains: "reject"}
    affected: ["prepress-portal"]
    started_at: {between: ["2027-01-19T10:40:00+00:00", "2027-01-19T10:50:00+00:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Euan Petrie"
    contact: "+441314960571"

- id: en-012
  tags: [all-in-one, pasted-email]
  lang: en
  now: "2027-02-17T15:00:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "Dear IT,\n\nThe circulation console has been freezing on and off since 1.30pm. It affects our Reader Services team of six. We can carry on by refreshing the page.\n\nWarm regards,\nPriya Raghunathan\nReader Services Lead, Aobato Press\npriya.r@example.com"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["it keeps freezing"]
    affected: ["circulation console"]
    site: ["Singapore"]
    started_at: ["1.30pm"]
    impact: ["six of us"]
    urgency: ["we refresh and carry on"]
    reporter_name: ["Priya Raghunathan"]
    contact: ["priya.r@example.com"]
  expect:
    symptom: {contains: "freez"}
    affected: ["circulation"]
    started_at: {between: ["2027-02-17T13:25:00+08:00", "2027-02-17T13:35:00+08:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Priya Raghunathan"
    contact: "priya.r@example.com"

- id: en-013
  tags: [all-in-one, pasted-error]
  lang: en
  now: "2027-03-25T18:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "distribution hub refuses my upload with \"ERROR RSC-012: Fragment identifier is not defined\", started 18:10. just me. not urgent, the book isn't out until autumn"
  told: [symptom, affected, started_at, impact, urgency]
  answers:
    symptom: ["it refuses the upload"]
    affected: ["distribution hub"]
    site: ["home"]
    started_at: ["18:10"]
    impact: ["just me"]
    urgency: ["it can wait"]
    reporter_name: ["Theo Marsh"]
    contact: ["theo.marsh@example.com"]
  expect:
    symptom: {contains: "refuse"}
    affected: ["ebook-hub"]
    started_at: {between: ["2027-03-25T18:05:00+09:00", "2027-03-25T18:15:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "Theo Marsh"
    contact: "theo.marsh@example.com"
    error_message: {contains: "RSC-012"}

- id: en-014
  tags: [all-in-one, angry]
  lang: en
  now: "2027-04-27T08:50:00+01:00"
  timezone: Europe/London
  opening:
    - "This is ridiculous. The paywall has locked out ALL our subscribers since 7am, nobody can read anything and there is no workaround. My name is Gordon Leckie, gordon.leckie@example.com. Get someone on it."
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["Subscribers are locked out."]
    affected: ["The PAYWALL."]
    site: ["Edinburgh"]
    started_at: ["7am, as I said"]
    impact: ["All subscribers."]
    urgency: ["No workaround."]
    reporter_name: ["Gordon Leckie"]
    contact: ["gordon.leckie@example.com"]
  expect:
    symptom: {contains: "locked out"}
    affected: ["paywall"]
    started_at: {between: ["2027-04-27T06:55:00+01:00", "2027-04-27T07:05:00+01:00"]}
    impact: everyone
    urgency: blocked
    reporter_name: "Gordon Leckie"
    contact: "gordon.leckie@example.com"

- id: en-015
  tags: [all-in-one]
  lang: en
  now: "2027-06-03T10:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "rtr-kyoto-01 / ~8% packet loss / since 09:40 / whole Kyoto office / slow but usable / oncall-kai@example.com"
  told: [symptom, affected, started_at, impact, urgency, contact]
  answers:
    symptom: ["packet loss"]
    affected: ["rtr-kyoto-01"]
    site: ["Kyoto"]
    started_at: ["09:40"]
    impact: ["whole office"]
    urgency: ["usable"]
    reporter_name: ["Kai Lindgren"]
    contact: ["oncall-kai@example.com"]
  expect:
    symptom: {contains: "packet loss"}
    affected: ["rtr-kyoto-01"]
    started_at: {between: ["2027-06-03T09:35:00+09:00", "2027-06-03T09:45:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "Kai Lindgren"
    contact: "oncall-kai@example.com"
    site: "Kyoto Branch"

- id: en-016
  tags: [all-in-one, negation]
  lang: en
  now: "2027-09-09T12:15:00+01:00"
  timezone: Europe/London
  opening:
    - "Hiya, I'm Bex Adeyemi. Email's fine, it's the campaign platform that shows blank previews, since yesterday at 3pm. Only on my login. I'm not blocked, I just send myself a test instead."
  told: [symptom, affected, started_at, impact, urgency, reporter_name]
  answers:
    symptom: ["blank previews"]
    affected: ["campaign platform"]
    site: ["Leith, wfh"]
    started_at: ["3pm yesterday"]
    impact: ["only mine"]
    urgency: ["got a workaround"]
    reporter_name: ["Bex Adeyemi"]
    contact: ["bex@example.net"]
  expect:
    symptom: {contains: "blank"}
    affected: ["newsletters"]
    started_at: {between: ["2027-09-08T14:55:00+01:00", "2027-09-08T15:05:00+01:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Bex Adeyemi"
    contact: "bex@example.net"

- id: en-017
  tags: [correction, correction-at-review]
  lang: en
  now: "2027-01-27T14:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Connect Fonts won't activate anything"
  told: [symptom, affected]
  answers:
    symptom: ["fonts won't activate, the dot stays grey"]
    affected: ["Connect Fonts"]
    site: ["Tokyo office"]
    started_at: ["1pm"]
    impact: ["me alone"]
    urgency: ["I can't touch any of my layouts until it's back"]
    reporter_name: ["Sunniva Holt"]
    contact: ["s.holt@example.com"]
  at_review:
    - "hang on, the other designers have just told me they've got it too, so it's our whole team"
  expect:
    symptom: {contains: "activate"}
    affected: ["connect-fonts"]
    started_at: {between: ["2027-01-27T12:55:00+09:00", "2027-01-27T13:05:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Sunniva Holt"
    contact: "s.holt@example.com"

- id: en-018
  tags: [correction, correction-midway, x-not-y]
  lang: en
  now: "2027-03-03T10:40:00+00:00"
  timezone: Europe/London
  opening:
    - "the sales ledger logs me out whenever I save"
  told: [symptom, affected]
  answers:
    symptom: ["logs me out on save"]
    affected: ["sales ledger"]
    site: ["Edinburgh"]
    started_at: ["10ish"]
    impact: ["only me afaik"]
    urgency: ["second attempt usually sticks so I'm getting by"]
    reporter_name:
      - "sorry, I meant the royalty system, not the sales ledger"
      - "Alasdair Quinn"
    contact: ["a.quinn@example.com"]
  expect:
    symptom: {contains: "logs me out"}
    affected: ["royalties"]
    started_at: {between: ["2027-03-03T09:40:00+00:00", "2027-03-03T10:20:00+00:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Alasdair Quinn"
    contact: "a.quinn@example.com"

- id: en-019
  tags: [correction, correction-twice]
  lang: en
  now: "2027-05-20T16:00:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "WordPress is losing our image captions"
  told: [symptom, affected]
  answers:
    symptom: ["captions vanish after publishing"]
    affected: ["WordPress"]
    site: ["Singapore"]
    started_at: ["2pm"]
    impact: ["the online desk, five people"]
    urgency: ["we retype them and they stay the second time"]
    reporter_name: ["Marcus Goh"]
    contact: ["marcus.goh@example.com"]
  at_review:
    - "start time should be 11am"
    - "argh, checked the revision log, make that 10:15"
  expect:
    symptom: {contains: "caption"}
    affected: ["cms"]
    started_at: {between: ["2027-05-20T10:10:00+08:00", "2027-05-20T10:20:00+08:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Marcus Goh"
    contact: "marcus.goh@example.com"

- id: en-020
  tags: [correction, add-affected]
  lang: en
  now: "2027-07-21T09:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Outlook keeps asking me to sign in"
  told: [symptom, affected]
  answers:
    symptom: ["endless sign in prompts"]
    affected: ["Outlook"]
    site: ["at home in Kamakura"]
    started_at: ["8:40"]
    impact: ["just myself"]
    urgency: ["can't get past it on any device, I can't work"]
    reporter_name: ["Leonie Baptiste"]
    contact: ["090-5550-0244"]
  at_review:
    - "the VPN is doing it too, can you put that on as well"
  expect:
    symptom: {contains: "sign in"}
    affected: ["email", "vpn"]
    started_at: {between: ["2027-07-21T08:35:00+09:00", "2027-07-21T08:45:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Leonie Baptiste"
    contact: "+819055500244"

- id: en-021
  tags: [correction, remove-affected]
  lang: en
  now: "2027-10-19T11:45:00+01:00"
  timezone: Europe/London
  opening:
    - "proofing app and the picture library are both timing out"
  told: [symptom, affected]
  answers:
    symptom: ["timing out on load"]
    affected: ["proofing app and picture library"]
    site: ["Edinburgh"]
    started_at: ["11:15"]
    impact: ["three proofreaders"]
    urgency: ["we've gone back to paper for the moment"]
    reporter_name: ["Ishbel Rennie"]
    contact: ["ishbel@example.org"]
  at_review:
    - "picture library turns out to be fine, take that one off"
  expect:
    symptom: {contains: "timing out"}
    affected: ["proofing-app"]
    started_at: {between: ["2027-10-19T11:10:00+01:00", "2027-10-19T11:20:00+01:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Ishbel Rennie"
    contact: "ishbel@example.org"

- id: en-022
  tags: [correction, invalid-correction]
  lang: en
  now: "2027-12-02T13:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "film scanner makes a squeaking noise"
  told: [symptom, affected]
  answers:
    symptom: ["squeaking as the holder goes in, scans look normal"]
    affected: ["film scanner"]
    site: ["head office"]
    started_at: ["noon today"]
    impact: ["I'm its only user"]
    urgency: ["whenever someone is passing, no hurry"]
    reporter_name: ["Anton Weiss"]
    contact: ["anton.weiss@example.co.jp"]
  at_review:
    - "change my contact to 555-12"
  expect:
    symptom: {contains: "squeak"}
    affected: ["scanner-tokyo-01"]
    started_at: {between: ["2027-12-02T11:55:00+09:00", "2027-12-02T12:05:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "Anton Weiss"
    contact: "anton.weiss@example.co.jp"

- id: en-023
  tags: [side-question]
  lang: en
  now: "2027-02-11T09:15:00+00:00"
  timezone: Europe/London
  opening:
    - "My YubiKey isn't being recognised"
  told: [symptom, affected]
  answers:
    symptom: ["not recognised when I plug it in"]
    affected: ["the YubiKey"]
    site: ["home, Dunbar"]
    started_at: ["five to nine"]
    impact: ["me only"]
    urgency: ["can't sign in to anything, so no work is happening"]
    reporter_name:
      - {say: "how many wrong PIN attempts before the key gets blocked?", status: ANSWER, source: security-keys.md}
      - "Catriona Bell"
    contact: ["catriona.bell@example.com"]
  expect:
    symptom: {contains: "recognised"}
    affected: ["staff-login"]
    started_at: {between: ["2027-02-11T08:50:00+00:00", "2027-02-11T09:00:00+00:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Catriona Bell"
    contact: "catriona.bell@example.com"

- id: en-024
  tags: [side-question, small-talk]
  lang: en
  now: "2027-06-25T15:30:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "pouring with rain here, thank goodness it's Friday"
    - "anyway, the submissions portal hangs when I add a reader"
  told: [symptom, affected]
  answers:
    symptom: ["it hangs on Add reader"]
    affected: ["submissions portal"]
    site: ["Singapore office"]
    started_at: ["an hour ago"]
    impact: ["only me I think"]
    urgency: ["goes through on the third go or so"]
    reporter_name: ["Oliver Pang"]
    contact:
      - {say: "how long does an outside reader's invitation link stay valid?", status: ANSWER, source: submissions-portal.md}
      - "opang@example.com"
  expect:
    symptom: {contains: "hang"}
    affected: ["submissions"]
    started_at: {between: ["2027-06-25T14:15:00+08:00", "2027-06-25T14:45:00+08:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Oliver Pang"
    contact: "opang@example.com"

- id: en-025
  tags: [side-question, cross-language, dont-know]
  lang: en
  now: "2027-08-04T11:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "The photo archive shows the wrong thumbnails"
  told: [symptom, affected]
  answers:
    symptom: ["wrong thumbnails, though the full image is right"]
    affected: ["photo archive"]
    site: ["Kyoto"]
    started_at: ["couldn't tell you, I've been on leave for a month"]
    impact: ["my two assistants and I"]
    urgency: ["not pressing at all"]
    reporter_name: ["Renata Sokol"]
    contact: ["renata.sokol@example.com"]
  at_review:
    - {say: "what does the snowflake mark on a photo in the archive mean?", status: ANSWER, source: photo-archive.md}
  expect:
    symptom: {contains: "thumbnail"}
    affected: ["photo-archive"]
    started_at: unknown
    impact: team
    urgency: minor
    reporter_name: "Renata Sokol"
    contact: "renata.sokol@example.com"

- id: en-026
  tags: [unanswerable-question]
  lang: en
  now: "2027-09-15T14:25:00+01:00"
  timezone: Europe/London
  opening:
    - "Edinburgh copier is creasing every page"
  told: [symptom, affected]
  answers:
    symptom: ["creasing down the left side"]
    affected: ["the Edinburgh copier"]
    site: ["Edinburgh"]
    started_at: ["this morning"]
    impact: ["the entire office uses it"]
    urgency: ["pages are readable so we're coping"]
    reporter_name:
      - {say: "unrelated, but where do I get a permit for the bike shed?", status: ANSWER, source: none}
      - "Fraser Imrie"
    contact: ["0131 496 0288"]
  expect:
    symptom: {contains: "creas"}
    affected: ["mfp-edi-01"]
    started_at: {between: ["2027-09-15T06:00:00+01:00", "2027-09-15T12:00:00+01:00"]}
    impact: site
    urgency: degraded
    reporter_name: "Fraser Imrie"
    contact: "+441314960288"
    site: "Edinburgh Office"

- id: en-027
  tags: [lookup]
  lang: en
  now: "2027-11-16T07:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - {say: "what's the on-call number for Sales Systems?", status: ANSWER, lookup: get_team_contact}
    - "the wholesaler orders didn't import at 7 this morning"
  told: [symptom, affected]
  answers:
    symptom: ["nothing was imported"]
    affected: ["EDI"]
    site: ["Saitama depot"]
    started_at: ["07:00"]
    impact: ["everyone at the depot"]
    urgency: ["no orders means no picking, we're all idle"]
    reporter_name: ["Paulo Nakandakari"]
    contact: ["048-555-0119"]
  expect:
    symptom: {contains: "import"}
    affected: ["edi-orders"]
    started_at: {between: ["2027-11-16T06:55:00+09:00", "2027-11-16T07:05:00+09:00"]}
    impact: site
    urgency: blocked
    reporter_name: "Paulo Nakandakari"
    contact: "+81485550119"
    site: "Saitama Depot"

- id: en-028
  tags: [lookup]
  lang: en
  now: "2027-12-14T10:10:00+00:00"
  timezone: Europe/London
  opening:
    - {say: "is the prepress portal up at the moment?", status: ANSWER, lookup: check_service_status}
    - "my uploads to the prepress portal stall halfway"
  told: [symptom, affected]
  answers:
    symptom: ["uploads stall"]
    affected: ["prepress portal"]
    site: ["Stirling, from home"]
    started_at: ["9:35"]
    impact: ["seems to be my account alone"]
    urgency: ["they finish if I retry a few times"]
    reporter_name: ["Nell Garvie"]
    contact: ["nell.garvie@example.com"]
  expect:
    symptom: {contains: "stall"}
    affected: ["prepress-portal"]
    started_at: {between: ["2027-12-14T09:30:00+00:00", "2027-12-14T09:40:00+00:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Nell Garvie"
    contact: "nell.garvie@example.com"

- id: en-029
  tags: [question-and-value]
  lang: en
  now: "2027-01-13T16:45:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "Teams phone audio is robotic on my calls"
  told: [symptom, affected]
  answers:
    symptom: ["robotic voices both ways"]
    affected: ["Teams phone"]
    site: ["Singapore"]
    started_at: ["from 4pm"]
    impact: ["just my line"]
    urgency: ["using my mobile instead"]
    reporter_name:
      - {say: "Farid Osman. Also, how long are voicemail messages kept?", status: ANSWER, source: telephones.md}
    contact: ["farid.osman@example.com"]
  expect:
    symptom: {contains: "robotic"}
    affected: ["telephones"]
    started_at: {between: ["2027-01-13T15:55:00+08:00", "2027-01-13T16:05:00+08:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Farid Osman"
    contact: "farid.osman@example.com"

- id: en-030
  tags: [why-do-you-ask]
  lang: en
  now: "2027-03-18T10:30:00-04:00"
  timezone: America/New_York
  opening:
    - "Outlook search returns nothing"
  told: [symptom, affected]
  answers:
    symptom: ["search returns nothing, even for today's mail"]
    affected: ["Outlook"]
    site: ["Brooklyn"]
    started_at: ["yesterday around 4 in the afternoon"]
    impact: ["only my mailbox"]
    urgency: ["I can scroll to find things, it's just slow going"]
    reporter_name:
      - {say: "what do you need my name for?", status: ANSWER}
      - "ok. Judith Abramowitz"
    contact: ["jabramowitz@example.com"]
  expect:
    symptom: {contains: "search"}
    affected: ["email"]
    started_at: {between: ["2027-03-17T15:40:00-04:00", "2027-03-17T16:20:00-04:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Judith Abramowitz"
    contact: "jabramowitz@example.com"

- id: en-031
  tags: [invalid-then-valid]
  lang: en
  now: "2027-04-08T13:00:00+01:00"
  timezone: Europe/London
  opening:
    - "subscription console won't export to CSV"
  told: [symptom, affected]
  answers:
    symptom: ["the export button does nothing"]
    affected: ["subscription console"]
    site: ["Edinburgh"]
    started_at: ["12:20"]
    impact: ["both of us in renewals"]
    urgency: ["the report's not due for three weeks so it can wait"]
    reporter_name: ["Kirsty Mowat"]
    contact:
      - "kirsty.mowat@example"
      - "oops lost the end, kirsty.mowat@example.com"
  expect:
    symptom: {contains: "export"}
    affected: ["circulation"]
    started_at: {between: ["2027-04-08T12:15:00+01:00", "2027-04-08T12:25:00+01:00"]}
    impact: team
    urgency: minor
    reporter_name: "Kirsty Mowat"
    contact: "kirsty.mowat@example.com"

- id: en-032
  tags: [invalid-then-valid]
  lang: en
  now: "2027-05-26T09:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "production NAS has gone read-only"
  told: [symptom, affected]
  answers:
    symptom: ["read-only, nothing saves"]
    affected: ["production NAS"]
    site: ["head office"]
    started_at:
      - "tomorrow at 9"
      - "sorry, no coffee yet. today at 9"
    impact: ["the layout team, eight of us"]
    urgency: ["we can't save anywhere else, work has stopped"]
    reporter_name: ["Hugo Lemaire"]
    contact:
      - "03-5550"
      - "03-5555-0246"
  expect:
    symptom: {contains: "read-only"}
    affected: ["nas-tokyo-01"]
    started_at: {between: ["2027-05-26T08:55:00+09:00", "2027-05-26T09:05:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Hugo Lemaire"
    contact: "+81355550246"

- id: en-033
  tags: [different-field, colleague-mentioned]
  lang: en
  now: "2027-07-13T15:50:00+01:00"
  timezone: Europe/London
  opening:
    - "Rory Gilchrist told me to report this: the rights database shows duplicate rows"
  told: [symptom, affected]
  answers:
    symptom: ["duplicate rows for each contract"]
    affected: ["rights database"]
    site: ["Edinburgh"]
    started_at: ["half two"]
    impact: ["Rory and me, plus our intern"]
    urgency: ["we can work round them"]
    reporter_name:
      - "best address is t.oyelaran@example.com"
      - "Temi Oyelaran"
    contact: ["t.oyelaran@example.com"]
  expect:
    symptom: {contains: "duplicate"}
    affected: ["rights-db"]
    started_at: {between: ["2027-07-13T14:25:00+01:00", "2027-07-13T14:35:00+01:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Temi Oyelaran"
    contact: "t.oyelaran@example.com"

- id: en-034
  tags: [several-fields]
  lang: en
  now: "2027-08-24T11:20:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "newsletter tool won't load"
  told: [symptom, affected]
  answers:
    symptom: ["white page, won't load"]
    affected: ["newsletter tool"]
    site: ["Singapore"]
    started_at: ["from 10:50, and it's all four of us in marketing, none of us can work without it"]
    impact: ["the four of us"]
    urgency: ["fully stuck"]
    reporter_name: ["Grace Lim, grace.lim@example.com"]
    contact: ["grace.lim@example.com"]
  expect:
    symptom: {contains: "load"}
    affected: ["newsletters"]
    started_at: {between: ["2027-08-24T10:45:00+08:00", "2027-08-24T10:55:00+08:00"]}
    impact: team
    urgency: blocked
    reporter_name: "Grace Lim"
    contact: "grace.lim@example.com"

- id: en-035
  tags: [distractor-numbers, pasted-error]
  lang: en
  now: "2027-10-12T14:35:00+01:00"
  timezone: Europe/London
  opening:
    - "InDesign 22.0.1 won't export job 0945, pages 112-130. It says \"Failed to Export the PDF file\""
  told: [symptom, affected]
  answers:
    symptom: ["export fails"]
    affected: ["InDesign"]
    site: ["Edinburgh"]
    started_at: ["13:55"]
    impact: ["only my machine"]
    urgency: ["a colleague can export it for me"]
    reporter_name: ["Lachlan Frew"]
    contact: ["0131 496 0733"]
  expect:
    symptom: {contains: "export"}
    affected: ["indesign"]
    started_at: {between: ["2027-10-12T13:50:00+01:00", "2027-10-12T14:00:00+01:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "Lachlan Frew"
    contact: "+441314960733"
    error_message: {contains: "Failed to Export the PDF file"}

- id: en-036
  tags: [not-in-inventory]
  lang: en
  now: "2027-11-24T10:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "The franking machine has died"
  told: [symptom, affected]
  answers:
    symptom: ["died, no lights at all"]
    affected: ["the franking machine"]
    site: ["post room at the Kyoto branch"]
    started_at: ["half past eight"]
    impact: ["the two of us in the post room"]
    urgency: ["we're sticking stamps on by hand"]
    reporter_name: ["Miriam Castellanos"]
    contact: ["075-555-0134"]
  expect:
    symptom: {contains: "died"}
    affected: {contains: "franking"}
    started_at: {between: ["2027-11-24T08:25:00+09:00", "2027-11-24T08:35:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "Miriam Castellanos"
    contact: "+81755550134"
    site: "Kyoto Branch"

- id: en-037
  tags: [not-in-inventory, dont-know]
  lang: en
  now: "2027-02-23T16:10:00+00:00"
  timezone: Europe/London
  opening:
    - "Trello has lost the labels on my board"
  told: [symptom, affected]
  answers:
    symptom: ["labels are gone"]
    affected: ["Trello"]
    site: ["my kitchen in Dundee"]
    started_at: ["honestly no clue"]
    impact: ["it's a private board so just me"]
    urgency: ["low priority"]
    reporter_name: ["Sam Ng"]
    contact: ["sam.ng@example.net"]
  expect:
    symptom: {contains: "labels"}
    affected: {contains: "trello"}
    started_at: unknown
    impact: one_person
    urgency: minor
    reporter_name: "Sam Ng"
    contact: "sam.ng@example.net"
    site: {contains: "Dundee"}

- id: en-038
  tags: [report-as-question]
  lang: en
  now: "2027-06-09T09:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "any idea why the proofing app closes as soon as I open a galley?"
  told: [symptom, affected]
  answers:
    symptom: ["it closes straight away"]
    affected: ["proofing app"]
    site: ["head office, 5th floor"]
    started_at: ["quarter to nine"]
    impact: ["the person next to me is OK, so mine only"]
    urgency: ["no paper copy, so I'm dead in the water"]
    reporter_name: ["Yasmin Farouk"]
    contact: ["y.farouk@example.co.jp"]
  expect:
    symptom: {contains: "closes"}
    affected: ["proofing-app"]
    started_at: {between: ["2027-06-09T08:40:00+09:00", "2027-06-09T08:50:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "Yasmin Farouk"
    contact: "y.farouk@example.co.jp"

- id: en-039
  tags: [misspelt-device, distractor-numbers]
  lang: en
  now: "2027-09-28T08:20:00+08:00"
  timezone: Asia/Singapore
  opening:
    - "fw-sing-01 rebooting in a loop on 7.4.3, 14 restarts so far"
  told: [symptom]
  answers:
    symptom: ["rebooting over and over"]
    affected: ["fw-sin-01"]
    site: ["Singapore"]
    started_at: ["07:35"]
    impact: ["entire Singapore office"]
    urgency: ["no connectivity at all, no standby unit"]
    reporter_name: ["Arjun Pillai"]
    contact: ["+65 6555 0187"]
  expect:
    symptom: {contains: "reboot"}
    affected: ["fw-sin-01"]
    started_at: {between: ["2027-09-28T07:30:00+08:00", "2027-09-28T07:40:00+08:00"]}
    impact: site
    urgency: blocked
    reporter_name: "Arjun Pillai"
    contact: "+6565550187"
    site: "Singapore Office"

- id: en-040
  tags: [greeting-only]
  lang: en
  now: "2027-12-07T12:40:00+00:00"
  timezone: Europe/London
  opening:
    - "hello?"
    - "is this where I tell IT about things"
  told: []
  answers:
    symptom: ["the footer on the magazine website has a broken icon"]
    affected: ["magazine website"]
    site: ["Edinburgh"]
    started_at: ["spotted it at 12:15"]
    impact: ["every visitor sees it"]
    urgency: ["only cosmetic, fix it when you like"]
    reporter_name: ["they call me Dot"]
    contact: ["dot.kerr@example.com"]
  expect:
    symptom: {contains: "footer"}
    affected: ["magazine-sites"]
    started_at: {between: ["2027-12-07T12:10:00+00:00", "2027-12-07T12:20:00+00:00"]}
    impact: everyone
    urgency: minor
    reporter_name: "Dot"
    contact: "dot.kerr@example.com"

- id: ja-001
  tags: [plain]
  lang: ja
  now: "2027-01-20T10:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "インデザインが固まります"
  told: [symptom, affected]
  answers:
    symptom: ["ルビを振ろうとすると固まります"]
    affected: ["インデザインです"]
    site: ["本社の制作部"]
    started_at: ["9時半ごろから"]
    impact: ["周りは平気そうなので自分だけかと"]
    urgency: ["組版が一切できず、手が止まっています"]
    reporter_name: ["制作の蓮見です"]
    contact: ["hasumi@example.co.jp"]
  expect:
    symptom: {contains: "固ま"}
    affected: ["indesign"]
    started_at: {between: ["2027-01-20T09:15:00+09:00", "2027-01-20T09:45:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "蓮見"
    contact: "hasumi@example.co.jp"

- id: ja-002
  tags: [plain]
  lang: ja
  now: "2027-02-18T14:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "お世話になっております。印税システムの動作が大変遅くなっております。"
  told: [symptom, affected]
  answers:
    symptom: ["伝票を一件開くのに一分ほどかかり、遅い状況です。"]
    affected: ["印税システムでございます。"]
    site: ["東京本社でございます。"]
    started_at: ["本日13時頃からでございます。"]
    impact: ["経理部の担当4名です。"]
    urgency: ["時間はかかりますが、処理自体は進められております。"]
    reporter_name: ["鵜飼佐和子と申します。"]
    contact: ["03-5555-0211へお願いいたします。"]
  expect:
    symptom: {contains: "遅"}
    affected: ["royalties"]
    started_at: {between: ["2027-02-18T12:45:00+09:00", "2027-02-18T13:15:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "鵜飼佐和子"
    contact: "+81355550211"

- id: ja-003
  tags: [plain]
  lang: ja
  now: "2027-03-11T21:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "雑誌サイト落ちてる"
  told: [symptom, affected]
  answers:
    symptom: ["どのページも真っ白、落ちてる"]
    affected: ["雑誌サイト"]
    site: ["自宅"]
    started_at: ["20分前"]
    impact: ["読者全員"]
    urgency: ["完全に見れない。迂回もむり"]
    reporter_name: ["国分"]
    contact: ["09055500262"]
  expect:
    symptom: {contains: "落ち"}
    affected: ["magazine-sites"]
    started_at: {between: ["2027-03-11T21:00:00+09:00", "2027-03-11T21:20:00+09:00"]}
    impact: everyone
    urgency: blocked
    reporter_name: "国分"
    contact: "+819055500262"

- id: ja-004
  tags: [plain]
  lang: ja
  now: "2027-04-21T11:05:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "無線LANがぶちぶち切れるんやけど"
  told: [symptom, affected]
  answers:
    symptom: ["つないでもすぐ切れるねん"]
    affected: ["無線LAN"]
    site: ["京都支社です"]
    started_at: ["朝からずっと"]
    impact: ["支社のもん全員やね"]
    urgency: ["有線さしたら仕事はできてます"]
    reporter_name: ["西陣孝太郎です"]
    contact: ["075-555-0156"]
  expect:
    symptom: {contains: "切れる"}
    affected: ["wifi"]
    started_at: {between: ["2027-04-21T06:00:00+09:00", "2027-04-21T10:00:00+09:00"]}
    impact: site
    urgency: degraded
    reporter_name: "西陣孝太郎"
    contact: "+81755550156"
    site: "Kyoto Branch"

- id: ja-005
  tags: [plain]
  lang: ja
  now: "2027-05-14T16:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "写真アーカイブのお気に入りの並び順がおかしいです"
  told: [symptom, affected]
  answers:
    symptom: ["並び順が毎回ばらばらになります"]
    affected: ["写真アーカイブ"]
    site: ["在宅です、調布"]
    started_at: ["おとといからです"]
    impact: ["わたしのアカウントだけみたいです"]
    urgency: ["全然急ぎじゃないので、お手すきのときで"]
    reporter_name: ["小鳥遊まどかです！"]
    contact: ["madoka.t@example.com"]
  expect:
    symptom: {contains: "並び順"}
    affected: ["photo-archive"]
    started_at: {between: ["2027-05-12T00:00:00+09:00", "2027-05-12T23:59:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "小鳥遊まどか"
    contact: "madoka.t@example.com"

- id: ja-006
  tags: [plain]
  lang: ja
  now: "2027-06-22T08:35:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "販売管理システムが立ち上がらん"
  told: [symptom, affected]
  answers:
    symptom: ["アイコンを押しても立ち上がらん"]
    affected: ["販売管理"]
    site: ["埼玉の流通センター"]
    started_at: ["８時１０分"]
    impact: ["センターの全員"]
    urgency: ["伝票が出せんので出荷が全部止まっとる"]
    reporter_name: ["大河原だ"]
    contact: ["０４８－５５５－０１２７"]
  expect:
    symptom: {contains: "立ち上が"}
    affected: ["sales-system"]
    started_at: {between: ["2027-06-22T08:05:00+09:00", "2027-06-22T08:15:00+09:00"]}
    impact: site
    urgency: blocked
    reporter_name: "大河原"
    contact: "+81485550127"
    site: "Saitama Depot"

- id: ja-007
  tags: [plain]
  lang: ja
  now: "2027-07-15T13:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "色校正機の出力が青かぶりしてます"
  told: [symptom, affected]
  answers:
    symptom: ["肌色が青かぶりして出ます"]
    affected: ["色校正機"]
    site: ["本社3階"]
    started_at: ["昨日の夕方から"]
    impact: ["デザイン室の5人"]
    urgency: ["外の出力屋さんに頼んでしのいでます"]
    reporter_name: ["芹沢ユウ"]
    contact: ["serizawa@example.com でお願いします"]
  expect:
    symptom: {contains: "青かぶり"}
    affected: ["proofer-tokyo-01"]
    started_at: {between: ["2027-07-14T16:00:00+09:00", "2027-07-14T19:00:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "芹沢ユウ"
    contact: "serizawa@example.com"

- id: ja-008
  tags: [plain]
  lang: ja
  now: "2027-09-08T09:20:00+01:00"
  timezone: Europe/London
  opening:
    - "出張先からVPNに入れません"
  told: [symptom, affected]
  answers:
    symptom: ["認証のあとで止まって入れません"]
    affected: ["VPNです"]
    site: ["ロンドンのホテルです"]
    started_at: ["こちらの時間で8時半からです"]
    impact: ["出張者は私一人です"]
    urgency: ["資料が全部社内にあり、何もできません"]
    reporter_name: ["版権部の真壁と申します"]
    contact: ["+81 80 5550 0273"]
  expect:
    symptom: {contains: "入れません"}
    affected: ["vpn"]
    started_at: {between: ["2027-09-08T08:25:00+01:00", "2027-09-08T08:35:00+01:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "真壁"
    contact: "+818055500273"

- id: ja-009
  tags: [plain]
  lang: ja
  now: "2027-10-20T15:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "すみません、校正アプリの同期、とてもおそいです"
  told: [symptom, affected]
  answers:
    symptom: ["赤字の同期がおそいです。10分かかります"]
    affected: ["校正アプリ"]
    site: ["本社にいます"]
    started_at: ["午後2時からです"]
    impact: ["校閲のチーム、3人です"]
    urgency: ["待ちますと、できます。仕事はできます"]
    reporter_name: ["わたしはリン・シャオユです"]
    contact: ["xiaoyu.lin@example.com"]
  expect:
    symptom: {contains: "おそい"}
    affected: ["proofing-app"]
    started_at: {between: ["2027-10-20T13:55:00+09:00", "2027-10-20T14:05:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "リン・シャオユ"
    contact: "xiaoyu.lin@example.com"

- id: ja-010
  tags: [plain]
  lang: ja
  now: "2027-11-18T17:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "著者さんが原稿を送ってくるサイト、トップの案内文に誤字があります"
  told: [symptom]
  answers:
    symptom: ["「応募」が「応慕」という誤字になってます"]
    affected: ["投稿ポータルです"]
    site: ["京都"]
    started_at: ["気づいたのは16時半"]
    impact: ["社外の利用者みなさんに見えてます"]
    urgency: ["機能には関係ないので来週でも大丈夫です"]
    reporter_name: ["綾部千尋"]
    contact: ["ayabe@example.org"]
  expect:
    symptom: {contains: "誤字"}
    affected: ["submissions"]
    started_at: {between: ["2027-11-18T16:25:00+09:00", "2027-11-18T16:35:00+09:00"]}
    impact: everyone
    urgency: minor
    reporter_name: "綾部千尋"
    contact: "ayabe@example.org"

- id: ja-011
  tags: [all-in-one]
  lang: ja
  now: "2027-01-28T18:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "文芸編集部の鳴海航です。17時45分から入稿ポータルにPDFを上げられません。部員6人とも同じで、ほかに入稿手段がなく作業が止まっています。連絡は080-5550-0284まで。"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["PDFを上げられません"]
    affected: ["入稿ポータル"]
    site: ["本社"]
    started_at: ["17時45分"]
    impact: ["部員6人"]
    urgency: ["止まっています"]
    reporter_name: ["鳴海航"]
    contact: ["080-5550-0284"]
  expect:
    symptom: {contains: "上げられ"}
    affected: ["prepress-portal"]
    started_at: {between: ["2027-01-28T17:40:00+09:00", "2027-01-28T17:50:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "鳴海航"
    contact: "+818055500284"

- id: ja-012
  tags: [all-in-one, pasted-email]
  lang: ja
  now: "2027-03-16T11:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "社内IT ご担当者様\n\nお疲れさまです。読者サービス課の柊です。\n本日10時より、定期購読システムで検索が時々失敗します。\n課内の5名で発生しておりますが、再検索すれば業務は続けられます。\nご確認のほどお願いいたします。\n\n--\n青鳩出版 読者サービス課\n柊 奈緒\nhiiragi@example.co.jp"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["検索が失敗します"]
    affected: ["定期購読システム"]
    site: ["本社"]
    started_at: ["10時"]
    impact: ["5名です"]
    urgency: ["続けられます"]
    reporter_name: ["柊 奈緒"]
    contact: ["hiiragi@example.co.jp"]
  expect:
    symptom: {contains: "失敗"}
    affected: ["circulation"]
    started_at: {between: ["2027-03-16T09:55:00+09:00", "2027-03-16T10:05:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: {contains: "柊"}
    contact: "hiiragi@example.co.jp"

- id: ja-013
  tags: [all-in-one, pasted-error]
  lang: ja
  now: "2027-04-13T15:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "14時50分から配信ハブで「PKG-006: Mimetype file entry is missing」と出てEPUBを登録できません。私だけです。発売は再来月なので急ぎません。"
  told: [symptom, affected, started_at, impact, urgency]
  answers:
    symptom: ["EPUBを登録できません"]
    affected: ["配信ハブ"]
    site: ["自宅"]
    started_at: ["14時50分"]
    impact: ["私だけ"]
    urgency: ["急ぎません"]
    reporter_name: ["東雲圭です"]
    contact: ["shinonome@example.com"]
  expect:
    symptom: {contains: "登録でき"}
    affected: ["ebook-hub"]
    started_at: {between: ["2027-04-13T14:45:00+09:00", "2027-04-13T14:55:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "東雲圭"
    contact: "shinonome@example.com"
    error_message: {contains: "PKG-006"}

- id: ja-014
  tags: [all-in-one, angry]
  lang: ja
  now: "2027-06-10T09:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "いい加減にしてくれ。9時から購読者ログインが通らず、お客様が誰一人記事を読めない。回避策もなし。営業の権藤だ。03-5555-0295にすぐ電話をくれ。"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["ログインが通らない"]
    affected: ["購読者ログインだ"]
    site: ["本社"]
    started_at: ["9時と言っただろう"]
    impact: ["お客様全員"]
    urgency: ["回避策はない"]
    reporter_name: ["権藤"]
    contact: ["03-5555-0295"]
  expect:
    symptom: {contains: "通ら"}
    affected: ["paywall"]
    started_at: {between: ["2027-06-10T08:55:00+09:00", "2027-06-10T09:05:00+09:00"]}
    impact: everyone
    urgency: blocked
    reporter_name: "権藤"
    contact: "+81355550295"

- id: ja-015
  tags: [all-in-one]
  lang: ja
  now: "2027-08-05T13:55:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "【対象】sw-tokyo-03\n【事象】ポートが断続的にダウン\n【発生】13:20\n【範囲】週刊誌編集部の12名\n【業務影響】無線に切り替えて継続中\n【報告者】海老名透\n【連絡先】ebina@example.co.jp"
  told: [symptom, affected, started_at, impact, urgency, reporter_name, contact]
  answers:
    symptom: ["断続的にダウン"]
    affected: ["sw-tokyo-03"]
    site: ["本社"]
    started_at: ["13:20"]
    impact: ["編集部の12名"]
    urgency: ["無線で継続中"]
    reporter_name: ["海老名透"]
    contact: ["ebina@example.co.jp"]
  expect:
    symptom: {contains: "ダウン"}
    affected: ["sw-tokyo-03"]
    started_at: {between: ["2027-08-05T13:15:00+09:00", "2027-08-05T13:25:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "海老名透"
    contact: "ebina@example.co.jp"

- id: ja-016
  tags: [all-in-one, negation]
  lang: ja
  now: "2027-10-06T10:50:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "宮坂です。雑誌サイトは正常なんですが、ワードプレスで予約投稿が効きません。昨日の15時からで、私だけです。手動で公開できるので、仕事が止まっているわけではないです。"
  told: [symptom, affected, started_at, impact, urgency, reporter_name]
  answers:
    symptom: ["予約投稿が効きません"]
    affected: ["ワードプレス"]
    site: ["在宅"]
    started_at: ["昨日15時"]
    impact: ["私だけ"]
    urgency: ["手動でできます"]
    reporter_name: ["宮坂"]
    contact: ["miyasaka@example.net"]
  expect:
    symptom: {contains: "予約投稿"}
    affected: ["cms"]
    started_at: {between: ["2027-10-05T14:55:00+09:00", "2027-10-05T15:05:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "宮坂"
    contact: "miyasaka@example.net"

- id: ja-017
  tags: [correction, correction-at-review]
  lang: ja
  now: "2027-02-04T14:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "フォント管理でモリサワの書体が有効になりません"
  told: [symptom, affected]
  answers:
    symptom: ["書体が有効になりません"]
    affected: ["Connect Fontsです"]
    site: ["本社"]
    started_at: ["13時15分から"]
    impact: ["僕だけです"]
    urgency: ["別のMacを借りれば作業できます"]
    reporter_name: ["樋渡蒼"]
    contact: ["hiwatashi@example.com"]
  at_review:
    - "借りていたMacを返すことになりました。もう代わりがなくて全く作業できないので、緊急度を直してください"
  expect:
    symptom: {contains: "有効"}
    affected: ["connect-fonts"]
    started_at: {between: ["2027-02-04T13:10:00+09:00", "2027-02-04T13:20:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "樋渡蒼"
    contact: "hiwatashi@example.com"

- id: ja-018
  tags: [correction, correction-midway, x-not-y]
  lang: ja
  now: "2027-03-24T10:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "メールの下書きが保存されません"
  told: [symptom, affected]
  answers:
    symptom: ["下書きが保存されず消えます"]
    affected: ["メール"]
    site: ["本社の宣伝部"]
    started_at: ["9時50分"]
    impact: ["宣伝の3人です"]
    urgency: ["メモ帳に書いて貼ればなんとかなります"]
    reporter_name:
      - "あ、メールじゃなくてメルマガ配信のほうでした"
      - "真鍋いずみです"
    contact: ["manabe@example.co.jp"]
  expect:
    symptom: {contains: "保存"}
    affected: ["newsletters"]
    started_at: {between: ["2027-03-24T09:45:00+09:00", "2027-03-24T09:55:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "真鍋いずみ"
    contact: "manabe@example.co.jp"

- id: ja-019
  tags: [correction, correction-twice]
  lang: ja
  now: "2027-05-19T16:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "版権DBの検索結果が途中で切れます"
  told: [symptom, affected]
  answers:
    symptom: ["結果が途中で切れて50件しか出ません"]
    affected: ["版権DB"]
    site: ["京都支社"]
    started_at: ["15時から"]
    impact: ["私ひとりです"]
    urgency: ["条件を絞れば探せます"]
    reporter_name: ["久我山礼"]
    contact: ["kugayama@example.com"]
  at_review:
    - "連絡先は電話にしてください。075-555-0161です"
    - "すみません末尾が違いました、075-555-0167です"
  expect:
    symptom: {contains: "切れ"}
    affected: ["rights-db"]
    started_at: {between: ["2027-05-19T14:55:00+09:00", "2027-05-19T15:05:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "久我山礼"
    contact: "+81755550167"

- id: ja-020
  tags: [correction, add-affected]
  lang: ja
  now: "2027-07-28T09:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "印税システムで権限がないと言われます"
  told: [symptom, affected]
  answers:
    symptom: ["権限がないと出て開けません"]
    affected: ["印税システム"]
    site: ["本社"]
    started_at: ["けさ9時"]
    impact: ["異動してきた私だけです"]
    urgency: ["担当業務が何もできません"]
    reporter_name: ["戸叶美雪です"]
    contact: ["tokano@example.co.jp"]
  at_review:
    - "販売管理システムも同じでした。対象に足してもらえますか"
  expect:
    symptom: {contains: "権限"}
    affected: ["royalties", "sales-system"]
    started_at: {between: ["2027-07-28T08:55:00+09:00", "2027-07-28T09:05:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "戸叶美雪"
    contact: "tokano@example.co.jp"

- id: ja-021
  tags: [correction, remove-affected]
  lang: ja
  now: "2027-09-14T13:35:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "制作NASと写真アーカイブが重いです"
  told: [symptom, affected]
  answers:
    symptom: ["開くのがすごく重いです"]
    affected: ["制作NASと写真アーカイブ"]
    site: ["本社"]
    started_at: ["30分くらい前から"]
    impact: ["うちの班の4人"]
    urgency: ["待てば開くので進めてはいます"]
    reporter_name: ["梶浦"]
    contact: ["kajiura@example.com"]
  at_review:
    - "写真アーカイブは気のせいでした、外してください"
  expect:
    symptom: {contains: "重い"}
    affected: ["nas-tokyo-01"]
    started_at: {between: ["2027-09-14T12:50:00+09:00", "2027-09-14T13:20:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "梶浦"
    contact: "kajiura@example.com"

- id: ja-022
  tags: [correction, invalid-correction]
  lang: ja
  now: "2027-11-09T11:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "フィルムスキャナーの電源ランプがちらつきます"
  told: [symptom, affected]
  answers:
    symptom: ["ランプがちらつくだけで、読み取りはできます"]
    affected: ["フィルムスキャナー"]
    site: ["本社の写真部"]
    started_at: ["10時40分"]
    impact: ["使うのは私だけです"]
    urgency: ["次の点検のついでで構いません"]
    reporter_name: ["淡路修一"]
    contact: ["awaji@example.org"]
  at_review:
    - "開始時刻を明日の10時に変えてください"
  expect:
    symptom: {contains: "ちらつ"}
    affected: ["scanner-tokyo-01"]
    started_at: {between: ["2027-11-09T10:35:00+09:00", "2027-11-09T10:45:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "淡路修一"
    contact: "awaji@example.org"

- id: ja-023
  tags: [side-question]
  lang: ja
  now: "2027-01-14T15:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "校正アプリで書いた赤字が消えちゃいます"
  told: [symptom, affected]
  answers:
    symptom: ["書いたそばから赤字が消えます"]
    affected: ["校正アプリ"]
    site: ["本社5階"]
    started_at: ["15時すぎ"]
    impact: ["私の端末だけです"]
    urgency: ["紙のゲラで続けてます"]
    reporter_name:
      - {say: "そういえば校正用iPadって最長どのくらい借りられますか？", status: ANSWER, source: proofing-ipad.md}
      - "栗栖あかねです"
    contact: ["kurisu@example.co.jp"]
  expect:
    symptom: {contains: "消え"}
    affected: ["proofing-app"]
    started_at: {between: ["2027-01-14T14:55:00+09:00", "2027-01-14T15:20:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "栗栖あかね"
    contact: "kurisu@example.co.jp"

- id: ja-024
  tags: [side-question, small-talk]
  lang: ja
  now: "2027-04-02T10:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "おつかれさまです〜、桜が満開ですね"
    - "印税システムから出したCSVが文字化けするんです"
  told: [symptom, affected]
  answers:
    symptom: ["名前の列が文字化けします"]
    affected: ["印税システム"]
    site: ["在宅です"]
    started_at: ["10時ちょうどくらい"]
    impact: ["たぶん私だけ"]
    urgency: ["使うのは月末なので後回しで平気です"]
    reporter_name: ["仁科ほのか"]
    contact:
      - {say: "支払明細をもう一度出すにはどうすればいいですか？", status: ANSWER, source: royalty-system.md}
      - "nishina@example.com"
  expect:
    symptom: {contains: "文字化け"}
    affected: ["royalties"]
    started_at: {between: ["2027-04-02T09:45:00+09:00", "2027-04-02T10:15:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "仁科ほのか"
    contact: "nishina@example.com"

- id: ja-025
  tags: [side-question, cross-language, dont-know]
  lang: ja
  now: "2027-06-30T14:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Teams電話の保留が勝手に切れます"
  told: [symptom, affected]
  answers:
    symptom: ["保留にすると切れます"]
    affected: ["Teams電話"]
    site: ["京都支社"]
    started_at: ["いつからやったか、見当もつきません"]
    impact: ["総務の2人です"]
    urgency: ["かけ直して対応しています"]
    reporter_name: ["烏丸静です"]
    contact: ["karasuma@example.co.jp"]
  at_review:
    - {say: "Teamsの留守番電話のメッセージは何日間保存されますか？", status: ANSWER, source: telephones.md}
  expect:
    symptom: {contains: "切れ"}
    affected: ["telephones"]
    started_at: unknown
    impact: team
    urgency: degraded
    reporter_name: "烏丸静"
    contact: "karasuma@example.co.jp"

- id: ja-026
  tags: [unanswerable-question]
  lang: ja
  now: "2027-08-25T11:50:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "京都複合機のホチキス止めが動きません"
  told: [symptom, affected]
  answers:
    symptom: ["ホチキス止めだけ動きません"]
    affected: ["京都複合機"]
    site: ["京都"]
    started_at: ["月曜からです"]
    impact: ["営業の3人くらいです"]
    urgency: ["めったに使わないので、いつでもいいです"]
    reporter_name:
      - {say: "話変わりますけど、健康診断の予約ってどこでするんでしたっけ？", status: ANSWER, source: none}
      - "八木沼です"
    contact: ["yaginuma@example.com"]
  expect:
    symptom: {contains: "ホチキス"}
    affected: ["mfp-kyoto-01"]
    started_at: {between: ["2027-08-23T00:00:00+09:00", "2027-08-23T23:59:00+09:00"]}
    impact: team
    urgency: minor
    reporter_name: "八木沼"
    contact: "yaginuma@example.com"

- id: ja-027
  tags: [lookup]
  lang: ja
  now: "2027-10-14T11:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "取次EDIの注文が取り込まれていません"
  told: [symptom, affected]
  answers:
    symptom: ["11時の回が取り込まれていません"]
    affected: ["取次EDI"]
    site: ["本社"]
    started_at: ["11時です"]
    impact: ["販売部の6人"]
    urgency: ["ほかに注文を受ける方法がなく、作業が止まっています"]
    reporter_name:
      - {say: "販売システム課の連絡先ってわかります？", status: ANSWER, lookup: get_team_contact}
      - "堂園健"
    contact: ["03-5555-0238"]
  expect:
    symptom: {contains: "取り込"}
    affected: ["edi-orders"]
    started_at: {between: ["2027-10-14T10:55:00+09:00", "2027-10-14T11:05:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "堂園健"
    contact: "+81355550238"

- id: ja-028
  tags: [lookup]
  lang: ja
  now: "2027-12-09T16:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - {say: "制作システム課に電話したいんですが、番号は何番ですか？", status: ANSWER, lookup: get_team_contact}
    - "入稿ポータルのプレビューがなかなか表示されません"
  told: [symptom, affected]
  answers:
    symptom: ["プレビューが表示されるまで5分かかります"]
    affected: ["入稿ポータル"]
    site: ["自宅です"]
    started_at: ["16時から"]
    impact: ["自分だけっぽいです"]
    urgency: ["待てば出るので入稿はできます"]
    reporter_name: ["瀬戸口諒"]
    contact: ["setoguchi@example.net"]
  expect:
    symptom: {contains: "プレビュー"}
    affected: ["prepress-portal"]
    started_at: {between: ["2027-12-09T15:55:00+09:00", "2027-12-09T16:05:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "瀬戸口諒"
    contact: "setoguchi@example.net"

- id: ja-029
  tags: [question-and-value]
  lang: ja
  now: "2027-02-25T13:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "写真アーカイブへの登録が途中で止まります"
  told: [symptom, affected]
  answers:
    symptom: ["登録が途中で止まります"]
    affected: ["写真アーカイブ"]
    site: ["本社"]
    started_at: ["12時半から"]
    impact: ["私だけです"]
    urgency: ["少しずつ分ければ入ります"]
    reporter_name:
      - {say: "日下部陸です。ちなみに写真の一括登録は1回に何点までですか？", status: ANSWER, source: photo-archive.md}
    contact: ["kusakabe@example.com"]
  expect:
    symptom: {contains: "止ま"}
    affected: ["photo-archive"]
    started_at: {between: ["2027-02-25T12:25:00+09:00", "2027-02-25T12:35:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "日下部陸"
    contact: "kusakabe@example.com"

- id: ja-030
  tags: [why-do-you-ask]
  lang: ja
  now: "2027-05-11T09:05:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "セキュリティキーを挿しても反応しません"
  told: [symptom, affected]
  answers:
    symptom: ["光らないし反応しません"]
    affected: ["セキュリティキー"]
    site: ["横浜の自宅"]
    started_at: ["8時50分"]
    impact: ["私だけ"]
    urgency: ["予備も手元になく、何ひとつ仕事ができません"]
    reporter_name: ["有働真紀"]
    contact:
      - {say: "連絡先って何のために聞くんですか？", status: ANSWER}
      - "では携帯で。070-5550-0249"
  expect:
    symptom: {contains: "反応"}
    affected: ["staff-login"]
    started_at: {between: ["2027-05-11T08:45:00+09:00", "2027-05-11T08:55:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "有働真紀"
    contact: "+817055500249"

- id: ja-031
  tags: [invalid-then-valid]
  lang: ja
  now: "2027-07-07T17:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "メールの受信が遅れてます"
  told: [symptom, affected]
  answers:
    symptom: ["30分くらい遅れて届きます"]
    affected: ["Outlook"]
    site: ["本社"]
    started_at: ["16時ごろ"]
    impact: ["児童書編集部のみんなです"]
    urgency: ["急ぎの件は電話で済ませてます"]
    reporter_name: ["雪村灯"]
    contact:
      - "yukimura.example.co.jp"
      - "アットマーク抜けてました yukimura@example.co.jp"
  expect:
    symptom: {contains: "遅れ"}
    affected: ["email"]
    started_at: {between: ["2027-07-07T15:45:00+09:00", "2027-07-07T16:15:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "雪村灯"
    contact: "yukimura@example.co.jp"

- id: ja-032
  tags: [invalid-then-valid]
  lang: ja
  now: "2027-09-29T10:45:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "返品場APのランプが赤で、つながりません"
  told: [symptom, affected]
  answers:
    symptom: ["赤ランプでつながりません"]
    affected: ["返品場AP"]
    site: ["流通センター"]
    started_at: ["10時20分"]
    impact: ["返品担当の5人"]
    urgency: ["端末が使えず検品がまるごと止まってます"]
    reporter_name: ["比嘉ロベルト"]
    contact:
      - "090-555"
      - "途中で送ってしまった、090-5550-0256"
  expect:
    symptom: {contains: "つながり"}
    affected: ["ap-saitama-02"]
    started_at: {between: ["2027-09-29T10:15:00+09:00", "2027-09-29T10:25:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "比嘉ロベルト"
    contact: "+819055500256"

- id: ja-033
  tags: [different-field, colleague-mentioned]
  lang: ja
  now: "2027-11-25T14:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "デスクの牧野さんに言われて連絡しました。記事管理画面で画像が貼れません"
  told: [symptom, affected]
  answers:
    symptom: ["画像が貼れません"]
    affected: ["記事管理画面"]
    site: ["本社"]
    started_at: ["13時40分から"]
    impact: ["牧野さんと私の2人です"]
    urgency: ["URLを直接書けば載せられます"]
    reporter_name:
      - "メアドは tsuzuki@example.com です"
      - "名前は都築葵です"
    contact: ["tsuzuki@example.com"]
  expect:
    symptom: {contains: "画像"}
    affected: ["cms"]
    started_at: {between: ["2027-11-25T13:35:00+09:00", "2027-11-25T13:45:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "都築葵"
    contact: "tsuzuki@example.com"

- id: ja-034
  tags: [several-fields]
  lang: ja
  now: "2027-12-16T12:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "配信ハブにログインできないです"
  told: [symptom, affected]
  answers:
    symptom: ["ログインできないです"]
    affected: ["配信ハブ"]
    site: ["本社"]
    started_at: ["11時半からで、電子書籍の担当3人とも入れず、完全に手が止まってます"]
    impact: ["3人です"]
    urgency: ["完全に止まってます"]
    reporter_name: ["羽鳥慧、hatori@example.co.jp です"]
    contact: ["hatori@example.co.jp"]
  expect:
    symptom: {contains: "ログイン"}
    affected: ["ebook-hub"]
    started_at: {between: ["2027-12-16T11:25:00+09:00", "2027-12-16T11:35:00+09:00"]}
    impact: team
    urgency: blocked
    reporter_name: "羽鳥慧"
    contact: "hatori@example.co.jp"

- id: ja-035
  tags: [distractor-numbers, pasted-error]
  lang: ja
  now: "2027-01-26T15:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "3月号の128ページ、台割番号0915のファイルをインデザインで開くと「すでに使用されています」と出て開けません"
  told: [symptom, affected]
  answers:
    symptom: ["ファイルが開けません"]
    affected: ["インデザイン"]
    site: ["本社"]
    started_at: ["15時5分"]
    impact: ["担当は私だけです"]
    urgency: ["今日はこのページしか仕事がなく、まったく進められません"]
    reporter_name: ["矢作文"]
    contact: ["03-5555-0263"]
  expect:
    symptom: {contains: "開けません"}
    affected: ["indesign"]
    started_at: {between: ["2027-01-26T15:00:00+09:00", "2027-01-26T15:10:00+09:00"]}
    impact: one_person
    urgency: blocked
    reporter_name: "矢作文"
    contact: "+81355550263"
    error_message: {contains: "すでに使用されています"}

- id: ja-036
  tags: [not-in-inventory]
  lang: ja
  now: "2027-03-05T10:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "断裁機が動かなくなりました"
  told: [symptom, affected]
  answers:
    symptom: ["ボタンを押しても動かないです"]
    affected: ["断裁機"]
    site: ["京都支社の作業室"]
    started_at: ["9時15分"]
    impact: ["見本づくりの2人"]
    urgency: ["カッターで切ってしのいでいます"]
    reporter_name: ["室伏巧"]
    contact: ["murofushi@example.com"]
  expect:
    symptom: {contains: "動かな"}
    affected: {contains: "断裁機"}
    started_at: {between: ["2027-03-05T09:10:00+09:00", "2027-03-05T09:20:00+09:00"]}
    impact: team
    urgency: degraded
    reporter_name: "室伏巧"
    contact: "murofushi@example.com"
    site: "Kyoto Branch"

- id: ja-037
  tags: [not-in-inventory, dont-know]
  lang: ja
  now: "2027-06-17T19:00:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "Notionの通知が来なくなってます"
  told: [symptom, affected]
  answers:
    symptom: ["通知が来ないです"]
    affected: ["Notion"]
    site: ["松本の自宅です"]
    started_at: ["うーん、気づいたらそうなってて、わからないです"]
    impact: ["自分だけです"]
    urgency: ["困ってはないので暇なときで"]
    reporter_name: ["乾ナオ"]
    contact: ["inui@example.net"]
  expect:
    symptom: {contains: "通知"}
    affected: {contains: "notion"}
    started_at: unknown
    impact: one_person
    urgency: minor
    reporter_name: "乾ナオ"
    contact: "inui@example.net"
    site: {contains: "松本"}

- id: ja-038
  tags: [report-as-question]
  lang: ja
  now: "2027-08-18T09:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "なんでVPNがすぐ切れちゃうんでしょう？"
  told: [symptom, affected]
  answers:
    symptom: ["10分おきに切れます"]
    affected: ["VPN"]
    site: ["実家の仙台"]
    started_at: ["ゆうべの9時から"]
    impact: ["私だけだと思います"]
    urgency: ["入り直せば使えてます"]
    reporter_name: ["門脇さくらです"]
    contact: ["080-5550-0277"]
  expect:
    symptom: {contains: "切れ"}
    affected: ["vpn"]
    started_at: {between: ["2027-08-17T20:55:00+09:00", "2027-08-17T21:05:00+09:00"]}
    impact: one_person
    urgency: degraded
    reporter_name: "門脇さくら"
    contact: "+818055500277"

- id: ja-039
  tags: [misspelt-device, distractor-numbers]
  lang: ja
  now: "2027-10-27T08:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "rtr-kyouto-01 応答なし。ping 100発中0、ファームは15.02.30"
  told: [symptom]
  answers:
    symptom: ["応答なしです"]
    affected: ["rtr-kyoto-01"]
    site: ["京都支社"]
    started_at: ["7:48"]
    impact: ["京都支社全体"]
    urgency: ["予備回線なし、全業務停止"]
    reporter_name: ["土岐"]
    contact: ["toki@example.co.jp"]
  expect:
    symptom: {contains: "応答"}
    affected: ["rtr-kyoto-01"]
    started_at: {between: ["2027-10-27T07:43:00+09:00", "2027-10-27T07:53:00+09:00"]}
    impact: site
    urgency: blocked
    reporter_name: "土岐"
    contact: "toki@example.co.jp"
    site: "Kyoto Branch"

- id: ja-040
  tags: [greeting-only]
  lang: ja
  now: "2027-12-21T13:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "こんにちは"
    - "あのう、こちらでよろしいのでしょうか"
  told: []
  answers:
    symptom: ["メールの署名が二重に入ってしまうのです"]
    affected: ["メールです"]
    site: ["神保町の本社です"]
    started_at: ["きのうの午後からです"]
    impact: ["わたくしだけのようです"]
    urgency: ["見た目だけのことですから、年明けで結構です"]
    reporter_name: ["白洲静江と申します"]
    contact: ["shirasu@example.org"]
  expect:
    symptom: {contains: "署名"}
    affected: ["email"]
    started_at: {between: ["2027-12-20T12:00:00+09:00", "2027-12-20T18:00:00+09:00"]}
    impact: one_person
    urgency: minor
    reporter_name: "白洲静江"
    contact: "shirasu@example.org"
