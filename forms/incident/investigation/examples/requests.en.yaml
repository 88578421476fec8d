# What a sentence asks to have looked up; model-written and model-labelled.
# X stands for an inventory item, Y for a team and INC-1 for a ticket.
status: |
  is X down?
  is X up right now?
  is X working?
  is X ok
  is X having problems today?
  are there any issues with X at the moment?
  anything wrong with X?
  is there an outage on X?
  is there a known problem with X?
  how is X doing?
  how's X looking
  what state is X in?
  X status?
  X status please
  give me the current health of X
  could you tell me whether X is online?
  can you see if X is reachable?
  check whether X is alive
  is X back yet?
  has X recovered?
  did X come back up?
  is X still offline?
  is it just me or is X down?
  is X broken for everyone?
  is it down for anybody else?
  is it up?
  is the service running?
  what does monitoring say about X?
  does X look healthy from your side?
  is X responding
  pls confirm X is operational
  i'd like to know if X is available
  what's the current condition of X
  show me the status of X
  its current state
  the status
  whether it is up
  check its health
  is X degraded?
  is X slow for everyone today?
  do you know if X is out?
  kindly verify that X is running fine
  is the booking engine down?
  is Trello working today?
  what's the status of the badge system?
  are X and X both up?
  is X up and running again after last night?
  can you check the status of X too?
  what's going on with X?
  quick status check on X please
  is everything fine with X now
  any outage right now?
  is anything down at the moment?
  when was X last seen?
  before I start the job, is X healthy?
  look up how X is running
  any outages?
  is something down?
  are there any known issues today?
  is the lift system working?
  is the door entry up?
  is the scanner in the post room working?
  is the Nagoya office online?
  tell me if X is up, nothing more
  I want to make sure X is fine
  current status of X
  does X still work?
  is X in a good state?
interfaces: |
  any interface errors on X?
  show the port counters for X
  are there CRC errors on X?
  is X dropping packets on any port?
  which interfaces on X are down?
  check the ports on X
  how do the uplinks of X look?
  pull the error counters from X
  does X show input errors or discards?
  are the links on X clean?
  look at the interface statistics
  its port errors
  the interface counters
  any drops on its links
  CRC counts
  how many CRC errors does X have?
  is any port flapping on X?
  list X's interfaces and their state
  can you look for errors on the ports?
  I want the FCS and drop numbers for X
  what's the link state of Gi0/2 on X?
  tell me if the trunk on X is taking errors
  interface errors
  please check for packet drops on X
changes: |
  what changed on X lately?
  any recent changes to X?
  has anyone touched X this week?
  was there a deploy on X yesterday?
  did somebody change the config of X?
  show the change history for X
  when was X last modified?
  was X upgraded recently?
  did a release go out for X?
  have the rules on X been edited?
  list the latest config changes on X
  recent changes
  what was changed before it started
  its change log
  any recent deployments
  did anything get patched on X over the weekend?
  has the firmware on X been updated lately?
  check whether a change caused it
  could a recent change be behind this?
  what was the last thing done to X?
  has any work been carried out on X in the past few days?
  were there configuration updates
  did we roll anything out to X?
  see if anyone altered its settings
  what was deployed last
  list the releases of X this month
  I also want its change history
  who changed X last and when?
maintenance: |
  is maintenance scheduled for X?
  when is the next maintenance window for X?
  is X under maintenance right now?
  is there planned downtime for X this weekend?
  will X be taken offline soon?
  any scheduled work on X?
  is this a planned outage?
  is X going to be unavailable tonight?
  when does the maintenance on X end?
  do you have a service window booked for X?
  upcoming maintenance for X please
  show planned works affecting X
  maintenance windows
  any planned downtime
  whether maintenance is going on
  is an upgrade of X planned?
  are they doing work on X on Saturday?
  what time is X being shut down for servicing?
  is it down for maintenance?
  check the maintenance calendar for X
  does X have any downtime coming up next month?
  is there a scheduled restart of X?
  when is X due to be patched?
  anything on the schedule for X?
  is any work scheduled on it
  when's the next window
  I also want the maintenance schedule
  is X due for servicing?
  has downtime been announced for X?
alerts: |
  any alerts on X?
  what alerts are firing?
  is anything alarming on X?
  show active alarms
  list the current alerts for X
  are there open alerts right now?
  has monitoring raised anything for X?
  which monitors are red?
  is X paging anyone?
  active alerts
  any alarms
  what's firing in alertmanager
  did X trigger an alert?
  are there any warnings from monitoring at the moment?
  give me all critical alerts
  check for unacknowledged alarms on X
inventory: |
  where is X located?
  which site is X at?
  what is X?
  what kind of device is X?
  who makes X?
  what vendor is X from?
  what role does X have?
  what is X used for?
  show the inventory record for X
  look up X in the CMDB
  give me the asset details of X
  is X in the inventory?
  what brand is X
  its vendor and location
  which building is X installed in?
  what other names does X go by?
  tell me about the asset X
  what do we have on file for X?
