name: 정밀도와 재현율
language: 한국어
menu: 메뉴
home: 처음으로
previous: 이전
next: 다음
neighbours: 이전·다음 페이지
scheme: 다크 모드
navigation:
  learn: 5분 코스
  team: 우리 팀
  try-it: 직접 해 보기
  your-model: 내 모델에 적용하기
  go-deeper: 더 깊이 보기
  other-tasks: 검색·비전·자연어
  look-up: 찾아보기
  examples: 예제 모음
footer: 이 사이트의 수치는 모두 예제 데이터에서 계산한 값입니다.
about: 소개와 출처
continue: 한국어로 읽기
missing:
  title: 페이지를 찾을 수 없습니다
  text: 주소에 오타가 없는지 확인해 주세요. 첫 페이지에서 검색할 수도 있습니다.
locale: ko_KR
search: 검색
search_hint: 재현율, 오탐, 혼동 행렬…
close: 닫기
language_free: 링크를 복사할 때 언어 빼기(읽는 사람의 언어로 열립니다)
