title: {ko: "유방 종양: 강한 모델", en: "Breast tumours: the strong model"}
positive: {ko: 암, en: malignant}
negative: {ko: 암 아님, en: benign}
predictions: {file: data/breast-cancer.csv, actual: diagnosis, score: strong, positive: malignant, threshold: 0.5}
unit: {ko: 명, en: patient|patients}
story:
  ko: 세포핵의 반지름과 질감만 보고 종양이 암일 확률을 매기는 로지스틱 회귀 모델입니다. 각 환자의 점수는 그 환자를 학습에 쓰지 않은 모델로 매겼습니다(교차 검증).
  en: A logistic regression scores each tumour from the radius and texture of its cell nuclei. Every score comes from a fit that had not seen that patient.
cost:
  false_alarm: {ko: 암이 아닌 사람이 검사를 더 받습니다, en: Someone without cancer has another test}
  miss: {ko: 암 환자가 치료 시기를 놓칩니다, en: A cancer goes untreated}
source: Breast Cancer Wisconsin (Diagnostic); Wolberg, Mangasarian, Street and Street, 1993; doi:10.24432/C5DW2B; CC BY 4.0
