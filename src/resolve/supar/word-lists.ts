const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const COPULAS = words("ser estar parecer");
/** Verbs that make one group with the infinitive, gerund or participle after them. */
export const AUXILIARIES = words("haber ser estar poder deber soler");
export const WEATHER_VERBS = words("llover lloviznar diluviar nevar granizar tronar relampaguear anochecer atardecer");
/** What impersonal _hacer_ takes, besides a time: _hace frío_, _hace poco_. */
export const AFTER_IMPERSONAL_HACER = words("frío calor sol viento fresco poco mucho tanto");
/** Finite in form only. */
export const FILLERS = words("es+decir o+sea");

export const CLITICS = words("me te se nos os lo la los las le les");
export const RELATIVE_ADVERBS = words("donde adonde");
export const COORDINATORS = words("y e o u ni i ó");
export const DISJUNCTIONS = words("o u ó");
export const NEUTER_PRONOUNS = words("ello esto eso aquello lo algo nada todo qué");
export const INDEFINITE_DETERMINERS = words("un uno una unos unas algún alguno alguna algunos algunas");

export const TIME_NOUNS = words(`segundo minuto hora día semana mes trimestre semestre año década siglo rato momento
  instante tiempo vez época temporada jornada fecha mañana tarde noche madrugada mediodía víspera primavera verano otoño
  invierno lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio agosto
  septiembre octubre noviembre diciembre`);
export const DIRECTION_NOUNS = words("norte sur este oeste izquierda derecha lado frente fondo alrededor");
export const QUANTITY_NOUNS = words(`ciento millón millar docena decena centenar mitad tercio parte cantidad total metro
  kilómetro kilo litro tonelada grado euro peseta dólar peso`);
export const ABSTRACT_NOUNS = words("cosa hecho caso modo manera forma motivo causa razón efecto sentido fin respecto");

export const TITLES = {
  masculine: words("don señor sr. fray"),
  feminine: words("doña señora señorita sra. srta. sor"),
};
