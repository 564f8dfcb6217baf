title: {ko: 그물로 물고기 잡기, en: A fishing net}
positive: {ko: 물고기, en: fish}
negative: {ko: 장화, en: boot}
counts: {tp: 18, fp: 6, fn: 12, tn: 24}
illustrative: true
scene: pond
unit: {ko: 개, en: thing in the pond}
story:
  ko: 찾는 것은 물고기(양성)입니다. 그물에 걸린 것이 곧 ‘물고기라고 예측한 것’입니다.
  en: Fish are the positives. Whatever the net holds, it “predicted” to be fish.
cost:
  false_alarm: {ko: 그물에서 장화를 골라내야 합니다, en: There is a boot to pick out of the net}
  miss: {ko: 물고기가 연못에 남습니다, en: A fish stays in the pond}
verdict:
  ko: 정밀도는 그물 안을 보고, 재현율은 연못의 물고기 전체를 봅니다.
  en: Precision looks inside the net. Recall looks at all the fish.
