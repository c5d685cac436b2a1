import { useGetStudentGradesQuery, type StudentGradesResponse } from '@mirqat/api-client';
import { FactList, Ltr, Person, QueryView, Rows, useLocale, UserText, words } from '@mirqat/ui-rtl';
import {
  Box,
  Button,
  ButtonBase,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { columnDetail, GradeChip, studentDetail, totalsOf, type Cell } from './grade';
import { text } from './text';

interface Props {
  courseId: number;
  userId: number;
  onOpenCell: (cell: Cell) => void;
  onClose: () => void;
}

const LINE = { width: '100%', px: 3, py: 1.25, flexWrap: 'wrap', columnGap: 1.5, font: 'inherit', textAlign: 'start' };

function StudentRecord({ row, onOpenCell }: { row: StudentGradesResponse } & Pick<Props, 'onOpenCell'>): ReactNode {
  const locale = useLocale();
  const cells = row.columns.flatMap((column) =>
    row.grades.filter(({ itemId }) => itemId === column.id).map((grade) => ({ row, column, grade })),
  );
  const detail = (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <Ltr>{row.student.email}</Ltr>
      <div>{studentDetail(row, locale)}</div>
    </Box>
  );
  return (
    <>
      <Stack spacing={2} sx={{ px: 3, pb: 2 }}>
        <Person person={row.student} detail={detail} />
        <FactList facts={totalsOf(row, locale)} />
      </Stack>
      <Rows sx={{ '&& > li': { p: 0 } }}>
        {cells.map((cell) => (
          <li key={cell.column.id}>
            <ButtonBase onClick={() => onOpenCell(cell)} sx={{ ...LINE, justifyContent: 'space-between' }}>
              <Box component="span" sx={{ flex: '1 1 130px', minWidth: 0 }}>
                <UserText>{locale.pick(cell.column.titleAr, cell.column.title)}</UserText>{' '}
                <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
                  {columnDetail(cell.column, locale)}
                </Typography>
              </Box>
              <GradeChip cell={cell} />
            </ButtonBase>
          </li>
        ))}
      </Rows>
    </>
  );
}

/** One student's row as a list, which is how the gradebook is best read on a phone. */
export function StudentDialog({ courseId: id, userId, onOpenCell, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const query = useGetStudentGradesQuery({ id, userId }, { refetchOnMountOrArgChange: true });
  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{t(text.record)}</DialogTitle>
      <DialogContent sx={{ '&&': { p: 0 } }}>
        <QueryView query={query}>{(row) => <StudentRecord row={row} onOpenCell={onOpenCell} />}</QueryView>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.close)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
