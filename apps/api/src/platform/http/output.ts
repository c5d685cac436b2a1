import { applyDecorators, HttpCode, type Type } from '@nestjs/common';
import { ApiExtraModels, ApiProperty, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { SafeToRetry } from '../retries/retry.interceptor';

export const TOTAL_COUNT_HEADER = 'X-Total-Count';

/** A response property. Its type is read from the annotation, except for a list, which must name it. */
export const Output = (type?: [Type]): PropertyDecorator => ApiProperty(type && { type });

/** A response property that may be null. Such a union reflects as Object, so the type is named. */
export const NullableOutput = (type: Type): PropertyDecorator => ApiProperty({ type, nullable: true });

export const ChoiceOutput = (choices: readonly string[], options?: { nullable: true }): PropertyDecorator =>
  ApiProperty({ type: String, enum: choices, ...options });

export const Returns = (type: Type | [Type], status = 200): MethodDecorator =>
  applyDecorators(HttpCode(status), ApiResponse({ status, type }));

export const ReturnsCreated = (type: Type): MethodDecorator => applyDecorators(Returns(type, 201), SafeToRetry());

export const ReturnsNothing = (status = 204): MethodDecorator =>
  applyDecorators(HttpCode(status), ApiResponse({ status }));

export const ReturnsOrNull = (type: Type): MethodDecorator =>
  applyDecorators(
    ApiExtraModels(type),
    ApiResponse({ status: 200, schema: { nullable: true, allOf: [{ $ref: getSchemaPath(type) }] } }),
  );

/** For a route whose answer depends on who asks. */
export const ReturnsOneOf = (...types: Type[]): MethodDecorator =>
  applyDecorators(
    ApiExtraModels(...types),
    ApiResponse({ status: 200, schema: { oneOf: types.map((type) => ({ $ref: getSchemaPath(type) })) } }),
  );

export const ReturnsPage = (type: Type): MethodDecorator =>
  ApiResponse({
    status: 200,
    type: [type],
    headers: { [TOTAL_COUNT_HEADER]: { description: 'Rows on all pages', schema: { type: 'integer' } } },
  });

export const ReturnsFile = (): MethodDecorator =>
  ApiResponse({
    status: 200,
    description: 'The file. A range is answered with 206, and a video or a document may redirect to a signed address.',
    content: { '*/*': { schema: { type: 'string', format: 'binary' } } },
  });

export const ReturnsRedirect = (): MethodDecorator => ApiResponse({ status: 302, description: 'A page to go to' });
