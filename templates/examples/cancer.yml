title: {ko: 암 진단 모델, en: A cancer diagnosis model}
positive: {ko: 암, en: cancer}
negative: {ko: 건강, en: healthy}
counts: {tp: 1, fp: 1, fn: 16, tn: 82}
illustrative: true
scene: clinic
unit: {ko: 명, en: patient|patients}
story:
  ko: 모델이 암이라고 하면 정밀 검사로, 건강하다고 하면 집으로 갑니다.
  en: Patients whom the model calls ill stay for more tests. The rest go home.
cost:
  false_alarm: {ko: 건강한 사람이 검사를 더 받습니다, en: A healthy person has another test}
  miss: {ko: 암 환자가 치료 시기를 놓칩니다, en: A cancer goes untreated}
focus: recall
verdict:
  ko: 놓친 환자는 정확도가 아니라 재현율에 드러납니다.
  en: It is recall, not accuracy, that shows the cancers missed.
