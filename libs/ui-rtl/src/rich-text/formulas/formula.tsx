import { definePhrases } from '@mirqat/domain';
import { styled } from '@mui/material/styles';
import { useMemo, type ReactNode } from 'react';
import { useLocale } from '../../locale/locale';
import { MATHS_FONT, PARTS, usePart } from '../parts';
import { scrollStop } from '../scroll-stop';
import { formulaPartFor } from './part-for';
import type * as Engine from './typeset';

const text = definePhrases('formula', {
  notLoaded: { ar: '(تعذّر تحميل المعادلة)', en: '(the formula did not load)' },
});

const Source = styled('bdi')({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', '&[aria-busy=true]': { opacity: 0 } });

function useTypeset(tex: string, isDisplay: boolean): [typeof Engine | 'loading' | 'missing', Engine.Typeset | null] {
  const engine = usePart(PARTS[formulaPartFor(tex)]);
  const result = useMemo(
    () => (typeof engine === 'string' ? null : engine.typeset(tex, isDisplay)),
    [engine, tex, isDisplay],
  );
  return [engine, result];
}

/** Why some TeX cannot be shown, in the reader's language. Null if it can, and until the parser has arrived. */
export function useFormulaProblem(tex: string, isDisplay = false): string | null {
  const { t } = useLocale();
  const [, result] = useTypeset(tex, isDisplay);
  return result && 'problem' in result ? t(result.problem.phrase, result.problem.values) : null;
}

/** TeX in Arabic or Latin notation, as phrasing content. What cannot be read is shown as it was typed. */
export function Formula({ tex, isDisplay = false }: { tex: string; isDisplay?: boolean }): ReactNode {
  const { t } = useLocale();
  const [engine, result] = useTypeset(tex, isDisplay);
  usePart(MATHS_FONT);
  if (typeof engine === 'string' || !result || 'problem' in result) {
    return (
      <>
        <Source
          data-part={formulaPartFor(tex)}
          aria-busy={engine === 'loading'}
          sx={isDisplay ? { display: 'block' } : null}
        >
          {tex}
        </Source>
        {engine === 'missing' && (
          <small>
            {' '}
            <bdi>{t(text.notLoaded)}</bdi>
          </small>
        )}
      </>
    );
  }
  return (
    <engine.FormulaBox
      key={result.markup}
      ref={scrollStop}
      dir={result.isArabic ? 'rtl' : 'ltr'}
      data-part={formulaPartFor(tex)}
      data-display={isDisplay || undefined}
      dangerouslySetInnerHTML={{ __html: result.markup }}
    />
  );
}
