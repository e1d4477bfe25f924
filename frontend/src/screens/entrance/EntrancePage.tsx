import type { ComponentChildren } from "preact";
import { inChatApp } from "../../phone/device";
import { href } from "../../state/route";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { lazy } from "../../ui/lazy";
import { Scene, useSky } from "../../ui/Scene";
import { commonWords } from "../../words/common/common";
import { entranceWords } from "../../words/entrance/entrance";
import { PrivacyLink } from "./PrivacyLink";
import "./entrance.css";

const CopyLink = lazy(() => import("./CopyLink"), "CopyLink");

/** A game's name may be longer, and would push the form off a small screen. */
const LONG_TITLE = 24;

interface Props {
  title: string;
  lead?: string;
  children: ComponentChildren;
}

/** The frame of every page outside a game. */
export function EntrancePage({ title, lead, children }: Props) {
  const entrance = entranceWords();
  const { tabs } = commonWords();
  useSky("day");
  return (
    <>
      <Scene size="tall">
        <a class="eyebrow" href={href()}>
          {title === "Planchistes" ? entrance.eyebrow : "‹ Planchistes"}
        </a>
        <h1 dir="auto" class={title.length > LONG_TITLE ? "long" : ""}>
          {title}
        </h1>
        {lead && <p>{lead}</p>}
      </Scene>
      <main>
        {inChatApp && (
          <section class="panel notice">
            <p>{entrance.chatApp}</p>
            <CopyLink />
          </section>
        )}
        {children}
        <div class="row centred">
          <a class="button quiet" href={href("rules")}>
            {tabs.rules}
          </a>
          <LanguageSwitch />
        </div>
        <PrivacyLink />
      </main>
    </>
  );
}
