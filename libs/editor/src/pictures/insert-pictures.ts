import { Fragment, Slice } from '@milkdown/kit/prose/model';
import type { Command } from '@milkdown/kit/prose/state';
import { schema } from '../document/schema';
import type { Services } from '../view/services';

/** Each file waits in the text, at the caret, until its upload ends. */
export const insertPictures =
  (files: File[], upload: Services['upload']): Command =>
  (state, dispatch) => {
    const names = files.flatMap((file) => upload(file) ?? []);
    const pictures = Fragment.from(names.map((name) => schema.nodes.picture.create({ upload: name })));
    if (names.length > 0) dispatch?.(state.tr.replaceSelection(new Slice(pictures, 0, 0)).scrollIntoView());
    return true;
  };
