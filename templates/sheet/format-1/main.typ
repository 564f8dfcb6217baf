// The cheat sheet: one A4 page, with no text under 8 pt.
#import "parts.typ": *

#set document(title: t("sheet.title"), date: none)
#set page("a4", margin: (x: 11mm, top: 10mm, bottom: 9mm))
#set text(font: "Pretendard", fallback: false, size: 9pt, lang: data.language, fill: colour("ink"))
#set text(hyphenate: false, overhang: false)
#set par(leading: 0.56em, spacing: 0.75em)
#set block(spacing: 6pt)
#show heading.where(level: 1): set text(20pt)
#show heading.where(level: 2): it => block(
  width: 100%,
  above: 10pt,
  below: 7pt,
  inset: (bottom: 4pt),
  stroke: (bottom: 0.9pt + colour("ink")),
  text(12pt, it.body),
)
// Typst would break a Korean word between any two syllables.
#show regex("[\w%.,‘’()]{0,8}\p{Hangul}[\w%.,‘’()]{0,8}"): box

#let lesson = {
  let example = data.overview
  let (label, first, second) = (6mm, 69mm, 45mm)
  let (head, top-row, bottom-row, foot) = (5mm, 31mm, 27mm, 31mm)

  let band(metric, dx, dy, width, height) = place(dx: dx, dy: dy, pdf.artifact(rect(
    width: width,
    height: height,
    radius: 3mm,
    fill: hue(metric).transparentize(95%),
    stroke: (paint: hue(metric), thickness: 1.6pt, dash: dash(metric)),
  )))
  let axis(key, paint) = align(center + horizon, strong(text(fill: paint, t("figures." + key))))
  // Hangul stays upright when it runs down the page.
  let side(key, paint) = align(horizon, if data.language == "ko" {
    let words = t("figures." + key).split().map(word => stack(spacing: 3pt, ..word.clusters()))
    strong(text(fill: paint, stack(spacing: 7pt, ..words)))
  } else { rotate(-90deg, reflow: true, axis(key, paint)) })
  let quadrant(cell) = align(center + horizon, box(width: 38mm, align(left, {
    text(fill: colour(cell))[*#upper(cell)* #t("metrics.cell." + cell + ".plain") #h(1fr) *#example.counts.at(cell)*]
    block(above: 4pt, marks(example.marks.filter(each => each == cell), 9, 4.38mm))
  })))
  let panel(metric) = pad(x: 4mm, y: 1.5mm, fitting({
    [#text(15pt, metric-name(metric)) #strong(text(8.5pt, fill: hue(metric), t("lesson." + metric + ".of")))]
    let filled = example.metrics.at(metric)
    let steps = (fraction(data.metrics.at(metric).formula), fraction(filled.formula), strong(filled.value))
    block(spacing: 8pt, grid(columns: 2, column-gutter: 2.5mm, lit(metric), text(9.5pt, equation(..steps))))
    [#strong(text(8.5pt, t("lesson." + metric + ".when")))\ #text(8pt, t("lesson." + metric + ".why"))]
  }))
  let syllable(key, letter, metric) = [
    #block(below: 7pt, text(30pt, weight: "bold", lang: "ko", fill: hue(metric), letter))
    #strong(t("lesson.mnemonic." + key))
  ]
  // The rule under each pair is its band's, so the pairs show in black and white too.
  let pair(metric, ..letters) = block(
    inset: (bottom: 4pt),
    stroke: (bottom: (paint: hue(metric), thickness: 1.2pt, dash: dash(metric))),
    grid(columns: (22mm, 22mm), ..letters.named().pairs().map(((key, letter)) => syllable(key, letter, metric))),
  )
  let mnemonic = pad(left: 1mm, block(width: 100%, height: foot, radius: 3mm, inset: (x: 3mm), fill: colour("panel"), fitting({
    set align(center)
    grid(columns: 2, column-gutter: 5mm, pair("recall", ri: "리", am: "암"), pair("precision", ssi: "씨", paem: "팸"))
    block(above: 6pt, t("lesson.mnemonic.picture"))
  })))

  band("recall", label, head + 1.2mm, 100% - label, top-row - 1.2mm)
  band("precision", label + 1.2mm, head, first - 2.4mm, top-row + bottom-row + foot)
  grid(
    columns: (label, first, second, 1fr),
    rows: (head, top-row, bottom-row, foot),
    [], axis("predicted_positive", colour("fp")), axis("predicted_negative", colour("quiet")), [],
    side("actual_positive", colour("fn")),
    quadrant("tp"), quadrant("fn"), pad(top: 1.2mm, panel("recall")),
    side("actual_negative", colour("quiet")),
    quadrant("fp"), quadrant("tn"),
    pad(left: 4mm, fitting[#strong(t("lesson.shared"))

#small(t("lesson.key"))]),
    [], panel("precision"), grid.cell(colspan: 2, mnemonic),
  )
}

#let worked-example = {
  let example = data.example
  let equations = data.example_metrics.map(metric => {
    let filled = example.metrics.at(metric)
    let (name, value) = (metric-name(metric), strong(filled.value))
    let whole = equation(name, fraction(filled.formula), value)
    unwrapped(whole, text(8pt, whole))[#name = #value]
  })
  grid(
    columns: (38mm, 62mm, 1fr),
    column-gutter: 6mm,
    row-gutter: 7pt,
    align: horizon,
    grid.cell(rowspan: 2, {
      figure(alt: example.marks_label, marks(example.marks, example.columns, 38mm / example.columns))
      if example.marks_scale != "" { small(example.marks_scale) }
    }),
    matrix(example),
    stack(spacing: 4pt, ..equations),
    grid.cell(colspan: 2)[#example.summary #data.baseline #strong(example.verdict)],
  )
}

#let which-metric = table(
  columns: (auto, auto, 1fr, 1fr, auto),
  stroke: (_, row) => (bottom: 0.4pt + colour("rule")),
  inset: (x: 4pt, y: 3.5pt),
  table.header(
    small(t("example.example")),
    small(t("example.positive")),
    [#cell-name("fp") #small(t("example.false_alarm"))],
    [#cell-name("fn") #small(t("example.miss"))],
    small(t("example.watch")),
  ),
  ..for row in data.table {
    let cost(error, metric) = if row.focus == metric { strong(row.at(error)) } else { row.at(error) }
    (row.title, row.positive, cost("false_alarm", "precision"), cost("miss", "recall"), [#metric-name(row.focus) #row.value])
  },
)

#let relatives = grid(
  columns: (auto, 1fr, auto, 1fr),
  row-gutter: 9pt,
  column-gutter: 5pt,
  align: horizon,
  ..for metric in data.other_metrics {
    (lit(metric), text(8pt, stack(spacing: 1.5pt, metric-name(metric), fraction(data.metrics.at(metric).formula))))
  },
)

#grid(
  columns: (auto, 1fr),
  align: (bottom, bottom + right),
  heading(t("sheet.title")), text(9.5pt, t("sheet.tagline")),
)
#block(above: 8pt, lesson)

// What a longer example does not need is shared out between the sections.
#v(1fr)
#heading(level: 2)[#t("sheet.accuracy") #h(0.6em) #text(9.5pt, weight: "regular")[#data.example.title #data.example.threshold]]
#worked-example

#v(1fr)
#heading(level: 2, t("sheet.which"))
#t("sheet.which_rule")
#block(above: 4pt, which-metric)

#v(1fr)
#block(above: 10pt, grid(
  columns: (1fr, 82mm),
  column-gutter: 6mm,
  {
    heading(level: 2, t("sheet.trade_off"))
    grid(
      columns: (auto, 1fr),
      column-gutter: 3mm,
      figure(alt: t("figures.threshold_chart"), chart(44mm, 24mm)),
      text(8.5pt)[#data.trade_off #strong(t("sheet.trade_off_rule"))],
    )
  },
  {
    heading(level: 2, t("sheet.others"))
    relatives
    small[#t("figures.lit_key") #t("sheet.undefined")]
  },
))

#v(1fr)
#small[#t("sheet.credit")]

#context must-fit(counter(page).final() == (1,))
