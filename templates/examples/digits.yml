title: {ko: 손글씨 숫자 인식, en: Handwritten digits}
predictions: {file: data/digits.csv, actual: digit, predicted: predicted}
unit: {ko: 장, en: image|images}
story:
  ko: 나이브 베이즈 모델이 손으로 쓴 숫자 이미지를 0부터 9까지 열 가지로 분류합니다. 각 이미지는 그 이미지를 학습에 쓰지 않은 모델로 예측했습니다(교차 검증).
  en: A naive Bayes model reads images of handwritten digits, 0 to 9. Every prediction comes from a fit that had not seen that image.
source: Optical Recognition of Handwritten Digits; Alpaydin and Kaynak, 1998; doi:10.24432/C50P49; CC BY 4.0
