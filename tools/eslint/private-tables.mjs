import { sep } from 'node:path';

/** The tables that even a join may not reach from another module, and what to use there. */
const PRIVATE_TABLES = [
  { table: 'entitlements', entity: 'Entitlement', owner: 'access', instead: 'Ask EntitlementsService.' },
  {
    table: 'enrollments',
    entity: 'Enrollment',
    owner: 'enrollments',
    instead: 'An enrolment outlasts access, so start from EnrollmentsService.current().',
  },
];

const TAKES_A_TABLE = /^(selectFrom|updateTable|deleteFrom|insertInto|mergeInto|from|using|\w+Join(Lateral)?)$/;

/** Keeps the answer to "who may study?" in one place. */
export const privateTables = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const closed = PRIVATE_TABLES.filter(
      ({ owner }) => !context.filename.includes(`${sep}modules${sep}${owner}${sep}`),
    );
    function check(node, matches) {
      const found = closed.find(matches);
      if (found) context.report({ node, message: `Only "${found.owner}" reads ${found.table}. ${found.instead}` });
    }
    return {
      CallExpression({ callee, arguments: [first, ...others] }) {
        if (TAKES_A_TABLE.test(callee.property?.name ?? '')) {
          for (const node of first?.elements ?? [first])
            check(node, ({ table }) => typeof node?.value === 'string' && node.value.split(' ')[0] === table);
        }
        for (const node of [first, ...others]) check(node, ({ entity }) => node?.name === entity);
      },
    };
  },
};
