title: {ko: 용접부 검사, en: Weld inspection}
positive: {ko: 균열, en: cracked}
negative: {ko: 양품, en: sound}
counts: {tp: 161, fp: 497, fn: 33, tn: "4,309"}
story: {ko: 카메라가 용접부를 하나씩 찍습니다., en: A camera looks at every seam.}
unit: {ko: 곳, en: seam}
cost:
  false_alarm: {ko: 용접부를 다시 봅니다, en: A seam is checked twice}
  miss: {ko: 균열이 출하됩니다, en: A crack is shipped}
focus: recall
verdict: {ko: 재검사 인력을 유지합니다., en: Keep the second inspector.}
illustrative: true
source: Plant 2 logbook
