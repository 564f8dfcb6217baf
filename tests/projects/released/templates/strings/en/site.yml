navigation:
  plant: The plant floor
