import { indexesOf, rightPlaces, type Answer, type Question } from '@mirqat/domain';
import { RichText, useLocale, type Tone } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { choicesOf } from '../question-card';
import { KeyList, KeyRow } from './key-row';
import { text } from './text';

interface Props {
  question: Pick<Question, 'type' | 'format' | 'options' | 'prompts'>;
  /** Null while it is held back. */
  right: Answer | null;
  given?: { answer: Answer | null; tone: Tone };
}

function Item({ question, index }: Pick<Props, 'question'> & { index: number }): ReactNode {
  return (
    <RichText format={question.format} isInline>
      {question.options[index] ?? ''}
    </RichText>
  );
}

function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack direction="row" sx={{ alignItems: 'baseline', flexWrap: 'wrap', columnGap: 1 }}>
      <Typography variant="body2" color="textSecondary">
        {label}:
      </Typography>
      <Box sx={{ minWidth: 0 }}>{children}</Box>
    </Stack>
  );
}

export function ChoicesKey({ question, right, given }: Props): ReactNode {
  const { t } = useLocale();
  const isSeveral = question.type === 'multiple_select';
  // With the key held back, a mark of nothing says that a single choice was wrong, but not which of several ticks was.
  const isKnown = right !== null || (!isSeveral && given?.tone === 'error');
  return (
    <KeyList>
      {choicesOf(question, t).map(({ value, label }) => {
        const isRight = [right].flat().includes(value);
        const isGiven = [given?.answer].flat().includes(value);
        return (
          <KeyRow
            key={value}
            isRight={isKnown && (isRight || isGiven) ? isRight : null}
            isGiven={isGiven}
            note={isGiven ? t(text.given) : isSeveral && isRight && given && t(text.missed)}
          >
            <RichText format={question.format} isInline>
              {label}
            </RichText>
          </KeyRow>
        );
      })}
    </KeyList>
  );
}

export function MatchingKey({ question, right, given }: Props): ReactNode {
  const { t } = useLocale();
  const { format, options, prompts } = question;
  const key = indexesOf(right);
  const matches = given ? indexesOf(given.answer) : key;
  const verdicts = rightPlaces(key, matches);
  const spare = given ? [] : [...options.keys()].filter((index) => !key.includes(index));
  return (
    <>
      <KeyList>
        {prompts.map((prompt, place) => {
          const [matched, wanted] = [matches[place], key[place]];
          const isMatched = matched !== undefined && matched in options;
          return (
            <KeyRow key={place} isRight={verdicts[place] ?? null} isGiven={given !== undefined && isMatched}>
              <Box sx={{ fontWeight: 500 }}>
                <RichText format={format} isInline>
                  {prompt}
                </RichText>
              </Box>
              <Labelled label={t(given ? text.given : text.correct)}>
                {isMatched ? <Item question={question} index={matched} /> : t(text.unmatched)}
              </Labelled>
              {wanted !== undefined && wanted !== matched && (
                <Labelled label={t(text.correct)}>
                  <Item question={question} index={wanted} />
                </Labelled>
              )}
              {isMatched && wanted === matched && !verdicts[place] && (
                <Typography variant="body2">{t(text.overused)}</Typography>
              )}
            </KeyRow>
          );
        })}
      </KeyList>
      {spare.length > 0 && (
        <KeyList label={t(text.spare)}>
          {spare.map((index) => (
            <KeyRow key={index} isRight={null} isGiven={false}>
              <Item question={question} index={index} />
            </KeyRow>
          ))}
        </KeyList>
      )}
    </>
  );
}

export function OrderingKey({ question, right, given }: Props): ReactNode {
  const { t, format } = useLocale();
  const key = indexesOf(right);
  const order = indexesOf(given?.answer ?? null);
  const verdicts = rightPlaces(key, order);
  const list = (label: string, items: number[], isGiven: boolean): ReactNode => (
    <KeyList label={label}>
      {items.map((index, place) => (
        <KeyRow key={index} isRight={isGiven ? (verdicts[place] ?? null) : true} isGiven={isGiven}>
          <Stack direction="row" sx={{ alignItems: 'center' }}>
            <Box sx={{ flex: '0 0 24px', fontWeight: 700 }}>{format.number(place + 1)}</Box>
            <Box sx={{ minWidth: 0 }}>
              <Item question={question} index={index} />
            </Box>
          </Stack>
        </KeyRow>
      ))}
    </KeyList>
  );
  return (
    <>
      {order.length > 0 && list(t(text.given), order, true)}
      {verdicts.includes(false) && list(t(text.rightOrder), key, false)}
    </>
  );
}
