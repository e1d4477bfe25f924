/** A variant is a house rule, or a card that is never proposed. */

import { VARIANT_CARDS, type HouseRules, type PublicView, type VariantCard } from "../protocol";

export type HouseRule = keyof HouseRules;
export type Variant = HouseRule | VariantCard;
export type Setup = Pick<PublicView, "composition"> & { settings: { house_rules: HouseRules } };

export const houseRulesOn = (rules: HouseRules) => (Object.keys(rules) as HouseRule[]).filter((rule) => rules[rule]);

export const variantsOn = ({ settings, composition }: Setup): Variant[] => [
  ...houseRulesOn(settings.house_rules),
  ...(VARIANT_CARDS.filter((card) => composition[card]) as VariantCard[]),
];
