copy: 코드 복사
copied: 코드를 복사했습니다.
