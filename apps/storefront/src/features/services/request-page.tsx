import {
  useAcceptWorkMutation,
  useAskForRevisionMutation,
  useCancelServiceRequestMutation,
  useDeclineQuoteMutation,
  useRateServiceRequestMutation,
  type PostRequest,
  type RequestFileResponse,
} from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { reviewFields } from '@mirqat/domain';
import { isRequestOpen, PostDialog, RequestPage, useSeen } from '@mirqat/service-requests';
import {
  ConfirmDialog,
  FormDialog,
  LinkButton,
  Panel,
  RatingInput,
  TextInput,
  useApiForm,
  useLocale,
} from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { requestText as text } from './text';

type Step = 'decline' | 'cancel' | 'revise' | 'rate' | 'acceptWork';
type Situation = 'waiting' | 'quoted' | 'declined' | 'working' | 'delivered' | 'revisable' | 'completed' | 'cancelled';

function RateDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [rate] = useRateServiceRequestMutation();
  const form = useApiForm({
    draftKey: `request-rating.${id}`,
    defaultValues: { rating: '', comment: '' },
    submit: ({ rating, comment }) =>
      rate({ id, rateRequest: { rating: Number(rating), comment } })
        .unwrap()
        .then(onClose),
  });
  return (
    <FormDialog form={form} title={t(text.rate)} submitLabel={t(text.sendRating)} onClose={onClose}>
      <RatingInput control={form.control} name="rating" />
      <TextInput control={form.control} name="comment" field={reviewFields.comment} rows={3} isOptional />
    </FormDialog>
  );
}

function AcceptDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [accept] = useAcceptWorkMutation();
  return (
    <ConfirmDialog
      title={t(text.acceptWork)}
      consequence={t(text.acceptWorkHint)}
      confirmLabel={t(text.acceptWork)}
      onConfirm={() => accept({ id }).unwrap()}
      onClose={onClose}
    />
  );
}

function StepDialog({
  request,
  step,
  onClose,
}: {
  request: RequestFileResponse;
  step: Step;
  onClose: () => void;
}): ReactNode {
  const { t, format } = useLocale();
  const { id, quote } = request;
  const asSeen = useSeen(request);
  const [[decline], [cancel], [revise]] = [
    useDeclineQuoteMutation(),
    useCancelServiceRequestMutation(),
    useAskForRevisionMutation(),
  ];
  if (step === 'rate') return <RateDialog id={id} onClose={onClose} />;
  if (step === 'acceptWork') return <AcceptDialog id={id} onClose={onClose} />;
  function send(post: PostRequest): Promise<unknown> {
    if (step === 'revise') return revise({ id, postRequest: post }).unwrap();
    if (step === 'cancel') return cancel({ id, remarkRequest: post }).unwrap();
    return asSeen((seen) => decline({ id, declineQuoteRequest: { ...post, quoteId: seen.quote?.id } }).unwrap());
  }
  const terms = quote ? { amount: format.money(quote.amount), day: format.day(quote.deliveryDate) } : undefined;
  return (
    <PostDialog
      title={t(text[step])}
      hint={t(text[`${step}Hint`], terms)}
      draftKey={`request-${step}.${id}`}
      takesFiles={step === 'revise'}
      isDestructive={step === 'cancel'}
      onSubmit={send}
      onClose={onClose}
    />
  );
}

function situationOf(request: RequestFileResponse): Situation {
  const { status, quote, isDelivered, isRevisable } = request;
  if (status === 'completed' && isRevisable) return 'revisable';
  if (status === 'completed' || status === 'cancelled') return status;
  if (quote?.status === 'open') return 'quoted';
  if (quote?.status === 'declined') return 'declined';
  if (isDelivered) return 'delivered';
  return status === 'pending' ? 'waiting' : 'working';
}

function Hint({ situation, until }: { situation: Exclude<Situation, 'quoted'>; until: string | null }): ReactNode {
  const { t, format } = useLocale();
  const noticeText = useNoticeText();
  const hint = text[`${situation}Hint`];
  const promisesNotice = situation === 'waiting' || situation === 'working';
  return (
    <Typography color="textSecondary">
      {promisesNotice ? noticeText(hint, text.untoldHint) : t(hint, { until: until ? format.dateTime(until) : '' })}
    </Typography>
  );
}

function NextStep({ request }: { request: RequestFileResponse }): ReactNode {
  const { t, format } = useLocale();
  const [step, setStep] = useState<Step | null>(null);
  const { id, quote, order, rating, status, isRevisable, revisableUntil } = request;
  const situation = situationOf(request);
  const offered: Record<Exclude<Step, 'acceptWork'>, boolean> = {
    decline: situation === 'quoted',
    revise: isRevisable,
    rate: status === 'completed' && rating === null,
    cancel: isRequestOpen(request) && quote?.status !== 'paid',
  };
  return (
    <Panel title={t(text[situation])}>
      <Stack spacing={1.5}>
        {situation === 'quoted' && quote ? (
          <>
            <Typography variant="h2" component="p" color="primary">
              {format.money(quote.amount)}
            </Typography>
            <Typography>{t(text.deliveredBy, { day: format.day(quote.deliveryDate) })}</Typography>
            <LinkButton to={`/services/requests/${id}/payment`} variant="contained" color="secondary" size="large">
              {t(text.accept)}
            </LinkButton>
          </>
        ) : (
          situation !== 'quoted' && <Hint situation={situation} until={revisableUntil} />
        )}
        {isRevisable && (
          <Button variant="contained" color="secondary" size="large" onClick={() => setStep('acceptWork')}>
            {t(text.acceptWork)}
          </Button>
        )}
        {(['decline', 'revise', 'rate', 'cancel'] as const)
          .filter((name) => offered[name])
          .map((name) => (
            <Button
              key={name}
              {...(name === 'cancel' ? { color: 'error' } : { variant: 'outlined' })}
              onClick={() => setStep(name)}
            >
              {t(text[name])}
            </Button>
          ))}
        {order?.hasDocument && <LinkButton to={`/orders/${order.id}/invoice`}>{t(text.invoice)}</LinkButton>}
      </Stack>
      {step && <StepDialog request={request} step={step} onClose={() => setStep(null)} />}
    </Panel>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <RequestPage back={{ to: '/profile?tab=services', label: t(text.mine) }}>
      {(request) => request.side === 'student' && <NextStep request={request} />}
    </RequestPage>
  );
}
