/** A reason not to start that the operator can act on. It is shown as one line, with no stack. */
export class StartupError extends Error {}

export function reportAndExit(error: unknown): never {
  console.error(error instanceof StartupError ? `mirqat: ${error.message}` : error);
  process.exit(1);
}
