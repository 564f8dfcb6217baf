title: 정밀도와 재현율, 한 장 요약
tagline: 놓치면 안 되면 재현율, 함부로 버리면 안 되면 정밀도
accuracy: 정확도만 보면 안 되는 이유
which: 어느 지표를 봐야 할까
which_rule: 더 비싼 오류가 오탐이면 정밀도, 미탐이면 재현율입니다. 둘 다 높은 것이 가장 좋습니다.
trade_off: 임곗값을 움직이면
trade_off_text: 유방 종양 데이터에서 임곗값을 {low}에서 {high:으로} 올리면 정밀도는 {precision_low}에서 {precision_high:으로}, 재현율은 {recall_low}에서 {recall_high:으로} 바뀝니다.
trade_off_rule: 재현율은 내려가기만 하고, 정밀도는 대체로 올라갑니다. 두 오류를 함께 줄이려면 모델을 개선해야 합니다.
others: 함께 쓰는 지표
undefined: 분모가 0이면 값은 0이 아니라 ‘정의되지 않음’입니다.
credit: "기본 예제의 수치는 지어낸 것입니다. 아이디어: 블로그 글 ‘Precision과 Recall 절대 까먹지 않는방법’. 그래프: 위스콘신 유방암 데이터(Wolberg 외, 1993)."
save: 이 그림을 SVG 파일로 저장
