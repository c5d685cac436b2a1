import { useUpdateItemMutation, type ManagedItemResponse, type UpdateItemRequest } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import {
  choiceRule,
  dayIn,
  integerRule,
  itemFields as fields,
  MAX_OPENING_DAYS,
  timeIn,
  timeOfDayRule,
  typedNumber,
  type ItemKind,
  type Phrase,
} from '@mirqat/domain';
import {
  FieldRow,
  FormDialog,
  isolate,
  SelectInput,
  SwitchInput,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import type { Item } from '../rows';
import type { CoursePath } from '../use-course-path';
import { DeadEndNotice } from './dead-end-notice';
import { deadEndsOf } from './dead-ends';
import { rulesText as text } from './text';

const OPENINGS = ['atOnce', 'onDate', 'afterDays', 'both'] as const;
type Opening = (typeof OPENINGS)[number];

type Values = Record<'opensAt' | 'time' | 'opensAfterDays', string> &
  Record<'isRequired' | 'waitsForPrevious', boolean> & { opening: Opening };

const OPENING_FIELD = { label: text.opening, rule: choiceRule(OPENINGS) };
const TIME_FIELD = { label: text.time, rule: timeOfDayRule };
const DAYS_FIELD = { ...fields.opensAfterDays, rule: integerRule(1, MAX_OPENING_DAYS) };

const REQUIRED_HINTS: Record<ItemKind, Phrase> = {
  lesson: text.requiredHint,
  quiz: text.requiredPassHint,
  assignment: text.requiredPassHint,
  live: text.requiredClassHint,
};

const hasDate = (opening: Opening): boolean => opening === 'onDate' || opening === 'both';
const hasDays = (opening: Opening): boolean => opening === 'afterDays' || opening === 'both';

function openingOf({ opensAt, opensAfterDays }: ManagedItemResponse): Opening {
  if (opensAt) return opensAfterDays ? 'both' : 'onDate';
  return opensAfterDays ? 'afterDays' : 'atOnce';
}

function valuesOf(item: ManagedItemResponse, timezone: string): Values {
  const moment = item.opensAt && new Date(item.opensAt);
  return {
    isRequired: item.isRequired,
    waitsForPrevious: item.waitsForPrevious,
    opening: openingOf(item),
    opensAt: moment ? dayIn(timezone, moment) : '',
    time: moment ? timeIn(timezone, moment) : '00:00',
    opensAfterDays: String(item.opensAfterDays ?? ''),
  };
}

type Rules = Required<Pick<UpdateItemRequest, 'isRequired' | 'waitsForPrevious' | 'opensAt' | 'opensAfterDays'>>;

/** The time has no zone, so the API reads it in the site's. */
function rulesOf({ isRequired, waitsForPrevious, opening, opensAt, time, opensAfterDays }: Values): Rules {
  return {
    isRequired,
    waitsForPrevious,
    opensAt: hasDate(opening) ? `${opensAt}T${time}` : null,
    opensAfterDays: hasDays(opening) ? typedNumber(opensAfterDays) : null,
  };
}

function LockFields({ control, item, items }: { control: Control<Values>; item: Item; items: Item[] }): ReactNode {
  const { t, pick } = useLocale();
  const opening = useWatch({ control, name: 'opening' });
  const previous = items.filter(({ order, isPublished }) => isPublished && order < item.order).at(-1);
  // Few need both a date and a number of days, so that is offered only to an item that was given both through the API.
  const openings = OPENINGS.filter((value) => value !== 'both' || openingOf(item) === 'both');
  return (
    <>
      <SwitchInput
        control={control}
        name="waitsForPrevious"
        field={fields.waitsForPrevious}
        hint={
          previous ? t(text.previousIs, { name: isolate(pick(previous.titleAr, previous.title)) }) : t(text.noPrevious)
        }
      />
      <SelectInput
        control={control}
        name="opening"
        field={OPENING_FIELD}
        options={openings.map((value) => ({ value, label: t(text[value]) }))}
      />
      {hasDate(opening) && (
        <FieldRow>
          <TextInput control={control} name="opensAt" field={fields.opensAt} type="date" />
          <TextInput control={control} name="time" field={TIME_FIELD} type="time" />
        </FieldRow>
      )}
      {hasDays(opening) && (
        <TextInput
          control={control}
          name="opensAfterDays"
          field={DAYS_FIELD}
          inputMode="numeric"
          hint={t(text.daysHint)}
        />
      )}
    </>
  );
}

export function RulesDialog({ item, path, onClose }: { item: Item; path: CoursePath; onClose: () => void }): ReactNode {
  const { t, pick } = useLocale();
  const [toasts, { timezone }] = [useToasts(), useSite()];
  const [updateItem] = useUpdateItemMutation();
  const form = useRecordForm<ManagedItemResponse, Values, Rules>({
    record: item,
    valuesOf: (saved = item) => valuesOf(saved, timezone),
    requestOf: rulesOf,
    update: (updateItemRequest, { id }) => updateItem({ id, updateItemRequest }).unwrap(),
    onSaved() {
      toasts.success(t(text.saved));
      onClose();
    },
  });
  const { control } = form;
  const typed = rulesOf({ ...form.methods.getValues(), ...useWatch({ control }) });
  const deadEnds = deadEndsOf(
    path.items.map((other) => (other.id === item.id ? { ...other, ...typed } : other)),
    path.rules,
  ).filter((deadEnd) => deadEnd.problem === 'nothingRequired' || deadEnd.item?.id === item.id);
  return (
    <FormDialog
      form={form}
      title={t(text.rulesOf, { name: isolate(pick(item.titleAr, item.title)) })}
      submitLabel={t(words.save)}
      onClose={onClose}
    >
      <SwitchInput control={control} name="isRequired" field={fields.isRequired} hint={t(REQUIRED_HINTS[item.kind])} />
      {item.lesson?.isPreview ? (
        <Alert severity="info">{t(text.previewIsOpen)}</Alert>
      ) : (
        <LockFields control={control} item={item} items={path.items} />
      )}
      <DeadEndNotice deadEnds={deadEnds} />
    </FormDialog>
  );
}
