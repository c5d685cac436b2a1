import { StartupError } from '@mirqat/server-runtime';

/**
 * How a lower module asks a higher one. The lower one names who must answer, and each of those registers before the
 * application starts. The owner calls `requireAll` in `onApplicationBootstrap`, so that a missing answer stops the start.
 */
export class Registry<Entries> {
  private readonly entries: Partial<Entries> = {};

  constructor(
    /** What an entry is, for the refusals. */
    private readonly role: string,
    private readonly names: readonly (keyof Entries & string)[],
  ) {}

  register<Name extends keyof Entries & string>(name: Name, entry: Entries[Name]): void {
    if (name in this.entries) throw new StartupError(`The ${this.role} "${name}" is registered twice.`);
    this.entries[name] = entry;
  }

  get<Name extends keyof Entries & string>(name: Name): Entries[Name] {
    const entry: Entries[Name] | undefined = this.entries[name];
    if (entry === undefined) throw new StartupError(`The ${this.role} "${name}" is not registered.`);
    return entry;
  }

  /** In the order of their names. */
  requireAll(): Entries[keyof Entries & string][] {
    return this.names.map((name) => this.get(name));
  }
}
