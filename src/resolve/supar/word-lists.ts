import { wordSet } from "../../languages/word-set.js";

export const COPULAS = wordSet("ser estar parecer");
/** Verbs that make one group with the infinitive, gerund or participle after them. */
export const AUXILIARIES = wordSet("haber ser estar poder deber soler");
/** What impersonal _hacer_ takes, besides a time: _hace frío_, _hace poco_. */
export const AFTER_IMPERSONAL_HACER = wordSet("frío calor sol viento fresco poco mucho tanto");
/** Finite in form only. */
export const FILLERS = wordSet("es+decir o+sea");

export const RELATIVE_ADVERBS = wordSet("donde adonde");
export const COORDINATORS = wordSet("y e o u ni i ó");
export const DISJUNCTIONS = wordSet("o u ó");
export const NEUTER_PRONOUNS = wordSet("ello esto eso aquello lo algo nada todo qué");

export const TIME_NOUNS = wordSet(`segundo minuto hora día semana mes trimestre semestre año década siglo rato momento
  instante tiempo vez época temporada jornada fecha mañana tarde noche madrugada mediodía víspera primavera verano otoño
  invierno lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio agosto
  septiembre octubre noviembre diciembre`);
export const DIRECTION_NOUNS = wordSet("norte sur este oeste izquierda derecha lado frente fondo alrededor");
export const QUANTITY_NOUNS =
  wordSet(`ciento millón millar docena decena centenar mitad tercio parte cantidad total metro
  kilómetro kilo litro tonelada grado euro peseta dólar peso`);
export const ABSTRACT_NOUNS = wordSet(
  "cosa hecho caso modo manera forma motivo causa razón efecto sentido fin respecto",
);
