import { LeaveQuestion, useLocale, words } from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack, useMediaQuery } from '@mui/material';
import { useState, type ReactNode } from 'react';

interface Props {
  title: string;
  submitLabel: string;
  /** It fills a phone's screen. */
  isLarge?: boolean;
  /** Escape asks before this is lost. */
  hasWork?: boolean;
  onSubmit: () => void;
  onRemove?: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that changes the text. Unlike a `FormDialog`, it sends nothing and leaves the page's own form alone. */
export function ToolDialog(props: Props): ReactNode {
  const { title, submitLabel, isLarge = false, hasWork = false, onSubmit, onRemove, onClose, children } = props;
  const { t } = useLocale();
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'));
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Dialog
      open
      fullWidth
      fullScreen={isLarge && isPhone}
      disableRestoreFocus
      maxWidth={isLarge ? 'sm' : 'xs'}
      // It grows downwards only, so that what is being typed stays where it is.
      slotProps={{
        paper: { sx: isLarge ? { alignSelf: 'start', ...(isPhone && { m: 0, width: 1, maxHeight: 1 }) } : null },
      }}
      onClose={(_event, reason) => reason === 'escapeKeyDown' && (hasWork ? setIsAsking(true) : onClose())}
    >
      <Stack
        component="form"
        noValidate
        sx={{ flex: 1, minHeight: 0, '& > *': { px: { xs: 2, sm: 3 } } }}
        onSubmit={(event) => {
          event.preventDefault();
          // In React's tree, this form is inside the one that holds the editor.
          event.stopPropagation();
          onSubmit();
        }}
      >
        <DialogTitle>{title}</DialogTitle>
        <DialogContent>
          <Stack spacing={1.5} sx={{ pt: 0.25 }}>
            {children}
          </Stack>
        </DialogContent>
        <DialogActions>
          {onRemove && (
            <Button color="error" sx={{ marginInlineEnd: 'auto' }} onClick={onRemove}>
              {t(words.delete)}
            </Button>
          )}
          <Button color="inherit" onClick={onClose}>
            {t(words.cancel)}
          </Button>
          <Button type="submit" variant="contained">
            {submitLabel}
          </Button>
        </DialogActions>
      </Stack>
      {isAsking && <LeaveQuestion onStay={() => setIsAsking(false)} onLeave={onClose} />}
    </Dialog>
  );
}
