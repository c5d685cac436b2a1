import type { Element, RootContent } from 'hast';
import bash from 'highlight.js/lib/languages/bash';
import c from 'highlight.js/lib/languages/c';
import cpp from 'highlight.js/lib/languages/cpp';
import csharp from 'highlight.js/lib/languages/csharp';
import css from 'highlight.js/lib/languages/css';
import dart from 'highlight.js/lib/languages/dart';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import php from 'highlight.js/lib/languages/php';
import python from 'highlight.js/lib/languages/python';
import sql from 'highlight.js/lib/languages/sql';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import { createLowlight } from 'lowlight';
import { createElement, type ReactNode } from 'react';

const lowlight = createLowlight({
  bash,
  c,
  cpp,
  csharp,
  css,
  dart,
  java,
  javascript,
  json,
  php,
  python,
  sql,
  typescript,
  xml,
});

/** Some grammars take time by the square of a line's length, or of the whole. */
const LONGEST = { code: 10_000, line: 300 };

const classOf = ({ properties }: Element): string => [properties['className']].flat().join(' ');

function elementOf(node: RootContent, key: number): ReactNode {
  if (node.type !== 'element') return node.type === 'text' ? node.value : null;
  return createElement('span', { key, className: classOf(node) }, node.children.map(elementOf));
}

/** Code in an unknown language, or too long to colour quickly, is left as it is. */
function treeOf(code: string, language: string): RootContent[] {
  const isLong = code.length > LONGEST.code || code.split('\n').some((line) => line.length > LONGEST.line);
  if (isLong || !lowlight.registered(language)) return [{ type: 'text', value: code }];
  return lowlight.highlight(language, code).children;
}

export const highlight = (code: string, language: string): ReactNode => treeOf(code, language).map(elementOf);

interface Token {
  from: number;
  to: number;
  className: string;
}

/** The same colours as places in the code, for the editor. Each place has the class of its innermost token. */
export function tokensOf(code: string, language: string): Token[] {
  let at = 0;
  function tokensIn(node: RootContent, className: string): Token[] {
    if (node.type === 'element') return node.children.flatMap((child) => tokensIn(child, classOf(node)));
    const from = at;
    if (node.type === 'text') at += node.value.length;
    return className ? [{ from, to: at, className }] : [];
  }
  return treeOf(code, language).flatMap((node) => tokensIn(node, ''));
}
