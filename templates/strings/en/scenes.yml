# A stage's words. `picture` is its text alternative; `precision` and `recall` are the two fractions in its own nouns.
pond:
  picture: "A net in a pond. In it are {tp} fish and {fp} {fp:boot|boots}; outside it, {fn} fish and {tn} {tn:boot|boots}."
  taken: "In the net: {flagged}"
  left: "Outside: {unflagged}"
  precision: "{flagged} netted, {tp} fish"
  recall: "{positives} fish, {tp} netted"
head:
  picture: "A balding man weeps as a robot plucks his head. Its tray holds {tp} white and {fp} dark {fp:hair|hairs}; {fn} white and {tn} dark ones are left."
  taken: "Plucked: {flagged}"
  left: "Left: {unflagged}"
  shout: Disaster!
  precision: "{flagged} plucked, {tp} white"
  recall: "{positives} white, {tp} plucked"
field:
  picture: "A robot has pulled {tp} weeds, and holds up {fp} unhappy ginseng {fp:root|roots}. In the field are {fn} weeds and {tn} roots."
  taken: "Pulled: {flagged}"
  left: "Left: {unflagged}"
  shout: Disaster!
  precision: "{flagged} pulled, {tp} weeds"
  recall: "{positives} weeds, {tp} pulled"
inbox:
  picture: "A bin holds {tp} spam messages and {fp} real {fp:letter|letters}, a job offer. The inbox holds {fn} spam and {tn} real ones."
  taken: "Binned: {flagged}"
  left: "Inbox: {unflagged}"
  lost: Job offer
  shout: Disaster!
  precision: "{flagged} binned, {tp} spam"
  recall: "{positives} spam, {tp} binned"
clinic:
  picture: "A hospital keeps {tp} with cancer and {fp} without. Walking home are {tn} healthy people, and {fn} with cancer."
  taken: "Kept: {flagged}"
  left: "Sent home: {unflagged}"
  shout: "Home with cancer: {fn}"
  precision: "{flagged} kept, {tp} ill"
  recall: "{positives} ill, {tp} kept"
crossing:
  picture: "A car brakes for {tp} people and {fp} empty roads, and drives on along {tn} empty roads. It also drives on at {fn} {fn:person|people} on a crossing."
  taken: "Braked: {flagged}"
  left: "Drove on: {unflagged}"
  shout: "Not seen: {fn}!"
  precision: "{flagged} stops, {tp} for people"
  recall: "{positives} people, {tp} stopped for"
battlefield:
  picture: "A killer robot has fired on {tp} horned enemies and {fp} of its own soldiers. It has spared {fn} enemies and {tn} of its own."
  taken: "Shot: {flagged}"
  left: "Spared: {unflagged}"
  shout: "Own side: {fp}"
  precision: "{flagged} shot, {tp} enemies"
  recall: "{positives} enemies, {tp} shot"
barracks:
  picture: "A detective robot questions {tp} spies and {fp} loyal soldiers. On duty are {tn} loyal soldiers, and {fn} spies are near the secret plans."
  taken: "Questioned: {flagged}"
  left: "On duty: {unflagged}"
  shout: "Spies loose: {fn}"
  precision: "{flagged} questioned, {tp} spies"
  recall: "{positives} spies, {tp} questioned"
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
tray:
  picture: "Flagged: {tp} rightly and {fp} wrongly. Not flagged: {fn} missed and {tn} rightly left alone."
  taken: "Flagged: {flagged}"
  left: "Not flagged: {unflagged}"
  precision: "{flagged} flagged, {tp} really positive"
  recall: "{positives} really positive, {tp} flagged"
