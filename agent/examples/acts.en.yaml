# English phrases for dialogue acts, independent of any form; model-written and model-labelled.
agree: |
  yes
  yep
  yeah that's it
  y
  yup all good
  correct
  that's right
  looks good to me
  go ahead and submit
  send it
  ok
  okay do it
  sure
  spot on
  bang on mate
  exactly
  absolutely
  confirmed
  i confirm the details
  all correct, please proceed
  kindly go ahead and raise the same
  yes please
  ya
  yess
  yse
  aye
  affirmative
  lgtm
  ship it
  fine by me
  that'll do
  sounds about right
  you got it
  perfect, file it
  nothing wrong there, send away
  no changes, submit
  can't see any mistakes
  no objections
  good to go
  fire away
  please log it as it is
  that sums it up
  couldn't have put it better
  yes it is like this
  is correct
  everything is in order
  i'm happy with that
  works for me
  go for it
  book it
  put it through
  approved
  👍
  k
  alright then
  righto
  too right
  indeed it is
  uh huh
  mhm
  of course
  definitely
  100%
  pretty much yeah
  close enough, send it off
  same problem
  yes that's the one i'm seeing
  same here
  that's exactly what i've got
  sounds like the same thing
  add me to that one
  yeah link mine to it
  that matches
  mine is identical
  i believe so yes
  true
  you can submit now
  why not, go on
  ok to send
  all of that is accurate
  read it, it's fine
  great, get it over to them
  yes yes correct only
  let's do that
  no need to change anything
  oh yes that's me
  please do
  submit
  sure thing
  seems ok, raise it
  yes that's fine
  yes go ahead
  yep send it
  sounds right
  that works for me
  all correct
  spot on mate
  bang on
  exactly that
  precisely
  yup yup
  yeh
  okey
  okie dokie
  please proceed
  kindly go ahead
  do it
  submit it please
  i confirm
  confirmed, all good
  happy with that
  no changes, send it
  perfect as it is
  that's the one
  yes is correct
  that suits me
disagree: |
  no
  nope
  nah
  n
  no no no
  that's wrong
  not quite
  not really
  incorrect
  that isn't right
  don't send it yet
  do not submit
  not yet
  hold off on sending, something's off
  it's a different problem
  no mine is something else
  not the same thing
  that's unrelated to mine
  doesn't sound like what i have
  mine's a separate issue
  you've misunderstood
  that's not what i said
  i never said that
  you got it wrong
  negative
  no way
  absolutely not
  i don't think so
  afraid not
  yeah nah
  hmm no
  not exactly
  there's a mistake in there
  some of that is off
  the summary is wrong
  needs changing first
  i want to edit something
  can't confirm that
  i disagree
  is not correct
  no it is not like that
  the details mentioned are not proper
  nooo
  wrong
  thats not it
  almost but no
  close but not right
  way off
  you've mixed it up
  that doesn't look right to me
  not that one
  none of those match
  don't link me to that
  please raise mine separately
  similar but it isn't the same
  no, that's someone else's issue
  i wouldn't say that
  that's not what i meant
  false
  👎
  noo dont file that
  one of those lines is incorrect
  not ready to send
  i'm not happy with that version
  you have the wrong end of the stick
  no sir
  certainly not
  nope, different
  that's not the case
  it isn't
unknown: |
  don't know
  dunno
  idk
  no idea
  not sure
  no clue sorry
  haven't the foggiest
  beats me
  your guess is as good as mine
  hard to say
  couldn't tell you
  can't remember
  i can't remember when
  i forget
  didn't notice the time
  wasn't looking at the clock
  no idea how many
  haven't asked anyone else
  i don't know if others have it
  can't speak for the rest
  not certain who else
  i am not aware
  i am not having any idea
  i not know
  unknown
  unsure
  dont knw
  who knows
  god knows
  search me
  not a scooby
  i wish i knew
  can't recall
  it's slipped my mind
  didn't write it down
  it vanished before i could read it
  i closed it without reading
  don't remember what it said
  i don't know what it's called
  no idea what the name of it is
  i'm not technical enough to say
  wouldn't know where to look
  can't find that anywhere
  there's no way for me to tell
  difficult to judge
  too early to tell
  i'd only be guessing
  i really couldn't say when it began
  i was away so i don't know
  nobody told me
  i don't have that information
  don't know it off the top of my head
  can't think of it right now
  i don't know my extension
  not sure of the number
  haven't decided yet
  not sure which day yet
  tbd
  🤷
  hmm good question, not sure
  maybe, maybe not
  could be anything
  i lost track
  honestly no idea how long
  i've not checked
  can't say for sure
  i'm drawing a blank
  not to hand
  it's unclear
  i have no way of checking
  im new here so i wouldnt know
  sorry i do not remember exactly
  never paid attention
  no idea how bad it'll get
  not sure which one it is
  i can't tell from here
  don't ask me
  haven't got a clue mate
  nfi
  that i don't know
  i really couldn't say
  not a clue
  i can't remember
  don't recall
  i didn't notice
  didn't catch it
  i never checked
  i wasn't told
  no way of knowing
  i have no information on that
  i'm not aware
  not known
  unsure tbh
  i wouldn't know
  can't tell from here
  haven't decided
  not sure yet
  i dont no
  no idea at all sorry
  i am not knowing
  i didn't write it down
  can't say when as i was off all week
  no idea when because i've only just come on shift
  i was on leave so couldn't tell you when it began
  it was already like that when i arrived so i don't know
  i rarely use it so who knows when it broke
  hard to say when since it crept up gradually
  i wasn't in the room so i can't give a time
  don't know when as nobody wrote it down
  the night staff didn't say when
  i only heard second hand so i don't know the time
  i'm just covering so i've no idea how long
  we were closed so there's no telling when
  i was out on the road and can't say when it started
  too busy serving to notice the time
  there's no clock in here so i couldn't say
  i've been off sick so i don't know since when
  can't pin it down because it was so subtle at first
  i never check that screen so it could be any time
  the logs are gone so we can't tell when
  nobody was watching it so the start is unknown
  i'm unable to give a time as i was in theatre
  i regret i cannot say when as i was travelling
  i was out of station so not knowing when it started
  i don't know when because i was not here
  wouldn't have a clue when as i've been away
  it predates me so i can't say
  it's been so long that i've forgotten when
  can't give a day until i've seen my roster
  don't know which day yet as my shifts aren't out
  couldn't say when because i didn't think it mattered then
refuse: |
  i'd rather not say
  prefer not to say
  not telling you
  none of your business
  that's private
  i don't want to give my number
  i won't share that
  not comfortable giving that out
  no you can't have my email
  i'd like to stay anonymous
  keep my name out of it
  i decline to answer
  no comment
  that's confidential
  i'm not allowed to disclose it
  not giving that to a bot
  you don't need that
  i refuse
  rather not
  i do not wish to provide the same
  i don't give out my mobile
  that's personal info
  i'll keep that to myself
  not going to answer that one
  mind your own
  i'm not putting that in a chat
  can't share, it's under nda
  would prefer not to be contacted
  don't want to tell where i am
  no names please
  i no want give this
  nope not sharing
  i'd sooner not
  with respect, i'm not saying
  let's leave my details out of this
  not something i'm willing to share
  i choose not to
  privacy reasons, so no
  my manager said not to give that out
  you're not getting my phone number
  i want to report anonymously
  stop asking, i won't tell you
  thats between me and hr
  rather keep that quiet
