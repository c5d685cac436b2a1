import { idRule, isBlank, parseField, Problem, type Field } from '@mirqat/domain';
import { applyDecorators, Param, ParseUUIDPipe, type Type as ClassType } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Expose, plainToInstance, Transform, Type } from 'class-transformer';
import { IsOptional, ValidateBy, ValidateNested } from 'class-validator';
import { commonErrors } from '../errors/common-errors';

/** All but `required` may be absent. Left empty, `optional` is not given, `clearable` is cleared, `keepable` is refused. */
type Presence = 'required' | 'optional' | 'clearable' | 'keepable';

/** Required, unless the request has the field that this names. */
interface RequiredUnless {
  unless: string;
}

/** Fails the type check when a property's type is not what its field produces. */
type Decorates<Value> = <Key extends string>(target: Partial<Record<Key, Value>>, key: Key) => void;

function read<Value>(field: Field<Value>, presence: Presence, input: unknown): Value | Problem | null | undefined {
  if (presence === 'required' || !isBlank(input)) return parseField(field, input);
  if (input === undefined) return undefined;
  if (presence === 'clearable') return null;
  return input === null || presence === 'keepable' ? parseField(field, input) : undefined;
}

function presenceIn(request: Record<string, unknown>, presence: Presence | RequiredUnless): Presence {
  if (typeof presence === 'string') return presence;
  return isBlank(request[presence.unless]) ? 'required' : 'optional';
}

/** Left to guess a value's class, class-transformer would call whatever the value gives as its `constructor`. */
const ExposeRaw = (): PropertyDecorator =>
  applyDecorators(
    Expose(),
    Type(() => Object),
  );

const HasNoProblem = (): PropertyDecorator =>
  ValidateBy({ name: 'field', validator: { validate: (value) => !(value instanceof Problem) } });

const CHARACTERS = Symbol('characters');

/** The most text that the fields of a request class can hold together. */
export const charactersOf = (type: object): number => (Reflect.getMetadata(CHARACTERS, type) ?? 0) as number;

function Holds(characters: number): PropertyDecorator {
  return ({ constructor }) => {
    Reflect.defineMetadata(CHARACTERS, charactersOf(constructor) + characters, constructor);
  };
}

/** Declares a request property from its field: how it is read, refused and documented. */
export function Input<Value>(
  field: Field<Value>,
  presence?: Exclude<Presence, 'clearable'> | RequiredUnless,
): Decorates<Value>;
export function Input<Value>(field: Field<Value>, presence: 'clearable'): Decorates<Value | null>;
export function Input<Value>(
  field: Field<Value>,
  presence: Presence | RequiredUnless = 'required',
): Decorates<Value | null> {
  const documented = {
    ...field.rule.schema,
    required: presence === 'required',
    ...(presence === 'clearable' && { nullable: true }),
  };
  return applyDecorators(
    ExposeRaw(),
    Transform(({ obj, key }: { obj: Record<string, unknown>; key: string }) =>
      read(field, presenceIn(obj, presence), obj[key]),
    ),
    HasNoProblem(),
    Holds(field.rule.maxCharacters ?? field.rule.schema.maxLength ?? 0),
    ApiProperty(documented as ApiPropertyOptions),
  );
}

export const TRANSFORM_OPTIONS = { excludeExtraneousValues: true, exposeUnsetFields: false };

/** An optional object inside a request. Its fields are reported as `outer.inner`. Left empty, a `keepable` one is refused. */
export function NestedInput(
  type: ClassType<object>,
  presence: 'optional' | 'keepable' = 'optional',
): PropertyDecorator {
  return applyDecorators(
    ExposeRaw(),
    Transform(({ obj, key }: { obj: Record<string, unknown>; key: string }) => {
      const input = obj[key];
      if (input === undefined || (presence === 'optional' && isBlank(input))) return undefined;
      return plainToInstance(
        type,
        input && typeof input === 'object' && !Array.isArray(input) ? input : {},
        TRANSFORM_OPTIONS,
      );
    }),
    IsOptional(),
    ValidateNested(),
    Holds(charactersOf(type)),
    ApiProperty({ type, required: false }),
  );
}

/** Whatever cannot be an id names nothing, so it is 404. */
export function parseId(input: unknown): number {
  const id = idRule.parse(input);
  if (id instanceof Problem) throw commonErrors.NOT_FOUND();
  return id;
}

/** An id in the path. */
export const IdParam = (name = 'id'): ParameterDecorator => Param(name, { transform: parseId });

export const UuidParam = (name = 'id'): ParameterDecorator =>
  Param(name, new ParseUUIDPipe({ exceptionFactory: () => commonErrors.NOT_FOUND() }));
