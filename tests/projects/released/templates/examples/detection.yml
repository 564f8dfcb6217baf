title: 良품 판정 🔍
positive: scratch
counts: {tp: 713, fp: 59, fn: 287, tn: 8941}
