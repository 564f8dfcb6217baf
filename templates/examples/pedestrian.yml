title: {ko: 자율주행차의 보행자 감지, en: Pedestrian detection}
positive: {ko: 보행자, en: pedestrian}
negative: {ko: 빈 도로, en: clear road}
counts: {tp: 39, fp: 13, fn: 1, tn: 147}
illustrative: true
scene: crossing
unit: {ko: 건, en: scene|scenes}
story:
  ko: 자율주행차는 앞에 사람이 있다고 보면 브레이크를 밟습니다.
  en: A self-driving car brakes if it thinks someone is there.
cost:
  false_alarm: {ko: 빈 도로에서 급정거합니다, en: The car brakes for nothing}
  miss: {ko: 사람을 칩니다, en: The car hits someone}
focus: recall
verdict:
  ko: 아이 앞에서 못 멈추느니 그림자에도 멈추는 게 낫습니다.
  en: Better to brake for a shadow than not for a child.
