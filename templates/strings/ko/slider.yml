meaning: 양성 비율이 {prevalence}이면 {total}건 중 실제 양성은 {positives}건입니다. 모델은 그중 {tp}건을 찾아내고, 실제 음성에서는 오탐 {fp}건을 냅니다.
alarms: 양성으로 예측한 {total}건 중 실제 양성은 약 {tp}건입니다.
spoken: "{prevalence}: 정밀도 {precision}"
