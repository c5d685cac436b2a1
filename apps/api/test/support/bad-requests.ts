import { resolve } from './valid-requests';

const INT_MAX = 2_147_483_647;
const ODD_TEXTS = [
  'a\u0000b',
  '\ud800',
  '',
  ' ',
  '\u200f\u064b\u0640',
  '%_\\\'"&|!(:*',
  'ط'.repeat(70_000),
  '\ufdfa'.repeat(100),
];
const ODD_NUMBERS = [0, -1, 0.005, INT_MAX, INT_MAX + 1, 2 ** 53, 1e308, '1e400', '٩'.repeat(30)];
const ODD_DAYS = ['2027-02-30', '0000-01-01', '0001-01-01', '9999-12-31', '+275760-09-13'];
const ODD_TIMES = ['2027-02-30T25:61:00Z', '0001-01-01T00:00:00+23:59', '9999-12-31T23:59:59-23:59'];
const WRONG_TYPES = [null, true, 7, 'نص', [], [null], [[1]], {}, { length: 1e9, toString: 1 }];

/** Values at and beyond the edges of a schema. Those at the edge pass validation, and so reach the database. */
function oddValuesFor({ type, format = '', maxLength, minimum, maximum, enum: choices, items }, name) {
  if (choices) return [...choices, 'constructor', 'a\u0000b'];
  if (type === 'array') return [[], Array(3000).fill(items?.type === 'string' ? 'نص' : INT_MAX), [INT_MAX, INT_MAX]];
  if (['integer', 'number'].includes(type)) return [...ODD_NUMBERS, minimum ?? 1, maximum ?? 1];
  if (format.startsWith('date') || /^(from|to|deadline)$|(At|Time|Date|On)$/.test(name))
    return [...ODD_DAYS, ...ODD_TIMES];
  const longest = (unit) => unit.repeat(Math.floor((maxLength ?? 200) / unit.length));
  return [...ODD_TEXTS, ...['\ufdfa', '😀', 'ب ', '\\'].map(longest)];
}

/** Every place in a body, with its schema: the fields, and those of their objects and of their lists' first items. */
function placesIn(document, given, path = []) {
  const schema = resolve(document, given);
  const inner = schema.items ? [[0, schema.items]] : Object.entries(schema.properties ?? {});
  const below = inner.flatMap(([key, part]) => placesIn(document, part, [...path, key]));
  return path.length > 0 && schema.format !== 'binary' ? [{ path, schema }, ...below] : below;
}

function withValue(whole, [key, ...rest], value) {
  const copy = typeof key === 'number' ? [...(whole ?? [])] : { ...whole };
  copy[key] = rest.length > 0 ? withValue(copy[key], rest, value) : value;
  return copy;
}

/** As an address or a form can carry it. A longer address is cut off by Node, before any route. */
const asText = (value) =>
  Buffer.from(typeof value === 'string' ? value.slice(0, 1500) : JSON.stringify(value)).toString();

/** For each input of a valid request, the copies of it in which only that input is odd. */
export function spoil(document, request) {
  const parameters = (place) => request.operation.parameters.filter((parameter) => parameter.in === place);
  const inputs = [
    ...request.ids.map((_id, index) => ({ path: ['ids', index], schema: { type: 'integer' }, isText: true })),
    ...parameters('query').map(({ name, schema }) => ({ path: ['query', name], schema, isText: true })),
    ...(request.schema ? placesIn(document, request.schema) : []).map(({ path, schema }) => ({
      path: ['body', ...path],
      schema,
      isText: Boolean(request.file),
    })),
  ];
  const spoiled = inputs.map(({ path, schema, isText }) =>
    [...oddValuesFor(schema, path.at(-1)), ...WRONG_TYPES].map((value) => ({
      label: `${path.join('.')} = ${JSON.stringify(value).slice(0, 40)}`,
      request: withValue(request, path, isText ? asText(value) : value),
    })),
  );
  if (!request.file) return spoiled;
  const [field, bytes, name] = request.file;
  const files = [
    ...[0, 4, 40, bytes.length >> 1].map((length) => [field, bytes.subarray(0, length), name]),
    ...['../../x', 'ط'.repeat(3000), '.', '😀'.repeat(150)].map((odd) => [field, bytes, { filename: odd }]),
  ];
  return [...spoiled, files.map((file, index) => ({ label: `file ${index}`, request: { ...request, file } }))];
}
