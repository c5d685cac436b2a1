import { useEffect, useEffectEvent, useRef, useState, type SyntheticEvent } from 'react';
import type { FieldValues, Path, PathValue } from 'react-hook-form';
import { asFailure, isUnanswered } from '../feedback/failure';
import { BASIS, CONFLICT_ERROR } from './field-frame';
import { changesBetween, mergeEdits, type Side } from './merge-edits';
import { useApiForm, type ApiForm, type ApiFormOptions } from './use-api-form';

interface Revised {
  revision: string;
}

interface Expecting {
  expectedRevision: string;
}

type Shared<Values extends FieldValues> = Pick<
  ApiFormOptions<Values>,
  'draftKey' | 'fallback' | 'isLongWork' | 'hasOtherWork'
>;

export interface RecordFormOptions<Saved, Values extends FieldValues, Request> extends Shared<Values> {
  /** The record to edit. Without one, the form makes a new record. */
  record: Saved | undefined;
  valuesOf: (record: Saved | undefined) => Values;
  requestOf: (values: Values) => Request;
  create?: (request: Request) => Promise<Saved>;
  /** `whole` is for a route that takes every field. */
  update?: (changes: Partial<Request> & Expecting, record: Saved, whole: Request & Expecting) => Promise<Saved>;
  /** May leave the page or close the dialog, which is no longer questioned. */
  onSaved: (saved: Saved) => unknown;
}

/** What the typed values are a change to. With no record, it is a new one that was sent and never answered. */
interface Basis<Saved, Values> {
  record: Saved | null;
  values: Values;
}

/**
 * The form of a record, new or saved. An edit sends only what changed, with the revision that it began from. If the
 * record was saved elsewhere meanwhile, the two edits are merged, and a field that both changed is put to the person.
 */
export function useRecordForm<Saved extends Revised, Values extends FieldValues, Request extends object>(
  options: RecordFormOptions<Saved, Values, Request>,
): ApiForm<Values> {
  const { record, valuesOf, requestOf, create, update, onSaved, ...shared } = options;
  type Held = Values & { [BASIS]?: Basis<Saved, Values> };
  const [newer, setNewer] = useState<Saved | null>(null);

  // The basis is among the values, so that a draft kept over a sign-in or a reload remembers it.
  function opening(saved: Saved): Held {
    const values = valuesOf(saved);
    return { ...values, [BASIS]: { record: saved, values } };
  }
  function split({ [BASIS]: basis, ...values }: Held): [Values, Basis<Saved, Values> | undefined] {
    return [values as Values, basis];
  }
  function setBasis(basis: Basis<Saved, Values> | undefined): void {
    form.methods.setValue(BASIS as Path<Values>, basis as PathValue<Values, Path<Values>>);
  }

  /** Moves the form on to a newer copy of the record, with what was typed since `base`. */
  function rebase(base: Values, saved: Saved, winner: Side): void {
    const [mine] = split(form.methods.getValues());
    const { values } = mergeEdits({ base, mine, theirs: valuesOf(saved) }, winner);
    form.methods.reset(opening(saved));
    form.methods.reset({ ...opening(saved), ...values }, { keepDefaultValues: true });
  }

  async function saveEdit(mine: Values, base: Values, saved: Saved): Promise<Saved> {
    if (!update) return saved;
    const [request, expecting] = [requestOf(mine), { expectedRevision: saved.revision }];
    try {
      const changes = changesBetween(requestOf(base), request);
      return await update({ ...changes, ...expecting }, saved, { ...request, ...expecting });
    } catch (error) {
      const current = asFailure(error)?.current as Saved | undefined;
      if (!current) throw error;
      const theirs = valuesOf(current);
      const { values, conflicts } = mergeEdits({ base, mine, theirs }, 'mine');
      if (conflicts.length === 0) return saveEdit(values, theirs, current);
      for (const name of conflicts.filter((conflict) => typeof theirs[conflict] === 'string'))
        form.methods.setError(name as Path<Values>, { type: CONFLICT_ERROR, message: theirs[name] as string });
      setNewer(current);
      throw error;
    }
  }

  /** A try that had no answer is sent again as it was, which the API does once, and what was typed since is an edit. */
  async function saveNew(values: Values, unanswered: Values | undefined): Promise<Saved> {
    if (!create) throw new Error('This form only edits');
    const sent = unanswered ?? values;
    let saved: Saved;
    try {
      saved = await create(requestOf(sent));
    } catch (error) {
      const isRefused = asFailure(error)?.statusCode === 400 || asFailure(error)?.statusCode === 409;
      if (isUnanswered(error)) setBasis({ record: null, values: sent });
      if (!unanswered || !isRefused) throw error;
      setBasis(undefined);
      return saveNew(values, undefined);
    }
    if (Object.keys(changesBetween(requestOf(sent), requestOf(values))).length === 0) return saved;
    setBasis({ record: saved, values: sent });
    return saveEdit(values, sent, saved);
  }

  const form: ApiForm<Values> = useApiForm<Values>({
    ...shared,
    defaultValues: record ? opening(record) : valuesOf(undefined),
    async submit(held, settle) {
      setNewer(null);
      const [values, basis] = split(held);
      const saved = await (basis?.record
        ? saveEdit(values, basis.values, basis.record)
        : saveNew(values, basis?.values));
      settle();
      await onSaved(saved);
      // A form that stays on the page goes on from the record as the API cleaned it.
      if (record) rebase(values, saved, 'mine');
    },
  });

  // A form that nobody has typed in follows the record when it is loaded again.
  const loaded = useRef(record?.revision);
  const follow = useEffectEvent(() => {
    if (record && record.revision !== loaded.current && !form.hasChanges && !form.isSubmitting)
      form.methods.reset(opening(record));
    loaded.current = record?.revision;
  });
  useEffect(() => follow(), [record?.revision]);

  if (!newer) return form;
  function resolve(saved: Saved, winner: Side): void {
    const [values, basis] = split(form.methods.getValues());
    rebase(basis?.values ?? values, saved, winner);
    setNewer(null);
    form.clearError();
  }
  function keepMine(event: SyntheticEvent, saved: Saved): void {
    resolve(saved, 'mine');
    form.onSubmit(event);
  }
  return {
    ...form,
    conflict: { takeNewer: () => resolve(newer, 'theirs'), keepMine: (event) => keepMine(event, newer) },
  };
}
