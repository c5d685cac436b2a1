import { StartupError } from '@mirqat/server-runtime';

/**
 * How a lower module asks a higher one. The lower one names who must answer, and each of those registers in its
 * `onModuleInit`. The owner calls `requireAll` in `onApplicationBootstrap`, so that a missing answer stops the start.
 */
export class Registry<Name extends string, Entry> {
  private readonly entries = new Map<Name, Entry>();

  constructor(
    /** What an entry is, for the refusals. */
    private readonly role: string,
    private readonly names: readonly Name[],
  ) {}

  register(name: Name, entry: Entry): void {
    if (this.entries.has(name)) throw new StartupError(`The ${this.role} "${name}" is registered twice.`);
    this.entries.set(name, entry);
  }

  get(name: Name): Entry {
    const entry = this.entries.get(name);
    if (entry === undefined) throw new StartupError(`The ${this.role} "${name}" is not registered.`);
    return entry;
  }

  /** In the order of their names. */
  requireAll(): Entry[] {
    return this.names.map((name) => this.get(name));
  }
}
