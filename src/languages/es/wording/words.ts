import type { Gender } from "../../../core/mention.js";
import { wordSet } from "../../word-set.js";
import { WEATHER_VERBS } from "../words.js";

/** What stands between a subject and its verb: _Ana ya no lo sabía_. */
export const PREVERBAL = wordSet(
  "no ya nunca jamás tampoco también todavía aún apenas casi siempre sólo solo siquiera sí",
);
export const QUESTION_WORDS = wordSet(
  "qué quién quiénes cuál cuáles cómo dónde adónde cuándo cuánto cuánta cuántos cuántas cuán",
);
/** After these the subject follows the verb: _así lo dijo Ana_, _aquí vive Ana_. */
export const INVERTING = wordSet("así eso esto nada aquí allí ahí allá tanto poco mucho bien mal tal");
/** Verbs that make one group with the verb after them: _iba a darle_, _sigue mirándola_. */
export const SEMI_AUXILIARIES =
  wordSet(`poder querer deber soler ir volver acabar tener haber empezar comenzar estar seguir
  intentar pensar lograr conseguir llegar dejar`);
/** No subject is written for these, though the last two may have one. */
export const IMPERSONAL_VERBS = new Set([...WEATHER_VERBS, "haber", "amanecer", "bastar"]);
/** Their dative comes first: _a Ana le gusta_. */
export const EXPERIENCER_VERBS =
  wordSet(`gustar encantar doler interesar importar parecer faltar sobrar molestar preocupar
  apetecer agradar costar convenir tocar quedar extrañar sorprender fascinar`);
/** With _se_ these take a dative: _se le acercó a Ana_. */
export const PRONOMINAL_DATIVE_VERBS = wordSet("acercar aproximar ocurrir olvidar escapar caer adelantar aparecer");
/** The noun after these says what their object is: _le nombraron alcalde_. */
export const NAMING_VERBS = wordSet("llamar nombrar elegir declarar considerar proclamar designar creer hacer ver");

/** Nouns that make an idiom with _su_, by the preposition before it: _a su vez_ is not _a la vez de Ana_. */
export const IDIOMS: Readonly<Record<string, ReadonlySet<string>>> = {
  a: wordSet(`vez juicio parecer entender modo manera favor alrededor pesar gusto antojo aire paso cargo costa tiempo turno
    espalda ancha llegada regreso vuelta salida entrada disposición nombre`),
  en: wordSet(
    "caso día momento lugar contra mayoría totalidad conjunto opinión nombre favor honor busca ayuda haber defecto interior punto tiempo defensa compañía presencia ausencia poder calidad condición",
  ),
  por: wordSet("parte lado cuenta culpa causa"),
  de: wordSet("parte lado"),
  para: wordSet("sorpresa desgracia suerte"),
};
/** _Su Majestad_ is a title. */
export const HONORIFICS = wordSet("majestad señoría excelencia santidad alteza merced eminencia ilustrísima");

/** Heads that name nothing without their complement: _la mayoría de los vecinos_. */
export const EMPTY_HEADS =
  wordSet(`mayoría mayor parte resto mitad tercio par serie tipo clase especie número cantidad total
  ciento millón millar mil miles docena decena centenar montón multitud conjunto cosa vez hecho modo manera`);
/** With these a phrase picks out nobody in particular. */
export const NON_SPECIFIC = wordSet("ningún ninguno ninguna cada cualquier cualquiera qué cuál cuánto");
/** Adjectives that are part of the noun after them: _el primer ministro_, _la ex mujer_. */
export const BOUND_ADJECTIVES = wordSet("ex recién primer primera segundo segunda vice otro otra otros otras");
/** Feminine nouns that take _el_: _el agua_. */
export const STRESSED_A =
  wordSet(`agua águila ala alba alga alma alza ama ancla ansia arca área arma arpa asa asma aula aura
  ave acta habla hacha hada hambre haya`);

const ranks = (gender: Gender | null, forms: string) => [...wordSet(forms)].map((form) => [form, gender] as const);
/** Nouns that are said before a name as its title, with the gender that they show: _la doctora Ramírez_. */
export const RANKS: ReadonlyMap<string, Gender | null> = new Map([
  ...ranks(
    "masculine",
    `d doctor dr profesor licenciado lic ingeniero ing maestro señorito capitán comisario inspector rey príncipe conde
    duque marqués papa obispo cardenal`,
  ),
  ...ranks(
    "feminine",
    `dña dª d.ª doctora dra profesora licenciada ingeniera maestra capitana comisaria inspectora jueza reina princesa
    infanta condesa duquesa marquesa`,
  ),
  ...ranks(null, "prof general coronel comandante teniente sargento almirante agente juez"),
]);
