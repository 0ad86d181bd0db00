import { wordSet } from "../../word-set.js";

/** Words that stay before the subject: _Ama Selim gelmedi_, _Sonra Selim uyudu_. */
export const OPENERS =
  wordSet(`ve ama fakat ancak lakin çünkü oysa oysaki halbuki hâlbuki yani veya yoksa ayrıca böylece
  sonra derken zira hatta üstelik evet hayır peki eğer acaba belki sanki meğer ki de da`);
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
  dolayısıyla aslında başına yanısıra birlikte farkında`);
/** Heads that name nothing by themselves. */
export const EMPTY_HEADS =
  wordSet(`biri bir şey hepsi hep çoğu çok kısım bölüm tane taraf bazı diğer kimse herkes tüm yarı
  iki üç ara yan iç üst alt ön arka`);
/** Kinship words and titles that follow a name as part of it: _Ayşe teyze_. */
export const TITLES = wordSet("bey hanım efendi hoca usta paşa ağa teyze amca abla abi ağabey dede nine dayı hala");
