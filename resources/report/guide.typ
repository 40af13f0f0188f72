// Lays out the advice of body2vec_desktop/report/filming_guide.py on one page.
#let guide = json(bytes(sys.inputs.report))

#set document(title: guide.title, date: none)
#set text(font: "Inter", size: 9.6pt, fill: rgb("#1b2733"), lang: guide.language, hyphenate: false)
#set page(paper: guide.paper, margin: (x: 17mm, y: 14mm))

#text(size: 21pt, weight: "semibold", guide.title) #h(1fr) #text(fill: rgb("#5a6876"))[body2vec]

#block(height: 1fr, grid(
  columns: (1fr, 1fr),
  rows: (1fr,) * 4,
  column-gutter: 10mm,
  stroke: (top: 0.5pt + rgb("#d5dce3")),
  inset: (top: 2.5mm),
  ..guide.advice.map(each => stack(
    spacing: 2.2mm,
    image(bytes(each.svg), format: "svg", height: 32mm, alt: each.title),
    text(size: 11.5pt, weight: "semibold", each.title),
    each.text,
  )),
))
