import { Box } from '@mui/material';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { OpenPdf } from './engine';
import { offsetOf, PAGE_GAP, pageTops, placeAt } from './page-layout';
import { PdfPage } from './pdf-page';

const A4_SHAPE = 297 / 210;
/** Any wider, a page at its first zoom shows only a few lines. */
const WIDEST_PAGE = 900;
/** Enough to round away the fractions of a pixel that a scroll position loses. */
const SLACK_PX = 2;

export interface PagesHandle {
  goTo: (number: number) => void;
}

interface Props {
  pdf: OpenPdf;
  label: string;
  zoom: number;
  firstPage: number;
  onPage: (number: number) => void;
  ref: Ref<PagesHandle>;
}

/** A scrolling column of pages. Only those in view, and one on each side, exist at any time. */
export function PdfPages({ pdf, label, zoom, firstPage, onPage, ref }: Props): ReactNode {
  const scrollerRef = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ width: 0, height: 0 });
  const [known, setKnown] = useState<ReadonlyMap<number, number>>(new Map());
  const [place, setPlace] = useState(firstPage - 1);
  /** Where this last put the scroll bar. Its own move must not be taken for the reader's. */
  const putAt = useRef(0);

  const width = Math.max(0, Math.floor(Math.min(view.width - 2 * PAGE_GAP, WIDEST_PAGE) * zoom));
  const tops = useMemo(() => {
    // A page that has not been read yet is taken to be like the first that was.
    const [usual = A4_SHAPE] = known.values();
    const shapes = Array.from({ length: pdf.pageCount }, (_, index) => known.get(index + 1) ?? usual);
    return pageTops(shapes, width);
  }, [pdf, known, width]);

  useEffect(() => {
    const scroller = scrollerRef.current;
    if (!scroller) return undefined;
    const observer = new ResizeObserver(() => setView({ width: scroller.clientWidth, height: scroller.clientHeight }));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, []);

  function scrollTo(target: number): void {
    const scroller = scrollerRef.current;
    if (!scroller) return;
    const offset = offsetOf(tops, target);
    // Setting it, even to what it is, would stop a phone's scrolling dead.
    if (Math.abs(scroller.scrollTop - offset) >= SLACK_PX) scroller.scrollTop = offset;
    putAt.current = scroller.scrollTop;
  }
  const keepPlace = useEffectEvent(() => scrollTo(place));
  useLayoutEffect(() => keepPlace(), [tops]);

  useImperativeHandle(ref, () => ({
    goTo(number) {
      setPlace(number - 1);
      scrollTo(number - 1);
      onPage(number);
    },
  }));

  function follow({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    if (scrollTop === putAt.current || width === 0) return;
    putAt.current = NaN;
    setPlace(placeAt(tops, scrollTop));
    const isAtEnd = scrollTop + clientHeight >= scrollHeight - SLACK_PX;
    const reading = Math.floor(placeAt(tops, scrollTop + Math.min(clientHeight, width) / 3)) + 1;
    onPage(isAtEnd ? pdf.pageCount : reading);
  }

  const total = tops.at(-1) ?? 0;
  const offset = Math.min(offsetOf(tops, place), Math.max(0, total - view.height));
  const first = Math.max(1, Math.floor(placeAt(tops, offset)));
  const last = Math.min(pdf.pageCount, Math.floor(placeAt(tops, offset + view.height)) + 2);
  const numbers = width > 0 ? Array.from({ length: last - first + 1 }, (_, index) => first + index) : [];

  return (
    <Box
      ref={scrollerRef}
      role="region"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => follow(currentTarget)}
      // A scroll bar that came and went would change the pages' width, and so their height, without end.
      sx={{ flex: 1, minHeight: 0, overflowX: 'auto', overflowY: 'scroll', overflowAnchor: 'none', outlineOffset: -2 }}
    >
      <div style={{ position: 'relative', width, height: total + PAGE_GAP, margin: '0 auto' }}>
        {numbers.map((number) => {
          const [top = 0, next = 0] = tops.slice(number - 1, number + 1);
          return (
            <PdfPage
              key={`${number}/${width}`}
              {...{ pdf, number, width }}
              top={top + PAGE_GAP}
              height={next - top - PAGE_GAP}
              onShape={(shape) =>
                setKnown((shapes) => (shapes.has(number) ? shapes : new Map(shapes).set(number, shape)))
              }
            />
          );
        })}
      </div>
    </Box>
  );
}
