import { useUnsubscribeMutation } from '@mirqat/api-client';
import { preferenceFields } from '@mirqat/domain';
import {
  EmptyState,
  Form,
  FormError,
  LinkButton,
  PageHeading,
  SubmitButton,
  useApiForm,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { text } from './text';

/** It takes a press, because mail filters open links. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const token = useUrlState().text('token') ?? '';
  const [unsubscribe, { data }] = useUnsubscribeMutation();
  const form = useApiForm({ defaultValues: {}, submit: () => unsubscribe({ token }).unwrap() });
  const settings = <LinkButton to="/settings">{t(text.allPreferences)}</LinkButton>;
  if (!token) return <Navigate to="/settings" replace />;
  if (data)
    return (
      <EmptyState
        isPage
        title={t(text.unsubscribed)}
        description={t(text.unsubscribedFrom, { topic: preferenceFields[data.topic].label })}
        action={settings}
      />
    );
  return (
    <>
      <PageHeading title={t(text.unsubscribeTitle)} subtitle={t(text.unsubscribeIntro)} />
      <Form form={form}>
        <FormError form={form} />
        <SubmitButton form={form} size="large">
          {t(text.unsubscribe)}
        </SubmitButton>
        {settings}
      </Form>
    </>
  );
}
