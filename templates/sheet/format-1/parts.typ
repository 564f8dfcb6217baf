// The pieces that the sheet is laid out from. All text and numbers arrive as JSON.
#let data = json(bytes(sys.inputs.sheet))
#let t(key) = data.strings.at(key)
#let colour(name) = rgb(data.colours.at(name))
#let hue(metric) = colour((precision: "fp", recall: "fn").at(metric, default: "ink"))
#let tint(paint) = paint.lighten(93%)
#let small(body) = text(8pt, fill: colour("quiet"), body)

#let must-fit(fits) = assert(fits, message: "sheet-overflow")

// Typst lets content spill out of a box of fixed height without a word.
#let fitting(body) = layout(room => {
  must-fit(measure(body, width: room.width).height <= room.height)
  block(width: 100%, height: room.height, align(horizon, body))
})

// The first of these that fits on one line, or else the last.
#let unwrapped(..forms) = layout(room => {
  let fitted = forms.pos().find(form => measure(form).width <= room.width)
  if fitted == none { forms.pos().last() } else { fitted }
})

// Round is really positive, and filled was flagged, so the marks need no colour.
#let mark(cell, size) = {
  let paint = colour(cell)
  let style = (fill: if cell in ("tp", "fp") { paint }, stroke: paint + size * if cell == "tn" { 0.08 } else { 0.15 })
  box(width: size, height: size, align(center + horizon, {
    if cell in ("tp", "fn") { circle(radius: size / 2, ..style) } else { square(size: size * 0.86, ..style) }
  }))
}

#let marks(cells, columns, pitch) = pdf.artifact(grid(
  columns: columns,
  gutter: pitch * 0.34,
  ..cells.map(cell => mark(cell, pitch * 0.66)),
))

#let cell-name(cell) = text(fill: colour(cell), weight: "bold")[#pdf.artifact(mark(cell, 0.66em)) #upper(cell)]

#let fraction(formula) = {
  let side(tokens) = tokens
    .map(token => if token.cell == none { token.text } else { strong(text(fill: colour(token.cell), token.text)) })
    .join()
  show " ": sym.space.nobreak
  grid(
    align: center,
    inset: (x: 1pt, y: 0.28em),
    side(formula.above),
    grid.hline(stroke: 0.6pt),
    side(formula.below),
  )
}

#let equation(..steps) = {
  let parts = steps.pos().intersperse([=])
  grid(columns: parts.len(), column-gutter: 0.3em, align: horizon, ..parts)
}

#let metric-name(metric) = strong(text(fill: hue(metric), t("metrics.name." + metric)))

// The denominator is outlined, and the numerator filled.
#let lit(metric) = grid(
  columns: 2,
  gutter: 1.6pt,
  ..("tp", "fn", "fp", "tn").map(cell => {
    let part = data.metrics.at(metric).lit.at(cell)
    let (stroke, fill, ink, weight) = if part == "unused" {
      ((paint: colour("tn"), thickness: 0.3pt, dash: "dotted"), none, colour("quiet"), "regular")
    } else if part == "numerator" {
      (colour(cell) + 1pt, colour(cell), white, "bold")
    } else {
      (colour(cell) + 1pt, none, colour(cell), "bold")
    }
    let label = text(8pt, fill: ink, weight: weight, upper(cell))
    box(width: 17pt, height: 11pt, radius: 2pt, stroke: stroke, fill: fill, align(center + horizon, label))
  }),
)

#let matrix(example) = {
  show regex("[!-~]{11,}"): word => word.text.clusters().map(box).join() // a long label may break anywhere
  let label(axis, name) = [#small(t("metrics.axis." + axis))\ #strong(name)]
  let count(cell) = grid.cell(fill: tint(colour(cell)))[#cell-name(cell)\ #strong(text(10pt, example.counts.at(cell)))]
  grid(
    columns: (0.9fr, 1fr, 1fr),
    gutter: 2pt,
    inset: (x: 1pt, y: 4pt),
    align: center + horizon,
    [], label("predicted", example.positive), label("predicted", example.negative),
    label("actual", example.positive), count("tp"), count("fn"),
    label("actual", example.negative), count("fp"), count("tn"),
  )
}

#let dash(metric) = if metric == "precision" { (4pt, 2pt) } else { "solid" }

#let chart(width, height) = {
  let at((x, y)) = (x * width, (1 - y) * height)
  let label(point, dx, dy, side, body) = {
    let (x, y) = at(point)
    place(dx: x + dx - 20pt, dy: y + dy, box(width: 40pt, align(side, body)))
  }
  pad(left: 23pt, right: 3pt, top: 3pt, bottom: 21pt, box(width: width, height: height, {
    for (y, tick) in data.chart.y.chunks(2).map(array.first) {
      place(line(start: at((0, y)), end: at((1, y)), stroke: colour("rule") + 0.5pt))
      label((0, y), -23pt, -3pt, right, small(tick))
    }
    for (x, tick) in data.chart.x { label((x, 0), 0pt, 4pt, center, small(tick)) }
    label((0.5, 0), 0pt, 14pt, center, small(t("figures.threshold")))
    for (metric, points) in data.chart.lines {
      let stroke = (paint: hue(metric), thickness: 1.4pt, dash: dash(metric), join: "round")
      place(curve(stroke: stroke, curve.move(at(points.first())), ..points.map(point => curve.line(at(point)))))
    }
    // Each label sits under its own line, at the end where that line is the lower one.
    label(data.chart.lines.precision.first(), 22pt, 3pt, left, metric-name("precision"))
    label(data.chart.lines.recall.last(), -46pt, -9pt, right, metric-name("recall"))
  }))
}
