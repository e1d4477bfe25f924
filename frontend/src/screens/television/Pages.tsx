import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SECOND } from "../../net/clock";
import { staged } from "../../state/staging";
import { Fit } from "./Fit";

const LEAST_TIME = 8 * SECOND;
const TIME_PER_LETTER = 55;

export interface Page {
  key: string;
  content: ComponentChildren;
}

/** Shows its pages in turn, each for the time that it takes to read. Give it a new key to start again. */
export function Pages({ pages, largest }: { pages: Page[]; largest: number }) {
  const [turn, setTurn] = useState(0);
  const element = useRef<HTMLDivElement>(null);
  const place = turn % pages.length;
  const page = pages[place];
  const turning = pages.length > 1 && !staged.value;

  useEffect(() => {
    if (!turning) return;
    const letters = element.current?.textContent?.length ?? 0;
    const timer = setTimeout(() => setTurn(place + 1), Math.max(LEAST_TIME, letters * TIME_PER_LETTER));
    return () => clearTimeout(timer);
  }, [turn, turning]);

  return (
    <div class="tv-pages" ref={element} data-page={page?.key}>
      <Fit key={page?.key} largest={largest}>
        {page?.content}
      </Fit>
      <div class="tv-dots" aria-hidden="true">
        {pages.length > 1 && pages.map(({ key }) => <i key={key} class={key === page?.key ? "current" : ""} />)}
      </div>
    </div>
  );
}
