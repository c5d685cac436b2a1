import { useLocale } from '@mirqat/ui-rtl';
import { Alert, Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import { text } from './text';

/** Only its own button closes it, and not Back or a reload, because the codes cannot be shown again. */
export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const triedToLeave = useBlocker(true).state === 'blocked';
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, []);
  return (
    <Dialog open fullWidth>
      <DialogTitle>{t(text.recoveryCodes)}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary">{t(text.keepCodes)}</Typography>
        <Box
          component="ul"
          dir="ltr"
          sx={{
            m: 0,
            mt: 2,
            px: 1,
            py: 2,
            fontSize: '0.8125rem',
            columns: { sm: 2 },
            listStyle: 'none',
            textAlign: 'center',
            fontFamily: 'monospace',
            borderRadius: 1,
            bgcolor: 'wash.neutral',
          }}
        >
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </Box>
      </DialogContent>
      {triedToLeave && (
        <Alert severity="warning" sx={{ mx: 3, mb: 1, flexShrink: 0 }}>
          {t(text.keepBeforeLeaving, { button: text.kept })}
        </Alert>
      )}
      <DialogActions>
        <Button href={`data:text/plain,${encodeURIComponent(codes.join('\r\n'))}`} download="recovery-codes.txt">
          {t(text.download)}
        </Button>
        <Button variant="contained" onClick={onClose}>
          {t(text.kept)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
