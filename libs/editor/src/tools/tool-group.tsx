import { styled, type BoxProps } from '@mui/material';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';

/** For a button's `onMouseDown`, so that pressing it leaves the caret, and a phone's keyboard, where they are. */
export const keepFocus = (event: SyntheticEvent): void => event.preventDefault();

const Row = styled('div')({ display: 'flex', flexWrap: 'wrap', alignItems: 'center' });

const buttonsIn = (group: HTMLElement | null): HTMLElement[] => [...(group?.querySelectorAll('button') ?? [])];

/** A toolbar that is one stop for Tab. The arrow keys, Home and End move among its buttons. */
export function ToolGroup({ label, ...box }: { label: string } & Pick<BoxProps, 'sx' | 'children'>): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const current = useRef(0);

  function markCurrent(): void {
    const buttons = buttonsIn(group.current);
    for (const [at, button] of buttons.entries())
      button.tabIndex = at === Math.min(current.current, buttons.length - 1) ? 0 : -1;
  }
  useLayoutEffect(markCurrent);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const buttons = buttonsIn(group.current);
    const at = buttons.findIndex((button) => button === event.target);
    const right = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1;
    const targets: Partial<Record<string, number>> = {
      ArrowRight: at + right,
      ArrowLeft: at - right,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    // A menu's keys come here too, through React's tree.
    if (at < 0 || target === undefined) return;
    event.preventDefault();
    current.current = (target + buttons.length) % buttons.length;
    markCurrent();
    buttons[current.current]?.focus();
  }

  return <Row ref={group} role="toolbar" aria-label={label} onMouseDown={keepFocus} onKeyDown={onKeyDown} {...box} />;
}
