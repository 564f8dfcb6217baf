copy:
  link: 링크 복사
  link_to: "링크 복사: {section}"
  link_done: 링크를 복사했습니다.
  wiki_done: 복사했습니다. 위키 편집기에 붙여 넣으세요.
  by_hand: 브라우저가 복사를 막았습니다. 아래 내용을 직접 복사하세요.
search:
  found: "페이지 {count}개를 찾았습니다."
  none: 찾는 내용이 없습니다. 더 짧은 단어로 검색해 보세요.
  instead: ‘{searched}’ 검색 결과를 대신 보여 드립니다.
  glossary: 용어집
  loading: 검색을 준비하는 중입니다…
  unavailable: 검색 색인을 불러오지 못했습니다.
