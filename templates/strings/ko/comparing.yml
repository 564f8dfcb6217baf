picture:
  label: "두 로봇이 암 환자를 담은 그물을 겹쳐 들고 있습니다. 둘 다 찾은 환자 {both}명, 기존 모델만 찾은 환자 {old}명, 새 모델만 찾은 환자 {new}명, 둘 다 놓친 환자 {neither}명입니다."
  old_says: "나만 찾은 게 {count}명인데…"
  new_says: "나만 찾은 건 {count}명!"
  old: 기존 모델
  new: 새 모델
  both: "둘 다 찾은 {count}명"
  neither: "둘 다 놓친 {count}명"
all: 전체
positives: 암 환자
old_recall: 기존 재현율
new_recall: 새 재현율
between: "{low} ~ {high}"
