import { type Conventions, wordSet } from "../../segment/conventions.js";

export const TURKISH_CONVENTIONS: Conventions = {
  titles: wordSet(`
    dr prof doç doc yrd uzm op dt ecz müh öğr arş sn bn hz alb yb yzb ütğm tğm bnb org korg tümg tuğg gen amb
    mr mrs ms st bkz bk örn krş çev haz ed mah mh cad cd sok sk bulv blv apt gn md müd
  `),
  abbreviations: wordSet("vb vs vd yy ltd şti tic inc co jr üniv fak ing alm fr lat osm yay sf dk mö ms"),
  numberLabels: wordSet("no nu tel say mad böl şek ö d"),
  openers: wordSet(`
    bu şu o bunu bunun buna bunlar onu onun ona onlar ben sen biz siz bir ama ancak fakat çünkü ve ayrıca sonra
    daha böylece yine şimdi bugün dün her hiç ne neden nasıl oysa yani eğer
  `),
  connectives: wordSet("ve veya ile ama fakat ancak çünkü bir bu şu her hem ya"),
  // "Geliyor musun?" diye sordu; "Gel!" dedi; "Dur!" deyip kaçtı.
  reporting: /^(?:diye(?:rek|n|cek\p{L}*)?|diyor\p{L}*|de(?:di|mi[sş]|yi[pn]|rdi|rken|meye|mesi)\p{L}*|der|sordu)$/u,
  dottedOrdinals: true,
  suffixAfterQuote: true,
};
