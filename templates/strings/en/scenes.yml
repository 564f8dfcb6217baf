# A stage's words. `picture` is its text alternative; `precision` and `recall` are the two fractions in its own nouns.
pond:
  picture: "A net in a pond. In it are {tp} fish and {fp} {fp:boot|boots}; outside it, {fn} fish and {tn} {tn:boot|boots}."
  taken: "In the net: {flagged}"
  left: "Outside: {unflagged}"
  precision: "Of {flagged} netted, {tp} {tp:is a|are} fish"
  recall: "Of {positives} fish, {tp} {tp:is|are} netted"
head:
  picture: "A balding man weeps as a robot plucks his head. Its tray holds {tp} white and {fp} dark {fp:hair|hairs}; {fn} white and {tn} dark ones are left."
  taken: "Plucked: {flagged}"
  left: "Left: {unflagged}"
  shout: Disaster!
  precision: "Of {flagged} plucked, {tp} {tp:was|were} white"
  recall: "Of {positives} white hairs, {tp} {tp:was|were} plucked"
field:
  picture: "A robot has pulled {tp} weeds, and holds up {fp} unhappy ginseng {fp:root|roots}. In the field are {fn} weeds and {tn} roots."
  taken: "Pulled: {flagged}"
  left: "Left: {unflagged}"
  shout: Disaster!
  precision: "Of {flagged} pulled, {tp} {tp:was a weed|were weeds}"
  recall: "Of {positives} weeds, {tp} {tp:was|were} pulled"
inbox:
  picture: "A bin holds {tp} spam messages and {fp} real {fp:letter|letters}, a job offer. The inbox holds {fn} spam and {tn} real ones."
  taken: "Binned: {flagged}"
  left: "Inbox: {unflagged}"
  lost: Job offer
  shout: Disaster!
  precision: "Of {flagged} binned, {tp} {tp:was|were} spam"
  recall: "Of {positives} spam messages, {tp} {tp:was|were} binned"
clinic:
  picture: "A hospital keeps {tp} with cancer and {fp} without. Walking home are {tn} healthy people, and {fn} with cancer."
  taken: "Kept: {flagged}"
  left: "Sent home: {unflagged}"
  shout: "Home with cancer: {fn}"
  precision: "Of {flagged} kept, {tp} had cancer"
  recall: "Of {positives} with cancer, {tp} {tp:was|were} kept"
crossing:
  picture: "A car brakes for {tp} people and {fp} empty roads, and drives on along {tn} empty roads. It also drives on at {fn} {fn:person|people} on a crossing."
  taken: "Braked: {flagged}"
  left: "Drove on: {unflagged}"
  shout: "Not seen: {fn}!"
  precision: "Of {flagged} stops, {tp} {tp:was|were} for a person"
  recall: "Of {positives} people, it stopped for {tp}"
battlefield:
  picture: "A killer robot has fired on {tp} horned enemies and {fp} of its own soldiers. It has spared {fn} enemies and {tn} of its own."
  taken: "Shot: {flagged}"
  left: "Spared: {unflagged}"
  shout: "Own side: {fp}"
  precision: "Of {flagged} shot, {tp} {tp:was an enemy|were enemies}"
  recall: "Of {positives} enemies, {tp} {tp:was|were} shot"
barracks:
  picture: "A detective robot questions {tp} spies and {fp} loyal soldiers. On duty are {tn} loyal soldiers, and {fn} spies are near the secret plans."
  taken: "Questioned: {flagged}"
  left: "On duty: {unflagged}"
  shout: "Spies loose: {fn}"
  precision: "Of {flagged} questioned, {tp} {tp:was a spy|were spies}"
  recall: "Of {positives} spies, {tp} {tp:was|were} questioned"
court:
  picture: "A robot judge rejects {tp} made-up {tp:answer|answers} and {fp} sound {fp:one|ones}. It passes {tn} sound {tn:answer|answers} and {fn} made-up {fn:one|ones}."
  judge: LLM judge
  taken: "Rejected: {flagged}"
  left: "Passed: {unflagged}"
  shout: "Made up, and passed: {fn}"
  precision: "{flagged} rejected, {tp} made up"
  recall: "{positives} made up, {tp} rejected"
cow:
  picture: A cow has swallowed five flash cards. As it chews the cud, three come back to mind, and two stay in its belly.
  taken: Recalled
  left: Forgotten
fight:
  picture: A man in a long coat, still on the phone, punches every cancer cell, even the one hiding behind a barrel. He kicks spam, and leaves the innocent letter beside it untouched.
  recall: Recall
  every_one: Find every one
  precision: Precision
  no_bystander: Hit no bystander
  cancer: cancer
  spam: spam
  mail: real mail
tray:
  false_alarms: "False alarms: {fp}"
  misses: "Missed: {fn}"
  picture: "Flagged: {tp} rightly and {fp} wrongly. Not flagged: {fn} missed and {tn} rightly left alone."
  taken: "Flagged: {flagged}"
  left: "Not flagged: {unflagged}"
  precision: "Of {flagged} flagged, {tp} {tp:is|are} really positive"
  recall: "Of {positives} really positive, {tp} {tp:was|were} flagged"
