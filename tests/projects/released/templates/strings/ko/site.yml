navigation:
  plant: 생산 현장
