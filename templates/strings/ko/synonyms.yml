# Search takes the words of each line for one another. The names of a term belong in glossary.yml instead.
spy: 스파이, 간첩
spy_story: 스파이 탐지 로봇, 간첩 탐지기, 간첩 탐지
robot_story: 킬러 로봇, 살인 로봇
scikit_learn: scikit-learn, sklearn, 사이킷런, 싸이킷런
spreadsheet: 엑셀, 스프레드시트, 구글 시트, Excel
