title: {ko: 스파이 탐지 로봇, en: Spy hunter}
positive: {ko: 스파이, en: spy}
negative: {ko: 아군, en: own side}
counts: {tp: 5, fp: 20, fn: 0, tn: 75}
illustrative: true
scene: barracks
unit: {ko: 명, en: soldier|soldiers}
story:
  ko: 수상하면 일단 불러서 조사합니다. 혐의가 없는 사람은 돌려보내면 그만입니다.
  en: This robot only questions its suspects. The innocent return to duty.
cost:
  false_alarm: {ko: 아군이 조사를 받습니다, en: A loyal soldier is questioned}
  miss: {ko: 기밀이 새어 나갑니다, en: The plans reach the enemy}
focus: recall
verdict:
  ko: 좀 귀찮게 해도 됩니다. 스파이를 놓치면 큰일 남!
  en: Question too many. Never miss a spy.
