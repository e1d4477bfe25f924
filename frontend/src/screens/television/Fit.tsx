import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Longer than any name, this is no word but a pasted address or a key held down, and may be broken. */
const NO_WORD = /\S{41}/u;
const SMALLEST = 0.2;
const HALVINGS = 7;

interface Props {
  /** The text's size when there is room, in rem. What is inside must be measured in em. */
  largest: number;
  class?: string;
  children: ComponentChildren;
}

/** A box whose size the layout sets, and whose content shrinks until all of it shows. */
export function Fit({ largest, class: name = "", children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const refit = () => void (box.current && fit(box.current, largest));
  const fitted = useRef<string | undefined>(undefined);
  // Most views, such as each ballot's, change no word in most boxes.
  useLayoutEffect(() => {
    const text = box.current?.textContent;
    if (text !== fitted.current) refit();
    fitted.current = text;
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [largest]);
  return (
    <div class={`fit ${name}`} ref={box}>
      <div>{children}</div>
    </div>
  );
}

function fit(box: HTMLElement, largest: number) {
  const content = box.firstElementChild as HTMLElement;

  function fitsAt(size: number): boolean {
    content.style.fontSize = `${size}rem`;
    return content.offsetHeight <= box.clientHeight && content.offsetWidth <= box.clientWidth;
  }

  content.style.overflowWrap = NO_WORD.test(content.innerText) ? "anywhere" : "normal";
  if (fitsAt(largest)) return;
  let [fitting, tooLarge] = [SMALLEST, largest];
  for (let round = 0; round < HALVINGS; round++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAt(fitting);
}
