import type { PathItemResponse, PathResponse } from '@mirqat/api-client';
import { Meter, useIdParam, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { EarnedCertificate } from '../earned-certificate';
import { ItemRow } from './item-row';
import { isSettled } from './steps';
import { leftText as text } from './text';

function Count({ label, part, whole }: { label: string; part: number; whole: number }): ReactNode {
  const figure = useLocale().t(text.outOf, { part: Math.min(part, whole), whole });
  return <Meter isLabelled label={label} percent={(100 * part) / whole} figure={figure} />;
}

function Attendance({ path: { attendance, items } }: { path: PathResponse }): ReactNode {
  const { t } = useLocale();
  if (!attendance) return null;
  const { attended, classes, needed } = attendance;
  if (classes === 0) return <Alert severity="info">{t(text.noClasses)}</Alert>;
  const missed = items.filter(({ state }) => state === 'missed').length;
  return (
    <>
      <Count label={t(text.attendance)} part={attended} whole={needed} />
      {attended < needed && classes - missed < needed && <Alert severity="warning">{t(text.tooFewClasses)}</Alert>}
    </>
  );
}

interface Props {
  path: PathResponse;
  onSelect: (item: PathItemResponse) => void;
}

function WhatIsLeft({ path, onSelect }: Props): ReactNode {
  const { t, format } = useLocale();
  const { attendance, waitsForHidden, intake, serverTime } = path;
  const required = path.items.filter(({ isRequired }) => isRequired);
  const left = required.filter((item) => !isSettled(item));
  const isNothingLeft =
    left.length === 0 && !waitsForHidden && (!attendance || attendance.attended >= attendance.needed);
  if (isNothingLeft && intake && Date.parse(intake.startsAt) > Date.parse(serverTime))
    return <Alert severity="info">{t(text.waitsForIntake, { day: format.date(intake.startsAt) })}</Alert>;
  if (isNothingLeft)
    return <Alert severity="info">{t(required.length > 0 || attendance ? text.issuing : text.nothingSet)}</Alert>;
  return (
    <Stack spacing={2}>
      {required.length > 0 && (
        <Count label={t(text.done)} part={required.length - left.length} whole={required.length} />
      )}
      <Attendance path={path} />
      {waitsForHidden && <Alert severity="info">{t(text.hidden)}</Alert>}
      {left.some(({ state }) => state === 'missed') && <Alert severity="warning">{t(text.missed)}</Alert>}
      {path.mustWatch && left.some(({ kind }) => kind === 'lesson') && (
        <Alert severity="info">{t(text.mustWatch)}</Alert>
      )}
      {left.length > 0 && (
        <Box component="ul" sx={{ my: 0, mx: -2, p: 0, listStyle: 'none' }}>
          {left.map((item) => (
            <Box key={item.id} component="li" sx={{ borderTop: 1, borderColor: 'divider' }}>
              <ItemRow
                item={item}
                path={path}
                extra={item.passMark ? t(text.passMark, { mark: format.percent(item.passMark) }) : undefined}
                onSelect={onSelect}
              />
            </Box>
          ))}
        </Box>
      )}
    </Stack>
  );
}

/** What is left for the certificate, or the certificate once it is earned. */
export function CertificateDialog({ onClose, ...props }: Props & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const courseId = useIdParam();
  const { isCompleted } = props.path;
  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{t(isCompleted ? text.earned : text.title)}</DialogTitle>
      <DialogContent>
        {isCompleted ? <EarnedCertificate courseId={courseId} /> : <WhatIsLeft {...props} />}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(words.close)}</Button>
      </DialogActions>
    </Dialog>
  );
}
