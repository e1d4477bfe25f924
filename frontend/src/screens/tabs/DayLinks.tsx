import { timeWords } from "../../words/common/time";
import { storyWords } from "../../words/tabs/story";

export const idOfDay = (day: number) => `story-day-${day}`;

/** They are buttons, since the address's hash holds the route. */
export function DayLinks({ days }: { days: number[] }) {
  function goTo(day: number) {
    const section = document.getElementById(idOfDay(day));
    section?.focus({ preventScroll: true });
    section?.scrollIntoView();
  }
  return (
    <nav class="day-links" aria-label={storyWords().goToDay}>
      {days.map((day) => (
        <button key={day} onClick={() => goTo(day)}>
          {timeWords().day(day)}
        </button>
      ))}
    </nav>
  );
}
