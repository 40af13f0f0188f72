// Lays out the sheet of body2vec_desktop/report/marker_sheet.py. It holds no wording, and never evaluates its input.
#let sheet = json(bytes(sys.inputs.sheet))
#let cell = sheet.cell_mm * 1mm
#let side = sheet.marker_mm * 1mm

#set document(title: sheet.title, date: none)
#set page(paper: sheet.paper, margin: 0mm)
#set text(font: "Inter", size: 10pt, lang: sheet.language, hyphenate: false)

// One path for each marker, so that no hairline shows between its cells.
#let square((row, column)) = (
  curve.move((column * cell, row * cell)),
  ..((cell, 0mm), (0mm, cell), (-cell, 0mm)).map(step => curve.line(step, relative: true)),
  curve.close(mode: "straight"),
)
#for (centre, black) in sheet.markers {
  let marker = curve(fill: luma(0), stroke: none, ..black.map(square).flatten())
  place(center + horizon, dx: centre.at(0) * 1mm, dy: centre.at(1) * 1mm, box(width: side, height: side, align(top + left, marker)))
}

#let check-line = box(width: sheet.line_mm * 1mm, height: 4mm, {
  set line(stroke: 0.25mm)
  place(top + left, line(start: (0mm, 4mm), length: 100%))
  for mm in range(0, sheet.line_mm + 1, step: 10) {
    let top-end = if calc.rem(mm, 50) == 0 { 0mm } else { 2mm }
    place(top + left, line(start: (mm * 1mm, top-end), end: (mm * 1mm, 4mm)))
  }
})

#place(center + horizon, block(width: 2 * side + cell, {
  set align(center)
  stack(
    text(size: 13pt, weight: "semibold", sheet.title),
    5mm,
    sheet.sentences.join(linebreak()),
    7mm,
    check-line,
    2.5mm,
    sheet.line_label,
  )
}))
