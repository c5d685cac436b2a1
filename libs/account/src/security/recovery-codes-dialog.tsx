import { useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

/** Only its own button closes it, because the codes cannot be shown again. */
export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const { t } = useLocale();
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
            p: 2,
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