nothing: |
  nothing
  none
  skip
  n/a
  na
  nil
  nothing to add
  nothing else
  that's all
  that's everything
  no more details
  skip this one
  next question
  pass
  not applicable
  doesn't apply
  no error shown
  there's no error message
  no message at all
  it doesn't give any code
  nothing comes up on screen, no error
  haven't tried anything
  not tried anything yet
  didn't do anything, came straight here
  i haven't touched it
  no steps taken
  nothing so far
  nope nothing more
  nothing in particular
  no special requirements
  no preference
  no notes
  nada
  zilch
  nowt
  -
  move on
  nothing comes to mind
  i've told you everything
  that about covers it
  no other comments
  don't have one
  there isn't one
  nothing as such
  nothin
  no extras needed
greeting: |
  hi
  hello
  hey
  hey there
  hiya
  good morning
  morning
  good afternoon
  evening all
  g'day
  howdy
  yo
  hi team
  hello there
  dear support
  dear sir or madam
  greetings
  namaste
  hii
  helo
  heya
  hi bot
  hello?
  anyone there?
  hi, is anybody around
  morning folks
  good day to you
  gm
  sup
  alright mate
  hi again
  hello it's me again
  hey guys
  hallo
  hi IT
  dear helpdesk team
  👋
  ey up
  kia ora
  afternoon!
  hello hello
  hi good morning
  knock knock
  hey hey
  g'day mate
  howdy folks
  morning all
  afternoon team
  hi there, happy monday
  good morning from sunny Brisbane
  hello from a rainy Glasgow
  greetings of the day
  dear support team
  respected sir
  gud morning
thanks: |
  thanks
  thank you
  thx
  ty
  ta
  cheers
  cheers mate
  many thanks
  thanks a lot
  much appreciated
  appreciate it
  thank you so much for your help
  thanks a million
  you're a star
  lifesaver
  legend
  nice one
  thanks heaps
  ta very much
  thank u
  thnks
  tysm
  grateful for the assistance
  much obliged
  that's very kind
  you've been helpful
  thanks for the quick response
  thanks for sorting the ticket
  brilliant thank you
  🙏
  thanks in advance
  tia
  thanking you
  good on ya
  i owe you one
  big thanks
  thanks for your time
  thank you for the support
  lovely, thanks
  awesome thx
  really appreciate you looking
  thanks anyway
  cheers for that
  thank you kindly
chat: |
  the traffic was dreadful this morning
  it's pouring outside
  I hardly slept last night
  haven't had my tea yet
  my brain isn't switched on yet
  still waking up over here
  kind regards
  best wishes
  regards
  sincerely
  sent from my iphone
  please help
  help me pls
  i need some help
  can you help me
  i want to report something
  i'd like to log an issue
  i have a problem
  got an issue
  need to raise a ticket
  i have a request
  something's come up
  got a quick one for you
  sorry to bother you
  apologies for the trouble
  hate to be a pain
  sorry if this is the wrong place
  this is probably a silly one
  i'm useless with computers
  not very techy i'm afraid
  excuse my english
  hope you're well
  how are you
  how's your day going
  hope you had a good weekend
  happy friday
  lovely weather today
  it's chucking it down outside
  mondays eh
  need more coffee
  what a week
  lol
  haha
  hmm
  um
  so
  well
  anyway
  right so here's the thing
  long story short
  just so you know
  fyi
  for what it's worth
  bit of a weird one
  please do the needful
  kindly look into this
  please advise
  awaiting your reply
  any help would be great
  looking forward to hearing from you
  let me know
  keep me posted
  bye
  see ya
  have a nice day
  take care
  talk later
  good night
  my manager told me to message you
  first time using this
  i see
  interesting
  oh dear
  fingers crossed
  you guys must be busy
  over to you
  hope that makes sense
  i just got back from holiday
  i was just making a cup of tea
  did you watch the game last night
  tell me a joke
  no worries
  it's my birthday today as well
  story of my life
  could someone take a look
  hoping you can sort me out
  it's pouring here
  freezing this morning isn't it
  what a scorcher
  so humid today
  snowing again
  the monsoon has arrived
  bit windy out
  finally some sunshine
  hope you're staying warm
  hope you're keeping dry
  the nights are drawing in
  spring is in the air
  can't believe it's december already
  nearly the weekend
  thank god it's friday
  long week
  roll on five o'clock
  hope you had a nice weekend
  hope you had a good break
  hope the holidays treated you well
  any plans for the summer
  i'm off to spain soon
  can't wait for my vacation
  just had a lovely holiday
  enjoy the long weekend
  enjoy the bank holiday
  have a good one
  have a lovely evening
  have a great rest of your day
  merry christmas
  happy holidays
  happy new year
  happy easter
  happy diwali
  eid mubarak
  happy thanksgiving
  happy hanukkah
  happy lunar new year
  season's greetings
  all the best for the new year
  my kids kept me up all night
  my son just started school
  my daughter's getting married
  the grandkids are visiting
  we just had a baby
  it's my birthday today
  my cat is sitting on the keyboard
  the dog says hi
  hope your family is well
  hope this finds you in good health
  trust you are keeping well
  hope you're not too busy
  you must be rushed off your feet
  did you see the match
  what a game last night
  traffic was awful
  i need more coffee
  almost lunchtime
  i'm starving
  technology eh
  never a dull moment
  such is life
  take care now
  stay safe
  don't work too hard
  warm wishes
  happy Monday to you
  hope your Tuesday is going well
  is it only Wednesday
  Thursday already where does the time go
  thank goodness tomorrow's Saturday
  Fridays always drag don't they
  it feels like a Monday today
  hope you get Sunday off
  have a cracking weekend
  got anything nice planned for Saturday
  i spent Sunday in the garden
  we had a barbecue at the weekend
  my team won on Saturday
  i ran a 10k yesterday
  it's my anniversary tomorrow
  it's pizza day in the canteen today
  can't wait for the bank holiday Monday
  hope you had a lovely Christmas
  only two weeks till Christmas
  enjoy the Easter break
  have a great Fourth of July
  hope you enjoyed Labor Day
  happy Australia Day
  wishing you a happy Holi
  advance Pongal wishes
  hope the new year is treating you kindly
  roll on half term
  the kids are counting down to Halloween
  i ate far too much at Thanksgiving
  summer holidays can't come soon enough
  January always feels endless
  this year has flown by
  gorgeous morning isn't it
  it's been raining since dawn here
  they say it'll snow tonight
  what a storm we had last night
  it hit forty degrees yesterday
  meant to be sunny on Friday
  bit nippy this morning
  the fog was thick on the drive in today
  lovely sunset this evening
  too much heat is there today
  today is very beautiful weather
  hope it stays dry for the weekend
  it's dark by four these days
  i got soaked at lunchtime
  you're up early
  you're working late tonight
  nearly home time
  only an hour till i knock off
  is it five o'clock yet
  i've been awake since four with the baby
  i'm never awake before my 9am coffee
  time for my afternoon cuppa
  hope you've had your lunch
  it's been a long old day
  the morning has flown
  have a good arvo
  enjoy the rest of your Thursday
  hope the night shift is a quiet one for you
