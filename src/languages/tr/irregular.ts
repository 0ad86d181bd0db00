// Nouns and names whose spelling does not tell how they take suffixes.
import { wordSet } from "../word-set.js";

/** Loans whose last back vowel takes front suffixes: _saati_, _Kemal'e_. */
export const FRONT_HARMONY =
  wordSet(`saat dikkat hakikat seyahat menfaat cemaat kanaat şefkat itaat sadakat harf harp kalp
  gol rol alkol kontrol petrol protokol sembol metropol usul kabul mahsul hal hayal ihtimal ihmal işgal ihlal misal ideal
  sinyal metal kristal terminal santral festival general amiral mareşal kardinal moral
  kemal cemal celal bilal hilal nihal iclal zuhal meral ikbal resul`);

/** The stems that stand before a vowel: _oğlu_, _hakkı_, _suyun_. */
export const VOWEL_STEMS: ReadonlyMap<string, string> = new Map(
  [
    ...wordSet(`oğul:oğl ağız:ağz burun:burn alın:aln karın:karn beyin:beyn boyun:boyn göğüs:göğs omuz:omz gönül:gönl
      akıl:akl fikir:fikr isim:ism resim:resm cisim:cism şehir:şehr nehir:nehr ömür:ömr sabır:sabr vakit:vakt metin:metn
      nesil:nesl keşif:keşf izin:izn şekil:şekl kısım:kısm asır:asr emir:emr hüküm:hükm zehir:zehr zihin:zihn devir:devr
      kayıp:kayb kayıt:kayd kutup:kutb hak:hakk his:hiss sır:sırr hat:hatt af:aff zam:zamm tıp:tıbb ret:redd
      renk:reng ahenk:aheng çelenk:çeleng kepenk:kepeng`),
  ].map((pair) => pair.split(":") as [string, string]),
);

/** Words of one syllable, and words in _t_, keep their last consonant unless they are here. */
export const SOFTENING =
  wordSet(`gök çok grup kap dip cep kalp harp uç taç güç genç borç harç kurt yurt dört tat dert ant kanat
  kağıt kâğıt umut öğüt yoğurt armut söğüt kilit simit yiğit senet geçit ümit vücut şehit maksat milat damat evlat
  cellat ceset metot mabet tehdit şerit`);

/** Longer words in _p_, _ç_ and _k_ soften unless they are here. */
export const NOT_SOFTENING = wordSet("hukuk merak ahlak evrak ittifak tazyik tebrik teşvik stok blok laptop ketçap");

/** Foreign names, respelled as they end when spoken. */
export const PRONUNCIATIONS: ReadonlyMap<string, string> = new Map(
  [
    ...wordSet(`george:corc mike:mayk steve:stiv jane:ceyn kate:keyt james:ceymz jones:conz charles:çarlz michael:maykıl
      paul:pol jack:cek dave:deyv alice:elis grace:greys joe:co pierre:piyer shakespeare:şekspir peter:pitır robert:rabırt
      david:deyvid trump:tramp bush:buş biden:baydın google:gugıl apple:epıl facebook:feysbuk youtube:yutub twitter:tivitır
      iphone:ayfon cambridge:kembriç einstein:aynştayn newton:nivtın clinton:klintın johnson:cansın washington:vaşingtın
      may:mey andrew:endru matthew:metyu`),
  ].map((pair) => pair.split(":") as [string, string]),
);

/** Names that end in a possessive suffix, and so take _n_ before a case: _Ankara Üniversitesi'ne_, _Beyoğlu'nda_. */
export const POSSESSED_NAME =
  /(?:oğlu|kocaeli|tunceli|kırklareli| \S+(?:[aeıioöuü]s[ıiuü]|l[ıiuü]ğ[ıiuü]|l[ae]r[ıi])| (?:kurumu|kurulu|meclisi|örgütü|kulübü|derneği|vakfı|konseyi|merkezi|komisyonu|takımı|grubu|okulu|sarayı|gölü|nehri|dağı|denizi|hükümeti|devleti|cumhuriyeti|başkanı|bakanı))$/;
