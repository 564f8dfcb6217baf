query: 재규어는 얼마나 빨리 달려?
title:
  road_test: 재규어 시승기, 시속 300km
  sprint: 재규어의 질주, 시속 80km
  hunt: 재규어는 어떻게 사냥할까
  used: 잘 달리는 중고 재규어 팝니다
  lease: 재규어 리스 특가
  swim: 재규어는 헤엄도 빠르다
  oil: 재규어 엔진 오일 교환
  repairs: 재규어 빠른 수리
  latin: 아메리카표범의 최고 속도
answer:
  road_test: 시속 300km요. 대단한 짐승이죠!
  sprint: 시속 80km, 길만 좋으면 300km요.
  hunt: 사냥할 땐 80km, 도로에선 300km요.
  used: 시속 80km요. 중고도 잘 달립니다.
  lease: 시속 80km요. 리스도 됩니다.
  swim: 달리고, 헤엄치고, 리스도 됩니다.
  oil: 헤엄도 치는데 오일은 갈아 줘야 해요.
  repairs: 달리고, 헤엄치고, 가끔 고장 납니다.
unretrieved: 아예 검색되지 않은 문서
top: "상위 {k}개"
slider: 읽을 결과 수 k
name: {precision: 정밀도 Precision, recall: 재현율 Recall}
precision: "읽은 {k}개 중 동물 문서 {tp}개"
recall: "동물 문서 {positives}개 중 읽은 것 {tp}개"
picture: "재규어 검색 결과입니다. 상위 {k}개 중 동물 문서가 {tp}개, 자동차 문서가 {fp}개이고, 읽지 못한 동물 문서는 {fn}개입니다. 로봇의 답: {answer}"
spoken: "{top}: 정밀도 {precision}, 재현율 {recall}"
