import type { Conventions } from "../conventions.js";
import { wordSet } from "../word-set.js";

const PERSONAL_TITLES = `
  sr sra srta sres sras srs srtas dr dra dres dras dña dn prof profa lic lcdo lcda ldo lda ing arq mtro mtra
  gral tte cnel cmdte sgto pdte pdta excmo excma ilmo ilma exmo illmo rvdo rev pbro mons fr hno hna mr mrs ms mme mlle
`;

export const SPANISH_CONVENTIONS: Conventions = {
  titles: wordSet(`
    ${PERSONAL_TITLES} sto sta st av avda pza ctra cf cfr vs ej p.ej aprox dpto depto atte ed trad tel telf tfno apdo
  `),
  personalTitles: wordSet(`${PERSONAL_TITLES} d`),
  abbreviations: wordSet(`
    etc ud uds vd vds ee uu ee.uu s.a s.l a.c d.c a.m p.m cía ltda inc corp co jr hnos admón dcha izq izqda ibíd íd op cit eds
    pág págs pag núm nro máx mín ptas pts hs hrs sig sigs ss vdes
  `),
  numberLabels: wordSet(`
    art arts cap caps fig figs vol vols No pp ca num ref min max ene feb abr jun jul ago sep sept oct nov dic
  `),
  letterLabels: wordSet("siglo plan vitamina hepatitis grupo tipo clase serie letra rayos segunda ° º"),
  openers: wordSet(`
    el la los las lo un una unos unas al en con por para sin sobre desde hasta tras entre según durante pero sino
    aunque si no sí se su sus le les me te nos mi tu yo tú él ella ellos ellas este esta esto estos estas ese esa eso
    es era fue son eran está estaba hay había ha han que qué como cómo cuando cuándo donde así ya también además
    después luego entonces ahora hoy ayer allí aquí todo todos nadie nada mientras porque pues don doña
  `),
  connectives: wordSet(`
    a al ante con contra de del desde en entre hacia hasta para por según sin sobre tras y e o u ni que pero como
    el la los las lo un una unos unas su sus mi mis tu tus se le les don doña san santa
  `),
  reporting:
    /^(?:\p{L}{2,}ó|dijo|repuso|pregunto|respondio|contesto|exclamo|dice|dije|decía|pregunt[aé]|responde|respondí|contest[aé]|añade|les?|me|se|nos)$/u,
  unmarkedSpeech: false,
  dottedOrdinals: false,
  suffixAfterQuote: false,
};
