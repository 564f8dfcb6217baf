terms:
  escape:
    name: {ko: 유출 불량, en: escaped defect}
    page: names#matrix
    medicine: [overlooked lesion]
    security: [silent breach]
    inspection: [field return]
    other: [slipped part]
    search_only: [durchschlupf]
  accuracy:
    name: {ko: 정확도, en: accuracy}
    page: accuracy
    other: [first-pass agreement]
