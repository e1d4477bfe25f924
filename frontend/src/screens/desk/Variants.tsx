import { CardArt } from "../../art/CardArt";
import { VARIANT_CARDS, type VariantCard } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { variantsOn, type HouseRule, type Variant } from "../../state/variants";
import { Check } from "../../ui/Check";
import { houseRuleWords } from "../../words/common/house-rules";
import { variantWords } from "../../words/variants/variants";
import { variantName } from "../play/VariantsOn";
import { Outlook } from "./Outlook";
import { cardsOf, configuration, pinning, settingsOf } from "./settings";
import "./deck.css";

export function describeVariants(gameView: GameView) {
  const on = variantsOn({ settings: settingsOf(gameView), composition: cardsOf(gameView) });
  return { title: houseRuleWords().title, hint: on.map(variantName).join(", ") || variantWords().none };
}

/** Each box sends its own change alone, so that two pilots don't undo each other. */
export function Variants() {
  const gameView = useGameView();
  const words = variantWords();
  const [rules, cards] = [settingsOf(gameView).house_rules, cardsOf(gameView)];
  const described = (variant: Variant) => ({ title: variantName(variant), hint: words.changes[variant] });
  const toggleRule = (rule: HouseRule) =>
    gameView.post(configuration(gameView, { house_rules: { ...rules, [rule]: !rules[rule] } }));
  const toggleCard = (card: VariantCard) => gameView.post(pinning(card, cards[card] ? 0 : 1));
  return (
    <section class="panel">
      <h2>{houseRuleWords().title}</h2>
      <p class="hint">{words.lead}</p>
      <fieldset class="stack">
        <legend>{words.rules}</legend>
        {(Object.keys(houseRuleWords().names) as HouseRule[]).map((rule) => (
          <Check key={rule} {...described(rule)} checked={rules[rule]} toggle={() => toggleRule(rule)} />
        ))}
      </fieldset>
      <fieldset class="stack variant-cards">
        <legend>{words.cards}</legend>
        {(VARIANT_CARDS as VariantCard[]).map((card) => (
          <div key={card} class="row">
            <Check {...described(card)} checked={Boolean(cards[card])} toggle={() => toggleCard(card)} />
            <CardArt card={card} />
          </div>
        ))}
        <p class="hint">{words.copies}</p>
      </fieldset>
      <div role="status">
        <Outlook />
      </div>
    </section>
  );
}
