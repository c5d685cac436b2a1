// Loaded into each of a site's processes with `--require`. It adds the milliseconds in a file to the machine's time.
const { readFileSync } = require('node:fs');

const MachineDate = Date;

function now() {
  return MachineDate.now() + Number(readFileSync(process.env.CLOCK_OFFSET_FILE, 'utf8'));
}

// A proxy keeps the prototype, so dates that Node itself makes still pass `instanceof Date`.
globalThis.Date = new Proxy(MachineDate, {
  construct: (target, values, subclass) => Reflect.construct(target, values.length > 0 ? values : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
});
