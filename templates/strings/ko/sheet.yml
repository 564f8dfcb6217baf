title: 정밀도와 재현율, 한 장 요약
tagline: 함부로 잡으면 안 될 땐 정밀도, 절대 놓치면 안 될 땐 재현율
accuracy: 고장 난 정확도
which: 어느 지표를 봐야 할까
which_rule: 오탐이 더 큰일이면 정밀도, 미탐이 더 큰일이면 재현율입니다. 둘 다 높은 것이 가장 좋습니다.
trade_off: 임곗값(임계값)을 움직이면
trade_off_text: 유방 종양 데이터에서 임곗값을 {low}에서 {high:으로} 올리면 정밀도는 {precision_low}에서 {precision_high:으로}, 재현율은 {recall_low}에서 {recall_high:으로} 바뀝니다.
trade_off_rule: 재현율은 내려가기만 하고, 정밀도는 대체로 올라갑니다. 두 오류를 함께 줄이려면 모델을 개선해야 합니다.
others: 함께 쓰는 지표
undefined: 분모가 0이면 값은 0이 아니라 ‘정의되지 않음’입니다.
credit: "기본 예제의 수치는 지어낸 것입니다. 아이디어: 블로그 글 ‘Precision과 Recall 절대 까먹지 않는방법’."
save: 이 그림을 SVG 파일로 저장
alias:
  precision: 양성예측도, PPV
  recall: 민감도(sensitivity), TPR
cell:
  tp: 정탐, 찾아냄
  fp: 오탐, 제1종 오류
  fn: 미탐, 제2종 오류
  tn: 정상 통과
costly:
  precision: 한 번 헛짚으면(FP) 이렇게 큰일 남!
  recall: 놓치면(FN) 이렇게 큰일 남!
pond: 찾는 것(양성)은 물고기, 그물은 모델입니다. 그물을 넓히면 재현율은 오르고 정밀도는 대개 떨어집니다.
pun: 영화 ‘테이큰’의 리암 씨가 악당을 팹니다(팸!). 암은 끝까지 쫓아가서 패고, 스팸은 멀쩡한 메일을 피해 가며 팹니다.
worksheet:
  link: 수업용 학습지 받기
  title: 정밀도와 재현율 학습지
  answers: 정답과 풀이
  name: 이름
  cast: 그물 안팎을 세어 보세요
  net: 잡으려는 것은 물고기이고, 그물이 모델입니다. 네 칸을 채운 다음 두 지표를 구하세요.
