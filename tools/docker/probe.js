// An image's health check, since the images have no curl. The argument is how far above PORT the process listens.
const port = Number(process.env.PORT) + Number(process.argv[2]);

fetch(`http://127.0.0.1:${port}/readyz`, { signal: AbortSignal.timeout(5000) }).then(
  ({ ok }) => process.exit(ok ? 0 : 1),
  () => process.exit(1),
);
