import { styled } from '@mui/material';

/** A list inside a flush `Panel`, with a line above each `li`. */
export const Rows = styled('ul')(({ theme }) => ({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  '& > li': {
    padding: 16,
    borderTop: `1px solid ${theme.vars.palette.divider}`,
    [theme.breakpoints.up('sm')]: { paddingInline: 24 },
  },
}));
