import { escapeUTF8 } from 'entities';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';

// WordprocessingML and OMML, with the properties and wrappers that Word itself writes.

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMESPACES = Object.entries({
  w: `${SCHEMAS}/wordprocessingml/2006/main`,
  m: `${SCHEMAS}/officeDocument/2006/math`,
  r: RELATION,
  wp: `${SCHEMAS}/drawingml/2006/wordprocessingDrawing`,
  a: `${SCHEMAS}/drawingml/2006/main`,
  pic: `${SCHEMAS}/drawingml/2006/picture`,
  mc: `${SCHEMAS}/markup-compatibility/2006`,
  wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
  v: 'urn:schemas-microsoft-com:vml',
  o: 'urn:schemas-microsoft-com:office:office',
})
  .map(([prefix, name]) => `xmlns:${prefix}="${name}"`)
  .join(' ');

export const BOLD = '<w:b/><w:bCs/>';
export const UNDERLINED = '<w:u w:val="single"/>';
export const RED = '<w:color w:val="FF0000"/>';
export const HIGHLIGHTED = '<w:highlight w:val="yellow"/>';
export const RAISED = '<w:vertAlign w:val="superscript"/>';

export function run(text, look = '') {
  const content = text
    .split(/([\t\n])/)
    .map(
      (part) => ({ '\t': '<w:tab/>', '\n': '<w:br/>' })[part] ?? `<w:t xml:space="preserve">${escapeUTF8(part)}</w:t>`,
    );
  const direction = /[ء-ي]/.test(text) ? '<w:rtl/><w:lang w:bidi="ar-SA"/>' : '';
  return `<w:r w:rsidRPr="00A1"><w:rPr><w:rFonts w:hint="cs"/>${look}<w:sz w:val="28"/>${direction}</w:rPr>${content.join('')}</w:r>`;
}

const runs = (parts) =>
  parts.map((part) => (part.startsWith('<') ? part : run(part))).join('<w:proofErr w:type="spellStart"/>');
export const styled = (properties, ...parts) =>
  `<w:p w:rsidR="00A1"><w:pPr>${properties}<w:bidi/></w:pPr>${runs(parts)}</w:p>`;
export const p = (...parts) => styled('', ...parts);
/** In an Arabic Word, the styles' ids are not their English names. */
export const heading = (text) => styled('<w:pStyle w:val="1"/>', text);
export const listed = (list, level, ...parts) =>
  styled(`<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`, ...parts);

const block = (content) => (/^<w:(p|tbl|sdt)[ >]/.test(content) ? content : p(content));
export const cell = (content, properties = '') =>
  `<w:tc><w:tcPr><w:tcW w:w="900" w:type="dxa"/>${properties}</w:tcPr>${[content].flat().map(block).join('')}</w:tc>`;
export const merged = (content, columns) => cell(content, `<w:gridSpan w:val="${columns}"/>`);
export const table = (...rows) =>
  `<w:tbl><w:tblPr><w:bidiVisual/></w:tblPr><w:tblGrid><w:gridCol w:w="900"/></w:tblGrid>${rows
    .map((cells) => `<w:tr>${cells.map((one) => (String(one).startsWith('<w:tc>') ? one : cell(one))).join('')}</w:tr>`)
    .join('')}</w:tbl>`;

const CONTROL = '<m:ctrlPr><w:rPr><w:rFonts w:ascii="Cambria Math"/><w:i/></w:rPr></m:ctrlPr>';
export const mathRun = (text, properties = '', look = '') =>
  `<m:r>${properties && `<m:rPr>${properties}</m:rPr>`}<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/>${look}</w:rPr><m:t>${escapeUTF8(text)}</m:t></m:r>`;
const math = (content) => (content === '' || content.startsWith('<') ? content : mathRun(content));
export const equation = (...parts) => `<m:oMath>${parts.map(math).join('')}</m:oMath>`;
/** Such as `structure('f', { num: '1', den: '2' })`. */
export const structure = (name, parts, properties = '') =>
  `<m:${name}><m:${name}Pr>${properties}${CONTROL}</m:${name}Pr>${Object.entries(parts)
    .map(([part, content]) => `<m:${part}>${math(content)}</m:${part}>`)
    .join('')}</m:${name}>`;

