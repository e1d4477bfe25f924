import type { Problem } from "../../net/socket";
import { spaced } from "../../state/codes";
import { href } from "../../state/route";
import { explain } from "../../ui/Trouble";
import { commonWords } from "../../words/common/common";
import { entranceWords } from "../../words/entrance/entrance";
import { EntrancePage } from "./EntrancePage";

/** Why this phone no longer has its seat. */
export function SignedOut({ code, reason }: { code: string; reason: Problem }) {
  return (
    <EntrancePage title={spaced(code)}>
      <p class="panel" role="alert">
        {explain(reason)}
      </p>
      {reason === "seat_moved" && (
        <a class="button" href={href(code, "seat")}>
          {entranceWords().haveSeatCode}
        </a>
      )}
      <a class="button primary" href={href()}>
        {commonWords().home}
      </a>
    </EntrancePage>
  );
}
