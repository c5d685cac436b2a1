import { useGetLiveOptionsQuery } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { TaughtCourseInput } from '@mirqat/courses';
import { dayIn, liveFields, timeIn, typedNumber } from '@mirqat/domain';
import { counts, FieldRow, SelectInput, SwitchInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { IntakeSelect } from '../intakes/intake-select';
import { text } from './text';
import type { SessionValues } from './use-session-form';

const DAY_MINUTES = 24 * 60;

interface Props {
  control: Control<SessionValues>;
  /** Offers these lengths in place of a free number. */
  durations?: number[];
  /** A class stays in its course and its intake. */
  isEditing?: boolean;
  /** One that is running over may still be edited. */
  isUnderWay?: boolean;
}

function RoomFields({ control }: Pick<Props, 'control'>): ReactNode {
  const { t } = useLocale();
  const options = useGetLiveOptionsQuery().data;
  return (
    <>
      <TextInput control={control} name="maxParticipants" field={liveFields.size} inputMode="numeric" isLtr />
      {options?.mediaLimit && <Alert severity="info">{t(text.peerLimit, { limit: options.mediaLimit })}</Alert>}
      {options?.canRecord === false ? (
        <Alert severity="info">{t(text.cannotRecord)}</Alert>
      ) : (
        <SwitchInput control={control} name="isRecorded" field={liveFields.isRecorded} hint={t(text.recordHint)} />
      )}
    </>
  );
}

export function SessionFields({ control, durations, isEditing = false, isUnderWay = false }: Props): ReactNode {
  const { t, language } = useLocale();
  const { timezone } = useSite();
  const [now] = useState(() => new Date());
  const isBuiltIn = useWatch({ control, name: 'meetingLink' }).trim() === '';
  const courseId = Number(useWatch({ control, name: 'courseId' }));
  const zone = new Intl.DateTimeFormat(language, { timeZone: timezone, timeZoneName: 'long' })
    .formatToParts(now)
    .find(({ type }) => type === 'timeZoneName')?.value;
  function refuseIfOver({ scheduledDate, scheduledTime, duration }: SessionValues): string | undefined {
    const earliest = new Date(now.getTime() - Math.min(typedNumber(duration) || 0, DAY_MINUTES) * 60_000);
    const isOver = `${scheduledDate} ${scheduledTime}` < `${dayIn(timezone, earliest)} ${timeIn(timezone, earliest)}`;
    return scheduledDate && isOver && !isUnderWay ? t(text.alreadyOver) : undefined;
  }
  const duration = { control, name: 'duration', field: liveFields.duration } as const;
  const lengths = durations?.map((count) => ({ value: String(count), label: t(counts.minutes, { count }) }));
  return (
    <>
      <TextInput control={control} name="title" field={liveFields.title} />
      {!isEditing && <TaughtCourseInput control={control} name="courseId" field={liveFields.course} />}
      {!isEditing && <IntakeSelect control={control} name="intakeId" courseId={courseId} hint={t(text.intakeHint)} />}
      <TextInput control={control} name="description" field={liveFields.description} rows={2} isOptional />
      <FieldRow>
        <TextInput
          control={control}
          name="scheduledDate"
          field={liveFields.date}
          type="date"
          min={dayIn(timezone, now)}
        />
        <TextInput
          control={control}
          name="scheduledTime"
          field={liveFields.time}
          type="time"
          hint={zone}
          check={refuseIfOver}
        />
        {lengths ? (
          <SelectInput {...duration} options={lengths} />
        ) : (
          <TextInput {...duration} inputMode="numeric" isLtr />
        )}
      </FieldRow>
      <TextInput
        control={control}
        name="meetingLink"
        field={liveFields.link}
        inputMode="url"
        hint={t(isBuiltIn ? text.linkHint : text.outsideHint)}
        isLtr
        isOptional
      />
      {isBuiltIn && <RoomFields control={control} />}
    </>
  );
}
