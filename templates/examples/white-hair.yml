title: {ko: 흰머리 뽑는 로봇, en: White-hair plucker}
positive: {ko: 흰머리, en: white hair}
negative: {ko: 검은 머리, en: dark hair}
counts: {tp: 19, fp: 1, fn: 11, tn: 69}
illustrative: true
scene: head
unit: {ko: 가닥, en: hair}
story:
  ko: 탈모가 한창인 머리에서 로봇이 흰머리를 뽑습니다. 한 올 한 올이 아깝습니다.
  en: A robot plucks white hairs from a balding head, where every hair counts.
cost:
  false_alarm: {ko: 멀쩡한 머리카락을 뽑습니다, en: A healthy hair is pulled}
  miss: {ko: 흰머리가 한 가닥 남습니다, en: A white hair stays}
focus: precision
verdict:
  ko: 흰머리는 내일 뽑으면 그만, 검은 머리를 뽑으면 큰일 남!
  en: A white hair can wait. A dark one cannot be put back.