open_tickets: |
  is there a ticket for this already?
  has anyone reported this?
  any open tickets on X?
  has this been logged yet?
  did somebody raise an incident for X?
  are there unresolved tickets about X?
  is anyone working on X already?
  do you already know about this?
  show open incidents for X
  list outstanding cases on X
  is this a duplicate?
  open tickets
  any existing ticket
  whether it has been reported
  check if a ticket exists
  I don't want to file it twice, is one open?
  has a case been opened for X?
  what tickets are still pending for X?
  is there an ongoing incident for X?
  which incidents are open right now?
  am I the first to report it?
  have others complained about X today?
  search the queue for X
  anything in progress on X?
  see if someone has already filed it
  is it already being handled?
  do we have a ticket on it
  what's unresolved for X?
  has it been raised
similar: |
  has this happened before?
  did we have this problem in the past?
  find similar incidents
  any past tickets like this?
  how was it fixed last time?
  what solved it previously?
  show earlier cases of X failing
  is this a recurring issue?
  search the history for the same error
  are there previous incidents on X?
  look for comparable outages
  similar past cases
  earlier incidents like it
  what did we do the last time X broke?
  does this ring a bell from old tickets?
  any precedent for this?
  has X had this kind of trouble earlier?
  pull up closed tickets that resemble this
  what was the root cause the previous time?
  I think we had the same thing last year, can you find it?
  show me the incident history of X
  anything like it on record?
  seen it before?
  how did we deal with it then?
  check for earlier occurrences
  did X ever do this in the past?
ticket: |
  what happened to INC-1?
  any update on INC-1?
  is INC-1 still open?
  has INC-1 been resolved?
  status of INC-1 please
  INC-1?
  how is my ticket INC-1 going?
  can you look up INC-1
  was INC-1 closed?
  any news on ticket INC-1
  what's the progress on INC-1?
  I'm chasing INC-1
  tell me about INC-1
  how was INC-1 solved?
  what is INC-1 about?
  did anyone pick up INC-1?
  what's the latest with my case?
  has my ticket been fixed yet?
  check ticket INC-1 for me
  how far along is request INC-1?
  following up on INC-1, anything new?
  is INC-1 done
contact: |
  who do I call about X?
  who looks after X?
  who owns X?
  which team is responsible for X?
  who supports X?
  how do I reach Y?
  how can I get hold of Y?
  what's the phone number for Y?
  what is Y's email address?
  give me the on-call number of Y
  who's on call for X?
  Y contact info please
  is there a chat channel for Y?
  where can I message Y?
  I need to talk to Y, what's their number?
  who should I escalate X to?
  who is in charge of X?
  who should I ask about X?
  how do I contact the people who run X?
  just the pager number for Y
  just send me Y's address, nothing else
  the owning team's contact
  who to page
  tell me who handles it
  the responsible team
  who do I ring?
  who can I call about this?
  what's the out of hours number for Y?
  do you have an email for Y
  can I have the Slack channel of Y?
  which group maintains X?
  point of contact for X?
  who's the right person for X
  nothing is broken, I just want Y's phone number
  how do I get in touch with whoever manages X?
  what number do I dial for Y
  who should be notified
  where do I send questions about X?
  and who owns it
  who do I hand this to?
  I need the contact for X's support team
  Y's details please
  is there a number i could try for Y?
  i'd love a word with Y if you know how to reach them
  i can't find Y's number anywhere
  i seem to have lost the extension for Y
  where does Y hang out on Slack?
  if i wanted to ring Y what would i dial?
  you wouldn't happen to have Y's phone, would you?
  does Y have a line that a person answers?
  what's the best way to get Y's attention?
  could you point me to where Y takes questions?
  i need to give Y a bell but have no number
  is Y reachable by phone or only by chat?
  say X broke at 3am, which number would wake someone?
  where would a message to the X people go?
  kindly share the coordinates of Y team
everything: |
  X
  X?
  check X
  investigate X
  please look into X
  take a look at X
  can you have a look at X for me?
  run a full check on X
  give me everything on X
  diagnose X
  troubleshoot X please
  do a first-response check of X
  full report for X
  dig into X
  triage X
  X needs looking at
