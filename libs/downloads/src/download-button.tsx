import { downloadFile } from '@mirqat/api-client';
import { useAskToSignIn } from '@mirqat/app-shell';
import { useToasts } from '@mirqat/ui-rtl';
import { Button, type ButtonProps } from '@mui/material';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';

/** Fetches a file before saving it, so that a refusal is shown as a message rather than saved as the file. */
export function DownloadButton({
  url,
  children,
  ...button
}: { url: string } & Pick<ButtonProps, 'size' | 'children'>): ReactNode {
  const [toasts, askToSignIn] = [useToasts(), useAskToSignIn()];
  const [isBusy, setIsBusy] = useState(false);

  async function save(): Promise<void> {
    setIsBusy(true);
    const failure = await downloadFile(url);
    setIsBusy(false);
    if (failure?.statusCode === 401) askToSignIn();
    else if (failure) toasts.failure(failure);
  }

  return (
    <Button
      variant="outlined"
      startIcon={<Download size={18} />}
      loading={isBusy}
      onClick={() => void save()}
      {...button}
    >
      {children}
    </Button>
  );
}