anger: |
  this is ridiculous
  ugh
  ffs
  wtf
  i'm so fed up
  what a joke
  absolutely useless
  you're useless
  stupid bot
  i hate this
  sick and tired of this
  for crying out loud
  oh come on
  unbelievable
  this is a waste of my time
  i'm losing my mind here
  about to throw this thing out the window
  bloody hell
  are you kidding me
  not again
  why does this always happen to me
  worst support ever
  totally unacceptable
  i am very much disappointed
  this is doing my head in
  argh
  so frustrating
  you people never fix anything
  get your act together
  i've had it up to here
  what a load of rubbish
  this sucks
  piece of junk
  damn it
  you're not listening
  how many times do i have to say it
  enough with the questions
  i'm fuming
  pathetic service
  give me strength
  typical, just typical
  what a shambles
  😡
  i could scream
  fix it now
  just fix it
  sort it out
  get this sorted immediately
  put someone on it now
  get somebody working on this right now
  i want this fixed today, no excuses
  do your job
  stop messing about and fix it
  pull your finger out
  someone had better be on this
  i expect this resolved at once
  get your people on it
  i don't care how, make it work
  enough is enough
  third time this week, unbelievable
  i'm sick to death of this
  what do we even pay you for
  this is a disgrace
  an absolute shambles
  i'm livid
  how hard can it be
  stop wasting my time
  worst service ever
  this is not acceptable at all
  very bad service i am angry
  heads will roll
  why is sap always like this
  what is it with this vpn
  who on earth chose Teams
  i am sick of Outlook
  this printer is the bane of my life
  bloody Citrix
  Salesforce is a joke
  how is this erp even legal
  why do we still pay for this wifi
  does anyone actually like Workday
  when will you lot ever sort out the vpn
  is it too much to ask for a decent printer
  whoever built this portal should be ashamed
  sharepoint can get in the bin
  i loathe this booking system
  that rota app is absolute garbage
  not the flipping scanner again
  Jira will be the death of me
  what genius bought these tills
  how many more years must we suffer Oracle
  honestly Zoom is the worst
  i've had a gutful of this laptop
  this crm is a total dumpster fire
  the payroll system is an embarrassment
  i must express my deep dissatisfaction with the intranet
  what nonsense software is this Tally
  i hate so much this program Excel
  why can't we have a proper email system like everyone else
  are you people proud of this helpdesk portal
  Windows strikes again ugh
wait: |
  I'll let you know whether it helps
  let me check if that solves it
  I will report back once I've tried it
  going to see if it works now
  one moment
  one sec
  hang on
  hold on
  brb
  let me check
  give me a minute
  just a tick
  bear with me
  wait
  wait pls
  checking
  lemme look
  i'll go and see
  let me ask my colleague
  two mins
  back in five
  phone's ringing, hold on
  someone's at my desk, one sec
  just finding it
  looking it up now
  let me try that
  trying it now
  i'll give it a go, hang on
  it's restarting, give it a moment
  stand by
  gimme a sec
  half a mo
  kindly wait
  i will check and revert
  need to grab my notebook
  let me think
  just pulling up my calendar
  stay there
  don't go anywhere
  be right with you
  serving a customer, back shortly
  1 min
  sec
  let me walk over and look
  still looking
  hold that thought
  afk a moment
  i'll find out, just a second
cancel: |
  cancel
  cancel this
  cancel the request
  forget it
  never mind
  nvm
  drop it
  don't bother
  scrap this
  bin it
  abort
  quit
  exit
  stop
  i don't want to continue
  i've changed my mind, don't raise anything
  forget i asked
  let's not bother with a ticket
  discard the draft
  delete this whole report
  withdraw my request
  please disregard this request
  call it off
  i no longer want to book
  leave it, i'll deal with it another day
  i give up, close this
  kill it
  cancle
  pls cancel the same
  end this chat without sending
  throw it all away
  i'm not going ahead with it
  opened this by mistake, close it
  ditch the form
  we can abandon this
  no longer required
  i'll not be reporting it after all
  just forget the whole thing
  get me out of this
  don't log anything
  let's drop the request
  i want to stop here
  not worth it, cancel
  can you cancel this for me
restart: |
  start over
  start again
  restart
  restart the form
  let's begin again
  from the top
  from scratch please
  can we start over
  reset this chat
  wipe it all and start fresh
  clean slate
  back to the beginning
  back to square one
  i've messed this up, let's redo it
  redo the whole thing
  scrap that and begin a new one
  clear everything and ask me again
  new form please
  begin afresh
  strat over
  take two
  let's try this again from the start
  forget all that, start anew
  i want to fill it in again
  go back to the first question
  erase my answers and restart
  reset the conversation
  do over
  can i have a blank one
  it's all wrong, start again
  please start from beginning
  rewind to the start
  throw that out and we'll go again
  fresh start
  kindly restart the process
  let me explain it all again from zero
  reset
  start a fresh report instead
  could we do it all again
  wipe the lot and re-ask
  i'd like to redo my request
  again from first
  begin again pls
  ignore everything so far and start over
person: |
  human
  agent
  real person please
  i want to talk to a human
  can i speak to someone
  get me a person
  put me through to the service desk
  transfer me
  live agent
  operator
  representative
  i don't want to talk to a bot
  is there an actual human i can chat with
  connect me with a technician
  let me speak to your manager
  i need a real engineer not a chatbot
  hand me over to someone
  can somebody just ring me instead
  i'd rather talk this through with a person
  escalate me to a human
  someone with a pulse please
  no more bot
  speak to staff
  talk to support person
  kindly connect me to an executive
  i want speak with people
  humna please
  get a live one on here
  can a member of the team take over
  pass me to your colleague
  enough, get me someone real
  i prefer to deal with a human being
  switch to live chat
  any humans there
  bring in an analyst
  i need to speak to an advisor
  flesh and blood please
  let me chat to one of the IT guys
  have a person pick this up
  route me to an agent
  i want a supervisor
  could i be put through to somebody
  stop the robot and give me a person
  customer service rep
  can i chat with an actual human
  is there a live agent
  i'd rather speak with staff
  transfer me to someone
  connect me with an operator
  operator please
  let me talk to a technician
  i need to speak to your supervisor
  can somebody ring me instead
  i'd like a call from a person
  hand me over to the team
  no more bot, human please
  i don't want to talk to a machine
  is a real person available
  live chat with staff please
  pass me to a colleague of yours
  could i have a word with someone
  put a human on
  talk to humen
  can someone take over this chat
  switch me to a live person
  i'd prefer to explain it to a person
  get me your manager
  customer service rep please
  can i talk to whoever's on duty
undo: |
  undo
  undo that
  undo my last change
  take that back
  i take it back
  revert
  revert that edit
  go back
  go back one step
  back
  put it back how it was
  change it back
  restore the previous value
  ctrl z
  scratch that last bit
  ignore my last message
  disregard what i just said
  forget that last answer
  the earlier one was right, put it back
  roll that back
  reverse that
  i didn't mean to change that, undo
  cancel my last edit
  unod
  previous answer please
  keep what it was before
  switch it back to the old one
  can you undo that
  step back
  strike that
  pretend i didn't say that
  remove the last thing i typed
  bring back what you just deleted
  it was right the first time
  return to how it was a moment ago
  last message was for another chat, ignore it
  kindly undo the last update
  make it like before
  retract my previous reply
  oops undo
  back up one
  unchange that
  go with what i had originally
  reinstate the old answer
