import { type OwnProfile, profile } from "../profile.js";

const WORDS = profile(
  "Turkish",
  new RegExp(
    [
      "[ığş]|ç[^ãõ]|ç$|[iuü]yor|..l[ae]r|m[iuü]st[iuü]|m[iuü]s$|[ae]c[ae]k|.m[ae][kz]|m[ae]s[iu]|[ae]r[ae]k$|.l[iuü][kg]",
      "[iuü]nd[ae]|[dt][ae]ki|[lryz]d[iuü][mnk]?$|[kp]t[iuü]|d[iuü]g[iuü]|[iuü]n[iuü]n$|s[iuü]n[iuü]|yl[ae]$|[iuü]y[ae]$",
    ].join("|"),
  ),
  `
  bir bu şu o ve veya ile ama fakat ancak çünkü da de ki mi mı mu mü ya hem için gibi kadar göre diye ise eğer bile
  ben sen biz siz onlar beni seni onu bizi sizi bana sana ona bize size benim senin onun bizim sizin onları bunu buna
  bunun bunlar kendi kendini kendisi ne neden niye nasıl nerede nereye kim kimse hangi kaç her hep hiç hepsi herkes
  bütün tüm bazı başka aynı çok az daha en pek biraz iki üç dört beş altı on yüz bin ilk son sonra önce şimdi bugün dün yarın artık yine hemen
  henüz hâlâ zaten belki sadece burada orada böyle öyle var yok değil evet hayır tamam lütfen merhaba misin musun
  oldu olan olarak olur olduğunu etti eden dedi geldi gitti gördü aldı verdi yaptı söyledi sordu gel git bak al ver et
  iyi güzel büyük küçük yeni gün yıl zaman şey ev eve evde adam kadın çocuk anne annem annesi baba babam su para can
  `,
);

const SHAPES = [
  /[kçöü]/,
  /[^aeiouáéíóú][iu]$|[iu][mnrpz]$|[mtphk]$/,
  /[a-z]y[a-z]|[^c]h[^aeiouáéíóú]|z[eil]|[mnrsv]l|[lmrstz][md][aeiu]|tt|ss/,
  /[dt][iu][mnkr]?$|m[iu]s|s[iu]n|[iu]n[iu]|[iu]nd[ae]/,
];

export const TURKISH_PROFILE: OwnProfile = { ...WORDS, shapes: SHAPES, letters: "çğıöşüâîû" };
