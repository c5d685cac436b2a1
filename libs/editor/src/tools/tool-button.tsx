import { ButtonBase, styled } from '@mui/material';
import type { AriaAttributes, MouseEvent, ReactNode } from 'react';

const Button = styled(ButtonBase)(({ theme: { vars, typography } }) => ({
  gap: 6,
  minWidth: 40,
  height: 44,
  paddingInline: 8,
  borderRadius: 8,
  fontFamily: typography.fontFamily,
  fontSize: 14,
  fontWeight: 500,
  whiteSpace: 'nowrap',
  svg: { width: 18, height: 18 },
  '@media (pointer: fine)': { minWidth: 36, height: 36, '&:hover': { background: vars.palette.wash.neutral } },
  '&[aria-pressed=true]': { background: vars.palette.brand.tint, color: vars.palette.primary.main },
  '&[aria-disabled=true]': { opacity: 0.38, cursor: 'default' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
}));

export interface Tool {
  label: string;
  icon?: ReactNode;
  /** Only for a tool that is either on or off. */
  isOn?: boolean;
  isDisabled?: boolean;
  onPress: (event: MouseEvent<HTMLElement>) => void;
}

/** A disabled tool can still take the focus, so that the arrow keys never skip about. */
export function ToolButton(props: Tool & AriaAttributes & { showsLabel?: boolean }): ReactNode {
  const { label, icon, isOn, isDisabled, showsLabel = !icon, onPress, ...aria } = props;
  return (
    <Button
      {...aria}
      {...(!showsLabel && { 'aria-label': label, title: label })}
      aria-pressed={isOn}
      aria-disabled={isDisabled}
      onClick={isDisabled ? undefined : onPress}
    >
      {icon}
      {showsLabel && label}
    </Button>
  );
}