why: |
  why
  why do you ask
  why do you need that
  why do you need my number
  what do you want my email for
  what's that for
  why does it matter
  how is that relevant
  what do you mean
  what do you mean by that
  i don't understand the question
  meaning?
  huh?
  sorry what
  come again?
  can you rephrase that
  what are you asking exactly
  explain the question please
  what kind of answer do you want
  can you give me an example
  do you really need this
  is that mandatory
  do i have to answer
  what will you do with my name
  who gets to see that
  why does it matter where i am
  what difference does the time make
  what do you mean affected
  what counts as an error message
  not sure what you're asking
  y do u need it
  for what purpose is this required
  what has that got to do with anything
  i don't follow
  what should i put here
  what are the options
  in what sense
  could you clarify
  why so
  what format do you want it in
  why are you asking me how many people
  what does that field mean
  how come you need to know
  i didn't get you
  why do you want to know
  what do you need it for
  why's that needed
  is that really necessary
  do you have to have that
  what's that got to do with it
  what difference does it make
  why are you asking me this
  what will you do with it
  what's it used for
  why my address
  why do you need my name
  why do you need a phone number for this
  what's the point of that question
  why does the time matter
  why do you care who's affected
  why ask how many
  for what purpose
  for what
  how come you need that
  any reason you need it
  is there a reason for asking
  may i know why this is required
  why is it mandatory
  why should i tell you
  why you need this
  y do u need that
  whats it for
  and you need that because
  what's the reason for this question
  can i ask why
  just curious why you ask
  not sure why you'd need that
  i don't see why that matters
  explain why you need it
  why is my location important
  does it matter where i am
  what use is my email to you
  why so many details
help: |
  help
  what can you do
  how does this work
  how does this chat work
  what is this
  what are you for
  what can i ask you
  how do i use this
  what are you able to help with
  show me the commands
  menu
  instructions please
  are you a bot
  who am i talking to
  what are you
  is this an ai
  what happens in this chat
  explain how to use you
  do i just type here
  what sort of things do you handle
  can i change my answers later
  how many questions are there
  how long will this chat take
  what do i do here
  guide me through this
  i've never used this, how's it go
  what's this assistant do
  list your features
  /help
  wat can u do
  tell me what you can do
  can i write in my own words
  how do i go back in this chat
  what languages do you understand
  can you fix things or just take details
  kindly explain the usage of this bot
  where do i start
  is there a guide for this chat
  what can i say
  what's your job
  how am i meant to talk to you
  do you make tickets or what
  what are your capabilities
  give me a quick tour
solved: |
  mail is working again now
  the printer works now
  and it connects fine again
  and I can get in again
  but it's alright now
  but now it works
  and the trouble has stopped
  and the issue went away
  it is behaving itself now
  the drive opens now
  everything loads again
  and now it stays connected
  that fixed it
  it's working now
  working again
  all sorted
  sorted, no ticket needed
  that did the trick
  problem solved
  fixed
  it's back
  we're back up
  it came back by itself
  oh it just started working
  never mind it's fine now
  that worked
  worked like a charm
  i'm in now
  got it going
  all good now
  issue is resolved
  now it is working fine
  the restart cured it
  bingo, that was it
  success
  yay it works
  back in business
  it sorted itself out
  false alarm, it's ok now
  figured it out myself
  a colleague fixed it for me
  no need to log it, it's gone away
  the error has gone
  seems to have cleared
  back to normal
  up and running again
  your tip helped, all fine
  that's done it
  good as new
  works now thx
  she's right now mate
  managed to get in after following that
  the second step solved it
  it has come right
  no longer happening
  right as rain now
  the article fixed my problem
unsolved: |
  but it went down again
  and then it failed again
  it was okay for a bit and now it's back to failing
  still not working
  it is not working, even after that
  turns out it still doesn't work
  I spoke too soon, it's not fixed
  it's still down, I'm afraid
  no good, it still won't work
  it has stopped working again
  still can't use it after trying that
  that didn't help
  didn't work
  still the same
  no change
  no luck
  no joy
  still broken
  still not working
  same error as before
  that made no difference
  nope still happening
  did all that, nothing
  followed the steps and it's no better
  it's still doing it
  not fixed
  problem persists
  issue is still there
  still facing the same
  that made it worse
  no dice
  didn't do the trick
  none of that worked
  the article was no use
  those tips don't help
  worked for a second then went again
  still nothing
  still stuck on the same screen
  it hasn't come back
  not resolved
  same same, no good
  stil not workin
  no improvement
  your suggestion failed
  just did it and nope
  back to the same problem
  that's not solved it
  exactly as it was
  no effect whatsoever
  gave it a go, no better
  unfortunately it continues
  still no good
  the fix doesn't work for me
  it is not helping
  zero difference
amend: |
  sorry, my mistake
  my bad
  oops
  oops typo
  whoops
  i got the time wrong
  i gave you the wrong number
  i misspelled my name
  correction
  small correction
  actually
  actually wait
  sorry i meant
  i misspoke
  let me correct that
  i need to change something i said
  i typed that wrong
  fat fingers
  autocorrect sorry
  damn autocorrect
  that was a typo
  i mixed them up
  i got muddled
  i told you the wrong thing
  i made an error earlier
  apologies, wrong info
  on second thought
  come to think of it
  now that i think about it
  i stand corrected
  tell a lie
  hang on i've got that wrong
  i had the day wrong
  wrong date sorry
  the email i gave is wrong
  i put the wrong location
  i named the wrong system
  can i change the time
  i want to update my phone number
  need to fix the address
  let me rephrase
  to be more precise
  or rather
  i should have said
  what i meant to say was
  one thing to fix
  quick edit
  slight change
  update on what i said before
  by mistake i have given wrong details
  sorry for wrong information
  i wrote bad
  pressed enter too soon
  i misread it
  i was looking at the wrong thing
  my earlier answer was off
  brain fart
  silly me
  doh
  i was mistaken
  that's my old number sorry
  got my dates crossed
  i'd like to amend my answer
  please correct the name
  the place needs changing
  edit the description
  just realised i got a digit wrong
  sorry, confused myself
  i need to revise that
  change of plan
  i was mistaken about that
  sorry i was wrong there
  turns out i had it wrong
  i've told you a fib
  i got that back to front
  my memory was playing tricks
  i had my wires crossed
  i was thinking of something else when i said that
  i appear to have misinformed you
  please excuse my error
  that was a slip on my part
  i goofed
  i stuffed that up
  my mistake entirely
  i wrongly mentioned that
  sorry i make mistake
  that's a typo sorry
  typo in my last message
  excuse the typo
  there's a typo in what i sent
  i hit the wrong key
  my thumb slipped
  i mistyped it
  i swapped two digits
  i left a letter out
  autocorrect got me
  blame autocorrect
  my phone autocorrected that
  predictive text changed it
  spellcheck mangled what i wrote
  dictation misheard me
  wrong one
  oops wrong one
  sorry i picked the wrong one
  i tapped the wrong option
  i gave you the wrong one
  i pasted the wrong thing
  i read off the wrong label
  i meant the other one
  that came out wrong
clear: |
  remove my phone number
  leave the error blank
  delete my email
  take my name off
  clear the location
  blank out the time
  erase the notes
  get rid of the error text
  drop the phone number
  leave that field empty
  clear that field
  wipe the description
  don't include my mobile
  take out the bit about what i tried
  remove the start time
  unset the date
  no need for the address, delete it
  scrub my contact details
  please omit the location
  strip out the error code
  can you remove the comment
  empty the notes section
  kindly delete my number from the form
  make the email blank
  lose the room number
  leave my extension off it
  take that detail out
  cut the last field
  i don't want my email on there, remove it
  clear what i put for the reason
  delete the asset tag
  remove the steps tried
  set the location to empty
  cross out the time
  rub out the phone
  remvoe my number
  don't list a contact
  leave off the end date
  the error message shouldn't be there, take it off
  clear my answer about where i am
  delete the cost centre
  remove the manager's name
  reset just the time field
  put nothing for the phone
