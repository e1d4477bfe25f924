import { copy } from "../../phone/share";
import { ShareButton } from "../../ui/ShareButton";
import { entranceWords } from "../../words/entrance/entrance";

export function CopyLink() {
  return <ShareButton label={entranceWords().copyLink} text={location.href} by={copy} />;
}
