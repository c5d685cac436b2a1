import { posix } from 'node:path';
import { RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants';
import { MetadataScanner, ModulesContainer } from '@nestjs/core';
import { GATEWAY_OPTIONS } from '@nestjs/websockets/constants';
import { AUDIENCE } from '../../src/platform';

const pathsOf = (target) => [Reflect.getMetadata(PATH_METADATA, target) ?? []].flat();

function routesOfController(controller) {
  return new MetadataScanner().getAllMethodNames(controller.prototype).flatMap((operation) => {
    const handler = controller.prototype[operation];
    const method = RequestMethod[Reflect.getMetadata(METHOD_METADATA, handler)];
    const audience = Reflect.getMetadata(AUDIENCE, handler);
    return pathsOf(controller)
      .flatMap((prefix) => pathsOf(handler).map((path) => posix.join('/api', prefix, path).replace(/\/$/, '')))
      .map((path) => ({ name: `${method} ${path}`, method, path, audience, operation, handler }));
  });
}

/** Every route, read from the same metadata that Nest builds its router from. */
export function routesOf(site) {
  return [...site.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.values()])
    .flatMap(({ metatype }) => routesOfController(metatype));
}

/** Every WebSocket gateway, with the handler that checks who may open it. */
export function gatewaysOf(site) {
  return [...site.get(ModulesContainer).values()]
    .flatMap((module) => [...module.providers.values()])
    .filter(({ metatype }) => metatype && Reflect.hasMetadata(GATEWAY_OPTIONS, metatype))
    .map(({ metatype }) => {
      const handler = metatype.prototype.verifyClient;
      const { path } = Reflect.getMetadata(GATEWAY_OPTIONS, metatype);
      return { path, handler, audience: handler && Reflect.getMetadata(AUDIENCE, handler) };
    });
}

/** A route's path with every parameter filled in. */
export const withIds = (path, id) => path.replace(/:\w+/g, () => id);
