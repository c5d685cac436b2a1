import {
  useCreateLiveSessionMutation,
  useUpdateLiveSessionMutation,
  type LiveSessionResponse,
} from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { dayIn, DEFAULT_CLASS_SIZE, DEFAULT_LIVE_MINUTES, timeIn, typedNumber } from '@mirqat/domain';
import { useLocale, useRecordForm, useToasts, words, type ApiForm } from '@mirqat/ui-rtl';
import { useIntakeOfCourse } from '../intakes/use-intake-of-course';
import { text } from './text';

export type SessionValues = Record<
  | 'title'
  | 'description'
  | 'courseId'
  | 'intakeId'
  | 'scheduledDate'
  | 'scheduledTime'
  | 'duration'
  | 'meetingLink'
  | 'maxParticipants',
  string
> & { isRecorded: boolean };

interface Options {
  /** Leave it out to create one. */
  session?: LiveSessionResponse;
  courseId?: number;
  /** The section of that course that a new class goes into. */
  sectionId?: number;
  onSaved: () => unknown;
}

/** The one form behind the dialog and the creation page. Its date and time are in the site's zone. */
export function useSessionForm({ session, courseId, sectionId, onSaved }: Options): ApiForm<SessionValues> {
  const { t } = useLocale();
  const [toasts, { timezone }] = [useToasts(), useSite()];
  const [[create], [update]] = [useCreateLiveSessionMutation(), useUpdateLiveSessionMutation()];
  function valuesOf(saved: LiveSessionResponse | undefined): SessionValues {
    const start = saved && new Date(saved.scheduledTime);
    return {
      title: saved?.title ?? '',
      description: saved?.description ?? '',
      courseId: String(saved?.courseId ?? courseId ?? ''),
      intakeId: String(saved?.intakeId ?? ''),
      scheduledDate: start ? dayIn(timezone, start) : '',
      scheduledTime: start ? timeIn(timezone, start) : '',
      duration: String(saved?.duration ?? DEFAULT_LIVE_MINUTES),
      meetingLink: saved?.isBuiltIn === false ? saved.meetingLink : '',
      maxParticipants: String(saved?.maxParticipants ?? DEFAULT_CLASS_SIZE),
      isRecorded: saved?.isRecorded ?? true,
    };
  }

  const form: ApiForm<SessionValues> = useRecordForm({
    draftKey: `live.${session?.id ?? 'new'}`,
    isLongWork: true,
    record: session,
    valuesOf,
    requestOf: (values) => ({
      ...values,
      courseId: Number(values.courseId),
      intakeId: values.intakeId ? Number(values.intakeId) : null,
      duration: typedNumber(values.duration),
      maxParticipants: typedNumber(values.maxParticipants),
    }),
    create(request) {
      const createLiveSessionRequest = { ...request, ...(request.courseId === courseId && { sectionId }) };
      return create({ createLiveSessionRequest }).unwrap();
    },
    update(changes, { id }, { scheduledDate, scheduledTime }) {
      // The API takes the start whole.
      const start = ('scheduledDate' in changes || 'scheduledTime' in changes) && { scheduledDate, scheduledTime };
      return update({ id, updateLiveSessionRequest: { ...changes, ...start } }).unwrap();
    },
    onSaved({ isBuiltIn }) {
      const created = isBuiltIn ? text.createdWithRoom : text.created;
      toasts.success(t(words.succeeded), t(session ? text.updated : created));
      return onSaved();
    },
  });
  useIntakeOfCourse(form.methods, 'intakeId');
  return form;
}
