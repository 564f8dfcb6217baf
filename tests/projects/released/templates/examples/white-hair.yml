title: {ko: 사내 흰머리 로봇, en: Our own plucker}
positive: {ko: 흰머리, en: white hair}
negative: {ko: 검은 머리, en: dark hair}
counts: {tp: 19, fp: 1, fn: 11, tn: 69}
illustrative: true
unit: {ko: 가닥, en: hair}
story:
  ko: 탈모가 진행 중인 사람의 머리에서 로봇이 흰머리를 뽑습니다. 한 올 한 올이 아깝습니다.
  en: A robot plucks the white hairs from a balding head, on which every remaining hair counts.
cost:
  false_alarm: {ko: 멀쩡한 머리카락을 뽑습니다, en: A healthy hair is pulled}
  miss: {ko: 흰머리가 한 가닥 남습니다, en: A white hair stays}
focus: precision
verdict:
  ko: 남은 흰머리는 내일 뽑으면 되지만, 뽑은 머리카락은 도로 심을 수 없습니다.
  en: A white hair can be plucked tomorrow. A healthy one cannot be put back.
