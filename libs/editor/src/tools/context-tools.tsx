import type { Phrase } from '@mirqat/domain';
import { isolate, useLocale } from '@mirqat/ui-rtl';
import type { Command } from '@milkdown/kit/prose/state';
import {
  addColumnAfter,
  addColumnBefore,
  addRowAfter,
  addRowBefore,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
} from '@milkdown/kit/prose/tables';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { schema, textAttribute } from '../document/schema';
import { around, setLanguage } from '../view/commands';
import type { Editor } from '../view/use-editor-view';
import { text } from './text';
import { ToolButton, type Tool } from './tool-button';
import { ToolGroup } from './tool-group';
import { ToolMenu } from './tool-menu';

/** Those that the reader's page can colour. */
const LANGUAGES = new Map(
  [
    'Python',
    'JavaScript',
    'TypeScript',
    'Java',
    'C',
    'C++',
    'C#',
    'PHP',
    'Dart',
    'SQL',
    'HTML',
    'CSS',
    'JSON',
    'Bash',
  ].map((name) => [name.toLowerCase().replace('++', 'pp').replace('#', 'sharp'), name]),
);

/** The tools of the table or the code that the caret is in. They stand below the text, so that it never moves. */
export function ContextTools({ editor: { state, run } }: { editor: Editor }): ReactNode {
  const { t } = useLocale();
  const tool = (label: Phrase, command: Command): Tool => ({ label: t(label), onPress: () => run(command) });
  const menu = (label: string, tools: Tool[]): ReactNode => (
    <ToolMenu showsLabel icon={<ChevronDown />} {...{ label, tools }} />
  );

  if (isInTable(state)) {
    return (
      <ToolGroup label={t(text.tableTools)}>
        {menu(t(text.rows), [
          tool(text.rowAfter, addRowAfter),
          tool(text.rowBefore, addRowBefore),
          tool(text.removeRow, deleteRow),
        ])}
        {menu(t(text.columns), [
          tool(text.columnAfter, addColumnAfter),
          tool(text.columnBefore, addColumnBefore),
          tool(text.removeColumn, deleteColumn),
        ])}
        <ToolButton {...tool(text.removeTable, deleteTable)} />
      </ToolGroup>
    );
  }

  const code = around(state, schema.nodes.codeBlock);
  if (!code) return null;
  const current = textAttribute(code.node, 'language');
  const names = new Map([['', t(text.noLanguage)], ...LANGUAGES]);
  return (
    <ToolGroup label={t(text.codeTools)}>
      {menu(
        t(text.language, { name: isolate(names.get(current) ?? current) }),
        [...names].map(([language, name]) => ({
          label: isolate(name),
          isOn: language === current,
          onPress: () => run(setLanguage(language)),
        })),
      )}
    </ToolGroup>
  );
}
