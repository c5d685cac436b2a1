import { useDeliverRequestMutation, type ServiceRequestResponse } from '@mirqat/api-client';
import { useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { PostDialog } from './post-dialog';
import { text } from './text';

export function DeliverButton({ request: { id, quote } }: { request: ServiceRequestResponse }): ReactNode {
  const { t } = useLocale();
  const [deliver] = useDeliverRequestMutation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="contained" onClick={() => setIsOpen(true)}>
        {t(text.deliver)}
      </Button>
      {isOpen && (
        <PostDialog
          takesFiles
          title={t(text.deliver)}
          hint={t(quote ? text.deliverHint : text.deliverFreeHint)}
          draftKey={`delivery.${id}`}
          onSubmit={(postRequest) => deliver({ id, postRequest }).unwrap()}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
