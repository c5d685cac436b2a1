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

// The band is on the side where reading starts.
#let is-arabic = data.language == "ar"
#let (band-x, edge-x, frame-x) = if is-arabic { (297mm - band, 295.8mm - band, 8mm) } else { (0mm, band, band + 9.2mm) }

// The largest size at which a long name or title still fits its space. A word too long for a line may break anywhere.
#let fitted(words, size, height, weight: "bold", ..style) = layout(space => {
  show regex("[\x21-\x7e]{24,}"): word => word.text.clusters().join("\u{200b}")
  let sized(size) = block(width: space.width, text(size: size, weight: weight, ..style, own(words)))
  let size = size
  while size > 6pt and measure(sized(size)).height > height { size -= calc.max(0.5pt, size * 0.05) }
  sized(size)
})
#let plain(words, size, height) = fitted(words, size, height, weight: "regular", fill: muted)

// A picture as large as fits the space, in its own proportions.
#let picture(svg, width, height) = context {
  let natural = measure(drawing(svg))
  drawing(svg, width: natural.width * calc.min(width / natural.width, height / natural.height))
}

// A logo that was drawn for paper could vanish on the band, so it stands on white.
#let emblem = if data.logo == none {
  box(width: 22mm, height: 22mm, {
    at(0mm, 0mm, star(11mm, stroke: 1.2pt + amber, fill: deep))
    at(5mm, 5mm, star(6mm, fill: amber))
  })
} else {
  box(fill: white, radius: 3mm, inset: 4mm, picture(data.logo, 42mm, 36mm))
}

#set text(fill: ink, size: 13pt, lang: data.language)
#set par(leading: 0.3em, spacing: 0pt)
#set block(spacing: 0pt)
#set document(title: data.heading + ": " + data.holder, author: data.site)
#set page(
  paper: "a4",
  flipped: true,
  fill: sand,
  margin: (left: frame-x + 10mm, right: 297mm - frame-x - 207.8mm, top: 15mm, bottom: 12mm),
  background: {
    at(band-x, 0mm, lattice)
    at(edge-x, 0mm, rect(width: 1.2mm, height: 210mm, fill: amber))
    at(frame-x, 8mm, rect(width: 217.8mm, height: 194mm, radius: 3mm, stroke: 0.6pt + teal.lighten(55%)))
    at(band-x, 20mm, block(width: band, inset: (x: 6mm), align(center, {
      emblem
      v(5mm)
      fitted(data.site, 22pt, 32mm, fill: sand)
    })))
    at(band-x + 7mm, 134mm, block(width: band - 14mm, fill: white, radius: 3mm, inset: (x: 2mm, y: 5mm), align(center, {
      if data.url == none { rect(width: 36mm, height: 36mm, stroke: (paint: muted, dash: "dashed")) } else {
        link(data.url, drawing(data.qr, width: 36mm))
      }
      block(above: 4mm, text(size: 9pt, fill: muted, data.scan))
      if data.code != none { block(above: 1.5mm, text(size: 8pt, weight: "bold", dir: ltr, data.code)) }
    })))
  },
  foreground: if data.watermark != none {
    at(frame-x, 0mm, block(width: 217.8mm, height: 210mm, align(center + horizon, rotate(-24deg,
      text(size: 76pt, weight: "bold", fill: rgb("#B3261E33"), data.watermark),
    ))))
  },
)

#let fact((label, value)) = stack(spacing: 1.2mm, text(size: 9.5pt, fill: muted, label), fitted(value, 11.5pt, 11.5mm))
#let row(cells, width) = grid(
  columns: cells.map(_ => calc.min(width, 197.8mm / cells.len())),
  inset: (x: 3mm),
  ..cells,
)
#let signatory(person) = {
  block(height: 15mm, if person.signature != none { align(center + bottom, picture(person.signature, 46mm, 15mm)) })
  v(1mm)
  line(length: 50mm, stroke: 0.5pt + muted)
  v(1.5mm)
  fitted(person.name, 11pt, 7mm)
  v(0.5mm)
  plain(person.title, 9.5pt, 7mm)
}

// Each part has a greatest height, and together they fit the one page.
#block(width: 100%, height: 100%, align(center, {
  v(0.5fr)
  block(text(size: 32pt, weight: "bold", fill: teal, data.heading))
  v(1mm)
  block(text(size: 11pt, fill: muted, own(data.otherHeading)))
  v(1fr)
  plain(data.awarded, 13pt, 7mm)
  v(2mm)
  fitted(data.holder, 32pt, 16mm)
  if data.otherName != none { plain(data.otherName, 12pt, 6mm) }
  v(2.5mm)
  block(width: 90mm, height: 4mm, {
    at(0mm, 2mm, line(length: 40mm, stroke: 0.6pt + amber))
    at(43mm, 0mm, star(2mm, fill: amber))
    at(50mm, 2mm, line(length: 40mm, stroke: 0.6pt + amber))
  })
  v(2.5mm)
  block(text(fill: muted, data.completed))
  v(2mm)
  fitted(data.course, 23pt, 18mm, fill: teal)
  v(1fr)
  line(length: 100%, stroke: 0.5pt + teal.lighten(70%))
  v(3.5mm)
  row(data.facts.map(fact), 66mm)
  if data.accreditation.len() > 0 {
    v(2mm)
    v(0.3fr)
    let ((body-label, body), (number-label, number)) = data.accreditation
    let labelled(label, value) = box(text(fill: muted, label + ":")) + " " + box(text(weight: "bold", own(value)))
    set text(size: if body.clusters().len() > 80 { 8pt } else { 10pt })
    block(box(labelled(body-label, body)) + h(4mm, weak: true) + " " + box(labelled(number-label, number)))
  }
  if data.signatories.len() > 0 {
    v(0.5fr)
    row(data.signatories.map(signatory), 80mm)
  }
  v(0.5fr)
  if data.correction != none { block(text(size: 8pt, fill: muted, data.correction)) }
  if data.url != none { block(text(size: 8pt, fill: muted, dir: ltr, data.url)) }
}))
`;
