import { stylesOf, TEXT_COLOURS, type TextStyle } from '@mirqat/domain/rich-text';
import { createElement, type ReactNode } from 'react';
import type { Components } from 'react-markdown';
import { Formula } from '../formulas/formula';
import { scrollStop } from '../scroll-stop';
import { HighlightedCode } from './highlighted-code';
import { Picture } from './picture';

function Styled({ styles, children }: { styles: TextStyle[]; children: ReactNode }): ReactNode {
  return createElement(
    styles.find((style) => style === 'sup' || style === 'sub') ?? 'span',
    { 'data-ink': TEXT_COLOURS.find((colour) => styles.includes(colour)) },
    styles.includes('underline') ? <u>{children}</u> : children,
  );
}

export const COMPONENTS: Components = {
  // The page has its own `h1`.
  h1: 'h2',
  pre: ({ children }) => (
    <pre dir="ltr" tabIndex={0}>
      {children}
    </pre>
  ),
  code({ className, children }) {
    const language = className?.replace('language-', '').toLowerCase();
    if (language && typeof children === 'string') return <HighlightedCode language={language} code={children} />;
    return <code dir="ltr">{children}</code>;
  },
  data: ({ value, className }) => <Formula tex={String(value)} isDisplay={className === 'display'} />,
  table: ({ dir, children }) => (
    <table dir={dir} ref={scrollStop}>
      {children}
    </table>
  ),
  img({ src, alt = '', title, node }) {
    if (!src) return alt;
    return <Picture src={src} alt={alt} title={title} canEnlarge={node?.properties['dataEnlarges'] === true} />;
  },
  a({ href = '', children }) {
    const styles = stylesOf(href);
    if (styles) return <Styled styles={styles}>{children}</Styled>;
    return (
      <a href={href} {...(!href.startsWith('/') && { target: '_blank', rel: 'noopener noreferrer nofollow' })}>
        {children}
      </a>
    );
  },
};