const drawing = (place, graphic, alt = '') =>
  `<w:drawing><wp:${place}><wp:extent cx="914400" cy="914400"/><wp:docPr id="1" name="صورة 1" descr="${alt}"/><a:graphic><a:graphicData>${graphic}</a:graphicData></a:graphic></wp:${place}></w:drawing>`;
export const picture = (name, { place = 'inline', crop = '', alt = '' } = {}) =>
  `<w:r>${drawing(place, `<pic:pic><pic:blipFill><a:blip r:embed="${name}"><a:extLst/></a:blip><a:srcRect ${crop}/></pic:blipFill><pic:spPr><a:xfrm/></pic:spPr></pic:pic>`, alt)}</w:r>`;
export function shape(words) {
  const box = words ? `<w:txbxContent>${p(words)}</w:txbxContent>` : '';
  const modern = drawing(
    'anchor',
    `<wps:wsp><wps:spPr><a:prstGeom prst="triangle"/></wps:spPr><wps:txbx>${box}</wps:txbx></wps:wsp>`,
  );
  return `<w:r><mc:AlternateContent><mc:Choice Requires="wps">${modern}</mc:Choice><mc:Fallback><w:pict><v:shape><v:textbox>${box}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
}
export const embeddedObject = (program) =>
  `<w:r><w:object><v:shape id="s1" o:ole=""><v:imagedata r:id="old.wmf" o:title=""/></v:shape><o:OLEObject Type="Embed" ProgID="${program}" ShapeID="s1"/></w:object></w:r>`;

const level = (depth, format, label) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${label}"/></w:lvl>`;
const list = (id, definition, more = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${definition}"/>${more}</w:num>`;
const RESTART = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>';

/** `questions` has its options on a second level. Word makes a new list each time that `letters` is restarted. */
export const LISTS = { questions: 1, letters: 2, lettersAgain: 3, bullets: 4, indented: 5 };
const NUMBERING = [
  `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1-')}${level(1, 'arabicAbjad', '%2)')}</w:abstractNum>`,
  `<w:abstractNum w:abstractNumId="1">${level(0, 'arabicAlpha', '%1-')}</w:abstractNum>`,
  `<w:abstractNum w:abstractNumId="2">${level(0, 'bullet', '\uf0b7')}</w:abstractNum>`,
  `<w:abstractNum w:abstractNumId="3">${level(0, 'bullet', ' ')}</w:abstractNum>`,
  ...[list(1, 0), list(2, 1), list(3, 1, RESTART), list(4, 2), list(5, 3)],
].join('');
const STYLES = `<w:style w:type="paragraph" w:styleId="1"><w:name w:val="heading 1"/><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style><w:style w:type="character" w:styleId="a3"><w:name w:val="Strong"/><w:rPr>${BOLD}</w:rPr></w:style>`;

const relations = (entries) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries
    .map(([id, type, target]) => `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

/** A string among `blocks` is a paragraph. A picture is referred to by its name in `media`. */
export function docxOf(blocks, media = {}) {
  const part = (root, content) =>
    strToU8(
      `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n<w:${root} ${NAMESPACES}>${content}</w:${root}>`,
    );
  const related = [
    ['rId1', 'styles', 'styles.xml'],
    ['rId2', 'numbering', 'numbering.xml'],
    ...Object.keys(media).map((name) => [name, 'image', `media/${name}`]),
  ];
  return Buffer.from(
    zipSync({
      '_rels/.rels': strToU8(relations([['rId1', 'officeDocument', 'word/document.xml']])),
      'word/_rels/document.xml.rels': strToU8(relations(related)),
      'word/document.xml': part(
        'document',
        `<w:body>${blocks.map(block).join('')}<w:sectPr><w:bidi/></w:sectPr></w:body>`,
      ),
      'word/styles.xml': part('styles', STYLES),
      'word/numbering.xml': part('numbering', NUMBERING),
      ...Object.fromEntries(Object.entries(media).map(([name, bytes]) => [`word/media/${name}`, bytes])),
    }),
  );
}

export const pngOf = (background, width = 40) =>
  sharp({ create: { width, height: 20, channels: 3, background } })
    .png()
    .toBuffer();

export const sendToBank = (teacher, course, content, fields = {}) =>
  teacher
    .post('/api/teacher/bank/import')
    .field({ courseId: course.id, ...fields })
    .attach('file', Buffer.from(content), 'أسئلة');
