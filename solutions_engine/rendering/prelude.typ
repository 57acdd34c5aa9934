// How a document's blocks look on paper. typst.py writes calls to these functions.

#let faint = luma(90)
#let word(letters) = math.class("normal", math.upright(letters))
#let tall(body) = {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}
// At the end of the line in hand if it fits there, else of the next.
#let flush-right(body) = sym.zws + box() + h(1fr) + sym.wj + box(inset: (left: 1em), body)
#let paragraph(body) = block(par(body))
#let subheading(body) = block(sticky: true, above: 1.4em, strong(body))
#let pointer(body) = block(text(size: 0.85em, fill: faint, body))

// Typst spaces Chinese from Latin letters, but not from a formula.
#let words(..pieces) = {
  let pieces = pieces.pos()
  let is-formula(at) = 0 <= at and at < pieces.len() and type(pieces.at(at)) != str
  []
  for (at, piece) in pieces.enumerate() {
    if type(piece) != str { piece } else {
      if is-formula(at - 1) and piece.starts-with(regex("\p{Han}")) { h(0.2em, weak: true) }
      piece
      if is-formula(at + 1) and piece.match(regex("\p{Han}$")) != none { h(0.2em, weak: true) }
    }
  }
}

// Each row is (left side or none, later sides with their signs, reason or none).
#let chain(..rows) = tall(layout(room => {
  set par(justify: false, leading: 0.75em)
  let (margin, gap, column) = (1.5em.to-absolute(), 0.28em.to-absolute(), 0pt)
  let rows = rows.pos()
  for (at, (left, sides, reason)) in rows.enumerate() {
    if left != none {
      let width = measure(left).width
      column = if sides.len() > 0 and width < room.width / 3 { width + gap } else { margin }
    }
    let whole(side) = if measure(side).width < room.width - margin - column { box(side) } else { side }
    let parts = ((if left == none { () } else { (left,) }) + sides).map(whole)
    // A line that continues another stays on its page.
    let is-continued = at + 1 < rows.len() and rows.at(at + 1).first() == none
    set block(above: 0.85em, below: 0.85em, breakable: false)
    block(inset: (left: margin), width: 100%, sticky: is-continued, par(hanging-indent: column, {
      if left == none { h(column) }
      parts.join(h(gap, weak: true) + sym.zws)
      if reason != none { flush-right(text(size: 0.85em, fill: faint, reason)) }
    }))
  }
}))

#let ruled(columns, headed: true) = align(center, block(breakable: false, table(
  columns: columns.len(),
  align: center + horizon,
  inset: (x: 0.7em, y: 0.5em),
  stroke: (x, y) => if not headed and x == 0 { (right: 0.4pt) },
  table.hline(stroke: 0.8pt),
  ..if headed or columns.first().len() == 2 { (table.hline(y: 1, stroke: 0.4pt),) },
  ..range(columns.first().len()).map(row => columns.map(column => column.at(row))).flatten(),
  table.hline(stroke: 0.8pt),
)))

// Positions are shares of the axes. Each series is (kind, label or none, points, width of a bar).
#let plot(series, x-ticks, y-ticks, zero, x-label, y-label) = {
  let (width, height) = (8.5cm, 4.6cm)
  let at((x, y)) = (x * width, (1 - y) * height)
  let put((x, y), body) = place(dx: x, dy: y, box(width: 0pt, height: 0pt, place(center + horizon, body)))
  let look(kind, label) = series.filter(one => one.at(0) == kind).map(one => one.at(1)).dedup().position(l => l == label)
  let pen(look) = (thickness: 0.7pt, dash: ("solid", "dashed", "dotted").at(calc.rem(look, 3)))
  let dot(look) = circle(radius: 1.6pt, stroke: 0.5pt, fill: if look == 0 { black } else { white })
  let canvas = box(width: width, height: height, stroke: 0.5pt, {
    set align(top + left)
    for (x, label) in x-ticks {
      place(line(start: at((x, 0)), angle: 90deg, length: 3pt, stroke: 0.5pt))
      put((x * width, height + 1.1em), box(width: 3cm, align(center, label)))
    }
    for (y, label) in y-ticks {
      place(line(start: at((0, y)), length: -3pt, stroke: 0.5pt))
      put((-1cm - 0.7em, (1 - y) * height), box(width: 2cm, align(right, label)))
    }
    for (kind, label, points, bar) in series {
      if kind == "line" {
        place(curve(stroke: pen(look(kind, label)), curve.move(at(points.first())), ..points.map(p => curve.line(at(p)))))
      } else if kind == "points" {
        for point in points { put(at(point), dot(look(kind, label))) }
      } else {
        for (x, y) in points {
          let corners = ((x - bar / 2, zero), (x - bar / 2, y), (x + bar / 2, y), (x + bar / 2, zero))
          place(polygon(fill: luma(215), stroke: 0.4pt, ..corners.map(at)))
        }
      }
    }
  })
  let key = series.filter(one => one.at(1) != none).map(one => one.slice(0, 2)).dedup().map(((kind, label)) => {
    let sample = (line: line(length: 1.6em, stroke: pen(look(kind, label))), points: dot(look(kind, label)))
    box(height: 0.6em, align(horizon, sample.at(kind, default: square(size: 0.6em, fill: luma(215))))) + h(0.4em) + label
  })
  align(center, block(breakable: false, above: 1.4em, text(size: 8.5pt, grid(
    columns: 2,
    column-gutter: 3.5em,
    row-gutter: (2.2em, 0.8em),
    align: center + horizon,
    rotate(-90deg, reflow: true, y-label), canvas,
    [], x-label,
    ..if key.len() > 0 { ([], key.join(h(1.5em))) },
  ))))
}
