import { useAddRequestNoteMutation, type ManagedRequestResponse, type OrderResponse } from '@mirqat/api-client';
import { fullName, serviceFields, type Phrase } from '@mirqat/domain';
import { DeliverButton, isRequestOpen, PostDialog, RequestPage } from '@mirqat/service-requests';
import {
  FactList,
  Ltr,
  OrderStatusChip,
  Panel,
  Person,
  StatusChip,
  TextLink,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { AnswerDialog } from './answer-dialog';
import { AssignDialog } from './assign-dialog';
import { NextStep } from './next-step';
import { QuoteDialog } from './quote-dialog';
import { priorityNames, text } from './text';

type Step = 'quote' | 'assign' | 'note' | 'answer';

function Desk({ request, order }: { request: ManagedRequestResponse; order: OrderResponse | null }): ReactNode {
  const { t } = useLocale();
  const [addNote] = useAddRequestNoteMutation();
  const [step, setStep] = useState<Step | null>(null);
  const close = (): void => setStep(null);
  const { id, user, priority, assignee, quote, isOverdue, isStranded, isShareGranted } = request;
  const isOpen = isRequestOpen(request);
  const button = (name: Step, label: Phrase): ReactNode => (
    <Button variant="outlined" onClick={() => setStep(name)}>
      {t(label)}
    </Button>
  );
  return (
    <Panel title={t(text.desk)} action={isOverdue && <StatusChip tone="error">{t(text.overdue)}</StatusChip>}>
      <Stack spacing={1.5}>
        <Person person={user} detail={<Ltr>{user.email}</Ltr>} />
        {isStranded && (
          <div>
            <StatusChip tone="error">{t(text.stranded)}</StatusChip>
          </div>
        )}
        <FactList
          facts={[
            { label: t(serviceFields.priority.label), value: t(priorityNames[priority]) },
            {
              label: t(serviceFields.teacherId.label),
              value: assignee ? <UserText>{fullName(assignee)}</UserText> : t(text.nobody),
            },
            {
              label: t(text.payment),
              value: order && (
                <TextLink to={`/admin/orders/${order.id}`}>
                  <OrderStatusChip status={order.status} />
                </TextLink>
              ),
            },
          ]}
        />
        {isOpen && <NextStep request={request} />}
        {isOpen && quote?.status !== 'paid' && button('quote', quote ? text.requote : text.quote)}
        {isOpen && !isShareGranted && button('assign', text.assign)}
        {button('answer', text.answer)}
        {button('note', text.note)}
        {isOpen && <DeliverButton request={request} />}
      </Stack>
      {step === 'quote' && <QuoteDialog request={request} onClose={close} />}
      {step === 'assign' && <AssignDialog request={request} onClose={close} />}
      {step === 'answer' && <AnswerDialog request={request} onClose={close} />}
      {step === 'note' && (
        <PostDialog
          takesFiles
          title={t(text.note)}
          hint={t(text.noteHint)}
          draftKey={`request-note.${id}`}
          onSubmit={(postRequest) => addNote({ id, postRequest }).unwrap()}
          onClose={close}
        />
      )}
    </Panel>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <RequestPage back={{ to: '/admin/requests', label: t(text.title) }}>
      {({ managed, order }) => managed && <Desk request={managed} order={order} />}
    </RequestPage>
  );
}
