const ESCAPES = new Set(['raw', 'ref', 'table', 'id']);

/** What is left of SQL without its strings, types and functions. Keywords are in capitals, so any other word is a name. */
const nameIn = (text) => /"[^"]*"|\b[a-z_]\w*/.exec(text.replace(/'[^']*'|::\w+|\w+\s*\(|\w+\s*=>/g, ' '))?.[0];

/** Kysely's `sql` is for operators and functions. A table or a column written inside it would escape the type check. */
export const typedSql = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'TaggedTemplateExpression[tag.name="sql"]'(node) {
      const name = nameIn(node.quasi.quasis.map(({ value }) => value.raw).join(' ? '));
      if (name) context.report({ node, message: `Give ${name} through eb.ref(), or write a keyword in capitals.` });
    },
    'MemberExpression[object.name="sql"]'(node) {
      if (ESCAPES.has(node.property.name))
        context.report({ node, message: 'Nothing checks this name. Use eb.ref() or eb.table().' });
    },
  }),
};
