question:
  npv: Can we trust a pass?
