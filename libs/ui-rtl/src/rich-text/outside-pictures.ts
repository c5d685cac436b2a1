import { createContext } from 'react';

/** Whether a text may load pictures from other sites, each of which then learns who is reading. */
export const LoadsOutsidePictures = createContext(true);
