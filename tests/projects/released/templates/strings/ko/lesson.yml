precision:
  why: 재검사에도 돈이 듭니다.
