import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** A column of buttons: at the far end, with its header for screen readers only. */
  isActions?: boolean;
}

const HIDDEN = { position: 'absolute', width: 1, height: 1, overflow: 'hidden', clipPath: 'inset(50%)' } as const;

const Table = styled('table')(({ theme }) => ({
  position: 'relative',
  width: '100%',
  borderCollapse: 'collapse',
  ...theme.typography.body2,
  'tbody tr': { borderTop: `1px solid ${theme.vars.palette.divider}` },
  'th.actions span': HIDDEN,
  [theme.breakpoints.up('md')]: {
    'th, td': { padding: '12px', textAlign: 'start' },
    'tr > :first-of-type': { paddingInlineStart: 24 },
    'tr > :last-of-type': { paddingInlineEnd: 24 },
    th: { fontWeight: 500, color: theme.vars.palette.text.secondary, whiteSpace: 'nowrap' },
    'td.actions': { textAlign: 'end', whiteSpace: 'nowrap' },
  },
  // On a phone each row becomes a card, led by its first cell, so nothing scrolls sideways.
  [theme.breakpoints.down('md')]: {
    '&, tbody': { display: 'block' },
    thead: HIDDEN,
    'tbody tr': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 6, padding: 16 },
    'td:first-of-type': { marginBottom: 4 },
    'td + td': { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 16 },
    'td + td:not(.actions)::before': {
      content: 'attr(data-label)',
      flexShrink: 0,
      color: theme.vars.palette.text.secondary,
    },
    'td.actions': { justifyContent: 'flex-end' },
    'td > div': { minWidth: 0 },
    'td + td > div': { textAlign: 'end' },
  },
}));

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}

/** One page of rows. Put it in a flush `Panel`, with a `Pager` below. */
export function DataTable<Row extends { id: number | string }>({ label, columns, rows }: Props<Row>): ReactNode {
  const classOf = ({ isActions }: Column<Row>): string | undefined => (isActions ? 'actions' : undefined);
  return (
    <Table aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.header} scope="col" className={classOf(column)}>
              <span>{column.header}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map((column) => (
              <td key={column.header} data-label={column.header} className={classOf(column)}>
                <div>{column.cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
