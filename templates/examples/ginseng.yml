title: {ko: 산삼밭의 제초 로봇, en: Ginseng-farm weeder}
positive: {ko: 잡초, en: weed}
negative: {ko: 산삼, en: ginseng}
counts: {tp: 48, fp: 2, fn: 32, tn: 18}
illustrative: true
scene: field
unit: {ko: 포기, en: plant|plants}
story:
  ko: 산삼밭에서 로봇이 잡초를 뽑습니다. 산삼 한 뿌리가 얼마인지 로봇은 모릅니다.
  en: A robot weeds a field of wild ginseng. Each root is worth a fortune.
cost:
  false_alarm: {ko: 산삼을 뽑아 버립니다, en: A ginseng root is pulled}
  miss: {ko: 잡초가 한 포기 남습니다, en: A weed stays}
focus: precision
verdict:
  ko: 잡초는 남아도 그만, 산삼을 뽑으면 큰일 남!
  en: When in doubt, leave it in the ground.
