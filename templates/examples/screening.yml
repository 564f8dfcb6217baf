title: {ko: 암 선별 검사, en: Cancer screening}
positive: {ko: 암, en: cancer}
negative: {ko: 건강, en: healthy}
counts: {tp: 15, fp: 24, fn: 1, tn: 60}
illustrative: true
scene: clinic
unit: {ko: 명, en: patient|patients}
story:
  ko: 암 진단의 첫 관문입니다. 조금이라도 의심스러우면 정밀 검사로 넘깁니다.
  en: The first test for cancer. Anyone who looks at all suspicious stays for a closer look.
cost:
  false_alarm: {ko: 건강한 사람이 검사를 더 받습니다, en: A healthy person has another test}
  miss: {ko: 암 환자가 치료 시기를 놓칩니다, en: A cancer goes untreated}
focus: recall
verdict:
  ko: 오탐은 다음 검사에서 걸러지지만, 집에 간 환자에게는 다음이 없습니다.
  en: The next test clears a false alarm. At home there is no next test.
