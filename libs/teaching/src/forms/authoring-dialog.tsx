import { FormDialog, QueryView, type QueryState } from '@mirqat/ui-rtl';
import { Dialog } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { FormNotices } from './form-footer';
import type { AuthoringForm } from './use-authoring-form';

interface Props<Values extends FieldValues> {
  form: AuthoringForm<Values>;
  title: string;
  submitLabel: string;
  errorTitle?: string;
  onClose: () => void;
  children: ReactNode;
}

export function AuthoringDialog<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { form, errorTitle, onClose, children, ...wording } = props;
  return (
    <FormDialog {...wording} form={{ ...form, error: null }} isSubmitDisabled={form.isUploading} onClose={onClose}>
      {children}
      <FormNotices form={form} errorTitle={errorTitle} />
    </FormDialog>
  );
}

interface LoadingProps<Data> {
  query: QueryState<Data>;
  onClose: () => void;
  children: (data: Data) => ReactNode;
}

/** An edit dialog opens on the record as it is now, not on the list's copy of it. */
export function DialogFor<Data>({ query, onClose, children }: LoadingProps<Data>): ReactNode {
  if (query.currentData !== undefined) return children(query.currentData);
  return (
    <Dialog open fullWidth onClose={onClose}>
      <QueryView query={query}>{children}</QueryView>
    </Dialog>
  );
}
