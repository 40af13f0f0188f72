// Lays out the blocks of body2vec_desktop/report/blocks.py. It holds no wording, and never evaluates its input.
#let report = json(bytes(sys.inputs.report))

#let ink = rgb("#1b2733")
#let muted = rgb("#5a6876")
#let rule = rgb("#d5dce3")
#let wash = rgb("#f1f5f8")
#let accent = rgb("#0b5f8a")

#let bold = text.with(weight: "semibold")
#let faint = text.with(size: 7.6pt, fill: muted)
// Lets a long run of letters wrap rather than leave its column.
#let typed(words) = {
  show regex("[0-9A-Z]{13}|[!-~]{19}"): run => run + box()
  words
}
#let picture(svg, ..options) = image(bytes(svg), format: "svg", ..options)

#let status = box(
  stroke: if report.draft { 0.7pt + ink },
  inset: (x: if report.draft { 4pt } else { 0pt }),
  outset: (y: 3pt),
  radius: 2pt,
  if report.draft { bold(report.status) } else { typed(report.status) },
)

#set document(title: report.title, date: none)
#set text(font: "Inter", size: 8.8pt, fill: ink, lang: report.language, hyphenate: false)
#set par(leading: 0.55em, spacing: 0.8em)
#set block(spacing: 2.6mm)
#set page(
  paper: report.paper,
  margin: (x: 17mm, top: 23mm, bottom: 18mm),
  header-ascent: 5mm,
  header: text(size: 8pt, block(width: 100%, stroke: (bottom: 0.5pt + rule), inset: (bottom: 2.4mm), grid(
    columns: (3fr, 2fr),
    column-gutter: 5mm,
    align: (left + bottom, right + bottom),
    // Each part is boxed, so that a right-to-left name cannot reorder the ID beside it.
    report.identity.enumerate().map(((i, part)) => box(if i == 0 { bold(part) } else { part })).join([ · ]),
    status,
  ))),
  footer: faint(context [#report.footer #h(1fr) #report.day #h(4mm) #counter(page).display("1 / 1", both: true)]),
)
#show heading: set text(size: 10.5pt, weight: "semibold", fill: accent)
#show heading: set block(above: 5.5mm, below: 2.4mm)

#let table-row(cells, width) = cells.enumerate().map(((i, cell)) => table.cell(
  colspan: if i == cells.len() - 1 { width - i } else { 1 },
  cell,
))

#let layouts = (
  Facts: it => grid(
    columns: if it.items.len() > 4 { (1.5fr, 1.1fr, 1.35fr, 1fr, 1fr) } else { (1fr,) * 4 },
    column-gutter: 4mm,
    row-gutter: 3mm,
    ..it.items.map(((label, value)) => [#faint(label) \ #typed(value)]),
  ),
  Tiles: it => block(above: 4.5mm, grid(
    columns: it.items.enumerate().map(((i, _)) => if i < 2 { 1.3fr } else { 1fr }),
    column-gutter: 2mm,
    fill: wash,
    inset: (x: 3mm, y: 1.2mm),
    ..it.items.map(tile => pad(top: 1.8mm, text(size: 8pt, tile.at(0)))),
    ..it.items.map(tile => bold(size: 17pt, fill: accent, tile.at(1))),
    ..it.items.map(tile => pad(bottom: 1.8mm, faint(tile.at(2)))),
  )),
  Table: it => {
    let letters = it.columns.clusters()
    set text(number-width: "tabular", size: 8.4pt)
    table(
      columns: letters.map(letter => if letter == upper(letter) { 1fr } else { auto }),
      align: letters.map(letter => if lower(letter) == "r" { right } else { left }),
      stroke: (_, y) => (bottom: if y == 0 { 0.6pt + muted } else { 0.4pt + rule }),
      inset: (x, _) => (left: if x > 0 { 2.6mm } else { 0mm }, right: if x < letters.len() - 1 { 2.6mm } else { 0mm }, y: 1.4mm),
      table.header(..it.header.map(faint)),
      ..it.rows.map(cells => table-row(cells, letters.len())).flatten(),
    )
  },
  Pictures: it => grid(
    columns: (auto,) * it.columns,
    column-gutter: 1fr,
    row-gutter: 4mm,
    ..it.items.map(item => align(center, stack(
      spacing: 1.6mm,
      ..if item.title != "" { (bold(size: 8.2pt, item.title),) },
      picture(item.svg, alt: item.title),
      ..if item.caption != "" { (text(size: 8pt, item.caption),) },
    ))),
  ),
  Paragraph: it => if it.style == "notice" {
    block(width: 100%, above: 3mm, inset: (x: 3mm, y: 2.4mm), stroke: 0.5pt + muted, text(size: 8.4pt, it.text))
  } else if it.style == "small" {
    block(faint(it.text))
  } else {
    block(typed(it.text))
  },
)

#block(below: 5.5mm, grid(
  columns: (1fr, auto),
  align: horizon,
  stack(
    spacing: 2.8mm,
    bold(size: 19pt, report.title),
    ..if report.clinic != "" { (text(size: 10.5pt, fill: muted, typed(report.clinic)),) },
  ),
  if report.logo != none { picture(report.logo, alt: report.clinic) },
))

#for section in report.sections {
  block(width: 100%, above: 5.5mm, breakable: not section.whole, {
    if section.title != "" { heading(section.title) }
    for each in section.blocks { layouts.at(each.type)(each) }
  })
}