question: |
  what is error E-4012?
  what is code 0x8024402c
  what's error 691 supposed to mean?
  could you show me those instructions again?
  Can I get the weekly report as a spreadsheet instead of a PDF?
  Can I export only my own entries?
  Can we resend one message rather than the whole batch?
  Is there a way to see only last month's orders?
  Can I share a single folder instead of the whole drive?
  Could I use my own headset rather than the issued one?
  Is the intranet down as well?
  Is the phone system affected too?
  Is payroll also having problems?
  Are the other offices down too?
  how do i reset my password?
  how do i set up email on my phone
  how can i share my calendar with someone?
  where do i download the vpn client?
  what's the guest wifi password?
  how do i add a printer
  how do i set an out of office?
  can i install software myself?
  what is the password policy?
  how often do passwords expire
  how long does a password need to be?
  am i allowed to use a usb stick?
  can i take my laptop abroad?
  is personal use of the work phone permitted?
  are we allowed to use chatgpt
  what's the policy on working from home?
  where is the IT desk?
  when does the service desk open?
  what are your hours on saturday
  is support available on bank holidays?
  what's the helpdesk phone number?
  who do i call out of hours?
  who do i call for a broken chair
  who looks after the air conditioning?
  who handles payroll queries?
  who approves software purchases?
  who owns the crm
  is teams down right now?
  is there an outage?
  any known issues with email today?
  is sap up
  are there problems with the network at the moment?
  has anyone else reported the vpn?
  what's the status of salesforce?
  is there maintenance planned this weekend?
  when will the wifi be back?
  any eta on the outage
  what happened to ticket 4821?
  any update on INC0012345?
  status of my ticket please
  has anybody picked up my request from monday?
  who is working on ticket 77?
  is INC-2093 closed
  where can i see my open tickets?
  how do i reopen a ticket?
  how long until someone gets back to me?
  what's the sla for a p2?
  what does p1 mean
  how are priorities decided?
  will i get a confirmation email?
  how do i escalate a ticket?
  how much does a second monitor cost?
  does my department pay for the licence?
  how big can an attachment be?
  what's my mailbox limit
  how much onedrive storage do we get?
  how long are deleted files kept?
  are laptops backed up automatically?
  how do i restore an older version of a document?
  when am i due a new laptop?
  can i choose a mac?
  where do i return old equipment
  how do i order a headset?
  do you lend out chargers?
  is there a loan laptop scheme?
  what do i do with my kit when i leave?
  how do i get an account for a new starter?
  how much notice do you need for onboarding
  how do i request access to a shared folder?
  can contractors get a badge?
  where do i collect my pass?
  how do i enrol in mfa?
  which authenticator app should i use?
  how do i move my authenticator to a new phone
  what is phishing?
  where do i forward suspicious emails?
  how can you tell if a link is safe?
  how do i encrypt a message?
  is dropbox approved
  which browser are we supposed to use?
  do we have a licence for visio?
  is there a pdf editor available?
  when is the windows 11 rollout?
  what version of office are we on
  how do i map a network drive?
  where's the asset tag on a laptop?
  how do i find my ip address?
  how do you take a screenshot
  how do i clear my cache?
  what's the link for the hr portal?
  where do i find my payslip?
  how do i claim expenses?
  how many days of annual leave do i get
  when is payday?
  where can visitors park?
  what time does the canteen close?
  how do i book a meeting room
  how many people fit in the boardroom?
  does the training room have a projector?
  is catering included?
  what's the cancellation policy
  how far ahead can i book?
  can i bring a guest?
  is there step free access
  how long does approval normally take?
  does my manager need to sign off?
  what's the difference between read and edit access?
  how long does temporary access last
  tell me how to connect to the office wifi
  tell me the opening hours
  tell me who to contact about my pension
  tell me about the byod policy
  tell me if jira is having an outage
  please tell me where to get toner
  i'd like to know how to forward my calls
  i'd like to know when the upgrade is happening
  i'd like to know what became of my last ticket
  i would like to know the mileage rate
  i want to know if we can use personal phones
  i was wondering whether there's excel training
  just wondering who runs the intranet
  curious how long chat history is stored
  btw how do i change my signature
  btw is the desk open tomorrow
  btw who do i ask about a standing desk?
  by the way what's the number for security?
  oh and where do i pick up a mouse
  also how do i scan to email?
  quick question, can i print from my phone
  side question: do you support ipads?
  while i'm here, how do i change my pin?
  unrelated but when do the new phones arrive
  before i forget, is there a charge for this?
  one doubt, how to apply for admin rights
  kindly let me know the procedure for id card renewal
  please advise how to archive old mail
  may i know the timings of the support team
  what is the process to get a data card
  please share the steps for configuring outlook
  how to make group in teams
  where i can find the manual
  it is possible to have two screens?
  how much time takes a new account
  need instructions for setting up voicemail
  looking for the remote working guide
  need the number for facilities
  info on roaming charges please
  wifi password?
  helpdesk hours?
  password rules
  steps to record a teams meeting
  any idea where the post room is
  do you know who the data protection officer is?
  anyone know how to print double sided?
  could you explain how single sign on works?
  can you point me to the travel policy?
  remind me what the webmail address is
  whats the url for timesheets
  hw do i chnage my pasword
  wher is the nearest colour printer
  whos on call tonight
  is it ok to use hotel wifi for work?
  should i shut down my pc at night?
  do i need the vpn in the office?
  can IT see my browsing history?
  what should i do if i ever lose my phone?
  what happens if i enter the wrong pin three times?
  is there a way to send large files externally
  what's the best way to share a video with a client?
  how do i give my assistant access to my inbox?
  can a sent email be recalled?
  how do i create a distribution list
  how do i dial an outside line?
  how do i transfer a call to another extension
  how do students get on eduroam?
  who issues smartcards for locums?
  where do drivers hand in their scanners?
  who supports the tills on sundays
  how long do we have to retain client files?
  which vendor services the label printers?
  how do i dispose of an old hard drive?
  can i buy my old laptop
  is there a staff discount on software?
  where's the status page?
  did the patching finish last night?
  was there an outage yesterday
  is the email problem fixed yet?
  are they still working on the phone system?
  how many tickets are ahead of mine?
  can you check on request 5512 for me
  chasing ticket 90817
  what was my reference number again?
  when's the next security training
  do technicians come out to home addresses?
  can i just walk up without an appointment?
  what does sso stand for
  which floor is hr on?
  how do i update my home address in workday
  how do i change my signature?
  where can i find my payslip
  how do i get a second monitor
  what are the support hours?
  is the helpdesk open on weekends
  how long does a ticket usually take?
  when will someone get back to me
  how do i check my ticket status
  who approves access requests?
  can i use my own laptop
  is there a guide for mfa?
  what's the mailbox size limit?
  how do i recover a deleted file
  can i use the vpn abroad?
  how to book a meeting room
  how can i scan to email
  is there a loan laptop available?
  do you support macs
  which browser should i use?
  am i allowed to use dropbox
  how do i map a network drive
  is there planned maintenance tonight?
  what's the policy on usb sticks
  how do i forward my calls
  where's the it desk located?
  can guests use the wifi
  how do i record a meeting?
  who do i ask about a new phone
  how much does it cost?
  is there a charge for that
  can i pay by card?
  do i need to be there
  what happens next?
  can i change it later
  how far ahead must i book?
  are you open on public holidays
  what documents do i need?
  is there a limit
  do you know where the manual is
  could you tell me how to unlock my account
  i'd like to know how to share a folder
  wondering how to get admin rights
  any idea how to clear the cache
  please tell procedure for new id card
  how i can change language
  what is the process to request a licence
  whats the helpdesk number
  does it work on android?
  are backups automatic
  how long are emails kept?
  can two people share a login
  where do i see my booking
  is parking free?
  who handles payroll queries
  what time do you close
  how do i encrypt an attachment
