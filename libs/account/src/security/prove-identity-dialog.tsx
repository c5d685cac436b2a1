import type { ProveIdentityRequest } from '@mirqat/api-client';
import { FormDialog, useApiForm } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { BLANK_IDENTITY, IdentityInputs } from './identity-inputs';

interface Props {
  title: string;
  consequence: string;
  submitLabel: string;
  isDestructive?: boolean;
  /** Why it cannot be done now. It takes the place of the inputs. */
  obstacle?: ReactNode;
  onProved: (proveIdentityRequest: ProveIdentityRequest) => Promise<unknown>;
  onClose: () => void;
}

export function ProveIdentityDialog({ consequence, obstacle, onProved, ...dialog }: Props): ReactNode {
  const form = useApiForm({ defaultValues: BLANK_IDENTITY, submit: onProved });
  return (
    <FormDialog form={form} isSubmitDisabled={Boolean(obstacle)} {...dialog}>
      <Typography color="textSecondary">{consequence}</Typography>
      {obstacle ?? <IdentityInputs control={form.control} />}
    </FormDialog>
  );
}
