// The worksheet: questions on the first page, and their worked answers, in the same order, on the second.
#import "figures.typ": *

#show: paper.with(title: t("sheet.worksheet.title"), size: 9.5pt, margin: (x: 14mm, top: 12mm, bottom: 18mm))
#set page(footer: text(8.5pt, masthead))
#show heading.where(level: 1): set text(20pt)
#show heading.where(level: 2): it => block(above: 5.5mm, below: 2.6mm, text(12pt, it.body))

#let w(key) = t("sheet.worksheet." + key)
#let blank(width) = box(width: width, height: 1em, stroke: (bottom: 0.6pt))

// The number of each part's first question.
#let first = (cell: 2, metric: 2 + data.which_cell.len(), sum: 2 + data.which_cell.len() + data.which_metric.len())
#let numbered(number, body) = grid(columns: (6.5mm, 1fr), strong[#number.], body)

#let scenarios(questions, start, beside, words) = grid(
  columns: (1fr, auto),
  inset: (y: 1.9mm),
  stroke: (_, row) => if row > 0 { (top: 0.4pt + colour("rule")) },
  ..for (number, question) in questions.enumerate(start: start) {
    (numbered(number, words(question)), grid.cell(align: horizon + right, pad(left: 5mm, beside(question))))
  },
)

#let sums(body) = grid(
  columns: (1fr, 1fr),
  column-gutter: 7mm,
  row-gutter: 4mm,
  ..data.sums.enumerate(start: first.sum).map(((number, sum)) => numbered(number, body(sum))),
)

#let pond(count-of, fraction-of) = numbered(1, grid(
  columns: (66mm, 1fr),
  column-gutter: 6mm,
  align: horizon,
  drawing("net", data.pond.alt, width: 100%),
  {
    w("net")
    block(spacing: 2.6mm, four-cells(count-of, height: 8mm))
    grid(
      columns: (auto, auto),
      column-gutter: 2mm,
      row-gutter: 1.5mm,
      align: horizon,
      ..for metric in denominators.keys() { (metric-name(metric), fraction-of(metric)) },
    )
  },
))

#let sheet(title, corner, pond, cells, metrics, sums) = {
  grid(columns: (1fr, auto), align: bottom, heading(title), corner)
  heading(level: 2, w("cast"))
  pond
  heading(level: 2, t("practice.ask.which_cell"))
  cells
  heading(level: 2, t("practice.ask.which_metric"))
  metrics
  heading(level: 2, t("practice.topic.arithmetic"))
  sums
}

#let prompt(question) = [#question.story #box(text(fill: colour("quiet"))[#t("practice.positive") *#question.positive*])]
#let ring = pdf.artifact(box(baseline: 0.1em, circle(radius: 0.45em, stroke: 0.6pt)))
#let choices(..names) = names.pos().map(name => [#ring~#name]).join(h(2.5mm))

#let questions = sheet(
  w("title"),
  [#w("name") #blank(42mm)],
  pond(_ => blank(14mm), _ => equation([], over(box(width: 14mm, height: 4mm), box(height: 4mm)), [#blank(14mm) %])),
  scenarios(data.which_cell, first.cell, _ => choices("TP", "FP", "FN", "TN"), prompt),
  scenarios(data.which_metric, first.metric, _ => choices(t("metrics.name.precision"), t("metrics.name.recall")), prompt),
  sums(sum => [#sum.facts *#t("practice.ask." + sum.metric)* #block(above: 11mm, width: 100%, align(right, blank(26mm)))]),
)

#let reason(question) = [#small(question.story) \ #question.reason]

#let answers = sheet(
  w("answers"),
  [],
  pond(
    cell => [#t("lesson.catch." + cell) #h(1mm) #text(12pt, strong(data.pond.counts.at(cell)))],
    metric => equation([], worked-out(data.pond.metrics.at(metric))),
  ),
  scenarios(data.which_cell, first.cell, question => text(12pt, cell-name(question.answer)), reason),
  scenarios(data.which_metric, first.metric, question => text(12pt, metric-name(question.answer)), reason),
  sums(sum => {
    cells.map(cell => [#cell-name(cell)~#sum.counts.at(cell)]).join(h(3mm))
    block(spacing: 2mm, worked-out(sum.metrics.at(sum.metric)))
    t("practice.rule." + sum.metric)
  }),
)

#pages(questions, answers, or-note: "A page is set small to fit. Shorten the longest of your scenarios.")