name: |
  Priya Raman
  john smith
  my name is Aisha Bello
  i'm Tom
  this is Wei Zhang
  it's maria gonzalez
  Oluwaseun Adeyemi here
  name's Dave
  call me Sam
  myself Rajesh Kumar
  Siobhan O'Connor
  Nguyen Thi Lan
  mohammed al-farsi
  Dr. Helen Marsh
  Mrs Patel
  i am Katarzyna Nowak
  Jean-Luc Moreau
  name: Hiroshi Tanaka
  you can put Ben Carter
  put it under Fatima Zahra
  Lars Eriksson speaking
  im chloe
  Kim Min-jun
  Will Power
  mark
  Grace Hope
  bill gates-smith
  April May
  Rose Bush
  hunter
  Dawn Fields
  it's Pat
  Frank Church
  joy
  my name's Sunny Day
  Rob Banks
  Chase Miller
  Summer Lee
  Faith Mwangi
  Precious Dlamini
  Thabo Nkosi
  kwame mensah
  Chinedu Okafor
  Abebe Tesfaye
  Yusuf Demir
  Olga Ivanova
  dmitri volkov
  Giulia Rossi
  João da Silva
  José Ángel Pérez
  Anneke van der Berg
  Jürgen Müller
  Søren Holm
  Eleni Papadopoulos
  Noa Cohen
  Reza Hosseini
  Layla Haddad
  venkatesh subramanian
  S. Lakshmi
  Harpreet Kaur
  this side Ankit Sharma
  my good name is Deepa Nair
  Tanvir Rahman
  Siti Nurhaliza binti Omar
  Budi
  Somchai Wattana
  maricel dela cruz
  Aroha Ngata
  Sione Tuilagi
  DeShawn Williams
  Mary-Kate Olsen-Reid
  Robert King Jr
  Liz, short for Elizabeth Warrenby
  surname Brown, first name Alex
  last name is Kowalski
  i go by Jo
  everyone calls me Mick
  the name is Gareth Llewellyn
  you're speaking with Nadia Petrescu
  Sister Anne Doyle
  Prof Ian McLeod
  EMMA WATTS
  my nmae is lucy chen
  full name Carlos Eduardo Lima
  i'm called Amélie
  reported by Zoltan Nagy
  mine is Tariq Hussain
  oh it's Becky Stone
  Page Turner
  j. okoro
  Siobhan Murphy
  Rajesh Iyer
  mohammed al farsi
  Chloe Tremblay
  nguyen van minh
  Anna Kowalska
  DeShawn Carter
  yuki tanaka
  Lars Eriksson
  Fatima Zahra
  josé ramírez
  Min-jun Park
  Olga Petrova
  Tariq
  beth
  Mr Okafor
  Mrs. Whitfield
  Dr Anand
  Ms Li
  name's Bruce
  the name is Harriet Cole
  everyone calls me Jojo
  i am Giulia Rossi
  myself Suresh Kumar
  my good name is Lakshmi
  it's under Henderson
  surname Brown, first name Ada
  O'Connor, Patrick
  J. Alvarez
  Mary-Kate Doyle
  name: Ivan Horvat
  you're speaking to Noor
  Grace speaking
  im dave
  this is Thandi from accounts
  Hope Walker
  will turner
  Pieter van der Berg
time: |
  this morning
  yesterday
  just now
  about an hour ago
  ten minutes ago
  since monday
  last friday
  around 9
  9:30am
  at 14:15
  half past two
  quarter to five yesterday
  since lunch
  right after lunch
  first thing today
  last night
  overnight
  over the weekend
  a couple of days ago
  last week sometime
  three weeks back
  since the start of the month
  on the 3rd
  12 March
  2025-06-04
  04/11 at 8
  today morning
  since yesterday evening only
  day before yesterday
  from 2 days
  a fortnight ago
  when i got in at 7
  start of my shift
  noonish
  about 20 mins
  all week
  for months
  earlier today
  a few moments ago
  tuesday arvo
  round about midnight
  0600
  since christmas
  it started at eleven
  began thursday afternoon
  i first noticed it on sunday
  yday 4pm
  tomorrow
  tomorrow at 10
  next tuesday
  this coming friday
  in two hours
  in a week
  end of the month
  from 2 till 4
  monday to wednesday
  the day after tomorrow
  tonight
  later this afternoon
  july 21st
  next week, any morning
  3pm eastern
  by close of business thursday
  starting 1 september
  tmrw 9ish
  until the end of the year
  half ten
  saturday week
  make it 11:45
  between 8 and 9 this morning
  how about Friday?
  what about next tuesday?
  would the 14th work?
  maybe thursday?
  tomorrow?
  is monday ok?
  shall we say wednesday
  could do saturday
  let's say the 3rd
  perhaps early next week
  a week on friday
  monday week
  in a fortnight
  around half nine
  quarter to three
  about 4ish
  0830
  14:20
  at 6 am est
  just after lunch
  right before the standup
  late last night
  since the start of my shift
  a couple of days back
  three weeks ago
  from today morning
  since 2 days
  yesterday arvo
  20 mins ago
  on and off since june
  march 12
  12th of november
  sometime on sunday
  earlier this week
  not long ago
  maybe around ten?
  about half eight i think
  i'd say roughly 2pm
  probably Tuesday
  possibly since Friday afternoon
  some time after seven perhaps
  i want to say Wednesday
  must have been about noon
  at a guess 6 this morning
  yesterday teatime or thereabouts
  i believe it was Monday morning
  like 9:15 maybe?
  eleven-ish?
  an hour ago give or take
  last Thursday if memory serves
  could have been Sunday night
  i reckon about smoko this morning
  around the 3pm handover i suppose
  would have been just before opening
  shortly after 8 if i'm not mistaken
  to the best of my knowledge since 4pm yesterday
  it would be approximately 10:40
  i think from yesterday only
  maybe is since two hours
  two days ago or so?
  since the weekend i guess?
  Monday or was it Tuesday?
  say twenty past one
  probably not long before lunch
  the 5th i think
  would Thursday be possible?
  could you do Friday?
  is Wednesday any good?
  might next Monday suit?
  any chance of Saturday?
  does the 17th work for you?
  how does Tuesday sound?
  would tomorrow morning be all right?
  is the 22nd free by any chance?
  can you come on Friday?
  do you have anything on Thursday?
  Tuesday if that's ok
  Friday would be lovely
  next Wednesday please if possible
  Monday would suit me if it suits you
  the 11th if it's no trouble
  ideally this Saturday
  perhaps the day after tomorrow?
  i was hoping for Thursday
  i was thinking maybe the 28th
  shall we try next Friday?
  may i suggest the 2nd of June?
  would the afternoon of the 9th be convenient?
  Wednesday arvo if you can
  is coming Monday possible?
  kindly see if Saturday is feasible
  it is ok Tuesday?
  Thursday then maybe
  erm Friday i suppose
  let's try for the 16th?
