import { basename } from 'node:path';

/** The decorators that make a class one of Nest's, and what such a class may be called. */
const KINDS = {
  Injectable: ['service', 'guard', 'interceptor', 'middleware', 'pipe', 'strategy', 'gateway'],
  WebSocketGateway: ['gateway'],
  Controller: ['controller'],
};

const pascalCase = (name) => name.replace(/(?:^|[-.])(\w)/g, (_match, letter) => letter.toUpperCase());
const decoratorsOf = (node) => node.decorators.map(({ expression }) => expression.callee?.name);
const isWireClass = ({ body }) =>
  body.body.some((member) => member.decorators && decoratorsOf(member).some((name) => /^(Input|Output)/.test(name)));

/** `OrdersService` is in `orders.service.ts`, and that file holds no request or response class. */
export const apiNames = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = basename(context.filename, '.ts');
    const kind = file.split('.')[1];
    return {
      ClassDeclaration(node) {
        const report = (message) => context.report({ node: node.id, message });
        const kinds = decoratorsOf(node).flatMap((name) => KINDS[name] ?? []);
        if (kinds.length > 0 && !(kinds.includes(kind) && node.id.name === pascalCase(file)))
          report(`Name the class after its file, which ends in one of: ${kinds.join(', ')}.`);
        if (['service', 'controller'].includes(kind) && (isWireClass(node) || /(Request|Response)$/.test(node.id.name)))
          report('Move it to a .requests.ts or .responses.ts file.');
      },
    };
  },
};
