import { type OwnProfile, profile } from "../profile.js";

const WORDS = profile(
  "Spanish",
  /ñ|..[óé]$|í[ao]|..ás$|(?:[cs]i[oó]n|ciones|dad|dades|iendo|aron|ieron|aba|aban|miento|ll[oa]s?)$|[^qg]ue[a-z]/,
  `
  el la los las lo un una unos unas al del de a en con por para sin sobre entre desde hasta hacia tras contra ante
  según durante y e o u ni pero sino que porque pues aunque si como cuando donde mientras qué quién cómo cuál cuánto
  yo tú él ella ellos ellas nosotros usted ustedes vos me te se le les nos os mí ti mi mis tu tus su sus nuestro nuestra
  este esta esto estos estas ese esa eso esos esas aquel otro otra otros todo toda todos todas cada algo nada nadie
  alguien mucho mucha muchos poco mismo uno dos tres no sí ya muy más menos tan también bien mal aquí allí ahí así
  ahora hoy ayer mañana luego después antes entonces siempre nunca tarde solo aún
  es son soy eres somos era eran fue fui fueron ser sido será sea está están estoy estás estamos estaba estar
  he has ha han hemos hay había tiene tienen tengo tienes tenía tuvo hace hacer hizo dijo dice va van voy vamos iba
  puede puedo quiere quiero sabe sé vio dio da ve ver vino viene come ven dime
  mío mía dios das par hola gracias bueno buena señor señora don casa día días año años vez hombre mujer madre padre hijo vida cosa
  `,
);

const SHAPES = [
  /[áéíóú]|qu|ch|^ll|rr|x/,
  /[iu][aeo]|[ae][iu]|e[ao]/,
  /(?:o|[aeo]s|d)$/,
  /[bcfgp][lr]|[cn]t|ci|^es[cpt]/,
];

export const SPANISH_PROFILE: OwnProfile = { ...WORDS, shapes: SHAPES, letters: "áéíóúüñºª", marks: /[¿¡]/ };