contact: |
  office phone is 020 7946 0018
  the desk phone is 0161 496 0222
  reception's number is 212-555-0177
  site phone is 555-0133
  our team line is 0117 496 0810
  jane.doe@example.com
  my email is r.kumar@example.com
  reach me at tom_b@example.com
  email me on aisha@example.com
  it's wchen@example.com
  mail id is deepa.n@example.com
  use ops-lead@example.com
  send updates to m.rossi@example.com
  e-mail: kwame.m@example.com
  best address is lucy99@example.com
  you can write to olga.i@example.com
  drop me a line at gareth@example.com
  PETER.HALL@EXAMPLE.COM
  work email s.oconnor@example.com
  contact is frontdesk@example.com
  try my personal one, jojo@example.com
  ben at example dot com
  replies to nadia.p@example.com pls
  i'm on yusuf.demir@example.com
  555-0142
  555 0199
  call me on 555-0117
  my number is 202-555-0163
  +1 415 555 0108
  (312) 555-0175
  mobile 555-0121
  ring me on 555 0134
  text 555-0186
  cell is 6175550149
  phone: 555.0155
  my direct line is 555-0102
  you can get me on 555 0171
  whatsapp +1 646 555 0190
  desk phone 555-0128 ext 12
  kindly contact on 555-0166
  give us a bell on 555 0113
  best number's 555-0180
  callback 5550137
  555-0104 or h.tanaka@example.com
  either email carla@example.com or phone 555-0159
place: |
  at home
  home
  wfh today
  i'm working remotely
  in the office
  head office
  London
  manchester office
  i'm in Chicago
  Bangalore campus
  the Sydney branch
  singapore
  Frankfurt
  we're based in Nairobi
  Toronto, king street
  third floor
  2nd floor east wing
  level 12
  ground floor by the lifts
  the basement
  building C
  block 4 room 210
  room 3.14
  meeting room Maple
  the boardroom
  reception
  ward 7
  in A&E
  outpatients
  theatre 2
  the pharmacy
  loading bay 3
  warehouse aisle 14
  on the shop floor
  assembly line 2
  the Leeds depot
  store 118
  high street branch
  the Monterrey plant
  distribution centre in Reno
  science block
  classroom 9B
  the library
  staff room
  at a hotel
  the Hilton in Denver
  hotel room in Madrid
  at the airport
  on the train
  on the road
  in my van
  at a client site
  customer's premises in Pune
  a coffee shop
  coworking space downtown
  at a conference in Lisbon
  desk 42
  hot desk near the kitchen
  next to the post room
  it's in the server room
  it's on the mezzanine
  down the corridor from HR
  the portacabin by the gate
  car park
  HQ
  i sit in the annex
  location is Dubai
  currently onsite at Hinjewadi phase 2
  my flat in Glasgow
  out in the field
  north campus
  21 Harbour Road
  the county courthouse
  over in the old building
  upstairs
  back office
  travelling in Japan
  im at the dublin site
  tower B 9th flr
  Riverside House
thing: |
  it's the intranet
  it's the scanner
  no, it's the phones
  it is the shared calendar
  it's actually the badge reader
  it's the wireless
  the ceiling projector
  it's SAP
  outlook
  teams
  the vpn
  wifi
  my laptop
  the printer
  excel
  salesforce
  jira
  sharepoint
  the shared drive
  email
  my work phone
  desk phone
  zoom
  citrix
  workday
  the payroll system
  Epic
  the patient records system
  PACS viewer
  the till
  card machine
  handheld scanner
  zebra label printer
  the badge reader
  docking station
  second monitor
  keyboard and mouse
  my headset
  the interactive whiteboard
  moodle
  iManage
  the document management thing
  core banking
  bloomberg terminal
  the WMS
  forklift terminal
  AutoCAD
  adobe acrobat
  chrome
  google drive
  slack
  the intranet
  our crm
  quickbooks
  oracle financials
  power bi
  gitlab
  the postgres database
  the plotter
  the big photocopier
  an ipad
  a dell latitude
  macbook pro
  it's the authenticator app
  the clocking machine
  i mean onedrive
  it's about the expenses tool
  the one we use for rotas
  an app called Fieldlink
  the tv in the meeting room
  cctv recorder
  that would be servicenow
  the franking machine
  windows
  company website
  tally erp
change: |
  add outlook too
  add the scanner as well
  also include the vpn
  please add a chair to that
  put the mattress on it too
  include my colleague Ben
  add that it started after the update
  add error 504 to the notes
  mention that it's the rear entrance
  also note the gate code is 4412
  tack on one more table
  can you add teams to the list?
  could you also put down the printer?
  use this address: 14 Birch Lane
  use my other email, kim@example.com
  use 555-0142 instead
  use my mobile 07700 900123
  send it to ops@example.com instead
  use my maiden name, Novak
  please use the Leeds office as the location
  make it Thursday
  make it two
  make that 4
  make it the afternoon
  make it high priority
  make the title printer offline
  let's make it the 18th
  better make it morning
  actually make it three chairs
  can you make it friday instead?
  could you change the count to 3?
  can you change the date to the 12th?
  would you mind switching it to pm?
  could we move it to next week?
  can i change my number to 555-0177?
  is it possible to change the name to Rosa Diaz?
  could you put Room 5 instead?
  can you set the start time to 8am?
  would you update the address to 9 Mill Road?
  may i switch to saturday?
  i meant tuesday
  i meant excel, not word
  sorry i meant the third floor
  i meant to say five
  meant 10am
  what i meant was the side door
  i mean the sofa bed
  oops i meant yesterday
  it should be Katherine with a K
  it should be 27, not 72
  that should say Bristol
  the number should end in 08
  should be the whole team
  the date should be 3 March
  the quantity ought to be 2
  it should read error 1603
  the name should be Singh
  the earlier time was wrong and it was 9:15
  i said monday but it was sunday
  i told you 10 but it was really 8
  the time i gave was off, it began at noon
  wrong number before, it's 555-0190
  got the floor wrong, it's the 6th
  that address is old, i'm at 3 Elm Court now
  typo in my email, it's lee.w@example.com
  i miscounted, there are six
  turns out it started last night
  actually it's the Cardiff branch
  actually there are two
  actually it began on friday
  no it's flat 4b
  not monday, wednesday
  not the garage, the front gate
  it's Jon not John
  afternoon rather than morning
  webex instead of zoom
  thursday instead please
  correction: 12 users
  correction, the code is 0x800
  small fix, the surname is O'Neill
  scratch that, it's a desk
  on second thoughts go with the 21st
  change the day to monday
  change my name to Amir Haddad
  change location to home
  change it to blocked
  change phone to 555-0113
  pls change qty to 5
  chnage the date to tomorrow
  kindly update my mail id to anu@example.com
  update the time to 2pm
  update the description to say it freezes on save
  set the impact to whole office
  set it to low
  set quantity 1
  switch it to the morning slot
  switch the contact to my manager Paula
  swap the bed for a wardrobe
  replace wifi with ethernet
  move it to the 9th
  push it back to friday
  bring it forward to tomorrow
  reschedule for next wednesday
  bump it up to four
  drop it to two
  raise the urgency to can't work
  lower the priority to minor
  put my name as Liz
  put down 7:30 as the start
  put it under Chen
  write that it happens on battery only
  edit the summary to vpn drops hourly
  amend the address to 22 High Street
  correct the postcode to AB1 2CD
  fix the spelling, it's Mohammed
  rename it to laptop won't boot
  please change for 3 piece
  date is mistake, correct is 15
  name is wrong, is Nguyen
  my new number is 555-0166
  the right address is 8 Quay Street
  the correct time is half past four
  it's now affecting sharepoint too, add that
  one more lamp, so three in total
  for the place put the car park
  list me as the contact instead, Omar
  keep the day but make it afternoon
  same address but unit 12
  just one after all
  go with the driveway instead
  could you add the label printer to the ticket?
  can the scanner go on the ticket too?
  would you add sharepoint to the report?
  any chance you could add the wifi?
  mind adding onedrive as well?
  is it too late to add the card reader?
  can we get the second till on there too?
  please list the tablet alongside the laptop
  stick outlook on the ticket as well
  chuck the projector on there too
  pop the docking station on the list
  kindly include the erp also in the ticket
  i'd like the shared drive added
  the ticket should mention zoom too
  can you put also the printer in ticket
  could the notes say that i've rebooted?
  will you add that it only happens on wifi?
  can you squeeze a bookcase onto the booking?
  could you leave teams out?
  leave the printer out of it please
  can we leave the vpn off the ticket?
  please leave excel off the list
  would you mind leaving out the monitor?
  don't include the scanner after all
  can you take outlook off?
  take the router off the ticket
  could you take slack off the affected list?
  please take the armchair off the booking
  can jira come off the report?
  drop the tablet from the list
  would you remove zoom and keep the rest?
  kindly remove sap from the affected systems
  cross the wifi off and keep the laptop
  knock the mattress off the order
  can you swap my contact to my mobile?
  swap my contact for nadia@example.com
  could you swap my email for my phone number?
  can i swap my number for 555-0148?
  would you switch my contact over to the ward phone?
  could they use 07700 900456 rather than my email?
  can you put my work address down instead of the gmail one?
  please replace my number with extension 4410
  is it ok to change the contact to stores@example.com?
  can the contact be my supervisor instead?
  i'd prefer you listed my landline instead
  could you move it to Tuesday?
  can you move it to the 23rd?
  move it to Saturday please
  any chance of moving it to Thursday?
  would it be a bother to move it to Monday?
  can we shift it to Wednesday morning?
  could the pickup be pushed to Friday?
  are you able to bring it forward to the 6th?
  can it be moved to the afternoon?
  shove it to next Tuesday
  kindly prepone it to Monday
  please postpone the same to the 19th
  is possible move it for Friday?
  i wonder if you could change the day to Thursday
  could you put the start back to 7am?
  can you alter the start to Sunday night?
  can you make it 3?
  could you make it five instead?
  make it six would you
  can we make that two rather than one?
  would you make it eight people?
  make it 4 chairs please
  could you up the quantity to seven?
  can you knock it down to one?
  let's make that a pair instead
  mind changing the headcount to nine?
  please make quantity as 3
  it should read Hartley Road
  it should read 0x80070005
  the name should read Siobhan Kerr
  that line should read second floor
  the summary should read scanner drops wifi
  shouldn't it read 14 rather than 41?
  the address ought to read flat 2a
  could it read cannot print instead?
  the error line needs to say access denied
  my surname should be spelt Mahoney
  the email should end in .org
  where it says Monday it should say Tuesday
  where you've got Leeds put Bradford
  can you correct my name to Anneke?
  could you spell it Stephen with a ph?
  would you put the report in Farah's name?
  can you change the site to the north depot?
  could the location say ward 6 instead?
  can you set the place to the side gate?
  would you change the impact to the whole team?
  could you mark it as just me instead?
  can you change the urgency to minor?
  could we bump the urgency up to blocked?
  can you reword the description to say it freezes?
  would you tweak the summary to mention the beeping?
  may i have the slot changed to morning?
  i should be grateful if you would amend the date to 9 May
  please arrange for the address to be changed to 5 Kiln Lane
  do us a favour and change the name to Baz
  can u change it to teams not zoom
  pls put laptop instead of desktop
  could you list the dock in place of the monitor?
  how about changing the title to till offline?
  what if we put the rear door instead?
  do you mind updating the room to 12b?
  i need the start time changed to 6:45
  i want to change my phone for 555-0129
  can the ticket say Glasgow rather than Edinburgh?
