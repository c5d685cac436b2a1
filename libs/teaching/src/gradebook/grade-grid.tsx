import type { GradebookResponse, GradebookRowResponse } from '@mirqat/api-client';
import { fullName, gradebookText } from '@mirqat/domain';
import { NO_VALUE, useLocale, UserText } from '@mirqat/ui-rtl';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { columnDetail, GradeChip, gradeWords, studentDetail, totalsOf, type Cell } from './grade';
import { text } from './text';

/** It scrolls both ways by itself, which is what lets the names and the headings stay in view. */
const Grid = styled('div')(({ theme }) => {
  const { divider, background, brand, primary, text: ink } = theme.vars.palette;
  return {
    '--names': '200px',
    [theme.breakpoints.down('sm')]: { '--names': '120px' },
    isolation: 'isolate',
    overflow: 'auto',
    maxHeight: '75dvh',
    scrollPaddingInlineStart: 'var(--names)',
    scrollPaddingTop: 88,
    table: { minWidth: '100%', borderSpacing: 0, ...theme.typography.body2 },
    'th, td': {
      padding: 0,
      borderBottom: `1px solid ${divider}`,
      backgroundColor: background.paper,
      textAlign: 'center',
    },
    th: { position: 'sticky', fontWeight: 500 },
    'thead th': { top: 0, zIndex: 2, padding: '8px 12px', verticalAlign: 'bottom', lineHeight: 1.5 },
    'thead th:first-of-type': { zIndex: 3 },
    'tr > th:first-of-type': {
      insetInlineStart: 0,
      width: 'var(--names)',
      minWidth: 'var(--names)',
      maxWidth: 'var(--names)',
      borderInlineEnd: `1px solid ${divider}`,
      textAlign: 'start',
    },
    'tbody th': { zIndex: 1, color: primary.main, overflowWrap: 'anywhere' },
    'tbody tr:hover > *': { backgroundColor: brand.tint },
    '.title': {
      display: '-webkit-box',
      WebkitBoxOrient: 'vertical',
      WebkitLineClamp: 2,
      overflow: 'hidden',
      width: 120,
      margin: 'auto',
    },
    '.total': { paddingInline: 12, whiteSpace: 'nowrap', fontWeight: 700 },
    '.total + :not(.total), .heading + :not(.heading)': { borderInlineStart: `1px solid ${divider}` },
    small: { display: 'block', fontSize: '0.75rem', fontWeight: 400, color: ink.secondary },
    button: {
      width: '100%',
      minHeight: 48,
      padding: '4px 12px',
      border: 0,
      background: 'none',
      color: 'inherit',
      font: 'inherit',
      textAlign: 'inherit',
      cursor: 'pointer',
      '&:focus-visible': { outlineOffset: -3 },
    },
  };
});

interface Props {
  book: GradebookResponse;
  onOpenStudent: (userId: number) => void;
  onOpenCell: (cell: Cell) => void;
}

function StudentRow({ row, book, onOpenStudent, onOpenCell }: Props & { row: GradebookRowResponse }): ReactNode {
  const locale = useLocale();
  const name = fullName(row.student);
  const grades = new Map(row.grades.map((grade) => [grade.itemId, grade]));
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => onOpenStudent(row.id)}>
          <UserText>{name}</UserText> <small>{studentDetail(row, locale)}</small>
        </button>
      </th>
      {totalsOf(row, locale).map(({ label, value }) => (
        <td key={label} className="total">
          {value}
        </td>
      ))}
      {book.columns.map((column) => {
        const grade = grades.get(column.id);
        if (!grade)
          return (
            <td key={column.id} title={locale.t(text.notTheirs)}>
              {NO_VALUE}
            </td>
          );
        const cell = { row, column, grade };
        const label = `${gradeWords(cell, locale)}: ${name} · ${locale.pick(column.titleAr, column.title)}`;
        return (
          <td key={column.id}>
            <button type="button" aria-label={label} onClick={() => onOpenCell(cell)}>
              <GradeChip cell={cell} />
            </button>
          </td>
        );
      })}
    </tr>
  );
}

export function GradeGrid(props: Props): ReactNode {
  const locale = useLocale();
  const { t, pick } = locale;
  const { columns, items } = props.book;
  return (
    <Grid>
      <table aria-label={t(text.title)}>
        <thead>
          <tr>
            <th scope="col">{t(gradebookText.student)}</th>
            {[text.progress, text.average, text.attendance, text.certificate].map((heading) => (
              <th key={heading.key} scope="col" className="heading">
                {t(heading)}
              </th>
            ))}
            {columns.map((column) => (
              <th key={column.id} scope="col" title={pick(column.titleAr, column.title)}>
                <span className="title">
                  <UserText>{pick(column.titleAr, column.title)}</UserText>
                </span>{' '}
                <small>{columnDetail(column, locale)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((row) => (
            <StudentRow key={row.id} row={row} {...props} />
          ))}
        </tbody>
      </table>
    </Grid>
  );
}
