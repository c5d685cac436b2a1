import { createContext } from 'react';

/** For a preview: what to draw at each address whose picture is not stored yet. Null draws nothing. */
export const UnsavedPictures = createContext<ReadonlyMap<string, string | null>>(new Map());
