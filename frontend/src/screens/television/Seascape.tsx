import "./seascape.css";

/** Twice the screen's width and periodic, so that it can drift for ever. */
const swell = (top: number, height: number, length: number) =>
  `M0 ${top}q${length / 2} ${-height} ${length} 0${`t${length} 0`.repeat(800 / length - 1)}V40H0`;

export function Heavens() {
  return (
    <div class="tv-sky" aria-hidden="true">
      <div class="tv-sun" />
      <svg class="tv-stars" viewBox="0 0 320 120" preserveAspectRatio="xMidYMin slice">
        <path d="M4 31h0m92-27h0m31 13h0m24-11h0m27 16h0m20-17h0m9 43h0m37-27h0m29-18h0m42 24h0M3 70h0m3 29h0m200-13h0m111-10h0" />
      </svg>
    </div>
  );
}

export function Sea() {
  return (
    <div class="tv-sea" aria-hidden="true">
      <Rider />
      <Rider />
      <Rider />
      {[swell(6, 8, 25), swell(17, -10, 40), swell(34, 8, 100)].map((outline) => (
        <svg key={outline} class="tv-swell" viewBox="0 0 800 40" preserveAspectRatio="none">
          <path d={outline} />
        </svg>
      ))}
    </div>
  );
}

function Rider() {
  return (
    <svg class="tv-rider" viewBox="55 15 75 110">
      <path class="tv-lines" d="m78 34-4 68 49-55" />
      <path class="tv-kite" d="M78 34c10-24 46-14 45 13-8-14-30-20-45-13" />
      <path d="m66 102 2 9 7 2v5m-7 3 16-6M64 96h0m3 8 7-2" />
    </svg>
  );
}
