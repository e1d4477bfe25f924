import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { lookForRelease, releaseWaiting, reloadWouldLose } from "../phone/releases";
import { useGameView } from "../state/game-view";
import { frameWords } from "../words/play/frame";
import { EntrancePage } from "./entrance/EntrancePage";

/** After a rollback, the server's views lack what this page draws. It then takes that release, and tries each new view. */
export function Drawable({ children }: { children: ComponentChildren }) {
  const { view } = useGameView();
  const [fault, retry] = useErrorBoundary((error) => {
    reportError(error);
    lookForRelease();
  }) as [unknown, () => void];
  const mayReload = Boolean(fault) && releaseWaiting.value;
  useEffect(() => void (fault && retry()), [view]);
  useEffect(() => void (mayReload && !reloadWouldLose.check() && location.reload()), [mayReload]);
  if (!fault) return <>{children}</>;
  const { title, reload } = frameWords().undrawable;
  return (
    <EntrancePage title={title}>
      <button class="primary" onClick={() => location.reload()}>
        {reload}
      </button>
    </EntrancePage>
  );
}