advice: |
  What are the support desk's opening hours?
  Is the help desk staffed at weekends?
  What's the difference between Archive and Delete?
  How is Copy different from Clone?
  how do I reset my password?
  how do I set up X on my phone?
  how can I reinstall X?
  what are the steps to restart X?
  how do I fix it?
  what should I try first?
  is there a workaround?
  can I fix this myself?
  and on a Mac?
  what does this error mean?
  what does error 809 mean on X?
  how do I clear the cache?
  where do I download the client?
  which server address do I enter for X?
  what port does X use?
  how do I check the status of a pod?
  how do I check whether my own connection is working?
  what command shows interface errors?
  how do I read the error counters on a switch?
  what causes CRC errors?
  how many errors are considered normal?
  when should a cable be replaced?
  how do I roll back a change?
  how do I request a change?
  how do I change my display name in X?
  how do I schedule a maintenance window?
  how much notice must be given for maintenance?
  how do I silence an alert?
  what does the HighMemory alert mean?
  what should I do when this alert fires?
  how do I open a ticket?
  how do I reopen a closed ticket?
  how long until someone responds?
  how long does a P2 take to be fixed?
  what's the SLA?
  what counts as a P1?
  when will I hear back?
  what hours is the help desk open?
  is support available at weekends?
  what do I do if nobody replies?
  what happens after I submit this?
  am I allowed to use my own laptop?
  can I use X from abroad?
  is it ok to use public wifi?
  is it safe to turn X off and on?
  should I restart it?
  do I need approval for new software?
  what's the password policy?
  how often do passwords expire?
  how long does a lockout last?
  how big can an attachment be?
  what's the storage limit in X?
  how long are backups kept?
  can deleted files be recovered?
  how do I get access to X?
  how do I report a suspicious email?
  what should I do if I lose my phone?
  who do I tell if my badge is stolen?
  who pays for a broken screen?
  who approves access requests?
  where can I get a spare charger?
  where are the toner cartridges kept?
  where is the setting for notifications in X?
  where can I find the logs of X?
  how do I share my screen in X?
  how do I add a printer?
  what's the guest network name?
  which browser works best with X?
  does X work on Linux?
  does X support dark mode?
  is X available on Android?
  can X export to Excel?
  will I lose my data if I reinstall?
  will restarting X affect other people?
  how often does X sync?
  what time does the nightly job of X run?
  what is the timeout set to in X?
  how do I fail over X?
  what should I check when X is slow?
  what do I do if X is down?
  is there a guide for X?
  how can I tell if an email is fake?
  how do I test my microphone?
  why do you need my phone number?
  do I have to give my name?
  can I change my contact address later?
  how many days of leave do I have?
  what's for lunch in the canteen?
  when is payday?
  what's the weather like?
  how do I book a meeting room?
  how do I claim travel costs?
  can I order a second monitor?
  I'd like a licence for a drawing tool
  please create an account for a new starter
  is there a way to do it without admin rights?
  how do I see how many connections are open on the database?
  what information should I collect before escalating?
  at what point should I call the vendor?
  is it normal for the light to blink orange?
  is this message genuine?
  someone asked me to buy vouchers, should I?
  is that legit?
  is this link safe to open?
  I lost my laptop, who do I tell first?
  who do I notify about a phishing mail?
  what's the address of the head office?
  who founded the company?
  what is the oldest supported version?
  is there a trick to make X work on a train?
  any tips for getting X to connect?
  is there a known fix for this?
  where should I look when a message is missing?
  where do I check for blocked mail?
  is there anything I can do meanwhile?
  is there a quick way round it?
  is there a page that explains X?
  who won the match last night?
  what is the capital of Peru?
  what was the first computer called?
aside: |
  hello
  hi team
  good morning
  thanks
  thank you in advance
  please
  sorry to bother you
  quick question
  one more thing
  no rush
  this is urgent
  that's all I need
  nothing is broken
  no problem to report
  there is no fault, just asking
  I'm not reporting anything
  just curious
  just checking
  I'm planning a release next week
  we have a demo this afternoon
  I'm updating our contact sheet
  I need it for the audit
  I'm about to run a big import
  I'm new here
  my manager asked me to find out
  this is Sam from accounts
  no need to check anything else
  don't look anything else up
  I'm working on Saturday
  everything works fine
  X is working normally
  for the weekly report
  before I head out
  let me know
  I'm writing a postmortem
fault: |
  X is down
  X is not working
  X keeps crashing
  X is really slow today
  X has stopped responding
  X is unreachable
  can't connect to X
  I can't log in to X
  nobody can open X
  X throws an error when I save
  X times out
  X keeps disconnecting
  X returns 500 errors
  getting 503 from X since the deploy
  X shows the wrong numbers
  X is beeping and has a red light
  X rebooted by itself overnight
  X is jammed
  X won't turn on
  X is dropping packets
  CRC errors are climbing on X
  a port on X is flapping
  high latency through X
  X CPU is at 100%
  X is out of disk space
  X is lagging hours behind
  X started rejecting requests after the change
  it broke after last night's maintenance
  it has been failing since the update
  it started refusing traffic this morning
  an alert fired for X, memory is exhausted
  the status page of X is blank
  the status of my order never updates in X
  I can't open tickets in X
  my contacts have vanished from X
  calls to the support number don't go through
  my changes aren't saved in X
  why is X so slow?
  why can't I get into X?
  why does X keep logging me out?
  any idea why X gives me an error?
  can someone help, X froze
  could you fix X? it won't load
  something is wrong with X
  X seems broken again
  I think X is having trouble
  users are complaining about X
  customers report that X fails
  X is acting up
  X down
  outage on X
  the whole floor lost X
  reports are out of date because X is stuck
  the same problem as INC-1 is back
  X is failing just like last month
