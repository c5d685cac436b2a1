import type { Translate } from '@mirqat/ui-rtl';
import type { DialogName } from '../tools/editor-dialog';

/** What the editor's plugins ask of the React around them. */
export interface Services {
  openDialog: (name: DialogName) => void;
  /** Starts a picture's upload and gives its name. Null if the picture was refused, which the writer has been told. */
  upload: (file: File) => string | null;
  notify: (notice: string) => void;
  onEnter?: () => void;
  t: Translate;
}