other: |
  before that
  oh
  as far as i know
  unrelated
  one more thing
  honestly
  in that case
  i was on leave last week
  my manager asked me to write
  asset tag 40211
  log attached
  after that
  by the way
  btw
  anyhow
  also
  and
  but
  erm
  ah
  like
  you know
  basically
  literally
  frankly
  to be honest
  tbh
  to be fair
  fwiw
  for context
  for reference
  for the record
  in case it matters
  if that helps
  if it makes a difference
  if i remember rightly
  if possible
  if so
  if not
  otherwise
  however
  though
  that said
  even so
  mind you
  then again
  on the other hand
  on top of that
  apart from that
  other than that
  besides
  meanwhile
  in the meantime
  at first
  first of all
  secondly
  lastly
  finally
  eventually
  and then
  after a while
  at that point
  at the same time
  as usual
  as always
  as i said
  as mentioned
  like i say
  as you can see
  as you may know
  as per below
  as discussed
  apparently
  evidently
  obviously
  weirdly
  strangely enough
  funnily enough
  oddly
  unfortunately
  luckily
  hopefully
  ideally
  normally
  usually
  in general
  in short
  the thing is
  here's the thing
  quick one
  side note
  on another note
  separately
  while i'm here
  while we're at it
  speaking of which
  looking back
  from what i can tell
  from memory
  i think
  i guess
  i suppose
  i reckon
  it seems
  in my opinion
  personally
  on my end
  from my side
  for some reason
  for example
  such as
  and so on
  etc
  or something
  more or less
  sort of
  either way
  in any case
  because of that
  as a result
  which is why
  that is
  in other words
  to clarify
  ps
  re the above
  with regard to this
  according to her
  he said
  they told me
  when i came in
  when i got back from lunch
  when i checked
  having said all that
  believe it or not
  i just got back from a conference
  i only joined last month
  i'm new here
  i've worked here for years
  i work part time
  i'm covering for a colleague
  i usually do nights
  i'm not very technical
  i'm no expert
  english is not my first language
  my supervisor told me to contact you
  a coworker suggested this chat
  my daughter gave me this link
  i'm typing this on my phone
  i was in a meeting
  i was making a coffee
  i was doing the monthly report
  we moved desks recently
  we have visitors coming
  we had a fire drill
  we're redecorating
  we're moving house
  it belonged to my mother
  i bought it years ago
  the landlord mentioned it
  my neighbour used this service
  i have a dentist appointment later
  i've been travelling
  i handle the invoices
  i look after the rota
  it's a company issued one
  it's the grey one
  it's about three years old
  screenshot attached
  see attached
  photo below
  i can send a picture
  details to follow
  copied from the email
  pasting it here
  forwarded message
  cc my manager
  serial number SN48820X
  employee id 77310
  cost centre 4400
  reference 2291-B
  model T14
  hostname LT-0932
  version 11.2
  po 558102
  badge no 6152
  senior accountant
  project manager
  registered nurse
  shift supervisor
  head of marketing
  executive assistant
  warehouse operative
  software engineer
  sales associate
  hr business partner
  i'm a teacher
  i'm a contractor
  i'm the office manager
  machine operator
  trainee solicitor
  finance controller
  customer service agent
  lab technician
  regional director
  human resources
  dept of surgery
  subject
  note
  update
  background
  item two
  the following
  among other things
  at least
  in fact
  before you send it
  before you submit that
  before this goes off
  just before you file it
  before we finish
  before i forget
  before i confirm
  ahead of sending
  prior to submitting
  one thing before it goes
  while i have you
  while i've got you here
  while you're there
  since i've got your attention
  as long as we're chatting
  while i think of it
  seeing as i'm here
  while that's open
  oh and another thing
  one last thing
  just a thought
  on a related point
  now you mention it
  come to that
  ah, my name?
  my name you say
  oh my email?
  my phone number?
  a contact for me?
  when did it start?
  the start time eh
  who's affected you ask
  how many of us?
  which site am i at?
  oh the error message?
  what have i tried?
  how urgent is it you ask
  as for my name
  regarding the location
  right, the address
