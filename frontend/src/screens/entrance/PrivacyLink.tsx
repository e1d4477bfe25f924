import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { commonWords } from "../../words/common/common";

const Privacy = lazy(() => import("./Privacy"), "Privacy");

/** The page opens as a sheet, so that a half-filled form or a game is still there afterwards. */
export function PrivacyLink() {
  const [reading, setReading] = useState(false);
  const { privacy: title } = commonWords();
  return (
    <>
      <button class="quiet" onClick={() => setReading(true)}>
        {title}
      </button>
      {reading && (
        <Dialog title={title} close={() => setReading(false)}>
          <Privacy />
        </Dialog>
      )}
    </>
  );
}
