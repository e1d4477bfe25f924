import { useGameView } from "../../state/game-view";
import { nameWidth } from "./name-width";

/** On one line. The style sheet shrinks a long one, so that it is never broken. */
export function Name({ id }: { id: number }) {
  const { name } = useGameView().person(id);
  return (
    <bdi class="name" style={{ "--letters": nameWidth(name) }}>
      {name}
    </bdi>
  );
}
