/** As much of OpenAPI 3.0 as the API's document uses. */
interface Schema extends Partial<Record<(typeof FLOORS | typeof CEILINGS)[number], number>> {
  $ref?: string;
  type?: string;
  format?: string;
  pattern?: string;
  nullable?: boolean;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
}

interface Message {
  required?: boolean;
  headers?: Record<string, unknown>;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  'x-access'?: string;
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas?: Record<string, Schema> };
}

/** A client writes what is `sent` and reads what is `received`, so each may change only in the other's direction. */
type Direction = 'sent' | 'received';

const FLOORS = ['minimum', 'minLength', 'minItems'] as const;
const CEILINGS = ['maximum', 'maxLength', 'maxItems'] as const;
const WIDER_AUDIENCES: Record<string, string[]> = {
  'signed-in': ['anyone'],
  staff: ['anyone', 'signed-in'],
  teacher: ['anyone', 'signed-in', 'staff'],
  admin: ['anyone', 'signed-in'],
};

/** Follows references and merges `allOf`, since neither changes what is on the wire. */
function flatten({ $ref, allOf = [], ...own }: Schema, document: ApiDocument): Schema {
  const named = $ref && document.components?.schemas?.[$ref.slice($ref.lastIndexOf('/') + 1)];
  return [...(named ? [named] : []), ...allOf]
    .map((part) => flatten(part, document))
    .reduce(
      (whole, part) => ({
        ...part,
        ...whole,
        properties: { ...part.properties, ...whole.properties },
        required: [...(part.required ?? []), ...(whole.required ?? [])],
      }),
      own,
    );
}

function* stricterRules(was: Schema, is: Schema): Generator<string> {
  if (was.nullable && !is.nullable) yield 'no longer takes null';
  if (is.pattern && is.pattern !== was.pattern) yield 'has a new pattern';
  if (is.enum && !was.enum?.every((value) => is.enum?.includes(value))) yield 'takes fewer values';
  for (const bound of FLOORS) if ((is[bound] ?? -Infinity) > (was[bound] ?? -Infinity)) yield `has a higher ${bound}`;
  for (const bound of CEILINGS) if ((is[bound] ?? Infinity) < (was[bound] ?? Infinity)) yield `has a lower ${bound}`;
}

/** Parameters as one object, so that they are compared as a body is. Those in the path are told apart by place. */
function parametersOf({ parameters = [] }: Operation): Schema {
  const named = parameters.filter((parameter) => parameter.in !== 'path');
  return {
    properties: Object.fromEntries(named.map(({ name, schema = {} }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

function operationsOf({ paths }: ApiDocument): Map<string, Operation> {
  const entries = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, operation]) => [`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`, operation] as const,
    ),
  );
  return new Map(entries);
}

class Comparison {
  /** The references being compared, so that a schema that contains itself ends. */
  private readonly open = new Set<string>();

  constructor(
    private readonly older: ApiDocument,
    private readonly newer: ApiDocument,
  ) {}

  *all(): Generator<string> {
    const now = operationsOf(this.newer);
    for (const [name, was] of operationsOf(this.older)) {
      const is = now.get(name);
      for (const change of is ? this.operation(was, is) : ['is gone']) yield `${name}: ${change}`;
    }
  }

  private *operation(was: Operation, is: Operation): Generator<string> {
    const [before = 'anyone', after = 'anyone'] = [was['x-access'], is['x-access']];
    if (after !== before && !WIDER_AUDIENCES[before]?.includes(after)) yield `is now only for ${after}`;
    yield* this.schema('query', parametersOf(was), parametersOf(is), 'sent');
    if (was.requestBody) yield* this.message('body', was.requestBody, is.requestBody, 'sent');
    for (const { schema = {} } of Object.values((!was.requestBody && is.requestBody?.content) || {}))
      yield* this.schema('body', { type: 'object' }, schema, 'sent');
    for (const [status, answer] of Object.entries(was.responses))
      yield* this.message(`answer ${status}`, answer, is.responses[status], 'received');
  }

  private *message(at: string, was: Message, is: Message | undefined, direction: Direction): Generator<string> {
    if (!is) {
      yield `${at} is gone`;
      return;
    }
    for (const header of Object.keys(was.headers ?? {})) if (!is.headers?.[header]) yield `${at} lacks ${header}`;
    for (const [type, { schema = {} }] of Object.entries(was.content ?? {})) {
      const now = is.content?.[type];
      yield* now ? this.schema(at, schema, now.schema ?? {}, direction) : [`${at} is no longer ${type}`];
    }
  }

  private *schema(at: string, older: Schema, newer: Schema, direction: Direction): Generator<string> {
    const pair = older.$ref && `${older.$ref} ${newer.$ref ?? ''}`;
    if (pair && this.open.has(pair)) return;
    if (pair) this.open.add(pair);
    const [was, is] = [flatten(older, this.older), flatten(newer, this.newer)];
    if (direction === 'sent') for (const rule of stricterRules(was, is)) yield `${at} ${rule}`;
    else if (is.nullable && !was.nullable) yield `${at} may now be null`;
    yield* was.oneOf || is.oneOf ? this.variants(at, was, is, direction) : this.shape(at, was, is, direction);
    if (pair) this.open.delete(pair);
  }

  /** Whatever the writer may produce must match something that the reader accepts. */
  private *variants(at: string, was: Schema, is: Schema, direction: Direction): Generator<string> {
    const [before, after] = [was.oneOf ?? [was], is.oneOf ?? [is]];
    const fits = (older: Schema, newer: Schema): boolean => [...this.schema(at, older, newer, direction)].length === 0;
    const isKept =
      direction === 'sent'
        ? before.every((older) => after.some((newer) => fits(older, newer)))
        : after.every((newer) => before.some((older) => fits(older, newer)));
    if (!isKept) yield `${at} has a form that an older client does not share`;
  }

  private *shape(at: string, was: Schema, is: Schema, direction: Direction): Generator<string> {
    const [written, read] = direction === 'sent' ? [was.type, is.type] : [is.type, was.type];
    if ((read && written !== read && !(written === 'integer' && read === 'number')) || was.format !== is.format)
      yield `${at} has another type`;
    if (was.items) yield* this.schema(`${at}[]`, was.items, is.items ?? {}, direction);
    for (const [name, property] of Object.entries(was.properties ?? {})) {
      const now = is.properties?.[name];
      if (!now) yield `${at}.${name} is gone`;
      else if (direction === 'received' && was.required?.includes(name) && !is.required?.includes(name))
        yield `${at}.${name} may now be left out`;
      else yield* this.schema(`${at}.${name}`, property, now, direction);
    }
    if (direction === 'sent')
      for (const name of is.required ?? []) if (!was.required?.includes(name)) yield `${at}.${name} is now required`;
  }
}

/** What would stop a client of the older document working against the newer. New routes, fields and values do not. */
export function breakingChanges(older: ApiDocument, newer: ApiDocument): string[] {
  return [...new Comparison(older, newer).all()];
}
