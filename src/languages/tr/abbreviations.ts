import type { Conventions } from "../conventions.js";
import { wordSet } from "../word-set.js";

const PERSONAL_TITLES = `
  dr prof doç doc yrd uzm op dt ecz müh öğr sn bn hz alb yb yzb ütğm tğm bnb Org korg tümg tuğg Gen mr mrs ms
`;

export const TURKISH_CONVENTIONS: Conventions = {
  titles: wordSet(`
    ${PERSONAL_TITLES} arş amb st bkz bk örn krş çev Haz ed mah mh cad cd Sok sk bulv blv apt gn md müd ltd tic üniv fak
    ing Alm fr Lat osm
  `),
  personalTitles: wordSet(`${PERSONAL_TITLES} Av`),
  abbreviations: wordSet("vb vs vd yy şti inc co jr Yay sf dk mö"),
  numberLabels: wordSet("no nu tel mad şek ö d"),
  letterLabels: wordSet("plan vitamin hepatit ° º"),
  openers: wordSet(`
    bu şu o bunu bunun buna bunlar onu onun ona onlar ben sen biz siz bir ama ancak fakat çünkü ve ayrıca sonra
    daha böylece yine şimdi bugün dün her hiç ne neden nasıl oysa yani eğer
  `),
  connectives: wordSet("ve veya ile ama fakat ancak çünkü bir bu şu her hem ya"),
  // "Geliyor musun?" diye sordu; "Gel!" dedi; "Dur!" deyip kaçtı.
  reporting: /^(?:diye(?:rek|n|cek\p{L}*)?|diyor\p{L}*|de(?:di|mi[sş]|yi[pn]|rdi|rken|meye|mesi)\p{L}*|der|sordu)$/u,
  unmarkedSpeech: true,
  dottedOrdinals: true,
  suffixAfterQuote: true,
};
