import { useEffect, useState } from "preact/hooks";
import { arrivalsAt } from "../../net/arrivals";
import { DEVICE } from "../../net/random";
import { forgetSeat, knownSeats, prepareSeat, remember } from "../../net/seats";
import { insist, problemOf, Refused, request, SIGNED_OUT } from "../../net/socket";
import { isText, load, save } from "../../net/storage";
import { spaced } from "../../state/codes";
import { go, href } from "../../state/route";
import { submitted, useFetched, useTask } from "../../ui/hooks";
import { lazy } from "../../ui/lazy";
import { Trouble } from "../../ui/Trouble";
import { entranceWords } from "../../words/entrance/entrance";
import { EntrancePage } from "./EntrancePage";
import { NameField } from "./NameField";

const IsThatYou = lazy(() => import("./IsThatYou"), "IsThatYou");

/** The form shows at once: what the server knows of the game follows when it can. */
export function Join({ code, joined }: { code: string; joined: () => void }) {
  const entrance = entranceWords();
  const [name, setName] = useState(load("name", isText) ?? "");
  const [takenName, setTakenName] = useState<string>();
  const task = useTask();
  const { value: invitation, problem } = useFetched(
    async () => (await request({ type: "peek", game: code })).invitation,
    [code],
  );

  // The phone may have a seat here already: this is a rematch, or the reply that gave it was lost.
  useEffect(() => {
    if (!knownSeats().length && !arrivalsAt(code).length) return;
    import("../../state/catch-up").then(({ findSeat }) => findSeat(code)).then(joined, () => undefined);
  }, []);

  async function join(play: boolean) {
    const { token } = prepareSeat(code);
    const message = { type: "join", game: code, token, device: DEVICE, name, play } as const;
    const { view } = await insist(message).catch((error) => {
      // A token that was signed out is of no further use.
      if (SIGNED_OUT.includes(problemOf(error))) forgetSeat(code);
      if (error instanceof Refused && error.detail === "reserved") {
        save("name", name);
        go(code, "reserved");
      } else if (problemOf(error) === "name_taken") setTakenName(name);
      throw error;
    });
    remember(code, { view, lastEntrySeen: view?.public.news.at(-1)?.id });
    save("name", name);
    joined();
  }

  if (problem === "unknown_game") {
    return (
      <EntrancePage title={spaced(code)}>
        <Trouble problem={problem} />
        <a class="button primary" href={href()}>
          {entrance.tryAgain}
        </a>
      </EntrancePage>
    );
  }
  if (takenName !== undefined) {
    return (
      <EntrancePage title={entrance.joinTitle} lead={spaced(code)}>
        <IsThatYou code={code} name={takenName} deny={() => setTakenName(undefined)} />
      </EntrancePage>
    );
  }
  const over = invitation?.over;
  return (
    <EntrancePage
      title={invitation?.name ?? entrance.joinTitle}
      lead={invitation && !over ? entrance.invited(invitation.meneur) : spaced(code)}
    >
      <ul class="panel pitch">
        {entrance.pitch.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {!over && Boolean(invitation?.reserved?.length) && (
        <a class="button" href={href(code, "reserved")}>
          {entrance.haveReservedSeat}
        </a>
      )}
      <form class="panel" onSubmit={submitted(() => task.run(() => join(!over)))}>
        <NameField name={name} setName={setName} />
        {invitation?.trial && <p class="hint">{entrance.trial}</p>}
        {invitation?.dealt && <p class="hint">{over ? entrance.alreadyOver : entrance.alreadyDealt}</p>}
        <Trouble problem={task.problem ?? (invitation?.locked ? "locked" : undefined)} />
        <button class="primary" disabled={task.busy}>
          {over ? entrance.watch : invitation?.dealt ? entrance.askSeat : entrance.takeSeat}
        </button>
        {!over && (
          <button type="button" disabled={task.busy} onClick={() => task.run(() => join(false))}>
            {entrance.watch}
          </button>
        )}
      </form>
      <a class="button quiet" href={href(code, "seat")}>
        {entrance.haveSeatCode}
      </a>
    </EntrancePage>
  );
}
