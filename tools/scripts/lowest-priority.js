// Preloaded into a task that should run only on idle processors. `nice` is not enough: Nx starts each task in a
// session of its own, and Linux shares time evenly between sessions.
try {
  process.getBuiltinModule('node:fs').writeFileSync('/proc/self/autogroup', '19');
} catch {
  // This kernel does not group sessions, so `nice` is enough.
}
