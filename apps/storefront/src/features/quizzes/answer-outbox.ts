import type { ApiFailure } from '@mirqat/api-client';
import type { Answer } from '@mirqat/domain';

type Answers = Record<number, Answer | null>;

export interface OutboxState {
  /** By question id: what was given on this device since the server's copy was read, or is still unsent. */
  answers: Answers;
  status: 'saved' | 'saving' | 'offline';
  /** By question id: why the server would not take an answer. */
  refusals: Record<number, string | undefined>;
}

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 3000;

const storageKey = (attemptId: number): string => `mirqat.answers.${attemptId}`;

/** What this device holds for an attempt and has not got through to the server. */
export function unsentAnswers(attemptId: number): Answers {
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
 * Gets answers to the server through reloads and lost connections. Each is stored on the device first, and they are
 * sent one at a time, so that an older answer never overtakes a newer one.
 */
export class AnswerOutbox {
  private readonly unsent: Map<number, Answer | null>;
  /** By question id: when the server took the answer that `state` holds. */
  private readonly savedAt = new Map<number, number>();
  private readonly listeners = new Set<() => void>();
  private state: OutboxState;
  private sending: Promise<ApiFailure | null> | null = null;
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

  /** Resolves to null once nothing is left to send, or to the failure that stopped it. */
  flush(): Promise<ApiFailure | null> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.sending ??= this.drain().finally(() => (this.sending = null)));
  }

  /** The wait is not restarted by further typing, or a fast writer's essay would never be sent. */
  private flushAfter(delay: number): void {
    this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  private async drain(): Promise<ApiFailure | null> {
    for (const [questionId, answer] of this.unsent) {
      const failure = await this.send(questionId, answer);
      if (failure && failure.statusCode !== 400) return this.stall(failure);
      const latest = this.unsent.get(questionId) ?? null;
      this.unsent.delete(questionId);
      // Changed while it was on its way: a new entry, which this loop will reach.
      if (latest !== answer) this.unsent.set(questionId, latest);
      else if (!failure) this.savedAt.set(questionId, Date.now());
      this.update({ refusals: { ...this.state.refusals, [questionId]: failure?.message } });
    }
    this.update({ status: 'saved' });
    return null;
  }

  private stall(failure: ApiFailure): ApiFailure | null {
    if ([403, 404, 409].includes(failure.statusCode)) {
      this.onClosed();
      return null;
    }
    this.update({ status: 'offline' });
    // Once the sign-in has expired or the page is left, they wait on the device until the student is back.
    if (failure.statusCode !== 401 && this.listeners.size > 0) this.flushAfter(RETRY_MS);
    return failure;
  }

  private update(changes: Partial<OutboxState>): void {
    storeUnsent(this.attemptId, Object.fromEntries(this.unsent));
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
