import { wordSet } from "../../word-set.js";

/** Words that stay before the subject: _Ama Selim gelmedi_, _Sonra Selim uyudu_. */
export const OPENERS =
  wordSet(`ve ama fakat ancak lakin çünkü oysa oysaki halbuki hâlbuki yani veya yoksa ayrıca böylece
  sonra derken zira hatta üstelik evet hayır peki eğer acaba belki sanki meğer ki de da ya keşke gerçi mesela meselâ
  örneğin ardından nitekim dolayısıyla bari haydi ah`);
/** After _-DIğI_ these make an adverbial clause, whose subject takes no genitive: _Ali bilmediği için_. */
export const ADVERBIAL_HEADS = wordSet(
  "için zaman sırada halde hâlde takdirde sürece müddetçe vakit an anda esnada göre beri dolayı ötürü",
);
/** With these the subject's case turns on the meaning: _Ali geldiği gibi_, but _Ali'nin dediği gibi_. */
export const UNCLEAR_HEADS = wordSet("gibi kadar üzere kadarıyla yerde");
/** These govern the genitive of a pronoun and the bare form of a noun: _onun için_, _Ali için_. */
export const POSTPOSITIONS = wordSet("için gibi kadar ile");
/** Possessed in form, but postpositions or adverbs in use; a name before them takes no genitive. */
export const FROZEN_POSSESSED = wordSet(`hakkında tarafından yüzünden sayesinde adına yerine üzerine sırasında esnasında
  ardından sonunda sonucunda sonrasında öncesinde dışında arasında uğruna boyunca nedeniyle sebebiyle amacıyla
  dolayısıyla aslında başına yanısıra birlikte farkında içlerinde içlerinden`);
/** Of those, the ones that may open a clause with their possessor dropped, and the case that a name takes there. */
export const OPENING_POSSESSED: ReadonlyMap<string, "Nom" | "Gen"> = new Map([
  ["hakkında", "Nom"],
  ["sayesinde", "Nom"],
  ["üzerine", "Gen"],
  ["yerine", "Gen"],
  ["başına", "Gen"],
]);
export const MONTHS = wordSet("Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık");
export const TIMES = wordSet("dün bugün yarın gün sabah akşam gece hafta ay yıl sene zaman kez defa ara an");
export const COUNTS = wordSet("iki üç dört beş altı yedi sekiz dokuz on yirmi otuz kırk elli birkaç birçok");
/** Heads that name nothing by themselves. */
export const EMPTY_HEADS =
  wordSet(`biri bir şey hepsi hep çoğu çok kısım bölüm tane taraf bazı diğer kimse herkes tüm yarı
  iki üç ara yan iç üst alt ön arka`);
/** Kinship words and titles that follow a name as part of it: _Ayşe teyze_. */
export const TITLES = wordSet(`bey hanım beyefendi hanımefendi efendi hoca öğretmen usta paşa ağa hatun sultan çelebi
  çavuş kaptan reis teyze amca abla abi ağabey dede nine dayı hala yenge enişte bacı`);
/** A contract names its parties with these: _Kiraya Veren_, _Hizmet Alan_. */
export const PARTIES = wordSet("Veren Alan Eden Ettiren Olan Olunan Edilen");
/** Given names that are also everyday words. */
export const WORD_NAMES =
  wordSet(`Ada Akın Alev Arzu Aslan Ateş Ay Aydın Bahar Bal Barış Başak Bilge Bora Bulut Buse Can
  Cemre Ceylan Çağla Çağrı Çelik Çiçek Çiğdem Çınar Damla Defne Demet Demir Deniz Derya Destan Devrim Dilek Doğa Doğan
  Doruk Duygu Ekin Elmas Emek Engin Erdem Esen Eylem Eylül Ezgi Fidan Filiz Fırat Gonca Gül Güneş Güven Hayat Hazan
  Hilal Ilgın Irmak Işık İnci İpek Kader Kartal Kaya Kısmet Kiraz Kumru Kuzey Lale Melek Meltem Menekşe Nehir Nergis
  Neşe Nisan Nur Onur Ozan Öykü Özgür Özlem Petek Pınar Poyraz Rüya Rüzgar Rüzgâr Savaş Seher Selvi Sevda Sevgi Sevinç
  Su Şafak Şahin Tan Toprak Tufan Ufuk Uğur Umut Ümit Volkan Yağmur Yaprak Yasemin Yiğit Yıldırım Yıldız Yonca Zafer`);
/** Verbs whose subject is seldom the rain or the sea. */
export const DEEDS = wordSet("git koş otur kalk yürü çalış ye bak gör ara bekle oyna dinle izle öğren giy pişir");
