name: {ko: 한빛 품질 안내서, en: Hanbit quality guide, de: Hanbit Qualitätsbuch}
logo: hanbit.svg
languages: [en, ko, de]
sheet_example: welds
sheet_table: [welds, spam, screening]
navigation:
  learn: [index, recall, precision, confusion-matrix]
  team: [examples/welds, ranking]
  plant: [names, examples/detection]
moved:
  old-names: names
  diagnose: names
