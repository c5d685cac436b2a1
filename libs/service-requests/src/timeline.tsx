import { usePostRequestMessageMutation, type RequestEventResponse, type RequestFileResponse } from '@mirqat/api-client';
import { fullName, isolate, requestEventNames, serviceFields, type Phrase } from '@mirqat/domain';
import { DownloadButton } from '@mirqat/downloads';
import {
  Form,
  FormError,
  Panel,
  Rows,
  SubmitButton,
  TextInput,
  useComposer,
  useLocale,
  UserParagraphs,
  UserText,
} from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AttachmentPicker, urlsOf, type Attachment } from './attachment-picker';
import { sideNames, text } from './text';

function whyWithheld({ status, quote }: RequestFileResponse): Phrase {
  if (quote?.status === 'refunded') return text.withheldRefunded;
  return status === 'cancelled' ? text.withheldCancelled : text.withheld;
}

function EventRow({ event, request }: { event: RequestEventResponse; request: RequestFileResponse }): ReactNode {
  const { t, format } = useLocale();
  const { kind, side, actor, teacher, amount, day, files, isWithheld } = event;
  const body = kind === 'ordered' ? request.description : event.body;
  const who = actor && side !== 'admin' ? isolate(fullName(actor)) : t(sideNames[side]);
  return (
    <Stack component="li" spacing={0.75} sx={{ bgcolor: kind === 'note' ? 'wash.warning' : undefined }}>
      <div>
        <Typography variant="subtitle1">{t(requestEventNames[kind])}</Typography>
        <Typography variant="body2" color="textSecondary">
          {who} · {format.dateTime(event.createdAt)}
        </Typography>
      </div>
      {teacher && <Typography>{t(text.teacherLine, { name: isolate(fullName(teacher)) })}</Typography>}
      {amount !== null && (
        <Typography>
          {day ? t(text.quoteLine, { amount: format.money(amount), day: format.day(day) }) : format.money(amount)}
        </Typography>
      )}
      {body && (
        <div>
          <UserParagraphs>{body}</UserParagraphs>
        </div>
      )}
      {isWithheld && (
        <Stack direction="row" spacing={1} sx={{ alignItems: 'center', color: 'text.secondary' }}>
          <Lock size={16} style={{ flexShrink: 0 }} />
          <Typography variant="body2">{t(whyWithheld(request))}</Typography>
        </Stack>
      )}
      {files.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, overflowWrap: 'anywhere' }}>
          {files.map(({ url, name }) => (
            <DownloadButton key={url} url={url} size="small">
              <UserText>{name}</UserText>
            </DownloadButton>
          ))}
        </Box>
      )}
    </Stack>
  );
}

function Composer({ id }: { id: number }): ReactNode {
  const { t } = useLocale();
  const [post] = usePostRequestMessageMutation();
  // Each message has a new picker, so that the last one's refused files go with it.
  const [sentCount, setSentCount] = useState(0);
  const form = useComposer({
    unsentKey: `request-message.${id}`,
    defaultValues: { body: '', attachments: [] as Attachment[] },
    async submit({ body, attachments }) {
      await post({ id, postRequest: { body, attachments: urlsOf(attachments) } }).unwrap();
      setSentCount((count) => count + 1);
    },
  });
  return (
    <Panel title={t(text.write)}>
      <Form form={form}>
        <TextInput control={form.control} name="body" field={serviceFields.body} rows={3} isOptional />
        <AttachmentPicker key={sentCount} control={form.control} />
        <FormError form={form} />
        <SubmitButton form={form} sx={{ alignSelf: 'flex-start' }}>
          {t(text.send)}
        </SubmitButton>
      </Form>
    </Panel>
  );
}

export function Timeline({ request }: { request: RequestFileResponse }): ReactNode {
  const { id, events, status } = request;
  const { t } = useLocale();
  return (
    <>
      <Panel title={t(text.timeline)} isFlush>
        <Rows>
          {events.map((event) => (
            <EventRow key={event.id} event={event} request={request} />
          ))}
        </Rows>
      </Panel>
      {status !== 'cancelled' && <Composer id={id} />}
    </>
  );
}
