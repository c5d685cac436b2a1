import type { RefCallback } from 'react';

const widthOf = (element: Element): number => element.getBoundingClientRect().width;

/** The ref of a box that may scroll sideways. It makes the box a stop for the keyboard only while it does. */
export const scrollStop: RefCallback<HTMLElement> = (box) => {
  // A button may hold no other stop.
  if (!box || box.closest('button') || !('ResizeObserver' in globalThis)) return;
  const observer = new ResizeObserver(() => {
    // WebKit's `scrollWidth` counts parts of a stretched sign that it never draws.
    if (Array.from(box.children).some((child) => widthOf(child) > widthOf(box) + 1)) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  for (const element of [box, ...Array.from(box.children)]) observer.observe(element);
  return () => {
    observer.disconnect();
  };
};
