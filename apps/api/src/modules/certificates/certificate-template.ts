/** Typst source for an A4 sheet, lying down. `CertificatePdfService` fills in its `data`. */
export const CERTIFICATE_TEMPLATE = String.raw`
#let (deep, teal, amber, sand, ink, muted) = (data.shades.surface, data.shades.main, "#F2A93B", "#FAF7F0", "#14201F", "#53615E").map(rgb)
#let band = 62mm

// Two overlapped squares: the star of the site's pattern.
#let star(radius, ..style) = polygon(..style, ..range(16).map(corner => {
  let reach = if calc.odd(corner) { radius * 0.765 } else { radius }
  (radius + reach * calc.cos(corner * 22.5deg), radius + reach * calc.sin(corner * 22.5deg))
}))
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

#let lattice = box(width: band, height: 210mm, fill: deep, clip: true, {
  let (tile, thread) = (band / 3, 0.5pt + deep.lighten(12%))
  for row in range(11) { for column in range(3) {
    let (x, y) = (column * tile, row * tile)
    at(x, y, line(end: (tile, tile), stroke: thread))
    at(x, y, line(start: (0mm, tile), end: (tile, 0mm), stroke: thread))
    at(x, y, line(start: (tile / 2, 0mm), end: (tile / 2, tile), stroke: thread))
    at(x, y, line(start: (0mm, tile / 2), end: (tile, tile / 2), stroke: thread))
    at(x + tile * 0.2, y + tile * 0.2, star(tile * 0.3, stroke: thread, fill: deep))
  } }
})

#let steps = box(width: 31mm, height: 32mm, {
  for step in range(4) {
    let height = 5mm * (step + 1)
    at(24mm - step * 8mm, 32mm - height, rect(width: 7mm, height: height, radius: 1mm, fill: color.mix((sand, 40% + step * 20%), (deep, 60% - step * 20%))))
  }
  at(-0.7mm, 1.5mm, star(4.2mm, fill: amber))
})

// The largest size at which a long name or title still fits its space.
#let fitted(words, size, height, ..style) = layout(space => {
  let sized(size) = block(width: space.width, text(size: size, weight: "bold", ..style, own(words)))
  let size = size
  while size > 8pt and measure(sized(size)).height > height { size -= 1pt }
  sized(size)
})

#set document(title: data.heading + ": " + data.holder, author: data.site)
#set page(paper: "a4", flipped: true, fill: sand, margin: (right: band + 20mm, left: 20mm, y: 20mm), background: {
  at(297mm - band, 0mm, lattice)
  at(297mm - band - 1.2mm, 0mm, rect(width: 1.2mm, height: 210mm, fill: amber))
  at(8mm, 8mm, rect(width: 297mm - band - 17.2mm, height: 194mm, radius: 3mm, stroke: 0.6pt + teal.lighten(55%)))
  at(297mm - band, 22mm, block(width: band, inset: (x: 6mm), align(center, {
    steps
    v(4mm)
    fitted(data.site, 26pt, 26mm, fill: sand)
  })))
  at(297mm - band + 10mm, 140mm, block(width: band - 20mm, fill: white, radius: 3mm, inset: 5mm, align(center, {
    link(data.url, drawing(data.qr, width: 100%))
    block(above: 4mm, text(size: 9pt, fill: muted, data.scan))
  })))
})
#set text(fill: ink, size: 14pt)
#set par(leading: 0.3em, spacing: 0pt)
#set block(spacing: 0pt)

#let fact(label, value) = stack(spacing: 2mm, text(size: 10pt, fill: muted, label), value)

#align(center, {
  v(5mm)
  block(text(size: 38pt, weight: "bold", fill: teal, data.heading))
  v(2mm)
  block(text(size: 12pt, fill: muted, dir: ltr, data.headingEn))
  v(1fr)
  block(text(fill: muted, data.awarded))
  v(4mm)
  fitted(data.holder, 34pt, 20mm)
  v(6mm)
  box(width: 90mm, height: 4mm, {
    at(0mm, 2mm, line(length: 40mm, stroke: 0.6pt + amber))
    at(43mm, 0mm, star(2mm, fill: amber))
    at(50mm, 2mm, line(length: 40mm, stroke: 0.6pt + amber))
  })
  v(6mm)
  block(text(fill: muted, data.completed))
  v(4mm)
  fitted(data.course, 24pt, 26mm, fill: teal)
  v(1fr)
  line(length: 100%, stroke: 0.5pt + teal.lighten(70%))
  v(6mm)
  let facts = data.facts.map(((label, value)) => fact(label, fitted(value, 12pt, 11mm)))
  grid(columns: facts.map(_ => 1fr), column-gutter: 4mm, ..facts)
  v(6mm)
  if data.correction != none { block(below: 2mm, text(size: 8.5pt, fill: muted, data.correction)) }
  block(text(size: 8.5pt, fill: muted, dir: ltr, data.url))
})
`;
