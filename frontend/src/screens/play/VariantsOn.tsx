import type { Card } from "../../protocol";
import { isVariant } from "../../state/cards";
import { useGameView } from "../../state/game-view";
import { variantsOn, type HouseRule, type Variant } from "../../state/variants";
import { houseRuleWords } from "../../words/common/house-rules";
import { cardName } from "../../words/play/card-name";
import { variantWords } from "../../words/variants/variants";

export const variantName = (variant: Variant) =>
  isVariant(variant as Card) ? cardName(variant as Card) : houseRuleWords().names[variant as HouseRule];

export function VariantsOn() {
  const on = variantsOn(useGameView().game);
  if (!on.length) return null;
  return (
    <section class="panel">
      <h2>{houseRuleWords().title}</h2>
      {on.map((variant) => (
        <p key={variant}>
          <b>{variantName(variant)}.</b> {variantWords().changes[variant]}
        </p>
      ))}
    </section>
  );
}
