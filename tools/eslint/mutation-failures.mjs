const MESSAGE =
  'A failed mutation resolves like any other. Unwrap it and handle the rejection, or read its `error`, and show it.';

const readsError = (pattern) =>
  pattern?.type === 'ObjectPattern' && pattern.properties.some(({ key }) => key?.name === 'error');

/** Whether the promise that `node` gives is thrown away with no handler for its rejection. */
function isDropped(node) {
  const { parent } = node;
  if (parent.type !== 'MemberExpression') return parent.operator === 'void' || parent.type === 'ExpressionStatement';
  const call = parent.parent;
  const { name } = parent.property;
  return name !== 'catch' && !(name === 'then' && call.arguments.length > 1) && isDropped(call);
}

/** As in `const [save, { error }] = useSaveMutation()`, where the screen shows the hook's own error. */
function hookReadsError(callee, scope) {
  const declared = scope.references.find(({ identifier }) => identifier === callee)?.resolved?.defs[0]?.node;
  return readsError(declared?.id?.elements?.[1]);
}

/** The result of an RTK Query mutation is known by its type, however the mutation was reached. */
export const mutationFailures = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { sourceCode } = context;
    // Asking for the type of every call is slow.
    if (!/Mutation|initiate/.test(sourceCode.text)) return {};
    function isMutation(call) {
      const type = sourceCode.parserServices.getTypeAtLocation(call);
      return ['unwrap', 'reset', 'requestId'].every((name) => type.getProperty(name));
    }
    function isHandled(call) {
      const { parent } = call;
      if (parent.property?.name === 'unwrap') return !isDropped(parent.parent);
      if (hookReadsError(call.callee, sourceCode.getScope(call))) return true;
      // A result that is kept whole is read later.
      const taker = parent.type === 'AwaitExpression' ? parent.parent : parent;
      if (taker.property?.name === 'error') return true;
      if (taker.type === 'VariableDeclarator') return taker.id.type === 'Identifier' || readsError(taker.id);
      return taker.type === 'ConditionalExpression' && taker.parent.type === 'VariableDeclarator';
    }
    return {
      CallExpression(call) {
        if (isMutation(call) && !isHandled(call)) context.report({ node: call, message: MESSAGE });
      },
    };
  },
};
