/** A ghost that still rides. It is the same for every card. */
export function Spirit() {
  return (
    <svg class="spirit" viewBox="0 0 160 150" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <g class="afloat" stroke="#0b2239" stroke-width="2.5">
        <path d="M96 19 91 79l56-35" fill="none" stroke="#fff5e2" stroke-width="1" />
        <path d="M96 19c14-24 62-5 51 25-8-16-30-28-51-25Z" fill="#ff6b4a" />
        <path d="m121 9-4 13 13 7 9-11Z" fill="#ffc247" stroke-width="1.5" />
        <path d="M24 123c34 5 60 0 78-11 3 6-3 12-13 15-18 6-44 8-61 4-4-1-5-5-4-8Z" fill="#ffc247" />
        <path
          d="M31 72c-2-34 48-39 50-4l11 7c4 4 0 10-5 9l-5-1c1 11 4 20 3 28-5 4-8-5-12-2s-4 9-9 8-5-8-9-7-6 9-11 7-3-8-7-8-8 5-13 2c8-11 8-24 7-39Z"
          fill="#fff5e2"
        />
        <path d="m85 72 12 14" fill="none" stroke="#35c0c4" stroke-width="4" />
        <path d="M44 64h34l-2 9c-3 3-10 3-13-4-2 8-12 8-15 4Z" fill="#0b2239" />
        <path d="M56 84q7 6 13-1" fill="none" />
      </g>
      <path d="M6 143q9-8 18 0t18 0 18 0 18 0 18 0 18 0 18 0 18 0" fill="none" stroke="#35c0c4" stroke-width="3" />
    </svg>
  );
}
