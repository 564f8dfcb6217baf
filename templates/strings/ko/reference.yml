as_positive: "‘{label}’ 클래스가 양성이면"
averaging: 평균
average:
  macro: 매크로
  weighted: 가중
  micro: 마이크로
output: 실행 결과
other_names: 다른 이름
undefined_when: 정의되지 않을 때
or: 또는
more: 자세히
area:
  average_precision:
    formula: 임곗값마다 (늘어난 재현율 × 그때의 정밀도)를 더한 값
    picture: PR 곡선 아래를 칠한 그림. 칠한 면적이 평균 정밀도입니다.
  roc_auc:
    formula: 양성의 점수가 더 높은 쌍의 수(동점은 절반) ÷ 전체 양성·음성 쌍의 수
    picture: ROC 곡선 아래를 칠한 그림. 칠한 면적이 ROC AUC입니다.
term: 용어
formula: 공식
field:
  medicine: 의학
  security: 보안
  inspection: 품질 검사
  other: 다른 이름
margin: 허용 오차
points: ±{margin}%p
at_recall: 재현율 {recall}
by_score: 점수가 높은 것부터 차례로
