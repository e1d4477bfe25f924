import { useState } from "preact/hooks";
import { serverNow } from "../../net/clock";
import { DEVICE, newToken } from "../../net/random";
import { keepSeat } from "../../net/opened-seats";
import { insist, problemOf, SIGNED_OUT } from "../../net/socket";
import { isText, load, save } from "../../net/storage";
import { phoneZone } from "../../phone/device";
import { replace } from "../../state/route";
import { Check } from "../../ui/Check";
import { submitted, useTask } from "../../ui/hooks";
import { Trouble } from "../../ui/Trouble";
import { createWords } from "../../words/entrance/create";
import { EntrancePage } from "./EntrancePage";
import { NameField } from "./NameField";

export function Create({ trial }: { trial: boolean }) {
  const entrance = createWords();
  const [name, setName] = useState(load("name", isText) ?? "");
  const [play, setPlay] = useState(true);
  const [passphrase, setPassphrase] = useState<string>();
  const task = useTask();

  async function create() {
    // Kept until the reply comes, so that trying again finds the same game.
    const key = `creating:${trial}`;
    const token = load(key, isText) ?? newToken();
    save(key, token);
    const message = { type: "create", token, device: DEVICE, name, play, trial, passphrase, preset: "trip" } as const;
    const { view } = await insist({ ...message, zone: phoneZone }).catch((error) => {
      if (problemOf(error) === "wrong_passphrase") setPassphrase(passphrase ?? "");
      if (problemOf(error) === "unknown_zone") return insist(message);
      // The game of a lost reply has since moved to another phone: the next try makes a new one.
      if (SIGNED_OUT.includes(problemOf(error))) save(key, undefined);
      throw error;
    });
    if (!view) return;
    keepSeat(token, view, { freshAt: serverNow() });
    save(key, undefined);
    save("name", name);
    if (trial) replace(view.public.code);
    else replace(view.public.code, "now", "start");
  }

  return (
    <EntrancePage
      title={trial ? entrance.trialTitle : entrance.createTitle}
      lead={trial ? entrance.trialLead : entrance.createLead}
    >
      <form class="panel" onSubmit={submitted(() => task.run(create))}>
        <NameField name={name} setName={setName} />
        <Check
          title={entrance.alsoPlay}
          hint={play ? entrance.playingMeneur : entrance.watchingMeneur}
          checked={play}
          toggle={() => setPlay(!play)}
        />
        {passphrase !== undefined && (
          <label>
            {entrance.passphrase}
            <input type="password" value={passphrase} onInput={(event) => setPassphrase(event.currentTarget.value)} />
          </label>
        )}
        <Trouble problem={task.problem} />
        <button class="primary" disabled={task.busy}>
          {entrance.createButton}
        </button>
      </form>
    </EntrancePage>
  );
}
