title: {ko: 킬러 로봇, en: Killer robot}
positive: {ko: 적군, en: enemy}
negative: {ko: 아군, en: own side}
counts: {tp: 21, fp: 0, fn: 19, tn: 60}
illustrative: true
scene: battlefield
unit: {ko: 명, en: soldier|soldiers}
story:
  ko: 적군이다 싶으면 묻지도 않고 쏘는 로봇입니다.
  en: This robot fires on whomever it takes for the enemy. Nobody checks first.
cost:
  false_alarm: {ko: 아군을 쏩니다, en: It fires on its own side}
  miss: {ko: 적군 한 명이 빠져나갑니다, en: One enemy gets away}
focus: precision
verdict:
  ko: 적은 좀 놓쳐도 됩니다. 아군을 쏘면 큰일 남!
  en: Let some enemies go. Never fire on your own side.
