// Lists that the grammar, the wording and SUPAR share.
import type { Gender } from "../../core/mention.js";
import { wordSet } from "../word-set.js";

export const CLITICS = wordSet("me te se nos os lo la los las le les");
export const INDEFINITE_DETERMINERS = wordSet("un uno una unos unas algún alguno alguna algunos algunas");
export const WEATHER_VERBS = wordSet(
  "llover lloviznar diluviar nevar granizar tronar relampaguear anochecer atardecer",
);
/** What makes _hacer_ impersonal: _hace un año_, _hacía frío_. */
export const TIME_OR_WEATHER = wordSet(
  "año mes semana día hora minuto siglo década tiempo rato poco falta frío calor sol viento",
);

/** A `bare` title takes no article, and is said as part of the name: _doña Ana_, but _la señora Ruiz_. */
export interface Title {
  readonly gender: Gender;
  readonly bare: boolean;
}

const titles = (gender: Gender, bare: boolean, forms: string) =>
  forms.split(" ").map((form): [string, Title] => [form, { gender, bare }]);

const TITLES = new Map([
  ...titles("masculine", true, "don fray san"),
  ...titles("feminine", true, "doña sor santa"),
  ...titles("masculine", false, "señor sr mr tío padre"),
  ...titles("feminine", false, "señora señorita sra srta mrs tía madre"),
]);

export function titleOf(form = ""): Title | undefined {
  return TITLES.get(form.toLowerCase().replace(/\.$/, ""));
}
