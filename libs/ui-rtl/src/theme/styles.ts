import type { SxProps } from '@mui/material';

/** The plain-object form of `sx`, which a component can merge with its own. */
export type Styles = Exclude<SxProps, readonly unknown[] | ((theme: never) => unknown)>;
