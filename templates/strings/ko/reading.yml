error:
  rule_without_scores:
    cause: "{rule} 옵션은 임계값을 정하는데, 예측 레이블에는 임계값이 없습니다."
    cure: 이 옵션을 빼거나 {score_option} 옵션으로 점수 열을 지정하세요.
  too_many_groups:
    cause: "'{column}' 열의 그룹이 한도인 {limit}개를 넘습니다."
    cure: "{by_option} 옵션에는 ID나 시각이 아니라 라인, 월, 폴드 같은 열을 지정하세요."
  output_is_input:
    cause: 예측 결과를 읽어 오는 위치입니다.
    cure: --out 옵션에 다른 위치를 지정하세요. 아무것도 쓰지 않았습니다.
  cannot_write:
    cause: "파일을 쓰지 못했습니다: {reason}."
    cure: 경로와 권한, 남은 공간을 확인하세요.
