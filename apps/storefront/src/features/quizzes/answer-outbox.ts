import type { ApiFailure } from '@mirqat/api-client';
import type { Answer } from '@mirqat/domain';

type Answers = Record<number, Answer | null>;

export interface OutboxState {
  /** By question id: what was given on this device since the server's copy was read, or is still unsent. */
  answers: Answers;
  /** `closed`: the attempt was over before some of them arrived. */
  status: 'saved' | 'saving' | 'offline' | 'closed';
  /** By question id: why the server would not take an answer. */
  refusals: Record<number, string | undefined>;
}

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 3000;
const CLOSED_STATUSES = [403, 404, 409];

const storageKey = (attemptId: number): string => `mirqat.answers.${attemptId}`;

/** What this device holds for an attempt and has not got through to the server. */
function unsentAnswers(attemptId: number): Answers {
  try {
    return JSON.parse(localStorage.getItem(storageKey(attemptId)) ?? '{}') as Answers;
  } catch {
    return {};
  }
}

export function storeUnsent(attemptId: number, answers: Answers): void {
  try {
    if (Object.keys(answers).length > 0) localStorage.setItem(storageKey(attemptId), JSON.stringify(answers));
    else localStorage.removeItem(storageKey(attemptId));
  } catch {
    // Storage can be full or switched off; answers are still sent from memory.
  }
}

/**
 * Gets answers to the server through reloads and lost connections. Each is stored on the device first. One
 * question's are sent in turn, so that an older never overtakes a newer; none waits for another question's, since the
 * deadline judges each by when it arrives.
 */
export class AnswerOutbox {
  private readonly unsent: Map<number, Answer | null>;
  /** By question id: when the server took the answer that `state` holds. */
  private readonly savedAt = new Map<number, number>();
  private readonly sending = new Map<number, Promise<ApiFailure | null>>();
  private readonly listeners = new Set<() => void>();
  private state: OutboxState;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly attemptId: number,
    private readonly send: (questionId: number, answer: Answer | null) => Promise<ApiFailure | null>,
    private readonly onClosed: () => void,
  ) {
    const answers = unsentAnswers(attemptId);
    this.unsent = new Map(Object.entries(answers).map(([id, answer]) => [Number(id), answer]));
    this.state = { answers, status: this.unsent.size > 0 ? 'saving' : 'saved', refusals: {} };
  }

  readonly snapshot = (): OutboxState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  give(questionId: number, answer: Answer | null): void {
    this.unsent.set(questionId, answer);
    this.savedAt.delete(questionId);
    const { answers, refusals, status } = this.state;
    this.update({
      answers: { ...answers, [questionId]: answer },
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
    const kept = Object.entries(this.state.answers).filter(
      ([id]) => (this.savedAt.get(Number(id)) ?? Infinity) >= askedAt,
    );
    if (kept.length < Object.keys(this.state.answers).length) this.update({ answers: Object.fromEntries(kept) });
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
  undelivered(): Answers {
    return Object.fromEntries(this.unsent);
  }

  /** The wait is not restarted by further typing, or a fast writer's essay would never be sent. */
  private flushAfter(delay: number): void {
    this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  /** Goes round again for an answer that changed while it was on its way. */
  private async deliver(questionId: number): Promise<ApiFailure | null> {
    while (this.unsent.has(questionId)) {
      const answer = this.unsent.get(questionId) ?? null;
      const failure = await this.send(questionId, answer);
      if (failure && failure.statusCode !== 400) return failure;
      if (this.unsent.get(questionId) === answer) {
        this.unsent.delete(questionId);
        if (!failure) this.savedAt.set(questionId, Date.now());
      }
      this.update({ refusals: { ...this.state.refusals, [questionId]: failure?.message } });
    }
    return null;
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

  private update(changes: Partial<OutboxState>): void {
    storeUnsent(this.attemptId, this.undelivered());
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
