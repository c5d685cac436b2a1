import { useEffect } from 'react';

export function focusContent(): void {
  const main = document.querySelector('main');
  if (!main) return;
  // Only for now: otherwise every click on its text would focus it too.
  main.tabIndex = -1;
  main.addEventListener('blur', () => main.removeAttribute('tabindex'), { once: true });
  main.focus({ preventScroll: true });
}

/** For a result that takes the place of a whole page at the same address, along with the button that had the focus. */
export function useStartFromTop(isWholePage = true): void {
  useEffect(() => {
    if (!isWholePage) return;
    scrollTo(0, 0);
    // On a first load the keyboard starts at the skip link.
    const wasUsed = 'userActivation' in navigator && navigator.userActivation.hasBeenActive;
    if (wasUsed && document.activeElement === document.body) focusContent();
  }, [isWholePage]);
}
