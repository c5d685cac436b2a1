import { MathMLToLaTeX } from 'mathml-to-latex';
import { classesOf, findElement, parseHtml, textIn, type HtmlElement, type HtmlNode } from './html-tree';
import { tidyTex, type Formula } from './typed-formulas';

const MAX_MATHML_LENGTH = 50_000;
/** KaTeX, MathJax and Wikipedia draw a formula in one of these, beside its source. */
const WRAPPER = /^(katex|katex-display|mwe-math-element|MathJax(_\w+)?|MJXc-display)$/;

const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function xmlOf(node: HtmlNode): string {
  if (typeof node === 'string') return escaped(node);
  if (!/^[a-z]+$/.test(node.name) || node.name === 'annotation') return '';
  const attributes = Object.entries(node.attributes)
    .filter(([name]) => /^[a-z]+$/.test(name))
    .map(([name, value = '']) => ` ${name}="${escaped(value)}"`);
  return `<${node.name}${attributes.join('')}>${node.children.map(xmlOf).join('')}</${node.name}>`;
}

function texOf(math: HtmlElement): string {
  const source = findElement(
    math,
    ({ name, attributes }) => name === 'annotation' && /tex/i.test(attributes.encoding ?? ''),
  );
  if (source) return textIn(source);
  const xml = xmlOf(math);
  try {
    return xml.length > MAX_MATHML_LENGTH ? '' : MathMLToLaTeX.convert(xml);
  } catch {
    return '';
  }
}

export const isTexScript = ({ name, attributes }: HtmlElement): boolean =>
  name === 'script' && (attributes.type ?? '').startsWith('math/tex');

/** MathJax 2 leaves a preview and a drawing before the script that holds the source. */
export const isMathJaxDrawing = (element: HtmlElement): boolean =>
  classesOf(element).some((name) => /^(MathJax(_\w+)?|MJXc-display)$/.test(name));

function sourceOf(element: HtmlElement): Formula | null {
  const { name, attributes, children } = element;
  const classes = classesOf(element);
  const isDisplay = classes.some((one) => /display$/i.test(one)) || /block|true/.test(attributes.display ?? '');
  if (isTexScript(element))
    return { tex: children.map(textIn).join(''), isDisplay: (attributes.type ?? '').includes('display') };
  if (name === 'img' && classes.includes('texrender')) return { tex: attributes.alt ?? '', isDisplay };
  // Pandoc writes its formulas so.
  if (classes.includes('math') && (isDisplay || classes.includes('inline')) && /^\\[([]/.test(textIn(element)))
    return { tex: textIn(element).trim().slice(2, -2), isDisplay };
  if (name !== 'math' && name !== 'mjx-container' && !classes.some((one) => WRAPPER.test(one))) return null;
  const holder = attributes['data-mathml'] ? parseHtml(attributes['data-mathml']).root : element;
  const math = findElement(holder, (one) => one.name === 'math');
  return { tex: math ? texOf(math) : '', isDisplay: isDisplay || math?.attributes.display === 'block' };
}

/** Null unless the element is a formula. Its TeX is empty if it cannot be read. */
export function formulaOf(element: HtmlElement): Formula | null {
  const source = sourceOf(element);
  return source && { ...source, tex: tidyTex(source.tex) };
}
