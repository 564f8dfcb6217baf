heading: By group
column: Group
none: (no group)
with_interval: "{metric} (95% interval)"
of_model: "{metric} of {model}"
undefined: "{metric} in {groups}: {value}."
below:
  one: "{metric} is clearly below the floor of {floor} in {groups}: {hits} of {cases}, or {value}."
  several: "{metric} is clearly below the floor of {floor} in {groups}. It is lowest in {lowest}: {hits} of {cases}, or {value}."
  by_chance: "{metric} measures under {floor} in {groups}, but this data cannot rule out chance."
worse:
  recall: In {groups}, {ours} clearly misses more than {theirs}, which the total hides.
  fpr: In {groups}, {ours} clearly raises more false alarms than {theirs}, which the total hides.
  accuracy: In {groups}, {ours} clearly makes more errors than {theirs}, which the total hides.
  roc_auc: In {groups}, {ours} clearly ranks the cases worse than {theirs}, which the total hides.
better:
  recall: "The comparison reverses in {groups}: there {ours} clearly misses less than {theirs}."
  fpr: "The comparison reverses in {groups}: there {ours} clearly raises fewer false alarms than {theirs}."
  accuracy: "The comparison reverses in {groups}: there {ours} clearly makes fewer errors than {theirs}."
  roc_auc: "The comparison reverses in {groups}: there {ours} clearly ranks the cases better than {theirs}."
chart:
  title: "{metric} and its 95% interval"
  floor: Floor {floor}
  weakest: The {shown} weakest of {groups} groups
