import type { Phrase } from '@mirqat/domain';
import { TEXT_COLOURS } from '@mirqat/domain/rich-text';
import { ACCEPTED_FILES, MIRRORED, useLocale } from '@mirqat/ui-rtl';
import { setBlockType } from '@milkdown/kit/prose/commands';
import { redo, undo } from '@milkdown/kit/prose/history';
import type { Command } from '@milkdown/kit/prose/state';
import { useTheme } from '@mui/material';
import {
  Baseline,
  Bold,
  Circle,
  Code,
  Ellipsis,
  FileCode,
  Heading,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  Minus,
  Quote,
  Radical,
  Redo2,
  SquareCode,
  Strikethrough,
  Subscript,
  Superscript,
  Table,
  Underline,
  Undo2,
} from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { EditorSize } from '../box-props';
import { schema } from '../document/schema';
import { insertPictures } from '../pictures/insert-pictures';
import { hasUploads } from '../pictures/uploads';
import {
  activeMark,
  around,
  canInsert,
  insert,
  insertTable,
  setColour,
  toggleCodeBlock,
  toggleList,
  toggleQuote,
  toggleStyle,
} from '../view/commands';
import type { Services } from '../view/services';
import type { Editor } from '../view/use-editor-view';
import { text } from './text';
import { ToolButton, type Tool } from './tool-button';
import { ToolGroup } from './tool-group';
import { ToolMenu } from './tool-menu';

const { nodes, marks } = schema;

const STYLE_ICONS = {
  bold: <Bold />,
  emphasis: <Italic />,
  underline: <Underline />,
  strike: <Strikethrough />,
  sup: <Superscript />,
  sub: <Subscript />,
  code: <Code />,
};

interface Props {
  editor: Editor;
  size: EditorSize;
  upload: Services['upload'];
  onDialog: Services['openDialog'];
  onShowSource: () => void;
}

export function Toolbar({ editor: { state, run }, size, upload, onDialog, onShowSource }: Props): ReactNode {
  const { t } = useLocale();
  const { ink } = useTheme().vars.palette;
  const picker = useRef<HTMLInputElement>(null);

  const tool = (label: Phrase, icon: ReactNode, command: Command, isOn?: boolean): Tool => ({
    label: t(label),
    icon,
    isOn,
    isDisabled: !isOn && !command(state),
    onPress: () => run(command),
  });
  const style = (name: keyof typeof STYLE_ICONS): Tool =>
    tool(text[name], STYLE_ICONS[name], toggleStyle(marks[name]), activeMark(state, marks[name]) !== undefined);
  const list = (name: 'bullets' | 'numbers', icon: ReactNode): Tool =>
    tool(
      text[name],
      icon,
      toggleList(nodes[name]),
      around(state, nodes.bullets, nodes.numbers)?.node.type === nodes[name],
    );
  const inserting = (label: Phrase, icon: ReactNode, onPress: () => void): Tool => ({
    label: t(label),
    icon,
    isDisabled: !canInsert(state, nodes.text),
    onPress,
  });

  const { parent } = state.selection.$from;
  const level = parent.type === nodes.heading ? Number(parent.attrs['level']) : 0;
  const headings = [
    tool(text.paragraph, null, setBlockType(nodes.paragraph), parent.type === nodes.paragraph),
    tool(text.heading, null, setBlockType(nodes.heading, { level: 2 }), level === 1 || level === 2),
    tool(text.subheading, null, setBlockType(nodes.heading, { level: 3 }), level > 2),
  ];
  const colour = TEXT_COLOURS.find((name) => name === activeMark(state, marks.colour)?.attrs['name']);
  const colours = [
    ...TEXT_COLOURS.map((name) =>
      tool(text[name], <Circle style={{ color: ink[name] }} fill="currentColor" />, setColour(name), name === colour),
    ),
    tool(text.noColour, <Circle />, setColour(null), !colour),
  ];
  const link = inserting(text.link, <Link />, () => onDialog('link'));
  const history = [
    tool(text.undo, <Undo2 className={MIRRORED} />, undo),
    tool(text.redo, <Redo2 className={MIRRORED} />, redo),
  ];
  const blocks = [
    tool(text.quote, <Quote />, toggleQuote, around(state, nodes.quote) !== null),
    tool(text.codeBlock, <SquareCode />, toggleCodeBlock, parent.type === nodes.codeBlock),
    tool(text.rule, <Minus />, insert(nodes.rule.create())),
  ];
  // A waiting picture is not in the Markdown, so switching would lose it.
  const source = {
    label: t(text.source),
    icon: <FileCode />,
    isDisabled: hasUploads(state.doc),
    onPress: onShowSource,
  };
  const rare = (['sup', 'sub', 'strike', 'code'] as const).map(style);
  const isLine = size === 'line';
  const buttons = (...tools: Tool[]): ReactNode => tools.map((one) => <ToolButton key={one.label} {...one} />);

  return (
    <ToolGroup label={t(text.toolbar)}>
      <ToolButton {...inserting(text.formula, <Radical />, () => onDialog('formula'))} showsLabel={!isLine} />
      <ToolButton {...inserting(text.picture, <Image />, () => picker.current?.click())} />
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        accept={ACCEPTED_FILES.image}
        onChange={({ target }) => {
          run(insertPictures([...(target.files ?? [])], upload));
          // Cleared so that choosing the same file again is noticed.
          target.value = '';
        }}
      />
      {size === 'page' && <ToolMenu label={t(text.blockKind)} icon={<Heading />} tools={headings} />}
      {isLine ? buttons(style('bold')) : buttons(style('bold'), style('emphasis'), style('underline'))}
      <ToolMenu label={t(text.colour)} icon={<Baseline style={{ color: colour && ink[colour] }} />} tools={colours} />
      {!isLine &&
        buttons(
          list('bullets', <List className={MIRRORED} />),
          list('numbers', <ListOrdered />),
          tool(text.table, <Table />, insertTable),
          ...history,
        )}
      <ToolMenu
        label={t(text.more)}
        icon={<Ellipsis />}
        tools={
          isLine
            ? [style('emphasis'), style('underline'), ...rare, ...history, source]
            : [link, ...blocks, ...rare, source]
        }
      />
    </ToolGroup>
  );
}
