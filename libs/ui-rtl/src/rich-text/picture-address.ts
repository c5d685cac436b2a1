import { imageAtWidth } from '@mirqat/domain';

/** The copy that a text shows. A source set would stretch a small figure to the width that it promises. */
export const pictureAddress = (src: string): string => (src.includes('?') ? src : imageAtWidth(src, 1280));
