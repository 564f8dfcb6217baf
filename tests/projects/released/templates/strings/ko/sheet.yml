title: 한빛 요약 카드
