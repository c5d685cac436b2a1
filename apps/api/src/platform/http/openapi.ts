import { SESSION_COOKIE } from '@mirqat/domain';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { ErrorResponse } from '../errors/error.response';

export function buildOpenApiDocument(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Mirqat API')
    .setDescription(
      'Each operation names who may call it in `x-access`. Admin operations answer only through the console.',
    )
    .setVersion('1')
    .addCookieAuth(SESSION_COOKIE)
    .addGlobalResponse({
      status: 'default',
      description: 'A refusal or a failure',
      schema: { $ref: getSchemaPath(ErrorResponse) },
    })
    .build();
  // A controller method's name is its operation id, and so the name of its generated hook.
  return SwaggerModule.createDocument(app, base, {
    operationIdFactory: (_controller, method) => method,
    extraModels: [ErrorResponse],
  });
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('api/docs', app, () => buildOpenApiDocument(app), {
    customSiteTitle: 'Mirqat API',
    jsonDocumentUrl: 'api/openapi.json',
    raw: ['json'],
    swaggerOptions: { validatorUrl: null, showExtensions: true },
  });
}
