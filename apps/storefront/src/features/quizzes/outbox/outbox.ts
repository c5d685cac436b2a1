import type { ApiFailure } from '@mirqat/api-client';
import { keep, readKept } from '../device-store';

export interface OutboxState<Value> {
  /** By question id: what was given on this device since the server's copy was read, or is still unsent. */
  given: Record<number, Value>;
  /** By question id: what was refused because its section had ended. */
  late: Record<number, Value>;
  /** `closed`: the attempt was over before some of them arrived. */
  status: 'saved' | 'saving' | 'offline' | 'closed';
  /** By question id: why the server would not take an answer. */
  refusals: Record<number, string | undefined>;
}

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 3000;
const CLOSED_STATUSES = [403, 404, 409];

/**
 * Gets answers, or flags, to the server through reloads and lost connections. Each is stored on the device first. One
 * question's are sent in turn, so that an older never overtakes a newer; none waits for another question's, since the
 * deadline judges each by when it arrives.
 */
export class Outbox<Value> {
  private readonly unsent: Map<number, Value>;
  /** By question id: when the server took the answer that `state` holds. */
  private readonly savedAt = new Map<number, number>();
  private readonly sending = new Map<number, Promise<ApiFailure | null>>();
  private readonly listeners = new Set<() => void>();
  private state: OutboxState<Value>;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly storageKey: string,
    private readonly send: (questionId: number, answer: Value) => Promise<ApiFailure | null>,
    /** The attempt, or a section of it, has turned out to be over. */
    private readonly onClosed: () => void,
  ) {
    const given = readKept<Value>(storageKey);
    const late = readKept<Value>(`${storageKey}.late`);
    this.unsent = new Map(Object.entries(given).map(([id, answer]) => [Number(id), answer]));
    this.state = { given, late, status: this.unsent.size > 0 ? 'saving' : 'saved', refusals: {} };
  }

  readonly snapshot = (): OutboxState<Value> => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  give(questionId: number, answer: Value): void {
    this.unsent.set(questionId, answer);
    this.savedAt.delete(questionId);
    const { given, refusals, status } = this.state;
    this.update({
      given: { ...given, [questionId]: answer },
      refusals: { ...refusals, [questionId]: undefined },
      status: status === 'offline' ? status : 'saving',
    });
    if (typeof answer === 'string') this.flushAfter(TYPING_PAUSE_MS);
    else void this.flush();
  }

  /**
   * Lets the server's copy, asked for at that time, show wherever nothing is unsent: another device may have changed it.
   * An answer saved since then is newer than the copy, and stays.
   */
  yieldToServer(askedAt: number): void {
    const kept = Object.entries(this.state.given).filter(
      ([id]) => (this.savedAt.get(Number(id)) ?? Infinity) >= askedAt,
    );
    if (kept.length < Object.keys(this.state.given).length) this.update({ given: Object.fromEntries(kept) });
  }

  /** Resolves to null once nothing more can be sent, or to the failure that stopped it. */
  async flush(): Promise<ApiFailure | null> {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const id of this.unsent.keys()) {
      if (!this.sending.has(id))
        this.sending.set(
          id,
          this.deliver(id).finally(() => this.sending.delete(id)),
        );
    }
    const failures = (await Promise.all(this.sending.values())).filter((failure) => failure !== null);
    const failure = failures.find(({ statusCode }) => !CLOSED_STATUSES.includes(statusCode));
    if (failure) this.stall(failure);
    else if (failures.length > 0) this.close();
    else if (this.unsent.size === 0) this.update({ status: 'saved' });
    return failure ?? null;
  }

  /** What never reached the server. */
  undelivered(): Record<number, Value> {
    return Object.fromEntries(this.unsent);
  }

  /** Takes off the device what can no longer be sent, once the result has shown it. */
  forget(): void {
    keep(`${this.storageKey}.late`, {});
    if (this.state.status === 'closed') keep(this.storageKey, {});
  }

  /** The wait is not restarted by further typing, or a fast writer's essay would never be sent. */
  private flushAfter(delay: number): void {
    this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  /** Goes round again for an answer that changed while it was on its way. */
  private async deliver(questionId: number): Promise<ApiFailure | null> {
    for (let answer = this.unsent.get(questionId); answer !== undefined; answer = this.unsent.get(questionId)) {
      const failure = await this.send(questionId, answer);
      if (failure?.code === 'SECTION_CLOSED') {
        this.setAside(questionId);
        break;
      }
      if (failure && failure.statusCode !== 400) return failure;
      if (this.unsent.get(questionId) === answer) {
        this.unsent.delete(questionId);
        if (!failure) this.savedAt.set(questionId, Date.now());
      }
      this.update({ refusals: { ...this.state.refusals, [questionId]: failure?.message } });
    }
    return null;
  }

  /** No later try can succeed, and the rest of the attempt must not wait for one. */
  private setAside(questionId: number): void {
    const answer = this.unsent.get(questionId);
    if (answer === undefined) return;
    const late = { ...this.state.late, [questionId]: answer };
    keep(`${this.storageKey}.late`, late);
    this.unsent.delete(questionId);
    this.update({ late });
    this.onClosed();
  }

  private stall({ statusCode }: ApiFailure): void {
    this.update({ status: 'offline' });
    // Once the sign-in has expired or the page is left, they wait on the device until the student is back.
    if (statusCode !== 401 && this.listeners.size > 0) this.flushAfter(RETRY_MS);
  }

  private close(): void {
    if (this.state.status !== 'closed') this.update({ status: 'closed' });
    this.onClosed();
  }

  private update(changes: Partial<OutboxState<Value>>): void {
    keep(this.storageKey, this.undelivered());
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
