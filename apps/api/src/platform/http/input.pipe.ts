import { Problem } from '@mirqat/domain';
import { Injectable, type ArgumentMetadata, type PipeTransform, type Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { invalidInput } from '../errors/api-error';
import { commonErrors } from '../errors/common-errors';
import { TRANSFORM_OPTIONS } from './input';

const MAX_DEPTH = 8;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

const holdsProblem = (value: unknown): boolean =>
  value instanceof Problem || (typeof value === 'object' && value !== null && Object.values(value).some(holdsProblem));

function problemsIn(errors: ValidationError[], prefix = ''): [string, Problem][] {
  return errors.flatMap(({ property, value, children = [] }) =>
    value instanceof Problem ? [[prefix + property, value]] : problemsIn(children, `${prefix}${property}.`),
  );
}

/** Reads a body or query into its request class. Unknown fields are dropped; every bad one is reported. */
@Injectable()
export class InputPipe implements PipeTransform {
  transform(input: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type !== 'body' && type !== 'query') return input;
    if (!metatype || Array.isArray(input) || isTooDeep(input)) throw commonErrors.MALFORMED_REQUEST();
    const request = plainToInstance(metatype as Type<object>, { ...(input as object) }, TRANSFORM_OPTIONS);
    // The validator searches every class's rules each time, and all that it can find is a `Problem`.
    const errors = holdsProblem(request) ? validateSync(request) : [];
    if (errors.length > 0) throw invalidInput(Object.fromEntries(problemsIn(errors)));
    return request;
  }
}
