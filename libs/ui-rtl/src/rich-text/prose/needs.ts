import { markdownProblem } from '@mirqat/domain';
import { remarkSyntax } from '@mirqat/domain/rich-text';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { formulaPartFor } from '../formulas/part-for';

export interface Needs {
  parts: ('formulas' | 'chemistry' | 'code')[];
  pictures: string[];
}

/** A text with none of these signs needs nothing, and is not worth parsing. */
const MAY_NEED = /\$|!\[|```|~~~/;

const parser = unified().use(remarkParse).use(remarkSyntax);

/** What showing some Markdown would fetch. */
export function needsOf(markdown: string): Needs {
  const needs: Needs = { parts: [], pictures: [] };
  if (!MAY_NEED.test(markdown) || markdownProblem(markdown)) return needs;
  visit(parser.parse(markdown), (node) => {
    if (node.type === 'math' || node.type === 'inlineMath') needs.parts.push(formulaPartFor(node.value));
    if (node.type === 'code' && node.lang) needs.parts.push('code');
    if (node.type === 'image') needs.pictures.push(node.url);
  });
  return needs;
}
