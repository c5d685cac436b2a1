import { useEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useUrlState } from './use-url-state';

/** The `state` of a link that opens a dialog, so that closing the dialog comes back to the link's page. */
export const OPENS_DIALOG = 'opens-dialog';

export interface UrlDialog {
  open: (value: string | number) => void;
  close: () => void;
}

/**
 * A dialog that is open while the address has the parameter `name`. Back closes it, and closing it is going back, so
 * that it leaves nothing in the history. One that was opened from elsewhere closes onto its own page.
 */
export function useUrlDialog(name: string): UrlDialog {
  const [url, navigate, location] = [useUrlState(), useNavigate(), useLocation()];
  // Going back takes a moment, in which a second press would go back again.
  const isClosing = useRef(false);
  useEffect(() => {
    isClosing.current = false;
  }, [location]);
  const place = { page: url.text('page'), pages: url.text('pages') };
  return {
    open: (value) => url.update({ [name]: value, ...place }, { state: OPENS_DIALOG }),
    close() {
      // A save may end after Back has already closed its dialog.
      if (isClosing.current || !new URLSearchParams(window.location.search).has(name)) return;
      isClosing.current = true;
      if (location.state === OPENS_DIALOG) void navigate(-1);
      else url.update({ [name]: undefined, ...place }, { replace: true });
    },
  };
}
